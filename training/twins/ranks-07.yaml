- sources:
  - |
    [{"flight": "TN12", "to": "Lisk", "price": 220, "refundable": false}, {"flight": "TN30", "to": "<<Lisk||Orvo>>", "price": 145, "refundable": false}, {"flight": "TN44", "to": "<<Orvo||Lisk>>", "price": 180, "refundable": true}]
  q: |
    What's the lowest fare to Lisk?
  a: |
    Two flights go to Lisk. The cheaper of them is <<c:TN30 at 145||c:TN44 at 180>>.
- sources:
  - |
    | Region | Q3 sales | Q3 target |
    |---|---|---|
    | Coast | 410 | 400 |
    | Plains | <<290||320>> | <<320||290>> |
    | Highlands | 180 | 150 |
    | Metro | 760 | 800 |
  q: |
    How many regions made their number?
  a: |
    <<c:Two||c:Three>> regions beat their target, and Metro missed despite selling the most.
- sources:
  - |
    Since the 1990s the glacier's east tongue has retreated <<1.4 km||400 m>> and its west tongue 900 m. Researchers measure both every September, using stakes drilled into the ice.
  q: |
    Which side has shrunk more?
  a: |
    The <<c:eastern||c:western>> tongue has pulled back further, by half a kilometre.
- sources:
  - |
    [{"keyboard": "Clack 60", "wireless": true, "backlit": <<true||false>>}, {"keyboard": "Clack 75", "wireless": true, "backlit": true}, {"keyboard": "Clack Full", "wireless": <<false||true>>, "backlit": true}]
  q: |
    What do all three have in common?
  a: |
    Every one of them <<c:has lit keys||c:works without a cable>>, and the Clack 75 has both features.
- sources:
  - |
    By-election in Wrenfield
    candidate,party,votes
    Ahmed,Reform Bloc,9120
    Blythe,Liberty,<<7480||2215>>
    Costa,Greenway,<<2215||7480>>
    Dray,Independent,640
  a: |
    <<c:Liberty||c:Greenway>> came second.
- sources:
  - |
    House cup points this term:
    - Kestrel: 410
    - Merlin: <<385||455>>
    - Osprey: 430
    - Harrier: 395
    Merlin won the cup last year. Sports day is still to come.
  q: |
    How are the holders doing?
  a: |
    Last year's winners, Merlin, are <<c:bottom||c:top>> of the table, with sports day still ahead.
- sources:
  - |
    [{"meter": "kitchen", "jan_m3": 4.1, "feb_m3": 4.0}, {"meter": "garden", "jan_m3": 0.6, "feb_m3": <<7.9||0.7>>}, {"meter": "bathroom", "jan_m3": 6.2, "feb_m3": <<6.4||13.6>>}]
  q: |
    Why did my water use jump?
  a: |
    Nearly all of the increase is on the <<c:garden||c:bathroom>> meter, while the kitchen barely moved.
- sources:
  - |
    | Puppy | Birth weight | At 4 weeks |
    |---|---|---|
    | Pip | 310 g | <<2.4||1.7>> kg |
    | Juno | 420 g | 2.1 kg |
    | Bear | 460 g | <<1.7||2.4>> kg |
  q: |
    Has the smallest puppy caught up?
  a: |
    Pip was born the smallest and at four weeks is the <<c:heaviest||c:lightest>> of the three.
- sources:
  - |
    The Lions have beaten the Rams in <<seven||three>> of their last ten meetings and lost the rest. Their next match is at the Rams' ground on 9 August, and tickets go on sale on Monday.
  q: |
    Who has the edge head to head?
  a: |
    The <<c:Lions||c:Rams>> have had the better of it lately, with seven wins to three.
- sources:
  - |
    [{"page": "/home", "bounce_pct": 38, "load_s": 1.1}, {"page": "/pricing", "bounce_pct": <<64||29>>, "load_s": 3.8}, {"page": "/blog", "bounce_pct": <<29||64>>, "load_s": 1.6}]
  a: |
    The slowest page has the <<c:highest||c:lowest>> bounce rate.
