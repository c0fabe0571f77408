- sources:
  - |
    {"name": "Koi Sushi Bar", "city": "Del Rio Vista", "business_stars": 4.0, "hours": {"Monday": "17:0-22:0", "Tuesday": "17:0-22:0", "Friday": "<<12||17>>:0-22:0", "Saturday": "<<17||12>>:0-22:0"}, "Reservations": true}
  a: |
    Koi takes bookings and serves sushi until ten at night, adding a lunch service on <<c:Fridays||c:Saturdays>>.
- sources:
  - |
    {"name": "Harriet Oyelowo", "title": "judge", "born": 1951, "appointed": 1998, "retired": 2021, "court": "Court of Appeal", "parents": {"mother": "<<nurse||bus driver>>", "father": "<<bus driver||nurse>>"}}
  a: |
    Harriet Oyelowo, whose <<c:father||c:mother>> drove buses for a living, sat on the Court of Appeal for some 23 years.
- sources:
  - |
    {"sport": "baseball", "visitor": "Dayton Owls", "home": "Erie Lakers", "visitor_by_inning": [0,0,2,0,0,0,0,0,0], "home_by_inning": [<<0,0,0,0,1,0,0,2||2,0,0,0,1,0,0,0>>], "final": "Lakers 3, Owls 2"}
  a: |
    The Lakers won 3–2 at home, helped by a two-run <<c:eighth||c:first>>, while the Owls did all their scoring in the third.
- sources:
  - |
    {"alert": "<<amber||yellow>>", "previous_alert": "<<yellow||amber>>", "scale": "yellow, amber, red (worst)", "hazard": "wind", "area": "Solway coast", "until": "Sunday 06:00", "gusts_kph": 100}
  a: |
    The wind warning for the Solway coast has been <<c:stepped up||c:scaled back>> and runs until early Sunday, with gusts of 100 km/h.
- sources:
  - |
    {"vacuum": "Whisk R7", "kind": "robot", "runtime_min": 150, "mops": <<true||null>>, "self_emptying": <<null||true>>, "app": true, "height_cm": 8}
  a: |
    Only 8 cm tall, the app-controlled Whisk R7 cleans for two and a half hours and <<u:washes floors too||u:empties its own bin>>.
- sources:
  - |
    {"company": "Quillon Telecom", "founded": 1983, "defunct": 2007, "fate": "<<acquired by Norda||bankruptcy and liquidation>>", "hq": "Antwerp", "peak_customers": 2100000}
  a: |
    Antwerp's Quillon Telecom, which once had over two million customers, <<c:was bought by another firm||c:went bust and was wound up>> after 24 years.
- sources:
  - |
    {"counter": "Mill Road cycle lane", "day": "Tuesday", "bikes_per_hour": {"08:00": <<620||410>>, "12:00": 180, "17:00": <<410||620>>, "22:00": 45}}
  a: |
    Cycling on Mill Road is heavier in the <<c:morning||c:evening>> rush than at any other count, and dwindles to under fifty an hour by 10 pm.
- sources:
  - |
    {"name": "Greenleaf Grocer", "type": "health food store", "stars": 3.5, "review": {"stars": 3, "text": "<<Produce||Bread>> is cheaper than the supermarket, <<bread||produce>> costs twice as much. Tiny car park."}}
  a: |
    A shopper at this 3.5-star health food store found its <<c:fruit and veg||c:loaves>> good value but the parking cramped.
- sources:
  - |
    {"film": "Moth Season", "year": 2019, "cast": [{"actor": "Ida Renner", "role": "<<the detective||the suspect>>"}, {"actor": "Paz Molina", "role": "<<the suspect||the detective>>"}], "genre": "thriller", "setting": "1970s Lisbon"}
  a: |
    In this 2019 thriller, set in Lisbon in the seventies, <<c:Ida Renner||c:Paz Molina>> plays the investigator.
