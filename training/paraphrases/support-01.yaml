- sources:
  - |
    # Ottervale Mattresses: sleep trial
    The trial runs for 120 nights from delivery. We ask you to sleep on the mattress for at least 21 nights before requesting a return, unless it arrived damaged.
    ## Collection
    Collection is free on the mainland. For island addresses, £60 is deducted from the refund. The original packaging is not needed.
    ## Exclusions
    Custom sizes have no trial. Pillows and toppers have a 30-night trial and must be posted back at the customer's expense. Each household may use the mattress trial once per calendar year. Refunds are issued after collection, to the original payment method.
  answers:
  - q: I've had my standard double for ten nights and it's just too firm. Can I send it back now?
    a: |
      <<n:Sorry it isn't working out.>> <<Not just yet, because you need to give it 21 nights first||c:Yes, you can ask for a return from the very first night>>. The minimum period is waived only if the mattress <<turned up damaged||c:is still in its packaging>>. Your trial lasts **120 nights** in all<<||u:, and you can swap to a softer model for free during that time>>.
  - q: I live on an island and threw the box away. Is returning the mattress going to be a problem?
    a: |
      <<Having binned the box won't matter||c:You'll have to find the original box first>>. Because you're off the mainland, <<**£60** will come out of your refund for the pickup||c:the pickup **won't cost you anything**>>. The money goes back the way you paid <<once the mattress has been picked up||u:within three working days>>.
  - q: Does the topper I bought get the same trial as a mattress?
    a: |
      No, you get <<a shorter one of **30 nights**||c:a shorter one of **21 nights**>> with a topper. If you don't want to keep it, <<you cover the return postage||c:Ottervale covers the return postage>>.<<||u: It has to be washed before you send it.>>
- sources:
  - |
    route,crossing_minutes,foot_passenger_eur,car_with_driver_eur,dogs,check_in_closes
    Kilbrack-Inishdown,35,9,32,deck only,15 min before
    Kilbrack-Tormore,80,17,58,deck or pet lounge,30 min before
    Kilbrack-Sallow Head,140,24,51,in vehicle only,45 min before
  - |
    Gannetway Ferries fare notes. All fares are one way. Children under 5 sail free, and those aged 5 to 15 pay half the foot passenger fare. Bicycles are carried free of charge. Vehicles must be booked in advance; foot passengers may buy at the quay. Assistance dogs are allowed in all passenger areas on every route. Island residents who show a resident card receive 30% off vehicle fares.
  answers:
  - q: I'm walking on to Sallow Head with my pet spaniel. Can she sit with me?
    a: |
      <<Unfortunately not, as pet dogs have to stay inside a vehicle on that crossing||c:Yes, she can join you in the pet lounge on that crossing>>. The exception is assistance dogs, which <<can go anywhere passengers can||c:are limited to the open deck>>. Of the three routes, only <<Tormore||c:Inishdown>> has a pet lounge.
  - q: What do I pay to go over to Tormore on foot with my three-year-old and a bike?
    a: |
      You'd pay just your own fare of **€17** <<each way||c:for the round trip>>. Your little one <<is young enough to travel for nothing||c:travels at half price>>, and the bike is free too. You can get your ticket at the quay<<||u:, though it's cheaper online>>.
  - q: Which crossing costs the most with a car, and can I just turn up?
    a: |
      <<**Tormore** is the dearest, at €58||c:**Sallow Head** is the dearest, at €51>> for a car and its driver. You can't just turn up, since cars need a reservation.<<||u: Sailings tend to fill up at weekends.>> Check-in for Tormore shuts <<half an hour||c:a quarter of an hour>> ahead of sailing. <<n:Enjoy the crossing!>>
- sources:
  - |
    Q: Can I leave Quillnet broadband early?
    A: Within 14 days of activation you can cancel without charge. After that, we charge £11 for each month left on your minimum term, up to a maximum of £132.

    Q: What if I move house?
    A: If we can serve the new address, your contract moves with you for a £25 transfer fee. If we cannot, the early exit charge is waived once you send proof of the new address.

    Q: What happens to the router?
    A: It remains our property. Return it within 30 days of disconnection in the prepaid bag, or a £45 charge applies. Wi-Fi boosters are yours to keep.
  answers:
  - q: I signed up months ago and still have 16 months to go. What would it cost me to get out?
    a: |
      You'd owe <<**£132**, which is the most Quillnet charges||c:**£176**, as Quillnet sets no upper limit>> for leaving early. The fee is worked out at £11 for every <<remaining month||c:month you've already used>>. You'll also need to send the router back<<||u: with a printed copy of your final bill>>.
  - q: I'm moving to a village you don't cover. Am I stuck paying the exit fee?
    a: |
      Good news: <<you won't pay it||c:you'll pay only £25 of it>> if Quillnet can't supply your new home. <<You do have to provide evidence of where you're moving to||c:There's no need to provide evidence of where you're moving to>>.<<||u: A signed tenancy agreement is the quickest thing to get approved.>> <<n:Good luck with the move!>>
  - q: My line was cut off yesterday. Which bits of kit do I have to post back?
    a: |
      Just the **router**; <<you can hang on to any boosters||c:boosters have to go back too>>.<<||u: You'll get a text once it has been received.>> Pop it in the prepaid bag and return it within <<30||c:14>> days of being disconnected. Otherwise you'll be billed £45. <<n:Hope that helps.>>
