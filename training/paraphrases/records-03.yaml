- sources:
  - |
    {"name": "Saffron Tiffin Room", "address": "77 Bellweather Avenue", "city": "Castine Park", "state": "NJ", "categories": "Indian, Vegetarian, Buffets, Caterers", "hours": {"Monday": "11:0-15:0", "Wednesday": "11:0-22:0", "Thursday": "11:0-22:0", "Friday": "11:0-22:30", "Saturday": "11:0-22:30", "Sunday": "11:0-21:0"}, "attributes": {"BusinessParking": {"garage": false, "street": null, "validated": false, "lot": true, "valet": false}, "RestaurantsReservations": true, "OutdoorSeating": false, "WiFi": null, "RestaurantsTakeOut": true, "Alcohol": "none", "Ambience": null}, "business_stars": 4.0, "review_info": [{"review_stars": 5.0, "review_date": "2022-01-09", "review_text": "The masala dosa is as long as my arm and perfectly crisp. Staff kept the sambar coming."}, {"review_stars": 4.0, "review_date": "2021-12-14", "review_text": "They catered our office party and arrived right on time. Could be spicier."}, {"review_stars": 2.0, "review_date": "2021-11-30", "review_text": "Half the buffet trays were empty at 1pm and nobody refilled them."}]}
  answers:
  - q: Please write an overview of this local business using only the data.
    a: |
      Located on Bellweather Avenue in Castine Park, New Jersey, Saffron Tiffin Room serves vegetarian Indian food and also does catering. Diners can reserve a table or order to go, and there's <<a parking lot||c:valet parking>>. The restaurant doesn't have <<outdoor seating||u:Wi-Fi>>. Its four-star average sits alongside praise for the dosa and a complaint that <<the buffet wasn't restocked||u:the buffet was overpriced>>.
  - q: Could we have dinner there on Monday with a bottle of their wine?
    a: |
      No, on Mondays they shut at **<<3 pm||c:5 pm>>**. They <<don't serve alcohol on any day||c:serve alcohol only on weekends>>. For an evening meal, the latest closing is 10:30 pm on <<Fridays and Saturdays||c:Saturdays and Sundays>>.
  - q: I'm thinking of using them for a work event. Any feedback on that?
    a: |
      Yes, <<one reviewer||c:two reviewers>> hired them for an office party and gave four stars. The team showed up <<punctually||c:a little late>>. The only quibble was that the food <<could have used more heat||c:had too much heat>>.
- sources:
  - |
    Larkspur Community Trust: income and spending, 2024 (in thousands of pounds)

    | Income | Amount |
    |---|---|
    | Individual donations | 640 |
    | Council grant | 300 |
    | Charity shops | 210 |
    | Legacies | 50 |
    | Total | 1,200 |

    | Spending | Amount |
    |---|---|
    | Food bank | 560 |
    | Youth clubs | 390 |
    | Fundraising | 180 |
    | Administration | 120 |
    | Total | 1,250 |

    The council grant may be spent only on youth clubs and ends in March 2026. Reserves at year end were 410.
  answers:
  - q: Did the charity live within its means last year?
    a: |
      <<Not quite, as it spent **£50,000** more than it raised.||c:Yes, as it raised **£50,000** more than it spent.>> Income came to <<£1.2 million||c:£1,200>>. It finished the year with £410,000 in reserve<<||u:, in line with the trustees' policy>>.
  - q: How dependent are they on the council?
    a: |
      The grant makes up <<a quarter||c:a third>> of their income, second only to <<gifts from individuals||c:takings from the shops>>. It's ring-fenced for the <<youth clubs||c:food bank>> and runs out in March 2026.
  - q: If I donate, how much of their spending is just admin?
    a: |
      Administration is their <<smallest||c:second-largest>> cost, at £120,000. Fundraising takes a further <<£180,000||c:£210,000>>. The largest slice goes to the food bank<<||u:, which feeds families across the borough>>.
