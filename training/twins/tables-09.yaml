- sources:
  - |
    | Helmet | Size range | Light | Price |
    |---|---|---|---|
    | Urbis | 52-57 cm | <<built in||none>> | €55 |
    | Grand | 58-63 cm | <<none||built in>> | €60 |
  q: |
    My head is 60 cm round. What would I get?
  a: |
    You'd need the €60 Grand, which <<c:doesn't have||c:has>> a lamp of its own.
- sources:
  - |
    Ferry passengers numbered 1.4 million in 2019, 0.5 million in 2020 and <<1.6||1.1>> million in 2024. Freight volumes barely changed over those years.
  q: |
    Have passenger numbers recovered?
  a: |
    <<c:Yes, they've now overtaken their 2019 level.||c:Only partly, they're still below their 2019 level.>>
- sources:
  - |
    {"pub": "The Drover", "quiz_night": "<<Tuesday||Thursday>>", "open_mic": "<<Thursday||Tuesday>>", "beer_garden": true, "food_until": "21:00"}
  q: |
    When can I get up and play my songs?
  a: |
    Anyone can take the stage on <<c:Thursdays||c:Tuesdays>>.
- sources:
  - |
    student,absences,late,homework_missed
    Caius,<<0||6>>,<<6||0>>,1
    Isolde,2,1,0
    Thabo,4,0,3
  q: |
    What's the concern with Caius?
  a: |
    Caius <<c:never misses school but often arrives after the bell||c:never arrives after the bell but often misses school>>.
- sources:
  - |
    # Pet policy
    ## Garden flats
    Cats: yes. Dogs: <<yes||no>>.
    ## Tower flats
    Cats: yes. Dogs: <<no||yes>>.
    A pet deposit of $300 applies.
  q: |
    I'm in the tower. What animals can I keep?
  a: |
    With a $300 deposit you can have <<c:a cat, but not a dog||c:either a cat or a dog>>.
- sources:
  - |
    | Router | Bands | Coverage | Ports |
    |---|---|---|---|
    | Beam | 2 | <<90||200>> m² | 4 |
    | Halo | 3 | <<200||90>> m² | 2 |
  a: |
    The tri-band model reaches <<c:further||c:less far>> and has fewer sockets for cables.
- sources:
  - |
    The general anaesthetic option costs $2,400 and needs <<an overnight stay||no overnight stay>>. The local option costs $1,300 and needs no overnight stay. Both take about an hour.
  q: |
    If I'm put to sleep, can I go home that day?
  a: |
    <<c:No, you'd be kept in until the next day.||c:Yes, you wouldn't be kept in for the night.>>
- sources:
  - |
    Stamp prices: letter within the country 95c; postcard abroad $<<1.40||2.10>>; letter abroad $<<2.10||1.40>>; registered mail adds $5.
  q: |
    How much for three postcards to other countries?
  a: |
    Postage for the three comes to <<c:$4.20||c:$6.30>>.
- sources:
  - |
    | Volcano | Last eruption | Alert |
    |---|---|---|
    | Kessa | 1790 | <<green||orange>> |
    | Mauro | 2018 | <<orange||green>> |
    Green is normal; orange means unrest.
  a: |
    The volcano that erupted more recently is <<c:showing signs of stirring||c:behaving normally>>.
- sources:
  - |
    {"cart": [{"item": "notebook", "qty": <<3||1>>, "each": 4}, {"item": "pen", "qty": <<1||3>>, "each": 10}], "shipping": 0, "currency": "EUR"}
  q: |
    What's my total?
  a: |
    Your basket comes to <<c:€22||c:€34>>, with nothing to pay for delivery.
- sources:
  - |
    In Friday's games the Lynx beat the Otters 4-1, the Herons <<beat||lost to>> the Stags in overtime, and the Bisons drew 2-2 with the Foxes.
  a: |
    The Stags <<c:were beaten||c:came out on top>> in a game that went past regulation time.
- sources:
  - |
    | Desk | Height range | Motor | Max load |
    |---|---|---|---|
    | Rise | 70-118 cm | single | <<60||120>> kg |
    | Rise Duo | 62-128 cm | dual | <<120||60>> kg |
  q: |
    How much can the two-motor one hold?
  a: |
    <<c:Up to 120 kg.||c:Up to 60 kg.>>
