- chat:
  - system: You help an outdoor gear shop.
  - user: Is my tent going to the right address?
  - call: |
      orders {}
    result: |
      [{"item": "tent", "ship_to": "<<4 Pike Lane||90 Canal St>>", "bill_to": "<<90 Canal St||4 Pike Lane>>"}, {"item": "stove", "ship_to": "store pickup", "bill_to": "90 Canal St"}]
  a: |
    The tent is headed for <<c:4 Pike Lane||c:90 Canal Street>>, while the stove is for collection in store.
- chat:
  - system: You explain card statements.
  - user: What's the least I can pay this month?
  - call: |
      statements {}
    result: |
      [{"card": "Gold", "balance": 1840, "minimum": <<55||25>>, "due": "2025-03-21"}, {"card": "Basic", "balance": 410, "minimum": <<25||55>>, "due": "2025-03-28"}]
  a: |
    On the Gold card you must pay at least <<c:$55||c:$25>> by March 21.
- chat:
  - system: You support an online museum shop.
  - user: What was the scarf?
  - call: |
      receipt {}
    result: |
      [{"item": "scarf", "price": 38, "iso_currency": "<<EUR||USD>>"}, {"item": "postcards", "price": 6, "iso_currency": "<<EUR||USD>>"}]
  a: |
    <<c:€38.||c:$38.>>
- chat:
  - system: You book theory tests.
  - user: Move my test to later in the month.
  - call: |
      rebook {}
    result: |
      [{"date": "<<2026||2027>>-07-06", "status": "released"}, {"date": "<<2026||2027>>-07-23", "status": "confirmed", "centre": "Wexcombe"}]
  a: |
    Done! You'll now sit it in Wexcombe on <<c:Thursday||c:Friday>>, 23 July.
- chat:
  - system: You help streamers.
  - user: What was my biggest tip?
  - call: |
      tips {}
    result: |
      [{"from": "moss_owl", "amount_cents": <<10000||1000>>}, {"from": "pixelnan", "amount_cents": 500}, {"from": "tarn", "amount_cents": 250}]
  a: |
    Your most generous viewer was moss_owl, who sent <<c:$100||c:$10>>.
- chat:
  - system: You are a connected car assistant.
  - user: Is the car shut up properly?
  - call: |
      openings {}
    result: |
      [{"part": "doors", "closed": true}, {"part": "sunroof", "closed": <<false||true>>}, {"part": "trunk", "closed": <<true||false>>}]
  a: |
    Not quite: the doors are shut, but you've left the <<c:sunroof||c:trunk>> open.
- chat:
  - system: You register domain names.
  - user: Which is the cheapest name I can get?
  - call: |
      names {}
    result: |
      [{"name": "fernbake", "usd": 9, "taken": <<true||false>>}, {"name": "fern-bakery", "usd": 12, "taken": <<false||true>>}, {"name": "fernloaf", "usd": 30, "taken": false}]
  a: |
    You can grab <<c:fern-bakery for $12||c:fernbake for $9>>, the lowest price among the unclaimed ones.
- chat:
  - system: You assist a hotel's housekeeping.
  - user: How many rooms on floor 2 are ready?
  - call: |
      rooms {"floor": 2}
    result: |
      [{"room": 201, "state": "clean"}, {"room": 202, "state": "dirty"}, {"room": 203, "state": "<<dirty||clean>>"}, {"room": 204, "state": "dirty"}]
  a: |
    <<c:Only one is made up, and three||c:Two are made up, and two>> still need doing.
- chat:
  - system: You manage team invitations.
  - user: Remove Percival and Ondine from the workspace.
  - call: |
      remove {"users": ["Percival", "Ondine"]}
    result: |
      [{"user": "Percival", "outcome": "<<removed||refused_is_owner>>"}, {"user": "Ondine", "outcome": "<<refused_is_owner||removed>>"}]
  a: |
    <<c:Percival is out, but Ondine||c:Ondine is out, but Percival>> can't be taken off while owning the workspace.
- chat:
  - system: You arrange personal loans.
  - user: I'd like 12,000 over five years.
  - call: |
      apply {"gbp": 12000, "months": 60}
    result: |
      [{"lender": "Ashgrove", "decision": "offer", "gbp": 12000, "months": <<60||36>>}, {"lender": "Tolliver", "decision": "declined"}]
  a: |
    Ashgrove will lend you the full £12,000, repaid over <<c:five||c:three>> years.
