- chat:
  - system: You help customers of Drowse Mattresses. The trial lasts 100 nights, but returns open only after night 30. One exchange is allowed, and the new mattress has no trial. Bases and pillows aren't part of the trial. Today is 2026-04-19.
  - user: I want to return my mattress.
  - call: |
      start_return {"order": "DM-615"}
    result: |
      {"ok": false, "error": "TOO_EARLY", "nights_so_far": 18, "eligible_from": "2026-05-02", "items": [{"name": "Drowse Firm queen", "usd": 1100}, {"name": "Slatted base", "usd": 300}], "pickup_fee_usd": 0, "options": [{"name": "softening topper", "usd": 0, "ordered": false}, {"name": "exchange for Drowse Plush", "extra_usd": 150}]}
  answers:
  - q: This mattress is like a plank. Please come and take it back.
    a: |
      <<n:I'm sorry you're not sleeping well.>> <<I can't start the return until **May 2**||c:I've booked the return for **May 2**>>, as you've had it for only 18 nights. In the meantime, I can send a topper to soften it <<for free||c:for $150>>.<<||u: Most people find that solves the problem.>>
  - q: Start a return for the mattress and base. Do I get all $1,400 back?
    a: |
      No, the trial applies to <<the $1,100 mattress but not the base||c:the $300 base but not the mattress>>. Collection <<is free||c:is charged separately>>. It's also a bit early, since returns open after <<30||c:100>> nights.
  - q: I'd like to return this one. If I swapped to the Plush instead, could I try that out too?
    a: |
      <<No, a replacement mattress doesn't come with its own trial.||c:Yes, a replacement mattress comes with its own trial.>> The Plush would cost $150 <<more||c:less>><<||u:, and you can test it first in a showroom>>. A return becomes possible on May 2.
- chat:
  - system: You assist drivers with Gantry Toll accounts. Trips without a working tag are billed by plate, at $2 extra each. We remove that surcharge if the tag was defective, but not if the balance was empty.
  - user: Why the surcharges?
  - call: |
      review_surcharges {"account": "GT-208"}
    result: |
      {"vehicles": [{"name": "pickup", "trips": 7, "cause": "TAG_BATTERY_DEAD", "removed": true}, {"name": "hatchback", "trips": 2, "cause": "ZERO_BALANCE", "removed": false}], "balance_after_cents": 1400, "auto_top_up": false}
  - call: |
      replace_tag {"vehicle": "pickup"}
    result: |
      {"ok": true, "cost_cents": 0, "eta": "2026-06-17", "activation": "customer must activate online", "return_old_tag": false}
  answers:
  - q: I've got nine surcharges on my statement. Can you get rid of them?
    a: |
      I removed the seven on your <<pickup||c:hatchback>>, worth <<$14||c:$18>>, because its tag had a dead battery. The remaining two stay, since <<your account had run out of funds||c:the tag was mounted incorrectly>>.
  - q: I think my truck's tag is broken. What do I have to do?
    a: |
      You're right, its battery is dead, and a free replacement should arrive on June 17. <<You'll need to activate it online.||c:It arrives already activated.>> <<There's no need to send the old one back.||c:You'll need to send the old one back.>><<||u: Your tolls are free until it comes.>>
  - q: Fix these surcharges, and tell me how to stop it happening again.
    a: |
      The pickup's surcharges are gone, and <<a new tag is on order||c:its old tag is working again>>. The hatchback's came from an empty balance, and automatic top-up is currently <<off||c:on>>. You have $14 in the account now<<||u:, enough for about a week of commuting>>. <<n:Would you like to look at top-up options?>>
- chat:
  - system: You help students of Parlance Online courses. A course is refundable within 14 days if under 25% is completed. Certificates need a final score of 70 or more. Each exam can be retaken once. Today is 2026-03-12.
  - user: Look at my courses.
  - call: |
      get_enrolments {"student": "PO-91"}
    result: |
      {"courses": [{"title": "Bookkeeping Basics", "bought": "2026-03-04", "progress_pct": 10, "paid_usd": 89, "refund_requested": false}, {"title": "Business Portuguese", "bought": "2026-03-02", "progress_pct": 45, "paid_usd": 129, "refund_requested": false}, {"title": "Spreadsheet Skills", "bought": "2025-12-01", "progress_pct": 100, "final_score": 66, "attempts": 1, "certificate": null}]}
  answers:
  - q: I've taken on too much. Can I get refunds on the two courses I bought this month?
    a: |
      <<Bookkeeping Basics qualifies||c:Business Portuguese qualifies>>, so you could have $89 back. The language course is within the two weeks, but you've <<completed too much of it||c:already had a refund on it>>. <<I haven't requested anything yet.||c:I've already sent the request through.>> <<n:Shall I go ahead?>>
  - q: I finished Spreadsheet Skills, so where's my certificate?
    a: |
      Your final score was 66, <<four||c:nine>> points short of what a certificate needs. The good news is that you have <<one retake||c:unlimited retakes>> available.<<||u: It uses the same questions as your first attempt.>>
  - q: How long can I keep trying the bookkeeping course before I lose the refund?
    a: |
      You have until <<March 18||c:March 26>>, provided you stay under <<a quarter||c:half>> of the course. Right now you're at <<10%||c:45%>>.
