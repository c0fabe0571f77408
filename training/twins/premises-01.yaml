- sources:
  - |
    Harbour ferry fares: foot passengers pay £4.20 each way. <<Bicycles||Dogs>> travel free, while <<dogs||bicycles>> need a £1.50 ticket. The last crossing leaves Skerrow pier at 22:15.
  q: |
    Since bikes go free, I only need my own ticket, right?
  a: |
    <<c:Yes, bikes go free, so you only need your own ticket.||c:No, you'll have to pay an extra £1.50 to bring yours aboard.>>
- chat:
  - user: My card payment is due on the 18th, isn't it?
  - call: |
      get_statement {"card": "4471"}
    result: |
      {"balance": 612.40, "minimum": 25, "statement_date": "2025-03-<<02||18>>", "due_date": "<<2025-03-18||2025-04-03>>"}
  a: |
    <<c:That's right, your card payment is due on the 18th.||c:The 18th is when the statement was issued; you have until April 3 to pay.>>
- sources:
  - |
    The Quillon desk lamp has three brightness levels and a USB-C socket. <<Faults are put right at our expense for three years after purchase.||The arm folds flat and the base is weighted with recycled steel.>> It comes in sand or graphite.
  q: |
    How long is the warranty?
  a: |
    <<u:You're covered for **three years** from the day you buy it.||c:The product description doesn't say how long the warranty lasts.>>
- chat:
  - user: Where's my parcel and who's bringing it?
  - call: |
      track {"order": "W-5820"}
    result: |
      {"state": "in_transit", "last_scan": "Leipzig hub", <<"handled_by": "Falkenpost"||"packaging": "padded envelope">>, "weight_kg": 0.6}
  a: |
    It was last scanned in Leipzig. <<u:Falkenpost is the courier bringing it to you.||c:I can't see which courier has it, though.>>
- sources:
  - |
    Gold members of Tarn Fitness get unlimited classes, towel service, a locker, two guest passes a month and <<parking at no charge||a yearly posture assessment>>. Silver members get gym floor access only.
  q: |
    What do I get with Gold?
  a: |
    Gold gives you unlimited classes, towels, a locker, two monthly guest passes and <<u:free parking||u:a posture check once a year>>.
- chat:
  - user: I was told my refund has already gone out. Can you confirm?
  - call: |
      refund_status {"id": "RF-903"}
    result: |
      {"amount": "€74.00", "approved": true, "payout": "<<sent||not_started>>", "method": "original card"}
  a: |
    <<c:Your refund has already gone out, for the full €74.||c:Your €74 has been approved, but the money hasn't been sent yet.>>
- sources:
  - |
    | Leave | Notice needed |
    |---|---|
    | Holiday | <<2||6>> weeks |
    | Study leave | <<6||2>> weeks |
    Requests go to your line manager, who replies within five working days.
  q: |
    My colleague says two weeks' notice is enough for holiday. Is she right?
  a: |
    <<c:She's right, two weeks' notice is enough for holiday.||c:That applies to study leave; for holiday you have to ask six weeks ahead.>>
- chat:
  - system: You help guests of the Marlowe Quay Hotel.
  - user: What time do I have to be out of the room?
  - call: |
      get_booking {"ref": "MQ218"}
    result: |
      {"room": "Double, sea view", "nights": 2, <<"vacate_by"||"breakfast_until">>: "10:30", "paid": true}
  a: |
    <<u:You'll need to check out by 10:30 am.||c:Your booking details don't show a check-out time.>>
- sources:
  - |
    Notice to residents: the water will be off on 9 June from 08:00 to 13:00<< while a cracked main is replaced|| in both the north and south blocks>>. Please fill a kettle beforehand. Lifts will run as usual.
  a: |
    <<u:Because a damaged pipe is being replaced, there||s:There>> will be no water on 9 June between 8 am and 1 pm.
- chat:
  - user: As my plan renews at $12, I'll just leave it running.
  - call: |
      subscription {"user": "odalys"}
    result: |
      {"plan": "Studio", "current_price": <<9||12>>, "renewal_price": <<12||19>>, "currency": "USD", "renews": "Aug 4"}
  a: |
    <<c:Sounds good, your plan renews at $12 on August 4.||c:Just so you know, the price goes up to $19 on August 4.>>
