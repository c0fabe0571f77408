- sources:
  - |
    Alterations at Needle Row. Express service doubles the price.
    | Job | Unlined | Lined | Days |
    |---|---|---|---|
    | Hem skirt | £12 | <<£18||£22>> | 3 |
    | Shorten sleeves | £16 | <<£22||£18>> | 5 |
    | Replace zip | £14 | £20 | 4 |
  q: |
    I need a lined skirt taken up.
  a: |
    That job is <<c:£18||c:£22>> and takes three days.
- sources:
  - |
    Sensor check in the cold store, 06:00. Vaccine fridges must read between 2 and 8 °C.
    unit,holds,temp_c,door
    F1,flu vaccine,<<4.5||9.8>>,closed
    F2,travel vaccines,<<9.8||4.5>>,closed
    F3,empty,5.1,open
  q: |
    Is the flu vaccine fridge all right?
  a: |
    <<c:Yes, F1 is reading 4.5 °C, inside the safe band.||c:No, F1 is reading 9.8 °C, outside the safe band.>>
- sources:
  - |
    | | <<Harbour Suite | Tower Suite||Tower Suite | Harbour Suite>> |
    |---|---|---|
    | Size (m²) | 48 | 62 |
    | Bathtub | ✓ | – |
    | Terrace | – | ✓ |
    | From | €290 | €340 |
  q: |
    What does the Tower Suite offer?
  a: |
    It has <<c:62 square metres and a terrace, but no tub||c:48 square metres and a tub, but no terrace>>.
- sources:
  - |
    Radio Fenland, weekday mornings
    | From | Show | Presenter |
    |---|---|---|
    | 06:00 | First Light | <<Dina Kaur||Rob Ellis>> |
    | 09:00 | The Phone-In | <<Rob Ellis||Dina Kaur>> |
    | 11:00 | Farm Hour | Sue Moffat |
    News is on the hour.
  q: |
    When is Dina Kaur on?
  a: |
    She hosts <<c:First Light, starting at six||c:The Phone-In, starting at nine>>, Monday to Friday.
- chat:
  - system: You help students choose housing.
  - user: Which hall is catered and has en-suite rooms?
  - call: |
      halls {}
    result: |
      hall,catered,en_suite,weekly_gbp
      Darnley,yes,<<no||yes>>,165
      Fairfax,yes,<<yes||no>>,198
      Granby,no,yes,152
  a: |
    <<c:Fairfax has both, at £198||c:Darnley has both, at £165>> a week.
- sources:
  - |
    | Chainsaw | Bar (cm) | Power | Weight (kg) |
    |---|---|---|---|
    | Timber 25 | 25 | <<Battery||Mains>> | 2.9 |
    | Timber 35 | 35 | <<Mains||Battery>> | 4.1 |
    | Timber 50 | 50 | Petrol | 6.3 |
  q: |
    What's the Timber 35?
  a: |
    It's a <<c:plug-in||c:cordless>> saw with a 35 cm bar, weighing a little over four kilos.
- sources:
  - |
    Drop-in advice at the Corn Exchange. No appointment is needed.
    | Topic | Day | Room | Interpreter |
    |---|---|---|---|
    | Debt | Monday | 4 | <<Arabic||Polish>> |
    | Housing | Tuesday | 2 | <<Polish||Arabic>> |
    | Benefits | Friday | 4 | — |
  q: |
    When is there a Polish interpreter?
  a: |
    There's one at <<c:Tuesday's housing||c:Monday's debt>> session, and you can just turn up.
- sources:
  - |
    Page speed audit of shop.example, load times in seconds, median of five runs.
    page,<<mobile,desktop||desktop,mobile>>,images
    home,2.4,1.9,14
    search,3.1,3.6,40
    checkout,4.8,2.2,3
  q: |
    How slow is checkout on phones?
  a: |
    It takes <<c:nearly five seconds||c:a little over two seconds>> to load on mobile.
