- sources:
  - |
    # Quillon Freight staff handbook
    ## Annual leave
    | Completed years of service | Days per year |
    |---|---|
    | Under 2 | 22 |
    | 2 to 5 | 25 |
    | 6 or more | 29 |

    Public holidays are given in addition. Up to 5 unused days may be carried into the next year and lapse on 31 March. Employees who could not take leave because of maternity leave or long-term sickness may carry over their whole balance. Requests for more than 10 consecutive working days need the depot manager's approval; shorter requests are approved by the shift lead. Unused leave is paid out only when employment ends.
  answers:
  - q: I've been with the company for four years. How much holiday do I get?
    a: |
      With four years behind you, you're entitled to **<<25||c:29>> days** a year. Public holidays <<come on top of that||c:count towards that total>>. Your allowance goes up again once you've completed six years<<||u:, and HR will write to you when it does>>.
  - q: I was on maternity leave and couldn't use 14 of my days. Am I going to lose most of them?
    a: |
      <<No, you can bring all 14 days into next year.||c:Unfortunately yes, you can bring just 5 of them into next year.>> Carry-over is normally capped at five days, but that limit <<is lifted for||c:also binds>> people kept from their holiday by maternity leave or a long illness.<<||u: You'll need to fill in a carry-over form to keep them.>>
  - q: I want 15 working days off in a row for a wedding abroad. Who signs that off?
    a: |
      <<n:That sounds like a lovely trip!>> <<You'll need the go-ahead from your **depot manager**.||c:The handbook doesn't say who approves a break of that length.||c:You'll just need the go-ahead from your **shift lead**.>> Shift leads handle requests of up to ten working <<days||c:weeks>> in a row.
- sources:
  - |
    RESIDENTIAL LEASE, 14 Ostler's Yard
    9. Early termination. After the first six months the Tenant may end this lease on two months' written notice and payment of a reletting fee of £450. No fee is due where the Tenant is relocated more than 50 miles by an employer and supplies a letter from that employer; the notice period is unchanged.
    10. Deposit. The deposit of £1,300 shall be returned within 21 days after the keys are handed back, less the cost of damage beyond fair wear and tear.
    11. Subletting. The Tenant shall not sublet any part of the property. Guests may stay for up to 14 consecutive nights without the Landlord's consent.
  answers:
  - q: I'm eight months in and work is moving me 120 miles away. What does it cost to get out?
    a: |
      <<Good news: you can skip the £450 reletting fee||c:Unfortunately, you'll owe the £450 reletting fee>>, since your job is taking you more than 50 miles away. You'll have to back that up with a letter from <<your employer||c:your new landlord>>. You still need to give two months' notice in writing<<||u:, sent by recorded delivery>>.
  - q: When will I see my deposit again, and can they dock it for normal scuffs?
    a: |
      You should have it back within <<three weeks||c:three months>> of <<returning the keys||c:giving your notice>>. Everyday wear isn't something they can charge for, as deductions cover only damage that goes beyond it.<<||u: Until then the money is held in a government-backed scheme.>>
  - q: Am I allowed to keep a cat in the flat?
    a: |
      <<The clauses I have don't mention pets at all.||u:Yes, one cat is fine if you pay a pet deposit.||u:No, animals of any kind are banned from the flat.>> They deal with leaving early, your deposit, and subletting, which is <<not allowed||c:allowed for a single room>>. <<n:It's worth asking your landlord directly.>>
- sources:
  - |
    Dolvarin 200 mg tablets: patient information

    How to take
    Adults and children over 12: one or two tablets every 6 hours, with food. Do not exceed 6 tablets in 24 hours.
    Adults over 70: one tablet every 8 hours, no more than 3 in 24 hours.
    Not for children aged 12 or under.

    Do not take Dolvarin if you have a stomach ulcer or are in the last three months of pregnancy. Talk to a pharmacist first if you have asthma or take blood thinners.

    If you miss a dose, skip it. Never take a double dose. See a doctor if pain lasts longer than 5 days or fever longer than 3 days.
  answers:
  - q: My dad is 78. How many of these can he have in a day?
    a: |
      At his age the daily limit is **<<three||c:six>> tablets**. He should take <<just one||c:up to two>> at a time and leave <<eight||c:four>> hours between doses.
  - q: I have asthma. Does that rule Dolvarin out for me?
    a: |
      <<Not necessarily, but you should check with a pharmacist before starting it.||c:The leaflet gives no advice for people with asthma.>> The same caution goes for anyone on blood thinners. It's off limits altogether for people with a stomach ulcer and in the <<final||c:first>> three months of pregnancy<<||u:, because it can harm the baby's kidneys>>.
  - q: I've been taking it for a fever for four days now and I'm still hot. Should I just carry on?
    a: |
      <<n:Sorry you're still feeling rough.>> <<It's time to see a doctor, because your fever has gone past the three-day mark.||c:You can wait before seeing a doctor, because your fever hasn't reached the five-day mark.>> In the meantime, <<don't double up||c:it's fine to double up>> if you forget a dose<<||u:, and drink plenty of fluids>>.
