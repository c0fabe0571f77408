- sources:
  - |
    Storage unit agreement
    Customer: Ferelith Danjuma
    Unit: 50 sq ft, first floor
    Rent: £88 a month
    Start: 1 April
    Offer: first two months half price
    Declared value of goods: £4,000
    Access: standard
  - |
    Cubbyhole Storage FAQ

    Do I need insurance? Yes. Ours costs £2 a month per £1,000 of declared value, or you can show proof of your own. Offers never apply to insurance.
    When can I get in? Standard access is 07:00 to 20:00 daily. Round-the-clock access is £10 a month more.
    How do I leave? Give 14 days' notice. We refund unused days.
    What can't I store? Food, fuel and fireworks.
  answers:
  - q: What will the first three months cost with your insurance?
    a: |
      You'd pay **<<£200||c:£288>>** over the three months. Rent makes up £176 of that, and cover for your £4,000 of belongings is <<£8||c:£2>> a month.
  - q: Can I pop in at 9 pm after work?
    a: |
      Not on your current agreement, because the doors shut for you at <<8 pm||c:7 pm>>. For another £10 a month, you could come at any hour<<||u: using a personal keypad code>>.
  - q: I want to be out on 30 June. When do I tell them?
    a: |
      Give your notice by **<<16 June||c:31 May>>**. <<Any days you've paid for and don't use are refunded.||c:Any days you've paid for and don't use are forfeited.>> <<n:Good luck with the clear-out!>>
  - q: My home insurance covers storage. Must I still buy theirs? And is there a lift?
    a: |
      <<No, showing evidence of your own policy is enough.||c:Yes, their policy is compulsory even if you have your own.>> Your unit is on the first floor, <<but I can't tell from these documents whether there's a lift||u:and there's a goods lift next to the loading bay>>. <<n:I'd ask before you bring anything heavy.>>
- sources:
  - |
    Receipt, Voltaire & Daughters Electrical
    14 November 2025
    Nimbus 8 washing machine £429
    Installation £30
    Old machine recycling £20
    Delivery £0
    Registered with manufacturer: 30 November 2025
  - |
    # Nimbus warranty
    Every machine has two years of cover for parts and labour from the purchase date. Register within 28 days of purchase and parts cover is extended to five years; labour remains at two. The motor is covered for ten years either way.

    ## Not covered
    Blockages from coins or other objects, and commercial use. If the engineer finds no covered fault, a £65 call-out fee applies.
  answers:
  - q: Did I register in time for the longer warranty?
    a: |
      <<Yes, you did it after 16 days, well inside the 28 allowed.||c:No, you did it after 16 days, just outside the 14 allowed.>> That means parts are covered until November 2030<<||u:, even if you sell the machine>>.
  - q: If the pump fails in 2029, what do I pay for?
    a: |
      <<The pump itself would be free, but you'd pay for the work to fit it.||c:Both the pump and the work to fit it would be free.>> Your labour cover runs out in November 2027. <<The warranty doesn't list labour rates.||u:Fitting is charged at a fixed rate agreed in advance.>> <<n:Nimbus could give you a quote.>>
  - q: It won't drain and I suspect a hair clip. Is the visit free?
    a: |
      <<n:What a nuisance!>> If a clip is all that's wrong, <<you'd be charged £65 for the visit||c:the visit won't cost you anything>>. Objects stuck in the machine fall outside the warranty<<||u:, but you can usually reach them through the front filter>>.
  - q: How much did I spend altogether, and how much was for services?
    a: |
      The whole receipt comes to **<<£479||c:£459>>**. Of that, £50 went on fitting and taking the old machine away, and delivery was free<<||u: as part of a promotion>>.
- sources:
  - |
    Appointment letter

    Dear Mr Szabo,
    Your MRI scan of the abdomen is booked for Thursday 17 June at 14:15 in the Linnet Wing, Marchbank Hospital. Please arrive 30 minutes early. The scan takes about 45 minutes. You will be given contrast dye.
  - |
    ### Preparing for your scan
    | Scan | Food | Clear drinks |
    |---|---|---|
    | Head or limb | as normal | as normal |
    | Abdomen | stop 4 hours before the scan | stop 1 hour before |

    Take your usual medicines. If you have contrast dye, you must stay for 20 minutes afterwards. You may drive home unless you have had a sedative. Results go to your referring doctor within two weeks.
  answers:
  - q: When do I have to stop eating and drinking?
    a: |
      Finish eating by **<<10:15 am||c:8:15 am>>**, and have your last clear drink by 1:15 pm. <<Carry on with your regular medication.||c:Hold off on your regular medication until afterwards.>>
  - q: What time should I arrive, and when will I be free to go?
    a: |
      Aim to be at the Linnet Wing by 1:45 pm<<||u:, and bring your letter with you>>. With the wait after the dye, you should be able to leave at about **<<3:20 pm||c:3 pm>>**. <<n:I hope it all goes smoothly.>>
  - q: I'm claustrophobic. Can my wife come in with me, and can I drive if I'm sedated?
    a: |
      <<n:That's a very understandable worry.>> <<The letter and leaflet don't say whether a companion can join you.||u:Your wife is welcome to sit beside you during the scan.>> If you're sedated, <<you shouldn't drive yourself home||c:you're still fine to drive yourself home>>. <<n:Do ring the hospital to talk it through.>>
  - q: When will the results be ready?
    a: |
      They should be ready by **<<1 July||c:24 June>>**. They're sent to the doctor who referred you<<||u:, who will phone you to discuss them>>.
