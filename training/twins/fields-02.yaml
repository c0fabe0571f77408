- chat:
  - user: Pay the electricity bill from my current account.
  - call: |
      pay_bill {"payee": "Northlight Energy"}
    result: |
      {"payee": "Northlight Energy", "amount_pence": 11240, "payment_state": "<<paid||scheduled>>", "value_date": "<<today||2025-09-29>>", "from_account": "current", "reference": "NL-77120"}
  a: |
    <<c:I've paid Northlight Energy £112.40 today.||c:I've lined up £112.40 to go to Northlight Energy on 29 September.>>
- chat:
  - system: You support a removals firm.
  - user: Can you check you have the stairs right for our move?
  - call: |
      move_job {"id": "MV-61"}
    result: |
      {"origin": {"street": "Alder Way", "floor": <<4||1>>, "lift": false}, "destination": {"street": "Quay Road", "floor": <<1||4>>, "lift": false}, "crew": 3}
  a: |
    We have you leaving a <<c:fourth-floor place and moving into a first-floor one||c:first-floor place and moving into a fourth-floor one>>, with no lift at either end.
- chat:
  - user: Who's the gift card from?
  - call: |
      gift_card {"code": "GC-8HH2"}
    result: |
      {"purchaser_name": "<<Aunt Bea||Noor>>", "recipient_name": "<<Noor||Aunt Bea>>", "value_cents": 7500, "currency": "USD", "occasion": "happy_birthday", "redeemed": false}
  a: |
    It's a $75 birthday present from <<c:Aunt Bea||c:Noor>>, and it hasn't been used yet.
- chat:
  - user: The museum's shut on Mondays, I think?
  - call: |
      opening_hours {"venue": "Tidewater Museum"}
    result: |
      {"mon": "<<closed||10:00-17:00>>", "tue": "<<10:00-17:00||closed>>", "wed_to_sun": "10:00-18:00", "last_entry_minutes_before_close": 45}
  a: |
    <<c:Yes, Monday is the one day it doesn't open.||c:No, Tuesday is the one day it doesn't open.>>
- chat:
  - user: Text my brother that I'm running late.
  - call: |
      send_sms {"contact": "Felix", "body": "Running late, sorry"}
    result: |
      {"to": "Felix", "segments": 1, "delivery_status": "<<delivered||undeliverable>>", "attempted_at": "18:52", "carrier": "Bluewave"}
  a: |
    <<c:Your message reached Felix's phone.||c:Your message didn't get through to Felix's phone.>>
- chat:
  - user: What's the damage on the car repair, parts versus labour?
  - call: |
      repair_estimate {"job": 5520}
    result: |
      {"work": "clutch_replacement", "parts_cents": <<38000||52000>>, "labour_cents": <<52000||38000>>, "total_cents": 90000, "currency": "EUR", "valid_days": 14}
  a: |
    The new clutch is quoted at €900, of which <<c:€520||c:€380>> is for the mechanic's time.
- chat:
  - user: Has my meeting with Ingrid been moved?
  - call: |
      event_changes {"event": "1:1 Ingrid"}
    result: |
      {"field": "start_time", "old_value": "<<11:00||15:30>>", "new_value": "<<15:30||11:00>>", "date": "2025-02-18", "changed_by": "Ingrid", "room": "Fjord"}
  a: |
    Ingrid <<c:pushed it back to 3:30 pm||c:brought it forward to 11 am>> on 18 February.
- chat:
  - user: Delete the two old snapshots.
  - call: |
      delete_snapshots {"ids": ["snap-jan", "snap-feb"]}
    result: |
      {"deleted": ["<<snap-jan||snap-feb>>"], "skipped": ["<<snap-feb||snap-jan>>"], "skip_reason": "legal_hold", "freed_gb": 120, "region": "north-2"}
  a: |
    I freed 120 GB by removing <<c:snap-jan; snap-feb||c:snap-feb; snap-jan>> is under a legal hold, so it stays.
