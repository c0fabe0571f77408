- sources:
  - |
    {"name": "El Farolito Azul", "address": "56 Mesquite Way", "city": "Dos Pinos", "state": "AZ", "categories": "Mexican, Food Trucks, Tacos", "hours": {"Thursday": "18:0-0:0", "Friday": "18:0-2:0", "Saturday": "18:0-2:0"}, "attributes": {"BusinessParking": null, "RestaurantsReservations": false, "OutdoorSeating": true, "WiFi": null, "RestaurantsTakeOut": true, "RestaurantsDelivery": false, "Music": null, "GoodForKids": null}, "business_stars": 4.5, "review_info": [{"review_stars": 5.0, "review_date": "2023-09-16", "review_text": "Al pastor carved right off the spit, tortillas pressed to order. Three bucks a taco!"}, {"review_stars": 5.0, "review_date": "2023-08-04", "review_text": "The green salsa is no joke. Owner remembered my order from a month ago."}, {"review_stars": 3.0, "review_date": "2023-07-22", "review_text": "Tasty, but just two picnic tables and nothing for my vegetarian wife except rice."}]}
  answers:
  - q: Write an objective overview of this business from the structured data.
    a: |
      El Farolito Azul is a Mexican food truck in Dos Pinos, Arizona, that lists hours on <<three||c:five>> nights a week. It offers takeout and open-air seating<<||u: with lively music>>, but doesn't deliver or take reservations. Reviewers highlight the al pastor and <<freshly made tortillas||u:homemade horchata>>, and the truck averages 4.5 stars.
  - q: Will they still be serving at 1 in the morning on Thursday night?
    a: |
      <<No, they pack up at midnight on Thursdays.||c:Yes, they keep going until 2 am on Thursdays.>> <<Friday and Saturday||c:Saturday and Sunday>> are the late nights. Service starts at <<6 pm||c:8 pm>> on each listed day.
  - q: Is it a good choice for a big group with some vegetarians?
    a: |
      Probably not, going by one customer who counted only <<two||c:six>> picnic tables. The same person said <<rice was||c:beans were>> the sole meat-free option. It is cheap, though, with another reviewer paying $3 <<per taco||c:for three tacos>>.
- sources:
  - |
    Wexley Instruments, revenue by region (in thousands of euros)

    | Region | 2023 | 2024 | 2025 | Customers, 2025 |
    |---|---|---|---|---|
    | Europe | 31,000 | 32,500 | 33,000 | 610 |
    | North America | 18,000 | 22,000 | 27,000 | 340 |
    | Asia | 6,000 | 9,000 | 12,000 | 125 |
    | Rest of world | 4,500 | 3,800 | 3,000 | 70 |
    | Total | 59,500 | 67,300 | 75,000 | 1,145 |

    No customer accounts for more than 4% of revenue. The company withdrew from Brazil in 2024. Customer numbers are not in thousands.
  answers:
  - q: Where is the growth coming from?
    a: |
      <<North America||c:Europe>> added the most in euro terms, gaining €9 million in two years. Asia grew fastest, <<doubling||c:tripling>> over the same stretch<<||u: on strong demand from universities>>.
  - q: Is Europe still the core market?
    a: |
      Yes, it's the largest region at **<<€33 million||c:€33 billion>>**, although that's <<less||c:more>> than half of the 2025 total. It also has the most customers. Its lead over North America has been <<narrowing||c:widening>>.
  - q: Are there any warning signs in this table?
    a: |
      Rest of world is the one region that's shrinking, down by <<a third||c:half>> since 2023. The company pulled out of Brazil in 2024<<||u: because of import tariffs>>. Reliance on big accounts looks low, as <<no single buyer tops||c:only one buyer tops>> 4% of sales.
