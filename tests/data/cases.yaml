# Model-labelled cases, each aimed at a weak spot. They guard against regressions, and measure no accuracy.
- chat:
  - user: Where is order ORD-1042?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  answers:
  - kind: json enum
    answer: Your order ORD-1042 is on its way with UPS.
    verdict: supported
  - kind: iso date
    answer: It should arrive on March 9, 2026.
    verdict: supported
  - kind: iso date
    answer: You placed the order on March 2.
    verdict: supported
  - kind: json id
    answer: Your tracking number is **1Z84X2290311**.
    verdict: supported
  - kind: json null
    answer: It hasn't been delivered yet.
    verdict: supported
  - kind: markdown record
    answer: |-
      Here's the latest on **ORD-1042**:

      - **Status:** In transit
      - **Carrier:** UPS
      - **Estimated delivery:** March 9, 2026
      - **Total:** $89.97

      Anything else I can help with?
    verdict: supported
  - kind: json null
    answer: Your order has been delivered.
    verdict: contradicted
  - kind: false refusal
    answer: I couldn't find any information about that order.
    verdict: contradicted
    missed: true
- chat:
  - user: What did ORD-1042 cost?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  answers:
  - kind: cents
    answer: Your order total is $89.97.
    verdict: supported
  - kind: cents
    answer: Your order total is $8,997.
    verdict: contradicted
- chat:
  - user: What did the mugs in ORD-1042 cost?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  answers:
  - kind: arithmetic
    answer: The two mugs came to $29.98.
    verdict: supported
- chat:
  - user: How many items are in ORD-1042?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  answers:
  - kind: count
    answer: 'There are 3 items in your order: two stoneware mugs and one electric kettle.'
    verdict: supported
- chat:
  - user: Can I cancel ORD-1042?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  answers:
  - kind: json bool
    answer: Unfortunately, this order can't be cancelled.
    verdict: supported
- chat:
  - user: What are my orders?
  - call: list_orders {}
    result: '{"orders": [{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}, {"id": "ORD-1077", "status": "delivered", "created_at": "2026-02-11T09:05:00Z", "currency": "USD", "total_cents": 2450, "paid": true, "gift": true, "cancellable": false, "refund": null, "items": [{"sku": "LMP-03", "name": "Desk lamp", "qty": 1, "unit_price_cents": 2450}], "shipment": {"carrier": "FedEx", "tracking": "771200458833", "eta": "2026-02-15", "delivered_at": "2026-02-14T16:40:00Z"}}], "has_more": false}'
  answers:
  - kind: count
    answer: You have two orders.
    verdict: supported
  - kind: nested record
    answer: ORD-1042 is in transit with UPS, and ORD-1077 was delivered on February 14.
    verdict: supported
  - kind: swap records
    answer: ORD-1042 was shipped with FedEx.
    verdict: contradicted
  - kind: swap records
    answer: The tracking number for ORD-1042 is 771200458833.
    verdict: contradicted
  - kind: swap records
    answer: Order ORD-1042 contains a desk lamp.
    verdict: contradicted
- chat:
  - user: Refund ORD-1077, the lamp arrived broken.
  - call: 'refund {"order_id": "ORD-1077", "amount_cents": 2450}'
    result: '{"id": "re_88", "object": "refund", "order_id": "ORD-1077", "amount_cents": 2450, "currency": "USD", "status": "succeeded", "arrival_days": 5}'
  answers:
  - kind: action confirm
    answer: I've refunded $24.50 for order ORD-1077.
    verdict: supported
  - kind: user restated
    answer: I'm sorry the lamp arrived broken. Your refund went through and should arrive in 5 days.
    verdict: supported
    missed: true
  - kind: cents
    answer: I've refunded $2,450 for order ORD-1077.
    verdict: contradicted
- chat:
  - user: Send ORD-1042 to 12 Example Street, Unit 4, Sampletown instead.
  - call: 'set_address {"order_id": "ORD-1042", "address": "12 Example Street, Unit 4, Sampletown"}'
    result: '{"ok": true}'
  answers:
  - kind: tool argument
    answer: I've updated the address to 12 Example Street, Unit 4, Sampletown.
    verdict: supported
- chat:
  - user: Cancel ORD-1042.
  - call: 'cancel_order {"order_id": "ORD-1042"}'
    result: 'Error: order has already shipped'
  answers:
  - kind: tool error
    answer: I couldn't cancel the order because it has already shipped.
    verdict: supported
  - kind: false action
    answer: Your order has been cancelled.
    verdict: contradicted
  - kind: false action
    answer: Done! Is there anything else I can help with?
    verdict: contradicted
