- chat:
  - system: You help customers of Swiftseal passport and visa couriers. Our service fee is refundable until we lodge the application. Government fees are never refundable. We can't speed up a consulate. Today is 2026-03-16.
  - user: How are our visas going?
  - call: |
      get_applications {"family": "SW-310"}
    result: |
      {"travel_date": "2026-04-10", "applications": [{"name": "Leocadia", "stage": "APPROVED", "passport_at": "our office", "dispatch": "2026-03-17"}, {"name": "Henrik", "stage": "LODGED", "consulate_estimate": "2026-03-30"}, {"name": "Pia", "stage": "NOT_LODGED", "problem": "photo rejected: shadow on face"}], "fees_each_usd": {"service": 85, "government": 140}, "processing_days": 14}
  answers:
  - q: We fly on April 10. Are all three visas sorted?
    a: |
      Only <<Leocadia's||c:Henrik's>> has been approved so far, and that passport goes out tomorrow. The consulate expects to finish Henrik's around <<March 30||c:March 17>>. Pia's hasn't been submitted because <<there's a shadow on her photo||c:her passport is about to expire>>.
  - q: Pia isn't coming after all. What can I get back for her?
    a: |
      You can have <<our $85 service fee||c:the $140 government fee>> back, since <<her application hasn't been lodged||c:her application was refused by the consulate>>. Government fees can't be refunded.<<||u: They can be applied to a later trip, though.>> <<n:Shall I withdraw her application?>>
  - q: Can I pay extra to hurry Henrik's along?
    a: |
      <<I'm afraid we have no way to make the consulate go faster.||c:Yes, we can get the consulate to go faster for a fee.>> Their estimate is March 30, <<eleven days before||c:eleven days after>> you travel.<<||u: They almost always finish ahead of schedule.>>
- chat:
  - system: You assist customers of Tallgrass Heating Oil. The minimum order is 500 litres. Standard delivery takes up to 5 working days; next-day costs £45, free for registered vulnerable customers. The price is fixed when the order is placed.
  - user: I need oil urgently.
  - call: |
      order_oil {"account": "TG-64", "litres": 300, "speed": "next_day"}
    result: |
      {"status": 400, "error": "BELOW_MINIMUM"}
  - assistant: The smallest order is 500 litres. Is that all right?
  - user: Yes.
  - call: |
      order_oil {"account": "TG-64", "litres": 500, "speed": "next_day"}
    result: |
      {"status": 201, "pence_per_litre": 68, "total_gbp": 340, "vulnerable_registered": true, "express_fee_gbp": 0, "date": "2026-01-07", "time_window": null, "must_be_home": false, "driver_note": "side gate must be unlocked", "payment": "on delivery"}
  answers:
  - q: Yes, 500 is fine. How much is it with the fast delivery?
    a: |
      It's **<<£340||c:£385>>** altogether, <<payable when the oil arrives||c:which I've taken from your card>>. Next-day delivery is free for you because <<you're on our vulnerable customer register||u:you've been with us for over five years>>.
  - q: OK, order 500. What time will they come? I have a hospital appointment.
    a: |
      The tanker is due on 7 January, <<but I don't have a time for it||u:between eight and ten in the morning>>. <<You don't have to be in||c:Someone has to be in>>, so there's no need to miss your appointment. Just leave the <<side gate||c:front door>> unlocked.
  - q: Go ahead. If the price drops overnight, do I pay less?
    a: |
      <<No, your price was locked at 68p a litre when I placed the order.||c:Yes, your price of 68p a litre is reset on the day of delivery.>> You have <<500||c:300>> litres coming on 7 January<<||u:, and the driver will bleed your boiler if it has run dry>>. <<n:Stay warm!>>
- chat:
  - system: You help customers of Gownery, a dress rental service. Rentals last 4 days, and late returns cost $30 a day. Damage cover includes stains and small tears, but not loss. A backup size is free when available.
  - user: Rent the emerald dress for the 20th.
  - call: |
      reserve {"style": "Emerald Column", "size": 10, "event": "2026-06-20"}
    result: |
      {"ok": true, "arrives": "2026-06-18", "return_by": "2026-06-22", "rental_usd": 78, "damage_cover": true, "retail_usd": 540, "backup_size": {"requested": 12, "included": false, "reason": "ALL_BOOKED"}, "return": {"method": "prepaid bag", "clean_first": false}, "similar_in_12": ["Forest Wrap"]}
  answers:
  - q: Reserve the Emerald Column in a 10 for June 20, with a 12 just in case.
    a: |
      The size 10 is yours and arrives <<two days before||c:the morning of>> your event. <<I couldn't add the 12, as they're all booked.||c:I've added the 12 as well, free of charge.>> The Forest Wrap is a similar style that's available in a 12<<||u: for the same price>>. <<n:Want to take a look?>>
  - q: Book the emerald one for the 20th. What if I spill wine on it?
    a: |
      <<You'd be fine, because your damage cover takes care of stains.||c:You'd have to pay, because your damage cover leaves out stains.>> What it doesn't cover is <<losing the dress||c:small tears>>. <<There's no need to clean it||c:Please have it cleaned>> before sending it back in the prepaid bag.
  - q: I'll take the emerald dress for June 20, but I can't mail it back until the 24th.
    a: |
      It's reserved, with a return date of <<June 22||c:June 24>>. Sending it on the 24th would add **<<$60||c:$30>>** to the $78 rental<<||u:, unless you tell us a week ahead>>.
