- sources:
  - |
    | Airline | Cabin bag | Checked bag | Seat choice |
    |---|---|---|---|
    | Pelica | Free | €30 | €8 |
    | Zunair | <<Free||€12>> | €25 | <<€12||Free>> |
    | Corvo Jet | Free | €40 | €5 |
  q: |
    Will I pay for hand luggage?
  a: |
    <<c:None||c:One>> of these airlines charges for a cabin bag, but all three charge for a checked one.
- sources:
  - |
    Votes for the new school mascot were counted twice. The first count gave the Badger 204 and the Falcon 199. The recount, which is final, gave the Badger <<203||200>> and the Falcon <<200||203>>.
  q: |
    Did the recount change anything?
  a: |
    The recount <<c:confirmed||c:overturned>> the Badger's lead, with a final margin of three votes.
- sources:
  - |
    [{"worker": "w1", "restarts": 0, "version": "4.2"}, {"worker": "w2", "restarts": 7, "version": "<<4.1||4.2>>"}, {"worker": "w3", "restarts": 1, "version": "<<4.2||4.1>>"}]
  q: |
    Is the flaky worker on a different version?
  a: |
    w2 has restarted most often. It runs <<c:an older version than||c:the same version as>> w1.
- sources:
  - |
    Ice cream van takings
    pitch,sunny_day,rainy_day
    Seafront,£620,£<<90||240>>
    Park,£480,£130
    Station,£310,£<<240||90>>
  q: |
    Where should I park when it rains?
  a: |
    In wet weather the <<c:station||c:seafront>> earns most, and the park comes second.
- sources:
  - |
    The orchestra gave 42 concerts at home and <<18||57>> on tour last season. It premiered three works, one of them by its own principal oboist, and recorded a single album.
  a: |
    Most concerts were played <<c:at home||c:on tour>>.
- sources:
  - |
    [{"boot": "Scree", "sizes": [39, 40, 41, <<46||42>>], "eur": 140}, {"boot": "Tarn", "sizes": [38, 41, 43, 44], "eur": 115}, {"boot": "Fell", "sizes": [37, 39, 40, <<42||46>>], "eur": 165}]
  q: |
    Which boot comes in the biggest size?
  a: |
    The <<c:Scree||c:Fell>> goes up furthest, to a 46, and costs more than the Tarn.
- sources:
  - |
    | Speaker | Slot | Length |
    |---|---|---|
    | Dr Anand | <<09:30||14:00>> | 45 min |
    | Ms Koivu | 11:00 | 30 min |
    | Mr Bassey | <<14:00||09:30>> | 60 min |
  q: |
    When's the longest talk?
  a: |
    Mr Bassey's hour-long talk is the <<c:last||c:first>> of the three.
- sources:
  - |
    Fishing log for the weekend:
    - Nils: 7 perch, biggest 0.9 kg
    - Aino: 3 pike, biggest <<5.4||2.8>> kg
    - Teo: 2 pike, biggest <<2.8||5.4>> kg
    Everything was released.
  q: |
    Who did best?
  a: |
    Nils caught the most fish, but <<c:Aino||c:Teo>> landed the heaviest, a pike of over five kilos.
- sources:
  - |
    [{"campaign": "Spring", "sent": 8000, "open_rate": <<0.31||0.13>>}, {"campaign": "Summer", "sent": 12000, "open_rate": 0.22}, {"campaign": "Autumn", "sent": 9500, "open_rate": 0.27}]
  q: |
    How did the spring mailing perform?
  a: |
    Spring went to the smallest list and had the <<c:highest||c:lowest>> open rate.
- sources:
  - |
    Closing prices per tonne
    metal,monday,friday
    copper,8400,8650
    zinc,<<2710||2590>>,<<2590||2710>>
    tin,26100,25800
    lead,2050,2050
  a: |
    Zinc moved in the same direction as <<c:tin||c:copper>>.
