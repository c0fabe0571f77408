- sources:
  - |
    | Batter | Runs | Balls |
    |---|---|---|
    | Perera | <<104||67>> | 88 |
    | Whitlock | 45 | 30 |
    | Nair | <<67||104>> | 91 |
    | Boyce | 12 | 19 |
  q: |
    Did anyone get a hundred?
  a: |
    <<c:Perera||c:Nair>> made the only century, and Whitlock fell five short of fifty.
- sources:
  - |
    [{"route": "via Oslund", "legs": 2, "total_min": <<385||470>>, "usd": 410}, {"route": "via Tarsk", "legs": 2, "total_min": <<470||385>>, "usd": 365}, {"route": "direct", "legs": 1, "total_min": 250, "usd": 690}]
  q: |
    Of the connecting flights, which is shorter?
  a: |
    Going through <<c:Oslund||c:Tarsk>> saves you 85 minutes, though the direct flight beats both.
- sources:
  - |
    Rents in the Alder district averaged $1,480 in June. That was <<above||below>> the citywide figure and slightly under the average for Riverside, where a new tower opened in the spring.
  q: |
    Is Alder expensive for the city?
  a: |
    Renting in Alder costs <<c:more||c:less>> than in the city as a whole, and a little less than in Riverside.
- sources:
  - |
    node,os,uptime_days
    kappa,Debian,<<412||38>>
    lambda,Alpine,97
    sigma,Debian,<<38||412>>
    Uptime counts the days since each machine was last restarted.
  q: |
    Which machine was rebooted most recently?
  a: |
    That's <<c:sigma||c:kappa>>, a Debian box restarted 38 days ago.
- sources:
  - |
    [{"store": "Uptown", "q1": 82, "q2": 91}, {"store": "Airport", "q1": <<64||77>>, "q2": <<77||64>>}, {"store": "Mall", "q1": 103, "q2": 95}]
    Sales are in thousands of pesos.
  a: |
    <<c:Two stores||c:One store>> sold more in Q2 than in Q1.
- sources:
  - |
    Summer reading challenge:
    - Class 4A read 212 books
    - Class 4B read <<247||174>> books
    - Class 5A read 198 books
    - Class 5B read <<174||247>> books
    The top class wins a trip to the aquarium.
  q: |
    Who's going to the aquarium?
  a: |
    The trip goes to <<c:4B||c:5B>>, who read 35 more books than runners-up 4A.
- sources:
  - |
    | Washer | Noise | Water per cycle | Price |
    |---|---|---|---|
    | Aquo 7 | <<68||76>> dB | 44 L | €429 |
    | Aquo 9 | 72 dB | 52 L | €519 |
    | Lavel | <<76||68>> dB | 49 L | €379 |
  q: |
    What's the Aquo 7 like next to the others?
  a: |
    It's the <<c:quietest||c:loudest>> of the three, uses the least water and sits in the middle on price.
- sources:
  - |
    [{"sensor": "freezer-1", "temp_c": -19}, {"sensor": "freezer-2", "temp_c": <<-21||-12>>}, {"sensor": "freezer-3", "temp_c": -20}]
  - |
    Every freezer must be at -18°C or colder. Log any breach with the duty manager.
  q: |
    Are the freezers OK?
  a: |
    <<c:Yes, each of the three is cold enough.||c:No, one of the three is too warm.>>
- sources:
  - |
    Hana Voss held the seat from <<1998 to 2014||1998 to 2004>>, when she was succeeded by Piet Laurens. He stayed until 2020, and the present member, Rukhsana Dale, has served since then.
  q: |
    Did Voss or Laurens serve longer?
  a: |
    <<c:Voss||c:Laurens>> had the longer spell, at sixteen years.
- sources:
  - |
    | Album | Weeks on chart | Peak position |
    |---|---|---|
    | Night Bus | 31 | <<2||9>> |
    | Copper Sky | 12 | <<9||2>> |
    | Fathom | 20 | 14 |
  a: |
    Night Bus charted <<c:higher||c:lower>> than Copper Sky.
