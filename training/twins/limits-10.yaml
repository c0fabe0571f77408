- sources:
  - |
    Archery club: bows with a draw weight above <<40||28>> lb may only be shot outdoors. Lighter bows can use the hall too. Guests pay £5.
  q: |
    Can I shoot my 34 lb recurve in the hall?
  a: |
    <<c:Yes, a 34 lb bow is fine indoors.||c:No, a 34 lb bow has to stay on the outside range.>>
- sources:
  - |
    Mail redirection needs five working days to set up. It costs $32 for three months, and parcels are not included. Apply online with proof of identity.
  q: |
    I move in <<two weeks||two days>>. If I apply now, will it be ready?
  a: |
    <<c:Yes, it'll be up and running before you move.||c:No, it won't be up and running until after you move.>>
- sources:
  - |
    Beekeepers with <<five||ten>> or more hives must register with the agriculture office. Hobbyists with fewer need not. Inspections are free and take place in May.
  q: |
    I keep seven hives. Do I need to sign up?
  a: |
    <<c:Yes, seven hives is enough to make it mandatory.||c:No, seven hives is too few to make it mandatory.>>
- sources:
  - |
    Sauna sessions at Kivi Baths are women-only before 13:00 and mixed from then until closing at 21:00. Towels cost €3. Children are not admitted.
  q: |
    Can my husband and I go together at <<3 pm||11 am>>?
  a: |
    <<c:Yes, men are allowed in at that time.||c:No, men aren't allowed in at that time.>>
- sources:
  - |
    Home contents cover stops if the property is empty for more than <<60||30>> days in a row. Tell us about any building work. The excess is £150.
  q: |
    The house will be empty for six weeks. Am I still insured throughout?
  a: |
    <<c:Yes, your belongings stay protected for the whole six weeks.||c:No, your protection would lapse before the six weeks are up.>>
- sources:
  - |
    Fruit pickers who fill more than 30 crates in a day earn a $20 bonus. The base rate is $4 a crate. Bruised fruit is not counted.
  q: |
    I filled <<33||28>> good crates today. Any bonus?
  a: |
    <<c:Yes, you picked enough for the extra $20.||c:No, you didn't pick enough for the extra $20.>>
- sources:
  - |
    App store listing rules: downloads bigger than <<200||100>> MB require Wi-Fi. Smaller apps install over mobile data too. Updates follow the same rule.
  q: |
    Our app is 145 MB. Can people install it on 4G?
  a: |
    <<c:Yes, at 145 MB it can be downloaded without Wi-Fi.||c:No, at 145 MB it can't be downloaded without Wi-Fi.>>
- sources:
  - |
    Orthodontic treatment is free for patients who start before their 18th birthday. Adults pay from £2,400. Retainers are included in both cases.
  q: |
    I'll be <<17||18>> when my braces go on. Will I be charged?
  a: |
    <<c:No, you're starting young enough to get them for nothing.||c:Yes, you're starting too late to get them for nothing.>>
- sources:
  - |
    Hostel rule: the maximum stay at Driftwood Lodge is <<21||10>> nights. Dorm beds are €19, including linen. The kitchen closes at 11 pm.
  q: |
    Could I book a fortnight?
  a: |
    <<c:Yes, two weeks is fine||c:No, two weeks is more than they allow>>, and a dorm bed is €19.
- sources:
  - |
    Ladder safety: work above 2 m requires a harness and a second person. Lower work can be done alone. Inspect the feet before each use.
  q: |
    I'll be working <<3.5||1.5>> m up. Can I do it by myself?
  a: |
    <<c:No, at that height you need someone with you.||c:Yes, at that height you don't need anyone with you.>>
- sources:
  - |
    Book buyback: we take textbooks published in <<2020||2023>> or later, paying 30% of the cover price. Older editions can go in the donation bin.
  q: |
    Mine's the 2021 edition. Will you buy it?
  a: |
    <<c:Yes, a 2021 copy is recent enough to sell to us.||c:Sorry, a 2021 copy is too dated to sell to us.>>
- sources:
  - |
    Heating oil is 68p a litre for deliveries of 1,000 litres or more and 74p below that. The minimum order is 500 litres.
  q: |
    What's the price for <<1,200||900>> litres?
  a: |
    An order that size works out at <<c:68p||c:74p>> per litre.
