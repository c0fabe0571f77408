- sources:
  - |
    ITINERARY for Oluwaseun Marchetti
    Fare: Basic
    Leg 1: Lisbon 07:10 to Frankfurt 11:20
    Leg 2: Frankfurt 13:05 to Helsinki 16:35
    All times are local. Frankfurt is one hour ahead of Lisbon; Helsinki is one hour ahead of Frankfurt.
    Checked bags: 0
  - |
    # Flying with Corvane Air
    Bag drop closes 45 minutes before departure and the gate 20 minutes before.
    ## Basic
    One cabin bag. A checked bag is €35 online or €55 at the airport, for the whole journey. No changes allowed.
    ## Plus
    One cabin bag and one checked bag. Changes cost €40.
    ## Connections
    Checked bags go through to your final destination. If our delay makes you miss a connection, we rebook you free on any fare.
  answers:
  - q: How long is my layover, and what if the first flight is late?
    a: |
      You have **<<1 hour 45 minutes||c:2 hours 45 minutes>>** in Frankfurt. If a Corvane delay costs you the connection, they'll put you on another flight at no charge, even on a Basic fare<<||u:, and give you a meal voucher>>.
  - q: How long is the first flight really?
    a: |
      It takes **<<3 hours 10 minutes||c:4 hours 10 minutes>>**. Bear in mind that the clocks go <<forward||c:back>> an hour between Lisbon and Frankfurt. <<n:Safe travels!>>
  - q: I've decided to take a suitcase. What do I pay and when must I hand it in?
    a: |
      Adding it online is <<€20 cheaper||c:€20 dearer>> than at the airport, at €35 for both legs. Get it to the bag drop in Lisbon by **<<6:25 am||c:6:50 am>>**, and it will go straight on to Helsinki.
  - q: Can I move the trip by a day, and is there food on board?
    a: |
      <<I'm afraid your Basic ticket can't be changed.||c:You can change your Basic ticket for €40.>> <<I couldn't find anything about meals in these documents.||u:A light snack is served on both legs.>> <<n:The airline should be able to help with that.>>
- sources:
  - |
    Treatment estimate for Ms. Yevgenia Platt
    code,treatment,class,fee
    D1,Cleaning,preventive,$110
    D2,Filling,basic,$200
    D3,Crown,major,$1000
  - |
    Brightmoor Dental Plan

    The plan pays 100% of preventive care, 80% of basic care and 50% of major care at network dentists, with no deductible. It pays at most $1,500 per calendar year. Major care is covered only after you have been enrolled for 12 months, unless it follows an accident. Whitening is never covered.
  - |
    Member since: March 1, 2024. Today: October 10, 2026. Paid by the plan this year: $300. Your dentist is in network.
  answers:
  - q: What will I pay myself if I have all three done?
    a: |
      <<n:Here's how your share works out:>>
      - Cleaning: nothing
      - Filling: <<$40||c:$160>>
      - Crown: $500

      In short, you'd be paying **<<$540||c:$770>>** yourself.
  - q: Have I been on the plan long enough for the crown?
    a: |
      <<Yes, you joined over two years ago, and the wait for major work is one year.||c:No, you joined over two years ago, but the wait for major work is three years.>> The plan will pick up half of the crown's price<<||u:, once it has been pre-approved>>.
  - q: How much of my yearly allowance is left right now?
    a: |
      You still have **<<$1,200||c:$1,500>>** available. The limit runs by calendar year<<||u:, and your family shares it>>. <<n:Hope that helps with planning!>>
  - q: I'm nervous. Is sedation covered, and what about whitening?
    a: |
      <<n:Lots of people feel that way about the dentist.>> <<Sedation isn't mentioned in your estimate or the plan summary.||u:Sedation is paid at the basic rate for anxious patients.>> Whitening <<is excluded altogether||c:is covered after your first year>>. <<n:I'd call Brightmoor about sedation before you book.>>
- sources:
  - |
    PENALTY CHARGE NOTICE WB4471902
    Borough of Wexcombe
    Date of issue: 6 February
    Location: Tanner Row
    Contravention: stayed beyond paid time (lower band)
    Paid time ended 14:20; ticket issued 14:47
  - |
    Paying or challenging a ticket

    Lower band penalties are £50 and higher band penalties £70. Pay within 14 days of issue and the amount is halved. If it is unpaid after 28 days it rises by 50%.

    Wardens allow a grace period of 10 minutes after paid time ends. You can challenge online or by post. If you challenge within 14 days and lose, you get another 14 days at the discount. Paying closes the case, so you cannot challenge afterwards.
  answers:
  - q: What's the least I can pay, and by when?
    a: |
      <<n:Nobody likes finding one of these on the windscreen.>> Yours is in the lower band, so it drops to **<<£25||c:£35>>** if you're quick. You'd need to pay by <<20 February||c:6 March>> to get that price.
  - q: Wasn't I within the grace period?
    a: |
      Unfortunately not, as the ticket was written <<27||c:47>> minutes after your time ran out. Wardens give you ten minutes' leeway<<||u:, or longer for disabled drivers>>.
  - q: Should I pay now to keep the discount and then appeal?
    a: |
      <<No, once you've paid you lose the right to contest it.||c:Yes, you can still contest it once you've paid.>> If you challenge in the first two weeks and are turned down, you get a fresh fortnight at half price anyway. You can do that online or <<by post||u:over the phone>>.
  - q: What if I ignore it for six weeks? Will I get points on my licence?
    a: |
      By then the charge would have climbed to **<<£75||c:£105>>**. <<The notice and the guidance are silent on licence points.||u:Parking tickets never put points on your licence.>> <<n:The council can tell you more.>>
