- chat:
  - system: You help customers of Hobnail Boot Repair. Resoles are guaranteed for 6 months. If we can't repair a pair, we return it free and refund the deposit. Extra work over $25 needs approval.
  - user: How are my boots coming along?
  - call: |
      workshop_status {"ticket": "HB-219"}
    result: |
      {"pairs": [{"desc": "brown hikers", "job": "resole", "status": "COMPLETE", "usd": 95, "extra": {"work": "new eyelets", "usd": 12, "done": true}}, {"desc": "black chelseas", "job": "resole", "status": "UNREPAIRABLE", "reason": "upper leather rotted", "deposit_usd": 30, "deposit_refund": "ISSUED"}], "return_shipment": {"status": "PACKING", "ships": "2026-03-27", "tracking": null}}
  answers:
  - q: Are both pairs fixed?
    a: |
      The <<hikers||c:chelseas>> are done, but we couldn't save the other pair because <<the leather has rotted||u:that sole is no longer made>>. Your $30 deposit on those has been refunded. The boots <<ship back on March 27||c:were delivered on March 27>>.
  - q: There's $12 on my bill I never agreed to. What is it?
    a: |
      That's for <<new eyelets||c:new laces>> on your hikers. We ask first only when extra work is <<over $25||c:over $10>>. With the resole, that pair comes to <<$107||c:$125>>. <<n:Sorry for the surprise.>>
  - q: Can I have the tracking number? And what if the new soles come loose?
    a: |
      <<There isn't one yet, as your boots are still being packed.||c:It's in your email, as your boots have already shipped.>> The new soles are guaranteed for <<half a year||c:a year>><<||u:, with postage paid both ways>>.
- chat:
  - system: You assist customers of Bluegum Savings. Breaking a term deposit early costs 90 days' interest. At maturity there is a 7-day window to withdraw without penalty; otherwise it rolls over. Today is 2026-06-04.
  - user: I need to take money out.
  - call: |
      list_deposits {"customer": "BG-55"}
    result: |
      {"deposits": [{"name": "House fund", "aud": 20000, "rate_pct": 4.4, "matures": "2027-01-15", "break_cost_aud": 217}, {"name": "Rainy day", "aud": 8000, "rate_pct": 3.9, "matured": "2026-06-01", "window_ends": "2026-06-08", "rollover_rate_pct": 3.2, "instruction": null}], "partial_withdrawals": true, "transfers_today": []}
  answers:
  - q: I need $5,000 for a car. Where can I take it from without a penalty?
    a: |
      From your **<<Rainy day||c:House fund>>** deposit, which has just matured. You have until <<8 June||c:15 June>> to do it, and <<you can take part and leave the rest||c:you'd have to take the whole amount>>. <<n:Shall I set that up?>>
  - q: What happens to the Rainy day money if I do nothing?
    a: |
      It <<rolls over into a new term||c:is paid out to your everyday account>> once the window closes on 8 June. The new rate would be <<lower, at 3.2%||c:higher, at 4.4%>>.<<||u: That rate is reviewed every quarter.>>
  - q: How much would it hurt to break the House fund, and has anything been moved yet?
    a: |
      Breaking it would cost **$217**, which is about <<three months'||c:six months'>> interest. <<No money has been moved today.||c:The transfer went out earlier today.>> Left alone, it matures in January 2027<<||u: with a loyalty bonus>>.
- chat:
  - system: You help cinema-goers at Starling Pictures. Tickets are refundable until 2 hours before the show, minus the booking fee. Films rated 15 need ID if asked; no one younger is admitted, even with an adult. It is 17:10.
  - user: Refund my bookings.
  - call: |
      refund {"bookings": ["SP-1", "SP-2"]}
    result: |
      {"results": [{"id": "SP-1", "film": "Undertow", "rating": "15", "starts": "today 18:30", "refunded": false, "error": "INSIDE_CUTOFF", "swap_allowed": true}, {"id": "SP-2", "film": "Marmalade Moon", "rating": "U", "starts": "Saturday 11:00", "refunded": true, "tickets_gbp": 27, "snacks_gbp": 9, "booking_fee_gbp": 2, "refund_gbp": 36}]}
  answers:
  - q: We're all ill. Please refund tonight and Saturday.
    a: |
      <<n:Get well soon, all of you!>> I've refunded **£36** for <<Saturday's *Marmalade Moon*||c:tonight's *Undertow*>>. Tonight's show starts in under two hours, so <<it can be swapped but not refunded||c:it can't be swapped or refunded>>.<<||u: Swaps are valid for three months.>>
  - q: Cancel both bookings. Do I get the popcorn money back as well?
    a: |
      <<Yes, Saturday's £9 of snacks is part of your refund.||c:No, Saturday's £9 of snacks is left out of your refund.>> We keep only the <<£2||c:£9>> booking fee on that order. Tonight's booking <<was too close to showtime to refund||c:has been refunded in the same way>>.
  - q: Refund both if you can. If not, can my 13-year-old come to Undertow with me?
    a: |
      <<No, under-15s can't see it, even with a parent.||c:Yes, under-15s can see it with a parent.>> It's too late for a refund on that 6:30 show, though you can swap it<<||u: at the kiosk>>. Saturday's refund <<went through||c:was declined too>>.