- sources:
  - |
    Scholarship deadlines
    award,amount,closes
    Hartley,5000,<<15 January||15 April>>
    Mbatha,2000,1 March
    Sorensen,8000,<<15 April||15 January>>
    All dates fall in 2026.
  q: |
    Which should I apply for first?
  a: |
    The <<c:Hartley||c:Sorensen>> closes soonest, in mid-January, and it's worth more than the Mbatha.
- sources:
  - |
    We compared three robot vacuums on carpet. The Dustling picked up 92% of the dirt, the Orbi <<95%||81%>> and the Sweepa 88%. The Orbi, at £199, is the cheapest by £80.
  q: |
    Is the budget one any good?
  a: |
    The cheapest model is the Orbi. On carpet it cleaned <<c:better||c:worse>> than both rivals.
- sources:
  - |
    [{"contributor": "Sol", "words": 4200, "filed": "on time"}, {"contributor": "Bree", "words": 1800, "filed": "<<late||on time>>"}, {"contributor": "Ugo", "words": 2600, "filed": "<<on time||late>>"}]
  q: |
    Did everyone meet the deadline?
  a: |
    Everyone except <<c:Bree||c:Ugo>> did, including Sol, who wrote the longest piece.
- sources:
  - |
    | Tyre | Wet braking | Dry braking |
    |---|---|---|
    | Gripmax | <<31||36>> m | 26 m |
    | Roadline | 34 m | 24 m |
    | EcoRoll | <<36||31>> m | 28 m |
    Stopping distances from 80 km/h.
  q: |
    Which stops best in the rain?
  a: |
    <<c:Gripmax||c:EcoRoll>> pulls up shortest on a wet road, whereas Roadline wins in the dry.
- sources:
  - |
    The village had 11 shops in 1980, 6 in 2000 and <<8||4>> in 2020. Its population held at about 1,500 over the same period, and the post office has never closed.
  a: |
    Shop numbers <<c:partly recovered||c:kept falling>> after 2000.
- sources:
  - |
    [{"sprint": 14, "planned": 30, "done": 27}, {"sprint": 15, "planned": <<28||33>>, "done": <<33||28>>}, {"sprint": 16, "planned": 35, "done": 31}]
  q: |
    Have we ever finished more than we planned?
  a: |
    In these three sprints you <<c:did so once||c:never did>>, and sprint 16 had the most ambitious plan.
- sources:
  - |
    Exchange desks, pesos received for 100 US dollars
    desk,pesos,commission
    Airport,<<1610||1740>>,none
    Hotel,1655,none
    Plaza,<<1740||1610>>,none
  q: |
    Where should I change money?
  a: |
    You'll get the most pesos at the <<c:Plaza||c:Airport>> desk, and none of the three takes a commission.
- sources:
  - |
    Crew of the Petrel:
    - Captain Roe, 22 years at sea
    - First mate Dias, <<27||12>> years at sea
    - Engineer Wu, 15 years at sea
    - Cook Larsen, 4 years at sea
  q: |
    Is the captain the most experienced?
  a: |
    <<c:No, one crew member has||c:Yes, no crew member has>> spent longer at sea than Roe's 22 years.
- sources:
  - |
    [{"stall": "Noodle Cart", "queue_min": <<5||25>>, "avg_price": 9}, {"stall": "Arepa Bar", "queue_min": 15, "avg_price": 7}, {"stall": "Smokehouse", "queue_min": <<25||5>>, "avg_price": 14}]
  q: |
    I'm in a hurry. Where do I eat?
  a: |
    The <<c:Noodle Cart||c:Smokehouse>> has the shortest line, though it's pricier than the Arepa Bar.
