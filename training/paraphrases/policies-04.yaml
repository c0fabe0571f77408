- sources:
  - |
    Compassionate leave, Oyelaran & Voss LLP

    On the death of a spouse, partner or child you may take 15 paid days. For a parent or sibling it is 7 days, and for a grandparent or parent-in-law 3 days. For anyone else, including close friends, you may take one paid day for the funeral. Someone who raised you counts as a parent, whatever the relationship.

    Two further days are added if the funeral is overseas. The days need not be consecutive but must be used within six months. No death certificate is required. The entitlement applies from your first day and is separate from annual leave.
  answers:
  - q: My grandmother, who brought me up, has died. How much time can I take?
    a: |
      <<n:I'm so sorry.>> Because she raised you, you can take **<<seven||c:three>> paid days**. You <<can spread them out||c:must take them together>> within the next six months, and they <<won't come out of||c:will come out of>> your holiday allowance.
  - q: My brother's funeral is overseas. What do I get, and what paperwork do they need?
    a: |
      You're entitled to **<<nine||c:seven||c:five>> days**, including the extra time for a funeral abroad. <<You don't have to produce a death certificate.||c:You'll have to produce a death certificate.>>
  - q: I only started last week and my best friend has died. Can I go to the funeral?
    a: |
      <<Yes, you can have a day off with pay to attend.||c:Yes, you can have a day off without pay to attend.||c:The policy doesn't say anything about the death of a friend.>> Being new makes no difference, as this leave is available from the day you join.<<||u: The firm also offers free grief counselling.>>
- sources:
  - |
    Car lease, Mirabeau Finance: returning your vehicle

    Your contract allows 10,000 miles a year, pooled over the 3-year term. Excess mileage is 9p a mile. Unused miles are not refunded.

    Accepted without charge: scratches up to 25 mm, stone chips, light wheel scuffs.
    Charged: dents over 15 mm (£85 per panel), cracked glass (at cost), a missing key (£240), a missed service (£150 each).

    You may have damage repaired yourself before the inspection. Collection is free on the mainland and £180 from the islands. Keep the car insured until it is collected. Charges can be disputed within 14 days, and an independent engineer's decision then binds both of us.
  answers:
  - q: I did 14,000 miles in year one but will finish the three years on 29,000. Is there a mileage charge?
    a: |
      <<No, it's the total over the lease that matters, and you're under 30,000.||c:Yes, it's each separate year that matters, and you went over 10,000.>> You <<won't get anything back||c:will get 9p a mile back>> for the miles you didn't use. Do keep your insurance running until <<the car is picked up||c:your last payment clears>>.
  - q: I've lost the spare key and there's a 20 mm scratch on the door. What will that cost?
    a: |
      Expect a bill of **<<£240||c:£325>>**. The scratch is <<short enough to be let off||c:long enough to be charged for>>.<<||u: Ordering a new key from a dealer is usually cheaper.>>
  - q: What can I do if I disagree with the inspection charges?
    a: |
      You have <<two weeks||c:four weeks>> to challenge them. The matter then goes to <<an independent engineer||c:Mirabeau's own engineer>>, whose ruling is final for <<both you and Mirabeau||c:Mirabeau but not for you>>.
- sources:
  - |
    Quarrington Health, where to get care

    setting,in_network_copay,out_of_network
    Video visit,$0,not covered
    Primary care,$25,40% of the bill
    Specialist,$55,40% of the bill
    Urgent care,$70,40% of the bill
    Emergency room,$300,$300

    The emergency room copay is waived if you are admitted. Specialists need a referral from your primary doctor, except gynecologists and mental health providers. MRI and CT scans need prior authorization unless done in an emergency. Copays count toward the $4,500 yearly out-of-pocket maximum; premiums and out-of-network percentages do not. Children can stay on the plan until the end of the month in which they turn 26.
  answers:
  - q: I went to an out-of-network ER and was admitted overnight. What's my copay?
    a: |
      <<There's no copay, because it's dropped when the hospital admits you.||c:The copay is $300, even though the hospital admitted you.>> If you'd been sent home, you'd have paid <<$300, the same as in network||c:40% of the bill, unlike in network>>. Any emergency CT or MRI <<didn't need||c:still needed>> approval beforehand.
  - q: Do I need to see my regular doctor before booking an in-network psychiatrist?
    a: |
      <<No, you can book mental health care directly.||c:Yes, you need a referral for mental health care.||c:The summary doesn't say which specialists need a referral.>> The same goes for <<gynecologists||c:dermatologists>>, but other specialists require a referral.
  - q: What will I pay for my prescriptions?
    a: |
      <<Drug costs aren't included in this summary.||u:Generic drugs are $10 at in-network pharmacies.>> It lists what visits cost, from a free in-network <<video appointment||c:primary care appointment>> up to $300 at the ER.<<||u: Mail-order refills are the cheapest way to get medicines.>> <<n:Do you have a separate pharmacy document I could look at?>>
