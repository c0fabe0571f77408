- sources:
  - |
    {"name": "Ottoline's Noodle Counter", "address": "418 Pruitt Street", "city": "Marlow Falls", "categories": "Noodles, Taiwanese, Bubble Tea", "hours": {"Tuesday": "11:30-21:0", "Wednesday": "11:30-21:0", "Thursday": "11:30-21:0", "Friday": "11:30-23:0", "Saturday": "12:0-23:0"}, "attributes": {"BusinessParking": {"garage": false, "street": true, "lot": false, "valet": false}, "RestaurantsReservations": false, "OutdoorSeating": null, "WiFi": "free", "RestaurantsTakeOut": true, "Music": null}, "business_stars": 4.0, "review_info": [{"review_stars": 5.0, "review_date": "2023-04-02", "review_text": "Best beef noodle soup I've had in years. Broth is deep and the portions are huge."}, {"review_stars": 2.0, "review_date": "2023-03-11", "review_text": "Waited 40 minutes for a table and then the dumplings came out cold. Server did apologise."}, {"review_stars": 4.0, "review_date": "2023-01-20", "review_text": "Lovely taro milk tea. Room is tiny and loud."}]}
  answers:
  - q: Could you write a short, neutral overview of this restaurant?
    a: |
      Ottoline's Noodle Counter is a <<Taiwanese||c:Vietnamese>> noodle and bubble tea spot on Pruitt Street in Marlow Falls, with an overall rating of four stars. It welcomes diners from Tuesday through Saturday and offers takeout and free Wi-Fi<<||u:, along with outdoor seating>>. Guests have praised the rich broth and generous servings, although one was let down by <<a long wait and cold dumplings||c:a long wait and cold soup>>.
  - q: We're driving over on Friday night. Can we book, and where do we leave the car?
    a: |
      <<Unfortunately, they don't take bookings.||c:Good news: they do take bookings.>> You'd need to park <<on the street, as there's no lot or garage||c:in their lot, as there's no street parking>>. On Fridays they stay open until **11 pm**<<||u:, with last orders half an hour earlier>>.
  - q: What do people complain about there?
    a: |
      The harshest review, at <<two stars||c:one star>>, describes a 40-minute wait to be seated and dumplings that weren't hot. That customer did note that <<the server said sorry||u:the server took them off the bill>>. Another guest enjoyed the milk tea but found the space <<cramped and noisy||c:roomy but noisy>>.
- sources:
  - |
    Brackwater Ceramics Ltd, statement of income (in thousands of dollars)

    | | 2024 | 2023 | 2022 |
    |---|---|---|---|
    | Net sales | 48,200 | 44,900 | 46,100 |
    | Cost of sales | 29,400 | 28,300 | 27,600 |
    | Gross profit | 18,800 | 16,600 | 18,500 |
    | Selling and administrative | 11,100 | 11,900 | 10,800 |
    | Restructuring | 0 | 5,200 | 0 |
    | Operating income (loss) | 7,700 | (500) | 7,700 |

    The restructuring charge relates to the closure of the Dunmore kiln. Figures for 2024 are unaudited.
  answers:
  - q: How have sales moved over the three years?
    a: |
      Sales <<dipped in 2023 and then recovered||c:rose in both 2023 and 2024>>. They reached **<<$48.2 million||c:$48,200>>** in 2024, the highest of the three years<<||u:, thanks to stronger export demand>>. Keep in mind that the latest numbers haven't been audited.
  - q: Why did the company lose money at the operating level in 2023?
    a: |
      The big factor was a **$5.2 million** restructuring charge tied to <<shutting||c:building>> the Dunmore kiln. Gross profit was also <<weaker||c:stronger>> than the year before. The result was an operating loss of <<$500,000||c:$500 million>>.
  - q: Are they keeping their costs under control?
    a: |
      <<n:Let's look at the two main lines.>> Cost of sales has <<gone up each year||c:come down each year>>, ending at $29.4 million. Selling and administrative spending, on the other hand, fell by <<$800,000||c:$300,000>> between 2023 and 2024<<||u: after a hiring freeze>>.
