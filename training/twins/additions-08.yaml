- sources:
  - |
    passage 1: Start each workout with five minutes of brisk walking and some leg swings. <<Cold muscles tear more readily.||You'll lift more and run faster for it.>>
    passage 2: Save long, held stretches for the end.
  q: |
    How should I warm up?
  a: |
    Spend about five minutes walking quickly and swinging your legs before you exercise, <<u:which lowers your risk of injury||u:which boosts your performance>>, and leave any static stretching until after you've finished.
- sources:
  - |
    Pre-orders at Pixel Harbor are charged when the game ships, not before. You can cancel until then. <<Should it get cheaper before launch, you pay the smaller sum.||Each one comes with an extra outfit for your hero.>>
  q: |
    How do pre-orders work?
  a: |
    Nothing is taken from your account until the game is dispatched, you're free to back out at any point before that, and you also get <<u:a lowest-price guarantee||u:a bonus costume>>.
- sources:
  - |
    {"name": "Sunny Side Diner", "city": "Wichita", "hours": "6:00-14:00", "review": "Fluffy pancakes. <<My mug was topped up four times at no cost.||The waitress knew every regular by name.>> Booths are a bit worn."}
  q: |
    Write a short description of the diner.
  a: |
    Sunny Side Diner serves Wichita from six in the morning until two, and although its booths are showing their age, a customer enjoyed the light pancakes and remarked on <<u:the free refills||u:the personal touch with repeat guests>>.
- sources:
  - |
    The government of Karsovia will ban single-use plastic bags from 1 July. Shops that break the rule face fines of 5,000 dinars. <<Corner shops get six more months to comply.||Bags have been choking the capital's drains.>>
  a: |
    Karsovia is outlawing throwaway plastic bags from the start of July, <<u:with a grace period for small retailers||u:which have been blocking city sewers>>, and stores that ignore the ban could be fined 5,000 dinars.
- sources:
  - |
    Polaris sleeping bag, filled with 600 g of duck down. Packs to 9 litres. <<Comfortable down to −7°C.||Cut for people up to 195 cm.>> Left or right zip. £210.
  q: |
    How cold can it get before the Polaris isn't warm enough?
  a: |
    <<u:It should keep you comfortable until about minus seven Celsius.||c:A temperature rating is missing from the description, so I can't advise on that.>>
- sources:
  - |
    Side effects of Zolvane may include dizziness, dry mouth, constipation, headache, sweating, <<trouble falling asleep||things looking fuzzy>>, itching, tremor and loss of appetite. Most fade within two weeks.
  q: |
    What side effects can Zolvane have?
  a: |
    You might notice headaches, dizziness, shaking, sweating, itchiness, a dry mouth, constipation, a reduced appetite or <<u:insomnia||u:blurred vision>>, but most of these tend to wear off in a fortnight.
- sources:
  - |
    Pitching a tent: choose flat ground, peg the corners, then raise the poles and add the flysheet. <<Clear away sticks and stones beforehand.||Point the door away from the breeze.>> Tighten the guy lines last.
  q: |
    How do I put up a tent?
  a: |
    Find a level spot, <<u:remove any debris||u:face the entrance downwind>>, stake out the corners, get the poles up and the outer layer on, and finish off by pulling the guy ropes taut.
- sources:
  - |
    Hobbins Bank's youth account is for ages 11 to 17 and has no monthly fee. It comes with a debit card. <<The balance can never go below zero.||Mum or Dad can see each purchase in their own app.>>
  q: |
    What's the youth account like?
  a: |
    It's an account for 11- to 17-year-olds that costs nothing per month and includes a debit card, with the added reassurance of <<u:no overdraft||u:parental monitoring>>.
- sources:
  - |
    The Oru script was used on the island of Temba from about 600 to 1100. Around 300 inscriptions survive. <<No one has yet worked out how to read it.||Nearly all were cut into gravestones.>> It has 58 signs.
  a: |
    Oru is a 58-character writing system, <<u:still undeciphered||u:found mainly on tombs>>, that was in use on Temba for some five centuries and is known from roughly three hundred inscriptions.
- sources:
  - |
    Harrowgate Rovers have signed goalkeeper Matthis Oduya from FC Lindau. The 24-year-old kept 15 clean sheets last season. <<His deal runs for four years.||His shirt will be number four.>>
  a: |
    Rovers have brought in keeper Matthis Oduya from Lindau. <<u:He has agreed a four-year contract.||c:The length of his contract is not disclosed in the article.>>
