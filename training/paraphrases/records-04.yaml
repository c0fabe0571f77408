- sources:
  - |
    {"name": "Juniper & Rye", "address": "1203 Calloway Road", "city": "Tarrow", "state": "TN", "categories": "Breakfast & Brunch, Bakeries, Coffee & Tea", "hours": {"Monday": "7:0-14:0", "Tuesday": "7:0-14:0", "Wednesday": "7:0-14:0", "Thursday": "7:0-14:0", "Friday": "7:0-14:0", "Saturday": "8:0-15:0", "Sunday": "8:0-15:0"}, "attributes": {"BusinessParking": {"garage": false, "street": true, "lot": true, "valet": false}, "RestaurantsReservations": null, "OutdoorSeating": true, "WiFi": "no", "RestaurantsTakeOut": true, "DogsAllowed": null, "Ambience": {"casual": true, "hipster": false, "trendy": null, "classy": false}}, "business_stars": 4.5, "review_info": [{"review_stars": 5, "review_text": "Cardamom buns are worth the drive, but they were gone by ten on our second visit."}, {"review_stars": 4, "review_text": "Our server Delphine was a gem. Biscuits flaky, coffee a bit weak."}, {"review_stars": 3, "review_text": "Sunday line wrapped around the block. $17 for an omelet is a lot."}]}
  answers:
  - q: Write a fluent paragraph about this business for a city guide.
    a: |
      Juniper & Rye is a relaxed bakery and brunch spot in Tarrow, Tennessee, with an impressive 4.5-star rating. Doors open at 7 am on weekdays and an hour <<later||c:earlier>> on weekends. Guests can eat outside<<||u: with their dogs>> or take their order away, and parking is available both on the street and in a lot. The cardamom buns and <<biscuits||c:coffee>> come in for particular praise.
  - q: Any tips before I go on Sunday?
    a: |
      Try to arrive early, since one visitor found the buns <<sold out by 10||c:sold out by 9>>. Another ran into a very long queue on a Sunday<<||u:, though it moved quickly>>. They close at **<<3 pm||c:2 pm>>** that day.
  - q: What's the service like, and is it expensive?
    a: |
      One reviewer <<spoke warmly of||c:complained about>> a server named Delphine. As for cost, a <<three-star||c:one-star>> review felt that $17 was steep for <<an omelet||c:a plate of biscuits>>. No other prices appear in the data.
- sources:
  - |
    Tessaly Mining Corp. Note 9: Borrowings (US$ in thousands)

    | Instrument | Principal | Rate | Matures | Secured |
    |---|---|---|---|---|
    | Revolving facility | 15,000 | Floating, 7.1% | 2026 | Yes |
    | Term loan | 60,000 | Floating, 6.4% | 2028 | Yes |
    | Senior notes | 125,000 | Fixed, 5.5% | 2031 | No |
    | Total | 200,000 | | | |

    The revolving facility has a limit of 50,000. Lenders require net debt to stay below 3.0 times EBITDA; the ratio at year end was 2.6. The notes cannot be repaid early before 2027.
  answers:
  - q: How exposed are they to rising interest rates?
    a: |
      About **<<$75 million||c:$60 million>>** of the $200 million they owe is at floating rates. The rest is the senior notes, fixed at <<5.5%||c:6.4%>>. Their most expensive debt right now is the revolver<<||u:, which they have partly hedged>>.
  - q: Are they in breach of their covenant?
    a: |
      <<No, they ended the year at 2.6 times EBITDA, under the ceiling of 3.0.||c:Yes, they ended the year at 3.0 times EBITDA, over the ceiling of 2.6.>> They also have <<$35 million||c:$50 million>> undrawn on the revolving facility.<<||u: The ratio is tested every quarter.>>
  - q: What has to be repaid first, and what's the largest piece?
    a: |
      The <<revolving facility||c:term loan>> comes due first, in 2026. The senior notes are the largest at <<$125 million||c:$125,000>>, and they run until 2031. They're also the only borrowing that's <<unsecured||c:secured>>.