- chat:
  - system: You are a school office assistant.
  - user: Is Ollie sorted for the farm trip?
  - call: |
      trip_record {"pupil": "Ollie", "trip": "farm"}
    result: |
      {"consent_form_received": <<true||false>>, "payment_received": <<false||true>>, "cost_pence": 1250, "trip_date": "2025-05-21", "lunch": "packed_from_home"}
  a: |
    Nearly. <<c:We have your permission slip, but not the £12.50.||c:We have your £12.50, but not the permission slip.>>
- chat:
  - user: Which gate do I go to?
  - call: |
      flight_status {"flight": "AU418"}
    result: |
      {"departure": {"airport": "Lindmark", "gate": "<<B12||C4>>"}, "arrival": {"airport": "Porto Selva", "gate": "<<C4||B12>>"}, "status": "on_time", "boarding": "16:10"}
  a: |
    Head to gate <<c:B12||c:C4>> at Lindmark, where boarding starts at 4:10 pm.
- chat:
  - user: Put 200 into my savings pot.
  - call: |
      move_money {"to": "savings_pot", "amount": 200}
    result: |
      {"result": "<<executed||rejected_insufficient_funds>>", "amount": 200, "currency": "GBP", "pot_balance_before": 1350, "pot_balance_after": <<1550||1350>>}
  a: |
    <<c:I've moved the £200 across, so the pot holds £1,550.||c:I couldn't move the £200 across, so the pot holds £1,350.>>
- chat:
  - user: What speeds did the line test show?
  - call: |
      speed_test {"line": "office"}
    result: |
      {"download_mbps": <<88.2||41.7>>, "upload_mbps": <<41.7||88.2>>, "ping_ms": 14, "packet_loss_pct": 0, "connection": "wired_ethernet"}
  a: |
    You're getting roughly <<c:88 Mbps down and 42 up||c:42 Mbps down and 88 up>>, with no packets lost.
- chat:
  - user: Did Wanjiru refer me, or did I refer her? I forget.
  - call: |
      referral {"member": "Theo Banks"}
    result: |
      {"referrer": "<<Wanjiru Kamau||Theo Banks>>", "referred_user": "<<Theo Banks||Wanjiru Kamau>>", "joined": "2024-08-13", "bonus_state": "paid_to_both", "bonus_usd": 20}
  a: |
    <<c:She brought you in||c:You brought her in>> back in August 2024, and you each got a bonus.
- chat:
  - user: My excess is 250, isn't it?
  - call: |
      policy {"number": "MT-60413"}
    result: |
      {"cover": "fully_comprehensive", "excess": <<250||410>>, "annual_premium": <<410||250>>, "currency": "GBP", "renews": "2026-02-14", "named_drivers": 1}
  a: |
    <<c:Yes, you'd pay the first £250 of a claim.||c:No, you'd pay the first £410 of a claim.>>
- chat:
  - user: Is the conference room projector fixed?
  - call: |
      facilities_ticket {"id": 7731}
    result: |
      {"asset": "projector_room_3", "status": "closed", "resolution": "<<repaired||wont_fix>>", "closed_by": "Dmitri", "closed_on": "2025-03-12"}
  a: |
    Dmitri closed the ticket on March 12 <<c:after getting it working again||c:having decided not to repair it>>.
- chat:
  - user: Tell me about the stock transfer of the wool blankets.
  - call: |
      stock_transfer {"id": "ST-204"}
    result: |
      {"sku": "wool_blanket_grey", "qty": 60, "source_site": "<<Eastfield||Norbury>>", "destination_site": "<<Norbury||Eastfield>>", "state": "in_transit", "eta": "2025-10-17"}
  a: |
    Sixty grey blankets are on their way, and <<c:Norbury||c:Eastfield>> should receive them on 17 October.
