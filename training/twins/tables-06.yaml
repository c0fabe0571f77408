- sources:
  - |
    | Freezer | Litres | Noise | Running cost |
    |---|---|---|---|
    | Polar 90 | 90 | <<36||44>> dB | £31 a year |
    | Polar 200 | 200 | <<44||36>> dB | £52 a year |
  q: |
    It's going next to my bedroom. Which is quieter?
  a: |
    You'll hear less from the <<c:compact 90-litre||c:roomy 200-litre>> model.
- sources:
  - |
    Regatta, coxed fours: Thornby crossed the line in 6:41, St Osyth in <<6:38||6:49>> and Kelder in <<6:49||6:38>>. There was a light headwind.
  a: |
    Thornby came second, three seconds behind <<c:St Osyth||c:Kelder>>.
- sources:
  - |
    {"diner": "Route 9 Grill", "drive_thru": <<true||false>>, "table_service": true, "catering": <<false||true>>, "cash_only": false}
  q: |
    Can I grab food without getting out of the car?
  a: |
    <<c:Yes, there's a window you can pull up to.||c:No, they don't have a drive-up window.>>
- sources:
  - |
    tenant,flat,lease_ends,deposit
    R. Oyama,1,<<30 Jun 2026||31 Jan 2027>>,900
    L. Fenske,2,31 Oct 2026,950
    P. Achebe,3,<<31 Jan 2027||30 Jun 2026>>,875
  q: |
    Whose contract runs out next?
  a: |
    <<c:Oyama's||c:Achebe's>> is up first, at the end of June.
- sources:
  - |
    # Cancelling
    ## Hotel-only bookings
    Free until <<24 hours||14 days>> before arrival.
    ## Flight and hotel packages
    Free until <<14 days||24 hours>> before departure.
    After that the full price is charged.
  q: |
    I just booked a room, no flights, and I'm due there in five days. Can I back out for free?
  a: |
    <<c:Yes, you're still in time to cancel at no charge.||c:No, it's too late to cancel at no charge.>>
- sources:
  - |
    | Pizza | Diameter | Slices | Price |
    |---|---|---|---|
    | Piccola | 25 cm | 4 | €9 |
    | Media | 32 cm | <<6||8>> | €13 |
    | Quadra | 30 cm | <<8||6>> | €15 |
  a: |
    The €13 pizza measures 32 cm across and is cut into <<c:six||c:eight>> pieces.
- sources:
  - |
    The red line runs <<all night||until midnight>> on Fridays and serves the stadium. The green line runs <<until midnight||all night>> on Fridays and serves the university.
  q: |
    Can I get a train from campus at 2 am after a Friday night out?
  a: |
    <<c:No, trains there will have stopped by then.||c:Yes, trains there keep going till morning.>>
- sources:
  - |
    Tailoring: trouser hem $12, zip replacement $<<18||26>>, waist taken in $<<26||18>>, jacket relining $70. Same-day service doubles the price.
  q: |
    I need a new zipper today. How much?
  a: |
    With the rush charge, it comes to <<c:$36||c:$52>>.
- sources:
  - |
    | Species | 2010 count | 2020 count |
    |---|---|---|
    | Curlew | 340 | 190 |
    | Lapwing | <<210||330>> | <<330||210>> |
    | Snipe | 95 | 60 |
  a: |
    <<c:Lapwings were the one bird to gain ground||c:Every bird on the list lost ground>> over the decade.
- sources:
  - |
    {"members": [{"name": "Ottilie", "role": "<<admin||viewer>>"}, {"name": "Baraka", "role": "<<viewer||admin>>"}, {"name": "Yun", "role": "editor"}], "note": "Only admins can invite."}
  q: |
    Who should I ask to add my colleague?
  a: |
    <<c:Ottilie.||c:Baraka.>>
- sources:
  - |
    Evening classes: pottery has 12 places and <<12||7>> bookings; welding has 8 places and 5 bookings; Italian has 12 places and <<7||12>> bookings.
  q: |
    Is there room for me in ceramics?
  a: |
    <<c:Sorry, that class is already full.||c:Yes, that class has five spots left.>>
- sources:
  - |
    | Grade | Salary | Leave | Car |
    |---|---|---|---|
    | Associate | £34,000 | 25 days | no |
    | Senior | £46,000 | <<25||28>> days | no |
    | Lead | £58,000 | 30 days | yes |
  q: |
    What changes if I move up from Associate to the next grade?
  a: |
    Your pay rises by £12,000. Your holiday allowance <<c:stays as it is||c:grows by three days>>.
