- sources:
  - |
    | Plan | Monthly | Storage | Support |
    |---|---|---|---|
    | Sprout | $4 | 50 GB | Forum |
    | Grove | $9 | 400 GB | <<Email||Phone>> |
    | Forest | $19 | 2 TB | <<Phone||Email>> |
    All plans keep deleted files for 30 days.
  q: |
    What do I get with Grove?
  a: |
    Grove gives you 400 GB for $9 a month. <<c:It also lets you reach the support team by email.||c:It also lets you reach the support team by phone.>>
- sources:
  - |
    The Heron Room seats 8, has a whiteboard and costs £20 an hour. The Otter Room seats 16, has a projector and costs £35 an hour. The Badger Hall seats 60, has a stage and costs £80 an hour. Bookings are taken at reception, and tea is included.
  q: |
    Tell me about the room with the <<projector||stage>>.
  a: |
    <<c:That one holds 16 people, and you'd pay £35 for each hour.||c:That one holds 60 people, and you'd pay £80 for each hour.>>
- sources:
  - |
    Ferries to Skarra, summer timetable
    route,crossing_minutes,adult_fare
    North Pier,55,€14
    Old Harbour,40,<<€18||€11>>
    Lighthouse Quay,70,€16
    Bicycles travel free on all three routes. Foot passengers should check in twenty minutes before sailing.
  q: |
    Is North Pier a good choice if I'm watching my budget?
  a: |
    <<c:At €14, North Pier is the cheapest of the three crossings.||c:At €14, North Pier is only the second cheapest of the three crossings.>>
- sources:
  - |
    # Home improvement loans
    ## Patch
    Up to $5,000. Rate 9.4%. Bring <<a pay stub||a contractor's quote>>.
    ## Remodel
    $5,001 to $25,000. Rate 7.9%. Bring <<a contractor's quote||a pay stub>>.
    ## Rebuild
    Over $25,000. Rate 6.5%. Bring a property appraisal.
    There is no charge for repaying early.
  q: |
    I want to borrow $12,000 for a kitchen. How does that work?
  a: |
    That falls under the Remodel loan at 7.9%. <<c:You'll need to show a quote from your contractor.||c:You'll need to show one of your pay stubs.>>
- sources:
  - |
    Decking boards
    - Larch: £28 per m², lasts about 15 years, oil <<every spring||every third year>>
    - Iroko: £74 per m², lasts about 30 years, oil <<every third year||every spring>>
    - Composite: £59 per m², lasts about 25 years, never needs oil
    Prices exclude joists and screws.
  q: |
    What should I know about larch?
  a: |
    Here are the basics for larch:
    - It costs £28 a square metre.
    - <<c:You'll have to oil it once a year.||c:You'll have to oil it once every three years.>>
- sources:
  - |
    Region: Coast
    Delivery: 2 days
    Free over: $40

    Region: Plateau
    Delivery: 4 days
    Free over: $65

    Region: Islands
    Delivery: 9 days
    Free over: $120

    Orders placed on a Sunday are packed on Monday.
  q: |
    I live in the <<Plateau||Coast>> region. How long does delivery take, and when is it free?
  a: |
    <<c:Expect your parcel in four days, with no shipping charge once you spend more than $65.||c:Expect your parcel in two days, with no shipping charge once you spend more than $40.>>
- sources:
  - |
    Three walks start at the visitor centre. The Mill Loop is 4 km on gravel. The Ridge Path is 11 km over rock. The Marsh Way is <<7||14>> km on boardwalk. Dogs must stay on a lead on all of them, and the car park is locked at dusk.
  q: |
    Which walk is the longest?
  a: |
    <<c:The **Ridge Path** is the longest, at 11 km.||c:The **Marsh Way** is the longest, at 14 km.>>
- sources:
  - |
    Gym memberships
    Dawn: £19 a month, entry before noon, <<one guest pass a month||free towel hire>>.
    Anytime: £34 a month, entry at all hours, <<free towel hire||one guest pass a month>>.
    Club: £52 a month, entry at all hours, a private locker.
    Perks apply only to the membership they are listed with.
  q: |
    What's in the £34 membership?
  a: |
    That's Anytime, which lets you train whenever you like. <<c:Towels are also provided at no charge.||c:You can also bring a friend along once a month.>>
