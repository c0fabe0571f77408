- chat:
  - system: You help a paint shop's customers.
  - user: What did I get for the hallway last time?
  - call: |
      past_orders {}
    result: |
      [{"note": "hallway", "colour": "Sage Mist", "finish": "<<matt||satin>>", "litres": 5}, {"note": "bathroom", "colour": "Pearl", "finish": "<<satin||matt>>", "litres": 2.5}]
  a: |
    You used five litres of Sage Mist in a <<c:matt||c:satin>> finish.
- chat:
  - system: You are a car finance assistant.
  - user: How am I doing against my mileage allowance?
  - call: |
      leases {}
    result: |
      [{"car": "estate", "allowed_miles": <<24000||26500>>, "driven_miles": <<26500||24000>>, "active": true}, {"car": "coupe", "allowed_miles": 16000, "driven_miles": 15200, "active": false}]
  a: |
    On your current car you're 2,500 miles <<c:over||c:under>> what the lease permits.
- chat:
  - system: You support a freelance marketplace.
  - user: Release the logo milestone.
  - call: |
      release {"milestone": "logo"}
    result: |
      [{"milestone": "logo", "amount": 350, "currency": "<<usd||gbp>>", "state": "released"}, {"milestone": "website", "amount": 1200, "currency": "<<usd||gbp>>", "state": "in_escrow"}]
  a: |
    Done! <<c:$350||c:£350>> has been paid out, and the website money is still being held.
- chat:
  - system: You schedule meter installations.
  - user: Which day do I need to be home?
  - call: |
      jobs {}
    result: |
      [{"job": "outside survey", "date": "<<2025||2024>>-07-02", "access_needed": false}, {"job": "meter swap", "date": "<<2025||2024>>-07-11", "access_needed": true}]
  a: |
    Please be in on <<c:Friday||c:Thursday>> 11 July, when the meter is changed.
- chat:
  - system: You help with a round-up savings app.
  - user: What was rounded up at the bakery?
  - call: |
      roundups {}
    result: |
      [{"shop": "bakery", "spent_pence": <<340||360>>, "saved_pence": <<60||40>>}, {"shop": "chemist", "spent_pence": 715, "saved_pence": 85}]
  a: |
    That purchase put <<c:£0.60||c:£0.40>> into your savings.
- chat:
  - system: You manage notification settings.
  - user: Stop the marketing texts.
  - call: |
      set_pref {"marketing_sms": false}
    result: |
      [{"topic": "marketing", "sms": false, "email": <<true||false>>}, {"topic": "orders", "sms": true, "email": true}]
  a: |
    Done! The promotional texts will stop. <<c:You'll still get offers by email.||c:You won't get offers by email either.>>
- chat:
  - system: You find rental skis.
  - user: Cheapest set in 170 cm?
  - call: |
      skis {}
    result: |
      [{"range": "Bronze", "chf": 25, "lengths": [150, <<160||170>>]}, {"range": "Silver", "chf": 38, "lengths": [160, 170]}, {"range": "Gold", "chf": 55, "lengths": [170, 180]}]
  a: |
    In your length, prices start at <<c:CHF 38 with the Silver||c:CHF 25 with the Bronze>> range.
- chat:
  - system: You assist a compliance team.
  - user: Who still has to do the privacy training?
  - call: |
      training {}
    result: |
      [{"name": "Aurel", "status": "complete"}, {"name": "Bisi", "status": "not_started"}, {"name": "Cosima", "status": "<<in_progress||complete>>"}]
  a: |
    Bisi hasn't begun, and <<c:Cosima is partway through||c:everyone else has finished>>.
- chat:
  - system: You post to social media.
  - user: Publish the sale announcement to the blog and the forum.
  - call: |
      publish {"channels": ["blog", "forum"]}
    result: |
      [{"channel": "blog", "posted": true}, {"channel": "forum", "posted": false, "error": "<<token_expired||text_too_long>>"}]
  a: |
    It's up on the blog, but the forum refused it because <<c:your login there has lapsed||c:the message is over the length limit>>.
- chat:
  - system: You book hotel rooms.
  - user: A sea-view double for two nights, please.
  - call: |
      book {"view": "sea", "nights": 2}
    result: |
      {"nights": [{"date": "Jun 6", "room": "double", "view": "sea"}, {"date": "Jun 7", "room": "double", "view": "<<sea||garden>>"}]}
  a: |
    Your double is booked, and you'll look out on the water <<c:both nights||c:on the first night only>>.
