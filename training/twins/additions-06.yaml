- sources:
  - |
    passage 1: Boil pasta in plenty of salted water and drain it a minute early. Finish it in the pan with the sauce.
    passage 2: <<Scoop out a mugful of the starchy liquid before draining.||Give it a good stir in the first minute.>> Never rinse it.
  q: |
    How do I cook pasta properly?
  a: |
    For the best results, use a big pot of salted water, <<u:save a little of the cooking water||u:move it around early on>>, take the pasta out slightly before it's done, and let it finish cooking in the sauce without rinsing it.
- sources:
  - |
    ## Deleting a workspace
    Only an owner can delete a workspace, from Admin > Danger zone. Type its name to confirm. <<For 30 days our team can still bring it back.||Everyone who belonged to it is sent a notice.>> Billing stops the same day.
  q: |
    What happens if I delete our workspace?
  a: |
    Once an owner confirms the deletion by typing the workspace's name in the Danger zone, you'll stop being charged that very day, and <<u:there's a month-long window for recovery||u:all members will be informed>>.
- sources:
  - |
    {"name": "Pho Lantern", "address": "212 Alder St", "city": "Sacramento", "stars": 4.5, "takeout": true, "review": "Deep, beefy broth and crisp spring rolls. <<Mum cooks, Dad runs the till and their sons wait tables.||It hides behind a tyre shop and we drove past twice.>>"}
  q: |
    Write an objective overview from this data.
  a: |
    Pho Lantern is <<u:a family-run||u:an easy-to-miss>> restaurant at 212 Alder Street in Sacramento that holds a 4.5-star rating, offers food to go, and has earned compliments for its rich broth and crunchy spring rolls.
- sources:
  - |
    A bus carrying 34 passengers left the road near Altenau on Friday and overturned. Six people were taken to hospital, none with serious injuries. <<The surface was frozen at the time.||Passing motorists pulled people out through the windows.>> Police are interviewing the driver.
  a: |
    Six of the 34 people riding a bus that rolled over near Altenau on Friday needed hospital treatment for minor injuries <<u:after the crash on an icy road||u:after a rescue by other road users>>, and police are now questioning the driver.
- sources:
  - |
    The Alder 3 e-bike has a 250 W motor, hydraulic brakes and a rear rack. The battery lifts out for charging. <<Expect 90 km between charges.||Expect 90 minutes to assemble it.>> €1,899.
  q: |
    What's the range of the Alder 3?
  a: |
    <<u:You should get around 90 km from a full battery.||c:While the page mentions a removable battery, I couldn't find how far it takes you.>>
- sources:
  - |
    Sarn is a walled city on the Ebrin plateau, settled by 900 BC. It has been ruled in turn by Phoenicians, Greeks, Carthaginians, Romans, Vandals, Byzantines, Arabs, <<knights from Normandy||the sultans of Istanbul>> and Spaniards.
  q: |
    Who has ruled Sarn?
  a: |
    Over nearly three thousand years, the walled city has passed through the hands of the Phoenicians, the Greeks, the Carthaginians, the Romans, the Vandals, the Byzantines, the Arabs, <<u:the Normans||u:the Ottomans>> and the Spanish.
- sources:
  - |
    Regrouting tiles: rake out the old grout, vacuum the joints and press in new grout with a rubber float. Sponge off the excess after 15 minutes. <<Three days later, brush on a waterproofing liquid.||Once dry, rub off the haze with a soft rag.>>
  q: |
    How do I redo the grout in my shower?
  a: |
    Scrape out what's there and clear away the dust, work fresh grout into the gaps with a float, wipe away the surplus a quarter of an hour later, and finish by <<u:applying a sealer||u:buffing the tiles>>.
- sources:
  - |
    Porter 22 suitcase. Polycarbonate shell, four spinning wheels, 38 litres, 2.9 kg. <<Undo one zip and it grows by 5 cm.||A three-digit dial keeps the zips shut.>> Fits most airlines' cabin limits. $185.
  q: |
    Is the Porter 22 a good carry-on?
  a: |
    It should serve you well, as this $185 hard-sided case weighs under three kilos, rolls on four wheels, <<u:is expandable||u:has a combination lock>> and is small enough to go in the cabin with most carriers.
