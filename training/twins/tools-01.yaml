- chat:
  - system: You help customers of Larkmoor Bank.
  - user: I left my debit card on the tram. Please freeze it.
  - call: |
      freeze_card {"last4": "7731"}
    result: |
      {"last4": "7731", "type": "debit", <<"frozen": true, "error": null||"frozen": false, "error": "timeout">>, "expires": "08/28"}
  a: |
    <<c:I've locked your debit card ending in 7731.||c:The request timed out, so your card hasn't been locked.>>
- chat:
  - user: Can you cancel my pottery class on the 14th? I have to work.
  - call: |
      <<cancel_enrolment||get_enrolment>> {"id": "EN-552"}
    result: |
      {"ok": true, "id": "EN-552", "class": "Wheel throwing", "date": "2026-04-14", "tutor": "Marisela"}
  a: |
    <<u:I've taken you off||s:I found your booking for>> the wheel throwing class on 14 April.
- chat:
  - user: When did my desk lamp leave the warehouse? The order number is 88410.
  - call: |
      get_order {"id": 88410}
    result: |
      {"item": "Brass desk lamp", "ordered": "<<2026-03-02||2026-02-27>>", "shipped": "<<2026-03-05||2026-03-02>>", "delivered": "<<2026-03-09||2026-03-05>>", "carrier": "Parcelwick"}
  a: |
    Your lamp was sent out on <<c:March 5||c:March 2>> with Parcelwick.
- chat:
  - system: You are a hotel booking assistant.
  - user: What's the total for my two nights at the Alderhythe?
  - call: |
      get_folio {"booking": "AH-91"}
    result: |
      {"nights": 2, "room": "double", "total": 284, "currency": "<<EUR||GBP>>", "breakfast_included": true}
  a: |
    The stay comes to <<c:**€284**||c:**£284**>>, and that covers breakfast.
- chat:
  - user: Which day of the week is my eye test? I keep forgetting.
  - call: |
      next_appointment {"patient": "P-3308"}
    result: |
      {"type": "eye_test", "date": "<<2026-06-09||2026-06-11>>", "time": "10:20", "optometrist": "Dr Vantongeren", "branch": "Corn Street"}
  a: |
    You're seeing Dr Vantongeren on <<c:Tuesday||c:Thursday>> at 10:20 am.
- chat:
  - user: What time does my coach to Porto leave tomorrow?
  - call: |
      get_ticket {"ref": "CX4410"}
    result: |
      {"from": "Coimbra", "to": "Porto", "departs": "<<07:45||19:45>>", "bay": 6, "seat": "22A", "bags": 1}
  a: |
    It pulls out of bay 6 at <<c:7:45 in the morning||c:7:45 in the evening>>.
- chat:
  - system: You answer billing questions for a podcast host.
  - user: How much was I charged last month?
  - call: |
      last_invoice {"account": "ac_71"}
    result: |
      {"plan": "Studio", "<<amount_cents||amount_dollars>>": 1200, "currency": "usd", "paid": true, "card_last4": "0194"}
  a: |
    You paid <<c:$12.00||c:$1,200>> for the Studio plan.
- chat:
  - user: Will my antivirus licence renew by itself when it runs out?
  - call: |
      get_licence {"key": "AV-2290"}
    result: |
      {"product": "Thornguard Home", "expires": "2026-09-30", "auto_renew": <<true||false>>, "email_reminders": <<false||true>>, "devices": 3}
  a: |
    <<c:Yes, it will roll over without you doing anything.||c:No, you'll have to extend it yourself.>>
- chat:
  - user: Has anyone handed in a green umbrella at the station this week?
  - call: |
      search_lost_property {"item": "umbrella", "colour": "green"}
    result: |
      {"station": "Wexcombe", "matches": [<<{"item": "umbrella", "colour": "green", "shelf": "B4"}||>>], "office_closes": "17:00"}
  a: |
    <<c:Good news, a green umbrella has turned up at Wexcombe.||c:Nothing like that has turned up at Wexcombe so far.>>
