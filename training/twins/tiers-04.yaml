- sources:
  - |
    # Student loans
    ## Tuition Loan
    Up to $12,000 a year at 4.1%. Repayment starts <<6||12>> months after graduation.
    ## Living Loan
    Up to $7,000 a year at 5.3%. Repayment starts <<12||6>> months after graduation.
    ## Parent Loan
    Up to $20,000 a year at 7.0%. Repayment starts at once.
    Reapply each academic year.
  q: |
    Explain the Living Loan, please.
  a: |
    You can borrow as much as $7,000 annually at 5.3%. <<c:You won't start paying it back until a year after you graduate.||c:You'll start paying it back half a year after you graduate.>>
- sources:
  - |
    | Cabin | Deck | Size | Fare |
    |---|---|---|---|
    | Inside | 3 | 14 m² | €690 |
    | Porthole | 5 | 17 m² | €880 |
    | Veranda | 9 | 23 m² | €1,340 |
    Fares are per person and cover all meals on the cruise.
  q: |
    What's the cabin on deck <<5||9>> like?
  a: |
    <<c:You'd have 17 square metres of space, for €880 each.||c:You'd have 23 square metres of space, for €1,340 each.>>
- sources:
  - |
    Three couriers can take the pallet. Swiftmoor charges £86 and delivers in two days. Hauxley charges <<£99||£71>> and delivers in three days. Redpost charges £124 and delivers overnight. All need someone on site with a forklift to unload.
  q: |
    How does Swiftmoor's quote look?
  a: |
    They'd get it there in two days. <<c:Their £86 is also the lowest price on offer.||c:Their £86 is the second-lowest price on offer.>>
- sources:
  - |
    Yoga timetable
    - Gentle: Mondays 10:00, 45 minutes, in the <<Loft||Garden Room>>
    - Flow: Wednesdays 18:30, 60 minutes, in the <<Garden Room||Loft>>
    - Hot: Saturdays 08:00, 75 minutes, in the Basement
    Mats are provided, but bring your own towel.
  q: |
    I can only do evenings. What's on?
  a: |
    There's an hour of Flow on Wednesdays at 6:30 pm. <<c:You'll find it in the Garden Room.||c:You'll find it up in the Loft.>>
- sources:
  - |
    Email marketing plans
    plan,contacts,monthly_price,seats
    Note,up to 500,$0,1
    Letter,501 to 5000,$29,3
    Broadcast,5001 to 50000,$119,10
    Unsubscribed contacts do not count towards your total. Paying yearly saves you two months, and charities get a further discount.
  q: |
    Our list has <<3,200||8,200>> people on it. What would we pay?
  a: |
    <<c:A list that size is $29 a month, with logins for three colleagues.||c:A list that size is $119 a month, with logins for ten colleagues.>>
- sources:
  - |
    Fence: Cedar
    Per metre: £64
    Guarantee: <<10||15>> years

    Fence: Steel mesh
    Per metre: £41
    Guarantee: <<15||10>> years

    Fence: Willow hurdle
    Per metre: £27
    Guarantee: 3 years

    Posts are set in concrete. Gates are priced on request.
  q: |
    What's your most expensive fence?
  a: |
    That's cedar, at £64 a metre. <<c:It's also guaranteed for a decade.||c:It's also guaranteed for fifteen years.>>
- sources:
  - |
    ### Cooking oils
    **Olive**: smoke point 190 °C, €9 a litre
    **Sunflower**: smoke point 230 °C, €3 a litre
    **House blend**: smoke point <<210||245>> °C, €6 a litre
    Store all oils away from light and use them within six months of opening.
  q: |
    Which of these can take the most heat?
  a: |
    <<c:Sunflower oil can go hottest, only smoking at 230 °C.||c:The house blend can go hottest, only smoking at 245 °C.>>
- sources:
  - |
    The zoo offers three animal adoptions. Adopting a meerkat costs £25 and brings <<a soft toy||one entry ticket>>. Adopting a penguin costs £40 and brings <<one entry ticket||a soft toy>>. Adopting a tiger costs £90 and brings a keeper talk. The only other gift is a certificate, which every adopter gets.
  q: |
    My niece loves penguins. What would she receive?
  a: |
    For £40 she'd get a certificate. <<c:There's also a ticket to visit the zoo.||c:There's also a cuddly toy.>>
