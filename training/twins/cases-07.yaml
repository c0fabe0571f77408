- sources:
  - |
    Fabric cut from the roll is non-returnable. Pre-packed bundles and patterns may be returned unopened within 28 days. If we cut the wrong length, we send the right one free. Swatches cost 50p, so do order one first.
  q: |
    Last week I bought linen <<in a pre-packed bundle, still unopened||cut to the three metres I asked for>>. Can I return it?
  a: |
    <<c:Yes, it's a sealed ready-made pack, so it can go back.||c:No, it was measured out for you, so it can't go back.>>
- sources:
  - |
    Sick pay starts on the fourth day of absence; the first three days are unpaid. For injuries sustained at work, pay starts on day one. Sick pay is 80% of normal wages and lasts up to 26 weeks.
  q: |
    I missed two days after hurting my back <<playing squash on Sunday||lifting crates on my shift>>. Will I be paid for them?
  a: |
    <<c:Both days are unpaid, because the injury happened in your own time.||c:Both days are paid at 80%, because the injury happened on the job.>>
- sources:
  - |
    Annual travel policies cover any number of trips of up to 31 days each. A longer trip needs an extension, bought before departure, at $4 per extra day. Cruises are included. Cover for gadgets is optional.
  q: |
    I'm off to Vietnam for <<24||40>> days. Does my annual policy stretch that far?
  a: |
    <<c:Your 24 days are covered as things stand.||c:Your 40 days need an extension, which you must buy before you go.>>
- sources:
  - |
    Metal detecting on town beaches is allowed without a permit. In parks and on playing fields, a permit (£15 a year) is required. Finds over 300 years old must be reported to the museum. Always refill your holes.
  q: |
    Do I need a permit to use my detector <<on the rugby pitches||on the sand by the town pier>>?
  a: |
    <<c:Yes, a £15 one.||c:No, not there.>>
- sources:
  - |
    Only the owner's close family (parents, children or siblings) can be the reason for an own-use eviction. Notices naming anyone else are invalid. The tenant must be given three months' notice and one month's rent as compensation.
  q: |
    My landlord wants me out so that his <<daughter||cousin>> can move in. Is that a valid reason?
  a: |
    <<c:It is, as she's a close enough relative, but you're owed a month's rent.||c:It isn't, as a cousin is too distant a relative to count.>>
- sources:
  - |
    Similarity reports: essays scoring above 25% are reviewed by the integrity officer before marking. Lower scores go straight to the marker. A review is not an accusation. Quotations and the bibliography are left out of the score.
  q: |
    My essay's similarity score is <<33||18>>%. What happens next?
  a: |
    <<c:At 33% it gets an integrity check first, which doesn't mean you're accused of anything.||c:At 18% it goes directly to be marked, with no integrity check.>>
- sources:
  - |
    If you rejoin the civic pension scheme after a break of less than five years, your two periods of service are linked. After a longer break they are kept as separate pensions. Linking is automatic and free of charge.
  q: |
    I'm back after <<three||nine>> years away. Will my old service be joined to the new?
  a: |
    <<c:Yes, a three-year gap is short enough for the two to be combined.||c:No, a nine-year gap leaves you with two distinct pensions.>>
- sources:
  - |
    Our waterproof jackets are guaranteed against leaking seams for five years. The guarantee is void if the jacket has been dry-cleaned. Machine washing at 30°C is recommended. Tears and burns can be patched for a fee of €20.
  q: |
    My year-old jacket leaks at the seams. I've <<had it dry-cleaned twice||only machine-washed it at 30°C>>. Can I claim?
  a: |
    <<c:The way you cleaned it ended the guarantee, so you can't claim.||c:The way you cleaned it is just what we advise, so you can claim.>>
- chat:
  - system: |
      Credit card terms: no interest is charged on purchases if the statement is paid in full by the due date. Cash withdrawals bear interest from the day they are made, regardless. The rate is 24.9% and the late fee is $25.
  - user: I always pay in full on time. Will I owe interest on the $300 I <<spent at the supermarket||took out of an ATM>>?
  a: |
    <<c:No, that $300 is a purchase, so clearing your statement keeps it interest-free.||c:Yes, that $300 is cash, so interest runs even though you clear your statement.>>
- sources:
  - |
    Citizenship applicants must pass a language test. Those aged 65 or over are exempt. The civics interview is required at every age, and an interpreter may attend. The application fee is €255 and decisions take about eight months.
  q: |
    My father is <<61||70>> and applying. What does he have to do?
  a: |
    He'll have to attend the civics interview. <<c:At 61, he must pass the language test as well.||c:At 70, he's excused from the language test.>>