- sources:
  - |
    [{"applicant": "Lucan", "years": 7, "languages": ["French", "<<German||Polish>>"]}, {"applicant": "Adaeze", "years": 4, "languages": ["German"]}, {"applicant": "Mirko", "years": 9, "languages": ["Italian", "<<Polish||German>>"]}]
  q: |
    Who's the most experienced German speaker?
  a: |
    Two applicants speak German. Of them, <<c:Lucan||c:Mirko>> has worked the longest.
- sources:
  - |
    The morning shift packed 1,340 boxes with eight people. The afternoon shift, with ten, packed <<1,290||1,390>>. The night crew of five managed 760. No injuries were reported.
  q: |
    Did the afternoon shift outdo the morning?
  a: |
    The afternoon crew had two more people and packed 50 <<c:fewer||c:more>> boxes.
- sources:
  - |
    Turnout by district
    district,2019,2023
    Eastmark,61%,66%
    Lowfield,<<72%||58%>>,<<58%||72%>>
    Norrby,55%,60%
    Postal ballots are included in both years.
  q: |
    Where was turnout highest in 2023?
  a: |
    <<c:Eastmark||c:Lowfield>> had the best turnout that year, and Norrby improved by five points.
- sources:
  - |
    [{"room": "Cedar", "seats": <<14||8>>, "screen": true}, {"room": "Birch", "seats": 6, "screen": true}, {"room": "Maple", "seats": <<8||14>>, "screen": false}]
  q: |
    We're twelve. Which room fits us?
  a: |
    Only <<c:Cedar||c:Maple>> is big enough, with two seats to spare.
- sources:
  - |
    Of the coast's three lighthouses, Skerry Point stands 41 metres tall, Gannet Rock <<36||47>> metres and Old Maud 22 metres. Gannet Rock was the last to be automated, in 1988.
  a: |
    Skerry Point is the <<c:tallest||c:second tallest>> of the three.
- sources:
  - |
    | Golfer | Round 1 | Round 2 |
    |---|---|---|
    | Aoki | 70 | <<68||73>> |
    | Brandvold | 69 | 71 |
    | Cruz | 72 | <<73||68>> |
    The lowest score is best.
  q: |
    Who had the best second round?
  a: |
    <<c:Aoki||c:Cruz>> did, with a 68, after Brandvold had led on the opening round.
- sources:
  - |
    [{"invoice": "A-17", "client": "Moss Ltd", "days_late": <<45||0>>, "amount": 900}, {"invoice": "A-18", "client": "Finch Co", "days_late": 12, "amount": 2400}, {"invoice": "A-19", "client": "Rook plc", "days_late": <<0||45>>, "amount": 650}]
  q: |
    Who's furthest behind on payment?
  a: |
    Finch Co has the largest invoice, but <<c:Moss Ltd||c:Rook plc>> is the most overdue.
- sources:
  - |
    Tomato trial notes: Ruby Bell yielded 4.1 kg per plant and split badly in the rain. Sunpearl yielded 3.6 kg with no splitting. Black Tor yielded <<4.1||2.9>> kg and had the best flavour.
  q: |
    Did the tastiest one crop well?
  a: |
    Black Tor won on taste. Its yield <<c:matched||c:trailed>> Ruby Bell's.
- sources:
  - |
    browser,desktop_visits,mobile_visits
    Falcon,5200,<<6100||1800>>
    Orbit,3900,4400
    Lynxa,700,<<1800||6100>>
    Traffic to recipes.example in the last seven days, with bots removed.
  q: |
    What do our mobile visitors use most?
  a: |
    On mobile <<c:Falcon||c:Lynxa>> leads, followed by Orbit.
- sources:
  - |
    [{"match": 1, "us": 2, "them": 0}, {"match": 2, "us": <<1||3>>, "them": <<3||1>>}, {"match": 3, "us": 4, "them": 2}, {"match": 4, "us": 1, "them": 1}]
  a: |
    We won <<c:two||c:three>> matches and drew one.
