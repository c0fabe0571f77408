- sources:
  - |
    Shoe repairs while you wait, at Last & Awl on Bridge Street.
    | Repair | Rubber | Leather |
    |---|---|---|
    | Heels | £14 | £19 |
    | Half soles | £26 | <<£42||£38>> |
    | Full soles | <<£38||£42>> | £65 |
  q: |
    Full rubber soles, how much?
  a: |
    Those are <<c:£38||c:£42>>, and you can wait while they're done.
- sources:
  - |
    Tram frequencies, minutes between trams. The last tram leaves the centre at midnight.
    line,peak,daytime,evening
    Red,4,8,15
    Green,6,<<10,20||20,10>>
    Gold,12,15,30
  q: |
    How often does the Green line run in the evening?
  a: |
    Evening trams come every <<c:twenty||c:ten>> minutes, compared with every six in the rush hour.
- sources:
  - |
    | Home alarm | Monthly | Cameras | Guard call-out |
    |---|---|---|---|
    | Watch | $15 | 0 | ❌ |
    | Shield | $29 | 2 | <<❌||✅>> |
    | Sentinel | $34 | 1 | <<✅||❌>> |
  q: |
    Which plan sends someone round?
  a: |
    Only <<c:Sentinel, the $34 plan,||c:Shield, the $29 plan,>> will dispatch a guard.
- chat:
  - system: You help a print shop track its jobs.
  - user: Where are we with the Harlow Dental order?
  - call: |
      job_sheet {}
    result: |
      client,product,quantity,stage
      Harlow Dental,leaflets,2000,<<folding||proofing>>
      Ivy Cafe,menus,150,<<proofing||folding>>
      Jet Gym,posters,40,collected
  a: |
    Their 2,000 leaflets are currently being <<c:folded||c:proofed>>.
- sources:
  - |
    Thyroid and iron follow-up for K. Osei
    | Test | February | August | Range |
    |---|---|---|---|
    | TSH (mU/L) | <<6.8 | 2.9||2.9 | 6.8>> | 0.4–4.0 |
    | Free T4 (pmol/L) | 13 | 15 | 10–22 |
    | Haemoglobin (g/L) | 128 | 131 | 120–155 |
  q: |
    How's my latest TSH?
  a: |
    In August it was <<c:2.9, which is within||c:6.8, which is above>> the normal range.
- sources:
  - |
    | Kayak | Length (m) | Paddlers | Type |
    |---|---|---|---|
    | Dabchick | 2.9 | 1 | <<Inflatable||Rigid>> |
    | Grebe | 4.2 | 2 | <<Rigid||Inflatable>> |
    | Skua | 5.3 | 1 | Folding |
  q: |
    What's your tandem?
  a: |
    That's the Grebe. It's a <<c:hard-shell||c:blow-up>> boat, 4.2 metres long.
- sources:
  - |
    Wholesale coffee, price per kilo in US dollars. The minimum order is five kilos.
    origin,process,roast,price
    Huila,washed,<<light||dark>>,24
    Sidama,natural,medium,28
    Aceh,wet-hulled,<<dark||light>>,21
  q: |
    Do you have a dark roast?
  a: |
    Yes, the <<c:Aceh, at $21||c:Huila, at $24>> a kilo, if you take at least five kilos.
- sources:
  - |
    What each ticket covers at Castle Dunmarrow
    | Ticket | <<Tower | Dungeon||Dungeon | Tower>> | Gardens |
    |---|---|---|---|
    | Stroller | – | – | ✓ |
    | Explorer | ✓ | – | ✓ |
    | Royal | ✓ | ✓ | ✓ |
  q: |
    Where can I go with Explorer?
  a: |
    It admits you to the gardens and the <<c:tower, but not the dungeon||c:dungeon, but not the tower>>.
