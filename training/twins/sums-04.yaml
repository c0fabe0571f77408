- sources:
  - |
    Boarding per night: cats <<$22||$15>>, rabbits <<$15||$22>>, dogs $40. Food and bedding are provided. Bring an up-to-date vaccination card when you drop off.
  q: |
    What would a week (7 nights) be for my rabbit?
  a: |
    <<c:Seven nights at $15 is $105, food included.||c:Seven nights at $22 is $154, food included.>>
- sources:
  - |
    A passport renewal is €75. Fast-track handling adds €50 and is needed if you travel within <<three||six>> weeks. Photos can be taken on site for €10.
  q: |
    I fly in a month and already have photos. What will renewing cost?
  a: |
    You should expect to pay <<c:€75||c:€125>> for the new passport.
- chat:
  - system: You help patients understand their bills.
  - user: What's my share of the MRI?
  - call: |
      benefits {"claim": "C-19"}
    result: |
      {"bill_usd": 1500, "patient_percent": 20, "left_before_out_of_pocket_max_usd": <<180||800>>, "deductible": "met"}
  a: |
    <<c:Your 20% would be $300, but you hit your yearly limit first and owe $180.||c:Your 20% is $300, and you owe that in full.>>
- sources:
  - |
    Logo package: $400, with <<two||three>> rounds of changes included. Further rounds are $45 each. You receive the files in SVG and PNG when the invoice is settled.
  q: |
    We went through four rounds of changes. What's the final price?
  a: |
    With the extra revisions, the logo ends up at <<c:$490||c:$445>>.
- sources:
  - |
    Railcards cut a third off the fare, <<but only before||but only after>> 10 am. The single from Eskby to Thornmouth is £27. Bicycles travel free with a reservation.
  q: |
    I have a railcard. How much is the 11:15 to Thornmouth?
  a: |
    <<c:That train is the full £27 for you.||c:That train is £18 for you, after £9 comes off.>>
- chat:
  - user: What would it cost to change our flight? There's three of us on the booking.
  - call: |
      change_rules {"pnr": "QX4L"}
    result: |
      {"change_fee_eur": 35, "charged_per": "<<passenger||booking>>", "fare_difference_eur": 0}
  a: |
    The fare itself is no dearer. Moving everyone will cost <<c:€105||c:€35>> in total.
- sources:
  - |
    | Fine | Amount | Status |
    |---|---|---|
    | Bus lane, 2 May | £65 | <<quashed||open>> |
    | Parking, 9 May | £40 | open |
    | Parking, 30 May | £50 | <<open||quashed>> |
  q: |
    What do my fines add up to now?
  a: |
    You're left with <<c:£90||c:£105>> to pay on the two that still stand.
- sources:
  - |
    You may pay in up to £20,000 each tax year. Transfers from other providers <<use up||don't use up>> this allowance. This year you have deposited £6,000 and transferred in £5,000.
  q: |
    How much more can I put in this year?
  a: |
    <<c:Another £9,000, which is £20,000 less £11,000.||c:Another £14,000, which is £20,000 less £6,000.>>
- chat:
  - user: How much warmer is Seville than Bilbao today?
  - call: |
      forecast {"cities": ["Seville", "Bilbao", "Madrid"]}
    result: |
      {"high_c": {"Seville": 34, "Bilbao": <<22||29>>, "Madrid": <<29||22>>}}
  a: |
    Seville's high is <<c:12||c:5>> degrees above Bilbao's.
- sources:
  - |
    Letting agent's terms: our management fee is 10% of the rent <<due||actually collected>> each month. For 4 Quince Court in March, £1,200 was due and £900 was collected.
  q: |
    What's your fee for March?
  a: |
    <<c:Our cut is £120, a tenth of £1,200.||c:Our cut is £90, a tenth of £900.>>
- sources:
  - |
    Donors must wait <<8||12>> weeks after giving whole blood and <<2||4>> weeks after giving platelets before donating again. Eat a good meal first and bring your donor card.
  q: |
    I gave platelets on 3 March. When can I come back?
  a: |
    You'll be eligible again from <<c:17||c:31>> March.
- chat:
  - system: You are an expenses assistant.
  - user: Total up my Denver receipts.
  - call: |
      receipts {"trip": "denver"}
    result: |
      {"cents": {"hotel": 31000, "meals": <<8600||6800>>, "train": 2100}, "report": "draft"}
  a: |
    Hotel, meals and train together come to <<c:**$417**||c:**$399**>>.
