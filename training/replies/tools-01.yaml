- chat:
  - system: You help customers of Oakhollow Furniture. Items can be cancelled free of charge until they ship, except made-to-order pieces, which carry a 20% fee. Today is 2026-03-10.
  - user: Can you tell me where everything in my order has got to?
  - call: |
      get_order {"order_id":"OH-5521"}
    result: |
      {"currency":"USD","items":[{"name":"Wren sofa","price_cents":120000,"made_to_order":true,"status":"in_production","eta":"2026-04-02"},{"name":"Arc floor lamp","price_cents":14900,"made_to_order":false,"status":"shipped","carrier":"Parcelwick","eta":"2026-03-11"},{"name":"Jute rug","price_cents":21000,"made_to_order":false,"status":"backordered","eta":null}]}
  answers:
  - a: |
      Your three items are at different stages:

      - **Floor lamp:** on its way with Parcelwick and expected <<tomorrow||c:later today>>
      - **Sofa:** <<still being built||c:already with the carrier>>, with an estimated date of April 2
      - **Rug:** on backorder, <<with no delivery estimate so far||u:because of a hold-up at the weaver's>>
  - q: I'm having second thoughts about the sofa. Would it cost me anything to cancel?
    a: |
      <<Yes, unfortunately there would be a charge, because the sofa is made to order.||c:No, cancelling is free, because the sofa hasn't shipped yet.>> The fee on made-to-order pieces is 20%, which on your $1,200 sofa comes to **<<$240||c:$120>>**.<<||u: The rest would be back on your card within a week.>> <<n:Would you like me to go ahead?>>
  - q: I'm tired of waiting for the rug. Can I drop it without paying a penalty?
    a: |
      Yes, you can. The rug <<hasn't left yet and isn't a custom piece||u:is out of stock at every one of our warehouses>>, so there's no fee to cancel it. It's the **<<$210||c:$149>>** item on your order, and <<it currently has no arrival date||c:it's currently due on April 2>>.
- chat:
  - system: You are the booking assistant for Hotel Marisol. Gold members get breakfast free. Today is 2026-05-04.
  - user: I'd like to stay one more night, until the 16th.
  - call: |
      get_reservation {"code":"MR8841"}
    result: |
      {"room_type":"sea_view_king","check_in":"2026-05-12","check_out":"2026-05-15","nightly_cents":18500,"currency":"EUR","loyalty_tier":"silver","breakfast_included":false,"breakfast_per_person_cents":1600}
  - call: |
      extend_stay {"code":"MR8841","check_out":"2026-05-16"}
    result: |
      {"status":409,"error":"room_type_sold_out","reservation_changed":false,"alternatives":[{"room_type":"garden_double","nightly_cents":14000},{"room_type":"junior_suite","nightly_cents":26000}]}
  answers:
  - a: |
      <<I wasn't able to add the night, as the sea-view kings are fully booked.||c:I've added the night, so your sea-view king is yours until the 16th.>> For that last night there's a garden double at **€140** or a junior suite at **<<€260||c:€185>>**<<||u:, and our porters would move your bags for you>>. <<n:Does either of those appeal?>>
  - q: Please add the night of the 15th. If my room's gone, what's the cheapest way to stay on?
    a: |
      Your room type is sold out that night<<||u: because of a wedding party>>, so the cheapest option is the **<<garden double||c:junior suite>>**. That room costs <<less||c:more>> per night than the one you've booked. For now, you're still due to check out on May 15.
  - q: Extend me to the 16th if you can. Also, I get breakfast with my loyalty status, don't I?
    a: |
      The extension didn't go through, so your stay still ends on <<May 15||c:May 14>>. As for breakfast, it's only free for Gold members, and you're on Silver. If you'd like it, it costs €16 <<per person||c:per room>><<||u: and is served on the terrace>>.
- chat:
  - system: You manage Priya's work calendar. She prefers no meetings before 10:00. Today is Monday 2026-06-08.
  - user: What does tomorrow look like for me?
  - call: |
      list_events {"date":"2026-06-09"}
    result: |
      {"events":[{"title":"Vendor sync","start":"2026-06-09T09:00","end":"2026-06-09T09:30","organizer":"Tomas","my_response":"declined","location":null},{"title":"Roadmap review","start":"2026-06-09T11:00","end":"2026-06-09T12:30","organizer":"Priya","my_response":"accepted","location":"Room Birch"},{"title":"Hiring debrief","start":"2026-06-09T12:00","end":"2026-06-09T12:45","organizer":"Noor","my_response":"needs_action","location":"video"}]}
  answers:
  - a: |
      Your first real commitment is the **roadmap review at 11**, since you <<turned down||c:haven't answered>> the 9 am vendor sync. Noor's hiring debrief starts at noon, so it <<clashes with the end of the review||c:begins just after the review wraps up>>. You <<haven't replied to that invitation yet||u:were added to that invitation this morning>>.
  - q: I've got the dentist at 3 tomorrow. Will I miss anything?
    a: |
      <<No, there's nothing on your calendar at that time.||c:Yes, the hiring debrief runs into that time.>> Your last event finishes at **<<12:45||c:12:30>>**<<, and the rest of the afternoon is clear||u:, and your team knows you'll be out afterwards>>.
  - q: Two of tomorrow's meetings overlap, I think. Which one am I running myself?
    a: |
      You're the organizer of the **<<roadmap review||c:hiring debrief>>**. The two meetings overlap from noon to 12:30, and the debrief is <<on video||c:in Room Birch>>.<<||u: Noor is happy to push it back.>> <<n:Want me to look for another slot?>>
