- chat:
  - system: You help guests book at the Windlass Hostel.
  - user: I'm thinking of staying next week.
  - assistant: Happy to help. Which room, and for how long?
  - user: Four nights in the six-bed dorm. Price?
  - call: |
      beds {}
    result: |
      {"nightly_eur": {"six_bed": <<24||21>>, "women_only": <<21||24>>, "private": 65}, "taxes": "included", "lockers": "free"}
  a: |
    <<c:Four nights at €24 come to €96, taxes included.||c:Four nights at €21 come to €84, taxes included.>>
- sources:
  - |
    Gravel is sold loose at Dunnock Aggregates: pea shingle at <<£50||£65>> a tonne and slate chippings at <<£65||£50>>. Tipping on your drive costs £25 a load, and one load holds up to five tonnes. Prices include VAT.
  q: |
    What's two tonnes of slate, tipped at my house?
  a: |
    <<c:You're looking at £155, with £130 for the slate and £25 to bring it.||c:You're looking at £125, with £100 for the slate and £25 to bring it.>>
- sources:
  - |
    Receipt, Café Zinnia
    Flat white: $4.50
    Almond croissant: <<$3.50||$4.75>>
    Tax is included in all prices, and no tip was added.
    Paid in cash: $10.00
    Thank you for stopping by. Show this receipt tomorrow for a free refill.
  q: |
    How much change should I have had?
  a: |
    <<c:You should have had $2 back from your ten.||c:You should have had 75 cents back from your ten.>>
- sources:
  - |
    Physiotherapy at Kinetic Yard is £50 a session. Your insurer pays in full for the first <<four||eight>> sessions each year, and you pay for any after that. Missed appointments cost £20. A referral letter is not required.
  q: |
    I need six sessions and have had none this year. What will I pay?
  a: |
    <<c:You'll pay £100, for the two sessions your insurer won't cover.||c:You'll pay nothing, as all six fall within your cover.>>
- chat:
  - system: You are a home assistant.
  - user: When will the car be fully charged?
  - call: |
      charger_status {}
    result: |
      {"now": "21:00", "battery_percent": <<60||40>>, "target_percent": 100, "gain_percent_per_hour": 10, "cable": "locked", "tariff": "off-peak"}
  a: |
    <<c:It needs four more hours, so it'll be full at 1 am.||c:It needs six more hours, so it'll be full at 3 am.>>
- sources:
  - |
    Stand prices at the Nordmark Boat Show are per square metre: <<€150||€90>> in the main hall and <<€90||€150>> on the quay. Each exhibitor also pays €200 to register. Two staff passes and overnight security are included.
  q: |
    What's a 10 m² stand on the quay, all in?
  a: |
    <<c:All in, it's **€1,100**: €900 for the space and €200 to register.||c:All in, it's **€1,700**: €1,500 for the space and €200 to register.>>
- sources:
  - |
    A background check from Clearcut Screening costs $25 a candidate. Add a driving record for $8, a degree check for $14 or a credit report for $11. Most results come back within two business days, and candidates must consent first.
  q: |
    What's the cost for ten candidates with <<driving records||degree checks>>?
  a: |
    <<c:At $33 a candidate, ten would cost $330.||c:At $39 a candidate, ten would cost $390.>>
- chat:
  - system: You help users of a food delivery app.
  - user: The soup was missing. What did I end up paying?
  - call: |
      order {"id": "F-66120"}
    result: |
      {"charged_gbp": 31, "missing_item": {"name": "laksa soup", "price_gbp": 9, "refund": "<<completed||rejected>>"}, "restaurant": "Kopi Lane", "tip_gbp": 0}
  a: |
    <<c:You paid £22 in the end, after £9 came back for the soup.||c:You paid £31 in the end, as the £9 for the soup wasn't returned.>>
- sources:
  - |
    Bids for the Harlow Street bridge repair were opened on Monday. Stannard Civil bid $410,000, Okoro Works bid <<$385,000||$362,000>>, and Bluestone bid $455,000. The council will vote on the award at its meeting on 12 June.
  a: |
    Okoro Works made the lowest offer, <<c:undercutting Stannard by $25,000||c:undercutting Stannard by $48,000>>.
- sources:
  - |
    Bread schedule: the white dough proves for <<one hour||three hours>> and the rye for <<three hours||one hour>>, then either goes straight into a hot oven. Cover the bowl with a damp cloth. Both loaves bake for 35 minutes at 220 °C.
  q: |
    My rye started proving at 9:30. When does it go in the oven?
  a: |
    <<c:Pop it in at 12:30.||c:Pop it in at 10:30.>>