- sources:
  - |
    Leave balance: Thaddeus Quaye
    Contract: part time, Monday to Wednesday
    Annual entitlement: 15 days
    Taken: 7 days
    Booked: 2 days
    Leave year ends: 31 December
  - |
    Hi all,

    A few reminders from the people team. You only use leave for days you would normally work. Full-timers can carry over five days and part-timers three, and carried days must be used by the end of February. For anything longer than a week, give four weeks' notice; otherwise one week is fine. If you fall ill on holiday, send us a doctor's note and we'll give the days back.

    Thanks,
    Perpetua
  answers:
  - q: Do I have enough left for two full weeks off?
    a: |
      Yes, just about: a fortnight uses <<six||c:five>> of your days, which is exactly what you have unbooked. As it's more than a week, you'll need to ask four weeks ahead<<||u: through the HR portal>>. <<n:Enjoy the break!>>
  - q: If I book nothing else, how many days will I lose at year end?
    a: |
      You'd lose **<<three days||c:one day>>**. Part-timers can bring three into the new year, and those have to be taken before <<February||c:March>> is out.
  - q: I had flu for two of the leave days I took. Are they just gone?
    a: |
      <<n:What a miserable way to spend a holiday.>> You can get both days back <<by sending in a note from your doctor||c:without needing a doctor's note>>. That would lift your unbooked balance to <<eight||c:ten>> days.
  - q: Do I need to book Friday off for a wedding, and can I buy extra leave?
    a: |
      <<No need, since Friday isn't one of your working days.||c:You do, since Friday is one of your working days.>> <<Perpetua's email doesn't go into buying extra days.||u:You can buy up to a week extra through payroll.>> <<n:You could ask the people team about that.>>
- sources:
  - |
    # backup.toml
    schedule = "02:00"   # UTC, every day
    keep_daily = 14
    keep_monthly = 6
    tier = "cold"
    encrypt = true
    exclude = ["/tmp", "/var/cache"]
    # stored at present: 800 GB
  - |
    Stowaway storage tiers

    | Tier | Per GB per month | Restore fee per GB | Restore starts |
    |---|---|---|---|
    | hot | $0.02 | free | immediately |
    | cold | $0.005 | $0.03 | within 5 hours |

    Encrypted backups cannot be restored without your passphrase, and support cannot reset it. A failed run is retried once, an hour later. Changing tier affects new backups only.
  answers:
  - q: What are we paying per month, and what would restoring everything cost?
    a: |
      Keeping 800 GB in the cold tier costs **<<$4||c:$16>>** a month. Pulling all of it back would be another $24, and <<you could wait up to five hours for it to begin||c:it would begin right away>>.
  - q: We're at UTC+9. When does the job run for us, and when would it retry?
    a: |
      It kicks off at **<<11 am||c:5 pm>>** your time each day. If that run fails, there's a single further attempt at noon<<||u:, and you'll be emailed about it>>.
  - q: I've lost the passphrase. Can support get me back in?
    a: |
      <<n:I'm sorry, that's a horrible position to be in.>> <<Support has no way of resetting it||c:Support can reset it for you>>. Your config has encryption <<turned on, so the backups can't be recovered without it||c:turned off, so the backups can be recovered without it>>.
  - q: If I switch to hot, do the old backups move too? And which country are they in?
    a: |
      <<No, the existing ones stay cold and just the future ones go to hot.||c:Yes, the existing ones move to hot along with the future ones.>> <<Neither the config nor the tier notes give a storage location.||u:They're held in the region closest to your server.>> <<n:Stowaway should be able to tell you.>>
