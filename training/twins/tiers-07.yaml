- sources:
  - |
    ## Ways to buy the car
    ### Hire purchase
    £340 a month for 48 months. Deposit <<£2,000||£900>>.
    ### Lease
    £255 a month for 36 months. Deposit <<£900||£2,000>>.
    ### Subscription
    £520 a month, rolling. No deposit.
    All options are subject to a credit check.
  q: |
    What would leasing look like?
  a: |
    You'd pay £255 a month for three years. <<c:You'll also need £900 up front.||c:You'll also need £2,000 up front.>>
- sources:
  - |
    | Trek | Days | Highest point | Lodging |
    |---|---|---|---|
    | Valley | 4 | 2,800 m | Guesthouses |
    | Lakes | 8 | 4,100 m | Huts |
    | Glacier | 13 | 5,300 m | Tents |
    Porters carry up to 12 kg for each walker.
  q: |
    Tell me about the <<eight||thirteen>>-day trek.
  a: |
    <<c:You'll climb as high as 4,100 m and spend the nights in huts.||c:You'll climb as high as 5,300 m and spend the nights under canvas.>>
- sources:
  - |
    The town has three dry cleaners. Pressley's charges $11 for a suit and takes three days. Crisp & Co. charges $16 and takes one day. Lavanda charges <<$13||$8>> and takes four days. None of them is open on Sundays or public holidays.
  q: |
    Where's the cheapest place to get a suit cleaned?
  a: |
    <<c:Pressley's charges the least, at $11.||c:Lavanda charges the least, at $8.>>
- sources:
  - |
    Learning platform
    - Audit: free, videos only, access for <<4||12>> weeks
    - Certificate: €59, graded work, access for <<12||4>> weeks
    - Mentored: €349, weekly calls, access for a year
    Subtitles are available in nine languages on every course.
  q: |
    What do I get if I pay €59?
  a: |
    Your assignments get marked. <<c:You also keep the course for about three months.||c:You also keep the course for about one month.>>
- sources:
  - |
    Gas cylinders
    size,refill,deposit,typical_use
    5 kg,€17,<<€25||€40>>,camping stove
    11 kg,€29,<<€40||€25>>,barbecue
    35 kg,€84,€70,home heating
    The deposit is returned when you bring the cylinder back. Always carry and store cylinders upright and outdoors.
  q: |
    Which bottle do I need for my barbecue?
  a: |
    The 11 kg one, which costs €29 to fill. <<c:There's also a refundable €40 for the cylinder itself.||c:There's also a refundable €25 for the cylinder itself.>>
- sources:
  - |
    Environment: dev
    Deploys: on every merge
    Approvals: 0

    Environment: staging
    Deploys: daily at 14:00
    Approvals: 1

    Environment: production
    Deploys: Tuesdays
    Approvals: 2

    Any deploy can be rolled back from the pipeline page. Secrets are never shared between environments.
  q: |
    How does my change get to <<staging||production>>?
  a: |
    <<c:It needs one sign-off and then goes out with the 2 pm daily deploy.||c:It needs two sign-offs and then goes out with the Tuesday deploy.>>
- sources:
  - |
    Freezers
    * Chest 200: 198 litres, 210 kWh a year, £230
    * Upright 160: 161 litres, <<245||180>> kWh a year, £310
    * Twin 400: 402 litres, 390 kWh a year, £690
    Let a new freezer stand for four hours before switching it on.
  q: |
    Is the chest freezer economical?
  a: |
    <<c:At 210 kWh a year, it uses the least electricity of the three.||c:At 210 kWh a year, it uses more electricity than the upright.>>
- sources:
  - |
    # Opera seating
    Stalls: €110, <<programme included||programme extra>>, no steps
    Circle: €75, <<programme extra||programme included>>, 22 steps
    Gallery: €24, programme extra, 68 steps
    Latecomers are seated at the interval. The cloakroom is free to all ticket holders.
  q: |
    My mother can't manage stairs. Where should we sit?
  a: |
    The Stalls are step-free, at €110 a seat. <<c:You also get a programme thrown in.||c:You'd have to buy a programme separately.>>