- sources:
  - |
    Pattern: Shingle Beach cardigan
    size,chest_cm,yarn_metres
    S,90,950
    M,100,1100
    L,110,1300

    Use 4 mm needles for the body and 3.5 mm for the ribbing. You will need six buttons.
  - |
    From: shop@example.com

    Hi Odalys,
    Thanks for asking about Moorhen DK. It's 100% merino, 200 metres a ball, and £7.50 each. We have eight balls left in Teal, all from the same dye lot. Postage is £3.95, or free on orders over £50. You can return unused balls within 90 days if the bands are still on. Hand wash only, please!
    Bryony at The Wool Loft
  answers:
  - q: How many balls do I need for a medium, and what will I pay?
    a: |
      You'll want **<<six||c:five>> balls** to cover the 1,100 metres. With postage, the order comes to <<£48.95||c:£45>>. <<n:Happy knitting!>>
  - q: Do they have enough Teal for a large?
    a: |
      <<Yes, a large takes seven balls and they have eight.||c:No, a large takes nine balls and they have eight.>> Seven balls would cost £52.50, so they'd ship free<<||u:, by tracked post>>.
  - q: What if I buy a spare and don't use it?
    a: |
      You can send it back within <<90||c:30>> days, so long as its band hasn't come off.<<||u: The shop will cover the return postage.>>
  - q: Can the cardigan go in the machine, and what size buttons do I need?
    a: |
      <<No, Bryony says this yarn has to be washed by hand.||c:Yes, Bryony says this yarn is fine on a wool cycle.>> The pattern calls for six buttons <<but doesn't give a size||u:of about 15 mm across>>. <<n:You could ask the shop what they'd suggest.>>
- sources:
  - |
    Service charge demand, Pinnacle Wharf, Flat 21
    Your share of building costs: 2%
    | Building cost this year | Amount |
    |---|---|
    | Cleaning | £18,000 |
    | Lift maintenance | £12,000 |
    | Insurance | £30,000 |

    Ground rent of £150 is billed in addition. Issued 1 March.
  - |
    Leaseholder guide

    The service charge can be paid in one sum within 30 days, or in twelve equal monthly Direct Debits at no extra cost. Ground rent must be paid in one sum. All flats contribute to the lift, including those on the ground floor. You may ask to see the invoices within six months of a demand. The building's insurance does not cover your contents.
  answers:
  - q: What's my total for the year?
    a: |
      Your 2% of the building's costs is £1,200, and ground rent brings it to **<<£1,350||c:£1,500>>**. The biggest slice goes on insurance<<||u:, which rose sharply this year>>.
  - q: I can't afford it all at once. Can I spread it?
    a: |
      <<n:That's a big bill to face in one go.>> You can pay the service charge at **<<£100||c:£112.50>> a month** by Direct Debit, with no fee for doing so. The £150 ground rent <<can't be split||c:can be split the same way>>.
  - q: I never use the lift. How much am I paying for it, and can I opt out?
    a: |
      The lift accounts for £240 of your bill<<||u:, including its annual safety inspection>>. Unfortunately <<every flat chips in, even those at street level||c:only flats at street level are let off>>.
  - q: How long do I have to check the invoices, and how do I dispute one?
    a: |
      You can ask to look at them until the start of <<September||c:April>>. <<The guide doesn't set out a dispute process.||u:Disputes must be sent in writing to the residents' board.>> <<n:I'd ask whoever manages the building.>>
