- sources:
  - |
    {"name": "Cedar Shawarma", "city": "Brookhaven", "stars": 4.5, "attributes": {"RestaurantsDelivery": <<false||null>>, "RestaurantsReservations": <<null||false>>, "RestaurantsTakeOut": true, "GoodForKids": true}}
  a: |
    While it doesn't <<u:deliver||u:take bookings>>, Brookhaven's Cedar Shawarma suits families, does takeout and scores 4.5 stars.
- sources:
  - |
    {"name": "Perpetua Lang", "occupation": "photographer", "born": 1929, "years_active": "<<1952-1968||1952-2004>>", "died": 2010, "genre": "street", "city": "Chicago", "children": 0}
  a: |
    Perpetua Lang, a Chicago street photographer who had no children, worked from the fifties until she was <<c:nearly forty||c:in her mid-seventies>>.
- sources:
  - |
    {"next_match": {"club": "Ferndale", "opponent": "Ostley", "venue": "<<H||A>>", "kickoff": "Sat 15:00"}, "last_match": {"opponent": "Brayford", "venue": "<<A||H>>", "result": "D 1-1"}}
  a: |
    Fresh from a draw with Brayford, Ferndale <<c:host||c:travel to>> Ostley at three on Saturday.
- sources:
  - |
    {"town": "Karratin", "temp_c": 38, "humidity_pct": <<9||79>>, "wind_kph": 35, "cloud_pct": <<79||9>>, "time": "14:00", "warning": "heat"}
  a: |
    A heat warning is in force in Karratin, where the afternoon is 38 degrees and the air is <<c:bone dry||c:very muggy>>.
- sources:
  - |
    {"tablet": "Slate 11", "price_usd": 429, "stylus": "<<included||sold separately>>", "keyboard": "<<sold separately||included>>", "storage_gb": 128, "cellular": false}
  a: |
    The Slate 11 has 128 GB and no mobile data, and its $429 price gets you the <<c:pen||c:keyboard>> as well.
- sources:
  - |
    {"brewery": "Old Tarn", "founded": 1866, "ownership": [{"owner": "Askew family", "to": 1998}, {"owner": "<<Globrew||employees>>", "to": 2015}, {"owner": "<<employees||Globrew>>", "to": "present"}], "town": "Kendrick"}
  a: |
    Brewing since the 1860s, Old Tarn left family hands in 1998 and today belongs to <<c:its own staff||c:Globrew>>.
- sources:
  - |
    {"grid": "Isle of Varn", "share_pct": {"2015": {"wind": 20, "diesel": 80}, "2020": {"wind": <<55||40>>, "diesel": <<45||60>>}, "2025": {"wind": 70, "diesel": 30}}}
  a: |
    Wind, now 70% of Varn's supply, <<c:had already overtaken||c:still trailed>> diesel in 2020.
- sources:
  - |
    {"name": "Roadrunner Movers", "stars": 3.5, "review": {"stars": 3, "text": "They cracked the <<mirror||TV>> but the <<TV||mirror>> I'd worried about was fine. Crew was fast and polite."}}
  a: |
    One customer of this 3.5-star moving firm reports a quick, courteous crew and a damaged <<c:mirror||c:television>>.
- sources:
  - |
    {"film": "Harrow Deep", "year": 1995, "preceded_by": "<<Harrow Point||Harrow Rising>>", "followed_by": "<<Harrow Rising||Harrow Point>>", "genre": "horror", "rating": "R", "minutes": 97}
  a: |
    Harrow Deep, an R-rated horror from the mid-nineties, came directly <<c:after||c:before>> Harrow Point in the series.
- sources:
  - |
    {"town": "Lesser Wyke", "population": 3100, "railway_station": {"opened": 1862, "status": "<<closed 1965||in use>>"}, "market_day": "Thursday", "pubs": 4}
  a: |
    Lesser Wyke has a Thursday market and four pubs, and its station, opened in 1862, <<c:shut about a century later||c:remains in service>>.
