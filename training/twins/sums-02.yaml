- sources:
  - |
    | Material | Per m² |
    |---|---|
    | Cork | <<€30||€42>> |
    | Bamboo | <<€42||€30>> |
    | Vinyl | €19 |

    Prices include underlay and fitting.
  q: |
    My study is 10 square metres. What would cork cost?
  a: |
    Doing the study in cork would run to <<c:€300||c:€420>>, fitted.
- chat:
  - system: You work for a car rental desk.
  - user: I'm 23. How much for three days in a compact?
  - call: |
      rates {"class": "compact"}
    result: |
      {"daily_usd": 40, "young_driver_daily_usd": 15, "young_driver_if_under": <<25||21>>}
  a: |
    <<c:At your age it's $55 a day, so $165 for the three.||c:At your age it's $40 a day, so $120 for the three.>>
- sources:
  - |
    The rehearsal studio is £16 an hour. Bookings on <<weekends||weekdays>> are billed for at least three hours; on other days you pay only for the time used. A drum kit is included.
  q: |
    What would two hours on Saturday cost us?
  a: |
    Your Saturday session would be <<c:£48||c:£32>>.
- sources:
  - |
    Everyday Account: your first <<four||two>> cash withdrawals each month are on us. Later ones cost $2.50 each. Paper statements are $3, and card payments are always free.
  q: |
    I took out cash six times in May. What will I be charged for that?
  a: |
    <<c:Two of those carry a fee, so 2 × $2.50 = $5.||c:Four of those carry a fee, so 4 × $2.50 = $10.>>
- sources:
  - |
    Choir membership is £90 a term. A second member of the same household pays <<half||£10 less>>. Sheet music is lent free. Rehearsals are on Wednesdays in the Corn Exchange.
  q: |
    My husband and I both want to join. What's a term for the two of us?
  a: |
    Between you, a term would cost <<c:£135||c:£170>>.
- chat:
  - user: How much do I still owe the school?
  - call: |
      parent_account {"pupil": "Wren"}
    result: |
      [{"item": "zoo trip", "pence": 1800, "paid": <<true||false>>}, {"item": "lunches", "pence": 4200, "paid": false}, {"item": "recorder", "pence": 700, "paid": <<false||true>>}]
  a: |
    <<c:There's £49 to pay: £42 for lunches and £7 for the recorder.||c:There's £60 to pay: £42 for lunches and £18 for the zoo trip.>>
- sources:
  - |
    Checked baggage allowance: Saver <<20||25>> kg, Classic <<25||20>> kg, Business 32 kg. Cabin bags may weigh 8 kg on every fare. Excess is charged at the airport.
  q: |
    My suitcase weighs 17 kg and I'm on a Classic fare. How much more can I pack?
  a: |
    You've room for another <<c:8||c:3>> kg in that suitcase.
- sources:
  - |
    school,pupils_2023,pupils_2024
    Fernhill,410,<<455||430>>
    Oakum Lane,380,<<430||455>>
    Counts come from the district's October census and leave out nursery classes.
  q: |
    By how much did Fernhill grow?
  a: |
    <<c:It gained 45 pupils, going from 410 to 455.||c:It gained 20 pupils, going from 410 to 430.>>
- sources:
  - |
    Your package: base salary $60,000, annual bonus $10,000. The company pays 5% of <<base salary alone||base salary plus bonus>> into your retirement plan. Health cover starts on your first day.
  q: |
    How much does the company put into my retirement plan each year?
  a: |
    Your employer chips in <<c:$3,000||c:$3,500>> a year.
- chat:
  - user: When can I collect the cat?
  - call: |
      procedure {"pet": "Biscotti"}
    result: |
      {"surgery_ended": "11:30", "anaesthetic": "<<sedation||general>>", "hours_until_collection": {"sedation": 2, "general": 5}}
  a: |
    Biscotti can go home from <<c:1:30 pm, two hours||c:4:30 pm, five hours>> after the operation finished.
- sources:
  - |
    Garage estimate for the blue hatchback: brake pads £64, discs £<<118||138>>, labour £90. All figures include VAT. The estimate holds for 14 days.
  a: |
    The brake job is expected to cost <<c:£272||c:£292>> with VAT.
- sources:
  - |
    The guided cave tour is ¥3,000 a head. Parties of <<eight||twelve>> or more pay ¥2,500 each instead. Helmets are provided, and the tour lasts 75 minutes.
  q: |
    What's the cost for ten of us?
  a: |
    <<c:Ten at ¥2,500 makes ¥25,000.||c:Ten at ¥3,000 makes ¥30,000.>>