- sources:
  - |
    {"insurer":"Marrowgate Travel","tiers":[{"name":"Lite","medical_limit":1000000,"cancellation_limit":750,"baggage_limit":500,"excess":150,"winter_sports":false},{"name":"Roam","medical_limit":5000000,"cancellation_limit":3000,"baggage_limit":1500,"excess":90,"winter_sports":false},{"name":"Apex","medical_limit":10000000,"cancellation_limit":6000,"baggage_limit":2500,"excess":0,"winter_sports":true}],"currency":"EUR","conditions":["Theft must be reported to local police within 24 hours and a written report obtained.","Items left unattended in a public place are not covered on any tier.","Off-piste skiing is covered only when accompanied by a qualified guide.","Claims must be submitted within 30 days of returning home.","The excess is deducted once per claim."]}
  answers:
  - q: I'm going skiing and might do a day off-piste. Which tier do I need?
    a: |
      You'll want **<<Apex||c:Roam>>**, the only tier that includes winter sports. For the off-piste day, you're insured <<as long as a qualified guide is with you||c:whether or not a guide is with you>>.<<||u: Hired skis and lift passes are protected too.>>
  - q: I have Roam and had to cancel a €1,200 trip for a covered reason. What will I get?
    a: |
      You should receive **<<€1,110||c:€1,050>>** once the excess is taken off. Your trip is comfortably inside Roam's <<€3,000||c:€6,000>> ceiling for cancellations.<<||u: The money goes back to the card you booked with.>>
  - q: I left my bag on the beach while I swam and it was stolen. I'm on Apex, so I'm covered, right?
    a: |
      <<Unfortunately not, since belongings left unwatched in public are excluded even on Apex.||c:Yes, since belongings left unwatched in public are excluded only on the cheaper tiers.>> For thefts in general, you have to tell <<the local police||c:your hotel>> within a day<<, and get their report in writing||c:, but a written report is optional>>.
- sources:
  - |
    Brackwater University: late coursework FAQ

    Q: What is the penalty?
    A: Undergraduates lose 5 marks for each day or part day, for up to 5 days. After that the mark is zero. Taught postgraduates lose 3 marks a day for up to 7 days.

    Q: Do weekends count?
    A: Yes, Saturdays and Sundays count as days.

    Q: Can I get an extension?
    A: You may self-certify a 4-day extension twice per academic year, without evidence. Request it before the deadline. Longer extensions need evidence and are decided by the Faculty Office, not by your tutor.

    Q: What about group projects?
    A: Self-certification cannot be used for group work or exams.
  answers:
  - q: I'm a second-year undergrad and handed in two days late. My essay was worth 68. What do I end up with?
    a: |
      Your mark would drop to **<<58||c:62>>**. As an undergraduate you're docked five marks for every <<day||c:hour>> you're late, and <<weekends are no exception||c:weekends are left out of the count>>.
  - q: Can I self-certify for our group presentation? I haven't used any extensions yet.
    a: |
      <<No, group assignments are excluded from self-certification, just like exams.||c:Yes, group assignments qualify for self-certification, unlike exams.>> For individual coursework you can use it twice each <<academic year||c:semester>> to get four extra days, <<with no proof needed||c:provided you show a doctor's note>>.
  - q: I need about two more weeks. Can my tutor just okay that?
    a: |
      <<No, an extension that long is up to the **Faculty Office**.||c:Yes, an extension that long is up to **your tutor**.||c:The FAQ doesn't explain who decides on an extension that long.>> You'll have to provide evidence to support the request.<<||u: Decisions usually come back within a few days.>> <<n:Would you like help drafting it?>>