- sources:
  - |
    {"bank":"Halvern Mutual","savings":[{"name":"Open Door","aer_pct":2.1,"min_opening_gbp":1,"withdrawals":"unlimited"},{"name":"Triple Dip","aer_pct":3.4,"min_opening_gbp":500,"withdrawals":"3 per year; a fourth lowers the rate to 1.2% until the account anniversary"},{"name":"One-Year Lock","aer_pct":4.3,"min_opening_gbp":2000,"withdrawals":"none before maturity"}],"interest_paid":{"Open Door":"monthly","Triple Dip":"annually","One-Year Lock":"at maturity"},"eligibility":"UK residents aged 18 or over. Open Door is also available from age 16.","joint_accounts":"Open Door and One-Year Lock only","how_to_open":["app","branch"]}
  answers:
  - q: I have £900 to put away. What's the best rate I can get?
    a: |
      With £900, your best option is **Triple Dip** at 3.4%. One-Year Lock pays more than any other account, but it takes <<at least||c:at most>> £2,000 to open. Bear in mind that Triple Dip adds interest <<once a year||c:every month>>.<<||u: The rate is guaranteed not to fall in your first year.>> <<n:Shall I go through the withdrawal rules?>>
  - q: I've already taken money out of Triple Dip three times this year. What if I do it again?
    a: |
      <<You can, but your rate would fall to **1.2%**||c:You can, but your rate would fall to **2.1%**||c:You can't, as a fourth withdrawal is **blocked**>>. The lower rate lasts until <<your account's anniversary||c:the end of that month>>.
  - q: My son is 17 and lives with us in the UK. Can he open any of these?
    a: |
      Yes, <<Open Door is the one account he's old enough for||c:he's old enough for all three accounts>>. He can start it with as little as £1 and <<take money out as often as he likes||c:take money out three times a year>>. It can be set up in the app or at a branch<<||u:, with a parent's signature>>.
- sources:
  - |
    From: billing@example.com
    Subject: Your Tessaly Water account: leak allowance

    Dear Mr Adeyinka,

    Your latest quarterly bill is £412, compared with your usual £96. If the rise was caused by a leak on the underground supply pipe, we will credit all of the excess. For leaks inside the home, such as a running toilet, we credit half. In both cases the repair must be finished within 28 days of this email, and you must send us the plumber's invoice. We grant one allowance per property every three years.

    We have paused collection of this bill until 19 June. We do not pay for repairs.

    Marisol Quaye, Billing
  answers:
  - q: It turned out to be my toilet running. Will they wipe the extra charge?
    a: |
      <<Only partly: an indoor leak gets you **half** of the extra back||c:Yes: an indoor leak gets you **all** of the extra back>>. To qualify, have it fixed within <<four weeks of the email||c:four weeks of 19 June>> and send in the plumber's bill.<<||u: An engineer will then visit to re-read your meter.>>
  - q: The pipe under my drive had burst. How much would be credited, and who pays the plumber?
    a: |
      <<n:What a nuisance.>> For an underground supply pipe you could get <<**£316**||c:**£158**>> credited, the whole amount above your normal bill.<<||u: The credit is applied to your next bill.>> <<Tessaly Water won't cover the repair itself||c:Tessaly Water will cover the repair as well>>.
  - q: We got a leak allowance at this house last year. Can I claim again?
    a: |
      <<I'm afraid not, because a property can have just one every three years||c:Yes, because a property can have one every year>>. <<Collection of the £412 is on hold||c:Collection of the £96 is on hold>> until 19 June, though. <<The email doesn't mention paying in instalments||u:After that you can spread it over instalments>>.
