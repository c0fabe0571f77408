- sources:
  - |
    To give blood with Redwell Donor Service you must be 17 to 65 and weigh at least 50 kg. Wait 4 months after a tattoo or piercing, and 12 weeks between donations. Hay fever tablets don't stop you donating, but antibiotics do.
  answers:
  - q: I weigh 48 kg. Can I donate?
    a: |
      <<No.||c:Yes.>> You're <<2 kg under||c:2 kg over>> the minimum weight.
  - q: I got a tattoo six months ago. Have I waited long enough?
    a: |
      Six months is <<long enough||c:still too soon>> after a tattoo.<<||u: Bring the studio's receipt with you.>>
  - q: I last gave eight weeks ago. Can I go again?
    a: |
      You need to wait <<four more weeks||c:four more months>>.
  - q: Can I give while taking hay fever pills?
    a: |
      <<Yes.||c:No.>> Those tablets are no obstacle<<||u:, as long as you have no symptoms that day>>.
- sources:
  - |
    Calmex syrup label: children aged 2 to 5 take 5 ml, and those aged 6 to 11 take 10 ml. Do not give to children under 2. Leave at least 6 hours between doses, and give no more than 3 doses a day. Store below 25°C.
  answers:
  - q: How much for my 7-year-old?
    a: |
      The label's dose for a seven-year-old is <<10 ml||c:5 ml||c:10 mg>>.
  - q: Can my 18-month-old have some?
    a: |
      <<No.||c:Yes.>> It isn't for children under two.<<||u: The same brand makes infant drops.>>
  - q: The last dose was four hours ago. Is the next one due?
    a: |
      It's <<too soon||c:been long enough>>, as doses must be at least six hours apart.
  - q: Is a cupboard at 19°C cool enough?
    a: |
      <<Yes.||c:No.>> It needs to be kept <<below||c:above>> 25°C.
- chat:
  - system: You help patients of Linden Row Pharmacy.
  - user: Check my prescriptions.
  - call: |
      prescriptions {}
    result: |
      [{"name":"inhaler","status":"READY","refills_left":0,"copay_usd":15},{"name":"eye drops","status":"OUT_OF_STOCK","refills_left":3,"expected":"Thursday"}]
  answers:
  - q: Can I collect both today?
    a: |
      <<No.||c:Yes.>> <<The inhaler is ready, but the eye drops are out of stock||c:The eye drops are ready, but the inhaler is out of stock>>.
  - q: Can I refill the inhaler again after this?
    a: |
      The inhaler has <<no refills||c:three refills>> left.<<||u: We've asked your doctor for a new prescription.>>
  - q: Should the drops be in by Saturday?
    a: |
      <<Yes.||c:No.>> They're expected on <<Thursday||c:Tuesday>>.
  - q: Is $20 enough for the inhaler?
    a: |
      $20 <<covers||c:won't cover>> your copay<<||u:, and you can pay at the drive-through>>.
- sources:
  - |
    Off-peak members of Ironbark Gym may enter on weekdays before 4 pm and at any time at weekends. Peak members can come whenever it's open. Classes are included for Peak and cost £5 for Off-peak. The sauna is for over-18s only.
  answers:
  - q: I'm Off-peak. Can I come at 6 pm on Saturday?
    a: |
      <<Yes.||c:No.>> Your 4 pm cut-off applies only on weekdays.
  - q: Can I get in at 5:30 pm on Monday with Off-peak?
    a: |
      That's <<outside||c:within>> your membership hours.
  - q: I'm a Peak member. What does a yoga class cost?
    a: |
      Yoga <<costs you nothing extra||c:costs you £5>><<||u:, and mats are provided>>.
  - q: Can my 16-year-old use the sauna?
    a: |
      <<No.||c:Yes.>> Sixteen is too young for it.
- sources:
  - |
    Menu at the Copper Ladle

    | Dish | Price | Vegan | Contains nuts |
    |---|---|---|---|
    | Lentil stew | €11 | Yes | No |
    | Pesto gnocchi | €14 | No | Yes |
    | Satay tofu | €13 | Yes | Yes |
  answers:
  - q: I'm vegan and allergic to nuts. What can I have?
    a: |
      The <<lentil stew||c:satay tofu>> is the only dish that suits you.<<||u: It comes with fresh bread.>>
  - q: Is the gnocchi nut-free?
    a: |
      <<No.||c:Yes.>> It has nuts in it, and it <<isn't vegan||c:is vegan>>.
  - q: Is the tofu cheaper than the gnocchi?
    a: |
      <<Yes.||c:No.>> It's a <<euro||c:pound>> less.
  - q: Is the stew gluten-free, and is €12 enough for it?
    a: |
      <<The menu doesn't say anything about gluten||u:The stew is made without gluten>>. Your €12 <<is enough||c:isn't enough>>.
