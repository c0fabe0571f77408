- sources:
  - |
    Surf lessons at Kelp Point are <<A$55||A$80>> in the morning group and <<A$80||A$55>> in the sunset group, per person. Board and wetsuit are supplied. A set of action photos is A$20 per booking. Meet at the blue hut.
  q: |
    Two of us want the morning lesson and the photos. How much?
  a: |
    <<c:That's A$130, made up of two A$55 lessons and A$20 for pictures.||c:That's A$180, made up of two A$80 lessons and A$20 for pictures.>>
- chat:
  - system: You help users of a prepaid travel card.
  - user: What's my balance after topping up 20?
  - call: |
      top_up {"amount_gbp": 20}
    result: |
      {"status": "completed", "balance_before_gbp": <<3.40||7.80>>, "added_gbp": 20, "fee_gbp": 0, "auto_top_up": "off", "card": "ending 0932"}
  a: |
    The top-up went through, and <<c:you now have £23.40 on the card||c:you now have £27.80 on the card>>.
- sources:
  - |
    Logo design by Studio Marrow is $600, with <<two||four>> rounds of changes included. Further rounds are $75 each. You receive the final files in every common format, and the copyright passes to you on payment.
  q: |
    We went through four rounds of changes. What's the final price?
  a: |
    <<c:The final price is $750, because two of those rounds were extra.||c:The final price is $600, because none of those rounds was extra.>>
- sources:
  - |
    Import duty in Lestova is <<5%||12%>> of the value for books and <<12%||5%>> for toys. The carrier also collects €8 per parcel for customs paperwork. No other tax applies. Parcels are released once the charges have been paid online.
  q: |
    What will I be charged on a €100 parcel of toys?
  a: |
    <<c:You'll be charged €20: €12 in duty and €8 for the paperwork.||c:You'll be charged €13: €5 in duty and €8 for the paperwork.>>
- chat:
  - system: You are a campsite's assistant.
  - user: What do I pay to rent the <<yurt||treehouse>> Friday and Saturday night?
  - call: |
      lodgings {}
    result: |
      [{"name": "yurt", "night_gbp": 70, "sleeps": 4}, {"name": "treehouse", "night_gbp": 115, "sleeps": 2}, {"name": "pod", "night_gbp": 50, "sleeps": 2}]
  a: |
    <<c:Your two nights come to £140.||c:Your two nights come to £230.>>
- sources:
  - |
    Dear Mr Szabo, your car insurance renews on 1 November. Last year you paid £480; this year's premium is <<£535||£562>>. Your cover and your £250 excess are unchanged. You need do nothing if you are happy to continue.
  a: |
    Your cover stays the same, but <<c:it will cost £55 more than last year||c:it will cost £82 more than last year>>.
- sources:
  - |
    Dim sum at Jade Terrace is priced by the colour of the plate: green <<$4||$6>>, red <<$6||$4>>, gold $9. Tea is free. Stack your empty plates at the end of the table, and a server will count them.
  q: |
    We had five green plates and two red. What's our bill?
  a: |
    <<c:Your bill is $32: $20 for the green plates and $12 for the red.||c:Your bill is $38: $30 for the green plates and $8 for the red.>>
- chat:
  - system: You help patients with hospital parking.
  - user: I've been parked for 5 hours. What do I owe?
  - call: |
      parking_ticket {"ticket": "H-3318"}
    result: |
      {"hours": 5, "per_hour_usd": 3, "hours_free_with_validation": 2, "validated": <<true||false>>, "level": "P2", "lost_ticket_usd": 30}
  a: |
    <<c:You owe $9, since your validation covers two of the five hours.||c:You owe $15, since your ticket hasn't been validated.>>
- sources:
  - |
    Library study rooms are booked in fixed slots: <<90 minutes||two hours>> for the solo booths and <<two hours||90 minutes>> for the group rooms. Collect the key from the help desk. Only water may be brought in, and slots cannot be extended.
  q: |
    Our group room starts at 3:15. When do we have to leave?
  a: |
    <<c:You'll need to be out by 5:15.||c:You'll need to be out by 4:45.>>
- sources:
  - |
    Scaffolding from Upright Ltd is £500 to put up and take down, with the first week included. Each later week is <<£60||£90>>. A pavement licence, if one is needed, is £110. We inspect the structure every seven days.
  q: |
    What's four weeks, with no pavement licence?
  a: |
    <<c:Four weeks would be £680, with £180 of that for the three added weeks.||c:Four weeks would be £770, with £270 of that for the three added weeks.>>
