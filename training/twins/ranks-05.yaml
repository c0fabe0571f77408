- sources:
  - |
    The Northern Hockey League's regular season ended on Sunday. The Kilbrae Wolves finished on <<74||68>> points after winning their last five games, and the Sorrel Bay Pilots on <<68||74>>. The Tamarack Kings, last year's champions, collected 71 despite losing their captain to injury in November. Fort Ansel had 52 and Redwater 39. The team with the most points has home ice throughout the playoffs, which begin on 4 April. Attendance across the league was up by six percent.
  q: |
    Who gets home ice?
  a: |
    The <<c:Wolves||c:Pilots>> earned home advantage, finishing three points above the defending champions.
- sources:
  - |
    [{"instance": "c2.small", "vcpu": <<4||2>>, "ram_gb": <<2||4>>, "hourly": 0.04}, {"instance": "m2.small", "vcpu": <<2||4>>, "ram_gb": <<4||2>>, "hourly": 0.05}, {"instance": "t2.tiny", "vcpu": 1, "ram_gb": 1, "hourly": 0.01}]
  q: |
    Which has the most memory?
  a: |
    <<c:m2.small||c:c2.small>> has the most RAM, four times what the tiny instance offers.
- sources:
  - |
    | Tea | Steep | Water |
    |---|---|---|
    | Silver Mist | 4 min | <<75||95>>°C |
    | Iron Hill | 3 min | 90°C |
    | Smoky Pine | 5 min | <<95||75>>°C |
  q: |
    How is brewing Silver Mist different from Iron Hill?
  a: |
    Silver Mist needs <<c:cooler||c:hotter>> water and an extra minute in the pot.
- sources:
  - |
    Grant applications this round:
    - River Trust: asked for £40,000, <<approved||declined>>
    - Youth Brass: asked for £6,500, approved
    - Night Shelter: asked for £22,000, <<declined||approved>>
    - Seed Library: asked for £1,800, approved
  q: |
    What was the biggest request that succeeded?
  a: |
    The largest successful bid was the <<c:River Trust's||c:Night Shelter's>>, and only one application was turned down.
- sources:
  - |
    [{"season": 1, "episodes": 8, "viewers_m": 2.1}, {"season": 2, "episodes": 10, "viewers_m": <<3.4||1.6>>}, {"season": 3, "episodes": 6, "viewers_m": <<1.6||3.4>>}]
  a: |
    The final season listed drew the <<c:fewest||c:most>> viewers.
- sources:
  - |
    ward,beds,occupied
    Ash,24,<<24||19>>
    Elm,30,27
    Yew,24,<<19||24>>
    Bed state at Thornfield General, taken at the 8 am handover.
  q: |
    Where is there most room?
  a: |
    <<c:Yew||c:Ash>> has the most free beds (five), followed by Elm with three.
- sources:
  - |
    Imogen sold 31 cars in the half-year, <<twice as many as||half as many as>> the Eastgate showroom's best salesperson, and she won the customer service prize. She joined the Westgate showroom in 2022.
  q: |
    Did anyone at Eastgate sell more than Imogen?
  a: |
    <<c:No, nobody there matched her 31 sales.||c:Yes, someone there topped her 31 sales.>>
- sources:
  - |
    [{"train": "IC 41", "departs": "08:05", "arrives": "<<11:20||10:35>>"}, {"train": "EX 7", "departs": "08:40", "arrives": "10:55"}, {"train": "RB 19", "departs": "09:10", "arrives": "12:45"}]
  q: |
    Does the first train get me there first?
  a: |
    IC 41 leaves earliest. It pulls in <<c:after||c:before>> EX 7, which arrives at 10:55.
- sources:
  - |
    | Mattress | Firmness (1 soft, 10 hard) | Trial |
    |---|---|---|
    | Cloudrest | <<3||8>> | 100 nights |
    | Ortho One | 6 | 60 nights |
    | Terra | <<8||3>> | 200 nights |
  q: |
    I like a hard bed. Which one?
  a: |
    The firmest is the <<c:Terra||c:Cloudrest>>, and its trial period is longer than the Ortho One's.
