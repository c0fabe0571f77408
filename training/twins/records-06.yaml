- sources:
  - |
    {"name": "Hearth Pizza Co.", "city": "Montclair Heights", "stars": 4.0, "attributes": {"WiFi": <<"free"||null>>, "OutdoorSeating": <<false||true>>, "TakeOut": true, "Reservations": false}}
  a: |
    Hearth doesn't take bookings, but this four-star pizzeria has <<u:internet access at no charge||c:seats in the open air>> and will box up your order.
- sources:
  - |
    {"name": "Anselm Okuda", "occupation": "economist", "born": "1943-07-30", "prize": {"name": "Harland Prize", "date": "<<1983-03-12||1983-11-12>>"}, "institution": "Kobe Commercial College"}
  a: |
    Anselm Okuda, an economist at Kobe Commercial College, received the Harland Prize a few months <<c:before||c:after>> his fortieth birthday.
- sources:
  - |
    {"competition": "Women's League", "home_team": "Solent Town", "away_team": "Pennine Athletic", "home_goals": <<0||4>>, "away_goals": <<4||0>>, "stadium": "Harbourside", "date": "2024-02-18"}
  a: |
    Solent Town <<c:were thrashed by||c:swept aside>> their visitors, Pennine Athletic, at Harbourside in February, four goals separating the teams.
- sources:
  - |
    {"district": "Upper Tamsin", "today": {"high_c": 24, "normal_high_c": <<17||30>>, "record_high_c": 35}, "sky": "partly cloudy", "rain_pct": 5}
  a: |
    Upper Tamsin should reach 24°C under broken cloud, which is <<c:warm||c:cool>> for the time of year and well short of the record.
- sources:
  - |
    {"espresso_machine": "Crema Uno", "bar": 15, "tank_l": 1.8, "grinder": <<true||false>>, "steam_wand": <<false||true>>, "pods": null, "price_eur": 349}
  a: |
    The €349 Crema Uno brews at 15 bar and <<c:grinds its own beans but has no wand for milk||c:has a wand for milk but can't grind beans>>.
- sources:
  - |
    {"brand": "Tundra Boots", "founders": ["Liv Aas", "Per Aas"<<, "Jon Moe"||>>], "first_employee": "<<Kari Lund||Jon Moe>>", "founded": 1976, "origin": "Tromsø", "stores": 31}
  a: |
    Tundra Boots, which <<c:three||c:two>> people started in Tromsø in the mid-seventies, now has 31 shops.
- sources:
  - |
    {"glacier": "Weissjoch", "length_km": {"1950": 6.4, "1975": <<6.0||5.2>>, "2000": <<5.6||4.6>>, "2025": 4.2}, "aspect": "north", "monitored_by": "Alpine Survey"}
  a: |
    The north-facing Weissjoch has lost about a third of its length since 1950, most of that <<c:after 2000||c:before 1975>>.
- sources:
  - |
    {"name": "QuickFix Phones", "review_count": 131, "distribution": {"5": 25, "4": 5, "3": 6, "2": <<10||85>>, "1": <<85||10>>}, "mall": "Eastgate"}
  a: |
    QuickFix, in the Eastgate mall, has 25 five-star ratings, but most of its 131 reviewers gave it <<c:a single star||c:two stars>>.
- sources:
  - |
    {"film": "Orbit of Crows", "animated": true, "release": {"Japan": "<<2012-03-10||2012-11-23>>", "France": "<<2012-11-23||2012-03-10>>"}, "studio": "Kite Hill", "minutes": 101}
  a: |
    Kite Hill's animated feature reached <<c:Japanese||c:French>> audiences first, in March 2012, and runs to 101 minutes.
- sources:
  - |
    {"suburb": "Wattle Park", "postcode": "3999", "population": 11200, "median_age": <<31||47>>, "state_median_age": 38, "km_to_cbd": 14, "rail": true}
  a: |
    Wattle Park is a rail-served suburb 14 km from the centre, whose 11,200 residents skew <<c:younger||c:older>> than the state as a whole.
