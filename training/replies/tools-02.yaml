- chat:
  - system: You are the card assistant for Juniper Credit Union. Only posted transactions can be disputed. Today is 2026-03-18.
  - user: I've lost my card. Freeze it and check for anything odd.
  - call: |
      freeze_card {"last4":"7723"}
    result: |
      {"status":"frozen","frozen_at":"2026-03-18T10:02","recurring_payments_allowed":true,"replacement_ordered":false}
  - call: |
      recent_transactions {"last4":"7723"}
    result: |
      {"currency":"USD","transactions":[{"merchant":"Gadget Barn","amount_cents":64900,"at":"2026-03-18T03:14","status":"declined","flagged":true},{"merchant":"Fuelstop 24","amount_cents":8200,"at":"2026-03-18T02:51","status":"pending","flagged":true},{"merchant":"Corner Grocer","amount_cents":2315,"at":"2026-03-16T17:30","status":"posted","flagged":false}]}
  answers:
  - a: |
      Your card is now **frozen**<<, though no replacement has been ordered||c:, and a replacement has been ordered>>. Two transactions from early this morning were flagged<<||u:, both made in another state>>. A $649 attempt at Gadget Barn was declined, and an $82 charge at Fuelstop 24 <<is still pending||c:was declined as well>>.
  - q: Freeze my card. I got an alert about a gas station charge that isn't mine, so can I dispute it now?
    a: |
      I've frozen the card, <<but you can't dispute that charge just yet||c:and you can dispute that charge straight away>>. The **<<$82||c:$649>>** from Fuelstop 24 is still pending, and only posted transactions can be disputed.<<||u: You won't be held liable for any of it.>>
  - q: Please freeze my card. Will my gym subscription still get paid, and has anything suspicious happened?
    a: |
      The card ending in 7723 is frozen, and recurring payments <<will still go through||c:are blocked along with everything else>>. <<Two charges were flagged overnight||u:Our fraud team will call you about two flagged charges>>, the larger being at <<Gadget Barn||c:Fuelstop 24>>. <<n:Do you recognize either of them?>>
- chat:
  - system: You help members of Ironleaf Fitness book classes. Cancelling less than 12 hours before a class costs one credit. Today is Tuesday 2026-05-12.
  - user: Get me into spin tomorrow evening.
  - call: |
      book_class {"class":"spin","start":"2026-05-13T18:00"}
    result: |
      {"status":"waitlisted","waitlist_position":3,"auto_enrol_if_space":true,"credits_charged":0,"credits_balance":4,"credits_expire_on":"2026-05-31","instructor":"Mateo","other_sessions":[{"class":"spin","start":"2026-05-14T07:00","instructor":"Mateo","spots_left":6},{"class":"spin","start":"2026-05-14T18:00","instructor":"Joy","spots_left":1}]}
  answers:
  - a: |
      Tomorrow's 6 pm class is full, so you're **<<third||c:first>> on the waitlist**. If a place comes up for you, <<you'll be enrolled automatically||c:you'll have to claim it yourself>>. No credit has been taken<<||u:, and people that high on the list usually get in>>.
  - q: Book tomorrow's 6 pm spin. If that's full, I only want Mateo's classes.
    a: |
      <<You're on the waitlist for that one, as it's full.||c:You have a confirmed bike for that one.>> Mateo also teaches on <<Thursday at 7 am||c:Thursday at 6 pm>>, <<and that class has six spots open||u:and that class is aimed at beginners>>. <<n:Should I grab you one?>>
  - q: Sign me up for spin at 6 tomorrow. How many credits does that leave me?
    a: |
      You still have **<<four||c:three>> credits**, because you've only been waitlisted and nothing was charged. They run out <<at the end of May||c:at the end of June>><<||u: unless you buy another pack>>.
- chat:
  - system: You administer domains for customers of Nameharbor. Today is 2026-07-06.
  - user: Is anything of mine about to expire?
  - call: |
      list_domains {}
    result: |
      {"currency":"USD","domains":[{"name":"example.com","expires_on":"2026-07-20","auto_renew":true,"renewal_cents":1400,"transfer_lock":true},{"name":"example.org","expires_on":"2026-07-11","auto_renew":false,"renewal_cents":1600,"transfer_lock":false},{"name":"example.net","expires_on":"2027-02-02","auto_renew":true,"renewal_cents":1500,"transfer_lock":true}],"payment_method":{"last4":"0921","status":"expired"},"grace_period_days":30,"redemption_fee_after_grace_cents":8000}
  answers:
  - a: |
      Yes, two domains are due this month. **example.org** goes first, on July 11, and it <<isn't||c:is>> set to renew by itself. **example.com** follows on <<July 20||c:July 30>> with auto-renew on, but <<the card on your account has expired||u:we'll ask you to confirm by email first>>.
  - q: I've got auto-renew on for example.com, so I don't need to do anything, do I?
    a: |
      Auto-renew is on, <<but your saved card, ending in 0921, has expired||c:and your saved card, ending in 0921, is good to go>>. The domain is up on July 20 and costs **<<$14||c:$16>>** to renew<<||u:, privacy protection included>>. <<n:Would you like to update your card now?>>
  - q: What happens if I forget about example.org and it lapses?
    a: |
      You'd have a **30-day grace period**<<||u:, during which your site stays online>>. <<After that||c:During that time>>, getting it back involves an $80 redemption fee. Renewing now is much cheaper, at <<$16||c:$15>>.
