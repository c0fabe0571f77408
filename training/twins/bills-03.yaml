- sources:
  - |
    Bowling at Neon Alley is <<$6||$8>> a game per person before 5 pm and <<$8||$6>> after. Shoe rental is $3 a pair. Lanes take up to six players, and bumpers can be raised for children on request.
  q: |
    I'll play two games at 7 pm and need shoes. How much?
  a: |
    <<c:Budget $19: two $8 games and $3 for shoes.||c:Budget $15: two $6 games and $3 for shoes.>>
- chat:
  - system: You are the assistant for Ferrow Rail.
  - user: What's the fare to Aldmouth with my railcard?
  - call: |
      fare {"to": "Aldmouth"}
    result: |
      {"full_fare_gbp": <<48||60>>, "railcard_discount_percent": 25, "class": "standard", "seat_reservation": "free", "changes": 1, "journey_minutes": 112}
  a: |
    <<c:Your railcard knocks off £12, leaving £36 to pay.||c:Your railcard knocks off £15, leaving £45 to pay.>>
- sources:
  - |
    Withdrawals from other banks' cash machines cost €2 each. Holders of the <<Plus||Basic>> account get their first three each month free, while the <<Basic||Plus>> account has no free ones. Our own machines never charge, and the daily limit is €500.
  q: |
    I have Plus and used other banks' machines five times this month. What are the fees?
  a: |
    <<c:Your fees come to €4, since only two of the five are charged.||c:Your fees come to €10, since all five are charged.>>
- sources:
  - |
    | Menu | Per guest |
    |---|---|
    | Buffet | <<£24||£31>> |
    | Barbecue | <<£31||£24>> |
    | Canapés only | £14 |

    Thistledown Catering includes crockery and serving staff in every price. Final numbers are due ten days before the event.
  q: |
    What would the barbecue be for 50 people?
  a: |
    <<c:Feeding 50 at £31 a head comes to **£1,550**.||c:Feeding 50 at £24 a head comes to **£1,200**.>>
- chat:
  - system: You are a cinema's assistant.
  - user: When does the 7:30 showing of Paper Comets let out?
  - call: |
      listings {"time": "19:30"}
    result: |
      [{"film": "Paper Comets", "minutes_with_trailers": <<120||150>>, "screen": 2}, {"film": "The Ninth Tide", "minutes_with_trailers": <<150||120>>, "screen": 5}]
  a: |
    <<c:You'll be out at 9:30 pm, trailers included.||c:You'll be out at 10 pm, trailers included.>>
- sources:
  - |
    Payslip for Ines Valcourt, November
    Gross pay: €3,200
    Income tax: <<€540||€610>>
    Pension: €160
    There are no other deductions this month. Your salary will reach your account on the 28th. Questions should go to payroll@example.com.
  q: |
    What's my take-home?
  a: |
    <<c:You'll take home €2,500 after €700 in tax and pension.||c:You'll take home €2,430 after €770 in tax and pension.>>
- sources:
  - |
    Framing at Gilt & Grain costs $55 for an A3 print in plain glass. Anti-glare glass adds $20, UV glass adds $35, and a card mount adds $10. Work is normally ready in a week, and hanging wire is fitted free.
  q: |
    I'd like my A3 print framed with <<anti-glare||UV>> glass. What's the price?
  a: |
    <<c:With the glass you've picked, it's $75 ($55 + $20).||c:With the glass you've picked, it's $90 ($55 + $35).>>
- chat:
  - system: You handle claims for a rail operator.
  - user: How much compensation will I get for the delay?
  - call: |
      claim {"id": "DR-5512"}
    result: |
      {"ticket_price_eur": 140, "delay_minutes": 75, "refund_percent": 50, "maximum_payout_eur": <<50||100>>, "status": "approved", "method": "original card"}
  a: |
    Half your ticket is €70. <<c:Payouts are limited, though, so you'll receive €50.||c:That's within the payout limit, so you'll receive all of it.>>
- sources:
  - |
    Seeds of the Bellamy climbing bean sprout <<8||12>> days after sowing, and those of the dwarf bean after <<12||8>> days. Sow 5 cm deep in warm soil, and protect the young plants from slugs. Each packet holds about forty seeds.
  q: |
    I sowed the dwarf beans on May 10. When should they come up?
  a: |
    <<c:Look for shoots around May 22.||c:Look for shoots around May 18.>>
- sources:
  - |
    A dog licence in Wexcombe County is <<$15||$40>> a year for a neutered animal and <<$40||$15>> for a kennel-bred show dog. Replacement tags are $5. Licences expire on June 30, and proof of a rabies shot is required.
  q: |
    I have two neutered mutts. What will I pay a year?
  a: |
    <<c:Licensing both costs $30 a year, at $15 a dog.||c:Licensing both costs $80 a year, at $40 a dog.>>
