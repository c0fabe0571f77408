- chat:
  - system: You support a camera store.
  - user: Did the lens arrive?
  - call: |
      shipments {}
    result: |
      [{"item": "lens", "delivered": "2025-02-17", "signed_by": "<<concierge||L. Varga>>"}, {"item": "tripod", "delivered": "2025-02-19", "signed_by": "<<L. Varga||concierge>>"}]
  a: |
    Yes, it came on Monday, February 17, and <<c:the concierge||c:L. Varga>> took it in.
- chat:
  - system: You are a cash machine helper.
  - user: How much more cash can I take out today?
  - call: |
      limits {}
    result: |
      [{"kind": "atm", "daily_eur": 500, "used_eur": <<350||150>>}, {"kind": "online", "daily_eur": 2000, "used_eur": <<150||350>>}]
  a: |
    You can withdraw another <<c:€150||c:€350>> before hitting your €500 cap.
- chat:
  - system: You manage business travel.
  - user: What did the Zurich hotel cost?
  - call: |
      receipts {}
    result: |
      [{"vendor": "Hotel Limmat", "city": "Zurich", "total": 420, "currency": "<<CHF||EUR>>"}, {"vendor": "Rail", "city": "Basel", "total": 68, "currency": "<<EUR||CHF>>"}]
  a: |
    Your stay at the Limmat came to <<c:420 Swiss francs||c:€420>>.
- chat:
  - system: You book parent-teacher meetings.
  - user: Put me down for Mr Quarrie.
  - call: |
      book {"teacher": "Quarrie"}
    result: |
      [{"teacher": "Ms Adeyemi", "at": "<<2025||2026>>-03-17T16:00"}, {"teacher": "Mr Quarrie", "at": "<<2025||2026>>-03-18T17:15"}]
  a: |
    All set. You'll see him at a quarter past five on <<c:Tuesday||c:Wednesday>> 18 March.
- chat:
  - system: You explain cloud bills.
  - user: What did storage cost last month?
  - call: |
      costs {}
    result: |
      [{"service": "storage", <<"cents"||"usd">>: 4500}, {"service": "compute", <<"cents"||"usd">>: 21000}]
  a: |
    You spent <<c:$45||c:$4,500>> on storage, well under what compute cost.
- chat:
  - system: You help with a thermostat app.
  - user: Is the cabin heating on?
  - call: |
      homes {}
    result: |
      [{"home": "cabin", "mode": "<<HEAT||OFF>>", "inside_f": 48}, {"home": "apartment", "mode": "<<OFF||HEAT>>", "inside_f": 67}]
  a: |
    It's 48°F inside, and the heating is <<c:switched on||c:turned off>>.
- chat:
  - system: You book airport parking.
  - user: Lowest price with spaces?
  - call: |
      car_parks {}
    result: |
      [{"name": "Terminal", "gbp": 110, "full": false}, {"name": "Long Stay", "gbp": 62, "full": <<false||true>>}, {"name": "Farm Lot", "gbp": 45, "full": true}]
  a: |
    <<c:Long Stay is the cheapest that has room, at £62.||c:Terminal is the only one that has room, at £110.>>
- chat:
  - system: You are a security scanner's assistant.
  - user: How many critical findings are left?
  - call: |
      findings {}
    result: |
      [{"pkg": "zipper", "severity": "critical", "fixed": false}, {"pkg": "yamlite", "severity": "critical", "fixed": <<true||false>>}, {"pkg": "imgo", "severity": "low", "fixed": false}]
  a: |
    <<c:One critical issue remains||c:Two critical issues remain>> unpatched, along with a minor one in imgo.
- chat:
  - system: You help with bill payments.
  - user: Pay the gas and the phone.
  - call: |
      pay {"bills": ["gas", "phone"]}
    result: |
      [{"bill": "gas", "usd": 88, "result": "<<paid||insufficient_funds>>"}, {"bill": "phone", "usd": 54, "result": "<<insufficient_funds||paid>>"}]
  a: |
    Your <<c:$88 gas bill is settled, but there wasn't enough money for the phone||c:$54 phone bill is settled, but there wasn't enough money for the gas>>.
- chat:
  - system: You manage library holds.
  - user: Hold the large-print Winter Harbour at Northside.
  - call: |
      hold {"format": "large_print", "branch": "Northside"}
    result: |
      [{"title": "Winter Harbour", "format": "large_print", "pickup": "<<Northside||Central>>"}, {"title": "Bee Keeping", "format": "paperback", "pickup": "Central"}]
  a: |
    I've reserved the large-print copy for you to collect from <<c:Northside||c:Central>>.
