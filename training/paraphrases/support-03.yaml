- sources:
  - |
    Pennywhistle Electronics price promise

    If you find an identical new item cheaper at another national retailer, we match the price before you buy, or refund the difference within 10 days after. The competitor must have it in stock, and we count their delivery charge as part of their price. We do not match marketplace sellers, auction sites, refurbished goods or members-only prices. If our own price falls within 30 days of your purchase, we refund that difference as well. The promise is suspended from 20 November to 2 December. Claims are made by web chat with a link to the offer, and are limited to one per product.
  answers:
  - q: I bought a TV from you three weeks ago in April and now you've cut it by £60. Can I get that back?
    a: |
      <<Yes, you have **30 days** when it's Pennywhistle's own price that drops||c:No, you have **10 days** when it's Pennywhistle's own price that drops>>. Start a <<web chat||u:return at your local store>> and share a link to the new price. You can claim <<just once||c:each time it falls>> for that TV.
  - q: Your headphones are £120, and another big chain has them in stock at £112 plus £5 postage. What would you charge?
    a: |
      You'd pay <<**£117**||c:**£112**>>, the rival's price once postage is added. The pair has to be <<the very same model and brand new||c:the very same model, new or refurbished>>.<<||u: You'd also get a £5 voucher for telling them.>>
  - q: A marketplace seller has my laptop for much less. Will you match it?
    a: |
      <<I'm afraid marketplace listings don't count||c:Yes, marketplace listings count>>. The promise covers other nationwide retailers that have the item available.<<||u: You can ask a store manager for a one-off discount.>> <<Auction prices are left out too||c:Auction prices are accepted, however>>. <<n:Sorry it isn't better news.>>
- sources:
  - |
    | Cabin | Deck | Sleeps | View | Price per person |
    |---|---|---|---|---|
    | Inside | 2 | 2 | None | €640 |
    | Porthole | 3 | 4 | Window | €790 |
    | Veranda | 5 | 3 | Balcony | €1,120 |
    | Captain's Suite | 6 | 2 | Balcony | €1,850 |

    Maravel Cruises, seven-night Adriatic sailing. Fares include meals and port taxes. Drinks are included for suite guests only. Solo travellers pay a 50% supplement, except in Inside cabins. Tips of €10 per person per day are added to your account and can be removed at reception. Guests who will be 24 or more weeks pregnant on any day of the cruise cannot sail.
  answers:
  - q: I'm travelling alone. Is there any way around the single supplement?
    a: |
      Yes, book <<an **Inside** cabin, at €640||c:a **Porthole** cabin, at €790>>. In any other type you'd pay <<half as much again||c:double>>. Inside cabins have no view<<||u:, but they're the quietest on board>>.
  - q: We're a family of four and would love a balcony. Can we all share one cabin?
    a: |
      <<Not with a balcony, since the Veranda takes three at most||c:Yes, with a balcony, since the Veranda takes four>>. The Porthole cabin <<fits all of you and has a window||c:fits all of you but has no window>>.<<||u: Adjoining cabins can be requested.>> Your meals would be covered, but drinks are extra. <<n:Shall I price it up?>>
  - q: I'll be 23 weeks and 4 days pregnant when we board. Can I go?
    a: |
      <<Unfortunately not, because you'd reach 24 weeks during the voyage||c:Yes, because only your stage on boarding day matters>>. The trip lasts <<seven||c:five>> nights.<<||u: Maravel will move your booking to a later date for free.>>
- sources:
  - |
    # Ashgrove Building Society: mortgage overpayments
    ## Fixed-rate mortgages
    You may overpay up to 10% of the balance as it stood on 1 January in each calendar year. Anything above that incurs a 3% charge on the excess. Unused allowance does not carry forward.
    ## Tracker mortgages
    Overpayments are unlimited and free.
    ## What happens next
    A single overpayment of £1,000 or more lowers your monthly payment, unless you ask us to shorten the term. Smaller overpayments reduce the balance without changing the monthly payment. Interest is recalculated the next day. Overpayments cannot be withdrawn. Pay by bank transfer or debit card; credit cards are not accepted.
  answers:
  - q: I'm on a fix and owed £180,000 on 1 January. How much can I pay off this year without a penalty?
    a: |
      You can pay off up to **£18,000** this year for free. Go beyond that and you're charged 3% on <<just the part over the limit||c:the whole overpayment>>. Whatever you don't use <<is lost at the end of the year||c:rolls into next year>>.<<||u: You can track your allowance in the app.>> <<n:Would an example help?>>
  - q: I have a tracker and want to put in £25,000 to finish sooner. Anything I should know?
    a: |
      <<There's no cap or fee on a tracker||c:There's a 10% cap on a tracker>>. <<You'll need to ask for a shorter term, or your monthly payment will drop instead||c:Your term will shorten automatically, with no need to ask>>. Also, you <<can't take the money back out||c:can take the money back out>> later.
  - q: If I pay an extra £300 on my credit card, will my monthly payment go down?
    a: |
      You'd have to use <<a debit card or a transfer||u:a cheque or a standing order>>, as credit cards aren't taken. An extra £300 would <<cut what you owe but leave your payment the same||c:cut both what you owe and your payment>>. Your interest is adjusted <<the following day||c:the following January>>.
