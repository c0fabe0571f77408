- sources:
  - |
    Meal kits
    Classic: $9 a serving, 35 minutes to cook, <<12||20>> recipes a week to choose from
    Speedy: $11 a serving, 15 minutes to cook, <<20||12>> recipes a week to choose from
    Gourmet: $16 a serving, 55 minutes to cook, 6 recipes a week to choose from
    Packaging is recyclable.
  q: |
    I hate spending ages in the kitchen. What do you suggest?
  a: |
    Speedy has dinner ready in a quarter of an hour. <<c:It also gives you twenty dishes to pick from each week.||c:It also gives you a dozen dishes to pick from each week.>>
- sources:
  - |
    | Route | Distance | Feed stops | Start |
    |---|---|---|---|
    | Piccolo | 45 km | 1 | 09:30 |
    | Medio | 95 km | 2 | 08:15 |
    | Gran | 160 km | 4 | 07:00 |
    Helmets are compulsory on every route of the sportive.
  q: |
    I've entered the <<95||160>> km ride. What do I need to know?
  a: |
    You must wear a helmet. <<c:You'll roll out at 8:15, with two places to refuel on the way.||c:You'll roll out at 7:00, with four places to refuel on the way.>>
- sources:
  - |
    Three estate agents valued the house. Pemberly & Voss would charge 1.2% and tie you in for 12 weeks. Northgate Homes would charge <<1.5%||0.9%>> and tie you in for 8 weeks. Latchkey would charge 1.8% with no tie-in. All fees exclude VAT.
  q: |
    Should I go with Pemberly & Voss on cost?
  a: |
    <<c:Their 1.2% commission undercuts both of the other agents.||c:Their 1.2% commission undercuts only one of the other agents.>>
- sources:
  - |
    # Aquarium kits
    ## Nano
    30 litres. €70. Change a quarter of the water <<twice a week||every two weeks>>.
    ## Community
    120 litres. €210. Change a quarter of the water weekly.
    ## Showpiece
    350 litres. €680. Change a quarter of the water <<every two weeks||twice a week>>.
    Fish are sold separately.
  q: |
    How much work is the smallest tank?
  a: |
    The Nano holds 30 litres. <<c:You'll need to swap out some water two times each week.||c:You'll need to swap out some water once a fortnight.>>
- sources:
  - |
    Object storage classes
    class,price_per_gb,retrieval_time,minimum_days
    Hot,$0.022,instant,0
    Cool,$0.010,<<5 minutes||12 hours>>,30
    Frozen,$0.002,<<12 hours||5 minutes>>,180
    Prices are monthly. Objects are copied to three sites, and lifecycle rules can move them between classes automatically.
  q: |
    What's the downside of the cheapest class?
  a: |
    Frozen has a 180-day minimum. <<c:It also takes half a day to get your data back.||c:It also takes five minutes to get your data back.>>
- sources:
  - |
    Licence: Moped
    Minimum age: 16
    Test fee: €45

    Licence: Car
    Minimum age: 18
    Test fee: €110

    Licence: Lorry
    Minimum age: 21
    Test fee: €260

    An eyesight check comes before every test. Fees are not refunded if you fail.
  q: |
    What does it take to get a <<moped||car>> licence?
  a: |
    You'll need to:
    - Have your eyes checked
    - <<c:Be 16 or over and pay €45 for the test||c:Be 18 or over and pay €110 for the test>>
- sources:
  - |
    Sleeping bags
    - Meadow: comfortable to 8 °C, 700 g, £60
    - Fell: comfortable to -2 °C, 1,100 g, £140
    - Cairn: comfortable to <<3||-9>> °C, 950 g, £190
    Store them loose rather than in the stuff sack.
  q: |
    Which bag is warmest?
  a: |
    <<c:The Fell is the warmest, keeping you cosy down to -2 °C.||c:The Cairn is the warmest, keeping you cosy down to -9 °C.>>
- sources:
  - |
    The gallery rents three spaces to artists. The Window is £60 a week and we take <<10%||30%>> of sales. The Mezzanine is £180 a week and we take 20% of sales. The Main Hall is £450 a week and we take <<30%||10%>> of sales. Artists hang their own work.
  q: |
    How much would the Main Hall cost me?
  a: |
    The rent is £450 a week. <<c:There's also a 30% cut of whatever you sell.||c:There's also a 10% cut of whatever you sell.>>