- sources:
  - |
    trip,purpose,km,reimbursed
    4 Mar,client visit,82,yes
    11 Mar,training,<<140||35>>,no
    19 Mar,site survey,<<35||140>>,yes
  q: |
    Was I paid back for my longest drive?
  a: |
    <<c:No, that was the training trip, which hasn't been repaid.||c:Yes, that was the site survey, which has been repaid.>>
- sources:
  - |
    ### Morning dose
    Two <<white||pink>> tablets with breakfast.
    ### Evening dose
    One <<pink||white>> tablet an hour before bed.
    Do not drink alcohol during the course.
  q: |
    What do I take at night?
  a: |
    Have a single <<c:pink||c:white>> pill an hour before you turn in.
- sources:
  - |
    Cemetery gates open at 8 every day. They close at <<8 pm||4 pm>> from May to August, at 6 pm in spring and autumn, and at <<4 pm||8 pm>> from December to February.
  q: |
    Can I visit at 5 pm in July?
  a: |
    <<c:Yes, you'd still have three hours.||c:No, you'd be an hour too late.>>
- sources:
  - |
    | Podcast | Episodes | Typical length | Ads |
    |---|---|---|---|
    | Deep Field | 210 | <<20||75>> min | yes |
    | Small Claims | 48 | <<75||20>> min | no |
  q: |
    Which can I finish on a 25-minute commute?
  a: |
    An episode of <<c:Deep Field||c:Small Claims>> would usually fit with a few minutes to spare.
- sources:
  - |
    {"hall": "Weavers' Hall", "capacity": {"seated": <<80||120>>, "standing": 150}, "kitchen": true, "stage": false}
  q: |
    Could we hold a sit-down dinner for 100?
  a: |
    <<c:No, it's twenty places short for that.||c:Yes, with twenty places left over.>>
- sources:
  - |
    Emissions from transport <<rose||fell>> by 4% in 2023, emissions from heating <<fell||rose>> by 4%, and those from farming were unchanged, the county's report says.
  a: |
    The county made progress on pollution from <<c:warming its buildings||c:getting around>>, while agriculture stood still.
- sources:
  - |
    | Knife | Steel | Dishwasher | Price |
    |---|---|---|---|
    | Chef's | carbon | no | $85 |
    | Bread | stainless | <<yes||no>> | $40 |
    | Paring | stainless | no | $22 |
  a: |
    <<c:All but the bread knife||c:All three knives>> have to stay out of the dishwasher.
- sources:
  - |
    account,last_login,mfa
    ops@example.com,today,<<on||off>>
    billing@example.com,90 days ago,<<off||on>>
    ceo@example.com,yesterday,on
  q: |
    Is the dormant account protected by two-step sign-in?
  a: |
    <<c:No, billing is the one account without it.||c:Yes, billing has it turned on.>>
- sources:
  - |
    Framing: a 30x40 frame is £35 in pine and £55 in oak; a 50x70 frame is £<<60||75>> in pine and £95 in oak. Museum glass adds £<<75||60>>.
  q: |
    What's the larger size in the cheaper wood?
  a: |
    In pine, the big frame is <<c:£60||c:£75>> before any glass upgrade.
- sources:
  - |
    | Satellite | Launched | Orbit | Working |
    |---|---|---|---|
    | Iris-1 | 2009 | polar | <<yes||no>> |
    | Iris-2 | 2015 | polar | <<no||yes>> |
    | Iris-3 | 2022 | equatorial | yes |
  a: |
    The oldest craft in the fleet is <<c:still going||c:out of action>>, and two of the three remain in service.
- sources:
  - |
    {"earbuds": "Pebble Air", "wireless_charging": <<true||null>>, "multipoint_pairing": <<null||true>>, "hours": 7, "colours": ["black", "sand"]}
  a: |
    They come in two shades, play for seven hours and <<u:can be topped up without a cable||u:can link to several devices at once>>.
- sources:
  - |
    The beginners' run meets at the bandstand and covers 3 km. The improvers meet at <<the boathouse||the west gate>> and cover 6 km. The racers meet at <<the west gate||the boathouse>> and cover 12 km.
  q: |
    I'd like the middle distance. Where do I go?
  a: |
    Join the improvers over by <<c:the boathouse||c:the west gate>>.
- sources:
  - |
    | Loan term | Monthly | Total repaid |
    |---|---|---|
    | 2 years | $445 | $10,680 |
    | 3 years | $305 | $10,980 |
    | 5 years | $195 | $11,700 |
  q: |
    I can manage $<<320||250>> a month at most. What's the shortest term I can take?
  a: |
    The quickest plan within your means runs for <<c:three||c:five>> years.
