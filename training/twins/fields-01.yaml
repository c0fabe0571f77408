- chat:
  - user: Remind me which way tomorrow's ferry ticket goes?
  - call: |
      get_ticket {"ref": "FT-2290"}
    result: |
      {"from_port": "<<Skerrow||Port Ainsley>>", "to_port": "<<Port Ainsley||Skerrow>>", "departs_local": "14:20", "passenger_type": "foot_passenger", "deck": "upper", "check_in_closes": "13:50"}
  a: |
    You board on foot at <<c:Skerrow and sail to Port Ainsley||c:Port Ainsley and sail to Skerrow>>, leaving at 2:20 pm.
- chat:
  - system: You help customers of a lighting shop.
  - user: Where is the floor lamp being sent?
  - call: |
      order_details {"order": "L-5531"}
    result: |
      {"item": "arc floor lamp", "billing_address": "<<18 Tanner Row, Welby||7 Heron Close, Marsden>>", "shipping_address": "<<7 Heron Close, Marsden||18 Tanner Row, Welby>>", "method": "standard_ground", "gift_wrap": false}
  a: |
    Your lamp is headed to <<c:7 Heron Close in Marsden||c:18 Tanner Row in Welby>> by standard ground delivery.
- chat:
  - user: The blender arrived cracked. I want my money back.
  - call: |
      create_refund {"order": "B-7710", "reason": "damaged"}
    result: |
      {"refund_id": "rf_381", "amount_cents": 8950, "currency": "usd", "status": "<<completed||awaiting_manager_approval>>", "destination": {"type": "card", "last4": "4417"}}
  a: |
    <<c:I've refunded $89.50 to your card ending in 4417.||c:Your $89.50 refund to the card ending in 4417 still needs a manager's sign-off.>>
- chat:
  - user: Who's fixing the broken export button?
  - call: |
      get_issue {"key": "WEB-412"}
    result: |
      {"title": "Export button does nothing", "reporter": "<<Nadia Ferro||Tom Okafor>>", "assignee": "<<Tom Okafor||Nadia Ferro>>", "priority": "p1_high", "state": "in_progress", "watchers": ["Li Wen"]}
  a: |
    <<c:Tom Okafor is working on it, after Nadia Ferro raised it||c:Nadia Ferro is working on it, after Tom Okafor raised it>>, and it's marked high priority.
- chat:
  - user: I've only got 300 left to pay on the wedding cake, right?
  - call: |
      get_invoice {"id": "CK-88"}
    result: |
      {"description": "three-tier lemon cake", "currency": "GBP", "total_pence": 48000, "paid_pence": <<18000||30000>>, "due_pence": <<30000||18000>>, "due_date": "2025-08-02"}
  a: |
    <<c:Yes, £300 is still outstanding||c:No, just £180 is still outstanding>>, and it needs settling by 2 August.
- chat:
  - user: Email the signed lease to Priya.
  - call: |
      send_email {"to": "priya@example.com", "attachment": "lease_signed.pdf"}
    result: |
      {"message_id": "m-9921", "recipient": "priya@example.com", "subject": "Signed lease", "state": "<<sent||queued_in_outbox>>", "attachment_count": 1, "size_kb": 840}
  a: |
    <<c:The email with the lease attached has gone out to Priya.||c:The email with the lease attached is still waiting to go out to Priya.>>
- chat:
  - system: You are a hotel's guest assistant.
  - user: What time do I have to be out of the room?
  - call: |
      stay_info {"booking": "HV-301"}
    result: |
      {"room": "garden_double", "check_in_from": "<<13:00||12:00>>", "check_out_by": "<<12:00||13:00>>", "breakfast": "07:00-10:00", "luggage_storage": true, "nights": 3}
  a: |
    Please hand the room back by <<c:noon||c:1 pm>>; we can look after your bags afterwards.
