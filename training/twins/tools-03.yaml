- chat:
  - system: You are a water company's assistant.
  - user: My meter says 4812. Can you put that on my account?
  - call: |
      submit_reading {"value": 4812}
    result: |
      {"accepted": <<true||false>>, "reading_on_file": <<4812||4655>>, "unit": "m3", "meter": "W-209"}
  a: |
    <<c:Your new reading of 4812 has been saved.||c:It wasn't accepted, so your account still shows 4655.>>
- chat:
  - user: Please change my address to 8 Fuller's Yard.
  - call: |
      <<update_address||validate_address>> {"line1": "8 Fuller's Yard"}
    result: |
      {"ok": true, "line1": "8 Fuller's Yard", "town": "Brackwell", "type": "residential"}
  a: |
    I've <<u:changed your details to||s:found>> 8 Fuller's Yard in Brackwell.
- chat:
  - user: How much is the deposit on the marquee for our wedding?
  - call: |
      get_quote {"item": "marquee"}
    result: |
      {"deposit_cents": <<25000||2500>>, "total_cents": 140000, "currency": "EUR", "deposit_refundable": false}
  a: |
    You'd put down <<c:€250||c:€25>> of the €1,400, and you can't get that part back.
- chat:
  - user: When is my next shift at the bakery?
  - call: |
      next_shift {"staff": "B-19"}
    result: |
      {"date": "2026-03-14", "start": "<<04:00||16:00>>", "hours": 6, "station": "ovens", "lead": "Zofia"}
  a: |
    You're on the ovens on Saturday, starting at <<c:4 am||c:4 pm>>.
- chat:
  - user: Do I have any unpaid speeding fines?
  - call: |
      list_fines {"licence": "D-40988"}
    result: |
      {"speeding": [<<||{"amount": 90, "paid": false}>>], "parking": [<<{"amount": 90, "paid": false}||>>], "currency": "GBP"}
  a: |
    <<c:None for speeding, but you do owe £90 for parking.||c:Yes, you owe £90 for driving too fast.>>
- chat:
  - user: Get me two seats together for tonight's play.
  - call: |
      buy_tickets {"count": 2}
    result: |
      {"purchased": 2, "seats": ["F7", "<<F8||K2>>"], "section": "stalls", "curtain": "19:30"}
  a: |
    I bought two in the stalls<<c:, and you'll be side by side||c:, but you'll be in different rows>>.
- chat:
  - user: Why did the locker refuse to open for me?
  - call: |
      locker_log {"parcel": "PK-3381"}
    result: |
      {"opened": false, "error": "<<PIN_EXPIRED||DOOR_JAMMED>>", "locker": 14, "site": "Mill Road"}
  a: |
    Locker 14 stayed shut because <<c:your code had run out||c:its door is stuck>>.
- chat:
  - user: Did the professor pass my statistics resit?
  - call: |
      get_attempts {"module": "STAT201"}
    result: |
      {"pass_mark": 50, "attempts": [{"kind": "first", "score": 44}, {"kind": "resit", "score": <<58||48>>}]}
  a: |
    You did better than the first time<<c:, and it was enough to pass||c:, but still fell short of a pass>>.
- chat:
  - user: Buy 30 shares of Norvale Mining at 12 dollars.
  - call: |
      limit_order {"qty": 30, "price": 12}
    result: |
      {"status": "<<FILLED||OPEN>>", "filled_qty": <<30||0>>, "limit_price": 12, "symbol": "NVM"}
  a: |
    <<c:You now own those 30 shares.||c:Your order is in, but no shares have been bought yet.>>
- chat:
  - user: Who made the call that lasted 40 minutes on Sunday?
  - call: |
      call_record {"id": "c-58"}
    result: |
      {"direction": "<<inbound||outbound>>", "contact": "Aunt Rosalind", "duration_s": 2400, "roaming": false}
  a: |
    <<c:Aunt Rosalind rang you.||c:You rang Aunt Rosalind.>>
