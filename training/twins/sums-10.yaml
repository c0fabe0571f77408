- chat:
  - system: You are a language school's assistant.
  - user: What's four weeks of the intensive course?
  - call: |
      courses {"language": "Italian"}
    result: |
      {"eur_per_week": {"intensive": <<260||190>>, "evening": <<190||260>>}, "books": "included"}
  a: |
    Four weeks come to <<c:€1,040||c:€760>>, and your books are part of that.
- sources:
  - |
    Carpet cleaning is $35 a room. Stairs count as <<one room||two rooms>>. Hallways are done free with any booking. Allow four hours for drying.
  q: |
    Three bedrooms and the stairs. What's the price?
  a: |
    <<c:That counts as four rooms at $35, so $140.||c:That counts as five rooms at $35, so $175.>>
- sources:
  - |
    Currency orders carry a 1% commission, with a minimum of <<£5||£2>>. Home delivery is free. We buy back leftover notes at the day's rate.
  q: |
    What's the commission on £300?
  a: |
    <<c:£5.||c:£3.>>
- sources:
  - |
    Zoo tickets: adults $24, children $12. Each paying adult may bring <<one child||two children>> free during October. Parking is included.
  q: |
    One adult and three kids on October 12. What do we pay?
  a: |
    Your day out will cost <<c:$48||c:$36>>, with parking.
- chat:
  - user: Does autopay change my bill? It's switched <<on||off>> at the moment. What will I pay this month?
  - call: |
      bill {"month": "June"}
    result: |
      {"before_discounts_cents": 6500, "discount_if_autopay_on_cents": 500, "due": "June 21"}
  a: |
    Autopay is worth $5 a month. As things stand, you'll pay <<c:$60||c:$65>> on June 21.
- sources:
  - |
    Dive trips are $85 a diver. The marine park fee of $10 is charged <<on every dive trip||once per diver per year>>. Tanks and weights are included.
  q: |
    I'll do three trips this week, my first this year. Total?
  a: |
    <<c:$255 for the trips plus $30 in park fees is $285.||c:$255 for the trips plus $10 in park fees is $265.>>
- sources:
  - |
    Layaway ticket: crib $300, stroller $220. Paid to date: $150. The customer <<has cancelled the stroller||has cancelled the crib>>, with no penalty.
  q: |
    What's the remaining balance?
  a: |
    There's <<c:$150||c:$70>> to go before you can take it home.
- chat:
  - system: You are a research cluster's assistant.
  - user: How many core hours does my group have left?
  - call: |
      allocation {"group": "glaciology"}
    result: |
      {"granted": 20000, "used": 14000, "top_up": {"hours": 5000, "status": "<<granted||refused>>"}}
  a: |
    <<c:You have 11,000 left: 25,000 with the top-up, less 14,000 used.||c:You have 6,000 left: 20,000 granted, less 14,000 used.>>
- sources:
  - |
    Roofing bids received: Ashgrove £8,400; Tiler & Daughter <<£7,900||£7,200>>; Peak Cover <<£7,200||£7,900>>. All include scaffolding and a ten-year guarantee.
  q: |
    How much would I save with Peak Cover over Ashgrove?
  a: |
    Choosing them keeps <<c:£1,200||c:£500>> in your pocket.
- sources:
  - |
    Bail bond premium: 10% of the bail <<first set||finally set>> by the court. In this case bail was first set at $20,000 and finally reduced to $12,000.
  q: |
    What's the premium?
  a: |
    <<c:It's $2,000, a tenth of $20,000.||c:It's $1,200, a tenth of $12,000.>>
- chat:
  - user: When will the car be full?
  - call: |
      charge_status {"car": "mine"}
    result: |
      {"now": "21:00", "plugged_into": "<<wallbox||socket>>", "hours_to_full": {"wallbox": 3, "socket": 10}}
  a: |
    It should be fully charged by <<c:midnight||c:7 tomorrow morning>>.
- sources:
  - |
    Blood drive results: Monday 42 donors, Tuesday <<57||51>>, Wednesday 38. The van will be back on campus in the spring term.
  a: |
    In all, <<c:137||c:131>> people gave blood over the three days.