- sources:
  - |
    Town of Vessley: when you need a building permit

    Sheds: no permit if the floor area is 12 m² or less and there is no plumbing. Otherwise a minor works permit ($85) is required.
    Decks: no permit if the surface is less than 60 cm above ground. Higher decks need a minor works permit.
    Fences: up to 2 m in rear yards and 1 m in front yards without a permit.
    Garages: always need a full permit ($340) and stamped drawings.

    In the Old Mill heritage district every outdoor structure needs a heritage certificate, whatever its size. Work started without a required permit is charged double the fee. Permits expire if work has not begun in 6 months.
  answers:
  - q: I'm planning a 9 m² shed with a sink plumbed in. Do I need a permit?
    a: |
      <<Yes, the sink means you need one even though the shed is small.||c:No, the shed is small enough to be exempt even with the sink.>> The one to apply for is the <<**minor works permit**, at $85||c:**full permit**, at $340>>. Make a start within half a year, otherwise it <<lapses||c:renews automatically>>.
  - q: I already started on my garage without applying. What will the permit cost now?
    a: |
      You're looking at **<<$680||c:$170>>**, because the fee doubles when you build first and apply later. You <<also have to||c:don't have to>> supply stamped drawings.<<||u: An inspector may order you to stop work in the meantime.>>
  - q: Do I need a permit to put solar panels on my roof?
    a: |
      <<I can't tell from this guide, which says nothing about solar panels.||u:No, rooftop solar panels are exempt from permits in Vessley.||u:Yes, rooftop solar panels fall under the minor works permit.>> It covers sheds, decks, fences and garages, and of those only <<garages||c:decks>> need a permit in every case.
- sources:
  - |
    Republic of Taldova, personal income tax (resident individuals)

    band,taxable_income_crowns,marginal_rate
    A,0-14000,0%
    B,14001-42000,18%
    C,42001-95000,31%
    D,over 95000,44%

    Each rate applies only to the slice of income within its band. Paper returns are due on 30 April and online returns on 15 June. Employees whose only income is a salary from a single employer need not file. Anyone with rental or freelance income above 1,500 crowns a year must file. A late return carries a flat penalty of 120 crowns, which is waived for a first offence. Tax owed can be spread over up to six monthly instalments on request.
  answers:
  - q: A raise takes my taxable income to 44,000 crowns. Will all of it be taxed at 31%?
    a: |
      <<No, just the part above 42,000 crowns is taxed at that rate.||c:Yes, once you pass 42,000 crowns the whole amount is taxed at that rate.>> Your first 14,000 <<stays tax-free||c:is taxed at 18%>>, and the stretch from there to 42,000 is charged at <<18%||c:44%>>.
  - q: I have one salaried job and also earn 4,000 crowns a year renting out a room. Do I have to file?
    a: |
      <<Yes, your rent is over the 1,500-crown threshold, so a return is required.||c:No, you have a single employer, so a return isn't required.>> You have until <<15 June if you do it online, or 30 April on paper||c:30 April if you do it online, or 15 June on paper>>.<<||u: You can deduct repairs to the room from the rent.>>
  - q: I missed the filing deadline for the first time ever. How bad is it?
    a: |
      <<n:Try not to worry.>> <<Because it's your first slip, you won't be charged the 120-crown penalty.||c:Even though it's your first slip, you'll be charged the 120-crown penalty.>> If you have tax to pay, you can ask to split it into as many as six <<monthly||c:quarterly>> payments<<||u:, free of interest>>.
- sources:
  - |
    From: grants@example.com
    Subject: Halloran Arts Fund, spring round

    Dear applicants,

    There are two strands this year. Spark grants (up to £3,000) are for individual artists and need no match funding. Anchor grants (up to £20,000) are for registered organisations that have operated for at least two years; they must raise 25% of project costs elsewhere.

    Spark closes on 9 February and Anchor on 2 March, both at noon. We do not fund equipment purchases, degree fees or work that has already taken place. Equipment hire is eligible. Anyone funded in last year's round must sit this one out, unless that award was under £1,000.

    Ottoline Fairweather
  answers:
  - q: I'm a solo ceramicist and got £800 from you last year. Can I apply again?
    a: |
      <<Yes, last year's award was small enough that you don't have to skip this round.||c:No, everyone who had an award last year has to skip this round.>> As an individual you'd go for **Spark**, which offers <<as much as||c:a minimum of>> £3,000. Get your application in by midday on <<9 February||c:2 March>>.
  - q: Our registered theatre company is 14 months old. Are we eligible for Anchor?
    a: |
      <<Not yet, as Anchor is for organisations with two years or more behind them.||c:You are, as Anchor is for organisations with one year or more behind them.>> The other strand, Spark, is aimed at <<artists applying on their own||c:newer organisations like yours>>.<<||u: You could apply through an older partner organisation instead.>>
  - q: Can I put a camera in my budget?
    a: |
      <<You can budget for **renting** one, but not for buying it.||c:You can budget for **buying** one, but not for renting it.||c:The email doesn't say whether equipment costs are eligible.>> The fund also won't pay for <<degree fees||u:travel abroad>> or anything you've already done.
