- sources:
  - |
    | Escape room | Players | Difficulty | Minutes |
    |---|---|---|---|
    | The Vault | 2-<<4||8>> | hard | 60 |
    | Ghost Ship | 3-<<8||4>> | easy | 45 |
  q: |
    There are six of us. Which can we all do together?
  a: |
    Your group would fit in <<c:the easier one, Ghost Ship||c:the tougher one, The Vault>>.
- sources:
  - |
    House prices in Tollbridge rose <<6||2>>% last year while rents rose <<2||6>>%. Wages in the town rose 4% over the same period.
  a: |
    Pay grew faster than <<c:rents but lagged behind property values||c:property values but lagged behind rents>>.
- sources:
  - |
    {"motel": "Blue Spruce", "amenities": {"pool": <<true||false>>, "gym": false, "laundry": <<false||true>>, "ev_charging": true}, "rooms": 40}
  q: |
    Can the kids go for a swim there?
  a: |
    <<c:They can, the motel has a pool.||c:They can't, the motel has no pool.>>
- sources:
  - |
    horse,age,odds,finish
    Tin Lantern,5,2/1,<<1||4>>
    Bramble Jack,7,8/1,2
    Ode to May,4,25/1,<<4||1>>
  a: |
    The race went to the <<c:shortest||c:longest>>-priced of these three horses.
- sources:
  - |
    # Keyboard shortcuts
    ## Editor
    F5: <<run||refresh>>. F9: toggle breakpoint.
    ## File browser
    F5: <<refresh||run>>. F2: rename.
  q: |
    What happens if I press F5 while browsing files?
  a: |
    In that pane it acts as the <<c:refresh||c:run>> command.
- sources:
  - |
    | Glasses lens | Thinning | Anti-glare | Price |
    |---|---|---|---|
    | Basic | none | no | £0 |
    | Clear | <<none||25%>> | yes | £40 |
    | Slim | 40% | yes | £95 |
  q: |
    What does the £40 option add?
  a: |
    It cuts down reflections<<c:, but it's no thinner than the free lens||c:, and it's a quarter thinner than the free lens>>.
- sources:
  - |
    Consulate counters: passports are handled <<9 to 12||2 to 4>>, visas <<2 to 4||9 to 12>>, and notary services by appointment. The consulate is closed on Fridays.
  q: |
    When should I come about my visa?
  a: |
    Come in the <<c:afternoon||c:morning>>, and avoid Fridays.
- sources:
  - |
    Topsoil is sold in 25 kg bags at $4, half-tonne sacks at $<<55||95>> and one-tonne sacks at $130. Compost is sold in half-tonne sacks at $<<95||55>>.
  q: |
    Are two half-tonne sacks of topsoil cheaper than one big one?
  a: |
    <<c:Yes, you'd save $20 that way.||c:No, you'd spend $60 more that way.>>
- sources:
  - |
    | Reactor | Output | Online since | Status |
    |---|---|---|---|
    | Unit 1 | 600 MW | 1984 | <<refuelling||running>> |
    | Unit 2 | 900 MW | 1996 | <<running||refuelling>> |
  a: |
    Only the <<c:newer, more powerful||c:older, less powerful>> unit is in operation at the moment.
- sources:
  - |
    {"subscriptions": [{"name": "Tunely", "price": 11, "per": "<<month||year>>"}, {"name": "CloudNest", "price": 60, "per": "year"}], "currency": "USD"}
  q: |
    Which costs me more over a year?
  a: |
    <<c:Tunely||c:CloudNest>> takes more out of your pocket annually.
- sources:
  - |
    Witness Aldana said the car was <<silver||black>> and heading north. Witness Brisk said it was silver and heading <<south||north>>. Neither saw the driver.
  a: |
    The witnesses agree on the car's <<c:colour but not its direction||c:direction but not its colour>>.
- sources:
  - |
    | Camp | Ages | Week | Overnight |
    |---|---|---|---|
    | Cubs | 6-8 | 7 July | no |
    | Rangers | 9-12 | <<14||21>> July | no |
    | Pioneers | 13-15 | <<21||14>> July | yes |
  q: |
    When would my eleven-year-old go?
  a: |
    Their group attends in the week of <<c:14||c:21>> July and comes home each night.
- sources:
  - |
    line,units,defects
    A,1000,<<5||40>>
    B,1000,18
    C,1000,<<40||5>>
    Figures cover week 32.
  q: |
    Which line has the best quality?
  a: |
    Line <<c:A||c:C>> turned out the fewest faulty pieces.
