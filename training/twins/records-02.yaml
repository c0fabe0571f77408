- sources:
  - |
    {"name": "Saffron Courtyard", "categories": "Indian, Buffets", "city": "Glenrock", "hours": {"Monday": "11:30-21:30", "Tuesday": "11:30-21:30", "Wednesday": "11:30-<<21:30||14:30>>", "Thursday": "11:30-21:30", "Friday": "11:30-21:30"}, "stars": 4.0}
  a: |
    Glenrock's four-star Saffron Courtyard serves Indian food from 11:30 am to 9:30 pm <<c:every day from Monday to Friday||c:on all weekdays but Wednesday>>.
- sources:
  - |
    {"film": "Eight Miles of Rope", "year": 2004, "genre": "western", "budget_usd": <<12000000||47000000>>, "box_office_usd": <<47000000||12000000>>, "director": "Cal Whitmore", "language": "English"}
  a: |
    Cal Whitmore's 2004 western took <<c:nearly four times||c:about a quarter of>> what it cost to make.
- sources:
  - |
    {"fixture": "Real Montaro v Atletico Brisa", "half_time": {"Montaro": <<0||2>>, "Brisa": 1}, "full_time": {"Montaro": 2, "Brisa": 2}, "red_cards": 0, "crowd": 18950}
  a: |
    In front of almost 19,000 fans, <<c:Brisa||c:Montaro>> went in ahead at the break but had to settle for a 2–2 draw.
- sources:
  - |
    {"city": "Oakhaven", "tonight": {"low_c": <<-3||3>>, "sky": "clear", "wind": "calm"}, "tomorrow": {"high_c": 8, "sky": "overcast"}, "issued": "16:00", "humidity_pct": 78}
  a: |
    A still, cloudless night will leave Oakhaven a few degrees <<c:below||c:above>> freezing, before a grey day with a high of 8°C.
- sources:
  - |
    {"name": "Bolt Fitness", "open_24h": true, "monthly_fee_eur": 29, "features": {"sauna": <<true||null>>, "pool": false, "classes": true, "creche": <<null||true>>}, "city": "Ghent"}
  a: |
    For €29 a month, this round-the-clock Ghent gym gives you classes and <<u:has a sauna||u:has childcare>>, though there's nowhere to swim.
- sources:
  - |
    {"band": "Velvet Tractor", "origin": "Dunedin", "genre": "indie pop", "years_active": "<<1994-2002, 2016-present||1994-present>>", "members": ["Jo Keane", "Rua Tipene", "Sam Ott"], "albums": 5}
  a: |
    The Dunedin trio Velvet Tractor have made five albums and <<c:are playing again after a long break||c:have played without a break since forming>>.
- sources:
  - |
    {"indicator": "unemployment rate", "region": "West Calder", "percent": {"Jan": 6.1, "Feb": 5.8, "Mar": 5.5, "Apr": <<5.2||5.9>>}, "seasonally_adjusted": true, "labour_force": 412000}
  a: |
    Joblessness in West Calder fell from 6.1% in January to 5.5% in March, and <<c:kept dropping||c:bounced back up>> in April.
- sources:
  - |
    {"phone": "Kestrel S9", "screen_in": 6.4, "cameras_mp": {"front": <<12||50>>, "rear": <<50||12>>}, "battery_mah": 4800, "headphone_jack": false, "storage_gb": 256}
  a: |
    The Kestrel S9 pairs a 6.4-inch display with a <<c:12||c:50>>-megapixel selfie camera, and has no socket for wired headphones.
- sources:
  - |
    {"village": "Saint-Aubrel", "department": "Haute-Lisse", "population": 742, "river": "Ource", "nearest_city": {"name": "Morvanne", "km": 18, "direction_from_village": "<<north||south>>"}}
  a: |
    Saint-Aubrel is a village of under 800 people on the Ource, lying 18 km <<c:south||c:north>> of Morvanne.
- sources:
  - |
    {"name": "Tony's Slice House", "food": "pizza", "stars": 3.5, "reviews": [{"user": "Dee", "stars": <<5||1>>}, {"user": "Marcus", "stars": <<1||5>>}, {"user": "Lin", "stars": 4}], "takeout": true}
  a: |
    Opinion on this 3.5-star pizzeria is split, with <<c:Dee||c:Marcus>> awarding full marks and Lin one star fewer.