- sources:
  - |
    # Tree works in Elmstead Vale
    ## Protected trees
    A tree with a preservation order may not be pruned or felled without consent. Decisions take 8 weeks. Consent lasts two years.
    ## Conservation areas
    For other trees in a conservation area, give the council 6 weeks' notice if the trunk is over 75 mm across. If we do not object, you may proceed.
    ## Exceptions
    Dead branches may be removed without telling us. An immediately dangerous tree may be made safe at once; photograph it first and tell us within 5 days. Fruit trees may be pruned freely.
    ## Fees
    There is no fee. A felled protected tree must be replaced.
  answers:
  - q: My protected oak split in last night's storm and is about to fall on the road. Must I wait for consent?
    a: |
      <<No, you can have it made safe right away.||c:Yes, you have to wait eight weeks for a decision.>> Take pictures <<before||c:after>> the work starts, and let the council know within five <<days||c:weeks>>.
  - q: I'm in a conservation area and want to fell an unprotected birch with a 200 mm trunk. What's the process?
    a: |
      You need to tell the council **<<six||c:eight>> weeks** in advance, given the size of the trunk. If they raise no objection, <<you're free to go ahead||c:you still need their formal consent>>. It won't cost you anything to notify them<<||u:, and your tree surgeon can do it for you>>.
  - q: I got consent 18 months ago to fell a protected beech but never did it. Is it still valid?
    a: |
      <<Yes, you have about six months left on it.||c:No, it ran out about six months ago.||c:The guidance doesn't say how long consent lasts.>> Once the beech is down, <<you're required||c:you're encouraged but not required>> to plant a replacement.
- sources:
  - |
    Withdrawing from a course at Tolliver Community College

    | When you drop (16-week term) | Tuition refund | Transcript |
    |---|---|---|
    | Weeks 1-2 | 100% | No record |
    | Weeks 3-4 | 50% | W |
    | Weeks 5-11 | None | W |
    | Week 12 onward | None | Grade earned |

    A W does not affect your GPA. Lab fees are refunded only in weeks 1-2. Students called to military duty receive a full refund at any point. Simply not attending is not a withdrawal: you must submit the drop form to the Registrar. International students must get the adviser's permission before going below 12 credits.
  answers:
  - q: It's week 4 and I want to drop a $900 biology class with a lab fee. What happens?
    a: |
      You'd get **<<$450||c:$900>>** of the tuition back, <<but none of||c:along with all of>> the lab fee. Your transcript would show a W, which <<leaves your GPA untouched||c:pulls your GPA down>>.
  - q: I've been called up for military duty in week 9. Is my tuition gone?
    a: |
      <<No, a military call-up gets you all of it back, whatever the week.||c:Yes, a military call-up gets you nothing back after the fourth week.>> You do need to file the drop form with <<the Registrar||c:your instructor>><<||u: and attach a copy of your orders>>.
  - q: I stopped going to class in week 2. Doesn't that count as dropping?
    a: |
      <<I'm afraid not, as you stay enrolled until you hand in the drop form.||c:It does, as you're taken off the class once you stop turning up.>> If you submit it by the end of week <<11||c:13>>, you'll avoid getting a grade. Tuition refunds normally stop after week <<4||c:2>>.
- sources:
  - |
    Dear Ms Achterberg,

    Thank you for asking about the restrictions in your contract with Sablewood Recruitment.

    Clause 18 stops you from working for a competing agency within 15 miles of the Leeds office for six months after leaving. Clause 19 stops you from approaching clients you dealt with in your final year, for twelve months, wherever you work. Clause 20, on confidential information, has no time limit.

    Any time spent on garden leave is deducted from the clause 18 period, but not from clause 19. Clause 18 falls away entirely if you are made redundant. In-house recruitment roles are not treated as competing. You must show these clauses to any new employer.

    Yours sincerely,
    Ignatius Mbeki
  answers:
  - q: I resigned and did two months of garden leave. How long until I can join a rival down the street?
    a: |
      You'll need to wait **<<four||c:six>> months** after leaving, since garden leave is knocked off that restriction. The ban on approaching your recent clients <<still runs for a full year||c:is shortened to ten months>>. Your duty of confidentiality <<never expires||c:ends after a year>>.
  - q: I've been offered an in-house recruiter job at a Leeds bank. Does the non-compete stop me?
    a: |
      <<No, in-house jobs don't count as competition.||c:Yes, any recruiting job in Leeds counts as competition.>> <<You do have to||c:Sablewood has to>> let the bank see the clauses<<||u: before you sign their offer>>.
  - q: If they make me redundant, am I free of all this?
    a: |
      <<Only partly, because it's just the ban on joining a competitor that disappears.||c:Yes, completely, because all three of the restrictions disappear.||c:The letter doesn't address what happens on redundancy.>> For twelve months you'd have to avoid approaching clients you handled in your last year, <<no matter where you're based||c:but only within 15 miles of Leeds>>.
