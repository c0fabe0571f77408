- sources:
  - |
    Rooms at the Heron's Rest are £80 a night for a double and £62 for a single. A cooked breakfast is <<£7||£11>> a head and a packed lunch is <<£11||£7>>. Parking behind the inn is free, and check-out is at 10.
  q: |
    What's one night in a double with breakfast for two?
  a: |
    <<c:That comes to £94: £80 for the room plus two breakfasts at £7.||c:That comes to £102: £80 for the room plus two breakfasts at £11.>>
- sources:
  - |
    | Craft | Per hour |
    |---|---|
    | Kayak | <<$14||$19>> |
    | Canoe | <<$19||$14>> |
    | Pedal boat | $22 |

    Life jackets come with every rental. All craft must be back at the Tamarack Lake dock by sunset, and we hold a photo ID while you are out.
  q: |
    How much would three hours in a canoe be?
  a: |
    <<c:At $19 an hour, you'd pay **$57** for the three hours.||c:At $14 an hour, you'd pay **$42** for the three hours.>>
- chat:
  - system: You help customers of Quillon Print with their orders.
  - user: What do I still owe on the wedding invitations?
  - call: |
      get_order {"order": "QP-771"}
    result: |
      {"item": "wedding invitations", "quantity": 120, "total_eur": 260, "deposit_eur": 60, "deposit_status": "<<paid||unpaid>>", "proof": "approved", "ready_on": "12 May"}
  a: |
    <<c:You have €200 left to pay, since your €60 deposit comes off the €260 total.||c:You still owe the whole €260, as the €60 deposit hasn't been paid.>>
- sources:
  - |
    Call-outs from Dunmarrow Plumbing cost £45, and labour is then charged at <<£38||£42>> for each hour on site. Parts are billed at cost. Weekend visits carry a £25 supplement. We cover the town and villages within twelve miles.
  q: |
    What would a two-hour job on a Tuesday cost, with no parts?
  a: |
    Expect a bill of <<c:£121, made up of the £45 call-out and £76 of labour||c:£129, made up of the £45 call-out and £84 of labour>>.
- sources:
  - |
    Station Road car park
    - £3 for each hour or part of one
    - Daily maximum: <<£14||£24>>
    - Motorcycles: £2 all day
    - Lost ticket: £30
    Pay at the machine by the lifts before you return to your vehicle.
  q: |
    I'm leaving my car for six hours today. What will I pay?
  a: |
    <<c:Six hours would be £18, but the daily cap brings it down to £14.||c:You'll pay £18 for six hours at £3, which stays under the daily cap.>>
- chat:
  - system: You are the booking assistant for Sallow Spa.
  - user: If I start the hot stone massage at 2 pm, when am I done?
  - call: |
      list_treatments {}
    result: |
      [{"name": "hot stone massage", "minutes": <<90||45>>, "price": 85}, {"name": "clay facial", "minutes": <<45||90>>, "price": 70}, {"name": "foot soak", "minutes": 20, "price": 25}]
  a: |
    <<c:It takes an hour and a half, so you'd finish at 3:30 pm.||c:It takes three quarters of an hour, so you'd finish at 2:45 pm.>>
- sources:
  - |
    Returns at Voltique: headphones may be sent back within <<14||21>> days of delivery, and speakers within <<21||14>> days. Items must be in their original box. Refunds go to the card you paid with and take about five working days.
  q: |
    My headphones were delivered on 3 June. What's my last day to return them?
  a: |
    <<c:You have until 17 June, two weeks after they arrived.||c:You have until 24 June, three weeks after they arrived.>>
- sources:
  - |
    Hi all, the cabin for the ski weekend came to <<$720||$840>> including cleaning. I've put it on my card, and the six of us will split it evenly. Lift passes are $65 each and you buy your own at the base. Thanks, Oriel
  q: |
    What's my share of the cabin?
  a: |
    <<c:$120.||c:$140.>>
