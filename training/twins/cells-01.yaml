- sources:
  - |
    Thimble & Steam price list
    | Garment | <<Dry clean | Press only||Press only | Dry clean>> |
    |---|---|---|
    | Shirt | n/a | £3.20 |
    | Trousers | £8.50 | £4.75 |
    | Overcoat | £17.00 | £9.00 |
  q: |
    Do you dry clean shirts?
  a: |
    <<c:No, shirts can only be pressed, which costs £3.20.||c:Yes, shirts can be dry cleaned, which costs £3.20.>>
- sources:
  - |
    | Plan | Storage | Version history | Guest links |
    |---|---|---|---|
    | Pebble | 50 GB | ✗ | ✗ |
    | Boulder | 500 GB | <<✓ | ✗||✗ | ✓>> |
    | Summit | 2 TB | ✓ | ✓ |
  q: |
    What do I get on Boulder?
  a: |
    Boulder gives you 500 GB of space, and <<c:you can go back to earlier versions but can't share by guest link||c:you can share by guest link but can't go back to earlier versions>>.
- sources:
  - |
    Island ferry, weekdays
    | Sailing | Leaves Port Ansel | Arrives Skerrow | Takes cars |
    |---|---|---|---|
    | F1 | 07:15 | 08:05 | <<Yes||No>> |
    | F2 | 10:40 | 11:30 | <<No||Yes>> |
    | F3 | 16:20 | 17:10 | Yes |
  q: |
    Which morning boat can I drive onto?
  a: |
    <<c:Take the 7:15, which gets you and the car to Skerrow at five past eight.||c:Take the 10:40, which gets you and the car to Skerrow at half past eleven.>>
- sources:
  - |
    Nutrition per pot, from the spring menu at Ladle Lane. Bread is counted separately.
    soup,kcal,protein_g,fibre_g
    Red lentil,240,<<14,9||9,14>>
    Tomato and basil,150,4,5
    Chicken noodle,210,18,2
  q: |
    Tell me about the lentil soup's nutrition.
  a: |
    A pot has 240 calories, with <<c:14 grams of protein and 9 of fibre||c:9 grams of protein and 14 of fibre>>.
- sources:
  - |
    Front desk rota, week 12
    | Day | Opens | Closes |
    |---|---|---|
    | Mon | Imogen | Tariq |
    | Tue | <<Bea | Callum||Callum | Bea>> |
    | Wed | Tariq | Imogen |
    Swaps need a manager's approval.
  q: |
    Who locks up on Tuesday?
  a: |
    <<c:Callum||c:Bea>> is closing that day.
- sources:
  - |
    Blood panel, drawn 6 May, fasting
    | Test | Result | Reference |
    |---|---|---|
    | Ferritin (µg/L) | <<22||64>> | 30–300 |
    | Vitamin D (nmol/L) | <<64||22>> | 50–125 |
    | Sodium (mmol/L) | 139 | 135–145 |
  q: |
    Was anything low?
  a: |
    One result was. It's your <<c:ferritin||c:vitamin D>>, which came back at 22.
- chat:
  - system: You answer stock questions for a bicycle workshop.
  - user: Have we got any 700c tubes at the canal shop?
  - call: |
      export_stock {"category": "tubes"}
    result: |
      item,canal_shop,station_shop,warehouse
      tube 26in,12,4,60
      tube 700c,<<0,17||17,0>>,85
      tube 20in,6,6,0
  a: |
    <<c:The canal shop has run out, but there are 85 in the warehouse.||c:The canal shop has 17 left, and there are 85 in the warehouse.>>
- sources:
  - |
    | Monitor | Size (in) | Refresh (Hz) | USB-C |
    |---|---|---|---|
    | Lumo A | 27 | <<144||75>> | Yes |
    | Lumo B | 27 | <<75||144>> | Yes |
    | Lumo C | 32 | 144 | No |
  q: |
    I need 144 Hz and USB-C. Which one?
  a: |
    The 27-inch <<c:Lumo A||c:Lumo B>> is the one that ticks both boxes.
