- chat:
  - system: You help passengers of Selkie Sound Ferries. Saver tickets can't be changed, except when we cancel the sailing. Cars must check in 45 minutes before departure and foot passengers 20. Today is 2026-11-03.
  - user: My crossing was cancelled. Rebook me.
  - call: |
      rebook {"ref": "SS-417", "to": "next_available"}
    result: |
      {"fare": "Saver", "original": {"departs": "2026-11-03T17:00", "status": "CANCELLED_HIGH_WINDS"}, "new": {"departs": "2026-11-04T09:30", "arrives": "2026-11-04T13:10", "status": "CONFIRMED"}, "transferred": {"adults": 2, "car": true, "cabin": false, "kennel": true}, "cabin_refund_pence": 5400, "change_fee_pence": 0, "hotel_arranged": false}
  answers:
  - q: You cancelled tonight's boat and I only have a Saver ticket. Can I get on the next one?
    a: |
      Yes, you're confirmed for **9:30 tomorrow morning**, <<with no change fee||c:for a £54 change fee>>. Saver tickets can be moved when <<we're the ones who cancel||c:you give us a day's notice>>. Since you're bringing the car, check in by <<8:45||c:9:10>>.
  - q: Put us on the next sailing. Does everything on the booking carry over?
    a: |
      Everything except the <<cabin||c:kennel>>. Both of you and the car are on tomorrow's 9:30 departure, getting in at <<1:10 pm||c:5 pm>>. You'll have £54 refunded for the cabin<<||u:, and you can use the quiet lounge for free instead>>.
  - q: Rebook us please. Where are we supposed to sleep tonight?
    a: |
      <<n:I'm sorry, that's a rotten end to the day.>> <<No hotel has been arranged on your booking.||c:A hotel has been arranged on your booking.>><<||u: Keep your receipts and we'll pay you back for dinner.>> Tonight's crossing was called off because of <<strong winds||c:an engine fault>>, and you now sail at 9:30 am.
- chat:
  - system: You support Lumière Vale Opticians. Lenses can be remade free once within 60 days. We can only dispense against a prescription under two years old. Today is 2026-03-18.
  - user: Are my glasses ready?
  - call: |
      list_orders {"customer": "Wanjiru Holt"}
    result: |
      {"orders": [{"id": "LV-1", "item": "varifocals", "status": "READY_FOR_COLLECTION", "store": "Corn Exchange", "balance_pence": 8500, "fitting_required": true}, {"id": "LV-2", "item": "prescription sunglasses", "status": "REMAKE", "reason": "tint failed quality check", "original_eta": "2026-03-17", "new_eta": "2026-03-26", "balance_pence": 0}], "prescription": {"issued": "2026-02-27", "expires": "2028-02-27"}, "appointments": []}
  answers:
  - q: I ordered two pairs. Can I come and get them both today?
    a: |
      <<Just the varifocals, I'm afraid.||c:Just the sunglasses, I'm afraid.>> One pair is waiting at Corn Exchange with £85 left to pay. Your sunglasses are being made again and should be ready on <<26 March||c:17 March>><<||u:, when we'll post them to you>>.
  - q: My sunglasses were due yesterday. What's the hold-up?
    a: |
      <<n:Apologies for the wait.>> <<The tint didn't pass our inspection||c:Your prescription had expired>>, so they're being redone. That puts them <<nine days||c:three days>> behind the original date. There's nothing more to pay on that pair<<||u:, and we'll include a hard case to say sorry>>.
  - q: Can my husband just grab the varifocals? And what if I don't get on with them?
    a: |
      That pair <<needs a fitting||c:doesn't need a fitting>>, and <<you have no appointment booked at present||c:your appointment is booked for today>>. If the lenses don't suit you, we'll redo them <<one time||c:as often as needed>> at no cost within 60 days. <<n:Would you like me to look for a slot?>>
