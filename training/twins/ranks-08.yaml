- sources:
  - |
    Counting ended at 3 am in the Estmark regional election. The Coastal Party won 27 seats, <<four more||four fewer>> than last time, and remains the biggest group in the 70-seat assembly. The Workers' List won 22, a gain of one. The Greens took 12 and the Heritage League 9. Turnout, at 63 percent, was the highest since 1998. Coalition talks are expected to start on Monday and could last several weeks.
  q: |
    How did the Coastal Party fare?
  a: |
    It <<c:grew||c:shrank>> to 27 seats, five ahead of its nearest rival but short of a majority.
- sources:
  - |
    [{"replica": "eu-1", "lag_s": 0.4, "primary": false}, {"replica": "us-1", "lag_s": <<38||1.2>>, "primary": false}, {"replica": "ap-1", "lag_s": <<1.2||38>>, "primary": false}]
  q: |
    Are the replicas keeping up?
  a: |
    Two are within a couple of seconds, but <<c:us-1||c:ap-1>> is more than half a minute behind.
- sources:
  - |
    | Sunscreen | SPF | Size | Price |
    |---|---|---|---|
    | Solara | <<50||30>> | 100 ml | $14 |
    | Dune | <<30||50>> | 200 ml | $11 |
    | Tiki | 15 | 150 ml | $8 |
  q: |
    Solara or Dune?
  a: |
    Dune costs less, comes in a bottle twice the size and has a <<c:lower||c:higher>> protection factor.
- sources:
  - |
    Weekend footfall:
    - Market Hall: 8,200 on Saturday, 5,100 on Sunday
    - Riverside: <<4,300||6,900>> on Saturday, <<6,900||4,300>> on Sunday
    - Arcade: 3,000 on Saturday, closed on Sunday
  q: |
    Where's busiest on a Sunday?
  a: |
    <<c:Riverside||c:Market Hall>> draws the biggest Sunday crowd, and the Arcade doesn't open that day.
- sources:
  - |
    [{"skater": "Brandt", "falls": 0, "score": <<181.4||194.0>>}, {"skater": "Ohno", "falls": 2, "score": <<194.0||181.4>>}, {"skater": "Leclair", "falls": 1, "score": 176.9}]
  a: |
    The top scorer <<c:fell twice||c:never fell>>.
- sources:
  - |
    Freight quotes to Port Ilan
    mode,days,usd,co2_kg
    air,2,4100,2900
    rail,<<16||34>>,1500,310
    sea,<<34||16>>,900,180
  q: |
    If not air, what's quicker?
  a: |
    <<c:Rail||c:Sea>> is the faster of the other two, by 18 days, and sea has the lowest emissions.
- sources:
  - |
    Yara finished the crossword in 14 minutes, which was <<three minutes quicker||three minutes slower>> than Ben. Their father took half an hour and, unlike them, got one clue wrong.
  q: |
    Who won?
  a: |
    <<c:Yara||c:Ben>> was first to finish, and their dad made the only mistake.
- sources:
  - |
    [{"policy": "home", "claims": 0, "premium_last": 380, "premium_now": 410}, {"policy": "car", "claims": 1, "premium_last": <<620||690>>, "premium_now": <<690||620>>}, {"policy": "pet", "claims": 2, "premium_last": 240, "premium_now": 300}]
  q: |
    Have my premiums gone up?
  a: |
    <<c:All three||c:Two of them>> have risen, and the car is still the dearest to insure.
- sources:
  - |
    | Roller coaster | Top speed | Minimum height |
    |---|---|---|
    | Banshee Run | 110 km/h | 140 cm |
    | Timberjack | 85 km/h | <<120||135>> cm |
    | Little Dipper | 40 km/h | 100 cm |
  q: |
    My daughter is 125 cm. What's the fastest she can ride?
  a: |
    The quickest one she's tall enough for is <<c:Timberjack||c:Little Dipper>>, since Banshee Run needs 140 cm.
