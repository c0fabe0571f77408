- sources:
  - |
    Leftover tiles can be returned in full, unopened boxes for up to six months. Loose tiles and opened boxes are not accepted. Adhesive and grout are non-returnable because of their shelf life. Bring your invoice to the trade counter.
  q: |
    I've got <<two sealed boxes||half a box>> of tiles left from last month's job. Will you take them?
  a: |
    <<c:Yes, complete boxes like yours can still be brought back.||c:No, a box that's been started can't be brought back.>>
- sources:
  - |
    Employees who donate an organ receive 30 days of paid leave. Bone marrow donors receive seven. Neither is deducted from sick leave or holiday. Provide a letter from the hospital at least two weeks before the procedure.
  q: |
    I'm donating <<bone marrow||a kidney>> to my cousin. How much time do I get?
  a: |
    You'll get <<c:seven paid days||c:30 paid days>> for that, and your holiday won't be touched.
- sources:
  - |
    Your laptop is insured worldwide against accidental damage. Damage that happens while it is lent to someone outside your household is excluded. Repairs are carried out by our partner within five days. The excess is €50.
  q: |
    <<My wife, who lives with me,||A colleague from across town>> borrowed my laptop and dropped it. Can I claim?
  a: |
    <<c:You can, because the borrower is part of your household.||c:You can't, because the borrower isn't part of your household.>>
- sources:
  - |
    Retaining walls up to 1 m high may be built without approval. Higher walls need an engineer's drawing and a permit ($210). Drainage must never discharge onto a neighbour's land. Call the utility locator before you dig.
  q: |
    My retaining wall will be <<1.6||0.7>> m tall. Can I just build it?
  a: |
    <<c:Not at 1.6 m; you'll first need an engineer's plans and a $210 permit.||c:At 0.7 m you can, with no engineer or permit involved.>>
- sources:
  - |
    Deposits must be returned within 21 days of move-out. A landlord who misses that deadline owes the tenant double. Deductions must be itemised in writing. Disputes can be taken to the tenancy board free of charge.
  q: |
    My $1,400 deposit came back <<38||16>> days after I left. Am I owed more?
  a: |
    <<c:Yes, 38 days is late, so you're entitled to twice the $1,400.||c:No, 16 days is on time, so the $1,400 is all you're due.>>
- sources:
  - |
    Candidates who pass three of the four bar papers need retake only the failed one. Those who pass fewer must retake all four. Sittings are held in February and July, and each paper costs $175.
  q: |
    I passed <<two||three>> of the papers. What do I have to resit?
  a: |
    <<c:With only two passes, you'll have to do the whole set again.||c:With three passes, you'll only have to redo the one you missed.>>
- sources:
  - |
    Partial retirement lets members aged 58 or over draw half their pension while still working. Hours must be cut by at least 20%. Smaller reductions do not qualify. Your employer has to confirm the new hours in writing.
  q: |
    I'm 60 and cutting my hours by <<40||10>>%. Can I start drawing half my pension?
  a: |
    <<c:Your 40% cut is more than enough, so at 60 you qualify.||c:Your 10% cut is too slight, so you don't qualify even at 60.>>
- sources:
  - |
    Lawnmower engines are covered for four years. Failures caused by fuel with more than 10% ethanol are excluded. Blades, belts and spark plugs are wear parts. Run the tank dry before putting the mower away for winter.
  q: |
    My year-old mower's engine failed, and the dealer blames the <<15||5>>% ethanol fuel I used. Is it covered?
  a: |
    <<c:That fuel had too much ethanol, so the failure isn't covered.||c:That fuel was within the ethanol limit, so the failure is still covered.>>
- chat:
  - system: |
      Theatre box office: latecomers to the main house are seated at the interval. In the Studio there is no admission once the show has begun, and no refund. Doors open 30 minutes before curtain. The cloakroom is free.
  - user: I'll be ten minutes late for tonight's show in the <<main house||Studio>>. Can I still get in?
  a: |
    <<c:You'll be let in, but not until the break.||c:You won't be let in, and the ticket can't be refunded.>>
- sources:
  - |
    Lottery prizes up to €2,500 are paid in cash at any retailer. Larger prizes must be claimed at head office with ID. All prizes expire 180 days after the draw. Sign the back of your ticket straight away.
  q: |
    I won <<€7,000||€900>> last night! Can I collect it at the corner shop that sells the tickets?
  a: |
    Congratulations! <<c:Your €7,000 win is too big for the shop, so take your ID to head office.||c:Your €900 win can be paid out right there in cash.>>