- sources:
  - |
    The Dalby Experiment was a 1974 study in which 60 volunteers lived without clocks for a month. Most drifted to a 25-hour day. <<Later teams failed to get the same result.||Its findings shaped rotas on submarines.>>
  q: |
    What was the Dalby Experiment?
  a: |
    It was a 1974 study, <<u:which others could not replicate||u:which influenced undersea shift patterns>>, in which sixty people spent a month with no clocks and mostly settled into days about an hour longer than normal.
- sources:
  - |
    Kestrel Mutual will close 23 branches next year as more customers bank online. <<About 180 posts will be cut.||About 180 cash machines will stay.>> The first closures come in February.
  a: |
    Kestrel Mutual is shutting 23 branches, starting in February. <<u:Roughly 180 jobs will go as a result.||c:The number of job losses, if any, isn't reported.>>
- sources:
  - |
    Toddler tantrums: stay calm, keep the child safe and wait for it to pass. <<Put words to it: "You're cross that we have to go."||Let them pick between two things: "Red cup or blue?">> Hunger and tiredness make tantrums likelier.
  q: |
    How should I handle my two-year-old's meltdowns?
  a: |
    The advice is to keep your cool, make sure they can't get hurt, <<u:name what they're feeling||u:offer a simple choice>> and ride it out, remembering that these outbursts happen more when a child is hungry or worn out.
- sources:
  - |
    Q: My order is missing an item.
    A: Open the order in the app and tap Report a problem within 48 hours. We will refund the item <<or have a courier bring it round||and add a £3 voucher for the bother>>.
  q: |
    Half my groceries didn't turn up. What can I do?
  a: |
    If you open the order in the app and choose **Report a problem** within two days, you can get your money back for whatever is missing <<u:or get it redelivered||u:plus a small goodwill credit>>.
- sources:
  - |
    {"name": "Ironworks Gym", "city": "Duluth", "monthly_usd": 35, "hours": "5:00-23:00", "review": "Eight squat racks, so never a wait. <<You can quit any month without a penalty.||The regulars cheer on total newbies like me.>> Showers are dated."}
  a: |
    Open from 5 am to 11 pm and costing $35 a month, Ironworks Gym in Duluth is described by one member as having plenty of squat racks and <<u:no lock-in contract||u:a supportive crowd>>, though its showers could do with updating.
- sources:
  - |
    Wolves have bred in the Harn forest for the first time in 150 years, the park service said. Cameras recorded four pups in June. <<Sheep farmers fear for their flocks.||The parents are thought to have walked from Poland.>>
  q: |
    Summarise this for me.
  a: |
    Camera footage of four pups shows that wolves, <<u:a worry for livestock owners||u:believed to have arrived from Poland>>, are raising young in the Harn forest again after a gap of a century and a half, according to park officials.
- sources:
  - |
    Passport photos must be in colour, taken in the last six months, against a plain light background. <<Take off your spectacles for the picture.||Keep your mouth shut for the picture.>> Two copies are needed.
  q: |
    Can I wear glasses in my passport photo?
  a: |
    <<u:No, you'll have to remove them when the photo is taken.||c:The guidance I found doesn't touch on glasses, so I can't be sure.>>
- sources:
  - |
    The hurdy lute is a nine-stringed instrument from Galvia, carved from a single block of pear wood. <<Blind wanderers once earned their bread with it.||Students took it up again in the 1970s.>> It is plucked with a quill.
  q: |
    What's a hurdy lute?
  a: |
    The hurdy lute is a Galvian instrument, <<u:formerly played by travelling musicians||u:revived in the twentieth century>>, whose body is cut from one piece of pear wood and whose nine strings are sounded with a quill.
