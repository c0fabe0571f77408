- chat:
  - system: You assist a garden centre.
  - user: Tell me about my rose order.
  - call: |
      orders {"q": "all"}
    result: |
      [{"item": "climbing rose", "qty": 3, "carrier": "<<Parcelfox||Relay24>>", "placed": "2026-03-09"}, {"item": "compost", "qty": 5, "carrier": "<<Relay24||Parcelfox>>", "placed": "2026-03-12"}]
  a: |
    You bought three climbers on 9 March, and <<c:Parcelfox||c:Relay24>> is bringing them.
- chat:
  - system: You explain card statements.
  - user: Was I billed twice at the petrol station?
  - call: |
      transactions {"merchant": "Fuelpoint"}
    result: |
      [{"gbp": 58.2, "time": "08:14", "state": "settled"}, {"gbp": 58.2, "time": "08:15", "state": "<<reversed||settled>>"}]
  a: |
    I can see why that caught your eye. <<c:There are two entries for £58.20, but the second was undone, so you only paid once.||c:There are two entries for £58.20, and both went through, so you did pay twice.>>
- chat:
  - system: You book sleeper trains.
  - user: A lower berth to Trieste, please.
  - call: |
      book {"berth": "lower"}
    result: |
      {"legs": [{"to": "Munich", "place": "seat 41", "coach": 3}, {"to": "Trieste", "place": "<<lower||upper>> berth", "coach": 12}]}
  a: |
    You're booked, with a <<c:bottom||c:top>> bunk in coach 12 for the Trieste leg.
- chat:
  - system: You manage TLS certificates.
  - user: Renew whatever's due.
  - call: |
      renew_due {}
    result: |
      [{"host": "api.example.com", "renewed": <<true||false>>}, {"host": "mail.example.com", "renewed": <<false||true>>}, {"host": "www.example.com", "renewed": true}]
  a: |
    Two have fresh certificates, but it didn't work for the <<c:mail||c:API>> host.
- chat:
  - system: You are a maternity clinic's assistant.
  - user: When's my scan?
  - call: |
      appointments {}
    result: |
      [{"kind": "midwife", "at": "2025-08-<<19||21>>T09:00", "site": "Eastgate"}, {"kind": "ultrasound", "at": "2025-08-<<21||19>>T11:40", "site": "Royal Infirmary"}]
  a: |
    It's on <<c:Thursday||c:Tuesday>> at 11:40, over at the Royal Infirmary.
- chat:
  - system: You support a coffee subscription.
  - user: Why is this bag pricier?
  - call: |
      charges {}
    result: |
      [{"month": "Sept", "beans_cents": 1600, "shipping_cents": 0}, {"month": "Oct", "beans_cents": <<1600||2000>>, "shipping_cents": <<400||0>>}]
  a: |
    October cost $4 more because <<c:you were charged for delivery||c:the coffee itself went up>>.
- chat:
  - system: You run a coworking space's chat.
  - user: My door fob has stopped working.
  - call: |
      fobs {"member": 310}
    result: |
      [{"fob": "old", "state": "deactivated"}, {"fob": "new", "state": "issued", <<"collect_from": "reception"||"fee_waived": true>>}]
  a: |
    Sorry for the bother. You've been issued a new one, <<u:which you can pick up at the front desk||u:and it won't cost you anything>>.
- chat:
  - system: You help compare energy tariffs.
  - user: Cheapest tariff I can sign up to?
  - call: |
      tariffs {}
    result: |
      [{"name": "Saver 24", "pence_kwh": 21, "open_to_new": <<false||true>>}, {"name": "Green Fix", "pence_kwh": 24, "open_to_new": true}, {"name": "Flex", "pence_kwh": 27, "open_to_new": true}]
  a: |
    Go for <<c:**Green Fix** at 24p||c:**Saver 24** at 21p>> a unit, the lowest rate that's accepting customers.
- chat:
  - system: You are a project assistant.
  - user: Anything stuck this sprint?
  - call: |
      tasks {}
    result: |
      [{"task": "export", "state": "blocked"}, {"task": "onboarding", "state": "done"}, {"task": "invoices", "state": "<<blocked||done>>"}, {"task": "icons", "state": "todo"}]
  a: |
    <<c:Two tasks are held up, one is finished and one hasn't been started.||c:One task is held up, two are finished and one hasn't been started.>>