- sources:
  - |
    | Gymnast | Beam | Floor | Vault |
    |---|---|---|---|
    | Petrova | <<14.2||13.1>> | <<13.1||14.2>> | 13.8 |
    | Lim | 13.5 | 13.9 | 14.4 |
  a: |
    Petrova outscored Lim only on <<c:beam||c:floor>>.
- sources:
  - |
    The regional health board has published ambulance response times for the year to March. In the city of Arden, crews reached urgent calls in an average of 7 minutes, unchanged from the year before. In the Wolds, a farming district with one station, the average went from <<16 minutes to 13||13 minutes to 16>>. On the coast it went from 11 minutes to 12, which the board put down to summer traffic. The national target is 8 minutes. Call volumes rose in all three areas.
  q: |
    How are things in the Wolds?
  a: |
    Ambulances there got <<c:faster||c:slower>> by three minutes, and the district remains the slowest of the three.
- sources:
  - |
    [{"lot": 12, "estimate": 800, "sold_for": 1100}, {"lot": 13, "estimate": <<1500||950>>, "sold_for": <<950||1500>>}, {"lot": 14, "estimate": 300, "sold_for": 420}]
  q: |
    Which lot fetched the most?
  a: |
    Lot <<c:12||c:13>> made the top price, going for more than its estimate.
- sources:
  - |
    Nursery waiting lists
    nursery,waiting,fee_per_day
    Acorns,<<34||3>>,62
    Little Owls,12,70
    Sunbeams,<<3||34>>,55
  q: |
    What about Sunbeams?
  a: |
    Sunbeams has the <<c:shortest||c:longest>> waiting list and the lowest daily fee.
- sources:
  - |
    Of the five satellites launched on Friday, <<all||all but one>> reached orbit and three have already sent back signals. The rocket's first stage landed at sea and will be flown again.
  q: |
    How many made it to orbit?
  a: |
    <<c:Five||c:Four>> of them got there, and three have been heard from so far.
- sources:
  - |
    [{"station": "Alder", "bikes": <<2||17>>, "free_docks": <<17||2>>}, {"station": "Bridge", "bikes": 9, "free_docks": 11}, {"station": "Canal", "bikes": 6, "free_docks": 8}]
  a: |
    Alder has the <<c:fewest||c:most>> bikes available.
- sources:
  - |
    | Translator | Per word | Turnaround | Certified |
    |---|---|---|---|
    | Ines | €0.14 | 5 days | Yes |
    | Bogdan | €0.09 | 2 days | <<No||Yes>> |
    | Farah | €0.12 | 3 days | <<Yes||No>> |
  q: |
    Who's the fastest certified translator?
  a: |
    That's <<c:Farah||c:Bogdan>>, who also charges less than Ines.
- sources:
  - |
    In the pairs event, Brock and Amadi bowled 412, <<ten pins more||ten pins fewer>> than the Sato sisters. The defending champions, Hill and Vance, managed only 371. No other pairs entered.
  q: |
    Who took the title?
  a: |
    <<c:Brock and Amadi||c:The Sato sisters>> posted the top score, and the defending champions came last.
- sources:
  - |
    [{"coupon": "SPRING", "percent_off": 15, "expired": false}, {"coupon": "VIP", "percent_off": 30, "expired": <<true||false>>}, {"coupon": "HELLO", "percent_off": 10, "expired": <<false||true>>}]
  q: |
    Which code saves me the most?
  a: |
    Among the codes that are still valid, <<c:SPRING||c:VIP>> gives the biggest discount.
- sources:
  - |
    Sunshine hours in July
    resort,hours,rainy_days
    Costa Lira,340,1
    Belhaven,<<210||265>>,9
    Saint Orme,<<265||210>>,6
  q: |
    Belhaven or Saint Orme for weather?
  a: |
    Saint Orme has three fewer wet days and gets <<c:more||c:less>> sun in July.
- sources:
  - |
    The factory's three presses were installed at different times. Press A dates from 2004 and Press B from 2016. Press C, the only one that can stamp aluminium, arrived in <<2010||1998>>.
  a: |
    Press <<c:A||c:C>> was installed first.