- sources:
  - |
    The Aldous prize has gone to a poet <<five||two>> times, to a novelist nine times and to a playwright <<two||five>> times. It was founded in 2008 and is worth $25,000.
  q: |
    Who tends to win it?
  a: |
    Novelists have won most often, followed by <<c:poets||c:playwrights>> with five wins.
- sources:
  - |
    [{"id": "R1", "guest": "Haas", "nights": <<9||2>>, "adults": <<2||9>>}, {"id": "R2", "guest": "Idowu", "nights": 5, "adults": 4}, {"id": "R3", "guest": "Mori", "nights": 3, "adults": 1}]
  q: |
    Who's staying longest?
  a: |
    The <<c:Haas||c:Idowu>> booking is for the most nights, and Mori is the only solo adult.
- sources:
  - |
    | Fertiliser | Nitrogen | Potassium | Organic |
    |---|---|---|---|
    | GreenGo | <<20%||6%>> | 5% | No |
    | Kelpa | 3% | 12% | Yes |
    | Hen Gold | <<6%||20%>> | 4% | Yes |
  q: |
    Is the one with most nitrogen organic?
  a: |
    The richest in nitrogen is <<c:a non-organic||c:an organic>> product, while Kelpa leads on potassium.
- sources:
  - |
    Corvane Motors delivered 18,400 vehicles in the first quarter, 21,000 in the second, <<19,700||23,100>> in the third and 22,500 in the fourth. Vans made up about a third of the total in each period. The company opened a second plant at Dresk in August, and it blamed a shortage of battery cells for long waiting times in the autumn. Its chief executive, Maren Ott, said that she expects to deliver 100,000 vehicles next year.
  q: |
    When did deliveries peak?
  a: |
    Deliveries were strongest in <<c:Q4||c:Q3>>, and weakest at the start of the year.
- sources:
  - |
    [{"pump": 1, "bar": 4.1, "status": "running"}, {"pump": 2, "bar": <<3.6||4.7>>, "status": "running"}, {"pump": 3, "bar": 4.4, "status": "running"}, {"pump": 4, "bar": <<4.7||3.6>>, "status": "running"}]
  a: |
    Pump <<c:2||c:4>> shows the lowest pressure.
- sources:
  - |
    Group C after two rounds
    team,points,goal_difference
    Valdor,4,<<+3||+1>>
    Esmark,4,<<+1||+3>>
    Tiruna,1,-1
    Okavi,1,-3
    Teams level on points are separated by goal difference.
  q: |
    Who tops the group?
  a: |
    Two teams have four points. <<c:Valdor||c:Esmark>> lead on goal difference.
- sources:
  - |
    Dentist prices nearby: Smilewell charges $85 for a check-up and $<<140||190>> for a filling. Dr Pham charges $70 for a check-up and $<<190||140>> for a filling. Both open on Saturdays.
  q: |
    Is Dr Pham cheaper?
  a: |
    Dr Pham is cheaper for <<c:check-ups but not for fillings||c:check-ups and also for fillings>>.
- sources:
  - |
    [{"article": "Reset a password", "views": 9400, "helpful_pct": <<42||88>>}, {"article": "Export data", "views": 2100, "helpful_pct": 71}, {"article": "Close account", "views": 3300, "helpful_pct": <<88||42>>}]
  q: |
    Which help page needs rewriting most?
  a: |
    The lowest helpfulness score belongs to the page on <<c:resetting a password||c:closing an account>>, at 42%.
- sources:
  - |
    | Cheese | Aged | Milk | Per 100 g |
    |---|---|---|---|
    | Brenna | 18 months | Cow | €3.20 |
    | Tolosa Blue | 3 months | <<Sheep||Cow>> | €4.10 |
    | Capri Ash | 5 weeks | Goat | €3.80 |
  q: |
    I can't have cow's milk. What are my options?
  a: |
    <<c:Two||c:One>> of the three would suit you, but not the longest-aged cheese.