- sources:
  - |
    Incident 4408
    Customer: Tern Logistics, Business plan, $800 a month
    Service down: March 9, 22:40 UTC
    Service restored: March 10, 01:55 UTC
    Cause: expired certificate (unplanned)
    Data lost: none
    No other downtime in March.
  - |
    Hollin Cloud service credits

    Unplanned downtime in a month earns a credit on that month's fee: 10% for more than one hour, 25% for more than three hours, 50% for more than eight. Announced maintenance does not count. Starter plans are not eligible. Credits are not automatic: email billing@example.com within 30 days of service being restored. Credits reduce a future invoice and are never paid in cash.
  answers:
  - q: How long were we down, and what are we owed?
    a: |
      <<n:I'm sorry about the disruption.>> The outage lasted 3 hours 15 minutes<<||u:, and it affected every region>>. That earns you a credit of **<<$200||c:$80>>**.
  - q: Will the credit just show up?
    a: |
      <<No, you have to request it from billing by April 9.||c:Yes, billing will apply it for you by April 9.>> It comes off a later invoice<<||u:, once your account manager signs it off>>.
  - q: We're at UTC−6. What were the local times?
    a: |
      For you, it went down at **4:40 pm** and came back at **<<7:55 pm||c:8:55 pm>>**, both on March 9. <<None of your data was lost.||c:A small amount of your data was lost.>>
  - q: What caused it, and what are they doing to stop it happening again?
    a: |
      It was down to <<a certificate that had run out||c:maintenance that had been announced>>. <<The report doesn't describe any preventive steps.||u:They've since set certificates to renew automatically.>> <<n:That's a fair question to put to Hollin Cloud.>>
- sources:
  - |
    Scholarship award notice
    Recipient: Ignatius Perrault
    Award: Marrable Bursary, $6,000 a year, split equally over two semesters
    Tuition: $7,400 per semester
    Current GPA: 3.1
    Credits this semester: 15
  - |
    Keeping your bursary

    You must take at least 12 credits a semester and keep a GPA of 3.0 or higher. If your GPA falls below that, you get one semester of probation, during which the award is still paid. The award goes directly to your tuition account and cannot be spent on housing. It lasts for up to four years. Summer courses are not funded. Renewal is automatic, with no form to fill in.
  answers:
  - q: How much tuition is left for me to cover each semester?
    a: |
      You'll need to find **<<$4,400||c:$1,400>>** a semester. The bursary is paid straight onto your tuition account<<||u: in the first week of classes>>.
  - q: Can I drop a 4-credit class without losing it?
    a: |
      <<That would leave you on 11 credits, one short of what the bursary requires.||c:That would leave you on 11 credits, one more than the bursary requires.>> The most you could shed is three credits<<||u:, with your adviser's signature>>. <<n:It may help to talk it over with an adviser first.>>
  - q: I'm scared my GPA will dip to 2.9. Is the money gone right away?
    a: |
      <<n:That's a lot of pressure to carry.>> No, you'd have <<one semester||c:one full year>> on probation, and <<the payments would continue||c:the payments would be paused>> during it.
  - q: What's it worth over a whole degree, and can I use it to study abroad?
    a: |
      Over the maximum four years, it adds up to <<$24,000||c:$48,000>>. <<Study abroad isn't addressed in either document.||u:It can be used at any partner university overseas.>> <<n:The financial aid office would be a good place to ask.>>
- sources:
  - |
    {"session":"CH-99120","site":"Mallow Services","charger":"rapid 50 kW","plugged_in":"13:10","charging_finished":"13:58","unplugged":"14:23","energy_kwh":36,"account":"pay as you go"}
  - |
    Amperly prices
    | Charger | Pay as you go | Member |
    |---|---|---|
    | Standard | 45p/kWh | 35p/kWh |
    | Rapid | 70p/kWh | 55p/kWh |

    Membership is £8 a month and can be cancelled at any time. On rapid chargers an idle fee of 20p a minute starts 10 minutes after charging finishes. There is no idle fee on standard chargers. We place a £40 hold on your card, released within three days.
  answers:
  - q: What should this charge have cost in total?
    a: |
      It should be **<<£28.20||c:£30.20>>**. The electricity was £25.20, and the rest is an idle fee for <<15||c:25>> chargeable minutes.
  - q: Why is there £40 pending on my card?
    a: |
      <<n:That can be alarming to see.>> It's <<a temporary hold rather than the price of your session||c:a fine for overstaying at the charger>>. It should disappear within three days<<||u:, and you'll get a text when it does>>.
  - q: I do two rapid charges like this a month. Is membership worth it?
    a: |
      <<Yes, narrowly: you'd save £10.80 on electricity for an £8 fee.||c:No, not quite: you'd save £5.40 on electricity for an £8 fee.>> You can also quit whenever you like<<||u:, with a couple of taps in the app>>.
  - q: How long did the charging take, and is parking at Mallow free?
    a: |
      The car was charging for <<48||c:73>> minutes. <<I don't have any details of the site's parking rules.||u:Parking there is free while you're plugged in.>> <<n:Check with the services before a longer stop.>>
