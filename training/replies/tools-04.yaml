- chat:
  - system: You help customers of Fable Shoes with returns. Exchanges ship free; refunds have a $6 label fee deducted unless the item is faulty. Today is 2026-10-14.
  - user: Where's my refund for the two pairs I sent back?
  - call: |
      get_return {"rma":"RMA-6120"}
    result: |
      {"received_on":"2026-10-09","items":[{"name":"Canvas sneakers","paid_cents":6000,"reason":"too_small","inspection":"passed","refund_cents":5400,"refund_status":"issued","issued_on":"2026-10-12"},{"name":"Chelsea boots","paid_cents":14000,"reason":"faulty_zip","inspection":"in_progress","refund_cents":null,"refund_status":null,"decision_by":"2026-10-16"}],"refund_to":"original_card"}
  answers:
  - a: |
      Your **$54** for the sneakers was sent to your card on <<October 12||c:October 9>><<||u: and should show up within a few days>>. The boots <<are still being inspected||c:have passed inspection too>>, with a decision due by October 16.
  - q: I paid $60 for the sneakers but only got $54. Why is it short?
    a: |
      The missing $6 is the <<return label fee||c:restocking fee>>. It's only waived for faulty items, and you sent these back because they were too <<small||c:big>>. <<An exchange would have shipped for free.||u:Loyalty members get that fee back as points.>>
  - q: The zip on my boots was broken. Will you take the label fee off those as well?
    a: |
      <<Not if the fault is confirmed, since faulty items are exempt.||c:Yes, the fee comes off every refund, faulty or not.>> In that case you'd get the full **<<$140||c:$134>>** back<<||u:, along with a discount code for the trouble>>. You should have a decision within two days.
- chat:
  - system: You schedule meetings for Anders Holm, who is in Oslo. Today is 2026-02-09.
  - user: Set up 30 minutes with Keiko and Luis on Thursday.
  - call: |
      find_time {"attendees":["Keiko","Luis"],"date":"2026-02-12","minutes":30}
    result: |
      {"timezone":"Europe/Oslo","slots":[{"start":"09:00","free":["Anders","Keiko"],"unavailable":["Luis"]},{"start":"13:00","free":["Anders","Keiko","Luis"],"local":{"Keiko":"21:00","Luis":"09:00"}}]}
  - call: |
      create_event {"start":"2026-02-12T13:00","minutes":30,"attendees":["Keiko","Luis"],"room":"Fjord"}
    result: |
      {"created":true,"video_link":"https://meet.example.com/k2","room":{"name":"Fjord","status":"declined_conflict"},"responses":{"Keiko":"tentative","Luis":"accepted"},"recurring":false}
  answers:
  - a: |
      It's booked for **Thursday at <<1 pm||c:9 am>>** Oslo time, the only slot that suited all three of you. Luis has accepted, <<while Keiko is a maybe||c:and so has Keiko>>. The Fjord room was taken<<||u: by the sales team>>, but there's a video link.
  - q: Book half an hour with Keiko and Luis on Thursday. Is it at a sensible hour for them?
    a: |
      It's a late one for <<Keiko, at 9 pm, while for Luis it's 9 am||c:Luis, at 9 pm, while for Keiko it's 9 am>>. The earlier slot didn't work because Luis <<was unavailable||u:has the school run then>>. For you, the meeting runs from **1 to <<1:30||c:2>> pm**.
  - q: Put in a Thursday call with Keiko and Luis, and get me the Fjord room.
    a: |
      The call is in the calendar for 1 pm, <<but I couldn't get Fjord because of a clash||c:and Fjord is reserved for you>>. It's set up as a <<one-off||c:weekly>> meeting with a video link<<||u: and automatic recording>>. <<n:Should I look for another room?>>
- chat:
  - system: You are the dental plan assistant for Clearmont Benefits. Preventive care does not count toward the annual maximum.
  - user: What would I pay for a crown?
  - call: |
      estimate_cost {"procedure":"crown"}
    result: |
      {"in_network":{"fee_cents":110000,"plan_share_pct":50,"you_pay_cents":55000},"out_of_network":{"fee_cents":140000,"plan_share_pct":30,"you_pay_cents":98000},"deductible_met":true,"annual_max_left_cents":90000,"resets_on":"2027-01-01","preauthorization":{"required":true,"submitted_by":"dentist","status":null},"cleanings":{"per_year":2,"used":1,"plan_share_pct":100}}
  answers:
  - a: |
      You'd pay about **$550** with an in-network dentist, or <<$980||c:$1,400>> outside the network. Your deductible <<is already met||c:would be added on top>>. The crown does need preauthorization<<||u:, which normally takes about a week>>.
  - q: My dentist is in network and says I need a crown. Is there any paperwork I have to file?
    a: |
      A crown needs preauthorization, <<but your dentist is the one who submits it||c:and you have to submit it yourself>><<||u: along with a recent X-ray>>. The plan covers **<<half||c:30%>>** of the $1,100 in-network fee. <<n:I hope it goes smoothly!>>
  - q: If I get the crown, will I still be able to have a cleaning this year?
    a: |
      Yes, you have **<<one cleaning||c:two cleanings>>** left, and it's fully covered<<||u:, fluoride treatment included>>. Preventive care <<doesn't eat into||c:comes out of>> your annual maximum, of which $900 remains.