- chat:
  - system: You are the assistant of a language school.
  - user: What's the evening Italian course with the textbook?
  - call: |
      courses {"language": "Italian"}
    result: |
      {"fees_eur": {"evening": <<240||280>>, "Saturday": <<280||240>>}, "textbook_eur": 32, "weeks": 12, "class_size_max": 10, "starts": "15 September"}
  a: |
    <<c:The course is €240 and the book €32, so €272 together.||c:The course is €280 and the book €32, so €312 together.>>
- sources:
  - |
    Overdrafts on the Tidewell current account cost 75p a day, <<and no more than £10 in any month||and no more than £30 in any month>>. We text you when your balance falls below £20. Charges are taken on the first of the following month.
  q: |
    I was overdrawn for 20 days in June. What's the charge?
  a: |
    Twenty days at 75p is £15. <<c:The monthly ceiling cuts that to £10.||c:That's under the monthly ceiling, so you pay it in full.>>
- sources:
  - |
    | Tree | Each |
    |---|---|
    | Apple | <<$28||$35>> |
    | Pear | <<$35||$28>> |
    | Quince | $42 |

    Bare-root trees from Hollin Orchard ship free between November and March. Each comes with a stake and a planting guide.
  q: |
    What would two apples and a quince cost?
  a: |
    <<c:The three trees come to $98, and shipping is free.||c:The three trees come to $112, and shipping is free.>>
- chat:
  - system: You help a teacher with marks.
  - user: What does Anouk need on the last test to reach a pass?
  - call: |
      gradebook {"student": "Anouk"}
    result: |
      {"test_1": 42, "test_2": <<48||35>>, "test_3": null, "total_needed_to_pass": 150, "max_per_test": 100, "attendance_percent": 94}
  a: |
    <<c:She has 90 marks so far, so she needs 60 more.||c:She has 77 marks so far, so she needs 73 more.>>
- sources:
  - |
    Pest control visits from Ridwell cost £90 for mice, £65 for wasps and £140 for bedbugs. Council tenants get £30 off any treatment. One follow-up is included. Keep children and pets out of treated rooms for three hours.
  q: |
    I'm a council tenant with <<mice||wasps>>. What do I pay?
  a: |
    <<c:You pay £60, which is £90 with your £30 reduction.||c:You pay £35, which is £65 with your £30 reduction.>>
- sources:
  - |
    Members of the Cellar Circle may bring <<one guest||two guests>> to each tasting free of charge. Further guests are €18 each. Members themselves never pay. Tastings are on the last Friday of the month and start at seven.
  q: |
    I'm a member bringing three friends. What's the cost?
  a: |
    <<c:It's €36, since two of your friends need tickets.||c:It's €18, since only one of your friends needs a ticket.>>
- chat:
  - system: You help engineers estimate compute costs.
  - user: What would a 12-hour run on the m4 instance cost?
  - call: |
      instance_prices {"region": "north"}
    result: |
      [{"type": "m4", "usd_per_hour": <<2||3>>, "ram_gb": 64}, {"type": "c8", "usd_per_hour": <<3||2>>, "ram_gb": 32}, {"type": "t1", "usd_per_hour": 0.25, "ram_gb": 4}]
  a: |
    <<c:The run would cost **$24** (12 hours × $2).||c:The run would cost **$36** (12 hours × $3).>>
- sources:
  - |
    Under your contract with Ashgrove Builders, the extension costs <<£36,000||£42,000>>. One third is due when the foundations are poured, one third when the roof is on, and the last third at handover. Any changes must be agreed in writing.
  q: |
    The roof has just gone on. How much is this instalment?
  a: |
    <<c:This stage's payment is £12,000.||c:This stage's payment is £14,000.>>
- sources:
  - |
    Dog grooming at Muddy Paws is $50 for small breeds and $75 for large. Nail trimming adds <<$10||$15>>, and teeth brushing adds <<$15||$10>>. Allow two hours, and tell us in advance if your dog is nervous of dryers.
  q: |
    What's a groom and nail trim for my large dog?
  a: |
    <<c:It comes to $85: $75 for the groom, then $10 for the nails.||c:It comes to $90: $75 for the groom, then $15 for the nails.>>
- chat:
  - system: You are a tax filing assistant.
  - user: Do I owe anything this year?
  - call: |
      return_summary {"year": 2024}
    result: |
      {"total_tax_usd": 6200, "already_withheld_usd": <<5700||6900>>, "other_payments_usd": 0, "filing_status": "single", "deadline": "April 15"}
  a: |
    <<c:Yes, you owe $500 beyond what was taken from your pay.||c:No, you overpaid by $700 through what was taken from your pay.>>