- sources:
  - |
    | Pension option | You pay | Employer pays | Vests after |
    |---|---|---|---|
    | Base | 3% | 4% | 1 year |
    | Match | 5% | <<7%||9%>> | 2 years |
    | Max | 8% | <<9%||7%>> | 3 years |
    You may switch each January.
  q: |
    What happens if I put in 5%?
  a: |
    That's the Match option, which vests after two years. <<c:The company adds another 7% on top.||c:The company adds another 9% on top.>>
- sources:
  - |
    Photo prints
    * Gloss paper: $4, ready in an hour, up to 12 inches wide
    * Canvas: $38, ready in five days, up to 40 inches wide
    * Aluminium: $65, ready in ten days, up to 30 inches wide
    Upload files as JPEG or TIFF.
  q: |
    How big can I go on <<canvas||metal>>?
  a: |
    <<c:40 inches across.||c:30 inches across.>>
- sources:
  - |
    Rainfall by district, 2025
    district,total_mm,wet_days
    Harrowmoor,1420,188
    Linden Vale,760,121
    Cape Sorrel,<<980||640>>,143
    A wet day is one with at least a millimetre of rain. Gauges are read by volunteers at nine each morning.
  a: |
    <<c:Linden Vale had the least rain of the three districts, with 760 mm.||c:Linden Vale, with 760 mm, had more rain than Cape Sorrel.>>
- sources:
  - |
    ## Home alarm monitoring
    ### Watch
    $12 a month. Clips saved for <<7||30>> days.
    ### Guard
    $25 a month. Clips saved for <<30||7>> days.
    ### Fortress
    $45 a month. Clips saved for 90 days.
    Every plan sends alerts to your phone.
  q: |
    What's included in the cheapest plan?
  a: |
    Watch costs $12 a month and includes:
    - Notifications on your phone
    - <<c:A week of stored video||c:About a month of stored video>>
- sources:
  - |
    Golf memberships: Twilight is €480 a year for play after 3 pm, with bookings <<3||7>> days ahead. Weekday is €850 for play Monday to Friday, with bookings <<7||3>> days ahead. Full is €1,400 for play at any time, with bookings 14 days ahead. Buggies cost extra.
  q: |
    I'm retired and never play at weekends. Tell me about Weekday.
  a: |
    It costs €850 for the year. <<c:You can also reserve a tee time a week in advance.||c:You can also reserve a tee time three days in advance.>>
- sources:
  - |
    Building permits
    Minor works (under $10,000): fee $85, one inspection
    Standard works ($10,000 to $100,000): fee $420, three inspections
    Major works (over $100,000): fee $1,900, six inspections
    Display the permit where it can be seen from the street.
  q: |
    My project will cost about <<$45,000||$7,500>>. What does the permit involve?
  a: |
    You'll have to post it in view of the street. <<c:You'll also pay $420 and be inspected three times.||c:You'll also pay $85 and be inspected once.>>
- sources:
  - |
    | Stroller | Weight | Child up to | Price |
    |---|---|---|---|
    | Flit | 6.2 kg | 15 kg | £180 |
    | Amble | <<8.9||5.7>> kg | 22 kg | £320 |
    | Ramble | 12.5 kg | 25 kg | £540 |
    A rain cover is included.
  q: |
    I have to carry it upstairs. Is the Flit your lightest?
  a: |
    <<c:Yes, nothing in the range is lighter than the Flit's 6.2 kg.||c:No, the Amble is lighter than the Flit's 6.2 kg.>>
- sources:
  - |
    Release channels
    - Stable: updated every 12 weeks, supported for <<18||6>> months
    - Rapid: updated every 4 weeks, supported for <<6||18>> months
    - Nightly: updated daily, unsupported
    Change channel under Settings, then restart the application. Your projects are left untouched.
  q: |
    What's the Rapid channel?
  a: |
    Rapid gets a new version every four weeks. <<c:Each one is then supported for half a year.||c:Each one is then supported for a year and a half.>>
- sources:
  - |
    Cottage: Thimble
    Sleeps: 2
    Changeover: <<Friday||Monday>>

    Cottage: Hayloft
    Sleeps: 5
    Changeover: <<Monday||Friday>>

    Cottage: Old Forge
    Sleeps: 9
    Changeover: Saturday

    Stays run for whole weeks and begin on the changeover day. Linen and firewood are supplied.
  q: |
    Which cottage is meant for a couple?
  a: |
    Thimble is the one for two people. <<c:You'll need to arrive on a Friday.||c:You'll need to arrive on a Monday.>>
