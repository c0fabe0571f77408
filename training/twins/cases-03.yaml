- sources:
  - |
    Paint can be returned unopened within 60 days. Colours mixed to order at the tinting desk are not returnable, opened or not. Brushes and rollers must be in their packaging. Leftover paint can be dropped in our recycling cage free.
  q: |
    I've two unopened tins from last week, <<plain white off the shelf||a green you mixed for me>>. Can I return them?
  a: |
    <<c:Yes, ready-made paint that's still sealed can go back.||c:No, paint tinted just for you can't go back, even sealed.>>
- sources:
  - |
    Staff may work from abroad for up to 20 days a year with only their manager's agreement. Longer periods also need a tax review by Finance, which takes about a month. Company laptops must use the VPN at all times.
  q: |
    My manager's happy for me to work <<35||12>> days from Greece, my only trip this year. Is that all I need?
  a: |
    <<c:For your 35 days you'll need Finance to check the tax side as well.||c:For your 12 days, your manager's blessing is all the approval it takes.>>
- sources:
  - |
    Young driver excess: drivers under 25 pay £450 on each claim. All other drivers pay £200. The excess depends on who was driving at the time, not on who holds the policy. Fire and theft claims carry a £100 excess.
  q: |
    I'm 52 and hold the policy. My niece, aged <<22||29>>, was driving when we hit a wall. What's the excess?
  a: |
    <<c:It's **£450**, because at 22 your niece counts as a young driver.||c:It's **£200**, because at 29 your niece no longer counts as a young driver.>>
- sources:
  - |
    Rooftop solar panels are permitted development and need no application. On listed buildings, however, heritage consent must be obtained first. Ground-mounted arrays larger than 9 m² need planning permission. Your installer should notify the grid operator afterwards.
  q: |
    My cottage <<isn't||is>> listed. Can I put panels on the roof without applying?
  a: |
    <<c:Go ahead, as a home like yours needs no sign-off for roof panels.||c:No, a protected home like yours needs heritage approval before work starts.>>
- sources:
  - |
    Lockouts: the concierge will let you in free between 8 am and 6 pm. Outside those hours a security call-out costs $85. Photo ID is required at any time. Replacement keys are $15 and can be ordered at the desk.
  q: |
    It's <<11 pm||11 am>> and I've locked myself out. Will it cost me to get in?
  a: |
    <<c:At this hour it'll cost you $85||c:At this hour it won't cost you a cent>>, and you'll have to show photo ID.
- sources:
  - |
    A failed module can be compensated, meaning credit is awarded without a resit, when the mark is 35 to 39. Core modules cannot be compensated and must be retaken. The pass mark is 40. Resits are held in late July.
  q: |
    I got 37 in <<an optional||a core>> module. Do I have to resit?
  a: |
    <<c:No, a 37 in an elective is close enough for you to be given the credit.||c:Yes, a 37 in a compulsory module means taking it again in late July.>>
- sources:
  - |
    Retiring before 65 reduces your pension by 4% for each year early. Members with 30 or more years of service can retire from 60 with no reduction. The lump sum is unaffected in either case. Give three months' notice.
  q: |
    I'd like to go at 62, when I'll have <<24||33>> years in. Will my pension be cut?
  a: |
    <<c:Yes, 24 years isn't enough to escape the cut for leaving at 62.||c:No, 33 years is enough to let you leave at 62 on an unreduced pension.>>
- sources:
  - |
    Sofa warranty
    Frame: 15 years
    Springs: 10 years
    Fabric and stitching: 2 years
    All periods run from the delivery date. After a period ends we can still repair the part, for a call-out fee of €60 plus materials.
  q: |
    My sofa was delivered six years ago and <<a spring has snapped||a seam has split>>. Is it still under warranty?
  a: |
    <<c:That part is still covered at six years.||c:That part is no longer covered at six years, so a repair would be €60 plus materials.>>
- chat:
  - system: |
      Parcels lost in transit are compensated at their full value up to £50. Higher values are paid only if Extra Cover was purchased at the time of posting. Claims open ten days after the due date and need proof of value.
  - user: You lost my parcel worth £180. I <<didn't buy||bought>> Extra Cover. What will I get?
  a: |
    <<c:You'll get just £50 of the £180, as you sent it without the added protection.||c:You can get the whole £180, as you paid for the added protection.>>
- sources:
  - |
    Prescriptions cost $12 per item. Once a household has paid for 20 items in a calendar year, further items that year are free. Over-the-counter medicines do not count toward the total. Ask any pharmacy to check your running count.
  q: |
    We've paid for <<23||16>> prescription items this year. Is my next one free?
  a: |
    <<c:It is, since 23 items takes your household past the point where charges stop.||c:Not yet, since 16 items leaves your household short of the point where charges stop.>>
