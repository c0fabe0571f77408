- chat:
  - user: Who sent the message about the fire drill?
  - call: |
      search_mail {"q": "fire drill"}
    result: |
      [{"from": "<<Odile Marchand||Ken Bright>>", "cc": ["<<Ken Bright||Odile Marchand>>"], "to": ["all-staff"], "subject": "Fire drill next week", "received": "2025-10-07T08:31"}]
  a: |
    <<c:Odile Marchand wrote to all staff on 7 October, copying in Ken Bright.||c:Ken Bright wrote to all staff on 7 October, copying in Odile Marchand.>>
- chat:
  - system: You help customers of a furniture rental firm.
  - user: Cancel the desk, keep the chair.
  - call: |
      amend_rental {"remove": "desk"}
    result: |
      {"lines": [{"item": "desk", "state": "<<cancelled||cancellation_requested>>"}, {"item": "chair", "state": "active"}], "needs_depot_confirmation": <<false||true>>}
  a: |
    The chair stays, and <<c:the desk has been cancelled||c:the depot still has to confirm cancelling the desk>>.
- chat:
  - user: What's the tide doing at Pell Harbour tomorrow morning?
  - call: |
      tides {"port": "Pell Harbour", "day": "tomorrow"}
    result: |
      {"high_water": "<<05:10||11:25>>", "low_water": "<<11:25||05:10>>", "range_m": 4.1, "cycle": "spring_tide"}
  a: |
    The water will be at its lowest at <<c:11:25||c:5:10>> am.
- chat:
  - user: I paid 45 for the consultation and 120 for the X-ray, is that so?
  - call: |
      vet_invoice {"id": "VT-2218"}
    result: |
      {"currency": "AUD", "lines": [{"code": "consultation", "cents": <<4500||12000>>}, {"code": "x_ray", "cents": <<12000||4500>>}], "status": "paid_in_full"}
  a: |
    <<c:Yes, the X-ray was the dearer item, at $120.||c:No, the consultation was the dearer item, at $120.>>
- chat:
  - user: Run payroll for the café.
  - call: |
      run_payroll {"period": "2025-07"}
    result: |
      {"employees": 9, "paid": <<9||8>>, "held": [<<||{"name": "Tomasz", "why": "invalid_bank_details"}>>], "run_state": "finished"}
  a: |
    <<c:July's wages have gone out to all nine staff.||c:July's wages have gone out to everyone but Tomasz.>>
- chat:
  - user: What's my phone number being ported between?
  - call: |
      port_request {"id": "PT-3301"}
    result: |
      {"current_carrier": "<<Lumo Mobile||Tandem Tel>>", "new_carrier": "<<Tandem Tel||Lumo Mobile>>", "port_date": "2025-04-03", "status": "accepted"}
  a: |
    Your number leaves <<c:Lumo Mobile for Tandem Tel||c:Tandem Tel for Lumo Mobile>> on 3 April.
- chat:
  - user: How far along is the online course?
  - call: |
      progress {"course": "Intro to Bookkeeping"}
    result: |
      {"modules_total": 12, "modules_completed": <<9||3>>, "modules_not_started": <<3||9>>, "last_active": "2025-02-20", "certificate": null}
  a: |
    You're <<c:three quarters||c:a quarter>> of the way through, so there's no certificate yet.
- chat:
  - user: Which of the two flats allows pets?
  - call: |
      shortlist {}
    result: |
      [{"street": "Birch Terrace", "rent_eur": 1100, "pets_allowed": <<true||false>>}, {"street": "Dock Lane", "rent_eur": 980, "pets_allowed": <<false||true>>}]
  a: |
    You could bring a pet to the <<c:€1,100 flat on Birch Terrace||c:€980 flat on Dock Lane>>.
- chat:
  - user: Install the update on my watch.
  - call: |
      firmware_update {"device": "watch"}
    result: |
      {"target": "5.2", "download": "complete", "install": "<<complete||deferred_low_battery>>", "running_version": "<<5.2||5.1>>"}
  a: |
    <<c:Version 5.2 is downloaded and now running on your watch.||c:Version 5.2 is downloaded, but your watch needs more charge to install it.>>