- sources:
  - |
    Three printers were tested. The Inkwell 200 managed 12 pages a minute at 6 cents a page. The Laserline 5 managed 31 pages a minute at 3 cents a page. The Tankjet managed <<18||36>> pages a minute at 1 cent a page. All printed double-sided without jams.
  a: |
    <<c:The Laserline 5 was the speediest in the test, turning out 31 pages a minute.||c:The Laserline 5 turned out 31 pages a minute but was outpaced by the Tankjet.>>
- sources:
  - |
    Advertising slots on Radio Fenwick
    slot,listeners,price_per_spot,minimum_spots
    Breakfast,82000,£140,<<10||20>>
    Drivetime,64000,£105,<<20||10>>
    Overnight,9000,£15,40
    Each spot lasts thirty seconds. We can write and record your advert for a flat fee if you have none.
  q: |
    What would it take to advertise at breakfast?
  a: |
    Each spot is £140 and reaches 82,000 listeners. <<c:You'll need to buy at least ten of them.||c:You'll need to buy at least twenty of them.>>
- sources:
  - |
    # Donating
    Whole blood: takes 15 minutes, repeat after 12 weeks
    Plasma: takes 45 minutes, repeat after 2 weeks
    Platelets: takes 90 minutes, repeat after 4 weeks
    Drink plenty of water beforehand and stay for a biscuit afterwards.
  q: |
    I gave <<plasma||platelets>> today. When can I do that again?
  a: |
    <<c:You can come back in a fortnight.||c:You can come back in four weeks.>>
- sources:
  - |
    | Seller plan | Monthly | Commission | Listings |
    |---|---|---|---|
    | Casual | Free | <<12%||8%>> | 20 |
    | Shop | €25 | <<8%||12%>> | 500 |
    | Brand | €120 | 5% | Unlimited |
    Payouts are sent every Wednesday.
  q: |
    What's the catch with the free plan?
  a: |
    You're limited to 20 listings. <<c:The site also keeps 12% of each sale.||c:The site also keeps 8% of each sale.>>
- sources:
  - |
    Outdoor pools
    - Cliffside Lido: 50 m, heated to 24 °C, opens 1 May
    - Parkway Pool: 25 m, heated to 28 °C, opens <<20 May||12 April>>
    - Weir Baths: 33 m, unheated, opens 15 June
    All close for the winter at the end of September.
  q: |
    Which pool starts its season first?
  a: |
    <<c:Cliffside Lido is first to open, on 1 May.||c:Parkway Pool is first to open, on 12 April.>>
- sources:
  - |
    We move homes at three levels of service. With Haul, you pack and we carry, for $600, with damage covered to <<$5,000||$15,000>>. With Pack, we box everything too, for $1,100, with damage covered to <<$15,000||$5,000>>. With Settle, we also unpack, for $1,700, with damage covered to $40,000. Pianos cost extra.
  q: |
    I'm happy to do my own packing. What would that be?
  a: |
    That's Haul, at $600. <<c:It also protects you against up to $5,000 of breakages.||c:It also protects you against up to $15,000 of breakages.>>
- sources:
  - |
    Adhesive: Grip 10
    Bonds: wood
    Clamp for: 30 minutes

    Adhesive: Grip 20
    Bonds: metal
    Clamp for: 2 hours

    Adhesive: Grip 30
    Bonds: glass
    Clamp for: 5 minutes

    Surfaces must be clean and dry. Work with a window open.
  q: |
    I'm gluing two pieces of <<oak||steel>>. What do I use?
  a: |
    <<c:Go with Grip 10 and keep the joint clamped for half an hour.||c:Go with Grip 20 and keep the joint clamped for a couple of hours.>>
- sources:
  - |
    ## Festival tickets
    ### Day
    £65. Gates open at <<noon||10 am>>.
    ### Weekend
    £160 with camping. Gates open at <<10 am||noon>>.
    ### Backstage
    £390 with a furnished yurt. Gates open at 9 am.
    Under-fives come free with any adult.
  q: |
    What do I get for £160?
  a: |
    The Weekend ticket gets you:
    - A place to camp
    - <<c:Entry from ten in the morning||c:Entry from midday>>
