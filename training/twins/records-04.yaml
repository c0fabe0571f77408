- sources:
  - |
    {"name": "Dockhand Brewing", "categories": "Breweries, Burgers", "hours": {"Monday": <<null||"closed">>, "Tuesday": "16:0-22:0", "Wednesday": "16:0-22:0", "Saturday": "12:0-23:0"}, "stars": 4.0}
  a: |
    Dockhand Brewing pairs its beer with burgers, opens at noon on Saturdays and <<s:shuts at 10 pm on Tuesdays||u:stays shut on Mondays>>.
- sources:
  - |
    {"name": "Lucía Berrocal", "known_as": "poet", "birth": {"year": 1902, "city": "Salta"}, "death": {"year": 1981, "city": "<<Salta||Lisbon>>"}, "lived_in": ["Salta", "Paris", "Lisbon"], "collections": 9}
  a: |
    Lucía Berrocal, author of nine books of verse and a onetime resident of Paris, died in 1981 <<c:in the city of her birth||c:far from the city of her birth>>.
- sources:
  - |
    {"game": "ice hockey", "visitors": "Timber Jacks", "hosts": "Sault Comets", "score": {"visitors": 3, "hosts": 2}, "ended_in": "<<overtime||regulation>>", "shots": {"visitors": 24, "hosts": 41}}
  a: |
    Though heavily outshot, the visiting Timber Jacks beat the Comets 3–2 <<c:in an extra period||c:without needing extra time>>.
- sources:
  - |
    {"region": "Isle of Brenna", "east_coast": {"sky": "<<fog||sun>>", "max_c": 15}, "west_coast": {"sky": "<<sun||fog>>", "max_c": 16}, "wind": "light", "day": "Friday"}
  a: |
    Friday on Brenna will be mild with little wind, and the <<c:western||c:eastern>> shore gets the sunshine while the other side sits in fog.
- sources:
  - |
    {"camera": "Lumen X5", "sensor_mp": 26, "video": {"4K_fps": <<60||30>>, "1080p_fps": 120}, "stabilisation": true, "built_in_flash": false, "card_slots": 2}
  a: |
    The stabilised, 26-megapixel Lumen X5 takes two memory cards and shoots 4K at <<c:half||c:a quarter of>> its full-HD frame rate.
- sources:
  - |
    {"company": "Halvorsen Marine", "founded": {"year": 1937, "place": "<<Bergen||Seattle>>"}, "headquarters": "<<Seattle||Bergen>>", "makes": "winches", "ownership": "family", "staff": 410}
  a: |
    The family-owned winch maker Halvorsen Marine began life in <<c:Bergen||c:Seattle>> in 1937 and employs just over 400 people.
- sources:
  - |
    {"channel": "Workshop Wren", "subscribers": {"2021": 10000, "2022": <<50000||14000>>, "2023": <<62000||26000>>, "2024": 66000}, "topic": "woodworking", "videos": 188}
  a: |
    The woodworking channel has grown from 10,000 subscribers to 66,000, and the pace has been <<c:slowing||c:quickening>> each year.
- sources:
  - |
    {"name": "Bistro Colette", "cuisine": "French", "stars": 4.0, "review": {"rating": 4, "text": "I had the <<duck||trout>> and my husband had the <<trout||duck>>. Mine was perfect; his arrived cold."}, "corkage": true}
  a: |
    A four-star review of this French bistro calls the <<c:duck||c:trout>> flawless but says the table's other main wasn't hot.
- sources:
  - |
    {"film": "Tin Soldiers' Holiday", "year": 1962, "colour": <<false||true>>, "sound": "mono", "genre": "comedy", "country": "Italy", "based_on": "play by Dario Fenn", "minutes": 94}
  a: |
    This early-sixties Italian comedy, adapted from the stage, was shot in <<c:black and white||c:colour>> and lasts about an hour and a half.
- sources:
  - |
    {"municipality": "Sankt Oren", "inhabitants": 5400, "first_language_pct": {"German": <<71||24>>, "Italian": <<24||71>>, "other": 5}, "altitude_m": 1340, "twin_town": "Kilbrae"}
  a: |
    Twinned with Kilbrae, Sankt Oren is a mainly <<c:German||c:Italian>>-speaking community of 5,400 set more than 1,300 metres up.