- sources:
  - |
    Rental agreement 30917, Tumbleweed Vans
    Vehicle: medium van
    Out: Friday 10:00
    Due back: Sunday 10:00
    Daily rate: $65
    Driver: Leopold Amari, age 23
    Cover: Standard
  - |
    Terms
    1. Each day includes 100 miles. Further miles cost $0.40 each.
    2. Drivers under 25 pay a surcharge of $15 a day.
    3. Returns up to 30 minutes late are free. After that a full extra day is charged.
    4. Return the tank full, or pay for the fuel plus a $20 service fee.
    5. With Standard cover you pay the first $750 of any damage; with Complete cover, nothing. Roof damage is excluded from both.
  answers:
  - q: What's my total for the weekend if I stay within the miles?
    a: |
      You're looking at **<<$160||c:$130>>** for the two days. Because you're 23, <<a $15 daily surcharge is added to||c:a one-off $15 surcharge is added to>> the $65 rate. <<n:Drive safely!>>
  - q: I think I'll do about 260 miles. Is that a problem?
    a: |
      Your two days come with 200 miles in all<<||u:, tracked by the van's GPS>>. Driving 260 would add **<<$24||c:$64>>** to the bill.
  - q: I might not get back until 10:20 on Sunday. Will I be charged?
    a: |
      <<No, that's inside the half hour of slack they allow.||c:Yes, that's outside the quarter hour of slack they allow.>> Any later than 10:30 and you'd pay for a whole additional day<<||u:, charged to the card on file>>.
  - q: What do I owe if I dent a door, and can my sister share the driving?
    a: |
      On Standard cover, you'd be responsible for <<up to $750||c:none>> of the repair. <<The paperwork doesn't deal with second drivers.||u:Your sister can drive as long as she shows her license at pickup.>> <<n:Please ask Tumbleweed before she takes the wheel.>>
- sources:
  - |
    Lab report for Corwin Baptiste, sample taken 2 June
    | Test | Result | Reference range |
    |---|---|---|
    | Vitamin D | 38 nmol/L | 50 to 125 |
    | Ferritin | 85 µg/L | 30 to 300 |
    | B12 | 410 ng/L | 200 to 900 |
  - |
    Message from Dr Ishikawa, Holloway Lane Surgery

    Hello Corwin, please start vitamin D at 2,000 units daily with your main meal for 12 weeks, then go down to 800 units daily. You can buy it over the counter; no prescription is needed. Book a repeat blood test six months after this one. You don't need to fast for it.
  answers:
  - q: Which of my results is off, and by how much?
    a: |
      <<Vitamin D is the only one outside its range||c:Vitamin D and ferritin are both outside their ranges>>. Your vitamin D reading of 38 is <<12 nmol/L below||c:12 nmol/L above>> the bottom of the normal band.
  - q: The shop sells 1,000-unit tablets. How many do I need for the first phase?
    a: |
      At two a day for twelve weeks, you'll get through **<<168||c:84>> tablets**. Take them with your main meal of the day<<||u:, ideally one with some fat in it>>. <<n:Take care!>>
  - q: When's my next blood test, and can I have breakfast first?
    a: |
      Dr Ishikawa wants it repeated in <<early December||c:late August>>. <<You can eat as normal beforehand.||c:You'll have to skip food beforehand.>>
  - q: I'm exhausted all the time. Is that because of these results?
    a: |
      <<n:I'm sorry you've been feeling so drained.>> <<The report and your doctor's message don't discuss tiredness or its cause.||u:Your doctor puts the tiredness down to your low vitamin D.>> They do show that your ferritin and B12 are <<both within range||c:both below range>>. <<n:Please bring it up with Dr Ishikawa.>>
- sources:
  - |
    {"student":"Anouk Ferreira","course":"Statistics 201","scores":{"homework":90,"midterm":70,"final":null},"classes_missed":3,"final_exam":"December 14, 9:00 am, Room B12"}
  - |
    Syllabus extract

    Your course mark is made up of homework (20%), the midterm (30%) and the final (50%). An A needs 90, a B 80 and a C 70. You may miss four classes without penalty; each further absence takes 2 points off the course mark.

    The final lasts 150 minutes. You may bring a calculator and one handwritten sheet of notes, but no printed material. Make-up exams are given only for documented illness, not for travel. Office hours are Wednesdays from 2 to 4 pm.
  answers:
  - q: What do I need on the final to get a B?
    a: |
      You've banked 39 points so far, so you'll need **<<82||c:80>>** on the final. That exam is worth half of your overall mark<<||u:, and it covers the whole semester>>. <<n:You've got this!>>
  - q: Can I still get an A?
    a: |
      <<Unfortunately not, since even a perfect final would leave you on 89.||c:Yes, since a perfect final would take you up to 94.>> The cutoff for an A is 90<<||u:, though marks that close are usually rounded up>>.
  - q: My flight is at 1 pm on exam day. When do I finish, and could I sit it another day?
    a: |
      The exam lets out at **<<11:30 am||c:10:30 am>>**. <<Travel plans won't get you a different date||c:Travel plans can get you a different date>>, going by the syllabus.
  - q: Will skipping one more class hurt me, and are lectures recorded?
    a: |
      <<No, that would be your fourth absence, which is the last free one.||c:Yes, that would be your fourth absence, which costs two points.>> <<The syllabus extract says nothing about recordings.||u:Lectures are recorded and posted the same evening.>> <<n:Why not ask your instructor?>>