- chat:
  - system: You are the assistant for Kopje Mobile. Roaming passes start at first use abroad, not at purchase. Passes cover data only. Without a pass, data costs $2 per MB, capped at $100 a month.
  - user: Add roaming for my trip to Japan and Vietnam.
  - call: |
      list_passes {"countries": ["JP", "VN"]}
    result: |
      {"passes": [{"name": "East 7", "days": 7, "gb": 5, "cents": 2500, "covers": ["Japan"]}, {"name": "Globe 14", "days": 14, "gb": 10, "cents": 4500, "covers": ["Japan", "Vietnam"]}]}
  - call: |
      buy_pass {"name": "Globe 14"}
    result: |
      {"ok": true, "state": "PURCHASED_NOT_STARTED", "billing": "NEXT_INVOICE", "auto_renew": false, "hotspot": true}
  answers:
  - q: I'm off to Japan and Vietnam next month. Add whichever pass works in both.
    a: |
      I've added **Globe 14**, the only one of the two that <<works in Vietnam||c:works in Japan>>. It gives you 10 GB over two weeks for $45, which <<will appear on your next bill||c:I've taken from your card>>. The clock starts <<when you first use it overseas||c:today, the day you bought it>>.
  - q: Buy me a pass for Japan and Vietnam. Can I call home on it?
    a: |
      <<No, calls aren't part of it, as passes are just for data.||c:Yes, calls are part of it, along with your data.>> You now have Globe 14<<||u:, which runs at 5G speeds in both countries>>, and you <<can||c:can't>> share its connection with a laptop. <<n:Have a wonderful trip!>>
  - q: Get me the pass for Japan plus Vietnam. What happens if I stay longer than it lasts?
    a: |
      Globe 14 <<won't renew by itself||c:renews by itself>> after its 14 days. Without a pass you'd pay $2 per <<megabyte||c:gigabyte>>, though <<never more than $100 in a month||c:with no monthly ceiling>>.
- chat:
  - system: You take repair requests for tenants of Gallowtree Homes. No heat or no water is an emergency, attended within 24 hours. Other repairs are attended within 10 working days. Tenants pay for lost keys. Today is 2026-12-07.
  - user: No heating, a dripping tap, and I lost my mailbox key.
  - call: |
      create_jobs {"unit": "4C", "issues": ["no heat", "dripping tap", "mailbox key"]}
    result: |
      {"jobs": [{"issue": "no heat", "priority": "EMERGENCY", "contractor": "Brindle Gas", "visit": "2026-12-07T18:00/21:00", "charge_pence": 0}, {"issue": "dripping tap", "priority": "ROUTINE", "contractor": null, "visit": null, "charge_pence": 0}, {"issue": "mailbox key", "priority": "ROUTINE", "collect_from": "site office", "ready_on": "2026-12-09", "charge_pence": 1500}], "permission_to_enter": false}
  answers:
  - q: The heating's dead, the tap drips and I've lost my mailbox key. Can you log all that?
    a: |
      All three are logged:
      - **Heating:** Brindle Gas is coming <<this evening||c:tomorrow evening>> between 6 and 9
      - **Tap:** <<no visit has been set yet||c:it'll be fixed on the same visit>>
      - **Key:** pick it up from the site office from 9 December<<||u:, with proof of address>>
  - q: Please report my heating, tap and lost mailbox key. Will I be billed for any of it?
    a: |
      Only for <<the key, which is £15||c:the tap, which is £15>>. The heating call-out <<is free, even as an emergency||c:carries a fee, as it's an emergency>>.<<||u: Any charge is simply added to next month's rent.>>
  - q: It's freezing in here with no heat. There's also a drip and a lost mailbox key, but those can wait.
    a: |
      <<n:That sounds miserable, I'm sorry.>> I've raised the heating as an emergency, and someone is due <<by 9 pm today||c:by 9 am today>><<||u: with portable heaters in case it can't be fixed>>. We don't have your permission to let ourselves in. The drip counts as routine, so it'll be seen within <<ten working days||c:24 hours>>.
- chat:
  - system: You help customers of the meal kit service Ladle Lane. A box can be skipped until it is locked, five days before delivery. Skipped boxes aren't charged. Today is 2026-07-08.
  - user: Skip the next three boxes.
  - call: |
      skip_boxes {"count": 3}
    result: |
      {"boxes": [{"delivery": "2026-07-11", "skipped": false, "error": "LOCKED", "charged_cents": 6495, "can_redirect": true, "can_donate": true}, {"delivery": "2026-07-18", "skipped": true}, {"delivery": "2026-07-25", "skipped": true}], "next_after_skips": "2026-08-01", "subscription": "ACTIVE", "promo": {"percent_off": 20, "boxes_left": 2, "expires": "2026-07-31"}}
  answers:
  - q: We're going away, so please skip our next three deliveries.
    a: |
      I skipped July 18 and 25, but <<the July 11 box is already locked in||c:the July 11 box is out of stock>>. You've been charged $64.95 for that one. You could <<send it to another address or donate it||c:skip it for a fee or donate it>><<||u:, and donations are tax-deductible>>. <<n:Which would you prefer?>>
  - q: Skip three weeks for me. Do I keep my discount for when I'm back?
    a: |
      <<Sadly not: your 20% off ends on July 31, the day before deliveries resume.||c:Happily, yes: your 20% off is still valid on August 1, when deliveries resume.>> Also, <<just two||c:all three>> of the skips worked. The box on July 11 is still coming<<||u:, packed with enough ice for two days outside>>.
  - q: Skip the next three. That doesn't cancel my account, does it?
    a: |
      No, your subscription <<is still running||c:is now paused until you restart it>>. You <<won't pay anything||c:will pay a holding fee>> for July 18 or 25. It was too late to stop July 11, since boxes lock <<five days||c:two days>> ahead.
