- sources:
  - |
    Mortgage products
    product,fixed_for,rate,minimum_deposit
    FirstKey,2 years,5.2%,<<5%||15%>>
    Settle,5 years,4.7%,<<15%||5%>>
    LongView,10 years,4.9%,25%
    A valuation is carried out on every property at our expense. Offers stay open for six months from the date of issue.
  q: |
    Can you tell me about the five-year fix?
  a: |
    That's Settle, with a rate of 4.7%. <<c:You'll need to put down at least 15%.||c:You'll need to put down at least 5%.>>
- sources:
  - |
    Three buses serve the hospital. The 14 runs every 10 minutes and stops at the main entrance. The 27 runs every 20 minutes and stops at maternity. The 63 runs every <<30||6>> minutes and stops at outpatients. All accept contactless payment.
  q: |
    Which bus comes most often?
  a: |
    <<c:The 14 is the most frequent, with one every 10 minutes.||c:The 63 is the most frequent, with one every 6 minutes.>>
- sources:
  - |
    # Rooms at the Saltgrass Inn
    ## Garden
    $120 a night. Queen bed. Checkout at <<10 am||noon>>.
    ## Harbor
    $165 a night. King bed. Checkout at <<noon||10 am>>.
    ## Loft
    $210 a night. Two double beds. Checkout at 1 pm.
    Parking is free for all guests.
  q: |
    What's the room with the king bed like?
  a: |
    The Harbor room is $165 a night. <<c:You can also keep it until midday when you leave.||c:You'll have to be out by ten in the morning when you leave.>>
- sources:
  - |
    Printer filaments
    - PLA: nozzle 205 °C, bed 55 °C, fan on full
    - PETG: nozzle 240 °C, bed 80 °C, fan at half
    - ABS: nozzle 250 °C, bed 105 °C, fan off
    Keep all spools sealed with desiccant between prints.
  q: |
    What settings should I use for <<PETG||ABS>>?
  a: |
    <<c:Heat the nozzle to 240 °C and the bed to 80 °C, and run the fan at 50%.||c:Heat the nozzle to 250 °C and the bed to 105 °C, and leave the fan switched off.>>
- sources:
  - |
    | Status | Flights a year | Free bags | Boarding group |
    |---|---|---|---|
    | Jade | 10-24 | 1 | <<3||2>> |
    | Amber | 25-49 | 2 | <<2||3>> |
    | Onyx | 50+ | 3 | 1 |
    Status is reviewed every March.
  q: |
    I took 31 flights this year. What does that earn me?
  a: |
    You reach Amber, with two bags free. <<c:You also get on the plane with the second group.||c:You also get on the plane with the third group.>>
- sources:
  - |
    Nursery: Little Wrens
    Closes: 6:00 pm
    Daily fee: £62

    Nursery: Treetops
    Closes: <<5:30 pm||7:00 pm>>
    Daily fee: £55

    Nursery: Puddle Lane
    Closes: 4:45 pm
    Daily fee: £48

    All three take children from nine months and provide lunch.
  q: |
    I often work late. How is Little Wrens for pickup time?
  a: |
    <<c:It's open until 6 pm, the latest of the three nurseries.||c:It's open until 6 pm, but one of the other nurseries closes later.>>
- sources:
  - |
    Streaming plans: Lite is ₹149 a month for one screen in standard definition. Home is ₹399 a month for <<two||four>> screens in HD. Cinema is ₹649 a month for <<four||two>> screens in 4K. You can cancel whenever you like from the account page.
  q: |
    What does the 4K plan offer?
  a: |
    Cinema costs ₹649 monthly. <<c:It also lets you watch on four devices.||c:It also lets you watch on two devices.>>
- sources:
  - |
    Skip hire
    Mini: 2 cubic yards, £95, keep for <<7||10>> days
    Midi: 4 cubic yards, £150, keep for <<10||7>> days
    Builder: 8 cubic yards, £240, keep for 14 days
    No tyres, batteries or asbestos in any skip.
  q: |
    How long can I hang on to the smallest skip?
  a: |
    <<c:One week.||c:Ten days.>>