- sources:
  - |
    Appeals against a benefit decision must be filed within <<two months||28 days>> of the letter. Use form AP3. You may bring a friend to the hearing.
  q: |
    My letter is five weeks old. Have I missed my chance?
  a: |
    <<c:No, five weeks on you can still challenge it.||c:Yes, five weeks on the deadline has gone by.>>
- sources:
  - |
    Cabin bags on Petrel Air may be at most 55 cm tall. Taller bags are checked at the gate for €40. One handbag is also allowed.
  q: |
    My case stands <<54||58>> cm tall. Can it stay with me?
  a: |
    <<c:Yes, it just scrapes in.||c:No, it'll go in the hold for €40.>>
- sources:
  - |
    Neighbourhood grants: requests of up to <<$3,000||$1,000>> are decided by staff within two weeks. Larger ones wait for the quarterly board meeting.
  q: |
    We're asking for $2,200. Who decides?
  a: |
    Your $2,200 request <<c:is handled by staff, inside a fortnight||c:goes to the board, which meets every three months>>.
- sources:
  - |
    Poultry is safe to serve once the core reaches 74 °C. Below that, keep cooking. Clean the probe between uses.
  q: |
    The middle of my chicken is <<77||68>> °C. Is it done?
  a: |
    <<c:Yes, it's hot enough to dish up.||c:No, give it some more time.>>
- sources:
  - |
    Wishlist alerts on Gamecrate are sent only for price drops of <<20||40>>% or more. Emails go out once a day. You can list 500 titles.
  q: |
    A game on my list fell from $40 to $28. Should I get an email?
  a: |
    That's 30% off. <<c:It's a big enough cut to trigger a notification.||c:It's too small a cut to trigger a notification.>>
- sources:
  - |
    The state pension is paid in full to people with 35 qualifying years. Those with 10 to 34 get a reduced amount. Claim online.
  q: |
    I have <<37||31>> qualifying years. What will I get?
  a: |
    <<c:You've built up enough for the whole pension.||c:You've built up enough for a partial pension only.>>
- sources:
  - |
    Moorings rent is frozen for boaters who renew by <<30||15>> November. Later renewals rise by 6%. Electricity is metered separately.
  q: |
    I renewed on 22 November. Does my rent go up?
  a: |
    <<c:No, renewing on the 22nd locked in your old price.||c:Yes, renewing on the 22nd means paying 6% more.>>
- sources:
  - |
    Survey panel: respondents who finish in under three minutes are rejected as speeders and go unpaid. Everyone else earns $1.50.
  q: |
    I took <<210||150>> seconds. Will I be paid?
  a: |
    <<c:Yes, you spent long enough on it to get your $1.50.||c:No, you went through it too fast to get your $1.50.>>
- sources:
  - |
    Snow chains are compulsory on the Orsa Pass above <<1,200||1,800>> m in winter. Lower down, winter tyres suffice. Fines start at €85.
  q: |
    Our chalet is on the pass at 1,500 m. Do we need chains in January?
  a: |
    <<c:Yes, you'll need them to get up to 1,500 m.||c:No, winter tyres will do as far as 1,500 m.>>
- sources:
  - |
    Furniture assembly is free with orders over 8,000 kr. Otherwise it costs 600 kr. We take away all packaging.
  q: |
    I'm buying a 5,500 kr bed and a <<3,000||2,000>> kr dresser. Is assembly included?
  a: |
    <<c:Yes, together they cost enough to have them built for free.||c:No, together they fall a bit short, so building them is 600 kr.>>
- sources:
  - |
    Learner drivers must log <<50||80>> supervised hours before the road test. Ten of those must be at night. The test costs $45.
  q: |
    I have 64 hours, 12 at night. Can I book?
  a: |
    Your night driving is covered<<c:, and your total is high enough too||c:, but your total is still too low>>.
- sources:
  - |
    Dry ice shipments of up to 2.5 kg need only a label. Larger amounts require a dangerous goods form. Never use airtight boxes.
  q: |
    I'm packing <<2||4>> kg of dry ice. Is there a form?
  a: |
    <<c:No, labelling the box is enough for that amount.||c:Yes, labelling the box isn't enough for that amount.>>
- sources:
  - |
    Lost property at Ravelin Stadium is kept for <<a month||a week>>, then recycled. Passports go straight to the police. The office is at Gate C.
  q: |
    I left my scarf there 12 days ago. Might they still have it?
  a: |
    <<c:Yes, it's worth asking at Gate C, as 12 days isn't too long.||c:Probably not, as after 12 days it will have been cleared out.>>
