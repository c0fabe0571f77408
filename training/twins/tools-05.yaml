- chat:
  - system: You assist members of a car club.
  - user: Unlock the car, I'm standing next to it.
  - call: |
      unlock {"car": "CC-18"}
    result: |
      {"car": "CC-18", <<"doors": "unlocked", "signal": "good"||"doors": "locked", "signal": "none">>, "fuel_pct": 70}
  a: |
    <<c:You can hop in now.||c:The car has no reception, so the doors haven't opened.>>
- chat:
  - user: When was my blood donation used?
  - call: |
      donation {"id": "BD-90"}
    result: |
      {"donated": "<<2026-01-08||2026-01-02>>", "transfused": "<<2026-01-15||2026-01-08>>", "hospital": "St Orla's", "group": "O-"}
  a: |
    It was given to a patient at St Orla's on <<c:January 15||c:January 8>>.
- chat:
  - user: Please put a hold on my post while I'm travelling.
  - call: |
      <<hold_mail||redirect_mail>> {"days": 14}
    result: |
      {"confirmed": true, "starts": "2026-08-03", "days": 14, "fee_usd": 18}
  a: |
    Your letters will be <<u:kept back||u:forwarded elsewhere>> for two weeks from Monday, August 3.
- chat:
  - user: How much is a day's ski hire?
  - call: |
      hire_rates {"kit": "skis"}
    result: |
      {"per_day": 48, "currency": "<<NZD||CAD>>", "boots_included": true, "helmet_included": false}
  a: |
    It's <<c:NZ$48||c:C$48>> with boots, but a helmet isn't part of that.
- chat:
  - user: What time is the maintenance window for our database?
  - call: |
      maintenance {"cluster": "orders"}
    result: |
      {"day": "Sunday", "start_utc": "<<02:00||14:00>>", "minutes": 30, "downtime": true}
  a: |
    Expect half an hour offline from <<c:2 am||c:2 pm>> UTC on Sunday.
- chat:
  - user: Does the new antibiotic clash with anything I take?
  - call: |
      interactions {"patient": "P-61"}
    result: |
      {"checked_against": ["warfarin", "cetirizine"], "interactions": [<<"warfarin"||>>], "allergy_alerts": []}
  a: |
    <<c:Yes, the check flagged your warfarin.||c:The check found no problem with either of your medicines.>>
- chat:
  - user: Why can't I withdraw my winnings?
  - call: |
      withdrawal_check {"user": "w-22"}
    result: |
      {"allowed": false, "blocker": "<<KYC_INCOMPLETE||BELOW_MINIMUM>>", "balance": 18, "currency": "EUR"}
  a: |
    <<c:Your identity hasn't been fully verified yet.||c:Your €18 is less than the smallest amount you can take out.>>
- chat:
  - user: Is my render job close to starting?
  - call: |
      job_queue {"job": "r-509"}
    result: |
      {"state": "queued", "jobs_ahead": <<0||14>>, "priority": "normal", "frames": 240}
  a: |
    <<c:Yours is the next one to run.||c:There are still fourteen others in front of it.>>
- chat:
  - user: My card is worn out, can I have a new one?
  - call: |
      reissue_card {"last4": "2085"}
    result: |
      {"ordered": true, "reason": "damaged", <<"pin_unchanged": true||"delivery_days": 7>>}
  a: |
    I've ordered a replacement. <<u:Your PIN will stay the same.||u:It should be with you in a week.>>
- chat:
  - user: Print 250 wedding invitations on the cream card.
  - call: |
      print_order {"qty": 250}
    result: |
      {"accepted": true, "qty": <<250||200>>, "stock": "cream 300gsm", "proof_needed": true}
  a: |
    The printer has you down for <<c:250||c:200>> on cream card.
- chat:
  - user: Archive the three old project channels.
  - call: |
      archive {"channels": ["apollo", "birch", "cobalt"]}
    result: |
      {"apollo": "archived", "birch": "<<archived||permission_denied>>", "cobalt": "archived"}
  a: |
    <<c:All three have been archived.||c:Two are archived, but I wasn't allowed to do birch.>>