- chat:
  - system: You support customers of Aquilo water filters. Subscriptions get 15% off and free shipping. Recalled parts are replaced free with no receipt needed. Don't give medical advice.
  - user: Is my jug part of the recall?
  - call: |
      recall_check {"serials": ["AQ-2291", "AQ-7730"]}
    result: |
      {"units": [{"serial": "AQ-2291", "model": "Carafe 2L", "recalled": true, "part": "handle", "hazard": "may detach when full", "advice": "stop using", "water_quality_affected": false}, {"serial": "AQ-7730", "model": "Countertop 8L", "recalled": false}]}
  - call: |
      order_replacement {"serial": "AQ-2291"}
    result: |
      {"ok": true, "sending": "complete new carafe", "filter_included": false, "status": "BACKORDERED", "eta": "2026-05-18", "old_unit": "recycle at home"}
  answers:
  - q: I saw the recall on the news. Are either of my two filters affected?
    a: |
      Your <<2-litre carafe is, but the countertop unit isn't||c:countertop unit is, but the 2-litre carafe isn't>>. Please stop using the carafe, as the <<handle||c:lid>> can come off when it's full. I've ordered a free replacement, expected on May 18<<||u:, along with a voucher for the inconvenience>>.
  - q: We've been drinking from that jug for a year. Was the water bad? Replace it please.
    a: |
      <<n:I understand the worry.>> <<The fault doesn't affect the water||c:The fault can taint the water>>, as it's about the handle coming loose. Your new carafe is <<on back order||c:already in the mail>>, with an expected date of May 18.<<||u: Nobody has been injured so far.>>
  - q: If mine's recalled, send a new one. I've lost the receipt, and do I ship the old one back?
    a: |
      You don't need a receipt, and <<the old carafe can go in your recycling||c:the old carafe has to be mailed to us>>. We're sending <<a whole new one||c:just a new handle>>, <<without a filter||c:with a fresh filter>>.
- chat:
  - system: You help patients of Corrie Lane Surgery with admin. Results are released once a doctor has reviewed them. Sick notes aren't needed for absences of 7 days or less. Private letters cost £30. Today is 2026-02-25.
  - user: Check my results and requests.
  - call: |
      patient_requests {"id": "CL-6118"}
    result: |
      {"tests": [{"name": "cholesterol", "status": "REVIEWED", "doctor_comment": "normal, no action"}, {"name": "iron studies", "status": "RECEIVED_NOT_REVIEWED", "review_by": "2026-02-27"}], "letters": [{"type": "fit to fly (private)", "status": "READY", "paid": false, "collect": "reception"}], "appointments": [{"with": "Nurse Adeyemi", "start": "2026-03-03T08:50", "mode": "telephone"}]}
  answers:
  - q: Are my blood results back?
    a: |
      Your <<cholesterol||c:iron>> result is normal, and the doctor says nothing needs doing. The iron studies <<are back but haven't been looked at||c:haven't come back from the lab>>, so I can't share them. A doctor should review them within two days<<||u: and will ring you either way>>.
  - q: Can I pick up my flying letter when I come in to see the nurse?
    a: |
      The letter is ready at reception, with <<£30 to pay||c:nothing to pay>>. However, your 3 March appointment with Nurse Adeyemi is <<over the phone||c:at another branch>>.<<||u: We can email the letter if that's easier.>>
  - q: I've been off work for five days. Do I need a note, and have I got anything booked?
    a: |
      <<No, you don't need one for a week or less.||c:Yes, you need one for anything over three days.>> You have a call with <<Nurse Adeyemi||c:your doctor>> on 3 March at <<8:50 am||c:8:50 pm>>. <<n:I hope you're on the mend.>>
- chat:
  - system: You assist trade customers of Masonry Direct. Orders beyond the credit limit are held until a payment is made. Unopened pallets can be returned with a 15% restocking fee. Delivery is kerbside unless a crane is booked.
  - user: Where are my blocks?
  - call: |
      order_status {"po": "PO-1187"}
    result: |
      {"status": "CREDIT_HOLD", "goods": "6 pallets of concrete blocks", "order_gbp": 1800, "credit_limit_gbp": 5000, "account_balance_gbp": 3900, "pay_to_release_gbp": 700, "overdue_invoices": [], "stock_reserved": true, "next_slot_if_released": "2026-07-09", "crane_booked": false, "crane_gbp": 65}
  answers:
  - q: My crew is standing around. Why hasn't PO-1187 turned up?
    a: |
      <<n:Sorry, I know that's costing you.>> It's on hold because <<it would take you past your credit limit||c:you have an overdue invoice>>. Paying **<<£700||c:£1,800>>** releases it, and the next slot is 9 July<<||u:, first thing in the morning>>.
  - q: If I pay today, will the blocks still be there, and can you drop them round the back?
    a: |
      <<Yes, all six pallets are set aside for you.||c:Possibly not, as the pallets aren't set aside for you.>> <<As booked, they'd be left at the kerb.||c:As booked, they'd be craned round the back.>> A crane is an extra £65<<||u: and can reach over a two-storey house>>.
  - q: Am I behind on payments? And what if I've ordered a pallet too many?
    a: |
      No, nothing is overdue, but this order would put you £700 over your <<£5,000||c:£3,900>> limit. You can return a spare pallet <<if it's unopened||c:even if it's been opened>>, less a <<15%||c:5%>> restocking fee.