- chat:
  - system: You support a clinic's waiting room.
  - user: How long's the wait?
  - call: |
      waits {}
    result: |
      [{"desk": "walk-in", "min": <<50||20>>}, {"desk": "pharmacy", "min": 5}]
  - user: Has it changed?
  - call: |
      waits {}
    result: |
      [{"desk": "walk-in", "min": <<20||50>>}, {"desk": "pharmacy", "min": 5}]
  a: |
    Yes, walk-ins are now being seen in about <<c:20||c:50>> minutes.
- chat:
  - system: You are a bank's fraud assistant.
  - user: I never made that electronics purchase.
  - call: |
      dispute {"merchant": "Voltmart"}
    result: |
      [{"step": "dispute_opened", "usd": 499}, {"step": "<<provisional_credit_applied||card_blocked>>", "ok": true}]
  a: |
    That's an unpleasant surprise. I've challenged the $499 charge and <<u:put the money back in your account for now||u:stopped your card from being used>>.
- chat:
  - system: You help with a plant subscription.
  - user: How long did the fern take to reach me?
  - call: |
      boxes {}
    result: |
      [{"plant": "fern", "shipped": "2025-05-12", "delivered": "2025-05-<<14||17>>"}, {"plant": "pothos", "shipped": "2025-04-12", "delivered": "2025-04-<<17||14>>"}]
  a: |
    It spent <<c:two||c:five>> days in transit.
- chat:
  - system: You manage Wi-Fi networks.
  - user: Which network is the TV on?
  - call: |
      clients {}
    result: |
      [{"device": "TV", "ssid": "<<Guest||Home>>", "signal": "weak"}, {"device": "speaker", "ssid": "<<Home||Guest>>", "signal": "strong"}]
  a: |
    Your television is connected to the <<c:guest||c:home>> network, with poor reception.
- chat:
  - system: You assist a climbing gym.
  - user: Can I lead climb here?
  - call: |
      checks {"member": 902}
    result: |
      [{"skill": "top rope", "signed_off": true}, {"skill": "lead", "signed_off": <<true||false>>}, {"skill": "auto belay", "signed_off": <<false||true>>}]
  a: |
    <<c:Yes, you're cleared for that.||c:Not yet, I'm afraid.>>
- chat:
  - system: You help with tuition payments.
  - user: When's the next instalment and how much?
  - call: |
      plan {}
    result: |
      [{"due": "2025-09-15", "cad": 2800, "paid": true}, {"due": "2026-01-15", "cad": 2600, "paid": <<false||true>>}, {"due": "2026-04-15", "cad": 1900, "paid": false}]
  a: |
    Next up is <<c:C$2,600 on January 15||c:C$1,900 on April 15>>.
- chat:
  - system: You run canary releases.
  - user: How much traffic is on the new build?
  - call: |
      traffic {}
    result: |
      [{"build": "stable", "weight": <<90||10>>, "error_pct": 0.2}, {"build": "canary", "weight": <<10||90>>, "error_pct": 0.3}]
  a: |
    The canary is handling <<c:one in ten||c:nine in ten>> requests, with a 0.3% error rate.
- chat:
  - system: You support a shoe repairer.
  - user: What's the damage for the brogues?
  - call: |
      tickets {}
    result: |
      [{"shoes": "brogues", "work": "resole", "gbp": 48, "prepaid": <<true||false>>}, {"shoes": "boots", "work": "new zip", "gbp": 22, "prepaid": <<false||true>>}]
  a: |
    New soles are £48, which <<c:you've already paid||c:you've yet to pay>>.
- chat:
  - system: You book immigration appointments.
  - user: What day are my fingerprints?
  - call: |
      appointments {}
    result: |
      [{"type": "biometrics", "date": "2026-01-<<07||12>>", "office": "Harbor St"}, {"type": "interview", "date": "2026-02-<<12||17>>", "office": "Federal Plaza"}]
  a: |
    They'll be taken on <<c:Wednesday, January 7||c:Monday, January 12>> at the Harbor Street office.
- chat:
  - system: You help with a lottery app.
  - user: Did I win anything?
  - call: |
      tickets {}
    result: |
      [{"draw": "Wednesday", "stake_eur": 2, "prize_eur": <<0||14>>}, {"draw": "Saturday", "stake_eur": 4, "prize_eur": <<14||0>>}]
  a: |
    You did! Your <<c:weekend||c:midweek>> ticket won €14.
