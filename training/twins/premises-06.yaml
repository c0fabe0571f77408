- chat:
  - user: The tickets are refundable, so cancel them if it rains, OK?
  - call: |
      ticket_terms {"order": "Z-14"}
    result: |
      {"event": "Open-air cinema", "refundable": <<true||false>>, "transferable": <<false||true>>, "paid": "$36"}
  a: |
    <<c:The tickets are refundable, so you can get your $36 back.||c:You wouldn't get the $36 back, but you could pass them to someone else.>>
- sources:
  - |
    At Corrie Tool Library, hand tools are lent for <<two weeks||three days>> and power tools for <<three days||two weeks>>. Late returns cost £1 a day. Membership is £20 a year.
  q: |
    I can keep the electric drill two weeks, can't I?
  a: |
    <<c:No, anything powered has to come back within three days.||c:Yes, you can keep the electric drill two weeks.>>
- chat:
  - user: How many calories are in the falafel wrap?
  - call: |
      nutrition {"item": "falafel wrap"}
    result: |
      {"protein_g": 17, "fibre_g": 9, <<"energy_kcal"||"sodium_mg">>: 540}
  a: |
    <<u:It comes to 540 calories.||c:I have protein and fibre figures for it, but no calorie count.>>
- sources:
  - |
    Verrin & Daughters has made hand-stitched saddles in Ludbury for three generations. <<The workshop first opened its doors in 1952.||The workshop now sends saddles to 52 countries.>> Each takes six weeks to make.
  q: |
    When was the company founded?
  a: |
    <<u:It dates back to 1952.||c:A founding year isn't provided in the text.>>
- chat:
  - user: Enrol me in two-step login.
  - call: |
      enable_2fa {"user": "h.brandvold"}
    result: |
      {"enabled": true, "method": "authenticator app", <<"recovery_codes": "emailed to user"||"applies_from": "next sign-in">>}
  a: |
    Two-step login is on, using your authenticator app<<u:, and your backup codes have been emailed to you||s:>>.
- sources:
  - |
    The heating grant is a <<gift that is never repaid||loan repaid over five years>>, worth up to €4,000. Homes built before 1990 qualify. Apply before any work begins.
  q: |
    I don't have to pay the €4,000 back, do I?
  a: |
    <<c:No, you don't have to pay the €4,000 back.||c:You do, with repayments spread across five years.>>
- chat:
  - user: Since Bartholomew's on leave this week, who should I ask?
  - call: |
      team_status {"team": "legal"}
    result: |
      {"Bartholomew": "<<on leave this week||in office>>", "Suniva": "<<in office||on leave this week>>"}
  a: |
    <<c:Since Bartholomew's on leave this week, ask Suniva.||c:You can go straight to him, as it's Suniva who's away.>>
- sources:
  - |
    The Skyline cable car climbs 800 metres in eleven minutes. A return is 240 kr. <<The final car down leaves the summit at 17:30.||The summit café serves hot food until 17:30.>>
  q: |
    When's the last ride back down?
  a: |
    <<u:You'll need to be on it by 5:30 pm.||c:I couldn't locate the time of the last descent.>>
- chat:
  - user: Did the customer say which browser they use?
  - call: |
      ticket {"id": 918}
    result: |
      Customer wrote: The checkout button does nothing when I click. <<I'm on Firefox, latest version.||I've tried three times since lunch.>>
  a: |
    <<u:Yes, they're using an up-to-date Firefox.||c:No, their message doesn't name a browser.>>
- sources:
  - |
    Mulching beds in spring holds in moisture and smothers weeds<<, and it keeps slugs away from seedlings||, and five centimetres is deep enough>>. Bark, straw and leaf mould all work.
  q: |
    What's the point of mulching?
  a: |
    It keeps the soil damp<<u:, deters slugs||s:>> and stops weeds coming through.
- chat:
  - user: I've used about half my data, I reckon.
  - call: |
      usage {"line": "main"}
    result: |
      {"allowance_gb": 20, "used_gb": <<10.1||18.9>>, "resets_in_days": 12}
  a: |
    <<c:You've used about half your data, and it resets in 12 days.||c:It's nearly all gone, with around 1 GB to last 12 days.>>
- sources:
  - |
    Ballots sent by post count if they are <<postmarked||received>> by election day, 5 November<<, even when they arrive later||, whatever the postmark says>>. Sign the outer envelope. No stamp is needed.
  q: |
    It just has to be postmarked by election day, right?
  a: |
    <<c:Right, it just has to be postmarked by election day.||c:That isn't enough; it must actually arrive by 5 November.>>