- sources:
  - |
    Zephyra R2 robot vacuum: quick answers

    Why won't it join my Wi-Fi? It supports 2.4 GHz networks only. Without Wi-Fi, the top button still starts a full clean, but maps and schedules are unavailable.

    Can it do more than one floor? It stores three maps. Carry the robot upstairs; you need not move the dock.

    Why does it avoid my black rug? The drop sensors mistake dark surfaces for stairs. Do not tape over them.

    Can it mop carpet? No. It skips carpet whenever the mop pad is attached. Use plain water only in the tank.

    How often do parts need replacing? Filter every 2 months, side brush every 4, main roller every 8.
  answers:
  - q: My router only does 5 GHz. Is the robot useless to me?
    a: |
      Not entirely, although it <<won't be able to connect to that network||c:will connect to that network only slowly>>. You can still run a whole clean by pressing the button on top. You'd miss out on <<maps and timed cleans||c:maps, but timed cleans would still work||u:voice control and software updates>>.
  - q: I live in a three-storey house. Do I need extra docks?
    a: |
      No, you can leave the dock where it is and <<just carry the robot between floors||u:the robot will beep when it needs carrying back>>. It remembers <<three maps, enough for every floor||c:two maps, one short for your house>>.<<||u: It recognises each floor automatically.>>
  - q: Since I put the mop on, it won't vacuum the bedroom carpet. And can I add floor cleaner?
    a: |
      That's normal, as it <<stays off carpet while the pad is fitted||c:stays off carpet when the filter is worn>>. <<Don't add cleaner, because the tank is meant for water alone||c:You can add cleaner, because the tank takes any liquid>>.<<||u: Doing so would void the warranty.>>
- sources:
  - |
    Dear Ms Halloran-Pike,

    Your Wyvern Home Cover renews automatically on 8 August. The new price is £23 a month, up from £19.

    Your plan, Boiler Plus, includes boiler and radiator repairs and one service a year, with a £60 charge per call-out. Plumbing and drains are covered only on Whole Home, which is £31 a month and has no call-out charge.

    If your boiler cannot be repaired and is under seven years old, we will replace it. For older boilers we contribute £350 towards a new one. Damage from sludge or limescale is excluded on both plans.

    To stop the renewal, call us by 7 August.

    Wyvern Customer Team
  answers:
  - q: My boiler is 11 years old and the engineer says it's beyond repair. Do I get a new one?
    a: |
      <<Not outright, but Wyvern will put **£350** towards it||c:Yes, Wyvern will pay for **all** of it>>. Full replacement is for boilers <<younger||c:older>> than seven years.<<||u: You'd need to use one of their approved installers.>>
  - q: My kitchen drain is blocked. Can I call you out?
    a: |
      <<n:Sorry to hear about the drain.>> <<Drains aren't part of your Boiler Plus plan||c:Drains are part of your Boiler Plus plan>>. They come under **Whole Home**, at £31 a month.<<||u: You can upgrade today and claim straight away.>> On that plan <<you don't pay for call-outs||c:you pay £60 for call-outs>>.
  - q: How much is my price going up, and what if I don't want to continue?
    a: |
      It's rising by £4 a <<month||c:year>>. If you'd rather leave, <<phone||u:email>> Wyvern no later than 7 August. Otherwise, the cover <<rolls over by itself||c:ends by itself>> the next day.