- chat:
  - system: You help with a basket.
  - user: What's in my cart?
  - call: |
      cart {}
    result: |
      [{"item": "candle", "qty": 3}, {"item": "matches", "qty": 1}]
  - user: Make it one candle.
  - call: |
      set_qty {"item": "candle", "qty": 1}
    result: |
      [{"item": "candle", "qty": <<1||3>>}, {"item": "matches", "qty": 1}]
  a: |
    Your cart holds the matches and <<c:a single candle||c:three candles>>.
- chat:
  - system: You support a taxi app.
  - user: I left my umbrella in the cab.
  - call: |
      lost_item {"item": "umbrella"}
    result: |
      [{"step": "report_filed", "ref": "LI-30"}, {"step": "<<driver_messaged||depot_alerted>>", "ok": true}]
  a: |
    Oh no, sorry to hear that. I've logged it as LI-30 and <<u:sent your driver a note||u:let the depot know>>.
- chat:
  - system: You assist a picture framer.
  - user: What size frame did I order for the map?
  - call: |
      jobs {}
    result: |
      [{"art": "map", "width_cm": <<70||50>>, "height_cm": <<50||70>>, "wood": "oak"}, {"art": "photo", "width_cm": 20, "height_cm": 25, "wood": "ash"}]
  a: |
    It's an oak frame, <<c:70 cm across and 50||c:50 cm across and 70>> cm tall.
- chat:
  - system: You are an HR assistant.
  - user: Did my time off get approved?
  - call: |
      requests {}
    result: |
      [{"from": "2025-04-14", "days": 5, "status": "<<approved||pending>>"}, {"from": "2025-12-22", "days": 3, "status": "<<pending||approved>>"}]
  a: |
    Your <<c:week in April is agreed, but the three days in December are||c:three days in December are agreed, but the week in April is>> still undecided.
- chat:
  - system: You manage infrastructure plans.
  - user: What will this plan do?
  - call: |
      plan {}
    result: |
      [{"resource": "cache", "action": "<<create||destroy>>"}, {"resource": "bucket", "action": "<<destroy||create>>"}, {"resource": "balancer", "action": "no-op"}]
  a: |
    It will <<c:add a cache and delete the bucket||c:add a bucket and delete the cache>>, leaving the load balancer alone.
- chat:
  - system: You help with a farm box.
  - user: Was anything swapped this week?
  - call: |
      box {}
    result: |
      [{"ordered": "<<kale||chard>>", "packed": "<<chard||kale>>"}, {"ordered": "carrots", "packed": "carrots"}, {"ordered": "leeks", "packed": "leeks"}]
  a: |
    Just one thing: you're getting <<c:chard in place of kale||c:kale in place of chard>>.
- chat:
  - system: You support a dialysis unit.
  - user: Is my lift booked for the next session?
  - call: |
      transport {}
    result: |
      [{"trip": "to clinic", "date": "2025-11-<<03||04>>", "pickup": "06:45"}, {"trip": "home", "date": "2025-11-<<03||04>>", "pickup": "12:30"}]
  a: |
    Yes, you'll be fetched at 6:45 on <<c:Monday||c:Tuesday>> morning and leave for home at 12:30.
- chat:
  - system: You help with airline baggage.
  - user: Is my bag within the limit?
  - call: |
      bags {}
    result: |
      [{"bag": "checked", "kg": <<25||21>>, "limit_kg": 23}, {"bag": "cabin", "kg": 6, "limit_kg": 8}]
  a: |
    Your hand luggage is fine, and the suitcase is two kilos <<c:too heavy||c:below the maximum>>.
- chat:
  - system: You assist an animal shelter.
  - user: Which dog is okay with cats and still up for adoption?
  - call: |
      dogs {}
    result: |
      [{"name": "Waffle", "cat_friendly": true, "adopted": <<true||false>>}, {"name": "Juno", "cat_friendly": true, "adopted": <<false||true>>}, {"name": "Rex", "cat_friendly": false, "adopted": false}]
  a: |
    <<c:Juno||c:Waffle>> gets on with cats and is still looking for a home.
- chat:
  - system: You handle software upgrades.
  - user: Move us to the Business plan.
  - call: |
      change_plan {"to": "Business"}
    result: |
      [{"plan": "Starter", "usd_month": 29, "state": "<<ended||active_until_renewal>>"}, {"plan": "Business", "usd_month": 99, "state": "<<active||starts_at_renewal>>"}]
  a: |
    All set. The $99 Business plan <<c:is in effect right now||c:kicks in when you next renew>>.