- chat:
  - system: You are the front-desk assistant of Willowbrook Vets. Boarding requires current rabies and kennel cough vaccinations. Today is 2026-06-15.
  - user: Is Biscuit up to date on everything?
  - call: |
      get_pet {"name":"Biscuit"}
    result: |
      {"species":"dog","weight_kg":14.2,"previous_weight_kg":12.9,"last_visit":"2026-01-08","vaccinations":[{"name":"rabies","valid_until":"2028-01-08","status":"current","price_cents":3500},{"name":"kennel_cough","valid_until":"2026-05-02","status":"overdue","price_cents":2800},{"name":"leptospirosis","valid_until":"2026-07-01","status":"due_soon","price_cents":3200}],"next_appointment":null,"currency":"USD"}
  answers:
  - a: |
      Not quite: Biscuit's **<<kennel cough||c:rabies>>** vaccine ran out on May 2. The leptospirosis shot is also coming due, on July 1<<||u:, and both can be given at the same visit>>. <<There's no appointment booked at the moment.||c:There's an appointment booked for July 1.>>
  - q: We're going away next week. Can Biscuit board with you as things stand?
    a: |
      <<Unfortunately not, because the kennel cough vaccination has lapsed.||c:Yes, because a current rabies vaccination is all that's needed.>> Rabies is fine until <<January 2028||c:July 2028>>. A kennel cough booster costs **$28**<<||u: and takes effect within a few days>>.
  - q: What would it cost to get Biscuit's overdue and upcoming jabs done? And has he put on weight?
    a: |
      The kennel cough and leptospirosis shots come to **<<$60||c:$67>>** together<<||u:, with no consultation fee>>. Biscuit has <<gained some weight, going from 12.9 kg to 14.2 kg||c:lost some weight, going from 14.2 kg to 12.9 kg>>. <<n:Shall I look for a time?>>
- chat:
  - system: You are an email assistant for Jonas Ekberg. Never send a message without being asked.
  - user: Send the signed lease to Marta and Owen.
  - call: |
      send_email {"to":["marta@example.com","owen@example.com"],"subject":"Signed lease","attachments":["lease.pdf"]}
    result: |
      {"message_id":"m_5512","sent_at":"2026-04-20T14:31","attachments":[{"name":"lease.pdf","size_mb":18}],"recipients":[{"address":"marta@example.com","status":"delivered","opened":null,"auto_reply":"Out of office until 27 April. For urgent matters contact Felix."},{"address":"owen@example.com","status":"bounced","smtp_code":552,"detail":"message exceeds 10 MB limit","will_retry":false}]}
  answers:
  - a: |
      The lease reached Marta, <<but Owen's copy bounced||c:and Owen has his copy too>>. The file is 18 MB, and Owen's mailbox <<only accepts messages up to 10 MB||u:has been rejecting attachments all week>>. Marta is also away until **<<27 April||c:20 April>>**.
  - q: Email the lease to Marta and Owen. It's urgent, so tell me if Marta's seen it.
    a: |
      It was delivered to her, but <<I can't tell whether she's opened it||u:she hasn't opened it and isn't checking mail>>. Her auto-reply says she's out of the office and points urgent matters to **<<Felix||c:Owen>>**. Owen's copy was rejected <<for being too large||c:for having a bad address>>.
  - q: Get the lease out to Marta and Owen. If anything fails, will it go again by itself?
    a: |
      <<Owen's||c:Marta's>> copy failed because the message was over the size limit. <<It won't be retried automatically.||c:It will be retried automatically.>><<||u: I've saved a compressed version in your drafts.>> <<n:Would you like me to try a link instead?>>