- sources:
  - |
    parcel,weight_kg,fragile,destination
    P1,2.5,<<yes||no>>,Ghent
    P2,14,<<no||yes>>,Lille
    P3,6,no,Ghent
  q: |
    Does the heaviest box need careful handling?
  a: |
    <<c:No, the one for Lille isn't marked as breakable.||c:Yes, the one for Lille is marked as breakable.>>
- sources:
  - |
    ## Hardback
    £22, out <<now||in March>>, signed copies available
    ## Audiobook
    £15, out <<in March||now>>, read by the author
  q: |
    Can I listen to it today?
  a: |
    <<c:Not yet, the recording arrives in March.||c:Yes, the recording has already been released.>>
- sources:
  - |
    Noise readings: the workshop measured <<92||68>> dB, the loading bay 79 dB and the packing hall <<68||92>> dB. Ear defenders are required above 85 dB.
  q: |
    Where do I need hearing protection?
  a: |
    Only in the <<c:workshop||c:packing hall>>; the other two areas are quiet enough.
- sources:
  - |
    | Board game | Players | Time | Age |
    |---|---|---|---|
    | Tin Kingdoms | <<1||3>>-5 | 90 min | 12+ |
    | Snail Rally | <<3||1>>-6 | 20 min | 5+ |
  q: |
    Can I play either on my own?
  a: |
    Yes, <<c:Tin Kingdoms||c:Snail Rally>> works solo, but the other takes at least three.
- sources:
  - |
    {"battery": {"charge_pct": <<18||81>>, "health_pct": <<81||18>>}, "plugged_in": false, "device": "warehouse scanner 7"}
  q: |
    How much juice is left?
  a: |
    The scanner is <<c:running low, at under a fifth||c:well topped up, at about four fifths>>.
- sources:
  - |
    Caterer's note: the canapés cost €9 a head and contain <<shellfish||celery>>; the soup costs €5 and contains <<celery||shellfish>>; the sorbet costs €4 and contains no allergens.
  a: |
    Guests with a prawn allergy should steer clear of the <<c:canapés||c:soup>>.
- sources:
  - |
    | Tunnel | Height limit | Length |
    |---|---|---|
    | North bore | <<3.2||4.4>> m | 1.1 km |
    | South bore | <<4.4||3.2>> m | 1.6 km |
  q: |
    My truck is 3.8 m tall. Which way do I go?
  a: |
    Use the <<c:south||c:north>> side, as you wouldn't clear the other.
- sources:
  - |
    weekday,covers,takings
    Thursday,64,$<<1900||3100>>
    Friday,110,$<<3100||1900>>
    Saturday,98,$2800
  a: |
    Friday drew the most diners <<c:and brought in the most||c:yet brought in the least>> money.
- sources:
  - |
    Bike servicing: the Basic tune (£35) covers brakes and gears. The Full (£70) adds <<wheel truing||a new chain>>. The Overhaul (£130) adds <<a new chain||wheel truing>> and bearings on top of that.
  q: |
    Does the £70 service straighten my wheels?
  a: |
    <<c:Yes, that's part of it.||c:No, that takes the £130 one.>>
- sources:
  - |
    | Office | Local time | Open now |
    |---|---|---|
    | Auckland | 21:00 | no |
    | Nairobi | 11:00 | <<yes||no>> |
    | Dublin | 08:00 | <<no||yes>> |
  q: |
    Who can I reach at the moment?
  a: |
    The <<c:Nairobi||c:Dublin>> team is the only one at work just now.
- sources:
  - |
    {"survey": {"roof": "<<poor||good>>", "wiring": "good", "drains": "fair", "windows": "<<good||poor>>"}, "address": "3 Tanner Row"}
  a: |
    The electrics are sound and the drainage is passable, but the <<c:roof is||c:windows are>> in bad shape.
- sources:
  - |
    Elder brother Matthias was born in 1961 and emigrated at <<19||34>>. Younger brother Emil was born in 1965 and emigrated at <<34||19>>. Both became carpenters.
  q: |
    Who left the country first?
  a: |
    <<c:Matthias did, around 1980.||c:Emil did, around 1984.>>
