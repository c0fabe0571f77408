- chat:
  - system: You help a guitar shop's customers.
  - user: When did I buy the amp?
  - call: |
      history {}
    result: |
      [{"item": "amp", "ordered_on": "<<2024-11-02||2024-11-06>>", "shipped_on": "<<2024-11-06||2024-11-08>>"}, {"item": "strings", "ordered_on": "2024-11-02", "shipped_on": "2024-11-04"}]
  a: |
    You placed that order on <<c:November 2||c:November 6>>, 2024.
- chat:
  - system: You are a mobile plan assistant.
  - user: How's my daughter doing on data?
  - call: |
      lines {}
    result: |
      [{"line": "you", "cap_gb": 20, "used_gb": <<9||3>>}, {"line": "daughter", "cap_gb": 10, "used_gb": <<3||9>>}]
  a: |
    She's got through <<c:3||c:9>> GB of her 10 GB allowance.
- chat:
  - system: You handle villa bookings.
  - user: What's left to pay for August?
  - call: |
      payments {"stay": "August"}
    result: |
      [{"part": "deposit", "amount": 400, "ccy": "<<GBP||EUR>>", "paid": true}, {"part": "balance", "amount": 1600, "ccy": "<<GBP||EUR>>", "paid": false}]
  a: |
    Your deposit is taken care of, so there's <<c:£1,600||c:€1,600>> to go.
- chat:
  - system: You schedule job interviews.
  - user: When do I meet the panel?
  - call: |
      rounds {}
    result: |
      [{"round": "phone screen", "at": "<<2026||2025>>-09-01T10:00"}, {"round": "panel", "at": "<<2026||2025>>-09-09T15:00"}]
  a: |
    Your panel interview is at 3 pm on <<c:Wednesday||c:Tuesday>>, September 9.
- chat:
  - system: You support a vending company.
  - user: The machine ate my money.
  - call: |
      refund_last {}
    result: |
      [{"slot": "B4", "vended": false, "refunded_cents": <<275||75>>}, {"slot": "A1", "vended": true, "refunded_cents": 0}]
  a: |
    Sorry about that! I've returned <<c:$2.75||c:$0.75>> for the item that never dropped.
- chat:
  - system: You control smart plugs.
  - user: Did I leave the iron on?
  - call: |
      plugs {}
    result: |
      [{"name": "iron", "on": <<true||false>>}, {"name": "fish tank", "on": true}, {"name": "desk lamp", "on": <<false||true>>}]
  a: |
    <<c:Yes, it's still powered.||c:No, it's switched off.>>
- chat:
  - system: You sell refurbished phones.
  - user: I want the cheapest one you can ship.
  - call: |
      stock {}
    result: |
      [{"grade": "fair", "usd": 189, "availability": "<<OUT_OF_STOCK||IN_STOCK>>"}, {"grade": "good", "usd": 229, "availability": "IN_STOCK"}, {"grade": "like new", "usd": 299, "availability": "<<IN_STOCK||OUT_OF_STOCK>>"}]
  a: |
    The least you can spend today is <<c:$229, for one in good||c:$189, for one in fair>> condition.
- chat:
  - system: You are a landlord's assistant.
  - user: How many tenants are behind?
  - call: |
      rent_roll {}
    result: |
      [{"unit": "1A", "status": "paid"}, {"unit": "1B", "status": "overdue"}, {"unit": "2A", "status": "<<overdue||vacant>>"}, {"unit": "2B", "status": "overdue"}]
  a: |
    <<c:Three||c:Two>> of your four units are late with the rent, and only 1A has paid.
- chat:
  - system: You help with flight check-in.
  - user: Check in me and Rosalind.
  - call: |
      check_in {"pax": 2}
    result: |
      [{"name": "you", "checked_in": true, "seat": "9D"}, {"name": "Rosalind", <<"checked_in": true, "seat": "9E"||"checked_in": false, "error": "passport_missing">>}]
  a: |
    You're checked in with seat 9D, <<c:and Rosalind is in 9E||c:but Rosalind's passport details are still needed>>.
- chat:
  - system: You manage credit limits.
  - user: Raise my limit to 8,000.
  - call: |
      request_limit {"usd": 8000}
    result: |
      [{"card": "Rewards", "old_limit": 5000, "new_limit": <<8000||6500>>}, {"card": "Store", "old_limit": 900, "new_limit": 900}]
  a: |
    Good news. You can now spend up to <<c:$8,000||c:$6,500>> on your Rewards card.
