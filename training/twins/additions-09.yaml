- sources:
  - |
    passage 1: Chill cookie dough for an hour before baking at 180°C for 11 minutes. <<Warm dough runs into flat puddles.||The wait deepens the toffee taste.>>
    passage 2: Cool the cookies on the tray for five minutes.
  q: |
    How do I bake really good cookies?
  a: |
    Give the dough an hour in the fridge <<u:to limit spreading||u:to develop its flavour>>, bake for eleven minutes at 180°C, and then let the cookies sit on the baking sheet for another five.
- sources:
  - |
    Switching to Ampere Energy takes five days. Give us your address and a meter reading. <<We break the news to your old supplier for you.||Your lights stay on throughout.>> You have 14 days to change your mind.
  q: |
    What's involved in switching to you?
  a: |
    All you need to provide is your address and a meter reading, and the move is done in five days with <<u:no need to contact your current provider||u:no interruption to your supply>> and a two-week cooling-off period.
- sources:
  - |
    {"name": "Skyline Rooftop", "type": "Cocktail bar", "city": "Manila", "reservations": true, "review": "Inventive drinks, gorgeous sunset. <<My friend was turned away for wearing flip-flops.||We sat 25 minutes before anyone took our order.>>"}
  a: |
    Skyline Rooftop is a Manila cocktail bar that accepts bookings, and a guest who admired both the creative drinks and the sunset also drew attention to <<u:its dress code||u:its slow service>>.
- sources:
  - |
    The island of Farra has switched off its diesel generators and now runs on wind and batteries. The project cost €6m. <<Islanders' bills have dropped by a third.||The 400 islanders own the turbines jointly.>>
  q: |
    Give me a one-sentence summary.
  a: |
    A €6 million project has allowed the island of Farra to give up diesel generation in favour of <<u:cheaper||u:community-owned>> wind power backed by battery storage.
- sources:
  - |
    Sonora digital piano: 88 weighted keys, 20 voices, two headphone sockets. <<It tips the scales at 11.5 kg.||It comes with 11 built-in lessons.>> A sustain pedal is included; the stand is not.
  q: |
    How heavy is the Sonora?
  a: |
    <<u:The piano weighs eleven and a half kilos.||c:Hmm, I don't see the instrument's weight anywhere in the specifications.>>
- sources:
  - |
    The Hask hoard, dug up in 1987, contains 412 objects: coins, rings, brooches, bracelets, spoons, buckles, beads, ingots, <<a toothed tool for the hair||a pair of six-sided gaming cubes>> and a drinking horn. It was buried around 870.
  q: |
    What was found in the Hask hoard?
  a: |
    Hidden in about 870 and unearthed in 1987, the hoard's 412 pieces include ingots, coins, bracelets, rings, beads, brooches, <<u:a comb||u:dice>>, buckles, spoons and a horn for drinking.
- sources:
  - |
    Replacing a light switch: turn off the circuit at the fuse box and remove the faceplate. <<Snap a picture of which wire goes where.||Prove the wires are dead with a tester.>> Move each wire to the matching terminal on the new switch.
  q: |
    How do I swap a light switch?
  a: |
    Cut the power to that circuit, take off the cover, <<u:photograph the connections||u:confirm there's no voltage>>, and then transfer the wires one by one to the corresponding terminals on the replacement.
- sources:
  - |
    Barkley's Choice dry food for adult dogs is 60% salmon, with sweet potato and peas. <<It has no wheat, maize or rice, nor any other cereal.||Expect glossier fur within a month.>> A 12 kg sack is £52.
  q: |
    What can you tell me about this dog food?
  a: |
    Barkley's Choice is a <<u:grain-free||u:coat-enhancing>> kibble for grown dogs that is made mostly from salmon, along with peas and sweet potato, and sells at £52 for twelve kilos.
- sources:
  - |
    General Aurelio Bast seized power in San Telmo in 1954 and ruled for 17 years. <<Newspapers could print only what his office allowed.||He laid 3,000 km of paved highway.>> He died in exile in 1980.
  a: |
    Aurelio Bast was a general who took control of San Telmo in 1954, presided over seventeen years marked by <<u:press censorship||u:road building>> and ended his days abroad in 1980.
- sources:
  - |
    A lottery ticket worth €31 million remains unclaimed, the operator said. It was bought in Almería for the 3 April draw. <<The holder has until 2 July to come forward.||The shop that sold it has hung up a banner.>>
  a: |
    Nobody has yet claimed a €31 million prize won in Almería. <<u:The deadline for claiming is 2 July.||c:I was unable to find a claim deadline in the story.>>
