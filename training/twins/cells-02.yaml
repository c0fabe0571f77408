- sources:
  - |
    | | <<Wren | Finch||Finch | Wren>> |
    |---|---|---|
    | Battery (hours) | 30 | 22 |
    | Noise cancelling | No | Yes |
    | Folds flat | Yes | Yes |
    | Price | $89 | $139 |
  q: |
    Which headphones block out noise?
  a: |
    The <<c:Finch||c:Wren>> pair does, for $139, and it runs 22 hours on a charge.
- sources:
  - |
    Primary school lunches, week B. Fruit and water are on the tables every day.
    day,main,vegetarian,pudding
    Mon,Fish pie,Bean chilli,<<Rice pudding||Apple crumble>>
    Tue,Roast chicken,Nut-free roast,Jelly
    Wed,Beef lasagne,Spinach pasta,<<Apple crumble||Rice pudding>>
  q: |
    What would my vegetarian son get on Wednesday?
  a: |
    He'd have spinach pasta, followed by <<c:apple crumble||c:rice pudding>>.
- sources:
  - |
    | Storage unit | Area (sq ft) | Per week | Drive-up |
    |---|---|---|---|
    | Locker | 15 | £9 | – |
    | Shed | 50 | £24 | <<✓||–>> |
    | Garage | 120 | £46 | <<–||✓>> |
  q: |
    Is there a unit I can drive right up to?
  a: |
    There is one. It measures <<c:50 square feet and costs £24||c:120 square feet and costs £46>> weekly.
- sources:
  - |
    Repair prices, parts and labour
    | Phone | Screen | Battery | Charging port |
    |---|---|---|---|
    | Nexa 5 | €110 | €45 | €40 |
    | Nexa 7 | €160 | <<€65 | €55||€55 | €65>> |
    | Nexa Fold | €390 | €95 | €80 |
  q: |
    My Nexa 7 needs a new battery. How much?
  a: |
    Replacing it comes to <<c:€65||c:€55>>, fitting included.
- sources:
  - |
    Ward 6 nursing shifts (E = early, L = late, N = night)
    | Nurse | Fri | Sat | Sun |
    |---|---|---|---|
    | Abena | E | E | Off |
    | Piotr | <<L | Off||Off | L>> | N |
    | Carys | N | N | Off |
  q: |
    What's Piotr working from Friday to Sunday?
  a: |
    Piotr <<c:does a late on Friday, has Saturday free||c:has Friday free, does a late on Saturday>> and is on nights on Sunday.
- sources:
  - |
    Soil results from Loamwise Labs, cores taken at 15 cm. Lime is advised below pH 6.0.
    field,pH,phosphorus_ppm,organic_matter_pct
    Top Acre,<<5.4||6.7>>,18,4.1
    Long Meadow,<<6.7||5.4>>,26,5.3
    Mill Piece,7.1,31,3.2
  q: |
    Does any field need lime?
  a: |
    <<c:Top Acre||c:Long Meadow>> does, as its pH is only 5.4.
- sources:
  - |
    | Broadband | Down (Mbps) | Up (Mbps) | Contract |
    |---|---|---|---|
    | Trickle | 40 | 10 | Monthly |
    | Stream | 150 | 30 | <<12 months||24 months>> |
    | Torrent | 900 | 110 | <<24 months||12 months>> |
  q: |
    What am I signing up to with Stream?
  a: |
    You're tied in for <<c:a year||c:two years>>, with downloads at 150 Mbps and uploads at 30.
- sources:
  - |
    Tonight at the Bellweather Cinema
    | Film | Starts | Screen | Subtitled |
    |---|---|---|---|
    | Paper Harbour | 18:15 | <<1||3>> | Yes |
    | The Ninth Orchard | 19:00 | <<3||1>> | No |
    | Cold Lantern | 21:30 | 2 | No |
  q: |
    Where and when is the subtitled showing?
  a: |
    Paper Harbour is shown with subtitles in screen <<c:one||c:three>> at a quarter past six.