- sources:
  - |
    | Room | Per night | Sleeps |
    |---|---|---|
    | Garden | €95<<*||†>> | 2 |
    | Loft | €120<<†||*>> | 3 |
    | Annexe | €80 | 2 |
    * Breakfast included. † Breakfast €14 extra per person.
  q: |
    How much is the Loft?
  a: |
    The Loft sleeps three and is €120 a night, <<c:with breakfast charged on top||c:with breakfast in the price>>.
- sources:
  - |
    Community pool admission
    | Ticket | Resident | Visitor |
    |---|---|---|
    | Adult | $6 | $9 |
    | Senior | <<$4||$3>> | $7 |
    | Child | <<$3||$4>> | $5 |
    Bring proof of address for the resident rate.
  q: |
    I'm a senior and I live in town. What do I pay?
  a: |
    It's <<c:four||c:three>> dollars for you, as long as you show proof of where you live.
- sources:
  - |
    Allergens (● = contains, – = does not contain)
    | Bake | Egg | <<Milk | Nuts||Nuts | Milk>> |
    |---|---|---|---|
    | Flapjack | – | ● | – |
    | Brownie | ● | ● | ● |
    | Biscotti | ● | – | ● |
  q: |
    What allergens are in the biscotti?
  a: |
    The biscotti contain <<c:nuts and egg, but no milk||c:milk and egg, but no nuts>>.
- sources:
  - |
    Kerbside collections for Aldermoor. Put bins out by 7 am, with lids closed.
    street,general,recycling,garden
    Ash Close,Mon,Thu,Fri
    Brewer Row,<<Tue,Wed||Wed,Tue>>,Fri
    Copse Hill,Wed,Mon,none
  q: |
    When's recycling on Brewer Row?
  a: |
    Your recycling is picked up on <<c:Wednesdays||c:Tuesdays>>, and the bin should be out by seven in the morning.
- sources:
  - |
    | Backpack | Volume (L) | Weight (g) | Rain cover |
    |---|---|---|---|
    | Tarn | 28 | <<900||1200>> | Included |
    | Corrie | 40 | <<1200||900>> | Sold separately |
    | Massif | 65 | 2100 | Included |
  q: |
    Give me the basics on the Corrie.
  a: |
    It's a 40-litre pack weighing <<c:1.2 kg||c:0.9 kg>>, and you'd have to buy the rain cover on its own.
- sources:
  - |
    | Studio class | Day | Time | Teacher |
    |---|---|---|---|
    | Barre | Monday | 18:00 | <<Noor||Felix>> |
    | Spin | Wednesday | 07:00 | <<Felix||Noor>> |
    | Yin yoga | Friday | 19:30 | Hana |
  q: |
    What does Felix teach?
  a: |
    Felix takes <<c:the spin class on Wednesday mornings||c:the barre class on Monday evenings>>.
- sources:
  - |
    Parcel rates in Australian dollars, including GST and tracking. Signature on delivery is $3 more.
    weight,<<metro,regional||regional,metro>>,overseas
    up to 1 kg,11,13,34
    1-3 kg,16,19,52
    3-5 kg,21,25,78
  q: |
    What's a 2 kg parcel to a regional address?
  a: |
    That would be <<c:$19||c:$16>>, tracking included.
- sources:
  - |
    | Cover | Lost bags | Cancellation | Winter sports |
    |---|---|---|---|
    | Lite | £500 | Not covered | Not covered |
    | Plus | <<£1,500 | £2,000||£2,000 | £1,500>> | Not covered |
    | Max | £3,000 | £6,000 | Covered |
  q: |
    Summarise the Plus policy.
  a: |
    Plus covers <<c:£2,000 if you cancel and £1,500 for missing luggage||c:£1,500 if you cancel and £2,000 for missing luggage>>, and it leaves out winter sports.