- chat:
  - system: You answer billing questions for Lumo Mobile.
  - user: Will I be charged extra for data this month?
  - call: |
      get_usage {"line": "primary"}
    result: |
      {"plan": "Everyday", "monthly_fee_usd": 30, "data_included_gb": <<10||15>>, "data_used_gb": 13, "overage_per_gb_usd": 4, "texts_used": 212, "cycle": "closed"}
  a: |
    You used 13 GB. <<c:That's 3 GB over your allowance, which adds $12 at $4 a gigabyte.||c:That's 2 GB under your allowance, so nothing gets added for data.>>
- sources:
  - |
    Admission to the Fenwold Aviation Hall is €16 for adults, €9 for children and €12 for seniors. The flight simulator costs a further €5 a ride. We open daily from 9:30, and the last entry is an hour before closing.
  q: |
    We're two adults and one <<child||senior>>. How much to get in?
  a: |
    <<c:Your group pays €41: €32 for the two adults and €9 for the child.||c:Your group pays €44: €32 for the two adults and €12 for the senior.>>
- sources:
  - |
    plan,monthly_price,storage,support
    Sprout,$8,50 GB,email
    Grove,<<$15||$26>>,200 GB,chat
    Canopy,<<$26||$15>>,150 GB,phone

    Plan changes take effect on the next billing date. All prices include tax, and there is no charge for switching or for cancelling your Leafdrive account.
  q: |
    How much more is Grove than Sprout?
  a: |
    <<c:Grove costs $7 more a month ($15 versus $8).||c:Grove costs $18 more a month ($26 versus $8).>>
- chat:
  - system: You take orders for Forno Basso pizzeria.
  - user: One large margherita with <<olives||anchovies>>, for pickup. Total?
  - call: |
      get_menu {"item": "margherita"}
    result: |
      {"sizes": {"small": 9, "large": 13}, "toppings": {"olives": 1.5, "anchovies": 2.5, "burrata": 4}, "delivery_fee": 3, "pickup_fee": 0, "currency": "EUR"}
  a: |
    Your total is <<c:**€14.50**, which is €13 for the pizza and €1.50 for the olives||c:**€15.50**, which is €13 for the pizza and €2.50 for the anchovies>>.
- sources:
  - |
    Staff who drive their own car on company business are repaid <<40p||45p>> a mile. Cyclists receive 20p a mile. Claims need the start and end postcodes and must reach payroll by the 15th to be included in that month's salary.
  q: |
    I drove 200 miles to a client and back. What can I claim?
  a: |
    <<c:You can claim £80 for those 200 miles.||c:You can claim £90 for those 200 miles.>>
- sources:
  - |
    ## Baggage on Skerry Air
    Each checked bag costs $35 one way. On <<Flex||Saver>> fares the first checked bag is free; <<Saver||Flex>> fares have no free bag. Skis and golf clubs are $60. One cabin bag is always allowed.
  q: |
    I'm on a one-way Flex fare with two suitcases to check. What do I pay?
  a: |
    <<c:Just $35, because your fare covers one suitcase and you only pay for the second.||c:It's $70, because you pay $35 for each of the two suitcases.>>
- chat:
  - system: You are the assistant in a smart oven app.
  - user: When will the bread be ready?
  - call: |
      oven_status {}
    result: |
      {"program": "sourdough", "started_at": "17:10", "duration_min": <<40||55>>, "temperature_c": 230, "steam": true, "door": "closed", "keep_warm_min": 15}
  a: |
    <<c:Your loaf should be done at 17:50, 40 minutes after it went in.||c:Your loaf should be done at 18:05, 55 minutes after it went in.>>
- sources:
  - |
    Pressed & Dressed price list
    Shirt: <<£4||£6>>
    Trousers: <<£6||£4>>
    Winter coat: £15
    Silk tie: £5
    Everything handed in before noon is ready the next working day. We keep uncollected garments for three months before giving them to charity.
  q: |
    What will five shirts and a coat cost me?
  a: |
    <<c:Five shirts are £20 and the coat is £15, making £35 altogether.||c:Five shirts are £30 and the coat is £15, making £45 altogether.>>