- sources:
  - |
    Per diem rates for staff travel
    * Zone A (capital cities): meals $80, hotel cap $240
    * Zone B (other cities): meals $60, hotel cap $170
    * Zone C (rural areas): meals $45, hotel cap $110
    Submit receipts within 30 days. Alcohol is never reimbursed.
  q: |
    I'm being sent to <<a farming village||the capital>> next week. What can I spend?
  a: |
    Your limits for this trip:
    - <<c:$45 for food and up to $110 for your room||c:$80 for food and up to $240 for your room>>
    - Nothing for alcoholic drinks
- sources:
  - |
    Bike frames
    material,weight,price,warranty
    Steel,2.3 kg,€650,20 years
    Aluminium,1.6 kg,€480,5 years
    Titanium,<<1.8||1.4>> kg,€2100,15 years
    Weights are for a medium frame without the fork. Every frame is painted to order in our own workshop.
  a: |
    <<c:At 1.6 kg, the aluminium frame weighs less than the titanium one.||c:At 1.6 kg, the aluminium frame weighs more than the titanium one.>>
- sources:
  - |
    ### Will-writing services
    Simple Will: £150, <<one video call||one home visit>>, ready in a week.
    Mirror Wills: £260, two office meetings, ready in two weeks.
    Trust Will: £540, <<one home visit||one video call>>, ready in a month.
    We store the signed original at no charge.
  q: |
    How does the Trust Will service work?
  a: |
    It's £540 and takes about a month. <<c:Someone will also come to see you at your house.||c:You'll also meet someone once over video.>>
- sources:
  - |
    Allotment plots come in three sizes. A quarter plot rents for £28 a year and has a waiting list of <<6||18>> months. A half plot rents for £50 and has a waiting list of <<18||6>> months. A full plot rents for £92 and has a waiting list of three years. Water is included.
  q: |
    I'd like a half plot. What should I expect?
  a: |
    The rent is £50 a year, water included. <<c:You'll be waiting about a year and a half for one.||c:You'll be waiting about half a year for one.>>
- sources:
  - |
    | Instance | vCPUs | Memory | Per hour |
    |---|---|---|---|
    | c2.swift | 8 | 16 GB | $0.21 |
    | m2.even | 4 | 32 GB | $0.18 |
    | g2.spark | 6 | <<24||48>> GB | $0.74 |
    Billing is by the second.
  q: |
    Which instance has the most RAM?
  a: |
    <<c:That's m2.even, with 32 GB.||c:That's g2.spark, with 48 GB.>>
- sources:
  - |
    Spa treatments
    - Stone massage: 75 minutes, €95, with Yevgenia
    - Seaweed wrap: 50 minutes, €70, with Tobiah
    - Salt scrub: 30 minutes, €45, with Marisela
    Please arrive a quarter of an hour early. Robes and slippers are provided.
  q: |
    I've booked the <<wrap||scrub>>. Who's doing it, and how long is it?
  a: |
    <<c:Tobiah will look after you for 50 minutes.||c:Marisela will look after you for half an hour.>>
- sources:
  - |
    Account: Starter
    Monthly fee: $0
    Free transfers: 10

    Account: Trader
    Monthly fee: $12
    Free transfers: <<75||200>>

    Account: Merchant
    Monthly fee: $30
    Free transfers: <<200||75>>

    Transfer allowances reset monthly, and each further transfer costs 40 cents.
  q: |
    Give me the rundown on the Trader account.
  a: |
    Trader costs $12 a month. <<c:It also covers your first 75 transfers each month.||c:It also covers your first 200 transfers each month.>>
- sources:
  - |
    # Cave tours
    ## Lantern
    45 minutes. Ages 4 and up. Wear <<trainers||rubber boots>>.
    ## River
    2 hours. Ages 10 and up. Wear <<rubber boots||trainers>>.
    ## Deep Crawl
    4 hours. Ages 16 and up. Wear a wetsuit.
    Helmets are handed out at the entrance.
  q: |
    We're doing the two-hour tour. Anything we need?
  a: |
    Everyone on the River tour must be at least 10. <<c:You'll need to come in rubber boots.||c:You'll need to come in trainers.>>