- sources:
  - |
    # Bylaws of the Pennywhistle Sailing Club
    ## Article 3: Members
    Full members may vote and hold office. Associate members may vote but not hold office. Cadets (under 18) may do neither.
    ## Article 4: Dues
    Dues fall due on 1 February. A member more than 60 days in arrears loses the vote until the debt is paid.
    ## Article 6: Meetings
    The quorum is 30 voting members. Proxies are allowed, in writing, and no member may hold more than two. A special meeting must be called if 15 voting members petition the Secretary.
    ## Article 9: Amendments
    Ordinary motions pass by simple majority. Amending these bylaws takes two thirds of the votes cast and 28 days' notice.
  answers:
  - q: I'm an associate member. Could I stand for treasurer?
    a: |
      <<No, club offices are open to full members only.||c:Yes, club offices are open to full and associate members alike.>> You <<do get||c:don't get>> a vote, though, which cadets don't. You'd lose it if you fell more than <<60||c:28>> days behind on your dues.
  - q: Three friends can't make the AGM and want me to vote for them. Is that okay?
    a: |
      <<You can vote for two of them, but not all three.||c:You can vote for all three of them without a problem.>> Each proxy <<has to be written down||c:can be given verbally>><<||u: and signed by a witness>>. <<n:Perhaps your third friend could ask someone else?>>
  - q: Can I bring my dog into the clubhouse?
    a: |
      <<These articles don't address dogs or clubhouse access.||u:Yes, dogs are welcome in the clubhouse if they're on a lead.||u:No, only assistance dogs may come into the clubhouse.>> If you wanted to write a rule into the bylaws, it would need <<a two-thirds vote||c:a simple majority>> and four weeks' notice.
- sources:
  - |
    [Chunk 1: Sick pay, salaried staff] Salaried staff at Ondine Hotels who have passed probation receive full pay for the first 8 weeks of sickness in a rolling year and half pay for the next 8. During probation only statutory sick pay is due. A doctor's note is needed from the eighth calendar day.
  - |
    [Chunk 2: Sick pay, hourly staff] Hourly staff receive full pay for 2 weeks, based on their average hours over the previous 12 weeks, then statutory sick pay. A doctor's note is needed from the fourth calendar day. All staff, salaried or hourly, must phone the duty manager at least one hour before their shift; text messages are not accepted.
  answers:
  - q: I'm salaried, past probation, and will be off ten weeks after surgery. It's my first absence. What will I be paid?
    a: |
      You'd be on <<your normal salary||c:half your salary>> for the first eight weeks. The remaining two would be at **<<half pay||c:the statutory rate>>**. You'll need a note from your doctor from day <<eight||c:four>> onwards. <<n:I hope it all goes smoothly.>>
  - q: I'm paid by the hour and woke up with flu. Can I just text my boss?
    a: |
      <<No, a text won't count, so you need to ring the duty manager.||c:Yes, a text is fine, so there's no need to ring the duty manager.>> Make the call an hour or more <<before||c:after>> your shift starts. If you're still off on the <<fourth||c:eighth>> day, that's when a doctor's note becomes necessary.
  - q: I'm on a salary but still in probation. Do I get company sick pay?
    a: |
      <<Unfortunately, you'd get just the statutory amount for now.||c:The policy doesn't say what happens during probation.||c:Happily, you'd get your whole salary from the start.>> Once probation is behind you, you qualify for eight weeks on full pay followed by eight on half<<||u:, backdated to cover any earlier absence>>.
- sources:
  - |
    Thistledown Pet Cover: key facts

    Waiting period, accidents: 2 days
    Waiting period, illness: 14 days
    Waiting period, cruciate ligament conditions: 6 months
    Annual vet fee limit: $7,000
    Deductible: $200 per condition per year
    Co-payment: none for pets under 9; 20% for pets aged 9 and over
    Dental: covered when caused by an accident; dental disease is excluded
    Routine care (vaccines, flea treatment, neutering): not covered
    Pre-existing conditions: excluded, unless free of symptoms and treatment for 24 months
    Claims: send the invoice within 90 days of treatment. We pay the vet directly if the practice agrees.
  answers:
  - q: My policy started five days ago and my puppy broke a tooth in a fall today. Is that covered?
    a: |
      <<Yes, dental work is included when an accident is to blame.||c:No, dental work is excluded whatever the cause.>> You're also past the <<two-day||c:four-day>> wait for accident claims. Expect to pay the first $200 yourself, and send in the bill within <<90||c:14>> days of the treatment.
  - q: My cat turns nine next month. Does anything change?
    a: |
      <<Yes, you'll start contributing a **20% co-payment** on claims.||c:No, there's **no co-payment** on claims at any age.>> The $200 deductible applies <<to each condition||c:just once across all conditions>> every year.<<||u: Your premium will go up at the next renewal as well.>>
  - q: My dog had an ear infection three years ago, with no symptoms or treatment since. Would a new one be excluded?
    a: |
      <<It shouldn't be, because an old condition stops being excluded after two clear years.||c:It would be, because an old condition stays excluded for the life of the policy.>> Bear in mind that illness cover kicks in only after <<a fortnight||c:six months>>. Thistledown can settle with your vet directly, <<provided the practice is happy with that||c:and every practice has to accept that>>.