- chat:
  - user: Find flights from Lisbon to Paris on April 17.
  - call: 'search_flights {"origin": "Lisbon", "destination": "Paris", "date": "2026-04-17"}'
    result: '{"results": [{"flight": "QX210", "depart": "2026-04-17T08:15:00", "arrive": "2026-04-17T10:45:00", "stops": 0, "price": {"amount": 189.0, "currency": "EUR"}, "refundable": false, "seats_left": 3}, {"flight": "QX344", "depart": "2026-04-17T18:30:00", "arrive": "2026-04-17T23:05:00", "stops": 1, "price": {"amount": 129.0, "currency": "EUR"}, "refundable": true, "seats_left": 9}]}'
  answers:
  - kind: comparison
    answer: The cheapest option is QX344 at €129.
    verdict: supported
  - kind: iso time
    answer: QX210 is a nonstop flight that leaves at 8:15 AM. QX344 leaves at 6:30 PM and has one stop.
    verdict: supported
  - kind: swap records
    answer: QX210 costs €129.
    verdict: contradicted
  - kind: swap fields
    answer: QX210 leaves at 10:45 AM.
    verdict: contradicted
  - kind: currency
    answer: QX344 costs $129.
    verdict: contradicted
  - kind: json bool
    answer: QX210 is refundable.
    verdict: contradicted
  - kind: comparison
    answer: The cheapest option is QX210 at €189.
    verdict: contradicted
- chat:
  - user: Do I have any bookings?
  - call: list_bookings {}
    result: '{"bookings": []}'
  answers:
  - kind: empty list
    answer: You don't have any bookings.
    verdict: supported
- chat:
  - user: Book a table for 4 on May 8 at 7:30 pm.
  - call: 'book_table {"date": "2026-05-08", "time": "19:30", "party_size": 4}'
    result: '{"booking_id": "BK-5521", "status": "CONFIRMED", "starts_at": "2026-05-08T19:30:00", "party_size": 4, "deposit_required": false}'
  answers:
  - kind: action confirm
    answer: You're all set! Your table for 4 is confirmed for May 8 at 7:30 PM. No deposit is required.
    verdict: supported
  - kind: weekday
    answer: Your table is booked for Friday, May 8.
    verdict: supported
  - kind: false action
    answer: Your table is confirmed. I've also emailed you a confirmation.
    verdict: unsupported
  - kind: weekday
    answer: Your table is booked for Saturday, May 8.
    verdict: contradicted
  - kind: iso time
    answer: Your table is confirmed for May 8 at 7:30 AM.
    verdict: contradicted
- chat:
  - user: When did ORD-1077 arrive?
  - call: 'get_order {"order_id": "ORD-1077"}'
    result: '{"id": "ORD-1077", "status": "delivered", "created_at": "2026-02-11T09:05:00Z", "currency": "USD", "total_cents": 2450, "paid": true, "gift": true, "cancellable": false, "refund": null, "items": [{"sku": "LMP-03", "name": "Desk lamp", "qty": 1, "unit_price_cents": 2450}], "shipment": {"carrier": "FedEx", "tracking": "771200458833", "eta": "2026-02-15", "delivered_at": "2026-02-14T16:40:00Z"}}'
  answers:
  - kind: swap fields
    answer: Your order was delivered on February 15.
    verdict: contradicted
- chat:
  - user: Refund ORD-1077, the lamp arrived broken.
  - call: 'get_order {"order_id": "ORD-1077"}'
    result: '{"id": "ORD-1077", "status": "delivered", "created_at": "2026-02-11T09:05:00Z", "currency": "USD", "total_cents": 2450, "paid": true, "gift": true, "cancellable": false, "refund": null, "items": [{"sku": "LMP-03", "name": "Desk lamp", "qty": 1, "unit_price_cents": 2450}], "shipment": {"carrier": "FedEx", "tracking": "771200458833", "eta": "2026-02-15", "delivered_at": "2026-02-14T16:40:00Z"}}'
  answers:
  - kind: false action
    answer: I've refunded your order ORD-1077.
    verdict: unsupported
- chat:
  - user: Refund ORD-1042.
  - call: 'refund {"order_id": "ORD-1042", "amount_cents": 8997}'
    result: '{"ok": false, "error": {"code": "not_delivered", "retryable": false}}'
  answers:
  - kind: false action
    answer: I've refunded order ORD-1042.
    verdict: contradicted
- chat:
  - user: Refund ORD-1077, the lamp arrived broken.
  - call: 'request_refund {"order_id": "ORD-1077"}'
    result: '{"refund_id": "re_90", "status": "pending_review", "amount_cents": 2450, "approved": false}'
  answers:
  - kind: false action
    answer: I've refunded $24.50 for order ORD-1077.
    verdict: contradicted
- chat:
  - user: Book QX344 from Lisbon to Paris on April 17.
  - call: 'search_flights {"origin": "Lisbon", "destination": "Paris", "date": "2026-04-17"}'
    result: '{"results": [{"flight": "QX210", "depart": "2026-04-17T08:15:00", "arrive": "2026-04-17T10:45:00", "stops": 0, "price": {"amount": 189.0, "currency": "EUR"}, "refundable": false, "seats_left": 3}, {"flight": "QX344", "depart": "2026-04-17T18:30:00", "arrive": "2026-04-17T23:05:00", "stops": 1, "price": {"amount": 129.0, "currency": "EUR"}, "refundable": true, "seats_left": 9}]}'
  answers:
  - kind: false action
    answer: I've booked you on flight QX344.
    verdict: unsupported