- sources:
  - |
    Saffron Quay restaurant: reservations

    Tables for up to 6 can be booked online with no deposit. Parties of 7 to 14 book by email, pay £15 a head in advance and order from the set menu (£42). Larger groups must hire the Loft, which has a £900 minimum spend.

    Deposits are returned if you cancel 72 hours ahead. We hold tables for 15 minutes. A 12.5% service charge is added for parties of 7 or more. You may bring a birthday cake at no charge. Dogs are welcome on the terrace only. The kitchen is halal; it is not nut-free. Closed Mondays.
  answers:
  - q: There'll be ten of us for my birthday. How do I book and what do I pay up front?
    a: |
      For ten, you'll need to <<send an email||c:use the online form>> and put down <<**£150**||c:**£420**>>. Everyone will eat from the set menu. Feel free to bring your own cake, <<as there's no fee for that||u:and the staff will add candles>>.
  - q: We're a table of five with a dog, hoping for Sunday. Any problem?
    a: |
      That should be fine, provided you <<sit out on the terrace||c:sit up in the Loft>>. A group your size <<doesn't pay a deposit||c:pays £15 each as a deposit>>.<<||u: The terrace is heated and covered.>> Try to be on time, as the table is kept for only a quarter of an hour. <<n:Enjoy your meal!>>
  - q: I need to cancel our dinner for eight tomorrow. Do I get the deposit back?
    a: |
      <<Unfortunately not, as that takes three days' notice||c:Yes, as that takes just a day's notice>>. <<The policy doesn't say whether it can be moved to another date||u:It can be moved to another date within a month||c:The policy doesn't say how much the deposit is>>.
- sources:
  - |
    service,max_weight_kg,delivery,price_gbp,cover_included_gbp,signature
    Amble,2,3-5 working days,3.40,20,no
    Stride,10,2 working days,6.90,50,no
    Sprint,20,next working day,12.50,150,yes
    Haul,30,3 working days,17.00,100,yes
  - |
    Parcelfinch conditions. Extra cover up to £1,000 costs £4 on any service except Amble. Glass and ceramics are covered for loss but never for breakage. Loose lithium batteries and perfume are prohibited. Drop-off at a locker is free for parcels up to 10 kg; heavier ones must be collected, for £2. We try delivery twice and then hold the parcel for seven days before returning it. Claims must be lodged within 14 days of posting.
  answers:
  - q: I'm sending a 14 kg box and I'm not in a hurry. What's cheapest?
    a: |
      <<n:Let me compare them.>> **Sprint** is the cheapest that takes that weight, at £12.50. The box is <<too heavy for a locker||c:light enough for a locker>>. Having it picked up adds <<£2||c:£4>>.<<||u: Tracking is included in the price.>>
  - q: If I post a £300 vase with extra cover and it arrives smashed, will you pay?
    a: |
      <<No, ceramics and glass are insured only against going missing||c:Yes, ceramics and glass are insured against breakage with extra cover>>. The additional cover is £4, and you can add it to <<anything but Amble||c:any of the four services>>.<<||u: Double-boxing is recommended for fragile items.>>
  - q: My buyer was out when the Sprint parcel came. What happens now?
    a: |
      Parcelfinch makes <<two attempts||c:three attempts>> in all, and Sprint parcels <<have to be signed for||c:can be left without a signature>>. If those fail, it's kept for <<a week||c:a fortnight>> and then sent back.
- sources:
  - |
    # Mount Averill lift passes
    ## Day pass
    Adult $84, youth (7 to 17) $52, senior (70+) $40. Children 6 and under ski free with a paying adult.
    ## Afternoon pass
    From 12:30. $58 for adults, $36 for youths.
    ## Beginner pass
    $30 at any age. Valid on the Meadow lifts only.
    ## Closures
    If all lifts close for more than three hours, you receive a voucher for another day. Partial closures are not compensated.
    ## Injury
    Unused days on multi-day passes are refunded with a note from the resort clinic.

    All passes load onto a $5 reusable card and may not be shared.
  answers:
  - q: I'm taking my kids, aged 5 and 12, for a full day. What are their passes going to cost?
    a: |
      Your five-year-old <<skis for nothing alongside a paying adult||c:needs a $30 pass even with a paying adult>>. The twelve-year-old's day pass is **$52**.<<||u: Helmets are lent to children for free.>> Passes go on a card that <<costs $5 and can be used again||c:is included in the price>>. <<n:Have a great day out!>>
  - q: The summit lifts were shut by wind all day, but the lower ones ran. Can I get something back?
    a: |
      <<No, there's nothing for a day when only some lifts stop||c:Yes, there's a voucher for a day when some lifts stop>>. Compensation is due when <<the whole lift system||c:any one lift>> is down for over three hours. Even then, it's <<a voucher for a different day||c:a cash refund>>.
  - q: I hurt my knee on day two of a five-day pass. Can my friend use the rest?
    a: |
      <<n:Ouch, sorry to hear that.>> <<Your friend can't, as passes aren't shareable||c:Your friend can, as passes are shareable>>. You can get the remaining days refunded with a note from <<the resort's own clinic||c:any doctor>><<||u:, less a small handling fee>>.