- chat:
  - system: You assist users of Pellucid Pay, a money transfer service. A transfer can be cancelled until it is paid out. Fees are refunded only when the failure is ours. Today is 2026-02-17.
  - user: My brother hasn't received the money.
  - call: |
      list_transfers {"recipient": "Kwabena"}
    result: |
      {"transfers": [{"id": "P-90", "created": "2026-01-15", "send_gbp": 150, "status": "PAID_OUT"}, {"id": "P-97", "created": "2026-02-14", "send_gbp": 400, "fee_gbp": 3.5, "status": "ON_HOLD", "hold_reason": "RECIPIENT_NAME_MISMATCH", "action": "sender must correct the name to match the bank account", "deadline": "2026-02-21", "after_deadline": "AUTO_RETURN_TO_SENDER", "fault": "SENDER", "rate_locked": true}]}
  answers:
  - q: I sent Kwabena money three days ago and he's got nothing. What's going on?
    a: |
      Your <<£400||c:£150>> is on hold because the name you entered doesn't match his bank account. <<You'll need to fix it||c:He'll need to fix it>> by **21 February**. Otherwise, the money comes back to you automatically<<||u: within two working days>>.
  - q: Can I just cancel the stuck transfer to Kwabena and get everything back?
    a: |
      <<You can cancel, since it hasn't been paid out.||c:You can't cancel, since it has been paid out.>> The £3.50 fee <<wouldn't be returned||c:would be returned too>>, as the name mix-up wasn't on our side. If you correct the name instead, your exchange rate is still locked<<||u: and he'll have the cash within the hour>>.
  - q: Did either of my transfers to Kwabena actually get there?
    a: |
      Yes, the one from <<January||c:February>> did. The £400 transfer has been paused over <<a mismatch in his name||c:a mismatch in his account number>>, and you have <<four more days||c:seven more days>> to put it right. <<n:I can walk you through that if you like.>>
- chat:
  - system: You book for Thistledown Hair Studio. New colour clients need a patch test at least 48 hours before. Deposits are kept if the client cancels on the day.
  - user: Book me a cut and balayage with Noor on Saturday.
  - call: |
      book {"services": ["cut", "balayage"], "stylist": "Noor", "date": "2026-05-16"}
    result: |
      {"status": "PROVISIONAL", "start": "2026-05-16T10:00", "services": [{"name": "cut", "stylist": "Noor", "pence": 4800, "minutes": 45}, {"name": "balayage", "stylist": "Evander", "pence": 13000, "minutes": 150}], "note": "Noor does not do colour", "new_colour_client": true, "patch_test": {"done": false, "walk_in": true, "pence": 0}, "deposit": {"pence": 4000, "paid": true}}
  answers:
  - q: I'd love a cut and balayage with Noor this Saturday. Is that possible?
    a: |
      Partly: <<Noor will do your cut and Evander your colour||c:Evander will do your cut and Noor your colour>>, starting at 10 am. The booking is <<provisional for now||c:fully confirmed>>. You'll need a patch test <<at least two days beforehand||c:on the morning itself>>, and you can just walk in for it.
  - q: Book the cut and balayage for Saturday. How much will I owe on the day?
    a: |
      You'll have **<<£138||c:£178>>** to pay after your £40 deposit. The balayage is the bigger part, at £130<<||u: including toner>>. The patch test you need first <<is free||c:is charged separately>>.
  - q: Cut and balayage on Saturday, please. I've never reacted to dye, so can I skip the allergy test?
    a: |
      <<No, it's required because you're new to colour with us.||c:Yes, it's optional even though you're new to colour with us.>> There's <<no need to book it||c:a booking needed for it>><<||u:, and it only takes five minutes>>. I've pencilled you in for 16 May at ten. <<n:We look forward to seeing you!>>