- sources:
  - |
    Cinema Bellerive, Friday 12 September

    | Film | Rating | Runtime | Showings | Notes |
    |---|---|---|---|---|
    | The Moth Keeper | PG | 94 min | 13:00, 15:30 | 13:00 is a relaxed screening |
    | Iron Latitude | 15 | 148 min | 17:00, 20:30 | 3D, £2 extra |
    | Une Saison de Trop | 12A | 105 min | 18:15 | French, with subtitles |
    | Hollow Acre | 18 | 88 min | 22:45 | |

    Tickets: adults £11, children £6.50. All seats are £6 for showings that start before 14:00. Adverts run for 20 minutes from the listed time, except at relaxed screenings, which have none.
  answers:
  - q: What would it cost for me and my son to see The Moth Keeper at 1?
    a: |
      It'd be **<<£12||c:£17.50>>** for the two of you, since every seat is the same price before 2 pm. That's a relaxed screening, so <<there are no adverts||c:there are 20 minutes of adverts>>. The film lasts a little over an hour and a half<<||u:, with a short interval>>.
  - q: What's on in the evening that isn't in 3D?
    a: |
      There's *Une Saison de Trop* at 6:15 pm, a French film that's <<subtitled||c:dubbed into English>>. Later on you could catch *Hollow Acre* at <<10:45 pm||c:8:30 pm>>. That one is rated 18, and it's the <<shortest||c:longest>> film of the day.
  - q: Can you tell me about the Iron Latitude showings?
    a: |
      It's on <<twice||c:three times>>, with the last showing at 8:30 pm. An adult ticket comes to **<<£13||c:£11>>** with the 3D surcharge<<||u:, glasses included>>. At nearly two and a half hours, it's the longest film on the bill.
- sources:
  - |
    Household electricity use, 14 Teasel Close

    quarter,grid_kwh,solar_generated_kwh,exported_kwh,bill_eur,reading
    2024-Q1,1180,310,40,354,actual
    2024-Q2,520,1090,610,156,actual
    2024-Q3,470,1160,700,141,estimated
    2024-Q4,1340,240,20,402,actual

    Grid power costs 30 cents per kWh, with no standing charge. Exports are credited at 8 cents per kWh and paid separately once a year, in January; they are not deducted from the bills above. A heat pump was installed in October 2024. The property has twelve panels and no battery. Estimated readings are corrected at the next actual reading. Customers can send in their own reading through the website at any time.
  answers:
  - q: How does my usage change through the year?
    a: |
      You draw far <<more||c:less>> from the grid in the first and last quarters than in the middle two. Your panels do the reverse, producing the most in <<Q3||c:Q2>>. The priciest bill was €402 in Q4, the quarter your <<heat pump||c:battery>> went in.
  - q: Is the power I sell back already taken off these bills?
    a: |
      <<No, that money comes as a separate payment each January.||c:Yes, that money is taken off each quarter's bill.>> You earn <<8||c:30>> cents for every kWh you export<<||u:, a rate that's fixed for ten years>>.
  - q: Were all of these based on real meter readings?
    a: |
      All but one were: the <<third||c:second>> quarter was an estimate<<||u: because the meter couldn't be reached>>. Estimates get put right when the next real reading is taken. You can also submit one yourself <<online whenever you like||c:online, but only in January>>.
- sources:
  - |
    Skelding 10K, women's results

    | Place | Runner | Club | Category | 5 km split | Finish |
    |---|---|---|---|---|---|
    | 1 | Imogen Achterberg | Fell Harriers | Senior | 17:50 | 35:10 |
    | 2 | Noor Haddadi | Skelding AC | Senior | 17:31 | 35:22 |
    | 3 | Bríd Culhane | Fell Harriers | Over 40 | 18:20 | 37:05 |
    | 4 | Lucia Ferrante | Unattached | Under 20 | 18:45 | 37:48 |
    | - | Tove Marklund | Skelding AC | Senior | 17:40 | DNF |

    Course record: 34:55 (Haddadi, 2022). Prizes: £200, £100 and £50 for the first three.
  answers:
  - q: How did the race unfold?
    a: |
      <<Noor Haddadi||c:Tove Marklund>> was fastest to halfway. Imogen Achterberg came through in the second half to win by **<<12||c:19>> seconds**<<||u:, taking the lead on the final hill>>. Bríd Culhane completed the podium.
  - q: Was the course record broken?
    a: |
      <<No, the winning time was 15 seconds too slow.||c:Yes, the winning time beat it by 15 seconds.>> <<Haddadi||c:Achterberg>> set a mark of 34:55 back in 2022<<||u:, in much cooler weather>>.
  - q: How did the Skelding AC runners get on?
    a: |
      Haddadi was runner-up, which earns her <<£100||c:£200>>. Her clubmate Tove Marklund went through 5 km in 17:40 but <<didn't finish||c:faded to fifth place>>. <<The results don't give a reason for Marklund's outcome.||u:Marklund was struggling with a calf injury.>>