- sources:
  - |
    Overdue books at Marlbeck Library are fined 50 cents a day, up to a limit of <<$5||$15>> per book. Overdue DVDs are $1 a day. You can renew twice online unless another reader has placed a hold on the title.
  q: |
    My book is 16 days late. What's the fine?
  a: |
    <<c:You owe $5, since the fine stops growing at that point.||c:You owe $8, which is 16 days at 50 cents.>>
- chat:
  - system: You support customers of Tessellate Bank.
  - user: I'm sending 500 dollars abroad by <<standard||express>> transfer. How much leaves my account?
  - call: |
      transfer_fees {"type": "international"}
    result: |
      {"standard": {"fee_usd": 6, "days": 4}, "express": {"fee_usd": 22, "days": 1}, "fee_charged": "on top of the amount", "daily_limit_usd": 5000}
  a: |
    <<c:We'll debit $506, the $500 you're sending plus a $6 fee.||c:We'll debit $522, the $500 you're sending plus a $22 fee.>>
- sources:
  - |
    Notice of parking violation, issued March 4. You may contest this notice within <<10||20>> days of the issue date. Payment of $55 is due within 30 days. Hearings are held at the Corvale municipal building on Wednesday mornings.
  a: |
    If you want to dispute the $55 ticket, <<c:you need to do so by March 14||c:you have until March 24 to do so>>.
- sources:
  - |
    At Wagstaff's Kennels, dogs board for <<€28||€18>> a night and rabbits, in the heated barn, for <<€18||€28>>. A bath before going home is €12. Please bring your pet's vaccination card and enough of its usual food for the stay.
  q: |
    What's four nights for my dog, with a bath at the end?
  a: |
    <<c:That would be €124: four nights at €28, plus €12 for the bath.||c:That would be €84: four nights at €18, plus €12 for the bath.>>
- chat:
  - system: You are an HR assistant.
  - user: If I book 5 more days off, how many will I have left?
  - call: |
      leave_balance {"employee": "E-3390"}
    result: |
      {"annual_entitlement_days": 28, "annual_remaining_days": <<12||9>>, "study_remaining_days": <<9||12>>, "default_leave_type": "annual", "year_ends": "31 December", "approver": "Thandeka Roux"}
  a: |
    <<c:You'd be left with 7 days of annual leave, down from 12.||c:You'd be left with 4 days of annual leave, down from 9.>>
- sources:
  - |
    Q: What does delivery cost?
    A: Bramblewick Teas charges £4 per order, waived when the goods come to <<£30||£40>> or more.
    Q: Do you gift wrap?
    A: Yes, for £2 a parcel, with a handwritten card if you like.
  q: |
    My basket is £34. What's the total with delivery?
  a: |
    <<c:It stays at £34, as your order is big enough to ship free.||c:It comes to £38 once the £4 delivery is added.>>
- sources:
  - |
    The ferry to Hallin takes <<50||80>> minutes and the ferry to Orsay takes <<80||50>> minutes. Both leave Kirkhaven pier at 09:00 and 14:00. Foot passengers should be at the gate a quarter of an hour before sailing.
  q: |
    When does the morning boat get into Orsay?
  a: |
    <<c:It leaves at 09:00 and gets you there at 10:20.||c:It leaves at 09:00 and gets you there at 09:50.>>
- chat:
  - system: You are the assistant of Gritstone Tyres.
  - user: Price for four tyres, fitted?
  - call: |
      quote {"size": "205/55 R16"}
    result: |
      {"tyre_each_gbp": <<70||85>>, "fitting_each_gbp": 10, "optional_alignment_gbp": 40, "in_stock": 11, "vat": "included", "next_slot": "Friday 08:30"}
  a: |
    <<c:All four come to £320, or £80 a wheel with fitting.||c:All four come to £380, or £95 a wheel with fitting.>>