- sources:
  - |
    Our lab offers three soil tests. The Garden test is $25 and needs <<one cup||two cups>> of soil. The Farm test is $60 and needs <<two cups||one cup>> of soil. The Contaminant test is $140 and needs four cups. Results are emailed within ten days.
  q: |
    How do I get the Garden test done?
  a: |
    For the Garden test:
    1. <<c:Collect a single cupful of soil.||c:Collect a couple of cupfuls of soil.>>
    2. Pay $25.
    3. Watch your inbox over the next ten days.
- sources:
  - |
    | Bag weight | Online | At the airport |
    |---|---|---|
    | Up to 15 kg | €22 | €40 |
    | 16 to 23 kg | €34 | €55 |
    | 24 to 32 kg | €58 | €85 |
    Fees apply to each flight separately.
  q: |
    My case is <<20||27>> kg. How much if I pay on the website?
  a: |
    <<c:€34 each way.||c:€58 each way.>>
- sources:
  - |
    Branch inspections
    branch,hygiene_score,staff
    Quayside,94,18
    Old Town,81,12
    Retail Park,<<88||73>>,25
    Scores are out of 100, and anything under 70 triggers a repeat visit. The inspections were unannounced and took place in February.
  a: |
    No branch needs a repeat visit. <<c:Old Town did worst, scoring 81.||c:Old Town came second, scoring 81.>>
- sources:
  - |
    ### Flower subscriptions
    **Posy**: £18, about 10 stems, delivered <<weekly||fortnightly>>
    **Bouquet**: £32, about 20 stems, delivered <<fortnightly||weekly>>
    **Armful**: £55, about 35 stems, delivered monthly
    Prices are per delivery. Your first order comes with a vase.
  q: |
    What's the Bouquet plan?
  a: |
    You get roughly 20 stems for £32. <<c:A fresh bunch comes every other week.||c:A fresh bunch comes every week.>>
- sources:
  - |
    Security clearances
    Baseline: 2 weeks to process, covers 3 years of history, renew after <<10||7>> years
    Enhanced: 8 weeks to process, covers 5 years of history, renew after <<7||10>> years
    Top: 6 months to process, covers 15 years of history, renew after 5 years
    Your employer pays the fee.
  q: |
    My new role needs Enhanced. What should I expect?
  a: |
    It takes eight weeks and looks back over five years. <<c:You'll need to go through it again in seven years.||c:You'll need to go through it again in a decade.>>
- sources:
  - |
    Three pass roads cross the range. The Corva Pass tops out at 2,140 m and usually opens in May. The Selm Pass tops out at <<1,870||2,460>> m and usually opens in June. The Tiefen Pass tops out at 1,520 m and stays open all year. Carry snow chains.
  q: |
    Is Corva higher than Selm?
  a: |
    <<c:Yes, at 2,140 m Corva is the higher of the two.||c:No, at 2,140 m Corva is the lower of the two.>>
- sources:
  - |
    Plan: Bronze
    Deductible: $6,500
    Doctor visit: $60

    Plan: Silver
    Deductible: $3,200
    Doctor visit: <<$35||$20>>

    Plan: Gold
    Deductible: $900
    Doctor visit: <<$20||$35>>

    Preventive care is free on all plans. Open enrollment ends December 15.
  q: |
    What would I pay on the plan with the lowest deductible?
  a: |
    Gold's deductible is $900. <<c:You'll also pay $20 each time you see the doctor.||c:You'll also pay $35 each time you see the doctor.>>
- sources:
  - |
    Paper stocks
    - Silk 170 gsm: for flyers, 6p a sheet, dries in 2 hours
    - Uncoated 120 gsm: for letterheads, 4p a sheet, dries in 8 hours
    - Board 400 gsm: for business cards, 15p a sheet, dries in 24 hours
    All our paper is recycled.
  q: |
    I'm printing <<flyers||letterheads>>. What would you put them on?
  a: |
    <<c:They'd go on 170 gsm silk, which is 6p per sheet.||c:They'd go on 120 gsm uncoated, which is 4p per sheet.>>
- sources:
  - |
    | Karting session | Laps | Top speed | Age from |
    |---|---|---|---|
    | Cadet | 10 | 30 km/h | 8 |
    | Club | <<15||25>> | 55 km/h | 13 |
    | Pro | <<25||15>> | 80 km/h | 18 |
    Overalls and helmets are provided.
  q: |
    What's the fastest session my 14-year-old can do?
  a: |
    That's Club, where the karts reach 55 km/h. <<c:They'll get fifteen laps of the track.||c:They'll get twenty-five laps of the track.>>
