- chat:
  - system: You help customers of a tile shop.
  - user: When did my grout leave the warehouse?
  - call: |
      list_orders {"customer": "C-118"}
    result: |
      [{"item": "grey grout", "ordered": "2025-03-03", "shipped": "<<2025-03-05||2025-03-08>>"}, {"item": "tile spacers", "ordered": "2025-03-04", "shipped": "<<2025-03-08||2025-03-05>>"}]
  a: |
    You bought the grout on March 3, and it went out on <<c:March 5||c:March 8>>.
- chat:
  - system: You are a credit card assistant.
  - user: How much have I put on the travel card?
  - call: |
      get_cards {}
    result: |
      [{"name": "Travel", "limit": 4000, "used": <<1250||2750>>, "available": <<2750||1250>>}, {"name": "Everyday", "limit": 1500, "used": 310, "available": 1190}]
  a: |
    <<c:You've spent $1,250 of your $4,000, which leaves $2,750 to draw on.||c:You've spent $2,750 of your $4,000, which leaves $1,250 to draw on.>>
- chat:
  - system: You handle guesthouse refunds.
  - user: Please refund the parking charge.
  - call: |
      refund {"line": "parking"}
    result: |
      {"lines": [{"line": "room", "amount": 240, "currency": "<<EUR||GBP>>", "refunded": false}, {"line": "parking", "amount": 36, "currency": "<<EUR||GBP>>", "refunded": true}]}
  a: |
    Done! I've sent back the <<c:€36||c:£36>> you paid for parking.
- chat:
  - system: You book dental visits.
  - user: What day is my cleaning?
  - call: |
      appointments {"patient": "P-77"}
    result: |
      [{"type": "cleaning", "start": "<<2025||2026>>-06-10T09:30", "with": "Dr. Vasko"}, {"type": "filling", "start": "<<2025||2026>>-06-19T14:00", "with": "Dr. Oyelaran"}]
  a: |
    Dr. Vasko will see you on <<c:Tuesday||c:Wednesday>>, June 10 at 9:30 in the morning.
- chat:
  - system: You explain app store charges.
  - user: What did the star atlas cost me?
  - call: |
      purchases {"limit": 2}
    result: |
      [{"app": "Star Atlas", "amount_cents": <<1200||120>>, "currency": "usd", "date": "2025-01-14"}, {"app": "Knot Guide", "amount_cents": 399, "currency": "usd", "date": "2025-01-09"}]
  a: |
    You paid <<c:$12.00||c:$1.20>> for it on January 14.
- chat:
  - system: You control a smart home.
  - user: Lock the front and back doors.
  - call: |
      lock {"doors": ["front", "back"]}
    result: |
      [{"door": "front", "result": "<<locked||jammed>>", "battery": 81}, {"door": "back", "result": "<<jammed||locked>>", "battery": 64}]
  a: |
    <<c:The front door is secure, but the bolt on the back one got stuck.||c:The back door is secure, but the bolt on the front one got stuck.>>
- chat:
  - system: You sell coach tickets.
  - user: What's the cheapest coach to Harwick I can still get on?
  - call: |
      departures {"to": "Harwick"}
    result: |
      [{"time": "06:40", "fare_gbp": 9, "seats_left": <<0||5>>}, {"time": "11:15", "fare_gbp": 14, "seats_left": 8}, {"time": "17:30", "fare_gbp": 22, "seats_left": <<5||0>>}]
  a: |
    Your best deal is the <<c:**11:15 am** at £14||c:**6:40 am** at £9>>.
- chat:
  - system: You are an IT helpdesk bot.
  - user: How many of my tickets are still being worked on?
  - call: |
      my_tickets {}
    result: |
      [{"id": 501, "topic": "VPN", "status": "in_progress"}, {"id": 507, "topic": "monitor", "status": "<<in_progress||resolved>>"}, {"id": 512, "topic": "badge", "status": "resolved"}]
  a: |
    <<c:Two of your three requests are still with the team.||c:Just one of your three requests is still with the team.>>