- sources:
  - |
    | Lesson | Price |
    |---|---|
    | Cello, 45 min | <<$40||$32>> |
    | Flute, 45 min | <<$32||$40>> |
    | Theory, 30 min | $20 |

    The autumn term at Larkhollow Music has ten weekly lessons and is paid in advance. Instruments can be borrowed at no charge.
  q: |
    How much is a term of cello?
  a: |
    The term has ten lessons. <<c:At $40 each, that works out to $400.||c:At $32 each, that works out to $320.>>
- sources:
  - |
    Your Pawsure policy refunds vet bills in full after a £100 excess. The excess is taken once per policy year, and yours <<has already been||has not yet been>> taken this year. Dental cleaning and vaccinations are not covered.
  q: |
    The vet charged £450 for my cat's broken leg. How much do I get back?
  a: |
    <<c:You should get all £450 back, because this year's excess is already dealt with.||c:You should get £350 back: the £450 bill less your £100 excess.>>
- chat:
  - system: You help teams manage their Planwright subscription.
  - user: What would 6 more editors add to our monthly bill?
  - call: |
      seat_prices {}
    result: |
      {"currency": "USD", "per_seat_per_month": {"editor": <<12||9>>, "analyst": <<9||12>>, "viewer": 0}, "current_seats": 14, "renewal": "1 August"}
  a: |
    <<c:Six extra editors at $12 apiece would add **$72 a month**.||c:Six extra editors at $9 apiece would add **$54 a month**.>>
- sources:
  - |
    Oakhanger Storage, invoice 2218
    Unit rent, October: <<€95||€115>>
    Insurance: €8
    Padlock: €12
    Payment is due on the first of the month by direct debit. Gate access runs from 6 am to 10 pm, seven days a week.
  q: |
    What does this invoice add up to?
  a: |
    Rent, insurance and the padlock together make <<c:€115||c:€135>>.
- sources:
  - |
    Members of the Ropewalk climbing gym pay <<$45||$60>> a month for bouldering only, or <<$60||$75>> for all walls. There is a one-time $20 joining fee. Shoes can be rented for $4 a visit, and chalk is free.
  q: |
    What do I pay in my first month for bouldering only?
  a: |
    <<c:Your first month is $65, including the $20 to join.||c:Your first month is $80, including the $20 to join.>>
- chat:
  - system: You are the assistant for Zippa scooter hire.
  - user: How much was my last ride?
  - call: |
      last_ride {}
    result: |
      {"minutes": 20, "rate_per_minute_eur": 0.25, "unlock_fee_eur": 1, "unlock_fee_waived": <<true||false>>, "distance_km": 4.2, "ended_at": "Mill Quay"}
  a: |
    <<c:It cost €5 for 20 minutes, with nothing charged for unlocking.||c:It cost €6: €5 for 20 minutes and €1 for unlocking.>>
- sources:
  - |
    Stall fees for the Yarrow Green fair: food sellers pay <<£55||£35>> a day and craft sellers <<£35||£55>> a day. A power hook-up is £10 a day. The fair runs on Saturday and Sunday, with set-up from 7 am.
  q: |
    I sell crafts and don't need power. What's the fee for both days?
  a: |
    <<c:£70 for the weekend.||c:£110 for the weekend.>>
- sources:
  - |
    Apply the primer and leave it for <<2||4>> hours before painting. The top coat needs <<4||2>> hours before it is dry to the touch. Work above 10 °C, keep a window open, and wash brushes in warm water.
  q: |
    I finished priming at 11 am. When can I start painting?
  a: |
    <<c:You can start at 1 pm, once the primer has had its two hours.||c:You can start at 3 pm, once the primer has had its four hours.>>
- chat:
  - system: You split bills in a shared expenses app.
  - user: Split last night's dinner evenly. What's each person's part?
  - call: |
      get_expense {"id": "dinner-0412"}
    result: |
      {"place": "Saffron Yard", "food_usd": 150, "tip_usd": 30, "people": <<4||5>>, "paid_by": "Evander", "settled": false}
  a: |
    With the tip, dinner was $180. <<c:That's $45 each.||c:That's $36 each.>>