- sources:
  - |
    {"name": "Moonbeam Diner", "hours": {"Sun-Thu": "06:00-22:00", "Fri": "<<open 24 hours||06:00-22:00>>", "Sat": "<<06:00-22:00||open 24 hours>>"}, "stars": 3.5, "known_for": "pie"}
  a: |
    The Moonbeam, known for its pie, usually serves from six until ten but never closes on <<c:Fridays||c:Saturdays>>.
- sources:
  - |
    {"hurling": "county final", "Kilbrack": {"goals": <<3||0>>, "total_points": 22}, "Ballinure": {"goals": <<0||3>>, "total_points": 21}, "attendance": 7800}
  a: |
    Kilbrack took the county title by a single point, <<c:without conceding||c:without scoring>> a goal, before a crowd of 7,800.
- sources:
  - |
    {"backpack": "Wayfarer 28", "litres": 28, "laptop_sleeve_in": 15, "rain_cover": <<true||false>>, "hip_belt": <<null||true>>, "grams": 900, "fabric": "nylon"}
  a: |
    This 900-gram nylon daypack fits a 15-inch laptop and comes with <<c:a cover for wet weather||u:a belt to put weight on your hips>>.
- sources:
  - |
    {"post_office": "Larch Hill", "opens": "09:00", "closes": "17:30", "last_collection": {"weekday": "<<16:45||12:15>>", "Saturday": "<<12:15||16:45>>"}, "passport_service": true}
  a: |
    Larch Hill post office deals with passports, and its final pickup comes <<c:earlier||c:later>> on Saturdays than during the week.
- sources:
  - |
    {"name": "Osvaldo Prenn", "office": "President of Calvera", "terms": ["1990-1994", "<<1994-1998||2002-2006>>"], "born": 1938, "party": "Agrarian", "profession": "vet"}
  a: |
    Osvaldo Prenn, a vet from the Agrarian party, served two <<c:back-to-back||c:non-consecutive>> terms as Calvera's president.
- sources:
  - |
    {"product": "oat milk 1 L", "shelf_price_eur": {"Jan": 1.80, "Apr": 2.20, "Jul": 2.40, "Oct": <<1.70||2.00>>}, "shop": "Marktfrisch"}
  a: |
    Oat milk peaked at €2.40 in July and by October cost <<c:a little less||c:a little more>> than it had in January.
- sources:
  - |
    {"name": "Iron Kettle Hot Pot", "stars": 4.0, "rank": {"position": <<3||30>>, "of": 120, "in": "Westbrook restaurants"}, "years_open": <<30||3>>, "cuisine": "Sichuan"}
  a: |
    This four-star Sichuan restaurant sits <<c:inside||c:outside>> the top ten of Westbrook's 120 places to eat.
- sources:
  - |
    {"duo": "Fen & Fable", "genre": "folk", "formed": 2007, "current_members": ["Ailsa Roy", "<<Tam Birch||Noel Ferris>>"], "past_members": ["<<Noel Ferris||Tam Birch>>"], "label": "Peat"}
  a: |
    The folk duo formed in 2007, records for Peat and no longer includes <<c:Noel Ferris||c:Tam Birch>>.
- sources:
  - |
    {"swim": "200 m freestyle final", "swimmer": "Ines Carvalho", "time": "<<1:55.80||1:56.40>>", "national_record_before": "1:56.10", "place": 3, "lane": 6}
  a: |
    From lane six, Ines Carvalho came third, three tenths <<c:inside||c:outside>> the national record.
- sources:
  - |
    {"canal": "Wend Navigation", "opened": 1796, "miles": 34, "locks": 27, "original_cargo": "coal", "use_today": {"leisure": true, "freight": <<false||true>>}}
  a: |
    Dug for coal in the eighteenth century, the 34-mile Wend now carries <<c:pleasure boats but no cargo||c:pleasure boats alongside cargo>>.