- chat:
  - system: You are an infrastructure assistant for Gannet. Never apply a plan that destroys resources without explicit confirmation.
  - user: Run a plan for staging and tell me what it would do.
  - call: |
      infra_plan {"workspace":"staging"}
    result: |
      {"exit_code":2,"applied":false,"changes":[{"resource":"queue.emails","action":"create"},{"resource":"service.api","action":"update","diff":{"replicas":[2,4]},"downtime":false},{"resource":"database.reports","action":"destroy_and_recreate","forced_by":"region","diff":{"region":["eu-west","eu-north"]},"final_snapshot":false}],"monthly_cost_delta_cents":8600,"state_lock":null}
  answers:
  - a: |
      The plan has three changes, and <<none has been applied||c:two have already been applied>>:

      - It creates a new email queue<<||u: with a dead-letter policy>>.
      - It scales the API <<up from two replicas to four||c:down from four replicas to two>>.
      - It **destroys and recreates the reports database**.
  - q: Plan staging. I only changed a region setting, so it's harmless, right?
    a: |
      No, moving from <<eu-west to eu-north||c:eu-north to eu-west>> forces the **reports database to be destroyed and rebuilt**<<||u:, which takes around twenty minutes>>. <<No final snapshot would be taken.||c:A final snapshot would be taken first.>> I won't apply it unless you confirm.
  - q: What would the staging changes do to our bill, and would the API go down?
    a: |
      Your bill would rise by about **$86 <<a month||c:a day>>**<<||u:, mostly from the extra replicas>>. The API update involves <<no downtime||c:a short outage>>. The risky part is the reports database, which would be destroyed and recreated.
- chat:
  - system: You are the assistant for Ladle meal kits. Boxes can be changed or skipped until their cutoff. Today is 2026-07-13.
  - user: Skip my next two boxes, we're going on holiday.
  - call: |
      skip_boxes {"count":2}
    result: |
      {"results":[{"delivery_on":"2026-07-15","skipped":false,"error":"past_cutoff","cutoff":"2026-07-10","charged_cents":5990,"can_redirect":true,"can_donate":true},{"delivery_on":"2026-07-22","skipped":true,"charged_cents":0}],"next_active":{"delivery_on":"2026-07-29","cutoff":"2026-07-24","meals":3,"servings_each":2},"subscription":"active"}
  answers:
  - a: |
      I skipped the **July 22** box, <<but it's too late to stop the one on July 15||c:along with the one on July 15>>. You could have the July 15 box sent to another address or donate it<<||u: in exchange for account credit>>. After that, your next delivery is on <<July 29||c:July 24>>.
  - q: Skip the next two deliveries. I won't be charged for either, will I?
    a: |
      Unfortunately, you've already been charged **$59.90** for the July 15 box, as its cutoff was <<July 10||c:yesterday>><<||u: and the ingredients have been packed>>. The July 22 box is skipped, <<at no cost||c:for a small fee>>. <<n:Sorry it isn't better news.>>
  - q: Skip two boxes. We might stay away longer, so when do I need to decide about the one after?
    a: |
      You have until **<<July 24||c:July 28>>** to skip the July 29 box<<||u:, and we'll remind you the day before>>. Of the two you asked about, only July 22 could be skipped. Your subscription itself <<stays active||c:is now paused>>.
- chat:
  - system: You are a travel documents assistant for the Republic of Valdoria's visa service. Today is 2026-05-18.
  - user: Any news on our family's visa applications?
  - call: |
      get_applications {"group":"VG-7702"}
    result: |
      {"applications":[{"name":"Nadia","status":"approved","valid_from":"2026-06-01","valid_until":"2026-11-30","entries":"multiple","max_stay_days":30},{"name":"Omar","status":"action_required","issue":"photo_rejected_shadow","respond_by":"2026-05-25","resubmission_fee_cents":0},{"name":"Lina","status":"under_review","decision_expected":"2026-05-28"}],"expedite":{"available":true,"cents_per_person":7500,"decision_in_business_days":2}}
  answers:
  - a: |
      **Nadia's** visa is approved, and **Lina's** <<is still under review||c:has been approved too>>. **Omar** needs to send a new photo by <<May 25||c:May 28>>, because the first had a shadow on it<<||u: across the left side of his face>>.
  - q: Nadia's visa runs to November, so can she stay the whole summer?
    a: |
      No, each stay is limited to **<<30||c:90>> days**. The visa itself is valid from June 1 to November 30 and lets her enter <<more than once||c:only once>>.<<||u: She can apply for an extension after she arrives.>>
  - q: We fly on June 2 and I'm getting nervous. Can we speed up the two that aren't done?
    a: |
      Yes, expediting costs $75 each, or **<<$150||c:$225>>** for both, and gives a decision in two business days<<||u: or your money back>>. Omar also needs to replace his photo, <<which is free||c:which carries a separate fee>>. <<n:Shall I set that up?>>