- chat:
  - user: My headphones arrived cracked. I'd like a replacement.
  - call: |
      replace_item {"order": "H-702"}
    result: |
      {"replacement": "approved", "colour": "grey", <<"return_needed": false||"shipping": "express_free">>}
  a: |
    A new grey pair has been approved<<u:, and there's no need to send the broken ones back||u:, with fast delivery at no cost to you>>.
- chat:
  - user: What does the job in Halifax pay?
  - call: |
      get_posting {"id": "J-881"}
    result: |
      {"title": "Lab technician", "city": "Halifax", "salary": 42000, "currency": "<<CAD||GBP>>", "period": "year"}
  a: |
    The lab technician role offers <<c:CA$42,000||c:£42,000>> a year.
- chat:
  - user: Can I bring my spaniel to the lakeside cabin?
  - call: |
      amenities {"unit": "lakeside"}
    result: |
      {"wifi": true, "smoking_allowed": <<false||true>>, "pets_allowed": <<true||false>>, "sleeps": 4}
  a: |
    <<c:Yes, your dog is welcome to come along.||c:I'm afraid your dog would have to stay behind.>>
- chat:
  - user: Which day is the piano tuner coming?
  - call: |
      get_visit {"ref": "PT-12"}
    result: |
      {"booked_on": "2026-01-27", "visit_date": "<<2026-02-09||2026-02-12>>", "slot": "morning", "tuner": "Leopold"}
  a: |
    Expect Leopold on <<c:**Monday** morning||c:**Thursday** morning>>.
- chat:
  - user: Back up my phone photos before I wipe it.
  - call: |
      backup {"folder": "camera"}
    result: |
      {"total": 960, "uploaded": <<960||610>>, "state": "<<complete||in_progress>>", "network": "wifi"}
  a: |
    <<c:Every one of your 960 photos has been copied.||c:It's still running, with 350 photos left to copy.>>
- chat:
  - user: Where do I stand for a nursery place for Wren?
  - call: |
      waiting_lists {"child": "Wren"}
    result: |
      [{"nursery": "Acorn House", "position": <<1||9>>}, {"nursery": "Little Herons", "position": <<9||1>>}]
  a: |
    Wren is at the very top of the list at <<c:Acorn House||c:Little Herons>>.
- chat:
  - user: Turn on two-step sign-in for my account.
  - call: |
      enable_mfa {"method": "app"}
    result: |
      {"mfa": "<<ACTIVE||AWAITING_FIRST_CODE>>", "method": "app", "backup_codes": 8, "user": "halvard"}
  a: |
    <<c:All set, your account now has two-step sign-in.||c:It won't be switched on until you enter a code from the app.>>
- chat:
  - user: How much is left to pay on my car loan?
  - call: |
      loan_summary {"id": "AL-66"}
    result: |
      {"principal": 14000, "repaid": <<9500||4500>>, "outstanding": <<4500||9500>>, "currency": "USD", "apr": 6.9}
  a: |
    You still owe <<c:$4,500||c:$9,500>> of the $14,000 you borrowed.
- chat:
  - user: Can you deal with that spam comment under my video?
  - call: |
      <<delete_comment||report_comment>> {"id": "cm-405"}
    result: |
      {"ok": true, "id": "cm-405", "author": "dealz4u", "video": "Kayak repair"}
  a: |
    I've <<u:taken down||u:flagged>> the comment from dealz4u.
- chat:
  - user: Is the 17:12 to Dunmere on time?
  - call: |
      departures {"to": "Dunmere"}
    result: |
      [{"scheduled": "17:12", "delay_min": <<0||15>>, "platform": 2}, {"scheduled": "17:42", "delay_min": <<15||0>>, "platform": 4}]
  a: |
    <<c:Yes, it's running to schedule||c:No, it's a quarter of an hour behind>> and leaves from platform 2.