- sources:
  - |
    {"product": "Brumaire K2 kettle", "price_usd": 69, "capacity_l": 1.7, "power_w": 1500, "body": "stainless steel", "features": {"variable_temperature": true, "keep_warm_minutes": 30, "gooseneck": false, "limescale_filter": true, "bpa_free": null, "dishwasher_safe": false}, "colours": [{"name": "black", "in_stock": true}, {"name": "cream", "in_stock": false, "restock": "2025-11-18"}, {"name": "sage", "in_stock": false, "restock": null}], "warranty_years": 2, "ratings": {"5": 120, "4": 46, "3": 14, "2": 8, "1": 12}, "top_reviews": [{"stars": 5, "text": "Boils fast and the green tea setting is spot on."}, {"stars": 2, "text": "The beep is piercing and cannot be turned off. Lid hinge loosened after five months."}]}
  answers:
  - q: Write a couple of sentences describing this kettle.
    a: |
      The Brumaire K2 is a $69 <<stainless steel||c:glass>> kettle that holds 1.7 litres. You can choose the temperature and have it keep the water hot for <<half an hour||c:an hour>>. It also has a scale filter<<||u: and BPA-free parts>>, and it's guaranteed for two years.
  - q: Can I get it in sage?
    a: |
      Not right now, and <<no restock date is listed for that colour||c:that colour is due back on November 18>>. <<Black||c:Cream>> is the only one available today.<<||u: You can sign up for an alert when sage returns.>> <<n:Would another colour work for you?>>
  - q: Are buyers happy with it?
    a: |
      Mostly, yes: <<more than half||c:over nine in ten>> of the ratings are five stars. One fan likes how quickly it boils. A less impressed buyer says the beep <<can't be silenced||c:is too quiet to hear>> and the <<lid hinge||u:handle>> worked loose within months.
- sources:
  - |
    Year 8 timetable, Form 8K

    | Period | Mon | Tue | Wed | Thu | Fri |
    |---|---|---|---|---|---|
    | 1 (08:50) | Maths | English | Science | Maths | Spanish |
    | 2 (09:50) | History | Maths | PE | English | Science |
    | 3 (11:10) | Spanish | Music | English | Geography | Maths |
    | 4 (13:00) | Science | Art | Computing | Drama | PE |

    Lessons last an hour. PE kit is needed on PE days; Friday's lesson is swimming. Homework club meets in the library on Tuesdays and Thursdays from 14:15.
  answers:
  - q: Which days does my son need his sports things?
    a: |
      He'll need them on **<<Wednesday||c:Thursday>> and Friday**. Friday's session is <<in the pool||c:on the running track>>, and it's the last lesson of the day.<<||u: He should bring a swimming cap as well.>>
  - q: Does 8K have maths every day?
    a: |
      <<Almost: Wednesday is the only day without it.||c:Yes, there's a maths lesson on all five days.>> It's first thing on Monday and <<Thursday||c:Tuesday>>. That makes it the most frequent subject, ahead of English and science with <<three||c:two>> lessons each.
  - q: She has the dentist on Tuesday from 11 to 12:30. What will she miss?
    a: |
      She'd miss **<<Music||c:Geography>>**, which starts at 11:10. That subject comes up <<just once||c:twice>> a week. Her next lesson is Art at 1 pm<<||u:, and she'll need to sign in at reception first>>.
- sources:
  - |
    Parcel rates, Swiftlet Post (domestic)

    | Weight up to | Economy (3-5 days) | Standard (2 days) | Express (next day) |
    |---|---|---|---|
    | 1 kg | $5.20 | $7.50 | $14.00 |
    | 5 kg | $8.90 | $12.40 | $22.00 |
    | 15 kg | $16.00 | $21.50 | $39.00 |
    | 30 kg | $27.00 | $35.00 | Not offered |

    Tracking is included with Standard and Express. A signature costs $2 extra, except on Express, where it is free. Island addresses take one more day on every service.
  answers:
  - q: I've got a 3 kg box and I want tracking and a signature. What's cheapest?
    a: |
      Standard is your best bet, at **<<$14.40||c:$12.40||c:$9.50>>** including the signature. Economy costs less, but <<tracking isn't included with it||c:it's limited to parcels under 1 kg>>.
  - q: Can I get a 20 kg parcel there by tomorrow?
    a: |
      <<Unfortunately not, as next-day delivery stops at 15 kg.||c:Yes, you can, as next-day delivery goes up to 30 kg.>> The quickest service at that weight takes two days and costs <<$35||c:$27>>. Allow an extra day if it's going to <<an island||u:a rural address>>.
  - q: What do I gain by paying for Express on a small 500 g packet?
    a: |
      It would normally arrive <<a day||c:two days>> sooner than with Standard, and the signature is thrown in<<||u:, along with insurance>>. You'd pay $14 rather than <<$7.50||c:$5.20>> for Standard. Both services are tracked.