- sources:
  - |
    Twelve trainees sat the forklift test. <<Nine||Four>> passed at the first attempt, two passed on a retake and the others will try again in June. The examiner was from the county college.
  a: |
    <<c:Most||c:A minority of>> trainees passed first time.
- sources:
  - |
    [{"branch": "fix-login", "ahead": <<2||15>>, "behind": <<15||2>>}, {"branch": "new-nav", "ahead": 8, "behind": 6}, {"branch": "docs", "ahead": 1, "behind": 0}]
  q: |
    Which branch is most out of date?
  a: |
    <<c:fix-login||c:new-nav>> is missing the most commits, and only docs is fully caught up.
- sources:
  - |
    Daily ridership after the fare cut
    line,before,after
    Red,41000,47000
    Green,<<28000||33000>>,<<33000||28000>>
    Airport,9000,9400
  q: |
    What happened on the Green line?
  a: |
    The Green line <<c:picked up||c:lost>> 5,000 daily riders and is still the second busiest.
- sources:
  - |
    Three routes lead to the summit. The east ridge is <<harder||easier>> than the gully but shorter. The tourist track is the easiest of all, and also the longest, at about five hours.
  q: |
    What's the toughest way up?
  a: |
    The <<c:east ridge||c:gully>> is the most difficult, and the tourist track the gentlest.
- sources:
  - |
    [{"tv": "Lumen 43", "inches": 43, "hdmi": 2, "usd": 280}, {"tv": "Lumen 55", "inches": 55, "hdmi": <<4||3>>, "usd": 450}, {"tv": "Vista 65", "inches": 65, "hdmi": <<3||4>>, "usd": 790}]
  q: |
    I need as many HDMI ports as possible.
  a: |
    Pick the <<c:mid-priced||c:most expensive>> set, which has four, double what the smallest offers.
- sources:
  - |
    | Monarch | Crowned | Died |
    |---|---|---|
    | Aldric II | 1301 | <<1342||1312>> |
    | Berena | <<1342||1312>> | 1355 |
    | Corwin | 1355 | 1370 |
    Each ruled until death.
  a: |
    <<c:Aldric II||c:Berena>> reigned longest.
- sources:
  - |
    Pollen forecast:
    - Grass: <<very high||low>>
    - Birch: moderate
    - Nettle: <<low||very high>>
    - Oak: low
    Counts should ease after rain on Thursday. The forecast covers the whole of the Vale.
  q: |
    What's the worst pollen today?
  a: |
    <<c:Grass||c:Nettle>> is the main culprit, with birch the only other one above low.
- sources:
  - |
    [{"shift": "Mon", "needed": 4, "signed_up": 4}, {"shift": "Wed", "needed": <<5||3>>, "signed_up": <<3||5>>}, {"shift": "Sat", "needed": 8, "signed_up": 6}]
  q: |
    Which shifts are short of people?
  a: |
    You're short on <<c:Wednesday and Saturday||c:Saturday alone>>, while Monday is exactly covered.
- sources:
  - |
    Warehouse temperatures at noon
    zone,celsius,humidity_pct
    dock,<<27||19>>,40
    racks,22,55
    mezzanine,<<19||27>>,63
  q: |
    What's it like on the mezzanine?
  a: |
    The mezzanine is the <<c:coolest||c:warmest>> of the zones and the most humid.
- sources:
  - |
    The heptathlete Noemi Falk set personal bests in the hurdles and <<the javelin||nothing else>> at the Tarvo meeting. She finished fourth overall, 60 points off the podium, after a poor high jump.
  q: |
    How many personal bests did Falk set?
  a: |
    She improved her best in <<c:two events||c:one event>> and finished just outside the top three.
- sources:
  - |
    [{"port": "Ansby", "imports": <<310||190>>, "exports": <<190||310>>}, {"port": "Carrow", "imports": 140, "exports": 260}, {"port": "Dunlin", "imports": 95, "exports": 70}]
    Thousands of containers, 2024.
  a: |
    Ansby ships out <<c:less||c:more>> than it takes in.