- chat:
  - user: Redeem 8000 of my points for a voucher.
  - call: |
      redeem {"points": 8000}
    result: |
      {"voucher": "V-318", "points_before": 11000, "points_spent": <<8000||5000>>, "points_after": <<3000||6000>>}
  a: |
    Your voucher is V-318. <<c:It used 8,000 points, leaving you 3,000.||c:It used 5,000 points, leaving you 6,000.>>
- chat:
  - user: Has the buyer signed the contract yet?
  - call: |
      envelope_status {"id": "env-27"}
    result: |
      {"signers": [{"role": "seller", "signed_at": <<null||"2026-06-02">>}, {"role": "buyer", "signed_at": <<"2026-06-02"||null>>}]}
  a: |
    <<c:Yes, only the seller's signature is missing now.||c:Not yet, so far only the seller has.>>
- chat:
  - user: I don't recognise the 79 euro charge from Zentrix. Dispute it.
  - call: |
      open_dispute {"txn": "t-930"}
    result: |
      {"dispute": "D-61", "status": "open", <<"provisional_credit_eur": 79||"decision_within_days": 14>>}
  a: |
    I've opened a dispute. <<u:You get the €79 back temporarily in the meantime.||u:You'll have an outcome within two weeks.>>
- chat:
  - user: Could I get a late checkout, say 2 pm?
  - call: |
      late_checkout {"room": 412, "until": "14:00"}
    result: |
      {"room": 412, "standard": "11:00", "approved_until": "<<14:00||12:00>>", "fee": 0}
  a: |
    You can keep the room until <<c:2 pm||c:midday>>, free of charge.
- chat:
  - user: Is the slow login a known bug?
  - call: |
      search_issues {"query": "slow login"}
    result: |
      {"id": 771, "title": "Login takes 20 s", "state": "closed", "resolution": "<<FIXED||WONT_FIX>>"}
  a: |
    Yes, it's issue 771. <<c:The team has since repaired it.||c:The team has decided to leave it as it is.>>
- chat:
  - user: Start charging the car now.
  - call: |
      start_charge {"vehicle": "ev-1"}
    result: |
      {"charging": false, "error": "<<CABLE_NOT_CONNECTED||TARGET_ALREADY_REACHED>>", "battery_pct": 80, "location": "home"}
  a: |
    Charging didn't begin because <<c:the car isn't plugged in||c:the battery is already at the level it's set to>>.
- chat:
  - user: Will it rain during our picnic on Sunday?
  - call: |
      forecast {"place": "Orrin Park"}
    result: |
      [{"date": "2026-08-08", "sky": "<<heavy_rain||clear>>"}, {"date": "2026-08-09", "sky": "<<clear||heavy_rain>>"}]
  a: |
    <<c:Sunday looks dry, as the wet weather comes on Saturday.||c:Sunday looks very wet, though Saturday should be dry.>>
- chat:
  - user: When does my residence permit run out?
  - call: |
      get_permit {"no": "RP-5517"}
    result: |
      {"issued": "<<2024-05-01||2022-05-01>>", "expires": "<<2028-05-01||2027-05-01>>", "category": "work", "renewable": true}
  a: |
    It's good until May <<c:2028||c:2027>>, and you can apply to extend it.
- chat:
  - user: Has my tax return been received?
  - call: |
      return_summary {"year": 2025}
    result: |
      {"received": true, "refund_due": <<340||0>>, "tax_owed": <<0||340>>, "currency": "USD"}
  a: |
    Yes, it arrived. <<c:You're getting $340 back.||c:You have $340 to pay.>>
- chat:
  - user: Add oat milk, lemons and rice to my grocery order.
  - call: |
      add_items {"items": ["oat milk", "lemons", "rice"]}
    result: |
      {"added": ["oat milk", "<<lemons||rice>>"], "out_of_stock": ["<<rice||lemons>>"]}
  a: |
    Everything went in apart from the <<c:rice||c:lemons>>, which the shop has run out of.