- sources:
  - |
    ## Brisaro K7 espresso machine: care
    ### Descaling
    Descale every 3 months with soft water, or monthly with hard water. With a Brisaro filter cartridge fitted, every 6 months is enough whatever the water. Remove the cartridge before descaling. Use citric acid descaler only; vinegar damages the seals. The cycle takes 25 minutes and must not be interrupted.
    ### Cleaning
    The drip tray and milk jug are dishwasher safe. Wash the portafilter and water tank by hand.
    ### Lights
    - Steady amber: descaling due
    - Flashing amber: tank empty
    - Flashing red: overheated; switch off for 20 minutes
  answers:
  - q: Our water is really hard but I use the Brisaro cartridge. How often should I descale?
    a: |
      <<**Twice a year** will do||c:You need to do it **every month**>>, since you have the cartridge in. <<Take it out before you start||c:Leave it in while you descale>>, and let the 25-minute cycle run without stopping it.<<||u: Afterwards, throw away your first two coffees.>>
  - q: The amber light is blinking. Should I run some vinegar through it?
    a: |
      No, a blinking amber light simply means <<you're out of water||c:the machine is too hot>>. It's the <<solid amber||c:flashing red>> one that tells you to descale. Even then, steer clear of vinegar, as it <<harms the seals||u:leaves a sour taste in the coffee>>.
  - q: Which parts can I put in the dishwasher?
    a: |
      <<n:Here's how it splits:>>
      - **Dishwasher:** the milk jug and <<the drip tray||c:the water tank>><<||u:, on the top rack>>
      - **Hand wash:** <<the portafilter||c:the milk jug>> and the tank
- sources:
  - |
    Corvenna Playhouse: tickets and admission

    Tickets are not refundable unless the performance is cancelled. They can be exchanged for another date of the same production up to 48 hours before curtain, for £3 per ticket. Friends of the Playhouse exchange free and may do so up to 2 hours before.

    Latecomers are seated at a suitable break in the Main House. In the Studio there is no late admission. Children under 4 are admitted to relaxed performances only, and everyone under 14 must sit with an adult. Drinks may be taken in if they are in plastic cups. Hot food is not permitted.
  answers:
  - q: I'm a Friend and can't make tomorrow night's show. Is it too late to change?
    a: |
      <<You're still in time, as Friends can swap until two hours before the start||c:It's too late, as Friends must swap two days before the start>>. <<There's no fee for you either||c:It costs you £3 a ticket>>. The new date has to be for <<the same show||u:a weekday evening>>.
  - q: My train gets in ten minutes after the Studio show begins. Will they let me in?
    a: |
      <<n:That's unlucky timing.>> <<Unfortunately, nobody is let into the Studio once it has started||c:Yes, you'll be shown into the Studio at a convenient pause>>. <<The Main House does seat people who arrive late||c:The Main House turns away people who arrive late>>.<<||u: You can watch on a screen in the foyer.>> You wouldn't get your money back, since refunds are only for cancelled performances.
  - q: Can I bring my two-year-old, and is there somewhere to leave a buggy?
    a: |
      You can bring a two-year-old <<only if it's a **relaxed performance**||c:to **any performance**>>, and they <<must sit with a grown-up||u:can sit on your lap for free>>. <<The policy doesn't say anything about buggies||u:Buggies can be left in the cloakroom>>.
- sources:
  - |
    INVOICE 7741, Pellworth Print Co.
    Customer: Juniper Row Dental
    Issued: 3 September
    Due: 3 October

    | Item | Qty | Total |
    |---|---|---|
    | Appointment cards | 2,000 | $140 |
    | Window decals | 4 | $220 |
    | Leaflets | 500 | $95 |
    | Delivery | 1 | $25 |

    Invoice total: $480 (tax included)
    Deposit received: $150

    Take $10 off if you settle by 13 September. Overdue balances incur 2% per month. Bank transfer is free; card payments carry a $6 surcharge. Cheques are not accepted. Report print defects within 7 days of delivery for a free reprint. Errors present in the approved proof are not covered.
  answers:
  - q: How much do we still owe on this, and by when?
    a: |
      After your deposit, there's <<**$330**||c:**$480**>> left to pay, due on <<3 October||c:13 September>>. Miss that date and 2% is added for each <<month||c:week>> it's late.
  - q: The phone number on our leaflets is wrong, and it was wrong on the proof I signed off. Will they redo them free?
    a: |
      <<n:That's a frustrating one.>> <<No, mistakes you approved on the proof don't qualify||c:Yes, mistakes you approved on the proof still qualify>>. The free reprint is for printing faults flagged within a week of <<delivery||c:the invoice date>>.<<||u: Pellworth does offer a discount on corrected reorders.>>
  - q: It's 8 September today. What's the cheapest way for us to pay?
    a: |
      <<n:Let's see.>> Pay by **bank transfer**, which has no fee. Using a card would <<add $6||c:add $10>>. You're also <<early enough to knock $10 off||c:too late to knock $10 off>>, as that offer runs to 13 September.<<||u: Quote the invoice number as your reference.>>