- sources:
  - |
    {"patient_ref": "LX-2291", "collected": "2025-05-14", "fasting": true, "results": [{"test": "Haemoglobin", "value": 11.2, "unit": "g/dL", "range": "12.0-15.5", "previous": 10.4}, {"test": "Ferritin", "value": 18, "unit": "ug/L", "range": "15-150", "previous": 7}, {"test": "Glucose", "value": 5.1, "unit": "mmol/L", "range": "3.9-5.5", "previous": 5.0}, {"test": "LDL cholesterol", "value": 3.8, "unit": "mmol/L", "range": "0-3.0", "previous": 3.5}, {"test": "Vitamin D", "value": null, "unit": "nmol/L", "range": "50-125", "previous": 62, "note": "Sample too small; please repeat"}], "previous_date": "2025-02-10", "reviewed_by_doctor": false, "follow_up_booked": null, "lab": "Ferncliff Pathology"}
  answers:
  - q: Which of my results are outside the normal range?
    a: |
      <<n:Here's what stands out.>> Your haemoglobin is a bit <<low||c:high>> at 11.2 g/dL, and your LDL cholesterol is above the upper limit. Ferritin and glucose are <<both within range||c:both just out of range>>. A doctor <<hasn't yet gone over||c:has already gone over>> these.
  - q: Is my ferritin any better than in February?
    a: |
      Yes, it has <<more than doubled||c:more than tripled>>, from 7 to 18<<||u:, thanks to your iron supplements>>. That puts it near the <<bottom||c:top>> of the normal range. Your haemoglobin has risen too.
  - q: What was my vitamin D?
    a: |
      <<There's no result this time because the lab didn't have enough sample.||u:It came out low this time, and the lab wants another sample.>> They've asked for the test to be done again<<||u: within a fortnight>>. Your previous reading of 62 was <<in||c:below>> the normal range.
- sources:
  - |
    Tide table, Gannet Strand (local time; heights in metres)

    | Date | Morning low | Height | High | Height | Sunset |
    |---|---|---|---|---|---|
    | Thu 7 Aug | 07:12 | 1.4 | 13:25 | 4.6 | 20:51 |
    | Fri 8 Aug | 08:01 | 1.0 | 14:12 | 5.0 | 20:49 |
    | Sat 9 Aug | 08:47 | 0.6 | 14:57 | 5.4 | 20:47 |
    | Sun 10 Aug | 09:30 | 0.4 | 15:40 | 5.7 | 20:45 |

    The causeway is safe for two hours either side of low water. The wreck is visible only when the tide is below 0.8 m. The beach car park floods at tides over 5.5 m.
  answers:
  - q: Which days could we see the wreck?
    a: |
      Go on **<<Saturday or Sunday||c:Friday or Saturday>>** morning, when the water drops far enough. The lowest tide of the four days is on Sunday at <<9:30||c:8:47>>. The wreck only shows when the level is under <<0.8||c:1.0>> m.
  - q: When do I need to be back over the causeway on Friday morning?
    a: |
      Be back by about **<<10 am||c:8 am||c:noon>>**. The safe window runs from two hours before low water to two hours after<<||u:, and a siren sounds when it ends>>. <<n:Take care out there.>>
  - q: Is it okay to leave the car at the beach on Sunday afternoon?
    a: |
      <<I wouldn't, as that day's 5.7 m tide is enough to flood the car park.||c:It should be, as that day's 5.7 m tide is too low to flood the car park.>> High water is at <<3:40 pm||c:2:57 pm>>. The high tides get <<bigger||c:smaller>> each day from Thursday to Sunday.
- sources:
  - |
    Sales pipeline export, 30 April

    account,owner,stage,value_usd,close_date,competitor
    Birchall Dairies,Odalys,Negotiation,84000,2025-05-15,Quorra
    Menzies Tiles,Fintan,Proposal,32000,2025-06-10,
    Hexworth College,Odalys,Closed won,51000,2025-04-22,
    Zabala Shipping,Priyam,Discovery,140000,2025-09-30,Quorra
    Upton Mills,Fintan,Closed lost,67000,2025-04-08,Stackwise
    Ivory Lane Hotels,Priyam,Proposal,28000,2025-05-28,

    Stages run Discovery, Proposal, Negotiation, Closed. The forecast counts only deals in Negotiation or Closed won. Deals over $100,000 need a legal review before a proposal is sent. A blank competitor field means that nothing has been entered. Values are for the first contract year and exclude tax. Owners should update their close dates every Friday before the regional call.
  answers:
  - q: What's our biggest open deal, and is it in the forecast?
    a: |
      It's **Zabala Shipping**, worth $140,000 and owned by <<Priyam||c:Odalys>>. <<It isn't counted yet, as it's still at the discovery stage.||c:It's already counted, as it has reached the negotiation stage.>> Given its size, legal has to look it over <<before||c:after>> a proposal goes out.
  - q: How is Odalys doing?
    a: |
      Odalys has the only win on the list, <<$51,000||c:$84,000>> from Hexworth College. Birchall Dairies is in negotiation, with <<Quorra||c:Stackwise>> also in the running. Together, those two deals add up to **$135,000**<<||u:, which is ahead of quota>>.
  - q: What's due to close in May?
    a: |
      <<Two||c:Three>> deals are down for May. Birchall Dairies comes first on the 15th, followed by <<Ivory Lane Hotels||c:Menzies Tiles>> on the 28th. Birchall is the <<larger and further along||c:smaller but further along>> of the May deals.