- sources:
  - |
    Cabin 4 sleeps six and has a wood stove, oven, fridge, dishwasher, microwave, kettle, washing machine, television, Wi-Fi, <<a bubbling outdoor bath||a charcoal grill on the deck>>, board games and bed linen. Towels are not supplied.
  q: |
    What does the cabin come with?
  a: |
    You'll need your own towels, but the six-person cabin does provide bedding, Wi-Fi, a TV, board games, <<u:a hot tub||u:a barbecue>>, a wood burner, a washing machine, a dishwasher, an oven, a microwave, a fridge and a kettle.
- sources:
  - |
    Back up your photos in two places, one of them outside your home. <<Drives die without any warning.||Thieves or flames could take everything in the house.>> Set the backup to run weekly, and try restoring a file now and then.
  q: |
    How should I back up my pictures?
  a: |
    <<u:Because disks can fail suddenly||u:Because of the risk of burglary or fire>>, it's wise to keep two copies with one stored somewhere else, schedule the job for once a week, and occasionally check that you can get a file back.
- sources:
  - |
    Start-up Fennel Health has raised $18m to expand its app for diabetes patients. It has 70,000 users. <<Two nurses set it up in 2021.||It has yet to earn more than it spends.>> The money will fund a launch in Canada.
  a: |
    Fennel Health, <<u:a nurse-founded||u:a still-unprofitable>> company whose diabetes app is used by 70,000 people, has secured $18 million in funding that it intends to put towards entering the Canadian market.
- sources:
  - |
    Cask & Candle tasting evening, Thursday 20 March, 7 pm. Six wines from the Douro with a cheese board. <<Just 24 seats are on sale.||Just 24 hours' notice cancels a seat.>> Tickets €40.
  a: |
    Tickets are €40 and cover six Douro wines with cheese. <<u:The event is limited to 24 people.||c:I'm unable to say how many places there are, as the announcement doesn't tell us.>>
- sources:
  - |
    Keep cut flowers longer: trim 2 cm off the stems and strip any leaves below the waterline. Change the water every two days. <<Don't stand them by the apples and bananas.||Don't stand them above a heater.>>
  q: |
    How can I make my bouquet last?
  a: |
    Snip a little off each stem, pull off the leaves that would sit in the water, keep the vase away from <<u:the fruit bowl||u:sources of warmth>>, and give the flowers fresh water every other day.
- sources:
  - |
    {"name": "Harbourside Fish Bar", "town": "Whitby", "seating": "outdoor", "review": "Light batter, proper chips. <<Being coeliac, I loved that they've a separate fryer with no wheat.||Watch out, a gull nicked half my haddock.>> £11 a head."}
  q: |
    What should I know before going to Harbourside?
  a: |
    It's a Whitby chip shop with outside seating where you can expect to spend about £11 each, and a customer who enjoyed the light batter also mentions <<u:gluten-free options||u:thieving seabirds>>.
- sources:
  - |
    The Amsel Reforms of 1866 abolished serfdom in Tyrrenia and created elected town councils. <<The great landowning families fought them bitterly.||Defeat in the Eastern War had made change urgent.>> They were named after the chancellor, Piet Amsel.
  a: |
    Named for Chancellor Piet Amsel and introduced in 1866 <<u:against aristocratic opposition||u:in the wake of a military loss>>, the reforms freed Tyrrenia's serfs and gave its towns councils chosen by vote.
- sources:
  - |
    Sick leave: phone your supervisor before 9 am on the first day. A doctor's note is needed from day eight. <<When you come back, you'll have a short chat with HR.||If you fall ill on holiday, you get those days back.>>
  q: |
    What's the procedure if I'm off sick?
  a: |
    You should ring your supervisor by nine on your first morning off and supply a note from your doctor if you're away for more than a week, and <<u:there's a brief return-to-work meeting||u:illness during annual leave is credited back>>.