- chat:
  - user: Turn on two-step login for me.
  - call: |
      enable_2fa {"method": "authenticator_app"}
    result: |
      {"method": "authenticator_app", "mfa_state": "<<enabled||pending_code_confirmation>>", "protecting_account": <<true||false>>, "backup_codes_issued": 10}
  a: |
    <<c:Two-step login is now active with your authenticator app.||c:Two-step login won't be active until you confirm a code.>>
- chat:
  - user: How cold does it get in Varnes this weekend?
  - call: |
      forecast {"place": "Varnes", "days": ["sat", "sun"]}
    result: |
      [{"day": "sat", "min_c": <<-6||2>>, "max_c": <<2||7>>, "sky": "partly_cloudy"}, {"day": "sun", "min_c": <<2||-6>>, "max_c": <<7||2>>, "sky": "clear"}]
  a: |
    The chilliest point comes on <<c:Saturday||c:Sunday>>, at six below zero.
- chat:
  - user: Merge the duplicate contact records for Dana Whitlock.
  - call: |
      merge_contacts {"name": "Dana Whitlock"}
    result: |
      {"merged": true, "kept_email": "<<dana@work.example||dana@home.example>>", "discarded_email": "<<dana@home.example||dana@work.example>>", "notes_combined": 9}
  a: |
    Dana now has a single record. It uses <<c:dana@work.example||c:dana@home.example>> and holds all nine notes.
- chat:
  - user: What happened with the plant order? Only part of it came.
  - call: |
      fulfilment {"order": "GN-318"}
    result: |
      {"lines": [{"item": "lavender", "qty": 6, "state": "<<delivered||backordered>>"}, {"item": "rosemary", "qty": 4, "state": "<<backordered||delivered>>"}], "restock_eta": "2025-04-22"}
  a: |
    We're waiting on more stock of the <<c:four rosemary||c:six lavender>> plants, which is expected on 22 April.
- chat:
  - user: Is there a spending threshold on the WELCOME voucher?
  - call: |
      voucher_terms {"code": "WELCOME"}
    result: |
      {"percent_off": 20, "min_order_value": <<30||50>>, "max_discount": <<50||30>>, "currency": "EUR", "uses_per_customer": 1, "expires": "2025-12-31"}
  a: |
    You need to spend at least <<c:€30||c:€50>> to get the 20% off, and it works only once.
- chat:
  - user: Check me in for tomorrow's flight.
  - call: |
      online_checkin {"pnr": "P3LM8"}
    result: |
      {"flight": "SK72", "checked_in": <<true||false>>, "next_step": "<<go_to_gate||passport_check_at_desk>>", "seat": "22A", "cabin": "economy"}
  a: |
    <<c:You're checked in for SK72, in seat 22A.||c:You're not checked in for SK72 yet, as the desk has to see your passport.>>
- chat:
  - user: Dr. Lindqvist is the one I'm seeing, yes?
  - call: |
      referral_letter {"patient": "PT-902"}
    result: |
      {"referring_doctor": "<<Dr. Achebe||Dr. Lindqvist>>", "attending_doctor": "<<Dr. Lindqvist||Dr. Achebe>>", "clinic": "sports_medicine", "appointment": "2025-07-08T14:15"}
  a: |
    <<c:Yes, Dr. Lindqvist will see you||c:Actually, Dr. Achebe will see you>> on 8 July at 2:15 pm.
- chat:
  - user: What's left on my car loan?
  - call: |
      loan_summary {"id": "AL-17"}
    result: |
      {"original_principal": 18000, "principal_repaid": <<6400||11600>>, "principal_outstanding": <<11600||6400>>, "currency": "USD", "apr_pct": 5.9, "standing": "current"}
  a: |
    You borrowed $18,000 and have <<c:$11,600||c:$6,400>> of it to go.