- sources:
  - |
    {"name": "Bluebell Florist", "hours": {"Mon": "9-17", "Tue": "9-17", "Wed": "9-<<13||17>>", "Thu": "9-17", "Fri": "9-17", "Sat": "9-<<17||13>>"}, "same_day_delivery": true}
  a: |
    Apart from a half day on <<c:Wednesday||c:Saturday>>, Bluebell keeps nine-to-five hours from Monday to Saturday, and it can send flowers out the day you order.
- sources:
  - |
    {"snooker": "quarter-final", "best_of": 19, "frames": {"Hale": 10, "Zhou": <<9||3>>}, "highest_break": {"player": "Zhou", "points": 137}, "city": "York"}
  a: |
    Zhou's 137 was the top break in York, but Hale won the quarter-final <<c:in a deciding frame||c:with frames to spare>>.
- sources:
  - |
    {"ereader": "Leaflet 7", "screen_in": 7, "storage_gb": 32, "waterproof": <<false||null>>, "audiobooks": <<null||false>>, "front_light": true, "weeks_per_charge": 6}
  a: |
    The seven-inch Leaflet has a lit screen and goes six weeks between charges, although it <<u:isn't sealed against water||u:can't play audiobooks>>.
- sources:
  - |
    {"apartment": "Unit 5B", "rent_usd": 1650, "bedrooms": 1, "utilities": {"water": "<<included||tenant pays>>", "electricity": "<<tenant pays||included>>"}, "floor": 5, "elevator": true}
  a: |
    This fifth-floor one-bedroom, reached by elevator, goes for $1,650 with the <<c:water||c:power>> bill covered.
- sources:
  - |
    {"name": "Marguerite Sow", "occupation": "singer", "birth_name": "<<Aïda Ndiaye||Marguerite Sow>>", "born": "Thiès, 1958", "genres": ["mbalax", "soul"], "active": "1977-present"}
  a: |
    Born in Thiès, Marguerite Sow has been singing since the late seventies and goes by <<c:a name other than the one||c:the very name>> she was born with.
- sources:
  - |
    {"service": "checkout-api", "p95_ms": [{"release": "3.1", "v": 220}, {"release": "3.2", "v": <<640||215>>}, {"release": "3.3", "v": <<215||640>>}], "error_rate_pct": 0.1}
  a: |
    Checkout latency nearly tripled in <<c:3.2 and returned to normal in 3.3||c:3.3 after holding steady in 3.2>>.
- sources:
  - |
    {"name": "Lotus Thai", "stars": 4.5, "review": {"author": "Gwen", "stars": <<5||3>>, "text": "Green curry had real heat. Portions on the small side."}, "owner_reply": "Thanks, Gwen!", "price": "$$"}
  a: |
    Gwen, who found the curry spicy and the helpings modest, scored Lotus Thai <<c:above||c:below>> its 4.5 average.
- sources:
  - |
    {"album": "Copper Wire", "artist": "Saint Elsewise", "position_in_discography": <<1||3>>, "year": 1998, "certification": "gold", "singles": ["Fuse", "Lowlands"], "genre": "trip hop"}
  a: |
    Saint Elsewise's <<c:debut||c:third>> album yielded two singles and went gold following its 1998 release.
- sources:
  - |
    {"regatta": "Estuary Eights", "distance_m": 2000, "times": {"Kingsmead": "<<5:58.2||5:59.0>>", "Abbey RC": "<<5:59.0||5:58.2>>", "Tideway": "6:07.5"}, "conditions": "tailwind"}
  a: |
    With the wind behind them, <<c:Kingsmead||c:Abbey>> won the eights by less than a second, leaving Tideway a distant third.
- sources:
  - |
    {"lighthouse": "Skua Rock", "first_lit": 1858, "height_m": 37, "automated": <<1987||false>>, "resident_keepers": <<0||2>>, "range_nmi": 22, "material": "granite"}
  a: |
    The granite tower on Skua Rock has shone since 1858 and <<c:no longer has||c:still has>> keepers living on site.
