- chat:
  - system: You are a parking app's assistant.
  - user: Add another hour to my parking, the meeting is running late.
  - call: |
      extend_session {"minutes": 60}
    result: |
      {"zone": "K4", "previous_end": "14:00", <<"extended": true, "ends": "15:00"||"extended": false, "ends": "14:00">>}
  a: |
    You're covered in zone K4 until <<c:3 pm||c:2 pm>>.
- chat:
  - user: What will the notary charge to certify my diploma?
  - call: |
      fee_lookup {"service": "certified_copy"}
    result: |
      {"fee": 45, "currency": "<<CHF||EUR>>", "per": "document", "appointment_needed": true, "office": "Lindenhof"}
  a: |
    It's <<c:45 Swiss francs||c:€45>> per document, and you'll have to book ahead.
- chat:
  - user: When do they collect the garden waste on my street?
  - call: |
      bin_schedule {"street": "Pippin Close"}
    result: |
      {"garden": "<<2026-04-20||2026-04-24>>", "recycling": "<<2026-04-24||2026-04-20>>", "put_out_by": "07:00"}
  a: |
    Put your garden bin out by 7 am on <<c:Monday, 20 April||c:Friday, 24 April>>.
- chat:
  - user: Is my phone still under warranty? The screen flickers.
  - call: |
      warranty {"serial": "ZX40917"}
    result: |
      {"model": "Corvo 8", "in_warranty": <<true||false>>, "accident_cover": <<false||true>>, "registered": true}
  a: |
    <<c:Yes, it is.||c:No, sorry.>>
- chat:
  - user: Send 300 pounds to my landlord for the deposit top-up.
  - call: |
      pay {"payee": "Harbin Lettings", "amount": 300}
    result: |
      {"state": "<<settled||held_for_fraud_check>>", "amount": 300, "currency": "GBP", "ref": "FLAT 9"}
  a: |
    <<c:The £300 has reached Harbin Lettings.||c:The £300 hasn't reached Harbin Lettings yet because of a security review.>>
- chat:
  - user: Do I have anything on tomorrow afternoon?
  - call: |
      list_events {"day": "tomorrow"}
    result: |
      {"morning": [<<"Budget review"||>>], "afternoon": [<<||"Budget review">>], "evening": ["Choir"], "calendar": "personal"}
  a: |
    <<c:Your afternoon is wide open||c:You have the budget review after lunch>>, and there's choir later on.
- chat:
  - user: How many days of annual leave have I got left?
  - call: |
      leave_balance {"employee": "E-612"}
    result: |
      {"entitlement": 27, "taken": <<18||9>>, "remaining": <<9||18>>, "sick_days": 2, "year": 2026}
  a: |
    You can still take <<c:**9 days**||c:**18 days**>> off this year.
- chat:
  - user: I'm locked out of the warehouse system. Can you let me back in?
  - call: |
      <<unlock_account||find_account>> {"user": "dkovalenko"}
    result: |
      {"success": true, "user": "dkovalenko", "department": "Goods In", "last_login": "2026-01-19"}
  a: |
    <<u:I've lifted the lock on||s:I've located>> your account, dkovalenko.
- chat:
  - user: Set the living room to 24 degrees.
  - call: |
      set_thermostat {"room": "living", "target": 24}
    result: |
      {"target_c": <<24||22>>, "max_allowed_c": <<26||22>>, "current_c": 18, "mode": "heat"}
  a: |
    The living room is now warming up to <<c:24°C, as you asked||c:22°C, the highest it will go>>.
- chat:
  - user: Where is my passport application at?
  - call: |
      track {"ref": "PA-30871"}
    result: |
      {"events": [{"date": "2026-02-03", "step": "received"}, {"date": "2026-02-17", "step": "approved"}, {"date": "2026-02-20", "step": "<<dispatched||queued_for_printing>>"}]}
  a: |
    It was approved on 17 February. <<c:The passport has since been posted to you.||c:The passport is now waiting to be printed.>>
