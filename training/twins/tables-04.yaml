- sources:
  - |
    {"gym": "Ironbark", "open_24h": <<true||false>>, "sauna": false, "childcare": <<false||true>>, "towel_service": true, "monthly_fee": 39}
  a: |
    At Ironbark, towels are provided and <<c:you can train at any hour of the day or night||c:someone can mind your kids while you train>>.
- sources:
  - |
    | Route | First bus | Last bus | Every |
    |---|---|---|---|
    | 14 Hospital | 05:30 | <<23:40||21:10>> | 15 min |
    | 22 Airport | 04:45 | <<21:10||23:40>> | 30 min |
  q: |
    My plane lands at 10 pm. Will the bus still be running?
  a: |
    <<c:No, that service will have finished for the night.||c:Yes, that service keeps going until nearly midnight.>>
- sources:
  - |
    Candidates: Leocadia Finch has <<eight||three>> years in sales and speaks Dutch. Tomas Ibekwe has <<three||eight>> years in sales and speaks Polish. Both can start in May.
  a: |
    The Polish speaker is the <<c:less||c:more>> experienced of the two applicants.
- sources:
  - |
    appliance,watts,hours_per_day
    Fridge,90,24
    Heater,<<2000||800>>,2
    Microwave,<<800||2000>>,0.2
  q: |
    Which draws the most power while it's switched on?
  a: |
    <<c:The heater.||c:The microwave.>>
- sources:
  - |
    # Fishing rules
    ## River Anner
    Season: March to September. Trout: <<keep up to 2||release all>>.
    ## Loch Dree
    Season: April to October. Trout: <<release all||keep up to 2>>.
  q: |
    Can I take a trout home from the loch?
  a: |
    <<c:No, anything you land there has to go back in the water.||c:Yes, you may leave with a couple of them.>>
- sources:
  - |
    | Drink | Small | Large |
    |---|---|---|
    | Latte | $3.80 | $<<4.60||4.90>> |
    | Mocha | $4.10 | $<<4.90||4.60>> |
    Oat milk adds $0.50.
  q: |
    How much for a large oat latte?
  a: |
    With the milk swap, that's <<c:$5.10||c:$5.40>>.
- sources:
  - |
    Crime figures for Westhollow: burglaries went from <<310 to 240||240 to 310>>, bicycle thefts from 95 to 160, and fraud reports held at 410.
  a: |
    Break-ins became <<c:less||c:more>> common, while more bikes were stolen and fraud was flat.
- sources:
  - |
    {"wifi": {"guest": {"band": "2.4GHz", "password_required": <<false||true>>}, "staff": {"band": "5GHz", "password_required": <<true||false>>}}, "site": "Harlow House"}
  q: |
    I'm visiting. Do I need a code to get online?
  a: |
    <<c:No, the visitors' network is open to anyone.||c:Yes, the visitors' network is locked.>>
- sources:
  - |
    | Peak | Height | First climbed |
    |---|---|---|
    | Dravik | 4,120 m | <<1868||1931>> |
    | Sorn | 3,870 m | 1902 |
    | Little Tooth | 3,410 m | <<1931||1868>> |
  a: |
    The tallest of the three was the <<c:first||c:last>> to be conquered.
- sources:
  - |
    Theatre seats for Friday: stalls £45, <<sold out||12 left>>; circle £32, <<12 left||sold out>>; gallery £18, 40 left. Doors open at 7 pm.
  q: |
    What's the most expensive seat I can still get?
  a: |
    The top price still on sale is <<c:£32, in the circle||c:£45, in the stalls>>.
- sources:
  - |
    guest,rsvp,meal
    Aurelio,yes,fish
    Bettany,<<yes||no>>,beef
    Caspian,no,fish
    Delphine,yes,veggie
  q: |
    How many are coming?
  a: |
    You can expect <<c:three||c:two>> of the four invited.
- sources:
  - |
    Parental leave: birth parents receive <<18||6>> weeks at full pay, partners receive <<6||18>> weeks at full pay, and adoptive parents receive 14 weeks at full pay.
  q: |
    My wife is giving birth in July. How long do I get off?
  a: |
    As her spouse, you can take <<c:six||c:eighteen>> weeks without losing any salary.
- sources:
  - |
    | Instance | vCPU | Memory | Hourly |
    |---|---|---|---|
    | g2 | <<4||16>> | <<16||4>> GB | $0.12 |
    | g4 | 8 | 32 GB | $0.24 |
  a: |
    For twelve cents an hour, g2 gives you <<c:4 cores and 16 GB of RAM||c:16 cores and 4 GB of RAM>>.