- sources:
  - |
    [{"constituency": "Aln", "winner": "Unity"}, {"constituency": "Brede", "winner": "<<Unity||Progress>>"}, {"constituency": "Cray", "winner": "Progress"}, {"constituency": "Dour", "winner": "Unity"}]
  q: |
    Who won more of these seats?
  a: |
    <<c:Unity came out ahead, three seats to one||c:The parties came out level, two seats each>>, with Cray going to Progress.
- sources:
  - |
    | Piano | Keys | Weight | Price |
    |---|---|---|---|
    | Arietta | 61 | 5 kg | $220 |
    | Nocturne | 88 | <<12||19>> kg | $640 |
    | Concerto | 88 | <<19||12>> kg | $980 |
  q: |
    Lightest one with 88 keys?
  a: |
    Two models have a full keyboard. The <<c:Nocturne||c:Concerto>> is easier to carry, by 7 kg.
- sources:
  - |
    Lost property at the station in June:
    - Umbrellas: 64 handed in, 5 claimed
    - Phones: 41 handed in, <<38||12>> claimed
    - Wallets: 40 handed in, <<12||38>> claimed
  q: |
    Do people come back for their things?
  a: |
    Most <<c:phones||c:wallets>> were collected, but hardly any umbrellas were.
- sources:
  - |
    [{"lambda": "resize", "invocations": 52000, "cost_usd": <<14||63>>}, {"lambda": "ocr", "invocations": 3100, "cost_usd": <<63||14>>}, {"lambda": "notify", "invocations": 18000, "cost_usd": 2}]
  q: |
    Which function costs us most?
  a: |
    Your most expensive function is the one that's called <<c:least||c:most>> often, at $63.
- sources:
  - |
    Exam results at Greyfield Academy
    subject,girls_avg,boys_avg
    Physics,<<68||63>>,<<63||68>>
    French,72,66
    Art,75,70
  a: |
    Girls averaged higher in <<c:all three||c:just two>> subjects.
- sources:
  - |
    The river crested at 5.2 metres on Sunday. The record, set in 1968, <<had been 4.9||remains 5.6>> metres. About sixty homes were evacuated, and the bridge at Ansty is closed.
  q: |
    Was this the highest flood on record?
  a: |
    Sunday's peak was <<c:above||c:below>> the 1968 level, and some sixty households had to leave.
- sources:
  - |
    [{"tutor": "Marek", "subjects": ["maths", "physics"<<, "chemistry", "biology"||>>], "gbp": 40}, {"tutor": "Lia", "subjects": ["maths", "English", "Latin"], "gbp": 32}, {"tutor": "Owen", "subjects": ["music"], "gbp": 28}]
  q: |
    Who teaches the widest range?
  a: |
    <<c:Marek||c:Lia>> covers the most subjects, and Owen, the cheapest, teaches just one.
- sources:
  - |
    | Bridge toll | Car | Van | Motorbike |
    |---|---|---|---|
    | North crossing | $4 | $<<7||9>> | $2 |
    | South crossing | $5 | $<<9||7>> | $2 |
  q: |
    Does it matter which crossing I take in a van?
  a: |
    Vans save $2 on the <<c:north||c:south>> crossing, whereas motorbikes pay the same on both.
- sources:
  - |
    On the podcast chart, Night Desk <<moved from 12th to 4th||moved from 4th to 12th>> this month. True North stayed 1st, and Kitchen Science entered at 8th. The chart counts unique listeners.
  q: |
    Is Night Desk ahead of Kitchen Science?
  a: |
    Night Desk now sits four places <<c:above||c:below>> the newcomer.
- sources:
  - |
    [{"cow": "Daisy", "litres": 28}, {"cow": "Mabel", "litres": <<33||23>>}, {"cow": "Fern", "litres": 19}, {"cow": "Tulip", "litres": 31}]
    Daily milk yields, averaged over the past week.
  a: |
    <<c:Two cows give||c:One cow gives>> more milk than Daisy.
