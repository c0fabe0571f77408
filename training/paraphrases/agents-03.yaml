- chat:
  - system: You help patrons of Wrenfield Library. Loans renew for 3 weeks, at most twice, unless another reader has reserved the item. Children's books never incur fines. Today is 2026-02-03.
  - user: Renew my books.
  - call: |
      renew_all {"card": "L-4410"}
    result: |
      {"items": [{"title": "Glass Harbour", "section": "adult", "renewed": true, "due": "2026-02-24", "renewals_used": 2}, {"title": "Bread at Home", "section": "adult", "renewed": false, "reason": "RESERVED", "due": "2026-02-05"}, {"title": "Pip and the Comet", "section": "children", "renewed": false, "reason": "MAX_RENEWALS", "due": "2026-01-30"}], "fines_pence": 0, "holds_ready": []}
  answers:
  - q: Could you renew everything I have out?
    a: |
      <<Only *Glass Harbour* could be renewed||c:Only *Bread at Home* could be renewed>>, and it's now due on 24 February. <<Someone else is waiting for||c:You've run out of renewals on>> *Bread at Home*. The children's book has hit its renewal limit<<||u:, but you can borrow it again the day after returning it>>.
  - q: Renew what you can. I think my son's book is late, so what's the damage?
    a: |
      <<There's nothing to pay, as we don't fine for children's titles.||c:There's a small fine, as we charge for all late titles.>> You're right that *Pip and the Comet* is overdue, by <<four days||c:two weeks>>. I couldn't extend it<<||u:, so please pop it in the returns box outside>>.
  - q: Please renew my loans. Which one do I need to finish first, apart from the kids' book?
    a: |
      That would be *Bread at Home*, which is due back <<in two days||c:in three weeks>>. You have longer with *Glass Harbour*, though <<that was its last renewal||c:you can still renew it once more>>.<<||u: We'll email you before each due date.>> <<n:Happy reading!>>
- chat:
  - system: You support riders of the taxi app Zephyrine. Cancelling more than 3 minutes after a driver accepts costs $6, unless the driver is over 5 minutes late. Returning a lost item costs $18, paid to the driver.
  - user: I have a fee and a lost phone.
  - call: |
      review_fee {"trip": "Z-71"}
    result: |
      {"cancelled_after_min": 11, "driver": "Osric", "driver_late_min": 8, "fee_cents": 600, "waived": true, "refund_as": "ride credit"}
  - call: |
      report_lost_item {"trip": "Z-72", "item": "phone"}
    result: |
      {"driver": "Palesa", "message_delivered": true, "driver_replied": false, "item_found": null, "fee_charged": false, "escalates_after_hours": 24}
  answers:
  - q: I got charged for cancelling one ride and then left my phone in the next. Help?
    a: |
      <<n:What a day!>> The $6 fee is coming back as <<ride credit||c:a card refund>>, because your first driver was running late. I've messaged <<Palesa||c:Osric>> about the phone, <<but there's no answer so far||c:who has confirmed it's in the car>>.
  - q: Sort out the fee on Z-71, and tell me if the driver on Z-72 has my phone.
    a: |
      <<I don't know yet whether it's been found.||c:The driver has searched and it isn't there.>> Our message reached Palesa, and the case gets escalated after <<a day||c:an hour>><<||u: to our police liaison team>>. Your cancellation fee has been waived.
  - q: Dispute the cancellation charge and report my lost phone. Is that going to cost me too?
    a: |
      Getting the phone brought back costs **$18**, which goes to <<the driver||c:our lost property office>>. <<You haven't been charged that so far.||c:That has already been taken from your card.>> The cancellation fee was dropped, since Osric was <<eight||c:eleven>> minutes behind.
- chat:
  - system: You help customers of Bellwether Home Insurance. Mid-term changes carry a £20 admin fee, waived online. Any single item worth over £2,000 must be listed to be covered. Bikes are covered away from home only with the Outdoors add-on.
  - user: Add my ring and my bike.
  - call: |
      amend_policy {"policy": "BH-19", "add": ["ring", "bike"], "channel": "online"}
    result: |
      {"items": [{"name": "engagement ring", "value_gbp": 4200, "status": "REFERRED", "listed": false, "needs": "valuation dated within 3 years"}, {"name": "road bike", "value_gbp": 1400, "status": "ADDED", "effective": "2026-05-12"}], "add_ons": [], "outdoors_quote_monthly_gbp": 4, "premium_monthly_gbp": {"before": 21, "after": 23}, "admin_fee_gbp": 0}
  answers:
  - q: I just got engaged! Please add my ring, and my new bike while you're there.
    a: |
      <<n:Congratulations!>> The bike is on your policy from 12 May, but <<the ring isn't covered yet||c:the ring is only covered at home>>. We need a valuation from the last <<three years||c:three months>> before we can list it.<<||u: Any high street jeweller will do one for free.>>
  - q: Add the ring and bike. Am I insured if the bike's stolen outside my office?
    a: |
      <<No, that would take the Outdoors add-on, which you don't have.||c:Yes, that falls under the Outdoors add-on, which you have.>> Adding it would cost £4 <<a month||c:a year>>. The bike is now on the policy<<||u: with no excess>>, while the ring is awaiting a valuation.
  - q: Put my ring and bike on the policy and tell me how the price changes.
    a: |
      Your premium rises by **<<£2||c:£4>> a month**, to £23. <<There's no admin fee, because you made the change online.||c:There's a £20 admin fee, because you made the change online.>> So far <<only the bike has||c:both items have>> been added.