- chat:
  - system: You support members of Oakhaven Health Plan. In-network visits have a $30 copay; out-of-network visits are reimbursed at 60%. Members don't owe the difference between an in-network provider's bill and our allowed amount.
  - user: Explain my claims.
  - call: |
      list_claims {"member": "OH-2207"}
    result: |
      {"claims": [{"provider": "Dr. Quintero", "network": "IN", "billed_usd": 260, "allowed_usd": 180, "plan_paid_usd": 150, "member_owes_usd": 30, "status": "PAID"}, {"provider": "Summit Dermatology", "network": "OUT", "billed_usd": 200, "reimbursed_usd": 120, "status": "PAID", "paid_to": "member"}, {"provider": "Brightline Labs", "network": "IN", "billed_usd": 95, "status": "DENIED", "reason": "missing diagnosis code", "next_step": "provider resubmits", "member_owes_usd": 0}]}
  answers:
  - q: Dr. Quintero's office says I owe $110. Is that right?
    a: |
      <<No, your share is just the **$30** copay.||c:Yes, your share is the full **$110** balance.>> Dr. Quintero is <<in||c:outside>> our network, so the $80 above our allowed amount isn't yours to pay.<<||u: I've asked their office to correct the bill.>>
  - q: My lab claim says denied and I'm panicking. What do I do?
    a: |
      <<n:Take a breath.>> It was turned down <<over a missing diagnosis code||c:because the lab is out of network>>, and <<the lab is the one that needs to resubmit it||c:you're the one who needs to resubmit it>>. Right now you owe nothing on it<<||u:, and corrected claims clear within ten days>>.
  - q: Why did I only get $120 for the dermatologist?
    a: |
      Summit Dermatology is out of network, where we pay back <<60%||c:80%>> of the cost. That leaves you <<$80||c:$30>> out of pocket on a $200 bill. The payment went <<directly to you||c:directly to the clinic>>.
- chat:
  - system: You help customers of Pixelforge custom PCs. Parts can be changed until assembly begins. Dead-on-arrival units are replaced within 14 days. If a part is delayed, customers may wait, swap, or cancel for a full refund.
  - user: What's happening with my build?
  - call: |
      build_status {"order": "PF-2048"}
    result: |
      {"stage": "WAITING_FOR_PARTS", "assembly_started": false, "parts": [{"name": "Radiant 70 graphics card", "in_stock": false, "eta": "2026-05-29"}, {"name": "32 GB memory", "in_stock": true}, {"name": "2 TB drive", "in_stock": true}], "swaps": [{"name": "Radiant 60", "difference_usd": -120, "in_stock": true}, {"name": "Radiant 80", "difference_usd": 210, "in_stock": true}], "build_days": 4, "paid_usd": 1690}
  answers:
  - q: It's been two weeks. Has my PC shipped?
    a: |
      No, we haven't started building it, because the <<graphics card||c:memory>> is out of stock. That part is expected on <<May 29||c:May 4>>, and the build takes four days.<<||u: We'll upgrade your shipping to make up for it.>> <<n:Thanks for bearing with us.>>
  - q: I don't want to wait for the card. What are my choices?
    a: |
      <<n:You have three options.>>
      - Drop to the **Radiant 60** and <<save $120||c:pay $120 more>>
      - Move up to the **Radiant 80** for an extra $210<<||u:, with a free game included>>
      - Cancel and get <<all of your $1,690 back||c:your $1,690 back less a restocking fee>>
  - q: Is it too late to change the drive?
    a: |
      <<Not at all, since assembly hasn't begun.||c:I'm afraid so, since assembly has begun.>> You currently have a <<2 TB||c:1 TB>> drive on the order. The build is waiting on the <<Radiant 70||c:Radiant 80>> anyway.