- chat:
  - system: You help users of the e-book shop Quire. E-books can be returned within 7 days if less than 10% has been read. Audiobook credits expire after 12 months. A book can be on 5 devices at once. Today is 2026-01-30.
  - user: Return my last purchases.
  - call: |
      return_books {"ids": ["b1", "b2"]}
    result: |
      {"results": [{"title": "Dragon Tax", "bought": "2026-01-28", "device": "Wilf's tablet", "read_pct": 2, "refunded": true, "usd": 12.99}, {"title": "Dragon Tax II", "bought": "2026-01-12", "device": "Wilf's tablet", "read_pct": 0, "refunded": false, "error": "WINDOW_CLOSED", "usd": 14.99}], "purchase_pin_enabled": false, "devices_registered": 3, "audiobook_credits": [{"count": 2, "expires": "2026-02-14"}]}
  answers:
  - q: My son bought two dragon books without asking. Can I get the money back?
    a: |
      I refunded <<$12.99||c:$14.99>> for *Dragon Tax*. The sequel <<was bought too long ago to return||c:has been read too far to return>>. Your purchase PIN is <<turned off||c:turned on>> at the moment. <<n:Would you like help with that setting?>>
  - q: Return both Dragon Tax books. He never even opened the second one!
    a: |
      You're right that it's unread, but it was bought on January 12 and returns close after <<a week||c:two weeks>>. The first book <<did qualify and has been refunded||c:didn't qualify either>>.<<||u: I've also locked the store on Wilf's tablet.>>
  - q: Send those two books back. Is there anything on my account I should use up?
    a: |
      Yes, you have <<two||c:three>> audiobook credits that run out on <<February 14||c:January 31>>. As for the returns, only the more recent purchase went through<<||u:, and it will vanish from the tablet overnight>>.
- chat:
  - system: You take bookings for Greenkeep Pest Control. Rodent treatments include 2 follow-up visits. Pets must stay out for 4 hours after spraying. We don't treat bees, and refer them to a beekeeper.
  - user: I have mice and a nest in the shed.
  - call: |
      identify {"photo": "shed.jpg"}
    result: |
      {"species": "honey bee", "confidence": "high", "referral": {"name": "Marlpit Beekeepers", "email": "swarms@example.com", "contacted": false}}
  - call: |
      book {"pest": "mice"}
    result: |
      {"ok": true, "start": "2026-05-21T14:00", "technician": "Caspian", "method": "locked bait boxes", "spraying": false, "pet_safe": true, "gbp": 140, "pay": "after first visit", "prepare": ["clear under the kitchen sink"]}
  answers:
  - q: Can you deal with the mice and that wasp nest in one go?
    a: |
      Caspian is coming for the mice on 21 May at 2 pm. The nest turns out to be <<honey bees, which we don't treat||c:wasps, which he'll treat on the same visit>>. <<You can reach||c:I've already contacted>> Marlpit Beekeepers at swarms@example.com<<||u:, and they collect for free>>.
  - q: Book the mouse treatment and check the nest photo. Does my cat have to go out?
    a: |
      <<No, we're using pet-safe locked bait boxes rather than spray.||c:Yes, for four hours, as we're using spray.>> All you need to do is <<empty the space under the kitchen sink||u:put all open food in the fridge>>. The insects in your photo are <<honey bees||c:hornets>>.
  - q: Look at the nest and book me in for mice. What if they come back?
    a: |
      Your £140 treatment includes <<two return visits||c:unlimited return visits>>, and you pay <<after the first appointment||c:after the last appointment>>. The shed nest is bees, so that's one for a beekeeper<<||u:, ideally before June>>. <<n:Any other questions?>>
