- sources:
  - |
    [{"queue": "emails", "waiting": <<4200||130>>, "workers": 2}, {"queue": "thumbnails", "waiting": 860, "workers": 6}, {"queue": "webhooks", "waiting": <<130||4200>>, "workers": 4}]
  q: |
    Where's the biggest backlog?
  a: |
    The pile-up is in <<c:emails||c:webhooks>>, with over four thousand waiting, while thumbnails has the most workers.
- sources:
  - |
    Crews crossed the line in this order at the Tamsin Regatta: <<Wexley, Port Arran||Port Arran, Wexley>>, Old Mill, Greyfriars. A headwind slowed every boat, and no records fell.
  q: |
    How did Port Arran do?
  a: |
    Port Arran <<c:came second||c:came first>> of four crews, rowing into a headwind.
- sources:
  - |
    | Quarter | Revenue | Costs |
    |---|---|---|
    | Q1 | $210k | $190k |
    | Q2 | $<<180||205>>k | $<<205||180>>k |
    | Q3 | $240k | $215k |
    | Q4 | $275k | $230k |
  q: |
    Were we profitable all year?
  a: |
    Revenue beat costs in <<c:three of the four||c:each of the four>> quarters, and by the most in Q4.
- sources:
  - |
    [{"name": "Tomo", "born": "2014-<<03-09||10-09>>", "group": "Otters"}, {"name": "Elif", "born": "2014-07-22", "group": "Otters"}, {"name": "Wren", "born": "2016-01-30", "group": "Minnows"}]
  q: |
    Is Tomo older than Elif?
  a: |
    Tomo is a few months <<c:older||c:younger>> than Elif, and they're in the same group.
- sources:
  - |
    Bakery counter, Saturday: we sold 96 croissants, <<120||72>> cinnamon buns, <<72||120>> rye loaves and 40 fruit tarts. The tarts were gone by eleven, so bake more next week.
  a: |
    <<c:Cinnamon buns||c:Rye loaves>> outsold everything else.
- sources:
  - |
    Broadband at your postcode
    provider,down_mbps,up_mbps,monthly
    Fibrel,500,<<500||50>>,£38
    Netcove,900,110,£45
    Loop,150,<<50||500>>,£27
  q: |
    I upload a lot of video. Who's best?
  a: |
    Netcove has the fastest downloads, but for uploads <<c:Fibrel||c:Loop>> is well ahead.
- sources:
  - |
    [{"nominee": "Dust Choir", "nominations": 9, "wins": <<1||4>>}, {"nominee": "Marrow Lane", "nominations": 5, "wins": <<4||1>>}, {"nominee": "Kite Season", "nominations": 3, "wins": 2}]
  q: |
    Did the most-nominated film clean up?
  a: |
    Dust Choir led the nominations with nine. It went home with <<c:fewer||c:more>> awards than either rival.
- sources:
  - |
    Tuition at Aldermoor College is $14,200 a year. Brightwater Institute charges <<$1,500 more||$1,500 less>> than that, and Cresswell University charges $19,000. All three offer nursing degrees.
  q: |
    Where's tuition lowest?
  a: |
    <<c:Aldermoor||c:Brightwater>> is the most affordable, and Cresswell the most expensive.
- sources:
  - |
    | Goalkeeper | Games | Goals conceded |
    |---|---|---|
    | Ruud | 18 | <<14||23>> |
    | Salako | 18 | <<23||14>> |
    | Imre | 18 | 19 |
  q: |
    Whose record is best?
  a: |
    Over the same number of games, <<c:Ruud||c:Salako>> let in the fewest goals.
- sources:
  - |
    [{"order": 71, "country": "PT", "total": 48}, {"order": 72, "country": "<<PT||ES>>", "total": 130}, {"order": 73, "country": "ES", "total": 22}, {"order": 74, "country": "PT", "total": 65}, {"order": 75, "country": "ES", "total": 90}]
  a: |
    Most orders came from <<c:Portugal||c:Spain>>.