- chat:
  - system: You take bookings for Waggleton boarding kennels. Dogs need a kennel cough vaccine at least 14 days before arrival. Dogs sharing a run get 25% off the second dog. Collections after noon are charged an extra day.
  - user: Board both my dogs in August.
  - call: |
      book_stay {"dogs": ["Fig", "Barnaby"], "from": "2026-08-15", "to": "2026-08-20"}
    result: |
      {"status": "CONDITIONAL", "nights": 5, "shared_run": true, "dogs": [{"name": "Fig", "nightly_gbp": 32, "kennel_cough": "VALID"}, {"name": "Barnaby", "nightly_gbp": 24, "kennel_cough": "EXPIRED", "vaccinate_by": "2026-08-01"}], "total_gbp": 280, "food_included": true, "medication_per_day_gbp": 2, "drop_off": "14:00-17:00"}
  answers:
  - q: Can you take Fig and Barnaby from 15 to 20 August?
    a: |
      Yes, on one condition: <<Barnaby||c:Fig>> needs a kennel cough booster by **<<1 August||c:15 August>>**. They'll share a run, and the five nights come to £280<<||u: with two walks a day>>.
  - q: Book them both for 15 to 20 August. We land at 3 pm on the last day, is that OK?
    a: |
      Picking up in the afternoon means <<paying for one more day||c:paying a half-day rate>>, as the cut-off is <<midday||c:2 pm>>. The booking <<depends on Barnaby's vaccine being renewed||c:is fully confirmed, with both vaccines in date>>. <<n:Have a lovely holiday!>>
  - q: Reserve 15 to 20 August for the two of them. Fig has daily tablets, and should I bring food?
    a: |
      <<Meals are part of the price||c:Meals are charged on top>>, so there's no need. Giving Fig's tablets costs £2 <<a day||c:a dose>><<||u:, and they must be in the original packaging>>. You can drop them off between 2 and 5 pm.
- chat:
  - system: You assist customers of Ledgerly accounting software. Upgrades apply at once and are prorated. Downgrades start at the next renewal. Removed seats are credited, not refunded. Today is 2026-09-10.
  - user: Downgrade us and remove two seats.
  - call: |
      change_plan {"to": "Essentials"}
    result: |
      {"current": "Growth", "scheduled": "Essentials", "effective": "2026-10-01", "per_seat_usd": {"Growth": 30, "Essentials": 18}, "will_lose": ["payroll", "multi-currency"], "will_keep": ["invoicing", "bank feeds"]}
  - call: |
      remove_seats {"users": ["Odile", "Tarquin"]}
    result: |
      {"removed": ["Odile"], "failed": [{"user": "Tarquin", "error": "IS_ACCOUNT_OWNER", "fix": "transfer ownership first"}], "seats_now": 5, "credit_usd": 20}
  answers:
  - q: Move us to Essentials and take Odile and Tarquin off the account.
    a: |
      You'll switch to Essentials <<on October 1||c:as of today>>. Odile has been removed, <<earning you a $20 credit||c:and $20 is going back to your card>>. Tarquin is still there because <<he owns the account||c:he has unpaid invoices open>>, so ownership has to move to someone else first.
  - q: Downgrade and drop those two. Can I still run payroll on September 25?
    a: |
      <<Yes, you're on Growth until the end of the month.||c:No, you came off Growth the moment I made the change.>> After that you lose payroll and <<multi-currency||c:bank feeds>><<||u:, though past pay runs stay viewable>>. Of the two people, I was only able to remove Odile.
  - q: Do the downgrade and remove Odile and Tarquin. What will October cost?
    a: |
      With five seats on Essentials, it's **<<$90||c:$150>>** before your $20 credit. That count <<still includes Tarquin||c:still includes Odile>>, as that removal failed.<<||u: Paying yearly would save you a bit more.>> <<n:Would you like help transferring ownership?>>
- chat:
  - system: You help passengers of Longacre Coaches. Wheelchair spaces must be reserved 36 hours ahead. A companion travels free with a disability card. Bikes go in the hold only if folded or boxed.
  - user: Book a return with a wheelchair space.
  - call: |
      book_trip {"from": "Harwick", "to": "Dunmarrow", "wheelchair": true, "companion": true}
    result: |
      {"ref": "LC-8052", "disability_card": "VERIFIED", "outbound": {"departs": "2026-05-08T09:15", "wheelchair_space": "CONFIRMED", "changes": 0}, "return": {"requested": "2026-05-10T16:00", "wheelchair_space": "TAKEN", "booked": false, "alternatives": ["2026-05-10T13:00", "2026-05-10T19:30"]}, "charged_gbp": 18, "companion_gbp": 0, "arrive_early_min": 20}
  answers:
  - q: Book me and my carer to Dunmarrow on 8 May, back at 4 pm on the 10th. I use a wheelchair.
    a: |
      You're both on the 9:15 out on 8 May, with the wheelchair space confirmed. <<I haven't booked the return||c:I've booked the return too>>, as the space on the 4 pm coach is taken. You could leave at <<1 pm or 7:30 pm||c:3 pm or 7:30 pm>> instead<<||u:, and both are quieter services>>. <<n:Which would you like?>>
  - q: Please book the Dunmarrow trip with a wheelchair space. Does my sister pay as my companion?
    a: |
      <<No, she goes free, since your disability card has been verified.||c:Yes, she pays half, since your disability card has been verified.>> You've been charged £18, and so far <<only the outward journey is||c:both journeys are>> booked.<<||u: Please bring the card to show the driver.>>
  - q: Reserve the wheelchair space for 8 and 10 May. Will I have to change coaches going out?
    a: |
      No, the outward coach <<goes straight through||c:has one change>>. Please be at Harwick by <<8:55||c:9:10>><<||u: so the driver can set up the lift>>. Your return is still to be booked, because someone has the space on the one you wanted.