- sources:
  - |
    Three bills came before the chamber on Thursday. The housing bill passed 58 to 41, the fisheries bill <<passed 51 to 48||failed 48 to 51>>, and the school meals bill passed unanimously.
  a: |
    <<c:All three||c:Two of three>> bills got through.
- sources:
  - |
    [{"table": "clicks", "rows": <<9200000||920000>>, "indexes": 2}, {"table": "sessions", "rows": 3100000, "indexes": 5}, {"table": "accounts", "rows": 48000, "indexes": 3}]
  q: |
    What's our biggest table?
  a: |
    By row count it's <<c:clicks||c:sessions>>, and accounts is much the smallest.
- sources:
  - |
    Recycling rates by borough
    borough,paper,glass
    Hexley,<<71%||54%>>,<<54%||71%>>
    Marden,66%,80%
    Sallow,48%,62%
  q: |
    Is glass recycled more than paper everywhere?
  a: |
    Glass has the higher rate in <<c:two of the three||c:all three of the>> boroughs, peaking at 80% in Marden.
- sources:
  - |
    We tested four kettles. The Brisk boiled a litre in 2 minutes 10 seconds, the Copperline in <<1 minute 55||2 minutes 55>>, the Domo in 2 minutes 40 and the Evo in 3 minutes 5. Only the Evo has a keep-warm setting.
  q: |
    Which kettle boils fastest?
  a: |
    The <<c:Copperline||c:Brisk>> was quickest to the boil, and the slowest is the one with keep-warm.
- sources:
  - |
    [{"donor": "Ferreira", "gift": 500, "recurring": <<true||false>>}, {"donor": "Stroud", "gift": 75, "recurring": true}, {"donor": "Oyen", "gift": 220, "recurring": <<false||true>>}]
  q: |
    Tell me about our top donor.
  a: |
    Ferreira gave more than the other two combined, as a <<c:repeating||c:one-off>> donation.
- sources:
  - |
    | Weightlifter | Snatch | Clean and jerk |
    |---|---|---|
    | Tamura | <<102||96>> | 125 |
    | Oriel | <<96||102>> | 128 |
    | Bakke | 90 | 117 |
  a: |
    Oriel was best in <<c:one of the two lifts||c:each of the two lifts>>.
- sources:
  - |
    The north field was sown on 12 March, the river field on <<2||22>> March and the top field on 5 April. All three are down to spring wheat, and the river field flooded briefly in May.
  q: |
    In what order were the fields sown?
  a: |
    Sowing went <<c:river field, north field||c:north field, river field>> and finally the top field in April.
- sources:
  - |
    [{"venue": "Glasshouse", "capacity": 180, "hire": <<2400||3600>>}, {"venue": "Old Tannery", "capacity": 220, "hire": <<3600||2400>>}, {"venue": "Boat Shed", "capacity": 90, "hire": 1500}]
  q: |
    Cheapest venue for 150 guests?
  a: |
    The Boat Shed is too small, which leaves the <<c:Glasshouse||c:Old Tannery>> as your best price.
- sources:
  - |
    | Road | Crashes 2023 | Crashes 2024 |
    |---|---|---|
    | Mill Lane | 14 | 9 |
    | Bypass | <<22||31>> | <<31||22>> |
    | High Street | 18 | 11 |
  q: |
    Have the roads got safer?
  a: |
    The bypass still has the most crashes. Its count went <<c:up||c:down>> by nine, while the other two roads improved.
- sources:
  - |
    Language classes this term have these enrolments: Japanese <<26||13>>, Italian 19, Arabic <<13||26>>, Swahili 8. A class is split in two when it has more than 24 students.
  q: |
    Does any class need splitting?
  a: |
    <<c:Japanese||c:Arabic>> does, being the only one over the 24-student ceiling.
