- sources:
  - |
    Pick your own! Strawberries are <<£6||£9>> a kilo and raspberries <<£9||£6>>. Entry to the fields is free, and punnets are provided. Please weigh before you eat.
  q: |
    We've picked 2.5 kg of raspberries. What will they be?
  a: |
    Your haul will ring up at <<c:£22.50||c:£15>>.
- chat:
  - system: You are a hotel's booking assistant.
  - user: Two nights with breakfast for just me, what's that?
  - call: |
      room_rate {"room": "single"}
    result: |
      {"night_eur": 95, "breakfast_eur": 16, "breakfast_included_in_rate": <<true||false>>, "parking_eur": 20}
  a: |
    <<c:It's 2 × €95 = €190, and that covers your breakfasts.||c:It's 2 × €111 = €222, and that covers your breakfasts.>>
- sources:
  - |
    Share dealing: commission is 0.5% of the trade, subject to a floor of <<$15||$5>> and a ceiling of $60. Fund purchases are free. Trades settle the next day.
  q: |
    What's the commission on a $2,000 share purchase?
  a: |
    You'd pay the broker <<c:$15||c:$10>> on that trade.
- sources:
  - |
    Hospital car park: no charge for the first <<hour||two hours>>, then £1.50 for each further hour. Blue badge holders park free. Pay at the machine before returning to your car.
  q: |
    What will five hours cost? I don't have a badge.
  a: |
    <<c:Four chargeable hours at £1.50 is £6.||c:Three chargeable hours at £1.50 is £4.50.>>
- sources:
  - |
    The Gazetteer costs $120 a year in print and $80 online. Teachers get $30 off the <<print||online>> edition only. Gift subscriptions come with a card.
  q: |
    I teach geography. What's a year in print for me?
  a: |
    A year of paper copies would cost you <<c:$90||c:$120>>.
- chat:
  - user: What's the balloon flight going to cost for me and my dad?
  - call: |
      get_offer {"id": "sunrise"}
    result: |
      {"price_gbp": 290, "price_is_for": "<<one passenger||two passengers>>", "duration_min": 60, "video_gbp": 25}
  a: |
    For the pair of you, the sunrise flight is <<c:£580||c:£290>>.
- sources:
  - |
    Kitchen refit, agreed price €9,000
    - Stage 1, €2,000: paid
    - Stage 2, €4,000: <<paid||not yet paid>>
    - Stage 3, €3,000: not yet paid

    Transfers only, please, quoting job 418.
  q: |
    How much of the kitchen is left to pay?
  a: |
    <<c:€3,000 remains, as you've covered €6,000 of the €9,000.||c:€7,000 remains, as you've covered €2,000 of the €9,000.>>
- sources:
  - |
    The goods lift carries up to <<600||750>> kg and the passenger lift up to <<750||600>> kg. Both are inspected twice a year. Never wedge the doors open.
  q: |
    There's 420 kg in the goods lift already. How much more can go in?
  a: |
    You can load up to <<c:180||c:330>> kg more.
- sources:
  - |
    | Phone | Battery (hours) | Price |
    |---|---|---|
    | Nim 4 | 18 | $399 |
    | Nim 4 Plus | 24 | <<$479||$549>> |
    | Nim 4 Pro | 22 | <<$549||$479>> |
  q: |
    How much extra is the Plus over the basic one?
  a: |
    <<c:Stepping up costs $80 ($479 minus $399).||c:Stepping up costs $150 ($549 minus $399).>>
- chat:
  - user: How much tax is on this order?
  - call: |
      order_lines {"order": 3391}
    result: |
      {"tax_percent": 8, "lines": [{"item": "groceries", "cents": 5000, "taxable": <<false||true>>}, {"item": "frying pan", "cents": 2500, "taxable": true}]}
  a: |
    <<c:The tax is $2, or 8% of $25.||c:The tax is $6, or 8% of $75.>>
- sources:
  - |
    Visitor visas let you stay <<30||60>> days and study visas <<60||30>> days, with the day after arrival counted as day one. Extensions are handled at the regional office.
  q: |
    I landed on 1 June with a visitor visa. What's my last permitted day?
  a: |
    You may stay through <<c:1 July||c:31 July>>.
- sources:
  - |
    Tonight's programme runs without an interval: the overture, 12 minutes; the cello concerto, <<28||33>> minutes; the symphony, 40 minutes. Latecomers will be seated between pieces.
  a: |
    There's no break, and the three pieces make <<c:80||c:85>> minutes of music.