- sources:
  - |
    Sorrel Sound ferry, winter timetable

    | Leaves Kettleby | Calls at Inch Rock | Arrives Port Ansa | Vehicles | Days |
    |---|---|---|---|---|
    | 06:40 | - | 07:35 | Yes | Mon-Fri |
    | 09:15 | 09:45 | 10:30 | Yes | Daily |
    | 13:00 | - | 13:40 | No | Daily |
    | 17:20 | 17:50 | 18:35 | Yes | Mon-Sat |
    | 21:00 | - | 21:40 | No | Fri only |

    Vehicles must check in 30 minutes before sailing, foot passengers 10 minutes. Bicycles are carried free on all sailings.
  answers:
  - q: I need to get my van from Kettleby to Port Ansa on a Sunday. What can I take?
    a: |
      Your only option is the **<<09:15||c:06:40>>**, which gets in at 10:30. There's a 13:00 that day too, but <<it doesn't carry vehicles||u:it's usually fully booked>>. With the van, you'll need to check in <<half an hour||c:ten minutes>> ahead.
  - q: Which boats stop at Inch Rock?
    a: |
      <<Two||c:Three>> sailings call there, the 09:15 and the 17:20. The morning one runs every day, while the later one skips <<Sundays||c:Saturdays>>. Both reach the island 30 minutes after leaving Kettleby<<||u:, tide permitting>>.
  - q: What's the latest I can leave Kettleby on a Friday with my bike?
    a: |
      You can go as late as **9 pm**, reaching Port Ansa at <<9:40||c:10:30>>. That crossing runs <<on Fridays alone||c:on every weekday>>. <<There's no charge for the bike.||c:There's a small charge for the bike.>> <<n:Enjoy the trip!>>
- sources:
  - |
    Tamsin Valley League, after 14 rounds

    | Pos | Club | W | D | L | GF | GA | Pts |
    |---|---|---|---|---|---|---|---|
    | 1 | Orrell Athletic | 10 | 2 | 2 | 27 | 12 | 32 |
    | 2 | Pikestone Rovers | 9 | 3 | 2 | 34 | 18 | 30 |
    | 3 | Haverbeck | 6 | 7 | 1 | 19 | 9 | 25 |
    | 4 | Lunt Town | 5 | 2 | 7 | 20 | 24 | 17 |
    | 5 | Crale United | 2 | 3 | 9 | 11 | 29 | 9 |
    | 6 | Wyke Mill | 1 | 1 | 12 | 8 | 27 | 4 |

    The champion is promoted automatically; second place enters a play-off. Only the bottom club is relegated.
  answers:
  - q: How close is the title race right now?
    a: |
      Orrell Athletic lead Pikestone Rovers by just **<<two||c:five>> points**. Pikestone have actually <<scored more||c:conceded fewer>> goals than the leaders. Whoever finishes top goes straight up, while the runner-up faces a play-off<<||u: at a neutral ground>>.
  - q: Who has the best defence, and who has the worst?
    a: |
      <<**Haverbeck** have been the tightest, letting in only nine||c:**Orrell Athletic** have been the tightest, letting in only 12>>. At the other end, <<Crale United||c:Wyke Mill>> have shipped the most goals. Haverbeck have also <<lost||c:drawn>> just once all season.
  - q: I support Crale. Would we go down if the season ended today?
    a: |
      <<No, you'd stay up, because only the last-placed side drops.||c:Yes, you'd go down, because the last two sides drop.>> That's Wyke Mill at the moment, <<five points behind you||c:four points behind you>>.<<||u: You also have the easier run of remaining fixtures.>> <<n:Fingers crossed!>>