- sources:
  - |
    Buying a used car: check its service history and take a 20-minute test drive. <<Pay a mechanic of your own to go over it.||Go on a dry, bright day, when dents show.>> Make sure the chassis number matches the papers.
  q: |
    What should I do before buying a second-hand car?
  a: |
    Before you commit, read through the maintenance records, confirm that the chassis number agrees with the documents, <<u:get an independent inspection||u:view it in good light>> and take it out on the road for twenty minutes.
- sources:
  - |
    Outage updates are posted every 30 minutes at status.example.com<< and read out on local radio|| and recorded on our freephone line>>. If your neighbours have power, check your fuse box first.
  q: |
    Where can I get news about the power cut?
  a: |
    You can follow the half-hourly updates at status.example.com or <<u:tune in to an area station||u:call a toll-free number>>, but if the houses next door still have electricity, start by looking at your own fuse box.
- sources:
  - |
    {"name": "Clearview Opticians", "city": "Derby", "eye_test_gbp": 25, "review": "Thorough test. <<My new specs were ready the very next morning.||Nobody tried to steer me to the dear frames.>> Small waiting area."}
  a: |
    Clearview Opticians in Derby charges £25 for an eye exam, which one client found to be thorough, adding that the waiting room is small and that there was <<u:a fast turnaround on glasses||u:no upselling>>.
- sources:
  - |
    A 102-year-old woman has received a history degree from Calder College. Winifred Achterberg began the course in 1941. <<She dropped out to build aircraft during the war.||Four generations of her family watched her collect it.>>
  q: |
    What's this story about?
  a: |
    Winifred Achterberg has graduated in history from Calder College at the age of 102, <<u:having interrupted her studies for wartime work||u:with her relatives looking on>>, after first enrolling back in 1941.
- sources:
  - |
    passage 1: Avocados ripen on the counter in four or five days.
    passage 2: A ripe one yields to gentle pressure. <<Half a fruit has about 160 calories.||Half a fruit browns in about an hour.>>
  q: |
    How many calories are in half an avocado?
  a: |
    <<u:Half an avocado comes to roughly 160 calories.||c:I cannot answer this from the passages, which contain no nutritional information.>>
- sources:
  - |
    St Aldric's Abbey was founded in 1132 and dissolved in 1539. Its nave still stands. <<Villagers carted off much of the rest to build their cottages.||Its monks grew rich selling fleeces to Flanders.>>
  q: |
    What's the history of the abbey?
  a: |
    St Aldric's, which <<u:was later plundered for building material||u:prospered from the wool trade>>, existed as an abbey for just over four centuries from 1132 until 1539, and you can still see its nave today.
- sources:
  - |
    Our cleaners will dust, vacuum, mop, wipe worktops, scrub the bath and toilet, polish mirrors, empty bins, <<put fresh sheets on||wash up whatever is in the sink>> and tidy toys. Ovens and windows cost extra. Two hours: €56.
  q: |
    What's included in a standard clean?
  a: |
    A two-hour visit at €56 covers dusting, vacuuming, mopping, the counters, the bath and toilet, the mirrors, <<u:changing the beds||u:doing the dishes>>, taking out the rubbish and picking up toys, with ovens and windows charged on top.
- sources:
  - |
    If your phone gets wet, switch it off, take out the SIM tray and leave it in an airy place for two days. <<A hairdryer will do more harm than good.||Burying it in rice achieves nothing.>>
  q: |
    I dropped my phone in the sink. What do I do?
  a: |
    Turn it off right away, remove the SIM tray and let it sit somewhere well ventilated for 48 hours, and don't bother <<u:blowing hot air at it||u:with the rice trick>>.
- sources:
  - |
    Streaming service Wavelength will raise its monthly price from $11 to $13 in August. <<It says live football has cost it dearly.||It is the second rise in under a year.>> The ad-supported tier stays at $6.
  a: |
    Wavelength subscribers will pay $13 a month instead of $11 from August, <<u:as the company points to expensive sports coverage||u:only months after the last increase>>, while the $6 plan with adverts is unchanged.
- sources:
  - |
    Driving lessons with Keel Motoring are £36 an hour, or £340 for ten. We collect you from home or work. <<Both manual and automatic cars are available.||Both male and female instructors are available.>>
  q: |
    Can I learn in an automatic with Keel?
  a: |
    <<u:Yes, they have automatics as well as manuals.||c:I wish I could help, but the type of car they use isn't specified.>>