- sources:
  - |
    ### Teeth straightening
    **Metal braces**: $3,200, about 20 months, check-ups every <<6||10>> weeks
    **Ceramic braces**: $4,100, about 22 months, check-ups every 8 weeks
    **Clear aligners**: $4,800, about 14 months, check-ups every <<10||6>> weeks
    A retainer is included afterwards.
  q: |
    What's involved with aligners?
  a: |
    Treatment takes around 14 months and costs $4,800. <<c:You'll need to come in every ten weeks.||c:You'll need to come in every six weeks.>>
- sources:
  - |
    | Tier | Yearly spend | Points per £1 | Birthday gift |
    |---|---|---|---|
    | Pearl | Under £250 | 1 | Lip balm |
    | Coral | £250-£799 | 2 | Candle |
    | Opal | £800+ | 3 | Perfume |
    Points expire after two years.
  q: |
    I spend about <<£400||£900>> a year with you. What's my birthday present?
  a: |
    <<c:A candle.||c:A bottle of perfume.>>
- sources:
  - |
    Production lines, week 32
    line,units,downtime_hours
    Bottling,88000,6
    Canning,<<72000||94000>>,3
    Kegging,4100,9
    Downtime includes planned cleaning. The plant ran two shifts a day, and no safety incidents were recorded during the week.
  a: |
    <<c:Bottling turned out 88,000 units, more than any other line.||c:Bottling turned out 88,000 units, fewer than canning did.>>
- sources:
  - |
    Airport lounges
    * Aurora: Terminal 1, $35, stay up to <<2||4>> hours
    * Meridian: Terminal 2, $48, stay up to <<4||2>> hours
    * Zenith: Terminal 3, $70, stay up to 6 hours
    Show a boarding pass for the same day at the door.
  q: |
    I'm flying out of Terminal 2. Is there a lounge?
  a: |
    Yes, Meridian, which costs $48. <<c:You can relax there for as long as four hours.||c:You can relax there for as long as two hours.>>
- sources:
  - |
    Ring metals: silver bands start at €90 and can be resized <<once||twice>> for free. Gold bands start at €420 and can be resized <<twice||once>> for free. Tungsten bands start at €150 and cannot be resized. Engraving takes one extra week on any metal.
  q: |
    What are the terms on a gold band?
  a: |
    Prices begin at €420. <<c:You also get two size changes at no cost.||c:You also get just one size change at no cost.>>
- sources:
  - |
    ## Ways to the summit of Mount Irrel
    ### Cable car
    12 minutes. 34 francs. Last ascent 16:30.
    ### Cog railway
    40 minutes. 28 francs. Last ascent <<15:45||17:20>>.
    ### Post bus
    65 minutes. 11 francs. Last ascent 14:10.
    Services stop in high winds.
  q: |
    How late can I take the cable car up?
  a: |
    <<c:Its final trip is at 16:30, later than any other way up.||c:Its final trip is at 16:30, earlier than the last cog train.>>
- sources:
  - |
    Overdraft: Buffer
    Limit: £250
    Interest: <<0%||19%>>

    Overdraft: Everyday
    Limit: £1,500
    Interest: <<19%||0%>>

    Overdraft: Extended
    Limit: £5,000
    Interest: 29%

    We text you whenever your balance drops below zero. All limits depend on a credit check.
  q: |
    What's the Buffer overdraft?
  a: |
    It lets you go up to £250 into the red. <<c:It also costs you nothing in interest.||c:It also charges you 19% in interest.>>
- sources:
  - |
    Window glazing
    Double: U-value 1.4, cuts noise by 30 dB, £380 a window
    Triple: U-value 0.8, cuts noise by 34 dB, £540 a window
    Acoustic: U-value 1.3, cuts noise by 42 dB, £610 a window
    Old frames are recycled.
  q: |
    How much quieter would <<triple||acoustic>> glazing make things, and at what price?
  a: |
    <<c:It takes 34 dB off the noise, for £540 per window.||c:It takes 42 dB off the noise, for £610 per window.>>
