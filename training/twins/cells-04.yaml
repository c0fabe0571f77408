- sources:
  - |
    Nursery fees per session
    | Room | Ages | Morning | Afternoon |
    |---|---|---|---|
    | Ducklings | 0–1 | £42 | £39 |
    | Cygnets | 2–3 | <<£36 | £33||£33 | £36>> |
    | Swans | 4 | £30 | £28 |
  q: |
    What's a morning for my two-year-old?
  a: |
    Your child would be in Cygnets, where mornings are <<c:£36||c:£33>> each.
- sources:
  - |
    Release matrix for the Fennel SDK. Unsupported versions get no security patches.
    version,released,supported,min_python
    2.8,2022-05,<<no||yes>>,3.7
    3.1,2023-02,<<yes||no>>,3.9
    4.0,2024-10,yes,3.11
  q: |
    We're on 3.1. Are we still supported?
  a: |
    <<c:Yes, that February 2023 release is still maintained.||c:No, that February 2023 release is no longer maintained.>>
- sources:
  - |
    | Hostel bed | Per night | Bathroom | Women only |
    |---|---|---|---|
    | 10-bed dorm | 180 zł | Shared | No |
    | 6-bed dorm | 210 zł | <<En suite||Shared>> | Yes |
    | 4-bed dorm | 240 zł | <<Shared||En suite>> | No |
  q: |
    What's the women's dorm like?
  a: |
    It has six beds and <<c:its own bathroom||c:a communal bathroom>>, at 210 zł nightly.
- sources:
  - |
    | Feature | <<Solo | Crew||Crew | Solo>> | Fleet |
    |---|---|---|---|
    | Route planning | ✓ | ✓ | ✓ |
    | Fuel reports | ✗ | ✓ | ✓ |
    | Tax mileage log | ✓ | ✗ | ✓ |
  q: |
    Which plans have fuel reports?
  a: |
    You get them on <<c:Crew||c:Solo>> and on Fleet.
- sources:
  - |
    Airport shuttle
    | Hotel | First pickup | Every | Fare |
    |---|---|---|---|
    | Alcazar | 04:30 | <<20 min||60 min>> | $12 |
    | Bayfront | 05:00 | <<60 min||20 min>> | $14 |
    | Crown Point | 05:45 | 30 min | $9 |
  q: |
    How does the shuttle work from the Bayfront?
  a: |
    It starts at 5 am, runs <<c:hourly||c:three times an hour>> and costs $14.
- sources:
  - |
    Cereal bars, values per bar as printed on the wrapper. Each bar weighs 40 g.
    flavour,kcal,sugar_g,protein_g
    apricot,148,<<12||5>>,3
    peanut,192,<<5||12>>,9
    dark chocolate,176,10,4
  q: |
    Is there a bar with under 8 g of sugar?
  a: |
    Yes, the <<c:peanut||c:apricot>> one has only five grams.
- sources:
  - |
    | Generator | Running (W) | Fuel | Runtime (h) |
    |---|---|---|---|
    | Torq 1 | 900 | Petrol | <<6||11>> |
    | Torq 3 | 2,800 | Propane | <<11||6>> |
    | Torq 6 | 5,500 | Diesel | 14 |
  q: |
    What are the propane model's specs?
  a: |
    That's the Torq 3. It supplies 2.8 kW and keeps going for <<c:eleven||c:six>> hours.
- sources:
  - |
    Class 7B
    | Period | Monday | Tuesday | Wednesday |
    |---|---|---|---|
    | 1 | Maths | English | Science |
    | 2 | Art | <<PE | Music||Music | PE>> |
    | 3 | French | History | Maths |
  q: |
    Which day does she need her sports kit?
  a: |
    She has PE on <<c:Tuesday||c:Wednesday>>, in the second period.