- chat:
  - system: You are the assistant in the Tidewell Bank app. Transfers above $2,000 to a new payee are held until the customer confirms them in the app. Today is 2026-02-17.
  - user: Send $2,600 from checking to Calloway Roofing.
  - call: |
      create_transfer {"from":"checking","payee":"Calloway Roofing","amount_cents":260000}
    result: |
      {"transfer_id":"tr_9031","status":"awaiting_confirmation","payee_is_new":true,"fee_cents":0,"confirm_by":"2026-02-18T17:00","on_expiry":"cancel","estimated_arrival":null,"funds_debited":false,"balances":{"checking_cents":341050,"savings_cents":918000}}
  answers:
  - a: |
      I've set up the $2,600 transfer, <<but the money hasn't gone out yet||c:and the money is on its way>>. Because it's a large payment to someone new, **<<you need||c:the roofer needs>> to confirm it** in the app by 5 pm tomorrow. Otherwise, it will be cancelled<<||u: and the payee removed from your list>>.
  - q: Pay Calloway Roofing $2,600 from checking and tell me what I'll have left.
    a: |
      Once the payment goes out, you'll have **<<$810.50||c:$6,580>>** left in checking. There's no fee<<||u: on your first five transfers each month>>. Right now it's <<on hold, waiting for your confirmation||c:on hold, waiting for the payee's confirmation>>.
  - q: I need to get $2,600 to Calloway Roofing. When will they see it?
    a: |
      <<I don't have an arrival date yet.||u:They should see it within one business day.>> The transfer is being held because it's <<over||c:under>> $2,000 and they're a new payee. You have until **5 pm on <<February 18||c:February 17>>** to approve it in the app.
- chat:
  - system: You control the heating in the Lindqvist home. Temperatures are in Celsius.
  - user: Set all the rooms to 21, please.
  - call: |
      set_temperature {"zones":"all","target_c":21}
    result: |
      {"zones":[{"name":"living_room","applied":true,"current_c":18.5,"target_c":21,"heating":true},{"name":"nursery","applied":true,"current_c":19.0,"target_c":20,"heating":true,"note":"clamped_to_zone_max"},{"name":"office","applied":false,"current_c":15.5,"target_c":16,"heating":false,"error":"window_open"},{"name":"kitchen","applied":true,"current_c":22.0,"target_c":21,"heating":false}]}
  answers:
  - a: |
      The living room and <<kitchen||c:office>> are now set to **21°C**. The nursery only went up to 20°C, as that's the most that zone allows. I couldn't change the office because <<a window is open||c:the thermostat is offline>> in there<<||u:, but it will switch over by itself once that changes>>.
  - q: Put everything on 21. Which room is the coldest at the moment?
    a: |
      The **<<office||c:living room>>** is the coldest room right now. <<The office didn't take the new setting, since its window is open.||c:Every room took the new setting and is heading for 21°C.>> The kitchen is the warmest, at 22°C<<||u:, thanks to the afternoon sun>>.
  - q: Turn the whole house to 21. The baby's going down soon, so is her room warming up?
    a: |
      Yes, the heating is running in the nursery<<||u: and it should be warm by bedtime>>. It's <<19°C||c:18.5°C>> in there now, and the target is **<<20°C, the limit for that room||c:21°C, just as you asked>>**. <<n:Hope she sleeps well!>>
- chat:
  - system: You are a release assistant for the Quillbase engineering team. Production deploys need a green pipeline and one approval.
  - user: Is the checkout branch ready to ship?
  - call: |
      get_pipeline {"branch":"checkout-v2"}
    result: |
      {"pipeline_id":7714,"commit":"b41c9e2","author":"dmitri","status":"failed","jobs":[{"name":"lint","status":"success","duration_s":41},{"name":"unit","status":"success","duration_s":312},{"name":"integration","status":"failed","duration_s":604,"failed_tests":["test_refund_rounding","test_tax_exempt"]},{"name":"build_image","status":"skipped","duration_s":null}],"approvals":[{"user":"amara","state":"approved"}]}
  answers:
  - a: |
      <<Not yet, because the pipeline is red.||c:Yes, it meets both conditions for production.>> Lint and unit tests passed, but <<two||c:three>> integration tests failed<<, and the image build was skipped||u:, both of which are known to be flaky>>. You do already have Amara's approval.
  - q: Do I still need to find a reviewer for checkout-v2?
    a: |
      No, **<<Amara||c:Dmitri>>** has signed off, and one approval is all you need. What's blocking you is the <<integration||c:unit>> job. It's failing on `test_refund_rounding` and `test_tax_exempt`<<||u:, which both pass on main>>.
  - q: Which job took the longest on checkout-v2, and did we get an image out of it?
    a: |
      The slowest was **integration**, at about <<ten minutes||c:five minutes>><<||u:, most of it spent seeding the database>>. It's also the only job that failed. <<No image was produced, since that step never ran.||c:An image was still produced for commit b41c9e2.>>