- sources:
  - |
    | Internship | Weeks | Stipend | City |
    |---|---|---|---|
    | Design | 8 | $4,000 | <<Lisbon||Tallinn>> |
    | Data | 12 | $7,200 | <<Tallinn||Lisbon>> |
    | Policy | 10 | $5,000 | Ghent |
    Housing is arranged for all interns. Apply by 9 January.
  q: |
    Tell me about the best-paid internship.
  a: |
    The Data internship pays $7,200 over twelve weeks. <<c:You'd be based in Tallinn.||c:You'd be based in Lisbon.>>
- sources:
  - |
    The vet stocks three flea treatments. The collar costs $42 and protects for six months. The chewable tablet costs $55 and protects for three months. The injection costs $95 and protects for <<four||twelve>> months. None should be used on puppies under eight weeks.
  q: |
    Which one lasts the longest?
  a: |
    <<c:The collar goes longest, giving half a year of protection.||c:The injection goes longest, giving a full year of protection.>>
- sources:
  - |
    Video call plans
    plan,participants,meeting_length,price
    Chat,<<25||100>>,45 minutes,free
    Meet,<<100||25>>,8 hours,€12
    Summit,1000,24 hours,€60
    Prices are per host per month. Guests never need an account and can join from any browser or by telephone.
  q: |
    What can I do without paying?
  a: |
    On the free Chat plan:
    - Calls can run for 45 minutes.
    - <<c:Up to 25 people can join.||c:Up to 100 people can join.>>
- sources:
  - |
    # Recycling centre charges
    Car: free, up to 12 visits a year, use Lane 1
    Van: £15 a visit, up to 6 visits a year, use Lane 2
    Trailer: £8 a visit, up to 4 visits a year, use Lane 3
    Bring proof of your address.
  q: |
    I'm coming <<in a van||with a trailer>>. What should I do?
  a: |
    Take something that shows where you live. <<c:You'll also need to pay £15 and queue in the second lane.||c:You'll also need to pay £8 and queue in the third lane.>>
- sources:
  - |
    Upholstery fabrics
    - Linen: £32 a metre, 20,000 rubs, <<dry clean only||machine washable>>
    - Velvet: £48 a metre, 45,000 rubs, sponge clean only
    - Microfibre: £26 a metre, 80,000 rubs, <<machine washable||dry clean only>>
    Order up to five swatches free.
  q: |
    What's the hardest-wearing fabric?
  a: |
    Microfibre, which is rated for 80,000 rubs. <<c:It can also go in the washing machine.||c:It has to go to the dry cleaner, though.>>
- sources:
  - |
    Candidate: Ysolde Marchetti
    Votes: 14,210
    Spent: $61,000

    Candidate: Barnaby Oyelaran
    Votes: 11,870
    Spent: $48,000

    Candidate: Thuy Halvorsen
    Votes: 6,340
    Spent: <<$22,000||$75,000>>

    Turnout in the mayoral race was 47%. Spending returns were filed in December.
  a: |
    Marchetti won with 14,210 votes. <<c:Her $61,000 campaign was also the most expensive.||c:Her $61,000 campaign was only the second most expensive.>>
- sources:
  - |
    Our river cruises leave from Tanner's Wharf. The Coffee Cruise sails at 10:00, lasts <<50||90>> minutes and is €16. The Lunch Cruise sails at 12:30, lasts <<90||50>> minutes and is €39. The Starlight Cruise sails at 20:00, lasts three hours and is €72.
  q: |
    What's the morning sailing?
  a: |
    The Coffee Cruise leaves at ten, <<c:takes 50 minutes||c:takes an hour and a half>> and costs €16.
- sources:
  - |
    | Warranty | Years | Price | Repairs done |
    |---|---|---|---|
    | Care | 2 | $49 | By post |
    | Care Plus | 3 | $89 | In store |
    | Care Total | 5 | $159 | At your home |
    Cosmetic damage is never covered.
  q: |
    I bought the <<three||five>>-year warranty. Where does my TV get fixed?
  a: |
    <<c:The work is carried out at the shop.||c:The work is carried out at your own place.>>
- sources:
  - |
    Tennis courts
    * Clay: €18 an hour, open April to October, <<floodlit||no lights>>
    * Hard: €12 an hour, open all year, <<no lights||floodlit>>
    * Indoor: €30 an hour, open all year, fully lit
    Non-marking shoes are required on every surface.
  q: |
    What are the hard courts like?
  a: |
    They're €12 an hour and never close for the season. <<c:There's no lighting for evening games, though.||c:There's also lighting for evening games.>>