- sources:
  - |
    Engraving
    | Item | Price | Max characters | Ready in |
    |---|---|---|---|
    | Pet tag | $9 | <<24||40>> | 10 min |
    | Pen | $15 | <<40||24>> | 1 day |
    | Trophy plate | $22 | 90 | 3 days |
  q: |
    Will a 30-character message fit on a pen?
  a: |
    <<c:It will, as a pen has room for 40.||c:It won't, as a pen has room for 24.>>
- chat:
  - system: You help a school's office staff.
  - user: What's Mateo's attendance record?
  - call: |
      attendance_csv {"class": "5C"}
    result: |
      student,present,<<absent,late||late,absent>>
      Lily Zhou,58,2,0
      Mateo Ruiz,53,7,3
      Noah Berg,56,4,1
  a: |
    Mateo has <<c:missed seven days and been tardy three times||c:missed three days and been tardy seven times>>.
- sources:
  - |
    | Flooring | Per m² | Bathrooms | Underfloor heating |
    |---|---|---|---|
    | Oakline | €44 | Unsuitable | Suitable |
    | Aquaplank | €31 | Suitable | <<Suitable||Unsuitable>> |
    | Corkwell | €37 | Suitable | <<Unsuitable||Suitable>> |
  q: |
    I have a heated bathroom floor. What can I lay?
  a: |
    <<c:Aquaplank copes with both and costs €31||c:Corkwell copes with both and costs €37>> a square metre.
- sources:
  - |
    Aquarium log, 120-litre tank. Readings are taken before the weekly water change.
    date,temp_c,pH,nitrate_ppm
    2 Nov,25,7.2,<<15||40>>
    9 Nov,26,7.0,<<40||15>>
    16 Nov,24,6.8,20
  q: |
    What were the readings on 9 November?
  a: |
    Nitrate was at <<c:40||c:15>> ppm, with the water at 26 degrees and a pH of 7.
- sources:
  - |
    Green fees
    | Course | Weekday | Weekend |
    |---|---|---|
    | Links | $55<<*||**>> | $80 |
    | Parkland | $48<<**||*>> | $70 |
    | Par 3 | $18 | $24 |
    \* Cart included. \*\* Walking only, no carts.
  q: |
    Can I use a cart on the Parkland course on a Wednesday?
  a: |
    <<c:No, the $48 weekday round is on foot only.||c:Yes, the $48 weekday round comes with one.>>
- sources:
  - |
    | Kettle | Capacity (L) | Power (kW) | Keep warm |
    |---|---|---|---|
    | Piccolo | 0.8 | 1.0 | No |
    | Tenor | <<1.7 | 2.2||2.2 | 1.7>> | Yes |
    | Basso | 2.5 | 3.0 | Yes |
  q: |
    How much water does the Tenor hold?
  a: |
    You can fill it with <<c:1.7||c:2.2>> litres.
- sources:
  - |
    Festival line-up, Saturday
    | Act | Stage | On | Off |
    |---|---|---|---|
    | Marrow Choir | <<Barn||Lakeside>> | 17:00 | 17:45 |
    | Neon Shepherd | <<Lakeside||Barn>> | 19:30 | 20:30 |
    | Dovetail | Main | 21:15 | 23:00 |
  q: |
    When's Neon Shepherd?
  a: |
    They play the <<c:Lakeside||c:Barn>> stage for an hour from 7:30 pm.
- sources:
  - |
    Travel expense limits for Quarrie & Dunn staff
    | City | Hotel per night | Meals per day | Taxis |
    |---|---|---|---|
    | Madrid | €150 | <<€55||€70>> | With approval |
    | Vienna | €170 | <<€70||€55>> | Allowed |
    | Prague | €120 | €45 | Allowed |
    | Zurich | €260 | €95 | Not allowed |
    Submit receipts within 30 days of your return. Alcohol and minibar items are never reimbursed. Book rail rather than air where the train takes less than four hours.
  q: |
    What can I spend in Vienna?
  a: |
    You can claim up to <<c:€70||c:€55>> daily for food and €170 nightly for a room, and taxis are fine.
