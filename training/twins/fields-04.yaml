- chat:
  - user: Whose name is on the invoice for the flowers?
  - call: |
      florist_order {"id": "FW-209"}
    result: |
      {"bill_to": {"name": "<<Carmen Ruiz||Joan Petty>>"}, "deliver_to": {"name": "<<Joan Petty||Carmen Ruiz>>"}, "bouquet": "white_tulips", "total_cents": 4800, "currency": "EUR"}
  a: |
    The €48 is charged to <<c:Carmen Ruiz, and the tulips go to Joan Petty||c:Joan Petty, and the tulips go to Carmen Ruiz>>.
- chat:
  - user: Return the boots and the scarf.
  - call: |
      start_return {"items": ["boots", "scarf"]}
    result: |
      {"accepted": [{"item": "<<boots||scarf>>"}], "refused": [{"item": "<<scarf||boots>>", "reason": "final_sale"}], "drop_off_by": "2025-02-10", "label": "qr_code"}
  a: |
    I've opened a return for the <<c:boots only, because the scarf||c:scarf only, because the pair of boots>> was a final-sale item.
- chat:
  - user: The webinar is at 3 my time, isn't it?
  - call: |
      webinar {"id": "WB-15"}
    result: |
      {"title": "Pricing basics", "start_in_host_zone": "<<10:00||15:00>>", "start_in_your_zone": "<<15:00||10:00>>", "duration_min": 45, "registered": true}
  a: |
    <<c:Yes, it begins at 3 pm where you are||c:No, it begins at 10 am where you are>> and runs for 45 minutes.
- chat:
  - system: You run errands in a property manager's system.
  - user: Give the cleaner a door code for flat 9.
  - call: |
      create_access_code {"flat": 9, "for": "cleaner"}
    result: |
      {"code_created": true, "synced_to_lock": <<true||false>>, "usable_now": <<true||false>>, "valid_hours": "09:00-13:00", "lock_model": "keypad_v2"}
  a: |
    I've made a code for the cleaner. <<c:It has reached the lock, so it's ready to use.||c:It hasn't reached the lock, so it won't work yet.>>
- chat:
  - user: What was my blood pressure at the two readings?
  - call: |
      vitals {"date": "2025-01-08"}
    result: |
      [{"time_of_day": "morning", "systolic": <<138||121>>, "diastolic": 82}, {"time_of_day": "evening", "systolic": <<121||138>>, "diastolic": 82}]
  a: |
    The top number <<c:fell from 138 to 121||c:rose from 121 to 138>> over the day, while the bottom one stayed at 82.
- chat:
  - user: Where's the container now?
  - call: |
      container {"no": "MRLU-440192"}
    result: |
      {"port_of_loading": "<<Santa Irena||Kelmouth>>", "port_of_discharge": "<<Kelmouth||Santa Irena>>", "status": "at_sea", "eta": "2025-12-03", "vessel": "Aurora Kite"}
  a: |
    It's aboard the Aurora Kite, due to dock in <<c:Kelmouth||c:Santa Irena>> on 3 December.
- chat:
  - user: Reset Gareth's password.
  - call: |
      reset_password {"user": "gareth"}
    result: |
      {"http_status": <<200||403>>, "body": {"result": "<<reset_link_emailed||insufficient_privileges>>"}, "user": "gareth", "directory": "staff"}
  a: |
    <<c:Gareth has been emailed a link to choose a new password.||c:I don't have the rights to reset Gareth's password.>>
- chat:
  - user: How many came to the pottery open day?
  - call: |
      attendance {"event": "open_day"}
    result: |
      {"registered": 90, "checked_in": <<58||32>>, "no_shows": <<32||58>>, "walk_ins": 0, "date": "2025-09-13"}
  a: |
    <<c:58||c:32>> of the 90 people who signed up actually turned up on 13 September.
- chat:
  - user: What did they substitute in my groceries?
  - call: |
      substitutions {"order": "GR-7120"}
    result: |
      [{"ordered": "<<greek yoghurt||skyr>>", "supplied": "<<skyr||greek yoghurt>>", "price_difference_pence": 0, "can_refuse_at_door": true}]
  a: |
    You're getting <<c:skyr in place of Greek yoghurt||c:Greek yoghurt in place of skyr>> for the same price, and you can hand it back to the driver.
- chat:
  - user: Is my listing for the pram up?
  - call: |
      listing {"id": 55102}
    result: |
      {"title": "Foldable pram", "asking_price": 120, "currency": "EUR", "visibility": "<<public||draft>>", "photos": 5, "category": "baby_and_child"}
  a: |
    <<c:Buyers can see it now||c:Buyers can't see it yet>>; it has five photos and a price of €120.