- sources:
  - |
    Bronchaire inhalers: which is which

    Bronchaire Relief (blue): for sudden breathlessness. One or two puffs when needed, up to 8 puffs a day. Two puffs may be taken 15 minutes before exercise. If you need it on three or more days a week, book an asthma review.

    Bronchaire Guard (brown): prevents symptoms. Two puffs morning and night, every day, even when you feel well. It will not help during an attack. Rinse your mouth afterwards to prevent thrush. Full benefit takes up to 14 days.

    Both: children under 8 should use a spacer. Prime with two sprays into the air if unused for a week. Do not pierce or burn the canister.
  answers:
  - q: I've felt great for a month. Can I stop the brown one?
    a: |
      <<No, it's meant to be taken daily, including when you have no symptoms.||c:Yes, it's meant to be taken only on days when you have symptoms.>> The dose is two puffs <<twice||c:four times>> a day. Rinse out your mouth each time so you don't get <<thrush||u:tooth decay>>.
  - q: I'm reaching for the blue inhaler about four days a week. Is that okay?
    a: |
      <<That's often enough that you should arrange an asthma review.||c:That's not often enough for you to need an asthma review.>> Meanwhile, stay within eight puffs a <<day||c:week>>. If you're suddenly short of breath, it's the <<blue||c:brown>> one you need.
  - q: Are these safe while I'm breastfeeding?
    a: |
      <<This leaflet doesn't discuss breastfeeding for either inhaler.||u:Yes, both inhalers are considered safe while breastfeeding.||u:The blue one is safe, but the brown one passes into breast milk.>> <<n:Please ask your doctor or pharmacist.>><<||u: Most nursing mothers are moved to a lower dose.>>
- sources:
  - |
    {"scheme":"Fieldfare Start-up Fund","region_rules":{"Coast":{"max_award_eur":15000,"own_contribution_pct":20},"Uplands":{"max_award_eur":25000,"own_contribution_pct":10},"Metro":{"max_award_eur":8000,"own_contribution_pct":40}},"eligibility":{"trading_for_months_max":18,"employees_max":9,"excluded_sectors":["gambling","property letting","tobacco"]},"payment":"half on signing, half after the six-month review","can_fund":["equipment","marketing","training"],"cannot_fund":["founder salaries","existing debts"],"clawback":"repay in full if the business leaves the region within 3 years; nothing is repaid if it fails in good faith","reapply_after_rejection":"once, after 4 months"}
  answers:
  - q: My bakery is in the Uplands, a year old, with three staff. Do we qualify, and for how much?
    a: |
      <<Yes, you're within both the age and headcount limits.||c:No, you're within the headcount limit but have traded too long.>> Uplands businesses can get up to **€25,000**, the <<highest||c:lowest>> ceiling of any region. You'd have to put in <<10%||c:20%>> yourself.
  - q: If I take the grant and the business honestly goes under, do I have to pay it back?
    a: |
      <<No, a genuine failure doesn't trigger repayment.||c:Yes, any failure triggers repayment.||c:The scheme rules don't cover what happens if you fail.>> You would owe <<the whole grant||c:half the grant>> if you moved the business out of the region in the first three years.
  - q: Can I use it to pay myself while we get going?
    a: |
      <<No, your own wages are off the table, as are debts you already have.||c:Yes, your own wages are allowed, unlike debts you already have.>> You can spend it on kit, promotion or <<training||u:rent>>. It arrives <<in two equal parts, the second after a six-month review||c:in one lump sum, straight after a six-month review>>.
