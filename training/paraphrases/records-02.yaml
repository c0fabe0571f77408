- sources:
  - |
    {"name": "The Tipsy Cormorant", "address": "9 Wharf Lane", "city": "Esker Bay", "categories": "Pubs, Seafood, Nightlife", "hours": {"Monday": "16:0-23:0", "Tuesday": "16:0-23:0", "Wednesday": "16:0-23:0", "Thursday": "16:0-23:0", "Friday": "16:0-1:0", "Saturday": "12:0-1:0", "Sunday": "12:0-21:0"}, "attributes": {"OutdoorSeating": true, "RestaurantsReservations": null, "RestaurantsGoodForGroups": true, "RestaurantsTakeOut": false, "WiFi": "no", "Music": {"live": true, "dj": false, "karaoke": null}, "Ambience": {"casual": true, "romantic": false, "upscale": false}}, "business_stars": 3.5, "review_info": [{"review_stars": 4, "review_text": "Mussels were superb and the deck has a great view of the harbour."}, {"review_stars": 1, "review_text": "Bartender ignored us for ages and we were charged for a round we never had."}, {"review_stars": 4, "review_text": "Fun fiddle band. Chowder a bit salty."}]}
  answers:
  - q: Write an objective description of this place, including what customers say.
    a: |
      The Tipsy Cormorant is <<a laid-back||c:an upmarket>> seafood pub in Esker Bay that opens every day of the week. It has outdoor tables and live music<<||u:, as well as karaoke nights>>. Feedback is mixed: patrons have enjoyed the mussels and the harbour view, while one reported <<inattentive service and a billing error||c:inattentive service and salty mussels>>.
  - q: Could ten of us go for lunch there on a weekday?
    a: |
      <<No, they don't open until 4 pm from Monday to Friday.||c:Yes, they open at noon from Monday to Friday.>> The weekend would work better, and the pub is listed as <<good||c:unsuitable>> for groups. <<I can't tell from the listing whether they take reservations.||u:They're happy to take a reservation for your party.>>
  - q: Can I sit there with my laptop on Sunday and then take some food home?
    a: |
      It's not ideal for that, since <<there's no Wi-Fi||c:the Wi-Fi costs extra>>. They <<don't do||c:do offer>> takeaway. Sunday is also their earliest close, at **<<9 pm||c:11 pm>>**.
- sources:
  - |
    Halcyon Freight plc: revenue and profit by segment, year to March (£ millions)

    | Segment | Revenue 2025 | Revenue 2024 | Operating profit 2025 | Staff |
    |---|---|---|---|---|
    | Road | 412 | 398 | 21 | 3,900 |
    | Sea | 265 | 310 | 34 | 850 |
    | Air | 118 | 96 | (6) | 420 |
    | Warehousing | 175 | 160 | 19 | 2,100 |
    | Group | 970 | 964 | 68 | 7,270 |

    Sea revenue fell as container rates returned to normal. Air includes £9 million of start-up costs for the Lisbon hub.
  answers:
  - q: Which part of the business makes the most money?
    a: |
      Road brings in the most revenue, at <<£412 million||c:£398 million>>. The biggest profit, though, comes from **<<Sea||c:Warehousing>>**. Air is the only division in the red<<||u:, though it's expected to break even next year>>.
  - q: Did every division grow?
    a: |
      <<No, three of the four grew, but Sea went backwards.||c:Yes, all four of them grew, with Sea the slowest.>> The company puts Sea's result down to <<container rates normalising||u:the loss of a major customer>>. Overall, group revenue crept up by <<£6 million||c:£68 million>>.
  - q: What's going on with the air business?
    a: |
      Its sales <<rose from £96 million to £118 million||c:fell from £118 million to £96 million>>. Even so, it posted a £6 million operating <<loss||c:profit>>, after £9 million spent getting the Lisbon hub going. With 420 people, it has the <<smallest||c:second-largest>> workforce in the group.