- sources:
  - |
    Compression benchmark
    codec,ratio,seconds
    quickpack,2.1,4
    densa,3.8,41
    midzip,<<2.9||4.3>>,13
    Each codec compressed the same 2 GB of logs on a single core. A higher ratio means a smaller file, and times are the median of five runs.
  q: |
    How does densa compare with midzip?
  a: |
    <<c:With a ratio of 3.8, densa squeezes files smaller than midzip does.||c:With a ratio of 3.8, densa leaves files bigger than midzip does.>>
- sources:
  - |
    ## Life cover
    ### Term 10
    $14 a month. Pays $100,000. <<No medical exam||Medical exam required>>.
    ### Term 20
    $26 a month. Pays $250,000. <<Medical exam required||No medical exam>>.
    ### Whole Life
    $110 a month. Pays $300,000. Medical exam required.
    Quotes are for a non-smoker aged 35.
  q: |
    What's the policy that pays out a quarter of a million?
  a: |
    That's Term 20, at $26 a month. <<c:You'll need to have a physical to get it.||c:You won't need a physical to get it.>>
- sources:
  - |
    Hedging plants: box grows 10 cm a year and should be planted <<20||45>> cm apart. Beech grows 40 cm a year and should be planted <<45||20>> cm apart. Laurel grows 60 cm a year and should be planted 75 cm apart. Water all new hedges weekly in their first summer.
  q: |
    I've ordered beech. How should I plant it?
  a: |
    Expect it to put on 40 cm each year. <<c:You'll want to leave 45 cm between plants.||c:You'll want to leave 20 cm between plants.>>
- sources:
  - |
    Data classification
    Public: may be emailed, review every 3 years
    Internal: share by company drive only, review every 2 years
    Restricted: share by encrypted vault only, review every 6 months
    Report any suspected leak to security@example.com the same day.
  q: |
    This file is marked <<Internal||Restricted>>. How do I pass it to a colleague?
  a: |
    <<c:You'll have to put it on the company drive for them.||c:You'll have to put it in the encrypted vault for them.>>
- sources:
  - |
    | Hostel | Dorm bed | To the beach | Curfew |
    |---|---|---|---|
    | Casa Lumo | €19 | 300 m | None |
    | The Anchor | €24 | <<650||120>> m | 1 am |
    | Pinewood | €15 | 2 km | 11 pm |
    All provide lockers.
  q: |
    Why might I choose Casa Lumo?
  a: |
    It has no curfew. <<c:It's also the nearest to the sea, 300 m away.||c:It's also the second nearest to the sea, 300 m away.>>
- sources:
  - |
    Car servicing
    - Interim: £110, 25 checks, <<no loan car||loan car provided>>
    - Full: £195, 50 checks, <<loan car provided||no loan car>>
    - Major: £320, 70 checks, collection from home
    An oil change is part of every service. We call before doing any extra work.
  q: |
    What's in a full service?
  a: |
    For £195 you get:
    - Fifty checks
    - Fresh oil
    - <<c:A courtesy car to use in the meantime||c:No courtesy car in the meantime>>
- sources:
  - |
    Choir: Juniors
    Rehearses: Monday
    Termly fee: <<£30||£45>>

    Choir: Community
    Rehearses: Wednesday
    Termly fee: <<£45||£30>>

    Choir: Chamber
    Rehearses: Sunday
    Termly fee: £70

    Only the Chamber choir holds auditions. Sheet music is lent out for the term.
  q: |
    I'm free on Wednesdays. Can I join something?
  a: |
    The Community choir meets then, with no audition. <<c:There's a fee of £45 each term.||c:There's a fee of £30 each term.>>
- sources:
  - |
    Late invoices attract charges in three stages. At 1 to 14 days overdue we add 1% and send an email. At 15 to 45 days we add 4% and phone you. Beyond 45 days we add 9% and suspend the account. Disputed invoices are exempt.
  q: |
    My invoice is <<20||50>> days late and I'm not disputing it. What happens?
  a: |
    <<c:You'll be charged an extra 4% and can expect a call.||c:You'll be charged an extra 9% and your account will be put on hold.>>
