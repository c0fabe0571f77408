- sources:
  - |
    Kayak rentals at Loon Point. The sit-on-top is $20 an hour and comes with <<a dry bag||a spray skirt>>. The sea kayak is $32 an hour and comes with <<a spray skirt||a dry bag>>. The tandem is $38 an hour and comes with a cooler. Apart from life jackets, no other gear is supplied.
  q: |
    What do I get if I take the sea kayak?
  a: |
    It rents for $32 an hour, life jacket included. <<c:They'll also hand you a spray skirt.||c:They'll also hand you a dry bag.>>
- sources:
  - |
    | Loan | Term | APR | Arrangement fee |
    |---|---|---|---|
    | Bridge | 12 months | 11.5% | <<£400||£150>> |
    | Equipment | 4 years | 8.2% | <<£150||£400>> |
    | Premises | 15 years | 6.1% | £1,200 |
    Applicants need two years of accounts.
  q: |
    I want to finance a new oven for my bakery. What are the terms?
  a: |
    The Equipment loan runs for four years at 8.2% APR. <<c:There's also a £150 fee for setting it up.||c:There's also a £400 fee for setting it up.>>
- sources:
  - |
    Flights to Tirano Bay on 12 Oct
    flight,departs,duration,fare
    VK210,07:15,2h40,€132
    VK344,12:50,<<3h10||2h15>>,€89
    VK518,19:05,4h25,€74
    Fares include one cabin bag. Online check-in opens two days before departure and closes an hour before.
  q: |
    Is the morning flight the fastest?
  a: |
    <<c:Yes, at 2 hours 40 minutes, VK210 is the quickest of the day.||c:No, at 2 hours 40 minutes, VK210 is slower than the lunchtime flight.>>
- sources:
  - |
    # Backup schedules
    ## Databases
    Run hourly. Kept for 14 days. Stored in Frankfurt.
    ## File shares
    Run nightly. Kept for 60 days. Stored in Dublin.
    ## Mailboxes
    Run weekly. Kept for one year. Stored in Oslo.
    All copies are encrypted at rest.
  q: |
    How are our <<file shares||databases>> backed up?
  a: |
    The copies are encrypted. <<c:They're taken every night and held in Dublin for 60 days.||c:They're taken every hour and held in Frankfurt for two weeks.>>
- sources:
  - |
    Roofing choices
    - Asphalt shingle: $5 per sq ft, 20-year life, minimum pitch <<18°||25°>>
    - Clay tile: $14 per sq ft, 70-year life, minimum pitch <<25°||18°>>
    - Standing-seam metal: $11 per sq ft, 50-year life, minimum pitch 5°
    A permit is needed for any re-roof.
  q: |
    What about the one that lasts longest?
  a: |
    Clay tile is good for 70 years. <<c:Your roof will need a slope of at least 25 degrees.||c:Your roof will need a slope of at least 18 degrees.>>
- sources:
  - |
    Clinic: Ashgrove
    Walk-in wait: 35 minutes
    X-ray: yes

    Clinic: Bellfield
    Walk-in wait: <<50||20>> minutes
    X-ray: no

    Clinic: Canal Street
    Walk-in wait: 80 minutes
    X-ray: yes

    Waits were updated at 2 pm. In an emergency, go straight to hospital.
  q: |
    Where will I be seen soonest?
  a: |
    <<c:Ashgrove has the shortest queue, at around 35 minutes.||c:Bellfield has the shortest queue, at around 20 minutes.>>
- sources:
  - |
    Newspaper subscriptions
    Digital, $8 a month: website and app, <<no crosswords||crosswords included>>.
    Weekend, $19 a month: Saturday and Sunday papers, <<crosswords included||no crosswords>>.
    Daily, $44 a month: the paper every morning, crosswords included.
    Pause delivery for holidays at any time.
  q: |
    What does Digital cover?
  a: |
    For $8 a month you can read online or in the app. <<c:You won't get the crosswords, though.||c:You also get to do the crosswords.>>
- sources:
  - |
    Mooring fees at Gannet Marina
    * Boats under 8 m: €1,400 a year, Pontoon A
    * 8 to 12 m: €2,300 a year, Pontoon C
    * Over 12 m: €3,900 a year, the outer wall
    Shore power is metered separately.
  q: |
    My yacht is <<10.5||13.5>> metres. Where would she go and for how much?
  a: |
    <<c:She'd be berthed on Pontoon C for €2,300 annually.||c:She'd be berthed on the outer wall for €3,900 annually.>>