- chat:
  - system: You help people book cleaners.
  - user: How much for 4 hours on Sunday?
  - call: |
      pricing {"area": "north"}
    result: |
      {"hourly_pence": 1700, "surcharge_per_visit_pence": 1000, "surcharge_days": ["<<sunday||saturday>>"]}
  a: |
    A four-hour clean that day is <<c:£78||c:£68>>.
- sources:
  - |
    Babysitting through Nightowl is $18 an hour for up to <<two||three>> children. Each child beyond that adds $3 an hour. Sitters are background-checked.
  q: |
    I have three kids. What's a five-hour evening?
  a: |
    <<c:Your rate is $21 an hour, so five hours is $105.||c:Your rate is $18 an hour, so five hours is $90.>>
- sources:
  - |
    Home improvement grant: the council covers 40% of the cost of insulation. The most it will give is <<€1,500||€2,500>> for a flat and <<€2,500||€1,500>> for a house. Apply before work begins.
  q: |
    Insulating my house will cost €5,000. How big a grant would I get?
  a: |
    The council would put in <<c:€2,000||c:€1,500>>.
- chat:
  - user: how much space is free on my drive
  - call: |
      storage {"user": "pim"}
    result: |
      {"quota_gb": 100, "files_gb": 62, "trash_gb": 13, "trash_counts_toward_quota": <<true||false>>}
  a: |
    <<c:25 GB is free, since 75 of your 100 GB count as used.||c:38 GB is free, since 62 of your 100 GB count as used.>>
- sources:
  - |
    Our wine is €12 a bottle. Take <<six||twelve>> or more and the whole purchase is 10% cheaper. Gift boxes are €3. The cellar door is open Friday to Sunday.
  q: |
    What would ten bottles be?
  a: |
    Ten bottles would cost you <<c:€108||c:€120>>.
- sources:
  - |
    Berth fees per metre of boat length, per night: pontoon <<£3||£2>>, swinging mooring <<£2||£3>>. Showers are free to visitors. Call the harbour office on channel 12.
  q: |
    My boat's nine metres. How much for a night on the pontoon?
  a: |
    <<c:Nine metres at £3 makes it £27 for the night.||c:Nine metres at £2 makes it £18 for the night.>>
- sources:
  - |
    From: orders@example.com
    Your order had a kettle ($45), a toaster ($60) and a whisk ($8). The <<toaster||kettle>> was out of stock, so we removed it and charged you for the rest. Delivery was free.
  q: |
    How much was I charged in the end?
  a: |
    Your card was billed <<c:$53||c:$68>> for the two things that shipped.
- chat:
  - system: You are a pharmacy assistant.
  - user: How long will this bottle last me?
  - call: |
      prescription {"rx": "55120"}
    result: |
      {"tablets": 60, "tablets_per_day": <<2||3>>, "refills_left": <<3||2>>, "take_with": "food"}
  a: |
    <<c:At two a day, the 60 tablets will see you through 30 days.||c:At three a day, the 60 tablets will see you through 20 days.>>
- sources:
  - |
    Authors earn a 10% royalty on the <<cover price||publisher's net receipt>> for each copy. *Salt Roads* has a cover price of £20, and the publisher's net receipt is £11. Statements go out twice a year.
  q: |
    What do I make on each copy of Salt Roads?
  a: |
    Every sale earns you <<c:£2||c:£1.10>>.
- sources:
  - |
    The chemistry paper starts at 13:00 and lasts two hours. Candidates with an access arrangement get 25% extra time. Calculators are allowed; phones must be handed in.
  q: |
    I <<have||don't have>> an access arrangement. When will I finish?
  a: |
    <<c:You get two and a half hours, so pens down at 15:30.||c:You get two hours, so pens down at 15:00.>>
- chat:
  - user: What's my checkout total for the headphones?
  - call: |
      cart {"session": "c9"}
    result: |
      {"headphones_cents": 8900, "extras": [{"name": "warranty", "cents": 1500, "selected": <<true||false>>}, {"name": "gift wrap", "cents": 400, "selected": <<false||true>>}]}
  a: |
    <<c:It's $104: $89 for the headphones and $15 for the warranty.||c:It's $93: $89 for the headphones and $4 for gift wrap.>>
- sources:
  - |
    Rainfall at the school weather station: Monday 4 mm, Tuesday <<11||17>> mm, Wednesday 6 mm. The gauge is emptied by Year 5 each morning at nine.
  q: |
    How much rain fell over the three days?
  a: |
    <<c:21 mm.||c:27 mm.>>
- sources:
  - |
    Van hire is $60 a day with <<100||150>> miles included. Additional miles are 50 cents each. Return it with a full tank to avoid a $35 refuelling fee.
  q: |
    One day, 180 miles, and I'll fill it up. What's the bill?
  a: |
    Your day with the van should total <<c:$100||c:$75>>.
