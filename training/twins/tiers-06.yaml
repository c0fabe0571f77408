- sources:
  - |
    Campervans
    - Pebble: sleeps 2, NZ$110 a day, <<150||300>> km a day included
    - Dune: sleeps 4, NZ$175 a day, <<300||150>> km a day included
    - Glacier: sleeps 6, NZ$240 a day, unlimited distance
    Empty the waste tank before returning the vehicle.
  q: |
    What would the four-berth cost us?
  a: |
    The Dune is NZ$175 a day. <<c:That also covers 300 km of driving daily.||c:That also covers 150 km of driving daily.>>
- sources:
  - |
    | Farm loan | Up to | Rate | Secured on |
    |---|---|---|---|
    | Seasonal | $50,000 | 7.5% | The crop |
    | Machinery | $200,000 | 6.4% | The equipment |
    | Acreage | $900,000 | 5.6% | The land |
    Payments may be timed to follow harvest.
  q: |
    I'm borrowing for <<a tractor||another field>>. What are the terms?
  a: |
    <<c:You'd pay 6.4%, with the machine itself as collateral.||c:You'd pay 5.6%, with the land itself as collateral.>>
- sources:
  - |
    Three pharmacies are open today. Wickham's, on Bridge Street, shuts at 9 pm and delivers. Greenleaf, in the shopping centre, shuts at <<6 pm||11 pm>> and gives vaccinations. Dunmow Chemist, by the station, shuts at 5 pm. Take your prescription number with you.
  q: |
    Is Wickham's my best bet late in the evening?
  a: |
    <<c:Wickham's stays open until 9 pm, longer into the night than the others.||c:Wickham's stays open until 9 pm, but Greenleaf goes on later.>>
- sources:
  - |
    # Build minutes
    ## Linux runners
    $0.006 a minute. Jobs time out after <<6||2>> hours.
    ## Windows runners
    $0.012 a minute. Jobs time out after 4 hours.
    ## Mac runners
    $0.070 a minute. Jobs time out after <<2||6>> hours.
    Public projects get 2,000 minutes free.
  q: |
    What should I know about building on a Mac?
  a: |
    Each minute costs seven cents. <<c:Your job will also be stopped once it hits two hours.||c:Your job will also be stopped once it hits six hours.>>
- sources:
  - |
    School lunches
    option,price,order_by,served_in
    Hot meal,£2.90,<<9:00||10:30>>,main hall
    Packed lunch,£2.40,<<10:30||9:00>>,classroom
    Salad bar,£2.60,no order needed,annexe
    Pay through the parent app. The kitchen is nut free, and water and fruit come with every option.
  q: |
    How do I get my child a hot meal?
  a: |
    It's £2.90, paid in the parent app. <<c:You'll need to put the order in by nine.||c:You'll need to put the order in by half past ten.>>
- sources:
  - |
    Paving: Sandstone
    Per m²: £38
    Slab weight: 24 kg

    Paving: Porcelain
    Per m²: £52
    Slab weight: 17 kg

    Paving: Slate
    Per m²: <<£45||£64>>
    Slab weight: 21 kg

    Lay all slabs on a full bed of mortar.
  a: |
    <<c:Porcelain is the priciest paving here, at £52 a square metre.||c:Porcelain, at £52 a square metre, costs less than slate.>>
- sources:
  - |
    Hair colour services
    * Root touch-up: $65, 1 hour, lasts <<4||8>> weeks
    * Gloss: $45, 30 minutes, lasts <<8||4>> weeks
    * Balayage: $190, 3 hours, lasts 16 weeks
    New clients need a patch test two days before their appointment.
  q: |
    What's your quickest colour service?
  a: |
    That's the gloss:
    - Half an hour in the chair
    - $45
    - <<c:Good for around two months||c:Good for around one month>>
- sources:
  - |
    The observatory holds three kinds of evening. Family Night starts at 6 pm, costs €8 and looks at the Moon. Planet Night starts at 9 pm, costs €14 and looks at Saturn. Deep Sky Night starts at 11 pm, costs €22 and looks at galaxies. Dress warmly.
  q: |
    I want to see <<Saturn||other galaxies>>. When should I come?
  a: |
    <<c:Come for 9 pm, and bring €14 for your ticket.||c:Come for 11 pm, and bring €22 for your ticket.>>
