- sources:
  - |
    passage 1: Mow with the blades set high, removing no more than a third of the grass. <<Longer grass shades out dandelions and clover.||Longer grass stays green through a dry spell.>>
    passage 2: Leave the clippings where they fall.
  q: |
    How short should I cut my lawn?
  a: |
    Keep the mower high and take off a third at most, <<u:which helps suppress weeds||u:which helps it cope with drought>>, and there's no need to rake up the cuttings.
- sources:
  - |
    Damaged baggage must be reported to Aerolume within seven days, using the online form. Include your bag tag number and <<pictures showing what is broken||proof of what you paid for the case>>. We will repair or replace it.
  q: |
    My suitcase got cracked on the flight. How do I claim?
  a: |
    Fill in the web form within a week, adding <<u:photos of the damage||u:your purchase receipt>> and the number from your luggage tag, and the airline will fix the case or give you a new one.
- sources:
  - |
    {"name": "Inkwell Tattoo", "city": "Glasgow", "appointment_only": true, "review": {"stars": 5, "text": "Beautiful fine lines. <<I was terrified and Rhona calmed me right down.||Rhona drew the whole thing from scratch just for me.>>"}}
  q: |
    What do people say about Inkwell?
  a: |
    A five-star reviewer of this appointment-only Glasgow studio admired the delicate linework and said the artist <<u:put them at ease||u:created a custom design>>.
- sources:
  - |
    Ostrel's central bank raised its key rate to 4.5% on Thursday, the third rise this year. <<Every member of the board voted in favour.||Not one analyst polled had seen it coming.>> Inflation stands at 6.1%.
  a: |
    In <<u:a unanimous||u:a surprise>> decision, Ostrel's central bank lifted interest rates for the third time this year, to 4.5%, with prices rising at 6.1%.
- sources:
  - |
    Brisa tower fan: three speeds, a 12-hour timer and a remote. It swings through 80 degrees. <<On its lowest setting it makes 28 dB.||On its lowest setting it draws 28 W.>> Height 104 cm.
  q: |
    How loud is the Brisa fan?
  a: |
    <<u:It runs at 28 decibels on the slowest speed.||c:The specs don't include a noise level, so I have no figure for you.>>
- sources:
  - |
    Halvard Nyquist Polytechnic, founded in 1911, teaches engineering, architecture, chemistry, physics, mathematics, computing, economics, <<the care and management of woodland||the design and building of ships>> and geology to 9,000 students on two campuses.
  q: |
    What can you study at the polytechnic?
  a: |
    Its 9,000 students can choose from maths, physics, chemistry, geology, computing, <<u:forestry||u:naval architecture>>, economics, engineering and architecture, spread over two campuses.
- sources:
  - |
    Hanging a mirror: find a stud, mark the height and drive in two screws. <<Scan the wall for cables and pipes before drilling.||Get a second person to take the weight as you lift.>> Check it with a level.
  q: |
    How do I put up a heavy mirror?
  a: |
    Locate a stud, mark your spot, fix two screws and make sure the mirror sits straight, and be sure to <<u:check for hidden wiring||u:have someone help you>>.
- sources:
  - |
    Nomad Roast is a medium coffee from Huila, Colombia, with notes of cherry and cocoa. <<Growers get well above the going rate for it.||The pouch rots down in your garden heap.>> 250 g for £8.50, whole or ground.
  a: |
    Nomad Roast is a Colombian medium roast tasting of chocolate and cherry, sold as beans or ground at £8.50 for 250 g and <<u:bought from farmers at a premium||u:packed in a compostable bag>>.
- sources:
  - |
    Thessaly Marrow (1920–2003) was a chemist who developed a cheap test for lead in water. <<No woman had headed the national academy before her.||She refused to patent it, so anyone could make it.>> She worked at Dunmore Institute for 35 years.
  q: |
    Why is Thessaly Marrow remembered?
  a: |
    She devised an inexpensive way to detect lead in water, spent 35 years at Dunmore Institute and <<u:was the national academy's first female leader||u:left her invention free for all to use>>.
- sources:
  - |
    A cargo ship ran aground off Cape Lorne on Saturday. All 19 crew were lifted off by helicopter. <<Its holds are full of wheat.||Its owners are based in Malta.>> Tugs will try to free it at high tide.
  a: |
    All 19 sailors were airlifted from the grounded ship. <<u:The vessel was carrying wheat.||c:What it was carrying goes unmentioned in the report.>>
