- sources:
  - |
    | Heat pump | Output | Noise | Installed price |
    |---|---|---|---|
    | Aero 5 | 5 kW | 48 dB | €<<7,200||9,100>> |
    | Aero 8 | 8 kW | 54 dB | €<<9,100||7,200>> |
  a: |
    Fitted, the 8 kW unit comes to <<c:€9,100||c:€7,200>>, and at 54 dB it's the louder of the pair.
- sources:
  - |
    Turnout was 71% among over-65s, 58% among those aged 35 to 64, and <<39||76>>% among under-35s. Postal ballots made up a fifth of votes.
  a: |
    The youngest group was the <<c:least||c:most>> likely to cast a ballot.
- sources:
  - |
    {"food_truck": "Bao Wow", "stops": {"Mon": "<<Tech Park||Harbour>>", "Wed": "City Hall", "Fri": "<<Harbour||Tech Park>>"}, "cards": true}
  q: |
    Where do they finish the working week?
  a: |
    On Fridays you'll find them parked at the <<c:Harbour||c:Tech Park>>.
- sources:
  - |
    asset,bought,cost,value_now
    Forklift,2019,18000,7000
    Warehouse,2012,<<240000||310000>>,<<310000||240000>>
    Van,2022,31000,22000
  q: |
    Has anything gained value?
  a: |
    <<c:Only the building is worth more than was paid for it.||c:No, everything is worth less than was paid for it.>>
- sources:
  - |
    # Password rules
    ## Staff
    At least <<12||16>> characters, changed yearly.
    ## Administrators
    At least <<16||12>> characters, changed every 90 days.
  q: |
    I'm an admin. Is a 14-character password long enough?
  a: |
    <<c:No, you need two more characters.||c:Yes, that clears the minimum by two.>>
- sources:
  - |
    | Cider | ABV | Taste | Can |
    |---|---|---|---|
    | Windfall | <<4.0||7.5>>% | sweet | £3 |
    | Old Press | <<7.5||4.0>>% | dry | £4 |
  q: |
    Is the sweet one the stronger?
  a: |
    <<c:No, it's the weaker.||c:Yes, by some way.>>
- sources:
  - |
    From the trailhead it is <<2||9>> km to the waterfall, 5 km to the hut and <<9||2>> km to the lake, all along the same path.
  q: |
    What do we pass before the hut?
  a: |
    You'll reach the <<c:falls||c:lake>> first, about 3 km before the hut.
- sources:
  - |
    Cobbler's prices: heels £12, half soles £25, full soles £<<45||38>>, boot stretching £8, zip £<<38||45>>. Allow three days.
  q: |
    I have £40. Is that enough for a complete resole?
  a: |
    <<c:Not quite, you're £5 short.||c:Yes, with £2 change.>>
- sources:
  - |
    | Queue | Waiting | Agents |
    |---|---|---|
    | Sales | 2 | 5 |
    | Returns | <<17||4>> | 3 |
    | Technical | <<4||17>> | 3 |
  q: |
    Where should I send extra staff?
  a: |
    <<c:Returns||c:Technical>> has by far the biggest backlog of callers.
- sources:
  - |
    {"car": "2018 Merrow Estate", "previous_owners": <<1||3>>, "keys": <<3||1>>, "accident_history": false, "service_book": true, "km": 84000}
  a: |
    This estate has done 84,000 km, has never been crashed and has had <<c:a single owner||c:three owners>>.
- sources:
  - |
    Day tickets are valid on buses and <<trams||ferries>>. Weekly tickets are valid on buses, trams and ferries. Airport trains need a separate ticket.
  q: |
    Can I take the boat with a one-day pass?
  a: |
    <<c:No, you'd need the weekly pass for that.||c:Yes, crossings are part of the deal.>>
- sources:
  - |
    | Lecture hall | Built | Seats | Step-free |
    |---|---|---|---|
    | Faraday | 1928 | 320 | <<no||yes>> |
    | Meitner | 2004 | 180 | <<yes||no>> |
  q: |
    Can a wheelchair user get into the bigger hall without stairs?
  a: |
    <<c:Unfortunately not, only the smaller hall has level access.||c:Yes, it's the smaller hall that lacks level access.>>