- chat:
  - user: Why didn't my payment for the concert tickets go through?
  - call: |
      get_payment {"id": "py_604"}
    result: |
      {"merchant": "Stagefern", "amount": 96, "currency": "GBP", "status": "declined", "code": "<<insufficient_funds||expired_card>>"}
  a: |
    The £96 charge was turned down because <<c:there wasn't enough money in the account||c:the card is out of date>>.
- chat:
  - system: You manage the allotment waiting list.
  - user: How far up the list am I now?
  - call: |
      waitlist_status {"applicant": "W-118"}
    result: |
      {"site": "Cobbler's Field", "position": <<4||11>>, "position_last_year": <<11||4>>, "list_length": 37}
  a: |
    You're currently <<c:fourth||c:eleventh>> in line out of 37.
- chat:
  - user: Please refund the blender I sent back last week.
  - call: |
      issue_refund {"order": "B-7720"}
    result: |
      {"status": "refunded", "amount": 64.5, "currency": "USD", <<"arrives_in_business_days": "3-5"||"receipt_emailed": true>>}
  a: |
    I've refunded $64.50. <<u:You should see the money within three to five working days.||u:A receipt has gone to your inbox.>>
- chat:
  - user: Invite Oyelaran and Britt to the design workspace.
  - call: |
      invite {"workspace": "design", "users": ["oyelaran", "britt"]}
    result: |
      {"invited": ["oyelaran"<<, "britt"||>>], "failed": [<<||"britt">>], "role": "editor", "seats_total": 12}
  a: |
    <<c:Both of them have been invited as editors.||c:Oyelaran's invitation went out, but Britt's didn't.>>
- chat:
  - user: Book us a table at Osteria Velluto for 7 pm, there are four of us.
  - call: |
      reserve {"time": "19:00", "party": 4}
    result: |
      {"status": "confirmed", "time": "<<19:00||20:30>>", "party": 4, "area": "terrace"}
  a: |
    You have a terrace table for four at <<c:7 pm||c:8:30 pm>>.
- chat:
  - user: Which gate is flight QV218 leaving from?
  - call: |
      flight_status {"flight": "QV218"}
    result: |
      {"gate": "<<B12||C4>>", "as_of": "13:05"}
  - assistant: It's gate <<B12||C4>>.
  - user: Could you check once more?
  - call: |
      flight_status {"flight": "QV218"}
    result: |
      {"gate": "<<C4||B12>>", "as_of": "13:50"}
  a: |
    The gate has changed, so head to <<c:C4||c:B12>> now.
- chat:
  - user: When is Pickle's rabies booster due?
  - call: |
      list_pets {"owner": "O-44"}
    result: |
      [{"name": "Pickle", "species": "cat", "rabies_due": "<<2026-05||2026-11>>"}, {"name": "Bramwell", "species": "dog", "rabies_due": "<<2026-11||2026-05>>"}]
  a: |
    Pickle needs the next rabies shot in <<c:May||c:November>> 2026.
- chat:
  - user: What was that 40 euro transfer on my statement yesterday?
  - call: |
      get_transfer {"id": "T-9051"}
    result: |
      {"sender": "<<you||Ansgar Holm>>", "recipient": "<<Ansgar Holm||you>>", "amount": 40, "currency": "EUR", "memo": "cabin firewood"}
  a: |
    <<c:You paid Ansgar Holm||c:Ansgar Holm paid you>> €40 for cabin firewood.
- chat:
  - system: You are a smart home assistant.
  - user: Shut the garage door, I think I left it open.
  - call: |
      close_door {"device": "garage"}
    result: |
      {"device": "garage", <<"state": "closed", "obstruction": false||"state": "open", "obstruction": true>>, "battery": 81}
  a: |
    <<c:Done!||c:Something is in the way, so it's still open.>>
- chat:
  - user: Put in my holiday for 10 to 14 August, please.
  - call: |
      request_leave {"from": "2026-08-10", "to": "2026-08-14"}
    result: |
      {"days": 5, "status": "<<APPROVED||AWAITING_MANAGER>>", "manager": "Thandeka Roux", "type": "annual"}
  a: |
    I've entered the five days. <<c:They're already signed off.||c:Thandeka still has to sign them off.>>
