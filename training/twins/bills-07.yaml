- sources:
  - |
    Go-karting at Apex Barn is <<£18||£25>> a race in the junior karts and <<£25||£18>> in the two-seaters. First-timers must also buy a £3 balaclava. Races last twelve minutes, and we lend you the suit and helmet.
  q: |
    It's my daughter's first time. What are two junior races?
  a: |
    <<c:Her two races are £36, and the balaclava makes it £39.||c:Her two races are £50, and the balaclava makes it £53.>>
- chat:
  - system: You help savers track their goals.
  - user: How many more months until I hit my holiday goal?
  - call: |
      goal {"name": "holiday"}
    result: |
      {"target_eur": 2000, "saved_eur": <<1200||800>>, "monthly_deposit_eur": 200, "interest": "none", "created": "January", "locked": false}
  a: |
    <<c:Four more deposits of €200 will cover the €800 you're missing.||c:Six more deposits of €200 will cover the €1,200 you're missing.>>
- sources:
  - |
    Calls from your room at the Grand Ossian cost $1 a minute. <<The first ten minutes of each call are free.||Calls to the front desk are the only free ones.>> Charges appear on your final bill. Dial 9 for an outside line.
  q: |
    I rang my sister across town for 25 minutes. What's that cost?
  a: |
    <<c:That call adds $15 to your bill, for 15 chargeable minutes.||c:That call adds $25 to your bill, for 25 chargeable minutes.>>
- sources:
  - |
    Fabric by the metre at Selvedge House: linen <<€22||€16>>, corduroy <<€16||€22>>, calico €6. A reel of matching thread is €3. We cut to the nearest ten centimetres, and cut lengths cannot be returned or exchanged.
  q: |
    What's three metres of linen and a reel of thread?
  a: |
    <<c:You'd spend €69, with the linen making up €66 of that.||c:You'd spend €51, with the linen making up €48 of that.>>
- chat:
  - system: You are a vet practice's assistant.
  - user: What's a check-up plus microchip for my kitten?
  - call: |
      fees {"species": "cat"}
    result: |
      {"check_up_usd": 48, "microchip_usd": <<25||38>>, "booster_usd": <<38||25>>, "nail_clip_usd": 12, "next_appointment": "Tuesday 15:20"}
  a: |
    <<c:The visit would total **$73**, $48 for the exam and $25 for the chip.||c:The visit would total **$86**, $48 for the exam and $38 for the chip.>>
- sources:
  - |
    The Kestrel Way runs for 96 km from Amble Cross to the sea. The inn at Harrop stands <<58||41>> km from the start and is the only place to buy food. The route is marked with yellow posts throughout.
  q: |
    How far is it from the inn to the end?
  a: |
    <<c:From Harrop you'll have 38 km left to walk.||c:From Harrop you'll have 55 km left to walk.>>
- sources:
  - |
    Residents' parking permits in Elmsworth cost £60 a year for a petrol car, £95 for a diesel and £20 for an electric one. A book of ten visitor vouchers is £15. Permits are digital, so there is nothing to display.
  q: |
    I drive a <<petrol||diesel>> car and want two books of vouchers. What's the total?
  a: |
    <<c:Your permit and £30 of vouchers come to £90.||c:Your permit and £30 of vouchers come to £125.>>
- chat:
  - system: You handle home insurance claims.
  - user: How much will you pay for my stolen bike?
  - call: |
      claim {"id": "HC-7741"}
    result: |
      {"item": "bicycle", "assessed_value_gbp": 900, "single_item_limit_gbp": <<500||1500>>, "excess_gbp": 0, "status": "accepted", "payment_days": 5}
  a: |
    <<c:We'll pay £500, which is £400 less than the bike was worth.||c:We'll pay £900, which is everything the bike was worth.>>
- sources:
  - |
    Incubation guide from Featherstone Poultry: quail eggs hatch after <<18||24>> days and partridge eggs after <<24||18>>. Turn them three times daily, and stop turning for the last three days. Keep the incubator out of direct sunlight.
  q: |
    I set my quail eggs on 2 April. When's hatch day?
  a: |
    <<c:Going by the guide, expect chicks on 20 April.||c:Going by the guide, expect chicks on 26 April.>>
- sources:
  - |
    Shredding at Confetti Secure costs <<$8||$12>> a box for paper and <<$12||$8>> a box for discs. We can collect from your office for $30, or you can drop boxes off free. A certificate of destruction comes with every job.
  q: |
    What's ten boxes of paper, collected?
  a: |
    <<c:With pickup it's $110: $80 to shred and $30 to fetch them.||c:With pickup it's $150: $120 to shred and $30 to fetch them.>>
