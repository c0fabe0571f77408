- sources:
  - |
    | Van | Load space | Payload | Per day |
    |---|---|---|---|
    | Compact | 4 m³ | 600 kg | £45 |
    | Transit | 9 m³ | <<1,200||900>> kg | £65 |
    | Box | 18 m³ | <<900||1,200>> kg | £90 |
  q: |
    I'm moving a tonne of paving slabs. Which van?
  a: |
    Only the <<c:£65 Transit||c:£90 Box>> can carry that much weight.
- sources:
  - |
    {"bookshop": "Foxed Pages", "buys_used_books": <<true||false>>, "author_events": <<false||true>>, "cafe": true, "since": 1987}
  q: |
    Could I sell them my old paperbacks?
  a: |
    <<c:Yes, they purchase second-hand titles.||c:No, they don't purchase second-hand titles.>>
- sources:
  - |
    The river crested at <<5.8||4.9>> m in 1998, at 5.2 m in 2009 and at <<4.9||5.8>> m this February. The flood wall is 6 m high.
  a: |
    This February's peak was the <<c:lowest||c:highest>> of the three and stayed below the top of the wall.
- sources:
  - |
    speaker,topic,start,room
    Dr Halloran,Soil carbon,10:00,<<Elm||Yew>>
    Prof Ngata,Drone mapping,10:00,<<Yew||Elm>>
    Ms Vey,Seed banks,11:30,Elm
  q: |
    After the drone talk, do I need to change rooms for seed banks?
  a: |
    <<c:Yes, you'll have to move over to Elm.||c:No, you can stay put in Elm.>>
- sources:
  - |
    # Baggage
    ## Economy
    Cabin: <<7||10>> kg. Hold: 20 kg.
    ## Premium
    Cabin: <<10||7>> kg. Hold: 30 kg.
    Infants have no allowance.
  q: |
    My carry-on is 9 kg and I'm in economy. Is that okay?
  a: |
    <<c:It's 2 kg too heavy to take on board.||c:It's light enough to take on board.>>
- sources:
  - |
    | Milk | Protein | Calories |
    |---|---|---|
    | Soy | <<8||1>> g | 100 |
    | Oat | 3 g | 120 |
    | Almond | <<1||8>> g | 40 |
    Values are per cup.
  a: |
    The lowest-calorie option is also the <<c:poorest||c:richest>> in protein.
- sources:
  - |
    Locksmith rates: daytime (8 am to 6 pm) €70; evening (6 pm to midnight) €110; night (midnight to 8 am) €160. A new cylinder is €35.
  q: |
    It's <<9 pm||3 am>> and I'm locked out. What's the call-out?
  a: |
    At this time you're looking at <<c:€110||c:€160>>.
- sources:
  - |
    {"buckets": [{"name": "invoices", "public": <<false||true>>, "encrypted": true}, {"name": "avatars", "public": <<true||false>>, "encrypted": false}]}
  q: |
    Are our billing documents open to the world?
  a: |
    <<c:No, that bucket is private.||c:Yes, that bucket is exposed.>>
- sources:
  - |
    | Golfer | Round 1 | Round 2 |
    |---|---|---|
    | Maeve Sandoval | 68 | <<70||74>> |
    | Jun Halvorsen | 69 | <<74||70>> |
    The lowest total leads.
  q: |
    Who's ahead at halfway?
  a: |
    <<c:Sandoval leads by five shots.||c:Halvorsen leads by three shots.>>
- sources:
  - |
    The museum's two ships differ sharply. The Alcyone, launched in 1884, carried <<tea||coal>> under sail. The Borrowdale, launched in 1921, carried <<coal||tea>> under steam.
  a: |
    The older vessel was a sailing ship that worked in the <<c:tea||c:coal>> trade.
- sources:
  - |
    Tattoo studio prices: minimum charge $80. Rook charges $<<120||160>> an hour and does fine line. Sable charges $<<160||120>> an hour and does colour realism.
  q: |
    What would two hours of fine-line work cost?
  a: |
    That would be with Rook, for <<c:$240||c:$320>> in all.
- sources:
  - |
    | Product | Jan | Feb | Mar |
    |---|---|---|---|
    | Scarves | 300 | 210 | 90 |
    | Caps | 80 | <<150||240>> | <<240||150>> |
  q: |
    When did caps first outsell scarves?
  a: |
    They moved in front in <<c:March||c:February>>.