- sources:
  - |
    Route 46: Marrable Square to the hospital

    | Stop | Trip A | Trip B | Trip C | Trip D |
    |---|---|---|---|---|
    | Marrable Square | 07:05 | 07:35 | 08:05 | 08:50 |
    | Tanner's Bridge | 07:14 | - | 08:16 | 08:59 |
    | Polytechnic | 07:26 | 07:49 | 08:31 | 09:11 |
    | St Odile's Hospital | 07:40 | 08:00 | 08:48 | 09:25 |

    Trip B is an express and runs on weekdays only. A dash means the bus does not stop. The flat fare is €2.40, by card only. Senior passes are valid on journeys boarded after 08:30.
  answers:
  - q: I live by Tanner's Bridge and have to be at the hospital by 8:30. Which bus do I need?
    a: |
      Catch the **<<07:14||c:08:16>>** from your stop. The express would be in time too, but it <<doesn't call at Tanner's Bridge||c:only runs at weekends>>. The fare is €2.40, and you <<have to pay by card||c:can pay by cash or card>>.
  - q: Which trip is quickest from end to end?
    a: |
      The 07:35 express does it in just **<<25||c:35>> minutes**. The slowest is the <<08:05||c:08:50>> departure<<||u:, which gets caught in school traffic>>. Note that the express doesn't run on Saturdays or Sundays.
  - q: Can I use my senior pass on the 8:05 from Marrable Square?
    a: |
      <<No, that's too early, as passes only work after 8:30.||c:Yes, that's fine, as passes work any time before 8:30.>> The first one you could use it on from there leaves at <<08:50||c:08:31>>. You'd reach the hospital on Trip D at <<09:25||c:09:11>>.
- sources:
  - |
    Snow report, Val Cendre, 07:00 on 22 January

    | Sector | Altitude | Base depth | New snow (24 h) | Lifts open | Avalanche risk (1-5) |
    |---|---|---|---|---|---|
    | Village | 1,250 m | 35 cm | 5 cm | 4 of 4 | 1 |
    | Les Mélèzes | 1,900 m | 110 cm | 20 cm | 6 of 7 | 3 |
    | Glacier | 3,000 m | 240 cm | 45 cm | 0 of 3 | 4 |

    Glacier lifts are shut because of high wind; next review at 11:00. Chains are compulsory on the access road. Day passes are discounted only if fewer than half of all lifts are open.
  answers:
  - q: Where's the best fresh snow I can actually get to this morning?
    a: |
      Head for **Les Mélèzes**, which picked up <<20 cm||c:45 cm>> and has all but one lift turning. The glacier got more, but it's closed due to <<strong wind||c:avalanche blasting>>. They'll take another look at 11<<||u: and expect to open it after lunch>>.
  - q: With the glacier shut, do I get money off my pass?
    a: |
      <<No, because ten of the 14 lifts are running.||c:Yes, because only six of the 14 lifts are running.>> The discount applies only when <<fewer than half||c:fewer than three quarters>> are open. If you're driving up, <<you must fit chains||c:chains are optional>>.
  - q: How do conditions change as you go higher?
    a: |
      The snow gets steadily deeper, from 35 cm in the village to <<2.4 metres||c:1.1 metres>> on the glacier. Avalanche danger <<climbs||c:eases>> with height as well. At the top it stands at 4 out of 5<<||u:, so off-piste skiing is banned>>.
- sources:
  - |
    Payslip: Marisol Etxeberria, June. Paid on 27 June by bank transfer.

    | Item | This month | Year to date |
    |---|---|---|
    | Basic pay | 3,000.00 | 9,000.00 |
    | Overtime (10 hours) | 270.00 | 405.00 |
    | Bonus | 0.00 | 500.00 |
    | Income tax | -440.00 | -1,350.00 |
    | Pension (5% of basic) | -150.00 | -450.00 |
    | Cycle scheme | -40.00 | -120.00 |
    | Net pay | 2,640.00 | 7,985.00 |

    Amounts are in pounds. Cycle scheme: 9 of 12 instalments remain. Holiday left: 17 days.
  answers:
  - q: Can you explain what came out of my pay this month?
    a: |
      <<n:Of course, here's the breakdown:>>
      - Tax was the biggest deduction, at <<£440||c:£1,350>>.
      - £150 went into your pension<<||u:, which your employer matches>>.
      - The cycle scheme took £40, and you have <<nine||c:three>> payments to go.
  - q: Did I get a bonus?
    a: |
      <<Not in June, though you've had £500 earlier in the year.||c:Yes, in June you had £500 on top of your pay.>> You did earn an extra <<£270||c:£405>> this month for ten hours of overtime. Your take-home was **<<£2,640||c:£3,000>>**.
  - q: What's my overtime rate, and does overtime count towards my pension?
    a: |
      This month's figures work out at **<<£27||c:£40.50>> an hour**<<||u:, which is time and a half>>. <<Your pension contribution is based on basic pay alone.||c:Your pension contribution is based on basic pay plus overtime.>>
