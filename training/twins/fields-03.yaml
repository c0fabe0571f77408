- chat:
  - user: Which card will the gym membership come out of?
  - call: |
      wallet {}
    result: |
      {"cards": [{"last4": "1180", "is_default": <<true||false>>, "expires": "2027-04"}, {"last4": "6652", "is_default": <<false||true>>, "expires": "2026-11"}], "membership_charged_to": "default_card"}
  a: |
    It'll be taken from the card ending in <<c:1180||c:6652>>, since that's your default.
- chat:
  - system: You help guests of a campsite.
  - user: Add an extra night to our pitch.
  - call: |
      extend_stay {"booking": "CP-58", "nights": 1}
    result: |
      {"extension": "<<granted||refused_site_full>>", "pitch": 23, "original_departure": "2025-08-16", "departure": "<<2025-08-17||2025-08-16>>", "hookup": "electric"}
  a: |
    <<c:I've added the night, so pitch 23 is yours until 17 August.||c:I couldn't add the night, so pitch 23 is yours until 16 August.>>
- chat:
  - user: What does the dependency between those two tasks look like?
  - call: |
      task_link {"id": "LNK-9"}
    result: |
      {"blocking_task": "<<Order signage||Approve floor plan>>", "blocked_task": "<<Approve floor plan||Order signage>>", "project": "Shop refit", "created_by": "Marguerite"}
  a: |
    <<c:The signage has to be ordered before the floor plan can be approved.||c:The floor plan has to be approved before the signage can be ordered.>>
- chat:
  - user: My glasses prescription is stronger in the left eye, isn't it?
  - call: |
      eye_test {"customer": "V-210"}
    result: |
      {"left": {"sphere": <<-3.25||-1.5>>}, "right": {"sphere": <<-1.5||-3.25>>}, "tested_on": "2024-11-12", "lens_type": "single_vision"}
  a: |
    <<c:Yes, the left needs more correction||c:No, the right needs more correction>>, at −3.25 compared with −1.50.
- chat:
  - user: Submit my timesheet for last week.
  - call: |
      submit_timesheet {"week": "2025-W14"}
    result: |
      {"hours": 38.5, "workflow_state": "<<approved||awaiting_approval>>", "approver": "Colm Devlin", "overtime_hours": 1, "project_count": 3}
  a: |
    Your 38.5 hours are in, and <<c:Colm Devlin has already signed them off||c:Colm Devlin has yet to sign them off>>.
- chat:
  - user: Where's the taxi picking Mum up?
  - call: |
      ride {"id": "TX-4471"}
    result: |
      {"pickup": "<<Rosewood Clinic||14 Larch Avenue>>", "dropoff": "<<14 Larch Avenue||Rosewood Clinic>>", "scheduled": "11:40", "vehicle": "wheelchair_accessible", "prepaid": true}
  a: |
    A wheelchair-friendly cab will collect her from <<c:Rosewood Clinic||c:14 Larch Avenue>> at 11:40, and the fare is already covered.
- chat:
  - user: What got taken out of my September pay?
  - call: |
      payslip {"month": "2025-09"}
    result: |
      {"currency": "GBP", "gross": 3100, "income_tax": 410, "pension": <<155||92>>, "student_loan": <<92||155>>, "net": 2443}
  a: |
    Besides £410 in tax, <<c:£155 went to your pension and £92 to your student loan||c:£92 went to your pension and £155 to your student loan>>.
- chat:
  - user: Share the roadmap with Esme.
  - call: |
      share_doc {"doc": "Roadmap", "with": "esme@example.com"}
    result: |
      {"shared": true, "permission": "<<can_edit||view_only>>", "notified": true, "link_expires": null, "owner": "you"}
  a: |
    Esme has been notified. She <<c:can read the roadmap and make changes||c:can read the roadmap but not make changes>>.
- chat:
  - user: Did the library upgrade go in?
  - call: |
      lockfile_diff {"package": "quillparse"}
    result: |
      {"package": "quillparse", "from_version": "<<2.8.1||3.0.4>>", "to_version": "<<3.0.4||2.8.1>>", "committed_by": "ravi", "tests": "all_passed"}
  a: |
    Ravi <<c:moved quillparse up to 3.0.4||c:rolled quillparse back to 2.8.1>>, and the tests are green.
- chat:
  - user: Send the reminders to the three late payers.
  - call: |
      send_reminders {"filter": "overdue"}
    result: |
      [{"client": "Brightwell", "outcome": "sent"}, {"client": "Osprey Print", "outcome": "<<sent||no_email_on_file>>"}, {"client": "Tamarind Co", "outcome": "<<no_email_on_file||sent>>"}]
  a: |
    I've nudged Brightwell and <<c:Osprey Print, but we have no email address for Tamarind Co||c:Tamarind Co, but we have no email address for Osprey Print>>.