- sources:
  - |
    Learning guitar: practise 15 minutes a day, starting with the G, C and D chords. <<Your fingertips will hurt for the first two weeks.||Play along to a steady electronic click.>> Pick songs you love.
  q: |
    How should I start learning guitar?
  a: |
    Put in a quarter of an hour each day on G, C and D, choose music that you really enjoy, and <<u:expect some soreness early on||u:use a metronome>> as you practise.
- sources:
  - |
    Selling on Craftloft: listing is free and we take 6% of each sale. Earnings are paid out every Monday. <<You can print postage at reduced rates from your dashboard.||Charts in your dashboard show who is looking at your shop.>>
  q: |
    What's the deal for sellers on Craftloft?
  a: |
    It costs nothing to list, the site keeps 6% of whatever you sell, your money comes through weekly on Mondays, and you have access to <<u:discounted shipping labels||u:visitor analytics>>.
- sources:
  - |
    {"name": "Backpack Barn", "type": "Hostel", "city": "Queenstown", "dorm_nzd": 42, "review": "Met loads of people. <<Each bunk has a drape you can pull across.||There are stoves and pans for making your own dinner.>> Wi-Fi is patchy."}
  q: |
    Is Backpack Barn good for a solo traveller?
  a: |
    It sounds like it, as a guest found this Queenstown hostel sociable and mentioned <<u:privacy curtains||u:a guest kitchen>>, though the internet was unreliable, and a dorm bed will set you back NZ$42.
- sources:
  - |
    Police in Aldermouth will wear body cameras from April, the chief constable said. The 900 devices cost £1.1m. <<Rights campaigners worry about who will see the footage.||Complaints against officers halved during a trial.>>
  a: |
    Aldermouth's police force is spending £1.1 million on 900 body-worn cameras that officers will start using in April, <<u:amid privacy concerns||u:following a promising pilot>>.
- sources:
  - |
    Seal a driveway on a dry day. Sweep it, fill the cracks, and spread two thin coats with a squeegee. <<Keep cars off it for 48 hours.||Keep a spare bucket for the edges.>> Repeat every three years.
  q: |
    How soon can I park on the drive after sealing it?
  a: |
    <<u:Wait two full days before you put a car on it.||c:The guide skips over curing time, so I can't tell you when it's safe.>>
- sources:
  - |
    The Pallas Basin is a salt flat of 3,000 km² at an altitude of 3,600 m. Rain falls on about five days a year. <<Pink wading birds nest there in their thousands.||Its brine holds a metal wanted for batteries.>>
  q: |
    Describe the Pallas Basin.
  a: |
    The Pallas Basin is a vast, extremely dry salt flat lying 3,600 metres above sea level, which covers 3,000 square kilometres and is home to <<u:a large bird colony||u:a sought-after mineral resource>>.
- sources:
  - |
    Camp Kestrel, for ages 8 to 14, offers canoeing, climbing, swimming, orienteering, drama, pottery, <<shooting with bow and arrow||lessons on our ponies>>, football, cooking and campfire songs. A week costs $540.
  q: |
    What will my daughter do at camp?
  a: |
    During her $540 week she can try climbing, canoeing, <<u:archery||u:horse riding>>, orienteering, swimming, football, pottery, drama and cookery, as well as singing round the fire.
- sources:
  - |
    Speed up a slow PC by removing programs you don't use and turning off those that launch at startup. <<Let your antivirus sweep the whole disk.||Blow the fluff out of the fan vents.>> Fitting an SSD helps most.
  q: |
    My computer is crawling. How do I fix it?
  a: |
    You can uninstall software you no longer need, stop apps from opening when it boots and <<u:scan for malware||u:clear out dust>>, but the biggest improvement will come from installing a solid-state drive.
- sources:
  - |
    A humpback whale tangled in fishing rope was freed off Point Arlo on Saturday after six hours' work. <<A man on a surfboard had first raised the alarm.||Her baby swam beside her the whole time.>> She was last seen heading north.
  a: |
    Rescuers spent six hours on Saturday releasing a humpback, <<u:reported by a surfer||u:accompanied by her calf>>, from fishing line off Point Arlo, after which the whale swam away to the north.
- sources:
  - |
    {"name": "Studio Pirouette", "type": "Dance school", "city": "Lyon", "styles": ["ballet", "tap"], "term_eur": 190, <<"trial_class": "free"||"year_end_show": "June">>, "review": "Strict but kind teachers."}
  a: |
    Studio Pirouette teaches ballet and tap for €190 a term. <<u:You can try a class without paying.||c:Nothing I have indicates whether trial classes are offered.>>