- sources:
  - |
    To study for an exam, test yourself with flashcards and spread sessions over several weeks. <<Try teaching the topic to a friend.||Step away for five minutes every half hour.>> Do one past paper under timed conditions.
  q: |
    What's a good way to revise?
  a: |
    Space your revision out over weeks, quiz yourself with cards, <<u:explain the material to someone else||u:take regular breaks>>, and sit an old paper against the clock.
- sources:
  - |
    Paperless billing: tick the box under Account > Bills. Statements then appear on the 3rd of each month. <<We knock $2 off every bill as a thank-you.||You can look back through seven years of them.>> Switch back whenever you like.
  q: |
    How do I go paperless?
  a: |
    Just tick the option in Account > Bills, and you'll get your statement on the 3rd each month along with <<u:a small discount||u:an archive of past bills>>, with the freedom to go back to paper.
- sources:
  - |
    {"name": "Tidepool Inn", "town": "Astoria", "rooms": 12, "pets": false, "review": "Spotless room and great waffles. <<I could hear every word from next door.||The mattress sagged like a hammock.>>"}
  q: |
    Any downsides to the Tidepool Inn?
  a: |
    The 12-room inn doesn't take pets, and a guest who liked the cleanliness and the waffles did complain about <<u:poor soundproofing||u:a worn-out bed>>.
- sources:
  - |
    Singer Delphine Okar has postponed her 14-city tour until spring. <<Doctors have told her not to use her voice for two months.||She is expecting her first child in December.>> Tickets will be honoured on the new dates.
  a: |
    Delphine Okar, who is <<u:on vocal rest||u:pregnant>>, has pushed her tour of fourteen cities back to the spring, and fans can use the tickets they already hold.
- sources:
  - |
    To export your notes from Jotwise, open Settings, choose Data and press Download. A link arrives by email. <<It stops working after 48 hours.||It leads to a single ZIP file.>> Attachments are included.
  q: |
    Where do I export my notes, and when does the link expire?
  a: |
    Go to Settings > Data and press Download. <<u:The emailed link is good for two days.||c:I didn't come across anything about the link expiring.>>
- sources:
  - |
    Sepak lun is a ball game from the Maru islands, played by two teams of five on sand. Players may not use their hands. <<Drummers play all through a match.||The ball is plaited from palm leaves.>> Games last 40 minutes.
  q: |
    What is sepak lun?
  a: |
    It's a five-a-side, no-hands game from the Maru islands, played on sand for forty minutes <<u:to the sound of percussion||u:with a woven ball>>.
- sources:
  - |
    Home emergency kit: water, tinned food, a tin opener, torch, batteries, radio, blankets, medicines, <<some notes and coins||photocopies of passports and deeds>>, a phone charger, matches and soap. Check it twice a year.
  q: |
    What should go in an emergency kit?
  a: |
    Stock it with water, canned food and an opener, medicines, blankets, soap, matches, a radio, a torch, batteries, a charger and <<u:cash||u:copies of key documents>>, and look it over every six months.
- sources:
  - |
    Cleaning a laptop screen: shut the laptop down and wipe with a barely damp microfibre cloth. <<Smudges are easier to see on a black display.||Window spray strips the coating, so never use it.>> Let it dry before closing the lid.
  q: |
    How do I clean my laptop screen?
  a: |
    Power it off, <<u:which makes marks show up better||u:steer clear of glass cleaner>>, go over it with a slightly moist microfibre cloth and leave it open until it's dry.
- sources:
  - |
    Quarrington Zoo announced the birth of two snow leopard cubs on Wednesday. Both are healthy. <<Visitors will vote on what to call them.||The zoo had not bred the species since 2004.>> They go on show in August.
  a: |
    Two healthy snow leopard cubs, <<u:whose names will be chosen by the public||u:the zoo's first since 2004>>, have been born at Quarrington and can be seen from August.
- sources:
  - |
    The Riverside Half Marathon starts at 9:00 on 12 October from Guild Square. Entry is £38 and includes a medal. <<Runners have three and a half hours to finish.||Runners can get water every three kilometres.>>
  a: |
    The race sets off from Guild Square at 9. <<u:There's a cut-off of three and a half hours.||c:If there is a time limit, this page doesn't state it.>>