- sources:
  - |
    # The Gilded Quince: lunch
    ## Small plates
    - Charred leeks, hazelnut romesco (vg, n) £7.50
    - Potted mackerel, rye toast £8.50
    - Beetroot and goat's curd (v, gf) £8
    ## Mains
    - Barley and squash risotto (vg) £14
    - Hake, brown butter, capers (gf) £19.50
    - Chicken and tarragon pie £17
    ## Puddings
    - Almond tart (v, n) £7
    - Pear sorbet (vg, gf) £5

    v vegetarian, vg vegan, gf gluten-free, n contains nuts. Any two courses for £22 on weekdays, with a £3 supplement for the hake. A 10% service charge is added for tables of six or more.
  answers:
  - q: I'm coeliac. Is there a full three-course meal for me?
    a: |
      <<n:Here's what's marked gluten-free:>>
      - To start, the <<beetroot with goat's curd||c:charred leeks with romesco>>
      - As a main, the hake, at <<£19.50||c:£17>>
      - To finish, the pear sorbet<<||u:, which is churned in-house>>
  - q: What would the mackerel and the hake cost me on a Wednesday?
    a: |
      You'd pay **<<£25||c:£22>>** with the two-course deal, once the hake's supplement is counted. That offer <<runs on weekdays||c:runs on weekends>>. Service is added when the party is <<at least six||c:at least four>> people.
  - q: My friend is vegan and allergic to nuts. What should she avoid?
    a: |
      She should skip the **leeks**, since <<they contain nuts even though they're vegan||c:they aren't vegan even though they're nut-free>>. The almond tart has nuts as well. The <<risotto||c:pie>> and the sorbet are both vegan with no nut marking<<||u:, and they're prepared in a separate area>>.
- sources:
  - |
    Forecast for Ullin Head, issued Monday 06:00

    day,high_c,low_c,rain_chance_pct,rain_mm,wind_kmh,summary
    Monday,14,6,10,0,12,Sunny spells
    Tuesday,16,8,20,0,15,Mostly dry
    Wednesday,13,9,90,18,48,Heavy rain and strong gusts
    Thursday,10,4,60,5,30,Showers
    Friday,8,-1,5,0,8,Clear with overnight frost

    A yellow wind warning is in force from 09:00 to 21:00 on Wednesday. The cliff path is closed whenever winds exceed 40 km/h, and the harbour boat trips are cancelled above 25 km/h. Forecasts more than three days ahead are less certain. The next update is due at 18:00.
  answers:
  - q: What's the weather doing this week, in a nutshell?
    a: |
      It starts out mostly dry, peaking at 16°C on <<Tuesday||c:Monday>>. Midweek turns wet and blustery, with about <<18 mm||c:48 mm>> of rain on Wednesday. After that it gets <<colder||c:milder>>, and Friday looks clear with a frost overnight.
  - q: We have a boat trip on Thursday. Is it likely to go ahead?
    a: |
      <<Probably not, as the forecast 30 km/h wind is over the limit for sailings.||c:Probably, as the forecast 30 km/h wind is under the limit for sailings.>> Trips are called off above <<25||c:40>> km/h<<||u:, in which case you get a full refund>>. <<n:It may be worth having a plan B.>>
  - q: Do I need to cover my plants on any night?
    a: |
      Yes, **Friday** is <<the only day||c:one of two days>> with a low below freezing, at -1°C. The next chilliest is <<Thursday, at 4°C||c:Monday, at 6°C>>. Bear in mind that the outlook is <<less||c:more>> reliable that far ahead.
- sources:
  - |
    Ward 7 nursing roster, week of 9 June

    | Nurse | Mon | Tue | Wed | Thu | Fri | IV certified |
    |---|---|---|---|---|---|---|
    | Adaeze | Early | Early | Off | Night | Night | Yes |
    | Bartosz | Late | Off | Early | Early | Late | No |
    | Corinne | Night | Night | Night | Off | Off | Yes |
    | Devraj | Off | Late | Late | Late | Early | Yes |

    Early is 07:00-15:00, Late is 14:30-22:30, Night is 22:00-07:30. Swaps need the ward manager's approval 48 hours ahead. Nights may be covered only by IV certified staff.
  answers:
  - q: Who's doing nights this week?
    a: |
      <<Corinne||c:Devraj>> covers the first three, Monday to Wednesday. Adaeze then takes over for <<Thursday and Friday||c:Friday only>>. The shift begins at 10 pm and ends at <<7:30||c:7:00>> the next morning.
  - q: This is Corinne. Could Bartosz take my Tuesday night, since he's off?
    a: |
      <<I'm afraid not, because he lacks the IV certification that nights call for.||c:Yes, he can, because he holds the IV certification that nights call for.>> He's <<the only one of the four||c:one of two nurses>> without it. Any swap also has to be signed off by the ward manager two days beforehand<<||u:, using the paper form>>.
  - q: I'm Devraj. What does my week look like?
    a: |
      You're free on <<Monday||c:Wednesday>>, then you work <<three||c:two>> lates in a row. You finish with an early on Friday, starting at **7 am**.<<||u: You then have the whole weekend off.>>