- chat:
  - user: Who's dropping off and collecting Zara today?
  - call: |
      nursery_day {"child": "Zara"}
    result: |
      {"drop_off": {"adult": "<<Grandad||Dad>>", "time": "08:15"}, "pick_up": {"adult": "<<Dad||Grandad>>", "time": "17:00"}, "lunch": "fish_pie"}
  a: |
    <<c:Grandad takes her in, and Dad||c:Dad takes her in, and Grandad>> fetches her at five.
- chat:
  - user: How did the crane hire quote change?
  - call: |
      quote_versions {"id": "CR-40"}
    result: |
      [{"total_nok": <<38000||44500>>, "label": "superseded"}, {"total_nok": <<44500||38000>>, "label": "current"}, {"includes": "operator_and_fuel"}]
  a: |
    The latest figure is <<c:44,500 kroner, up from 38,000||c:38,000 kroner, down from 44,500>>, with the operator and fuel included.
- chat:
  - user: That email from the bank was genuine, right?
  - call: |
      check_message {"id": "em-301"}
    result: |
      {"claimed_sender": "Halden Bank", "sender_verified": <<true||false>>, "verdict": "<<legitimate||phishing>>", "links": 2, "received": "2025-03-25"}
  a: |
    <<c:Yes, it really did come from Halden Bank.||c:No, it's a scam posing as Halden Bank.>>
- chat:
  - user: Where's the best snow today?
  - call: |
      snow_report {"resort": "Val Serra"}
    result: |
      {"north_bowl_depth_cm": <<140||85>>, "south_face_depth_cm": <<85||140>>, "lifts_open": 11, "lifts_total": 14, "surface": "packed_powder"}
  a: |
    The cover is deepest <<c:in the north bowl||c:on the south face>>, at 1.4 metres, and 11 of 14 lifts are turning.
- chat:
  - user: Report the pothole on Mercer Street.
  - call: |
      report_defect {"street": "Mercer Street", "type": "pothole"}
    result: |
      {"ref": "HW-7715", "logged": true, "already_known": <<true||false>>, "earlier_reports": <<3||0>>, "inspection_within_days": 5}
  a: |
    I've logged it as HW-7715; <<c:others had flagged it before you||c:you're the first to flag it>>, and it'll be inspected within five days.
- chat:
  - user: What did I borrow from the tool library, and what did I lend?
  - call: |
      sharing_activity {}
    result: |
      {"borrowed": ["<<tile_cutter||hedge_trimmer>>"], "lent_out": ["<<hedge_trimmer||tile_cutter>>"], "both_due": "2025-06-28", "member_rating": 4.9}
  a: |
    You need to give back the <<c:tile cutter||c:hedge trimmer>> by 28 June, the same day your own tool is due home.
- chat:
  - user: What's the seating on the chartered boat?
  - call: |
      charter {"id": "BT-12"}
    result: |
      {"vessel": "Sea Thrift", "seats_indoors": <<12||30>>, "seats_on_deck": <<30||12>>, "crew": 2, "toilet": true}
  a: |
    The Sea Thrift seats 42, and <<c:12||c:30>> of those places are inside.
- chat:
  - user: Did my entry for the marathon get in?
  - call: |
      ballot {"runner": "R-20931"}
    result: |
      {"event": "Estuary Marathon", "draw": "<<selected||not_selected>>", "race_date": "2026-04-19", "applicants": 41000, "fee_charged": <<true||false>>}
  a: |
    <<c:Your name came up||c:Your name didn't come up>> in the draw for the race on 19 April 2026.
- chat:
  - user: Which account does the savings sweep take from?
  - call: |
      auto_transfer {"rule": "monthly_sweep"}
    result: |
      {"debit_account": "<<Joint||Personal>>", "credit_account": "<<Personal||Joint>>", "amount_cents": 30000, "currency": "USD", "day_of_month": 25}
  a: |
    On the 25th of each month, $300 leaves your <<c:joint account for your personal one||c:personal account for your joint one>>.
- chat:
  - user: Book the interpreter and the room for the hearing.
  - call: |
      book_resources {"date": "2025-05-14"}
    result: |
      {"interpreter": {"language": "Tigrinya", "status": "<<confirmed||none_available>>"}, "room": {"size": "small", "status": "<<none_available||confirmed>>"} }
  a: |
    For 14 May I've secured <<c:a Tigrinya interpreter, but no room||c:a room, but no Tigrinya interpreter>>.
