- sources:
  - |
    {"name": "Marlow's Crab Shack", "city": "Port Avery", "categories": "Seafood, Bars", "stars": 4.0, "attributes": {"OutdoorSeating": <<true||false>>, "Reservations": <<false||true>>, "TakeOut": true, "WiFi": "no", "Music": null}}
  a: |
    Marlow's Crab Shack, a four-star seafood spot in Port Avery, does food to go and <<c:has tables outside, though you can't book ahead||c:lets you book ahead, though it has no tables outside>>.
- sources:
  - |
    {"name": "Juniper Bakehouse", "street": "14 Fell Road", "hours": {"Monday": "7:0-15:0", "Tuesday": "7:0-15:0", "Wednesday": "7:0-15:0", "Thursday": "7:0-<<18||15>>:0", "Friday": "7:0-<<15||18>>:0", "Saturday": "closed", "Sunday": "closed"}}
  a: |
    The Fell Road bakery opens at 7 every weekday morning and shuts at 3 pm, except on <<c:Thursdays||c:Fridays>>, when it carries on until 6.
- sources:
  - |
    {"competition": "Northern Cup", "round": "quarter-final", "home": "<<Ashby Rovers||Kelder Town>>", "away": "<<Kelder Town||Ashby Rovers>>", "goals": {"Ashby Rovers": 3, "Kelder Town": 1}, "attendance": 6412, "referee": "P. Lumley"}
  a: |
    Ashby Rovers beat Kelder Town 3–1 <<c:on their own ground||c:on the road>> in a cup quarter-final watched by about 6,400 people.
- sources:
  - |
    {"place": "Tarnwick", "day": "Wednesday", "morning": {"sky": "<<rain||sunny>>", "temp_c": 9}, "afternoon": {"sky": "<<sunny||rain>>", "temp_c": 14}, "wind": {"from": "SW", "kph": 12}, "sunset": "18:42"}
  a: |
    Wednesday in Tarnwick <<c:starts wet and then brightens||c:starts bright and then turns wet>>, reaching 14°C with a southwesterly breeze.
- sources:
  - |
    {"name": "Ilse Varnhagen", "born": "1921-<<03||11>>-08", "birthplace": "Graz", "died": "1999-06-17", "deathplace": "Trieste", "occupation": "botanical illustrator", "spouse": "Otto Renk", "known_for": "Flora of the Karst"}
  a: |
    Ilse Varnhagen, a Graz-born illustrator of plants, died in Trieste in June 1999 at the age of <<c:78||c:77>>.
- sources:
  - |
    {"model": "Corvid Air 13", "type": "laptop", "ram_gb": 16, "weight_kg": 1.1, "touchscreen": <<true||null>>, "backlit_keyboard": <<null||true>>, "ethernet": false, "battery_hours": 14, "price_usd": 949}
  a: |
    At $949, the Corvid Air 13 packs 16 GB of memory and <<u:a display that responds to touch||u:keys that light up>> into a 1.1 kg body.
- sources:
  - |
    {"series": "Ferry passengers, Skerry Sound", "unit": "thousands", "values": {"2020": <<210||305>>, "2021": <<244||281>>, "2022": <<281||244>>, "2023": <<305||210>>}, "publisher": "Harbour Board", "frequency": "annual"}
  a: |
    Harbour Board figures show ferry use on Skerry Sound <<c:climbing||c:slipping>> year after year from 2020 to 2023, never dipping below 200,000.
- sources:
  - |
    {"title": "The Salt Orchard", "released": "1987-10-02", "director": "<<Nadia Ferrol||Tom Askwith>>", "screenplay": "<<Tom Askwith||Nadia Ferrol>>", "starring": ["Leo Brandt", "Mira Oake"], "runtime_min": 118, "country": "Canada"}
  a: |
    <<c:Directed||c:Written>> by Nadia Ferrol, The Salt Orchard is a late-1980s Canadian film that runs just under two hours.
- sources:
  - |
    {"name": "Pho Lantern", "category": "Vietnamese", "stars": 3.5, "review_count": 212, "review": {"stars": 3, "text": "The <<broth||service>> was wonderful, honestly the best in town. Shame about the <<service||broth>>, which was dire."}}
  a: |
    Pho Lantern averages 3.5 stars over 200-odd reviews, with one diner <<c:loving the soup but not the way they were looked after||c:loving the way they were looked after but not the soup>>.