- sources:
  - |
    Ski report:
    - Alpe Rossa: 120 cm of snow, 14 of 16 lifts open
    - Kaltberg: <<165||85>> cm, 9 of 9 lifts open
    - Pic Morel: <<85||165>> cm, 20 of 26 lifts open
  q: |
    Where's the snow deepest?
  a: |
    <<c:Kaltberg||c:Pic Morel>> has the most snow, and Kaltberg alone is running every lift.
- sources:
  - |
    | Insurer | Premium | Excess |
    |---|---|---|
    | Oakshield | £<<310||365>> | £500 |
    | Brightway | £340 | £250 |
    | Tern Mutual | £<<365||310>> | £100 |
  q: |
    Is Tern Mutual a good pick?
  a: |
    Tern Mutual has the <<c:highest||c:lowest>> premium and the smallest excess of the three.
- sources:
  - |
    [{"event": "deploy", "at": "2025-05-06T<<10:42||11:05>>Z", "service": "cart"}, {"event": "first_error", "at": "2025-05-06T<<11:05||10:42>>Z", "service": "cart"}, {"event": "rollback", "at": "2025-05-06T11:30Z", "service": "cart"}]
  q: |
    Did the errors start after the deploy?
  a: |
    The first error came 23 minutes <<c:after||c:before>> the deploy, and the rollback followed at 11:30.
- sources:
  - |
    This year's Larkin Cup for baking drew entries from three villages. Upper Sten sent 18, Nether Sten <<7||11>> and Coldwater <<11||7>>. The cup went to a plum tart from Nether Sten.
  q: |
    Did the winning village send many entries?
  a: |
    Nether Sten won with a plum tart, having sent the <<c:fewest||c:second most>> entries.
- sources:
  - |
    Prices at Jalan Market, per kilo
    fruit,last_week,this_week
    mango,40,46
    papaya,<<25||22>>,<<22||25>>
    lime,60,64
    guava,30,35
  a: |
    <<c:Papaya alone got cheaper.||c:Every fruit got dearer.>>
- sources:
  - |
    [{"drive": "Vault S", "tb": 2, "warranty_years": <<5||2>>}, {"drive": "Vault M", "tb": 4, "warranty_years": 3}, {"drive": "Vault L", "tb": 8, "warranty_years": <<2||5>>}]
  q: |
    Do bigger drives come with longer cover?
  a: |
    In this range, the warranty gets <<c:shorter||c:longer>> as the capacity goes up.
- sources:
  - |
    | Stage | Distance | Climbing |
    |---|---|---|
    | 1 | 182 km | 900 m |
    | 2 | 141 km | <<3,400||1,600>> m |
    | 3 | 205 km | <<1,600||3,400>> m |
    | 4 | 28 km | 150 m |
  q: |
    Which stage is hilliest?
  a: |
    Stage <<c:2||c:3>> has the most climbing (3,400 m), and stage 4 the least.
- sources:
  - |
    A poll of 1,000 voters puts the Harbour Party on 34%, <<up from 29%||down from 39%>> in January. The Land Alliance is on 36%, as it was then, and Renewal has 12%.
  q: |
    How's the Harbour Party polling?
  a: |
    It has <<c:gained||c:shed>> five points since January and is two behind the Land Alliance.
- sources:
  - |
    [{"tour": "Old Town walk", "rating": 4.6, "reviews": <<812||95>>}, {"tour": "Canal kayak", "rating": 4.9, "reviews": <<95||812>>}, {"tour": "Food crawl", "rating": 4.4, "reviews": 340}]
  q: |
    What's the best-rated tour?
  a: |
    The kayak trip scores highest. It has <<c:fewer||c:more>> reviews than either of the others.
- sources:
  - |
    The choir has 14 sopranos, <<11||6>> altos, <<6||11>> tenors and 9 basses. It rehearses on Wednesdays in the Methodist hall, and new singers needn't read music.
  a: |
    Basses outnumber <<c:tenors||c:altos>>.