- chat:
  - system: You are a CRM assistant for Ferro Analytics. Discounts above 15% need the sales director's approval. Today is 2026-09-14.
  - user: Give me a rundown of my open deals.
  - call: |
      list_deals {"owner":"me","open":true}
    result: |
      {"currency":"USD","deals":[{"account":"Halden Foods","stage":"negotiation","amount_cents":4800000,"discount_pct":18,"close_date":"2026-09-30","last_contact":"2026-09-11"},{"account":"Mirador Health","stage":"discovery","amount_cents":9200000,"discount_pct":0,"close_date":null,"last_contact":"2026-08-03"},{"account":"Pinecrest Schools","stage":"contract_sent","amount_cents":2100000,"discount_pct":10,"close_date":"2026-09-18","last_contact":"2026-09-09"}]}
  answers:
  - a: |
      <<n:Here's where things stand:>>

      - **Mirador Health** is your biggest deal at $92,000, <<though it's only in discovery||c:and it's already in negotiation>>.
      - **Halden Foods** is worth $48,000 and is <<slated to close on September 30||u:waiting on its legal team's review>>.
      - **Pinecrest Schools** <<has been sent||c:has signed>> the contract for its $21,000 deal.
  - q: Do any of my discounts need to go to the director?
    a: |
      Yes, just the one for **<<Halden Foods||c:Pinecrest Schools>>**. Anything over 15% needs sign-off<<||u:, which usually takes a couple of days>>, and Halden is at 18%. Pinecrest's 10% is under the threshold, and Mirador <<has no discount at all||c:is right on the limit>>.
  - q: Who have I been neglecting? I've got time for one call today.
    a: |
      You've gone longest without talking to **Mirador Health**, whose last contact was on <<August 3||c:September 3>>. That deal also <<has no close date set||u:has a competitor in the running>>. You've been in touch with <<both of the others||c:only one of the others>> within the past week.
- chat:
  - system: You are a weather assistant. The user lives in Port Averly. Today is Thursday 2026-07-09.
  - user: What's the weather doing over the next few days?
  - call: |
      get_forecast {"place":"Port Averly","days":3}
    result: |
      {"daily":[{"date":"2026-07-10","weekday":"Fri","high_c":27,"low_c":17,"precip_prob":0.1,"wind_kph":12,"uv_index":8,"summary":"sunny"},{"date":"2026-07-11","weekday":"Sat","high_c":23,"low_c":16,"precip_prob":0.85,"wind_kph":46,"uv_index":3,"summary":"thunderstorms"},{"date":"2026-07-12","weekday":"Sun","high_c":21,"low_c":13,"precip_prob":0.2,"wind_kph":18,"uv_index":5,"summary":"partly_cloudy"}],"alerts":[{"type":"small_craft_advisory","from":"2026-07-11T12:00","to":"2026-07-11T22:00"}]}
  answers:
  - a: |
      Tomorrow looks sunny and is the <<warmest||c:windiest>> of the three days, reaching **27°C**. Saturday turns stormy, with an 85% chance of rain<<||u: and a risk of hail>>. Things calm down on Sunday, which should be partly cloudy and a little <<cooler||c:warmer>> than Saturday.
  - q: We want to have a barbecue this weekend. Is Saturday or Sunday better?
    a: |
      **<<Sunday||c:Saturday>>** is the drier bet. Thunderstorms are forecast for Saturday, whereas Sunday has only a <<one-in-five||c:one-in-ten>> chance of rain and <<much lighter winds||u:clear skies by the evening>>. <<n:Enjoy the barbecue!>>
  - q: I'm planning to take my dinghy out on Saturday afternoon. Anything I should know?
    a: |
      Yes, there's a **small craft advisory** in force from <<noon until 10 pm||c:10 am until noon>> that day. Expect thunderstorms and <<winds of around 46 km/h||c:winds of around 46 mph||u:waves well above head height>>. Friday is far calmer, at 12 km/h.