- sources:
  - |
    Refunds under $25 are issued as soon as you request them, and you needn't send the item back. For dearer items, we refund after the return has been inspected. Money reaches your card in three to five days.
  q: |
    I want a refund on <<an $18||a $64>> phone case. Do I have to post it?
  a: |
    <<c:No, at $18 you can keep it and still be refunded.||c:Yes, at $64 it has to come back and be checked before you're refunded.>>
- sources:
  - |
    Leave requests for December must be in by 1 October and are allocated by lottery. In other months, leave is first come, first served. No more than three people per team may be off at once.
  q: |
    I'd like a week off in <<December||May>>. Does asking before my teammates improve my chances?
  a: |
    <<c:Being first won't help, since that month's leave is decided by a draw.||c:Being first does help, since that month's leave goes to whoever asks earliest.>>
- sources:
  - |
    Low-mileage discount: drivers who cover fewer than 6,000 miles in the policy year get 12% of their premium back. Send a photo of the odometer at renewal. The discount can be combined with the multi-car saving of 8%.
  q: |
    I drove <<4,700||7,300>> miles this policy year. Am I due the rebate?
  a: |
    <<c:You drove little enough, at 4,700 miles, to get 12% back.||c:You drove too far, at 7,300 miles, to get the rebate.>>
- sources:
  - |
    Marquees larger than 40 m² need a fire inspection before use, at a fee of €90. Smaller ones do not. Gas heaters must be kept outside any marquee. Stakes may not be driven in near marked water mains.
  q: |
    Our marquee covers <<72||24>> m². Does it have to be inspected?
  a: |
    <<c:Yes, a 72 m² tent must be checked first, for €90.||c:No, a 24 m² tent can be used without a check.>>
- sources:
  - |
    Housing co-op members owe four hours of communal work a month or pay $60 instead. Members with a baby under one year old are excused from both. Jobs are posted on the laundry room board each Monday.
  q: |
    Our youngest is <<five months||three years>> old. Do we have to do the work hours?
  a: |
    <<c:With a child that young, you're let off both the hours and the payment.||c:With a child that age, you need to do the four hours or pay $60.>>
- sources:
  - |
    Students may repeat a year once. A second repeat is not permitted and leads to withdrawal from the programme, with a certificate for credits earned. Repeat years are charged at the normal tuition rate of €2,100.
  q: |
    I've failed this year. I <<already repeated my first year||have never repeated before>>. Can I do it again?
  a: |
    <<c:You've used your one repeat, so you'd have to leave the programme.||c:You still have your one repeat, so you can retake the year for €2,100.>>
- sources:
  - |
    A child's pension is paid after a member's death until the child is 18. It continues to age 23 for those in full-time education or an apprenticeship. Proof of enrolment is needed each September. The amount is £190 a month.
  q: |
    I'm 20, my late mum was a member, and I'm <<an apprentice welder||working full time in a shop, not studying>>. Do I still qualify?
  a: |
    <<c:Yes, your training keeps the £190 a month coming until you're 23.||c:No, at 20 and out of education or training, you've aged out.>>
- sources:
  - |
    Camera warranty claims need a dated receipt. Without one, we count the two-year warranty from the date of manufacture rather than the date of sale. Shutter mechanisms are included. Sensor cleaning is a paid service at ¥3,300.
  q: |
    I bought my camera a year ago, but it was made three years ago. I <<can't find the||still have the dated>> receipt. Is it in warranty?
  a: |
    <<c:As you have no receipt, the clock started at the factory, so your cover has expired.||c:As you have the receipt, the clock started when you bought it, so you have a year left.>>
- chat:
  - system: |
      Hotel policy: check-out is at 11:00. Late check-out until 14:00 is complimentary for suite guests and costs €35 for all other rooms. Luggage can be stored free at reception. The spa stays open to departing guests all day.
  - user: We're in a <<suite||standard double>>. Can we stay until 2 pm?
  a: |
    You can stay until 2 pm<<c:, and with your room type it's on the house||c:, but with your room type it'll add €35>>.
- sources:
  - |
    Tax returns filed late incur a £100 penalty. The penalty is cancelled for taxpayers who were in hospital at the deadline. Being busy or forgetting is not a reasonable excuse. Interest on unpaid tax is charged in all cases.
  q: |
    I filed late because I was <<swamped at work||on a hospital ward that whole week>>. Can the penalty be dropped?
  a: |
    <<c:That won't count as an excuse, so the £100 stands.||c:That counts as an excuse, so the £100 should be wiped.>>
