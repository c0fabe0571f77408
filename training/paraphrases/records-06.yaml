- sources:
  - |
    {"name": "Brasserie Colombine", "address": "12 Regent Parade", "city": "Ashmere", "categories": "French, Wine Bars, Steakhouses", "hours": {"Wednesday": "17:0-22:0", "Thursday": "17:0-22:0", "Friday": "17:0-23:0", "Saturday": "17:0-23:0", "Sunday": "11:0-15:0"}, "attributes": {"BusinessParking": {"garage": false, "street": false, "lot": false, "valet": true}, "RestaurantsReservations": true, "OutdoorSeating": null, "WiFi": null, "RestaurantsTakeOut": false, "GoodForKids": false, "Ambience": {"romantic": true, "upscale": true, "casual": false, "touristy": null}}, "business_stars": 4.0, "review_info": [{"review_stars": 5, "review_text": "Came for our anniversary and they brought complimentary champagne. Duck was flawless."}, {"review_stars": 4, "review_text": "Sommelier steered us to a cheaper bottle, which I appreciated. Tables are very close together."}, {"review_stars": 2, "review_text": "Ordered medium rare, got well done. Twice."}]}
  answers:
  - q: Describe this restaurant in a short paragraph.
    a: |
      Brasserie Colombine is an elegant French restaurant and wine bar in Ashmere with a romantic feel<<||u: and a terrace for warm evenings>>. It serves dinner from Wednesday to Saturday, while Sunday is <<daytime only||c:its latest night>>. Diners have praised the duck and the wine advice, but one twice received meat that was <<overcooked||c:undercooked>>.
  - q: Would it work for an anniversary dinner? We'll be driving.
    a: |
      It sounds like a good fit, and one couple marking theirs <<was given free champagne||u:was given a private booth>>. You can book ahead, and parking is <<by valet only||c:in the restaurant's own lot>>. One guest did feel the tables were <<tightly packed||c:too far apart>>.
  - q: We have small children. Could we get the food to go instead?
    a: |
      <<No, they don't offer takeout.||c:Yes, they do offer takeout.>> The place is also marked as <<a poor fit||c:a good fit>> for kids.<<||u: They do deliver through a couple of apps.>> <<n:Want help finding somewhere else?>>
- sources:
  - |
    Quillon Robotics, Inc.: selected data (in thousands, except employees)

    | | 2023 | 2024 | 2025 |
    |---|---|---|---|
    | Revenue | $2,100 | $5,600 | $11,900 |
    | Research and development | $7,400 | $9,000 | $9,800 |
    | Sales and marketing | $1,900 | $4,200 | $7,500 |
    | Net loss | $(9,300) | $(11,800) | $(10,400) |
    | Cash at year end | $14,000 | $32,500 | $22,700 |
    | Employees | 48 | 77 | 102 |

    The company raised $30,000 from investors in 2024. It has no debt.
  answers:
  - q: Is this startup getting closer to profit?
    a: |
      A little: the loss <<narrowed||c:widened>> to $10.4 million in 2025. That's still <<bigger||c:smaller>> than the 2023 loss. Revenue has more than doubled in each of the last two years<<||u:, and management expects to break even soon>>.
  - q: Why did cash jump in 2024 when they were losing money?
    a: |
      They brought in **<<$30 million||c:$30,000>>** <<from investors||c:through a bank loan>> that year. By the end of 2025, the balance had dropped to <<$22.7 million||c:$14 million>>.
  - q: What do they spend more on, research or selling?
    a: |
      Research has been the larger cost <<in all three years||c:only since 2024>>. Sales and marketing is catching up, having <<almost quadrupled||c:roughly doubled>> since 2023. Headcount has grown to 102<<||u:, most of them engineers>>.
- sources:
  - |
    Night sleeper, Varnhem to Castellane

    | Station | Arrives | Departs | Notes |
    |---|---|---|---|
    | Varnhem | - | 20:52 | Boarding from 20:15 |
    | Oster Junction | 22:10 | 22:14 | Pick-up only |
    | Brennick | 01:35 | 02:05 | Border check; no boarding or leaving |
    | Saint-Aube | 06:20 | 06:25 | Set-down only |
    | Castellane | 08:12 | - | |

    Seats €39, couchettes €69, private cabins €159. Breakfast is included with cabins and costs €8 otherwise. The train runs nightly except on Saturdays. The dining car closes at 23:00.
  answers:
  - q: Can I hop on at Saint-Aube for the last leg?
    a: |
      <<No, passengers can only get off there.||c:Yes, passengers can get on or off there.>> The only places to board are Varnhem and <<Oster Junction||c:Brennick>>. The train reaches Castellane at <<8:12||c:6:20>> in the morning.
  - q: What's the long stop in the middle of the night?
    a: |
      That's the border check at Brennick, which lasts <<half an hour||c:an hour>>. You <<can't leave||c:are free to leave>> the train there.<<||u: The attendant holds your passport so that you can sleep.>>
  - q: How much is a couchette with breakfast, and can I go on Saturday?
    a: |
      It comes to **<<€77||c:€69>>**, since breakfast is only free with a <<private cabin||c:seat>>. <<Saturday is the one night it doesn't run.||c:It runs every night, Saturday included.>>