- sources:
  - |
    Bridges over the Arle
    bridge,opened,length_m,toll
    Queen's,1887,210,none
    Foundry,<<1924||1861>>,340,none
    Estuary,1996,1450,£2.50
    All three carry a footpath. The Estuary bridge closes to high-sided vehicles when gusts pass sixty miles an hour.
  a: |
    <<c:Opened in 1887, Queen's is the oldest of the three bridges.||c:Opened in 1887, Queen's is newer than the Foundry bridge.>>
- sources:
  - |
    # Self-publishing
    ## Ebook
    Setup $0. Royalty 70%. On sale in <<2||10>> days.
    ## Paperback
    Setup $49. Royalty 45%. On sale in <<10||2>> days.
    ## Audiobook
    Setup $299. Royalty 30%. On sale in 30 days.
    You keep the copyright in every format.
  q: |
    What if I bring my novel out in print?
  a: |
    A paperback costs $49 to set up and earns you 45%. <<c:Readers could buy it ten days later.||c:Readers could buy it two days later.>>
- sources:
  - |
    | Mask | Filters out | Wear for | Box of 20 |
    |---|---|---|---|
    | Dust | 80% | 4 hours | €9 |
    | Fine | 94% | 8 hours | €17 |
    | Ultra | 99% | 6 hours | €38 |
    Beards prevent a proper seal.
  q: |
    How long can I keep the <<94%||99%>> mask on?
  a: |
    <<c:Eight hours.||c:Six hours.>>
- sources:
  - |
    Safari lodges
    - Acacia Camp: $280 a night, <<one game drive||two game drives>> daily, tents
    - Kopje House: $460 a night, <<two game drives||one game drive>> daily, stone chalets
    - River Reach: $720 a night, a private guide, villas
    Park fees are paid on arrival.
  q: |
    What's the tented place like?
  a: |
    Acacia Camp is $280 a night. <<c:It also takes you out to see the animals once a day.||c:It also takes you out to see the animals twice a day.>>
- sources:
  - |
    Three suppliers bid for the uniforms. Threadgold can deliver in 5 weeks at €31 a set. Marlowe Textiles can deliver in <<7||3>> weeks at €27 a set. Stitchcraft can deliver in 9 weeks at €22 a set. Samples from all three passed inspection.
  q: |
    We're in a hurry. Who's fastest?
  a: |
    <<c:Threadgold is quickest at five weeks, charging €31 a set.||c:Marlowe Textiles is quickest at three weeks, charging €27 a set.>>
- sources:
  - |
    **Prepaid SIMs**
    Talk: R99, 300 minutes, <<1||4>> GB
    Mix: R149, 150 minutes, <<4||1>> GB
    Surf: R229, 50 minutes, 12 GB
    Bundles last thirty days and unused allowances do not roll over. Texts are unlimited on all three.
  q: |
    I mostly make calls. Which bundle has the most minutes?
  a: |
    Talk gives you 300 minutes for R99. <<c:There's also a single gigabyte of data.||c:There's also four gigabytes of data.>>
- sources:
  - |
    Concrete mixes
    mix,use,walk_on_after,price_per_m3
    G10,garden paths,24 hours,£95
    G25,driveways,48 hours,£115
    G40,foundations,72 hours,£140
    The smallest load we deliver is one cubic metre. Do not pour when frost is forecast overnight.
  q: |
    I'm laying a <<driveway||garden path>>. What do I order?
  a: |
    <<c:Order G25 at £115 a cubic metre, and stay off it for two days.||c:Order G10 at £95 a cubic metre, and stay off it for a day.>>
- sources:
  - |
    Union dues
    Apprentice: $9 a month, strike pay <<$40||$65>> a day
    Part-time: $16 a month, strike pay <<$65||$40>> a day
    Full-time: $31 a month, strike pay $110 a day
    Legal advice is available to every member from the first day.
  q: |
    I work part-time. What would membership mean for me?
  a: |
    You'd pay $16 monthly and have access to legal advice. <<c:You'd also receive $65 for each day on strike.||c:You'd also receive $40 for each day on strike.>>
- sources:
  - |
    ## Projectors
    ### Beam Go
    600 lumens. 0.7 kg. $280.
    ### Beam Home
    2,400 lumens. 3.1 kg. $750.
    ### Beam Office
    <<1,900||3,800>> lumens. 2.6 kg. $620.
    Each has two HDMI ports and a remote control.
  q: |
    My living room is sunny. How bright is the Home model?
  a: |
    <<c:It puts out 2,400 lumens, making it the brightest in the line.||c:It puts out 2,400 lumens, making it dimmer than the Office model.>>