- sources:
  - |
    variety,height_cm,colour,scented
    Lady Anwen,60,white,<<yes||no>>
    Ember,120,orange,<<no||yes>>
    Dusky,90,purple,no
  q: |
    I want a rose that smells nice.
  a: |
    Choose <<c:the white Lady Anwen||c:the orange Ember>>, as the others have no fragrance.
- sources:
  - |
    ## Before surgery
    Food: stop <<6||2>> hours before.
    Clear drinks: stop <<2||6>> hours before.
    ## After surgery
    Driving: wait 48 hours.
  q: |
    My operation is at noon. When's my last sip of water?
  a: |
    You can keep drinking it until <<c:10 am||c:6 am>>.
- sources:
  - |
    {"coworking": "Hive Nine", "desks": {"hot": {"price": 150, "locker": <<false||true>>}, "fixed": {"price": 280, "locker": true}}, "period": "month", "currency": "USD"}
  a: |
    Desks start at $150 monthly, and <<c:only the dedicated kind comes||c:both kinds come>> with somewhere to lock up your things.
- sources:
  - |
    | Airline | On time | Bags lost per 1,000 |
    |---|---|---|
    | Aerolume | 88% | <<2||9>> |
    | Skyhaven | 74% | <<9||2>> |
  a: |
    The more punctual carrier is <<c:also better||c:worse>> at keeping track of luggage.
- sources:
  - |
    Farmers' market rota: Ashcombe on the <<first||last>> Saturday of the month, Belstow on the second Saturday, Crail Green on the <<last||first>> Saturday. Stalls open at 9.
  q: |
    Where's the market on Saturday the 3rd?
  a: |
    That weekend it sets up in <<c:Ashcombe||c:Crail Green>>.
- sources:
  - |
    Exchange desk: we buy US dollars at <<0.88||0.91>> and sell at 0.95. We buy Canadian dollars at 0.63 and sell at 0.70. Rates are euros per dollar, with no commission.
  q: |
    I've got 100 US dollars left over. What will you give me?
  a: |
    You'd walk away with <<c:€88||c:€91>>.
- sources:
  - |
    | Task | Owner | Due | State |
    |---|---|---|---|
    | Logo | Ferelith | 4 Oct | <<done||blocked>> |
    | Copy | Amadou | 9 Oct | done |
    | Photos | Amadou | 12 Oct | <<blocked||done>> |
  q: |
    Has Amadou finished everything?
  a: |
    <<c:Not yet, one of the two jobs is stuck.||c:Yes, both jobs are wrapped up.>>
- sources:
  - |
    Battery life on the Torchlite 3 is <<40||4>> hours on low, 12 hours on medium and <<4||40>> hours on high. It recharges over USB-C in 3 hours.
  q: |
    Will it last an eight-hour night at full brightness?
  a: |
    <<c:No, it would die about halfway through.||c:Yes, it would last several nights like that.>>
- sources:
  - |
    street,works_start,closure
    Pound Lane,2 Sept,<<full||one lane>>
    Abbey Road,9 Sept,<<one lane||full>>
    Kiln Way,16 Sept,footpath only
  q: |
    Will I be able to drive down Abbey Road during the works?
  a: |
    <<c:Yes, only part of the road is being shut.||c:No, the whole road is being shut.>>
- sources:
  - |
    {"recipe": "Lentil bake", "prep_minutes": <<15||50>>, "cook_minutes": <<50||15>>, "serves": 4, "gluten_free": true, "freezable": true}
  a: |
    This gluten-free dish feeds four and needs <<c:a quarter of an hour||c:nearly an hour>> of preparation before it cooks.
- sources:
  - |
    | Telescope | Aperture | Mount | Weight |
    |---|---|---|---|
    | Scout | 80 mm | <<manual||motorised>> | 3 kg |
    | Voyager | 150 mm | <<motorised||manual>> | 11 kg |
  q: |
    Do I have to aim the lightweight one by hand?
  a: |
    <<c:Yes, the Scout has no motor.||c:No, the Scout has a motor.>>
- sources:
  - |
    In the audit, the Lyon plant had <<no||four>> safety breaches, the Graz plant had two, and the Malmö plant had <<four||no>> breaches. Each was inspected for three days.
  a: |
    <<c:Lyon||c:Malmö>> was alone in coming through the inspection with a clean sheet.
- sources:
  - |
    Ski passes
    Half day: adult CHF 44, child CHF 22
    Full day: adult CHF <<62||68>>, child CHF 30
    Evening: adult CHF 28, child CHF 14
  q: |
    What's a whole day for me and my seven-year-old?
  a: |
    For the pair of you it adds up to <<c:CHF 92||c:CHF 98>>.