- sources:
  - |
    | Course | Length | Placement | Tuition |
    |---|---|---|---|
    | Welding | 9 months | <<4||10>> weeks | $6,200 |
    | Plumbing | 12 months | <<10||4>> weeks | $7,400 |
    | Electrical | 18 months | 16 weeks | $9,900 |
    Tools are lent to students.
  q: |
    Summarize the plumbing course for me.
  a: |
    Plumbing at a glance:
    - Takes a year
    - Costs $7,400
    - <<c:Includes ten weeks on placement||c:Includes four weeks on placement>>
- sources:
  - |
    The council is weighing three bridge designs. The arch would cost £14m and take 20 months to build. The cable-stayed design would cost £22m and take 26 months. The girder design would cost <<£17m||£11m>> and take 15 months. A vote is due in November.
  a: |
    <<c:At £14m, the arch would be cheaper than the girder bridge.||c:At £14m, the arch would be dearer than the girder bridge.>>
- sources:
  - |
    ### eSIM packs
    **Hop**: 3 GB, $6, valid <<7||15>> days
    **Tour**: 10 GB, $15, valid <<15||7>> days
    **Stay**: 30 GB, $32, valid 45 days
    Validity starts when you first connect abroad. Packs are data only and carry no phone number.
  q: |
    I reckon I need 10 GB. What's that pack?
  a: |
    That's Tour, for $15. <<c:You'll have 15 days to use it up.||c:You'll have a week to use it up.>>
- sources:
  - |
    Return windows
    category,days_to_return,refund_as
    Clothing,60,original payment
    Electronics,14,original payment
    Furniture,30,store credit
    Keep your receipt and the packaging. Days are counted from delivery, and items may be brought to any of our branches.
  q: |
    I've changed my mind about the <<bookcase||jacket>> I bought. What are my options?
  a: |
    <<c:You have 30 days to bring it back, and you'll get credit to spend in the shop.||c:You have 60 days to bring it back, and the money goes back the way you paid.>>
- sources:
  - |
    Recording studios
    Studio A: live room for 12 players, £70 an hour, minimum <<4||2>> hours
    Studio B: live room for 5 players, £40 an hour, minimum <<2||4>> hours
    Booth: one voice, £22 an hour, minimum 1 hour
    An engineer is included in every booking.
  q: |
    What's the smallest space that would fit our four-piece band?
  a: |
    Studio B will fit you, at £40 an hour. <<c:You'll need to book at least two hours.||c:You'll need to book at least four hours.>>
- sources:
  - |
    ## Heating systems compared
    ### Heat pump
    Install $11,000. Running cost $720 a year.
    ### Gas furnace
    Install $5,500. Running cost $1,050 a year.
    ### Pellet stove
    Install $4,200. Running cost <<$890||$610>> a year.
    Estimates assume a three-bedroom house.
  q: |
    What's the case for a heat pump?
  a: |
    It costs $11,000 to put in. <<c:After that it's the cheapest to run, at $720 a year.||c:After that it's the second cheapest to run, at $720 a year.>>
- sources:
  - |
    Cinema screens: Screen 1 has 310 seats and <<a hearing loop||recliners>>. Screen 2 has 140 seats and <<recliners||a hearing loop>>. Screen 3 has 48 seats and sofas. Those features are not found in the other screens. Private hire is possible on weekday mornings.
  q: |
    What is Screen 2 like?
  a: |
    It holds 140 people. <<c:It also has seats that tip back.||c:It also has a loop for hearing aids.>>
- sources:
  - |
    | Grade | Salary from | Notice | Bonus target |
    |---|---|---|---|
    | Associate | €38,000 | 1 month | 5% |
    | Senior | €54,000 | 2 months | 10% |
    | Principal | €76,000 | 3 months | 18% |
    Salaries are reviewed each April.
  q: |
    I'm a <<Senior||Principal>>. How much notice do I owe?
  a: |
    <<c:Two months.||c:Three months.>>