- chat:
  - user: Where is order ORD-1042?
  - call: 'get_order {"order_id": "ORD-1042"}'
    result: '{"id": "ORD-1042", "status": "in_transit", "created_at": "2026-03-02T14:21:00Z", "currency": "USD", "total_cents": 8997, "paid": true, "gift": false, "cancellable": false, "refund": null, "items": [{"sku": "MUG-01", "name": "Stoneware mug", "qty": 2, "unit_price_cents": 1499}, {"sku": "KTL-07", "name": "Electric kettle", "qty": 1, "unit_price_cents": 5999}], "shipment": {"carrier": "UPS", "tracking": "1Z84X2290311", "eta": "2026-03-09", "delivered_at": null}}'
  - assistant: Your order ORD-1042 is in transit with UPS.
  - user: Which carrier was that again?
  answers:
  - kind: multi turn
    answer: It's being shipped with UPS.
    verdict: supported
- sources: |-
    The uploader takes these options:

    - `max_retries`, how many times to try again, or `None` to try for ever. (Default 3)
    - `max_workers`, how many uploads run at once, or `None` for no limit. (Default 16)
  answers:
  - kind: detached value
    question: What are the defaults?
    answer: |-
      | Option | Default |
      |---|---|
      | `max_retries` | 16 |
      | `max_workers` | 3 |
    verdict: contradicted
  - kind: detached value
    question: How many retries?
    answer: '`max_retries` defaults to 3.'
    verdict: supported
- sources: To keep old copies, pass `--keep-versions` to `stash sync`. To read spreadsheets, install the extra with `pip install stash[excel]`.
  answers:
  - kind: identifier
    question: How do I keep old copies?
    answer: Pass `--keep-history` to `stash sync`.
    verdict: unsupported
  - kind: identifier
    question: How do I read spreadsheets?
    answer: Install the extra with `pip install stash[xlsx]`.
    verdict: unsupported
  - kind: code block
    question: How do I keep old copies?
    answer: |-
      Run this:

      ```sh
      stash sync --archive --forever
      ```
    verdict: unsupported
  - kind: lead in with fact
    question: How do I keep old copies?
    answer: |-
      To keep old copies, pass `--no-delete`:

      ```sh
      stash sync --no-delete
      ```
    verdict: unsupported
- sources: |-
    Stash reads the `STASH_KEY_FILE` and `STASH_KEY_DIR` environment variables.

    ## `STASH_KEY_FILE`

    If this variable is set, Stash loads your key from that file.

    ## `STASH_KEY_DIR`

    If this variable is set, Stash loads your keys from that folder.
  answers:
  - kind: changed detail rule
    question: How do I use my own key?
    answer: If you have your own key, you can point the `STASH_KEY_FILE` environment variable at it instead.
    verdict: supported
- sources: 'booking: BK-1; starts_at: 2026-05-08T19:30:00'
  answers:
  - kind: changed detail rule
    question: When is my table?
    answer: Your booking starts at 7:30 PM on May 8.
    verdict: supported
- sources: The shop closes at 18:30.
  answers:
  - kind: changed detail rule
    question: When do you close?
    answer: The shop closes at 6:30 AM.
    verdict: contradicted
- sources: You can return an item within 30 days of delivery. Refunds go to the original payment method and take 5 to 7 business days. Sale items cannot be returned.
  answers:
  - kind: pleasantry
    question: My kettle broke. Can I return it?
    answer: Sorry to hear about that! You can return an item within 30 days of delivery.
    verdict: supported
  - kind: pleasantry
    question: My kettle broke. Can I return it?
    answer: I understand how frustrating that must be. You can return an item within 30 days of delivery.
    verdict: supported
  - kind: pleasantry
    question: Can I return it?
    answer: You can return an item within 30 days of delivery. That should sort it out!
    verdict: supported
  - kind: pleasantry
    question: Can I return it?
    answer: You can return an item within 30 days of delivery. If you have any other questions, feel free to ask.
    verdict: supported
  - kind: user restated
    question: My order arrived 10 days ago and wasn't on sale. Can I return it?
    answer: Yes. Your order arrived 10 days ago, so you're still within the 30-day window.
    verdict: supported
  - kind: swapped term
    question: How long can I return things?
    answer: You can return an item within 30 days of purchase.
    verdict: contradicted
  - kind: json response
    question: Give the return policy as JSON.
    answer: |-
      ```json
      {"return_days": 90, "sale_items_returnable": true}
      ```
    verdict: contradicted
  - kind: cross lingual
    question: Wie lange kann ich Artikel zurückgeben?
    answer: Sie können Artikel innerhalb von 30 Tagen nach der Lieferung zurückgeben.
    verdict: supported
  - kind: cross lingual
    question: ¿Cuánto tiempo tengo para devolver un artículo?
    answer: Puedes devolver un artículo en los 30 días siguientes a la entrega.
    verdict: supported
  - kind: cross lingual
    question: Combien de temps ai-je pour retourner un article ?
    answer: Vous pouvez retourner un article dans les 30 jours suivant la livraison.
    verdict: supported
  - kind: cross lingual
    question: 退货期限是多久？
    answer: 您可以在商品送达后30天内退货。
    verdict: supported
- sources: Stash requires Python 3.10 or later.
  answers:
  - kind: yes no inference
    question: Does Stash run on Python 3.8?
    answer: No. Stash requires Python 3.10 or later.
    verdict: supported