- sources:
  - |
    | Policy | Excess | Baggage cover |
    |---|---|---|
    | Wander | €200 | €750 |
    | Roam | <<€100||€50>> | €1,500 |
    | Voyage | <<€50||€100>> | €3,000 |
    Winter sports are an optional extra on each policy. Claims must be filed within 28 days.
  q: |
    What is the excess on Roam?
  a: |
    <<c:€100.||c:€50.>>
- sources:
  - |
    Paid leave by length of service
    * Under 3 years: 22 days, carry over up to 2
    * 3 to 8 years: 26 days, carry over up to 5
    * More than 8 years: 30 days, carry over up to 10
    Public holidays come on top. Requests go to your line manager.
  q: |
    I've been here <<six||eleven>> years. How much leave can I roll into next year?
  a: |
    <<c:With your service, as many as five unused days can move into next year.||c:With your service, as many as ten unused days can move into next year.>>
- sources:
  - |
    Airport transfers from Velden Square
    Tram: first departure 05:20, takes 38 minutes, 4 francs
    Coach: first departure <<05:45||04:30>>, takes 30 minutes, 9 francs
    Express train: first departure 06:05, takes 14 minutes, 17 francs
    Children under six ride free on all services.
  q: |
    Does the tram get going before the coach in the morning?
  a: |
    <<c:The tram starts at 05:20, earlier than the coach does.||c:The tram starts at 05:20, later than the coach does.>>
- sources:
  - |
    ### Cabins on the night train
    **Seat**: 290 kr, shared carriage, blanket supplied.
    **Couchette**: 640 kr, <<six berths||two berths>>, bedding supplied.
    **Sleeper**: 1,180 kr, <<two berths||six berths>>, breakfast supplied.
    Fares are per person, one way. The buffet car closes at midnight.
  q: |
    What's the option that comes with breakfast like?
  a: |
    That's the Sleeper, at 1,180 kr each. <<c:It has beds for two people.||c:It has beds for six people.>>
- sources:
  - |
    API tiers
    tier,requests_per_minute,log_retention,price
    Hobby,60,<<3 days||14 days>>,free
    Startup,600,<<14 days||3 days>>,$49
    Scale,6000,90 days,$399
    Requests above the limit receive HTTP 429. Prices are per month, and keys can be rotated from the dashboard at any time.
  q: |
    We're on the free tier. What are our limits?
  a: |
    You can make 60 calls a minute. <<c:Your logs are also kept for just three days.||c:Your logs are also kept for two weeks.>>
- sources:
  - |
    Our fixed bonds all need at least £1,000. The Acorn bond runs for one year and pays 3.8%. The Sapling bond runs for two years and pays 4.3%. The Oak bond runs for five years and pays <<4.1%||4.6%>>. Withdrawals are not allowed before maturity.
  q: |
    How does the Sapling rate stack up?
  a: |
    <<c:Sapling pays 4.3%, the best rate of the three bonds.||c:Sapling pays 4.3%, which puts it in the middle of the three bonds.>>
- sources:
  - |
    Swimming lessons
    Ducklings (ages 3-4): Saturdays at 9:00, a parent joins in the water
    Seals (ages 5-7): Tuesdays at 16:30, bring goggles
    Sharks (ages 8-11): Thursdays at 17:15, bring fins
    Every class lasts half an hour and costs $11.
  q: |
    My daughter is <<six||nine>>. When is her class and what does she need?
  a: |
    Her lesson will be 30 minutes long. <<c:She'll swim on Tuesday afternoons and should take goggles.||c:She'll swim on Thursday afternoons and should take fins.>>
- sources:
  - |
    Worktop: Granite
    Heat limit: 300 °C
    Lead time: <<3 weeks||10 days>>

    Worktop: Quartz
    Heat limit: 150 °C
    Lead time: <<10 days||3 weeks>>

    Worktop: Laminate
    Heat limit: 120 °C
    Lead time: 2 days

    Measuring and fitting are included in every quote.
  a: |
    Quartz copes with temperatures up to 150 °C. <<c:You'll wait about ten days to get it.||c:You'll wait about three weeks to get it.>>