- sources:
  - |
    | Coworking space | Day pass | Monthly | Meeting rooms |
    |---|---|---|---|
    | The Hive | R180 | R<<2,400||2,900>> | 3 |
    | Deskly | R150 | R<<2,900||2,400>> | 1 |
    | Loft 9 | R220 | R3,300 | 6 |
  q: |
    Which is cheapest?
  a: |
    By the month it's <<c:The Hive||c:Deskly>>, and for a single day it's Deskly.
- sources:
  - |
    The appeal court heard 140 cases last year. It upheld the original ruling in <<88||37>>, reversed it in <<37||88>> and sent the other 15 back for a new trial.
  q: |
    Do appeals usually succeed there?
  a: |
    In most of last year's cases the first ruling was <<c:left standing||c:overturned>>, and retrials were the rarest outcome.
- sources:
  - |
    [{"photo": "IMG_201", "mb": 4.8, "taken": "<<2019||2024>>-08-14"}, {"photo": "IMG_202", "mb": 12.1, "taken": "2022-01-03"}, {"photo": "IMG_203", "mb": 2.2, "taken": "<<2024||2019>>-05-29"}]
  q: |
    What's the oldest picture in here?
  a: |
    The earliest is <<c:IMG_201||c:IMG_203>>, from 2019, and it's under 5 MB.
- sources:
  - |
    Tournament standings, five rounds played
    player,wins,draws
    Gorin,<<4||3>>,<<0||2>>
    Alvarez,3,1
    Chu,2,3
  q: |
    Has anyone won more games than Alvarez?
  a: |
    <<c:Yes, Gorin has won one more||c:No, Gorin has won just as many>>, and Chu has drawn the most.
- sources:
  - |
    At Fairlop Primary, <<more children walk than come by car||more children come by car than walk>>, and only a handful cycle. The school has 340 pupils and shuts its street to traffic at drop-off time.
  a: |
    Car journeys are <<c:less||c:more>> common than walking.
- sources:
  - |
    [{"model": "tiny", "accuracy": 0.81, "ms": 4}, {"model": "base", "accuracy": <<0.89||0.92>>, "ms": 19}, {"model": "large", "accuracy": <<0.92||0.89>>, "ms": 76}]
  q: |
    Is large worth it over base?
  a: |
    Large takes four times as long and scores three points <<c:higher||c:lower>>.
- sources:
  - |
    | Neighbourhood | Parks | Playgrounds | Libraries |
    |---|---|---|---|
    | Ferncroft | 4 | 6 | 1 |
    | The Sidings | <<0||2>> | <<2||0>> | 1 |
    | Upwell | 3 | 5 | 2 |
  q: |
    What's lacking in The Sidings?
  a: |
    It's the only area without a <<c:park||c:playground>>, though it has as many libraries as Ferncroft.
- sources:
  - |
    Moving quotes:
    - Two Lads: £540, no insurance
    - SafeHands: £<<690||820>>, insured
    - Atlas Removals: £<<820||690>>, insured
    All three are free on the 14th and include packing boxes.
  q: |
    Best price with insurance?
  a: |
    <<c:SafeHands||c:Atlas Removals>> is the cheaper insured firm, at £150 more than the uninsured one.
- sources:
  - |
    [{"patient": "bed 1", "temp_c": 36.8}, {"patient": "bed 2", "temp_c": 38.9}, {"patient": "bed 3", "temp_c": <<38.3||37.3>>}, {"patient": "bed 4", "temp_c": 37.1}]
    The ward counts 38.0 and above as fever.
  q: |
    How many have a fever?
  a: |
    <<c:Two patients are||c:One patient is>> feverish, and the highest reading is in bed 2.
- sources:
  - |
    Subscribers at year end, in thousands
    service,2023,2024
    Reelio,820,<<860||940>>
    Castaway,700,<<940||860>>
    Nook TV,150,170
  a: |
    Castaway <<c:overtook||c:stayed behind>> Reelio in 2024.