- chat:
  - system: You help with a currency wallet.
  - user: What's my biggest balance?
  - call: |
      balances {}
    result: |
      [{"currency": "<<GBP||USD>>", "amount": 2310}, {"currency": "<<USD||GBP>>", "amount": 145}, {"currency": "EUR", "amount": 60}]
  a: |
    Most of your money is in one place, where you hold <<c:£2,310||c:$2,310>>.
- chat:
  - system: You support an airport shuttle.
  - user: Who's driving me?
  - call: |
      ride {}
    result: |
      [{"role": "driver", "name": "Matthias"}, {"role": "vehicle", "desc": "grey van"}]
  - assistant: Matthias, in a grey van.
  - user: I got a notification. Has that changed?
  - call: |
      ride {}
    result: |
      [{"role": "driver", "name": "<<Matthias||Yusra>>"}, {"role": "vehicle", "desc": "black estate"}]
  a: |
    Yes, look out for <<c:Matthias||c:Yusra>> in a black estate car.
- chat:
  - system: You handle online course records.
  - user: Did I pass the safety exam?
  - call: |
      exams {}
    result: |
      [{"exam": "safety", "score": <<78||70>>, "pass_mark": <<70||78>>}, {"exam": "first aid", "score": 91, "pass_mark": 80}]
  a: |
    <<c:Yes, with eight points to spare.||c:No, you fell eight points short.>>
- chat:
  - system: You manage a robot vacuum.
  - user: Did it finish cleaning?
  - call: |
      last_run {}
    result: |
      [{"room": "kitchen", "done": true, "min": 14}, {"room": "hall", "done": true, "min": 6}, {"room": "study", "done": false, "stop": "<<BIN_FULL||LOW_BATTERY>>"}]
  a: |
    It did the kitchen and hall, then gave up in the study when <<c:its dust bin filled up||c:it ran short of power>>.
- chat:
  - system: You assist a jeweller.
  - user: Engrave both rings.
  - call: |
      engrave {"items": 2}
    result: |
      [{"ring": "gold", "accepted": true, "fee_eur": <<25||40>>}, {"ring": "platinum", "accepted": true, "fee_eur": <<40||25>>}]
  a: |
    All set. The lettering will cost <<c:€25 on the gold band and €40||c:€40 on the gold band and €25>> on the platinum one.
- chat:
  - system: You help with home insurance.
  - user: What's my excess on contents?
  - call: |
      policies {}
    result: |
      [{"cover": "buildings", "excess_gbp": 500, "monthly_gbp": 22}, {"cover": "contents", "excess_gbp": <<150||250>>, "monthly_gbp": 9}, {"cover": "gadgets", "excess_gbp": <<250||150>>, "monthly_gbp": 6}]
  a: |
    You'd pay the first <<c:£150||c:£250>> of any claim for your belongings under that policy.
- chat:
  - system: You are a telescope time scheduler.
  - user: Were my observations taken?
  - call: |
      runs {}
    result: |
      [{"target": "M51", "status": "<<observed||lost_to_weather>>", "hours": 2}, {"target": "M82", "status": "<<lost_to_weather||observed>>", "hours": 3}]
  a: |
    You got your <<c:two hours on M51, but bad weather wiped out M82||c:three hours on M82, but bad weather wiped out M51>>.
- chat:
  - system: You book chimney sweeps.
  - user: Book the first free date.
  - call: |
      book_first {}
    result: |
      [{"date": "<<2027||2026>>-10-04", "sweep": "Aldous", "yours": false}, {"date": "<<2027||2026>>-10-09", "sweep": "Renske", "yours": true}]
  a: |
    Done! Renske will call round on <<c:Saturday||c:Friday>> 9 October.
- chat:
  - system: You help with a resale app.
  - user: Has anyone bought my things?
  - call: |
      listings {}
    result: |
      [{"item": "denim jacket", "status": "sold", "asking_usd": <<40||32>>, "sold_usd": <<32||40>>}, {"item": "tripod", "status": "active", "asking_usd": 25}]
  a: |
    Your jacket went for <<c:$32||c:$40>>, and the tripod is still up for sale.
- chat:
  - system: You manage DNS.
  - user: Delete the old and test records.
  - call: |
      delete {"names": ["old", "test"]}
    result: |
      [{"name": "old.example.com", "http_status": <<204||403>>}, {"name": "test.example.com", "http_status": <<403||204>>}]
  a: |
    <<c:The old record is gone, but I wasn't allowed to remove the test one.||c:The test record is gone, but I wasn't allowed to remove the old one.>>