- chat:
  - user: What's the weight limit on the loft ladder?
  - call: |
      specs {"item": "loft ladder"}
    result: |
      {"material": "pine", "treads": 12, "note": "<<Safely bears up to 150 kg||Fits ceilings up to 280 cm>>"}
  a: |
    <<u:It can take as much as 150 kg.||c:The specs don't include a maximum load, so check with the maker.>>
- sources:
  - |
    Summer camp runs 9 to 4 for ages 7 to 12, at $210 a week. <<A hot midday meal is served daily.||A talent show is held each Friday.>> Children should bring a hat and a water bottle.
  q: |
    Is lunch provided?
  a: |
    <<u:Yes, the kids get a hot lunch every day.||c:The camp details are silent on lunch.>>
- chat:
  - user: Where can I top up my travel card?
  - call: |
      topup_points {}
    result: |
      {"options": ["station machines", "mobile app", "<<corner shops||ticket offices>>"], "minimum": "€5"}
  a: |
    You can add €5 or more at <<u:a corner shop||u:a ticket office>>, at a station machine or in the app.
- sources:
  - |
    Ferrow 3.0 <<drops||keeps>> support for 32-bit systems and <<keeps||drops>> the old plugin format. Settings are migrated on first launch. The upgrade is free for current licence holders.
  q: |
    I was told my old plugins will still work in 3.0.
  a: |
    <<c:Your old plugins will still work in 3.0, since the format is kept.||c:That format is no longer supported, so they'll stop working.>>
- chat:
  - user: We're the highest bidder at the moment, aren't we?
  - call: |
      lot {"no": 114}
    result: |
      {"your_bid": 420, "best_other_bid": <<400||440>>, "currency": "GBP", "closes": "Sunday 20:00"}
  a: |
    <<c:Yes, you're the highest bidder at £420.||c:Someone has topped you by £20.>>
- sources:
  - |
    The court fined Drummel Haulage £45,000 for dumping waste in a stream. The firm had admitted the offence. <<Its lawyers say they will challenge the sum.||Its lawyers read a short apology outside.>>
  a: |
    Drummel Haulage was fined £45,000. <<u:It intends to contest the size of the penalty.||c:Whether it will appeal isn't reported.>>
- chat:
  - user: When does the early-bird price end?
  - call: |
      pricing {"event": "DataFjord"}
    result: |
      {"early_bird": "$299", "standard": "$399", <<"early_bird_until"||"speakers_announced">>: "March 14"}
  a: |
    The early-bird ticket is $299. <<u:You can get that price through March 14.||c:I can't see a closing date for that offer.>>
- sources:
  - |
    Our dry cleaning price covers stain treatment, pressing, a hanger and cover, and <<sewing on any loose buttons||a text when it is ready>>. Suits are £16 and take two days.
  a: |
    A £16 suit clean includes stain treatment, pressing, a hanger, a cover and <<u:fixing loose buttons||u:a message once it's done>>.
- chat:
  - user: The cottage allows dogs, that's why we picked it.
  - call: |
      house_rules {"stay": "Bramble Cottage"}
    result: |
      {"pets": "<<up to two dogs||not permitted>>", "smoking": "not permitted", "max_guests": 4}
  a: |
    <<c:The cottage allows dogs, up to two of them.||c:I'm sorry, but the house rules say no animals.>>
- sources:
  - |
    Unused holiday <<of up to five days may be carried into next year||is lost on 31 December and cannot be carried over>>. Staff get 26 days plus public holidays. Leave is booked through the portal.
  q: |
    My three leftover days roll over to January, don't they?
  a: |
    <<c:Yes, your three leftover days roll over to January.||c:No, use them before the year ends or they're gone.>>
- chat:
  - user: Who left the one-star review?
  - call: |
      reviews {"stars": 1}
    result: |
      [{"text": "Cold chips, slow service", "date": "2 Aug", <<"author"||"staff_reply_by">>: "Lorcan P."}]
  a: |
    <<u:It was written by Lorcan P. on 2 August.||c:The reviewer's name isn't included in what I got back.>>
- sources:
  - |
    The Ilmar hearing aid sits behind the ear and has four listening programmes. <<One charge keeps it going for 30 hours.||One fitting visit takes about 30 minutes.>> It pairs with most phones.
  q: |
    What's the battery life like?
  a: |
    <<u:You get 30 hours between charges.||c:Battery life doesn't come up in this description.>>
- chat:
  - user: Put my post on hold while I'm away.
  - call: |
      hold_mail {"from": "July 3", "to": "July 17"}
    result: |
      {"confirmed": true, "from": "July 3", "to": "July 17", <<"afterwards": "all items delivered to door"||"reference": "HM-2290, keep for records">>}
  a: |
    Your mail is on hold from July 3 to 17<<u:, and it'll all be brought to your home afterwards||s:>>.