- sources:
  - |
    Minutes, Corvane Primary governors, 12 May

    1. Admissions order for September confirmed: (a) children in care, (b) siblings of pupils who will still be attending in September, (c) children of staff employed for two years or more, (d) everyone else, by straight-line distance.
    2. Attending the on-site nursery gives no priority. Nursery parents must apply like everyone else.
    3. Applications close on 15 January. Late ones are considered after all on-time ones.
    4. Where a child lives at two addresses, the one where they sleep most school nights is used.
    5. Appeals go to the independent panel within 20 school days of the decision letter. Mr Adeyemi-Roth to update the website.
  answers:
  - q: My older son leaves Corvane this July. Does his sister get sibling priority for September?
    a: |
      <<Unfortunately not, because he'd have to still be a pupil in September.||c:She does, because he's a pupil at the time you apply.>> Unless she fits another priority group, she'll be ranked by how far away you live, measured <<as the crow flies||c:by walking route>>. The closing date is <<15 January||c:12 May>>.
  - q: My daughter's at the nursery already, so she moves up automatically, doesn't she?
    a: |
      <<No, you have to apply for her just as any other family would.||c:Yes, she moves up without you having to apply.>> Being at the nursery <<doesn't move her up the list||c:puts her just behind siblings on the list>>. Top priority goes to <<children in care||c:the children of staff>>.
  - q: How many reception places are there this year?
    a: |
      <<The minutes don't give the number of places.||u:There are 60 places, split over two classes.||u:The number of places is the same as last year.>> They do set out the order in which children are admitted, with siblings ranking <<ahead of||c:behind>> staff children. <<n:The school office would be a good place to ask.>>
- sources:
  - |
    # expenses.toml: travel policy for Ibbotson Labs
    [hotel]              # nightly caps in USD, before tax
    standard = 160
    high_cost = 275      # New York, London, Zurich only

    [meals]
    daily_cap = 65       # alcohol is never reimbursed
    receipt_above = 25   # no receipt needed at or below this amount

    [flights]
    default = "economy"
    premium_economy_from_hours = 7   # scheduled flight time, per leg
    business = "VP approval required, any duration"

    [mileage]
    per_mile = 0.60      # own car; the normal commute is not claimable

    [deadlines]
    submit_within_days = 45   # counted from the last day of the trip; later claims need the CFO's sign-off
  answers:
  - q: I found a Paris hotel for $230 a night before tax. Is that within policy?
    a: |
      <<No, Paris falls under the standard cap of **$160** a night.||c:Yes, Paris falls under the high-cost cap of **$275** a night.>> The higher limit is reserved for New York, London and <<Zurich||c:Tokyo>>.<<||u: You can still book it and pay the difference yourself.>>
  - q: My flight is a single nine-hour leg. What can I book?
    a: |
      You can go for **<<premium economy||c:business class>>**, since the flight clears the seven-hour threshold. Flying business takes <<a VP's||c:the CFO's>> approval <<no matter how long the journey is||c:only on shorter journeys>>.
  - q: I lost the receipt for an $18 lunch, no drinks. Can I still claim it?
    a: |
      <<Yes, receipts matter only for meals costing more than $25.||c:The policy doesn't say when a receipt is needed.>> It counts towards your $65 <<daily||c:weekly>> meal limit. Put the claim in within 45 days of the trip <<ending||c:starting>>, or the CFO will have to approve it.