- sources:
  - |
    {"shelter": "Hob's Hollow Rescue", "dogs": [{"name": "Biscotti", "breed": "Greyhound", "age_years": 7, "good_with_cats": false, "good_with_children": true, "house_trained": true, "status": "available"}, {"name": "Mungo", "breed": "Terrier cross", "age_years": 2, "good_with_cats": null, "good_with_children": false, "house_trained": true, "status": "available"}, {"name": "Pilar", "breed": "Labrador", "age_years": 4, "good_with_cats": true, "good_with_children": true, "house_trained": true, "status": "reserved"}, {"name": "Tuck", "breed": "Collie", "age_years": 1, "good_with_cats": true, "good_with_children": null, "house_trained": false, "status": "available"}], "adoption_fee_usd": {"standard": 220, "age_7_and_over": 110}, "fee_includes": ["vaccinations", "microchip"], "home_check_required": true}
  answers:
  - q: We have two cats. Which dogs could we adopt?
    a: |
      **Tuck**, a one-year-old collie, is the only available dog known to get on with cats. Pilar does too, but <<has already been reserved||c:isn't good with children>>. <<There's no information on how Mungo is with cats.||u:Mungo has a habit of chasing cats.>> Be aware that Tuck <<still needs house-training||c:is fully house-trained>>.
  - q: Tell me about Biscotti.
    a: |
      Biscotti is a seven-year-old greyhound and the <<oldest||c:youngest>> dog listed. This one is house-trained and fine with kids, but not with cats. Because of the dog's age, you'd pay the reduced fee of **<<$110||c:$220>>**, which covers shots and a microchip<<||u: as well as a month of insurance>>.
  - q: Would Mungo suit a family with a toddler?
    a: |
      <<No, Mungo is marked as not being good with children.||c:Yes, Mungo is marked as being good with children.>> Of the dogs still available, only <<Biscotti||c:Tuck>> is confirmed as child-friendly. Whichever you choose, a home check is <<compulsory||c:optional>>.
- sources:
  - |
    Harvest log, Pennywhistle Farm

    field,crop,hectares,yield_t_per_ha,last_year_t_per_ha,moisture_pct,irrigated
    Long Acre,wheat,20,8.5,7.9,14,no
    Church Piece,wheat,12,7.2,8.1,18,no
    The Slang,barley,15,6.4,6.0,13,no
    Brook Meadow,potatoes,8,44.0,41.5,,yes
    Top Ground,oats,10,5.1,5.1,16,no

    Grain above 15% moisture must be dried before it goes into store, at £12 a tonne. Moisture is not measured for potatoes. Church Piece was waterlogged for three weeks in March. The barley has been sold in advance to a maltster; no buyer has been agreed for the other crops. Next year Long Acre will be sown with beans, and Top Ground will be left fallow to rest the soil.
  answers:
  - q: Were yields up on last year?
    a: |
      They rose in <<three||c:four>> of the five fields, while the oats were flat. The only drop was in Church Piece, which sat <<waterlogged||c:parched>> for three weeks in March.<<||u: A warm June helped the other crops.>>
  - q: Which grain needs drying?
    a: |
      The Church Piece wheat and the <<oats||c:barley>> are both over the 15% limit. Drying costs £12 <<a tonne||c:a hectare>>. The wheat from Long Acre is <<dry enough to store as it is||c:the wettest of the lot>>.
  - q: How much wheat came off Long Acre, and is it sold?
    a: |
      Long Acre produced **<<170||c:158>> tonnes** from its 20 hectares. <<It has no buyer yet, as only the barley is spoken for.||c:It has a buyer already, as it's going to a maltster.>> That field switches to <<beans||c:fallow>> next year.
- sources:
  - |
    Corvid Open chess tournament, standings after round 6 of 7

    | Rank | Player | Rating | Wins | Draws | Losses | Points |
    |---|---|---|---|---|---|---|
    | 1 | Zofia Wrona | 2210 | 5 | 1 | 0 | 5.5 |
    | 2 | Emeka Duru | 2345 | 4 | 2 | 0 | 5 |
    | 3 | Hal Brandvold | 1980 | 4 | 1 | 1 | 4.5 |
    | 4 | Sana Mirzoeva | 2290 | 4 | 0 | 2 | 4 |

    A win scores 1 and a draw 0.5. Final round: Wrona (White) v Mirzoeva, Brandvold (White) v Duru. First prize is €1,500. Brandvold is the only junior.
  answers:
  - q: What does Wrona need in the last round?
    a: |
      <<A win||c:A draw>> would guarantee her outright first place and the €1,500. She leads Emeka Duru by <<half a point||c:a full point>>. She has the <<white||c:black>> pieces against Mirzoeva.
  - q: Is the highest-rated of these players leading?
    a: |
      No, Duru has the top rating of <<2345||c:2290>> but sits second. Duru and Wrona are <<both unbeaten||c:both on one loss>>.<<||u: They drew their game against each other in round four.>>
  - q: How is the junior doing?
    a: |
      Hal Brandvold is in <<third||c:fourth>> place on 4.5 points, despite being the lowest-rated of the four. That comes from four wins, a draw and <<a single defeat||c:two defeats>>. Next up is a game against <<Duru||c:Wrona>>.