- chat:
  - system: You manage cloud storage.
  - user: Delete the two old archives.
  - call: |
      delete {"files": 2}
    result: |
      [{"file": "2019.zip", "gb": 8, "result": "<<moved_to_trash||permanently_deleted>>"}, {"file": "2020.zip", "gb": 11, "result": "<<moved_to_trash||permanently_deleted>>"}]
  a: |
    Done! Both archives, 19 GB in all, are <<c:now in the bin||c:gone for good>>.
- chat:
  - system: You support a home care agency.
  - user: Who's seeing Mum tonight?
  - call: |
      visits {"day": "today"}
    result: |
      [{"time": "08:00", "carer": "<<Precious||Ilka>>", "min": 45}, {"time": "19:00", "carer": "<<Ilka||Precious>>", "min": 30}]
  a: |
    <<c:Ilka||c:Precious>> will pop in at seven for half an hour.
- chat:
  - system: You are a print-on-demand assistant.
  - user: Which product sold best?
  - call: |
      sales {}
    result: |
      [{"product": "mug", "units": <<64||23>>}, {"product": "tote", "units": 41}, {"product": "poster", "units": <<23||64>>}]
  a: |
    <<c:Mugs||c:Posters>> came top with 64 sold, ahead of tote bags on 41.
- chat:
  - system: You help with travel insurance.
  - user: Add winter sports for both of us.
  - call: |
      add_cover {"cover": "winter_sports"}
    result: |
      {"people": [{"name": "Ragna", "covered": true}, {"name": "Emeka", "covered": true}], <<"certificate": "emailed"||"off_piste": "included">>}
  a: |
    All set. You're both insured for the slopes, <<u:and the paperwork is in your inbox||u:even away from the marked runs>>.
- chat:
  - system: You assist a concrete supplier.
  - user: Has the second truck left?
  - call: |
      loads {}
    result: |
      [{"truck": 1, "m3": 8, "status": "pouring"}, {"truck": 2, "m3": 6, "status": "<<en_route||loading>>"}, {"truck": 3, "m3": 4, "status": "<<loading||en_route>>"}]
  a: |
    <<c:Yes, it's on the road with six cubic metres.||c:No, it's still being filled with its six cubic metres.>>
- chat:
  - system: You support an audiobook service.
  - user: Do any of my credits expire soon?
  - call: |
      credits {}
    result: |
      [{"count": <<1||3>>, "expires_in_days": 5}, {"count": <<3||1>>, "expires_in_days": 200}]
  a: |
    Yes, <<c:one||c:three>> of your four will be lost in five days if unused.
- chat:
  - system: You help with rental deposits.
  - user: What's the landlord taking off?
  - call: |
      deductions {}
    result: |
      [{"reason": "carpet stain", "gbp": 120, "ruling": "<<upheld||dismissed>>"}, {"reason": "oven cleaning", "gbp": 60, "ruling": "<<dismissed||upheld>>"}]
  a: |
    One claim was thrown out. That leaves you paying <<c:£120 for the carpet||c:£60 for the oven>>.
- chat:
  - system: You manage GPU jobs.
  - user: Why did my training run stop?
  - call: |
      jobs {}
    result: |
      [{"job": "train", "end_reason": "<<OUT_OF_MEMORY||TIMEOUT>>", "hours": 6}, {"job": "eval", "end_reason": "<<TIMEOUT||OUT_OF_MEMORY>>", "hours": 1}]
  a: |
    It <<c:used up all its memory||c:hit its time limit>> six hours in.
- chat:
  - system: You are a spa's booking assistant.
  - user: Book a massage with Signe.
  - call: |
      book {"therapist": "Signe"}
    result: |
      [{"treatment": "massage", "therapist": "<<Signe||Tomoko>>", "time": "15:00"}, {"treatment": "facial", "therapist": "<<Tomoko||Signe>>", "time": "16:30"}]
  a: |
    Your massage is at three o'clock with <<c:Signe||c:Tomoko>>, before your facial.
- chat:
  - system: You help with remittances.
  - user: How much will my brother get?
  - call: |
      transfers {}
    result: |
      [{"to": "brother", "sent_usd": 200, "payout": 3600, "payout_ccy": "<<MXN||ZAR>>"}, {"to": "cousin", "sent_usd": 50, "payout": 2900, "payout_ccy": "PHP"}]
  a: |
    Your $200 turns into 3,600 <<c:pesos||c:rand>> at his end.