- chat:
  - system: You book appointments for Fernside Clinic. New patients must be seen in person first. Today is 2026-04-07.
  - user: I need to see a dermatologist as soon as possible.
  - call: |
      get_patient {"id":"me"}
    result: |
      {"new_patient":true,"referral_on_file":true,"specialist_copay_cents":4500,"currency":"USD"}
  - call: |
      find_slots {"specialty":"dermatology"}
    result: |
      {"slots":[{"doctor":"Dr. Okafor","start":"2026-04-08T15:00","mode":"video","site":null},{"doctor":"Dr. Brandt","start":"2026-04-14T09:20","mode":"in_person","site":"Elm Road"},{"doctor":"Dr. Okafor","start":"2026-04-21T13:40","mode":"in_person","site":"Harbour Street"}]}
  answers:
  - a: |
      The earliest appointment you can take is **<<April 14 at 9:20 am with Dr. Brandt||c:April 8 at 3 pm with Dr. Okafor>>**. As a new patient, you <<have to||c:don't have to>> come in for your first visit. <<Your referral is already on file.||u:Your referral is valid for the rest of the year.>> <<n:Shall I book it?>>
  - q: Could I just do a video call with a dermatologist? I live quite far away.
    a: |
      Unfortunately, not for your first appointment, because new patients are seen face to face<<||u: for insurance reasons>>. You could see Dr. Brandt at <<Elm Road||c:Harbour Street>> on April 14, or Dr. Okafor a week later. Your specialist copay is **<<$45||c:$450>>**.
  - q: A friend recommended Dr. Okafor for skin problems. When could I see that doctor, and what will I pay?
    a: |
      <<Dr. Okafor has an in-person opening||c:I've booked you in with Dr. Okafor>> on **April 21 at 1:40 pm**, at Harbour Street. There's also a video slot tomorrow, <<but that isn't open to you as a new patient||c:which you're free to take as a new patient>>. You'd have a $45 copay<<||u:, payable at the front desk>>.
- chat:
  - system: You are the tracking assistant for Swiftlark Couriers. Parcels go back to the sender if they aren't collected by the hold date. Today is 2026-11-05.
  - user: My parcel should have come yesterday. What happened?
  - call: |
      track {"number":"SL40077812"}
    result: |
      {"status":"held_for_pickup","signature_required":true,"events":[{"at":"2026-11-04T08:05","code":"out_for_delivery"},{"at":"2026-11-04T13:42","code":"attempt_failed","reason":"no_one_home"},{"at":"2026-11-05T09:10","code":"arrived_at_pickup_point"}],"pickup_point":{"name":"Marlow's Newsagent","hours":"07:00-20:00","closed_on":["sunday"],"photo_id_required":true},"hold_until":"2026-11-12","redelivery_available":false}
  answers:
  - a: |
      The driver tried at 1:42 pm yesterday, but <<nobody was in||c:the address couldn't be found>><<||u:, so a card was put through your door>>. Your parcel has been waiting at **Marlow's Newsagent** since this morning. Collect it by November 12, or it will be <<returned to the sender||c:sent out to you again>>.
  - q: I missed my delivery. Can you just bring it round again?
    a: |
      <<n:Sorry for the hassle.>> <<Redelivery isn't an option for this parcel||c:Redelivery is available for this parcel>>, and it's currently at Marlow's Newsagent. They're open from 7 am to 8 pm <<every day but Sunday||c:seven days a week>>. You'll need to bring **photo ID**<<||u: and proof of address>>.
  - q: I'm away until the 10th and then work till 6 every day. Will I be able to get my parcel?
    a: |
      Yes, that should work. It's being kept for you until **<<November 12||c:November 15>>**, and Marlow's Newsagent stays open until <<8 pm||c:7 pm>>. <<Just remember to take photo ID.||u:A friend can also collect it for you.>>
- chat:
  - system: You answer staff questions at Norvale Labs by searching the intranet. Prefer current pages over archived ones.
  - user: How much can I spend on my home office?
  - call: |
      search_intranet {"query":"home office allowance"}
    result: |
      {"total":2,"hits":[{"title":"Remote work stipend (2024)","archived":true,"score":0.93,"snippet":"Employees may claim up to $300 per year for home office equipment, including phones."},{"title":"Home office allowance","archived":false,"updated_at":"2026-01-12","score":0.88,"snippet":"Full-time staff may claim $500 per year, part-time staff $250. Desks, chairs and monitors qualify; phones do not. Submit receipts within 60 days of purchase. Contractors are not eligible."}]}
  answers:
  - a: |
      You can claim up to **<<$500||c:$300>> a year** if you're full-time, or half that if you're part-time. It covers desks, chairs and monitors<<||u:, and anything unspent rolls over>>. Make sure you send in your receipts within 60 days of <<buying the item||c:the end of the year>>.
  - q: A colleague said she expensed a phone under the home office allowance. Can I do the same?
    a: |
      <<No, phones aren't covered any more.||c:Yes, phones are covered for all employees.>> The 2024 stipend did include them, but that page has been archived<<||u: following a tax audit>>. The current policy was last updated in <<January 2026||c:December 2026>>.
  - q: I'm part-time and want a $400 chair for home. How much will the company pay, and who approves it?
    a: |
      Chairs qualify, but as a part-timer you can claim at most **<<$250||c:$500>>** <<a year||c:a quarter>>. <<The results I found don't say who approves claims.||u:Your line manager is the one who approves claims.>>
