- chat:
  - system: You help a record shop's customers.
  - user: Why hasn't my order shipped?
  - call: |
      lines {"order": 7102}
    result: |
      [{"album": "Low Tide", "stock": "<<preorder||in_stock>>"}, {"album": "Brass Sky", "stock": "<<in_stock||preorder>>"}]
  a: |
    Sorry for the wait. <<c:Low Tide||c:Brass Sky>> is a pre-order, although the other record is on the shelf.
- chat:
  - system: You manage a flexible spending account.
  - user: What's left for dental?
  - call: |
      benefits {}
    result: |
      [{"benefit": "dental", "annual_max": 1500, "claimed": <<1100||400>>, "left": <<400||1100>>}, {"benefit": "vision", "annual_max": 300, "claimed": 0, "left": 300}]
  a: |
    You can still claim <<c:$400||c:$1,100>> for your teeth this year, and your vision benefit is untouched.
- chat:
  - system: You assist an export office.
  - user: How much is the Seoul invoice for?
  - call: |
      invoices {}
    result: |
      [{"client": "Seoul", "total": 18500, "currency": "<<USD||EUR>>", "terms": "net30"}, {"client": "Turin", "total": 7400, "currency": "<<EUR||USD>>", "terms": "net60"}]
  a: |
    They've been billed <<c:$18,500||c:€18,500>>, with 30 days to pay.
- chat:
  - system: You are a jury service assistant.
  - user: When do I have to report?
  - call: |
      summonses {}
    result: |
      [{"date": "<<2025||2026>>-02-03", "status": "deferred"}, {"date": "<<2025||2026>>-04-28", "status": "current", "time": "08:30"}]
  a: |
    You're needed at 8:30 am on <<c:Monday||c:Tuesday>>, April 28.
- chat:
  - system: You explain parking charges.
  - user: What did the hospital car park cost?
  - call: |
      sessions {}
    result: |
      [{"site": "hospital", "hours": 3, "charge_pence": <<600||6000>>}, {"site": "station", "hours": 9, "charge_pence": 1250}]
  a: |
    You were charged <<c:£6||c:£60>> for three hours there.
- chat:
  - system: You support a messaging app.
  - user: Has Isolde seen my message?
  - call: |
      receipts {}
    result: |
      [{"to": "Isolde", "delivered": true, "read": <<false||true>>}, {"to": "Farouk", "delivered": true, "read": <<true||false>>}]
  a: |
    It reached her, <<c:but she hasn't opened it||c:and she's opened it>>.
- chat:
  - system: You sell used textbooks.
  - user: Cheapest copy of Organic Chemistry I can buy?
  - call: |
      copies {}
    result: |
      [{"seller": "Quire", "usd": 31, "status": "listed"}, {"seller": "Dogear", "usd": 18, "status": "<<sold||listed>>"}, {"seller": "Inkwell", "usd": 44, "status": "<<listed||sold>>"}]
  a: |
    <<c:Quire has the best price going, at $31.||c:Dogear has the best price going, at $18.>>
- chat:
  - system: You help a beekeeper.
  - user: How many hives had a queen at the last check?
  - call: |
      inspections {}
    result: |
      [{"hive": "north", "queen_seen": true}, {"hive": "south", "queen_seen": <<true||false>>}, {"hive": "orchard", "queen_seen": false}]
  a: |
    You spotted her in <<c:two||c:one>> of the three hives.
- chat:
  - system: You control home blinds.
  - user: Close the blinds upstairs.
  - call: |
      close {"floor": 1}
    result: |
      [{"room": "bedroom", "response": "<<ok||unreachable>>"}, {"room": "office", "response": "<<unreachable||ok>>"}]
  a: |
    The <<c:bedroom blind is down, but the office||c:office blind is down, but the bedroom>> one didn't answer.
- chat:
  - system: You book removal vans.
  - user: I need a large van on Saturday.
  - call: |
      reserve {"size": "large", "day": "Sat"}
    result: |
      [{"item": "van", "size": "<<large||medium>>", "day": "Sat", "gbp": 85}, {"item": "trolley", "day": "Sat", "gbp": 6}]
  a: |
    I've reserved a <<c:big||c:mid-sized>> van for Saturday at £85, plus a £6 trolley.
