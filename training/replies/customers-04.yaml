- sources:
  - |
    # Stagedoor Tickets
    ## If the event is cancelled
    We refund the ticket price and booking fee automatically within 14 days. Postage is not refunded once tickets have been sent.
    ## If it is postponed
    Your tickets stay valid. If you cannot make the new date, request a refund within 21 days of the announcement.
    ## If you cannot go
    No refunds. You may list tickets on our resale page at no more than face value, until six hours before the show. We keep 10% when they sell. A change of support act is not grounds for a refund.
  answers:
  - q: My concert has been moved to a date when I'm away. Will I be refunded automatically?
    a: |
      <<No, for a postponed show you have to ask for the refund.||c:Yes, for a postponed show the refund goes out by itself.>> You've got <<**three weeks**||c:**two weeks**>> from the announcement to request it. If you do nothing, your tickets <<remain good for the new date||c:are cancelled and resold>>.
  - q: I can't go any more. If I resell my £80 ticket at face value, what do I end up with?
    a: |
      You'd receive <<**£72**||c:**£70**>> once Stagedoor has taken its cut. You <<can't ask more than||c:can't ask less than>> face value. Listing is possible until six hours before the show<<||u:, and most tickets sell within a day>>.
  - q: The gig was called off after my tickets came in the post. What do I get back?
    a: |
      You'll get back <<the ticket price and the booking fee||c:the ticket price but not the booking fee>>. Since the tickets were already sent, <<the postage isn't refunded||u:you'll need to post them back first>>. The money should arrive within 14 days <<without you doing anything||c:of you filling in a claim>>.
- sources:
  - |
    Reporting a death to Eldermoor Bank

    Call our bereavement team or visit a branch with the death certificate and your own ID. We freeze sole accounts and stop their Direct Debits and standing orders. Joint accounts pass to the surviving holder and keep working as usual.

    Where the person's balances total £30,000 or less, we release the money on a signed declaration. Above that we need a grant of probate. Funeral bills and inheritance tax can be paid from a frozen account before probate: send us the invoice and we pay it directly. Wakes and headstones do not count as funeral bills.
  answers:
  - q: My mother had £42,000 with the bank. Do I need probate, and can I pay for the funeral meanwhile?
    a: |
      <<n:I'm very sorry for your loss.>> <<You will need probate, as her balance is over the £30,000 limit.||c:You won't need probate, as her balance is under the £50,000 limit.>> The funeral can be paid for before then: send in the invoice and <<the bank will settle it directly||c:the bank will reimburse you once you've paid>>. That <<doesn't extend to||c:also extends to>> a wake or headstone.
  - q: My husband has died. Will our joint account be frozen?
    a: |
      <<No, it becomes yours and carries on as normal.||c:Yes, it's frozen until probate has been granted.>> Any accounts in his name alone will be frozen, and their regular payments will <<stop||c:continue>>. To let the bank know, you'll need the death certificate and <<your own ID||u:a copy of his will>>.
  - q: Dad only had about £8,000 in his account. How do I get it released?
    a: |
      For that amount, <<a **signed declaration** is enough||c:a **grant of probate** is required>>. Start by phoning the bereavement team or going into a branch<<||u:, where you'll be given a dedicated case handler>>. <<The guidance doesn't say how long the payout takes.||u:The payout usually takes about a week.>>
- sources:
  - |
    pitch,low_season,high_season,electric,max_people
    Meadow tent,€18,€27,no,4
    Riverside tent,€24,€35,yes,4
    Motorhome,€29,€42,yes,6
    Cabin,€70,€110,yes,5
  - |
    Camping Les Aulnes: prices are per pitch per night. High season is July and August, when the minimum stay is three nights (seven in cabins). Dogs cost €4 a night and are not allowed in cabins. The gate is closed to vehicles from 22:30 to 07:00. Open fires are banned, but raised barbecues are fine. Showers are free. The pool opens from June to September.
  answers:
  - q: We want a tent pitch with power for four nights in August. What will it cost?
    a: |
      You'll need a <<**Riverside**||c:**Meadow**>> pitch, as it's the only tent option with electricity. Four nights in August come to <<€140||c:€96>>. That price is <<for the whole pitch||c:for each person>>, which takes up to four people.
  - q: Could we book a cabin for a weekend in July with our dog?
    a: |
      <<Unfortunately, that won't work.||c:Yes, that will work nicely.>> Cabins don't accept dogs, and in July they have to be booked for at least <<a week||c:three nights>>. On the other pitches, your dog can stay for €4 <<a night||c:a stay>>.
  - q: We're coming in May. Can we swim in the pool and have a campfire?
    a: |
      <<Neither, I'm afraid.||c:Just the pool, I'm afraid.>> The pool season starts in <<June||c:July>>, and open fires aren't permitted. You can cook on a raised barbecue, though<<||u:, and reception lends them out>>.
