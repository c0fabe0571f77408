- sources:
  - |
    Prescription for J. Navarro
    | Eye | Sphere | Cylinder | Axis |
    |---|---|---|---|
    | <<Right||Left>> | -2.25 | -0.50 | 90 |
    | <<Left||Right>> | -1.75 | -0.75 | 170 |
    Valid for two years from 8 January.
  q: |
    What's the sphere for my left eye?
  a: |
    Your left eye's sphere is <<c:minus 1.75||c:minus 2.25>>.
- sources:
  - |
    | Kennel option | Per night | Walks a day | Webcam |
    |---|---|---|---|
    | Cosy | $38 | <<2||3>> | No |
    | Garden | $52 | <<3||2>> | No |
    | Penthouse | $75 | 4 | Yes |
  q: |
    What does the Garden option include?
  a: |
    For $52 a night your dog is taken out <<c:three times||c:twice>> daily, though there's no camera to watch on.
- sources:
  - |
    Arrivals board export, Terminal 2, as of 15:40 local time.
    flight,from,status,belt
    QV118,Lisbon,<<Landed||Delayed>>,4
    QV302,Oslo,<<Delayed||Landed>>,6
    QV577,Malta,Cancelled,-
  q: |
    Has the Oslo flight come in?
  a: |
    <<c:Not yet, QV302 is running late.||c:Yes, QV302 is on the ground.>>
- sources:
  - |
    | Pizza | 10 inch | 14 inch | Gluten-free base |
    |---|---|---|---|
    | Marinara | €8 | €12 | ✓ |
    | Funghi | €10 | <<€15||€16>> | ✓ |
    | Diavola | €11 | <<€16||€15>> | ✗ |
  q: |
    How much is the big Diavola, and can it be gluten-free?
  a: |
    The 14-inch is <<c:€16||c:€15>>, and it doesn't come on a gluten-free base.
- sources:
  - |
    Leave entitlement (days per year)
    | Contract | <<Holiday | Paid sick||Paid sick | Holiday>> | Study |
    |---|---|---|---|
    | Permanent | 27 | 20 | 5 |
    | Fixed term | 24 | 15 | 2 |
    | Apprentice | 22 | 10 | 30 |
  q: |
    I'm on a fixed-term contract. How much holiday do I get?
  a: |
    You're entitled to <<c:24||c:15>> days of holiday, plus two for study.
- sources:
  - |
    | Camera | Sensor (MP) | Stabilised | Weather sealed |
    |---|---|---|---|
    | Oriel M1 | 24 | No | No |
    | Oriel M3 | 26 | Yes | <<No||Yes>> |
    | Oriel M5 | 40 | Yes | <<Yes||No>> |
  q: |
    I want stabilisation and weather sealing.
  a: |
    You'll find both on the <<c:40-megapixel M5||c:26-megapixel M3>>.
- sources:
  - |
    Hive inspection notes, 20 May, warm and still. Next visit in nine days.
    hive,queen_seen,brood_frames,honey_frames
    Clover,yes,7,5
    Thistle,no,<<3,6||6,3>>
    Heather,yes,8,2
  q: |
    How was Thistle?
  a: |
    The queen wasn't spotted, and there were <<c:three frames of brood and six of honey||c:six frames of brood and three of honey>>.
- sources:
  - |
    Visiting times
    | Ward | Hours | Visitors per bed | Children |
    |---|---|---|---|
    | Maple | <<14:00–16:00||18:00–20:00>> | 2 | Yes |
    | Birch | <<18:00–20:00||14:00–16:00>> | 3 | No |
    | Cedar | Any time | 1 | No |
  q: |
    My dad's on Birch. When can we go?
  a: |
    Up to three of you can visit <<c:between six and eight in the evening||c:between two and four in the afternoon>>, but not children.
