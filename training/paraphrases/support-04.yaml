- sources:
  - |
    Solvane Air: if your bag is delayed

    Report it at the baggage desk before leaving the airport, or online within 48 hours. While you are away from home we repay reasonable essentials up to $60 a day for five days; in Premier class the limit is $120 a day. If the bag is delayed on the flight back to your home city, we do not pay for essentials. Keep your receipts and submit them within 21 days of getting the bag back.

    We deliver found bags free to any address within 150 km. The checked bag fee is refunded if the delay exceeds 12 hours. After 21 days a bag is declared lost.
  answers:
  - q: I flew economy to my holiday and my case took three days to show up. How much can I claim for clothes?
    a: |
      <<n:Not a great start to a holiday.>> You can claim up to <<**$180**||c:**$360**>> for those three days. Send in your receipts within three weeks of <<the case being returned to you||c:your flight landing>>. You're also due your bag fee back.<<||u: The money is paid by bank transfer.>>
  - q: I've landed back home and my suitcase hasn't. Can I buy toiletries on you?
    a: |
      <<No, essentials aren't reimbursed once you're back home||c:Yes, essentials are reimbursed even once you're back home>>. When the suitcase turns up, Solvane will <<bring it to you for free if you're within 150 km||c:bring it to you for free wherever you live>>.<<||u: Most bags arrive on the next flight.>>
  - q: I left the airport last night without telling anyone my bag was missing. Is it too late?
    a: |
      <<No, you have two days to report it on the web||c:Yes, it had to be reported before you left>>. It counts as lost after <<21||c:five>> days. <<The policy doesn't say what a lost bag pays out||u:A lost bag is paid out at its replacement value>>.
- sources:
  - |
    | Printer plan | Pages a month | Price | Rollover limit |
    |---|---|---|---|
    | Jot | 15 | $1.50 | 45 pages |
    | Draft | 60 | $5 | 180 pages |
    | Ream | 250 | $13 | 750 pages |

    Quirell Ink Club posts cartridges automatically when the printer reports low ink. Extra pages cost $1 per set of 10 on all plans. A full-colour photo counts as one page, the same as a line of text. A double-sided sheet counts as two. The printer must connect to the internet at least once every 30 days. When you cancel, Club cartridges stop working at the end of the billing month, and rollover pages are lost.
  answers:
  - q: I'm on Draft with nothing rolled over and printed 90 pages this month. What's my bill?
    a: |
      Your bill will be <<**$8**||c:**$13**>>. Draft gives you <<60||c:180>> pages a month, and you pay a dollar for every ten beyond that.<<||u: You'll be moved up a plan if it happens twice.>>
  - q: I mostly print photos. Do they eat more of my allowance?
    a: |
      <<No, a photo uses one page like anything else||c:Yes, a photo uses two pages instead of one>>. Printing on both sides of a sheet uses two.<<||u: Photo paper is supplied with the plan.>> New ink is sent out <<without you having to order it||c:whenever you place an order>>. <<n:Hope that clears it up.>>
  - q: I just got fresh cartridges. If I cancel, can I use them up?
    a: |
      <<Only until your current billing month finishes||c:Yes, until they run out of ink>>. Any pages you've saved up <<disappear when you leave||c:stay on your account when you leave>>.<<||u: You'll be sent an envelope to return the cartridges.>>
- sources:
  - |
    # Thermae Valdora
    ## Sessions
    Two hours: €34 on weekdays, €42 at weekends. Twilight (the last three hours, Monday to Thursday): €29. Overstaying costs €5 per quarter hour.
    ## Included
    Robe and towel. Flip-flops are €4.
    ## Who can come
    Guests must be 16 or over, and 18 for treatments. Pregnant guests may use the main pool (34°C) but not the hot pool (39°C) or steam rooms. Massages are not given in the first 12 weeks of pregnancy.
    ## Changes
    Move a booking free with 48 hours' notice. Treatment time is added to your session, so you lose no bathing time.
  answers:
  - q: I'm five months pregnant. What can I do at the spa?
    a: |
      <<n:Congratulations!>> You can swim in the <<main||c:hot>> pool, and you're <<far enough along for a massage||c:not yet far enough along for a massage>>. The steam rooms are off limits<<||u:, but there's a relaxation lounge on the roof>>.
  - q: What's the cheapest way to visit if I can only do Friday or Saturday?
    a: |
      Your best bet is <<a two-hour Friday session at **€34**||c:a Friday Twilight session at **€29**>>. Saturday is <<€8 more||c:€5 more>>.<<||u: Herbal tea is complimentary.>> You get a robe and towel either way, while flip-flops cost extra. <<n:Enjoy the soak!>>
  - q: Can my 17-year-old and I both have massages, and does that cut into our two hours?
    a: |
      Your teenager <<can bathe but is too young for a massage||c:can both bathe and have a massage>>. Your own massage <<won't eat into the two hours||c:comes out of the two hours>>.<<||u: Arrive early to fill in a health form.>>