- sources:
  - |
    Fish counter today
    | Fish | Per kg | Origin | Wild or farmed |
    |---|---|---|---|
    | Sea bass | €22 | Greece | <<Farmed||Wild>> |
    | Bream | €19 | Spain | <<Wild||Farmed>> |
    | Hake | €16 | Ireland | Wild |
  q: |
    Tell me about the bream.
  a: |
    It's <<c:wild-caught||c:farm-raised>> Spanish fish, selling at €19 a kilo.
- sources:
  - |
    Cancellation refunds at Larkspur Cottages
    | Notice given | Standard rate | Saver rate |
    |---|---|---|
    | 30+ days | 100% | <<50%||75%>> |
    | 8–29 days | <<75%||50%>> | 25% |
    | 7 days or fewer | 10% | 0% |
  q: |
    I booked Standard and I'm cancelling two weeks ahead.
  a: |
    You'll get <<c:three quarters||c:half>> of your money back.
- sources:
  - |
    Training matrix for the bottling line (x = certified, blank = not certified).
    operator,forklift,first_aid,filler
    Agnieszka,x,,x
    Darnell,<<,x||x,>>,x
    Hamid,x,x,
  q: |
    Is Darnell certified on the forklift?
  a: |
    <<c:No, Darnell's tickets are for first aid and the filler.||c:Yes, Darnell's tickets are for the forklift and the filler.>>
- sources:
  - |
    | Power bank | mAh | USB-C ports | USB-A ports |
    |---|---|---|---|
    | Pocket | 5,000 | 1 | 0 |
    | Daytrip | 10,000 | 1 | 1 |
    | Basecamp | 26,000 | <<3 | 2||2 | 3>> |
  q: |
    What ports does Basecamp have?
  a: |
    You get five in all, <<c:three of them||c:two of them>> USB-C.
- sources:
  - |
    Brookfield Farm Shop: veg box scheme
    | Area | Delivery day | Order by | Charge |
    |---|---|---|---|
    | Town centre | Tuesday | Sunday | Free |
    | North villages | Thursday | Monday | <<£2||£4>> |
    | Coast | Friday | Wednesday | <<£4||£2>> |
    | Moor | Saturday | Wednesday | £5 |
    Boxes are left in a safe place if you are out. Please put last week's box outside so that we can reuse it. You can skip a week or swap up to three items online. There are no deliveries between Christmas and New Year.
  q: |
    I'm on the coast. How does it work?
  a: |
    Get your order in by Wednesday and it arrives on Friday, for a <<c:£4||c:£2>> fee.
- sources:
  - |
    Spirometry before and after inhaler, patient 5521, seated, best of three blows.
    measure,<<before,after||after,before>>
    FEV1 (L),2.4,2.9
    FVC (L),3.8,3.9
    peak flow (L/min),380,450
  q: |
    What happened to my peak flow?
  a: |
    It <<c:rose from 380 to 450||c:fell from 450 to 380>> litres a minute once you'd used the inhaler.
- sources:
  - |
    Domain prices
    | Ending | First year | Renewal | Privacy |
    |---|---|---|---|
    | .harbor | $4 | <<$32||$19>> | Free |
    | .grove | $9 | <<$19||$32>> | Free |
    | .kiosk | $15 | $15 | $3 |
  q: |
    What will a .grove cost me?
  a: |
    It's $9 to begin with and <<c:$19||c:$32>> when you renew, with privacy thrown in.
- sources:
  - |
    | Stove | Fuel | Output (kW) | Smoke-zone approved |
    |---|---|---|---|
    | Hearth 4 | Wood | 4 | <<☑||☒>> |
    | Hearth 8 | Wood | 8 | <<☒||☑>> |
    | Cinder 6 | Multi-fuel | 6 | ☒ |
  q: |
    I live in a smoke control zone. What can I have?
  a: |
    Only one model is approved. It's the <<c:4 kW||c:8 kW>> wood burner.