- chat:
  - system: You help a shop owner read sales reports.
  - user: How did Saturday compare with Friday?
  - call: |
      daily_sales {"days": 3}
    result: |
      {"currency": "USD", "Thursday": 1120, "Friday": 1480, "Saturday": <<1930||1710>>, "best_seller": "linen apron", "refunds": 0}
  a: |
    <<c:Saturday brought in $450 more than Friday did.||c:Saturday brought in $230 more than Friday did.>>
- sources:
  - |
    A portrait session with Linnea Foss is €150 and includes <<five||ten>> edited photos. Any others you choose are €15 each. Sessions last an hour, in the studio or the park, and your gallery is ready in a week.
  q: |
    I want twelve photos. What will I pay altogether?
  a: |
    <<c:You'll pay €255: €150 for the shoot and €105 for seven more pictures.||c:You'll pay €180: €150 for the shoot and €30 for two more pictures.>>
- sources:
  - |
    | Shift | Hourly pay |
    |---|---|
    | Early | <<£13||£15>> |
    | Late | <<£15||£13>> |
    | Overnight | £18 |

    Every shift at the Marrable care home is eight paid hours. Meals on duty are free, and rotas are posted a month ahead.
  q: |
    What do I make on one late shift?
  a: |
    <<c:A late shift pays you £120 for the eight hours.||c:A late shift pays you £104 for the eight hours.>>
- chat:
  - system: You are a laptop store's assistant.
  - user: Price of the Aero 14 with <<extra memory||the bigger drive>>?
  - call: |
      configure {"model": "Aero 14"}
    result: |
      {"base_usd": 899, "upgrades_usd": {"memory_32gb": 150, "drive_2tb": 200, "matte_screen": 50}, "ships_in_days": 5, "shipping_usd": 0}
  a: |
    <<c:That build is $1,049, or $899 plus a $150 upgrade.||c:That build is $1,099, or $899 plus a $200 upgrade.>>
- sources:
  - |
    The service charge for Linden Court this year is <<£18,000||£21,600>>, divided equally among the twelve flats. It pays for the lift, the gardener and buildings insurance. Ground rent of £100 a flat is billed separately in March.
  a: |
    Each flat's share of the service charge is <<c:£1,500||c:£1,800>>, with ground rent on top.
- sources:
  - |
    The entrance fee to Mount Sable park is $15 a person, <<but no carload pays more than $40||however many share a car>>. Tickets are good for three days. Camping permits are extra, and the summit road closes at dusk.
  q: |
    Four of us are driving in together. What do we pay?
  a: |
    <<c:You'll pay $40 for the car instead of $60 for four people.||c:You'll pay $60, which is $15 for each of you.>>
- chat:
  - system: You help users book a meeting room.
  - user: Book Cedar from 1 to 4 and tell me the cost.
  - call: |
      book_room {"room": "Cedar", "from": "13:00", "to": "16:00"}
    result: |
      {"status": "booked", "hourly_rates_eur": {"Cedar": <<25||40>>, "Maple": <<40||25>>}, "projector": "free", "floor": 3}
  a: |
    Cedar is booked. <<c:Your three hours will cost €75.||c:Your three hours will cost €120.>>
- sources:
  - |
    Bicycle servicing at Spoke & Sprocket: a tune-up is $60. While it's on the stand we can fit a chain for <<$25||$35>> or brake pads for <<$35||$25>>, parts included. Bikes dropped off by ten are usually ready by five.
  q: |
    What's a tune-up with a new chain?
  a: |
    <<c:$85, parts included.||c:$95, parts included.>>
- sources:
  - |
    Redundancy pay at Colby Textiles is <<two||three>> weeks' wages for each full year of service. Untaken holiday is paid out as well, on a separate line. Staff affected will be offered help with job applications and time off for interviews.
  q: |
    I've been there four full years on £500 a week. What's my redundancy pay?
  a: |
    <<c:You're due eight weeks' wages, which is £4,000.||c:You're due twelve weeks' wages, which is £6,000.>>
- chat:
  - system: You help members of an audiobook club.
  - user: What will these three books cost me?
  - call: |
      cart {}
    result: |
      {"books": 3, "price_each_usd": 14, "credits_applied": <<2||1>>, "one_credit_covers": "one book", "next_credit": "March 9", "tax": "included"}
  a: |
    <<c:Credits take care of two, so you'll pay $14 for the third.||c:A credit takes care of one, so you'll pay $28 for the other two.>>