- chat:
  - user: Did the team accept my invite to the retro?
  - call: |
      rsvps {"event": "Sprint retro"}
    result: |
      {"attendees": [{"name": "Jin", "response": "accepted"}, {"name": "Carla", "response": "<<tentative||declined>>"}, {"name": "Mo", "response": "<<declined||tentative>>"}]}
  a: |
    Jin is coming, <<c:Carla is a maybe and Mo said no||c:Mo is a maybe and Carla said no>>.
- chat:
  - user: Print the handouts, 30 copies.
  - call: |
      print {"file": "handout.pdf", "copies": 30}
    result: |
      {"printer": "2nd-floor-east", "job_state": "<<completed||held_paper_jam>>", "copies_requested": 30, "copies_printed": <<30||12>>, "duplex": true}
  a: |
    <<c:All 30 double-sided copies have come out of||c:Only 12 double-sided copies have come out of>> the east printer on the second floor.
- chat:
  - user: How's the redirect on the shop set up?
  - call: |
      get_redirect {"rule": 14}
    result: |
      {"match_path": "<</sale||/offers>>", "target_path": "<</offers||/sale>>", "type": "permanent_301", "enabled": true, "hits_last_week": 872}
  a: |
    Anyone who opens <<c:`/sale` ends up on `/offers`||c:`/offers` ends up on `/sale`>>, and the redirect is permanent.
- chat:
  - user: How many holiday days were approved from my request?
  - call: |
      leave_request {"id": "LV-331"}
    result: |
      {"days_requested": 10, "days_approved": <<7||3>>, "days_declined": <<3||7>>, "approver": "Sunita Rao", "leave_type": "annual_paid"}
  a: |
    Sunita signed off <<c:seven||c:three>> of the ten days you asked for.
- chat:
  - system: You assist donors of a wildlife charity.
  - user: Is my donation a regular thing?
  - call: |
      donation {"id": "D-5102"}
    result: |
      {"amount_cents": 2500, "currency": "EUR", "fund": "otter_rescue", "recurring": <<true||false>>, "interval": <<"monthly"||null>>, "receipt_emailed": true}
  a: |
    Your €25 for otter rescue <<c:repeats every month||c:was a one-off gift>>, and we've emailed the receipt.
- chat:
  - user: Which tyres need changing?
  - call: |
      inspection {"plate": "KD19 XRF"}
    result: |
      {"front_tyres": {"verdict": "<<replace_now||good>>"}, "rear_tyres": {"verdict": "<<good||replace_now>>"}, "brakes": {"verdict": "good"}, "inspected_on": "2025-08-19"}
  a: |
    The <<c:front||c:back>> pair should be replaced straight away, while the brakes are fine.
- chat:
  - user: What's on the label for the cello shipment?
  - call: |
      shipping_label {"id": "SH-3390"}
    result: |
      {"shipper": "<<Vantry Strings||Elmore Academy>>", "consignee": "<<Elmore Academy||Vantry Strings>>", "handling": "fragile_keep_upright", "insured_value_usd": 4200, "pieces": 1}
  a: |
    It's addressed to <<c:Elmore Academy||c:Vantry Strings>>, marked fragile and insured for $4,200.
- chat:
  - user: I was charged twice for the headphones, wasn't I?
  - call: |
      card_activity {"merchant": "Sonora Audio"}
    result: |
      [{"amount_cents": 12900, "currency": "USD", "state": "captured", "date": "2025-06-02"}, {"amount_cents": 12900, "currency": "USD", "state": "<<captured||voided>>", "date": "2025-06-02"}]
  a: |
    <<c:Yes, both $129 payments on June 2 went through.||c:No, only one of the $129 payments on June 2 went through.>>
- chat:
  - user: What changed for Lucia's permissions?
  - call: |
      audit_log {"user": "lucia", "limit": 1}
    result: |
      {"event": "role_changed", "before": "<<read_only||workspace_admin>>", "after": "<<workspace_admin||read_only>>", "actor": "Benedikt", "at": "2025-09-05T09:20Z"}
  a: |
    On 5 September, Benedikt <<c:gave her admin rights||c:took away her admin rights>>.