- sources:
  - |
    | Sunscreen | SPF | Water-resistant | Size |
    |---|---|---|---|
    | Daily | <<30||50>> | no | 50 ml |
    | Surf | <<50||30>> | yes | 150 ml |
  a: |
    The one that stays on in the sea offers the <<c:higher||c:lower>> protection factor and comes in the bigger bottle.
- sources:
  - |
    Dog walking is $18 for a group walk and $28 for a solo walk. Group walks last <<an hour||30 minutes>>; solo walks last <<30 minutes||an hour>>. Weekends cost $5 more.
  q: |
    Does my dog get longer outside if he goes alone?
  a: |
    <<c:No, he'd get half as long as with the pack.||c:Yes, he'd get twice as long as with the pack.>>
- sources:
  - |
    bill,commons,senate
    Clean Rivers,passed,<<passed||rejected>>
    Night Flights,passed,<<rejected||passed>>
    Rent Cap,rejected,not heard
  a: |
    Just one measure, <<c:Clean Rivers||c:Night Flights>>, made it through both chambers.
- sources:
  - |
    # Trade-in values
    ## Working
    Phone $<<140||90>>, tablet $<<90||140>>
    ## Cracked screen
    Phone $40, tablet $25
  q: |
    My tablet's in perfect condition. What's it worth?
  a: |
    We'd give you <<c:$90||c:$140>> for it.
- sources:
  - |
    | Jumper | 1st | 2nd | 3rd |
    |---|---|---|---|
    | Neve Okoro | <<6.41||6.12>> | foul | <<6.12||6.41>> |
    | Runa Stahl | 6.20 | 6.33 | 6.05 |
    Distances in metres.
  a: |
    Okoro produced the best leap of the contest with her <<c:opening||c:final>> attempt.
- sources:
  - |
    {"library_card": {"ebooks": true, "printing": <<true||false>>, "room_booking": <<false||true>>, "fines_due": 0}, "holder": "G. Marchetti"}
  q: |
    Can I reserve a study space with my card?
  a: |
    <<c:No, that isn't enabled on your card.||c:Yes, that's enabled on your card.>>
- sources:
  - |
    The tap delivers <<6||12>> litres a minute, the standard shower <<12||6>> litres a minute and the eco shower 8 litres a minute.
  q: |
    How much does a five-minute standard shower use?
  a: |
    You'd get through <<c:60||c:30>> litres in that time.
- sources:
  - |
    | Care home | Weekly fee | Nursing | Vacancies |
    |---|---|---|---|
    | Larkrise | £980 | no | 3 |
    | The Limes | £1,350 | yes | <<0||2>> |
    | Overdale | £1,420 | yes | <<2||0>> |
  q: |
    Mum needs nursing care. Where could she move in now?
  a: |
    <<c:Overdale||c:The Limes>> is the only home with both nurses and a room free.
- sources:
  - |
    Checkout is at <<10||12>> for standard rooms and at <<12||10>> for suites. Check-in is from 3 pm for everyone, and luggage can be left at reception.
  q: |
    We have a suite. Can we lie in until eleven?
  a: |
    <<c:Yes, you don't have to be out until noon.||c:No, you have to be out an hour before that.>>
- sources:
  - |
    element,sample_a_ppm,sample_b_ppm
    lead,<<3||41>>,<<41||3>>
    copper,22,19
    zinc,60,58
  a: |
    The two samples are alike except that B holds far <<c:more||c:less>> lead.
- sources:
  - |
    Yarn range: Cloud is alpaca, 50 g, <<hand wash||machine wash>>; Everyday is cotton, 100 g, <<machine wash||hand wash>>; Tweed is wool, 100 g, hand wash.
  q: |
    I'm knitting for a baby and need something that can go in the washer.
  a: |
    Pick the <<c:cotton||c:alpaca>> one, as the other two must be washed by hand.
- sources:
  - |
    | Webinar | Date | Recorded | Fee |
    |---|---|---|---|
    | Tax basics | 02/10 | <<yes||no>> | free |
    | Payroll | 09/10 | <<no||yes>> | $20 |
  q: |
    If I miss the paid one, can I watch it later?
  a: |
    <<c:No, that session is live only.||c:Yes, that session is being recorded.>>
- sources:
  - |
    {"elevators": [{"id": "east", "in_service": <<false||true>>}, {"id": "west", "in_service": false}], "escalators_running": true, "station": "Guild Street"}
  a: |
    At Guild Street the escalators are moving, but <<c:neither lift is||c:only one lift is>> working.