- sources:
  - |
    Window film costs <<€14||€22>> a square metre in frosted and <<€22||€14>> in mirrored. A squeegee is thrown in with every order.
  q: |
    What's six square metres of frosted?
  a: |
    <<c:6 × €14 works out at €84.||c:6 × €22 works out at €132.>>
- sources:
  - |
    A standard consultation is $70. Appointments that go beyond <<15||30>> minutes are billed as long ones, at $40 more. Repeat scripts are free.
  q: |
    I was in with the doctor for 25 minutes. What's my bill?
  a: |
    That appointment will cost you <<c:$110||c:$70>>.
- chat:
  - system: You assist a payments dashboard's users.
  - user: What's the fee on a $2,000 bank debit?
  - call: |
      fee_schedule {"method": "bank_debit"}
    result: |
      {"percent": 1, "cap_cents": <<500||2500>>, "settles_in_days": 4}
  a: |
    <<c:One percent would be $20, but it's limited to $5.||c:One percent is $20, which is what you'll be charged.>>
- sources:
  - |
    Bin collections: each home has <<12||18>> emptyings a year covered by its base charge. Any more are €6 each. Recycling is always free.
  q: |
    We put the bin out 24 times. What's the extra?
  a: |
    You'll be billed another <<c:€72||c:€36>> for the year.
- sources:
  - |
    The software is $200. Owners of version <<5 or later||6 or later>> can upgrade at 40% off. Licences cover two computers.
  q: |
    I own version 5. What's the new one going to cost?
  a: |
    <<c:You save $80 and pay $120.||c:You pay the regular $200.>>
- chat:
  - user: What's the booking fee on four festival passes?
  - call: |
      fees {"event": "Fernfest"}
    result: |
      {"booking_fee_pence": 275, "unit": "<<pass||transaction>>", "pass_pence": 8900}
  a: |
    Bought together, they carry <<c:£11||c:£2.75>> in fees.
- sources:
  - |
    Timesheet for Ignatius: 12 hours on the Birley job, 9 on Calloway, 6 on Dunn. The <<Birley||Calloway>> hours have already been invoiced; the others have not.
  q: |
    How many hours are still unbilled?
  a: |
    <<c:Fifteen: 9 for Calloway and 6 for Dunn.||c:Eighteen: 12 for Birley and 6 for Dunn.>>
- sources:
  - |
    Parents share 50 weeks of leave. So far Maren has taken <<26||32>> weeks and Tobiah has taken 6. Any remainder must be used before the child turns two.
  q: |
    How much do we have left between us?
  a: |
    You have <<c:18||c:12>> weeks to share before the second birthday.
- chat:
  - system: You are a home energy assistant.
  - user: How much less gas did we use this January than last?
  - call: |
      usage {"month": "January"}
    result: |
      {"gas_kwh": {"last_year": 1900, "this_year": <<1550||1720>>}, "electricity_kwh": {"last_year": 340, "this_year": 310}}
  a: |
    You cut your gas by <<c:350||c:180>> kWh.
- sources:
  - |
    Holiday pay for casual staff is 12% of <<basic wages||all earnings, tips included>>. Last month you earned £1,000 in basic wages and £250 in tips.
  q: |
    How much holiday pay did I build up?
  a: |
    <<c:You built up £120, 12% of £1,000.||c:You built up £150, 12% of £1,250.>>
- sources:
  - |
    Keep new <<fish||plants>> in quarantine for three weeks and new <<plants||fish>> for one week before adding them to the main tank. Test the water daily.
  q: |
    My new fish went into quarantine on 5 February. When can they move?
  a: |
    They can join the others on <<c:26||c:12>> February.
- chat:
  - user: What's my portfolio worth?
  - call: |
      holdings {"account": "isa"}
    result: |
      {"gbp": {"equity_fund": 6400, "bond_fund": <<2100||2900>>, "cash": 500}}
  a: |
    Counting the cash, it stands at <<c:**£9,000**||c:**£9,800**>>.
- sources:
  - |
    Proofreading per thousand words: theses <<£12||£16>>, business reports <<£16||£12>>. Reference lists are checked free. We use tracked changes.
  q: |
    My thesis is 40,000 words. What's the quote?
  a: |
    Checking the whole thing would be <<c:£480||c:£640>>.
