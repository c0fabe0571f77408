- chat:
  - system: You assist an optician's customers.
  - user: What's happening with my reading glasses?
  - call: |
      jobs {"customer": 88}
    result: |
      [{"pair": "reading", "stage": "<<at_lab||in_store>>", "due_gbp": 40}, {"pair": "sunglasses", "stage": "<<in_store||at_lab>>", "due_gbp": 75}]
  a: |
    They're <<c:still at the lab||c:here in the shop>>, and there's £40 left to pay on them.
- chat:
  - system: You are a payroll assistant.
  - user: What was my take-home in May?
  - call: |
      payslips {}
    result: |
      [{"month": "April", "gross": 3400, "net": <<2610||2685>>, "ccy": "EUR"}, {"month": "May", "gross": 3400, "net": <<2685||2610>>, "ccy": "EUR"}]
  a: |
    After deductions you were left with <<c:€2,685||c:€2,610>> out of €3,400.
- chat:
  - system: You take flower orders.
  - user: Send the tulips on Friday and add a card.
  - call: |
      update_order {"day": "friday", "card": true}
    result: |
      {"changes": [{"field": "day", "applied": <<true||false>>}, {"field": "card", "applied": <<false||true>>}], "order": "FL-62"}
  a: |
    <<c:I moved the tulips to Friday but couldn't include a card.||c:I included a card but couldn't move the tulips to Friday.>>
- chat:
  - system: You find hostel beds.
  - user: Cheapest bed for tonight?
  - call: |
      beds {"night": "today"}
    result: |
      [{"room": "12-bed dorm", "yen": 2400, "sold_out": true}, {"room": "6-bed dorm", "yen": 3300, "sold_out": <<false||true>>}, {"room": "capsule", "yen": 4100, "sold_out": false}]
  a: |
    The big dorm is full. That makes <<c:the six-bed dorm your lowest price, at ¥3,300||c:a capsule your lowest price, at ¥4,100>>.
- chat:
  - system: You are an on-call assistant.
  - user: Anything still firing?
  - call: |
      alerts {}
    result: |
      [{"name": "queue lag", "state": "firing", "acked_by": <<"Marit"||null>>}, {"name": "cert expiry", "state": "resolved", "acked_by": "Marit"}]
  a: |
    The queue lag alert is still going, and <<c:Marit has picked it up||c:nobody has picked it up>>.
- chat:
  - system: You book driving lessons.
  - user: Get me a lesson on the 14th.
  - call: |
      book {"date": "14"}
    result: |
      {"lessons": [{"date": "<<2025||2026>>-11-07", "tutor": "Gethin", "new": false}, {"date": "<<2025||2026>>-11-14", "tutor": "Amara", "new": true}]}
  a: |
    Done! You'll be out with Amara on <<c:Friday||c:Saturday>>, November 14.
- chat:
  - system: You help donors.
  - user: How much is my monthly gift?
  - call: |
      gifts {}
    result: |
      [{"fund": "river cleanup", "interval": "month", "amount_pence": <<2500||250>>}, {"fund": "winter appeal", "interval": "once", "amount_pence": 6000}]
  a: |
    You give <<c:£25||c:£2.50>> every month towards cleaning up the river.
- chat:
  - system: You manage a van fleet.
  - user: How many vans can go out today?
  - call: |
      vans {}
    result: |
      [{"id": "V1", "status": "ready"}, {"id": "V2", "status": "in_repair"}, {"id": "V3", "status": "<<ready||in_repair>>"}, {"id": "V4", "status": "ready"}]
  a: |
    <<c:Three of the four.||c:Two of the four.>>
- chat:
  - system: You are a broadband support agent.
  - user: The internet keeps dropping and I work from home.
  - call: |
      diagnose {"line": "L-55"}
    result: |
      {"checks": [{"part": "router", "ok": true}, {"part": "street cabinet", "ok": false}], "next": "<<engineer_dispatched||mobile_hotspot_shipped>>"}
  a: |
    That must be frustrating. The fault is in the street cabinet, and <<u:a technician has been sent out||u:a portable hotspot is on its way to you>>.
- chat:
  - system: You are a rail assistant.
  - user: Which platform for the 10:05?
  - call: |
      board {}
    result: |
      [{"train": "10:05", "platform": 4}, {"train": "10:20", "platform": 9}]
  - assistant: Platform 4.
  - user: Can you check again?
  - call: |
      board {}
    result: |
      [{"train": "10:05", "platform": <<4||7>>}, {"train": "10:20", "platform": <<7||4>>}]
  a: |
    Your train is now showing on platform <<c:4||c:7>>.