- sources:
  - |
    Postage from the Isle of Carrow: letters to the mainland are <<90p||£1.20>>, postcards to the mainland are <<£1.20||90p>>, and anything going overseas is £2.50. The mail boat leaves at noon on weekdays, weather permitting.
  q: |
    How much to send ten letters to the mainland?
  a: |
    <<c:£9 for the ten.||c:£12 for the ten.>>
- sources:
  - |
    Shuttle fares to Kivu Lodge are $20 a person from the airport and $12 a person from the bus station. Luggage travels free. Tell us your arrival time the day before, and look for the driver with a green sign.
  q: |
    Three of us arrive at the <<airport||bus station>>. What's our fare?
  a: |
    <<c:The ride will be $60 for the three of you, bags included.||c:The ride will be $36 for the three of you, bags included.>>
- chat:
  - system: You help bidders at an online auction.
  - user: What's the lowest I can bid on the telescope now?
  - call: |
      lot {"name": "brass telescope"}
    result: |
      {"current_bid_eur": <<260||310>>, "minimum_increment_eur": 20, "starting_price_eur": 100, "bids": 7, "closes": "Sunday 20:00"}
  a: |
    <<c:You'd have to offer at least €280, €20 above the leader.||c:You'd have to offer at least €330, €20 above the leader.>>
- sources:
  - |
    Relocation support at Veridane covers your moving costs up to <<$3,000||$5,000>>. Flights for you and your family are booked separately by the company. Submit the mover's invoice within ninety days of your start date to be repaid.
  q: |
    My movers charged $4,200. How much will I be repaid?
  a: |
    <<c:You'll be repaid $3,000, leaving $1,200 for you to cover.||c:You'll be repaid all $4,200, leaving nothing for you to cover.>>
- sources:
  - |
    Q: How much is a locker?
    A: At Brindle College, gym lockers are <<€10||€15>> a term and library lockers <<€15||€10>>. There is also a one-off €5 for the key.
    Q: How many terms are there?
    A: Three each year.
  q: |
    What's a library locker for my whole first year?
  a: |
    <<c:The year costs €50: three terms at €15, and €5 for the key.||c:The year costs €35: three terms at €10, and €5 for the key.>>
- chat:
  - system: You are a clinic's scheduling assistant.
  - user: My MRI is at 10:15. When will I be finished?
  - call: |
      procedure_lengths {}
    result: |
      {"minutes": {"MRI": <<45||30>>, "ultrasound": <<30||45>>, "x-ray": 10}, "recovery_needed": false, "running_on_time": true, "location": "Wing D"}
  a: |
    <<c:The scan lasts 45 minutes, so you should be done at 11:00.||c:The scan lasts 30 minutes, so you should be done at 10:45.>>
- sources:
  - |
    The Halcyon e-bike costs £1,400 outright. On finance, you pay £200 down and then twelve monthly payments of <<£110||£120>>. Both options include a first service and a lock. Test rides are available every day except Sunday.
  q: |
    How much extra would I pay on finance?
  a: |
    <<c:Finance totals £1,520, so it's £120 more than buying outright.||c:Finance totals £1,640, so it's £240 more than buying outright.>>
- sources:
  - |
    Wedding flowers for Saskia and Demetrios: bouquet €120, table pieces €300, buttonholes €40. <<The bouquet||The buttonholes>> will be a gift from the shop, so ignore that line. We will deliver to the venue by ten on the morning.
  q: |
    What do we owe for the flowers?
  a: |
    <<c:You owe €340, for the table pieces and buttonholes.||c:You owe €420, for the table pieces and bouquet.>>
- chat:
  - system: You sell custom shirts for Threadbare Press.
  - user: What are 20 shirts with <<a printed||an embroidered>> logo?
  - call: |
      shirt_prices {}
    result: |
      {"blank_shirt_usd": 8, "logo_per_shirt_usd": {"printed": 3, "embroidered": 7}, "setup_usd": 0, "shipping_usd": 0, "minimum_order": 12}
  a: |
    <<c:Each shirt works out at $11, making $220 for the batch.||c:Each shirt works out at $15, making $300 for the batch.>>
- sources:
  - |
    Speeding fines in Aldermark start at 100 crowns. To that is added <<10||20>> crowns for each km/h over the limit on highways, or <<20||10>> crowns on rural roads. Fines can be paid online or at any post office.
  q: |
    I was 12 km/h over on the highway. What's my fine?
  a: |
    <<c:Your fine is 220 crowns: the basic 100, plus 120 for the speed.||c:Your fine is 340 crowns: the basic 100, plus 240 for the speed.>>
