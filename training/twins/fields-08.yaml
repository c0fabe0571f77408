- chat:
  - user: Which of my addresses is the card registered to?
  - call: |
      customer {"id": "cu_5512"}
    result: |
      {"billing": {"city": "<<Aldermoor||Whitcliffe>>", "line1": "<<3 Chapel Mews||81 Station Road>>"}, "shipping": {"city": "<<Whitcliffe||Aldermoor>>", "line1": "<<81 Station Road||3 Chapel Mews>>"}, "card_last4": "2290"}
  a: |
    The card ending 2290 is billed to <<c:Chapel Mews in Aldermoor||c:Station Road in Whitcliffe>>.
- chat:
  - user: Book the 7:05 to Easterby.
  - call: |
      book_train {"departs": "07:05", "to": "Easterby"}
    result: |
      {"ticket": "issued", "price_pence": 2840, "seat_reservation": <<{"coach": "B", "seat": 14}||null>>, "delivery": "mobile_barcode"}
  a: |
    Your £28.40 ticket is booked, <<c:and it comes with a reserved seat||c:but it comes without a reserved seat>>.
- chat:
  - user: Who asked for the refund on order 9914, and who handled it?
  - call: |
      refund_audit {"order": 9914}
    result: |
      {"requested_by": "<<Lena Voigt||Chidi Obi>>", "processed_by": "<<Chidi Obi||Lena Voigt>>", "amount_cents": 15500, "currency": "CHF", "reason": "duplicate_order"}
  a: |
    <<c:Chidi Obi put through the 155 francs at Lena Voigt's||c:Lena Voigt put through the 155 francs at Chidi Obi's>> request, because the order was a duplicate.
- chat:
  - user: My balance is 820, or thereabouts?
  - call: |
      balances {}
    result: |
      {"checking_cents": <<81950||264000>>, "currency": "USD", "overdraft_limit_cents": <<264000||81950>>, "as_of": "2025-05-20T08:00"}
  a: |
    <<c:Yes, you have $819.50 in checking.||c:No, you have $2,640.00 in checking.>>
- chat:
  - user: Close the garage door.
  - call: |
      garage {"action": "close"}
    result: |
      {"command_received": true, "position": "<<fully_closed||fully_open>>", "obstruction_detected": <<false||true>>, "light": "on"}
  a: |
    <<c:The garage is shut, though the light is still on.||c:Something is blocking the door, so the garage is still open.>>
- chat:
  - user: What has changed on the wedding headcount?
  - call: |
      guest_numbers {"event": "WD-14"}
    result: |
      {"previous_count": <<110||96>>, "updated_count": <<96||110>>, "per_head_eur": 58, "final_numbers_due": "2025-08-01"}
  a: |
    You're now catering for 14 <<c:fewer||c:more>> guests than before, at €58 each.
- chat:
  - user: Where does the overnight hike start?
  - call: |
      permit {"id": "BP-2207"}
    result: |
      {"entry_trailhead": "<<Cedar Flat||Marmot Pass>>", "exit_trailhead": "<<Marmot Pass||Cedar Flat>>", "party_size": 3, "nights": 1, "campfires": "prohibited"}
  a: |
    The three of you go in at <<c:Cedar Flat and come out at Marmot Pass||c:Marmot Pass and come out at Cedar Flat>>, and fires aren't allowed.
- chat:
  - user: Are my references in for the new flat?
  - call: |
      reference_requests {"applicant": "me"}
    result: |
      {"employer_reference": "<<received||chasing>>", "previous_landlord_reference": "<<chasing||received>>", "credit_check": "passed"}
  a: |
    You've passed the credit check, and we're only waiting to hear from your <<c:last landlord||c:employer>>.
- chat:
  - user: What's the commission on my sale of the desk?
  - call: |
      payout {"sale": "MK-3318"}
    result: |
      {"sale_cents": 18000, "platform_fee_cents": <<1440||900>>, "courier_fee_cents": <<900||1440>>, "net_cents": 15660, "currency": "EUR"}
  a: |
    The platform keeps <<c:€14.40||c:€9.00>>, and after the courier's charge you're left with €156.60.
- chat:
  - user: Merge my branch.
  - call: |
      merge {"pr": 640}
    result: |
      {"pr": 640, "merged": <<true||false>>, "auto_merge_enabled": <<false||true>>, "checks": "<<passed||running>>", "base": "main"}
  a: |
    <<c:Pull request 640 is now in `main`.||c:Pull request 640 is set to merge itself, but its checks are still going.>>
