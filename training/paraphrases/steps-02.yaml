- sources:
  - |
    Delivery from Oakhurst Linen is free on orders of £60 or more; otherwise it is £4.95. Orders placed before 2 pm on a weekday are sent out the same day. We deliver to mainland Britain only. Monogrammed items cannot be returned.
  answers:
  - q: My basket is £57. Is delivery free?
    a: |
      <<No.||c:Yes.>> You're <<£3 short of||c:£3 over>> the threshold.
  - q: My order comes to exactly £60. What's the postage?
    a: |
      <<That just qualifies for free delivery||c:That just misses free delivery, so it's £4.95>>.<<||u: It will come by tracked courier.>>
  - q: If I order at 11 am on Tuesday, will it go out that day?
    a: |
      <<Yes.||c:No.>> You'd be ahead of the 2 pm cut-off<<||u:, so it will reach you on Wednesday>>.
  - q: Can I send back towels with my initials stitched on?
    a: |
      <<Those count as monogrammed, so they can't go back||c:Those can go back like anything else||c:The policy doesn't cover monogrammed items>>.
- sources:
  - |
    The Fennick Saver pays 3.8% on balances up to £20,000 and 1% on anything above that. You can make 3 withdrawals a year without charge; each further one costs £10. The account needs at least £500 to open.
  answers:
  - q: Can I open it with £350?
    a: |
      £350 <<isn't enough||c:is enough>>, as the minimum is £500.
  - q: I have £14,000. Does it all earn the top rate?
    a: |
      <<Yes.||c:No.>> The whole amount would earn <<3.8%||c:1%>>.
  - q: I've made two withdrawals this year. Will the next cost me?
    a: |
      Your third withdrawal <<is still free||c:will cost £10>><<||u:, and the money arrives the same day>>.
  - q: What about my fifth withdrawal of the year?
    a: |
      That's past the free allowance, so you'd pay <<£10||c:€10>>.
- chat:
  - system: You are the assistant of Ostrava Lane Bank.
  - user: Check my card.
  - call: |
      card {"last4":"6021"}
    result: |
      {"frozen":false,"available":430,"currency":"EUR","daily_atm_limit":250,"online_payments":true,"use_abroad":false}
  answers:
  - q: Can I take out €300 in cash today?
    a: |
      <<No.||c:Yes.>> That's <<over||c:within>> your daily cash machine limit.
  - q: Have I got enough for a €380 online order?
    a: |
      You have enough, with <<€50||c:€130>> to spare.
  - q: Will it work on my trip overseas?
    a: |
      <<Not as things stand, because use abroad is switched off||c:It will, because use abroad is switched on||c:Not as things stand, because the card is frozen>>.
  - q: Is my card usable for internet shopping?
    a: |
      <<Yes.||c:No.>> It isn't frozen, and online payments are enabled.<<||u: You'll be asked to confirm each purchase in the app.>>
- sources:
  - |
    Code SPRING20 takes 20% off footwear at Tarrow & Vane, excluding sale items. It works online only, once per customer, and expires on 15 April. It cannot be combined with the student discount, which is 10%.
  answers:
  - q: Does the code work on full-price sandals?
    a: |
      <<Yes.||c:No.>> Full-price sandals qualify for the <<20%||c:10%>> off.
  - q: Can I use it on a jacket?
    a: |
      A jacket <<isn't footwear, so the code won't apply||c:qualifies too, so the code will apply>>.<<||u: A separate code for clothing is coming soon.>>
  - q: I'm a student buying full-price boots online. Which saves more?
    a: |
      <<The code||c:The student discount>> saves you more. You <<can't||c:can>> use the two together.
  - q: Will it still be valid on 12 April?
    a: |
      12 April is <<before||c:after>> the code expires.
- sources:
  - |
    Brisa kettles carry a 2-year warranty and Brisa blenders a 5-year one. The warranty covers manufacturing faults but not drops or limescale. It is void if the product is used in a business. Proof of purchase is required.
  answers:
  - q: My kettle is three years old. Is it under warranty?
    a: |
      <<No.||c:Yes.>> Kettles are covered for <<two||c:five>> years.
  - q: My blender is three years old. Is it still in the warranty period?
    a: |
      It <<has two years of cover left||c:ran out of cover a year ago>><<||u:, and Brisa pays for return shipping>>.
  - q: I knocked the blender off the counter. Can I claim?
    a: |
      Damage from a fall <<isn't covered||c:is covered>><<||u:, though Brisa offers a discounted repair>>.
  - q: We use the blender in our café. Does that matter?
    a: |
      <<Yes.||c:No.>> Using it in a café cancels the warranty.
- chat:
  - system: You help customers of Pimlow Books.
  - user: Where's my order?
  - call: |
      order {"id":"PB-3318"}
    result: |
      {"status":"PACKING","can_cancel":true,"can_change_address":false,"estimated_delivery":"Thursday","signature_required":false,"total":"CAD 46.00"}
  answers:
  - q: Has it been sent yet?
    a: |
      <<It's still being packed, so it hasn't left yet||c:It's been packed and is on its way>>.<<||u: It goes to the courier this evening.>>
  - q: Is it too late to cancel?
    a: |
      <<No.||c:Yes.>> You can still <<cancel, though you can't change the address||c:change the address, though you can't cancel>>.
  - q: Should it come before the weekend?
    a: |
      It should, as it's expected on <<Thursday||c:Friday>>.
  - q: Does someone need to sign for it?
    a: |
      <<Nobody has to sign||c:Someone has to sign||c:The order doesn't say whether anyone has to sign>>.