- sources:
  - |
    Costume store list for the drama society. Sign items out in the red book.
    costume,size,rail,condition
    pirate coat,L,A,<<torn||good>>
    ball gown,S,C,good
    pirate coat,M,B,<<good||torn>>
  q: |
    What state is the medium pirate coat in?
  a: |
    It's hanging on rail B and is <<c:in good shape||c:ripped>>.
- sources:
  - |
    | Loan | APR | Term (years) | Early payoff fee |
    |---|---|---|---|
    | Car | 6.9% | 5 | <<None||2%>> |
    | Home repair | 8.4% | 10 | <<2%||None>> |
    | Personal | 11.9% | 3 | 1% |
  q: |
    Is there a penalty for clearing the car loan early?
  a: |
    <<c:No, you can settle the five-year car loan early for free.||c:Yes, settling the five-year car loan early costs you 2%.>>
- sources:
  - |
    Greenhouse settings
    | Bay | Crop | Day (°C) | Night (°C) |
    |---|---|---|---|
    | 1 | <<Peppers||Cucumbers>> | 26 | 18 |
    | 2 | <<Cucumbers||Peppers>> | 28 | 21 |
    | 3 | Lettuce | 18 | 10 |
  q: |
    How warm do we keep the peppers overnight?
  a: |
    Their bay is held at <<c:18||c:21>> degrees through the night.
- sources:
  - |
    Payment methods accepted by Kiosko, by country. Cards work everywhere.
    country,bank_transfer,cash_on_delivery,instalments
    Chile,Y,N,Y
    Peru,N,<<Y,N||N,Y>>
    Uruguay,Y,N,N
  q: |
    How can I pay in Peru?
  a: |
    Apart from a card, you can <<c:hand over cash when the order arrives||c:spread the cost over instalments>>.
- sources:
  - |
    | Suitcase | Height (cm) | Empty (kg) | Wheels |
    |---|---|---|---|
    | Hopper | 55 | 2.3 | <<2||4>> |
    | Rover | 68 | 3.4 | <<4||2>> |
    | Voyager | 79 | 4.6 | 4 |
  q: |
    Describe the Hopper.
  a: |
    It's a <<c:two||c:four>>-wheeled case, 55 cm tall, that weighs 2.3 kg with nothing in it.
- sources:
  - |
    Bakery shifts
    | Baker | Starts | Station |
    |---|---|---|
    | Odile | <<03:30||05:00>> | Ovens |
    | Ravi | <<05:00||03:30>> | Pastry |
    | Signe | 06:30 | Counter |
    Clock in at the back door, as the front stays locked until seven.
  q: |
    Who's in first?
  a: |
    <<c:Odile, on the ovens,||c:Ravi, on pastry,>> gets in at half past three.
- sources:
  - |
    Cholesterol results (mg/dL)
    | Date | <<LDL | HDL||HDL | LDL>> | Triglycerides |
    |---|---|---|---|
    | Jan 12 | 88 | 64 | 130 |
    | Jun 3 | 79 | 68 | 112 |
    | Nov 20 | 74 | 71 | 105 |
  q: |
    What was my HDL in June?
  a: |
    It measured <<c:68||c:79>> mg/dL on June 3.
- chat:
  - user: Can I get the linen shirt in a medium?
  - call: |
      availability {"product": "linen shirt"}
    result: |
      | Colour | S | M | L |
      |---|---|---|---|
      | White | 4 | 0 | 7 |
      | Olive | 2 | <<5||0>> | 0 |
      | Navy | 0 | <<0||5>> | 3 |
  a: |
    Yes, but only in one colour. That's <<c:olive||c:navy>>, with five left.
- sources:
  - |
    | Car wash | Price | Wax | Interior |
    |---|---|---|---|
    | Splash | $8 | – | – |
    | Shine | $16 | <<Included | +$6||+$6 | Included>> |
    | Showroom | $35 | Included | Included |
  q: |
    Does Shine cover cleaning the inside?
  a: |
    <<c:No, the inside is $6 on top of the $16.||c:Yes, the inside is part of the $16.>>
