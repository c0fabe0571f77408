- chat:
  - system: You help a bookshop's customers.
  - user: Cancel the atlas and the cookbook.
  - call: |
      cancel {"items": ["atlas", "cookbook"]}
    result: |
      [{"item": "atlas", "result": "<<cancelled||already_shipped>>", "usd": 45}, {"item": "cookbook", "result": "<<already_shipped||cancelled>>", "usd": 28}]
  a: |
    I could only stop one of them. The <<c:$28 cookbook||c:$45 atlas>> is already in the mail.
- chat:
  - system: You are a pension assistant.
  - user: How much did my employer put in last quarter?
  - call: |
      contributions {}
    result: |
      [{"quarter": "previous", "employee_gbp": <<450||720>>, "employer_gbp": <<720||450>>}, {"quarter": "current", "employee_gbp": 150, "employer_gbp": 240}]
  a: |
    Your company added <<c:£720, alongside your own £450||c:£450, alongside your own £720>>.
- chat:
  - system: You manage security cameras.
  - user: Are all my cameras working?
  - call: |
      cameras {}
    result: |
      [{"name": "drive", "online": true, "battery": 74}, {"name": "shed", "online": <<false||true>>, "battery": 9}, {"name": "hall", "online": true, "battery": 100}]
  a: |
    <<c:The shed camera has lost its connection and is down to 9% charge.||c:They're all connected, though the shed camera is down to 9% charge.>>
- chat:
  - system: You book language tutors.
  - user: Book Ines for 60 minutes.
  - call: |
      book {"tutor": "Ines", "minutes": 60}
    result: |
      {"lessons": [{"tutor": "Ines", "minutes": <<60||45>>, "eur": 20, "status": "booked"}, {"tutor": "Paolo", "minutes": 30, "eur": 12, "status": "completed"}]}
  a: |
    You're booked with Ines for <<c:a full hour||c:three quarters of an hour>>, at €20.
- chat:
  - system: You are a court clerk's assistant.
  - user: Do I have to go in for the directions hearing?
  - call: |
      hearings {"case": "CV-2281"}
    result: |
      [{"type": "directions", "mode": "<<VIDEO||IN_PERSON>>", "time": "10:00"}, {"type": "trial", "mode": "<<IN_PERSON||VIDEO>>", "time": "09:30"}]
  a: |
    <<c:No, you'll join that one remotely at 10 am.||c:Yes, you'll need to be at the court at 10 am.>>
- chat:
  - system: You explain subscription invoices.
  - user: What was the seat add-on?
  - call: |
      invoice {"id": "in_58"}
    result: |
      {"currency": "eur", "lines": [{"desc": "Team plan", "amount_minor": 4900}, {"desc": "Extra seat", "amount_minor": <<900||90000>>}]}
  a: |
    The additional seat came to <<c:€9||c:€900>>, on top of €49 for the plan.
- chat:
  - system: You help blood donors.
  - user: When am I next giving?
  - call: |
      donations {}
    result: |
      [{"date": "<<2026||2027>>-01-12", "venue": "Town Hall", "status": "done"}, {"date": "<<2026||2027>>-04-20", "venue": "Scout Hut", "status": "booked"}]
  a: |
    You're expected at the Scout Hut on <<c:Monday||c:Tuesday>> the 20th of April.
- chat:
  - system: You support a mattress brand.
  - user: I want to return the mattress, it hurts my back.
  - call: |
      start_return {"item": "mattress"}
    result: |
      [{"item": "mattress", "return": "approved", <<"pickup": "from_home"||"refund_eta_days": 5>>}, {"item": "pillows", "return": null}]
  a: |
    I'm sorry it hasn't suited you. The return is approved, and <<u:we'll collect it from your house||u:you should have your money in about five days>>.