- chat:
  - system: You take bookings for Osteria Lume.
  - user: Any tables on Friday?
  - call: |
      tables {"day":"Friday"}
    result: |
      {"free_times":["17:30","21:00"],"max_party":6,"high_chairs":true,"dogs_allowed":false,"deposit_for_parties_of_at_least":5,"deposit_eur":40}
  answers:
  - q: Is there anything before 7 pm on Friday?
    a: |
      <<Yes.||c:No.>> There's a table at <<5:30||c:6:30>> pm.
  - q: Can you seat eight on Friday?
    a: |
      Eight is <<more than the restaurant takes||c:a size the restaurant takes>> in one party.<<||u: Larger groups can hire the private room.>>
  - q: Four of us on Friday. Is there a deposit?
    a: |
      A party of four <<doesn't pay a deposit||c:pays a €40 deposit>>.
  - q: Can I bring my baby and my poodle on Friday?
    a: |
      There are high chairs for the baby, <<but the poodle can't come||c:and the poodle is welcome too>>.<<||u: Dogs are fine on the terrace.>>
- sources:
  - |
    Visiting on Ward 6 at St Orla's is from 2 pm to 8 pm, with at most two visitors per bed. Parents of child patients may stay at any hour. Flowers are not allowed, though fruit is. Please stay away if you have a cough or fever.
  answers:
  - q: Can I visit my uncle at 11 am?
    a: |
      11 am is <<three hours before visiting starts||c:within visiting hours>>.
  - q: My 6-year-old son is the patient. Can I be there at midnight?
    a: |
      <<Yes.||c:No.>> As his parent, you aren't tied to visiting hours<<||u:, and a fold-out bed is provided>>.
  - q: Can I bring tulips, or grapes?
    a: |
      Bring the <<grapes and leave the tulips||c:tulips and leave the grapes>> at home.<<||u: The ban is because of pollen allergies.>>
  - q: Can three of us be at the bedside together?
    a: |
      <<No.||c:Yes.>> The limit is two at a time.<<||u: The third can wait in the day room.>>
- sources:
  - |
    A single on Calder Metro costs $2.80 and allows transfers for 90 minutes. A day pass is $7. Children under 6 ride free. Bikes are allowed except on weekdays between 7 and 9 am. The airport line costs $5 extra on any ticket.
  answers:
  - q: I'll make four separate trips today. Should I get a day pass?
    a: |
      <<Yes.||c:No.>> Four singles would cost <<$11.20||c:$5.60>>.
  - q: Just there in the morning and back at night. What's cheaper?
    a: |
      <<Two singles cost less than a day pass||c:A day pass costs less than two singles>>.
  - q: Can I take my bike at 8 am on Sunday?
    a: |
      <<You can, since the morning ban is only on weekdays||c:You can't, since bikes are banned from 7 to 9 every morning>>.<<||u: Use the last carriage.>>
  - q: Does the day pass cover the airport with nothing extra?
    a: |
      <<No.||c:Yes.>> You'd pay <<$5||c:€5>> on top.
- chat:
  - system: You help drivers on the Voltway charging network.
  - user: Find me a charger.
  - call: |
      chargers {"near":"me"}
    result: |
      {"car_range_km":32,"sites":[{"name":"Mill Road","km":6,"kw":22,"status":"OUT_OF_SERVICE"},{"name":"Ferry Park","km":19,"kw":150,"status":"AVAILABLE"},{"name":"Northgate","km":41,"kw":50,"status":"AVAILABLE"}]}
  answers:
  - q: Can I charge at the closest one?
    a: |
      <<No.||c:Yes.>> Mill Road is <<out of order||c:occupied by another car>>.
  - q: Can I make it to Ferry Park?
    a: |
      Ferry Park is <<within||c:beyond>> your remaining range.<<||u: I've reserved a bay there.>>
  - q: What about Northgate?
    a: |
      Northgate is <<9 km farther than you can drive||c:reachable with 9 km to spare>>.
  - q: Is the most powerful one free?
    a: |
      <<Yes.||c:No.>> That's <<Ferry Park||c:Northgate>>, at 150 kW.
- sources:
  - |
    Bellamy Dental's plan costs £17 a month and includes two check-ups and two cleanings a year. Fillings are 20% off. Whitening and other cosmetic work get no discount. Missing an appointment without 24 hours' notice costs £30.
  answers:
  - q: Is my second check-up this year included?
    a: |
      <<Yes.||c:No.>> The plan gives you two a <<year||c:month>>.
  - q: Are fillings free on the plan?
    a: |
      Fillings are <<discounted, not free||c:free, like check-ups>>.
  - q: Do I get money off whitening?
    a: |
      You'd pay <<full price||c:20% less>> for whitening<<||u:, but you can spread the cost>>.
  - q: I told them three days ahead that I can't come. Will I be charged?
    a: |
      <<No.||c:Yes.>> You gave <<more||c:less>> than the notice required.
- sources:
  - |
    Before your blood test at Averill Labs, eat nothing for 10 hours. You may drink plain water only. Take your usual medicines unless your doctor has told you otherwise. Walk-ins are seen until 11 am; after that you need an appointment.
  answers:
  - q: Can I have black coffee while fasting?
    a: |
      <<No.||c:Yes.>> Plain water is the only drink allowed.<<||u: You'll be offered tea and toast afterwards.>>
  - q: I last ate 12 hours ago. Is that long enough?
    a: |
      You've fasted <<long enough||c:too briefly>> for the test.
  - q: My doctor told me to skip my morning tablet. Should I take it anyway?
    a: |
      <<Skip it, as your doctor's instruction comes first||c:Take it, as usual medicines must always be taken>>.
  - q: Can I walk in at 9:30 am?
    a: |
      <<Yes.||c:No.>> Appointments are needed only after 11<<||u:, and the wait is usually short>>.