- sources:
  - |
    Mount Ketter, at <<2,410||2,140>> metres, and Mount Oule, at <<2,140||2,410>> metres, are the two highest peaks in the range. Both can be climbed without ropes in summer.
  q: |
    Ketter's the tallest in the range, isn't it?
  a: |
    <<c:Ketter's the tallest in the range, at 2,410 metres.||c:Oule beats it by 270 metres.>>
- chat:
  - user: That transfer went to my savings, right?
  - call: |
      last_transfer {}
    result: |
      {"amount": "€500", "from": "<<current||savings>>", "to": "<<savings||current>>", "status": "complete"}
  a: |
    <<c:Right, that €500 transfer went to your savings.||c:It went the opposite way, out of savings and into your current account.>>
- sources:
  - |
    Please return the enclosed form to confirm your place at Stannard College. Term begins on 22 September. <<We must have it back by 1 August.||We will post your timetable on 1 August.>>
  q: |
    When is the form due?
  a: |
    <<u:It has to reach the college by 1 August.||c:The letter asks for it but sets no deadline.>>
- chat:
  - user: Does the 7:40 coach have a toilet?
  - call: |
      coach {"departure": "07:40"}
    result: |
      {"duration": "3h 10m", "onboard": ["wifi", "<<WC||reclining seats>>", "USB sockets"]}
  a: |
    <<u:Yes, there's one on board.||c:The details mention wifi and USB sockets but say nothing of a toilet.>>
- sources:
  - |
    The bakery is raising bread prices by 20p from Monday, as flour costs more<< and the shop's rent has risen|| than at any time in ten years>>. Cakes and coffee stay the same.
  a: |
    <<u:Higher rent and dearer flour mean||s:Dearer flour means>> that bread will cost 20p more from Monday.
- chat:
  - user: As installation is free, go ahead and quote me for the dishwasher.
  - call: |
      quote {"item": "dishwasher"}
    result: |
      {"appliance": "$520", "installation": "<<$0||$60>>", "delivery": "<<$60||$0>>", "total": "$580"}
  a: |
    <<c:As installation is free, it's $520 plus $60 delivery.||c:Fitting actually costs $60 and delivery is the free part, making $580.>>
- sources:
  - |
    Points earned with Skylark Miles <<never expire||expire after 18 months>>, while upgrade vouchers <<expire after 18 months||never expire>>. You earn five points per dollar on flights and one on everything else.
  q: |
    My points never expire, so there's no rush to use them?
  a: |
    <<c:Your points never expire, so there's no rush to use them.||c:They only last a year and a half, so don't leave it too long.>>
- chat:
  - user: What's the soil moisture in the north field?
  - call: |
      sensors {"field": "north"}
    result: |
      {"soil_temp_c": 11, <<"soil_water_pct"||"battery_pct">>: 34, "updated": "06:00"}
  a: |
    <<u:It was 34% as of six this morning.||c:The sensor didn't return a moisture reading.>>
- sources:
  - |
    Speakers get a 25-minute slot, including questions. Slides should be sent a week ahead. <<We pay for your train and one hotel night.||We record each talk and publish it online.>>
  q: |
    Are speakers' travel costs covered?
  a: |
    <<u:Yes, your rail fare is paid, along with a night's accommodation.||c:The speaker notes don't cover travel expenses, so I'd ask the organisers.>>
- chat:
  - user: What does the home buyer's legal package include?
  - call: |
      package {"name": "buyer"}
    result: |
      {"fee": "£1,150", "includes": ["title check", "local searches", "contract review", "registration", "<<stamp duty filing||ID verification>>"]}
  a: |
    It covers the title check, searches, reviewing the contract, registration and <<u:filing your stamp duty return||u:checking your identity>>.
- sources:
  - |
    Swimmers must wear a cap in the <<lap pool||leisure pool>>; it is optional in the <<leisure pool||lap pool>>. Shower before entering. Under-eights need an adult in the water.
  q: |
    Caps aren't compulsory for the lap pool, are they?
  a: |
    <<c:They are, so bring one along.||c:No, caps aren't compulsory for the lap pool.>>
- chat:
  - user: The MOT isn't due till October, as far as I know.
  - call: |
      vehicle_dates {"reg": "KX19 TRV"}
    result: |
      {"mot_due": "12 <<October||July>>", "tax_due": "1 <<July||October>>"}
  a: |
    <<c:The MOT isn't due till October, on the 12th.||c:It's needed by 12 July; October is when your road tax is up.>>