- chat:
  - system: You take restaurant reservations.
  - user: Book us in for 7 pm, four people.
  - call: |
      reserve {"time": "19:00", "party": 4}
    result: |
      {"booked": {"time": "<<19:00||19:45>>", "party": 4, "area": "terrace"}, "other_slots": [{"time": "18:15", "area": "bar"}, {"time": "21:00", "area": "terrace"}]}
  a: |
    All set. You have a table for four out on the terrace at <<c:7 pm||c:7:45 pm>>.
- chat:
  - system: You watch deployments.
  - user: Is checkout out yet?
  - call: |
      deploys {}
    result: |
      [{"service": "checkout", "state": "rolling_out"}, {"service": "search", "state": "live"}]
  - assistant: It's still rolling out.
  - user: And now?
  - call: |
      deploys {}
    result: |
      [{"service": "checkout", "state": "<<live||rolling_out>>"}, {"service": "search", "state": "live"}]
  a: |
    <<c:Yes, the checkout release has finished and is now up.||c:Not yet, the checkout release is still under way.>>
- chat:
  - system: You support a crockery shop.
  - user: My teapot arrived cracked.
  - call: |
      report_damage {"item": "teapot"}
    result: |
      {"actions": [{"type": "replacement", "status": "created"}, {"type": "<<prepaid_label_email||store_credit_10_usd>>", "status": "sent"}]}
  a: |
    I'm sorry it turned up like that. I've arranged a new one<<u: and emailed you a postage-paid label||u: and given you $10 to spend in the shop>>.
- chat:
  - system: You manage streaming plans.
  - user: Will my sports pass keep billing me?
  - call: |
      subscriptions {}
    result: |
      [{"plan": "Sports", "auto_renew": <<true||false>>, "period_end": "2025-09-30"}, {"plan": "Cinema", "auto_renew": <<false||true>>, "period_end": "2025-10-12"}]
  a: |
    <<c:Yes, it rolls over by itself when the current period ends on September 30.||c:No, it simply runs out when the current period ends on September 30.>>
- chat:
  - system: You are a library assistant.
  - user: Renew both my books please.
  - call: |
      renew_all {}
    result: |
      [{"title": "Salt Roads", "renewed": true, "due": "2025-05-22"}, {"title": "The Ninth Orchard", <<"renewed": true, "due": "2025-05-22"||"renewed": false, "due": "2025-05-01">>}]
  a: |
    <<c:You can now keep both books until 22 May.||c:You can keep Salt Roads until 22 May, but the other has to be back by 1 May.>>
- chat:
  - system: You track parcels.
  - user: Where did they leave the boots?
  - call: |
      parcels {}
    result: |
      [{"contents": "boots", "status": "delivered", "at": "13:12", "location": "<<neighbour_no_14||rear_porch>>"}, {"contents": "scarf", "status": "delivered", "at": "10:40", "location": "<<rear_porch||neighbour_no_14>>"}]
  a: |
    The driver dropped them <<c:with your neighbour at number 14||c:on your back porch>> at 1:12 pm.
- chat:
  - system: You answer HR questions.
  - user: How much holiday do I have left?
  - call: |
      leave_balances {}
    result: |
      [{"type": "annual", "entitled": 25, "taken": <<16||9>>, "remaining": <<9||16>>}, {"type": "study", "entitled": 5, "taken": 1, "remaining": 4}]
  a: |
    You still have <<c:**9 days**||c:**16 days**>> of your 25 to use, plus four study days.
- chat:
  - system: You are an airline assistant.
  - user: Which seat am I in on the way home?
  - call: |
      itinerary {"ref": "QX7LM"}
    result: |
      [{"leg": "outbound", "seat": "14A", "position": "window"}, {"leg": "return", "seat": "22C", "position": "aisle", "cabin": "<<premium_economy||economy>>"}]
  a: |
    Coming back you're in 22C, on the aisle in <<c:premium economy||c:standard economy>>.
