- sources:
  - |
    {"name": "Ember & Oak", "categories": "Steakhouses", "city": "Calloway", "business_stars": 4.5, "attributes": {"RestaurantsReservations": true, "RestaurantsTakeOut": <<false||null>>, "OutdoorSeating": <<null||false>>, "Valet": true}}
  a: |
    Ember & Oak, a 4.5-star steakhouse in Calloway, will hold a table and park your car, although <<u:meals can't be taken away||u:all of its seating is indoors>>.
- sources:
  - |
    {"name": "Henrike Daal", "role": "conductor", "born": "1966-12-02", "as_of": "<<2024-06-01||2024-12-20>>", "orchestra": "Zeeland Philharmonic", "since": 2010, "instrument": "viola"}
  a: |
    Now <<c:57||c:58>>, the violist Henrike Daal has conducted the Zeeland Philharmonic since 2010.
- sources:
  - |
    {"league": "Coast Division", "team": "Marlin Bay", "season": "2023/24", "home": {"won": <<12||4>>, "drawn": 3, "lost": <<4||12>>}, "away": {"won": <<4||12>>, "drawn": 3, "lost": <<12||4>>}, "position": 9}
  a: |
    Marlin Bay finished ninth with 16 victories, three quarters of which came <<c:in front of their own supporters||c:on their travels>>.
- sources:
  - |
    {"area": "Cairn Moor", "valleys": {"precip": "<<rain||snow>>", "temp_c": 1}, "above_600m": {"precip": "snow", "temp_c": -4}, "gusts_mph": 55, "valid": "Monday"}
  a: |
    Monday brings gusts of 55 mph to Cairn Moor, with snow falling <<c:on the high ground only||c:at low levels as well as high>>.
- sources:
  - |
    {"monitor": "Prisma 27Q", "inches": 27, "refresh_hz": 165, "ports": {"HDMI": <<2||1>>, "DisplayPort": <<1||2>>}, "speakers": false, "panel": "IPS"}
  a: |
    The 27-inch Prisma refreshes at 165 Hz and has a pair of <<c:HDMI||c:DisplayPort>> inputs, but you'll need your own speakers.
- sources:
  - |
    {"company": "Larkspur Mills", "founded": 1891, "founder": "<<Edith Crane||Walter Noy>>", "ceo": "Priya Raman", "first_chairman": "<<Walter Noy||Edith Crane>>", "products": ["blankets", "tweed"], "town": "Hawkden"}
  a: |
    Started by <<c:Edith Crane||c:Walter Noy>> in the 1890s and run today by Priya Raman, Larkspur Mills makes blankets and tweed in Hawkden.
- sources:
  - |
    {"site": "recipes.example", "visits": {"Thu": 4100, "Fri": 3900, "Sat": <<7800||2100>>, "Sun": <<8200||1900>>, "Mon": 4000}, "bounce_rate": 0.46}
  a: |
    Traffic sat near 4,000 visits on the working days and roughly <<c:doubled||c:halved>> over the weekend.
- sources:
  - |
    {"name": "Tidewater Tacos", "type": "food truck", "schedule": {"Tuesday": "<<Civic Plaza||Pier 4>>", "Thursday": "<<Pier 4||Civic Plaza>>", "Saturday": "Farmers Market"}, "serving": "11:00-14:00", "stars": 4.5}
  a: |
    Tidewater Tacos does lunch three days a week, pulling up at the pier on <<c:Thursdays||c:Tuesdays>> and the farmers market on Saturdays.
- sources:
  - |
    {"title": "Quiet Engines", "type": "documentary", "year": 2016, "awards": [{"name": "Silver Reel, editing", "result": "<<won||nominated>>"}, {"name": "Silver Reel, score", "result": "<<nominated||won>>"}], "minutes": 88}
  a: |
    The 88-minute documentary Quiet Engines was up for two Silver Reels and took home the one for its <<c:editing||c:music>>.
- sources:
  - |
    {"city": "Nueva Aldana", "country": "Chile", "founded": 1742, "population": 186000, "population_rank_in_region": <<1||2>>, "economy": ["copper", "fishing"], "climate": "desert"}
  a: |
    Nueva Aldana, <<c:the biggest||c:the second-biggest>> city in its region with 186,000 people, lives off copper and fishing.