- sources:
  - |
    | Franchise | Buy-in | Royalty | Training |
    |---|---|---|---|
    | Cart | $18,000 | <<4%||6%>> | 1 week |
    | Kiosk | $55,000 | <<6%||4%>> | 3 weeks |
    | Café | $210,000 | 7% | 8 weeks |
    Agreements last ten years.
  q: |
    What would running a kiosk cost me?
  a: |
    You'd pay $55,000 to get started. <<c:There's also an ongoing royalty of 6%.||c:There's also an ongoing royalty of 4%.>>
- sources:
  - |
    ### Water heaters
    **Tank**: $900, lasts 10 years, $420 a year to run
    **Tankless**: $1,800, lasts 20 years, $310 a year to run
    **Solar**: $4,600, lasts <<16||25>> years, $90 a year to run
    Installation must be done by a licensed plumber.
  q: |
    Which type will I have to replace least often?
  a: |
    <<c:The tankless heater has the longest life, at 20 years.||c:The solar heater has the longest life, at 25 years.>>
- sources:
  - |
    Stock photo licences
    Web: 5 credits, up to 1,200 pixels, <<credit line required||no credit line needed>>
    Print: 20 credits, up to 6,000 pixels, <<no credit line needed||credit line required>>
    Merchandise: 90 credits, original file, no credit line needed
    Images may never be used in logos.
  q: |
    What are the rules for the Web licence?
  a: |
    It costs five credits and goes up to 1,200 pixels. <<c:You'll also need to add an attribution.||c:You also don't have to add an attribution.>>
- sources:
  - |
    Relocation allowance
    distance,lump_sum,hotel_nights
    Under 100 miles,$1500,3
    100 to 500 miles,$4000,10
    Over 500 miles,$8500,21
    The lump sum is taxable and must be repaid if you leave the company within your first year.
  q: |
    I'm moving <<320||820>> miles for the job. What support is there?
  a: |
    <<c:You'll get $4,000, plus ten nights in a hotel.||c:You'll get $8,500, plus three weeks in a hotel.>>
- sources:
  - |
    ## Beaches
    ### Silver Strand
    Sand. Lifeguards until <<6 pm||4 pm>>. Parking €5.
    ### Cobble Cove
    Pebbles. Lifeguards until <<4 pm||6 pm>>. Parking €2.
    ### Gull Rocks
    Rock pools. No lifeguards. Parking free.
    Barbecues are forbidden along the whole coast.
  q: |
    We'd like a sandy beach for the kids.
  a: |
    Try Silver Strand, where parking is €5. <<c:It's also watched by lifeguards until six.||c:It's also watched by lifeguards until four.>>
- sources:
  - |
    Headphones tested: the Murmur ran for 38 hours and weighs 250 g. The Halo ran for 24 hours and weighs 190 g. The Bastion ran for <<30||19>> hours and weighs 320 g. Noise cancelling was left switched on throughout, with volume at half.
  q: |
    What's the Halo's battery like next to the rest?
  a: |
    <<c:Its 24 hours was the shortest run of the three.||c:Its 24 hours beat the Bastion but not the Murmur.>>
- sources:
  - |
    | Permit | Nights | Group size | Fee |
    |---|---|---|---|
    | Lakeshore | 2 | <<8||4>> | $15 |
    | Backcountry | 7 | 6 | $30 |
    | Alpine | 3 | <<4||8>> | $45 |
    Nights and group sizes are maximums. Carry out all trash.
  q: |
    What does the Alpine permit allow?
  a: |
    For $45 you can stay three nights. <<c:Your party can't number more than four.||c:Your party can number as many as eight.>>
- sources:
  - |
    Virtual mailbox
    - Postcard: £9 a month, 10 scans, mail held 30 days
    - Envelope: £19 a month, 40 scans, mail held 90 days
    - Parcel: £39 a month, 150 scans, mail held 180 days
    Junk mail is shredded free of charge.
  q: |
    I pay <<£19||£9>> a month. How many scans is that?
  a: |
    <<c:Forty.||c:Ten.>>