- chat:
  - system: You are a release assistant.
  - user: Roll back billing.
  - call: |
      rollback {"service": "billing"}
    result: |
      {"releases": [{"version": "3.8.0", "state": "withdrawn"}, {"version": "3.7.2", "state": "<<active||inactive>>"}, {"version": "3.7.1", "state": "<<inactive||active>>"}]}
  a: |
    Done! Billing is off 3.8.0 and running <<c:3.7.2||c:3.7.1>> again.
- chat:
  - system: You find apartments.
  - user: Which is the cheapest flat I could still rent?
  - call: |
      listings {}
    result: |
      [{"street": "Vine Walk", "pcm_gbp": 1150, "status": "available"}, {"street": "Cooper's Yard", "pcm_gbp": 875, "status": "<<let_agreed||available>>"}, {"street": "Elm Rise", "pcm_gbp": 990, "status": "<<available||let_agreed>>"}]
  a: |
    The lowest rent still on the market is <<c:**Elm Rise**, at £990||c:**Cooper's Yard**, at £875>> a month.
- chat:
  - system: You are a water company's assistant.
  - user: Is there an outage on Larch Road?
  - call: |
      incidents {}
    result: |
      [{"street": "Larch Road", "cause": "<<burst_main||planned_works>>", "restore_by": "18:00"}, {"street": "Quay Side", "cause": "<<planned_works||burst_main>>", "restore_by": "15:00"}]
  a: |
    Yes, the water is off because of <<c:a broken pipe||c:scheduled maintenance>>, and it should be back by 6 pm.
- chat:
  - system: You manage staff shifts.
  - user: Did my swap requests go through?
  - call: |
      swaps {}
    result: |
      [{"shift": "Sat early", "with": "<<Dagny||Osei>>", "status": "approved"}, {"shift": "Sun late", "with": "<<Osei||Dagny>>", "status": "denied"}]
  a: |
    Your Saturday trade with <<c:Dagny||c:Osei>> got the go-ahead, but the Sunday one didn't.
- chat:
  - system: You help with photo prints.
  - user: Upload these three for the album.
  - call: |
      upload {"count": 3}
    result: |
      [{"file": "beach.jpg", "ok": true}, {"file": "cake.jpg", "ok": false, "error": "<<resolution_too_low||file_too_large>>"}, {"file": "gran.jpg", "ok": true}]
  a: |
    Two went in, but the cake picture was refused because <<c:it doesn't have enough pixels||c:the file is too big>>.
- chat:
  - system: You are a crypto wallet assistant.
  - user: Has my withdrawal cleared?
  - call: |
      activity {}
    result: |
      [{"kind": "withdrawal", "confirmations": <<3||14>>, "required": 12}, {"kind": "deposit", "confirmations": <<14||3>>, "required": 12}]
  a: |
    <<c:Not yet, it's nine confirmations short.||c:Yes, it has more confirmations than it needs.>>
- chat:
  - system: You serve a farm co-op.
  - user: Which field got watered this morning?
  - call: |
      irrigation {"period": "this_morning"}
    result: |
      [{"field": "barley", "run": "<<completed||skipped>>", "planned_min": 40}, {"field": "beets", "run": "<<skipped||completed>>", "planned_min": 25}]
  a: |
    <<c:The barley.||c:The beets.>>
- chat:
  - system: You help cruise guests.
  - user: What have I spent at the spa?
  - call: |
      folio {"cabin": 8104}
    result: |
      [{"venue": "spa", "item": "massage", "usd": 110}, {"venue": "<<spa||bar>>", "item": "smoothie", "usd": 9}, {"venue": "shop", "item": "hat", "usd": 25}]
  a: |
    Your spa charges come to <<c:$119||c:$110>> so far.
- chat:
  - system: You are a bug tracker assistant.
  - user: Assign the login crash to Wendeline and make it urgent.
  - call: |
      update {"bug": "login crash", "assignee": "Wendeline", "priority": "urgent"}
    result: |
      [{"bug": "login crash", "assignee": "Wendeline", "priority": "<<urgent||normal>>"}, {"bug": "footer typo", "assignee": "Cato", "priority": "normal"}]
  a: |
    It's with Wendeline now, <<c:and it's flagged as urgent||c:but it's still at ordinary priority>>.