- chat:
  - user: Did my phone plan change go through?
  - call: |
      plan_history {"line": "main", "limit": 1}
    result: |
      {"old_plan": "<<flex_10gb||flex_40gb>>", "new_plan": "<<flex_40gb||flex_10gb>>", "effective_date": "2025-04-01", "status": "applied", "requested_via": "mobile_app"}
  a: |
    It did. <<c:You moved up from 10 GB to 40 GB on April 1.||c:You moved down from 40 GB to 10 GB on April 1.>>
- chat:
  - user: What was that 65 euro transfer with Jonas?
  - call: |
      find_transfer {"account_holder": "Elke Brandt", "query": "Jonas"}
    result: |
      {"sender": "<<Elke Brandt||Jonas Reiter>>", "recipient": "<<Jonas Reiter||Elke Brandt>>", "amount_cents": 6500, "currency": "EUR", "memo": "concert tickets", "booked_on": "2025-02-11"}
  a: |
    On 11 February <<c:you paid Jonas||c:Jonas paid you>> €65 for concert tickets.
- chat:
  - user: Invite Mara and Dev to the design workspace.
  - call: |
      invite_members {"workspace": "design", "people": ["Mara", "Dev"]}
    result: |
      {"outcome": "partial_success", "invited": ["<<Mara||Dev>>"], "failed": [{"name": "<<Dev||Mara>>", "code": "email_bounced"}], "seats_remaining": 6}
  a: |
    <<c:Mara has been invited, but the email to Dev bounced.||c:Dev has been invited, but the email to Mara bounced.>>
- chat:
  - user: Can six of us do the glassblowing class as a private group?
  - call: |
      class_details {"class": "glassblowing_private"}
    result: |
      {"<<min_participants||max_participants>>": 8, "duration_minutes": 150, "price_per_person_cents": 7200, "currency": "CAD", "instructor": "Renée Aubin", "level": "beginner"}
  a: |
    <<c:Six is too few, as the class needs at least eight people.||c:Six is fine, as the class takes up to eight people.>>
- chat:
  - user: When was the onboarding guide last touched?
  - call: |
      page_meta {"slug": "onboarding-guide"}
    result: |
      {"created_at": "2023-05-16", "created_by": "<<Ines Calado||Hugo Marsh>>", "updated_at": "2025-01-22", "updated_by": "<<Hugo Marsh||Ines Calado>>", "views": 1304, "visibility": "company_wide"}
  a: |
    The latest edit was made by <<c:Hugo Marsh||c:Ines Calado>> on 22 January 2025.
- chat:
  - user: Get me into the 6 pm spin class.
  - call: |
      join_class {"class": "spin", "time": "18:00"}
    result: |
      {"class": "spin", "starts": "18:00", "studio": "B", "coach": "Talia", "enrolment": "<<confirmed||waitlisted>>", "capacity": 20, "cancel_by": "16:00"}
  a: |
    <<c:You've got a place in||c:You're on the waiting list for>> Talia's 6 pm spin class in Studio B.
- chat:
  - user: Has anyone signed for the parcel?
  - call: |
      track {"number": "ZX48812"}
    result: |
      {"status": "delivered", "delivered_at": "2025-06-04T10:12", "location": "front_desk", "signed_by": <<"R. Amadi"||null>>, "signature_collected": <<true||false>>, "weight_kg": 2.4}
  a: |
    It was dropped at the front desk on June 4, <<c:and R. Amadi signed for it||c:and nobody signed for it>>.
- chat:
  - user: When does my train get into Dunmore?
  - call: |
      journey {"booking": "R-66"}
    result: |
      {"origin": "Calder Central", "destination": "Dunmore", "departs": "<<08:35||10:05>>", "arrives": "<<10:05||11:35>>", "changes": 0, "coach": "D", "seat": 41}
  a: |
    It's a direct service that pulls into Dunmore at <<c:10:05||c:11:35>> in the morning.
- chat:
  - user: Auto-renew is off on my domain, isn't it?
  - call: |
      domain_settings {"domain": "potterybarnacle.example"}
    result: |
      {"expires_on": "2026-03-09", "auto_renew": <<false||true>>, "transfer_lock": <<true||false>>, "whois_privacy": true, "nameservers": "default"}
  a: |
    <<c:That's right, it won't renew by itself||c:Actually, it's set to renew by itself>> when the term ends on 9 March 2026.