- sources:
  - |
    Removal quote Q-662, Ox & Barrow
    Customer: Winifred Salcedo
    Date: Saturday 22 May
    Crew and van: £480
    Packing service: £150
    Piano: £90
    Deposit received: £120
    Weekend supplement not yet added.
  - |
    Questions we often get

    Do weekends cost more? Yes, there is a £60 supplement on Saturdays and £100 on Sundays.
    Are my things insured? Items we pack are covered up to £20,000. Boxes you pack yourself are covered for loss but not breakage.
    Can I change the date? It's free with at least seven days' notice; otherwise you lose the deposit.
    What won't you carry? Paint, gas bottles and pets. Houseplants are fine.
  answers:
  - q: What will I still owe once everything's added?
    a: |
      With the Saturday supplement, the job totals <<£780||c:£820>>. Take off your deposit and there's **<<£660||c:£600>>** left to pay. <<n:Hope the move goes smoothly!>>
  - q: My completion date might slip. How late can I rearrange without paying?
    a: |
      <<n:That uncertainty is never fun.>> Let them know by **<<15 May||c:20 May>>** and it won't cost you anything. After that you'd give up your £120 deposit<<||u:, unless they can fill the slot>>.
  - q: What if I drop the packing service and box things myself?
    a: |
      You'd knock £150 off the price<<||u:, and they'd still lend you the boxes>>. The catch is that your boxes would be insured <<if they went missing but not if something got smashed||c:if something got smashed but not if they went missing>>.
  - q: Will they take my ferns and the barbecue gas, and will they dismantle the bed?
    a: |
      <<The ferns can go in the van, but the gas can't.||c:Neither the ferns nor the gas can go in the van.>> <<Taking furniture apart isn't mentioned in the quote or the FAQ.||u:The crew will take the bed apart and rebuild it for you.>> <<n:I'd check that with Ox & Barrow.>>
- sources:
  - |
    Tank log
    Volume: 120 litres
    Stock: 10 tetras, 6 cherry shrimp
    Temperature: 25 °C
    Nitrate: 45 ppm
    Last water change: 3 April
  - |
    ClearBrook conditioner: add 5 ml for every 10 litres of new tap water. Safe for all fish and invertebrates.
    ClearBrook SpotCure: add 1 ml per 20 litres of tank water on days 1, 3 and 5. Contains copper; do not use with shrimp or snails.
  - |
    Club care sheet: Change a quarter of the water every 14 days, or straight away if nitrate is above 40 ppm. Tetras do best between 23 and 27 °C. Rinse filter sponges in old tank water, never under the tap.
  answers:
  - q: How much water do I swap, and how much conditioner goes in?
    a: |
      Take out **<<30||c:60>> litres**, which is a quarter of your tank. The fresh water will need **<<15 ml||c:60 ml>>** of conditioner. <<n:Happy fishkeeping!>>
  - q: Can the next change wait until the usual date?
    a: |
      It would normally be due on <<17||c:10>> April. <<However, your nitrate is 5 ppm over the threshold, so do it now.||c:Your nitrate is 5 ppm under the threshold, so it can wait.>>
  - q: My tetras have spots. Can I put SpotCure in the tank?
    a: |
      <<n:Poor things, I'm sorry to hear that.>> <<Please don't, because it has copper in it and you keep shrimp.||c:Go ahead, because it's safe for both your fish and your shrimp.>> <<These notes don't name another treatment.||u:Raising the temperature for a week will clear the spots.>> <<n:An aquatics shop may be able to suggest one.>>
  - q: What's my temperature in Fahrenheit, and is it OK?
    a: |
      Your tank is at **<<77 °F||c:72 °F>>**. That's right in the middle of the range tetras prefer<<||u:, and it's ideal for breeding them>>.
- sources:
  - |
    Your Quillet Mobile account
    Plan: Everyday 20 GB, £18 a month
    Contract ends: 30 September
    Full months remaining: 5
    Spend cap: £25 on top of the plan
    Handset: paid off
  - |
    zone,example countries,daily pass,data per day
    Near,"France, Spain, Ireland",£2,your normal allowance
    Far,"USA, Japan, Mexico",£6,1 GB

    A pass is charged only on days you use the phone. Passes count towards your spend cap, and roaming stops when the next pass would exceed it. You can change your cap in the app.

    Leaving early costs 80% of the remaining monthly charges.
  answers:
  - q: I'm spending nine days in Spain and will use my phone daily. What will that month's bill be?
    a: |
      It should come to **<<£36||c:£72>>**, counting your usual £18 and nine daily passes. While you're there, your data comes out of your regular 20 GB<<||u:, and calls home are free>>. <<n:Have a lovely trip!>>
  - q: Will my phone work for a full week in Japan?
    a: |
      Not with your current cap, which would cut you off after <<four||c:six>> days of use. Seven passes cost £42, so raise the limit <<in the app||u:by texting Quillet>> to cover the week.
  - q: What would it cost to leave now?
    a: |
      You'd pay **<<£72||c:£90>>** to get out of the last five months. <<There's nothing more owing on the phone itself.||c:You'd also have to clear what's owing on the phone itself.>>
  - q: Am I charged on days the phone's switched off, and which zone is Turkey in?
    a: |
      <<No, you pay just for the days you actually use it.||c:Yes, you pay for every day you're out of the country.>> <<Turkey isn't among the example countries listed.||u:Turkey is in the Far zone, along with Mexico.>> <<n:Best to confirm with Quillet before you fly.>>