- chat:
  - system: You help customers of Brightfen Energy understand their bills. Today is 2026-02-05.
  - user: Why is my January bill so high?
  - call: |
      get_bills {"last":2}
    result: |
      {"currency":"GBP","bills":[{"period":"2026-01","kwh":520,"reading_type":"estimated","unit_rate_pence":27,"standing_charge_pence":1550,"total_pence":15590,"status":"unpaid","due_on":"2026-02-19"},{"period":"2025-12","kwh":340,"reading_type":"actual","unit_rate_pence":27,"standing_charge_pence":1550,"total_pence":10730,"status":"paid"}],"smart_meter":false,"rebill_if_reading_submitted_by":"2026-02-12","direct_debit":null}
  answers:
  - a: |
      You were billed for more energy: **520 kWh**, against 340 in December. That January figure is <<an estimate rather than a real reading||c:a real reading rather than an estimate||u:typical for a home of your size>>. If you send us a reading by <<12 February||c:19 February>>, we'll redo the bill.
  - q: Have you put your prices up? I'm paying loads more than last month.
    a: |
      No, your rate is **27p per kWh** on both bills<<||u: and is fixed until the autumn>>. The standing charge <<hasn't moved either||c:has gone up a little, though>>. The difference comes from usage, which was estimated for <<January||c:December>>.
  - q: What do I owe, and will it come out of my account automatically?
    a: |
      You owe **<<£155.90||c:£107.30>>**, due on 19 February. <<There's no Direct Debit set up, so it won't be collected that way.||c:Your Direct Debit will collect it on that day.>> December's bill is already settled<<||u:, and there's no penalty for paying a few days late>>.
- chat:
  - system: You are a project assistant connected to the Taskmere tracker. Today is 2026-08-12.
  - user: How's the sprint going?
  - call: |
      sprint_summary {"sprint":"current"}
    result: |
      {"name":"Sprint 31","ends_on":"2026-08-14","points_total":34,"points_done":21,"open_issues":[{"key":"APP-410","title":"SSO login","assignee":"Ravi","points":8,"status":"blocked","blocked_by":"vendor certificate","priority":"high"},{"key":"APP-415","title":"CSV export","assignee":"Hana","points":3,"status":"in_review","reviewer":"Ravi","priority":"medium"},{"key":"APP-422","title":"Footer typo","assignee":null,"points":2,"status":"todo","priority":"low"}]}
  answers:
  - a: |
      The team has finished **21 of 34 points**, and the sprint ends on <<August 14||c:August 21>>. Three issues are still open:

      - SSO login is stuck waiting on a vendor certificate<<||u:, which is expected tomorrow>>.
      - CSV export is in review.
      - The footer typo <<hasn't been picked up by anyone||c:is being worked on by Hana>>.
  - q: I've got a free afternoon. Is there anything in the sprint that nobody owns?
    a: |
      Yes, **<<APP-422||c:APP-415>>**, the footer typo, is the only unassigned issue. It's a <<low||c:high>>-priority ticket worth two points<<, and work on it hasn't started||u:, and a customer reported it last week>>. <<n:Want me to put your name on it?>>
  - q: What's on Ravi's plate before the sprint closes?
    a: |
      Ravi owns SSO login, the <<largest||c:smallest>> of the open issues, and it's currently blocked<<||u: despite several reminders to the vendor>>. On top of that, <<Ravi is reviewing Hana's CSV export||c:Hana is reviewing Ravi's CSV export>>.
- chat:
  - system: You are a shopping assistant for Trailpost Outdoor. Shipping is free on orders of $150 or more, and $9 otherwise.
  - user: I'm after a waterproof jacket in medium.
  - call: |
      search_products {"q":"rain jacket","size":"M"}
    result: |
      {"results":[{"name":"Drizzle Lite","price_cents":8900,"waterproof_mm":5000,"weight_g":210,"rating":4.1,"stock":12,"final_sale":true},{"name":"Ridgeline Shell","price_cents":17900,"waterproof_mm":20000,"weight_g":390,"rating":4.7,"stock":2,"final_sale":false},{"name":"Moorland Parka","price_cents":14500,"waterproof_mm":10000,"weight_g":720,"rating":4.4,"stock":0,"restock_on":"2026-10-19","final_sale":false}]}
  answers:
  - a: |
      Two jackets are in stock in medium. The **Ridgeline Shell** ($179) is the <<most waterproof and best rated||c:lightest and best rated>>, while the **Drizzle Lite** ($89) is the budget pick<<||u: and packs into its own pocket>>. The Moorland Parka is sold out until <<October 19||c:November 19>>.
  - q: What's your cheapest medium rain jacket, and what will I pay with shipping?
    a: |
      That's the **Drizzle Lite**, which comes to **<<$98||c:$89>>** delivered. It <<falls short of||c:clears>> the $150 needed for free shipping. Note that it's <<marked as final sale||u:cut a little on the small side>>.
  - q: I'm hiking somewhere really wet and take a medium. Which jacket keeps out the most rain?
    a: |
      The **Ridgeline Shell** does, with a <<20,000 mm||c:10,000 mm>> waterproof rating<<||u: and fully taped seams>>. At $179, it also ships free. <<Only two are||c:A dozen are>> left in your size. <<n:Shall I add one to your cart?>>