- chat:
  - system: You handle billing for the Reelhaven streaming service. Today is 2026-08-18.
  - user: Which plan am I on?
  - assistant: Let me look that up. Is there anything you'd like to change?
  - user: Move me down to Basic, please.
  - call: |
      change_plan {"to":"basic"}
    result: |
      {"status":"scheduled","effective_on":"2026-09-03","refund_cents":0,"currency":"USD","current":{"plan":"premium","monthly_cents":1899,"screens":4,"max_quality":"4k","downloads":true,"ads":false},"next":{"plan":"basic","monthly_cents":699,"screens":1,"max_quality":"720p","downloads":false,"ads":true}}
  answers:
  - a: |
      <<Your switch to Basic is set for **September 3**||c:Your switch to Basic has taken effect **as of today**>>. On that plan you'll pay $6.99 a month instead of <<$18.99||c:$16.99>>. Keep in mind that it comes with ads and <<only one screen at a time||u:a smaller library of films>>.
  - q: Downgrade me to Basic. I'm flying on August 25, so can I still download shows for the trip?
    a: |
      Good news: <<you'll still be on Premium then, so downloads will work||c:Basic includes downloads too, so they'll keep working>>. The change doesn't kick in until <<September 3||c:September 30>>.<<||u: We'll email you a reminder beforehand.>> <<n:Have a good flight!>>
  - q: Switch me to Basic. How much do I save, and do I get anything back for this month?
    a: |
      You'll save **$12 <<a month||c:a year>>** once the change takes effect on September 3. <<There's no refund for the current period||c:You'll get a partial refund for the current period>>, and you keep 4K and four screens until the switch.<<||u: Your profiles and watch history will carry over.>>
- chat:
  - system: You assist renters at Bramble Car Hire. Drivers under 25 pay a young driver fee and cannot rent premium cars. The customer is 23.
  - user: What can I rent at the airport this weekend?
  - call: |
      search_cars {"branch":"airport","from":"2026-06-12","to":"2026-06-14"}
    result: |
      {"currency":"GBP","young_driver_fee_per_day_cents":1500,"deposit_cents":20000,"cars":[{"model":"Pico","class":"economy","seats":4,"transmission":"manual","daily_cents":3200,"mileage_cap_per_day":150},{"model":"Strada","class":"estate","seats":5,"transmission":"automatic","daily_cents":5100,"mileage_cap_per_day":null},{"model":"Regent","class":"premium","seats":7,"transmission":"automatic","daily_cents":8900,"mileage_cap_per_day":null}]}
  answers:
  - a: |
      You have two choices: the **Pico** at £32 a day or the **Strada** at <<£51||c:£89>>. The Regent is off limits because you're under 25. You'll also pay a young driver fee of £15 <<per day||c:per rental>>, and there's a £200 deposit<<||u:, which must go on a credit card>>.
  - q: I can only drive an automatic. What would that cost me per day at the airport this weekend?
    a: |
      The **Strada** is the only automatic you're able to rent, and it comes to **<<£66||c:£47>> a day** with the young driver fee. It seats five and <<has no daily mileage cap||c:is capped at 150 miles a day||u:comes with a built-in sat nav>>.
  - q: There are seven of us landing on Friday. Have you got something big enough?
    a: |
      <<Unfortunately, the only seven-seater is a premium car, which you can't rent at 23.||c:Yes, you can take the seven-seat Regent if you pay the young driver fee.>> The largest of the non-premium cars is the <<Strada, with five seats||c:Pico, with five seats>><<||u: and room for four suitcases>>. <<n:Would two cars work for your group?>>
- chat:
  - system: You are an on-call helper for the Lumen platform team. Times are UTC.
  - user: Restart the payments service and tell me if it recovers.
  - call: |
      get_pods {"app":"payments"}
    result: |
      {"checked_at":"2026-03-03T02:10:00Z","ready":0,"desired":3,"last_termination":"OOMKilled","memory_limit_mib":512}
  - call: |
      rollout_restart {"app":"payments"}
    result: |
      {"status":202,"revision":48}
  - call: |
      get_pods {"app":"payments"}
    result: |
      {"checked_at":"2026-03-03T02:14:00Z","ready":2,"desired":3,"memory_limit_mib":512,"pods":[{"name":"payments-a","state":"Running","memory_mib":488},{"name":"payments-b","state":"Running","memory_mib":301},{"name":"payments-c","state":"Pending","reason":"insufficient_cpu"}]}
  answers:
  - a: |
      I restarted it, and it has <<partly recovered, with **two of three** pods up||c:fully recovered, with **all three** pods up>>. `payments-c` is stuck pending because there isn't enough <<CPU||c:memory>> for it. Before the restart, the service had been killed for running out of memory<<||u: after a spike in traffic>>.
  - q: Bounce payments. Is anything close to running out of memory afterwards?
    a: |
      Yes, <<`payments-a`||c:`payments-b`>> is already using 488 MiB of its 512 MiB. The restart <<left that limit unchanged||c:doubled that limit>>, and the last termination was an out-of-memory kill. <<The third pod hasn't started yet.||u:The cause is a leak in the latest release.>>
  - q: Restart payments and give me a short update for the incident channel.
    a: |
      <<n:Here's something you can paste:>>

      - At 02:10 UTC, <<none||c:two>> of the three payments pods were ready.
      - We <<restarted the service (revision 48)||c:rolled the service back to revision 47>>.
      - As of 02:14, two pods are running and <<one is waiting for CPU||u:no transactions have been lost>>.