- sources:
  - |
    | Setting | Default | Maximum |
    |---|---|---|
    | timeout_s | <<30||60>> | 300 |
    | retries | 3 | 10 |
    | pool_size | <<60||30>> | 200 |
  q: |
    If I change nothing, how long before it times out?
  a: |
    Out of the box it gives up after <<c:half a minute||c:a full minute>>.
- sources:
  - |
    patient,systolic_jan,systolic_jun
    A,150,132
    B,<<141||128>>,<<128||141>>
    C,162,149
  a: |
    Blood pressure came down for <<c:all three||c:two of the three>> patients between January and June.
- sources:
  - |
    ### Buying
    Agent's fee: <<none||1.5%>>. Legal fee: £900.
    ### Selling
    Agent's fee: <<1.5%||none>>. Legal fee: £750.
    All fees include VAT.
  q: |
    I'm putting my flat on the market. Does the agent take a cut?
  a: |
    <<c:Yes, 1.5%, and the legal work is another £750.||c:No, but the legal work will be £750.>>
- sources:
  - |
    {"scooter": "Zing 2", "top_speed": {"value": 25, "unit": "<<km/h||mph>>"}, "range": {"value": 30, "unit": "km"}, "foldable": true}
  a: |
    The Zing 2 folds up, goes 30 km on a charge and maxes out at 25 <<c:kilometres||c:miles>> an hour.
- sources:
  - |
    | Island | Ferry | Cars allowed | Residents |
    |---|---|---|---|
    | Skerra | 20 min | <<no||yes>> | 140 |
    | Holm | 75 min | <<yes||no>> | 900 |
  q: |
    Can I take my car to the island with the shorter crossing?
  a: |
    <<c:No, Skerra is traffic-free.||c:Yes, you can drive on Skerra.>>
- sources:
  - |
    The junior quiz team scored 18 on history, <<24||9>> on science, 15 on music and <<9||24>> on sport. Each round was out of 25.
  q: |
    What should they revise?
  a: |
    Their weakest round was <<c:sport||c:science>>, so that's the place to start.
- sources:
  - |
    Laundry room: washers cost $2.50 and take <<coins||cards>> only. Dryers cost $1.75 and take <<cards||coins>> only. The room is open from 7 to 22.
  q: |
    Do I need change to dry my clothes?
  a: |
    <<c:No, those machines are card-operated.||c:Yes, those machines are coin-operated.>>
- sources:
  - |
    | Bond | Matures | Coupon | Rating |
    |---|---|---|---|
    | Harbour Authority | 2029 | 3.5% | <<AA||BB>> |
    | Fenmoor Mining | 2031 | 7.2% | <<BB||AA>> |
  a: |
    The higher-paying bond matures in 2031 and has the <<c:weaker||c:stronger>> credit rating.
- sources:
  - |
    city,sunrise,sunset
    Norhaven,<<08:50||07:20>>,16:10
    Sudbury Cross,<<07:20||08:50>>,16:10
    Times are for 21 December.
  q: |
    Which place gets more daylight?
  a: |
    <<c:Sudbury Cross||c:Norhaven>> does, by an hour and a half.
- sources:
  - |
    {"event": "Lantern Run", "races": [{"km": 5, "sold_out": <<true||false>>}, {"km": 10, "sold_out": true}, {"km": 21, "sold_out": <<false||true>>}], "date": "2026-10-04"}
  q: |
    Can I still enter?
  a: |
    Yes, but only for the <<c:longest||c:shortest>> distance.
- sources:
  - |
    Oil for the Brava engine should be changed every <<10,000||30,000>> km, the air filter every 20,000 km and the spark plugs every <<30,000||10,000>> km.
  q: |
    My new car just reached 10,000 km. What's due?
  a: |
    At this point it only needs <<c:fresh oil||c:new spark plugs>>.
- sources:
  - |
    | Hostel | Dorm bed | Curfew | Kitchen |
    |---|---|---|---|
    | Casa Lenta | €18 | <<23:00||none>> | yes |
    | The Perch | €26 | <<none||23:00>> | no |
  q: |
    I'll be out until 2 am. Where should I stay?
  a: |
    Book <<c:The Perch||c:Casa Lenta>>, where you can come back whenever you like.
