- sources:
  - |
    Left luggage at Verrin Central costs <<€6||€9>> a day for a suitcase and <<€9||€6>> a day for a bicycle. The office is beside platform one and opens from 06:00 to 23:00. Every item is scanned before we accept it.
  q: |
    I want to leave two suitcases for two days. What's the charge?
  a: |
    <<c:It's €24 in total, or €12 per suitcase.||c:It's €36 in total, or €18 per suitcase.>>
- chat:
  - system: You are a hair salon's booking assistant.
  - user: How much is a cut with a <<gloss||set of highlights>>?
  - call: |
      services {"stylist": "Odalys"}
    result: |
      {"cut_usd": 55, "gloss_usd": 30, "highlights_usd": 95, "blow_dry": "included with any cut", "next_opening": "Wednesday 11:00"}
  a: |
    <<c:Your appointment would be $85, blow-dry included.||c:Your appointment would be $150, blow-dry included.>>
- sources:
  - |
    Your Hearthstone loan began at £6,000. To date you have repaid <<£2,250||£3,400>>, and no interest is charged under the staff scheme. Payments of £50 or more can be made at any time, with no penalty for clearing it early.
  q: |
    How much would it take to clear my loan?
  a: |
    <<c:You have £3,750 left to pay off.||c:You have £2,600 left to pay off.>>
- sources:
  - |
    A birthday party at Jumble Jungle is $180, which covers up to <<10||15>> children. Each additional child is $12. Adults come in free, and a face painter can be added for $60. Socks must be worn on the play frame.
  q: |
    We'll have 14 kids and no face painter. What's the price?
  a: |
    <<c:It'll be $228: the $180 package plus four extra children at $12.||c:It'll be $180, since the package has room for all 14.>>
- chat:
  - system: You are an IT operations assistant.
  - user: The database restore began at 01:30. When should it end?
  - call: |
      job_estimates {}
    result: |
      [{"job": "database restore", "total_hours": <<3||5>>, "state": "running"}, {"job": "index rebuild", "total_hours": <<5||3>>, "state": "queued"}]
  a: |
    <<c:It should wrap up around 04:30, three hours after it started.||c:It should wrap up around 06:30, five hours after it started.>>
- sources:
  - |
    ## Certified copies
    The Registry of Dunmore charges <<$18||$25>> for a birth record and <<$25||$18>> for a marriage record. Postage is $4 per order, however many copies it holds. Apply online with a scan of your photo ID.
  q: |
    What do two copies of my marriage record cost by post?
  a: |
    <<c:You'll pay $54, which covers two $25 copies and $4 postage.||c:You'll pay $40, which covers two $18 copies and $4 postage.>>
- sources:
  - |
    Flat 3 has a monthly rent of <<€1,350||€1,500>>, shared equally by its three tenants. Internet is in Joaquim's name and is settled separately, at €30 a month. The rent must reach the agency by the fifth of the month.
  q: |
    What's my part of the rent?
  a: |
    <<c:Your third comes to €450 a month.||c:Your third comes to €500 a month.>>
- chat:
  - system: You are the assistant of a car garage.
  - user: What do I owe when I pick up the car?
  - call: |
      job_sheet {"job": "G-1190"}
    result: |
      {"currency": "GBP", "lines": [{"work": "annual service", "cost": 160, "payer": "customer"}, {"work": "water pump", "cost": 240, "payer": "<<warranty||customer>>"}], "ready": "16:00"}
  a: |
    <<c:Just £160 for the service, because the pump is under warranty.||c:It's £400, with £160 for the service and £240 for the pump.>>
- sources:
  - |
    | Fruit | Per kg |
    |---|---|
    | Strawberries | <<£6||£9>> |
    | Raspberries | <<£9||£6>> |
    | Gooseberries | £5 |

    Entry to the fields at Pickering's Farm is free, and punnets are provided. Please weigh everything at the shed before eating it.
  q: |
    We picked 2 kg of strawberries and 1 kg of gooseberries. What do we owe?
  a: |
    <<c:You owe £17: £12 for the strawberries and £5 for the gooseberries.||c:You owe £23: £18 for the strawberries and £5 for the gooseberries.>>
- sources:
  - |
    Tutoring with Brightpath is $50 an hour. A block of ten hours is discounted by <<10%||20%>> for online lessons and by <<20%||10%>> for lessons at our centre. Blocks must be used within six months and may be shared by siblings.
  q: |
    What does a ten-hour online block cost?
  a: |
    <<c:It's $450, which is $500 less the 10% discount.||c:It's $400, which is $500 less the 20% discount.>>