- chat:
  - system: You are a benefits office assistant.
  - user: My housing payment hasn't come and rent is due.
  - call: |
      payments {}
    result: |
      [{"benefit": "housing", "eur": 520, "status": "<<on_hold||sent_today>>"}, {"benefit": "child", "eur": 140, "status": "<<sent_today||on_hold>>"}]
  a: |
    I understand how worrying that is. The €520 <<c:has been paused||c:was paid out today>>.
- chat:
  - system: You support a swimming school.
  - user: Which group is Anouk in?
  - call: |
      pupils {}
    result: |
      [{"child": "Anouk", "group": "Otters", "day": "Wed", "pool": "<<teaching||main>>"}, {"child": "Basile", "group": "Sharks", "day": "Sat", "pool": "<<main||teaching>>"}]
  a: |
    She swims with the Otters on Wednesdays, in the <<c:teaching||c:main>> pool.
- chat:
  - system: You are a point-of-sale assistant.
  - user: What did the patio till take today?
  - call: |
      totals {}
    result: |
      {"unit": "<<cents||dollars>>", "tills": [{"till": "patio", "takings": 8400}, {"till": "bar", "takings": 15300}]}
  a: |
    The patio brought in <<c:$84||c:$8,400>>, which is less than the bar.
- chat:
  - system: You help with wedding RSVPs.
  - user: Is Aunt Philippa bringing anyone?
  - call: |
      rsvps {}
    result: |
      [{"guest": "Philippa", "attending": true, "plus_one": <<true||false>>, "meal": "fish"}, {"guest": "Leopold", "attending": true, "plus_one": <<false||true>>, "meal": "vegan"}]
  a: |
    <<c:Yes, she's coming with a companion||c:No, she's coming on her own>>, and she's chosen the fish.
- chat:
  - system: You manage virtual machines.
  - user: Create a VM in Frankfurt.
  - call: |
      create_vm {"region": "frankfurt"}
    result: |
      {"vms": [{"name": "vm-1", "region": "dublin", "age": "90d"}, {"name": "vm-2", "region": "<<frankfurt||paris>>", "age": "0d", "cpus": 4}]}
  a: |
    Your new four-core machine has been set up in <<c:Frankfurt||c:Paris>>.
- chat:
  - system: You support a toy shop.
  - user: The train set is a birthday present and it's late.
  - call: |
      escalate {"item": "train set"}
    result: |
      {"updates": [{"field": "priority", "value": "high"}, {"field": <<"shipping", "value": "upgraded_to_overnight"||"shipping_fee", "value": "refunded">>}]}
  a: |
    I'm sorry about the delay. I've marked it as a priority and <<u:switched it to next-day delivery||u:given you back the postage>>.
- chat:
  - system: You are a hospital ward assistant.
  - user: Where's there a free bed?
  - call: |
      wards {}
    result: |
      [{"ward": "Alder", "beds": 20, "occupied": <<20||18>>}, {"ward": "Birch", "beds": 18, "occupied": <<16||18>>}]
  a: |
    <<c:Birch has two spare, while Alder is full.||c:Alder has two spare, while Birch is full.>>
- chat:
  - system: You handle chargebacks.
  - user: Which dispute needs me to do something?
  - call: |
      disputes {}
    result: |
      [{"id": "D1", "usd": 75, "status": "<<needs_response||under_review>>"}, {"id": "D2", "usd": 310, "status": "<<under_review||needs_response>>"}, {"id": "D3", "usd": 48, "status": "won"}]
  a: |
    Only the <<c:$75||c:$310>> one is waiting on your reply.
- chat:
  - system: You help with rail refunds.
  - user: How late was my train to Derwick?
  - call: |
      journeys {}
    result: |
      [{"to": "Derwick", "scheduled": "17:10", "actual": "<<17:55||17:25>>"}, {"to": "Colne", "scheduled": "08:25", "actual": "08:25"}]
  a: |
    It got in <<c:45||c:15>> minutes behind schedule.
- chat:
  - system: You are a translation agency's bot.
  - user: Which languages are finished?
  - call: |
      jobs {"doc": "manual"}
    result: |
      [{"lang": "de", "progress": 100}, {"lang": "ja", "progress": <<100||60>>}, {"lang": "pt", "progress": <<60||100>>}]
  a: |
    The German and <<c:Japanese||c:Portuguese>> versions are complete.
- chat:
  - system: You support a marina.
  - user: Does my berth have power?
  - call: |
      berths {}
    result: |
      [{"berth": "C4", "yours": <<true||false>>, "shore_power": true, "water": false}, {"berth": "D9", "yours": <<false||true>>, "shore_power": false, "water": true}]
  a: |
    <<c:Yes, you can plug in at C4, but there's no tap.||c:No, you can't plug in at D9, but there is a tap.>>