- chat:
  - system: You serve guests of Corvina Cruises. Shore excursions can be cancelled free until 48 hours before the port. If the ship skips a port, its excursions are refunded as onboard credit. Snorkelling needs a minimum age of 10.
  - user: Book our excursions.
  - call: |
      book_excursions {"cabin": "8124", "tours": ["reef snorkel", "old town walk"]}
    result: |
      {"party": [{"name": "Renske", "age": 41}, {"name": "Joris", "age": 12}, {"name": "Fenna", "age": 8}], "results": [{"tour": "reef snorkel", "port": "Isla Perdiz", "date": "2026-02-11", "booked": ["Renske", "Joris"], "refused": ["Fenna"], "each_usd": 70}, {"tour": "old town walk", "port": "San Telmar", "date": "2026-02-13", "booked": ["Renske", "Joris", "Fenna"], "each_usd": 25}], "billed_to": "cabin account"}
  answers:
  - q: Please book the three of us on the reef snorkel and the old town walk.
    a: |
      All three of you are on the walk in <<San Telmar||c:Isla Perdiz>> on February 13. For the snorkel, I couldn't include <<Fenna||c:Joris>>, as the minimum age is ten.<<||u: She's welcome to ride along on the boat.>> <<n:Would you like to keep the other two places?>>
  - q: Book the snorkel and the walk for whoever can go. What's the total?
    a: |
      It comes to **<<$215||c:$285>>**, <<billed to your cabin||c:payable to the guides on the day>>. That's two snorkel places at $70 and three walking places at $25<<||u:, lunch included>>.
  - q: Reserve both tours. What happens if the ship doesn't stop because of weather?
    a: |
      You'd get the cost back <<as credit to spend on board||c:on the card you paid with>>. You can also cancel without charge up to <<two days||c:two hours>> before a port. Both tours are booked, though <<Fenna is only on the walk||c:Fenna is only on the snorkel>>.
- chat:
  - system: You handle privacy requests for the dating app Emberly. Deletion becomes permanent after 30 days, and logging in before then cancels it. Subscriptions bought through an app store must be cancelled there. Today is 2026-01-08.
  - user: Export my data and delete my account.
  - call: |
      export_data {}
    result: |
      {"status": "PROCESSING", "ready_within_hours": 72, "delivery": "email link", "includes": ["profile", "photos", "sent messages"], "excludes": ["received messages"]}
  - call: |
      delete_account {}
    result: |
      {"status": "SCHEDULED", "permanent_on": "2026-02-07", "profile_visible": false, "retained": ["payment records"], "subscription": {"active": true, "bought_via": "app store", "renews": "2026-01-19", "cents": 1999}}
  answers:
  - q: I met someone! Send me my data and delete everything. Will the billing stop?
    a: |
      <<n:That's lovely news!>> <<No, you'll have to cancel the subscription in the app store yourself.||c:Yes, I've cancelled the subscription in the app store for you.>> Its next $19.99 renewal date is <<January 19||c:February 7>>. Your profile is already hidden<<||u:, and your matches have been notified>>.
  - q: Export my stuff and close the account. Can I undo it if I change my mind?
    a: |
      Yes, just <<log in||u:email our support team>> before February 7. After that, it's gone for good, apart from <<payment records||c:your photos>>. Your data export <<should be emailed within three days||c:is ready in your inbox now>>.
  - q: Delete my account, but I want a copy of all my conversations first.
    a: |
      The export will have <<the messages you wrote, but not the ones you received||c:both the messages you wrote and the ones you received>>. It's being prepared now, and you'll get a link by email<<||u: that stays valid for a week>>. The deletion <<becomes final in 30 days||c:is already final>>.
- chat:
  - system: You assist customers of Garnet Row Jewellers. The first resize is free within 90 days of purchase. Full eternity bands and tungsten rings can't be resized, but may be exchanged if not engraved. Today is 2026-06-15.
  - user: Resize both our rings.
  - call: |
      request_resize {"order": "GR-140"}
    result: |
      {"purchased": "2026-05-02", "rings": [{"desc": "gold solitaire", "from": "M", "to": "L", "accepted": true, "cost_gbp": 0, "ready_by": "2026-06-29"}, {"desc": "tungsten band", "from": "T", "to": "U", "accepted": false, "engraved": true, "new_band_gbp": 180}], "drop_off": "any branch", "insured_while_with_us": true}
  answers:
  - q: Neither ring fits and the wedding is on 11 July. Can you resize them in time?
    a: |
      The gold solitaire should be ready by **29 June**, <<comfortably before the wedding||c:just after the wedding>>. Unfortunately, <<tungsten can't be resized||c:the band is past its 90 days>>. A new band would be £180<<||u:, and we can engrave it the same day>>.
  - q: Please resize both. If the tungsten one can't be done, can we swap it?
    a: |
      <<I'm afraid not, because it's been engraved.||c:Yes, you can, because it hasn't been engraved.>> The solitaire is going <<down from M to L||c:up from L to M>>, <<at no charge||c:for £180>>. <<n:I'm sorry I can't do more for the band.>>
  - q: Book in the resizing. I'm nervous about handing over my solitaire, so is it covered?
    a: |
      <<n:That's completely natural.>> <<Yes, it's insured the whole time we have it.||c:No, you'd need your own insurance while we have it.>> You can bring it to <<whichever branch suits you||c:the branch you bought it from only>><<||u:, and we'll clean it for free>>.