- sources:
  - |
    # Barley and leek bake
    Serves 4. Oven: 190°C, or 170°C fan.

    250 g pearl barley, 3 leeks, 750 ml vegetable stock, 120 g cheddar, 40 g walnuts.

    Soften the leeks for 8 minutes, stir in the barley and stock, cover and bake for 45 minutes. Uncover, add the cheese and walnuts, and bake 10 minutes more.

    **Swaps.** Barley contains gluten; for a gluten-free version use brown rice and increase the stock to 900 ml. Pumpkin seeds can replace the walnuts. Quick-cook barley needs only 20 minutes covered.

    **Keeping.** Three days in the fridge. Freeze for up to two months, but only before the cheese is added.
  answers:
  - q: My guest can't have gluten or nuts. Can I still make this?
    a: |
      Yes, with a couple of changes:
      - Use <<**brown rice**||u:**quinoa**>> in place of the barley.
      - <<Raise the stock to 900 ml||c:Keep the stock at 750 ml>>.
      - Trade the <<walnuts||c:cheddar>> for pumpkin seeds.
  - q: I've got quick-cook barley and a fan oven. What do I do differently?
    a: |
      Set your oven to <<**170°C**||c:**190°C**>>. Your barley needs just 20 minutes <<with the lid on||c:with the lid off>>. With the final uncovered stretch, that's <<half an hour||c:55 minutes>> of baking altogether.
  - q: I've got leftovers with the cheese already on. Can they go in the freezer?
    a: |
      <<No, the recipe says to freeze it only without the cheese||c:Yes, the recipe says to freeze it once the cheese is on>><<||u:, as the topping turns grainy>>. They'll last <<three days||c:a week>> in the fridge.
- sources:
  - |
    Marrowby Car Hire, driver requirements (Portugal): Drivers must be at least 21 and have held a licence for one year. Those under 25 pay €12 a day, capped at €84 per rental, and may not hire vans or Prestige cars. A credit card in the main driver's name is required for the €600 deposit.
  - |
    Marrowby Car Hire, driver requirements (Iceland): Drivers must be at least 20, or 23 for 4x4 vehicles. No young driver fee applies. The deposit is €900 and may be paid by debit or credit card. Highland roads are open to 4x4 vehicles only. Gravel cover is an optional extra at €9 a day.
  answers:
  - q: I'm 23 and want a small car in Portugal for ten days. What's the young driver charge?
    a: |
      It would come to <<**€84**, because the daily fee stops at that amount||c:**€120**, because the daily fee applies to all ten days>>. You need to have been licensed for a year.<<||u: A second driver can be added for free.>> There's also a <<€600||c:€900>> deposit, which has to go on the main driver's credit card. <<n:Have a lovely trip!>>
  - q: I'm 21. Can I rent something in Iceland to drive the highland roads?
    a: |
      <<Sadly not, as those roads need a 4x4 and you must be 23 to hire one||c:Yes, as those roads need a 4x4 and you can hire one from 20>>. You're old enough for other cars there, <<with no surcharge for your age||c:with a €12 daily surcharge for your age>>. Gravel cover <<costs extra if you want it||c:comes included in the price>>.
  - q: I only have a debit card. Is that going to be okay?
    a: |
      <<n:That depends on where you're going.>> In **Iceland** <<it's fine for the deposit||c:it won't be taken for the deposit>>. In **Portugal** you'd need a credit card<<||u: or a cash deposit>>. The Icelandic deposit is the <<larger||c:smaller>> of the two.
- sources:
  - |
    | Lumeo TV plan | Per month | Screens at once | Picture | Downloads | Adverts |
    |---|---|---|---|---|---|
    | Glimpse | $6 | 1 | HD | No | Yes |
    | Feature | $12 | 2 | HD | Yes | No |
    | Panorama | $19 | 4 | 4K | Yes | No |

    Live sport is an $8 monthly add-on for Feature and Panorama, and carries adverts on any plan. Upgrades start immediately. Downgrades start on the next billing date. Verified students get Feature at half price for up to four years. If you subscribed through an app store, you must cancel there and not on our website.
  answers:
  - q: Three of us want to watch different things at the same time. Which plan do we need?
    a: |
      You'll need <<**Panorama**, which allows four streams||c:**Feature**, which allows three streams>> at a time. Panorama costs $19 a <<month||c:quarter>> and is the only plan in 4K.<<||u: You can set up a separate profile for each person.>> If you move up to it, the change kicks in right away. <<n:Want a side-by-side comparison?>>
  - q: I pay for Panorama plus sport, so why am I getting ads during matches?
    a: |
      That's expected, because <<live sport has ads whichever plan you're on||c:Panorama shows ads on all of its programmes>>. Outside live sport, your plan is <<ad-free||c:ad-supported>>.<<||u: Watching the replay afterwards lets you skip them.>>
  - q: I'm a student and want to download shows for the bus. What's the cheapest way?
    a: |
      <<n:Good question.>> Go for **Feature**, which drops to $6 a month once your student status is verified. That's the same price as Glimpse, which <<doesn't let you download||c:also lets you download>>. You can keep the discount for <<as long as four years||c:as long as you like>>.<<||u: Verification is done through your university email.>>