- sources:
  - |
    Bouncy castle hire is €90 a day. On hard ground we need to bring sandbags and mats for €20 more; on grass we use pegs for free.
  q: |
    It's going on <<the lawn||our paved patio>> for a day. How much?
  a: |
    <<c:It's just the €90, as it can be pegged down.||c:It's €90 plus €20 for weighting it down, so €110.>>
- sources:
  - |
    Contractor delay damages are $500 for each day late, limited to <<5||10>>% of the contract price. The contract price is $100,000, and the work finished 14 days late.
  q: |
    How much can we deduct?
  a: |
    You may withhold <<c:$5,000||c:$7,000>> for the delay.
- chat:
  - system: You are a meal kit assistant.
  - user: What'll my first five boxes cost altogether?
  - call: |
      offer {"code": "WELCOME"}
    result: |
      {"box_cents": 4000, "half_price_boxes": <<2||4>>, "shipping_cents": 0}
  a: |
    <<c:Two at $20 and three at $40 make $160.||c:Four at $20 and one at $40 make $120.>>
- sources:
  - |
    Residents of the borough pay £4 a swim, and everyone else £6. The borough takes in Aldwick and <<Brayford||Colne End>> but not <<Colne End||Brayford>>.
  q: |
    I live in Brayford. What would ten swims cost?
  a: |
    Ten dips would cost you <<c:£40||c:£60>>.
- sources:
  - |
    Trademark filing is €250 <<per class of goods||per application, for up to three classes>>. Registration lasts ten years and can be renewed.
  q: |
    I want one mark in three classes. What's the fee?
  a: |
    <<c:Three lots of €250, so €750.||c:A single €250 covers all three.>>
- chat:
  - user: What's going out of my account on the 1st?
  - call: |
      scheduled {"date": "1st"}
    result: |
      [{"to": "rent", "pence": 85000, "state": "active"}, {"to": "savings", "pence": 15000, "state": "<<paused||active>>"}, {"to": "gym", "pence": 3000, "state": "<<active||paused>>"}]
  a: |
    A total of <<c:£880||c:£1,000>> is set to leave that day.
- sources:
  - |
    Licences are suspended at 12 penalty points. Your record: 3 points for speeding (current) and 4 for using a phone (<<expired||current>>). Expired points no longer count.
  q: |
    How many more points until I'm suspended?
  a: |
    <<c:Nine more would do it, as you're on 3.||c:Five more would do it, as you're on 7.>>
- sources:
  - |
    Floor areas: unit A 85 m², unit B <<110||130>> m², unit C <<130||110>> m². Each has its own entrance and one parking space.
  q: |
    How much more space would C give us than A?
  a: |
    You'd gain <<c:45||c:25>> square metres.
- chat:
  - system: You help drivers on a delivery platform.
  - user: What do I keep from that last job?
  - call: |
      job {"id": "D14"}
    result: |
      {"fare_cents": 2000, "tip_cents": 500, "platform_percent": 20, "platform_cut_on": "<<fare||fare_and_tip>>"}
  a: |
    <<c:You keep $21, after $4 comes out of the $25.||c:You keep $20, after $5 comes out of the $25.>>
- sources:
  - |
    The cable car's last descent is at 17:00. From the summit, walking back to the top station takes <<45||75>> minutes by the ridge and <<75||45>> by the lake.
  q: |
    When must I leave the summit if I go by the lake?
  a: |
    Start down no later than <<c:15:45||c:16:15>>.
- sources:
  - |
    Closing costs: title search $350, appraisal $<<500||650>>, recording $125. The seller is paying none of these. Bring a cashier's check.
  q: |
    How big a check do I bring for these?
  a: |
    Make it out for <<c:$975||c:$1,125>>.
- chat:
  - user: What did my 10-minute call to a mobile in Chile cost?
  - call: |
      rates {"country": "CL"}
    result: |
      {"cents_per_minute": {"landline": <<6||18>>, "mobile": <<18||6>>}, "connection_cents": 0}
  a: |
    <<c:Ten minutes at 18 cents came to $1.80.||c:Ten minutes at 6 cents came to 60 cents.>>