- sources:
  - |
    Departures from Wexcombe Central, 17:02

    | Time | Destination | Platform | Expected | Notes |
    |---|---|---|---|---|
    | 17:10 | Aldermoor | 3 | On time | Calls at Frith and Sallow Cross |
    | 17:18 | Port Ivel | 1 | 17:41 | Signal fault |
    | 17:25 | Aldermoor | 4 | On time | Non-stop; reservation required |
    | 17:33 | Nethercote | - | Cancelled | Crew shortage |
    | 17:50 | Port Ivel | 2 | On time | No catering |
    | 18:03 | Nethercote | 5 | On time | Calls at Frith |

    Tickets for cancelled trains are valid on the next service. Doors close 40 seconds before departure.
  answers:
  - q: I'm booked on the 17:33 to Nethercote. What now?
    a: |
      <<n:Sorry, it's not great news.>> That train has been called off because of <<a lack of staff||c:a signalling problem>>. You can use the same ticket on the **18:03** from platform <<5||c:2>><<||u:, and you're entitled to compensation>>.
  - q: How do I get to Frith soonest?
    a: |
      Take the **17:10** towards <<Aldermoor||c:Nethercote>>. It's running to schedule from platform <<3||c:4>>. If you miss it, the next one on the board that stops there is the <<18:03||c:17:50>>.
  - q: How late is the Port Ivel train, and should I wait for the one after?
    a: |
      The 17:18 is running **<<23||c:41>> minutes** behind. It should still leave <<before||c:after>> the 17:50. That later train also has no food or drink service<<||u: and tends to be crowded>>.
- sources:
  - |
    Nutrition per serving, Moss & Millet bowls

    | Bowl | kcal | Protein (g) | Carbs (g) | Salt (g) | Allergens |
    |---|---|---|---|---|---|
    | Miso salmon | 610 | 38 | 55 | 2.9 | Fish, soy, sesame |
    | Harissa chicken | 680 | 45 | 62 | 1.8 | Milk |
    | Falafel | 720 | 21 | 84 | 2.1 | Sesame, wheat |
    | Green tofu | 480 | 26 | 41 | 1.4 | Soy |

    Values include dressing. Swapping rice for leaves removes 150 kcal from any bowl. All food is prepared in a kitchen that handles peanuts.
  answers:
  - q: I can't have sesame. Which bowls are okay?
    a: |
      The **harissa chicken** and the **<<green tofu||c:falafel>>** are the two without sesame listed. The chicken bowl does contain <<milk||c:soy>>, in case that matters. Also note that <<peanuts are handled in the same kitchen||c:the kitchen is entirely peanut-free>>.
  - q: What's highest in protein, and how light can I make it?
    a: |
      The <<harissa chicken tops the list with 45 g||c:miso salmon tops the list with 38 g>>. Have the chicken on leaves rather than rice and it comes down to **<<530||c:460>> kcal**. That figure <<already counts||c:leaves out>> the dressing.
  - q: My doctor told me to cut down on salt. What should I pick?
    a: |
      Go for the **green tofu**, which has the least at <<1.4 g||c:1.8 g>>. It's the lowest in calories too<<||u:, and it's rich in iron>>. The saltiest choice is the <<salmon||c:falafel>>.