- sources:
  - |
    Catering order for Rosalind Achebe
    Event: retirement lunch, Friday 24 September
    Menu: Orchard buffet
    Guests: 40 (including 5 vegan)
    Drinks: tea and coffee
    Venue distance: 8 miles
  - |
    **Thyme & Trestle menus**
    - Meadow buffet, £14 a head: sandwiches and fruit
    - Orchard buffet, £19 a head: adds hot dishes and dessert
    - Tea and coffee, £2 a head

    Delivery is free within 10 miles and £25 beyond. Vegan meals cost the same. Final numbers are due five days before the event; after that you can add guests but not reduce them. Our kitchen handles nuts, so we cannot guarantee any dish is nut-free.
  answers:
  - q: What's the total for my order?
    a: |
      Food and hot drinks for 40 come to **<<£840||c:£760>>**. At eight miles, <<you won't pay for delivery||c:you'll also pay £25 for delivery>>. <<n:I hope it's a wonderful send-off!>>
  - q: A few people may drop out. When's my last chance to lower the numbers?
    a: |
      You can trim the list until **<<19 September||c:22 September>>**. Past that point, the headcount can <<go up but not down||c:go down but not up>>.
  - q: How much would I save with the cheaper buffet?
    a: |
      Switching to Meadow would save you <<£200||c:£560>>. You'd be giving up the hot food and pudding<<||u:, along with the serving staff>>.
  - q: One guest has a severe nut allergy. Is the food safe, and do they bring plates?
    a: |
      <<They can't promise that, because nuts are used in their kitchen.||c:They can promise that, because no nuts are used in their kitchen.>> <<Plates aren't mentioned on the order or the menu sheet.||u:Plates and cutlery come with every buffet.>> <<n:Please speak to the caterer about both.>>
- sources:
  - |
    Parental leave request
    Employee: Matthias Okonjo
    Role: secondary carer
    Service at due date: 14 months
    Weekly pay: £700
    Due date: 3 May
    Status: awaiting manager's acknowledgement
  - |
    Family policy at Greywater Press

    Primary carers get 26 weeks on full pay. Secondary carers with at least a year's service get six weeks: four on full pay and two on half pay. Those with less service get two weeks on full pay.

    Leave can be taken in one block or two, and must end within 12 months of the birth. Holiday keeps accruing. Tell us your dates at least eight weeks before the leave starts.
  answers:
  - q: How much time do I get, and what will I be paid in total?
    a: |
      <<n:Congratulations!>> Having been there more than a year, you're entitled to six weeks<<||u:, on top of time off for antenatal appointments>>. Across that time you'd receive **<<£3,500||c:£4,200>>**.
  - q: If I want to start on the due date, when must I confirm?
    a: |
      They need your dates by **<<8 March||c:3 April>>**. Your request <<is still waiting on your manager||c:has already been acknowledged by your manager>>.
  - q: Can I save half of it for when my partner goes back to work?
    a: |
      Yes, you can split it into <<two||c:up to three>> stretches. Just make sure the leave is over by the baby's first birthday<<||u:, and give your team a handover plan>>.
  - q: Do I lose holiday while I'm off, and what if the baby comes early?
    a: |
      <<No, your holiday builds up as usual.||c:Yes, your holiday stops building up.>> <<The policy doesn't explain what happens with an early birth.||u:If the baby is early, your leave starts automatically that day.>> <<n:I'd check that with HR.>>
- sources:
  - |
    Campsite reservation, Heron's Rest
    Name: Calloway
    Pitch: grass, with electric
    Arrive: 28 June
    Depart: 3 July
    Party: 2 adults, 1 dog
  - |
    season,dates,grass_per_night,hardstanding_per_night
    low,1 April to 30 June,£20,£26
    high,1 July to 31 August,£28,£34

    Prices cover two adults. Each night is charged at the rate for the date on which it begins. Electric is £5 a night. Dogs stay free but must be on a lead. The gate is locked from 22:00 to 07:00; late arrivals park outside and walk in. Raised barbecues are allowed, but ground fires are not.
  answers:
  - q: What will my stay cost?
    a: |
      <<n:Here it is in parts:>>
      - Three June nights: £60
      - Two July nights: <<£56||c:£68>>
      - Electric for five nights: £25

      Altogether that's **£141**, <<with nothing to add for the dog||c:plus a nightly fee for the dog>>.
  - q: We won't get there until 10:30 pm. Can we still get in?
    a: |
      You can get in on foot, but the gate will have been locked <<half an hour||c:an hour and a half>> earlier. The car will have to stay outside until 7 am<<||u:, in the floodlit visitors' bay>>.
  - q: How much more would hardstanding be for the whole stay?
    a: |
      It would add **<<£30||c:£24>>** to your five nights. The gap between the two pitch types is the same in both seasons<<||u:, and hardstanding pitches are nearer the shop>>.
  - q: Can we have a campfire, and are the showers free?
    a: |
      <<A fire on the ground isn't permitted, though a barbecue on legs is fine.||c:A fire on the ground is permitted, and so is a barbecue on legs.>> <<I can't find anything about showers.||u:Hot showers are included in the pitch price.>> <<n:The site can fill you in, and happy camping!>>