- sources:
  - |
    From: accounts@example.com
    Subject: Your Merrow Mobile bill is higher this month

    Hello Kwabena,

    Your first bill after changing plans is £47.20. It is made up of:
    - Unlimited plan, 1 to 31 July, billed in advance: £28.00
    - Part month on Unlimited, 22 to 30 June: £8.40
    - Credit for your old plan, 22 to 30 June: -£4.20
    - Calls to Ghana: £15.00

    International calls are not part of any plan. Our World Minutes add-on gives 100 minutes to 40 countries, including Ghana, for £6 a month. It cannot be backdated. Payment will be taken by Direct Debit on 12 July. You have no spending cap set.
  answers:
  - q: I thought I was on unlimited. Why am I paying for calls?
    a: |
      The <<£15||c:£8.40>> is for calls to Ghana, and <<none of Merrow's plans cover calling abroad||c:only Merrow's top plan covers calling abroad>>. If you ring there often, World Minutes gets you 100 minutes for £6 a month<<||u:, and unused minutes roll over>>.
  - q: If I add World Minutes today, will it bring this bill down?
    a: |
      <<n:I see why you'd ask.>> No, it can't be applied to calls you've already made. The full £47.20 <<is due to be collected||c:was already collected>> on 12 July. You <<don't currently have||c:already have>> a spending limit on the account.<<||u: A goodwill credit is usually given the first time.>>
  - q: Have I been charged twice for the end of June?
    a: |
      No, <<you were given £4.20 back||c:you were given £8.40 back>> for those days on your previous plan. The £28 line is for <<July, which you pay ahead||c:June, which you pay afterwards>>. <<n:Does that clear it up?>><<||u: Your next bill will arrive a week earlier.>>
- sources:
  - |
    Tolliver Tool Hire

    tool,day,weekend,week,deposit
    Carpet cleaner,22,33,55,50
    Floor sander,38,57,95,100
    Mini digger,95,150,290,500
    Pressure washer,26,39,65,50

    Prices are in pounds and include VAT. The weekend rate runs from Friday 15:00 to Monday 09:00. Sanding sheets and detergent are extra, and unopened packs are refunded. The digger is delivery only (£40 each way); everything else can be collected. Bring photo ID and a recent bill. Tools returned dirty incur a £20 charge. The optional damage waiver adds 15% to the hire price and does not cover theft.
  answers:
  - q: I need the sander from Tuesday for four days. Should I pay by the day?
    a: |
      <<No, take the weekly rate of **£95**, which beats four single days||c:Yes, take four single days, which beats the weekly rate of **£95**>>. There's a £100 deposit.<<||u: A dust mask comes with the hire.>> Sanding sheets are sold separately, and <<you get your money back on packs you don't open||c:you can't return packs you don't open>>. <<n:Good luck with the floor!>>
  - q: I've got a trailer. Can I pick up the digger myself for the weekend?
    a: |
      <<Unfortunately, the digger is the one tool you can't collect||c:Yes, the digger can be collected like any other tool>>. Getting it to you and back costs <<£80||c:£40>> in total. The weekend hire itself is £150<<||u:, with a full tank of diesel>>.
  - q: If I take the waiver and the pressure washer gets stolen from my garden, am I okay?
    a: |
      <<No, the waiver doesn't extend to stolen tools||c:Yes, the waiver extends to stolen tools>>. It's <<up to you whether you take it||c:required on every hire>>, and it puts 15% on top of the <<rental cost||c:deposit>>.
