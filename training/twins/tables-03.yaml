- sources:
  - |
    | Tent | Sleeps | Packed weight | Price |
    |---|---|---|---|
    | Cairn | 2 | <<1.6||2.9>> kg | $310 |
    | Bothy | 2 | <<2.9||1.6>> kg | $180 |
  q: |
    Does paying more get me less to carry?
  a: |
    <<c:It does: the dearer tent is 1.3 kg lighter.||c:It doesn't: the dearer tent is 1.3 kg heavier.>>
- sources:
  - |
    In the 2018 harvest the north orchard yielded 42 tonnes of <<pears||plums>>, the south orchard 57 tonnes of <<plums||pears>>, and the riverside plot 9 tonnes of quince.
  q: |
    What was the farm's main fruit that year?
  a: |
    <<c:Plums||c:Pears>> made up the biggest share of the crop, at 57 tonnes.
- sources:
  - |
    {"salon": "Tress & Tonic", "by_appointment_only": <<true||false>>, "accepts_cards": true, "sells_gift_vouchers": <<false||true>>, "closed": ["Sunday"]}
  q: |
    Can I just turn up for a trim?
  a: |
    <<c:No, you'll have to book ahead.||c:Yes, there's no need to book ahead.>>
- sources:
  - |
    ticket,priority,opened,owner
    4471,low,<<2024-02-03||2024-05-19>>,Sunniva
    4502,high,2024-04-11,Tobiah
    4388,medium,<<2024-05-19||2024-02-03>>,Renzo
  q: |
    Who has the ticket that's been waiting longest?
  a: |
    That one is with <<c:Sunniva||c:Renzo>>, and it dates back to early February.
- sources:
  - |
    ## Notice periods
    ### Resignation
    Under two years' service: <<2||4>> weeks. Two years or more: 6 weeks.
    ### Dismissal
    Under two years' service: <<4||2>> weeks. Two years or more: 8 weeks.
  q: |
    I've been here a year and want to quit. How much warning do I give?
  a: |
    You'd need to tell them <<c:a fortnight||c:four weeks>> before you leave.
- sources:
  - |
    | Planet | Moons | Day length | Rings |
    |---|---|---|---|
    | Keth | 2 | 31 h | <<no||yes>> |
    | Orrin | 14 | 9 h | <<yes||no>> |
    | Sable | 0 | 70 h | no |
  a: |
    In this system, only the planet with <<c:fourteen||c:two>> moons is circled by rings.
- sources:
  - |
    Fuel prices per litre today. Norgate: petrol <<1.62||1.74>>, diesel 1.70. Eastway: petrol <<1.74||1.62>>, diesel 1.66. All prices are in euros.
  q: |
    Where should I fill up my petrol car?
  a: |
    You'll save 12 cents a litre at <<c:Norgate||c:Eastway>>.
- sources:
  - |
    Semi-finals: Ysolde Kamara beat Petra Nyström <<6-3, 6-4||6-3, 4-6, 6-4>>. Mei Castellan beat Oona Fairlie <<6-3, 4-6, 6-4||6-3, 6-4>>. The final is on Sunday.
  q: |
    Who reached the final without dropping a set?
  a: |
    <<c:Kamara.||c:Castellan.>>
- sources:
  - |
    | Service | Price | Turnaround |
    |---|---|---|
    | Shirt | £3 | next day |
    | Suit | £14 | <<2 days||5 days>> |
    | Duvet | £22 | <<5 days||2 days>> |
  q: |
    If I bring my suit in on Monday, will I have it for Thursday?
  a: |
    <<c:Yes, it should be ready with a day to spare.||c:No, it won't be ready in time for that.>>
- sources:
  - |
    {"order": "A-5590", "items": [{"name": "desk lamp", "state": "<<shipped||backordered>>"}, {"name": "bookends", "state": "<<backordered||shipped>>"}], "carrier": "Swiftline"}
  q: |
    Where's my stuff?
  a: |
    Your <<c:lamp is on its way, but the bookends are||c:bookends are on their way, but the lamp is>> waiting on new stock.
- sources:
  - |
    Nursery fees: babies (under 2) £68 a day with one adult to <<3||5>> children; toddlers (2 to 3) £59 a day with one adult to <<5||3>> children. Lunch is included.
  q: |
    What's the setup for my 14-month-old?
  a: |
    It's £68 daily including the midday meal, and each carer looks after <<c:three||c:five>> little ones.
- sources:
  - |
    year,births,deaths
    2021,1840,1610
    2022,1795,1702
    2023,<<1650||1780>>,<<1780||1650>>
  a: |
    <<c:In 2023, for the first time in these figures, more people died than were born.||c:In every one of these years, more people were born than died.>>