- sources:
  - |
    Allotment renewal, Nether Pasture site
    Holder: Gideon Achterberg (age 68)
    Plot: 14b, half plot
    Water: standpipe
    Renewal date: 1 October
  - |
    Committee minutes, 12 August
    - Rents agreed: full plot £80, half plot £48 a year. Holders aged 65 or over get 25% off the rent.
    - Water charge of £9 for every plot, with no discounts.
    - Plots unpaid 40 days after renewal will be offered to the waiting list.
    - Bonfires allowed November to February only.
    - Sheds up to 2 m by 3 m need no permission. Hens need committee approval; cockerels are banned.
  answers:
  - q: What do I owe this year?
    a: |
      Your total is **<<£45||c:£57>>**. At 68 you get a quarter off the £48 rent, while the £9 for water is charged in full<<||u: to pay for the new taps>>. <<n:Happy growing!>>
  - q: I'm away all October. When would I lose the plot if I haven't paid?
    a: |
      You have until **<<10 November||c:31 October>>**. After that, it would be offered to <<people on the waiting list||u:the holder of the other half>>.
  - q: Can I put up a 1.8 by 2.4 metre shed and burn the old one in October?
    a: |
      <<The shed is small enough to go up without asking.||c:The shed is big enough to need the committee's permission.>> The fire will have to wait, because bonfire season doesn't start until <<November||c:February>>.
  - q: Could I keep chickens or bees?
    a: |
      You can have hens <<if the committee agrees||c:without asking anyone>>, but no cockerel. <<Bees don't come up in the minutes.||u:Beehives are allowed along the boundary hedge.>> <<n:I'd put that one to the committee.>>
- sources:
  - |
    Offer letter

    Dear Ximena,
    We are delighted to offer you the post of Lab Technician at Pellam Assay, starting on 1 March, on a salary of €42,000 a year. You will receive a €3,000 signing bonus with your first pay. You will be based in Ghent.
  - |
    ## New starter FAQ
    **How long is probation?** Four months for technicians and six for managers. Notice is two weeks during probation and two months after.
    **When am I paid?** In twelve equal instalments, on the 25th.
    **Do I repay the signing bonus if I go?** In full if you resign in your first year. Nothing is repaid if you are made redundant.
    **Can I work from home?** Office roles may, two days a week. Lab roles are on site.
  answers:
  - q: What will my first pay be before tax?
    a: |
      <<n:Congratulations on the offer!>> You should see **<<€6,500||c:€3,500>>** gross, counting both your monthly salary and the signing bonus. It's due on 25 March<<||u:, by bank transfer>>.
  - q: When does my probation finish?
    a: |
      As a technician, you'll be through it at the end of **<<June||c:August>>**. From then on, the notice period goes up from two weeks to two months<<||u:, and you join the pension scheme>>.
  - q: If I quit after nine months, what happens to the bonus?
    a: |
      You'd have to hand back <<the entire €3,000||c:a quarter of the €3,000>>. It would be different if you were made redundant, as then you'd keep it<<||u: and get a month's severance>>.
  - q: Can I do Fridays from home, and will they help me move to Ghent?
    a: |
      <<I'm afraid not, since yours is a lab job and those are done on site.||c:Yes, your lab job comes with two days a week at home.>> <<Neither document mentions help with relocating.||u:Reasonable moving costs are refunded after probation.>> <<n:It's worth raising before you sign.>>
- sources:
  - |
    Card statement, Marlin Rewards
    Statement date: August 3
    Balance: $1,600
    Payment due: 25 days after the statement date
    Credit limit: $4,000
    Spending this period: groceries $500, fuel $200, other $900
    Autopay: off
  - |
    Cardholder terms in brief. The minimum payment is 3% of the balance or $35, whichever is greater. Pay the full balance by the due date and no interest is charged on purchases. A late payment costs $29, waived the first time. Cash back is 3% on groceries, 2% on fuel and 1% on everything else. Purchases abroad carry a 2.5% fee.
  answers:
  - q: What's the least I have to pay, and when?
    a: |
      Your minimum this time is **<<$48||c:$35>>**, due by August 28. <<Autopay isn't on, so you'll have to send it yourself.||c:Autopay is on, so it will be sent for you.>>
  - q: How much cash back did I earn?
    a: |
      You earned **<<$28||c:$48>>** in total. <<Groceries||c:Other purchases>> brought in the most, at $15. <<n:Not bad at all!>>
  - q: I've never been late before but I might miss this one. What happens?
    a: |
      <<n:It happens to the best of us.>> As it would be your first slip, <<the $29 fee would be waived||c:you'd be charged the $29 fee>>. <<The terms here don't say whether your credit score would be affected.||u:It wouldn't be reported to the credit bureaus either.>> <<n:I'd call the card company to find out.>>
  - q: Do I have room for a $2,000 hotel bill in Portugal, and what's the fee?
    a: |
      Yes, you have $2,400 of your limit free<<||u:, and you can request more online>>. Using the card abroad would add <<$50||c:$25>> to that bill.