- sources:
  - |
    Aurelian Hotels Circle: member benefits

    Member (free to join): Wi-Fi and 5% off.
    Silver (10 nights a year): adds check-out at 13:00.
    Gold (30 nights): adds breakfast for two, and a room upgrade when one is available. Suites are excluded from upgrades.
    Onyx (60 nights): adds lounge access and guaranteed check-out at 16:00.

    Each level keeps the benefits of those below it. Only stays booked directly with us count towards status or receive benefits; bookings through travel websites do not. Nights paid with points count. If you book several rooms, only one earns nights. Status lasts until the end of the following February.
  answers:
  - q: I'm Gold but booked through a travel website. Do I still get breakfast?
    a: |
      <<I'm afraid not, as perks apply only when you book with Aurelian itself||c:Yes, as perks apply however you book your room>>. Those nights <<won't add to your status either||c:will also add to your status>>.<<||u: The front desk can convert it to a direct booking for you.>>
  - q: I've stayed 26 nights this year, all booked direct. Would four nights on points get me to Gold?
    a: |
      <<n:Let's add it up.>> <<Yes, reward nights count, so you'd reach the 30 you need||c:No, reward nights don't count, so you'd stay on 26>>. Gold brings <<breakfast for you and a guest||c:lounge access for you and a guest>>.<<||u: The new status shows up the day after check-out.>> You'd also be upgraded if there's a room free, though not to a suite.
  - q: I'm Silver and booking three rooms for two nights for a family wedding. How many nights do I earn?
    a: |
      You'll earn **two**, since just one of the rooms counts. As a Silver member you can stay in your room until <<1 pm||c:4 pm>> on the last day. <<You still get the basic 5% discount too||c:You no longer get the basic 5% discount>>.<<||u: Your relatives can earn nights on their own accounts.>> <<n:Enjoy the wedding!>>
- sources:
  - |
    ## Frostline FF300 fridge freezer
    ### After delivery
    Leave it upright for 4 hours before plugging in, or 24 hours if it was carried on its side.
    ### Location
    Designed for rooms between 10°C and 38°C. In colder places such as unheated garages the freezer may thaw. The FF300G model works down to -15°C. Leave 5 cm behind and 10 cm above.
    ### Holiday mode
    Holds the fridge at 15°C, so it must be emptied. The freezer runs normally.
    ### Power cuts
    With the door shut, a full freezer keeps food frozen for 18 hours and a half-full one for 9.
    ### Sounds
    Gurgling and clicking are normal. Continuous beeping means a door is open.
  answers:
  - q: We brought it home lying flat in the car. When can I turn it on?
    a: |
      Stand it up and give it <<**a full day**||c:**four hours**>> before you connect it<<||u:, so the compressor oil can settle>>. When you position it, keep a gap of <<5 cm at the back and 10 cm on top||c:10 cm at the back and 5 cm on top>>.
  - q: My garage drops to around 2 degrees in winter. Can the FF300 go in there?
    a: |
      <<n:Good thing you checked.>> <<It's not a good spot, as that's colder than the FF300 is built for||c:It's a fine spot, as that's within the range the FF300 is built for>>. In a room under 10°C, your frozen food could defrost.<<||u: An insulating jacket is sold as an accessory.>> The **FF300G** copes with temperatures as low as <<-15°C||c:-38°C>>.
  - q: The power's been off for 12 hours and my freezer is only half full. Is the food still frozen?
    a: |
      <<It may not be, since a half-full freezer holds for about nine hours||c:It should be, since a half-full freezer holds for about 18 hours>>. A packed one lasts <<twice||c:three times>> as long, provided the door stays closed. <<The manual doesn't cover refreezing||u:Anything that still has ice crystals can be refrozen>>.
- sources:
  - |
    Hollin & Daughters grocery delivery

    The minimum order is £35. Slots cost £2 to £6, or nothing with a Delivery Pass (£8 a month for any day, £4 for Tuesday to Thursday). You can edit an order until 23:00 the night before.

    Substitutions: if the replacement costs more, you pay the original price; if it costs less, you pay the lower one. Hand back anything you do not want to the driver. We never substitute baby formula or free-from products.

    Drivers carry shopping up to the third floor where there is no lift. Someone aged 18 or over must receive every order. If we are more than an hour late, the slot fee is refunded.
  answers:
  - q: You swapped my £3 coffee for a £5 one. Which am I paying for?
    a: |
      You'll be charged <<the **£3** you expected||c:the **£5** for the new one>>. If you don't fancy it, <<give it back to the driver||u:request a refund in the app>>. When a substitute is cheaper, you pay <<the reduced amount||c:the original amount>>.
  - q: I'm on the fifth floor with no lift, and only my 16-year-old will be home. Is that okay?
    a: |
      <<That won't work, as an adult has to take in every delivery||c:That will work, as an adult is only needed for alcohol>>. Also, without a lift the driver goes <<no higher than the third floor||c:as high as the fifth floor>>.<<||u: You can nominate a neighbour to receive it.>>
  - q: I always get my shopping on Wednesdays. Which pass makes sense?
    a: |
      The <<**£4 midweek**||c:**£2 midweek**>> pass is all you need. Without one, you'd pay between £2 and £6 <<per delivery||c:per month>>.<<||u: The first month of the pass is free.>> Orders have to come to at least £35. <<n:Any other questions about delivery?>>