- sources:
  - |
    Fishing rules on the Arle reservoir. A day permit is needed for all species.
    species,min_length_cm,daily_limit,season_opens
    trout,<<30||25>>,4,1 April
    perch,<<25||30>>,10,16 June
    pike,60,1,1 October
  q: |
    What trout can I keep?
  a: |
    You may take four a day, each at least <<c:30||c:25>> cm long, from the start of April.
- sources:
  - |
    | Projector | Lumens | Resolution | Speaker |
    |---|---|---|---|
    | Beam Go | 400 | <<720p||1080p>> | Yes |
    | Beam Home | 2,200 | 4K | No |
    | Beam Office | 3,600 | <<1080p||720p>> | Yes |
  q: |
    Is the Office model full HD?
  a: |
    <<c:Yes, it shows 1080p||c:No, it stops at 720p>>, and it has a speaker built in.
- sources:
  - |
    Mountain huts
    | Hut | Altitude (m) | Beds | Meals |
    |---|---|---|---|
    | Gamsblick | 1,840 | <<24||60>> | Served |
    | Steinkar | 2,310 | <<60||24>> | Self-catering |
    | Eisjoch | 2,790 | 12 | Self-catering |
  q: |
    Where can we get dinner cooked for us?
  a: |
    Gamsblick serves food. It sits at 1,840 m and sleeps <<c:two dozen||c:sixty>>.
- sources:
  - |
    Advertising in the Selby Courier, per insertion, before VAT. Artwork is due on Monday noon.
    size,mono,colour
    eighth page,£60,£85
    quarter page,£110,<<£150||£190>>
    half page,<<£190||£150>>,£270
  q: |
    What's a quarter page in colour?
  a: |
    That runs to <<c:£150||c:£190>> plus VAT each time.
- sources:
  - |
    | Workshop | Level | Bring your own | Places left |
    |---|---|---|---|
    | Bookbinding | Beginner | Apron | <<0||3>> |
    | Linocut | Beginner | Sketches | <<3||0>> |
    | Gilding | Advanced | Brushes | 5 |
  q: |
    I'm a beginner. What can I still book?
  a: |
    <<c:Linocut has three spots open, and you'd bring some sketches.||c:Bookbinding has three spots open, and you'd bring an apron.>>
- sources:
  - |
    Electricity tariffs (c/kWh)
    | Tariff | Peak | Shoulder | Overnight |
    |---|---|---|---|
    | Flat | 29 | 29 | 29 |
    | Owl | 41 | 27 | <<9||16>> |
    | Solar | 38 | 12 | <<16||9>> |
  q: |
    What does Owl charge?
  a: |
    Owl is <<c:9||c:16>> cents a unit during the night and 41 at peak times.
- sources:
  - |
    Torque settings for the Kestrel frame
    | Bolt | Torque (Nm) | Hex key (mm) | Threadlock |
    |---|---|---|---|
    | Stem | <<5 | 4||4 | 5>> | No |
    | Seat clamp | 6 | 5 | No |
    | Crank | 40 | 8 | Yes |
  q: |
    How do I tighten the stem bolts?
  a: |
    Use a <<c:4 mm key and take them to 5 Nm||c:5 mm key and take them to 4 Nm>>, without threadlock.
- sources:
  - |
    Open roles at Brightwater Analytics
    | Role | Office | Remote days | Salary |
    |---|---|---|---|
    | Data engineer | <<Dublin||Porto>> | 3 | €72,000 |
    | Product designer | <<Porto||Dublin>> | 2 | €58,000 |
    | Support lead | Tallinn | 5 | €49,000 |
    | Accountant | Dublin | 1 | €55,000 |
  - |
    Every hire gets 28 days of leave and a learning budget. There are two interview rounds and a short take-home task. We reply to each applicant within ten working days, and we do not work with agencies.
  q: |
    Tell me about the designer job.
  a: |
    It's based in <<c:Porto||c:Dublin>>, pays €58,000 and lets you work from home two days.