- sources:
  - |
    Cheese counter, per 100 g: Old Tavy cheddar <<£2||£3>>, Blue Wenna <<£3||£2>>, smoked goat's £4. Ask for a taste of anything. We can vacuum-pack for travel at no charge, and crackers are by the till.
  q: |
    What's 400 g of the Blue Wenna?
  a: |
    <<c:A 400 g wedge will be £12.||c:A 400 g wedge will be £8.>>
- sources:
  - |
    Visa fees for Karesh are $40 for single entry and $90 for multiple entry. Every application also carries a $15 handling charge. Apply at least two weeks before you travel and upload a photo with a white background.
  q: |
    What do I pay for a <<single||multiple>>-entry visa?
  a: |
    <<c:With handling, your application costs **$55**.||c:With handling, your application costs **$105**.>>
- chat:
  - system: You are a parcel locker assistant.
  - user: How long do I have to collect my parcel?
  - call: |
      parcel {"code": "LK-2093"}
    result: |
      {"deposited": "Monday 14:00", "held_for_hours": <<48||72>>, "locker": "B17", "site": "Fenn Road petrol station", "afterwards": "returned to sender"}
  a: |
    <<c:Collect it by 2 pm on Wednesday||c:Collect it by 2 pm on Thursday>>, or it goes back to the sender.
- sources:
  - |
    Braces at Archway Orthodontics cost €3,600 in all. <<Your insurer contributes €1,200||Your insurer contributes nothing>>, and we spread whatever is left over 24 equal monthly payments without interest. Retainers and check-ups during treatment are part of the price.
  q: |
    What's my monthly payment?
  a: |
    <<c:You'll pay €100 a month, which is €2,400 over two years.||c:You'll pay €150 a month, which is €3,600 over two years.>>
- sources:
  - |
    sign_type,price_each
    yard sign,<<$9||$14>>
    window decal,<<$14||$9>>
    vinyl banner,$55

    Placard Brothers prints in full colour on one side. Stakes come free with yard signs. Send your artwork by Wednesday to pick up on Friday afternoon.
  q: |
    I need 20 yard signs and a banner. What's the total?
  a: |
    <<c:Your order comes to $235: $180 in signs and $55 for the banner.||c:Your order comes to $335: $280 in signs and $55 for the banner.>>
- chat:
  - system: You are a nutrition logging assistant.
  - user: How many calories is my lunch, a wrap and a smoothie?
  - call: |
      lookup {"cafe": "Verdant"}
    result: |
      [{"item": "wrap", "kcal": 480}, {"item": "smoothie", "kcal": <<210||320>>}, {"item": "flapjack", "kcal": <<320||210>>}, {"item": "green tea", "kcal": 0}]
  a: |
    <<c:Lunch adds up to 690 calories, 210 of them from the smoothie.||c:Lunch adds up to 800 calories, 320 of them from the smoothie.>>
- sources:
  - |
    Cleaning fee and nightly rate for Gull Cottage: each night is <<£110||£125>>, and cleaning is £45 once per stay. The minimum stay is two nights. Logs for the stove are provided, and the key is in a box by the door.
  q: |
    What's a three-night stay?
  a: |
    <<c:Three nights plus cleaning will be £375.||c:Three nights plus cleaning will be £420.>>
- sources:
  - |
    The Tri-Lakes toll road charges $3 a trip. Once you have paid for <<20||30>> trips in a calendar month, the rest of that month's trips are free. Tags are posted to you at no cost, and trailers count as part of the car.
  q: |
    I made 26 trips in May. What's my bill?
  a: |
    <<c:May cost you $60, with your last six trips free.||c:May cost you $78, with none of your trips free.>>
- chat:
  - system: You help people renew a professional membership.
  - user: I'm <<an associate||a fellow>> and I want the journal as well. What's my renewal?
  - call: |
      dues {}
    result: |
      {"annual_gbp": {"student": 30, "associate": 120, "fellow": 185}, "journal_gbp": 25, "renew_by": "31 January", "tax_deductible": true}
  a: |
    <<c:Renewing costs £145, your £120 dues plus £25 for the journal.||c:Renewing costs £210, your £185 dues plus £25 for the journal.>>
- sources:
  - |
    At the Tollgate sale, coats are <<30%||50%>> off and boots are <<50%||30%>> off the ticket price. The reduction is taken at the till. Sale goods can be exchanged within a week but will not be refunded.
  q: |
    The coat I like is ticketed at €200. What will I pay?
  a: |
    <<c:You'll pay €140 at the till, a saving of €60.||c:You'll pay €100 at the till, a saving of €100.>>