- chat:
  - system: You monitor websites.
  - user: Status?
  - call: |
      probes {}
    result: |
      [{"site": "shop", "up": false}, {"site": "docs", "up": true}]
  - assistant: The shop is down.
  - user: I restarted things, look again.
  - call: |
      probes {}
    result: |
      [{"site": "shop", "up": true}, {"site": "docs", "up": <<false||true>>}]
  a: |
    The shop is back, <<c:but the docs site has now stopped responding||c:and the docs site is still responding>>.
- chat:
  - system: You support a supermarket.
  - user: The milk you delivered was sour.
  - call: |
      report {"item": "milk"}
    result: |
      {"steps": [{"step": "refund", "gbp": 1.85, "done": true}, {"step": "<<notify_quality_team||add_200_points>>", "done": true}]}
  a: |
    That's not good enough, and I'm sorry. You've had your £1.85 back. <<u:I've also told our quality staff.||u:I've also put 200 points on your account.>>
- chat:
  - system: You help with vehicle registration.
  - user: When does the motorbike's tax run out?
  - call: |
      vehicles {}
    result: |
      [{"vehicle": "motorbike", "tax_until": "2026-<<04||10>>-01", "test_until": "2026-<<10||04>>-01"}, {"vehicle": "car", "tax_until": "2026-07-01", "test_until": "2026-01-15"}]
  a: |
    It's taxed until the start of <<c:April||c:October>> 2026.
- chat:
  - system: You assist a pottery studio.
  - user: Did my pieces survive the firing?
  - call: |
      kiln_log {}
    result: |
      [{"piece": "jug", "outcome": "<<cracked||intact>>"}, {"piece": "bowl", "outcome": "intact"}, {"piece": "vase", "outcome": "<<intact||cracked>>"}]
  a: |
    The bowl and the <<c:vase came out fine, but sadly the jug||c:jug came out fine, but sadly the vase>> split.
- chat:
  - system: You manage software licences.
  - user: Have we a spare design seat for a new hire?
  - call: |
      licences {}
    result: |
      [{"product": "design", "purchased": 15, "assigned": <<15||12>>}, {"product": "chat", "purchased": 60, "assigned": 57}]
  a: |
    <<c:No, all 15 are taken.||c:Yes, three of the 15 are going unused.>>
- chat:
  - system: You are a bank's wire desk.
  - user: What fee did I pay on the wire to Chile?
  - call: |
      wires {}
    result: |
      [{"to": "Chile", "usd": 2000, "fee_usd": 35, "fee_paid_by": "<<sender||recipient>>"}, {"to": "Ghana", "usd": 700, "fee_usd": 20, "fee_paid_by": "<<recipient||sender>>"}]
  a: |
    The charge was $35, and <<c:you covered it||c:the person receiving the money covered it>>.
- chat:
  - system: You book vaccinations.
  - user: Book my flu and shingles jabs.
  - call: |
      book {"vaccines": ["flu", "shingles"]}
    result: |
      [{"vaccine": "flu", "date": "2025-10-14", "time": "09:10"}, {"vaccine": "shingles", "date": "2025-10-<<14||28>>", "time": "09:20"}]
  a: |
    All set. <<c:You'll have both on the same morning, 14 October.||c:You'll have them two weeks apart, starting on 14 October.>>
- chat:
  - system: You help couriers with their earnings.
  - user: How did Saturday go?
  - call: |
      shifts {}
    result: |
      [{"day": "Fri", "drops": <<11||17>>, "hours": 4, "eur": 62}, {"day": "Sat", "drops": <<17||11>>, "hours": 6, "eur": 104}]
  a: |
    You made €104 from <<c:17||c:11>> deliveries over six hours.
- chat:
  - system: You manage code repositories.
  - user: Can outsiders see the payments repo?
  - call: |
      repos {}
    result: |
      [{"name": "payments", "private": <<true||false>>, "archived": <<false||true>>}, {"name": "handbook", "private": false, "archived": false}]
  a: |
    <<c:No, it's hidden from the public.||c:Yes, anyone can view it.>>
- chat:
  - system: You assist a funeral home's clients.
  - user: Is everything confirmed for Dad's service?
  - call: |
      arrangements {}
    result: |
      [{"item": "chapel", "state": "confirmed"}, {"item": "flowers", "state": "<<confirmed||requested>>"}, {"item": "organist", "state": "<<requested||confirmed>>"}]
  a: |
    I'm so sorry for your loss. The chapel and <<c:flowers are settled, but the organist isn't||c:organist are settled, but the flowers aren't>> definite yet.