- sources:
  - |
    Thornapple Golf Club: membership categories

    Seven-day: £1,400 a year, play at any time.
    Five-day: £980, Monday to Friday; weekend rounds at the guest rate of £35.
    Under-30: £620, with seven-day rights.
    Social: £90, clubhouse only.

    A joining fee of £500 applies, except to Under-30 and Social members. New members need a proposer and a seconder who have each belonged for two years. Members unable to play for three months or more through injury may suspend their subscription on a doctor's letter. Resignations must reach the Secretary by 30 November, or the next year's subscription is owed. The same guest may be signed in six times a year.
  answers:
  - q: I'm 27 and mostly play weekends. What would my first year cost?
    a: |
      Your first year would be **<<£620||c:£1,120>>** on the Under-30 membership. It lets you play <<any day of the week||c:on weekdays only>>. You'll need two members of at least <<two||c:five>> years' standing to back your application.
  - q: I've torn my shoulder and will be out for five months. Do I keep paying?
    a: |
      <<Not necessarily, as an injury that long lets you put your subscription on hold.||c:Unfortunately yes, as an injury has to last six months to put it on hold.||c:The club's rules make no mention of injured members.>> You'll need a letter from your doctor<<||u: and a vote of the committee>>.
  - q: It's 10 December and I've decided to leave. Am I on the hook for next year?
    a: |
      <<Unfortunately, yes, because the cut-off for resigning was the end of November.||c:Fortunately, no, because the cut-off for resigning is the end of December.>> Notice needed to be with the <<Secretary||c:Treasurer>> by then.<<||u: The committee sometimes waives this in cases of hardship.>>
- sources:
  - |
    Rent increases under the Calloway City Stabilization Code

    Covered: buildings of four or more units completed before 2005. Not covered: newer buildings, single-family houses, and buildings of up to three units.

    In covered buildings, rent may rise once in 12 months, by no more than 4%. For tenants aged 62 or over the cap is 2%. The landlord must give 60 days' written notice. No increase is allowed while a serious code violation is outstanding.

    In other housing there is no cap, but a rise above 10% needs 90 days' notice, and a smaller one 30 days.

    Tenants may challenge an increase at the Rent Board within 45 days, free of charge.
  answers:
  - q: I'm 66 and pay $1,500 in a 20-unit building from 1980. How much can my rent go up?
    a: |
      The most it can rise is **<<$30||c:$60>>**, because tenants your age have a lower cap. That can happen just once <<a year||c:every six months>>, and you must be told in writing <<60||c:30>> days ahead.
  - q: My building went up in 2015 and the landlord wants 14% more. Is that legal?
    a: |
      <<Unfortunately, it can be, since buildings that new have no limit on increases.||c:Fortunately, it can't be, since buildings that new have a 4% limit on increases.>> For a jump that big, you're owed <<90||c:60>> days' notice.<<||u: You can also end your lease early without penalty.>>
  - q: How do I contest a rent rise, and what does it cost?
    a: |
      You take it to the <<Rent Board||c:housing court>>, and you have 45 days to do so. <<It doesn't cost anything.||c:The code doesn't say whether there's a fee.||c:There's a small filing fee to pay.>> <<n:Would you like help working out whether your building is covered?>>
- sources:
  - |
    Glimmerpane gadget insurance

    ## Screen plan (£4 a month)
    Cracked screens only. Excess £30.
    ## Damage plan (£7 a month)
    Any accidental damage, including liquid. Excess £55.
    ## Total plan (£12 a month)
    Accidental damage, theft and loss. Excess £55, or £110 for loss.
    ## All plans
    The device must be under 18 months old when cover starts. Two claims in any 12 months. No claims in the first 21 days. Replacements are refurbished, not new. Cosmetic marks and worn batteries are excluded. Cover is worldwide. Family members living with you are covered when using the device.
  answers:
  - q: I'm on the Damage plan and left my phone in a taxi. Can I claim?
    a: |
      <<Unfortunately, no, because lost phones are covered only under **Total**.||c:Yes, you can, because lost phones are covered under **Damage** too.>> That costs £12 a month, and a loss claim carries <<a £110||c:a £55>> excess. Your current plan is for accidents, <<spills included||c:apart from spills>>.
  - q: My son, who lives with me, dropped my phone in a pool in Spain. I've had Damage for a year with no claims. Covered?
    a: |
      Yes, <<it makes no difference that it was your son or that you were abroad||c:but only because your son was using it within Europe>>. You'll pay the first <<£55||c:£30>>. If the phone has to be replaced, you'll get a <<reconditioned||c:brand-new>> one.
  - q: How fast do they turn repairs round?
    a: |
      <<No repair times are given in the plan details.||u:Most repairs are finished within three working days.||u:Total customers get a same-day repair.>> The timing rule they do mention is that you can't claim during your first three <<weeks||c:months>>.