- sources:
  - |
    Currency exchange desks
    desk,commission,opens
    Arrivals,3.5%,05:00
    High Street,1.0%,09:00
    Harbour,<<2.0%||0.5%>>,08:00
    All desks use the same exchange rate. Bring a passport for amounts above a thousand euros, and note that coins are not accepted.
  q: |
    Is it worth going to the High Street desk?
  a: |
    <<c:It takes just 1%, the smallest cut of any desk.||c:It takes 1%, but the Harbour desk takes a smaller cut.>>
- sources:
  - |
    # Cat adoption
    ## Kittens
    Fee $150. <<Must go in pairs||May go singly>>.
    ## Adults
    Fee $90. <<May go singly||Must go in pairs>>.
    ## Seniors
    Fee $30. Vet bills covered for a year.
    Every cat is microchipped and neutered before leaving us.
  q: |
    I'd like to adopt a kitten. What's involved?
  a: |
    The fee is $150. <<c:You'll need to take two together.||c:You're welcome to take just one.>>
- sources:
  - |
    Scaffold towers: the Low tower reaches 3 m, hires for £55 a week and is put up by one person. The Mid tower reaches 6 m, hires for £90 and takes two people. The High tower reaches 10 m, hires for £145 and takes three. Lock the wheels before climbing.
  q: |
    I want the tower that reaches <<6||10>> metres. What's needed?
  a: |
    Plan on the following:
    - <<c:£90 a week, and two of you to assemble it||c:£145 a week, and three of you to assemble it>>
    - Locking the wheels before anyone goes up
- sources:
  - |
    Rail passes
    * Regional: €119, 4 travel days, use within <<2 weeks||1 month>>
    * National: €229, 7 travel days, use within <<1 month||2 weeks>>
    * Continental: €449, 15 travel days, use within 2 months
    Sleeper berths must be reserved separately.
  a: |
    The National pass buys seven days of travel for €229, <<c:to be taken within a month||c:to be taken within a fortnight>>.
- sources:
  - |
    Model: Wren
    Context: 32k tokens
    Latency: 180 ms

    Model: Heron
    Context: 200k tokens
    Latency: 650 ms

    Model: Albatross
    Context: <<128k||500k>> tokens
    Latency: 1,400 ms

    Latency is measured to the first token. All models are served from the same endpoint.
  q: |
    I have very long documents. Which model takes the most text?
  a: |
    <<c:Heron accepts the most, with a 200k-token window.||c:Albatross accepts the most, with a 500k-token window.>>
- sources:
  - |
    | Catering | Per head | Staff | Final numbers due |
    |---|---|---|---|
    | Drop-off | $14 | None | <<2||7>> days before |
    | Buffet | $27 | 2 | <<7||2>> days before |
    | Plated | $52 | 6 | 14 days before |
    Cutlery is included.
  q: |
    We're going with the buffet. What do we need to know?
  a: |
    It's $27 a person, with two staff on hand. <<c:You'll need to confirm your headcount a week ahead.||c:You'll need to confirm your headcount two days ahead.>>
- sources:
  - |
    Noise limits by area
    Residential: 45 dB at night, quiet from 22:00
    Mixed use: 55 dB at night, quiet from 23:00
    Industrial: 70 dB at night, no quiet hours
    Measurements are taken at the boundary of the property. Emergency works are exempt.
  q: |
    My bar is in a <<mixed-use||residential>> area. What are the rules?
  a: |
    <<c:You must keep it down from 11 pm and stay within 55 dB overnight.||c:You must keep it down from 10 pm and stay within 45 dB overnight.>>
- sources:
  - |
    The bakery sells three flours. Stoneground rye is £2.80 a kilo and keeps for <<three||nine>> months. Strong white is £1.60 a kilo and keeps for <<nine||three>> months. Spelt is £3.40 a kilo and keeps for six months. All are milled on site.
  q: |
    What's your cheapest flour?
  a: |
    Strong white, at £1.60 a kilo. <<c:It also stays fresh for nine months.||c:It also stays fresh for three months.>>