- sources:
  - |
    In the cooperative's first year, coffee earned <<more than cocoa but less than vanilla||more than vanilla but less than cocoa>>. It has 85 member farms and sells nothing but those three crops, mostly to buyers overseas.
  a: |
    <<c:Vanilla||c:Cocoa>> was the top earner.
- sources:
  - |
    [{"thread": "Release date?", "replies": 48, "last_post": "<<2025-06-01||2025-06-19>>"}, {"thread": "Dark mode", "replies": 12, "last_post": "2025-06-11"}, {"thread": "Crash on start", "replies": 7, "last_post": "<<2025-06-19||2025-06-01>>"}]
  q: |
    Is the biggest thread still active?
  a: |
    "Release date?" has the most replies. Its latest post is <<c:older||c:newer>> than that of either other thread.
- sources:
  - |
    Tree survey, Holloway Park
    species,count,diseased
    oak,120,4
    ash,85,<<51||9>>
    lime,60,<<9||51>>
    birch,40,0
  q: |
    Which trees are worst hit?
  a: |
    Disease is most widespread among the <<c:ashes||c:limes>>, and only the birches are free of it.
- sources:
  - |
    Three lenders replied. Finbar Bank offered 5.1% fixed for five years, Cobalt <<4.8%||5.4%>> fixed for two, and Homestead 5.25% fixed for ten. Only Cobalt charges an arrangement fee.
  q: |
    Does the lender with a fee at least have a good rate?
  a: |
    Cobalt's rate is the <<c:lowest||c:highest>> of the three, and it's fixed for the shortest time.
- sources:
  - |
    [{"level": "Caves", "attempts": 900, "completed": <<720||180>>}, {"level": "Tower", "attempts": 900, "completed": 450}, {"level": "Swamp", "attempts": 900, "completed": <<180||720>>}]
  q: |
    Which level trips players up most?
  a: |
    <<c:Swamp||c:Caves>> is the hardest to beat, with just one attempt in five succeeding.
- sources:
  - |
    | Newspaper | Print | Digital |
    |---|---|---|
    | The Courier | 42,000 | 95,000 |
    | Evening Star | <<61,000||23,000>> | <<23,000||61,000>> |
    | The Beacon | 9,000 | 30,000 |
    Paid subscribers in December.
  a: |
    Digital exceeds print at <<c:two papers||c:every paper>>.
- sources:
  - |
    Conference hotels and the walk to the venue:
    - The Linden: 4 minutes, <<sold out||rooms available>>
    - Parkview: 12 minutes, <<rooms available||sold out>>
    - Station Inn: 20 minutes, rooms available
  q: |
    Closest hotel I can still book?
  a: |
    <<c:Parkview||c:The Linden>> is the nearest with vacancies, and it's under a quarter of an hour on foot.
- sources:
  - |
    [{"expense": "taxi", "eur": 38, "receipt": true}, {"expense": "hotel", "eur": 260, "receipt": <<false||true>>}, {"expense": "lunch", "eur": 17, "receipt": <<true||false>>}]
  q: |
    Is my claim complete?
  a: |
    One receipt is missing. It's for your <<c:biggest||c:smallest>> expense.
- sources:
  - |
    Rugby sevens pool
    team,tries_for,tries_against
    Makos,14,<<5||11>>
    Stags,9,8
    Comets,7,<<11||5>>
    Pumas,6,12
  q: |
    Who has the best attack and defence?
  a: |
    The Makos scored the most tries, and the <<c:Makos||c:Comets>> conceded the fewest.
- sources:
  - |
    Inflation eased to 3.2% in May from 3.6% in April. Wages grew by <<4.1%||2.4%>> in the year to May. The central bank left its rate at 4.5% for a third meeting.
  q: |
    Is pay keeping up with prices?
  a: |
    Inflation has slowed, and in May pay was rising <<c:faster||c:more slowly>> than prices.
