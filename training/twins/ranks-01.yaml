- sources:
  - |
    [{"airline": "Norvane", "fare_eur": <<142||189>>, "stops": 0, "departs": "07:10"}, {"airline": "Aerlume", "fare_eur": 165, "stops": 1, "departs": "11:45"}, {"airline": "Skylith", "fare_eur": <<189||142>>, "stops": 0, "departs": "18:20"}]
  q: |
    Which flight costs least?
  a: |
    The lowest fare is €142, on <<c:Norvane||c:Skylith>>, and it's a direct flight.
- sources:
  - |
    | Club | Played | Points |
    |---|---|---|
    | Ashby Rovers | 20 | <<41||36>> |
    | Colne Vale | 20 | 47 |
    | Denholm | 20 | <<36||41>> |
    | Eastry Town | 20 | 22 |
  q: |
    Who's second in the league?
  a: |
    <<c:Ashby Rovers||c:Denholm>> sit second, six points behind Colne Vale.
- sources:
  - |
    In Tuesday's mayoral vote in Port Sellis, Ines Marwood received <<8,412||7,968>> votes and Tobias Krell <<7,968||8,412>>. A third candidate, Wen Adair, took 1,105. Turnout was 54 percent.
  q: |
    How did Marwood do?
  a: |
    She finished <<c:ahead of||c:behind>> Krell, with Adair a distant third.
- sources:
  - |
    [{"host": "web-1", "cpu_pct": 91, "mem_pct": 40}, {"host": "web-2", "cpu_pct": <<86||52>>, "mem_pct": <<52||86>>}, {"host": "web-3", "cpu_pct": 34, "mem_pct": 61}, {"host": "web-4", "cpu_pct": 83, "mem_pct": 45}]
  q: |
    How many hosts are over 80% CPU?
  a: |
    <<c:Three||c:Two>> of the four are above that line, and web-1 is the busiest.
- sources:
  - |
    Tallow & Pine, candle sales for 2024
    quarter,units,returns
    Q1,<<4100||3300>>,52
    Q2,<<3300||4100>>,47
    Q3,3700,61
    Q4,6900,88
  a: |
    Unit sales <<c:fell||c:rose>> in the second quarter.
- sources:
  - |
    Walks from the visitor centre:
    - Heron Loop: <<11||6>> km, mostly boardwalk
    - Quarry Path: 8 km, steep in places
    - Beacon Way: <<6||11>> km, open moorland
    Dogs must be on a lead on all routes.
  q: |
    I want the longest walk. Which is it?
  a: |
    Go for <<c:Heron Loop||c:Beacon Way>>, which covers 11 km from the visitor centre.
- sources:
  - |
    [{"model": "Breva 2", "price": 79, "waterproof": <<true||false>>, "mic": true}, {"model": "Breva Go", "price": 49, "waterproof": false, "mic": true}, {"model": "Breva Max", "price": 129, "waterproof": true, "mic": false}]
  q: |
    Is the Max my only waterproof choice?
  a: |
    <<c:No, one other speaker in the range is waterproof.||c:Yes, no other speaker in the range is waterproof.>>
- sources:
  - |
    | Single | This week | Last week |
    |---|---|---|
    | Paper Moons | 1 | 1 |
    | Glass Harbour | <<3||7>> | <<7||3>> |
    | Low Tide Radio | 5 | 4 |
  q: |
    What happened to Glass Harbour on the chart?
  a: |
    It <<c:climbed||c:slipped>> four places, while Paper Moons held on at number one.
- sources:
  - |
    The town's library opened in <<1908||1921>> and its swimming baths in <<1921||1908>>. The corn exchange, now a cinema, dates from 1874. All three are listed buildings.
  q: |
    Which came first, the library or the baths?
  a: |
    The <<c:library||c:baths>> came first, by 13 years, though the corn exchange predates both.