- chat:
  - system: You help patients of Greyfriars Surgery.
  - user: When can I be seen?
  - call: |
      slots {"week":"this"}
    result: |
      [{"clinician":"Dr Achterberg","day":"Thursday","time":"09:10","type":"in_person"},{"clinician":"Nurse Okonjo","day":"Tuesday","time":"17:40","type":"phone"}]
  answers:
  - q: What's the soonest appointment?
    a: |
      The soonest is with <<Nurse Okonjo on Tuesday||c:Dr Achterberg on Thursday||c:Nurse Okonjo on Monday>>.
  - q: Is there anything after 5 pm?
    a: |
      <<Yes.||c:No.>> There's a <<phone||c:face-to-face>> slot at 5:40 pm on Tuesday.
  - q: Can I be seen face to face before Wednesday?
    a: |
      <<No.||c:Yes.>> The only in-person slot is on Thursday.<<||u: Cancellations are released each morning.>>
  - q: Would I have to travel in for the nurse?
    a: |
      You <<wouldn't, as it's a phone call||c:would, as it's at the surgery>>.<<||u: I've put you down for it.>>
- sources:
  - |
    Zippa scooters are for riders aged 18 and over, one person at a time. They cost €1 to unlock and 20 cents a minute. Parking outside a marked bay costs €15. Scooters don't work between midnight and 5 am. Helmets are recommended.
  answers:
  - q: Can my girlfriend ride on the back?
    a: |
      <<No.||c:Yes.>> Each scooter takes a single rider.<<||u: Doubling up gets your account banned.>>
  - q: Can I ride home at 2 am?
    a: |
      The scooters <<are switched off||c:are still running>> at that hour.
  - q: Is a helmet compulsory?
    a: |
      A helmet is <<advised rather than required||c:required on every ride>><<||u:, and there's one clipped to each scooter>>.
  - q: Will €5 cover a ten-minute ride?
    a: |
      <<Yes.||c:No.>> With the unlock fee it's <<€3||c:$3>>.
- sources:
  - |
    The Stavely clean air zone charges £9 a day for diesel cars registered before 2016 and petrol cars registered before 2006. Newer cars, electric vehicles and disabled badge holders pay nothing. The zone operates every day except Christmas Day.
  answers:
  - q: I drive a 2012 diesel and have no badge. Do I pay?
    a: |
      <<Yes.||c:No.>> It's £9 for each <<day||c:trip>>.
  - q: What about a 2012 petrol car?
    a: |
      A petrol car from 2012 is <<new enough to go free||c:old enough to be charged>>.<<||u: Cameras check your plate automatically.>>
  - q: I have a disabled badge and a 2009 diesel. Am I charged?
    a: |
      <<Your badge exempts you||c:You're charged despite your badge>><<||u: once you've registered it online>>.
  - q: Is it switched off on ordinary Sundays?
    a: |
      <<No.||c:Yes.>> The only day off is <<Christmas Day||c:New Year's Day>>.
- chat:
  - system: You help customers of Bramble Box meal kits. Today is Wednesday.
  - user: Check my next box.
  - call: |
      next_box {}
    result: |
      {"delivery_day":"Monday","changes_until":"Thursday 23:59","skipped":false,"meals":3,"servings_per_meal":2,"vegetarian":true,"price":"GBP 36"}
  answers:
  - q: Can I still change the recipes?
    a: |
      <<Yes.||c:No.>> You have until <<tomorrow night||c:tonight>>.
  - q: Did I skip this one?
    a: |
      <<You didn't, so it's still coming on Monday||c:You did, so nothing is coming on Monday||c:You didn't, so it's still coming on Friday>>.
  - q: Are there enough servings for four people at one dinner?
    a: |
      Each meal <<serves only two, so it won't stretch to four||c:serves four, so it will be enough>>.<<||u: I can double the portions at no charge.>>
  - q: Will there be chicken in it?
    a: |
      <<No.||c:Yes.>> It's a vegetarian box.
- sources:
  - |
    The Cubby child seat faces backwards for children up to 13 kg and can face forwards from 13 to 25 kg. Never place it rear-facing in front of an active airbag. Replace it after any crash, or 7 years after purchase. The cover is machine washable.
  answers:
  - q: My baby is 9 kg. Which way should it face?
    a: |
      At 9 kg the seat should face <<backwards||c:forwards>>.<<||u: Use the newborn insert as well.>>
  - q: Can my 28 kg son still use it?
    a: |
      <<No.||c:Yes.>> He's <<3 kg over||c:3 kg under>> its top weight.
  - q: We had a minor crash and it looks fine. Do I replace it?
    a: |
      <<Yes.||c:No.>> That applies after any crash<<||u:, and your insurer will pay for the new one>>.
  - q: I bought it four years ago. Is it too old?
    a: |
      On age alone, it <<has three years left||c:is already due for replacement>>.
