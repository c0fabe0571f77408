- sources:
  - |
    Fabric by the metre: linen <<€18||€11>>, poplin <<€11||€18>>, wool tweed €34. We cut in steps of half a metre. Cut lengths cannot be returned.
  q: |
    I need 3.5 metres of linen. What's that?
  a: |
    That length will cost <<c:€63||c:€38.50>>.
- chat:
  - system: You are a florist's assistant.
  - user: How much to send the peony bouquet on Saturday?
  - call: |
      quote {"bouquet": "peony"}
    result: |
      {"flowers_pence": 4200, "delivery_pence": {"weekday": <<500||800>>, "saturday": <<800||500>>}}
  a: |
    <<c:The flowers are £42 and delivery that day is £8, so £50.||c:The flowers are £42 and delivery that day is £5, so £47.>>
- sources:
  - |
    Our electricians charge $90 an hour. <<Emergency||Scheduled>> visits are billed for two hours at least, while <<scheduled||emergency>> ones are billed by actual time. Parts are extra.
  q: |
    My scheduled visit took one hour and no parts. What do I owe?
  a: |
    The bill for that visit is <<c:$90||c:$180>>.
- sources:
  - |
    Containers may stay at the terminal free for <<five||seven>> days. Storage is then $75 per container per day. Refrigerated units pay for power separately.
  q: |
    Our one dry container sat there nine days. What's the storage bill?
  a: |
    <<c:Four days are billable, giving 4 × $75 = $300.||c:Two days are billable, giving 2 × $75 = $150.>>
- sources:
  - |
    Council tax for band C is £1,600 a year. A 25% reduction applies where only one adult lives in the home. Children are not counted.
  q: |
    I'm in band C and live with my <<six-year-old||husband>>. What's my yearly bill?
  a: |
    Your household pays <<c:£1,200||c:£1,600>> for the year.
- chat:
  - user: What would the cooking class cost for 5 of us?
  - call: |
      class_info {"class": "dumplings"}
    result: |
      {"usd": 120, "unit": "<<each attendee||private group of up to 6>>", "hours": 2.5}
  a: |
    <<c:It's $120 a head, making $600.||c:It's $120 between you, making $24 a head.>>
- sources:
  - |
    Service charge ledger, flat 6
    Q1: £310, cleared
    Q2: £310, <<cleared||overdue>>
    Q3: £340, overdue
    The Q4 demand has not been issued yet.
  a: |
    Flat 6 is currently <<c:£340||c:£650>> in arrears.
- sources:
  - |
    The optical benefit is $250 every two years. You have claimed $<<90||140>> for lenses and $60 for an eye test in this period, both of which come out of it.
  q: |
    What's left for frames?
  a: |
    You have <<c:$100||c:$50>> to put towards frames.
- chat:
  - user: How much older is the chapel than the mill?
  - call: |
      heritage_register {"village": "Ottery Cross"}
    result: |
      {"built": {"chapel": 1710, "mill": <<1795||1840>>, "school": <<1840||1795>>}}
  a: |
    The chapel went up <<c:85||c:130>> years before the mill.
- sources:
  - |
    Minimum card payment: 3% of your <<statement balance||credit limit>>. Your statement balance is $1,200 and your credit limit is $4,000. Payment is due on the 18th.
  q: |
    What's the least I can pay this month?
  a: |
    <<c:$36, which is 3% of $1,200.||c:$120, which is 3% of $4,000.>>
- sources:
  - |
    The slab was poured on Monday. It can be walked on after <<two||three>> days and driven on after ten. Keep it damp and covered in hot weather.
  q: |
    When can we walk on it?
  a: |
    It'll take foot traffic from <<c:Wednesday||c:Thursday>>.
- chat:
  - system: You are a nutrition log assistant.
  - user: How much protein have I had today?
  - call: |
      diary {"day": "today"}
    result: |
      {"protein_g": {"breakfast": 18, "lunch": <<32||41>>, "snack": 10}, "goal_g": 100}
  a: |
    You're at <<c:60||c:69>> g so far, against a goal of 100.
- sources:
  - |
    Referral scheme: you earn £25 for each friend who opens an account, up to <<£100||£250>> a year. Your friend gets £10. Rewards arrive within 30 days.
  q: |
    Six friends of mine opened accounts this year. What do I get?
  a: |
    <<c:Six would make £150, but the yearly limit stops you at £100.||c:Six make £150, and you get every pound of it.>>