- chat:
  - user: Let the courier in at the front gate.
  - call: |
      <<open_gate||gate_camera>> {"gate": "front"}
    result: |
      {"ok": true, "gate": "front", "person_detected": true, "time": "11:42"}
  a: |
    <<u:I opened the front gate, where someone was detected||s:Someone was detected at the front gate>> at 11:42 am.
- chat:
  - user: What's the toll for the Varn bridge in a car?
  - call: |
      toll {"crossing": "Varn", "class": "car"}
    result: |
      {"amount": 60, "currency": "<<NOK||SEK>>", "direction": "each_way", "cash_accepted": false}
  a: |
    It's 60 <<c:Norwegian kroner||c:Swedish kronor>> each way, and they don't take cash.
- chat:
  - user: Is the Maple meeting room free at three?
  - call: |
      room_bookings {"room": "Maple"}
    result: |
      {"capacity": 8, "today": [{"start": "<<13:00||15:00>>", "end": "<<14:00||16:00>>", "by": "Legal"}]}
  a: |
    <<c:Yes, Legal will be out of there by 2 pm.||c:No, Legal has it until 4 pm.>>
- chat:
  - user: How warm is the vaccine fridge now?
  - call: |
      sensor_log {"id": "fridge-2"}
    result: |
      [{"time": "<<08:00||11:00>>", "celsius": 4.1}, {"time": "<<11:00||08:00>>", "celsius": 7.6}]
  a: |
    The most recent reading is <<c:7.6°C||c:4.1°C>>, taken at 11 am.
- chat:
  - user: Cancel my dentist appointment for tomorrow.
  - call: |
      cancel_visit {"id": "DV-90"}
    result: |
      {"cancelled": true, "late_fee": 25, "currency": "GBP", "fee_waived": <<true||false>>}
  a: |
    That's cancelled. <<c:You won't have to pay the £25 late fee.||c:You'll have to pay a £25 late fee.>>
- chat:
  - user: Does this plan cover physiotherapy without seeing my GP first?
  - call: |
      benefit {"service": "physio"}
    result: |
      {"covered": true, "referral_required": <<false||true>>, "sessions_per_year": 10, "copay": 15}
  a: |
    You get ten sessions a year<<c:, and you can book them without a referral||c:, but you need to be referred first>>.
- chat:
  - user: Switch my number over to the new SIM.
  - call: |
      port_number {"sim": "8944-21"}
    result: |
      {"status": "<<COMPLETED||SCHEDULED>>", "port_date": "2026-09-08", "old_network": "Tellow", "plan": "Flex 10"}
  a: |
    Your number <<c:has already moved||c:hasn't moved yet but is due to move>> from Tellow.
- chat:
  - user: What did the mechanic find on my scooter?
  - call: |
      inspection {"job": "S-47"}
    result: |
      {"brakes": "<<FAIL||PASS>>", "tyres": "<<PASS||FAIL>>", "lights": "PASS", "mileage": 8120}
  a: |
    The lights and <<c:tyres are fine, but the brakes||c:brakes are fine, but the tyres>> didn't pass.
- chat:
  - user: Send the tulips to my mother for her birthday.
  - call: |
      order_flowers {"bouquet": "tulips"}
    result: |
      {"placed": true, "delivery": "2026-04-10", <<"gift_card_included": true||"photo_on_delivery": true>>}
  a: |
    The tulips will arrive on Friday, April 10<<u:, along with a card||u:, and a picture will be taken at drop-off>>.
- chat:
  - user: What's the fee for withdrawing cash abroad?
  - call: |
      fee_table {"action": "atm_foreign"}
    result: |
      {"fee_minor_units": <<175||75>>, "currency": "GBP", "daily_cap_minor_units": 30000}
  a: |
    Each withdrawal costs <<c:£1.75||c:75p>>.