- sources:
  - |
    Skip hire from Cragg & Daughters, seven days included:
    - Mini: £110
    - Midi: £160
    - Builder's: £230
    A council permit, at £45, is needed if the skip stands on the road. None is needed on a private drive.
  q: |
    I'd like a midi for a week, <<on my own drive||out on the road>>. What's the cost?
  a: |
    <<c:You'll pay just £160, with no permit to add.||c:You'll pay £205, which is £160 plus the £45 permit.>>
- sources:
  - |
    Electricity on the Owl tariff costs <<30||12>> cents per kWh in zone A hours and <<12||30>> cents in zone B hours. The standing charge is 40 cents a day. Your smart meter records which zone each unit falls in.
  q: |
    What does the electricity for a 50 kWh car charge cost in zone B?
  a: |
    <<c:That charge would cost $6 (50 kWh × 12 cents).||c:That charge would cost $15 (50 kWh × 30 cents).>>
- chat:
  - system: You help shoppers at Fernleigh Home.
  - user: If I return the lamp, what do I get back?
  - call: |
      order_lines {"order": "FH-9021"}
    result: |
      {"lines": [{"item": "lamp", "paid": <<64||48>>}, {"item": "rug", "paid": <<48||64>>}], "return_label_deducted": 5, "currency": "GBP", "returnable": true}
  a: |
    <<c:Your refund would be £59, after £5 for the label comes off the £64 you paid.||c:Your refund would be £43, after £5 for the label comes off the £48 you paid.>>
- sources:
  - |
    The Wrenfield roof appeal has a target of £20,000. So far parishioners have given <<£13,500||£16,200>>, of which £2,100 came from the summer fete. Work will begin once the full sum is in hand, and should take six weeks.
  a: |
    The appeal is still <<c:£6,500||c:£3,800>> short of its £20,000 goal.
- sources:
  - |
    Passport photos are ¥900 a set and visa photos ¥1,200 a set at the Hoshino studio. A digital copy adds ¥300, and retouching adds ¥500. No appointment is needed, and prints are ready in about ten minutes.
  q: |
    How much for a set of passport photos with <<a digital copy||retouching>>?
  a: |
    <<c:Your total is ¥1,200: ¥900 for the photos and ¥300 for the extra.||c:Your total is ¥1,400: ¥900 for the photos and ¥500 for the extra.>>
- chat:
  - system: You are the assistant of a cloud hosting company.
  - user: What's my bill for build minutes?
  - call: |
      build_usage {"month": "April"}
    result: |
      {"minutes_used": 2500, "free_minutes": <<2000||0>>, "price_per_billable_minute_usd": 0.02, "projects": 3, "longest_build_min": 41}
  a: |
    <<c:It's $10, as only 500 of your 2,500 minutes are billable.||c:It's $50, as all 2,500 of your minutes are billable.>>
- sources:
  - |
    Tenants must give <<one month's||two months'>> notice to end the lease, and the landlord must give <<two months'||one month's>>. Notice runs from the day it is handed over in writing. The deposit of €1,400 is returned after the final inspection.
  q: |
    I'm the tenant and I hand in my notice on 10 April. When does the lease end?
  a: |
    <<c:Your lease would end on 10 May, a month later.||c:Your lease would end on 10 June, two months later.>>
- sources:
  - |
    Taxi fares in Port Ansel start with a $4 flag fall. Each kilometre then costs <<$2||$3>>. Trips from the airport add $6, and there is no charge for luggage. All cabs accept cards and must show the driver's licence.
  q: |
    What's a 9 km ride across town going to cost?
  a: |
    <<c:The fare should be $22, with $18 for distance on top of the $4 start.||c:The fare should be $31, with $27 for distance on top of the $4 start.>>