- sources:
  - |
    Live fish are guaranteed for seven days. Bring the fish and a sample of your tank water; we replace it if the ammonia reading is below 0.25 ppm. Higher readings void the guarantee. Water tests are free.
  q: |
    My tetra died after three days, and your test of my water showed <<0.1||1.0>> ppm ammonia. Do I get another?
  a: |
    <<c:Your water was clean enough at 0.1 ppm, so you get a replacement.||c:Your water had too much ammonia at 1.0 ppm, so there's no replacement.>>
- sources:
  - |
    Referral bonus: $1,500 is paid when someone you recommend is hired and passes probation. Recruiters and the hiring manager for the role are not eligible. There is no limit on the number of referrals you can make.
  q: |
    The friend I referred has passed probation. I'm <<the manager who hired her||an engineer in a different department>>. Do I get the bonus?
  a: |
    <<c:No, your part in hiring her rules you out.||c:Yes, the $1,500 is yours, as you had no part in hiring her.>>
- sources:
  - |
    Brand-name drugs have a $45 copay when a generic exists. If your doctor certifies that you cannot take the generic, you pay the generic copay of $10. Mail-order refills cover 90 days. Vaccines have no copay.
  q: |
    I take the brand-name version because <<my doctor certified I'm allergic to the generic||I like it better than the generic>>. What's my copay?
  a: |
    <<c:Just $10, since you have a medical reason on record.||c:It's $45, since it's a personal preference.>>
- sources:
  - |
    Exporting a painting requires a cultural goods licence if it is more than 50 years old. Newer works can leave freely. Licences are issued within 28 days and cost nothing. Customs declarations are needed for all shipments.
  q: |
    I'm shipping a canvas painted <<90||15>> years ago to a buyer abroad. Do I need the licence?
  a: |
    <<c:Your 90-year-old painting needs one, so allow up to four weeks.||c:Your 15-year-old painting doesn't need one, just the customs declaration.>>
- sources:
  - |
    Rent paid by bank transfer or direct debit has no fee. Credit card payments carry a 2.5% surcharge. Cash is not accepted. Receipts are emailed automatically, and your payment history is available in the resident portal.
  q: |
    If I pay my $1,200 rent by <<direct debit||credit card>>, is anything added?
  a: |
    <<c:Paying that way, it stays at exactly $1,200.||c:Paying that way, 2.5% goes on top of the $1,200.>>
- sources:
  - |
    Multiple-choice scoring: each correct answer earns one mark. In Section A wrong answers lose a quarter mark; in Section B there is no deduction. Blank answers score zero in both. The paper lasts two hours.
  q: |
    Is there any risk in guessing in Section <<A||B>>?
  a: |
    <<c:Yes, a wrong guess there costs you a quarter of a mark.||c:No, a wrong guess there costs you nothing.>>
- sources:
  - |
    Temporary residents who leave the country for good may cash out their retirement account, less 35% tax. Citizens and permanent residents must leave it invested until 60, wherever they live. Applications are made online after departure.
  q: |
    I'm 31, <<here on a temporary work visa||a citizen>>, and emigrating for good. Can I take my retirement money?
  a: |
    <<c:Your status lets you withdraw it once you've left, though 35% goes in tax.||c:Your status means it stays locked away until you're 60, even abroad.>>
- sources:
  - |
    The treadmill's warranty applies for users weighing up to 130 kg. Use by anyone heavier voids cover on the deck and motor. Both parts are otherwise covered for five years, and the console for two. Lubricate the belt quarterly.
  q: |
    I'm the only user and weigh <<142||118>> kg. The deck cracked in the first year. Is it covered?
  a: |
    <<c:At 142 kg you're above the machine's rating, so the deck isn't covered.||c:At 118 kg you're within the machine's rating, so the deck is covered.>>
- chat:
  - system: |
      Bike share pricing: members ride free for the first 45 minutes of each trip on a classic bike. E-bikes cost 15 cents a minute from the start, even for members. Membership is $95 a year. Bikes must be docked to end a trip.
  - user: I'm a member and rode <<a classic bike||an e-bike>> for 30 minutes. Will I be billed?
  a: |
    <<c:No, those 30 minutes are included in your membership.||c:Yes, those 30 minutes are charged at 15 cents each despite your membership.>>
- sources:
  - |
    Childcare subsidy: families with income under $90,000 receive 70% of fees. Families above that receive 30%. The subsidy is paid straight to the nursery, for up to 50 hours a week. Update your income estimate whenever it changes.
  q: |
    Our household income is <<$104,000||$76,000>>. What share is covered?
  a: |
    <<c:On $104,000 you're in the higher-earning band, so 30% of your fees are paid.||c:On $76,000 you're in the lower-earning band, so 70% of your fees are paid.>>