- sources:
  - |
    The east tower is 180 m tall and holds <<offices||apartments>>. The west tower is 140 m tall and holds <<apartments||offices>>. A shopping arcade links them.
  a: |
    People live in the <<c:shorter||c:taller>> of the two towers and work in the other.
- sources:
  - |
    browser,share_2023,share_2024
    Kestrel,41%,38%
    Lumen,<<22%||29%>>,<<29%||22%>>
    Other,<<37%||30%>>,<<33%||40%>>
  q: |
    How is Lumen doing?
  a: |
    It <<c:gained||c:shed>> seven points of the market in a year.
- sources:
  - |
    Vet fees
    Cats: neutering £<<65||140>>, booster £42
    Rabbits: neutering £90, booster £55
    Dogs: neutering £<<140||65>>, booster £48
  q: |
    How much to get my kitten fixed and have her booster?
  a: |
    The two together would be <<c:£107||c:£182>>.
- sources:
  - |
    | Watch | GPS | Heart rate | Payments |
    |---|---|---|---|
    | Pace Lite | <<no||yes>> | yes | <<yes||no>> |
    | Pace Pro | yes | yes | yes |
  q: |
    What do I give up with the Lite?
  a: |
    Of these features, you only lose <<c:location tracking||c:the ability to pay from your wrist>>.
- sources:
  - |
    {"forecast": [{"day": "Thu", "low_c": <<-3||4>>, "high_c": 8}, {"day": "Fri", "low_c": <<4||-3>>, "high_c": 9}], "place": "Aldwick"}
  q: |
    When do I need to protect my seedlings from freezing?
  a: |
    Cover them for <<c:Thursday||c:Friday>>, when it dips below zero.
- sources:
  - |
    Hello Ms Dray, your tyres: front left 5 mm, front right 5 mm, rear left <<1.2||4>> mm, rear right <<4||1.2>> mm. The legal minimum tread is 1.6 mm. Regards, Kell Motors
  a: |
    Three of your tyres are fine, but the back one on the <<c:left||c:right>> is too worn to be legal.
- sources:
  - |
    | Degree | Years | Placement | Fee per year |
    |---|---|---|---|
    | Geology | <<3||4>> | no | €5,000 |
    | Surveying | <<4||3>> | yes | €5,000 |
  q: |
    What will geology cost me in tuition overall?
  a: |
    Over the whole course you'd pay <<c:€15,000||c:€20,000>>.
- sources:
  - |
    Sauce heat, from 1 (mild) to 10: Mango Glow <<2||9>>, Smokehouse 5, Green Fury 7, Sunday Red <<9||2>>. Each bottle is $7.
  q: |
    I can't handle spice. What should I pick?
  a: |
    <<c:Mango Glow||c:Sunday Red>> is the gentlest of the four.
- sources:
  - |
    ## Weekdays
    Sauna: mixed. Steam room: <<women only||mixed>>.
    ## Weekends
    Sauna: mixed. Steam room: <<mixed||women only>>.
    Swimwear must be worn at all times.
  q: |
    Can my husband join me in the steam room on Saturday?
  a: |
    <<c:Yes, men are welcome in there that day.||c:No, men aren't let in there that day.>>
- sources:
  - |
    branch,atm,safe_boxes,saturday
    High Street,yes,<<yes||no>>,no
    Canal Side,yes,no,yes
    Northgate,no,<<no||yes>>,yes
  q: |
    Where can I store my valuables?
  a: |
    <<c:High Street||c:Northgate>> is the sole branch offering deposit boxes.
- sources:
  - |
    | Film | Budget | Box office |
    |---|---|---|
    | Red Meridian | $<<40||95>>m | $<<95||40>>m |
    | Small Hours | $6m | $22m |
  a: |
    Red Meridian took <<c:more||c:less>> in ticket sales than it cost to make.
- sources:
  - |
    The sleeper's seat costs 400 Kč, a couchette 750 Kč and a private cabin 1,900 Kč. Breakfast comes with <<the cabin||the couchette and the cabin>>. Bedding comes with the couchette and the cabin.
  q: |
    What do I get for 750?
  a: |
    That buys a couchette with bedding, <<c:but no morning meal||c:plus a morning meal>>.
