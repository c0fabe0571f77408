- sources:
  - |
    Equity release products
    product,minimum_age,rate,borrow_up_to
    Lump Sum,<<55||65>>,6.3%,40%
    Drawdown,60,6.6%,35%
    Income,<<65||55>>,6.9%,30%
    The borrowing limit is a share of your home's value. You must take independent legal advice before signing anything.
  q: |
    Which product lets me borrow the most?
  a: |
    Lump Sum goes up to 40% of what your home is worth. <<c:You'll need to be 55 or older.||c:You'll need to be 65 or older.>>
- sources:
  - |
    | Lake | Area | Deepest point | Swimming |
    |---|---|---|---|
    | Ilmar | 12 km² | 84 m | Allowed |
    | Sorrow Water | 3 km² | <<51||112>> m | Banned |
    | Little Enna | 1 km² | 9 m | Allowed |
    Motorboats are prohibited on all three.
  a: |
    Ilmar is the biggest lake, at 12 km². <<c:It's also the deepest, going down 84 m.||c:It goes down 84 m, which makes it the second deepest.>>
- sources:
  - |
    Toy library membership comes in three levels. Teddy is $20 a year for two toys at a time, kept for <<two||four>> weeks. Rocket is $45 a year for five toys, kept for <<four||two>> weeks. Castle is $80 a year for ten toys, kept for six weeks. Please wipe toys before returning them.
  q: |
    What's Rocket?
  a: |
    It's the $45 level, which lets you take five toys. <<c:You can hang on to them for four weeks.||c:You can hang on to them for a fortnight.>>
- sources:
  - |
    # Chemical storage
    ## Acids
    Blue cabinet. Up to 20 litres. Wear a face shield.
    ## Solvents
    Yellow cabinet. Up to 50 litres. Wear nitrile gloves.
    ## Oxidisers
    White cabinet. Up to 5 kg. Wear an apron.
    Log every container in the lab register.
  q: |
    A bottle of <<acid||solvent>> has just been delivered. What do I do with it?
  a: |
    Record it in the register. <<c:Then put on a face shield and place it in the blue cabinet.||c:Then put on nitrile gloves and place it in the yellow cabinet.>>
- sources:
  - |
    Window cleaning rounds
    - Flat: £12 a visit, every <<4||8>> weeks
    - Semi: £18 a visit, every <<8||4>> weeks
    - Detached: £28 a visit, every 6 weeks
    Frames and sills are wiped each time. We text the night before so you can unlock any gates.
  q: |
    I live in a semi-detached house. What's the arrangement?
  a: |
    Each clean costs £18. <<c:They'll come round about every two months.||c:They'll come round about once a month.>>
- sources:
  - |
    Carrier: Bluewing
    On time: 88%
    Bags lost per 1,000: 4

    Carrier: Aerolume
    On time: <<79%||93%>>
    Bags lost per 1,000: 7

    Carrier: Sunhop
    On time: 66%
    Bags lost per 1,000: 2

    A flight counts as on time if it lands within 15 minutes of schedule.
  q: |
    Which airline is the most punctual?
  a: |
    <<c:Bluewing has the best record, landing on schedule 88% of the time.||c:Aerolume has the best record, landing on schedule 93% of the time.>>
- sources:
  - |
    Rug materials
    Jute: €90, suits <<hallways||bedrooms>>, vacuum only
    Wool: €340, suits <<bedrooms||hallways>>, professional cleaning
    Recycled plastic: €120, suits patios, hose down
    Prices are for 160 × 230 cm. Each is recommended only for the place shown, and an underlay stops slipping.
  q: |
    What's the most expensive rug for?
  a: |
    That's the €340 wool one. <<c:It's meant for the room you sleep in.||c:It's meant for a hallway.>>
- sources:
  - |
    | Queue | Max runtime | Max cores | Priority |
    |---|---|---|---|
    | short | 1 hour | 256 | High |
    | normal | 24 hours | 128 | Medium |
    | long | 7 days | 32 | Low |
    Scratch files are purged after a month.
  q: |
    I've submitted to the <<normal||long>> queue. What limits apply?
  a: |
    Your job is limited as follows:
    - <<c:It can run for a day on up to 128 cores.||c:It can run for a week on up to 32 cores.>>
    - Its scratch files are wiped after a month.