- chat:
  - user: Can I withdraw just 40 from the trading account?
  - call: |
      withdrawal_limits {}
    result: |
      {"currency": "USD", "min_deposit": <<50||10>>, "min_withdrawal": <<10||50>>, "available_cash": 380, "processing_days": 2}
  a: |
    <<c:You can, since the smallest amount you may take out is $10.||c:You can't, since the smallest amount you may take out is $50.>>
- chat:
  - user: I gave the driver five stars, didn't I?
  - call: |
      trip_ratings {"trip": "RD-6610"}
    result: |
      {"rating_given_by_you": <<5||4>>, "rating_given_by_driver": <<4||5>>, "driver": "Milos", "trip_date": "2025-07-22", "comment": null}
  a: |
    <<c:Yes, you gave Milos five and got four in return.||c:No, you gave Milos four and got five in return.>>
- chat:
  - user: What's going on with the roadworks permit?
  - call: |
      permit {"ref": "RW-2025-118"}
    result: |
      {"applicant": "Gault Civil", "status": "<<granted_with_conditions||granted_unconditionally>>", "conditions": [<<"night_work_only"||>>], "valid_from": "2025-05-12"}
  a: |
    Gault Civil may start on 12 May, <<c:provided the work is done at night||c:with no strings attached>>.
- chat:
  - user: Who does Yara report to?
  - call: |
      org_chart {"person": "Yara Haddad"}
    result: |
      {"title": "Team lead", "manager": "<<Simon Achterberg||Bo Lindgren>>", "direct_reports": ["<<Bo Lindgren||Simon Achterberg>>", "Tess Moyo"], "department": "customer_success"}
  a: |
    Her boss is <<c:Simon Achterberg||c:Bo Lindgren>>, and she has two people under her.
- chat:
  - user: Post the photo to both of our accounts.
  - call: |
      cross_post {"networks": ["Chirrup", "Framely"]}
    result: |
      {"Chirrup": {"posted": <<true||false>>, "error": <<null||"login_expired">>}, "Framely": {"posted": <<false||true>>, "error": <<"login_expired"||null>>}}
  a: |
    It's live on <<c:Chirrup, but your Framely||c:Framely, but your Chirrup>> login has run out.
- chat:
  - user: What are the meter numbers on my last water bill?
  - call: |
      water_bill {"period": "2025-Q1"}
    result: |
      {"opening_reading_m3": <<612||655>>, "closing_reading_m3": <<655||698>>, "usage_m3": 43, "reading_source": "customer_submitted", "amount_eur": 129}
  a: |
    The meter showed 655 at the <<c:end||c:start>> of the quarter, and you were billed €129 for 43 cubic metres.
- chat:
  - user: Did the airline move my seat class?
  - call: |
      booking_changes {"pnr": "ZT55B"}
    result: |
      {"booked_cabin": "<<economy||premium_economy>>", "current_cabin": "<<premium_economy||economy>>", "reason": "aircraft_change", "flight": "LW903"}
  a: |
    Because of a change of plane, you've been <<c:bumped up to premium economy||c:moved down to regular economy>> on LW903.
- chat:
  - user: Close my old checking account.
  - call: |
      close_account {"id": "CHK-02"}
    result: |
      {"account": "CHK-02", "closed": <<true||false>>, "blockers": [<<||"pending_card_transaction">>], "final_statement": "by_post", "balance_cents": 0}
  a: |
    <<c:That account is now closed.||c:That account can't be closed while a card payment is pending.>>
- chat:
  - user: Which lessons has my daughter got this week at the music school?
  - call: |
      lessons {"student": "Freya"}
    result: |
      [{"instrument": "<<violin||piano>>", "day": "TUE", "start": "16:30", "teacher": "Mr Oduya"}, {"instrument": "<<piano||violin>>", "day": "FRI", "start": "17:00", "teacher": "Ms Klein"}]
  a: |
    Freya has <<c:violin on Tuesday at 4:30 and piano||c:piano on Tuesday at 4:30 and violin>> on Friday at 5.
- chat:
  - user: So the supplier gave us 60 days to pay?
  - call: |
      supplier_terms {"name": "Ironbark Timber"}
    result: |
      {"payment_terms_days": <<60||30>>, "return_window_days": <<30||60>>, "incoterm": "delivered_at_place", "credit_limit_aud": 25000}
  a: |
    <<c:Yes, Ironbark's invoices fall due after 60 days.||c:No, Ironbark's invoices fall due after 30 days.>>