- sources:
  - |
    Tessel Robo 5 vacuum: maintenance

    Dustbin: empty after every run. Can be rinsed.
    Filter: tap clean weekly and replace every two months. Keep it dry.
    Main brush: clear hair weekly, or twice a week with pets. Replace every nine months.
    Sensors: wipe monthly with a dry cloth.

    The robot crosses thresholds up to 18 mm. Its cliff sensors may mistake black carpet for a drop and avoid it; do not tape over them. It stores maps for three floors and connects to 2.4 GHz Wi-Fi only. Below 15% battery it returns to the dock, then resumes where it stopped.
  answers:
  - q: Why does my robot refuse to go on my black rug?
    a: |
      It's probably <<mistaking the dark rug for a drop||c:mistaking the dark rug for a wall>>. That's a known quirk of its cliff sensors<<||u:, which a software update will fix>>. <<Please don't cover them with tape to get around it.||c:You can cover them with tape to get around it.>>
  - q: I have two cats. What upkeep does it need?
    a: |
      <<n:Here's the routine:>>

      - Empty the bin <<each time it runs||c:once a week>>.
      - Pull hair off the main brush <<**twice a week**||c:**every two weeks**>>, since you have pets.
      - Tap the filter clean weekly, and swap it every <<two||c:nine>> months.
      - Give the sensors a dry wipe once a month.
  - q: It went back to the dock halfway through cleaning. Is something wrong?
    a: |
      Probably not, as it heads home when the battery drops under <<15%||c:18%>>. Afterwards, it <<picks up where it left off||c:starts over from the beginning>>.<<||u: Switching to quiet mode will help it finish in one go.>>
- sources:
  - |
    Moving home with Larkspur Energy

    Tell us between 28 days and two days before you move. On moving day, send a meter reading from the old home; with a smart meter we take it for you. Without a reading, we estimate. Your final bill arrives within six weeks, and any credit is refunded within ten working days of that bill.

    You can take a fixed tariff to the new address with no exit fee, unless that home has a prepayment meter. If you leave us instead, the exit fee is £50 per fuel. Keep your Direct Debit open until the final bill is settled.
  answers:
  - q: I have gas and electricity on a fix and want a different supplier at my new place. What will it cost to leave?
    a: |
      Leaving would cost you <<**£100**||c:**£50**>> in total for the two fuels. You could avoid that by taking the tariff with you, provided the new home <<doesn't have a prepayment meter||c:has a prepayment meter>>. Either way, tell Larkspur at least <<two days||c:28 days>> before the move.
  - q: I've got a smart meter. Is there anything I need to do on moving day?
    a: |
      <<You don't need to send a reading, as Larkspur takes it for you.||c:You still need to send a reading, as Larkspur can't take it for you.>> Just <<leave your Direct Debit running||c:cancel your Direct Debit rather than waiting>> until the last bill is paid. That bill should come within six weeks<<||u: by email>>.
  - q: I'm in credit. When will I see that money after I move?
    a: |
      It'll be refunded within ten working days of <<your final bill||c:your moving day>>. The bill itself can take up to <<six weeks||c:four weeks>>. If Larkspur has no meter reading, it will <<use an estimate||c:hold the bill until it gets one>>.