- sources:
  - |
    {"name": "Cloud Nine Creamery", "sells": "ice cream", "stars": 4.5, "options": {"dairy_free": <<true||null>>, "sugar_free": <<null||true>>, "nut_free": false}, "seating": false}
  a: |
    There's nowhere to sit at Cloud Nine, but the 4.5-star parlour does cater for people avoiding <<u:milk||u:sugar>>.
- sources:
  - |
    {"marathon": "Lakeside", "runner": "Abeba Tesfa", "first_half": "<<1:14:10||1:11:50>>", "second_half": "<<1:11:50||1:14:10>>", "finish": "2:26:00", "place": 1}
  a: |
    Abeba Tesfa won the Lakeside Marathon in 2:26, <<c:speeding up||c:slowing down>> after halfway.
- sources:
  - |
    {"mattress": "Drowse Hybrid", "depth_cm": 28, "firmness": "medium", "trial_nights": <<100||200>>, "warranty_years": 10, "flippable": false, "price_gbp": 649}
  a: |
    The £649 Drowse is a one-sided, medium mattress that you can try at home for <<c:just over three||c:more than six>> months.
- sources:
  - |
    {"pool": "Lido Verde", "length_m": 50, "outdoor": true, "heated": <<true||false>>, "open": "May-September", "lifeguard": true, "slides": null, "entry_eur": 6}
  a: |
    Six euros gets you into this <<c:heated||c:unheated>> open-air 50-metre pool, which is lifeguarded and closes for the winter.
- sources:
  - |
    {"name": "Odette Kimani", "office": "Minister of Transport", "took_office": 2018, "parties": [{"name": "<<Green League||Civic Union>>", "years": "1999-2012"}, {"name": "<<Civic Union||Green League>>", "years": "2012-present"}]}
  a: |
    Odette Kimani became transport minister in 2018, six years after leaving the <<c:Green League||c:Civic Union>>.
- sources:
  - |
    {"river": "Aume at Corley Bridge", "flood_stage_m": 4.0, "level_m": {"00:00": 2.9, "06:00": 3.5, "12:00": <<4.3||3.8>>, "18:00": 3.4}}
  a: |
    The Aume rose through the morning, with its noon reading <<c:above||c:short of>> flood level, and had receded by evening.
- sources:
  - |
    {"name": "Brisket Barn", "city": "Llano Springs", "stars": 4.5, "hours": {"Mon": "closed", "Tue": "closed", "Wed": "<<closed||11-20>>", "Thu": "11-20", "Fri": "11-20", "Sat": "11-20", "Sun": "11-20"}}
  a: |
    Brisket Barn in Llano Springs serves from 11 am to 8 pm, <<c:Thursday||c:Wednesday>> being the first day of its run through to Sunday.
- sources:
  - |
    {"album": "Live at the Corn Exchange", "artist": "Hollow Pines", "year": 2001, "vocals": "<<Tess Amory||Jude Kwan>>", "drums": "<<Jude Kwan||Tess Amory>>", "bass": "Col Reilly", "discs": 2}
  a: |
    This 2001 double album by Hollow Pines has Tess Amory <<c:at the microphone||c:behind the kit>> and Col Reilly on bass.
- sources:
  - |
    {"match": "Estrela 0-0 Norte", "possession_pct": {"Estrela": <<68||32>>, "Norte": <<32||68>>}, "shots_on_target": {"Estrela": 3, "Norte": 3}, "corners": 9}
  a: |
    <<c:Estrela||c:Norte>> saw far more of the ball in a goalless draw in which each side hit the target three times.
- sources:
  - |
    {"castle": "Dunravel", "built": "<<1240||1340>>", "builder": "Alan de Morne", "condition": "ruin", "open_to_public": true, "owner": "Heritage Trust", "county": "Moray"}
  a: |
    Dunravel is a ruined <<c:thirteenth||c:fourteenth>>-century castle in Moray that visitors are able to explore.