- sources:
  - |
    Climate averages for San Telmo de Arce, 1991-2020

    | Season | Mean high (°C) | Mean low (°C) | Rain (mm) | Rainy days | Sun (hours a day) | Sea (°C) |
    |---|---|---|---|---|---|---|
    | Winter | 15 | 7 | 240 | 29 | 5 | 14 |
    | Spring | 21 | 11 | 130 | 18 | 8 | 16 |
    | Summer | 31 | 20 | 20 | 3 | 11 | 23 |
    | Autumn | 24 | 15 | 280 | 22 | 7 | 21 |

    The record high is 42.6°C, set in July 2017. Snow has been recorded twice, in 1993 and 2005.
  answers:
  - q: Is spring or autumn better for swimming?
    a: |
      **<<Autumn||c:Spring>>** has the warmer sea of the two, by about five degrees. Autumn days are warmer too, typically reaching <<24°C||c:21°C>>. The catch is that it gets more rainfall than any other season<<||u:, mostly in short evening storms>>.
  - q: Does it ever get properly cold there?
    a: |
      Winter nights average around <<7°C||c:15°C>>, so it's usually fairly mild. Snow <<has been seen just twice||c:has never been recorded>>. Winter does have the <<most||c:fewest>> wet days, at 29.
  - q: Describe what a summer visit would be like.
    a: |
      Expect it hot and dry, with highs near 31°C and about 11 hours of sunshine a day<<||u:, tempered by a steady sea breeze>>. Rain falls on only <<three||c:twenty>> days in a typical summer. It can get much hotter, as the thermometer hit 42.6°C in <<2017||c:2005>>.
- sources:
  - |
    Quarrington Herons, season averages per game

    player,position,games,points,rebounds,assists,three_pt_pct,status
    Dario Mbeki,Guard,28,21.4,3.1,7.8,38,Active
    Teo Lindqvist,Guard,30,12.0,2.6,4.2,44,Active
    Kwabena Ross,Forward,19,23.1,7.5,2.0,31,Injured (ankle)
    Ilya Sorn,Forward,30,9.6,6.2,1.4,35,Active
    Matthias Oke,Centre,27,14.3,11.9,1.1,,Active

    The team has played 30 games, winning 19. A player must appear in at least 24 games to qualify for league awards. A blank three-point figure means that the player made no attempts. Mbeki is the captain. Contracts for Lindqvist and Sorn expire at the end of the season, while the other three are signed until 2028.
  answers:
  - q: Who's our top scorer, and could he win a league award?
    a: |
      **Kwabena Ross** has the best average, at <<23.1||c:21.4>> points a game. <<With only 19 appearances, he's currently short of the 24 needed to qualify.||c:With 19 appearances, he already has enough games to qualify.>> He's out with <<an ankle||c:a knee>> injury at the moment.
  - q: Has anyone played in every game?
    a: |
      Yes, <<Lindqvist and Sorn||c:Lindqvist and Mbeki>> have both featured in all 30. Lindqvist is also the most accurate from three-point range, at <<44%||c:38%>>. His deal runs out when the season ends<<||u:, and talks on a new one have begun>>.
  - q: Tell me about Matthias Oke's season.
    a: |
      The centre leads these five players in <<rebounds||c:assists>>, with 11.9 a game. He chips in 14.3 points as well, <<without having tried a single three-pointer||c:while hitting 35% of his three-pointers>>. He's under contract until 2028<<||u: and is the side's best shot blocker>>.
- sources:
  - |
    {"hotel": "Albergo Tre Gelsi", "stars": 3, "guest_score": 8.6, "check_in": "15:00", "check_out": "10:30", "amenities": {"pool": false, "air_conditioning": true, "airport_shuttle": null, "gym": null, "parking": {"available": true, "fee_per_night_eur": 12}}, "rooms": [{"type": "Single", "eur_per_night": 74, "sleeps": 1, "breakfast": false, "refundable": false}, {"type": "Double", "eur_per_night": 112, "sleeps": 2, "breakfast": true, "refundable": false}, {"type": "Family", "eur_per_night": 165, "sleeps": 4, "breakfast": true, "refundable": true}], "reviews": [{"score": 9, "text": "Spotless, and the owner drew us a map of her favourite bakeries."}, {"score": 7, "text": "Church bells start at six. Beds are comfortable."}]}
  answers:
  - q: Our plans might change. Which rooms can be refunded?
    a: |
      <<Only the **Family** room is||c:Both the **Double** and **Family** rooms are>> refundable<<||u:, up to two days before arrival>>. The Family room sleeps four and costs €165 a night, <<with breakfast included||c:with breakfast extra>>.
  - q: What's this hotel like?
    a: |
      Albergo Tre Gelsi is a <<three-star||c:four-star>> hotel that guests score 8.6. It has air conditioning and paid parking<<||u:, plus a shuttle to the airport>>, but no pool. Visitors mention how clean it is and how comfortable the beds are, though one flags <<early-morning||c:late-night>> church bells.
  - q: How much is one night in a double if we bring the car?
    a: |
      It comes to **<<€124||c:€112>>**, parking included. <<Breakfast is part of that rate.||c:Breakfast isn't part of that rate.>> You can get into the room from 3 pm and need to be out by <<10:30||c:noon>>.