- sources:
  - |
    passage 1: Wash a down jacket on a gentle cycle with special soap.
    passage 2: Tumble dry on low with tennis balls to break up clumps. <<Drying takes up to three hours.||Shake it out two or three times.>>
  q: |
    How do I dry a down jacket, and how long will it take?
  a: |
    Put it in the dryer on low with some tennis balls. <<u:Allow as much as three hours.||c:The drying time, however, isn't given in either passage.>>
- sources:
  - |
    Vesper electric toothbrush: three modes, a two-minute timer and a month of battery. <<A red ring lights if you push too hard.||A slim box for your wash bag is included.>> Two heads come with it. £39.
  q: |
    What features does the Vesper have?
  a: |
    For £39, the Vesper gives you a choice of three brushing modes, <<u:a pressure sensor||u:a travel case>>, a built-in timer set to two minutes and a pair of heads, and it runs for about a month between charges.
- sources:
  - |
    Voters in Pellston approved a new high school on Tuesday, 54% to 46%. It will cost $88 million and open in 2028. <<The same plan had been voted down twice.||Homeowners will pay about $200 more a year for it.>>
  q: |
    What was the result of the school vote?
  a: |
    Pellston residents backed an $88 million high school by 54% to 46% on Tuesday, <<u:after two failed attempts||u:at a yearly cost to homeowners>>, clearing the way for the building to open in 2028.
- sources:
  - |
    Learning to swim as an adult: start in the shallow end, practise breathing out underwater, then float on your back. <<I was 52 when I first dared to, and now I swim daily.||As a coach, I've taught hundreds of nervous grown-ups this way.>>
  a: |
    Drawing on <<u:personal experience as a late learner||u:a background in instruction>>, the author recommends that adults begin where the water is shallow, get used to exhaling below the surface and then move on to floating face up.
- sources:
  - |
    Prohibited in the stadium: glass, cans, flares, knives, drones, laser pens, <<brollies of any size||poles for taking your own photo>>, air horns, alcohol and bags larger than A4. Sealed water bottles are fine.
  q: |
    What can't I take into the match?
  a: |
    You can bring a sealed bottle of water, but leave behind any alcohol, glass, cans, knives, flares, air horns, laser pointers, <<u:umbrellas||u:selfie sticks>>, drones and any bag that's bigger than A4.
- sources:
  - |
    {"name": "Thimble Tailors", "city": "Nairobi", "services": ["hemming", "suit alterations"], <<"phone": "020 555 0142"||"unit": "Shop 142, Floor 2">>, "review": "Trousers back in two days, perfect length."}
  q: |
    What's the phone number for Thimble Tailors?
  a: |
    <<u:You can reach them on 020 555 0142.||c:Their record doesn't contain a phone number, sorry.>>
- sources:
  - |
    The giant mud wasp of northern Australia builds clay nests under rock ledges and stocks them with spiders. Adults are 4 cm long. <<It hardly ever uses its sting on people.||Grown insects live on the sweet fluid of flowers.>>
  q: |
    Tell me about the giant mud wasp.
  a: |
    Found in northern Australia, this four-centimetre wasp, which <<u:poses little threat to humans||u:feeds on nectar as an adult>>, shapes its nests out of clay beneath overhanging rocks and fills them with spiders.
- sources:
  - |
    Ticket transfer: open My Events, pick the ticket and enter your friend's email. They have 24 hours to accept. <<Your own barcode then stops working.||Until they do, you may call it off.>> Transfers close an hour before the show.
  q: |
    Can I give my ticket to a friend?
  a: |
    Yes, up to an hour before the show you can send it from My Events to your friend's email address, and they'll have a day to accept, <<u:after which your copy is void||u:during which you can still cancel>>.
- sources:
  - |
    {"name": "Old Town Walks", "city": "Riga", "duration_h": 2, "price_eur": 15, "review": "Guide Maris knew every doorway. <<He had us in stitches the whole way.||There were just five of us, which was lovely.>> Cobbles are hard on the feet."}
  a: |
    Old Town Walks runs two-hour tours of Riga for €15, and one participant appreciated the guide's deep knowledge and <<u:his sense of humour||u:the small group>>, while cautioning that the cobbled streets can be tiring.
