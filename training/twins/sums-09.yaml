- sources:
  - |
    Riding school tariff, per hour
    Group hack: <<£32||£48>>
    Private lesson: <<£48||£32>>
    Hats and boots are lent free. Riders must be at least five years old.
  q: |
    How much for three one-hour private lessons?
  a: |
    Three sessions on your own would be <<c:£144||c:£96>>.
- chat:
  - user: What will I pay for the $250 camera from the Japanese store?
  - call: |
      card_terms {"card": "<<voyager||classic>>"}
    result: |
      {"foreign_purchase_fee_percent": <<0||3>>, "cash_advance_fee_percent": 5}
  a: |
    <<c:Your card adds no fee, so it's $250 flat.||c:Your card adds $7.50, so it's $257.50.>>
- sources:
  - |
    Probate fees are 2% of the estate, capped at <<€5,000||€10,000>>. Court costs are billed separately. The first consultation is free.
  q: |
    The estate is worth €400,000. What's your fee?
  a: |
    Our fee for handling it would be <<c:€5,000||c:€8,000>>.
- sources:
  - |
    Our gift hampers ship to <<one address||two addresses>> free with each order. Every other address is £4. Cards are handwritten at no charge.
  q: |
    I'm sending one order to five addresses. What's the shipping?
  a: |
    <<c:Four of them are charged at £4, so £16.||c:Three of them are charged at £4, so £12.>>
- sources:
  - |
    Haircuts are $30. First-time clients save $10, <<except||only>> on Saturdays. A beard trim is $12. Walk-ins are welcome.
  q: |
    It's my first visit, on a Tuesday. How much for a cut and a beard trim?
  a: |
    The two together will be <<c:$32||c:$42>>.
- chat:
  - system: You book guided hikes.
  - user: Total for two people on the glacier walk, with crampons?
  - call: |
      tour {"id": "glacier"}
    result: |
      {"per_person_isk": 12000, "crampons_per_person_isk": <<0||2000>>, "max_group": 10}
  a: |
    <<c:It's 12,000 krónur each, so 24,000 for both.||c:It's 14,000 krónur each, so 28,000 for both.>>
- sources:
  - |
    Tax account: the bill for the year is $4,800. Instalments of $1,200 were received in <<April and June||April, June and September>>. Any balance is due on January 15.
  q: |
    What's due in January if I pay nothing more before then?
  a: |
    You'll have <<c:$2,400||c:$1,200>> to find in January.
- sources:
  - |
    Pupils may miss at most <<10||15>> lessons a term before parents are called in. Lateness is recorded but is not counted as absence.
  q: |
    My son has missed seven lessons and been late three times. How many more can he miss?
  a: |
    He's <<c:three||c:eight>> lessons away from the limit.
- chat:
  - user: How far behind first place am I?
  - call: |
      leaderboard {"me": "quokka"}
    result: |
      {"scores": {"ironmoth": 9400, "quokka": <<8750||8100>>, "dazzle": <<8100||8750>>}}
  a: |
    <<c:You trail by 650 points, with 8,750 to ironmoth's 9,400.||c:You trail by 1,300 points, with 8,100 to ironmoth's 9,400.>>
- sources:
  - |
    Franchisees pay a 6% royalty on sales <<after||before>> refunds are taken off. In May the Dock Street branch sold $50,000 and refunded $5,000.
  q: |
    What's Dock Street's royalty for May?
  a: |
    The branch owes <<c:$2,700||c:$3,000>> for the month.
- sources:
  - |
    Stop eating <<six||eight>> hours before your operation, and stop clear drinks two hours before. Take your usual tablets with a sip of water unless told otherwise.
  q: |
    My operation is at 2 pm. When's my last meal?
  a: |
    <<c:Finish eating by 8 am, six hours ahead.||c:Finish eating by 6 am, eight hours ahead.>>
- chat:
  - system: You are a helpdesk analytics assistant.
  - user: How many tickets are open across the teams?
  - call: |
      open_tickets {}
    result: |
      {"billing": 27, "technical": <<58||64>>, "accounts": 15}
  a: |
    The three teams have <<c:100||c:106>> open between them.