- sources:
  - |
    [{"cert": "api", "days_left": 64}, {"cert": "mail", "days_left": <<9||90>>}, {"cert": "vpn", "days_left": 21}, {"cert": "wiki", "days_left": 180}, {"cert": "cdn", "days_left": 5}]
  a: |
    <<c:Three||c:Two>> certificates expire within 30 days.
- sources:
  - |
    Tips pooled at the Saffron Room
    night,covers,tips
    Thursday,64,$<<410||690>>
    Friday,112,$<<690||410>>
    Saturday,98,$575
  q: |
    Was the busiest night good for tips?
  a: |
    Friday had the most diners and brought in the <<c:most||c:least>> in tips.
- sources:
  - |
    The Tessel dam holds back more water than any other in the region <<except||including>> the one at Kravik. It was completed in 1971 and supplies power to 90,000 homes.
  q: |
    Does Tessel hold the most water in the region?
  a: |
    The 1971 dam ranks <<c:second||c:first>> in the region for water held.
- sources:
  - |
    [{"sitter": "Joy", "rate": 16, "first_aid": true, "weekends": <<true||false>>}, {"sitter": "Malik", "rate": 14, "first_aid": false, "weekends": true}, {"sitter": "Anya", "rate": 19, "first_aid": true, "weekends": <<false||true>>}]
  q: |
    Who does weekends and knows first aid?
  a: |
    Just <<c:Joy||c:Anya>> ticks both boxes, and she charges more than Malik.
- sources:
  - |
    | Skyscraper | Floors | Height |
    |---|---|---|
    | Meridian Tower | 61 | <<248||271>> m |
    | One Quay | 54 | <<271||248>> m |
    | The Needle | 40 | 190 m |
  q: |
    Is Meridian taller than One Quay?
  a: |
    Meridian has seven more storeys and stands 23 metres <<c:lower||c:higher>>.
- sources:
  - |
    Bestseller list, week 19:
    1. <<The Glass Orchard||Nine Winters>>
    2. A Cook's Atlas
    3. <<Nine Winters||The Glass Orchard>>
    4. Deep Field
    Rankings combine print and e-book sales from 300 shops.
  a: |
    Nine Winters ranks <<c:below||c:above>> A Cook's Atlas.
- sources:
  - |
    [{"endpoint": "/login", "calls": 5400, "p50_ms": 80}, {"endpoint": "/report", "calls": <<120||9800>>, "p50_ms": 2300}, {"endpoint": "/feed", "calls": <<9800||120>>, "p50_ms": 140}]
  q: |
    Does our slow endpoint matter much?
  a: |
    /report is by far the slowest. It's the <<c:least||c:most>> used of the three.
- sources:
  - |
    fighter,wins,losses,knockouts
    Duran-Bell,21,2,<<15||8>>
    Okoro,17,0,<<8||15>>
    Records going into Saturday's middleweight title bout at the Corn Hall.
  q: |
    How do the two boxers compare?
  a: |
    Okoro has never lost, has <<c:fewer||c:more>> knockouts and trails by four in total wins.
- sources:
  - |
    Our bike shop repaired 46 punctures, 31 brakes and <<52||25>> gear systems in April. Wheel builds, at 7, were the rarest job. We were closed for three days over Easter.
  q: |
    What was the most common repair?
  a: |
    <<c:Gear work||c:Fixing flat tyres>> topped the list in April, and building wheels came bottom.
- sources:
  - |
    [{"loan": "car", "balance": 8200, "apr": <<6.9||19.9>>}, {"loan": "card", "balance": 2100, "apr": <<19.9||6.9>>}, {"loan": "student", "balance": 15400, "apr": 4.5}]
  q: |
    Which debt has the steepest rate?
  a: |
    Your student loan is the largest, but the <<c:card||c:car loan>> carries the highest rate, at almost 20%.
