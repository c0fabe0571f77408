- sources:
  - |
    Staff handbook, section 6. Employees summoned to <<sit on a jury||train with the army reserve>> keep their full salary for up to ten working days. Anyone called to <<train with the army reserve||sit on a jury>> should show the letter to their manager within a week.
  q: |
    Do I still get paid during jury service?
  a: |
    <<u:You do, at your normal rate, for as many as ten working days.||c:The handbook doesn't say whether time on a jury is paid.>>
- sources:
  - |
    Caring for your Brisa blender: the <<lid||jug>> can go on the top rack with the rest of your dishes. Replace the <<jug||lid>> if you see a crack in it. Wipe the motor base with a damp cloth, and never immerse it.
  q: |
    Is the jug dishwasher safe?
  a: |
    <<c:I couldn't find anything on how to wash the jug.||u:It is, provided you put it on the upper rack.>>
- sources:
  - |
    Skerry Ferries: <<bicycles||pushchairs>> travel at no charge on all crossings. Please bring <<pushchairs||bicycles>> aboard by the stern ramp. Check-in closes 20 minutes before sailing.
  q: |
    What does it cost to take my bike?
  a: |
    <<u:You won't pay anything to take it on board.||c:I don't see anything on what a bike costs to take.>>
- sources:
  - |
    Pellow Bank help: a replacement <<debit card||card reader>> reaches most addresses in four working days. You can order a new <<card reader||debit card>> under Settings in the app. Our phone lines open at 8 am.
  q: |
    How long will I wait for my new debit card?
  a: |
    <<u:It should be with you in about four working days.||c:The help page gives no delivery time for debit cards.>>
- sources:
  - |
    [1] Mount Arrel trails: four-legged companions are welcome on the <<Ridge Loop||Falls Track>> if kept on a lead.
  - |
    [2] The <<Falls Track||Ridge Loop>> is 7 km long and starts at the north car park. Carry water in summer.
  q: |
    Can I take my dog on the Falls Track?
  a: |
    <<c:These results cover the track's length and starting point, but not its rules on dogs.||u:Your dog can come along on that track, as long as it stays leashed.>>
- sources:
  - |
    Notewell keeps deleted <<notebooks||voice memos>> in the Bin for 45 days, during which they can be put back. <<Voice memos||Notebooks>> can be shared by link. Search covers titles and tags.
  q: |
    I erased a notebook yesterday. Can I recover it?
  a: |
    <<u:You can restore it from the Bin, where it stays for 45 days.||c:The article doesn't explain whether an erased notebook can be recovered.>>
- sources:
  - |
    Tenancy guide, Alder Court. Residents may <<repaint interior walls||put up shelves>> without asking, provided everything is returned to its original state on leaving. Rent is due on the first. Bins go out on Tuesday night.
  q: |
    Am I allowed to change the colour of my bedroom?
  a: |
    <<u:You are, and you need no permission, but you must change it back when you move out.||c:Painting isn't addressed in the guide, which only mentions putting up shelves.>>
- sources:
  - |
    Kestrel K2 drone, troubleshooting. A <<blinking amber||solid purple>> tail light signals that the compass needs calibrating. Green means ready for take-off. Keep the aircraft away from steel structures when powering on.
  q: |
    Why is the rear LED flashing orange?
  a: |
    <<u:It's telling you to calibrate the compass.||c:That light pattern isn't in the section I have.>>
- sources:
  - |
    Hotel Miravalle: guests who have checked out may <<use the spa showers||leave their cases with the porter>> until 8 pm. Breakfast is served from 7 to 10. Rooms must be vacated by 11.
  q: |
    Can you store my luggage after checkout?
  a: |
    Checkout is by 11, <<c:but I have no information about luggage storage||u:and the porter can hold your bags until 8 pm>>.