- sources:
  - |
    {"name": "Suds & Duds Laundromat", "city": "Alcott", "categories": "Laundromat, Dry Cleaning", "hours": {"Monday": "6:0-22:0", "Tuesday": "6:0-22:0", "Wednesday": "6:0-22:0", "Thursday": "6:0-22:0", "Friday": "6:0-22:0", "Saturday": "7:0-20:0", "Sunday": "7:0-20:0"}, "attributes": {"WiFi": "free", "BusinessAcceptsCreditCards": true, "BikeParking": null, "DropOffService": true, "Delivery": false, "BusinessParking": null}, "business_stars": 2.5, "review_info": [{"review_stars": 1, "review_date": "2024-06-02", "review_text": "Four dryers out of order and the one I used ate $3. No attendant to be found."}, {"review_stars": 2, "review_date": "2024-04-19", "review_text": "Dropped off shirts, got them back a day late with a button missing."}, {"review_stars": 4, "review_date": "2023-08-07", "review_text": "Big washers fit my king comforter. Floors were clean."}]}
  answers:
  - q: Is this laundromat any good?
    a: |
      It gets a middling <<2.5||c:3.5>> stars overall, and the two most recent reviews are both negative. Customers describe broken <<dryers||c:washers>> and shirts that came back late. An older review was kinder, noting the roomy machines and clean floors<<||u: as well as the friendly attendant>>.
  - q: What are the opening times?
    a: |
      It's open seven days a week. On weekdays you can go from **6 am to <<10 pm||c:8 pm>>**<<||u:, with the last wash an hour before closing>>. At weekends the day is <<shorter||c:longer>>, running from 7 am to 8 pm.
  - q: I don't have time to wait around. Will they do it for me and bring it back?
    a: |
      <<You can leave your laundry with them, but they don't deliver.||c:You can leave your laundry with them, and they also deliver.>> They take credit cards<<||u:, and there's parking right outside>>. One person who dropped off shirts said <<a button||c:a shirt>> had gone missing.
- sources:
  - |
    Ostrava Lane Bakeries: quarterly results (in thousands, except per-share amounts and store counts)

    | | Q1 | Q2 | Q3 | Q4 |
    |---|---|---|---|---|
    | Revenue | $12,400 | $13,100 | $12,900 | $16,600 |
    | Net income | $620 | $790 | $(210) | $1,500 |
    | Earnings per share | $0.12 | $0.16 | $(0.04) | $0.30 |
    | Dividend per share | $0.05 | $0.05 | $0.05 | $0.08 |
    | Stores at quarter end | 61 | 63 | 63 | 68 |

    Q3 includes a $900 charge for a product recall.
  answers:
  - q: Was the company profitable all year?
    a: |
      <<It made money in every quarter except the third.||c:It made money in every quarter except the first.>> Q3 took a <<$900,000||c:$900 million>> hit from a product recall<<||u: over mislabelled allergens>>. The year ended strongly, with $1.5 million of profit in Q4.
  - q: What was revenue for the full year?
    a: |
      The four quarters add up to **<<$55 million||c:$52 million>>**. The <<final||c:second>> quarter was comfortably the biggest<<||u:, driven by holiday orders>>.
  - q: Did they cut the dividend or close shops when things went badly?
    a: |
      No, the payout <<stayed at five cents||c:rose to eight cents>> a share in the loss-making quarter. The store count held at <<63||c:61>> then too. Both <<went up||c:were unchanged>> in Q4.
