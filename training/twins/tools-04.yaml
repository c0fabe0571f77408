- chat:
  - system: You run the desk of a tennis club.
  - user: Grab court 2 for me on Saturday at ten.
  - call: |
      <<book_court||check_court>> {"court": 2, "start": "10:00"}
    result: |
      {"ok": true, "court": 2, "day": "Saturday", "surface": "clay", "price_gbp": 14}
  a: |
    <<u:Court 2 is booked for you, and it's||s:Court 2 is>> a clay court costing £14.
- chat:
  - user: When did the lab get my soil sample?
  - call: |
      sample_status {"id": "SO-118"}
    result: |
      {"collected": "<<2026-03-03||2026-03-01>>", "received": "<<2026-03-06||2026-03-03>>", "analysed": "<<2026-03-10||2026-03-06>>", "field": "North paddock"}
  a: |
    It reached the lab on <<c:6 March||c:3 March>>.
- chat:
  - user: Lock my rental bike, I'm finished with it.
  - call: |
      end_ride {"bike": 5521}
    result: |
      {"bike": 5521, <<"ended": true, "in_parking_zone": true||"ended": false, "in_parking_zone": false>>, "minutes": 23}
  a: |
    <<c:Your ride is over after 23 minutes.||c:The ride is still running because you're outside a parking area.>>
- chat:
  - user: What will the translation of my birth certificate cost?
  - call: |
      quote {"pages": 1}
    result: |
      {"standard": {"price": <<35||55>>, "days": 5}, "sworn": {"price": <<55||35>>, "days": 5}, "currency": "EUR"}
  a: |
    A sworn translation is <<c:€55||c:€35>> and takes five days.
- chat:
  - user: What time does the webinar on pensions start?
  - call: |
      get_webinar {"id": "wb-7"}
    result: |
      {"title": "Pensions basics", "start": "2026-05-19T<<09:00||21:00>>", "minutes": 50, "recorded": true}
  a: |
    It begins on Tuesday at <<c:**9 am**||c:**9 pm**>> and will be recorded.
- chat:
  - user: Are there any direct flights to Tromsø on the 3rd?
  - call: |
      search_flights {"to": "Tromsø"}
    result: |
      {"nonstop": [<<{"flight": "NV61", "eur": 140}||>>], "one_stop": [<<||{"flight": "NV61", "eur": 140}>>]}
  a: |
    <<c:Yes, NV61 takes you straight there for €140.||c:No, the only option is NV61, which stops on the way.>>
- chat:
  - user: Why hasn't my salary come through this month?
  - call: |
      payroll_item {"employee": "E-208"}
    result: |
      {"net": 2310, "state": "returned", "bank_code": "<<ACCOUNT_CLOSED||NAME_MISMATCH>>", "run": "June"}
  a: |
    The bank sent it back because <<c:the account no longer exists||c:the name didn't agree with the one on the account>>.
- chat:
  - user: How many people are before me for the new Hallorand novel?
  - call: |
      hold_status {"title": "Winter Assize"}
    result: |
      {"your_position": <<3||6>>, "copies": <<6||3>>, "format": "hardback", "pickup": "Central"}
  a: |
    There are <<c:two||c:five>> readers ahead of you.
- chat:
  - user: Book a boiler service for next week.
  - call: |
      book_engineer {"job": "service"}
    result: |
      {"date": "2026-11-11", "window": "08:00-12:00", <<"engineer_calls_ahead": true||"safety_certificate_included": true>>}
  a: |
    An engineer is coming on Wednesday morning. <<u:They'll phone you before they arrive.||u:You'll also get a safety certificate.>>
- chat:
  - user: Resize the volume to 500 GB.
  - call: |
      resize_volume {"id": "vol-3", "size_gb": 500}
    result: |
      {"id": "vol-3", "old_size_gb": 200, "size_gb": <<500||400>>, "state": "available"}
  a: |
    The disk has grown from 200 GB to <<c:500 GB||c:400 GB>>.
- chat:
  - user: Is my dry cleaning ready?
  - call: |
      get_ticket {"no": 3390}
    result: |
      [{"item": "wool coat", "ready": true}, {"item": "silk dress", "ready": <<true||false>>}, {"item": "tie", "ready": true}]
  a: |
    <<c:Yes, you can pick up all three pieces.||c:The coat and tie are, but the dress isn't finished.>>
- chat:
  - user: Is the cargo trailer still for sale?
  - call: |
      get_ad {"id": 9017}
    result: |
      {"state": "<<ACTIVE||RESERVED>>", "price": 600}
  - assistant: It's <<available||reserved>> at the moment.
  - user: It's been a few days. What about now?
  - call: |
      get_ad {"id": 9017}
    result: |
      {"state": "<<RESERVED||ACTIVE>>", "price": 600}
  a: |
    <<c:It has been put aside for a buyer since we last looked.||c:It's back on the market.>>