- sources:
  - |
    University of Tarnfield. Applicants to the <<nursing||pharmacy>> degree meet a panel of two tutors in February before any offer is made. The <<pharmacy||nursing>> degree has 90 places a year. Applications close on 15 January.
  q: |
    Is there an interview for nursing?
  a: |
    <<u:There is: you'd see two tutors in February, ahead of any offer.||c:The page doesn't mention whether nursing applicants are interviewed.>>
- sources:
  - |
    | Device | Notes |
    |---|---|
    | Pulse Band | <<Survives immersion to 50 m||Comes in four colours>> |
    | Pulse Ring | <<Comes in four colours||Survives immersion to 50 m>> |
    | Pulse Clip | Attaches to a belt |
  q: |
    Is the Ring waterproof?
  a: |
    <<c:The table is silent on the Ring's water resistance.||u:The Ring can go underwater, down to 50 metres.>>
- sources:
  - |
    Wombat Energy: customers who <<move house||install solar panels>> during a fixed term may end the contract without penalty. Bills are issued quarterly. Tell us at least three business days before you <<install solar panels||move house>>.
  q: |
    I'm relocating mid-contract. Is there an exit fee?
  a: |
    <<u:You can leave early without paying anything, since you're moving.||c:I can't tell from this whether movers are charged for leaving early.>>
- sources:
  - |
    Borough recycling A to Z. <<Pizza boxes||Egg cartons>>: blue bin, flattened. Paint tins: take to the Mill Lane depot. Glass jars: green box, lids off. Collections are fortnightly.
  q: |
    Where does the cardboard from my takeaway pizza go?
  a: |
    <<u:Squash it flat and put it in the blue bin.||c:Pizza packaging isn't among the items listed here.>>
- sources:
  - |
    Tessera API. The <</search||/export>> endpoint accepts no more than 30 calls in any 60 seconds. The <</export||/search>> endpoint returns UTF-8 text. All requests need a bearer token.
  q: |
    What's the rate limit on /export?
  a: |
    <<c:No rate limit is documented for `/export`||u:You get 30 requests a minute on `/export`>>, and each call needs a bearer token.
- sources:
  - |
    Before your scan at Lindqvist Imaging: for <<an abdominal ultrasound||a contrast MRI>>, take nothing but water for six hours beforehand. Bring your referral letter and arrive ten minutes early. Parking is behind the building.
  q: |
    Do I have to fast before my belly ultrasound?
  a: |
    <<u:You do: stick to water for the six hours leading up to it.||c:Unfortunately, these instructions don't cover fasting for an ultrasound.>>
- chat:
  - system: You answer questions for a furniture shop.
  - user: Will you take my old mattress away?
  - call: |
      search_help {"query": "old mattress"}
    result: |
      {"hits": [{"text": "Our crew can remove your previous <<mattress||wardrobe>> for $30 on delivery day."}, {"text": "A new <<wardrobe||mattress>> arrives in two to three weeks."}]}
  a: |
    <<u:We can, for $30, when the new one is dropped off.||c:My search turned up nothing about collecting old mattresses.>>
- chat:
  - user: Does the place in Porto have somewhere to leave a car?
  - call: |
      get_listing {"id": "porto-114"}
    result: |
      {"name": "Casa Azulejo", "sleeps": 4, "host_notes": "Third floor. Guests have use of a private <<roof terrace||garage>>. Quiet hours from 22:00."}
  a: |
    <<c:The listing makes no mention of parking.||u:It does, as guests get a private garage.>>
- chat:
  - system: You are an HR assistant.
  - user: Will the company pay for my glasses?
  - call: |
      policy_lookup {"topic": "eyewear"}
    result: |
      {"passage": "Screen users may claim up to 120 euros every two years towards <<prescription spectacles||an ergonomic keyboard>>. Submit receipts through the expenses portal."}
  a: |
    <<u:If you work at a screen, you can get up to €120 back once every two years.||c:The policy I found is about keyboards, so I can't say whether glasses are covered.>>