- chat:
  - system: You assist customers of Marrow & Thyme food delivery. Orders more than 30 minutes late get a $10 credit. An order can't be cancelled once the kitchen has started. The time is 19:50.
  - user: Where's my dinner?
  - call: |
      get_order {"id": "MT-5906"}
    result: |
      {"restaurant": "Saffron Kiln", "stage": "PICKED_UP", "promised": "19:25", "eta": "20:05", "courier": {"name": "Dmitri", "vehicle": "bicycle", "stops_before_yours": 1}, "delay_reason": "first courier had a puncture", "items_removed": [{"name": "mango lassi", "reason": "sold out", "refunded_cents": 450}], "dropoff": "leave at door"}
  - call: |
      issue_credit {"id": "MT-5906"}
    result: |
      {"ok": true, "cents": 1000, "valid_days": 30}
  answers:
  - q: My food should have been here ages ago. Where is it?
    a: |
      <<n:Sorry to keep you hungry.>> Dmitri has it and should be with you in about <<15||c:40>> minutes, after one other stop. The delay came from <<a flat tire on the first courier's ride||c:a backlog in the restaurant's kitchen>>. I've added $10 to your account<<||u: and waived the delivery fee>>.
  - q: This is ridiculous. Just cancel MT-5906.
    a: |
      <<I can't cancel at this stage, as the food has already left Saffron Kiln.||c:I've cancelled it, as the food hasn't left Saffron Kiln.>> It's due at <<8:05 pm||c:7:25 pm>><<||u: and is in an insulated bag, so it'll still be hot>>. You have a $10 credit for the wait, good for 30 days.
  - q: Is my whole order on its way, and do I need to come down for it?
    a: |
      Everything is coming except the mango lassi, which <<the restaurant ran out of||c:was spilled on the way>>. You've been refunded <<$4.50||c:$10>> for it. The drop-off is set to <<be left at your door||c:be handed over at the curb>>.
- chat:
  - system: You serve members of the Meridew Miles loyalty scheme. Missing miles can be claimed within 6 months of flying. Basic fares on partner airlines earn nothing. Silver status needs 25,000 miles in a calendar year. Today is 2026-10-02.
  - user: Add my missing flights.
  - call: |
      claim_miles {"member": "MM-7"}
    result: |
      {"flights": [{"to": "Nairobi", "flown": "2026-08-11", "carrier": "Meridew", "fare": "Flex", "credited": 4200}, {"to": "Oslo", "flown": "2026-07-03", "carrier": "Fjellair (partner)", "fare": "Basic", "credited": 0}, {"to": "Lima", "flown": "2026-02-14", "carrier": "Meridew", "fare": "Basic", "credited": 0, "error": "CLAIM_WINDOW_CLOSED"}], "year_miles": 23500, "tier": "Blue"}
  answers:
  - q: Three of my flights never earned miles. Can you add them?
    a: |
      <<n:Here's how each one turned out:>>
      - **Nairobi:** 4,200 miles <<added||c:pending review>>
      - **Oslo:** nothing, as it was <<a Basic fare with a partner||c:a Flex fare with a partner>>
      - **Lima:** <<too long ago to claim||c:too recent to claim>>
  - q: Credit my missing trips. Does that get me to Silver?
    a: |
      <<Not quite, you're still Blue.||c:Yes, you've moved up from Blue.>> With the Nairobi flight added, this year's total is 23,500, which is <<1,500||c:4,200>> short of 25,000.<<||u: You can buy the difference in December.>>
  - q: Claim my flights. Lima was on your own airline, so that must count?
    a: |
      Unfortunately, you flew it in February, and claims close after <<half a year||c:three months>>. Nairobi was <<the only trip of the three||c:one of two trips>> to earn anything<<||u:, and those miles never expire>>. <<n:I'm sorry it isn't better news.>>