- sources:
  - |
    Dental plan comparison, Bluecrest Mutual

    | Benefit | Basic | Plus | Complete |
    |---|---|---|---|
    | Monthly premium | $19 | $34 | $58 |
    | Cleanings | 100% | 100% | 100% |
    | Fillings | 50% | 80% | 80% |
    | Crowns | Not covered | 50% | 60% |
    | Braces | Not covered | Not covered | 50%, under 19s only |
    | Yearly maximum | $750 | $1,500 | $2,500 |

    Percentages show the share that the plan pays. Crowns and braces have a 12-month waiting period. There is no deductible.
  answers:
  - q: I'm 35 and want braces. Will any plan help?
    a: |
      <<Unfortunately, none of them will at your age.||c:Yes, the Complete plan will pay half at your age.>> Braces appear only on <<Complete||c:Plus>>, and that benefit is for people under 19. Even then, there's a <<year-long||c:six-month>> wait.
  - q: I'm on Plus. What would I pay for a $200 filling?
    a: |
      Your share would be **<<$40||c:$100||c:$160>>**, since the plan picks up 80%. There's <<no deductible to meet first||c:a small deductible to meet first>>. <<n:Hope it's painless!>>
  - q: Is Complete much better than Plus?
    a: |
      They're identical for cleanings and <<fillings||c:crowns>>. Complete raises the annual cap by $1,000 and adds braces for under-19s<<||u:, as well as whitening>>. It costs <<$24||c:$15>> more each month.
- sources:
  - |
    {"name": "Museum of Clocks and Curiosities", "city": "Aldwick", "hours": {"Monday": "closed", "Tuesday-Friday": "10:00-17:00", "Saturday": "10:00-19:00", "Sunday": "12:00-17:00"}, "last_entry_minutes_before_close": 45, "admission_eur": {"adult": 12, "student": 7, "under_12": 0}, "free_day": "first Sunday of the month", "facilities": {"cafe": true, "cloakroom": true, "lift": false, "audio_guide": null, "gift_shop": true}, "photography": {"allowed": true, "flash": false}, "rating": 4.3, "reviews": [{"stars": 5, "text": "Be in the main hall at noon when 200 clocks strike together. Unforgettable."}, {"stars": 3, "text": "Fascinating, but labels are tiny and my mother could not manage the stairs to the automata."}]}
  answers:
  - q: What will it cost for two adults and a nine-year-old?
    a: |
      You'll pay **<<€24||c:€31>>**, because children under 12 get in for nothing. If you can go on the <<first||c:last>> Sunday of a month, it's free for everyone.<<||u: Your ticket also includes an audio guide.>>
  - q: Could I turn up at 4:30 on a Wednesday?
    a: |
      <<No, you'd just miss the last admission at 4:15.||c:Yes, you'd just make the last admission at 4:45.>> <<Saturday||c:Friday>> is the only day it stays open past five. It doesn't open at all on <<Mondays||c:Sundays>>.
  - q: Give me a visitor's overview of the museum.
    a: |
      This Aldwick museum is rated 4.3 and has a café, a shop and a cloakroom. You're free to take pictures<< as long as the flash is off||c:, with or without a flash>>. One visitor recommends hearing 200 clocks chime at <<midday||c:closing time>>, while another found the labels very small. There's <<no lift||c:a lift>> in the building.
- sources:
  - |
    Cloud bill by service, in dollars

    service,july,august,september,owner,budget_per_month
    Compute,8200,8900,9700,Platform,9000
    Storage,2100,2150,2200,Data,2500
    Database,4300,4300,3100,Data,4500
    Network egress,600,2800,750,Platform,1000
    Logging,1400,1650,1950,Security,1500

    The August egress spike came from a backup job that was copying to the wrong region; it was fixed on 29 August. The database moved to reserved pricing on 1 September. Owners must explain any service that is over budget for two months running. Amounts exclude tax and the support plan, which is invoiced once a year. Credits from the provider are shown on a separate statement and are not reflected here.
  answers:
  - q: What was over budget in September?
    a: |
      **Compute** and **<<Logging||c:Storage>>** both overshot. Compute was <<$700||c:$800>> above its limit. Logging was over in August too, so the <<Security||c:Platform>> team owes an explanation.
  - q: What happened with egress in August?
    a: |
      It shot up to <<$2,800||c:$2,150>> because backups were being sent to the wrong region. The problem was sorted out on 29 August<<||u:, and the provider refunded the excess>>. By September the cost was <<back under||c:still above>> its budget.
  - q: Is anything cheaper now than it was in July?
    a: |
      Only the <<database||c:network egress>> is, with a drop of $1,200 a month. The database switched to reserved pricing at the start of <<September||c:August>>. Compute, storage and logging have <<risen every month||c:stayed level throughout>>.