- sources:
  - |
    {"venue":"Ironbark Climbing","day_entry":{"adult":14,"concession":11,"under_18":9},"currency":"GBP","hire":{"shoes":3.5,"harness":2.5},"bouldering":{"induction":"free 15-minute video","unsupervised_from_age":14},"ropes":{"requirement":"pass a belay test or take the beginners course","course_price":60,"unsupervised_from_age":16},"supervision":"A registered adult may supervise up to two novices or children.","hours":{"weekdays":"07:00-22:00","weekends":"09:00-19:00"},"booking":"not needed, except for courses","chalk":"liquid only","concession_applies_to":["students","over 65s"]}
  answers:
  - q: My son is 15. Can he climb there without me?
    a: |
      He can boulder on his own, but not use the ropes. His entry would be <<£9||c:£11>>, and <<there's no need to book||c:he'll need to book a slot>>.<<||u: You'll need to sign a consent form for him.>> <<n:I hope he enjoys it.>>
  - q: I'm a student with no kit and want to try bouldering. What will it cost?
    a: |
      Entry plus shoe rental comes to <<**£14.50**||c:**£17.50**>>. The induction is a short video that <<costs nothing||c:costs £60>>. If you bring chalk, it has to be the liquid kind<<||u:, to keep dust out of the air>>.
  - q: I'm a registered adult climber. Can I bring my three nieces on Saturday evening at 8?
    a: |
      You can look after <<only two children at once||c:all three children at once>>. Also, Ironbark <<closes at 7 pm||c:stays open until 10 pm>> on Saturdays.<<||u: An instructor can be hired for larger groups.>>
- sources:
  - |
    Sunhollow Solar: export payments

    We pay for electricity you send to the grid. Customers who also buy their power from us get 15p per kWh; everyone else gets 5p. If we installed your panels and battery, the rate is 20p for the first year. Systems must be 50 kW or smaller and have an installation certificate and a smart meter that records exports.

    Payments are made quarterly by bank transfer. Amounts under £10 are held over to the next quarter. Applications take about five weeks, and exports before approval are not paid for. You can leave at any time without a fee. Rates may change with 30 days' notice.
  answers:
  - q: Another firm fitted my panels and I buy my electricity elsewhere. What would you pay me?
    a: |
      You'd get <<**5p**||c:**15p**>> for each kWh you export. Moving your supply to Sunhollow would triple that.<<||u: You can follow your earnings online.>> The money is sent to your bank every <<three months||c:month>>. <<n:Shall I go over the requirements?>>
  - q: I only earned £7 last quarter and nothing arrived. Where is it?
    a: |
      It's <<being carried into next quarter||c:been forfeited>>, because it's under the £10 minimum.<<||u: You can ask to have it taken off your bill instead.>> Payments go out by <<bank transfer||c:cheque>>.
  - q: My panels have been exporting since March and I'm applying now. Will you backdate it?
    a: |
      <<No, you earn only from the point you're approved||c:Yes, you earn from the point you began exporting>>. Approval takes roughly five <<weeks||c:days>>. You'll need your installation certificate <<and||c:or>> a smart meter that measures exports.
- sources:
  - |
    Nightjar Sleeper, northbound: departs Aldwick 21:40, arrives Strathcairn 07:55. Cabins open at 20:45. Seat £55. Bunk room £150 for one or £190 for two, with shared toilets. En-suite £240 for one or £290 for two, with breakfast and station lounge access. Runs every night except Saturday.
  - |
    Nightjar Sleeper, southbound: departs Strathcairn 20:15, arrives Aldwick 06:30. Guests may stay in their cabins until 07:15. Fares are the same as northbound. Runs every night except Friday. In both directions, bicycles are free but must be reserved, and dogs may travel in rooms for a £30 cleaning fee but not in the seated coach.
  answers:
  - q: Can I go north on Saturday night and come back on Sunday night?
    a: |
      <<The outward leg won't work, as there's no northbound train on Saturdays||c:The outward leg works, as the northbound train runs every night>>. Sunday's return is fine, leaving Strathcairn at <<8:15 pm||c:9:40 pm>>. The night without a southbound service is <<Friday||c:Monday>>.
  - q: It's just me and my terrier. What's the cheapest way for us to travel?
    a: |
      A bunk room is your cheapest option, at <<**£180**||c:**£220**>> including the dog fee. Dogs <<aren't allowed in the seats||c:cost more in the seats>>.<<||u: A water bowl is provided in the room.>> In a bunk room you'd be sharing toilets. <<n:Sleep well, both of you!>>
  - q: We're a couple heading south in an en-suite. Do we get turfed out at half six?
    a: |
      No, you can stay put until <<**7:15**||c:**7:55**>>. Your £290 fare <<covers both of you||c:is per person>> and comes with breakfast<<||u: brought to your door>>.