- chat:
  - system: You work for a vet's practice.
  - user: What did the two cats weigh at their check-up?
  - call: |
      last_visit {"owner": "O-19"}
    result: |
      [{"pet": "Miso", "weight_g": <<4200||5600>>, "vaccines": "up_to_date"}, {"pet": "Pickle", "weight_g": <<5600||4200>>, "vaccines": "up_to_date"}]
  a: |
    Both are current on their jabs, and <<c:Miso came in at 4.2 kg against Pickle's 5.6 kg||c:Miso came in at 5.6 kg against Pickle's 4.2 kg>>.
- chat:
  - user: Freeze my debit card, I can't find it.
  - call: |
      freeze_card {"card": "debit"}
    result: |
      {"card_last4": "0932", "success": <<true||false>>, "error": <<null||"issuer_timeout">>, "card_state": "<<frozen||active>>", "request_id": "q-1180"}
  a: |
    <<c:I've frozen your debit card ending 0932.||c:I wasn't able to freeze your debit card ending 0932.>>
- chat:
  - user: Where do I collect the hire car?
  - call: |
      rental {"id": "RC-904"}
    result: |
      {"vehicle_class": "compact_automatic", "pickup_branch": "<<airport_terminal_2||harbour_street>>", "dropoff_branch": "<<harbour_street||airport_terminal_2>>", "pickup_date": "2025-09-12", "fuel_policy": "full_to_full"}
  a: |
    Your compact automatic will be waiting at <<c:Terminal 2 of the airport||c:the Harbour Street branch>> on 12 September.
- chat:
  - user: Has the rowing machine's price moved?
  - call: |
      price_watch {"sku": "ROW-7"}
    result: |
      {"previous_price_cents": <<64900||57900>>, "current_price_cents": <<57900||64900>>, "currency": "AUD", "changed_on": "2025-05-19", "availability": "in_stock"}
  a: |
    It <<c:dropped by $70||c:went up by $70>> on 19 May, and it's in stock.
- chat:
  - user: What's the state of my two expense claims?
  - call: |
      my_claims {}
    result: |
      [{"title": "Client dinner", "amount": 142.6, "currency": "USD", "stage": "<<reimbursed||under_review>>"}, {"title": "Airport taxi", "amount": 58, "currency": "USD", "stage": "<<under_review||reimbursed>>"}]
  a: |
    You've been paid back for <<c:the dinner, while the taxi||c:the taxi, while the dinner>> is still being looked at.
- chat:
  - user: Who called who this morning, me or the plumber?
  - call: |
      call_log {"owner": "Sam", "contact": "Bryce Plumbing"}
    result: |
      [{"caller": "<<Sam||Bryce Plumbing>>", "callee": "<<Bryce Plumbing||Sam>>", "started": "08:47", "duration_s": 240, "outcome": "answered"}]
  a: |
    <<c:You rang the plumber||c:The plumber rang you>> at 8:47, and the call lasted four minutes.
- chat:
  - system: You assist pharmacy customers.
  - user: Can I come and get my inhaler?
  - call: |
      prescription_status {"rx": "RX-20417"}
    result: |
      {"item": "inhaler", "stage": "<<ready_for_pickup||being_filled>>", "branch": "Mill Lane", "copay_cents": 1500, "currency": "USD", "refills_left": 2}
  a: |
    <<c:It's waiting for you at||c:It's still being prepared at>> the Mill Lane branch, and your share of the cost is $15.
- chat:
  - user: So the deposit was 900 and the rent's 1,150 a month?
  - call: |
      tenancy {"unit": "4B"}
    result: |
      {"monthly_rent": <<1150||900>>, "deposit_held": <<900||1150>>, "currency": "EUR", "rent_day": 1, "lease_type": "fixed_term", "ends": "2026-06-30"}
  a: |
    <<c:Yes, you pay €1,150 each month and we're holding €900.||c:No, you pay €900 each month and we're holding €1,150.>>
