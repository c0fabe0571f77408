- sources:
  - |
    At the county show, Bram Holt's pumpkin weighed <<212||198>> kg, Sunita Rao's 205 kg and Ewan Pryce's <<198||212>> kg. Prizes go by weight alone, and there were no other entries this year.
  q: |
    Where did Sunita finish?
  a: |
    She was runner-up to <<c:Bram Holt||c:Ewan Pryce>>, missing out by 7 kg.
- sources:
  - |
    [{"db": "orders", "size_gb": 410, "backup": "ok"}, {"db": "users", "size_gb": 35, "backup": "<<failed||ok>>"}, {"db": "events", "size_gb": 980, "backup": "<<ok||failed>>"}]
  q: |
    Any backup trouble overnight?
  a: |
    Just one backup failed, and it was for your <<c:smallest||c:largest>> database.
- sources:
  - |
    | Ferry | Crossing | Foot fare |
    |---|---|---|
    | Sea Lark | <<1 h 20||2 h 20>> | 190 kr |
    | Nordkap | 95 min | 150 kr |
    | Havørn | 2 h 05 | 120 kr |
  q: |
    Which boat is quickest and which is cheapest?
  a: |
    <<c:Sea Lark||c:Nordkap>> gets you across fastest, while Havørn has the lowest fare.
- sources:
  - |
    Overnight lows this week in Brask:
    - Monday: -3°C
    - Tuesday: <<-8||-1>>°C
    - Wednesday: 2°C
    - Thursday: <<-1||-8>>°C
    Gritting lorries went out on three nights.
  q: |
    When was it coldest?
  a: |
    The coldest night was <<c:Tuesday||c:Thursday>>, and only Wednesday stayed above freezing.
- sources:
  - |
    [{"title": "The Reed Cutter", "year": <<1994||2003>>, "pages": 288}, {"title": "Winter Ledger", "year": <<2003||1994>>, "pages": 412}, {"title": "A Map of Smoke", "year": 2011, "pages": 190}]
  a: |
    The longest book is also the <<c:second oldest||c:oldest>>.
- sources:
  - |
    Fuel prices along the coast road, in dollars per litre
    station,petrol,diesel
    Wattle Point,1.89,<<1.97||1.84>>
    Karri Junction,1.95,1.91
    Emu Creek,2.04,<<1.84||1.97>>
  q: |
    My van takes diesel. Where should I fill up?
  a: |
    <<c:Emu Creek||c:Wattle Point>> has the best price for you, at $1.84 a litre.
- sources:
  - |
    Pellam Foods reported revenue of €<<61||54>> million for the third quarter, compared with €<<54||61>> million a year earlier. Net profit was €4.2 million, against €3.1 million. The dividend is unchanged.
  q: |
    How was Pellam's quarter?
  a: |
    Profit improved on last year, revenue was <<c:up||c:down>> by €7 million, and the dividend stays put.
- sources:
  - |
    [{"guest": "Alma", "rsvp": "yes", "meal": "fish"}, {"guest": "Ravi", "rsvp": "yes", "meal": "<<veg||fish>>"}, {"guest": "Kit", "rsvp": "no", "meal": "<<fish||veg>>"}, {"guest": "Jo", "rsvp": "yes", "meal": "veg"}]
  q: |
    What do the people who are coming want to eat?
  a: |
    Three guests have accepted. Most of them chose the <<c:vegetarian||c:fish>> dish.
- sources:
  - |
    | Player | Points | Rebounds | Assists |
    |---|---|---|---|
    | Dukes | 27 | 4 | 6 |
    | Amari | 15 | <<12||8>> | <<8||12>> |
    | Novak | 11 | 10 | 3 |
  q: |
    Who led in scoring and on the boards?
  a: |
    Dukes was top scorer with 27, and <<c:Amari||c:Novak>> grabbed the most rebounds.