- sources:
  - |
    Take one Velmarin tablet each morning, <<with||an hour before>> breakfast. Swallow it whole with water. If you miss a dose, skip it and carry on as normal the next day.
  q: |
    I'm supposed to take these with food, correct?
  a: |
    <<c:Correct, you're supposed to take them with food, at breakfast.||c:No, have your tablet first and wait an hour before you eat.>>
- chat:
  - user: Freeze my debit card, I can't find it.
  - call: |
      freeze_card {"last4": "0932"}
    result: |
      {"frozen": true, "last4": "0932", <<"confirmation": "sent by SMS"||"unfreeze": "any time in app">>}
  a: |
    Your card ending 0932 is now frozen<<u:, and we've texted you a confirmation||u:, and you can undo that in the app whenever you like>>.
- sources:
  - |
    Fennick Allotments: plots are 125 square metres and cost £48 a year. <<New applicants usually get a plot after about eighteen months.||New tenants usually get a shed key at their first visit.>> Hosepipes are not allowed.
  q: |
    What's the rent, and how long is the waiting list?
  a: |
    A plot is £48 a year. <<u:Expect to wait roughly a year and a half.||c:I couldn't find anything about how long you'd wait.>>
- chat:
  - user: We leave from gate B12, yeah?
  - call: |
      flight_info {"flight": "NV310"}
    result: |
      {"departs": "16:45", "gate": "<<B12||C4>>", "previous_gate": "<<C4||B12>>", "status": "on time"}
  a: |
    <<c:Yes, you leave from gate B12 at 16:45.||c:It's been moved, so head to **C4** for your 16:45 departure.>>
- sources:
  - |
    Lumo Backup 4.2 release notes
    - Restores are now resumable.
    - The tray icon shows progress.
    - <<Needs macOS 13 or newer.||Adds Polish and Czech menus.>>
    - Fixes a crash when a drive is unplugged.
  a: |
    Version 4.2 lets you resume restores. <<u:Mac users must be on at least macOS 13.||c:The notes don't state a minimum macOS version.>>
- chat:
  - user: Is the Orrin rucksack waterproof?
  - call: |
      product {"sku": "ORR-28"}
    result: |
      {"name": "Orrin 28L", "price": "£65", "features": ["laptop sleeve", "<<fully sealed against rain||padded removable hip belt>>", "two bottle pockets"]}
  a: |
    <<u:Yes, it's sealed to keep the rain out.||c:The listing doesn't mention waterproofing either way.>>
- sources:
  - |
    Q: Can I sublet my flat?
    A: <<Yes, and you need not ask us first||Only once we have agreed in writing>>. Lets shorter than a month are never allowed. You remain responsible for the rent and any damage.
  q: |
    Since I don't need permission to sublet, can my friend move in for six months?
  a: |
    <<c:You don't need permission to sublet, so six months is fine.||c:You do have to get written consent before your friend moves in.>>
- chat:
  - user: I've got 5,000 points, haven't I?
  - call: |
      loyalty {"member": "K7710"}
    result: |
      {"points_balance": <<5000||3200>>, "next_reward_at": <<7500||5000>>, "tier": "Bronze"}
  a: |
    <<c:You have, yes.||c:No, only 3,200.>>
- sources:
  - |
    To report a broken street light, note the number on the pole and use the form on the council website<< or ring the highways desk||, adding a photo if you can>>. Most repairs take about seven days.
  q: |
    How do I report a street light that's out?
  a: |
    Jot down the pole number, then fill in the council's online form<<u: or phone the highways team||u:, ideally with a picture>>.
- chat:
  - user: Why was my expense claim turned down?
  - call: |
      get_claim {"id": "EX-441"}
    result: |
      {"status": "rejected", "amount": 86.5, "note": "<<No proof of purchase attached||Decision logged by finance on Monday>>", "category": "meals"}
  a: |
    <<u:It was turned down because the receipt was missing.||c:The record shows the rejection but gives no reason for it.>>