- sources:
  - |
    Pottery parties: £22 a child, plus a studio fee of £5 <<for each child||for the whole party>>. Parents stay free. Finished pieces can be collected a week later.
  q: |
    How much for eight children?
  a: |
    <<c:It comes to £216, which is £176 plus £40 in studio fees.||c:It comes to £181, which is £176 plus £5 in studio fees.>>
- chat:
  - system: You are a sales analytics assistant.
  - user: How far ahead of the West was the North last quarter?
  - call: |
      revenue {"quarter": "Q2"}
    result: |
      {"north": 84000, "west": <<71000||59000>>, "south": <<59000||71000>>, "currency": "USD"}
  a: |
    The North outsold the West by <<c:$13,000||c:$25,000>>.
- sources:
  - |
    Interest is paid once a year: <<4||2>>% on the Notice Saver and <<2||4>>% on the Pocket Saver. Neither has a monthly fee. You can open both from age 16.
  q: |
    What would £3,000 earn in a year in the Pocket Saver?
  a: |
    <<c:At 2%, you'd make £60 over the year.||c:At 4%, you'd make £120 over the year.>>
- sources:
  - |
    The half marathon costs €45 to enter. Entries made before 1 <<March||February>> are €10 less. A finisher's shirt is included, and the race is on 18 May.
  q: |
    What do I pay if I sign up on 20 February?
  a: |
    Your place would cost <<c:€35||c:€45>>, shirt included.
- chat:
  - user: How many more guest passes can I hand out this year?
  - call: |
      guest_passes {"member": 6114}
    result: |
      {"my_tier": "<<silver||gold>>", "yearly_passes": {"silver": 6, "gold": 10}, "used": 4}
  a: |
    You've used four so far. That leaves you <<c:two||c:six>> to give away.
- sources:
  - |
    Sales staff get 5% commission on <<all their monthly sales, provided these pass||only the part of their monthly sales above>> $20,000. It is paid with the following month's wages.
  q: |
    I sold $30,000 in June. What's my commission?
  a: |
    <<c:You've earned $1,500, which is 5% of $30,000.||c:You've earned $500, which is 5% of $10,000.>>
- sources:
  - |
    Bread schedule: after shaping, prove for <<45||75>> minutes in a warm kitchen or <<75||45>> minutes if using instant starter mix. Then bake for 35 minutes at 230°C.
  q: |
    I'm using the instant starter mix and shaped at 8:00. When does it go in the oven?
  a: |
    Slide it into the oven at <<c:9:15||c:8:45>>.
- chat:
  - system: You help tenants of a housing association.
  - user: What's my total arrears?
  - call: |
      ledger {"flat": "12C"}
    result: |
      {"unpaid_rent_gbp": 540, "late_fee_gbp": 30, "late_fee_status": "<<waived||due>>", "deposit_held_gbp": 700}
  a: |
    <<c:You're £540 behind, all of it rent.||c:You're £570 behind: £540 in rent and a £30 late fee.>>
- sources:
  - |
    Dry cleaning list: shirts $4, trousers <<$7||$9>>, coats $16. Same-day service is available if you drop off before 9. Buttons are replaced for nothing.
  q: |
    What will two shirts and a pair of trousers be?
  a: |
    All three pieces can be cleaned for <<c:$15||c:$17>>.
- sources:
  - |
    Water is billed at $3 per cubic metre for the first <<10||20>> each month and $5 for every one after that. There is no standing charge. Report leaks at any hour.
  q: |
    We used 25 cubic metres in July. What's the bill?
  a: |
    <<c:Ten at $3 and fifteen at $5 add up to $105.||c:Twenty at $3 and five at $5 add up to $85.>>
- sources:
  - |
    Museum admission is £14 for adults and £6 for children. On <<Tuesdays||Thursdays>>, children come in free. The planetarium show needs a separate £4 ticket.
  q: |
    One adult and two kids this Thursday, museum only. How much?
  a: |
    Getting the three of you in will cost <<c:£26||c:£14>>.
- chat:
  - user: When does my password expire?
  - call: |
      password_policy {"user": "r.achterberg"}
    result: |
      {"last_changed": "2025-09-05", "role": "<<admin||standard>>", "max_age_months": {"admin": 1, "standard": 3}}
  a: |
    <<c:It lapses on 5 October, a month after you last changed it.||c:It lapses on 5 December, three months after you last changed it.>>