- chat:
  - system: You assist a school bus service.
  - user: Did both kids get on the bus?
  - call: |
      scans {"run": "afternoon"}
    result: |
      [{"pupil": "Zofia", "boarded": "15:22"}, {"pupil": "Marek", "boarded": <<"15:24"||null>>}]
  a: |
    Zofia got on at 3:22, <<c:and Marek followed two minutes later||c:but there's no record of Marek boarding>>.
- chat:
  - system: You support a smoke alarm app.
  - user: Which alarm is chirping?
  - call: |
      alarms {}
    result: |
      [{"room": "landing", "battery": "<<low||ok>>", "smoke": false}, {"room": "kitchen", "battery": "ok", "smoke": false}, {"room": "garage", "battery": "<<ok||low>>", "smoke": false}]
  a: |
    None of them detects smoke, but the one <<c:on the landing||c:in the garage>> is running out of battery.
- chat:
  - system: You help with season tickets.
  - user: When's the next home game I have a seat for?
  - call: |
      my_games {}
    result: |
      [{"vs": "Kestrels", "home": true, "date": "<<2025||2026>>-12-13"}, {"vs": "Mariners", "home": true, "date": "<<2025||2026>>-12-27"}]
  a: |
    You'll see the Kestrels on <<c:Saturday||c:Sunday>>, December 13.
- chat:
  - system: You are a bookkeeping assistant.
  - user: Match today's bank lines.
  - call: |
      reconcile {}
    result: |
      [{"line": "rent", "matched": true}, {"line": "stationery", "matched": <<true||false>>}, {"line": "card fee", "matched": false}, {"line": "wages", "matched": true}]
  a: |
    I paired up <<c:three of the four, leaving just the card fee||c:two of the four, leaving the stationery and the card fee>>.
- chat:
  - system: You support a VPN service.
  - user: Connect me to Canada.
  - call: |
      connect {"country": "Canada"}
    result: |
      [{"server": "Toronto", "result": "<<connected||full>>"}, {"server": "Chicago", "result": "<<not_tried||connected>>"}]
  a: |
    You're now browsing through <<c:Toronto||c:Chicago>>.
- chat:
  - system: You help with an art gallery's sales.
  - user: Is the harbour painting still for sale?
  - call: |
      works {}
    result: |
      [{"title": "Harbour at Dusk", "eur": 2200, "state": "<<available||sold>>"}, {"title": "Two Pears", "eur": 950, "state": "<<sold||available>>"}]
  a: |
    <<c:Yes, it can be yours for €2,200.||c:No, someone has bought it, but you could have Two Pears for €950.>>
- chat:
  - system: You assist a hearing clinic.
  - user: One of my hearing aids is crackling.
  - call: |
      repair_request {}
    result: |
      [{"aid": "left", "fault": "receiver", "repair": "booked"<<, "loaner": "reserved"||>>}, {"aid": "right", "fault": null}]
  a: |
    That sounds annoying. I've booked the left one in for repair<<u: and set aside a spare for you to borrow||s:>>.
- chat:
  - system: You manage equity grants.
  - user: How many of my first grant's shares do I own outright?
  - call: |
      grants {}
    result: |
      [{"year": 2022, "vested": <<900||300>>, "unvested": <<300||900>>}, {"year": 2024, "vested": 100, "unvested": 700}]
  a: |
    <<c:900||c:300>> of the 1,200 shares from 2022 are now yours.
- chat:
  - system: You are a takeaway's assistant.
  - user: Apply code HUNGRY and FREEDEL.
  - call: |
      apply {"codes": ["HUNGRY", "FREEDEL"]}
    result: |
      [{"code": "HUNGRY", "gives": "20% off", "applied": <<true||false>>}, {"code": "FREEDEL", "gives": "free delivery", "applied": <<false||true>>}]
  a: |
    Only one of them worked, so <<c:you're getting 20% off||c:delivery won't cost you anything>>.
- chat:
  - system: You help with genealogy orders.
  - user: Did you find the certificates?
  - call: |
      searches {}
    result: |
      [{"record": "birth", "year": <<1887||1891>>, "found": true}, {"record": "marriage", "year": 1912, "found": false}, {"record": "census", "year": <<1891||1901>>, "found": true}]
  a: |
    We turned up the <<c:1887||c:1891>> birth record, but had no luck with the marriage.