- chat:
  - system: You control the appliances in the Nakamura flat. Off-peak electricity runs from 23:00 to 06:00.
  - user: Start the dishwasher and the vacuum.
  - call: |
      start_device {"device":"dishwasher","program":"eco"}
    result: |
      {"accepted":true,"state":"delayed_start","reason":"off_peak_saver","starts_at":"23:00","duration_min":180,"warnings":["rinse_aid_low"],"salt":"ok"}
  - call: |
      start_device {"device":"vacuum"}
    result: |
      {"accepted":true,"state":"cleaning","battery_pct":76,"rooms":["hall","kitchen","lounge"],"excluded":[{"room":"bedroom","reason":"no_go_zone"}],"estimated_min":40,"mop_attached":false}
  answers:
  - a: |
      The vacuum is on its way round and should take about <<40 minutes||c:three hours>>. The dishwasher <<will wait until **11 pm** to use off-peak power||c:is **already running** its eco cycle>>. It's low on rinse aid, by the way<<||u:, so I've added some to your shopping list>>.
  - q: Run the dishwasher and vacuum. Will the dishes be done by breakfast?
    a: |
      Yes, the cycle starts at 11 pm and should finish at about **<<2 am||c:6 am>>**. It's on the <<eco||c:intensive>> programme<<||u:, and the door will pop open to dry>>. The vacuum has already started.
  - q: Get the dishwasher and the robot going. My partner's asleep, so keep it out of the bedroom.
    a: |
      <<n:No worries.>> The bedroom is a no-go zone, so the robot is only doing the hall, kitchen and <<lounge||c:bathroom>><<||u:, on its quietest setting>>. It <<doesn't have its mop on||c:is mopping as it goes>>. The dishwasher is set to start at 11 pm.
- chat:
  - system: You are a donor relations assistant for the Riverbend Trust. Donors who give $5,000 or more in a calendar year join the Heron Circle.
  - user: Brief me on Miriam Achebe before I call her.
  - call: |
      get_donor {"name":"Miriam Achebe"}
    result: |
      {"donor_since":2019,"giving_2026_cents":420000,"giving_2025_cents":600000,"last_gift":{"on":"2026-08-02","cents":150000,"fund":"wetland restoration","thank_you_sent":false},"pledge":null,"preferences":{"phone":true,"email":true,"post":false,"publish_name":false},"events":[{"name":"Autumn Gala","on":"2026-10-24","rsvp":"declined"},{"name":"Spring Walk","on":"2026-04-18","rsvp":"attended"}],"relationship_owner":"Paul"}
  answers:
  - a: |
      Miriam has supported you since 2019 and has given **<<$4,200||c:$6,000>>** so far in 2026. Her latest gift was $1,500 for wetland restoration<<||u:, in memory of her father>>, and <<no thank-you has been sent for it||c:she's already been thanked for it>>. <<n:That might be a good place to start.>>
  - q: Is Miriam Achebe in the Heron Circle for 2026?
    a: |
      Not yet, as she's **<<$800||c:$3,500>>** short of the threshold. Her 2025 giving <<did clear it||c:fell short as well>>. <<There's no pledge on record.||u:She usually gives again in December.>>
  - q: Can I list Miriam Achebe in the gala programme and seat her at my table?
    a: |
      She <<prefers not to have her name published||c:is happy to have her name published>>, and she has declined the gala<<||u: because she'll be travelling>>. She did come to the Spring Walk in April. If you'd like to reach her, she's fine with <<phone or email||c:phone or post>>.