- sources:
  - |
    Sending money with Remora costs $3 for transfers up to $500 and is free above that. Transfers over $2,000 need photo ID. Money sent to a bank arrives in 2 working days; cash pickup is ready in 15 minutes.
  answers:
  - q: Is there a fee to send $200?
    a: |
      <<Yes.||c:No.>> A transfer of that size costs <<$3||c:£3>>.
  - q: What do I pay to send $800?
    a: |
      Sending $800 <<costs nothing||c:costs $3>>.
  - q: Do I need ID for $1,500?
    a: |
      $1,500 is <<below||c:above>> the amount at which ID is needed.
  - q: My brother needs it today. Which way should I send it?
    a: |
      Choose <<cash pickup||c:a bank transfer>>, which is much faster.<<||u: He'll need the reference number to collect it.>>
- sources:
  - |
    Sleepwell Mattress Co. gives you a 100-night trial, but you must keep the mattress for at least 30 nights before returning it. Collection is free. Pillows and protectors are final sale. Only one trial is allowed per household.
  answers:
  - q: I've had it 12 nights. Can I send it back now?
    a: |
      It's <<too early||c:too late>> to return it. You need to give it another <<18||c:30>> nights.
  - q: It's night 70. Can I still return it?
    a: |
      <<Yes.||c:No.>> You're inside the trial, and pickup <<won't cost you anything||c:is at your expense>>.
  - q: Can I return the pillow too?
    a: |
      <<The pillow is final sale, so it stays with you||c:The pillow is part of the trial, so it can go back>>.<<||u: You could donate it through their charity partner.>>
  - q: My husband, who lives with me, already did a trial. Can I have one?
    a: |
      <<No.||c:Yes.>> Your household has used its one trial.
- chat:
  - system: You help shoppers at Hollin Home.
  - user: Check my gift card.
  - call: |
      gift_card {"code":"GC-88"}
    result: |
      {"balance":35,"currency":"GBP","expires":"2026-08-31","usable_in_store":true,"usable_online":false,"reloadable":false}
  answers:
  - q: Will it cover a £28 lamp?
    a: |
      Your <<£35||c:€35>> balance <<covers||c:falls short of>> the lamp.
  - q: Is it enough for a £50 rug?
    a: |
      <<You'd need to find another £15||c:You'd have £15 left over>>.
  - q: Can I spend it on the website?
    a: |
      <<No.||c:Yes.>> It works only in the shop.<<||u: Staff can convert it to an online code.>>
  - q: Will it still be valid in July 2026?
    a: |
      <<Yes.||c:No.>> It runs until the end of August<<||u:, and you can extend it at the till>>.
- sources:
  - |
    The Corlay credit card charges no interest on purchases if you pay the full statement by the 25th. Cash withdrawals attract interest from the day they are made. A late payment costs £12. There is no fee for spending in euros; other foreign currencies carry 2.5%.
  answers:
  - q: I paid the whole statement on the 22nd. Any interest on my shopping?
    a: |
      You paid <<in time, so your purchases are interest-free||c:late, so your purchases will attract interest>>.
  - q: If I pay in full, do I still get interest on an ATM withdrawal?
    a: |
      <<Yes.||c:No.>> Interest on cash starts <<straight away||c:after the 25th>>.
  - q: Is there a fee for paying in yen?
    a: |
      Spending in yen <<carries a 2.5% fee||c:is fee-free||c:carries a £12 fee>>.
  - q: And for a hotel bill in euros?
    a: |
      A bill in euros <<has no fee added||c:has 2.5% added>><<||u:, and you get the interbank exchange rate>>.
- sources:
  - |
    Voltara will match a lower price from any shop with a physical branch, provided the item is in stock there. Online-only sellers and auction sites are excluded. You can claim before buying or up to 7 days afterwards.
  answers:
  - q: I saw it cheaper at an online-only store. Will they match?
    a: |
      <<No.||c:Yes.>> Sellers without a branch don't count.
  - q: I bought my TV five days ago. Am I in time to claim?
    a: |
      You're <<still inside||c:already outside>> the seven-day window.<<||u: The difference goes back on your card.>>
  - q: The shop down the road is cheaper but sold out. Does it count?
    a: |
      <<It doesn't count while it's sold out there||c:It counts even while it's sold out there>>.
  - q: I bought it two weeks ago. Can I claim?
    a: |
      Unfortunately, you're a week too late.<<||u: A manager can offer store credit instead.>>