- sources:
  - |
    Account statement, 1-15 October. Opening balance $1,260.00

    date,description,debit,credit,balance
    10-01,Rent - Oakhaven Properties,950.00,,310.00
    10-03,Pinwheel Grocers,86.40,,223.60
    10-06,Streamly subscription,13.00,,210.60
    10-08,Kessler Auto Repair,340.00,,-129.40
    10-09,Overdraft fee,25.00,,-154.40
    10-12,Payroll - Drummond Labs,,2100.00,1945.60
    10-14,Pinwheel Grocers,63.60,,1882.00

    An overdraft fee is charged once each time the balance falls below zero. It is waived if the account is back in credit by the end of the same day. Card payments may take two days to appear. Please report any transaction that you do not recognise within 60 days of the statement date.
  answers:
  - q: Why was I charged $25?
    a: |
      It's an overdraft fee, triggered when the <<$340 car repair||c:$950 rent payment>> pushed you below zero. You'd have avoided it by topping up <<that same day||c:within two days>>. As it was, you stayed overdrawn until your pay arrived on October <<12||c:9>>.
  - q: How much did I spend on groceries?
    a: |
      You spent **<<$150||c:$99.40>>** across two trips to Pinwheel Grocers. The <<first||c:second>> shop was the larger one.<<||u: That's a little less than you spent last month.>> <<n:Want the other spending broken down too?>>
  - q: Did I end the period better or worse off than I started?
    a: |
      <<Better off: you went from $1,260 to $1,882.||c:Worse off: you went from $1,882 to $1,260.>> The only money coming in was <<$2,100||c:$1,945.60>> from Drummond Labs. Your largest outgoing was <<rent||c:the car repair>>.
- sources:
  - |
    Tidewrack Festival, Saturday

    | Act | Stage | Start | End | Signed (BSL) |
    |---|---|---|---|---|
    | Nell Okafor Trio | Dune | 14:00 | 14:45 | No |
    | Paper Lanterns of Mars | Main | 16:30 | 17:30 | Yes |
    | Grist | Boathouse | 17:00 | 18:00 | No |
    | Ondine Vey | Dune | 19:15 | 20:15 | No |
    | The Salt Choir | Main | 21:00 | 22:45 | Yes |

    The Boathouse is for over-18s only. Gates open at noon, and there is no re-entry after 20:00. The last shuttle leaves at 23:30.
  answers:
  - q: Can I see all of Paper Lanterns and all of Grist?
    a: |
      <<No, their sets overlap by half an hour.||c:Yes, their sets are half an hour apart.>> Paper Lanterns of Mars finish at 5:30 pm on the <<Main||c:Dune>> stage, while Grist start at 5 in the Boathouse. You need to be <<an adult||u:wearing a special wristband>> to get into that venue.
  - q: My sister is deaf. Which performances have an interpreter?
    a: |
      <<Both Main stage sets||c:Both Dune stage sets>> are signed in BSL. You'll find an interpreter at Paper Lanterns of Mars at 4:30 pm and <<The Salt Choir at 9 pm||c:Ondine Vey at 7:15 pm>>.<<||u: There's a reserved viewing area close to the interpreter.>>
  - q: If we stay to the very end, will we make the shuttle?
    a: |
      You should, as the music stops <<45 minutes||c:15 minutes>> before the last one leaves. The Salt Choir close the night with the day's <<longest||c:shortest>> set. Just don't pop out after <<8 pm||c:6 pm>>, because that's when re-entry stops.