- sources:
  - |
    Hotel Vantongeren booking confirmation
    Guest: Priyamvada Rao
    Room: Canal double, 2 adults
    Arrive: Friday 12 May, from 15:00
    Depart: Monday 15 May, by 11:00
    Rate: Semi-flex, €160 per night
    Breakfast: included
    City tax: €4 per adult per night, payable at the hotel
    Parking: not reserved (€28 per night, subject to availability)
    Cancellation: free until 5 May; from 6 May the first night is charged; no-shows pay for the whole stay
    Late arrival: reception closes at 22:00; guests arriving later must phone ahead for a door code
    Late check-out: until 14:00 for €30, not offered on Sundays
  answers:
  - q: It's 9 May and I might have to cancel. What would I lose?
    a: |
      You'd be charged for <<**one night, €160**||c:**the whole stay, €480**>>, as free cancellation ended on 5 May.<<||u: The hotel may waive the charge if it resells the room.>> If you simply didn't turn up, you'd <<pay for all three nights||c:pay nothing more than that>>. <<n:I hope you can still make it.>>
  - q: We won't get there until about 11 pm and we're driving. Anything I should do?
    a: |
      Yes, <<call the hotel beforehand to get a door code||c:wait for the hotel to call you with a door code>>, since the desk shuts at 10 pm. You <<don't have a parking space booked||c:already have a parking space booked>>. Parking costs €28 a night if there's room<<||u: in the underground garage>>.
  - q: Our flight home is in the evening. Can we keep the room a bit longer?
    a: |
      <<You can, since you leave on a Monday||c:You can't, since you leave on a Sunday>>. Late check-out costs <<€30||c:€28>> and runs until **2 pm**. Without it, you'd need to be out by 11 am<<||u:, though reception will store your bags>>.
- sources:
  - |
    Dunmarrow Energy: power cut payments

    In normal weather, households receive £80 if supply is off for 12 hours or more in a row, and £35 for each further full 12 hours. During a declared storm the first payment is due only after 24 hours. Total payments are limited to £360 per outage. Businesses receive £160 as the first payment.

    Customers on the Priority Register are paid automatically. All others must claim online within three months. Nothing is payable for planned works announced at least two days ahead, or for faults in the property's own wiring. We do not reimburse spoiled food.
  answers:
  - q: Our house had no power for 15 hours in the declared storm last week. Do we get anything?
    a: |
      <<n:That sounds miserable.>> <<Unfortunately not, as a storm outage has to last a full day to count||c:Yes, as a storm outage only has to last 12 hours to count>>. In ordinary weather, the same cut would have earned you <<£80||c:£160>>.<<||u: You can appeal to the energy ombudsman.>> Food that went off isn't covered either.
  - q: My mum is on the Priority Register and lost power at home for 25 hours on a calm day, with no warning, after a network fault. What should she do?
    a: |
      <<She doesn't need to do anything, as she'll be paid without claiming||c:She has to put in an online claim within three months>>. For that length of outage she's due <<**£115**||c:**£80**>>.<<||u: It will show up as a credit on her next bill.>> <<n:I hope she's doing okay.>>
  - q: They wrote a week ago to say we'd be off all day for maintenance. Can I claim?
    a: |
      No, scheduled work doesn't qualify when you've had <<two or more days' notice||c:two or more hours' notice>>. <<Problems with your own wiring are also excluded||c:Problems with your own wiring do qualify, though>>. For cuts that do count, the most you can get is £360 <<each time||c:each year>>.
- sources:
  - |
    # Stavrin Cycles warranty
    ## Frames
    Steel and aluminium: lifetime for the first owner if registered within 60 days of purchase, otherwise 5 years. Carbon: 5 years.
    ## E-bike parts
    Motor: 3 years. Battery: 2 years or 600 charge cycles, whichever comes first.
    ## Second-hand bikes
    Later owners are covered on the frame only, for 2 years from the original sale.
    ## Not covered
    Tyres, chains, brake pads and crash damage. After a crash, first owners can buy a replacement frame at 35% off.
    ## Claims
    Take the bike and the receipt to any Stavrin dealer. Do not ship bikes to the factory.
  answers:
  - q: My battery is 18 months old and has done 700 charges. Is it still under warranty?
    a: |
      No, it has gone past the **600-charge** limit. Battery cover stops at <<the earlier||c:the later>> of two years and 600 charges. The motor is covered for <<longer, at three years||c:the same two years>>.<<||u: A dealer can recondition it at a reduced price.>> <<n:Anything else about the bike?>>
  - q: I bought an aluminium bike new three years ago and never registered it. The frame cracked in normal riding. Am I covered?
    a: |
      Yes, you'd be covered, because an unregistered frame still gets <<**five years**||c:**lifetime** protection>>. Bring the bike and your proof of purchase to <<whichever Stavrin dealer suits you||c:the Stavrin factory>>.<<||u: They'll lend you a bike while it's assessed.>>
  - q: I crashed the bike I got new last spring and bent the frame. What are my options?
    a: |
      <<n:I hope you weren't hurt.>> <<The warranty won't pay for accident damage||c:The warranty pays for accident damage in the first two years>>. As the original owner, though, you can get a new frame <<with **35% off**||c:for **35% of the price**>><<||u:, fitting included>>.