- sources:
  - |
    Driving lessons cost $55 in a manual car and $62 in an automatic. Each lasts an hour. We can pick you up from home or from work.
  q: |
    How much for ten lessons <<with a stick shift||in an automatic>>?
  a: |
    Ten lessons will come to <<c:$550||c:$620>>.
- chat:
  - user: How much will the ATM withdrawal of $200 cost me in total?
  - call: |
      atm_lookup {"atm": "Pier 3"}
    result: |
      {"network": "<<partner||other>>", "fee_cents": {"partner": 0, "other": 350}}
  a: |
    Your account will go down by <<c:$200.00||c:$203.50>>.
- sources:
  - |
    Bowling is £7 a game per person. Shoe hire is £2 a person <<on top||and is already part of that price>>. Lanes take up to six players.
  q: |
    One game for five, all needing shoes?
  a: |
    <<c:That's five at £9, or £45.||c:That's five at £7, or £35.>>
- sources:
  - |
    Voucher SPRING gives €15 off. It <<can||cannot>> be used on sale goods. The Mistral rucksack is in the sale at €65, down from €90.
  q: |
    I have the SPRING voucher. What will the Mistral cost me?
  a: |
    You'd get the rucksack for <<c:€50||c:€65>>.
- chat:
  - system: You help a clinic's front desk.
  - user: How many patients will Dr Vey see tomorrow?
  - call: |
      schedule {"doctor": "Vey"}
    result: |
      {"booked_originally": 24, "of_which_cancelled": <<3||7>>, "of_which_by_video": <<7||3>>}
  a: |
    <<c:There are 21 still on the list, after 3 of the 24 dropped out.||c:There are 17 still on the list, after 7 of the 24 dropped out.>>
- sources:
  - |
    Student visa holders may work <<20||24>> hours a week in term time and 40 in the holidays. Unpaid placements that are part of a course don't count.
  q: |
    It's term time and I already do 14 hours at a café. How many more can I take on?
  a: |
    You could pick up <<c:six||c:ten>> more hours a week.
- sources:
  - |
    model,range_km,price
    Volta City,<<280||350>>,24000
    Volta Tour,460,33000
    Volta Van,<<350||280>>,31000
    Ranges are measured at 20°C with no load.
  q: |
    How much further does the Tour go than the City?
  a: |
    <<c:It manages 180 km more on a charge (460 − 280).||c:It manages 110 km more on a charge (460 − 350).>>
- chat:
  - user: What deposit do you need from me?
  - call: |
      holiday_quote {"ref": "CR-7"}
    result: |
      {"flights_gbp": 600, "villa_gbp": 1400, "deposit_percent": 10, "deposit_base": "<<villa||flights and villa>>"}
  a: |
    We'd need <<c:£140||c:£200>> from you to secure it.
- sources:
  - |
    Backups start at 01:00. An incremental run takes 40 minutes and a full run three hours. Full runs happen on <<Sundays||Saturdays>>; all other nights are incremental.
  q: |
    When will Sunday's backup be finished?
  a: |
    It should wrap up at <<c:04:00||c:01:40>>.
- sources:
  - |
    The orchard's harvest this year: 14 tonnes of apples, <<6||9>> tonnes of pears and 3 tonnes of plums. A late frost spared the lower slopes.
  a: |
    Across its three crops the orchard picked <<c:23||c:26>> tonnes of fruit.
- chat:
  - system: You are an e-signature service's assistant.
  - user: I need to send 12 contracts this month. What will I pay?
  - call: |
      plan_usage {}
    result: |
      {"free_per_month": <<3||5>>, "sent_this_month": 0, "cents_each_after": 200}
  a: |
    Sending all twelve will cost <<c:$18||c:$14>>.
- sources:
  - |
    Golf green fees: £30 on weekdays and £45 at weekends. Public holidays are charged as <<weekends||weekdays>>. Buggies are £20 a round.
  q: |
    What would two of us pay on the bank holiday Monday, walking?
  a: |
    <<c:Two rounds at £45 is £90.||c:Two rounds at £30 is £60.>>