- sources:
  - |
    {"service": "checkout-api", "window": "last 24 hours", "slo": {"p95_ms_max": 300, "error_pct_max": 1.0}, "regions": [{"id": "eu-north", "requests": 410000, "p95_ms": 180, "error_pct": 0.2, "version": "3.8.1", "autoscaling": true}, {"id": "us-east", "requests": 920000, "p95_ms": 340, "error_pct": 0.6, "version": "3.8.1", "autoscaling": true}, {"id": "ap-south", "requests": 150000, "p95_ms": 260, "error_pct": 2.4, "version": "3.7.9", "autoscaling": false}, {"id": "sa-east", "requests": 60000, "p95_ms": 210, "error_pct": 0.1, "version": "3.8.1", "autoscaling": true}], "open_incident": {"id": "INC-552", "region": "ap-south", "opened": "04:12 UTC", "root_cause": null, "owner": "Wren Takahashi", "customers_notified": false}}
  answers:
  - q: Which regions are missing their targets?
    a: |
      <<n:Here's where things stand:>>
      - **us-east** is too slow, with a p95 of <<340||c:260>> ms against a 300 ms ceiling.
      - **ap-south** is failing <<2.4%||c:0.6%>> of requests, well over the 1% allowed.
      - The other two <<meet both targets||c:meet only the latency target>>.
  - q: What do we know about the open incident?
    a: |
      INC-552 was raised for ap-south at 04:12 UTC, and Wren Takahashi is handling it. <<No root cause has been recorded yet.||u:It was caused by the outdated version running there.>> Customers <<haven't been told||c:have been told>>. That region is the only one with autoscaling <<off||c:on>>.
  - q: Where do we get the most traffic, and is it on the same build as everywhere else?
    a: |
      <<**us-east** is the busiest by far, with 920,000||c:**eu-north** is the busiest by far, with 410,000>> requests. It runs 3.8.1, like every region except <<ap-south||c:sa-east>>. The ap-south region is still on 3.7.9<<||u: because its rollout was paused>>.
- sources:
  - |
    Savings accounts at Thornbury Mutual, from 1 February

    | Account | Rate (AER) | Minimum deposit | Withdrawals | Interest paid |
    |---|---|---|---|---|
    | Everyday | 2.1% variable | £1 | Unlimited | Monthly |
    | Triple Access | 3.4% variable | £500 | 3 a year | Yearly |
    | 95-Day Notice | 3.9% variable | £1,000 | With notice | Monthly |
    | Two-Year Bond | 4.3% fixed | £5,000 | None | Yearly |

    A fourth withdrawal from Triple Access drops its rate to 1.5% for the rest of that year. The Bond can be opened only in a branch.
  answers:
  - q: I have £800 to put away. What's the best rate I can get?
    a: |
      Your best option is **Triple Access**, at <<3.4%||c:3.9%>>. The higher-paying accounts need a bigger opening deposit than you have. If you dip in more than <<three times||c:twice>> in a year, the rate falls to <<1.5%||c:2.1%>>.
  - q: I'd like interest paid every month. What are my choices?
    a: |
      You can pick between Everyday and the <<95-Day Notice account||c:Two-Year Bond>>. Everyday pays <<less||c:more>>, but lets you take money out as often as you like. The Everyday rate can change<<||u:, though you'd get two weeks' warning>>.
  - q: Is there anything with a guaranteed rate that I can open online?
    a: |
      <<No, the only fixed-rate product has to be opened in person.||c:Yes, the only fixed-rate product can be opened on the web.>> That's the Two-Year Bond, paying 4.3% on <<£5,000 or more||c:up to £5,000>>. You <<can't withdraw from it||c:can withdraw from it with notice>>.