- chat:
  - system: You support an appliance maker.
  - user: Is my heater part of the recall?
  - call: |
      recall_check {}
    result: |
      [{"product": "heater", "affected": <<true||false>>, "batch": "H22"}, {"product": "kettle", "affected": <<false||true>>, "batch": "K19"}]
  a: |
    <<c:Yes, your heater is being recalled, though your kettle isn't.||c:No, your heater isn't being recalled, though your kettle is.>>
- chat:
  - system: You book golf tee times.
  - user: What have I got booked at Heathcote?
  - call: |
      tee_times {}
    result: |
      [{"course": "Heathcote", "date": "2026-06-<<13||14>>", "holes": 18}, {"course": "Dunmore", "date": "2026-06-<<14||13>>", "holes": 9}]
  a: |
    You're playing a full round there on <<c:Saturday||c:Sunday>>.
- chat:
  - system: You help with investment accounts.
  - user: How's my bond fund doing?
  - call: |
      holdings {}
    result: |
      [{"fund": "bonds", "cost_usd": <<5000||5400>>, "value_usd": <<5400||5000>>}, {"fund": "tech", "cost_usd": 2000, "value_usd": 2600}]
  a: |
    You're <<c:up||c:down>> $400 on what you put in.
- chat:
  - system: You are a support team's assistant.
  - user: Merge my two printer tickets.
  - call: |
      merge {"ids": [881, 894]}
    result: |
      [{"id": 881, "status": "<<open||closed_as_duplicate>>"}, {"id": 894, "status": "<<closed_as_duplicate||open>>"}]
  a: |
    Done! Everything now continues under ticket <<c:#881||c:#894>>.
- chat:
  - system: You take deli orders.
  - user: Two falafel wraps, no onions.
  - call: |
      order {"item": "falafel wrap", "qty": 2, "without": "onions"}
    result: |
      {"lines": [{"item": "falafel wrap", "qty": 2, "without": "onions"}, {"item": "bag", "qty": 1}], "fulfilment": "<<pickup||delivery>>", "eta_min": 20}
  a: |
    Your two onion-free wraps will be <<c:ready to collect||c:brought to you>> in about 20 minutes.
- chat:
  - system: You assist a research lab.
  - user: Did my sequencing samples pass?
  - call: |
      qc {"batch": 12}
    result: |
      [{"sample": "liver", "qc": "pass"}, {"sample": "kidney", "qc": "fail"}, {"sample": "spleen", "qc": "<<pass||fail>>"}, {"sample": "lung", "qc": "pass"}]
  a: |
    <<c:All but one||c:Half>> of them made it through quality control.
- chat:
  - system: You help with transit cards.
  - user: Will my card top itself up?
  - call: |
      cards {}
    result: |
      [{"card": "yours", "auto_reload": true, "threshold_usd": <<10||25>>, "reload_usd": <<25||10>>}, {"card": "child", "auto_reload": false}]
  a: |
    Yes, it adds <<c:$25 whenever you dip below $10||c:$10 whenever you dip below $25>>.
- chat:
  - system: You support a hotel chain.
  - user: Could we get a late checkout and a cot?
  - call: |
      request {"items": ["late_checkout", "cot"]}
    result: |
      [{"item": "late_checkout", "status": "<<guaranteed||subject_to_availability>>", "until": "14:00"}, {"item": "cot", "status": "guaranteed"}]
  a: |
    The cot is confirmed. <<c:You can also count on keeping the room until 2 pm.||c:Keeping the room until 2 pm isn't certain, as it depends on availability.>>
- chat:
  - system: You run a video platform's studio help.
  - user: Why can't people see my bread video?
  - call: |
      videos {}
    result: |
      [{"title": "Sourdough", "state": "<<processing||copyright_block>>"}, {"title": "Knife skills", "state": "<<copyright_block||processing>>"}]
  a: |
    It <<c:is still being prepared for playback||c:has been blocked on copyright grounds>>.
- chat:
  - system: You are a customs broker's assistant.
  - user: What do I owe on the rug?
  - call: |
      entries {}
    result: |
      [{"goods": "rug", "duty": <<64||160>>, "vat": <<160||64>>, "currency": "GBP"}, {"goods": "lamp", "duty": 0, "vat": 22, "currency": "GBP"}]
  a: |
    The total is £224, made up of <<c:£64 in duty and £160||c:£160 in duty and £64>> in VAT.