- sources:
  - |
    Novelist Edda Marsh published Saltgrass in 1994, The Quiet Mile in 2001 and Undertow in 2012. <<Saltgrass||Undertow>> won the Aldous Prize, and <<Undertow||Saltgrass>> was filmed.
  a: |
    Of these three novels, it was her <<c:earliest||c:latest>> that earned her the Aldous Prize.
- sources:
  - |
    Window cleaning, per visit
    Flat: £12
    Terraced house: £<<18||24>>
    Bungalow: £<<24||18>>
    Conservatory: add £10
  q: |
    What's the charge for my bungalow? No conservatory.
  a: |
    <<c:£24 a visit.||c:£18 a visit.>>
- sources:
  - |
    | Gas | Cylinder | Flammable |
    |---|---|---|
    | Mix A | green | no |
    | Mix B | <<red||grey>> | yes |
    | Mix C | <<grey||red>> | no |
  q: |
    Can the stuff in the grey cylinder catch fire?
  a: |
    <<c:No, that's Mix C, which doesn't burn.||c:Yes, that's Mix B, which does burn.>>
- sources:
  - |
    page,visits,bounce_rate
    /home,12000,35%
    /pricing,4100,<<71%||22%>>
    /blog,6800,<<22%||71%>>
  a: |
    Visitors are most likely to leave straight away from the <<c:pricing page||c:blog>>.
- sources:
  - |
    # Allotment rules
    ## Full plots
    Sheds: allowed. Hens: <<allowed||not allowed>>. Bees: <<not allowed||allowed>>.
    ## Half plots
    Sheds: allowed. Hens: not allowed. Bees: not allowed.
  q: |
    What can I have on a full plot?
  a: |
    You may put up a shed. You can also keep <<c:chickens||c:a hive>>.
- sources:
  - |
    {"monitor": "Clarus 27", "ports": {"hdmi": <<2||1>>, "displayport": <<1||2>>, "usb_c": 0}, "speakers": false, "refresh_hz": 144}
  q: |
    Can I plug in two consoles by HDMI at once?
  a: |
    <<c:Yes, it has a socket for each.||c:No, it has just the one such socket.>>
- sources:
  - |
    | Donor | 2023 | 2024 |
    |---|---|---|
    | Whitlock Trust | $20,000 | $<<40,000||10,000>> |
    | Ames Family | $20,000 | $<<10,000||40,000>> |
  a: |
    The Whitlock Trust <<c:doubled||c:halved>> its gift in 2024.
- sources:
  - |
    Driving test centres: Elmstead passes <<62||41>>% of candidates and has a 14-week wait. Garrow passes <<41||62>>% and has a 5-week wait.
  q: |
    Is the pass rate better where I can get a test sooner?
  a: |
    <<c:No, a smaller share of learners succeed at Garrow.||c:Yes, a bigger share of learners succeed at Garrow.>>
- sources:
  - |
    Canteen menu. Mon: chilli / veggie chilli. Tue: <<fish pie||roast chicken>> / falafel. Wed: lasagne / risotto. Thu: <<roast chicken||fish pie>> / dal. Fri: pizza.
  q: |
    Which day is there seafood?
  a: |
    <<c:Tuesday.||c:Thursday.>>
- sources:
  - |
    | Rope | Diameter | Length | Dry-treated |
    |---|---|---|---|
    | Crux | 9.2 mm | <<70||50>> m | yes |
    | Gymline | 10.1 mm | 40 m | no |
    | Serac | 8.5 mm | <<50||70>> m | yes |
  a: |
    The thinnest rope is treated against water and comes in a <<c:50||c:70>>-metre length.
- sources:
  - |
    claim,filed,amount,decision
    Roof leak,12 Jan,$2400,<<approved||denied>>
    Stolen bike,3 Mar,$650,<<denied||approved>>
    Cracked hob,9 Apr,$300,approved
  q: |
    How much has been approved in total?
  a: |
    Your two successful claims add up to <<c:$2,700||c:$950>>.
- sources:
  - |
    The intern stipend is €900 a <<month||week>>, and housing in the company flat costs €120 a <<week||month>>. Internships last three months and start in June.
  q: |
    How often would I be charged for the flat?
  a: |
    The €120 rent is a <<c:weekly||c:monthly>> charge.
- sources:
  - |
    {"tailor": "Needle & Nap", "home_visits": <<true||null>>, "leather_repairs": <<null||true>>, "closed_on": "Monday", "walk_ins": true}
  a: |
    You can drop in without booking, though not on Mondays<<u:, and they'll even come to your house||u:, and they'll even mend leather>>.