- sources:
  - |
    {"name": "Pawlowski Veterinary Clinic", "city": "Grafton Mills", "categories": ["Veterinarians", "Pet Groomers"], "hours": {"Mon-Fri": "08:00-18:30", "Sat": "09:00-13:00", "Sun": "closed"}, "species": {"dogs": true, "cats": true, "rabbits": true, "reptiles": false, "birds": null}, "services": {"dental": true, "surgery": true, "boarding": false, "home_visits": null, "emergency_24h": false}, "consultation_usd": 58, "after_hours_referral": "Tri-County Animal Hospital", "rating": 4.5, "reviews": [{"stars": 5, "text": "Dr. Amsel caught our beagle's heart murmur early and explained everything clearly."}, {"stars": 5, "text": "They phoned the next day to check on my rabbit."}, {"stars": 3, "text": "Good care, but the final bill was $90 over the estimate."}]}
  answers:
  - q: Can they see my gecko and my parrot?
    a: |
      <<They can't help with the gecko, as they don't treat reptiles.||c:They can help with the gecko, as they do treat reptiles.>> <<The listing leaves it unclear whether they see birds.||u:They're also glad to see birds like your parrot.>> The animals it confirms are dogs, cats and <<rabbits||u:hamsters>>.
  - q: What do I do if my dog gets sick on a Sunday?
    a: |
      The clinic is <<shut that day||c:open until 1 pm that day>>, and it has no round-the-clock emergency service. Outside its hours, it sends people to **Tri-County Animal Hospital**<<||u:, a short drive away>>. It reopens on Monday at <<8 am||c:9 am>>.
  - q: Summarise this clinic for a local directory.
    a: |
      Pawlowski Veterinary Clinic in Grafton Mills provides surgery, dental care and <<grooming||c:boarding>>, with consultations priced at <<$58||c:$90>>. It holds a 4.5 rating, and clients speak of clear explanations and a follow-up call. One owner was happy with the treatment but paid <<more||c:less>> than quoted.
- sources:
  - |
    Census summary, Varrow County

    | Town | Population 2010 | Population 2020 | Median age | Median household income | Homes owned |
    |---|---|---|---|---|---|
    | Eastlin | 24,300 | 29,800 | 33 | $71,000 | 52% |
    | Coldharbor | 31,500 | 30,200 | 44 | $58,500 | 68% |
    | Mabry | 8,900 | 9,400 | 39 | $83,200 | 77% |
    | Sutter's Gap | 4,100 | 3,300 | 52 | $46,900 | 81% |

    Students are counted at their term-time address. Incomes are in 2020 dollars, before tax. Coldharbor is the county seat.
  answers:
  - q: Has Eastlin overtaken Coldharbor as the biggest town?
    a: |
      <<Not as of 2020, when it was still 400 people short.||c:Yes, as of 2020, when it was 400 people ahead.>> The gap has narrowed a lot, since Eastlin grew<<||u: on the back of new tech jobs>> while Coldharbor shrank. <<Coldharbor||c:Eastlin>> is the county seat.
  - q: Which towns are losing people?
    a: |
      Coldharbor and <<Sutter's Gap||c:Mabry>> both had fewer residents in 2020 than a decade earlier. The shrinking towns are also the two <<oldest||c:youngest>> by median age. <<The summary gives no reason for the decline.||u:Most of those who left moved to Eastlin.>>
  - q: Is the richest town also the one with the most homeowners?
    a: |
      No, <<Mabry||c:Eastlin>> has the highest median income, at $83,200 <<before||c:after>> tax. Ownership is most common in Sutter's Gap, at <<81%||c:77%>>, even though incomes there are the lowest.