- chat:
  - user: Is there an age limit for the junior sailing course?
  - call: |
      course {"code": "SAIL-J"}
    result: |
      {"min_age": <<8||12>>, "max_age": <<12||16>>, "sessions": 6, "requires": "can_swim_25m", "price_nzd": 210}
  a: |
    Children have to be <<c:no older than 12||c:at least 12>> and able to swim 25 metres.
- chat:
  - user: The window seat is mine and the aisle is Ravi's, yeah?
  - call: |
      seat_map {"booking": "JQ81X", "viewer": "Leena"}
    result: |
      [{"passenger": "<<Leena||Ravi>>", "seat": "9A", "position": "window"}, {"passenger": "<<Ravi||Leena>>", "seat": "9C", "position": "aisle"}]
  a: |
    <<c:Yes, you're by the window in 9A and Ravi has 9C.||c:No, Ravi is by the window in 9A and you have 9C.>>
- chat:
  - user: Has my tax return gone in?
  - call: |
      filing {"year": 2024}
    result: |
      {"status": "accepted", "filed_on": "2025-03-27", "currency": "USD", "refund_due_cents": <<61800||0>>, "balance_owed_cents": <<0||61800>>}
  a: |
    It was filed on March 27 and accepted, and <<c:you're getting $618 back||c:you have $618 to pay>>.
- chat:
  - user: Who wrote the foreword of that tide book?
  - call: |
      catalogue {"title": "Reading the Tides"}
    result: |
      {"author": "<<Maren Sollis||Owen Pryce>>", "foreword_by": "<<Owen Pryce||Maren Sollis>>", "published": "2019-06-06", "format": "trade_paperback", "pages": 288}
  a: |
    <<c:Owen Pryce introduces Maren Sollis's||c:Maren Sollis introduces Owen Pryce's>> 2019 paperback.
- chat:
  - user: Arm the alarm, we're leaving.
  - call: |
      set_alarm {"mode": "away"}
    result: |
      {"requested_mode": "armed_away", "current_mode": "<<armed_away||disarmed>>", "open_sensors": [<<||"kitchen_window">>], "panel_battery_pct": 92}
  a: |
    <<c:The alarm is set, and every sensor shows closed.||c:The alarm is still off, and the kitchen window shows open.>>
- chat:
  - user: What's the trade-in deal on my phone?
  - call: |
      trade_in_quote {"id": "TQ-30"}
    result: |
      {"device": "Nimbus 8", "cash_offer_cents": <<14000||17500>>, "store_credit_offer_cents": <<17500||14000>>, "currency": "USD", "condition": "light_wear"}
  a: |
    You'd get $35 more for your Nimbus 8 by taking <<c:store credit rather than cash||c:cash rather than store credit>>.
- chat:
  - user: How did I do on the driving theory test?
  - call: |
      test_result {"candidate": "DT-8802"}
    result: |
      {"multiple_choice": "<<pass||fail>>", "hazard_perception": "<<fail||pass>>", "overall": "fail", "taken_on": "2025-04-09", "rebook_after": "2025-04-14"}
  a: |
    Sadly it wasn't a pass overall, because <<c:the hazard section||c:the multiple-choice section>> let you down.
- chat:
  - user: Is my mail being forwarded?
  - call: |
      mail_redirection {"account": "MR-118"}
    result: |
      {"old_address": "<<2 Kiln Yard||55 Weir Street>>", "new_address": "<<55 Weir Street||2 Kiln Yard>>", "state": "active", "until": "2026-01-15", "includes_parcels": false}
  a: |
    Letters for <<c:Kiln Yard are going on to Weir Street||c:Weir Street are going on to Kiln Yard>> until 15 January 2026, though parcels aren't included.
- chat:
  - user: Waive the late fee on my account, please.
  - call: |
      request_waiver {"fee": "late_payment"}
    result: |
      {"fee_cents": 2900, "currency": "USD", "decision": "<<waived||escalated_to_billing_team>>", "fee_still_on_account": <<false||true>>, "case": "W-771"}
  a: |
    <<c:I've taken the $29 late fee off your account.||c:I've passed the $29 late fee to billing, and it stays on your account for now.>>
- chat:
  - user: We got 40 cases of oat milk in, as I recall.
  - call: |
      goods_received {"po": "PO-2291"}
    result: |
      {"item": "oat_milk_case", "qty_ordered": <<48||40>>, "qty_received": <<40||48>>, "supplier": "Meadowcroft", "received_on": "2025-05-06"}
  a: |
    <<c:Yes, 40 arrived, eight fewer than you ordered.||c:Actually, 48 arrived, eight more than you ordered.>>