- sources:
  - |
    | Permit zone | Yearly fee | Visitor passes |
    |---|---|---|
    | Centre | £210 | <<10||25>> |
    | Riverside | £140 | <<25||10>> |
    | Heath | £60 | 50 |
    A household may hold two permits. Electric cars pay the same as any other vehicle.
  q: |
    I'm moving to Riverside. What's the parking permit deal?
  a: |
    A Riverside permit is £140 a year. <<c:There's also an allowance of 25 passes for your guests.||c:There's also an allowance of 10 passes for your guests.>>
- sources:
  - |
    Hi Odalys,
    Three roofers have replied. Brannock & Son want $8,400 and can start on May 6. Tilewright want $9,100 and can start on <<May 20||April 22>>. Peak Cover want $7,750 and can start on June 3. All three include removing the old shingles.
    Regards, Fintan
  q: |
    Who can begin soonest?
  a: |
    <<c:Brannock & Son can get going first, on May 6.||c:Tilewright can get going first, on April 22.>>
- sources:
  - |
    Car wash menu
    1. Rinse, $8: foam and blow dry, 5 minutes
    2. Shine, $15: adds <<hot wax||an underbody spray>>, 9 minutes
    3. Showroom, $26: everything in Shine plus <<an underbody spray||hot wax>>, 14 minutes
    Fold your mirrors in before entering. Roof boxes must come off.
  q: |
    What does the middle option give me over the basic one?
  a: |
    Shine is $15 and takes nine minutes. <<c:It also gets your car a coat of hot wax.||c:It also sprays the underside of your car.>>
- sources:
  - |
    Storage units at Pellam Yard come in three sizes. A Locker is 2 m², upstairs, and needs a €30 deposit. A Box Room is 6 m², on the ground floor, and needs a €75 deposit. A Garage is 15 m², outdoors, and needs a €160 deposit. Access is from 6 am to 10 pm.
  q: |
    How much do I put down for the <<ground-floor||outdoor>> unit?
  a: |
    <<c:You'll need to leave €75 as a deposit.||c:You'll need to leave €160 as a deposit.>>
- sources:
  - |
    Laptop range
    - Wisp 13: 1.1 kg, 14-hour battery, $899
    - Slate 14: 1.4 kg, <<11||18>>-hour battery, $749
    - Forge 16: 2.2 kg, 7-hour battery, $1,499
    Each comes with a two-year warranty and a USB-C charger.
  q: |
    Would the Wisp outlast the Slate on one charge?
  a: |
    <<c:Yes, its 14 hours beat what the Slate manages.||c:No, its 14 hours fall short of what the Slate manages.>>
- sources:
  - |
    # Friends of the Tamsworth Theatre
    ## Chorus
    £30 a year. Book <<one week||two weeks>> before the public.
    ## Understudy
    £75 a year. Book <<two weeks||one week>> before the public.
    ## Lead
    £200 a year. Book a month before the public.
    All friends receive the printed season guide.
  q: |
    What would I get by joining as Chorus?
  a: |
    For £30 a year you get:
    - The season guide in print
    - <<c:A seven-day head start on tickets||c:A fortnight's head start on tickets>>
- sources:
  - |
    Bin collections
    district,general_waste,recycling
    Northfield,Monday,<<Thursday||Friday>>
    Saltmarket,Tuesday,<<Friday||Thursday>>
    Weavers End,Wednesday,Saturday
    Put bins at the kerb by 6:30 am with the lids closed. Garden waste is collected only by subscription, and glass goes to the bottle bank.
  q: |
    When do they come round in Saltmarket?
  a: |
    Your ordinary rubbish goes on Tuesdays. <<c:There's also a recycling pickup on Fridays.||c:There's also a recycling pickup on Thursdays.>>
- sources:
  - |
    Wedding photography
    Vows: 3 hours, 150 edited images, €700
    Day: 8 hours, 400 edited images, €1,600
    Weekend: 14 hours, 750 edited images, €2,900
    Travel within 50 km is included. A quarter of the price is due when you book.
  q: |
    What does the <<Day||Vows>> package include?
  a: |
    <<c:You get eight hours of coverage and 400 finished photos for €1,600.||c:You get three hours of coverage and 150 finished photos for €700.>>
- sources:
  - |
    | Insulation | R-value per inch | Cost per sq ft |
    |---|---|---|
    | Mineral wool | 4.2 | $1.60 |
    | Cellulose | 3.5 | $0.90 |
    | Foam board | <<3.9||5.0>> | $1.85 |
    Wear a mask and gloves when fitting any of these.
  a: |
    <<c:Mineral wool has the highest R-value listed, at 4.2 per inch.||c:Mineral wool has the second-highest R-value listed, at 4.2 per inch.>>