- sources:
  - |
    Wine list, Osteria Malerba

    | Wine | Style | Region | Glass | Bottle | Organic |
    |---|---|---|---|---|---|
    | Colle Pavone 2022 | Dry white | Marche | €7 | €28 | Yes |
    | Sette Lune 2021 | Sparkling | Veneto | €9 | €38 | No |
    | Rocca Bruna 2019 | Full red | Piedmont | - | €64 | No |
    | Filo Rosso 2022 | Light red | Sicily | €8 | €31 | Yes |
    | Ambra 2017 | Sweet | Tuscany | €11 | - | No |

    A dash means not sold in that size. Corkage is €15 a bottle, waived on Mondays.
  answers:
  - q: I just want one glass of red. What can I have?
    a: |
      Your only choice is the **Filo Rosso**, a light <<Sicilian||c:Tuscan>> red at €8<<||u: that's served slightly chilled>>. The fuller Rocca Bruna is sold <<by the bottle only||c:by the glass too, at €11>>.
  - q: Do they have anything organic?
    a: |
      Yes, there are two: the Colle Pavone and the <<Filo Rosso||c:Sette Lune>>. The organic wines happen to be the <<cheapest||c:priciest>> bottles on the list. The Colle Pavone is a <<dry||c:sweet>> white costing €28.
  - q: Could we bring our own bottle on Friday instead?
    a: |
      You can, but <<there's a €15 corkage charge||c:there's a €28 corkage charge>><<||u:, and you need to tell them in advance>>. The fee is dropped on <<Mondays||c:Sundays>>. <<n:Enjoy your dinner!>>
- sources:
  - |
    Borough of Kestle, general fund budget against actual, FY2025 (dollars in thousands)

    | Department | Budget | Actual | Variance |
    |---|---|---|---|
    | Police | 9,800 | 10,450 | (650) |
    | Fire | 6,200 | 6,150 | 50 |
    | Roads | 4,000 | 4,900 | (900) |
    | Parks | 2,300 | 1,900 | 400 |
    | Libraries | 1,200 | 1,200 | 0 |
    | Total | 23,500 | 24,600 | (1,100) |

    Brackets show overspending. Roads reflects snow clearance in February; Police reflects overtime. Parks postponed its pool renovation to FY2026.
  answers:
  - q: Did the borough stick to its budget?
    a: |
      No, it went over by **<<$1.1 million||c:$1,100>>** in total. <<Roads||c:Police>> had the biggest overrun. Libraries landed exactly on target<<||u:, as they have for several years>>.
  - q: Why did Parks spend less than planned?
    a: |
      The department <<pushed its pool renovation back to the next fiscal year||c:cancelled its pool renovation for good>>. It ended up <<$400,000||c:$50,000>> under budget. <<Fire||c:Roads>> was the only other department to underspend.
  - q: What costs the borough the most?
    a: |
      Policing does, at <<$10.45 million||c:$9.8 million>> actually spent. That was more than planned because of <<overtime||c:snow clearance>>. The fire department comes next<<||u:, with most of its money going on salaries>>.
- sources:
  - |
    {"athlete": "Ruaridh", "week": "2025-W18", "goal_km": 40, "activities": [{"day": "Mon", "type": "run", "km": 6, "minutes": 33, "avg_hr": 142}, {"day": "Wed", "type": "run", "km": 8, "minutes": 40, "avg_hr": 165}, {"day": "Thu", "type": "swim", "km": 1.5, "minutes": 38, "avg_hr": null}, {"day": "Sat", "type": "run", "km": 18, "minutes": 108, "avg_hr": 148}, {"day": "Sun", "type": "cycle", "km": 30, "minutes": 75, "avg_hr": 121}], "goal_counts": "running only", "last_week_run_km": 27, "sleep_avg_hours": 6.4, "resting_hr": 52, "shoes": {"model": "Strider 4", "km": 690, "replace_at_km": 750}, "injury_reported": false}
  answers:
  - q: Did I reach my distance goal this week?
    a: |
      <<Not quite: you ran 32 km of the 40 you were aiming for.||c:Yes: you ran 42 km against the 40 you were aiming for.>> The swim and the ride <<don't count||c:both count>> towards it. You still ran <<further||c:less far>> than last week.
  - q: Which session was the hardest?
    a: |
      Going by the heart rates recorded, it was <<Wednesday's||c:Monday's>> run, averaging 165. Saturday's run was the longest workout at <<an hour and 48 minutes||c:an hour and 8 minutes>>. <<No heart rate was logged for the swim.||u:Your heart rate stayed low during the swim.>>
  - q: Do I need new shoes yet?
    a: |
      <<Not yet, but you're only 60 km from||c:Yes, you're already 60 km past>> the replacement point. Your Strider 4s have done <<690||c:750>> km<<||u:, mostly on roads>>. <<n:It might be time to start browsing.>>