- sources:
  - |
    Tarragon Pay: instalment terms

    Pay in 3: for purchases of £30 to £600. One third is paid at checkout, then monthly. No interest.
    Pay in 12: for purchases of £250 to £3,000. 14.9% APR. Needs a full credit check, which shows on your file.

    A missed payment is retried after five days. If the retry fails, we charge £6, at most twice per order. You may postpone one payment per order by up to 10 days, free, in the app. Early repayment is free on both plans. If you return goods, keep paying until the shop confirms the return; we then refund what you have paid.
  answers:
  - q: I'm buying an £800 sofa. Can I split it interest-free?
    a: |
      <<No, the interest-free plan stops at **£600**||c:Yes, the interest-free plan goes up to **£3,000**>>. You could use Pay in 12 at 14.9% APR, which involves a credit check that <<appears on your record||c:leaves no mark on your record>>.<<||u: You'll get a decision instantly at checkout.>> Clearing it ahead of time costs nothing extra. <<n:Want me to explain the late fees?>>
  - q: I get paid a week after my next instalment is due. What can I do?
    a: |
      <<n:Thanks for planning ahead.>> You can push it back by as much as ten days in the app, <<without a fee||c:for a £6 fee>>. That's allowed <<once for each order||c:once a month>>.<<||u: It won't affect your credit score.>>
  - q: I posted the shoes back yesterday. Can I stop my payments?
    a: |
      <<Not yet: carry on until the retailer has confirmed the return||c:Yes: you can stop as soon as you've posted the return>>. After confirmation, Tarragon <<gives back everything you've paid||c:gives back all but the first instalment>>.<<||u: Uploading your postage receipt speeds things up.>>
- sources:
  - |
    Notes for box office staff: Heronsgate Festival

    - Weekend tickets (£165) include camping. Day tickets (£70) do not, and have no re-entry.
    - Name changes cost £10 and close on 1 July. Photo ID is checked at the gate.
    - Under-18s must come with someone over 25. Under-12s are free but still need a ticket.
    - Campers may bring 12 cans each into the campsite, none into the arena. No glass anywhere.
    - The site is cashless.
    - Campervan passes are sold out. Car parking (£20) is still on sale.
    - Line-up changes are not grounds for a refund. Unwanted tickets can be listed on the official resale page at face value.
  answers:
  - q: I have a Saturday day ticket. Can I nip out to my car and come back, or stay the night?
    a: |
      <<Neither, I'm afraid||c:You can do both>>. Day ticket holders aren't let back in once they leave.<<||u: You can upgrade your ticket at the gate.>> Camping comes with the <<£165||c:£70>> weekend ticket. <<n:Enjoy the festival!>>
  - q: I'm 22 and want to bring my 16-year-old brother. Is that okay?
    a: |
      <<Not with just you, as he needs someone older than **25** with him||c:Yes, with just you, as he needs someone older than **18** with him>>. He's <<too old||c:young enough>> for a free ticket. Remember that staff check photo ID on the way in<<||u:, and student cards aren't accepted>>.
  - q: The band I wanted to see has pulled out. Can I get my money back?
    a: |
      <<The festival won't refund you over a change of acts||c:The festival will refund you over a change of acts>>. You can offer your ticket on the official resale page for <<its original price||c:any price you choose>>. Or pass it to a friend by paying £10 to change the name <<before||c:after>> 1 July.
- sources:
  - |
    {"provider":"Nimbrel Fibre","address_check":"14 Cooper's Yard","packages":[{"name":"Fibre 80","down_mbps":80,"up_mbps":20,"monthly_gbp":26,"guaranteed_mbps":55,"available":true},{"name":"Fibre 300","down_mbps":300,"up_mbps":50,"monthly_gbp":34,"guaranteed_mbps":200,"available":true},{"name":"Gigabit","down_mbps":940,"up_mbps":940,"monthly_gbp":49,"guaranteed_mbps":700,"available":false}],"contract_months":18,"setup_fee_gbp":{"Fibre 80":30,"Fibre 300":0,"Gigabit":0},"speed_guarantee":"If wired speed stays below the guaranteed figure for 30 days after you report it, you may leave without a fee. Wi-Fi speeds are not guaranteed.","landline":"not included; 5 GBP a month extra"}
  answers:
  - q: What's the fastest package I can actually get at my place?
    a: |
      The quickest one on offer at your address is <<**Fibre 300**, for £34||c:**Gigabit**, for £49>> a month. <<There's nothing to pay for setup||c:There's £30 to pay for setup>>.<<||u: A router is included in the price.>> You'd be signing up for a year and a half. <<n:Would you like the upload speeds as well?>>
  - q: I'm on Fibre 300 and only get 120 over Wi-Fi. Can I cancel?
    a: |
      <<Not on that basis, since the guarantee is about wired speed||c:Yes, on that basis, since the guarantee covers Wi-Fi speed>>. If a cabled connection gives you under <<200||c:300>> Mbps, report it. You can then walk away free if it's still slow 30 days later<<||u: and get that month refunded>>.
  - q: I want the cheapest package plus a home phone. What's that each month?
    a: |
      Fibre 80 with a landline comes to <<**£31**||c:**£39**>> a month. It's <<the only package with a setup charge||c:one of two packages with a setup charge>>, which is £30.<<||u: You can keep your current phone number.>>