- chat:
  - system: You are a banking assistant.
  - user: Balances?
  - call: |
      balances {}
    result: |
      [{"account": "checking", "usd": <<310||2410>>}, {"account": "savings", "usd": 5000}]
  - user: Check once more, something just posted.
  - call: |
      balances {}
    result: |
      [{"account": "checking", "usd": <<2410||310>>}, {"account": "savings", "usd": 5000}]
  a: |
    You now have <<c:$2,410||c:$310>> in checking, and savings is the same as before.
- chat:
  - system: You support an electricity supplier.
  - user: I can't afford this month's bill.
  - call: |
      hardship {}
    result: |
      [{"measure": "due_date_extended", "days": 30}, {"measure": "<<late_fees_suspended||adviser_call_booked>>", "ok": true}]
  a: |
    I'm sorry things are tight. You have an extra 30 days to pay, and <<u:you won't be charged for paying late||u:one of our advisers will ring you>>.
- chat:
  - system: You help with a dive centre.
  - user: How deep did I go on the wreck?
  - call: |
      dives {}
    result: |
      [{"site": "wreck", "max_m": <<28||41>>, "minutes": <<41||28>>}, {"site": "reef", "max_m": 14, "minutes": 55}]
  a: |
    You reached <<c:28 metres on a 41||c:41 metres on a 28>>-minute dive.
- chat:
  - system: You manage database migrations.
  - user: Apply the pending migrations.
  - call: |
      migrate {}
    result: |
      [{"name": "add_index", "state": "applied"}, {"name": "split_names", "state": "failed", "rolled_back": <<true||false>>}, {"name": "drop_fax", "state": "skipped"}]
  a: |
    The index went in, but split_names broke and its changes <<c:were undone||c:were not undone>>.
- chat:
  - system: You assist a dog groomer.
  - user: What's Tofu booked for?
  - call: |
      bookings {}
    result: |
      [{"dog": "Tofu", "service": "<<bath_only||full_clip>>", "time": "10:30"}, {"dog": "Major", "service": "<<full_clip||bath_only>>", "time": "11:30"}]
  a: |
    Tofu is having <<c:just a wash||c:a complete haircut>> at half past ten.
- chat:
  - system: You help with tax refunds.
  - user: Where are my refunds?
  - call: |
      refunds {}
    result: |
      [{"return": "federal", "usd": 1240, "stage": "<<deposited||processing>>"}, {"return": "state", "usd": 310, "stage": "<<processing||deposited>>"}]
  a: |
    The <<c:$1,240 federal||c:$310 state>> refund is in your bank, and the other is still being worked on.
- chat:
  - system: You book sailing lessons.
  - user: Is my capsize drill on a weekend?
  - call: |
      lessons {}
    result: |
      [{"topic": "rigging", "date": "2025-06-<<11||14>>"}, {"topic": "capsize drill", "date": "2025-06-<<21||18>>"}]
  a: |
    <<c:Yes, it's on Saturday 21 June.||c:No, it's on Wednesday 18 June.>>
- chat:
  - system: You support a hardware wholesaler.
  - user: Reorder the screws at the same price.
  - call: |
      reorder {"item": "screws"}
    result: |
      [{"order": "previous", "boxes": 20, "unit_cents": 450}, {"order": "new", "boxes": 20, "unit_cents": <<450||495>>}]
  a: |
    Another 20 boxes are on order at <<c:$4.50 each, just like last time||c:$4.95 each, a bit more than last time>>.
- chat:
  - system: You help with on-call rotas.
  - user: Who do I page first for payments?
  - call: |
      on_call {"team": "payments"}
    result: |
      [{"name": "Severin", "level": "<<primary||secondary>>"}, {"name": "Adaeze", "level": "<<secondary||primary>>"}]
  a: |
    Try <<c:Severin first, with Adaeze||c:Adaeze first, with Severin>> as the backup.
- chat:
  - system: You are a gift registry assistant.
  - user: What's still needed on the list?
  - call: |
      registry {}
    result: |
      [{"gift": "towels", "wanted": 4, "bought": <<4||1>>}, {"gift": "wine glasses", "wanted": 6, "bought": <<3||6>>}]
  a: |
    The couple are still short of three <<c:wine glasses||c:towels>>.