- chat:
  - user: What did Kofi's pull request do, branch-wise?
  - call: |
      get_pull_request {"number": 218}
    result: |
      {"author": "kofi", "source_branch": "<<staging||release>>", "target_branch": "<<release||staging>>", "state": "merged", "commits": 7, "approved_by": ["anneke"]}
  a: |
    It brought seven commits <<c:from `staging` into `release`||c:from `release` into `staging`>>, with Anneke's approval.
- chat:
  - user: Cancel my magazine subscription.
  - call: |
      cancel_subscription {"id": "sub_55"}
    result: |
      {"title": "Allotment Monthly", "status": "<<active||cancelled>>", "cancel_at_period_end": <<true||false>>, "ended_immediately": <<false||true>>, "paid_period_end": "2025-11-30"}
  a: |
    <<c:Allotment Monthly will carry on until 30 November and then stop.||c:Allotment Monthly has stopped right away, ahead of 30 November.>>
- chat:
  - user: How did our under-12s get on?
  - call: |
      last_match {"team": "Fernhill U12"}
    result: |
      {"home_team": "Oakby U12", "away_team": "Fernhill U12", "home_goals": <<1||3>>, "away_goals": <<3||1>>, "status": "full_time", "played_on": "2025-10-04"}
  a: |
    Fernhill <<c:won||c:lost>> 3–1 away to Oakby on 4 October.
- chat:
  - user: Back up my photos and my contacts.
  - call: |
      run_backup {"sets": ["photos", "contacts"]}
    result: |
      {"photos": {"ok": true, "items": 2140}, "contacts": {"ok": <<true||false>>, "items": <<312||0>>}, "destination": "cloud_vault", "finished_at": "21:14"}
  a: |
    <<c:Your 2,140 photos are safely copied, and so are your contacts.||c:Your 2,140 photos are safely copied, but your contacts aren't.>>
- chat:
  - user: How much did my solar panels send to the grid in July?
  - call: |
      meter_summary {"month": "2025-07"}
    result: |
      {"imported_kwh": <<96||241>>, "exported_kwh": <<241||96>>, "generated_kwh": 410, "tariff": "sun_saver", "reading_type": "actual"}
  a: |
    Of the 410 kWh you produced, <<c:241||c:96>> kWh went out to the grid.
- chat:
  - user: Rename the budget file like we discussed.
  - call: |
      apply_pending_rename {"file_id": "f-73"}
    result: |
      {"ok": true, "previous_name": "<<budget_team.xlsx||budget_2026.xlsx>>", "name": "<<budget_2026.xlsx||budget_team.xlsx>>", "folder": "Finance", "shared_links_kept": true}
  a: |
    That's done. It's now called <<c:**budget_2026.xlsx**||c:**budget_team.xlsx**>>, and existing links to it still work.
- chat:
  - system: You are a library assistant.
  - user: Renew both my books, please.
  - call: |
      renew_all {"card": "L-2281"}
    result: |
      [{"title": "The Salt Orchard", "renewed": <<true||false>>}, {"title": "Bees for Beginners", "renewed": <<false||true>>}, {"failure_reason": "reserved_by_another_reader", "new_due_date_if_renewed": "2025-03-28"}]
  a: |
    You can keep <<c:*The Salt Orchard*||c:*Bees for Beginners*>> until 28 March, but someone else has reserved the other one.
- chat:
  - user: My flight home is the one with the checked bag, correct?
  - call: |
      baggage {"pnr": "K7QW2"}
    result: |
      {"outbound": {"flight": "NV210", "checked_bags": <<0||1>>}, "return": {"flight": "NV211", "checked_bags": <<1||0>>}, "cabin_bag": "included", "max_kg": 23}
  a: |
    <<c:Correct, your 23 kg bag is on the way back only.||c:Actually, your 23 kg bag is on the way out only.>>
- chat:
  - user: How big is the tip on last night's ride?
  - call: |
      ride_receipt {"ride": "last"}
    result: |
      {"currency": "USD", "fare_cents": 2240, "tip_cents": <<450||325>>, "tolls_cents": <<325||450>>, "total_cents": 3015, "driver": "Yusuf"}
  a: |
    You left Yusuf <<c:$4.50||c:$3.25>>, which is part of the $30.15 total.