- chat:
  - user: Order me the usual from Saffron Door.
  - call: |
      reorder {"restaurant": "Saffron Door"}
    result: |
      {"items": ["chana masala", "garlic naan"], "total_cents": 1980, "currency": "CAD", "order_state": "<<accepted_by_restaurant||saved_in_cart>>", "paid": <<true||false>>}
  a: |
    <<c:I've ordered your chana masala and garlic naan for $19.80.||c:Your chana masala and garlic naan are in the cart at $19.80, not ordered yet.>>
- chat:
  - user: When does the cabin booking start?
  - call: |
      reservation {"code": "PINE-42"}
    result: |
      {"unit": "lakeside_cabin", "check_in": "<<2025-07-11||2025-07-15>>", "check_out": "<<2025-07-15||2025-07-19>>", "guests": 4, "pets": "one_dog"}
  a: |
    The four of you and the dog arrive on <<c:July 11||c:July 15>> for four nights by the lake.
- chat:
  - user: Who owes who after the ski weekend?
  - call: |
      settle_up {"group": "Ski weekend"}
    result: |
      {"debts": [{"debtor": "<<Anouk||Pieter>>", "creditor": "<<Pieter||Anouk>>", "amount_cents": 8420}], "currency": "EUR", "settled_members": ["Lars", "Femke"]}
  a: |
    Lars and Femke are square, which leaves <<c:Anouk to pay Pieter||c:Pieter to pay Anouk>> €84.20.
- chat:
  - user: How did the newsletter do?
  - call: |
      campaign_stats {"id": "nov-news"}
    result: |
      {"sent": 5200, "opened": 2080, "unsubscribed": <<14||61>>, "hard_bounced": <<61||14>>, "sent_on": "2025-11-04"}
  a: |
    Two in five recipients opened it, and <<c:14||c:61>> people opted out of future mailings.
- chat:
  - user: Has my passport application been looked at?
  - call: |
      application {"ref": "PA-660214"}
    result: |
      {"photo_check": "<<accepted||rejected>>", "address_proof_check": "<<rejected||accepted>>", "fee": "paid", "action_needed": "resubmit_rejected_item", "respond_by": "2025-03-20"}
  a: |
    It has. You'll need to send in <<c:new proof of address||c:a new photo>> by 20 March.
- chat:
  - user: Sell my 15 shares of Halcyon Rail.
  - call: |
      place_order {"side": "sell", "symbol": "HLR", "qty": 15}
    result: |
      {"order_id": "o-5518", "order_type": "limit", "limit_price_usd": 42.1, "status": "<<filled||open>>", "filled_qty": <<15||0>>, "remaining_qty": <<0||15>>}
  a: |
    <<c:All 15 of your Halcyon Rail shares have been sold.||c:None of your 15 Halcyon Rail shares has been sold so far.>>
- chat:
  - user: The kids' tickets were 9 each, right?
  - call: |
      booking_lines {"ref": "ZOO-771"}
    result: |
      [{"type": "child", "qty": 2, "unit_cents": <<900||1400>>}, {"type": "senior", "qty": 2, "unit_cents": <<1400||900>>}, {"currency": "EUR", "visit_date": "2025-08-09"}]
  a: |
    <<c:Right, each child was €9 and each senior €14.||c:Actually, each child was €14 and each senior €9.>>
- chat:
  - user: Which number is my main one with you?
  - call: |
      contact_prefs {}
    result: |
      {"primary_phone_last4": "<<2208||7731>>", "backup_phone_last4": "<<7731||2208>>", "preferred_channel": "text_message", "marketing_opt_in": false}
  a: |
    We try the number ending in <<c:2208||c:7731>> first, and you've asked to be contacted by text.