- sources:
  - |
    Commute options to the office:
    - Cycling: <<28||44>> minutes, free
    - Metro: 35 minutes, €2.10
    - Driving: <<44||28>> minutes, €9 with parking
    Times are averages for the morning rush hour.
  q: |
    Is driving worth it?
  a: |
    Driving costs the most and is the <<c:slowest||c:quickest>> way in at rush hour.
- sources:
  - |
    | County | Reyes | Thorne |
    |---|---|---|
    | Pike | 5,120 | 4,300 |
    | Laurel | <<2,980||3,010>> | <<3,010||2,980>> |
    | Boone | 7,400 | 8,150 |
  q: |
    Which county was tightest?
  a: |
    Laurel was the closest, going to <<c:Thorne||c:Reyes>> by just 30 votes.
- sources:
  - |
    [{"lens": "35mm", "grams": 280, "stabilised": <<false||true>>}, {"lens": "85mm", "grams": 410, "stabilised": true}, {"lens": "200mm", "grams": 950, "stabilised": <<true||false>>}]
  q: |
    Which lenses have stabilisation?
  a: |
    All of them do except the <<c:lightest||c:heaviest>> one.
- sources:
  - |
    The hospital's maternity unit recorded 212 births in July, <<212||231>> in August and 190 in September. Twins accounted for eight of the July births. The unit has 24 beds.
  q: |
    Was August busier than July?
  a: |
    August saw <<c:exactly as many births as||c:rather more births than>> July, and September was quieter than both.
- sources:
  - |
    Bird count, Fenny Marsh reserve
    species,2022,2024
    lapwing,<<140||60>>,<<60||140>>
    snipe,35,38
    redshank,52,47
  a: |
    Lapwing numbers more than <<c:halved||c:doubled>>.
- sources:
  - |
    [{"slot": "Tue 09:30", "doctor": "Amin", "free": <<false||true>>}, {"slot": "Tue 15:00", "doctor": "Boyle", "free": true}, {"slot": "Wed 08:15", "doctor": "Amin", "free": <<true||false>>}]
  q: |
    Who can see me first?
  a: |
    The earliest opening is on Tuesday, with Dr <<c:Boyle||c:Amin>>.
- sources:
  - |
    Our three roasts differ mostly in caffeine. A cup of Daybreak has <<more||less>> than a cup of Ember, and Nightcap has the least of all. Every bag is 250 g and costs $13.
  q: |
    Which will wake me up most?
  a: |
    <<c:Daybreak||c:Ember>> packs the most caffeine, and it costs no more than the others.
- sources:
  - |
    | Supplier | Unit price | Minimum order | Lead time |
    |---|---|---|---|
    | Hexo | $2.10 | 500 | <<3 weeks||8 days>> |
    | Brandel | $2.45 | 100 | 12 days |
    | Quon | $1.95 | 2,000 | 6 weeks |
  q: |
    Who delivers soonest?
  a: |
    <<c:Brandel||c:Hexo>> has the shortest lead time, while Quon is cheapest per unit but slowest.
- sources:
  - |
    [{"student": "Ivo", "absences": 0, "late": 3}, {"student": "Sana", "absences": <<0||2>>, "late": <<2||0>>}, {"student": "Per", "absences": 5, "late": 1}, {"student": "Lux", "absences": 1, "late": 0}]
  q: |
    Who never missed a day?
  a: |
    <<c:Ivo and Sana were||c:Ivo alone was>> never absent, and Per missed the most.
- sources:
  - |
    The cathedral's north tower was finished in <<1412||1466>>, the nave in 1380 and the south tower in <<1466||1412>>. Lightning destroyed the original spire, and it was never rebuilt.
  a: |
    The south tower is the <<c:newer||c:older>> of the two towers.