- sources:
  - |
    Prescription lenses with frames: $140. Thinning is required for prescriptions stronger than <<4||6>> dioptres and adds $60. A hard case comes free.
  q: |
    My prescription is 5 dioptres. What will the glasses cost?
  a: |
    Your pair will be <<c:$200||c:$140>>, case included.
- chat:
  - user: How much will you cover for my lost suitcase? It was worth 900 euros.
  - call: |
      cover {"policy": "T-5"}
    result: |
      {"limits_eur": {"baggage": <<750||1500>>, "gadgets": <<1500||750>>}, "excess_eur": 50, "order": "excess first, then limit"}
  a: |
    We can pay you <<c:€750||c:€850>> for the suitcase.
- sources:
  - |
    Car wash card: pay for <<four||five>> washes and the next is free. Each wash is $12. Vacuum tokens are $2 and don't earn stamps.
  q: |
    Starting with a blank card, what will five washes cost me?
  a: |
    <<c:You'd pay for only four, so $48.||c:You'd pay for all five, so $60.>>
- sources:
  - |
    Tuition is $6,000 a semester. The Wexcombe scholarship covers <<half||a third>> of it and the Dunmore award covers <<a third||half>>. Students may hold only one.
  q: |
    I won the Dunmore. What's left for me to pay each semester?
  a: |
    Your own share will be <<c:$4,000||c:$3,000>> a semester.
- chat:
  - system: You help visitors to a national park.
  - user: Four adults in one car. What's the entry?
  - call: |
      fees {"gate": "south"}
    result: |
      {"entry_usd": 15, "per": "<<person||vehicle>>", "valid_days": 7}
  a: |
    You'll hand over <<c:$60||c:$15>> at the gate, and it's valid for a week.
- sources:
  - |
    Catering order: 40 sandwiches (£120), 20 salads (£90), fruit platter (£35). Update from the client: please cancel the <<salads||fruit>>. Cancelled lines are not charged.
  q: |
    What does the order cost now?
  a: |
    <<c:It's down to £155: £120 for sandwiches and £35 for fruit.||c:It's down to £210: £120 for sandwiches and £90 for salads.>>
- sources:
  - |
    Each squad has a salary cap of 5 million. The Herons have committed <<4.2||3.6>> million and the Stoats <<3.6||4.2>> million. The transfer window shuts on Friday.
  a: |
    The Herons have <<c:800,000||c:1.4 million>> of room under the cap.
- chat:
  - user: How much weight has the puppy put on since June?
  - call: |
      weights {"pet": "Tolly"}
    result: |
      {"kg": {"May": 4.0, "June": <<5.5||6.5>>, "today": 9.0}}
  a: |
    Tolly is <<c:3.5||c:2.5>> kg heavier than in June.
- sources:
  - |
    Gallery terms: on each sale the <<gallery||artist>> keeps 40% and the <<artist||gallery>> gets the rest. Work stays on show for eight weeks and is insured while here.
  q: |
    My painting sold for €1,500. What do I get?
  a: |
    <<c:Your 60% comes to €900.||c:Your 40% comes to €600.>>
- sources:
  - |
    The webinar starts at 14:00 in London. The Nairobi office is <<two||three>> hours ahead of London on that date, and the Halifax office is four hours behind. A recording will follow.
  q: |
    What time do I join from Nairobi?
  a: |
    Log on at <<c:4 pm||c:5 pm>> your time.
- chat:
  - system: You are a hardware store's assistant.
  - user: Price for 3 tins of the matt white and one roller?
  - call: |
      prices {"aisle": "paint"}
    result: |
      {"cents": {"matt_white": <<2200||2700>>, "gloss_white": <<2700||2200>>, "roller": 900}}
  a: |
    <<c:Three tins are $66, and the roller takes it to $75.||c:Three tins are $81, and the roller takes it to $90.>>
- sources:
  - |
    Night shifts earn a premium of £3 an hour on top of the £14 basic rate. A shift counts as a night shift if it starts at or after <<8||10>> pm.
  q: |
    I work eight hours starting at 9 pm. What's my pay for the shift?
  a: |
    That shift earns you <<c:£136||c:£112>>.
- sources:
  - |
    Laundry by weight is €3 a kilo, washed and folded. Bags lighter than <<5||3>> kg are charged as if they weighed that much. Duvets are €18.
  q: |
    My bag is 4 kg. How much?
  a: |
    <<c:It's priced as 5 kg, so €15.||c:It's priced as 4 kg, so €12.>>