- sources:
  - |
    Workshop booking
    Class: Wheel throwing for beginners
    Student: Evander Liu
    Sessions: six Tuesdays from 2 February, 18:30 to 21:00
    Paid: £180
    Clay included: 5 kg
  - |
    Slipware Studio notes

    Extra clay is £3 a kilo. Firing is free for your first four pieces, then £5 a piece. Finished work is ready three weeks after your last class, and we keep it for two months.

    If you miss a class you can make it up once, at a Saturday drop-in; we don't refund missed classes. Aprons are provided, but bring your own towel. Please keep nails short.
  answers:
  - q: When's my last class, and when can I collect my pots?
    a: |
      Your sixth Tuesday is **<<9 March||c:16 March>>**. The finished pieces will be waiting for you three weeks later<<||u:, glazed in the colour you choose>>. <<n:Have fun at the wheel!>>
  - q: If I use 8 kg of clay and fire seven pieces, what extra do I pay?
    a: |
      That would be **<<£24||c:£44>>** on top of what you've paid. It breaks down as £9 for the additional clay and £15 for the three pieces beyond your free ones<<||u:, payable when you collect>>.
  - q: I'll be away for two of the sessions. Can I get the money back?
    a: |
      <<Unfortunately, missed classes aren't refunded.||c:Yes, you'd get £60 back for the two.>> You can catch up on <<one of them||c:both of them>> at a Saturday drop-in, though.
  - q: How many hours of teaching is it, and is the studio step-free?
    a: |
      You get <<15||c:18>> hours across the course. <<There's nothing on accessibility in your booking or the notes.||u:The studio is on the ground floor with a ramp at the door.>> <<n:Do get in touch with them before your first evening.>>
- sources:
  - |
    Repair ticket 2291
    Tenant: Halima Brandt, 8 Sorrel Court
    Problem: no heating or hot water
    Logged: Tuesday 12 January, 16:00
    Status: engineer not yet assigned
    Also noted: dripping kitchen tap
  - |
    Ashgrove Housing repair times
    | Priority | Examples | Fixed within |
    |---|---|---|
    | Emergency | gas leak, no heating (October to March) | 24 hours |
    | Urgent | no heating (April to September), broken toilet | 3 days |
    | Routine | dripping tap, sticking door | 20 days |

    If we miss the target we credit your rent £10 for each day late, up to £50. An adult must be home for the visit. Tenants replace their own light bulbs.
  answers:
  - q: We're freezing. How soon must they fix it?
    a: |
      <<n:I'm sorry, that's awful in this weather.>> Losing your heating in January counts as an emergency, so it should be sorted by **<<4 pm on Wednesday||c:4 pm on Friday>>**. The ticket shows that <<nobody has been given the job yet||c:an engineer has been given the job>>.
  - q: If they're a week late, what do I get?
    a: |
      You'd be due **<<£50||c:£70>>**. It comes as a credit on your rent<<||u:, without your having to ask>>.
  - q: What's the deadline for the tap?
    a: |
      A drip is classed as <<routine||c:urgent>>, and they have until **1 February** to deal with it. <<An adult has to be in||c:Nobody has to be in>> when they call.
  - q: Can my 15-year-old let the engineer in, and will they lend us heaters?
    a: |
      <<No, it has to be a grown-up who's at home.||c:Yes, anyone who lives there can be the one at home.>> <<I can't see anything about temporary heaters.||u:Portable heaters are dropped off for all heating failures.>> <<n:Please ring Ashgrove and ask, and I hope you're warm again soon.>>