- sources:
  - |
    [{"suite": "auth", "passed": 48, "failed": 0}, {"suite": "billing", "passed": 112, "failed": <<0||3>>}, {"suite": "search", "passed": 67, "failed": 0}, {"suite": "export", "passed": 19, "failed": 0}]
  a: |
    <<c:All four||c:Just three>> suites ran without a failure.
- sources:
  - |
    rep,deals,revenue_usd
    Okafor,<<14||9>>,82000
    Lindqvist,<<9||14>>,97000
    Baptiste,11,64000
    Figures cover the western region for March and leave out renewals.
  q: |
    Who led the team in March?
  a: |
    Lindqvist brought in the most money, and <<c:Okafor||c:Lindqvist>> closed the most deals.
- sources:
  - |
    Saturday's results: Marlow Athletic 2, Fenwick 2. Dunmere <<3||1>>, Oakhurst <<1||3>>. Selby Cross 0, Kingsmoor 1. Home teams are named first. The match at Thorne was postponed.
  q: |
    Did any home side win on Saturday?
  a: |
    <<c:One of the three hosts won||c:None of the three hosts won>>, and Marlow Athletic drew.
- sources:
  - |
    [{"file": "budget.xlsx", "modified": "2025-<<04-02||02-04>>", "owner": "Priya"}, {"file": "roadmap.pdf", "modified": "2025-03-18", "owner": "Anton"}, {"file": "notes.txt", "modified": "2025-01-27", "owner": "Priya"}]
  q: |
    What was edited most recently?
  a: |
    The latest change was to <<c:the budget spreadsheet||c:the roadmap PDF>>.
- sources:
  - |
    | Hotel | Per night | Rating | Pool |
    |---|---|---|---|
    | Casa Almira | €95 | 8.1 | <<Yes||No>> |
    | The Tamarind | €120 | 8.8 | Yes |
    | Hostal Brío | €70 | 7.4 | <<No||Yes>> |
  q: |
    Cheapest place with a pool?
  a: |
    Two of the hotels have a pool. The cheaper of them is <<c:Casa Almira||c:Hostal Brío>>.
- sources:
  - |
    Rainfall at the Kereru Flat gauge was 88 mm in May, <<131||74>> mm in June and 102 mm in July. The long-run average for a winter month there is 110 mm.
  a: |
    June was the <<c:wettest||c:driest>> of the three months.
- sources:
  - |
    [{"party": "Civic Union", "seats": <<52||44>>}, {"party": "Green Shore", "seats": <<21||29>>}, {"party": "Farmers' League", "seats": 18}, {"party": "Independents", "seats": 9}]
    The assembly has 100 seats.
  q: |
    Can Civic Union govern alone?
  a: |
    Civic Union is the largest party, <<c:and it holds||c:but it lacks>> an outright majority.
- sources:
  - |
    | Laptop | Weight | Battery |
    |---|---|---|
    | Quill 13 | <<1.1||1.4>> kg | 14 h |
    | Ferro Air | <<1.4||1.1>> kg | 11 h |
    | Ferro Pro | 1.9 kg | 9 h |
  q: |
    How does the Quill compare with the Ferro Air?
  a: |
    The Quill is 300 g <<c:lighter||c:heavier>> and runs three hours longer on a charge.
- sources:
  - |
    Of the five councillors, Abara and Finch voted for the cycle lane, Goss and Petrakis voted against, and Yun <<voted for it||voted against it>>. The meeting then moved on to bin collections.
  q: |
    Did the council back the cycle lane?
  a: |
    Most councillors <<c:supported||c:opposed>> it, in a three-to-two split.
- sources:
  - |
    [{"runner": "Mele Tuala", "time": "<<41:08||43:52>>", "club": "Bayside"}, {"runner": "Greta Sohn", "time": "42:30", "club": "Hill Harriers"}, {"runner": "Ada Quist", "time": "<<43:52||41:08>>", "club": "Bayside"}]
  q: |
    Who was fastest of these three?
  a: |
    Bayside's <<c:Mele Tuala||c:Ada Quist>> was quickest, with Greta Sohn next.