- sources:
  - |
    {"name": "Clearview Opticians", "eye_test_gbp": 25, "free_for": "<<under 16||over 60>>", "half_price_for": "<<over 60||under 16>>", "contact_lenses": true, "rating": 4.4}
  a: |
    Clearview supplies contact lenses and charges £25 for a sight test, waiving the fee for <<c:children under sixteen||c:people over sixty>>.
- sources:
  - |
    {"van": "Porter L2", "fuel": "diesel", "gearbox": "<<manual||automatic>>", "year": 2018, "km": 112000, "previous_owners": 1, "service_history": "full", "accidents": null}
  a: |
    This one-owner 2018 diesel van has done 112,000 km, has been fully serviced and <<c:leaves the gear changes to you||c:changes gear by itself>>.
- sources:
  - |
    {"aurora": "Kiruvaara", "tonight": {"activity": "<<high||low>>", "cloud_cover": "<<low||high>>"}, "best_time": "22:00-01:00", "temp_c": -17, "moon": "new"}
  a: |
    It will be a moonless, bitterly cold night at Kiruvaara, with <<c:lively aurora and mostly clear skies||c:weak aurora and mostly cloudy skies>>.
- sources:
  - |
    {"startup": "Fernlight", "sector": "grid batteries", "rounds": [{"name": "Seed", "usd_m": 3, "lead": "<<Arbor Capital||Quay Ventures>>"}, {"name": "Series A", "usd_m": 18, "lead": "<<Quay Ventures||Arbor Capital>>"}]}
  a: |
    The battery startup Fernlight has raised $21 million, with <<c:Quay Ventures||c:Arbor Capital>> leading the bigger of its two rounds.
- sources:
  - |
    {"doorbell": "Knock Cam", "video": "2K", "night_vision": true, "local_storage": <<true||null>>, "two_way_audio": true, "power": "battery", "price_gbp": 79}
  a: |
    The £79 Knock Cam runs on a battery, sees in the dark and <<u:can save clips without the cloud||s:lets you talk with whoever is outside>>.
- sources:
  - |
    {"name": "Thandeka Moyo", "occupation": "surgeon", "born": "<<1969-12-28||1970-01-28>>", "birthplace": "Bulawayo", "speciality": "paediatric cardiac", "books": ["Small Hearts"]}
  a: |
    Born in Bulawayo at the very <<c:end of the sixties||c:start of the seventies>>, Thandeka Moyo operates on children's hearts and has written a book.
- sources:
  - |
    {"name": "Gelateria Sole", "flavours": 22, "review": {"stars": 4, "text": "Wanted the <<pistachio||hazelnut>> but it had sold out, so I tried <<hazelnut||pistachio>>. No regrets at all."}}
  a: |
    Gelateria Sole lists 22 flavours, and one visitor was happy to have ended up with <<c:hazelnut||c:pistachio>> when their first choice ran out.
- sources:
  - |
    {"county": "Marrow", "births": {"2018": 1400, "2023": <<1100||1350>>}, "deaths": {"2018": 1200, "2023": <<1350||1100>>}, "registry": "civil"}
  a: |
    Births in Marrow County fell between 2018 and 2023, when they <<c:were outnumbered by||c:still exceeded>> deaths.
- sources:
  - |
    {"darts": "final", "winner": "G. Pryce", "runner_up": "W. de Wit", "sets": "7-5", "average": {"Pryce": <<96.4||101.2>>, "de Wit": <<101.2||96.4>>}}
  a: |
    Pryce beat de Wit by two sets in the final, with the <<c:lower||c:higher>> scoring average of the pair.
- sources:
  - |
    {"statue": "The Net Hauler", "sculptor": "Brit Osland", "unveiled": 1934, "figure": "<<bronze||granite>>", "plinth": "<<granite||bronze>>", "height_m": 4, "site": "Fish Quay"}
  a: |
    Brit Osland's <<c:metal figure on a stone base||c:stone figure on a metal base>> was unveiled on Fish Quay in the thirties.