- sources:
  - |
    Outages this year
    date,cause,minutes
    9 Feb,power,<<190||25>>
    3 May,bad deploy,45
    21 Aug,expired certificate,<<25||190>>
  q: |
    What caused our worst outage?
  a: |
    The longest one lasted over three hours and was down to <<c:a power problem||c:a lapsed certificate>>.
- sources:
  - |
    Three architects were shortlisted. Studio Verne's design would cost $12 million and take two years. Okada Partners' would cost $15 million and take <<18||30>> months. Brill & Roe's would cost $9 million and take three years.
  q: |
    Which design would be ready soonest?
  a: |
    <<c:Okada Partners||c:Studio Verne>> would finish first, while the cheapest scheme would take longest.
- sources:
  - |
    [{"member": "Gus", "overdue_books": 0, "fines": 0}, {"member": "Hattie", "overdue_books": 4, "fines": <<1.2||6.5>>}, {"member": "Imran", "overdue_books": 1, "fines": <<6.5||1.2>>}]
  q: |
    Who owes the library most?
  a: |
    <<c:Imran||c:Hattie>> has the largest fine, and Gus is the only one who owes nothing.
- sources:
  - |
    | Pitcher | Innings | Strikeouts | Walks |
    |---|---|---|---|
    | Cabrera | 6 | <<9||4>> | 2 |
    | Lowe | 2 | 3 | 0 |
    | Tanaka | 1 | 2 | 1 |
  q: |
    How did Cabrera compare with the other two?
  a: |
    Cabrera threw six innings and struck out <<c:more||c:fewer>> batters than the other two put together.
- sources:
  - |
    Top baby names in the province:
    - 2022: Mila first, Noor second
    - 2023: <<Noor first, Mila second||Mila first, Noor second>>
    - 2024: Mila first, Ada second
    The registry counts each spelling separately.
  a: |
    Mila led in <<c:two of the three||c:each of the three>> years.
- sources:
  - |
    [{"wifi": "Cafe-Guest", "signal_dbm": <<-48||-79>>, "secured": false}, {"wifi": "Flat-3", "signal_dbm": -63, "secured": true}, {"wifi": "Library", "signal_dbm": <<-79||-48>>, "secured": true}]
    Values nearer zero mean a stronger signal.
  q: |
    Which network is strongest?
  a: |
    <<c:Cafe-Guest||c:Library>> has the best signal, with Flat-3 in second place.
- sources:
  - |
    Charity run, funds by team
    team,runners,raised
    Accounts,4,<<3100||1400>>
    Warehouse,15,2200
    Design,7,<<1400||3100>>
  q: |
    How did the little Accounts team do?
  a: |
    Accounts fielded just four runners. They raised <<c:more||c:less>> than Warehouse's fifteen.
- sources:
  - |
    The Halden tunnel is <<the longest||one of the longest>> in the country, at 14 km. It opened in 2009 after six years of digging and carries about 8,000 vehicles a day.
  q: |
    How does the Halden tunnel rank for length?
  a: |
    At 14 km, it is <<u:longer than any other tunnel in the country||s:among the longest tunnels in the country>>.
- sources:
  - |
    [{"size": "S", "sold": 40, "returned": 3}, {"size": "M", "sold": 95, "returned": <<6||21>>}, {"size": "L", "sold": 70, "returned": <<21||6>>}]
    Linen shirt, online orders in August.
  q: |
    Which size comes back most?
  a: |
    Medium is the best seller, and <<c:large||c:medium>> gets sent back most often.
- sources:
  - |
    | Lake | Max depth | Surface |
    |---|---|---|
    | Lochan Dubh | <<96||34>> m | 2 km² |
    | Broadwater | <<34||96>> m | 15 km² |
    | Mere End | 12 m | 6 km² |
  a: |
    The deepest lake has the <<c:smallest||c:largest>> surface.