- sources:
  - |
    International transfer receipt
    Sender: Priyamvada Holt
    Amount to convert: £500
    Rate: 1 GBP = 1.16 EUR
    Speed: Economy
    Paid by: credit card
    Sent: Thursday 4 March
    Status: processing
  - |
    Swiftlet Money help

    Fees are charged on top of the amount you convert. Economy costs £3 and arrives in two working days. Express costs £9 and arrives the same day. Paying by credit card adds 1% of the amount; debit cards and bank transfers add nothing. Working days are Monday to Friday. You can cancel for a full refund while a transfer is processing, but not once it shows as paid out.
  answers:
  - q: How many euros will my sister get, and when?
    a: |
      Your £500 converts to **<<€580||c:€431>>**. Sent by Economy on a Thursday, it should land on <<Monday 8 March||c:Saturday 6 March>>.
  - q: Why was I charged £508?
    a: |
      The additional £8 is <<£3 for Economy and £5 for using a credit card||c:£5 for Economy and £3 for using a credit card>>. With a debit card, you'd have paid £503<<||u:, and the transfer would have cleared sooner>>.
  - q: I typed the wrong account number! Can I stop it?
    a: |
      <<n:Try not to panic.>> <<Yes, it's still processing, so it can be cancelled.||c:No, it's already been paid out, so it can't be cancelled.>> A cancellation at the processing stage gets you <<everything back||c:everything back except the fees>>.
  - q: How much more would Express have been, and will her bank charge anything?
    a: |
      Express would have cost <<£6||c:£9>> more and got there the same day. <<These documents don't cover fees at the receiving bank.||u:Her bank won't take anything out at its end.>> <<n:She could ask her bank to be sure.>>
- sources:
  - |
    Physiotherapy plan for Lucian Adair
    Injury: left ankle sprain
    Plan starts: Monday 5 April
    Weeks 1 and 2: ankle circles, 3 sets of 10, twice a day
    Weeks 3 and 4: add calf raises, 2 sets of 12, once a day
    From week 5: light jogging if you can hop without pain
    Sessions attended: 4
  - |
    Your Wellspring health cover pays for up to six physiotherapy sessions a year, at up to £45 each. You pay any difference. More sessions need a GP referral. Send receipts within 90 days.
  - |
    Stride Clinic fees: £55 per session. Cancellations with under 24 hours' notice cost £25.
  answers:
  - q: How much have my sessions cost me after insurance?
    a: |
      Once the cover has paid its part, your four visits leave you **<<£40||c:£180>>** out of pocket. You have <<two||c:six>> more covered sessions before you'd need a GP referral.
  - q: When can I start running again?
    a: |
      <<n:You must be itching to get back out there.>> The earliest date for gentle jogging is **<<3 May||c:10 May>>**. <<Even then, you need to be able to hop pain-free first.||c:From then, it's fine even if hopping still hurts.>>
  - q: How many reps a day am I doing in week 3?
    a: |
      You'll be doing <<60||c:30>> ankle circles and 24 calf raises each day. The raises are done in one daily session<<||u:, holding on to a chair for balance>>. <<n:Keep it up!>>
  - q: I need to cancel this afternoon's session. What's the fee, and will insurance pay it?
    a: |
      At such short notice, the clinic charges <<£25||c:the full £55>>. <<Your cover summary doesn't say whether it pays cancellation fees.||u:You can claim that back with your other receipts.>> <<n:I'd ask Wellspring.>>
- sources:
  - |
    Licence record
    Product: Tonewright Studio 6
    Edition: Personal, perpetual
    Owner: Zephyrine Clarke
    Bought: 20 August 2026
    Activations: desktop, old laptop
  - |
    Subject: Tonewright 7 is coming

    Version 7 launches on 1 October 2026 at $180. Owners of version 6 can upgrade for $70, and anyone who bought it in the 60 days before launch upgrades free. Version 6 will keep working and gets security fixes for 18 months after the launch.

    Personal licences run on two computers and Team licences on five. You can free a slot from your account page. Projects saved in 7 won't open in 6.
  answers:
  - q: I only just bought version 6. Do I have to pay again?
    a: |
      <<Good news: your upgrade is free.||c:Unfortunately, your upgrade will be $70.>> You bought it <<42||c:72>> days before the launch date.
  - q: Can I put it on my new laptop too?
    a: |
      Not until you make room, as your Personal licence allows <<two computers and both slots are taken||c:five computers and every slot is taken>>. You can release the old laptop <<from your account page||u:by emailing support>>.
  - q: If I stay on 6, how long is it supported?
    a: |
      Security patches will continue until April 2028, and the program will go on working<<||u:, with email support available too>>. One thing to watch is that <<it can't open projects saved in 7||c:it opens projects saved in 7 as read-only>>.
  - q: What does an older customer save by upgrading, and will my plugins work in 7?
    a: |
      The upgrade price is <<$110||c:$70>> below buying it new. <<The announcement doesn't touch on plugins.||u:All your version 6 plugins will carry over.>> <<n:I'd check with the makers before you switch.>>