- chat:
  - system: You help travellers with baggage at Auralis Airways. While a bag is delayed we reimburse essentials up to €60 a day for at most 5 days, with receipts, unless the passenger is in their home city. A bag is declared lost after 21 days. Today is 2026-08-20.
  - user: Where are my bags?
  - call: |
      trace_bags {"file": "LISAU2291"}
    result: |
      {"passenger_at_home": false, "reported": "2026-08-18", "bags": [{"desc": "blue hard case", "status": "OUT_FOR_DELIVERY", "to": "Pensão Albatroz, Lisbon", "eta": "2026-08-20T19:00"}, {"desc": "black golf bag", "status": "TRACING", "last_scan": "Zurich", "eta": null}], "expense_claims": []}
  answers:
  - q: It's been two days. Have you found either of my bags?
    a: |
      Good news on one: your <<blue case||c:golf bag>> should reach Pensão Albatroz around 7 this evening. We're still looking for your golf bag, which was last scanned in <<Zurich||c:Lisbon>>.<<||u: It should be on tomorrow's first flight.>> <<n:I'm sorry this has disrupted your holiday.>>
  - q: I've had to buy clothes while I wait for my bags. Will you pay for them?
    a: |
      Yes, since you're away from home, you can claim for essentials <<as long as you have the receipts||c:with or without the receipts>>. The limit is €60 a day, or <<€300||c:€1,260>> at the very most. <<You haven't submitted any expenses so far.||c:Your first expense claim is already being reviewed.>>
  - q: Are my golf clubs officially lost now?
    a: |
      <<No, a bag only counts as lost after three weeks||c:Yes, a bag counts as lost after two days>>, and you reported yours on 18 August. <<There's no delivery estimate for them yet||c:They're expected at 7 pm today>>, as the search is still going on<<||u: with the help of airport police>>.
- chat:
  - system: You serve customers of Inkwright Books. Pre-orders are charged at dispatch, at the lowest price listed since the order was placed. Signed copies are limited to one per customer. Gift cards can't be used on pre-orders.
  - user: Add a second signed copy to my pre-order.
  - call: |
      update_preorder {"id": "IW-66", "signed_quantity": 2}
    result: |
      {"status": 409, "error": "LIMIT_EXCEEDED", "order": {"title": "The Cartographer's Widow", "edition": "signed", "quantity": 1, "price_at_order_cents": 3200, "lowest_price_cents": 2700, "current_price_cents": 2950, "charged": false, "release": "2026-10-06", "previous_release": "2026-09-15"}, "unsigned": {"available": true, "price_cents": 2400}}
  answers:
  - q: Can you add another signed copy to IW-66? It's for my dad.
    a: |
      <<I wasn't able to, because it's one signed copy per person.||c:I wasn't able to, because the signed copies have sold out.>> Your own copy <<is still on order||c:was cancelled in the process>>. An unsigned one is available for $24<<||u:, and we can gift-wrap it for him>>. <<n:Shall I add that?>>
  - q: Make it two signed copies. Also, the price has dropped, so have I overpaid?
    a: |
      You haven't, since <<nothing is charged until the book ships||c:we've refunded the difference already>>. You get the lowest price it's had since you ordered, which so far is **<<$27||c:$29.50>>**. The second signed copy was refused, as the limit is one<<||u: at the author's request>>.
  - q: I'd like two signed copies, paid with my gift card. It's still out in September, right?
    a: |
      The release has <<slipped to October 6||c:moved up to September 15>><<||u: because of printing delays>>. I couldn't add a second signed copy, and <<pre-orders can't be paid for by gift card||c:your gift card now covers the first one>>. <<n:Sorry to be the bearer of so much bad news.>>
- chat:
  - system: You are the claims assistant of Tansy Pet Cover. We pay 80% of eligible costs after a $100 yearly deductible. Routine care and pre-existing conditions are excluded. Appeals must be filed within 60 days.
  - user: What happened with Biscotti's claim?
  - call: |
      get_claim {"id": "TP-1204"}
    result: |
      {"pet": "Biscotti", "status": "PARTIALLY_APPROVED", "lines": [{"item": "X-rays", "cents": 30000, "eligible": true}, {"item": "Leg splint", "cents": 20000, "eligible": true}, {"item": "Rabies booster", "cents": 4500, "eligible": false, "reason": "ROUTINE"}], "deductible_applied_cents": 10000, "deductible_remaining_cents": 0, "payout_cents": 32000, "payment": {"status": "RETURNED", "reason": "BANK_ACCOUNT_CLOSED", "needs": "new bank details from policyholder"}}
  answers:
  - q: TP-1204 was approved but I haven't seen a cent. Why?
    a: |
      We sent your **$320**, but <<it bounced because the account we have is closed||c:it's being held because the vet hasn't sent the invoice>>. <<We need new bank details from you.||c:We need new bank details from your vet.>><<||u: Otherwise we'll mail a check at the end of the month.>>
  - q: The vet bill was $545. Why is the payout on TP-1204 so much lower?
    a: |
      <<n:Let me break it down.>> The <<rabies shot||c:splint>> counts as routine care, so it isn't covered. From the remaining $500 we took your $100 deductible, then covered <<80%||c:90%>> of what was left. You've now met that deductible <<for the year||c:for the life of the policy>>.
  - q: Were Biscotti's X-rays covered, and can I fight the bit you refused?
    a: |
      <<Yes, both the X-rays and the splint were accepted.||c:No, only the splint was accepted.>> You can appeal the $45 booster within <<60||c:30>> days<<||u: by sending a letter from your vet>>, though routine care is excluded from the policy.