- chat:
  - system: You support a car wash club.
  - user: Put my new car on the plan.
  - call: |
      add_vehicle {"plate": "KD71"}
    result: |
      [{"plate": "KD71", "active": true}, {"plate": "BN15", "active": <<false||true>>}]
  a: |
    Done! KD71 is covered, <<c:and your other car no longer is||c:and so is your other car>>.
- chat:
  - system: You assist a translation bureau's billing.
  - user: Send the reminder to Halvorsen.
  - call: |
      remind {"client": "Halvorsen"}
    result: |
      [{"invoice": 301, "nok": 8200, "reminder": "sent"<<, "cc": "you"||, "pdf_attached": true>>}, {"invoice": 288, "nok": 3100, "paid": true}]
  a: |
    Done! I chased them for the 8,200 kroner and <<u:copied you in||u:enclosed the PDF>>.
- chat:
  - system: You help with a running app.
  - user: Which was my faster 10k?
  - call: |
      races {}
    result: |
      [{"race": "Spring 10k", "time": "<<52:10||49:35>>"}, {"race": "Harbour 10k", "time": "<<49:35||52:10>>"}]
  a: |
    You were quicker in the <<c:Harbour||c:Spring>> race, finishing in under 50 minutes.
- chat:
  - system: You are a post office assistant.
  - user: Why wasn't my letter delivered?
  - call: |
      attempts {}
    result: |
      [{"day": "Mon", "result": "<<no_one_home||gate_locked>>"}, {"day": "Tue", "result": "<<gate_locked||no_one_home>>"}]
  a: |
    We tried twice, and on the second visit <<c:the carrier couldn't get through the gate||c:nobody was in>>.
- chat:
  - system: You manage cloud budgets.
  - user: Shut down anything idle.
  - call: |
      stop_idle {}
    result: |
      [{"vm": "demo", "stopped": true, "usd_month": 40}, {"vm": "sandbox", "stopped": <<true||false>>, "usd_month": 25}, {"vm": "prod", "stopped": false, "usd_month": 300}]
  a: |
    I turned off <<c:two machines costing $65||c:one machine costing $40>> a month and left production running.
- chat:
  - system: You help with opera tickets.
  - user: Will I be able to see from my seat for Tosca?
  - call: |
      seats {}
    result: |
      [{"opera": "Tosca", "seat": "B12", "restricted_view": <<true||false>>}, {"opera": "Norma", "seat": "K3", "restricted_view": <<false||true>>}]
  a: |
    <<c:B12 has a partly blocked view of the stage.||c:B12 has a clear view of the stage.>>
- chat:
  - system: You support a water delivery firm.
  - user: How many bottles came on the 4th?
  - call: |
      drops {}
    result: |
      [{"date": "Mar 4", "full_delivered": <<5||3>>, "empties_collected": <<3||5>>}, {"date": "Mar 18", "full_delivered": 4, "empties_collected": 4}]
  a: |
    The driver left <<c:five and took away three||c:three and took away five>> empties.
- chat:
  - system: You assist a scholarship office.
  - user: Does my bursary carry on next year?
  - call: |
      awards {}
    result: |
      [{"award": "bursary", "gbp": 2000, "renewable": <<true||false>>}, {"award": "essay prize", "gbp": 250, "renewable": false}, {"award": "travel grant", "gbp": 600, "renewable": <<false||true>>}]
  a: |
    <<c:The £2,000 can be awarded again, unlike your essay prize.||c:The £2,000 is a one-off, just like your essay prize.>>
- chat:
  - system: You book counselling sessions.
  - user: I need to talk to someone sooner than planned.
  - call: |
      bring_forward {}
    result: |
      [{"date": "2026-09-24", "status": "cancelled"}, {"date": "2026-09-<<14||16>>", "status": "booked", "mode": "phone"}]
  a: |
    I'm glad you reached out. You now have a phone session on <<c:Monday||c:Wednesday>> instead of on the 24th.
- chat:
  - system: You help with marketplace feedback.
  - user: What did the last buyer give me?
  - call: |
      feedback {}
    result: |
      [{"date": "2025-10-30", "stars": <<2||5>>, "item": "blender"}, {"date": "2025-08-12", "stars": <<5||2>>, "item": "lamp"}]
  a: |
    The person who bought your blender left <<c:two||c:five>> stars.