- sources:
  - |
    {"insurer":"Porchlight Renters","personal_property_limit":30000,"deductible":500,"liability_limit":100000,"sublimits":{"jewelry_theft":1500,"bicycles":1000,"cash":200},"covered":["fire","theft, at home or away","burst pipes","windstorm"],"excluded":["flood","earthquake","bed bugs","roommates' belongings"],"payout_basis":"replacement cost","add_ons":[{"name":"Scheduled jewelry","monthly":6,"requires":"appraisal","selected":false},{"name":"Earthquake","monthly":9,"selected":true}]}
  - |
    An add-on marked as selected overrides the matching exclusion or sublimit. Changes to add-ons take effect the day after you request them. Claims must be filed within 60 days of the loss.
  answers:
  - q: My laptop was stolen from a coffee shop. Does my policy help?
    a: |
      <<Yes, theft is covered even when you're away from home.||c:No, theft is covered only when it happens at home.>> You'd be paid based on <<what it costs to replace||c:its depreciated value>>, subject to your $500 deductible. Be sure to file within 60 days<<||u: and include the serial number>>.
  - q: Am I protected against earthquakes and floods?
    a: |
      <<You're covered for earthquakes but not for floods.||c:You're not covered for either earthquakes or floods.>> The earthquake add-on is on your policy at <<$9||c:$6>> a month. <<No flood add-on is listed.||u:Flood cover can be bought through a partner insurer.>>
  - q: I just got a $5,000 engagement ring. Is it fully insured if it's stolen?
    a: |
      <<n:Congratulations!>> <<Right now it isn't, because stolen jewelry is capped at **$1,500**.||c:Yes it is, because stolen jewelry is covered up to **$30,000**.>> You can add scheduled jewelry coverage for $6 a month, <<though you'll need an appraisal||c:with no need for an appraisal>>. It would start <<the day after||c:the same day>> you ask.
- sources:
  - |
    Unlocking a Finch Wireless phone

    Postpaid phones can be unlocked once they are fully paid off and have been active for 60 days. Prepaid phones need 12 months of service. Deployed military personnel can unlock at any time by showing their orders, even with installments remaining, though those are still owed. Phones reported lost or stolen are never unlocked.

    Unlocking is free. Request it in your online account, and we process it within two business days. Former customers can request it by phone. We cannot unlock devices sold by other carriers or guarantee that yours will work on another network.
  answers:
  - q: I'm being deployed next month and still owe $300 on my phone. Can I get it unlocked?
    a: |
      <<Yes, just show Finch your deployment orders.||c:No, you'll have to pay off the phone first.>> The $300 <<still has to be paid||c:is written off for deployed customers>>. Unlocking is free and takes up to two business <<days||c:weeks>>.
  - q: I've had my prepaid phone for five months. How much longer until I can unlock it?
    a: |
      You have another <<**seven months**||c:**twelve months**>> to go. The shorter 60-day wait is just for <<postpaid phones that are paid off||c:prepaid phones bought outright>>. When the time comes, make the request in your online account<<||u:, and you'll be texted a code>>.
  - q: I left Finch last year. Can they still unlock my old phone, and will it work with my new carrier?
    a: |
      You can still ask, and as a former customer you'd do that <<over the phone||u:at any Finch store>>. <<There's no charge.||c:There's a small charge.>> Finch <<doesn't promise||c:guarantees>> that the phone will work on a different network.
- sources:
  - |
    Cellar Post wine club

    | Case | Bottles | Price | Sent |
    |---|---|---|---|
    | Taster | 3 | £39 | Monthly |
    | Classic | 6 | £66 | Every two months |
    | Reserve | 12 | £180 | Quarterly |

    Delivery is £5 on Taster and free on the others. Choose red, white or mixed; Reserve is mixed only. If you dislike a bottle, tell us within 30 days and we will credit it, up to two bottles a year. Corked bottles are always replaced and do not count towards that limit. An adult must sign for each delivery.
  answers:
  - q: Which case is cheapest per bottle?
    a: |
      <<**Classic**||c:**Reserve**>> is the best value, at £11 a bottle. A Classic case comes <<every other month||c:twice a month>> with free delivery. Taster is the only one where you pay for shipping<<||u:, as it goes by express courier>>.
  - q: I've already had two credits this year and now I've got a corked bottle. Am I out of luck?
    a: |
      <<Not at all, since corked bottles are replaced regardless.||c:I'm afraid so, since corked bottles count towards your limit.>> The two-a-year cap is for wines <<you simply didn't enjoy||c:that arrive with a fault>>.<<||u: Hang on to the cork, as they may ask to see it.>>
  - q: I only drink red and I'm often out during the day. Will this work for me?
    a: |
      You can go all-red with <<Taster or Classic, but not Reserve||c:Classic or Reserve, but not Taster>>. Delivery could be trickier, because <<an adult has to sign for it||c:you have to sign for it personally>>. <<Nothing here says whether you can pick a time slot.||u:You can pick an evening slot at checkout.>>