- sources:
  - |
    Per 100 g
    | Spread | <<Fat (g) | Sugars (g)||Sugars (g) | Fat (g)>> | Salt (g) |
    |---|---|---|---|
    | Cocoa hazel | 31 | 48 | 0.1 |
    | Speculoos | 38 | 36 | 0.5 |
    | Maple pecan | 42 | 27 | 0.3 |
  q: |
    How sugary is the cocoa hazel one?
  a: |
    Sugar makes up <<c:nearly half||c:just under a third>> of its weight.
- chat:
  - system: You support the warehouse pickers.
  - user: Where do I find M8 washers?
  - call: |
      bin_report {"search": "M8"}
    result: |
      part,aisle,shelf,on_hand
      M8 bolt,3,2,1400
      M8 washer,<<7,4||4,7>>,2600
      M8 nut,3,5,900
  a: |
    Go to <<c:aisle 7 and look on shelf 4||c:aisle 4 and look on shelf 7>>, where there should be 2,600 of them.
- sources:
  - |
    | Fabric | Machine wash | Tumble dry | Iron |
    |---|---|---|---|
    | Coastal linen | 40 °C | ✗ | ✓ |
    | Cloud fleece | 30 °C | <<✓ | ✗||✗ | ✓>> |
    | Heritage wool | ✗ | ✗ | ✓ |
  q: |
    How do I look after the Cloud fleece?
  a: |
    Wash it at 30 degrees; <<c:the dryer is fine, but keep the iron away||c:the iron is fine, but keep it out of the dryer>>.
- sources:
  - |
    Lift passes, Val Serein (CHF)
    | Pass | Adult | Teen | Child |
    |---|---|---|---|
    | Morning | <<48||44>> | 36 | 22 |
    | Afternoon | <<44||48>> | 34 | 20 |
    | Full day | 67 | 52 | 31 |
  q: |
    Price of an adult afternoon pass?
  a: |
    An afternoon on the lifts is <<c:44||c:48>> francs for an adult.
- sources:
  - |
    Summer exam timetable. Arrive twenty minutes early with your student card.
    module,date,length_min,calculator
    Statistics,12 May,120,<<allowed||not allowed>>
    Linear Algebra,15 May,90,<<not allowed||allowed>>
    Ethics,19 May,60,not allowed
  q: |
    What do I need to know about the Linear Algebra paper?
  a: |
    It's on 15 May, lasts an hour and a half, and <<c:has to be done without a calculator||c:can be done with a calculator>>.
- sources:
  - |
    | Washer | Load (kg) | Spin (rpm) | Noise (dB) |
    |---|---|---|---|
    | Eddy 7 | 7 | 1200 | 70 |
    | Eddy 9 | 9 | 1400 | <<72||78>> |
    | Eddy 9S | 9 | 1600 | <<78||72>> |
  q: |
    Which 9 kg machine stays under 75 dB?
  a: |
    The <<c:Eddy 9||c:Eddy 9S>> manages that, at 72 decibels.
- sources:
  - |
    Dental plan: share of the bill that we pay
    | Service | In network | Out of network |
    |---|---|---|
    | Cleanings | 100% | 80% |
    | Root canals | <<70%||50%>> | 40% |
    | Crowns | <<50%||70%>> | 30% |
  q: |
    How much of a crown is covered at a network dentist?
  a: |
    The plan picks up <<c:half||c:70 percent>> of the cost there.
- sources:
  - |
    Thornby Market stall allocations, spring quarter
    | Stall | Trader | Sells | Days |
    |---|---|---|---|
    | 2 | Gwen Pryce | <<Cheese||Honey>> | Wed, Sat |
    | 5 | Ali Demir | Olives | Sat |
    | 9 | Jo Hartley | <<Honey||Cheese>> | Fri |
    | 11 | Mei Tan | Dumplings | Wed, Fri |
    The market runs from 8 am to 3 pm in Corn Square. Traders must have their vans off the square by 7:30. Most stalls take cards, and there is a cash machine beside the town hall.
  q: |
    When can I buy honey there?
  a: |
    <<c:Jo Hartley sells it on Fridays||c:Gwen Pryce sells it on Wednesdays and Saturdays>>, between eight and three.