- chat:
  - system: You are the patient portal assistant for Maple Row Health. Report results as given and do not diagnose. Today is 2026-09-09.
  - user: Are my blood tests back?
  - call: |
      get_lab_results {"order":"L-3308"}
    result: |
      {"collected_on":"2026-09-07","ordered_by":"Dr. Sayeed","clinician_reviewed":false,"tests":[{"name":"Hemoglobin","status":"final","value":13.6,"unit":"g/dL","range":[12.0,15.5],"flag":null},{"name":"Vitamin D","status":"final","value":18,"unit":"ng/mL","range":[30,100],"flag":"low"},{"name":"TSH (thyroid)","status":"in_progress","value":null,"expected_on":"2026-09-11"},{"name":"Potassium","status":"cancelled","reason":"sample_hemolyzed","redraw_needed":true}]}
  answers:
  - a: |
      Two of the four are back. Your hemoglobin is in the normal range, while your **vitamin D is <<low||c:high>>** at 18 ng/mL<<||u:, which is common and easily treated>>. The thyroid test is expected on September 11, and the potassium test <<needs a fresh sample||c:is expected the same day from the same sample>>.
  - q: I'm worried about my thyroid. What did the test show?
    a: |
      <<n:I understand that waiting is hard.>> <<Your thyroid result isn't ready yet.||c:Your thyroid result came back normal.>> The lab's expected date for it is **<<September 11||c:September 7>>**<<||u:, and a nurse will phone you to go over it>>.
  - q: Has the doctor looked at my labs, and is there anything I need to do?
    a: |
      <<No, your results haven't been reviewed by a clinician yet.||c:Yes, Dr. Sayeed has already reviewed your results.>> You'll need to have blood drawn again for **<<potassium||c:vitamin D>>**, because that sample couldn't be used.<<||u: There's no need to fast beforehand.>>
- chat:
  - system: You run the garden irrigation for the Abara household. Zones are skipped when soil moisture is above 40%. Today is 2026-07-15.
  - user: Did the garden get watered this morning?
  - call: |
      irrigation_log {"date":"2026-07-15"}
    result: |
      {"runs":[{"zone":"front_lawn","result":"completed","started":"05:30","minutes":20,"litres":240,"moisture_pct":24},{"zone":"vegetable_beds","result":"aborted","started":"05:50","minutes":3,"planned_minutes":15,"litres":12,"moisture_pct":19,"error":"low_pressure"},{"zone":"roses","result":"skipped","minutes":0,"litres":0,"moisture_pct":47}],"next_run":"2026-07-17T05:30","rain_delay_active":false}
  answers:
  - a: |
      Only the **front lawn** got its full watering. The vegetable beds cut out after three minutes because <<the water pressure was low||c:the soil was already wet>><<||u:, most likely from a kinked hose>>. The roses were skipped, since <<their soil was damp enough||c:a rain delay was active>>.
  - q: The roses didn't get any water today. Is something broken there?
    a: |
      No, they were skipped on purpose. Their soil was at **<<47%||c:24%>>** moisture<<||u: after last night's shower>>, and anything over 40% is left alone. The zone that did have a problem is the <<vegetable beds||c:front lawn>>.
  - q: How much water did we use today, and when does it run next?
    a: |
      You used **<<252 litres||c:240 litres>>** in total, nearly all of it on the lawn<<||u:, which is about average for July>>. The next run is at 5:30 am <<the day after tomorrow||c:tomorrow>>. <<n:Want me to try the vegetable beds again before then?>>
- chat:
  - system: You are a bookkeeping assistant for Studio Pomelo. Invoices more than 30 days overdue get a 2% late fee. Today is 2026-05-20.
  - user: Chase everyone who's late paying us.
  - call: |
      list_invoices {"unpaid":true}
    result: |
      {"currency":"EUR","invoices":[{"number":"1041","client":"Brasserie Nord","due_cents":300000,"days_overdue":42},{"number":"1052","client":"Kite Dental","due_cents":85000,"days_overdue":9},{"number":"1060","client":"Umber Books","due_cents":120000,"days_overdue":0,"due_on":"2026-06-01"}]}
  - call: |
      send_reminders {"numbers":["1041","1052"]}
    result: |
      {"sent":["1052"],"failed":[{"number":"1041","error":"no_billing_email"}]}
  answers:
  - a: |
      I sent a reminder to **Kite Dental**, <<but the one for Brasserie Nord couldn't go out||c:and another went out to Brasserie Nord>>. There's no billing email for Brasserie Nord<<||u: since their accountant left>>. I left Umber Books alone, as their invoice <<isn't due until 1 June||c:has already been paid>>.
  - q: Send reminders for overdue invoices. Does anyone owe a late fee?
    a: |
      Only **Brasserie Nord** does, and it works out at **<<€60||c:€17>>**<<||u:, which I've added to their invoice>>. Kite Dental is just nine days behind, so <<no fee applies||c:a smaller fee applies>>. Kite's reminder was sent, while Brasserie Nord's failed for lack of an email address.
  - q: Nudge the late payers and tell me who's the biggest worry.
    a: |
      **Brasserie Nord** owes the most, at <<€3,000||c:€30,000>>, and is <<six weeks||c:nine days>> late. I couldn't nudge them, because <<we have no billing email for them||u:they've asked to be contacted by post>>. Kite Dental's reminder did go out. <<n:Do you have an address I can use?>>