- sources:
  - |
    Pizzeria Fiamma delivers within 5 km, on orders of at least $18. Delivery runs from 5 pm to 10:30 pm. On Tuesdays, large pizzas are two for one, but only for pickup. Gluten-free bases cost $3 extra and come in medium only.
  answers:
  - q: I'm 7 km away. Will they deliver?
    a: |
      You're <<outside||c:inside>> the delivery area.<<||u: They're opening a branch nearer you soon.>>
  - q: Is a $24 order big enough for delivery?
    a: |
      <<Yes.||c:No.>> The <<minimum||c:maximum>> is $18.
  - q: Can I get the Tuesday deal delivered?
    a: |
      <<You'd have to collect it to get the deal||c:The deal applies to deliveries as well>>.
  - q: Can I have a large gluten-free?
    a: |
      <<No.||c:Yes.>> That base comes only in medium, for <<$3||c:€3>> extra.
- chat:
  - system: You help members of Everhale health insurance.
  - user: Check my physio cover.
  - call: |
      benefit {"type":"physiotherapy"}
    result: |
      {"sessions_per_year":10,"sessions_used":8,"referral_required":false,"max_per_session_usd":70,"deductible_met":true,"out_of_network_covered":false}
  answers:
  - q: Are four more sessions covered this year?
    a: |
      <<Only two of the four would be||c:All four would be>> covered.<<||u: The other two would be discounted.>>
  - q: Do I need to see my doctor for a referral first?
    a: |
      <<No.||c:Yes.>> You can book physio without a referral.
  - q: My physio charges $60. Is that under the cap?
    a: |
      <<Yes.||c:No.>> The cap is $70 <<a session||c:a year>>.
  - q: My physio isn't in the network. Will you pay?
    a: |
      Sessions with that physio <<aren't covered||c:are covered||c:are covered at a lower rate>>.
- sources:
  - |
    Flu jabs at Hartwell Chemists are free if you are 65 or over, pregnant, or have asthma or diabetes. Everyone else pays £16. We vaccinate adults only. Jabs are given Monday to Friday, with no booking needed.
  answers:
  - q: I'm 34 and have asthma. Is it free?
    a: |
      <<Yes.||c:No.>> Asthma qualifies you<<||u:, so bring your inhaler as proof>>.
  - q: I'm a healthy man of 58. What do I pay?
    a: |
      You'd pay <<£16||c:nothing>><<||u:, and your employer may refund it>>.
  - q: Can my 10-year-old get one there?
    a: |
      <<No.||c:Yes.>> The chemist doesn't vaccinate children.<<||u: The school nurse can do it instead.>>
  - q: Can I drop in on Thursday?
    a: |
      <<Thursday works, and you don't need to book||c:Thursday works, but you need to book||c:Thursday doesn't work, as no jabs are given then>>.
- sources:
  - |
    Ardent Roadside Basic helps if you break down more than a quarter of a mile from home, and tows you up to 10 miles. Complete adds help at home and towing to any destination. Neither covers vehicles over 3.5 tonnes.
  answers:
  - q: I have Basic and the car won't start on my driveway. Will they come?
    a: |
      <<No.||c:Yes.>> Help at home is only part of Complete.<<||u: You can upgrade on the spot.>>
  - q: On Basic, can I be towed to a garage 7 miles off?
    a: |
      Seven miles is <<within||c:beyond>> your towing limit.
  - q: Would Complete cover my 4.2-tonne motorhome?
    a: |
      Your motorhome is <<too heavy for either plan||c:too heavy for Basic but fine on Complete>>.<<||u: Ardent has a commercial plan for that.>>
  - q: I'm on Complete. Can they tow me 120 miles home?
    a: |
      <<Yes.||c:No.>> Your plan tows you anywhere<<||u: and includes a hire car>>.
- chat:
  - system: You help customers of Pemble Garage.
  - user: How did my car's inspection go?
  - call: |
      inspection {"plate":"KV19"}
    result: |
      {"result":"FAIL","tread_mm":{"front":1.2,"rear":4.5},"legal_min_tread_mm":1.6,"brakes_ok":true,"free_retest_within_days":10,"retest_fee_gbp":27}
  answers:
  - q: Are all my tyres legal?
    a: |
      <<No.||c:Yes.>> The <<front||c:rear>> ones are worn below the minimum.
  - q: Do the rear tyres have enough tread?
    a: |
      The rear tread is <<well above||c:just below>> the legal limit.
  - q: If I bring it back in a week, is the retest free?
    a: |
      <<Yes.||c:No.>> A week is inside the ten-day window<<||u:, and you won't need an appointment>>.
  - q: What if I come back in three weeks?
    a: |
      By then the retest would <<cost £27||c:still be free||c:cost €27>>.
- sources:
  - |
    Celebration cakes from Mallow & Rye need 3 days' notice, or 2 weeks if tiered. A 6-inch cake serves 8 and a 10-inch serves 24. We can bake without eggs or dairy, but can't guarantee anything is nut-free. We're closed on Mondays.
  answers:
  - q: Can I get a three-tier cake in five days?
    a: |
      Five days is <<too little||c:enough>> notice for a tiered cake.<<||u: A rush order is possible for a surcharge.>>
  - q: Will a 10-inch feed 20 guests?
    a: |
      <<Yes.||c:No.>> It serves <<24||c:8>>.
  - q: My son can't have milk. Can they manage?
    a: |
      They <<can||c:can't>> make it dairy-free<<||u: at no extra cost>>.
  - q: Can they promise there'll be no nuts?
    a: |
      <<No.||c:Yes.>> The bakery won't guarantee that for any cake<<||u:, as all of them share one oven>>.