- chat:
  - system: You help customers of Farthing Travel Money. Home delivery is free from £500; below that it costs £6. Buy-back at the original rate needs the £4 guarantee, bought with the order. We accept notes, not coins.
  - user: Order my holiday money.
  - call: |
      order_currency {"amounts_gbp": {"THB": 300, "LAK": 100}}
    result: |
      {"lines": [{"currency": "Thai baht", "gbp": 300, "foreign": 12900, "status": "CONFIRMED"}, {"currency": "Lao kip", "gbp": 100, "status": "NOT_STOCKED", "suggestion": "US dollars"}], "delivery_gbp": 6, "charged_gbp": 306, "buy_back_guarantee": false, "delivery": {"date": "2026-11-06", "by": "13:00", "signature": true}}
  answers:
  - q: I'd like £300 of baht and £100 of kip delivered, please.
    a: |
      Your 12,900 baht will arrive by 1 pm on 6 November, and <<someone will need to sign for it||c:it'll be posted through your door>>. <<We don't carry Lao kip||c:The kip will follow separately>>, but US dollars are a suggested alternative. You've been charged <<£306||c:£406>>.
  - q: Get me the baht and kip. Is delivery free?
    a: |
      <<No, it's £6, as free delivery starts at £500.||c:Yes, it's free, as your order is over £250.>> Only the <<baht||c:kip>> could be ordered<<||u:, and it comes in a mix of small notes>>. <<n:Have a fantastic trip!>>
  - q: Order both currencies. Can I sell leftovers back at the same rate?
    a: |
      <<Not on this order, because it doesn't include the £4 guarantee.||c:Yes, on this order, because it includes the £4 guarantee.>> Also, we take back <<notes only||c:both notes and coins>>. Your baht is confirmed, while the kip isn't something we stock<<||u: due to export controls>>.
- chat:
  - system: You support families using Lunchline school meal accounts. Balances can be moved between siblings. Refunds are given only when a pupil leaves the school. Pupils may go up to $10 negative before meals are limited.
  - user: Move money between my kids.
  - call: |
      transfer {"from": "Zadie", "to": "Emeka", "usd": 20}
    result: |
      {"ok": true, "balances": [{"pupil": "Zadie", "before_usd": 46, "after_usd": 26, "snack_limit_usd": 2}, {"pupil": "Emeka", "before_usd": -7, "after_usd": 13, "snack_limit_usd": null, "last_week": {"lunches": 5, "snacks": 11}}], "lunch_usd": 3.25, "available": "immediately", "low_balance_alerts": false}
  answers:
  - q: Move $20 from Zadie to Emeka. Will he be able to eat today?
    a: |
      Yes, the money is <<there right away||c:there from tomorrow>>. After clearing what he owed, Emeka has **<<$13||c:$20>>**, enough for four lunches. Zadie is left with <<$26||c:$46>>.
  - q: Shift $20 to Emeka. Why does his money go so much faster than hers?
    a: |
      He bought <<eleven snacks||c:five snacks>> last week on top of his lunches<<||u:, mostly cookies>>. <<Zadie has a snack limit, while he doesn't.||c:He has a snack limit, while Zadie doesn't.>> The $20 has been moved. <<n:Want me to change any settings?>>
  - q: Send $20 of Zadie's to Emeka, and can I cash out the rest of hers?
    a: |
      The transfer is done, but <<we refund a balance only when a child leaves the school||c:we refund a balance only at the end of each term>>. Her $26 stays on the account<<||u: and carries over to next year>>. Low balance alerts are currently <<off||c:on>>.
- chat:
  - system: You help customers of Clearspan Windscreens. Chips smaller than a coin are repaired; anything in the driver's line of sight means a new screen. Cars with lane cameras need recalibration, done only at a centre.
  - user: I've got a chip.
  - call: |
      assess_and_book {"plate": "MW71 KPA"}
    result: |
      {"damage": {"size_mm": 9, "in_line_of_sight": true}, "job": "REPLACE", "lane_camera": true, "mobile_possible": false, "booking": {"centre": "Foundry Park", "start": "2026-03-05T08:30", "hours": 3}, "insurer": {"name": "Halden", "authorised": true, "excess_gbp": 115, "no_claims_affected": false}, "full_price_gbp": 690}
  answers:
  - q: It's only a tiny chip. Can you just fill it?
    a: |
      <<Unfortunately not, because it sits in the driver's line of sight.||c:Unfortunately not, because it's bigger than a coin.>> I've booked a replacement at Foundry Park on 5 March at 8:30, and it takes <<three hours||c:half an hour>>.<<||u: It's safe to keep driving until then.>>
  - q: Can you come and do my windscreen at my office?
    a: |
      <<No, your lane camera has to be recalibrated, which we can only do at a centre.||c:Yes, your lane camera can be recalibrated from our van.>> You're booked at Foundry Park and should be done around <<11:30||c:9:30>><<||u:, and there's a waiting room with Wi-Fi>>.
  - q: Book it in. What do I pay, and does it hurt my no-claims?
    a: |
      You pay <<just the **£115** excess||c:the full **£690** up front>>, as Halden <<has authorised the work||c:has yet to authorise the work>>. Your no-claims record <<is unaffected||c:drops by a year>>. <<n:See you on the 5th!>>