- chat:
  - system: You help users manage cloud storage.
  - user: How much space have I got left?
  - call: |
      quota {}
    result: |
      {"plan_gb": 200, "used_gb": {"photos": <<120||145>>, "documents": 30}, "trash_gb": 0, "next_plan": {"gb": 1000, "monthly_usd": 9}}
  a: |
    <<c:You have 50 GB free, with 150 of your 200 GB in use.||c:You have 25 GB free, with 175 of your 200 GB in use.>>
- sources:
  - |
    Trading on Finchgate costs 1% of the order's value, subject to a <<minimum||maximum>> of £10 per trade. Holding shares is free, and there is no charge for paying money in. Orders placed after 16:30 go through the next morning.
  q: |
    What's the fee on a £600 order?
  a: |
    One percent would be £6. <<c:That's below the floor, so you'll be charged £10.||c:That's below the ceiling, so it's all you'll be charged.>>
- sources:
  - |
    A day permit on the River Lathe is <<€15||€40>> for trout and <<€40||€15>> for pike. Rods can be hired for €10 a day. Permits are sold at the post office, and all fishing stops an hour after sunset.
  q: |
    How much for a day after trout with a hired rod?
  a: |
    <<c:€25 with the rod.||c:€50 with the rod.>>
- chat:
  - system: You are the assistant of a heating oil supplier.
  - user: Price for 500 litres, normal delivery?
  - call: |
      todays_price {"area": "Glenrush"}
    result: |
      {"pence_per_litre": <<70||76>>, "normal_delivery_gbp": 0, "next_day_delivery_gbp": 35, "minimum_litres": 300, "vat": "included"}
  a: |
    <<c:Today 500 litres would cost you £350, delivered.||c:Today 500 litres would cost you £380, delivered.>>
- sources:
  - |
    Items reserved at Oxbow Library are held for <<5||10>> days after we notify you; items borrowed from other libraries are held for <<10||5>> days. After that they go to the next reader. Bring your card to the ground-floor desk.
  q: |
    I was notified on 8 January about a book from another library. When must I collect it?
  a: |
    <<c:Your last day to pick it up is 18 January, ten days from the notice.||c:Your last day to pick it up is 13 January, five days from the notice.>>
- sources:
  - |
    Sweatshirts for the rowing club are $30 each. Club funds will pay $10 towards <<each member's first one||each coach's first one, but nothing for members>>. A name on the back is $5. Orders close on Friday and arrive in about three weeks.
  q: |
    I'm a member, not a coach, ordering my first two, without names. What do I pay?
  a: |
    <<c:You pay $50, as the club chips in $10 of the $60.||c:You pay the whole $60, at $30 a sweatshirt.>>
- chat:
  - system: You sell broadband for Fibrant.
  - user: What's the monthly price for Fibre 300 with the sports pack?
  - call: |
      catalogue {}
    result: |
      {"monthly_gbp": {"Fibre 100": 25, "Fibre 300": 33}, "packs_monthly_gbp": {"sports": <<18||12>>, "films": <<12||18>>}, "contract_months": 18}
  a: |
    <<c:You'd be paying **£51 a month**, £33 for broadband and £18 for sport.||c:You'd be paying **£45 a month**, £33 for broadband and £12 for sport.>>
- sources:
  - |
    Studio time at Redwing Sound is $40 an hour on its own or $65 an hour with an engineer. Mastering is $50 a track. The drum kit and amplifiers are free to use, but bring your own cymbals.
  q: |
    We want six hours <<with||without>> an engineer. How much is that?
  a: |
    <<c:Your session would total $390, at $65 an hour.||c:Your session would total $240, at $40 an hour.>>
- sources:
  - |
    The Eastmoor clinic saw 1,250 patients in the first quarter and <<1,400||1,525>> in the second. Average waiting time held steady at eighteen minutes. Two nurses joined in May, and Saturday opening will be trialled in the autumn.
  a: |
    <<c:Patient numbers rose by 150 between the two quarters||c:Patient numbers rose by 275 between the two quarters>>, while waits stayed the same.
- chat:
  - system: You are an airline baggage assistant.
  - user: My suitcase weighs 26 kg. Is there a fee?
  - call: |
      allowance {"booking": "TT7Q2M"}
    result: |
      {"checked_bags": 1, "included_kg": <<23||30>>, "excess_per_kg_eur": 12, "cabin_kg": 8, "max_single_bag_kg": 32, "route": "Oslo-Malaga"}
  a: |
    <<c:Yes, it's 3 kg over, so you'll pay €36.||c:No, it's 4 kg under, so there's nothing to pay.>>