- chat:
  - system: You look after gift cards.
  - user: What's left on the card ending 52?
  - call: |
      gift_cards {}
    result: |
      [{"last2": "52", "initial": 100, "balance": 37.5, "currency": "<<USD||EUR>>"}, {"last2": "09", "initial": 50, "balance": 50, "currency": "<<EUR||USD>>"}]
  a: |
    There's <<c:$37.50||c:€37.50>> still to spend on that one.
- chat:
  - system: You are a marathon's help desk.
  - user: When do I start?
  - call: |
      entries {"account": "Thaddeus"}
    result: |
      [{"runner": "Thaddeus (you)", "wave": "<<blue||green>>"}, {"runner": "Liesel", "wave": "<<green||blue>>"}]
  - call: |
      waves {}
    result: |
      [{"wave": "blue", "start": "08:45"}, {"wave": "green", "start": "09:20"}]
  a: |
    You set off at <<c:8:45, ahead of||c:9:20, after>> Liesel.
- chat:
  - system: You help with direct debits.
  - user: Stop the gym payment.
  - call: |
      cancel_mandate {"payee": "gym"}
    result: |
      [{"payee": "Ironbark Gym", "status": "cancelled", "final_payment": <<"2025-08-01"||null>>}, {"payee": "City Water", "status": "active", "next_payment": "2025-08-01"}]
  a: |
    Done! <<c:The gym will take one last payment on 1 August.||c:The gym won't take any more money from you.>>
- chat:
  - system: You manage meeting rooms.
  - user: I need a free room for ten people.
  - call: |
      rooms {"slot": "now"}
    result: |
      [{"room": "Juniper", "seats": <<12||6>>, "free": true}, {"room": "Rowan", "seats": <<6||12>>, "free": true}, {"room": "Cedar", "seats": 20, "free": false}]
  a: |
    <<c:Juniper||c:Rowan>> is empty at the moment and big enough for your group.
- chat:
  - system: You support a phone repair shop.
  - user: How much will the screen be?
  - call: |
      quotes {"ticket": "R-19"}
    result: |
      [{"job": "screen", "parts_usd": <<95||40>>, "labor_usd": <<40||95>>}, {"job": "battery", "parts_usd": 30, "labor_usd": 20}]
  a: |
    It comes to $135, of which <<c:$40||c:$95>> is for the work itself.
- chat:
  - system: You are a building permit assistant.
  - user: How did the inspections go?
  - call: |
      inspections {"permit": "B-660"}
    result: |
      [{"trade": "framing", "result": "PASS"}, {"trade": "plumbing", "result": "PASS"}, {"trade": "electrical", "result": "<<FAIL||NOT_YET_INSPECTED>>"}]
  a: |
    Framing and plumbing were both approved, while the wiring <<c:didn't meet the standard||c:hasn't been looked at yet>>.
- chat:
  - system: You help podcast hosts.
  - user: Schedule episode 40 for the 5th.
  - call: |
      schedule {"episode": 40, "day": 5}
    result: |
      [{"episode": 39, "state": "published"}, {"episode": 40, "state": "scheduled", "at": "2026-05-05T<<06||18>>:00"}]
  a: |
    All set. It goes live on Tuesday, May 5 at six in the <<c:morning||c:evening>>.
- chat:
  - system: You track home deliveries.
  - user: Where's my fridge?
  - call: |
      track {}
    result: |
      [{"item": "fridge", "status": "out_for_delivery"}, {"item": "filter", "status": "delivered"}]
  - assistant: It's on the truck.
  - user: It's been hours. Any news?
  - call: |
      track {}
    result: |
      [{"item": "fridge", "status": "<<returned_to_depot||out_for_delivery>>"}, {"item": "filter", "status": "delivered"}]
  a: |
    I'm sorry for the long wait. Your fridge <<c:has been taken back to the depot||c:is still on the truck>>.
