- sources:
  - |
    {"name": "Magnolia Biscuit House", "categories": "Southern, Breakfast & Brunch", "hours": {"Monday": "7:0-14:0", "Tuesday": "7:0-14:0", "Wednesday": "7:0-14:0", "Thursday": "7:0-14:0", "Friday": "7:0-14:0", "Saturday": "7:0-14:0", "Sunday": "<<7||9>>:0-14:0"}}
  a: |
    This Southern brunch spot closes at 2 pm and opens at 7 am <<c:all seven days||c:on every day but Sunday>>.
- sources:
  - |
    {"name": "Cormac Threlfall", "occupation": "playwright", "born": 1964, "relatives": [{"name": "Una Threlfall", "born": <<1959||1970>>, "relation": "sister", "occupation": "painter"}], "plays": 17}
  a: |
    Cormac Threlfall, who has written seventeen plays, has <<c:an older||c:a younger>> sister, the painter Una Threlfall.
- sources:
  - |
    {"handball": "group B", "Varde": {"first_half": 11, "second_half": <<19||14>>}, "Tisza": {"first_half": 15, "second_half": <<14||19>>}, "host": "Varde", "spectators": 2300}
  a: |
    Four goals down at the interval, hosts Varde <<c:rallied to win by one||c:slid to a nine-goal loss>> before 2,300 spectators.
- sources:
  - |
    {"coast": "Marram Sands", "today": {"air_c": <<15||19>>, "sea_c": <<19||15>>, "waves_m": 0.4, "flag": "green", "sky": "hazy"}}
  a: |
    The green flag is flying at hazy Marram Sands, where the water is four degrees <<c:warmer||c:colder>> than the air.
- sources:
  - |
    {"keyboard": "Clack 75", "switches": "mechanical", "connection": {"usb": true, "bluetooth": <<true||false>>, "dongle": false}, "numpad": false, "price_usd": 89}
  a: |
    The $89 Clack 75 is a mechanical board with no number pad that works <<c:with or without a cable||c:only over a cable>>.
- sources:
  - |
    {"company": "Verdane Logistics", "former_name": "<<Polar Freight||Sund Cargo>>", "renamed": 2012, "main_rival": "<<Sund Cargo||Polar Freight>>", "trucks": 1100, "base": "Malmö"}
  a: |
    Known until 2012 as <<c:Polar Freight||c:Sund Cargo>>, Malmö's Verdane runs more than a thousand lorries.
- sources:
  - |
    {"school": "Birchfield Primary", "enrolment": {"2020": 310, "2021": 322, "2022": <<315||334>>, "2023": 348, "2024": 360}, "capacity": 380}
  a: |
    Birchfield's roll grew by fifty between 2020 and 2024, <<c:despite one dip||c:rising every single year>>, and remains below capacity.
- sources:
  - |
    {"name": "Two Rivers Plumbing", "stars": 4.0, "review": {"text": "Quoted <<$300||$450>>, billed <<$450||$300>>. Arrived on time and the leak hasn't come back."}, "licensed": true}
  a: |
    A customer says this licensed plumber was punctual and fixed the leak, and that the bill came in <<c:over||c:under>> the estimate.
- sources:
  - |
    {"film": "The Long Thaw", "year": 2022, "critics_pct": <<91||48>>, "audience_pct": <<48||91>>, "director": "Sanna Koivu", "genre": "drama", "country": "Finland"}
  a: |
    Sanna Koivu's Finnish drama went down far better with <<c:reviewers than with the public||c:the public than with reviewers>>.
- sources:
  - |
    {"city": "Alto Verde", "named_after": "<<Inés Alto||Ramón Verde>>", "founder": "<<Ramón Verde||Inés Alto>>", "founded": 1811, "population": 54000, "known_for": "coffee"}
  a: |
    Alto Verde, a coffee town of 54,000, was established by <<c:Ramón Verde||c:Inés Alto>> in the early nineteenth century.