- chat:
  - system: You help with a dating app's billing.
  - user: Cancel my premium.
  - call: |
      cancel {"plan": "premium"}
    result: |
      [{"plan": "premium", "cancelled": true, "effective": "<<end_of_period||immediately>>", "period_end": "2025-06-18"}, {"plan": "free", "cancelled": false}]
  a: |
    All set. <<c:You'll keep the premium perks until June 18.||c:Your premium perks have ended as of now.>>
- chat:
  - system: You find babysitters.
  - user: Who's the best-rated sitter free tonight?
  - call: |
      sitters {}
    result: |
      [{"name": "Calla", "rating": 4.9, "free_tonight": <<false||true>>}, {"name": "Dorian", "rating": 4.7, "free_tonight": true}, {"name": "Esi", "rating": 4.4, "free_tonight": true}]
  a: |
    Of those who can come, <<c:Dorian has the top score, 4.7||c:Calla has the top score, 4.9>>.
- chat:
  - system: You manage scheduled jobs.
  - user: When does the cleanup run?
  - call: |
      schedules {}
    result: |
      [{"job": "cleanup", "every": "day", "at": "02:00", "paused": <<false||true>>}, {"job": "digest", "every": "week", "at": "08:00", "paused": <<true||false>>}]
  a: |
    It's set for 2 am each night, <<c:and it's currently active||c:but it's currently suspended>>.
- chat:
  - system: You support a carpet fitter.
  - user: When are the fitters coming?
  - call: |
      visits {}
    result: |
      [{"purpose": "measure", "date": "<<2024||2025>>-05-07"}, {"purpose": "fit", "date": "<<2024||2025>>-05-22", "crew": 2}]
  a: |
    A team of two will lay your carpet on <<c:Wednesday||c:Thursday>> 22nd May.
- chat:
  - system: You assist a pawn shop.
  - user: What would it cost to get my watch back?
  - call: |
      pledges {}
    result: |
      [{"item": "watch", "loan_zar": 3000, "redeem_zar": <<3450||3900>>}, {"item": "chain", "loan_zar": 3200, "redeem_zar": <<3900||3450>>}]
  a: |
    <<c:R3,450.||c:R3,900.>>
- chat:
  - system: You are a city services bot.
  - user: Did anyone fix the things I reported?
  - call: |
      reports {}
    result: |
      [{"issue": "pothole", "status": "fixed"}, {"issue": "streetlight", "status": "open"<<, "crew_scheduled": "next week"||, "passed_to": "power company">>}]
  a: |
    The pothole has been repaired. The streetlight hasn't, but <<u:workers are due next week||u:it's been handed over to the electricity firm>>.
- chat:
  - system: You help with web hosting.
  - user: Restore my site from Monday's backup.
  - call: |
      restore {"from": "monday"}
    result: |
      [{"part": "files", "restored_from": "monday"}, {"part": "database", "restored_from": "<<monday||sunday>>"}]
  a: |
    <<c:Your files and database are both back as they were on Monday.||c:Your files are back as they were on Monday, but the database copy is a day older.>>
- chat:
  - system: You are a wholesale bakery's assistant.
  - user: What do you charge per croissant?
  - call: |
      prices {}
    result: |
      [{"item": "croissant", "unit_price_cents": <<95||195>>, "min_order": 24}, {"item": "baguette", "unit_price_cents": <<195||95>>, "min_order": 10}]
  a: |
    They're <<c:$0.95||c:$1.95>> apiece, and you need to take at least two dozen.
- chat:
  - system: You help with phone number transfers.
  - user: Has my number moved over?
  - call: |
      ports {}
    result: |
      [{"line": "mobile", "state": "pending"}, {"line": "landline", "state": "pending"}]
  - assistant: Both are pending.
  - user: It's the next day. How about now?
  - call: |
      ports {}
    result: |
      [{"line": "mobile", "state": "<<complete||pending>>"}, {"line": "landline", "state": "<<pending||complete>>"}]
  a: |
    Your <<c:mobile number has switched, but the home phone||c:home phone has switched, but the mobile number>> hasn't yet.
- chat:
  - system: You are a conference assistant.
  - user: Was my talk accepted?
  - call: |
      submissions {}
    result: |
      [{"title": "Soil microbes", "asked": "talk", "accepted_as": "<<talk||poster>>"}, {"title": "Root imaging", "asked": "poster", "accepted_as": "poster"}]
  a: |
    <<c:Yes, you'll be speaking on soil microbes.||c:Your soil microbes work got in, but only as a poster.>>