- sources:
  - |
    cow,litres_per_day,calved
    Buttercup,<<31||18>>,March
    Mabel,24,January
    Sorrel,<<18||31>>,May
  a: |
    The cow that gave birth in May is the <<c:lowest||c:top>> milk producer of the three.
- sources:
  - |
    ## Summer tyres
    Braking on ice: poor. Lifespan: 50,000 km.
    ## All-season tyres
    Braking on ice: fair. Lifespan: <<45,000||60,000>> km.
  q: |
    Which kind wears out sooner?
  a: |
    The <<c:all-season||c:summer>> set will need replacing first.
- sources:
  - |
    The premium channel pack is ₹300 a month, or ₹<<3,000||3,600>> for a year paid upfront. The sports pack is ₹200 a month with no yearly option.
  q: |
    What do I gain by paying for premium upfront?
  a: |
    <<c:It works out as two months free.||c:Nothing, it works out exactly the same.>>
- sources:
  - |
    | Bin | Takes | Emptied |
    |---|---|---|
    | Brown | <<food scraps||glass>> | weekly |
    | Blue | paper, card | fortnightly |
    | Purple | <<glass||food scraps>> | monthly |
  q: |
    Where do empty wine bottles go?
  a: |
    Drop them in the <<c:purple||c:brown>> one.
- sources:
  - |
    {"spa": "Stillwater", "couples_rooms": <<true||null>>, "free_parking": <<null||true>>, "min_age": 16, "open_days": 7}
  q: |
    Tell me about Stillwater.
  a: |
    It's open daily to anyone 16 or older. <<u:You and a partner can also be treated side by side.||u:You can also leave your car there at no cost.>>
- sources:
  - |
    Qualifying times: Rask 1:21.4, Delacroix <<1:20.9||1:22.0>>, Umeh <<1:22.0||1:20.9>>, Sato 1:22.6. The fastest driver starts on pole.
  a: |
    <<c:Delacroix||c:Umeh>> will lead the grid, with Rask half a second back in second.
- sources:
  - |
    | Sleeping bag | Comfort | Fill | Weight |
    |---|---|---|---|
    | Ember | <<-10||5>>°C | down | 1.1 kg |
    | Moss | <<5||-10>>°C | synthetic | 1.4 kg |
  q: |
    It'll be around freezing. Will the feather one keep me warm?
  a: |
    <<c:Yes, it's rated for ten degrees colder than that.||c:No, it's only rated for milder nights than that.>>
- sources:
  - |
    county,cases_week1,cases_week2
    Arden,40,<<80||20>>
    Bexmoor,40,<<20||80>>
    Calder,15,15
  a: |
    Infections doubled in <<c:Arden||c:Bexmoor>> and held steady in Calder.
- sources:
  - |
    Jury service pays $<<15||50>> a day for the first three days and $<<50||15>> a day after that. Mileage is paid at 34 cents, and parking is free.
  q: |
    What do I get for my fifth day?
  a: |
    By then the daily rate is <<c:$50||c:$15>>, plus something for the miles you drive.
- sources:
  - |
    | Format | Transparency | Animation | Lossless |
    |---|---|---|---|
    | QIF | yes | <<yes||no>> | no |
    | RPX | yes | <<no||yes>> | yes |
  a: |
    Both formats handle see-through areas, but only <<c:QIF||c:RPX>> can hold moving images.
- sources:
  - |
    {"crew": [{"name": "Halima", "first_aid": <<true||false>>, "forklift": <<false||true>>}, {"name": "Stellan", "first_aid": false, "forklift": true}], "shift": "night"}
  q: |
    Is anyone on nights trained to treat an injury?
  a: |
    <<c:Yes, Halima is.||c:No, neither of them is.>>
- sources:
  - |
    The bronze statue stands 3 <<metres||feet>> tall on a plinth of 4 <<feet||metres>>. It was unveiled in 1922 and restored in 2010.
  a: |
    The figure itself is <<c:taller||c:shorter>> than the base it stands on.
- sources:
  - |
    Tutoring rates per hour
    Primary: online $25, in person $35
    Secondary: online $<<35||48>>, in person $<<48||35>>
    The first lesson is half price.
  q: |
    What's the usual rate for video lessons for my high-schooler?
  a: |
    After the discounted first one, each hour is <<c:$35||c:$48>>.