- sources:
  - |
    Pet insurance
    - Accident: £7 a month, pays up to £2,000, pets up to age <<12||8>>
    - Yearly: £18 a month, pays up to £5,000, pets up to age 10
    - Lifetime: £34 a month, pays up to £12,000, pets up to age <<8||12>>
    Age limits apply at sign-up only.
  q: |
    What should I know about Lifetime?
  a: |
    It's £34 a month for as much as £12,000 of cover. <<c:Your pet will need to be eight or younger when you join.||c:Your pet can be as old as twelve when you join.>>
- sources:
  - |
    Trail: Fern Gully
    Climb: 180 m
    Time: 1.5 hours

    Trail: Eagle Spur
    Climb: 740 m
    Time: 4 hours

    Trail: Three Tarns
    Climb: <<520||910>> m
    Time: 6 hours

    Sign the register at the ranger hut before setting out.
  q: |
    How tough is Eagle Spur?
  a: |
    Allow four hours for it. <<c:With 740 m of ascent, it climbs more than any other trail here.||c:With 740 m of ascent, it climbs less than Three Tarns does.>>
- sources:
  - |
    House cleaning
    Tidy: 2 hours, 1 cleaner, $70
    Deep: 4 hours, <<2||3>> cleaners, $210
    Move-out: 6 hours, <<3||2>> cleaners, $390
    We bring our own products. Cancel by 5 pm the day before to avoid being charged.
  q: |
    What happens on a deep clean?
  a: |
    <<c:A team of two spends four hours on your home, for $210.||c:A team of three spends four hours on your home, for $210.>>
- sources:
  - |
    Exam sittings
    sitting,exam_date,register_by,results
    Spring,14 March,<<1 February||15 February>>,20 April
    Extra,28 March,<<15 February||1 February>>,5 May
    Autumn,9 October,1 September,18 November
    The fee is the same for every sitting. Bring photo identification and two black pens.
  q: |
    I'd like to sit the exam on 28 March. What dates matter?
  a: |
    You'd get your results on 5 May. <<c:You'll need to sign up no later than 15 February.||c:You'll need to sign up no later than 1 February.>>
- sources:
  - |
    # Wine club
    ## Taster
    3 bottles a quarter for £45, and 5% off in the shop.
    ## Cellar
    6 bottles a quarter for £84, and <<10%||15%>> off in the shop.
    ## Collector
    12 bottles a quarter for £190, and <<15%||10%>> off in the shop.
    An adult must sign for deliveries.
  q: |
    What's the six-bottle level?
  a: |
    That's Cellar, at £84 every three months. <<c:It also knocks a tenth off anything you buy in the shop.||c:It also knocks 15% off anything you buy in the shop.>>
- sources:
  - |
    Sailcloth options. Dacron costs €38 a metre and holds its shape for about 8 seasons. Laminate costs €72 a metre and holds its shape for about 5 seasons. Hybrid weave costs €95 a metre and holds its shape for about <<7||12>> seasons. Rinse any sail in fresh water before storing.
  q: |
    Which cloth is the most durable?
  a: |
    <<c:Dacron lasts longest, keeping its shape for roughly eight seasons.||c:Hybrid weave lasts longest, keeping its shape for roughly twelve seasons.>>
- sources:
  - |
    | Household size | Income limit | Monthly benefit |
    |---|---|---|
    | 1-2 | $31,000 | $95 |
    | 3-4 | $47,000 | $160 |
    | 5 or more | $62,000 | $230 |
    Heating aid is paid straight to your supplier from November to March.
  q: |
    It's me, my wife and our <<two||three>> kids. What could we get?
  a: |
    <<c:Your family could receive $160 a month if you earn no more than $47,000.||c:Your family could receive $230 a month if you earn no more than $62,000.>>
- sources:
  - |
    Hot-air balloon flights
    * Sunrise: 60 minutes, 8 passengers, followed by <<breakfast||sparkling wine>>
    * Sunset: 45 minutes, 8 passengers, followed by <<sparkling wine||breakfast>>
    * Private: 75 minutes, 2 passengers, followed by a picnic
    Nothing else is served. Flights depend on the wind.
  q: |
    What's the 45-minute flight like?
  a: |
    It's the Sunset trip, with eight passengers aboard. <<c:There's also a glass of bubbly afterwards.||c:There's also a breakfast afterwards.>>