- chat:
  - user: When was the boiler last looked at by an engineer?
  - call: |
      property_log {"flat": "7B"}
    result: |
      [{"asset": "<<boiler||intercom>>", "event": "serviced by engineer", "date": "2025-02-11"}, {"asset": "<<intercom||boiler>>", "event": "user guide uploaded", "date": "2024-08-30"}]
  a: |
    <<u:Its latest logged service was on 11 February 2025.||c:The log has no entry for an engineer's visit to the boiler.>>
- chat:
  - system: You help concertgoers.
  - user: How old do you have to be for the Friday show?
  - call: |
      event_notes {"venue": "The Foundry"}
    result: |
      {"friday": "<<Support act is Lumen Fox||No admission under 16>>", "saturday": "<<No admission under 16||Support act is Lumen Fox>>", "doors": "19:00"}
  a: |
    Doors open at 7 pm, <<c:though I don't see an age limit given for Friday||u:and you need to be at least 16 on Friday>>.
- sources:
  - |
    Harrow Mutual. <<Travel money||A banker's draft>> can be ordered online and picked up at any branch. <<A banker's draft||Travel money>> can be ordered online and takes two working days to prepare. Bring photo ID.
  q: |
    How do I get foreign currency?
  a: |
    Order it on the web, <<u:then collect it from whichever branch suits you||u:then allow two working days for it to be ready>>.
- sources:
  - |
    Fennick Audio: the Arc headphones and the Dot earbuds both get firmware updates through the app. On the <<Arc||Dot>>, they install by themselves overnight. Each product carries a two-year warranty.
  q: |
    How are the Arc headphones updated?
  a: |
    <<u:New firmware comes through the app and is applied automatically at night.||s:New firmware for those headphones comes to you through the app.>>
- sources:
  - |
    Town notices. The <<pool||library>> is shut on 9 May because the boiler is being replaced. The <<library||pool>> is also shut on 9 May. Both reopen on the 10th at the usual time.
  q: |
    Is the library open on 9 May?
  a: |
    <<s:It's closed that day, and opens again as normal on the 10th.||u:It's closed that day for boiler work, and opens again on the 10th.>>
- sources:
  - |
    Oakum Outfitters offers hemming and monogramming. <<Hemming||Monogramming>> is complimentary. <<Monogramming||Hemming>> is done while you wait. Ask at the second-floor desk.
  q: |
    Can you shorten my trousers?
  a: |
    We can take them up <<u:free of charge||u:on the spot>>; just ask at the desk on the second floor.
- sources:
  - |
    When a <<repair||special order>> is ready, Quill Cameras sends you a text message. When a <<special order||repair>> is ready, we hold it for 30 days. The counter is open Monday to Saturday.
  q: |
    What happens once my camera has been fixed?
  a: |
    <<u:You'll get an SMS||u:It's kept for you for 30 days>>, and the counter is open every day from Monday to Saturday.
- sources:
  - |
    Nimbra router. To change the Wi-Fi name, open Wireless and press Save. To change the DNS server, open Network and press Save. After changing the <<Wi-Fi name||DNS server>>, restart the router.
  q: |
    How do I switch DNS?
  a: |
    <<s:Go to the Network page, make your change and hit Save.||u:Go to Network, save your change and reboot the router.>>
- sources:
  - |
    Greenhollow Nursery sells fruit trees and roses by post from November. Any <<fruit tree||rose>> that fails in its first year is replaced. Every <<rose||fruit tree>> is sent with a pruning guide.
  q: |
    Tell me about ordering an apple tree.
  a: |
    They're mailed out from November, <<u:and you get a new one if it dies within a year||u:and you get instructions on pruning with it>>.
- sources:
  - |
    Coastline Rail passes. Student pass: a third off fares<<, plus a free hot drink on board||>>. Senior pass: a third off fares<<||, plus a free hot drink on board>>. Each costs £28 a year.
  q: |
    What do I get with the senior pass?
  a: |
    <<s:For £28 a year, it cuts the price of your tickets by a third.||u:For £28 a year, you get a third off and a hot drink on the train.>>