- sources:
  - |
    ## Foxglove Hall student rooms
    ### Standard: £145 a week
    Shared bathroom. 40-week contract.
    ### En-suite: £178 a week
    40- or 51-week contract.
    ### Studio: £230 a week
    Own kitchen and bathroom. 51 weeks only. Couples allowed for £30 a week more.
    ## All rooms
    Rent includes bills, Wi-Fi and contents insurance; laundry is extra. Pay in three instalments with a UK guarantor, or in full without one. If you miss your grades or are refused a visa, send proof within three days to cancel free. Otherwise you remain liable until a replacement tenant is found.
  answers:
  - q: I'm an international student with no one in the UK to back me. How do I pay, and what if my visa is refused?
    a: |
      Without a UK guarantor, you'll need to pay <<**all the rent in one go**||c:**in three instalments**>>. If your visa is turned down, you can cancel <<at no cost||c:for one week's rent>>. Just send evidence within <<three days||c:three weeks>>.
  - q: Can my girlfriend live with me?
    a: |
      Yes, if you take <<a **Studio**||c:an **En-suite**>>. For the two of you, a Studio comes to <<£260||c:£290>> a week, with bills and Wi-Fi included. It's only offered on a <<51-week||c:40-week>> contract.
  - q: I want my own bathroom but don't want to pay for more than 40 weeks. What fits?
    a: |
      The **En-suite** is the only room that ticks both boxes, at <<£178||c:£145>> a week. That covers your bills, Wi-Fi and <<insurance for your belongings||u:a weekly room clean>>. Laundry <<costs extra||c:is free too>>.
- sources:
  - |
    Aldous Jewellers: rings

    One free resize is included within 90 days of purchase, up to two sizes either way. Later or larger changes cost from $60. Resizing takes about two weeks. Titanium and full eternity rings cannot be resized, but we will exchange them for another size once within the same 90 days.

    Unworn rings can be returned within 30 days. Engraved rings cannot be returned or exchanged, though they can be resized if the metal allows. Cleaning is free for life. Lost stones are replaced free for two years, provided we have inspected the ring every six months.
  answers:
  - q: The plain titanium band I bought last month is too tight. Can they stretch it?
    a: |
      <<No, titanium rings can't be resized.||c:Yes, titanium rings get one free resize.>> You can swap it for a different size <<once||c:as many times as you need>> within 90 days of buying it. That offer <<doesn't apply if it's been engraved||c:applies even if it's been engraved>>.
  - q: A stone fell out of my ring after 14 months. I've never taken it in for a check. Is the repair free?
    a: |
      <<Unfortunately, you wouldn't qualify for a free stone.||c:Fortunately, you'd still qualify for a free stone.>> You're inside the two-year window, but the cover depends on Aldous inspecting the ring <<twice a year||c:every two years>>. <<The policy doesn't give a price for replacing a stone.||u:Replacing a small stone usually costs less than a resize.>>
  - q: I got an engraved gold ring three weeks ago and it's one size too big. What can I do?
    a: |
      You can have it resized <<**for free**||c:**from $60**>>, which takes around <<a fortnight||c:two days>>. Returning it isn't an option because of the engraving.<<||u: They'll lend you a temporary ring while you wait.>>
- sources:
  - |
    Entry to the Republic of Velmora

    Tourists from List A countries may stay 60 days without a visa. Those from List B need an e-visa, which costs $45, allows 30 days and takes up to five working days. It is single entry. Everyone needs a passport valid for six months beyond the departure date and proof of onward travel.

    Passengers in transit for under 24 hours need no visa if they stay airside. Children need their own e-visa, but those under 12 pay no fee. A stay can be extended once, by 30 days, at an immigration office. Overstays are fined $20 a day.
  answers:
  - q: We're from a List B country, two adults and a 7-year-old. What will visas cost us?
    a: |
      You'll pay <<**$90**||c:**$135**>> altogether. Your child <<still needs an e-visa, but it's free||c:doesn't need an e-visa of their own>>. Allow up to five working days for processing<<||u:, and print a copy for the border>>.
  - q: I have a nine-hour layover and a List B passport. Do I need a visa?
    a: |
      Not if you <<stay airside||c:stay within the city>>, since your layover is under 24 hours. To leave the airport, you <<would need the $45 e-visa||c:would only need your boarding pass>>. An e-visa is good for <<one entry||c:multiple entries>>.
  - q: I'm on List A and would like to stay about 80 days. Is that doable?
    a: |
      Yes, but you'll need an extension, because your visa-free stay is <<60||c:30>> days. You can add another 30 by applying <<at an immigration office||c:online rather than at an office>>. Staying on without one costs $20 for each extra day<<||u: and can get you barred from returning>>.