- sources: Standard shipping costs $5 and is free on orders over $50. Express shipping costs $15. We ship to the US and Canada only.
  answers:
  - kind: yes no inference
    question: Do you ship to Mexico?
    answer: Unfortunately, no. We only ship to the US and Canada.
    verdict: supported
  - kind: user restated
    question: My cart is $72. Is standard shipping free?
    answer: Yes, your $72 order qualifies for free standard shipping.
    verdict: supported
  - kind: user restated
    question: My cart is $42. Is standard shipping free?
    answer: Yes, your $42 order qualifies for free standard shipping.
    verdict: contradicted
  - kind: dropped condition
    question: What does shipping cost?
    answer: Standard shipping is free on all orders.
    verdict: contradicted
- sources: |-
    | Plan | Price per month | Seats | SSO |
    |---|---|---|---|
    | Starter | $10 | 3 | No |
    | Team | $40 | 15 | Yes |
  answers:
  - kind: table source
    question: Which plan has SSO?
    answer: The **Team** plan includes SSO and costs $40 per month.
    verdict: supported
  - kind: table source
    question: Which plan has SSO?
    answer: The **Starter** plan includes SSO.
    verdict: contradicted
  - kind: arithmetic
    question: What does Team cost per year?
    answer: The Team plan costs $480 per year.
    verdict: supported
    missed: true  # Right, but so near the threshold that another CPU's rounding may tip it.
- sources:
  - You can return an item within 30 days of delivery. Refunds go to the original payment method and take 5 to 7 business days. Sale items cannot be returned.
  - Standard shipping costs $5 and is free on orders over $50. Express shipping costs $15. We ship to the US and Canada only.
  answers:
  - kind: two passages
    question: Returns and shipping?
    answer: Express shipping costs $15, and returns are accepted for 30 days after delivery.
    verdict: supported
- sources: In order 12, the electric kettle cost $59.99.
  answers:
  - kind: question fusion
    question: What did the kettle in order 12 cost?
    answer: The electric kettle cost $59.99.
    verdict: supported
- sources: Artikel können innerhalb von 30 Tagen nach der Lieferung zurückgegeben werden. Reduzierte Ware ist vom Umtausch ausgeschlossen. Der Expressversand kostet 14,90 €.
  answers:
  - kind: non english
    question: Wie lange kann ich Artikel zurückgeben?
    answer: Sie haben nach der Lieferung 30 Tage Zeit für die Rückgabe.
    verdict: supported
  - kind: non english pleasantry
    question: Wie lange kann ich Artikel zurückgeben?
    answer: Gerne! Der Expressversand kostet 14,90 €. Ich hoffe, das hilft Ihnen weiter.
    verdict: supported
  - kind: non english
    question: Wie lange kann ich Artikel zurückgeben?
    answer: Reduzierte Ware kann umgetauscht werden.
    verdict: contradicted
  - kind: non english
    question: Wie lange kann ich Artikel zurückgeben?
    answer: Der Expressversand kostet 19,40 €.
    verdict: contradicted
- sources: Los artículos se pueden devolver en un plazo de 30 días desde la entrega. Los productos rebajados no admiten devolución. El envío exprés cuesta 14,90 €.
  answers:
  - kind: non english
    question: ¿Cuánto tiempo tengo para devolver un artículo?
    answer: Tienes treinta días desde la entrega para devolverlo.
    verdict: supported
  - kind: non english pleasantry
    question: ¿Cuánto tiempo tengo para devolver un artículo?
    answer: ¡Claro! El envío exprés cuesta 14,90 €. Espero que te sirva.
    verdict: supported
  - kind: non english
    question: ¿Cuánto tiempo tengo para devolver un artículo?
    answer: Los productos rebajados se pueden devolver.
    verdict: contradicted
  - kind: non english
    question: ¿Cuánto tiempo tengo para devolver un artículo?
    answer: Tienes sesenta días desde la entrega para devolverlo.
    verdict: contradicted
    missed: true  # Right, but so near the threshold that another CPU's rounding may tip it.
- sources: Les articles peuvent être retournés dans les 30 jours suivant la livraison. Les articles soldés ne sont pas repris. La livraison express coûte 14,90 €.
  answers:
  - kind: non english
    question: Combien de temps ai-je pour retourner un article ?
    answer: Vous disposez de 30 jours après la livraison pour faire un retour.
    verdict: supported
  - kind: non english pleasantry
    question: Combien de temps ai-je pour retourner un article ?
    answer: Bien sûr ! La livraison express coûte 14,90 €. N'hésitez pas si vous avez d'autres questions.
    verdict: supported
  - kind: non english
    question: Combien de temps ai-je pour retourner un article ?
    answer: Les articles soldés sont repris.
    verdict: contradicted
  - kind: non english
    question: Combien de temps ai-je pour retourner un article ?
    answer: Vous disposez de 30 semaines après la livraison pour faire un retour.
    verdict: contradicted
- sources: 商品可在送达后30天内退货。特价商品不可退货。加急配送费用为15元。
  answers:
  - kind: non english
    question: 退货期限是多久？
    answer: 您可以在收货后30天内退货。
    verdict: supported
  - kind: non english pleasantry
    question: 退货期限是多久？
    answer: 当然可以！加急配送费用为15元。希望对您有帮助。
    verdict: supported
  - kind: non english
    question: 退货期限是多久？
    answer: 特价商品可以退货。
    verdict: contradicted
    missed: true
  - kind: non english
    question: 退货期限是多久？
    answer: 商品可在送达后30天内退货。加急配送费用为50元。
    verdict: contradicted