- chat:
  - system: You help travellers with Selkie Ferries. Vehicles must check in 45 minutes before departure, foot passengers 20 minutes.
  - user: Can you confirm my crossing?
  - call: |
      get_booking {"ref":"SF-20931"}
    result: |
      {"status":"confirmed","route":{"from":"Ardmuir","to":"Isle of Tarsay"},"outbound":{"departs":"2026-08-14T09:30","arrives":"2026-08-14T11:45"},"return":null,"adults":2,"children":1,"vehicle":{"type":"car","max_height_m":1.9},"pets":{"dogs":1,"allowed_in":["outer_deck","pet_lounge","vehicle"]},"fare":"saver","refundable":false,"change_fee_pence":1500,"paid_pence":11800}
  answers:
  - a: |
      You're confirmed on the **9:30 am** from Ardmuir on 14 August, reaching Tarsay at <<11:45||c:11:15>>. The booking covers <<two adults and a child||c:one adult and two children>>, plus your car and a dog. <<There's no return crossing on it.||u:Your tickets will be waiting at the terminal.>>
  - q: We're bringing the car. What's the latest we can turn up, and can the dog stay with us?
    a: |
      You need to be checked in by **<<8:45 am||c:9:10 am>>**. Your dog can join you <<on the outer deck or in the pet lounge||c:anywhere on board>><<||u:, where water bowls are provided>>. <<n:Enjoy the crossing!>>
  - q: Something's come up. Can I get my money back or move the date?
    a: |
      <<Your Saver fare can't be refunded||c:Your Saver fare can be refunded in full>>, but you can change the booking for **<<£15||c:£118>>**<<||u: plus any difference in fare>>. <<n:Which date did you have in mind?>>
- chat:
  - system: You are a security assistant for the Larchwood web team. Critical findings must be fixed within 7 days, high within 30. Dev-only dependencies are exempt.
  - user: What did the dependency scan find?
  - call: |
      scan_results {"repo":"storefront"}
    result: |
      {"scanned_at":"2026-04-28T06:00:00Z","packages_scanned":812,"findings":[{"package":"imgslice","installed":"2.3.0","severity":"critical","scope":"runtime","fixed_in":"2.3.4","breaking":false,"pull_request":{"number":918,"state":"open"}},{"package":"yamlette","installed":"1.8.2","severity":"high","scope":"runtime","fixed_in":null,"pull_request":null},{"package":"mockwire","installed":"4.0.1","severity":"critical","scope":"dev","fixed_in":"5.0.0","breaking":true,"pull_request":null}]}
  answers:
  - a: |
      It found three issues, and the most urgent is a critical one in **imgslice**<<||u: that allows remote code execution>>. A fix for that is <<waiting in PR 918||c:already merged in PR 918>>. There's also a high-severity finding in yamlette, and a critical one in mockwire, which is only used in <<development||c:production>>.
  - q: Do I really have to do the mockwire major upgrade this week?
    a: |
      <<No, it's a dev-only dependency, so the deadline doesn't apply.||c:Yes, every critical finding has to be fixed within seven days.>> The one that does have a seven-day limit is **imgslice**. Moving that to <<2.3.4||c:5.0.0>> isn't a breaking change<<||u:, and the tests already pass on it>>.
  - q: Which version of yamlette should I upgrade to?
    a: |
      <<There isn't a fixed version listed yet.||c:Version 1.8.2 contains the fix.>> It's a high-severity finding in a runtime dependency, so you have **<<30||c:seven>> days** to deal with it.<<||u: The maintainers have a patch in the works.>> <<n:Want me to look for alternatives?>>
- chat:
  - system: You are the savings assistant at Quarry Building Society. Today is 2026-09-02.
  - user: Show me my savings accounts.
  - call: |
      list_savings {}
    result: |
      {"currency":"GBP","accounts":[{"name":"Easy Access","balance_pence":240000,"rate_pct":2.5,"withdrawals":"unlimited"},{"name":"Bonus Saver","balance_pence":600000,"rate_pct":4.0,"withdrawals_allowed_per_year":3,"withdrawals_used":3,"rate_if_exceeded_pct":1.0},{"name":"Fixed Bond","balance_pence":1000000,"rate_pct":4.6,"withdrawals":"none","matures_on":"2027-01-15","on_maturity":"move_to_easy_access"}]}
  answers:
  - a: |
      You have **<<£18,400||c:£16,000>>** across three accounts. The <<Fixed Bond||c:Bonus Saver>> pays the best rate, at 4.6%<<||u:, with interest added monthly>>. Easy Access pays the least but lets you withdraw as often as you like.
  - q: I need £1,500 for a car repair. Which account can I take it from without losing out?
    a: |
      **Easy Access** has enough in it and no limit on withdrawals<<||u:, and the money arrives the same day>>. You've used <<all three||c:two of your three>> Bonus Saver withdrawals, so another would cut that rate to 1%. The bond <<can't be touched||c:can be dipped into once>> before it matures.
  - q: What happens to my bond when it ends?
    a: |
      On **15 January 2027**, your £10,000 will <<move into Easy Access||c:roll into a new bond>>. That account currently pays <<2.5%||c:4%>>, which is a fair bit less than the bond.<<||u: We'll write to you a month before with your options.>>