- sources:
  - |
    {"town": "Copper Gulch", "state": "Nevada", "settled": 1872, "census": {"1880": <<6200||900>>, "1920": <<900||6200>>, "2020": 140}, "industry": "mining (historic)"}
  a: |
    The old Nevada mining town of Copper Gulch had over 6,000 people in <<c:1880||c:1920>> but counted just 140 in 2020.
- sources:
  - |
    {"name": "Barrel House", "categories": "Sports Bars, Wings", "HasTV": true, "NoiseLevel": "<<very_loud||quiet>>", "GoodForKids": false, "HappyHour": true, "stars": 3.0}
  a: |
    Barrel House is a <<c:raucous||c:low-key, quiet>> sports bar with screens and wings, and not somewhere to bring children.
- sources:
  - |
    {"stage": 14, "race": "Tour of the Lakes", "stage_winner": "<<M. Ferri||J. Oduya>>", "overall_leader": "<<J. Oduya||M. Ferri>>", "km": 182, "finish": "summit"}
  a: |
    <<c:Ferri||c:Oduya>> was first to the mountaintop finish of the 182 km fourteenth stage, but doesn't lead the race.
- sources:
  - |
    {"jacket": "Fellside Shell", "waterproof_mm": 20000, "hood": "<<detachable||fixed>>", "pockets": {"outer": 3, "inner": 1}, "insulated": false, "recycled_pct": 100}
  a: |
    Made wholly of recycled material, this unpadded waterproof has four pockets and a hood that <<c:you can take off||c:stays attached>>.
- sources:
  - |
    {"market": "Corn Square Market", "stalls": 55, "Wednesday": "<<antiques||food>>", "Saturday": "<<food||antiques>>", "hours": "08:00-14:00", "covered": false}
  a: |
    Corn Square's 55 open-air stalls trade until 2 pm twice a week, with the weekend session given over to <<c:things to eat||c:antiques>>.
- sources:
  - |
    {"name": "Jun Takemori", "profession": "animator", "born": 1962, "marriages": [{"to": "Eri Sano", "years": "1988-1995"}<<, {"to": "Beth Kline", "years": "2001-present"}||>>], "marital_status": "<<married||divorced>>", "studio": "Paper Crane"}
  a: |
    The Paper Crane animator Jun Takemori, born in the early sixties, has been married <<c:twice||c:once>>.
- sources:
  - |
    {"fund": "Meridian Growth", "return_pct": {"2021": 11.2, "2022": <<-8.4||8.4>>, "2023": 14.0, "2024": 6.3}, "fee_pct": 0.6, "holdings": 72}
  a: |
    Meridian Growth, which charges 0.6%, made money in <<c:three of the four years||c:all four years>> and did best in 2023.
- sources:
  - |
    {"name": "Motel Saguaro", "stars": 2, "rate_usd": 68, "pool": true, "pets": <<false||null>>, "breakfast": false, "ev_charging": null, "highway": "Route 9"}
  a: |
    This $68 motel on Route 9 has a pool, but <<u:it doesn't accept animals||s:it doesn't serve breakfast>>.
- sources:
  - |
    {"song": "Harbour Wall", "written_by": "Finn Doherty", "original": {"artist": "<<The Tallows||Mae Sorrel>>", "year": 1978}, "cover": {"artist": "<<Mae Sorrel||The Tallows>>", "year": 2003}}
  a: |
    Finn Doherty's song was first recorded by <<c:The Tallows||c:Mae Sorrel>> and revived a quarter of a century later.
- sources:
  - |
    {"netball": "grand final", "Swifts": {"q1": 14, "q2": 13, "q3": 15, "q4": <<16||11>>}, "Flames": {"q1": 12, "q2": 12, "q3": 13, "q4": <<11||14>>}, "venue": "Unity Arena"}
  a: |
    The Swifts took the grand final at Unity Arena, outscoring the Flames in <<c:every quarter||c:all but the last quarter>>.
- sources:
  - |
    {"tower": "One Calder Place", "floors": 44, "completed": 2015, "use": {"floors 1-20": "<<offices||apartments>>", "floors 21-44": "<<apartments||offices>>"}, "height_m": 171}
  a: |
    Finished in 2015, this 171-metre tower stacks <<c:homes on top of workplaces||c:workplaces on top of homes>> across 44 storeys.