- sources:
  - |
    Cradlewise Voyager car seat: fitting guide

    Rear-facing: from birth to 105 cm and 18 kg. Compulsory until the child is 15 months old.
    Forward-facing with harness: 76 to 105 cm, from 15 months.
    Booster with adult belt: 100 to 150 cm.

    Remove the newborn insert at 60 cm. Never fit the seat rear-facing in front of an active airbag. Take off thick coats before fastening the harness. Covers are machine washable at 30°C; do not tumble dry. Wipe the straps with a damp cloth only. Replace the seat after any collision above 10 km/h, even if it looks undamaged, or ten years after manufacture. It is not approved for aircraft.
  answers:
  - q: My daughter is 12 months and already 78 cm. Can I turn her to face forward?
    a: |
      <<Not yet: she's tall enough, but she has to be **15 months** old||c:Yes: she's tall enough, and **height** is all that matters>>. She can keep facing backwards up to <<105 cm||c:76 cm>> and 18 kg. At her height, the newborn insert <<should already be out||c:should still be in>>.
  - q: We were rear-ended at about 30 km/h but the seat looks perfect. Can we keep it?
    a: |
      <<No, it needs replacing despite looking fine||c:Yes, it needs replacing only if you can see damage>>. That applies to any crash faster than <<10 km/h||c:10 mph>>.<<||u: Your car insurer should cover the cost.>> <<n:I hope everyone is all right.>>
  - q: My son was sick all over it. How do I clean it?
    a: |
      <<n:Poor thing!>> The covers can go in the washing machine at 30°C, <<but keep them out of the dryer||c:and then in the dryer>>. The straps <<should just be wiped down with a damp cloth||c:can be washed along with them>>.<<||u: Use a mild, unscented detergent.>>
- sources:
  - |
    Ostrander Gas: moving home. Give us your move date at least two days ahead and take a meter reading on the day. We send a final bill within six weeks. Credit is refunded within 10 working days of that bill. Without a reading, we estimate. Prepayment customers should leave the key in the meter and should not top up more than they will use, as balances under £5 are not refunded.
  - |
    Ostrander Gas: bereavement. Tell us when you are ready; there is no deadline. We freeze the account for 60 days and the supply stays on. We do not need a death certificate unless the account is more than £500 in credit. Any refund is paid to the executor.
  answers:
  - q: My father died and his account is £210 in credit. What do you need from me?
    a: |
      <<n:I'm very sorry for your loss.>> With that balance, <<you won't need to send a death certificate||c:you'll need to send a death certificate>>. Once you let Ostrander know, they'll put the account on hold for <<60 days||c:six weeks>> and keep the gas running. The £210 will go to <<the executor||u:the next of kin's bank account>>.
  - q: I'm moving on the 20th. What do I have to do?
    a: |
      Let Ostrander know by <<the 18th||c:the 22nd>>, and read the meter on the day you leave. If you don't take a reading, <<they'll estimate your usage||u:they'll send someone to take one>>. Your last bill should come <<inside six weeks||c:inside ten working days>>.
  - q: I'm on a key meter with £3 left and I move tomorrow. Do I get that back?
    a: |
      <<No, amounts below £5 aren't paid back||c:Yes, amounts below £5 are paid back>>. <<Leave the key behind in the meter||c:Take the key with you>> when you go<<||u:, and tell your landlord you've done so>>.
- sources:
  - |
    ## Lingualoom course options
    | Option | Price | Live lessons | Certificate |
    |---|---|---|---|
    | Solo | €11 a month | None | No |
    | Circle | €39 a month | 4 group lessons a month | Yes |
    | Tutor | €95 a month | 4 private lessons a month | Yes |

    The seven-day free trial is for Solo only and turns into a paid subscription unless cancelled. Private lessons can be rescheduled with 12 hours' notice, and up to two unused ones carry over to the next month. Group lessons do not carry over, but are recorded. If a teacher cancels, you get the lesson back plus one extra. One subscription covers all nine languages.
  answers:
  - q: I'm on Tutor and only used one lesson this month. Do I keep the other three?
    a: |
      <<You keep **two** of them, as that's the most that can roll over||c:You keep **all three**, as there's no limit on what rolls over>>. In future, you can move a lesson if you give <<12||c:24>> hours' warning<<||u: through your teacher's calendar>>.
  - q: I need a certificate for work and want to spend as little as possible. Can I try it first?
    a: |
      <<**Circle**, at €39||c:**Solo**, at €11>> a month, is the least expensive way to get one. The free week is limited to Solo.<<||u: The certificate is recognised by most employers.>> Note that the trial <<starts billing you unless you cancel||c:ends by itself without billing you>>. <<n:Good luck with the course!>>
  - q: I missed my group class on Monday. Is it just lost?
    a: |
      <<You can't save it for next month||c:You can save it for next month>>, but there's a recording<<||u: with a transcript>>. Had the teacher called it off, you'd have got <<that lesson back and a bonus one||c:that lesson back and nothing more>>.