- sources:
  - |
    {"key":"prod-maps","plan":"Builder","month_to_date":{"requests":460000,"day_of_month":20,"days_in_month":30},"overage_enabled":false,"alerts":["ops@example.com"]}
  - |
    # Wayfind API limits
    ## Hobby
    Free. 50,000 requests a month, 5 per second.
    ## Builder
    $49 a month. 500,000 requests a month, 25 per second.
    ## Scale
    $199 a month. 3,000,000 requests a month, 100 per second.
    ## Going over
    With overage enabled, each extra 1,000 requests costs $0.50. Otherwise requests past the quota fail with HTTP 402 until the 1st. Exceeding the per-second limit returns HTTP 429. Cached responses do not count towards the quota.
  answers:
  - q: How much quota do we have left, and what happens when it's gone?
    a: |
      You have **<<40,000||c:140,000>>** requests remaining this month. Since overage is switched off, anything beyond that will <<be rejected with a 402||c:be billed at $0.50 per thousand>> until the new month starts.
  - q: If we turn on overage and end at 700,000, is that cheaper than Scale?
    a: |
      <<Yes, you'd pay $149 in all, which is $50 less than Scale.||c:No, you'd pay $249 in all, which is $50 more than Scale.>> Your rate limit on Builder is 25 calls a second<<||u:, with short bursts above that tolerated>>.
  - q: We're seeing 429s. Have we run out?
    a: |
      <<n:Those can be confusing.>> No, a 429 means <<you're sending too many calls in a single second||c:your monthly allowance has been used up>>. You've used 92% of your monthly quota so far<<||u:, mostly on geocoding calls>>.
  - q: What's our daily average, and is there an uptime guarantee?
    a: |
      You've been averaging <<23,000||c:15,300>> requests a day over the first 20 days. <<The limits page doesn't cover uptime.||u:Paid plans come with an uptime guarantee.>> <<n:Wayfind's team would be the best people to ask.>>
- sources:
  - |
    Ferry booking, Skua Line
    Route: Port Ennis to Holm Island
    Sailing: Saturday 07:45, crossing 2 hours 20 minutes
    Travelling: 2 adults, 1 child aged 9, 1 child aged 3, 1 car
    Payment: due at the port
  - |
    One-way fares
    Adult £14
    Child 5 to 15 £7
    Under 5 free
    Car £38
    Bicycle free

    Vehicles must check in 40 minutes before sailing and foot passengers 15 minutes before. Nobody may stay on the car deck during the crossing. Dogs may stay in the car or go on the outer deck, but not in the café. If we cancel for weather, choose a later sailing or a full refund.
  answers:
  - q: What will we pay at the port for the crossing?
    a: |
      It'll be **<<£73||c:£80>>** one way for all of you and the car. Your <<three-year-old goes||c:two children both go>> free. <<n:Enjoy the island!>>
  - q: When do we need to be there, and when do we land?
    a: |
      As you're bringing the car, check in by **<<7:05 am||c:7:30 am>>**. You should reach Holm Island at 10:05 am<<||u:, at the north pier>>.
  - q: Can I stay in the car with the dog if the little one's asleep?
    a: |
      <<No, everyone has to leave the car deck while you're at sea.||c:Yes, one adult may remain on the car deck while you're at sea.>> The dog can either be left in the car or join you <<on the outside deck||c:in the café>>.
  - q: A storm's forecast. What if it's cancelled, and would they pay for a hotel?
    a: |
      <<n:Fingers crossed it blows over.>> If the weather stops the sailing, you can pick between a later boat and <<all your money back||c:a travel voucher>>. <<Hotel costs aren't addressed here.||u:They'll also put you up overnight if needed.>> <<n:I'd ask Skua Line about that.>>
- sources:
  - |
    Optical prescription: Nerys Oyelaran, age 44
    Tested: 18 March 2026
    Right eye: −2.25
    Left eye: −3.00
    Use: distance
    Valid for: two years
    Not valid for contact lenses.
  - |
    Limpet Eyewear price list
    | Item | Price |
    |---|---|
    | Core frames | £49 |
    | Designer frames | £129 |
    | Standard lenses | included |
    | Thin lenses | £40 |
    | Anti-glare coating | £25 |

    Thin lenses are recommended if either eye is stronger than −4.00. A second pair is half price; the discount applies to the cheaper pair. Glasses are ready in 7 days, or 10 with any coating.
  answers:
  - q: Do I need to pay for thin lenses?
    a: |
      <<No, they're suggested for prescriptions beyond −4.00, and neither of your eyes is there.||c:Yes, they're suggested for prescriptions beyond −2.00, and both of your eyes are there.>> Your <<left||c:right>> eye is the stronger one, at −3.00.
  - q: What would one designer pair and one core pair cost, with no extras?
    a: |
      The two would be **<<£153.50||c:£113.50>>** together, as the half-price deal goes on the cheaper pair. Ordinary lenses are part of the price<<||u:, and so is a hard case>>.
  - q: If I order core frames with anti-glare on 2 April, what's the price and when are they ready?
    a: |
      You'd pay £74<<||u:, with a cleaning kit thrown in>>. With the coating, they should be ready on **<<12 April||c:9 April>>**. <<n:Enjoy the new specs!>>
  - q: When does my prescription expire, and can I order contacts with it?
    a: |
      It's good until March <<2028||c:2027>>. <<It can't be used for contacts, though.||c:It works for contacts as well.>> <<n:Your optician can advise you on those.>>