- chat:
  - system: You assist customers of Pebblenet broadband. Outages longer than 24 hours earn a credit of £8 per full day. It is now 2026-10-13T15:00.
  - user: My internet's down. What's going on?
  - call: |
      check_line {"account":"PN-4471"}
    result: |
      {"router":{"reachable":false,"last_seen":"2026-10-13T09:05"},"area_incident":{"id":"INC-882","cause":"fibre_cut","started_at":"2026-10-13T09:04","status":"engineers_on_site","estimated_fix":"2026-10-13T21:00","homes_affected":640},"home_visit_needed":false,"mobile_backup":{"eligible":true,"active":false,"data_gb":50,"price_pence":0},"sms_updates":false}
  answers:
  - a: |
      A fibre cable has been cut in your area<<||u: during roadworks>>, knocking out about 640 homes. Engineers are <<already on site||c:yet to arrive>> and expect to have it fixed by **<<9 pm tonight||c:9 am tomorrow>>**. <<n:Sorry for the disruption.>>
  - q: I've been offline since this morning. Will I get compensation?
    a: |
      <<Not if it's fixed by 9 pm as expected.||c:Yes, you've already earned £8 for today.>> Credit only applies once an outage runs past **<<24||c:48>> hours**, and this one began just after 9 this morning.<<||u: Any credit is added to your next bill automatically.>>
  - q: I work from home and the connection's dead. Is there anything I can use in the meantime?
    a: |
      Yes, you qualify for **mobile backup**, which gives you <<50 GB||c:unlimited data>> at no charge. <<It isn't switched on yet.||c:I've switched it on for you.||u:It's fast enough for video calls.>> The fault is out in the network, so nobody needs to visit your home.
- chat:
  - system: You are a database operations assistant at Tessel. Times are UTC. Today is 2026-01-21.
  - user: Are the backups for orders-db healthy?
  - call: |
      list_backups {"database":"orders-db"}
    result: |
      {"retention_days":14,"point_in_time_recovery":false,"backups":[{"id":"bk_121","started_at":"2026-01-21T01:00","status":"failed","error":"destination_quota_exceeded","size_gb":null},{"id":"bk_120","started_at":"2026-01-20T01:00","status":"completed","size_gb":212,"restore_tested":false},{"id":"bk_119","started_at":"2026-01-19T01:00","status":"completed","size_gb":209,"restore_tested":true}],"next_scheduled":"2026-01-22T01:00"}
  answers:
  - a: |
      Not entirely: **today's 01:00 backup failed** because <<the destination is over its quota||c:the database was unreachable>>. The latest good one is from yesterday and weighs in at <<212 GB||c:209 GB>>. The next attempt is at 01:00 tomorrow<<||u:, and the storage team has been paged>>.
  - q: Someone dropped a table in orders-db at 10 this morning. Can we restore to 09:55?
    a: |
      <<Unfortunately not, as point-in-time recovery is turned off.||c:Yes, point-in-time recovery will take you back to 09:55.>> The newest usable backup is <<`bk_120`, from January 20||c:`bk_121`, from January 21>>. <<That backup hasn't had a test restore.||u:Restoring it should take under an hour.>>
  - q: The auditor wants to know our last verified orders-db backup and how long we keep them.
    a: |
      The most recent one to have been restore-tested is **<<`bk_119`, taken on January 19||c:`bk_120`, taken on January 20>>**. Backups are kept for <<two weeks||c:fourteen months>><<||u: and are encrypted at rest>>. <<n:Let me know if the auditor needs anything else.>>
- chat:
  - system: You sell tickets for the Corran Playhouse. Students get 25% off, except on Saturdays. There is a £2 booking fee per order.
  - user: What's left for The Glass Heron this week?
  - call: |
      list_performances {"show":"The Glass Heron"}
    result: |
      {"runtime_minutes":135,"min_age":12,"performances":[{"day":"Thursday","start":"2026-03-26T19:30","captioned":true,"stalls":{"left":18,"pence":4000},"balcony":{"left":40,"pence":2400}},{"day":"Friday","start":"2026-03-27T19:30","captioned":false,"stalls":{"left":0,"pence":4400},"balcony":{"left":0,"pence":2800}},{"day":"Saturday","start":"2026-03-28T14:00","captioned":false,"stalls":{"left":3,"pence":4800},"balcony":{"left":0,"pence":3000}}]}
  answers:
  - a: |
      **Thursday evening** has the most choice, with stalls at £40 and balcony seats at <<£24||c:£28>>. Friday is sold out<<||u:, though returns often turn up on the day>>. For the Saturday matinee, there are just three seats left, all in the <<stalls||c:balcony>>.
  - q: I'm a student. Can I get my discount for The Glass Heron on Saturday?
    a: |
      <<No, Saturday is the one day the student discount doesn't apply.||c:Yes, students get 25% off on Saturday like any other day.>> On Thursday, your discount would bring a balcony seat down to **<<£18||c:£21>>**, before the £2 booking fee.<<||u: You'd need to show your student card at the door.>>
  - q: My mum is hard of hearing and my son is 10. Would The Glass Heron work for us?
    a: |
      The **<<Thursday||c:Saturday>>** performance is captioned<<||u:, and hearing loops are available in the stalls>>. However, the minimum age is 12, so your son is too young. The show runs for <<two and a quarter hours||c:an hour and 35 minutes>>.