- sources:
  - |
    Window cleaning by Clearview Lads: <<£2||£3>> for each ground-floor window and <<£3||£2>> for each skylight. A conservatory roof is £25. We come every six weeks, bring our own water, and text you the night before.
  q: |
    My bungalow has eight windows and two skylights. What's a visit?
  a: |
    <<c:Each visit is £22, with £16 for windows and £6 for skylights.||c:Each visit is £28, with £24 for windows and £4 for skylights.>>
- sources:
  - |
    Pony trekking at Fallow Stables costs R350 for adults and R220 for children. The beach route adds <<R80||R50>> a rider and the vineyard route adds <<R50||R80>>. Helmets are supplied, and riders must wear long trousers and closed shoes.
  q: |
    What's the beach route for one adult?
  a: |
    <<c:With the R80 route supplement, you'd pay R430.||c:With the R50 route supplement, you'd pay R400.>>
- chat:
  - system: You help shoppers with held orders.
  - user: How long will you keep my concert seats in the basket?
  - call: |
      hold_status {}
    result: |
      {"seats": ["F11", "F12"], "held_at": "20:05", "hold_minutes": <<10||25>>, "total_usd": 148, "extendable": false, "event": "Ysolde Quartet"}
  a: |
    <<c:They're yours until 20:15, so check out before then.||c:They're yours until 20:30, so check out before then.>>
- sources:
  - |
    Income in the Republic of Varn is taxed at a flat 20%. <<The first 10,000 crowns a year are exempt.||The first 10,000 crowns of an inheritance are exempt, but no income is.>> Returns are due by 30 April and may be filed online or on paper.
  q: |
    I earned 30,000 crowns in wages. What's my tax?
  a: |
    <<c:Your tax is 4,000 crowns, or 20% of the 20,000 that's taxable.||c:Your tax is 6,000 crowns, or 20% of the entire 30,000.>>
- sources:
  - |
    Freight rates, per pallet
    Northern zone: <<€55||€70>>
    Coastal zone: <<€70||€55>>
    Islands: €120
    A tail-lift adds €20 per delivery. Pallets must be wrapped and weigh no more than 800 kg. Book with Haulden by 3 pm for collection tomorrow.
  q: |
    What's three pallets to the coastal zone with a tail-lift?
  a: |
    <<c:The shipment comes to €230: 3 × €70, plus €20 for the tail-lift.||c:The shipment comes to €185: 3 × €55, plus €20 for the tail-lift.>>
- chat:
  - system: You help members of a yoga studio.
  - user: What does each class work out to on the ten-class card?
  - call: |
      passes {}
    result: |
      [{"pass": "ten-class card", "usd": <<140||120>>}, {"pass": "monthly unlimited", "usd": <<120||140>>}, {"pass": "drop-in", "usd": 18}]
  a: |
    <<c:It works out to $14 a class, $4 less than dropping in.||c:It works out to $12 a class, $6 less than dropping in.>>
- sources:
  - |
    Jurors at Kelmouth Crown Court receive <<£65||£72>> for each day they attend. Bus and train fares are repaid on top, against tickets. Payment is made by bank transfer about a week after your service has ended.
  q: |
    I attended for four days and walked there. What will I get?
  a: |
    <<c:You should receive £260 for your four days.||c:You should receive £288 for your four days.>>
- sources:
  - |
    Poke bowls at Kai Corner are $11 for a regular and $14 for a large. Extras: avocado $2, double salmon $5, mango $1. All prices include tax. Sauces are free, and brown rice can be swapped in at no charge.
  q: |
    What's a large with <<avocado||double salmon>>?
  a: |
    <<c:That one's $16.||c:That one's $19.>>
- chat:
  - system: You help travellers with a tour booking.
  - user: What's my remaining balance for the Atlas trek?
  - call: |
      booking {"ref": "AT-604"}
    result: |
      {"price_eur": 1500, "payments": [{"eur": 300, "status": "cleared"}, {"eur": 500, "status": "<<cleared||declined>>"}], "balance_due_by": "1 March"}
  a: |
    <<c:You have €700 to go, having paid €800 of the €1,500.||c:You have €1,200 to go, having paid €300 of the €1,500.>>
- sources:
  - |
    Cure times for Gripfast products at room temperature: tile adhesive, <<24||48>> hours; floor leveller, <<48||24>> hours; grout, 12 hours. Do not walk on the surface until it has cured. Unopened bags keep for a year in a dry place.
  q: |
    I poured the leveller on Monday at 9 am. When can I walk on it?
  a: |
    <<c:It'll be ready to walk on from 9 am on Wednesday.||c:It'll be ready to walk on from 9 am on Tuesday.>>