- sources:
  - |
    School transport policy, Wrenfield County

    Free transport is provided to the nearest suitable school if the walk is over 2 miles (children under 8) or over 3 miles (8 to 16). For families receiving free school meals, the 2-mile threshold continues to age 16. Distance is ignored where the council has assessed the route as unsafe, or the child cannot walk it because of a disability.

    If you chose a school other than the nearest, there is no entitlement, but you may buy a spare seat for £390 a year. Spare seats can be withdrawn on two weeks' notice. Replacement passes cost £10. Apply by 30 June for September.
  answers:
  - q: My daughter is 10, gets free school meals, and our nearest school is a 2.5 mile walk. Does she get the bus?
    a: |
      <<Yes, her free school meals mean the shorter two-mile rule still applies to her.||c:No, her age means the longer three-mile rule now applies to her.>> Without them, a child her age would need to live <<more||c:less>> than three miles away. For a September start, apply by the end of <<June||c:July>>.
  - q: We picked a school further away because it's better. Is there any transport help?
    a: |
      <<You won't get it free, but you can pay for a spare seat.||c:You'll still get it free, since the school is further away.>> A seat costs £390 per <<year||c:term>>. It isn't guaranteed, as it can be taken back with a fortnight's warning<<||u:, though you'd be refunded for the unused weeks>>.
  - q: We're only a mile from our nearest school, but the council has rated the road unsafe. Does that matter?
    a: |
      <<It does, because an unsafe route qualifies your child however short it is.||c:It doesn't, because an unsafe route still has to be over two miles.||c:The policy doesn't say how unsafe routes are handled.>> The same applies when <<a disability||u:a parent's work schedule>> makes the walk impossible.
- sources:
  - |
    Sales commission plan, Drummond Optics

    attainment_of_quarterly_quota,commission_rate
    below 60%,0%
    60% to 100%,5% of all sales
    above 100%,5% up to quota and 9% on the rest

    Commission is paid in the month after the customer pays, not when the order is signed. Renewals earn a flat 2% and do not count toward quota. Deals discounted by more than 20% earn nothing unless the sales director approved the discount. If a customer cancels within 90 days, the commission is taken back. New hires are guaranteed $1,500 a month for their first three months. Leavers are paid on customer payments received up to their last day.
  answers:
  - q: My quota is $100,000 and I sold $120,000 in new business. What's my commission?
    a: |
      You've earned **<<$6,800||c:$10,800>>**, as the 9% rate covers just the portion over quota. You'll see it the month after <<your customers pay||c:the orders are signed>>. Any deal cancelled within <<90||c:30>> days has its commission reclaimed.
  - q: Will a big renewal get me over the 60% line?
    a: |
      <<No, renewals are left out of your quota figure.||c:Yes, renewals are added to your quota figure.>> You'd still make <<2%||c:5%>> on it. Below that line, your other sales earn <<no commission||c:a reduced commission>>.
  - q: I'm leaving Friday and my biggest customer pays next month. Do I get that commission?
    a: |
      <<Unfortunately not, since only money that arrives by your final day counts.||c:You do, since every order that's signed by your final day counts.||c:The plan doesn't explain what happens to people who leave.>><<||u: It goes to whoever takes over the account.>> <<n:Sorry, I know that's not the answer you hoped for.>>
- sources:
  - |
    Visitor and work permits, Isles of Corrowan

    Visitor stamp: free, 60 days, issued on arrival. No work of any kind, including remote work. It cannot be extended.
    Nomad permit: $400, 12 months, renewable once. For people working remotely for foreign employers, with income of at least $3,000 a month, plus $700 for each dependant. Local clients are not allowed.
    Skilled permit: $950, paid by the sponsoring employer, 3 years. It is tied to that employer.

    Both permits must be applied for from outside the Isles and need health insurance. Only time on a Skilled permit counts toward the five years needed for permanent residence.
  answers:
  - q: I work remotely for a foreign firm, earn $4,000 a month and would bring my two kids. Do I qualify as a Nomad?
    a: |
      <<Not quite, because with two children you'd need **$4,400** a month.||c:You do, because with two children you'd need **$3,700** a month.>> On your own, you'd <<clear||c:miss>> the income requirement. A visitor stamp isn't a way round it, as it <<bans even remote work||c:allows remote work for just 30 days>>.
  - q: I'm here on a visitor stamp and got a local job offer. Can I switch without leaving?
    a: |
      <<No, the application has to be made from abroad.||c:Yes, the application can be made while you're here.>> You'd need the Skilled permit, and <<your new employer covers||c:you cover>> the $950 fee. It lasts three years and <<binds you to that company||c:lets you change companies freely>>.
  - q: Will my two years as a Nomad help me get permanent residence?
    a: |
      <<Unfortunately, those years don't count.||c:Happily, both of those years count.||c:The documents don't say which years count.>> You'd need to build up five years on a Skilled permit<<||u: and pass a language test>>.