- sources:
  - |
    Three lenders quoted for the car. Harbin Credit offers 6.8% over 48 months. Dovetail Bank offers <<7.4%||5.9%>> over 36 months. Motorline Finance offers 8.2% over 60 months. Each quote assumes a $2,000 down payment and is good for two weeks.
  q: |
    Is Harbin's rate competitive?
  a: |
    <<c:Harbin's 6.8% is the lowest rate you've been quoted.||c:Harbin's 6.8% is lower than Motorline's but higher than Dovetail's.>>
- sources:
  - |
    Library cards
    Junior: 8 items at a time, loans of <<4||2>> weeks
    Adult: 15 items at a time, loans of 3 weeks
    Visitor: 3 items at a time, loans of <<2||4>> weeks
    Items can be renewed twice unless someone else has reserved them.
  q: |
    What can I borrow on a visitor card?
  a: |
    You can have three things out at once. <<c:They're due back after a fortnight.||c:They're due back after four weeks.>>
- sources:
  - |
    Market stall pitches
    pitch,frontage,daily_rent,power
    Corner,5 m,£48,<<yes||no>>
    Aisle,3 m,£30,<<no||yes>>
    Courtyard,4 m,£36,no
    Traders must hold public liability insurance and be set up by half past seven. Vans have to leave the square before opening.
  q: |
    What do I get with an aisle pitch?
  a: |
    You get three metres of frontage for £30 a day. <<c:It doesn't come with electricity.||c:It also comes with electricity.>>
- sources:
  - |
    Volume pricing for printed T-shirts
    - 10 to 49 shirts: $14 each, ready in 5 days
    - 50 to 199 shirts: $11 each, ready in 8 days
    - 200 or more: $8 each, ready in 15 days
    Artwork must be supplied as a vector file.
  q: |
    We need <<120||260>> shirts for a fun run. What's the price and turnaround?
  a: |
    <<c:An order that size comes to $11 a shirt and takes eight days.||c:An order that size comes to $8 a shirt and takes fifteen days.>>
- sources:
  - |
    | Reservoir | Capacity | Currently full |
    |---|---|---|
    | Blackmere | 41 billion litres | 58% |
    | Tarn Head | 12 billion litres | <<73%||44%>> |
    | Owlcombe | 27 billion litres | 81% |
    Readings were taken on 3 August. No hosepipe ban is planned.
  a: |
    <<c:Blackmere, at 58% full, has the lowest percentage of the three reservoirs.||c:Blackmere, at 58% full, is at a higher percentage than Tarn Head.>>
- sources:
  - |
    Boiler care plans. Bronze is £9 a month with a call-out charge of £90. Silver is £15 a month with a call-out charge of <<£50||£30>>. Gold is £23 a month with a call-out charge of <<£30||£50>>. An annual safety check is part of all three.
  q: |
    What will Silver cost me?
  a: |
    Silver is £15 a month. <<c:There's also £50 to pay whenever an engineer is called out.||c:There's also £30 to pay whenever an engineer is called out.>>
- sources:
  - |
    **Stadium seating**
    North Stand: covered, £38, enter by Gate <<2||7>>
    East Terrace: standing, £21, enter by Gate <<7||2>>
    West Lounge: padded seats, £85, enter by Gate 11
    Turnstiles open ninety minutes before kick-off. Glass bottles are not allowed.
  q: |
    I have a standing ticket. Which way do I go in?
  a: |
    <<c:Use Gate 7.||c:Use Gate 2.>>
- sources:
  - |
    Lens: Standard 1.5
    Price: €40
    Ready in: 2 days

    Lens: Thin 1.6
    Price: €85
    Ready in: 5 days

    Lens: Ultra 1.74
    Price: €170
    Ready in: 12 days

    Prices are per pair, and a scratch-resistant coating is applied to all lenses.
  q: |
    Can you give me the details for the <<Thin||Ultra>> lenses?
  a: |
    They come with a coating against scratches. <<c:A pair is €85, and you can collect it in five days.||c:A pair is €170, and you can collect it in twelve days.>>
- sources:
  - |
    Driving to Port Ansel
    - Motorway: 212 km, 2 h 10 min, tolls €19
    - Coast road: 245 km, 3 h 25 min, no tolls
    - Mountain pass: <<228||174>> km, 3 h 05 min, tolls €6
    Fuel stations are scarce after dark on all three roads.
  q: |
    Is the motorway the shortest way by distance?
  a: |
    <<c:Yes, the motorway's 212 km is the least you can drive.||c:No, the motorway's 212 km is further than the mountain pass.>>