- chat:
  - system: You assist warehouse staff.
  - user: How many cartons of gloves will be left after the Brackley order ships?
  - call: |
      stock {"item": "gloves"}
    result: |
      {"on_hand_cartons": 340, "open_orders": [{"customer": "Brackley", "cartons": <<90||125>>}], "reorder_level": 150, "bay": "C4", "supplier": "Nitrex"}
  a: |
    <<c:You'll be down to 250 cartons, still above the reorder level.||c:You'll be down to 215 cartons, still above the reorder level.>>
- sources:
  - |
    Driving lessons with Clutchwise are £34 an hour. <<New pupils get their first hour free.||New pupils get a theory book free.>> Use of the car for your test is £70. We collect from home, school or work anywhere in the borough.
  q: |
    I'm a new pupil. What will my first five hours cost?
  a: |
    <<c:They'll cost £136, because you pay for just four of the five.||c:They'll cost £170, because you pay £34 for each of the five.>>
- sources:
  - |
    Bridge tolls, each way
    Car: <<$4||$7>>
    Van: <<$7||$4>>
    Motorcycle: $2
    Tolls on the Merrow Narrows Bridge are collected by camera, so there is no need to stop. Cyclists and pedestrians cross free on the north side.
  q: |
    I drive my car over and back five days a week. What's that weekly?
  a: |
    <<c:Ten crossings at $4 make $40 a week.||c:Ten crossings at $7 make $70 a week.>>
- chat:
  - system: You are the assistant of an optician.
  - user: I'd like the Corvo frames with <<single vision||varifocal>> lenses. What's the total?
  - call: |
      prices {"frame": "Corvo"}
    result: |
      {"frame_gbp": 110, "lenses_gbp": {"single_vision": 40, "bifocal": 85, "varifocal": 130}, "case": "included", "ready_in_days": 7}
  a: |
    <<c:Your glasses come to £150, of which £40 is the lenses.||c:Your glasses come to £240, of which £130 is the lenses.>>
- sources:
  - |
    A twelve-month fixed bond at Corriden Savings pays <<4%||5%>> interest, added once at maturity. The easy-access account pays 2%. You can open either with as little as £500, but the bond allows no withdrawals during its term.
  q: |
    If I put £2,000 in the bond, what will I have after the year?
  a: |
    <<c:You'd end up with £2,080, including £80 of interest.||c:You'd end up with £2,100, including £100 of interest.>>
- sources:
  - |
    Hello Rasheed, here is where your conference bill stands. Registration is $350 and the gala dinner is $90. Your employer has paid for <<the registration||the gala dinner>>, and the rest falls to you. Badges can be collected from 8 am.
  q: |
    What do I have to pay myself?
  a: |
    <<c:Only the $90 for the dinner is yours to pay.||c:Only the $350 for registration is yours to pay.>>
- chat:
  - system: You help drivers at Voltway charging stations.
  - user: What will 30 kWh cost at the Elm Street charger?
  - call: |
      nearby_chargers {}
    result: |
      [{"site": "Elm Street", "eur_per_kwh": <<0.40||0.60>>, "free_bays": 2}, {"site": "Dock Road", "eur_per_kwh": <<0.60||0.40>>, "free_bays": 5}]
  a: |
    <<c:You'd pay €12 there, at 40 cents a kWh.||c:You'd pay €18 there, at 60 cents a kWh.>>
- sources:
  - |
    Probation at Ondine Labs lasts <<three||six>> months for technicians and <<six||three>> months for analysts, counted from the first day of work. Your manager will hold a review halfway through. Holiday builds up as normal during this time.
  q: |
    I started as an analyst on 1 February. When is probation over?
  a: |
    <<c:Your probation finishes around the start of August, six months in.||c:Your probation finishes around the start of May, three months in.>>
- sources:
  - |
    The Solenne induction hob was €640 and is now <<€520||€475>> in our winter sale. Fitting is available for €80. The offer ends on 31 January or when stock runs out, and the usual two-year guarantee applies.
  a: |
    <<c:The sale saves you €120 on the hob||c:The sale saves you €165 on the hob>>, and fitting is €80 if you want it.
- chat:
  - system: You are a grocery delivery assistant.
  - user: What's my total with delivery?
  - call: |
      basket {}
    result: |
      {"goods_usd": <<58||72>>, "delivery_usd": 7, "free_delivery_from_usd": 70, "items": 19, "slot": "Thursday 6-7 pm", "tax": "included"}
  a: |
    <<c:It's $65, which includes $7 for delivery.||c:It's $72, and delivery is free at that size.>>