- chat:
  - system: You help customers of Quennell Loans.
  - user: How's my application?
  - call: |
      application {"id":"QL-204"}
    result: |
      {"status":"UNDER_REVIEW","requested":8000,"max_eligible":6500,"currency":"USD","id_verified":true,"income_verified":false,"early_repayment_fee":false}
  answers:
  - q: Have I been approved?
    a: |
      <<There's no decision yet, as it's still being reviewed||c:You've been approved following the review||c:You've been turned down following the review>>.
  - q: Is what I asked for within what I can borrow?
    a: |
      <<No.||c:Yes.>> You asked for <<$8,000 and your maximum is $6,500||c:$6,500 and your maximum is $8,000>>.
  - q: Which check is still outstanding?
    a: |
      Your <<income||c:identity>> has yet to be verified.<<||u: A recent payslip will be enough.>>
  - q: Could I pay it off early without a fee?
    a: |
      <<Yes.||c:No.>> There's no charge for settling early.
- sources:
  - |
    Marlowe Street Cleaners: shirts $4, suits $16. Items dropped off before 10 am are ready the same day, except leather and silk, which take a week. We are closed on Sundays. Anything left more than 90 days is donated.
  answers:
  - q: If I bring cotton shirts at 9 am on Monday, when are they ready?
    a: |
      You'll have them back <<that same day||c:a week later>><<||u:, and you'll get a text when they're done>>.
  - q: Can I get a silk blouse back the same day if I come early?
    a: |
      <<No.||c:Yes.>> Silk takes <<a week||c:two days>>.
  - q: Can I collect on Saturday?
    a: |
      Saturday is fine, since the closing day is <<Sunday||c:Monday>>.
  - q: My suit's been there a month. Has it been given away?
    a: |
      A month is <<well within||c:well past>> the 90 days they keep things.
- sources:
  - |
    Beanhouse stamp card: earn one stamp for every hot drink. Cold drinks and food earn nothing. Nine stamps get you a free drink of any size. Stamps are doubled on Wednesdays, and bringing your own cup saves 30p.
  answers:
  - q: Does a hot chocolate earn a stamp?
    a: |
      <<Yes.||c:No.>> Any hot drink counts<<||u:, including decaf refills bought through the app>>.
  - q: Will I get one for an iced latte?
    a: |
      An iced latte <<won't earn||c:will earn>> a stamp.
  - q: I have seven stamps. Is my next drink free?
    a: |
      <<You need two more stamps first||c:You already have enough stamps||c:You need three more stamps first>>.
  - q: How many stamps for a hot tea on Thursday?
    a: |
      You'd get <<one, as double stamps are a Wednesday offer||c:two, as double stamps are a Thursday offer>>.
- chat:
  - system: You help customers of Aldous Outdoor.
  - user: Is the Fellside jacket in stock?
  - call: |
      stock {"item":"Fellside jacket"}
    result: |
      {"price_gbp":120,"branches":[{"name":"Kirkby","miles":3,"sizes":["S","M"]},{"name":"Thornley","miles":11,"sizes":["M","L","XL"]}],"waterproof":true,"insulated":false}
  answers:
  - q: Can I get a large at the nearer shop?
    a: |
      <<No.||c:Yes.>> For a large you'd have to go to <<Thornley||c:Kirkby>>.
  - q: I'm a medium. Where's closest?
    a: |
      Both branches have a medium, and <<Kirkby||c:Thornley>> is nearer.<<||u: I've put one aside for you.>>
  - q: Will it keep the rain out?
    a: |
      <<It will, though it has no insulation||c:It won't, though it does have insulation>>.
  - q: My budget is £150. Does it fit?
    a: |
      The jacket is <<£30 under||c:£30 over>> your budget.
- sources:
  - |
    Trade in your phone at Recello. We accept phones up to 6 years old that switch on. A cracked screen halves the offer, and water-damaged phones are refused. Quotes are held for 14 days. You don't need to send the charger.
  answers:
  - q: My phone was quoted at $120, but the screen has since cracked. What will I get?
    a: |
      With the crack, you'd get <<$60||c:$120||c:nothing>>.
  - q: Is a four-year-old phone too old?
    a: |
      <<No.||c:Yes.>> They take phones <<up to||c:older than>> six years old.
  - q: It won't power up at all. Will they take it?
    a: |
      A dead phone <<won't be accepted||c:will be accepted at half price>>.<<||u: They'll recycle it for free, though.>>
  - q: I've lost the charger. Is that a problem?
    a: |
      <<That's no problem, as they don't ask for it||c:That's a problem, as it has to be sent too||c:The terms don't say whether the charger is needed>>.
- sources:
  - |
    Pay in 3 with Tessel is available on baskets from €50 to €1,500, for customers aged 18 or over. It is interest-free. A payment more than 5 days late adds a €7 fee. Gift cards cannot be bought this way.
  answers:
  - q: Can I split a €900 sofa?
    a: |
      <<Yes.||c:No.>> You'd pay it in three parts <<with no interest||c:plus interest>>.
  - q: Can I use it for a €35 order?
    a: |
      €35 is <<below the minimum||c:within the range>> for Pay in 3.
  - q: I'm three days late. Will I be charged?
    a: |
      <<Three days isn't late enough to trigger the fee||c:Three days is late enough to trigger the fee>><<||u:, and it won't affect your credit score>>.
  - q: My payment is eight days overdue. What happens?
    a: |
      A <<€7||c:$7>> fee is added<<||u:, and your account is paused>>.