- sources:
  - |
    {"name": "Polished Nail Studio", "stars": 2.5, "reviews": 94, "snippet": {"date": "2022-03-11", "text": "<<Third||First>> time here. Gel chipped within two days, though the staff were sweet about it."}}
  a: |
    At this 2.5-star salon, a <<c:returning||c:new>> customer found the staff kind but complained that the manicure didn't last.
- sources:
  - |
    {"bout": "lightweight title", "winner": "<<Kofi Mensa||Luca Brandi>>", "loser": "<<Luca Brandi||Kofi Mensa>>", "method": "KO", "round": 7, "scheduled_rounds": 12, "city": "Accra"}
  a: |
    Brandi <<c:was knocked out by||c:knocked out>> Mensa in the seventh of twelve scheduled rounds in their Accra title fight.
- sources:
  - |
    {"tent": "Ridgeback 2", "persons": 2, "seasons": 3, "packed_g": <<1850||2350>>, "doors": 2, "freestanding": true, "footprint_included": false}
  a: |
    The Ridgeback is a two-door, freestanding tent for two that packs down to <<c:under||c:over>> two kilos, with no groundsheet supplied.
- sources:
  - |
    {"library": "Ashgrove Branch", "hours": {"Mon": "<<13||09>>:00-17:00", "Tue": "09:00-17:00", "Wed": "<<09||13>>:00-17:00", "Thu": "09:00-17:00"}, "computers": 8, "study_rooms": null}
  a: |
    Ashgrove library, which has eight computers, closes at five from Monday to Thursday and opens only for the afternoon on <<c:Mondays||c:Wednesdays>>.
- sources:
  - |
    {"name": "Rafael Ibarrola", "occupation": "chef", "born": 1974, "partner": "Lena Voigt", "children": [{"name": "Alex", "sex": "<<F||M>>"}, {"name": "Noa", "sex": "F"}, {"name": "Kim", "sex": "M"}], "restaurant": "Brasa Norte"}
  a: |
    Rafael Ibarrola, the chef at Brasa Norte, has <<c:two daughters and a son||c:two sons and a daughter>>.
- sources:
  - |
    {"pair": "EUR/USD", "close": {"Mon": <<1.071||1.094>>, "Tue": 1.078, "Wed": 1.083, "Thu": 1.088, "Fri": <<1.094||1.071>>}, "feed": "demo"}
  a: |
    The euro ended Friday <<c:stronger||c:weaker>> against the dollar than it was at Monday's close, having passed 1.08 midweek.
- sources:
  - |
    {"name": "Hostel Kompas", "city": "Ljubljana", "beds": 64, "included": {"breakfast": <<true||false>>, "linen": true, "towels": <<false||true>>}, "curfew": null, "from_eur": 22}
  a: |
    Beds at the Kompas in Ljubljana start at €22, a price that covers sheets and <<c:your morning meal||c:a towel>>.
- sources:
  - |
    {"album": "Nine Bridges", "artist": "Odile Marchetti", "recorded": "<<1971||1993>>", "released": "1994-04-18", "genre": "folk", "length": "42:10", "producer": "Hal Dunning"}
  a: |
    Nine Bridges, a folk record produced by Hal Dunning, appeared in 1994, <<c:more than two decades||c:the year>> after it was taped.
- sources:
  - |
    {"match": "Vale United 2-1 Corran City", "events": [{"min": 12, "goal": "<<Corran||Vale>>"}, {"min": 58, "goal": "<<Vale||Corran>>"}, {"min": 89, "goal": "Vale"}], "referee": "S. Obi"}
  a: |
    Having <<c:conceded||c:scored>> the opening goal, Vale United beat Corran City 2–1 with a winner in the 89th minute.
- sources:
  - |
    {"species": "Dusky reed frog", "length_mm": {"male": <<24||33>>, "female": <<33||24>>}, "habitat": "marshes", "active": "nocturnal", "status": "Vulnerable"}
  a: |
    The dusky reed frog is a marsh dweller that comes out at night, and its <<c:females||c:males>> are the larger sex.