- sources:
  - |
    Ambercard balance transfer offer

    Introductory rate: 0% for 18 months on transfers made in the first 60 days
    Transfer fee: 3%, minimum £5
    Later transfers: 24.9%
    Purchases: 0% for three months, then 24.9%
    Maximum transfer: 90% of your credit limit
    Not accepted: balances from other Ambercard accounts

    You must make at least the minimum payment each month. A late payment costs £12 and ends all introductory rates. Transfers usually complete by the next working day; keep paying your old card until yours does. We do not close the old card for you.
  answers:
  - q: My limit is £3,000. Can I move a £3,000 balance over?
    a: |
      Not all of it, as the most you can transfer is <<**£2,700**||c:**£2,910**>>. There's a 3% fee on what you move. Do it within your first <<60||c:90>> days to get 18 months interest-free. The debt also <<can't||c:has to>> come from another Ambercard.
  - q: What's the worst that happens if I pay a few days late?
    a: |
      The big risk is that you <<**lose your 0% rates**||c:**lose your 0% rate on purchases only**>>. You'd also be charged <<£12||c:£5>>.<<||u: A first slip is normally forgiven if you call.>> <<n:A calendar reminder might be worth setting up.>>
  - q: Is new spending interest-free for the whole 18 months as well?
    a: |
      <<No, purchases only get **three months** at 0%.||c:Yes, purchases get the same **18 months** at 0%.>> Once that's over, they're charged at <<24.9%||c:3%>>. Also note that your old card <<stays open unless you close it yourself||c:is closed for you after the transfer>>.
- sources:
  - |
    Stage 2 water restrictions, City of Dry Fork

    Sprinklers: odd-numbered addresses on Tuesday and Saturday, even-numbered on Wednesday and Sunday. Not between 10 am and 6 pm.
    Hand watering and drip systems: any day, any time.
    New lawns: daily watering for 21 days, with a free permit.
    Cars: wash with a bucket or at a commercial car wash. No hoses.
    Pools: topping up is allowed; filling an empty pool is not.

    The first offense brings a warning, the second a $100 fine and each later one $250. Homes on private wells are exempt.
  answers:
  - q: I live at 418 Cedar Street. When can I run my sprinklers?
    a: |
      With an even house number, your days are <<**Wednesday and Sunday**||c:**Tuesday and Saturday**>>. Run them <<before 10 am or after 6 pm||c:between 10 am and 6 pm>>. Watering by hand is fine <<whenever you like||c:only on those same days>>.
  - q: I just laid new sod. Will it have to survive on two days a week?
    a: |
      No, you can water it every day for <<three weeks||c:three months>>. You'll need a permit, which <<doesn't cost anything||c:costs $100>><<||u: and should be displayed in your front window>>.
  - q: I already got one warning. What if they catch me hosing down my car?
    a: |
      That would be your second offense, so you'd be fined <<**$100**||c:**$250**>>. To stay within the rules, use a bucket or <<go to a car wash||c:fit a shutoff nozzle to your hose>>. The restrictions <<don't apply||c:apply equally>> if your home is on a private well.
- sources:
  - |
    Lumora TV warranty: two years on parts and labour. Sets of 50 inches and larger are repaired in your home; smaller ones must be sent in, with shipping paid by us. Dead pixels are covered when there are five or more. Burn-in is excluded, except on the OLED Pro range. Remote controls are covered for six months. A repair does not restart the warranty.
  - |
    Lumora Care+ (optional, £129): extends cover to five years in total and adds one accidental damage claim. It must be bought within 60 days of the TV and can be transferred to a new owner.
  answers:
  - q: My 55-inch set stopped working after a year. Do I have to ship it somewhere?
    a: |
      <<No, a TV that size is fixed in your home.||c:Yes, a TV that size has to be sent in.>> You're within the two-year warranty, so <<parts and labour are both covered||c:parts are covered but labour isn't>>. The repair <<won't reset||c:will reset>> your warranty period.
  - q: I've spotted three dead pixels on my new TV. Is that enough for a claim?
    a: |
      <<Not quite, as it takes at least **five**.||c:Yes, as it only takes **two** or more.>> If more appear during your <<two||c:three>> years of cover and you reach five, you can claim then.<<||u: Running the built-in pixel refresh may clear them.>>
  - q: I bought my TV a month ago. Is it too late for Care+, and what would it add?
    a: |
      You still have time, since it's available for <<60 days||c:six months>> after you buy the TV. For £129, you get <<**three extra years**||c:**five extra years**>> of cover and one claim for accidental damage. If you sell the set, the plan <<can go with it||c:comes to an end>>.
