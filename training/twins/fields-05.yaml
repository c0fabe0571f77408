- chat:
  - user: What time does my coach leave?
  - call: |
      coach_ticket {"ref": "NB-4402"}
    result: |
      {"route": "Tarvik to Lunde", "departs_at": "<<2025-12-19T22:45||2025-12-19T06:15>>", "arrives_at": "<<2025-12-20T06:15||2025-12-19T22:45>>", "stand": 4, "seat_type": "reclining"}
  a: |
    Your ticket has you setting off from stand 4 at <<c:10:45 pm||c:6:15 am>> on 19 December.
- chat:
  - system: You handle billing for a co-working space.
  - user: Can you credit me for the day the heating was out?
  - call: |
      issue_credit {"member": "M-44", "days": 1}
    result: |
      {"amount_cents": 2200, "currency": "EUR", "issued_as": "<<account_credit||card_refund>>", "status": "done", "note": "heating outage 2025-01-09"}
  a: |
    I've put €22 <<c:on your account as credit||c:back on your card>> for the outage on 9 January.
- chat:
  - user: Who left the review about the cold soup?
  - call: |
      review {"id": 3319}
    result: |
      {"written_by": "<<Marta K.||Dean P.>>", "replied_by": "<<Dean P.||Marta K.>>", "stars": 2, "text": "Soup was cold.", "posted": "2025-03-02"}
  a: |
    That two-star review came from <<c:Marta K., and Dean P.||c:Dean P., and Marta K.>> answered it.
- chat:
  - user: I've used 3 of my yoga passes, I think.
  - call: |
      class_pack {"member": "Y-81"}
    result: |
      {"pack_size": 10, "classes_used": <<3||7>>, "classes_left": <<7||3>>, "valid_until": "2025-11-30", "shareable": false}
  a: |
    <<c:Yes, three are gone, so you have seven more||c:Actually, seven are gone, so you have three more>> to take by 30 November.
- chat:
  - user: Ship order 5120 today.
  - call: |
      dispatch {"order": 5120}
    result: |
      {"label": "printed", "carrier": "Redwing", "shipment_status": "<<handed_to_carrier||awaiting_carrier_pickup>>", "tracking": "RW551902", "parcels": 2}
  a: |
    <<c:Redwing now has both parcels||c:Redwing has yet to collect the two parcels>>, and the tracking number is RW551902.
- chat:
  - user: What's the retention on the camera footage?
  - call: |
      recording_policy {"site": "depot"}
    result: |
      {"local_retention_days": <<7||90>>, "cloud_retention_days": <<90||7>>, "resolution": "1080p", "trigger": "motion_only"}
  a: |
    Clips stay in the cloud for <<c:about three months||c:a week>>, and the cameras record only when something moves.
- chat:
  - user: Give me the gist of the goalkeeper's transfer.
  - call: |
      transfer_news {"player": "Emil Sarr"}
    result: |
      {"from_club": "<<Harbour Rovers||Athletic Brenna>>", "to_club": "<<Athletic Brenna||Harbour Rovers>>", "deal_type": "season_long_loan", "announced": "2025-08-01"}
  a: |
    Sarr will spend the season on loan at <<c:Athletic Brenna||c:Harbour Rovers>>, a move made public on 1 August.
- chat:
  - user: Did my standing order to the landlord go out?
  - call: |
      standing_order_runs {"payee": "K. Mensah", "limit": 2}
    result: |
      [{"run_date": "2025-04-01", "amount_gbp": 875, "result": "<<paid||failed_no_funds>>"}, {"run_date": "2025-05-01", "amount_gbp": 875, "result": "<<failed_no_funds||paid>>"}]
  a: |
    <<c:April's £875 was paid, but May's||c:May's £875 was paid, but April's>> failed for lack of money in the account.
- chat:
  - user: What's engraved where on the ring?
  - call: |
      engraving {"order": "JW-70"}
    result: |
      {"inside_text": "<<Always||12.06.25>>", "outside_text": "<<12.06.25||Always>>", "font": "fine_script", "metal": "rose_gold"}
  a: |
    The rose gold band will have <<c:"Always" on the inside and the date on the outside||c:the date on the inside and "Always" on the outside>>.