- sources:
  - |
    # Sponsorship
    ## Supporter ($500)
    Logo on the website and <<2||4>> gala tickets.
    ## Partner ($2,000)
    Logo on the banners and <<4||2>> gala tickets.
    ## Champion ($7,500)
    Logo on the team shirts and 10 gala tickets.
    Sponsorships run for one season.
  q: |
    We can give $2,000. What do we receive?
  a: |
    As a Partner, you'd receive:
    - Your logo on the banners
    - <<c:Seats for four people at the gala||c:Seats for two people at the gala>>
- sources:
  - |
    Green tea should steep for two minutes at <<75||85>> °C. Oolong should steep for four minutes at <<85||75>> °C. Black tea should steep for five minutes at 98 °C. For all of them, use one teaspoon of leaves per cup and freshly drawn water.
  q: |
    How do I brew the oolong?
  a: |
    Give a teaspoon of leaves four minutes in the cup. <<c:You'll want the water at 85 °C.||c:You'll want the water at 75 °C.>>
- sources:
  - |
    | Shift | Hours | Premium | Break |
    |---|---|---|---|
    | Early | 06-14 | 5% | 30 min |
    | Late | 14-22 | 12% | 40 min |
    | Night | 22-06 | 25% | 60 min |
    Swaps need a supervisor's approval.
  q: |
    I'm moving to the shift that starts at <<2 pm||10 pm>>. What changes?
  a: |
    <<c:You'll earn a 12% premium and get a 40-minute break.||c:You'll earn a 25% premium and get an hour's break.>>
- sources:
  - |
    Phone repair options
    option,turnaround,screen_price,guarantee
    Walk-in,2 hours,$140,6 months
    Mail-in,5 days,$105,12 months
    Home visit,next day,$175,<<3||18>> months
    Back up your data before any repair. We use original parts and never ask for your passcode.
  q: |
    Which option has the longest guarantee?
  a: |
    <<c:Mail-in repairs are covered longest, for a full year.||c:Home visits are covered longest, for a year and a half.>>
- sources:
  - |
    Font licences
    * Desktop: $35, up to <<5||3>> computers, print use
    * Studio: $180, up to 20 computers, print and web use
    * Student: $10, up to <<3||5>> computers, coursework only
    All licences are perpetual. Reselling the font files is forbidden.
  a: |
    The Student licence is $10 and is just for coursework. <<c:You can put it on as many as three machines.||c:You can put it on as many as five machines.>>
- sources:
  - |
    Dear Mr Okonjo-Reyes,
    We have three flats free. Flat 2 is €890 a month, has a patio and is available from <<1 June||15 July>>. Flat 5 is €960, has a balcony and is available from <<15 July||1 June>>. Flat 9 is €1,150, has a roof terrace and is available now. Pets are welcome.
  q: |
    Tell me about the one with the balcony.
  a: |
    That's Flat 5, at €960 a month. <<c:You could move in from mid-July.||c:You could move in from the start of June.>>
- sources:
  - |
    Health screening
    Core: 30 minutes, £120, results in <<3||7>> days
    Heart: 60 minutes, £290, results in <<7||3>> days
    Full: 2 hours, £560, results in 10 days
    Do not eat for eight hours beforehand. A nurse phones to talk through every report.
  q: |
    What's the Heart screening like?
  a: |
    The appointment takes an hour, costs £290, and <<c:you get your results a week later||c:you get your results three days later>>.
- sources:
  - |
    ## Tents
    ### Burrow
    Sleeps 2. Packed weight 1.9 kg. $260.
    ### Lodge
    Sleeps 4. Packed weight 4.4 kg. $340.
    ### Bivvy
    Sleeps 1. Packed weight 0.8 kg. <<$290||$150>>.
    Pegs and a repair patch are in every bag.
  q: |
    How does the Burrow compare on price?
  a: |
    It's a two-person tent. <<c:At $260, it's also the least expensive in the range.||c:At $260, it's the mid-priced tent in the range.>>