- sources:
  - |
    {"name": "Summit Climbing", "stars": 4.5, "offers": {"bouldering": true, "ropes": <<false||null>>, "shoe_hire": true, "cafe": <<true||false>>}, "day_pass_gbp": 13}
  a: |
    Summit charges £13 for a day's bouldering and hires out shoes, but it has no <<u:roped climbing||c:café>>.
- sources:
  - |
    {"tennis": "second round", "winner": {"name": "L. Abara", "rank": <<112||6>>}, "loser": {"name": "K. Stenmark", "rank": <<6||112>>}, "score": "7-6 6-3"}
  a: |
    Abara beat the much <<c:higher||c:lower>>-ranked Stenmark in straight sets, the first of them on a tiebreak.
- sources:
  - |
    {"desk": "Rise Pro", "height_cm": {"min": 62, "max": 127}, "adjustment": "<<electric motor||hand crank>>", "top": "bamboo", "max_load_kg": 100, "drawer": null}
  a: |
    The bamboo-topped Rise Pro bears 100 kg and is raised <<c:by a motor||c:manually>> through a range of 65 cm.
- sources:
  - |
    {"recycling_centre": "Gorse Lane", "accepts": {"paint": <<true||false>>, "tyres": <<false||true>>, "batteries": true}, "open": "Thu-Mon 08:00-16:00", "permit": "vans only"}
  a: |
    Gorse Lane is open five days a week, weekends included, and takes batteries and <<c:leftover paint||c:old tyres>>.
- sources:
  - |
    {"name": "Naledi Marsh-Dube", "occupation": "astronaut", "flights": [{"year": 2011, "days": <<12||168>>}, {"year": 2018, "days": <<168||12>>}], "spacewalks": 3, "status": "retired"}
  a: |
    Now retired, Naledi Marsh-Dube logged 180 days in space, nearly all on her <<c:second||c:first>> flight.
- sources:
  - |
    {"hotel": "Seaview", "occupancy_pct": {"spring": 61, "summer": <<94||52>>, "autumn": 58, "winter": <<52||94>>}, "rooms": 72, "year": 2023}
  a: |
    The 72-room Seaview was nearly full in the <<c:summer||c:winter>> of 2023 and roughly three-fifths occupied in spring and autumn.
- sources:
  - |
    {"name": "Falafel King", "city": "Dearing", "stars": 4.5, "review_count": 340, "is_open": <<true||false>>, "status": "<<operating||permanently closed>>", "categories": "Middle Eastern"}
  a: |
    Falafel King in Dearing, which earned 4.5 stars from 340 reviews, <<c:is still in business||c:has shut for good>>.
- sources:
  - |
    {"ep": "Small Hours", "artist": "Mirren", "tracks": [{"n": 1, "title": "<<Static||Ferris>>", "len": "3:10"}, {"n": 2, "title": "Dial", "len": "2:55"}, {"n": 3, "title": "<<Ferris||Static>>", "len": "7:02"}]}
  a: |
    Mirren's three-song EP closes with its longest piece, the seven-minute <<c:"Ferris"||c:"Static">>.
- sources:
  - |
    {"fixture": "Oldcastle v Marden", "score": "1-0", "cards": [{"team": "<<Oldcastle||Marden>>", "colour": "red", "minute": 28}, {"team": "<<Marden||Oldcastle>>", "colour": "yellow", "minute": 70}]}
  a: |
    Oldcastle won by the only goal, playing about an hour <<c:with||c:against>> ten men.
- sources:
  - |
    {"volcano": "Mount Teshka", "height_m": 2870, "eruptions": [1792, 1854, <<1921||2021>>], "type": "stratovolcano", "nearest_town": "Orlo", "monitored": true}
  a: |
    Mount Teshka, a monitored stratovolcano near Orlo, has erupted three times, most recently in the <<c:twentieth||c:twenty-first>> century.