- sources:
  - |
    Seed guide for the allotment
    | Crop | Sow | Depth (cm) | Spacing (cm) |
    |---|---|---|---|
    | Beetroot | April | 2 | 10 |
    | Broad bean | March | 5 | <<20||15>> |
    | Leek | March | 1 | <<15||20>> |
  q: |
    How do I sow broad beans?
  a: |
    Put them in during March, <<c:20||c:15>> cm apart and 5 cm down.
- sources:
  - |
    | Role | View reports | Edit invoices | Invite users |
    |---|---|---|---|
    | Auditor | Yes | No | No |
    | Clerk | Yes | <<Yes||No>> | No |
    | Coordinator | Yes | <<No||Yes>> | Yes |
  q: |
    Can a coordinator change an invoice?
  a: |
    <<c:No, coordinators can't edit invoices, though they can invite people.||c:Yes, coordinators can edit invoices, and they can invite people too.>>
- sources:
  - |
    Animals waiting for homes at Willowmere Rescue, updated this morning. All are vaccinated and chipped.
    name,breed,age_years,ok_with_cats
    Biscuit,beagle,<<3||8>>,yes
    Moss,lurcher,5,no
    Pilot,collie,<<8||3>>,yes
  q: |
    Any dog under five that can live with a cat?
  a: |
    Yes, there's one. It's <<c:Biscuit, a three-year-old beagle||c:Pilot, a three-year-old collie>>.
- sources:
  - |
    Tide times, Gannet Quay
    | Date | <<High water | Low water||Low water | High water>> |
    |---|---|---|
    | 3 Aug | 08:10 | 14:22 |
    | 4 Aug | 09:00 | 15:13 |
    | 5 Aug | 09:52 | 16:05 |
  q: |
    What's the tide doing at nine in the morning on 4 August?
  a: |
    It will be <<c:fully in||c:fully out>> at that point.
- sources:
  - |
    Harrowgate Mutual savings range, rates from 1 February
    | Account | AER | Minimum deposit | Withdrawals |
    |---|---|---|---|
    | Everyday | 2.1% | £1 | Unlimited |
    | Steady | 3.6% | <<£500||£2,000>> | 3 a year |
    | Fixed One | 4.4% | <<£2,000||£500>> | None until maturity |
    | Junior | 3.9% | £10 | With a guardian's signature |
  - |
    Interest is worked out daily and paid on 31 March. Accounts can be opened in a branch or by post. You will need photo ID and a recent utility bill.
  q: |
    What are the terms on Steady?
  a: |
    You need <<c:£500||c:£2,000>> to open it, it earns 3.6%, and you can take money out three times a year.
- sources:
  - |
    | Drill | Voltage | Torque (Nm) | Battery in box |
    |---|---|---|---|
    | Korva 12 | 12 V | 30 | ✔ |
    | Korva 18 | 18 V | 55 | <<✘||✔>> |
    | Korva 18X | 18 V | 80 | <<✔||✘>> |
  q: |
    Does the 18X come with a battery?
  a: |
    <<c:It does, so there's no need to order one.||c:It doesn't, so you'd need to get one separately.>>
- chat:
  - user: Where's the talk on soil carbon?
  - call: |
      programme {"day": 2}
    result: |
      | Time | <<Oak Hall | River Room||River Room | Oak Hall>> |
      |---|---|---|
      | 09:30 | Cover crops | Farm drones |
      | 11:00 | Hedge laying | Soil carbon |
      | 14:00 | Water rights | Seed saving |
  a: |
    Head to <<c:the River Room||c:Oak Hall>> for 11 o'clock.
- sources:
  - |
    Jacket sizing, body measurements in inches
    | Cut | Chest | Sleeve |
    |---|---|---|
    | Slim | 36 | 32 |
    | Long | <<38||42>> | 36 |
    | Classic | <<42||38>> | 34 |
  q: |
    Which cut is made for a 42-inch chest?
  a: |
    Go for the <<c:Classic, which has a 34-inch sleeve||c:Long, which has a 36-inch sleeve>>.