- sources:
  - |
    {"company": "Brindle & Voss", "industry": "bicycle manufacturing", "founded": 1952, "headquarters": "Utrecht", "founders": ["Anke Brindle", "Piet Voss"], "status": "<<active||dissolved>>", "peak_employees": 640}
  a: |
    Set up by two founders in the early fifties, the Utrecht bike maker Brindle & Voss <<c:is still trading||c:has since gone out of business>>.
- sources:
  - |
    {"name": "The Copper Tap", "type": "pub", "town": "Eastmere", "stars": 4.5, "attributes": {"DogsAllowed": <<false||null>>, "HasTV": true, "HappyHour": true, "Smoking": false, "CoatCheck": null}}
  a: |
    The Copper Tap is a highly rated Eastmere pub with a happy hour, <<u:and dogs have to stay at home||s:and there's a television to watch>>.
- sources:
  - |
    {"sport": "basketball", "home": {"team": "Delmar Herons", "quarters": [<<18, 20, 27, 30||30, 27, 20, 18>>], "final": 95}, "away": {"team": "Fort Quill Miners", "quarters": [24, 23, 21, 22], "final": 90}}
  a: |
    The Herons, who <<c:trailed by nine||c:led by ten>> at the half, beat the visiting Miners 95–90.
- sources:
  - |
    {"album": "Paper Weather", "artist": "The Low Meridians", "type": "studio", "released": 2009, "label": "Tin Roof", "tracks": 11, "previous_album": "<<Glasshouse||Northbound>>", "next_album": "<<Northbound||Glasshouse>>"}
  a: |
    Paper Weather, the band's follow-up to <<c:Glasshouse||c:Northbound>>, came out on Tin Roof in 2009 with eleven songs.
- sources:
  - |
    {"town": "Velden Cross", "county": "Harlan", "incorporated": 1884, "population": {"2010": <<8420||9730>>, "2020": <<9730||8420>>}, "elevation_ft": 1210, "mayor": "Ruth Okafor"}
  a: |
    Velden Cross, a Harlan County town incorporated in the 1880s, <<c:gained||c:lost>> some 1,300 residents in the decade to 2020.
- sources:
  - |
    {"name": "Hotel Belmira", "city": "Faro", "rooms": 48, "amenities": {"wifi": "<<free||paid>>", "parking": "<<paid||free>>", "pool": "rooftop", "gym": null}, "check_in": "15:00", "guest_score": 8.7}
  q: |
    Give me a one-line description of this hotel.
  a: |
    The Belmira is a 48-room Faro hotel with a pool on the roof, where <<c:getting online||c:leaving your car>> costs nothing extra.
- sources:
  - |
    {"person": "Desmond Achebe-Lyle", "profession": "jazz trombonist", "born": 1948, "origin": "Bristol", "spouse": "Carol Finn", "children": ["Ada", "Miles"<<, "Joy"||>>], "siblings": ["Ray"<<||, "Joy">>]}
  a: |
    The Bristol jazz trombonist Desmond Achebe-Lyle, a father of <<c:three||c:two>>, is married to Carol Finn.
- sources:
  - |
    {"location": "Mesa Alta", "unit": "F", "days": [{"day": "Fri", "high": 91, "low": 66}, {"day": "Sat", "high": <<102||95>>, "low": 71}, {"day": "Sun", "high": <<95||102>>, "low": 70}], "rain_chance": 0}
  a: |
    Mesa Alta stays dry, with the heat breaking into triple digits on <<c:Saturday||c:Sunday>> and nights no cooler than the mid-60s.
- sources:
  - |
    {"business": "Fade Street Barbers", "walk_ins": true, "rating": 4.8, "hours": {"Mon": "<<closed||09:00-18:00>>", "Tue-Fri": "09:00-18:00", "Sat": "08:00-16:00", "Sun": "<<09:00-18:00||closed>>"}}
  a: |
    Fade Street Barbers cuts hair six days a week, taking <<c:Mondays||c:Sundays>> off, and you don't need an appointment.
- sources:
  - |
    {"product": "Halden K2 kettle", "capacity_l": 1.7, "watts": 2400, "body": "<<glass||stainless steel>>", "lid": "<<stainless steel||glass>>", "keep_warm": true, "warranty_months": 24}
  a: |
    This 1.7-litre <<c:glass-bodied||c:steel-bodied>> kettle can hold water hot after boiling and is guaranteed for two years.