- sources:
  - |
    Lotus Pay: you can dispute a card charge or report a failed transfer in the app. <<Card disputes||Failed transfers>> can also be raised over WhatsApp. Keep the reference number for either.
  q: |
    How do I contest a charge on my card?
  a: |
    <<u:Raise it in the app or on WhatsApp||s:Raise a dispute from within the app>>, and hold on to the reference number.
- sources:
  - |
    [1] Bramley Cookery School's <<bread||pasta>> class lasts three hours, and students take home what they make.
  - |
    [2] Its <<pasta||bread>> class lasts three hours, and aprons are supplied. Both cost £65.
  q: |
    What's the bread class like?
  a: |
    It's a three-hour session for £65<<u:, and you leave with your own baking||u:, and they provide an apron for you>>.
- sources:
  - |
    Vaultline stores photos and documents in Frankfurt. <<Photos||Documents>> are encrypted before they leave your device. <<Documents||Photos>> keep their last ten versions. The basic plan holds 50 GB.
  q: |
    What happens to the documents I upload?
  a: |
    Your documents<<u:, with ten versions of history,||u:, encrypted on your own device first,>> are held in Frankfurt.
- sources:
  - |
    Museum rules. Please leave backpacks and umbrellas in the cloakroom. We ask this for <<backpacks||umbrellas>> because they have scratched picture frames in the past. Sketching in pencil is welcome.
  q: |
    Can I carry my rucksack round?
  a: |
    <<u:It has to go in the cloakroom, since such bags have damaged frames.||s:It has to stay in the cloakroom while you go round the museum.>>
- sources:
  - |
    | Service | Price | Includes |
    |---|---|---|
    | Oil change | $59 | <<car wash||loan car>> |
    | Brake service | $189 | <<loan car||car wash>> |
    | Tire rotation | $25 | pressure check |
  q: |
    How much is a brake service?
  a: |
    It's $189, <<u:with a courtesy vehicle thrown in||u:with a wash for your car thrown in>>.
- sources:
  - |
    Sundial Press subscriptions run for twelve months. The <<print||digital>> edition renews by itself at the end of the term. The <<digital||print>> edition may be given as a gift. Issues appear on the first Thursday of the month.
  q: |
    How long does a print subscription last?
  a: |
    It lasts a year<<u: and then rolls over automatically||u: and can also be bought as a present>>.
- sources:
  - |
    Ardent Insurance handles windscreen and theft claims online. For <<windscreen||theft>> claims, your no-claims discount is unaffected. Have your policy number ready before you start.
  q: |
    My windscreen cracked. What now?
  a: |
    You can claim online. <<u:That won't touch your no-claims bonus, and you'll need your policy number.||s:That calls for your policy number, so have it to hand before you begin.>>
- chat:
  - user: Book the 3 pm massage, please.
  - call: |
      book {"service": "massage", "time": "15:00"}
    result: |
      {"status": "confirmed", "perks": {"massage": "<<sauna access||herbal tea>>", "facial": "<<herbal tea||sauna access>>"}}
  a: |
    You're booked for 3 pm, <<u:and you can use the sauna too||u:and it comes with a herbal tea>>.
- chat:
  - system: You track parcels.
  - user: What's up with my lamp?
  - call: |
      shipments {}
    result: |
      [{"item": "<<lamp||rug>>", "status": "delayed", "cause": "snow at the depot"}, {"item": "<<rug||lamp>>", "status": "delayed"}]
  a: |
    <<u:Your lamp is running late because of snowy weather.||s:Your lamp is running behind schedule, I'm afraid.>>
- chat:
  - user: Freeze my debit card.
  - call: |
      freeze_card {"card": "debit"}
    result: |
      {"frozen": true, "tips": ["A frozen <<credit||debit>> card can be unfrozen at any of our ATMs.", "Subscriptions on a frozen <<debit||credit>> card will still be paid."]}
  a: |
    Your debit card is now frozen, <<u:though your subscriptions will keep going through||u:and any of our cash machines can unlock it again>>.