- sources:
  - |
    Trade-in quotes are honoured if your old phone reaches us within 14 days. Phones arriving later are revalued at current prices. Remove your SIM and turn off the activation lock. If you reject a new offer, we post the phone back free.
  q: |
    I was quoted £210, and my phone got to you after <<10||23>> days. Does the quote stand?
  a: |
    <<c:It arrived in time, so your £210 is locked in.||c:It arrived too late, so your £210 will be recalculated at today's prices.>>
- sources:
  - |
    Unused sick days are paid out at half their value on retirement. Employees who resign or are dismissed receive nothing for them. Unused vacation is paid in full to all leavers. Final pay arrives within ten days.
  q: |
    I'm <<resigning to join a start-up||retiring>> with 40 sick days banked. Are they worth anything?
  a: |
    <<c:Those 40 days will simply lapse, because you're quitting rather than retiring.||c:Those 40 days will be cashed out at half rate, because you're retiring.>>
- sources:
  - |
    Water damage from a sudden burst is insured. Damage from gradual seepage over weeks or months is not. The excess for water claims is €350. Turn off the supply and call our 24-hour line before arranging repairs.
  q: |
    My floor is ruined because a pipe <<split open last night||has been dripping since spring, six months ago>>. Am I insured?
  a: |
    <<c:Because it happened all at once, you're insured, subject to a €350 excess.||c:Because it built up slowly, the damage isn't insured.>>
- sources:
  - |
    Beekeepers with five or more hives must register and pay a $40 annual levy. Those with fewer must register but pay no levy. All hives need a water source and must be marked with the keeper's number.
  q: |
    I keep <<eight||three>> hives. What do I owe?
  a: |
    You need to register. <<c:With eight hives, you also pay $40 a year.||c:With three hives, though, there's nothing to pay.>>
- sources:
  - |
    Commercial lease, clause 9: the tenant pays for repairs costing up to £500 each. The landlord pays the whole of any repair costing more. Shopfront glass is always the tenant's responsibility. Quotes must be shared before work begins.
  q: |
    The quote to fix my shop's boiler is <<£1,300||£280>>. Whose bill is that?
  a: |
    <<c:Your £1,300 repair is big enough to fall entirely on your landlord.||c:Your £280 repair is small enough to fall on you.>>
- sources:
  - |
    Candidates living more than 150 km from a test centre may sit the exam online. Everyone else must attend in person. The fee is the same for both formats. Online candidates need a webcam and a private room.
  q: |
    My nearest centre is <<90||260>> km away. Can I take it from home?
  a: |
    <<c:No, 90 km is considered close enough for you to travel in.||c:Yes, 260 km is far enough for you to do it remotely.>>
- sources:
  - |
    Gaps in your contribution record can be filled with voluntary payments for the past six years only. Earlier gaps are permanent. A full year costs £820. Check your forecast first, as extra years do not always raise your pension.
  q: |
    I have a missing year from <<four||eleven>> years ago. Can I pay for it?
  a: |
    <<c:Your gap from four years back can still be bought, for £820.||c:Your gap from eleven years back is too old to be bought.>>
- sources:
  - |
    Workshop repairs are guaranteed for 12 months when we supply the parts. If you bring your own parts, we fit them but give no guarantee. Diagnostic checks cost $70. A courtesy bike is available while you wait.
  q: |
    The water pump you fitted five months ago has failed. <<I'd bought it online myself||You supplied it>>. Will you redo it under guarantee?
  a: |
    <<c:We can't, as the job carried no guarantee with a part you provided.||c:We will, as it was our part and five months is within the guarantee.>>
- chat:
  - system: |
      Conference registration: speakers attend free. Poster presenters and other delegates pay €390, or €290 before 1 April. The gala dinner is €65 for everyone. Invoices are sent on registration, and name changes are allowed until the opening day.
  - user: My <<talk||poster>> has been accepted. Do I still pay to register?
  a: |
    <<c:No, giving a talk gets you in for free.||c:Yes, showing a poster doesn't get you out of the fee.>>
- sources:
  - |
    Vehicles need a roadworthiness test every year once they are three years old. Historic vehicles over 40 years old are exempt. The test costs £54, and a retest within ten days is free. Insurance is required regardless of age.
  q: |
    My camper is <<28||47>> years old. Does it need the yearly test?
  a: |
    <<c:At 28 years it isn't old enough to be a historic vehicle, so it still needs testing.||c:At 47 years it counts as a historic vehicle, so it can skip the test.>>