- chat:
  - user: Enrol me in Statistics 201.
  - call: |
      enrol {"course": "STAT201"}
    result: |
      {"course": "STAT201", "term": "autumn_2025", "enrolled": <<true||false>>, "prerequisites_met": <<true||false>>, "credits": 15, "seats_open": 22}
  a: |
    <<c:You're signed up for the autumn term.||c:I couldn't sign you up, as you're missing a prerequisite.>>
- chat:
  - user: What are the nearest chargers like?
  - call: |
      chargers_nearby {}
    result: |
      [{"site": "Mill Car Park", "distance_m": 400, "state": "<<available||out_of_service>>"}, {"site": "Retail Park", "distance_m": 1900, "state": "<<out_of_service||available>>"}]
  a: |
    The one you can use is at the <<c:Mill Car Park, 400 metres||c:Retail Park, just under 2 km>> away.
- chat:
  - user: Isn't Leo the policyholder, with me as the extra driver?
  - call: |
      motor_policy {"caller": "Ines Barros"}
    result: |
      {"policyholder": "<<Leo Barros||Ines Barros>>", "additional_driver": "<<Ines Barros||Leo Barros>>", "vehicle": "hatchback", "no_claims_years": 6}
  a: |
    <<c:Yes, the policy is in Leo's name and you're added to it.||c:No, the policy is in your name and Leo is added to it.>>
- chat:
  - user: How did the CI run go?
  - call: |
      pipeline {"id": 7741}
    result: |
      {"lint": "success", "unit_tests": "<<failed||success>>", "integration_tests": "<<success||failed>>", "deploy": "skipped", "duration_s": 420}
  a: |
    The seven-minute run broke on the <<c:unit||c:integration>> tests, and nothing was deployed.
- chat:
  - user: Can you confirm the deposit came back from the old flat?
  - call: |
      deposit_case {"id": "DP-1190"}
    result: |
      {"deposit": 1200, "returned_to_tenant": <<950||250>>, "kept_by_landlord": <<250||950>>, "currency": "GBP", "deduction_reason": "carpet_damage"}
  a: |
    You got <<c:£950||c:£250>> back, with the remainder withheld for damage to the carpet.
- chat:
  - user: Block that number that keeps ringing.
  - call: |
      block_number {"number": "last_caller"}
    result: |
      {"calls_blocked": true, "texts_blocked": <<true||false>>, "number_ending": "0148", "reported_as_spam": false}
  a: |
    The number ending 0148 can't call you any more, <<c:and it can't text you either||c:though it can still text you>>.
- chat:
  - user: How does the room temperature setting change at night?
  - call: |
      heating_schedule {"zone": "bedroom"}
    result: |
      {"day_setpoint_f": <<70||64>>, "night_setpoint_f": <<64||70>>, "night_starts": "22:30", "hold": "none"}
  a: |
    At 10:30 pm the bedroom is turned <<c:down||c:up>> by six degrees.
- chat:
  - user: Who's suing whom in that case?
  - call: |
      docket {"no": "CV-25-0931"}
    result: |
      {"plaintiff": "<<Marlow Dairies||Tern Packaging>>", "defendant": "<<Tern Packaging||Marlow Dairies>>", "cause": "breach_of_contract", "filed": "2025-02-06", "status": "discovery"}
  a: |
    <<c:Marlow Dairies took Tern Packaging||c:Tern Packaging took Marlow Dairies>> to court in February over a broken contract.
- chat:
  - user: Send the quote to Mr Abara.
  - call: |
      quote_action {"quote": "Q-518", "action": "send"}
    result: |
      {"quote": "Q-518", "total_ngn": 450000, "state": "<<emailed||saved_as_draft>>", "emailed_at": <<"2025-06-11T10:02"||null>>, "valid_days": 30}
  a: |
    <<c:I've sent Mr Abara the ₦450,000 quote.||c:The ₦450,000 quote is only a draft, so Mr Abara hasn't been sent it.>>
- chat:
  - user: Which gate code is for the pool?
  - call: |
      guest_guide {"villa": "Casa Lima"}
    result: |
      {"street_gate_code": "<<4821||9035>>", "pool_gate_code": "<<9035||4821>>", "pool_hours": "08:00-21:00", "bins": "monday_night"}
  a: |
    Key in <<c:9035||c:4821>> for the pool, which is open from 8 am until 9 pm.
- chat:
  - user: My luggage made it onto the flight, I hope?
  - call: |
      bag_trace {"tag": "0447-118"}
    result: |
      {"flight": "QE330", "last_scan": "<<loaded_on_aircraft||left_at_origin>>", "scan_time": "13:26", "weight_kg": 19, "colour": "red"}
  a: |
    <<c:Yes, your red bag was put on board||c:No, your red bag stayed behind>>, according to a scan at 1:26 pm.