- sources:
  - |
    Price promise: if we lower the price within 10 days of your purchase, we refund the difference. Reductions during clearance events are excluded. Claims can be made by chat or in store, and the money goes back to your card.
  q: |
    The lamp I bought four days ago is now $30 cheaper <<in your clearance event||as its new everyday price>>. Can I get the difference?
  a: |
    <<c:You won't get the $30, because clearance markdowns don't count.||c:You'll get the $30 back on your card, because the drop came so soon after you bought it.>>
- sources:
  - |
    Holiday requests of up to two weeks are approved by your team lead. Anything longer goes to the department director. No leave is granted during the stocktake in the first week of January. Use the Time Off tab to apply.
  q: |
    Who signs off on <<a week||a month>> away in June?
  a: |
    <<c:Your team lead.||c:The department director.>>
- sources:
  - |
    Trip cancellation is covered when a doctor declares you unfit to travel. Conditions diagnosed before you bought the policy are excluded. Refunds are limited to €5,000 per person, and you must tell the tour operator within two days.
  q: |
    I bought the policy in March. My doctor says I can't fly because of a heart problem diagnosed that <<January||June>>. Can I claim?
  a: |
    <<c:No, the diagnosis came before your policy did, so it's left out of the cover.||c:Yes, the diagnosis came after you took out the policy, so you can claim.>>
- sources:
  - |
    Filming in the botanic garden requires a permit at £120 a day. Students working on coursework get the permit free but must still apply. Tripods are not allowed in the glasshouses. Applications take five working days.
  q: |
    I'm shooting <<a short for my film degree||an advert for a client>> there. What do I need?
  a: |
    You'll have to apply for a permit. <<c:As it's for your studies, there's nothing to pay.||c:As it's a commercial job, it costs £120 for each day.>>
- sources:
  - |
    If the heating is out for more than three days in a row, tenants receive a rent credit of €20 for every day of the outage. Shorter outages earn no credit. Portable heaters can be borrowed from the caretaker at any time.
  q: |
    Our radiators were dead for <<two||six>> days straight. Do we get anything off the rent?
  a: |
    <<c:Your two-day outage was too brief to earn a discount.||c:Your six-day outage was long enough to earn you €20 off per day.>>
- sources:
  - |
    The certification exam may be retaken after 14 days. After a third failed attempt, candidates must wait six months. Each attempt costs $220. Score reports show your result by topic and are available within 48 hours.
  q: |
    I just failed for the <<third||first>> time. When can I try again?
  a: |
    <<c:With three fails, you're looking at a half-year wait||c:With one fail, you can rebook in two weeks>>, and it'll be another $220.
- sources:
  - |
    Members who leave the scheme within two years of joining may take a refund of their contributions. After two years no refund is possible, and the benefits stay invested until retirement or are transferred. Refunds are taxed at 20%.
  q: |
    I joined the scheme <<14 months||five years>> ago and I'm leaving. Can I have my contributions back in cash?
  a: |
    <<c:Yes, at 14 months you can still be refunded, less 20% tax.||c:No, at five years the money has to stay invested or move to another scheme.>>
- sources:
  - |
    Road hazard warranty: a tyre ruined by a pothole or nail is replaced free while at least 4 mm of tread remains. More worn tyres are not covered. Repairable punctures are fixed free for the life of the tyre.
  q: |
    A pothole wrecked my tyre, which had <<3||6>> mm of tread. Do I get a free one?
  a: |
    <<c:With only 3 mm left, it was too worn to qualify.||c:With 6 mm left, it qualifies for a new one at no cost.>>
- chat:
  - system: |
      Concert tickets are non-refundable if the support act changes. If the headliner is replaced or the date moves, you may claim a refund within 21 days of the announcement. Booking fees are not returned. Tickets can be resold on our exchange.
  - user: They announced today that the <<main act||opening band>> has been swapped for someone else. Can I get a refund?
  a: |
    <<c:Yes, that change entitles you to your money back, apart from the booking fee.||c:No, that change doesn't entitle you to one, but you could resell on the exchange.>>
- sources:
  - |
    Student loan repayments are 9% of income above £26,000 a year. Nothing is collected from borrowers earning less. Interest continues to accrue either way, and any balance remaining after 30 years is written off. Voluntary payments are welcome.
  q: |
    My new job pays <<£23,500||£33,500>>. Will loan repayments come out of my wages?
  a: |
    <<c:On £23,500 nothing will be taken, although interest keeps building.||c:On £33,500 they will, at 9% of the slice over £26,000.>>