- sources:
  - |
    Let pancake batter stand for 20 minutes before frying. Use a medium heat and flip when bubbles form. <<Stop stirring while there are still lumps.||Hold the finished ones in a low oven.>> Makes eight.
  q: |
    Any tips for making pancakes?
  a: |
    Give the batter a twenty-minute rest, cook over moderate heat, turn each pancake once it starts to bubble, and <<u:take care not to overmix||u:keep the cooked ones warm>>.
- sources:
  - |
    {"name": "Keystone Movers", "city": "Pittsburgh", "insured": true, "review": "Three guys, four hours, nothing broken. <<The final bill matched the estimate to the dollar.||They took our beds apart and rebuilt them.>>"}
  q: |
    Are Keystone Movers reliable?
  a: |
    They're insured, and one Pittsburgh customer says the crew finished in four hours without any breakages and <<u:stuck to the quoted price||u:reassembled furniture>>.
- sources:
  - |
    Mount Ekker (3,410 m) is a dormant volcano on the Salan border. It last erupted in 1790. <<The Ulu people regard it as the home of their gods.||Coffee is grown all over its lower slopes.>> It was first climbed in 1884.
  q: |
    What should I know about Mount Ekker?
  a: |
    Mount Ekker is a 3,410-metre volcano, <<u:sacred to the Ulu||u:flanked by coffee farms>>, that has been quiet since 1790 and was first summited in 1884.
- sources:
  - |
    Report a pothole on the council's web map by dropping a pin. We inspect within five days. <<You needn't tell us who you are.||You'll be given a number to follow the repair.>> Dangerous holes are filled in 24 hours.
  q: |
    How do I report a pothole?
  a: |
    Mark the spot on the council's online map, <<u:anonymously if you prefer||u:which gets you a tracking reference>>, and someone will come and look at it within five days.
- sources:
  - |
    passage 1: Goldfish need a filtered tank of at least 75 litres and a weekly partial water change.
    passage 2: Feed a pinch of flakes twice a day. <<Well kept, they reach 15 years of age.||Well kept, they reach 15 cm in length.>>
  q: |
    How long do goldfish live?
  a: |
    <<u:With good care, a goldfish can live to be 15.||c:These passages deal with care and don't give a lifespan.>>
- sources:
  - |
    The Sentry Mini doorbell records 2K video and sends alerts to your phone. <<It sees clearly in total darkness.||You can chat with callers from anywhere.>> Clips are stored on a memory card. $89.
  q: |
    What does the Sentry Mini do?
  a: |
    It's an $89 doorbell with 2K recording, <<u:night vision||u:two-way audio>> and phone notifications, and it saves its footage to a memory card.
- sources:
  - |
    The 140-year-old Bellwether Theatre reopened on Saturday after a £12m restoration. <<Most of the money came from ordinary people's gifts.||The work overran by eighteen months.>> The first production is a new musical, Tin Harbour.
  a: |
    Following a <<u:largely donation-funded||u:much-delayed>> £12 million refurbishment, the Bellwether Theatre is back in business, starting with the new musical Tin Harbour.
- sources:
  - |
    Book review: The Glass Orchard follows three sisters through a single summer in 1976. The dialogue sparkles. <<Everything is wrapped up far too hastily in the last ten pages.||I kept mixing up the dozens of minor figures.>> Four stars.
  q: |
    What's the verdict on The Glass Orchard?
  a: |
    The critic awards four stars to this tale of three sisters in the summer of 1976, loving the dialogue but finding <<u:the ending rushed||u:the large cast confusing>>.
- sources:
  - |
    For a mild sprain, rest the ankle and apply ice for 15 minutes at a time. <<Prop it on cushions, higher than your heart.||Wind a stretchy bandage snugly round it.>> See a doctor if you can't stand on it after two days.
  q: |
    I twisted my ankle. How should I treat it?
  a: |
    Stay off it, <<u:keep it elevated||u:use compression>> and ice it in quarter-hour spells, and get medical advice if it still won't bear your weight two days on.
- sources:
  - |
    {"name": "Blue Heron Kayaks", "location": "Mill Pond", "hourly_usd": 20, <<"life_jackets": "included"||"lockers": "included">>, "review": "Saw turtles and an otter!"}
  a: |
    Kayaks at Mill Pond rent for $20 an hour. <<u:Life jackets come with the rental.||c:I can't see whether life jackets are supplied.>>