- chat:
  - system: You sell tickets for the Almary Theatre.
  - user: Three seats in the circle for Saturday, how much?
  - call: |
      seat_prices {"date": "Saturday"}
    result: |
      {"show": "The Salt Widow", "stalls_gbp": <<42||30>>, "circle_gbp": <<30||42>>, "gallery_gbp": 18, "booking_fee_per_order_gbp": 3}
  a: |
    <<c:You're looking at £93: three £30 seats and one £3 booking fee.||c:You're looking at £129: three £42 seats and one £3 booking fee.>>
- sources:
  - |
    The company repays what you spend on dinner while travelling, up to <<$40||$60>> a night. Lunch is repaid up to $20. Alcohol is never covered. Upload an itemised receipt within two weeks of getting home from the trip.
  q: |
    My dinner was $52, no drinks. Am I out of pocket?
  a: |
    <<c:Yes, by $12, since only $40 of the $52 is reimbursed.||c:No, the whole $52 is reimbursed, with $8 to spare.>>
- sources:
  - |
    Garden supplies, per bag
    Bark mulch: <<€7||€5>>
    Compost: <<€5||€7>>
    Horticultural grit: €9
    Bags hold 50 litres each. Staff at Moss Lane Nursery will load your car for you, or we can deliver locally for €15.
  q: |
    I'll collect eight bags of compost. What will that be?
  a: |
    <<c:Eight bags at €5 makes €40, and there's no delivery to pay as you're collecting.||c:Eight bags at €7 makes €56, and there's no delivery to pay as you're collecting.>>
- chat:
  - system: You help users of the Cadenza streaming service.
  - user: When does my trial run out?
  - call: |
      account {}
    result: |
      {"plan": "Duo", "trial_started": "2025-09-02", "trial_length_days": <<7||14>>, "price_after_trial": "$13/month", "devices": 2, "auto_renew": true}
  a: |
    Your trial ends on <<c:September 9||c:September 16>>, and after that it's $13 a month.
- sources:
  - |
    Sales staff earn <<5%||8%>> commission on renewals and <<8%||5%>> on new contracts. Commission is paid with the following month's salary, once the customer has settled the invoice. Deals shared between two people are split down the middle.
  q: |
    I closed a £10,000 new contract on my own. What's my commission?
  a: |
    <<c:You'll earn £800, which is 8% of the deal.||c:You'll earn £500, which is 5% of the deal.>>
- sources:
  - |
    Dear Ms Okonjo, your crown will cost $900 in all. We <<received your $300 advance on Monday||have not taken the usual $300 advance>>, and whatever remains is payable at the fitting on 18 July. Please allow an hour for the appointment. Brightwater Dental
  q: |
    How much do I pay at the fitting?
  a: |
    <<c:You'll pay the remaining $600 on the day.||c:You'll pay the full $900 on the day.>>
- chat:
  - system: You are a shipping assistant for Parcelo.
  - user: How much do I save by sending it economy rather than overnight?
  - call: |
      rates {"weight_kg": 3}
    result: |
      [{"service": "economy", "usd": <<11||16>>}, {"service": "locker", "usd": <<16||11>>}, {"service": "overnight", "usd": 34}]
  a: |
    <<c:You'd save $23, paying $11 instead of $34.||c:You'd save $18, paying $16 instead of $34.>>
- sources:
  - |
    The chemistry paper begins at 9:15 and lasts <<two hours||an hour and a half>>. Candidates with approved extra time get a further 30 minutes. Calculators are permitted, but phones must be left in the lockers outside the sports hall.
  q: |
    I have approved extra time. When will I finish?
  a: |
    With your extra half hour, <<c:you'll put your pen down at 11:45||c:you'll put your pen down at 11:15>>.
- sources:
  - |
    In Emberfall's armoury, an iron shield sells for <<120||200>> gold and a hunting bow for <<200||120>> gold. Healing draughts are 25 gold each. The smith buys back any used gear at half of its listed price.
  q: |
    I have 350 gold. What's left if I buy the bow?
  a: |
    <<c:You'd have 150 gold left after spending 200 on the bow.||c:You'd have 230 gold left after spending 120 on the bow.>>