- sources:
  - |
    Nimbrel Software, cash flow statement for the year ended 30 June
    (EUR thousands; outflows in brackets)

    | | FY25 | FY24 |
    |---|---|---|
    | Cash from operations | 9,400 | 6,100 |
    | Purchase of equipment | (1,200) | (1,500) |
    | Acquisition of Tallyho Analytics | (14,000) | - |
    | New bank loan | 5,000 | - |
    | Share buybacks | - | (2,000) |
    | Net change in cash | (800) | 2,600 |
    | Cash at year end | 10,300 | 11,100 |

    Management defines free cash flow as cash from operations less equipment purchases.
  answers:
  - q: What was free cash flow in FY25?
    a: |
      It works out at **<<€8.2 million||c:€7.9 million||c:€8,200>>**. That's the €9.4 million generated by operations, minus what went on equipment. Equipment spending was <<lower||c:higher>> than the year before.
  - q: If operations did so well, why did cash go down?
    a: |
      The main reason is the **€14 million** <<purchase||c:sale>> of Tallyho Analytics. The company also <<borrowed||c:repaid>> €5 million during the year. All told, cash slipped by <<€800,000||c:€2.6 million>>.
  - q: Are they still buying back shares?
    a: |
      <<No, there were no buybacks in FY25.||c:Yes, buybacks carried on in FY25.>> They spent €2 million on them in FY24<<||u:, when the share price was low>>. <<The statement says nothing about future plans.||u:Management intends to do more once the loan is repaid.>>
- sources:
  - |
    Bin collections, Harle District

    | Zone | General waste | Recycling | Garden waste | Glass |
    |---|---|---|---|---|
    | Northfield | Monday, fortnightly | Monday, weekly | Thursday, fortnightly | Kerbside |
    | Old Town | Tuesday, weekly | Friday, weekly | Not collected | Bottle bank |
    | Riverside | Wednesday, fortnightly | Wednesday, weekly | Friday, fortnightly | Kerbside |

    Put bins out by 06:30. Garden waste needs a £48 annual permit and pauses from December to February. In weeks with a bank holiday, every collection is one day later. Missed bins must be reported within two working days.
  answers:
  - q: I've just moved to Old Town. What gets picked up and when?
    a: |
      <<n:Welcome to the area!>> Your rubbish goes <<every Tuesday||c:every other Tuesday>> and your recycling every Friday. There's no garden collection in your zone<<||u: because the streets are too narrow>>. Glass <<has to go to a bottle bank||c:is picked up from the kerb>>.
  - q: There's a bank holiday this week. When does Riverside's recycling go?
    a: |
      It'll be collected on **<<Thursday||c:Tuesday||c:Wednesday>>** this week. Have the bin outside by <<6:30 am||c:6:30 pm>>.
  - q: Is garden waste free in Northfield, and does it run all year?
    a: |
      No, you need a permit costing £48 a <<year||c:month>>. The service also takes a break <<over the three winter months||c:in December only>>. The rest of the time, it comes every second <<Thursday||c:Friday>>.
- sources:
  - |
    Support desk, week 32

    | Agent | Tickets closed | Median first reply (min) | Satisfaction | Reopened | Languages |
    |---|---|---|---|---|---|
    | Farida | 142 | 18 | 91% | 9 | English, Arabic |
    | Gustavo | 97 | 11 | 97% | 2 | English, Portuguese, Spanish |
    | Henrike | 118 | 34 | 88% | 5 | English, German |
    | Isamu | 54 | 22 | 94% | 1 | English, Japanese |

    Targets: first reply within 30 minutes and satisfaction of at least 90%. Isamu works part time. Spam tickets are left out of all figures.
  answers:
  - q: Did everyone hit their targets?
    a: |
      <<Everyone but Henrike did.||c:Everyone but Farida did.>> Henrike's typical first response took <<34||c:22>> minutes, and satisfaction came in at 88%<<||u:, largely because of a run of billing disputes>>.
  - q: Who was the strongest performer this week?
    a: |
      On volume it was **Farida**, who closed <<142||c:118>> tickets but also had the <<most||c:fewest>> reopened. **Gustavo** was quickest to respond and had the happiest customers. He's also the only one who covers <<three||c:four>> languages.
  - q: Isamu's numbers look low. Should I be worried?
    a: |
      It's worth remembering that Isamu <<doesn't work full time||u:only joined last month>>. Quality looks good, with 94% satisfaction and just <<one ticket||c:five tickets>> reopened. A median reply time of 22 minutes is <<inside||c:outside>> the target as well.