- chat:
  - system: You are a recruiting assistant at Halcyon Robotics. An offer needs all scorecards submitted and a completed reference check.
  - user: Where are we with the firmware engineer candidates?
  - call: |
      list_candidates {"job":"firmware-engineer"}
    result: |
      {"salary_band_usd":[120000,145000],"candidates":[{"name":"Ines Duarte","stage":"final","avg_score":4.6,"scorecards":{"submitted":3,"expected":4,"missing_from":["Karl"]},"references":"completed","salary_ask_usd":150000,"notice_weeks":4},{"name":"Wei Tan","stage":"final","avg_score":4.2,"scorecards":{"submitted":4,"expected":4},"references":"completed","salary_ask_usd":138000,"notice_weeks":8},{"name":"Sam Oyelaran","stage":"withdrawn","avg_score":null,"reason":"accepted_other_offer"}]}
  answers:
  - a: |
      You have two finalists, since Sam Oyelaran <<took a job elsewhere||c:was turned down by the panel>>. **Ines Duarte** has the higher score, at 4.6, but is asking for <<more than the band allows||u:a fully remote arrangement>>. **Wei Tan** scored 4.2 and has a <<longer||c:shorter>> notice period than Ines.
  - q: Can I send Ines an offer today?
    a: |
      Not yet, because **<<Karl||c:Wei>>** still has to hand in a scorecard<<||u: for the system design round>>. Her references are done. Also note that her $150,000 request is <<$5,000||c:$12,000>> above the top of the band.
  - q: Is any firmware candidate ready for an offer and within budget?
    a: |
      Yes, **Wei Tan** is. All four scorecards are in, references are <<complete||u:glowing>>, and the <<$138,000||c:$145,000>> ask sits inside the band. The catch is a notice period of eight <<weeks||c:days>>.
- chat:
  - system: You help tenants of Alderway Lettings. Emergencies (no heat, no water, flooding) are attended within 24 hours; other repairs within 10 working days. Today is 2026-12-08.
  - user: My boiler's stopped and I've no heating. Also, what about the blind I reported?
  - call: |
      create_ticket {"unit":"4B","issue":"no heating"}
    result: |
      {"ticket":"R-2290","priority":"emergency","contractor":"Hobb Heating","window":{"from":"2026-12-09T08:00","to":"2026-12-09T11:00"},"adult_must_be_home":true,"tenant_cost_cents":0}
  - call: |
      get_ticket {"ticket":"R-2241"}
    result: |
      {"issue":"broken bedroom blind","priority":"routine","status":"awaiting_parts","contractor":"Fixwell","window":null}
  answers:
  - a: |
      I've logged the heating as an emergency, and **<<Hobb Heating||c:Fixwell>>** will come tomorrow between 8 and 11 am<<||u: with a portable heater in case it can't be fixed>>. The blind is waiting on parts, <<so far without a visit date||c:with a visit set for the same morning>>.
  - q: The heating's out. Please send someone, but I'm at work all week. Any news on the blind?
    a: |
      An engineer is booked for **tomorrow, <<8 to 11 am||c:8 to 11 pm>>**, and <<an adult has to be at home||c:nobody has to be at home>> for the visit. As for the blind, <<the parts haven't arrived yet||u:the parts are due early next week>>. <<n:Is there someone who could wait in for you?>>
  - q: I have no heat. Will I be charged for the call-out, and is it the same firm that's doing my blind?
    a: |
      <<No, the heating visit won't cost you anything.||c:Yes, there's a call-out charge for the heating visit.>> It's a different firm: Hobb Heating is handling the heat, while Fixwell has the blind. Your reference for the heating is **<<R-2290||c:R-2241>>**<<||u:, and the engineer will ring when on the way>>.