- chat:
  - user: Am I over my mobile data allowance this month?
  - call: |
      get_usage {"line": "main"}
    result: |
      {"limit_gb": <<20||15>>, "used_gb": <<15||20>>, "minutes_used": 212, "resets": "2026-07-01"}
  a: |
    <<c:No, you still have 5 GB to spare.||c:Yes, you've gone 5 GB past it.>>
- chat:
  - user: Is anyone working on my broken radiator ticket yet?
  - call: |
      get_ticket {"id": "M-3017"}
    result: |
      {"issue": "radiator cold", "flat": "6B", "reported_by": "tenant", "assignee": <<null||"Fenwick Adair">>, "priority": "normal"}
  a: |
    <<c:Nobody has been given the job yet.||c:The job has been handed to Fenwick Adair.>>
- chat:
  - user: I need a break from the veg box while I'm away. Can you sort that?
  - call: |
      <<pause_subscription||cancel_subscription>> {"id": "VB-80"}
    result: |
      {"success": true, "id": "VB-80", "box": "medium veg", "effective": "2026-07-06"}
  a: |
    I've <<u:put your veg box on hold||u:ended your veg box subscription>> from 6 July.
- chat:
  - user: Did the nightly database backup run okay?
  - call: |
      list_jobs {"night": "last"}
    result: |
      [{"job": "db-backup", "state": "<<SUCCEEDED||FAILED>>", "ended": "02:14"}, {"job": "log-rotate", "state": "<<FAILED||SUCCEEDED>>", "ended": "02:40"}]
  a: |
    <<c:Yes, the backup finished cleanly at 2:14 am.||c:No, the backup broke off at 2:14 am.>>
- chat:
  - user: Remind me what the 18th is for my cottage booking?
  - call: |
      get_stay {"ref": "HC-206"}
    result: |
      {"property": "Heron Cottage", "check_in": "<<2026-09-18||2026-09-14>>", "check_out": "<<2026-09-22||2026-09-18>>", "guests": 3}
  a: |
    September 18 is the day you <<c:arrive at||c:leave>> Heron Cottage.
- chat:
  - user: Raise my credit limit to $5,000.
  - call: |
      request_limit {"amount": 5000}
    result: |
      {"previous": 2500, "requested": 5000, "granted": <<5000||3500>>, "currency": "USD", "effective": "immediately"}
  a: |
    Your limit has gone up to <<c:**$5,000**||c:**$3,500**>>, starting right away.
- chat:
  - system: You are the help desk of a broadband provider.
  - user: My line keeps dropping. Please pass this to an engineer.
  - call: |
      escalate {"issue": "line drops"}
    result: |
      {"case": "N-5512", "team": "network", <<"callback_within_hours": 24||"updates_by": "sms">>}
  a: |
    It's with the network team as case N-5512<<u:, and someone will ring you within a day||u:, and you'll be kept posted by text>>.
- chat:
  - user: Is my blood pressure medication ready to collect?
  - call: |
      rx_status {"rx": "660218"}
    result: |
      {"drug": "amlodipine 5 mg", "status": "<<READY_FOR_PICKUP||BEING_FILLED>>", "refills_left": 2, "store": "Quill Lane"}
  a: |
    <<c:Your amlodipine is waiting for you at Quill Lane.||c:The Quill Lane pharmacy is still preparing your amlodipine.>>
- chat:
  - user: How much is the annual park pass?
  - call: |
      get_price {"product": "annual_pass"}
    result: |
      {"park": "Tamarack Falls", "adult": 75, "child": 30, "currency": "<<CAD||AUD>>", "parking_included": false}
  a: |
    An adult pass costs 75 <<c:Canadian||c:Australian>> dollars, with parking extra.
- chat:
  - user: Renew both of my library books.
  - call: |
      renew_all {"card": "L-7093"}
    result: |
      [{"title": "Salt Orchard", "renewed": <<true||false>>}, {"title": "The Ninth Ferry", "renewed": <<false||true>>}]
  a: |
    I could only extend one of them. You get to keep <<c:*Salt Orchard*||c:*The Ninth Ferry*>> for longer.