- sources:
  - |
    Taxis from Rowan Cabs charge a 25% supplement between 11 pm and 6 am. A saloon seats 4 and a minibus 8. The airport run is a fixed €42 at any hour. Waiting is free for 5 minutes, then 50 cents a minute.
  answers:
  - q: Is there a supplement for a town ride at 10 pm?
    a: |
      <<No.||c:Yes.>> It starts an hour later.
  - q: What's the airport fare at 4 am?
    a: |
      It's <<€42, just as in the daytime||c:€42 plus the 25% night supplement>><<||u:, with tolls included>>.
  - q: There are six of us. Which vehicle?
    a: |
      Six people will need the <<minibus||c:saloon>><<||u:, which has wheelchair access>>.
  - q: The driver waited 12 minutes. Will I pay for that?
    a: |
      <<Yes.||c:No.>> <<Seven||c:All twelve>> of those minutes are chargeable.
- chat:
  - system: You are the coach in the Stridewell fitness app.
  - user: How did I do yesterday?
  - call: |
      day_summary {"day":"yesterday"}
    result: |
      {"steps":9120,"step_goal":8000,"sleep_hours":6.2,"sleep_goal_hours":7.5,"workout_logged":false,"streak_active":true}
  answers:
  - q: Did I hit my step goal?
    a: |
      <<Yes.||c:No.>> You walked <<9,120 steps against a goal of 8,000||c:8,000 steps against a goal of 9,120>>.
  - q: Did I sleep enough?
    a: |
      You slept <<less||c:more>> than your target<<||u:, mostly because of a late bedtime>>.
  - q: Have I lost my streak?
    a: |
      <<No.||c:Yes.>> It's still going, <<although no workout was logged||c:and a workout was logged>>.
  - q: Which goal did I miss?
    a: |
      You missed your <<sleep goal but beat your step goal||c:step goal but beat your sleep goal>>.<<||u: An earlier bedtime tonight will restore your weekly score.>>
- sources:
  - |
    Storage advice from Northfold Farm: our raw chicken keeps for 2 days in the fridge and our beef for 4. Both can be frozen for up to 6 months. Thaw in the fridge only. Don't refreeze thawed meat unless you have cooked it first.
  answers:
  - q: The chicken's been in the fridge three days. Is it within the guidance?
    a: |
      <<No.||c:Yes.>> It's a day past the limit for chicken.
  - q: And beef after three days?
    a: |
      The beef <<has a day to go||c:is a day past its limit>>.
  - q: I thawed the beef and cooked a stew. Can I freeze that?
    a: |
      <<Yes.||c:No.>> Cooking it first makes refreezing acceptable.<<||u: Let it cool for an hour first.>>
  - q: Can I defrost it on the counter?
    a: |
      <<It should be thawed in the fridge instead||c:The counter is as good as the fridge||c:The advice doesn't cover how to thaw it>>.
- sources:
  - |
    The Senior Saver railcard costs £30 a year and is for people aged 60 or over. It takes a third off standard fares, but not first class or season tickets. It isn't valid before 9:30 am on weekdays. Companions pay full fare.
  answers:
  - q: I'm 59. Can I get one?
    a: |
      You <<have to wait until you turn 60||c:already qualify at 59>>.<<||u: You can apply a month before your birthday.>>
  - q: Can I use it at 8 am on Saturday?
    a: |
      <<Yes.||c:No.>> The morning restriction doesn't apply at weekends.
  - q: What will a £45 standard fare cost me at midday with the card?
    a: |
      You'd pay <<£30||c:£15>>.
  - q: Does my grandson get the discount when he's with me?
    a: |
      <<No.||c:Yes.>> The card doesn't reduce a companion's fare.<<||u: He could get a youth card of his own.>>
- chat:
  - system: You help customers of the Munchly delivery app.
  - user: Where's my food?
  - call: |
      order {"id":"M-7719"}
    result: |
      {"status":"PICKED_UP","eta":"19:25","promised_by":"19:10","can_cancel":false,"tip_added":false,"paid_by":"card","total":"AUD 41"}
  answers:
  - q: Has it left the restaurant?
    a: |
      <<Yes.||c:No.>> It should reach you at <<7:25||c:7:10>> pm.
  - q: Is it going to be on time?
    a: |
      It's running <<15 minutes late||c:15 minutes early>><<||u:, so you'll get a credit on your account>>.
  - q: Can I call it off?
    a: |
      <<No.||c:Yes.>> The order can't be cancelled at this point.
  - q: Does the total include a tip?
    a: |
      Your $41 total <<doesn't include||c:includes>> a tip.<<||u: You can add one after delivery.>>
- sources:
  - |
    At Crux Climbing, under-14s must be supervised by an adult, who may watch up to two children. Bouldering needs no experience, but rope climbing requires passing a belay test. Entry is $16, or $11 before 3 pm on weekdays. Shoe rental is $4.
  answers:
  - q: Can my 15-year-old climb unsupervised?
    a: |
      At 15, supervision <<isn't required||c:is still required>>.
  - q: Can I supervise three 9-year-olds alone?
    a: |
      <<No.||c:Yes.>> One adult can watch <<at most||c:at least>> two.
  - q: I've never climbed. What can I do right away?
    a: |
      You can start with <<bouldering||c:rope climbing>>.<<||u: A free safety briefing is included.>>
  - q: What's entry at 11 am on Sunday?
    a: |
      On a Sunday it's <<$16, even in the morning||c:$11, as it's before 3 pm>>.