- sources:
  - |
    Graduation: gown hire is £40. The hood is <<included||£12 more>>, and the cap is <<£12 more||included>>. Return everything by six.
  q: |
    I just want the gown and hood. How much?
  a: |
    Hiring those two will be <<c:£40||c:£52>>.
- sources:
  - |
    Gardeners are paid for at least <<four||two>> hours whenever they're called in, at $22 an hour. Tools are supplied by the estate.
  q: |
    I was called in and worked three hours. What's my pay?
  a: |
    <<c:You get four hours' pay, which is $88.||c:You get three hours' pay, which is $66.>>
- sources:
  - |
    Tasting room: your first <<two||three>> samples are complimentary, and each one after is €3. Spittoons and water are on every table.
  q: |
    I tried seven wines. What do I owe?
  a: |
    Your tasting comes to <<c:€15||c:€12>>.
- chat:
  - system: You are a wholesaler's assistant.
  - user: Price for 80 candles?
  - call: |
      tiers {"sku": "CND-1"}
    result: |
      {"unit_cents": 300, "bulk_unit_cents": 250, "bulk_from_qty": <<50||100>>}
  a: |
    <<c:At $2.50 each, 80 will be $200.||c:At $3.00 each, 80 will be $240.>>
- sources:
  - |
    Mountain hut booking deposit: 15 francs <<a bed||a reservation>>, deducted from your bill on arrival. Dinner is served at half past six.
  q: |
    What deposit do I pay to reserve six beds?
  a: |
    You'll need to put down <<c:90||c:15>> francs.
- sources:
  - |
    Club subs owed, at £20 a month: Perpetua hasn't paid for January, February or March. The committee <<let her off February, when she was injured||refused to let her off February, when she was injured>>.
  a: |
    <<c:Perpetua owes £40, for two months.||c:Perpetua owes £60, for three months.>>
- chat:
  - user: How much can I still spend on my credit card?
  - call: |
      card {"last4": "1182"}
    result: |
      {"limit_usd": 3000, "balance_usd": 1700, "hotel_hold": {"usd": 400, "state": "<<still held||released>>"}}
  a: |
    You have <<c:$900||c:$1,300>> available to use.
- sources:
  - |
    Sugar per 100 g: Honey Hoops 31 g, Oat Crunch <<19||8>> g, Bran Twists <<8||19>> g. All three are fortified with iron.
  q: |
    How much less sugar is in Oat Crunch than Honey Hoops?
  a: |
    <<c:It has 12 g less per 100 g, at 19 g versus 31 g.||c:It has 23 g less per 100 g, at 8 g versus 31 g.>>
- sources:
  - |
    Property tax is 1% of <<assessed||market>> value each year. For 18 Larch Way, the assessed value is $210,000 and the market value is $300,000.
  q: |
    What's the yearly tax on 18 Larch Way?
  a: |
    The owner pays <<c:$2,100||c:$3,000>> a year.
- sources:
  - |
    Made-to-order sofas take <<six||nine>> weeks in fabric and <<nine||six>> weeks in leather, counted from payment. We'll ring to arrange a slot.
  q: |
    I paid for a leather one on 1 March. When will it be ready?
  a: |
    <<c:Nine weeks takes you to 3 May.||c:Six weeks takes you to 12 April.>>
- chat:
  - system: You are a canteen assistant.
  - user: What's my tray come to?
  - call: |
      scan_tray {"till": 2}
    result: |
      {"pence": {"curry": 420, "naan": <<90||130>>, "juice": 150}}
  a: |
    The curry, naan and juice are <<c:£6.60||c:£7.00>> together.
- sources:
  - |
    On-call pay: €30 for a weeknight and €70 for a weekend night. Friday night is treated as a <<weeknight||weekend night>>. Call-outs are paid separately.
  q: |
    I covered Thursday and Friday nights, with no call-outs. What do I get?
  a: |
    Those two nights earn you <<c:€60||c:€100>>.
- sources:
  - |
    Returning a hire bike to a different dock costs $3 more, unless that dock is <<downtown||at the station>>. A half-day is $12, helmet included.
  q: |
    I'll take one from the park for half a day and leave it at the station, outside downtown. Total?
  a: |
    <<c:It's $12 plus $3 for the other dock, so $15.||c:It's $12, with nothing extra for that dock.>>