- sources:
  - |
    Vellacourt Jewellers: ring services

    The first resize is free within 90 days of purchase; later or further resizes cost £45 in gold and £70 in platinum. We can go up or down by two sizes. Full eternity rings and titanium rings cannot be resized, but may be exchanged for another size within 60 days if unworn.

    Engraving is £25 for up to 20 characters. Engraved rings can still be resized but cannot be returned or exchanged. Resizing takes two weeks. Cleaning and a check of the settings are free at any time. Lost stones under 0.1 carat are replaced free in the first year.
  answers:
  - q: I bought a platinum solitaire five months ago and it's one size too big. What will it cost to fix?
    a: |
      It'll be <<**£70**, as you're past the free period||c:**free**, as you're still in the free period>>. Allow <<a fortnight||c:two days>> for the work.<<||u: You'll be lent a stand-in ring meanwhile.>> <<n:Is there anything else I can check?>>
  - q: My titanium band is engraved, unworn and too tight. I got it last week. Can you help?
    a: |
      Unfortunately, titanium <<can't be altered in size||c:can be altered by just one size>>. <<The engraving rules out a swap as well||c:The engraving doesn't stop you swapping it>>.<<||u: Vellacourt can offer a discount on a new band.>>
  - q: A tiny 0.03 carat diamond fell out of my ring after eight months. Do I pay for a new one?
    a: |
      <<No, stones that small are replaced at no charge during the first year||c:Yes, stones that small are replaced at no charge only for 90 days>>. You can also have the ring cleaned and its settings looked over <<for free whenever you like||c:for free once a year>><<||u:, while you wait>>.
- sources:
  - |
    # Pixelforge Pass: refunds and sharing
    ## Games
    Refundable within 14 days of purchase if played for less than two hours. For pre-orders, the 14 days start on release day.
    ## In-game currency
    Refundable within 48 hours if none of it has been spent.
    ## Gifts
    Only the buyer can request a refund, and only before the gift is redeemed.
    ## Family sharing
    Up to five people in the same country can share a library. Two people cannot play the same copy at once. Add-ons are shared; currency is not.
    ## Where the money goes
    Choose the original payment method (up to 7 days) or your wallet (immediate).
  answers:
  - q: I pre-ordered a game in January, it came out five days ago and I've played an hour. Can I refund it?
    a: |
      <<n:Let me check the rules.>> <<Yes, because your two weeks began at launch||c:No, because your two weeks began when you ordered>>. Your playtime is also below the two-hour limit.<<||u: You can request it from your purchase history.>> For the quickest refund, pick <<your wallet||c:your original payment method>>.
  - q: My kid bought 5,000 coins yesterday and used 200. Can I get the rest back?
    a: |
      <<Unfortunately not, since spending any of the coins rules out a refund||c:Yes, since the unspent coins can be refunded separately>>. Untouched currency can be refunded for <<two days||c:two weeks>>.<<||u: Setting a purchase PIN will stop it happening again.>>
  - q: My brother lives abroad. Can I add him to my library so we can play my copy together?
    a: |
      No, everyone sharing has to live in the same <<country||c:household>>. Even then, a single copy <<works for only one player at a time||c:works for two players at a time>>. Family members do get your <<add-ons, but not your currency||c:currency, but not your add-ons>>.
- sources:
  - |
    Oakhanger Removals: quote for the Devereux-Singh household

    Move date: Friday 27 March
    Crew: three movers, one lorry
    Removal: £980
    Packing service (optional): £310
    Piano (requested): £120
    Deposit to confirm: £200, deducted from the total

    Liability is £40 per item unless you take full cover for £75. Boxes you pack yourself are not covered for breakage under either option. Waiting for keys is free until 14:00 and £50 an hour after that. We dismantle beds, but do not disconnect washing machines or gas appliances. Postponing is free with 7 days' notice; with less you lose the deposit. Parking permits are the customer's responsibility.
  answers:
  - q: We'll pack ourselves but need the piano moved. What's the total without extra cover?
    a: |
      Your total would be <<**£1,100**||c:**£1,410**>>, and the £200 deposit <<counts towards that||c:is on top of that>>.<<||u: Boxes and tape are delivered free beforehand.>> Be aware that breakages in boxes you've packed aren't covered, even with full cover. <<n:Best of luck with the move!>>
  - q: We might not get the keys until 4 pm. Does that cost more?
    a: |
      Yes, waiting until 4 pm would add <<**£100**||c:**£200**>>. The crew waits for nothing up to <<2 pm||c:noon>>.<<||u: If the keys don't come, they'll store your things overnight.>>
  - q: Is there anything we need to sort out ourselves before the day?
    a: |
      <<n:Yes, a couple of things:>>
      - <<Arrange any parking permits yourselves||c:Ask Oakhanger to arrange the parking permits>>.
      - Get the washing machine and any gas appliances disconnected<<||u: two days ahead>>.

      <<You can leave the beds for the movers to take apart||c:You'll have to take the beds apart as well>>.