- sources:
  - |
    Allotment rules, Saltmarsh Lane Association

    Plot holders must have at least three quarters of their plot under cultivation by 1 June. New holders need only reach one half in their first year. A holder who falls short gets a written warning and 30 days to improve before the tenancy is ended.

    Bonfires are permitted from November to February, after 4 pm. Hosepipes may be used if held by hand; sprinklers are banned. Up to six hens may be kept with the committee's consent, but no cockerels. Bees need consent and proof of insurance. Produce may be given away but not sold, except at the association's own August fair.
  answers:
  - q: I got my plot this spring and about 60% is planted. Am I in trouble?
    a: |
      <<No, you're fine, as first-year holders need just half the plot in use.||c:Yes, you're short, as first-year holders need three quarters of the plot in use.>> In later years the target is three quarters by the <<start||c:end>> of June. Anyone who misses it is <<warned in writing and given 30 days to catch up||c:evicted at once with no chance to catch up>>.
  - q: I've got far too many courgettes. Could I sell them?
    a: |
      <<n:A nice problem to have!>> You can sell them <<only at the association's fair in August||c:anywhere except the association's fair in August>><<||u:, where stalls are free for members>>. Otherwise, you're <<welcome||c:not allowed>> to give them away.
  - q: What do I need to do to keep four hens and a beehive?
    a: |
      <<n:Here's what applies to each:>>
      - **Hens:** four is <<within||c:over>> the limit, and you'll need the committee's permission.
      - **Bees:** you need permission <<plus evidence that you're insured||c:but no insurance>>.

      Cockerels aren't allowed<<||u: because neighbours have complained about the noise>>.
- sources:
  - |
    Freelance services agreement between Wexcombe Media (Client) and the Designer

    4.1 Invoices are payable within 30 days. Overdue sums bear interest at 1.5% per month.
    4.2 The fee includes two rounds of revisions. Further rounds are billed at €70 an hour.
    5.1 Copyright passes to the Client on payment in full. Until then it remains with the Designer.
    5.2 The Designer may show the work in a portfolio once the Client has published it.
    7.1 If the Client cancels before first drafts are delivered, 25% of the fee is due. After first drafts, 60% is due. After final files, the whole fee is due.
    7.2 If the Designer cancels, all advance payments are refunded.
  answers:
  - q: The client cancelled my €2,000 job after I sent first drafts, before finals. What am I owed?
    a: |
      You're owed **<<€1,200||c:€500>>** under clause 7.1. The full fee would have been payable only if you'd handed over <<the final files||c:one round of revisions>>. They have 30 days to settle your invoice, after which interest runs at 1.5% a <<month||c:year>>.
  - q: They've paid half and already published my logo. Who owns it right now?
    a: |
      <<You still do, because ownership transfers only when they've paid everything.||c:They do, because ownership transfers as soon as they publish it.||c:The agreement is silent on who owns the work before full payment.>> Since it's now public, you're <<free||c:not allowed>> to put it in your portfolio.
  - q: If we end up in a dispute, which country's courts would hear it?
    a: |
      <<I don't see anything on courts or governing law in these clauses.||u:Any dispute would go to the courts where Wexcombe Media is based.||u:Disputes have to go to mediation before either side can sue.>> They cover payment, revisions, copyright and cancellation, including that <<you must refund any advance||c:you can keep any advance>> if you pull out.
- sources:
  - |
    ## Resident parking permits, Borough of Ketterly

    | CO2 (g/km) | First vehicle, per year | Second vehicle, per year |
    |---|---|---|
    | 0 | £20 | £60 |
    | 1-120 | £75 | £140 |
    | 121-185 | £130 | £215 |
    | 186+ | £210 | £320 |

    Diesels registered before 2016 pay a £50 surcharge. Disabled badge holders get their first permit free. No household may hold more than two permits. Residents of car-free developments cannot apply. A permit is valid only in the zone printed on it and does not guarantee a space. If you move away, we refund each full unused month.
  answers:
  - q: Our only car is a 2014 diesel emitting 140 g/km. What's the permit going to cost?
    a: |
      It comes to **<<£180||c:£130||c:£265>> a year**. That includes a £50 extra charge for diesels registered <<before||c:after>> 2016.
  - q: We have two permits and my son just bought a car. Can we add a third?
    a: |
      <<I'm afraid not, as two is the most any household can have.||c:You can, as third vehicles are charged at the second-vehicle rate.>> Keep in mind that the permits you have work <<only in your own zone||c:throughout the borough>>.<<||u: He could buy daily visitor vouchers instead.>>
  - q: I'm leaving Ketterly with five full months left on my permit. Is that money lost?
    a: |
      <<No, you'll get those five months paid back.||c:The page doesn't mention refunds for people who move.||c:Yes, those five months can't be paid back.>> Refunds are worked out in whole unused months<<||u:, less a small admin charge>>. <<n:Good luck with the move!>>