- sources:
  - |
    Conference talks scoring an average of 4 or more from the committee are accepted. Those scoring 3 to 3.9 are offered a poster. Decisions are final.
  q: |
    Mine averaged <<4.2||3.7>>. What does that mean?
  a: |
    <<c:You've earned a speaking slot.||c:You'll be invited to show a poster instead.>>
- sources:
  - |
    Tool library: members can borrow up to <<five||three>> items at once, each for a week. Membership is £20 a year. Blades are sold separately.
  q: |
    Can I take out a drill, a sander, a saw and a ladder together?
  a: |
    <<c:Yes, you can have all four at the same time.||c:No, you'd have to leave one of the four behind.>>
- sources:
  - |
    Newborn photo sessions are for babies up to 14 days old, at $220. Older babies get the Milestone session at $160. Prints are extra.
  q: |
    She'll be <<one week||three weeks>> old. Which do we book?
  a: |
    <<c:The $220 newborn shoot.||c:The $160 Milestone shoot.>>
- sources:
  - |
    Vineyard protocol: start picking when sugar reaches <<22||25>> Brix. Sample 200 berries per block. Pick before 10 am to keep the fruit cool.
  q: |
    Block 4 is at 23.5. Do we pick?
  a: |
    <<c:Yes, at 23.5 the grapes are sweet enough.||c:Not yet, at 23.5 the grapes need more ripening.>>
- sources:
  - |
    Toll tags are topped up automatically when the balance falls under $10. Each top-up is $40. Statements are emailed monthly.
  q: |
    My balance just dropped to <<$8.50||$12.50>>. Will my card be charged?
  a: |
    <<c:Yes, that's low enough to set off a $40 refill.||c:Not yet, that's too high to set off a refill.>>
- sources:
  - |
    Buskers may play in one spot for up to <<two hours||45 minutes>> before moving on. Amplifiers are banned. Permits are free.
  q: |
    Can I do a 90-minute set in one place?
  a: |
    <<c:Yes, you can stay put for the full 90 minutes.||c:No, you'd have to relocate before the 90 minutes are over.>>
- sources:
  - |
    Family rooms at the Selkie Hotel: children under 12 stay free. Older children are charged €30 a night. Cots are available on request.
  q: |
    Our boys are 9 and <<11||13>>. What do we pay for them?
  a: |
    The younger one is free<<c:, and so is his brother||c:, but his brother is €30 a night>>.
- sources:
  - |
    Battery warranty: we replace the pack if capacity falls below <<70||60>>% within eight years. Tests are done at any dealer and cost nothing.
  q: |
    My six-year-old car tested at 66%. Do I get a new pack?
  a: |
    <<c:Good news, 66% is degraded enough for a replacement.||c:Unfortunately, 66% is too healthy for a replacement.>>
- sources:
  - |
    Cheques paid in by 3:30 pm clear the next working day. Those paid in later take two. Cash is credited at once.
  q: |
    I paid a cheque in on Monday at <<2:45||4:15>> pm. When does it clear?
  a: |
    <<c:Tuesday.||c:Wednesday.>>
- sources:
  - |
    Coach hire: our minibus seats <<16||12>> passengers at £240 a day. Bigger groups need the 33-seater at £390. A driver is included.
  q: |
    What's the cheapest option for 14 of us?
  a: |
    For 14 people it's <<c:the minibus, at £240||c:the larger coach, at £390>>, driver included.
- sources:
  - |
    Pitch hire is refunded if you cancel more than 72 hours ahead. Otherwise the fee is kept. Floodlights cost £12 extra.
  q: |
    The game is Saturday noon and I cancelled at noon on <<Monday||Thursday>>. Do I get a refund?
  a: |
    <<c:Yes, you gave enough warning.||c:No, you didn't give enough warning.>>
- sources:
  - |
    Office dress code: shorts are permitted on days forecast to reach <<25||30>> °C. Client meetings always call for business wear.
  q: |
    Tomorrow's high is 27 °C and I have no meetings. Can I wear shorts?
  a: |
    <<c:Yes, 27 °C is warm enough for them.||c:No, 27 °C isn't warm enough for them.>>