- sources:
  - |
    Massage menu: Swedish, 60 min, €65, <<light||firm>> pressure. Sports, 45 min, €60, <<firm||light>> pressure. Hot stone, 90 min, €95, medium pressure.
  a: |
    The shortest treatment is €60 and uses a <<c:strong||c:gentle>> touch.
- sources:
  - |
    ## Undergraduates
    Borrow <<10||25>> books for 2 weeks.
    ## Postgraduates
    Borrow <<25||10>> books for 6 weeks.
    ## Alumni
    Borrow 3 books for 2 weeks.
  q: |
    I'm doing a PhD. What's my allowance?
  a: |
    You can have <<c:25||c:10>> books out at once and keep them for six weeks.
- sources:
  - |
    | Suitcase | Shell | Wheels | Weight |
    |---|---|---|---|
    | Nomad | <<hard||soft>> | 4 | 3.4 kg |
    | Drifter | <<soft||hard>> | 2 | 2.6 kg |
  a: |
    The two-wheeled case is the lighter one and has a <<c:flexible||c:rigid>> exterior.
- sources:
  - |
    {"poll": "Team outing", "votes": {"bowling": <<9||4>>, "karaoke": 6, "picnic": <<4||9>>, "museum": 2}, "closed": true}
  q: |
    So what are we doing?
  a: |
    <<c:Bowling||c:The picnic>> won, finishing three votes clear of karaoke.
- sources:
  - |
    Water at Lido Verde is 28°C in the <<indoor||outdoor>> pool and 19°C in the <<outdoor||indoor>> pool. The hot tub is 37°C and for adults only.
  q: |
    Is it warmer to swim inside or out?
  a: |
    <<c:Inside, by nine degrees.||c:Outside, by nine degrees.>>
- sources:
  - |
    | Visa | Stay | Extendable | Entries |
    |---|---|---|---|
    | T1 | 30 days | <<yes||no>> | single |
    | T2 | 90 days | <<no||yes>> | multiple |
  q: |
    I hold the three-month one. Can I prolong it?
  a: |
    <<c:No, a T2 can't be lengthened.||c:Yes, a T2 can be lengthened.>>
- sources:
  - |
    song,weeks_on_chart,last_week,this_week
    Paper Moonlight,6,<<8||3>>,<<3||8>>
    Static Heart,11,1,1
    Overgrown,2,14,10
  a: |
    "Paper Moonlight" <<c:climbed||c:slid>> five places, while "Static Heart" held on to the top spot.
- sources:
  - |
    Print shop: black-and-white pages are 8c, colour pages are 40c. Spiral binding is $<<3||6>> and takes ten minutes; glue binding is $<<6||3>> and takes a day.
  q: |
    What does the quicker binding cost?
  a: |
    The spiral kind is the fast one. It'll add <<c:$3||c:$6>> to your order.
- sources:
  - |
    {"insurance": "TrekSure", "covers": {"medical": true, "lost_luggage": true, "winter_sports": <<false||true>>, "scuba": <<true||false>>}, "excess": 75}
  q: |
    Am I insured for skiing?
  a: |
    <<c:No, time on the slopes is left out of this policy.||c:Yes, time on the slopes is part of this policy.>>
- sources:
  - |
    | Dam | Built | Height | Purpose |
    |---|---|---|---|
    | Corrie | 1932 | 48 m | <<drinking water||power>> |
    | Ullin | 1967 | 91 m | <<power||drinking water>> |
  a: |
    Completed in 1967 and standing 91 m high, Ullin is there to <<c:generate electricity||c:supply the taps>>.
- sources:
  - |
    On the night shift, Priyamvada covers wards 1 and 2, Lorcan covers <<wards 3 and 4||ward 5>>, and Ebba covers <<ward 5||wards 3 and 4>>. Handover is at 7 am.
  q: |
    Who's looking after ward 4 tonight?
  a: |
    <<c:Lorcan is.||c:Ebba is.>>
- sources:
  - |
    crop,hectares,irrigated
    Barley,40,no
    Potatoes,15,<<yes||no>>
    Onions,8,yes
    Rye,22,no
  a: |
    <<c:Half of the four crops get||c:Just one of the four crops gets>> watered artificially.