- sources:
  - |
    {"listing": "2B Halyard Court", "rent_per_month_eur": 1340, "deposit_eur": 2010, "bedrooms": 2, "bathrooms": 1, "floor": 4, "size_m2": 68, "available_from": "2025-09-01", "minimum_lease_months": 12, "features": {"lift": false, "balcony": true, "furnished": false, "dishwasher": null, "parking": null, "bike_storage": true}, "pets": {"cats": true, "dogs": false}, "included_in_rent": {"water": true, "heating": true, "electricity": false, "internet": false}, "energy_label": "C", "agent": {"name": "Mirela Stanciu", "email": "mirela@example.com", "viewings": ["Tuesday 17:00-19:00", "Saturday 10:00-12:00"]}, "notes": "Top floor, west-facing living room. Kitchen refitted in 2022. Smoking is not permitted anywhere in the building."}
  answers:
  - q: Can you describe this flat for me in plain English?
    a: |
      It's <<an unfurnished||c:a furnished>> two-bedroom flat of 68 m² on the top floor, going for €1,340 a month. You get a balcony and somewhere to keep a bike<<||u:, plus a parking space>>. There's no lift, so you'd be taking the stairs to the <<fourth||c:second>> floor.
  - q: Which bills would I pay on top of the rent?
    a: |
      You'd be responsible for **<<electricity and internet||c:heating and internet>>**. Water is already covered<<||u:, as is the council's waste charge>>. There's also a deposit of <<€2,010||c:€1,340>> to budget for.
  - q: I have a cat and I really want a dishwasher. Does it suit me?
    a: |
      <<Your cat is welcome, though dogs aren't.||c:Your cat isn't welcome, though dogs are.>> <<The listing doesn't say whether there's a dishwasher.||u:The kitchen doesn't come with a dishwasher.>> You could ask Mirela at a viewing, held on Tuesday evenings and <<Saturday||c:Sunday>> mornings.
- sources:
  - |
    Stock count, Fennimore depot, 3 March

    sku,item,on_hand,reorder_point,on_order,supplier,lead_days
    H-101,Brass hinge 50 mm,420,200,0,Tolliver,7
    H-102,Steel hinge 75 mm,85,150,300,Tolliver,7
    L-210,Mortice lock,0,40,0,Garrow & Pike,21
    L-215,Padlock 40 mm,64,60,0,Garrow & Pike,14
    S-330,Wood screws box,910,500,0,Nuvek,3
    S-335,Masonry screws box,120,250,0,Nuvek,3

    An item should be reordered when on_hand is below its reorder point and nothing is already on order. Orders over $2,000 need the depot manager's signature. Nuvek delivers free of charge; the other suppliers charge $35 for each delivery. Counts exclude damaged goods, which are held in bay 9 until they are written off.
  answers:
  - q: What do I need to reorder today?
    a: |
      Two items need ordering: the **mortice locks** and the **<<masonry||c:wood>> screws**. The steel hinges are low as well, but <<300||c:150>> more are already on the way. The locks are <<completely out of stock||c:down to the last 40>>.
  - q: Which product takes longest to arrive from the supplier?
    a: |
      That's the <<mortice lock, at three weeks||c:padlock, at two weeks>>. It comes from Garrow & Pike<<||u:, who import it to order>>. By contrast, Nuvek's screws turn up in three days, with <<no delivery fee||c:a $35 delivery fee>>.
  - q: Are we okay on padlocks?
    a: |
      <<Yes, but only just: you have 64 against a reorder point of 60.||c:No, you're just short: you have 60 against a reorder point of 64.>> <<None are||c:Another 300 are>> on order at the moment.<<||u: They usually sell faster in spring.>> <<n:I'd keep an eye on them.>>