- sources:
  - |
    The Tarnbeck Tunnel is closed to vehicles taller than 3.8 m and to cyclists. The toll is 45 kr for cars and 120 kr for lorries; motorcycles go free. It is charged northbound only. Pay online within 48 hours, as there are no booths.
  answers:
  - q: My camper is 3.1 m tall. Will it fit?
    a: |
      <<Yes.||c:No.>> You're 70 cm <<under||c:over>> the limit.
  - q: Do I pay driving south?
    a: |
      Heading south <<is free||c:costs 45 kr>><<||u:, though your plate is still recorded>>.
  - q: Can I pay cash on the way through?
    a: |
      <<No.||c:Yes.>> You pay online, within <<two days||c:two weeks>>.
  - q: Can I go through on my bicycle?
    a: |
      Bicycles <<aren't allowed in the tunnel||c:go through for free>><<||u:, but a shuttle will carry you across>>.
- chat:
  - system: You help riders of Spokeshare city bikes.
  - user: Check my last ride.
  - call: |
      last_ride {}
    result: |
      {"minutes":52,"included_minutes":45,"extra_charge_eur":2,"docked":true,"bike":"classic","plan":{"name":"Annual","ebikes_included":false}}
  answers:
  - q: Did I stay within my free time?
    a: |
      You went <<seven minutes over||c:seven minutes under>> your included time.<<||u: The nearest dock was full at the time.>>
  - q: Did the bike dock properly?
    a: |
      <<Yes.||c:No.>> It shows as docked.
  - q: Are electric bikes part of my plan?
    a: |
      <<No.||c:Yes.>> Your <<Annual||c:Monthly>> plan doesn't include them.
  - q: Was I charged anything extra?
    a: |
      There was a <<€2||c:£2>> charge, as you <<rode 52 minutes with 45 included||c:rode 45 minutes with 52 included>>.
- sources:
  - |
    Massages at Stillwater Rooms cost £50 for an hour or £70 for 90 minutes. Pregnant clients are welcome after the first 12 weeks, but can't have hot stones. If you arrive late, your session still ends on time. Gift vouchers aren't accepted on Saturdays.
  answers:
  - q: I'm 20 weeks pregnant. Can I have a massage?
    a: |
      <<Yes.||c:No.>> You're far enough along, <<but hot stones are out||c:and hot stones are fine too>>.
  - q: I'm eight weeks along. Can I come?
    a: |
      It's <<four weeks too early||c:late enough in your pregnancy>> for a massage there.
  - q: If I'm ten minutes late, do I still get the whole hour?
    a: |
      <<No.||c:Yes.>> You'd get <<50||c:40>> minutes.
  - q: Can I use my voucher on Friday?
    a: |
      Your voucher is <<fine||c:not accepted>> on a Friday<<||u:, including for hot stone upgrades>>.
- sources:
  - |
    The lunch buffet at Saffron Gate is served daily from noon to 3 pm and costs $19. Children aged 4 to 10 pay half, and younger ones eat free. Drinks are extra, except tap water. Leftovers can't be taken home. Tables of 6 or more pay 15% service.
  answers:
  - q: What does my 3-year-old pay?
    a: |
      Your three-year-old <<eats free||c:pays half price>><<||u:, and gets a scoop of ice cream>>.
  - q: Does my 12-year-old get the half price?
    a: |
      <<No.||c:Yes.>> At twelve it's the full <<$19||c:£19>>.
  - q: Will seven of us be charged for service?
    a: |
      <<Yes.||c:No.>> A table that size has 15% added.
  - q: Is a lemonade included?
    a: |
      Lemonade <<costs extra||c:comes with the buffet>><<||u:, though refills are free>>.
- chat:
  - system: You help swimmers' parents at Dolphin Lane Swim School.
  - user: How's Idris doing?
  - call: |
      swimmer {"name":"Idris"}
    result: |
      {"stage":3,"longest_swim_m":15,"needed_for_next_stage_m":25,"floats_unaided":true,"class_day":"Sunday","term_paid":false,"makeup_lessons_left":1}
  answers:
  - q: Can he swim far enough to move up?
    a: |
      <<No.||c:Yes.>> He <<has managed 15 m and needs 25||c:has managed 25 m and needs 15>>.
  - q: Does he still need help floating?
    a: |
      Idris <<can float on his own||c:still needs help to float>>.<<||u: His teacher is very pleased with him.>>
  - q: If he misses this week, can he make it up?
    a: |
      <<Yes.||c:No.>> He has one make-up lesson left.
  - q: Have I paid, and is his class on a school day?
    a: |
      This term <<is still unpaid||c:is paid for>>. His class is at the weekend, on <<Sunday||c:Saturday>>.
- sources:
  - |
    The car park at Wexford Road Hospital is free for the first 30 minutes, then £2 an hour up to a daily maximum of £10. Dialysis and chemotherapy patients park free. The barrier height is 2.1 m. Machines take cards but not cash.
  answers:
  - q: I'm dropping off for 20 minutes. Will I pay?
    a: |
      <<No.||c:Yes.>> That's inside the free half hour.
  - q: I'll be visiting for nine hours. What will it cost?
    a: |
      You'd <<hit the daily cap of £10||c:pay £18 at the hourly rate>><<||u:, and can come and go on the same ticket>>.
  - q: I'm coming for chemo. What's the charge?
    a: |
      <<Parking is free for you||c:You pay the normal £2 an hour>><<||u: if reception stamps your ticket>>.
  - q: Will my 1.9 m van get under the barrier?
    a: |
      <<Yes.||c:No.>> You have <<20 cm||c:2 cm>> to spare.