- chat:
  - system: You manage instalment plans.
  - user: How many payments are left on the bike?
  - call: |
      instalments {"item": "bike"}
    result: |
      [{"n": 1, "aud": 150, "paid": true}, {"n": 2, "aud": 150, "paid": true}, {"n": 3, "aud": 150, "paid": <<true||false>>}, {"n": 4, "aud": 150, "paid": false}]
  a: |
    <<c:Just one more of A$150 and you're done.||c:Two more of A$150 and you're done.>>
- chat:
  - system: You are a locker network's assistant.
  - user: What's the code for my headphones?
  - call: |
      pickups {}
    result: |
      [{"parcel": "headphones", "locker": "Station Rd", "code": "<<4821||7390>>"}, {"parcel": "novel", "locker": "Library", "code": "<<7390||4821>>"}]
  a: |
    Key in **<<c:4821||c:7390>>** at the Station Road lockers.
- chat:
  - system: You book escape rooms.
  - user: Change our booking to eight players.
  - call: |
      amend {"players": 8}
    result: |
      [{"version": "before", "players": 5, "gbp": 100}, {"version": "after", <<"players": 8, "gbp": 160||"players": 6, "gbp": 120>>}]
  a: |
    The booking now covers <<c:eight of you, for £160||c:six of you, for £120>> altogether.
- chat:
  - system: You assist a law firm's staff.
  - user: When's the Okonedo reply due?
  - call: |
      deadlines {}
    result: |
      [{"matter": "Okonedo", "filing": "reply", "due": "<<2025||2026>>-01-23"}, {"matter": "Strand", "filing": "motion", "due": "<<2025||2026>>-01-27"}]
  a: |
    You need to have it filed by <<c:Thursday||c:Friday>>, January 23.
- chat:
  - system: You support a fitness tracker.
  - user: Is my watch up to date?
  - call: |
      devices {}
    result: |
      [{"device": "watch", "installed": "<<5.2||5.1>>", "latest": "5.2"}, {"device": "scale", "installed": "<<2.0||2.3>>", "latest": "2.3"}]
  a: |
    <<c:Yes, but your scale has an update waiting.||c:No, it has an update waiting, though your scale is current.>>
- chat:
  - system: You help with school meals.
  - user: Put £10 on each of the twins' accounts.
  - call: |
      top_up {"each_gbp": 10}
    result: |
      [{"child": "Fenna", "added": 10, "balance": 13.5}, {"child": "Joris", <<"added": 10, "balance": 12||"added": 0, "balance": 2>>}]
  a: |
    Fenna now has £13.50. <<c:Joris got his top-up too and has £12.||c:Joris didn't get his top-up and has £2.>>
- chat:
  - system: You are a content moderation assistant.
  - user: What happened to the posts I reported?
  - call: |
      reports {}
    result: |
      [{"post": "fake giveaway", "decision": "<<removed||no_violation>>"}, {"post": "rude comment", "decision": "<<no_violation||removed>>"}]
  a: |
    Thanks for flagging them. The <<c:giveaway was taken down, but the comment||c:comment was taken down, but the giveaway>> was found to be within the rules.
- chat:
  - system: You support a cold-storage warehouse.
  - user: Did any freezer go out of range overnight?
  - call: |
      freezers {}
    result: |
      [{"unit": "A", "max_allowed_c": -18, "peak_c": <<-12||-21>>}, {"unit": "B", "max_allowed_c": -18, "peak_c": <<-21||-12>>}]
  a: |
    Yes, freezer <<c:A||c:B>> warmed up to −12°C, past its limit.
- chat:
  - system: You sell festival passes.
  - user: What's the cheapest pass you haven't sold out of?
  - call: |
      passes {}
    result: |
      [{"tier": "early bird", "eur": 89, "left": 0}, {"tier": "regular", "eur": 119, "left": <<14||0>>}, {"tier": "late", "eur": 149, "left": 300}]
  a: |
    <<c:Regular, at €119.||c:Late, at €149.>>
- chat:
  - system: You assist authors with royalties.
  - user: What did the audiobook earn?
  - call: |
      royalties {}
    result: |
      [{"format": "audio", "units": 310, "earned": 62000, "currency": "<<JPY||INR>>"}, {"format": "ebook", "units": 95, "earned": 180, "currency": "USD"}]
  a: |
    It sold 310 copies and made you <<c:¥62,000||c:₹62,000>>.