- sources:
  - |
    Patent renewal fees are halved for firms with fewer than 50 employees. The full fee is €600. Pay online by the anniversary date.
  q: |
    We have <<49||50>> employees. What do we pay?
  a: |
    <<c:You're just small enough for the reduced €300.||c:You're just too big for the reduction, so €600.>>
- sources:
  - |
    Night bus N7 runs until <<3:00||1:30>> am, every 20 minutes. The fare is €2.80. Day buses resume at 5:30.
  q: |
    I finish work at 2 am. Can I get the N7 home?
  a: |
    <<c:Yes, it's still running when you finish at 2 am.||c:No, it's stopped running when you finish at 2 am.>>
- sources:
  - |
    Ad accounts spending $10,000 or more a month can switch to invoice billing. Others pay by card. Reports update hourly.
  q: |
    We spend about <<$3,000||$1,500>> a week. Can we be invoiced?
  a: |
    <<c:Yes, over a month that adds up to enough.||c:No, over a month that doesn't add up to enough.>>
- sources:
  - |
    Wheelchair ramps must be no steeper than <<8||5>> degrees to pass inspection. Handrails are needed on both sides.
  q: |
    Mine is 6 degrees. Is the slope acceptable?
  a: |
    <<c:Yes, 6 degrees is gentle enough.||c:No, 6 degrees is too steep.>>
- sources:
  - |
    Bottle return machines pay out in cash for totals up to €20. Larger totals print a voucher for the service desk. Each bottle is worth 25c.
  q: |
    I have <<60||100>> bottles. How will I be paid?
  a: |
    <<c:That makes €15, so you'll get cash from the machine.||c:That makes €25, so you'll get a slip to take to the desk.>>
- sources:
  - |
    Tenure review at Ashcombe University requires at least <<eight||twelve>> published papers. Teaching scores are also considered. Files are due in October.
  q: |
    I have ten papers out. Is that enough?
  a: |
    <<c:Yes, ten papers is two more than you need.||c:No, ten papers is two fewer than you need.>>
- sources:
  - |
    Sun advice for site crews: sunscreen and hats are mandatory when the UV index is 6 or higher, and optional otherwise. Water is in the cabin.
  q: |
    The UV index is <<8||4>> today. Must I wear a hat?
  a: |
    <<c:Yes, the sun's strong enough that it's required.||c:No, today it's your choice.>>
- sources:
  - |
    Layaway at Pemberly Toys is available on purchases of <<$50||$100>> or more. A 10% deposit is required. Collect by 20 December.
  q: |
    Can I put a $79 train set on layaway?
  a: |
    <<c:Yes, a $79 set can be held for you with a deposit.||c:No, a $79 set costs too little to be held that way.>>
- sources:
  - |
    Guest Wi-Fi codes last 48 hours from issue. Reception can print a new one. Each code works on three devices.
  q: |
    I got my code on Monday morning and it's now <<Tuesday||Thursday>> evening. Is it still valid?
  a: |
    <<c:Yes, it has some time left.||c:No, ask the front desk for another.>>
- sources:
  - |
    Timber buyers at Rookwood Mill accept logs of <<2.4||3.6>> m or longer. Shorter lengths are bought as firewood only. Unloading is free.
  q: |
    Mine are cut to 3 m. How would they be bought?
  a: |
    At 3 m they're <<c:long enough to sell as timber||c:too short to sell as anything but firewood>>.
- sources:
  - |
    Exchange students need a minimum of 60 completed credits before going abroad. Applications close in February. A grant of €300 a month is available.
  q: |
    I'll have finished <<75||45>> credits by then. Can I go?
  a: |
    <<c:Yes, you'll be far enough along in your studies.||c:No, you won't be far enough along in your studies.>>
- sources:
  - |
    Tyre hotel: we store wheels up to <<19||17>> inches for €40 a season. Bigger ones cost €60. Cleaning is included.
  q: |
    What's the price for my 18-inch set?
  a: |
    Storing your 18-inch wheels costs <<c:€40||c:€60>> for the season, and we'll wash them too.
- sources:
  - |
    Dental emergencies: a knocked-out adult tooth can be replanted here if you arrive within one hour. Keep it in milk. Call ahead on the way.
  q: |
    It came out 20 minutes ago and we're <<25||55>> minutes away. Will we be in time?
  a: |
    <<c:Yes, if you leave now you'll get here inside the hour.||c:No, even leaving now you'll get here after the hour is up.>>