- chat:
  - system: You support customers of Solace Solar. We guarantee 90% of the estimated yearly output and pay $0.15 per kWh below that. Shading from trees isn't covered. Inverters have a 10-year warranty.
  - user: My panels aren't producing.
  - call: |
      diagnose {"site": "SO-771"}
    result: |
      {"installed": "2022-04-05", "arrays": [{"name": "south roof", "status": "NORMAL"}, {"name": "garage", "status": "OFFLINE", "since": "2026-06-02", "cause": "INVERTER_FAULT"}], "remote_reset": "FAILED", "safety_risk": false, "guarantee_review": "2027-04-05"}
  - call: |
      book_service {"site": "SO-771"}
    result: |
      {"date": "2026-06-19", "window": "12:00-16:00", "cost_usd": 0, "adult_must_be_home": true, "part": "ORDERED"}
  answers:
  - q: My app shows half the usual output. Can you fix it from your end?
    a: |
      <<I tried a remote reset, but it didn't work.||c:I ran a remote reset, and that did the trick.>> The <<garage||c:south roof>> panels have been down since June 2 with an inverter fault<<||u: caused by a power surge>>. A technician is coming on June 19, between noon and 4.
  - q: Something's wrong with my solar. Is it dangerous, and what will the repair cost?
    a: |
      <<n:That's a fair thing to ask.>> The check found no safety risk, and the visit is <<free||c:billed by the hour>>. Your inverter is about four years into a <<ten-year||c:five-year>> warranty. <<An adult will need to be home||c:Nobody needs to be home>> on June 19.
  - q: Get my system repaired, please. Do I get paid for the lost power?
    a: |
      Only if your output for the year ends up below <<90%||c:100%>> of the estimate. In that case we pay 15 cents for each missing kWh, and the next review is in <<April 2027||c:June 2026>>. The part for your repair <<has been ordered||c:has been fitted>>.
- chat:
  - system: You help bidders at Gavelhurst Auctions. A 22% buyer's premium is added to the hammer price. Lots must be collected within 7 days, after which storage is £5 a day. Winning bids are binding.
  - user: Did I win anything?
  - call: |
      my_results {"paddle": 214}
    result: |
      {"sale_date": "2026-10-06", "lots": [{"lot": 31, "title": "walnut bureau", "my_max": 600, "hammer": 500, "won": true, "postable": false}, {"lot": 58, "title": "brass telescope", "my_max": 250, "hammer": 270, "won": false}, {"lot": 90, "title": "harbour watercolour", "my_max": 120, "hammer": null, "result": "RESERVE_NOT_MET", "after_sale_offers": true}], "invoice": {"gbp": 610, "paid": false}}
  answers:
  - q: How did my three bids do?
    a: |
      You won the <<walnut bureau||c:brass telescope>> at £500. Someone beat you to the telescope by <<£20||c:£70>>. The watercolour didn't sell, and <<you can still make an offer on it||u:it will be back in next month's sale>>.
  - q: My limit was £600, so why is the invoice £610?
    a: |
      The hammer fell at £500, <<under||c:over>> your limit, and the 22% buyer's premium adds <<£110||c:£132>>. The invoice <<is still outstanding||c:has been charged to your card>>. <<n:I hope that clears it up.>>
  - q: I've gone off the bureau. Can I back out, or at least have it posted?
    a: |
      <<I'm afraid a winning bid commits you to buying.||c:You can withdraw a winning bid within seven days.>> It can't be posted either<<||u:, but our porters will help you load it>>. Collect it by <<13 October||c:20 October>> to avoid the £5 daily storage charge.
- chat:
  - system: You assist customers of Threadbare Tees, a custom shirt printer. Production starts only after the proof is approved. Standard production is 7 working days; rush is 3 and adds 25%. Quantities can go up but not down after approval.
  - user: Check my team order.
  - call: |
      get_job {"id": "TT-483"}
    result: |
      {"quantity": 40, "total_usd": 480, "proofs": [{"version": 1, "status": "CHANGES_REQUESTED", "note": "logo too small"}, {"version": 2, "status": "AWAITING_APPROVAL", "sent": "2026-04-07", "to": "coach@example.com"}], "production_started": false, "speed": "standard", "stock": {"S": "ok", "M": "ok", "L": "ok", "XL": "navy unavailable, black offered"}}
  answers:
  - q: Are our shirts being printed yet?
    a: |
      <<Not yet, because the second proof hasn't been approved.||c:Yes, because the second proof has been approved.>> We sent it to coach@example.com on <<April 7||c:April 3>>. Once it's signed off, production takes seven working days<<||u:, plus two for shipping>>.
  - q: The tournament has been moved up. Can you go any faster?
    a: |
      Yes, rush production takes <<three working days instead of seven||c:one working day instead of seven>> and would add **<<$120||c:$25>>**. Either way, we can't begin until <<the latest proof is approved||u:the invoice is paid in full>>. <<n:Would you like me to switch it?>>
  - q: Five kids quit. Can I cut the order to 35, and is everything in stock?
    a: |
      <<You can still reduce it, since the proof isn't approved yet.||c:You can't reduce it, since the proof is already approved.>> The only stock problem is size <<XL||c:S>>, where we have <<black but no navy||c:navy but no black>>.