- sources:
  - |
    Electric cars on the company scheme
    model,range_km,seats,monthly_cost
    Volta Mini,290,4,€310
    Arden Estate,480,5,€520
    Korrin Van,<<350||530>>,7,€560
    Insurance and servicing are included. The cost is taken from your salary before tax over three years.
  q: |
    Does the Arden go further than the Korrin?
  a: |
    <<c:It does: the Arden's 480 km range is the greater of the two.||c:It doesn't: the Arden's 480 km range is the smaller of the two.>>
- sources:
  - |
    Tutoring
    Primary: $30 a session, 40 minutes, progress report <<every term||every month>>
    Secondary: $45 a session, 60 minutes, progress report <<every month||every term>>
    University: $70 a session, 90 minutes, no reports
    The first session is free for new families.
  q: |
    My son is in secondary school. How do lessons work?
  a: |
    Lessons last an hour and cost $45. <<c:You'll also get a monthly update on how he's doing.||c:You'll also get a termly update on how he's doing.>>
- sources:
  - |
    | Zone | Single | Day cap | Monthly pass |
    |---|---|---|---|
    | Inner | $2.20 | $6 | $74 |
    | Middle | $3.10 | $9 | $102 |
    | Outer | $4.50 | $13 | $139 |
    Transfers within an hour are free.
  q: |
    My singles cost <<$3.10||$4.50>>. How much would a monthly pass be?
  a: |
    <<c:$102.||c:$139.>>
- sources:
  - |
    Funeral options
    * Direct: £1,200, no service, <<no cars||one car>>
    * Simple: £2,600, a 30-minute service, <<one car||no cars>>
    * Traditional: £4,300, a 60-minute service, two cars
    Doctors' fees are included in each price, and you may pay in instalments.
  q: |
    Could you explain the Simple option?
  a: |
    It costs £2,600 and includes a half-hour service. <<c:A car is also provided.||c:No car is provided.>>
- sources:
  - |
    Three wells were sampled for nitrate. The Dairy Lane well, 18 m deep, measured 41 mg/L. The Chapel well, 55 m deep, measured 12 mg/L. The Orchard well, 30 m deep, measured <<27||48>> mg/L. The legal limit is 50 mg/L.
  q: |
    What did they find at Dairy Lane?
  a: |
    It's within the legal limit. <<c:Still, its 41 mg/L was the highest reading of the three.||c:Its 41 mg/L was the second-highest reading of the three.>>
- sources:
  - |
    Password manager
    Solo: $3 a month, 1 GB of attachments, history kept <<30 days||one year>>
    Family: $6 a month, 5 GB of attachments, history kept <<one year||30 days>>
    Team: $20 a month, 50 GB of attachments, history kept forever
    We cannot recover a forgotten master password.
  a: |
    The Family plan is $6 a month, offers 5 GB for files and <<c:keeps twelve months of history||c:keeps about a month of history>>.
- sources:
  - |
    # Dive courses
    ## Discover
    One day. Maximum depth 6 m. €90.
    ## Open Sea
    Four days. Maximum depth 18 m. €410.
    ## Deep
    Two days. Maximum depth 40 m. €280.
    A signed medical form is required for all courses.
  q: |
    What's the <<four||two>>-day course?
  a: |
    You'll need a signed medical form to take it. <<c:It costs €410 and takes you down to 18 metres.||c:It costs €280 and takes you down to 40 metres.>>
- sources:
  - |
    Firewood
    wood,price_per_crate,moisture,burn_time
    Birch,£135,<<16%||12%>>,1 hour
    Ash,£155,<<12%||16%>>,2 hours
    Oak,£175,18%,3 hours
    Burn times are for one log in a closed stove. Crates are left at the kerb and should be kept under cover.
  q: |
    Tell me about the ash.
  a: |
    A crate is £155, and each log lasts two hours. <<c:It's also dried to 12% moisture.||c:It's also dried to 16% moisture.>>
