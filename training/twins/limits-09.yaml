- sources:
  - |
    Karting at Brindle Raceway: adult karts are for drivers aged <<14||16>> and up. Younger drivers use junior karts. A session is £24, with suit and helmet provided.
  q: |
    Which kart would my 15-year-old drive?
  a: |
    At 15, they'd be in <<c:one of the full-size karts||c:one of the junior karts>>, with all the gear supplied.
- sources:
  - |
    Expense receipts must be submitted within 60 days of purchase; older ones are not repaid. Use the Claims tab. Mileage is paid at 45p.
  q: |
    I found a taxi receipt from <<six||ten>> weeks ago. Can I still claim?
  a: |
    <<c:Yes, there's still time to get that fare back.||c:No, it's too late to get that fare back.>>
- sources:
  - |
    The Nimbus 3 sleeping bag keeps you comfortable down to <<-8||2>> °C. It weighs 950 g and packs to six litres. Wash it on a gentle cycle.
  q: |
    Nights will be around -3 °C. Is it warm enough?
  a: |
    <<c:Yes, you should be cosy at -3 °C.||c:No, you'd probably be cold at -3 °C.>>
- sources:
  - |
    Overdrafts of up to £250 are interest-free on the Everyday account. Anything you borrow beyond that costs 29% a year. Text alerts are free.
  q: |
    I'm <<£180||£380>> overdrawn. Am I paying interest?
  a: |
    <<c:No, all of that sits inside your free buffer.||c:Yes, part of that sits outside your free buffer.>>
- sources:
  - |
    Evening pottery runs only if <<six||ten>> or more people enrol. Otherwise it is cancelled and fees are returned. Clay and firing are included.
  q: |
    Enrolment closed with eight of us. Is it going ahead?
  a: |
    <<c:Good news, eight students is enough for the class to run.||c:I'm afraid eight students is too few for the class to run.>>
- sources:
  - |
    Crab pots: brown crabs under 140 mm across the shell must be returned to the sea. Larger ones may be landed. Mark each buoy with your permit number.
  q: |
    This one's <<15||13>> cm across. Can I keep it?
  a: |
    <<c:Yes, it's big enough to bring ashore.||c:No, it's undersized and has to go back.>>
- sources:
  - |
    Employers with a payroll above <<$750,000||$1.5 million>> pay the 0.5% training levy. Smaller employers are exempt. Returns are due each July.
  q: |
    Our payroll is $1.1 million. Does the levy hit us?
  a: |
    <<c:Yes, a $1.1 million wage bill makes you liable.||c:No, a $1.1 million wage bill leaves you in the clear.>>
- sources:
  - |
    Last entry to Thornmere Castle is one hour before closing. We close at 5 pm. The tearoom is open to non-visitors, and dogs are welcome in the grounds.
  q: |
    We'll get there at <<3:30||4:30>> pm. Can we go in?
  a: |
    <<c:Yes, you'll beat the final admission by half an hour.||c:No, you'll miss the final admission by half an hour.>>
- sources:
  - |
    Upgrade offer: customers who bought Inkstone 5 <<after||before>> 1 March this year get version 6 free. Everyone else pays $49. Licences cover two computers.
  q: |
    I bought version 5 on 20 March this year. What does 6 cost me?
  a: |
    Having bought on 20 March, you <<c:get the new version for nothing||c:pay $49 for the new version>>.
- sources:
  - |
    Lawn service: gardens up to 300 m² are mowed for €35, and larger ones for €55. Clippings are taken away. Hedges are quoted separately.
  q: |
    My lawn is 20 m by <<12||18>> m. How much?
  a: |
    <<c:That's in the smaller bracket, so €35.||c:That's in the larger bracket, so €55.>>
- sources:
  - |
    Trainee firefighters must reach level <<8||10>> on the shuttle run and swim 50 m. One retake is allowed. Training lasts 14 weeks.
  q: |
    I can get to level 9. Is my running good enough?
  a: |
    <<c:Yes, level 9 beats the standard.||c:Not yet, level 9 is below the standard.>>
- sources:
  - |
    Hotel bills over €200 a night need a director's approval before booking. Cheaper rooms can be booked directly. Breakfast may be claimed.
  q: |
    The total is <<€540||€690>> for three nights. Do I need sign-off?
  a: |
    <<c:No, the nightly rate is low enough to book it yourself.||c:Yes, the nightly rate is too high to book it yourself.>>