- chat:
  - user: Check the backup restore for me.
  - call: |
      restore_job {"id": "rs-19"}
    result: |
      {"copied_from": "<<production||staging>>", "copied_to": "<<staging||production>>", "state": "succeeded", "tables": 84, "started_by": "oksana"}
  a: |
    Oksana's job finished, having loaded 84 tables of <<c:production data into staging||c:staging data into production>>.
- chat:
  - user: Is the tennis court ours for Saturday?
  - call: |
      court_request {"id": "TC-310"}
    result: |
      {"court": 2, "surface": "artificial_clay", "day": "saturday", "time": "10:00-11:30", "ballot_result": "<<allocated||unsuccessful>>", "fee_gbp": 12}
  a: |
    <<c:You got||c:You missed out on>> the 90-minute slot on court 2 at 10 am.
- chat:
  - user: How did shipping and tax break down on the telescope?
  - call: |
      receipt {"order": "AS-118"}
    result: |
      {"currency": "USD", "item_cents": 42000, "shipping_cents": <<1995||3360>>, "tax_cents": <<3360||1995>>, "total_cents": 47355}
  a: |
    On top of the $420 telescope, you paid <<c:$19.95 for delivery and $33.60||c:$33.60 for delivery and $19.95>> in tax.
- chat:
  - user: Fax the referral to the hospital.
  - call: |
      send_fax {"to": "St Orla's Hospital"}
    result: |
      {"pages_total": 6, "pages_sent": <<6||4>>, "result": "<<ok||line_dropped>>", "attempt": 1, "cover_sheet": true}
  a: |
    <<c:The whole six-page fax went through to St Orla's.||c:The last part of the six-page fax never got to St Orla's.>>
- chat:
  - user: Who has the projector at the moment?
  - call: |
      asset {"tag": "AV-031"}
    result: |
      {"name": "portable projector", "current_holder": "<<Imogen||Tariq>>", "previous_holder": "<<Tariq||Imogen>>", "due_back": "2025-04-30", "condition": "minor_scratches"}
  a: |
    It's with <<c:Imogen||c:Tariq>>, who is supposed to return it by 30 April.
- chat:
  - user: What do the allergy notes say for table 12?
  - call: |
      table_notes {"table": 12}
    result: |
      {"guests": [{"seat": 1, "allergy": "<<tree_nuts||shellfish>>"}, {"seat": 2, "allergy": null}, {"seat": 3, "allergy": "<<shellfish||tree_nuts>>"}], "occasion": "anniversary"}
  a: |
    Keep <<c:nuts away from seat 1 and shellfish away from seat 3||c:shellfish away from seat 1 and nuts away from seat 3>>.
- chat:
  - user: Renew my resident parking permit.
  - call: |
      renew_permit {"zone": "K"}
    result: |
      {"zone": "K", "fee_eur": 96, "payment": "<<succeeded||card_declined>>", "permit_valid_until": "<<2026-09-30||2025-09-30>>", "vehicle": "estate_car"}
  a: |
    <<c:The €96 went through, and your zone K permit runs to September 2026.||c:The €96 didn't go through, and your zone K permit runs to September 2025.>>
- chat:
  - user: Our bakery's top seller last week was the sourdough, I bet.
  - call: |
      sales_by_item {"week": "last"}
    result: |
      [{"item": "sourdough_loaf", "units": <<412||366>>}, {"item": "cardamom_bun", "units": <<366||412>>}, {"item": "rye_loaf", "units": 140}]
  a: |
    <<c:You're right, the sourdough led||c:Actually, the cardamom bun led>> with 412 sold.
- chat:
  - user: What happened to my credit limit?
  - call: |
      limit_review {"card": "platinum"}
    result: |
      {"prior_limit": <<5000||7500>>, "revised_limit": <<7500||5000>>, "currency": "CAD", "effective": "2025-06-01", "trigger": "annual_review"}
  a: |
    We carried out your yearly review. It <<c:raised||c:cut>> your limit by $2,500 from June 1.
- chat:
  - user: When will the sofa come, and when do they take the old one?
  - call: |
      appointments {"order": "SF-88"}
    result: |
      {"delivery_on": "<<2025-03-18||2025-03-21>>", "old_item_collection_on": "<<2025-03-21||2025-03-18>>", "slot": "afternoon", "crew": "two_person"}
  a: |
    The new sofa arrives three days <<c:before||c:after>> the old one is taken away.