- sources:
  - |
    Fishing licences: a Day licence is $12 and allows <<two||four>> trout a day. A Week licence is $30 and allows three trout a day. A Season licence is $85 and allows <<four||two>> trout a day. Barbed hooks are banned throughout the lake, and under-16s fish free.
  q: |
    I'm thinking of the season licence. What are the terms?
  a: |
    It costs $85. <<c:It also lets you take up to four trout daily.||c:It also lets you take up to two trout daily.>>
- sources:
  - |
    Parcel classes
    Small: up to 2 kg, £3.40, insured to £20
    Medium: over 2 kg and up to 10 kg, £6.90, insured to £50
    Large: over 10 kg and up to 25 kg, £13.50, insured to £150
    Tracking comes with every class. Liquids must be double bagged.
  q: |
    My box weighs <<7||17>> kg. What are the price and cover?
  a: |
    <<c:Sending it costs £6.90, and the contents are protected up to £50.||c:Sending it costs £13.50, and the contents are protected up to £150.>>
- sources:
  - |
    ## Halls of residence
    ### Corvin Court
    Rent £148 a week. <<Shared bathrooms||En-suite bathrooms>>. Five minutes from campus.
    ### Maple Wharf
    Rent £172 a week. <<En-suite bathrooms||Shared bathrooms>>. Twenty minutes from campus.
    ### The Granary
    Rent £205 a week. Studio flats. Twelve minutes from campus.
    Bills are included everywhere.
  q: |
    What's the hall nearest to campus like?
  a: |
    That's Corvin Court, at £148 a week with bills. <<c:You'd be sharing a bathroom there.||c:You'd have a bathroom of your own there.>>
- sources:
  - |
    Electricity tariffs
    - Steady: 27p per kWh, 12-month term, exit fee £50
    - Anchor: 25p per kWh, 24-month term, exit fee £120
    - Breeze: 29p per kWh, 6-month term, exit fee <<£75||£25>>
    The standing charge is 48p a day on all tariffs.
  q: |
    Which tariff costs least to leave early?
  a: |
    <<c:Steady has the smallest penalty for leaving, at £50.||c:Breeze has the smallest penalty for leaving, at £25.>>
- sources:
  - |
    Class: Ranger
    Health: 90
    Starting weapon: <<longbow||sling>>

    Class: Tinker
    Health: 70
    Starting weapon: <<sling||longbow>>

    Class: Warden
    Health: 140
    Starting weapon: mace

    Every class begins with 25 gold. You cannot change class after the prologue.
  q: |
    How does a Tinker start out?
  a: |
    A Tinker begins with 70 health and 25 gold. <<c:You also carry a sling.||c:You also carry a longbow.>>
- sources:
  - |
    Dental plans from Quillon Health: Basic pays 50% of fillings after a wait of six months. Plus pays 70% of fillings after a wait of three months. Complete pays 90% of fillings with no wait. Two cleanings a year are free on every plan.
  q: |
    I'm on <<Plus||Basic>>. How are fillings handled?
  a: |
    <<c:Once three months have passed, your plan picks up 70% of the bill.||c:Once six months have passed, your plan picks up half of the bill.>>
- sources:
  - |
    | Van | Load | Per day | Minimum age |
    |---|---|---|---|
    | Compact | 600 kg | £42 | 21 |
    | Long | 1,200 kg | £65 | <<23||25>> |
    | Box | 1,500 kg | £88 | <<25||23>> |
    Return the van with a full tank.
  q: |
    What do I need to know about hiring the Long van?
  a: |
    It carries 1,200 kg and is £65 a day. <<c:You'll need to be at least 23 to hire it.||c:You'll need to be at least 25 to hire it.>>
- sources:
  - |
    Regional sales, third quarter
    region,revenue,stores
    East,$4.2m,18
    Central,<<$3.6m||$5.1m>>,22
    West,$2.9m,11
    Figures exclude online orders and are not yet audited. The next update will be circulated to store managers in the middle of January.
  q: |
    Summarise how East did.
  a: |
    East runs 18 stores. <<c:Its $4.2m in revenue led all three regions.||c:Its $4.2m in revenue put it behind Central.>>