- sources:
  - |
    Frozen breast milk keeps for <<six||three>> months in a home freezer. Thaw it in the fridge and never refreeze it. Date every bag.
  q: |
    I have bags frozen four months ago. Are they usable?
  a: |
    <<c:Yes, at four months they're still good.||c:No, at four months they've been stored too long.>>
- sources:
  - |
    Goalkeeper of the Year nominees must have played at least 20 league matches. Voting closes on 30 April. The trophy is presented at the May dinner.
  q: |
    Our keeper played <<23||17>> league games. Can we nominate her?
  a: |
    <<c:Yes, she's made enough appearances.||c:No, she's three appearances short.>>
- sources:
  - |
    Shop signs larger than <<2||4>> square metres require advertising consent, which costs £130. Smaller signs may go up without it. Flashing signs are banned.
  q: |
    My new sign is 3 square metres. Can I just hang it?
  a: |
    <<c:No, a 3 square metre sign needs approval first.||c:Yes, a 3 square metre sign needs no approval.>>
- sources:
  - |
    Grocery slots: you can change your order until 11 pm the night before delivery. After that it is locked. Substitutions may be refused at the door.
  q: |
    It's <<22:15||23:15>> and my delivery is tomorrow. Can I add milk?
  a: |
    <<c:Yes, you've still got 45 minutes to edit it.||c:No, editing closed 15 minutes ago.>>
- sources:
  - |
    Private banking at Lorimer & Vane is offered to clients with <<£500,000||£1 million>> or more invested. Others use our Select service. Both include a yearly review.
  q: |
    I have £700,000 invested with you. Which service is mine?
  a: |
    With £700,000, you <<c:can become a private banking client||c:would be looked after by Select>>.
- sources:
  - |
    Printer leases include 5,000 pages a quarter. Extra pages are 2c each. Toner and repairs are free.
  q: |
    We print about <<1,400||2,000>> pages a month. Will we pay extra?
  a: |
    <<c:No, three months of that stays within your quota.||c:Yes, three months of that goes over your quota.>>
- sources:
  - |
    Cave tour notice: the Squeeze route is unsuitable for anyone with a chest measurement over <<112||100>> cm. The Gallery route has no restriction. Lamps are provided.
  q: |
    My chest is 106 cm. Can I do the Squeeze?
  a: |
    <<c:Yes, at 106 cm you'll fit through.||c:No, at 106 cm you should pick the Gallery.>>
- sources:
  - |
    Pupils absent for more than ten days in a term are referred to the welfare officer. Shorter totals are handled by the class teacher. Report absences by 9 am.
  q: |
    My son has missed <<twelve||seven>> days this term. Will he be referred?
  a: |
    <<c:Yes, that many days off means the welfare officer gets involved.||c:No, that many days off is left to his teacher.>>
- sources:
  - |
    Capital gains on shares held for more than <<one year||two years>> are taxed at 10%. Quicker sales are taxed at 25%. Losses can be carried forward.
  q: |
    I'm selling after 19 months. What's my rate?
  a: |
    After 19 months you'd pay the <<c:lower 10%||c:higher 25%>> rate on your profit.
- sources:
  - |
    The Puddlejump travel cot is for babies up to 15 kg. It folds in seconds and comes with a mattress and carry bag.
  q: |
    Is it OK for my <<12||17>> kg toddler?
  a: |
    <<c:Yes, your little one hasn't outgrown it yet.||c:No, your little one has already outgrown it.>>
- sources:
  - |
    Fare capping: once you have spent <<$8||$12>> on buses in a day, further rides are free. Each ride is $2. Use the same card each time.
  q: |
    I've taken five rides today. Will I pay for the sixth?
  a: |
    <<c:No, five rides means you've already hit the daily maximum.||c:Yes, five rides leaves you short of the daily maximum.>>
- sources:
  - |
    Wedding notice must be given at the registry at least 29 days before the ceremony. Both partners attend in person. The fee is £42 each.
  q: |
    We'd give notice today and marry in <<six||three>> weeks. Is that possible?
  a: |
    <<c:Yes, that leaves a long enough wait.||c:No, that doesn't leave a long enough wait.>>
- sources:
  - |
    Seed lots are certified when germination is <<85||92>>% or better. Failed lots may be retested once. Certificates last a year.
  q: |
    In our test, 88 of 100 seeds sprouted. Does the lot pass?
  a: |
    <<c:Yes, 88 out of 100 is good enough.||c:No, 88 out of 100 isn't good enough.>>