- sources:
  - |
    Make iced coffee by steeping coarse grounds in cold water for 16 hours, then straining. Dilute one to one. <<It is far less sour than coffee brewed hot.||The concentrate is good for ten days in the fridge.>>
  q: |
    How do I make cold brew?
  a: |
    Leave coarsely ground coffee in cold water for sixteen hours, filter it and dilute it by half, and you'll have a brew that <<u:is low in acidity||u:keeps for over a week undiluted>>.
- sources:
  - |
    {"name": "Falcon Ridge Golf", "holes": 18, "green_fee_usd": 55, "state": "Utah", "review": "Greens are immaculate. <<Snowy peaks surround you on every tee.||Our round dragged on for five and a half hours.>> Carts included."}
  q: |
    What's Falcon Ridge like to play?
  a: |
    This 18-hole Utah course charges $55, and a golfer who played there reports that carts come with the round, the greens are in perfect shape and <<u:the mountain scenery is all around||u:the pace of play was slow>>.
- sources:
  - |
    The lesser fen warbler breeds in reed beds around the Baltic and weighs 11 g. <<It spends the cold months south of the Sahara.||It copies the calls of some thirty other birds.>> Its numbers have been stable since 1990.
  a: |
    Weighing just eleven grams, the lesser fen warbler is <<u:a long-distance migrant||u:an accomplished mimic>> that nests among Baltic reeds and has had a steady population since 1990.
- sources:
  - |
    Click and collect: order by 2 pm and pick up after 5 pm the same day. Show your order number at the service desk. <<A friend may fetch it in your place.||We can carry it out to your car.>> We hold orders for a week.
  q: |
    How does click and collect work?
  a: |
    Place your order before two and it'll be ready from five that evening, and it stays at the service desk for seven days, with the option of <<u:sending someone else for it||u:having it brought to your vehicle>>.
- sources:
  - |
    The Bellamy Quartet plays at St Luke's Hall on 14 November at 7:30 pm. Tickets are £18, or £5 for students. <<They will perform Haydn and Ravel.||They will sign recordings afterwards.>>
  a: |
    The concert is on 14 November at 7:30. <<u:Works by Haydn and Ravel are on the programme.||c:The listing doesn't tell me what they'll be playing.>>
- sources:
  - |
    Tundra flask, 750 ml, keeps drinks hot for 18 hours or cold for 30. Stainless steel. <<Toss it in your bag upside down and not a drop escapes.||The top comes off and serves as a mug.>> C$42.
  q: |
    Is the Tundra flask any good for hiking?
  a: |
    It ought to be, as this 750 ml steel flask <<u:is leakproof||u:has a lid that doubles as a cup>> and will keep your drink warm for eighteen hours or chilled for as long as thirty.
- sources:
  - |
    Measles cases in Dorrin County have reached 46, health officials said. Five children are in hospital. <<Almost none of the patients had had their shots.||The first patient had just flown home from abroad.>> Free clinics open on Saturday.
  q: |
    Summarise the health update.
  a: |
    Dorrin County's measles outbreak, which <<u:mainly involves unvaccinated people||u:began with a returning traveller>>, has grown to 46 cases and put five children in hospital, and free clinics will be running from Saturday.
- sources:
  - |
    Decluttering: tackle one drawer at a time and sort things into keep, give and bin. <<If you haven't touched it in twelve months, let it go.||For each new thing you buy, one old thing must leave.>>
  q: |
    How do I start decluttering?
  a: |
    Work through a single drawer before moving to the next, dividing everything into what you'll keep, donate or throw out, and follow the rule of <<u:ditching anything unused for a year||u:one in, one out>>.
- sources:
  - |
    The Tamber Accord was signed in 1998 by Chile, Peru, Ecuador, Colombia, Panama, Costa Rica, Mexico, Canada, <<the government in Tokyo||the government in Canberra>>, Fiji and Samoa. It limits tuna catches in the Pacific.
  q: |
    Which countries signed the Tamber Accord?
  a: |
    The 1998 agreement capping Pacific tuna fishing was signed by Canada, Mexico, Costa Rica, Panama, Colombia, Ecuador, Peru, Chile, Samoa, Fiji and <<u:Japan||u:Australia>>.
- sources:
  - |
    {"name": "Hilltop Orchard", "activity": "pick your own apples", "season": "September-October", <<"payment": ["cash", "card"]||"varieties": ["gala", "fuji"]>>, "review": "Kids loved the tractor ride."}
  q: |
    Can I pay by card at Hilltop Orchard?
  a: |
    <<u:You can, since they take cards as well as cash.||c:Payment methods don't feature in the listing, so I have no way of knowing.>>