- chat:
  - system: You watch share prices.
  - user: Quotes please.
  - call: |
      quotes {}
    result: |
      [{"ticker": "HLX", "usd": <<52.1||49.8>>}, {"ticker": "ORM", "usd": 13.0}]
  - user: Update?
  - call: |
      quotes {}
    result: |
      [{"ticker": "HLX", "usd": <<49.8||52.1>>}, {"ticker": "ORM", "usd": 13.0}]
  a: |
    HLX is now trading at <<c:$49.80||c:$52.10>>, while ORM hasn't budged.
- chat:
  - system: You support an airline.
  - user: My flight was cancelled and I'm stuck overnight.
  - call: |
      disruption {"ref": "ZP4"}
    result: |
      [{"type": "rebooking", "departs": "tomorrow 08:30"}, {"type": "<<hotel_room||meal_voucher>>", "status": "issued"}]
  a: |
    I'm sorry your plans were upended. You're on the 8:30 tomorrow morning, and <<u:we've sorted out somewhere for you to sleep||u:we've given you a voucher for food>>.
- chat:
  - system: You assist a riding stable.
  - user: Which horse do I have on Sunday?
  - call: |
      rides {}
    result: |
      [{"day": "Sat", "horse": "<<Clover||Tempest>>", "type": "lesson"}, {"day": "Sun", "horse": "<<Tempest||Clover>>", "type": "trail"}]
  a: |
    You'll be out on the trail with <<c:Tempest||c:Clover>>.
- chat:
  - system: You help with prescriptions.
  - user: Do I have repeats left on the statin?
  - call: |
      meds {}
    result: |
      [{"drug": "statin", "refills_total": 5, "refills_left": <<0||2>>}, {"drug": "antihistamine", "refills_total": 3, "refills_left": <<2||0>>}]
  a: |
    <<c:No, you've used all five.||c:Yes, you can get it twice more.>>
- chat:
  - system: You are a mobile app release bot.
  - user: Is 4.1 in the stores?
  - call: |
      submissions {"version": "4.1"}
    result: |
      [{"platform": "ios", "status": "<<IN_REVIEW||RELEASED>>"}, {"platform": "android", "status": "<<RELEASED||IN_REVIEW>>"}]
  a: |
    <<c:Android users can get it, but the iPhone version||c:iPhone users can get it, but the Android version>> is still awaiting approval.
- chat:
  - system: You help with a recycling buy-back.
  - user: What will I get for my old tablet?
  - call: |
      trade_ins {}
    result: |
      [{"device": "tablet", "initial_quote_usd": <<140||95>>, "final_offer_usd": <<95||140>>}, {"device": "phone", "initial_quote_usd": 60, "final_offer_usd": 60}]
  a: |
    The offer has been <<c:cut to $95||c:raised to $140>> from the first estimate.
- chat:
  - system: You schedule cleaners.
  - user: Cancel next week's clean only.
  - call: |
      cancel {"week": "next"}
    result: |
      [{"date": "8 Sept", "status": "cancelled", "fee_gbp": <<0||15>>}, {"date": "15 Sept", "status": "booked", "price_gbp": 54}]
  a: |
    Done! The 8 September visit is off <<c:at no cost to you||c:for a £15 charge>>, and the 15th still stands.
- chat:
  - system: You assist a chess club.
  - user: Who do I play in round 3?
  - call: |
      pairings {"player": "Ulric"}
    result: |
      [{"round": 2, "white": "Ulric", "black": "Sabeen"}, {"round": 3, "white": "<<Ulric||Nadezhda>>", "black": "<<Nadezhda||Ulric>>", "board": 6}]
  a: |
    You face Nadezhda on board six, playing the <<c:white||c:black>> pieces.
- chat:
  - system: You manage fixed-term deposits.
  - user: What happens when my one-year deposit ends?
  - call: |
      deposits {}
    result: |
      [{"term_months": 12, "sgd": 10000, "at_maturity": "<<reinvest||pay_out>>"}, {"term_months": 6, "sgd": 4000, "at_maturity": "<<pay_out||reinvest>>"}]
  a: |
    Your S$10,000 will be <<c:rolled into a new deposit||c:returned to you>>.