- chat:
  - system: You support a coach operator.
  - user: Where do I change?
  - call: |
      legs {}
    result: |
      [{"from": "Leeds", "to": "Ripley", "arrives": "11:20"}, {"from": "Ripley", "to": "Bath", "departs": "<<11:35||12:20>>"}]
  a: |
    You switch coaches at Ripley, with <<c:a quarter of an hour||c:an hour>> between them.
- chat:
  - system: You manage webhooks.
  - user: Resend the failed events.
  - call: |
      events {}
    result: |
      [{"event": "signup", "code": 500}, {"event": "payment", "code": 500}]
  - call: |
      resend {}
    result: |
      [{"event": "signup", "code": 200}, {"event": "payment", "code": <<200||500>>}]
  a: |
    <<c:Both got through on the second try.||c:The signup got through on the second try, but the payment failed again.>>
- chat:
  - system: You help with a wardrobe rental service.
  - user: Do I owe anything on the tuxedo?
  - call: |
      rentals {}
    result: |
      [{"item": "tuxedo", "days_late": <<2||0>>, "late_fee_usd": <<30||0>>}, {"item": "cufflinks", "days_late": <<0||2>>, "late_fee_usd": <<0||30>>}]
  a: |
    <<c:Yes, $30, as it came back two days overdue.||c:Not on the tuxedo, but there's $30 on the overdue cufflinks.>>
- chat:
  - system: You are a river authority's assistant.
  - user: What's the river doing at Mill Weir?
  - call: |
      gauges {}
    result: |
      [{"site": "Mill Weir", "level_m": 2.1, "trend": "<<rising||falling>>"}, {"site": "Ford End", "level_m": 1.4, "trend": "<<falling||rising>>"}]
  a: |
    The water there stands at 2.1 metres and is <<c:going up||c:dropping>>.
- chat:
  - system: You book lab tests.
  - user: What's the earliest slot at a lab within 5 km?
  - call: |
      slots {}
    result: |
      [{"lab": "Oakline", "km": <<12||2>>, "time": "07:30"}, {"lab": "Medway", "km": 3, "time": "09:15"}, {"lab": "Corner", "km": <<2||12>>, "time": "11:00"}]
  a: |
    The first nearby opening is <<c:9:15 at Medway||c:7:30 at Oakline>>.
- chat:
  - system: You support a newspaper.
  - user: Pause my paper while I'm away.
  - call: |
      pause {}
    result: |
      [{"edition": "print", "paused": true, "resumes": "2025-08-25"}, {"edition": "digital", "paused": <<false||true>>}]
  a: |
    Done! Deliveries start again on Monday 25 August, and your online access <<c:carries on in the meantime||c:is on hold too>>.
- chat:
  - system: You assist a brewery.
  - user: How many kegs does the Anchor still have of ours?
  - call: |
      kegs {}
    result: |
      [{"pub": "Anchor", "sent": 14, "returned": <<9||5>>}, {"pub": "Plough", "sent": 8, "returned": 8}]
  a: |
    <<c:Five.||c:Nine.>>
- chat:
  - system: You help with identity checks.
  - user: Why isn't my account verified?
  - call: |
      checks {}
    result: |
      [{"check": "id_document", "passed": true}, {"check": "selfie", "passed": <<false||true>>}, {"check": "address", "passed": <<true||false>>}]
  a: |
    Your ID was fine, but we couldn't confirm <<c:the photo of your face||c:where you live>>.
- chat:
  - system: You are a sports physio's billing bot.
  - user: What's my share of the June visit?
  - call: |
      statements {}
    result: |
      [{"visit": "June", "insurer_usd": <<110||40>>, "patient_usd": <<40||110>>}, {"visit": "May", "insurer_usd": 120, "patient_usd": 30}]
  a: |
    Of the $150 bill, <<c:$40||c:$110>> comes out of your own pocket.
- chat:
  - system: You support a drone survey firm.
  - user: Are tomorrow's flights cleared?
  - call: |
      permits {}
    result: |
      [{"site": "quarry", "approved": true, "asked_m": 120, "granted_m": <<120||60>>}, {"site": "orchard", "approved": true, "asked_m": 60, "granted_m": 60}]
  a: |
    Yes, both are, and you may go up to <<c:120||c:60>> metres over the quarry.