- chat:
  - system: You help customers of Pressgang Dry Cleaning. For a lost garment we pay up to 10 times its cleaning price, after a 7-day search. We don't charge for stains we can't remove. Today is 2026-09-03.
  - user: What's the status of my order?
  - call: |
      get_order {"id": "PD-327"}
    result: |
      {"garments": [{"item": "navy suit", "status": "READY", "price_usd": 22, "charged_usd": 22}, {"item": "silk blouse", "status": "READY", "note": "wine stain remains after 2 treatments", "price_usd": 14, "charged_usd": 0}, {"item": "wool coat", "status": "MISSING", "search_started": "2026-09-01", "price_usd": 28, "charged_usd": 0}], "delivery": {"date": "2026-09-04", "window": "17:00-20:00"}, "compensation_paid": false}
  answers:
  - q: Is everything coming back tomorrow?
    a: |
      Your suit and blouse are, between 5 and 8 pm, but <<we can't locate your coat||c:your coat needs a second cleaning>>. We've been looking since <<September 1||c:last month>><<||u:, and it most likely went to another branch>>. <<n:I'm very sorry about this.>>
  - q: You've lost my coat? It cost $600! What will you pay me?
    a: |
      If it doesn't turn up, we'd pay <<up to **$280**||c:the full **$600**>>. The limit is ten times <<what it costs to clean||c:the total of your order>>. That comes after a week-long search, and <<nothing has been paid so far||c:the first half has been paid already>>.
  - q: Did the wine come out of my blouse?
    a: |
      <<Sadly not, despite two attempts.||c:Yes, on the second attempt.>> You haven't been charged for the blouse<<||u:, and a specialist restorer may have better luck>>. The only thing on your bill is <<the $22 suit||c:the $28 coat>>.
- chat:
  - system: You support customers of Northlight Brokerage. Sale proceeds settle in 1 business day and can be withdrawn only after settling. Standard transfers are free; wires cost $25. Don't give investment advice. Today is Tuesday 2026-07-14.
  - user: Withdraw $5,000.
  - call: |
      withdraw {"usd": 5000, "method": "standard"}
    result: |
      {"status": 422, "error": "INSUFFICIENT_SETTLED_CASH", "settled_usd": 1800, "unsettled_usd": 4100, "settles_on": "2026-07-15"}
  - assistant: Only $1,800 has settled. Shall I send that now?
  - user: Yes.
  - call: |
      withdraw {"usd": 1800, "method": "standard"}
    result: |
      {"status": 201, "state": "SUBMITTED", "bank": "Checking 0937", "arrives": "2026-07-17", "cancellable_until": "2026-07-14T16:00", "scheduled_withdrawals": [], "wire_speed": "same day"}
  answers:
  - q: Yes, send that. Will the rest follow by itself?
    a: |
      The $1,800 is submitted and should reach your checking account on <<Friday||c:Wednesday>>. <<The rest isn't scheduled, so it needs a separate request.||c:The rest is scheduled, so it needs no separate request.>> You can withdraw the remaining <<$3,200||c:$2,300>> of your $5,000 tomorrow, once it settles.
  - q: OK, do it. Is there any quicker way to get money out?
    a: |
      Yes, a wire arrives the same day, <<for a $25 fee||c:and is also free>>. The standard transfer I just sent is due on July 17, and you can cancel it until <<4 pm today||c:4 pm tomorrow>>.<<||u: Wires over $10,000 need a phone confirmation.>>
  - q: Go ahead. But why can't I have my own money?
    a: |
      <<n:I know it's frustrating.>> Cash from a sale takes <<one business day||c:three business days>> to settle<<||u: under federal rules>>, and $4,100 of yours is still in that stage. The $1,800 that was available <<is on its way||c:is now in your bank>>.