- sources:
  - |
    Hourly forecast, Pemberly Downs, Saturday

    | Time | Temp (°F) | Feels like | Chance of storms | Wind (mph) | UV index |
    |---|---|---|---|---|---|
    | 8 am | 72 | 73 | 0% | 4 | 2 |
    | 11 am | 84 | 89 | 10% | 7 | 8 |
    | 2 pm | 93 | 103 | 30% | 10 | 10 |
    | 5 pm | 86 | 94 | 80% | 24 | 3 |
    | 8 pm | 75 | 76 | 20% | 9 | 0 |

    A heat advisory applies from noon to 6 pm. Sunscreen is advised when the UV index is 3 or more. Sunset is at 8:24 pm.
  answers:
  - q: When should I go for a run?
    a: |
      **8 am** looks best, as it's the <<coolest||c:breeziest>> time listed and has no storm risk. By 2 pm it'll feel like <<103°F||c:93°F>>. There's also a heat advisory from <<midday||c:10 am>> until six.
  - q: We're planning a barbecue at 5. Should we move it?
    a: |
      It might be wise, because the chance of storms peaks at <<80%||c:30%>> then<<||u:, with hail possible>>. The wind will be at its strongest too. Things calm down by 8 pm, shortly <<before||c:after>> the sun sets.
  - q: Do the kids need sunscreen at 11?
    a: |
      <<Yes, the UV index will already be 8.||c:No, the UV index will only be 2.>> It's recommended at any level from <<3||c:6>> upward. The sun is fiercest around <<2 pm||c:5 pm>>.
- sources:
  - |
    Ravensmoor RFC fixtures and results

    date,opponent,venue,competition,for,against,attendance
    6 Sep,Old Tarnians,Home,League,31,17,820
    13 Sep,Bexcombe,Away,League,12,15,1140
    20 Sep,Holt Vale,Home,Cup,45,7,610
    27 Sep,Dray Park,Away,League,20,20,930
    4 Oct,Scarth,Home,League,26,24,1305
    11 Oct,Bexcombe,Away,Cup,,,

    Blank scores mean that the match has not been played. League points: four for a win, two for a draw, and one for losing by seven or fewer. Home matches kick off at 15:00. A supporters' coach runs to away cup ties only, and seats cost £10. Season tickets cover home league matches but not cup matches. Under-16s are admitted free to every home game.
  answers:
  - q: How has the season gone so far?
    a: |
      Ravensmoor have won <<three||c:four>> of their five matches, with every victory coming at home. Their only defeat was by <<three||c:seven>> points at Bexcombe. The biggest win was 45-7 over Holt Vale in the <<cup||c:league>>.
  - q: What's the next game, and can I get a lift there?
    a: |
      It's a cup tie <<away at||c:at home to>> Bexcombe on 11 October. There's a supporters' coach for **£10** a seat<<||u:, leaving from the clubhouse>>. The two sides have already met this season, and <<Bexcombe||c:Ravensmoor>> won.
  - q: Which match drew the biggest crowd?
    a: |
      That was the home game against <<Scarth||c:Old Tarnians>>, watched by 1,305. Ravensmoor edged that 4 October match 26-24<<||u: with a last-minute penalty>>. The thinnest crowd turned out for the <<Holt Vale||c:Dray Park>> game.
- sources:
  - |
    {"course": "Intro to Bookbinding", "provider": "Marlpit Adult College", "level": "beginner", "fee_gbp": 180, "concession_fee_gbp": 120, "materials_included": false, "materials_gbp": 25, "certificate": null, "sessions": 6, "groups": [{"code": "A", "day": "Tuesday", "time": "10:00-12:30", "starts": "13 January", "places_left": 4, "online": false}, {"code": "B", "day": "Thursday", "time": "18:30-21:00", "starts": "15 January", "places_left": 0, "waiting_list": true, "online": false}, {"code": "C", "day": "Saturday", "time": "10:00-12:30", "starts": "7 March", "places_left": 9, "online": true}], "tutor": "Philippa Nakamura-Reid", "concession_for": ["over 65", "unemployed"], "refund": "Full refund up to 14 days before the first session; none afterwards."}
  answers:
  - q: I work nine to five on weekdays. Which group could I join?
    a: |
      The **Saturday** group has room, and it's taught <<online||c:in person>> from <<7 March||c:13 January>>. The Thursday evening one would fit your hours too, but it's full<< and has a waiting list||c: and has no waiting list>>.
  - q: I'm 70. What will it cost me altogether?
    a: |
      You'd pay **<<£145||c:£205||c:£120>>**, as you qualify for the concession but materials are extra. That covers six sessions<<||u: and a certificate at the end>>.
  - q: What if I sign up and then drop out a week before it starts?
    a: |
      <<You wouldn't get your money back at that point.||c:You'd get all your money back at that point.>> Refunds stop <<two weeks||c:two days>> ahead of the first class.<<||u: You could transfer your place to a later group instead.>>