- sources:
  - |
    Lindow Grand Prix series, drivers' standings with one race left

    | Driver | Team | Wins | Podiums | Poles | Retirements | Points |
    |---|---|---|---|---|---|---|
    | Aurelio Benn | Kestrel | 3 | 8 | 2 | 0 | 188 |
    | Saskia Thorne | Moravia | 5 | 6 | 6 | 3 | 171 |
    | Jun Watanabe-Cole | Kestrel | 1 | 7 | 1 | 1 | 150 |
    | Remy Duclos | Ferro | 1 | 4 | 1 | 2 | 119 |

    A win is worth 25 points, the most available in one race. Benn won last year's title. Duclos is in his first season.
  answers:
  - q: Who can still win the championship?
    a: |
      It's between Benn and <<Thorne||c:Watanabe-Cole>>. Benn leads by **<<17||c:38>> points** with 25 still on offer. He's also the <<defending champion||c:only rookie>>.
  - q: How is Thorne second when she's won the most races?
    a: |
      She has failed to finish <<three times||c:twice>><<||u: because of engine trouble>>, whereas Benn hasn't retired once. He also has <<more podiums||c:more poles>> than she does.
  - q: How has the newcomer done?
    a: |
      Remy Duclos is <<fourth||c:third>> on 119 points, driving for <<Ferro||c:Moravia>>. He has four podiums, <<and he's won a race||c:but he's yet to win a race>>.
- sources:
  - |
    Weather station log, Corrie Fell, first week of December

    date,min_c,max_c,rain_mm,snow_cm,max_gust_kmh,sun_hours
    1 Dec,2,7,12,0,61,0.5
    2 Dec,1,6,4,0,44,2.0
    3 Dec,-2,3,0,0,20,5.5
    4 Dec,-6,-1,0,0,12,6.1
    5 Dec,-4,0,0,14,53,0.0
    6 Dec,-1,2,0,6,,1.2
    7 Dec,3,8,22,0,88,0.0

    The wind sensor iced up on 6 December and recorded nothing. Snow is fresh snowfall, not depth on the ground. The station stands at 540 metres. Its December records are a low of -17 C, in 2010, and a gust of 142 km/h, in 2013. Readings are taken by volunteers at nine each morning and cover the preceding day.
  answers:
  - q: Describe the week's weather in a few sentences.
    a: |
      The week began damp, then turned cold and bright, bottoming out at <<-6°C||c:-17°C>> on the 4th. Snow followed, with <<20 cm||c:14 cm>> falling over two days. It ended with the <<mildest||c:coldest>> and wettest day of the seven.
  - q: How windy was it on the 6th?
    a: |
      <<There's no reading for that day||u:It was almost calm that day>>, and the log notes that the sensor froze. The strongest gust measured that week was <<88||c:61>> km/h. That's <<well short of||c:just above>> the December record.
  - q: Was there a day when it never got above freezing?
    a: |
      Yes, the temperature peaked at -1°C on the 4th and at zero on the <<5th||c:6th>>. The 4th was also the <<sunniest||c:dullest>> day of the week.<<||u: The road to the station was closed on both days.>>