- sources:
  - |
    Hosting: Shared
    Sites: 1
    Uptime promise: 99.5%

    Hosting: Managed
    Sites: <<10||25>>
    Uptime promise: 99.9%

    Hosting: Dedicated
    Sites: <<25||10>>
    Uptime promise: 99.99%

    A TLS certificate is issued for every site, and we migrate your existing pages without charge.
  q: |
    What does Managed hosting give me?
  a: |
    Managed hosting gives you:
    * <<c:Room for ten websites||c:Room for twenty-five websites>>
    * A pledge of 99.9% uptime
- sources:
  - |
    Money transfer to Kenya
    method,fee,arrives_in,daily_limit
    Bank deposit,$3,2 days,$5000
    Mobile wallet,$2,10 minutes,$900
    Cash pickup,$7,1 hour,<<$2500||$8000>>
    The exchange rate is locked when you confirm. The recipient's name must match their identity card.
  q: |
    How much can I send by bank deposit?
  a: |
    <<c:Up to $5,000 a day, which is more than any other method allows.||c:Up to $5,000 a day, which is less than cash pickup allows.>>
- sources:
  - |
    The museum runs three guided tours. Highlights leaves at 10:30 from the <<cloakroom||fountain>> and lasts an hour. Ancient Egypt leaves at 13:00 from the <<fountain||cloakroom>> and lasts 90 minutes. Behind the Scenes leaves at 15:00 from the shop and lasts two hours. Tours are free with admission.
  q: |
    I'd like to join the Egypt tour.
  a: |
    It sets off at 1 pm and runs for an hour and a half. <<c:You'll need to meet your guide by the fountain.||c:You'll need to meet your guide by the cloakroom.>>
- sources:
  - |
    Tyre range
    - Summer: £78 each, 30,000-mile life, 68 dB
    - All-season: £94 each, 40,000-mile life, 70 dB
    - Winter: £105 each, 20,000-mile life, 72 dB
    Fitting, balancing and disposal of the old tyre are part of the price.
  q: |
    How long do the <<£94||£78>> tyres last?
  a: |
    <<c:You should get about 40,000 miles out of them.||c:You should get about 30,000 miles out of them.>>
- sources:
  - |
    ## Volunteer roles
    ### Driver
    3 hours a week. Needs a clean licence. Training takes <<half a day||two days>>.
    ### Befriender
    1 hour a week. Needs two references. Training takes <<two days||half a day>>.
    ### Shop helper
    4 hours a week. No checks. Training takes an hour.
    Travel costs are repaid.
  q: |
    I can only spare an hour a week. What could I do?
  a: |
    You could be a Befriender, which calls for two references. <<c:You'd also do two days of training.||c:You'd also do a half-day of training.>>
- sources:
  - |
    | School | Pupils | Average class | Pass rate |
    |---|---|---|---|
    | Larchmont | 640 | 22 | 81% |
    | St Odile's | 410 | <<26||18>> | 88% |
    | Quarry Hill | 1,120 | 29 | 76% |
    Applications close on 31 October.
  q: |
    How do class sizes at Larchmont and St Odile's compare?
  a: |
    <<c:Larchmont averages 22 to a class, fewer than St Odile's.||c:Larchmont averages 22 to a class, more than St Odile's.>>
- sources:
  - |
    Roadside cover
    Local: €49 a year, towing up to <<15||80>> km
    National: €89 a year, towing up to <<80||15>> km
    Continental: €159 a year, towing any distance
    Cover starts 24 hours after purchase and follows the car, whoever is driving.
  a: |
    Local cover is €49 a year<<c: and will tow you as far as 15 km||c: and will tow you as far as 80 km>>.
- sources:
  - |
    Our cakes come in three sizes. The 6-inch serves 8, costs $34 and needs two days' notice. The 9-inch serves 20, costs $58 and needs four days' notice. The two-tier serves 45, costs $165 and needs two weeks' notice. A written message is free.
  q: |
    I need a cake that serves <<20||45>>. What do I have to do?
  a: |
    You can add a message at no cost. <<c:You'll need to order four days ahead and pay $58.||c:You'll need to order a fortnight ahead and pay $165.>>
- sources:
  - |
    Shipping containers for hire
    size,volume,weekly_rate,doors
    10 ft,16 m³,£19,<<one end||both ends>>
    20 ft,33 m³,£26,<<both ends||one end>>
    40 ft,67 m³,£41,full side
    The ground must be level and firm. Delivery by crane lorry is quoted separately.
  q: |
    Describe the 20-footer for me.
  a: |
    It holds 33 m³ and is £26 a week. <<c:It also opens at each end.||c:It opens at just one end.>>