- chat:
  - system: You help customers of Hearthstead Movers. Moving a date is free with 5 days' notice, otherwise $150. Weekend moves cost 20% more. We don't carry propane, paint or live plants. Today is 2026-05-26.
  - user: My closing slipped. Move my date.
  - call: |
      change_date {"job": "HM-88", "to": "2026-06-06"}
    result: |
      {"ok": true, "old": {"date": "2026-06-03", "weekday": "Wednesday", "price_usd": 1500}, "new": {"date": "2026-06-06", "weekday": "Saturday", "price_usd": 1800, "arrival": "08:00-09:00", "crew": 3}, "change_fee_usd": 0, "deposit_paid_usd": 300, "packing_service": {"date": "2026-06-02", "moved": false}, "parking_permit": {"valid_for": "2026-06-03", "responsible": "customer"}}
  answers:
  - q: Our closing got pushed, so can we move on June 6 instead? Same price?
    a: |
      You're rebooked for June 6, but the price goes up to **$1,800** because <<it's a Saturday||c:you gave short notice>>. <<There's no fee for the change itself.||c:There's also a $150 fee for the change itself.>> Your $300 deposit is already paid<<||u:, and the rest is due in cash on the day>>.
  - q: Switch us to the 6th. Is there anything else I need to rearrange?
    a: |
      Yes, the parking permit is for June 3, and <<it's up to you to sort that out||c:our office will sort that out>>. Packing <<is still set for June 2||c:has shifted to June 5>>. On moving day, expect a crew of three between 8 and 9 am<<||u: in a 26-foot truck>>.
  - q: Change the move to June 6. Can the crew take my ferns and the grill's propane tank?
    a: |
      <<No, we can't transport either of those.||c:The ferns are fine, but not the tank.>><<||u: An empty grill is no problem once it's been cleaned.>> Your new date is confirmed, at <<$300||c:$150>> more than the Wednesday price. <<n:Good luck with the closing!>>
- chat:
  - system: You assist shoppers at Vesper & Loom. One discount code per order. Codes can be added within an hour of ordering, but never apply to clearance items. Shipping is free from $75 after discounts.
  - user: I forgot my codes.
  - call: |
      apply_codes {"order": "VL-930", "codes": ["HELLO10", "AUTUMN25"]}
    result: |
      {"applied": "AUTUMN25", "rejected": [{"code": "HELLO10", "reason": "ONE_PER_ORDER", "still_valid_until": "2026-12-31"}], "lines": [{"item": "Merino cardigan", "cents": 8000, "clearance": false, "discount_cents": 2000}, {"item": "Canvas belt", "cents": 1200, "clearance": true, "discount_cents": 0}], "subtotal_after_cents": 7200, "shipping_cents": {"before": 0, "after": 600}, "net_refund_cents": 1400}
  answers:
  - q: I just ordered and forgot HELLO10 and AUTUMN25. Can you add both?
    a: |
      We allow a single code per order, so I used <<**AUTUMN25**||c:**HELLO10**>>. It took $20 off the cardigan, <<but nothing off the clearance belt||c:and a little off the clearance belt>>. You can save the other code for any time up to <<the end of the year||c:the end of October>>.
  - q: Add whichever of my codes is best. I should be getting $20 back, yes?
    a: |
      It's actually **<<$14||c:$26>>**. The discount brought your order down to $72, <<just under||c:just over>> the free shipping minimum. That added a $6 shipping charge<<||u:, which you can avoid by picking up in store>>.
  - q: Please try my two codes on VL-930. Does the belt get cheaper as well?
    a: |
      <<No, the belt stays at $12 because it's on clearance.||c:Yes, the belt drops below $12 even though it's on clearance.>> The cardigan comes down to <<$60||c:$72>>. Once shipping is counted, you get $14 back<<||u: by tomorrow morning>>. <<n:Enjoy the cardigan!>>
- chat:
  - system: You are the assistant for Aldermoor Water. Bills inflated by a hidden leak are reduced by half of the excess, once the leak is repaired and we have the plumber's invoice. Dripping taps and running toilets don't qualify.
  - user: My bill is huge because of a leak.
  - call: |
      leak_allowance {"account": "AW-206"}
    result: |
      {"status": "INCOMPLETE", "leak": "underground supply pipe", "eligible_type": true, "repaired_on": "2026-08-04", "missing": ["plumber_invoice"], "bill_gbp": 510, "usual_bill_gbp": 110, "estimated_allowance_gbp": 200}
  - call: |
      hold_collections {"account": "AW-206"}
    result: |
      {"ok": true, "until": "2026-09-15", "direct_debit_paused": true, "late_fees": false}
  answers:
  - q: A buried pipe burst and now I have a £510 bill. Can you reduce it?
    a: |
      <<n:That's a nasty surprise.>> This kind of leak qualifies, and I estimate we'd take <<**£200**||c:**£400**>> off. <<We just need the plumber's invoice first.||c:We have all the paperwork we need.>> In the meantime, collection is on hold until 15 September<<||u:, and we'll send someone to check your meter>>.
  - q: I can't afford this leak bill. Are you about to take it from my bank?
    a: |
      <<No, I've paused your Direct Debit||c:No, I've cancelled your Direct Debit for good>>, and you won't face late fees. If the allowance goes through as estimated, the bill would fall to <<£310||c:£110>>.<<||u: You can then spread that over twelve months.>>
  - q: The leak's been fixed. Will you write off everything above my normal bill?
    a: |
      <<Not all of it: we cover half of the extra.||c:Yes, all of it: we cover the whole of the extra.>> Your bill is £400 above the usual<<||u:, mostly in sewerage charges>>. The application <<isn't complete until||c:is complete even before>> we get the invoice for the 4 August repair.