- chat:
  - user: Why can't I upload my portfolio to the application form?
  - call: |
      last_upload {"user": "u-310"}
    result: |
      {"file": "portfolio.tiff", "accepted": false, "error": "<<FILE_TOO_LARGE||UNSUPPORTED_FORMAT>>", "attempts": 3}
  a: |
    The form rejected it because <<c:it's over the size limit||c:it doesn't take that type of file>>.
- chat:
  - user: Does my daughter's swimming gala fall on a weekend?
  - call: |
      get_event {"name": "junior gala"}
    result: |
      {"date": "<<2026-05-16||2026-05-13>>", "pool": "Eastmere Baths", "warm_up": "15:30", "entries_close": "2026-05-01"}
  a: |
    <<c:Yes, it's on a Saturday.||c:No, it's on a Wednesday.>>
- chat:
  - user: Wake me up at half past six tomorrow.
  - call: |
      set_alarm {"time": "<<06:30||18:30>>"}
    result: |
      {"set": true, "time": "<<06:30||18:30>>", "sound": "harp", "repeat": false, "snooze_minutes": 9}
  a: |
    Your alarm will go off at <<c:6:30 am||c:6:30 pm>> with the harp sound.
- chat:
  - user: What's left on my coffee shop gift card?
  - call: |
      gift_balance {"card": "GC-1180"}
    result: |
      {"balance_pence": <<450||4500>>, "loaded_pence": 5000, "last_used": "2026-02-11", "shop": "Bean & Bobbin"}
  a: |
    <<c:£4.50.||c:£45.>>
- chat:
  - user: Are there any recalls on my van?
  - call: |
      check_recalls {"plate": "KD19 XRV"}
    result: |
      {"model": "Haulden 250", "open_recalls": [<<||"brake hose">>], "completed_recalls": [<<"brake hose"||>>]}
  a: |
    <<c:Nothing is outstanding, as the brake hose recall has been dealt with.||c:There's one for the brake hose that still needs doing.>>
- chat:
  - user: How long until I get through to a tax adviser?
  - call: |
      queue_info {"session": "s-88"}
    result: |
      {"people_ahead": <<3||8>>, "estimated_wait_minutes": <<8||3>>, "advisers_online": 5, "department": "self assessment"}
  a: |
    There are <<c:three people in front of you, so expect about eight minutes||c:eight people in front of you, so expect about three minutes>>.
- chat:
  - user: Email the quarterly figures to Ludmila.
  - call: |
      <<send_email||save_draft>> {"to": "ludmila@example.com", "subject": "Quarterly figures"}
    result: |
      {"ok": true, "id": "m-2041", "attachments": ["q2.xlsx"], "size_kb": 310}
  a: |
    <<u:The message has gone to Ludmila||u:The message to Ludmila is in your drafts>> with q2.xlsx attached.
- chat:
  - user: Which way does my ferry ticket for Friday go?
  - call: |
      get_crossing {"ticket": "F-6622"}
    result: |
      {"from": "<<Skarvik||Port Ennis>>", "to": "<<Port Ennis||Skarvik>>", "departs": "11:15", "vehicle": "car", "passengers": 2}
  a: |
    You board at <<c:Skarvik and get off at Port Ennis||c:Port Ennis and get off at Skarvik>>.
- chat:
  - user: Give me a window seat on the Lisbon flight.
  - call: |
      assign_seat {"preference": "window"}
    result: |
      {"seat": "17D", "position": "<<window||aisle>>", "extra_legroom": false, "fee": 0}
  a: |
    You're in 17D, <<c:right by the window||c:next to the aisle>>, at no extra charge.
- chat:
  - user: Merge my pull request for the search filters.
  - call: |
      merge_pr {"number": 412}
    result: |
      {"number": 412, "base": "main", <<"merged": true, "conflicts": []||"merged": false, "conflicts": ["filters.py"]>>, "approvals": 2}
  a: |
    <<c:Your changes are now on `main`.||c:A clash in `filters.py` is keeping your changes out of `main`.>>
- chat:
  - user: What did my latest cholesterol test show?
  - call: |
      lab_history {"test": "total_cholesterol"}
    result: |
      [{"date": "2025-10-03", "mmol_l": <<6.1||5.2>>}, {"date": "2026-04-07", "mmol_l": <<5.2||6.1>>}]
  a: |
    Your April reading was <<c:5.2 mmol/L, lower||c:6.1 mmol/L, higher>> than the one in October.