- chat:
  - system: You are a port's berth assistant.
  - user: Has the Alba Rose docked?
  - call: |
      vessels {}
    result: |
      [{"ship": "Alba Rose", "status": "<<at_anchor||moored>>"}, {"ship": "Nord Petrel", "status": "<<moored||at_anchor>>"}]
  a: |
    <<c:No, she's still lying at anchor.||c:Yes, she's tied up.>>
- chat:
  - system: You help with cashback.
  - user: What did the hardware store earn me?
  - call: |
      cashback {}
    result: |
      [{"store": "hardware", "spent_usd": 200, "rate_pct": <<3||5>>, "earned_usd": <<6||10>>}, {"store": "florist", "spent_usd": 200, "rate_pct": <<5||3>>, "earned_usd": <<10||6>>}]
  a: |
    You got <<c:$6||c:$10>> back on the $200 you spent there.
- chat:
  - system: You support a summer camp.
  - user: Register Linnea for weeks one and two.
  - call: |
      register {"weeks": [1, 2]}
    result: |
      {"weeks": [{"week": 1, "ok": true}, {"week": 2, "ok": true}], <<"lunch": "provided"||"bus": "provided">>}
  a: |
    She's signed up for both weeks. <<u:You won't need to pack her a lunch.||u:There's a bus laid on for her too.>>
- chat:
  - system: You are a helpdesk analyst's assistant.
  - user: Which ticket has been open longest?
  - call: |
      tickets {}
    result: |
      [{"topic": "scanner", "age_days": 40, "open": <<false||true>>}, {"topic": "email", "age_days": 12, "open": true}, {"topic": "headset", "age_days": 3, "open": true}]
  a: |
    The oldest unresolved one is the <<c:email problem, raised 12||c:scanner problem, raised 40>> days ago.
- chat:
  - system: You manage a pool's chemistry.
  - user: Is the kids' pool okay to open?
  - call: |
      readings {}
    result: |
      [{"pool": "kids", "ph": <<7.4||8.3>>, "in_range": <<true||false>>}, {"pool": "lap", "ph": <<8.3||7.4>>, "in_range": <<false||true>>}]
  a: |
    Its pH is <<c:7.4, which is where it should be||c:8.3, which is outside the acceptable band>>.
- chat:
  - system: You help with cheque deposits.
  - user: Can I spend the cheque I paid in?
  - call: |
      deposits {}
    result: |
      [{"kind": "cheque", "usd": 1000, "available_usd": <<225||775>>, "held_usd": <<775||225>>}, {"kind": "cash", "usd": 80, "available_usd": 80, "held_usd": 0}]
  a: |
    Part of it: <<c:$225||c:$775>> is yours to use now, and the rest is on hold.
- chat:
  - system: You book photographers.
  - user: When's the family shoot?
  - call: |
      shoots {}
    result: |
      [{"type": "headshots", "at": "<<2024||2026>>-10-15T09:00", "place": "studio"}, {"type": "family", "at": "<<2024||2026>>-10-19T16:00", "place": "arboretum"}]
  a: |
    You're all meeting at the arboretum at 4 pm on <<c:Saturday||c:Monday>>, October 19.
- chat:
  - system: You support a 2-in-1 washer brand.
  - user: This is the third time it's leaked.
  - call: |
      warranty_case {}
    result: |
      [{"option": "repair", "approved": <<false||true>>}, {"option": "replacement", "approved": <<true||false>>}, {"option": "refund", "approved": false}]
  a: |
    I'm sorry you're dealing with this again. We've agreed to <<c:give you a new machine||c:fix the one you have>>.
- chat:
  - system: You assist a radio ad buyer.
  - user: Did all my spots air?
  - call: |
      spots {}
    result: |
      [{"slot": "breakfast", "booked": 10, "aired": <<10||7>>}, {"slot": "drivetime", "booked": 10, "aired": <<7||10>>}]
  a: |
    No, three of your <<c:drivetime||c:breakfast>> ads never went out.
- chat:
  - system: You manage reminders.
  - user: Remind me about the bins at 8 pm.
  - call: |
      add {"text": "bins", "time": "20:00"}
    result: |
      [{"text": "bins", "time": "20:00", "repeat": "<<weekly||none>>"}, {"text": "vitamins", "time": "08:00", "repeat": "daily"}]
  a: |
    Done! I'll nudge you at 8 pm, <<c:and again each week||c:just the once>>.