- sources:
  - |
    Pollen today: grass <<very high||low>>, birch <<low||very high>>, nettle moderate. Air quality is good and the UV index is 5.
  q: |
    I'm only allergic to tree pollen. Is the count bad for me today?
  a: |
    <<c:Not really, there's little birch pollen about.||c:I'm afraid so, there's a lot of birch pollen about.>>
- sources:
  - |
    {"stroller": "Pipit Go", "folds_one_handed": <<true||null>>, "rain_cover_included": <<null||true>>, "weight_kg": 6.2, "max_child_kg": 22}
  q: |
    What's good about the Pipit Go?
  a: |
    It weighs just 6.2 kg. <<u:You can also collapse it with a single hand.||u:You also get a shield for wet weather in the box.>>
- sources:
  - |
    | Exam | Date | Room | Calculator |
    |---|---|---|---|
    | Physics | 3 June | Gym | <<allowed||banned>> |
    | Algebra | 5 June | Hall | <<banned||allowed>> |
  q: |
    Should I pack my calculator for the second exam?
  a: |
    <<c:Leave it at home, since you can't use it in that paper.||c:Bring it along, since you can use it in that paper.>>
- sources:
  - |
    Firewood: oak is €130 per cubic metre and <<kiln-dried||freshly cut>>; ash is €115 and <<freshly cut||kiln-dried>>; pine is €80 and air-dried. Delivery is €20.
  a: |
    The dearest wood on the list has <<c:been dried in a kiln||c:only just been felled>>.
- sources:
  - |
    episode,title,minutes,viewers_m
    1,Landfall,58,<<4.2||2.9>>
    2,The Ledger,47,3.5
    3,Ashes,62,<<2.9||4.2>>
  q: |
    Did the show hold on to its audience?
  a: |
    <<c:No, fewer people tuned in with each episode.||c:Yes, more people tuned in with each episode.>>
- sources:
  - |
    ## Android app
    Offline maps: <<yes||no>>. Widgets: yes. Dark theme: yes.
    ## iPhone app
    Offline maps: <<no||yes>>. Widgets: yes. Dark theme: no.
  q: |
    Will the maps work on my iPhone without signal?
  a: |
    <<c:No, that's only possible on Android.||c:Yes, though it isn't possible on Android.>>
- sources:
  - |
    | Account | Balance |
    |---|---|
    | Everyday | $<<212||1,940>> |
    | Holiday pot | $<<1,940||212>> |
    | Emergency | $600 |
    No overdraft is arranged.
  q: |
    Can I pay $900 rent out of Everyday?
  a: |
    <<c:Not as things stand, there's too little in it.||c:Yes, there's more than enough in it.>>
- sources:
  - |
    At the county show, the Hereford class went to <<Tansy Farm||Brook End>>, the Angus class to <<Brook End||Tansy Farm>>, and best sheep to High Garth. Brook End also won the cheese prize.
  a: |
    Brook End took home two awards, for its cheese and its <<c:Angus||c:Hereford>> cattle.
- sources:
  - |
    {"loans": [{"type": "car", "balance": 7400, "apr": <<6.9||12.4>>}, {"type": "personal", "balance": 3100, "apr": <<12.4||6.9>>}], "currency": "GBP"}
  q: |
    Which of my debts has the steeper interest?
  a: |
    The <<c:smaller one, your personal loan||c:bigger one, your car loan>>, carries the higher rate.
- sources:
  - |
    Post office counter
    Mon-Fri: 09:00-17:30, <<closed 13:00-14:00||no lunch break>>
    Sat: 09:00-16:00, <<no lunch break||closed 13:00-14:00>>
    Sun: closed
  q: |
    Can I post a parcel at half past one on Wednesday?
  a: |
    <<c:No, the counter is shut for lunch then.||c:Yes, the counter stays open through lunch.>>
- sources:
  - |
    | Bulb | Lumens | Colour | Dimmable |
    |---|---|---|---|
    | E27-W | 800 | warm | <<yes||no>> |
    | E27-C | 1,100 | cool | <<no||yes>> |
  q: |
    Can the brighter bulb be turned down?
  a: |
    <<c:No, it can't.||c:Yes, it can.>>
- sources:
  - |
    Snow depth on 9 January was <<85||40>> cm at the summit, 60 cm at the mid station and <<40||85>> cm in the village. Fresh snow is due on Friday.
  a: |
    The higher up the mountain you go, the <<c:thicker||c:thinner>> the snow cover gets.