- sources:
  - |
    Meal kit boxes can be skipped free until Wednesday at midnight for the following week. After that the box is charged, as ingredients have been ordered. You can pause your plan for up to eight weeks in the app.
  q: |
    It's <<Tuesday||Friday>>. Can I skip next week's box without paying?
  a: |
    <<c:Yes, you're still in time.||c:No, it's too late.>>
- sources:
  - |
    Adoptive parents get 20 weeks of paid leave when a child is newly placed with them. Adopting a stepchild who already lives with you gives no paid leave. Unpaid time for court dates is available to all adopters.
  q: |
    I'm adopting <<my husband's daughter, who's lived with us for years||a toddler who moves in next month>>. Do I get paid leave?
  a: |
    <<c:Since she's already in your home as a stepchild, there's no paid leave.||c:Since the child is new to your home, you get 20 weeks with pay.>>
- sources:
  - |
    Marine policy: the yacht is insured afloat from 1 April to 31 October. For the rest of the year it is insured only while stored ashore. Racing needs a separate endorsement. The excess is £500 on every claim.
  q: |
    A storm damaged my yacht on her mooring on <<12 September||12 December>>. Is that insured?
  a: |
    <<c:Yes, September is within the season when she's covered on the water.||c:No, in December she had to be on land to be covered.>>
- sources:
  - |
    Street closures for block parties are free on residential streets. Streets with a bus route cannot be closed. Apply six weeks in advance, with signatures from most households. The council lends cones and signs.
  q: |
    Our residential street has <<the number 14 bus running along it||no buses on it>>. Can we close it for a party?
  a: |
    <<c:Unfortunately the bus service means your street has to stay open.||c:You can apply to close it at no cost, with most of your neighbours' signatures.>>
- sources:
  - |
    New tenants get their first month free on leases of 15 months or longer. Shorter leases get a $200 gift card instead. Parking is $75 a month on any lease. The offer cannot be combined with the referral credit.
  q: |
    I'm a new tenant signing for <<18||12>> months. Do I get the free month?
  a: |
    <<c:Your 18-month lease is long enough, so your first month is rent-free.||c:Your 12-month lease is too short for that, but you'll get a $200 gift card.>>
- sources:
  - |
    Group project marks are shared equally. A member whose peer rating is below 2 out of 5 is marked individually instead. Ratings are anonymous and are collected in the final week. The project counts for 30% of the module.
  q: |
    My peer rating came out at <<1.6||3.4>>. Do I get the group's mark?
  a: |
    <<c:With a 1.6 you'll be graded on your own work instead.||c:With a 3.4 you'll receive the same grade as the group.>>
- sources:
  - |
    An unmarried partner can receive the survivor's pension after at least two years of living with the member. Shorter cohabitation does not qualify. Joint bills or a shared lease are accepted as proof. The pension is 45% of the member's.
  q: |
    My partner, a member, has died. We never married but lived together for <<nine years||ten months>>. Do I qualify?
  a: |
    I'm sorry for your loss. <<c:Your nine years together make you eligible, even without a marriage.||c:Sadly, ten months together isn't long enough to make you eligible.>>
- sources:
  - |
    LED bulbs are guaranteed for five years in open fittings. In fully enclosed fittings, where heat builds up, the guarantee is one year. Dimmer compatibility is not guaranteed. Return failed bulbs to any store for an exchange.
  q: |
    A bulb died after two years in my <<sealed bathroom dome||open desk lamp>>. Can I exchange it?
  a: |
    <<c:In that kind of fitting it was only guaranteed for a year, so no.||c:In that kind of fitting it's guaranteed for five years, so yes.>>
- chat:
  - system: |
      Airport lounge access: Emerald cardholders may bring one guest free. Each further guest costs $32. Children under six are not counted as guests. Stays are limited to three hours, and showers can be booked at the desk.
  - user: I'm Emerald, travelling with my husband and our <<four||nine>>-year-old. Will we pay anything?
  a: |
    <<c:No, your husband is your free guest and your child is too young to count.||c:Yes, your child counts as a second guest, so it'll be $32.>>
- sources:
  - |
    Subject access requests are free. We charge £10 only when you ask for a further copy of records already supplied. We reply within one month. Proof of identity is needed before anything is released.
  q: |
    I'd like my records, <<which you already sent me in March||for the first time>>. Is there a fee?
  a: |
    <<c:As this is a repeat copy, it'll cost £10.||c:As this is your first request, it won't cost anything.>>