- sources:
  - |
    Car pool for swimming club, leaving the school gate at four.
    date,drives_there,drives_back,seats
    6 Feb,Helen,Marco,4
    13 Feb,<<Sunita,Dave||Dave,Sunita>>,6
    20 Feb,Marco,Helen,4
  q: |
    Who brings the kids home on the 13th?
  a: |
    <<c:Dave||c:Sunita>> is doing the return trip that day.
- sources:
  - |
    Gelato case
    | Flavour | Vegan | Nuts | Alcohol |
    |---|---|---|---|
    | Amarena | No | No | <<Yes||No>> |
    | Dark cocoa | Yes | No | <<No||Yes>> |
    | Pistachio | No | Yes | No |
  q: |
    Is the dark cocoa suitable for a vegan who doesn't drink?
  a: |
    <<c:Yes, it's plant-based and free of alcohol.||c:No, it's plant-based but made with alcohol.>>
- sources:
  - |
    Mooring fees at Tolver Marina, per metre of boat length.
    | Berth | Night | Month | Shore power |
    |---|---|---|---|
    | Pontoon | €3.50 | €48 | Metered |
    | Quay wall | <<€2.80||€1.90>> | €36 | None |
    | Swinging buoy | <<€1.90||€2.80>> | €22 | None |
  q: |
    One night on the quay wall?
  a: |
    You'd pay <<c:€2.80||c:€1.90>> for each metre, with no electricity available.
- chat:
  - user: Who owns the login bug, and how urgent is it?
  - call: |
      export_issues {"state": "open"}
    result: |
      id,title,assignee,reporter,priority
      88,Login loops on retry,<<Mina,Carlos||Carlos,Mina>>,high
      91,Typo in footer,Jude,Mina,low
      95,Slow export,Carlos,Jude,medium
  a: |
    It's a high-priority issue, <<c:raised by Carlos and now with Mina||c:raised by Mina and now with Carlos>>.
- sources:
  - |
    | Telescope | Aperture (mm) | Mount | Best for |
    |---|---|---|---|
    | Vega 80 | 80 | Manual | <<Moon||Planets>> |
    | Vega 127 | 127 | Motorised | <<Planets||Moon>> |
    | Vega 250 | 250 | Manual | Galaxies |
  q: |
    Which do you recommend for planets?
  a: |
    The <<c:Vega 127, on its motor-driven mount,||c:Vega 80, on its hand-moved mount,>> is the one listed for that.
- sources:
  - |
    Street cleaning: no parking during these hours. Cars left in place will be towed.
    street,north_side,south_side,hours
    Alma St,<<Mon,Thu||Thu,Mon>>,8-10 am
    Birch Ave,Tue,Fri,9-11 am
    Cole St,Wed,Wed,noon-2 pm
  q: |
    I park on the south side of Alma. When must I move?
  a: |
    Have the car gone on <<c:Thursdays||c:Mondays>> from eight to ten in the morning.
- sources:
  - |
    Cleaning packages
    | Package | Hours | Oven | Windows |
    |---|---|---|---|
    | Tidy | 2 | No | No |
    | Deep | 5 | Yes<<*||>> | Yes<<||*>> |
    | Move-out | 8 | Yes | Yes |
    *For an extra $30. Everything else is in the package price.
  q: |
    Does the oven cost more on a Deep clean?
  a: |
    <<c:Yes, it adds $30 to the five-hour clean.||c:No, it's part of the five-hour clean.>>
- sources:
  - |
    | Sewing machine | Stitches | Buttonholes | Auto threader |
    |---|---|---|---|
    | Tack 1 | <<12||30>> | 1 | No |
    | Tack 2 | <<30||12>> | 4 | Yes |
    | Tack 5 | 140 | 9 | Yes |
  q: |
    What can the Tack 2 do?
  a: |
    It threads itself and offers <<c:thirty||c:a dozen>> stitches along with four kinds of buttonhole.
- sources:
  - |
    Blood drive sessions in March. Bring photo ID and eat beforehand.
    venue,date,slots_left,parking
    Rugby Club,4 March,<<0||11>>,yes
    Town Hall,12 March,<<11||0>>,no
    Fire Station,25 March,3,yes
  q: |
    What's the earliest session I can still book?
  a: |
    That's <<c:12 March at the Town Hall||c:4 March at the Rugby Club>>, where eleven slots remain.