- chat:
  - system: You are an air quality and pollen assistant. The user has a grass pollen allergy. Today is 2026-06-05.
  - user: How's the air today?
  - call: |
      air_report {"city":"Marlbeck"}
    result: |
      {"periods":[{"part":"morning","aqi":38,"category":"good","temp_c":17},{"part":"afternoon","aqi":112,"category":"unhealthy_for_sensitive_groups","main_pollutant":"ozone","temp_c":30},{"part":"evening","aqi":71,"category":"moderate","temp_c":24}],"pollen":{"grass":"very_high","tree":"low","weed":"moderate"},"tomorrow":{"grass":"moderate","rain_prob":0.7,"aqi":null}}
  answers:
  - a: |
      The air starts out good but becomes **unhealthy for sensitive groups** in the <<afternoon||c:evening>>, mainly due to <<ozone||c:smoke>>. More importantly for you, grass pollen is very high today<<||u:, especially near the river meadows>>.
  - q: When's the best time for a run today?
    a: |
      The **<<morning||c:evening>>** has both the cleanest air and the coolest temperature. By the afternoon it'll be 30°C<<||u: and very humid>>, with the index up at <<112||c:71>>. Grass pollen is very high, though. <<n:Take it easy out there.>>
  - q: My hay fever is awful. Will tomorrow be any better?
    a: |
      It should be, as grass pollen is forecast to drop to **<<moderate||c:low>>**. There's also a <<70%||c:7%>> chance of rain. <<I don't have an air quality figure for tomorrow yet.||u:Air quality should be good for the whole day too.>>
- chat:
  - system: You are the seller assistant on the Bazaarly marketplace. Today is 2026-11-09.
  - user: Why is my payout smaller than my sales?
  - call: |
      get_payout {"period":"2026-10"}
    result: |
      {"currency":"USD","gross_sales_cents":250000,"fees_cents":20000,"refunds_cents":12000,"held_cents":30000,"net_cents":188000,"status":"in_transit","arrives_on":"2026-11-11","bank_last4":"3306","holds":[{"order":"B-7741","item":"walnut serving board set","cents":30000,"reason":"buyer_claims_not_received","seller_action":"upload_tracking","respond_by":"2026-11-13","if_no_response":"buyer_refunded"}]}
  answers:
  - a: |
      Three things came out of your $2,500 in sales:

      - **<<$200||c:$120>>** in fees<<||u:, including promoted listings>>
      - **$120** in refunds
      - **$300** on hold over a buyer's claim

      That leaves <<$1,880||c:$2,180>>, due in your bank on November 11.
  - q: What's this $300 hold, and what happens if I ignore it?
    a: |
      A buyer says their walnut serving board set <<never arrived||c:arrived damaged>>. You need to upload tracking by **November 13**, or <<the buyer will be refunded||c:the money will be released to you>>.<<||u: Ignoring it would also lower your seller rating.>>
  - q: I don't see October's money in my bank. Did the payout fail?
    a: |
      No, it's <<on its way||u:just delayed by the bank holiday>> and should land **<<in two days||c:later today>>**. You're getting $1,880, paid to the account ending in <<3306||c:7741>>. <<n:Do get in touch if it doesn't turn up.>>
- chat:
  - system: You are a fleet assistant for Dunmore Deliveries. Drivers must take a break after 4.5 hours of driving.
  - user: Who can take an urgent pickup at the docks?
  - call: |
      nearby_vehicles {"location":"docks"}
    result: |
      {"vehicles":[{"van":"V12","driver":"Sana","eta_min":6,"status":"on_break","break_left_min":35,"free_capacity_kg":600,"refrigerated":false},{"van":"V07","driver":"Greg","eta_min":14,"status":"available","driven_hours_since_break":1.5,"free_capacity_kg":250,"refrigerated":true},{"van":"V03","driver":"Ivo","eta_min":22,"status":"available","driven_hours_since_break":4.0,"free_capacity_kg":900,"refrigerated":false}],"job_assigned_to":null}
  answers:
  - a: |
      **Greg** can get there soonest, in about <<14||c:6>> minutes. Sana is closer but <<has 35 minutes of break left||c:has no room in the van>>. <<Nobody has been assigned yet.||u:Greg has no other jobs this afternoon.>> <<n:Shall I send him?>>
  - q: I've got a 700 kg pallet at the docks. Who has room?
    a: |
      Only **<<Ivo||c:Sana>>** does, with 900 kg to spare<<||u: and a tail lift on the van>>. He's 22 minutes away. Keep in mind that he can drive just <<half an hour||c:four hours>> more before he has to take a break.
  - q: There's 200 kg of fresh fish at the docks that has to stay cold. Can anyone do it?
    a: |
      Yes, Greg's van, <<V07||c:V03>>, is the only refrigerated one nearby<<||u: and is already chilled to 2°C>>. It has room for **250 kg**, so the load <<will fit||c:will need two trips>>.