- sources:
  - |
    Conference programme, SoilTech Forum, day 2

    | Time | Session | Speaker | Room | Recorded |
    |---|---|---|---|---|
    | 09:00-09:45 | Keynote: Carbon Underfoot | Ngozi Adeyemi-Kroll | Auditorium | Yes |
    | 10:15-11:00 | Cheap Moisture Sensors | Piet Vandersloot | Room B | Yes |
    | 10:15-12:15 | Workshop: Mapping with Drones | Hana Sedlak | Courtyard | No |
    | 13:30-14:15 | Panel: Who Owns Farm Data? | Various | Auditorium | No |
    | 14:45-15:30 | Fungi as Indicators | Piet Vandersloot | Room B | Yes |

    The workshop costs €40 extra and is limited to 16 people. Recordings are sent to ticket holders after two weeks.
  answers:
  - q: The sensors talk clashes with the drone workshop. Which should I go to in person?
    a: |
      I'd pick the workshop, since <<only the sensors talk is recorded||c:neither session is recorded>>. Ticket holders get the videos <<a fortnight||c:two days>> later. Just note that the workshop <<costs another €40||c:is included in your ticket>> and has only 16 places.
  - q: Is anyone speaking more than once?
    a: |
      Yes, <<Piet Vandersloot||c:Hana Sedlak>> is named for two sessions. There's a morning talk on low-cost moisture sensors and an afternoon one on fungi, both in <<Room B||c:the Auditorium>>. Each lasts 45 minutes<<||u:, including time for questions>>.
  - q: I can't get there until 1 pm. What will I still catch?
    a: |
      You'll be in time for the panel on <<who owns farm data||c:mapping with drones>> at 1:30 and the fungi talk after it. The programme wraps up at <<3:30||c:2:45>><<||u: with drinks in the courtyard>>. The keynote is recorded, so you can watch that later.
- sources:
  - |
    Reservoir levels, Upper Teme Water, percentage full

    | Reservoir | Capacity (million litres) | 1 May | 1 June | 1 July | 1 July average |
    |---|---|---|---|---|---|
    | Blackmoss | 22,000 | 88 | 74 | 58 | 76 |
    | Craig Wen | 9,500 | 93 | 85 | 79 | 78 |
    | Dunnock | 4,000 | 71 | 55 | 37 | 70 |
    | Ellerby | 13,000 | 80 | 82 | 69 | 74 |

    A hosepipe ban begins when any two reservoirs are below 50%. Dunnock has been lowered on purpose for repairs to its dam.
  answers:
  - q: Do these levels trigger a hosepipe ban?
    a: |
      <<No, because only one reservoir is under half full and it takes two.||c:Yes, because one reservoir is under half full and that's all it takes.>> Dunnock is down to 37%, having been drawn down deliberately for <<dam repairs||u:a wildlife survey>>. The next lowest is <<Blackmoss, at 58%||c:Ellerby, at 69%>>.
  - q: Have they all been falling since May?
    a: |
      All four were lower on 1 July than on 1 May, although <<Ellerby||c:Craig Wen>> rose slightly in between. The steepest fall was at <<Dunnock||c:Blackmoss>>.<<||u: An unusually dry June is largely to blame.>>
  - q: How does the biggest reservoir compare with a normal year?
    a: |
      Blackmoss is **<<18||c:30>> points** below its usual level for the start of July. When full, it holds <<22 billion||c:22 million>> litres. Craig Wen is the only one that's <<above||c:below>> its average.