- sources:
  - |
    Topsoil is $40 a cubic yard. We bill for a minimum of <<three||two>> yards per delivery, whatever you order. Delivery itself is free inside the county.
  q: |
    I'm in the county and only need one yard. What's the charge?
  a: |
    <<c:You'd be billed for three yards at $40, so $120.||c:You'd be billed for two yards at $40, so $80.>>
- sources:
  - |
    Interpreters: €60 an hour by video, €85 an hour in person. Sign language is available at the same rates. Please book at least two days ahead.
  q: |
    We need two hours <<over a video call||at our office>>. What should I budget?
  a: |
    Put aside <<c:€120||c:€170>> for the interpreter.
- chat:
  - user: How many air miles am I short of a free flight to Oslo?
  - call: |
      miles {"member": "FF2081", "destination": "OSL"}
    result: |
      {"needed": 15000, "available": <<11000||9000>>, "expired": <<9000||11000>>}
  a: |
    <<c:You need 4,000 more on top of your 11,000.||c:You need 6,000 more on top of your 9,000.>>
- sources:
  - |
    Birthday cakes serve twelve and cost £38. <<Gluten-free||Vegan>> sponge is £6 more, while <<vegan||gluten-free>> sponge costs the same as regular. Piped messages are free.
  q: |
    How much is a vegan cake with "Happy 40th" on it?
  a: |
    With the message, that cake is <<c:£38||c:£44>>.
- sources:
  - |
    Conference registration is $300. When one organisation sends several people, <<everyone after the first pays||everyone pays>> $240 instead. Lunch is included on both days.
  q: |
    Our lab is sending three. What's the total?
  a: |
    <<c:One at $300 and two at $240 makes $780.||c:Three at $240 makes $720.>>
- chat:
  - system: You help drivers with toll accounts.
  - user: What will six crossings cost me?
  - call: |
      toll_rates {"plate": "KD19"}
    result: |
      {"vehicle_class": "<<car||van>>", "pence_per_crossing": {"car": 250, "van": 400, "lorry": 700}}
  a: |
    Six trips over will total <<c:£15||c:£24>> in your vehicle.
- sources:
  - |
    Shift: 08:00 to 16:30, with a 30-minute lunch break that is <<paid||unpaid>>. The rate is £12 an hour. Aprons and safety shoes are supplied.
  q: |
    What do I earn for one shift?
  a: |
    <<c:You're paid for 8.5 hours, which is £102.||c:You're paid for 8 hours, which is £96.>>
- sources:
  - |
    Bird count, Saltings reserve: 46 avocets, <<120||150>> dunlin and 34 curlew. No other waders were seen. The count was made at high tide by six volunteers.
  a: |
    Volunteers recorded <<c:200||c:230>> waders of three species at high tide.
- sources:
  - |
    Holiday roaming costs $10 for each day you use your phone abroad. We stop charging after <<five||ten>> days in a billing cycle. Calls on ships are excluded.
  q: |
    I'll use it for eight days in Peru, all within one cycle. How much?
  a: |
    Roaming will add <<c:$50||c:$80>> to your bill.
- chat:
  - user: When does my parking run out?
  - call: |
      session {"bay": 214}
    result: |
      {"start": "14:10", "paid_minutes": 60, "extension": {"minutes": 30, "payment": "<<succeeded||declined>>"}}
  a: |
    You're covered until <<c:15:40||c:15:10>>.
- sources:
  - |
    Sailing club dues: £200 a year. Boat storage is £150 <<per boat||per member, for up to three boats>>. The bar is open on race days only.
  q: |
    What's my yearly total with two dinghies in storage?
  a: |
    <<c:£200 in dues and £300 for storage brings it to £500.||c:£200 in dues and £150 for storage brings it to £350.>>
- sources:
  - |
    Trade-in values: a working tablet earns <<$90||$120>> and a working phone <<$120||$90>>, taken off the price of any new laptop. The Aster 13 laptop is $850.
  q: |
    What would the Aster 13 cost if I hand in my working phone?
  a: |
    After the trade-in you'd be paying <<c:$730||c:$760>>.
- chat:
  - system: You are a project assistant.
  - user: How many story points are left in the sprint?
  - call: |
      sprint {"id": 42}
    result: |
      [{"task": "login", "points": 8, "state": "<<done||open>>"}, {"task": "export", "points": 5, "state": "open"}, {"task": "search", "points": 3, "state": "<<open||done>>"}]
  a: |
    <<c:Eight remain: 5 for export and 3 for search.||c:Thirteen remain: 5 for export and 8 for login.>>