- sources:
  - |
    {"event": "Lindau Open final", "surface": "clay", "players": ["R. Sato", "E. Moravec"], "sets": [{"Sato": <<4||6>>, "Moravec": <<6||4>>}, {"Sato": <<6||4>>, "Moravec": <<4||6>>}, {"Sato": 6, "Moravec": 2}], "minutes": 131}
  a: |
    Sato dropped the <<c:opening||c:second>> set but took the clay-court final in three, after a little over two hours.
- sources:
  - |
    {"name": "Casa Nopal", "categories": ["Mexican", "Cocktail Bars"], "city": "Redfern", "BusinessParking": {"garage": false, "street": <<true||false>>, "lot": <<false||true>>, "valet": false}, "GoodForGroups": true}
  a: |
    Casa Nopal serves Mexican food and cocktails in Redfern, suits larger parties, and drivers can park <<c:at the curb||c:in its lot>>.
- sources:
  - |
    {"ticker": "ORLX", "date": "2024-05-14", "open": <<41.20||43.90>>, "high": 44.35, "low": 40.80, "close": <<43.90||41.20>>, "volume": 2130000, "currency": "USD"}
  a: |
    ORLX finished May 14 <<c:$2.70 above||c:$2.70 below>> where it began the session, with more than two million shares changing hands.
- sources:
  - |
    {"name": "Tomasz Wielgus", "sport": "football", "position": "goalkeeper", "height_cm": 193, "clubs": [{"club": "Odra Lesna", "years": "2008-2015"}, {"club": "FC Marnau", "years": "2015-<<present||2021>>"}], "caps": 12}
  a: |
    Tomasz Wielgus, a goalkeeper capped a dozen times, joined FC Marnau in 2015 and <<c:remains there today||c:left six years later>>.
- sources:
  - |
    {"listing": "22 Alder Close", "type": "semi-detached", "bedrooms": <<3||2>>, "bathrooms": <<2||3>>, "garden": true, "garage": null, "price_gbp": 315000, "built": 1934}
  a: |
    On the market at £315,000, this 1930s semi has <<c:three bedrooms||c:two bedrooms>> and a garden.
- sources:
  - |
    {"name": "Blue Heron Diner", "stars": 4.0, "ambience": {"casual": true, "romantic": false, "touristy": null}, "attributes": {"Delivery": <<true||false>>, "DriveThru": <<null||true>>, "GoodForKids": true}}
  a: |
    The Blue Heron is a laid-back, child-friendly diner that <<c:will bring orders to your door||u:can serve you at a drive-up window>>.
- sources:
  - |
    {"book": "A Winter of Kites", "author": "Samir Haddane", "original_language": "<<French||Arabic>>", "translations": ["English", "<<Arabic||French>>"], "published": 1996, "pages": 284, "genre": "novel"}
  a: |
    First written in <<c:French||c:Arabic>>, Samir Haddane's 1996 novel runs to 284 pages and can also be read in English.
- sources:
  - |
    {"hockey": "regular season", "home": "Norvik Wolves", "away": "Baie Claire Pilots", "periods": [{"p": 1, "home": <<3||0>>, "away": 1}, {"p": 2, "home": 1, "away": 0}, {"p": 3, "home": <<0||3>>, "away": 1}]}
  a: |
    A three-goal <<c:first||c:final>> period carried the Wolves to a 4–2 home win over the Pilots.
- sources:
  - |
    {"station": "Culver Point", "measure": "rainfall_mm", "year": 2023, "Mar": 62, "Apr": <<118||35>>, "May": 54, "Jun": <<35||118>>, "gauge": "automatic", "altitude_m": 40}
  a: |
    Of the four months from March to June 2023, April was the <<c:wettest||c:driest>> at Culver Point, while May brought 54 mm.
- sources:
  - |
    {"name": "Sundial Yoga", "district": "Old Mill", "stars": <<4.5||3.0>>, "review_count": 58, "latest_review": {"stars": <<3.0||4.5>>, "text": "Calm teacher, small changing room."}, "mat_hire": true}
  a: |
    This Old Mill yoga studio rents out mats and holds an overall <<c:four-and-a-half-star||c:three-star>> rating from 58 reviews.
- sources:
  - |
    {"structure": "Aldous Viaduct", "crosses": "River Tenn", "carries": "railway", "construction_began": <<1868||1876>>, "opened": 1879, "arches": 21, "material": "brick", "length_m": 410}
  a: |
    The Aldous Viaduct takes trains over the Tenn on 21 brick arches. It opened in 1879, about <<c:eleven||c:three>> years after work started.