- sources:
  - |
    | Bus | First | Last | Every |
    |---|---|---|---|
    | 12 | 05:40 | 23:10 | <<10||30>> min |
    | 27 | 06:15 | 23:55 | 20 min |
    | 44 | 06:00 | 21:30 | <<30||10>> min |
  q: |
    Which bus comes most often?
  a: |
    The <<c:12||c:44>> is the most frequent, and the 27 runs latest.
- sources:
  - |
    [{"package": "leftwrap", "license": "MIT", "vulns": 0}, {"package": "tinycsv", "license": "<<MIT||GPL-3.0>>", "vulns": 2}, {"package": "colorbay", "license": "MIT", "vulns": 0}]
  q: |
    Summarise the dependency audit.
  a: |
    <<c:All three||c:Two of the three>> packages are MIT-licensed, and only tinycsv has known vulnerabilities.
- sources:
  - |
    Donations to the roof fund came from a sponsored swim (R<<18,500||9,200>>), a raffle (R12,000) and a book sale (R<<9,200||18,500>>). The appeal stays open until the end of August.
  q: |
    Did the raffle raise more than the swim?
  a: |
    The raffle's R12,000 was <<c:less||c:more>> than the swim brought in.
- sources:
  - |
    agent,tickets,avg_reply_min
    Yusuf,88,<<6||19>>
    Clara,120,11
    Denny,64,<<19||6>>
    Support desk figures for the week ending 9 May.
  q: |
    Who stood out this week?
  a: |
    Clara handled the most tickets, and <<c:Yusuf||c:Denny>> was quickest to reply.
- sources:
  - |
    [{"ship": "Marigold", "built": <<1987||2009>>, "berths": 420}, {"ship": "Petrel", "built": 1996, "berths": 610}, {"ship": "Solace", "built": 2015, "berths": 880}]
  a: |
    <<c:Two ships were||c:One ship was>> built before 2000.
- sources:
  - |
    In the chess club's ladder, Ximena is rated 1840, Rolf <<1795||1895>> and Bao 1710. Rolf has played the most games this term, and Bao joined only in September.
  q: |
    Is Ximena the strongest of the three by rating?
  a: |
    <<c:Yes, she's rated 45 points above Rolf.||c:No, she's rated 55 points below Rolf.>>
- sources:
  - |
    | Paint | Coverage per litre | Dries in | Price |
    |---|---|---|---|
    | Matt | 12 m² | <<2||6>> h | $31 |
    | Satin | 14 m² | 4 h | $36 |
    | Gloss | 10 m² | <<6||2>> h | $42 |
  q: |
    How does satin compare?
  a: |
    Satin goes furthest per litre, costs less than gloss and dries faster than <<c:gloss||c:matt>>.
- sources:
  - |
    [{"day": "Mon", "steps": 11200}, {"day": "Tue", "steps": <<10400||6400>>}, {"day": "Wed", "steps": 7300}, {"day": "Thu", "steps": 12900}, {"day": "Fri", "steps": 4100}]
  q: |
    How often did I hit 10,000 steps?
  a: |
    You got there on <<c:three||c:two>> days out of five, and Thursday was your best.
- sources:
  - |
    The island's exports last year were led by <<fish||timber>>, followed by <<timber||fish>> and then wool. Tourism, which is counted separately, earned more than all three together.
  q: |
    Which earns more in exports, fish or timber?
  a: |
    Timber brought in <<c:less||c:more>> than fish, and wool trailed both.
- sources:
  - |
    | Long jumper | Jump 1 | Jump 2 | Jump 3 |
    |---|---|---|---|
    | Sesay | 6.41 | <<6.72||6.27>> | 6.50 |
    | Kral | 6.58 | 6.33 | 6.61 |
    | Dunn | 6.10 | 6.22 | 6.05 |
  a: |
    <<c:Sesay||c:Kral>> made the longest jump.