- sources:
  - |
    Notice periods in the staff handbook
    | Grade | Probation | Notice afterwards |
    |---|---|---|
    | Assistant | 1 month | 2 weeks |
    | Specialist | <<3 months | 2 months||2 months | 3 months>> |
    | Head of unit | 6 months | 4 months |
  q: |
    I've been a specialist for years. How much notice must I give?
  a: |
    You need to give <<c:two||c:three>> months' notice.
- sources:
  - |
    Minibus bookings for the week. Return the keys to the school office.
    day,group,driver,destination
    Tuesday,<<chess club||netball team>>,Mr Pell,Ashby
    Wednesday,choir,Ms Varga,Cathedral
    Friday,<<netball team||chess club>>,Mrs Doyle,Norton
  q: |
    Who's driving the netball team?
  a: |
    <<c:Mrs Doyle is taking them to Norton on Friday.||c:Mr Pell is taking them to Ashby on Tuesday.>>
- sources:
  - |
    | Fridge | Fridge space (L) | Freezer space (L) | Frost free |
    |---|---|---|---|
    | Polar 50 | 150 | 150 | No |
    | Polar 60 | <<210||260>> | 110 | Yes |
    | Polar 70 | <<260||210>> | 90 | Yes |
  q: |
    How roomy is the Polar 60?
  a: |
    It holds <<c:210||c:260>> litres chilled and 110 frozen, and it's frost free.
- sources:
  - |
    Ashgrove Care Home: weekly activities
    | Activity | Day | Where | Families welcome |
    |---|---|---|---|
    | Chair yoga | Monday | Lounge | No |
    | Singalong | Wednesday | Dining room | <<Yes||No>> |
    | Gardening | Thursday | Courtyard | No |
    | Quiz | Saturday | Library | <<No||Yes>> |
    Activities start at half past two and last about an hour, with tea afterwards. Visitors should sign in at reception. Residents who would rather stay in their rooms can ask for a one-to-one visit from our coordinator, Bernadette.
  q: |
    Is there anything I can join my mother for?
  a: |
    You're welcome at <<c:Wednesday's singalong in the dining room||c:Saturday's quiz in the library>>, which begins at 2:30.
- sources:
  - |
    Disk usage on the build hosts, sampled at midnight, in gigabytes.
    host,<<used,free||free,used>>,mount
    birch,410,90,/data
    cedar,35,465,/data
    maple,260,240,/srv
  q: |
    How much room is left on cedar?
  a: |
    Cedar has <<c:465||c:35>> GB to spare on /data.
- sources:
  - |
    Tacos, two per order
    | Filling | Price | Spice | Tortilla |
    |---|---|---|---|
    | Carnitas | $8 | Mild | <<Corn||Flour>> |
    | Shrimp | $10 | Hot | <<Flour||Corn>> |
    | Nopales | $7 | Medium | Corn |
  q: |
    What are the shrimp tacos like?
  a: |
    They're spicy, come on <<c:flour||c:corn>> tortillas and are $10 for the pair.
- sources:
  - |
    | Pet policy | Vet fees limit | Excess | Dental |
    |---|---|---|---|
    | Paw | £2,000 | <<£150||£75>> | No |
    | Paw Plus | £7,000 | <<£75||£150>> | Accidents only |
    | Paw Life | £15,000 | £99 | Yes |
  q: |
    Which has the lowest excess?
  a: |
    <<c:Paw Plus||c:The basic Paw policy>> has the smallest, at £75.
- sources:
  - |
    Polling places for the 5 May election, open from 7 am to 10 pm.
    district,venue,entrance,step_free
    North,Scout Hut,Mill Lane,<<no||yes>>
    East,Methodist Hall,Queen Street,<<yes||no>>
    West,Infant School,Park Road,yes
  q: |
    I'm in North and use a wheelchair.
  a: |
    You vote at the Scout Hut on Mill Lane. It <<c:doesn't have||c:does have>> step-free access.
- sources:
  - |
    Laser cutter settings
    | Material (3 mm) | Power % | Speed (mm/s) | Passes |
    |---|---|---|---|
    | Plywood | <<65 | 20||20 | 65>> | 1 |
    | Acrylic | 80 | 12 | 2 |
    | Felt | 25 | 90 | 1 |
  q: |
    Settings for ply?
  a: |
    Run a single pass at <<c:65% power, moving 20||c:20% power, moving 65>> millimetres a second.