- sources:
  - |
    {"name": "Mama Zuri's", "cuisine": "Ethiopian", "stars": 5.0, "review_count": <<9||900>>, "price": "$", "vegan_options": true, "halal": null, "city": "Brookline Falls"}
  a: |
    Mama Zuri's is an inexpensive Ethiopian place with vegan dishes and a five-star score drawn from <<c:fewer than ten||c:several hundred>> reviews.
- sources:
  - |
    {"flight": "LV 218", "from": "<<Nairobi||Muscat>>", "to": "<<Muscat||Nairobi>>", "duration": "4h55m", "stops": 0, "meal": true, "wifi": null, "aircraft": "narrow-body"}
  a: |
    LV 218 is a nonstop of nearly five hours that lands in <<c:Muscat||c:Nairobi>>, with food served on board.
- sources:
  - |
    {"town": "Eskeby", "week": [{"d": "Mon", "max": <<21||12>>}, {"d": "Tue", "max": <<18||15>>}, {"d": "Wed", "max": <<15||18>>}, {"d": "Thu", "max": <<12||21>>}], "unit": "C", "precipitation": "none"}
  q: |
    Summarise the outlook.
  a: |
    Eskeby has four dry days ahead, each three degrees <<c:cooler||c:warmer>> than the one before.
- sources:
  - |
    {"stadium": "Foundry Park", "opened": 1926, "renovated": 2008, "capacity": 24500, "roof": "<<retractable||none>>", "surface": "grass", "tenant": "Ironside FC"}
  a: |
    Ironside FC's 24,500-seat home, opened in the twenties and refurbished in 2008, has a grass pitch <<c:that can be covered over||c:that is always open to the sky>>.
- sources:
  - |
    {"watch": "Tempo Trail", "sensors": {"gps": true, "heart_rate": true, "blood_oxygen": <<true||null>>, "ecg": <<false||true>>}, "battery_days": 14, "price_eur": 199}
  a: |
    The €199 Tempo Trail runs for a fortnight on a charge, follows your route and pulse, and <<u:can measure the oxygen in your blood||c:can take an electrocardiogram>>.
- sources:
  - |
    {"name": "Clara Wendt", "occupation": "physicist", "education": [{"degree": "BSc", "at": "<<Leiden||Uppsala>>", "year": 1984}, {"degree": "PhD", "at": "<<Uppsala||Leiden>>", "year": 1989}], "field": "optics"}
  a: |
    Clara Wendt, who works in optics, earned her doctorate at <<c:Uppsala||c:Leiden>> five years after her first degree.
- sources:
  - |
    {"venue": "The Cellar Door", "type": "nightclub", "min_age": 21, "BestNights": {"thursday": <<true||false>>, "friday": <<false||true>>, "saturday": true}, "music": {"dj": true, "live": null}}
  a: |
    This 21-and-over club has a DJ and is at its best on <<c:Thursdays||c:Fridays>> and Saturdays.
- sources:
  - |
    {"crop": "barley", "farm": "Nether Coombe", "tonnes_per_ha": {"2019": 6.2, "2020": 6.1, "2021": <<3.4||6.3>>, "2022": 6.2, "2023": 6.1}, "irrigated": false}
  a: |
    Nether Coombe's unirrigated barley yielded about six tonnes a hectare from 2019 to 2023, <<c:bar a collapse in 2021||c:with hardly a wobble>>.
- sources:
  - |
    {"golfer": "Maeve Tolan", "tournament": "Links Classic", "par": 72, "rounds": [<<75, 70, 69, 66||66, 70, 69, 75>>], "total": 280, "place": 2}
  a: |
    Maeve Tolan was runner-up at eight under, playing her best golf in the <<c:closing||c:opening>> round.
- sources:
  - |
    {"newspaper": "The Weald Courier", "founded": 1847, "frequency": "weekly", "format": "tabloid", "print_edition": "<<ceased 2020||ongoing>>", "website": "courier.example (updated daily)", "owner": "Downs Media"}
  a: |
    The Weald Courier, a Downs Media title dating from the 1840s, <<c:now lives on only online||c:still appears on paper as well as online>>.