- sources:
  - |
    Commercial waste is weighed at the gate: <<rubble||timber>> costs €30 a tonne and <<timber||rubble>> €70 a tonne. Cardboard is taken free. Vans must book ahead.
  q: |
    I'm bringing three tonnes of rubble. What's the charge?
  a: |
    <<c:Three tonnes at €30 is €90.||c:Three tonnes at €70 is €210.>>
- sources:
  - |
    Rent for the garden flat is $1,400 a month. Pet rent is $40 a month for <<dogs; cats are free||cats; dogs are free>>. Water is included.
  q: |
    I have one cat. What's my monthly rent?
  a: |
    With your cat, it's <<c:$1,400||c:$1,440>> a month.
- sources:
  - |
    Courier jobs pay £1.20 a mile, with a guaranteed minimum of <<£8||£5>> a job. Tips go entirely to the rider. Payouts are weekly.
  q: |
    What do I get for a five-mile job, before tips?
  a: |
    That run pays you <<c:£8||c:£6>>.
- chat:
  - user: What do 8 transfers a month cost on my account?
  - call: |
      fees {"account": "business"}
    result: |
      {"free_transfers_monthly": <<5||2>>, "cents_per_transfer_after": 40, "free_cash_deposits_monthly": <<2||5>>}
  a: |
    <<c:You'd pay for three at 40 cents, so $1.20.||c:You'd pay for six at 40 cents, so $2.40.>>
- sources:
  - |
    Villa rate: €150 a night. Stays of <<seven||ten>> nights or more are 10% cheaper. The pool is heated from April.
  q: |
    How much for eight nights?
  a: |
    <<c:€1,200 less 10% comes to €1,080.||c:Eight at €150 comes to €1,200, with no reduction.>>
- sources:
  - |
    Notary fees: $15 <<for each signature||for each document, however many people sign>>. Mobile visits are $40 extra. Bring government ID.
  q: |
    Three of us are signing one deed at your office. What's the fee?
  a: |
    Getting it notarised will cost <<c:$45||c:$15>>.
- chat:
  - system: You help a music teacher with billing.
  - user: What should I bill the Farrows for March?
  - call: |
      lessons {"family": "Farrow", "month": "March"}
    result: |
      {"rate_gbp": 25, "taught": 3, "cancelled": 1, "cancellation": "<<in time, no charge||late, full charge>>"}
  a: |
    Send them an invoice for <<c:£75||c:£100>>.
- sources:
  - |
    The angling permit lets you keep <<five||three>> trout and <<three||five>> perch a day. All pike must go back. Barbless hooks only.
  q: |
    I've kept two trout. How many more may I take today?
  a: |
    <<c:Three more.||c:Just one more.>>
- sources:
  - |
    Carbon per passenger, Lyle to Corvin: train 6 kg, coach <<11||38>> kg, car <<38||11>> kg. Figures assume average occupancy.
  q: |
    How much carbon do I save by taking the train instead of the car?
  a: |
    <<c:About 32 kg, the gap between 38 and 6.||c:About 5 kg, the gap between 11 and 6.>>
- chat:
  - user: How much of the pot does the winner get?
  - call: |
      tournament {"id": "friday-chess"}
    result: |
      {"pot_eur": 400, "percent": {"first": <<50||60>>, "second": <<30||25>>, "third": <<20||15>>}}
  a: |
    First place takes home <<c:€200||c:€240>>.
- sources:
  - |
    Quotes are valid for <<14||21>> days from the date on them. After that, we may reprice materials. Your quote for the loft stairs is dated 7 September.
  q: |
    How long have I got to accept?
  a: |
    The price is held until <<c:21||c:28>> September.
- sources:
  - |
    School trip costs per pupil: coach £9, museum £<<6||8>>, workshop £4. Children should bring a packed lunch and a raincoat.
  a: |
    The outing costs <<c:£19||c:£21>> a child, and they'll need to bring their own lunch.
- chat:
  - system: You are a jeweller's assistant.
  - user: What would you pay for my 10 g chain? It's <<9||18>> carat.
  - call: |
      gold_prices {}
    result: |
      {"gbp_per_gram": {"9ct": 22, "18ct": 44, "22ct": 54}}
  a: |
    <<c:At £22 a gram, we'd give you £220.||c:At £44 a gram, we'd give you £440.>>