- chat:
  - system: You help with a cycle-to-work scheme.
  - user: Which shop has the folding bike?
  - call: |
      stock {"model": "Foldaway"}
    result: |
      [{"shop": "Riverside", "qty": <<0||2>>, "miles": 1}, {"shop": "Uptown", "qty": 1, "miles": 4}, {"shop": "Airport", "qty": <<2||0>>, "miles": 11}]
  a: |
    The closest place that has one is <<c:Uptown, four miles||c:Riverside, a mile>> away.
- chat:
  - system: You are a notary's assistant.
  - user: What's the fee on the deed?
  - call: |
      fees {}
    result: |
      [{"doc": "deed", "eur": 240, "tax_included": <<true||false>>}, {"doc": "affidavit", "eur": 45, "tax_included": <<false||true>>}]
  a: |
    It's €240 <<c:with tax already counted in||c:before tax>>.
- chat:
  - system: You support an online game.
  - user: Why can't I use chat?
  - call: |
      sanctions {}
    result: |
      [{"type": "mute", "hours": <<24||72>>, "active": true}, {"type": "trade_ban", "hours": <<72||24>>, "active": false}]
  a: |
    You're serving a <<c:one||c:three>>-day mute, though your trading ban is over.
- chat:
  - system: You help with payroll runs.
  - user: Run payroll.
  - call: |
      run {}
    result: |
      [{"employee": "Ottavia", "paid": true}, {"employee": "Jamshid", "paid": true}, {"employee": "Wynn", "paid": <<true||false, "error": "bad_account_number">>}]
  a: |
    <<c:All three staff have had their wages.||c:Two staff have had their wages, but Wynn's bank details are wrong.>>
- chat:
  - system: You assist a clinical trial site.
  - user: Has participant 14 done the week 8 visit?
  - call: |
      visits {"participant": 14}
    result: |
      [{"visit": "week 4", "status": "<<missed||completed>>"}, {"visit": "week 8", "status": "<<completed||missed>>"}, {"visit": "week 12", "status": "scheduled"}]
  a: |
    <<c:Yes, they came at week 8 after skipping week 4.||c:No, they came at week 4 but skipped week 8.>>
- chat:
  - system: You help with flight status.
  - user: Is 212 on time?
  - call: |
      status {}
    result: |
      [{"flight": 212, "delay_min": 40}, {"flight": 388, "delay_min": 0}]
  - assistant: It's 40 minutes late.
  - user: Still?
  - call: |
      status {}
    result: |
      [{"flight": 212, "delay_min": <<90||0>>}, {"flight": 388, "delay_min": <<0||90>>}]
  a: |
    <<c:It's got worse, and your flight is now an hour and a half behind.||c:No, your flight is now back on schedule.>>
- chat:
  - system: You support a knitting shop.
  - user: Are my two yarn orders the same dye lot?
  - call: |
      orders {}
    result: |
      [{"month": "January", "shade": "Heather", "lot": "A417", "balls": 6}, {"month": "March", "shade": "Heather", "lot": "<<A417||A471>>", "balls": 2}]
  a: |
    <<c:Yes, all eight balls come from one batch.||c:No, the two March balls come from a different batch.>>
- chat:
  - system: You are a council tax assistant.
  - user: Did my single-person discount go on?
  - call: |
      bills {}
    result: |
      [{"bill": "original", "monthly_gbp": 160}, {"bill": "revised", "monthly_gbp": 120, "discount": "single_person"<<, "backdated_to": "April"||>>}]
  a: |
    Yes, you now pay £120 a month instead of £160<<u:, and it applies all the way back to April||s:>>.
- chat:
  - system: You manage a podcast's guests.
  - user: What time is the call with Dr. Sandoval?
  - call: |
      calls {}
    result: |
      [{"guest": "Sandoval", "your_time": "<<09:00||17:00>>", "guest_time": "<<17:00||09:00>>"}, {"guest": "Whitlock", "your_time": "13:00", "guest_time": "13:00"}]
  a: |
    It's at <<c:9 am for you, which is 5 pm||c:5 pm for you, which is 9 am>> for your guest.
- chat:
  - system: You help with a scrap metal yard.
  - user: What did I get for the copper?
  - call: |
      weigh_ins {}
    result: |
      [{"metal": "copper", "kg": <<12||30>>, "paid_gbp": 78}, {"metal": "brass", "kg": <<30||12>>, "paid_gbp": 54}]
  a: |
    Your <<c:12||c:30>> kilos of copper fetched £78.