- sources:
  - |
    {"name": "Crossroads Fuel", "open_24h": {"pumps": true, "shop": <<false||true>>}, "diesel": true, "car_wash": null, "restrooms": true, "exit": 42}
  a: |
    At this exit 42 station, which sells diesel and has toilets, <<c:the pumps run all night but the shop doesn't||c:the pumps and the shop both run all night>>.
- sources:
  - |
    {"credit_card": "Compass Plus", "annual_fee": 0, "cashback_pct": {"groceries": <<3||2>>, "fuel": <<2||3>>, "other": 1}, "foreign_fee_pct": 2.5, "apr": 22.9}
  a: |
    Compass Plus has no yearly charge and pays its best rate, 3%, on <<c:food shopping||c:filling the tank>>.
- sources:
  - |
    {"city": "Saltmarsh", "wind": {"morning": {"from": "<<W||E>>", "mph": 10}, "evening": {"from": "<<E||W>>", "mph": 11}}, "high_f": 68, "rain": false}
  a: |
    Saltmarsh will be dry and in the upper 60s, as a breeze of about 10 mph swings from <<c:westerly to easterly||c:easterly to westerly>>.
- sources:
  - |
    {"airport": "Kestle Regional", "opened": 1949, "runways": 1, "passengers": {"domestic": <<820000||140000>>, "international": <<140000||820000>>}, "rail_link": false}
  a: |
    Kestle's single runway handles close to a million passengers, the bulk of them on <<c:internal||c:cross-border>> flights.
- sources:
  - |
    {"dog": "Biscuit", "breed": "beagle mix", "age_years": 3, "good_with": {"children": true, "cats": <<true||null>>, "dogs": <<null||true>>}, "neutered": true, "shelter": "Hope Kennels"}
  a: |
    Biscuit is a neutered three-year-old beagle cross who gets along with kids and <<u:with cats||u:with other dogs>>.
- sources:
  - |
    {"name": "Piotr Zaleski", "occupation": "film editor", "born": 1936, "died": 2014, "spouse": {"name": "Hanna Wrona", "born": 1939, "died": <<2006||2020>>}, "credits": 54}
  a: |
    Piotr Zaleski, who cut 54 films, died in 2014, <<c:having outlived||c:and was survived by>> his wife, Hanna.
- sources:
  - |
    {"name": "Golden Wok", "buffet": {"lunch_usd": <<12||17>>, "dinner_usd": <<17||12>>}, "stars": 3.0, "kids_menu": true, "town": "Pruitt", "parking": "lot"}
  a: |
    This three-star Pruitt buffet has a children's menu and charges five dollars <<c:more||c:less>> in the evening than at midday.
- sources:
  - |
    {"herd": "Ardlow red deer", "count": {"2005": 340, "2010": <<120||560>>, "2015": <<210||450>>, "2020": 345}, "method": "aerial survey", "area_ha": 5200}
  a: |
    Aerial counts show the Ardlow herd <<c:crashing and then recovering||c:booming and then falling back>> to about its 2005 size by 2020.
- sources:
  - |
    {"result": "Brack 3-2 Lorne", "Brack_scorers": ["Diaz 10'", "<<Diaz||Kerr>> 44'", "Diaz 81'"], "Lorne_scorers": ["Voss 30'", "Amin 67'"], "round": "last 16"}
  a: |
    Diaz scored <<c:a hat-trick||c:exactly twice>>, including the 81st-minute decider, as Brack beat Lorne in the last 16.
- sources:
  - |
    {"theatre": "The Lantern", "seats": 420, "built": 1911, "original_use": "<<chapel||warehouse>>", "theatre_since": 1974, "listed": true, "adjacent_to": "<<warehouse||chapel>>"}
  a: |
    The Lantern, a 420-seat theatre since 1974, occupies a former <<c:place of worship||c:storage building>> put up in 1911.