- sources:
  - |
    | Island | Area (km²) | Residents |
    |---|---|---|
    | Great Holm | 88 | 1,900 |
    | Little Holm | 12 | <<0||40>> |
    | Calf | 3 | 0 |
    | Ronsay | 41 | 650 |
  a: |
    <<c:Half||c:Three>> of the islands are inhabited.
- sources:
  - |
    In the debate final, Team Halcyon won over <<three||two>> of the five judges and Team Brindle the other <<two||three>>. The audience vote, which does not count, favoured Brindle by a wide margin.
  q: |
    Did the judges agree with the crowd?
  a: |
    The crowd liked Brindle, and most of the panel <<c:disagreed||c:agreed>>.
- sources:
  - |
    [{"parcel": "P1", "kg": 4.2, "longest_cm": 60}, {"parcel": "P2", "kg": <<23.5||13.5>>, "longest_cm": 45}, {"parcel": "P3", "kg": <<13.5||23.5>>, "longest_cm": 110}]
  q: |
    Which parcel is heaviest and which is longest?
  a: |
    <<c:P2||c:P3>> weighs the most, and P3 is the longest at 1.1 metres.
- sources:
  - |
    Cinema snacks sold on opening night
    item,small,large
    popcorn,85,<<140||60>>
    nachos,40,22
    cola,<<60||140>>,130
  q: |
    Which size of popcorn went better?
  a: |
    Customers bought more <<c:large||c:small>> popcorn, and nachos were the weakest seller in either size.
- sources:
  - |
    Camera club notes: Odette's heron photo got 17 votes, Jamal's harbour at dusk <<17||12>>, and Pru's frosty gate 9. The theme for next month is reflections.
  q: |
    Who won the vote?
  a: |
    Odette <<c:tied with Jamal for first||c:beat Jamal into second>>, and Pru came third.
- sources:
  - |
    [{"year": 2022, "hires": 14, "leavers": 6}, {"year": 2023, "hires": <<5||11>>, "leavers": <<11||5>>}, {"year": 2024, "hires": 9, "leavers": 8}]
  a: |
    Headcount <<c:shrank||c:grew>> in 2023.
- sources:
  - |
    | Vaccine clinic | Distance | Next slot |
    |---|---|---|
    | Town Hall | 1 km | <<18||4>> Nov |
    | Retail Park | 6 km | 11 Nov |
    | Campus | 9 km | <<4||18>> Nov |
  q: |
    If I go to the closest clinic, will I wait longer?
  a: |
    Town Hall is nearest, and its next slot is a week <<c:later||c:sooner>> than the Retail Park's.
- sources:
  - |
    The winter issue ran to 96 pages with 31 of advertising. Spring had 112 pages with <<28||44>> of advertising, and summer had 88 with 35. The cover price stayed at €7.
  q: |
    Which issue carried the most ads?
  a: |
    The <<c:summer||c:spring>> issue had the most advertising pages, and spring was the thickest.
- sources:
  - |
    [{"charger": "Mill St", "kw": <<150||22>>, "available": 0}, {"charger": "Station", "kw": 50, "available": 2}, {"charger": "Arena", "kw": <<22||150>>, "available": 4}]
  q: |
    What's the fastest charger I can use right now?
  a: |
    Mill St is fully occupied, so your most powerful free option is at the <<c:Station||c:Arena>>.
- sources:
  - |
    Customs seizures at Port Elgar
    goods,first_half,second_half
    tobacco,120,95
    fake clothing,<<44||70>>,<<70||44>>
    wildlife,9,6
  q: |
    Did seizures drop across the board?
  a: |
    <<c:No, one category rose||c:Yes, every category fell>> in the second half, with tobacco still the largest.
- sources:
  - |
    Of the expedition's three camps, Camp Raven lies at 4,200 metres, Camp Moraine at <<4,900||3,700>> metres and Camp Col at 5,600 metres. Water is available only at Raven.
  a: |
    Camp <<c:Raven||c:Moraine>> is the lowest.