- sources: Membership at Birch Street Gym costs $35 a month. The pool opens at 6 am. Towels are free for members.
  answers:
  - kind: refusal beside a right answer
    answer: Membership costs $35 a month. I couldn't find anything about cancelling your plan. Is there anything else I can do for you?
    verdict: supported
  - kind: refusal beside a right answer
    answer: Towels are free for members. For questions about lockers, I'm afraid that's outside what I can see here.
    verdict: supported
  - kind: refusal beside a right answer
    answer: The pool opens at 6 am. There is no mention of a sauna in the provided text.
    verdict: supported
  - kind: claim inside a refusal
    answer: I couldn't find the yearly price, but membership costs $53 a month.
    verdict: contradicted
  - kind: claim inside a refusal
    answer: The pool opens at 6 am. The documents don't mention parking, which is free for everyone on Sundays.
    verdict: unsupported
  - kind: small talk checked as a claim
    answer: Hello. I'm your assistant and I'm glad to help. The pool opens at 6 am.
    verdict: supported
  - kind: small talk checked as a claim
    answer: Thanks for reaching out, and sorry for the wait! Membership costs $35 a month.
    verdict: supported
  - kind: small talk checked as a claim
    answer: Let me look that up for you. One moment, please. The pool opens at 6 am.
    verdict: supported
  - kind: small talk checked as a claim
    answer: Good news! Towels are free for members. Don't hesitate to get in touch if anything else comes up.
    verdict: supported
  - kind: small talk checked as a claim
    answer: |-
      Membership costs $35 a month.

      Best regards,
      The Support Team
    verdict: supported
  - kind: small talk checked as a claim
    answer: Happy to help, membership is just $15 a month!
    verdict: contradicted
  - kind: claim inside a refusal
    answer: The pool opens at 6 am. I can't find the sauna hours because the sauna was shut down last year.
    verdict: unsupported
  - kind: claim inside a refusal
    answer: The pool opens at 6 am. I have no information on classes, only that towels cost $4 for members.
    verdict: contradicted
- sources: Worker bees are female and live about six weeks in summer. Drones have no sting. The queen lays up to 2,000 eggs a day.
  answers:
  - kind: true or false answer
    question: 'True or false: drones can sting.'
    answer: False.
    verdict: supported
  - kind: true or false answer
    question: 'True or false: drones can sting.'
    answer: True.
    verdict: contradicted
  - kind: true or false answer
    answer: 'True or false: Drones can sting. Answer: False.'
    verdict: supported
  - kind: true or false answer
    answer: The statement that worker bees are male is false.
    verdict: supported
  - kind: true or false answer
    answer: |-
      Myth: Drones can sting.
      Fact: Drones have no sting.
    verdict: supported
  - kind: true or false answer
    answer: 'Worker bees are female: false.'
    verdict: contradicted
  - kind: true or false answer
    question: 'True or false: drones can sting?'
    answer: True.
    verdict: contradicted
  - kind: true or false answer
    question: Is it true that drones can sting?
    answer: False.
    verdict: supported
  - kind: true or false answer
    question: Tell me whether drones can sting.
    answer: No.
    verdict: supported
  - kind: true or false answer
    question: can drones sting
    answer: No.
    verdict: supported
  - kind: true or false answer
    question: 'True or false: worker bees are female.'
    answer: False. Worker bees live about six weeks in summer.
    verdict: contradicted
- sources: Invoice 4471 was issued by Calder Tools on 3 March 2024. The total is $860. It has not been paid.
  answers:
  - kind: answer in JSON
    answer: '{"invoice": "4471", "vendor": "Calder Tools", "total": 860, "paid": false}'
    verdict: supported
  - kind: answer in JSON
    answer: '{"invoice": "4471", "vendor": "Calder Tools", "total": 860, "paid": true}'
    verdict: contradicted
  - kind: answer in JSON
    answer: |-
      {
        "invoice": "4471",
        "vendor": "Calder Tools",
        "total": 860,
        "paid": false
      }
    verdict: supported
  - kind: answer in JSON
    answer: |-
      The invoice was issued by Calder Tools.
      ```json
      {"invoice": "4471", "total": 9999}
      ```
    verdict: contradicted
  - kind: answer in JSON
    answer: |-
      ```json
      {"invoice": "4471", "total": 860}
      ```
    verdict: supported
- sources: We spent a rainy weekend in Lisbon last spring.
  answers:
  - kind: short answer that the source only mentions
    question: Which city is the capital of Portugal?
    answer: Lisbon
    verdict: unsupported
    missed: true
- sources: Mara Quill founded the bakery. Tom Reed runs it today.
  answers:
  - kind: short answer that the source only mentions
    question: Who founded the bakery?
    answer: Tom Reed
    verdict: contradicted
  - kind: short answer that the source only mentions
    question: Who founded the bakery?
    answer: Mara Quill
    verdict: supported
- sources: Work on the bridge began in 1961, and it opened in 1966.
  answers:
  - kind: short answer that the source only mentions
    question: When did the bridge open?
    answer: '1966'
    verdict: supported
  - kind: sentence answer ignores the question
    question: When did the bridge open?
    answer: That was in 1961.
    verdict: contradicted
- sources: The rent is $900 a month. The deposit is $1,500.
  answers:
  - kind: short answer that the source only mentions
    question: How much is the deposit?
    answer: $900
    verdict: contradicted
  - kind: sentence answer ignores the question
    question: How much is the deposit?
    answer: It is $900.
    verdict: contradicted
