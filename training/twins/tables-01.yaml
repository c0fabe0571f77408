- sources:
  - |
    | Plan | Storage | Seats | Monthly |
    |---|---|---|---|
    | Sprout | 50 GB | <<3||8>> | $9 |
    | Thicket | 200 GB | <<8||3>> | $19 |
  q: |
    How many people can I add on the nine-dollar plan?
  a: |
    That tier has room for <<c:three||c:eight>> people in total.
- sources:
  - |
    ferry,departs,arrives,fare
    Marigold,07:10,<<09:40||08:50>>,€24
    Petrel,07:35,<<08:50||09:40>>,€31
    Skua,08:15,10:05,€19
  q: |
    Which boat gets me to the island first?
  a: |
    Take the <<c:**Petrel**||c:**Marigold**>>, which docks ahead of the other two.
- sources:
  - |
    {"name": "Okra & Ember", "city": "Tulsa", "attributes": {"OutdoorSeating": <<true||false>>, "Delivery": <<false||true>>, "Reservations": true, "WiFi": "no"}}
  q: |
    Can we eat outside at Okra & Ember?
  a: |
    <<c:Yes, they have tables in the open air.||c:No, all of their tables are indoors.>>
- sources:
  - |
    Harnby Library hours
    Monday: <<closed||10:00-18:00>>
    Tuesday: <<10:00-18:00||closed>>
    Wednesday to Friday: 09:00-20:00
    Saturday: 09:00-13:00
    Sunday: closed
  q: |
    I was going to drop by on Tuesday around noon. Will that work?
  a: |
    <<c:That works, the doors are open until 6 pm that day.||c:Unfortunately not, the library is shut all day then.>>
- sources:
  - |
    Saturday's results in the Fenland League: Ostwick <<3||1>>, Drayle Town <<1||3>>; Corrow Athletic 2, Pinsby 2. Attendance at Ostwick was 1,140, the season's best.
  q: |
    How did Drayle get on?
  a: |
    They <<c:lost to||c:beat>> Ostwick by two goals in front of 1,140 spectators.
- sources:
  - |
    # Warranty
    ## Blenders
    Motor: <<5||2>> years. Jug: 1 year.
    ## Juicers
    Motor: <<2||5>> years. Sieve: 6 months.
    Keep your receipt for any claim.
  q: |
    My juicer's motor died after three years. Am I covered?
  a: |
    <<c:I'm afraid the cover on that part has already run out.||c:Good news: that part is still under guarantee.>>
- sources:
  - |
    | Quarter | Revenue | Headcount |
    |---|---|---|
    | Q1 | <<£4.1m||£4.8m>> | 62 |
    | Q2 | <<£4.8m||£4.1m>> | 58 |
  q: |
    Summarise the change between the two quarters.
  a: |
    Sales <<c:climbed||c:dropped>> by £0.7m while the workforce shrank by four.
- sources:
  - |
    Membership at Quarry Lane Climbing costs $240 per <<year||quarter>>. Shoe hire is $4 per visit, and a locker is $10 per month. There is no joining fee.
  q: |
    What does membership work out to monthly?
  a: |
    It comes to <<c:$20||c:$80>> a month, with nothing extra to sign up.
- sources:
  - |
    Of our three cottages, Wren sleeps two and <<takes||does not take>> dogs, Linnet sleeps four and does not take dogs, and Heron sleeps six and takes dogs. All have parking.
  q: |
    Where could we stay with our spaniel?
  a: |
    <<c:Either Wren or Heron would welcome your dog.||c:Heron is the only one that would welcome your dog.>>
- sources:
  - |
    station,high_c,low_c,rain_mm
    Aldermoor,19,8,<<0||14>>
    Brackwater,22,11,<<14||0>>
    Culne,17,6,3
  q: |
    Did it rain at the warmest station?
  a: |
    Brackwater was the warmest. <<c:It had a wet day, too.||c:It stayed completely dry.>>
- sources:
  - |
    | Laptop | RAM | Weight | Battery |
    |---|---|---|---|
    | Veyra 13 | 16 GB | 1.1 kg | <<14||9>> h |
    | Veyra 15 | 32 GB | 1.8 kg | <<9||14>> h |
  q: |
    Tell me about the smaller Veyra.
  a: |
    It weighs 1.1 kg, has 16 GB of memory and runs for <<c:14||c:9>> hours on a charge.
- sources:
  - |
    Final standings, junior 400 m: Tamsin Oyelaran 58.2 s; Freya Dukic <<59.0||60.4>> s; Noor Vantongeren <<60.4||59.0>> s; Liesl Abara 61.7 s.
  q: |
    Who was runner-up?
  a: |
    <<c:Freya Dukic.||c:Noor Vantongeren.>>