- sources:
  - |
    [{"plan": "Solo", "users": 1, "api": false, "usd": 9}, {"plan": "Crew", "users": 10, "api": <<true||false>>, "usd": 39}, {"plan": "Fleet", "users": 50, "api": true, "usd": 149}]
  q: |
    What's the least I can pay and get the API?
  a: |
    API access starts at <<c:$39||c:$149>>, as the Solo plan doesn't include it.
- sources:
  - |
    Break-ins reported in Harrowgate Ward went from <<84 to 57||57 to 84>> between 2023 and 2024, and bicycle thefts from 130 to 162. Police opened a new front desk in the ward in March.
  q: |
    Is crime getting better there?
  a: |
    Reported burglaries <<c:declined||c:increased>> in 2024, and more bikes were reported stolen.
- sources:
  - |
    Seats won in the student senate
    slate,arts,science,law
    Forward,4,<<5||2>>,1
    Common Room,3,<<2||5>>,3
    Unaligned,1,1,0
  q: |
    Which slate won the most seats altogether?
  a: |
    <<c:Forward||c:Common Room>> has the biggest bloc once all three faculties are added up.
- sources:
  - |
    [{"truck": "T1", "km": 182000, "last_service": "2024-11-03"}, {"truck": "T2", "km": 96000, "last_service": "<<2024-06-19||2025-02-19>>"}, {"truck": "T3", "km": 143000, "last_service": "2025-01-08"}]
  q: |
    Which truck has gone longest without a service?
  a: |
    <<c:T2||c:T1>> has waited longest since its last visit to the workshop.
- sources:
  - |
    Beaches tested on Monday:
    - Shell Cove: water rated excellent
    - Long Strand: rated <<good||poor>>
    - Pier Sands: rated good
    - Seal Bay: rated excellent
    Samples are taken every week until September.
  a: |
    <<c:No beach||c:One beach>> was rated worse than good.
- sources:
  - |
    | Stroller | Weight | Folds one-handed | Price |
    |---|---|---|---|
    | Pipit | 6 kg | <<Yes||No>> | $240 |
    | Roamer | 11 kg | <<No||Yes>> | $410 |
    | Duo | 14 kg | No | $560 |
  q: |
    Can I fold the lightest one while holding the baby?
  a: |
    The lightest is the Pipit, at 6 kg. It <<c:can||c:can't>> be folded with one hand.
- sources:
  - |
    [{"language": "Spanish", "strings": 900, "translated": <<900||610>>}, {"language": "Korean", "strings": 900, "translated": 745}, {"language": "Dutch", "strings": 900, "translated": <<610||900>>}]
  q: |
    Which translation is furthest behind?
  a: |
    <<c:Dutch||c:Spanish>> has the most left to do, with 290 strings outstanding.
- sources:
  - |
    Storm Edda cut power to 12,000 homes in January, with gusts of <<140||115>> km/h. Storm Falk, in March, cut off 31,000 and gusted to <<115||140>> km/h. Nobody was hurt in either.
  q: |
    Which storm was worse?
  a: |
    Falk blacked out far more homes, and its winds were <<c:weaker||c:stronger>> than Edda's.
- sources:
  - |
    | Apartment | Floor | Area | Price |
    |---|---|---|---|
    | Lotus | 3 | 62 m² | ¥<<48||57>>m |
    | Iris | 9 | 55 m² | ¥52m |
    | Peony | 6 | 71 m² | ¥<<57||48>>m |
  q: |
    What can I get for under ¥50m?
  a: |
    Just one apartment fits that budget, and it's on floor <<c:3||c:6>>.
- sources:
  - |
    [{"hive": "east", "honey_kg": 24, "frames": 10}, {"hive": "west", "honey_kg": <<12||48>>, "frames": 10}, {"hive": "orchard", "honey_kg": 31, "frames": 12}]
  a: |
    The west hive gave <<c:half||c:twice>> as much honey as the east.