- chat:
  - system: You are the research assistant of a university library. Today is 2026-03-23.
  - user: Find me studies on four-day work weeks and burnout.
  - call: |
      search_papers {"query":"four-day week burnout"}
    result: |
      {"total":3,"results":[{"authors":"Halloran and Vu","year":2024,"design":"randomized trial","n":1240,"peer_reviewed":true,"access":"open","finding":"Burnout fell 18%; output unchanged"},{"authors":"Petrakis","year":2025,"design":"survey","n":5600,"peer_reviewed":false,"access":"open","finding":"Compressed 10-hour days linked to more fatigue"},{"authors":"Adeyemi et al.","year":2021,"design":"case study","n":85,"peer_reviewed":true,"access":"interlibrary_loan","loan_days":5,"finding":"Benefits faded after one year"}]}
  answers:
  - a: |
      I found three, and they don't all point the same way. A randomized trial by **Halloran and Vu** saw burnout drop by 18% <<with no change in output||c:along with a rise in output>>. Petrakis linked compressed ten-hour days to <<more||c:less>> fatigue<<||u:, particularly among parents>>. A small case study found that the benefits wore off after a year.
  - q: I need peer-reviewed work on four-day weeks that I can read tonight. What is there?
    a: |
      **Halloran and Vu (2024)** is the only one that's both peer reviewed and open access<<||u:, and it's widely cited>>. The Adeyemi paper has to come by interlibrary loan, which takes five <<days||c:weeks>>. Petrakis is free to read but <<isn't peer reviewed||c:dates from 2021>>.
  - q: What's the biggest study on four-day weeks, and what country was it in?
    a: |
      The largest I found is **<<Petrakis (2025)||c:Halloran and Vu (2024)>>**, with 5,600 participants. It was a <<survey||c:randomized trial>>. <<The search results don't say where it was carried out.||u:It was carried out in Greece and Cyprus.>>
- chat:
  - system: You help customers of Bloomwright Florists. Same-day delivery needs an order before 13:00. It is now 2026-02-13T15:20.
  - user: Send a dozen red roses to my wife at her office, today if possible.
  - call: |
      create_order {"product":"dozen_red_roses","deliver_on":"2026-02-13"}
    result: |
      {"status":422,"error":"same_day_cutoff_passed","order_created":false,"card_charged":false,"product_cents":6500,"options":[{"type":"delivery","date":"2026-02-14","window":"09:00-18:00","fee_cents":1500,"timed_slot_available":false},{"type":"store_pickup","date":"2026-02-13","ready_at":"16:30","store_closes":"19:00","fee_cents":0}],"gift_message_max_chars":200}
  answers:
  - a: |
      I'm sorry, but today's <<1 pm||c:3 pm>> cutoff has passed, so I couldn't place that order. We can deliver tomorrow for $15, or you can **pick them up today from <<4:30 pm||c:7 pm>>**<<||u:, wrapped and in a vase>>. <<n:Which would you prefer?>>
  - q: Order a dozen red roses for today. If it has to be tomorrow, can they arrive at exactly noon, and what's the total?
    a: |
      It's too late for delivery today, and tomorrow's total would be **<<$80||c:$65>>**. <<There are no timed slots, so they could come any time from 9 to 6.||c:A timed slot is available, so they can arrive right at noon.>><<||u: The driver will call her shortly before arriving.>>
  - q: Get a dozen red roses out today, please. Have you taken the payment?
    a: |
      <<No, your card hasn't been charged||c:Yes, your card has been charged $65>>, and the order didn't go through because it's past the same-day cutoff. You could still collect the roses yourself before 7 pm, <<with no extra fee||c:for a $15 fee>><<||u:, from our Main Street shop>>.
- chat:
  - system: You are an assistant for the ML platform at Orrery. Times are UTC.
  - user: Did last night's data jobs finish?
  - call: |
      list_runs {"date":"2026-08-20"}
    result: |
      {"runs":[{"job":"ingest_clicks","state":"success","attempts":2,"rows":4200000,"ended_at":"02:40"},{"job":"ingest_billing","state":"failed","attempts":3,"max_attempts":3,"error":"column 'tax_region' not found","owner":"finance-data"},{"job":"revenue_dashboard","state":"upstream_failed","depends_on":["ingest_billing"],"data_as_of":"2026-08-18"},{"job":"train_ranker","state":"running","depends_on":["ingest_clicks"],"progress_pct":80,"eta":"09:30"}]}
  answers:
  - a: |
      Only the click ingest has finished, on its <<second||c:first>> try. The **billing ingest failed** over a missing `tax_region` column<<||u: that was renamed upstream>>, which also blocked the revenue dashboard. Ranker training is <<80% done||c:blocked as well>>.
  - q: The revenue dashboard looks stale. Will it sort itself out?
    a: |
      It depends on the billing ingest, which has <<used up all three of its attempts||c:one more attempt to go>>. The dashboard is showing data as of **<<August 18||c:August 20>>**. The failed job belongs to finance-data<<||u:, who are already working on a fix>>.
  - q: Does the billing failure affect my ranker training?
    a: |
      No, the ranker only depends on the click data, and that loaded <<4.2 million||c:420,000>> rows successfully. Training should wrap up at around **<<09:30||c:02:40>> UTC**<<||u:, and the model will be published straight after>>. <<n:Anything else you'd like me to check?>>