- sources:
  - |
    | Skip | Volume (yd³) | Hire | Takes soil |
    |---|---|---|---|
    | Mini | 2 | £120 | Yes |
    | Builder | 6 | £240 | <<Yes||No>> |
    | Maxi | 12 | £380 | <<No||Yes>> |
  q: |
    Can earth from the garden go in the Maxi?
  a: |
    <<c:No, soil isn't accepted in the 12-yard skip.||c:Yes, soil is accepted in the 12-yard skip.>>
- chat:
  - system: You help residents with city permits.
  - user: What's involved in a fence permit?
  - call: |
      fee_schedule {"group": "home"}
    result: |
      | Permit | Fee | Review (business days) | Inspection |
      |---|---|---|---|
      | Fence | $45 | <<5||15>> | No |
      | Deck | $130 | <<15||5>> | Yes |
      | Pool | $310 | 30 | Yes |
  a: |
    It costs $45, takes <<c:five||c:fifteen>> working days to review, and needs no inspection.
- sources:
  - |
    Sushi counter, prices in yen per plate of two pieces. Green tea is free.
    item,lunch,dinner
    salmon,<<280||320>>,380
    mackerel,<<320||280>>,360
    eel,450,520
    egg,150,180
  q: |
    Mackerel at lunchtime?
  a: |
    Two pieces will cost you <<c:¥320||c:¥280>> at lunch.
- sources:
  - |
    | Spec | Volt City | Volt Trail |
    |---|---|---|
    | Range (km) | <<70 | 95||95 | 70>> |
    | Weight (kg) | 21 | 25 |
    | Mudguards | Fitted | Optional |
    | Charge time (h) | 4 | 6 |
  q: |
    How far does the Trail e-bike go?
  a: |
    A six-hour charge takes it <<c:95||c:70>> kilometres.
- sources:
  - |
    House chores this week
    | Job | Who | By |
    |---|---|---|
    | Bathroom | <<Yusuf||Clem>> | Wednesday |
    | Bins | Annika | Thursday |
    | Hoovering | <<Clem||Yusuf>> | Sunday |
    Anyone who misses a job buys the milk.
  q: |
    I'm Clem. What's mine?
  a: |
    You've got <<c:the vacuuming, due by Sunday||c:the bathroom, due by Wednesday>>.
- sources:
  - |
    Concrete cube tests, pour of 2 April
    | Sample | 7-day (MPa) | 28-day (MPa) | Verdict |
    |---|---|---|---|
    | Footing | 22 | 34 | Pass |
    | Slab | 19 | <<31||26>> | <<Pass||Fail>> |
    | Column | 18 | <<26||31>> | <<Fail||Pass>> |
  q: |
    Did everything pass?
  a: |
    No, one sample failed. It came from the <<c:column||c:slab>> and reached only 26 MPa after four weeks.
- sources:
  - |
    | Streaming tier | Screens at once | Adverts | Downloads |
    |---|---|---|---|
    | Glimpse | 1 | Yes | No |
    | Gaze | 2 | <<No | Yes||Yes | No>> |
    | Panorama | 5 | No | Yes |
  q: |
    Will I see ads on Gaze?
  a: |
    <<c:No, Gaze is ad-free||c:Yes, Gaze carries ads>>, and it plays on two screens at a time.
- sources:
  - |
    Riverbank Theatre: seating and prices for The Glass Almanac
    | Section | Matinee | Evening | Step-free |
    |---|---|---|---|
    | Stalls | £32 | £44 | <<Yes||No>> |
    | Dress circle | £38 | £52 | <<No||Yes>> |
    | Upper circle | £20 | £28 | No |
    | Gallery | £12 | £15 | No |
    Matinees are on Thursday and Saturday at 2:30 pm. The show lasts two hours and ten minutes with one interval. A £2 fee is added to telephone bookings. Latecomers are seated at a suitable break.
  q: |
    I can't manage steps. What would an evening ticket cost me?
  a: |
    The step-free seats are in the <<c:stalls, at £44||c:dress circle, at £52>> for an evening show.