- sources:
  - |
    Support tiers: incidents affecting 100 or more users are Priority 1, answered in 15 minutes. Others are Priority 2, answered in four hours.
  q: |
    About <<240||40>> of our users can't log in. When will you respond?
  a: |
    With that many people affected, it counts as <<c:Priority 1, with a reply in a quarter of an hour||c:Priority 2, with a reply in four hours>>.
- sources:
  - |
    Curtain shop: drops of up to <<230||200>> cm are stocked ready-made. Longer ones are sewn to order in three weeks. Lining is optional.
  q: |
    I need a 215 cm drop. Can I get them off the shelf?
  a: |
    <<c:Yes, 215 cm is a length we keep in stock.||c:No, 215 cm would have to be made for you.>>
- sources:
  - |
    Jet ski hirers must pass a breath test reading below 0.02. Hire is €70 for half an hour. Lifejackets are compulsory.
  q: |
    I blew <<0.01||0.04>>. Can I go out?
  a: |
    <<c:Yes, you passed.||c:No, you failed.>>
- sources:
  - |
    Long-service awards: staff reaching <<15||20>> years receive an extra week of holiday. At 10 years they get a £200 voucher. Awards are presented in December.
  q: |
    I've done 17 years. Do I get the extra week?
  a: |
    <<c:Yes, with 17 years you earned it two years ago.||c:Not yet, with 17 years you have three to go.>>
- sources:
  - |
    Courier collections booked before noon happen the same afternoon. Later bookings are collected the next day. Parcels must be labelled.
  q: |
    I booked at <<11:50||12:10>>. When's the driver coming?
  a: |
    <<c:You just made the cutoff, so later today.||c:You just missed the cutoff, so tomorrow.>>
- sources:
  - |
    Lenders at Quayside Finance approve car loans only when debt payments take less than <<40||30>>% of income. Terms run to five years. There is no arrangement fee.
  q: |
    My debt payments would be 35% of my income. Is that a deal-breaker?
  a: |
    <<c:No, 35% is a level they accept.||c:Yes, 35% is more than they accept.>>
- sources:
  - |
    Bonfires must be at least 15 m from any building and never left unattended. Burn only dry garden waste. Keep water nearby.
  q: |
    My spot is <<20||10>> m from the nearest building. Is that allowed?
  a: |
    <<c:Yes, that's far enough away.||c:No, that's too close.>>
- sources:
  - |
    Census records are opened to the public after <<72||100>> years. Newer ones stay sealed. Searching the index is free, and copies cost $5.
  q: |
    Can I see a census from 85 years ago?
  a: |
    <<c:Yes, an 85-year-old census is available to view.||c:No, an 85-year-old census is still closed.>>
- sources:
  - |
    Laundry service: bags over 10 kg are washed at €2 a kilo. Lighter bags cost €3 a kilo. Ironing is extra.
  q: |
    What's the rate for my <<13||7>> kg bag?
  a: |
    <<c:It's heavy enough for the bulk price of €2 per kilo.||c:It's too light for the bulk price, so €3 per kilo.>>
- sources:
  - |
    Sessions in the Medivault portal end after <<30||10>> minutes of inactivity, and unsaved notes are lost. Signing in requires a code from your phone.
  q: |
    I stepped away for 20 minutes. Will I still be logged in?
  a: |
    <<c:Yes, 20 idle minutes won't sign you out.||c:No, 20 idle minutes will have signed you out.>>
- sources:
  - |
    Political donations above €1,500 in a year are published with the donor's name. Smaller totals stay private. Foreign donations are prohibited.
  q: |
    I gave <<€900||€600>> twice this year. Will my name be public?
  a: |
    <<c:Yes, the two gifts together are large enough to be disclosed.||c:No, the two gifts together are too small to be disclosed.>>
- sources:
  - |
    The ferry to Sandholm is cancelled when waves exceed <<2.5||3.5>> m. Cancelled tickets can be used on any later sailing. The crossing takes 50 minutes.
  q: |
    Waves are 3 m today. Will it sail?
  a: |
    <<c:No, 3 m seas are too rough for it.||c:Yes, 3 m seas aren't rough enough to stop it.>>