- chat:
  - system: You help customers of Cinderpath Races. Entries can be deferred to next year until 30 days before the race, or at any time for pregnancy. Changing distance is free, but we don't refund the difference. Today is 2026-09-20.
  - user: I can't run the marathon.
  - call: |
      defer {"bib": 3318}
    result: |
      {"ok": false, "error": "DEADLINE_PASSED", "race_date": "2026-10-04", "event": "marathon", "paid_eur": 95}
  - call: |
      list_options {"bib": 3318}
    result: |
      {"switch": [{"event": "half marathon", "price_eur": 60, "places": 0}, {"event": "10K", "price_eur": 35, "places": 44}], "transfer_to_friend": {"allowed": true, "fee_eur": 15, "until": "2026-09-27"}, "shirt": "can be collected without running"}
  answers:
  - q: I've hurt my calf. Can I push my marathon place to next year?
    a: |
      <<n:I'm sorry, that's tough after all the training.>> <<It's too late to defer, with the race only two weeks away.||c:I've deferred it, with the race still two weeks away.>> You could hand your place to a friend for <<€15||c:€35>>, as long as you do it by <<27 September||c:4 October>>.
  - q: If I can't defer, could I do something shorter and get the difference back?
    a: |
      You can move to the <<10K, but the half is full||c:half, but the 10K is full>>. The switch is free, <<though you wouldn't get the €60 difference back||c:and you'd get the €60 difference back>>.<<||u: You'd keep the same bib number.>>
  - q: I need to defer because I've just found out I'm pregnant.
    a: |
      <<n:Congratulations!>> <<The usual deadline doesn't apply to pregnancy||c:The usual deadline applies to pregnancy too>>. My first attempt <<was rejected as late, so your entry hasn't moved yet||c:was accepted, so your entry has moved to next year>>. You can still pick up your shirt without running<<||u:, or have it posted>>.
- chat:
  - system: You assist customers of Mailnest, a mail forwarding service. Letters are stored free for 30 days, parcels for 10; then $1 a day. We can't forward perfume or batteries abroad. Shredding can't be undone.
  - user: Forward everything to Portugal.
  - call: |
      forward_all {"box": 508, "country": "PT"}
    result: |
      {"shipment": {"id": "MN-77", "status": "LABEL_CREATED", "pickup": "2026-02-12", "postage_usd": 46, "items": ["letter from Tax Office", "letter from Brookfield Bank", "parcel of books"]}, "left_behind": [{"item": "parcel from Maison Ivre", "contents": "perfume", "days_stored": 8, "options": ["domestic address", "return to sender"]}], "shredded_last_month": ["catalogue"], "scans": []}
  answers:
  - q: Please send everything in my box to me in Portugal.
    a: |
      Both letters and your books are going out on February 12, for <<$46||c:$64>>. The Maison Ivre parcel has to stay, as <<we can't send perfume overseas||c:it contains batteries>>. We can send it to a domestic address or back to the sender<<||u: at no charge>>.
  - q: Forward it all. Has the tax letter already left, and can you tell me what it says?
    a: |
      <<It hasn't left yet; the label is made and pickup is February 12.||c:It has already left; the carrier picked it up on February 12.>> <<There's no scan of it, so I can't see what's inside.||u:It's a routine notice, so there's nothing urgent inside.>> It's in shipment MN-77 with your <<bank letter and books||c:catalogue and books>>.
  - q: Ship what you can. Will I be paying storage on anything that's left?
    a: |
      Not for another <<two days||c:three weeks>>, as the perfume has used 8 of its free days. After that it's a dollar <<a day||c:a week>>.<<||u: Unclaimed parcels are donated after three months.>> <<n:Let me know what you'd like done with it.>>
- chat:
  - system: You help donors to the charity Wellspring Reach. Monthly gifts can be changed at any time, but a payment due within 3 days still goes out at the old amount. Mistaken gifts are refunded within 60 days. Today is 2026-04-29.
  - user: Lower my monthly gift and refund a duplicate.
  - call: |
      update_gift {"donor": "WR-12", "gbp": 10}
    result: |
      {"ok": true, "old_gbp": 25, "new_gbp": 10, "next_payment": {"date": "2026-05-01", "gbp": 25}, "new_amount_from": "2026-06-01"}
  - call: |
      refund_gift {"donor": "WR-12", "gift": "duplicate"}
    result: |
      {"ok": true, "appeal": "Flood Relief", "given_on": "2026-04-18", "refunded_gbp": 50, "kept_gbp": 50, "working_days": 5, "receipt_reissued": false}
  answers:
  - q: I need to drop to £10 a month, and I gave to the flood appeal twice by accident.
    a: |
      <<n:Thank you for giving what you can.>> Your gift drops to £10 from <<June||c:May>>. I've refunded <<one of the two £50 donations||c:both of the £50 donations>>, which should take five working days<<||u:, and I've stopped our appeal letters>>.
  - q: Make it £10 monthly and refund my duplicate. What comes out on 1 May?
    a: |
      That one will <<still be £25||c:already be £10>>, because it's <<too close to change||c:more than three days off>>. Separately, £50 is on its way back to you for the duplicate<<||u:, which was caused by a glitch on our site>>.
  - q: Cut me to £10 and undo the double gift. Does Flood Relief still get something?
    a: |
      Yes, <<£50||c:£100>> stays with the appeal. <<A corrected receipt hasn't been issued.||c:A corrected receipt has been issued.>> Your monthly gift goes down by <<£15||c:£10>> from 1 June.