- chat:
  - user: Publish the autumn menu post.
  - call: |
      publish_post {"id": 640}
    result: |
      {"title": "Our autumn menu", "post_status": "<<live||pending_editor_review>>", "author": "Gwen", "category": "news", "word_count": 520, "comments_enabled": true}
  a: |
    <<c:"Our autumn menu" is now up for everyone to read.||c:"Our autumn menu" is waiting for an editor before it goes up.>>
- chat:
  - user: Who's my emergency contact at work?
  - call: |
      hr_profile {"employee": "me"}
    result: |
      {"emergency_contact": {"name": "<<Paulo Neves||Rita Neves>>", "relation": "sibling"}, "pension_beneficiary": {"name": "<<Rita Neves||Paulo Neves>>", "relation": "sibling"}, "last_reviewed": "2024-09-03"}
  a: |
    If something happened, we'd phone your sibling <<c:Paulo||c:Rita>>.
- chat:
  - user: Is the swimsuit exchange set up properly?
  - call: |
      exchange_details {"rma": "X-451"}
    result: |
      {"product": "racerback swimsuit", "returning_size": "<<M||L>>", "replacement_size": "<<L||M>>", "colour": "navy", "fee_cents": 0, "label": "emailed"}
  a: |
    You're sending back the <<c:medium and getting a large||c:large and getting a medium>>, at no charge.
- chat:
  - user: Did the nightly import run OK?
  - call: |
      job_report {"job": "crm_import"}
    result: |
      {"rows_total": 500, "rows_imported": <<463||37>>, "rows_rejected": <<37||463>>, "top_error": "missing_postcode", "finished_at": "2025-07-15T02:41Z"}
  a: |
    <<c:Most of the 500 rows made it in||c:Most of the 500 rows were turned away>>, and the commonest problem was a missing postcode.
- chat:
  - user: Book the boiler service for 3 November.
  - call: |
      book_engineer {"date": "2025-11-03", "job": "boiler_service"}
    result: |
      {"requested_date": "2025-11-03", "confirmed_date": "<<2025-11-03||2025-11-06>>", "window": "am_8_to_12", "engineer": "Callum", "price_gbp": 85}
  a: |
    Callum is booked for the morning of <<c:3 November, just as you asked||c:6 November, three days later than you asked>>.
- chat:
  - user: What do I get for the currency swap I just made?
  - call: |
      last_conversion {}
    result: |
      {"sold": {"currency": "<<CHF||EUR>>", "amount": 500}, "bought": {"currency": "<<EUR||CHF>>", "amount": 497}, "status": "settled", "channel": "app"}
  a: |
    You received <<c:497 euros for your 500 Swiss francs||c:497 Swiss francs for your 500 euros>>.
- chat:
  - user: I'm sure I already signed the contractor agreement.
  - call: |
      envelope_status {"id": "env-12", "viewer": "Hana Sato"}
    result: |
      {"document": "Contractor agreement", "signers": [{"name": "Hana Sato", "state": "<<signed||not_signed>>"}, {"name": "Greg Pollard", "state": "<<not_signed||signed>>"}], "expires": "2025-12-01"}
  a: |
    <<c:You did, and it's Greg's signature that is missing.||c:Actually, Greg did, and it's your signature that is missing.>>
- chat:
  - user: What's the heating doing in the nursery?
  - call: |
      thermostat {"room": "nursery"}
    result: |
      {"current_c": <<18||21>>, "target_c": <<21||18>>, "humidity_pct": 47, "schedule": "night_mode", "battery": "ok"}
  a: |
    The room is at <<c:18°C, three degrees below||c:21°C, three degrees above>> the temperature you've set.