- sources:
  - |
    Statement: Corriander Business Banking, March

    Monthly account fee: £8.00
    Electronic payments: 62 (first 50 free, then 25p each): £3.00
    Cash paid in: £2,000 (0.7%): £14.00
    Cheques paid in: 5 (60p each): £3.00
    International payment: 1: £17.00
    Total charges: £45.00

    Charges will be collected on 21 April. The monthly fee is waived in any month in which the balance never falls below £10,000. Your lowest balance in March was £7,420. Transfers between your own Corriander accounts are free and do not count towards the 50. Euro payments made online cost £5; all other international payments cost £17. Query any charge within 60 days.
  answers:
  - q: I thought the account fee was waived. Why was I charged it?
    a: |
      <<n:Let me explain.>> Your balance dipped to <<£7,420||c:£2,000>> during March.<<||u: The bank will refund it once as a courtesy.>> The £8 is dropped only when you stay at or above £10,000 <<for the entire month||c:on average over the month>>. It will be taken with the other charges on 21 April.
  - q: What was my biggest charge, and could I have avoided it?
    a: |
      The largest was <<the **£17** overseas payment||c:the **£14** for paying in cash>>. An international payment sent <<online in euros||c:online in any currency>> costs just £5. <<The statement doesn't show which currency yours was in||u:Yours was sent in US dollars>>.
  - q: I move money to my Corriander savings every day. Is that using up my free payments?
    a: |
      <<No, moving money between your own accounts there isn't counted||c:Yes, moving money between your own accounts there is counted>>. In March you went <<12||c:62>> payments over the free allowance, at <<25p||c:60p>> apiece.
- sources:
  - |
    Fennimore Shoes repair service

    We resole any Fennimore welted shoe: leather soles £85, rubber soles £70. Heels alone are £28. Shoes with glued soles, including all our trainers, cannot be resoled. A pair can be resoled up to three times. We do not repair other brands.

    Repairs take four weeks, or ten days with the £20 express option, which is unavailable in December. Drop shoes at a shop for free or post them for £7, return postage included. Every resole comes with new laces and a polish. If a sole comes away within a year of purchase, we repair it free. We contact you before starting if the uppers are too worn.
  answers:
  - q: I'd like rubber soles on my welted Fennimore boots and I'll need to post them. What's the total?
    a: |
      That comes to <<**£77**||c:**£92**>>, <<with postage both ways covered||c:plus the postage back to you>>. They'll come back polished and with <<fresh laces||u:fresh insoles>>.
  - q: It's 5 December. Can I get my brogues resoled in time for Christmas?
    a: |
      <<Unfortunately not, since the fast-track service doesn't run in December||c:Yes, since the fast-track service takes ten days in December>>. A standard repair takes <<four weeks||c:two weeks>>.<<||u: The workshop also shuts over New Year.>>
  - q: My Fennimore trainers are worn through after three years. Can you put new soles on?
    a: |
      No, the trainers have glued soles, which can't be replaced. Resoling is for <<the brand's own welted shoes||c:welted shoes of any brand>>, <<a maximum||c:a minimum>> of three times per pair.<<||u: You can hand them in for recycling at any shop.>> <<n:Sorry to disappoint.>>