- sources:
  - |
    | Port | Arrive | Depart |
    |---|---|---|
    | Kotor | 08:00 | <<13:00||20:00>> |
    | Corfu | 08:00 | <<20:00||13:00>> |
    | Bari | 09:00 | 17:00 |
  q: |
    Where does the ship stay longest?
  a: |
    You get a full twelve hours in <<c:Corfu||c:Kotor>>.
- sources:
  - |
    grant,applicants,awards
    Seed,200,<<50||10>>
    Scale-up,200,<<10||50>>
    Both rounds closed on 30 April.
  q: |
    What were the odds for Seed applicants?
  a: |
    One in <<c:four||c:twenty>> of them got funded.
- sources:
  - |
    # Dress code
    ## Main restaurant
    Lunch: casual. Dinner: <<jacket required||casual>>.
    ## Terrace
    Lunch: casual. Dinner: <<casual||jacket required>>.
  q: |
    Do I have to dress up for an evening meal on the terrace?
  a: |
    <<c:No, relaxed clothes are fine out there.||c:Yes, you'll need a jacket out there.>>
- sources:
  - |
    Of the firm's four products, the ladder and the step stool are made in Poland, the trolley in <<Poland||Vietnam>>, and the workbench in Vietnam.
  a: |
    <<c:Three||c:Two>> of the four products come out of Poland.
- sources:
  - |
    | Ticket | Price | Refundable | Name change |
    |---|---|---|---|
    | Early bird | 89 zł | no | <<free||not allowed>> |
    | Regular | 139 zł | yes | <<not allowed||free>> |
  q: |
    I paid 89 zł and can't go. Can I put it in my sister's name?
  a: |
    You can't get your money back. <<c:You can switch it to her at no cost, though.||c:You can't switch it to her either.>>
- sources:
  - |
    {"disks": [{"mount": "/", "used_gb": <<47||12>>, "size_gb": 50}, {"mount": "/data", "used_gb": <<12||47>>, "size_gb": 500}], "host": "build-3"}
  q: |
    Am I close to running out of space?
  a: |
    <<c:Yes, the root volume is almost full.||c:No, both volumes are mostly empty.>>
- sources:
  - |
    Wind at the harbour: morning, <<8||30>> knots from the west; afternoon, <<30||8>> knots from the west. The club cancels dinghy sailing above 20 knots.
  q: |
    Will my 3 pm dinghy session go ahead?
  a: |
    <<c:It looks too blustery, so expect it to be called off.||c:It looks calm enough, so wind shouldn't stop it.>>
- sources:
  - |
    | Violin | Size | Rent per month | Buy |
    |---|---|---|---|
    | Student | 1/2 | £12 | £<<240||360>> |
    | Student | 4/4 | £18 | £<<360||240>> |
  q: |
    How much to own the full-size one outright?
  a: |
    It's yours to keep for <<c:£360||c:£240>>.
- sources:
  - |
    shelter,beds,accepts_families,opens
    Harbour House,40,<<no||yes>>,18:00
    St Ide's,22,<<yes||no>>,20:00
  q: |
    I have two kids with me. When can we get in somewhere?
  a: |
    The place that takes children opens its doors at <<c:8 pm||c:6 pm>>.
- sources:
  - |
    The thriller sold 90,000 copies in print and <<140,000||30,000>> as an e-book. The cookbook sold 75,000 in print and <<30,000||140,000>> as an e-book.
  a: |
    Thriller readers mostly chose <<c:the digital edition||c:the paper edition>>, unlike buyers of the cookbook.
- sources:
  - |
    | Extinguisher | Wood | Electrical | Cooking oil |
    |---|---|---|---|
    | Type K1 | yes | no | <<yes||no>> |
    | Type K2 | no | yes | <<no||yes>> |
  q: |
    Which one do I keep by the deep fryer?
  a: |
    Hang the <<c:K1||c:K2>> there, since the other isn't meant for burning fat.
- sources:
  - |
    {"plan": "Family", "lines": [{"user": "Dad", "gb_used": 4}, {"user": "Imogen", "gb_used": <<22||9>>}, {"user": "Rafi", "gb_used": <<9||22>>}], "shared_gb": 40}
  a: |
    <<c:Imogen||c:Rafi>> has burned through more data than the other two put together.