- chat:
  - system: You are a health plan assistant.
  - user: Is Dr. Achterberg covered and taking patients?
  - call: |
      providers {"specialty": "dermatology"}
    result: |
      [{"name": "Achterberg", "in_network": <<true||false>>, "accepting_new": <<false||true>>}, {"name": "Mbeki", "in_network": true, "accepting_new": true}]
  a: |
    <<c:Dr. Achterberg is in your network but has no room for new patients.||c:Dr. Achterberg has room for new patients but isn't in your network.>>
- chat:
  - system: You help with ad campaigns.
  - user: Pause the video ads.
  - call: |
      pause {"campaign": "video"}
    result: |
      [{"campaign": "video", "status": "paused", "budget_usd": 800, "spent_usd": <<615||185>>}, {"campaign": "search", "status": "running", "budget_usd": 400, "spent_usd": <<185||215>>}]
  a: |
    Done! They stopped with <<c:$185||c:$615>> of the $800 budget unspent.
- chat:
  - system: You are a ski resort assistant.
  - user: How many lifts are running?
  - call: |
      lifts {}
    result: |
      [{"lift": "Chamois", "status": "open"}, {"lift": "Summit", "status": "wind_hold"}, {"lift": "Larch", "status": "<<open||closed>>"}, {"lift": "Nursery", "status": "open"}]
  a: |
    <<c:Three||c:Two>> are turning right now, and Summit is paused because of the wind.
- chat:
  - system: You handle magazine subscriptions.
  - user: I've moved to 8 Heath Close, update both magazines.
  - call: |
      set_address {"address": "8 Heath Close"}
    result: |
      [{"title": "Birdwatch Monthly", "updated": true, "from_issue": "<<June||July>>"}, {"title": "Loom", "updated": true, "from_issue": "<<July||June>>"}]
  a: |
    All set. Loom will start arriving at your new home with the <<c:July||c:June>> issue.
- chat:
  - system: You are a bill-splitting assistant.
  - user: Where do I stand with Caspian?
  - call: |
      debts {}
    result: |
      [{"debtor": "<<you||Caspian>>", "creditor": "<<Caspian||you>>", "eur": 27}, {"debtor": "Nkechi", "creditor": "you", "eur": 14}]
  a: |
    <<c:You owe him €27.||c:He owes you €27.>>
- chat:
  - system: You manage company phones.
  - user: Push the update to the sales phones.
  - call: |
      push_update {"group": "sales"}
    result: |
      [{"phone": "S-1", "result": "installed"}, {"phone": "S-2", "result": "deferred", <<"retry": "tonight"||"owner_notified": true>>}, {"phone": "S-3", "result": "installed"}]
  a: |
    Two of the three have it. S-2 put it off, and <<u:another attempt will be made tonight||u:its owner has been told>>.
- chat:
  - system: You book kennel stays.
  - user: When do I collect Pickle?
  - call: |
      stays {}
    result: |
      [{"dog": "Pickle", "check_in": "<<2025-07-14||2025-07-18>>", "check_out": "<<2025-07-18||2025-07-23>>"}, {"dog": "Bruno", "check_in": "2025-07-14", "check_out": "2025-07-23"}]
  a: |
    Pickle comes home on <<c:Friday, July 18||c:Wednesday, July 23>>.
- chat:
  - system: You assist with student loans.
  - user: Did my March payment count?
  - call: |
      payments {}
    result: |
      [{"month": "Feb", "usd": 220, "status": "<<returned_nsf||posted>>"}, {"month": "Mar", "usd": 220, "status": "<<posted||returned_nsf>>"}]
  a: |
    <<c:Yes, March's $220 went through, though February's bounced.||c:No, March's $220 bounced, though February's went through.>>