- sources:
  - |
    The farm lets you pick three fruits. Strawberries are £6 a kilo, in the field by the <<car park||pond>>. Raspberries are £9 a kilo, in the field by the <<pond||car park>>. Gooseberries are £4 a kilo, in the field by the barn. Baskets are weighed at the shop.
  q: |
    We've come for raspberries.
  a: |
    They're £9 per kilo. <<c:You'll find them growing next to the pond.||c:You'll find them growing next to the car park.>>
- sources:
  - |
    Heating oil quotes for 1,000 litres
    supplier,price,delivers_in
    Fellside Fuels,£690,5 days
    Amberline,£735,2 days
    Coldharbour Oil,<<£710||£655>>,9 days
    Quotes include tax and are valid until noon tomorrow. The driver needs a clear path to the tank.
  q: |
    Is Fellside cheaper than Coldharbour?
  a: |
    <<c:Fellside's £690 comes in under Coldharbour's quote.||c:Fellside's £690 comes in over Coldharbour's quote.>>
- sources:
  - |
    ## Artist residencies
    ### Lighthouse
    2 weeks. Stipend €600. Ends with <<a public talk||an exhibition>>.
    ### Foundry
    8 weeks. Stipend €3,000. Ends with <<an exhibition||a public talk>>.
    ### Forest
    4 weeks. Stipend €1,400. No final event.
    Travel is at the artist's own expense.
  q: |
    What's the longest residency?
  a: |
    Foundry, which gives you eight weeks and €3,000. <<c:You'll finish by putting on a show of your work.||c:You'll finish by giving a talk to the public.>>
- sources:
  - |
    Mobile roaming
    * Zone 1 (neighbouring countries): $2 a day, 5 GB
    * Zone 2 (rest of the continent): $6 a day, 2 GB
    * Zone 3 (everywhere else): $11 a day, 500 MB
    You are charged only on days you use your phone.
  q: |
    I'm visiting <<the country next door||another continent>>. What will roaming cost?
  a: |
    <<c:It's $2 for each day you use the phone, with 5 GB of data.||c:It's $11 for each day you use the phone, with 500 MB of data.>>
- sources:
  - |
    | Knife steel | Hardness | Sharpen every | Price |
    |---|---|---|---|
    | Stainless | 56 | <<2||5>> months | $45 |
    | Carbon | 62 | <<5||2>> months | $110 |
    | Powder | 65 | 9 months | $260 |
    None should go in the dishwasher.
  a: |
    The carbon steel knife is $110 and shouldn't go in the dishwasher. <<c:You'll need to put a new edge on it every five months.||c:You'll need to put a new edge on it every other month.>>
- sources:
  - |
    Three exercise programmes were compared over twelve weeks. Walkers lowered their blood pressure by 4 points, and 9% dropped out. Swimmers lowered it by 7 points, and 21% dropped out. Weightlifters lowered it by <<5||9>> points, and 15% dropped out. Nobody changed medication.
  q: |
    What did the study find about swimming?
  a: |
    <<c:Swimming brought the biggest fall in blood pressure, at 7 points.||c:Swimming brought a 7-point fall in blood pressure, less than lifting weights did.>>
- sources:
  - |
    Landlord services
    Find-a-tenant: one-off £500, <<no inspections||two inspections a year>>
    Rent collection: 7% of rent, <<two inspections a year||no inspections>>
    Fully managed: 13% of rent, four inspections a year
    We check references for every applicant, whichever service you choose.
  q: |
    What does the 7% service cover?
  a: |
    That's rent collection, and applicants' references are checked. <<c:The property is also looked over twice a year.||c:The property isn't inspected at all.>>
- sources:
  - |
    Badge: Visitor
    Colour: red
    Expires: end of the day

    Badge: Contractor
    Colour: orange
    Expires: after 90 days

    Badge: Employee
    Colour: blue
    Expires: after 3 years

    Wear your badge above the waist, and report a lost one to reception immediately.
  q: |
    They gave me <<an orange||a red>> badge. How long is it good for?
  a: |
    <<c:About three months.||c:Just that day.>>
- sources:
  - |
    Fireworks displays
    display,minutes,price,safety_distance
    Sparkle,4,£600,<<25 m||60 m>>
    Cascade,9,£1500,<<60 m||25 m>>
    Finale,16,£3800,120 m
    Our crew clears all debris the following morning. Written permission from the landowner is needed before we can confirm a date.
  q: |
    We can spend £600. What would we get?
  a: |
    That buys Sparkle, a four-minute show. <<c:Your guests will need to stand 25 metres back.||c:Your guests will need to stand 60 metres back.>>