- chat:
  - system: You help policyholders of Garrick Motor Insurance.
  - user: Look up my cover.
  - call: |
      cover {"policy":"GM-7104"}
    result: |
      {"named_drivers":["Ines Baptiste","Rui Baptiste"],"other_drivers_covered":false,"annual_mileage_limit":9000,"windscreen":true,"courtesy_car":false,"excess_gbp":300}
  answers:
  - q: Can my friend Callum drive it on this policy?
    a: |
      Callum <<isn't a named driver, so he isn't covered||c:isn't a named driver, but he's still covered>>.<<||u: You can add him for a day online.>>
  - q: Is Rui insured to drive?
    a: |
      <<Yes.||c:No.>> Rui is named on the policy.
  - q: I'll do about 11,000 miles this year. Is that all right?
    a: |
      That would put you <<2,000 miles over||c:2,000 miles under>> your limit.<<||u: Your premium would go up as a result.>>
  - q: Will I get a car to use while mine's being fixed?
    a: |
      <<No.||c:Yes.>> Your policy has <<windscreen cover but no courtesy car||c:a courtesy car but no windscreen cover>>.
- sources:
  - |
    At Harbin Auctions the buyer pays a 20% premium on top of the winning bid. Lots must be collected within 5 days, after which storage costs £8 a day. Cash is accepted up to £1,000. Bids cannot be withdrawn.
  answers:
  - q: I won at £100. Is that all I pay?
    a: |
      <<No.||c:Yes.>> With the premium it comes to <<£120||c:£80>>.
  - q: Can I settle a £640 bill in cash?
    a: |
      £640 is <<within||c:over>> the cash limit.
  - q: If I collect after three days, is there a storage charge?
    a: |
      <<You'd be in time, so storage wouldn't cost anything||c:You'd be late, so storage would cost £8 a day>>.<<||u: Porters will help you load it.>>
  - q: I bid by mistake. Can I take it back?
    a: |
      I'm afraid <<your bid stands||c:the terms don't say whether a bid can be withdrawn>>.
- sources:
  - |
    Sellers on Trovo list their first 20 items each month for free, then pay 25c a listing. Weapons, medicines and live animals may not be sold. Payouts are made every Friday once your balance is at least $15.
  answers:
  - q: Can I sell my pet rabbit there?
    a: |
      A rabbit <<is a live animal, so you can't list it||c:can be listed like any other item>>.<<||u: Trying to could get your account suspended.>>
  - q: My balance is $22. Will I be paid this week?
    a: |
      <<Yes.||c:No.>> That's enough for <<Friday's||c:Monday's>> payout.
  - q: I've got $9 in there. Do I get a payout?
    a: |
      Your balance is <<still too low||c:high enough>> for a payout.
  - q: I plan to list 12 things this month. What will the listings cost?
    a: |
      All twelve will be <<free||c:25c each>><<||u:, and unused listings carry over>>.
- chat:
  - system: You help customers of Wexcombe Furniture.
  - user: Tell me about the Alder bookcase.
  - call: |
      product {"sku":"ALD-2"}
    result: |
      {"width_cm":90,"height_cm":200,"max_kg_per_shelf":25,"assembled":false,"wall_fixing_required":true,"price":"EUR 149"}
  answers:
  - q: Will it fit an alcove 85 cm wide?
    a: |
      <<No.||c:Yes.>> It's <<90 cm wide and 200 cm tall||c:200 cm wide and 90 cm tall>>.
  - q: Can a shelf hold 18 kg of records?
    a: |
      18 kg is <<within||c:more than>> what one shelf can take.
  - q: Will I have to build it?
    a: |
      <<Yes.||c:No.>> It arrives unassembled<<||u:, with all the tools in the box>>.
  - q: Can I leave it freestanding?
    a: |
      Fixing it to the wall is <<a must||c:optional>><<||u:, and the bracket is in the box>>.
- sources:
  - |
    Visitors who live outside Meravia can reclaim sales tax on goods worth over 100 crowns bought in one shop on one day. Services such as hotels and meals don't qualify. Goods must leave the country unused within 90 days.
  answers:
  - q: Can I claim the tax back on a haircut?
    a: |
      A haircut <<is a service, so it doesn't qualify||c:qualifies if it cost over 100 crowns>>.
  - q: Is a 240-crown watch enough to qualify?
    a: |
      <<Yes.||c:No.>> It's <<above||c:below>> the 100-crown threshold.
  - q: I live in Meravia. Can I use the scheme?
    a: |
      The scheme <<isn't open to residents like you||c:is open to residents like you>>.<<||u: Residents get a yearly rebate instead.>>
  - q: I've been wearing the coat all week. Can I still claim?
    a: |
      <<Wearing it rules out a claim||c:Wearing it makes no difference to a claim>>, because goods have to leave unused.