- sources:
  - |
    Your solar panels exported <<300||420>> kWh to the grid in June. Sunhollow Energy pays 15 cents for each kWh exported and charges 32 cents for each one you import. Export earnings are shown as a credit on your next bill.
  q: |
    What did I earn from exports in June?
  a: |
    <<c:Your June exports earned you a $45 credit.||c:Your June exports earned you a $63 credit.>>
- chat:
  - system: You are the assistant for a zoo.
  - user: Two adult tickets plus the giraffe feeding for both of us, how much?
  - call: |
      tickets {}
    result: |
      {"adult_gbp": 22, "child_gbp": 14, "experiences_per_person_gbp": {"giraffe_feeding": <<15||10>>, "penguin_encounter": <<10||15>>}, "parking": "free"}
  a: |
    <<c:It's £37 each with the feeding, so £74 for the two of you.||c:It's £32 each with the feeding, so £64 for the two of you.>>
- sources:
  - |
    Unused holiday at Pellam Foods carries into next year, up to a limit of <<five||ten>> days; anything beyond that is lost. Next year's basic allowance is 25 days. Carried days should be taken before the end of March.
  q: |
    I'll have eight days unused. How many will I start next year with?
  a: |
    <<c:You'll start with 30 days, since only five of your eight carry over.||c:You'll start with 33 days, since all eight carry over.>>
- sources:
  - |
    Film developing at Silver Halide is <<$9||$13>> a roll for colour and <<$13||$9>> for black and white. Scans are $5 a roll. Negatives are kept for sixty days, and you can drop film through the slot after hours.
  q: |
    I have two colour rolls and want them scanned too. What's the cost?
  a: |
    <<c:Developing is $18 and scanning $10, for a total of $28.||c:Developing is $26 and scanning $10, for a total of $36.>>
- chat:
  - system: You are a project budget assistant.
  - user: How much of the marketing budget is unspent?
  - call: |
      budgets {"quarter": "Q3"}
    result: |
      [{"team": "marketing", "budget_usd": 50000, "spent_usd": <<38000||44500>>}, {"team": "design", "budget_usd": 20000, "spent_usd": 17000}]
  a: |
    <<c:Marketing still has $12,000 of its $50,000 to spend.||c:Marketing still has $5,500 of its $50,000 to spend.>>
- sources:
  - |
    The city of Belmara levies a visitor tax per adult per night: €4 in hotels, €2 in hostels and €1 on campsites. It is paid at reception when you leave. Children and people travelling for hospital treatment are exempt.
  q: |
    We're two adults on holiday for five nights in a <<hotel||hostel>>. How much tax?
  a: |
    <<c:Between you, the tax will be €40, payable as you check out.||c:Between you, the tax will be €20, payable as you check out.>>
- sources:
  - |
    Bagels at Rudnik's are $2 each. <<Buy six and the sixth is free.||Buy six and a coffee is free.>> Cream cheese is $4 a tub. We bake from five in the morning and usually sell out of poppy seed by ten.
  q: |
    What will six bagels cost?
  a: |
    <<c:Six cost $10, because you only pay for five.||c:Six cost $12, at the usual $2 apiece.>>
- chat:
  - system: You help customers of a furniture store.
  - user: What do I pay for the wardrobe if you assemble it?
  - call: |
      product {"name": "Lindqvist wardrobe"}
    result: |
      {"price_eur": 420, "services_eur": {"assembly": <<60||35>>, "old_furniture_removal": <<35||60>>}, "delivery_eur": 0, "lead_time_days": 9}
  a: |
    <<c:Assembled, it's €480, and delivery is free.||c:Assembled, it's €455, and delivery is free.>>
- sources:
  - |
    Tonight's lecture on deep-sea vents starts at 6:45 pm in the Hallam Room. Dr Vasquez-Imrie will speak for <<45||60>> minutes, followed straight away by 15 minutes of questions, which close the evening. Doors open at six, and entry is free.
  a: |
    The talk begins at 6:45, and <<c:with questions it should all be over at 7:45||c:with questions it should all be over at 8:00>>.
- sources:
  - |
    Cashback on the Juniper card: <<3%||1%>> at supermarkets and <<1%||3%>> at petrol stations. Other spending earns nothing. Rewards are added to your account every January, and the card has no annual fee for the first two years.
  q: |
    How much cashback would £400 of supermarket shopping earn?
  a: |
    <<c:You'd get £12 back on that £400.||c:You'd get £4 back on that £400.>>