- sources:
  - |
    {"name": "Tiny Tumblers", "type": "soft play", "sessions": {"term_time": "<<09:30-14:30||09:30-17:30>>", "school_holidays": "<<09:30-17:30||09:30-14:30>>"}, "max_age": 7, "cafe": true}
  a: |
    Tiny Tumblers, a soft play with a café for children up to seven, stays open three hours longer <<c:when schools are off||c:when schools are in>>.
- sources:
  - |
    {"insurance": "Roam Basic", "type": "travel", "medical_eur": 2000000, "excess_eur": 100, "covers": {"cancellation": true, "winter_sports": <<false||true>>, "gadgets": <<null||false>>}}
  a: |
    Roam Basic pays up to €2 million in medical costs and covers cancelled trips, but leaves out <<c:skiing||u:your electronics>>.
- sources:
  - |
    {"comet": "Ansel-Iwata", "discovered": 1948, "period_years": <<38||76>>, "last_perihelion": 2024, "nucleus_km": 6, "naked_eye": false}
  a: |
    Too faint to see unaided, comet Ansel-Iwata rounded the Sun in 2024 and is due back in about <<c:2062||c:2100>>.
- sources:
  - |
    {"name": "Alder Street Kitchen", "city": "Newhaven Park", "categories": "American (New), Brunch", "business_stars": 4.0, "hours": {"Tuesday": "17:0-21:0", "Wednesday": "17:0-21:0", "Thursday": "17:0-21:0", "Friday": "17:0-22:0", "Saturday": "<<10:0-22:0||10:0-14:0>>", "Sunday": "<<10:0-14:0||10:0-22:0>>"}, "attributes": {"OutdoorSeating": true, "Music": null}, "review": {"stars": 5, "text": "The ricotta pancakes are worth the line, and the patio heaters kept us cozy in January."}}
  a: |
    Alder Street Kitchen opens for dinner from Tuesday to Friday and at ten on weekend mornings, wrapping up by 2 pm on <<c:Sundays||c:Saturdays>>.
- sources:
  - |
    {"name": "Kasimir Brandvold", "occupation": "ski jumper", "world_cup_wins": 9, "championships": [{"year": 2009, "place": <<1||4>>}, {"year": 2011, "place": 2}, {"year": 2013, "place": <<4||1>>}]}
  a: |
    Brandvold, a nine-time World Cup winner, took the title at the <<c:first||c:last>> of his three championships.
- sources:
  - |
    {"garden": "Holloway Botanic", "acres": 28, "admission": {"grounds": "<<free||$8>>", "glasshouse": "<<$8||free>>"}, "founded": 1887, "open": "daily"}
  a: |
    Holloway's 28 acres are open every day, and the only thing you pay to enter is the <<c:glasshouse||c:grounds>>.
- sources:
  - |
    {"frost_outlook": "Vale orchards", "min_c": {"Mon": -2, "Tue": <<-1||2>>, "Wed": 3, "Thu": -3}, "wind": "calm", "sky": "clear"}
  a: |
    Under calm, clear skies, the orchards will drop below zero on <<c:three||c:two>> of the four nights, with Thursday the coldest.
- sources:
  - |
    {"name": "Ink & Anchor", "trade": "tattoo studio", "artists": 5, "piercing": <<true||null>>, "laser_removal": <<null||true>>, "walk_ins": false, "stars": 4.8}
  a: |
    Ink & Anchor is an appointment-only studio of five tattooists that also <<u:does piercings||u:lasers off old work>>.
- sources:
  - |
    {"water_polo": "bronze match", "quarters": [{"Adria": 3, "Lemnos": 2}, {"Adria": <<1||3>>, "Lemnos": 2}, {"Adria": <<4||2>>, "Lemnos": 1}, {"Adria": 2, "Lemnos": 3}]}
  a: |
    Adria claimed bronze 10–8 after <<c:being level||c:leading by two>> at half-time.
- sources:
  - |
    {"paint": "Chalk House Matt", "base": "water", "litres": 2.5, "coverage_m2_per_l": 12, "use": {"interior": <<true||false>>, "exterior": <<false||true>>}, "recoat_h": 4}
  a: |
    One tin of this water-based <<c:indoor||c:outdoor>> matt covers 30 square metres, and it's ready for another coat in four hours.