- sources:
  - |
    Lindqvist Florists delivers Monday to Saturday within 15 km of the shop. Delivery is 60 kr, but free for funeral flowers. Wedding orders need at least 4 weeks' notice and a non-refundable deposit of 500 kr.
  answers:
  - q: Can you deliver on Sunday?
    a: |
      <<No.||c:Yes.>> Deliveries run from Monday to <<Saturday||c:Friday>>.
  - q: My aunt lives 9 km from the shop. Can she get a birthday bouquet?
    a: |
      She's <<inside||c:outside>> the delivery area. Delivery would be <<60 kr||c:free>>.
  - q: Our wedding is in six weeks. Is that enough notice?
    a: |
      Six weeks is <<plenty of||c:too little>> notice<<||u:, and a consultation is included>>.
  - q: If we call the wedding off, what happens to the deposit?
    a: |
      You'd <<lose||c:get back>> the 500 kr.
- chat:
  - system: You help customers of Sorrel Direct with refunds.
  - user: Where's my refund?
  - call: |
      refund {"return":"R-6612"}
    result: |
      {"item_received":true,"status":"PENDING","amount":72,"currency":"NZD","method":"store_credit","shipping_refunded":false}
  answers:
  - q: Did my parcel get back to you?
    a: |
      <<Yes.||c:No.>> Your refund <<is still pending||c:has been paid>>.
  - q: Is the money going to my bank?
    a: |
      It's coming as <<store credit rather than a bank payment||c:a bank payment rather than store credit>><<||u:, which never expires>>.
  - q: Do I get the postage back too?
    a: |
      The postage <<isn't being refunded||c:is being refunded too>>. You're due 72 <<New Zealand||c:Australian>> dollars.
  - q: What day will I get it?
    a: |
      <<The record doesn't give a date||u:You'll have it by Friday>>, and the refund is still pending.
- sources:
  - |
    | Account | Monthly fee | Overdraft | Who can apply |
    |---|---|---|---|
    | Sprout | $0 | No | Ages 13 to 17 |
    | Daily | $5 | Yes | Ages 18 and up |

    The Daily fee is waived in any month when you pay in at least $1,200.
  answers:
  - q: Which account can my 15-year-old have?
    a: |
      At 15 it would be <<Sprout||c:Daily>>, which has no monthly fee.<<||u: A parent has to co-sign.>>
  - q: I paid $1,450 into Daily this month. Do I owe the fee?
    a: |
      <<No.||c:Yes.>> You paid in <<enough||c:too little>> to have it waived.
  - q: Only $700 went into Daily this month. Will I be charged?
    a: |
      <<Yes.||c:No.>> The $5 fee applies this month.
  - q: Can a teenager on Sprout have an overdraft?
    a: |
      An overdraft comes <<only with Daily||c:with both accounts>>.
- sources:
  - |
    Pawn loans at Gildersleeve's last 6 months. You can repay early and owe interest only for the months used. We lend against gold, silver and watches, but not electronics. If you don't repay in time, your item is sold.
  answers:
  - q: Will they lend on my laptop?
    a: |
      A laptop <<is electronics, which they don't take||c:is among the things they take>><<||u:, because it loses value too quickly>>.
  - q: What about a gold bracelet?
    a: |
      <<They'll lend against that||c:They won't lend against that>><<||u:, and the valuation is free>>.
  - q: If I repay after two months, do I owe all six months' interest?
    a: |
      <<No.||c:Yes.>> You'd pay interest for <<just those two||c:four>> months.
  - q: What's the interest rate, and is a loan still running in month five?
    a: |
      <<The rate isn't given here||u:The rate is fixed at 4% a month>>. In month five the loan <<is still running||c:has already ended>>.
- chat:
  - system: You help shoppers at Greenacre online grocery.
  - user: Show me delivery slots.
  - call: |
      slots {}
    result: |
      {"basket_gbp":34,"minimum_order_gbp":40,"slots":[{"day":"Tuesday","time":"08:00-09:00","fee_gbp":5},{"day":"Wednesday","time":"20:00-21:00","fee_gbp":2}],"substitutions":false}
  answers:
  - q: Is my basket big enough to check out?
    a: |
      <<No.||c:Yes.>> You need to add <<£6||c:£16>> more.
  - q: Which slot is soonest, and which is cheapest?
    a: |
      <<Tuesday is sooner and Wednesday is cheaper||c:Wednesday is sooner and Tuesday is cheaper>>.
  - q: Is there an evening slot?
    a: |
      <<Yes.||c:No.>> It's on <<Wednesday||c:Thursday>>, from 8 to 9 pm.
  - q: If something's out of stock, will I be sent an alternative?
    a: |
      You <<won't, since substitutions are off||c:will, since substitutions are on>>.<<||u: Missing items are refunded automatically.>>
- sources:
  - |
    Ring resizing at Okoro Jewellers is free within 60 days of purchase and £35 afterwards. Gold and platinum rings can go up or down by at most two sizes. Titanium rings cannot be resized. The work takes 10 days.
  answers:
  - q: I bought my gold ring three weeks ago. What does resizing cost?
    a: |
      It's <<free, as you're still within||c:£35, as you're already past>> the 60 days.
  - q: I've had my platinum ring a year. Will I pay?
    a: |
      <<Yes.||c:No.>> Resizing now costs <<£35||c:$35>>.
  - q: Can it go up three sizes?
    a: |
      Three sizes is <<more than they can do||c:within what they can do>>.
  - q: I need it back in a week. Is that doable?
    a: |
      A week <<isn't long enough||c:is long enough>> for the ten-day job.<<||u: An express service is available for a fee.>>