- chat:
  - user: Are any of my passwords in a known leak?
  - call: |
      breach_scan {"vault": "personal"}
    result: |
      {"checked": 84, "breached": [<<||"ForumNest">>], "reused": [<<"ForumNest"||>>], "weak": []}
  a: |
    <<c:None of the 84 showed up in a leak.||c:One of the 84 has been exposed, your ForumNest password.>>
- chat:
  - user: Enrol me in the evening Portuguese course.
  - call: |
      enrol {"course": "POR101"}
    result: |
      {"enrolled": false, "reason": "<<CLASS_FULL||TIMETABLE_CLASH>>", "term": "autumn", "credits": 10}
  a: |
    I couldn't get you in, as <<c:every seat is taken||c:it overlaps with something else on your schedule>>.
- chat:
  - user: Did we change dollars into euros or the other way round last week?
  - call: |
      last_exchange {"wallet": "joint"}
    result: |
      {"sold": "<<USD||EUR>>", "bought": "<<EUR||USD>>", "sold_amount": 500, "fee": 2}
  a: |
    You turned <<c:$500 into euros||c:€500 into dollars>>.
- chat:
  - user: Upgrade our team to the Business plan.
  - call: |
      change_plan {"to": "Business"}
    result: |
      {"current_plan": "<<Business||Starter>>", "next_cycle_plan": "Business", "seats": 6, "cycle_ends": "2026-10-31"}
  a: |
    <<c:Your team is on Business as of now.||c:Your team stays on Starter until this billing period is over.>>
- chat:
  - user: Who took in my parcel while I was out?
  - call: |
      proof_of_delivery {"id": "PD-62"}
    result: |
      {"delivered": true, "location_code": "<<NEIGHBOUR||RECEPTION>>", "signed_by": "Okonjo", "time": "14:25"}
  a: |
    It was left with <<c:a neighbour||c:the front desk>> at 2:25 pm, and Okonjo signed for it.
- chat:
  - user: How is my fantasy team doing in the league?
  - call: |
      standings {"team": "Mudlarks"}
    result: |
      {"rank": <<3||7>>, "previous_rank": <<7||3>>, "teams": 12, "points": 604}
  a: |
    The Mudlarks have <<c:climbed to third||c:slipped to seventh>> with 604 points.
- chat:
  - user: Water the greenhouse beds for twenty minutes.
  - call: |
      run_zone {"zone": "greenhouse", "minutes": 20}
    result: |
      {"ran_minutes": <<20||6>>, "stop_reason": "<<timer||tank_empty>>", "valve": "closed"}
  a: |
    <<c:Done, the beds got their full twenty minutes.||c:The water ran out after just six minutes.>>
- chat:
  - user: I'd like to complain about the driver on route 9.
  - call: |
      file_complaint {"route": 9}
    result: |
      {"ref": "BC-740", "filed": true, <<"written_reply_days": 10||"forwarded_to": "depot manager">>}
  a: |
    Your complaint is on file as BC-740. <<u:You'll hear back in writing within ten days.||u:It has been passed to the person who runs the depot.>>
- chat:
  - user: Is the grant deadline on a working day?
  - call: |
      get_call {"fund": "Coastal Research"}
    result: |
      {"opens": "2026-10-01", "deadline": "<<2026-11-30||2026-11-29>>", "cutoff": "17:00"}
  a: |
    <<c:Yes, applications close on a Monday||c:No, applications close on a Sunday>> at 5 pm.
- chat:
  - user: Can I afford to upload 30 GB more to my drive?
  - call: |
      quota {"drive": "home"}
    result: |
      {"total_gb": 100, "used_gb": <<18||82>>, "free_gb": <<82||18>>, "trash_gb": 0}
  a: |
    <<c:Yes, easily.||c:No, it won't fit.>>