- sources:
  - |
    [{"device": "tablet", "os": 17, "last_seen": "today"}, {"device": "phone", "os": 18, "last_seen": "today"}, {"device": "old phone", "os": <<15||17>>, "last_seen": "March"}]
  a: |
    <<c:No two||c:Two of the>> devices run the same OS version.
- sources:
  - |
    | Wedding band | Musicians | Set | Fee |
    |---|---|---|---|
    | The Larks | <<7||3>> | 2 h | £1,400 |
    | Velvet Hour | 5 | 3 h | £1,900 |
    | Brass Tacks | <<3||7>> | 90 min | £950 |
  q: |
    Which is the biggest band?
  a: |
    <<c:The Larks||c:Brass Tacks>> have the largest line-up, and they charge less than Velvet Hour.
- sources:
  - |
    The warehouse fire alarm went off at 21:14. The security guard's log shows that the last employee badged out at <<20:52||21:36>>, and that the fire brigade arrived at 21:25. No one was hurt.
  q: |
    Had all employees badged out when the alarm sounded?
  a: |
    The last one badged out 22 minutes <<c:before||c:after>> the alarm, and there were no injuries.
- sources:
  - |
    [{"keyword": "garden sheds", "position": <<3||11>>, "previous": <<11||3>>}, {"keyword": "log stores", "position": 6, "previous": 6}, {"keyword": "bike shelters", "position": 14, "previous": 19}]
    Position 1 is the top search result.
  q: |
    Which keyword ranks best now?
  a: |
    You rank best for <<c:garden sheds||c:log stores>>, and bike shelters has moved up five spots.
- sources:
  - |
    Blood drive donors
    site,first_time,returning
    Campus,<<88||31>>,<<31||88>>
    Town Hall,20,104
    Mall,35,47
    Totals for the week of 3 March.
  q: |
    Where did we get the most new donors?
  a: |
    The <<c:campus||c:mall>> attracted the most first-timers, while the town hall saw the most repeat donors.
- sources:
  - |
    Race night at the velodrome: Keane beat Dubois in the first semi-final, and Sandoval beat Ri in the second. In the final, <<Keane beat Sandoval||Sandoval beat Keane>>. Ri took the bronze.
  a: |
    <<c:Sandoval||c:Keane>> finished runner-up.
- sources:
  - |
    [{"oven": "Hearth 60", "litres": 65, "self_clean": false, "aud": 690}, {"oven": "Hearth 90", "litres": <<110||72>>, "self_clean": true, "aud": 1450}, {"oven": "Pyra", "litres": <<72||110>>, "self_clean": true, "aud": 1190}]
  q: |
    Compare the two self-cleaning ovens.
  a: |
    The Pyra is $260 cheaper and has <<c:less||c:more>> room inside than the Hearth 90.
- sources:
  - |
    | Rower | Age | 2 km time |
    |---|---|---|
    | Halvard | 52 | <<6:48||7:31>> |
    | Mick | 24 | 7:05 |
    | Jonas | 37 | <<7:31||6:48>> |
  q: |
    How did the oldest rower get on?
  a: |
    Halvard, at 52, was <<c:faster||c:slower>> than both younger men.
- sources:
  - |
    Visa processing at the moment:
    - Tourist: about 10 days
    - Student: about <<3 weeks||3 months>>
    - Work: about 8 weeks
    Fees are the same for each type, and are not refunded.
  q: |
    Which visa takes longest?
  a: |
    The <<c:work||c:student>> visa has the longest wait, though all three cost the same.
- sources:
  - |
    [{"building": "Annex", "kwh": 41000, "solar": <<true||false>>}, {"building": "Main", "kwh": 128000, "solar": <<false||true>>}, {"building": "Depot", "kwh": 23000, "solar": true}]
  q: |
    Does our heaviest power user have panels?
  a: |
    Main uses the most electricity. It's <<c:the only building without||c:one of two buildings with>> solar.