- sources:
  - |
    Fleet register, Ambrose Couriers

    | Van | Fuel | Year | Mileage | Payload | Next service | Status |
    |---|---|---|---|---|---|---|
    | V1 | Diesel | 2017 | 164,000 | 1,400 kg | 2 June | In use |
    | V2 | Electric | 2023 | 28,500 | 800 kg | 19 August | In use |
    | V3 | Diesel | 2020 | 97,200 | 1,250 kg | 11 May | In workshop |
    | V4 | Electric | 2024 | 9,100 | 950 kg | 30 October | In use |

    Diesel vans pay £12 a day to enter the city centre; electric vans are exempt. Vans are replaced at 175,000 miles or ten years, whichever is first.
  answers:
  - q: I have a 900 kg load for the city centre. Which van avoids the charge?
    a: |
      Send **<<V4||c:V2>>**, the only electric van that can carry that much. <<V1 could take the weight||c:V1 couldn't take the weight>>, and as a diesel it would cost £12 for the <<day||c:hour>>.
  - q: Is any van close to being replaced?
    a: |
      V1 is nearest, with <<11,000||c:21,000>> miles to go before the limit. It's the oldest in the fleet too, dating from <<2017||c:2020>>.<<||u: Its replacement will be electric.>>
  - q: Are all the vans on the road?
    a: |
      No, <<three of the four are||c:two of the four are>>, while V3 is in the workshop<<||u: with a gearbox fault>>. V3 is a diesel that can carry <<1,250||c:1,400>> kg.
- sources:
  - |
    Invoice 2207 from Thistledown Joinery to Mr A. Belhaj. Issued 3 April, due 3 May.

    | Item | Qty | Unit price | Amount |
    |---|---|---|---|
    | Oak shelves | 6 | £45 | £270 |
    | Alcove cabinet | 1 | £680 | £680 |
    | Fitting (hours) | 7 | £50 | £350 |
    | Waste removal | 1 | £0 | £0 |
    | Subtotal | | | £1,300 |
    | VAT at 20% | | | £260 |
    | Deposit received | | | -£400 |
    | Balance due | | | £1,160 |

    Payment by bank transfer only. Late payment adds 2% a month. Workmanship is guaranteed for five years.
  answers:
  - q: How much do I still owe, and by when?
    a: |
      You have **<<£1,160||c:£1,560>>** left to pay, with your deposit already taken off. It's due on <<3 May||c:3 April>>. They <<accept only bank transfers||c:accept cards or bank transfers>>.
  - q: What did I pay for labour compared with the furniture?
    a: |
      Fitting came to £350 for <<seven||c:six>> hours' work. The shelves and cabinet together were <<£950||c:£680>> before VAT. Taking the waste away <<cost you nothing||c:added another £45>>.
  - q: What happens if I'm late paying, or a shelf comes loose next year?
    a: |
      Paying late adds 2% for each <<month||c:week>><<||u:, after a short grace period>>. The workmanship has a <<five-year||c:two-year>> guarantee, so next year is well within it.
- sources:
  - |
    {"name": "Lotus Gate Day Spa", "city": "Merriton", "categories": "Day Spas, Massage, Nail Salons", "hours": {"Tuesday": "10:0-19:0", "Wednesday": "10:0-19:0", "Thursday": "10:0-19:0", "Friday": "10:0-19:0", "Saturday": "9:0-18:0", "Sunday": "11:0-16:0"}, "attributes": {"ByAppointmentOnly": true, "GoodForKids": false, "WheelchairAccessible": null, "BusinessParking": {"garage": true, "validated": true, "street": false, "lot": false}, "Sauna": true, "Pool": null}, "business_stars": 3.5, "review_info": [{"review_stars": 5, "review_text": "Anselm worked out a knot I've had for months. Left feeling brand new."}, {"review_stars": 2, "review_text": "My gel manicure chipped in two days and the manager refused to redo it."}, {"review_stars": 3, "review_text": "Nice facial, but you can hear the front desk phone through the walls. Lots of upselling."}]}
  answers:
  - q: Can you give me a balanced description of this spa?
    a: |
      Lotus Gate is an appointment-only spa in Merriton offering massages, nail care and a sauna<<||u: beside a heated pool>>. Opinions are divided, which fits its <<3.5-star||c:2.5-star>> average. One client was delighted with how a stubborn knot was eased, whereas others mention <<a manicure that didn't last||c:a facial that stung>> and pushy selling.
  - q: Where would I park, and is it accessible for my wheelchair?
    a: |
      There's <<a garage, and they validate||c:a garage, but they don't validate>>. <<The data doesn't say whether it's wheelchair accessible.||u:The building is fully wheelchair accessible.>> You <<have to book||c:don't have to book>> before visiting. <<n:I'd check with them first.>>
  - q: Could I bring my daughter, who's eight, on Sunday morning?
    a: |
      The spa is listed as <<not being suitable||c:being well suited>> for children. On Sundays it opens at <<11||c:9>>, and that's its <<shortest||c:longest>> listed day.