- chat:
  - user: How much sick pay do I get for 8 working days off?
  - call: |
      sick_policy {"contract": "hourly"}
    result: |
      {"daily_gbp": 60, "unpaid_waiting_days": <<3||1>>, "note_needed_after_days": 7}
  a: |
    <<c:Five of the days are paid, at £60 each, so £300.||c:Seven of the days are paid, at £60 each, so £420.>>
- sources:
  - |
    Internet is $50 a month and TV is $30. Take both and we knock $15 off the monthly total<< for the first year only|| for as long as you stay>>. Installation is free.
  q: |
    What will I pay per month for both in my second year?
  a: |
    By then the two together will be <<c:$80||c:$65>> a month.
- sources:
  - |
    Sleeper train: a seat is €39 a person. A couchette compartment is €160 <<for each traveller in it||in total, for up to four>>. Breakfast is included in compartments.
  q: |
    What would a compartment be for my partner and me?
  a: |
    <<c:€320 for the two of you.||c:€160 for the two of you.>>
- chat:
  - system: You are a bookkeeping assistant.
  - user: What does Pellam Ltd owe us?
  - call: |
      customer {"name": "Pellam Ltd"}
    result: |
      {"open_invoices_eur": [900, 450], "credit_note": {"eur": 200, "status": "<<valid, to be deducted||voided>>"}}
  a: |
    <<c:They owe €1,150: €1,350 invoiced, less a €200 credit.||c:They owe €1,350: invoices of €900 and €450, with no credit to take off.>>
- sources:
  - |
    Your lease allows 10,000 miles a year for <<three||four>> years, pooled over the whole term. Extra miles cost 9p each. Servicing is included.
  q: |
    I've done 26,000 miles so far. How many are left?
  a: |
    You can drive <<c:4,000||c:14,000>> more before any charge kicks in.
- sources:
  - |
    Trial results: 62 of 100 patients improved on the new cream, <<48||35>> of 100 on the standard cream and <<35||48>> of 100 on placebo. The study ran for twelve weeks.
  a: |
    The new cream beat placebo by <<c:27||c:14>> percentage points.
- chat:
  - user: What's the penalty if I pay off my mortgage now?
  - call: |
      mortgage {"id": "M2"}
    result: |
      {"original_gbp": 200000, "remaining_gbp": 150000, "early_charge": "2% of <<remaining||original>> amount"}
  a: |
    <<c:It would be £3,000, or 2% of £150,000.||c:It would be £4,000, or 2% of £200,000.>>
- sources:
  - |
    Parcels wait <<three||ten>> days in a locker or <<ten||three>> days at a shop counter, then go back to the sender. Bring your pickup code.
  q: |
    Mine reached the locker on the 12th. When does it get sent back?
  a: |
    It'll be held until the <<c:15th||c:22nd>>.
- sources:
  - |
    Recipe for one batch: 250 g flour, <<125||150>> g butter, 80 g sugar. A batch makes about 20 biscuits. Chill the dough for half an hour before rolling.
  q: |
    How much butter for three batches?
  a: |
    Weigh out <<c:375||c:450>> g of butter.
- chat:
  - system: You help people rent tools.
  - user: Floor sander for two days, what's the total?
  - call: |
      rental {"tool": "floor sander"}
    result: |
      {"day_cents": 4500, "mandatory_waiver_cents": 800, "waiver_per": "<<day||rental>>"}
  a: |
    With the damage waiver, it's <<c:$106||c:$98>> for both days.
- sources:
  - |
    Speeding fines are €10 for each km/h over the limit, and are doubled in <<school zones||roadworks>> only. Pay within 28 days or contest the notice in writing.
  q: |
    I was 8 km/h over in roadworks, nowhere near a school. What's the fine?
  a: |
    <<c:It's 8 × €10, which is €80.||c:It's 8 × €10, doubled to €160.>>
- sources:
  - |
    Veg boxes are £16 a week. Weeks you skip are free if you tell us by <<Sunday||Friday>>; otherwise they're charged as usual. Boxes arrive on Wednesdays.
  q: |
    Out of four weeks I skipped one, telling you on the Saturday before. What do I owe?
  a: |
    Your bill for those weeks is <<c:£48||c:£64>>.