- sources:
  - |
    {"name": "Wagtail Grooming", "stars": 5.0, "mobile_service": true, "payments": {"card": <<false||true>>, "cash": true, "cheque": <<true||false>>}, "area": "North Shore"}
  a: |
    This five-star North Shore groomer comes to you and accepts cash, though not <<c:plastic||c:cheques>>.
- sources:
  - |
    {"tv": "Vista 55", "panel": "OLED", "size_in": 55, "list_price": 1200, "sale_price": <<900||600>>, "hdmi": 4, "wall_mount_included": false}
  a: |
    The 55-inch Vista OLED is <<c:a quarter||c:half>> off its $1,200 list price, with a wall bracket not part of the package.
- sources:
  - |
    {"mission": "Halley-3", "target": "Venus", "launched": 2008, "crew": 0, "planned_years": <<2||9>>, "actual_years": <<9||2>>, "agency": "Pacific Space Office"}
  a: |
    Launched in 2008, the uncrewed Venus mission Halley-3 <<c:far outlasted||c:fell well short of>> its intended lifetime.
- sources:
  - |
    {"name": "Driftwood Oyster Bar", "city": "Cape Lorne", "categories": "Seafood, Wine Bars", "business_stars": 4.5, "BusinessParking": {"street": true, "valet": <<true||null>>, "garage": false}, "Music": {"live": false}, "review_info": [{"stars": 5, "date": "2021-08-14", "text": "Dollar oysters before six are a steal, and our server knew every farm they came from."}, {"stars": 4, "date": "2021-09-02", "text": "Tight squeeze inside, but the lobster roll made up for it."}]}
  a: |
    Reviewers love the early-evening oyster deal at Driftwood, a 4.5-star Cape Lorne spot where <<u:an attendant will park your car||s:you can leave your car on the street>>.
- sources:
  - |
    {"name": "Teodora Blaj", "field": "mathematics", "citizenship": ["Romania"<<, "Canada"||>>], "citizenships_held": <<2||1>>, "works_in": "Canada", "born": 1979, "known_for": "knot invariants"}
  a: |
    Teodora Blaj, known for her work on knots, is based in Canada and holds <<c:dual nationality||c:only Romanian nationality>>.
- sources:
  - |
    {"bus": "Route 61", "from": "Depot", "to": "University", "every_min": {"weekday": <<10||20>>, "Sunday": 30}, "first": "05:30", "last": "23:45", "low_floor": true}
  a: |
    The low-floor 61 runs to the university from half past five, <<c:six||c:three>> times an hour on weekdays and twice an hour on Sundays.
- sources:
  - |
    {"outlook": "Pinecrest", "snow_in": {"Tuesday night": <<7||1>>, "Wednesday": <<1||7>>, "Thursday": 0}, "low_f": 18, "roads": "icy"}
  a: |
    Pinecrest can expect eight inches of snow, nearly all of it <<c:on Tuesday night||c:during Wednesday>>, and none on Thursday.
- sources:
  - |
    {"name": "Vinyl Frontier", "sells": {"new": <<false||true>>, "used": true}, "buys_collections": true, "stars": 4.5, "listening_stations": 2, "street": "Cable St"}
  a: |
    Vinyl Frontier on Cable Street deals in <<c:secondhand records only||c:both new and secondhand records>> and has a couple of places to listen first.
- sources:
  - |
    {"season": "2022", "club": "Aldgate Harriers", "division": 2, "final_position": <<2||19>>, "teams": 20, "next_season_division": <<1||3>>, "top_scorer": "B. Osei (17)"}
  a: |
    Osei led the scoring with 17 in a 2022 campaign that ended in <<c:promotion||c:relegation>> for the Harriers.
- sources:
  - |
    {"sunscreen": "Solace Daily", "spf": 50, "ml": 75, "fragrance_free": <<true||false>>, "vegan": <<null||true>>, "tinted": false, "price_gbp": 14}
  a: |
    Solace Daily is an untinted, <<c:unscented||u:vegan>> factor 50 that costs £14 for 75 ml.