- sources:
  - |
    Flowers: we promise seven days of freshness. If your bouquet wilts sooner, we send another. Peonies and sweet peas are naturally short-lived and are promised for three days. Trim the stems and change the water every other day.
  q: |
    My <<roses||peonies>> drooped on day five. Will you resend them?
  a: |
    <<c:Yes, those should have lasted a week, so a fresh bunch is due.||c:No, those are only promised for three days, and they lasted longer.>>
- sources:
  - |
    On-call engineers receive €150 per week on standby. If called out after midnight, they may also start at noon the next day. Earlier call-outs give no late start. Swap on-call weeks in the rota tool.
  q: |
    I was called out at <<9 pm||2 am>> for an hour last night. Can I come in at noon?
  a: |
    <<c:Your evening call-out doesn't earn a lie-in, so start at your usual time.||c:Your call-out in the small hours earns you a midday start.>>
- sources:
  - |
    Accidental death benefit doubles the payout on your life policy. Death from illness pays the basic sum only. Claims need a certified death certificate and are usually paid within ten days. Premiums paid in advance are returned.
  q: |
    My wife's policy had a basic sum of $200,000 plus this benefit. She died <<in a road accident||of cancer>>. What will be paid?
  a: |
    I'm very sorry. <<c:Because her death was accidental, the $200,000 is doubled to $400,000.||c:Because her death was due to illness, the payout is the basic $200,000.>>
- sources:
  - |
    Disabled parking badges are issued without assessment to people who are registered blind. Other applicants must attend a mobility assessment. The badge costs £10, lasts three years and can be used in any car you travel in.
  q: |
    I <<have severe arthritis but good sight||am registered blind>>. Will I be called for an assessment?
  a: |
    <<c:Yes, in your case your mobility has to be checked first.||c:No, in your case the badge is granted without one.>>
- sources:
  - |
    When one joint tenant moves out, a replacement can be added for a £50 fee. In the last three months of the term, no changes of tenant are processed. All replacements must pass referencing. The deposit is settled between flatmates.
  q: |
    We have <<seven||two>> months left and my flatmate is leaving. Can someone take her place?
  a: |
    <<c:With seven months left you can swap someone in for £50, if they pass the checks.||c:With just two months left it's too late to swap anyone in.>>
- sources:
  - |
    The lowest quiz score is dropped for students who took all ten quizzes. If you missed any, every score counts, including zeros. Quizzes make up 20% of the course grade, and the final project makes up half.
  q: |
    I sat <<nine||ten>> of the quizzes. Will my worst one be dropped?
  a: |
    <<c:Since you missed one, nothing is dropped and the zero counts too.||c:Since you did every one, your weakest result is thrown out.>>
- sources:
  - |
    Pension overpayments must be repaid. We write off amounts below $200. Larger sums are recovered from future payments, at no more than 10% a month. You will receive a letter explaining how the error arose.
  q: |
    I've been overpaid by <<$135||$860>>. Will you take it back?
  a: |
    <<c:No, $135 is small enough that we let it go.||c:Yes, the $860 will be taken gradually from your coming payments.>>
- sources:
  - |
    Recall notice: Halvex kettles with serial numbers beginning K7 are replaced free, even when out of warranty. Other kettles are unaffected and follow the normal two-year warranty. The serial number is printed under the base.
  q: |
    My kettle is four years old and its serial is <<K5-20931||K7-20931>>. Can I get a free one?
  a: |
    <<c:Yours isn't part of the recall and its warranty is over, so no.||c:Yours is part of the recall, so you get a new one despite its age.>>
- chat:
  - system: |
      Coach company terms: a passenger who misses a connection because our first coach ran late is put on the next service free. Passengers who are late for other reasons must buy a new ticket. Two bags are included in every fare.
  - user: I missed my connection because <<your first coach was 40 minutes late||I lost track of time at lunch>>. Do I need a new ticket?
  a: |
    <<c:As the delay was our fault, you can take the next coach without paying.||c:As the delay wasn't our fault, you'll have to pay for another ticket.>>
- sources:
  - |
    Our font is free for personal projects and for organisations with up to ten employees. Larger organisations need a studio licence at $240. Modifying the letterforms is allowed. Reselling the font files is prohibited for everyone.
  q: |
    We're a company of <<26||7>> people. Can we use it without paying?
  a: |
    <<c:Your team of 26 is too big for free use, so you'll need the $240 licence.||c:Your team of 7 is small enough to use it for free.>>