- chat:
  - user: What's the price of heating oil?
  - call: |
      oil_price {"litres": 500}
    result: |
      {"total_gbp": <<340||365>>}
  - user: That was yesterday. Has it moved?
  - call: |
      oil_price {"litres": 500}
    result: |
      {"total_gbp": <<365||340>>}
  a: |
    Yes, 500 litres is now <<c:£25 dearer, at £365||c:£25 cheaper, at £340>>.
- chat:
  - user: What's the wifi password for the guest network?
  - call: |
      list_networks {"site": "office"}
    result: |
      [{"name": "Staff", "password": "<<plum-kettle||river-stool>>"}, {"name": "Guest", "password": "<<river-stool||plum-kettle>>"}]
  a: |
    Visitors can get online with <<c:`river-stool`||c:`plum-kettle`>>.
- chat:
  - user: Which day is the farrier due at the stables?
  - call: |
      yard_diary {"visit": "farrier"}
    result: |
      {"date": "<<2026-04-28||2026-04-30>>", "horses": ["Juniper", "Moth"], "time": "08:30"}
  a: |
    Juniper and Moth will be seen on <<c:Tuesday the 28th||c:Thursday the 30th>>.
- chat:
  - user: How much are you charging me to ship the poster?
  - call: |
      shipping_rate {"item": "poster"}
    result: |
      {"rate_cents": <<695||6950>>, "currency": "USD", "tracked": true, "packaging": "tube"}
  a: |
    Tracked postage in a tube is <<c:$6.95||c:$69.50>>.
- chat:
  - user: Can other people see my running routes?
  - call: |
      privacy {"user": "r-12"}
    result: |
      {"routes": "<<PRIVATE||PUBLIC>>", "photos": "<<PUBLIC||PRIVATE>>", "messages": "FOLLOWERS"}
  a: |
    <<c:No, only you can view them.||c:Yes, anyone can view them.>>
- chat:
  - user: Apply for a resident's parking permit for me.
  - call: |
      apply_permit {"zone": "R3"}
    result: |
      {"zone": "R3", "status": "<<ISSUED||AWAITING_PROOF_OF_ADDRESS>>", "fee_paid": 60, "months": 12}
  a: |
    <<c:You now have a year's permit for zone R3.||c:You need to show where you live before you get the permit.>>
- chat:
  - user: Did our solar panels make more than we used yesterday?
  - call: |
      energy {"day": "yesterday"}
    result: |
      {"generated_kwh": <<17||11>>, "consumed_kwh": <<11||17>>, "peak_hour": "13:00", "panels": 10}
  a: |
    <<c:Yes, you came out 6 kWh ahead.||c:No, you fell 6 kWh short.>>
- chat:
  - user: Get me a refund for the cancelled balloon ride.
  - call: |
      resolve {"booking": "BR-14"}
    result: |
      {"resolved": true, "amount": 180, "currency": "EUR", "method": "<<ORIGINAL_CARD||STORE_CREDIT>>"}
  a: |
    The €180 <<c:is going back to the card you paid with||c:comes back as credit rather than cash>>.
- chat:
  - user: Let Ms Haraldsen know I'll be late for the viewing.
  - call: |
      <<send_message||get_contact>> {"name": "Haraldsen"}
    result: |
      {"ok": true, "name": "Ms Haraldsen", "role": "letting agent", "agency": "Tolland & Reeve"}
  a: |
    I've <<u:messaged||s:found>> Ms Haraldsen at Tolland & Reeve.
- chat:
  - user: Is my vote by mail counted?
  - call: |
      ballot {"voter": "V-7710"}
    result: |
      {"received": "2026-10-27", "status": "<<ACCEPTED||SIGNATURE_MISSING>>", "county": "Pellam"}
  a: |
    Your ballot arrived on October 27<<c: and has been accepted||c:, but it wasn't signed>>.
- chat:
  - user: How many licences do we have spare?
  - call: |
      seats {"product": "DraftCAD"}
    result: |
      {"purchased": 25, "assigned": <<25||21>>, "renewal": "2026-12-01", "tier": "Pro"}
  a: |
    <<c:None, every one is taken.||c:Four of them aren't assigned to anyone.>>