- chat:
  - system: You support a tyre centre.
  - user: When's my fitting?
  - call: |
      bookings {}
    result: |
      [{"date": "2026-11-03", "time": "08:30", "status": "<<cancelled||confirmed>>"}, {"date": "2026-11-06", "time": "12:00", "status": "<<confirmed||cancelled>>"}]
  a: |
    Bring the car in on <<c:Friday at noon||c:Tuesday at 8:30>>.
- chat:
  - system: You help with referrals.
  - user: How much have I earned from friends?
  - call: |
      referrals {}
    result: |
      [{"friend": "Ansa", "usd": 20, "state": "rewarded"}, {"friend": "Bo", "usd": 20, "state": "<<rewarded||invited>>"}, {"friend": "Corentin", "usd": 20, "state": "invited"}]
  a: |
    You've collected <<c:$40, thanks to Ansa and Bo||c:$20, thanks to Ansa>>.
- chat:
  - system: You manage firewall rules.
  - user: Is SSH open from the office?
  - call: |
      rules {}
    result: |
      [{"service": "ssh", "source": "office", "action": "<<ALLOW||DENY>>"}, {"service": "ssh", "source": "vpn", "action": "<<DENY||ALLOW>>"}]
  a: |
    <<c:Yes, office connections get through, but VPN ones are blocked.||c:No, office connections are blocked, but VPN ones get through.>>
- chat:
  - system: You take catering orders.
  - user: Read me back the lunch order.
  - call: |
      order {"id": 61}
    result: |
      [{"meal": "chicken", "count": <<18||7>>}, {"meal": "vegetarian", "count": <<7||18>>}, {"meal": "gluten-free", "count": 2}]
  a: |
    You're feeding 27 people, including <<c:seven||c:eighteen>> veggie meals and two without gluten.
- chat:
  - system: You support an e-reader.
  - user: I bought the wrong book by accident.
  - call: |
      refund {"title": "Dune Grass"}
    result: |
      [{"title": "Dune Grass", "refunded": true<<, "removed_from_devices": true||, "arrives_in_days": 3>>}, {"title": "Paper Moons", "refunded": false}]
  a: |
    No problem, it's easily done. I've refunded Dune Grass, and <<u:it's been taken off your devices||u:the money should show up within three days>>.
- chat:
  - system: You help with property sales.
  - user: What's the best offer on the cottage?
  - call: |
      offers {}
    result: |
      [{"buyer": "Thackeray", "gbp": 315000, "cash": <<true||false>>}, {"buyer": "Oduya", "gbp": 302000, "cash": <<false||true>>}]
  a: |
    Thackeray leads at £315,000 and <<c:is||c:isn't>> a cash buyer.
- chat:
  - system: You assist a radiology desk.
  - user: Do I need to fast before the MRI?
  - call: |
      orders {}
    result: |
      [{"exam": "MRI", "fasting": <<false||true>>, "arrive_early_min": 30}, {"exam": "CT", "fasting": <<true||false>>, "arrive_early_min": 15}]
  a: |
    <<c:No, you can eat as usual||c:Yes, come on an empty stomach>>, and get there half an hour ahead.
- chat:
  - system: You help with message queues.
  - user: Which queue is backing up?
  - call: |
      queues {}
    result: |
      [{"name": "emails", "waiting": <<9200||4>>, "consumers": 1}, {"name": "thumbnails", "waiting": <<4||9200>>, "consumers": 3}]
  a: |
    The <<c:email queue has 9,200 messages piled up and a single worker||c:thumbnail queue has 9,200 messages piled up and three workers>> on it.
- chat:
  - system: You are a laundry app's assistant.
  - user: Can I get a washer?
  - call: |
      machines {}
    result: |
      [{"id": 1, "type": "<<washer||dryer>>", "state": "idle"}, {"id": 2, "type": "washer", "state": "running", "min_left": 12}, {"id": 3, "type": "<<dryer||washer>>", "state": "broken"}]
  a: |
    <<c:Yes, number 1 is free right now.||c:Not just yet, but number 2 finishes in 12 minutes.>>
- chat:
  - system: You book studio time.
  - user: When's our mixing session?
  - call: |
      sessions {}
    result: |
      [{"kind": "tracking", "start": "<<2027||2026>>-02-15T11:00", "room": "A"}, {"kind": "mixing", "start": "<<2027||2026>>-02-21T13:00", "room": "B"}]
  a: |
    You have room B from 1 pm on <<c:Sunday||c:Saturday>>, 21 February.