- sources:
  - |
    Alterations by Mme Thibault:
    - Hem trousers, <<€12||€18>>
    - Replace a zip, <<€18||€12>>
    - Take in a jacket, €35
    Bring the shoes you plan to wear so that we can pin the right length. Payment is on collection.
  q: |
    How much to hem three pairs of trousers?
  a: |
    <<c:€36 for all three.||c:€54 for all three.>>
- sources:
  - |
    At the Ridgeback Wash, a basic wash is $10 and a deluxe is $16. Add wax for <<$5||$8>> or an interior vacuum for <<$8||$5>>. We are open until 7 pm and cannot take vehicles with roof boxes.
  q: |
    What's a deluxe with wax?
  a: |
    <<c:The deluxe is $16 and wax is $5, so you'd hand over $21.||c:The deluxe is $16 and wax is $8, so you'd hand over $24.>>
- chat:
  - system: You help a freelancer with invoices.
  - user: When is the Moravec invoice due?
  - call: |
      get_invoice {"client": "Moravec"}
    result: |
      {"number": "2025-031", "issued": "2025-07-01", "payment_terms_days": <<15||30>>, "amount_eur": 1850, "status": "sent", "reminders_sent": 0}
  a: |
    The €1,850 is due on <<c:16 July||c:31 July>>.
- sources:
  - |
    The Greenhome grant pays half the cost of loft insulation, up to a maximum grant of <<£400||£800>>. Draught-proofing is funded separately, to £100. The work must be done by a listed installer, who will claim the money for you.
  q: |
    My loft quote is £1,200. What will I pay after the grant?
  a: |
    <<c:You'll pay £800, because the grant tops out at £400.||c:You'll pay £600, because the grant covers a full half.>>
- sources:
  - |
    Hot desks at The Foundry Loft are <<₹500||₹800>> a day, and window desks are <<₹800||₹500>>. The meeting room is ₹600 an hour. Tea, wifi and twenty pages of printing are included with any desk, and doors open at eight.
  q: |
    What do four days at a hot desk and one hour in the meeting room cost?
  a: |
    <<c:Altogether it's ₹2,600: ₹2,000 for the desk and ₹600 for the room.||c:Altogether it's ₹3,800: ₹3,200 for the desk and ₹600 for the room.>>
- chat:
  - system: You are the assistant for a tool hire shop.
  - user: Floor sander for two days. What do I pay up front, deposit and all?
  - call: |
      hire_rates {"category": "sanding"}
    result: |
      [{"tool": "floor sander", "day_gbp": <<45||30>>, "deposit_gbp": 100}, {"tool": "edge sander", "day_gbp": <<30||45>>, "deposit_gbp": 60}]
  a: |
    <<c:You'll need £190 up front: £90 for the hire and a £100 deposit.||c:You'll need £160 up front: £60 for the hire and a £100 deposit.>>
- sources:
  - |
    Tip pool, Friday dinner service. Card and cash tips totalled <<$480||$600>>. The kitchen receives a quarter of the pool, and the remainder goes to the floor staff. Shares are paid out with wages on the following Thursday.
  q: |
    How much goes to the floor staff?
  a: |
    <<c:The floor gets $360, once the kitchen has had its $120.||c:The floor gets $450, once the kitchen has had its $150.>>
- sources:
  - |
    Guided walks from the Corrie Visitor Centre all set off at 10:30. The waterfall walk lasts two hours, the ridge walk five hours and the woodland stroll one hour. Each ends back at the centre. Boots are essential.
  q: |
    I've booked the <<waterfall||ridge>> walk. When will I be back?
  a: |
    <<c:You should be back at the centre by 12:30.||c:You should be back at the centre at 3:30 in the afternoon.>>
- chat:
  - system: You are the assistant of an energy supplier.
  - user: What do I need to pay for March?
  - call: |
      statement {"month": "March"}
    result: |
      {"march_charges_gbp": 135, "brought_forward_gbp": 40, "brought_forward_type": "<<credit||arrears>>", "tariff": "Steady 12", "pay_by": "18 April"}
  a: |
    <<c:You need to pay £95, as your £40 credit comes off the £135.||c:You need to pay £175, as the £40 you owed goes on top of the £135.>>
- sources:
  - |
    test,fee_per_sample,turnaround
    soil pH,<<$12||$20>>,2 days
    nitrate,<<$20||$12>>,3 days
    heavy metals,$65,10 days

    Send about a cupful of dry soil per sample to the Prairie Extension Lab. Results are emailed, with advice on what to add before planting.
  q: |
    What will nitrate tests on six samples cost?
  a: |
    <<c:Six nitrate tests are $120, with results in three days.||c:Six nitrate tests are $72, with results in three days.>>