- sources:
  - |
    Prescription glasses can be remade free within 60 days if you cannot adapt to the lenses. A change of mind about the frame is not covered, but we offer 30% off a second pair. Contact lenses are returnable only in sealed boxes.
  q: |
    I've had my glasses three weeks and <<still can't get used to the lenses||wish I'd picked other frames>>. Will you redo them free?
  a: |
    <<c:Yes, trouble adjusting is exactly what the free remake is for.||c:No, second thoughts on style only get you 30% off another pair.>>
- sources:
  - |
    Share options must be exercised within 90 days of leaving. Employees with four or more years of service have five years instead. Unvested options lapse on the last day of employment. Exercise requests go to equity@example.com.
  q: |
    I'm leaving after <<two and a half||six>> years. How long do I have to exercise?
  a: |
    <<c:With your length of service, you have only **90 days**.||c:With your length of service, you have a full **five years**.>>
- sources:
  - |
    Earthquake cover pays only for damage above the deductible, which is $25,000 on your policy. Temporary housing is paid from the first dollar. Garden walls and pools are excluded. An assessor will visit within ten days of your report.
  q: |
    The quake did <<$61,000||$18,000>> of damage to the house. Will I get anything for repairs?
  a: |
    <<c:Yes, $61,000 is beyond your deductible, so the amount above it is paid.||c:No, $18,000 doesn't reach your deductible, so the repairs are on you.>>
- sources:
  - |
    Electric bicycles with motors up to 250 W are treated as ordinary bikes. More powerful ones count as mopeds and need a licence, plates and insurance. Riders of either must be at least 14. Lights are required after dark.
  q: |
    My e-bike has a <<750||200>> W motor. Do I need a licence?
  a: |
    <<c:With 750 W it's legally a moped, so you need a licence, plates and insurance.||c:With 200 W it's legally just a bicycle, so you don't need one.>>
- sources:
  - |
    Tenants may work from home at a desk without permission. Any business that brings customers to the property needs the landlord's consent. Signs may not be displayed. Tell your contents insurer about any work equipment.
  q: |
    I plan to <<do remote bookkeeping, with no visitors,||cut clients' hair>> in my flat. Must I ask the landlord?
  a: |
    <<c:There's no need to ask, since nobody will be coming to the flat.||c:You do need to ask, since clients will be coming to the flat.>>
- sources:
  - |
    Your first-aid certificate can be renewed with a one-day refresher if it has not yet expired. Once it has expired, the full three-day course is required. The refresher is £90 and the full course is £240.
  q: |
    My certificate <<ran out last month||runs out next month>>. Which course do I book?
  a: |
    <<c:Book the three-day course at £240, since yours has already lapsed.||c:Book the one-day refresher at £90, since yours is still valid.>>
- sources:
  - |
    Minimum withdrawals from retirement accounts begin at 73. If you are still employed by the plan's sponsor, you may postpone them until you retire. Missed withdrawals are taxed at 25%. We calculate the amount for you each January.
  q: |
    I'm 74 and <<still work for the company that sponsors my plan||retired five years ago>>. Must I take a withdrawal?
  a: |
    <<c:Even at 74 you can hold off, because you haven't left your job.||c:At 74 you have to take one, because you're no longer working there.>>
- sources:
  - |
    If the same fault has been repaired three times under warranty and comes back, you may choose a refund for the motorhome. Until then, we are entitled to repair it. Different faults are counted separately. Keep every job sheet.
  q: |
    The same roof leak is back after <<one warranty repair||three warranty repairs>>. Can I demand a refund?
  a: |
    <<c:After only one attempt, we still have the right to try fixing it again.||c:After three failed attempts, you can ask for your money back.>>
- chat:
  - system: |
      Toll road accounts: an unpaid toll can be settled at the normal $4.20 within five days of the trip. After that a $15 administration fee is added. Motorcycles pay half the toll. Payments can be made online or by phone.
  - user: I drove my car through <<three||twelve>> days ago and forgot to pay. What do I owe?
  a: |
    <<c:It's only been three days, so you owe just the $4.20.||c:It's been twelve days, so you owe the $4.20 plus a $15 fee.>>
- sources:
  - |
    School admissions: children with a sibling currently at the school get priority. A sibling who has already left gives no priority. Remaining places go by distance from the gate. Applications close on 15 January.
  q: |
    My older son <<left the school last summer||is in Year 4 there>>. Does his sister get priority?
  a: |
    <<c:No, since he's moved on, her application will be ranked by distance.||c:Yes, since he's still a pupil, she goes ahead of those ranked by distance.>>