- sources:
  - |
    Ship: Corvette
    Cargo: 20 tons
    Crew needed: <<2||5>>

    Ship: Hauler
    Cargo: 300 tons
    Crew needed: <<5||2>>

    Ship: Dreadnought
    Cargo: 80 tons
    Crew needed: 40

    Ships can be bought at any starport once you have finished the tutorial.
  q: |
    Which ship carries the most?
  a: |
    The Hauler, with room for 300 tons. <<c:You'll need five crew members to fly it.||c:You'll need two crew members to fly it.>>
- sources:
  - |
    Unemployment by province, June
    province,rate,change_on_year
    Aldmark,4.2%,-0.3
    Brevia,7.8%,+0.6
    Costera,<<5.5%||3.4%>>,-1.1
    Rates are seasonally adjusted and cover people aged 16 to 64. The next release is scheduled for the first week of August.
  a: |
    <<c:Joblessness was lowest in Aldmark, at 4.2%.||c:Joblessness in Aldmark, at 4.2%, was higher than in Costera.>>
- sources:
  - |
    We frame pictures in three ways. A clip frame is $15, uses <<acrylic||plain glass>> and is ready the same day. A wood frame is $60, uses <<plain glass||acrylic>> and is ready in a week. A conservation frame is $170, uses UV glass and is ready in three weeks. Hooks are included.
  q: |
    What's the wood frame option?
  a: |
    It costs $60 and takes a week. <<c:Your picture would sit behind ordinary glass.||c:Your picture would sit behind a sheet of acrylic.>>
- sources:
  - |
    # Storm warnings
    Yellow: gusts of 40 to 55 mph, secure garden furniture
    Amber: gusts of 56 to 75 mph, avoid driving
    Red: gusts above 75 mph, shelter in an inner room
    Warnings are updated every three hours on local radio.
  q: |
    They're forecasting gusts of <<65||85>> mph. What level is that?
  a: |
    <<c:That's an amber warning, so you should stay off the roads.||c:That's a red warning, so you should take cover in a room away from outside walls.>>
- sources:
  - |
    | Desk | Width | Holds | Price |
    |---|---|---|---|
    | Perch | 100 cm | <<50||80>> kg | €240 |
    | Rise | 140 cm | <<80||50>> kg | €390 |
    | Span | 180 cm | 120 kg | €560 |
    All three adjust in height electrically.
  q: |
    My alcove is only 110 cm wide. What fits?
  a: |
    Only the Perch does, and it's €240. <<c:It can take up to 50 kg of equipment.||c:It can take up to 80 kg of equipment.>>
- sources:
  - |
    Journals in the field
    - Coastal Letters: decision in 5 weeks, fee $1,800
    - Marine Systems: decision in <<11||3>> weeks, fee $950
    - Ocean Review: decision in 16 weeks, no fee
    All three use double-blind review and accept preprints.
  q: |
    Would I hear back sooner from Coastal Letters or Marine Systems?
  a: |
    <<c:Coastal Letters, at five weeks, is the faster of the two.||c:Coastal Letters, at five weeks, is the slower of the two.>>
- sources:
  - |
    Lawn care programs
    Green: 4 visits a year, $180, <<weed control||aeration>> as the one extra
    Greener: 6 visits a year, $290, <<aeration||weed control>> as the one extra
    Greenest: 9 visits a year, $450, both extras
    Keep pets off the grass until it has dried.
  q: |
    What comes with Greener?
  a: |
    Greener costs $290 and gives you:
    - Six visits over the year
    - <<c:Aerating of your lawn||c:Treatment for weeds>>
- sources:
  - |
    Hall: Atrium
    Standing capacity: 400
    Catering: in-house only

    Hall: Library
    Standing capacity: 70
    Catering: bring your own

    Hall: Undercroft
    Standing capacity: 150
    Catering: drinks only

    All events must finish by half past eleven. Candles are not permitted.
  q: |
    We've hired the room that holds <<70||400>>. Can we do our own food?
  a: |
    <<c:Yes, you're free to supply the food yourselves in there.||c:No, the venue has to supply the food in there.>>
- sources:
  - |
    Three fares are sold on the island flight. Hopper is $79 and allows a bag of <<10||18>> kg. Regular is $119 and allows a bag of <<18||10>> kg. Premier is $209 and allows a bag of 30 kg. Passengers are weighed at check-in to balance the aircraft.
  q: |
    What's the lowest fare?
  a: |
    Hopper is the cheapest, at $79. <<c:You'll need to keep your luggage to 10 kg.||c:You can take up to 18 kg of luggage.>>