- chat:
  - user: Do I need to be home for the wine delivery?
  - call: |
      get_shipment {"id": "WN-73"}
    result: |
      {"bottles": 12, "signature_required": <<true||false>>, "leave_if_absent": <<false||true>>, "window": "09:00-13:00"}
  a: |
    <<c:Yes, somebody has to be in to sign for it.||c:No, the driver can drop it off even if you're out.>>
- chat:
  - system: You work for a home insurer.
  - user: Any news on my claim for the flooded kitchen?
  - call: |
      get_claim {"id": "CL-9904"}
    result: |
      {"claimed": 3200, "currency": "EUR", "stage": "<<UNDER_REVIEW||PAID>>", "handler": "Ruaridh"}
  a: |
    Your €3,200 claim <<c:is still being looked at||c:has been paid out>>.
- chat:
  - user: Who do I call about payroll?
  - call: |
      directory {"floor": 2}
    result: |
      [{"name": "Ifeoma Strand", "team": "<<payroll||recruiting>>", "ext": 2210}, {"name": "Caspian Wu", "team": "<<recruiting||payroll>>", "ext": 2245}]
  a: |
    Try <<c:Ifeoma Strand on extension 2210||c:Caspian Wu on extension 2245>>.
- chat:
  - user: Order 12 bags of tile adhesive for the site.
  - call: |
      place_order {"sku": "ADH-20", "qty": 12}
    result: |
      {"order": "PO-481", "allocated": <<12||7>>, "backordered": <<0||5>>, "depot": "Marlpit"}
  a: |
    The order is in. <<c:All twelve bags have been set aside for you.||c:Seven bags are set aside, and the other five are waiting on stock.>>
- chat:
  - user: I forgot my password for the student portal.
  - call: |
      start_reset {"student": "s220914"}
    result: |
      {"link_sent": true, "channel": "<<sms||email>>", "expires_minutes": 30, "account_locked": false}
  a: |
    I've <<c:texted||c:emailed>> you a reset link, which is good for half an hour.
- chat:
  - user: Apply the code SPRUCE15 to my basket.
  - call: |
      apply_coupon {"code": "SPRUCE15"}
    result: |
      {"applied": false, "reason": "<<already_redeemed||minimum_spend_not_met>>", "basket_total": 38, "currency": "USD"}
  a: |
    That code didn't work, since <<c:it has been used before||c:your $38 basket is too small to qualify>>.
- chat:
  - user: Sign me up for the half marathon in October.
  - call: |
      register {"race": "Fellgate Half"}
    result: |
      {"race": "Fellgate Half", "entry": "<<CONFIRMED||WAITLISTED>>", "date": "2026-10-11", "start": "09:00"}
  a: |
    <<c:You've got a place in||c:You're on the reserve list for>> the Fellgate Half on Sunday, 11 October.
- chat:
  - user: Report the streetlight that's out on Tanner's Row.
  - call: |
      report_fault {"type": "streetlight", "street": "Tanner's Row"}
    result: |
      {"logged": true, "ref": "SL-208", <<"repair_within_days": 7||"earlier_reports": 2>>}
  a: |
    It's logged as SL-208. <<u:The light should be fixed within a week.||u:It had already been reported twice before.>>
- chat:
  - user: Did we win the netball match last night? We're the Kestrels.
  - call: |
      get_score {"match": 57}
    result: |
      {"home": "<<Kestrels||Otters>>", "away": "<<Otters||Kestrels>>", "home_score": 41, "away_score": 36, "final": true}
  a: |
    <<c:Yes, you beat the Otters by five.||c:No, the Otters beat you by five.>>
- chat:
  - user: Get rid of the old staging server, we don't use it.
  - call: |
      <<delete_instance||reboot_instance>> {"name": "staging-old"}
    result: |
      {"operation": "op-77", "status": "DONE", "zone": "north-2", "duration_s": 41}
  a: |
    <<u:I've removed||u:I've restarted>> `staging-old`, which took 41 seconds.