- sources:
  - |
    The Lindqvist loom, patented in 1847, wove cloth four times as fast as hand looms. <<Weavers smashed dozens of them in the streets of Borås.||Mills as far off as Japan and Peru ordered them.>> It was obsolete by 1900.
  q: |
    What was the Lindqvist loom?
  a: |
    It was an 1847 machine that quadrupled weaving speed and <<u:provoked violent protests||u:found buyers around the world>>, though it had fallen out of date by the turn of the century.
- sources:
  - |
    A full service at Tolliver Motors covers oil, filters, spark plugs, brakes, coolant, battery, lights, tyres, <<the rubber blades that clear your windscreen||the system that cools the cabin>>, steering and exhaust. It costs £219 and takes three hours.
  q: |
    What's covered in a full service?
  a: |
    For £219 they go over the brakes, steering, tyres, lights, <<u:wipers||u:air conditioning>>, battery, exhaust, coolant, spark plugs, filters and oil, which takes around three hours.
- sources:
  - |
    Locked out? Click Forgot password and we'll email a link. Your new password needs 12 characters. <<If nothing arrives, look among your junk.||It can't be one you have had before.>> The link lasts an hour.
  q: |
    I can't remember my password. Help?
  a: |
    Use **Forgot password** to get an emailed link, follow it within the hour and choose a 12-character password, <<u:checking spam if the message doesn't show up||u:making sure not to reuse an old one>>.
- sources:
  - |
    Olive oil prices have risen 40% in a year, the growers' federation said. <<Almost no rain fell on the groves for two summers.||A bacterium has killed groves by the thousand.>> Shoppers are switching to sunflower oil.
  a: |
    With producers hit by <<u:drought||u:tree disease>>, olive oil now costs 40% more than a year ago, and consumers are turning to sunflower oil instead.
- sources:
  - |
    Harlow Street Clinic offers flu jabs on Saturdays in October, 9 to 1. They are free for over-65s. <<Everyone else pays £16.||Everyone should wear short sleeves.>> No booking is needed.
  q: |
    I'm 40. What would a flu jab cost me?
  a: |
    <<u:At your age it would be £16.||c:The notice only says it's free for over-65s, and I couldn't find the price for anyone younger.>>
- sources:
  - |
    Negotiating a raise: gather your results from the past year and ask for a meeting. Name a specific figure. <<Find out what others in your line of work earn.||Say your pitch aloud a few times at home.>>
  q: |
    How do I ask for more pay?
  a: |
    <<u:Research market salaries||u:Rehearse what you'll say>>, pull together what you've achieved over the last twelve months, then book time to talk and ask for an exact amount.
- sources:
  - |
    Tumble wooden blocks: 60 beech pieces in a cotton sack, for ages two and up. <<The paint is harmless if chewed.||Every corner is sanded to a curve.>> €32. A 100-piece set is €49.
  q: |
    Are the Tumble blocks OK for my three-year-old?
  a: |
    Yes, they're meant for children from two, and for €32 you get sixty beech blocks with <<u:a non-toxic finish||u:rounded edges>> plus a cotton bag.
- sources:
  - |
    {"name": "Second Spin Records", "city": "Leith", "sells": ["vinyl", "cassettes"], "review": "Deep jazz section. <<The owner could tell me who played on every track.||There's a turntable where you can try before you buy.>>"}
  a: |
    Second Spin Records sells vinyl and tapes in Leith, and a shopper singles out its extensive jazz selection and its <<u:knowledgeable proprietor||u:listening station>>.
- sources:
  - |
    Queen Adelheid II ruled Morvania from 1604 to 1641. She founded the navy and moved the capital to Brel. <<Painters and poets lived at her expense.||She let people of every faith worship as they pleased.>>
  q: |
    What did Adelheid II do?
  a: |
    During her 37 years on Morvania's throne she created a navy, made Brel the capital and <<u:was a patron of the arts||u:practised religious tolerance>>.
- sources:
  - |
    Film-maker Anouk Desrosne won best director at the Lisse festival for Winter Bees, shot in 19 days. <<It reaches cinemas on 7 November.||It stars her own two brothers.>> It is her second feature.
  a: |
    Winter Bees earned Anouk Desrosne the directing prize. <<u:The film opens in cinemas on 7 November.||c:A release date doesn't appear anywhere in the piece.>>