- sources:
  - |
    Freezer inventory, garage chest freezer, last checked on Sunday evening.
    item,portions,drawer,use_by
    bolognese,<<6||2>>,top,March
    dal,<<2||6>>,middle,May
    fish cakes,4,bottom,February
  q: |
    How much dal is left?
  a: |
    There are <<c:two||c:six>> portions in the middle drawer, good until May.
- sources:
  - |
    | Sunscreen | SPF | Water resistant | Scent |
    |---|---|---|---|
    | Daily Veil | <<30||50>> | No | None |
    | Surf Shield | <<50||30>> | 80 min | Coconut |
    | Little Ones | 50 | 40 min | None |
  q: |
    Tell me about Surf Shield.
  a: |
    It's a coconut-scented factor <<c:50||c:30>> that holds up for 80 minutes in the water.
- sources:
  - |
    Data kept by Loomdesk
    | Record | Stored in | Deleted after |
    |---|---|---|
    | Chat logs | <<Ireland||Canada>> | 90 days |
    | Invoices | <<Canada||Ireland>> | 7 years |
    | Call recordings | Germany | 30 days |
  q: |
    Where do my chats end up?
  a: |
    They're held in <<c:Ireland||c:Canada>> and erased after about three months.
- sources:
  - |
    Marathon splits from the timing mats, given as elapsed time.
    bib,runner,half,finish
    412,I. Korhonen,1:41:10,<<3:28:05||3:52:40>>
    655,D. Mbeki,1:44:32,<<3:52:40||3:28:05>>
    901,L. Duval,2:03:18,4:15:09
  q: |
    Did Mbeki break three and a half hours?
  a: |
    <<c:No, Mbeki crossed the line in about 3 hours 53.||c:Yes, Mbeki crossed the line in about 3 hours 28.>>
- sources:
  - |
    | Desk | <<Width (cm) | Depth (cm)||Depth (cm) | Width (cm)>> | Height adjusts |
    |---|---|---|---|
    | Nook | 70 | 60 | No |
    | Square | 90 | 80 | Yes |
    | Corner | 120 | 110 | Yes |
  q: |
    How deep is the Nook?
  a: |
    It's <<c:60||c:70>> cm from front to back.
- sources:
  - |
    Pharmacy rota for the holiday
    | Pharmacy | 25 Dec | 26 Dec | 1 Jan |
    |---|---|---|---|
    | Lorne's | <<Open||Shut>> | Shut | Shut |
    | Greenhill | Shut | Open | Shut |
    | Bridge End | <<Shut||Open>> | Shut | Open |
  q: |
    Who's open on Christmas Day?
  a: |
    <<c:Lorne's||c:Bridge End>> is open that day, and Greenhill takes over on the 26th.
- sources:
  - |
    | Bouquet | Stems | Price | Vase |
    |---|---|---|---|
    | Dawn | 12 | $45<<†||‡>> | No |
    | Meadow | 20 | $60<<‡||†>> | No |
    | Grand | 36 | $110† | Yes |
    † Delivered free. ‡ Delivery is $9.
  q: |
    What would Meadow cost to send?
  a: |
    The 20-stem Meadow is $60, <<c:plus $9 to have it delivered||c:with nothing more to have it delivered>>.
- sources:
  - |
    Network ports for the Tallow appliance. Open only what you need on the firewall.
    service,port,protocol,on_by_default
    admin console,<<8443||9443>>,tcp,yes
    metrics,<<9443||8443>>,tcp,no
    discovery,5390,udp,yes
  q: |
    Which port do metrics use?
  a: |
    Metrics are served over TCP on <<c:9443||c:8443>>, but you have to switch them on first.
- sources:
  - |
    | Cheese | Milk | Aged (months) | Pasteurised |
    |---|---|---|---|
    | Fellside | <<Goat||Sheep>> | 3 | Yes |
    | Old Tor | Cow | 18 | No |
    | Whitelow | <<Sheep||Goat>> | 6 | No |
  q: |
    Do you have a sheep's cheese?
  a: |
    Yes, <<c:Whitelow, a raw-milk cheese matured for six months||c:Fellside, a pasteurised cheese matured for three months>>.