- sources:
  - |
    Items sold by Pellam directly can be returned to any Pellam store. Items from marketplace sellers must be posted back to the seller. Your order confirmation shows who sold each item. Both kinds have a 30-day return window.
  q: |
    My confirmation says "sold by <<Kitebox Traders, marketplace||Pellam>>". Can I drop the return at your shop?
  a: |
    <<c:Since it came from a third party, you'll have to mail it to them instead.||c:Since it came straight from us, any branch will take it.>>
- sources:
  - |
    Relocation grants must be repaid in full by employees who resign within 18 months of starting. Nothing is repayable on redundancy. The grant is paid with the first salary and may be spent on removals, travel or temporary housing.
  q: |
    I'm <<being made redundant||resigning>> after ten months. Do I owe back my €4,000 relocation grant?
  a: |
    <<c:No, the €4,000 is yours to keep, because leaving wasn't your choice.||c:Yes, the whole €4,000 is due back, because you're quitting after only ten months.>>
- sources:
  - |
    Children stay on a parent's health plan until they turn 21, or until 26 while in full-time education. Cover ends on the last day of the birthday month. Former dependants can buy an individual plan without medical questions.
  q: |
    My daughter is 23 and <<left college to work in a bank||studies full time at university>>. Can she be on my plan?
  a: |
    <<c:At 23 and no longer a student, she'll need a plan of her own.||c:At 23 she can stay on yours, because she's still a full-time student.>>
- sources:
  - |
    Garden bonfires need no permit from November to April. From May to October a burn permit must be obtained from the fire warden. Burning plastic or treated wood is illegal all year. Keep a hose within reach.
  q: |
    I want to burn some branches on <<9 February||9 August>>. Do I need permission?
  a: |
    <<c:No, February is in the season when you can light one without asking.||c:Yes, August is in the season when the fire warden has to approve it.>>
- sources:
  - |
    The holding deposit (£250) is put toward your first month's rent. If the landlord withdraws, it is returned. If the applicant withdraws, it is kept. The property is taken off the market for 15 days while references are checked.
  q: |
    The let fell through because <<I found somewhere nicer||the owner decided to sell>>. What happens to my holding deposit?
  a: |
    <<c:You lose the £250, since you were the one who pulled out.||c:You get the £250 back, since it was the owner who pulled out.>>
- sources:
  - |
    Extra time of 25% is granted to candidates whose reading speed score is 84 or below. Higher scores do not qualify, though rest breaks may be offered. Assessments are carried out by the learning support team each autumn.
  q: |
    My son's reading speed score was <<79||93>>. Does he get longer in exams?
  a: |
    <<c:Yes, a score of 79 earns him a quarter more time.||c:No, a score of 93 is too high for that, though he may be offered breaks.>>
- sources:
  - |
    If a member dies before age 75, the pension pot passes to beneficiaries tax-free. On death at 75 or later, beneficiaries pay income tax on what they draw. We need the death certificate and usually settle within a month.
  q: |
    Dad died at <<81||69>> and left me his pension. Will I be taxed on it?
  a: |
    <<c:Because he was 81, whatever you take out will be taxed as income.||c:Because he was 69, the money comes to you with no tax to pay.>>
- sources:
  - |
    Refurbished tablets carry a 6-month warranty and new tablets a 24-month one. Both cover the screen, battery and ports against defects. Accidental damage needs a Shield plan, which can be added within 30 days of purchase.
  q: |
    The charging port failed by itself on the <<brand-new||refurbished>> tablet I bought 11 months ago. Is it covered?
  a: |
    <<c:Yes, 11 months is less than halfway through your two-year warranty.||c:No, at 11 months your half-year warranty has already ended.>>
- chat:
  - system: |
      Checked sports equipment costs $55 each way. Skis and snowboards fly free on routes to Innsbruck and Geneva. Bikes must be boxed, with the pedals removed. No single item may weigh more than 32 kg.
  - user: I'm taking my skis to <<Oslo||Geneva>>. Is there a fee?
  a: |
    <<c:Yes, $55 each way.||c:No, not on that route.>>
- sources:
  - |
    Council tax discount: homes with just one counted adult get 25% off. Full-time students are not counted as adults. Homes with two or more counted adults pay the full bill. Report changes within 21 days to avoid a penalty.
  q: |
    I work, and live only with my 20-year-old son, who's a full-time <<student||electrician>>. Do I get the discount?
  a: |
    <<c:You do: your son is disregarded, so your bill drops by a quarter.||c:You don't: your son counts as a second adult, so the whole bill is due.>>