- sources:
  - |
    {"name": "Ironbark Climbing", "city": "Wollemi Heights", "categories": ["Climbing Gyms", "Yoga"], "hours": {"Mon-Fri": "06:00-22:00", "Sat-Sun": "09:00-19:00"}, "offers": {"bouldering": true, "top_rope": true, "lead": false, "auto_belay": null, "showers": true, "cafe": false, "childcare": null}, "prices_aud": {"day_pass": 24, "off_peak_day_pass": 17, "monthly": 89, "shoe_hire": 6}, "off_peak": "weekdays before 15:00", "induction_required_for": ["top_rope"], "rating": 4.4, "reviews": [{"stars": 5, "text": "Problems are reset every fortnight so it never gets stale. Regulars are welcoming."}, {"stars": 3, "text": "Heaving after 6pm and stifling in summer. Needs more fans."}]}
  answers:
  - q: I've never climbed. What would a Tuesday morning cost with shoes?
    a: |
      You'd pay **<<$23||c:$30>>**, as weekday mornings count as off-peak. An induction is needed for <<top-roping||c:bouldering>><<||u:, and it's free for first-timers>>.
  - q: Write a short overview of this gym.
    a: |
      Ironbark Climbing in Wollemi Heights offers bouldering, top-rope climbing and yoga<<||u:, with auto-belays for solo visitors>>. There are showers but <<no café||u:no childcare>>. One reviewer likes the regularly changed problems and friendly crowd, while another finds it <<packed in the evenings||c:packed in the mornings>> and too hot in summer.
  - q: Can I lead climb there on Sunday evening at 8?
    a: |
      No, the gym <<doesn't have lead climbing||c:only has lead climbing on weekdays>>. It also shuts at <<7 pm||c:5 pm>> on weekends. During the week you could stay until <<10||c:11>>.
- sources:
  - |
    Loan schedule: $12,000 over four years, fixed rate

    | Year | Opening balance | Interest | Principal repaid | Closing balance |
    |---|---|---|---|---|
    | 1 | $12,000 | $960 | $3,000 | $9,000 |
    | 2 | $9,000 | $720 | $3,000 | $6,000 |
    | 3 | $6,000 | $480 | $3,000 | $3,000 |
    | 4 | $3,000 | $240 | $3,000 | $0 |

    Interest is 8% of the opening balance. One payment is made at the end of each year. Settling early costs $150 in years 1 and 2 and is free afterwards.
  answers:
  - q: How much interest will I pay in total?
    a: |
      Over the four years it adds up to **<<$2,400||c:$3,840>>**. The yearly interest <<shrinks||c:grows>> as you go, because it's worked out on what you still owe. The 8% rate <<won't change||c:is reviewed each year>>.
  - q: What's my first payment going to be?
    a: |
      It'll be **<<$3,960||c:$3,720>>**, due at the <<end||c:start>> of year one<<||u: by direct debit>>. After that you'll owe $9,000.
  - q: Is there a penalty if I clear it in year three?
    a: |
      <<No, by then it's free to pay off early.||c:Yes, you'd pay $150 to settle at that point.>> The fee applies <<in the first two years||c:in the last two years>> only. You'd go into year three owing <<$6,000||c:$3,000>>.
- sources:
  - |
    Cabin crew roster: Yevgenia Marsh, 4 to 10 August

    | Day | Duty | Report | Route | Finish | Night stop |
    |---|---|---|---|---|---|
    | Mon | Flying | 05:15 | Base-Faro-Base | 13:40 | - |
    | Tue | Flying | 14:00 | Base-Tromsø | 19:10 | Tromsø |
    | Wed | Flying | 08:30 | Tromsø-Base | 13:05 | - |
    | Thu | Home standby | 06:00 | - | 14:00 | - |
    | Fri | Safety training | 09:00 | - | 17:00 | - |
    | Sat | Off | - | - | - | - |
    | Sun | Off | - | - | - | - |

    On standby, crew must reach base within 90 minutes of a call. Night stops pay a €55 allowance.
  answers:
  - q: Am I away from home any night this week?
    a: |
      Just once, when you stay over in <<Tromsø||c:Faro>> on Tuesday. That earns you a €55 allowance<<||u:, and the hotel is booked for you>>. You'll be finished by about <<1 pm||c:7 pm>> on Wednesday.
  - q: Could I book a dentist appointment for 4 pm on Thursday or Friday?
    a: |
      <<Thursday||c:Friday>> is the better bet. Your standby on Thursday ends at 2 pm, though if you're called before then you have <<an hour and a half||c:an hour>> to get to base. On Friday you're in <<safety training||c:the air>> until five.
  - q: What's my earliest start, and when am I off?
    a: |
      <<Monday||c:Thursday>> is the earliest, with a 05:15 report. You fly on <<three||c:four>> days in all. Then you get <<the whole weekend||c:Sunday only>> to yourself.