- chat:
  - user: What's the monthly rent for the studio in the old mill?
  - call: |
      get_unit {"id": "OM-4"}
    result: |
      {"rent": 950, "deposit": 1400, "currency": "<<GBP||USD>>", "bills_included": false}
  a: |
    You'd pay <<c:£950||c:$950>> a month, with utilities on top.
- chat:
  - user: Can I get my money back if I skip the conference?
  - call: |
      ticket_terms {"ticket": "early-bird"}
    result: |
      {"refundable": <<true||false>>, "transferable": <<false||true>>, "price": 220, "event": "GeoData Days"}
  a: |
    <<c:Yes, though you can't pass the ticket to anyone else.||c:No, but you can pass the ticket to someone else.>>
- chat:
  - user: Submit my timesheet for last week.
  - call: |
      submit_timesheet {"week": 22}
    result: |
      {"week": 22, "hours": 38, <<"submitted": true, "errors": []||"submitted": false, "errors": ["project code missing"]>>}
  a: |
    <<c:Done, your 38 hours are in.||c:It needs a project code before it can go in.>>
- chat:
  - user: Which weekday does my jury service begin?
  - call: |
      summons {"juror": "J-60412"}
    result: |
      {"report_on": "<<2026-09-21||2026-09-23>>", "time": "09:15", "court": "Aldmoor County", "expected_days": 10}
  a: |
    <<c:Monday.||c:Wednesday.>>
- chat:
  - user: How much did I tip the courier last night?
  - call: |
      get_receipt {"order": "FD-77"}
    result: |
      {"food_cents": 2650, "tip_cents": <<400||299>>, "delivery_cents": <<299||400>>, "currency": "usd"}
  a: |
    You left a <<c:$4.00||c:$2.99>> tip on $26.50 worth of food.
- chat:
  - user: Stop the payment on cheque 1042.
  - call: |
      stop_cheque {"number": 1042}
    result: |
      {"number": 1042, "amount": 700, "outcome": "<<STOPPED||ALREADY_CLEARED>>", "payee": "Dray Roofing"}
  a: |
    <<c:Dray Roofing won't be able to cash that cheque now.||c:It's too late, as the cheque to Dray Roofing has been paid.>>
- chat:
  - user: Which of the twins has the later parents' evening slot?
  - call: |
      list_slots {"family": "Oduya"}
    result: |
      [{"child": "Femi", "time": "<<17:10||18:40>>", "teacher": "Mr Pryce"}, {"child": "Sade", "time": "<<18:40||17:10>>", "teacher": "Ms Kallio"}]
  a: |
    <<c:Sade||c:Femi>> has the later one, at 6:40 pm.
- chat:
  - user: Did the planning office decide on my loft extension?
  - call: |
      application {"ref": "26/0381"}
    result: |
      {"proposal": "loft extension", "validated": "2026-02-16", "decision": <<null||"GRANTED">>, "objections": 1}
  a: |
    <<c:No ruling has been made so far.||c:Yes, you've been given the go-ahead.>>
- chat:
  - user: Something's wrong with my router. Can you do anything from there?
  - call: |
      <<restart_router||update_firmware>> {"serial": "RT-804"}
    result: |
      {"success": true, "serial": "RT-804", "online": true, "devices_connected": 5}
  a: |
    I've <<u:rebooted it||u:installed newer software on it>>, and it's online with five devices connected.
- chat:
  - user: Where do I drop off the campervan?
  - call: |
      get_rental {"ref": "CV-29"}
    result: |
      {"pickup": "<<Nelson||Dunedin>>", "return": "<<Dunedin||Nelson>>", "days": 12, "berths": 4}
  a: |
    You hand it back in <<c:Dunedin||c:Nelson>> at the end of your twelve days.
- chat:
  - user: Why was my listing for the bookshelf taken down?
  - call: |
      moderation_log {"listing": 5530}
    result: |
      {"action": "removed", "rule": "<<WRONG_CATEGORY||CONTACT_DETAILS_IN_TEXT>>", "can_relist": true}
  a: |
    <<c:It was posted in the wrong section||c:The description included a way to reach you>>, but you're free to put it up again.
- chat:
  - user: Text the whole squad that training is off.
  - call: |
      bulk_sms {"group": "U14"}
    result: |
      {"recipients": 16, "delivered": <<16||13>>, "undelivered": <<0||3>>, "message": "Training is off tonight"}
  a: |
    <<c:Everyone got the message.||c:The message got to all but three of them.>>