- sources:
  - |
    Feeding garden birds: hang a feeder of sunflower hearts two metres up and wash it weekly. <<Dirty feeders spread sickness among finches.||Lower down, cats can reach them.>> Put out fresh water too.
  q: |
    How should I set up a bird feeder?
  a: |
    Fill it with sunflower hearts, hang it about two metres off the ground and clean it every week, precautions that help guard against <<u:disease||u:predators>>, and provide some clean water as well.
- sources:
  - |
    The Breeze linen shirt has a relaxed cut and shell buttons. It comes in white, sky and olive, for €65. <<The more you launder it, the gentler it feels.||Its flax is grown without any chemical sprays.>>
  q: |
    Describe the Breeze shirt.
  a: |
    The Breeze is a loose-fitting €65 shirt with buttons made of shell, available in three colours and cut from linen that <<u:softens with washing||u:comes from pesticide-free crops>>.
- sources:
  - |
    {"name": "Anchor Plumbing", "city": "Norfolk", "emergency_callout": true, "review": "Came within the hour for a burst pipe. <<He mopped up and left the kitchen spotless.||He didn't charge a cent more for it being Sunday.>>"}
  q: |
    Is Anchor Plumbing worth calling?
  a: |
    Judging by one review it is, because the Norfolk firm takes emergency calls and its plumber turned up for a burst pipe in under an hour and <<u:cleaned up afterwards||u:added no weekend surcharge>>.
- sources:
  - |
    The Tessaly Metro opened in 1976 and has four lines and 61 stations. It carries 800,000 people a day. <<Its trains run with nobody at the controls.||Its deepest platforms were designed to protect people from bombs.>>
  a: |
    Dating from 1976, the Tessaly Metro is a four-line, 61-station network <<u:with driverless trains||u:with built-in air-raid shelters>> that is used by some 800,000 passengers every day.
- sources:
  - |
    Your Glowmart points are earned at one per dollar. Every 200 points become a $5 coupon. <<Points vanish after 18 months.||Points double on your birthday.>> Fuel and lottery tickets earn nothing.
  q: |
    Do my Glowmart points expire?
  a: |
    <<u:They do, once a year and a half has passed.||c:I read through the programme details and couldn't see anything on expiry.>>
- sources:
  - |
    Cancelling a hotel booking with Roamly is free until 48 hours before arrival. Use the link in your confirmation. <<The money is back on your card within a week.||You can move the dates by the same link instead.>> Later cancellations cost one night.
  q: |
    What's the cancellation policy?
  a: |
    Up to two days before you arrive, the link in your confirmation lets you cancel at no cost <<u:and get refunded in seven days||u:or reschedule your stay>>, but after that you'll be charged for a night.
- sources:
  - |
    Writing a will: list what you own, decide who inherits and sign before two witnesses. <<Say who should raise your children.||Look at it again after any marriage or divorce.>> Tell your executor where it is kept.
  q: |
    What do I need to think about when making a will?
  a: |
    You should take stock of your assets, choose your beneficiaries, sign with two people watching, let your executor know where to find the document and <<u:appoint a guardian||u:review it following major life changes>>.
- sources:
  - |
    Volunteers removed four tonnes of litter from Sandry Beach on Sunday, including bottles, nets, tyres, crisp packets, shoes, straws, <<the ends of smoked cigarettes||a wheeled basket from a supermarket>>, balloons and a fridge. About 300 people took part.
  a: |
    Around 300 helpers cleared Sandry Beach of four tonnes of rubbish on Sunday, picking up everything from straws, balloons, crisp bags and bottles to shoes, nets, tyres, <<u:cigarette butts||u:a shopping trolley>> and even a refrigerator.
- sources:
  - |
    Album review: on Night Ferry, Calloway Finch swaps guitars for synthesisers across ten songs. Her voice has never sounded better. <<Nearly every lyric is about the end of her marriage.||The second half sags and had me yawning.>>
  q: |
    What does the review say about Night Ferry?
  a: |
    The critic describes a ten-track record, <<u:largely about divorce||u:duller in its later stretch>>, on which Calloway Finch moves from guitars to an electronic sound and delivers her finest singing so far.
- sources:
  - |
    The Averill process extracts magnesium from seawater using lime and electricity. It was first used commercially in 1941. <<The largest plant today is in Qatar.||The main by-product is chlorine gas.>>
  q: |
    Where is the biggest Averill plant?
  a: |
    <<u:The biggest one currently operates in Qatar.||c:No plant locations are named in the source, so this is beyond what I can answer.>>