- sources:
  - |
    Income tax in Varland is a flat 20%. The first <<10,000||15,000>> crowns of yearly income are exempt. Returns are due on 30 April.
  q: |
    I earn 40,000 crowns a year. What's my tax?
  a: |
    <<c:You owe 6,000 crowns, being 20% of 30,000.||c:You owe 5,000 crowns, being 20% of 25,000.>>
- sources:
  - |
    Peak heights: Ben Arrach 1,040 m; Sgurr Liath <<910||985>> m; Carn Odhar <<985||910>> m. All three can be climbed from the car park at Inverlair in a long day.
  q: |
    How much lower than Ben Arrach is Carn Odhar?
  a: |
    Its summit sits <<c:55||c:130>> metres lower.
- chat:
  - user: How much to post this? It weighs 3 kg.
  - call: |
      postage {"zone": "domestic"}
    result: |
      {"base_cents": 700, "base_covers_kg": <<1||2>>, "cents_per_further_kg": 150, "tracking": "included"}
  a: |
    Mailing it will be <<c:$10.00||c:$8.50>>, with tracking.
- sources:
  - |
    Season tickets are £400. Renew by 31 May to save 15%; after that the full price applies. Cup matches are sold separately, and seats are held until 15 June.
  q: |
    It's <<20 May||2 June>> today. What do I pay to renew?
  a: |
    <<c:You get £60 knocked off, bringing it to £340.||c:You get nothing knocked off, so it's £400.>>
- sources:
  - |
    Mix the concentrate at <<20||50>> ml per litre of water for floors, and <<50||20>> ml per litre for bins. Wear gloves, and never combine it with bleach.
  q: |
    How much goes in a five-litre bucket for mopping?
  a: |
    Pour in <<c:100||c:250>> ml for that bucket.
- chat:
  - system: You are a bank's assistant.
  - user: What's my balance after everything clears?
  - call: |
      account {"id": "chk-1"}
    result: |
      {"balance_cents": 82000, "pending": [{"type": "<<debit||credit>>", "cents": 12000}], "overdraft_limit_cents": 50000}
  a: |
    <<c:You'll be at $700, once $120 leaves your $820.||c:You'll be at $940, once $120 joins your $820.>>
- sources:
  - |
    A quote for moving house: two movers and a truck, $520; packing, $<<180||240>>; piano handling, $100. There are no other charges, and the price is fixed for 30 days.
  q: |
    What does the quote come to altogether?
  a: |
    <<c:$800, all told.||c:$860, all told.>>
- sources:
  - |
    Wills cost £150 each. Couples making matching wills together pay £240 <<for both||each, which includes a trust>>. Storage in our strongroom is free for life.
  q: |
    What will matching wills cost my wife and me in total?
  a: |
    Together you'd spend <<c:£240||c:£480>>.
- chat:
  - user: What's a 20% tip on this, going by the <<pre-tax amount||total with tax>>?
  - call: |
      read_receipt {"image": "r1.jpg"}
    result: |
      {"subtotal_cents": 6000, "tax_cents": 500, "total_cents": 6500, "place": "Juniper Diner"}
  a: |
    Leave <<c:$12||c:$13>> for your server.
- sources:
  - |
    Resin prints need <<10||25>> minutes of washing, and then <<25||10>> minutes under the lamp. Always wear gloves, and put used alcohol in the red drum.
  q: |
    Mine went under the lamp at 2:15. When do I take it out?
  a: |
    <<c:Give it 25 minutes, so take it out at 2:40.||c:Give it 10 minutes, so take it out at 2:25.>>
- sources:
  - |
    Bulky waste: the council takes up to <<three||five>> items for a flat £25, and further items for £6 each. Leave them at the kerb by 7 am.
  q: |
    I have five things to get rid of. What's the cost?
  a: |
    Having all five collected will be <<c:£37||c:£25>>.
- chat:
  - system: You help cardholders with rewards.
  - user: How much cashback did my groceries earn?
  - call: |
      cashback {"month": "August"}
    result: |
      {"grocery_spend_usd": 600, "percent": {"groceries": <<3||1>>, "fuel": <<1||3>>}, "cap": null}
  a: |
    <<c:You got $18 back, 3% of the $600 you spent.||c:You got $6 back, 1% of the $600 you spent.>>