- chat:
  - user: I'd like to talk to someone about my mortgage rate.
  - call: |
      request_adviser {"topic": "rate"}
    result: |
      {"request": "MA-15", "received": true, <<"callback": "tomorrow before 12:00"||"adviser": "Ottilie Marsh">>}
  a: |
    I've put in the request, and <<u:you can expect a call tomorrow morning||u:Ottilie Marsh will be handling it>>.
- chat:
  - user: Order the sofa in moss green, please.
  - call: |
      order_sofa {"colour": "moss green"}
    result: |
      {"order": "SF-310", "colour": "<<moss green||slate grey>>", "seats": 3, "lead_time_weeks": 6}
  a: |
    The order shows a three-seater in <<c:green||c:grey>>, due in about six weeks.
- chat:
  - user: Have I hit my health plan deductible yet?
  - call: |
      accumulators {"member": "H-772"}
    result: |
      {"deductible": 1500, "deductible_paid": <<1500||900>>, "out_of_pocket_max": 5000, "currency": "USD"}
  a: |
    <<c:Yes, you've met it in full.||c:Not quite, you have $600 to go.>>
- chat:
  - user: What time does the last shuttle leave the campus?
  - call: |
      timetable {"stop": "Campus"}
    result: |
      {"first": "06:50", "last": "<<23:15||21:15>>", "every_min": 20, "route": "S1"}
  a: |
    The final one goes at a quarter past <<c:eleven||c:nine>> at night.
- chat:
  - user: Is anyone else signed in to my streaming account?
  - call: |
      sessions {"account": "me"}
    result: |
      {"this_device": "phone", "other_active": [<<||"smart TV, Leeds">>], "signed_out": [<<"smart TV, Leeds"||>>]}
  a: |
    <<c:No, your phone is the only device logged in.||c:Yes, a TV in Leeds is logged in too.>>
- chat:
  - user: What's the visa fee for my trip?
  - call: |
      visa_fee {"type": "tourist"}
    result: |
      {"fee": 2500, "currency": "<<INR||PHP>>", "entries": "single", "valid_days": 30}
  a: |
    A single-entry tourist visa is <<c:₹2,500||c:₱2,500>> and lasts 30 days.
- chat:
  - user: Renew the certificate for our shop site.
  - call: |
      renew_cert {"host": "shop.example.com"}
    result: |
      {"issued": true, "installed": <<true||false>>, "valid_days": 90, "host": "shop.example.com"}
  a: |
    A fresh 90-day certificate has been issued<<c: and is in place on the site||c:, but it isn't on the site yet>>.
- chat:
  - user: Has the journal said anything about my manuscript?
  - call: |
      submission {"id": "MS-2291"}
    result: |
      {"title": "Lichen growth on basalt", "reviews_in": 2, "decision": "<<MINOR_REVISION||REJECT>>"}
  a: |
    Two reviews are back. <<c:The journal wants a few small changes.||c:The journal has turned the paper down.>>
- chat:
  - user: Who owes whom after the ski trip, me or Torvald?
  - call: |
      settle_up {"group": "ski"}
    result: |
      {"debtor": "<<you||Torvald>>", "creditor": "<<Torvald||you>>", "amount": 86, "currency": "EUR"}
  a: |
    <<c:You need to pay Torvald||c:Torvald needs to pay you>> €86.
- chat:
  - user: Skip next week's meal kit.
  - call: |
      skip_week {"week": "next"}
    result: |
      {"skipped": <<true||false>>, "cutoff_passed": <<false||true>>, "recipes": 3, "plan": "Family"}
  a: |
    <<c:No problem, there won't be a box next week.||c:The deadline has gone by, so next week's box is still coming.>>
- chat:
  - user: When does my free trial finish?
  - call: |
      get_trial {"user": "u-95"}
    result: |
      {"started": "2026-06-05", "ends": "<<2026-06-19||2026-06-20>>", "plan": "Plus", "card_on_file": false}
  a: |
    Your Plus trial ends on a <<c:Friday||c:Saturday>>, and there's no card saved.
- chat:
  - user: Does the Elmstead branch have the cordless drill?
  - call: |
      stock {"sku": "DR-18"}
    result: |
      [{"branch": "Elmstead", "on_hand": <<0||4>>}, {"branch": "Quarry Park", "on_hand": <<4||0>>}]
  a: |
    <<c:It's sold out there, so try Quarry Park.||c:Yes, they have four on the shelf.>>
- chat:
  - user: Add my partner as a driver on the car policy.
  - call: |
      <<add_driver||quote_driver>> {"name": "Jorun Aske"}
    result: |
      {"ok": true, "driver": "Jorun Aske", "extra_per_month": 11, "currency": "GBP"}
  a: |
    <<u:Jorun is now on the policy for||s:Cover for Jorun comes to>> an extra £11 a month.