- sources:
  - |
    Thali menu, lunch only
    | Thali | Curries | Breads | Price (₹) |
    |---|---|---|---|
    | Mini | 1 | 2 | 140 |
    | Deluxe | <<3 | 4||4 | 3>> | 260 |
    | Maharaja | 6 | 5 | 420 |
  q: |
    What's on the Deluxe?
  a: |
    It comes with <<c:three curries and four breads||c:four curries and three breads>> for 260 rupees.
- sources:
  - |
    | Account type | Two-factor | Password expires | Idle logout |
    |---|---|---|---|
    | Staff | Required | Never | 60 min |
    | Contractor | <<Required||Optional>> | 90 days | 15 min |
    | Volunteer | <<Optional||Required>> | 180 days | 30 min |
  q: |
    What are the sign-in rules for volunteers?
  a: |
    Volunteers are signed out after half an hour of inactivity, and two-factor is <<c:up to them||c:compulsory>>.
- sources:
  - |
    Auction results, lots 40 to 42, hammer prices before the buyer's premium.
    lot,item,estimate,sold_for
    40,oak dresser,£600,£720
    41,carriage clock,<<£300,£450||£450,£300>>
    42,silver teapot,£250,unsold
  q: |
    How did the clock do?
  a: |
    It fetched <<c:£450, beating||c:£300, short of>> its estimate.
- sources:
  - |
    Dive sites off Coral Point
    | Site | Depth (m) | Current | Boat ride (min) |
    |---|---|---|---|
    | The Nursery | 9 | Gentle | 10 |
    | Anchor Wall | <<18||32>> | Strong | 25 |
    | Lady Mae wreck | <<32||18>> | Moderate | 40 |
  q: |
    What's the wreck dive like?
  a: |
    The Lady Mae is 40 minutes out by boat. It lies <<c:32||c:18>> metres down, in a moderate current.
- sources:
  - |
    Compatibility of Lumen lenses
    | Lens | Body A7 | Body C2 |
    |---|---|---|
    | 35 mm | Full | Full |
    | 85 mm | <<Full | Manual focus only||Manual focus only | Full>> |
    | 200 mm | Does not fit | Full |
  q: |
    Will the 85 autofocus on my C2?
  a: |
    <<c:No, on that body you'd have to focus by hand.||c:Yes, on that body it works without restriction.>>
- sources:
  - |
    Harvest weigh-in at Quinta do Melro. Sugar is measured at the press.
    block,grape,tonnes,brix
    East,<<Syrah||Merlot>>,14.2,24
    Creek,<<Merlot||Syrah>>,9.6,23
    Terrace,Viognier,5.1,22
  q: |
    How much Syrah came in?
  a: |
    <<c:A bit over 14 tonnes, from the East block.||c:A bit under 10 tonnes, from the Creek block.>>
- sources:
  - |
    | Office chair | Lumbar support | Armrests | Max user (kg) |
    |---|---|---|---|
    | Perch | None | None | 100 |
    | Poise | <<Fixed | Adjustable||Adjustable | Fixed>> | 120 |
    | Throne | Adjustable | Adjustable | 160 |
  q: |
    What can I adjust on the Poise?
  a: |
    <<c:The arms move, but the lower-back support stays put.||c:The lower-back support moves, but the arms stay put.>>
- sources:
  - |
    Postgraduate programmes, Ardle University
    | Programme | Months | Starts | Tuition |
    |---|---|---|---|
    | Data Science | 12 | <<September||January>> | £14,500 |
    | Public Health | 18 | <<January||September>> | £12,800 |
    | Urban Design | 24 | September | £19,000 |
    | Translation | 12 | April | £9,900 |
  - |
    Tuition covers the whole programme and can be paid in three parts. Applicants need a first degree and two references. A deposit of £500 holds your place, and it is taken off the first payment.
  q: |
    Give me the outline of Public Health.
  a: |
    The course begins in <<c:January||c:September>>, lasts a year and a half and costs £12,800 in total.