- sources:
  - |
    {"name": "Cobbler's Rest", "type": "B&B", "rooms": 5, "check_in_from": "<<14:00||16:00>>", "check_out_by": "10:00", "reception_closes": "<<16:00||21:00>>", "breakfast": "cooked"}
  a: |
    This five-room B&B cooks breakfast, welcomes arrivals from <<c:two||c:four>> in the afternoon and wants rooms back by ten.
- sources:
  - |
    {"mobile_plan": "Flex 20", "eur_month": 15, "data_gb": 20, "calls": "<<unlimited||500>>", "texts": "<<500||unlimited>>", "contract": "none", "5g": null}
  a: |
    For €15 a month with no tie-in, Flex 20 gives you 20 GB and as <<c:much talk time||c:many messages>> as you like.
- sources:
  - |
    {"forecast": "Lake Orrin", "Mon": "showers", "Tue": "<<showers||sunny>>", "Wed": "<<sunny||showers>>", "Thu": "showers", "Fri": "showers", "highs_c": "16-18"}
  a: |
    <<c:Wednesday||c:Tuesday>> is the one fine day in a showery working week at Lake Orrin, with highs staying under 20°C.
- sources:
  - |
    {"cooperative": "Valley Milk", "formed": 1929, "member_farms": {"1980": <<900||210>>, "today": <<210||900>>}, "products": ["butter", "yoghurt"], "exports": true}
  a: |
    Valley Milk, an exporting butter and yoghurt co-op formed in 1929, has far <<c:fewer||c:more>> farms on its books than in 1980.
- sources:
  - |
    {"scooter": "Zipp City", "top_kph": 25, "range_km": 35, "lights": true, "suspension": <<null||true>>, "folds": true, "kg": 14, "tyres": "solid"}
  a: |
    The 14 kg Zipp City tops out at 25 km/h, <<s:folds down for storage||u:has suspension for the bumps>> and covers 35 km per charge.
- sources:
  - |
    {"name": "Baltasar Quiroga", "occupation": "painter", "born": 1880, "died": 1951, "emigrated": {"year": <<1886||1936>>, "from": "Spain", "to": "Mexico"}, "subject": "harbours"}
  a: |
    Quiroga, a painter of harbours, left Spain for Mexico <<c:as a small boy||c:in his fifties>> and died in 1951.
- sources:
  - |
    {"name": "The Hop Yard", "happy_hour": {"days": "<<Mon-Thu||Fri-Sun>>", "time": "16:00-18:00"}, "live_music": {"days": "<<Fri-Sun||Mon-Thu>>", "time": "20:00"}, "taps": 24}
  a: |
    The Hop Yard has two dozen taps and <<c:live bands||c:a happy hour>> from Friday to Sunday.
- sources:
  - |
    {"town": "Eddleby", "burglaries": {"2022": 200, "2023": <<150||250>>}, "car_thefts": {"2022": 200, "2023": <<250||150>>}, "source": "county police"}
  a: |
    Police figures for Eddleby show break-ins <<c:down||c:up>> by a quarter in 2023, with car thefts moving as far the other way.
- sources:
  - |
    {"relay": "4x100 m final", "team": "Northern Province", "legs": ["<<Asante||Whitlock>>", "Bream", "Cho", "<<Whitlock||Asante>>"], "time": "38.92", "medal": "silver"}
  a: |
    Anchored by <<c:Whitlock||c:Asante>>, Northern Province dipped under 39 seconds to finish second.
- sources:
  - |
    {"cathedral": "St Ebba's", "style": "Gothic", "begun": 1210, "completed": <<1265||1480>>, "towers": 2, "city": "Wendmouth", "spire_m": 88}
  a: |
    Wendmouth's twin-towered Gothic cathedral took <<c:just over half a century||c:well over two centuries>> to build.