- sources:
  - |
    Clearview contact lenses: Dailies are thrown away after one wear, and Monthlies last 30 days from opening. Wear either for no more than 14 hours a day. Never sleep or swim in them. Orders need a prescription less than two years old.
  answers:
  - q: Is 12 hours a day too long?
    a: |
      Twelve hours is <<within||c:over>> the daily limit.
  - q: Can I nap in my Monthlies?
    a: |
      <<No.||c:Yes.>> You shouldn't sleep in either type.
  - q: My prescription is three years old. Can I order?
    a: |
      It's <<too old, so you'll need a new one||c:recent enough, so you can go ahead>>.<<||u: Clearview offers free eye tests.>>
  - q: I opened my Monthlies six weeks ago but hardly wore them. Do I bin them?
    a: |
      <<Yes.||c:No.>> The 30 days count from <<when you open them||c:the days you actually wear them>>.
- chat:
  - system: You help shoppers check products at Verity Foods.
  - user: Tell me about the oat bar.
  - call: |
      product {"name":"Maple oat bar"}
    result: |
      {"kcal":190,"sugar_g":12,"protein_g":4,"vegan":true,"gluten_free":false,"may_contain":["peanuts"],"price":"EUR 1.40"}
  answers:
  - q: Is it under 200 calories?
    a: |
      <<Yes.||c:No.>> It has 190.
  - q: I have to avoid gluten. Is it for me?
    a: |
      <<It isn't gluten-free, so give it a miss||c:It's gluten-free, so it should suit you||c:The listing doesn't say whether it's gluten-free>>.
  - q: Does it have more protein than sugar?
    a: |
      <<No.||c:Yes.>> It has <<4 g of protein and 12 g of sugar||c:12 g of protein and 4 g of sugar>>.
  - q: Can I be sure there are no peanuts?
    a: |
      You can't, as it <<may contain||c:always contains>> peanuts.<<||u: It's made on the same line as the nut bars.>>
- sources:
  - |
    Dial-a-Ride in Ketterby is for residents who are over 80 or unable to use ordinary buses. Book at least a day ahead. Trips cost £3 each way, and one carer travels free. It runs on weekdays and doesn't go to hospital appointments.
  answers:
  - q: I'm a resident, 52, and can't use buses because of a disability. Do I qualify?
    a: |
      <<Yes.||c:No.>> You <<don't have to||c:also have to>> be over 80.
  - q: Can I book now for this afternoon?
    a: |
      <<That's too short notice, as you have to book a day ahead||c:That's fine, as same-day bookings are taken>>.
  - q: Can it take me to church on Sunday?
    a: |
      <<No.||c:Yes.>> There's no weekend service.<<||u: A volunteer car scheme covers Sundays.>>
  - q: What's a return for me and my carer?
    a: |
      It's <<£6||c:£12||c:£3>> altogether for the two of you.
- sources:
  - |
    Happy hour at the Gannet runs from 4 to 6 pm, Monday to Thursday, with half-price beer and wine. Cocktails are excluded. Children are welcome until 8 pm. The kitchen closes at 9:30 pm, and the quiz is on Wednesdays.
  answers:
  - q: Is a lager half price at 5 pm on Tuesday?
    a: |
      <<Yes.||c:No.>> Beer is part of happy hour.
  - q: What about 5 pm on Friday?
    a: |
      Friday <<has no happy hour||c:has happy hour too>>.
  - q: Is a mojito discounted in happy hour?
    a: |
      A mojito <<is a cocktail, so it's full price||c:is half price, like the beer and wine>><<||u:, though mocktails are discounted>>.
  - q: Can we eat with the kids at 6:30 on quiz night?
    a: |
      You can, as children are welcome and the kitchen is open then. Quiz night is <<Wednesday||c:Thursday>>.
- chat:
  - system: You help players book courts at Hazelmere Tennis.
  - user: Cancel my court.
  - call: |
      cancel_court {"booking":"HT-58"}
    result: |
      {"cancelled":true,"hours_before_start":5,"refund_needs_hours_notice":12,"refunded":false,"paid":"GBP 14","day":"Tuesday"}
  answers:
  - q: Cancel my court. Did that work?
    a: |
      <<Yes.||c:No.>> Your <<Tuesday||c:Thursday>> booking is cancelled.
  - q: Cancel it. Do I get my money back?
    a: |
      <<No.||c:Yes.>> You gave <<5 hours' notice and needed 12||c:12 hours' notice and needed 5>>.
  - q: Cancel it and tell me if I was in time for a refund.
    a: |
      It's cancelled, but you were <<seven hours||c:five hours>> too late for a refund.
  - q: Please cancel. What happens to what I paid?
    a: |
      The court is cancelled, and the £14 <<hasn't been returned||c:has been returned>>.<<||u: You can put it towards another booking.>>