- sources:
  - |
    {"hotel": "The Gannet", "stars": 3, "pool": false, "breakfast_included": <<true||null>>, "airport_shuttle": <<null||true>>, "check_in": "15:00"}
  a: |
    The Gannet is a three-star hotel<<u: where your morning meal is part of the rate||u: where you can get a ride to your flight>>.
- sources:
  - |
    Barber price list
    Dry cut £14
    Wash and cut £<<19||22>>
    Hot towel shave £<<22||19>>
    Beard trim £8
    Under-12s £10
  q: |
    What's the priciest thing on the list?
  a: |
    The <<c:hot towel shave||c:wash and cut>> tops the list at £22.
- sources:
  - |
    | Server | Region | Status |
    |---|---|---|
    | api-1 | Oslo | healthy |
    | api-2 | Lima | <<healthy||down>> |
    | api-3 | Pune | healthy |
  q: |
    Is everything running okay?
  a: |
    <<c:Yes, all three machines are working normally.||c:Not quite, one of the three machines is offline.>>
- sources:
  - |
    Children aged 6 to 11 take <<5||10>> ml of Corvalin syrup every eight hours. Those aged 12 and over take <<10||5>> ml every six hours. It is not for under-sixes.
  q: |
    How much do I give my nine-year-old?
  a: |
    Your child's dose is <<c:**5 ml**||c:**10 ml**>>, with eight hours between doses.
- sources:
  - |
    employee,team,leave_taken,leave_left
    Odalys Brandt,Finance,<<18||7>>,<<7||18>>
    Kwabena Sorel,Legal,11,14
    Mirren Achterberg,Finance,20,5
  q: |
    How much holiday can Odalys still book?
  a: |
    Odalys has <<c:7||c:18>> days still to use.
- sources:
  - |
    Savings rates from 1 May: Easy Access <<3.1||4.2>>%, 90-Day Notice 3.8%, One-Year Bond <<4.2||3.1>>%. Interest is paid annually and the minimum deposit is £500.
  q: |
    Do I earn more by locking my money away for a year than with easy access?
  a: |
    <<c:Yes, the bond pays 1.1 points more.||c:No, the bond actually pays 1.1 points less.>>
- sources:
  - |
    | Trail | Length | Climb |
    |---|---|---|
    | Otter Loop | 4 km | <<90||410>> m |
    | Slate Ridge | 7 km | 620 m |
    | Miller's Way | 11 km | <<410||90>> m |
  q: |
    My knees hate hills. Which walk is flattest?
  a: |
    <<c:Otter Loop||c:Miller's Way>> involves the least uphill, so it should suit you best.
- sources:
  - |
    The Ardent kettle holds 1.7 litres and comes in <<steel||glass>>. The Ardent Mini holds 0.8 litres and comes in <<glass||steel>>. Both switch off automatically.
  q: |
    What's the little one made of?
  a: |
    <<c:Glass.||c:Steel.>>
- sources:
  - |
    {"flights": [{"no": "TQ114", "to": "Porto", "gate": "<<B4||C9>>", "status": "boarding"}, {"no": "TQ141", "to": "Bergen", "gate": "<<C9||B4>>", "status": "delayed"}]}
  q: |
    Where do I go for the Portugal flight?
  a: |
    Head to gate <<c:B4||c:C9>> now, as passengers are already getting on.
- sources:
  - |
    Bin collections
    North Ward: recycling <<Monday||Thursday>>, general waste <<Thursday||Monday>>
    South Ward: recycling Tuesday, general waste Friday
    Put bins out by 6.30 am.
  q: |
    I live in North Ward. When do they take the recycling?
  a: |
    Yours is picked up on <<c:Mondays||c:Thursdays>>, so have it outside by 6.30 that morning.
- sources:
  - |
    | Dish | Vegan | Nuts | Price |
    |---|---|---|---|
    | Dal bowl | yes | no | $11 |
    | Satay tofu | yes | yes | $13 |
    | Mushroom pie | <<yes||no>> | no | $14 |
  q: |
    How many plant-based choices are there?
  a: |
    <<c:All three dishes are||c:Two of the dishes are>> free of animal products.
- sources:
  - |
    Reservoir levels on 1 August: Tarnhow stood at <<71||58>>% against <<58||71>>% a year earlier, while Elsdyke was unchanged at 64%.
  a: |
    Tarnhow is <<c:fuller||c:emptier>> than it was last summer, and Elsdyke hasn't moved.
- sources:
  - |
    ## Domestic parcels
    Up to 2 kg: €5. Tracking <<included||€2 extra>>.
    ## International parcels
    Up to 2 kg: €16. Tracking <<€2 extra||included>>.
    Insurance is sold separately.
  q: |
    What's the total for a tracked 1 kg parcel going abroad?
  a: |
    You'd pay <<c:€18||c:€16>> altogether, not counting any insurance.