- sources:
  - |
    Gift card balances are not exchangeable for cash, except that a balance under $10 will be paid out on request. Cards never expire. Lost cards can be replaced if you have the original receipt or the card number.
  q: |
    There's <<$6.40||$27.50>> left on my card. Can I cash it out?
  a: |
    <<c:Yes, $6.40 is little enough to be handed to you in cash.||c:No, $27.50 is too much to be handed over in cash.>>
- sources:
  - |
    Shifts cancelled by the company with less than 24 hours' notice are paid in full. With more notice they are unpaid. Rotas are published every Thursday. Staff may decline extra shifts without giving a reason.
  q: |
    My manager cancelled my shift <<four days||four hours>> before it began. Do I still get paid?
  a: |
    <<c:You had enough warning, so that shift won't be paid.||c:You had so little warning that you'll be paid for the whole shift.>>
- sources:
  - |
    Newborns are covered from birth if added to the policy within 30 days. Babies added later are covered only from the date of the request. Adding a child costs €28 a month. We need a copy of the birth certificate.
  q: |
    I'm adding my daughter today, and she's <<18||55>> days old. Will her first week in hospital be covered?
  a: |
    <<c:Yes, at 18 days you're in time for her cover to reach back to her birth.||c:No, at 55 days her cover only begins today.>>
- sources:
  - |
    Rainwater tanks holding up to 10,000 litres can be installed without approval. Larger tanks need a development permit. A $300 rebate is offered on any tank plumbed to a toilet. Inlets must be screened against mosquitoes.
  q: |
    I've picked a <<22,000||5,000>>-litre tank. Does it need approval?
  a: |
    <<c:Yes, yours does.||c:No, yours doesn't.>>
- sources:
  - |
    A guarantor's liability ends when the original fixed term ends. It continues into a renewal only if the guarantor signs the new agreement. Guarantors must be homeowners and are told of any arrears within 14 days.
  q: |
    I guaranteed my nephew's first lease. He renewed, and I <<signed nothing further||signed the new agreement too>>. Am I liable for this year's rent?
  a: |
    <<c:You're off the hook, because your promise ended with the first lease.||c:You're still on the hook, because you put your name to the renewal.>>
- sources:
  - |
    Pilots' medical exams are valid for five years for those under 40 on the day of the exam, and for two years otherwise. The exam includes sight and hearing tests and costs about €180. Bring your glasses if you wear them.
  q: |
    I was <<46||33>> at my medical three years ago. Is it still valid?
  a: |
    <<c:No, at that age it lasted only two years, so you need a new one.||c:Yes, at that age it lasts five years, so you have two to go.>>
- sources:
  - |
    Military service can be credited toward your municipal pension. Wartime service is credited free; peacetime service must be purchased at 4% of current salary per year. At most four years can be added. Attach your discharge papers.
  q: |
    I served three years, all <<during a war||in peacetime>>. What does it cost to add them?
  a: |
    <<c:Your three years can be added without paying a thing.||c:Your three years will cost 4% of your salary apiece.>>
- sources:
  - |
    Diamond ring care plan: lost stones are replaced free as long as the ring has been inspected in store within the previous six months. Otherwise, replacement is at your expense. Inspections and cleaning are free and take ten minutes.
  q: |
    A stone fell out today. My last inspection was <<fourteen||four>> months ago. Who pays?
  a: |
    <<c:You do, because fourteen months is too long since your last check.||c:We do, because your check four months ago keeps the plan active.>>
- chat:
  - system: |
      Cruise terms: guests who cancel more than 90 days before sailing get everything back. Later cancellations lose the £300 deposit. Changing cabin is free at any time, subject to space. Gratuities are included in the fare.
  - user: We sail in <<130||70>> days and need to cancel. Do we lose the deposit?
  a: |
    <<c:With 130 days to go, your deposit is safe and you'll be fully refunded.||c:With 70 days to go, you'll forfeit the £300.>>
- sources:
  - |
    Deposits are protected up to €100,000 per person if the bank fails. Money from selling your home is protected up to €500,000 for six months after the sale. Compensation is paid automatically within seven working days.
  q: |
    I have €280,000 in my account from <<years of saving||selling my home last month>>. Is it all protected?
  a: |
    <<c:Only €100,000 of your €280,000 is safe, as ordinary savings get the standard limit.||c:All €280,000 is safe for now, as house sale money gets a higher temporary limit.>>