- chat:
  - user: When's the early bird over for the conference?
  - call: |
      key_dates {"event": "RiverCon"}
    result: |
      {"early_bird_ends": "<<2026-02-15||2026-03-01>>", "talk_proposals_close": "<<2026-03-01||2026-02-15>>", "conference_starts": "2026-06-09"}
  a: |
    The cheaper tickets are on sale until <<c:15 February||c:1 March>>, well before RiverCon opens in June.
- chat:
  - user: Rosa follows me, doesn't she?
  - call: |
      relationship {"with": "rosa_makes"}
    result: |
      {"they_follow_you": <<true||false>>, "you_follow_them": <<false||true>>, "muted": false, "mutual_friends": 12}
  a: |
    <<c:She does, but you don't follow her back.||c:She doesn't, although you follow her.>>
- chat:
  - user: How much paint's been used on the hull job?
  - call: |
      materials {"job": "HULL-3"}
    result: |
      {"product": "antifoul_blue", "litres_estimated": <<12||15>>, "litres_used": <<15||12>>, "job_state": "finished"}
  a: |
    The job is finished. It took three litres <<c:more||c:less>> than was estimated.
- chat:
  - user: Send the invoice and the timesheet to the agency.
  - call: |
      send_files {"to": "pay@agency.example"}
    result: |
      {"email": "sent", "attached": ["<<invoice.pdf||timesheet.pdf>>"], "dropped_too_large": ["<<timesheet.pdf||invoice.pdf>>"], "limit_mb": 10}
  a: |
    The email went with only the <<c:invoice, since the timesheet||c:timesheet, since the invoice>> was too big to attach.
- chat:
  - user: Who's driving in the car share tomorrow?
  - call: |
      carpool {"day": "tomorrow"}
    result: |
      {"driver": "<<Annika||Rashid>>", "passengers": ["<<Rashid||Annika>>", "you"], "meet_at": "library_car_park", "leaves": "07:40"}
  a: |
    <<c:Annika||c:Rashid>> is at the wheel, leaving the library car park at 7:40.
- chat:
  - user: What's the status of my trademark?
  - call: |
      trademark {"mark": "FERNWAY"}
    result: |
      {"classes": [{"goods": "clothing", "status": "<<registered||opposed>>"}, {"goods": "cosmetics", "status": "<<opposed||registered>>"}], "filed": "2024-07-01"}
  a: |
    FERNWAY is registered for <<c:clothing, but is being challenged for cosmetics||c:cosmetics, but is being challenged for clothing>>.
- chat:
  - user: Boost the hot water.
  - call: |
      hot_water_boost {"minutes": 30}
    result: |
      {"boost": "<<started||ignored_already_at_target>>", "tank_c": <<41||60>>, "target_c": 60, "source": "heat_pump"}
  a: |
    <<c:The boost is on, warming the tank towards 60°C.||c:No boost was needed, as the tank is already at 60°C.>>
- chat:
  - user: What was swapped on the work order for the printer?
  - call: |
      swap_record {"wo": "WO-1175"}
    result: |
      {"removed_serial": "<<PX-2041||PX-7738>>", "installed_serial": "<<PX-7738||PX-2041>>", "location": "reception", "technician": "Moss"}
  a: |
    Reception now has unit <<c:PX-7738||c:PX-2041>>, which Moss put in.
- chat:
  - user: How much do I get back if I cancel the cottage today?
  - call: |
      cancellation_quote {"booking": "CT-660"}
    result: |
      {"paid_pence": 80000, "refund_pence": <<60000||20000>>, "forfeited_pence": <<20000||60000>>, "policy": "tiered", "quote_valid": "today_only"}
  a: |
    You'd <<c:get £600 back and lose £200||c:get £200 back and lose £600>> of what you paid.
- chat:
  - user: The dog's rabies jab is up to date, I'm pretty sure.
  - call: |
      vaccinations {"pet": "Nutmeg"}
    result: |
      {"rabies": "<<current||overdue>>", "kennel_cough": "<<overdue||current>>", "microchipped": true, "last_visit": "2024-06-18"}
  a: |
    <<c:Yes, it's only the kennel cough one that Nutmeg is behind on.||c:No, it's only the kennel cough one that Nutmeg is current on.>>