- chat:
  - system: You take reservations for Osteria Vento. Parties of 6 or more pay a deposit of €10 per guest, refundable until 48 hours before.
  - user: Book a table for eight on Saturday at 8 pm, on the terrace if you can.
  - call: |
      create_booking {"date":"2026-06-20","time":"20:00","party_size":8,"area_preference":"terrace"}
    result: |
      {"booking_ref":"OV-317","status":"pending_deposit","date":"2026-06-20","time":"20:00","area":"main_room","preference_met":false,"reason":"terrace_max_party_6","deposit_cents":8000,"payment_link_sent_via":"sms","hold_expires_in_minutes":120,"table_duration_minutes":150}
  answers:
  - a: |
      I'm holding a table for eight at 8 pm on Saturday, <<though it's in the main room||c:and it's out on the terrace>>. To confirm it, please pay the **€80 deposit** using the link we've <<texted||c:emailed>> you. The hold lasts two hours<<||u:, and the deposit comes off your final bill>>.
  - q: Eight of us want the terrace at 8 on Saturday. Book it, and tell me if I lose money should we cancel.
    a: |
      The terrace <<only takes groups of up to six||c:only takes groups of ten or more>>, so I've held a table <<in the main room||u:by the window>> instead. There's an €80 deposit to pay. You'll get it back as long as you cancel at least **<<two days||c:two hours>>** ahead.
  - q: Reserve Saturday at 8 for eight people, terrace preferred. How long can we keep the table?
    a: |
      You'll have it for **<<two and a half hours||c:two hours>>**, in the main room rather than on the terrace<<||u:, and you're welcome to move to the bar afterwards>>. Booking OV-317 <<isn't final until the deposit is paid||c:is confirmed, with the deposit paid>>. <<n:We look forward to seeing you!>>
- chat:
  - system: You are the HR assistant at Corvid Systems. Up to 5 unused vacation days carry over to next year; the rest lapse. Today is 2026-11-16.
  - user: How much time off do I have left?
  - call: |
      get_leave {"employee":"e_204"}
    result: |
      {"vacation":{"annual_days":25,"taken_days":13,"approved_future_days":3,"available_days":9,"pending_counted":false},"personal":{"available_days":2,"carries_over":false},"requests":[{"from":"2026-11-25","to":"2026-11-27","days":3,"status":"approved"},{"from":"2026-12-21","to":"2026-12-22","days":2,"status":"pending","approver":"Lena Voss"}]}
  answers:
  - a: |
      You have **<<nine||c:thirteen>> vacation days** available, plus two personal days. That already accounts for your November 25–27 break, <<but not||c:as well as>> the December request. That one is still <<waiting on Lena Voss||u:being checked against the team's holiday rota>>.
  - q: If I don't take anything beyond what's already approved, will I lose days at the end of the year?
    a: |
      Yes. Only five vacation days can roll over, so **<<four||c:seven>>** of your nine would lapse<<||u: without any payout>>. Your two personal days <<don't carry over at all||c:carry over in full>>.
  - q: Am I OK to book flights for December 21? I put the request in a while ago.
    a: |
      <<Your request for December 21–22 hasn't been approved yet.||c:Your request for December 21–22 has been approved.>> It's with **Lena Voss**<<||u:, who should get to it this week>>. You do have enough days for it, with <<nine||c:twenty-five>> still available. <<n:I'd hold off on anything non-refundable.>>
- chat:
  - system: You help policyholders of Greywater Insurance. Decisions can be appealed in writing within 30 days.
  - user: What's the outcome of my burst pipe claim?
  - call: |
      get_claim {"claim_id":"C-77120"}
    result: |
      {"status":"partially_approved","decided_on":"2026-02-09","currency":"USD","lines":[{"item":"flooring","claimed_cents":320000,"approved_cents":320000},{"item":"laptop","claimed_cents":140000,"approved_cents":100000,"reason":"electronics_limit"},{"item":"pipe_repair","claimed_cents":45000,"approved_cents":0,"reason":"wear_and_tear_excluded"}],"deductible_cents":50000,"payout_cents":370000,"payment":{"status":"scheduled","date":"2026-02-13","method":"bank_transfer"}}
  answers:
  - a: |
      Your claim was approved in part, and you'll receive **<<$3,700||c:$4,200>>** after the deductible. The flooring is covered in full and the laptop up to $1,000, <<but the pipe repair was turned down||c:and the pipe repair is covered too>>. The money is due to go out by bank transfer on February 13<<||u:, and the claim won't affect your premium>>.
  - q: Why am I not getting the whole $1,400 for my laptop?
    a: |
      The laptop <<ran into your policy's limit for electronics||c:fell under the wear-and-tear exclusion>>, so **$1,000** was approved for it. If you disagree, you can appeal <<in writing||u:through an independent assessor>> within <<30||c:60>> days.
  - q: Have you paid me yet? The plumber is chasing me for his $450.
    a: |
      <<Not yet: the payment is scheduled for February 13.||c:Yes, the payment reached your bank on February 9.>> Be aware that it includes <<nothing||c:only half>> for the pipe repair, because wear and tear is excluded. <<You can challenge that decision in writing.||u:The assessor found corrosion along the joint.>>