- chat:
  - system: You are a coffee roaster's wholesale assistant.
  - user: I'd like 8 kg of the house blend. How much?
  - call: |
      wholesale_list {}
    result: |
      {"eur_per_kg": {"house blend": <<18||23>>, "decaf": <<23||18>>, "single origin": 29}, "shipping_eur": 0, "roast_day": "Tuesday", "tax": "included"}
  a: |
    <<c:Eight kilos at €18 is **€144**, shipped free.||c:Eight kilos at €23 is **€184**, shipped free.>>
- sources:
  - |
    The builder owes you $200 for each day that handover is late, up to a total of <<$2,000||$5,000>>. Delays caused by storms do not count. The sum is deducted from the final payment under clause 14 of the contract.
  q: |
    Handover was 15 days late, with no storms. What can I deduct?
  a: |
    <<c:You can hold back $2,000, the most the contract allows.||c:You can hold back $3,000, which is 15 days at $200.>>
- sources:
  - |
    | Wash | Price |
    |---|---|
    | Single duvet | £14 |
    | Double duvet | £19 |
    | Pillow | £5 |

    Bubbles Laundry returns bedding in a zipped bag within three days. Feather and synthetic fillings cost the same.
  q: |
    How much for a <<single||double>> duvet and two pillows?
  a: |
    <<c:The duvet and pillows together are £24.||c:The duvet and pillows together are £29.>>
- chat:
  - system: You help people split costs on a road trip.
  - user: How much does Caspian owe me? We're going halves on everything.
  - call: |
      trip_ledger {}
    result: |
      {"paid_by_you_eur": {"fuel": <<90||130>>, "tolls": 30}, "paid_by_caspian_eur": 0, "members": ["you", "Caspian"], "trip": "Dolomites"}
  a: |
    <<c:Caspian owes you €60, half of the €120 you spent.||c:Caspian owes you €80, half of the €160 you spent.>>
- sources:
  - |
    Referral rewards at Nimbus Bank: you get <<$25||$40>> for each friend who opens a savings account and <<$40||$25>> for each who opens a checking account. Rewards arrive within thirty days. Your personal link is in the app.
  q: |
    Three friends opened checking accounts with my link. What do I get?
  a: |
    <<c:You've earned $120, $40 for each friend.||c:You've earned $75, $25 for each friend.>>
- sources:
  - |
    Evening classes at the Guildhall are £90 a course. Materials for woodcarving cost £25 more<<, unless you have your own tools||, even if you have your own tools>>. Courses run for eight weeks. Places are confirmed once you have paid in full.
  q: |
    I've got my own tools. What does woodcarving cost me?
  a: |
    <<c:Just the £90 course fee.||c:£115, with the materials.>>
- chat:
  - system: You are a jeweller's assistant.
  - user: What's the silver band with engraving?
  - call: |
      item {"name": "silver band"}
    result: |
      {"price_usd": 85, "services_usd": {"engraving": <<20||30>>, "resizing": <<30||20>>, "gift_box": 0}, "in_stock": true, "ready_in_days": 3}
  a: |
    <<c:Engraved, the ring is $105, and it'll be ready in three days.||c:Engraved, the ring is $115, and it'll be ready in three days.>>
- sources:
  - |
    The lift in Tower Two is rated for 630 kg. The piano you asked about weighs <<280||340>> kg with its trolley. Moves must be booked with the concierge, who will hang protective blankets and lend you the override key.
  q: |
    How much capacity is left with the piano in?
  a: |
    <<c:That leaves 350 kg for whoever rides with it.||c:That leaves 290 kg for whoever rides with it.>>
- sources:
  - |
    Horse-drawn tours of Old Brevik cost €45 a carriage for the harbour loop and €75 for the castle loop. A carriage seats five. Blankets are provided in winter, and the horses rest when it is above 30 °C.
  q: |
    Five of us are sharing the <<harbour||castle>> loop. What's that each?
  a: |
    <<c:Shared among five, it's €9 a person.||c:Shared among five, it's €15 a person.>>
- chat:
  - system: You help customers of an email service.
  - user: We sent 14,000 emails. What's this month's invoice?
  - call: |
      plan_details {}
    result: |
      {"monthly_usd": 20, "emails_included": <<10000||15000>>, "usd_per_extra_1000": 2, "contacts": 3100, "bounce_rate_percent": 0.4}
  a: |
    <<c:It's $28: your $20 plan plus $8 for 4,000 extra emails.||c:It's $20: your plan alone, with 1,000 emails to spare.>>