- sources:
  - |
    Two candidates spent heavily in the governor's race. Lena Strand's campaign cost $4.1 million and Omar Teague's $6.8 million. On election night <<Strand||Teague>> took 53 percent to <<Teague's||Strand's>> 47.
  q: |
    Did money decide it?
  a: |
    The bigger spender <<c:lost||c:won>> the race, by six points.
- sources:
  - |
    [{"trailhead": "Fox Gap", "spaces": 40, "fee": 0}, {"trailhead": "Miller's", "spaces": <<120||15>>, "fee": 5}, {"trailhead": "Cold Spring", "spaces": <<15||120>>, "fee": 0}]
  q: |
    Does the biggest car park cost anything?
  a: |
    The largest one has 120 spaces. Parking there <<c:comes with a fee||c:is free of charge>>.
- sources:
  - |
    | Detergent | Washes | Price |
    |---|---|---|
    | Brite | 40 | $<<8||16>> |
    | Purely | 20 | $6 |
    | MegaTub | 100 | $35 |
  q: |
    Which is the best value per wash?
  a: |
    <<c:Brite||c:Purely>> works out cheapest per load, even though MegaTub is the biggest pack.
- sources:
  - |
    The museum's three galleries reopened in stages: ceramics in February, <<maps||textiles>> in May and <<textiles||maps>> in October. The café stayed open throughout the works, which cost £2 million.
  q: |
    Could I have seen the maps gallery in July?
  a: |
    <<c:Yes, it was the second to reopen.||c:No, it was the last to reopen.>>
- sources:
  - |
    [{"alert": "disk", "severity": "critical", "acked": true}, {"alert": "latency", "severity": "<<warning||critical>>", "acked": false}, {"alert": "memory", "severity": "<<critical||warning>>", "acked": true}]
  a: |
    <<c:Every||c:Not every>> critical alert has been acknowledged.
- sources:
  - |
    Penalties in the last ten matches
    taker,scored,missed
    Ndiaye,<<5||1>>,<<1||5>>
    Holm,3,0
    Pires,2,2
  q: |
    Who's scored the most penalties?
  a: |
    <<c:Ndiaye||c:Holm>> has converted the most, and Holm is the only one yet to miss.
- sources:
  - |
    Our guesthouse has three rooms. The Garden Room is the largest and has a bath. The Attic is <<quieter||noisier>> than the Study and has a sea view. The Study is the cheapest, at €60.
  q: |
    Attic or Study for a light sleeper?
  a: |
    Take the <<c:Attic||c:Study>>, as it's the more peaceful of those two.
- sources:
  - |
    [{"vendor": "Paperly", "contract_ends": "2026-03-31", "annual": 12000}, {"vendor": "CleanCo", "contract_ends": "<<2025||2026>>-10-31", "annual": 30000}, {"vendor": "Lockwise", "contract_ends": "2026-07-31", "annual": 8000}]
  q: |
    When does our priciest contract end relative to the rest?
  a: |
    CleanCo, your most expensive vendor, comes up <<c:before||c:after>> both of the others.
- sources:
  - |
    | Volcano | Last eruption | Alert level (1 calm, 5 erupting) |
    |---|---|---|
    | Mount Sabe | 1994 | <<3||1>> |
    | Torrak | 2018 | 2 |
    | Old Ilu | 1760 | <<1||3>> |
  q: |
    Which one is causing most concern?
  a: |
    <<c:Mount Sabe||c:Old Ilu>> is on the highest alert, although Torrak erupted more recently.
- sources:
  - |
    Spelling bee finalists and the round in which they went out: Kofi in round <<9||6>>, Lucy in round 7, Mateo in round <<6||9>>. Hye-jin won in round ten with "sesquipedalian".
  a: |
    Lucy outlasted <<c:Mateo||c:Kofi>>.