- sources:
  - |
    {"name": "Quayside Cowork", "desks": 80, "day_pass_eur": 18, "access": {"members": "<<24/7||08:00-18:00>>", "day_pass": "08:00-18:00"}, "phone_booths": 4, "showers": null}
  a: |
    Quayside has 80 desks and sells day passes for €18, and members <<c:can come and go at any hour||c:keep the same hours as day visitors>>.
- sources:
  - |
    {"train": "Night Heron", "route": ["Brennau", "<<Kolm||Tessin>>", "<<Tessin||Kolm>>", "Maribel"], "departs": "21:40", "arrives": "07:15", "sleeper": true, "dining_car": false}
  a: |
    The Night Heron sleeper leaves Brennau at 9:40 pm, makes its first stop at <<c:Kolm||c:Tessin>> and carries no restaurant car.
- sources:
  - |
    {"city": "Winnetka Flats", "now": {"air_f": <<28||19>>, "feels_like_f": <<19||12>>, "conditions": "flurries", "wind_mph": 12}, "sunset": "4:31 PM"}
  a: |
    Light snow is falling in Winnetka Flats, where <<c:it's 28°F but feels like 19||c:it's 19°F but feels like 12>>, and the sun sets around half past four.
- sources:
  - |
    {"charity": "Second Spoke", "mission": "refurbishing bicycles", "since": 2006, "paid_staff": <<12||140>>, "volunteers": <<140||12>>, "city": "Leeds", "income_gbp": 610000}
  a: |
    Second Spoke has been doing up bikes in Leeds since 2006, and most of its people are <<c:unpaid||c:on the payroll>>.
- sources:
  - |
    {"speaker": "Pebble Go", "bluetooth": true, "battery_h": 12, "microphone": <<false||null>>, "aux_input": <<true||false>>, "grams": 540, "colours": 4}
  a: |
    The Pebble Go plays wirelessly for twelve hours and weighs a bit over half a kilo, but it lacks <<u:a built-in mic||c:an aux socket>>.
- sources:
  - |
    {"name": "Ivor Pennant", "occupation": "explorer", "born": 1868, "died": {"year": 1904, "cause": "<<drowning||malaria>>", "place": "Rio Pardo"}, "expeditions": 4, "spouse": "none"}
  a: |
    Ivor Pennant went on four expeditions and never married. He <<c:drowned||c:died of disease>> in his mid-thirties.
- sources:
  - |
    {"name": "Sunrise Donuts", "stars": 4.0, "city": "Palo Seco", "open": "<<04:00||12:00>>", "close": "<<12:00||04:00>>", "days": "daily", "drive_thru": true}
  a: |
    This Palo Seco doughnut shop has a drive-through and trades every day <<c:from 4 in the morning until noon||c:from noon until 4 in the morning>>.
- sources:
  - |
    {"shop": "Fable Toys", "sales_k": {"online": {"2022": <<300||420>>, "2023": <<420||300>>}, "in_store": {"2022": <<510||390>>, "2023": <<390||510>>}}, "currency": "CAD"}
  a: |
    Fable Toys took $810,000 in both years, as business shifted <<c:from the shop floor to the web||c:from the web to the shop floor>>.
- sources:
  - |
    {"chess": "Candidates, round 5", "white": "<<Petrenko||Adeyemi>>", "black": "<<Adeyemi||Petrenko>>", "result": "0-1", "moves": 41, "opening": "Sicilian"}
  a: |
    <<c:Adeyemi||c:Petrenko>> won the fifth-round game with the black pieces, in a Sicilian lasting 41 moves.
- sources:
  - |
    {"radio_station": "Coast 96", "frequency_mhz": 96.4, "launched": 1989, "format": "<<classical||talk>>", "former_format": "<<talk||classical>>", "area": "Bay of Plenty", "owner": "Kea Broadcasting"}
  a: |
    On air since 1989, Coast 96 has switched <<c:from talk to classical music||c:from classical music to talk>> and is owned by Kea Broadcasting.