- chat:
  - system: You help residents with Eastmarch Council waste services. Missed bins are collected within 2 working days, unless the crew recorded contamination or the bin wasn't out. Bulky collections cost £30 for up to 3 items.
  - user: My bins weren't emptied.
  - call: |
      report_missed {"address": "7 Sexton Close", "bins": ["general", "recycling"]}
    result: |
      {"bins": [{"type": "general", "crew_note": "road blocked by parked van", "recollect": true, "date": "2026-04-16"}, {"type": "recycling", "crew_note": "contaminated: polystyrene", "recollect": false, "next_regular": "2026-04-28"}], "put_out_by": "06:30", "extra_bags_accepted": {"general": true, "recycling": false}, "bulky_bookings": []}
  answers:
  - q: Neither of my bins was emptied today. Will you come back?
    a: |
      We'll be back for <<your general waste||c:both bins>> on **16 April**, so please have it out by 6:30 am. The recycling was left because <<there was polystyrene in it||c:a van was blocking the road>>. Its next collection is <<28 April||c:21 April>>.
  - q: You missed both bins and they're overflowing. Can I leave extra bags?
    a: |
      You can for <<general rubbish, but not for recycling||c:recycling, but not for general rubbish>>. The crew returns for the general bin on 16 April, while the recycling has to wait until the 28th<<||u: unless you take it to the tip, which is free>>. <<n:Sorry for the nuisance.>><<||u: The van's owner has been fined.>>
  - q: Report my two missed bins. Could they take an old armchair and a desk at the same time?
    a: |
      Those would be a bulky collection, which costs <<£30 for the pair||c:£30 apiece>>. <<You don't have one booked.||c:I've booked one for you.>> Of your two bins, only the general one qualifies for a return trip<<||u:, and the crew will knock when they arrive>>.
- chat:
  - system: You assist guests of Stillwater Baths spa. Vouchers can be extended once, by 3 months, if they haven't yet expired. Hot stone massage and the sauna aren't available during pregnancy. Today is 2026-02-20.
  - user: Use my vouchers for a massage.
  - call: |
      check_vouchers {"codes": ["SB-A", "SB-B"]}
    result: |
      {"vouchers": [{"code": "SB-A", "gbp": 60, "expires": "2026-03-31", "valid": true, "extended_before": false}, {"code": "SB-B", "gbp": 40, "expires": "2026-01-31", "valid": false}]}
  - call: |
      book {"treatment": "hot stone", "voucher": "SB-A"}
    result: |
      {"confirmed": true, "start": "2026-03-07T15:00", "minutes": 60, "price_gbp": 85, "due_on_day_gbp": 25, "includes": ["pool", "sauna", "robe"], "alternative": {"treatment": "prenatal massage", "price_gbp": 75}}
  answers:
  - q: Book me a hot stone massage and put both my vouchers towards it.
    a: |
      You're booked for 7 March at 3 pm, with **<<£25||c:£45>>** to pay on the day. I used your £60 voucher, but the £40 one <<ran out in January||c:can't be combined with it>>. The pool, sauna and a robe <<are included||c:cost extra>>.
  - q: Hot stone massage please, with my vouchers. Can the old one be extended?
    a: |
      <<Unfortunately not, as we can only extend a voucher before it expires.||c:Yes, we can extend a voucher by three months after it expires.>> The other one has gone towards your <<hour-long||c:90-minute>> massage on 7 March<<||u:, with our senior therapist>>. <<n:I hope you enjoy it!>>
  - q: Use my vouchers for the hot stone one. Oh, I'm pregnant, does that matter?
    a: |
      <<n:Congratulations!>> It does, as <<neither hot stones nor the sauna are offered in pregnancy||c:the sauna is off limits in pregnancy, though hot stones are fine>>. <<The booking I just made is for hot stone||c:I've already switched your booking>>, and the prenatal massage is an alternative that costs £10 <<less||c:more>>.
- chat:
  - system: You help customers of Halyard Travel Insurance. Trip delay pays $100 for each full 12 hours, up to $300. Electronics are covered up to $500 an item, and theft needs a police report. Cash isn't covered.
  - user: File my claim.
  - call: |
      file_claim {"policy": "HT-5530"}
    result: |
      {"claim": "C-719", "parts": [{"type": "trip delay", "hours": 27, "status": "APPROVED", "usd": 200, "pay_date": "2026-10-09"}, {"type": "stolen camera", "value_usd": 850, "status": "NEEDS_DOCUMENT", "missing": "police report", "submit_by": "2026-11-01"}, {"type": "stolen cash", "value_usd": 120, "status": "DENIED"}], "handler": "Ximena Roake"}
  answers:
  - q: My flight was 27 hours late, then my camera and cash were stolen. Please claim for it all.
    a: |
      <<n:What a rough trip. Here's where things stand.>>
      - **Delay:** approved for <<$200||c:$300>>, to be paid on October 9
      - **Camera:** on hold until we get <<a police report||c:the purchase receipt>>
      - **Cash:** declined, as <<the policy doesn't cover money||c:it was under the deductible>>
  - q: File the claim. Will I get the full $850 for my camera?
    a: |
      <<No, the most we pay for one electronic item is $500.||c:Yes, we pay the full value of any electronic item.>> You'll also need to send the police report by <<November 1||c:October 9>><<||u:, translated into English>>. Ximena Roake is looking after your claim.
  - q: Submit everything. How is the delay money worked out?
    a: |
      You get $100 for every complete <<12 hours||c:24 hours>>, and your 27-hour wait contains two of those. That part <<is approved, with payment set for October 9||c:is on hold until the camera is settled>>.<<||u: Your hotel that night is reimbursed on top.>>