- chat:
  - system: You help pharmacy patients.
  - user: Can I collect my inhaler?
  - call: |
      prescriptions {}
    result: |
      [{"item": "inhaler", "status": "<<READY||AWAITING_STOCK>>", "branch": "Mill Lane"}, {"item": "eye drops", "status": "<<AWAITING_STOCK||READY>>", "branch": "Mill Lane"}]
  a: |
    <<c:Yes, it's waiting for you at Mill Lane.||c:Not yet, as Mill Lane is waiting for more to come in.>>
- chat:
  - system: You are a banking assistant.
  - user: What's the 85 from Torvane Energy?
  - call: |
      transactions {"last": 3}
    result: |
      [{"party": "Torvane Energy", "amount": 85, "direction": "<<credit||debit>>"}, {"party": "Pellam Grocers", "amount": 42, "direction": "debit"}, {"party": "Payroll", "amount": 2100, "direction": "credit"}]
  a: |
    <<c:That's money Torvane Energy paid into your account.||c:That's money that left your account for Torvane Energy.>>
- chat:
  - system: You book gym classes.
  - user: Put me in spin and pilates.
  - call: |
      enrol {"classes": ["spin", "pilates"]}
    result: |
      [{"class": "spin", "status": "confirmed", "time": "07:00"}, {"class": "pilates", "status": "waitlisted", "position": <<2||6>>, "time": "18:00"}]
  a: |
    You have a place in the 7 am spin class and you're <<c:second||c:sixth>> in line for pilates.
- chat:
  - system: You manage cloud servers.
  - user: Which box is short of disk?
  - call: |
      hosts {}
    result: |
      [{"host": "heron", "disk_gb": 200, "free_gb": <<6||140>>}, {"host": "egret", "disk_gb": 200, "free_gb": <<140||6>>}, {"host": "ibis", "disk_gb": 100, "free_gb": 55}]
  a: |
    <<c:Heron.||c:Egret.>>
- chat:
  - system: You are a vet clinic's assistant.
  - user: When is Biscuit's booster?
  - call: |
      visits {"owner": "O-31"}
    result: |
      [{"pet": "Biscuit", "reason": "booster", "date": "<<2025-10-06||2025-10-09>>"}, {"pet": "Mungo", "reason": "dental", "date": "<<2025-10-09||2025-10-06>>"}]
  a: |
    Biscuit is due in for the jab on <<c:Monday, 6 October||c:Thursday, 9 October>>.
- chat:
  - system: You help with car hire.
  - user: I'd like the cheapest automatic.
  - call: |
      cars {"branch": "airport"}
    result: |
      [{"model": "Pico", "gearbox": "<<manual||automatic>>", "eur_day": 29}, {"model": "Strada", "gearbox": "automatic", "eur_day": 41}, {"model": "Monte", "gearbox": "<<automatic||manual>>", "eur_day": 58}]
  a: |
    That would be the <<c:Strada, at €41||c:Pico, at €29>> a day.
- chat:
  - system: You do a freelancer's invoicing.
  - user: Who hasn't paid me?
  - call: |
      invoices {}
    result: |
      [{"client": "Brindle Co", "usd": 900, "paid": <<false||true>>}, {"client": "Okapi Films", "usd": 1400, "paid": <<true||false>>}, {"client": "Lumo Cafe", "usd": 250, "paid": true}]
  a: |
    Just one client is outstanding. <<c:Brindle Co still owes you $900.||c:Okapi Films still owes you $1,400.>>
- chat:
  - system: You support a mobile network.
  - user: Turn on roaming for both lines.
  - call: |
      set_roaming {"lines": "all", "on": true}
    result: |
      {"lines": [{"owner": "Yevgenia", "roaming": true}, {"owner": "Tam", "roaming": true}]<<, "sms_confirmation": "sent"||, "daily_fee_gbp": 2>>}
  a: |
    Done! Both phones can now be used abroad<<u:, and a text has gone out to confirm it||u:, for a charge of £2 a day>>.