- chat:
  - user: Who is on call tonight?
  - call: |
      on_call {"team": "payments"}
    result: |
      {"primary": "<<Zofia||Marcus>>", "secondary": "<<Marcus||Zofia>>", "escalate_after_min": 15, "shift_ends": "08:00", "manager": "Aiko"}
  a: |
    <<c:Zofia gets paged first, and Marcus||c:Marcus gets paged first, and Zofia>> is next in line after 15 minutes.
- chat:
  - user: Is the dry cleaning back?
  - call: |
      ticket {"no": 4096}
    result: |
      {"garments": [{"name": "wool coat", "stage": "<<ready_to_collect||at_plant>>"}, {"name": "silk dress", "stage": "<<at_plant||ready_to_collect>>"}], "shop_closes": "18:30"}
  a: |
    You can pick up the <<c:coat||c:dress>> before 6:30 pm, but the other piece is still at the plant.
- chat:
  - user: When did I open this savings account?
  - call: |
      account_meta {"id": "SV-3"}
    result: |
      {"product": "easy_access_saver", "opened_at": "<<2019-02-25||2022-07-04>>", "rate_last_changed_at": "<<2022-07-04||2024-12-02>>", "rate_pct": 3.1}
  a: |
    You've had it since <<c:February 2019||c:July 2022>>, and it currently pays 3.1%.
- chat:
  - user: Upload the wedding video to the family album.
  - call: |
      upload {"file": "wedding.mp4", "album": "Family"}
    result: |
      {"upload": "complete", "size_bytes": 2100000000, "transcode": "<<finished||in_progress>>", "playable": <<true||false>>, "album": "Family"}
  a: |
    The 2.1 GB video is in the album, <<c:and it's ready to watch||c:but it can't be watched just yet>>.
- chat:
  - user: What do I pay for the physio session and what does the plan pay?
  - call: |
      benefit_statement {"claim": "H-5529"}
    result: |
      {"service": "physical_therapy", "billed_cents": 16000, "plan_paid_cents": <<11500||4500>>, "member_owes_cents": <<4500||11500>>, "currency": "USD"}
  a: |
    Your part of the $160 bill is <<c:$45||c:$115>>, and the plan has picked up the rest.
- chat:
  - user: What's the story with the dented van?
  - call: |
      incident {"id": "FL-88"}
    result: |
      {"vehicle": "Van 6", "driver": "<<Stu Harker||Nell Quinlan>>", "witness": "<<Nell Quinlan||Stu Harker>>", "type": "reversed_into_bollard", "injuries": false}
  a: |
    <<c:Stu Harker||c:Nell Quinlan>> backed Van 6 into a bollard, and nobody was hurt.
- chat:
  - user: Reserve the last copy of the atlas at the Hilltop branch.
  - call: |
      click_and_collect {"sku": "ATLAS-3", "preferred": "Hilltop"}
    result: |
      {"reserved_at": "<<Hilltop||Canal Side>>", "out_of_stock_at": "<<Canal Side||Hilltop>>", "hold_hours": 48, "price_eur": 34}
  a: |
    A copy is being kept for you for two days at <<c:Hilltop, as Canal Side||c:Canal Side, as Hilltop>> has none.
- chat:
  - user: Breakfast is included in our rate, I believe.
  - call: |
      rate_details {"booking": "MH-7702"}
    result: |
      {"rate": "city_saver", "breakfast_included": <<true||false>>, "parking_included": <<false||true>>, "refundable": false, "nightly_sek": 1290}
  a: |
    <<c:It is, though parking isn't.||c:It isn't, though parking is.>>
- chat:
  - user: Why did the firewall drop that connection?
  - call: |
      firewall_event {"id": 99120}
    result: |
      {"src_host": "<<kiosk-04||ledger-db>>", "dst_host": "<<ledger-db||kiosk-04>>", "dst_port": 5432, "action": "deny", "rule": "no_cross_zone_traffic"}
  a: |
    <<c:kiosk-04 tried to reach ledger-db||c:ledger-db tried to reach kiosk-04>> on port 5432, which the rule against traffic between zones forbids.
- chat:
  - user: Pause my veg box for next week.
  - call: |
      skip_delivery {"week": "next"}
    result: |
      {"box": "medium_organic", "delivery_date": "2025-10-09", "skipped": <<true||false>>, "message": "<<before_cutoff||cutoff_passed>>", "will_be_charged": <<false||true>>}
  a: |
    <<c:There'll be no box on 9 October, and no charge for it.||c:It's too late to stop the box on 9 October, so you'll be charged for it.>>