- sources:
  - |
    Production report, bottling plant, Tuesday

    line,shift,bottles_filled,rejected,downtime_min,cause,supervisor
    1,day,48000,240,0,,Ekundayo
    1,night,41000,205,55,label jam,Marit
    2,day,52000,1560,20,capper fault,Ekundayo
    2,night,50000,300,0,,Marit
    3,day,0,0,480,planned maintenance,Ekundayo
    3,night,36000,180,30,late restart,Marit

    The target for each line is 45,000 bottles a shift, with rejects under 1%. Planned maintenance does not count against the target. Rejected bottles are crushed and recycled on site. A shift lasts eight hours. Line 2 fills sparkling water; the other lines fill still water. Any unplanned stop of more than 45 minutes must be written up for the plant manager by noon on the next day.
  answers:
  - q: Did we have any quality problems?
    a: |
      Yes, line 2 rejected **<<3%||c:1.5%>>** of its bottles on the <<day||c:night>> shift, against a limit of 1%. That shift also lost 20 minutes to a <<faulty capper||c:label jam>>.
  - q: Why did line 3 make nothing during the day?
    a: |
      It was down for <<scheduled maintenance||c:an unexpected breakdown>> for the whole shift. That <<isn't held||c:is still held>> against its target. It ran again at night and filled 36,000 bottles after a late start<<||u: caused by a missing part>>.
  - q: Does anything need writing up for the plant manager?
    a: |
      Just the 55-minute label jam on line 1, which happened on <<Marit's||c:Ekundayo's>> shift. The other unplanned stops were <<under||c:over>> the 45-minute threshold. The write-up is due by <<midday on Wednesday||c:midday on Thursday>>.
- sources:
  - |
    Admissions, University of Carrowmore, 2025 entry

    | Course | Applicants | Offers | Enrolled | Typical grades | Interview |
    |---|---|---|---|---|---|
    | Medicine | 2,400 | 300 | 210 | AAA | Yes |
    | Law | 1,800 | 900 | 320 | AAB | No |
    | Civil Engineering | 600 | 480 | 140 | ABB | No |
    | Music | 250 | 150 | 60 | BBB | Audition |

    Applicants from partner schools may receive an offer one grade lower, except in Medicine. The deadline is 15 October for Medicine and 29 January for all other courses.
  answers:
  - q: Which course is hardest to get into?
    a: |
      **Medicine** is, with only one applicant in <<eight||c:four>> getting an offer. It also asks for the highest grades and involves an interview<<||u: and an aptitude test>>. The best odds are in <<Civil Engineering||c:Music>>.
  - q: I go to a partner school and want to do Law. What should I know?
    a: |
      The usual offer is AAB, but <<you might be given||c:you're guaranteed>> one a grade lower. <<Half||c:A third>> of applicants got an offer for 2025, and there's no interview. Apply by <<29 January||c:15 October>>.
  - q: Which course ends up with the most students?
    a: |
      Law has the biggest intake, at <<320||c:900>>, even though Medicine attracts more applications. Music is the smallest with 60<<||u:, owing to limited studio space>>. It's the only one that asks you to <<audition||c:attend an interview>>.
- sources:
  - |
    # Harbour Grill children's and breakfast menus
    ## Breakfast (until 11:30; until 13:00 on Sundays)
    | Dish | Price | Comes with |
    |---|---|---|
    | Full grill | $16 | Toast and coffee |
    | Buttermilk pancakes | $12 | Maple syrup |
    | Smoked trout bagel | $14 | Side salad |
    | Oat porridge | $7 | Stewed apple |
    ## Children (10 and under, all day)
    | Dish | Price | Comes with |
    |---|---|---|
    | Mini pancakes | $6 | Juice |
    | Fish fingers | $8 | Peas and juice |

    Coffee is $3.50, with free refills. Add bacon to any dish for $3.
  answers:
  - q: Can I still get pancakes at noon on Saturday?
    a: |
      <<Not from the breakfast menu, which ends at 11:30 that day.||c:Yes, from the breakfast menu, which runs until 1 pm that day.>> Breakfast only runs later on <<Sundays||c:Fridays>>. Children aged <<ten||c:twelve>> or younger can have the mini pancakes at any time.
  - q: Is the full grill better value than the bagel if I want coffee?
    a: |
      It works out <<cheaper||c:dearer>>, as its $16 price already includes coffee. The bagel plus a coffee would be **<<$17.50||c:$17>>**. Refills are <<on the house||c:half price>>.
  - q: What's the cheapest breakfast for an adult?
    a: |
      That's the porridge, at <<$7||c:$6>>. It's served with <<stewed apple||c:maple syrup>><<||u: and can be made with oat milk>>. The next step up is the pancakes, for $5 more.