- chat:
  - user: Our shop had more returns online than in store, I assume.
  - call: |
      returns_by_channel {"month": "2025-01"}
    result: |
      {"online": <<184||73>>, "in_store": <<73||184>>, "top_reason": "wrong_size", "refund_total_eur": 11820}
  a: |
    <<c:Yes, online returns were more than double those in store.||c:No, in-store returns were more than double those online.>>
- chat:
  - user: Who's named on the power of attorney?
  - call: |
      legal_doc {"id": "POA-6"}
    result: |
      {"granted_by": "<<Edith Crane||Martin Crane>>", "granted_to": "<<Martin Crane||Edith Crane>>", "scope": "property_and_finance", "registered": "2022-11-08"}
  a: |
    It lets <<c:Martin act for Edith||c:Edith act for Martin>> on money and property, and was registered in 2022.
- chat:
  - user: Have the lab results come in?
  - call: |
      lab_orders {"patient": "me"}
    result: |
      [{"test": "thyroid_panel", "status": "<<final||in_process>>"}, {"test": "vitamin_d", "status": "<<in_process||final>>"}, {"collected": "2025-09-16"}]
  a: |
    One of them has. The lab has finished the <<c:thyroid panel and is still running the vitamin D test||c:vitamin D test and is still running the thyroid panel>>.
- chat:
  - user: What are the rules on password length here?
  - call: |
      password_policy {}
    result: |
      {"min_length": <<8||16>>, "max_length": <<16||64>>, "needs_digit": true, "expiry_days": null}
  a: |
    Use <<c:no more than||c:no fewer than>> 16 characters, and include a number.
- chat:
  - user: Donate my cashback to the food bank.
  - call: |
      donate_cashback {"charity": "Eastside Food Bank"}
    result: |
      {"amount_pence": 1735, "status": "<<transferred||pledged_for_month_end>>", "charity_has_funds": <<true||false>>, "gift_aid": true}
  a: |
    <<c:Eastside Food Bank has received your £17.35.||c:Eastside Food Bank will get your £17.35 at the end of the month.>>
- chat:
  - user: What swap did the coach make at half time?
  - call: |
      match_events {"minute": 46}
    result: |
      {"type": "substitution", "player_off": "<<Duarte||Kimura>>", "player_on": "<<Kimura||Duarte>>", "team": "Lowfield", "reason": "tactical"}
  a: |
    Lowfield <<c:brought on Kimura for Duarte||c:brought on Duarte for Kimura>>, for tactical reasons.
- chat:
  - user: How much is held on my card by the hotel?
  - call: |
      folio {"room": 512}
    result: |
      {"currency": "USD", "authorised_hold_cents": <<15000||42000>>, "charged_cents": <<42000||15000>>, "hold_released": "at_checkout", "card_last4": "7706"}
  a: |
    There's a temporary hold of <<c:$150||c:$420>>, which will be lifted when you check out.
- chat:
  - user: Get me a locksmith, I'm shut out.
  - call: |
      request_tradesperson {"trade": "locksmith"}
    result: |
      {"job": "LK-90", "dispatch_state": "<<en_route||searching>>", "assigned_to": <<"Pavel"||null>>, "callout_fee_eur": 79}
  a: |
    <<c:A locksmith is on the way||c:We're still looking for a locksmith>>, and the call-out costs €79.
- chat:
  - user: The morning ferry's the cancelled one, isn't it?
  - call: |
      sailings {"route": "Inchmore"}
    result: |
      [{"departs": "08:30", "status": "<<cancelled_weather||running>>"}, {"departs": "16:45", "status": "<<running||cancelled_weather>>"}]
  a: |
    <<c:Yes, the weather has stopped the 8:30, but the 4:45 is going.||c:No, the weather has stopped the 4:45, but the 8:30 is going.>>
- chat:
  - user: What did that last request cost us?
  - call: |
      request_usage {"id": "req_81"}
    result: |
      {"input_tokens": <<3200||450>>, "output_tokens": <<450||3200>>, "cost_usd": 0.04, "finish_reason": "end_of_turn"}
  a: |
    It cost four cents, and the reply came to <<c:450||c:3,200>> tokens.
- chat:
  - user: Which shade goes on the walls?
  - call: |
      decorating_spec {"room": "study"}
    result: |
      {"walls": "<<sea_mist||warm_putty>>", "woodwork": "<<warm_putty||sea_mist>>", "ceiling": "plain_white", "coats": 2}
  a: |
    The walls get two coats of <<c:Sea Mist||c:Warm Putty>>, under a white ceiling.