- sources:
  - |
    # Citywheel bike share
    Single ride: €1 to unlock, then €0.10 a minute.
    Day pass: €7, unlimited rides of up to 45 minutes.
    Annual: €89, unlimited rides of up to 60 minutes.

    On both passes, time beyond the limit costs €0.10 a minute; docking and taking another bike restarts the clock. E-bikes cost an additional €0.15 a minute for everyone. Leaving a bike outside a dock costs €25. If a station is full, tap "Station full" for 15 free minutes to reach another. Riders must be 16, or 18 for e-bikes. Helmets are not supplied. A bike not returned within 24 hours is treated as lost (€400).
  answers:
  - q: I've got a day pass and want to ride for two hours. Will I pay extra?
    a: |
      Not on a regular bike, as long as you dock it and take another at least every <<**45 minutes**||c:**60 minutes**>>. Otherwise, each minute over costs <<10||c:15>> cents.<<||u: You need to wait two minutes between bikes.>>
  - q: I'm an annual member. Are e-bikes included, and can my 17-year-old ride one?
    a: |
      <<E-bikes are 15 cents a minute extra, even for members||c:E-bikes are included for members at no extra cost>>. Your teenager is old enough for an ordinary bike but not an electric one.<<||u: Members can reserve a bike in advance.>> You'd need to <<bring your own helmets||c:pick up helmets at the dock>>. <<n:Ride safely!>>
  - q: Every dock here is taken. Can I just lock it to a railing?
    a: |
      Better not, as that would cost you <<**€25**||c:**€400**>>. Tap "Station full" and you'll get <<a quarter of an hour||c:half an hour>> free to find a different station<<||u:, with directions to the nearest one>>.
- sources:
  - |
    Slow-cooked black bean chilli (serves 6)

    Use three tins of black beans, or 400 g dried. Dried beans must be soaked overnight and boiled hard for 10 minutes before going into the slow cooker. Tinned beans only need rinsing.

    Add two onions, two tins of tomatoes, 300 ml stock and two chipotle chillies. Cook on Low for 8 hours or High for 4. On the hob, simmer for 50 minutes and add an extra 200 ml stock. Stir in the lime juice after cooking, or it turns bitter.

    For children, leave out the chipotles and use a teaspoon of smoked paprika. The dish is vegan if you skip the soured cream topping. Freezes for three months.
  answers:
  - q: I've only got dried beans. Can I throw them straight in the slow cooker?
    a: |
      <<No, they need a night's soaking and a ten-minute hard boil first||c:Yes, they need nothing more than a rinse first||c:No, they need a night's soaking, though boiling is optional>>. You'll want <<400 g||c:300 g>> of them.
  - q: I don't have a slow cooker. How do I do it on the stove?
    a: |
      Let it bubble gently for <<**50 minutes**||c:**four hours**>>. Use <<500 ml||c:200 ml>> of stock in total. Hold the lime back until the end, as it <<goes bitter if cooked||u:stops the beans softening>>.
  - q: I'm feeding two small kids and a vegan. What should I change?
    a: |
      <<n:Just two tweaks:>>
      - **For the kids:** replace the chipotles with <<a teaspoon||c:a tablespoon>> of smoked paprika.
      - **For your vegan guest:** leave off the <<soured cream||u:grated cheese>>.

      Leftovers keep in the freezer for three <<months||c:weeks>>.
- sources:
  - |
    Alcove Stays: cancellation policies

    Each host chooses one policy.
    - Relaxed: full refund until 24 hours before check-in.
    - Balanced: full refund until 7 days before; 50% after that.
    - Firm: full refund until 30 days before; 50% until 14 days before; nothing after that.

    Cleaning fees are always refunded if you do not check in. Our service fee is refunded only if you cancel within 48 hours of booking. If the host cancels, you get everything back and a credit worth 10% of the booking. Problems with the property must be reported within 24 hours of arrival, with photos.
  - |
    Your booking: Tern Cottage. Policy: Firm. Nights: £800. Cleaning fee: £60. Service fee: £72. Booked two months ago.
  answers:
  - q: Check-in is 20 days away. What do I get if I cancel today?
    a: |
      <<n:Here's how it breaks down.>> You'd get <<**half** of the £800 for the nights||c:**all** of the £800 for the nights>>. The £60 for cleaning <<comes back in full||c:is kept by the host>>.<<||u: The money reaches your card within a week.>> The service fee won't be returned, as you booked too long ago.
  - q: The host just cancelled on me. Where does that leave me?
    a: |
      <<n:That's rotten luck.>> You'll be refunded <<in full, fees and all||c:in full, apart from the service fee>>. On top of that, you get <<a credit||c:a cash payment>> equal to a tenth of the booking.<<||u: Alcove will also find you a similar cottage nearby.>>
  - q: I might not know until a week before whether I can go. Is that too late?
    a: |
      <<Yes, by then you'd get nothing back for the nights||c:No, by then you'd still get half back for the nights>>. Your cottage is on the **Firm** policy, the <<strictest||c:most lenient>> of the three. For a full refund of the nights, you'd have to cancel at least <<30||c:14>> days ahead.