- sources:
  - |
    Broadband speed tests by provider, Nettlefold area

    provider,technology,advertised_mbps,median_mbps,evening_mbps,latency_ms,price_gbp,contract_months
    Zephyr,full fibre,500,492,480,6,38,24
    Cobalt,cable,600,540,310,18,42,18
    Linnet,copper,70,54,51,24,25,12
    Skyhop,5G,300,160,85,35,22,1

    Evening speeds are measured from 8 pm to 10 pm. Lower latency is better for games and video calls. Prices are per month. Zephyr is not yet available north of the railway line. Cobalt charges £35 for installation; the other three install for free. Each figure is based on at least two hundred tests, run by residents over a wired connection between January and March of this year.
  answers:
  - q: I game most evenings. Who should I go with?
    a: |
      **Zephyr** looks best, with the lowest lag and <<480||c:540>> Mbps in the evening. Cobalt advertises more but sags to 310 at that time<<||u: because it throttles heavy users>>. Just check your address, as Zephyr doesn't yet serve homes <<north||c:south>> of the railway.
  - q: I'm moving out in four months. What makes sense?
    a: |
      Skyhop is the only one on a one-month contract, and it's the <<cheapest||c:second cheapest>> at £22. Its typical speed is <<a bit over half||c:about 90%>> of what's advertised. The others tie you in for at least <<a year||c:18 months>>.
  - q: Does anyone actually deliver their advertised speed?
    a: |
      <<None of the four quite does||c:Two of the four do>>, going by the median. Zephyr comes closest, falling just <<8||c:20>> Mbps short. The tests were run by <<local residents||c:the providers>> on wired connections.
- sources:
  - |
    School lunch menu, Hazelmere Primary, week B

    | Day | Main | Vegetarian | Pudding |
    |---|---|---|---|
    | Monday | Beef lasagne (G, M) | Lentil lasagne (G, M) | Fruit salad |
    | Tuesday | Chicken curry and rice | Chickpea curry and rice | Yoghurt (M) |
    | Wednesday | Roast pork | Cheese pie (G, M, E) | Jelly |
    | Thursday | Turkey meatballs (G, E) | Bean chilli | Flapjack (G) |
    | Friday | Fish and chips (G, F) | Omelette and chips (E, M) | Ice cream (M) |

    G gluten, M milk, E egg, F fish. A jacket potato is available daily if ordered by 09:30. Meals cost £2.70.
  answers:
  - q: My son is vegetarian and can't have milk. Which days work?
    a: |
      The vegetarian dish is milk-free on **Tuesday and <<Thursday||c:Wednesday>>**. He'd need to skip Tuesday's <<yoghurt||c:ice cream>>, though. On other days he could have a jacket potato, ordered by <<9:30||c:10:30>>.
  - q: Which meals have egg in them?
    a: |
      <<Three||c:Two>> dishes are marked for egg. They're the cheese pie, the <<turkey meatballs||c:beef lasagne>> and Friday's omelette. <<None of the puddings are||c:One of the puddings is>> flagged for it.
  - q: What's for lunch on Wednesday, and what does the whole week cost?
    a: |
      It's roast <<pork||c:chicken>> or cheese pie<<||u: with seasonal vegetables>>, followed by jelly. Five days of lunches come to **<<£13.50||c:£10.80>>**.
- sources:
  - |
    {"company": "Fathom & Finch Ltd", "number": "08841276", "status": "active", "incorporated": "2014-01-09", "business": "Manufacture of diving equipment", "registered_office": "Unit 5, Slipway Estate, Porthenys", "officers": [{"name": "Morwenna Kitto", "role": "director", "appointed": "2014-01-09", "resigned": null}, {"name": "Idris Falk", "role": "director", "appointed": "2014-01-09", "resigned": "2021-06-30"}, {"name": "Chiara Bellandi", "role": "secretary", "appointed": "2019-03-01", "resigned": null}], "shareholders": [{"name": "Morwenna Kitto", "pct": 60}, {"name": "Deepwater Ventures", "pct": 30}, {"name": "Idris Falk", "pct": 10}], "accounts": {"last_filed": "2024-09-28", "overdue": false, "audited": false, "turnover": null}, "charges_outstanding": 1, "insolvency_history": false}
  answers:
  - q: Give me a short profile of this company.
    a: |
      Fathom & Finch is an active company in Porthenys that <<makes||c:rents out>> diving gear. It was set up in <<2014||c:2019>>, and Morwenna Kitto has been a director from day one. She holds a majority of the shares<<||u: and designs the products herself>>.
  - q: Is Idris Falk still involved?
    a: |
      <<Only as a shareholder, having left the board in mid-2021.||c:Yes, as a director, having joined the board in mid-2021.>> Falk's stake is <<10%||c:30%>>, the smallest of the three.<<||u: The rest of Falk's shares were sold to Deepwater Ventures.>>
  - q: Any red flags before I give them credit?
    a: |
      Their accounts are up to date, though <<unaudited||c:audited late>>, and they've never been insolvent. There's <<one charge||c:no charge>> outstanding against the company. <<The record doesn't show their turnover.||u:Their turnover is very small.>>