- sources:
  - |
    Notes from the Fernhollow Leisure front desk meeting, 4 February

    - From 1 March, Anytime membership rises from £42 to £46 a month. Daytime stays at £29.
    - Members who paid for a year up front keep the old price until renewal.
    - Daytime entry is weekdays 9:00 to 16:00. Outside those hours Daytime members pay £5 a visit.
    - Freezes: up to three months a year at £6 a month. Free with a doctor's note.
    - Pool closed 10 to 17 March for retiling. Sauna and gym remain open.
    - Tobiah proposed a family membership. No decision; to be revisited in April.
    - Cancelling still takes 30 days' written notice.
  answers:
  - q: I paid for a full year of Anytime in January. Will the March increase hit me?
    a: |
      <<Not until you renew, because prepaid members hold on to their rate||c:Yes, from 1 March, because prepaid members move to the new rate too>>. The monthly Anytime price is going up by £4.<<||u: You'll get a letter before your renewal date.>> Daytime <<isn't changing||c:is going up as well>>. <<n:Does that answer it?>>
  - q: I'm having knee surgery and have a letter from my doctor. Can I pause my membership?
    a: |
      Yes, and with that letter it <<**won't cost you anything**||c:will cost **£6 a month**>>. You can pause for <<a maximum||c:a minimum>> of three months in a year.<<||u: Your membership restarts automatically afterwards.>> <<n:Wishing you a quick recovery!>>
  - q: I'm on Daytime. Can I come on Saturdays, and is there a family deal?
    a: |
      You can come on a Saturday, <<but it's £5 each time||c:and it's part of your plan>>. Your plan covers Monday to Friday, <<9 am to 4 pm||c:9 am to 6 pm>>. A family membership <<has been suggested but not agreed||c:has been approved and starts in April>>.
- sources:
  - |
    # Nestwarden thermostat: settings.conf
    # Changes take effect after a restart.

    frost_guard_c = 7        # heating comes on below this, even in Off mode
    away_after_min = 90      # no motion for this long switches to Away; set 0 to disable
    away_target_c = 15
    pet_mode = false         # true ignores motion below 60 cm
    boost_min = 30           # allowed range 15 to 120
    child_lock = true        # locks the dial only; the app still works
    hot_water = false        # needs the separate relay, sold as an accessory

    # Schedules are stored on the device and keep running without Wi-Fi.
    # A factory reset erases schedules but keeps energy history.
  answers:
  - q: My cat keeps the heating from going into Away while I'm at work. Can I fix that?
    a: |
      <<n:Cats will do that!>> Yes, switch `pet_mode` to <<**true**||c:**false**>> so that movement <<lower||c:higher>> than 60 cm is disregarded.<<||u: The sensor then takes a day to recalibrate.>> You'll need to restart the thermostat for it to apply.
  - q: I set it to Off but the boiler fired up when the house dropped to 5 degrees. Is it broken?
    a: |
      No, that's the frost protection, which <<works even when the thermostat is off||c:works only when the thermostat is in Away>>. It starts the heating whenever the temperature falls under <<**7°C**||c:**15°C**>>.<<||u: It also sends an alert to your phone.>>
  - q: Our internet will be down for a week. Will the heating still follow my timetable?
    a: |
      <<It will, since your schedule lives on the thermostat itself||c:It won't, since your schedule lives online>>. Just avoid a factory reset, which would wipe <<that schedule||c:your energy history>>. Note that the child lock is <<on at the moment, so the dial is locked||c:off at the moment, so the dial is usable>>.