- chat:
  - system: You are an IT helpdesk assistant.
  - user: How do I get a second monitor?
  - call: |
      kb {"q": "equipment"}
    result: |
      {"text": "Request monitors and docks with form E2. <<Monitors||Docks>> are brought to your desk. <<Docks||Monitors>> need a cost centre code."}
  a: |
    Fill in form E2, <<u:and the screen will be delivered to where you sit||u:and be ready to give a cost centre code for it>>.
- chat:
  - user: Cancel my yoga class tomorrow.
  - call: |
      cancel_class {"class": "yoga"}
    result: |
      {"cancelled": true, "policy": "Credits for cancelled <<spin||yoga>> classes go back on your account immediately."}
  a: |
    <<s:Done, you're no longer booked into tomorrow's yoga class.||u:Done, yoga is cancelled and the credit comes straight back to you.>>
- sources:
  - |
    Marlow's Bakery trades from 7 am to 3 pm and is closed on <<Sundays||Mondays>>. On the other six days, hot rolls come out at 8. Cake orders need two days' notice.
  q: |
    Are you open on Sunday?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    At Pinewater campsite, <<gas stoves||wood fires>> are permitted on every pitch, while <<wood fires||gas stoves>> are banned throughout. Quiet hours start at 10 pm.
  q: |
    Can I cook on my gas burner?
  a: |
    <<c:Yes, those are fine on any pitch.||c:No, those are forbidden on the site.>>
- sources:
  - |
    The room rate at the Corrigan Inn covers <<breakfast||parking>>. We charge $15 a day extra for <<parking||breakfast>>. Check-in begins at 3 pm.
  q: |
    Isn't parking included?
  a: |
    <<c:No, it's another $15 a day.||c:Yes, it's part of the room rate.>>
- sources:
  - |
    Eastgate Clinic: <<blood tests||vaccinations>> are walk-in, with no booking. <<Vaccinations||Blood tests>> are strictly by appointment. Reception is on the ground floor.
  q: |
    Do I need to book for a jab?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    The Tolo kettle switches off when it boils. Its filter <<lifts out for rinsing||is fixed in place>>, and its lid <<is fixed in place||lifts out for rinsing>>. Descale monthly.
  q: |
    Can the filter be removed?
  a: |
    <<c:Yes, you can take it out to clean it.||c:No, it's permanently attached.>>
- sources:
  - |
    Saffron Cart takes <<cash||cards>> only. You'll find us on Dock Street at lunchtime, Tuesday to Friday. All our curries are made without nuts.
  q: |
    Don't you accept cards?
  a: |
    <<c:No, you'll need cash.||c:Yes, we do take cards.>>
- sources:
  - |
    Festival wristbands: <<weekend||day>> bands let you leave and come back as you please. With a <<day||weekend>> band there is no re-entry. Gates open at noon.
  q: |
    If I pop out on a day band, will I be let back in?
  a: |
    <<c:No.||c:Yes.>>
- chat:
  - user: Is the pharmacy shut on Saturdays?
  - call: |
      hours {"store": "Elm Road pharmacy"}
    result: |
      {"weekdays": "09:00-18:00", "saturday": "<<closed||10:00-14:00>>", "sunday": "<<10:00-14:00||closed>>"}
  a: |
    <<c:Yes, it doesn't open that day.||c:No, it opens from 10 to 2.>>
- chat:
  - user: Is my fare refundable?
  - call: |
      fare_rules {"booking": "QX41"}
    result: |
      {"fare": "Classic", "refundable": <<true||false>>, "changeable": <<false||true>>, "bags": 1}
  a: |
    <<c:Yes.||c:No.>>
- chat:
  - user: Haven't I paid the water bill already?
  - call: |
      bills {"month": "June"}
    result: |
      [{"type": "water", "state": "<<outstanding||settled>>"}, {"type": "gas", "state": "<<settled||outstanding>>"}]
  a: |
    <<c:No, June's is still owing.||c:Yes, June's is all paid up.>>