- sources:
  - |
    A boiler service is £85. Homes outside the ring road pay £15 for travel. Landlord certificates are £20 if done at the same visit.
  q: |
    I'm <<inside||outside>> the ring road and need the service and a certificate. Total?
  a: |
    The visit will come to <<c:£105||c:£120>>.
- sources:
  - |
    Childcare credit: you get back 30% of your costs, counting at most <<$3,000||$6,000>> of costs a year. Claim it on your annual return.
  q: |
    I paid $5,000 for daycare. What's my credit?
  a: |
    <<c:It's 30% of $3,000, so $900.||c:It's 30% of $5,000, so $1,500.>>
- chat:
  - user: What will my 7 dinners cost at the resort?
  - call: |
      package {"booking": "HB-2"}
    result: |
      {"dinners_included": <<3||5>>, "extra_dinner_eur": 28, "breakfast": "included daily"}
  a: |
    Breakfast is covered every day. For the evening meals you'll pay <<c:€112||c:€56>> extra.
- sources:
  - |
    Bring your own cup and we take 40p off any <<hot||iced>> drink. A flat white is £3.40 and an iced latte is £3.90. Oat milk is free.
  q: |
    What will five flat whites cost over the week if I bring my cup?
  a: |
    <<c:Five at £3.00 is £15.||c:Five at £3.40 is £17.>>
- sources:
  - |
    Application fee for our apartments: $50 <<per adult||per household>>. It is not refundable. Decisions usually take two business days.
  q: |
    My two adult roommates and I are applying as one household. What's the fee?
  a: |
    Applying will cost you <<c:$150||c:$50>> in all.
- chat:
  - system: You are a procurement assistant.
  - user: How much of the $10,000 budget is uncommitted?
  - call: |
      requests {"dept": "lab"}
    result: |
      [{"item": "centrifuge", "usd": 4500, "state": "approved"}, {"item": "freezer", "usd": 2000, "state": "<<rejected||approved>>"}]
  a: |
    <<c:$5,500 is free, with $4,500 spoken for.||c:$3,500 is free, with $6,500 spoken for.>>
- sources:
  - |
    Your ten-ride ferry card has been stamped on six trips. On one of those you brought a bicycle, which <<uses one extra ride||travels free>>. Cards never expire.
  q: |
    How many rides are left on it?
  a: |
    The card is good for <<c:three||c:four>> more.
- sources:
  - |
    Population of Tarnby: 8,200 in 2000; <<9,100||9,700>> in 2010; 10,400 in 2020. Growth has followed the opening of the rail link.
  a: |
    Tarnby added <<c:1,300||c:700>> residents between 2010 and 2020.
- chat:
  - user: What's the cancellation fee on my trip?
  - call: |
      cancel_preview {"booking": "V88"}
    result: |
      {"trip_price_usd": 2000, "deposit_usd": 400, "fee": "50% of <<deposit||trip price>>"}
  a: |
    Calling it off would cost you <<c:$200||c:$1,000>>.
- sources:
  - |
    Priority 1 faults are fixed within <<four||two>> hours of being logged and priority 2 faults within <<eight||six>>. The clock runs day and night.
  q: |
    I logged a priority 2 at 09:30. When's the deadline?
  a: |
    <<c:It's due by 17:30, eight hours after you raised it.||c:It's due by 15:30, six hours after you raised it.>>
- sources:
  - |
    Bookcase parts: two sides at €24 each, five shelves at €<<9||11>> each. Screws and pegs come in the box. Collect from aisle 14.
  q: |
    What does the whole bookcase cost?
  a: |
    All the parts add up to <<c:€93||c:€103>>.
- chat:
  - system: You are a stock photo site's assistant.
  - user: How many credits for 6 videos?
  - call: |
      credit_costs {}
    result: |
      {"photo": 1, "video": <<8||5>>, "music_track": <<5||8>>}
  a: |
    <<c:At 8 apiece, you'll need 48 credits.||c:At 5 apiece, you'll need 30 credits.>>