- sources:
  - |
    {"name": "Kowalczyk & Daughters Auto", "city": "Brennan", "categories": "Auto Repair, Tires, Oil Change Stations", "hours": {"Monday": "7:30-17:30", "Tuesday": "7:30-17:30", "Wednesday": "7:30-17:30", "Thursday": "7:30-17:30", "Friday": "7:30-16:0"}, "attributes": {"ByAppointmentOnly": true, "BusinessAcceptsCreditCards": true, "WiFi": "free", "LoanerCars": null, "Towing": false, "ElectricVehicles": false}, "business_stars": 5.0, "review_count": 3, "review_info": [{"review_stars": 5, "review_text": "Dealer quoted $1,400 for a new rack. Renata found a loose clamp and charged me $60."}, {"review_stars": 5, "review_text": "Texted photos of my worn brakes before touching anything. Done the same day."}, {"review_stars": 5, "review_text": "Honest people. Had to wait nine days for a slot, though."}]}
  answers:
  - q: Summarize this shop and its reputation.
    a: |
      Kowalczyk & Daughters Auto in Brennan handles repairs, tires and oil changes<<||u:, and provides loaner cars>>. It has a perfect five-star score, albeit from just <<three||c:nine>> reviews. Customers describe the team as honest, and one paid <<$60||c:$600>> after a dealer had quoted $1,400.
  - q: My car died on the highway. Can they tow it in and look at it right away?
    a: |
      <<n:Sorry, that's stressful.>> <<They don't offer towing.||c:They do offer towing.>> They also work <<strictly by appointment||c:on a walk-in basis>>, and one customer waited <<more than a week||c:nearly a month>> to get in.
  - q: Could I bring my electric hatchback in late on Friday?
    a: |
      No, the shop <<doesn't service electric cars||c:services electric cars only on Mondays>>. Friday is also its short day, ending at <<4 pm||c:noon>>. From Monday to Thursday it's open until 5:30<<||u:, with a key drop for later arrivals>>.
- sources:
  - |
    Portfolio statement at 30 September

    | Holding | Type | Cost | Value | Yearly fee | Income paid |
    |---|---|---|---|---|---|
    | Meridew Global Index | Shares | $20,000 | $26,000 | 0.15% | Reinvested |
    | Askham Clean Energy | Shares | $8,000 | $6,000 | 0.85% | None |
    | Tolland Gilt Fund | Bonds | $12,000 | $12,500 | 0.20% | Quarterly |
    | Cash | Cash | $5,500 | $5,500 | None | Monthly |
    | Total | | $45,500 | $50,000 | | |

    Your target mix is 60% shares, 30% bonds and 10% cash. Rebalancing is not automatic.
  answers:
  - q: Am I up or down overall?
    a: |
      You're **<<up||c:down>> $4,500** on what you put in. The global index fund did the heavy lifting, gaining <<$6,000||c:$26,000>>. Your only loser is the <<clean energy||c:gilt>> fund.
  - q: Is my mix still on target?
    a: |
      You're a bit light on bonds, which make up <<a quarter||c:a fifth>> of the portfolio against a goal of 30%. Shares are slightly <<over||c:under>> their target. <<The account won't rebalance by itself.||c:The account will rebalance by itself.>>
  - q: Which fund charges the most, and is it earning its keep?
    a: |
      Askham Clean Energy has the steepest fee, at 0.85% a <<year||c:quarter>>. It has lost <<a quarter||c:a third>> of its value since you bought it and pays no income.<<||u: Analysts expect the sector to recover.>>
- sources:
  - |
    Volunteer list, Saturday river clean-up

    name,team,shift,first_aider,has_waders,can_drive_van,confirmed
    Oona Farrelly,North bank,morning,yes,yes,no,yes
    Casimir Bey,North bank,afternoon,no,no,yes,yes
    Thandeka Moyo,South bank,morning,no,yes,yes,no
    Wilf Garside,South bank,afternoon,no,yes,no,yes
    Ximena Roca,Base tent,all day,yes,no,no,yes

    The morning shift is 09:00 to 12:00 and the afternoon shift is 13:00 to 16:00. Only volunteers with waders may enter the water, and never alone. The van must be returned to the depot by 17:00. Gloves and bags are supplied, but volunteers should bring their own lunch. If the river gauge reads above 0.9 metres on Friday evening, the event moves to the following weekend.
  answers:
  - q: Who can take the van back at the end of the day?
    a: |
      **<<Casimir||c:Wilf>>** is the only driver on the afternoon shift. Thandeka can drive it too, but is down for the morning and <<hasn't confirmed||c:has already confirmed>>. The van is due at the depot by <<5 pm||c:4 pm>>.
  - q: Do we have first aid cover for both shifts?
    a: |
      Yes, Ximena is a first aider and will be at the <<base tent||c:south bank>> all day. In the morning you'll also have <<Oona||c:Thandeka>>.<<||u: Each of them will carry a radio.>>
  - q: Can anyone go into the river in the afternoon?
    a: |
      <<Wilf||c:Casimir>> is the only one working then who has waders, and <<nobody is allowed in on their own||c:volunteers may go in on their own>>. The morning has <<two||c:three>> people with waders on the list.