- sources:
  - |
    Notice accounts
    - Quick: 30 days' notice, 3.1%, open with £500
    - Patient: 90 days' notice, 3.9%, open with <<£2,000||£100>>
    - Distant: 180 days' notice, 4.4%, open with £10,000
    Interest is added monthly and rates may change.
  q: |
    I don't have much to start with. Is Quick the easiest to open?
  a: |
    <<c:Quick asks for £500, the smallest opening deposit of the three.||c:Quick asks for £500, a bigger opening deposit than Patient.>>
- sources:
  - |
    Ward: Cedar
    Floor: 2
    Visiting: <<2 pm to 8 pm||11 am to 5 pm>>

    Ward: Juniper
    Floor: 4
    Visiting: <<11 am to 5 pm||2 pm to 8 pm>>

    Ward: Rowan
    Floor: 6
    Visiting: any time

    Two visitors per bed, please. Flowers are not allowed.
  q: |
    My dad's on Juniper. How do I visit?
  a: |
    Go up to the fourth floor. <<c:You can see him between eleven and five.||c:You can see him between two and eight.>>
- sources:
  - |
    Generators for hire: the Cub puts out 2 kW, runs on petrol and lasts 6 hours on a tank. The Bear puts out 8 kW, runs on diesel and lasts 11 hours. The Fox puts out 4 kW, runs on propane and lasts 9 hours. Never run one indoors.
  q: |
    What are the specs of the <<diesel||propane>> one?
  a: |
    Here's what it offers:
    - <<c:8 kW of power for 11 hours per fill||c:4 kW of power for 9 hours per fill>>
    - Outdoor use only
- sources:
  - |
    | Grant | Maximum | Match required | Report due |
    |---|---|---|---|
    | Seed | €5,000 | None | 6 months |
    | Growth | €40,000 | <<25%||50%>> | 12 months |
    | Capital | €250,000 | <<50%||25%>> | 24 months |
    Only registered charities may apply.
  q: |
    We're a charity looking at the Growth grant. What are the conditions?
  a: |
    You can ask for up to €40,000 and must report after a year. <<c:You'll also need a 25% match.||c:You'll also need a 50% match.>>
- sources:
  - |
    Phone support, last week
    - Billing team: 1,900 calls, average hold 4 minutes
    - Technical team: 2,700 calls, average hold 11 minutes
    - Sales team: 800 calls, average hold <<7||15>> minutes
    Calls abandoned in the first ten seconds are not counted.
  a: |
    <<c:Callers waited longest for the technical team, at 11 minutes on average.||c:Callers waited longest for the sales team, at 15 minutes on average.>>
- sources:
  - |
    **Birthday parties at Bouncetown**
    Hop: 60 minutes, $14 a child, <<juice only||pizza and juice>>
    Leap: 90 minutes, $21 a child, <<pizza and juice||juice only>>
    Soar: 120 minutes, $29 a child, a full buffet
    Grip socks must be worn on the trampolines.
  q: |
    What's the hour-and-a-half party?
  a: |
    That's Leap, at $21 per child. <<c:The kids also get pizza with their drinks.||c:The kids get a drink but nothing to eat.>>
- sources:
  - |
    Import duty
    goods,duty_rate,form
    Textiles,12%,T-4
    Machinery,3%,M-9
    Ceramics,7%,C-2
    Duty is worked out on the invoice value plus freight. Consignments worth under €150 are exempt, though they must still be declared.
  q: |
    I'm bringing in €4,000 of <<cotton shirts||porcelain plates>>. What applies?
  a: |
    <<c:You'll owe 12% and need to fill in form T-4.||c:You'll owe 7% and need to fill in form C-2.>>
- sources:
  - |
    The climbing wall has three areas. The Cave is for bouldering, is 4 m high and is reset every <<week||month>>. The Slab is for top-roping, is 10 m high and is reset every <<month||week>>. The Tower is for lead climbing, is 17 m high and is reset every quarter. Loose chalk is banned.
  q: |
    Where do I go for bouldering?
  a: |
    Head to the Cave, which is four metres high. <<c:It also gets fresh routes weekly.||c:It also gets fresh routes monthly.>>
- sources:
  - |
    ## Solar packages
    ### Starter
    6 panels. $5,900. Pays for itself in 9 years.
    ### Family
    12 panels. $9,800. Pays for itself in 7 years.
    ### Off-grid
    20 panels and a battery. $21,000. Pays for itself in <<12||6>> years.
    Scaffolding is included.
  q: |
    How's the payback on the Family package?
  a: |
    <<c:You'd recoup the cost in seven years, sooner than with either other package.||c:You'd recoup the cost in seven years, though Off-grid gets there sooner.>>