- sources:
  - |
    {"name": "Augustin Pell", "born": "4 May <<1859||1871>>", "died": "20 August 1938", "nationality": "Belgian", "occupation": "architect", "style": "Art Nouveau", "notable_work": "Maison Delorme"}
  a: |
    Augustin Pell, the Belgian architect behind Maison Delorme, lived into his late <<c:seventies||c:sixties>> and worked in the Art Nouveau manner.
- sources:
  - |
    {"cricket": "T20", "first_innings": {"team": "<<Coral Kings||Upland Stags>>", "score": "164/7"}, "second_innings": {"team": "<<Upland Stags||Coral Kings>>", "score": "165/4", "overs": 18.2}, "ground": "Bayview Oval"}
  a: |
    The <<c:Stags||c:Kings>> chased down 165 at Bayview Oval with six wickets and ten balls to spare.
- sources:
  - |
    {"name": "Moss Cafe", "suburb": "Northcote Hill", "GoodForMeal": {"breakfast": <<true||false>>, "lunch": true, "dinner": <<false||true>>, "latenight": false}, "WiFi": "free", "stars": 4.5}
  a: |
    Moss Cafe, which has complimentary internet and 4.5 stars, is a good pick for <<c:morning and midday||c:midday and evening>> meals.
- sources:
  - |
    {"washer": "Nordal W80", "load_kg": {"wash": <<9||8>>, "dry": 5}, "spin_rpm": 1400, "noise_db": 72, "energy_class": "B", "delay_timer": true, "steam": null}
  a: |
    The Nordal W80 spins at 1,400 rpm and can wash <<c:four||c:three>> kilos more than it can dry.
- sources:
  - |
    {"airline": "Aerolume", "founded": 1998, "hubs": ["<<Porto||Lyon>>"], "focus_cities": ["<<Lyon||Porto>>", "Basel"], "fleet": 34, "destinations": 61, "model": "low-cost"}
  a: |
    From its hub in <<c:Porto||c:Lyon>>, the budget carrier Aerolume runs a network of about 60 destinations with 34 aircraft.
- sources:
  - |
    {"museum": "Museum of Tides", "admission": {"adult": 12, "child": 0}, "currency": "GBP", "open": {"summer": "<<09:00-19:00||10:00-16:00>>", "winter": "<<10:00-16:00||09:00-19:00>>"}, "closed_on": "Tuesday"}
  a: |
    The Museum of Tides lets children in free and charges grown-ups £12. It keeps longer hours in <<c:summer||c:winter>> and never opens on a Tuesday.
- sources:
  - |
    {"reservoir": "Loch Dunmar", "percent_full": [{"month": "June", "v": 82}, {"month": "July", "v": 67}, {"month": "August", "v": <<44||56>>}, {"month": "September", "v": 59}], "operator": "Glen Water"}
  a: |
    Loch Dunmar drained over the summer, <<c:sinking below||c:but stayed above>> the halfway mark in August, and recovered a little in September.
- sources:
  - |
    {"single": "Cold Coffee", "artist": "Renna Vale", "year": 2018, "peak_positions": {"Ireland": <<1||14>>, "Sweden": <<14||1>>, "Canada": 32}, "length": "3:24", "genre": "synth-pop"}
  a: |
    Renna Vale's 2018 synth-pop single topped the <<c:Irish||c:Swedish>> chart and made the top 40 in Canada.
- sources:
  - |
    {"name": "Harbor Auto Care", "services": ["oil change", "brakes", "tires"], "ByAppointmentOnly": <<true||false>>, "AcceptsCreditCards": true, "loaner_cars": null, "stars": 4.0, "state": "Maine"}
  a: |
    This Maine garage handles brakes, tires and oil, takes cards, and <<c:sees only customers who have booked||c:will see you without a booking>>.
- sources:
  - |
    {"forecast_for": "Kirra Beach", "Saturday": {"rain_pct": <<85||10>>, "max_c": 26, "uv": "high"}, "Sunday": {"rain_pct": <<10||85>>, "max_c": 27, "uv": "high"}, "surf_m": 1.2}
  q: |
    How's the weekend looking?
  a: |
    Both days reach 26 or 27 degrees with strong UV, but <<c:Sunday||c:Saturday>> is far more likely to stay dry.