- sources:
  - |
    [{"song": "Halfway Home", "length": "<<3:58||5:12>>", "track": 1}, {"song": "Ember", "length": "4:41", "track": 2}, {"song": "Slow Ferry", "length": "<<5:12||3:58>>", "track": 3}]
  q: |
    Is the opener a long one?
  a: |
    The record opens with "Halfway Home". That's the <<c:shortest||c:longest>> of the three tracks.
- sources:
  - |
    | Framework | Build time | Bundle |
    |---|---|---|
    | Quoin | 14 s | <<82||210>> kB |
    | Lattix | 6 s | <<210||82>> kB |
    | Sprig | 22 s | 130 kB |
  q: |
    Does Lattix win on both measures?
  a: |
    Lattix builds fastest, and its output is the <<c:largest||c:smallest>> of the lot.
- sources:
  - |
    Tenants' survey:
    - Heating: 62 complaints
    - Lifts: <<48||71>> complaints
    - Noise: <<71||48>> complaints
    - Parking: 15 complaints
    About two in five households replied, most of them online.
  q: |
    Is heating the main gripe?
  a: |
    No, heating comes second, nine complaints behind <<c:noise||c:the lifts>>.
- sources:
  - |
    [{"account": "current", "balance": <<-140||140>>}, {"account": "holiday", "balance": 820}, {"account": "joint", "balance": 35}, {"account": "emergency", "balance": 3000}]
    Balances are in pounds, as of this morning.
  q: |
    Am I overdrawn anywhere?
  a: |
    <<c:One||c:None>> of your four accounts is in the red, and the emergency fund holds the most.
- sources:
  - |
    | Rider | Stage wins | Overall place |
    |---|---|---|
    | Castellan | <<4||0>> | 3 |
    | Deprez | 1 | 2 |
    | Yilmaz | <<0||4>> | 1 |
  a: |
    The overall winner took <<c:no||c:four>> stages.
- sources:
  - |
    The dig turned up coins in two layers. The upper layer held 40, mostly <<bronze||silver>>, and the lower one 12, mostly <<silver||bronze>>. A broken comb and some pottery lay between them.
  q: |
    What were most coins in the bigger find made of?
  a: |
    The larger group came from the upper layer and was mainly <<c:bronze||c:silver>>.
- sources:
  - |
    [{"locker": "A", "checked": true, "faults": 0}, {"locker": "B", "checked": true, "faults": 2}, {"locker": "C", "checked": <<true||false>>, "faults": <<0||null>>}]
  q: |
    How many of the lockers are faulty?
  a: |
    <<u:B is the only faulty locker of the three.||c:B is faulty, and C has yet to be checked.>>
- sources:
  - |
    Wind farm tender results
    bidder,price_per_mwh,local_jobs
    Boreal,<<52||61>>,300
    Gale & Co,57,450
    Zephra,<<61||52>>,120
    The contract goes to the lowest price.
  q: |
    Who wins the contract?
  a: |
    <<c:Boreal||c:Zephra>> wins it, although Gale & Co promised more local jobs.
- sources:
  - |
    On the 9:15 to Harlow Bay, first class had <<6||0>> seats left at noon, standard had <<0||6>>, and the quiet coach was full. The later train at 11:15 had space in every class.
  q: |
    Which parts of the 9:15 had room?
  a: |
    Only <<c:first||c:standard>> class still had seats, half a dozen of them.
- sources:
  - |
    [{"planet": "Kora b", "radius_earths": 1.3, "orbit_days": <<9||41>>}, {"planet": "Kora c", "radius_earths": 2.6, "orbit_days": 23}, {"planet": "Kora d", "radius_earths": 0.8, "orbit_days": <<41||9>>}]
  a: |
    The smallest planet has the <<c:longest||c:shortest>> year.