- chat:
  - system: You help with store credit.
  - user: Use my credit on this order.
  - call: |
      checkout {"use_credit": true}
    result: |
      {"total_usd": 70, "tenders": [{"method": "store_credit", "usd": <<45||25>>}, {"method": "visa", "usd": <<25||45>>}]}
  a: |
    Done! After your credit, the remaining <<c:$25||c:$45>> went on your Visa.
- chat:
  - system: You are a fishing licence assistant.
  - user: Am I licensed for salmon?
  - call: |
      licences {}
    result: |
      [{"kind": "coarse", "status": "<<valid||lapsed>>"}, {"kind": "salmon", "status": "<<lapsed||valid>>"}]
  a: |
    <<c:No, that one has expired.||c:Yes, that one is in date.>>
- chat:
  - system: You support a games console.
  - user: Set a two-hour limit for both kids.
  - call: |
      set_limit {"minutes": 120}
    result: |
      [{"profile": "Mirabel", "daily_minutes": 120}, {"profile": "Otis", "daily_minutes": <<120||null>>}]
  a: |
    <<c:Mirabel and Otis are each capped at two hours a day.||c:Mirabel is capped at two hours a day, but Otis has no cap.>>
- chat:
  - system: You help a dairy farmer.
  - user: How was Tuesday's collection?
  - call: |
      collections {}
    result: |
      [{"day": "Tue", "litres": 3100, "fat_pct": <<4.2||3.4>>, "protein_pct": <<3.4||4.2>>}, {"day": "Thu", "litres": 2950, "fat_pct": 4.0, "protein_pct": 3.3}]
  a: |
    The tanker took 3,100 litres, testing at <<c:4.2%||c:3.4%>> butterfat.
- chat:
  - system: You manage voicemail.
  - user: Anything I haven't listened to?
  - call: |
      voicemails {}
    result: |
      [{"from": "dentist", "secs": 22, "heard": <<false||true>>}, {"from": "plumber", "secs": 48, "heard": <<true||false>>}, {"from": "Mum", "secs": 95, "heard": true}]
  a: |
    You have one new message, from the <<c:dentist||c:plumber>>.
- chat:
  - system: You assist with shipping labels.
  - user: Cheapest way to get it there in two days?
  - call: |
      rates {}
    result: |
      [{"service": "Ground", "usd": 8.2, "days": <<4||2>>}, {"service": "Priority", "usd": 14.5, "days": 2}, {"service": "Overnight", "usd": 31, "days": 1}]
  a: |
    <<c:Priority at $14.50||c:Ground at $8.20>> is the lowest-cost option that's quick enough.
- chat:
  - system: You support a smart lock.
  - user: Who came in this afternoon?
  - call: |
      events {}
    result: |
      [{"time": "<<08:05||15:05>>", "who": "dog walker", "method": "keypad"}, {"time": "<<15:40||08:40>>", "who": "Ludo", "method": "phone"}]
  a: |
    <<c:Ludo let himself in with his phone at 3:40.||c:The dog walker got in using the keypad at 3:05.>>
- chat:
  - system: You help with union membership.
  - user: What do I pay in dues?
  - call: |
      dues {}
    result: |
      [{"item": "membership", "amount": 180, "currency": "NZD", "per": "<<year||quarter>>"}, {"item": "hardship fund", "amount": 5, "currency": "NZD", "per": "month"}]
  a: |
    Membership costs you NZ$180 <<c:annually||c:every three months>>, plus $5 a month for the hardship fund.
- chat:
  - system: You are an IT assistant.
  - user: My laptop was stolen on the train.
  - call: |
      lost_device {"device": "laptop"}
    result: |
      [{"action": "revoke_sessions", "status": "done"}, {"action": "remote_wipe", "status": "<<done||queued_until_online>>"}]
  a: |
    I'm sorry that happened. It's been signed out of everything, and its data <<c:has been erased||c:will be erased once it connects>>.
- chat:
  - system: You book cooking classes.
  - user: What did I sign up for?
  - call: |
      classes {}
    result: |
      [{"class": "dumplings", "level": "<<beginner||advanced>>", "hours": 3}, {"class": "pastry", "level": "<<advanced||beginner>>", "hours": 4}]
  a: |
    You're taking a three-hour dumpling class and a four-hour pastry class for <<c:experienced cooks||c:newcomers>>.
- chat:
  - system: You help with overdraft questions.
  - user: Can you waive those two fees?
  - call: |
      waive {"fees": 2}
    result: |
      [{"date": "Apr 3", "usd": 30, "waived": true}, {"date": "Apr 9", "usd": 30, "waived": <<true||false>>}]
  a: |
    I know fees like these sting. I was able to remove <<c:both, saving you $60||c:the first one, saving you $30>>.