- sources:
  - |
    Apartment type: Studio
    Deposit: $900
    Parking: <<none||one space>>

    Apartment type: One-bedroom
    Deposit: $1,300
    Parking: <<one space||none>>

    Apartment type: Townhouse
    Deposit: $2,200
    Parking: two spaces

    Leases run for twelve months. Smoking is not permitted anywhere on the property.
  q: |
    What should I know before renting a studio?
  a: |
    You'll put down a $900 deposit. <<c:You won't have anywhere included to leave a car.||c:You'll also have a spot to leave your car.>>
- sources:
  - |
    | Bug severity | Reward | Fixed within |
    |---|---|---|
    | Low | $150 | 90 days |
    | Medium | $900 | 30 days |
    | High | $6,000 | 7 days |
    Only the first person to report a bug is paid. Rewards go out by bank transfer.
  q: |
    I was first to report a bug, and it was rated <<Medium||High>>. What now?
  a: |
    Here's what to expect:
    - <<c:A $900 payout, and a fix inside 30 days||c:A $6,000 payout, and a fix inside a week>>
    - Payment straight to your bank
- sources:
  - |
    Cheese boxes: the Dairymaid holds three cheeses, costs £22 and keeps for <<ten days||three weeks>>. The Drover holds five cheeses, costs £36 and keeps for <<three weeks||ten days>>. The Squire holds eight cheeses, costs £58 and keeps for two weeks. Refrigerate on arrival.
  a: |
    The Drover has five cheeses for £36. <<c:It'll also stay good for three weeks.||c:It'll also stay good for ten days.>>
- sources:
  - |
    Property tax by town
    * Ellersby: rate 1.10%, due 1 March
    * Fenmouth: rate 1.45%, due 1 April
    * Garrow: rate <<1.25%||1.70%>>, due 15 June
    Homeowners over 65 may apply for a rebate. Assessments are updated every third year.
  q: |
    Are taxes steep in Fenmouth?
  a: |
    <<c:Fenmouth's 1.45% is the steepest rate among the three towns.||c:Fenmouth's 1.45% sits between the rates of the other two towns.>>
- sources:
  - |
    Marquee hire
    marquee,seated_guests,price,setup_time
    Pagoda,20,€350,<<2||5>> hours
    Clearspan,80,€1200,<<5||2>> hours
    Big Top,200,€3100,9 hours
    Prices cover three days. Tell us about any buried pipes or cables before our crew drives in the stakes.
  q: |
    We're seating 80. Which marquee is that?
  a: |
    That's the Clearspan, for €1,200. <<c:You'll need to allow five hours for it to go up.||c:You'll need to allow two hours for it to go up.>>
- sources:
  - |
    # Pottery classes
    Hand building: 4 weeks, $120, take home <<3||6>> pieces
    Wheel throwing: 6 weeks, $210, take home <<6||3>> pieces
    Glaze chemistry: 2 weeks, $85, take home 12 test tiles
    Clay and aprons are supplied. Short nails are recommended.
  q: |
    I've always wanted to try the wheel.
  a: |
    That class runs six weeks and costs $210. <<c:You'll also leave with half a dozen pots of your own.||c:You'll also leave with three pots of your own.>>
- sources:
  - |
    | Goalkeeper | Matches | Clean sheets | Saves |
    |---|---|---|---|
    | Dragomir | 30 | 13 | 88 |
    | Ekwueme | 28 | <<9||16>> | 104 |
    | Sandoval | 22 | 6 | 71 |
    Cup matches are not counted in these totals.
  q: |
    Who kept the most clean sheets?
  a: |
    <<c:Dragomir, with 13.||c:Ekwueme, with 16.>>
- sources:
  - |
    The helpdesk lends three kinds of equipment. Laptops go out for two weeks, with a late fee of $10 a day. Cameras go out for three days, with a late fee of $15 a day. Calculators go out for a term, with a late fee of $1 a day. Show your student card.
  q: |
    Can I borrow a <<camera||laptop>>?
  a: |
    Yes, just bring your student card. <<c:You'll need to return it within three days or pay $15 daily.||c:You'll need to return it within a fortnight or pay $10 daily.>>