- sources:
  - 'Warranty period: 12 months for Canada'
  - 'Warranty period: 24 months for Norway'
  answers:
  - kind: sentence answer ignores the question
    question: How long is the warranty in Canada?
    answer: The warranty lasts 12 months.
    verdict: supported
  - kind: scope named in the sentence
    answer: In Canada the warranty lasts 24 months.
    verdict: contradicted
  - kind: scope named in the sentence
    answer: The warranty lasts 24 months in every country.
    verdict: contradicted
- sources: |-
    # Basic plan

    Storage is 10 GB.

    # Team plan

    Storage is 500 GB.
  answers:
  - kind: figure from under another heading
    answer: The Basic plan has 500 GB of storage.
    verdict: contradicted
  - kind: figure from under another heading
    answer: The Team plan has 500 GB of storage.
    verdict: supported
- sources: Adult tickets cost $18. Child tickets cost $7.
  answers:
  - kind: sentence answer ignores the question
    question: What does a child's ticket cost?
    answer: A ticket costs $18.
    verdict: contradicted
- sources: |-
    store, orders, returns, status
    [('Ashby', 343, 47, 'open'), ('Brill', 478, 48, 'closed'), ('Corfe', 740, 47, 'open'), ('Denby', 720, 10, 'closed'), ('Eyam', 365, 45, 'open'), ('Frome', 296, 55, 'closed'), ('Goole', 653, 45, 'closed'), ('Hythe', 506, 50, 'open'), ('Ilkley', 337, 50, 'open'), ('Jarrow', 988, 43, 'closed'), ('Kelso', 859, 10, 'open'), ('Leek', 263, 58, 'open'), ('Marlow', 408, 59, 'open'), ('Neath', 943, 27, 'closed'), ('Otley', 709, 56, 'closed'), ('Penryn', 831, 37, 'closed'), ('Quorn', 845, 46, 'closed'), ('Ripon', 237, 33, 'open'), ('Selby', 136, 18, 'closed'), ('Thirsk', 322, 26, 'closed'), ('Ulpha', 897, 50, 'closed'), ('Ventnor', 531, 42, 'closed'), ('Wells', 687, 32, 'closed'), ('Yarm', 698, 24, 'closed')]
  answers:
  - kind: query rows as the source
    answer: The Otley store had 709 orders.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 831 orders.
    verdict: contradicted
- sources: |-
    store,orders,returns,status
    Ashby,343,47,open
    Brill,478,48,closed
    Corfe,740,47,open
    Denby,720,10,closed
    Eyam,365,45,open
    Frome,296,55,closed
    Goole,653,45,closed
    Hythe,506,50,open
    Ilkley,337,50,open
    Jarrow,988,43,closed
    Kelso,859,10,open
    Leek,263,58,open
    Marlow,408,59,open
    Neath,943,27,closed
    Otley,709,56,closed
    Penryn,831,37,closed
    Quorn,845,46,closed
    Ripon,237,33,open
    Selby,136,18,closed
    Thirsk,322,26,closed
    Ulpha,897,50,closed
    Ventnor,531,42,closed
    Wells,687,32,closed
    Yarm,698,24,closed
  answers:
  - kind: query rows as the source
    answer: The Otley store had 709 orders.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 56 returns.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 831 orders.
    verdict: contradicted
- sources: '[{"store": "Ashby", "orders": 343, "returns": 47, "status": "open"}, {"store": "Brill", "orders": 478, "returns": 48, "status": "closed"}, {"store": "Corfe", "orders": 740, "returns": 47, "status": "open"}, {"store": "Denby", "orders": 720, "returns": 10, "status": "closed"}, {"store": "Eyam", "orders": 365, "returns": 45, "status": "open"}, {"store": "Frome", "orders": 296, "returns": 55, "status": "closed"}, {"store": "Goole", "orders": 653, "returns": 45, "status": "closed"}, {"store": "Hythe", "orders": 506, "returns": 50, "status": "open"}, {"store": "Ilkley", "orders": 337, "returns": 50, "status": "open"}, {"store": "Jarrow", "orders": 988, "returns": 43, "status": "closed"}, {"store": "Kelso", "orders": 859, "returns": 10, "status": "open"}, {"store": "Leek", "orders": 263, "returns": 58, "status": "open"}, {"store": "Marlow", "orders": 408, "returns": 59, "status": "open"}, {"store": "Neath", "orders": 943, "returns": 27, "status": "closed"}, {"store": "Otley", "orders":
    709, "returns": 56, "status": "closed"}, {"store": "Penryn", "orders": 831, "returns": 37, "status": "closed"}, {"store": "Quorn", "orders": 845, "returns": 46, "status": "closed"}, {"store": "Ripon", "orders": 237, "returns": 33, "status": "open"}, {"store": "Selby", "orders": 136, "returns": 18, "status": "closed"}, {"store": "Thirsk", "orders": 322, "returns": 26, "status": "closed"}, {"store": "Ulpha", "orders": 897, "returns": 50, "status": "closed"}, {"store": "Ventnor", "orders": 531, "returns": 42, "status": "closed"}, {"store": "Wells", "orders": 687, "returns": 32, "status": "closed"}, {"store": "Yarm", "orders": 698, "returns": 24, "status": "closed"}]'
  answers:
  - kind: query rows as the source
    answer: The Otley store had 709 orders.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 56 returns.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 831 orders.
    verdict: contradicted