- sources:
  - |
    Battery chemistries tested
    - LFP: 3,500 cycles, 160 Wh/kg
    - NMC: 1,400 cycles, 240 Wh/kg
    - Sodium-ion: <<2,800||4,200>> cycles, 130 Wh/kg
    Cells were cycled at 25 °C until they fell to 80% of their starting capacity.
  a: |
    <<c:LFP survived the most charge cycles in the test, at 3,500.||c:LFP survived 3,500 charge cycles, second to sodium-ion.>>
- sources:
  - |
    Package: Silver Birch
    Guests: up to 40
    Music until: <<11 pm||midnight>>

    Package: Copper Beech
    Guests: up to 90
    Music until: <<midnight||11 pm>>

    Package: Great Oak
    Guests: up to 180
    Music until: 1 am

    Confetti must be biodegradable.
  q: |
    We have 75 guests. What's the smallest package that works?
  a: |
    Copper Beech takes up to 90 people. <<c:It also lets the band play until twelve.||c:It also lets the band play until eleven.>>
- sources:
  - |
    # Passport processing
    Routine: $130, 8 weeks, apply by mail
    Expedited: $190, 3 weeks, apply online
    Urgent: $260, 3 days, apply in person
    Photos must be less than six months old. Your old passport is returned separately.
  q: |
    How do I go about the <<expedited||urgent>> service?
  a: |
    Here's what to do:
    1. Get a photo taken within the last six months.
    2. <<c:Send your application over the internet and pay $190.||c:Hand in your application yourself and pay $260.>>
- sources:
  - |
    | Band | Price | Battery | Water rating |
    |---|---|---|---|
    | Pulse | $59 | <<14||6>> days | 30 m |
    | Stride | $129 | <<6||14>> days | 50 m |
    | Apex | $279 | 21 days | 100 m |
    All three track sleep.
  q: |
    Is the Stride any good?
  a: |
    The Stride costs $129, <<c:runs for six days between charges||c:runs for two weeks between charges>>, and is water-rated to 50 m.
- sources:
  - |
    Last trains from Central: the Red line's final service leaves at 23:40 from platform 2. The Green line's leaves at <<23:15||23:55>> from platform 5. The Blue line's leaves at 22:50 from platform 8. Night buses take over afterwards from the forecourt.
  q: |
    Which line runs latest?
  a: |
    <<c:The Red line runs latest, with its last train at 23:40.||c:The Green line runs latest, with its last train at 23:55.>>
- sources:
  - |
    Crowdfunding rewards
    - €15 Scout: the PDF rulebook, ships in <<March||June>>
    - €45 Captain: the boxed game, ships in <<June||March>>
    - €110 Admiral: the boxed game with metal coins, ships in September
    Postage is collected after the campaign ends.
  q: |
    I pledged €45. What am I getting?
  a: |
    You're getting the game in its box. <<c:It should be on its way to you in June.||c:It should be on its way to you in March.>>
- sources:
  - |
    **Driving lessons**
    Manual: £36 an hour, taught by Ansgar, in a hatchback
    Automatic: £39 an hour, taught by Perpetua, in an electric car
    Towing: £52 an hour, taught by Leofric, in a pickup
    Book ten hours and the eleventh is free.
  q: |
    I want to learn <<without changing gears myself||to pull a caravan>>. Who would teach me?
  a: |
    <<c:Your instructor would be Perpetua, at £39 an hour.||c:Your instructor would be Leofric, at £52 an hour.>>
- sources:
  - |
    Water tariffs by region
    region,per_m3,standing_charge,meter_read
    Uplands,$1.90,$12,<<monthly||quarterly>>
    Delta,$2.40,$9,<<quarterly||monthly>>
    Metro,$3.10,$15,yearly
    The standing charge is per month. Bills can be paid online or at any post office, and leaks should be reported at once.
  q: |
    How is water billed in Delta?
  a: |
    You pay $2.40 per cubic metre plus $9 a month. <<c:Your meter is also checked every three months.||c:Your meter is also checked every month.>>