- sources:
  - |
    Driving school account: Oisín Varga
    Car: manual
    Block bought: 10 hours for £340, on 15 January
    Hours used: 7
    Next lesson: Thursday, 16:00, 2 hours
    Theory test: passed
  - |
    Greenlight Tuition terms

    Single lessons are £38 an hour in a manual and £41 in an automatic. Blocks must be used within six months of purchase. Cancel at least 48 hours ahead or the lesson is deducted in full. If your instructor cancels, you get a free extra hour. Use of the car on test day costs £85 and cannot be paid from a block. We collect you from home, school or work.
  answers:
  - q: How much did the block save me?
    a: |
      You saved **<<£40||c:£70>>** compared with paying lesson by lesson. It works out at £34 an hour<<||u:, the best rate the school offers>>.
  - q: What's the latest I can cancel Thursday, and what if I miss that?
    a: |
      You'd need to call it off by **<<4 pm on Tuesday||c:4 pm on Wednesday>>**. Otherwise both hours are deducted, leaving you with <<just one||c:three>>.
  - q: Can I put my leftover hours towards the car on test day?
    a: |
      <<I'm afraid not, as that £85 has to be paid separately.||c:Yes, that £85 can come out of your block.>> Your remaining three hours are valid until <<mid-July||c:next January>>. <<n:Best of luck with the test!>>
  - q: Can I be picked up from the office, and am I ready for my test?
    a: |
      <<Yes, your workplace is one of the pickup options.||c:No, pickups are from your home address only.>> Your account shows you've passed the theory, <<but it doesn't assess your driving||u:and your instructor rates you as test-ready>>. <<n:Your instructor is the best person to ask.>>
- sources:
  - |
    Water bill, 19 Larchfield Road
    Period: 90 days
    Previous reading: 612 m³
    Current reading: 672 m³ (actual)
    Usual use for this period: 30 m³
    Fresh water: £2.00 per m³
    Sewerage: £1.50 per m³
    Fixed charge: £22
  - |
    Had a leak? Denholm Water will cancel the charges for everything above your usual use, once per property, if you repair the leak within 30 days of finding it and send us the plumber's invoice. This applies to underground pipes only, not to dripping taps or toilets. We don't pay for the repair. One cubic metre is 1,000 litres.
  answers:
  - q: What does this bill come to, and why is it so high?
    a: |
      It totals **<<£232||c:£210>>**. The meter shows you used twice as much water as you normally would<<||u:, which has triggered a meter inspection>>.
  - q: It was a burst underground pipe, my first leak, fixed in a week. What will they take off?
    a: |
      <<n:What a headache, I'm glad it's fixed.>> They should knock off **<<£105||c:£60>>** once you send in the plumber's invoice. The cost of the repair itself <<stays with you||c:is refunded as well>>.
  - q: My toilet was running for weeks. Can I get the allowance?
    a: |
      <<Sadly not, because it's just for pipes below ground.||c:Yes, because it covers any leak inside the home.>> The reading was <<a real one rather than an estimate||c:an estimate rather than a real one>>, too.
  - q: How many litres is that bill for, and can I get a payment plan?
    a: |
      You're being billed for <<60,000||c:6,000>> litres. <<Payment plans aren't mentioned on the bill or in the leak notice.||u:You can spread the bill over a year without interest.>> <<n:It's well worth phoning Denholm Water to ask.>>