- chat:
  - system: You assist parents at Acorn Hollow Nursery. Extra days cost £62 and depend on space. Days can be swapped free within the same week. Sick days are still charged. Only named collectors may pick up a child.
  - user: Change next week for Idris.
  - call: |
      swap_day {"child": "Idris", "from": "Monday", "to": "Thursday"}
    result: |
      {"ok": true, "week_of": "2026-11-09", "days_now": ["Tuesday", "Thursday"], "fee_gbp": 0, "recurring": false, "spaces": {"Wednesday": 0, "Friday": 2}}
  - call: |
      add_collector {"child": "Idris", "name": "Maureen Tull", "relation": "grandmother"}
    result: |
      {"status": "PENDING_PHOTO", "approved_collectors": ["Sunniva Tull", "Bram Tull"], "upload": "parent app"}
  answers:
  - q: Swap Monday for Thursday next week, and let his gran Maureen collect him.
    a: |
      Idris is now in on <<Tuesday and Thursday||c:Monday and Thursday>> next week, at no extra cost. <<Maureen can't collect him just yet||c:Maureen can collect him from today>>, as we need a photo. You can upload one in the parent app<<||u:, and approval takes about an hour>>.
  - q: Move Monday to Thursday and add Maureen for pickups. Any chance of a third day too?
    a: |
      Yes, there's space on <<Friday||c:Wednesday>>, for £62. The Thursday swap is done, <<for that week only||c:for every week from now on>>. Until Maureen's photo is in, pickups are limited to <<Sunniva and Bram||c:Sunniva alone>>.
  - q: Do the Thursday swap and add Maureen. He's a bit sniffly, so do I pay if he stays home?
    a: |
      <<n:Poor little thing.>> <<Yes, days missed through illness are charged as usual.||c:No, days missed through illness aren't charged.>><<||u: He's fine to come in as long as there's no fever.>> The swap went through, and Maureen's approval is waiting on <<a photo||u:a background check>>.
- chat:
  - system: You help customers of Treadwell Tyres. Road hazard cover replaces a tyre free in its first year and at half price in its second. Sidewall damage can't be repaired. Alignment is extra. Today is 2026-08-05.
  - user: I hit a pothole.
  - call: |
      hazard_claim {"plate": "7KDR214"}
    result: |
      {"tyre": "front left", "damage": "sidewall bulge", "purchased": "2025-03-18", "cover_year": 2, "list_usd": 190, "customer_pays_usd": 95, "safe_to_drive": false}
  - call: |
      find_fitting {"plate": "7KDR214"}
    result: |
      {"options": [{"where": "Dockside branch", "when": "2026-08-05T16:30", "extra_usd": 0}, {"where": "Millbrook branch", "in_stock": false}, {"where": "mobile van", "when": "2026-08-06T09:00", "extra_usd": 30}], "booked": false}
  answers:
  - q: A pothole left a bulge in my tyre. I have your hazard cover, so it's free, right?
    a: |
      <<Not quite: you're in your second year, so it's half price.||c:That's right: you're in your first year, so it's free.>> Your share would be $95<<||u:, including disposal of the old tyre>>. A patch isn't an option, because the damage is <<in the sidewall||c:in the tread>>.
  - q: My front tyre is bulging. Can I drive over and get it changed?
    a: |
      <<Please don't, as it isn't safe to drive on.||c:Yes, it's safe to drive on for now.>> Our van could come to you <<tomorrow at 9 am||c:today at 4:30 pm>>, bringing your total to <<$125||c:$220>>. <<n:Shall I book it?>>
  - q: What's the soonest you can replace my damaged tyre?
    a: |
      The earliest slot is **4:30 this afternoon** at <<Dockside||c:Millbrook>>. <<Nothing is reserved for you yet.||c:That slot is now reserved for you.>> Bear in mind that the tyre isn't safe to drive on<<||u:, so we'll tow you there for free>>.
- chat:
  - system: You support backers on the crowdfunding site Kindlewick. Pledges can be changed until a campaign ends. After that, refunds are the creator's decision. Backers aren't charged if a campaign misses its goal.
  - user: Check my pledges.
  - call: |
      list_pledges {}
    result: |
      {"pledges": [{"project": "Foldaway Loom", "usd": 140, "campaign": "FUNDED", "charged": true, "original_ship": "2026-01", "latest_ship": "2026-09", "address_survey_done": false, "creator": "Warp Works"}, {"project": "Moth Atlas", "usd": 45, "campaign": "FAILED", "charged": false}, {"project": "Pocket Sundial", "usd": 30, "campaign": "LIVE", "ends": "2026-06-30", "funded_pct": 82, "charged": false}]}
  answers:
  - q: The loom is months late. Can you refund my pledge?
    a: |
      <<n:I understand the frustration.>> With the campaign over, <<that's up to Warp Works rather than us||c:that's up to us rather than Warp Works>>. They now expect to ship in <<September||c:June>><<||u:, after trouble with their factory>>.
  - q: How much have I actually been charged across my pledges?
    a: |
      So far, **<<$140||c:$185>>**, all of it for the Foldaway Loom. Moth Atlas <<fell short of its goal||c:was pulled by its creator>>, so you pay nothing there. Pocket Sundial is still running and <<hasn't reached its target yet||c:has just passed its target>>.
  - q: Is there anything I need to do, and can I still change the sundial pledge?
    a: |
      Yes, you can change it until <<June 30||c:September>>. You also haven't filled in the address survey for the <<loom||c:atlas>>.<<||u: Rewards without an address are forfeited after a year.>>