- sources:
  - |
    E-books can be refunded within seven days provided that no more than 10% has been read. Audiobooks can be exchanged once a year. Refunded titles vanish from all your devices, along with any notes and highlights.
  q: |
    I bought an e-book yesterday and I'm <<35||4>>% in. Can I get a refund?
  a: |
    <<c:At 35% you've read too much of it to get your money back.||c:At 4% you've read little enough to get your money back.>>
- sources:
  - |
    Shift swaps between colleagues with the same role need no approval; just record them in the rota app. Swaps across roles must be approved by the ward manager. Nobody may work more than four nights in a row.
  q: |
    I'm a staff nurse and want to trade Tuesday with <<another staff nurse||a healthcare assistant>>. Do I ask the manager?
  a: |
    <<c:No need, since you do the same job; simply log it in the app.||c:Yes, since you do different jobs, the ward manager has to agree.>>
- sources:
  - |
    Flood cover starts 30 days after purchase. The waiting period is waived when the policy is bought as part of closing on a mortgage. Basements are covered for boilers and wiring only. Premiums are paid annually in advance.
  q: |
    I'm buying flood cover <<because the forecast worries me, on a house I own outright||as part of my mortgage closing>>. When does it begin?
  a: |
    <<c:You'll have to wait 30 days before you're protected.||c:You're protected straight away, with no 30-day wait.>>
- sources:
  - |
    Raffles with total prizes worth up to $2,000 can be run without a gaming permit. Above that, apply to the county at least three weeks ahead. Tickets may not be sold to minors, and records must be kept for a year.
  q: |
    Our choir's raffle prizes add up to <<$1,350||$3,100>>. Do we have to apply?
  a: |
    <<c:With $1,350 in prizes, your choir can go ahead permit-free.||c:With $3,100 in prizes, your choir must apply to the county three weeks or more beforehand.>>
- sources:
  - |
    Subletting the whole flat is forbidden. Taking in a lodger while you continue to live there is allowed, provided that you tell us their name. Short holiday lets through websites are treated as subletting. Breaches may end the tenancy.
  q: |
    Can my friend pay me to live in my flat <<while I spend a year abroad||in the spare room next to mine>>?
  a: |
    <<c:No, with you living elsewhere that would be a sublet, which is banned.||c:Yes, with you still living there that's fine, as long as you give us your friend's name.>>
- sources:
  - |
    Withdrawing from a course by the end of week 4 leaves no trace on the transcript. Later withdrawals are recorded as a W, which does not affect your GPA. Speak to your adviser first if you receive financial aid.
  q: |
    It's week <<3||7>>. If I drop Organic Chemistry now, will it show?
  a: |
    <<c:As it's only week 3, it will stay off your record entirely||c:As it's already week 7, you'll have a W on your record>>, and your GPA won't change.
- sources:
  - |
    The winter heating supplement of €280 goes to pensioners living in their own or a rented home. Residents of care homes do not receive it. It is paid automatically in November, and it is not taxed or means-tested.
  q: |
    My aunt is a pensioner and lives in a <<nursing home||rented bungalow>>. Will she get the supplement?
  a: |
    <<c:She won't, because people in residential care are left out.||c:She will, because renters qualify, and the €280 arrives in November.>>
- sources:
  - |
    Roofing workmanship is guaranteed for 12 years. Shingles blown off by winds up to 110 km/h are refitted free. Damage from stronger winds is a matter for your home insurer. Gutters are guaranteed for five years.
  q: |
    You did my roof last year and I lost shingles in <<90||140>> km/h gusts. Who should I call?
  a: |
    <<c:Call us, as 90 km/h is within what we guarantee and we'll put them back for free.||c:Call your insurer, as 140 km/h is beyond what we guarantee.>>
- chat:
  - system: |
      Loyalty points expire after 18 months without a purchase. Platinum members' points never expire. Silver and Gold members get a reminder email a month beforehand. Points are worth 1p each and cannot be exchanged for cash.
  - user: I'm <<Gold||Platinum>> and haven't bought anything for two years. Are my points still there?
  a: |
    <<c:Sadly not, because two idle years is enough to wipe them at your tier.||c:They are, because even two idle years can't wipe them at your tier.>>
- sources:
  - |
    Small claims court hears disputes up to $7,500. Larger claims must be filed in the district court. The filing fee is $45 in small claims and $190 in district court. Either way, you must first send a written demand.
  q: |
    A contractor owes me <<$9,800||$5,200>>. Where do I file?
  a: |
    <<c:Your $9,800 claim belongs in **district court**, where filing costs $190.||c:Your $5,200 claim belongs in **small claims**, where filing costs $45.>>