- sources:
  - |
    Vending machine 3, second floor, refilled on Mondays. It takes cards only.
    slot,product,price,left
    <<B2||B4>>,salted pretzels,1.40,7
    <<B4||B2>>,fruit gums,1.10,3
    C1,sparkling water,1.60,9
  q: |
    What do I press for pretzels?
  a: |
    Press <<c:B2||c:B4>> and pay the 1.40 by card.
- sources:
  - |
    Ferry vehicle fares, one way
    | Vehicle | <<Mon–Thu | Fri–Sun||Fri–Sun | Mon–Thu>> |
    |---|---|---|
    | Motorbike | $22 | $26 |
    | Car | $58 | $71 |
    | Camper | $104 | $96 |
    The driver is included.
  q: |
    How much for a car on Saturday?
  a: |
    A Saturday crossing is <<c:$71||c:$58>> one way, which covers the driver too.
- chat:
  - system: You are a fitness app's assistant.
  - user: How did I sleep on Tuesday?
  - call: |
      sleep_log {"days": 3}
    result: |
      | Night | Asleep (h) | Wake-ups | Resting pulse |
      |---|---|---|---|
      | Mon | <<7.5||5.5>> | 1 | 56 |
      | Tue | <<5.5||7.5>> | 4 | 61 |
      | Wed | 8.0 | 0 | 54 |
  a: |
    You got <<c:five||c:seven>> and a half hours and woke four times.
- sources:
  - |
    | Candle | Burn time (h) | Wax | Scent |
    |---|---|---|---|
    | No. 3 | 25 | Soy | <<Fig||Cedar>> |
    | No. 7 | 45 | Beeswax | Unscented |
    | No. 9 | 60 | Soy | <<Cedar||Fig>> |
  q: |
    How long does the fig candle last?
  a: |
    It burns for around <<c:25||c:60>> hours and is made of soy wax.
- sources:
  - |
    Fines at Oakhurst Public Library. Children's cards are never fined.
    item,loan_days,renewals,fine_per_day
    book,21,3,$0.10
    DVD,7,<<1||0>>,$0.50
    laptop,3,<<0||1>>,$5.00
  q: |
    Can I renew a DVD?
  a: |
    <<c:Yes, the week's loan can be extended once.||c:No, the week's loan can't be extended at all.>>
- sources:
  - |
    Border crossings, live waits
    | Crossing | Cars (min) | Trucks (min) | Open |
    |---|---|---|---|
    | Pine Gap | <<15 | 50||50 | 15>> | 24 h |
    | Two Rivers | 35 | 90 | 06–22 |
    | High Pass | 25 | closed | 08–18 |
  q: |
    Which is quickest by car?
  a: |
    <<c:Pine Gap, where the queue is a quarter of an hour.||c:High Pass, where the queue is twenty-five minutes.>>
- sources:
  - |
    | Insulation | R-value | Thickness (mm) | Fire class |
    |---|---|---|---|
    | Woolmat | 2.5 | 100 | <<B||A1>> |
    | Stonebatt | 2.8 | 100 | <<A1||B>> |
    | Foamboard | 4.5 | 100 | E |
  q: |
    My inspector wants class A1.
  a: |
    Then use <<c:Stonebatt, which has an R-value of 2.8||c:Woolmat, which has an R-value of 2.5>>.
- sources:
  - |
    Book club list for the winter. We meet at seven and the host provides snacks.
    month,book,chosen_by,host
    November,The Tin Orchard,Paula,Greg
    December,Low Tide,<<Ahmed,Lotte||Lotte,Ahmed>>
    January,A Minor Comet,Greg,Paula
  q: |
    What's happening in December?
  a: |
    You're reading Low Tide, <<c:Ahmed's pick, and Lotte is hosting||c:Lotte's pick, and Ahmed is hosting>>.