- sources:
  - |
    {"account": "Greaves Architects", "plan": "Studio", "seats": {"purchased": 6, "used": 5}, "sso_enabled": false, "users": [{"name": "Ludmila", "role": "owner", "two_factor": true, "last_login": "2025-06-10"}, {"name": "Osric", "role": "admin", "two_factor": false, "last_login": "2025-06-09"}, {"name": "Bao", "role": "editor", "two_factor": true, "last_login": "2025-06-10"}, {"name": "Fenella", "role": "editor", "two_factor": false, "last_login": "2025-01-17"}, {"name": "Jorrit", "role": "viewer", "two_factor": true, "last_login": null}], "permissions": {"billing": ["owner"], "invite_users": ["owner", "admin"], "edit_drawings": ["owner", "admin", "editor"]}, "storage_gb": {"used": 410, "limit": 500}, "renews": "2025-11-01", "auto_renew": true}
  answers:
  - q: Who hasn't turned on two-factor?
    a: |
      **Osric** and **<<Fenella||c:Jorrit>>** are the two without it. Osric is <<an admin||c:the owner>>, so that account can invite other people. Single sign-on <<is switched off||c:is switched on>> for the firm.
  - q: Can Bao add our new hire, and do we have a seat for her?
    a: |
      <<Bao can't, as only Ludmila and Osric may send invitations.||c:Bao can, as editors are allowed to send invitations.>> You have <<one seat||c:two seats>> spare.<<||u: Any seats beyond that are billed pro rata.>>
  - q: Give me a quick health check of the account.
    a: |
      You're on the Studio plan, which <<renews by itself||c:must be renewed by hand>> on 1 November. There's <<90 GB||c:410 GB>> of storage left. Fenella hasn't signed in since January<<||u: because she's on leave>>, and no login date is recorded for Jorrit.
- sources:
  - |
    House sales in Quenby parish, first half of the year

    | Address | Type | Beds | Asking | Sold for | Days on market |
    |---|---|---|---|---|---|
    | 4 Sexton Row | Terrace | 2 | £210,000 | £218,000 | 9 |
    | The Old Forge | Detached | 4 | £595,000 | £550,000 | 142 |
    | 17 Glebe Road | Semi | 3 | £320,000 | £320,000 | 31 |
    | Flat 2, Mill House | Flat | 1 | £145,000 | £139,000 | 66 |
    | 22 Glebe Road | Semi | 3 | £335,000 | £328,000 | 40 |

    Mill House is leasehold; the others are freehold.
  answers:
  - q: Are homes going for over the asking price?
    a: |
      Mostly not: <<just one||c:only two>> of the five did. The Sexton Row terrace fetched <<£8,000||c:£18,000>> extra and was the quickest to sell<<||u: after a bidding war>>.
  - q: I own a three-bed semi on Glebe Road. What have similar ones made?
    a: |
      Two have sold, for £320,000 and <<£328,000||c:£335,000>>. Both found buyers within <<40 days||c:30 days>>. The cheaper one got <<exactly||c:a little under>> what it was listed at.
  - q: Which property struggled most?
    a: |
      The Old Forge took longest, sitting on the market for <<142||c:66>> days. It went for £45,000 below asking<<||u: because it needed a new roof>>. It was still the <<most expensive||c:second most expensive>> sale on the list.