- sources:
  - |
    Seed catalogue: tomatoes

    variety,type,days_to_harvest,height_cm,blight_resistant,suits_pots,price_per_packet
    Ember Drop,cherry,58,45,false,true,2.80
    Old Marrowby,beefsteak,90,190,false,false,3.40
    Crimson Warden,salad,72,160,true,false,4.10
    Little Friar,plum,68,70,true,true,3.60

    Prices are in pounds. Every packet holds 20 seeds, except Crimson Warden, which holds 10. Days to harvest are counted from planting out, not from sowing. Sow indoors from late February and plant out after the last frost. Varieties over 100 cm need staking. Postage is £1.95, or free when you buy four or more packets. We do not ship seed outside the United Kingdom.
  answers:
  - q: I only have a balcony, and blight killed my plants last year. What should I grow?
    a: |
      **Little Friar** is <<the only one that both resists blight and does||c:one of two that both resist blight and do>> well in containers. It's a plum tomato<<||u: with a sweet, rich flavour>>. At 70 cm, it <<won't need||c:will need>> staking.
  - q: Which one crops first and which last?
    a: |
      Ember Drop is the quickest, ready <<58||c:45>> days after <<planting out||c:sowing>>. The slowest is the beefsteak, Old Marrowby, at about three months. That one is also the <<tallest||c:priciest>>.
  - q: What would a single packet of Crimson Warden cost, delivered?
    a: |
      You'd pay **<<£6.05||c:£4.10>>** with postage. Note that it has <<half||c:twice>> as many seeds as the other packets. Delivery is free once you order at least <<four||c:three>> packets.
- sources:
  - |
    {"job": {"title": "Field Hydrologist", "employer": "Carrow Water Trust", "location": "Inverlair", "contract": "fixed-term", "months": 24, "hours_per_week": 37, "salary_gbp": {"min": 34000, "max": 39500}, "remote": false, "visa_sponsorship": null, "relocation_support": true}, "requirements": {"essential": ["Degree in earth or environmental science", "Driving licence"], "desirable": ["Python", "Boat handling certificate"]}, "benefits": {"holiday_days": 28, "pension_employer_pct": 8, "company_vehicle": false, "private_health": null}, "process": {"closes": "2026-03-20", "interviews": "2026-04-02", "cover_letter_required": true, "contact": "jobs@example.com"}, "summary": "Maintain 40 river gauges and report on flood risk. About three days a week are spent outdoors."}
  answers:
  - q: Can you sum up this vacancy?
    a: |
      Carrow Water Trust wants a field hydrologist in Inverlair on a <<two-year||c:permanent>> contract, paying between £34,000 and £39,500. You'd look after 40 river gauges and spend roughly <<three days||c:one day>> a week outside. Perks include 28 days' leave and help with moving<<||u:, plus private health cover>>.
  - q: I have a geology degree and can drive, but I don't code. Can I still apply?
    a: |
      <<Yes, Python is only a nice-to-have.||c:No, Python is one of the must-haves.>> Applications close on **<<20 March||c:2 April>>**. <<You'll need to include a cover letter.||c:A cover letter is optional.>> <<n:Good luck!>>
  - q: I live abroad. Could I do it remotely, or would they sponsor a visa?
    a: |
      <<The role can't be done remotely.||c:The role can be done remotely.>> <<The posting doesn't say either way on sponsorship||u:The trust doesn't sponsor visas>>, although it does offer relocation support<<||u: that covers your flights>>. <<n:It may be worth asking them directly.>>