- sources:
  - |
    unit,beds,rent,available_from
    2A,1,$1150,<<March 1||May 15>>
    3C,2,$1480,April 10
    5B,2,$1620,<<May 15||March 1>>
  q: |
    Which apartment could I move into soonest?
  a: |
    The first to come free is <<c:the one-bedroom, 2A||c:the two-bedroom, 5B>>.
- sources:
  - |
    Drill spec sheet
    Voltage: 18 V
    Max hole in wood: <<38||13>> mm
    Max hole in steel: <<13||38>> mm
    Weight: 1.4 kg
    Charger: sold separately
  q: |
    Can it bore a 25 mm hole through a pine beam?
  a: |
    <<c:Yes, that's comfortably within what it can do in timber.||c:No, that's wider than it can manage in timber.>>
- sources:
  - |
    | Candidate | Party | Votes |
    |---|---|---|
    | Ines Harrowgate | Civic | <<4,210||3,875>> |
    | Bram Okonjo | Green | <<3,875||4,210>> |
    | Sol Petrakis | Independent | 902 |
  q: |
    Did the Greens take the seat?
  a: |
    <<c:No, their candidate finished second.||c:Yes, their candidate topped the poll.>>
- sources:
  - |
    {"product": "Tidewalk speaker", "waterproof": <<true||false>>, "microphone": <<false||true>>, "battery_hours": 12, "price_usd": 59}
  a: |
    For $59 you get twelve hours of playback and a speaker that <<c:can survive getting wet||c:can pick up your voice>>.
- sources:
  - |
    Dr Szeto sees patients at the Mill Road surgery on <<Mondays||Fridays>> and at the Harbour clinic on <<Fridays||Mondays>>. Dr Almqvist is at Mill Road on Wednesdays only.
  q: |
    Where will I find Dr Szeto on Friday?
  a: |
    You'll need to go to <<c:the Harbour clinic||c:the Mill Road surgery>> that day.
- sources:
  - |
    | Pupil | Maths | French |
    |---|---|---|
    | Anouk | <<82||64>> | <<64||82>> |
    | Rafferty | 71 | 77 |
    The pass mark is 50.
  q: |
    What's Anouk's stronger subject?
  a: |
    Anouk passed both exams. The better mark was in <<c:maths||c:French>>, by 18 points.
- sources:
  - |
    Electricity tariffs: Dayflex charges 29p per kWh with a standing charge of <<45p||61p>> a day. Nightwise charges 24p per kWh with a standing charge of <<61p||45p>> a day.
  q: |
    Is Nightwise cheaper on both counts?
  a: |
    <<c:No, its units cost less but its daily fee is higher.||c:Yes, its units cost less and its daily fee is lower.>>
- sources:
  - |
    sku,item,warehouse_east,warehouse_west
    K-10,Tent pegs,<<0||340>>,<<340||0>>
    K-11,Guy lines,85,120
    K-12,Mallets,12,0
  q: |
    Can the east warehouse ship tent pegs today?
  a: |
    <<c:No, that site has run out of them.||c:Yes, that site has plenty on hand.>>
- sources:
  - |
    Character classes
    - Warden: health 140, speed <<4||9>>, uses shields
    - Tinker: health 90, speed 6, uses traps
    - Shade: health 70, speed <<9||4>>, uses daggers
  q: |
    Is the toughest class also the slowest?
  a: |
    <<c:Yes, the Warden has the most health and moves slowest.||c:No, the Warden has the most health and moves fastest.>>
- sources:
  - |
    | Offence | Fine | Points |
    |---|---|---|
    | Bus lane | €<<70||120>> | 0 |
    | Red light | €200 | 3 |
    | Phone use | €<<120||70>> | 2 |
  q: |
    I was caught texting at the wheel. What happens?
  a: |
    You're looking at a <<c:€120||c:€70>> penalty plus two points on your licence.
- sources:
  - |
    Pharmacy opening times: Mon-Wed 8:00-18:00, Thu 8:00-<<21:00||18:00>>, Fri 8:00-<<18:00||21:00>>, Sat 9:00-16:00. Closed on Sundays and public holidays.
  q: |
    Which evening do you stay open late?
  a: |
    <<c:Thursday||c:Friday>> is the late night, when you can come in until 9 pm.
- sources:
  - |
    The Lumo luggage rack carries up to 40 <<kg||lb>> and weighs 3 kg itself. It fits crossbars up to 80 mm wide and locks with a key.
  q: |
    Will it take a 30 kg load?
  a: |
    <<c:Yes, that's under its limit.||c:No, that's over its limit.>>
- sources:
  - |
    {"invoices": [{"id": "N-71", "amount": 420, "paid": true}, {"id": "N-72", "amount": 180, "paid": <<true||false>>}, {"id": "N-73", "amount": 95, "paid": true}], "currency": "CAD"}
  q: |
    Do I owe anything?
  a: |
    <<c:No, every bill has been settled.||c:Yes, one bill is still outstanding.>>