- chat:
  - system: You are the assistant in the Stonecrop Invest app. Do not give investment advice. Today is 2026-06-03.
  - user: Did my orders go through?
  - call: |
      list_orders {"date":"2026-06-03"}
    result: |
      {"currency":"USD","cash_available_cents":41200,"orders":[{"symbol":"BRMB","side":"buy","type":"limit","limit_cents":2500,"quantity":100,"filled":60,"avg_price_cents":2490,"status":"partially_filled","expires":"market_close_today"},{"symbol":"QLTX","side":"sell","type":"market","quantity":20,"filled":20,"avg_price_cents":7500,"status":"filled","settles_on":"2026-06-04","withdrawable_after_settlement":true},{"symbol":"NVLO","side":"buy","quantity":10,"filled":0,"status":"rejected","reason":"trading_halted"}]}
  answers:
  - a: |
      Only one went through in full:

      - **QLTX:** all 20 shares <<sold||c:bought>> at an average of $75
      - **BRMB:** 60 of 100 shares bought so far
      - **NVLO:** rejected because <<trading in it was halted||c:you didn't have enough cash>><<||u: ahead of a company announcement>>
  - q: Why do I only see 60 BRMB shares when I ordered 100?
    a: |
      Your limit order has only been partly filled<<||u:, as the price jumped right after you placed it>>. You got those 60 at an average of **<<$24.90||c:$25.00>>**. The rest of the order stays open until <<the market closes today||c:you cancel it yourself>>.
  - q: How much did my QLTX sale bring in, and can I withdraw it now?
    a: |
      The sale brought in **<<$1,500||c:$412>>**. <<You can withdraw it once it settles tomorrow.||c:It has settled, so you can withdraw it today.>><<||u: Withdrawals to your bank are free.>> <<n:Anything else you'd like to check?>>
- chat:
  - system: You help shoppers at Greenbasket online grocery. Substitutes are charged at the lower of the two prices and can be handed back to the driver for a refund.
  - user: Is everything in today's delivery coming?
  - call: |
      get_delivery {"order":"GB-1188"}
    result: |
      {"slot":{"from":"2026-04-24T17:00","to":"2026-04-24T18:00"},"status":"packed","editable":false,"items_as_ordered":21,"changes":[{"ordered":"Oat milk 1L","ordered_pence":160,"type":"substituted","substitute":"Almond milk 1L","substitute_pence":210,"allergens":["tree_nuts"]},{"ordered":"Fresh basil","ordered_pence":95,"type":"unavailable","charged":false}],"total_pence":6435}
  answers:
  - a: |
      Almost: 21 items are coming just as you ordered them. Your <<oat milk has been swapped for almond milk||c:almond milk has been swapped for oat milk>>, and the basil was unavailable, <<so you haven't been charged for it||u:so it'll be added to your next delivery>>. Everything's packed for your **<<5 to 6 pm||c:7 to 8 pm>>** slot.
  - q: My daughter has a nut allergy. Are there any swaps I should know about?
    a: |
      Yes, the oat milk was replaced with **almond milk, which contains tree nuts**. <<The order can't be changed now||c:The order can still be edited>>, but you can give it back to the driver for <<a refund||c:a voucher rather than a refund>>. That's the only substitution<<||u:, and it's been bagged separately>>.
  - q: Am I paying extra for any replacements in my order?
    a: |
      No, you'll pay **<<£1.60||c:£2.10>>** for the almond milk, because we charge whichever price is lower. <<The missing basil isn't on your bill.||u:The difference is shown as a coupon on your receipt.>> Your total is <<£64.35||c:£65.30>>.
- chat:
  - system: You are the IT helpdesk assistant at Marrow & Pike. Today is 2026-02-24.
  - user: I can't log in. Can you sort it out?
  - call: |
      get_account {"user":"t.reyes"}
    result: |
      {"locked":true,"lock_reason":"5_failed_attempts","password_expires_on":"2026-02-27","mfa":{"method":"authenticator_app","enrolled":true},"access":{"email":"active","vpn":"suspended_training_overdue","wiki":"active"}}
  - call: |
      unlock_account {"user":"t.reyes"}
    result: |
      {"status":200,"locked":false,"password_reset":false,"vpn_restored":false,"vpn_requirement":"Complete the Security Basics course (about 25 minutes)"}
  answers:
  - a: |
      Your account was locked after five failed attempts<<||u: from an old phone>>, and I've now **unlocked it**. <<Your password is the same as before||c:Your password has been reset>>, though it expires on February 27. VPN access <<is still suspended until you finish||c:is back, with no need to finish>> the Security Basics course.
  - q: Unlock my account, please. I need the VPN for a client call in an hour.
    a: |
      You're unlocked, but the VPN is still off because <<your training is overdue||c:your password has expired>>. To get it back, you need to complete **Security Basics**, which takes about <<25 minutes||c:two hours>>.<<||u: Access returns the moment you pass.>> <<n:Good luck with the call!>>
  - q: I'm locked out. Once you fix it, will I have to set up my authenticator again?
    a: |
      <<No, your authenticator app is still enrolled.||c:Yes, your authenticator app is no longer enrolled.>> I've lifted the lock, and your email and <<wiki||c:VPN>> access are both active. Your password runs out in three days<<||u:, and the new one has to include a symbol>>.