- chat:
  - system: You assist guests booking with Wanderloft hostels. Dorms are for ages 18 and over; younger guests need a private room. Flexible rates can be cancelled until the day before. Reception closes at 23:00.
  - user: Update my bookings.
  - call: |
      add_night {"booking": "WL-Porto"}
    result: |
      {"ok": true, "city": "Porto", "checkout": "2026-07-15", "eur": 26, "bed": {"until_14_july": "4-bed dorm", "extra_night": "10-bed dorm"}, "late_arrival": "door code by request"}
  - call: |
      cancel {"booking": "WL-Seville"}
    result: |
      {"ok": false, "rate": "NON_REFUNDABLE", "paid_eur": 66, "needs_confirmation": true, "refund_if_cancelled_eur": 0, "date_change_eur": 10}
  answers:
  - q: Add a night in Porto and cancel Seville, please.
    a: |
      You now check out of Porto on 15 July, though you'll move to a <<bigger||c:smaller>> dorm for the last night. <<I haven't cancelled Seville||c:I've cancelled Seville>>, since you'd lose the whole €66. Changing its dates instead costs <<€10||c:€26>>. <<n:What would you like to do?>>
  - q: One more night in Porto, scrap Seville. Can my 16-year-old brother share my dorm?
    a: |
      <<No, at 16 he'd need a private room.||c:Yes, at 16 he can share if he's with you.>> Your extra night is booked for €26<<||u:, breakfast included>>. Seville <<is non-refundable, so it's waiting for you to confirm||c:is flexible, so it's been refunded in full>>.
  - q: Extend Porto and drop Seville. My bus gets into Porto at midnight, is that OK?
    a: |
      Reception shuts at <<11 pm||c:1 am>>, so <<you'll need to ask for a door code||c:a door code has been sent to you>>. Porto is extended to 15 July. Cancelling Seville would get you nothing back<<||u: except the city tax>>.
- chat:
  - system: You help customers of Kiln & Quarry kitchen worktops. Templating must happen after the cabinets are fitted. Installation follows 10 working days later. We don't connect plumbing or gas. The balance is due before installation.
  - user: Bring my dates forward.
  - call: |
      reschedule {"job": "KQ-72", "template": "earliest"}
    result: |
      {"ok": true, "template": {"old": "2026-09-21", "new": "2026-09-14"}, "install": {"old": "2026-10-05", "new": "2026-09-28", "confirmed": false, "depends_on": "slab arrival"}, "slab": {"name": "Nero Mist", "status": "IN_TRANSIT", "eta": "2026-09-22"}, "needed_on_site_at_template": ["sink", "hob"], "balance_gbp": 2150}
  answers:
  - q: The cabinets went in early. Can you come sooner?
    a: |
      Yes, I've brought templating forward by <<a week||c:two weeks>>, to **14 September**. Fitting is <<pencilled in||c:guaranteed>> for the 28th, depending on your slab arriving. Please have the <<sink and hob||c:taps and oven>> there for the first visit.
  - q: Give me the earliest dates. Will I have a working sink once you've fitted it?
    a: |
      <<Not straight away, as we don't hook up plumbing.||c:Yes, straight away, as we hook up the plumbing.>><<||u: Leave the sealant a day before your plumber comes.>> We're now aiming to install on <<28 September||c:5 October>>, with templating on the 14th.
  - q: Move everything up. Is my stone in, and when do I pay?
    a: |
      Your Nero Mist slab is <<still on its way||c:already in our yard>> and expected on 22 September. The remaining £2,150 is due <<before||c:after>> we install<<||u:, by bank transfer>>. <<n:Not long to go now!>>
- chat:
  - system: You support viewers of Skyhook TV. Equipment must be returned within 21 days of cancelling, or it is charged for. Remotes and cables needn't be returned. Today is 2026-08-18.
  - user: I was charged for equipment I returned.
  - call: |
      equipment_status {"account": "SK-660"}
    result: |
      {"cancelled_on": "2026-07-10", "items": [{"name": "main box", "received": "2026-07-24", "charged_usd": 150, "charge_error": true}, {"name": "bedroom mini box", "received": null, "charged_usd": 60, "refund_if_returned_by": "2026-09-10"}]}
  - call: |
      reverse_charge {"item": "main box"}
    result: |
      {"ok": true, "usd": 150, "method": "check by mail", "days": 14, "sent_to_collections": false}
  answers:
  - q: I sent your box back in July and you charged me $210. Fix it.
    a: |
      <<n:I apologize for our mistake.>> We did get the main box, so I've reversed **<<$150||c:$210>>**. The rest is for the bedroom mini box, which <<hasn't reached us||c:arrived damaged>>. Return it by September 10 and you'll get that back too<<||u:, using any shipping store for free>>.
  - q: Refund the box I returned. I've closed that card, so how do I get the money?
    a: |
      That's no problem, as it's coming <<as a check in the mail||c:as a credit on your next bill>>. Allow <<two weeks||c:three days>> for the $150.<<||u: It will include interest for the delay.>>
  - q: Sort out these equipment charges. Is it because I kept the remote? Am I in collections?
    a: |
      No, <<the remote is yours to keep||c:the remote just needs to follow by September>>, and <<nothing has gone to collections||c:only the $60 has gone to collections>>. The $150 was our error and has been reversed. The other $60 is for <<a mini box||c:cables>> we haven't received.