- sources:
  - |
    Each allotment holder may draw 2,000 litres from the tank per season. Log so far: plot 7, <<1,400||650>> litres; plot 9, <<650||1,400>> litres. Hoses must not be left running.
  q: |
    I've got plot 9. How much water can I still take?
  a: |
    You still have <<c:1,350||c:600>> litres for the rest of the season.
- sources:
  - |
    Late invoices attract a penalty of 2% of the amount owed or $30, whichever is <<greater||smaller>>. Reminders are sent after seven days. Disputes go to billing@example.com.
  q: |
    I'm late on a $1,000 invoice. What's the penalty?
  a: |
    <<c:Two percent is $20, so the $30 figure is what you pay.||c:Two percent is $20, and that is what you pay.>>
- chat:
  - user: What do we pay for the <<matinee||evening show>>? Two seats.
  - call: |
      prices {"play": "The Glass Orchard"}
    result: |
      {"seat_pence": {"matinee": 1850, "evening": 2600}, "booking_fee_pence": 0}
  a: |
    A pair of seats is <<c:£37||c:£52>>, with no booking fee.
- sources:
  - |
    Ski hire is CHF 35 a day. Helmets are CHF 6 a day, but free for anyone under <<16||12>>. Poles are always included.
  q: |
    What's three days of skis and a helmet for my 14-year-old?
  a: |
    <<c:Only the skis are charged: 3 × 35 = CHF 105.||c:Skis and helmet are both charged: 3 × 41 = CHF 123.>>
- sources:
  - |
    Staff survey: 200 people were invited and 150 replied. Of those who <<replied||were invited>>, 60% use the cycle shed. The next survey is in spring.
  a: |
    By the survey's figures, that makes <<c:90||c:120>> people who use the cycle shed.
- chat:
  - system: You are a warehouse assistant.
  - user: How many boxes are we still waiting for on PO 88?
  - call: |
      purchase_order {"po": 88}
    result: |
      {"ordered": 500, "received_batches": [120, <<200||230>>], "supplier": "Corrowell"}
  a: |
    Corrowell still has <<c:180||c:150>> boxes to send.
- sources:
  - |
    Leaving your broadband contract early costs £12 for each month remaining, up to a limit of <<£100||£150>>. Return the router within 14 days to avoid a £40 charge.
  q: |
    I have ten months left. What's the exit fee?
  a: |
    Walking away now would cost <<c:£100||c:£120>>.
- sources:
  - |
    Course marks: the essay counts for <<40||60>>% and the exam for <<60||40>>%. Both are marked out of 100. A pass needs 50 overall.
  q: |
    I got 80 on the essay and 50 in the exam. What's my overall mark?
  a: |
    <<c:You finish on 62: 32 from the essay and 30 from the exam.||c:You finish on 68: 48 from the essay and 20 from the exam.>>
- chat:
  - user: When should my replacement card turn up?
  - call: |
      card_order {"ref": "N5"}
    result: |
      {"posted": "11 November", "service": "<<courier||standard>>", "calendar_days": {"courier": 2, "standard": 7}}
  a: |
    Look out for it on <<c:13||c:18>> November.
- sources:
  - |
    Corkage at the Pear Tree is €10 <<a bottle||a table>>, and the set menu is €32 a person. We don't add a service charge.
  q: |
    Four set menus and three bottles of our own wine, one table. What's the bill?
  a: |
    Dinner is €128. <<c:Your wine adds €30, for €158 in total.||c:Your wine adds €10, for €138 in total.>>
- sources:
  - |
    Payslip, October: gross pay $3,200; tax $480; union dues $<<40||70>>. There are no other deductions. Wages reach your account on the last working day.
  q: |
    What's my take-home?
  a: |
    You'll see <<c:$2,680||c:$2,650>> land in your account.
- chat:
  - system: You support an online course platform.
  - user: How many lessons do I have to do for the certificate?
  - call: |
      progress {"course": "statistics"}
    result: |
      {"core": {"total": 20, "done": 14}, "bonus": {"total": 5, "done": 0}, "bonus_required": <<false||true>>}
  a: |
    <<c:Six more, all of them core lessons.||c:Eleven more: six core lessons and five bonus ones.>>
- sources:
  - |
    Solar export tariff: we pay <<15p||8p>> per kWh to homes with a battery and <<8p||15p>> to homes without. Payments are made quarterly by bank transfer.
  q: |
    No battery here, and I exported 500 kWh. What am I owed?
  a: |
    Your exports have earned you <<c:£40||c:£75>>.