- sources:
  - |
    game,players,minutes
    Tidepool,2-4,<<25||75>>
    Iron Barons,3-5,120
    Fox Market,2-6,<<75||25>>
    Lanterns,1-4,45
    All four can be borrowed from the café's shelf.
  q: |
    We only have half an hour. What can we finish?
  a: |
    Only one game is short enough. It's <<c:Tidepool||c:Fox Market>>, which takes 25 minutes.
- sources:
  - |
    [{"ticker": "BRLX", "open": <<41.2||43.8>>, "close": <<43.8||41.2>>}, {"ticker": "MOVA", "open": 18.5, "close": 17.9}, {"ticker": "TILD", "open": 102.0, "close": 104.5}]
  q: |
    How did my three stocks move today?
  a: |
    TILD gained, MOVA slid, and BRLX ended <<c:above||c:below>> where it began.
- sources:
  - |
    Judges' marks in the ice dance: Koval and Finn 88.4, Ito and Marsh <<91.2||84.9>>, Delacroix and Oduya 86.0, Berg and Santos 90.1. The best three couples go through to nationals.
  q: |
    Who misses out on nationals?
  a: |
    <<c:Delacroix and Oduya||c:Ito and Marsh>> miss the cut, having scored lowest of the four.
- sources:
  - |
    | Turbine | Output (MWh) | Days offline |
    |---|---|---|
    | North | 610 | 2 |
    | Ridge | <<480||720>> | 9 |
    | Shore | <<720||480>> | 0 |
  q: |
    Did downtime hurt Ridge?
  a: |
    Ridge was offline longest (nine days) and generated the <<c:least||c:most>> power.
- sources:
  - |
    [{"bucket": "logs", "public": false, "encrypted": true}, {"bucket": "assets", "public": <<false||true>>, "encrypted": <<true||false>>}, {"bucket": "backups", "public": false, "encrypted": true}]
  a: |
    <<c:None||c:One>> of the buckets is public.
- sources:
  - |
    In the tasting, 12 people preferred the new recipe, <<19||5>> preferred the old one and <<5||19>> could not tell them apart. The new recipe uses a third less salt.
  q: |
    Did people like the new recipe better?
  a: |
    Among those with a preference, the <<c:old||c:new>> recipe won by seven votes.
- sources:
  - |
    | Car hire | Per day | Mileage | Deposit |
    |---|---|---|---|
    | Rollo | CHF 58 | Unlimited | CHF <<300||900>> |
    | Alpcar | CHF 44 | 150 km | CHF 600 |
    | Vroomi | CHF 63 | Unlimited | CHF <<900||300>> |
  q: |
    Rollo or Vroomi?
  a: |
    Both have unlimited mileage, but Rollo is CHF 5 a day cheaper and asks for a <<c:smaller||c:larger>> deposit.
- sources:
  - |
    [{"author": "nkem", "commits": <<58||21>>, "reviews": <<21||58>>}, {"author": "joss", "commits": 34, "reviews": 40}, {"author": "ruta", "commits": 12, "reviews": 9}]
  q: |
    Who reviews the most code?
  a: |
    <<c:joss||c:nkem>> has done the most reviews, and ruta is least active on both counts.
- sources:
  - |
    Cruise stops:
    - Day 2: Port Amber, 9 hours ashore
    - Day 4: Isla Verde, <<12||5>> hours ashore
    - Day 5: Cape Doran, 7 hours ashore
    - Day 7: San Telo, <<5||12>> hours ashore
  q: |
    Where do we get the least time on land?
  a: |
    Your briefest stop is <<c:San Telo||c:Isla Verde>>, where you'll have five hours.
- sources:
  - |
    Average house prices, in thousands of euros
    town,flat,house
    Ardley,185,<<340||295>>
    Brinn,210,<<295||340>>
    Coyle,150,260
  a: |
    Houses cost more in <<c:Ardley than in Brinn||c:Brinn than in Ardley>>.