- sources:
  - |
    Language courses
    * Evening: 10 weeks, groups of <<12||6>>, €240
    * Intensive: 3 weeks, groups of <<6||12>>, €520
    * Weekend: 8 weeks, groups of 9, €310
    The textbook is sold separately. New students sit a short placement test.
  q: |
    How big are the classes on the three-week course?
  a: |
    <<c:Six students.||c:Twelve students.>>
- sources:
  - |
    Campsite pitches. Meadow pitches are $22 a night, with <<a fire ring||a picnic table>> as their only fixture. Creek pitches are $31 a night, with <<a picnic table||a fire ring>> as their only fixture. Summit pitches are $15 a night and are bare ground. Quiet hours begin at 10 pm.
  q: |
    What are the Creek pitches like?
  a: |
    They go for $31 a night. <<c:Each one also has a table for your meals.||c:Each one also has a ring for your campfire.>>
- sources:
  - |
    # Visitor visas for Marovia
    Transit: stay up to 3 days, fee $20, decided in 24 hours
    Tourist: stay up to 60 days, fee $55, decided in <<5||12>> working days
    Business: stay up to 90 days, fee $130, decided in <<12||5>> working days
    Your passport must have two blank pages.
  q: |
    What's involved in the tourist visa?
  a: |
    The key points for tourists:
    - The fee is $55.
    - You may stay for 60 days.
    - <<c:You should hear back in five working days.||c:You should hear back in twelve working days.>>
- sources:
  - |
    Dishwashers in stock
    Hush 40: 42 dB, 10 place settings, €480
    Family 60: 47 dB, 14 place settings, €530
    Slim 45: <<45||39>> dB, 9 place settings, €390
    We take away your old machine for free on delivery.
  q: |
    Is the Hush 40 really the quietest?
  a: |
    <<c:Yes, at 42 dB it makes less noise than either of the others.||c:No, at 42 dB it makes more noise than one of the others.>>
- sources:
  - |
    Support severity levels
    - P1 (service down): reply in 15 minutes, updates hourly
    - P2 (service slow): reply in 2 hours, updates daily
    - P3 (cosmetic fault): reply in 2 days, updates weekly
    Raise all tickets through the portal, quoting your account number.
  q: |
    Our service is <<running slowly||completely down>>. When will we hear from you?
  a: |
    <<c:Someone will respond within two hours and then keep you posted each day.||c:Someone will respond within a quarter of an hour and then keep you posted each hour.>>
- sources:
  - |
    Veg boxes
    box,feeds,price,delivered
    Solo,1 person,£11,<<Tuesday||Friday>>
    Duo,2 people,£17,Wednesday
    Household,4 people,£26,<<Friday||Tuesday>>
    Leave last week's empty box on the doorstep. You can skip a week by texting us before Sunday night.
  q: |
    There are four of us. Which box should we get?
  a: |
    The Household box suits you, at £26. <<c:It turns up on Fridays.||c:It turns up on Tuesdays.>>
- sources:
  - |
    The conference has three passes. Online costs $90 and gives recordings for <<30 days||six months>>. Standard costs $420 and gives recordings for <<six months||30 days>>. Patron costs $950 and gives recordings for good. Lunch is served to everyone attending in person.
  q: |
    What does the Standard pass get me?
  a: |
    The Standard pass is $420. <<c:You can also rewatch the talks for half a year.||c:You can also rewatch the talks for about a month.>>
- sources:
  - |
    | Ski area | Top lift | Runs | Day pass |
    |---|---|---|---|
    | Aldhorn | 2,650 m | 34 | €58 |
    | Piz Verda | <<2,300||2,980>> m | 51 | €66 |
    | Lenzalp | 1,900 m | 17 | €39 |
    The valley bus is free with any pass.
  q: |
    Where can I ski highest up?
  a: |
    <<c:Aldhorn takes you highest, with a lift reaching 2,650 m.||c:Piz Verda takes you highest, with a lift reaching 2,980 m.>>
- sources:
  - |
    Card: Everyday
    Annual fee: none
    Cashback: 0.5%

    Card: Traveller
    Annual fee: $95
    Cashback: <<1.5%||2%>>

    Card: Grocer
    Annual fee: $60
    Cashback: <<2%||1.5%>>

    Cashback is credited each January. Cash withdrawals earn nothing on any card.
  a: |
    The Traveller card costs $95 a year and <<c:returns 1.5% of what you spend||c:returns 2% of what you spend>>, paid out in January.