- sources:
  - |
    | Phone | Main camera | Selfie camera | Storage |
    |---|---|---|---|
    | Nimbo S | 48 MP | <<12||32>> MP | 128 GB |
    | Nimbo X | 64 MP | <<32||12>> MP | 256 GB |
  q: |
    What's the front camera on the 256 GB model?
  a: |
    The one facing you is <<c:32||c:12>> megapixels on that handset.
- sources:
  - |
    Bakery specials: Monday rye, Tuesday <<olive focaccia||cardamom buns>>, Wednesday spelt, Thursday <<cardamom buns||olive focaccia>>, Friday challah. We open at 7 and are closed at weekends.
  q: |
    It's Wednesday today. What's tomorrow's special?
  a: |
    Come by from 7 tomorrow for the <<c:cardamom buns||c:olive focaccia>>.
- sources:
  - |
    Mortgage A is fixed for two years at 4.4% with <<a £999||no>> arrangement fee. Mortgage B is fixed for five years at 4.1% with <<no||a £999>> arrangement fee.
  q: |
    Is there a setup cost on the longer fix?
  a: |
    <<c:No, that deal is free to set up.||c:Yes, that deal costs £999 to set up.>>
- sources:
  - |
    {"game": "Hollow Tides", "platforms": {"pc": true, "console": <<true||false>>, "mobile": <<false||true>>}, "multiplayer": false, "price": 24.99}
  a: |
    Hollow Tides is a solo game that you can play on a computer or <<c:a console||c:a phone>>.
- sources:
  - |
    | Lift | Status | Wait |
    |---|---|---|
    | Eagle gondola | open | <<25||5>> min |
    | Fox chair | closed | - |
    | Marmot chair | open | <<5||25>> min |
  q: |
    Where's the shortest queue?
  a: |
    Try the <<c:Marmot chair||c:Eagle gondola>>, where you'll only stand around for five minutes.
- sources:
  - |
    Water charges: the first 10 m³ each month cost $<<1.20||2.10>> per m³, and anything beyond that costs $<<2.10||1.20>> per m³. The meter fee is $6.
  a: |
    Once you pass 10 m³ in a month, each extra unit gets <<c:more expensive||c:cheaper>>.
- sources:
  - |
    title,author,pages,on_shelf
    The Salt Ledger,R. Imbert,212,<<yes||no>>
    Winter Apiary,R. Imbert,488,<<no||yes>>
    Low Orbit,C. Danjuma,301,yes
  q: |
    Can I borrow Imbert's longer book today?
  a: |
    That would be Winter Apiary. <<c:Sadly it isn't in at the moment.||c:It's in and ready to take home.>>
- sources:
  - |
    Conference day 1
    09:30 <<Keynote||Poster session>>, Hall A
    11:00 Workshops, Rooms 2-5
    12:30 Lunch, Atrium
    14:00 <<Poster session||Keynote>>, Hall A
  q: |
    I only arrive at lunchtime. Will I miss the keynote?
  a: |
    <<c:Unfortunately yes, it takes place in the morning.||c:No, it takes place in the afternoon.>>
- sources:
  - |
    | Size | Chest | Sleeve |
    |---|---|---|
    | S | 88-94 cm | 61 cm |
    | M | 95-101 cm | 63 cm |
    | L | 102-108 cm | 65 cm |
  q: |
    My chest measures <<99||104>> cm. What should I order?
  a: |
    A <<c:medium||c:large>> should fit you nicely.
- sources:
  - |
    The charity spent <<61||24>>% of its income on meals, <<24||61>>% on shelter, 9% on fundraising and 6% on administration. Income totalled $2.3 million.
  a: |
    Well over half of the money went toward <<c:feeding people||c:housing people>>.
- sources:
  - |
    {"sensors": [{"room": "cellar", "humidity": <<82||44>>}, {"room": "attic", "humidity": <<44||82>>}, {"room": "kitchen", "humidity": 55}], "alert_above": 70}
  q: |
    Is any part of the house too damp?
  a: |
    Yes, the <<c:cellar||c:attic>> is past the warning level, while the other two rooms are fine.
- sources:
  - |
    Tolls at Greyling Bridge
    Motorcycle: 15 kr peak, 10 kr off-peak
    Car: 40 kr peak, 25 kr off-peak
    Van: 60 kr peak, 40 kr off-peak
    Peak is 07:00-09:30.
  q: |
    I'm crossing by car at <<8||11>> am. How much is it?
  a: |
    At that hour you'll be charged <<c:40 kr||c:25 kr>>.