- chat:
  - system: You help with heating oil.
  - user: How much did you deliver last time?
  - call: |
      deliveries {}
    result: |
      [{"date": "<<2025-01-20||2025-11-20>>", "litres": 900, "gbp": 630}, {"date": "2025-09-03", "litres": 500, "gbp": 340}]
  a: |
    Your most recent fill was <<c:500 litres, costing £340||c:900 litres, costing £630>>.
- chat:
  - system: You manage user accounts.
  - user: Why can't Gulliver log in?
  - call: |
      users {}
    result: |
      [{"user": "gulliver", "locked": <<true||false>>, "password_expired": <<false||true>>}, {"user": "henrike", "locked": false, "password_expired": false}]
  a: |
    <<c:He's been locked out of his account.||c:His password is out of date.>>
- chat:
  - system: You support a luggage brand.
  - user: I sent back two things. Where's my money?
  - call: |
      returns {}
    result: |
      [{"item": "duffel", "usd": 80, "stage": "<<refunded||inspecting>>"}, {"item": "backpack", "usd": 65, "stage": "<<inspecting||refunded>>"}]
  a: |
    You've been paid back <<c:$80 so far, and the backpack||c:$65 so far, and the duffel>> is still being checked over.
- chat:
  - system: You book boat tours.
  - user: We're five. Which whale trip can take us?
  - call: |
      trips {}
    result: |
      [{"time": "09:00", "capacity": 12, "places_left": <<3||9>>}, {"time": "14:00", "capacity": 12, "places_left": <<9||3>>}]
  a: |
    Only the <<c:afternoon||c:morning>> sailing has room for all of you.
- chat:
  - system: You assist a timesheet system.
  - user: Submit my last two weeks.
  - call: |
      submit {"weeks": [31, 32]}
    result: |
      [{"week": 31, "hours": 40, "state": "approved"}, {"week": 32, "hours": 46, "state": "<<approved||awaiting_manager>>"}]
  a: |
    Done! Week 31 has been signed off, and your 46-hour week <<c:has too||c:is waiting for your boss>>.
- chat:
  - system: You are a pet insurer's assistant.
  - user: Who gets the money for Nutmeg's surgery?
  - call: |
      claims {}
    result: |
      [{"pet": "Nutmeg", "for": "surgery", "gbp": 1120, "payee": "<<vet||policyholder>>"}, {"pet": "Nutmeg", "for": "tablets", "gbp": 48, "payee": "<<policyholder||vet>>"}]
  a: |
    The £1,120 goes straight to <<c:the vet||c:you>>.
- chat:
  - system: You support a wind farm.
  - user: Is turbine 3 generating?
  - call: |
      turbines {}
    result: |
      [{"id": 1, "kw": 1800}, {"id": 2, "kw": <<0||1650>>}, {"id": 3, "kw": <<1650||0>>}]
  a: |
    <<c:Yes, it's putting out 1,650 kW; number 2 is the idle one.||c:No, it's putting out nothing, though the other two are.>>
- chat:
  - system: You help with crowdfunding.
  - user: Did the board game I backed make it?
  - call: |
      backed {}
    result: |
      [{"project": "board game", "goal_usd": <<30000||42000>>, "raised_usd": <<42000||30000>>, "ended": true}, {"project": "zine", "goal_usd": 900, "raised_usd": 400, "ended": false}]
  a: |
    <<c:Yes, it beat its target by $12,000.||c:No, it missed its target by $12,000.>>
- chat:
  - system: You are a roadside assistance bot.
  - user: I'm stuck on the ring road with a flat.
  - call: |
      dispatch {}
    result: |
      [{"unit": "van 12", "eta_min": 25, "assigned": <<true||false>>}, {"unit": "tow truck 4", "eta_min": 50, "assigned": <<false||true>>}]
  a: |
    I'm sorry you're stranded. <<c:A van should reach you in about 25 minutes.||c:A tow truck should reach you in about 50 minutes.>>
- chat:
  - system: You help with a book club app.
  - user: Add Sorrel and Ephraim to our group.
  - call: |
      add_members {"names": ["Sorrel", "Ephraim"]}
    result: |
      {"members": [{"name": "Sorrel", "added": true}, {"name": "Ephraim", "added": true}]<<, "welcome_email": "sent"||>>}
  a: |
    Done! They're both in<<u:, and I've sent them a welcome message||s: the group now>>.