- sources:
  - |
    Entries for the Halvard Poetry Prize open on <<1 February||30 April>> and close on <<30 April||31 July>>. Poems may run to forty lines. The fee is €8 per poem and the winner receives €1,000.
  q: |
    The deadline is 30 April, right?
  a: |
    <<c:Right, the deadline is 30 April.||c:That's actually when submissions begin, and you have until the end of July.>>
- chat:
  - user: Now that the deploy has finished I'll tell the client.
  - call: |
      pipeline {"run": 772}
    result: |
      build: passed
      tests: passed
      deploy: <<completed||waiting for approval>>
      target: production
  a: |
    The build and tests both passed. <<c:The deploy has finished too, so go ahead and tell the client.||c:Hold off, though, because the release still needs someone to sign it off.>>
- sources:
  - |
    The Brindle Hill trail is an 11 km loop from the quarry car park. <<Four-legged companions are welcome if kept on a lead.||Sturdy boots are advised as the top is often boggy.>> Allow four hours and carry water.
  q: |
    Can I take my dog on this walk?
  a: |
    <<u:You can, as long as your dog stays leashed.||c:Sorry, the trail guide says nothing about dogs.>>
- chat:
  - user: What comes with the full valet?
  - call: |
      service_details {"name": "full valet"}
    result: |
      {"price": "$89", "includes": ["hand wash", "wax", "vacuum", "windows", "tyre shine", "<<engine bay clean||leather conditioning>>"]}
  a: |
    For $89 you get a hand wash, wax, vacuuming, window cleaning, tyre shine and <<u:a clean under the bonnet||u:treatment for the leather>>.
- sources:
  - |
    plan,storage,seats,monthly
    Solo,<<200||50>> GB,1,$6
    Duo,<<500||200>> GB,2,$11
    Crew,2 TB,10,$35
    All plans keep deleted files for thirty days and can be cancelled at any time.
  q: |
    I read that Solo has 200 GB. Is that still the case?
  a: |
    <<c:It is: Solo has 200 GB, for $6 a month.||c:Solo comes with just 50 GB, and you'd need Duo to get 200.>>
- chat:
  - user: Who's my appointment with on Friday?
  - call: |
      appointments {"patient": "P-118"}
    result: |
      [{"day": "Friday", "time": "09:20", "type": "hygiene", <<"clinician": "Dr Okonkwo-Hale"||"location": "Room 3, upstairs">>}]
  a: |
    You're booked in at 9:20 on Friday. <<u:Dr Okonkwo-Hale will be seeing you.||c:No name is listed for who'll be seeing you.>>
- sources:
  - |
    Savers may take money out of the Larch Bond <<at any time without charge||early, but lose 90 days of interest>>. It pays 4.1% a year, fixed for two years. The minimum deposit is £500.
  q: |
    There's no penalty for withdrawing early, is there?
  a: |
    <<c:No, there's no penalty for withdrawing early.||c:There is, as you'd give up about three months' interest.>>
- chat:
  - user: The receptionist said my blood test needs fasting.
  - call: |
      test_prep {"order": "L-66"}
    result: |
      {"test": "blood panel", "fasting_required": <<true||false>>, "bring": "photo ID", "duration_min": 10}
  a: |
    <<c:Your blood test does need fasting, and you should bring photo ID.||c:You can actually eat as normal beforehand; just bring photo ID.>>
- sources:
  - |
    Dear parents, Year 5 will visit Corvane Castle on 14 May. The coach leaves at 8:45. <<We ask for £13 per child towards the day.||We ask that each child brings a raincoat.>> Lunch is provided by the school kitchen.
  a: |
    Year 5 is going to Corvane Castle on 14 May. <<u:Families are asked to pay £13 a head.||c:The letter doesn't give a price for the trip.>>
- chat:
  - user: How do I reset the router?
  - call: |
      kb_search {"q": "router reset"}
    result: |
      Factory reset: <<first save a copy of your settings. Then hold||find the recessed button on the back. Then hold>> RESET for ten seconds and wait for a steady green light.
  a: |
    <<u:After backing up your settings, press||s:Press>> RESET for ten seconds and wait until the light stays green.