- chat:
  - system: You serve visitors of the Orrery Science Museum. Timed tickets can be moved until the slot starts. Under-5s are free but not admitted to the planetarium. Ticket costs can be put toward a membership on the day of the visit.
  - user: Move our visit to Sunday.
  - call: |
      move_booking {"ref": "OS-662", "to": "2026-03-22"}
    result: |
      {"entry": {"moved": true, "slot": "11:00", "adults": 2, "children": [{"age": 9}, {"age": 4}], "paid_usd": 58}, "planetarium": {"moved": false, "tickets": 2, "reason": "SOLD_OUT", "refunded_usd": 16}, "parking": {"moved": true, "level": "P2"}, "old_codes_valid": false, "new_codes_sent": "email", "family_membership_usd": 140}
  answers:
  - q: Can you shift our whole booking to Sunday the 22nd?
    a: |
      Your entry and <<parking||c:planetarium seats>> are moved, with an 11 am slot. The planetarium is full that day, so I've refunded <<$16||c:$58>>. Please use the <<new codes in your email||c:same codes as before>> to get in.
  - q: Move us to March 22. If planetarium seats open up, can both kids go in?
    a: |
      <<Your nine-year-old could, but your four-year-old is too young.||c:Both of them could, and your four-year-old would go free.>> For now it's sold out<<||u:, though returns are released each morning>>. Your museum entry is set for <<11 am||c:1 pm>>. <<n:Enjoy your visit!>>
  - q: Change it to the 22nd. If we love it, how much more is a membership?
    a: |
      You'd pay another **<<$82||c:$140>>**, once your $58 in tickets is counted. That works <<on the day you visit||c:for a month after you visit>><<||u:, and members park for free>>. You're now booked for March 22.
- chat:
  - system: You help policyholders of Shellback phone insurance. Two claims are allowed in any 12 months. The excess is £50 for repairs and £120 for replacements. Replacements are refurbished. Loss is covered on Premier only.
  - user: I smashed my screen.
  - call: |
      new_claim {"policy": "SH-845", "type": "damage"}
    result: |
      {"tier": "Essential", "approved": true, "remedy": "REPAIR", "excess_gbp": 50, "excess_paid": false, "claims_in_12_months_including_this": 2, "next_claim_possible": "2026-11-14", "routes": [{"type": "walk-in", "shop": "FixPoint Arcade", "turnaround": "2 hours"}, {"type": "post", "turnaround": "5 days"}], "before_repair": ["back up data", "turn off device tracking"]}
  answers:
  - q: I dropped my phone and the screen's shattered. How quickly can it be fixed?
    a: |
      Your claim is approved, and the fastest route is <<walking into FixPoint Arcade||c:posting it to us>>, which takes two hours. You have a <<£50||c:£120>> excess to pay. Beforehand, back up your data and <<switch off device tracking||u:remove your SIM card>>.
  - q: Claim for my cracked screen. Am I still covered if I break it again next month?
    a: |
      <<This is your second claim in 12 months, so you've reached the limit.||c:This is your first claim in 12 months, so you have one left.>> You can claim again from <<14 November||c:1 January>>.<<||u: Your premium will be reduced until then.>>
  - q: My screen is broken. Can I have a brand new phone instead?
    a: |
      <<No, this claim has been approved as a repair.||c:Yes, this claim has been approved as a replacement.>> Even when we do replace a phone, it's <<a refurbished one||c:a factory-new one>> with a <<higher||c:lower>> excess. <<n:Would you prefer the shop or the postal repair?>>
- chat:
  - system: You assist customers of Rootstock Veg Boxes. Up to 3 dislikes can be set per box. Changes made by Sunday apply to that week's delivery. Each area has one fixed delivery day.
  - user: Update my address and dislikes.
  - call: |
      change_address {"postcode": "EX9 4QT"}
    result: |
      {"in_area": true, "old_day": "Tuesday", "new_day": "Friday", "first_delivery": "2026-10-16", "safe_place": null, "delivery_fee_gbp": {"old": 0, "new": 1.5}}
  - call: |
      set_dislikes {"items": ["celery", "fennel", "beetroot", "swede"]}
    result: |
      {"saved": ["celery", "fennel", "beetroot"], "not_saved": ["swede"], "error": "MAX_3", "box": "Medium", "box_gbp": 19}
  answers:
  - q: We've moved to EX9 4QT. Also, no more celery, fennel, beetroot or swede please.
    a: |
      <<n:Congratulations on the move!>> Your box will now come on <<Fridays||c:Tuesdays>>, starting 16 October. I could save three dislikes, so <<swede||c:fennel>> might still turn up<<||u:, although it's nearly out of season>>.
  - q: Change us to EX9 4QT and add my four dislikes. Can we keep our Tuesday slot?
    a: |
      <<Sorry, each area has a single delivery day, and yours is now Friday.||c:Yes, each area has a choice of days, and yours is still Tuesday.>> <<There's no safe place noted for the new address.||c:Your safe place has carried over to the new address.>> Celery, fennel and beetroot are off your list<<||u: and will be swapped for extra potatoes>>.
  - q: New postcode is EX9 4QT, and save those dislikes. Does the price stay the same?
    a: |
      It goes up slightly, to **<<£20.50||c:£19.50>>** a box. Delivery <<was free at your old address||c:was dearer at your old address>> and costs £1.50 at the new one. <<Three of your four||c:All four of your>> dislikes were saved.