- sources:
  - |
    City tax is €3 per <<guest||room>> per night and is paid at reception. Breakfast is €14. Our doubles all face the courtyard, and checkout is at 11.
  q: |
    Two of us are sharing a double for five nights. How much city tax is that?
  a: |
    Set aside <<c:€30||c:€15>> for the tax.
- chat:
  - system: You support an electric car charging network.
  - user: What did last night's charge cost?
  - call: |
      last_session {"user": "u-902"}
    result: |
      {"kwh": 40, "band": "<<off_peak||peak>>", "pence_per_kwh": {"peak": 35, "off_peak": 12}}
  a: |
    <<c:You drew 40 kWh at 12p, which is £4.80.||c:You drew 40 kWh at 35p, which is £14.00.>>
- sources:
  - |
    Notice of decision, dated 5 May and delivered 9 May. You may appeal within 20 days after the date of <<the decision||delivery>>. The filing fee is $75.
  q: |
    What's my last day to appeal?
  a: |
    You have until <<c:**25 May**||c:**29 May**>> to get it in.
- sources:
  - |
    Full groom: $65. De-matting adds $20 and is applied only where the coat is tangled. Nail trims are included.
  - |
    Groomer's note on Pretzel, full groom today: coat <<badly matted||free of tangles>>, ears clean, very well behaved.
  q: |
    What do I owe for Pretzel?
  a: |
    Today's visit comes to <<c:$85||c:$65>>, nails included.
- chat:
  - user: How many build minutes do we have left?
  - call: |
      ci_quota {"org": "lanternfish"}
    result: |
      {"monthly_minutes": 3000, "used": {"hosted": <<1900||700>>, "self_hosted": <<700||1900>>}, "counts_toward_quota": ["hosted"]}
  a: |
    <<c:You have 1,100 left, having used 1,900 of your 3,000.||c:You have 2,300 left, having used 700 of your 3,000.>>
- sources:
  - |
    Single bus rides cost £2 when you tap a card. However often you ride, you pay no more than <<£5||£9>> a day or £30 a week. Night buses count too.
  q: |
    I'll tap for four rides tomorrow and none the rest of the week. What will that cost?
  a: |
    <<c:£5 in total.||c:£8 in total.>>
- sources:
  - |
    Order 5512, paid in full: lamp $70, rug $130, shipping $15. When goods are sent back we refund their price <<along with||but not>> the original shipping. Refunds take five days.
  q: |
    If I return the whole order, what do I get back?
  a: |
    The lamp and rug make $200. <<c:With the $15 shipping on top, you'd receive $215.||c:The $15 shipping is lost, so $200 is all you'd receive.>>
- sources:
  - |
    Engraving: the first <<10||15>> letters come with the trophy at no charge, then it's 50p a letter. Logos are £8. Spaces aren't counted.
  q: |
    My inscription has 24 letters. What's the engraving charge?
  a: |
    That inscription will add <<c:£7||c:£4.50>> to your order.
- chat:
  - user: How much quicker is the express than the coach?
  - call: |
      journeys {"from": "Varde", "to": "Holm"}
    result: |
      {"minutes": {"express": 55, "stopping_train": <<85||110>>, "coach": <<110||85>>}}
  a: |
    Taking the express saves you <<c:55 minutes||c:half an hour>> over the coach.
- sources:
  - |
    Lawn feed directions: spread <<35||25>> g per square metre in spring and <<25||35>> g in autumn. Water in if no rain falls within two days. Keep pets off until dry.
  q: |
    How much do I need for 80 square metres this autumn?
  a: |
    <<c:You'll need 2 kg, that is 80 × 25 g.||c:You'll need 2.8 kg, that is 80 × 35 g.>>
- sources:
  - |
    Hi Casimir, the marquee is £1,200 and the catering £2,800. To hold the date we need 25% of <<the catering||the combined price>> by Friday. The rest is due a week before the party.
  q: |
    What must I pay by Friday?
  a: |
    <<c:A quarter of £2,800, which is £700.||c:A quarter of £4,000, which is £1,000.>>
- chat:
  - system: You are a food delivery assistant.
  - user: What's my total with the voucher?
  - call: |
      checkout_preview {"voucher": "NOODLE5"}
    result: |
      {"food_cents": 2300, "delivery_cents": 300, "voucher": {"off_cents": 500, "min_food_cents": <<2000||2500>>}}
  a: |
    You'll be charged <<c:$21||c:$26>>, delivery included.
- sources:
  - |
    Degree audit: 180 credits are needed to graduate. You have passed modules worth <<135||120>> credits. Your adviser is Dr Halloran, and registration for spring closes on 12 December.
  q: |
    How far am I from graduating?
  a: |
    You're <<c:45||c:60>> credits short of the 180 you need.