- sources:
  - |
    | Houseplant | Light | Water every | Pet safe |
    |---|---|---|---|
    | Velvet Jade | Bright | <<14 days||5 days>> | No |
    | Moon Fern | Shade | <<5 days||14 days>> | Yes |
    | Copper Vine | Medium | 7 days | No |
  q: |
    How do I care for the Velvet Jade?
  a: |
    Give it a drink <<c:once a fortnight||c:every five days>>, put it somewhere bright and keep pets away from it.
- sources:
  - |
    Virtual servers on offer from Stratolith. Prices are monthly and traffic is unmetered.
    size,<<vcpu,ram_gb||ram_gb,vcpu>>,usd
    s1,2,4,12
    s2,4,8,24
    c2,16,8,70
  q: |
    What does the s2 have?
  a: |
    For $24 a month you get <<c:four virtual CPUs and 8 GB of memory||c:eight virtual CPUs and 4 GB of memory>>.
- sources:
  - |
    | Train | Departs | Platform |
    |---|---|---|
    | Welbourne | 14:05 <<(a)||(b)>> | 2 |
    | Ashcombe | 14:20 <<(b)||(a)>> | 6 |
    | Tolby | 14:48 | 1 |
    (a) Bicycles must be reserved. (b) Bicycles are not carried.
  q: |
    Can my bike come on the Ashcombe train?
  a: |
    <<c:No, the 14:20 doesn't take bikes at all.||c:Yes, the 14:20 takes bikes if you book a space.>>
- sources:
  - |
    | Barber | Cut | Beard trim | Walk-ins |
    |---|---|---|---|
    | Rui | $32 | $15 | No |
    | Dez | <<$28||$38>> | $18 | Yes |
    | Marnie | <<$38||$28>> | $20 | No |
  q: |
    I don't have an appointment. Who can cut my hair?
  a: |
    Dez sees people without a booking. That haircut will be <<c:$28||c:$38>>.
- sources:
  - |
    Baggage on Tern Coaches
    | Item | Fee | Book ahead? |
    |---|---|---|
    | Second suitcase | €6 | No |
    | Skis | €12 | <<Yes||No>> |
    | Surfboard | €15 | <<No||Yes>> |
    | Folding pram | Free | No |
  q: |
    I'm bringing skis. Anything I need to do?
  a: |
    <<c:You have to reserve space for them||c:You needn't reserve space for them>>, and the charge is €12.
- sources:
  - |
    Meter readings for 14 Sallow Lane, taken by the letting agent on the first of each month.
    month,electricity_kwh,gas_m3,water_m3
    January,8120,<<2240,1915||1915,2240>>
    April,8790,2410,2260
    July,9300,2475,2302
  q: |
    What did the gas meter show in January?
  a: |
    It stood at <<c:2,240||c:1,915>> cubic metres.
- sources:
  - |
    | Board game | Players | Minutes | Age |
    |---|---|---|---|
    | Tin Kingdoms | <<2–4||3–8>> | 90 | 12+ |
    | Goose Chase | <<3–8||2–4>> | 20 | 6+ |
    | Duel at Dawn | 2 | 30 | 10+ |
  q: |
    There are seven of us. What can we play?
  a: |
    <<c:Goose Chase takes up to eight and lasts about twenty minutes.||c:Tin Kingdoms takes up to eight and lasts about ninety minutes.>>
- sources:
  - |
    Support targets
    | Priority | First reply | Fix within |
    |---|---|---|
    | Critical | 15 min | 4 h |
    | Billing | <<2 h||8 h>> | 3 days |
    | Access | <<8 h||2 h>> | 1 day |
  q: |
    How fast do you handle access tickets?
  a: |
    We aim to get back to you in <<c:eight||c:two>> hours and to have it sorted within a day.
- sources:
  - |
    | Pram | From birth | Fits cabin locker | Weight (kg) |
    |---|---|---|---|
    | Skylark | <<No | Yes||Yes | No>> | 6.2 |
    | Rambler | Yes | No | 12.5 |
    | Duo | No | No | 14.0 |
  q: |
    Is the Skylark all right for a newborn?
  a: |
    <<c:No, it isn't meant for babies that young.||c:Yes, it's suitable from day one.>>