- sources:
  - |
    [{"variant": "A", "visitors": 2000, "purchases": <<84||61>>}, {"variant": "B", "visitors": 2000, "purchases": <<61||84>>}, {"variant": "control", "visitors": 2000, "purchases": 70}]
  q: |
    Did either variant beat the control?
  a: |
    With equal traffic, only variant <<c:A||c:B>> converted better than the control.
- sources:
  - |
    Fire crews from Dale reached the barn at 2:14 am, those from Histon at <<2:09||2:19>> am and those from Marl at 2:31 am. The blaze was out by five, and all the cattle were saved.
  q: |
    Who got there first?
  a: |
    The <<c:Histon||c:Dale>> crew was first on the scene, five minutes ahead of the next.
- sources:
  - |
    | Sleeping bag | Comfort limit | Weight |
    |---|---|---|
    | Ptarmigan | <<-12||-2>>°C | 1,300 g |
    | Drift | -6°C | 980 g |
    | Meadow | 5°C | 640 g |
  q: |
    Which bag handles the coldest nights?
  a: |
    The <<c:Ptarmigan||c:Drift>> is rated for the lowest temperatures, while the Meadow is the lightest to carry.
- sources:
  - |
    [{"dept": "IT", "budget": 90, "spent": <<97||79>>}, {"dept": "HR", "budget": 40, "spent": 38}, {"dept": "Legal", "budget": 55, "spent": 61}, {"dept": "Ops", "budget": 120, "spent": 110}]
  q: |
    Did Legal overspend?
  a: |
    Yes, Legal went over its budget. It was <<c:one of two departments||c:the only department>> to do so.
- sources:
  - |
    Mara Quill has won the Downs marathon <<four||two>> times and finished second <<two||four>> times. Her rival Edie Shaw has three wins. Both plan to run again in April.
  a: |
    Shaw has <<c:fewer||c:more>> Downs titles than Quill.
- sources:
  - |
    airport,on_time_pct,cancelled
    Velden,88,12
    Marrick,<<91||74>>,30
    Sundby,<<74||91>>,7
    Based on all scheduled departures in February.
  q: |
    What's Marrick's record like?
  a: |
    Marrick had the most cancellations in February and the <<c:best||c:worst>> on-time rate of the three.
- sources:
  - |
    [{"recipe": "dal", "minutes": 35, "kcal": 420, "protein_g": <<24||15>>}, {"recipe": "omelette", "minutes": 10, "kcal": 380, "protein_g": 21}, {"recipe": "risotto", "minutes": 45, "kcal": 610, "protein_g": <<15||24>>}]
  q: |
    How does the omelette stack up?
  a: |
    It's the quickest to make, the lowest in calories and second to the <<c:dal||c:risotto>> for protein.
- sources:
  - |
    Of the six board members, <<four||two>> live in the county and the rest live abroad. Three are women. The chair, Odile Ferrand, has served since 2018 and steps down next year.
  q: |
    Is the board mostly local?
  a: |
    A <<c:majority||c:minority>> of members live in the county, and half the board are women.
- sources:
  - |
    | Printer | Pages per minute | Cost per page |
    |---|---|---|
    | Inka 200 | 12 | <<2¢||8¢>> |
    | Lasro M | 30 | 4¢ |
    | Lasro X | 42 | <<8¢||2¢>> |
  q: |
    Is the fastest one costly to run?
  a: |
    The Lasro X is the speediest, and each page costs <<c:double||c:half>> what it does on the Lasro M.
- sources:
  - |
    [{"quake": "Tolma", "magnitude": <<5.8||4.9>>, "depth_km": 12}, {"quake": "Irun Bay", "magnitude": 5.3, "depth_km": 40}, {"quake": "Kesh", "magnitude": <<4.9||5.8>>, "depth_km": 75}]
  a: |
    The deepest quake was the <<c:weakest||c:strongest>>.