- sources:
  - |
    Flat-pack furniture can be returned for 90 days while still unassembled. Once built, it is accepted only if a part is defective. Missing screws and fittings are posted free. Large returns go to the loading bay behind the store.
  q: |
    I bought a wardrobe a month ago and it's too tall. It's <<still in its box||fully put together>>. Can I return it?
  a: |
    <<c:Yes, you haven't built it, so you can bring it back.||c:No, you've built it and being too tall isn't a defect.>>
- sources:
  - |
    Unpaid leave of up to 30 days does not affect your benefits. For longer leave, you must pay the health premium yourself ($310 a month) to stay covered. Your job is held for up to six months in both cases.
  q: |
    I'm taking <<75||18>> days unpaid. What happens to my health insurance?
  a: |
    <<c:Since you're away 75 days, you'll pay $310 a month yourself to keep it.||c:Since you're away only 18 days, it carries on as normal.>>
- sources:
  - |
    Life cover up to £400,000 is issued on a questionnaire alone. Larger sums require a nurse's examination, at our expense. Smokers pay higher premiums at every level. Cover begins on the day of the first payment.
  q: |
    I'm applying for <<£250,000||£600,000>> of cover. Will I need a medical?
  a: |
    <<c:No, for £250,000 you only have to answer some questions.||c:Yes, for £600,000 a nurse has to see you, though you won't pay for it.>>
- sources:
  - |
    Private wells that draw under 20 m³ a day need no abstraction licence. Any well within 100 m of the river needs one regardless of volume. Licences cost €240 and last six years. Drinking water should be tested annually.
  q: |
    My well would pump 5 m³ a day and sit <<40||600>> m from the river. Do I need a licence?
  a: |
    <<c:Although 5 m³ is a small amount, you're so near the river that you need one.||c:Since 5 m³ is a small amount and you're far from the river, you don't need one.>>
- sources:
  - |
    Month-to-month tenants are owed 30 days' notice to vacate. Those who have lived in the unit for more than two years are owed 90 days. Notice must be in writing. The deposit is due back within 21 days of moving out.
  q: |
    I've rented month to month for <<five years||nine months>> and just got a written 30-day notice. Is that enough?
  a: |
    <<c:No, after five years in the place you should be given 90 days.||c:Yes, after nine months in the place that's all you're entitled to.>>
- sources:
  - |
    Piano Grade 6 and above can be entered only after passing Grade 5 Theory. Grades 1 to 5 have no prerequisite, and earlier grades may be skipped. Entries close on 14 February. Candidates prepare three pieces and scales.
  q: |
    I've never taken any music exam. Can I enter for piano Grade <<4||7>>?
  a: |
    <<c:You can go straight in at that grade without passing anything first.||c:You'll have to pass Grade 5 Theory before you can attempt that grade.>>
- sources:
  - |
    Pension credits for carers: you receive a credit for each week in which you care for someone for 20 hours or more. Fewer hours earn no credit. The person need not be a relative. Apply once a year using form PC4.
  q: |
    I look after my neighbour <<12||28>> hours a week. Does it count toward my pension?
  a: |
    It doesn't matter that you aren't related. <<c:However, your 12 hours a week are too few to earn credits.||c:Your 28 hours a week are enough to earn credits.>>
- sources:
  - |
    Warranty repairs on washing machines are done in your home. Microwaves and other appliances under 15 kg must be brought to a service point. Parts and labour are free in both cases. Have your proof of purchase ready.
  q: |
    My <<washing machine||microwave>> broke under warranty. Will someone come out?
  a: |
    <<c:Yes, it'll be fixed at your place||c:No, you'll need to take it in>>, with nothing to pay for parts or labour.
- chat:
  - system: |
      Unauthorised card payments are refunded in full when reported within 60 days of the statement. For later reports, the customer bears the first $500. We block the card at once and send a new one within three days.
  - user: I've just spotted a $900 charge I never made, on a statement from <<five months||two weeks>> ago. Will I get it all back?
  a: |
    <<c:Because you're reporting it late, you'll have to absorb $500 of the $900.||c:Because you're reporting it in time, the entire $900 will be returned.>>
- sources:
  - |
    Allotment rent is £64 a year. Plot holders who join after 1 September pay nothing for the rest of that calendar year. A £20 key deposit is due from everyone on joining. Sheds need the committee's approval.
  q: |
    I'm taking on a plot on <<20 October||20 May>>. Is there rent to pay this year?
  a: |
    <<c:Starting in October, you're rent-free until the new year, but the £20 key deposit is still due.||c:Starting in May, you do owe rent this year, along with the £20 key deposit.>>