- sources:
  - |
    {"name": "Dovetail Barbers", "city": "Renwick", "state": "OR", "categories": "Barbers, Men's Hair Salons", "hours": {"Monday": null, "Tuesday": "9:0-18:0", "Wednesday": "9:0-18:0", "Thursday": "9:0-20:0", "Friday": "9:0-18:0", "Saturday": "8:0-14:0"}, "attributes": {"ByAppointmentOnly": false, "AcceptsCreditCards": false, "WheelchairAccessible": true, "GoodForKids": true, "WiFi": null}, "business_stars": 4.5, "review_info": [{"review_stars": 5, "review_text": "Ignatius gave me the sharpest fade of my life, and the hot towel was a treat."}, {"review_stars": 5, "review_text": "So patient with my four-year-old, who hates haircuts. Walked in with no wait."}, {"review_stars": 3, "review_text": "Decent trim but $38 feels steep, and I had to go find an ATM."}]}
  answers:
  - q: Give me a quick profile of this business based on the data.
    a: |
      Dovetail Barbers is a <<4.5-star||c:five-star>> barbershop in Renwick, Oregon. It's child-friendly and accessible by wheelchair<<||u:, and customers can use the free Wi-Fi>>. Reviewers single out a crisp fade and the patience shown to a young child, though one thought the price was <<on the high side||c:a real bargain>>.
  - q: I finish work at 6. Is there a day I can just drop in afterwards?
    a: |
      Yes, **<<Thursday||c:Friday>>** is their late night, with the doors open until 8 pm. <<You don't need an appointment.||c:You do need an appointment.>> Just be aware that they <<don't take credit cards||c:only take credit cards>>.
  - q: Would it be a good place to take my little boy on Saturday?
    a: |
      It sounds like it, as one parent gave <<five||c:three>> stars for how they handled a reluctant four-year-old. Saturday hours are shorter, from <<8 am to 2 pm||c:9 am to 2 pm>>.<<||u: Children's cuts are charged at a reduced rate.>> <<n:Hope it goes smoothly!>>
- sources:
  - |
    Ashgrove Ward by-election, declared result

    | Candidate | Party | Votes | Share | Change since 2021 |
    |---|---|---|---|---|
    | Perpetua Okoro | Civic Alliance | 1,840 | 46% | +9 |
    | Lionel Straker | Ratepayers | 1,400 | 35% | -12 |
    | Yun-seo Baek | Green Towns | 600 | 15% | +4 |
    | Hamish Rudd | Independent | 160 | 4% | -1 |

    Turnout: 38% (2021: 44%). Rejected ballots: 17. The seat was previously held by the Ratepayers. Candidates polling under 5% forfeit their deposit.
  answers:
  - q: Who won, and was it close?
    a: |
      **Perpetua Okoro** took the seat for the Civic Alliance, finishing <<440||c:1,240>> votes clear of Lionel Straker. It's a <<gain from the Ratepayers||c:hold for her party>>. Her party's share went up nine points<<||u:, helped by anger over parking charges>>.
  - q: Did anybody lose their deposit?
    a: |
      Yes, <<the independent Hamish Rudd||c:the Green Towns candidate Yun-seo Baek>> did. The cut-off is <<5%||c:4%>> of the vote. <<All of the other three||c:Only two of the other three>> cleared it.
  - q: How does this compare with the 2021 vote?
    a: |
      Turnout <<slipped from 44% to 38%||c:climbed from 38% to 44%>>. The biggest shift was for the Ratepayers, who <<shed||c:added>> 12 points. The Civic Alliance and Green Towns both improved<<||u:, especially among younger voters>>.