- sources:
  - |
    Mooring fees a night: boats under 8 m pay €20, boats of 8 to 12 m pay €34, and longer boats pay €55. Shore power is €4.
  q: |
    Our yacht is <<10||13>> m. What's one night with electricity?
  a: |
    Plugged in, you'd pay <<c:€38||c:€59>> for the night.
- sources:
  - |
    ## Season 1
    8 episodes, set in <<Lisbon||Tangier>>, subtitles only
    ## Season 2
    6 episodes, set in <<Tangier||Lisbon>>, dubbed and subtitled
  a: |
    The shorter season moves the story to <<c:Tangier||c:Lisbon>> and can be watched dubbed.
- sources:
  - |
    | Solar panel | Watts | Warranty | In stock |
    |---|---|---|---|
    | Helio S | 350 | <<25||12>> yrs | yes |
    | Helio M | 410 | 20 yrs | yes |
    | Helio L | 480 | <<12||25>> yrs | no |
  a: |
    The more powerful the panel, the <<c:shorter||c:longer>> its guarantee.
- sources:
  - |
    Blood drive tally: the fire station gave 46 pints, the college <<61||38>> and the town hall <<38||61>>. The goal for each site was 45.
  q: |
    Who missed the goal?
  a: |
    Just the <<c:town hall||c:college>>, which came up seven pints short.
- sources:
  - |
    key,scope,expires
    deploy-bot,<<write||read>>,2026-01-31
    metrics,<<read||write>>,2026-09-30
    Keys with read scope cannot change data.
  q: |
    Can the key that expires first modify anything?
  a: |
    <<c:Yes, deploy-bot is able to make changes.||c:No, deploy-bot can only look.>>
- sources:
  - |
    {"trattoria": "Da Nives", "good_for_groups": <<true||false>>, "romantic": <<false||true>>, "byob": false, "price_range": "moderate"}
  a: |
    Da Nives is a mid-priced place that suits <<c:a big party||c:a date night>>, but you can't bring your own wine.
- sources:
  - |
    Physiotherapy plan: in weeks 1 and 2, <<walk||swim>> for ten minutes daily. In weeks 3 and 4, <<swim||walk>> for twenty minutes daily. From week 5, start light jogging.
  q: |
    I'm in my third week. What should I be doing?
  a: |
    Spend twenty minutes a day <<c:in the pool||c:out on foot>>.
- sources:
  - |
    | Courier | Cut-off | Saturday delivery | From |
    |---|---|---|---|
    | Dashly | <<15:00||19:00>> | yes | $9 |
    | Parcelo | <<19:00||15:00>> | no | $7 |
  q: |
    It's 5 pm. Who will still take my package today?
  a: |
    You've missed one deadline, but <<c:Parcelo||c:Dashly>> accepts items for another two hours.
- sources:
  - |
    Birth weights at the sanctuary: the first cub was <<410||520>> g, the second <<520||410>> g and the third 465 g. All three are feeding well.
  a: |
    The firstborn was the <<c:tiniest||c:heaviest>> of the litter, and every cub is eating properly.
- sources:
  - |
    sector,jobs_change
    Construction,<<+1200||-1200>>
    Retail,-450
    Health,<<-1200||+1200>>
    Figures are for the year to June.
  q: |
    Where did employment grow?
  a: |
    <<c:Building||c:Healthcare>> was the sole sector to add workers.
- sources:
  - |
    Ice rink: public skating is $10, and skate hire is <<included||$4 extra>>. Disco night is $12, and skate hire is <<$4 extra||included>>. Spectators go free.
  q: |
    I don't own skates. What does the disco cost me all in?
  a: |
    <<c:$16.||c:$12.>>
- sources:
  - |
    | Manuscript | Century | Language | Digitised |
    |---|---|---|---|
    | Harrow Psalter | <<12th||15th>> | Latin | yes |
    | Wool Roll | <<15th||12th>> | French | no |
  a: |
    The older of the two documents is written in <<c:Latin and has been||c:French and hasn't been>> scanned.
- sources:
  - |
    {"irrigation": {"lawn": {"minutes": <<25||10>>, "days": ["Mon", "Thu"]}, "beds": {"minutes": <<10||25>>, "days": ["Tue", "Sat"]}}, "rain_skip": true}
  q: |
    What's the schedule for the grass?
  a: |
    It gets watered twice a week, on Mondays and Thursdays, for <<c:25||c:10>> minutes at a time.