- chat:
  - user: What's Thursday looking like in Port Elwin?
  - call: |
      forecast {"place": "Port Elwin", "format": "csv"}
    result: |
      day,high_c,low_c,rain_pct
      Wed,19,11,<<10||80>>
      Thu,17,9,<<80||10>>
      Fri,21,12,35
  a: |
    Rain is <<c:likely||c:unlikely>> on Thursday, with temperatures between 9 and 17 °C.
- sources:
  - |
    Tool library loans
    | Tool | Deposit | Weekly fee | Max weeks |
    |---|---|---|---|
    | Hedge trimmer | £20 | £5 | 2 |
    | Tile cutter | <<£15 | £10||£10 | £15>> | 3 |
    | Carpet cleaner | £30 | £12 | 1 |
  q: |
    What are the terms for the tile cutter?
  a: |
    You can keep it for up to three weeks at <<c:£10 a week, with £15 down||c:£15 a week, with £10 down>>.
- sources:
  - |
    | Tea | Water (°C) | Steep (min) | Caffeine |
    |---|---|---|---|
    | Misty Peak | 75 | 2 | <<Low||None>> |
    | Ember Blend | 100 | 4 | High |
    | Evening Field | 95 | 6 | <<None||Low>> |
  q: |
    Which is caffeine-free, and how do I brew it?
  a: |
    <<c:Evening Field has none; give it six minutes at 95 degrees.||c:Misty Peak has none; give it two minutes at 75 degrees.>>
- sources:
  - |
    Staff directory extract. Dial 9 before an extension when calling from the shop floor.
    name,team,extension,site
    Lucia Ferro,Payroll,<<214||241>>,Leeds
    Owen Tran,Pensions,<<241||214>>,Leeds
    Zara Malik,Recruitment,305,Hull
  q: |
    Who do I ring about my payslip?
  a: |
    Try Lucia Ferro in Payroll, on extension <<c:214||c:241>>.
- sources:
  - |
    | Charger site | Bays | Free now | kW |
    |---|---|---|---|
    | Dock Street | 6 | 6 | 50 |
    | Abbey Road | 8 | 3 | <<150||22>> |
    | Town Hall | 4 | 4 | <<22||150>> |
  q: |
    Where's the 150 kW charging, and is there space?
  a: |
    It's at <<c:Abbey Road, where three of the eight bays are empty||c:the Town Hall, where all four of the bays are empty>>.
- sources:
  - |
    Language courses at the Meridian Institute, autumn term
    | Course | Evening | Weeks | Fee |
    |---|---|---|---|
    | Italian A1 | Monday | <<10||12>> | €210 |
    | Italian A2 | Thursday | <<12||10>> | €230 |
    | Korean A1 | Tuesday | 14 | €280 |
    | Polish B1 | Wednesday | 8 | €190 |
  - |
    Classes run from 6:30 to 8 pm and have at most twelve students. Books are not part of the fee. If you have studied the language before, take our free placement test before you enrol.
  q: |
    Details for Italian A2, please.
  a: |
    It meets on Thursday evenings for <<c:twelve||c:ten>> weeks and costs €230, not counting books.
- sources:
  - |
    Adhesive selector
    | Glue | Wood | Metal | Glass |
    |---|---|---|---|
    | Grip 1 | ✓ | ✗ | ✗ |
    | Grip 2 | ✓ | ✓ | <<✗||✓>> |
    | Grip 3 | ✗ | ✓ | <<✓||✗>> |
  q: |
    What will stick metal to glass?
  a: |
    Use <<c:Grip 3||c:Grip 2>>, the only one of the three suited to both.
- sources:
  - |
    Toll plaza tariffs in pesos. Tag holders use the two left lanes.
    vehicle,cash,tag
    motorcycle,30,24
    car,<<65||80>>,52
    van,<<80||65>>,60
    lorry,170,140
  q: |
    I'm in a van with no tag. What's the toll?
  a: |
    Have <<c:80||c:65>> pesos ready in cash.