- sources:
  - |
    Lumetrex eye drops: how to use

    Put one drop in the affected eye twice a day, morning and evening. Remove soft contact lenses first and wait 15 minutes before putting them back. If you use other eye drops, leave at least 5 minutes between products; eye ointments go in last.

    Your vision may blur briefly. Do not drive until it clears. Mild stinging is common and is no reason to stop. Stop and get urgent help if your eyelids or face swell.

    Keep unopened bottles in the fridge. Once opened, store at room temperature, below 25°C, and throw away after 28 days even if some liquid is left.
  answers:
  - q: I wear soft lenses and also use an eye ointment. What order do I do things in?
    a: |
      Take your lenses out <<before||c:after>> using the drops, and keep them out for at least <<a quarter of an hour||c:five minutes>>. The ointment should go in <<after||c:ahead of>> the Lumetrex.
  - q: I opened my bottle six weeks ago and it's half full. Still okay?
    a: |
      <<No, it should be binned, since an opened bottle lasts just four weeks.||c:Yes, it's still usable, since an opened bottle lasts until it's empty.>> Any sealed spares belong <<in the fridge||c:at room temperature>>.<<||u: Your pharmacy will dispose of the old one for free.>>
  - q: It stings a bit when I put it in. Should I stop?
    a: |
      <<No, a little stinging happens to many people and you can keep going.||c:Yes, a little stinging is rare and means you should stop.>> <<It's different if your face or eyelids puff up, in which case stop and get help right away.||c:It's the same if your face or eyelids puff up, in which case just carry on as normal.>> Also, hold off on driving while your sight is blurry<<||u:, which is usually worst in the first week>>.
- sources:
  - |
    Gavrilo College merit awards

    Chancellor's Award: $12,000 a year. Renewal needs a 3.5 GPA and 30 credits a year.
    Dean's Award: $6,500 a year. Renewal needs a 3.2 GPA and 24 credits a year.
    Community Award: $2,500 a year. Renewal needs a 2.8 GPA and 40 volunteer hours.

    GPA is reviewed each May. A student who falls below the required GPA keeps the award for one probationary semester; this is granted once only. Summer credits count toward the credit total if earned at Gavrilo. Awards apply to tuition only and last at most eight semesters. The Community Award may be combined with either of the others, but Chancellor's and Dean's cannot be held together.
  answers:
  - q: I'm on the Chancellor's Award and my GPA slipped to 3.4 for the first time. Do I lose it?
    a: |
      <<Not straight away, as you keep it through one semester of probation.||c:Yes, straight away, as there's no grace period for that award.>> The GPA you need to get back to is **<<3.5||c:3.7>>**. That second chance is <<a one-off||c:available every year>>.
  - q: I have the Dean's Award. Can I add Community and use it for my dorm?
    a: |
      You can hold both, which would give you **<<$9,000||c:$14,500>>** a year. <<The money can't go toward your dorm, though, because it's strictly for tuition.||c:The money can go toward your dorm too, because it covers any college bill.>> To keep the Community Award you'll need a 2.8 GPA and <<40||c:24>> hours of volunteering.
  - q: Can I pause my award if I take a gap year?
    a: |
      <<These rules don't say whether an award can be put on hold.||u:Yes, an award can be put on hold with the dean's approval.||u:No, taking time out means giving up the award for good.>> What they do say is that it runs for no more than eight <<semesters||c:years>>. <<n:I'd check with the college before making plans.>>
- sources:
  - |
    Probation and notice, Farthingale Interiors

    Probation lasts three months for showroom staff and six months for designers and managers. It may be extended once, by up to two months, if you are told in writing before it ends. If no review has been held by the end date, you are treated as having passed.

    During probation either side may give one week's notice. Afterwards, showroom staff give one month and designers and managers give two. The staff discount of 30% starts on your first day, while private medical cover and the cycle scheme start when probation is passed. Holiday builds up from the first day.
  answers:
  - q: I'm a designer, seven months in, and nobody has held my review or said anything. Am I still on probation?
    a: |
      <<No, with no review by the six-month mark, you've passed automatically.||c:Yes, with no review by the six-month mark, it's extended automatically.>> Your notice period is now <<two months||c:one month>>, and you <<qualify||c:don't yet qualify>> for private medical cover.
  - q: I started in the showroom last week. Can I use the staff discount yet?
    a: |
      <<Yes, the 30% off is yours from day one.||c:No, the 30% off is yours once probation ends.||c:The handbook doesn't say when the discount begins.>> The cycle scheme has to wait until you've passed probation, which normally takes <<three||c:six>> months in your role.
  - q: They've extended my probation once already. Can they do it again?
    a: |
      <<No, they get just one extension, of two months at most.||c:Yes, they get several extensions, of two months each.>> While you're on probation, you or they can end things with a <<week's||c:month's>> notice.<<||u: You're entitled to a written list of what to improve.>>