- sources:
  - |
    Autumn marks for Year 9, each out of 100. Reports go home on 12 December.
    pupil,maths,history,french
    Anika,81,67,74
    Joss,<<58,72||72,58>>,65
    Wen,90,77,69
  q: |
    How did Joss get on?
  a: |
    Joss did best in <<c:history||c:maths>> with 72, and scored 65 in French.
- sources:
  - |
    | Car class | Seats | Gearbox | Per day |
    |---|---|---|---|
    | City | 4 | Manual | €29 |
    | Compact | 5 | <<Automatic||Manual>> | €41 |
    | Estate | 5 | <<Manual||Automatic>> | €53 |
  q: |
    I can only drive an automatic. What can I hire?
  a: |
    Your option is the five-seat <<c:Compact, at €41||c:Estate, at €53>> a day.
- sources:
  - |
    Branch hours
    | Library | Weekdays | Saturday | Sunday |
    |---|---|---|---|
    | Central | 9–20 | 9–17 | 12–16 |
    | Eastfield | 10–18 | <<10–14 | Closed||Closed | 10–14>> |
    | Millpond | 10–17 | Closed | Closed |
  q: |
    Is Eastfield open at the weekend?
  a: |
    Only on <<c:Saturday||c:Sunday>>, from ten until two.
- sources:
  - |
    | Paint | Coverage (m²/L) | Touch dry (h) | Recoat (h) |
    |---|---|---|---|
    | Chalk matt | 12 | 1 | <<4||6>> |
    | Eggshell | 14 | 2 | <<6||4>> |
    | Gloss | 16 | 5 | 16 |
  q: |
    How long between coats of eggshell?
  a: |
    Leave it <<c:six||c:four>> hours, even though it feels dry after two.
- sources:
  - |
    Roaming prices from Pipit Mobile, in pence. Incoming texts are free in every zone.
    zone,call_per_min,text,data_per_mb
    Europe,0,0,0
    Americas,<<45,20||20,45>>,10
    Asia,90,35,25
  q: |
    What will a text cost me from Brazil?
  a: |
    Each one you send is <<c:20p||c:45p>>, and receiving them costs nothing.
- sources:
  - |
    | Meeting room | Floor | Seats | Screen |
    |---|---|---|---|
    | Larch | <<2||5>> | 12 | Yes |
    | Rowan | <<5||2>> | 4 | Yes |
    | Yew | 3 | 16 | No |
  q: |
    I need a screen and space for ten.
  a: |
    Larch is the one to book. It's on the <<c:second||c:fifth>> floor and holds twelve.
- sources:
  - |
    | Wine | Glass (175 ml) | Bottle | Vegan |
    |---|---|---|---|
    | House white | £6 | £22 | <<Y||N>> |
    | House rosé | £6.50 | £24 | N |
    | House red | £7 | £26 | <<N||Y>> |
  q: |
    Which house wine is vegan?
  a: |
    That's the <<c:white, at £22||c:red, at £26>> a bottle.
- sources:
  - |
    Laptop register, IT office. Report a lost machine to the helpdesk on the same day.
    tag,user,issued,encrypted
    LT-204,<<R. Okafor||M. Lindqvist>>,2023-09-04,true
    LT-219,<<M. Lindqvist||R. Okafor>>,2024-01-15,false
    LT-233,S. Batra,2024-06-10,true
  q: |
    Whose laptop isn't encrypted?
  a: |
    <<c:M. Lindqvist||c:R. Okafor>> has the unencrypted one, LT-219, handed out in January 2024.
- sources:
  - |
    Air fryer chart
    | Food | Temp (°C) | Time (min) | Shake? |
    |---|---|---|---|
    | Chips | <<200||180>> | 18 | Yes |
    | Salmon | <<180||200>> | 10 | No |
    | Broccoli | 170 | 8 | Yes |
  q: |
    How do I cook salmon in it?
  a: |
    Set it to <<c:180||c:200>> °C and give the fish ten minutes, with no need to shake.