- chat:
  - user: Wipe my lost tablet.
  - call: |
      remote_erase {"device": "tablet"}
    result: |
      {"command": "erase", "device_online": <<true||false>>, "command_state": "<<executed||queued_until_online>>", "last_location": "Central Library"}
  a: |
    <<c:Your tablet has been erased.||c:Your tablet will be erased once it next connects.>>
- chat:
  - user: How's the freelancer's milestone plan looking?
  - call: |
      milestones {"contract": "FC-27"}
    result: |
      [{"name": "wireframes", "usd": 600, "funds": "<<released||in_escrow>>"}, {"name": "logo", "usd": 350, "funds": "<<in_escrow||released>>"}]
  a: |
    You've paid out <<c:$600 for the wireframes, while $350||c:$350 for the logo, while $600>> is still being held.
- chat:
  - user: Where was I born according to this form, and where do I live?
  - call: |
      saved_form {"id": "visa_draft"}
    result: |
      {"country_of_birth": "<<PT||CA>>", "country_of_residence": "<<CA||PT>>", "occupation": "civil_engineer", "sections_complete": 4}
  a: |
    The draft says you were born in <<c:Portugal and live in Canada||c:Canada and live in Portugal>>.
- chat:
  - user: What's happening with the short story I submitted?
  - call: |
      submission {"id": "SB-1408"}
    result: |
      {"title": "Low Water", "journal": "Lantern Review", "status": "<<accepted_pending_edits||declined_with_feedback>>", "decided": "2025-06-09"}
  a: |
    Lantern Review <<c:wants to run "Low Water" after some edits||c:has passed on "Low Water" but sent some comments>>.
- chat:
  - user: How did I do on the rental's mileage?
  - call: |
      rental_return {"id": "RR-550"}
    result: |
      {"km_included": <<500||640>>, "km_driven": <<640||500>>, "fuel": "full", "damage": "none_reported"}
  a: |
    You finished 140 km <<c:over||c:under>> your allowance and brought it back with a full tank.
- chat:
  - user: I'm certain the invoice went to their accounts address.
  - call: |
      invoice_delivery {"no": "2025-118"}
    result: |
      {"sent_to": "<<accounts@dunlin.example||hello@dunlin.example>>", "not_sent_to": "<<hello@dunlin.example||accounts@dunlin.example>>", "sent_on": "2025-07-02", "opened": false}
  a: |
    <<c:Yes, it went to accounts@dunlin.example||c:Actually, it went to hello@dunlin.example>> on 2 July, and it hasn't been opened.
- chat:
  - user: What's going on with the database failover?
  - call: |
      cluster_state {"name": "orders"}
    result: |
      {"primary": "<<db-east||db-west>>", "read_replica": "<<db-west||db-east>>", "replication_lag_ms": 40, "last_failover": "2025-08-30T03:12Z"}
  a: |
    <<c:db-east is in charge, with db-west||c:db-west is in charge, with db-east>> trailing it by 40 milliseconds.
- chat:
  - user: Extend my parking by an hour.
  - call: |
      extend_session {"minutes": 60}
    result: |
      {"zone": "Market Square", "extended_by_min": <<60||20>>, "capped_by_max_stay": <<false||true>>, "previous_end": "14:00", "new_end": "<<15:00||14:20>>"}
  a: |
    <<c:I've added the full hour, taking you to 3 pm.||c:I could add only 20 minutes, taking you to 2:20 pm.>>
- chat:
  - user: Which parent is which for the foal?
  - call: |
      pedigree {"horse": "Little Comet"}
    result: |
      {"father": "<<Night Harbour||Copper Sky>>", "mother": "<<Copper Sky||Night Harbour>>", "born": "2025-04-11", "colour": "dark_bay"}
  a: |
    Little Comet was born on 11 April to the mare <<c:Copper Sky||c:Night Harbour>>.
- chat:
  - user: How did my pension pot get funded last year?
  - call: |
      contributions {"year": 2024}
    result: |
      {"employee_total": <<2400||3600>>, "employer_total": <<3600||2400>>, "currency": "GBP", "fund": "balanced_growth"}
  a: |
    £6,000 went in, and <<c:your employer put in the larger share||c:you put in the larger share>>.