- sources:
  - |
    | Wetsuit | Thickness (mm) | Water (°C) | Zip |
    |---|---|---|---|
    | Tropic | 2 | 20–26 | Back |
    | Swell | 4 | 12–17 | <<Chest||Back>> |
    | Arctic | 6 | 4–10 | <<Back||Chest>> |
  q: |
    The sea here is 14 degrees. What should I get?
  a: |
    Get the Swell, a 4 mm suit that fastens <<c:across the chest||c:up the back>>.
- chat:
  - user: Did the invoice for Moreno go out, and was it paid?
  - call: |
      ledger {"format": "markdown"}
    result: |
      | Client | Amount | Sent | Paid |
      |---|---|---|---|
      | Moreno | €1,850 | 3 Jun | <<—||21 Jun>> |
      | Nyberg | €920 | 5 Jun | <<21 Jun||—>> |
      | Okoye | €400 | — | — |
  a: |
    The €1,850 invoice was sent on 3 June, <<c:but no payment is recorded yet||c:and payment is recorded on the 21st>>.
- sources:
  - |
    Bus fares by zone in Czech crowns, bought on the app. Paper tickets cost five more.
    ticket,inner,outer
    single,24,32
    day,<<90,110||110,90>>
    month,550,780
  q: |
    A day ticket for the outer zone?
  a: |
    On the app it's <<c:110||c:90>> crowns.
- sources:
  - |
    Hair colour services
    | Service | Price | Time | Patch test |
    |---|---|---|---|
    | Gloss | €35 | 30 min | <<Not needed||48 h before>> |
    | Roots | €55 | 75 min | <<48 h before||Not needed>> |
    | Balayage | €140 | 3 h | 48 h before |
  q: |
    Do I need a patch test for roots?
  a: |
    <<c:Yes, come in for one two days ahead of the appointment.||c:No, you can go without one ahead of the appointment.>>
- sources:
  - |
    | Drone | Flight (min) | Weight (g) | Obstacle sensors |
    |---|---|---|---|
    | Midge | 18 | <<135||249>> | None |
    | Swift | 31 | <<249||135>> | Front |
    | Condor | 44 | 900 | All round |
  q: |
    Key facts on the Swift?
  a: |
    Weighing <<c:249||c:135>> grams, it flies for about half an hour and senses obstacles ahead of it.
- sources:
  - |
    Seating plan for the awards dinner. Doors open at half past six.
    table,host,sponsor,guests
    1,the Mayor,<<Halden Bank||Roke Motors>>,10
    2,Dr Ansah,<<Roke Motors||Halden Bank>>,8
    3,Ms Kerr,none,12
  q: |
    Who hosts the Halden Bank table?
  a: |
    <<c:The Mayor does, at table one.||c:Dr Ansah does, at table two.>>
- sources:
  - |
    Protein powders, per 30 g scoop
    | Powder | Protein (g) | Carbs (g) | Sweetener |
    |---|---|---|---|
    | Pure Whey | 25 | 2 | None |
    | Pea Blend | 21 | 3 | Stevia |
    | Recovery | <<11 | 16||16 | 11>> | Sugar |
  q: |
    What's in a scoop of Recovery?
  a: |
    It has <<c:more carbohydrate than protein||c:more protein than carbohydrate>>, 16 grams against 11.
- sources:
  - |
    Conference passes, TideTech 2026
    | Pass | Early | Standard |
    |---|---|---|
    | Academic<<^||^^>> | $220 | $290 |
    | Startup<<^^||^>> | $340 | $420 |
    | Corporate^^ | $690 | $850 |
    ^ Talks only. ^^ Talks and workshops.
  q: |
    What does an early Startup pass get me?
  a: |
    For $340 you can attend the talks <<c:as well as||c:but none of>> the workshops.
