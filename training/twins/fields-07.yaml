- chat:
  - user: Which leg of the trip has the stopover?
  - call: |
      itinerary {"ref": "TRV-208"}
    result: |
      {"outbound": {"date": "2025-06-03", "stops": <<1||0>>}, "inbound": {"date": "2025-06-17", "stops": <<0||1>>}, "airline": "Meridian Air", "cabin": "economy"}
  a: |
    You fly <<c:home non-stop on June 17, but stop once on the way there||c:out non-stop on June 3, but stop once on the way home>>.
- chat:
  - system: You are a store's support agent.
  - user: Refund the kettle and the toaster, please.
  - call: |
      refund_items {"order": "HM-415"}
    result: |
      {"currency": "GBP", "items": [{"name": "kettle", "pence": 3499, "refund": "<<succeeded||failed>>"}, {"name": "toaster", "pence": 2799, "refund": "<<failed||succeeded>>"}]}
  a: |
    I've returned <<c:£34.99 for the kettle, but the toaster's||c:£27.99 for the toaster, but the kettle's>> refund didn't go through.
- chat:
  - user: Who made this spreadsheet in the first place?
  - call: |
      file_info {"name": "stock_count.xlsx"}
    result: |
      {"createdBy": "<<Pilar||Ewan>>", "createdTime": "2022-03-14T09:00Z", "lastModifiedBy": "<<Ewan||Pilar>>", "modifiedTime": "2025-08-08T16:21Z", "starred": false}
  a: |
    <<c:Pilar||c:Ewan>> started it back in March 2022.
- chat:
  - user: So I get 25 days' notice before the price changes?
  - call: |
      contract_terms {"service": "broadband"}
    result: |
      {"provider_notice_of_price_change_days": <<25||40>>, "customer_notice_to_cancel_days": <<40||25>>, "minimum_term_months": 18}
  a: |
    <<c:Yes, they have to warn you 25 days ahead.||c:Actually, they have to warn you 40 days ahead.>>
- chat:
  - user: Feed the cat, I'll be late.
  - call: |
      dispense {"feeder": "kitchen", "grams": 40}
    result: |
      {"requested_g": 40, "dispensed_g": <<40||0>>, "hopper": "<<half_full||empty>>", "timestamp": "18:05", "wifi": "strong"}
  a: |
    <<c:The feeder served 40 grams just after six.||c:The feeder has run out, so nothing was served.>>
- chat:
  - user: What's the headline on the A/B test?
  - call: |
      experiment {"name": "one_page_checkout"}
    result: |
      {"control_conversion": <<0.031||0.042>>, "variant_conversion": <<0.042||0.031>>, "significant": true, "visitors": 88000}
  a: |
    The variant <<c:beat||c:trailed>> the control by 1.1 percentage points, across 88,000 visitors.
- chat:
  - user: Where's the patient being moved?
  - call: |
      bed_move {"id": "BM-311"}
    result: |
      {"from_ward": "<<high_dependency||general_medicine>>", "to_ward": "<<general_medicine||high_dependency>>", "porter_booked": "15:15", "family_informed": true}
  a: |
    A porter will take them to the <<c:general medical||c:high-dependency>> ward at 3:15 pm, and the family knows.
- chat:
  - user: Has the customer paid invoice 771?
  - call: |
      invoice {"no": 771}
    result: |
      {"customer": "Fable Toys", "total_cents": 250000, "amount_paid_cents": <<250000||0>>, "amount_due_cents": <<0||250000>>, "currency": "USD"}
  a: |
    Fable Toys <<c:has settled the whole $2,500||c:still owes the whole $2,500>>.
- chat:
  - user: Make Joaquín an owner of the repo.
  - call: |
      set_role {"user": "joaquin", "role": "owner"}
    result: |
      {"user": "joaquin", "requested_role": "owner", "effective_role": "<<owner||maintainer>>", "awaiting_second_owner_approval": <<false||true>>}
  a: |
    <<c:Joaquín is an owner as of now.||c:Joaquín stays a maintainer until another owner agrees.>>
- chat:
  - user: What's the skip hire timeline?
  - call: |
      skip_hire {"id": "SK-74"}
    result: |
      {"size": "6_yard", "drop_off": "<<2025-05-02||2025-05-09>>", "collection": "<<2025-05-09||2025-05-16>>", "permit": "not_required"}
  a: |
    Your six-yard skip will be <<c:taken away||c:dropped off>> on 9 May, and you don't need a permit.