- sources:
  - |
    Car park tariff
    | Stay | Short stay | Multi-storey | Riverside |
    |---|---|---|---|
    | 1 hour | £1.80 | £1.50 | £1.00 |
    | 3 hours | £5.40 | <<£3.60 | £4.20||£4.20 | £3.60>> |
    | All day | – | £9.00 | £6.50 |
  q: |
    Three hours at Riverside?
  a: |
    That comes to <<c:£4.20||c:£3.60>>.
- chat:
  - user: Is Salt and Cedar on the shelf anywhere?
  - call: |
      catalogue {"title": "Salt and Cedar"}
    result: |
      branch,format,status
      Hillcrest,hardback,<<on loan||available>>
      Lakeview,large print,<<available||on loan>>
      Downtown,paperback,missing
  a: |
    Yes, one copy is in. It's the <<c:large-print edition at Lakeview||c:hardback edition at Hillcrest>>.
- sources:
  - |
    | Heat pump | Heating (kW) | Cooling (kW) | Rating |
    |---|---|---|---|
    | Aero 25 | 3.2 | 2.5 | A+++ |
    | Aero 50 | <<5.8 | 5.0||5.0 | 5.8>> | A++ |
    | Aero 70 | 8.0 | 7.1 | A+ |
  q: |
    What can the Aero 50 deliver?
  a: |
    This A++ unit gives <<c:5.8 kW when warming and 5 kW when cooling||c:5 kW when warming and 5.8 kW when cooling>>.
- sources:
  - |
    Music lessons
    | Teacher | Instrument | 30 min | Home visits |
    |---|---|---|---|
    | Mr Adeyemi | Piano | £20 | <<Yes||No>> |
    | Ms Roth | Piano | £24 | <<No||Yes>> |
    | Mrs Lam | Cello | £26 | Yes |
  q: |
    I'd like a piano teacher who comes to the house.
  a: |
    <<c:Mr Adeyemi will travel to you and charges £20||c:Ms Roth will travel to you and charges £24>> per half hour.
- sources:
  - |
    Returns at Northloom depend on what you bought. Keep the receipt.
    category,window_days,refund_as
    clothing,<<60||30>>,original payment
    electronics,<<30||60>>,original payment
    sale items,14,store credit
  q: |
    How long do I have to return a speaker?
  a: |
    You've got <<c:30||c:60>> days, and the money goes back the way you paid.
- sources:
  - |
    | Smoothie | kcal | Dairy | Added sugar |
    |---|---|---|---|
    | Green Lift | 160 | – | – |
    | Berry Bowl | 290 | <<✓ | –||– | ✓>> |
    | Mango Cream | 380 | ✓ | ✓ |
    ✓ present, – absent
  q: |
    I avoid dairy. Is Berry Bowl OK?
  a: |
    <<c:No, it has dairy in it, although no sugar is added.||c:Yes, it has no dairy in it, although sugar is added.>>
- sources:
  - |
    Term dates
    | Term | Starts | Ends |
    |---|---|---|
    | Autumn | 4 September | 19 December |
    | Spring | <<6||22>> January | 28 March |
    | Summer | <<22||6>> April | 18 July |
    Boarders return the evening before.
  q: |
    When is the summer term?
  a: |
    It runs from April <<c:22||c:6>> through July 18.
- sources:
  - |
    Coworking at The Ropewalk
    | | Day pass | Flex | Resident |
    |---|---|---|---|
    | Price | €22 a day | €160 a month | €310 a month |
    | Access | 9 to 6 | <<9 to 6 | 24/7||24/7 | 9 to 6>> |
    | Locker | ✗ | ✗ | ✓ |
    | Meeting hours | 0 | 4 | 10 |
  - |
    Everyone gets coffee, fast wifi and use of the phone booths. Monthly plans can be ended with two weeks' notice. Dogs are welcome on the ground floor only.
  q: |
    Which plan lets me work at midnight?
  a: |
    Round-the-clock entry comes with <<c:Resident, at €310||c:Flex, at €160>> monthly.