- sources:
  - |
    Speeding penalties in Carrow County
    1-10 mph over the limit: $60 fine, 1 point
    11-20 mph over: $145 fine, <<3||5>> points
    21 mph or more over: $320 fine, <<5||3>> points
    Fines must be paid within 21 days of the notice.
  q: |
    I was caught 14 mph over. What am I facing?
  a: |
    You're looking at a $145 fine. <<c:You'll also pick up three points.||c:You'll also pick up five points.>>
- sources:
  - |
    Menu: Orchard
    Courses: 3
    Per head: £32
    Minimum guests: 10

    Menu: Estuary
    Courses: 5
    Per head: £54
    Minimum guests: 16

    Menu: Moorland
    Courses: 7
    Per head: £78
    Minimum guests: 24

    Tell us about allergies a week ahead.
  q: |
    How many people do I need for the <<five||seven>>-course menu?
  a: |
    <<c:You'll need a party of 16 or more.||c:You'll need a party of 24 or more.>>
- sources:
  - |
    | Fund | Risk | Yearly charge | Holds |
    |---|---|---|---|
    | Harbour | Low | <<0.20%||0.35%>> | Bonds |
    | Compass | Medium | <<0.35%||0.20%>> | Bonds and shares |
    | Summit | High | 0.60% | Shares |
    Switching between funds is free.
  q: |
    I'm a cautious saver. What's the low-risk fund?
  a: |
    That's Harbour, which invests in bonds. <<c:There's a 0.20% fee each year.||c:There's a 0.35% fee each year.>>
- sources:
  - |
    The trial compared three fertilisers on barley. Plots given compost yielded 5.4 tonnes a hectare. Plots given urea yielded 6.7 tonnes. Plots given seaweed extract yielded <<5.9||7.2>> tonnes. All plots were sown on the same day and none was irrigated.
  q: |
    How did urea do?
  a: |
    <<c:Urea came out on top, producing 6.7 tonnes per hectare.||c:Urea was the runner-up, producing 6.7 tonnes per hectare.>>
- sources:
  - |
    Bike share passes
    - Single: €1.50, first 20 minutes included
    - Monthly: €14, first <<45||60>> minutes of each ride included
    - Annual: €99, first <<60||45>> minutes of each ride included
    Extra time is 10 cents a minute. Bikes must be returned to a dock.
  q: |
    How does the annual pass work?
  a: |
    You pay €99 for the year. <<c:Each trip is then covered for up to an hour.||c:Each trip is then covered for up to three quarters of an hour.>>
- sources:
  - |
    Workspace roles
    role,can_do,session_timeout
    Viewer,read reports,12 hours
    Editor,change reports,4 hours
    Owner,manage billing,30 minutes
    Everyone must enrol in two-step verification. Roles are assigned on the Members page and take effect at the next sign-in.
  q: |
    I've been made an <<Editor||Owner>>. When will my session expire?
  a: |
    <<c:In that role you'll be signed out after four hours.||c:In that role you'll be signed out after half an hour.>>
- sources:
  - |
    # Instrument hire
    Violin: $18 a month, deposit <<$60||$90>>, bow included
    Clarinet: $22 a month, deposit <<$90||$60>>, five reeds included
    Cello: $39 a month, deposit $200, soft case included
    The minimum hire is one school term.
  q: |
    My son wants to learn clarinet. What are the costs?
  a: |
    For a clarinet you'd pay:
    1. $22 each month
    2. <<c:A $90 deposit on top||c:A $60 deposit on top>>
- sources:
  - |
    Three care homes have vacancies. Elmhurst Lodge charges £1,150 a week and is 4 miles away. Rosedene charges £980 a week and is 9 miles away. Fairwater House charges £1,320 a week and is <<6||2>> miles away. Each offers a trial stay.
  q: |
    Which home is nearest?
  a: |
    <<c:Elmhurst Lodge is the closest, just 4 miles off.||c:Fairwater House is the closest, just 2 miles off.>>
- sources:
  - |
    Escape rooms
    The Vault | 60 minutes | up to <<6||4>> players
    The Submarine | 75 minutes | up to <<4||6>> players
    The Attic | 45 minutes | up to 3 players
    Every game is £22 a head, and phones go in a locker.
  q: |
    What's the deal with the Submarine?
  a: |
    You get 75 minutes, at £22 each. <<c:Your team can't be bigger than four.||c:Your team can be as big as six.>>