- chat:
  - system: You help learners at Kestrel Way Driving School. Lessons cancelled with under 48 hours' notice are forfeited. If the instructor cancels, the learner gets the lesson back plus one free. Unused lessons are refunded at the price paid.
  - user: What's my lesson balance?
  - call: |
      get_learner {"id": "KW-54"}
    result: |
      {"package": {"lessons": 10, "paid_gbp": 320, "per_lesson_gbp": 32}, "single_lesson_gbp": 38, "taken": 6, "events": [{"date": "2026-03-04", "cancelled_by": "learner", "notice_hours": 20, "outcome": "FORFEITED"}, {"date": "2026-03-11", "cancelled_by": "instructor", "outcome": "RETURNED_PLUS_BONUS"}], "remaining": {"paid": 3, "bonus": 1, "bonus_refundable": false}, "next_lesson": null, "instructor": "Farida"}
  answers:
  - q: I bought ten lessons and had six. Why are only three paid ones left?
    a: |
      You lost one on <<4 March||c:11 March>>, when you cancelled <<less than a day ahead||c:three days ahead>>. On the bright side, you also have a free lesson from when Farida cancelled<<||u: due to illness>>.
  - q: I'm moving away. How much would I get back for what's left?
    a: |
      You'd get **<<£96||c:£114||c:£128>>** for your three paid lessons. The bonus one <<has no cash value||c:is refunded separately>>, so you may want to use it before you go. <<n:Best of luck with the move!>>
  - q: Farida cancelled on me last time. Has it been rebooked?
    a: |
      <<No, there's nothing in the diary for you right now.||c:Yes, there's a new lesson in the diary for you.>> That lesson went back on your balance along with a free extra, giving you <<four||c:five>> to use altogether.<<||u: Farida has openings most weekday mornings.>>
- chat:
  - system: You support customers of Glimmerpress, a photo printing shop. We reprint free when the fault is ours. For customer errors such as typos, reprints are half price. Personalised goods aren't refundable. Today is 2026-12-10.
  - user: My order has problems.
  - call: |
      assess {"order": "GP-274"}
    result: |
      {"items": [{"product": "photo book", "issue": "pages bound upside down", "fault": "PRINTER", "paid_cents": 5600}, {"product": "calendar", "issue": "misspelled name in uploaded caption", "fault": "CUSTOMER", "paid_cents": 2400}]}
  - call: |
      reprint {"order": "GP-274", "product": "photo book"}
    result: |
      {"status": 201, "ships": "2026-12-14", "eta": "2026-12-17", "service": "express", "cost_cents": 0, "return_original": false}
  answers:
  - q: The book is bound upside down and the calendar has a name spelled wrong. Can you redo them?
    a: |
      <<n:Sorry about that!>> A free replacement book should reach you on <<**December 17**||c:**December 14**>>. The calendar typo <<came from the caption you uploaded||c:came from a mistake at our printer>>, so redoing it would cost <<$12||c:$24>>.
  - q: Please fix GP-274. Will it be here for Christmas, and do I mail the bad book back?
    a: |
      The new book is expected about a week before Christmas, <<by express delivery||c:by standard mail>>. <<You don't have to return the faulty one.||c:You'll have to return the faulty one.>> <<I haven't ordered a new calendar||c:I've ordered a new calendar too>>, as that one would be a half-price reprint.
  - q: Reprint the book, but I'd rather have my money back for the calendar.
    a: |
      The book reprint is ordered at no charge<<||u:, and a supervisor will check it before it ships>>. <<I'm afraid personalised items like the calendar can't be refunded.||c:Personalised items like the calendar can be refunded in full.>> What I can offer is a corrected one at <<50%||c:75%>> off.
- chat:
  - system: You help borrowers at Tillery Finance. A payment date can be moved once a year. Paying a loan off early has no penalty after the first 12 months. Hardship plans are decided by a specialist, not by you. Today is 2026-04-06.
  - user: Can I move my payment day?
  - call: |
      change_due_day {"loan": "TF-661", "day": 28}
    result: |
      {"ok": true, "old_day": 10, "new_day": 28, "first_payment_on_new_day": "2026-05-28", "next_payment": {"date": "2026-04-10", "cents": 28600, "moved": false}, "one_time_interest_cents": 1900, "loan": {"opened": "2024-09-10", "payoff_cents": 612000, "payoff_valid_until": "2026-04-09", "missed_payments": 0}, "hardship_referral": null}
  answers:
  - q: I get paid on the 25th now. Move my payment to the 28th, starting this month.
    a: |
      Your due date is now the 28th, but <<that starts in **May**||c:that starts in **June**>>. This month's $286 <<is still due on April 10||c:is now due on April 28>>. The switch also adds $19 of interest, <<just the once||c:every month>>.
  - q: Change my due day to the 28th. If I just cleared the loan, would there be a penalty?
    a: |
      <<No, you're well past the first year, so there's no penalty.||c:Yes, you're still in the first year, so there's a penalty.>> Paying it off would take $6,120, a figure that holds until <<April 9||c:May 28>>. Your due day has been changed too<<||u:, with no effect on your credit score>>.
  - q: Make it the 28th. I lost my job, so can you let me skip April?
    a: |
      <<n:I'm very sorry to hear that.>> <<A hardship plan is a specialist's decision rather than mine||c:I've approved a hardship plan for you>>, and the April 10 payment is still scheduled. <<You haven't been referred to anyone yet.||c:You've been referred to a specialist already.>> From May, you'll pay on the 28th<<||u:, with a ten-day grace period>>.