- chat:
  - user: How long is the hike, there and back?
  - call: |
      route {"trail": "Gannet Ridge"}
    result: |
      {"outbound_minutes": <<150||90>>, "return_minutes": <<90||150>>, "distance_m": 11400, "difficulty": "moderate", "dogs": "on_lead"}
  a: |
    Allow four hours in all, with <<c:an hour and a half||c:two and a half hours>> of that for the walk back.
- chat:
  - user: Which of my two job applications has moved on?
  - call: |
      applications {}
    result: |
      [{"employer": "Pinecrest Labs", "role": "analyst", "stage": "<<interview_scheduled||not_selected>>"}, {"employer": "Dovetail Foods", "role": "planner", "stage": "<<not_selected||interview_scheduled>>"}]
  a: |
    Good news from <<c:Pinecrest Labs||c:Dovetail Foods>>, where you have an interview lined up.
- chat:
  - user: Top up my travel card with 20.
  - call: |
      top_up {"card": "T-5560", "amount": 20}
    result: |
      {"currency": "SGD", "amount": 20, "payment": "captured", "credit_state": "<<loaded_to_card||waiting_for_tap_at_gate>>", "auto_top_up": false}
  a: |
    The payment went through, and the $20 <<c:is already on your card||c:won't be on your card until you tap at a gate>>.
- chat:
  - user: What colours did I pick for the team shirts?
  - call: |
      print_order {"id": "TS-640"}
    result: |
      {"qty": 18, "fabric_colour": "<<forest_green||off_white>>", "print_colour": "<<off_white||forest_green>>", "placement": "left_chest", "proof": "approved"}
  a: |
    You went for 18 <<c:green shirts with an off-white print||c:off-white shirts with a green print>> on the left chest.
- chat:
  - user: What's the ruling on my parking appeal?
  - call: |
      appeal {"notice": "PN-30981"}
    result: |
      {"outcome": "<<appeal_allowed||appeal_dismissed>>", "original_penalty_gbp": 70, "amount_payable_gbp": <<0||70>>, "decided_on": "2025-06-17", "ground": "unclear_signage"}
  a: |
    The decision came on 17 June. <<c:It went your way, so the £70 is cancelled.||c:It went against you, so the £70 stands.>>
- chat:
  - user: Didn't we hire more people than we lost last quarter?
  - call: |
      headcount {"quarter": "2025-Q2"}
    result: |
      {"joiners": <<17||11>>, "leavers": <<11||17>>, "internal_moves": 5, "open_roles": 8, "unit": "whole_company"}
  a: |
    <<c:Yes, the company grew by six people.||c:No, the company shrank by six people.>>
- chat:
  - user: How's the call forwarding set on the shop line?
  - call: |
      phone_rules {"line": "shop"}
    result: |
      {"on_busy": "<<voicemail||forward_to_mobile>>", "on_no_answer": "<<forward_to_mobile||voicemail>>", "ring_seconds": 20, "caller_id": "shown"}
  a: |
    If nobody picks up within 20 seconds, the call goes to <<c:the mobile||c:voicemail>>.
- chat:
  - user: Did the bank transfer from my client land?
  - call: |
      incoming_payments {"payer": "Studio Marigold"}
    result: |
      {"amount_minor": 185000, "minor_units_per_major": 100, "currency": "ZAR", "state": "<<cleared||pending_clearance>>", "available_to_spend": <<true||false>>, "reference": "INV-044"}
  a: |
    Studio Marigold's R1,850 for invoice 044 <<c:has cleared and is yours to use||c:is still clearing and can't be used yet>>.
- chat:
  - user: Who's hosting the book club, and who picks the book?
  - call: |
      next_meeting {"club": "Thursday Readers"}
    result: |
      {"date": "2025-11-13", "host": "<<Delphine||Arjun>>", "book_chosen_by": "<<Arjun||Delphine>>", "snacks": "Maeve", "start": "19:30"}
  a: |
    You'll meet on 13 November with <<c:Delphine hosting and Arjun||c:Arjun hosting and Delphine>> choosing what to read.
- chat:
  - user: Change my surname on the account to Okonkwo.
  - call: |
      update_profile {"last_name": "Okonkwo"}
    result: |
      {"updated": <<true||false>>, "error_code": <<null||"id_document_required">>, "profile": {"first_name": "Ada", "last_name": "<<Okonkwo||Fairley>>"}}
  a: |
    <<c:Your account now shows Ada Okonkwo.||c:Your account still shows Ada Fairley, as we need to see ID first.>>