- chat:
  - system: You are a grocery delivery bot.
  - user: Add six lemons and two limes.
  - call: |
      add {"lemons": 6, "limes": 2}
    result: |
      [{"item": "lemons", "requested": 6, "added": <<6||4>>}, {"item": "limes", "requested": 2, "added": 2}]
  a: |
    I've put <<c:six||c:four>> lemons and a couple of limes in your basket.
- chat:
  - system: You assist with insurance claims.
  - user: What am I getting for the leak?
  - call: |
      claims {}
    result: |
      [{"event": "roof leak", "claimed_gbp": 1800, "approved_gbp": <<1800||1350>>}, {"event": "stolen bike", "claimed_gbp": 600, "approved_gbp": 450}]
  a: |
    <<c:The insurer agreed to the whole £1,800 you asked for.||c:The insurer agreed to £1,350 of the £1,800 you asked for.>>
- chat:
  - system: You run a CI dashboard.
  - user: Why is my pipeline red?
  - call: |
      jobs {"pipeline": 8821}
    result: |
      [{"job": "lint", "conclusion": "success"}, {"job": "unit", "conclusion": "<<failure||success>>"}, {"job": "browser", "conclusion": "<<success||failure>>"}]
  a: |
    <<c:The unit tests broke, while linting and the browser tests went through.||c:The browser tests broke, while linting and the unit tests went through.>>
- chat:
  - system: You sell theatre seats.
  - user: Remind me what I've booked for The Glass Ferry.
  - call: |
      bookings {}
    result: |
      [{"show": "The Glass Ferry", "seats": <<2||3>>, "section": "stalls", "time": "19:30"}, {"show": "Moth Song", "seats": <<3||2>>, "section": "circle", "time": "14:00"}]
  a: |
    You have <<c:two||c:three>> seats in the stalls for the 7:30 evening performance.
- chat:
  - system: You are a utility's assistant.
  - user: Was my last bill based on a real reading?
  - call: |
      bills {}
    result: |
      [{"month": "2025-01", "kwh": 410, "reading": "<<estimated||actual>>"}, {"month": "2025-02", "kwh": 385, "reading": "<<actual||estimated>>"}]
  a: |
    <<c:Yes, February's 385 kWh came from the meter itself.||c:No, February's 385 kWh was an estimate.>>
- chat:
  - system: You send money abroad.
  - user: Did Anselm get my transfer?
  - call: |
      transfers {}
    result: |
      [{"to": "Anselm", "received": 500, "currency": "<<CAD||AUD>>", "status": "paid_out"}, {"to": "Noor", "received": 300, "currency": "<<AUD||CAD>>", "status": "paid_out"}]
  a: |
    Yes, 500 <<c:Canadian||c:Australian>> dollars have reached him.
- chat:
  - system: You help tenants.
  - user: The boiler's been out for two days, is anyone coming?
  - call: |
      repairs {"flat": "3B"}
    result: |
      [{"issue": "boiler", "engineer": "Radomir", "window": "<<08:00-12:00||13:00-17:00>>", "day": "tomorrow"}, {"issue": "blind", "engineer": "Keisha", "window": "<<13:00-17:00||08:00-12:00>>", "day": "tomorrow"}]
  a: |
    I'm sorry you've been left in the cold. Radomir is due to look at it tomorrow <<c:morning||c:afternoon>>.
- chat:
  - system: You manage account security.
  - user: Sign out my old tablet.
  - call: |
      revoke {"device": "tablet"}
    result: |
      {"sessions": [{"device": "tablet", "active": false}, {"device": "laptop", "active": <<true||false>>}, {"device": "phone", "active": true}]}
  a: |
    Done! <<c:You're still logged in on your laptop and your phone.||c:Your phone is now the only place you're logged in.>>
- chat:
  - system: You are a school portal assistant.
  - user: Has Idris handed everything in?
  - call: |
      assignments {"pupil": "Idris"}
    result: |
      [{"subject": "history", "submitted": true, "late": <<true||false>>}, {"subject": "biology", "submitted": true, "late": <<false||true>>}]
  a: |
    Yes, both pieces are in, though the <<c:history||c:biology>> one missed its deadline.