- sources:
  - |
    {"name": "Page & Pour", "categories": "Bookstores, Coffee", "attributes": {"WheelchairAccessible": <<true||false>>, "DogsAllowed": <<false||true>>, "BikeParking": null}, "stars": 4.5}
  a: |
    Page & Pour combines books with coffee and is rated 4.5, but it isn't set up for <<c:dogs||c:wheelchair users>>.
- sources:
  - |
    {"protein_bar": "Trek Fuel Cocoa", "grams": 60, "protein_g": <<20||9>>, "sugar_g": <<9||20>>, "kcal": 230, "contains": ["milk", "soy"]}
  a: |
    A third of this 230-calorie bar's weight is <<c:protein||c:sugar>>, and it contains both dairy and soy.
- sources:
  - |
    {"conference": "DataHarbour", "year": 2025, "dates": "<<9-11||9-13>> September", "city": "Rotterdam", "format": "hybrid", "speakers": 60, "ticket_eur": 450}
  a: |
    DataHarbour brings sixty speakers to a <<c:three||c:five>>-day September event that you can attend in Rotterdam or online.
- sources:
  - |
    {"name": "Casa Marisol", "address": "402 Alameda St", "city": "Santa Rita", "categories": "Peruvian, Tapas", "business_stars": 4.0, "attributes": {"Reservations": true, "WiFi": null}, "review_info": [{"review_stars": <<5||2>>, "review_date": "2019-05-04", "review_text": "<<Superb ceviche and a warm welcome.||Bland ceviche and a frosty welcome.>>"}, {"review_stars": <<2||5>>, "review_date": "2023-10-21", "review_text": "<<Bland ceviche and a frosty welcome.||Superb ceviche and a warm welcome.>>"}]}
  a: |
    Casa Marisol is a four-star Peruvian restaurant on Alameda Street. Its more recent reviewer <<c:faulted||c:praised>> both the ceviche and the hospitality.
- sources:
  - |
    {"name": "Ronan Pike", "sport": "cricket", "bats": "<<left||right>>-handed", "bowls": "<<right||left>>-arm spin", "tests": 44, "debut": 2006, "county": "Wessex"}
  a: |
    Ronan Pike, a <<c:left||c:right>>-handed batter from Wessex who also bowls spin, has 44 Tests to his name.
- sources:
  - |
    {"dam": "Kalinga Gorge", "completed": 1968, "height_m": 130, "purpose": {"hydropower": true, "irrigation": <<true||null>>, "flood_control": <<null||true>>}, "river": "Sabi"}
  a: |
    Completed in the late sixties, this 130-metre dam on the Sabi generates electricity and <<u:waters farmland||u:holds back floods>>.
- sources:
  - |
    {"barometer": "Stell Head", "hpa": {"06:00": <<1018||996>>, "12:00": 1007, "18:00": <<996||1018>>}, "temp_c": 10, "humidity_pct": 90}
  a: |
    Pressure at Stell Head <<c:dropped||c:rose>> 22 hPa in twelve hours on a humid, ten-degree day.
- sources:
  - |
    {"name": "SafeKeep Storage", "units": 300, "gate_hours": "<<06:00-22:00||09:00-17:00>>", "office_hours": "<<09:00-17:00||06:00-22:00>>", "climate_control": true, "cctv": true}
  a: |
    SafeKeep has 300 units, cameras and climate control, and its gate stays open until <<c:ten at night||c:five in the afternoon>>.
- sources:
  - |
    {"playoff": "conference final", "format": "best of seven", "teams": ["Blaze", "Otters"], "game_winners": [<<"Otters", "Otters", "Blaze", "Blaze"||"Blaze", "Blaze", "Otters", "Otters">>, "Blaze", "Blaze"]}
  a: |
    The Blaze <<c:lost||c:won>> the first two games and closed out the conference final in six.
- sources:
  - |
    {"perfume": "Nuit de Figue", "house": "Maison Orel", "launched": 2015, "top_notes": ["<<bergamot||cedar>>"], "heart_notes": ["fig"], "base_notes": ["<<cedar||bergamot>>"], "unisex": true}
  a: |
    Maison Orel's unisex scent of 2015 opens with <<c:bergamot||c:cedar>> before giving way to fig.