- sources:
  - |
    | Model | Price | Weight | Battery | RAM | Touchscreen | Ports |
    |---|---|---|---|---|---|---|
    | Veldt Air 13 | $899 | 1.1 kg | 15 h | 8 GB | No | 2 USB-C |
    | Veldt Flip 14 | $1,049 | 1.5 kg | 11 h | 16 GB | Yes | 2 USB-C, HDMI |
    | Veldt Pro 16 | $1,699 | 2.1 kg | 9 h | 32 GB | No | 3 USB-C, HDMI, SD |
    | Veldt Go 11 | $429 | 1.2 kg | 12 h | 4 GB | Yes | 1 USB-C |

    Memory can be upgraded on the Pro only. All models carry a one-year warranty; the Pro carries three years.
  answers:
  - q: I travel constantly and care about weight and battery. Which one should I get?
    a: |
      The **Air 13** fits best, as it's both the lightest and the longest-lasting at <<15||c:12>> hours. It costs $899<<||u: and comes with a travel sleeve>>. The trade-off is that its 8 GB of memory <<can't be expanded later||c:can be expanded later>>.
  - q: Which ones have a touchscreen and can plug straight into an HDMI projector?
    a: |
      Only the **<<Flip 14||c:Air 13>>** does both. The Go 11 has touch input but <<just a single USB-C port||c:just two USB-C ports>>. The Pro 16 has HDMI, but <<its screen isn't touch-sensitive||u:its screen is prone to glare>>.
  - q: What do I get for the extra money on the Pro compared with the Flip?
    a: |
      You get <<double||c:four times>> the memory, an SD slot and a third USB-C port. The warranty is also longer, at <<three years instead of one||c:two years instead of one>>. On the downside, it's heavier and its battery runs out <<sooner||c:later>>.
- sources:
  - |
    Pellam Outfitters Inc.
    Balance sheet at 31 December ($ in thousands)

    | | 2025 | 2024 |
    |---|---|---|
    | Cash | 3,150 | 5,400 |
    | Receivables | 2,200 | 1,900 |
    | Inventory | 8,650 | 6,100 |
    | Property and equipment | 12,000 | 11,600 |
    | Total assets | 26,000 | 25,000 |
    | Payables | 4,300 | 3,500 |
    | Long-term debt | 7,000 | 8,000 |
    | Shareholders' equity | 14,700 | 13,500 |

    The debt bears a fixed rate of 6% and matures in 2029. No dividend was paid in either year.
  answers:
  - q: What happened to their cash position?
    a: |
      Cash <<shrank||c:grew>> over the year, ending 2025 at about **<<$3.15 million||c:$3.15 billion>>**. Over the same period inventory swelled to $8.65 million<<||u: ahead of two new store openings>>.
  - q: How much do they owe in long-term borrowing, and on what terms?
    a: |
      They owe **<<$7 million||c:$8 million>>**, which is $1 million less than a year earlier. The interest rate is <<locked at||c:variable, currently>> 6%. It falls due in 2029<<||u: and is secured on the property>>.
  - q: What's their largest asset, and did shareholders get a payout?
    a: |
      <<Property and equipment||c:Inventory>> is the biggest item in both years. <<Shareholders received no dividend in 2024 or 2025.||c:The statement doesn't say whether dividends were paid.>> Their equity did rise, though, to <<$14.7 million||c:$13.5 million>>.