- sources:
  - |
    Staff by branch, as counted on 1 June
    branch,full_time,part_time
    Leith,12,5
    Govan,<<12||7>>,<<7||12>>
    Perth,9,3
    Oban,4,6
  a: |
    Govan has <<c:as many full-timers as||c:fewer full-timers than>> Leith.
- sources:
  - |
    Three firms quoted for the roof. Harlan & Sons asked $9,400 and can start in May. Topline wants <<$8,700||$10,200>> and can start in April. Gable Bros came in at $11,000 for June.
  q: |
    Where does Topline's quote stand?
  a: |
    Topline can begin soonest, and its price is <<c:the lowest||c:the middle one>> of the three.
- sources:
  - |
    [{"ticket": 811, "priority": "high", "state": "open"}, {"ticket": 812, "priority": "<<high||low>>", "state": "open"}, {"ticket": 813, "priority": "<<low||high>>", "state": "closed"}, {"ticket": 814, "priority": "low", "state": "open"}]
  q: |
    How many high-priority tickets are still open?
  a: |
    Three tickets are open. Of those, <<c:two are||c:one is>> high priority.
- sources:
  - |
    | Film | Opening weekend | Total gross |
    |---|---|---|
    | Salt Kingdom | $31m | <<$88m||$104m>> |
    | The Ninth Ferry | $18m | <<$104m||$88m>> |
    | Dandelion Heist | $12m | $40m |
  q: |
    Did Salt Kingdom beat The Ninth Ferry?
  a: |
    Salt Kingdom had the bigger opening and ended up earning <<c:less||c:more>> overall.
- sources:
  - |
    Evening trains to Varnholt leave at 18:05, 19:40 and <<22:15||20:50>>. The evening coaches leave at 18:30 and <<20:50||22:15>>. Both take about an hour, and the same ticket is valid on either.
  q: |
    What's the very last way of getting to Varnholt?
  a: |
    Your final option is the <<c:train||c:coach>> at a quarter past ten, which takes roughly an hour.
- sources:
  - |
    [{"month": "Jan", "signups": 410, "cancellations": 60}, {"month": "Feb", "signups": <<455||520>>, "cancellations": 72}, {"month": "Mar", "signups": <<520||455>>, "cancellations": 58}, {"month": "Apr", "signups": 590, "cancellations": 66}]
  a: |
    Signups <<c:grew every month||c:dipped once>> between January and April.
- sources:
  - |
    | Cereal | Sugar per 100 g | Fibre per 100 g |
    |---|---|---|
    | Oat Rings | <<6||11>> g | <<11||6>> g |
    | Honey Puffs | 28 g | 3 g |
    | Bran Bites | 9 g | 14 g |
  q: |
    Which one has the least sugar?
  a: |
    <<c:Oat Rings||c:Bran Bites>> is lowest in sugar, and Honey Puffs is by far the sweetest.
- sources:
  - |
    With 19 goals, Dario Fenn was the season's <<top scorer, ahead of||second-highest scorer, behind>> his teammate Luka Obi. Goalkeeper Sam Ferris kept eleven clean sheets, a club record.
  q: |
    Who scored more, Fenn or Obi?
  a: |
    <<c:Fenn outscored Obi.||c:Obi outscored Fenn.>>
- sources:
  - |
    [{"flat": "2A", "rent_gbp": 1150, "pets": false, "beds": 1}, {"flat": "3C", "rent_gbp": 1400, "pets": <<false||true>>, "beds": 2}, {"flat": "5B", "rent_gbp": 1625, "pets": false, "beds": 2}]
  q: |
    I need two bedrooms and I have a cat. Anything?
  a: |
    There are two flats of that size, and <<c:neither||c:one>> of them allows pets.
- sources:
  - |
    Medal count at the Island Games
    team,gold,silver,bronze
    Torvay,<<7||4>>,<<4||7>>,2
    Lissa,6,6,9
    Maro,2,3,5
  q: |
    Who won the most golds?
  a: |
    <<c:Torvay||c:Lissa>> took the most golds, and Lissa had the largest haul overall.