- sources:
  - |
    Our removal crew of two, with a van, costs <<€70||€85>> an hour. Boxes are €2 each if you need them, and a piano adds €120. The clock starts when we reach your old home and stops at the last box.
  q: |
    The move should take four hours, and I have my own boxes. What's the estimate?
  a: |
    <<c:Plan on about €280 for the four hours.||c:Plan on about €340 for the four hours.>>
- chat:
  - system: You help customers register domains.
  - user: What's my domain for 2 years with <<privacy||a mailbox>>?
  - call: |
      domain_quote {"name": "example.com"}
    result: |
      {"per_year_usd": 14, "add_ons_per_year_usd": {"privacy": 3, "mailbox": 10}, "max_years": 10, "auto_renew_default": true}
  a: |
    <<c:With that add-on it's $17 a year, or $34 for both years.||c:With that add-on it's $24 a year, or $48 for both years.>>
- sources:
  - |
    Tickets for the Lantern Railway are £14 for adults and £6 for children. Children under <<three||five>> travel free. Trains leave hourly from Pennock Halt, and the round trip takes fifty minutes. Pushchairs go in the guard's van.
  q: |
    What's the fare for me, my wife and our four-year-old?
  a: |
    <<c:It's £34 for the three of you, including a £6 child ticket.||c:It's £28 for the three of you, as your child rides free.>>
- sources:
  - |
    Royalties under this agreement are <<10%||25%>> of net receipts on print copies and <<25%||10%>> on audiobooks. Statements are issued in April and October. The author receives twelve free copies on publication and may buy more at half price.
  q: |
    Net audiobook receipts were $4,000. What's my share?
  a: |
    <<c:Your share is $1,000, a quarter of those receipts.||c:Your share is $400, a tenth of those receipts.>>
- chat:
  - system: You are a fitness tracking assistant.
  - user: How much more do I have to run this week?
  - call: |
      weekly_summary {}
    result: |
      {"goal_km": 40, "runs": [{"day": "Mon", "km": 8}, {"day": "Wed", "km": <<12||15>>}], "cycling_km": 22, "cycling_counts_toward_goal": false}
  a: |
    <<c:You've run 20 km, so there's 20 km to go.||c:You've run 23 km, so there's 17 km to go.>>
- sources:
  - |
    School uniform shop, Hartsmere Academy
    Blazer: £36
    Jumper: <<£15||£11>>
    PE top: <<£11||£15>>
    Tie: £6
    Order online by 10 August for collection before term. Second-hand items are sold in the hall on the first Friday of each month.
  q: |
    What's a blazer and two jumpers?
  a: |
    <<c:You'd spend £66: £36 on the blazer and £30 on the jumpers.||c:You'd spend £58: £36 on the blazer and £22 on the jumpers.>>
- sources:
  - |
    Late payment of rent is charged at $10 a day. <<The first five late days are a grace period and are never charged.||There is no grace period, so every late day is charged.>> A returned check costs $35. Rent may be paid online or at the leasing office.
  q: |
    I paid eight days late. What's the fee?
  a: |
    <<c:The fee is $30, covering three of the eight days.||c:The fee is $80, covering all eight days.>>
- chat:
  - system: You are the assistant at a currency exchange.
  - user: How many zloty do I get for 200 euros at the counter?
  - call: |
      rates {"pair": "EUR-PLN"}
    result: |
      {"pln_per_eur": {"counter": <<4.10||4.25>>, "online": <<4.25||4.10>>}, "commission": 0, "id_required_above_eur": 1000, "valid_until": "17:00"}
  a: |
    <<c:You'd get 820 zł at 4.10 to the euro, with no commission.||c:You'd get 850 zł at 4.25 to the euro, with no commission.>>
- sources:
  - |
    Visitors to Saint Oriel may stay for <<20||25>> days after the date of arrival without a visa. An extension costs $50 and must be requested at the immigration office in person. Your passport needs at least two blank pages.
  q: |
    I arrive on 3 November. What's the latest I can leave without a visa?
  a: |
    <<c:Your last visa-free day is 23 November.||c:Your last visa-free day is 28 November.>>
- sources:
  - |
    Firewood from Coppice Row is sold by the crate: ash at <<£120||£95>> and birch at <<£95||£120>>. Kindling is £5 a net. Delivery is £15 whatever the size of the order, and the driver will stack for a further £10.
  q: |
    How much is one crate of birch, delivered but not stacked?
  a: |
    <<c:Delivered, that's £110, or £95 plus £15.||c:Delivered, that's £135, or £120 plus £15.>>