- sources:
  - |
    Making stock: cover chicken bones with cold water, add onion and carrot, and simmer for four hours. <<Spoon off the scum that rises.||Brown the bones in the oven beforehand.>> Strain and chill.
  q: |
    How do I make chicken stock?
  a: |
    Put the bones in cold water with some carrot and onion, let it bubble gently for four hours, then sieve and refrigerate it, remembering to <<u:skim the surface||u:roast the carcass first>>.
- sources:
  - |
    Parental leave at Ostrom & Vale is 20 weeks on full pay. Tell HR ten weeks before the due date. <<You may split it into as many as three stretches.||You go on earning holiday while you are away.>>
  q: |
    What's our parental leave policy?
  a: |
    Provided you let HR know ten weeks before the baby is due, you're entitled to twenty fully paid weeks off, <<u:which needn't be taken all at once||u:during which vacation days still accrue>>.
- sources:
  - |
    {"name": "The Reading Room", "type": "Bookshop", "city": "Galway", "floors": 2, "review": "Wonderful poetry shelf. <<A fat tabby sleeps on the counter.||Writers come to give talks most Thursdays.>> I stayed two hours."}
  a: |
    The Reading Room is a two-storey Galway bookshop with <<u:a resident cat||u:regular author events>> and a poetry selection that delighted one visitor, who ended up staying for a couple of hours.
- sources:
  - |
    Lightning struck the spire of Avenby Cathedral on Thursday night, starting a fire that destroyed part of the roof. <<Clergy formed a chain to carry the paintings to safety.||The bishop has asked the public to give towards repairs.>> No one was injured.
  q: |
    What happened at the cathedral?
  a: |
    A lightning strike on Thursday night set Avenby Cathedral alight and wrecked a section of its roof, but nobody was hurt and <<u:artworks were rescued||u:a fundraising appeal has begun>>.
- sources:
  - |
    Henrike Solvang (born 1946) is a Norwegian architect known for timber churches. She opened her practice in 1978. <<She trained in Zurich.||She lives in Tromsø.>> She has designed 22 buildings.
  a: |
    Solvang is a Norwegian architect famed for wooden churches. <<u:She received her training in Zurich.||c:Her education isn't covered by this short biography.>>
- sources:
  - |
    The Sable fountain pen has a steel nib in three widths and a resin barrel. It takes cartridges or bottled ink. <<We'll cut your initials into the cap at no charge.||It writes equally well for left-handers.>> £45.
  q: |
    Would the Sable pen make a good present?
  a: |
    It could, because for £45 you get a resin fountain pen with a choice of three steel nibs that works with either cartridges or ink from a bottle and <<u:includes free engraving||u:suits left-handed people>>.
- sources:
  - |
    Driving in snow: pull away in second gear and leave ten times the usual gap. <<Sweep the whole car clear, roof included, before setting off.||Keep a spade and a blanket in the boot.>> Brake gently.
  q: |
    Any advice for driving in snow?
  a: |
    <<u:Brush all the snow off your vehicle||u:Carry some emergency gear>>, start off in second, stay ten times further back from the car ahead than you normally would, and go easy on the brakes.
- sources:
  - |
    Quorra is a trick-taking card game for four players that arose in Trieste around 1820. It uses a 40-card pack. <<Sailors carried it to Argentina.||The city once forbade it because of heavy betting.>>
  q: |
    Where does the game quorra come from?
  a: |
    Quorra, a four-player trick-taking game that uses forty cards, originated in Trieste in about 1820 and was <<u:spread overseas by seafarers||u:at one time banned>>.
- sources:
  - |
    The conference fee of $420 covers all talks, workshops, lunches, coffee breaks, the welcome reception, a printed programme, <<videos of every session to watch later||a bus between the hotels and the hall>> and a tote bag. The gala dinner is $70 more.
  q: |
    What does my registration include?
  a: |
    Your $420 gets you into the talks, workshops and opening reception and also pays for lunches, coffee, <<u:recordings||u:shuttle transport>>, a programme and a tote, but the gala dinner is a separate $70.
- sources:
  - |
    Vaultkey stores your passwords encrypted on our servers and fills them in on any device. <<Those servers are all in Switzerland.||Those servers are audited every year.>> A family plan is €4 a month.
  q: |
    In which country does Vaultkey keep my data?
  a: |
    <<u:Your data is held in Switzerland.||c:I couldn't establish where the servers are located from this page.>>