- sources:
  - |
    {"camera": "Optiq M2", "sensor_mp": 24, "viewfinder": <<true||false>>, "built_in_flash": <<false||true>>, "weather_sealed": true, "weight_g": 410}
  a: |
    This 410 g, 24-megapixel camera resists the elements but lacks <<c:a flash of its own||c:a viewfinder>>.
- sources:
  - |
    | Pitch | Surface | Floodlights | Hourly |
    |---|---|---|---|
    | 1 | grass | <<no||yes>> | £40 |
    | 2 | artificial | <<yes||no>> | £55 |
  q: |
    We play after dark. How much would an hour be?
  a: |
    You'd need the lit pitch, which is <<c:£55||c:£40>>.
- sources:
  - |
    Rainfall in Coldharbour was <<112||38>> mm in May against a norm of 60 mm, and <<38||112>> mm in June against a norm of 55 mm.
  a: |
    An unusually <<c:wet May gave way to a dry||c:dry May gave way to a wet>> June in Coldharbour.
- sources:
  - |
    part,torque_nm,bolt
    Stem,<<5||40>>,M5
    Seat clamp,6,M6
    Crank,<<40||5>>,M8
    Use grease on all threads.
  q: |
    How tight should the M8 bolt be?
  a: |
    Do that one up to <<c:**40 Nm**||c:**5 Nm**>>, greasing the thread as well.
- sources:
  - |
    Childcare grant: single parents receive $<<320||210>> a month, couples receive $<<210||320>> a month, and students get an extra $50 whatever their household.
  q: |
    I'm raising my son alone and I'm at university. What do I get?
  a: |
    With the top-up for studying, you'd receive <<c:$370||c:$260>> monthly.
- sources:
  - |
    | Language course | Lessons | Certificate | Live tutor |
    |---|---|---|---|
    | Starter | 20 | <<yes||no>> | no |
    | Plus | 60 | yes | no |
    | Max | 120 | yes | yes |
  q: |
    Will I get proof of completion whichever I choose?
  a: |
    <<c:Yes, every one of them awards it.||c:No, the shortest course doesn't award it.>>
- sources:
  - |
    {"transactions": [{"date": "3 May", "who": "Fernway Ltd", "type": "<<credit||debit>>", "amount": 250}, {"date": "4 May", "who": "Gasco", "type": "debit", "amount": 61}]}
  q: |
    What's the 250 on my statement?
  a: |
    That's money <<c:you received from||c:you paid to>> Fernway Ltd on 3 May.
- sources:
  - |
    Castle opening: April to September, daily 10-6. October to March, <<weekends||weekdays>> only, 10-4. The gardens are open every day of the year.
  q: |
    Can I go inside on a Wednesday in November?
  a: |
    <<c:No, though you could still walk round the gardens.||c:Yes, as long as you're done by four.>>
- sources:
  - |
    | Lens | Focal length | Aperture | Price |
    |---|---|---|---|
    | Street | 35 mm | f/2 | $<<380||620>> |
    | Portrait | 85 mm | f/1.8 | $<<620||380>> |
    | Reach | 200 mm | f/4 | $890 |
  q: |
    What can I afford with $500?
  a: |
    Only the <<c:35 mm||c:85 mm>> lens falls within your budget.
- sources:
  - |
    In the first leg Dunmarrow won 2-0 at home. In the second leg Port Ellery won <<3-0||1-0>>. The tie is decided on total goals, and the winner meets Ravel City.
  q: |
    Who goes through?
  a: |
    <<c:Port Ellery||c:Dunmarrow>> edge it by a single goal on aggregate.
- sources:
  - |
    room,paint,floor,done
    Kitchen,sage,tile,yes
    Study,<<ochre||white>>,oak,no
    Nursery,<<white||ochre>>,carpet,no
  a: |
    The study, which is still unfinished, is getting oak flooring and <<c:ochre||c:white>> walls.
- sources:
  - |
    # Data retention
    ## Free accounts
    Logs: 7 days. Deleted files: <<30 days||not kept>>.
    ## Trial accounts
    Logs: 14 days. Deleted files: <<not kept||30 days>>.
  q: |
    I'm on a trial and binned a file yesterday. Do you still have it?
  a: |
    <<c:I'm sorry, it's gone for good.||c:Yes, it's held for about a month.>>
- sources:
  - |
    | Ward | Visiting | Max visitors |
    |---|---|---|
    | Cardiac | 14:00-20:00 | <<2||4>> |
    | Children's | any time | <<4||2>> |
  q: |
    Can three of us visit Dad on the heart ward together?
  a: |
    <<c:No, one of you would have to wait outside.||c:Yes, there's room for all of you at once.>>