- sources:
  - |
    Pipe materials
    material,max_pressure_bar,max_temp_c,cost_per_m
    Copper,40,200,$9
    PEX,10,90,$2
    Steel,<<25||60>>,300,$14
    Ratings apply to 15 mm pipe. Have all joints pressure-tested before the walls are closed up, and insulate any run in an unheated space.
  a: |
    <<c:Copper is rated to 40 bar, so it withstands more pressure than steel.||c:Copper is rated to 40 bar, so it withstands less pressure than steel.>>
- sources:
  - |
    ## Alumni giving circles
    ### Lantern
    From $100 a year. Invitation to <<the spring lecture||the president's dinner>>.
    ### Beacon
    From $1,000 a year. Invitation to <<the president's dinner||the spring lecture>>.
    ### Lighthouse
    From $10,000 a year. Invitation to both.
    Each circle attends only the events listed for it.
  q: |
    I give $1,500 a year. What does that make me?
  a: |
    You're in the Beacon circle. <<c:You're also invited to dine with the president.||c:You're also invited to the lecture in spring.>>
- sources:
  - |
    Taxi types
    - Saloon: 4 passengers, 2 cases, £38 to the airport
    - Estate: 4 passengers, 4 cases, £45 to the airport
    - Minibus: 8 passengers, 8 cases, £70 to the airport
    Child seats are free if you ask when booking.
  q: |
    What's the cheapest ride to the airport for three of us with <<two||four>> cases?
  a: |
    <<c:The saloon, for £38.||c:The estate, for £45.>>
- sources:
  - |
    | Hearing aid | Price | Charge lasts | Worn |
    |---|---|---|---|
    | Clara | €900 | <<30||18>> hours | Behind the ear |
    | Nido | €1,500 | <<18||30>> hours | In the ear |
    | Velo | €2,300 | 12 hours | In the canal |
    Follow-up visits are free.
  q: |
    Tell me about the one that sits behind the ear.
  a: |
    That's the Clara, priced at €900. <<c:It also runs for 30 hours before it needs plugging in.||c:It also runs for 18 hours before it needs plugging in.>>
- sources:
  - |
    Three polling places serve the ward. The library has 6 booths and had 1,240 voters last time. The scout hut has 3 booths and had 610 voters. The leisure centre has 8 booths and had <<980||1,530>> voters. All are open from 7 am to 10 pm.
  q: |
    How busy does the library get?
  a: |
    <<c:It was the busiest of the three last time, with 1,240 voters.||c:It was the second busiest of the three last time, with 1,240 voters.>>
- sources:
  - |
    Bowling packages
    Strike: 1 game, $9, shoes <<$4 extra||included>>
    Double: 2 games, $16, shoes <<included||$4 extra>>
    Turkey: 3 games, $21, shoes and a soda included
    Prices are per person. Bumpers can be raised on any lane for children.
  q: |
    How much is it for two games?
  a: |
    The Double is $16 each. <<c:That also covers your shoes.||c:There's also $4 to pay for shoes.>>
- sources:
  - |
    Record: Payroll
    Keep for: 6 years
    Then: shred

    Record: Job applications
    Keep for: 1 year
    Then: delete

    Record: Board minutes
    Keep for: 20 years
    Then: send to the archive

    Nothing may be destroyed while a legal hold is in force.
  q: |
    What do I do with old <<payroll files||board minutes>>?
  a: |
    <<c:Hold on to them for six years, and after that put them through the shredder.||c:Hold on to them for twenty years, and after that pass them to the archive.>>
- sources:
  - |
    # Boat licences on the Wend Canal
    Canoe: £45 a year, <<no locks||locks allowed>>
    Rowing boat: £70 a year, <<locks allowed||no locks>>
    Narrowboat: £980 a year, locks allowed
    Display your number on both sides of the hull. The speed limit is 4 mph.
  q: |
    I've just bought a canoe. What are the rules?
  a: |
    For a canoe:
    - The licence is £45 a year.
    - <<c:You can't take it through the locks.||c:You can take it through the locks.>>