- chat:
  - system: You support a cinema chain.
  - user: Get me two seats together in row F.
  - call: |
      book {"row": "F", "seats": 2}
    result: |
      [{"row": "F", "seat": 7, "usd": 13}, {"row": "<<F||H>>", "seat": 8, "usd": 13}]
  a: |
    That's $26 for two seats, <<c:side by side in row F||c:though they're in different rows>>.
- chat:
  - system: You assist a data protection officer.
  - user: Was the customer's data erased everywhere?
  - call: |
      erasure {"request": 44}
    result: |
      [{"system": "CRM", "state": "erased"}, {"system": "billing", "state": "<<retained_legal_hold||erased>>"}, {"system": "analytics", "state": "<<erased||retained_legal_hold>>"}]
  a: |
    Everywhere except <<c:billing||c:analytics>>, where it has to be kept for legal reasons.
- chat:
  - system: You are a caravan park's assistant.
  - user: Can I cancel the Easter stay for free?
  - call: |
      stays {}
    result: |
      [{"stay": "Easter", "rate": "<<FLEX||NON_REFUNDABLE>>", "cancel_fee_gbp": <<0||210>>}, {"stay": "August", "rate": "<<NON_REFUNDABLE||FLEX>>", "cancel_fee_gbp": <<210||0>>}]
  a: |
    <<c:Yes, calling it off won't cost you a penny.||c:No, calling it off would cost you £210.>>
- chat:
  - system: You manage warehouse robots.
  - user: Give me a fleet summary.
  - call: |
      robots {}
    result: |
      [{"id": "R1", "state": "picking"}, {"id": "R2", "state": "charging"}, {"id": "R3", "state": "<<picking||charging>>"}, {"id": "R4", "state": "error"}]
  a: |
    R4 has a fault, and of the other three, <<c:two are at work and one is||c:one is at work and two are>> recharging.
- chat:
  - system: You help with a gold savings app.
  - user: What was my last trade?
  - call: |
      trades {}
    result: |
      [{"date": "2025-06-20", "side": "<<SELL||BUY>>", "grams": 5, "inr": 48000}, {"date": "2025-02-11", "side": "<<BUY||SELL>>", "grams": 10, "inr": 86000}]
  a: |
    On 20 June you <<c:sold||c:bought>> five grams for ₹48,000.
- chat:
  - system: You support a meal delivery charity.
  - user: Change Dad's meals to low salt.
  - call: |
      set_diet {"diet": "low_salt"}
    result: |
      [{"day": "Wed", "diet": "<<standard||low_salt>>"}, {"day": "Thu", "diet": "low_salt"}, {"day": "Fri", "diet": "low_salt"}]
  a: |
    All set. His first low-salt meal comes on <<c:Thursday||c:Wednesday>>.
- chat:
  - system: You are an eSIM assistant.
  - user: What's the cheapest plan with at least 5 GB?
  - call: |
      plans {}
    result: |
      [{"name": "Hop", "gb": <<3||5>>, "usd": 8}, {"name": "Roam", "gb": 10, "usd": 17}, {"name": "Max", "gb": 25, "usd": 32}]
  a: |
    <<c:Roam, at $17, is the least expensive one with enough data.||c:Hop, at $8, is the least expensive one with enough data.>>
- chat:
  - system: You help with a journal's submissions.
  - user: What did the referees say?
  - call: |
      reviews {}
    result: |
      [{"referee": 1, "verdict": "accept"}, {"referee": 2, "verdict": "<<minor_revision||major_revision>>"}, {"referee": 3, "verdict": null}]
  a: |
    One is happy with it, one wants <<c:small||c:substantial>> changes, and the third hasn't reported.
- chat:
  - system: You assist a skip hire firm.
  - user: When are you taking the skip away?
  - call: |
      movements {}
    result: |
      [{"type": "drop_off", "date": "2027-03-<<02||05>>"}, {"type": "collection", "date": "2027-03-<<05||10>>"}]
  a: |
    We'll come for it on <<c:Friday 5||c:Wednesday 10>> March.
- chat:
  - system: You support a baby monitor.
  - user: Who can see the nursery camera?
  - call: |
      viewers {}
    result: |
      [{"name": "you", "access": "full"}, {"name": "Grandma", "access": "<<video||audio_only>>"}, {"name": "sitter", "access": "<<audio_only||video>>"}]
  a: |
    Besides you, <<c:Grandma can watch, while the sitter||c:the sitter can watch, while Grandma>> can only listen.