- sources:
  - |
    The Nettlefold warehouse store is for members only, though each member may bring up to 2 guests. Only the member can pay. The pharmacy is open to everyone. Doors open at 10 am, or 9 am for Executive members.
  answers:
  - q: I'm not a member. Can I use the pharmacy?
    a: |
      <<Yes.||c:No.>> The pharmacy doesn't require membership.<<||u: Just use the side entrance.>>
  - q: Can I bring three friends?
    a: |
      Three is <<one more than you're allowed||c:within your guest allowance>>.
  - q: I'm going as a guest. Can I pay for my own things?
    a: |
      <<The member you're with has to pay||c:You can pay for your own things at the till>>.
  - q: I'm an ordinary member. Can I shop at 9:30 am?
    a: |
      <<No.||c:Yes.>> For you the doors open at <<10||c:9>> am.
- chat:
  - system: You help savers at Thistledown Building Society.
  - user: Show my bond.
  - call: |
      bond {"id":"FB-19"}
    result: |
      {"balance":5000,"currency":"GBP","matures":"2027-03-01","early_access":false,"top_ups_allowed":true,"max_balance":8000,"interest_paid":"annually"}
  answers:
  - q: Can I take some out in December 2026?
    a: |
      <<Your money is locked in until March 2027, so you can't||c:The bond will have matured by then, so you can>>.<<||u: Exceptions are made for serious illness.>>
  - q: Can I add £2,000?
    a: |
      <<Yes.||c:No.>> That keeps you <<under||c:above>> the £8,000 cap.
  - q: Could I put in another £4,000?
    a: |
      That would leave you <<£1,000 over||c:£1,000 under>> the maximum.
  - q: Do I get interest every month?
    a: |
      Interest is paid <<once a year||c:every month||c:every quarter>>.
- sources:
  - |
    Bottle deposits in Vessmark: cans and plastic bottles up to 1 litre carry 15 cents, and larger ones 25 cents. Glass and milk containers carry no deposit. Machines accept only uncrushed containers with a readable barcode.
  answers:
  - q: What do I get for a 2-litre plastic cola bottle?
    a: |
      That size gets you <<25||c:15>> cents.
  - q: Is there a deposit on a glass wine bottle?
    a: |
      <<No.||c:Yes.>> Glass isn't part of the scheme.<<||u: Take it to your local bottle bank.>>
  - q: I flattened my cans. Will the machine take them?
    a: |
      Flattened cans <<will be rejected||c:will be accepted>><<||u:, but staff can refund them by hand>>.
  - q: Does a 330 ml soda can carry a deposit?
    a: |
      <<Yes.||c:No.>> It's worth <<15 cents||c:15 pence>>.
- sources:
  - |
    Suit hire from Delacourt costs $85 for up to 4 days, plus $15 for each extra day. The optional $9 damage waiver covers stains and small tears, but not lost items. Shoes are not included. When five or more suits are hired, the groom's is free.
  answers:
  - q: I need it for three days. Any extra-day charges?
    a: |
      Three days <<fits within the basic $85||c:adds $15 to the basic $85>>.
  - q: I took the waiver and spilled wine on it. Am I covered?
    a: |
      <<Yes.||c:No.>> The waiver takes care of stains.
  - q: I have the waiver but left the jacket in a taxi and it's gone. Covered?
    a: |
      A lost jacket <<falls outside||c:is covered by>> the waiver.<<||u: You'd be billed the full retail price.>>
  - q: We're hiring four suits. Is the groom's free?
    a: |
      <<You're one suit short of that offer||c:You have enough suits for that offer>>.
- chat:
  - system: You help freelancers using Ledgerly invoicing. Today is 12 May 2026.
  - user: Check my invoices.
  - call: |
      invoices {}
    result: |
      [{"client":"Arden Studio","amount":900,"currency":"EUR","due":"2026-05-05","paid":false},{"client":"Bexley Foods","amount":1400,"currency":"USD","due":"2026-05-28","paid":false}]
  answers:
  - q: Is Arden late paying?
    a: |
      <<Yes.||c:No.>> Their <<€900||c:$900>> was due a week ago.
  - q: Is Bexley overdue?
    a: |
      Bexley <<hasn't paid, but isn't late yet||c:hasn't paid, and is now late||c:has already paid>>.
  - q: Who should I chase first?
    a: |
      Start with <<Arden Studio||c:Bexley Foods>>, the only one past its due date.<<||u: I've sent them a reminder.>>
  - q: Has either one paid?
    a: |
      <<No.||c:Yes.>> Both invoices are still open.<<||u: Both clients have opened them.>>
- sources:
  - |
    Parcels sent by Swiftlet Post may weigh up to 15 kg. Compensation up to £50 is included, and cover up to £500 costs £4 more. We don't carry aerosols, perfume or loose batteries. Batteries fitted inside a device are fine.
  answers:
  - q: Can I send a 17 kg box?
    a: |
      Your box is <<2 kg too heavy||c:2 kg under the limit>>.<<||u: Their freight service can take it.>>
  - q: Can I post a camera with its battery in?
    a: |
      <<Yes.||c:No.>> Batteries are a problem only when they're loose.
  - q: The contents are worth £35. Do I need the extra cover?
    a: |
      The included cover <<is enough||c:isn't enough>> for a £35 parcel.
  - q: Is a spray can of deodorant OK?
    a: |
      <<That's an aerosol, so they won't carry it||c:They'll carry it for £4 more||c:The rules don't mention aerosols>>.