- sources:
  - |
    | Supplier | Unit price | Minimum order | Lead time |
    |---|---|---|---|
    | Brightcog | $2.10 | <<500||100>> | 3 weeks |
    | Halden Parts | $2.60 | <<100||500>> | 1 week |
  q: |
    We only need 200 units. Who can we use?
  a: |
    Only <<c:Halden Parts||c:Brightcog>> will accept a batch that small.
- sources:
  - |
    Queen Aldith reigned from 1302 to <<1341||1311>>. Her son Osmund reigned from <<1341||1311>> to 1350, and his cousin Berrin from 1350 to 1366.
  q: |
    Who was on the throne the longest?
  a: |
    <<c:Aldith||c:Osmund>>, who ruled for nearly four decades.
- sources:
  - |
    # Washing
    ## Cover
    <<Machine wash at 40°C||Sponge clean only>>. Do not bleach.
    ## Inner cushion
    <<Sponge clean only||Machine wash at 40°C>>. Dry flat, away from radiators.
  q: |
    Can the outer part go in the washer?
  a: |
    <<c:Yes, pop it in on a 40-degree cycle.||c:No, just wipe it down by hand.>>
- sources:
  - |
    stock,open,close
    ARVO,41.20,43.05
    BLNT,<<18.90||17.40>>,<<17.40||18.90>>
    CYRA,102.00,104.60
  a: |
    <<c:Two of the three shares||c:All three shares>> ended the session higher than they began.
- sources:
  - |
    | Class | Level | Length | Teacher |
    |---|---|---|---|
    | Flow | <<beginner||advanced>> | 45 min | Isaura |
    | Ashtanga | intermediate | 75 min | Keoni |
    | Core | <<advanced||beginner>> | 30 min | Keoni |
  q: |
    I've never done yoga. Where do I start?
  a: |
    <<c:Isaura's 45-minute class||c:Keoni's half-hour class>> is the one meant for newcomers.
- sources:
  - |
    The Daily Courant costs €12 a month or €<<120||156>> a year online. The print edition costs €30 a month and includes the Saturday magazine.
  q: |
    Is it cheaper to pay for the online edition yearly?
  a: |
    <<c:Yes, you'd be €24 better off than paying month by month.||c:No, you'd be €12 worse off than paying month by month.>>
- sources:
  - |
    {"name": "Pho Lantern", "hours": {"Friday": "11:00-<<23:00||21:00>>", "Saturday": "12:00-23:00", "Sunday": "12:00-<<21:00||23:00>>"}, "takeout": true}
  q: |
    Are they still serving at 10 on Sunday night?
  a: |
    <<c:No, they'll have shut an hour before.||c:Yes, they go on for another hour.>>
- sources:
  - |
    Inspection scores: Copper Ladle got <<5||2>> for hygiene and 4 for structure. Wok Harbour got <<2||5>> for hygiene and 4 for structure. Scores run from 0 (worst) to 5 (best).
  a: |
    The two tied on structure, but <<c:Copper Ladle||c:Wok Harbour>> was judged much cleaner.
- sources:
  - |
    | Vaccine | Doses | Gap | Price per dose |
    |---|---|---|---|
    | Rabies | <<3||2>> | 7 days | £70 |
    | Encephalitis | <<2||3>> | 28 days | £100 |
  q: |
    What's the full rabies course going to cost?
  a: |
    All the jabs together come to <<c:£210||c:£140>>.
- sources:
  - |
    Cable lengths and colours: the <<red||blue>> lead is 2 m and carries power, the <<blue||red>> lead is 5 m and carries data, and the black lead is the earth.
  q: |
    Which lead is for the data?
  a: |
    <<c:The blue one.||c:The red one.>>
- sources:
  - |
    school,pupils,teachers,sixth_form
    Ashgrove,900,<<60||45>>,yes
    Birchmead,900,<<45||60>>,no
    Both schools are non-selective.
  q: |
    Which school has fewer children per teacher?
  a: |
    <<c:Ashgrove||c:Birchmead>> does, with 15 for each teacher against 20 at the other.
- sources:
  - |
    | Cabin | Deck | Window | Fare |
    |---|---|---|---|
    | Inside | 3 | none | $640 |
    | Coral | 5 | <<porthole||balcony>> | $820 |
    | Azure | 8 | <<balcony||porthole>> | $990 |
  a: |
    For $820 you get a cabin on deck 5 with <<c:a small round window||c:its own outdoor space>>.
- sources:
  - |
    Grid mix last month: wind supplied 34%, gas <<29||12>>%, nuclear 20%, solar <<12||29>>% and imports 5%. Demand peaked on the 14th.
  q: |
    What came next after wind?
  a: |
    The second-biggest source of power was <<c:gas||c:solar>>.