- chat:
  - user: What does the late fee on my storage unit come to?
  - call: |
      get_charges {"unit": "D17"}
    result: |
      {"rent_cents": 8900, "late_fee_cents": <<1500||150>>, "currency": "USD", "days_overdue": 6}
  a: |
    You owe a late fee of <<c:$15||c:$1.50>> on top of the $89 rent.
- chat:
  - user: Can you cancel the mattress I ordered this morning?
  - call: |
      cancel_order {"id": "MT-518"}
    result: |
      {"cancelled": false, "error": "<<ALREADY_SHIPPED||CUSTOM_MADE_ITEM>>", "item": "King mattress", "total": 640}
  a: |
    Unfortunately I couldn't stop the order, as the mattress <<c:is already on its way||c:is a bespoke one>>.
- chat:
  - user: Is it nearly my turn at the deli counter?
  - call: |
      counter_queue {"ticket": 64}
    result: |
      {"your_ticket": 64, "now_serving": <<63||58>>, "counters_open": 1, "store": "Fennick Market"}
  a: |
    <<c:You're up next.||c:They're on number 58, so a few people go before you.>>
- chat:
  - user: Book me in for a flu jab on Monday.
  - call: |
      book_vaccine {"type": "flu"}
    result: |
      {"booked": true, "date": "2026-10-19", "time": "16:10", <<"reminder": "sms_day_before"||"confirmation": "emailed">>}
  a: |
    You're booked for Monday at 4:10 pm. <<u:You'll get a text the day before to remind you.||u:The details have been sent to your email.>>
- chat:
  - user: Turn off all the lights downstairs.
  - call: |
      lights_off {"floor": "ground"}
    result: |
      {"kitchen": "off", "hall": "<<off||unreachable>>", "lounge": "off", "scene": "none", "hub": "online"}
  a: |
    <<c:Every light downstairs is off now.||c:The kitchen and lounge are dark, but I couldn't get through to the hall light.>>
- chat:
  - user: Which of my two invoices is still open?
  - call: |
      list_invoices {"client": "Morrow Joinery"}
    result: |
      [{"no": "INV-31", "for": "shelving", "paid_at": <<null||"2026-03-12">>}, {"no": "INV-32", "for": "staircase", "paid_at": <<"2026-03-12"||null>>}]
  a: |
    The one for the <<c:shelving||c:staircase>> hasn't been settled yet.
- chat:
  - user: How late is the climbing gym open today?
  - call: |
      opening_hours {"day": "today"}
    result: |
      {"gym": {"opens": "10:00", "closes": "<<22:00||20:00>>"}, "cafe": {"opens": "11:00", "closes": "<<20:00||22:00>>"}}
  a: |
    You can climb until <<c:10 pm||c:8 pm>> tonight.
- chat:
  - user: What's this calendar invite about the lease?
  - call: |
      get_invite {"id": "ev-93"}
    result: |
      {"title": "Lease renewal", "organizer": "<<Perpetua Lang||Idris Moyo>>", "attendees": ["you", "<<Idris Moyo||Perpetua Lang>>"], "duration_min": 30}
  a: |
    <<c:Perpetua has asked you and Idris||c:Idris has asked you and Perpetua>> to a half-hour meeting on renewing the lease.
- chat:
  - system: You support players of Emberdeep.
  - user: I dismantled my Frost Halberd by accident. Can I get it back?
  - call: |
      restore_item {"item": "Frost Halberd"}
    result: |
      {"result": "<<RESTORED||DENIED>>", "character": "Vexmire", "level": 48}
  a: |
    <<c:Good news, Vexmire has the Frost Halberd again.||c:I'm sorry, the request to give Vexmire the Frost Halberd back was refused.>>
- chat:
  - user: Is the pumpkin soup okay for someone who can't have dairy?
  - call: |
      dish_info {"dish": "pumpkin soup"}
    result: |
      {"contains_milk": <<false||true>>, "contains_gluten": <<true||false>>, "served": "hot", "price": 7.5}
  a: |
    <<c:Yes, it's dairy-free, though it does have gluten.||c:No, there's dairy in it, though it is gluten-free.>>