- sources:
  - |
    {"name": "Paws & Claws Vets", "treats": {"dogs": true, "cats": true, "reptiles": <<false||null>>}, "emergency_line": "24h", "rating": 4.7, "home_visits": true}
  a: |
    Paws & Claws cares for cats and dogs and answers emergencies at any hour, <<u:but it doesn't see reptiles||s:and its vets make house calls>>.
- sources:
  - |
    {"e_bike": "Strada Volt", "motor_w": 250, "motor_position": "<<rear hub||front hub>>", "brakes": {"front": "<<disc||drum>>", "rear": "<<drum||disc>>"}, "range_km": 80, "kg": 22}
  a: |
    Good for 80 km and weighing 22 kg, the Strada Volt is driven through its <<c:back||c:front>> wheel.
- sources:
  - |
    {"election": "Dunmere mayoral", "year": 2022, "turnout_pct": 47, "results": [{"name": "H. Baptiste", "incumbent": <<true||false>>, "pct": 54}, {"name": "G. Lowe", "incumbent": <<false||true>>, "pct": 46}]}
  a: |
    Fewer than half of voters turned out as Baptiste <<c:held on to the mayoralty||c:unseated the sitting mayor>> by eight points.
- sources:
  - |
    {"name": "Kettle Black Coffee", "city": "Arden", "hours": {"weekdays": "<<6:30||8:00>>-16:00", "weekends": "<<8:00||6:30>>-16:00"}, "roasts_own_beans": true, "stars": 4.0}
  a: |
    Kettle Black roasts its own coffee in Arden. It closes at four every day, and on Saturdays and Sundays it opens ninety minutes <<c:later||c:earlier>> than usual.
- sources:
  - |
    {"lake": "Orrevatn", "country": "Norway", "max_depth_m": 212, "area_km2": 38, "inflow": "<<Skala River||Vesle River>>", "outflow": "<<Vesle River||Skala River>>", "islands": 3}
  a: |
    More than 200 metres deep and dotted with three islands, this Norwegian lake is <<c:fed||c:drained>> by the Skala.
- sources:
  - |
    {"opera": "The Glass Ferryman", "composer": "Anton Reval", "composer_lifespan": "1840-<<1899||1911>>", "premiere": "1903-02-14", "premiere_city": "Riga", "acts": 3}
  a: |
    Reval's three-act opera was first staged in Riga in 1903, <<c:after the composer had died||c:during the composer's lifetime>>.
- sources:
  - |
    {"tides": "Port Sallow", "date": "9 August", "events": [{"time": "06:10", "type": "<<high||low>>"}, {"time": "12:25", "type": "<<low||high>>"}, {"time": "18:35", "type": "<<high||low>>"}], "sunrise": "05:48"}
  a: |
    The sun is up before six at Port Sallow on 9 August, and the tide will be right <<c:out||c:in>> shortly after midday.
- sources:
  - |
    {"player": "Jalen Okoro", "team": "Summit Elk", "minutes": 36, "points": 28, "rebounds": <<11||6>>, "assists": <<6||11>>, "turnovers": 2}
  a: |
    Okoro posted a double-double for the Elk in 36 minutes, adding eleven <<c:boards||c:assists>> to his 28 points.
- sources:
  - |
    {"name": "Seoul Garden BBQ", "city": "Fairhaven", "stars": 4.0, "attributes": {"Reservations": true, "GoodForGroups": true, "Parking": null}, "reviews": [{"stars": 5, "text": "Came for my <<sister's||own>> birthday. The short rib was melt-in-the-mouth and they kept refilling the side dishes."}, {"stars": 2, "text": "Smoky room and our clothes smelled for days. The bill was more than we expected too."}]}
  a: |
    One guest, who was celebrating <<c:a sibling's birthday||c:their own birthday>>, praised the tender short rib, while another grumbled about smoke and cost.