- sources:
  - |
    Kinloss Road Leisure Centre: studio classes

    | Class | Day | Time | Length | Level | Instructor | Places left |
    |---|---|---|---|---|---|---|
    | Spin | Mon | 06:45 | 45 min | All | Tariq | 3 |
    | Pilates | Tue | 12:15 | 50 min | Beginner | Solveig | 0 |
    | Boxfit | Wed | 18:30 | 60 min | Advanced | Tariq | 8 |
    | Yin yoga | Thu | 19:30 | 75 min | Beginner | Maud | 5 |
    | Circuits | Sat | 09:00 | 45 min | Intermediate | Solveig | 11 |

    Classes are free for members and £8 for others. Cancel at least 4 hours ahead to avoid a £3 fee.
  answers:
  - q: I'm a total beginner and only free in the evenings. Is there anything for me?
    a: |
      Yes, **Yin yoga** with Maud on <<Thursdays||c:Tuesdays>> at 7:30 pm is pitched at beginners. There are still <<five||c:eight>> spots open<<||u:, and mats are provided>>. The other evening class, Boxfit, is for advanced participants.
  - q: What does Solveig teach, and can I get in?
    a: |
      Solveig takes Tuesday's Pilates and Saturday's <<Circuits||c:Spin>>. <<Pilates is full, but the Saturday class has plenty of room.||c:The Saturday class is full, but Pilates has plenty of room.>> If you aren't a member, a class costs <<£8||c:£3>>.
  - q: I booked Spin but might not wake up in time. Will I be charged if I pull out an hour before?
    a: |
      <<n:Early starts are tough!>> <<Yes, that's too late to cancel for free, so you'd owe £3.||c:No, that's early enough to cancel for free, so you'd owe nothing.>> You need to give <<at least||c:at most>> four hours' notice.<<||u: Repeated no-shows can get your booking rights suspended.>>
- sources:
  - |
    {"vehicle": {"make": "Corvane", "model": "Estiva Tourer", "year": 2019, "mileage_km": 84200, "fuel": "diesel", "gearbox": "manual", "colour": "slate grey", "seats": 5}, "price_eur": 13900, "previous_owners": 2, "history": {"full_service_record": true, "accident_damage": null, "imported": false, "timing_belt_changed": null}, "equipment": {"tow_bar": true, "heated_seats": false, "rear_camera": true, "sunroof": false, "cruise_control": true}, "inspection_valid_until": "2026-08", "warranty": {"months": 6, "covers": ["engine", "gearbox"], "excludes": ["clutch", "tyres", "battery"]}, "seller": {"name": "Oddny Motors", "type": "dealer", "part_exchange": true, "home_delivery": false}, "remarks": "Small scuff on the rear bumper. Two keys. Winter tyres included in the price."}
  answers:
  - q: Turn this into a short advert for me.
    a: |
      This slate grey 2019 Corvane Estiva Tourer is a <<manual||c:automatic>> diesel with 84,200 km on the clock. It comes with a tow bar, a reversing camera and <<cruise control||c:heated seats>>. It has a complete service history<<||u: and has never been in an accident>>, and it's yours for **€13,900**.
  - q: If the clutch fails a month after I buy it, am I covered?
    a: |
      <<No, the clutch is specifically left out of the warranty.||c:Yes, the clutch is specifically included in the warranty.>> The cover lasts <<half a year||c:a full year>> and applies to the engine and gearbox<<||u:, including labour>>.
  - q: Has the timing belt been done, and will they take my old car?
    a: |
      <<The listing has no information on the timing belt.||u:The timing belt hasn't been replaced yet.>> Oddny Motors <<does accept||c:doesn't accept>> trade-ins. <<They won't deliver to your home, though.||c:They'll deliver to your home, too.>> <<n:Want some questions to ask the dealer?>>
- sources:
  - |
    Monthly website report for the Lanternfish Books shop

    month,visits,orders,revenue_gbp,bounce_rate_pct,top_channel
    January,41000,820,19700,52,Search
    February,38500,790,18900,51,Search
    March,45200,960,23400,48,Search
    April,61800,1010,24100,63,Social
    May,52300,1180,29600,46,Email
    June,49900,1120,28200,45,Email

    Notes: a video about the shop was widely shared in April. The weekly newsletter was launched on 2 May. Revenue excludes postage and gift cards. Visits from staff devices are filtered out. A lower bounce rate is better; the target for the year is to get it under 45%. Returns are reported separately by the finance team at the end of each quarter.
  answers:
  - q: Which was our best month?
    a: |
      For sales it was **<<May||c:June>>**, with 1,180 orders bringing in £29,600. April drew the most visitors, and that's when a video about the shop did the rounds<<||u: after an author reposted it>>. However, April also had the <<worst||c:best>> bounce rate of the six months.
  - q: Have we hit the bounce rate target yet?
    a: |
      <<Not quite: June came in at exactly 45%, and the goal is to get below that.||c:Yes: June came in under 45%, and the goal was to get below that.>> It's still your <<lowest||c:second-lowest>> figure so far. Apart from a spike in <<April||c:March>>, the rate has improved month after month.
  - q: Where is our traffic coming from?
    a: |
      Search led for the first <<three||c:four>> months, before social took over briefly in April. Since the <<weekly||c:monthly>> newsletter started in May, email has been on top. <<The report doesn't give visit counts for each channel.||u:Email now brings in more than half of all visits.>>