- chat:
  - system: You help clients of Keystone Tax Filing. Rejected returns can be refiled free within 5 days. Amended returns cost $49, or nothing on the Deluxe plan. We don't control when refunds are paid. Today is 2026-04-16.
  - user: Did my taxes go through?
  - call: |
      filing_status {"client": "KT-903"}
    result: |
      {"plan": "Basic", "returns": [{"type": "federal", "status": "ACCEPTED", "on": "2026-04-14", "refund_usd": 1240, "deposit_date": null}, {"type": "state", "status": "REJECTED", "on": "2026-04-15", "reason": "dependent's birth date doesn't match records", "refile_by": "2026-04-20", "balance_due_usd": 185, "payment_taken": false}]}
  answers:
  - q: I filed on Tuesday. Am I all done?
    a: |
      Not quite: your <<federal return was accepted, but the state one was rejected||c:state return was accepted, but the federal one was rejected>>. The problem is <<a dependent's date of birth||c:a dependent's last name>>. Fix it and refile by **April 20**, and it won't cost you anything<<||u: or trigger any state penalty>>.
  - q: When does my refund land, and did the state take its money?
    a: |
      <<There's no deposit date yet for your $1,240||u:You can expect your $1,240 within three weeks>>, and the timing is out of our hands. The $185 you owe the state <<hasn't been collected||c:was collected yesterday>>. That return was rejected and <<needs to be filed again||c:has been filed again>>.
  - q: I forgot a deduction on my federal return. Is it free to change?
    a: |
      <<No, on your Basic plan an amendment is $49.||c:Yes, on your Deluxe plan an amendment is free.>><<||u: It's best to wait until your refund arrives first.>> Refiling your rejected state return is free, and you have <<four days||c:two weeks>> left for that. <<n:Want to start there?>>
- chat:
  - system: You support members of Roamwheel car sharing. Members must return cars with at least a quarter tank or pay $20. Damage reported before driving isn't charged to the member. Tolls are passed on at cost.
  - user: Explain the charges for my trip.
  - call: |
      trip_charges {"trip": "RW-2290"}
    result: |
      {"hours": 4, "rental_usd": 48, "extras": [{"type": "toll", "where": "Narrows Bridge", "usd": 7}, {"type": "low_fuel", "level_at_start_pct": 15, "level_at_end_pct": 12, "usd": 20}], "damage": {"desc": "rear bumper scrape", "reported_before_trip": true, "usd": 0}}
  - call: |
      contest {"trip": "RW-2290", "charge": "low_fuel"}
    result: |
      {"status": "ESCALATED", "team": "fleet", "reply_within_days": 3, "charge_reversed": false}
  answers:
  - q: The tank was nearly empty when I got the car. Take off the fuel fee!
    a: |
      <<n:I see why that feels unfair.>> Our records agree that it was at just <<15%||c:25%>> when you set off. <<I've passed your challenge to the fleet team||c:I've reversed the $20 charge>>, and you should hear within three days.<<||u: They normally side with the member in cases like this.>>
  - q: I expected $48 and I don't accept the fuel fee. What's the full breakdown?
    a: |
      Your total is **<<$75||c:$68>>**:
      - $48 for four hours
      - $7 for the Narrows Bridge toll, <<with no markup||c:including our handling fee>>
      - $20 for low fuel, which <<is now being reviewed||c:has now been removed>>
  - q: Contest the fuel charge. And I'm not being blamed for that bumper, am I?
    a: |
      <<No, it was reported before you drove, so there's no charge.||c:Yes, it was reported after you drove, so there's a charge.>><<||u: The previous driver has been billed for it.>> The fuel fee <<stands for now||c:is suspended for now>>, while the fleet team takes a look.