- sources:
  - |
    Job offers so far:
    - Larkspur Labs: $92,000, 20 days off, fully remote
    - Minton Bank: $104,000, <<15||25>> days off, in the office
    - Oxbow Studio: $85,000, <<25||15>> days off, hybrid
  q: |
    What's the trade-off with Minton?
  a: |
    Minton pays the best, gives the <<c:least||c:most>> vacation and has you working on site.
- sources:
  - |
    | Horse | Odds | Finished |
    |---|---|---|
    | Blue Tansy | 2/1 | <<1st||3rd>> |
    | Rook's Gambit | 7/1 | 2nd |
    | Mild Peril | 20/1 | <<3rd||1st>> |
  q: |
    Was it an upset?
  a: |
    The winner had the <<c:shortest||c:longest>> odds of these three, and Rook's Gambit was runner-up.
- sources:
  - |
    [{"pharmacy": "Greenleaf", "km": 0.6, "closes": "<<18:00||22:00>>"}, {"pharmacy": "Medico", "km": 1.4, "closes": "<<22:00||18:00>>"}, {"pharmacy": "Nightowl", "km": 3.9, "closes": "23:30"}]
  q: |
    It's 8 pm. Nearest pharmacy that's still open?
  a: |
    <<c:Medico||c:Greenleaf>> is the closest one open, and you have two hours before it shuts.
- sources:
  - |
    The ferry company carried 1.2 million passengers last year, <<overtaking||still behind>> the airline that serves the same islands. Freight tonnage fell for a third year. A new vessel is due in 2027.
  q: |
    Do more people fly or sail?
  a: |
    Last year the <<c:ferries||c:airline>> carried more passengers.
- sources:
  - |
    Swim gala, 50 m freestyle
    lane,swimmer,seconds
    3,Hollis,<<27.45||27.54>>
    4,Mensah,<<27.54||27.45>>
    5,Ueda,28.10
    6,Roca,29.02
  a: |
    <<c:Hollis beat Mensah||c:Mensah beat Hollis>> by under a tenth of a second.
- sources:
  - |
    [{"app": "Maps", "battery_pct": 18, "data_mb": 240}, {"app": "Clips", "battery_pct": <<31||9>>, "data_mb": 1900}, {"app": "Mail", "battery_pct": <<9||31>>, "data_mb": 60}]
  q: |
    What's draining my phone?
  a: |
    <<c:Clips||c:Mail>> takes the largest share of your battery, nearly a third, with Maps next.
- sources:
  - |
    Allotment plots come in three sizes. There are 14 people waiting for a small plot, <<22||6>> for a medium and <<6||22>> for a large. Rent is due each January, and sheds need written permission.
  q: |
    Which size has the shortest list?
  a: |
    Fewest people are queuing for a <<c:large||c:medium>> plot, just six.
- sources:
  - |
    | Country | Women in parliament | Voting age |
    |---|---|---|
    | Ostrelia | 41% | 18 |
    | Belmark | 33% | <<16||18>> |
    | Tirrenia | 47% | <<18||16>> |
  q: |
    Do they all vote from the same age?
  a: |
    Two of them start at 18, while <<c:Belmark||c:Tirrenia>> lets people vote two years sooner.
- sources:
  - |
    [{"review": 1, "stars": 5, "verified": true}, {"review": 2, "stars": <<2||4>>, "verified": true}, {"review": 3, "stars": <<4||2>>, "verified": false}, {"review": 4, "stars": 4, "verified": true}]
  q: |
    What do verified buyers think?
  a: |
    Three reviews are verified. <<c:Two of them||c:All of them>> give at least four stars.
- sources:
  - |
    Unemployment in the province stood at 6.1% in spring, <<5.7%||6.6%>> in summer and 6.3% in autumn. The figures are not adjusted for seasonal work in the vineyards.
  a: |
    Joblessness <<c:fell, then rose||c:rose, then fell>>.