- chat:
  - user: What's the difference between the two blood donations I booked?
  - call: |
      donor_bookings {}
    result: |
      [{"date": "2025-03-10", "kind": "<<whole_blood||platelets>>", "centre": "Northgate"}, {"date": "2025-06-16", "kind": "<<platelets||whole_blood>>", "centre": "Northgate"}]
  a: |
    Both are at Northgate, with <<c:platelets in June and whole blood in March||c:platelets in March and whole blood in June>>.
- chat:
  - user: What does the bureau give for my leftover dollars?
  - call: |
      fx_board {"pair": "USD/PLN"}
    result: |
      {"bureau_buys_usd_at": <<3.85||4.05>>, "bureau_sells_usd_at": <<4.05||4.25>>, "commission": 0, "as_of": "09:00"}
  a: |
    You'd receive <<c:3.85||c:4.05>> złoty for each dollar, with no commission taken.
- chat:
  - user: Archive last year's projects.
  - call: |
      bulk_archive {"year": 2024}
    result: |
      {"matched": 24, "archived": <<19||5>>, "left_unarchived": <<5||19>>, "left_reason": "has_open_tasks", "undo_available": true}
  a: |
    I've put away <<c:19||c:5>> of the 24 projects; the others still contain unfinished tasks.
- chat:
  - user: Who took the photo we're using on the cover?
  - call: |
      image_credits {"asset": "cover_07"}
    result: |
      {"photographer": "<<Suki Tanabe||Rory Flynn>>", "person_pictured": "<<Rory Flynn||Suki Tanabe>>", "licence": "editorial_only", "taken": "2024-10-30"}
  a: |
    It's a shot of <<c:Rory Flynn by Suki Tanabe||c:Suki Tanabe by Rory Flynn>>, cleared for editorial use alone.
- chat:
  - user: Is the power cut at ours planned?
  - call: |
      outage {"postcode": "WX4 2LT"}
    result: |
      {"category": "<<planned_maintenance||unplanned_fault>>", "homes_affected": 340, "crew": "on_site", "estimated_restore": "16:30"}
  a: |
    <<c:It's scheduled work||c:It's an unexpected fault>> affecting 340 homes, and power should be back around 4:30 pm.
- chat:
  - user: What price alert did I set for the lens?
  - call: |
      saved_alert {"product": "85mm lens"}
    result: |
      {"notify_when": "<<price_below||price_above>>", "threshold_jpy": 52000, "channel": "push_notification", "active": true, "created": "2025-04-14"}
  a: |
    You'll get a push alert if the lens <<c:drops under||c:climbs past>> ¥52,000.
- chat:
  - user: Sign the kids up for swimming.
  - call: |
      register {"children": ["Ivy", "Max"], "class": "stage_2"}
    result: |
      [{"child": "Ivy", "place": "<<enrolled||waitlist_position_1>>"}, {"child": "Max", "place": "<<waitlist_position_1||enrolled>>"}, {"term_starts": "2025-09-08"}]
  a: |
    <<c:Ivy has a spot from 8 September, and Max||c:Max has a spot from 8 September, and Ivy>> is first in line for the next one.
- chat:
  - user: The cleaner's rate is 18 an hour, as far as I remember.
  - call: |
      household_services {}
    result: |
      [{"service": "cleaning", "provider": "Dora", "hourly_cents": <<1800||2400>>}, {"service": "gardening", "provider": "Wilf", "hourly_cents": <<2400||1800>>}, {"currency": "EUR"}]
  a: |
    <<c:That's right, Dora charges €18 an hour.||c:Actually, Dora charges €24 an hour.>>
- chat:
  - user: Tell me about the correction to my exam mark.
  - call: |
      remark {"paper": "History P2"}
    result: |
      {"original_mark": <<61||68>>, "revised_mark": <<68||61>>, "out_of": 100, "final": true, "issued": "2025-09-02"}
  a: |
    Your history paper was marked again. It <<c:gained||c:lost>> seven marks, and that result is final.