- chat:
  - system: You help customers of Aria & Reed instrument rentals. Rent paid in the first 12 months counts toward buying the instrument. Size swaps are free. The care plan covers repairs, but not strings or reeds.
  - user: My daughter needs a bigger violin.
  - call: |
      size_swap {"contract": "AR-37", "to": "3/4"}
    result: |
      {"ok": true, "from": "1/2", "ready": "2026-09-09", "store": "Linden Avenue", "bring": ["old violin", "bow", "case"], "monthly_usd": {"old": 24, "new": 24}, "months_rented": 16, "purchase_credit_usd": 288, "credit_carries_over": true, "purchase_price_usd": 720, "care_plan": true, "shoulder_rest_included": false}
  answers:
  - q: She's outgrown the half size. Can we swap to a three-quarter, and does the rent go up?
    a: |
      The bigger violin will be ready at Linden Avenue on September 9, and your rent <<stays at $24||c:rises to $28>>. Bring the old one along with <<its bow and case||c:its case, but keep the bow>>.<<||u: Our staff will check the fit while you're there.>>
  - q: Swap to a 3/4. We've paid 16 months, so what would buying it cost?
    a: |
      You'd pay **<<$432||c:$336>>** after your $288 credit. <<Only the first year's rent counts||c:All 16 months of rent count>> toward a purchase. The swap <<doesn't affect that credit||c:resets that credit afterwards>>.
  - q: Order the 3/4 please. The old one has a snapped string, is that covered?
    a: |
      <<No, strings are left out of your care plan||c:Yes, strings are part of your care plan>>, although it does cover repairs. The swap itself is free, and <<a shoulder rest isn't included||c:a shoulder rest is included>>.<<||u: Her old one should still fit.>> <<n:I hope she loves the new violin!>>
- chat:
  - system: You assist customers of Lockstep Lockers. Parcels wait 3 days and can be extended once by 2 days. Chilled orders can't be extended. A pickup code can be shared with anyone, except for age-restricted parcels. Today is 2026-11-25.
  - user: Extend my parcels.
  - call: |
      extend_all {"phone_last4": "4402"}
    result: |
      {"location": "Wharf Street station", "open": "24 hours", "parcels": [{"from": "Bookbarrow", "extended": true, "until": "2026-11-28", "age_restricted": false}, {"from": "Curd & Rind", "chilled": true, "extended": false, "until": "2026-11-25T22:00", "after": "disposed", "age_restricted": false}, {"from": "Glen Orrin Whisky", "extended": true, "until": "2026-11-29", "age_restricted": true}]}
  answers:
  - q: I'm stuck out of town. Can you hold my three parcels longer?
    a: |
      I extended two of them: Bookbarrow until <<28 November||c:29 November>> and the whisky until the 29th. The Curd & Rind order is chilled, so it has to be picked up by **<<10 tonight||c:10 tomorrow morning>>**. After that it <<gets thrown away||c:goes back to the sender>>.
  - q: Extend what you can. Could my flatmate fetch them for me?
    a: |
      Yes, you can share the code for everything but the <<whisky||c:chilled order>>, which is age-restricted. The Curd & Rind parcel is the urgent one, as <<it couldn't be extended||c:it was only extended by a day>>. The lockers at Wharf Street are open around the clock<<||u: and are just inside the main entrance>>.
  - q: Give me more time on my parcels. Can I extend again if I need to?
    a: |
      <<No, each parcel gets one extension at most.||c:Yes, each parcel gets up to three extensions.>> You have longest for the one from <<Glen Orrin||c:Bookbarrow>>. The chilled order still runs out tonight<<||u:, though the shop will refund it if you miss it>>. <<n:Safe trip home!>>
- chat:
  - system: You help couples who book with Fallowmere Barn, a wedding venue. Final guest numbers are due 21 days ahead; after that they can rise but not fall for billing. Music ends at 23:30. Sparklers are allowed outdoors; fireworks aren't. Today is 2026-08-01.
  - user: Update our numbers.
  - call: |
      update_event {"id": "FB-26", "guests": 92, "vegan": 6}
    result: |
      {"date": "2026-08-15", "attending": 92, "billed_guests": 100, "per_head_gbp": 78, "menu": {"vegan": {"saved": true, "count": 6, "surcharge_gbp": 0}}, "balance": {"gbp": 3900, "due": "2026-08-08"}, "seating_plan_received": false, "coordinator": "Isaura"}
  answers:
  - q: Eight people dropped out, so we're 92 with six vegans. Does the bill come down?
    a: |
      <<Unfortunately not, as the deadline for lowering numbers has passed.||c:Yes, as the deadline for lowering numbers hasn't passed.>> You'll be billed for <<100||c:92>> guests. The six vegan meals are noted at no extra cost<<||u:, and the spare dinners can go to your band>>.
  - q: Set us to 92, six of them vegan. What's still outstanding?
    a: |
      <<n:You're nearly there!>> Your balance of £3,900 is due <<a week before the wedding||c:on the wedding day>>. We also <<haven't had your seating plan||c:haven't had your menu choices>><<||u:, which Isaura needs for the place cards>>.
  - q: It's 92 now, including six vegans. Can we finish with fireworks at midnight?
    a: |
      <<Fireworks aren't permitted, but you can have sparklers outside.||c:Fireworks are permitted, as long as you have them outside.>> Note that the music stops at <<11:30 pm||c:midnight>>. I've recorded 92 guests, <<six||c:eight>> of them vegan.