- sources:
  - |
    Polishing leather shoes: brush off the dirt, rub in cream with a cloth, wait ten minutes and buff. <<Pull the laces out before you start.||Slip wooden forms inside when you've done.>> Once a month is enough.
  q: |
    How do I polish my shoes?
  a: |
    About once a month, brush them clean, work in some cream, leave it for ten minutes and rub to a shine, <<u:having unlaced them first||u:then insert shoe trees>>.
- sources:
  - |
    Video visits with Carewell doctors cost $39 and last 15 minutes. Book in the app, 7 am to 11 pm. <<Any medicine is ordered straight to your drugstore.||We can bring in someone who speaks your language.>>
  q: |
    How do online appointments work?
  a: |
    You use the app to book a quarter-hour video call with a doctor for $39, any time between seven in the morning and eleven at night, and <<u:prescriptions go directly to your pharmacy||u:interpreters are available>>.
- sources:
  - |
    {"name": "Smokestack BBQ", "type": "Food truck", "city": "Raleigh", "days": ["Thu", "Fri", "Sat"], "review": "Brisket melts. <<The red sauce set my mouth on fire.||It parks somewhere new each week, so look online.>> Slaw was bland."}
  a: |
    Smokestack BBQ is a Raleigh food truck trading from Thursday to Saturday, whose brisket impressed a reviewer more than its coleslaw did and whose <<u:sauce is very spicy||u:location keeps changing>>.
- sources:
  - |
    The border between Ardenia and Kosh reopened on Monday after seven years. The two presidents shook hands at the Velm crossing. <<Relatives kept apart since the closure embraced on the bridge.||Lorries loaded with grain were the first to go over.>>
  q: |
    What happened at the border?
  a: |
    Ardenia and Kosh ended a seven-year closure of their frontier on Monday, a day that saw a handshake between their leaders at Velm and <<u:family reunions||u:the return of freight traffic>>.
- sources:
  - |
    Allotment plots on Fuller's Field are 125 m² and cost £48 a year, water included. Sheds need permission. <<The wait for a plot is now about three years.||The gate code is changed about three times a year.>>
  a: |
    A plot costs £48 a year, including water. <<u:You can expect to wait around three years for one.||c:Whether there's a waiting list isn't made clear.>>
- sources:
  - |
    Cirrus air purifier covers rooms up to 40 m² with a HEPA filter that traps pollen and dust. <<It senses dirty air and speeds up on its own.||A layer of charcoal takes away cooking smells.>> $179; filters are $30.
  q: |
    Would the Cirrus help with pollen in my bedroom?
  a: |
    It should, since this $179 purifier has a HEPA filter that captures pollen and dust in spaces of up to forty square metres, and it also offers <<u:an automatic mode||u:odour removal>>.
- sources:
  - |
    Hosting a dinner party: cook a dish you've made before and prepare dessert the day before. <<Find out beforehand if there's anything guests can't eat.||Have some songs playing softly when the bell rings.>> Lay the table early.
  q: |
    I'm hosting my first dinner party. Any tips?
  a: |
    Stick to a recipe you already know, get the pudding done a day ahead, <<u:ask about dietary restrictions||u:put on background music>> and have the table set in good time.
- sources:
  - |
    The Marrable apple was raised in Kent in 1872. It is red-striped, crisp and picked in October. <<In a cool shed it stays sound until April.||Scab and mildew rarely trouble the tree.>> It is little grown today.
  a: |
    The Marrable is a crunchy, red-streaked Kentish apple from 1872 that is harvested in October and <<u:stores well||u:has good disease resistance>>, although few people cultivate it nowadays.
- sources:
  - |
    The Cadence 5 hatchback has six airbags, lane keeping, cruise control, a reversing camera, rain-sensing wipers, keyless entry, <<front chairs that warm up||a glass panel overhead that slides open>>, alloy wheels and a 10-inch screen as standard, from €24,500.
  q: |
    What comes as standard on the Cadence 5?
  a: |
    From €24,500, every Cadence 5 comes with alloys, keyless entry, a ten-inch display, <<u:heated seats||u:a sunroof>>, automatic wipers, a rear camera, cruise control, lane assist and six airbags.
- sources:
  - |
    The written driving test has 40 questions and lasts 45 minutes. It is taken on a computer at any licensing centre. <<You need 34 right answers to pass.||You need to arrive 15 minutes early.>> Results are immediate.
  q: |
    What's the pass mark for the written test?
  a: |
    <<u:You have to get at least 34 of the 40 correct.||c:I know there are 40 questions, but the required score isn't in my sources.>>