- sources:
  - |
    {"car": "Ventra Lumo", "body": "hatchback", "powertrain": "electric", "range_km": {"city": <<410||330>>, "motorway": <<330||410>>}, "seats": 5, "boot_l": 360, "tow_bar": null}
  a: |
    The Lumo is a five-seat electric hatch that goes <<c:farther in town than on the motorway||c:farther on the motorway than in town>> and has a 360-litre boot.
- sources:
  - |
    {"name": "Night Owl Ramen", "area": "Dockside", "cash_only": true, "hours": {"Wednesday": "17:0-23:0", "Thursday": "17:0-23:0", "Friday": "17:0-<<2||23>>:0", "Saturday": "17:0-2:0"}}
  a: |
    Night Owl Ramen takes only cash, starts serving at 5 pm and keeps going past midnight on <<c:both Friday and Saturday||c:Saturday, though not on Friday>>.
- sources:
  - |
    {"show": "Harbour Lights", "genre": "medical drama", "network": "Channel Nine North", "first_aired": 2011, "last_aired": 2017, "seasons": 6, "set_in": "<<Cork||Halifax>>", "filmed_in": "<<Halifax||Cork>>"}
  a: |
    Harbour Lights, a medical drama shot in <<c:Halifax||c:Cork>>, lasted six seasons before ending in 2017.
- sources:
  - |
    {"resort": "Val Serin", "date": "12 Jan", "snow_depth_cm": {"base": 45, "summit": 160}, "lifts_open": <<18||9>>, "lifts_total": 18, "fresh_snow_cm": 20, "visibility": "good"}
  a: |
    With 20 cm of new snow and 1.6 metres lying at the top, Val Serin has <<c:every one of its lifts||c:half of its lifts>> running.
- sources:
  - |
    {"name": "Greta Solheim", "office": "Mayor of Lindvik", "party": "Coastal Alliance", "term": "2003-2011", "predecessor": "<<Arne Tveit||Mona Riis>>", "successor": "<<Mona Riis||Arne Tveit>>", "profession": "pharmacist"}
  a: |
    A pharmacist by training, Greta Solheim led Lindvik for eight years before handing over to <<c:Mona Riis||c:Arne Tveit>>.
- sources:
  - |
    {"campsite": "Fern Hollow", "pitches": 36, "season": "April-October", "facilities": {"showers": true, "campfires": <<false||null>>, "electric_hookup": <<null||false>>, "shop": true}}
  a: |
    Fern Hollow has 36 pitches, showers and a shop, but <<u:you can't light a fire||u:you can't plug in to the mains>>.
- sources:
  - |
    {"baseball": "final", "away": {"team": "Gulf Pelicans", "runs": 5, "hits": <<7||12>>, "errors": 0}, "home": {"team": "Ridge Foxes", "runs": 3, "hits": <<12||7>>, "errors": 2}, "innings": 9}
  a: |
    The Pelicans won 5–3 on the road, <<c:despite being outhit by||c:collecting more hits than>> a Foxes side that made two errors.
- sources:
  - |
    {"company": "Nimbra Software", "hq": "Tallinn", "founded": 2014, "employees": 230, "parent": "<<Oxel Group||Parsa Labs>>", "subsidiaries": ["<<Parsa Labs||Oxel Group>>"], "product": "payroll tools"}
  a: |
    Nimbra, a 230-person Tallinn maker of payroll tools, <<c:belongs to||c:is the owner of>> Oxel Group.
- sources:
  - |
    {"dish": "Smoky lentil stew", "serves": 4, "prep_min": <<15||45>>, "cook_min": <<45||15>>, "vegan": true, "gluten_free": null, "kcal_per_serving": 380}
  a: |
    This vegan stew feeds four and takes an hour in all, most of it <<c:cooking time||c:preparation>>.
- sources:
  - |
    {"name": "Olive & Thyme", "cuisine": "Greek", "alcohol": "<<beer_and_wine||full_bar>>", "noise_level": "quiet", "attire": "casual", "price_range": "$$", "stars": 4.5, "city": "Lakemont"}
  a: |
    Olive & Thyme is a hushed Greek restaurant in Lakemont with no need to dress up, and its drinks list <<c:stops short of spirits||c:runs to spirits too>>.