- chat:
  - user: Register the domain quillandfern.example.com for two years.
  - call: |
      register_domain {"name": "quillandfern.example.com", "years": 2}
    result: |
      {"registered": true, "years": <<2||1>>, "privacy": true, "auto_renew": false}
  a: |
    The name is yours for the next <<c:two years||c:twelve months>>, with privacy switched on.
- chat:
  - user: What's the top bid on the walnut bureau?
  - call: |
      get_lot {"lot": 88}
    result: |
      {"high_bid": 420, "bidder": "<<you||other>>"}
  - user: And now? It's about to close.
  - call: |
      get_lot {"lot": 88}
    result: |
      {"high_bid": 460, "bidder": "<<other||you>>"}
  a: |
    <<c:Someone else has overtaken you at 460.||c:You're in the lead at 460.>>
- chat:
  - user: How much did I get for the camera lens I sold?
  - call: |
      get_payout {"listing": "LS-14"}
    result: |
      {"sale_price": 210, "fee": 21, "payout": 189, "currency": "<<USD||GBP>>", "status": "paid"}
  a: |
    After the fee, you received <<c:$189||c:£189>>.
- chat:
  - user: When is my hearing at the housing tribunal?
  - call: |
      case_dates {"case": "HT/26/114"}
    result: |
      {"hearing": "<<2026-11-05||2026-11-03>>", "evidence_due": "2026-10-22", "room": 3, "format": "in_person"}
  a: |
    You need to attend in person on <<c:Thursday, November 5||c:Tuesday, November 3>>, in room 3.
- chat:
  - user: Please stop sending me the newsletter.
  - call: |
      update_prefs {"newsletter": false}
    result: |
      {"saved": <<true||false>>, "prefs": {"newsletter": <<false||true>>, "order_updates": true}, "email": "tovah@example.com"}
  a: |
    <<c:All done, you're off the newsletter list.||c:The change didn't stick, so you're still on the newsletter list.>>
- chat:
  - user: Does the flat on Cinder Walk come with anywhere to park?
  - call: |
      search_flats {"beds": 2}
    result: |
      [{"street": "Cinder Walk", "rent": 1150, "parking": <<"garage"||"none">>}, {"street": "Ropery Road", "rent": 1090, "parking": <<"none"||"garage">>}]
  a: |
    <<c:Yes, that one has a garage.||c:No, but the one on Ropery Road has a garage.>>
- chat:
  - user: Why was my expense claim for the taxi sent back?
  - call: |
      get_expense {"id": "X-2207"}
    result: |
      {"amount": 34, "category": "taxi", "state": "returned", "reason_code": "<<NO_RECEIPT||DUPLICATE>>", "reviewer": "Anselm"}
  a: |
    Anselm bounced it because <<c:there was no proof of payment with it||c:the same claim had already been put in>>.
- chat:
  - user: Import the contacts from my trade fair spreadsheet.
  - call: |
      import_csv {"file": "fair.csv"}
    result: |
      {"rows": 140, "imported": <<112||28>>, "skipped": <<28||112>>, "list": "Leads", "finished": true}
  a: |
    <<c:Most||c:Only a fifth>> of the 140 contacts made it into your Leads list.
- chat:
  - user: The hiking boots are too tight. What can you do?
  - call: |
      <<create_exchange||create_refund>> {"order": "HB-6019"}
    result: |
      {"created": true, "order": "HB-6019", "item": "Scree hiking boots", "return_by": "2026-05-29"}
  a: |
    I've arranged <<u:a swap for another pair||u:for you to get your money back>>. Please send the boots in by 29 May.
- chat:
  - user: When does my gym contract end?
  - call: |
      get_membership {"member": "G-775"}
    result: |
      {"plan": "Off-peak", "started": "2025-08-01", "end_date": <<null||"2026-08-01">>, "monthly_fee": 29}
  a: |
    <<c:Your off-peak membership has no finish date set.||c:Your off-peak membership runs out on 1 August 2026.>>