- sources:
  - |
    A court in Lyon ordered the chemical firm Sovrane to pay €9m for polluting the River Azel. <<Tonnes of trout and carp died in the 2022 spill.||The firm had hidden the 2022 spill for months.>> Sovrane will not appeal.
  q: |
    What did the court decide?
  a: |
    Judges in Lyon ruled that Sovrane must pay €9 million over a 2022 spill into the River Azel that <<u:caused a mass fish kill||u:it had covered up>>, and the company isn't going to challenge the decision.
- sources:
  - |
    The Tolland Observatory was founded in 1893 on a hill above Merriton. Its main telescope has a 60 cm lens. <<The brewer Amos Tolland paid for it all.||The planet Mars was its first subject.>> Research ended in 1985.
  a: |
    The observatory dates from 1893 and did research until 1985. <<u:It was financed by a brewer, Amos Tolland.||c:The passage doesn't reveal who funded it.>>
- sources:
  - |
    Saving on heating: lower the thermostat by one degree and fit draught strips round doors. <<Draw the curtains as soon as it gets dark.||Pull the sofa away from the radiator.>> Have the boiler serviced yearly.
  q: |
    How can I cut my heating bill?
  a: |
    A few simple things can help, such as turning the thermostat down a degree, sealing the gaps around your doors, <<u:covering windows at dusk||u:keeping furniture clear of heaters>> and getting your boiler looked at once a year.
- sources:
  - |
    Northlight paint, matt, 2.5 litres, covers 30 m². It is touch-dry in an hour and comes in 120 shades. <<You'll scarcely smell it.||Crayon and gravy scrub right off it.>> £34 a tin.
  q: |
    Tell me about Northlight matt paint.
  a: |
    Northlight is a <<u:low-odour||u:washable>> matt paint available in 120 colours, and a £34 tin holds enough for thirty square metres and feels dry within about an hour of going on.
- sources:
  - |
    Changing a tyre: park on firm, level ground and loosen the nuts before jacking. Swap the wheel, lower the car and tighten. <<Have your orange flashers blinking throughout.||Wedge a brick against the opposite wheel.>>
  q: |
    How do I change a flat tyre?
  a: |
    Stop somewhere flat and solid, <<u:switch on your hazard lights||u:chock a wheel>>, slacken the nuts while the car is still on the ground, then jack it up, fit the spare, let it down and do the nuts up.
- sources:
  - |
    Ottoline Frayne (1888–1960) was an aviator who flew solo from Cairo to Cape Town in 1929. <<In the First World War she had driven wounded men from the front.||Her account of the trip sold half a million copies.>> She later farmed in Kenya.
  a: |
    Ottoline Frayne, <<u:a former ambulance driver||u:a bestselling author>>, is known for piloting a plane alone from Cairo to Cape Town in 1929 and afterwards took up farming in Kenya.
- sources:
  - |
    Summer reading club, ages 6 to 11, meets on Wednesdays at 2 pm in the children's room. <<It begins on 9 July.||It ends with a picnic.>> Finish six books to earn a medal. No charge.
  q: |
    When is the first reading club session?
  a: |
    <<u:The club starts on 9 July, at 2 pm.||c:It meets on Wednesdays, but I couldn't track down a start date.>>
- sources:
  - |
    The Ferris meal kit serves two and takes 30 minutes. Each box holds three recipes with measured ingredients. <<Nothing is left over to go in the bin.||All our vegetables grow within 50 miles of us.>> From $59 a week.
  q: |
    Why would I choose Ferris?
  a: |
    Starting at $59 a week, Ferris sends you three half-hour dinners for two with everything already portioned out, and it promises <<u:less food waste||u:locally sourced produce>>.