- sources:
  - |
    Voting in the co-op's board election opens at 7 am on Saturday and stays open for <<ten||twelve>> hours. Bring your member card to the back of the store. Results will be posted on the noticeboard by Monday lunchtime.
  q: |
    When does voting close?
  a: |
    <<c:The polls shut at 5 pm on Saturday.||c:The polls shut at 7 pm on Saturday.>>
- chat:
  - system: You help customers upgrade software licences.
  - user: What do I pay to move from Basic to Studio?
  - call: |
      upgrade_quote {}
    result: |
      {"studio_price_usd": 249, "paid_for_basic_usd": 79, "basic_payment_credited": <<true||false>>, "licence": "perpetual", "devices": 2}
  a: |
    <<c:The upgrade is $170, since the $79 you spent on Basic counts toward it.||c:The upgrade is $249, since the $79 you spent on Basic doesn't count toward it.>>
- sources:
  - |
    Snow clearing by Drift Patrol: a driveway is <<C$35||C$20>> a visit and a sidewalk is <<C$20||C$35>>. Salting adds C$10. We come automatically after any fall of five centimetres or more, and invoice at the end of the month.
  q: |
    You cleared just my driveway four times, no salt. What's the invoice?
  a: |
    <<c:Four visits at C$35 put the invoice at C$140.||c:Four visits at C$20 put the invoice at C$80.>>
- sources:
  - |
    Thesis binding at the Quad Bindery is £28 a copy in hardback and £9 in softback. Gold lettering on the spine is <<£6||£4>> a copy and a ribbon marker <<£4||£6>>. Upload your PDF by noon for next-day pickup.
  q: |
    What are two hardbacks with gold lettering?
  a: |
    <<c:They're £34 each with the lettering, so £68 for the pair.||c:They're £32 each with the lettering, so £64 for the pair.>>
- chat:
  - system: You are a fleet assistant.
  - user: How far can van 6 go before its next service?
  - call: |
      vehicle {"id": "van-6"}
    result: |
      {"odometer_km": <<57200||58650>>, "last_service_km": 45000, "next_service_km": 60000, "driver": "Ngozi", "fuel_percent": 64}
  a: |
    <<c:It has 2,800 km to go before the service at 60,000.||c:It has 1,350 km to go before the service at 60,000.>>
- sources:
  - |
    A karaoke booth at Echo Box is ¥2,000 an hour until 6 pm and ¥3,500 an hour afterwards, for up to six singers. Soft drinks are unlimited. Tambourines and costumes can be borrowed from the front counter.
  q: |
    How much for a booth from <<2 to 4||8 to 10>> pm?
  a: |
    <<c:Those two hours will be ¥4,000.||c:Those two hours will be ¥7,000.>>
- sources:
  - |
    Your repair estimate from Tock & Son is £130 for the mantel clock. You paid £25 for the inspection, which <<is taken off the bill if you go ahead||is separate and is not taken off the bill>>. The work would take about three weeks.
  q: |
    If I go ahead, how much more do I pay?
  a: |
    <<c:You'd have another £105 to pay.||c:You'd have another £130 to pay.>>
- chat:
  - system: You are an advertising platform's assistant.
  - user: What would 500 clicks on search ads cost?
  - call: |
      rate_card {}
    result: |
      {"usd_per_click": {"search": <<0.80||0.50>>, "display": <<0.50||0.80>>, "video": 1.20}, "minimum_budget_usd": 50, "setup_fee_usd": 0}
  a: |
    <<c:At 80 cents a click, you'd spend $400.||c:At 50 cents a click, you'd spend $250.>>
- sources:
  - |
    Harvest report from Quinta do Alvor: the north slope gave 14 tonnes of grapes and the river terrace <<9||13>> tonnes. These are the estate's only two plots. Picking took eleven days, and sugar levels were a little above average.
  a: |
    The estate brought in <<c:23 tonnes||c:27 tonnes>> altogether over eleven days of picking.
- sources:
  - |
    Mail forwarding costs <<$12||$18>> a month within the state and <<$18||$12>> a month to a campus address elsewhere, plus a one-time $5 identity check. Parcels are not forwarded. Sign up at least five days before you move.
  q: |
    I'm moving within the state. What's six months of forwarding?
  a: |
    <<c:Six months is $77, counting the $5 ID check.||c:Six months is $113, counting the $5 ID check.>>