- chat:
  - user: Is there a power cut in Netherby? My lights just went out.
  - call: |
      outages {"area": "Netherby"}
    result: |
      {"area": "Netherby", "active": [<<{"cause": "fallen tree", "homes": 240}||>>], "checked_at": "18:02"}
  a: |
    <<c:Yes, a tree has come down and 240 homes have lost power.||c:I can't see any outage on record for Netherby right now.>>
- chat:
  - user: I'd like the rental car to be an automatic, please.
  - call: |
      reserve_car {"transmission": "automatic"}
    result: |
      {"reserved": true, "car": "Veltro hatchback", "transmission": "<<automatic||manual>>", "daily_rate": 39, "currency": "EUR"}
  a: |
    I've reserved <<c:an automatic||c:a stick-shift>> Veltro hatchback for €39 a day.
- chat:
  - user: Has my thesis started printing? I sent it ten minutes ago.
  - call: |
      print_queue {"printer": "LIB-2"}
    result: |
      {"printing": "<<thesis.pdf||poster.pdf>>", "waiting": ["<<poster.pdf||thesis.pdf>>", "notes.docx"], "toner": "ok"}
  a: |
    <<c:Yes, it's coming out of the printer now.||c:Not yet, but it's next once the poster is done.>>
- chat:
  - user: Close my savings account and move the money across.
  - call: |
      close_account {"account": "savings"}
    result: |
      {"closed": true, "moved_to": "current", "amount": 812.4, <<"final_statement": "by_post"||"can_reopen_within_days": 30>>}
  a: |
    The account is closed<<u:, and a last statement will come in the mail||u:, though you have 30 days to change your mind>>.
- chat:
  - user: What date did I place the order for the cot?
  - call: |
      order_history {"item": "cot"}
    result: |
      {"delivered_on": "<<2026-01-21||2026-01-12>>", "ordered_on": "<<2026-01-12||2026-01-06>>", "price": 180, "colour": "oak"}
  a: |
    You bought the cot on <<c:12 January, and it arrived on the 21st||c:6 January, and it arrived on the 12th>>.
- chat:
  - user: What time is high tide at Gull Point?
  - call: |
      tides {"place": "Gull Point"}
    result: |
      {"next_high": "<<12:20||00:20>>", "height_m": 4.6, "range": "spring", "timezone": "local"}
  a: |
    The water next peaks just after <<c:noon||c:midnight>>, at 4.6 metres.
- chat:
  - user: What am I paying per unit of electricity?
  - call: |
      get_tariff {"meter": "E-5580"}
    result: |
      {"unit_rate_pence": <<27||53>>, "daily_standing_charge_pence": <<53||27>>, "name": "Steady 12", "fixed": true}
  a: |
    Each unit costs you <<c:£0.27||c:£0.53>> on your fixed tariff.
- chat:
  - user: Did my son get to school this morning?
  - call: |
      attendance {"pupil": "Eskil"}
    result: |
      {"session": "AM", "mark": "<<L||A>>", "legend": {"P": "present", "L": "late", "A": "absent"}, "class": "5C"}
  a: |
    <<c:Yes, Eskil is there, although he didn't arrive on time.||c:No, the register shows Eskil didn't come in.>>
- chat:
  - user: Publish my post about sourdough starters.
  - call: |
      publish {"post": 219}
    result: |
      {"post": 219, "state": "<<live||pending_moderation>>", "words": 860, "comments_enabled": true}
  a: |
    <<c:Your post is up for people to read.||c:A moderator has to look at your post before it goes up.>>
- chat:
  - user: What can Noor do in the shared budget sheet?
  - call: |
      list_permissions {"file": "budget"}
    result: |
      [{"user": "Noor", "role": "<<READ_ONLY||READ_WRITE>>"}, {"user": "Gideon", "role": "<<READ_WRITE||READ_ONLY>>"}]
  a: |
    Noor can open the sheet <<c:but can't change anything||c:and make changes to it>>.