- sources:
  - |
    Sable Insurance Group, underwriting summary (amounts in thousands)

    | Line | Premiums earned | Claims | Expenses | Result | Combined ratio |
    |---|---|---|---|---|---|
    | Motor | $80,000 | $62,000 | $22,000 | $(4,000) | 105% |
    | Home | $50,000 | $31,000 | $14,000 | $5,000 | 90% |
    | Travel | $10,000 | $4,500 | $3,500 | $2,000 | 80% |
    | Pet | $20,000 | $14,600 | $5,000 | $400 | 98% |

    A combined ratio under 100% means an underwriting profit. Investment income of $6,200 is not included above. Motor prices will rise by 9% in July.
  answers:
  - q: Is their biggest line also their most profitable?
    a: |
      No, Motor takes in the most premiums but is the only line making a loss, of <<$4 million||c:$4,000>>. <<Home||c:Travel>> earns the most in dollars. Motor prices are set to go up 9% in July<<||u: to offset higher repair costs>>.
  - q: What does the 98% for Pet mean?
    a: |
      It means claims and expenses used up nearly all of the premiums, leaving a slim <<profit||c:loss>>. The result for that line was <<$400,000||c:$2 million>>. Travel has the best ratio, at <<80%||c:90%>>.
  - q: What did they make from underwriting overall?
    a: |
      The four lines net out to a profit of **<<$3.4 million||c:$11.4 million>>**. That's <<before||c:after>> counting $6.2 million earned on investments<<||u:, most of it from government bonds>>.
- sources:
  - |
    Duty pharmacies, Easter weekend

    | Pharmacy | Area | Friday | Saturday | Sunday | Monday | Delivers |
    |---|---|---|---|---|---|---|
    | Abara's | Town centre | 10-16 | 9-18 | Closed | 10-16 | Yes |
    | Crossgate Chemist | Westfield | Closed | 9-13 | Closed | Closed | No |
    | Medlar Pharmacy | Retail park | 8-20 | 8-22 | 11-14 | 8-20 | No |
    | Vane & Son | Harbourside | Closed | 9-17 | Closed | 14-17 | Yes |

    Deliveries are made on Saturday only and must be requested by noon. Outside these hours, call the nurse line for urgent medicines.
  answers:
  - q: Is anywhere open on Easter Sunday?
    a: |
      Only **Medlar Pharmacy** is, out at the <<retail park||c:harbourside>>. You'll have a three-hour window, from <<11 am to 2 pm||c:2 pm to 5 pm>>. For anything urgent at other times, <<ring the nurse line||u:go to the hospital dispensary>>.
  - q: I'm housebound. Can someone bring my prescription on Monday?
    a: |
      <<Unfortunately not, as Saturday is the only delivery day.||c:Yes, as Monday is one of the delivery days.>> Abara's and <<Vane & Son||c:Medlar>> are the two that offer the service. You'd need to ask by midday<<||u:, and there's no charge>>.
  - q: When is my local one in Westfield open?
    a: |
      Crossgate Chemist opens just once over the weekend, on <<Saturday||c:Friday>> from 9 to 1. It <<doesn't deliver||c:also delivers>>. If you need somewhere later on Saturday, Medlar stays open until <<10 pm||c:8 pm>>.
- sources:
  - |
    {"game": "Lanterns of Quay Street", "publisher": "Odd Heron", "year": 2021, "players": {"min": 2, "max": 5, "best": 4}, "minutes": {"min": 45, "max": 75}, "age": "10+", "cooperative": false, "solo_mode": false, "complexity_out_of_5": 2.3, "colour_blind_friendly": null, "price_usd": 44, "languages": ["English", "German", "Korean"], "expansions": [{"name": "Night Market", "adds": "a sixth player", "price_usd": 22, "in_print": true}, {"name": "The Hermit", "adds": "solo play", "price_usd": 15, "in_print": false}], "score": 7.8, "comments": [{"score": 9, "text": "Taught it to my parents in ten minutes. Gorgeous wooden pieces."}, {"score": 5, "text": "Flat with two players, and the last round drags."}]}
  answers:
  - q: Describe this game for someone who's never heard of it.
    a: |
      Lanterns of Quay Street is a <<competitive||c:cooperative>> game for two to five people, aged ten and up. A session takes <<up to an hour and a quarter||c:at least an hour and a quarter>>. One player found it quick to teach and admired the wooden components<<||u:, which are easy for colour-blind players to tell apart>>.
  - q: There are six of us. What would we need to buy?
    a: |
      You'd need the base game plus the <<Night Market||c:Hermit>> expansion, for **<<$66||c:$59>>** in total. The game is said to be at its best with <<four||c:five>>, though.
  - q: Can I play on my own, or with just my partner?
    a: |
      Solo play needs The Hermit expansion, which is <<out of print||c:still in print>>. Two players <<is allowed||c:isn't allowed>> in the base game. One commenter did find it <<dull||c:at its most exciting>> at that count.