- sources:
  - |
    The survey asked 400 commuters how they usually travel. It found that <<230||130>> drive, <<130||230>> take the tram and the remaining 40 cycle. Interviews took place on weekdays in October.
  a: |
    <<c:More||c:Fewer>> than half of those surveyed drive.
- sources:
  - |
    [{"version": "<<2.10.0||2.7.0>>", "channel": "stable", "size_mb": 44}, {"version": "2.9.4", "channel": "stable", "size_mb": 43}, {"version": "3.0.0", "channel": "beta", "size_mb": 51}]
  q: |
    Is 2.9.4 the newest stable build?
  a: |
    <<c:No, there's a higher stable version||c:Yes, it's the highest stable version>>, and 3.0.0 is still in beta.
- sources:
  - |
    | Dish | Price | Vegan |
    |---|---|---|
    | Laksa | RM 18 | No |
    | Tofu satay | RM 12 | Yes |
    | Nasi ulam | RM <<21||15>> | Yes |
    | Rendang | RM 24 | No |
  q: |
    Are the vegan dishes under RM 20?
  a: |
    <<c:Only one of the two vegan dishes comes||c:Each of the two vegan dishes comes>> in below RM 20.
- sources:
  - |
    Ilse Brandt lost the first set of the final 4–6 and won the second 6–3. In the decider she <<took seven games to Carla Ruiz's five||took five games to Carla Ruiz's seven>>. The match lasted just over two hours.
  q: |
    Who won the final?
  a: |
    <<c:Brandt||c:Ruiz>> won in three sets, after about two hours on court.
- sources:
  - |
    [{"courier": "Zipwing", "days": <<2||5>>, "cost": 11.5}, {"courier": "Parcelo", "days": <<5||2>>, "cost": 6.9}, {"courier": "Haulit", "days": 3, "cost": 8.4}]
  q: |
    Do I lose time by picking the cheapest courier?
  a: |
    Parcelo charges the least and is the <<c:slowest||c:fastest>> of the three.
- sources:
  - |
    Electricity used at 14 Larch Close
    month,day_kwh,night_kwh
    October,210,95
    November,<<260||140>>,<<140||260>>
    December,305,170
  a: |
    Night use topped day use in <<c:none||c:one>> of the months.
- sources:
  - |
    Our shelter has four dogs waiting for homes. Biscuit is <<nine||three>>, Mabel is six, Rocket is two and Otto is <<three||nine>>. All are vaccinated, and Mabel is the only one used to cats.
  q: |
    I'd like to adopt your oldest dog.
  a: |
    That would be <<c:Biscuit||c:Otto>>, who is nine and already vaccinated.
- sources:
  - |
    [{"pr": 301, "approvals": 2, "checks": "green"}, {"pr": 305, "approvals": <<2||1>>, "checks": "green"}, {"pr": 308, "approvals": 3, "checks": "red"}]
  - |
    A pull request can merge once it has two approvals and green checks.
  q: |
    How many are ready to merge?
  a: |
    <<c:Two are||c:One is>> good to go, and 308 is held up by failing checks.
- sources:
  - |
    | Candidate | First round | Run-off |
    |---|---|---|
    | Duarte | <<41%||35%>> | 48% |
    | Selin | <<35%||41%>> | 52% |
    | Mbeki-Ross | 24% | out |
  q: |
    How did the election unfold?
  a: |
    Selin won the run-off by four points after <<c:trailing||c:leading>> Duarte in round one.
- sources:
  - |
    Storage units available now: the Locker is 2 m² at $40 a month, the Garage is <<14||9>> m² at $150, and the Loft is <<9||14>> m² at $125. Each has its own alarm.
  q: |
    Is the priciest unit also the biggest?
  a: |
    The Garage costs the most. It has <<c:more||c:less>> floor space than the Loft.
- sources:
  - |
    [{"city": "Almont", "population": <<84200||48200>>, "area_km2": 31}, {"city": "Brey", "population": 61500, "area_km2": 58}, {"city": "Corvin", "population": <<48200||84200>>, "area_km2": 44}]
  a: |
    Brey has fewer residents than <<c:Almont||c:Corvin>>.