- chat:
  - system: You are a factory line assistant.
  - user: Did the night shift hit target?
  - call: |
      output {}
    result: |
      [{"shift": "day", "target": 800, "made": 820}, {"shift": "night", "target": <<600||640>>, "made": <<640||600>>}]
  a: |
    They finished 40 units <<c:ahead of||c:behind>> their goal.
- chat:
  - system: You support a router maker.
  - user: Restart the mesh points.
  - call: |
      reboot {}
    result: |
      [{"point": "attic", "state": "booting"}, {"point": "den", "state": "booting"}]
  - call: |
      status {}
    result: |
      [{"point": "attic", "state": "<<online||booting>>"}, {"point": "den", "state": "online"}]
  a: |
    <<c:Both have restarted and are connected again.||c:The den is connected again, while the attic is still starting up.>>
- chat:
  - system: You help with a will-writing service.
  - user: What does my niece get?
  - call: |
      beneficiaries {}
    result: |
      [{"who": "son", "share_pct": 50}, {"who": "niece", "share_pct": <<30||20>>}, {"who": "hospice", "share_pct": <<20||30>>}]
  a: |
    She inherits <<c:30%||c:20%>>, with half going to your son and the remainder to the hospice.
- chat:
  - system: You assist a bowling alley.
  - user: Add bumpers and shoe hire to our lane.
  - call: |
      add_extras {}
    result: |
      [{"extra": "bumpers", "added": true, "usd": <<0||8>>}, {"extra": "shoes", "added": true, "usd": <<8||0>>}]
  a: |
    All set. The <<c:bumpers are free and the shoes||c:shoes are free and the bumpers>> add $8.
- chat:
  - system: You manage a shared inbox.
  - user: Did my reply to the supplier go out?
  - call: |
      messages {}
    result: |
      [{"to": "supplier@example.com", "folder": "<<Drafts||Sent>>"}, {"to": "auditor@example.com", "folder": "<<Sent||Drafts>>"}]
  a: |
    <<c:No, it's still sitting unsent.||c:Yes, it's been sent.>>
- chat:
  - system: You help with a holiday lettings account.
  - user: Who arrives next at the barn?
  - call: |
      reservations {}
    result: |
      [{"guest": "Lindqvist", "adults": <<2||3>>, "children": <<3||2>>, "arrives": "May 2"}, {"guest": "Amadi", "adults": 4, "children": 0, "arrives": "May 16"}]
  a: |
    The Lindqvists come on May 2, a party of five including <<c:three||c:two>> kids.
- chat:
  - system: You support a keyboard maker.
  - user: One key stopped working after a week.
  - call: |
      rma {}
    result: |
      [{"item": "keyboard", "resolution": "replace", <<"return_required": false||"shipping": "express">>}, {"item": "wrist rest", "resolution": null}]
  a: |
    That shouldn't happen so soon, sorry. We'll replace the keyboard, and <<u:you needn't send the faulty one back||u:the new one will go by express delivery>>.
- chat:
  - system: You find court interpreters.
  - user: Who's the least expensive certified one?
  - call: |
      interpreters {}
    result: |
      [{"name": "Bogdana", "eur_hour": 45, "certified": <<false||true>>}, {"name": "Idrissa", "eur_hour": 60, "certified": true}, {"name": "Pell", "eur_hour": 75, "certified": true}]
  a: |
    That's <<c:Idrissa, who charges €60||c:Bogdana, who charges €45>> an hour.
- chat:
  - system: You assist a fire safety officer.
  - user: Are any extinguishers overdue?
  - call: |
      extinguishers {}
    result: |
      [{"place": "lobby", "service": "current"}, {"place": "kitchen", "service": "<<overdue||due_soon>>"}, {"place": "store", "service": "current"}]
  a: |
    <<c:Yes, the kitchen one is past its service date.||c:No, though the kitchen one is coming up for a service.>>
- chat:
  - system: You help with bond holdings.
  - user: When does the railway bond pay me back?
  - call: |
      bonds {}
    result: |
      [{"issuer": "railway", "coupon_pct": 4.5, "matures": <<2029||2034>>}, {"issuer": "city", "coupon_pct": 3.1, "matures": <<2034||2029>>}]
  a: |
    Your capital comes back in <<c:2029||c:2034>>, and it earns 4.5% until then.