- chat:
  - system: You help players book at Baseline Park tennis centre. Members book 14 days ahead, others 7. Rained-off outdoor courts are credited automatically. Floodlights cost £4 an hour after 19:00.
  - user: Book a court and check my credit.
  - call: |
      book_court {"date": "2026-10-08", "time": "19:00", "prefer": "indoor"}
    result: |
      {"ok": true, "court": "5", "type": "outdoor", "surface": "clay", "preference_met": false, "hours": 1, "court_gbp": 12, "lights_gbp": 4, "credit_used_gbp": 12, "credit_source": "rain on 2026-09-30", "card_charged_gbp": 4, "credit_left_gbp": 0, "indoor_waitlist": {"joined": true, "position": 3}, "member": false}
  answers:
  - q: Can I get an indoor court at 7 pm on 8 October?
    a: |
      I couldn't get one indoors, so you have <<court 5, outside on clay||c:court 3, outside on grass>>. You're also <<third||c:first>> on the waiting list for an indoor court<<||u:, and we'll text you if one frees up>>.
  - q: Book 7 pm on the 8th, indoors if possible. Did I ever get anything for last week's washout?
    a: |
      Yes, you had a £12 credit, and <<it's just paid for this court||c:it's still there for next time>>. Your card was charged <<£4 for the floodlights||c:£16 for the court and floodlights>>. The court is an outdoor one, so if it's rained off <<you'll be credited without asking||c:you'll need to request a credit>>.
  - q: Get me 8 October at seven, ideally indoors. How far ahead can I book the next one?
    a: |
      As a non-member, you can book <<a week||c:two weeks>> ahead. On the 8th you have <<an hour||c:two hours>> outdoors on court 5<<||u:, with racket hire included>>. <<n:Enjoy your game!>>
- chat:
  - system: You assist customers of Nestling, a baby registry. Gifts can be returned for store credit within 180 days, without the giver being told. Car seats can't be returned once opened. The completion discount is 15%, usable once.
  - user: Return my duplicates.
  - call: |
      return_gifts {"registry": "NE-404"}
    result: |
      {"items": [{"name": "bottle warmer", "giver": "Aunt Philippa", "usd": 45, "accepted": true}, {"name": "play mat", "giver": "Joaquin", "usd": 70, "accepted": true}, {"name": "infant car seat", "giver": "office team", "usd": 210, "opened": true, "accepted": false}], "credit_issued": "when carrier scans the parcel", "label": "QR code in app", "completion_discount": {"used": false, "expires": "2026-12-01"}}
  answers:
  - q: We got doubles of the warmer, mat and car seat. Can they all go back?
    a: |
      The warmer and mat can, for **<<$115||c:$325>>** in store credit. The car seat can't, because <<it's been opened||c:it's past the 180 days>>. You'll get the credit <<as soon as the carrier scans your parcel||c:once the parcel reaches our warehouse>>.
  - q: Return the duplicates, but will my aunt find out?
    a: |
      <<n:Your secret is safe.>> <<We don't tell givers about returns.||c:We send givers a short note about returns.>> Her <<bottle warmer||c:play mat>> was accepted, and the shipping label is a QR code in the app<<||u:, so you won't even need a box>>.
  - q: Send back the extras. Can I have cash, and do I still have my discount?
    a: |
      Returns are paid <<in store credit rather than cash||c:in cash or store credit, as you prefer>>. Your 15% discount <<is unused and lasts until December 1||c:was used up on December 1>>.<<||u: It can be combined with sale prices.>> Of the three items, only the car seat was refused.
- chat:
  - system: You help clients of Verbatim Bridge translations. Certified translations are $35 a page and take 3 days; notarization adds $20 per document. Our own errors are corrected free. We can't change what the original says.
  - user: Fix my translations.
  - call: |
      request_revision {"order": "VB-158"}
    result: |
      {"documents": [{"name": "birth certificate", "pages": 1, "complaint": "surname misspelled", "matches_original": false, "revision": "ACCEPTED", "due": "2026-04-23", "notarized": false}, {"name": "diploma", "pages": 2, "complaint": "wrong graduation year", "matches_original": true, "revision": "DECLINED", "translator_note_possible": true, "notarized": false}], "delivery": "PDF by email", "hard_copy_usd": 15}
  answers:
  - q: My surname's wrong on the birth certificate and the year's wrong on the diploma. Can you fix both?
    a: |
      The surname was our slip, and a corrected copy is due on April 23 <<at no charge||c:for $35>>. The diploma year <<is the same as on your original, so we can't alter it||c:differs from your original, so we'll alter it too>>. We could add a translator's note<<||u:, which immigration offices routinely accept>>.
  - q: Please correct VB-158. The embassy also wants both notarized, so what would that cost?
    a: |
      Notarizing both would be **<<$40||c:$60>>**, and <<neither has been done so far||c:the diploma has been done already>>. We're correcting the <<birth certificate only||c:diploma only>>.
  - q: Revise my documents. Will the new version come in the mail?
    a: |
      <<No, it's emailed as a PDF||c:Yes, it's mailed as a hard copy>>, with a due date of April 23. A paper copy is <<$15||c:$20>> extra<<||u: and ships the next day>>. <<n:Sorry again about your name.>>