- sources:
  - |
    {"name": "Little Acorns Nursery", "ages_months": [<<6||24>>, 60], "places": 42, "hours": "07:30-18:00", "meals": true, "garden": true, "inspection": "Good"}
  a: |
    Little Acorns has 42 places, feeds the children and takes them from <<c:six months||c:two years>> old up to five.
- sources:
  - |
    {"fridge": "Polar Duo 340", "litres": {"fridge": 240, "freezer": 100}, "top_compartment": "<<fridge||freezer>>", "bottom_compartment": "<<freezer||fridge>>", "frost_free": true, "ice_maker": null}
  a: |
    The Polar Duo holds 340 litres in all, never needs defrosting and has its freezer <<c:underneath||c:above>> the fridge.
- sources:
  - |
    {"team": "Redcliff Saints", "last_five_oldest_first": [<<"L", "L", "W", "W", "W"||"W", "W", "W", "L", "L">>], "position": 6, "points": 31, "coach": "Dara Flynn"}
  a: |
    Dara Flynn's Saints sit sixth on 31 points and come into their next game off <<c:three straight wins||c:back-to-back defeats>>.
- sources:
  - |
    {"name": "The Anchor Grill", "address": "8 Wharf Lane", "city": "Selby Point", "stars": 3.0, "attributes": {"OutdoorSeating": true, "WiFi": "<<no||free>>", "TakeOut": true, "Music": null}, "reviews": [{"stars": 2, "text": "Lovely view of the boats but my chowder was lukewarm and we had to flag someone down for the check."}, {"stars": 4, "text": "Good fish and chips, big portions. Go at sunset and ask for the deck."}]}
  q: |
    Write a short overview of this business from the data.
  a: |
    The Anchor Grill on Wharf Lane earns a middling three stars, and offers al fresco tables and takeaway <<c:but no wireless internet||c:plus free wireless internet>>.
- sources:
  - |
    {"planet": "Teral-4 b", "discovered": 2017, "method": "transit", "radius_earths": <<0.8||1.8>>, "orbit_days": 19, "distance_ly": 112, "star": "red dwarf"}
  a: |
    Found in 2017, Teral-4 b is <<c:smaller||c:larger>> than Earth and circles its red dwarf in under three weeks.
- sources:
  - |
    {"novel": "The Cartographer's Debt", "author": "Wyn Ellery", "series": "Inkland", "number_in_series": <<4||2>>, "books_in_series": 4, "series_complete": true, "year": 2013, "genre": "fantasy"}
  a: |
    Published in 2013, The Cartographer's Debt is the <<c:concluding||c:second>> volume of Wyn Ellery's Inkland fantasy quartet.
- sources:
  - |
    {"climate": "Porto Lume", "Jan": {"avg_c": <<27||14>>, "rain_mm": 40}, "Apr": {"avg_c": 21, "rain_mm": 65}, "Jul": {"avg_c": <<14||27>>, "rain_mm": 150}, "Oct": {"avg_c": 20, "rain_mm": 70}}
  a: |
    In Porto Lume, July is far rainier and much <<c:cooler||c:hotter>> than January, while April and October both average about 20°C.
- sources:
  - |
    {"name": "Stitch in Time", "trade": "tailor", "services": {"alterations": true, "bridal": <<true||false>>, "leather_repair": <<false||true>>}, "turnaround_days": 5, "rating": 4.9}
  a: |
    Rated a near-perfect 4.9, this tailor turns jobs round in five days but won't take on <<c:leather||c:wedding dresses>>.
- sources:
  - |
    {"name": "Fenella Marsh", "sport": "swimming", "born": 2001, "first_national_title": <<2016||2023>>, "stroke": "butterfly", "club": "Otter Bay", "coach": "R. Singh"}
  a: |
    The Otter Bay butterfly swimmer Fenella Marsh first became national champion <<c:as a teenager||c:in her early twenties>>.
- sources:
  - |
    {"power_station": "Skarn Fell", "type": "onshore wind", "turbines": 30, "mw_each": 4, "status": "<<operating||under construction>>", "owner": "Boreal Energy", "cost_m": 170}
  a: |
    Boreal Energy's 120 MW Skarn Fell wind farm, with thirty turbines on land, <<c:is already generating||c:is still being built>>.