- chat:
  - system: You are a bakery's order bot.
  - user: Is the cake I ordered safe for a nut allergy?
  - call: |
      order_items {"order": 205}
    result: |
      [{"item": "lemon cake", "allergens": ["egg", "<<almond||milk>>"]}, {"item": "scones", "allergens": ["wheat", "<<milk||almond>>"]}]
  a: |
    <<c:The cake lists almonds, so it isn't suitable.||c:The cake lists no nuts, but the scones have almonds in them.>>
- chat:
  - system: You run a data platform.
  - user: How did the customer import go?
  - call: |
      imports {}
    result: |
      [{"table": "customers", "inserted": 840, "updated": <<57||12>>, "rejected": <<12||57>>}, {"table": "products", "inserted": 66, "updated": 3, "rejected": 0}]
  a: |
    It added 840 new customers, and <<c:12||c:57>> rows were thrown out.
- chat:
  - system: You sell cinema tickets.
  - user: Is there a subtitled showing of Ember Coast?
  - call: |
      showings {"film": "Ember Coast"}
    result: |
      [{"time": "15:10", "subtitles": <<true||false>>, "screen": 2}, {"time": "18:00", "subtitles": false, "screen": 1}, {"time": "20:45", "subtitles": <<false||true>>, "screen": 2}]
  a: |
    Yes, you can catch it with subtitles in screen 2 at <<c:3:10 pm||c:8:45 pm>>.
- chat:
  - system: You help with prepaid top-ups.
  - user: Top up my mum's phone with 300 rupees.
  - call: |
      top_up {"contact": "mum", "inr": 300}
    result: |
      {"history": [{"when": "now", "inr": 300, "valid_days": <<28||56>>, "ok": true}, {"when": "March", "inr": 500, "valid_days": <<56||28>>, "ok": true}]}
  a: |
    Done! She has ₹300 of new credit, good for <<c:four||c:eight>> weeks.
- chat:
  - system: You are a removals firm's assistant.
  - user: Which quote includes packing?
  - call: |
      quotes {}
    result: |
      [{"crew": "Hale & Sons", "gbp": <<780||640>>, "packing": true}, {"crew": "Swift Shift", "gbp": <<640||780>>, "packing": false}]
  a: |
    Hale & Sons will box everything up for you, and theirs is the <<c:dearer||c:cheaper>> of the two quotes.
- chat:
  - system: You manage mailboxes.
  - user: Did my invitations get through?
  - call: |
      delivery_log {}
    result: |
      [{"to": "arvo@example.com", "event": "<<bounced||opened>>"}, {"to": "bettany@example.com", "event": "<<opened||bounced>>"}, {"to": "cyrus@example.com", "event": "delivered"}]
  a: |
    Two did, but the one to <<c:Arvo||c:Bettany>> came back undelivered.
- chat:
  - system: You are a parking fines assistant.
  - user: What happened with my appeal?
  - call: |
      fines {}
    result: |
      [{"street": "Bridge St", "gbp": 70, "appeal": "<<accepted||refused>>", "owed_gbp": <<0||70>>}, {"street": "Fore St", "gbp": 35, "appeal": null, "owed_gbp": 35}]
  a: |
    <<c:You won, so only the £35 Fore Street ticket is left to pay.||c:You lost, so the £70 is due as well as the £35 Fore Street ticket.>>
- chat:
  - system: You support a music school.
  - user: Move my cello lesson to the 9th.
  - call: |
      move {"lesson": "cello", "day": 9}
    result: |
      [{"lesson": "cello", "date": "2026-02-<<09||11>>", "moved": true}, {"lesson": "theory", "date": "2026-02-13", "moved": false}]
  a: |
    Your cello lesson is now on <<c:Monday the 9th||c:Wednesday the 11th>>, and theory stays where it was.