- chat:
  - user: Was my comment on the planning application received?
  - call: |
      planning_comment {"id": "PC-4402"}
    result: |
      {"application": "Orchard Lane flats", "stance": "<<object||support>>", "received": "2025-08-05", "published": true, "case_officer": "H. Winslow"}
  a: |
    It came in on 5 August and has been published as a comment <<c:against||c:in favour of>> the Orchard Lane flats.
- chat:
  - user: Who's paying the postage on the return?
  - call: |
      return_terms {"rma": "R-9087"}
    result: |
      {"you_are": "buyer", "return_postage_paid_by": "<<seller||buyer>>", "import_duty_paid_by": "<<buyer||seller>>", "deadline": "2025-07-01"}
  a: |
    <<c:The seller covers the postage, while the import duty falls to you.||c:The seller covers the import duty, while the postage falls to you.>>
- chat:
  - user: Water the tomatoes and the lawn.
  - call: |
      irrigate {"zones": ["tomatoes", "lawn"]}
    result: |
      {"zones": [{"name": "tomatoes", "litres": <<18||0>>, "state": "<<done||valve_fault>>"}, {"name": "lawn", "litres": <<0||18>>, "state": "<<valve_fault||done>>"}]}
  a: |
    The <<c:tomatoes got 18 litres, but a faulty valve left the lawn||c:lawn got 18 litres, but a faulty valve left the tomatoes>> without any.
- chat:
  - user: Is the certificate on our site OK?
  - call: |
      tls_check {"host": "shop.example.com"}
    result: |
      {"issuer": "Keystone Trust", "hostname_matches": <<true||false>>, "within_validity_period": <<false||true>>, "overall": "invalid", "key_bits": 2048}
  a: |
    It isn't, because <<c:it's outside its valid dates||c:it was issued for a different name>>.
- chat:
  - user: What's my mortgage payment made of this month?
  - call: |
      instalment {"month": "2025-10"}
    result: |
      {"total_cents": 134000, "interest_cents": <<79000||55000>>, "principal_cents": <<55000||79000>>, "currency": "EUR", "rate_type": "five_year_fixed"}
  a: |
    Of the €1,340, <<c:€550||c:€790>> goes towards paying down the loan itself.
- chat:
  - user: I did tell them I'd be bringing a guest, didn't I?
  - call: |
      rsvp {"event": "Alumni dinner"}
    result: |
      {"attending": true, "plus_one": <<true||false>>, "needs_parking": <<false||true>>, "meal": "vegetarian_option", "table": 6}
  a: |
    <<c:Yes, your reply includes a guest||c:No, your reply is for you alone>>, and you're seated at table 6.
- chat:
  - user: Move the dentist to the afternoon.
  - call: |
      reschedule {"appointment": "D-771", "prefer": "afternoon"}
    result: |
      {"old_slot": {"time": "09:00", "state": "<<released||kept>>"}, "new_slot": {"time": "15:20", "state": "<<booked||no_longer_available>>"}, "date": "2025-02-26"}
  a: |
    <<c:I've switched you to 3:20 pm on 26 February.||c:You're still down for 9 am on 26 February.>>
- chat:
  - user: Who's mentoring whom in pair 7?
  - call: |
      mentoring_pair {"id": 7}
    result: |
      {"mentor": "<<Halima Yusuf||Craig Doyle>>", "mentee": "<<Craig Doyle||Halima Yusuf>>", "focus": "public_speaking", "cadence": "every_two_weeks"}
  a: |
    <<c:Halima coaches Craig||c:Craig coaches Halima>> in public speaking once a fortnight.
- chat:
  - user: How heavy was the lorry's load at the weighbridge?
  - call: |
      weigh_ticket {"id": "WB-5510"}
    result: |
      {"gross_kg": 21000, "empty_vehicle_kg": <<8500||12500>>, "payload_kg": <<12500||8500>>, "material": "crushed_gravel", "time": "07:44"}
  a: |
    It was carrying <<c:12.5||c:8.5>> tonnes of gravel when it was weighed at 7:44.
- chat:
  - user: Any luck finding my umbrella and gloves?
  - call: |
      lost_property {"report": "LP-620"}
    result: |
      {"umbrella": {"match": <<"shelf_12"||null>>}, "gloves": {"match": <<null||"shelf_12">>}, "office": "Central Depot", "kept_for_days": 28}
  a: |
    Central Depot has found a match for your <<c:umbrella, but not for the gloves||c:gloves, but not for the umbrella>>.