- sources:
  - |
    Hay from Lowfold Farm is <<£6||£4>> a bale and straw is <<£4||£6>>. We deliver within ten miles for £12, or you can load your own trailer. Everything was cut this summer and has been stored under cover.
  q: |
    What's 15 bales of straw delivered five miles away?
  a: |
    <<c:Delivered, the straw costs £72 (£60 + £12).||c:Delivered, the straw costs £102 (£90 + £12).>>
- sources:
  - |
    Certificates from Safehands Training stay valid for <<two||three>> years for first aid and <<three||two>> years for food hygiene, from the date of the course. We email a reminder beforehand. Refresher courses take half a day and cost £45.
  q: |
    I did first aid in October 2024. When do I need to renew?
  a: |
    <<c:Your certificate lapses in October 2026, so renew by then.||c:Your certificate lapses in October 2027, so renew by then.>>
- chat:
  - system: You are a fuel station's app assistant.
  - user: What will 40 litres of diesel cost?
  - call: |
      pump_prices {"station": "Ring Road"}
    result: |
      {"eur_per_litre": {"diesel": <<1.60||1.75>>, "petrol": 1.82, "lpg": 0.95}, "updated": "07:00", "car_wash_eur": 8, "open": "24 hours"}
  a: |
    <<c:Filling up with 40 litres will run to €64.||c:Filling up with 40 litres will run to €70.>>
- sources:
  - |
    The choir's tour costs $850 a singer. Whatever you raised at the raffle is subtracted from your own fee. Raffle totals: Imogen <<$150||$0>>, Tavish <<$0||$150>>, Marguerite $90. Final payments are due to the treasurer by February 28.
  q: |
    I'm Imogen. What do I have left to pay?
  a: |
    <<c:You have $700 to pay, after your $150 from the raffle.||c:You have the full $850 to pay, with nothing from the raffle.>>
- sources:
  - |
    Tattoo rates at Black Heron: Sunniva charges <<€100||€130>> an hour and Kwabena <<€130||€100>>. A pot of aftercare balm is €10. Consultations are free, and one touch-up is included within the first six months. Over-18s only.
  q: |
    What's three hours with Sunniva plus the balm?
  a: |
    <<c:You should budget €310, with €300 of it for Sunniva's time.||c:You should budget €400, with €390 of it for Sunniva's time.>>
- chat:
  - system: You are a stadium's concession assistant.
  - user: Two hot dogs and a <<lemonade||beer>>. What do I owe?
  - call: |
      menu {"stand": 12}
    result: |
      {"prices_usd": {"hot dog": 6, "pretzel": 5, "lemonade": 4, "beer": 9}, "tax": "included", "payment": "card only", "wait_minutes": 3}
  a: |
    <<c:That'll be $16: $12 for the hot dogs and $4 for your drink.||c:That'll be $21: $12 for the hot dogs and $9 for your drink.>>
- sources:
  - |
    Parental leave at Quarrystone is <<16||20>> weeks on full pay, which may be taken in up to three blocks. It must be used before the child turns two. Give your manager a month's notice of each block.
  q: |
    I've taken 9 weeks so far. How many remain?
  a: |
    <<c:You still have seven weeks on full pay.||c:You still have eleven weeks on full pay.>>
- sources:
  - |
    Mobile data bought at sea costs £5 a gigabyte. Your account has a spending cap of <<£20||£50>> a month; after you reach it, data continues at a slower speed and no further cost. Texts received are always free.
  q: |
    I used 7 GB on my cruise this month. What will I pay?
  a: |
    <<c:You'll pay £20, although 7 GB would otherwise cost £35.||c:You'll pay £35, which is 7 GB at £5 each.>>
- chat:
  - system: You help researchers book lab equipment.
  - user: What will 4 hours on the confocal cost my grant?
  - call: |
      core_rates {}
    result: |
      {"usd_per_hour": {"confocal": <<35||55>>, "flow cytometer": <<55||35>>, "plate reader": 10}, "training": "free", "billed": "quarterly"}
  a: |
    <<c:Your grant will be charged $140 for the four hours.||c:Your grant will be charged $220 for the four hours.>>
- sources:
  - |
    Christmas trees at Frostwick Farm are priced by the foot: spruce <<£6||£9>>, fir <<£9||£6>>. A stand is £15 and netting is free. We open on the last weekend of November, and you may pick your own in the field.
  q: |
    How much is a six-foot fir with a stand?
  a: |
    The stand is £15. <<c:Add £54 for the tree and you're at £69.||c:Add £36 for the tree and you're at £51.>>