- sources:
  - |
    Gifts to the Wildmoor Trust of $25 or more get a tax receipt automatically; for smaller gifts you have to ask. Monthly donors receive the magazine, but one-off donors do not. Gifts made before 30 June are matched by a sponsor.
  answers:
  - q: I gave $40. Do I need to request a receipt?
    a: |
      <<No.||c:Yes.>> A gift that size gets one automatically.<<||u: It arrives by email.>>
  - q: I gave $10. How do I get a receipt?
    a: |
      <<You'll have to ask for one||c:One will come automatically||c:You can't get one for that amount>>.
  - q: I made a single $500 gift. Will I get the magazine?
    a: |
      The magazine goes <<only to monthly donors, so you won't||c:to all larger donors, so you will>>.<<||u: You'll get a thank-you card from the director.>>
  - q: Will a gift on 10 June be matched?
    a: |
      It will, because that's <<before||c:after>> the 30 June deadline.
- chat:
  - system: You help customers of Kettering Cycle Works.
  - user: Is my bike ready?
  - call: |
      repair {"ticket":"K-482"}
    result: |
      {"status":"AWAITING_PARTS","quote":88,"approved_up_to":100,"currency":"GBP","paid":false,"shop_days":"Tuesday-Saturday"}
  answers:
  - q: Is my bike finished?
    a: |
      <<It isn't, as the shop is waiting for parts||c:It is, and it's waiting for you to collect||c:It isn't, as the shop is waiting for your approval>>.
  - q: Is the quote inside what I approved?
    a: |
      <<Yes.||c:No.>> <<It's £88, against the £100 you approved||c:It's £100, against the £88 you approved>>.
  - q: Can I drop by on Monday?
    a: |
      The shop is <<closed||c:open>> on Mondays.
  - q: Do I still have to pay?
    a: |
      The repair <<hasn't been paid for yet||c:has already been paid for>>.<<||u: You can pay by card when you collect.>>
- sources:
  - |
    Currency desk at Varga Exchange: there's no commission on amounts above €300, and a flat €6 otherwise. We buy back notes but never coins. Dollars and pounds are always in stock; all other currencies must be ordered 3 days ahead.
  answers:
  - q: I'm changing €150. Is there commission?
    a: |
      <<Yes.||c:No.>> You'd pay <<a flat €6||c:6%>>.
  - q: Can I walk in and get Thai baht today?
    a: |
      Baht <<has to be ordered three days in advance||c:is always kept in stock>>.
  - q: Will they take my leftover change?
    a: |
      They'll buy back <<your notes but not your coins||c:your coins but not your notes>><<||u:, at the rate you originally paid>>.
  - q: What's the commission on €500?
    a: |
      On €500 <<there isn't any||c:it's €6>>.
- sources:
  - |
    Outlet purchases at Brannagh's can be exchanged within 21 days but are not refunded unless faulty. You need the receipt. Underwear and earrings cannot be exchanged. Exchanges can be made at outlet branches only, not at high street shops.
  answers:
  - q: I just don't like the colour. Can I have a refund?
    a: |
      <<No.||c:Yes.>> You can exchange it within <<three weeks||c:three months>> instead.
  - q: The zip was broken when I got it home. Is a refund possible?
    a: |
      A broken zip <<is a fault, so a refund is possible||c:only gets you an exchange, not a refund>>.
  - q: Can I swap boxer shorts for a bigger size?
    a: |
      Boxer shorts <<count as underwear, so they can't be swapped||c:can be swapped if you have the receipt>>.
  - q: It's been ten days. Am I in time to exchange a jumper?
    a: |
      You're still in time. Take it and the receipt to <<an outlet branch||c:any high street shop>>.<<||u: A manager has to approve the swap.>>
- chat:
  - system: You help members of the Pennywhistle cashback site.
  - user: Show my cashback.
  - call: |
      wallet {}
    result: |
      {"confirmed":14.5,"pending":31,"currency":"USD","minimum_withdrawal":20,"only_confirmed_withdrawable":true,"bank_linked":true,"claims":[{"shop":"Lunet","status":"DECLINED"}]}
  answers:
  - q: Can I withdraw now?
    a: |
      <<No.||c:Yes.>> Your confirmed $14.50 is <<below||c:above>> the $20 minimum.
  - q: Is my Lunet claim being paid?
    a: |
      That claim <<was turned down||c:is still pending>><<||u: because a voucher code was used>>.
  - q: Is more of it pending or confirmed?
    a: |
      Most of your cashback is <<still pending||c:already confirmed>><<||u:, and should clear next month>>.
  - q: Is my bank account set up?
    a: |
      <<Yes.||c:No.>> It's already linked.