- sources:
  - |
    Irrigation zones on the controller in the garage. Rain skips a cycle.
    zone,area,starts,minutes
    1,front lawn,05:00,<<20||45>>
    2,vegetable beds,06:00,<<45||20>>
    3,hedge,07:00,10
  q: |
    How are the vegetables watered?
  a: |
    They get <<c:three quarters of an hour||c:twenty minutes>> from six in the morning, on zone 2.
- sources:
  - |
    | | Lark 1.2 | Lark Hybrid |
    |---|---|---|
    | Boot (L) | <<380 | 310||310 | 380>> |
    | Fuel (L/100 km) | 5.9 | 4.1 |
    | Spare wheel | Yes | No |
    | Price | €21,500 | €26,900 |
  q: |
    Does the hybrid have less luggage space?
  a: |
    <<c:Yes, its boot takes 310 litres rather than 380.||c:No, its boot takes 380 litres rather than 310.>>
- sources:
  - |
    Emergency contacts at the Corran site
    | Problem | Call | Extension | Hours |
    |---|---|---|---|
    | Spill | <<Safety office||Gatehouse>> | 600 | 24 h |
    | Power cut | Maintenance | 410 | 24 h |
    | Lost badge | <<Gatehouse||Safety office>> | 222 | 07–19 |
  q: |
    I've lost my badge.
  a: |
    Ring the <<c:gatehouse||c:safety office>> on 222, between 7 am and 7 pm.
- sources:
  - |
    Ridgeway Outfitters: what you can hire for the Three Lakes trek
    | Gear | Per day | Deposit | Sizes |
    |---|---|---|---|
    | Boots | $9 | <<$40||$80>> | 36–47 |
    | Poles | $4 | $20 | Adjustable |
    | Down jacket | $7 | <<$80||$40>> | S–XL |
    | Stove | $5 | $30 | – |
  - |
    Deposits are taken in cash and handed back when the gear is returned clean and dry. The shop opens at 6 am in season. Gas canisters are for sale only, and we cannot take back part-used ones.
  q: |
    What would a jacket cost to hire?
  a: |
    It's $7 daily, and you leave <<c:$80||c:$40>> in cash until you bring it back.
- sources:
  - |
    Translations of the app, as reported by the build on Monday.
    language,translated_pct,reviewed_pct,maintainer
    Danish,100,<<92||48>>,Freja
    Hindi,87,60,Arjun
    Swahili,95,<<48||92>>,Neema
  q: |
    How far along is Danish?
  a: |
    Freja's Danish is fully translated, and <<c:more than nine tenths||c:a little under half>> of it has been checked.
- sources:
  - |
    | Crib | Converts to bed | Wheels | Mattress |
    |---|---|---|---|
    | Nestle | No | Yes | Included |
    | Grow | Yes | No | <<Included||Not included>> |
    | Heirloom | Yes | No | <<Not included||Included>> |
  q: |
    I want one that becomes a bed and comes with a mattress.
  a: |
    The <<c:Grow||c:Heirloom>> does both, though it has no wheels.
- sources:
  - |
    Post office counter: last collections
    | Service | Mon–Fri | Saturday |
    |---|---|---|
    | Letters | 17:30 | <<12:00||11:00>> |
    | Parcels | 16:45 | <<11:00||12:00>> |
    | Overseas | 15:00 | none |
    There is no collection on Sundays.
  q: |
    How late can I drop a parcel on Saturday?
  a: |
    The last parcels are picked up at <<c:eleven||c:noon>> that day.
- sources:
  - |
    Charity run fundraising by team, in euros, with one week to go.
    team,runners,raised,goal
    Night Owls,6,<<3200,2500||2500,3200>>
    Road Hogs,9,4100,5000
    Slow Lane,4,900,1000
  q: |
    Have the Night Owls hit their goal?
  a: |
    <<c:Yes, the six of them have brought in €3,200.||c:Not yet, the six of them have brought in €2,500.>>