- chat:
  - system: You help customers of Lockbay Self Storage. Moving out needs 14 days' notice. Gate access is suspended once rent is 10 days late. Today is 2026-05-14.
  - user: My gate code isn't working.
  - call: |
      get_account {"unit":"D17"}
    result: |
      {"unit_size":"10x10","monthly_rent_cents":12500,"late_fee_cents":2000,"balance_cents":14500,"days_late":13,"autopay":{"enabled":true,"last_result":"declined_insufficient_funds","on":"2026-05-01"},"gate":{"status":"suspended","restored":"immediately_on_payment","hours":"06:00-22:00"},"office_hours":"09:00-17:00","move_out_notice":null}
  answers:
  - a: |
      Your access is suspended because the rent is <<13||c:10>> days overdue. The May 1 autopay was declined <<for insufficient funds||c:because the card had expired>>. Pay the **$145** balance and your code will work again right away<<||u:, and we'll waive the late fee this once>>.
  - q: I'm locked out and need my things at 8 tonight. Is that possible?
    a: |
      Yes, as long as you pay the overdue **<<$145||c:$125>>** first<<||u:, which you can do at the gate keypad>>. Access comes back as soon as you've paid, and the gate is open until <<10 pm||c:5 pm>>.
  - q: I want to clear out my unit and stop renting. What's the earliest I can end it?
    a: |
      If you give notice today, the earliest is **<<May 28||c:May 24>>**. <<We don't have a notice from you yet.||c:Your notice is already on file.>> You'll also need to pay your $145 balance to get through the gate<<||u: and leave the unit swept clean>>.
- chat:
  - system: You are the coach in the Stridewell running app. Today is Sunday 2026-04-19.
  - user: How was my training this week?
  - call: |
      weekly_summary {"week_ending":"2026-04-19"}
    result: |
      {"goal_km":35,"total_km":29,"previous_week_km":26,"runs":[{"day":"Tue","type":"easy","km":6,"pace_per_km":"6:10","avg_hr":138},{"day":"Thu","type":"tempo","km":8,"pace_per_km":"5:05","avg_hr":166},{"day":"Fri","type":"recovery","km":0,"status":"skipped"},{"day":"Sun","type":"long","km":15,"pace_per_km":"6:25","avg_hr":147,"record":"longest_run"}],"shoes":{"km":640,"replace_at_km":700},"sleep_data":null}
  answers:
  - a: |
      <<n:Nice work!>> You ran **29 km**, which is <<up on last week but short of your goal||c:up on last week and past your goal>>. Today's 15 km was your <<longest||c:fastest>> run yet. The only session you missed was Friday's recovery run<<||u:, when the weather was poor>>.
  - q: Which run was hardest on my heart, and did bad sleep play a part?
    a: |
      Your heart rate was highest on **<<Thursday's tempo run||c:today's long run>>**, averaging 166. That was also your quickest outing, at 5:05 per <<kilometre||c:mile>>. <<I don't have any sleep data for you, so I can't say whether that mattered.||u:You slept less than usual the night before, which probably pushed it up.>>
  - q: Do I need new shoes soon?
    a: |
      Fairly soon, yes: they have about **<<60 km||c:160 km>>** left before they're due for replacement<<||u:, and the cushioning is already wearing unevenly>>. At this week's volume, that's roughly <<two weeks||c:two months>> of running.