- sources:
  - |
    Trails in Mount Serrat Reserve

    | Trail | Distance | Climb | Grade | Dogs | Status |
    |---|---|---|---|---|---|
    | Heron Loop | 3.2 km | 40 m | Easy | On lead | Open |
    | Old Quarry | 7.5 km | 310 m | Moderate | On lead | Open |
    | Larch Ridge | 14 km | 720 m | Hard | No | Open |
    | The Chimney | 9 km | 950 m | Hard | No | Closed (rockfall) |

    Heron Loop is surfaced and suits wheelchairs. Hard trails require signing the register at the ranger hut. Drinking water is available only at the car park.
  answers:
  - q: What's the longest walk I can do with my dog?
    a: |
      That would be **Old Quarry**, a moderate <<7.5 km||c:14 km>> route. Your dog <<has to stay on a lead||c:can run off the lead>>. Fill your bottles at the car park, as <<there's no drinking water anywhere else||u:the streams dry up in summer>>.
  - q: I want the biggest climb you've got. Can I do it today?
    a: |
      Unfortunately not, as The Chimney is shut because of <<a rockfall||c:flooding>><<||u: until the end of the month>>. The next biggest ascent is Larch Ridge, at 720 m. <<You must||c:You don't have to>> sign in at the ranger hut before tackling it.
  - q: My dad uses a wheelchair. Is there a route he can join us on?
    a: |
      Yes, **Heron Loop** is surfaced and suitable for him<<||u:, with benches along the way>>. It's the <<shortest||c:second-shortest>> of the four trails and rises only <<40 m||c:310 m>>. <<n:Have a lovely day out!>>
- sources:
  - |
    {"student": "Anouk Verhelst", "year_group": 9, "term": "Spring", "subjects": [{"name": "Mathematics", "mark": 71, "previous": 62, "comment": "Much more confident with algebra."}, {"name": "English", "mark": 84, "previous": 86, "comment": "Thoughtful essays; should speak up more."}, {"name": "Chemistry", "mark": 48, "previous": 57, "comment": "Three homework tasks missing."}, {"name": "History", "mark": 77, "previous": 77, "comment": null}, {"name": "Art", "mark": 90, "previous": null, "comment": "Excellent first term in the subject."}], "pass_mark": 50, "attendance_pct": 96, "late_arrivals": 4, "parent_meeting_requested": true, "meeting_with": "Mr Oyelaran (Chemistry)", "clubs": ["Chess", "Choir"]}
  answers:
  - q: How is my daughter doing overall?
    a: |
      Anouk is passing <<four of her five||c:all five of her>> subjects, with her top mark of 90 in <<Art||c:English>>. The worry is Chemistry, where she's dropped to 48 and has three pieces of homework outstanding. Her attendance is 96%<<||u:, above the class average>>.
  - q: Has she improved in anything since the last report?
    a: |
      Yes, her maths mark is up by **<<nine||c:fifteen>> points**, and the comment says she's surer of herself in algebra. History <<held steady||c:edged up>> at 77<<||u:, with praise for her source work>>. There's no earlier Art mark to compare against.
  - q: Is there anything the school wants from me?
    a: |
      <<Yes, they'd like you to meet||c:No, they haven't asked you to meet>> Mr Oyelaran about Chemistry. Her mark there is <<just under||c:just over>> the pass line of 50. <<The report doesn't give a date for a meeting.||u:Meetings are held on the last Thursday of term.>>