- chat:
  - system: You are a procurement assistant.
  - user: Did we get all the gloves?
  - call: |
      receipts {"po": "PO-914"}
    result: |
      [{"item": "gloves", "ordered": <<200||150>>, "received": <<150||200>>}, {"item": "masks", "ordered": 80, "received": 80}]
  a: |
    <<c:No, the delivery was 50 short.||c:Yes, and 50 more than you asked for.>>
- chat:
  - system: You help with airline miles.
  - user: Have my miles for Nairobi been added?
  - call: |
      mileage {}
    result: |
      [{"trip": "Nairobi", "miles": 4200, "state": "<<credited||pending>>"}, {"trip": "Malta", "miles": 1300, "state": "<<pending||credited>>"}]
  a: |
    The 4,200 miles from that trip <<c:are already in your account||c:haven't landed in your account yet>>.
- chat:
  - system: You control home heating.
  - user: Set the bedroom to 30.
  - call: |
      set_temp {"room": "bedroom", "c": 30}
    result: |
      [{"room": "bedroom", "setpoint": <<30||26>>, "max": <<32||26>>, "now": 18}, {"room": "lounge", "setpoint": 21, "max": 30, "now": 21}]
  a: |
    The bedroom is at 18° and is now set to reach <<c:30°||c:26°>>.
- chat:
  - system: You are a charity shop's volunteer bot.
  - user: I'm ill and can't do tomorrow.
  - call: |
      drop_shift {"day": "tomorrow"}
    result: |
      [{"day": "tomorrow", "status": "released"<<, "covered_by": "Hamish"||>>}, {"day": "next Friday", "status": "assigned"}]
  a: |
    I hope you feel better soon. You're off tomorrow's rota<<u:, and Hamish is stepping in||s:>>.
- chat:
  - system: You support a tool rental shop.
  - user: Am I getting my deposit back on the sander?
  - call: |
      rentals {}
    result: |
      [{"tool": "sander", "deposit_cents": 5000, "withheld_cents": <<1500||150>>, "returned": true}, {"tool": "ladder", "deposit_cents": 2000, "withheld_cents": 0, "returned": true}]
  a: |
    Most of it: the shop is keeping <<c:$15||c:$1.50>> of your $50.
- chat:
  - system: You are a football league assistant.
  - user: How did we do against Redmoor?
  - call: |
      results {"team": "ours"}
    result: |
      [{"opponent": "Redmoor", "venue": "away", "goals_for": <<3||1>>, "goals_against": <<1||3>>}, {"opponent": "Ashby", "venue": "home", "goals_for": 2, "goals_against": 2}]
  a: |
    You <<c:won||c:lost>> 3–1 at their ground.
- chat:
  - system: You manage access keys.
  - user: Which key has never been used?
  - call: |
      keys {}
    result: |
      [{"name": "reporting", "created": "2025-01-08", "last_used": <<null||"2025-06-02">>}, {"name": "mobile", "created": "2025-03-19", "last_used": <<"2025-06-02"||null>>}]
  a: |
    The <<c:reporting key has sat idle since it was made in January||c:mobile key has sat idle since it was made in March>>.
- chat:
  - system: You are a tailor's assistant.
  - user: Which is the cheapest cloth you have in?
  - call: |
      fabrics {}
    result: |
      [{"cloth": "tweed", "eur_m": <<38||52>>, "in_stock": true}, {"cloth": "linen", "eur_m": 24, "in_stock": false}, {"cloth": "flannel", "eur_m": <<52||38>>, "in_stock": true}]
  a: |
    With the linen sold out, <<c:tweed||c:flannel>> costs the least, at €38 a metre.
- chat:
  - system: You help with passport renewals.
  - user: Have the children's passports been posted?
  - call: |
      applications {}
    result: |
      [{"name": "Isaura", "stage": "dispatched", "service": "standard"}, {"name": "Teo", "stage": "<<dispatched||printing>>", "service": "standard"}]
  a: |
    <<c:Yes, both are on their way to you.||c:Isaura's is on its way, but Teo's is still being made.>>