- chat:
  - system: You are the assistant of a pharmacy.
  - user: What do I pay for my three prescriptions this month?
  - call: |
      copay_rules {"member": "P-2207"}
    result: |
      {"copay_per_item_usd": 15, "monthly_out_of_pocket_cap_usd": <<35||75>>, "paid_this_month_usd": 0, "items_ready": 3, "counter": 2}
  a: |
    <<c:You'll pay $35 rather than $45, thanks to your monthly limit.||c:You'll pay $45, three copays of $15 each.>>
- sources:
  - |
    Airport parking at Longacre is £40 for the first three days. After that, each extra day is <<£8||£11>>. The shuttle to the terminal is free and runs every ten minutes. Vehicles over two metres high cannot use the barrier.
  q: |
    What will a week's parking be?
  a: |
    <<c:Seven days is £72: £40, then four more days at £8.||c:Seven days is £84: £40, then four more days at £11.>>
- sources:
  - |
    Babysitters booked through Nightowl charge <<$16||$22>> an hour on weekdays and <<$22||$16>> on weekends. The agency adds $5 per booking. All sitters have a first-aid certificate, and you can cancel free until noon on the day.
  q: |
    How much for four hours on Saturday?
  a: |
    <<c:Saturday would cost $93, including the agency's $5.||c:Saturday would cost $69, including the agency's $5.>>
- chat:
  - system: You assist a landlord with rent records.
  - user: By how much is the rent on Quince Cottage going up?
  - call: |
      rent_reviews {}
    result: |
      [{"property": "Quince Cottage", "current_gbp": 900, "new_gbp": <<945||980>>}, {"property": "Mill Flat", "current_gbp": 920, "new_gbp": <<980||945>>}]
  a: |
    <<c:It's rising by £45, from £900 to £945.||c:It's rising by £80, from £900 to £980.>>
- sources:
  - |
    Thanks for backing the Tidepool board game. Your pledge was <<$65||$80>>, and shipping to Canada is $18. Both will be charged together when the campaign closes on October 9. The metal coins are a free stretch goal.
  q: |
    I'm in Canada. How much will be charged?
  a: |
    On October 9 you'll be charged <<c:$83||c:$98>> for the pledge and shipping together.
- sources:
  - |
    Sitting the Level 2 welding exam costs €160, and the certificate is a further €25. <<Your college has already paid the exam fee.||Your college pays none of these fees.>> Bring your own gloves and helmet. Results are posted within three weeks.
  q: |
    What will the exam and certificate cost me personally?
  a: |
    <<c:Only €25, for the certificate.||c:€185 for the two.>>
- chat:
  - system: You help organisers send text campaigns.
  - user: What will it cost to text our 2,000 contacts in <<Spain||Germany>> once?
  - call: |
      sms_rates {}
    result: |
      {"eur_per_message": {"Spain": 0.04, "Germany": 0.09, "Portugal": 0.03}, "sender_id": "free", "max_characters": 160}
  a: |
    <<c:The campaign will cost €80, at four cents a text.||c:The campaign will cost €180, at nine cents a text.>>
- sources:
  - |
    Scrap prices today at Ferris Yard, per kilo: copper <<£5||£3>>, brass <<£3||£5>>, aluminium £1. We pay by bank transfer only and need to see photo ID. Please strip any plastic from cable before you bring it in.
  q: |
    What will you give me for 12 kg of brass?
  a: |
    <<c:Your 12 kg would fetch £36, paid by bank transfer.||c:Your 12 kg would fetch £60, paid by bank transfer.>>
- sources:
  - |
    Leaving your Stridewell gym contract early costs $20 for every month still to run, <<capped at $100||with no upper limit>>. Freezing it instead is $5 a month. Either request can be made at the front desk or through the app.
  q: |
    I have seven months left. What's the cost to quit?
  a: |
    <<c:Quitting would cost $100, the most you can be charged.||c:Quitting would cost $140, or $20 for each remaining month.>>
- chat:
  - system: You are a coach company's assistant.
  - user: When does the 08:15 express reach Tarnby?
  - call: |
      journey_times {"to": "Tarnby"}
    result: |
      {"express": "<<2 h 30 min||2 h 50 min>>", "stopping": "3 h 40 min", "departs_from": "Bay 6", "wifi": true, "delays": "none"}
  a: |
    <<c:You'll pull into Tarnby at 10:45.||c:You'll pull into Tarnby at 11:05.>>