- sources:
  - |
    Roadmate breakdown cover

    | Level | Per year | Roadside repair | At home | Towing | Hire car |
    |---|---|---|---|---|---|
    | Local | £45 | Yes | No | Nearest garage | No |
    | National | £80 | Yes | Yes | Anywhere in the UK | No |
    | Total | £125 | Yes | Yes | Anywhere in the UK | Up to 3 days |

    "At home" means within a quarter of a mile of your address. Cover follows the vehicle, whoever is driving. It begins 24 hours after purchase; immediate help costs an extra £90. Parts are not included. Limit: five call-outs a year.
  answers:
  - q: My car won't start on my driveway and I have Local. Will they come out?
    a: |
      <<Unfortunately, Local doesn't cover breakdowns at home.||c:Good news, Local covers breakdowns at home too.>> You'd have to be more than <<a quarter of a mile||c:a mile>> from your address. The cheapest level with home cover is <<National, at £80||c:Total, at £125>> a year.
  - q: If my daughter borrows the car and breaks down, is she covered?
    a: |
      <<Yes, because the cover goes with the car rather than the driver.||c:No, because the cover goes with the driver rather than the car.>> You get up to five call-outs <<a year||c:a month>>. Any parts needed would be <<extra||c:included>>.
  - q: I'm stuck at the roadside right now with no cover. Can I buy Local and get help today?
    a: |
      You can, but with the surcharge for immediate help it comes to <<**£135**||c:**£90**>>. If they can't fix it there, Local gets you a tow to <<the closest garage||c:any garage in the UK>>.<<||u: A patrol usually arrives within the hour.>> <<n:Stay safe out there.>>
- sources:
  - |
    Selling on Rummage

    Listing is free for your first 50 items each month, then 20c each. When an item sells we take 9% of the price, capped at $40. Postage is not counted.

    Ship within five days or the order is cancelled. Funds are released two days after delivery, or after 14 days for your first three sales. Buyers can return items that are not as described, at your expense, but not for fit or a change of mind. Orders over $100 must be sent with tracking. Used cosmetics and replicas may not be listed.
  answers:
  - q: I'm selling a $700 guitar. What's Rummage's cut?
    a: |
      They'll take <<**$40**, since that's where the fee is capped||c:**$63**, since the fee is a flat 9%>>. At that price, tracked shipping is <<required||c:optional>>. Send it within five days, or <<the sale will be called off||u:your seller rating will drop>>.
  - q: My first ever sale was delivered four days ago. Why haven't I been paid?
    a: |
      <<n:That's an understandable worry.>> Money from your first <<three||c:five>> sales is held for <<**14 days**||c:**30 days**>><<||u: while your identity is checked>>. After those, you're paid two days after delivery.
  - q: A buyer says the jeans don't fit and wants a refund. Do I have to take them back?
    a: |
      <<No, a poor fit isn't a valid reason for a return.||c:Yes, a poor fit is a valid reason for a return.>> It would be different if the jeans <<didn't match your description||c:were simply no longer wanted>>. With a valid return, <<you'd||c:the buyer would>> cover the cost.