- sources:
  - |
    Backup jobs on the office server, status as of this morning.
    job,schedule,last_result,size_gb
    mail,nightly,<<failed||ok>>,140
    accounts,hourly,ok,12
    drawings,weekly,<<ok||failed>>,860
  q: |
    Any trouble with the backups?
  a: |
    Yes, the <<c:nightly mail||c:weekly drawings>> job didn't succeed last time, while the other two ran fine.
- sources:
  - |
    | Sauce | Heat (1–5) | Base | Bottle (ml) |
    |---|---|---|---|
    | Golden Spark | <<2||5>> | Pineapple | 150 |
    | Smoke Signal | 3 | Tomato | 250 |
    | Green Fuse | <<5||2>> | Lime | 100 |
  q: |
    How hot is Green Fuse?
  a: |
    This lime-based sauce is <<c:at the very top of the scale, five||c:toward the mild end of the scale, two>> out of five.
- sources:
  - |
    Passport photo and ID services
    | Counter | Service | Appointment |
    |---|---|---|
    | <<3||7>> | New passports | Required |
    | <<7||3>> | Collections | Not required |
    | 9 | Lost documents | Required |
  q: |
    I'm only picking mine up. Where do I go?
  a: |
    Go straight to counter <<c:seven||c:three>>; you don't need to book.
- sources:
  - |
    | Pond pump | Flow (L/h) | Max lift (m) | Cable (m) |
    |---|---|---|---|
    | Rill | 600 | 1.2 | 10 |
    | Brook | 2,500 | <<3 | 5||5 | 3>> |
    | Cascade | 8,000 | 6 | 10 |
  q: |
    The socket is 4 m from where the pump goes. Will the Brook's lead reach?
  a: |
    <<c:Yes, its lead is five metres long.||c:No, its lead is three metres long.>>
- sources:
  - |
    Choir robes and parts, Easter concert. Rehearsal is in the side chapel.
    singer,voice,row,solo
    Delphine,<<alto||soprano>>,2,yes
    Maren,<<soprano||alto>>,1,no
    Isaac,bass,3,no
  q: |
    Who has the solo?
  a: |
    It goes to Delphine, <<c:an alto||c:a soprano>> who stands in the second row.
- sources:
  - |
    Delivery options
    | Method | Cost | Working days | Tracked |
    |---|---|---|---|
    | Economy | 39 kr | 5–7 | <<✗||✓>> |
    | Locker | 49 kr | 2–3 | <<✓||✗>> |
    | Courier | 129 kr | 1 | ✓ |
  q: |
    What's Economy like?
  a: |
    It's 39 kr, takes five to seven working days, and <<c:can't||c:can>> be followed with tracking.
- sources:
  - |
    | Rice | Water (cups per cup) | Simmer (min) | Rest (min) |
    |---|---|---|---|
    | Jasmine | 1.25 | <<12 | 10||10 | 12>> |
    | Brown | 2 | 35 | 10 |
    | Wild | 3 | 50 | 5 |
  q: |
    Timings for jasmine?
  a: |
    Let it bubble gently for <<c:twelve minutes, then stand for ten||c:ten minutes, then stand for twelve>>.
- chat:
  - system: You answer questions about a town's election returns.
  - user: How did Harbour ward vote?
  - call: |
      results {"format": "csv"}
    result: |
      ward,<<Oduya,Prentice||Prentice,Oduya>>,spoiled
      Castle,812,1040,9
      Harbour,1275,690,14
      Moorside,955,948,6
  a: |
    <<c:Oduya||c:Prentice>> carried it, by 1,275 votes to 690.
- sources:
  - |
    | Helmet | Head (cm) | Rear light | Price |
    |---|---|---|---|
    | Sprout | 46–51 | Yes | £25 |
    | Commuter | <<52–57||58–63>> | Yes | £55 |
    | Tourer | <<58–63||52–57>> | No | £70 |
  q: |
    My head is 60 cm round. Which fits?
  a: |
    The <<c:£70 Tourer||c:£55 Commuter>> is made for your size.