- sources:
  - |
    Bakery bread days
    | Loaf | Baked on | Price | Seeds |
    |---|---|---|---|
    | Rye | <<Tue, Fri||Wed, Sat>> | $7 | Caraway |
    | Spelt | <<Wed, Sat||Tue, Fri>> | $8 | None |
    | White tin | Daily | $5 | Poppy |
  q: |
    When do you bake the seedless loaf?
  a: |
    That's our spelt. We make it on <<c:Wednesdays and Saturdays||c:Tuesdays and Fridays>>.
- chat:
  - system: You help a bar manager with stock.
  - user: How's the gin?
  - call: |
      stocktake {"group": "spirits"}
    result: |
      spirit,<<open_bottles,sealed_bottles||sealed_bottles,open_bottles>>,on_order
      gin,2,5,6
      rum,1,3,0
      vodka,3,4,12
  a: |
    You have <<c:five||c:two>> unopened bottles, with another six on the way.
- sources:
  - |
    | Keyboard | Switches | Wireless | Number pad |
    |---|---|---|---|
    | Tap 60 | <<Silent||Clicky>> | Yes | No |
    | Tap 80 | <<Clicky||Silent>> | No | No |
    | Tap 100 | Tactile | Yes | Yes |
  q: |
    Which is the quiet one?
  a: |
    The <<c:Tap 60 has silent keys, and it works without a cable||c:Tap 80 has silent keys, but it only works with a cable>>.
- sources:
  - |
    Import duty in Marovia, as a share of declared value. Gifts under 50 crowns are exempt.
    goods,duty_pct,sales_tax_pct,permit
    bicycles,<<14,10||10,14>>,no
    books,0,5,no
    seeds,3,10,yes
  q: |
    What's charged on a bicycle?
  a: |
    Customs duty is <<c:14% and sales tax 10%||c:10% and sales tax 14%>>, and you don't need a permit.
- sources:
  - |
    Climbing wall grades set this month
    | Route | Colour | Grade | Auto-belay |
    |---|---|---|---|
    | Gecko | <<Orange||Teal>> | 5a | Yes |
    | Overbite | <<Teal||Orange>> | 6c | No |
    | Slab Happy | Pink | 4b | Yes |
  q: |
    How hard is the orange route?
  a: |
    Orange is <<c:Gecko, graded 5a||c:Overbite, graded 6c>>.
- sources:
  - |
    | Meal plan | Breakfast | Lunch | Dinner |
    |---|---|---|---|
    | Sunrise | Included | Extra | Extra |
    | Resort | Included | <<Extra | Included||Included | Extra>> |
    | Carefree | Included | Included | Included |
  q: |
    On Resort, what do we still pay for?
  a: |
    You'd pay separately for your <<c:midday||c:evening>> meal, as the other two are covered.
- sources:
  - |
    Noise survey at the joinery, averaged over a shift. Ear defenders are compulsory above 85 dB.
    area,level_db,workers
    saw room,<<94||78>>,3
    spray booth,<<78||94>>,2
    assembly,72,8
  q: |
    Do the people in the spray booth need ear defenders?
  a: |
    <<c:No, at 78 decibels they aren't required there.||c:Yes, at 94 decibels they are required there.>>
- sources:
  - |
    Tutors available
    | Tutor | Subject | Level | Per hour |
    |---|---|---|---|
    | Hye-jin | Chemistry | <<University||High school>> | $55 |
    | Marcus | Chemistry | <<High school||University>> | $45 |
    | Odessa | Physics | High school | $50 |
  q: |
    Who does high school chemistry?
  a: |
    <<c:Marcus teaches that, for $45||c:Hye-jin teaches that, for $55>> an hour.
- sources:
  - |
    | Hose reel | Hose (m) | Mount | Rewind |
    |---|---|---|---|
    | Coil 15 | 15 | Freestanding | By hand |
    | Coil 25 | 25 | Wall | <<Automatic||By hand>> |
    | Coil 40 | 40 | Cart | <<By hand||Automatic>> |
  q: |
    Tell me about the wall one.
  a: |
    The Coil 25 holds 25 metres of hose, which <<c:winds back in by itself||c:you wind back in yourself>>.