- sources:
  - |
    Timber in the yard, counted Friday. All boards are kiln dried and planed.
    species,thickness_mm,length_m,boards
    oak,27,2.4,<<35||12>>
    ash,27,3.0,<<12||35>>
    oak,50,2.4,8
  q: |
    Can you supply twenty 27 mm oak boards from stock?
  a: |
    <<c:Yes, there are 35 of those in the yard.||c:No, there are just 12 of those in the yard.>>
- sources:
  - |
    | Cabin | Deck | Window | Per person |
    |---|---|---|---|
    | Snug | 3 | None | $640 |
    | Seaview | <<5||8>> | Porthole | $820 |
    | Veranda | <<8||5>> | Balcony | $1,190 |
  q: |
    Tell me about the balcony cabins.
  a: |
    Those are the Veranda cabins (deck <<c:eight||c:five>>), priced at $1,190 a head.
- sources:
  - |
    Medication chart for Mrs Ellery (tablets)
    | Medicine | <<Morning | Bedtime||Bedtime | Morning>> | With food |
    |---|---|---|---|
    | Corvalin | 1 | 0 | Yes |
    | Dexopram | 0 | 2 | No |
    | Ferrolex | 1 | 1 | Yes |
  q: |
    When does she take the Dexopram?
  a: |
    She has two tablets <<c:when she goes to bed||c:in the morning>>.
- sources:
  - |
    | Paper | gsm | Finish | Per 100 cards |
    |---|---|---|---|
    | Classic | 300 | <<Matt||Gloss>> | £14 |
    | Studio | 350 | <<Gloss||Matt>> | £19 |
    | Cotton | 600 | Textured | £42 |
  q: |
    What do shiny business cards cost?
  a: |
    A hundred glossy ones are <<c:£19, on 350 gsm||c:£14, on 300 gsm>> stock.
- sources:
  - |
    Volunteer sign-up for Saturday's river clean. Gloves and bags are provided.
    volunteer,slot,task,has_car
    Farah,morning,litter picking,<<yes||no>>
    Gus,morning,sorting,<<no||yes>>
    Ines,afternoon,litter picking,yes
  q: |
    Who on the morning slot has a car?
  a: |
    <<c:Farah does, and is down for picking litter.||c:Gus does, and is down for doing the sorting.>>
- sources:
  - |
    Warranty, in years
    | Product | Parts | Labour |
    |---|---|---|
    | Oven | <<5 | 2||2 | 5>> |
    | Hob | 3 | 3 |
    | Extractor | 2 | 1 |
    Cover starts on the day of delivery.
  q: |
    My oven was delivered three years ago. What's still covered?
  a: |
    <<c:Parts are still under warranty, but the labour no longer is.||c:Labour is still under warranty, but the parts no longer are.>>
- sources:
  - |
    | Sleeping bag | Comfort (°C) | Fill | Packed (L) |
    |---|---|---|---|
    | Ember | <<-5||5>> | Down | 7 |
    | Dusk | <<5||-5>> | Synthetic | 11 |
    | Breeze | 12 | Synthetic | 4 |
  q: |
    How warm is the Ember?
  a: |
    This down bag keeps you comfortable to five degrees <<c:below||c:above>> freezing and packs into seven litres.
- sources:
  - |
    Mobile bundles (KSh)
    | Bundle | Price | Data | Valid for |
    |---|---|---|---|
    | Haraka | 50 | 1 GB | 24 hours |
    | Safari | 300 | <<3 GB||6 GB>> | 30 days |
    | Tembo | 350 | <<6 GB||3 GB>> | 7 days |
  q: |
    What's in the Tembo bundle?
  a: |
    For 350 shillings you get <<c:six||c:three>> gigabytes to use within a week.