- chat:
  - system: You find campsites.
  - user: Can I bring my dog to Fern Hollow?
  - call: |
      sites {"area": "lakes"}
    result: |
      [{"name": "Fern Hollow", "pets": <<true||false>>, "usd_night": 28}, {"name": "Gull Point", "pets": <<false||true>>, "usd_night": 34}]
  a: |
    <<c:Yes, dogs are welcome there, and a pitch is $28 a night.||c:No, but Gull Point takes dogs, and a pitch is $34 a night.>>
- chat:
  - system: You are a brokerage assistant.
  - user: Did my Quillon buy go through?
  - call: |
      orders {}
    result: |
      [{"stock": "Quillon", "side": "buy", "qty": 100, "filled": <<100||60>>, "avg_usd": 18.4}, {"stock": "Marrow", "side": "sell", "qty": 60, "filled": 60, "avg_usd": 7.1}]
  a: |
    <<c:Yes, you got all 100 shares at an average of $18.40.||c:Partly: you got 60 of the 100 shares at an average of $18.40.>>
- chat:
  - system: You help with ride receipts.
  - user: How much did I tip on the airport ride?
  - call: |
      rides {}
    result: |
      [{"to": "airport", "fare_cents": 4200, "tip_cents": <<500||800>>, "toll_cents": <<800||500>>}, {"to": "museum", "fare_cents": 1150, "tip_cents": 200, "toll_cents": 0}]
  a: |
    You gave the driver <<c:$5||c:$8>> on top of a $42 fare.
- chat:
  - system: You manage domain names.
  - user: Which of my domains runs out first?
  - call: |
      domains {}
    result: |
      [{"name": "shop.example.com", "expires": "<<2026||2027>>-02-11"}, {"name": "blog.example.com", "expires": "2026-08-03"}]
  a: |
    <<c:The shop domain lapses first, in February 2026.||c:The blog domain lapses first, in August 2026.>>
- chat:
  - system: You support a dry cleaner.
  - user: Is my stuff ready?
  - call: |
      garments {"ticket": 4471}
    result: |
      [{"item": "suit", "stage": "ready"}, {"item": "coat", "stage": "<<ready||cleaning>>"}, {"item": "silk dress", "stage": "<<cleaning||ready>>"}]
  a: |
    You can pick up the suit and the <<c:coat, but the dress||c:dress, but the coat>> isn't finished.
- chat:
  - system: You are a calendar assistant.
  - user: Who's coming to the budget review?
  - call: |
      attendees {"event": "budget review"}
    result: |
      [{"name": "Folake", "response": "accepted"}, {"name": "Bertil", "response": "<<declined||tentative>>"}, {"name": "Ximena", "response": "accepted"}]
  a: |
    Folake and Ximena have said yes, and Bertil <<c:can't make it||c:is a maybe>>.
- chat:
  - system: You handle parking permits.
  - user: Cancel the permit for the van.
  - call: |
      cancel_permit {"vehicle": "van"}
    result: |
      {"permits": [{"vehicle": "van", "status": "cancelled"<<, "refund_gbp": 45||>>}, {"vehicle": "hatchback", "status": "active"}]}
  a: |
    All set. The van's permit has been ended<<u:, and you're getting £45 back||s:>>.
- chat:
  - system: You monitor greenhouse sensors.
  - user: How warm is the seedling bay?
  - call: |
      climate {}
    result: |
      [{"zone": "seedlings", "current_c": <<19||23>>, "target_c": <<23||19>>}, {"zone": "cacti", "current_c": 28, "target_c": 28}]
  a: |
    It's <<c:19°C in there, four degrees cooler||c:23°C in there, four degrees warmer>> than it's set to be.
- chat:
  - system: You are a game's support bot.
  - user: My gems never showed up!
  - call: |
      purchases {"player": "wren_88"}
    result: |
      [{"pack": "500 gems", "payment": "<<declined||captured>>", "granted": false}, {"pack": "dragon skin", "payment": "captured", "granted": true}]
  a: |
    Sorry about that. <<c:Your payment for the gems didn't go through, and they weren't added.||c:Your payment for the gems went through, but they weren't added.>>