- chat:
  - user: Who nominated whom for the staff award?
  - call: |
      nomination {"id": 52}
    result: |
      {"nominator": "<<Greta Lund||Abel Girma>>", "nominee": "<<Abel Girma||Greta Lund>>", "category": "unsung_hero", "shortlisted": true}
  a: |
    <<c:Abel was put forward by Greta||c:Greta was put forward by Abel>> as an unsung hero and has made the shortlist.
- chat:
  - user: The soup's the vegan one, yes?
  - call: |
      specials {"day": "today"}
    result: |
      [{"dish": "squash soup", "diet": "<<vegan||contains_dairy>>", "price_eur": 7}, {"dish": "mushroom pie", "diet": "<<contains_dairy||vegan>>", "price_eur": 13}]
  a: |
    <<c:Yes, the soup is vegan, whereas the pie has dairy in it.||c:No, the pie is vegan, whereas the soup has dairy in it.>>
- chat:
  - user: Did the customs people release my guitar?
  - call: |
      customs {"parcel": "CP-90117"}
    result: |
      {"contents": "acoustic guitar", "clearance": "<<released||held_for_payment>>", "duty_cents": 5840, "currency": "EUR", "duty_paid": <<true||false>>}
  a: |
    <<c:It's through customs, with the €58.40 duty paid.||c:It's stuck in customs until the €58.40 duty is paid.>>
- chat:
  - user: How's the disk on the media server?
  - call: |
      disk {"host": "media-1"}
    result: |
      {"size_gb": 2000, "used_gb": <<1800||200>>, "free_gb": <<200||1800>>, "smart_status": "healthy"}
  a: |
    The 2 TB drive is in good health and <<c:90% full||c:90% empty>>.
- chat:
  - user: What's the fine for, on my library account?
  - call: |
      charges {"card": "B-5521"}
    result: |
      [{"title": "Winter Birds", "reason": "<<overdue||water_damage>>", "cents": 300}, {"title": "Clay at Home", "reason": "<<water_damage||overdue>>", "cents": 300}, {"currency": "USD"}]
  a: |
    There are two $3 charges: *Winter Birds* <<c:was late and *Clay at Home* got wet||c:got wet and *Clay at Home* was late>>.
- chat:
  - user: Let the school know Arlo's off sick.
  - call: |
      report_absence {"pupil": "Arlo", "reason": "illness"}
    result: |
      {"submitted": <<true||false>>, "error": <<null||"portal_unavailable">>, "date": "2025-11-24", "class": "Year 4"}
  a: |
    <<c:I've told the school that Arlo is ill.||c:The school's portal is down, so I couldn't tell them.>>
- chat:
  - user: Which direction is the money going in that credit note dispute?
  - call: |
      settlement {"case": "ST-48"}
    result: |
      {"payer": "<<Granite Hire||Wexcombe Builders>>", "payee": "<<Wexcombe Builders||Granite Hire>>", "amount": 7300, "currency": "GBP", "pay_by": "2025-09-30"}
  a: |
    <<c:Wexcombe Builders||c:Granite Hire>> is to receive £7,300 by the end of September.
- chat:
  - user: What's the uphill like on today's ride?
  - call: |
      route_profile {"route": "Quarry to Coast"}
    result: |
      {"distance_m": 54000, "ascent_m": <<920||310>>, "descent_m": <<310||920>>, "surface": "mostly_paved"}
  a: |
    Over the 54 km you'll climb <<c:920||c:310>> metres, mainly on paved roads.
- chat:
  - user: Is my seller account verified?
  - call: |
      kyc {"seller": "oakandtwine"}
    result: |
      {"identity_verified": true, "can_list_items": <<true||false>>, "can_receive_payouts": <<false||true>>, "review_eta_days": 3}
  a: |
    Your identity is confirmed. You <<c:can put items up for sale, but can't be paid out||c:can be paid out, but can't put items up for sale>> at present.