- chat:
  - user: Dispute the 74 dollar charge from Vexo Games.
  - call: |
      open_dispute {"merchant": "Vexo Games"}
    result: |
      {"case": "DS-2250", "state": "investigating", "amount_cents": 7400, "currency": "USD", "temporary_credit_posted": <<true||false>>, "decision_within_days": 45}
  a: |
    The dispute is open, and the $74 <<c:has been credited to you in the meantime||c:hasn't been credited to you in the meantime>>.
- chat:
  - user: Where does the cycling tour finish?
  - call: |
      tour {"code": "VELO-5"}
    result: |
      {"start_town": "<<Montclair||Saint-Aubry>>", "end_town": "<<Saint-Aubry||Montclair>>", "days": 5, "distance_km": 260, "luggage_transfer": "included"}
  a: |
    After five days and 260 km, you'll roll into <<c:Saint-Aubry||c:Montclair>>.
- chat:
  - user: What's the state of my two direct debits for the club?
  - call: |
      mandates {"payee": "Riverside Club"}
    result: |
      [{"for": "membership", "monthly_gbp": 42, "mandate": "<<live||cancelled>>"}, {"for": "locker", "monthly_gbp": 6, "mandate": "<<cancelled||live>>"}]
  a: |
    You're now paying just <<c:£42 a month, for membership||c:£6 a month, for the locker>>.
- chat:
  - user: How many pages is the document I scanned, and did the text recognition work?
  - call: |
      scan_result {"id": "sc-77"}
    result: |
      {"pages": 14, "ocr": "<<succeeded||failed>>", "searchable": <<true||false>>, "format": "pdf_a", "saved_to": "Contracts"}
  a: |
    All 14 pages are saved in Contracts, <<c:and you can search their text||c:but you can't search their text>>.
- chat:
  - user: Who approved the purchase of the standing desks?
  - call: |
      purchase_request {"id": "PR-903"}
    result: |
      {"requested_by": "<<Farid Nasser||Colette Roy>>", "approved_by": "<<Colette Roy||Farid Nasser>>", "qty": 8, "total_cents": 336000, "currency": "CAD"}
  a: |
    <<c:Colette Roy||c:Farid Nasser>> gave the go-ahead for eight desks costing $3,360.
- chat:
  - user: How was my sleep last night?
  - call: |
      sleep {"night": "last"}
    result: |
      {"total_min": 450, "deep_min": <<60||120>>, "rem_min": <<120||60>>, "light_min": 270, "wakeups": 2}
  a: |
    You slept seven and a half hours, including <<c:one hour||c:two hours>> of deep sleep, and woke twice.
- chat:
  - user: This ticket's refundable, isn't it?
  - call: |
      fare_rules {"ticket": "RL-88412"}
    result: |
      {"fare": "semi_flex", "refundable": <<true||false>>, "transferable": <<false||true>>, "valid_on": "2025-10-30", "class": "second"}
  a: |
    <<c:Yes, you can get your money back, but you can't pass it to someone else.||c:No, you can't get your money back, but you can pass it to someone else.>>
- chat:
  - user: Revoke the old API key.
  - call: |
      revoke_key {"label": "legacy-reporting"}
    result: |
      {"label": "legacy-reporting", "state": "<<revoked||revocation_scheduled>>", "accepting_requests": <<false||true>>, "last_used": "2025-05-30", "scope": "read_only"}
  a: |
    <<c:The legacy-reporting key has stopped working.||c:The legacy-reporting key is due to be revoked but still works.>>
- chat:
  - user: Where's the leak, according to the plumber's report?
  - call: |
      job_report {"id": "PL-140"}
    result: |
      {"leak_source": "<<flat_5||flat_8>>", "water_damage_in": "<<flat_8||flat_5>>", "cause": "split_washing_machine_hose", "repaired": true}
  a: |
    A split washing machine hose in <<c:flat 5 sent water into flat 8||c:flat 8 sent water into flat 5>>, and it has since been mended.
- chat:
  - user: How did the residents vote on the bike shed?
  - call: |
      poll {"topic": "bike shed"}
    result: |
      {"votes_for": <<27||19>>, "votes_against": <<19||27>>, "abstained": 4, "rule": "simple_majority", "state": "closed"}
  a: |
    The proposal was <<c:carried||c:defeated>> by 27 votes to 19, with four abstentions.
- chat:
  - user: Does the pet sitter have a key yet?
  - call: |
      sitter_checklist {"booking": "PS-66"}
    result: |
      {"sitter": "Amelie", "key_handover": "<<done||todo>>", "meet_and_greet": "<<todo||done>>", "first_visit": "2025-08-22"}
  a: |
    Amelie <<c:has the key||c:doesn't have the key yet>>, and her first visit is on 22 August.