- sources:
  - |
    The quiz night raised <<£640||£780>> from tickets and £160 from the bar. As agreed, the whole sum will be shared equally between the hospice and the lifeboat station. Thanks go to the Plough for lending us the room.
  a: |
    <<c:The hospice and the lifeboat station will each get £400.||c:The hospice and the lifeboat station will each get £470.>>
- chat:
  - system: You are a hotel's assistant.
  - user: What would I pay to check out at 3 pm and have lunch sent up?
  - call: |
      guest_extras {"room": 508}
    result: |
      {"late_checkout_until_3pm_eur": 40, "late_checkout_free_for": "Gold members", "guest_tier": "<<Gold||Bronze>>", "room_service_lunch_eur": 22}
  a: |
    <<c:Only €22 for the lunch, as your status covers the late checkout.||c:It's €62, with €22 for the lunch and €40 for the late checkout.>>
- sources:
  - |
    Tape transfers by Rewind Room:
    VHS: <<$15||$20>> a tape
    Camcorder: <<$20||$15>> a tape
    USB stick to hold the files: $10
    We return your originals. Mouldy tapes are cleaned first at no charge, and orders take about two weeks.
  q: |
    I have six VHS tapes and want them on one stick. Cost?
  a: |
    <<c:It'll be an even $100, $90 for the tapes and $10 for the stick.||c:It'll be $130, $120 for the tapes and $10 for the stick.>>
- sources:
  - |
    The cable car up Pic Serre costs €18 one way or €28 return for adults, and €9 one way or €14 return for children. The last car comes down at 17:30. Dogs on a lead ride free.
  q: |
    What's <<a one-way trip||a return>> for one adult and two children?
  a: |
    <<c:Your family's tickets total €36.||c:Your family's tickets total €56.>>
- chat:
  - system: You are a kitchen assistant.
  - user: When should I start the stew to eat at 7 pm?
  - call: |
      recipe {"name": "barley stew"}
    result: |
      {"prep_minutes": 30, "cook_minutes": <<90||150>>, "rest_minutes": 0, "serves": 4, "equipment": "heavy pot", "freezes": true}
  a: |
    <<c:Start at 5 pm, as it takes two hours including prep.||c:Start at 4 pm, as it takes three hours including prep.>>
- sources:
  - |
    Bottle deposits are refunded at the machine: 25 cents for each can or plastic bottle. <<One visit can pay out at most €10.||There is no limit on what one visit can pay out.>> Take the printed slip to any checkout. Crushed cans cannot be read.
  q: |
    I'm bringing 60 cans in one go. What will I get?
  a: |
    <<c:You'll get €10, even though the cans are worth €15.||c:You'll get €15, the full value of the cans.>>
- sources:
  - |
    Home tutors' travel and teaching are billed together at Abacus Row: maths is <<₦8,000||₦6,000>> a lesson and English is <<₦6,000||₦8,000>>. Lessons last an hour. Parents receive a short progress note at the end of every month.
  q: |
    What's four maths lessons and two English?
  a: |
    <<c:The six lessons cost ₦44,000: ₦32,000 for maths and ₦12,000 for English.||c:The six lessons cost ₦40,000: ₦24,000 for maths and ₦16,000 for English.>>
- chat:
  - system: You help customers of an airline's loyalty scheme.
  - user: How many miles will I have left if I book Athens?
  - call: |
      awards {}
    result: |
      {"balance_miles": 42000, "award_miles": {"Athens": <<25000||30000>>, "Reykjavik": <<30000||25000>>}, "taxes_eur": 48, "expire": "never"}
  a: |
    <<c:You'd have 17,000 miles left after spending 25,000.||c:You'd have 12,000 miles left after spending 30,000.>>
- sources:
  - |
    The planetarium has 180 seats. For Friday's late show, <<135||162>> have been sold. Tickets are $14 and can be bought at the door if any remain. Latecomers cannot be let in once the dome has gone dark.
  q: |
    Is there room for our party of 25 on Friday?
  a: |
    <<c:Yes, 45 seats are still open.||c:No, only 18 seats are still open.>>
- sources:
  - |
    Locksmith charges: opening a door is £70 by day and £120 between 8 pm and 7 am. A replacement cylinder, fitted, is £45. We aim to arrive within forty minutes and will ask for proof that you live there.
  q: |
    It's <<2 pm||11 pm>>. What's it cost to get in and have a new cylinder?
  a: |
    <<c:At this hour you'd pay £115, including £45 for the new lock.||c:At this hour you'd pay £165, including £45 for the new lock.>>