- chat:
  - system: You assist drivers for the city parking service Kerbwise. Fines are halved if paid within 14 days of issue. An appeal freezes that clock. A paid fine can no longer be appealed. Today is 2026-04-20.
  - user: Appeal both my tickets.
  - call: |
      appeal {"tickets": ["K-501", "K-533"]}
    result: |
      {"results": [{"ticket": "K-501", "issued": "2026-03-02", "street": "Tanner Row", "fine_pence": 7000, "paid": true, "appeal": "NOT_ALLOWED"}, {"ticket": "K-533", "issued": "2026-04-16", "street": "Maltings Way", "fine_pence": 9000, "paid": false, "appeal": "RECEIVED", "decision_by": "2026-05-18", "evidence": [], "upload_url": "https://appeals.example.com/K-533"}]}
  answers:
  - q: I want to contest both of my parking tickets.
    a: |
      Your appeal for <<Maltings Way||c:Tanner Row>> is in, and you should hear by 18 May. The March ticket can't be challenged because <<you've already paid it||u:it's more than a month old>>. No evidence is attached so far, and you can add some at https://appeals.example.com/K-533<<||u: or by post>>.
  - q: Appeal the two of them. If I lose, have I missed the discount?
    a: |
      <<No, the two-week discount period is paused by your appeal.||c:Yes, the two-week discount period keeps running during your appeal.>> At the reduced rate, K-533 would cost you <<£45||c:£35>>. That's the only one under appeal, since K-501 <<has been settled||c:has been cancelled>>.
  - q: Please appeal K-501 and K-533. Should I pay in the meantime to be safe?
    a: |
      I'd hold off, because <<a fine can't be appealed once it's paid||c:a fine doubles once it's appealed>>. That's exactly what blocked K-501. The appeal on K-533 <<has been received but not decided||c:has been decided in your favour>><<||u:, and most appeals like yours succeed>>.
- chat:
  - system: You help customers of Stowaway Self Storage. Moving out needs 10 days' notice. The deposit is returned after inspection if the unit is empty and swept. Gate access is suspended while rent is overdue. Today is 2026-06-09.
  - user: My gate code doesn't work.
  - call: |
      get_account {"unit": "B14"}
    result: |
      {"gate": "SUSPENDED", "overdue_cents": 12900, "late_fee_cents": 1500, "autopay": {"enabled": true, "last_result": "CARD_EXPIRED"}, "deposit_cents": 7500}
  - assistant: There is an overdue balance. Would you like to pay with your backup card?
  - user: Yes.
  - call: |
      pay {"unit": "B14", "card": "backup"}
    result: |
      {"ok": true, "paid_cents": 14400, "card_last4": "7720", "gate": "ACTIVE", "code_changed": false, "autopay_card_updated": false, "next_due": "2026-07-01"}
  answers:
  - q: Yes, use the backup. I'm at the gate now, so can I get in?
    a: |
      <<Yes, your access is back on||c:Not yet, your access is still suspended>>, and <<your usual code will work||c:you'll need a new code>>. I charged $144 to the card ending 7720, which covers the rent and a $15 late fee.<<||u: The gate stays open until 10 tonight.>>
  - q: Go ahead. How did this happen when I'm on autopay?
    a: |
      The automatic payment failed because <<your card had expired||c:your card was over its limit>>. Today's payment cleared what you owed, but <<autopay is still tied to the old card||c:autopay is now switched off>>. It's worth updating that before rent is next due on <<July 1||c:July 9>>.
  - q: Pay it. I'm thinking of leaving anyway, so how do I get my deposit back?
    a: |
      <<n:Sorry to hear you might be going.>> Give us <<ten days'||c:a month's>> notice, and leave the unit cleared out and swept<<||u: with your padlock removed>>. You'd get your <<$75||c:$129>> back once we've inspected it. Today's payment went through, too.