- chat:
  - system: You are the assistant of Ashgrove Public Library. Items can be renewed twice unless another reader has reserved them. Today is 2026-10-06.
  - user: Please renew everything I have out.
  - call: |
      renew_all {"card":"22019"}
    result: |
      {"items":[{"title":"The Salt Orchard","renewed":true,"due":"2026-10-27","renewals_used":1},{"title":"Bread by Hand","renewed":false,"due":"2026-10-08","renewals_used":0,"error":"reserved_by_other"},{"title":"Atlas of Small Rivers","renewed":false,"due":"2026-10-03","renewals_used":2,"error":"renewal_limit"}],"fines_cents":75,"fine_per_day_cents":25,"currency":"USD"}
  answers:
  - a: |
      I could only renew one of the three:

      - *The Salt Orchard* is now due on **<<October 27||c:October 8>>**.
      - *Bread by Hand* <<has been requested by someone else||c:has used up its renewals>>, so it's still due on October 8.
      - *Atlas of Small Rivers* has hit the renewal limit and is <<already overdue||u:the library's only copy>>.
  - q: Renew my books, and let me know if I owe anything.
    a: |
      You owe **<<75 cents||c:$75>>** at the moment<<||u:, which you can pay at the self-service kiosk>>. *Atlas of Small Rivers* was due on October 3, and fines build up at 25 cents a <<day||c:week>>. Only *The Salt Orchard* could be renewed.
  - q: Renew all of mine. I've never renewed the bread book, so that one should be fine, right?
    a: |
      <<I'm afraid not, because another reader has reserved it.||c:That's right, it renewed without any trouble.>> *Bread by Hand* is due on **October 8**<<||u:, but I've put you next in the queue for it>>. *The Salt Orchard* did renew, and you've got <<one renewal||c:two renewals>> left on that.
- chat:
  - system: You are the in-app assistant for Voltway EV charging. Members pay no session fee. The user is a member, and their car has a CCS port.
  - user: Find me a charger nearby.
  - call: |
      nearby_chargers {"radius_km":10}
    result: |
      {"currency":"EUR","session_fee_cents":100,"stations":[{"name":"Town Hall","distance_km":0.8,"connector":"CHAdeMO","power_kw":50,"free_stalls":2,"cents_per_kwh":45},{"name":"Riverside Mall","distance_km":2.4,"connector":"CCS","power_kw":150,"free_stalls":0,"cents_per_kwh":59},{"name":"Northgate Depot","distance_km":5.1,"connector":"CCS","power_kw":75,"free_stalls":3,"cents_per_kwh":50}]}
  answers:
  - a: |
      The nearest one you can use right now is **<<Northgate Depot, 5.1 km away||c:Town Hall, 0.8 km away>>**. Riverside Mall is <<faster||c:cheaper>> than Northgate, but every stall there is taken<<||u: for the next half hour or so>>.
  - q: I need about 40 kWh. What would that cost at Northgate Depot?
    a: |
      It would come to about **<<€20||c:€23.60>>**, at 50 cents per kWh. As a member, you <<skip||c:also pay>> the €1 session fee. Three stalls are free at the moment<<||u:, and I've reserved one for you>>.
  - q: There's a charger at the Town Hall just round the corner. Can't I use that one?
    a: |
      Unfortunately not, as it <<has a CHAdeMO connector and your car takes CCS||c:has a CCS connector and your car takes CHAdeMO>>. Northgate Depot has the right plug and charges at <<75 kW||c:150 kW>><<||u: around the clock>>. <<n:Want directions?>>