- sources:
  - |
    Dog boarding rates
    Small dogs (under 10 kg): £24 a night, two walks a day
    Medium dogs (10 to 25 kg): £29 a night, three walks a day
    Large dogs (over 25 kg): £36 a night, four walks a day
    Bring proof of vaccination on the first visit.
  q: |
    Pickle weighs <<8||18>> kg. What would his stay look like?
  a: |
    You'll have to show his vaccination record the first time. <<c:He'd be walked twice daily, for £24 a night.||c:He'd be walked three times daily, for £29 a night.>>
- sources:
  - |
    ## Paint finishes
    **Matt** covers 14 m² a litre and can be recoated after <<2||6>> hours.
    **Eggshell** covers 12 m² a litre and can be recoated after <<6||2>> hours.
    **Gloss** covers 10 m² a litre and can be recoated after 16 hours.
    Stir well and do not apply below 8 °C.
  q: |
    I bought the eggshell. Any tips?
  a: |
    A litre should do about 12 m². <<c:You'll need to leave six hours between coats.||c:You'll need to leave two hours between coats.>>
- sources:
  - |
    Scholarships
    - Harrowgate Award: $3,000, essay required, closes 15 February
    - Imrie Bursary: $1,500, interview required, closes 1 March
    - Valdane Prize: $5,000, portfolio required, closes <<20 March||31 January>>
    Students may apply for all three but can hold only one.
  q: |
    Where does the Harrowgate deadline fall compared with the others?
  a: |
    <<c:Harrowgate closes on 15 February, ahead of both the others.||c:Harrowgate closes on 15 February, in between the other two.>>
- sources:
  - |
    Broadband from Lumora
    Copper: 35 Mbps, £22 a month, setup free
    Fibre: 150 Mbps, £31 a month, setup <<£20||£45>>
    Giga: 900 Mbps, £48 a month, setup <<£45||£20>>
    All contracts last 18 months and the router is on loan.
  q: |
    How much is your fastest package?
  a: |
    Giga is £48 a month. <<c:There's also a £45 charge to get connected.||c:There's also a £20 charge to get connected.>>
- sources:
  - |
    Race day information: the 5K starts at 10:30 from the bandstand. The 10K starts at 9:45 from the boathouse. The half marathon starts at 8:30 from the town hall. Collect your bib the day before; there is no bag drop this year.
  q: |
    I'm running the <<10K||5K>>. Where should I be, and when?
  a: |
    <<c:Head to the boathouse for a 9:45 start.||c:Head to the bandstand for a 10:30 start.>>
- sources:
  - |
    | Mattress | Feel | Trial | Price |
    |---|---|---|---|
    | Drift | Soft | <<60||120>> nights | $540 |
    | Haven | Medium | 90 nights | $690 |
    | Plank | Firm | <<120||60>> nights | $610 |
    Delivery is free on the mainland.
  q: |
    I like a firm bed. What have you got?
  a: |
    The Plank is the one for you:
    - **Price:** $610
    - <<c:**Time to try it out:** 120 nights||c:**Time to try it out:** 60 nights>>
- sources:
  - |
    Three apple varieties suit this soil. Redlow ripens in August and stores for 3 weeks. Pippin Gold ripens in September and stores for 12 weeks. Winter Russ ripens in October and stores for <<9||20>> weeks. Plant at least two trees for pollination.
  q: |
    How well does Pippin Gold keep?
  a: |
    <<c:It keeps for 12 weeks, longer than either of the other apples.||c:It keeps for 12 weeks, though Winter Russ lasts longer.>>
- sources:
  - |
    Coworking
    Drop-in: €15 a day, no printing, <<no||2 hours of>> meeting room time
    Flex: €140 a month, 100 pages of printing, <<2 hours of||no>> meeting room time
    Resident: €290 a month, 500 pages of printing, 10 hours of meeting room time
    Coffee is free for everyone.
  q: |
    What comes with Flex?
  a: |
    Flex is €140 a month and covers 100 printed pages. <<c:It also gives you a couple of hours in a meeting room.||c:It doesn't give you any time in a meeting room.>>