- sources:
  - |
    Constitution of the Bellwether Community Choir

    7. The committee consists of a Chair, Treasurer, Secretary and four others, elected each March. Nobody may be Chair for more than three years running. There is no limit for other posts.
    8. The Musical Director is paid, attends committee meetings and has no vote.
    9. Payments up to £200 may be approved by the Treasurer alone. Larger ones need two officers. Anything over £2,000 needs a vote of the members.
    10. Singers must attend 70% of a term's rehearsals to perform in its concert, unless the Musical Director decides otherwise.
    11. On dissolution, remaining funds go to a musical charity and may not be shared among members.
  answers:
  - q: I've been Treasurer for five years. Can I stand again?
    a: |
      <<Yes, you can be Treasurer for as many years as you're elected.||c:No, you can be Treasurer for only three years in a row.>> <<The Chair is the only role||c:The Secretary is the only role>> with a term limit. Elections are held every <<March||c:September>>.
  - q: We want to buy a £2,600 keyboard. Can the Chair and Treasurer sign it off?
    a: |
      <<No, a purchase that large has to be put to the membership.||c:Yes, a purchase that large just has to have two officers.>> The Treasurer can act alone on amounts of £200 or <<less||c:more>>.<<||u: You'll also need to get quotes from two suppliers.>>
  - q: Do I need to audition to join?
    a: |
      <<These clauses don't say how people join or whether there's an audition.||u:No, the choir is open to everyone without an audition.>> Once you're in, you normally need to make <<70%||c:all>> of the term's rehearsals to sing in the concert. The <<Musical Director||c:Chair>> can make exceptions.
- sources:
  - |
    Claiming home office costs (Revenue leaflet 31)

    Employees may claim only if their employer requires them to work from home; choosing to do so does not qualify. Self-employed people may always claim.

    Flat method: $4 per day worked at home, up to 150 days a year. No receipts are needed, but keep a diary.
    Actual method: the office's share of rent, heating and power, by floor area. The room must be used only for work. Mortgage payments cannot be included. Keep receipts for five years.

    You may switch methods from one year to the next, but not within a year. Desks and computers are claimed separately under either method.
  answers:
  - q: I'm self-employed and worked 210 days at my kitchen table. What can I claim?
    a: |
      You can claim **<<$600||c:$840>>** with the flat method. The actual-cost route <<is closed to you||c:is open to you as well>>, given that your kitchen isn't used solely for work. You'll need <<a diary but no receipts||c:receipts but no diary>>.
  - q: My company lets me work from home if I feel like it. Can I deduct anything?
    a: |
      <<No, as an employee you qualify only when home working is compulsory.||c:Yes, as an employee you qualify whenever home working is allowed.||c:The leaflet doesn't say whether optional home working qualifies.>> It's different for the self-employed, who <<can claim regardless||c:can't claim at all>>.
  - q: I'm a freelancer with a dedicated office in a house I'm paying off. Can I include the mortgage?
    a: |
      <<No, the mortgage has to be left out.||c:Yes, part of the mortgage can go in.>> You can include a share of your heating and electricity, based on <<the room's size||c:the hours you work>>. Hold on to the bills for five years<<||u:, along with a floor plan of the house>>.
- sources:
  - |
    Retrieved 1 of 2. Amberlyn Library, adult cards: up to 20 items for three weeks, renewable three times unless someone has reserved the item. Overdue items cost 20c a day, up to $6 per item. Borrowing is blocked when you owe more than $15. Laptops are lent for 4 hours, inside the building only.
  - |
    Retrieved 2 of 2. Amberlyn Library, junior cards (under 16): up to 12 items for four weeks. There are no overdue fines, but lost books are charged at replacement cost. A parent must sign the application. Juniors cannot borrow laptops. Books from other libraries can be ordered on either card for $3 each.
  answers:
  - q: I'm an adult and my one book is 50 days late. What's the damage?
    a: |
      You owe **<<$6||c:$10>>**, which is the most a single item can run up. That <<isn't enough to stop||c:is enough to stop>> you borrowing, as the block starts above $15.<<||u: You can pay at the self-service kiosk.>>
  - q: My nine-year-old has some overdue books on her card and has lost another. What do we pay?
    a: |
      <<There's nothing to pay for the late ones, since children's cards aren't fined.||c:It's 20c a day for the late ones, since children's cards are fined too.>> For the missing book, you'll be charged <<what it costs to replace||c:a flat $6>>. Her loans last <<a week longer||c:a week less>> than an adult's.
  - q: Can I take a library laptop home for the evening on my adult card?
    a: |
      <<No, laptops have to stay on the premises.||c:Yes, laptops can be taken home overnight.||c:I couldn't find anything on where laptops can be used.>> You can use one there for four hours<<||u: if you leave photo ID at the desk>>.