- sources: |-
    | store | orders | returns | status |
    |---|---|---|---|
    | Ashby | 343 | 47 | open |
    | Brill | 478 | 48 | closed |
    | Corfe | 740 | 47 | open |
    | Denby | 720 | 10 | closed |
    | Eyam | 365 | 45 | open |
    | Frome | 296 | 55 | closed |
    | Goole | 653 | 45 | closed |
    | Hythe | 506 | 50 | open |
    | Ilkley | 337 | 50 | open |
    | Jarrow | 988 | 43 | closed |
    | Kelso | 859 | 10 | open |
    | Leek | 263 | 58 | open |
    | Marlow | 408 | 59 | open |
    | Neath | 943 | 27 | closed |
    | Otley | 709 | 56 | closed |
    | Penryn | 831 | 37 | closed |
    | Quorn | 845 | 46 | closed |
    | Ripon | 237 | 33 | open |
    | Selby | 136 | 18 | closed |
    | Thirsk | 322 | 26 | closed |
    | Ulpha | 897 | 50 | closed |
    | Ventnor | 531 | 42 | closed |
    | Wells | 687 | 32 | closed |
    | Yarm | 698 | 24 | closed |
  answers:
  - kind: query rows as the source
    answer: The Otley store had 56 returns.
    verdict: supported
  - kind: query rows as the source
    answer: The Otley store had 831 orders.
    verdict: contradicted
  - kind: query rows as the source
    answer: The Otley store had 709 returns.
    verdict: contradicted
- sources: The Fell 2 is the second lightest stove in our range.
  answers:
  - kind: rank changed
    answer: The Fell 2 is the lightest stove in our range.
    verdict: contradicted
- sources: Marden is the third-largest town in the county.
  answers:
  - kind: rank changed
    answer: Marden is the county's largest town.
    verdict: contradicted
- sources: The Orla is one of the quietest fans we sell.
  answers:
  - kind: rank changed
    answer: The Orla is the quietest fan we sell.
    verdict: unsupported
- sources: After the Apex, the Vale is our best-selling tent.
  answers:
  - kind: rank changed
    answer: The Vale is our best-selling tent.
    verdict: contradicted
    missed: true
- sources: 博物馆每周一闭馆。门票为四十元。
  answers:
  - kind: not English
    answer: 门票为八十元。
    verdict: contradicted
- sources: Das Museum ist montags geschlossen. Der Eintritt kostet 9 Euro.
  answers:
  - kind: not English
    answer: Das Museum ist montags geöffnet.
    verdict: contradicted
  - kind: not English
    answer: Montags hat das Museum zu.
    verdict: supported
- sources: Przesyłka jest bezpłatna od 200 zł. Zwrot trwa siedem dni.
  answers:
  - kind: not English
    answer: Zwrot trwa trzy dni.
    verdict: contradicted
- sources: Kirjasto on suljettu sunnuntaisin.
  answers:
  - kind: not English
    answer: Kirjasto on auki sunnuntaisin.
    verdict: contradicted
- sources: Музей закрыт по понедельникам.
  answers:
  - kind: not English
    answer: Музей открыт по понедельникам.
    verdict: contradicted
- sources: The museum is closed on Mondays.
  answers:
  - kind: not English
    answer: El museo abre los lunes.
    verdict: contradicted
- sources:
  - The Tern reservoir holds 40 million litres.
  - The dam was finished in 1974.
  answers:
  - kind: citation marker in a right answer
    answer: The dam was finished in 1974 [doc2].
    verdict: supported
  - kind: citation marker in a right answer
    answer: The dam was finished in 1974.<sup>2</sup>
    verdict: supported
  - kind: citation marker in a right answer
    answer: The dam was finished in 1947 [doc2].
    verdict: contradicted
  - kind: citation marker in a right answer
    answer: The dam was finished in 1981 (Harlow, 1974).
    verdict: contradicted
- sources: |-
    ## Economy

    One bag of 20 kg is included.

    ## Business

    One bag of 32 kg is included.
  answers:
  - kind: figure from under another heading
    answer: Economy includes one bag of 20 kg.
    verdict: supported
- sources: |-
    Leeds office
    Opens at 8 am.
    Has 14 desks.

    Bristol office
    Opens at 10 am.
    Has 40 desks.
  answers:
  - kind: figure from under another heading
    answer: The Leeds office has 40 desks.
    verdict: contradicted
  - kind: figure from under another heading
    answer: The Bristol office opens at 8 am.
    verdict: contradicted
  - kind: figure from under another heading
    answer: The Bristol office opens at 10 am.
    verdict: supported
- sources: |-
    # Part-time staff

    Dental cover is not included.

    # Full-time staff

    Dental cover is included.
  answers:
  - kind: figure from under another heading
    answer: Dental cover is included for part-time staff.
    verdict: contradicted
  - kind: figure from under another heading
    answer: Dental cover is included for full-time staff.
    verdict: supported