- chat:
  - user: I've got the 10 o'clock with Bea for my haircut, haven't I?
  - call: |
      salon_visit {"client": "C-77"}
    result: |
      [{"service": "cut", "start": "10:00", "stylist": "<<Bea||Nico>>"}, {"service": "colour", "start": "10:45", "stylist": "<<Nico||Bea>>"}]
  a: |
    <<c:Yes, Bea cuts at ten, and Nico does your colour afterwards.||c:Not quite, Nico cuts at ten, and Bea does your colour afterwards.>>
- chat:
  - user: Export my data.
  - call: |
      data_export {"format": "zip"}
    result: |
      {"job": "ex-4410", "phase": "<<ready||building>>", "download_url": <<"https://files.example/ex-4410"||null>>, "includes": ["posts", "messages"]}
  a: |
    A zip of your posts and messages <<c:is ready to download||c:is still being put together>>.
- chat:
  - user: How does my rent review come out?
  - call: |
      rent_review {"shop": "Unit 3"}
    result: |
      {"landlord_proposed": <<2100||1950>>, "agreed": <<1950||2100>>, "currency": "EUR", "per": "month", "starts": "2026-01-01"}
  a: |
    From January you'll pay <<c:€1,950||c:€2,100>> a month for Unit 3.
- chat:
  - user: Which way does the sync between the calendars run?
  - call: |
      sync_config {}
    result: |
      {"mode": "one_way", "read_from": "<<work_calendar||family_calendar>>", "write_to": "<<family_calendar||work_calendar>>", "interval_s": 900}
  a: |
    Every quarter of an hour, your <<c:work events are copied to the family||c:family events are copied to the work>> calendar, never the reverse.
- chat:
  - user: Accept the offer on my camera.
  - call: |
      respond_to_offer {"listing": "camera", "action": "accept"}
    result: |
      {"buyer": "filmfan22", "offer_usd": 310, "result": "<<sale_agreed||offer_already_expired>>", "listing_state": "<<sold||active>>"}
  a: |
    <<c:The camera is sold to filmfan22 for $310.||c:The $310 offer from filmfan22 had lapsed, so the camera is still for sale.>>
- chat:
  - user: What's in my hearing test?
  - call: |
      audiogram {"client": "A-330"}
    result: |
      {"left_ear": "<<mild_loss||normal>>", "right_ear": "<<normal||mild_loss>>", "tested": "2025-01-28", "retest_in_months": 12}
  a: |
    Hearing is slightly reduced on your <<c:left||c:right>> side only, and you should be tested again in a year.
- chat:
  - user: Who's the guarantor on the studio lease?
  - call: |
      lease_parties {"lease": "LS-19"}
    result: |
      {"tenant": "<<Mika Rautio||Helen Rautio>>", "guarantor": "<<Helen Rautio||Mika Rautio>>", "landlord": "Brickfield Estates", "term_months": 24}
  a: |
    <<c:Helen is backing Mika's||c:Mika is backing Helen's>> two-year lease with Brickfield Estates.
- chat:
  - user: Did everyone get the storm warning text?
  - call: |
      broadcast_report {"id": "BC-9"}
    result: |
      {"recipients": 220, "delivered": 196, "still_queued": <<20||4>>, "failed": <<4||20>>, "sent_at": "06:10"}
  a: |
    It has reached 196 people, with <<c:20 messages yet to go and 4||c:4 messages yet to go and 20>> that failed.
- chat:
  - user: I'm fairly sure the ring was insured for 3,000.
  - call: |
      scheduled_items {"policy": "HC-4471"}
    result: |
      [{"item": "engagement_ring", "sum_insured": <<3000||1800>>}, {"item": "road_bike", "sum_insured": <<1800||3000>>}, {"currency": "GBP", "away_from_home": true}]
  a: |
    <<c:Yes, the ring is covered for £3,000||c:No, the ring is covered for £1,800>>, even when you're out of the house.
- chat:
  - user: What's the recipe conversion you saved for me?
  - call: |
      saved_scaling {"recipe": "lentil stew"}
    result: |
      {"original_servings": <<4||8>>, "scaled_servings": <<8||4>>, "units": "metric", "saved_on": "2025-10-12"}
  a: |
    It's the lentil stew <<c:doubled to feed eight||c:halved to feed four>>, in metric measures.
- chat:
  - user: Unlock the hire bike.
  - call: |
      unlock {"bike": 2271}
    result: |
      {"bike": 2271, "lock": "<<released||engaged>>", "ride_started": <<true||false>>, "reason": <<null||"reserved_by_other_user">>, "per_minute_cents": 18}
  a: |
    <<c:Bike 2271 is unlocked and your ride has begun.||c:Bike 2271 stays locked because someone else has reserved it.>>