- chat:
  - user: Is my bike registered as stolen?
  - call: |
      frame_check {"frame": "WTU2209K"}
    result: |
      {"make": "Kestrel Tourer", "registered_owner": "you", "stolen_flag": <<true||false>>, "insured_flag": <<false||true>>, "registered_on": "2021-05-05"}
  a: |
    The Kestrel Tourer is on file in your name, and it <<c:is||c:isn't>> marked as stolen.
- chat:
  - user: Set my out-of-office for the holidays.
  - call: |
      set_auto_reply {"until": "2026-01-05"}
    result: |
      {"enabled": true, "until": "2026-01-05", "internal_senders": <<true||false>>, "external_senders": <<false||true>>}
  a: |
    It's on until 5 January, though only people <<c:inside||c:outside>> the company will get the reply.
- chat:
  - user: What did the tailor note for my trousers?
  - call: |
      measurements {"order": "TL-81"}
    result: |
      {"waist_in": <<34||31>>, "inseam_in": <<31||34>>, "cloth": "grey_flannel", "turn_ups": false}
  a: |
    The grey flannels are being cut with a <<c:31-inch||c:34-inch>> inside leg and no turn-ups.
- chat:
  - user: The overdraft's cheaper than the credit card, surely?
  - call: |
      borrowing_rates {}
    result: |
      {"overdraft_apr_pct": <<19.9||34.9>>, "credit_card_apr_pct": <<34.9||19.9>>, "personal_loan_apr_pct": 8.4, "as_of": "2025-10-01"}
  a: |
    <<c:Yes, the overdraft's rate is 15 points lower.||c:No, the overdraft's rate is 15 points higher.>>
- chat:
  - user: Which firm bought the other?
  - call: |
      deal {"id": "MA-771"}
    result: |
      {"acquirer": "<<Norvane||Bluepeak>>", "target": "<<Bluepeak||Norvane>>", "value_usd": 240000000, "consideration": "all_cash", "closed": "2024-12-16"}
  a: |
    <<c:Bluepeak was taken over by Norvane||c:Norvane was taken over by Bluepeak>> in December 2024 for $240 million in cash.
- chat:
  - user: Submit my meter reading, it's 48213.
  - call: |
      submit_reading {"value": 48213}
    result: |
      {"value": 48213, "validation": "<<accepted||rejected_out_of_range>>", "next_bill_basis": "<<your_reading||estimate>>", "fuel": "electricity"}
  a: |
    <<c:The reading was taken on board, so your next bill will be based on it.||c:The reading was turned down, so your next bill will be an estimate.>>
- chat:
  - user: What's the latest on the wardrobe delivery attempt?
  - call: |
      delivery_attempt {"order": "WD-303"}
    result: |
      {"attempted": "2025-11-11T12:40", "outcome": "<<left_with_neighbour||returned_to_depot>>", "recipient_home": false, "driver": "Gus"}
  a: |
    Nobody was in on 11 November, so Gus <<c:left it with a neighbour||c:took it back to the depot>>.
- chat:
  - user: Who's presenting first at the seminar?
  - call: |
      agenda {"event": "Soil seminar"}
    result: |
      [{"speaker": "Dr Imrie", "starts": "<<09:30||11:00>>", "topic": "cover_crops"}, {"speaker": "Dr Valdez", "starts": "<<11:00||09:30>>", "topic": "drainage"}]
  a: |
    <<c:Dr Imrie opens at 9:30 with cover crops.||c:Dr Valdez opens at 9:30 with drainage.>>
- chat:
  - user: Have you got my new address on both the accounts?
  - call: |
      address_change {"id": "AC-59"}
    result: |
      {"new_address": "9 Foundry Walk", "applied_to": ["<<savings||credit_card>>"], "still_old_address": ["<<credit_card||savings>>"], "requested": "2025-02-04"}
  a: |
    Foundry Walk is on your <<c:savings account but not yet on your credit card||c:credit card but not yet on your savings account>>.
- chat:
  - user: Who gets the Secret Santa present from me?
  - call: |
      gift_draw {"group": "Office 2025"}
    result: |
      {"you_give_to": "<<Bronwyn||Hassan>>", "you_receive_from": "<<Hassan||Bronwyn>>", "budget_pence": 1500, "exchange_on": "2025-12-18"}
  a: |
    You're shopping for <<c:Bronwyn||c:Hassan>>, with £15 to spend before the swap on 18 December.