- sources:
  - |
    Patents granted
    firm,2022,2023,2024
    Axelon,12,18,25
    Birchtech,30,<<26||34>>,21
    Cygna,5,5,9
  a: |
    Birchtech's best year was <<c:2022||c:2023>>.
- sources:
  - |
    The jury tasted 30 olive oils. Gold medals went to <<six from Valmora and two from Esk||two from Valmora and six from Esk>>, and to one from the Tarn hills. Entries were judged blind.
  q: |
    Which region did best?
  a: |
    <<c:Valmora||c:Esk>> collected the most golds, taking six of the nine.
- sources:
  - |
    [{"caller": "Mum", "calls": <<14||3>>, "minutes": 95}, {"caller": "Dev", "calls": 6, "minutes": 210}, {"caller": "Office", "calls": <<3||14>>, "minutes": 40}]
  q: |
    Who do I talk to most?
  a: |
    You had the most calls with <<c:your mum||c:the office>>, but spent the most time talking to Dev.
- sources:
  - |
    | Battery pack | Capacity | Charge time |
    |---|---|---|
    | Volta Mini | 5,000 mAh | 1.5 h |
    | Volta Day | 10,000 mAh | <<2||4>> h |
    | Volta Trek | 20,000 mAh | 4 h |
  q: |
    Does the Trek take longer to charge than the Day?
  a: |
    The Trek holds twice as much and takes <<c:twice||c:just>> as long to fill.
- sources:
  - |
    Among the firm's offices, Tallinn has 45 staff, Porto <<60||38>> and Leeds <<38||60>>. The head office in Ghent, with 210, is the only one with a canteen.
  q: |
    What's our biggest office after HQ?
  a: |
    After Ghent comes <<c:Porto||c:Leeds>>, with 15 more people than Tallinn.
- sources:
  - |
    [{"sample": "well A", "nitrate": 22}, {"sample": "well B", "nitrate": <<47||74>>}, {"sample": "well C", "nitrate": 31}, {"sample": "spring", "nitrate": 8}]
    Readings are in mg/L. The legal maximum is 50.
  a: |
    <<c:No sample||c:One sample>> exceeds the limit.
- sources:
  - |
    Auditions for the spring musical
    role,applicants,callbacks
    Captain,<<19||7>>,4
    Widow,12,5
    Stowaway,<<7||19>>,3
  q: |
    Which part was most sought after?
  a: |
    The <<c:Captain||c:Stowaway>> attracted the most hopefuls, although the Widow had more callbacks.
- sources:
  - |
    This year's harvest began on 28 August, <<nine days earlier||nine days later>> than last year's. The grapes were smaller but sweeter, and the estate expects about 40,000 bottles.
  q: |
    How does this vintage differ from the last?
  a: |
    Picking started over a week <<c:sooner||c:later>>, and the fruit had more sweetness.
- sources:
  - |
    [{"driver": "Paolo", "deliveries": 62, "complaints": <<0||5>>}, {"driver": "Shan", "deliveries": 48, "complaints": 2}, {"driver": "Edda", "deliveries": 55, "complaints": <<5||0>>}]
  q: |
    How's Paolo doing?
  a: |
    Paolo drew <<c:the fewest||c:the most>> complaints while making more drops than anyone else.
- sources:
  - |
    | Museum | Adult | Child | Closed |
    |---|---|---|---|
    | Maritime | €12 | Free | Monday |
    | Toy | €8 | €4 | <<Monday||Tuesday>> |
    | Science | €15 | €7 | Monday |
  q: |
    Can I visit any of them on a Monday?
  a: |
    <<c:No, all three are shut||c:Yes, one of them is open>> that day.
- sources:
  - |
    Marathon field by age:
    - Under 30: 1,150 runners
    - 30 to 44: <<2,900||1,700>> runners
    - 45 to 59: <<1,700||2,900>> runners
    - 60 and over: 310 runners
  a: |
    The largest age group is <<c:30 to 44||c:45 to 59>>.