- sources:
  - |
    Meal expenses are repaid at cost, up to <<£25||£40>> a day in the UK and <<£40||£25>> a day abroad. Alcohol is never covered. Keep itemised receipts.
  q: |
    I spent £33 on food in Leeds yesterday, no drinks. How much will I get back?
  a: |
    Finance will reimburse <<c:£25||c:£33>> for that day.
- sources:
  - |
    Tyres are $110 each, fitted. Disposal of old tyres costs $5 <<a tyre||a visit>>. Wheel alignment is optional at $70. Most jobs take under an hour.
  q: |
    What's the total for four new ones and getting rid of the old set?
  a: |
    <<c:$440 for the tyres and $20 for disposal, so $460.||c:$440 for the tyres and $5 for disposal, so $445.>>
- chat:
  - system: You are a fitness tracker's assistant.
  - user: How far did I run this week?
  - call: |
      activities {"week": "current"}
    result: |
      [{"type": "run", "km": 5}, {"type": "<<run||ride>>", "km": 12}, {"type": "<<ride||run>>", "km": 8}]
  a: |
    You've clocked <<c:17||c:13>> km of running across two outings.
- sources:
  - |
    The library's repair budget for 2025 is $18,000. The roof has taken $<<7,500||9,500>> and the boiler $4,000; nothing else has been spent. The board meets again in October.
  a: |
    After the roof and the boiler, the library has <<c:$6,500||c:$4,500>> left for repairs.
- sources:
  - |
    Import duty is 12% of the value of the goods<<, with freight left out|| and freight together>>.
    Your consignment: goods €800, freight €200. It is being held at the Rotterdam depot until duty is paid.
  q: |
    How much duty is due?
  a: |
    Customs will want <<c:€96||c:€120>> before releasing it.
- sources:
  - |
    Summit times on the Corrie route: fastest woman <<2 h 10||2 h 25>> min, fastest veteran <<2 h 25||2 h 10>> min, fastest overall 1 h 55 min. Conditions were dry.
  q: |
    How far behind the overall winner was the fastest woman?
  a: |
    She came in <<c:a quarter of an hour||c:half an hour>> later.
- chat:
  - user: What would it cost to text all 800 customers?
  - call: |
      sms_pricing {"account": "florist"}
    result: |
      {"free_messages_remaining": <<500||200>>, "free_messages_used": <<200||500>>, "pence_per_message_after": 4}
  a: |
    <<c:You'd be billed for 300 texts at 4p, a total of £12.||c:You'd be billed for 600 texts at 4p, a total of £24.>>
- sources:
  - |
    Climbing wall: a month's pass is $70. Newcomers also pay a one-off $25 for the safety induction; returning members skip it. Shoes can be rented for $4.
  q: |
    I'm <<completely new||a returning member>> and have my own shoes. What's my first month going to cost?
  a: |
    Budget <<c:$95||c:$70>> for that first month.
- sources:
  - |
    Photo prints are 30p each. Offer: order three enlargements and the <<cheapest||dearest>> is free. Enlargements cost £5 (A4), £8 (A3) and £12 (A2).
  q: |
    What do I pay for one A4, one A3 and one A2?
  a: |
    <<c:The A4 is on the house, so you pay £8 + £12 = £20.||c:The A2 is on the house, so you pay £5 + £8 = £13.>>
- chat:
  - system: You assist riders of a scooter scheme.
  - user: What was my last ride?
  - call: |
      last_ride {"rider": "k77"}
    result: |
      {"minutes": 14, "cents_per_minute": 25, "unlock_cents": 100, "pass_waives_unlock": true, "has_pass": <<true||false>>}
  a: |
    That 14-minute trip cost you <<c:$3.50||c:$4.50>>.
- sources:
  - |
    Redundancy pay is <<one week's||two weeks'>> wages for every full year of service. Notice pay is handled separately. Your record shows six full years and a weekly wage of £500.
  q: |
    What redundancy pay am I due?
  a: |
    <<c:Six weeks at £500 gives you £3,000.||c:Twelve weeks at £500 gives you £6,000.>>
- sources:
  - |
    The community hall has 150 seats. For Friday's quiz, 90 tickets have been sold and 20 more were reserved. The reservations <<still stand||have all been cancelled>>. Doors open at seven.
  q: |
    How many seats are still available for the quiz?
  a: |
    There are <<c:40||c:60>> seats up for grabs.
- chat:
  - user: How many euros do I get for my 200 pounds?
  - call: |
      fx_board {"currency": "GBP"}
    result: |
      {"eur_per_gbp": {"we_buy": <<1.10||1.15>>, "we_sell": 1.20}, "commission": 0}
  a: |
    We'd hand you <<c:€220||c:€230>>, with no commission taken.