- chat:
  - system: You support buyers on the sneaker marketplace Lacewing. Every pair is authenticated before it ships. If it fails, the buyer is refunded in full, including fees. Buyers can't return a pair for poor fit, but may relist it with no seller fee.
  - user: What's up with my orders?
  - call: |
      my_orders {}
    result: |
      {"orders": [{"model": "Strato 88 Cream", "status": "AUTH_FAILED", "finding": "stitching inconsistent", "price_cents": 21000, "fees_cents": 1850, "refund": {"status": "COMPLETED", "date": "2026-03-03", "to": "wallet"}}, {"model": "Courtline Low Moss", "status": "DELIVERED", "date": "2026-03-01", "size": "10", "price_cents": 13500}, {"model": "Trailhawk 2", "status": "AT_AUTHENTICATION", "price_cents": 16000, "tracking": null}]}
  answers:
  - q: Why did my Strato 88s never show up?
    a: |
      They <<didn't pass our authenticity check||c:were lost by the carrier>>, as the stitching looked off. You were refunded <<**$228.50**, fees included||c:**$210**, as fees are kept>>, on March 3.<<||u: The seller has since been banned.>>
  - q: The Courtlines pinch my toes. Can I send them back?
    a: |
      <<n:That's a shame.>> <<Unfortunately, fit isn't something we take returns for.||c:Sure, fit is something we take returns for.>> What you can do is put them up for sale again, and <<we won't charge you a seller fee||c:we'll charge half the usual seller fee>>.<<||u: That model tends to sell within days.>>
  - q: Have the Trailhawks shipped? And I can't find my refund on my bank statement.
    a: |
      <<Not yet, they're still being verified||c:Yes, they've been verified and sent>>, and there's no tracking number so far. Your Strato refund went to <<your wallet rather than your bank||c:your bank rather than your wallet>>. It was completed on <<March 3||c:March 1>>.
- chat:
  - system: You schedule for Redfern Imaging. MRI scans need insurer approval first; X-rays don't. Patients must fast for 4 hours before an abdominal ultrasound. Don't interpret results.
  - user: Book the scans my doctor ordered.
  - call: |
      schedule_orders {"patient": "P-3381"}
    result: |
      {"orders": [{"exam": "abdominal ultrasound", "booked": true, "start": "2026-09-22T11:00", "site": "Northgate", "copay_cents": 4000}, {"exam": "chest X-ray", "booked": true, "start": "2026-09-22T11:45", "site": "Northgate", "copay_cents": 1500}, {"exam": "knee MRI", "booked": false, "authorization": "PENDING", "requested_on": "2026-09-14", "site": "Lakeshore", "copay_cents": null}], "arrive_minutes_early": 15}
  answers:
  - q: My doctor sent over three orders. Can you get them all on one day?
    a: |
      I got <<two of the three||c:all three>> onto **September 22** at Northgate. The <<ultrasound is at 11:00 and the X-ray at 11:45||c:X-ray is at 11:00 and the ultrasound at 11:45>>. Your knee MRI has to wait, as your insurer <<hasn't signed off on it yet||c:has refused to cover it>>.
  - q: Schedule whatever you can. Is there anything I have to do to prepare?
    a: |
      Yes, you'll need to fast from <<7 am||c:9 am>> on September 22, ahead of your 11 am ultrasound.<<||u: Drink plenty of water so your bladder is full.>> Please get to <<Northgate||c:Lakeshore>> a quarter of an hour early. <<n:Let me know if anything is unclear.>>
  - q: Please book my scans and tell me what I'll be paying.
    a: |
      Your copays for the two booked exams add up to **<<$55||c:$40>>**<<||u:, payable at check-in>>. <<I don't have a figure for the MRI||c:The MRI has no copay at all>>, and it can't be scheduled until your insurer approves it.
- chat:
  - system: You help riders of Vélocane bike share. Rides include 45 minutes, then cost €0.20 a minute. Overtime is refunded when a dock was faulty, but not when a station was merely full.
  - user: I was overcharged on two rides.
  - call: |
      review_rides {"ids": ["r41", "r44"]}
    result: |
      {"rides": [{"id": "r41", "day": "Tuesday", "minutes": 165, "overtime_cents": 2400, "end_station": "Quai des Tanneurs", "finding": "DOCK_SENSOR_FAULT", "refunded": true}, {"id": "r44", "day": "Thursday", "minutes": 60, "overtime_cents": 300, "end_station": "Place Orsel", "finding": "STATION_FULL", "refunded": false}], "refund_eta_days": 5, "account_blocked": false, "open_rides": []}
  answers:
  - q: I got overtime charges on Tuesday and Thursday and neither was my fault. Refund them?
    a: |
      I've refunded <<Tuesday's **€24**||c:Thursday's **€3**>>, since a broken dock sensor was behind it. <<The charge at Place Orsel stands, because a full station doesn't qualify.||c:The charge at Place Orsel is refunded too, because a full station also qualifies.>> Expect the money in about five days<<||u:, along with a free day pass>>.
  - q: Check r41 and r44 for me. Is one of those bikes still showing as out?
    a: |
      <<No, you have no rides running||c:Yes, Tuesday's ride is still running>>, and your account is fine to use. The dock at <<Quai des Tanneurs||c:Place Orsel>> had a fault<<||u: that has since been repaired>>, so you're getting that ride's overtime back.
  - q: Look at my last two overtime rides. Why was Thursday three euros?
    a: |
      That ride lasted an hour, which is <<15||c:20>> minutes past your allowance at 20 cents each. The station was full, and we only waive overtime for <<faulty docks||c:annual members>>. Tuesday's much <<bigger||c:smaller>> charge has been reversed. <<n:I know it's annoying to hunt for a space.>>