- sources:
  - |
    Email campaign results, Marigold Garden Supply

    campaign,sent,opened,clicked,orders,unsubscribed,send_day
    Spring bulbs,20000,7000,900,140,30,Tuesday
    Tool sale,20000,5200,1300,260,45,Friday
    Compost guide,12000,5400,480,20,6,Sunday
    Last chance,20000,3800,600,110,190,Friday

    The compost guide went only to customers who had bought in the past year; the rest went to the whole list. Orders are counted if they are placed within three days of a click. The tool sale offered 25% off, and the last chance email repeated that offer on its final day. Opens may be overstated, because some mail apps load images automatically. Revenue per campaign is not tracked in this report.
  answers:
  - q: Which email worked best?
    a: |
      The **tool sale** led on both clicks and orders, bringing in <<260||c:140>> purchases. The compost guide had the best open rate, at <<45%||c:35%>>. <<The report doesn't show how much money each one made.||u:The tool sale also had the highest average order value.>>
  - q: Did the reminder annoy people?
    a: |
      It may have, as <<190||c:45>> people unsubscribed, more than for the other three put together. It was also opened the <<least||c:most>>. Still, it produced 110 orders<<||u:, mostly from first-time buyers>>.
  - q: Why was the compost guide sent to fewer people?
    a: |
      It was limited to people who'd <<made a purchase in the last 12 months||c:never made a purchase>>. That meant <<8,000||c:12,000>> fewer recipients than the others. It was also the only one sent on a <<weekend||c:Friday>>.
- sources:
  - |
    Orchestra seating and prices, Vellacott Hall

    | Section | Matinee | Evening | Seats left (Sat evening) | Access | View |
    |---|---|---|---|---|---|
    | Stalls | £38 | £52 | 2 | Level | Full |
    | Circle | £44 | £60 | 0 | Lift | Full |
    | Upper circle | £24 | £33 | 41 | 58 steps | Full |
    | Slips | £10 | £14 | 12 | 58 steps | Restricted |

    Under-26s pay half price at matinees. A £2.50 fee is added to each order, not each ticket. Tickets can be exchanged up to 48 hours ahead but are never refunded.
  answers:
  - q: Can four of us get seats with a clear view on Saturday evening?
    a: |
      Yes, but only in the **upper circle**, where tickets are <<£33||c:£24>> each. The stalls are down to two seats, and the circle <<has sold out||c:has just one left>>. Be ready for <<58||c:41>> steps.
  - q: I'm 22. What's a matinee in the stalls going to cost me?
    a: |
      Your ticket would be half price, at **<<£19||c:£26>>**. There's a £2.50 fee per <<order||c:ticket>> on top.<<||u: You'll need to show proof of age at the door.>>
  - q: Why are the slips so cheap, and can I get my money back if I hate them?
    a: |
      They're the only seats with <<a partly blocked view||c:no lift access>>. <<The hall doesn't give refunds at all.||c:The hall gives refunds up to two days ahead.>> You can swap tickets with at least 48 hours' notice<<||u: by calling the box office>>.
- sources:
  - |
    Bird count, Saltern Marsh, January totals

    | Species | 2022 | 2023 | 2024 | 2025 | Status |
    |---|---|---|---|---|---|
    | Avocet | 40 | 55 | 72 | 96 | Amber |
    | Curlew | 310 | 280 | 245 | 190 | Red |
    | Brent goose | 1,200 | 1,450 | 900 | 1,380 | Amber |
    | Little egret | 18 | 18 | 19 | 18 | Green |
    | Spoonbill | 0 | 0 | 0 | 3 | Amber |

    The 2024 count was cut short by fog. Red marks the highest conservation concern. A new lagoon was dug in autumn 2022.
  answers:
  - q: What trends do you see?
    a: |
      Avocets have increased every year and have <<more than doubled||c:more than tripled>> since 2022. Curlews have gone steadily the other way<<||u: as their nesting grounds disappear>>. Egret numbers have <<barely budged||c:swung widely>>.
  - q: Should we read much into the drop in geese in 2024?
    a: |
      Perhaps not, because <<fog||c:flooding>> ended that year's count early. Numbers bounced back to <<1,380||c:1,450>> the next January. Brent geese were the most numerous species listed in <<all four years||c:every year but 2024>>.
  - q: Anything new or worrying this year?
    a: |
      Three spoonbills turned up in 2025, <<after none in the previous three counts||c:up from a single bird the year before>><<||u:, drawn by the new lagoon>>. The worry is the curlew, the only red-listed bird here, now down to <<190||c:245>>.