- sources:
  - |
    line,units,defects
    A,1000,<<12||30>>
    B,1000,21
    C,1000,<<30||12>>
    Night shift totals at the Wexcombe bottling plant. The limit is 25 defects per thousand.
  q: |
    Did every line stay within the limit?
  a: |
    Line <<c:C||c:A>> alone went over, by five defects.
- sources:
  - |
    The relay team's splits were 52.1 seconds for Achebe, <<50.8||53.6>> for Lund, 51.7 for Marchetti and 52.9 for Oyama. They finished third in their heat and missed the final.
  q: |
    How was Lund's leg?
  a: |
    Lund ran the team's <<c:fastest||c:slowest>> leg in a heat where they placed third.
- sources:
  - |
    [{"domain": "shop.example", "expires": "<<2026-01-15||2026-11-15>>", "auto_renew": false}, {"domain": "blog.example", "expires": "2026-06-02", "auto_renew": true}, {"domain": "docs.example", "expires": "2026-09-20", "auto_renew": true}]
  q: |
    Which domain needs manual renewal, and is it urgent?
  a: |
    Only shop.example lacks auto-renewal, and it's the <<c:first||c:last>> of the three to expire.
- sources:
  - |
    | Gym | Monthly | Sauna | Open 24 h |
    |---|---|---|---|
    | Ironleaf | £32 | Yes | <<Yes||No>> |
    | Pulse Yard | £25 | No | Yes |
    | The Forge | £45 | Yes | <<No||Yes>> |
  q: |
    I want a sauna and round-the-clock access.
  a: |
    <<c:Ironleaf||c:The Forge>> is the one gym that offers both.
- sources:
  - |
    Museum attendance:
    - 2021: 48,000
    - 2022: <<97,000||71,000>>
    - 2023: 83,000
    - 2024: <<71,000||97,000>>
    Entry has been free since the east wing reopened. School groups are included.
  a: |
    Visits peaked in <<c:2022||c:2024>>.
- sources:
  - |
    [{"fund": "Harbor Bond", "return_pct": <<-1.2||1.2>>, "fee_pct": 0.2}, {"fund": "Summit Equity", "return_pct": 8.4, "fee_pct": 0.7}, {"fund": "Meadow Mix", "return_pct": 3.9, "fee_pct": 0.4}]
  q: |
    How did my funds do?
  a: |
    <<c:Two of your three||c:All three of your>> funds made money, with Summit Equity out in front.
- sources:
  - |
    | School | Pupils | Teachers |
    |---|---|---|
    | Fernhill | 420 | <<18||26>> |
    | St Orla's | 310 | <<26||18>> |
    | Kingsway | 560 | 31 |
  q: |
    Compare Fernhill and St Orla's.
  a: |
    Fernhill has 110 more pupils and eight <<c:fewer||c:more>> teachers than St Orla's.
- sources:
  - |
    At the spring auction, a walnut bureau fetched £<<3,200||1,900>>, a longcase clock £2,600 and a silver teapot £<<1,900||3,200>>. A set of chairs failed to sell. Nothing else was offered.
  q: |
    What did the clock make relative to the others?
  a: |
    At £2,600, the clock was second only to the <<c:bureau||c:teapot>>.
- sources:
  - |
    [{"flight": "QL204", "scheduled": "09:00", "actual": "09:<<35||00>>"}, {"flight": "QL318", "scheduled": "12:15", "actual": "12:15"}, {"flight": "QL440", "scheduled": "16:30", "actual": "16:50"}]
  q: |
    How punctual were today's departures?
  a: |
    <<c:Two||c:One>> of the three left late, and QL318 was right on time.
- sources:
  - |
    Hours volunteered at the food bank in May
    name,kitchen,driving
    Femi,<<22||6>>,<<6||22>>
    Carys,15,10
    Dov,4,18
  a: |
    <<c:Dov||c:Femi>> did the most driving.