- sources:
  - |
    Our house blend is $16 per <<pound||kilo>>, and the single-origin is $16 per <<kilo||pound>>. Grinding is free, and orders over $40 ship free.
  q: |
    Which coffee is cheaper by weight?
  a: |
    The <<c:single-origin||c:house blend>>, since the same money buys over twice as much.
- sources:
  - |
    {"park": "Sedge Marsh", "restrooms": <<true||null>>, "picnic_tables": <<null||true>>, "entry_fee": 0, "bikes_allowed": false}
  q: |
    What should I know before visiting?
  a: |
    It's free to get in, and cycling isn't permitted. <<u:There are toilets on site.||u:There are tables for eating outdoors.>>
- sources:
  - |
    | Team | Played | Points |
    |---|---|---|
    | Ibis | 12 | 28 |
    | Condors | 12 | <<11||19>> |
    | Wrens | 12 | 24 |
    | Rooks | 12 | <<19||11>> |
  q: |
    Who's bottom?
  a: |
    <<c:The Condors.||c:The Rooks.>>
- sources:
  - |
    Dosing by weight for Flexa chews: dogs under 10 kg get half a chew, 10 to 25 kg get one, and over 25 kg get two. Give with food once a day.
  q: |
    My collie weighs <<19||29>> kg. How many?
  a: |
    Give <<c:a single chew||c:a couple of chews>> daily at a mealtime.
- sources:
  - |
    author,commits,reviews
    nkiru,<<84||20>>,<<20||84>>
    sverre,51,47
    palomar,33,62
  a: |
    Nkiru <<c:committed the most but reviewed the least||c:reviewed the most but committed the least>> of the three.
- sources:
  - |
    Boiler cover comparison. HomeSafe: £14 a month, <<annual service included||service £80 extra>>. WarmGuard: £11 a month, <<service £80 extra||annual service included>>. Both offer unlimited call-outs.
  a: |
    The cheaper plan <<c:makes you pay separately for||c:also throws in>> the yearly check-up.
- sources:
  - |
    | Sample | Before | After |
    |---|---|---|
    | Steel | 50.0 g | <<51.3||50.0>> g |
    | Zinc | 50.0 g | <<50.0||51.3>> g |
    Both sat in salt water for a week.
  a: |
    After a week's soaking, the <<c:steel||c:zinc>> had got heavier while the other metal was unchanged.
- sources:
  - |
    Our Oslo desk answers in Norwegian and English. Our Lisbon desk answers in Portuguese and <<Spanish||French>>. Our Montreal desk answers in English and <<French||Spanish>>.
  q: |
    Which desk can help me in Spanish?
  a: |
    Get in touch with the team in <<c:Lisbon||c:Montreal>>.
- sources:
  - |
    {"seats": [{"no": "12A", "type": "window", "taken": <<true||false>>}, {"no": "12B", "type": "middle", "taken": true}, {"no": "12C", "type": "aisle", "taken": <<false||true>>}]}
  q: |
    What's left in row 12?
  a: |
    There's just one seat open, and it's <<c:on the aisle||c:by the window>>.
- sources:
  - |
    | Bouquet | Flowers | Lasts | Price |
    |---|---|---|---|
    | Dawn | tulips | <<5||12>> days | £28 |
    | Dusk | lilies | 9 days | £36 |
    | Noon | daisies | <<12||5>> days | £22 |
  a: |
    The least expensive bunch stays fresh for the <<c:longest||c:shortest>> time.
- sources:
  - |
    Late fees at the tool library are 50 cents a <<day||week>> for hand tools and $3 a <<week||day>> for power tools. Loans last ten days.
  q: |
    My hammer is two weeks overdue. What do I owe?
  a: |
    Your fine has reached <<c:$7||c:$1>> so far.
- sources:
  - |
    well,depth_m,yield_l_min,drinkable
    Top Field,60,12,<<yes||no>>
    Barn,25,40,<<no||yes>>
  q: |
    Is the water from the deeper well safe?
  a: |
    <<c:Yes, Top Field's water is fit to drink.||c:No, Top Field's water isn't fit to drink.>>
- sources:
  - |
    Prize list: first place wins <<a laptop||€500>>, second place wins <<€500||a laptop>>, and third place wins a book token. Winners are announced on 9 Nov.
  q: |
    I was the runner-up! What do I get?
  a: |
    Congratulations, you'll be taking home <<c:a cash prize||c:a computer>>.