- sources:
  - |
    Notice to residents of Sycamore Tower: parking and parcels

    From 1 October, garage spaces cost $95 a month and outdoor spaces $50. Each apartment may rent one garage space; second cars go outdoors. Residents with a disability placard pay nothing for their first space. Guests can park in the marked bays for up to 48 hours with a pass from the front desk. Cars without a pass are towed at the owner's cost.

    The parcel room holds deliveries for seven days, then returns them to the sender. Tell the desk if you are traveling and we will hold them for up to 30.
  answers:
  - q: We have two cars. Can both go in the garage, and what would we pay?
    a: |
      <<Only one can, so the other would have to park outside.||c:Both can, as each apartment gets two garage spaces.>> From October 1, one space of each kind adds up to <<**$145**||c:**$190**>> a month. If you have a disability placard, <<your first space is||c:both spaces are>> free.
  - q: My parents are driving up for a night. Where do they leave their car?
    a: |
      They can use the marked guest bays for up to <<two days||c:seven days>>. Pick up a pass from the front desk<<||u: and give their license plate number>>. Without one, the car will be <<towed at their expense||c:towed at the building's expense>>.
  - q: I'm away for three weeks and expecting a package. Will it be sent back?
    a: |
      Not if you <<let the front desk know you're traveling||u:pay a small storage fee>>. They'll then keep it for as long as <<30 days||c:60 days>>. Otherwise, it goes back to the sender after <<a week||c:48 hours>>.
- sources:
  - |
    Echo Lane audiobooks

    The One plan costs £8 a month for one credit, and the Two plan £14 for two. A credit buys any title, which is yours to keep even after you cancel. Both plans also include the Open Shelf streaming catalogue, available only while you are a member.

    Credits expire 12 months after issue, or immediately on cancellation. You can pause once a year for up to three months; while paused you can spend credits but cannot stream Open Shelf. Titles bought with a credit can be exchanged within 30 days if you have heard less than a quarter.
  answers:
  - q: If I cancel, do I lose all my books?
    a: |
      No, <<anything you bought with a credit stays yours||c:anything you streamed from Open Shelf stays yours>>. You will lose <<Open Shelf||u:your bookmarks>>, though. Spend any leftover credits first, because they expire <<as soon as you cancel||c:a year after you cancel>>.
  - q: I'm halfway through a book I bought last week and I can't stand the narrator. Can I swap it?
    a: |
      <<I'm afraid you've listened to too much of it to swap.||c:Yes, you're still able to swap it for another.>> Exchanges are for books where you've heard under <<**25%**||c:**75%**>>, within 30 days. You could try something from Open Shelf, which <<comes with both plans||c:comes only with the Two plan>>.
  - q: I've got a backlog of credits. Can I take a break without losing them?
    a: |
      Yes, you can pause for up to three months, <<once a year||c:twice a year>>. During the break, <<you can still use your credits, but Open Shelf is unavailable||c:you can still use Open Shelf, but your credits are locked>>. Keep an eye on older credits, as each lasts <<12||c:six>> months from when it was issued.
- sources:
  - |
    Tumbleweed convertible car seat

    Rear-facing: 4 to 40 lb. Required until at least age 2. Harness straps at or below the shoulders.
    Forward-facing: 26 to 65 lb. Straps at or above the shoulders. Always attach the top tether.
    Booster: 40 to 100 lb, from age 4, using the vehicle's belt.

    Install with either the lower anchors or the seat belt, never both. For a child over 45 lb, use the seat belt. Replace the seat after any crash, or eight years after the date of manufacture. The cover is machine washable in cold water; wipe the straps by hand.
  answers:
  - q: My son is 18 months and 28 lb. Can I turn him to face forward?
    a: |
      <<Not yet: he's heavy enough, but he has to face the rear until he's at least **two**.||c:Yes: he's heavy enough, and weight is all that counts for facing **forward**.>> The seat works rear-facing up to <<40 lb||c:65 lb>>. In that position, keep the straps level with his shoulders or <<lower||c:higher>>.
  - q: Wouldn't it be safer to use the anchors and the seat belt together?
    a: |
      <<No, the manual says to use one or the other, never both.||c:Yes, the manual says to use both together whenever you can.>> Once your child is over 45 lb, go with the <<seat belt||c:lower anchors>>. When facing forward, the top tether is <<a must||c:optional>>.
  - q: We had a minor fender bender and the seat looks fine. Can we keep using it?
    a: |
      <<n:I'm glad it was only minor.>> <<The seat should be replaced after any crash, even a small one.||c:The seat only needs replacing after a serious crash.>><<||u: Your car insurer will normally pay for the new one.>> Even without an accident, these seats expire eight years after they were <<made||c:bought>>.