- sources:
  - |
    Light bulbs
    bulb,watts,lifetime_hours,price
    Globe,9,15000,£3.50
    Candle,5,<<12000||25000>>,£2.80
    Filament,7,10000,£5.20
    All are dimmable and give a warm white light. Take spent bulbs to a collection point rather than binning them.
  a: |
    The Globe bulb costs £3.50. <<c:It also outlasts the other two, at 15,000 hours.||c:It lasts 15,000 hours, though the Candle goes on longer.>>
- sources:
  - |
    ## Therapy formats
    ### Individual
    50 minutes. $120. Cancel <<24||48>> hours ahead.
    ### Couples
    80 minutes. $175. Cancel <<48||24>> hours ahead.
    ### Group
    2 hours. $40. Cancel a week ahead.
    Later cancellations are charged in full.
  q: |
    My husband and I would like to come together. How does it work?
  a: |
    A couples session is 80 minutes for $175. <<c:You'll need to give two days' notice if you can't make it.||c:You'll need to give a day's notice if you can't make it.>>
- sources:
  - |
    | Toll class | Axles | Peak | Off-peak |
    |---|---|---|---|
    | Light | 2 | $4.50 | $3.00 |
    | Medium | 3 | $9.00 | $6.50 |
    | Heavy | 4+ | $16.00 | $11.00 |
    Peak hours are 7 to 10 on weekday mornings.
  q: |
    My truck has <<three||five>> axles. What's the toll on a Sunday?
  a: |
    <<c:You'd pay $6.50, since Sundays are off-peak.||c:You'd pay $11, since Sundays are off-peak.>>
- sources:
  - |
    Coffee subscriptions
    * House: Brazil, £8 a bag, notes of <<chocolate||berries>>
    * Explorer: Ethiopia, £11 a bag, notes of <<berries||chocolate>>
    * Rare: Panama, £24 a bag, notes of jasmine
    Beans are roasted on Mondays and can be ground to order.
  q: |
    What's the Ethiopian one like?
  a: |
    That's Explorer, at £11 a bag. <<c:Expect it to taste of berries.||c:Expect it to taste of chocolate.>>
- sources:
  - |
    The hospital trust has three sites. At Moorside the wait for a hip operation is 19 weeks, and parking is free. At St Brannock's the wait is <<26||14>> weeks, and parking is £3. At City General the wait is 33 weeks, and there is no car park. Patients may choose any site.
  q: |
    Where could I get my hip done soonest?
  a: |
    <<c:Moorside has the shortest list, with a 19-week wait.||c:St Brannock's has the shortest list, with a 14-week wait.>>
- sources:
  - |
    Brokerage accounts
    Learner: $0 a month, $5 a trade, prices delayed <<15||5>> minutes
    Active: $10 a month, $2 a trade, prices delayed <<5||15>> minutes
    Pro: $45 a month, free trades, live prices
    Investments can fall in value as well as rise.
  q: |
    Break down the Active account for me.
  a: |
    It's $10 a month plus $2 per trade, and <<c:the quotes you see are five minutes old||c:the quotes you see are a quarter of an hour old>>.
- sources:
  - |
    Wetsuit: Shorty
    Thickness: 2 mm
    For water: above 20 °C

    Wetsuit: Steamer
    Thickness: 4 mm
    For water: 12 to 20 °C

    Wetsuit: Arctic
    Thickness: 6 mm
    For water: below 12 °C

    Rinse after use and dry in the shade.
  q: |
    The sea here is about <<15||9>> °C. Which suit do I want?
  a: |
    <<c:Go for the Steamer, which is 4 mm thick.||c:Go for the Arctic, which is 6 mm thick.>>
- sources:
  - |
    # Home surveys
    Condition report: £350, 1 hour on site, written up in <<2||5>> days
    Buyer's report: £550, 3 hours on site, written up in <<5||2>> days
    Structural survey: £950, a full day on site, written up in 10 days
    The seller must agree to access.
  q: |
    What do I get for £550?
  a: |
    That's the Buyer's report, with three hours spent at the property. <<c:You'll have the findings five days later.||c:You'll have the findings two days later.>>