- sources:
  - |
    {"name": "Beatriz Canto", "occupation": "novelist", "born": 1955, "spouses": [{"name": "Hugo Lira", "married": 1979, "ended": "1990 (<<divorce||his death>>)"}, {"name": "Ian Roe", "married": 1996}], "children": 1}
  a: |
    The novelist Beatriz Canto, who has one child, married Ian Roe six years after <<c:divorcing||c:the death of>> her first husband.
- sources:
  - |
    {"game": "football, week 6", "Canton Bison": {"Q1": 7, "Q2": 10, "Q3": <<0||7>>, "Q4": <<7||0>>, "total": 24}, "Tulane Bay Rays": {"Q1": 3, "Q2": 3, "Q3": 7, "Q4": 7, "total": 20}}
  a: |
    The Bison built a 17–6 halftime lead and, though held scoreless in the <<c:third||c:fourth>> quarter, hung on to win by four.
- sources:
  - |
    {"rental": "Dune Cottage", "sleeps": 6, "nightly_aud": 240, "rules": {"pets": <<true||false>>, "parties": false, "smoking": false}, "air_conditioning": <<null||true>>, "min_nights": 2}
  a: |
    Dune Cottage sleeps six for $240 a night, with a two-night minimum, and <<c:your dog can come too||u:it's air-conditioned as well>>.
- sources:
  - |
    {"firm": "Tessaro Foods", "fiscal_year": 2023, "revenue_eur_m": 480, "net_income_eur_m": <<-22||22>>, "employees": 2900, "seat": "Parma", "listed": true}
  a: |
    Tessaro Foods, a publicly traded Parma company, ended 2023 €22 million <<c:in the red||c:in the black>> on sales of €480 million.
- sources:
  - |
    {"trail": "Raven Ridge", "km": 11.4, "ascent_m": 620, "route_type": "<<loop||point to point>>", "difficulty": "moderate", "dogs": "on leash", "rating": 4.7, "toilets": null}
  a: |
    Raven Ridge is a moderate hike of just over 11 km that climbs 620 metres and <<c:ends where it began||c:ends away from where it began>>.
- sources:
  - |
    {"name": "Lucky Dumpling", "stars": 4.0, "neighborhood": "Canal Quarter", "top_review": "Waited <<five||fifty>> minutes for a table and spent <<fifty||five>> dollars. The pork buns are heavenly.", "delivery": false}
  a: |
    One visitor to this four-star Canal Quarter eatery raved about the pork buns after <<c:being seated within minutes||c:queuing for most of an hour>>.
- sources:
  - |
    {"ship": "MV Corriedale", "type": "car ferry", "built": {"year": 1974, "yard": "<<Gdynia||Aalborg>>"}, "scrapped": {"year": 2009, "yard": "<<Aalborg||Gdynia>>"}, "passengers": 900, "cars": 140}
  a: |
    The Corriedale, a 900-passenger car ferry, was broken up in <<c:Aalborg||c:Gdynia>> some 35 years after she was built.
- sources:
  - |
    {"athlete": "Noor El-Amin", "event": "400 m hurdles", "country": "Jordan", "continental_medals": {"gold": <<2||0>>, "silver": 1, "bronze": <<0||2>>}, "personal_best": "54.31", "retired": 2019}
  a: |
    The Jordanian hurdler Noor El-Amin retired in 2019 with three continental medals, <<c:two of them titles||c:none of them a title>>.
- sources:
  - |
    {"pharmacy": "Elm Cross Chemist", "weekdays": "08:30-18:00", "lunch_closure": <<"13:00-14:00"||"none">>, "saturday": "09:00-13:00", "vaccinations": true, "delivery": null}
  a: |
    Elm Cross Chemist gives jabs and is open from half past eight until six on weekdays, <<c:apart from an hour at lunchtime||c:right through lunchtime>>.
- sources:
  - |
    {"wine": "Quinta do Corvo Tinto", "vintage": 2019, "blend_pct": {"Touriga": <<70||30>>, "Syrah": <<30||70>>}, "abv": 14, "oak_months": 12, "organic": null}
  a: |
    This 2019 red is <<c:mostly Touriga||c:mostly Syrah>>, spent a year in oak and comes in at 14% alcohol.