- sources:
  - |
    Emergency department waits, Tollgate Health Board, March

    | Hospital | Attendances | Seen within 4 hours | February | Median wait | Waits over 12 hours |
    |---|---|---|---|---|---|
    | Royal Anselm | 9,200 | 64% | 61% | 3 h 20 | 410 |
    | Kirkby General | 5,600 | 78% | 80% | 2 h 15 | 95 |
    | St Ita's Children's | 3,100 | 93% | 91% | 1 h 30 | 0 |
    | Moorside Minor Injuries | 1,400 | 99% | 99% | 0 h 45 | 0 |

    The national standard is 95% within four hours. Moorside closes overnight.
  answers:
  - q: Is any hospital meeting the standard?
    a: |
      Only **<<Moorside||c:St Ita's>>** reaches the 95% mark. The children's hospital is <<two||c:four>> points short. Royal Anselm is furthest off<<||u:, mainly because of staff shortages>>.
  - q: Did things improve from February?
    a: |
      They did at Royal Anselm and St Ita's, while Kirkby General <<slipped back||c:held level>>. The biggest gain was Royal Anselm's <<three||c:six>> points. Moorside <<stayed at||c:climbed to>> 99%.
  - q: Where do people wait longest?
    a: |
      At Royal Anselm, which is also the <<busiest||c:quietest>> site, the typical wait is three hours and 20 minutes. It had <<410||c:95>> waits of more than 12 hours in March. Moorside is quickest but <<isn't open at night||c:is only for children>>.
- sources:
  - |
    Self-storage units, Lockhaven Depot

    | Size | Floor | Per month | Climate controlled | Drive-up | Available |
    |---|---|---|---|---|---|
    | 5 x 5 ft | Upper | $45 | Yes | No | 7 |
    | 5 x 10 ft | Upper | $72 | Yes | No | 0 |
    | 10 x 10 ft | Ground | $110 | No | Yes | 3 |
    | 10 x 15 ft | Ground | $165 | Yes | No | 1 |
    | 10 x 20 ft | Ground | $190 | No | Yes | 2 |

    The first month is half price on stays of three months or more. Insurance is compulsory, at $12 a month. Gates open from 6 am to 9 pm.
  answers:
  - q: Is there a unit that's both climate controlled and drive-up?
    a: |
      <<No, each unit has one feature or the other.||c:Yes, the 10 x 15 has both of those features.>> The only climate-controlled size on the ground floor costs <<$165||c:$190>> a month. There's <<just one||c:none>> of those left.
  - q: What would one month in a 10 x 10 cost me in total?
    a: |
      It'd be **<<$122||c:$67||c:$110>>** with the required insurance. The half-price offer only kicks in if you stay <<three months or longer||c:six months or longer>>.
  - q: I want a 5 x 10. Can I move in tonight at 10?
    a: |
      Unfortunately, that size is <<the only one that's fully taken||c:down to its last unit>><<||u:, though you can join a waiting list>>. The gates also close at <<9 pm||c:6 pm>>. There are seven of the smaller 5 x 5 units free.
- sources:
  - |
    Accounts receivable ageing, Pomeroy Print Works, 30 June ($ thousands)

    | Customer | Current | 1-30 days late | 31-60 | Over 60 | Total | Credit limit |
    |---|---|---|---|---|---|---|
    | Alderton Schools | 42 | 0 | 0 | 0 | 42 | 60 |
    | Brightside Events | 8 | 11 | 9 | 17 | 45 | 40 |
    | Cask & Crate | 20 | 6 | 0 | 0 | 26 | 30 |
    | Dunmow Press | 0 | 0 | 0 | 12 | 12 | 25 |

    New orders are blocked when a customer is over its limit or has anything more than 60 days late. Dunmow Press disputes its invoice.
  answers:
  - q: Who can't place new orders right now?
    a: |
      Brightside Events and <<Dunmow Press||c:Cask & Crate>> are both blocked, as each has bills more than 60 days overdue. Brightside is also <<$5,000||c:$17,000>> past its credit limit. Dunmow is contesting its invoice<<||u: over print quality>>.
  - q: Alderton owes a lot. Should I chase them?
    a: |
      <<There's no need, since none of their $42,000 is late.||c:You should, since most of their $42,000 is late.>> They're <<the only customer||c:one of two customers>> with nothing overdue. They're also well inside their <<$60,000||c:$40,000>> limit.
  - q: How much is seriously overdue, meaning over 60 days?
    a: |
      That bucket totals **<<$29,000||c:$38,000>>**. The larger part is owed by <<Brightside Events||c:Dunmow Press>>.<<||u: Half of it has already been written off.>>