- chat:
  - user: How much is the tea ceremony in Kyoto for two of us?
  - call: |
      quote {"activity": "tea ceremony", "people": 2}
    result: |
      {"total": 9000, "currency": "<<JPY||KRW>>", "minutes": 45, "language": "English"}
  a: |
    The 45-minute session is <<c:¥9,000||c:₩9,000>> for the pair of you.
- chat:
  - user: Get me a cab to the airport, please.
  - call: |
      <<book_ride||estimate_ride>> {"to": "airport"}
    result: |
      {"fare": 31, "currency": "EUR", "trip_minutes": 25, "vehicle_class": "saloon", "tolls_included": true}
  a: |
    <<u:Your cab is booked, and the trip||s:The trip>> should cost €31 including tolls.
- chat:
  - user: Move my driving lesson to Wednesday if you can.
  - call: |
      move_lesson {"preferred": "2026-07-15"}
    result: |
      {"moved": true, "new_date": "<<2026-07-15||2026-07-17>>", "time": "13:00", "instructor": "Bartek"}
  a: |
    Bartek will now see you on <<c:Wednesday||c:Friday>> at 1 pm.
- chat:
  - user: Deploy version 3.8 of the checkout service.
  - call: |
      deploy {"version": "3.8"}
    result: |
      {"status": "<<failed||healthy>>"}
  - user: Run it again, please.
  - call: |
      deploy {"version": "3.8"}
    result: |
      {"status": "<<healthy||failed>>"}
  a: |
    <<c:This time the rollout went through.||c:This time the rollout didn't work.>>
- chat:
  - user: Why is the weather API refusing my requests?
  - call: |
      recent_errors {"key": "wk_31"}
    result: |
      {"endpoint": "/forecast", "count": 57, "error": "<<429 rate_limit_exceeded||401 invalid_api_key>>", "since": "09:12"}
  a: |
    They're being blocked because <<c:you're sending too many too quickly||c:your key isn't being recognised>>.
- chat:
  - user: Has my container cleared the port yet?
  - call: |
      container_status {"id": "TRLU4482"}
    result: |
      {"unloaded": true, "customs": "<<RELEASED||HOLD>>", "port": "Antwerp", "free_days_left": 3}
  a: |
    It's off the ship in Antwerp. <<c:Customs have also let it through.||c:However, customs haven't let it through yet.>>
- chat:
  - user: Is my suitcase within the allowance?
  - call: |
      bag_check {"tag": "0471"}
    result: |
      {"weight_kg": <<20||23>>, "allowance_kg": <<23||20>>, "pieces": 1, "destination": "Tallinn"}
  a: |
    Your case is 3 kg <<c:under||c:over>> what you're allowed.
- chat:
  - user: Check in me and my wife for the cruise.
  - call: |
      check_in {"cabin": "8114"}
    result: |
      [{"guest": "self", "checked_in": true}, {"guest": "spouse", <<"checked_in": true||"checked_in": false, "missing": "passport_number">>}]
  a: |
    <<c:You're both checked in for cabin 8114.||c:You're checked in, but they still need your wife's passport number.>>
- chat:
  - user: I want to give 50 dollars to the otter sanctuary.
  - call: |
      donate {"amount": 50}
    result: |
      {"received": true, "amount": 50, "currency": "USD", "frequency": "<<ONE_TIME||MONTHLY>>", "fund": "otter care"}
  a: |
    Thank you! Your $50 gift <<c:is a one-off and won't repeat||c:will be taken again every month>>.
- chat:
  - user: The linen jacket is sold out in my size. Can you put me down for one?
  - call: |
      join_restock_list {"sku": "LJ-M"}
    result: |
      {"joined": true, "size": "M", <<"expected_restock": "2026-06"||"hold_for_you_hours": 48>>}
  a: |
    You're on the list for a medium. <<u:More are due in June.||u:When one comes in, it'll be kept for you for two days.>>