- sources:
  - |
    Builder's contract for the extension at 3 Sorrel Close (Hadleigh Brothers)

    Price: £60,000, fixed.
    Stages: 10% on signing, 30% when foundations are complete, 30% when the roof is on, 25% at completion. The last 5% is held for six months against defects.
    Changes: valid only if priced and signed by both parties before the work is done.
    Delay: the Builder pays £250 for each week past 30 September, except for delay caused by severe weather or by the Owner's changes.
    Permissions: the Owner obtains planning permission; the Builder arranges building inspections.
    Guarantee: 2 years on workmanship, 10 years on structure.
    Waste: removed by the Builder at no extra cost.
  answers:
  - q: They finished four weeks late, one of which was due to severe storms. What can I claim?
    a: |
      You can claim **<<£750||c:£1,000>>**, since the week lost to storms doesn't count. Delays caused by changes you asked for <<would be excluded too||c:would count, however>>.<<||u: You can simply deduct it from their next invoice.>>
  - q: The builder wants £1,800 for extra sockets we only discussed on site. Do I have to pay?
    a: |
      <<Under the contract, no, because a change counts only if you both signed off on a price first.||c:Under the contract, yes, because a change counts as soon as you've both talked it over.>> The agreed £60,000 is <<a fixed price||c:only an estimate>>, and it <<already covers||c:doesn't cover>> taking away the rubbish.
  - q: Do I pay everything on the day they finish?
    a: |
      No, you keep back **<<£3,000||c:£6,000>>** for half a year in case faults show up. Their workmanship is guaranteed for <<two years and the structure for ten||c:ten years and the structure for two>>.<<||u: The guarantee passes to the buyer if you sell the house.>>
- sources:
  - |
    Blood donation: can I give? (Vireo Blood Service)

    | Situation | Wait |
    |---|---|
    | Tattoo or piercing | 4 months |
    | Dental filling | 24 hours |
    | Tooth extraction | 7 days |
    | Antibiotics | 7 days after the last dose |
    | Travel to a malaria area | 6 months after return |
    | Giving birth | 9 months |
    | Flu jab | None, if you feel well |

    Donors must weigh at least 50 kg. First-time donors must be 17 to 65; returning donors have no upper age limit. Men may give every 12 weeks and women every 16. If more than one wait applies, the one that ends last decides.
  answers:
  - q: I got a tattoo in the same week I came home from a malaria area. When can I donate?
    a: |
      You'll have to wait **<<six||c:four||c:ten>> months** from your return. The two waits don't add up, and you simply go by whichever finishes <<later||c:sooner>>.
  - q: I'm a 69-year-old woman and have donated for years. Am I too old now?
    a: |
      <<Not at all, as the cut-off of 65 is just for people who've never given before.||c:I'm afraid so, as the cut-off of 65 is for regular donors as well.>> You can give once every <<16||c:12>> weeks<<||u:, as long as your GP confirms you're fit>>. <<n:Thank you for donating!>>
  - q: I take tablets for high blood pressure. Can I give blood?
    a: |
      <<Blood pressure medicine isn't on this list, so I can't tell you either way.||u:Yes, blood pressure medicine is fine if your dose is stable.||u:No, blood pressure medicine rules you out as a donor.>> Antibiotics are listed, with a wait of one week after you <<finish||c:start>> them.