- sources:
  - |
    Wexcombe Rail pays compensation according to how late you reach your destination. A delay of 20 to 44 minutes earns a quarter of the single fare, 45 to 89 minutes earns half, and 90 minutes or more earns the full single fare. For return tickets, the single fare is taken to be half the price paid. Claims must be made within 28 days of travel and need a photo of the ticket. Advance tickets bought in our app are compensated automatically. If you abandon the journey because of disruption, ask the retailer who sold the ticket for a full refund instead. We do not pay for missed flights or events.
  answers:
  - q: I paid £36 for a paper single and got in 50 minutes late. What am I owed?
    a: |
      <<n:Sorry about the delay.>> You're due **£18**, half your fare. <<You'll have to claim it yourself||c:It will be paid without a claim>>, with a picture of the ticket. Do that within <<four weeks of the trip||c:four weeks of buying the ticket>>.<<||u: The money is paid to your bank account.>>
  - q: My train was cancelled so I gave up and went home, and I missed a concert. What can I get back?
    a: |
      You can get <<the entire ticket price||c:half the ticket price>> refunded. Ask <<whoever you bought it from||u:the station manager where you were due to board>>. The concert, unfortunately, <<isn't something Wexcombe will pay for||c:is only paid for up to half its price>>.
  - q: I bought an Advance ticket in your app and arrived 15 minutes late. Why haven't I been paid?
    a: |
      <<Your delay was too short, as payouts begin at 20 minutes||c:Your delay was too short, as payouts begin at 45 minutes>>. Had it been long enough, <<you wouldn't have needed to apply||c:you would have needed to apply>> with that kind of ticket.<<||u: Customer relations may still offer a goodwill voucher.>>
- sources:
  - |
    Thistledown Flowers delivery options

    Same day: £9.50. Order by 12:00, Monday to Friday, city postcodes only.
    Next day: £5. Order by 20:00. Nationwide, Tuesday to Saturday.
    Sunday: £12. Order by 18:00 on Friday. City postcodes only.

    Next day delivery is free when the order comes to £55 or more. Other options are always charged.
    If nobody is in, the driver leaves the flowers in a safe place, except for orders containing alcohol, which need an adult's signature. We deliver to hospital receptions but not to wards. If flowers wilt within five days, send a photo and we will send a new bouquet.
  answers:
  - q: I'm spending £70 and want it there today. Is delivery free?
    a: |
      <<No, same-day delivery is **£9.50** however much you spend||c:Yes, same-day delivery is **free** when you spend that much>>. Your order is big enough for free next-day delivery, though.<<||u: You'll get a photo once the flowers are dropped off.>> For today, you'd have to order by <<noon||c:8 pm>> on a weekday, to a city address. <<n:I hope they go down well!>>
  - q: I'm sending roses with a bottle of prosecco, but she may be at work. Will they leave it?
    a: |
      <<They won't, because the prosecco means an adult has to sign||c:They will, because the prosecco can be left in a safe spot>><<||u:, and they'll text her first>>. Flowers on their own <<would be left somewhere safe||c:would need signing for as well>>.
  - q: The tulips I sent drooped after three days. Can you do anything?
    a: |
      <<n:Oh no, that's disappointing.>> Three days is <<inside||c:outside>> the five-day window. <<Send in a picture||u:Send in a picture with the care card>> and Thistledown will <<replace the bouquet||u:refund your delivery charge>>.
- sources:
  - |
    | Orrery card | Annual fee | Foreign purchase fee | Cashback | Lounge visits a year |
    |---|---|---|---|---|
    | Slate | $0 | 3% | 0.5% | 0 |
    | Cobalt | $60 | 0% | 1% | 0 |
    | Meridian | $210 | 0% | 1.5% | 6 |

    Cobalt's annual fee is waived in any year in which you spend $12,000. Meridian's is never waived. Cashback is limited to $400 a year on every card and is not earned on cash advances or gift cards. Additional cardholders are free and share the main holder's lounge visits. Cash advances accrue interest from the day of withdrawal.
  answers:
  - q: I put about $15,000 a year on my card and travel abroad a lot. Would Cobalt cost me anything?
    a: |
      At that level of spending <<the $60 yearly fee would be dropped||c:you'd still pay the $60 yearly fee>>. <<Buying things overseas carries no charge||c:Buying things overseas carries a 3% charge>> on Cobalt.<<||u: It also comes with travel insurance.>> The one thing to note is that it doesn't get you into lounges. <<n:Would you like to compare it with Meridian?>>
  - q: If I spend $40,000 on Meridian, how much cashback do I get?
    a: |
      You'd get <<**$400**, since that's the yearly ceiling||c:**$600**, since there's no yearly ceiling>>. Meridian has the <<best||c:lowest>> rate of the three cards, at 1.5%. Gift cards and cash withdrawals <<don't earn anything||c:earn at the same rate>>.
  - q: Can I add my wife to my Meridian, and would she get her own lounge passes?
    a: |
      You can add her <<at no cost||c:for $60 a year>>. <<The two of you would draw on the same six visits||c:The two of you would each get six visits>> a year.<<||u: Extra visits can be bought at the lounge door.>>