- sources:
  - |
    Young savers' accounts pay 5% and can be opened for anyone under 18. Adults get the Standard Saver at 2%. Both allow instant withdrawals.
  q: |
    What rate could my <<16||19>>-year-old granddaughter get?
  a: |
    <<c:She's young enough for the 5% account.||c:She's too old for the 5% account, so it'd be 2%.>>
- sources:
  - |
    Radio airplay: Harbour FM only considers tracks shorter than <<five||four>> minutes. Send WAV files with a short biography. We reply within a month.
  q: |
    Our single is 4:25. Would they consider it?
  a: |
    <<c:Yes, 4:25 is short enough to be in the running.||c:No, 4:25 is too long to be in the running.>>
- sources:
  - |
    Sick pay begins on the fourth day of illness; the first three are unpaid. It is paid at 80% of wages.
  q: |
    I was off for <<five||two>> working days. Will I get any sick pay?
  a: |
    <<c:Yes, you were out long enough for it to start.||c:No, you were back before it would have started.>>
- sources:
  - |
    Trampoline park: jumpers must be at least <<110||125>> cm for the main arena. Smaller children use the toddler zone. Grip socks are £2.50.
  q: |
    Is 118 cm tall enough for the main arena?
  a: |
    <<c:Yes, 118 cm will get them in.||c:No, 118 cm means the toddler zone.>>
- sources:
  - |
    Invoices paid within ten days earn a 2% discount. The full amount is due within 30 days. We accept bank transfers only.
  q: |
    The invoice is dated 6 July and we'll pay on <<13||20>> July. Can we take the 2% off?
  a: |
    <<c:Yes, you're settling early enough to deduct it.||c:No, you're settling too late to deduct it.>>
- sources:
  - |
    Septic tanks serving more than <<five||eight>> residents must be emptied yearly. Others are emptied every three years. The council charges €140 a visit.
  q: |
    Six people live here. How often is ours due?
  a: |
    For a household of six, it's <<c:once a year||c:once in three years>>, at €140 each time.
- sources:
  - |
    Auditions for the youth orchestra are open to players at Grade 6 or above. Others may join the training band. Rehearsals are on Sundays.
  q: |
    I've passed Grade <<7||5>> oboe. Can I audition?
  a: |
    <<c:Yes, you're advanced enough to try out.||c:Not yet, but the training band is open to you.>>
- sources:
  - |
    Phone repairs costing more than <<$120||$200>> are only started once you approve the quote. Cheaper jobs go ahead automatically. All work is guaranteed for 90 days.
  q: |
    The fix is $160. Will you check with me first?
  a: |
    <<c:Yes, we'd wait for your OK on a $160 job.||c:No, we'd simply get on with a $160 job.>>
- sources:
  - |
    Night allowance of €25 is paid for any shift ending after midnight. Taxis home can be claimed after 11 pm. Submit claims monthly.
  q: |
    My shift ended at <<00:30||23:30>>. What can I claim?
  a: |
    You can expense a cab home<<c:, and you get the €25 as well||c:, but you don't get the €25>>.
- sources:
  - |
    The dishwasher needs a gap at least <<45||60>> cm wide and a cold water feed. It holds ten place settings and runs at 44 dB.
  q: |
    I have a 50 cm space. Will it go in?
  a: |
    <<c:Yes, your 50 cm gap is roomy enough.||c:No, your 50 cm gap is too tight.>>
- sources:
  - |
    Student discounts on Tunefold last for a maximum of four years, at $5 a month. After that the price is $11. Verify your status annually.
  q: |
    I've had the discount for <<30||48>> months. Can I carry on with it?
  a: |
    <<c:Yes, you haven't used up your time yet.||c:No, you've now used up all your time.>>
- sources:
  - |
    Recounts are automatic when the winning margin is under <<100||50>> votes. Otherwise a candidate must pay $900 to request one.
  q: |
    I lost by 73 votes. Do I have to pay for a recount?
  a: |
    <<c:No, a 73-vote gap is close enough to trigger one anyway.||c:Yes, a 73-vote gap is too wide to trigger one by itself.>>
- sources:
  - |
    Wine shipments are paused when the destination forecast is above 30 °C, and resume when it cools. An adult must sign for every box.
  q: |
    It's forecast to be <<34||26>> °C here all week. Will my case ship?
  a: |
    <<c:No, it's too hot, so they'll hold it for now.||c:Yes, it isn't hot enough for them to hold it.>>