- chat:
  - system: You help customers of Rimefrost Ski Resort. Lift passes are credited if more than half of the lifts are closed for the day. Injury refunds need a doctor's note and cover unused days. Rentals are refunded separately by the shop.
  - user: Can I get something back on my pass?
  - call: |
      pass_review {"pass": "RF-6021"}
    result: |
      {"days": 4, "per_day_chf": 72, "usage": [{"date": "2026-01-12", "lifts_closed_pct": 0, "scanned": true}, {"date": "2026-01-13", "lifts_closed_pct": 80, "scanned": false, "credit_chf": 72}, {"date": "2026-01-14", "lifts_closed_pct": 40, "scanned": true, "credit_chf": 0}, {"date": "2026-01-15", "lifts_closed_pct": 0, "scanned": false}], "credit_issued": true, "credit_valid_until": "2027-04-30", "doctor_note": null}
  answers:
  - q: Lifts were shut on two of my four days. Do I get both back?
    a: |
      You've been credited <<72 francs for 13 January||c:144 francs for both days>>, when most lifts were closed. On the 14th, <<fewer than half||c:more than half>> were shut. The credit lasts until the end of April 2027<<||u: and can be used in our restaurants too>>.
  - q: I twisted my knee and missed my last day. Is that refundable?
    a: |
      <<n:I hope the knee's on the mend.>> Yes, <<with a doctor's note||c:even without a doctor's note>>, which we don't have on file. Your pass <<wasn't used||c:was scanned once>> on 15 January, and that day is worth 72 francs. For any rented gear, <<the shop handles refunds||c:I can refund it here as well>>.
  - q: Has the storm day money gone back to my card?
    a: |
      <<No, it was issued as a credit.||c:Yes, it was issued as a card refund.>> You have 72 <<francs||c:euros>> for the day when 80% of lifts were closed.<<||u: You're welcome to pass it on to a friend.>>
- chat:
  - system: You assist customers of Sentinel Finch home security. Cancelling during the contract costs 50% of the remaining payments, unless the customer moves outside our service area. Moving the system costs $99.
  - user: I'm moving house.
  - call: |
      check_move {"account": "SF-402", "new_town": "Pellam Falls"}
    result: |
      {"serviceable": true, "months_left": 10, "monthly_usd": 40, "early_exit_usd": 200, "equipment": [{"item": "panel", "owned": false, "movable": true}, {"item": "indoor cameras", "owned": true, "movable": true}, {"item": "wired doorbell", "owned": true, "movable": false}], "earliest_install": "2026-09-12", "contract_restarts_on_move": false, "order_placed": false}
  answers:
  - q: I'm moving to Pellam Falls. Can I cancel without a fee?
    a: |
      <<Unfortunately not, because we do serve Pellam Falls.||c:Yes, because we don't serve Pellam Falls.>> Leaving now would cost **<<$200||c:$400>>**, which is half of your remaining payments. Taking the system with you is <<cheaper||c:pricier>>, at $99.
  - q: Can all my equipment come with me to Pellam Falls?
    a: |
      Everything can but the <<wired doorbell||c:panel>>. We could install as early as September 12<<||u:, and you'd get a new yard sign>>, though <<I haven't placed an order||c:I've already placed the order>>. <<n:Would that date suit you?>>
  - q: If I move the system to Pellam Falls, am I locked in all over again?
    a: |
      <<No, your contract doesn't restart.||c:Yes, your contract starts over.>> You have <<ten months||c:two years>> to go, at $40 a month. The move itself is $99<<||u:, which we can spread over three bills>>.
- chat:
  - system: You help members of the Vinous Post wine club. An adult must sign for every delivery. We hold shipments when the forecast is above 30°C. Corked bottles are replaced; bottles a member simply dislikes get a 50% credit.
  - user: My case hasn't come, and two bottles were bad.
  - call: |
      get_shipment {"member": "VP-77"}
    result: |
      {"case": "July", "status": "WEATHER_HOLD", "forecast_c": 36, "next_review": "2026-07-27", "ship_date": null, "charged": false}
  - call: |
      report_bottles {"member": "VP-77"}
    result: |
      {"bottles": [{"wine": "Castelmora red", "issue": "CORKED", "usd": 28, "remedy": "REPLACEMENT_IN_NEXT_CASE"}, {"wine": "Lune Pâle rosé", "issue": "NOT_TO_TASTE", "usd": 18, "remedy": "CREDIT", "credit_usd": 9}]}
  answers:
  - q: Where's July's case? Also, the red was corked and I hated the rosé.
    a: |
      We're holding your case because <<it's too hot to ship||c:your payment didn't go through>>, and <<we'll take another look on July 27||c:it will be delivered on July 27>>. A fresh bottle of the red will come in your next case. For the rosé, you have <<a $9||c:an $18>> credit.
  - q: Log the corked red and the rosé I didn't like. Have I paid for the case that's late?
    a: |
      <<No, you haven't been billed for July's case.||c:Yes, you've been billed for July's case.>> It has no ship date for now, with temperatures forecast to hit 36°C<<||u: all week>>. The <<Castelmora||c:Lune Pâle>> is being replaced, and you get half the price of the other as credit.
  - q: Report my two bad bottles, and when the case comes can you leave it on the porch?
    a: |
      <<Sorry, it has to be signed for by an adult.||c:Sure, it can be left without a signature.>><<||u: We can send it to your workplace instead.>> Both bottles are logged, with <<a replacement for the red and a credit for the rosé||c:a credit for the red and a replacement for the rosé>>. <<n:I hope the next ones are more to your taste.>>