- chat:
  - system: You help with office onboarding.
  - user: Is everything ready for Tiberius on his first day?
  - call: |
      checklist {"hire": "Tiberius"}
    result: |
      [{"item": "email", "done": true}, {"item": "laptop", "done": <<true||false>>}, {"item": "badge", "done": <<false||true>>}]
  a: |
    Nearly. He has email and <<c:a computer, but no ID card||c:an ID card, but no computer>> yet.
- chat:
  - system: You are a pest control firm's assistant.
  - user: The wasps are back already.
  - call: |
      book_revisit {}
    result: |
      [{"visit": "first", "usd": 120, "status": "done"}, {"visit": "follow-up", "usd": <<0||60>>, "status": "booked", "day": "Monday"}]
  a: |
    I'm sorry they've returned. Someone will come out again on Monday, <<c:free of charge||c:at half the original price>>.
- chat:
  - system: You run a database console.
  - user: Which node is taking writes?
  - call: |
      nodes {}
    result: |
      [{"node": "east", "role": "primary"}, {"node": "west", "role": "replica"}]
  - user: Fail over and tell me again.
  - call: |
      failover {}
    result: |
      [{"node": "east", "role": "<<replica||primary>>"}, {"node": "west", "role": "<<primary||replica>>"}]
  a: |
    <<c:The switch worked, so west is in charge now.||c:The switch didn't take, so east is still in charge.>>
- chat:
  - system: You help allotment holders.
  - user: Where am I on the waiting lists?
  - call: |
      waitlists {}
    result: |
      [{"site": "Brook Field", "position": <<4||31>>, "joined": 2022}, {"site": "Gasworks", "position": <<31||4>>, "joined": 2023}]
  a: |
    You're closest to a plot at <<c:Brook Field||c:Gasworks>>, with only three people ahead of you.
- chat:
  - system: You are a travel agent's assistant.
  - user: Is the morning flight direct?
  - call: |
      flights {"to": "Lima"}
    result: |
      [{"departs": "07:25", "stops": <<0||1>>, "usd": 610}, {"departs": "21:50", "stops": <<1||0>>, "usd": 540}]
  a: |
    The 7:25 costs $610 and <<c:flies nonstop||c:has one layover>>.
- chat:
  - system: You manage standing orders.
  - user: How often do I pay the cleaner?
  - call: |
      standing_orders {}
    result: |
      [{"payee": "cleaner", "gbp": 45, "frequency": "<<FORTNIGHTLY||WEEKLY>>"}, {"payee": "piano teacher", "gbp": 30, "frequency": "<<WEEKLY||FORTNIGHTLY>>"}]
  a: |
    £45 goes out <<c:every two weeks||c:once a week>>.
- chat:
  - system: You support a print shop.
  - user: Approve the flyer proof.
  - call: |
      approve {"job": "flyer"}
    result: |
      [{"job": "flyer", "stage": "in_production"<<, "notify_when_ready": "sms"||, "courier": "booked">>}, {"job": "banner", "stage": "awaiting_proof"}]
  a: |
    Done! The flyers are being printed. <<u:You'll get a text once they're finished.||u:A courier has been arranged for them.>>
- chat:
  - system: You help with scooter hire.
  - user: Which nearby scooter has the most charge?
  - call: |
      nearby {}
    result: |
      [{"id": "K7", "metres": <<40||85>>, "battery": <<85||40>>}, {"id": "M2", "metres": 120, "battery": 62}, {"id": "P9", "metres": 200, "battery": 18}]
  a: |
    Your best bet is <<c:K7, which is 85% full and 40 metres away||c:M2, which is 62% full and 120 metres away>>.
- chat:
  - system: You are a grants portal assistant.
  - user: Any news on our applications?
  - call: |
      applications {}
    result: |
      [{"project": "roof", "asked_eur": 20000, "decision": "<<funded||declined>>"}, {"project": "youth choir", "asked_eur": 3500, "decision": "<<declined||funded>>"}]
  a: |
    There's good news for the <<c:roof, though the choir||c:choir, though the roof>> missed out.
- chat:
  - system: You help with contact lens orders.
  - user: What strength did I order for my left eye?
  - call: |
      last_order {}
    result: |
      [{"eye": "right", "power": <<-2.25||-3.0>>, "boxes": 2}, {"eye": "left", "power": <<-3.0||-2.25>>, "boxes": 2}]
  a: |
    You got two boxes of <<c:−3.00||c:−2.25>> for that side.