- chat:
  - system: You support customers of Forkful food delivery. Refunds go to the original card unless the customer asks for credit.
  - user: My spring rolls were missing and the order was late. I want my money back.
  - call: |
      get_order {"id":"F-9082"}
    result: |
      {"restaurant":"Lotus Lane","promised_at":"2026-01-23T19:15","delivered_at":"2026-01-23T19:40","items":[{"name":"Pad thai","cents":1450},{"name":"Spring rolls","cents":650}],"delivery_fee_cents":399,"currency":"USD"}
  - call: |
      request_refund {"id":"F-9082","lines":["Spring rolls","delivery_fee"]}
    result: |
      {"lines":[{"line":"Spring rolls","status":"approved","cents":650},{"line":"delivery_fee","status":"denied","reason":"delay_under_30_minutes"}],"destination":"card_4410","settles_in_business_days":[3,5]}
  answers:
  - a: |
      <<n:I'm sorry dinner went wrong.>> Your **<<$6.50||c:$14.50>>** refund for the spring rolls is approved and should reach your card in three to five business days. <<The delivery fee wasn't refunded, as the delay was under half an hour.||c:The delivery fee has been refunded as well, given the delay.>><<||u: I've also passed your complaint on to Lotus Lane.>>
  - q: Refund the missing spring rolls and the delivery fee. The food was really late.
    a: |
      The spring rolls are being refunded, but the $3.99 delivery fee was declined. Your food arrived **<<25||c:40>> minutes** late<<||u: because of heavy traffic>>, which is short of the 30-minute threshold. The $6.50 will go <<back to your card ending in 4410||c:into your account as Forkful credit>>.
  - q: No spring rolls in my bag, and it came late. Will I have the refund tonight?
    a: |
      No, it takes **three to five <<business days||c:hours>>** to settle<<||u:, though some banks are quicker>>. You're getting $6.50 back, which covers <<the missing item only||c:the missing item and the delivery fee>>.
- chat:
  - system: You are a cloud cost assistant for Pellam Studios. The monthly budget is $10,000.
  - user: How did our cloud spend look in April?
  - call: |
      cost_report {"month":"2026-04","compare_to":"2026-03"}
    result: |
      {"currency":"USD","total_cents":1130000,"previous_total_cents":940000,"services":[{"name":"compute","cents":560000,"previous_cents":580000},{"name":"storage","cents":190000,"previous_cents":180000},{"name":"data_egress","cents":380000,"previous_cents":180000}],"recommendations":[{"action":"delete_unattached_disks","count":14,"monthly_saving_cents":42000,"applied":false},{"action":"reserve_instances","term_months":12,"monthly_saving_cents":110000,"applied":false}]}
  answers:
  - a: |
      April came in at **$11,300**, which is <<over||c:within>> your budget. Most of the rise came from <<data egress, which more than doubled||c:storage, which more than doubled>><<||u: after the new video feature launched>>. Compute is still the biggest line, even though it dipped slightly.
  - q: Finance wants savings after April's bill. What are our options?
    a: |
      <<n:There are a couple of things worth a look.>> The bigger win is **reserving instances**, which would save $1,100 a month but means committing for <<a year||c:three years>>. Deleting 14 unattached disks would save another $420 a month<<||u:, and they're all safely backed up>>. <<Neither has been done yet.||c:The disk clean-up has already been done.>>
  - q: My boss thinks compute is why we blew the April budget. Is she right?
    a: |
      No, compute actually <<fell, from $5,800 to $5,600||c:stayed flat, at $5,600 in both months>>. The real jump was in **data egress**, which went from $1,800 to <<$3,800||c:$1,900>>. <<The report doesn't show what caused that.||u:That was caused by a misconfigured cache.>>
- chat:
  - system: You help passengers of Northmoor Rail. Saver tickets are valid only on the booked train unless it is cancelled, in which case any Northmoor train that day may be used.
  - user: Is my train to Kelby running?
  - call: |
      journey_status {"booking":"NR-6610"}
    result: |
      {"ticket_type":"saver","booked":{"departs":"2026-09-22T08:12","arrives":"2026-09-22T09:50","status":"cancelled","reason":"signal_failure"},"next_services":[{"operator":"Coastlink","departs":"08:30","arrives":"09:58","platform":2,"changes":0},{"operator":"Northmoor","departs":"08:47","arrives":"10:40","platform":5,"changes":1},{"operator":"Northmoor","departs":"09:12","arrives":"10:50","platform":null,"changes":0}]}
  answers:
  - a: |
      Unfortunately, your 08:12 has been cancelled because of <<a signalling fault||c:a driver shortage>>. Your ticket is now good on <<any Northmoor train||c:any operator's train>> that day. The next Northmoor service is the **08:47 from platform 5**, which gets in at 10:40 <<with one change||u:and has plenty of free seats>>.
  - q: I'm travelling to Kelby with a pram, so if my train's off I'd rather not change. What should I take?
    a: |
      Your train is cancelled, and the first direct Northmoor service after it is the **<<09:12||c:08:47>>**. The 09:12 reaches Kelby at 10:50, and <<its platform hasn't been announced||u:it has a pram space in the front coach>>. You <<can use your Saver ticket on it||c:can't use your Saver ticket on it>>.
  - q: I have to be in Kelby by 10. Can I make it on my ticket?
    a: |
      I'm afraid not, as your train is cancelled and the next Northmoor one doesn't arrive until **<<10:40||c:10:50>>**. Coastlink's 08:30 would get you there at 09:58, <<but your Saver only covers Northmoor trains||c:and your Saver covers that train too>>.<<||u: You can claim the cost of a taxi back from us.>>