- sources:
  - |
    Broadband complaints per 100,000 customers
    provider,complaints,resolved_first_time
    Nexaline,14,71%
    Orbitel,<<22||9>>,64%
    Wavecrest,37,52%
    The regulator gathered these figures between January and March. Providers with fewer than a million customers are not listed.
  q: |
    Does Nexaline get many complaints?
  a: |
    <<c:It draws the fewest of those listed, at 14 per 100,000 customers.||c:It draws 14 per 100,000 customers, more than Orbitel does.>>
- sources:
  - |
    | Easel | Canvas up to | Folds | Price |
    |---|---|---|---|
    | Field | 70 cm | <<Yes||No>> | £48 |
    | Lyre | 120 cm | <<No||Yes>> | £95 |
    | Studio | 210 cm | No | £330 |
    All are made of oiled beech.
  q: |
    What about the Lyre easel?
  a: |
    It's £95 and takes canvases as big as 120 cm. <<c:It can't be collapsed for storage, though.||c:It also collapses for storage.>>
- sources:
  - |
    On-call pay
    - Weeknight: $40 a shift, respond within 30 minutes
    - Weekend: $110 a shift, respond within 60 minutes
    - Public holiday: $220 a shift, respond within 90 minutes
    Hours actually worked are paid on top at the overtime rate.
  q: |
    I'm on call this <<Saturday||Wednesday night>>, which isn't a holiday. What's the deal?
  a: |
    Any work you do is paid as overtime. <<c:You'll also get $110 and must answer within the hour.||c:You'll also get $40 and must answer within half an hour.>>
- sources:
  - |
    Christmas trees: the spruce costs €30 and holds its needles for <<two||five>> weeks. The fir costs €52 and holds its needles for <<five||two>> weeks. The pine costs €41 and holds its needles for four weeks. We net every tree and trim the trunk for free.
  q: |
    Is the fir worth it?
  a: |
    It's the dearest of the three, at €52. <<c:You can count on five weeks before the needles drop.||c:You can count on a fortnight before the needles drop.>>
- sources:
  - |
    ## Master's programmes
    ### Economics
    12 months. 60 places. Apply by 15 January.
    ### Statistics
    18 months. 35 places. Apply by 30 April.
    ### Finance
    10 months. 90 places. Apply by <<1 March||31 May>>.
    All deadlines fall in 2027, and teaching begins that September.
  q: |
    I'm behind on my application. Which deadline is last?
  a: |
    <<c:Statistics gives you the most time, closing on 30 April.||c:Finance gives you the most time, closing on 31 May.>>
- sources:
  - |
    **Tattoo sessions**
    Flash: 1 hour, $120, deposit <<$30||$80>>
    Half day: 4 hours, $440, deposit <<$80||$30>>
    Full day: 7 hours, $720, deposit $200
    Bring photo ID. One touch-up within three months is free on all work.
  q: |
    I'd like to book four hours.
  a: |
    A half day comes to $440. <<c:You'll need to put $80 down.||c:You'll need to put $30 down.>>
- sources:
  - |
    Wash programmes
    programme,temperature,minutes,max_load
    Cotton,60 °C,150,9 kg
    Synthetics,40 °C,85,4 kg
    Wool,30 °C,45,2 kg
    Clean the filter every month and leave the door ajar between washes so that the drum can dry out.
  q: |
    I'm washing <<merino jumpers||polyester shirts>>. How much can I put in?
  a: |
    <<c:Keep the load to 2 kg; the cycle takes three quarters of an hour.||c:Keep the load to 4 kg; the cycle takes 85 minutes.>>
- sources:
  - |
    Job board listings
    * Basic: £99, live for <<14||30>> days
    * Featured: £199, live for <<30||14>> days, pinned to the top
    * Headhunt: £599, live for 60 days, emailed to matching candidates
    Every advert must state a salary range.
  q: |
    What does Featured add?
  a: |
    For £199 your advert sits at the top of the list. <<c:It also stays up for about a month.||c:It also stays up for two weeks.>>
- sources:
  - |
    Reef: Turtle Ledge
    Coral cover: 46%
    Fish species: 112

    Reef: Anvil Shoal
    Coral cover: 19%
    Fish species: 64

    Reef: Pilot Bank
    Coral cover: 33%
    Fish species: <<87||131>>

    Divers surveyed each reef along five transects in March.
  a: |
    Turtle Ledge had the most coral, at 46% cover. <<c:It also had the widest variety of fish, with 112 species.||c:It ranked second for variety of fish, with 112 species.>>