- sources:
  - |
    # Certificates of deposit
    - Harbor CD: 6 months, 4.2%, early withdrawal costs 30 days' interest
    - Beacon CD: 18 months, 4.6%, early withdrawal costs 90 days' interest
    - Summit CD: 36 months, <<4.0%||4.9%>>, early withdrawal costs 180 days' interest
    Each renews automatically unless you tell us otherwise.
  q: |
    Where does the Harbor rate rank?
  a: |
    <<c:Harbor's 4.2% is the middle rate of the three.||c:Harbor's 4.2% is the lowest rate of the three.>>
- sources:
  - |
    Cooking classes this month: Fresh Pasta is on the 6th, costs $65 and has <<8||14>> places. Thai Curries is on the 13th, costs $75 and has <<14||8>> places. Sourdough is on the 27th, costs $90 and has 6 places. You eat what you make.
  q: |
    What are the details of the curry class?
  a: |
    Thai Curries:
    - **When:** the 13th
    - <<c:**Class size:** fourteen people at most||c:**Class size:** eight people at most>>
    - **Cost:** $75
- sources:
  - |
    | Wheelchair | Weight | Weekly hire | Deposit |
    |---|---|---|---|
    | Transit | 9 kg | £15 | £40 |
    | Self-propelled | 14 kg | £22 | £70 |
    | Powered | 48 kg | £65 | £250 |
    Cushions are lent free of charge.
  q: |
    I'd like <<one with a motor||one I can wheel by hand myself>>. How much is it?
  a: |
    <<c:It's £65 a week, and you'll need to leave £250 as security.||c:It's £22 a week, and you'll need to leave £70 as security.>>
- sources:
  - |
    Board games in the café
    * Tidewater: 2-4 players, about 40 minutes
    * Iron Crowns: 3-6 players, about 150 minutes
    * Moth & Lantern: 1-5 players, about <<60||25>> minutes
    The table fee is €4 a person, and staff are happy to teach the rules.
  q: |
    We haven't got long. What's quickest to play?
  a: |
    <<c:Tidewater is over soonest, in roughly 40 minutes.||c:Moth & Lantern is over soonest, in roughly 25 minutes.>>
- sources:
  - |
    ### Irrigation kits
    **Balcony**: 15 pots, $35, runs from <<a water tank||the outdoor tap>>
    **Border**: 30 m of hose, $70, runs from <<the outdoor tap||a water tank>>
    **Orchard**: 20 trees, $190, runs from a well pump
    Each works only with the supply shown. Drain the lines before winter.
  q: |
    I only have pots. Which kit should I get?
  a: |
    The $35 Balcony kit waters fifteen of them. <<c:You'll need a tank to feed it.||c:You'll need an outside tap to feed it.>>
- sources:
  - |
    Severance
    service,weeks_of_pay,health_cover_continues
    Under 2 years,4,1 month
    2 to 10 years,12,3 months
    Over 10 years,26,9 months
    Unused holiday is paid out in addition. Everyone affected is offered sessions with a career coach at the company's expense.
  q: |
    I've worked here for <<seven||fourteen>> years. What will I receive?
  a: |
    You can see a career coach for free. <<c:You'll also get twelve weeks' pay and stay insured for three months.||c:You'll also get 26 weeks' pay and stay insured for nine months.>>
- sources:
  - |
    Hello Wilhelmina,
    Here are the three bands. The Tin Larks charge €900 and play for two hours. Velvet Static charge €1,400 and play for three hours. The Ceilidh Crows charge €1,100 and play for <<two and a half||four>> hours. All bring their own sound system.
    Best, Caspian
  q: |
    What do we get from Velvet Static?
  a: |
    They cost €1,400. <<c:Their three-hour set is also the longest on offer.||c:Their three-hour set is shorter than the Ceilidh Crows'.>>