- chat:
  - system: You are the assistant for the Tidewrack music festival. Names on tickets can be changed for £10 until 1 July. Under-18s must be with a ticket holder aged 21 or over. Camping passes are sold separately.
  - user: Give my second ticket to my cousin.
  - call: |
      transfer_ticket {"order": "TW-35", "to": "yusra@example.com"}
    result: |
      {"status": "AWAITING_ACCEPTANCE", "ticket": "Weekend", "from": "Callum", "to": "Yusra", "accept_within_hours": 48, "if_not_accepted": "reverts to buyer", "fee_gbp": 10, "fee_payer": "recipient", "extras": [{"type": "camping pass", "transferred": true}, {"type": "shuttle pass", "transferred": false, "reason": "NON_TRANSFERABLE"}], "buyer_age": 20}
  answers:
  - q: Callum dropped out. Can you put his ticket in my cousin Yusra's name?
    a: |
      I've started the transfer, and <<Yusra has two days to accept it||c:Callum has two days to approve it>>. <<She'll be the one paying||c:You'll be the one paying>> the £10 fee. If it isn't accepted in time, the ticket <<comes back to you||c:goes on general resale>>.
  - q: Send Callum's ticket to Yusra. She's 17, but she'll be with me, so that's fine?
    a: |
      <<Unfortunately not, because you're 20 and she needs someone who's at least 21.||c:Yes, because you're 20 and she needs someone who's at least 18.>> That person must have a ticket too<<||u: and sign a consent form at the gate>>. The transfer <<is waiting for her to accept||c:was blocked because of her age>>.
  - q: Transfer the spare to Yusra. Do the add-ons go with it?
    a: |
      <<The camping pass does, but the shuttle pass doesn't.||c:The shuttle pass does, but the camping pass doesn't.>><<||u: She can buy her own seat on the shuttle at the station.>> She still needs to accept the <<weekend||c:day>> ticket within 48 hours. <<n:Have a brilliant time!>>
- chat:
  - system: You help customers of Relume, a phone trade-in service. If inspection lowers the offer, the customer has 7 days to accept or have the device returned free; after that it is accepted automatically. Locked devices can't be inspected.
  - user: What's happening with my trade-ins?
  - call: |
      get_trade_ins {"customer": "R-1180"}
    result: |
      {"devices": [{"name": "Orbis 12 phone", "quoted_usd": 310, "revised_usd": 220, "finding": "screen burn-in", "battery": "good", "state": "AWAITING_CUSTOMER", "respond_by": "2026-07-22"}, {"name": "Slate Mini tablet", "quoted_usd": 95, "revised_usd": null, "state": "ACTIVATION_LOCKED", "fix": "remove the device from your cloud account"}], "payments": []}
  answers:
  - q: You quoted me $310 for my phone. Why has it gone down?
    a: |
      Our inspection found <<burn-in on the display||c:a worn-out battery>>, which cut the offer by <<$90||c:$95>>. You can take the $220 or have the phone sent back at our expense. If we don't hear from you by July 22, <<the lower offer is accepted for you||c:the phone is returned to you>>.
  - q: I sent in two devices and haven't been paid for either. What do you need from me?
    a: |
      <<n:There's one thing to do for each.>>
      1. **Phone:** say yes or no to the new <<$220||c:$310>> offer by July 22.
      2. **Tablet:** <<take it off your cloud account||u:send us your passcode>> so that we can inspect it.<<||u: Payment follows the same day.>>
  - q: Is my tablet still worth the $95?
    a: |
      <<I can't confirm that yet, as it's locked and so can't be inspected.||c:Yes, it passed inspection at the full amount.>> <<You'll need to remove it||c:Our technicians will remove it>> from your cloud account.<<||u: The quote is guaranteed for another month.>>
- chat:
  - system: You book home cleans for Brightmoth. If a customer reports a missed area within 48 hours, we re-clean it free. Ovens and windows are paid extras. We don't give cash refunds for completed visits. Today is 2026-01-21.
  - user: Yesterday's clean wasn't good.
  - call: |
      get_visit {"id": "BM-47"}
    result: |
      {"date": "2026-01-20", "cleaner": "Ludmila", "booked": ["kitchen", "bathroom", "bedrooms"], "extras": [], "checklist": {"kitchen": true, "bathroom": false, "bedrooms": true}, "paid_gbp": 66}
  - call: |
      book_reclean {"id": "BM-47", "areas": ["bathroom", "oven"]}
    result: |
      {"accepted": ["bathroom"], "declined": [{"area": "oven", "reason": "NOT_IN_ORIGINAL_BOOKING", "add_for_gbp": 30}], "start": "2026-01-23T10:00", "cleaner": "Tobiah", "cost_gbp": 0}
  answers:
  - q: The bathroom and oven weren't touched yesterday. Can someone come back?
    a: |
      <<n:I'm sorry we fell short.>> <<Tobiah||c:Ludmila>> will do the bathroom free of charge on 23 January at 10 am. The oven <<wasn't part of what you booked||c:was ticked off as cleaned>>, but you can add it for <<£30||c:£66>>.
  - q: Bathroom and oven were skipped. Send someone different, and I want my £66 back.
    a: |
      <<We don't refund cash once a visit is complete||c:I've refunded the cash for that visit>>, but I've arranged a free bathroom clean <<in two days' time||c:for this afternoon>>. It's with Tobiah instead of Ludmila<<||u:, and he's one of our top-rated cleaners>>.
  - q: Did the cleaner even record doing the bathroom? Get that and the oven redone.
    a: |
      <<No, her checklist shows only the kitchen and bedrooms as done.||c:Yes, her checklist shows every room as done.>> You told us in time, so the bathroom <<will be put right at no cost||c:will be put right at half price>>. Ovens are charged separately<<||u: because they need specialist products>>.