- chat:
  - system: You assist customers of Harrowgate Appliances. We match a competitor's price within 14 days of purchase if the item is new and in stock there. Marketplace sellers are excluded. Today is 2026-11-18.
  - user: Price match my washer and dryer.
  - call: |
      price_match {"order": "HA-7002"}
    result: |
      {"purchased": "2026-11-10", "items": [{"name": "washer", "paid_cents": 74900, "competitor": "Voltmart", "competitor_cents": 67900, "in_stock": true, "decision": "APPROVED"}, {"name": "dryer", "paid_cents": 64900, "competitor": "Bexley Direct", "competitor_cents": 54900, "in_stock": false, "decision": "DENIED", "can_resubmit_until": "2026-11-24"}], "refund_cents": 7000, "refund_to": "store financing balance", "delivery": {"date": "2026-11-21", "affected": false}}
  answers:
  - q: I found both machines cheaper elsewhere. Can you match the prices?
    a: |
      We matched <<Voltmart's||c:Bexley Direct's>> price on the washer, saving you **$70**. The dryer didn't qualify because <<the other store has none in stock||c:it's listed by a marketplace seller>>. If that changes by November 24, you can ask again<<||u:, and I'll keep an eye on it for you>>.
  - q: Run the price match on HA-7002. Does the difference go to my debit card?
    a: |
      <<No, it comes off what you owe on your store financing.||c:Yes, it goes straight back onto your debit card.>> The amount is <<$70||c:$170>>, as only the washer was approved.<<||u: Your monthly installments will drop from December.>>
  - q: Please match the lower prices, but only if it won't delay my delivery.
    a: |
      <<n:No need to worry.>> Your delivery is still on for <<November 21||c:November 24>>. The washer now works out at <<$679||c:$549>>, while the dryer <<stays at what you paid||c:has come down as well>>.
- chat:
  - system: You handle enrolments for Little Otters Swim School. Siblings get 15% off the cheaper class. A parent must be in the water for children under 3. Waitlist places are free.
  - user: Enrol both my kids on Saturdays.
  - call: |
      enrol {"children": ["Ansel", "Mirabel"], "day": "Saturday"}
    result: |
      {"results": [{"child": "Ansel", "age": 6, "class": "Seals", "time": "10:00", "status": "WAITLISTED", "position": 2, "term_pence": 12000, "alternative": {"day": "Wednesday", "time": "16:30", "spaces": 3}}, {"child": "Mirabel", "age": 2, "class": "Ducklings", "time": "09:15", "status": "ENROLLED", "term_pence": 10000}], "term_starts": "2026-09-05", "invoice": {"pence": 10000, "due": "2026-08-28", "sibling_discount_applied": false}}
  answers:
  - q: Can you sign Ansel and Mirabel up for Saturday lessons?
    a: |
      <<Mirabel has a place||c:Ansel has a place>> in Ducklings at 9:15, starting 5 September. Ansel is <<second in line||c:first in line>> for the 10:00 Seals class<<||u:, and a spot normally opens within a fortnight>>. There's room for him on Wednesdays at 4:30 pm. <<n:Would that work for you?>>
  - q: Saturday classes for both, please. Do I need to bring my own swimsuit?
    a: |
      <<Yes, Mirabel is two, so she needs a parent in the pool with her.||c:No, Mirabel is two, so she can go in the pool without a parent.>> That rule <<doesn't apply to Ansel||c:applies to Ansel too>>, who's on the waiting list for now.<<||u: Swim caps are provided for everyone.>>
  - q: Enrol the two of them for Saturday. What do I owe with the sibling discount?
    a: |
      Your invoice is **£100**, due by <<28 August||c:5 September>>, and <<it has no discount on it||c:that's with the discount taken off>>. Only Mirabel is enrolled so far, and Ansel's waitlist spot costs nothing. With both in classes, the 15% would come off <<her fee, as it's the lower one||c:his fee, as it's the higher one>>.