- chat:
  - user: What does the trade offer in my league say?
  - call: |
      trade_offer {"id": 31}
    result: |
      {"you_give": ["<<T. Okoro||J. Marsh>>"], "you_get": ["<<J. Marsh||T. Okoro>>"], "offered_by": "Dunk Dynasty", "expires_in_hours": 24}
  a: |
    Dunk Dynasty want your <<c:Okoro in return for Marsh||c:Marsh in return for Okoro>>, and you have a day to decide.
- chat:
  - user: Has my complaint been escalated?
  - call: |
      complaint {"ref": "CM-8841"}
    result: |
      {"stage": "<<stage_2_senior_review||stage_1_frontline>>", "escalated": <<true||false>>, "owner": "Priscilla Dunn", "respond_by": "2025-12-05"}
  a: |
    It's <<c:been passed up for a senior review||c:still at the first, frontline stage>>, and you should hear by 5 December.
- chat:
  - user: How did the translation of my slides go?
  - call: |
      translate_deck {"file": "pitch.pptx"}
    result: |
      {"slide_text": "<<translated||skipped>>", "speaker_notes": "<<skipped||translated>>", "slides": 18, "target": "it"}
  a: |
    The <<c:slides themselves are now in Italian, but your notes||c:notes are now in Italian, but the slides themselves>> were left as they were.
- chat:
  - user: What's the wait at the two walk-in clinics?
  - call: |
      wait_times {}
    result: |
      [{"clinic": "Abbey Road", "wait_min": <<30||120>>, "closes": "20:00"}, {"clinic": "Southbank", "wait_min": <<120||30>>, "closes": "20:00"}]
  a: |
    You'd be seen in about half an hour at <<c:Abbey Road||c:Southbank>>, compared with two hours at the other.
- chat:
  - user: Add my partner to the health plan.
  - call: |
      add_dependant {"name": "Noel", "relation": "partner"}
    result: |
      {"name": "Noel", "application": "approved", "cover": "<<in_force||starts_next_month>>", "extra_monthly_cents": 13800, "currency": "USD"}
  a: |
    Noel has been approved for an extra $138 a month, <<c:and is covered already||c:but isn't covered until next month>>.
- chat:
  - user: Who cites whom between those two papers?
  - call: |
      citation_link {"id": "c-902"}
    result: |
      {"citing_paper_author": "<<Halloran||Nwosu>>", "cited_paper_author": "<<Nwosu||Halloran>>", "section": "methods", "field": "marine_ecology"}
  a: |
    <<c:Halloran refers to Nwosu's||c:Nwosu refers to Halloran's>> work in the methods section.
- chat:
  - user: What's the score on my energy certificate?
  - call: |
      energy_certificate {"property": "22 Vine Hill"}
    result: |
      {"current_rating": "<<D||B>>", "potential_rating": "<<B||A>>", "valid_until": "2031-03-17", "top_measure": "loft_insulation"}
  a: |
    The house <<c:could reach a B with improvements, but isn't there yet||c:is rated B as it stands, with room to improve>>.
- chat:
  - user: I pay on the 5th and the statement comes on the 20th, right?
  - call: |
      card_cycle {}
    result: |
      {"payment_due_day": <<5||20>>, "statement_day": <<20||5>>, "autopay": "minimum_only", "card": "Everyday Rewards"}
  a: |
    <<c:Right, your payment is due on the 5th||c:It's the other way round, with payment due on the 20th>>, and autopay covers just the minimum.
- chat:
  - user: Restore the folder I deleted.
  - call: |
      restore {"folder": "Tax 2023"}
    result: |
      {"files_in_folder": 42, "restored": <<42||39>>, "unrecoverable": <<0||3>>, "restored_to": "Documents"}
  a: |
    Tax 2023 is back in Documents <<c:with none of its files missing||c:with three of its files missing>>.
- chat:
  - user: Which field did the sheep get moved to?
  - call: |
      livestock_move {"latest": true}
    result: |
      {"species": "sheep", "head": 85, "from_field": "<<Long Acre||Brook Meadow>>", "to_field": "<<Brook Meadow||Long Acre>>", "date": "2025-04-26"}
  a: |
    All 85 have been in <<c:Brook Meadow||c:Long Acre>> since 26 April.