- sources:
  - |
    [{"migration": "add_index", "applied": "2025-04-<<02||16>>", "ok": true}, {"migration": "drop_legacy", "applied": "2025-04-09", "ok": true}, {"migration": "split_names", "applied": "2025-04-<<16||02>>", "ok": true}]
  q: |
    What ran just before drop_legacy?
  a: |
    <<c:add_index||c:split_names>> went in a week earlier, and all three migrations succeeded.
- sources:
  - |
    Fleet fuel use, litres per 100 km
    van,town,motorway
    Carrio,<<9.8||7.9>>,7.1
    Tolva,8.6,7.7
    Mulo,<<7.9||9.8>>,8.4
  q: |
    Which van is most economical?
  a: |
    Around town the <<c:Mulo||c:Carrio>> burns the least, and on the motorway the Carrio does.
- sources:
  - |
    The festival sold 9,000 weekend passes and 4,000 day tickets. Of the three stages, the Meadow drew <<larger||smaller>> crowds than the Barn, and the Barn drew larger crowds than the Dome.
  q: |
    Which stage was most popular?
  a: |
    The <<c:Meadow||c:Barn>> pulled in the most people, at a festival where weekend passes outsold day tickets.
- sources:
  - |
    [{"listing": "Elm Rd", "asking": 315000, "days_listed": <<140||6>>}, {"listing": "Kiln Yard", "asking": 289000, "days_listed": 33}, {"listing": "The Maltings", "asking": 402000, "days_listed": <<6||140>>}]
  q: |
    What's the story with the most expensive house?
  a: |
    The Maltings has the highest asking price. It's been on the market for the <<c:shortest||c:longest>> time.
- sources:
  - |
    | Archer | Tens | Total |
    |---|---|---|
    | Baek | 21 | 668 |
    | Moretti | <<25||18>> | 661 |
    | Quaye | <<18||25>> | 654 |
  a: |
    Baek hit more tens than <<c:Quaye||c:Moretti>>.
- sources:
  - |
    Of the four bridges inspected, Cole Street and Weir Lane need urgent repairs. Abbey Bridge <<also needs urgent work||is in good condition>>, and the new ring road bridge is sound. Work begins in May.
  q: |
    How bad is it?
  a: |
    <<c:Three-quarters||c:Half>> of the bridges checked require urgent attention, with work starting in May.
- sources:
  - |
    [{"seat": "12A", "legroom_cm": 76, "window": true, "extra": 0}, {"seat": "14C", "legroom_cm": <<96||81>>, "window": false, "extra": 25}, {"seat": "20F", "legroom_cm": <<81||96>>, "window": true, "extra": 15}]
  q: |
    Which seat has the most legroom?
  a: |
    <<c:14C||c:20F>> is the roomiest, with 20 cm more than the only seat that has no surcharge.
- sources:
  - |
    Monthly spending
    category,september,october
    groceries,420,445
    eating out,<<260||110>>,<<110||260>>
    transport,150,150
    rent,1100,1100
  q: |
    What changed most in October?
  a: |
    The biggest shift was eating out, which <<c:dropped||c:jumped>> by 150, while rent and transport were flat.
- sources:
  - |
    Results from the sheepdog trial: Fly scored 94 for handler Ann Rees, Moss <<97||89>> for Dai Howell, and Cap 91 for Ann Rees. The highest score wins, and only these three completed the course.
  q: |
    Did one of Ann's dogs win?
  a: |
    Her two dogs finished <<c:second and third||c:first and second>>, with Fly ahead of Cap.
- sources:
  - |
    [{"country": "Aldova", "gdp_growth": 2.4, "debt_pct": 61}, {"country": "Brenland", "gdp_growth": <<-0.6||0.6>>, "debt_pct": 104}, {"country": "Cassia", "gdp_growth": 4.1, "debt_pct": 38}]
  a: |
    The most indebted economy <<c:contracted||c:expanded>> slightly.