- chat:
  - system: You support customers of Tumbleweed Skips. Hire lasts 14 days, then £10 a day. A skip on a public road needs a council permit; one on a driveway doesn't. We won't collect overfilled skips or ones holding fridges or tyres.
  - user: Why wasn't my skip collected?
  - call: |
      collection_report {"hire": "TS-905"}
    result: |
      {"size": "6 yard", "placed": "road", "attempt": {"date": "2026-06-10", "collected": false, "overfilled": false, "prohibited": ["fridge"], "wasted_trip_gbp": 45}, "permit_expires": "2026-06-14", "hire_days_used": 12}
  - call: |
      rebook_collection {"hire": "TS-905"}
    result: |
      {"date": "2026-06-12", "condition": "remove prohibited items", "extra_hire_gbp": 0, "fridge_disposal_offer_gbp": 55}
  answers:
  - q: Your lorry came and left without the skip. Why? Please rebook it.
    a: |
      The driver left it because <<there's a fridge inside||c:it was piled too high>>. I've rebooked for **<<12 June||c:14 June>>**, provided the fridge is out by then. There's a £45 charge for the wasted trip<<||u:, which we'll drop if a neighbour dumped it>>.
  - q: Get the skip collected. Will my permit last, and do I owe for extra days?
    a: |
      Yes, the permit runs until <<two days after||c:the day before>> the new collection. <<There's no extra hire to pay||c:There's £20 of extra hire to pay>>, although the failed visit cost <<£45||c:£55>>.
  - q: Rebook my pickup. I can't shift that fridge myself, so can you take it?
    a: |
      <<Yes, we can dispose of it for £55.||c:Yes, we can dispose of it at no cost.>> <<It can't go in the skip||c:It can stay in the skip>>, which is now due to be collected on 12 June.<<||u: The council would also take it within the week.>> <<n:Shall I add that for you?>>
- chat:
  - system: You help customers of Perennial Pensions with account admin. Beneficiary shares must total 100%. Contribution changes made after the 20th start the month after next. Don't give financial advice. Today is 2026-05-22.
  - user: Change my contribution and beneficiaries.
  - call: |
      set_contribution {"pct": 8}
    result: |
      {"ok": true, "old_pct": 5, "new_pct": 8, "starts": "2026-07", "employer_pct": 6, "employer_match_cap_pct": 6}
  - call: |
      set_beneficiaries {"Annika": 50, "Rufus": 30, "Maeve": 30}
    result: |
      {"status": 422, "error": "TOTAL_IS_110", "saved": false, "on_file": [{"name": "Gideon", "relation": "former spouse", "pct": 100}]}
  answers:
  - q: Raise me to 8%, and split my pension 50/30/30 between Annika, Rufus and Maeve.
    a: |
      Your contribution rises to 8% from <<July||c:June>>. The beneficiaries <<didn't save, because the shares add up to 110%||c:were saved, with the shares scaled to fit>>. For now, <<Gideon||c:Annika>> is still down for everything. <<n:How would you like to divide it?>>
  - q: Go to 8% and put my three kids on at 50, 30 and 30. Is my ex off it now?
    a: |
      <<No, Gideon remains your only beneficiary.||c:Yes, Gideon is no longer a beneficiary.>> The new shares were rejected for being ten points <<over||c:under>> 100%. Your move from 5% to 8% did go through<<||u:, and your employer has been notified>>.
  - q: Make those changes. Will my employer match the whole 8%?
    a: |
      <<No, their match tops out at 6%.||c:Yes, their match goes up to 8%.>> Your higher rate starts in July, since <<it's past the 20th||u:payroll is closed for an audit>>. The beneficiary update <<failed and needs new shares||c:is pending and needs a signature>>.