- sources:
  - |
    The Orrin Bridge spans <<640||460>> metres and carries four lanes. Downstream, the Calder Crossing spans <<460||640>> metres and carries the railway. A footbridge of 120 metres was added in 2011.
  a: |
    The railway bridge is <<c:shorter||c:longer>> than the Orrin Bridge.
- sources:
  - |
    [{"region": "north", "p95_ms": <<240||95>>, "errors": 4}, {"region": "south", "p95_ms": 130, "errors": 19}, {"region": "west", "p95_ms": <<95||240>>, "errors": 7}]
  q: |
    Where should I look first?
  a: |
    South is throwing the most errors, while the slowest responses come from the <<c:north||c:west>> region.
- sources:
  - |
    | Pupil | Maths | History |
    |---|---|---|
    | Noor | 78 | 81 |
    | Emil | <<64||47>> | 55 |
    | Tess | 42 | 90 |
    The pass mark in each subject is 50.
  q: |
    Who passed both subjects?
  a: |
    <<c:Noor and Emil||c:Only Noor>> cleared both, and Tess fell short in maths.
- sources:
  - |
    Staff lunch poll:
    - Tacos: <<23||17>> votes
    - Ramen: 31 votes
    - Falafel: <<17||23>> votes
    - Pizza: 9 votes
    The two most popular options will be ordered for Friday.
  q: |
    What are we eating on Friday?
  a: |
    Friday's order will be ramen and <<c:tacos||c:falafel>>, and pizza came last.
- sources:
  - |
    [{"name": "Haruki", "joined": "<<2016||2021>>-09-01", "team": "design"}, {"name": "Bea", "joined": "2019-02-11", "team": "sales"}, {"name": "Osric", "joined": "<<2021||2016>>-05-17", "team": "finance"}]
  q: |
    Who's been here longest?
  a: |
    Your longest-serving colleague is <<c:Haruki||c:Osric>>, who started in 2016.
- sources:
  - |
    | Reservoir | April level | August level |
    |---|---|---|
    | Blackmoss | 92% | 61% |
    | Ennet | <<85%||70%>> | <<70%||85%>> |
    | Withy | 78% | 49% |
  a: |
    <<c:Every reservoir||c:Every reservoir but one>> was lower in August.
- sources:
  - |
    Kestrel Mobile's 20 GB plan is ₹399 a month. Anvi Telecom charges ₹<<399||449>> for 20 GB and ₹599 for 50 GB. Neither company asks for a contract, and calls are free on both.
  q: |
    Who's cheaper for 20 GB?
  a: |
    Both are contract-free, and Anvi costs <<c:the same as||c:a bit more than>> Kestrel for that much data.
- sources:
  - |
    [{"episode": "Bees", "minutes": 48, "plays": <<9100||5200>>}, {"episode": "Salt", "minutes": 72, "plays": <<5200||9100>>}, {"episode": "Maps", "minutes": 35, "plays": 7400}]
  q: |
    How did our longest episode perform?
  a: |
    Your longest episode is "Salt". It drew the <<c:smallest||c:biggest>> audience of the three.
- sources:
  - |
    driver,grid,finish
    Varga,1,2
    Moreau,<<8||3>>,<<3||8>>
    Ishida,2,1
    Provisional classification from the Cape Lorne sprint, held in light rain.
  q: |
    Sum up Moreau's race.
  a: |
    Moreau <<c:gained||c:lost>> five places in a wet sprint that Ishida won.
- sources:
  - |
    The zoo counted 14 penguin chicks this spring, against <<9||19>> last spring. Flamingos hatched 6 chicks in each of the two years. Keepers weigh the young birds every morning.
  q: |
    How was the breeding season compared with last year?
  a: |
    There were five <<c:more||c:fewer>> penguin chicks, while flamingo numbers didn't change.