- chat:
  - system: You are the assistant for Skylark Miles. Gold status takes 40,000 status miles in a calendar year. Today is 2026-10-20.
  - user: How am I doing on miles?
  - call: |
      get_member {"id":"SM-50912"}
    result: |
      {"tier":"silver","status_miles_ytd":33500,"award_miles":61200,"expiring":{"award_miles":8000,"on":"2026-12-31"},"recent":[{"source":"flight SL88","award_miles":2400,"status_miles":2400,"state":"posted"},{"source":"Harbor Inn stay","award_miles":1500,"status_miles":0,"state":"pending"}],"rewards":[{"name":"short_haul_return","miles":25000},{"name":"long_haul_return","miles":70000},{"name":"lounge_pass","miles":6000}]}
  answers:
  - a: |
      You have **<<61,200||c:33,500>> miles** to spend, and you're currently a Silver member. Keep an eye on the 8,000 that expire at the end of the year<<||u: unless you fly again before then>>. Another 1,500 from your hotel stay <<are still pending||c:have already posted>>.
  - q: How far am I from Gold? Does my hotel stay help?
    a: |
      You're **<<6,500||c:5,000>> status miles** short, with until the end of the year to earn them. <<The Harbor Inn stay doesn't help, as it only earns award miles.||c:The Harbor Inn stay will count towards that once it posts.>><<||u: You can also buy status miles to close the gap.>>
  - q: Have I got enough for a long-haul return?
    a: |
      <<Not quite, since it takes 70,000 miles and you have 61,200.||c:Yes, since it takes 25,000 miles and you have 61,200.>> Your balance would cover a short-haul return<<||u:, taxes included>>, or a lounge pass for <<6,000||c:8,000>> miles. <<n:Would either of those be useful?>>
- chat:
  - system: You are the service assistant of Redgate Motors. No extra work is done without the owner's approval. Today is 2026-08-25.
  - user: Is my car ready yet?
  - call: |
      get_work_order {"plate":"KD21 RWX"}
    result: |
      {"status":"awaiting_customer","currency":"GBP","jobs":[{"name":"annual service","state":"done","pence":18900},{"name":"airbag recall","state":"done","pence":0},{"name":"front brake pads","state":"needs_approval","pence":14000,"severity":"urgent","measured_mm":2},{"name":"wiper blades","state":"needs_approval","pence":2400,"severity":"advisory"}],"ready_today_if_approved_by":"14:00","closes_at":"18:00","courtesy_car":null}
  answers:
  - a: |
      The service and the airbag recall are finished, but we're waiting on your go-ahead for two more jobs. The **<<front||c:rear>> brake pads** are urgent at £140, while the wiper blades are just a recommendation<<||u: ahead of the winter>>. Approve by <<2 pm||c:6 pm>> and the car will be ready today.
  - q: What's my bill if I say yes to the brakes but skip the wipers?
    a: |
      You'd pay **<<£329||c:£353>>** for the service and the new pads. The recall work <<is free of charge||c:is charged on top>>. Your pads are down to 2 mm<<||u:, which is below the legal limit>>.
  - q: You haven't done anything I didn't ask for, have you? I only booked a service and the recall.
    a: |
      No, <<those are the only two jobs that have been done||c:apart from fitting new wiper blades, that's all we've done>>. Your bill so far is **<<£189||c:£140>>**. The front brake pads have been <<marked as urgent||u:photographed for you to see>>, but they won't be touched without your approval.
- chat:
  - system: You are a marketing assistant connected to Postfinch. Campaigns pause automatically if more than 5% of emails bounce.
  - user: How did this month's campaigns do?
  - call: |
      list_campaigns {"month":"2026-09"}
    result: |
      {"campaigns":[{"name":"Autumn launch","status":"sent","recipients":12000,"open_rate":0.31,"click_rate":0.042,"bounce_rate":0.008,"unsubscribes":54,"revenue_cents":860000},{"name":"VIP preview","status":"sent","recipients":900,"open_rate":0.58,"click_rate":0.12,"bounce_rate":0.002,"unsubscribes":1,"revenue_cents":410000},{"name":"Win-back","status":"paused","recipients":5000,"sent_so_far":1200,"open_rate":0.09,"bounce_rate":0.074,"revenue_cents":null}],"currency":"USD"}
  answers:
  - a: |
      **Autumn launch** earned the most, at <<$8,600||c:$4,100>>. **VIP preview** had the best engagement, with 58% of recipients <<opening it||c:clicking through>><<||u:, helped by a personalized subject line>>. Win-back is paused partway through sending.
  - q: Why did the win-back email stop going out?
    a: |
      It paused because <<7.4%||c:9%>> of the emails bounced, which is over the 5% limit. Only **1,200 of the 5,000** had been sent<<||u:, and the rest will go out overnight>>. <<Neither of the other campaigns came close to that limit.||c:Autumn launch went over that limit as well.>>
  - q: Was the VIP email worth doing for such a small list?
    a: |
      It brought in **$4,100** from just 900 people<<||u:, mostly from repeat buyers>>. Its click rate was <<nearly three times||c:about a third of>> that of Autumn launch, and <<only one person||c:not one person>> unsubscribed. <<n:Want me to draft another?>>