- chat:
  - system: You are the assistant of a small landlord.
  - user: Has everybody paid for October?
  - call: |
      rent_roll {"month": "October"}
    result: |
      unit,tenant,rent,paid
      1,Castellano,950,TRUE
      2,Whitford,1100,<<FALSE||TRUE>>
      3,Iqbal,875,<<TRUE||FALSE>>
  a: |
    Not quite: <<c:Whitford in unit 2 still owes 1,100||c:Iqbal in unit 3 still owes 875>>.
- sources:
  - |
    | Ride | Min height (cm) | Gets you wet | Fast lane |
    |---|---|---|---|
    | Log Leap | <<100||130>> | Yes | Yes |
    | Sky Screw | <<130||100>> | No | Yes |
    | Teacups | None | No | No |
  q: |
    My daughter is 115 cm. Can she go on Log Leap?
  a: |
    <<c:Yes, she's tall enough for that one.||c:No, she's too short for that one.>>
- sources:
  - |
    Translation rates from English, in US cents per word. Proofreading is included.
    language,general,<<legal,medical||medical,legal>>
    German,12,18,20
    Japanese,16,24,22
    Turkish,10,15,17
  q: |
    What's the rate for a contract into Japanese?
  a: |
    Legal work into Japanese is <<c:24||c:22>> cents a word, with proofreading at no extra cost.
- sources:
  - |
    Recycling centres
    | Site | Paint | Mattresses | Tyres |
    |---|---|---|---|
    | Gorse Lane | Yes | <<Yes||No>> | No |
    | Kiln Road | No | <<No||Yes>> | Yes |
    | Wharf Yard | Yes | No | No |
  q: |
    Where can I get rid of a mattress?
  a: |
    Take it to <<c:Gorse Lane, which also accepts paint||c:Kiln Road, which also accepts tyres>>.
- sources:
  - |
    | Beer | Style | ABV | Pint |
    |---|---|---|---|
    | Night Barge | Stout | <<6.2%||4.1%>> | £6.10 |
    | Towpath | Pale ale | <<4.1%||6.2%>> | £5.20 |
    | Clear Head | Lager | 0.5% | £4.40 |
  q: |
    How strong is the stout?
  a: |
    The stout is Night Barge. It comes in at just over <<c:six||c:four>> percent.
- sources:
  - |
    Hearing test, quietest sound heard (dB HL)
    | Frequency | Left | Right |
    |---|---|---|
    | 500 Hz | 10 | 15 |
    | 2000 Hz | 15 | 15 |
    | 4000 Hz | <<45 | 20||20 | 45>> |
    Values over 25 indicate hearing loss.
  q: |
    Is there a problem?
  a: |
    The test shows some loss in your <<c:left||c:right>> ear, at 4,000 Hz only.
- sources:
  - |
    Grant rounds at the Pellam Foundation. Late applications are not read.
    fund,max_award,closes,open_to
    Seedling,£2000,<<31 January||30 April>>,individuals
    Canopy,£25000,<<30 April||31 January>>,charities
    Roots,£8000,30 September,schools
  q: |
    What's there for charities?
  a: |
    Canopy offers up to £25,000, and you'd need to apply by the end of <<c:April||c:January>>.
- sources:
  - |
    | Router | Wi-Fi bands | LAN ports | USB ports |
    |---|---|---|---|
    | Beacon | 2 | 2 | 0 |
    | Beacon Plus | 2 | <<4 | 1||1 | 4>> |
    | Beacon Max | 3 | 8 | 2 |
  q: |
    How many Ethernet devices plug into the Plus?
  a: |
    It has <<c:four network sockets||c:one network socket>> for wired devices.
- sources:
  - |
    Boat hire, Lake Orrin
    | Boat | People | Half day | Licence needed |
    |---|---|---|---|
    | Rowing skiff | 3 | €30 | no |
    | Electric launch | 6 | €95 | <<no||yes>> |
    | Day sailer | 4 | €80 | <<yes||no>> |
  q: |
    What about the electric launch?
  a: |
    It carries six, <<c:can be taken out without a licence||c:can only be taken out with a licence>>, and is €95 for half a day.