- chat:
  - user: When do I have to pick up the kids from camp?
  - call: |
      camp_day {"group": "Badgers"}
    result: |
      {"drop_off": "08:30", "pick_up": "<<15:30||17:30>>", "lunch": "12:15", "site": "Holt Wood"}
  a: |
    Be at Holt Wood for <<c:half past three||c:half past five>>.
- chat:
  - user: Is the company name Brindle Forge taken?
  - call: |
      name_search {"name": "Brindle Forge"}
    result: |
      {"exact": [<<"Brindle Forge Ltd"||>>], "similar": ["Brindle Foods Ltd"], "register": "companies"}
  a: |
    <<c:Yes, a firm is already registered under it.||c:No one has that exact name, though Brindle Foods Ltd comes close.>>
- chat:
  - user: Why did the dishwasher stop halfway?
  - call: |
      appliance_status {"id": "dishwasher"}
    result: |
      {"programme": "eco", "paused": true, "fault": "<<DRAIN_BLOCKED||NO_WATER_SUPPLY>>", "minutes_left": 70}
  a: |
    It stopped because <<c:the water can't get out||c:no water is coming in>>.
- chat:
  - user: I'm done with this app. Delete my account.
  - call: |
      delete_account {"user": "mireille"}
    result: |
      {"deleted": true, "user": "mireille", <<"backups_purged_in_days": 30||"data_export_emailed": true>>}
  a: |
    Your account is gone<<u:, and backup copies will be wiped in 30 days||u:, and a copy of your data has been sent to you>>.
- chat:
  - user: What did the violin sell for?
  - call: |
      sale_result {"lot": 204}
    result: |
      {"estimate": <<3000||3800>>, "hammer_price": <<3800||3000>>, "currency": "GBP", "sold": true}
  a: |
    It fetched <<c:£3,800, more||c:£3,000, less>> than expected.
- chat:
  - user: Arrange wheelchair help for my father at the station.
  - call: |
      book_assistance {"trip": "T-48"}
    result: |
      {"departure_station": "confirmed", "arrival_station": "<<confirmed||unconfirmed>>", "type": "wheelchair"}
  a: |
    <<c:Help is confirmed at both ends of his journey.||c:Help is confirmed where he gets on, but not yet where he gets off.>>
- chat:
  - user: What's the subscription price on my latest bill?
  - call: |
      get_bill {"month": "May"}
    result: |
      {"title": "Harbour Gazette", "amount": "9.99", "currency": "<<USD||EUR>>", "interval": "month"}
  a: |
    <<c:$9.99 a month.||c:€9.99 a month.>>
- chat:
  - user: Did the tenant in 3A pay this month?
  - call: |
      rent_roll {"month": "2026-07"}
    result: |
      [{"unit": "3A", "balance_due": <<0||875>>}, {"unit": "3B", "balance_due": <<875||0>>}]
  a: |
    <<c:Yes, 3A is all paid up.||c:No, 3A is 875 behind.>>
- chat:
  - user: Is the graduation ceremony on a Friday?
  - call: |
      ceremony {"faculty": "Engineering"}
    result: |
      {"date": "<<2026-07-10||2026-07-09>>", "time": "14:30", "guests": 2, "hall": "Wyndham"}
  a: |
    <<c:That's right, it's Friday||c:It's actually Thursday>> at 2:30 pm in Wyndham Hall.
- chat:
  - user: Restore the slides I deleted on Monday.
  - call: |
      restore {"file": "pitch.pptx"}
    result: |
      {"file": "pitch.pptx", <<"restored": true, "folder": "Sales"||"restored": false, "error": "permanently_deleted">>}
  a: |
    <<c:They're back in your Sales folder.||c:I'm sorry, those slides are gone for good.>>
- chat:
  - user: Who is covering whose shift on the 5th?
  - call: |
      get_swap {"id": "sw-6"}
    result: |
      {"original_worker": "<<Anouk||Desta>>", "covered_by": "<<Desta||Anouk>>", "ward": "Cardiology", "approved": true}
  a: |
    <<c:Desta is standing in for Anouk||c:Anouk is standing in for Desta>> in Cardiology.
- chat:
  - user: Does the puppy we liked get on with cats?
  - call: |
      animal {"name": "Biscuit"}
    result: |
      {"age_months": 7, "good_with_cats": <<true||null>>, "good_with_children": <<null||true>>, "vaccinated": true}
  a: |
    Biscuit is vaccinated<<u: and is fine around cats||u: and is fine around kids>>.