- chat:
  - user: What does the repeat on my prescription look like?
  - call: |
      repeat_rx {"item": "eye drops"}
    result: |
      {"repeats_authorised": 6, "repeats_dispensed": <<4||2>>, "repeats_remaining": <<2||4>>, "review_due": "2026-02-01"}
  a: |
    You can order the eye drops <<c:twice||c:four times>> more, and a review is due on 1 February 2026.
- chat:
  - user: Order a replacement SIM to my home.
  - call: |
      order_sim {"deliver_to": "home"}
    result: |
      {"ordered": true, "sim_type": "nano", "fulfilment": "<<post_to_home_address||collect_in_store>>", "fee_cents": 0, "ready_in_days": 2}
  a: |
    I've ordered a free nano SIM, <<c:which will be mailed to your home||c:which you'll need to pick up in store>>.
- chat:
  - user: Who introduced the bug, according to the tracker?
  - call: |
      regression {"id": "BUG-77"}
    result: |
      {"introduced_in": {"author": "<<mbeki||larsen>>", "release": "4.2"}, "fixed_in": {"author": "<<larsen||mbeki>>", "release": "4.3"}, "area": "date_picker"}
  a: |
    The date picker broke in 4.2 with a change by <<c:mbeki, and larsen||c:larsen, and mbeki>> put it right in 4.3.
- chat:
  - user: We're due a rebate of 140 on the gas, I was told.
  - call: |
      annual_statement {"fuel": "gas"}
    result: |
      {"currency": "EUR", "advance_payments": <<1140||1000>>, "actual_cost": <<1000||1140>>, "difference_settled_on": "2026-01-20", "period": "2025"}
  a: |
    <<c:Yes, you overpaid by €140 in 2025.||c:Actually, you underpaid by €140 in 2025.>>
- chat:
  - user: Is the lift working at Garside station?
  - call: |
      station_access {"station": "Garside"}
    result: |
      {"lift_northbound": "<<in_service||out_of_order>>", "lift_southbound": "<<out_of_order||in_service>>", "staffed": true, "updated": "07:55"}
  a: |
    As of 7:55, only the <<c:northbound||c:southbound>> lift is running.
- chat:
  - user: Add the conference to my calendar and invite Wes.
  - call: |
      create_event {"title": "GrainTech Summit", "invite": ["Wes"]}
    result: |
      {"created": true, "date": "2025-11-20", "all_day": true, "invitations_sent": <<1||0>>, "warnings": [<<||"invitee_not_found">>]}
  a: |
    The summit is in your calendar for 20 November, <<c:and Wes has been sent an invite||c:but Wes hasn't been sent an invite>>.
- chat:
  - user: How much wine did we order for the party?
  - call: |
      catering_order {"id": "CT-19"}
    result: |
      {"red_bottles": <<24||12>>, "white_bottles": <<12||24>>, "sparkling_bottles": 6, "glass_hire": true, "terms": "sale_or_return"}
  a: |
    You have <<c:two dozen red, a dozen white||c:a dozen red, two dozen white>> and six bottles of fizz coming.
- chat:
  - user: When does my visa run out?
  - call: |
      visa_record {"holder": "me"}
    result: |
      {"category": "student", "issued_on": "<<2023-08-31||2026-08-31>>", "expires_on": "<<2026-08-31||2029-08-31>>", "entries": "multiple", "work_hours_per_week": 20}
  a: |
    Your multiple-entry student visa is good until the end of August <<c:2026||c:2029>>.
- chat:
  - user: Where did the support chat get handed over to?
  - call: |
      conversation {"id": "cv-5008"}
    result: |
      {"transferred_from": "<<billing_team||technical_team>>", "transferred_to": "<<technical_team||billing_team>>", "queue_position": 3, "language": "en"}
  a: |
    You're now third in line for our <<c:technical||c:billing>> team.
- chat:
  - user: Redeem my miles for the lounge pass.
  - call: |
      redeem {"reward": "lounge_pass"}
    result: |
      {"cost_miles": 6000, "outcome": "<<issued||reward_sold_out>>", "miles_before": 14500, "miles_after": <<8500||14500>>}
  a: |
    <<c:The lounge pass is yours, and you have 8,500 miles left.||c:There are no lounge passes left, so you keep your 14,500 miles.>>