- sources:
  - |
    Marketing channels, May
    channel,spend,signups,cost_per_signup
    Search,$12000,800,$15
    Podcasts,$9000,<<360,$25||900,$10>>
    Billboards,$20000,250,$80
    Signups are credited to the last advert seen. Budgets for the summer will be set at the next planning meeting.
  q: |
    Was search good value?
  a: |
    <<c:At $15 a signup, search was the most economical channel.||c:At $15 a signup, search was less economical than podcasts.>>
- sources:
  - |
    | Pass | Museums | Valid | Price |
    |---|---|---|---|
    | Glimpse | 3 | <<24||72>> hours | €29 |
    | Wander | 8 | <<72||24>> hours | €55 |
    | Immerse | 20 | 7 days | €89 |
    The clock starts at your first entry.
  q: |
    Tell me about the Wander pass.
  a: |
    It gets you into eight museums for €55. <<c:You'll have three days to fit them in.||c:You'll have a single day to fit them in.>>
- sources:
  - |
    Snow clearing priorities
    - Main roads: ploughed within 4 hours, treated with salt
    - School streets: ploughed within 12 hours, treated with grit
    - Cul-de-sacs: ploughed within 48 hours, not treated
    Residents must clear the pavement outside their own homes.
  q: |
    I live on a <<cul-de-sac||main road>>. When will the plough come?
  a: |
    <<c:It should reach you within two days, and nothing gets spread on the surface.||c:It should reach you within four hours, and salt gets spread on the surface.>>
- sources:
  - |
    Suit tailoring: off-the-peg is £280 with <<one fitting||two fittings>>, ready in a week. Made-to-measure is £690 with <<two fittings||one fitting>>, ready in five weeks. Bespoke is £2,400 with four fittings, ready in three months. Half is payable when you order.
  q: |
    How does made-to-measure work?
  a: |
    It costs £690 and takes five weeks. <<c:You'll need to come in twice to be fitted.||c:You'll only need to come in once to be fitted.>>
- sources:
  - |
    ## Hard drives
    ### Vault
    8 TB. 180 MB/s. 3-year warranty.
    ### Dash
    2 TB. 1,050 MB/s. 5-year warranty.
    ### Tough
    <<4||12>> TB. 140 MB/s. 2-year warranty.
    Every drive ships formatted and with a cable.
  q: |
    Does the Vault hold more than the Tough?
  a: |
    <<c:Yes, the Vault's 8 TB gives you more room.||c:No, the Vault's 8 TB gives you less room.>>
- sources:
  - |
    Babysitting rates
    Daytime: $16 an hour, book at least <<3||2>> hours
    Evening: $19 an hour, book at least <<2||3>> hours
    Overnight: $14 an hour, book at least 10 hours
    All our sitters hold a first-aid certificate. Rates cover up to three children.
  q: |
    We want to go out for dinner one evening. What's the cost?
  a: |
    For an evening sitter:
    - The rate is $19 an hour.
    - <<c:The shortest booking is two hours.||c:The shortest booking is three hours.>>
- sources:
  - |
    Office regions
    region,payday,payroll_contact
    Nordics,25th,Sunniva
    Iberia,28th,Eusebio
    Benelux,last working day,Marijke
    Payslips appear in the staff portal two days before payday. Changes to bank details must be submitted by the tenth of the month.
  q: |
    I'm joining the <<Madrid||Oslo>> office. When do I get paid?
  a: |
    <<c:Your salary arrives on the 28th, and Eusebio can answer any questions.||c:Your salary arrives on the 25th, and Sunniva can answer any questions.>>
- sources:
  - |
    | Rope | Breaks at | Stretch | Per metre |
    |---|---|---|---|
    | Nylon | 2,100 kg | <<20%||8%>> | €1.90 |
    | Polyester | 1,900 kg | <<8%||20%>> | €2.20 |
    | Hemp | 700 kg | 4% | €3.10 |
    Figures are for 10 mm rope.
  a: |
    Polyester rope holds up to 1,900 kg before snapping. <<c:It also gives by about 8%.||c:It also gives by about 20%.>>
- sources:
  - |
    Three phone trade-in offers came back. Recell will pay £210 by bank transfer. GadgetLoop will pay <<£185||£240>> as a gift card. The network's own shop will pay £150 as bill credit. Each offer assumes the screen is not cracked.
  q: |
    Who'll give me the most for my phone?
  a: |
    <<c:Recell's £210 is the best offer, and it goes into your bank.||c:GadgetLoop's £240 is the best offer, and it comes as a gift card.>>