- sources:
  - |
    Q: When does my Stellwagen Bank deposit become available?
    A: Cash paid in at a branch or our own ATMs is available at once. For cheques, the first $250 is available the next business day and the rest on the third. Accounts open less than 30 days wait seven business days for the whole cheque.

    Q: What are the limits for mobile cheque deposit?
    A: $3,000 a day and $8,000 a month. Larger cheques must be taken to a branch. Foreign cheques are branch only.

    Q: Is there a cutoff?
    A: Mobile deposits after 7 pm count as the next business day's. Keep the paper cheque for 14 days, then shred it.
  answers:
  - q: I opened my account last week and just deposited a $900 cheque. When can I spend it?
    a: |
      <<n:Thanks for the details.>> Because your account is so new, none of it is available for **seven business days**. That longer wait applies for an account's first <<30||c:14>> days. Cash paid in at a branch can be used <<straight away||c:from the next morning>>.<<||u: A branch manager can lift the hold on request.>>
  - q: Can I deposit a $4,500 insurance cheque with my phone?
    a: |
      <<No, that's over the app's $3,000 daily limit||c:Yes, that's under the app's $8,000 daily limit>>. You'll need to <<bring it into a branch||u:mail it to the bank>>. <<The same goes for cheques from abroad||c:Cheques from abroad can go through the app>>.
  - q: I snapped a cheque at 9 pm on Monday. Can I throw it away now?
    a: |
      Not yet: hold on to it for <<two weeks||c:three days>> before shredding it<<||u:, and write "deposited" across the front>>. As you sent it after 7 pm, it's treated as <<the following business day's deposit||c:Monday's deposit>>.
- sources:
  - |
    Lemon polenta cake

    200 g butter, 200 g sugar, 200 g ground almonds, 100 g fine polenta, 3 eggs, 2 lemons, 1 tsp baking powder.

    Bake at 180°C: 40 minutes in a 23 cm round tin, 55 minutes in a loaf tin, or 20 minutes as 12 muffins. Cover with foil if the top darkens early. Pour the syrup over while the cake is hot, and leave it in the tin until completely cold, as it is fragile when warm.

    The cake is gluten-free provided your baking powder is. For dairy-free, use 160 ml olive oil for the butter. Egg substitutes do not work. Coarse polenta makes it gritty. It keeps five days in a tin and tastes best on day two.
  answers:
  - q: I only have a loaf tin. How long does it need, and when do I turn it out?
    a: |
      Give it <<**55 minutes**||c:**40 minutes**>> at 180°C. Add the syrup <<while it's still hot||c:once it has cooled>>. Wait until it's fully cold to unmould it, because <<it breaks easily while warm||u:the syrup needs time to set>>.
  - q: Can I make this vegan for my sister?
    a: |
      <<Not fully, because the eggs can't be replaced||c:Yes, because the eggs are easily replaced>>. You can make it without dairy by using <<160 ml||c:200 ml>> of olive oil instead of butter<<||u:, which gives a moister crumb>>.
  - q: The party's on Sunday and one guest is coeliac. Can I bake it on Saturday?
    a: |
      Yes, it's actually <<at its best on the second day||c:at its best on the fifth day>>. For your coeliac guest, check that the baking powder is gluten-free.<<||u: Dust it with icing sugar just before serving.>> Stick to <<fine||c:coarse>> polenta for a smooth texture. <<n:Have a lovely party!>>
- sources:
  - |
    Wrenfield Water: help with bills

    FairFlow caps the yearly bill at £390 for metered households that receive an income-related benefit and either have three or more children under 19 or have a medical condition needing extra water. Homes with a swimming pool or an automatic sprinkler do not qualify.

    Helping Hand takes 40% off the bill for households with an income under £19,000, metered or not.

    You cannot be on both schemes; we apply whichever saves you more. Both must be renewed each year. Separately, anyone can ask for a payment break of up to three months. The amount is still owed afterwards, but no interest is added.
  answers:
  - q: We have no meter, four kids and an income of £17,000. What can we get?
    a: |
      You'd qualify for <<**Helping Hand**, which cuts your bill by 40%||c:**FairFlow**, which limits your bill to £390>>. FairFlow is <<only for homes with a meter||c:open to homes without a meter>>.<<||u: You'll be asked for recent payslips.>> You'll have to renew annually. <<n:I hope that eases things.>>
  - q: If I take a payment break, are those months written off?
    a: |
      <<No, you'll still have to pay for them later||c:Yes, you won't have to pay for them later>>, though without interest. A break can last <<up to three months||c:up to a year>>, and <<it's open to every customer||c:it's only for customers on benefits>>.
  - q: I think we meet the rules for both schemes. Can we stack them?
    a: |
      <<You can have just one at a time||c:You can have both at the same time>>. <<Wrenfield will put you on the one that leaves you better off||c:Wrenfield will put you on the one you applied for first>>.<<||u: The discount is backdated to the start of the billing year.>>