- sources:
  - |
    [{"sku": "mug", "stock": <<0||14>>, "on_order": <<14||0>>}, {"sku": "bowl", "stock": 22, "on_order": 0}, {"sku": "jug", "stock": 0, "on_order": 30}, {"sku": "plate", "stock": 8, "on_order": 0}]
  a: |
    <<c:Two products are||c:One product is>> sold out.
- sources:
  - |
    | Account | Interest | Notice |
    |---|---|---|
    | Easy Saver | 3.1% | None |
    | Notice 30 | <<4.25%||4.05%>> | 30 days |
    | Notice 90 | 4.2% | 90 days |
  q: |
    Which pays best?
  a: |
    The top rate is on the <<c:30-day||c:90-day>> account, and Easy Saver pays least.
- sources:
  - |
    Festival running order for Sunday: the Velvet Herons play at <<4 pm||8 pm>>, Juno Park at 6 pm and Tin Orchard at <<8 pm||4 pm>>. Gates open at two, and all sets last an hour.
  q: |
    Are the Velvet Herons on before Juno Park?
  a: |
    The Herons play their hour-long set <<c:before||c:after>> Juno Park's, which starts at six.
- sources:
  - |
    [{"car": "Lumo S", "range_km": 310, "price": 27000}, {"car": "Tarn E", "range_km": <<455||385>>, "price": 34000}, {"car": "Vesper", "range_km": 520, "price": 46000}]
  q: |
    What's the cheapest that does at least 400 km?
  a: |
    The least expensive car with that kind of range is the <<c:Tarn E||c:Vesper>>.
- sources:
  - |
    Referendum on the harbour levy
    ward,yes,no
    Quayside,1204,880
    Hilltop,<<960||1130>>,<<1130||960>>
    Old Town,1410,1022
    Marsh,515,702
  q: |
    How many wards voted yes?
  a: |
    Yes carried <<c:two||c:three>> of the four wards, including Old Town.
- sources:
  - |
    Among the orchard's varieties, Red Pippet ripens <<earlier||later>> than Golden Marl, and keeps for about two months. Both are picked by hand. A third variety, Sour Tom, goes entirely to cider.
  a: |
    Golden Marl is ready <<c:after||c:before>> Red Pippet.
- sources:
  - |
    [{"course": "Pottery", "enrolled": <<12||9>>, "places": 12}, {"course": "Welding", "enrolled": 6, "places": 8}, {"course": "Weaving", "enrolled": <<9||12>>, "places": 12}]
  q: |
    Is anything fully booked?
  a: |
    <<c:Pottery||c:Weaving>> is the only full class, and welding has two spots left.
- sources:
  - |
    | Peak | Height | First climbed |
    |---|---|---|
    | Mount Iskar | 3,410 m | 1889 |
    | The Anvil | <<3,140||3,740>> m | 1902 |
    | Sella Dome | 2,980 m | 1861 |
  q: |
    Tell me how the Anvil ranks.
  a: |
    The Anvil, the last to be climbed, is the <<c:second-highest||c:highest>> of these peaks.
- sources:
  - |
    Inspectors visited four cafés on Mill Street. Crumb and The Urn both earned five stars. Bluebell got <<four||two>>, and Nico's got three. Any café below three stars is revisited within a month.
  q: |
    Will any of them be revisited for a low score?
  a: |
    <<c:No, each café reached at least three stars.||c:Yes, one café fell short of three stars.>>
- sources:
  - |
    [{"channel": "email", "spend": 500, "orders": <<140||85>>}, {"channel": "search", "spend": 2100, "orders": 120}, {"channel": "social", "spend": 1300, "orders": <<85||140>>}]
  q: |
    How did email do against the rest?
  a: |
    Email had the smallest budget. It produced the <<c:most||c:fewest>> orders, 55 apart from social.
- sources:
  - |
    | Library | Loans 2023 | Loans 2024 |
    |---|---|---|
    | Central | 50,000 | 53,000 |
    | Parkside | 12,000 | <<19,000||13,000>> |
    | Dockside | 8,000 | 7,500 |
  a: |
    <<c:Parkside||c:Central>> added the most loans in 2024.