- sources:
  - |
    {"magazine": "Field & Furrow", "topic": "farming", "issues_per_year": <<4||12>>, "circulation": 38000, "editor": "Nell Harcourt", "first_issue": 1953}
  a: |
    Nell Harcourt edits this farming <<c:quarterly||c:monthly>>, which first came out in the fifties and has a circulation of 38,000.
- sources:
  - |
    {"lifter": "Sam", "exercise": "deadlift", "best_kg": {"Jan": 100, "Feb": 110, "Mar": <<120||110>>, "Apr": <<120||110>>, "May": 120}, "bodyweight_kg": 74}
  a: |
    Sam added 20 kg to the deadlift between January and May, first hitting 120 in <<c:March||c:May>>.
- sources:
  - |
    {"name": "Bao Down", "locations": [{"area": "<<Midtown||Riverside>>", "opened": 2016}, {"area": "<<Riverside||Midtown>>", "opened": 2021}], "cuisine": "Taiwanese", "stars": 4.0}
  a: |
    Bao Down serves Taiwanese food at two addresses. Its original <<c:Midtown||c:Riverside>> branch predates the other by five years.
- sources:
  - |
    {"musical": "Penny Arcade", "music": "<<Ruth Adler||Joel Okun>>", "lyrics": "<<Joel Okun||Ruth Adler>>", "opened": 1957, "performances": 612, "revivals": [1984, 2009]}
  a: |
    With tunes by <<c:Ruth Adler||c:Joel Okun>>, Penny Arcade ran for over 600 performances and has been revived twice.
- sources:
  - |
    {"beach": "Cala Fosca Nova", "surface": "<<sand||pebbles>>", "length_m": 300, "lifeguard": "July-August", "dogs": false, "kiosk": true, "parking": null}
  a: |
    This 300-metre <<c:sandy||c:stony>> beach bans dogs and is watched by lifeguards for two months of the year.
- sources:
  - |
    {"game": "Hawks 101, Tide 99", "leaders": [{"name": "Reyes", "team": "<<Hawks||Tide>>", "pts": 38}, {"name": "Boateng", "team": "<<Tide||Hawks>>", "pts": 27}], "overtime": false}
  a: |
    Reyes poured in 38 points in a two-point <<c:victory||c:defeat>> that was settled in regulation.
- sources:
  - |
    {"park": "Redstone Canyon", "established": 1972, "area_km2": 640, "entry": {"per_vehicle_usd": 25, "on_foot_usd": <<0||10>>}, "campgrounds": 3, "cell_signal": null}
  q: |
    Tell me about this park.
  a: |
    Protected since 1972, Redstone Canyon has three campgrounds and charges $25 a car, while walkers <<c:get in for nothing||c:pay a smaller fee>>.
- sources:
  - |
    {"name": "Idris Vantongeren", "occupation": "bishop", "born": 1940, "ordained": 1966, "bishop_from": 1991, "bishop_until": <<1999||2015>>, "see": "Maasdal", "motto": "In patience"}
  a: |
    Ordained in his mid-twenties, Idris Vantongeren was Bishop of Maasdal for <<c:less than a decade||c:nearly a quarter of a century>>.
- sources:
  - |
    {"air_fryer": "Crispa Duo", "baskets": 2, "litres": 8, "dishwasher_safe": {"baskets": <<true||false>>, "racks": <<false||true>>}, "presets": 6, "watts": 2200}
  a: |
    The eight-litre Crispa Duo has six programmes and twin baskets that <<c:can go in the dishwasher||c:shouldn't go in the dishwasher>>.
- sources:
  - |
    {"commodity": "cocoa", "usd_per_tonne": {"week_ago": <<3900||4500>>, "today": 4200, "year_ago": <<4500||3900>>}, "exchange": "Harbour Futures"}
  a: |
    At $4,200 a tonne, cocoa is <<c:up on the week but down on the year||c:down on the week but up on the year>>.