- sources:
  - |
    The Ostrel Museum opens from 10 to 5 every day except <<Tuesday||Monday>>. Late opening is on Thursday until 9. Tickets are 120 kr, and under-18s get in free.
  q: |
    Given that you're open on Mondays, what time should we turn up?
  a: |
    <<c:We're open on Mondays from 10, so come any time after that.||c:Monday is the one day we're shut, but doors open at 10 the rest of the week.>>
- chat:
  - user: What's the mileage on that used Corvo hatchback?
  - call: |
      vehicle {"stock": "U-309"}
    result: |
      {"model": "Corvo hatchback", "year": 2019, <<"odometer_miles"||"asking_price_usd">>: 18400, "colour": "red"}
  a: |
    <<u:It has done 18,400 miles.||c:I don't have a mileage figure for that car.>>
- sources:
  - |
    Home contents cover
    Excess: <<£100||£350>> per claim, or <<£350||£100>> for damage caused by escaping water.
    Single item limit: £2,000.
    Claims must be reported within 30 days of the loss.
  q: |
    My laptop was stolen. The excess is £100, I believe?
  a: |
    <<c:Yes, the excess is £100 for your stolen laptop.||c:For a theft you'd pay the first £350, since the lower figure is only for leaks.>>
- chat:
  - user: Ticket 3051 is with Ruaridh, right?
  - call: |
      get_ticket {"id": 3051}
    result: |
      {"title": "Login loop", "assignee": "<<Ruaridh||Temperance>>", "reporter": "<<Temperance||Ruaridh>>", "priority": "high"}
  a: |
    <<c:Ticket 3051 is with Ruaridh and is marked high priority.||c:Ruaridh raised it, but Temperance is the one handling it.>>
- sources:
  - |
    We are hiring a warehouse planner in Tilburg, 36 hours a week. <<The role pays €3,400 gross a month.||The role reports to the site director.>> You will need two years of scheduling experience and good Dutch.
  q: |
    What's the salary for this job?
  a: |
    <<u:You'd earn €3,400 a month before tax.||c:Pay isn't mentioned anywhere in the advert.>>
- chat:
  - user: Book the boiler repair for Wednesday morning.
  - call: |
      book_visit {"day": "Wednesday", "slot": "am"}
    result: |
      {"booked": true, "window": "Wednesday 08:00-12:00", "note": "<<Engineer phones 30 minutes before arrival||Engineer needs clear access to the boiler>>"}
  a: |
    You're booked for Wednesday between 8 and noon<<u:, and you'll get a call half an hour ahead||u:, so make sure nothing is blocking the boiler>>.
- sources:
  - |
    In league matches each side may make <<five||three>> substitutions. In cup matches the limit is <<three||five>>. A player who has been taken off may not return to the pitch.
  q: |
    We get five subs in Saturday's league game, don't we?
  a: |
    <<c:Yes, you get five subs in a league game.||c:No, it's three on Saturday, as five is the cup allowance.>>
- chat:
  - user: Is there parking at the Elmstead branch?
  - call: |
      branch {"name": "Elmstead"}
    result: |
      {"hours": "Mon-Fri 9-17", "notes": "<<Twelve customer bays for cars behind the building||Two coin counting machines inside the main entrance>>", "step_free": true}
  a: |
    <<u:Yes, there are a dozen spaces round the back.||c:I wasn't able to find any parking details for Elmstead.>>
- sources:
  - |
    Every Dunmarrow mattress is made to order and delivered within three weeks. <<Our drivers remove your old one at no cost.||Our drivers carry it to the room you choose.>> Turn it once a month for the first year.
  a: |
    Your mattress is made to order, <<u:your old one is taken away for free, ||s:>>and delivery takes up to three weeks.
- chat:
  - user: Since I've already paid the March invoice, what's left on my account?
  - call: |
      invoices {"account": "A-52"}
    result: |
      month,amount,status
      March,$140,<<paid||unpaid>>
      April,$155,<<unpaid||paid>>
  a: |
    <<c:Since you've already paid March, only April's $155 is left.||c:It's April that's settled, and you still owe $140 for March.>>