- sources:
  - |
    {"name": "Nonna Pia", "food": "Italian", "Caters": <<true||false>>, "Delivery": <<false||true>>, "TableService": true, "PriceRange": 2, "stars": 4.5, "neighbourhood": "Little Quay"}
  a: |
    Nonna Pia is a sit-down Italian in Little Quay. It <<c:does catering||c:does home delivery>> as well, and diners give it four and a half stars.
- sources:
  - |
    {"parcel_locker": "Station Road", "compartments": 60, "send": <<true||false>>, "collect": true, "access": "24 hours", "hold_days": 3, "chilled": null}
  a: |
    The Station Road locker is open day and night, keeps parcels for three days and handles <<c:both drop-offs and pick-ups||c:pick-ups but not drop-offs>>.
- sources:
  - |
    {"spot": "Loma Verde", "hourly": [{"t": "13:00", "wx": "sunny"}, {"t": "15:00", "wx": "<<thunderstorm||cloudy>>"}, {"t": "17:00", "wx": "<<cloudy||thunderstorm>>"}, {"t": "19:00", "wx": "clear"}], "high_c": 31}
  a: |
    Loma Verde hits 31°C, with sunshine at lunchtime, thunder at about <<c:three||c:five>> and clear skies again by seven.
- sources:
  - |
    {"language": "Velsh", "speakers": 48000, "family": "Uralic", "script": {"current": "<<Latin||Cyrillic>>", "before_1992": "<<Cyrillic||Latin>>"}, "dialects": 3, "official": false}
  a: |
    Velsh, a Uralic tongue of nearly 50,000 speakers with no official standing, is written today in <<c:Latin||c:Cyrillic>> letters.
- sources:
  - |
    {"router": "Lattice AX", "bands": 2, "lan_ports": 4, "modem_built_in": <<false||true>>, "mesh": true, "coverage_m2": 180, "parental_controls": null}
  a: |
    The dual-band Lattice AX covers 180 square metres, has four wired ports and <<c:contains no modem||c:doubles as a modem>>.
- sources:
  - |
    {"name": "Aurelio Banks", "occupation": "boxer", "record": {"wins": 31, "losses": <<0||2>>, "draws": <<2||0>>}, "knockouts": 22, "retired": 2011, "stance": "southpaw"}
  a: |
    The southpaw Aurelio Banks quit the ring in 2011 after 33 fights, <<c:never having been beaten||c:having been beaten just twice>>.
- sources:
  - |
    {"name": "Thistle Tearoom", "village": "Kinloch Ard", "open_months": "<<March-October||October-March>>", "hours": "10:00-16:30", "stars": 4.5, "speciality": "scones"}
  a: |
    Known for its scones, this Kinloch Ard tearoom serves until half past four and is shut in <<c:December and January||c:June and July>>.
- sources:
  - |
    {"survey": "approval of the governor", "waves": [{"month": "Feb", "approve": 52, "disapprove": 41}, {"month": "Jun", "approve": <<43||49>>, "disapprove": <<49||43>>}], "sample": 1200}
  a: |
    The governor's approval has slipped since February, and critics <<c:now outnumber||c:are still fewer than>> supporters in the 1,200-person poll.
- sources:
  - |
    {"race": "Autumn Stakes", "distance_m": 2000, "going": "soft", "winner": {"horse": "Blue Ledger", "odds": "<<25/1||2/1>>"}, "second": {"horse": "Marzipan", "odds": "<<2/1||25/1>>"}}
  a: |
    On soft ground, Blue Ledger won the Autumn Stakes at <<c:far longer||c:far shorter>> odds than the runner-up, Marzipan.
- sources:
  - |
    {"software": "Tallybook", "first_release": 2009, "written_in": "Go", "licence": "MIT", "platforms": {"Linux": true, "Windows": <<true||false>>, "macOS": <<false||true>>}, "purpose": "accounting"}
  a: |
    Tallybook is an MIT-licensed accounting program, around since 2009, that runs on Linux and <<c:Windows PCs||c:Macs>>.