- sources:
  - |
    Compost needs equal parts green waste and dry brown material. Turn the heap every fortnight. <<Meat scraps bring rats, so leave them out.||Chop things small and they rot sooner.>> It is ready in about six months.
  q: |
    How do I make compost?
  a: |
    Mix greens and browns half and half, <<u:skipping meat so as not to attract pests||u:shredding them to speed things up>>, turn the pile every two weeks, and expect results in half a year or so.
- sources:
  - |
    Parental controls on the Orbit console let you set daily play limits and block games by age rating. <<Nothing can be bought without your say-so.||Strangers can be stopped from sending messages.>> Set them up under Family.
  q: |
    What can I control on my kid's console?
  a: |
    From the Family menu you can cap how long they play each day, <<u:require approval for purchases||u:restrict who contacts them>> and filter out games rated above their age.
- sources:
  - |
    {"name": "Nail Nook", "city": "Tampa", "services": ["manicure", "pedicure"], "review": {"stars": 2, "text": "Waited 40 minutes despite booking. <<The polish was flaking by the next day.||The receptionist rolled her eyes at me.>>"}}
  q: |
    Why did Nail Nook get a bad review?
  a: |
    The customer gave the Tampa salon two stars after a forty-minute wait for a booked appointment and an experience marred by <<u:a finish that didn't last||u:rude service>>.
- sources:
  - |
    Hundreds marched in Tarvik on Sunday against a planned lithium mine. <<Farmers led the way on tractors.||Police said there was no trouble at all.>> The company says the mine would employ 600. A ruling is due in May.
  a: |
    Hundreds of people joined a <<u:farmer-led||u:peaceful>> protest in Tarvik over a proposed lithium mine, which its developer says would bring 600 jobs, ahead of a decision in May.
- sources:
  - |
    Dunlin rain shell: three-layer fabric, taped seams, a helmet-sized hood. Weight 310 g. <<Put it in the machine at 30°C to clean it.||Stuff it into its own pocket to carry it.>> Sizes XS to XXL.
  q: |
    Can I machine-wash the Dunlin jacket?
  a: |
    <<u:You can, on a 30-degree cycle.||c:Apologies, but no care instructions were included in what I can see.>>
- sources:
  - |
    Before a long drive, plan your route and stop every two hours. <<Look at the oil and screenwash the night before.||Save the maps to your phone in case the signal drops.>> Avoid driving between midnight and 6 am.
  q: |
    How should I prepare for a road trip?
  a: |
    Work out your route, <<u:check the car's fluids||u:download offline navigation>>, build in a break every couple of hours and try to stay off the road in the small hours.
- sources:
  - |
    The Solace weighted blanket comes in 5, 7 and 9 kg. It is filled with glass beads in stitched pockets. <<Buyers tell us they feel less on edge under it.||The pockets stop the beads from bunching at one end.>> From $99.
  a: |
    Starting at $99, the Solace blanket is offered in three weights and uses pockets of glass beads, a design said to <<u:ease anxiety||u:spread the weight evenly>>.
- sources:
  - |
    Kiruva National Park covers 2,100 km² of savanna. It shelters lions, elephants, giraffes, zebras, buffalo, hyenas, warthogs, <<the fastest cat on earth||the tallest bird on earth>>, hippos and baboons. It was gazetted in 1968.
  q: |
    What animals might I see in Kiruva?
  a: |
    On the park's savanna you could come across elephants, lions, <<u:cheetahs||u:ostriches>>, hippos, giraffes, buffalo, zebras, baboons, warthogs and hyenas.
- sources:
  - |
    Jury service usually lasts ten working days. Report to Court 2 at 9:15 with your summons. <<We pay back your bus or train fares.||Bring a book, as there is much sitting about.>> Phones must be off in court.
  q: |
    What should I expect from jury duty?
  a: |
    Turn up at Court 2 with your summons at 9:15, and expect about two working weeks of service, with <<u:public transport costs reimbursed||u:a fair amount of waiting>>.
- sources:
  - |
    The Pendle Tower is a 48-storey office block in Carrick, finished in 2009. <<It rises 203 metres above the street.||It took 203 weeks to put up.>> A public garden occupies the top floor.
  a: |
    Pendle Tower has 48 floors and a garden at the top. <<u:It stands 203 metres tall.||c:Its height in metres isn't something I could find here.>>