- sources:
  - |
    Flights from Norvik to Almera, 18 May

    | Flight | Departs | Arrives | Stops | Fare | Checked bag | Changes |
    |---|---|---|---|---|---|---|
    | Puffin 210 | 06:10 | 09:40 | 0 | €89 | €35 | Not allowed |
    | Aurelia 77 | 10:25 | 16:50 | 1 (Basel) | €74 | €40 | €50 fee |
    | Aurelia 81 | 14:00 | 17:25 | 0 | €119 | Included | Free |
    | Puffin 218 | 20:45 | 00:15 (+1) | 0 | €95 | €35 | Not allowed |

    Both cities are in the same time zone. Every fare includes one small cabin bag.
  answers:
  - q: I'm checking a suitcase. What's the cheapest non-stop once that's counted?
    a: |
      **<<Aurelia 81, at €119||c:Puffin 210, at €89>>** all in, is the best value. The early Puffin flight looks cheaper until you add its <<€35||c:€40>> bag fee. Aurelia 81 also lets you change your booking <<at no cost||c:for €50>>.
  - q: What's the catch with the €74 fare?
    a: |
      It's the only one with a stop, in Basel, so the trip takes <<nearly six and a half||c:about three and a half>> hours. A hold bag is <<€40 on top||c:included>>.<<||u: You'd also have to change terminals during the layover.>>
  - q: I can't leave until after work. Would I still get there on the 18th?
    a: |
      <<Not quite, as the evening flight lands at a quarter past midnight.||c:Yes, as the evening flight lands at a quarter to midnight.>> It takes off at <<8:45 pm||c:6:10 pm>> and costs €95. That ticket <<can't be changed||c:can be changed for a fee>>.
- sources:
  - |
    {"repository": "ledgerlark", "run": 1842, "branch": "main", "commit_author": "Tiberiu", "jobs": [{"name": "lint", "status": "passed", "seconds": 42, "required": true}, {"name": "unit-linux", "status": "passed", "seconds": 310, "required": true, "tests": 1204, "failed": 0}, {"name": "unit-windows", "status": "failed", "seconds": 655, "required": true, "tests": 1204, "failed": 3}, {"name": "docs", "status": "failed", "seconds": 58, "required": false}, {"name": "deploy", "status": "skipped", "seconds": null, "required": false}], "coverage_pct": {"now": 86.5, "previous": 88.0, "minimum": 85.0}, "flaky": null, "retried": false, "deploy_rule": "Runs only when every required job has passed"}
  answers:
  - q: Why didn't this deploy?
    a: |
      Deployment was skipped because the <<Windows||c:Linux>> unit tests, a required job, had <<three||c:twelve>> failures. The docs job failed as well, but <<that one doesn't block a release||c:that one also blocks a release>>.
  - q: Is coverage a problem?
    a: |
      <<Not yet, as 86.5% still clears the 85% floor.||c:Yes, as 86.5% falls short of the 88% floor.>> It has <<slipped||c:gained>> a point and a half since last time<<||u:, mostly in the new export module>>.
  - q: Could the failure just be flakiness?
    a: |
      <<The report doesn't say whether those tests are flaky.||u:Those tests are known to be flaky.>> The run <<hasn't been retried||c:has been retried once>>. All 1,204 tests passed on Linux, where the job took <<less than half||c:about twice>> as long.
- sources:
  - |
    Public pool lane schedule, Ferris Baths

    | Time | Mon, Wed, Fri | Tue, Thu | Sat |
    |---|---|---|---|
    | 06:30-09:00 | Lane swim | Club training | Closed |
    | 09:00-12:00 | Schools | Lane swim | Lessons |
    | 12:00-14:00 | Lane swim | Aqua aerobics | Family swim |
    | 16:00-18:00 | Lessons | Family swim | Inflatables |
    | 19:00-21:00 | Adults only | Women only | Closed |

    Closed on Sundays. Entry is £5.20 for adults and £2.60 for children. Under-8s must be with an adult in the water. Only the inflatables session needs booking.
  answers:
  - q: When can I swim lengths before work?
    a: |
      Early lane swimming is on <<Mondays, Wednesdays and Fridays||c:every weekday>>, starting at 6:30. On Tuesdays and Thursdays that slot goes to <<club training||c:school groups>>. It's £5.20, and <<you don't have to book||c:you have to book ahead>>.
  - q: I'd like to take my six-year-old at the weekend. What's on?
    a: |
      Go on Saturday, since the pool <<is shut||c:only has lessons>> on Sundays. There's a family swim from noon and inflatables from <<4 pm||c:2 pm>>. At that age, your child needs an adult <<in the pool with them||c:watching from the side>>.
  - q: Are there any women-only sessions?
    a: |
      Yes, there are <<two||c:three>> a week, on Tuesday and Thursday evenings. They run from <<7 to 9||c:4 to 6>><<||u: and are staffed by female lifeguards>>.