- sources:
  - |
    {"name": "Serenity Day Spa", "stars": 4.0, "review": {"text": "Booked a 90 minute massage and got <<60||100>>. Lovely robes, though, and the tea was a nice touch."}, "couples_rooms": true}
  a: |
    One client of this four-star spa enjoyed the robes and tea and said the massage <<c:was cut half an hour short||c:ran ten minutes over>>.
- sources:
  - |
    {"suitcase": "Rove Cabin", "shell": "hard", "wheels": <<4||2>>, "litres": 38, "lock": true, "expandable": false, "kg": 2.6, "colours_available": <<2||4>>}
  a: |
    The Rove Cabin is a lockable 38-litre hard case that rolls on <<c:four wheels||c:a pair of wheels>> and doesn't expand.
- sources:
  - |
    {"battle": "Harrow Ford", "year": 1644, "sides": [{"name": "Duchy of Elm", "troops": <<4000||11000>>}, {"name": "River League", "troops": <<11000||4000>>}], "victor": "Duchy of Elm"}
  a: |
    At Harrow Ford in 1644, the Duchy of Elm defeated a much <<c:larger||c:smaller>> River League army.
- sources:
  - |
    {"name": "El Faro Cantina", "address": "77 Ocean Ave", "hours": {"Monday": "11:0-21:0", "Tuesday": "11:0-21:0", "Wednesday": "11:0-21:0", "Thursday": "11:0-21:0", "Friday": "11:0-23:0", "Saturday": "11:0-23:0", "Sunday": "11:0-<<23||20>>:0"}, "attributes": {"Alcohol": "full_bar", "Ambience": {"casual": true, "upscale": false}}, "business_stars": 3.5, "review": "Strong margaritas and free chips. It gets packed after eight, so come early."}
  a: |
    El Faro opens daily at 11 am, and its latest closing time, 11 pm, applies on <<c:three nights, Friday through Sunday||c:two nights, Friday and Saturday>>.
- sources:
  - |
    {"zoo": "Wildmere", "opened": 1968, "hectares": 45, "species": 210, "animals": {"elephants": <<true||null>>, "penguins": true, "big_cats": false}, "annual_visitors": 720000}
  a: |
    Wildmere, open since the late sixties, keeps over 200 species on 45 hectares, <<u:elephants||s:penguins>> among them.
- sources:
  - |
    {"series": "The Understudy", "genre": "sitcom", "episodes_by_season": [<<6, 8, 12||12, 8, 6>>], "aired": "2014-2016", "creator": "Moira Chen", "status": "ended"}
  a: |
    Moira Chen's sitcom ran to 26 episodes over three seasons, each <<c:longer||c:shorter>> than the last.
- sources:
  - |
    {"location": "Nordkapp Bay", "date": "2 November", "sunrise": "<<08:50||07:20>>", "sunset": "<<14:50||16:20>>", "max_c": 1, "sky": "overcast", "wind_ms": 9}
  a: |
    Nordkapp Bay gets <<c:six||c:nine>> hours between sunrise and sunset on 2 November, under cloud and barely above freezing.
- sources:
  - |
    {"name": "Spoke Cycles", "sales": true, "repairs": <<true||false>>, "rentals": <<false||true>>, "brands": 7, "stars": 4.5, "town": "Aberlyn", "since": 1994}
  a: |
    Spoke has been selling bikes in Aberlyn since 1994, and it will also <<c:fix yours||c:hire you one>>.
- sources:
  - |
    {"name": "Dalia Novak", "position": "striker", "transfer": {"from": "<<Brno Lions||Lyon Est>>", "to": "<<Lyon Est||Brno Lions>>", "fee_eur": 450000, "date": "2023-07-10"}, "contract_years": 3}
  a: |
    The striker Dalia Novak <<c:left||c:joined>> Brno Lions in July 2023 in a €450,000 move, signing a three-year deal.