- sources:
  - |
    {"account": "ending 0412", "alerts": {"email": <<true||false>>, "sms": <<false||true>>, "push": false}, "paperless": true}
  q: |
    How will you notify me?
  a: |
    Right now your notifications only arrive <<c:in your inbox||c:by text message>>.
- sources:
  - |
    Oven guide: chicken thighs, 200°C for <<35||12>> minutes; salmon fillets, 180°C for <<12||35>> minutes; baked potatoes, 200°C for 60 minutes.
  q: |
    How do I do the fish?
  a: |
    Set the oven to 180°C and give it <<c:12||c:35>> minutes.
- sources:
  - |
    | Runner | 2023 | 2024 |
    |---|---|---|
    | Idris Vale | <<3:41||3:28>> | <<3:28||3:41>> |
    | Wenna Roux | 3:55 | 3:49 |
    Marathon times in hours and minutes.
  q: |
    Did Idris improve?
  a: |
    <<c:Yes, Idris was 13 minutes quicker the second year.||c:No, Idris was 13 minutes slower the second year.>>
- sources:
  - |
    Permit zones: Zone A (Old Town) costs £140 a year and has <<a waiting list||spaces available>>. Zone B (Riverside) costs £90 a year and has <<spaces available||a waiting list>>.
  q: |
    I'm moving to the Old Town. Can I get a permit straight away?
  a: |
    <<c:No, you'd have to join a queue for one.||c:Yes, there's still room in that area.>>
- sources:
  - |
    container,origin,contents,customs
    MX-201,Busan,tyres,<<cleared||held>>
    MX-202,Santos,coffee,<<held||cleared>>
    MX-203,Izmir,tiles,cleared
  a: |
    Everything has been let through apart from the <<c:coffee from Santos||c:tyres from Busan>>.
- sources:
  - |
    | Licence | Commercial use | Modify | Credit needed |
    |---|---|---|---|
    | Personal | no | yes | yes |
    | Studio | yes | yes | <<yes||no>> |
    | Agency | yes | yes | <<no||yes>> |
  q: |
    With Studio, do I have to name the photographer?
  a: |
    <<c:Yes, attribution is required on that tier.||c:No, attribution isn't required on that tier.>>
- sources:
  - |
    The shallow end of Lake Imber is 4 <<feet||metres>> deep and the centre is 60 <<feet||metres>> deep. The lake is 2 km long and freezes most winters.
  a: |
    In the middle, the bottom lies <<c:roughly 18 metres||c:nearly 200 feet>> below the surface.
- sources:
  - |
    Wedding packages
    * Willow: 40 guests, buffet, <<DJ||live band>>, €4,200
    * Cedar: 90 guests, three courses, <<live band||DJ>>, €8,900
    A 20% deposit holds the date.
  a: |
    Cedar covers 90 guests, a three-course meal and <<c:musicians playing live||c:a DJ>> for €8,900.
- sources:
  - |
    {"backups": [{"day": "Mon", "result": "ok"}, {"day": "Tue", "result": "<<ok||failed>>"}, {"day": "Wed", "result": "failed"}], "target": "nas-02"}
  q: |
    When was the last good backup?
  a: |
    The most recent one that worked ran on <<c:Tuesday||c:Monday>>.
- sources:
  - |
    | Nation | Gold | Silver | Bronze |
    |---|---|---|---|
    | Estmark | <<9||4>> | 2 | <<4||9>> |
    | Palavia | 6 | 8 | 7 |
  q: |
    Who won more events?
  a: |
    <<c:Estmark||c:Palavia>> came away with more first places.
- sources:
  - |
    Plumber call-out: weekdays $80, Saturdays $<<110||150>>, Sundays $<<150||110>>. Labour is then $60 an hour on any day. Parts are extra.
  q: |
    What's a one-hour job on Sunday, without parts?
  a: |
    With the visit and the hour's work, expect a bill of <<c:$210||c:$170>>.
- sources:
  - |
    Adoptable this week: Biscuit, a beagle, age <<2||9>>, good with cats; Juno, a lurcher, age 5, no cats; Pockets, a terrier, age <<9||2>>, good with cats.
  q: |
    Who's the youngest?
  a: |
    That's <<c:Biscuit the beagle||c:Pockets the terrier>>, who also gets along with cats.
- sources:
  - |
    | Band | Income | Rate |
    |---|---|---|
    | A | up to 20,000 | 0% |
    | B | 20,001 to 55,000 | 22% |
    | C | above 55,000 | 38% |
  q: |
    I earn <<48,000||58,000>>. What's my top rate?
  a: |
    The highest slice of your income is taxed at <<c:22%||c:38%>>.