- sources:
  - |
    rep,region,target,sold
    Marisol Eke,North,80,94
    Anselm Roy,South,<<70||76>>,<<76||70>>
    Thea Kuzma,West,60,61
  q: |
    Did the whole team hit their numbers?
  a: |
    <<c:Yes, all three beat their goals.||c:No, one person came up short.>>
- sources:
  - |
    | Tour | Hours | Lunch | Price |
    |---|---|---|---|
    | Old Port walk | 2 | no | R250 |
    | Vineyard trip | 6 | <<yes||no>> | R900 |
    | Whale cruise | 4 | <<no||yes>> | R1,100 |
  a: |
    The boat outing lasts four hours, costs R1,100 and <<c:doesn't come||c:comes>> with a midday meal.
- sources:
  - |
    Lease summary: the landlord pays for <<water and building insurance||electricity and internet>>. The tenant pays for <<electricity and internet||water and building insurance>>. Rent is due on the 1st.
  q: |
    I'm renting the flat. Is the power bill mine?
  a: |
    <<c:Yes, that one falls to you.||c:No, the owner takes care of that one.>>
- sources:
  - |
    {"match": "Rovers v Albion", "half_time": {"Rovers": <<0||2>>, "Albion": <<2||0>>}, "full_time": {"Rovers": 3, "Albion": 2}, "venue": "Quay Park"}
  a: |
    Rovers won 3-2 after <<c:trailing||c:leading>> by two at the break.
- sources:
  - |
    Passport fees: standard service takes 6 weeks and costs $130; expedited takes 2 weeks and costs $190; urgent takes 3 days and costs $280.
  q: |
    I fly in <<three||eight>> weeks. What's the cheapest option that arrives in time?
  a: |
    Choose the <<c:$190 expedited||c:$130 standard>> service and you'll have it before your trip.
- sources:
  - |
    | Houseplant | Light | Water | Toxic to cats |
    |---|---|---|---|
    | Velvet fern | shade | weekly | <<no||yes>> |
    | Moon ivy | shade | weekly | <<yes||no>> |
    | Star cactus | sun | monthly | no |
  q: |
    I have a dark flat and a kitten. What should I get?
  a: |
    The <<c:velvet fern||c:moon ivy>> copes with low light and won't harm your pet.
- sources:
  - |
    The main tank holds 900 <<litres||gallons>> and the reserve holds 200 <<gallons||litres>>. Both are inspected each April, and the pump is serviced every two years.
  q: |
    What's the capacity of the backup tank?
  a: |
    It takes <<c:200 gallons||c:200 litres>> when full.
- sources:
  - |
    channel,spend,signups
    Podcast,$2000,<<400||100>>
    Search,$2000,250
    Billboards,$2000,<<100||400>>
  q: |
    Where did our money work least well?
  a: |
    <<c:Billboards||c:The podcast ads>> brought in the fewest new users for the same outlay.
- sources:
  - |
    # Error lights
    ## Front panel
    Amber: <<paper jam||low toner>>. Red: door open.
    ## Side panel
    Amber: <<low toner||paper jam>>. Red: network fault.
  q: |
    There's an orange light on the side. What's wrong?
  a: |
    That means <<c:the toner is running out||c:a sheet is stuck inside>>.
- sources:
  - |
    | Hospital | Distance | A&E wait |
    |---|---|---|
    | St Brannock's | 3 km | <<4 h||1 h>> |
    | Moorside | 11 km | <<1 h||4 h>> |
  a: |
    The closer hospital currently has the <<c:longer||c:shorter>> wait, by about three hours.
- sources:
  - |
    Ring prices: silver band $90, engraving <<free||$25>>; gold band $420, engraving <<$25||free>>; titanium band $150, cannot be engraved.
  q: |
    What would a gold one with our names on cost?
  a: |
    Inscription included, the total is <<c:$445||c:$420>>.
- sources:
  - |
    {"bar": "The Tin Whistle", "noise_level": "<<quiet||very_loud>>", "attire": "casual", "happy_hour": true, "smoking": false, "tv": false}
  a: |
    It's a dress-down, smoke-free place with discounted drinks at happy hour, and it tends to be <<c:peaceful||c:rowdy>>.