- sources:
  - |
    Tier: Sandbox
    Database size: 500 MB
    Pauses after: <<1 day||7 days>> idle

    Tier: Builder
    Database size: 8 GB
    Pauses after: <<7 days||1 day>> idle

    Tier: Production
    Database size: 250 GB
    Pauses after: never

    A paused project can be resumed from the console without losing data.
  q: |
    What are the restrictions on Sandbox?
  a: |
    Your database is capped at 500 MB. <<c:It also goes to sleep after 24 hours without use.||c:It also goes to sleep after a week without use.>>
- sources:
  - |
    | Ticket | Price | Includes | Entry from |
    |---|---|---|---|
    | Grounds | €9 | Gardens | <<08:00||10:00>> |
    | Palace | €21 | Gardens, state rooms | <<10:00||08:00>> |
    | Crown | €38 | Everything | 09:00 |
    The estate is closed on Mondays.
  q: |
    I only want to see the gardens.
  a: |
    A Grounds ticket is all you need, at €9, <<c:and it lets you in from eight||c:and it lets you in from ten>>.
- sources:
  - |
    Mulch
    - Bark: $38 a yard, top up every 2 years
    - Straw: $15 a yard, top up every 6 months
    - Cocoa shell: <<$29||$52>> a yard, top up every year
    Spread it three inches deep and keep it away from plant stems.
  a: |
    <<c:Bark, at $38 a yard, is more expensive than cocoa shell.||c:Bark, at $38 a yard, is less expensive than cocoa shell.>>
- sources:
  - |
    # First aid courses
    ## Essentials
    3 hours. $45. Certificate valid <<1 year||3 years>>.
    ## Workplace
    2 days. $180. Certificate valid <<3 years||1 year>>.
    ## Wilderness
    5 days. $520. Certificate valid 2 years.
    Wear clothes you can kneel in.
  q: |
    My boss is sending me on the two-day course. What's it like?
  a: |
    That's Workplace, which costs $180. <<c:You'll then be certified for three years.||c:You'll then be certified for twelve months.>>
- sources:
  - |
    Three ski buses run each morning. The green bus serves the nursery slopes and leaves every 15 minutes from the church. The red bus serves the glacier and leaves every 40 minutes from the station. The yellow bus serves the cross-country tracks and leaves hourly from the school. Guests ride free.
  q: |
    How do I get to the <<glacier||beginners' slopes>>?
  a: |
    <<c:Catch the red bus at the station; there's one every 40 minutes.||c:Catch the green bus at the church; there's one every quarter of an hour.>>
- sources:
  - |
    Auction house commission
    sale,seller_pays,paid_out_after,held
    General,18%,<<14 days||35 days>>,weekly
    Fine art,12%,<<35 days||14 days>>,quarterly
    Online,8%,7 days,daily
    Valuations are free. Unsold lots must be collected within a week, or storage charges will begin.
  q: |
    I'm putting a painting in the fine art sale. What are the terms?
  a: |
    The house keeps 12%. <<c:You'll wait five weeks for your money.||c:You'll wait two weeks for your money.>>
- sources:
  - |
    Tunnel options
    * Bored: €1.9bn, 7 years, 12 homes demolished
    * Cut-and-cover: €1.1bn, 5 years, 140 homes demolished
    * Immersed tube: €1.5bn, 6 years, <<35||4>> homes demolished
    The ministry will name its preferred option in the spring.
  q: |
    Which option would knock down the fewest houses?
  a: |
    <<c:The bored tunnel spares the most, with only 12 homes lost.||c:The immersed tube spares the most, with only four homes lost.>>
- sources:
  - |
    | Contact lenses | Monthly cost | Replace | Sleep in them |
    |---|---|---|---|
    | Fresh | £32 | Daily | No |
    | Comfort | £18 | Fortnightly | <<No||Yes>> |
    | Breathe | £24 | Monthly | <<Yes||No>> |
    An eye test is needed every year.
  q: |
    Tell me about the Breathe lenses.
  a: |
    They're £24, with a new pair each month. <<c:You can also keep them in overnight.||c:You'll need to take them out at bedtime.>>
- sources:
  - |
    Referral rewards
    1 to 4 friends: $10 each, paid as account credit
    5 to 14 friends: $20 each, paid as a gift card
    15 or more friends: $35 each, paid in cash
    A friend counts once they have completed their first order.
  q: |
    <<Eight||Eighteen>> of my friends have ordered. What do I earn?
  a: |
    <<c:You get $20 per friend, in the form of a gift card.||c:You get $35 per friend, in the form of cash.>>