- sources:
  - |
    Archaeologists have uncovered a wooden boat in the Marn peat bog. It is seven metres long and largely intact. <<Tree rings show it was built around 900 BC.||Volunteers spent around 900 hours digging.>>
  a: |
    A seven-metre wooden boat was found in a bog. <<u:It dates from roughly 900 BC.||c:Its age isn't given.>>
- chat:
  - user: Can I pay for the course in instalments?
  - call: |
      course_fees {"course": "Bookkeeping"}
    result: |
      {"total": "€900", "note": "<<May be split into three monthly payments||Includes all three printed workbooks>>"}
  a: |
    <<u:Yes, you can spread the €900 over three months.||c:I found the €900 fee but nothing about payment plans.>>
- sources:
  - |
    If you spill acid in the lab, warn those nearby, cover it with neutralising powder and tell the technician. <<Then record it in the incident book.||The powder is kept under the sink.>>
  q: |
    What's the procedure for an acid spill?
  a: |
    Alert people around you, put neutraliser on it<<u:, log it in the incident book||s:>> and let the technician know.
- chat:
  - user: All the tests passed on my branch, didn't they?
  - call: |
      ci_results {"branch": "fix-dates"}
    result: |
      {"total": 212, "passed": <<212||209>>, "failed": <<0||3>>, "lint": "ok"}
  a: |
    <<c:All the tests passed on your branch, and lint is fine.||c:Three of the 212 are red, though lint is fine.>>
- sources:
  - |
    Tenants pay for electricity and broadband. <<The landlord pays||Tenants also pay>> for water, and the landlord covers building insurance. Rent is $1,450, due on the first.
  q: |
    Water's paid by the landlord, so my only utility bills are power and internet?
  a: |
    <<c:Yes, water's paid by the landlord, so your only utility bills are power and internet.||c:No, the water bill falls to you as well.>>
- chat:
  - user: What time's kick-off on Sunday?
  - call: |
      fixture {"date": "Sunday"}
    result: |
      {"opponent": "Ravensey", "ground": "Holt Park", <<"match_start"||"car_park_opens">>: "13:30"}
  a: |
    You're playing Ravensey at Holt Park. <<u:The game begins at 1:30 pm.||c:The kick-off time isn't shown.>>
- sources:
  - |
    The Brisa ceiling fan has three speeds and a reversible motor. It spans 132 cm. <<A handheld controller comes in the box.||A short downrod comes in the box.>>
  q: |
    Does it come with a remote?
  a: |
    <<u:Yes, one's included.||c:The description doesn't say.>>
- chat:
  - user: Why was my ad rejected?
  - call: |
      ad_review {"ad": "A-77"}
    result: |
      {"decision": "rejected", "issues": ["image too small", "<<broken link||headline in capitals>>"], "can_resubmit": true}
  a: |
    <<u:The link doesn't work||u:The headline is all caps>> and the picture isn't big enough, but you can submit it again.
- sources:
  - |
    Season tickets go on sale to <<existing holders||the general public>> on 2 June and to <<the general public||corporate buyers>> on 16 June. Adult prices start at £310. Sales are online only.
  q: |
    I've never had one, so I have to wait until 16 June, correct?
  a: |
    <<c:Correct, as you've never had one, you have to wait until 16 June.||c:You can buy yours two weeks sooner than that, from 2 June.>>
- chat:
  - user: My glasses were supposed to be £120 with the coating.
  - call: |
      order_lines {"order": "OP-31"}
    result: |
      frames and lenses: £<<95||120>>
      anti-glare coating: £25
      total: £<<120||145>>
  a: |
    <<c:Your glasses are £120 with the coating, as expected.||c:The £120 is before the coating, which brings it to £145.>>
- sources:
  - |
    The Oakhurst clinic takes <<walk-ins on weekday mornings and bookings only||bookings only on weekday mornings and walk-ins>> in the afternoon. It is closed at weekends. Bring your health card.
  q: |
    I can just walk in on Tuesday morning, yeah?
  a: |
    <<c:Yeah, you can just walk in on Tuesday morning.||c:Mornings are by appointment, so either book or come after lunch.>>
- chat:
  - user: The thermostat's set to 19, I think.
  - call: |
      thermostat {}
    result: |
      {"target_c": <<19||22>>, "room_c": <<22||19>>, "mode": "heat"}
  a: |
    <<c:The thermostat's set to 19, and the room is at 22.||c:That's the room temperature; you have it aiming for 22.>>
- sources:
  - |
    The Penrose Street post office will shut on 30 April after 80 years. <<Customers can use the counter inside Daly's grocery instead.||Customers have left cards and flowers for the postmistress.>> The building is to be sold.
  q: |
    Where am I meant to go once it closes?
  a: |
    <<u:There's a counter in Daly's grocery you can use.||c:The notice doesn't suggest an alternative.>>