- sources:
  - |
    | Councillor | Housing motion | Parking motion |
    |---|---|---|
    | Ashby | for | against |
    | Nkemelu | <<for||against>> | <<against||for>> |
    | Tarrant | against | for |
  q: |
    Who did Nkemelu side with?
  a: |
    Nkemelu voted the same way as <<c:Ashby||c:Tarrant>> on both questions.
- sources:
  - |
    Album notes: "Glass Hours" (3:12) was written by the <<drummer||singer>>, "Northbound" (6:48) by the <<singer||drummer>>, and "Kite" (4:05) by the whole band.
  q: |
    Who wrote the longest track?
  a: |
    That's "Northbound". It came from the group's <<c:vocalist||c:drummer>>.
- sources:
  - |
    site,ph,nitrate_mg_l
    Upstream,7.2,<<4||31>>
    Outfall,6.8,38
    Downstream,7.0,<<31||4>>
    Limit for nitrate: 25
  q: |
    Which spot is within the nitrate limit?
  a: |
    Only the <<c:upstream||c:downstream>> sample passes; the other two are over.
- sources:
  - |
    Loyalty tiers. Jade: free <<seat choice||lounge entry>>. Onyx: everything in Jade plus free <<lounge entry||seat choice>>. Pearl: everything in Onyx plus two upgrades a year.
  q: |
    I'm Jade. Can I use the lounge for nothing?
  a: |
    <<c:No, that perk starts one level up.||c:Yes, that perk comes with your level.>>
- sources:
  - |
    | Sofa | Width | Depth | Height |
    |---|---|---|---|
    | Marlow | <<182||214>> cm | 90 cm | 84 cm |
    | Tilney | <<214||182>> cm | 95 cm | 78 cm |
  q: |
    My alcove is two metres across. Which fits?
  a: |
    The <<c:Marlow||c:Tilney>> will slot in, but the other is 14 cm too wide.
- sources:
  - |
    The morning market sells <<fish and flowers||books and records>> from 6 to 11. The evening market sells <<books and records||fish and flowers>> from 5 to 10. Both are in Corn Square.
  q: |
    When should I go for vinyl?
  a: |
    Head to Corn Square <<c:between 5 and 10 pm||c:between 6 and 11 am>>.
- sources:
  - |
    {"packages": {"leftpadder": {"installed": "2.1.0", "latest": "<<2.1.0||3.4.0>>"}, "yamlish": {"installed": "<<2.1.0||3.4.0>>", "latest": "3.4.0"}}, "lockfile": true}
  q: |
    What needs updating?
  a: |
    Just <<c:yamlish||c:leftpadder>>; the other one is already current.
- sources:
  - |
    | Child | Allergy | Pick-up |
    |---|---|---|
    | Emeric | <<eggs||sesame>> | 3 pm, father |
    | Lowri | <<sesame||eggs>> | 5 pm, aunt |
  a: |
    Lowri, who is collected by an aunt at five, must be kept away from <<c:sesame||c:eggs>>.
- sources:
  - |
    Cleaner's rates: a regular clean is £18 per <<hour||room>>, and a deep clean is £30 per <<room||hour>>. Products are supplied. Cancel with a day's notice.
  q: |
    How is a deep clean priced?
  a: |
    The bill depends on <<c:how many rooms are done||c:how long the job takes>>, at £30 each.
- sources:
  - |
    quake,magnitude,depth_km,injuries
    Tessaly 1994,6.8,40,<<12||230>>
    Port Aru 2007,5.9,8,<<230||12>>
  a: |
    The weaker of the two earthquakes hurt far <<c:more||c:fewer>> people.
- sources:
  - |
    Speed limits for towing: 50 km/h in towns, <<80||100>> km/h on rural roads and <<100||80>> km/h on motorways. Without a trailer, the motorway limit is 130 km/h.
  q: |
    How fast may I pull my caravan on the motorway?
  a: |
    Keep it to <<c:100||c:80>> km/h or less while it's hitched up.
- sources:
  - |
    | Headphones | Wireless | Noise cancelling | Price |
    |---|---|---|---|
    | Hush 1 | <<yes||no>> | no | €49 |
    | Hush 2 | yes | yes | €129 |
  q: |
    What's the difference apart from price?
  a: |
    Only the Hush 2 blocks outside sound, and <<c:both are||c:it alone is>> cable-free.
- sources:
  - |
    Term dates: autumn term ends on <<13||20>> December for the juniors and on <<20||13>> December for the seniors. Everyone returns on 6 January.
  a: |
    The younger pupils break up a week <<c:before||c:after>> the older ones, and all go back on the same day.