- chat:
  - user: File the support ticket about the flickering screen.
  - call: |
      create_ticket {"summary": "Screen flickers", "priority": "high"}
    result: |
      {"ticket": "IT-2207", "outcome": "<<created_new||merged_into_existing>>", "queue": "desktop_support", "priority": "high", "first_response_hours": 4}
  a: |
    <<c:I've opened a fresh ticket, IT-2207,||c:Your report was added to an earlier ticket, IT-2207,>> with desktop support.
- chat:
  - user: What did the surveyor value the house at, against our offer?
  - call: |
      valuation {"case": "MG-4410"}
    result: |
      {"offer_price": <<315000||298000>>, "surveyor_value": <<298000||315000>>, "currency": "GBP", "property_type": "semi_detached", "visited": "2025-05-27"}
  a: |
    The valuation came in £17,000 <<c:under||c:over>> what you offered.
- chat:
  - user: Which way round is the podcast episode, who interviews who?
  - call: |
      episode {"no": 61}
    result: |
      {"interviewer": "<<Lotte Vermeer||Sanjay Pillai>>", "guest": "<<Sanjay Pillai||Lotte Vermeer>>", "topic": "urban_beekeeping", "duration_s": 2700}
  a: |
    <<c:Lotte Vermeer puts the questions to Sanjay Pillai||c:Sanjay Pillai puts the questions to Lotte Vermeer>> in 45 minutes on keeping bees in the city.
- chat:
  - user: My free trial's still running, right?
  - call: |
      subscription {"user": "me"}
    result: |
      {"plan": "studio_monthly", "phase": "<<trialing||paid_after_trial>>", "price_cents": 1400, "currency": "USD", "next_charge": "2025-09-18"}
  a: |
    <<c:Yes, you're still on the trial||c:No, the trial is over>>, and $14 will be charged on September 18.
- chat:
  - user: How did the fridge in bay 2 behave overnight?
  - call: |
      cold_chain {"unit": "bay_2"}
    result: |
      {"allowed_c": [2, 8], "min_seen_c": <<0.5||3.5>>, "max_seen_c": <<6.5||9.5>>, "door_openings": 3, "sensor": "calibrated"}
  a: |
    It <<c:got too cold||c:got too warm>> at one point, straying 1.5°C outside the permitted range.
- chat:
  - user: Transfer my concert ticket to Niamh.
  - call: |
      transfer_ticket {"to": "niamh@example.com"}
    result: |
      {"event": "The Paper Foxes", "seat": "H14", "transfer": "<<accepted_by_recipient||offer_sent_not_accepted>>", "current_owner": "<<niamh||you>>"}
  a: |
    <<c:Seat H14 now belongs to Niamh.||c:Seat H14 stays yours until Niamh accepts it.>>
- chat:
  - user: Where's the ceremony and where's the party?
  - call: |
      wedding_site {"couple": "Ama and Luc"}
    result: |
      {"ceremony": {"venue": "<<The Old Granary||Fenwick Boathouse>>", "time": "14:00"}, "reception": {"venue": "<<Fenwick Boathouse||The Old Granary>>", "time": "17:30"}, "dress_code": "garden_formal"}
  a: |
    They say their vows at 2 pm in <<c:the Old Granary, then celebrate at Fenwick Boathouse||c:Fenwick Boathouse, then celebrate at the Old Granary>> from 5:30.
- chat:
  - user: What's my cut of the e-book sales?
  - call: |
      royalty_split {"title": "Small Hours"}
    result: |
      {"author_share": <<0.35||0.65>>, "publisher_share": <<0.65||0.35>>, "format": "ebook", "paid": "quarterly", "you_are": "author"}
  a: |
    You keep <<c:35%||c:65%>>, paid out every three months.
- chat:
  - user: Did the background check on the new carer come back?
  - call: |
      screening {"candidate": "CN-52"}
    result: |
      {"identity": "verified", "references": "<<complete||outstanding>>", "criminal_record_check": "<<outstanding||complete>>", "requested_on": "2025-01-13"}
  a: |
    Not all of it. We're still waiting on the <<c:criminal record check||c:references>>, though their identity has been confirmed.
- chat:
  - user: Switch off the heaters in the greenhouse and the shed.
  - call: |
      set_power {"devices": ["greenhouse_heater", "shed_heater"], "on": false}
    result: |
      {"greenhouse_heater": {"acknowledged": true, "power": "off"}, "shed_heater": {"acknowledged": <<true||false>>, "power": "<<off||on>>"}, "hub": "online"}
  a: |
    <<c:Both heaters are off now.||c:Only the greenhouse heater is off now.>>