- sources:
  - |
    Meeting rooms, Calloway House

    | Room | Floor | Seats | Video calls | Whiteboard | Step-free | Booked today |
    |---|---|---|---|---|---|---|
    | Juniper | Ground | 4 | No | Yes | Yes | 09:00-10:00 |
    | Tamarack | 1 | 8 | Yes | Yes | Yes | 13:00-17:00 |
    | Sequoia | 2 | 20 | Yes | No | Yes | 10:00-12:00 |
    | The Loft | 3 | 12 | Yes | Yes | No | None |

    Sequoia must be booked through reception; the rest can be booked in the calendar. A room is released if nobody checks in within 10 minutes.
  answers:
  - q: I need a room for ten at 2 pm with video, and one of us uses a wheelchair. Which works?
    a: |
      **Sequoia** is the one, as it seats 20 and is free <<all afternoon||c:all morning>>. The Loft is big enough too, but <<it isn't step-free||c:it has no video equipment>>. You'll have to reserve Sequoia <<with reception||c:in the calendar>>.
  - q: Is there a room that's free all day?
    a: |
      Yes, nobody has booked **The Loft**, up on the <<third||c:second>> floor. It takes 12 people and has both video and a whiteboard<<||u:, plus a coffee machine>>. Check in within <<ten||c:fifteen>> minutes or you'll lose it.
  - q: Can I take a video call in Juniper?
    a: |
      <<No, it's the only room that isn't set up for that.||c:Yes, like every room it's set up for that.>> The smallest one with video is Tamarack, which has <<eight||c:four>> seats. That room is taken <<from 1 to 5 pm||c:from 10 am to noon>> today.
- sources:
  - |
    Medal table, Northern Isles Games (final)

    | Team | Gold | Silver | Bronze | Total | Athletes |
    |---|---|---|---|---|---|
    | Hestray | 14 | 6 | 5 | 25 | 60 |
    | Great Ronsa | 11 | 15 | 12 | 38 | 95 |
    | Fladda | 7 | 9 | 4 | 20 | 41 |
    | Skarn | 7 | 5 | 13 | 25 | 52 |
    | Muckle Oa | 0 | 4 | 5 | 9 | 18 |

    Teams are ranked by golds, then by silvers. Great Ronsa hosted. The next Games will be held on Fladda in 2027.
  answers:
  - q: Why is Hestray top when Great Ronsa won more medals?
    a: |
      It's because the table is ordered by <<golds first||c:medals per athlete>>, and Hestray took 14 to Great Ronsa's <<11||c:15>>. The hosts did collect the most medals overall, with 38<<||u:, their best haul ever>>.
  - q: What separated Fladda and Skarn?
    a: |
      They tied on seven golds, so it came down to <<silvers||c:bronzes>>. Fladda finished ahead despite winning <<five fewer||c:five more>> medals in total. They'll also be hosting in <<2027||c:2029>>.
  - q: Did every team win something?
    a: |
      Yes, all five went home with medals, though Muckle Oa <<didn't get a gold||c:got just one gold>>. They had the smallest squad, with <<18||c:nine>> athletes.<<||u: Most of their medals came in sailing.>>
- sources:
  - |
    {"recipe": "Smoky lentil stew", "serves": 4, "prep_minutes": 15, "cook_minutes": 40, "diet": {"vegan": true, "gluten_free": true, "low_sodium": null}, "ingredients": [{"item": "brown lentils", "amount": "300 g", "optional": false}, {"item": "chopped tomatoes", "amount": "2 tins", "optional": false}, {"item": "onion", "amount": "1", "optional": false}, {"item": "smoked paprika", "amount": "2 tsp", "optional": false}, {"item": "chilli flakes", "amount": "1 tsp", "optional": true}, {"item": "spinach", "amount": "100 g", "optional": true}], "soaking_required": false, "storage": {"fridge_days": 3, "freezer_months": 2}, "kcal_per_serving": 340, "slow_cooker_instructions": null, "tip": "Add salt at the end, or the lentils stay tough."}
  answers:
  - q: Can I have this on the table in an hour, starting from scratch?
    a: |
      Yes, just about: it takes **<<55||c:40>> minutes** including prep. <<The lentils don't need soaking first.||c:The lentils need soaking first.>> Hold the salt back until the end so that they <<soften properly||u:keep their colour>>.
  - q: I'm cooking for eight, and the kids hate spice. What should I change?
    a: |
      Double everything, which means <<600 g||c:900 g>> of lentils. You can leave out the <<chilli flakes||c:smoked paprika>>, as the recipe lists that as optional. Leftovers keep for three days in the fridge or two <<months||c:weeks>> in the freezer.
  - q: Describe this dish for our menu card.
    a: |
      This smoky stew combines <<brown||c:red>> lentils with tomato, onion and paprika. It's entirely plant-based and free of gluten<<||u:, and it's low in salt too>>. Each portion has <<340||c:300>> calories.