- chat:
  - user: Did the build pass after my last push?
  - call: |
      list_runs {"branch": "fix-dates"}
    result: |
      [{"run": "kq7", "at": "<<10:05||11:30>>", "result": "failure"}, {"run": "bd2", "at": "<<11:30||10:05>>", "result": "success"}]
  a: |
    <<c:Yes, the newest run is green.||c:No, the newest run is red.>>
- chat:
  - user: What did the vending machine take from my card?
  - call: |
      get_charge {"id": "ch_19"}
    result: |
      {"amount": 3, "unit": "<<euros||euro_cents>>", "merchant": "SnackPoint 12", "captured": true}
  a: |
    SnackPoint 12 charged you <<c:€3.00||c:€0.03>>.
- chat:
  - user: Can I take the cat in the cabin with me?
  - call: |
      request_pet {"flight": "LM402"}
    result: |
      {"pet": "cat", "approved": true, "travels_in": "<<CABIN||HOLD>>", "fee_eur": 55}
  a: |
    Your cat can fly for €55<<c: and will stay with you on board||c:, but has to go in the cargo area>>.
- chat:
  - user: Why won't my badge open the lab door?
  - call: |
      access_log {"badge": "B-3307"}
    result: |
      {"door": "Lab 2", "granted": false, "reason": "<<OUTSIDE_HOURS||TRAINING_LAPSED>>", "badge_active": true}
  a: |
    The badge itself works, but <<c:you tried at a time when entry isn't allowed||c:your training is out of date>>.
- chat:
  - user: Please arrange to have my old fridge taken away.
  - call: |
      bulky_pickup {"item": "fridge"}
    result: |
      {"booked": true, "date": "2026-07-23", <<"cost": 0||"crew_enters_home": true>>}
  a: |
    It will be collected on Thursday, July 23<<u:, and it won't cost you anything||u:, and the crew will come inside for it>>.
- chat:
  - user: Am I likely to get on the standby flight?
  - call: |
      standby {"flight": "HB77"}
    result: |
      {"your_rank": <<2||5>>, "open_seats": <<5||2>>, "list_size": 9, "boarding": "18:20"}
  a: |
    You're <<c:second on the list, with five||c:fifth on the list, with two>> seats still free.
- chat:
  - user: Move 200 into my holiday pot.
  - call: |
      move_money {"amount": 200}
    result: |
      {"moved": 200, "currency": "GBP", "from": "<<Main||Holiday>>", "to": "<<Holiday||Main>>"}
  a: |
    £200 has gone <<c:into||c:out of>> your Holiday pot.
- chat:
  - user: Is the ridge trail open today?
  - call: |
      trail_status {"name": "Ridge"}
    result: |
      {"trail": "Ridge", "closure": <<null||"rockfall">>, "length_km": 11, "nearby": {"trail": "Gorge", "closure": <<"rockfall"||null>>}}
  a: |
    <<c:Yes, you can walk it, as only the Gorge is shut.||c:No, it's shut because of falling rocks.>>
- chat:
  - user: Do I have to fast before the scan?
  - call: |
      prep {"exam": "ultrasound"}
    result: |
      {"fasting_required": <<true||false>>, "water_allowed": true, "arrive_minutes_early": 15}
  a: |
    <<c:Yes, come on an empty stomach||c:No, you can eat as usual>>, and get there 15 minutes ahead.
- chat:
  - user: Withdraw my 120 dollars of royalties.
  - call: |
      withdraw {"amount": 120}
    result: |
      {"requested": 120, "sent": <<120||95>>, "withheld": <<0||25>>, "currency": "USD"}
  a: |
    <<c:The whole $120 has||c:Only $95 has>> been sent to you.
- chat:
  - user: Has Imre answered my dinner invitation?
  - call: |
      rsvps {"event": "dinner"}
    result: |
      {"Imre": "<<DECLINED||NEEDS_ACTION>>", "Calla": "ACCEPTED", "Dov": "<<NEEDS_ACTION||DECLINED>>"}
  a: |
    <<c:Imre has said no||c:Imre hasn't replied yet>>, but Calla is coming.
- chat:
  - user: Record the cup final tonight.
  - call: |
      schedule_recording {"title": "Cup Final"}
    result: |
      {"scheduled": <<true||false>>, "conflict": <<null||"both tuners busy">>, "channel": 104, "start": "19:45"}
  a: |
    <<c:It's set to record from 7:45 pm.||c:I couldn't set that up because your tuners are both in use.>>
- chat:
  - user: Which glasses order has been made, the reading pair or the sunglasses?
  - call: |
      lens_orders {"customer": "C-51"}
    result: |
      [{"type": "reading", "stage": "<<FINISHED||NOT_STARTED>>"}, {"type": "sunglasses", "stage": "<<NOT_STARTED||FINISHED>>"}]
  a: |
    <<c:The reading pair.||c:The sunglasses.>>