- sources:
  - |
    {"sofa": "Linden 3-seater", "width_cm": 214, "cover": {"fabric": "linen", "removable": <<true||false>>}, "legs": "oak", "sofa_bed": false, "assembly": "legs only"}
  a: |
    The Linden seats three on oak legs, measures just over two metres across, and its linen cover <<c:comes off||c:is fixed in place>>.
- sources:
  - |
    {"club": "Tamar Valley RFC", "founded": 1902, "ground": "Mill Meadow", "colours": ["green", "gold"], "titles": [1958, <<1961||1984>>, 1967], "division": "South West 2"}
  a: |
    Tamar Valley, who play in green and gold, have been champions three times, most recently in the <<c:sixties||c:eighties>>.
- sources:
  - |
    {"patient_log": "resting pulse", "bpm": [{"week": 1, "v": 78}, {"week": 2, "v": <<70||78>>}, {"week": 3, "v": <<70||78>>}, {"week": 4, "v": 70}], "device": "wrist"}
  a: |
    Resting pulse came down eight beats over the four weeks, with the whole drop arriving in week <<c:two||c:four>>.
- sources:
  - |
    {"name": "Grain & Grape", "type": "liquor store", "stars": 4.0, "tastings": "Fridays", "attributes": {"Delivery": <<null||true>>, "BikeParking": true, "Wheelchair": true}}
  a: |
    Grain & Grape holds tastings every Friday, is accessible by wheelchair and <<s:has somewhere to leave a bicycle||u:will deliver your bottles to you>>.
- sources:
  - |
    {"name": "Milan Horvat", "sport": "handball", "playing_career": "1988-2003", "coaching_career": "2005-<<2019||present>>", "born": "Osijek", "international_goals": 412, "height_m": 1.96}
  a: |
    Osijek-born Milan Horvat scored over 400 international goals as a player and <<c:is no longer||c:is still>> working as a coach.
- sources:
  - |
    {"course": "Intro to Ceramics", "weeks": 8, "day": "Tuesday", "time": "<<18:30-20:30||08:30-10:30>>", "fee_nzd": 260, "clay_included": true, "max_students": 10}
  a: |
    Up to ten students meet on Tuesday <<c:evenings||c:mornings>> for eight weeks, and the $260 fee covers the clay.
- sources:
  - |
    {"earthquake": "Gulf of Serra", "magnitude": 6.1, "depth_km": 14, "local_time": "03:12", "deaths": <<0||17>>, "injured": <<17||0>>, "tsunami": false}
  a: |
    The magnitude 6.1 quake struck in the small hours and <<c:hurt||c:killed>> seventeen people, but raised no tsunami.
- sources:
  - |
    {"printer": "Inkwell M40", "technology": "laser", "colour": false, "ppm": 32, "duplex": {"print": <<true||false>>, "scan": <<false||true>>}, "fax": null}
  a: |
    The M40 is a 32-page-a-minute monochrome laser that can <<c:print but not scan||c:scan but not print>> both sides of a sheet.
- sources:
  - |
    {"festival": "Reed & Brass", "genre": "jazz", "first_held": 1985, "held": "<<every year||every two years>>", "month": "July", "location": "Pärnu", "visitors": 30000}
  a: |
    Reed & Brass is <<c:an annual||c:a biennial>> July jazz festival in Pärnu, going back to the mid-eighties, that draws some 30,000 people.
- sources:
  - |
    {"tie": "Continental Trophy semi-final", "first_leg": "Sporting Alva <<3-0||1-0>> Dinamo Kesh", "second_leg": "Dinamo Kesh 2-0 Sporting Alva", "decided_by": "aggregate"}
  a: |
    Dinamo Kesh won the return leg 2–0 at home, which <<c:wasn't quite enough||c:was just enough>> to reach the final.
- sources:
  - |
    {"name": "Fjällstuga Inn", "stars": 4, "rooms": 19, "scores": {"cleanliness": 8.8, "location": <<9.7||6.9>>, "staff": 8.5, "value": <<6.9||9.7>>}, "sauna": true}
  a: |
    Guests of this 19-room inn with a sauna are happiest with <<c:where it is||c:what they get for their money>> and give the staff 8.5.