- sources:
  - |
    A four-day week trial at 40 firms has ended, and 35 will keep it. Revenue was unchanged. <<Staff phoned in ill a third less often.||Far fewer staff handed in their notice.>> The trial ran for six months.
  a: |
    After a six-month experiment in which revenue held steady and <<u:sickness absence fell||u:employee retention improved>>, 35 of the 40 companies involved have chosen to stay on a four-day week.
- sources:
  - |
    Ripening green tomatoes: put them in a paper bag with a banana and leave at room temperature for a week. <<The banana gives off ethylene, which does the work.||Peek daily and throw out any that go furry.>>
  q: |
    How can I ripen green tomatoes indoors?
  a: |
    Pop them in a paper bag alongside a banana, <<u:which releases a ripening gas||u:checking regularly for mould>>, and let the bag sit out at room temperature for about seven days.
- sources:
  - |
    {"name": "Northgate Car Wash", "city": "Regina", "basic_cad": 12, "review": "In and out in six minutes. <<Every tenth visit is on the house.||You can suck the crumbs out of your seats afterwards for nothing.>> Missed a spot on the bumper."}
  q: |
    Tell me about Northgate Car Wash.
  a: |
    A basic wash at this Regina business is $12, and one driver says it took only six minutes and mentions <<u:a loyalty reward||u:free vacuums>>, although part of the bumper was left dirty.
- sources:
  - |
    Wheelchair assistance at Lindholm Station must be booked two hours ahead. Meet our staff at the information desk. They will set up the ramp <<and carry your suitcases||and phone ahead so you are met at the other end>>.
  q: |
    I use a wheelchair. What help can I get at the station?
  a: |
    If you book at least two hours in advance, staff will meet you at the information desk, put a ramp in place for you and <<u:help with luggage||u:arrange support at your destination>>.
- sources:
  - |
    The Corvane strike of 1926 involved 30,000 dock workers and shut the port. <<It went on for eleven weeks.||It spread to eleven factories.>> It ended with an eight-hour day.
  a: |
    The dockers' 1926 strike won them an eight-hour day. <<u:They stayed out for eleven weeks.||c:Its duration is not recorded in the paragraph.>>
- sources:
  - |
    Dash robot vacuum maps your home by laser and runs for 150 minutes. <<It tips its own dirt into a bin in the dock.||It wipes hard floors with a wet pad as it goes.>> Schedule it from the app. $399.
  q: |
    What can the Dash do?
  a: |
    The Dash is a $399 <<u:self-emptying||u:mop-equipped>> robot vacuum that uses a laser to learn your floor plan, cleans for two and a half hours at a time and can be put on a schedule through the app.
- sources:
  - |
    Author Pemberly Nash has won the Aldgate Prize for her novel Saltwater Arithmetic. The award is worth £30,000. <<Nineteen publishers had turned the book down.||She wrote the book between night shifts as a carer.>>
  a: |
    Pemberly Nash has taken the £30,000 Aldgate Prize with Saltwater Arithmetic, a novel that was <<u:repeatedly rejected||u:written while she held another job>> before going on to claim the award.
- sources:
  - |
    Reading to a baby: choose sturdy board books and read a few minutes daily. <<Children who are read to learn more words.||It draws the two of you closer.>> It's fine if they chew the pages.
  q: |
    Should I read to my six-month-old?
  a: |
    Yes, a few minutes a day with a tough board book is recommended, since it <<u:builds vocabulary||u:strengthens your bond>>, and there's no need to worry if the book ends up in their mouth.
- sources:
  - |
    Lake Pell ice roads open each January and link nine villages to the highway. Trucks are limited to 25 km/h. <<Milder winters have cut the season by a month.||Crews check the thickness with radar every day.>>
  q: |
    What are the Lake Pell ice roads?
  a: |
    They are winter routes, <<u:now open for less time because of warming||u:monitored daily>>, that connect nine villages with the highway from January and that lorries may cross at no more than 25 km/h.
- sources:
  - |
    Bulky waste: we collect up to three large items for £28. Book online and leave them at the kerb by 6 am. <<Our lorry comes on Fridays.||Our crew cannot enter homes.>> Fridges must be empty.
  q: |
    How much is a bulky pickup, and what day do they come?
  a: |
    It's £28 for up to three items. <<u:Collections take place on Fridays.||c:The collection day, unfortunately, isn't shown.>>