- sources:
  - |
    Bridges on the Senne Valley line: Arkle Viaduct (built <<1871||1904>>, 310 m), Low Ford Bridge (built 1888, 95 m) and Kestrel Span (built <<1904||1871>>, 540 m).
  a: |
    The longest bridge on the line is also the <<c:newest||c:oldest>> of the three.
- sources:
  - |
    | Fare | Cabin bag | Hold bag | Changes |
    |---|---|---|---|
    | Lite | yes | no | no |
    | Smart | yes | <<yes||no>> | <<no||yes>> |
    | Flex | yes | yes | yes |
  q: |
    I booked Smart. Can I move my flight to another day?
  a: |
    <<c:Sorry, your ticket is fixed to its date.||c:Yes, your ticket lets you rebook.>>
- sources:
  - |
    Seed guide: sow radish 1 cm deep, ready in <<4||10>> weeks; beetroot 2 cm deep, ready in <<10||4>> weeks; parsnip 2 cm deep, ready in 16 weeks.
  q: |
    Which crop will I be eating first?
  a: |
    <<c:The radishes.||c:The beetroot.>>
- sources:
  - |
    Hi Perpetua, the two quotes are in. Dunmore Roofing wants £<<6,400||7,900>> and can start in June. Slatewise wants £<<7,900||6,400>> and can start in April. Both include scaffolding. Best, Ivo
  q: |
    Is the firm that can start earlier the cheaper one?
  a: |
    <<c:No, the April start would cost you £1,500 more.||c:Yes, the April start would save you £1,500.>>
- sources:
  - |
    month,visitors,complaints
    January,8200,<<41||12>>
    February,7600,27
    March,9100,<<12||41>>
  q: |
    What's the trend in complaints?
  a: |
    They've been <<c:easing off||c:piling up>> month after month since January.
- sources:
  - |
    # Visas
    ## Student
    Fee: 90 CHF. Work allowed: <<15 hours a week||none>>.
    ## Visitor
    Fee: 60 CHF. Work allowed: none.
    ## Trainee
    Fee: 120 CHF. Work allowed: <<none||15 hours a week>>.
  q: |
    Can I get a part-time job while on a student visa?
  a: |
    <<c:You can, as long as you keep to 15 hours weekly.||c:You can't, as that visa rules out any employment.>>
- sources:
  - |
    | Alloy | Density g/cm³ | Melts at °C |
    |---|---|---|
    | R-12 | 2.7 | <<640||1,080>> |
    | R-40 | 8.4 | <<1,080||640>> |
  q: |
    Would the lighter alloy stay solid in an 800 °C furnace?
  a: |
    <<c:No, R-12 would turn liquid well below that heat.||c:Yes, R-12 holds up well beyond that heat.>>
- sources:
  - |
    The support add-on is billed at $15 per <<user||workspace>> each month. Extra storage is $5 per <<workspace||user>> each month. Annual contracts are available on request.
  q: |
    We have one workspace with ten users. What would support cost monthly?
  a: |
    For your team, support would run to <<c:$150||c:$15>> a month.
- sources:
  - |
    {"name": "Bellwether Tap", "parking": {"garage": false, "street": <<true||false>>, "lot": <<false||true>>, "valet": false}, "good_for_kids": false, "live_music": true}
  a: |
    Bellwether Tap has live performances, isn't aimed at children, and drivers can leave the car <<c:at the curb||c:in its lot>>.
- sources:
  - |
    Screen 1: Paper Harbour, 18:15, 104 min, rated <<PG||18>>
    Screen 2: The Ninth Orchard, 19:00, 131 min, rated <<18||PG>>
    Screen 3: Cinder Road, 20:30, 96 min, rated 15
  q: |
    What can I take my ten-year-old to?
  a: |
    Your one family-friendly option is <<c:Paper Harbour at 6.15 pm||c:The Ninth Orchard at 7 pm>>.
- sources:
  - |
    | Team | Won | Drawn | Lost |
    |---|---|---|---|
    | Marlpit | 7 | <<3||0>> | <<0||3>> |
    | Yewdale | 6 | 2 | 2 |
    | Stannet | 2 | 1 | 7 |
  q: |
    Is anyone still unbeaten?
  a: |
    <<c:Yes, Marlpit have yet to lose.||c:No, every side has lost at least twice.>>
- sources:
  - |
    Blood results, 4 Feb: ferritin <<9||48>> (normal 15-150), vitamin D <<48||9>> (normal 30-100), TSH 2.1 (normal 0.4-4.0).
  q: |
    Is anything out of range?
  a: |
    Your thyroid reading is fine. However, your <<c:ferritin||c:vitamin D>> is lower than it should be.