- sources:
  - |
    Guarantor agreement, Halcyon Student Lets

    1. The Guarantor must live in this country and earn at least 30 times the monthly rent per year, or own their home outright.
    2. In a joint tenancy, the Guarantor is liable only for the named tenant's share of the rent, but for damage to shared rooms is liable jointly with the other guarantors.
    3. The guarantee covers the fixed term. It does not cover a renewal unless the Guarantor signs again.
    4. We will tell the Guarantor once rent is 14 days late.
    5. The Guarantor cannot withdraw during the fixed term.
    6. Tenants with no guarantor may pay six months' rent in advance instead.
  answers:
  - q: If my son's housemate stops paying rent, can they come after me as my son's guarantor?
    a: |
      <<No, on rent you answer for your son's portion and nobody else's.||c:Yes, on rent you answer for the whole household's payments.>> Damage to communal rooms is different, as <<you share that liability with the other guarantors||c:the tenants alone are liable for that>>. You'd be told if his own rent fell <<two weeks||c:two months>> behind.
  - q: My parents live abroad. Can they guarantee me, and if not, what can I do?
    a: |
      <<Unfortunately, they can't, because a guarantor has to be resident here.||c:They can, because a guarantor just has to earn enough.>> Without one, you can pay <<half a year's||c:a full year's>> rent up front.<<||u: A commercial guarantor service is also accepted.>>
  - q: My daughter is renewing for another year. Am I automatically on the hook again?
    a: |
      <<No, you'd be bound for the new year only if you sign afresh.||c:Yes, you'd be bound for the new year without signing afresh.||c:The agreement doesn't mention renewals.>> You <<can't||c:can>> back out before the current term is over.
- sources:
  - |
    Ferrovit iron tablets

    To treat anaemia: one tablet twice a day, continuing for three months after blood tests return to normal.
    To prevent anaemia: one tablet a day.

    Iron is absorbed best on an empty stomach, but may be taken with food if it makes you feel sick. Orange juice helps absorption. Tea, coffee, milk and eggs reduce it, so avoid them for two hours either side. Leave four hours between Ferrovit and thyroid medicine.

    Dark stools are usual and harmless. Do not suck or chew the tablets, as they can stain teeth. Not for children under 12. An overdose can be fatal to a young child: go to hospital immediately.
  answers:
  - q: My blood test is back to normal after treatment for anaemia. Can I stop now?
    a: |
      <<Not yet, as you should keep going for another three months.||c:Yes, you can, as treatment ends once your results are normal.>> The treatment dose is <<two tablets||c:one tablet>> a day.<<||u: That extra time lets your body rebuild its iron stores.>>
  - q: They make me queasy. Can I take them with my breakfast of eggs and tea?
    a: |
      Taking them with food is <<fine if they upset your stomach||c:never allowed, even if they upset your stomach>>. Eggs and tea are a poor choice, though, because they <<cut||c:boost>> how much iron you take in. <<Orange juice||c:Milk>> would be a better thing to wash them down with.
  - q: Can I drink alcohol while I'm on these?
    a: |
      <<Alcohol isn't mentioned in the leaflet.||u:Alcohol is fine in moderation with these tablets.||u:Alcohol should be avoided, as it strains the liver.>> The drinks it says to keep <<two||c:four>> hours away from a dose are tea, coffee and milk.
- sources:
  - |
    Tourist tax, Commune of Valdorne

    accommodation,per_adult_per_night
    Campsite,€0.80
    Hostel or guest house,€1.50
    Hotel up to 3 stars,€2.50
    Hotel 4 or 5 stars,€4.00

    The tax is charged for the first seven consecutive nights only. It is halved from November to March. Under-16s, seasonal workers employed in the commune, and one companion of a hospital patient are exempt. Business travellers are not exempt. Guests pay the host at check-out, even when the room was prepaid online. Exempt guests must fill in a declaration. Everyone who pays the tax receives a card for free local buses.
  answers:
  - q: I'm staying ten nights alone in a three-star hotel in July. How much tax will I pay?
    a: |
      You'll pay **<<€17.50||c:€25.00>>**, since nights after the seventh are tax-free. You settle it with the hotel <<when you leave||c:when you arrive>>, and it gets you free rides on local <<buses||u:ski lifts>>.
  - q: I'm coming for a work conference in January. Am I exempt?
    a: |
      <<No, people travelling for work pay it too.||c:Yes, people travelling for work are let off.||c:The notice doesn't say whether work trips are taxed.>> At that time of year you'll be charged <<half||c:double>> the usual rate.
  - q: We prepaid our campsite online and our kids are 9 and 17. Is there anything left to pay?
    a: |
      <<Yes, the tourist tax is collected on site even if you paid ahead.||c:No, the tourist tax is already included if you paid ahead.>> <<Only your younger child is||c:Both of your children are>> exempt. Campsites have the <<lowest||c:highest>> rate, normally €0.80 a night each.