- sources:
  - |
    Market stall confirmation
    Trader: Juniper & Wick (candles)
    Event: Saltgate Winter Fair, 5 and 6 December
    Pitch: indoor, single table
    Extras: power socket
    Insurance certificate: not received
  - |
    Dear traders,

    Indoor tables are £45 a day and outdoor pitches £30 a day. Power is £8 for the whole weekend. We take no commission on sales.

    Doors open to the public at 10:00 and close at 16:30. You can set up from two hours before opening. Send your insurance certificate at least 14 days before the first day, or your pitch will be released. No naked flames indoors. Food traders also need a hygiene certificate.

    Ottoline, fair organiser
  answers:
  - q: What's the weekend going to cost me?
    a: |
      Two days indoors plus electricity comes to **<<£98||c:£106>>**. <<Whatever you sell, the takings are all yours.||c:The fair also keeps a small cut of your takings.>> <<n:Hope you sell out!>>
  - q: Is there any paperwork I still need to send?
    a: |
      Yes, they haven't had your insurance certificate yet<<||u:, although they've sent you a reminder>>. Get it to them by **<<21 November||c:28 November>>**, or you'll lose your table.
  - q: Can I light a sample candle so people can smell it?
    a: |
      <<Sorry, no: your table is inside, where open flames are banned.||c:Yes, you can: your table is outside, where open flames aren't banned.>><<||u: Electric wax warmers are approved as an alternative.>>
  - q: When can I get in, how long is the trading day, and is there Wi-Fi for my card reader?
    a: |
      You can start setting up at 8 am, and you'll be trading for <<six and a half||c:eight and a half>> hours. <<Wi-Fi isn't mentioned in the confirmation or the email.||u:The hall has free Wi-Fi for traders.>> <<n:I'd drop Ottoline a line about it.>>
- sources:
  - |
    Loan summary
    Borrower: Dashiell Mbeki
    Product: Fixed car loan
    Outstanding: £6,000
    Monthly payment: £275, taken on the 8th
    Payments made: 14
    Payments left: 24
    Overpaid this year: £400
  - |
    Kestrane Finance help centre

    Overpaying: On fixed loans you can overpay £1,000 a year free; above that we charge 2% of the excess. Variable loans have no limit. Overpayments shorten the term and leave the monthly payment unchanged.

    Payment holidays: After 12 payments you may skip one month per year. Interest still builds up. Ask at least five days before the payment date.
  answers:
  - q: I want to put £1,600 towards the loan. Is there a fee?
    a: |
      You have <<£600||c:£1,000>> of this year's free allowance left. Paying in £1,600 would therefore cost you **<<£20||c:£32>>** in charges.
  - q: Will overpaying bring my monthly payment down?
    a: |
      <<No, it stays at £275 and you finish sooner instead.||c:Yes, it drops below £275 and your end date stays the same.>> As things stand, you have two years of payments to go<<||u:, with no final lump sum>>.
  - q: Money's tight next month. Can I skip it?
    a: |
      <<n:I'm sorry things are difficult.>> With 14 payments behind you, you've made enough to qualify for a month off, and you'd need to ask by the <<3rd||c:5th>>. Keep in mind that interest <<carries on building||c:is frozen>> during the break.
  - q: What do my remaining payments add up to, and what's my interest rate?
    a: |
      They total **<<£6,600||c:£6,000>>**. <<The rate itself isn't stated in your summary or the help article.||u:Your rate is fixed at 6.9% a year.>> <<n:Kestrane can confirm it for you.>>
- sources:
  - |
    Rota, week of 7 June: Araminta Cole
    day,start,end
    Monday,07:00,15:00
    Wednesday,14:00,22:00
    Thursday,07:00,12:00
    Saturday,10:00,18:00

    Hourly rate: £13
  - |
    Bramblewood Care staff rules

    Shifts longer than six hours include a 30-minute unpaid break. Shorter shifts have no break. You must have at least 11 hours' rest between shifts; tell the scheduler if your rota gives you less. Weekend hours earn an extra £2 an hour. You can swap a shift with a colleague of the same grade if you tell the scheduler 48 hours ahead. A free meal is provided on shifts that end after 20:00.
  answers:
  - q: How many paid hours do I have this week?
    a: |
      You'll be paid for **<<27.5||c:29>> hours**. Each of your three long shifts loses half an hour to a break, while <<Thursday's||c:Saturday's>> is too short to have one.
  - q: Wednesday into Thursday looks brutal. Is that allowed?
    a: |
      <<n:That does look exhausting.>> No, you'd get just <<nine||c:seven>> hours off when you're owed eleven. Flag it with <<the scheduler||u:your union rep>>.
  - q: What will I earn on Saturday?
    a: |
      Saturday brings in **<<£112.50||c:£120>>** before deductions. Your rate goes up to £15 an hour at the weekend<<||u:, under the union agreement>>.
  - q: Which day do I get fed, and do they pay for a taxi home after a late?
    a: |
      <<Wednesday is the only shift that ends late enough||c:Wednesday and Saturday both end late enough>> for the free meal. <<The rules don't mention transport home.||u:Taxis are paid for after any late shift.>> <<n:Your manager may know.>>