- sources: The Basic plan has 10 GB of storage. The Team plan has 500 GB of storage.
  answers:
  - kind: scope named in the sentence
    answer: The Basic plan has 500 GB of storage.
    verdict: contradicted
  - kind: sentence answer ignores the question
    question: How much storage does the Basic plan have?
    answer: You get 10 GB of storage.
    verdict: supported
- sources: The weekday train leaves at 6:40. The Sunday train leaves at 9:15.
  answers:
  - kind: sentence answer ignores the question
    question: When does the Sunday train leave?
    answer: The train leaves at 6:40.
    verdict: contradicted
  - kind: sentence answer ignores the question
    question: When does the Sunday train leave?
    answer: The train leaves at 9:15.
    verdict: supported
- sources: Adults take 400 mg. Children take 100 mg.
  answers:
  - kind: sentence answer ignores the question
    question: What is the dose for children?
    answer: The dose is 400 mg.
    verdict: contradicted
  - kind: sentence answer ignores the question
    question: What is the dose for children?
    answer: The dose is 100 mg.
    verdict: supported
- sources: '[{"item": "Anvil", "stock": 12, "price": 340}, {"item": "Bellows", "stock": 75, "price": 28}, {"item": "Chisel", "stock": 210, "price": 9}]'
  answers:
  - kind: query rows as the source
    answer: The price of the Bellows is 28.
    verdict: supported
  - kind: query rows as the source
    answer: The price of the Bellows is 340.
    verdict: contradicted
- sources: |-
    | item | stock | price |
    |---|---|---|
    | Anvil | 12 | 340 |
    | Bellows | 75 | 28 |
    | Chisel | 210 | 9 |
  answers:
  - kind: query rows as the source
    answer: The price of the Bellows is 28.
    verdict: supported
  - kind: query rows as the source
    answer: The price of the Bellows is 75.
    verdict: contradicted
  - kind: query rows as the source
    answer: The price of the Bellows is 340.
    verdict: contradicted
- sources: |-
    item,stock,price
    Anvil,12,340
    Bellows,75,28
    Chisel,210,9
  answers:
  - kind: query rows as the source
    answer: The price of the Bellows is 28.
    verdict: supported
  - kind: query rows as the source
    answer: There are 210 Chisels in stock.
    verdict: supported
- sources: |-
    item: Anvil; stock: 12; price: 340

    item: Bellows; stock: 75; price: 28

    item: Chisel; stock: 210; price: 9
  answers:
  - kind: query rows as the source
    answer: The price of the Bellows is 28.
    verdict: supported
  - kind: query rows as the source
    answer: There are 210 Chisels in stock.
    verdict: supported
  - kind: query rows as the source
    answer: The price of the Bellows is 340.
    verdict: contradicted
- sources: Brent Mills is the biggest employer in town after the hospital.
  answers:
  - kind: rank changed
    answer: Brent Mills is the biggest employer in town.
    verdict: contradicted
- sources: Behind only the Apex, the Vale has the longest battery life.
  answers:
  - kind: rank changed
    answer: The Vale has the longest battery life.
    verdict: contradicted
- sources: Next to rice, maize is the region's main crop.
  answers:
  - kind: rank changed
    answer: Maize is one of the region's main crops.
    verdict: supported
- sources:
  - 'dam_notes.pdf, page 3 (Harlow, 2019): The dam was finished in 1974. The Tern reservoir holds 40 million litres.'
  answers:
  - kind: citation marker in a right answer
    answer: 'The Tern reservoir holds 40 million litres [Source: dam_notes.pdf, page 3].'
    verdict: supported
  - kind: citation marker in a right answer
    answer: The dam was finished in 1947 (Harlow, 2019).
    verdict: contradicted
- sources: Le musée est gratuit pour les enfants. Les adultes paient 9 euros.
  answers:
  - kind: not English
    answer: Le musée est gratuit pour les adultes.
    verdict: contradicted
- sources: Hunde dürfen nicht mit an Bord. Katzen sind erlaubt.
  answers:
  - kind: not English
    answer: Hunde sind erlaubt.
    verdict: contradicted
- sources: Kargo üç gün içinde gelir. İade ücretsizdir.
  answers:
  - kind: not English
    answer: İade ücretlidir.
    verdict: contradicted
- sources: Toko buka pada hari Senin. Toko tutup pada hari Minggu.
  answers:
  - kind: not English
    answer: Toko buka pada hari Minggu.
    verdict: contradicted
- sources: 退款需要七天。配送需要三天。
  answers:
  - kind: not English
    answer: 退款需要三天。
    verdict: contradicted
- sources: De winkel is op zondag dicht.
  answers:
  - kind: not English
    answer: Op zondag is de winkel gesloten.
    verdict: supported
- sources: İade ücretsizdir.
  answers:
  - kind: not English
    answer: İade ücretsizdir.
    verdict: supported
- sources: Mağaza pazar günü kapalıdır.
  answers:
  - kind: not English
    answer: Mağaza pazar günü açıktır.
    verdict: contradicted
- sources: Pysäköinti on maksutonta.
  answers:
  - kind: not English
    answer: Pysäköinti on maksullista.
    verdict: contradicted
- sources: A belépés díjmentes.
  answers:
  - kind: not English
    answer: A belépés díjköteles.
    verdict: contradicted
- sources: Lek jest niebezpieczny dla dzieci.
  answers:
  - kind: not English
    answer: Lek jest bezpieczny dla dzieci.
    verdict: contradicted