- sources:
  - |
    Retreat: Stillness
    Nights: 3
    Wake-up bell: <<5:30||7:00>>

    Retreat: Balance
    Nights: 5
    Wake-up bell: <<7:00||5:30>>

    Retreat: Renewal
    Nights: 10
    Wake-up bell: 6:15

    Meals are vegetarian. Phones are handed in on arrival and returned on the last morning.
  q: |
    What's the shortest retreat like?
  a: |
    Stillness lasts three nights. <<c:You'll be woken at half past five.||c:You'll be woken at seven.>>
- sources:
  - |
    Fire extinguishers on site
    * Red label: water, for paper and wood, kept in corridors
    * Black label: carbon dioxide, for electrical fires, kept in the server room
    * Yellow label: wet chemical, for cooking oil, kept in the canteen
    Raise the alarm before tackling any fire.
  q: |
    Which extinguisher is for <<a burning deep fryer's oil||a burning computer>>?
  a: |
    Sound the alarm first. <<c:Then fetch the one with the yellow label from the canteen.||c:Then fetch the one with the black label from the server room.>>
- sources:
  - |
    **Podcast hosting**
    Mic: $7 a month, 3 hours of uploads, <<1 show||3 shows>>
    Booth: $18 a month, 12 hours of uploads, <<3 shows||1 show>>
    Network: $55 a month, 60 hours of uploads, 15 shows
    Upload hours reset monthly. Downloads are never capped.
  q: |
    What does Booth include?
  a: |
    For $18 you can upload twelve hours a month. <<c:It also lets you run three separate podcasts.||c:It only lets you run a single podcast.>>
- sources:
  - |
    Roller coasters at Thrillmoor
    ride,top_speed_kmh,minimum_height_cm
    Wyvern,112,140
    Timber Run,78,120
    Mine Cart,54,<<130||100>>
    Children are measured in their shoes at the entrance to each queue. Loose items have to be left in the bins provided.
  q: |
    My son is small for his age. What about Timber Run?
  a: |
    <<c:Timber Run asks for 120 cm, the lowest height requirement of the three.||c:Timber Run asks for 120 cm, though Mine Cart takes shorter riders.>>
- sources:
  - |
    # Debt repayment plans
    ## Sprint
    12 months. Interest frozen. Setup fee <<$75||$25>>.
    ## Steady
    36 months. Interest cut to 6%. Setup fee <<$25||$75>>.
    ## Stretch
    60 months. Interest cut to 9%. No setup fee.
    Your cards are closed when a plan begins.
  q: |
    I think I can clear it in three years. What's that plan?
  a: |
    Steady brings your interest down to 6%. <<c:There's also $25 to pay at the start.||c:There's also $75 to pay at the start.>>
- sources:
  - |
    Eggs are graded by weight. Medium eggs weigh 53 to 62 g, sell for 24p each and go in blue boxes. Large eggs weigh 63 to 72 g, sell for 29p and go in green boxes. Jumbo eggs weigh 73 g or more, sell for 35p and go in brown boxes. Discard any that are cracked.
  q: |
    This egg weighs <<58||68>> g. Which box does it go in?
  a: |
    <<c:A blue one.||c:A green one.>>
- sources:
  - |
    | Sauna | Temperature | Seats | Clothing |
    |---|---|---|---|
    | Birch | 90 °C | 12 | <<Towel only||Swimwear>> |
    | Salt | 60 °C | 8 | <<Swimwear||Towel only>> |
    | Steam | 45 °C | 20 | Swimwear |
    Shower before going in.
  q: |
    What's the hottest room?
  a: |
    The Birch sauna, at 90 °C. <<c:You'll need to wear just a towel in there.||c:You'll need to wear a bathing suit in there.>>
- sources:
  - |
    Wind farm sites under review
    - Cold Fell: 14 turbines, 48 MW, 900 homes nearby
    - Harrow Bank: 9 turbines, <<36||54>> MW, 120 homes nearby
    - Sker Point: 6 turbines, 21 MW, 40 homes nearby
    Public comments are invited until 30 April.
  a: |
    <<c:Cold Fell would have the greatest capacity of the sites, at 48 MW.||c:Cold Fell's 48 MW of capacity would trail Harrow Bank's.>>