- sources:
  - |
    Fraud alert: if we spot an odd payment, we block it and send a notification. Reply Yes or No to tell us if it was you. <<No one from the bank will ever ask for your PIN.||You won't be left out of pocket for anything a thief spends.>>
  q: |
    What happens if you see something suspicious on my account?
  a: |
    The bank stops the payment and sends you an alert so that you can confirm whether you made it, and you can rest assured that <<u:staff never request your secret code||u:fraudulent charges are covered>>.
- sources:
  - |
    {"name": "Tread Lightly Shoes", "city": "Hobart", "brands": 30, "review": "Found hiking boots at last. <<They put my feet on a gauge before fetching anything.||They sent away for my size at no extra charge.>> Closed Sundays, annoyingly."}
  a: |
    Tread Lightly Shoes carries thirty brands in Hobart, and a customer who came away with hiking boots says the staff <<u:took measurements||u:placed a special order>>, but was irritated that the shop doesn't open on Sundays.
- sources:
  - |
    The drought has left Lake Corra at 31% of capacity. From Monday, Edgerton residents may not water lawns, fill pools, wash cars, <<run ornamental jets in their gardens||hose down their front paths>> or clean windows with a hose. Fines are $250.
  q: |
    What are the new water rules?
  a: |
    With the lake less than a third full, from Monday you risk a $250 fine for washing your car, watering the lawn, <<u:operating a fountain||u:spraying walkways>>, filling a pool or hosing your windows.
- sources:
  - |
    Kumo rice cooker, 1 litre. Settings for white rice, brown rice and porridge. Keeps food warm for 12 hours. <<The inner bowl can go in the dishwasher.||The inner bowl has lines for measuring water.>> ¥12,000.
  a: |
    The Kumo has three cooking settings and a 12-hour keep-warm. <<u:Its bowl is dishwasher-safe.||c:I saw no cleaning information in the listing.>>
- sources:
  - |
    Starting a journal: write for five minutes at the same time each day. <<Pay no heed to spelling or neatness.||List three things you were thankful for.>> A cheap notebook is all you need.
  q: |
    How do I get into journaling?
  a: |
    All it takes is an inexpensive notebook and five minutes at a fixed point in your day, and it's suggested that you <<u:don't worry about mistakes||u:include some notes of gratitude>> as you write.
- sources:
  - |
    Port Essary grew from a fishing hamlet to a city of 90,000 between 1880 and 1910. <<Nuggets had been found in the hills behind it.||Most newcomers had sailed from Sicily and Naples.>> A third of it burned in 1912.
  q: |
    How did Port Essary develop?
  a: |
    Amid <<u:a mining rush||u:a wave of Italian immigration>>, the little fishing settlement swelled into a city of 90,000 in just thirty years, only to lose a third of itself to fire in 1912.
- sources:
  - |
    The Larkspur dining table is solid oak, 180 cm long, and seats six. <<A hidden leaf slides out for two more guests.||Hot dishes and spilt wine leave no mark on it.>> Delivery takes four weeks. £740.
  q: |
    Would the Larkspur table work for a family of five?
  a: |
    Yes, the £740 solid oak table has room for six along its 180 cm and <<u:can be extended||u:resists stains>>, although you'll be waiting about a month for it to arrive.
- sources:
  - |
    Cyclist Teodor Vlasic won stage 9 of the Tour of Arden on Sunday, attacking 12 km from the summit finish. He now leads by 41 seconds. <<He had hit the tarmac earlier in the day.||He said the win was for his father, who died in May.>>
  a: |
    Teodor Vlasic holds a 41-second overall lead in the Tour of Arden after breaking away with 12 km to go and taking Sunday's mountain stage, <<u:despite an earlier crash||u:which he dedicated to a late parent>>.
- sources:
  - |
    Notary services are available at our Elm Street office on weekdays. Bring the unsigned document and photo ID. <<Just walk in; there's no need to book.||Just ask; we can supply two witnesses.>> The fee is $10 per signature.
  q: |
    Do I need an appointment to see the notary?
  a: |
    <<u:No, you can simply turn up on a weekday.||c:That isn't spelled out in the information available to me.>>