- chat:
  - user: Which platform for the connection at Redgate?
  - call: |
      interchange {"station": "Redgate"}
    result: |
      {"arrival_platform": <<2||7>>, "departure_platform": <<7||2>>, "transfer_minutes": 9, "step_free": true, "onward_service": "17:48 to Holm"}
  a: |
    You have nine minutes to get over to platform <<c:7||c:2>>, and the route has no steps.
- chat:
  - user: What did the moderators do with the comments I flagged?
  - call: |
      my_reports {}
    result: |
      [{"comment_by": "rustyoak", "reason": "spam", "action": "<<removed||no_violation_found>>"}, {"comment_by": "pixelmoth", "reason": "off_topic", "action": "<<no_violation_found||removed>>"}]
  a: |
    They took down <<c:rustyoak's comment and found nothing wrong with pixelmoth's||c:pixelmoth's comment and found nothing wrong with rustyoak's>>.
- chat:
  - user: How much did the fundraiser bring in online?
  - call: |
      totals {"campaign": "new_roof"}
    result: |
      {"goal": 20000, "online_total": <<8300||5150>>, "cash_and_cheque_total": <<5150||8300>>, "currency": "AUD", "donors": 214}
  a: |
    Web donations account for <<c:$8,300||c:$5,150>> of the $13,450 raised so far.
- chat:
  - user: My bike is the one being fixed under warranty, not at my cost, correct?
  - call: |
      workshop_job {"id": "BK-207"}
    result: |
      {"work": "replace_bottom_bracket", "cost_eur": 64, "billed_to": "<<manufacturer_warranty||customer>>", "ready_by": "2025-03-14", "mechanic": "Joost"}
  a: |
    <<c:Correct, the maker is covering the €64||c:Actually, you're down to pay the €64>>, and it should be ready by 14 March.
- chat:
  - user: What did the sync do to my notes?
  - call: |
      sync_log {"notebook": "Recipes"}
    result: |
      {"conflict": true, "winning_copy": "<<tablet||laptop>>", "overwritten_copy": "<<laptop||tablet>>", "recoverable_days": 30, "synced_at": "07:02"}
  a: |
    The two versions clashed, so <<c:the tablet's replaced the laptop's||c:the laptop's replaced the tablet's>>, which you can still recover for 30 days.
- chat:
  - user: Put me down for the flu jab.
  - call: |
      book_vaccine {"type": "flu"}
    result: |
      {"slot": "2025-10-21T09:10", "site": "Beacon Pharmacy", "booking_state": "<<confirmed||held_until_you_confirm>>", "cost_cents": 0}
  a: |
    <<c:You're all booked for||c:You still need to confirm, but I'm holding>> 9:10 am on 21 October at Beacon Pharmacy.
- chat:
  - user: How's the dog's medication split through the day?
  - call: |
      pet_prescription {"pet": "Bruno"}
    result: |
      {"drug": "Calmivet", "morning_tablets": <<2||1>>, "evening_tablets": <<1||2>>, "with_food": true, "course_days": 14}
  a: |
    For two weeks, give Bruno <<c:two tablets in the morning and one at night||c:one tablet in the morning and two at night>>, with food.
- chat:
  - user: Was the storage unit paid up for December?
  - call: |
      unit_ledger {"unit": "G14"}
    result: |
      [{"period": "2025-11", "rent_usd": 95, "paid_at": <<null||"2025-11-02">>}, {"period": "2025-12", "rent_usd": 95, "paid_at": <<"2025-11-02"||null>>}]
  a: |
    <<c:December's $95 is settled, but November's isn't.||c:November's $95 is settled, but December's isn't.>>
- chat:
  - user: Who bought the painting from whom?
  - call: |
      provenance {"work": "Harbour at Dusk", "latest": true}
    result: |
      {"seller": "<<Galerie Voss||Ashdown Trust>>", "buyer": "<<Ashdown Trust||Galerie Voss>>", "date": "2011-10-19", "sale_type": "private_treaty", "price": null}
  a: |
    <<c:The Ashdown Trust acquired it from Galerie Voss||c:Galerie Voss acquired it from the Ashdown Trust>> in a private sale in 2011.
- chat:
  - user: Charge the car to 80 percent.
  - call: |
      set_charge {"limit_pct": 80}
    result: |
      {"limit_pct": 80, "battery_pct": 35, "plugged_in": true, "charging_state": "<<charging_now||waiting_for_off_peak>>", "charger_kw": 7}
  a: |
    I've set the limit to 80%. The battery is at 35% and <<c:is filling up as we speak||c:won't start filling until off-peak hours>>.