- chat:
  - user: Apply code SPRING15 to my basket.
  - call: |
      apply_coupon {"code": "SPRING15"}
    result: |
      {"code": "SPRING15", "applied": <<true||false>>, "subtotal_cents": 6000, "total_cents": <<5100||6000>>, "currency": "NZD", "item_count": 3}
  a: |
    <<c:The code worked, so your three items come to $51.||c:The code didn't take, so your three items come to $60.>>
- chat:
  - user: Which translation job did I order for the brochure?
  - call: |
      get_job {"id": "TR-77"}
    result: |
      {"file": "brochure.docx", "source_lang": "<<pt||de>>", "target_lang": "<<de||pt>>", "word_count": 1800, "service": "human_reviewed", "deadline": "2025-05-09"}
  a: |
    The 1,800-word brochure is being put <<c:into German from Portuguese||c:into Portuguese from German>>, due by 9 May.
- chat:
  - user: Who's covering whose shift on the 14th?
  - call: |
      shift_swap {"date": "2025-06-14"}
    result: |
      {"shift": "late_bar", "originally_rostered": "<<Bex||Omar>>", "covered_by": "<<Omar||Bex>>", "approved_by": "Lorna", "hours": "17:00-01:00"}
  a: |
    <<c:Omar is standing in for Bex||c:Bex is standing in for Omar>> on the late bar shift, and Lorna has okayed it.
- chat:
  - system: You are an insurer's claims assistant.
  - user: Any news on the water damage claim?
  - call: |
      claim {"id": "CL-3008"}
    result: |
      {"decision": "<<approved_in_full||partially_approved>>", "claimed": 2400, "payable": <<2400||1650>>, "currency": "GBP", "handler": "Moira Teague", "decided_on": "2025-01-30"}
  a: |
    A decision was made on 30 January. <<c:It covers all of the £2,400 you asked for.||c:It covers only part of the £2,400 you asked for.>>
- chat:
  - user: Where do I send the bug-bounty payout questions, and who owns the account?
  - call: |
      org_contacts {"org": "larkspur"}
    result: |
      {"owner": "<<wendy@example.com||anil@example.com>>", "billing_contact": "<<anil@example.com||wendy@example.com>>", "billing_contact_handles": ["invoices", "payouts"], "plan": "business_annual"}
  a: |
    Payout questions go to <<c:anil@example.com, while wendy@example.com||c:wendy@example.com, while anil@example.com>> owns the account.
- chat:
  - user: How's my bid on the oak dresser doing?
  - call: |
      lot_status {"lot": 118}
    result: |
      {"lot": "oak dresser", "your_bid": 340, "currency": "GBP", "your_position": "<<highest_bidder||outbid>>", "reserve_met": true, "closes": "2025-04-27T19:00"}
  a: |
    <<c:Your £340 is in the lead||c:Your £340 has been beaten>>, and bidding ends at 7 pm on 27 April.
- chat:
  - user: I earned 1,200 points this quarter, didn't I?
  - call: |
      loyalty_activity {"period": "this_quarter"}
    result: |
      {"points_earned": <<1200||750>>, "points_redeemed": <<750||1200>>, "balance": 3980, "tier": "silver_plus", "next_expiry": "2026-01-31"}
  a: |
    <<c:Yes, you collected 1,200 and spent 750.||c:Not quite, you collected 750 and spent 1,200.>>
- chat:
  - user: Restart the two web servers.
  - call: |
      restart {"hosts": ["web-a", "web-b"]}
    result: |
      {"web-a": {"exit": "ok", "health": "<<passing||failing>>"}, "web-b": {"exit": "ok", "health": "<<failing||passing>>"}, "elapsed_s": 48}
  a: |
    Both restarted, though <<c:web-b||c:web-a>> isn't passing its health check.
- chat:
  - user: Is my old laptop still under warranty?
  - call: |
      warranty_lookup {"serial": "QN55-1820"}
    result: |
      {"model": "Corvid 14", "purchased": "2022-10-08", "parts_cover": "<<active||lapsed>>", "accidental_damage_cover": "<<lapsed||active>>", "region": "EU"}
  a: |
    Your Corvid 14 is <<c:still covered for parts, but no longer for accidents||c:still covered for accidents, but no longer for parts>>.