- sources:
  - |
    Berth: Reclining seat
    Supplement: €12
    Deck: <<5||8>>

    Berth: Shared cabin
    Supplement: €45
    Deck: <<8||5>>

    Berth: Commodore suite
    Supplement: €190
    Deck: 10

    The overnight ferry docks at 06:30. Car decks are locked for the whole crossing.
  q: |
    What's the cheapest way to get some sleep on board?
  a: |
    Book a reclining seat:
    - It adds €12 to your fare.
    - <<c:You'll be on the fifth deck.||c:You'll be on the eighth deck.>>
- sources:
  - |
    The orchestra has three vacancies. Second oboe pays £34,000, with auditions on 4 March. Principal viola pays £46,000, with auditions on 18 March. Timpani pays <<£39,000||£49,000>>, with auditions on 2 April. The first round is played behind a screen.
  q: |
    What does the viola job pay?
  a: |
    <<c:It pays £46,000, the top salary among the three openings.||c:It pays £46,000, a little under the timpani post.>>
- sources:
  - |
    ## Air purifiers
    ### Nook
    Rooms to 15 m². €80. New filter every <<4||12>> months.
    ### Lounge
    Rooms to 40 m². €190. New filter every <<12||4>> months.
    ### Atrium
    Rooms to 90 m². €430. New filter every 8 months.
    Keep the windows shut while it runs.
  q: |
    What's the cheapest one that can handle a 30 m² room?
  a: |
    The Lounge, at €190. <<c:You'll need to change its filter once a year.||c:You'll need to change its filter three times a year.>>
- sources:
  - |
    Hunting seasons
    game,opens,bag_limit,tag_fee
    Turkey,April 12,2,$18
    Duck,October 3,6,$25
    Deer,November 8,1,$42
    Hunters born after 1980 must carry proof of a safety course. Shooting is allowed from half an hour before sunrise until sunset.
  q: |
    When can I go after <<duck||turkey>>, and what's the tag?
  a: |
    <<c:The season starts on October 3, and a tag will run you $25.||c:The season starts on April 12, and a tag will run you $18.>>
- sources:
  - |
    | Team | Tickets closed | Reopened | Rating |
    |---|---|---|---|
    | Falcon | 420 | 3% | 4.6 |
    | Lynx | 510 | 8% | 4.1 |
    | Orca | 380 | <<5%||11%>> | 4.4 |
    The figures cover the second quarter.
  a: |
    Lynx closed 510 tickets. <<c:It also had the highest share reopened, at 8%.||c:Its 8% reopen rate was lower than Orca's.>>
- sources:
  - |
    Sign materials
    - Corrugated plastic: $12, lasts 1 year outdoors, fixed with <<wire stakes||screws>>
    - Aluminum: $48, lasts 10 years outdoors, fixed with <<screws||wire stakes>>
    - Vinyl banner: $30, lasts 3 years outdoors, fixed with rope
    Full-color printing is included.
  q: |
    I need a cheap sign for one summer.
  a: |
    Corrugated plastic is just $12 and survives a year outside. <<c:It goes up on wire stakes.||c:It goes up with screws.>>
- sources:
  - |
    Maternity rooms: the Birth Centre is run by midwives, has <<a pool||no pool>> and allows two companions. The Labour Ward is run by doctors, has <<no pool||a pool>> and allows one companion. The Private Wing costs £900 a night and allows three companions. Tours are held on Sundays.
  q: |
    What's the midwife-led option like?
  a: |
    You can bring two people with you to the Birth Centre. <<c:There's also a pool you could use.||c:There isn't a pool there, though.>>
- sources:
  - |
    **Game server rental**
    Squad: 10 players, 4 GB, $6 a month
    Guild: 40 players, 12 GB, $17 a month
    Realm: 150 players, 32 GB, $44 a month
    Mods are supported on all servers, and worlds are backed up every night.
  q: |
    What's the least I can pay to host <<25||60>> players?
  a: |
    <<c:$17 a month.||c:$44 a month.>>
- sources:
  - |
    Vineyard: Clos Merrin
    Harvest began: 2 September
    Yield: 41 tonnes

    Vineyard: Stony Acre
    Harvest began: <<11 September||26 August>>
    Yield: 28 tonnes

    Vineyard: High Combe
    Harvest began: 24 September
    Yield: 17 tonnes

    All the grapes were picked by hand.
  a: |
    <<c:Clos Merrin was first to start picking, on 2 September.||c:Clos Merrin started picking on 2 September, after Stony Acre.>>