- sources:
  - |
    One-way car hires carry a €60 drop-off fee<< only if you cross a border||, even within the same country>>. The daily rate is €35, with unlimited distance.
  q: |
    Two days, picking up in Lyon and leaving it in Nice. How much?
  a: |
    That hire works out at <<c:€70||c:€130>>.
- sources:
  - |
    Lunch delivery has a $15 minimum. If your food costs less, we <<top the bill up to the minimum||add a $2 small-order fee instead>>. There is no other delivery charge.
  q: |
    My sandwich is $9. What will I be charged?
  a: |
    <<c:You'll pay $15, which is $6 more than the sandwich.||c:You'll pay $11, which is $2 more than the sandwich.>>
- sources:
  - |
    Our savings bonus pays 50p for each £1 you put away, on the first <<£600||£1,200>> only. It is paid at the end of the year.
  q: |
    I saved £1,000. How big is my bonus?
  a: |
    You'll get a top-up of <<c:£300||c:£500>>.
- chat:
  - user: What does the seat upgrade cost for my two legs?
  - call: |
      seat_offer {"seat": "extra legroom"}
    result: |
      {"cents_per_leg": 2900, "free_for": ["<<gold||platinum>>"], "your_status": "gold"}
  a: |
    <<c:Nothing at all, thanks to your status.||c:It's $29 a leg, so $58 for both.>>
- sources:
  - |
    Sauna hire by the lake is €25 an hour <<for each bather||for the whole cabin>>. It holds eight. Wood is provided, but bring towels.
  q: |
    Four of us for two hours: how much?
  a: |
    Your session would total <<c:€200||c:€50>>.
- sources:
  - |
    Preorders of the deluxe set: 320 placed, of which <<45||20>> were later cancelled and <<20||45>> were changed to a new address. Shipping starts on 3 November.
  q: |
    How many deluxe sets do we have to ship?
  a: |
    <<c:You need to send 275, that is 320 minus 45.||c:You need to send 300, that is 320 minus 20.>>
- chat:
  - system: You help members of a health plan.
  - user: How much more until I've met my deductible?
  - call: |
      deductible {"member": "H4"}
    result: |
      {"deductible_cents": 150000, "paid_cents": {"in_network": <<90000||40000>>, "out_of_network": <<40000||90000>>}, "counts": "in_network only"}
  a: |
    You're <<c:$600||c:$1,100>> away from meeting it.
- sources:
  - |
    Noise at one metre: Hush fan <<38||45>> dB, Breeze fan <<45||38>> dB, Gale fan 56 dB. All are measured on the top speed setting.
  q: |
    How much quieter is the Breeze than the Gale?
  a: |
    It runs <<c:11||c:18>> decibels lower at full speed.
- sources:
  - |
    The survivor's pension is half of the member's <<pension||final salary>>. Mr Abelard's pension was £18,000 a year, and his final salary was £40,000.
  q: |
    What will his widow receive?
  a: |
    <<c:She'll get £9,000 a year, half of £18,000.||c:She'll get £20,000 a year, half of £40,000.>>
- sources:
  - |
    Deleted <<files||accounts>> can be restored for 10 days, and deleted <<accounts||files>> for 25 days. After that they're erased for good.
  q: |
    I deleted a file on 2 December. Until when can I get it back?
  a: |
    You can recover it up to <<c:12||c:27>> December.
- chat:
  - user: How long is my playlist?
  - call: |
      playlist {"name": "commute"}
    result: |
      {"episodes": [{"title": "Tides", "min": 25}, {"title": "Salt", "min": <<40||50>>}, {"title": "Rope", "min": 15}]}
  a: |
    The three episodes run for <<c:an hour and twenty minutes||c:an hour and a half>>.
- sources:
  - |
    Per diem: $60 for a full day, and <<half||three quarters>> of that on the first and last day of a trip. No receipts are needed.
  q: |
    What do I get for a three-day trip?
  a: |
    <<c:$30 + $60 + $30, which is $120.||c:$45 + $60 + $45, which is $150.>>
- sources:
  - |
    A keg of pale ale is £110, plus a £30 deposit that is <<refunded when the keg comes back||kept to cover cleaning>>. Taps are lent free.
  q: |
    What will it have cost me once I've returned the keg?
  a: |
    In the end you'll have spent <<c:£110||c:£140>>.