- sources:
  - |
    Museum entry in euros. Under-sixes are always free.
    site,adult,student,closed_on
    Maritime Hall,14,8,<<Monday||Tuesday>>
    Print House,9,5,<<Tuesday||Monday>>
    Clock Tower,6,4,Sunday
  q: |
    I'm a student. Can I see the Print House on Monday?
  a: |
    <<c:Yes, it's open then, and your ticket is €5.||c:No, it's shut then, but on other days your ticket is €5.>>
- sources:
  - |
    | Fertiliser | N % | P % | K % |
    |---|---|---|---|
    | Lawn Boost | 20 | 3 | 6 |
    | Bloom Feed | 5 | <<12 | 8||8 | 12>> |
    | All Round | 7 | 7 | 7 |
  q: |
    How much potassium is in Bloom Feed?
  a: |
    It's <<c:8||c:12>> percent potassium, alongside 5 percent nitrogen.
- sources:
  - |
    Lifeguard cover
    | Beach | Months | Hours |
    |---|---|---|
    | Sandy Cove<<¹||²>> | Jun–Aug | 10–18 |
    | Long Strand<<²||¹>> | May–Sep | 9–19 |
    | Pebble Bay | Jul–Aug | 11–17 |
    ¹ Beach wheelchair available. ² Strong currents; no inflatables.
  q: |
    Which beach lends out a wheelchair?
  a: |
    You can get one at <<c:Sandy Cove||c:Long Strand>>.
- sources:
  - |
    Meal kit boxes
    | Box | Serves | Recipes a week | Price |
    |---|---|---|---|
    | Couple | 2 | 3 | NZ$89 |
    | Household | <<4 | 5||5 | 4>> | NZ$189 |
    | Single | 1 | 4 | NZ$69 |
  q: |
    What's in the Household box?
  a: |
    NZ$189 buys you <<c:five meals a week for four people||c:four meals a week for five people>>.
- sources:
  - |
    Calibration register, metrology room. Overdue instruments must not be used.
    instrument,id,last_done,next_due
    micrometer,G-11,Jan 2025,<<Jul 2025||Jan 2026>>
    balance,G-27,Feb 2025,<<Jan 2026||Jul 2025>>
    thermometer,G-40,Mar 2025,Mar 2026
  q: |
    When is the balance due?
  a: |
    It was last calibrated in February 2025. It's due again in <<c:January 2026||c:July 2025>>.
- sources:
  - |
    | Smart lock | Keypad | Fingerprint | Spare key |
    |---|---|---|---|
    | Latch One | ✔️ | ❌ | ✔️ |
    | Latch Touch | <<❌||✔️>> | ✔️ | ❌ |
    | Latch Air | <<✔️||❌>> | ❌ | ❌ |
  q: |
    How does the Touch unlock?
  a: |
    It reads your fingerprint <<c:but has no keypad||c:and also has a keypad>>, and there's no backup key.
- sources:
  - |
    Physio programme, week 3
    | Exercise | <<Sets | Reps||Reps | Sets>> | Band |
    |---|---|---|---|
    | Clamshell | 3 | 8 | Red |
    | Bridge | 4 | 6 | None |
    | Side step | 2 | 5 | Green |
  q: |
    How many bridges do I do?
  a: |
    Do <<c:four rounds of six||c:six rounds of four>>, without a band.
- sources:
  - |
    Removal quotes for the move on 9 August, all including insurance.
    firm,price,crew,packing
    Atlas Vans,<<£640||£780>>,2,no
    Careful Hands,<<£780||£640>>,3,yes
    Shift It,£520,2,no
  q: |
    Which firm packs for us, and at what price?
  a: |
    Careful Hands does the packing, quoting <<c:£780||c:£640>> for a team of three.