- sources:
  - |
    | Bulb | Lumens | Colour | Dimmable |
    |---|---|---|---|
    | Halo 6 | 470 | <<Warm white||Daylight>> | Yes |
    | Halo 9 | 806 | <<Daylight||Warm white>> | No |
    | Halo 13 | 1,521 | Cool white | Yes |
  q: |
    What sort of light does the Halo 9 give?
  a: |
    It puts out roughly 800 lumens in a <<c:daylight||c:warm white>> tone, and it can't be dimmed.
- sources:
  - |
    Clinic days
    | Doctor | <<Northgate | Quayside||Quayside | Northgate>> |
    |---|---|---|
    | Dr Amari | Mon, Tue | Thu |
    | Dr Bell | Wed | Mon, Fri |
    | Dr Chowdhury | Fri | Tue |
    Both surgeries open at 8:30.
  q: |
    Where can I see Dr Bell on a Friday?
  a: |
    On Fridays Dr Bell works at the <<c:Quayside||c:Northgate>> surgery.
- sources:
  - |
    | Cake | Serves | Notice | Price |
    |---|---|---|---|
    | Lemon drizzle | 10 | <<24 h||72 h>> | $34 |
    | Black forest | 14 | <<72 h||24 h>> | $52 |
    | Two-tier vanilla | 40 | 7 days | $160 |
  q: |
    I'd like the black forest.
  a: |
    That one feeds 14 and costs $52. It has to be ordered <<c:three days||c:one day>> ahead.
- sources:
  - |
    Fleet sheet for Brackley Couriers, kept by the depot office.
    van,driver,service_due,inspection_due
    V3,Hollis,2025-02-11,2025-08-30
    V4,Nadia,<<2025-04-09,2025-10-21||2025-10-21,2025-04-09>>
    V7,Emeka,2025-06-02,2025-12-15
  q: |
    When is Nadia's van due its service?
  a: |
    Her van, V4, should be serviced by <<c:9 April||c:21 October>>.
- sources:
  - |
    | Licence | Commercial use | Resale | Credit required |
    |---|---|---|---|
    | Hobby | No | No | Yes |
    | Studio | Yes | <<No | Yes||Yes | No>> |
    | Agency | Yes | Yes | No |
  q: |
    What does the Studio licence let me do with the photos?
  a: |
    You may use them commercially, <<c:but you must give credit and can't resell them||c:and you can resell them without giving credit>>.
- sources:
  - |
    Youth football training
    | Squad | Pitch | Starts | Coach |
    |---|---|---|---|
    | Under 8 | A | <<16:30||17:45>> | Moira |
    | Under 11 | C | <<17:45||16:30>> | Kwame |
    | Under 14 | B | 19:00 | Stefan |
  q: |
    When and where do the under-11s train?
  a: |
    Kwame starts with them at <<c:quarter to six||c:half past four>> on pitch C.
- sources:
  - |
    | Rug | Width (cm) | Length (cm) | Material |
    |---|---|---|---|
    | Sahel | 120 | 170 | <<Jute||Wool>> |
    | Fjord | 160 | 230 | <<Wool||Jute>> |
    | Metro | 80 | 300 | Polyester |
  q: |
    How big is the wool rug?
  a: |
    It measures <<c:1.6 by 2.3||c:1.2 by 1.7>> metres.
- sources:
  - |
    Card fees
    | Card | Annual | Foreign purchases | Cash advance |
    |---|---|---|---|
    | Slate | $0 | 3% | 5% |
    | Compass | $95 | <<0% | 4%||4% | 0%>> |
    | Onyx | $450 | 0% | 2% |
  q: |
    Does Compass charge for shopping abroad?
  a: |
    <<c:No, it adds nothing to overseas purchases||c:Yes, it adds 4% to overseas purchases>>, and the card costs $95 a year.