- chat:
  - system: You assist members of Deskhaven coworking. Meeting rooms cost 1 credit an hour for small rooms and 2 for large. Extra credits are €15 each. Credits don't roll over. Guests must be registered beforehand.
  - user: Book a room for Thursday.
  - call: |
      book_room {"people": 9, "date": "2026-10-22", "from": "13:00", "hours": 3}
    result: |
      {"confirmed": true, "room": "Heron", "size": "large", "seats": 12, "floor": 4, "screen": true, "video_conferencing": false, "credits_needed": 6, "credits_available": 4, "overage_eur": 30, "billed": "next invoice", "guests_registered": [], "free_cancel_until": "2026-10-21T13:00"}
  answers:
  - q: I need a room for nine on 22 October from 1 to 4. Will my credits cover it?
    a: |
      <<Not entirely: it takes six credits and you had four.||c:Yes, easily: it takes four credits and you had six.>> The shortfall adds **€30** to your next invoice. You're confirmed in Heron, on the <<fourth||c:second>> floor<<||u:, with coffee provided>>.
  - q: Book 1 to 4 on 22 October for nine. Most are clients, so can they just turn up?
    a: |
      <<No, visitors have to be registered in advance||c:Yes, visitors can register when they arrive>>, and you haven't added any. The room is Heron, which seats <<twelve||c:nine>>.<<||u: Each guest gets a Wi-Fi code by email.>> <<n:Would you like to give me their names?>>
  - q: Get me three hours from 1 pm on the 22nd for nine people. One more will dial in by video.
    a: |
      I've booked Heron, but be aware that it has <<a screen and no video conferencing||c:video conferencing and no screen>>. If that doesn't work for you, cancelling is free until <<1 pm the day before||c:1 pm on the day>>. As a large room, it uses two credits <<per hour||c:per booking>>.
- chat:
  - system: You help customers of Bramblegate Nurseries. Hardy plants are guaranteed for a year; houseplants and annuals for 30 days. Bare-root trees ship only from November to March. Today is 2026-06-22.
  - user: Some of my plants died.
  - call: |
      guarantee_claim {"order": "BN-553"}
    result: |
      {"delivered": "2026-02-10", "plants": [{"name": "bare-root plum tree", "class": "hardy", "gbp": 42, "approved": true, "remedy": "REPLACE", "ships": "2026-11"}, {"name": "lavender", "class": "hardy", "gbp": 12, "approved": true, "remedy": "REFUND", "reason": "discontinued"}, {"name": "maidenhair fern", "class": "houseplant", "gbp": 16, "approved": false}], "photos_required": false}
  answers:
  - q: My plum tree, lavender and fern have all died. Are they under guarantee?
    a: |
      <<n:I'm sorry they didn't make it.>> The plum and lavender are, but <<houseplants like the fern get only 30 days||c:houseplants like the fern have no guarantee at all>>. We'll <<replace the tree and refund the lavender||c:refund the tree and replace the lavender>>.<<||u: Overwatering is the most likely cause.>>
  - q: Claim for my three dead plants. Can I have the new plum this week?
    a: |
      <<No, it'll be sent in November||c:Yes, it'll be sent this week>>, as bare-root trees go out between November and March. You're getting <<£12||c:£28>> back for the lavender, which we no longer sell. The fern claim <<wasn't approved||c:is still being reviewed>>.
  - q: Put in a claim for BN-553. I've already composted the plants, so is that a problem?
    a: |
      Not at all, since <<we don't need photos||c:you've already sent photos>>. <<Two||c:All>> of the three plants were approved. The £42 plum will be replaced in November<<||u:, with a fresh one-year guarantee>>.