- sources:
  - |
    Meditation for beginners: sit comfortably, close your eyes and follow your breath for five minutes. <<When your thoughts stray, come back without scolding yourself.||A recorded voice talking you through it can help.>> Do it daily.
  q: |
    How do I meditate?
  a: |
    Each day, settle into a comfortable seat with your eyes shut and pay attention to your breathing for five minutes, <<u:gently refocusing if you get distracted||u:perhaps with a guided audio track>>.
- sources:
  - |
    Donations to Rivers Alive can be made once or monthly, by card or bank transfer. <<Of each dollar, 88 cents goes to work in the field.||You can subtract your gift from your taxable income.>> A receipt is emailed straight away.
  q: |
    How can I donate?
  a: |
    You can give a one-off or monthly amount by card or transfer, you'll be emailed a receipt immediately, and your contribution <<u:mostly funds on-the-ground projects||u:is tax-deductible>>.
- sources:
  - |
    {"name": "Splash Canyon", "type": "Water park", "city": "Mesa", "slides": 14, "review": "Teens loved the big drop. <<There was a rescuer on a high chair at every pool.||There's hardly anywhere to get out of the sun.>> Food is overpriced."}
  q: |
    What do visitors say about Splash Canyon?
  a: |
    One visitor to this fourteen-slide water park in Mesa says the big drop was a hit with teenagers and the food costs too much, and also notes <<u:the presence of lifeguards||u:a lack of shade>>.
- sources:
  - |
    The Evening Courier will print its last edition on 30 June after 148 years and continue online. <<Businesses have all but stopped buying space in it.||Twelve of its reporters will be let go.>> Circulation had fallen to 6,000.
  a: |
    With only 6,000 copies circulating, the 148-year-old Evening Courier is going digital-only after 30 June, a shift accompanied by <<u:a collapse in advertising||u:newsroom layoffs>>.
- sources:
  - |
    Hazel Row, a three-bedroom terraced house, is offered at £285,000. It has a new kitchen and a south-facing garden. <<Warmth comes from a gas boiler fitted in 2021.||Shelving lines a loft that was boarded in 2021.>> No chain.
  a: |
    The three-bed terrace is on the market for £285,000. <<u:It has gas heating, with a boiler dating from 2021.||c:The particulars give me no clue as to how it's heated.>>
- sources:
  - |
    Keeping hens: allow one square metre of coop for every three birds and collect eggs daily. <<Bolt the door at sundown against foxes.||Put out crushed oyster shell for strong eggs.>> Feed layer pellets.
  q: |
    What do I need to know about keeping chickens?
  a: |
    Give each trio of hens a square metre of housing, feed them layer pellets, gather the eggs every day and <<u:lock them in at night||u:offer a calcium supplement>>.
- sources:
  - |
    The Wayfarer power bank stores 20,000 mAh and charges three devices at once. <<A small screen shows the exact percentage left.||Its own short lead tucks into the side.>> It weighs 350 g and costs $45.
  a: |
    At $45 and 350 grams, the Wayfarer is a 20,000 mAh portable charger with <<u:a digital display||u:a built-in cable>> that can top up as many as three gadgets simultaneously.
- sources:
  - |
    Zenobia Clarke-Adu (1931–2015) was a judge who sat on Ghana's appeal court for 19 years. <<She spent her weekends fighting for widows to inherit land.||Her father mended nets and her mother sold fish.>> She wrote two textbooks.
  q: |
    Who was Zenobia Clarke-Adu?
  a: |
    Zenobia Clarke-Adu, <<u:a campaigner for women's property rights||u:a daughter of working people>>, served nearly two decades as an appellate judge in Ghana and was the author of a pair of textbooks.
- sources:
  - |
    Office move: from 3 February we'll be at 18 Tanner's Yard, second floor. Your current badge will work. <<Cyclists will find racks and somewhere to wash in the basement.||No one has a fixed seat there; take whichever is free.>>
  q: |
    What do I need to know about the new office?
  a: |
    The team moves to the second floor of 18 Tanner's Yard on 3 February, where you can get in with the pass you already have and there will be <<u:bike facilities||u:hot-desking>>.
- sources:
  - |
    {"name": "Lumen Photo Lab", "city": "Utrecht", "services": ["35mm developing", "scans"], "price_eur": 11, <<"turnaround": "3 days"||"negatives_kept": "3 months">>, "review": "Beautiful colours on my scans."}
  q: |
    How quickly does Lumen develop film?
  a: |
    <<u:Your film should be ready in three days.||c:Regrettably, the lab's turnaround time isn't in the record I pulled up.>>