- chat:
  - user: How are the stall's takings split?
  - call: |
      day_close {"date": "2025-07-19"}
    result: |
      {"card_cents": <<61250||23800>>, "cash_cents": <<23800||61250>>, "refunds_cents": 0, "currency": "NZD", "transactions": 74}
  a: |
    Your 74 sales brought in <<c:$238.00||c:$612.50>> in notes and coins, with the rest on card.
- chat:
  - user: Who's the teacher for which of Eli's subjects?
  - call: |
      timetable_staff {"pupil": "Eli"}
    result: |
      {"maths": "<<Mrs Dunne||Mr Achterberg>>", "science": "<<Mr Achterberg||Mrs Dunne>>", "english": "Ms Rahman", "year_group": 8}
  a: |
    Eli has Ms Rahman for English, <<c:Mrs Dunne for maths and Mr Achterberg||c:Mr Achterberg for maths and Mrs Dunne>> for science.
- chat:
  - user: Is the recall work done on my car?
  - call: |
      recalls {"vin_last6": "402918"}
    result: |
      [{"part": "seat_belt_buckle", "remedy": "<<completed||open>>"}, {"part": "fuel_pump", "remedy": "<<open||completed>>"}, {"cost_to_owner": 0}]
  a: |
    There are two recalls on it. Of those, the <<c:fuel pump||c:seat belt buckle>> still needs doing, free of charge.
- chat:
  - user: What did the scholarship committee give me?
  - call: |
      award {"applicant": "AP-608"}
    result: |
      {"grant_usd": <<4000||6500>>, "repayable_loan_usd": <<6500||4000>>, "academic_year": "2025-26", "accept_by": "2025-05-01"}
  a: |
    The package comes to $10,500, and you'd have to pay back <<c:$6,500||c:$4,000>> of it.
- chat:
  - user: Change the delivery to my office.
  - call: |
      redirect_parcel {"to": "office"}
    result: |
      {"change_accepted": <<true||false>>, "deliver_to": "<<office||home>>", "eta": "2025-04-24", "carrier": "Dashpost"}
  a: |
    Dashpost expects to bring it on 24 April, <<c:and it's now going to your office||c:but it's still going to your home>>.
- chat:
  - user: We beat last year's harvest, didn't we?
  - call: |
      yield_report {"crop": "olives"}
    result: |
      {"this_season_kg": <<9400||8100>>, "last_season_kg": <<8100||9400>>, "trees": 420, "oil_grade": "extra_virgin"}
  a: |
    <<c:Yes, you picked 1.3 tonnes more this time.||c:No, you picked 1.3 tonnes less this time.>>
- chat:
  - user: Did the garage finish on time?
  - call: |
      job_tracker {"plate": "MV70 TLE"}
    result: |
      {"promised_by": "<<12:00||16:00>>", "finished_at": "<<16:00||12:00>>", "work": "brake_pads", "ready_for_collection": true}
  a: |
    The brake pads were finished four hours <<c:behind||c:ahead of>> schedule, and you can collect the car.
- chat:
  - user: What's the alias set to?
  - call: |
      mail_rule {"id": 3}
    result: |
      {"incoming_address": "<<info@quarry.example||maud@quarry.example>>", "forwards_to": "<<maud@quarry.example||info@quarry.example>>", "keep_copy": false}
  a: |
    Anything sent to <<c:info@quarry.example lands with maud@quarry.example||c:maud@quarry.example lands with info@quarry.example>>, and no copy is kept.
- chat:
  - user: Buy the two tickets for the late show.
  - call: |
      purchase {"show": "21:30", "qty": 2}
    result: |
      {"seats": ["F7", "F8"], "total_cents": 2600, "currency": "EUR", "payment_intent": "<<succeeded||requires_bank_authentication>>", "tickets_issued": <<true||false>>}
  a: |
    <<c:I've bought seats F7 and F8 for €26.||c:Seats F7 and F8 aren't yours until you authenticate the €26 with your bank.>>