- chat:
  - user: Top up my travel card with 20.
  - call: |
      top_up {"amount": 20}
    result: |
      {"status": "<<ok||card_declined>>", "balance_before": 3, "balance": <<23||3>>, "currency": "EUR"}
  a: |
    You have <<c:€23||c:€3>> on your travel card now.
- chat:
  - user: Ask for a ground-floor room for my stay.
  - call: |
      add_request {"request": "ground floor"}
    result: |
      {"noted": true, "guaranteed": <<true||false>>, "booking": "IN-663", "nights": 3}
  a: |
    I've added it to your booking<<c:, and you're sure to get one||c:, but the hotel can't promise it>>.
- chat:
  - user: What happened with my job application at Verrin Labs?
  - call: |
      candidate {"id": "C-390"}
    result: |
      {"role": "Data analyst", "stage": "<<INTERVIEW_INVITED||NOT_PROGRESSED>>", "applied": "2026-02-02"}
  a: |
    <<c:They'd like to meet you about the analyst role.||c:They've decided not to take your application any further.>>
- chat:
  - user: Reorder the printer toner we had last time.
  - call: |
      <<checkout||add_to_cart>> {"sku": "TN-44"}
    result: |
      {"success": true, "sku": "TN-44", "qty": 2, "total": 96, "currency": "USD"}
  a: |
    I've <<u:bought two TN-44 toners||u:put two TN-44 toners in your basket>>, which comes to $96.
- chat:
  - user: How much interest did my savings earn last month?
  - call: |
      interest {"account": "saver"}
    result: |
      {"earned_pence": <<82||820>>, "month": "March", "rate_pct": 3.1, "credited": true}
  a: |
    You made <<c:82p||c:£8.20>> in March.
- chat:
  - user: Which way is the dictionary set to translate?
  - call: |
      get_settings {"app": "dictionary"}
    result: |
      {"source_lang": "<<de||fr>>", "target_lang": "<<fr||de>>", "offline": true, "voice": "slow"}
  a: |
    It's turning <<c:German into French||c:French into German>>.
- chat:
  - user: I've lost my bag on the flight from Oslo. Please report it.
  - call: |
      report_bag {"tag": "OS5521"}
    result: |
      {"case": "LB-208", "opened": true, <<"home_delivery_when_found": true||"essentials_allowance_eur": 100>>}
  a: |
    Your case number is LB-208. <<u:Once the bag turns up, it will be brought to your door.||u:You can spend up to €100 on basics.>>
- chat:
  - user: Why was my request for the street party refused?
  - call: |
      road_closure {"ref": "RC-19"}
    result: |
      {"approved": false, "reason": "<<BUS_ROUTE||INSUFFICIENT_NOTICE>>", "street": "Alder Grove", "appealable": true}
  a: |
    It was refused because <<c:buses run along Alder Grove||c:you applied too close to the date>>, but you can appeal.
- chat:
  - user: Set my pension contribution to 8 percent.
  - call: |
      set_contribution {"percent": 8}
    result: |
      {"employee_pct": <<8||5>>, "employer_pct": <<5||8>>, "effective": "next_payroll"}
  a: |
    From your next payslip, you'll put in <<c:8% and your employer 5%||c:5% and your employer 8%>>.
- chat:
  - user: Do we have any unread messages from the school?
  - call: |
      inbox {"sender": "school"}
    result: |
      {"unread": [<<"Trip consent form"||>>], "read": [<<||"Trip consent form", >>"Lunch menu"]}
  a: |
    <<c:There's one you haven't opened, about permission for a trip.||c:No, you're all caught up.>>
- chat:
  - user: Is the lift in our block working again?
  - call: |
      asset_log {"asset": "lift-A"}
    result: |
      [{"date": "2026-05-04", "state": "<<OUT_OF_SERVICE||IN_SERVICE>>"}, {"date": "2026-05-07", "state": "<<IN_SERVICE||OUT_OF_SERVICE>>"}]
  a: |
    As of 7 May, it's <<c:up and running||c:out of action>>.