- sources:
  - |
    {"name": "Thimble & Thread Books", "address": "3 Corn Exchange", "city": "Ludworth", "categories": "Bookstores, Used Books, Cafes", "hours": {"Monday": "0:0-0:0", "Tuesday": "10:0-18:0", "Wednesday": "10:0-18:0", "Thursday": "10:0-21:0", "Friday": "10:0-18:0", "Saturday": "9:0-18:0"}, "hours_note": "0:0-0:0 means closed", "attributes": {"WiFi": "free", "DogsAllowed": true, "WheelchairAccessible": false, "BikeParking": true, "OutdoorSeating": null, "BusinessParking": null}, "business_stars": 4.5, "review_info": [{"review_stars": 5, "review_text": "Three creaky floors and a shop cat called Brontë. They tracked down an out-of-print atlas for me in a week."}, {"review_stars": 4, "review_text": "Thursday poetry night is a delight. Scones are dry."}, {"review_stars": 3, "review_text": "Offered me just $10 for two boxes of hardbacks."}]}
  answers:
  - q: Write a friendly but factual summary of this shop.
    a: |
      Thimble & Thread is a Ludworth bookshop and café that sells second-hand titles and scores 4.5 stars. Dogs are welcome and the Wi-Fi is free, <<but it isn't||c:and it's also>> wheelchair accessible. Customers mention a resident cat and a <<poetry||c:quiz>> night<<||u:, as well as plentiful parking nearby>>.
  - q: Is it open on Mondays, or late on any evening?
    a: |
      <<It's closed on Mondays.||c:It's open around the clock on Mondays.>> The late night is <<Thursday||c:Friday>>, when you can browse until nine. <<Saturday||c:Tuesday>> has the earliest start, at 9 am.
  - q: Are they good for finding rare books or selling my old ones?
    a: |
      One customer says they found an out-of-print atlas within <<a week||c:a day>><<||u: at no extra charge>>. Selling may be less rewarding, as another was offered only $10 for <<two boxes of hardbacks||c:two hardbacks>>.
- sources:
  - |
    Greenhouse gas inventory, Norrland Paper AB, tonnes of CO2e

    source,scope,2020,2022,2024
    Boilers,1,52000,41000,26000
    Company vehicles,1,3000,2900,2400
    Purchased electricity,2,18000,9000,0
    Freight,3,21000,23500,25000
    Business travel,3,400,1100,1600
    Total,,94400,77500,55000

    The target is to halve total emissions from the 2020 level by 2030. Two of the three boilers were converted to biomass, in 2021 and 2023. All electricity has come from wind contracts since 2023. No offsets are counted. Scope 1 and 2 figures were checked by an outside auditor, while scope 3 figures are the company's own estimates. Business travel in 2020 was unusually low.
  answers:
  - q: Have they met their climate target?
    a: |
      <<Not yet, as emissions are down about 42% and the aim is 50%.||c:Yes, as emissions are down about 58% and the aim was 50%.>> The deadline is <<2030||c:2026>>. The figures <<don't rely on any offsets||c:include some offsets>>.
  - q: What's going in the wrong direction?
    a: |
      Freight and <<business travel||c:company vehicles>> have both risen since 2020. Freight is now <<just behind||c:just ahead of>> the boilers as a source. The scope 3 numbers are <<in-house estimates||c:independently audited>>.
  - q: Where did the biggest cuts come from?
    a: |
      Boiler emissions were <<halved||c:cut by a third>>, with <<two of the three||c:all three>> switched to biomass. Electricity dropped to zero after a move to wind power<<||u:, which also lowered their bills>>.