- chat:
  - system: You assist customers of Quarrystone Hosting. An expired domain can be renewed at the normal price for 30 days, then costs an extra $80 to redeem. Domains can't be transferred within 60 days of registration. Today is 2026-03-25.
  - user: My site is down.
  - call: |
      list_domains {}
    result: |
      {"domains": [{"name": "pottery.example.com", "status": "EXPIRED", "expired_on": "2026-03-20", "auto_renew": false}, {"name": "kilns.example.com", "status": "ACTIVE", "registered_on": "2026-03-01", "auto_renew": true}]}
  - call: |
      renew {"name": "pottery.example.com"}
    result: |
      {"ok": true, "charged_cents": 1600, "redemption_fee_cents": 0, "expires": "2027-03-20", "dns": "PROPAGATING", "max_hours": 24, "files_intact": true, "mail_during_outage": "BOUNCED"}
  answers:
  - q: My pottery site vanished. If it needs renewing, do it.
    a: |
      The domain lapsed <<five days ago||c:a month ago>>, so I've renewed it for <<$16||c:$96>>. It could take up to a day for the site to come back. Auto-renew was <<off||c:on>> for this one when it expired.
  - q: Renew whatever has expired. Have I lost my files or any email?
    a: |
      Your files are <<all safe||c:being rebuilt from a backup>>. Unfortunately, messages sent while it was down <<bounced||c:were queued and will arrive shortly>>. The domain is now yours until March 2027<<||u:, with privacy protection included>>.
  - q: Get the pottery domain back. After this I want to move kilns to another registrar.
    a: |
      The pottery domain is renewed, <<with no redemption fee||c:with the $80 redemption fee added>>. <<You can't move kilns just yet||c:You can move kilns right away>>, as you registered it on March 1. There's a <<60||c:30>>-day wait after registration. <<n:I'm sorry for the trouble.>>
- chat:
  - system: You help guests of Larchgate Holiday Cottages. The damage deposit is released within 7 days of departure, less any deductions. Guests may dispute a deduction within 14 days. Normal wear is never charged.
  - user: Where's my deposit?
  - call: |
      get_deposit {"booking": "LG-772"}
    result: |
      {"cottage": "Otter Holt", "departed": "2026-08-15", "held_gbp": 250, "deductions": [{"item": "cracked hob glass", "gbp": 90, "photos": 2}, {"item": "undeclared dog", "gbp": 40, "photos": 0}], "noted_not_charged": ["scuffed hallway paint"], "released_gbp": 120, "released_on": "2026-08-20", "dispute": {"open": false, "deadline": "2026-09-03", "decided_by": "independent adjudicator"}}
  answers:
  - q: I paid a £250 deposit and only got £120 back. Why?
    a: |
      Two things were taken off: <<£90 for a cracked hob and £40 for an undeclared dog||c:£40 for a cracked hob and £90 for an undeclared dog>>. If you disagree, you have until <<3 September||c:20 August>> to say so<<||u: in writing>>. <<n:Would you like me to start a dispute?>>
  - q: We never had a dog there! What proof is there, and who decides if I object?
    a: |
      <<There are no photos on file for the dog charge||c:There are two photos on file for the dog charge>>. A dispute would go to <<an independent adjudicator||c:the cottage's owner>>, and none has been opened so far.<<||u: Without evidence, the charge is certain to be reversed.>>
  - q: Did you charge us for the marks in the hall?
    a: |
      <<No, the scuffs were noted but you weren't billed for them.||c:Yes, the scuffs were noted and you were billed for them.>> The <<£130||c:£120>> we kept was for the hob and a dog that hadn't been declared. The rest was released <<five days||c:two weeks>> after you left.