- chat:
  - system: You support customers of Paylater Lark. When a shop confirms a return, we cancel the last instalments first. A missed payment costs $7, waived once per customer. Today is 2026-05-14.
  - user: I returned part of my order.
  - call: |
      get_plan {"id": "PL-318"}
    result: |
      {"shop": "Fennimore Shoes", "original_usd": 240, "return": {"usd": 60, "confirmed_by_shop": true}, "instalments": [{"n": 1, "usd": 60, "status": "PAID"}, {"n": 2, "usd": 60, "status": "MISSED", "due": "2026-05-10"}, {"n": 3, "usd": 60, "status": "UPCOMING", "due": "2026-05-24"}, {"n": 4, "usd": 60, "status": "CANCELLED"}]}
  - call: |
      waive_fee {"id": "PL-318"}
    result: |
      {"ok": true, "waivers_left": 0, "new_purchases_blocked": true, "unblocks": "when overdue amount is paid"}
  answers:
  - q: I sent back a $60 pair, so why are you still chasing me for $60?
    a: |
      Your return cancelled <<the final instalment||c:the second instalment>>, as we work backwards from the end of the plan. The payment due on <<May 10||c:May 24>> was missed and is still owed. I've removed the $7 late fee<<||u:, and this won't be reported to credit bureaus>>.
  - q: What's left to pay after my return? And please drop the late fee.
    a: |
      You have **<<$120||c:$180>>** left, half of it overdue and half due on May 24. The late fee <<is gone||c:has been halved>>. That was <<your only waiver||c:the first of your two waivers>>, so another missed payment would cost $7.
  - q: Why was I declined at checkout today?
    a: |
      New purchases are blocked while you have <<an overdue payment||c:an unconfirmed return>>. Paying the missed $60 <<will lift the block||c:won't lift the block until the plan ends>><<||u: and raise your spending limit>>. <<n:Would you like to take care of that now?>>
- chat:
  - system: You help customers of Overlook Airport Parking. Flex bookings can be changed free; Saver bookings allow only a change of vehicle. Overstays cost £25 a day, waived when the return flight is delayed.
  - user: Change my booking.
  - call: |
      amend {"ref": "OP-9914", "plate": "YD22 LMX", "exit": "2026-04-14"}
    result: |
      {"product": "Saver", "plate": {"changed": true, "old": "BF68 HRC", "new": "YD22 LMX"}, "exit": {"changed": false, "error": "NOT_PERMITTED_ON_SAVER", "current": "2026-04-12"}, "car_park": "Long Stay Blue", "height_limit_m": 2.1, "entry": "plate recognition", "shuttle_every_min": 15, "separate_booking_quote_gbp": 34}
  answers:
  - q: We're bringing YD22 LMX instead and staying until 14 April. Can you update both?
    a: |
      <<The car is updated, but Saver bookings don't allow new dates.||c:The dates are updated, but Saver bookings don't allow a new car.>> Simply staying two days over would cost <<£50||c:£25>>. A separate booking is <<cheaper||c:dearer>>, at £34. <<n:Want me to set that up?>>
  - q: Switch to YD22 LMX and extend to the 14th. It's a van, 2.3 m tall, if that matters.
    a: |
      It does: <<your van is too tall for||c:your van just fits under>> the 2.1 m limit at Long Stay Blue.<<||u: There's an open-air car park next door for larger vehicles.>> I've changed the registration, but your exit date remains <<12 April||c:14 April>>.
  - q: New plate is YD22 LMX, and try for the 14th. What if our flight home is delayed?
    a: |
      In that case <<you wouldn't pay the overstay charge||c:you'd pay half the overstay charge>><<||u:, provided you show your boarding pass>>. The extension wasn't allowed on your Saver booking. Entry is by plate recognition, and we now have you down as <<YD22 LMX||c:BF68 HRC>>.
- chat:
  - system: You assist customers of Clearbrook Hearing. Repairs are free under warranty. A lost aid is replaced once per ear for a $250 deductible. Loaners are offered when a repair takes over 5 days.
  - user: One aid is broken and one is lost.
  - call: |
      service_request {"patient": "CH-58"}
    result: |
      {"warranty_until": "2027-03-01", "left": {"issue": "no sound", "action": "REPAIR", "days": 9, "cost_usd": 0, "loaner": {"reserved": true, "pickup": "Elmhurst clinic", "from": "2026-08-11"}}, "right": {"issue": "lost", "prior_loss_claims": 0, "action": "REPLACE", "status": "AWAITING_SIGNED_FORM", "cost_usd": 250, "form_sent_to": "g.marchetti@example.com"}}
  answers:
  - q: My left aid has gone silent and I've lost the right. I can't manage without them.
    a: |
      <<n:That must be very hard, and I want to help.>> A loaner is reserved for you at the Elmhurst clinic from **August 11**<<||u:, already programmed to your settings>>. Repairing the left aid takes <<nine||c:five>> days. The right one can be replaced <<once you sign the form we emailed||c:without any paperwork>>.
  - q: What will it cost to fix the left aid and replace the lost right one?
    a: |
      You'll pay **<<$250||c:$500>>** in all. The repair is free because your warranty runs to <<March 2027||c:August 2026>>. Keep in mind that each ear gets <<just one replacement for loss||c:one replacement for loss each year>>.
  - q: Left one's dead, right one's missing. Is the new right aid on its way?
    a: |
      <<Not yet, as we're waiting on your signature.||c:Yes, as we've received your signature.>> The form went to g.marchetti@example.com<<||u: and has to be notarized>>. Your left aid will be <<repaired||c:replaced>> at no cost.