- sources:
  - |
    {"tunnel": "Col de Vire", "length_km": 7.9, "opened": 1981, "traffic": "road", "tubes": 2, "toll": {"northbound": <<"€9"||"free">>, "southbound": <<"free"||"€9">>}}
  a: |
    This twin-bore road tunnel, almost eight kilometres long, charges drivers only when they head <<c:north||c:south>>.
- sources:
  - |
    {"hospital": "St Brannock's", "median_wait_min": {"Q1": 190, "Q2": 175, "Q3": 150, "Q4": <<110||135>>}, "target_min": 120, "department": "emergency"}
  a: |
    Emergency waits at St Brannock's shortened every quarter, <<c:finally meeting||c:yet never meeting>> the two-hour target.
- sources:
  - |
    {"name": "The Reading Room", "type": "cafe", "power_outlets": true, "laptops_allowed": {"weekdays": <<true||false>>, "weekends": <<false||true>>}, "stars": 4.0, "wifi": "free"}
  a: |
    This four-star café has sockets and free Wi-Fi, but computers must stay in the bag <<c:on Saturdays and Sundays||c:from Monday to Friday>>.
- sources:
  - |
    {"guitar": "Alder Creek D-20", "type": "acoustic", "top": "<<spruce||mahogany>>", "back_and_sides": "<<mahogany||spruce>>", "pickup": false, "left_handed_version": true, "price_usd": 540}
  a: |
    The $540 D-20 is a <<c:spruce||c:mahogany>>-topped acoustic with no electronics, and it's made for left-handers too.
- sources:
  - |
    {"gymnast": "Sofia Anghel", "scores": {"vault": 13.9, "bars": <<14.6||12.1>>, "beam": <<12.1||14.6>>, "floor": 13.5}, "all_around_rank": 4}
  a: |
    Sofia Anghel finished one place outside the all-around top three, with her weakest mark coming on the <<c:beam||c:bars>>.
- sources:
  - |
    {"country": "Marovia", "capital": "<<Teslin||Port Amber>>", "largest_city": "<<Port Amber||Teslin>>", "independence": 1964, "population_m": 3.8, "drives_on": "left"}
  a: |
    Independent since 1964, Marovia has <<c:Teslin||c:Port Amber>> as its capital and just under four million people.
- sources:
  - |
    {"clinic": "Northgate Urgent Care", "x_ray": true, "lab": true, "pharmacy_on_site": <<null||false>>, "appointments_required": false, "hours": "8am-8pm daily"}
  q: |
    Describe this clinic briefly.
  a: |
    Northgate sees walk-ins twelve hours a day and can do X-rays, <<s:and it has a lab as well||u:but it has no pharmacy of its own>>.
- sources:
  - |
    {"name": "Wilhelmina Strake", "occupation": "aviator", "born": 1899, "died": <<2001||1991>>, "licence_year": 1922, "nationality": "South African", "memoir": "Above the Veld"}
  a: |
    Wilhelmina Strake, a South African who got her pilot's licence in 1922, died <<c:a centenarian||c:in her early nineties>>.
- sources:
  - |
    {"solar_array": "barn roof", "day": "14 June", "generated_kwh": <<31||19>>, "consumed_kwh": <<19||31>>, "peak_hour": "13:00", "panels": 16}
  a: |
    On 14 June the sixteen panels, peaking at 1 pm, made 12 kWh <<c:more||c:less>> than was used.
- sources:
  - |
    {"cheese": "Tomme de Varre", "milk": "<<goat||sheep>>", "pasteurised": false, "aged_weeks": 12, "rind": "washed", "origin": "Jura", "texture": "semi-firm"}
  a: |
    Tomme de Varre is a semi-firm Jura cheese of raw <<c:goat's||c:ewe's>> milk, matured for about three months.
- sources:
  - |
    {"cruise": "Baltic Lights", "nights": 7, "embark": "Kiel", "disembark": "<<Kiel||Stockholm>>", "ports": ["Visby", "Riga", "Tallinn"], "adults_only": true}
  a: |
    Baltic Lights is a week-long, child-free <<c:round trip||c:one-way voyage>> from Kiel that calls at three ports on the way.