- sources:
  - |
    {"order": "W-77310", "placed": "2025-02-03", "customer": "Ingrid Solheim", "shipments": [{"id": 1, "items": ["Desk frame"], "carrier": "Haulwell", "status": "delivered", "delivered_on": "2025-02-06", "signed_by": null, "left_at": "side porch"}, {"id": 2, "items": ["Walnut desktop"], "carrier": "Haulwell", "status": "in_transit", "eta": "2025-02-11", "signature_required": true}, {"id": 3, "items": ["Cable tray", "Monitor arm"], "carrier": null, "status": "backordered", "eta": null}], "payment": {"total_usd": 740, "charged_usd": 620, "rule": "Items are charged when they ship"}, "assembly_service": false, "gift": false, "can_cancel": {"1": false, "2": false, "3": true}}
  answers:
  - q: Where's the rest of my desk? I only got the frame.
    a: |
      The walnut top is on its way and should arrive on **February <<11||c:6>>**. <<Someone will have to sign for it.||c:Nobody has to sign for it.>> The cable tray and monitor arm are on backorder, <<with no date given yet||u:and should follow a week later>>.
  - q: Why was I charged less than the total?
    a: |
      You're billed for each item only <<once it's dispatched||c:once it's delivered>>. The remaining <<$120||c:$620>> is for the two backordered accessories. You <<can still cancel||c:can no longer cancel>> those.
  - q: Who took in the first parcel?
    a: |
      <<No signature is recorded for it.||u:A neighbour signed for it.>> Haulwell left it at the <<side porch||c:front desk>> on February 6, <<three||c:five>> days after you ordered.
- sources:
  - |
    Exchange desk rates, Pellucid Travel Money, per 1 pound

    | Currency | We sell | We buy back | Last week (sell) | In stock |
    |---|---|---|---|---|
    | Euro | 1.15 | 1.25 | 1.13 | Yes |
    | US dollar | 1.24 | 1.36 | 1.27 | Yes |
    | Japanese yen | 188 | 210 | 188 | Order 2 days ahead |
    | Polish zloty | 4.80 | 5.50 | 4.75 | Yes |

    Commission is £3 on amounts under £300, otherwise nothing. We buy back notes but not coins. Photo ID is required for card payments.
  answers:
  - q: How many euros will I get for £400?
    a: |
      You'd get **<<€460||c:€500>>**, and at that amount there's <<no commission||c:a £3 commission>>. The rate is a touch <<better||c:worse>> for you than last week's.
  - q: Can I walk in and pick up yen today?
    a: |
      <<No, yen is the one currency you have to order, two days in advance.||c:Yes, yen is held in stock like the other three currencies.>> The rate is <<unchanged from||c:higher than>> last week, at 188 to the pound. Bring photo ID if you're paying <<by card||u:in cash>>.
  - q: I've got leftover dollars, some of it in coins. Will they take it all?
    a: |
      <<They'll take the notes but not the coins.||c:They'll take both the notes and the coins.>> You'll get £1 for every <<$1.36||c:$1.24>><<||u:, as long as you have your original receipt>>.
- sources:
  - |
    Project tracker: Millrace footbridge

    | Task | Owner | Planned finish | Forecast finish | Complete | Depends on |
    |---|---|---|---|---|---|
    | Survey | Anneke | 7 Feb | 5 Feb | 100% | - |
    | Foundations | Joaquim | 28 Mar | 11 Apr | 70% | Survey |
    | Steel fabrication | Delphine | 18 Apr | 18 Apr | 55% | Survey |
    | Deck lift | Joaquim | 2 May | 16 May | 0% | Foundations, steel |
    | Lighting | Unassigned | 30 May | 30 May | 0% | Deck lift |

    Foundations were held up by high river levels. The opening on 14 June is not at risk.
  answers:
  - q: Are we on schedule?
    a: |
      Not entirely, as the foundations and the deck lift are each running <<two weeks||c:a month>> late. The groundwork was delayed by <<the river being high||u:a shortage of concrete>>. The June opening <<is still safe||c:is now in doubt>>.
  - q: What's finished and what hasn't started?
    a: |
      Only the survey is done, and Anneke wrapped it up two days <<early||c:late>>. The deck lift and <<lighting||c:steel fabrication>> haven't begun. <<Nobody has been given||c:Delphine has been given>> the lighting job.
  - q: What is Joaquim responsible for?
    a: |
      Joaquim has the foundations, now <<70%||c:55%>> done, and the deck lift. The lift is expected to finish on <<16 May||c:2 May>>, and it relies on Delphine's steelwork as well.<<||u: A crane has already been booked for it.>>