- sources:
  - |
    Air quality, 16 January, daily means in micrograms per cubic metre

    station,type,pm25,no2,ozone,yesterday_pm25
    Foundry Road,roadside,38,61,12,29
    Abbey Park,urban background,21,27,34,24
    Ring Road East,roadside,31,74,9,31
    Highmoor,rural,8,6,58,11
    Canal Basin,industrial,,44,18,35

    The city issues an alert for any station where PM2.5 is above 35 or NO2 is above 70. During an alert, people with asthma are advised to avoid hard exercise outdoors near that station. The PM2.5 sensor at Canal Basin was offline for calibration. All values are provisional until they are checked at the end of the month. Readings are published each morning at seven.
  answers:
  - q: Are there any alerts today?
    a: |
      Yes, <<two||c:three>> stations are over a threshold. Foundry Road is too high for <<fine particles||c:ozone>>, and Ring Road East for nitrogen dioxide. If you have asthma, the advice is to <<skip strenuous outdoor exercise||u:wear a mask and close your windows>> near them.
  - q: Is the countryside cleaner on every measure?
    a: |
      <<Not on every one, as rural Highmoor has the most ozone.||c:Yes, on every one, as rural Highmoor even has the least ozone.>> It does have the lowest PM2.5 and NO2 readings<<||u:, thanks to the prevailing wind>>. These numbers are <<still provisional||c:now final>>.
  - q: Have particle levels got better since yesterday?
    a: |
      <<n:It's a mixed picture.>> They eased at Abbey Park and Highmoor, <<didn't move||c:dropped>> at Ring Road East, and worsened at Foundry Road. There's no figure for Canal Basin because its sensor was <<being calibrated||c:vandalised>>. Yesterday that station read <<35||c:44>>.
- sources:
  - |
    # Fosco's Pizza
    | Pizza | 10 inch | 14 inch | Toppings |
    |---|---|---|---|
    | Marinara | $9 | $14 | Tomato, garlic, oregano (no cheese) |
    | Margherita | $11 | $16 | Tomato, mozzarella, basil |
    | Diavola | $13 | $19 | Tomato, mozzarella, hot salami |
    | Bosco | $14 | $21 | Mozzarella, mushrooms, truffle oil (no tomato) |

    Gluten-free bases are $3 extra and come in 10 inch only. Delivery is $4, or free on orders of $30 or more. On Tuesdays, collection orders are 20% off.
  answers:
  - q: Can I get a large gluten-free Margherita?
    a: |
      <<Sorry, the gluten-free base only comes in the smaller size.||c:Yes, the gluten-free base comes in both of the sizes.>> A 10-inch Margherita made that way would be **<<$14||c:$11>>**.<<||u: It's baked on its own tray to avoid contact with flour.>>
  - q: If I order a large Diavola and a small Margherita, do I pay for delivery?
    a: |
      <<No, that comes to exactly $30, which just qualifies for free delivery.||c:Yes, that comes to $28, which just misses out on free delivery.>> Smaller orders carry a <<$4||c:$3>> fee. There's also a fifth off on Tuesdays <<if you pick it up yourself||c:whether it's delivered or collected>>.
  - q: I don't eat meat and I can't stand tomato. Is there anything for me?
    a: |
      Yes, the **Bosco** is <<the one pizza||c:one of two pizzas>> made without tomato. It's topped with mozzarella, mushrooms and <<truffle oil||c:basil>>. It's also the <<dearest||c:cheapest>> on the menu, at $14 or $21 depending on size.
- sources:
  - |
    On-call rota, platform team

    | Week starting | Primary | Secondary | Notes |
    |---|---|---|---|
    | 3 Nov | Leocadia | Amadou | |
    | 10 Nov | Amadou | Sunniva | Database upgrade on 12 Nov |
    | 17 Nov | Sunniva | Rhys | |
    | 24 Nov | Leocadia | Rhys | Change freeze |

    Handover is on Mondays at 10:00. The secondary is paged if the primary has not acknowledged within 15 minutes. Primaries are paid €250 a week and secondaries €100. Rhys is still in training and cannot be primary until January.
  answers:
  - q: Who gets woken up if the database upgrade goes wrong?
    a: |
      **<<Amadou||c:Leocadia>>** is first in line that week. If the page isn't acknowledged within <<a quarter of an hour||c:half an hour>>, it moves on to Sunniva<<||u: and then to the team lead>>.
  - q: I'm Leocadia. How much on-call pay will I get for these four weeks?
    a: |
      You'll earn **<<€500||c:€350>>**, as you're primary twice. Your weeks begin on 3 and <<24||c:17>> November. The change freeze falls in <<your second stint||c:your first stint>>.
  - q: Why is Rhys never primary?
    a: |
      Rhys is <<still being trained||u:working reduced hours>> and isn't eligible before <<January||c:December>>. In the meantime, Rhys is the backup for the <<last||c:first>> two weeks on the rota.