- sources:
  - |
    Exam timetable, second-year Economics

    | Paper | Date | Start | Length | Venue | Calculator | Weight |
    |---|---|---|---|---|---|---|
    | Microeconomics | Mon 12 May | 09:30 | 3 h | Sports Hall | No | 30% |
    | Statistics | Wed 14 May | 14:00 | 2 h | Lab 4 | Yes | 25% |
    | Macroeconomics | Thu 15 May | 09:30 | 3 h | Sports Hall | No | 30% |
    | Economic History | Tue 20 May | 10:00 | 24 h | Online, open book | - | 15% |

    Latecomers are admitted in the first 30 minutes but get no extra time. Resits are in August and are capped at 40.
  answers:
  - q: When am I completely finished?
    a: |
      Your last paper is Economic History, which opens on 20 May and closes at 10 am <<the next day||c:two days later>>. You sit it <<online with your notes||c:online without any notes>>. It counts for the <<least||c:most>> of the four.
  - q: Do I need a calculator for anything?
    a: |
      The only paper marked as allowing one is <<Statistics||c:Macroeconomics>>. The Statistics exam is in Lab 4 on Wednesday and ends at <<4 pm||c:5 pm>>.<<||u: Programmable models aren't permitted.>>
  - q: What if my bus is late and I get to Micro at 9:50?
    a: |
      <<You'd still be let in, as the cut-off is half an hour||c:You'd be turned away, as the cut-off is 15 minutes>> after the start. You <<wouldn't get||c:would get>> the lost time back. Head for <<the Sports Hall||c:Lab 4>>.
- sources:
  - |
    {"home": "Birch Cottage", "as_of": "21:40", "rooms": [{"name": "Living room", "temp_c": 20.5, "target_c": 21, "humidity_pct": 48, "heating_on": true, "window_open": false}, {"name": "Nursery", "temp_c": 17.0, "target_c": 19, "humidity_pct": 55, "heating_on": false, "window_open": true}, {"name": "Bathroom", "temp_c": 22.0, "target_c": 20, "humidity_pct": 78, "heating_on": false, "window_open": false}, {"name": "Loft", "temp_c": null, "target_c": 12, "humidity_pct": null, "heating_on": false, "window_open": null, "sensor": "offline"}], "rules": ["Heating pauses in any room with an open window", "Humidity above 70% raises a mould warning"], "outside_c": 4, "boiler": {"pressure_bar": 1.4, "normal_range": "1.0-2.0", "service_due": "2026-02"}}
  answers:
  - q: Why is the nursery cold?
    a: |
      Its <<window is open||c:sensor is offline>>, which pauses the heating in there. The room is <<two||c:four>> degrees under its target. The boiler pressure is <<normal||c:too low>>.
  - q: Is there anything I should deal with tonight?
    a: |
      The <<bathroom||c:nursery>> is humid enough for a mould warning, at 78%<<||u:, after a recent shower>>. The nursery window is open, and it's only 4°C outside. <<There are no readings from the loft, as its sensor is offline.||u:The loft is close to freezing, and its sensor is offline.>>
  - q: Which rooms are being heated at the moment?
    a: |
      <<Only the living room is||c:The living room and bathroom are>>. The living room is half a degree <<short of||c:above>> its setting. The warmest reading is in the <<bathroom||c:living room>>.
- sources:
  - |
    Bestsellers at Harkaway Books, week ending 8 November

    | Rank | Last week | Title | Author | Genre | Weeks on list | Copies |
    |---|---|---|---|---|---|---|
    | 1 | 3 | The Tin Almanac | Orsolya Kemp | Fiction | 4 | 412 |
    | 2 | 1 | Soup for Cynics | Barnaby Ncube | Cookery | 11 | 388 |
    | 3 | New | Low Tide Murders | P. J. Amory | Crime | 1 | 301 |
    | 4 | 2 | A Short History of Salt Roads | Leila Farrokh | History | 26 | 240 |
    | 5 | 5 | Otter Goes North | Orsolya Kemp | Children's | 8 | 197 |

    Counts cover printed copies only.
  answers:
  - q: What changed in the chart this week?
    a: |
      *The Tin Almanac* climbed from <<third||c:fifth>> to take the top spot<<||u: after winning a major prize>>. It pushed *Soup for Cynics* into second. The only newcomer is a <<crime novel||c:history book>>.
  - q: Does any author appear twice?
    a: |
      Yes, <<Orsolya Kemp||c:Leila Farrokh>> has both the number one and a children's book. *Otter Goes North* <<held on to||c:dropped to>> fifth place. The two titles sold <<609||c:800>> printed copies between them.
  - q: Which book has had the most staying power?
    a: |
      Leila Farrokh's history of salt roads has been listed for <<26||c:11>> weeks, the longest of the five. It <<fell||c:rose>> two places this time. The sales figures <<leave out||c:include>> e-books.