- chat:
  - system: You support a mobile network's roaming customers.
  - user: I used my phone abroad for 9 days. What's the roaming charge?
  - call: |
      roaming_terms {"zone": 2}
    result: |
      {"daily_fee_usd": 10, "max_charge_per_trip_usd": <<60||120>>, "data_per_day_gb": 2, "calls": "included", "billed": "next statement"}
  a: |
    <<c:You'll see $60 on your next statement, as charges stop at that amount.||c:You'll see $90 on your next statement, for nine days at $10.>>
- sources:
  - |
    Swimming at the Lido costs €5 a visit. A monthly pass is <<€38||€44>> and a yearly one is €360. Lockers take a €1 coin, which you get back. The outdoor pool is heated from April to October.
  q: |
    I swim ten times a month. How much would the monthly pass save me?
  a: |
    Ten single swims cost €50. <<c:The pass would save you €12 a month.||c:The pass would save you €6 a month.>>
- sources:
  - |
    Engraving is priced per letter: <<50p||80p>> on glass and <<80p||50p>> on metal. Spaces and full stops are free. Logos are quoted separately. Leave your item with us at Burin & Bell and it will be ready in two days.
  q: |
    What would 20 letters on a metal flask cost?
  a: |
    <<c:Twenty letters at 80p each is £16.||c:Twenty letters at 50p each is £10.>>
- chat:
  - system: You are an airline's assistant.
  - user: What's the latest I can drop my bag?
  - call: |
      flight {"number": "VA212"}
    result: |
      {"departs": "16:00", "minutes_before_departure": {"bag_drop_closes": <<60||45>>, "lounge_closes": <<45||60>>, "gate_closes": 20}, "terminal": "B"}
  a: |
    <<c:Bag drop shuts at 15:00, an hour before you fly.||c:Bag drop shuts at 15:15, 45 minutes before you fly.>>
- sources:
  - |
    Trade in your old tablet at Pixelyard and we take <<$90||$130>> off a new one. The Slate 11 is $499, tax included, and a keyboard cover is $79. Traded devices must switch on and are wiped in front of you.
  q: |
    What's the Slate 11 with my trade-in?
  a: |
    <<c:Your trade-in brings the price down to **$409**.||c:Your trade-in brings the price down to **$369**.>>
- sources:
  - |
    Allotment rents for the year are £48 for a full plot and £28 for a half plot. Everyone also pays £12 for water. A shed key is optional, at £5. Rents are collected at the hut in the first week of October.
  q: |
    I have a <<full||half>> plot and no shed key. What's due?
  a: |
    <<c:You owe £60 for the year, water included.||c:You owe £40 for the year, water included.>>
- chat:
  - system: You help clients of a law firm understand their bills.
  - user: What will I be billed for the 3 hours with Ms Quarrie?
  - call: |
      matter_billing {"matter": "M-88"}
    result: |
      {"solicitor": "Quarrie", "hourly_gbp": 200, "hours": 3, "free_initial_hours": <<1||0>>, "paralegal_hourly_gbp": 90, "paralegal_hours": 0, "vat": "included"}
  a: |
    <<c:The bill will be £400, as your first hour is free and the other two are £200 each.||c:The bill will be £600, as each of the three hours is £200.>>
- sources:
  - |
    Standings in the Vale League after twelve rounds: Orrin Town lead with 29 points, Castlebay have <<24||21>> and Dunlow Rovers have <<21||24>>. A win earns three points and a draw one. Six rounds remain to be played.
  q: |
    How far behind the leaders are Castlebay?
  a: |
    <<c:They trail Orrin Town by five points.||c:They trail Orrin Town by eight points.>>
- sources:
  - |
    Quote from Hedgerow Fencing: ten panels at <<$45||$55>> each, plus $200 for labour. Taking away the old fence would be a further $75 if wanted. This quote holds for thirty days, and posts and concrete are included.
  a: |
    The new fence comes to <<c:$650||c:$750>> with labour, not counting removal of the old one.
- chat:
  - system: You are the assistant of a meal kit service.
  - user: What's a week of 3 vegetarian meals for 2 people?
  - call: |
      plans {}
    result: |
      {"per_serving_cad": {"vegetarian": <<9||11>>, "classic": <<11||9>>, "seafood": 14}, "shipping_cad": 0, "skip_any_week": true, "delivery_day": "Monday"}
  a: |
    That's six servings. <<c:At $9 each, your box is $54.||c:At $11 each, your box is $66.>>