- sources:
  - |
    Tickets: The Paper Lanterns, live at the Corn Exchange
    Saturday 13 November, doors 19:00
    3 × balcony at £32
    Booking fee £2.50 per ticket
    Delivery: mobile
    Lead booker: Sunniva Reyes
  - |
    Venue FAQ
    *When does it start?* Support is on 45 minutes after doors, and the main act 2 hours after doors. Curfew is 23:00.
    *Age limits?* The standing area is 16+. The balcony is open to ages 8 and up, with under-16s accompanied by an adult.
    *Can't come?* List tickets on our resale page up to 24 hours before doors. If they sell, you get the face value back but not the fees.
  answers:
  - q: What did I pay in all?
    a: |
      Your three seats came to **<<£103.50||c:£98.50>>** with fees. They're delivered to your phone<<||u: on the morning of the show>>. <<n:Enjoy the show!>>
  - q: We don't care about the support. When's the band on?
    a: |
      The Paper Lanterns are due on at **<<9 pm||c:7:45 pm>>**. Everything has to be finished by 11 pm<<||u:, because of the venue's licence>>.
  - q: One friend has dropped out. What can I get back?
    a: |
      <<n:That's a shame.>> If the spare sells on the venue's resale page, you'll get <<£32||c:£34.50>>. List it by 7 pm on <<Friday||c:Saturday>>.
  - q: Can I bring my 12-year-old, and is there a cloakroom?
    a: |
      <<Yes, twelve is old enough for the balcony as long as an adult is there too.||c:No, the balcony is restricted to people aged sixteen and over.>> <<The FAQ doesn't mention a cloakroom.||u:There's a staffed cloakroom in the foyer.>> <<n:The box office will know.>>
- sources:
  - |
    Freelance invoice 031
    From: Isolde Nakamura, illustrator
    To: Pipit Books
    Dated: 10 May
    Cover illustration: €900
    6 spot drawings at €75 each
    Advance already paid: €400
  - |
    Agreement, key clauses
    4. Invoices are payable 45 days from their date. Late invoices carry a flat €40 charge.
    5. Two rounds of revisions are included. Further rounds are €60 each.
    6. The publisher may use the art in print and e-book editions. Merchandise needs a separate licence.
    7. The illustrator keeps the copyright and may show the work in her portfolio after the book is published.
  answers:
  - q: How much does Pipit still owe me, and when's it due?
    a: |
      After the advance, they owe you **<<€950||c:€1,350>>**. Payment is due by 24 June<<||u:, by bank transfer>>.
  - q: They've now asked for a fourth round of changes. What can I bill for revisions?
    a: |
      <<n:That's a lot of back and forth!>> Four rounds lets you add **<<€120||c:€240>>**. Your fee already takes in the first two<<||u:, however large the changes are>>.
  - q: They want the cover on tote bags. Is that already included?
    a: |
      <<No, bags count as merchandise, which needs its own licence.||c:Yes, bags are covered along with the print and e-book editions.>> <<The clauses here don't set a price for merchandise use.||u:Merchandise use is priced at half your cover fee.>> <<n:You may want to take that up with Pipit.>>
  - q: Can I post the drawings on my portfolio site now? The book's out next spring.
    a: |
      <<You'll have to hold off until it's published.||c:You can, as there's no need to wait for publication.>> The copyright <<remains yours||c:passes to Pipit Books>> either way.
- sources:
  - |
    Bike share ride history: Teodor Whitlock, Monthly member
    date,bike,minutes,ended
    3 May,classic,38,at dock
    4 May,electric,20,at dock
    6 May,classic,55,outside dock
  - |
    # Spokeabout pricing
    ## Monthly, $15
    Classic rides are free for the first 45 minutes, then $0.20 a minute. Electric rides are $0.15 a minute from the start. No unlock fee.
    ## Casual
    $1 to unlock, then $0.20 a minute for classic or $0.30 for electric.
    ## Everyone
    Leaving a bike outside a dock costs $5. If a dock is full, tap the kiosk for 15 extra free minutes to reach another.
  answers:
  - q: What do I owe for these three rides on top of my membership?
    a: |
      They add up to **<<$10||c:$5>>**. The ride on <<3 May||c:4 May>> was the only one that cost nothing.
  - q: Why was 6 May so expensive?
    a: |
      You went <<ten||c:twenty-five>> minutes past your free time, which cost $2. The other $5 was for not returning the bike to a dock<<||u:, which pays for staff to collect it>>.
  - q: What would my electric ride have cost without a membership?
    a: |
      As a casual rider you'd have paid **<<$7||c:$6>>**, unlock fee included. Being a member, you paid <<$3||c:nothing>>. <<n:Happy riding!>>
  - q: What do I do when the dock's full, and can I borrow a helmet?
    a: |
      Tap the kiosk and you'll get <<a quarter of an hour||c:half an hour>> free to find another one. <<There's nothing about helmets on the pricing page.||u:Helmets can be borrowed from any kiosk.>> <<n:Spokeabout may be able to tell you.>>