- sources:
  - |
    Parking, Drummond Quay

    | Car park | Up to 1 h | Up to 3 h | All day | Height limit | EV chargers | Open |
    |---|---|---|---|---|---|---|
    | Customs House | £2.00 | £5.00 | £14.00 | 2.0 m | 8 | 24 hours |
    | Ropewalk | £1.20 | £3.00 | Max stay 3 h | None | 0 | 07:00-20:00 |
    | Gasworks Park and Ride | £4.00 | £4.00 | £4.00 | 2.4 m | 20 | 06:00-23:00 |

    The Park and Ride price includes bus travel for up to five people. Disabled badge holders park free at Ropewalk only.
  answers:
  - q: My camper is 2.6 m tall. Where can I leave it for the day?
    a: |
      <<None of the three works for a full day.||c:The Park and Ride works for a full day.>> Ropewalk is the only one without a height limit, and it caps stays at <<three hours||c:one hour>>. The longest stay there costs <<£3||c:£5>>.
  - q: Four of us are coming for the day in an electric car. What's cheapest?
    a: |
      Use **Gasworks Park and Ride**, where £4 covers <<the car and the bus for all of you||c:the car, with bus fares extra>>. It has the most chargers too<<||u:, and they're free to use>>. Be back before it closes at <<11 pm||c:8 pm>>.
  - q: I have a disabled badge and need to park overnight. Is that free?
    a: |
      No, only Customs House stays open all night, and <<badge holders have to pay there||c:badge holders pay half there>>. The free parking is at <<Ropewalk||c:Gasworks>>. Customs House charges <<£14||c:£5>> at its all-day rate.
- sources:
  - |
    A/B test: checkout page, 1 to 14 October

    variant,description,visitors,purchases,conversion_pct,avg_order_usd,refund_pct
    A,current page,10000,300,3.0,62,4.0
    B,single-step form,10000,380,3.8,60,4.2
    C,countdown timer,10000,350,3.5,55,9.1
    D,guest checkout first,10000,310,3.1,63,3.9

    The gains for B and C over A are statistically significant; the gain for D is not. Team policy rules out any variant whose refund rate is more than one point above that of the current page. Only desktop visitors were included. A mobile test is planned for November. The decision on which variant to launch rests with the product lead, Ottavia, and has not been made.
  answers:
  - q: Which version should we launch?
    a: |
      The data favours **B**, the single-step form, which converted best at <<3.8%||c:3.5%>>. The countdown timer also beat the current page, but is ruled out by its <<refund rate||c:order value>>. Ottavia <<has yet to make||c:has already made>> the final call.
  - q: Did guest checkout help?
    a: |
      It brought <<ten||c:eighty>> more purchases than the current page, a difference that <<isn't||c:is>> statistically significant. It did have the largest average order<<||u:, probably because of bundled items>>.
  - q: Do these results apply to phone users?
    a: |
      <<We can't tell, because the test only covered desktop.||c:Yes, because the test covered both desktop and mobile.>> A mobile run is lined up for <<November||c:December>>. This one lasted two weeks, with 10,000 visitors <<per variant||c:in total>>.
- sources:
  - |
    {"nursery": "Little Acorns Day Nursery", "town": "Felbridge", "ages": {"min_months": 6, "max_years": 4}, "hours": {"Mon-Thu": "07:30-18:00", "Fri": "07:30-16:00"}, "rooms": [{"name": "Seedlings", "ages": "6-23 months", "children_per_adult": 3, "day_rate_gbp": 78, "vacancies": 0}, {"name": "Saplings", "ages": "2 years", "children_per_adult": 4, "day_rate_gbp": 71, "vacancies": 2}, {"name": "Oaks", "ages": "3-4 years", "children_per_adult": 8, "day_rate_gbp": 64, "vacancies": 5}], "included": {"meals": true, "nappies": false, "sun_cream": null}, "garden": true, "webcam": null, "sibling_discount_pct": 10, "inspection": {"year": 2023, "grade": "Good", "previous_grade": "Outstanding"}, "late_fee": "£15 for each 15 minutes"}
  answers:
  - q: Is there a place for my ten-month-old?
    a: |
      <<Not at the moment, as the baby room is the only one that's full.||c:Yes, at the moment the baby room has two places free.>> That room has one adult to every <<three||c:four>> children and costs £78 a day.<<||u: A place is expected to open up in September.>>
  - q: Tell me about this nursery.
    a: |
      Little Acorns in Felbridge looks after children from six months to four years, and fees <<fall||c:rise>> as they get older. It has a garden<<||u: and a webcam for parents>>, and meals are included but nappies aren't. Its 2023 inspection grade was Good, <<down from||c:and it has since regained>> Outstanding.
  - q: I can't collect until 4:30 on Fridays. Is that a problem?
    a: |
      Yes, they close at four that day, so you'd be charged **<<£30||c:£15>>** for being late. From Monday to Thursday you'd have until <<6 pm||c:7 pm>>.<<||u: Repeated lateness can cost you the place.>>