- sources:
  - |
    The trial followed 412 adults with knee pain for six months. Those who swam twice a week reported less stiffness. <<The Aldery Foundation paid for the work.||The Aldery Journal published the work in May.>>
  q: |
    Who funded the study?
  a: |
    <<u:The money came from the Aldery Foundation.||c:This summary doesn't identify a funder.>>
- chat:
  - user: My visa's good until December so a November trip is fine, isn't it?
  - call: |
      visa_record {"traveller": "T-90"}
    result: |
      {"visa_expires": "<<15 December||15 October>> 2026", "passport_expires": "<<15 October 2029||15 December 2029>>", "entries": "multiple"}
  a: |
    <<c:Yes, your visa's good until December 2026, which covers that November.||c:Your visa runs out in mid-October 2026, so it won't cover that November.>>
- sources:
  - |
    The /export endpoint allows 60 requests per <<minute||hour>> for each key. The /search endpoint allows 600. Going over either limit returns status 429 with a Retry-After header.
  q: |
    I'm assuming I can call export 60 times a minute. OK?
  a: |
    <<c:That's fine, you can call export 60 times a minute.||c:That would get you throttled, because those 60 calls have to last a whole hour.>>
- chat:
  - user: Give me a quick rundown of the outage.
  - call: |
      incident {"id": "INC-27"}
    result: |
      {"service": "checkout", "duration_min": 42, "resolved": true, <<"trigger": "expired TLS certificate"||"detected_by": "external uptime probe">>}
  a: |
    Checkout was down for 42 minutes and is working again. <<u:A lapsed certificate was to blame.||c:The report doesn't say what caused it.>>
- sources:
  - |
    Volunteers at Pellam Food Bank sort donations on Saturday mornings. We provide training, gloves, an apron, hot drinks and <<your bus fare||a reference on request>>. You must be at least sixteen.
  q: |
    What do you provide for volunteers?
  a: |
    You'll get training, gloves, an apron and hot drinks, plus <<u:the cost of your bus journey||u:a reference if you ask for one>>.
- chat:
  - user: Cancel my magazine subscription.
  - call: |
      cancel {"sub": "M-771"}
    result: |
      {"cancelled": true, "last_issue": "September", <<"refund": "£9 for unsent issues"||"member_since": "January 2021">>}
  a: |
    It's cancelled, <<u:you'll get £9 back, ||s:>>and September's issue will be your last.
- sources:
  - |
    Glass is collected every second Friday in the green box. Paper goes weekly in the blue bag. <<Old batteries can be left in a clear bag on top of the box.||Boxes should be out at the kerb by seven in the morning.>>
  q: |
    What do I do with dead batteries?
  a: |
    <<u:Pop them in a see-through bag and set it on your green box.||c:Batteries aren't covered in the collection information I have.>>
- sources:
  - |
    In Emberfall, your campaign progress <<carries over||resets>> when you start a new season, while your arena rank <<resets||carries over>>. Cosmetic items are yours for good. Seasons last twelve weeks.
  q: |
    I heard my rank gets wiped each season. True?
  a: |
    <<c:True, your rank gets wiped each season.||c:You keep your rank; it's the campaign that starts from scratch.>>
- chat:
  - user: The table's for six people, correct?
  - call: |
      reservation {"name": "Vasquez-Lind"}
    result: |
      {"date": "Sat 7 June", "time": "19:30", "guests": <<6||4>>, "table_number": <<4||6>>}
  a: |
    <<c:Correct, the table's for six people at 7:30 pm.||c:I have you down as a party of four at 7:30 pm.>>
- sources:
  - |
    Minutes, 3 October: the board agreed to replace the clubhouse roof at a cost of $28,000. <<Builders will begin on 6 January.||Two members voted against the plan.>> Subscriptions stay the same next year.
  a: |
    The board approved a $28,000 roof replacement. <<u:Work gets under way on January 6.||c:No start date appears in the minutes.>>