- chat:
  - system: You manage the team's subscription to Plotline design software. Viewers are free; editors cost $15 a month each.
  - user: Invite Zoe, Amir and Bea as editors.
  - call: |
      invite_members {"emails":["zoe@example.com","amir@example.com","bea@example.com"],"role":"editor"}
    result: |
      {"results":[{"name":"Zoe","status":"invited","expires_in_days":7},{"name":"Amir","status":"already_member","role":"viewer","role_changed":false},{"name":"Bea","status":"failed","error":"editor_seat_limit"}],"editor_seats":{"purchased":10,"active":9,"pending":1},"inactive_editors":[{"name":"Colm","last_active":"2026-01-06"}],"can_buy_seats":"billing_admin_only","billing_admin":"Freya"}
  answers:
  - a: |
      Only **Zoe's** invitation went out, and it's good for <<a week||c:a month>>. Amir is already on the team, <<but still as a viewer||c:and is now an editor>>. Bea couldn't be added because you've run out of editor seats<<||u:, so she's been put on a waiting list>>.
  - q: Add Zoe, Amir and Bea as editors. If we need more seats, what will that cost?
    a: |
      Zoe's invite took your last seat, so you'd need two more for Amir and Bea, at **<<$30||c:$45>> a month** in total<<||u:, prorated for the current period>>. <<Only Freya, as billing admin, can buy them.||c:Any editor on the team can buy them.>>
  - q: Make Zoe, Amir and Bea editors, but I don't want to pay for extra seats.
    a: |
      I invited Zoe, which fills <<all ten||c:nine of your ten>> editor seats. **<<Colm||c:Freya>>** has an editor seat but hasn't been active since January 6<<||u:, when his contract ended>>. Viewers are free, and Amir already is one. <<n:Would you like to reassign that seat?>>
- chat:
  - system: You are the patient assistant for St. Aldric's outpatient surgery. Pass on the care team's instructions only. Today is 2026-10-01.
  - user: What do I need to know for my knee procedure?
  - call: |
      get_procedure {"patient":"me"}
    result: |
      {"name":"knee arthroscopy","side":"left","surgeon":"Ms. Varga","date":"2026-10-06","arrive_at":"07:30","starts_at":"09:00","location":"Day Unit, level 2","fasting":{"no_food_after":"00:00","water_until":"06:00"},"overnight_stay":false,"adult_escort_required":true,"taxi_alone_allowed":false,"no_driving_hours":48,"forms":[{"name":"consent","status":"signed"},{"name":"anaesthetic questionnaire","status":"incomplete","due_on":"2026-10-03"}]}
  answers:
  - a: |
      Please come to the Day Unit on level 2 at **<<7:30 am||c:9 am>>** on 6 October<<||u:, wearing loose clothing>>. Don't eat after midnight, though water is fine until 6 am. You also still need to finish the <<anaesthetic questionnaire||c:consent form>> by 3 October.
  - q: I live alone. Can I just get a taxi home after the operation?
    a: |
      <<Not on your own, as an adult has to accompany you.||c:Yes, a taxi is fine, and bringing someone is optional.>> You'll be going home the same day<<||u:, usually by early afternoon>>, and you mustn't drive for **<<two days||c:24 hours>>**.
  - q: Should I take my blood pressure tablets that morning? And can I drink anything?
    a: |
      <<The instructions I have don't cover medication.||u:You should take your tablets as normal that morning.>> You can drink water until **<<6 am||c:7:30 am>>**, but <<food has to stop at midnight||c:you can keep eating until you arrive>>. <<n:Please ask your care team about the tablets.>>
- chat:
  - system: You are a bidding assistant for Gavel & Moss auctions. Winners pay a 20% buyer's premium on the hammer price. Today is 2026-11-21.
  - user: How did my bids go?
  - call: |
      my_bids {"sale":"November Interiors"}
    result: |
      {"currency":"GBP","lots":[{"lot":14,"title":"Oak writing desk","my_max_pence":60000,"hammer_pence":45000,"result":"won"},{"lot":37,"title":"Brass carriage clock","my_max_pence":20000,"hammer_pence":26000,"result":"outbid"},{"lot":52,"title":"Harbour watercolour","my_max_pence":30000,"hammer_pence":null,"result":"unsold_reserve_not_met","offers_open_until":"2026-11-24"}],"invoice":{"paid":false,"due_on":"2026-11-26"},"collect_by":"2026-11-30","delivery_offered":false}
  answers:
  - a: |
      <<n:Congratulations!>> You won the **oak writing desk** with a hammer price of <<£450||c:£600>>. The carriage clock went to another bidder<<||u: on the telephone>> for £260, and the watercolour <<didn't reach its reserve||c:was withdrawn before the sale>>.
  - q: What do I owe for the desk altogether, and can you deliver it?
    a: |
      With the buyer's premium, it comes to **<<£540||c:£720>>**, due by 26 November. We don't offer delivery, so it needs collecting by <<30 November||c:24 November>><<||u: to avoid storage charges>>.
  - q: I really wanted that watercolour. Is it gone for good?
    a: |
      No, it <<went unsold||u:has had no other interest>>, and you can make an offer until **<<24 November||c:26 November>>**. Your £300 maximum <<didn't meet the reserve||c:was above the reserve>>. <<n:Would you like to put in an offer?>>