- sources:
  - |
    Photo prints from Halide Lab cost 20p each, or 12p each when you order at least 100. Files must be JPEG or PNG and no larger than 25 MB. Matte and gloss cost the same. Collection is free; postage is £3.
  answers:
  - q: What's the price per print for 140?
    a: |
      At that quantity they're <<12p||c:20p>> each.
  - q: Do 80 prints get the lower price?
    a: |
      <<You'd need 20 more to get it||c:You're 20 past the number needed to get it>>.
  - q: Can I upload a TIFF?
    a: |
      <<No.||c:Yes.>> The lab takes only JPEG and PNG.<<||u: Their website has a free converter.>>
  - q: Is matte dearer?
    a: |
      Matte <<costs no more than gloss||c:costs a little more than gloss||c:isn't compared with gloss in the price list>>.
- sources:
  - |
    Tool hire at Ruddock's: a weekend hire, from Friday 4 pm to Monday 9 am, is charged as one day. Chainsaws are hired only to certificate holders. Petrol tools must come back with a full tank, or we charge £15. Electric tools need no deposit.
  answers:
  - q: If I have a sander over Saturday and Sunday on a weekend hire, do I pay for two days?
    a: |
      You'd pay for <<just one day||c:both days>>.
  - q: I have no certificate. Can I hire a chainsaw?
    a: |
      Without a certificate <<you can't hire one||c:you can hire one for an extra £15>>.<<||u: The shop runs a one-day course.>>
  - q: I'm returning the petrol mower half full. Is there a charge?
    a: |
      <<Yes.||c:No.>> It'll cost you <<£15||c:€15>>.
  - q: What deposit is there on an electric drill?
    a: |
      <<There's none on an electric drill||c:The terms don't cover deposits for electric tools>>.
- chat:
  - system: You help customers of Amberly Pensions.
  - user: Show my pension.
  - call: |
      pension {"member":"AP-930"}
    result: |
      {"member_age":54,"earliest_access_age":57,"your_contribution_pct":4,"employer_contribution_pct":6,"beneficiary_named":false,"transfers_in_allowed":true}
  answers:
  - q: Can I start drawing it now?
    a: |
      You're <<three years too young||c:already old enough>> to draw it.
  - q: Does my employer put in more than I do?
    a: |
      <<Yes.||c:No.>> <<They pay 6% and you pay 4%||c:They pay 4% and you pay 6%>>.
  - q: Have I said who should inherit it?
    a: |
      You <<haven't named anyone yet||c:have already named someone>><<||u:, so it would go to your estate>>.
  - q: Can I move an old pension into this one?
    a: |
      You can, as the plan accepts transfers in<<||u: free of charge>>.
- sources:
  - |
    The Sable Row farmers' market takes place on the first Saturday of each month, except in January. Stalls cost £30, or £18 for charities. Traders must be based within 40 miles and be set up by 8:30 am.
  answers:
  - q: Is there a market in January?
    a: |
      January is the one month <<without a market||c:with two markets>>.
  - q: My farm is 26 miles away. Is that close enough?
    a: |
      <<Yes.||c:No.>> You're <<within||c:beyond>> the 40-mile radius.
  - q: We're a registered charity. What's our stall fee?
    a: |
      You'd pay the <<reduced £18||c:full £30>><<||u:, and a gazebo is provided>>.
  - q: Could I arrive at 9 to set up?
    a: |
      Nine is <<too late||c:early enough>>, as stalls must be ready by half past eight.
- sources:
  - |
    Pre-orders at Glyph Games are charged on dispatch, not when you order. If the price falls before release, you pay the lower price. Collector's editions are limited to one per customer. Download codes are non-refundable once revealed.
  answers:
  - q: Will I be charged today if I pre-order next year's game?
    a: |
      <<No.||c:Yes.>> Payment is taken when the game <<is sent out||c:reaches you>>.
  - q: I ordered at $60 and it fell to $52 before release. What do I pay?
    a: |
      You'll pay <<$52||c:$60>><<||u:, and you keep the pre-order bonus>>.
  - q: Can I buy two collector's editions?
    a: |
      Two would be <<over||c:within>> the limit per customer.
  - q: I've looked at my code but not used it. Can I get a refund?
    a: |
      <<Revealing the code ended your chance of a refund||c:You can have a refund until the code is used>>.
- chat:
  - system: You help customers of Norrby Opticians.
  - user: What can I get with my voucher?
  - call: |
      voucher {"id":"V-61"}
    result: |
      {"value_gbp":70,"redeemed":false,"valid_for":["frames","lenses"],"not_valid_for":["sunglasses","eye tests"],"change_given":false}
  answers:
  - q: Is it still unused?
    a: |
      <<Yes.||c:No.>> The full <<£70||c:€70>> is there to spend.
  - q: Can I put it towards a sight test?
    a: |
      It works for <<frames and lenses, but not eye tests||c:eye tests, but not frames and lenses>>.<<||u: Designer ranges are included.>>
  - q: If my frames are £55, do I get the rest back?
    a: |
      You <<wouldn't get||c:would get>> the other £15 as change.
  - q: Will it cover £95 frames?
    a: |
      <<No.||c:Yes.>> You'd have <<£25||c:£15>> left to pay.