- chat:
  - system: You help customers of a ride-hailing app.
  - user: The driver waited 8 minutes for me. What was I charged for that?
  - call: |
      waiting_policy {"city": "Lindau"}
    result: |
      {"free_wait_minutes": <<3||5>>, "per_minute_after_eur": 0.50, "no_show_fee_eur": 6, "driver_may_leave_after_minutes": 10}
  a: |
    <<c:The wait cost you €2.50, for five minutes past the free time.||c:The wait cost you €1.50, for three minutes past the free time.>>
- sources:
  - |
    Rabbit hutches from Burrow & Beam ship <<3||8>> days after you order, and chicken coops ship after <<8||3>> days. We count calendar days and work through weekends. Everything arrives flat-packed, with screws and a picture guide.
  q: |
    I ordered a coop on July 12. When does it ship?
  a: |
    <<c:Your coop should leave the workshop on July 20.||c:Your coop should leave the workshop on July 15.>>
- sources:
  - |
    Paintball at Bracken Ridge is £20 a player, with mask and marker included. Paint is sold separately at <<£7||£9>> per hundred balls. Lunch is £5 if you want it. Players must be twelve or over and wear old clothes.
  q: |
    What will I spend if I use 300 balls and skip lunch?
  a: |
    <<c:Your day would cost £41: £20 to play and £21 in paint.||c:Your day would cost £47: £20 to play and £27 in paint.>>
- chat:
  - system: You help hosts of a holiday rental site.
  - user: A guest cancelled a 600 euro stay. What do I keep?
  - call: |
      cancellation {"stay": "S-481"}
    result: |
      {"listing_policy": "<<moderate||strict>>", "host_keeps_percent": {"flexible": 0, "moderate": 25, "strict": 50}, "platform_fee_eur": 0, "dates_reopened": true}
  a: |
    <<c:You keep €150, a quarter of the booking.||c:You keep €300, half of the booking.>>
- sources:
  - |
    Employees of Sorrel Systems get 20% off in the staff shop, but the discount on one purchase cannot exceed <<$50||$100>>. Show your badge at the register. Gift cards are excluded, and goods may not be resold.
  q: |
    What do I pay for a $400 monitor as an employee?
  a: |
    <<c:You'd pay $350, as your discount stops at $50.||c:You'd pay $320, as you get the whole $80 off.>>
- sources:
  - |
    Gutter work by Highreach
    - Clearing: <<€3||€5>> a metre
    - Fitting leaf mesh: <<€5||€3>> a metre
    - Unblocking a downpipe: €20
    We work from the ground with a camera pole, so no ladders touch your walls. You receive photos afterwards.
  q: |
    What's clearing 30 metres and one blocked downpipe?
  a: |
    <<c:The gutters are €90 and the downpipe €20, which gives €110.||c:The gutters are €150 and the downpipe €20, which gives €170.>>
- chat:
  - system: You are a train information assistant.
  - user: What time will I actually get in?
  - call: |
      live_status {"train": "IC 418"}
    result: |
      {"destination": "Westerholt", "scheduled_arrival": "18:35", "delay_minutes": <<20||35>>, "reason": "signal fault", "platform": 4, "buffet": "open"}
  a: |
    A signal fault is holding you up. <<c:You should now reach Westerholt at 18:55.||c:You should now reach Westerholt at 19:10.>>
- sources:
  - |
    Season tickets at Redmoor Rugby are £180 in the East Stand, £240 in the West Stand and £120 on the terrace. They cover all twelve home league matches. Cup ties are extra, and holders get first choice of seats.
  q: |
    What does a <<West||East>> Stand ticket work out at per match?
  a: |
    <<c:Over twelve home games, that's £20 a match.||c:Over twelve home games, that's £15 a match.>>
- sources:
  - |
    Marriage ceremonies at Town Hall cost $120, and the licence is $60. Our records show that you <<paid for the licence on May 2||have paid for neither so far>>. Any balance is due on the day. You will need two witnesses over eighteen.
  q: |
    What do we need to bring in payment on the day?
  a: |
    <<c:Bring $120, as only the ceremony is left to pay.||c:Bring $180, to cover both the ceremony and the licence.>>
- chat:
  - system: You are a game store's assistant.
  - user: What's Starfall with the Frontier expansion?
  - call: |
      store_page {"game": "Starfall"}
    result: |
      {"base_game_eur": 40, "expansions_eur": {"Frontier": <<15||22>>, "Deep Cold": <<22||15>>}, "soundtrack_eur": 6, "bundle_discount": "none"}
  a: |
    <<c:Buying both will cost you €55.||c:Buying both will cost you €62.>>