- chat:
  - system: You are a tattoo studio's assistant.
  - user: Book my touch-up.
  - call: |
      book {"kind": "touch-up"}
    result: |
      [{"kind": "main session", "date": "<<2027||2025>>-01-08"}, {"kind": "touch-up", "date": "<<2027||2025>>-02-18", "artist": "Vesper"}]
  a: |
    You're in with Vesper on <<c:Thursday||c:Tuesday>>, February 18.
- chat:
  - system: You support a data export tool.
  - user: Export contacts and invoices as CSV.
  - call: |
      export {"format": "csv"}
    result: |
      [{"set": "contacts", "rows": 1200, "format": "csv"}, {"set": "invoices", "rows": 340, "format": "<<csv||xlsx>>"}]
  a: |
    Your 1,200 contacts are in a CSV, and the 340 invoices <<c:are too||c:came out as an Excel file>>.
- chat:
  - system: You help with a fuel card.
  - user: Why was my card refused this morning?
  - call: |
      attempts {}
    result: |
      [{"when": "last week", "decline": "<<WRONG_PIN||OVER_DAILY_LIMIT>>"}, {"when": "today 07:50", "decline": "<<OVER_DAILY_LIMIT||WRONG_PIN>>"}]
  a: |
    That's awkward at the pump, sorry. <<c:The purchase went beyond what you can spend in a day.||c:The PIN wasn't entered correctly.>>
- chat:
  - system: You assist a choir's secretary.
  - user: How many tenors are coming on Sunday?
  - call: |
      replies {}
    result: |
      [{"name": "Alun", "voice": "tenor", "coming": true}, {"name": "Bruno", "voice": "<<tenor||bass>>", "coming": true}, {"name": "Ciaran", "voice": "tenor", "coming": false}]
  a: |
    <<c:Two: Alun and Bruno.||c:Only Alun.>>
- chat:
  - system: You support a stairlift company.
  - user: Is the service visit included in my plan?
  - call: |
      visits {}
    result: |
      [{"visit": "annual service", "gbp": 95, "billed_to": "<<plan||customer>>"}, {"visit": "battery change", "gbp": 70, "billed_to": "<<customer||plan>>"}]
  a: |
    <<c:Yes, but you'll pay £70 yourself for the battery.||c:No, you'll pay £95 yourself, though the battery is covered.>>
- chat:
  - system: You help with rail passes.
  - user: Activate my pass.
  - call: |
      activate {}
    result: |
      [{"pass": "Alpine", "class": <<1||2>>, "travel_days": 7, "state": "active"}, {"pass": "Coastal", "class": <<2||1>>, "travel_days": 3, "state": "expired"}]
  a: |
    Done! You have seven days of <<c:first||c:second>>-class travel on the Alpine pass.
- chat:
  - system: You are an orthodontist's assistant.
  - user: Which aligner should I be wearing?
  - call: |
      trays {}
    result: |
      [{"tray": 8, "state": "finished"}, {"tray": 9, "state": "<<current||finished>>"}, {"tray": 10, "state": "<<upcoming||current>>"}]
  a: |
    You should be on number <<c:nine||c:ten>> at the moment.
- chat:
  - system: You manage price alerts.
  - user: Alert me when the kayak is under 400.
  - call: |
      add_alert {"item": "kayak", "below_usd": 400}
    result: |
      [{"item": "kayak", "below_usd": 400, "via": "<<push||email>>"}, {"item": "paddle", "below_usd": 60, "via": "<<email||push>>"}]
  a: |
    All set. You'll get <<c:a push notification||c:an email>> if the kayak drops under $400.
- chat:
  - system: You assist a grain elevator.
  - user: Were both my loads taken?
  - call: |
      loads {}
    result: |
      [{"crop": "wheat", "tonnes": 24, "result": "<<accepted||rejected_moisture>>"}, {"crop": "canola", "tonnes": 19, "result": "<<rejected_moisture||accepted>>"}]
  a: |
    We took the <<c:24 tonnes of wheat, but the canola||c:19 tonnes of canola, but the wheat>> failed on moisture.
- chat:
  - system: You help close accounts.
  - user: Close my old savings account.
  - call: |
      close {"account": "savings"}
    result: |
      [{"account": "savings", "status": "closed"<<, "remaining_eur_moved_to": "current"||, "final_statement": "posted_by_mail">>}, {"account": "current", "status": "open"}]
  a: |
    Done! It's closed, and <<u:what was left in it has gone to your current account||u:a last statement has been mailed to you>>.