- chat:
  - system: You support a shoe retailer.
  - user: Swap my trainers for a size 42.
  - call: |
      exchange {"size": 42}
    result: |
      {"items": [{"role": "returning", "size": 41, "colour": "<<navy||white>>"}, {"role": "replacement", "size": 42, "colour": "<<white||navy>>"}], "status": "created"}
  a: |
    All set. Your new pair will be a 42 in <<c:white||c:navy>>.
- chat:
  - system: You explain lab results.
  - user: Are my blood tests back?
  - call: |
      labs {}
    result: |
      [{"test": "ferritin", "status": "final", "flag": "<<L||H>>"}, {"test": "TSH", "status": "final", "flag": "N"}, {"test": "vitamin D", "status": "pending"}]
  a: |
    Two of them are. Your thyroid result is normal, and your ferritin is <<c:below||c:above>> the usual range.
- chat:
  - system: You manage feature flags.
  - user: Where is dark mode switched on?
  - call: |
      flag {"key": "dark_mode"}
    result: |
      [{"env": "dev", "enabled": true}, {"env": "staging", "enabled": true}, {"env": "prod", "enabled": <<false||true>>}]
  a: |
    <<c:It's active in development and staging, but not in production.||c:It's active everywhere, production included.>>
- chat:
  - system: You are a mortgage assistant.
  - user: What rate is the extension loan on?
  - call: |
      loans {}
    result: |
      [{"part": "main", "rate": 3.9, "kind": "<<fixed||variable>>"}, {"part": "extension", "rate": 5.2, "kind": "<<variable||fixed>>"}]
  a: |
    You're paying 5.2% on that part, and the rate <<c:can move up or down||c:is locked in>>.
- chat:
  - system: You run an auction site's help chat.
  - user: Am I winning the barometer?
  - call: |
      my_bids {}
    result: |
      [{"lot": "barometer", "my_bid": 120, "top_bid": <<120||135>>, "ccy": "CHF"}, {"lot": "sextant", "my_bid": 135, "top_bid": 210, "ccy": "CHF"}]
  a: |
    <<c:Yes, nobody has topped your 120 francs so far.||c:No, someone has gone 15 francs higher than you.>>
- chat:
  - system: You schedule waste collections.
  - user: When does the glass go?
  - call: |
      collections {"street": "Tanner Row"}
    result: |
      [{"bin": "glass", "next": "<<2026-03-03||2026-03-05>>"}, {"bin": "garden", "next": "<<2026-03-05||2026-03-03>>"}, {"bin": "general", "next": "2026-03-02"}]
  a: |
    Your glass will next be picked up on <<c:Tuesday||c:Thursday>>.
- chat:
  - system: You help with meal kits.
  - user: Skip the next two boxes.
  - call: |
      skip {"count": 2}
    result: |
      [{"week": "12 May", <<"skipped": false, "error": "already_packed"||"skipped": true, "error": null>>}, {"week": "19 May", "skipped": true, "error": null}]
  a: |
    <<c:I stopped the 19 May box, but it was too late for the one on 12 May.||c:I stopped the 19 May box, and the one on 12 May as well.>>
- chat:
  - system: You are a warehouse assistant.
  - user: How many hinges can I promise a customer?
  - call: |
      stock {}
    result: |
      [{"sku": "hinge", "on_hand": 500, "reserved": <<320||180>>, "free": <<180||320>>}, {"sku": "latch", "on_hand": 90, "reserved": 10, "free": 80}]
  a: |
    You can offer up to <<c:180||c:320>>, since the rest of the 500 are spoken for.
- chat:
  - system: You track visa applications.
  - user: Do you need anything more from me?
  - call: |
      documents {"case": "VA-3010"}
    result: |
      [{"doc": "passport", "state": "verified"}, {"doc": "photo", "state": "<<rejected||verified>>"}, {"doc": "bank statement", "state": "<<verified||rejected>>"}]
  a: |
    Yes, your <<c:photo||c:bank statement>> wasn't accepted, though the other two documents are fine.
- chat:
  - system: You manage office printers.
  - user: Print the handout, 30 copies, colour.
  - call: |
      print {"copies": 30, "colour": true}
    result: |
      {"queue": [{"doc": "payslips", "copies": 8, "mode": "mono"}, {"doc": "handout", "copies": 30, "mode": "<<colour||mono>>"}]}
  a: |
    Thirty copies of your handout are lined up to print in <<c:colour||c:black and white>>.