- chat:
  - system: You assist customers of Highwire Balloon Flights. Flights cancelled for weather are rebooked free. After 5 weather cancellations, customers may ask for a refund less a £30 fee. Each cancellation extends a voucher by a month.
  - user: Is tomorrow's flight on?
  - call: |
      flight_status {"voucher": "HW-311"}
    result: |
      {"flight": {"date": "2026-09-06", "slot": "sunrise", "status": "CANCELLED", "reason": "gusts above limit"}, "passengers": 2, "paid_gbp": 380, "weather_cancellations_including_this": 4, "voucher_expires": "2027-01-31", "rebooked": false, "open_slots": [{"date": "2026-09-13", "slot": "sunset", "site": "Hatherly Down", "seats": 1}, {"date": "2026-09-20", "slot": "sunrise", "site": "Coombe Meadow", "seats": 6}]}
  answers:
  - q: Are we flying tomorrow morning?
    a: |
      I'm afraid not, as <<it's too gusty||c:fog is forecast>>. The next flight with room for both of you is on **<<20 September||c:13 September>>**, from Coombe Meadow<<||u:, and the outlook for that day is calm>>. <<n:Shall I put you on it?>>
  - q: That's cancelled again, isn't it? I just want my money back.
    a: |
      <<n:I know how disappointing this is.>> <<This is your fourth cancellation, and refunds open up after five.||c:This is your fifth cancellation, so you can have a refund now.>> At that point you'd get <<£350||c:£380>> back. Rebooking <<costs nothing||c:costs £30>> in the meantime.
  - q: If tomorrow's off, have you moved us, and will the voucher run out?
    a: |
      Tomorrow is cancelled, and <<you haven't been put on another flight yet||c:you've been put on the next sunrise flight>>. Your voucher is good until <<the end of January||c:the end of September>>. Every weather cancellation adds <<a month||c:a year>> to it.
- chat:
  - system: You help shoppers collect orders from Hatch & Hardware. Orders are held for 5 days. Paint mixed to order can't be cancelled or returned. Someone else may collect if named on the order. Today is 2026-04-24.
  - user: Is my order ready?
  - call: |
      pickup_status {"order": "HH-7261"}
    result: |
      {"store": "Canal Road", "closes": "20:00", "hold_until": "2026-04-29", "lines": [{"item": "custom-mixed sage paint", "ordered": 2, "ready": 2, "each_usd": 38}, {"item": "roller kit", "ordered": 1, "ready": 1, "each_usd": 14}, {"item": "drop cloth", "ordered": 4, "ready": 1, "each_usd": 6, "shortfall": "REFUNDED", "other_store": {"name": "Westgate", "stock": 12}}], "named_collectors": ["Thandeka Moss"]}
  answers:
  - q: Is all of HH-7261 ready to pick up?
    a: |
      The paint and roller kit are, but we had <<just one||c:just three>> of your four drop cloths. You've been refunded <<$18||c:$24>> for the rest. Westgate has some in stock<<||u: and is holding them for you>>.
  - q: I've gone off the sage. Can I cancel the paint and just take the other things?
    a: |
      <<Sorry, paint mixed to order can't be cancelled.||c:Sure, paint can be cancelled until it's collected.>><<||u: The store can darken the shade for free, though.>> Your order is at <<Canal Road||c:Westgate>> until April 29. <<n:I hope it grows on you!>>
  - q: Can my neighbor Luis grab it tonight?
    a: |
      <<Only if he's added to the order||c:Yes, he's already named on the order>>, as the one name on it now is Thandeka Moss. Canal Road closes at <<8 pm||c:6 pm>>. Otherwise, we'll keep it for <<five more days||c:two more weeks>>.
- chat:
  - system: You support riders of Metrolume transit cards. Daily fares are capped at $7.50, but only when the same card is used throughout. A missed tap-out is charged the $6 maximum and can be corrected 3 times a month.
  - user: I was overcharged yesterday.
  - call: |
      day_summary {"date": "2026-02-04"}
    result: |
      {"cards": [{"name": "plastic card", "trips": 2, "usd": 8.5, "missed_tap_out": "Juniper Square", "cap_suspended_by_missed_tap": true}, {"name": "phone wallet", "trips": 2, "usd": 5}]}
  - call: |
      correct_trip {"exit": "Juniper Square"}
    result: |
      {"ok": true, "correct_fare_usd": 2.5, "refund_usd": 3.5, "collect": "next tap of plastic card", "corrections_left_this_month": 1, "day_total_usd": 10}
  answers:
  - q: I paid $13.50 yesterday. Isn't there a daily cap?
    a: |
      There is, but it works per card, and <<you split your trips between your plastic card and your phone||c:you made all your trips outside the capped hours>>. You also missed a tap-out, so I've refunded <<$3.50||c:$6>>. That brings the day to <<$10||c:$7.50>>.
  - q: I forgot to tap out at Juniper Square. Can you fix it, and how do I get the money?
    a: |
      That's fixed, and the trip now costs $2.50. The difference is added the next time you tap your <<plastic card||c:phone>><<||u:, as long as that's within 30 days>>. You have <<one correction||c:two corrections>> left this month.
  - q: Correct yesterday's trip, and tell me how to avoid overpaying again.
    a: |
      I've corrected the Juniper Square trip, which <<had been charged at the $6 maximum||c:had been charged twice>>. Stick to one card all day so the <<$7.50||c:$10>> cap can apply, and remember to tap out.<<||u: You can also link your two cards in the app.>> <<n:Happy travels!>>