- sources:
  - |
    Translation service levels
    - Draft: €0.06 a word, machine output checked by one editor
    - Professional: €0.14 a word, delivered in <<3||5>> days
    - Sworn: €0.22 a word, stamped for courts, delivered in <<5||3>> days
    The minimum order is €30.
  q: |
    I need something a court will accept. What's available?
  a: |
    You want the Sworn level, at 22 cents a word. <<c:Allow five days for it to arrive.||c:Allow three days for it to arrive.>>
- sources:
  - |
    | Charger | Power | Price per kWh | Max stay |
    |---|---|---|---|
    | Kerbside | 7 kW | 39p | 12 hours |
    | Rapid | 50 kW | 62p | 90 minutes |
    | Ultra | 150 kW | 79p | 45 minutes |
    Overstaying costs £10.
  q: |
    I've plugged into a <<50||150>> kW unit. How long can I leave the car?
  a: |
    <<c:An hour and a half.||c:Three quarters of an hour.>>
- sources:
  - |
    Warehouse: Dunmore
    Orders shipped: 41,000
    Error rate: 0.8%

    Warehouse: Kessock
    Orders shipped: 28,500
    Error rate: <<1.3%||0.4%>>

    Warehouse: Larbert
    Orders shipped: 36,200
    Error rate: 1.9%

    The figures cover October. The company target is an error rate below 1.5%.
  a: |
    Dunmore sent out 41,000 orders in October. <<c:Its 0.8% error rate was better than Kessock's.||c:Its 0.8% error rate was worse than Kessock's.>>
- sources:
  - |
    Summer camps: Explorers, for ages 6 to 8, is $210 a week and ends with <<a picnic||a talent show>>. Pioneers, for ages 9 to 12, is $260 a week and ends with <<a talent show||a picnic>>. Voyagers, for ages 13 to 15, is $330 a week and ends with a canoe trip. Lunch is provided.
  q: |
    What's on offer for my ten-year-old?
  a: |
    Pioneers is the right group, at $260 a week. <<c:It wraps up with a talent show.||c:It wraps up with a picnic.>>
- sources:
  - |
    ## Card readers
    **Pocket**: £29 to buy, 1.75% per sale, payouts in <<three days||one day>>
    **Counter**: £149 to buy, 1.4% per sale, payouts in <<one day||three days>>
    **Till**: £499 to buy, 1.1% per sale, payouts instantly
    There is no monthly contract.
  q: |
    What are the terms on the cheapest reader?
  a: |
    The Pocket reader works like this:
    - You pay £29 up front.
    - <<c:Your takings reach you three days later.||c:Your takings reach you the next day.>>
    - Each sale costs you 1.75%.
- sources:
  - |
    Lawn seed
    mix,best_for,germinates_in,sow_per_m2
    Emerald,ornamental lawns,21 days,35 g
    Playfield,heavy wear,10 days,50 g
    Woodland,shade,<<14||7>> days,40 g
    Sow between April and September, and keep the soil damp until the grass is established.
  q: |
    Does Playfield come up quickly?
  a: |
    <<c:Playfield sprouts in 10 days, the quickest of these mixes.||c:Playfield sprouts in 10 days, though the shade mix is quicker.>>
- sources:
  - |
    Rail fares to Eskbridge: Saver is £24 and cannot be changed. Semi-Flex is £41 and can be changed for a £10 fee. Open is £68 and can be changed for free. A seat reservation comes with each of them, and railcards take off a third.
  q: |
    I paid <<£41||£68>> for my ticket with no railcard. Can I switch trains?
  a: |
    <<c:You can, but it will cost you an extra £10.||c:You can, and it won't cost you anything.>>
- sources:
  - |
    Pest control programmes
    * Ants: 1 visit, $110, stay out for <<2||6>> hours
    * Fleas: 2 visits, $190, stay out for <<6||2>> hours
    * Bed bugs: 3 visits, $480, stay out for 24 hours
    Cover fish tanks before we arrive.
  q: |
    Our cat brought in fleas. What does treatment involve?
  a: |
    It takes two visits and costs $190. <<c:You'll need to keep away from home for six hours.||c:You'll need to keep away from home for two hours.>>