- sources:
  - |
    {"choir": "Vox Borealis", "founded": 1991, "singers": {"soprano": 8, "alto": 8, "tenor": <<4||6>>, "bass": <<4||10>>}, "base": "Oulu", "recordings": 7}
  a: |
    Vox Borealis is a <<c:24||c:32>>-voice choir from Oulu that has made seven recordings since forming in 1991.
- sources:
  - |
    {"fundraiser": "New roof for the scout hut", "goal": 20000, "raised_cumulative": {"week1": 6000, "week2": 13500, "week3": <<21200||18200>>}, "donors": 310, "ended": true}
  a: |
    Backed by 310 donors, the roof appeal passed halfway in its second week and finished <<c:beyond||c:short of>> its goal.
- sources:
  - |
    {"name": "Pier Nine Grill", "dress_code": "<<formal||casual>>", "view": "harbour", "stars": 4.0, "price": "$$$$", "private_room": true, "kids_menu": null}
  a: |
    Pier Nine is a pricey grill overlooking the harbour, where guests <<c:are expected to dress up||c:can dress down>> and a private room is available.
- sources:
  - |
    {"memoir": "Salt in the Hem", "author": "<<Vera Lisk||Anna Roth>>", "translator": "<<Anna Roth||Vera Lisk>>", "original": "Czech, 1989", "english_edition": 2004, "pages": 198}
  a: |
    <<c:Anna Roth||c:Vera Lisk>> brought this Czech memoir into English fifteen years after it first appeared.
- sources:
  - |
    {"marina": "Heron Quay", "berths": 220, "max_length_m": 18, "fuel_dock": <<false||null>>, "pump_out": true, "laundry": true, "visitor_berths": 20}
  a: |
    Heron Quay keeps twenty of its 220 berths for visitors, <<u:though boats can't refuel there||s:and crews can do their washing there>>.
- sources:
  - |
    {"quarterback": "D. Marlowe", "completions": <<24||16>>, "attempts": 32, "yards": 268, "touchdowns": 2, "interceptions": 0, "result": "W 27-20"}
  a: |
    Marlowe completed <<c:three quarters||c:half>> of his throws, two for scores, and wasn't picked off in a seven-point win.
- sources:
  - |
    {"line": "Amber Line", "system": "Castellan Metro", "opened": 1999, "stations": {"underground": <<14||5>>, "elevated": <<5||14>>}, "driverless": true, "km": 21}
  a: |
    The driverless Amber Line has nineteen stops along 21 km, most of them <<c:below||c:above>> street level.
- sources:
  - |
    {"name": "Signe Halloran", "occupation": "entrepreneur", "born": 1985, "education": {"school": "Trent Polytechnic of Design", "outcome": "<<dropped out||graduated>>", "year": 2006}, "founded": "Loomly Rugs (2008)"}
  q: |
    Write a one-sentence bio.
  a: |
    Signe Halloran set up Loomly Rugs in her early twenties, two years after <<c:abandoning||c:completing>> her studies.
- sources:
  - |
    {"lawn_mower": "Verdi 40", "power": "<<battery||petrol>>", "cut_cm": 40, "self_propelled": false, "bag_l": 45, "mulching": true, "kg": 17}
  a: |
    The Verdi 40 is a <<c:battery-run||c:fuel-burning>> push mower that can either mulch clippings or collect 45 litres of them.
- sources:
  - |
    {"sleep_log": "last week", "hours": {"Mon": 6.1, "Tue": 6.4, "Wed": <<4.2||6.2>>, "Thu": 6.3, "Fri": <<6.2||4.2>>}, "goal": 8}
  a: |
    No weeknight reached the eight-hour goal, and <<c:Wednesday||c:Friday>> was about two hours shorter than the rest.