- sources:
  - |
    # Interpreting
    Phone: $1.50 a minute, minimum <<10||30>> minutes, no booking needed
    Video: $2.20 a minute, minimum <<30||10>> minutes, book a day ahead
    On site: $85 an hour, minimum 2 hours, book a week ahead
    Over 140 languages are available.
  q: |
    I need an interpreter right now. What can I do?
  a: |
    Use the phone service, which is $1.50 a minute with no booking. <<c:You'll be billed for at least ten minutes.||c:You'll be billed for at least half an hour.>>
- sources:
  - |
    Home safes
    safe,cash_rating,fire_protection,lock
    Cubby,£1000,<<30 minutes||60 minutes>>,key
    Keep,£4000,<<60 minutes||30 minutes>>,keypad
    Citadel,£17500,120 minutes,fingerprint
    Ratings apply only when the safe is bolted to a solid floor or wall. Fitting can be added at checkout.
  q: |
    What are the specs of the keypad safe?
  a: |
    The Keep offers:
    - A rating for £4,000 in cash, once bolted down
    - <<c:An hour's protection in a fire||c:Half an hour's protection in a fire>>
- sources:
  - |
    There are three crossings into Valdoria. At Pinegate the queue is now 25 minutes, and lorries are allowed. At Rushford the queue is <<40||10>> minutes, and only cars may cross. At Eagle Bridge the queue is 95 minutes, and lorries are allowed. Have your passport ready.
  q: |
    I'm in a car. Where's the shortest wait?
  a: |
    <<c:Pinegate is moving fastest, with a 25-minute queue.||c:Rushford is moving fastest, with a 10-minute queue.>>
- sources:
  - |
    | Meal plan | Meals a week | Flex dollars | Per semester |
    |---|---|---|---|
    | Commuter | 5 | <<$300||$150>> | $950 |
    | Standard | 14 | <<$150||$300>> | $2,100 |
    | Unlimited | Any | $50 | $2,750 |
    Unused meals expire each Sunday.
  q: |
    I live off campus. What's the Commuter plan?
  a: |
    It gives you five meals a week for $950 a semester. <<c:There's also $300 of flex money to spend.||c:There's also $150 of flex money to spend.>>
- sources:
  - |
    Tree work
    * Under 5 m: £180, half a day, no permit
    * 5 to 15 m: £520, one day, council permit required
    * Over 15 m: £1,300, two days, council permit and road closure required
    We chip the branches and take them away.
  q: |
    I want a <<4||9>> m birch taken down. What's involved?
  a: |
    The branches are removed for you. <<c:The job costs £180, and you won't need the council's permission.||c:The job costs £520, and you'll need the council's permission.>>
- sources:
  - |
    ## E-readers
    ### Leaf
    6-inch screen. 160 g. 6 weeks per charge.
    ### Folio
    8-inch screen. 230 g. <<4||9>> weeks per charge.
    ### Tome
    10-inch screen. 410 g. 3 weeks per charge.
    All three have a built-in light.
  q: |
    Is the Leaf good for a long trip?
  a: |
    It weighs only 160 g. <<c:It also has the best battery of the three, going six weeks.||c:Its battery goes six weeks, though the Folio's goes longer.>>
- sources:
  - |
    Shoe repairs: new heels are €14 and are done <<while you wait||by the next day>>. Half soles are €32 and are done <<by the next day||while you wait>>. A full resole is €68 and is done within a week. Every pair gets a polish before it goes home.
  q: |
    My heels have worn down. Can you help?
  a: |
    Yes, replacing them costs €14. <<c:You can have them done on the spot.||c:You'll need to come back for them tomorrow.>>
- sources:
  - |
    Green bonds for residents
    project,return,term,minimum
    School roofs,3.4%,5 years,£50
    River turbine,4.8%,12 years,£250
    Bus depot,4.1%,<<8||15>> years,£100
    Interest is paid twice a year. The bonds cannot be cashed in early, but they may be sold to another resident.
  q: |
    How long would my money be tied up in the turbine?
  a: |
    <<c:For twelve years, the longest term of the three projects.||c:For twelve years, a shorter term than the bus depot's.>>