- sources:
  - |
    Royalty statement for July to December, copies sold by format.
    title,paperback,ebook,audio
    Winter Ledger,1240,<<860,310||310,860>>
    The Ferryman's Niece,530,1420,95
    Small Hours,210,180,0
  q: |
    How many audiobooks of Winter Ledger sold?
  a: |
    It sold <<c:310||c:860>> in audio over the half year, next to 1,240 paperbacks.
- sources:
  - |
    Planned power cuts
    | Area | Date | Off | Back on |
    |---|---|---|---|
    | Hillside | 8 Oct | 09:00 | <<13:00||16:00>> |
    | Old Town | 9 Oct | 10:00 | <<16:00||13:00>> |
    | Docklands | 10 Oct | 22:00 | 23:30 |
  q: |
    I'm in Old Town. When's mine?
  a: |
    Your power goes off at ten on 9 October and returns at <<c:four||c:one>> in the afternoon.
- sources:
  - |
    Gift hampers
    | Hamper | Price | Alcohol | Ships abroad |
    |---|---|---|---|
    | Teatime | £30 | ○ | ● |
    | Fireside | £55 | <<● | ○||○ | ●>> |
    | Banquet | £120 | ● | ○ |
    ● yes ○ no
  q: |
    Can Fireside be sent to my aunt overseas?
  a: |
    <<c:Sorry, the £55 hamper can't go abroad.||c:Certainly, the £55 hamper can go abroad.>>
- sources:
  - |
    Puppy weights in grams from Bella's litter, taken on the kitchen scales.
    collar,sex,birth,day_14
    red,female,<<380||440>>,820
    green,male,<<440||380>>,910
    yellow,male,410,760
  q: |
    Which was the smallest at birth?
  a: |
    The <<c:girl in the red||c:boy in the green>> collar was lightest, at 380 grams.
- sources:
  - |
    | Video calls | Max people | Time limit | Recording |
    |---|---|---|---|
    | Chat | 10 | 40 min | — |
    | Meet | 100 | None | <<Local||Cloud>> |
    | Stage | 1,000 | None | <<Cloud||Local>> |
  q: |
    What do I get on Meet?
  a: |
    Up to a hundred people can talk for as long as they like, with recordings saved <<c:on your own device||c:in the cloud>>.
- sources:
  - |
    Harbour pilot roster. The duty pilot boards, and the standby stays within 30 minutes of the quay.
    date,duty,standby,launch
    11 Nov,Eriksen,Mahlangu,Tern
    12 Nov,Mahlangu,Costa,<<Puffin||Fulmar>>
    13 Nov,Costa,Eriksen,<<Fulmar||Puffin>>
  q: |
    When is Costa the duty pilot?
  a: |
    Costa is on duty on 13 November, using the launch <<c:Fulmar||c:Puffin>>, with Eriksen in reserve.
- sources:
  - |
    Whisky flight, 25 ml pours
    | Dram | Age (years) | Cask | Peated |
    |---|---|---|---|
    | Glen Orrach | <<12||18>> | Bourbon | No |
    | Skail | <<18||12>> | Sherry | Yes |
    | Tormuir | 10 | Port | No |
  q: |
    Which is the smoky one?
  a: |
    That's the Skail. It's <<c:eighteen||c:twelve>> years old and comes from a sherry cask.
- sources:
  - |
    Customer parking at Fenwick Plaza
    | Level | <<EV bays | Accessible bays||Accessible bays | EV bays>> | Height limit |
    |---|---|---|---|
    | Ground | 4 | 16 | 2.4 m |
    | First | 12 | 0 | 2.1 m |
    | Roof | 0 | 2 | 2.1 m |
  q: |
    Can I charge my car on the first level?
  a: |
    <<c:Yes, that level has a dozen spaces for electric cars.||c:No, that level hasn't any spaces for electric cars.>>