- sources:
  - |
    | Fare | Cabin bag | Checked bag | Date change |
    |---|---|---|---|
    | Hop | Free | $35 | Not allowed |
    | Skip | Free | <<Free | $40||$40 | Free>> |
    | Jump | Free | Free | Free |
  q: |
    Will I pay to move my flight on a Skip fare?
  a: |
    <<c:Yes, changing the date costs $40.||c:No, changing the date costs nothing.>>
- sources:
  - |
    Well water sample 88, tested 14 June
    | Substance | <<Found (mg/L) | Limit (mg/L)||Limit (mg/L) | Found (mg/L)>> |
    |---|---|---|
    | Nitrate | 38 | 50 |
    | Fluoride | 1.2 | 1.5 |
    | Iron | 0.3 | 0.2 |
  q: |
    Is the nitrate OK?
  a: |
    <<c:Yes, at 38 mg per litre it's under the limit.||c:No, at 50 mg per litre it's over the limit.>>
- sources:
  - |
    Camping at Fernhollow Farm, nightly prices for two people
    | Pitch | Low season | High season | Electric |
    |---|---|---|---|
    | Meadow | £16 | £22 | No |
    | Orchard | £21 | <<£29||£33>> | Yes |
    | Riverside | £24 | <<£33||£29>> | No |
    | Hardstanding | £26 | £36 | Yes |
    High season is July and August. Each extra person is £5 and dogs stay free. The gate is locked at 10 pm, and fires are allowed only in raised pits.
  q: |
    What's a Riverside pitch in August for two of us?
  a: |
    You'd pay <<c:£33||c:£29>> a night, and there's no power hook-up on those pitches.
- sources:
  - |
    | Trail | Length (km) | Climb (m) | Dogs |
    |---|---|---|---|
    | Heron Loop | 4 | 60 | <<On lead||Not allowed>> |
    | Quarry Path | 9 | 340 | <<Not allowed||On lead>> |
    | Ridge Way | 15 | 820 | Off lead |
  q: |
    Can I take my spaniel round the Heron Loop?
  a: |
    <<c:You can, provided it stays on a lead for that 4 km walk.||c:You can't, as dogs are banned from that 4 km walk.>>
- sources:
  - |
    On-call schedule for the payments team. Handover happens each Monday at 10:00 UTC.
    week_of,<<primary,backup||backup,primary>>,manager
    3 March,Dmitri,Leila,Grace
    10 March,Sanjay,Orla,Grace
    17 March,Leila,Sanjay,Tom
  q: |
    Who's on call in the week of 10 March?
  a: |
    <<c:Sanjay is first in line, with Orla as the fallback||c:Orla is first in line, with Sanjay as the fallback>> and Grace managing.
- sources:
  - |
    | Printer | Ink code | Pages per cartridge | Duplex |
    |---|---|---|---|
    | Quill 200 | <<K14||K41>> | 300 | No |
    | Quill 450 | <<K41||K14>> | 650 | Yes |
    | Quill 900 | T70 | 2,000 | Yes |
  q: |
    What ink does my Quill 450 take?
  a: |
    Look for the <<c:K41||c:K14>> cartridge, which should last about 650 pages.
- sources:
  - |
    Chai Adda menu (₹)
    | Drink | Small | Large |
    |---|---|---|
    | Masala chai | 40 | <<70||90>> |
    | Filter coffee | 50 | <<90||70>> |
    | Sweet lassi | 60 | 110 |
    Taxes are included.
  q: |
    Which large drink is 70 rupees?
  a: |
    That's the <<c:masala chai||c:filter coffee>>.
- sources:
  - |
    | Flat | Bedrooms | Bathrooms | Rent per month |
    |---|---|---|---|
    | 1A | 1 | 1 | $1,350 |
    | 2C | <<3 | 2||2 | 3>> | $2,400 |
    | 4B | 2 | 1 | $1,800 |
  q: |
    What's 2C like?
  a: |
    It's a <<c:three-bed, two-bath||c:two-bed, three-bath>> place that goes for $2,400 monthly.