- sources:
  - |
    Academic integrity procedure, Université Sainte-Odile (English version)

    Level 1, poor referencing in a first-year student's work: handled by the module leader. The student attends a workshop and resubmits with no cap. Nothing goes on the record.
    Level 2, copying, or poor referencing after first year: handled by the Head of School. Resubmission is capped at the pass mark, with a note on the internal file that is removed on graduation.
    Level 3, purchased work, impersonation or any repeat of Level 2: heard by the Senate Panel, which may expel.

    Students get ten days' notice of any meeting and may bring a friend or union adviser, but not a lawyer. Appeals go to the Rector within 15 days.
  answers:
  - q: I'm a third-year and have been flagged for sloppy citations for the first time. How serious is it?
    a: |
      Because you're past first year, it's treated as **<<Level 2||c:Level 1>>**. You can redo the work, <<but the best you can get is a pass||c:and you can still get full marks>>. A note goes on your internal file and <<comes off when you graduate||c:stays there after you graduate>>.
  - q: Can I bring my solicitor to the meeting?
    a: |
      <<No, lawyers aren't allowed, though a friend or someone from the union is.||c:Yes, lawyers are allowed, as is a friend or someone from the union.||c:The procedure doesn't say who may come with you.>> You'll be told about the meeting <<ten||c:fifteen>> days beforehand.
  - q: This is my second copying case. Could I be thrown out?
    a: |
      <<Yes, that's possible, since a repeat goes up to the Senate Panel.||c:Yes, that's automatic, since a repeat goes up to the Senate Panel.>> If you disagree with the outcome, you have 15 days to appeal to the <<Rector||c:Head of School>>.<<||u: You can keep attending classes in the meantime.>>
- sources:
  - |
    Event permits in Lorimer Park

    Gatherings of up to 40 people need no permit, unless they use amplified sound or a structure such as a marquee or bouncy castle. From 41 to 250 people, apply 21 days ahead; the fee is $110. Above 250, apply 90 days ahead; the fee is $650 and you must provide first aiders and toilets. Small gatherings that do need a permit follow the rules for 41 to 250.

    Political demonstrations pay no fee. Amplified sound must stop at 9 pm. Glass bottles are banned. Selling alcohol needs a separate licence from the police. A rained-off event may be rebooked once for free.
  answers:
  - q: I'm having 25 people for my son's birthday, with a bouncy castle. Do I need a permit?
    a: |
      <<Yes, the bouncy castle means you need one despite the small group.||c:No, the small group means you don't need one despite the bouncy castle.>> Apply <<three weeks||c:three months>> in advance and budget $110. If rain spoils it, you can move the date <<once||c:as often as needed>> at no charge.
  - q: We're planning a political rally for about 400. What's required?
    a: |
      <<n:Here's what you need to plan for:>>
      - Get your application in <<90||c:21>> days before the rally.
      - <<You're exempt from the usual $650 fee.||c:You'll have to pay the usual $650 fee.>>
      - First aid and toilets are <<up to you to arrange||c:laid on by the park>>.
  - q: Does my park permit let me sell beer?
    a: |
      <<No, that takes an additional licence, which the police issue.||c:No, that takes an additional licence, which the park office issues.||c:The rules don't touch on selling alcohol.>> Whatever you serve, it can't be in glass bottles<<||u:, and you must offer free drinking water>>.
- sources:
  - |
    Oakhanger term life policy: questions we are often asked

    What if I miss a premium?
    You have 31 days' grace, during which you remain covered. After that the policy lapses. It can be reinstated within two years by paying the arrears and answering new health questions.

    I have stopped smoking. Will my premium fall?
    After 12 months without nicotine, including vapes and patches, you can ask for non-smoker rates.

    Can I increase my cover?
    By up to $100,000 without medical evidence, within 90 days of a marriage, birth or house purchase, if you are under 50.

    Is there a cash value?
    No. Nothing is paid if you outlive the term or cancel.
  answers:
  - q: I quit cigarettes two years ago but still vape nicotine. Can I get the cheaper rate?
    a: |
      <<Not yet, because vaping still counts as using nicotine.||c:Yes, because vaping doesn't count as smoking.>> You can request it once you've been nicotine-free for <<a year||c:two years>>.<<||u: They'll confirm that with a saliva test.>>
  - q: My payment is three weeks overdue. Am I uninsured?
    a: |
      <<No, you're still protected, as you're inside the 31-day grace period.||c:Yes, you're unprotected, as cover pauses during the 31-day grace period.>> If you let it run past that, the policy ends. You'd then have two years to revive it, which means catching up on payments <<and going through health questions again||c:but no further health questions>><<||u:, plus a reinstatement fee>>.
  - q: I'm 53 and bought a house last month. Can I add cover without a medical?
    a: |
      <<Unfortunately not, as that option is for people younger than 50.||c:Yes, you can, as that option is for anyone who has just bought a home.||c:The FAQ doesn't say if there's an age limit for that option.>> Those who qualify can add <<at most||c:at least>> $100,000.