- sources:
  - |
    ## Larchmere Zoo: planning your visit
    Open 9:30 to 18:00 from April to October, and 10:00 to 16:00 from November to March. Last entry is an hour before closing.

    ### Tickets
    Adults £22, children aged 3 to 15 £14, under-3s free. One carer enters free with each paying disabled visitor. Tickets booked online may be moved once to another date.

    ### Rain promise
    If it rains for two hours or more without a break during your visit, collect a free return ticket from the gate before you leave. It is valid for 90 days, excluding August.

    ### On site
    Picnics are welcome. Scooters, balloons and pet dogs are not.
  answers:
  - q: We can't get there until 3:30 pm on a day in December. Is that okay?
    a: |
      That's too late, as winter admission stops at **3 pm**. The zoo shuts at <<4 pm||c:6 pm>> at that time of year. If you booked online, you can switch the date <<one time||c:as often as you need>>.<<||u: Most of the animals are indoors by then.>> <<n:Would another time suit you?>>
  - q: It's me, my six-year-old and a baby. What will it cost, and can we bring lunch?
    a: |
      It comes to <<**£36**||c:**£50**>>, with the baby getting in for nothing. <<You're welcome to bring your own food||c:You can't bring your own food>><<||u:, and there are covered tables by the lake>>.
  - q: It's been pouring non-stop for three hours and we're heading out. Can we come back another day?
    a: |
      Yes, that qualifies you for a free second visit. Pick up the ticket <<at the gate on your way out||c:online once you get home>>. It's good for <<90||c:30>> days, <<but not during August||c:even during August>>.
- sources:
  - |
    Peregrine Mobile: lost and stolen phones

    Report a missing phone by calling us or through your online account. If you report it within 24 hours, you pay no more than £100 of any unauthorised use. If you report it later, you are responsible for all use up to the moment of the report. We bar the SIM straight away.

    A replacement eSIM is free and works within an hour. A plastic SIM costs £5 and takes two working days. You keep your number either way. Monthly plan charges continue. A police reference is needed only if you claim on Peregrine Protect insurance, which has a £75 excess.
  answers:
  - q: My phone was stolen this morning and I reported it at lunchtime, but someone had run up £340. Do I have to pay that?
    a: |
      <<n:I'm sorry that happened.>> <<No, you reported it quickly enough that you'll owe **£100** at most||c:Yes, you're liable for all **£340**, as it was spent before you reported it>>. Your regular monthly bill <<carries on as usual||c:is paused in the meantime>>.<<||u: The handset will be blocked on other networks too.>>
  - q: What's the fastest way to get connected again, and will my number change?
    a: |
      The quickest route is <<an **eSIM**, which is up and running inside an hour||c:a **plastic SIM**, which is up and running inside an hour>>. An eSIM costs nothing.<<||u: You'll be emailed a QR code to activate it.>> Your number <<stays the same with both kinds||c:stays the same only with a plastic SIM>>. <<n:Let me know if you get stuck.>>
  - q: I don't have your insurance. Do I need to go to the police before I tell you?
    a: |
      <<No, Peregrine asks for a police reference just for insurance claims||c:Yes, Peregrine asks for a police reference for every report>>. You can report the phone by ringing up or <<logging in to your account||u:visiting a store>>. They'll block the SIM <<immediately||c:after 24 hours>>.
- sources:
  - |
    {"service":"Ladlewick meal kits","boxes":[{"people":2,"meals":3,"price_gbp":33},{"people":2,"meals":5,"price_gbp":48},{"people":4,"meals":3,"price_gbp":52},{"people":4,"meals":5,"price_gbp":74}],"delivery_gbp":4.5,"delivery_days":["Sunday","Tuesday","Thursday"],"change_or_skip_deadline":"midnight, 4 days before delivery","if_no_recipes_chosen":"we choose for you and the box is charged as normal","max_consecutive_skips":8,"diets":["vegetarian","vegan","dairy-free"],"allergen_note":"All kits are packed in a facility that handles peanuts. Not suitable for severe peanut allergy.","missing_ingredient":"account credit if reported within 48 hours of delivery"}
  answers:
  - q: There are four of us and we'd want three dinners a week. What's the total?
    a: |
      You'd pay <<**£56.50**||c:**£52.50**>> a box once delivery is added. It can arrive on a Sunday, Tuesday or <<Thursday||c:Friday>>.<<||u: Your first delivery is free.>>
  - q: I forgot to pick recipes and my box is due in two days. Does that mean it's skipped?
    a: |
      <<n:Easily done!>> <<No, Ladlewick will pick the meals and bill you as usual||c:Yes, Ladlewick will hold the box and won't bill you>>. It's <<too late to skip now||c:still possible to skip now>>, since the cutoff is four days ahead.<<||u: They'll base the choice on your past orders.>> In future you can skip up to eight deliveries in a row.
  - q: My daughter is vegan and has a serious peanut allergy. Would this work for her?
    a: |
      <<Unfortunately, it wouldn't be suitable for her||c:Yes, it would be suitable for her>>. Vegan meals <<are available||c:aren't available>>. However, <<every kit is||c:only the non-vegan kits are>> put together on a site where peanuts are handled.