- sources:
  - |
    Contact lenses
    | Lens | Replace | Box of | Sleep in them? |
    |---|---|---|---|
    | Clario Day | Daily | 30 | No |
    | Clario Flex | Fortnightly | 6 | <<No||Yes>> |
    | Clario Air | Monthly | 3 | <<Yes||No>> |
  q: |
    Can I keep Clario Flex in overnight?
  a: |
    <<c:No, those two-week lenses have to come out before bed.||c:Yes, those two-week lenses can stay in while you sleep.>>
- sources:
  - |
    Firewood, delivered within 20 km
    | Wood | Per m³ | Moisture | Ready to burn |
    |---|---|---|---|
    | Birch | <<€95||€120>> | 16% | Now |
    | Beech | <<€120||€95>> | 18% | Now |
    | Green oak | €70 | 40% | In two years |
  q: |
    What's the cheapest wood I can burn straight away?
  a: |
    That's <<c:birch||c:beech>>, at €95 a cubic metre.
- sources:
  - |
    Call centre figures for Monday, by queue. Waits are averages.
    queue,answered,abandoned,wait_sec
    sales,340,12,25
    billing,510,<<64||29>>,180
    technical,280,<<29||64>>,95
  q: |
    How did billing do?
  a: |
    The team picked up 510 calls after an average wait of three minutes, while <<c:64||c:29>> callers gave up.
- sources:
  - |
    | Trampoline | Diameter (ft) | Net | Ladder |
    |---|---|---|---|
    | Hop | 8 | incl. | – |
    | Bound | 12 | <<incl. | £40||£40 | incl.>> |
    | Soar | 14 | incl. | incl. |
  q: |
    Is there anything extra to buy for the Bound?
  a: |
    Yes, one thing isn't in the price. That's the <<c:ladder||c:net>>, at £40.
- sources:
  - |
    Public holidays observed by each office of Veltrix
    | Date | Toronto | Manila | Lyon |
    |---|---|---|---|
    | 1 May | Open | Closed | Closed |
    | 15 Aug | Open | Open | Closed |
    | 24 Dec | <<Half day | Closed||Closed | Half day>> | Open |
  q: |
    Is Manila working on Christmas Eve?
  a: |
    <<c:No, that office is shut all day||c:Yes, that office works half the day>>, while Lyon is open as usual.
- sources:
  - |
    Scooter hire tariffs in Swedish kronor. Park only in marked bays.
    city,unlock,per_minute,top_speed_kmh
    Norrby,10,<<2||3>>,20
    Sundvik,0,<<3||2>>,20
    Ekholm,15,1.5,15
  q: |
    What does it cost in Sundvik?
  a: |
    Unlocking is free there, and riding is <<c:three||c:two>> kronor a minute.
- sources:
  - |
    Stain guide for the Marlin sofa
    | Stain | Use | Water |
    |---|---|---|
    | Coffee | <<Dish soap||White vinegar>> | Warm |
    | Red wine | <<White vinegar||Dish soap>> | Cold |
    | Ink | Rubbing alcohol | None |
    Blot, never scrub.
  q: |
    I spilled red wine!
  a: |
    Dab it with <<c:white vinegar||c:washing-up liquid>> and cold water, and don't rub.
- sources:
  - |
    | Microphone | Pattern | Connector | Needs phantom power |
    |---|---|---|---|
    | Vox 1 | Cardioid | <<USB||XLR>> | No |
    | Vox 2 | Omni | <<XLR||USB>> | No |
    | Vox 7 | Cardioid | XLR | Yes |
  q: |
    Which plugs in over USB?
  a: |
    The <<c:Vox 1, a cardioid||c:Vox 2, an omnidirectional>> mic, is the only USB model.
- sources:
  - |
    Food bank shelf count, Thursday. We ask for donations of anything under its target.
    item,<<in_stock,target||target,in_stock>>,aisle
    tinned tomatoes,220,150,1
    nappies,40,90,4
    pasta,300,300,2
  q: |
    Are we short of nappies?
  a: |
    <<c:Yes, we have 40 and aim for 90.||c:No, we have 90 and aim for 40.>>