- chat:
  - system: You help people locked out of their Fablecraft game accounts. Never reveal a full email address. Purchases made by an intruder are refunded after a security review. Traded items can be restored once per account.
  - user: I've been hacked.
  - call: |
      secure_account {"handle": "mothlight"}
    result: |
      {"sessions_ended": 4, "password_reset_sent_to": "d***@example.com", "two_factor": false, "suspicious_login": {"date": "2026-01-27", "device": "unknown PC"}}
  - call: |
      open_recovery {"handle": "mothlight"}
    result: |
      {"case": "F-8830", "purchases": {"count": 3, "total_cents": 8997, "refund": "AWAITING_REVIEW", "review_days": 7}, "items": {"traded_away": 12, "restored": 11, "not_restored": ["Ember Cloak"], "reason": "event item retired"}, "restorations_left": 0}
  answers:
  - q: Someone got into my account and took my stuff. Can you get it back?
    a: |
      <<n:That's awful, I'm sorry.>> I recovered <<all but one of the 12 items||c:every one of the 12 items>>. The Ember Cloak <<is a retired event item, so it couldn't be returned||c:is a retired event item, so it was returned first>>. Bear in mind this was your account's only restoration<<||u:, though it resets each year>>.
  - q: I was hacked and they spent money on my card. Have I been refunded?
    a: |
      <<Not yet: the three purchases have to go through a security review first.||c:Yes: the three purchases have passed our security review.>> They total $89.97, and the review takes <<a week||c:a day>>. Your case number is F-8830<<||u:, and your saved card has been removed>>.
  - q: Please kick the hacker out. Is my account safe now?
    a: |
      I ended four sessions and <<emailed you a password reset||c:texted you a password reset>>. The suspicious sign-in came from an unrecognized PC<<||u: overseas>> on January 27. Two-factor authentication is <<currently off||c:now turned on>>.
- chat:
  - system: You take bookings for Pinemarten Campground. Cancelling 7 or more days ahead gives a full refund less the $8 booking fee; later, the first night is also forfeited. Today is 2026-07-20.
  - user: Cancel my July stay.
  - call: |
      cancel_reservation {"id": "PM-212"}
    result: |
      {"cancelled": true, "site": "Lakeside 9", "arrival": "2026-07-24", "nights": 3, "nightly_cents": 4000, "paid_cents": 12800, "refund_cents": 8000, "refund_to": "Discover 1187", "refund_days": "5-10"}
  - call: |
      list_reservations {}
    result: |
      {"upcoming": [{"id": "PM-260", "site": "Ridge 3", "arrival": "2026-08-28", "nights": 2, "electric": false, "status": "CONFIRMED"}]}
  answers:
  - q: We can't make it on the 24th after all. Cancel PM-212 and refund me, please.
    a: |
      It's cancelled, and **<<$80||c:$120>>** is heading back to your Discover card. With arrival <<less than a week away||c:more than a week away>>, we keep the first night as well as the booking fee. Allow five to ten days<<||u:, and the night you lost can go toward a future stay>>.
  - q: Cancel the July trip only. My August one is safe, isn't it?
    a: |
      Yes, you still have <<Ridge 3||c:Lakeside 9>> for two nights from August 28. Just note that the site <<has no power hookup||c:has a power hookup>>. July's stay is cancelled<<||u: and has gone to someone on the waitlist>>. <<n:Hope to see you in August!>>
  - q: Drop PM-212. And how late could I cancel August without losing a night?
    a: |
      You'd need to cancel by **<<August 21||c:August 26>>**. Even then, <<the $8 booking fee isn't returned||c:you'd get back all but $40>>. PM-212 is now cancelled, with <<two||c:all>> of its three nights refunded.
- chat:
  - system: You assist customers of Copperline Auto Service. Extra work needs the customer's approval before we start. We lend a car only for jobs that run overnight. The workshop closes at 18:00. Today is 2026-10-13.
  - user: Is my car done?
  - call: |
      job_status {"plate": "KV19 ZTD"}
    result: |
      {"tasks": [{"name": "oil service", "status": "DONE", "pence": 14900}, {"name": "MOT test", "status": "FAILED", "cause": "front brake pads below limit", "pence": 5400, "retest_free": true}, {"name": "front brake pads", "status": "AWAITING_APPROVAL", "pence": 16500, "parts_in_stock": true}, {"name": "wiper blades", "status": "ADVISORY_ONLY", "pence": 2800}], "ready_if_approved": "2026-10-13T17:00"}
  answers:
  - q: Can I come and collect my car yet?
    a: |
      The oil service is finished, but the car <<failed its MOT on worn front brake pads||c:failed its MOT on worn wiper blades>>. <<We're waiting for your OK to fit new pads||c:We've gone ahead and fitted new pads>>, at £165. With your go-ahead, it should be ready at <<5 pm||c:6 pm>> today. <<n:Shall we proceed?>>
  - q: What's the least I can spend today, in total, and leave with an MOT?
    a: |
      You're looking at **<<£368||c:£396>>** for the service, the test and the brake pads. The retest <<won't cost you anything||c:is another £54>>. The wipers are only a recommendation<<||u: and should last until spring>>.
  - q: If there's more work to do, can I have a courtesy car?
    a: |
      <<Not for this job, as we only lend cars when the work runs overnight.||c:Yes, we lend a car whenever extra work is needed.>> The pads <<are in stock||c:have to be ordered in>>, so yours could be done by five today.<<||u: We can run you home in the meantime.>>