- chat:
  - system: You are a hotel concierge bot.
  - user: Is breakfast part of my Lisbon stay?
  - call: |
      stays {}
    result: |
      [{"city": "Lisbon", "nights": 3, "breakfast": <<true||false>>, "refundable": <<false||true>>}, {"city": "Porto", "nights": 2, "breakfast": true, "refundable": true}]
  a: |
    <<c:Yes, it comes with all three nights, though you can't get your money back if you cancel.||c:No, it's not covered for those three nights, though you can get your money back if you cancel.>>
- chat:
  - system: You help sellers on a craft market.
  - user: What's my next payout?
  - call: |
      payouts {}
    result: |
      [{"amount": 212.4, "currency": "USD", "status": "<<paid||scheduled>>"}, {"amount": 96.75, "currency": "USD", "status": "<<scheduled||paid>>"}]
  a: |
    You have <<c:$96.75||c:$212.40>> still to come.
- chat:
  - system: You support a password manager.
  - user: Which of the admins lacks two-factor?
  - call: |
      members {}
    result: |
      [{"name": "Ottilie", "role": "admin", "mfa": <<false||true>>}, {"name": "Kwabena", "role": "admin", "mfa": <<true||false>>}, {"name": "Rhys", "role": "member", "mfa": false}]
  a: |
    <<c:Ottilie||c:Kwabena>> is the only admin who hasn't set it up.
- chat:
  - system: You handle lost luggage.
  - user: Neither of my bags came off the belt.
  - call: |
      trace {"ref": "BG-71"}
    result: |
      [{"bag": "red case", "located": true, "airport": "<<Oslo||Vienna>>"}, {"bag": "ski bag", "located": true, "airport": "<<Vienna||Oslo>>"}]
  a: |
    I'm sorry, that's a rotten way to end a flight. Both have been found, with your skis in <<c:Vienna and the suitcase in Oslo||c:Oslo and the suitcase in Vienna>>.
- chat:
  - system: You are a tax office assistant.
  - user: Do I owe anything for 2024?
  - call: |
      tax_years {}
    result: |
      [{"year": 2023, "due_gbp": 0, "overpaid_gbp": 0}, {"year": 2024, "due_gbp": <<340||0>>, "overpaid_gbp": <<0||340>>}]
  a: |
    <<c:Yes, you have £340 left to settle for that year.||c:No, you actually paid £340 too much that year.>>
- chat:
  - system: You book tennis courts.
  - user: Book an indoor court for an hour at six.
  - call: |
      book {"indoor": true, "time": "18:00"}
    result: |
      [{"court": 2, "indoor": true, "booked_for_you": <<true||false>>}, {"court": 5, "indoor": false, "booked_for_you": <<false||true>>}]
  a: |
    I got you <<c:court 2, which is inside||c:court 5, which is outside>>.
- chat:
  - system: You send newsletters.
  - user: How did the autumn mailing do?
  - call: |
      campaigns {}
    result: |
      [{"name": "autumn", "sent": 5000, "opened": 1900, "clicked": <<240||31>>, "unsubscribed": <<31||240>>}, {"name": "summer", "sent": 4800, "opened": 1500, "clicked": 190, "unsubscribed": 12}]
  a: |
    Of the 5,000 people you wrote to, 1,900 opened it and <<c:240||c:31>> followed a link.
- chat:
  - system: You support a laptop maker.
  - user: Is my dock still under warranty?
  - call: |
      devices {}
    result: |
      [{"device": "laptop", "warranty": "<<expired||active>>", "bought": "2023-02-18"}, {"device": "dock", "warranty": "<<active||expired>>", "bought": "2023-07-01"}]
  a: |
    <<c:Yes, it's still covered.||c:No, the cover has run out.>>
- chat:
  - system: You are a savings assistant.
  - user: Move 200 into the holiday pot.
  - call: |
      move {"to": "holiday", "gbp": 200}
    result: |
      {"ok": true, "balances": [{"pot": "main", "gbp": <<640||910>>}, {"pot": "holiday", "gbp": <<910||640>>}]}
  a: |
    Done! With that £200 added, your holiday fund stands at <<c:£910||c:£640>>.
- chat:
  - system: You manage a cluster.
  - user: Scale the workers to 8.
  - call: |
      scale {"name": "worker", "replicas": 8}
    result: |
      [{"name": "worker", "desired": 8, "ready": <<8||5>>}, {"name": "api", "desired": 5, "ready": 5}]
  a: |
    The target is now eight. <<c:All of them are up and running.||c:Five of them are up and running so far.>>
- chat:
  - system: You help museum visitors.
  - user: I need to cancel the guided tour.
  - call: |
      cancel {"item": "tour"}
    result: |
      [{"item": "tour", "status": "cancelled", "refund_eur": 18, "refund_to": "<<card||gift_voucher>>"}, {"item": "entry", "status": "valid"}]
  a: |
    That's cancelled, and your entry ticket still stands. The €18 comes back <<c:to your card||c:as a voucher>>.