- sources:
  - |
    Gildersome gift cards

    Cards can be loaded with £10 to £250 and spent in our shops, cafés and website, but not at concessions or on lottery tickets. They expire 24 months after last use; checking the balance counts as use. Online you can combine up to three cards in one order, and in shops there is no limit.

    Lost cards are replaced only if they were registered beforehand. Damaged cards are replaced if the number is legible. Cards cannot be exchanged for cash, except that balances under £1 can be paid out at a till. If you return something bought with a gift card, the refund goes onto a new gift card.
  answers:
  - q: I have five gift cards from my wedding. Can I use them all on one purchase?
    a: |
      <<n:Congratulations on the wedding!>> You can in a shop, where there's no cap. The website takes <<three||c:four>> per order. They <<won't work||c:also work>> at concessions.<<||u: Customer services can merge them onto one card.>>
  - q: My card is three years old, but I checked the balance last summer. Has it expired?
    a: |
      <<No, looking up the balance restarted the two-year clock||c:Yes, looking up the balance doesn't restart the two-year clock>>. You can spend it in Gildersome's stores, in its cafés or <<online||c:on lottery tickets>>.<<||u: You'll get a reminder before it runs out.>>
  - q: I've lost a £100 card that I never registered. I do have the receipt. Can you reissue it?
    a: |
      <<Sadly no, a lost card has to have been registered already||c:Yes, a lost card just needs the receipt>>. It's different for a damaged one, which is swapped <<as long as the number can be read||c:even when the number can't be read||u:at any till on the same day>>.
- sources:
  - |
    # Brightmoor Kennels & Cattery
    ## Rates per night
    Dogs under 15 kg: £24. Dogs of 15 kg or more: £30. Cats: £14. A second animal sharing a pen is half price.
    ## Health
    Annual vaccinations must be current. Dogs also need the kennel cough vaccine at least 14 days before arrival. We give tablets at no charge, and insulin injections for £4 a day. We cannot take dogs in season.
    ## Hours
    Drop off 9:00 to 11:00, collect 15:00 to 17:30. No arrivals or collections on Sundays.
    ## Food
    Standard food is included. Owners must supply prescription diets.
  answers:
  - q: I have two cats who can share. What's the nightly cost?
    a: |
      It's <<**£21**||c:**£28**>> a night for the pair, <<regular food included||c:with food charged separately>>. Their yearly jabs have to be up to date<<||u:, and both must be microchipped>>.
  - q: My dog had his kennel cough vaccine yesterday and we go away in a week. Can he stay?
    a: |
      <<I'm afraid not, as it has to be given **two weeks** or more beforehand||c:Yes, as it only has to be given **two days** or more beforehand>>. That's <<in addition to||c:instead of>> his annual vaccinations.<<||u: A letter from your vet can get the wait shortened.>>
  - q: My diabetic cat needs insulin and special food from the vet. We're back on a Sunday. Will that work?
    a: |
      They'll give the injections for £4 <<a day||c:a dose>>, and you'll need to bring her food. You can't pick her up on a Sunday, though.<<||u: Bring a dosing letter from your vet.>> On other days, collection is <<between 3 and 5:30 pm||c:between 9 and 11 am>>. <<n:Anything else about her stay?>>
- sources:
  - |
    Kittiwake Bank card disputes

    For payments you do not recognise, freeze the card in the app and report them within 13 months. We refund by the end of the next working day and send a new card.

    For goods that never came or were faulty, contact the seller first and allow them 15 days. Then raise a dispute within 120 days of the expected delivery date. We credit the amount temporarily while the seller's bank responds, which can take 45 days, and take it back if the dispute fails.

    Pending payments cannot be disputed until they have cleared. Forgetting to cancel a free trial is not grounds for a dispute, but we can block future payments.
  answers:
  - q: My order never arrived and I emailed the seller five days ago. Can I dispute it now?
    a: |
      <<n:How annoying.>> <<Not yet, as the seller gets **15 days** to sort it out||c:Yes, as the seller gets only **five days** to sort it out>>. Your deadline for disputing is 120 days from <<when it should have arrived||c:when you paid>>.<<||u: You'll need to upload a copy of your email.>> Any credit you get during the dispute is reversed if you lose.
  - q: A free trial rolled into a £59 charge because I forgot about it. Can you get it back?
    a: |
      <<Unfortunately, a forgotten trial isn't something you can dispute||c:Yes, a forgotten trial is something you can dispute>>. Kittiwake can <<stop any further charges||c:cancel the subscription and recover the £59>>.<<||u: Most companies will refund you if you ask within a week.>>
  - q: There's a cleared payment on my card that I definitely didn't make. What now?
    a: |
      Freeze your card in the app and report the payment<<||u: to the police>>. You should have the money back by the close of <<the next working day||c:the 45-day review>>. <<A replacement card will be sent to you||c:You'll carry on with the same card afterwards>>.