- chat:
  - user: Which language are the subtitles in at that screening?
  - call: |
      screening {"id": 880}
    result: |
      {"film": "The Ninth Ferry", "audio": "<<fr||es>>", "subtitles": "<<es||fr>>", "runtime_min": 104, "screen": 2}
  a: |
    The film is spoken in <<c:French with Spanish||c:Spanish with French>> subtitles.
- chat:
  - user: How many volunteers do we still need on Sunday?
  - call: |
      rota {"day": "sunday"}
    result: |
      {"slots": 15, "filled": <<11||4>>, "unfilled": <<4||11>>, "task": "beach_clean", "lead": "Morag"}
  a: |
    Morag's beach clean is <<c:four||c:eleven>> people short.
- chat:
  - user: Did the tenant get the inspection notice?
  - call: |
      letter_status {"id": "LT-2093"}
    result: |
      {"service": "recorded_delivery", "posted": "2025-03-03", "final_event": "<<signed_for_by_addressee||returned_to_sender>>", "event_date": "2025-03-07"}
  a: |
    It was posted on 3 March, and four days later <<c:the tenant signed for it||c:it was sent back undelivered>>.
- chat:
  - user: What are the weight limits on the zip line?
  - call: |
      ride_rules {"ride": "junior_zip"}
    result: |
      {"min_weight_kg": <<20||45>>, "max_weight_kg": <<45||110>>, "closed_shoes": true, "supervision": "adult_required"}
  a: |
    Riders must weigh <<c:45 kg or less||c:45 kg or more>> and wear closed shoes.
- chat:
  - user: It was Dylan who cancelled our session, not me, wasn't it?
  - call: |
      session {"id": "TU-512"}
    result: |
      {"tutor": "Dylan", "student": "you", "booked_by": "<<student||tutor>>", "cancelled_by": "<<tutor||student>>", "cancelled_on": "2025-10-02"}
  a: |
    <<c:Yes, Dylan called it off||c:Actually, you called it off>> on 2 October.
- chat:
  - user: Scale the workers up to ten.
  - call: |
      scale {"service": "workers", "replicas": 10}
    result: |
      {"desired": 10, "ready": <<10||6>>, "pending": <<0||4>>, "cluster": "batch-eu", "autoscaler": "off"}
  a: |
    I've set the count to ten, and <<c:every one of them is||c:only six of them are>> up and ready.
- chat:
  - user: What's the front and back of the business card going to show?
  - call: |
      proof {"job": "BC-771"}
    result: |
      {"front": "<<logo_only||contact_details>>", "back": "<<contact_details||logo_only>>", "stock_gsm": 400, "finish": "soft_touch_matte", "qty": 250}
  a: |
    All 250 cards will carry your contact details on the <<c:reverse||c:front>>, with just the logo on the other side.
- chat:
  - user: How did my fund do against its benchmark?
  - call: |
      performance {"fund": "Harbour Income", "year": 2024}
    result: |
      {"fund_return": <<0.074||0.052>>, "benchmark_return": <<0.052||0.074>>, "ongoing_charge": 0.006, "share_class": "accumulation"}
  a: |
    Harbour Income returned <<c:7.4% in 2024, ahead of||c:5.2% in 2024, behind>> its benchmark.
- chat:
  - user: Is the spare key with the concierge?
  - call: |
      key_log {"flat": "12C", "latest": true}
    result: |
      {"key": "spare", "handed_over_by": "<<dog_walker||concierge>>", "received_by": "<<concierge||dog_walker>>", "time": "13:05"}
  a: |
    <<c:The concierge got it from the dog walker||c:The dog walker got it from the concierge>> at five past one.
- chat:
  - user: Opt me out of paper statements.
  - call: |
      set_statement_pref {"paper": false}
    result: |
      {"saved": true, "paperless_from": "<<immediately||after_next_statement>>", "remaining_paper_statements": <<0||1>>, "notify_by": "email"}
  a: |
    That's saved, and <<c:no more statements will come by post||c:one last statement will come by post>>.
- chat:
  - user: Which bin goes out this week?
  - call: |
      collections {"address": "4 Pound Lane"}
    result: |
      {"this_week": "<<mixed_recycling||garden_waste>>", "next_week": "<<garden_waste||mixed_recycling>>", "day": "WED", "out_by": "06:30"}
  a: |
    Put out the <<c:recycling||c:garden waste>> by 6:30 on Wednesday morning.