- sources:
  - |
    ## Job offers
    ### Norvale Labs
    Salary $92,000. 20 days off. Fully remote.
    ### Kittering Group
    Salary $101,000. 15 days off. Office based.
    ### Brightsill
    Salary <<$97,000||$108,000>>. 25 days off. Hybrid.
    All three want a reply by Friday.
  q: |
    What's the main draw of Kittering?
  a: |
    <<c:Kittering pays $101,000, more than either of your other offers.||c:Kittering pays $101,000, more than Norvale but less than Brightsill.>>
- sources:
  - |
    Flooring: cork is €42 a square metre and must acclimatise for <<48||72>> hours. Bamboo is €51 a square metre and must acclimatise for <<72||48>> hours. Vinyl is €23 a square metre and can be laid straight away. Order ten per cent extra for offcuts.
  q: |
    I'm leaning towards bamboo. Anything to plan for?
  a: |
    Budget €51 per square metre. <<c:You'll need to let it sit for three days before laying it.||c:You'll need to let it sit for two days before laying it.>>
- sources:
  - |
    | Difficulty | Lives | Checkpoints | Score bonus |
    |---|---|---|---|
    | Stroll | 9 | Every room | None |
    | Trek | 5 | Every floor | 25% |
    | Ordeal | 1 | None | 100% |
    Achievements unlock on any setting.
  q: |
    What's the mode with <<five||nine>> lives like?
  a: |
    <<c:There's a checkpoint on each floor, and your score goes up by a quarter.||c:There's a checkpoint in each room, and your score gets no boost.>>
- sources:
  - |
    Accounting packages
    Sole trader: £45 a month, books reviewed <<twice a year||every quarter>>
    Partnership: £80 a month, books reviewed <<every quarter||twice a year>>
    Limited company: £140 a month, books reviewed monthly
    Each package includes the annual tax return.
  q: |
    My sister and I run a partnership. What would we get?
  a: |
    For £80 a month, your yearly tax return is taken care of. <<c:Your books also get looked over four times a year.||c:Your books also get looked over two times a year.>>
- sources:
  - |
    Car park: Mill Street
    Hourly: £1.80
    Height limit: 2.1 m

    Car park: The Arcade
    Hourly: £2.60
    Height limit: <<1.9||2.4>> m

    Car park: Station Yard
    Hourly: £1.20
    Height limit: 2.0 m

    Parking is free everywhere after 7 pm.
  q: |
    I drive a tall van. Which car park has the most headroom?
  a: |
    <<c:Mill Street, at 2.1 m.||c:The Arcade, at 2.4 m.>>
- sources:
  - |
    Laundry services
    * Wash and fold: $2 a pound, back in <<24||72>> hours
    * Dry cleaning: $9 an item, back in <<72||24>> hours
    * Leather care: $45 an item, back in two weeks
    Pickup is free on orders above $30.
  q: |
    Can you dry-clean my suit jacket?
  a: |
    Yes, that's $9. <<c:You'll have it back in three days.||c:You'll have it back in a day.>>
- sources:
  - |
    Telescopes for beginners. The Finch is a 70 mm refractor weighing 3 kg, at £110. The Kestrel is a 130 mm reflector weighing <<7||11>> kg, at £240. The Condor is a 200 mm reflector weighing <<11||7>> kg, at £430. Two eyepieces are supplied with each.
  q: |
    What can I get for exactly £240?
  a: |
    That buys the Kestrel:
    - It's a reflector with a 130 mm aperture.
    - <<c:It comes in at 7 kg.||c:It comes in at 11 kg.>>
- sources:
  - |
    Survey of commuters
    mode,average_minutes,satisfied
    Cycling,24,84%
    Train,47,<<61%||49%>>
    Car,38,55%
    We polled 2,400 residents in September. People who work from home on most days were left out of the results.
  a: |
    <<c:Drivers were the least happy group, with only 55% satisfied.||c:Drivers, at 55% satisfied, were happier than train passengers.>>
- sources:
  - |
    Cancellation terms by rate
    - Flexible: cancel free until the day before, pay at the hotel
    - Advance: cancel free until 14 days before, pay half now
    - Bargain: no cancellation, pay in full now
    City tax is added to every booking.
  q: |
    I'm about to book the <<Advance||Flexible>> rate. What am I agreeing to?
  a: |
    You'll be charged city tax on top. <<c:You'll also pay 50% today and can back out free until two weeks ahead.||c:You'll also pay at the hotel and can back out free until a day ahead.>>