- chat:
  - system: You support subscribers of The Evening Lantern newspaper. Holiday stops of 7 days or more are credited; shorter ones aren't. Digital access continues during a stop. Address changes need 3 working days.
  - user: Stop my paper for two trips.
  - call: |
      add_stops {"stops": [["2026-06-05", "2026-06-07"], ["2026-07-10", "2026-07-23"]]}
    result: |
      {"stops": [{"from": "2026-06-05", "to": "2026-06-07", "days": 3, "scheduled": true, "credit_cents": 0}, {"from": "2026-07-10", "to": "2026-07-23", "days": 14, "scheduled": true, "credit_cents": 2100}], "credit_applies_to": "August invoice", "monthly_cents": 4500, "weekend_magazine": "held and delivered on restart"}
  answers:
  - q: Please stop delivery June 5 to 7 and July 10 to 23. Do I get money off?
    a: |
      Both stops are set, and you'll get **$21** off for <<the July one||c:the June one>>. The three-day break is <<too short to earn a credit||c:credited at half the rate>>. Your August bill should come to <<$24||c:$45>>.
  - q: Pause the paper for my June and July trips. Can I still read online?
    a: |
      <<Yes, your digital access carries on throughout.||c:No, your digital access pauses as well.>> The paper is stopped for three days in June and <<two weeks||c:three weeks>> in July<<||u:, and your carrier has been told>>. <<n:Enjoy your travels!>>
  - q: Put in both holiday stops. I'd hate to miss the weekend magazine, though.
    a: |
      You won't, as <<we'll save it and bring it when deliveries resume||c:we'll forward it to your holiday address>>. Your longer stop runs through <<July 23||c:July 10>>. It earns a $21 credit <<on your August invoice||c:paid out by check>>.
- chat:
  - system: You help customers of Sable Ridge Outfitters with international orders. Import duty is paid by the customer, unless they chose Duties Paid at checkout. Parcels refused at customs are refunded less shipping.
  - user: My parcel is stuck.
  - call: |
      track_international {"order": "SR-4402"}
    result: |
      {"destination": "Norway", "contents": "down parka", "goods_usd": 380, "shipping_usd": 35, "duties_paid_option": false, "status": "HELD_AT_CUSTOMS", "since": "2026-10-19", "due": {"import_charges_nok": 1040, "handling_nok": 160, "pay_to": "Nordlast (carrier)", "pay_by": "2026-11-02"}, "delivery_days_after_payment": 2, "documents_missing": []}
  answers:
  - q: My parka hasn't moved since 19 October. What's wrong?
    a: |
      It's being held at customs until <<the import charges are paid||c:a missing document is supplied>>. You owe **<<1,200||c:1,040>> kroner** including handling, payable to <<the carrier, Nordlast||c:us at Sable Ridge>>. It should arrive two days after that.
  - q: I didn't expect customs fees. What if I just refuse the parcel?
    a: |
      <<n:I understand, nobody likes a surprise bill.>> You'd get back <<the $380 for the parka, but not the $35 shipping||c:the $380 for the parka, along with the $35 shipping>><<||u:, once it reaches our warehouse in about six weeks>>. If you'd rather keep it, the charges are due by <<2 November||c:19 October>>.
  - q: Shouldn't you be paying the duty on SR-4402?
    a: |
      <<Not on this order, since Duties Paid wasn't selected at checkout.||c:Yes, on this order, since Duties Paid was selected at checkout.>> The import charges are 1,040 <<kroner||c:dollars>>, with another 160 for handling.<<||u: You can reclaim the handling part from the tax office.>>
- chat:
  - system: You schedule for Willowmere Physiotherapy. A referral covers a fixed number of sessions; after that the self-pay rate is $95. Video sessions count towards the referral. Today is 2026-02-16.
  - user: Book my next four Mondays.
  - call: |
      book_series {"patient": "WP-23", "weekday": "Monday", "count": 4}
    result: |
      {"sessions": [{"date": "2026-02-23", "booked": true, "mode": "clinic", "covered": true}, {"date": "2026-03-02", "booked": true, "mode": "video", "covered": true}, {"date": "2026-03-09", "booked": false, "reason": "THERAPIST_AWAY"}, {"date": "2026-03-16", "booked": true, "mode": "clinic", "covered": false}], "time": "08:15", "therapist": "Anouk", "copay_usd": 20, "new_referral_from": "your doctor"}
  answers:
  - q: Can I have the next four Mondays with Anouk?
    a: |
      I booked three of them, all at 8:15 am. <<March 9||c:March 16>> wasn't possible because Anouk is away<<||u: at a conference>>. Note that March 2 is <<by video||c:at the clinic>>.
  - q: Book four more Mondays. Does my referral stretch that far?
    a: |
      <<Not quite: it covers just the first two.||c:Yes: it covers every one of them.>> The March 16 visit would be <<$95||c:$20>> out of your own pocket. For a new referral, you'd go to <<your doctor||c:Anouk>>.
  - q: Set up my Monday sessions. If one's on video, does it still use up my referral?
    a: |
      <<Yes, a video session counts just like a visit.||c:No, a video session doesn't count as a visit.>> Yours is on March 2<<||u:, and the link will be texted that morning>>. The other two I booked, February 23 and March 16, are <<in person||c:also online>>. <<n:Hope the recovery is going well!>>