- chat:
  - user: How large is the rug I ordered?
  - call: |
      custom_order {"id": "RG-12"}
    result: |
      {"material": "jute_blend", "length_cm": <<240||300>>, "width_cm": 170, "border_colour": "charcoal", "lead_time_days": 21}
  a: |
    Your jute-blend rug will be <<c:2.4 m||c:3 m>> long and 1.7 m wide, edged in charcoal.
- chat:
  - user: Who won the chess club final?
  - call: |
      game {"round": "final"}
    result: |
      {"white": "<<Petra Holm||Idris Bello>>", "black": "<<Idris Bello||Petra Holm>>", "outcome": "black_wins", "termination": "resignation", "moves": 47}
  a: |
    <<c:Idris Bello took it when Petra Holm||c:Petra Holm took it when Idris Bello>> resigned after 47 moves.
- chat:
  - user: Unsubscribe me from everything.
  - call: |
      unsubscribe {"lists": "all"}
    result: |
      {"weekly_digest": "unsubscribed", "product_offers": "unsubscribed", "partner_offers": "<<unsubscribed||error_still_subscribed>>", "email": "jo@example.com"}
  a: |
    <<c:You're off all three mailing lists.||c:You're off two of the three mailing lists.>>
- chat:
  - user: What's the pay like on the warehouse supervisor ad?
  - call: |
      job_posting {"id": 8841}
    result: |
      {"title": "Warehouse supervisor", "salary_min": <<34000||41000>>, "salary_max": <<41000||48000>>, "currency": "GBP", "contract": "permanent_full_time", "closes": "2025-06-20"}
  a: |
    It's a permanent role, and the salary <<c:tops out at||c:starts from>> £41,000.
- chat:
  - user: Is my package coming by the same firm that collects the return?
  - call: |
      logistics {"order": "T-1906"}
    result: |
      {"delivery_carrier": "<<Swiftline||Parcelo>>", "return_carrier": "<<Parcelo||Swiftline>>", "delivery_date": "2025-01-17", "collection_date": "2025-01-20"}
  a: |
    They're different firms: <<c:Swiftline drops off on 17 January and Parcelo||c:Parcelo drops off on 17 January and Swiftline>> picks up on the 20th.
- chat:
  - user: Start the dishwasher.
  - call: |
      appliance_start {"device": "dishwasher", "programme": "eco_50"}
    result: |
      {"programme": "eco_50", "running": <<true||false>>, "door": "<<closed||ajar>>", "programme_minutes": 195, "rinse_aid": "low"}
  a: |
    <<c:The eco cycle is under way||c:The eco cycle hasn't begun because the door isn't shut>>, and you're low on rinse aid.
- chat:
  - user: I think my thesis supervisor is Professor Adeyemi. Can you check?
  - call: |
      thesis_record {"student": "S-40118"}
    result: |
      {"supervisor": "<<Prof. Adeyemi||Prof. Kowal>>", "second_examiner": "<<Prof. Kowal||Prof. Adeyemi>>", "submission_deadline": "2026-05-15", "stage": "proposal_approved"}
  a: |
    <<c:Yes, Professor Adeyemi supervises you, with Professor Kowal||c:No, Professor Kowal supervises you, with Professor Adeyemi>> as second examiner.
- chat:
  - user: How much data have I burned through?
  - call: |
      usage {"cycle": "current"}
    result: |
      {"allowance_mb": 20000, "used_mb": <<15000||5000>>, "remaining_mb": <<5000||15000>>, "resets_on": "2025-10-26", "roaming": "off"}
  a: |
    You've used <<c:three quarters||c:a quarter>> of your 20 GB, which resets on 26 October.
- chat:
  - user: Did the landlord answer about the leaking tap?
  - call: |
      thread {"topic": "leaking tap"}
    result: |
      {"messages": 1, "last_author": "tenant", "sent_at": "2025-02-03T19:05", "read_by_landlord": <<true||false>>, "reply": null}
  a: |
    There's no answer yet, <<c:although your landlord has seen||c:and your landlord hasn't opened>> your message of 3 February.