- sources:
  - |
    The Aldwin Minor Injuries Unit treats sprains, cuts and small burns in anyone aged 2 or over. It doesn't treat chest pain or head injuries; go to the emergency department for those. It's open daily from 8 am to 8 pm, with X-rays on weekdays only.
  answers:
  - q: I'm 30 and have sprained my ankle. Can they see me?
    a: |
      <<Yes.||c:No.>> Sprains are among the things they treat.<<||u: You won't need an appointment.>>
  - q: Can they see my 1-year-old's cut finger?
    a: |
      Your child is <<too young||c:old enough>> for this unit.
  - q: Can I get an X-ray there on Saturday?
    a: |
      The unit is open on Saturday, <<but it doesn't do X-rays then||c:and it does X-rays all day>>.
  - q: I've hit my head hard. Should I go there?
    a: |
      <<No.||c:Yes.>> Head injuries need the emergency department.
- sources:
  - |
    Learner drivers in Westmarch must be at least 16 and accompanied by someone who has held a full licence for 3 years or more. Learners may not use motorways or drive between 11 pm and 5 am. The permit lasts 2 years.
  answers:
  - q: My brother has had his full licence for two years. Can he supervise me?
    a: |
      He's <<a year short of the experience needed||c:been licensed long enough>>.<<||u: An approved instructor could take you at a discount.>>
  - q: Mum's had her full licence for 20 years. Can she?
    a: |
      <<Yes.||c:No.>> Three years is the <<minimum||c:maximum>>.
  - q: Can I practise at 9 pm?
    a: |
      9 pm is <<before||c:after>> the night ban begins.
  - q: Can I go on the motorway if Dad's with me?
    a: |
      <<No.||c:Yes.>> Learners have to stay off motorways<<||u: until they've logged fifty hours>>.
- chat:
  - system: You help commuters with their Orbit travel card.
  - user: Check my card.
  - call: |
      card {"id":"OR-3306"}
    result: |
      {"pass":{"zones":[1,2],"status":"ACTIVE","last_day":"2026-03-31"},"credit_eur":1.8,"zone_3_extension_eur":2.4,"auto_top_up":false,"registered":true}
  answers:
  - q: Does my pass cover zone 2?
    a: |
      <<Yes.||c:No.>> It's valid in zones <<1 and 2||c:2 and 3>>.
  - q: Have I enough credit to go into zone 3?
    a: |
      You're <<60 cents short||c:covered, with 60 cents to spare>>.
  - q: Will it top itself up?
    a: |
      <<You'll have to add credit yourself, as auto top-up is off||c:Credit will be added for you, as auto top-up is on>>.<<||u: Any station kiosk can do it.>>
  - q: Will this pass work on 2 April 2026?
    a: |
      <<No.||c:Yes.>> Its last day is 31 March.
- sources:
  - |
    Veg boxes from Tillery Farm: Small feeds 1 to 2 people for £13, and Large feeds 4 to 5 for £22. We deliver north of the river on Tuesdays and south of it on Fridays. You may exclude up to three vegetables. Eggs cost extra.
  answers:
  - q: We're a family of four. Which box?
    a: |
      Four people will want the <<Large, at £22||c:Small, at £13||c:Large, at £13>>.
  - q: I live south of the river. When's my delivery?
    a: |
      Your box would come on <<Fridays||c:Tuesdays>><<||u:, before lunchtime>>.
  - q: Can I leave out beetroot and kale?
    a: |
      <<Yes.||c:No.>> Two exclusions is <<within||c:over>> the limit.
  - q: Do eggs come in the price?
    a: |
      Eggs <<are charged separately||c:are included>><<||u: and come from the farm's own hens>>.
- sources:
  - |
    Employees can have up to six free counselling sessions a year through Mindhaven. Partners who live with them are also covered, but children are not. Sessions are by video or phone only. Your employer is never told who uses the service.
  answers:
  - q: Can my wife, who lives with me, use it?
    a: |
      <<Yes.||c:No.>> Live-in partners are covered.
  - q: What about my teenage son?
    a: |
      The service <<doesn't extend||c:also extends>> to your son.<<||u: He can be referred to a youth service.>>
  - q: Will my company find out I used it?
    a: |
      <<Your company won't be told||c:Your company will be told||c:The leaflet doesn't say whether your company is told>>.
  - q: I've had four sessions this year. Is the next free, and can it be in person?
    a: |
      Your fifth session <<is still free||c:has to be paid for>>. It <<has to be by video or phone||c:can be held in person>>.
- chat:
  - system: You help members of Lotus Loft yoga studio.
  - user: Check my class pack.
  - call: |
      pack {"member":"LL-90"}
    result: |
      {"classes_left":2,"expires_in_days":9,"shareable":false,"valid_for":["flow","yin"],"not_valid_for":["hot yoga"],"mat_included":true}
  answers:
  - q: Can I do three more classes on this pack?
    a: |
      <<You're one class short for that||c:You have just enough for that>>.
  - q: Will it still be valid a week from now?
    a: |
      <<Yes.||c:No.>> It has <<nine days||c:two days>> left to run.
  - q: Can my friend use one of my classes?
    a: |
      <<No.||c:Yes.>> The pack can't be shared.<<||u: Your friend's first class is free, though.>>
  - q: Do I need my own mat for yin?
    a: |
      <<A mat is included, so you needn't bring one||c:A mat isn't included, so you'll need to bring one>>.