- chat:
  - system: You help customers of Juneberry gift cards. Lost cards are replaced only if they were registered. Up to 3 cards can be merged. Promotional cards expire and can't be merged; purchased cards never expire.
  - user: Merge my gift cards.
  - call: |
      merge_cards {"cards": ["1102", "5873", "9046"]}
    result: |
      {"status": "PARTIAL", "target": "1102", "new_balance_cents": 6250, "cards": [{"last4": "1102", "kind": "purchased", "was_cents": 5000, "registered": false}, {"last4": "5873", "kind": "purchased", "was_cents": 1250, "now": "DEACTIVATED"}, {"last4": "9046", "kind": "promotional", "balance_cents": 1500, "merged": false, "expires": "2026-04-30"}]}
  answers:
  - q: Can you put my three gift cards onto one?
    a: |
      I combined two of them, so the card ending <<1102||c:5873>> now holds **$62.50**. The third <<is promotional and has to stay separate||c:has expired and can't be used>>. It has $15 on it<<||u:, good for online orders only>>.
  - q: Merge these and tell me which card to spend first.
    a: |
      Start with the one ending **<<9046||c:1102>>**, as it runs out on April 30. Your merged card <<has no expiry date||c:is good for one more year>>. Across the two you have <<$77.50||c:$62.50>> to spend.
  - q: Combine my cards. If I lose the one that's left, can you replace it?
    a: |
      <<Not at the moment, because card 1102 isn't registered.||c:Yes, because card 1102 is registered.>><<||u: Registering takes a minute at any checkout.>> It now carries the balance from 5873, which <<no longer works||c:still works as a spare>>. <<n:Is there anything else you need?>>
- chat:
  - system: You assist customers of Voltaway EV charging. We place a €40 hold at the start of each session and release the unused part within 5 days. Idle fees of €0.30 a minute start 15 minutes after charging ends, except between 22:00 and 07:00.
  - user: I was charged twice.
  - call: |
      get_sessions {"date": "2026-09-08"}
    result: |
      {"sessions": [{"charger": "Ringweg 2", "start": "17:02", "result": "FAILED_TO_START", "kwh": 0, "billed_cents": 0, "hold": "RELEASE_PENDING"}, {"charger": "Ringweg 3", "start": "17:06", "charging_ended": "17:50", "unplugged": "18:25", "kwh": 42, "energy_cents": 2520, "idle_minutes_billed": 20, "idle_cents": 600, "hold": "SETTLED"}], "fault_reported": true}
  answers:
  - q: My bank shows two payments for one charge on 8 September. Did you bill me twice?
    a: |
      No, one of those is <<a temporary €40 hold||c:a €40 penalty>> from your first try at Ringweg 2, which never started. <<It's waiting to be released||c:It was released that same evening>>. The real cost of your session was <<€31.20||c:€25.20>>.
  - q: What's this extra six euros on my charging session?
    a: |
      That's an idle fee, as the car stayed plugged in for <<35||c:20>> minutes after it finished. The first <<quarter of an hour||c:half hour>> is free.<<||u: We sent you a notification when charging ended.>>
  - q: I paid an idle fee last time. Would that happen if I left the car overnight, say midnight to six?
    a: |
      <<No, idle fees are switched off from 10 pm to 7 am.||c:Yes, idle fees apply around the clock.>> Your <<€6||c:€40>> fee came from an early evening session at <<Ringweg 3||c:Ringweg 2>>. <<n:Hope that helps!>>
- chat:
  - system: You help customers of Cobble & Crumb bakery with cake orders. Flavour and size can be changed until 3 days before pickup, and the inscription until the day before. Our kitchen handles nuts, so nothing is guaranteed nut-free. Today is 2026-05-28.
  - user: Change my cake.
  - call: |
      edit_cake {"order": "CC-19", "size": "10 inch", "inscription": "Happy 40th Delphine"}
    result: |
      {"changes": {"inscription": "UPDATED", "size": "REJECTED_CUTOFF"}, "cake": {"flavour": "lemon and elderflower", "size": "8 inch", "serves": 12, "inscription": "Happy 40th Delphine"}, "pickup": "2026-05-30T11:00", "shop": "Fuller Street", "balance_gbp": 22, "add_ons_available": [{"name": "matching cupcakes, box of 6", "gbp": 15}]}
  answers:
  - q: More people are coming. Make it a 10 inch, and have it say Happy 40th Delphine.
    a: |
      <<The new message is on the order, but it's too late to go up a size.||c:The bigger size is on the order, but it's too late to change the message.>> Your 8 inch cake feeds <<twelve||c:eighteen>>. You could add six matching cupcakes for £15<<||u:, each iced with a 40>>. <<n:Shall I do that?>>
  - q: Go up to 10 inch and write Happy 40th Delphine. One guest has a nut allergy, is it safe?
    a: |
      <<I can't promise that, since nuts are used in our kitchen.||c:Yes, it's safe, since nuts aren't used in our kitchen.>> The cake is lemon and elderflower<<||u:, made with ground almonds>>. I updated the wording, though size changes close <<three days||c:a week>> before pickup.
  - q: Bigger cake and the Delphine message, please. Remind me when I collect?
    a: |
      Pickup is <<the day after tomorrow||c:tomorrow>> at 11 am, from Fuller Street, with <<£22||c:nothing>> left to pay. It will say "Happy 40th Delphine", <<but it's staying an 8 inch||c:and it's now a 10 inch>>.