- sources:
  - |
    The Lindow branch opened two years <<before||after>> the one in Askham, and is the only one with a café. Askham, which opened in 2015, has the larger car park and sells garden furniture.
  q: |
    Which is the newer shop?
  a: |
    <<c:Askham||c:Lindow>> is the more recent of the two, by a couple of years.
- sources:
  - |
    [{"wine": "Tessaly Red", "abv": 14.5, "price": <<18||26>>}, {"wine": "Pale Ridge Rosé", "abv": 11.5, "price": 21}, {"wine": "Old Wall White", "abv": 12.5, "price": <<26||18>>}]
  q: |
    Which is the strongest wine, and is it expensive?
  a: |
    Tessaly Red has the most alcohol. It's the <<c:cheapest||c:dearest>> bottle on the list.
- sources:
  - |
    | Team | Won | Drawn | Lost |
    |---|---|---|---|
    | Otters | 7 | <<3||0>> | <<0||3>> |
    | Hawks | 8 | 1 | 1 |
    | Bison | 2 | 2 | 6 |
  q: |
    Is anyone unbeaten?
  a: |
    The Hawks have the most wins, and <<c:one team is still unbeaten||c:every team has been beaten>>.
- sources:
  - |
    Waiting times at the three walk-in clinics right now: Ridgeway 50 minutes, Canal Street <<25 minutes||two hours>>, Northgate an hour and ten minutes. Only Ridgeway can take X-rays.
  q: |
    Where will I be seen soonest? I don't need an X-ray.
  a: |
    Head to <<c:Canal Street||c:Ridgeway>>, which has the shortest wait at the moment.
- sources:
  - |
    [{"user": "mina", "role": "admin", "mfa": true}, {"user": "theo", "role": "<<admin||viewer>>", "mfa": true}, {"user": "zed", "role": "<<viewer||admin>>", "mfa": false}, {"user": "ola", "role": "editor", "mfa": false}]
  a: |
    <<c:Both admins have||c:Just one admin has>> MFA enabled.
- sources:
  - |
    crop,tonnes_2023,tonnes_2024
    barley,340,<<340||290>>
    oats,120,155
    rye,<<290||340>>,210
    Harvest records for Stannard Farm, weighed after drying.
  q: |
    How did the harvest change?
  a: |
    Oats were up, rye was down, and barley <<c:held steady||c:also dropped>>.
- sources:
  - |
    Quiz night final scores: Les Quizérables 61, Know Way <<58||64>>, The Owls 55, Table Nine 49. The winners get a bar tab, and the bottom team writes next week's picture round.
  q: |
    How did Know Way get on?
  a: |
    Know Way finished three points <<c:behind||c:clear of>> Les Quizérables, with Table Nine last.
- sources:
  - |
    [{"job": "reindex", "started": "02:00", "seconds": <<840||95>>}, {"job": "vacuum", "started": "03:00", "seconds": 310}, {"job": "export", "started": "04:00", "seconds": <<95||840>>}]
  q: |
    What ran longest last night?
  a: |
    The <<c:reindex||c:export>> took the most time, a full 14 minutes.
- sources:
  - |
    | Phone | Screen | Storage | Price |
    |---|---|---|---|
    | Nimbo 5 | 6.1 in | <<128||256>> GB | $499 |
    | Nimbo 5 Plus | 6.7 in | 256 GB | $649 |
    | Nimbo Lite | 5.8 in | <<256||128>> GB | $399 |
  q: |
    What do I get by moving from the 5 to the Plus?
  a: |
    For $150 more you get a bigger screen and <<c:twice the||c:the same>> storage.
- sources:
  - |
    Four rivers feed Lake Ombra. The Sarn is 140 km long, the Idle <<115||85>> km, the Veck 60 km and the Lorrow 102 km. Only the Sarn can be navigated by barge.
  a: |
    <<c:Three||c:Two>> of the rivers exceed 100 km.