- sources:
  - |
    # Speed cameras
    ## Up to 10 km/h over
    Fine $90, <<no points||1 point>>
    ## 11 to 20 km/h over
    Fine $210, 3 points
    ## More than 20 over
    Fine $480, 6 points
  q: |
    I was doing 57 in a 50 zone. What do I get?
  a: |
    Expect a $90 ticket<<c:, with nothing added to your licence||c:, with a point added to your licence>>.
- sources:
  - |
    | Keyboard | Keys | Weighted | Speakers |
    |---|---|---|---|
    | Etude | <<61||88>> | no | yes |
    | Sonata | <<88||61>> | yes | no |
  q: |
    Is there one with 88 keys and its own speakers?
  a: |
    <<c:No, neither model combines the two.||c:Yes, the Etude combines the two.>>
- sources:
  - |
    {"route_options": [{"via": "coast", "minutes": 95, "tolls": <<false||true>>}, {"via": "tunnel", "minutes": 60, "tolls": <<true||false>>}], "to": "Marn"}
  q: |
    How long is the drive if I avoid paying?
  a: |
    The toll-free way takes <<c:just over an hour and a half||c:an hour>>.
- sources:
  - |
    Snowfall totals: Birch Gap received 14 <<inches||cm>> overnight and Eagle Pass 14 <<cm||inches>>. Both roads have been ploughed, and chains are advised.
  a: |
    <<c:Birch Gap||c:Eagle Pass>> got much the heavier snowfall of the two.
- sources:
  - |
    | Item | Was | Now |
    |---|---|---|
    | Parka | £120 | £<<60||90>> |
    | Boots | £120 | £<<90||60>> |
    | Gloves | £20 | £18 |
  q: |
    What's the deal on the coat?
  a: |
    It's been marked down by <<c:half||c:a quarter>>.
- sources:
  - |
    Translation rates per word: German €0.14, Japanese €<<0.22||0.17>>, Finnish €<<0.17||0.22>>, Spanish €0.11. Certified copies are €25 each.
  q: |
    What's the second most expensive language?
  a: |
    That would be <<c:Finnish||c:Japanese>>, at 17 cents a word.
- sources:
  - |
    alarm,time,days,enabled
    Work,06:45,Mon-Fri,<<true||false>>
    Swim,07:30,Sat,<<false||true>>
    Pills,21:00,daily,true
  q: |
    Will I be woken on Saturday morning?
  a: |
    <<c:No, the alarm for that morning is switched off.||c:Yes, an alarm will ring at half past seven.>>
- sources:
  - |
    The starter kit contains <<two||four>> sensors, one hub and a siren for $149. The family kit contains six sensors, one hub and <<four||two>> cameras for $329.
  a: |
    For $329 you get half a dozen sensors, <<c:four||c:two>> cameras and a hub.
- sources:
  - |
    | Swimmer | Stroke | Time | Record |
    |---|---|---|---|
    | Calla Reyes | butterfly | <<57.9||58.8>> | 58.3 |
    | Ondine Park | backstroke | <<58.8||57.9>> | 58.5 |
  q: |
    Did anyone set a new record?
  a: |
    Yes, <<c:Reyes did in the butterfly||c:Park did in the backstroke>>.
- sources:
  - |
    {"bakery": "Crumb & Co", "hours": {"Mon": <<null||"7-15">>, "Tue": "7-15", "Sun": <<"8-13"||null>>}, "note": "null means closed"}
  a: |
    Crumb & Co takes <<c:Mondays||c:Sundays>> off, and on Tuesdays it's open until 3 pm.
- sources:
  - |
    ## Gas leak
    Call 0800 555 <<0141||0177>>, day or night.
    ## Power cut
    Call 0800 555 <<0177||0141>>, day or night.
    ## Billing
    Email help@example.com.
  q: |
    All my lights just went out, and the street's too. Who do I call?
  a: |
    Ring **0800 555 <<c:0177||c:0141>>**, which is answered at any hour.
- sources:
  - |
    | Flooring | Per m² | Waterproof | Guarantee |
    |---|---|---|---|
    | Laminate | €14 | no | 10 yrs |
    | Vinyl | €<<22||38>> | yes | 15 yrs |
    | Tile | €<<38||22>> | yes | 25 yrs |
  q: |
    What's the cheapest that can handle getting wet?
  a: |
    Among the waterproof choices, <<c:vinyl||c:tile>> costs the least.