- chat:
  - user: What's the water quality at the beaches today?
  - call: |
      bathing_water {}
    result: |
      {"Shell Cove": "<<safe_to_swim||do_not_swim>>", "Gull Sands": "<<do_not_swim||safe_to_swim>>", "sampled": "06:00", "sea_temp_c": 17}
  a: |
    Stay out of the water at <<c:Gull Sands; Shell Cove||c:Shell Cove; Gull Sands>> is fine, and the sea is 17°C.
- chat:
  - user: What's my notice period in the new contract?
  - call: |
      contract_summary {"employee": "me"}
    result: |
      {"notice_from_employee_weeks": <<4||12>>, "notice_from_employer_weeks": <<12||4>>, "probation_months": 6, "hours": "full_time"}
  a: |
    If you resign, you need to give <<c:four||c:twelve>> weeks' warning.
- chat:
  - user: Pre-order the new cookbook for me.
  - call: |
      preorder {"title": "Smoke and Citrus"}
    result: |
      {"placed": true, "price_cents": 3200, "currency": "USD", "charge_timing": "<<charged_now||charged_on_dispatch>>", "release": "2025-10-28"}
  a: |
    I've pre-ordered it ahead of its October 28 release, and the $32 <<c:has already been taken||c:won't be taken until it ships>>.
- chat:
  - user: Who's the ticket about the laptop actually for?
  - call: |
      service_request {"id": "SR-6104"}
    result: |
      {"opened_by": "<<Maribel||Connor>>", "on_behalf_of": "<<Connor||Maribel>>", "item": "laptop_14_inch", "state": "awaiting_stock"}
  a: |
    The laptop is meant for <<c:Connor; Maribel||c:Maribel; Connor>> just put in the request.
- chat:
  - user: What's my time in the 10k versus my goal?
  - call: |
      race_result {"bib": 1408}
    result: |
      {"goal_seconds": <<3000||3120>>, "finish_seconds": <<3120||3000>>, "age_group": "F40", "course": "riverside_loop"}
  a: |
    You crossed the line in <<c:52 minutes, two slower||c:50 minutes, two faster>> than you were aiming for.
- chat:
  - user: There was no fee on that cash withdrawal abroad, was there?
  - call: |
      atm_transaction {"id": "at-778"}
    result: |
      {"amount": 200, "currency": "EUR", "our_fee_cents": 0, "atm_operator_fee_cents": <<0||395>>, "city": "Porto Velo"}
  a: |
    <<c:Correct, neither we nor the machine's operator charged you.||c:Actually, the machine's operator charged you €3.95.>>
- chat:
  - user: Is the album out on the streaming services?
  - call: |
      release_status {"album": "Night Buses"}
    result: |
      {"stores": {"Tunely": "<<live||in_review>>", "Wavecast": "<<in_review||live>>", "Audiora": "live"}, "tracks": 11}
  a: |
    People can hear it on Audiora and <<c:Tunely, while Wavecast||c:Wavecast, while Tunely>> is still checking it.
- chat:
  - user: What were the dimensions I gave for the blind?
  - call: |
      blind_order {"id": "BL-502"}
    result: |
      {"width_mm": <<900||1600>>, "drop_mm": <<1600||900>>, "fabric": "blackout_slate", "chain_side": "left"}
  a: |
    Your blackout blind will be <<c:90 cm||c:160 cm>> across, with the chain on the left.
- chat:
  - user: Clock me out.
  - call: |
      time_clock {"action": "out"}
    result: |
      {"punch_recorded": <<true||false>>, "error": <<null||"outside_site_boundary">>, "shift_started": "08:00", "now": "16:30", "on_the_clock": <<false||true>>}
  a: |
    <<c:You're clocked out as of 4:30 pm.||c:You're still clocked in, because you're off site.>>
- chat:
  - user: What's the balance transfer doing?
  - call: |
      balance_transfer {"id": "BT-71"}
    result: |
      {"debt_moved_from": "<<Alder Card||Summit Card>>", "debt_moved_to": "<<Summit Card||Alder Card>>", "amount": 2200, "currency": "GBP", "state": "complete"}
  a: |
    It's gone through. That means the £2,200 is now owed on your <<c:Summit||c:Alder>> card.