- chat:
  - system: You assist a 3D printing service.
  - user: How's the bracket coming along?
  - call: |
      prints {}
    result: |
      [{"part": "bracket", "pct": 20}, {"part": "gear", "pct": 85}]
  - assistant: It's 20% done.
  - user: And now, an hour on?
  - call: |
      prints {}
    result: |
      [{"part": "bracket", "pct": <<20||75>>}, {"part": "gear", "pct": 100}]
  a: |
    The gear is finished, and the bracket is <<c:still only a fifth||c:three quarters>> of the way there.
- chat:
  - system: You are a voter services assistant.
  - user: Did you get our postal ballots?
  - call: |
      ballots {}
    result: |
      [{"voter": "you", "received": true, "accepted": <<true||false>>}, {"voter": "spouse", "received": true, "accepted": <<false||true>>}]
  a: |
    Both arrived, but only <<c:yours||c:your spouse's>> has been accepted.
- chat:
  - system: You support a bridal shop.
  - user: When's my last fitting?
  - call: |
      fittings {}
    result: |
      [{"n": "first", "date": "2026-04-02", "with": "Odile"}, {"n": "final", "date": "2026-04-<<24||27>>", "with": "Odile"}]
  a: |
    Odile will do your final fitting on a <<c:Friday||c:Monday>> in late April.
- chat:
  - system: You help with online ads billing.
  - user: Which card do you charge?
  - call: |
      methods {}
    result: |
      [{"brand": "Visa", "last4": "3308", "default": <<true||false>>}, {"brand": "Mastercard", "last4": "7716", "default": <<false||true>>}]
  a: |
    Payments come off your <<c:Visa ending in 3308||c:Mastercard ending in 7716>>.
- chat:
  - system: You are a lift maintenance assistant.
  - user: Report the east lift as stuck.
  - call: |
      report {"lift": "east"}
    result: |
      [{"lift": "east", "status": "out_of_service", "ticket": "L-48"<<, "engineer_eta": "2h"||>>}, {"lift": "west", "status": "in_service"}]
  a: |
    It's logged as L-48<<u:, and an engineer should be there in two hours||s:>>. The west lift is still working.
- chat:
  - system: You help with a tutoring platform's payouts.
  - user: What do I clear on the algebra lesson?
  - call: |
      earnings {}
    result: |
      [{"lesson": "algebra", "gross_cents": <<4000||5000>>, "net_cents": <<3200||4000>>}, {"lesson": "physics", "gross_cents": 6000, "net_cents": 4800}]
  a: |
    You keep <<c:$32||c:$40>> once fees are taken out.
- chat:
  - system: You manage a seed bank.
  - user: Reserve ten packets each of rye and millet.
  - call: |
      reserve {"rye": 10, "millet": 10}
    result: |
      [{"seed": "rye", "reserved": <<10||3>>, "backordered": <<0||7>>}, {"seed": "millet", "reserved": <<3||10>>, "backordered": <<7||0>>}]
  a: |
    I've set aside all your <<c:rye but only three packets of millet||c:millet but only three packets of rye>>, with seven more on back order.
- chat:
  - system: You support a car-sharing club.
  - user: Extend my booking until 9 pm.
  - call: |
      extend {"until": "21:00"}
    result: |
      [{"member": "you", "from": "14:00", "until": "<<21:00||19:30>>"}, {"member": "other", "from": "<<21:30||20:00>>", "until": "23:00"}]
  a: |
    The car is yours until <<c:nine||c:half past seven>> this evening.
- chat:
  - system: You assist a patent attorney.
  - user: Where has the valve patent been granted?
  - call: |
      filings {"invention": "valve"}
    result: |
      [{"country": "US", "status": "granted"}, {"country": "JP", "status": "<<granted||pending>>"}, {"country": "BR", "status": "<<pending||granted>>"}]
  a: |
    You hold it in the United States and <<c:Japan, with Brazil||c:Brazil, with Japan>> yet to decide.
- chat:
  - system: You help with zoo memberships.
  - user: How many guest passes have I got?
  - call: |
      perks {}
    result: |
      [{"perk": "guest pass", "issued": 6, "redeemed": <<2||4>>}, {"perk": "train ride", "issued": 6, "redeemed": <<4||2>>}]
  a: |
    You have <<c:four||c:two>> left out of the original six.