- sources:
  - |
    Storage units cost $95 a month. Insurance at $12 a month is added unless you show proof of your own policy. Padlocks are sold at the desk for $9.
  q: |
    I <<can show you my own policy||don't have any insurance>>. What will three months cost?
  a: |
    <<c:Three months at $95 is $285.||c:Three months at $107 is $321.>>
- chat:
  - user: How many mugs can we actually sell right now?
  - call: |
      stock {"sku": "MUG-TEAL"}
    result: |
      {"on_hand": 140, "of_which_reserved": <<35||15>>, "incoming_next_month": <<15||35>>, "note": "reserved units cannot be sold"}
  a: |
    <<c:You can sell 105, which is the 140 on hand minus 35 set aside.||c:You can sell 125, which is the 140 on hand minus 15 set aside.>>
- sources:
  - |
    Floor varnish: touch dry in <<2||3>> hours, ready for a second coat after <<6||8>> hours, fully hard in three days. Apply above 10°C with the windows open.
  q: |
    I finished the first coat at 9 am. When can I do the next?
  a: |
    You can go over it again from <<c:3 pm||c:5 pm>>.
- sources:
  - |
    Tennis courts are £12 an hour <<for each player||for the court, however many play>>. Floodlights cost £4 after dusk. Rackets can be borrowed from the pavilion.
  q: |
    What's an hour of doubles at noon going to cost the four of us?
  a: |
    <<c:At £12 apiece, it's £48 in all.||c:It's £12 in all, or £3 apiece.>>
- sources:
  - |
    Pledges for the lifeboat appeal: Tamsin Roe €500 (received), Harbour Bakery €300 (<<received||withdrawn>>), the rowing club €250 (received). The target is €2,000 by September.
  a: |
    So far the appeal has collected <<c:€1,050||c:€750>> towards its €2,000 goal.
- chat:
  - user: If I claim for the broken window, what do I get?
  - call: |
      claim_estimate {"type": "glass"}
    result: |
      {"repair_gbp": 620, "excess_gbp": {"glass": <<100||250>>, "water_damage": <<250||100>>}, "covered": true}
  a: |
    The window is covered. <<c:You'd receive £520 once the £100 excess comes off.||c:You'd receive £370 once the £250 excess comes off.>>
- sources:
  - |
    Taxi tariff: $4 to start, then $2 per mile. Trips <<to||from>> the airport carry a $6 access fee; the opposite direction does not. Luggage rides free.
  q: |
    What's the fare from my hotel to the airport, 11 miles?
  a: |
    The ride should come to <<c:$32||c:$26>>.
- sources:
  - |
    Charity match: the firm doubles your gift by adding the same amount again, up to <<£250||£500>> per employee per year. Political donations don't qualify. Upload your receipt to the portal.
  q: |
    I'm giving £400 to a hospice, my first gift this year. What will they get in all?
  a: |
    <<c:Your £400 plus £250 from the firm gives them £650.||c:Your £400 plus £400 from the firm gives them £800.>>
- sources:
  - |
    Per portion: lentil soup <<210||290>> kcal, tomato soup <<290||210>> kcal, sourdough roll 160 kcal, butter 70 kcal. All our soups are made without gluten.
  q: |
    How many calories in the lentil soup and a dry roll?
  a: |
    That lunch adds up to <<c:370||c:450>> calories.
- chat:
  - system: You assist sellers on a crafts marketplace.
  - user: What's your commission on my last sale?
  - call: |
      sale {"id": "S-48"}
    result: |
      {"item_cents": 8000, "postage_cents": 1000, "commission_percent": 10, "commission_on": "<<item||item_and_postage>>"}
  a: |
    <<c:We keep $8, a tenth of $80.||c:We keep $9, a tenth of $90.>>
- sources:
  - |
    Swim lessons are $18 each. Book a block of ten and <<one||two>> of the ten will be free. Goggles are $7 at reception. Missed lessons cannot be made up.
  q: |
    What does a block of ten cost?
  a: |
    A full block works out at <<c:$162||c:$144>>.
- sources:
  - |
    Meter readings for 8 Tanner Row
    1 January: 4,210 kWh
    1 February: <<4,530||4,590>> kWh
    1 March: 4,840 kWh
    All three were taken by our reader, not estimated.
  q: |
    How much electricity did I use in January?
  a: |
    You got through <<c:320||c:380>> kWh that month.