- sources:
  - |
    Our marquee holds 150 seated guests. So far <<112||127>> people have accepted the invitation to the jubilee dinner and 19 have declined. Replies are due by 1 June, and the caterer needs to know about allergies by the 5th.
  q: |
    How many seats are still free?
  a: |
    <<c:There are 38 seats still unclaimed.||c:There are 23 seats still unclaimed.>>
- chat:
  - system: You are a helpdesk vendor's billing assistant.
  - user: We have 8 agents. What's our monthly cost?
  - call: |
      plan {"name": "Team"}
    result: |
      {"base_monthly_usd": 50, "agents_included_in_base": <<5||3>>, "each_extra_agent_usd": 10, "tickets": "unlimited", "billing_day": 1}
  a: |
    <<c:You'd pay $80 a month: the $50 base and three extra agents.||c:You'd pay $100 a month: the $50 base and five extra agents.>>
- sources:
  - |
    Milk round prices, per pint: whole milk <<85p||£1.10>>, oat milk <<£1.10||85p>>. Half a dozen eggs are £2. Leave your rinsed bottles on the step. We deliver before seven on Mondays, Wednesdays and Fridays and bill you weekly.
  q: |
    What's four pints of oat milk and half a dozen eggs?
  a: |
    <<c:That's £6.40, of which £4.40 is the oat milk.||c:That's £5.40, of which £3.40 is the oat milk.>>
- sources:
  - |
    Objections to a planning application must arrive within <<14||21>> days of the site notice for house extensions, or <<21||14>> days for changes of use. Write to planning@example.com, quoting the reference. Anonymous comments cannot be taken into account.
  q: |
    The notice for my neighbour's extension went up on 6 September. When's the cutoff?
  a: |
    <<c:The last day to object is 20 September.||c:The last day to object is 27 September.>>
- chat:
  - system: You are an investing app's assistant.
  - user: How much have I gained on my Norvik shares?
  - call: |
      holding {"name": "Norvik"}
    result: |
      {"shares": 50, "bought_at_usd": 20, "price_now_usd": <<26||23>>, "dividends_usd": 0, "account": "brokerage", "bought_on": "2024-02-12"}
  a: |
    <<c:You're up $300, or $6 on each of your 50 shares.||c:You're up $150, or $3 on each of your 50 shares.>>
- sources:
  - |
    Entry to the Thermae Vallis baths is €24 for three hours. Towels are €4, robes €7 and slippers €3 to hire. The steam room and the rooftop pool are both included. Guests must be sixteen or older.
  q: |
    What's entry with a <<towel||robe>> for two of us, one each?
  a: |
    <<c:It's €28 apiece, so €56 between you.||c:It's €31 apiece, so €62 between you.>>
- sources:
  - |
    Gas bottles from Flamewright cost £38 filled, plus a £30 deposit on the bottle. <<The deposit is dropped if you hand in an empty.||The deposit applies even if you hand in an empty.>> Regulators are £12. Always carry bottles upright in your car.
  q: |
    I'm bringing an empty. What will a full one cost at the till?
  a: |
    <<c:You'll pay £38, for the gas alone.||c:You'll pay £68, for the gas and the deposit.>>
- chat:
  - system: You are the assistant of a ferry line.
  - user: One way for my motorbike and me, how much?
  - call: |
      fares {"route": "Skarn-Holm"}
    result: |
      {"passenger_nok": 90, "vehicle_nok_excluding_rider": {"motorbike": <<120||160>>, "quad": <<160||120>>, "car": 310}, "crossing_minutes": 35}
  a: |
    <<c:The crossing is 210 kr: 90 for you and 120 for the bike.||c:The crossing is 250 kr: 90 for you and 160 for the bike.>>
- sources:
  - |
    Your bottle holds <<60||90>> tablets. Take two each morning with food, and do not double up if you miss a day. Store below 25 °C. Ask the pharmacy for a refill about a week before you run out.
  q: |
    How long will this bottle last me?
  a: |
    <<c:At two a day, it'll last you 30 days.||c:At two a day, it'll last you 45 days.>>
- sources:
  - |
    Photo licences from Lumen Archive
    web use: <<$20||$60>> an image
    print use: <<$60||$20>> an image
    television: $250 an image
    Licences are perpetual and worldwide. The photographer must be credited, and images may not be resold or used in logos.
  q: |
    What would seven images for my website cost?
  a: |
    <<c:Licensing all seven would be **$140**, at $20 apiece.||c:Licensing all seven would be **$420**, at $60 apiece.>>