- sources:
  - |
    Farflung Money: sending abroad

    destination,fee,bank_deposit,cash_pickup,mobile_wallet
    Philippines,$2.99,same day,minutes,minutes
    Mexico,$3.99,minutes,minutes,not offered
    Kenya,$1.99,2 days,not offered,minutes
    India,$0,same day,not offered,not offered

    Paying by credit card adds 3% of the amount sent. Your exchange rate is locked when you confirm. Unverified customers can send $1,000 a month; upload an ID to raise this to $15,000. You can cancel for a full refund within 30 minutes, unless the money has already been collected or deposited. For cash pickup, the recipient needs photo ID and the reference number.
  answers:
  - q: What's the fastest way to get money to my sister in Kenya?
    a: |
      Send it to her <<**mobile wallet**||c:**nearest cash pickup point**>>, and it'll be there in minutes. A bank deposit takes <<two days||c:a few hours>>. The fee is $1.99, plus 3% if you pay by <<credit||c:debit>> card.
  - q: I need to send $2,500 to India but the site won't let me. Why not?
    a: |
      You may not be verified yet, which limits you to $1,000 <<a month||c:a day>>. Uploading an ID lifts that to $15,000<<||u:, usually within minutes>>. India is also the only listed destination <<with no transfer fee||c:without cash pickup>>.
  - q: I sent cash to Mexico ten minutes ago with the wrong amount. Can I undo it?
    a: |
      Yes, <<as long as it hasn't been picked up yet||c:even if it has already been picked up>>. You have <<half an hour||c:24 hours>> to cancel, and you'd get <<all your money back||c:your money back minus the fee>>.
- sources:
  - |
    Subject: Changes to your Bramble TV package

    Hello Idris,

    From 1 March, your Entertainment pack rises from £24 to £27 a month. Your Sports add-on stays at £18. The Wildside channel leaves on 15 February, and two new film channels join in April at no extra cost.

    Because of the price rise, you may leave without an exit fee if you tell us within 30 days of this email, even though your contract runs until November. Add-ons can be dropped at any time with 31 days' notice. Customers on our social tariff are not affected. Recordings are lost when you return the box.
  answers:
  - q: What will my total bill be after the change?
    a: |
      From <<1 March||c:15 February>>, you'll pay <<**£45 a month**||c:**£42 a month**>> for Entertainment and Sports together. Only the <<Entertainment pack||c:Sports add-on>> is going up.
  - q: I'm under contract until November. Do I just have to accept this?
    a: |
      No, the price rise lets you walk away <<without an exit fee||c:for a reduced exit fee>>. You need to tell Bramble within 30 days of <<the email||c:the new price starting>>. Watch your recordings first, as <<they'll be gone once the box goes back||c:they're only kept for a month after the box goes back>>.
  - q: Am I getting anything new for the extra money?
    a: |
      Yes, two <<film||c:sports>> channels arrive in April. On the other hand, you're losing Wildside in <<mid-February||c:early March>>. <<The email doesn't give a reason for the price increase.||u:Bramble puts the increase down to higher programme costs.>> <<n:Would you like to look at ways to cut the bill?>>
- sources:
  - |
    Clarion Opticians: buying glasses

    Frames include standard single-vision lenses. Varifocals add £90, thinning £45 and tints £30. Buy a pair with frames priced £99 or more and get a second pair of frames of equal or lower value free; lens upgrades on the second pair are charged as normal.

    Single-vision glasses are ready in five days and varifocals in ten. If you cannot get used to varifocals within 60 days, we swap them for separate reading and distance pairs at no charge. Prescriptions must be under two years old and can come from any optician. Adjustments are always free.
  answers:
  - q: How much would £120 frames be with varifocals, and how long would they take?
    a: |
      They'd cost <<**£210**||c:**£165**>> and be ready in <<ten||c:five>> days. Those frames also qualify you for a free second pair of the same value or less. If you want varifocals in that pair too, <<you'd pay for the upgrade again||c:the upgrade is free as well>>.
  - q: I've had my varifocals a month and they still make me dizzy. Am I stuck with them?
    a: |
      <<No, you're still inside the 60-day window to change them.||c:Yes, you're just outside the 21-day window to change them.>> Clarion will <<give you one pair for reading and one for distance||u:retest your eyes and remake the lenses>> instead. The swap <<won't cost you anything||c:will cost you £45>>.
  - q: Can I use a prescription I got from another optician last year?
    a: |
      <<Yes, it doesn't matter which optician it came from.||c:No, it has to come from one of Clarion's own opticians.>> Prescriptions need to be less than <<two years||c:six months>> old. Basic single-vision lenses come with the frames<<||u:, along with an anti-scratch coating>>.