- sources:
  - |
    | Safe deposit box | Height | Yearly | Free visits |
    |---|---|---|---|
    | Document | 5 cm | CHF 120 | <<6||12>> |
    | Jewel | 15 cm | CHF 260 | <<12||6>> |
    | Archive | 40 cm | CHF 590 | 24 |
    Visits are counted per year.
  q: |
    What are the terms for the smallest box?
  a: |
    The Document box is CHF 120 a year. <<c:You can also get into it six times a year without paying.||c:You can also get into it twelve times a year without paying.>>
- sources:
  - |
    The library has three study areas. The Reading Room is silent, is on the third floor and closes at 8 pm. The Commons allows talking, is on the ground floor and closes at midnight. The Pods are for video calls, are in the basement and close at 6 pm. Lidded drinks only.
  q: |
    I need somewhere <<completely quiet||to take a video call>>. Where should I go?
  a: |
    <<c:Head up to the third floor, which you can use until 8 pm.||c:Head down to the basement, which you can use until 6 pm.>>
- sources:
  - |
    Microloans
    Kiosk loan: up to KSh 20,000, repaid <<weekly||monthly>>, one guarantor
    Workshop loan: up to KSh 150,000, repaid <<monthly||weekly>>, two guarantors
    Harvest loan: up to KSh 80,000, repaid in one sum, no guarantor
    All borrowers attend a half-day budgeting class.
  q: |
    How does the Workshop loan work?
  a: |
    The Workshop loan in brief:
    - You can borrow as much as KSh 150,000.
    - Two people must vouch for you.
    - <<c:You make a payment once a month.||c:You make a payment once a week.>>
- sources:
  - |
    Robot vacuums
    - Scuttle: 90-minute runtime, 0.3-litre bin, $170
    - Glide: 150-minute runtime, 0.5-litre bin, $320
    - Prowl: <<120||200>>-minute runtime, 0.7-litre bin, $480
    Each returns to its dock by itself when the battery is low.
  q: |
    Glide or Prowl for a big house?
  a: |
    <<c:The Glide cleans for 150 minutes a charge, which is longer than the Prowl.||c:The Glide cleans for 150 minutes a charge, which is shorter than the Prowl.>>
- sources:
  - |
    # Trademark filing
    ## Self-file
    €290. Covers <<one class||three classes>> of goods.
    ## Guided
    €540. Covers <<three classes||one class>> of goods.
    ## Attorney-led
    €1,250. Covers five classes of goods.
    Registration lasts ten years whichever route you take.
  q: |
    What does the Guided route cost and cover?
  a: |
    It's €540, <<c:protects your mark in three categories of goods||c:protects your mark in a single category of goods>>, and the registration is good for a decade.
- sources:
  - |
    Ice rink sessions
    session,day,price,music
    Tots,Tuesday,$5,nursery songs
    Open,Saturday,$11,pop
    Retro,Friday,$14,disco
    Skate hire is part of the price. Gloves are strongly recommended, and the ice is resurfaced between all sessions.
  q: |
    What's on if we come on a <<Friday||Saturday>>?
  a: |
    Skates are included in your ticket. <<c:You'll pay $14 and glide around to disco.||c:You'll pay $11 and glide around to pop.>>
- sources:
  - |
    | Stairlift | For | Price | Fitted in |
    |---|---|---|---|
    | Linea | Straight stairs | £1,900 | <<3 days||2 weeks>> |
    | Arco | Curved stairs | £4,400 | 5 weeks |
    | Porta | Outdoor steps | £2,800 | <<2 weeks||3 days>> |
    The home assessment is free.
  q: |
    It's for the steps up from the garden. What do you have?
  a: |
    You'd want the Porta, at £2,800. <<c:It could be installed in a fortnight.||c:It could be installed in three days.>>
- sources:
  - |
    Three hotels are near the venue. The Marlin is rated 8.9 and costs €145. The Corner House is rated <<8.1||9.4>> and costs €110. The Transit Inn is rated 7.2 and costs €78. Quote the conference code to get these prices, which include breakfast.
  q: |
    How well reviewed is the Marlin?
  a: |
    <<c:With an 8.9, it's the top-rated hotel of the three.||c:With an 8.9, it's rated just below the Corner House.>>