- sources:
  - |
    | Locker | Fits | Per day | Held for |
    |---|---|---|---|
    | S | Backpack | ¥400 | <<3||5>> days |
    | M | Cabin case | ¥600 | <<5||3>> days |
    | L | Large suitcase | ¥900 | 7 days |
    Uncollected bags go to the station office.
  q: |
    I've just got a backpack. What do I need?
  a: |
    A size S locker will do, for ¥400 a day. <<c:You'll have to pick it up within three days.||c:You can leave it there for up to five days.>>
- sources:
  - |
    Parental leave options
    * Short: 12 weeks at full pay, give 4 weeks' notice
    * Standard: 26 weeks at 75% pay, give 8 weeks' notice
    * Long: 52 weeks at 40% pay, give 10 weeks' notice
    Pension contributions continue throughout.
  q: |
    I'd like to take <<six months||a whole year>> off. What would I be paid?
  a: |
    <<c:You'd receive three quarters of your usual pay.||c:You'd receive two fifths of your usual pay.>>
- sources:
  - |
    Blind: Roller
    From: £35
    Blocks light: <<100%||70%>>

    Blind: Roman
    From: £80
    Blocks light: <<70%||100%>>

    Blind: Venetian
    From: £55
    Blocks light: 85%

    All blinds are cut to your measurements and cannot be returned unless they are faulty.
  q: |
    What about roller blinds for a bedroom?
  a: |
    They start at £35. <<c:They also shut out all of the light.||c:They shut out most of the light, but not all.>>
- sources:
  - |
    Lease terms at Wexcombe Business Park
    unit,floor_area,rent_per_year,shortest_lease
    A,120 m²,£18000,3 years
    B,340 m²,£44000,5 years
    C,75 m²,£13500,<<4 years||1 year>>
    The service charge is billed separately each quarter. Every unit has its own loading door.
  q: |
    Which unit ties me in for the least time?
  a: |
    <<c:Unit A has the shortest commitment, at three years.||c:Unit C has the shortest commitment, at one year.>>
- sources:
  - |
    Domain endings: a .shop name is $4 for the first year and renews at <<$32||$18>>. A .studio name is $11 for the first year and renews at <<$18||$32>>. A .net name is $13 for the first year and renews at $15. Privacy protection is free with all of them.
  q: |
    How much is a .shop address?
  a: |
    It's just $4 to begin with. <<c:After the first year, the price jumps to $32.||c:After the first year, the price jumps to $18.>>
- sources:
  - |
    # Horse riding
    Paddock lesson: 30 minutes, £26, riders up to <<70||95>> kg
    Woodland hack: 1 hour, £44, riders up to 85 kg
    Beach ride: 2 hours, £88, riders up to <<95||70>> kg
    Hats are lent free of charge. Wear boots with a small heel.
  q: |
    We'd love to ride on the beach. What are the details?
  a: |
    For the beach ride:
    - You're out for two hours.
    - It costs £88.
    - <<c:You'll need to weigh no more than 95 kg.||c:You'll need to weigh no more than 70 kg.>>
- sources:
  - |
    | Cereal | Sugar | Fibre | Price |
    |---|---|---|---|
    | Oat Rings | 9 g | 7 g | $3.80 |
    | Bran Twigs | <<14||5>> g | 15 g | $4.10 |
    | Cocoa Clouds | 28 g | 3 g | $4.60 |
    Nutrition is given per 100 g.
  a: |
    <<c:With 9 g per 100 g, Oat Rings are less sugary than Bran Twigs.||c:With 9 g per 100 g, Oat Rings are more sugary than Bran Twigs.>>
- sources:
  - |
    Court tracks
    - Small claims: disputes up to £8,000, fee £120, heard within 3 months
    - Fast: £8,001 to £30,000, fee £550, heard within 8 months
    - Full: above £30,000, fee £1,400, heard within 18 months
    Mediation is offered first in every case.
  q: |
    A builder owes me <<£6,500||£16,500>>. What happens if I sue?
  a: |
    You'll be offered mediation first. <<c:If that fails, it costs £120 and should reach a hearing within three months.||c:If that fails, it costs £550 and should reach a hearing within eight months.>>