- sources:
  - |
    {"campsite": "Wrenfield Meadows", "season": {"opens": "April 1", "closes": "October 15"}, "pitches": [{"type": "grass", "per_night_gbp": 18, "electric": false, "count": 40}, {"type": "hardstanding", "per_night_gbp": 29, "electric": true, "count": 15}, {"type": "shepherd's hut", "per_night_gbp": 75, "electric": true, "count": 3, "min_nights": 2}], "facilities": {"showers": true, "shop": false, "laundry": null, "wifi": false, "playground": true}, "rules": {"dogs": "allowed on pitches, not in huts", "campfires": "raised fire pits only", "quiet_from": "22:00"}, "rating": 4.7, "reviews": [{"stars": 5, "text": "Incredible stars at night and properly hot showers."}, {"stars": 4, "text": "Peaceful, but the lower field gets boggy after rain."}]}
  answers:
  - q: Can we book a hut for one night with our spaniel?
    a: |
      I'm afraid not, as the huts have a <<two-night||c:three-night>> minimum and don't allow dogs. <<Your spaniel would be welcome on a pitch.||c:Your spaniel wouldn't be allowed on a pitch either.>> Those start at <<£18||c:£29>> a night.
  - q: What's the site like?
    a: |
      Wrenfield Meadows is a highly rated campsite that's open from April to <<mid-October||c:late November>>. There are showers and a play area<<||u:, along with a laundry room>>, but no shop or Wi-Fi. Campers love the night sky, though one warns that the <<lower||c:upper>> field turns muddy in wet weather.
  - q: We need power for our camper. What would three nights cost?
    a: |
      You'd want a hardstanding pitch, which comes to **<<£87||c:£54>>** for the stay. The grass ones <<have no hook-up||c:have a hook-up too>>. Campers are asked to keep the noise down from <<10 pm||c:11 pm>>.
- sources:
  - |
    Staff survey 2025: percentage who agree

    | Statement | Engineering | Sales | Warehouse | All, 2025 | All, 2024 |
    |---|---|---|---|---|---|
    | I am paid fairly | 68 | 55 | 39 | 52 | 58 |
    | My manager supports me | 81 | 74 | 77 | 77 | 71 |
    | My workload is manageable | 49 | 63 | 60 | 58 | 58 |
    | I would recommend working here | 72 | 70 | 57 | 65 | 66 |

    Response rate: 82% (2024: 74%). Answers were anonymous. Teams of fewer than five are not reported.
  answers:
  - q: What are the headlines compared with last year?
    a: |
      Feelings about <<manager support||c:workload>> improved, rising six points. Views on pay went the other way, with just <<52%||c:58%>> now calling it fair. <<A larger||c:A smaller>> share of staff took part than in 2024.
  - q: Is Engineering the happiest department across the board?
    a: |
      It scores highest on <<three of the four||c:all four of the>> statements. On workload, <<slightly under half||c:nearly two thirds>> of engineers say they can cope<<||u:, following a year of tight deadlines>>.
  - q: What should the warehouse manager focus on?
    a: |
      Pay stands out, since only <<39%||c:57%>> of warehouse staff think theirs is fair. That's the lowest score anywhere in the table. On the bright side, they rate their managers <<a little higher||c:a little lower>> than Sales does<<||u:, and turnover is falling>>.
- sources:
  - |
    Library loans for card 40817 (Evander Quist), as of 10 March

    | Title | Format | Due | Renewals used | Reserved by another reader |
    |---|---|---|---|---|
    | A Field Guide to Lichens | Book | 4 March | 1 | No |
    | The Glass Orchard | Book | 15 March | 0 | Yes |
    | Night Trains | DVD | 12 March | 2 | No |
    | Teach Yourself Welsh | Audiobook | 28 March | 0 | No |

    Items may be renewed twice, unless reserved. Overdue items can still be renewed. Fines are 20p a day for books and 50p for DVDs.
  answers:
  - q: Do I have anything overdue?
    a: |
      Yes, the lichen guide is <<six||c:four>> days late. At 20p a day, you've run up <<£1.20||c:£3>> so far. <<You can still renew it.||c:It's too late to renew it.>>
  - q: Can I keep everything for longer?
    a: |
      No, only the lichen guide and the <<Welsh audiobook||c:DVD>> can be extended. *The Glass Orchard* <<has someone else waiting for it||c:has reached its renewal limit>>. You've already used both renewals on *Night Trains*<<||u:, but you can borrow it again the next day>>.
  - q: What's the next thing coming due?
    a: |
      That's *Night Trains*, which has to be back <<in two days||c:tomorrow>>. As it's a DVD, being late costs 50p a <<day||c:week>>. The audiobook gives you the most time, until <<28||c:15>> March.