- sources:
  - |
    {"support_tickets": "billing queue", "month": "June", "opened": <<540||610>>, "closed": <<610||540>>, "median_reply_h": 3, "satisfaction_pct": 88}
  a: |
    The billing backlog <<c:shrank||c:grew>> by 70 tickets in June, when a typical reply took three hours and satisfaction stood at 88%.
- sources:
  - |
    {"name": "Rialto Picturehouse", "screens": 3, "opened": 1931, "features": {"bar": true, "recliners": <<null||true>>, "3D": false, "hearing_loop": <<true||null>>}}
  a: |
    The Rialto is a three-screen cinema from the thirties with a bar and <<u:a loop for hearing-aid users||u:seats that tilt back>>.
- sources:
  - |
    {"stroller": "Pippin Lite", "own_weight_kg": <<6||9>>, "max_child_kg": 22, "basket_kg": <<9||6>>, "one_hand_fold": true, "from_birth": false}
  a: |
    The <<c:six||c:nine>>-kilo Pippin Lite collapses with one hand and carries a child of up to 22 kg, though not a newborn.
- sources:
  - |
    {"test_match": "Eastland v Karoo", "toss": {"won_by": "Karoo", "chose": "<<bat||field>>"}, "result": "draw", "days": 5, "top_score": {"player": "N. Pillay", "runs": 143}}
  a: |
    Karoo won the toss and <<c:took first use of the pitch with the bat||c:asked Eastland to bat>>, but despite Pillay's century neither side won in five days.
- sources:
  - |
    {"district": "Old Harbour", "area_km2": 3.2, "residents": 21000, "borders": {"north": "<<Millbank||Tanners Row>>", "south": "<<Tanners Row||Millbank>>", "east": "the sea"}, "metro_stations": 2}
  a: |
    Home to 21,000 people and two metro stops, Old Harbour lies just <<c:south||c:north>> of Millbank, with the sea to its east.
- sources:
  - |
    {"bank": "Cobalt Savings", "branch": "High Street", "counter": {"Mon-Fri": "09:30-16:30", "Sat": "<<09:30-12:30||closed>>", "Sun": "closed"}, "atm": "24h", "mortgage_adviser": true}
  a: |
    The High Street branch has a mortgage adviser and an all-hours cash machine, and its counter <<c:also opens on Saturday mornings||c:opens on weekdays only>>.
- sources:
  - |
    {"name": "Gustav Lindqvist-Oru", "occupation": "sculptor", "teachers": ["<<Marta Eke||Paul Simic>>"], "students": ["<<Paul Simic||Marta Eke>>"], "material": "granite", "active": "1950-1988"}
  a: |
    Lindqvist-Oru, who <<c:trained under||c:taught>> Marta Eke, worked in granite over a career of nearly four decades.
- sources:
  - |
    {"pollen": "Harrow Vale", "date": "3 May", "tree": "<<very high||low>>", "grass": "<<low||very high>>", "weed": "low", "weather": "dry and breezy", "max_c": 20}
  a: |
    A dry, breezy 3 May in Harrow Vale will be hard on anyone allergic to <<c:tree||c:grass>> pollen, though there's little from weeds.
- sources:
  - |
    {"board_game": "Canal Barons", "players": {"min": <<1||2>>, "max": 5}, "minutes": 90, "age": "12+", "designer": "Ines Kohl", "year": 2019}
  a: |
    Ines Kohl's Canal Barons takes an hour and a half, seats up to five and <<c:can be played solo||c:needs at least two>>.
- sources:
  - |
    {"inflation": "Republic of Tavora", "annual_pct": {"2021": 2.4, "2022": 9.1, "2023": <<3.0||-3.0>>}, "measure": "consumer prices", "target_pct": 2}
  a: |
    After jumping about 9% in 2022, consumer prices in Tavora <<c:went on rising, but more slowly,||c:actually went down, by 3%,>> in 2023.