- chat:
  - system: You are a university registrar's bot.
  - user: Did I get into my electives?
  - call: |
      enrolments {}
    result: |
      [{"course": "Ceramics", "status": "enrolled", "credits": <<3||4>>}, {"course": "Logic", "status": "enrolled", "credits": <<4||3>>}, {"course": "Swahili", "status": "waitlist", "credits": 5}]
  a: |
    You're in Ceramics and the <<c:four||c:three>>-credit Logic course, but still waiting on Swahili.
- chat:
  - system: You help with toll accounts.
  - user: What was I charged at the bridge?
  - call: |
      tolls {}
    result: |
      [{"point": "Skarv Bridge", "amount": 65, "currency": "<<SEK||DKK>>"}, {"point": "Holm Tunnel", "amount": 40, "currency": "<<DKK||SEK>>"}]
  a: |
    The crossing cost you 65 <<c:Swedish kronor||c:Danish kroner>>.
- chat:
  - system: You run a hair salon's bookings.
  - user: What's the soonest Lorcan can fit me in?
  - call: |
      slots {"day": "today"}
    result: |
      [{"time": "10:00", "stylist": "<<Lorcan||Mei>>"}, {"time": "13:30", "stylist": "<<Mei||Lorcan>>"}, {"time": "16:00", "stylist": "Lorcan"}]
  a: |
    Lorcan's first opening today is at <<c:ten this morning||c:half past one>>.
- chat:
  - system: You are a code review bot.
  - user: Can my pull request be merged?
  - call: |
      reviews {"pr": 614}
    result: |
      [{"by": "tuva", "state": "APPROVED"}, {"by": "ignatius", "state": "<<CHANGES_REQUESTED||APPROVED>>"}]
  a: |
    <<c:Tuva has signed off, but Ignatius wants some edits first.||c:Tuva has signed off, and so has Ignatius.>>
- chat:
  - system: You support a pizza chain.
  - user: My order came cold and the dip was missing.
  - call: |
      complain {"order": 3318}
    result: |
      {"resolutions": [{"issue": "missing dip", "refund_cents": 150}, {"issue": "cold food", "action": "<<manager_callback_today||free_pizza_coupon>>"}]}
  a: |
    I'm sorry dinner was a letdown. I've refunded $1.50 for the dip, and <<u:a manager will phone you today||u:you have a coupon for a pizza on us>>.
- chat:
  - system: You watch solar installations.
  - user: How much did we sell to the grid yesterday?
  - call: |
      energy {"days": 2}
    result: |
      [{"day": "yesterday", "made_kwh": 21, "exported_kwh": <<13||4>>, "imported_kwh": <<4||13>>}, {"day": "today", "made_kwh": 9, "exported_kwh": 2, "imported_kwh": 1}]
  a: |
    Your panels produced 21 kWh, and <<c:13||c:4>> of those went out to the grid.
- chat:
  - system: You handle e-signatures.
  - user: Who are we waiting on for the lease?
  - call: |
      signers {"doc": "lease"}
    result: |
      [{"role": "tenant", "signed_at": "2025-07-02"}, {"role": "guarantor", "signed_at": <<null||"2025-07-03">>}, {"role": "landlord", "signed_at": <<"2025-07-03"||null>>}]
  a: |
    Only the <<c:guarantor||c:landlord>> has yet to put their name to it.
- chat:
  - system: You are a storage company's assistant.
  - user: Whats the smallest unit you have free?
  - call: |
      units {}
    result: |
      [{"sq_ft": 25, "usd_month": 49, "vacant": <<0||3>>}, {"sq_ft": 50, "usd_month": 79, "vacant": 2}, {"sq_ft": 100, "usd_month": 129, "vacant": <<3||0>>}]
  a: |
    Right now it's <<c:50 square feet, for $79||c:25 square feet, for $49>> a month.
- chat:
  - system: You assist a physiotherapy clinic.
  - user: How many sessions have I missed?
  - call: |
      sessions {}
    result: |
      [{"date": "3 Feb", "outcome": "attended"}, {"date": "10 Feb", "outcome": "no_show"}, {"date": "17 Feb", "outcome": "<<no_show||attended>>"}, {"date": "24 Feb", "outcome": "attended"}]
  a: |
    <<c:You missed two, on 10 and 17 February.||c:You missed just one, on 10 February.>>