- sources:
  - |
    {"metric": "app downloads", "app": "Pocket Tides", "year": 2024, "Q1": 12000, "Q2": <<31000||19000>>, "Q3": <<19000||31000>>, "Q4": 15000, "platform": "Android"}
  a: |
    Downloads of Pocket Tides began 2024 at 12,000 a quarter, topped out in the <<c:second||c:third>> quarter and eased to 15,000 by the last.
- sources:
  - |
    {"mountain": "Pico Arandel", "elevation_m": 4312, "range": "Sierra Blanda", "first_ascent": {"year": 1931, "by": ["L. Ortuño", "H. Baird"]}, "type": "<<extinct||active>> volcano"}
  a: |
    First climbed by a pair in the early 1930s, Pico Arandel is a 4,312-metre volcano that <<c:no longer erupts||c:is still live>>.
- sources:
  - |
    {"name": "Riverside Dental", "dentists": 4, "new_patients": {"private": <<true||false>>, "insured": true, "children": <<false||true>>}, "step_free": true, "rating": 4.6, "languages": ["English", "Polish"]}
  a: |
    Riverside Dental has four dentists and level access, and it <<c:isn't||c:is currently>> signing up children.
- sources:
  - |
    {"game": "Lanternfall", "developer": "<<Moth Works||Big Pier>>", "publisher": "<<Big Pier||Moth Works>>", "year": 2021, "genre": "puzzle platformer", "modes": ["single-player", "co-op"], "critic_score": 84}
  a: |
    Lanternfall is a 2021 puzzle platformer, playable alone or with a friend, that was <<c:made by Moth Works and put out by Big Pier||c:made by Big Pier and put out by Moth Works>>.
- sources:
  - |
    {"marine_forecast": "Gannet Bay", "wind_knots": {"06:00": <<8||28>>, "12:00": 17, "18:00": <<28||8>>}, "direction": "N", "sea_temp_c": 11, "fog": false}
  a: |
    A northerly will <<c:build||c:die down>> through the day over Gannet Bay, with no fog and the water at 11°C.
- sources:
  - |
    {"name": "Wren Street Books", "type": "secondhand bookshop", "stars": 4.5, "established": 1978, "hours": {"Mon-Fri": "10:00-18:00", "Sat": "<<09:00-18:00||10:00-19:00>>", "Sun": "closed"}, "cafe": false, "buys_books": true, "reviews": [{"stars": 5, "text": "Three floors of treasure, and the owner found me an out-of-print atlas in minutes."}, {"stars": 4, "text": "Steep stairs and a bit dusty, but the poetry shelves are superb and prices are fair."}]}
  a: |
    Selling used books since the late seventies, the shop <<c:opens an hour earlier||c:closes an hour later>> on Saturdays than in the week and stays shut on Sundays.
- sources:
  - |
    {"rugby": "league round 9", "teams": {"Penhale": {"tries": <<4||2>>, "points": 27}, "St Orrin": {"tries": <<2||4>>, "points": 24}}, "venue": "Quarry Park", "weather": "wet"}
  a: |
    Penhale edged St Orrin by three points at a wet Quarry Park, scoring <<c:twice||c:half>> as many tries as their opponents.
- sources:
  - |
    {"name": "Yuki Harada-Bell", "field": "marine chemistry", "born": {"year": 1969, "place": "<<Sapporo||Perth>>"}, "residence": "<<Perth||Sapporo>>", "awards": ["Tolland Medal (2012)"], "doctorate": 1997}
  q: |
    Who is she?
  a: |
    Yuki Harada-Bell is a marine chemist, <<c:a native of Sapporo now living in Perth||c:a native of Perth now living in Sapporo>>, who won the Tolland Medal in 2012.
- sources:
  - |
    {"headphones": "Aural Drift 2", "fit": "over-ear", "battery_h": {"anc_on": 30, "anc_off": 45}, "foldable": true, "water_resistant": <<true||null>>, "colours": ["black", "sand"], "grams": 255}
  a: |
    These over-ear headphones last 30 hours with noise cancelling running and <<u:can stand a splash||s:fold up for travel>>.
- sources:
  - |
    {"school": "Thornfield Academy", "founded": 1908, "ages": "11-18", "pupils": 860, "gender": "<<girls||mixed>>", "boarding": false, "town": "Market Ellery", "head": "J. Prasad"}
  a: |
    Thornfield Academy is a day school in Market Ellery that teaches 860 <<c:pupils, all of them girls,||c:pupils, both boys and girls,>> from age eleven up.