- sources:
  - |
    | Tour | Length | Difficulty | Minimum age | Price | Lunch |
    |---|---|---|---|---|---|
    | Lagoon Paddle | 2 h | Easy | 6 | $45 | No |
    | Sea Caves | 4 h | Moderate | 12 | $89 | Yes |
    | Outer Reef | 7 h | Hard | 16 | $140 | Yes |

    Pelagia Kayaks supplies boats, life jackets and dry bags. Everyone must be able to swim 50 metres, except on the Lagoon Paddle. Outer Reef requires previous kayaking experience. The weight limit is 120 kg per paddler. Tours go ahead in rain. If we cancel for wind, choose a new date or a full refund. If you cancel, we refund only with 48 hours' notice.
  answers:
  - q: My kids are 9 and 13 and the younger one can't swim. What can we all do together?
    a: |
      The **Lagoon Paddle** is the only one that suits you all. The Lagoon Paddle is an easy two hours, and <<you don't have to be a swimmer||c:swimmers only need to manage 50 metres>>. <<Lunch isn't provided on it||c:Lunch is provided on it>>.<<||u: Young children share a double kayak with a parent.>> <<n:Have fun out there!>>
  - q: It's going to rain on our tour tomorrow morning. Can we cancel and get our money back?
    a: |
      <<No, it's too close to the tour for a refund||c:Yes, there's still time for a refund>>, and rain doesn't stop the trips. If Pelagia calls it off because of wind, you can <<rebook or get all your money back||c:rebook, but not get your money back>>.<<||u: Waterproof jackets are handed out on wet days.>>
  - q: I'm 30, fit and a strong swimmer but have never kayaked. What's the longest trip I can join?
    a: |
      That would be <<**Sea Caves**, at four hours||c:**Outer Reef**, at seven hours>>. Outer Reef is meant for people who have paddled before.<<||u: Your guide gives a short lesson before setting off.>> Sea Caves costs $89, with lunch <<thrown in||c:charged separately>>. <<n:Does that sound like your kind of trip?>>
- sources:
  - |
    Trade-in at Circuitry Row

    Quotes are valid for 14 days. Before posting, back up your phone and turn off the activation lock; locked phones are sent back unpaid. Do not include the charger.

    Grades for the Halcyon 12: Good (light scratches) £210. Worn (deep scratches or dents) £150. Broken (cracked screen or battery fault) £60. Phones that do not switch on are recycled for no payment.

    If we grade it lower than you did, we email a new offer. You have five days to refuse, and we return the phone free; if you do not reply, the offer is accepted. Take store credit instead of cash for 10% extra.
  answers:
  - q: My Halcyon 12 works fine but has a dent in the corner. What's it worth?
    a: |
      A dent puts it in the <<**Worn** grade, worth £150||c:**Good** grade, worth £210>>. You'd get <<a tenth more||c:a tenth less>> by choosing store credit.<<||u: Payment is made the day it's inspected.>> Remember to switch off the activation lock, or it'll come back to you with no payment. <<n:Want the other grades too?>>
  - q: You've offered me less than my quote. What if I just ignore the email?
    a: |
      After five days, <<the lower price is taken as agreed||c:the phone is posted back to you>>. If you turn it down in time, getting the phone back <<costs you nothing||c:costs you the postage>>.<<||u: You can also ask for a second inspection.>>
  - q: Mine won't power on at all. Do I get the £60?
    a: |
      <<No, a dead phone is recycled without any payout||c:Yes, a dead phone counts as Broken and gets that payout>>. The £60 grade is for <<a cracked display or a bad battery||c:deep scratches or dents>>. If you do send it, <<leave the charger out||c:put the charger in too>>.