- sources:
  - |
    Print orders with a colour or trimming fault are reprinted free. Typos that appeared in the proof you approved are not grounds for a reprint. Report problems within ten days. Standard turnaround is four working days.
  q: |
    My flyers came today and <<they're cut crooked||there's a typo I missed in the proof I approved>>. Will you reprint them free?
  a: |
    <<c:That's a production error on our part, so we'll redo them at no charge.||c:That was in the version you signed off, so a free reprint isn't available.>>
- sources:
  - |
    Teachers may take two personal days a year without giving a reason. They cannot be used on the day directly before or after a school holiday. Request them three days ahead so that cover can be arranged.
  q: |
    I have both personal days left. Can I use one <<on the last day before spring break||on a Wednesday in the middle of term>>?
  a: |
    <<c:That date is off limits, because it's right next to a holiday.||c:That date is fine, as long as you ask three days beforehand.>>
- sources:
  - |
    Legal expenses cover funds a case when our lawyer rates the chance of success at 51% or better. Weaker cases are not funded, though the advice line stays open to you. The limit is £50,000 per dispute.
  q: |
    Your lawyer put my chances at <<65||40>>%. Will you fund the case?
  a: |
    <<c:Yes, 65% is good enough odds for us to back it, up to £50,000.||c:No, 40% is too low for us to back it, but you can still ring for advice.>>
- sources:
  - |
    A building permit lapses if work has not begun within two years of issue. Once work has begun, it stays valid until completion. A lapsed permit needs a fresh application at the full fee. Display the permit on site.
  q: |
    My permit is three years old and <<we haven't broken ground||we poured the foundations in the first year>>. Is it still valid?
  a: |
    <<c:It has expired because you never started, so you'll need to reapply.||c:It's still good because you started in time.>>
- sources:
  - |
    Tenants may swap homes with another social tenant, provided that their rent account is clear. Applications from tenants in arrears are refused. We decide within 42 days. Each home is taken as seen, and you pay your own removal costs.
  q: |
    I've found someone to swap with, and I'm <<fully paid up||£260 behind>> on rent. Will my account be a problem?
  a: |
    <<c:No, as you owe nothing, it won't stand in your way.||c:Yes, as you owe £260, the swap would be turned down.>>
- sources:
  - |
    Exams that fall on a religious festival can be rescheduled on request. Clashes with holidays, weddings or work are not accepted. Requests must be made within a week of the timetable being published. The alternative paper is of equal difficulty.
  q: |
    The timetable came out today and my exam lands on <<my cousin's wedding||Yom Kippur, which I observe>>. Can it be moved?
  a: |
    <<c:Your exam stays put, as a family celebration isn't grounds for a new date.||c:Your exam can be moved because it's on a holy day, so ask within the week.>>
- sources:
  - |
    Pension recipients living abroad must return a witnessed life certificate every year, or payments stop. Residents here need not, as we check the population register. Tell us of any new address or bank account within 14 days.
  q: |
    I draw my pension and live <<overseas in Thailand||here in the country>>. Do I need to send a life certificate?
  a: |
    <<c:Yes, every year, or your money will be cut off.||c:No, we confirm that through official records instead.>>
- sources:
  - |
    The extended warranty can be bought at any time while the original one-year warranty is running. After that it is no longer offered. It adds three years for $129 and includes in-home service on televisions over 50 inches.
  q: |
    I bought my TV <<sixteen||ten>> months ago. Can I still add the extension?
  a: |
    <<c:At sixteen months you've missed your chance, since the first warranty has ended.||c:At ten months you still can, and $129 buys three more years.>>
- chat:
  - system: |
      Coworking terms: members get five meeting-room hours a month free, and extra hours are €20 each. Unused hours do not roll over. Printing is 8 cents a page. Guests must sign in at the front desk.
  - user: I've used <<two||five>> room hours this month. Is a two-hour booking tomorrow, same month, free?
  a: |
    <<c:It is, since you still have three free hours in hand.||c:It isn't, since your free hours are gone, so it'll be €40.>>
- sources:
  - |
    Domain names can be renewed at the normal $14 for 30 days after expiry. From day 31 to day 60, recovery costs an extra $80. After that the name is released to the public. Email stops working on the expiry date.
  q: |
    My domain expired <<44||11>> days ago. What will it cost to get back?
  a: |
    <<c:After 44 days you'll pay an $80 recovery charge on top of the $14.||c:After 11 days you'll pay only the usual $14.>>