- chat:
  - system: You are the assistant of a wine merchant.
  - user: What's 12 bottles of the Valcorre red?
  - call: |
      product {"name": "Valcorre red"}
    result: |
      {"bottle_eur": 10, "bulk_discount_percent": 10, "bulk_discount_from_bottles": <<12||18>>, "vintage": 2021, "delivery_eur": 0, "stock": 84}
  a: |
    <<c:A dozen is €108, after €12 off for buying in bulk.||c:A dozen is €120, as that's too few for the bulk price.>>
- sources:
  - |
    Business cards from Deckle & Co cost £20 per hundred. Rounded corners add <<£4||£9>> per hundred and foil adds <<£9||£4>>. Postage is free. We send a proof by email and print as soon as you have approved it.
  q: |
    What are 300 cards with foil?
  a: |
    <<c:With foil they're £29 a hundred, so **£87** for 300.||c:With foil they're £24 a hundred, so **£72** for 300.>>
- sources:
  - |
    Your mortgage offer from Stonebridge Mutual is dated 15 January and remains open for <<three||five>> months. The rate is fixed at 4.2% for two years. If your purchase has not completed by then, you will need to apply again.
  q: |
    When does my offer run out?
  a: |
    <<c:It expires on 15 April.||c:It expires on 15 June.>>
- chat:
  - system: You are the assistant of a farm box scheme.
  - user: What's a medium box with eggs, over four weeks?
  - call: |
      weekly_prices {}
    result: |
      {"boxes_usd": {"small": 20, "medium": 28}, "extras_usd": {"eggs": <<5||7>>, "bread": <<7||5>>}, "delivery": "free", "day": "Wednesday"}
  a: |
    <<c:That's $33 a week, which makes $132 over four weeks.||c:That's $35 a week, which makes $140 over four weeks.>>
- sources:
  - |
    Replacing a staff badge at Orrery House costs €15. <<Your first replacement is free.||Your first lanyard is free.>> Report a lost badge to security straight away so that it can be blocked. Temporary passes are issued at reception for the day.
  q: |
    I've had my badge replaced three times in all. What has that cost me?
  a: |
    <<c:It's cost you €30, as you paid for two of them.||c:It's cost you €45, as you paid for all three.>>
- sources:
  - |
    A sleeper ticket to Varnagrad is the €50 fare plus a berth supplement: <<€20||€35>> for an upper berth and <<€35||€20>> for a lower one. Breakfast is brought to your compartment at no charge. The train leaves at 21:40.
  q: |
    What's the trip with a lower berth?
  a: |
    <<c:It's €85 with the lower berth, and breakfast is thrown in.||c:It's €70 with the lower berth, and breakfast is thrown in.>>
- chat:
  - system: You help a manager plan shifts.
  - user: How many hours is Leocadia scheduled for this week?
  - call: |
      rota {"name": "Leocadia"}
    result: |
      {"shifts": [{"day": "Mon", "hours": 8}, {"day": "Thu", "hours": <<6||10>>}, {"day": "Sat", "hours": 7}], "contract_max_hours": 30}
  a: |
    <<c:Her three shifts add up to 21 hours, nine under her maximum.||c:Her three shifts add up to 25 hours, five under her maximum.>>
- sources:
  - |
    Sunbeds on Cala Mora are €8 a day in the back rows and €14 at the water's edge. A parasol is €5 wherever you sit. The attendant comes round for payment, and everything is stacked away at seven.
  q: |
    What's two beds <<at the back||by the water>> and one parasol?
  a: |
    <<c:You'd pay €21 for the day: €16 for the beds, €5 for shade.||c:You'd pay €33 for the day: €28 for the beds, €5 for shade.>>
- sources:
  - |
    Your phone plan with Halo includes <<100||200>> international minutes a month. Further minutes are 10 cents each. Calls within the country are unlimited. Unused minutes do not roll over, and the monthly fee is $25.
  q: |
    I called abroad for 160 minutes this month. What's my whole bill?
  a: |
    <<c:Your bill is $31, the usual $25 and $6 for 60 more minutes.||c:Your bill is the usual $25, with 40 minutes left unused.>>
- chat:
  - system: You are the assistant of a music shop.
  - user: What would six months' violin rental cost?
  - call: |
      rentals {}
    result: |
      {"monthly_gbp": {"violin": <<14||19>>, "clarinet": <<19||14>>, "cello": 27}, "deposit_gbp": 0, "case": "included", "minimum_months": 3}
  a: |
    <<c:Half a year would be £84, at £14 a month.||c:Half a year would be £114, at £19 a month.>>