- sources:
  - |
    # Tumbledown Soft Play: birthday parties
    **Classic**, £13 a child, minimum 10. 75 minutes of play, then 45 in the party room with sandwiches.
    **Deluxe**, £18 a child, minimum 10. The same, with hot food, a host and party bags.
    **Exclusive**, £420 for up to 40 children. The whole venue after 17:30, weekends only. Food is not included.

    The birthday child goes free on Deluxe. Adults are free. Bring your own cake; no other outside food is allowed, except at Exclusive parties. Final numbers are due five days before, and absent children are still charged. Socks must be worn. The play frame is for children under 148 cm.
  answers:
  - q: We'll only have eight children. What would a Classic party cost?
    a: |
      You'd pay <<**£130**, because you're charged for at least ten||c:**£104**, because you're charged for just the eight>>. That gets you an hour and a quarter of play, followed by <<sandwiches||c:a hot meal>> in the party room. <<Grown-ups don't pay||u:Grown-ups get free tea and coffee>>.
  - q: Can I bring homemade pizza to our Deluxe party?
    a: |
      <<No, the cake is the only food you can bring to that package||c:Yes, any food you like can be brought to that package>>. Deluxe already comes with <<a hot meal||u:a choice of pizzas>>. Your own catering is allowed with <<**Exclusive**||c:**Classic**>> hire.
  - q: Two kids dropped out the day before. Do I still pay for them?
    a: |
      <<Yes, no-shows are billed||c:No, no-shows aren't billed>>, as numbers are fixed five days ahead. Do remind the others to <<wear socks||u:arrive ten minutes early>>.<<||u: You can take the spare meals home.>>
- sources:
  - |
    # Lanternfish mesh router: guest_network.yaml
    guest:
      enabled: true
      max_devices: 10        # further devices are refused; nobody is disconnected
      speed_limit_mbps: 25   # shared between all guests; 0 means no limit
      see_home_devices: false  # true lets guests use printers and speakers
      password_rotates: weekly # every Monday at 03:00; options: never, daily, weekly
      parental_filter: true  # uses the same block list as the home network
      hours: "07:00-23:00"   # guest Wi-Fi is off outside these hours

    # Only the owner account can edit this file. Saving restarts the guest network
    # for about a minute; the home network is not interrupted.
  answers:
  - q: My mother-in-law is on the guest Wi-Fi and can't find our printer. Why?
    a: |
      Guests are currently blocked from seeing the devices in your home. Change `see_home_devices` to true, which <<has to be done from the owner account||c:can be done from any account>>. Saving will briefly knock out <<just the guest network||c:both networks>>.<<||u: She'll have to re-enter the password afterwards.>> <<n:Let me know how it goes.>>
  - q: Our lodger says the internet dies every night and the password stopped working on Monday. Is something faulty?
    a: |
      <<n:Nothing to worry about there.>> The guest Wi-Fi is set to turn off from <<11 pm until 7 am||c:7 pm until 11 am>>. Its password also changes <<once a week||c:once a day>>, early on Monday. You can stop that by choosing `never`<<||u:, and the router will email your lodger>>.
  - q: I'm having 15 people over. Will they each get 25 Mbps?
    a: |
      <<No, the 25 Mbps is split among all of them||c:Yes, the 25 Mbps is for each of them>>. Only <<ten||c:fifteen>> devices can join. Once it's full, <<newcomers are turned away||c:the oldest connection is dropped>>.
- sources:
  - |
    Carraway Dry Cleaners

    Shirts £3.20, or five for £13. Two-piece suit £16. Coat £18. Wedding dress from £140. Leather and suede go to a specialist and take three weeks.

    Standard service is three working days. Same-day service adds 50% for items left before 9:30, Monday to Friday. Collection and delivery are free on orders over £30 and £4 otherwise.

    We cannot promise to remove every stain, but will clean an item again free if you tell us within 48 hours. Loose buttons are resewn at no charge. Garments not collected in 90 days are given to charity. Lost your ticket? Photo ID will do.
  answers:
  - q: I need my suit back tonight and can drop it at 9 this Wednesday morning. How much?
    a: |
      <<That's early enough for same-day cleaning||c:That's too late for same-day cleaning>>. With the surcharge, the suit would be <<**£24**||c:**£32**>>.<<||u: It'll be ready from five o'clock.>>
  - q: I've got five shirts and a coat. Would you collect them for free?
    a: |
      <<n:Let me total that up.>> <<Yes, your order comes to £31, which clears the £30 threshold||c:No, your order comes to £21, which misses the £30 threshold>>. They'd normally take three working days.<<||u: Shirts come back on hangers.>> Any wobbly buttons get sewn back on <<for nothing||c:for £4>>.
  - q: I picked up my dress yesterday and the wine mark is still there. Can I get a refund?
    a: |
      <<The terms don't mention refunds||u:Refunds are given as shop credit>>, but you can have it cleaned a second time at no cost. Let Carraway know within <<two days||c:three days>>. <<There's no guarantee the mark will come out||c:They guarantee the mark will come out>>.