- sources:
  - |
    Passport application tracker
    Applicant: Marguerite Sandoval (adult renewal)
    Service: Standard
    Received: 2 March
    Stage: photo rejected, shadow on face
    Paid: 90 crowns
  - |
    Republic of Veldany Passport Office

    | Service | Fee | Time |
    |---|---|---|
    | Standard | 90 crowns | 6 weeks |
    | Priority | 150 crowns | 10 days |

    Processing time runs from the day we accept your photo. A replacement photo can be uploaded free within 21 days of the date we received your application; after that the application is closed and the fee is lost. You may move to Priority by paying the difference. Your old passport is cancelled on application and cannot be used for travel.
  answers:
  - q: My application seems stuck. What's wrong and how long have I got?
    a: |
      <<n:How frustrating.>> Your picture was turned down because <<there's a shadow across your face||c:you were wearing glasses>>. Upload a new one by **<<23 March||c:13 April>>** to keep the application open.
  - q: If my new photo is accepted on 10 March, when will the passport be done?
    a: |
      On the Standard service, that points to **<<21 April||c:13 April>>**. The clock starts once the photo is approved<<||u:, and you'll get a text at that point>>.
  - q: I fly in a month. Can I speed it up, or use my old passport?
    a: |
      For another <<60||c:150>> crowns you can switch to Priority, which takes ten days from photo approval. <<Your old passport is no longer valid for travel.||c:Your old passport stays valid until the new one arrives.>>
  - q: Does the new photo cost anything, and how is the passport delivered?
    a: |
      <<There's no charge for sending a replacement in time.||c:There's a small charge for sending any replacement.>> <<Delivery isn't described in what I have.||u:The passport comes by courier and has to be signed for.>> <<n:The Passport Office can tell you more.>>
- sources:
  - |
    Kennel booking, Bracken Paws
    Dogs: Mabel and Otto, sharing one kennel
    Drop-off: 10 August
    Collection: 17 August, 15:00
    Otto: one tablet daily
    Kennel cough vaccine: Mabel up to date, Otto overdue
  - |
    Hello,

    Thanks for booking! It's £24 a night for one dog or £38 for two sharing. Collect by 11:00, or there's a £10 afternoon charge per kennel. We give tablets free, while injections are £3 each. Every dog needs a kennel cough vaccine at least 14 days before arrival, or we can't take them. Food is included, though you're welcome to bring your own.

    Warmly, Hesper
  answers:
  - q: What will the stay cost for both dogs?
    a: |
      Seven nights sharing plus the afternoon pickup comes to **<<£276||c:£266>>**. Otto's tablets are given at no charge<<||u:, hidden in a treat>>.
  - q: Is there anything I need to do before they go?
    a: |
      Yes, <<Otto||c:Mabel>> is behind on the kennel cough jab. It has to be done by **<<27 July||c:3 August>>**, or the kennels won't accept that dog.
  - q: How much am I saving by having them share?
    a: |
      Sharing saves you £10 a night, so <<£70||c:£140>> over the week. Their meals are part of the price<<||u:, and so is their bedding>>. <<n:Enjoy your time away!>>
  - q: I hate leaving them. How often are they walked, and can I send their own food?
    a: |
      <<n:It's always hard saying goodbye.>> <<Hesper's email doesn't say anything about walks.||u:They'll be walked every morning and evening.>> <<You're free to pack their usual food.||c:Food from home isn't accepted.>> <<n:I'd ask her about exercise.>>
- sources:
  - |
    Solar summary for June, 4 Quarry View
    Generated: 480 kWh
    Used in the home: 180 kWh
    Exported: the remainder
    Bought from the grid: 100 kWh at 28p
    Export plan: Fixed
    Battery: none
  - |
    Sunmere export plans

    Fixed pays 15p per kWh at all times. Peak pays 25p between 16:00 and 19:00 and 8p otherwise, and is open only to homes with a battery. Export earnings are credited to your account every quarter, and you can withdraw any credit above £50. You may change plan once in 12 months. A smart meter is required for both plans.
  answers:
  - q: What did I earn from exports in June?
    a: |
      You sent 300 kWh to the grid, which earned you **<<£45||c:£72>>**. Earnings are added to your account every three months<<||u:, along with an emailed statement>>.
  - q: Did my exports cover what I bought from the grid?
    a: |
      <<Yes, with £17 to spare.||c:No, you fell £17 short.>> The power you bought in cost <<£28||c:£15>>. <<n:Here's to more sunshine!>>
  - q: Can I move to the Peak plan?
    a: |
      <<Not at the moment, because it requires a battery and you don't have one.||c:Yes, because it's open to any home with a smart meter.>> It pays 10p more than your plan from 4 to 7 pm, but <<7p less||c:the same>> the rest of the day.
  - q: What share of my solar did I use myself, and is the income taxable?
    a: |
      You used <<37.5%||c:62.5%>> of it at home. <<Tax isn't covered in your summary or the plan details.||u:Export income from a home system is tax-free.>> <<n:A tax adviser could answer that one.>>