- chat:
  - system: You book ferries.
  - user: What day do we sail back?
  - call: |
      crossings {"ref": "F-902"}
    result: |
      [{"leg": "out", "departs": "<<2026||2025>>-08-08T10:00"}, {"leg": "return", "departs": "<<2026||2025>>-08-16T16:20"}]
  a: |
    Your boat home leaves at 4:20 pm on <<c:Sunday||c:Saturday>> 16 August.
- chat:
  - system: You process expense reports.
  - user: Were my conference expenses okayed?
  - call: |
      expenses {"trip": "conference"}
    result: |
      [{"item": "hotel", "eur": 380, "state": "approved"}, {"item": "taxi", "eur": 44, "state": "rejected", "reason": "<<missing_receipt||duplicate>>"}]
  a: |
    The €380 hotel bill was, but the taxi was turned down because <<c:there was no receipt||c:it had been entered twice>>.
- chat:
  - system: You run a loyalty scheme.
  - user: Any vouchers I can use?
  - call: |
      vouchers {}
    result: |
      [{"code": "SPRING", "type": "<<percent||fixed_usd>>", "value": 15, "status": "valid"}, {"code": "BDAY", "type": "fixed_usd", "value": 5, "status": "expired"}]
  a: |
    Yes, SPRING still works and takes <<c:15%||c:$15>> off.
- chat:
  - system: You support an EV charging network.
  - user: Is there a fast charger free at Dock Street?
  - call: |
      chargers {"site": "Dock Street"}
    result: |
      [{"bay": 1, "kw": 150, "state": "<<available||occupied>>"}, {"bay": 2, "kw": 150, "state": "faulted"}, {"bay": 3, "kw": 7, "state": "available"}]
  a: |
    <<c:Yes, you can pull into bay 1 for 150 kW.||c:No, only the slow 7 kW one in bay 3 is open.>>
- chat:
  - system: You help with file sharing.
  - user: Give Orsolya and Dev edit access to the pitch deck.
  - call: |
      share {"users": ["Orsolya", "Dev"], "role": "editor"}
    result: |
      [{"user": "Orsolya", "role": "editor"}, {"user": "Dev", "role": "<<editor||viewer>>", "external": true}]
  a: |
    <<c:Orsolya and Dev can both make changes to the deck now.||c:Orsolya can make changes to the deck now, but Dev can only look at it.>>
- chat:
  - system: You work for a furniture store.
  - user: When did the sofa actually get here?
  - call: |
      orders {}
    result: |
      [{"item": "sofa", "estimated": "<<2025-04-11||2025-04-15>>", "delivered": "<<2025-04-15||2025-04-11>>"}, {"item": "lamp", "estimated": "2025-04-02", "delivered": "2025-04-02"}]
  a: |
    It reached you on <<c:April 15, four days later||c:April 11, four days earlier>> than expected.
- chat:
  - system: You are a recruiting assistant.
  - user: Where are we with the welder candidates?
  - call: |
      candidates {"role": "welder"}
    result: |
      [{"name": "Pru Haldane", "stage": "<<offer_sent||interview>>"}, {"name": "Joaquim Teles", "stage": "<<interview||offer_sent>>"}, {"name": "Sun-hee Bak", "stage": "withdrawn"}]
  a: |
    Sun-hee has dropped out, and <<c:Pru||c:Joaquim>> has been offered the job.
- chat:
  - system: You manage backups.
  - user: Did last night's backups work?
  - call: |
      backup_runs {"night": "latest"}
    result: |
      [{"db": "orders", "exit_code": 0, "gb": 12}, {"db": "users", "exit_code": <<0||1>>, "gb": 3}, {"db": "audit", "exit_code": 0, "gb": 40}]
  a: |
    <<c:Yes, all three finished cleanly.||c:Two did, but the users database hit an error.>>