- chat:
  - user: When do I have to leave the house to be there for ten? I'm <<cycling||taking the bus>>.
  - call: |
      travel_times {"to": "county court"}
    result: |
      {"door_to_door_minutes": {"bike": 25, "bus": 40, "walk": 70}}
  a: |
    <<c:Set off by 9:35, as the trip takes you 25 minutes.||c:Set off by 9:20, as the trip takes you 40 minutes.>>
- sources:
  - |
    Birth certificate copies cost $22 for the first and <<$8||$22>> for each further copy in the same order. Apostilles are $15. Bring photo ID to the registrar's counter.
  q: |
    How much for three copies in one go?
  a: |
    <<c:$22 + $8 + $8, so **$38**.||c:$22 + $22 + $22, so **$66**.>>
- sources:
  - |
    Your policy allows 12 physiotherapy sessions a year. This year you have attended five and missed two. Missed appointments <<are||are not>> deducted from the allowance.
  q: |
    How many physio visits can I still have?
  a: |
    You can go <<c:five||c:seven>> more times this year.
- sources:
  - |
    Iron sword: 40 base damage. It deals 50% more to <<undead||beasts>> and half damage to <<beasts||undead>>. It can be reforged at any anvil for 200 gold.
  q: |
    How hard does the iron sword hit undead?
  a: |
    <<c:Each hit does 60, the base 40 plus another 20.||c:Each hit does 20, half of the base 40.>>
- chat:
  - user: What am I paying for subscriptions each month?
  - call: |
      recurring {"account": "joint"}
    result: |
      [{"name": "Reelbox", "cents": 1200, "state": "active"}, {"name": "Tunewell", "cents": 900, "state": "<<active||cancelled>>"}, {"name": "Daily Grid", "cents": 400, "state": "active"}]
  a: |
    Your running subscriptions take <<c:$25||c:$16>> out of the account every month.
- sources:
  - |
    Firewood is €85 a cubic metre. We deliver free within <<15||25>> km of the yard; further out, it's a flat €30. Stacking can be arranged for €20.
  q: |
    I live 20 km away and want two cubic metres, unstacked. Total?
  a: |
    The wood is €170. <<c:Bringing it to you adds €30, making €200.||c:Bringing it to you adds nothing, so it stays at €170.>>
- sources:
  - |
    Election result, Mill Ward: Okonjo 1,840 votes; Pell <<1,615||1,290>>; Strand <<1,290||1,615>>. Turnout was 41%, and twelve ballots were spoiled.
  a: |
    Okonjo took the ward, finishing <<c:225||c:550>> votes ahead of Pell.
- sources:
  - |
    Probation lasts <<three||six>> months for support staff and <<six||three>> months for managers, counted from the start date. One week's notice applies during that time.
  q: |
    I started as a manager on 1 February. When am I out of probation?
  a: |
    <<c:Six months on, so at the start of August.||c:Three months on, so at the start of May.>>
- chat:
  - system: You take orders for a print shop.
  - user: Quote me 20 T-shirts with our logo.
  - call: |
      shirt_quote {"customer": "Otter Scouts"}
    result: |
      {"each_gbp": 7, "setup_gbp": 25, "setup_waived_for_repeat_design": true, "repeat_design": <<true||false>>}
  a: |
    Twenty printed shirts will be <<c:£140||c:£165>> all in.
- sources:
  - |
    Window cleaning is £2 a pane, and our smallest charge for a visit is <<£20||£30>>. Conservatory roofs are quoted separately. We come round every six weeks.
  q: |
    I have 13 panes. What's a visit going to be?
  a: |
    <<c:You'd pay £26, simply 13 panes at £2.||c:You'd pay £30, because 13 panes at £2 falls short of the minimum.>>
- sources:
  - |
    Shipment 77 has three crates, weighing 120 kg, <<85||95>> kg and 140 kg. It leaves the Gdynia depot on Tuesday and needs a tail lift at delivery.
  a: |
    The load going out on Tuesday weighs <<c:345||c:355>> kg in total.
- chat:
  - user: Split the cabin cost between everyone who's going.
  - call: |
      trip {"name": "ski weekend"}
    result: |
      {"cabin_eur": 600, "going": <<5||4>>, "declined": <<4||5>>, "dates": "7-9 Feb"}
  a: |
    <<c:€600 shared five ways is €120 each.||c:€600 shared four ways is €150 each.>>
- sources:
  - |
    Cancel a course more than 14 days ahead and we refund 80% of the fee. Closer to the start, we refund 30%. The bookbinding course costs $250.
  q: |
    Bookbinding starts in <<three weeks||three days>>. What do I get back if I drop out today?
  a: |
    Pulling out now would get you <<c:$200||c:$75>> back.