- sources:
  - |
    {"index": "average house price", "town": "Bramlow", "gbp": {"2019": 200000, "2021": 236000, "2023": <<300000||250000>>}, "sales_2023": 418, "source": "county registry"}
  a: |
    Homes in Bramlow, where 418 changed hands in 2023, cost <<c:half as much again as||c:a quarter more than>> they did four years earlier.
- sources:
  - |
    {"name": "The Gilded Fig", "type": "wine bar", "Ambience": {"intimate": <<true||false>>, "trendy": <<false||true>>, "divey": false, "classy": true}, "stars": 4.5, "city": "San Telmo Beach"}
  a: |
    The Gilded Fig is an elegant, <<c:cozy and intimate||c:hip and fashionable>> wine bar in San Telmo Beach, rated 4.5.
- sources:
  - |
    {"final": "Island Shield", "teams": ["Port Ennis", "Dunvale"], "after_extra_time": "1-1", "penalties": {"Port Ennis": <<5||4>>, "Dunvale": <<4||5>>}, "venue": "Memorial Ground"}
  a: |
    Port Ennis <<c:lifted||c:missed out on>> the Island Shield in a shootout, after extra time left the sides level at one apiece.
- sources:
  - |
    {"university": "Kalmora Institute", "established": 1963, "control": "public", "undergraduates": <<3100||8200>>, "postgraduates": <<8200||3100>>, "campus": "urban", "motto": "By measure"}
  a: |
    Kalmora is a public, city-based institute dating from the sixties, and most of its 11,300 students are <<c:postgraduates||c:undergraduates>>.
- sources:
  - |
    {"air_quality": "Lindenau", "aqi": {"yesterday": <<142||58>>, "today": <<58||142>>}, "main_pollutant": "PM2.5", "pollen": "low", "temp_c": 19, "scale": "higher is worse"}
  a: |
    Lindenau's air is much <<c:cleaner||c:dirtier>> than yesterday, with fine particles the chief pollutant and little pollen about.
- sources:
  - |
    {"drill": "Torvik D18", "voltage": 18, "motor": "brushless", "in_box": {"battery": <<true||false>>, "charger": false, "case": <<false||true>>}, "torque_nm": 60, "price_cad": 129}
  a: |
    The $129 Torvik D18 is an 18-volt brushless drill that ships with <<c:a battery||c:a case>> but no charger.
- sources:
  - |
    {"name": "Emeka Strand", "occupation": "actor", "born": "1990-09-21", "debut": {"title": "Little Harbour", "year": <<1999||2015>>}, "breakthrough": {"title": "The Ninth Floor", "year": 2018}, "nationality": "Swedish"}
  a: |
    The Swedish actor Emeka Strand made his debut <<c:as a child||c:in his twenties>> and broke through with The Ninth Floor in 2018.
- sources:
  - |
    {"name": "Suds & Spin", "type": "laundromat", "machines": 28, "payment": {"coins": true, "cards": <<false||null>>}, "attendant": true, "hours": "06:00-22:00 daily"}
  a: |
    Suds & Spin is a staffed laundromat, open sixteen hours a day, whose 28 machines <<u:take coins but not cards||s:can be paid for with coins>>.
- sources:
  - |
    {"race": "Sierra Grand Prix", "driver": "Pia Lombardi", "team": "Arco Racing", "grid": <<11||3>>, "finish": <<3||11>>, "pit_stops": 2, "laps": 56}
  a: |
    Pia Lombardi <<c:gained||c:lost>> eight places over 56 laps of the Sierra Grand Prix, stopping twice along the way.
- sources:
  - |
    {"island": "Maru Iti", "area_km2": 14, "population": <<0||310>>, "highest_point_m": 288, "access": "boat only", "designation": "seabird reserve", "ocean": "Pacific"}
  a: |
    Maru Iti is <<c:an uninhabited||c:an inhabited>> Pacific island of 14 square kilometres, protected for its seabirds and reachable only by sea.
- sources:
  - |
    {"podcast": "Dust and Ledgers", "subject": "economic history", "hosts": ["Ana Quist"<<, "Bo Tran"||>>], "producers": ["Eli Marsh"<<||, "Bo Tran">>], "episodes": 140, "schedule": "weekly"}
  a: |
    Dust and Ledgers is a weekly show on economic history, now 140 episodes long, which Ana Quist presents <<c:with a co-host||c:on her own>>.