- chat:
  - user: How did the restaurant's hygiene visit go?
  - call: |
      inspection {"site": "Juniper Kitchen"}
    result: |
      {"food_handling": "<<very_good||improvement_needed>>", "record_keeping": "<<improvement_needed||very_good>>", "premises": "good", "visited": "2025-02-12"}
  a: |
    The inspector praised your <<c:food handling but wants better paperwork||c:paperwork but wants better food handling>>.
- chat:
  - user: When do the quiet hours on my phone kick in?
  - call: |
      focus_schedule {}
    result: |
      {"silence_from": "<<21:00||07:00>>", "silence_until": "<<07:00||21:00>>", "allow": ["starred_contacts"], "days": "every_day"}
  a: |
    Your phone goes silent at <<c:9 pm||c:7 am>> each day, except for starred contacts.
- chat:
  - user: Request a quote from the three roofers.
  - call: |
      quote_requests {"trade": "roofing"}
    result: |
      [{"firm": "Apex", "reply": "quoted", "eur": <<5400||6900>>}, {"firm": "Slate & Sons", "reply": "quoted", "eur": <<6900||5400>>}, {"firm": "TopTile", "reply": "declined", "eur": null}]
  a: |
    TopTile said no, and <<c:Apex||c:Slate & Sons>> is the cheaper of the other two at €5,400.
- chat:
  - user: The deposit for the kitchen has been paid, I take it?
  - call: |
      stage_payments {"project": "KT-33"}
    result: |
      {"design_fee": {"aud": 500, "state": "<<unpaid||paid>>"}, "deposit": {"aud": 4000, "state": "<<paid||unpaid>>"}, "final": {"aud": 9000, "state": "not_yet_invoiced"} }
  a: |
    <<c:Yes, the $4,000 is in, though the $500 design fee isn't.||c:No, the $4,000 isn't in, though the $500 design fee is.>>
- chat:
  - user: What's the museum loan arrangement for the bronze?
  - call: |
      object_loan {"object": "Bronze heron"}
    result: |
      {"lender": "<<Castlegate Museum||Ferris Institute>>", "borrower": "<<Ferris Institute||Castlegate Museum>>", "ends": "2026-09-30", "transport": "climate_controlled"}
  a: |
    The heron is on loan from <<c:the Castlegate Museum||c:the Ferris Institute>> until the end of September 2026.
- chat:
  - user: Did my prescription glasses order get placed?
  - call: |
      optical_order {"id": "GL-918"}
    result: |
      {"frames": "tortoiseshell_round", "anti_glare": <<true||false>>, "photochromic": <<false||true>>, "status": "sent_to_lab", "eta": "2025-07-25"}
  a: |
    It's with the lab, and the lenses will <<c:have an anti-glare coating||c:darken in sunlight>>.
- chat:
  - user: Kill the stuck report query.
  - call: |
      cancel_query {"pid": 4471}
    result: |
      {"pid": 4471, "signal_sent": true, "query_state": "<<terminated||still_running>>", "runtime_s": 5400, "user": "reporting"}
  a: |
    I sent the cancel signal, <<c:and the query stopped||c:but the query is carrying on>> after an hour and a half.
- chat:
  - user: How many stamps have the two of us collected?
  - call: |
      coffee_cards {"household": "H-20"}
    result: |
      [{"holder": "you", "stamps": <<9||4>>}, {"holder": "Marek", "stamps": <<4||9>>}, {"free_drink_at": 10}]
  a: |
    <<c:You're||c:Marek is>> just one stamp away from a free drink.
- chat:
  - user: Where does the pallet count stand after the audit?
  - call: |
      cycle_count {"bin": "A-17"}
    result: |
      {"sku": "copy_paper_a4", "system_qty": <<64||58>>, "counted_qty": <<58||64>>, "counted_by": "Ife", "adjustment": "pending"}
  a: |
    Ife found six <<c:fewer||c:more>> than the system shows, and the records haven't been corrected yet.
- chat:
  - user: Put a hold on my post while I'm away.
  - call: |
      hold_mail {"from": "2025-08-04", "to": "2025-08-18"}
    result: |
      {"hold": "confirmed", "start": "2025-08-04", "end": "2025-08-18", "at_end": "<<deliver_accumulated_mail||customer_collects>>", "fee_cents": 0}
  a: |
    Your post will be held from 4 to 18 August at no cost, and then <<c:it'll all be brought to you||c:you'll need to go and fetch it>>.