- sources:
  - |
    Wedding replies so far. The caterer needs final numbers by the first of June.
    guest,attending,meal,table
    Aunt Rosalind,yes,<<fish||risotto>>,2
    Hugo Marsh,yes,<<risotto||fish>>,5
    Priya Nair,no,,
    Tobias Wolf,yes,beef,5
  q: |
    Is Hugo coming?
  a: |
    Yes, he's chosen the <<c:risotto||c:fish>> and is seated at table five.
- sources:
  - |
    | Ladder | Reach (m) | Max load (kg) |
    |---|---|---|
    | Step 4 | 2.6 | <<150||110>> |
    | Combi 9 | 5.1 | <<110||150>> |
    | Loft Pro | 3.0 | 130 |
    Max load counts the user and all tools.
  q: |
    With my tools I'm 125 kg. Is the Combi 9 OK?
  a: |
    <<c:No, that's more than it's rated to carry.||c:Yes, that's within what it's rated to carry.>>
- sources:
  - |
    Spa treatments
    | Treatment | Minutes | Price |
    |---|---|---|
    | Hot stone<<*|| >> | 75 | £82 |
    | Deep tissue<< ||*>> | 60 | £68 |
    | Express facial | 30 | £39 |
    *Weekends only. All others are offered daily.
  q: |
    Can I get a deep tissue massage on Tuesday?
  a: |
    <<c:Yes, the hour-long session is offered every day, at £68.||c:No, the hour-long session is only offered at weekends, at £68.>>
- chat:
  - system: You answer questions on sales figures.
  - user: How did the north region do in Q2?
  - call: |
      run_report {"name": "units_by_region"}
    result: |
      region,Q1,Q2,Q3
      North,<<410,530||530,410>>,480
      South,620,590,700
      West,275,300,340
  a: |
    The north sold <<c:530 units that quarter, up||c:410 units that quarter, down>> on the one before.
- sources:
  - |
    | Dog food, g per day | Resting | Active |
    |---|---|---|
    | 5 kg dog | 80 | 105 |
    | 10 kg dog | 135 | <<180||185>> |
    | 15 kg dog | <<185||180>> | 245 |
    Split into two meals.
  q: |
    My 10 kg terrier runs all day. How much should she get?
  a: |
    Feed her <<c:180||c:185>> grams daily, divided between two meals.
- sources:
  - |
    Walking tours of Old Varenne
    | Tour | Meets at | Language | Hours |
    |---|---|---|---|
    | Ramparts | <<North Gate||Fountain>> | English | 2 |
    | Cellars | <<Fountain||North Gate>> | French | 1.5 |
    | Ghosts | Cathedral | Spanish | 1 |
  q: |
    Is there a tour in English?
  a: |
    Yes, the two-hour Ramparts walk. It sets off from the <<c:North Gate||c:Fountain>>.
- sources:
  - |
    | Yarn | Metres per ball | Needle (mm) | In stock |
    |---|---|---|---|
    | Bramble DK | 120 | 4 | <<14||0>> |
    | Bramble Aran | 85 | 5 | <<0||14>> |
    | Bramble Lace | 400 | 2.5 | 6 |
  q: |
    Can I buy the Aran today?
  a: |
    <<c:Sorry, the Aran is sold out at the moment.||c:Yes, there are 14 of the Aran at the moment.>>
- sources:
  - |
    Hourly pay at Copperleaf Catering, in Canadian dollars, before tips.
    role,<<evening,weekend||weekend,evening>>,daytime
    server,21,23,18
    cook,26,28,24
    dishwasher,19,20,17
  q: |
    What does a cook earn at weekends?
  a: |
    Cooks make <<c:$28||c:$26>> an hour at weekends, against $24 on the daytime rate.
- sources:
  - |
    | Watch | Water resistance | GPS | Battery (days) |
    |---|---|---|---|
    | Pace | 50 m | <<Built in||Via phone>> | 7 |
    | Stride | 30 m | <<Via phone||Built in>> | 14 |
    | Tick | Splash only | None | 180 |
  q: |
    Can the Stride track a run if I leave my phone at home?
  a: |
    <<c:It can't map your route, since it relies on your phone for GPS.||c:It can map your route, since it has a GPS receiver of its own.>>