- chat:
  - system: You help parents with school accounts.
  - user: How much do I need to pay for Wren's lunches this month?
  - call: |
      lunch_account {"pupil": "Wren"}
    result: |
      {"lunches_this_month": 20, "price_each_gbp": 3, "already_paid_gbp": <<25||0>>, "free_meals_eligible": false, "class": "4B", "pay_by": "30th"}
  a: |
    Twenty lunches cost £60. <<c:With what you've put in already, £35 is outstanding.||c:You haven't put anything in yet, so all of it is outstanding.>>
- sources:
  - |
    The stargazing cruise sails at <<8:30||9:15>> pm from Pelican Wharf and returns two hours later. Tickets are $48, with hot chocolate included. Bring a warm coat. If the sky is overcast, we will offer you another night.
  a: |
    Tickets cost $48, and you'll be back at the wharf at <<c:10:30 pm||c:11:15 pm>>.
- sources:
  - |
    Boiler cover from Emberguard is £14 a month. You can add plumbing for <<£5||£3>> a month and wiring for <<£3||£5>>. An annual service is part of every plan. You cannot claim in the first thirty days.
  q: |
    What's a year of boiler cover with plumbing?
  a: |
    <<c:At £19 a month, a year comes to £228.||c:At £17 a month, a year comes to £204.>>
- chat:
  - system: You help users of a resale ticket site.
  - user: What's the service charge on two 90 euro tickets?
  - call: |
      fee_rules {}
    result: |
      {"service_charge_percent": 10, "max_service_charge_per_order_eur": <<15||25>>, "e_ticket_delivery_eur": 0, "refunds": "only if the event is cancelled"}
  a: |
    <<c:It's €15, as the per-order limit trims it from €18.||c:It's €18, a tenth of your €180 order.>>
- sources:
  - |
    Interpreters from Parlance cost <<$70||$95>> an hour by video and <<$95||$70>> an hour by phone. There is a two-hour minimum on all bookings. We cover forty languages, and cancellations made a day ahead are free.
  q: |
    I need one hour by video. What will I be billed?
  a: |
    You'll be billed for at least two hours. <<c:By video, that means $140.||c:By video, that means $190.>>
- sources:
  - |
    Honey from Thornapple Apiary is €8 a jar, beeswax candles are €5, and a gift box is <<€3||€6>>. We are at the Place Verte market on Sundays. Bring back a clean jar and we will gladly reuse it.
  q: |
    How much for three jars in one gift box?
  a: |
    <<c:Boxed up, the three jars are €27.||c:Boxed up, the three jars are €30.>>
- chat:
  - system: You assist an events team with travel expenses.
  - user: What's my allowance for 3 days in <<Geneva||Porto>>?
  - call: |
      per_diem_table {}
    result: |
      {"eur_per_day": {"Geneva": 95, "Porto": 55, "Vienna": 70}, "covers": "meals and local transport", "receipts_needed": false}
  a: |
    <<c:You get €285 for the trip, and you needn't keep receipts.||c:You get €165 for the trip, and you needn't keep receipts.>>
- sources:
  - |
    Containers may stay at the Port of Sandvik free for <<five||ten>> days after unloading. From then on, storage is $80 a day each. Refrigerated units also pay $30 a day for power. Collection slots are booked online.
  q: |
    My dry container sat there for eight days. What do I owe?
  a: |
    <<c:You owe $240 for three days past the free period.||c:You owe nothing, as the free period had two days to run.>>
- sources:
  - |
    Ice time at the Glacier Dome is £9 a skater. Skate hire is <<£3||£5>> and a penguin balance aid is <<£5||£3>>. Spectators come in free. Gloves are compulsory for children, and sessions begin on the hour.
  q: |
    My son has his own skates but wants a penguin. What's the total for him?
  a: |
    <<c:He'll cost you £14, the £9 entry plus £5 for the penguin.||c:He'll cost you £12, the £9 entry plus £3 for the penguin.>>
- chat:
  - system: You are a support desk assistant.
  - user: By when must we answer ticket 4471?
  - call: |
      ticket {"id": 4471}
    result: |
      {"opened": "09:20", "priority": "<<high||normal>>", "reply_within_hours": {"urgent": 1, "high": 4, "normal": 8}, "customer": "Brume Ltd", "replied": false}
  a: |
    <<c:A reply has to go out by **13:20**, four hours after it was opened.||c:A reply has to go out by **17:20**, eight hours after it was opened.>>