- sources:
  - |
    In the hatchery trial, eggs kept at 26°C produced mostly <<males||females>> after 70 days, while those kept at 32°C produced mostly <<females||males>> after 52 days.
  a: |
    Warmer eggs hatched sooner and tended to turn out <<c:female||c:male>>.
- sources:
  - |
    shareholder,stake,board_seat
    Orsino Capital,<<52%||31%>>,yes
    Founders,<<31%||52%>>,yes
    Staff trust,17%,no
  q: |
    Do the founders still own a majority?
  a: |
    <<c:No, they hold less than a third.||c:Yes, they hold just over half.>>
- sources:
  - |
    Boat hire: kayak £12 an hour, no licence needed; rowing boat £16 an hour, seats <<four||six>>; motor launch £35 an hour, seats <<six||four>>.
  q: |
    What can five of us share?
  a: |
    You'd all fit in the <<c:motor launch, at £35||c:rowing boat, at £16>> hourly.
- sources:
  - |
    | Region | Uptime | Incidents |
    |---|---|---|
    | Americas | <<99.99%||99.2%>> | 1 |
    | Europe | 99.95% | 2 |
    | Asia | <<99.2%||99.99%>> | 1 |
    The target is 99.9%.
  a: |
    Every region met the availability goal except <<c:Asia||c:the Americas>>.
- sources:
  - |
    {"toy": "Stack-a-Bot", "batteries_required": true, "batteries_included": <<false||true>>, "assembly_required": <<true||false>>, "min_age": 6}
  q: |
    Do I need to buy batteries too?
  a: |
    <<c:Yes, none come in the box.||c:No, they come in the box.>>
- sources:
  - |
    Mayor Tesfaye served <<three terms||one term>> and built the ring road. Mayor Lindo served two terms and opened the library. Mayor Crane served <<one term||three terms>> and sold the airport.
  a: |
    The mayor who served the most terms is the one who <<c:built the ring road||c:sold the airport>>.
- sources:
  - |
    | Tea | Water | Steep |
    |---|---|---|
    | Sencha | <<75||95>>°C | 2 min |
    | Oolong | 85°C | 4 min |
    | Assam | <<95||75>>°C | 4 min |
  q: |
    Should I brew Assam hotter than oolong?
  a: |
    <<c:Yes, ten degrees hotter, for the same length of time.||c:No, ten degrees cooler, for the same length of time.>>
- sources:
  - |
    stop,bus_a,bus_b
    Market,08:00,08:20
    College,<<08:15||-->>,<<--||08:35>>
    Station,08:30,08:50
    -- means the bus does not stop.
  q: |
    Which departure from Market goes to the college?
  a: |
    Catch the <<c:8:00||c:8:20>>, because the other one skips that stop.
- sources:
  - |
    Overtime is paid at <<1.5||2>> times the normal rate on Saturdays and <<2||1.5>> times on public holidays. Weekday overtime is taken as time off.
  q: |
    I make $20 an hour. What's my overtime rate on a Saturday?
  a: |
    Those extra hours earn you <<c:$30||c:$40>> apiece.
- sources:
  - |
    | Aquarium fish | Adult size | Temperament |
    |---|---|---|
    | Glass tetra | 4 cm | peaceful |
    | Ruby barb | 7 cm | <<aggressive||peaceful>> |
    | Moon gourami | 14 cm | <<peaceful||aggressive>> |
  a: |
    The largest of these fish is <<c:a gentle tank mate||c:prone to picking fights>>.
- sources:
  - |
    {"applications": [{"firm": "Quillet", "stage": "<<offer||rejected>>"}, {"firm": "Norvane", "stage": "interview"}, {"firm": "Basko", "stage": "<<rejected||offer>>"}]}
  q: |
    Any news from Basko?
  a: |
    <<c:I'm afraid they've turned you down.||c:Great news, they want to hire you.>>
- sources:
  - |
    Hedge plants: yew grows <<20||60>> cm a year and is evergreen; beech grows 40 cm a year and is deciduous; laurel grows <<60||20>> cm a year and is evergreen.
  q: |
    What gives me year-round privacy soonest?
  a: |
    Plant <<c:laurel||c:yew>>: it keeps its leaves and shoots up fastest.
- sources:
  - |
    Studio hire
    Room A: 40 m², <<piano||mirrors>>, £20/h
    Room B: 70 m², <<mirrors||piano>>, £32/h
    Both rooms have sprung floors.
  a: |
    Both spaces have sprung floors, and the bigger one also has <<c:mirrors||c:a piano>>.