- sources:
  - |
    Browser support for the booking widget
    | Feature | Desktop | Tablet | Phone |
    |---|---|---|---|
    | Seat map | ✅ | ✅ | ❌ |
    | Offline tickets | ❌ | <<❌ | ✅||✅ | ❌>> |
    | Gift cards | ✅ | ✅ | ✅ |
  q: |
    Where do offline tickets work?
  a: |
    They work on <<c:phones||c:tablets>> and nowhere else.
- chat:
  - system: You help the buyer at a restaurant.
  - user: When does the fish come, and what's the minimum?
  - call: |
      read_file {"path": "suppliers.csv"}
    result: |
      supplier,goods,delivers,min_order_eur
      Marlow Bros,meat,Tuesday,<<200||120>>
      Saltwick,fish,Friday,<<120||200>>
      Greenacre,vegetables,daily,50
  a: |
    Saltwick brings it on Fridays. They need an order of at least <<c:€120||c:€200>>.
- sources:
  - |
    | Tyre pressure (psi) | Front | Rear |
    |---|---|---|
    | Driver only | 32 | 30 |
    | Fully loaded | <<35 | 39||39 | 35>> |
    | Towing | 36 | 44 |
    Check when the tyres are cold.
  q: |
    The car's packed full. What should the back tyres be?
  a: |
    Pump them to <<c:39||c:35>> psi while they're still cold.
- sources:
  - |
    | Membership | Yearly fee | Guest passes |
    |---|---|---|
    | Friend<<¹||²>> | $60 | 2 |
    | Fellow<<²||¹>> | $110 | 4 |
    | Patron | $400 | 12 |
    ¹ Valid on weekdays only. ² Valid every day.
  q: |
    Could I visit on a Sunday as a Friend?
  a: |
    <<c:No, the $60 Friend card doesn't work at weekends.||c:Yes, the $60 Friend card works at weekends too.>>
- sources:
  - |
    District hockey league after ten rounds. The top two go through to the cup.
    team,won,drawn,lost
    Otters,8,1,1
    Kestrels,5,<<4,1||1,4>>
    Badgers,2,3,5
  q: |
    What's the Kestrels' record?
  a: |
    They've had five wins, <<c:four draws and a single defeat||c:four defeats and a single draw>>.
- sources:
  - |
    | Vaccine (dogs) | Price | Booster every |
    |---|---|---|
    | Kennel cough | R320 | <<1 year||3 years>> |
    | Core combination | R540 | <<3 years||1 year>> |
    | Leptospirosis | R290 | 1 year |
    Prices at Karoo Paws include a health check.
  q: |
    How often does the core combination need repeating at your clinic?
  a: |
    The R540 shot is repeated <<c:every third year||c:annually>>, and a check-up comes with it.
- sources:
  - |
    Route 46, Saturdays (– means the bus does not stop)
    | Stop | Bus A | Bus B |
    |---|---|---|
    | Market Cross | 08:00 | 08:10 |
    | Infirmary | <<08:22 | –||– | 08:22>> |
    | Retail Park | 08:35 | 08:40 |
  q: |
    Which bus from Market Cross stops at the Infirmary?
  a: |
    Catch the one at <<c:eight o'clock||c:ten past eight>>, and you'll be there at 8:22.
- sources:
  - |
    | Mattress | Feel | Trial (nights) | Warranty (years) |
    |---|---|---|---|
    | Drift | <<Soft||Firm>> | 100 | 10 |
    | Haven | Medium | 60 | 8 |
    | Anchor | <<Firm||Soft>> | 200 | 15 |
  q: |
    Describe the Anchor for me.
  a: |
    The Anchor is a <<c:firm||c:soft>> mattress that you can try for 200 nights, and it's guaranteed for 15 years.
- sources:
  - |
    Bureau de change board, in local crowns per unit. No commission on amounts over 500 crowns.
    currency,we_buy,we_sell
    EUR,<<24.1||21.8>>,25.6
    USD,<<21.8||24.1>>,24.9
    GBP,28.3,30.2
  q: |
    What will you give me for my euros?
  a: |
    You'll get <<c:24.1||c:21.8>> crowns for each euro you hand over.