- chat:
  - system: You help with concert tickets.
  - user: Send one of my tickets to Zbigniew.
  - call: |
      transfer {"to": "Zbigniew"}
    result: |
      [{"seat": "G11", "holder": "you"}, {"seat": "G12", "holder": "Zbigniew", "transfer": "<<accepted||awaiting_acceptance>>"}]
  a: |
    I've sent him seat G12, and he <<c:has already claimed it||c:still needs to claim it>>.
- chat:
  - system: You are a freight assistant.
  - user: Where's the container of bicycles heading?
  - call: |
      containers {}
    result: |
      [{"cargo": "bicycles", "origin": "<<Busan||Gdansk>>", "destination": "<<Gdansk||Busan>>", "eta": "2025-12-04"}, {"cargo": "paper", "origin": "Santos", "destination": "Cork", "eta": "2025-11-20"}]
  a: |
    It's on its way <<c:from Busan to Gdansk||c:from Gdansk to Busan>> and should dock on 4 December.
- chat:
  - system: You manage API plans.
  - user: Am I near my quota?
  - call: |
      usage {}
    result: |
      [{"api": "geocode", "quota": 10000, "used": <<9700||970>>}, {"api": "routing", "quota": 2000, "used": 150}]
  a: |
    <<c:Yes, you've nearly used up your geocoding allowance, though routing has plenty left.||c:No, you've barely touched your geocoding allowance, and routing has plenty left.>>
- chat:
  - system: You are a nursery's assistant.
  - user: Who picked Elspeth up on Monday?
  - call: |
      attendance {"child": "Elspeth"}
    result: |
      [{"day": "Mon", "dropped_by": "<<father||aunt>>", "collected_by": "<<aunt||father>>", "out": "17:10"}, {"day": "Tue", "dropped_by": "mother", "collected_by": "mother", "out": "16:30"}]
  a: |
    Her <<c:aunt||c:dad>> took her home at ten past five.
- chat:
  - system: You are a card security assistant.
  - user: I lost my wallet, freeze everything!
  - call: |
      freeze_all {}
    result: |
      [{"card": "debit 4410", "frozen": true}, {"card": "credit 9023", "frozen": true<<, "replacement": "ordered"||>>}]
  a: |
    That's stressful, and I'm sorry. Both cards are blocked<<u:, and I've put in for a new credit card||s: now>>.
- chat:
  - system: You help wine club members.
  - user: When's my next case?
  - call: |
      shipments {}
    result: |
      [{"case": "reds", "date": "<<2024||2025>>-09-12", "status": "delivered"}, {"case": "sparkling", "date": "<<2024||2025>>-12-12", "status": "scheduled"}]
  a: |
    A case of fizz is planned for <<c:Thursday||c:Friday>>, 12 December.
- chat:
  - system: You support a bike-share scheme.
  - user: Can I return my bike at Corn Market?
  - call: |
      stations {}
    result: |
      [{"name": "Corn Market", "bikes": <<0||12>>, "empty_docks": <<12||0>>}, {"name": "Abbey Gate", "bikes": 5, "empty_docks": 7}]
  a: |
    <<c:Yes, there are a dozen spaces open there.||c:No, it's full, but Abbey Gate has seven spaces.>>
- chat:
  - system: You are a sales assistant.
  - user: What's our biggest open deal?
  - call: |
      deals {}
    result: |
      [{"account": "Norrby Steel", "usd": 90000, "stage": "<<closed_won||negotiation>>"}, {"account": "Tidewell", "usd": 54000, "stage": "proposal"}, {"account": "Axminster Labs", "usd": 12000, "stage": "demo"}]
  a: |
    <<c:Tidewell is the largest one still in play, at $54k.||c:Norrby Steel is the largest one still in play, at $90k.>>
- chat:
  - system: You run a garage's service desk.
  - user: What did the inspection find?
  - call: |
      inspection {"job": 77}
    result: |
      [{"part": "front pads", "verdict": "<<replace_now||monitor>>"}, {"part": "rear tyres", "verdict": "<<monitor||replace_now>>"}, {"part": "battery", "verdict": "ok"}]
  a: |
    Your battery is fine, but <<c:the front brake pads||c:the back tyres>> need changing straight away.
- chat:
  - system: You track fares.
  - user: Price to Tromsø?
  - call: |
      fares {}
    result: |
      [{"to": "Tromsø", "eur": <<180||155>>}, {"to": "Bergen", "eur": 99}]
  - user: Refresh that please.
  - call: |
      fares {}
    result: |
      [{"to": "Tromsø", "eur": <<155||180>>}, {"to": "Bergen", "eur": 99}]
  a: |
    The Tromsø fare has <<c:dropped to €155||c:climbed to €180>> since the first search.