- sources:
  - |
    {"award": "Corrigan Prize", "for": "first novels", "since": 1978, "purse_eur": 15000, "first_winner": "<<Maud Ellery||Sean Okoye>>", "latest_winner": "<<Sean Okoye||Maud Ellery>>"}
  a: |
    The €15,000 Corrigan Prize for debut novelists, inaugurated in 1978, most recently went to <<c:Sean Okoye||c:Maud Ellery>>.
- sources:
  - |
    {"car_park": "Castle Street", "spaces": 400, "occupied": {"08:00": 120, "11:00": <<400||340>>, "14:00": <<340||400>>, "17:00": 190}, "day": "Saturday"}
  a: |
    Castle Street's 400 spaces were all taken <<c:in the late morning||c:in the early afternoon>> on Saturday, and under half were by five.
- sources:
  - |
    {"name": "Herb & Hive", "type": "farm shop", "sells": {"honey": "<<own||bought in>>", "cheese": "<<bought in||own>>", "eggs": "own"}, "stars": 4.5, "open": "Fri-Sun"}
  a: |
    Open three days a week, Herb & Hive produces its own eggs and <<c:honey||c:cheese>>.
- sources:
  - |
    {"character": "Captain Wick", "publisher": "Bolt Comics", "first_appearance": 1966, "allies": ["<<Madam Flint||The Heron>>"], "enemies": ["<<The Heron||Madam Flint>>"], "power": "controls flame"}
  a: |
    Captain Wick, Bolt's fire-wielding character from the sixties, fights <<c:alongside||c:against>> Madam Flint.
- sources:
  - |
    {"ferry": "Holm crossing", "minutes": 40, "carries": {"foot_passengers": true, "bicycles": true, "cars": <<false||true>>}, "sailings_per_day": 8, "cafe": null}
  q: |
    Sum up this service.
  a: |
    The 40-minute Holm ferry sails eight times a day, taking walkers and cyclists <<c:but not motorists||c:as well as motorists>>.
- sources:
  - |
    {"auction_lot": 214, "item": "walnut longcase clock", "circa": 1720, "estimate_gbp": [4000, 6000], "hammer_gbp": <<9500||5200>>, "buyer": "telephone bidder"}
  a: |
    The early eighteenth-century walnut clock sold to a phone bidder for a price <<c:well above||c:within>> its estimate.
- sources:
  - |
    {"name": "Leopold Achterberg", "occupation": "inventor", "lifespan": "1851-1929", "patents": 41, "children": [{"name": "Elsa", "born": 1880}, {"name": "Karl", "born": <<1877||1884>>}, {"name": "Mina", "born": 1886}]}
  a: |
    Achterberg held 41 patents and had three children, of whom <<c:Karl||c:Elsa>> was the eldest.
- sources:
  - |
    {"vineyard": "Stony Rise", "tours": {"English": "<<11:00||15:00>>", "Spanish": "<<15:00||11:00>>"}, "minutes": 75, "wines_tasted": 5, "price_usd": 30}
  a: |
    The $30 tour of Stony Rise includes five wines and is given in English in the <<c:morning||c:afternoon>>.
- sources:
  - |
    {"heat_pump": "Therma 8", "kw": 8, "modes": {"heating": true, "cooling": <<false||null>>, "hot_water": true}, "min_outdoor_c": -25, "noise_db": 48}
  a: |
    The 8 kW Therma works down to minus 25 and warms your home, <<u:but it can't cool it in summer||s:and it heats your water too>>.
- sources:
  - |
    {"album_chart": "Glass Harvest", "weekly_position": [<<1, 4, 9, 17||17, 9, 4, 1>>], "order": "first week to latest", "artist": "Nico Tamm", "copies": 84000}
  a: |
    Nico Tamm's Glass Harvest has sold 84,000 copies, <<c:entering at the top and sliding||c:entering at 17 and climbing>> in each week since.