- sources:
  - |
    {"name": "Bay Leaf Deli", "address": "310 Canon St", "categories": "Sandwiches, Caterers", "hours": {"Monday": "9:0-16:0", "Tuesday": "9:0-16:0", "Wednesday": "9:0-16:0", "Thursday": "9:0-16:0", "Friday": "9:0-16:0", "Saturday": "<<10:0-14:0||9:0-16:0>>", "Sunday": "<<9:0-16:0||10:0-14:0>>"}, "attributes": {"OutdoorSeating": true, "WiFi": null}, "stars": 4.5, "review": {"stars": 5, "text": "The turkey pesto is enormous and the owner remembered my name on my second visit."}}
  a: |
    This Canon Street sandwich shop is open all week, normally from 9 to 4, with a short four-hour day on <<c:Saturday||c:Sunday>>.
- sources:
  - |
    {"meter": "flat 6", "kwh_by_month": {"Oct": 210, "Nov": 290, "Dec": <<420||360>>, "Jan": <<360||420>>}, "tariff": "fixed", "heating": "electric", "readings": "actual"}
  a: |
    Usage in the electrically heated flat had doubled from October's level by its <<c:December||c:January>> high of 420 kWh.
- sources:
  - |
    {"painting": "Woman Mending Nets", "artist": "Sunniva Aker", "year": <<1898||1908>>, "medium": "oil on canvas", "cm": {"height": 92, "width": 61}, "collection": "Fjord Gallery"}
  a: |
    Sunniva Aker painted this upright oil, now in the Fjord Gallery, <<c:at the close of the nineteenth century||c:early in the twentieth century>>.
- sources:
  - |
    {"job": "Data Analyst", "employer": "Pellucid Health", "contract": "permanent", "days_per_week": {"office": <<2||3>>, "home": <<3||2>>}, "salary_gbp": [42000, 48000], "visa_sponsorship": null}
  a: |
    Pellucid Health is offering up to £48,000 for a permanent analyst who will spend most of the week <<c:at home||c:in the office>>.
- sources:
  - |
    {"volleyball": "semi-final", "home": "Lago Azul", "away": "Monte Rei", "sets_home_first": ["25-21", "25-19", <<"25-23"||"22-25", "25-23">>], "top_scorer": "I. Duarte (Lago Azul)"}
  a: |
    Led by Duarte, hosts Lago Azul won their semi-final against Monte Rei <<c:without dropping a set||c:for the loss of one set>>.
- sources:
  - |
    {"plant": "Salvia 'Ember Queen'", "life_cycle": "perennial", "height_cm": 80, "flowers": "<<red||purple>>", "foliage": "<<purple||red>>", "bloom": "July-September", "light": "full sun"}
  a: |
    'Ember Queen' is a sun-loving salvia that comes back each year, carrying <<c:red blooms over purple leaves||c:purple blooms over red leaves>> from July.
- sources:
  - |
    {"name": "Starlite Lanes", "lanes": 24, "stars": 3.5, "attributes": {"Arcade": true, "Karaoke": <<true||null>>, "PoolTables": <<false||true>>, "Bar": true}, "town": "Wexley"}
  a: |
    Starlite Lanes is a 24-lane bowling alley in Wexley. Besides a bar and an arcade, it has <<u:karaoke for those who want to sing||c:tables for those who want to shoot pool>>.
- sources:
  - |
    {"monarch": "Oswin II", "realm": "Kingdom of Tarrow", "reign": "1412-1440", "father": "Edric IV", "successor": "Aldith", "children": ["<<Aldith||Maud>>"], "siblings": ["<<Maud||Aldith>>"]}
  a: |
    Oswin II, son of Edric IV, ruled Tarrow for 28 years, and the crown then passed to his <<c:child||c:sibling>> Aldith.
- sources:
  - |
    {"storm": "Halcyon", "category": {"now": <<2||4>>, "in_24h": <<4||2>>}, "heading": "northwest", "speed_mph": 11, "landfall": "Thursday", "basin": "Atlantic"}
  a: |
    Halcyon is moving northwest at 11 mph and should <<c:strengthen||c:weaken>> over the next day, with landfall due on Thursday.