- sources:
  - |
    [{"bidder": "Corlan", "bid": <<5100||5600>>, "placed": "14:02"}, {"bidder": "Wyeth", "bid": 5350, "placed": "14:09"}, {"bidder": "Nkemelu", "bid": <<5600||5100>>, "placed": "14:31"}]
  q: |
    Who put in the top sealed bid?
  a: |
    The highest offer, 5,600, came from the <<c:last||c:first>> person to bid.
- sources:
  - |
    | Campsite | Pitches | Showers | To beach |
    |---|---|---|---|
    | Dune End | 40 | Yes | <<800 m||1.8 km>> |
    | Gull Field | 90 | Yes | 1.2 km |
    | Pine Hollow | 25 | No | 3 km |
  q: |
    Which site is nearest the sea?
  a: |
    <<c:Dune End||c:Gull Field>> is closest to the beach, and it has showers.
- sources:
  - |
    Calls to the helpline numbered 320 on Monday, 280 on Tuesday and <<240||350>> on Wednesday. Six advisers were on duty each day, and the average call lasted seven minutes.
  q: |
    What's the trend in calls?
  a: |
    With staffing unchanged, calls dropped on Tuesday and then <<c:dropped further||c:bounced back>> on Wednesday.
- sources:
  - |
    [{"plant": "fern", "light": "shade", "toxic_to_cats": false}, {"plant": "peace lily", "light": "shade", "toxic_to_cats": true}, {"plant": "aloe", "light": "sun", "toxic_to_cats": true}, {"plant": "calathea", "light": "<<shade||sun>>", "toxic_to_cats": false}]
  q: |
    How many shade plants here are cat-safe?
  a: |
    You have <<c:two such options, including||c:a single such option, namely>> the fern.
- sources:
  - |
    Box office, Regent Playhouse
    show,matinee,evening
    The Tin Bride,<<310||185>>,<<185||310>>
    Harvest Song,140,295
    Mr Pym,90,220
  a: |
    The Tin Bride sold <<c:better||c:worse>> in the afternoon than at night.
- sources:
  - |
    Three siblings run the bakery. Marit is older than Jens, and Jens is <<older than Liv||younger than Liv>>. Marit does the accounts, Jens bakes through the night and Liv serves in the shop.
  q: |
    Is Jens the youngest?
  a: |
    Jens, the night baker, is the <<c:middle||c:youngest>> one of the three.
- sources:
  - |
    [{"seller": "BookBarn", "price": 12, "shipping": <<5||1>>}, {"seller": "PageOne", "price": 14, "shipping": <<1||5>>}, {"seller": "Inkwell", "price": 18, "shipping": 0}]
  q: |
    Who's cheapest once shipping is added?
  a: |
    BookBarn has the lowest sticker price, and with postage the best deal is <<c:PageOne||c:BookBarn>>.
- sources:
  - |
    | Station | PM2.5 | Ozone |
    |---|---|---|
    | Docks | <<38||14>> | 41 |
    | Park | 9 | 66 |
    | Ring Road | 27 | 35 |
    | School | <<14||38>> | 52 |
  q: |
    Is the air at the school worse than on the ring road?
  a: |
    The school has more ozone and <<c:less||c:more>> fine particle pollution than the ring road.
- sources:
  - |
    The union's ballot closed on Friday. Drivers backed the offer by 61% to 39%. Mechanics <<accepted||rejected>> it by 55% to 45%, and cleaners accepted it by 70% to 30%.
  q: |
    Did everyone agree to the deal?
  a: |
    Three groups were balloted. <<c:All of them||c:Two of them>> said yes, cleaners most strongly.
- sources:
  - |
    [{"video": "Unboxing", "likes": <<320||45>>, "comments": <<45||320>>}, {"video": "Repair guide", "likes": 280, "comments": 96}, {"video": "Q and A", "likes": 150, "comments": 210}]
  a: |
    Most liked video: <<c:Unboxing||c:Repair guide>>.
