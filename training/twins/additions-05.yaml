- sources:
  - |
    passage 1: Pat chicken thighs dry and roast at 220°C for 35 minutes. <<Dry skin is what gives you crackle.||Dry skin is what lets the spices cling.>>
    passage 2: The meat is done at 74°C in the thickest part.
  q: |
    How do I roast chicken thighs?
  a: |
    Blot them first <<u:so they crisp up||u:so the seasoning sticks>>, then give them 35 minutes at 220°C, until a thermometer in the thickest bit reads 74°C.
- sources:
  - |
    Pausing your Greenbox deliveries: choose Skip in the calendar by Tuesday midnight. You can skip up to eight weeks in a row, with nothing to pay. <<We nudge you by text before boxes restart.||Your loyalty points stay where they are.>>
  q: |
    Can I pause my veg box while I'm away?
  a: |
    Yes, hit **Skip** by midnight on Tuesday to take as many as eight weeks off for free, and <<u:you'll get a reminder before it resumes||u:you won't lose your rewards>>.
- sources:
  - |
    {"name": "Ember & Rye", "type": "Steakhouse", "city": "Omaha", "price": "$$$", "review": "Perfect ribeye. <<Candles, low lights, ideal for our anniversary.||Over 200 bourbons line the wall behind the bar.>> Sides cost extra."}
  q: |
    Describe Ember & Rye in a sentence.
  a: |
    Ember & Rye is a pricey Omaha steakhouse with <<u:a romantic atmosphere||u:a huge whiskey selection>>, where one guest loved the ribeye but noted that side dishes are charged separately.
- sources:
  - |
    Hackers stole the names and addresses of 310,000 Lunara Hotels guests, the chain said on Tuesday. <<No card numbers were taken.||Detectives have been called in.>> Those affected are being contacted by email.
  a: |
    Lunara Hotels is emailing 310,000 guests whose names and addresses were taken in a cyberattack, and says <<u:payment details are safe||u:the police are involved>>.
- sources:
  - |
    Wedding hire at Ashcombe Barn is £4,200 for the day, with tables, chairs and lighting. <<The barn seats 140 for dinner.||The barn dates from the 1740s.>> Music must end at 11:30 pm.
  q: |
    How many guests can Ashcombe Barn hold?
  a: |
    <<u:There's room for 140 people at a sit-down meal.||c:I wasn't given the venue's capacity, so that's one I can't answer.>>
- sources:
  - |
    The writer Oswin Tarrant worked as a clerk, sailor, waiter, miner, proofreader, postman, <<driver of a London cab||keeper of an offshore beacon>> and fruit picker before his first novel appeared in 1952, when he was 47.
  q: |
    What did Tarrant do before he was a novelist?
  a: |
    Before making his debut at 47, he earned a living as a miner, sailor, <<u:taxi driver||u:lighthouse keeper>>, postman, waiter, clerk, fruit picker and proofreader.
- sources:
  - |
    Fixing a bike puncture: lever off the tyre, find the hole, roughen it and press on a patch. <<Feel round the inside of the tyre for thorns.||Dunk the tube in a bucket and watch for bubbles.>> Refit and inflate.
  q: |
    How do I mend a flat on my bike?
  a: |
    Take the tyre off, <<u:check it for anything sharp||u:put the tube under water>>, locate the leak, scuff and patch it, then put everything back and pump it up.
- sources:
  - |
    The Meridian 40 watch has a steel case, sapphire glass and a self-winding movement. <<The hands glow after dark.||The back is clear, so you can watch the gears.>> It is rated to 100 m and costs €620.
  q: |
    What's the Meridian 40 like?
  a: |
    It's a €620 automatic in steel, with sapphire glass, <<u:luminous hands||u:a see-through caseback>> and water resistance down to a hundred metres.
- sources:
  - |
    The Battle of Orm Ford was fought in 1263 between the Duke of Hale and a larger royal army. The duke won. <<Thick mist hid his approach.||He had paid 2,000 foreign archers to join him.>> The king fled abroad.
  a: |
    Though outnumbered, the Duke of Hale, aided by <<u:fog||u:mercenaries>>, defeated the royal forces at Orm Ford in 1263 and drove the king out of the country.
- sources:
  - |
    Power was cut to 22,000 homes in Westmere on Monday evening and restored by midnight. <<A digger had sliced through a cable.||A hospital had to run on generators.>> The grid company apologised.
  a: |
    About 22,000 Westmere homes lost electricity on Monday. <<u:The outage was caused by an excavator cutting a cable.||c:The article offers no explanation for the outage.>>
- sources:
  - |
    Beating jet lag: shift your bedtime by an hour a day before you fly, and get outdoors on arrival. <<Say no to the wine on the plane.||Keep your water bottle full on the plane.>> Nap for 20 minutes at most.
  q: |
    How can I avoid jet lag?
  a: |
    Adjust your sleep gradually before the trip, <<u:pass on the in-flight wine||u:stay hydrated in the air>>, head outside once you land and keep any naps to twenty minutes.
- sources:
  - |
    Pay your water bill by direct debit, on our website, or <<with notes and coins at a post office||by mailing us a cheque>>. Payment is due 21 days after the bill date. A £10 fee applies after that.
  q: |
    What are my options for paying the water bill?
  a: |
    You can pay online, <<u:in cash||u:through the mail>> or by direct debit, and you have three weeks from the date of the bill before a £10 late charge kicks in.
- sources:
  - |
    {"name": "Little Acorns Nursery", "ages": "1-4", "hours": "07:30-18:00", "review": "Our daughter adores it. <<The children are in the garden for hours, rain or shine.||Lunch is made from scratch in their own kitchen.>> Long waiting list."}
  q: |
    What's Little Acorns like?
  a: |
    It looks after one- to four-year-olds from 7:30 to 6, and a happy parent mentions <<u:lots of outdoor play||u:freshly cooked meals>> while warning that places take a long time to come up.
- sources:
  - |
    Castlebay United sacked manager Ferran Quist on Sunday after six straight defeats. <<Supporters had been chanting for him to go.||He had lifted the cup with them only last May.>> His assistant takes charge for now.
  q: |
    Why is Castlebay in the news?
  a: |
    The club has dismissed Ferran Quist, <<u:who had lost the fans' backing||u:a recent trophy winner>>, following a run of six losses, and put his number two in temporary charge.
- sources:
  - |
    passage 1: To tune a ukulele, clip a tuner to the headstock and pluck each string in turn. <<From the top, the notes are G, C, E and A.||Always come up to the note from below.>>
    passage 2: New strings drift for a week.
  q: |
    What notes should my ukulele strings be?
  a: |
    <<u:Tune them to G, C, E and A, starting with the top string.||c:The passages explain how to use a tuner but never list the notes.>>
- sources:
  - |
    The silverbark is a tree of the Andean foothills that reaches 30 m and lives for 400 years. <<Violin makers prize its timber.||Healers brew its leaves against fever.>> Logging has halved its range since 1950.
  a: |
    The silverbark, a long-lived Andean tree <<u:valued for musical instruments||u:used in traditional medicine>>, grows to thirty metres and has lost half its range to logging since 1950.
- sources:
  - |
    Pulse Band 3 tracks steps, distance, calories, heart rate, sleep, stress, swimming laps, <<how much oxygen is in your blood||how warm your skin is>> and floors climbed. The battery lasts nine days. ₹3,499.
  q: |
    What does the Pulse Band measure?
  a: |
    It monitors your heart rate, <<u:SpO2||u:skin temperature>>, sleep, stress, steps, distance, stairs, calories and pool lengths, and runs for nine days on a charge.
- sources:
  - |
    Prune roses in late winter. Remove dead wood and cut just above an outward bud. <<Slope the cut so rain runs off.||Wipe the blades with spirit between bushes.>> Aim for an open, goblet shape.
  q: |
    How do I prune my roses?
  a: |
    Towards the end of winter, take out dead stems and snip above buds that face outwards, <<u:working at an angle||u:disinfecting your tools as you go>>, until the bush has an open centre.
- sources:
  - |
    A 19-year-old from Dunmarrow has become the youngest person to row the Celtic Sea alone. Isaude Kerrigan took six days. <<Her boat flipped over twice.||Her effort brought in £40,000 for a hospice.>>
  a: |
    Isaude Kerrigan, 19, <<u:survived two capsizes||u:raised money for charity>> on a six-day crossing that made her the youngest solo rower of the Celtic Sea.
- sources:
  - |
    Harbor Savings offers a 12-month certificate at 4.1%. Interest is paid at maturity. <<You need $500 to open one.||You can open one in the app.>> Early withdrawal costs 90 days' interest.
  q: |
    What's the rate on the certificate, and is there a minimum deposit?
  a: |
    It earns 4.1% over twelve months. <<u:The minimum to get started is $500.||c:I have no details about a minimum deposit.>>
- sources:
  - |
    Giving a talk: open with a story, put one idea on each slide and finish on time. <<Look individual listeners in the face.||Go slower than feels natural.>> Leave five minutes for questions.
  q: |
    How can I give a better presentation?
  a: |
    Begin with an anecdote, limit every slide to a single point, <<u:make eye contact||u:ease off your pace>>, and wrap up punctually with five minutes spare for questions.
- sources:
  - |
    Trade in your old phone at Voltline: answer four questions for a quote, then post it in our free envelope. <<We erase everything on it.||Our offer holds for three weeks.>> Payment follows two days after inspection.
  q: |
    How does the trade-in work?
  a: |
    You get a quote by answering a few questions and mail the phone for free, and Voltline <<u:wipes your data||u:locks the price for 21 days>> and pays you two days after checking it.
- sources:
  - |
    {"name": "Gelateria Nuvola", "city": "Bath", "flavours": 24, "seating": false, "review": "The pistachio is unreal. <<They let me taste five before choosing.||They churn it all in the back each morning.>>"}
  a: |
    Gelateria Nuvola in Bath has 24 flavours and nowhere to sit, and a fan of its pistachio adds that <<u:you can sample before you order||u:the gelato is made on site>>.
- sources:
  - |
    The Corran Canal, opened in 1794, runs 58 km from Bexley Wharf to the sea through 31 locks. It was built to carry coal. <<Trains took away its trade in the 1850s.||Holiday boats now fill it every summer.>>
  q: |
    What's the story of the Corran Canal?
  a: |
    The 58 km waterway and its 31 locks opened in 1794 to move coal, and it <<u:later lost out to the railways||u:is busy with leisure craft today>>.
- sources:
  - |
    {"name": "Marlowe Street Garage", "type": "Car park", "spaces": 260, "hourly_gbp": 2.4, <<"max_height_m": 2.1||"km_to_station": 2.1>>, "review": "Well lit but tight corners."}
  a: |
    The car park has 260 spaces at £2.40 an hour. <<u:Vehicles can be no taller than 2.1 metres.||c:No height restriction is recorded in the listing.>>
- sources:
  - |
    The Loam planter waters itself from a two-litre reservoir, enough for three weeks. <<We mould it from old fishing nets.||A little float shows when it's running dry.>> It is 30 cm wide and costs $35.
  q: |
    What's good about the Loam planter?
  a: |
    This $35 self-watering pot, <<u:made of recycled material||u:fitted with a level indicator>>, holds enough in its two-litre tank to look after a plant for three weeks.
- sources:
  - |
    Introducing a new cat: keep it in one room for a week and swap bedding with your resident cat. Then allow short meetings. <<Give each its own toilet tray.||Hand out snacks whenever they stay calm.>>
  q: |
    How do I introduce a second cat?
  a: |
    Confine the newcomer for the first week, trade their blankets, move on to brief encounters, and <<u:provide separate litter boxes||u:reward relaxed behaviour>>.
- sources:
  - |
    Home insurance from Pinnock covers fire, storm, flood, theft, vandalism, burst pipes, falling trees, <<the ground sinking beneath the house||a car crashing into the house>> and lightning. Wear and tear is excluded. The excess is £250.
  q: |
    What does the policy protect me against?
  a: |
    Subject to a £250 excess, you're insured for theft, vandalism, fire, lightning, storms, floods, <<u:subsidence||u:vehicle impact>>, fallen trees and burst pipes, but not for ordinary wear.
- sources:
  - |
    The space agency's Tern probe entered orbit around Venus on Friday after a 15-month trip. It will map the surface for three years. <<Engineers hope to learn whether any volcanoes still erupt.||Engineers in the control room hugged and wept.>>
  a: |
    After fifteen months in transit, the Tern probe reached Venus on Friday to begin three years of mapping, <<u:with hopes of spotting volcanic activity||u:to emotional scenes at mission control>>.
- sources:
  - |
    The Quillon API returns JSON and needs a key in the Authorization header. Keys are made in the dashboard. <<Each key may make 600 calls a minute.||Each key may be given a label of 60 letters.>> Version 1 is retired.
  q: |
    What's the rate limit on the API?
  a: |
    <<u:You're allowed 600 requests per minute for each key.||c:Rate limits aren't covered in the documentation I retrieved.>>
- sources:
  - |
    Selling a sofa online: photograph it in daylight and list its measurements. <<Own up to every stain and scuff.||See what similar ones went for before naming a figure.>> Ask the buyer to collect.
  q: |
    How do I sell my couch online?
  a: |
    Take pictures in natural light, include the dimensions, <<u:be honest about flaws||u:price it against comparable sales>>, and have whoever buys it come and pick it up.
- sources:
  - |
    {"name": "Cedar Vet Hospital", "city": "Spokane", "emergency": "24/7", "review": "They saved our beagle at 3 am. <<The vet rang next day to ask how he was.||They let us spread the bill over six months.>>"}
  q: |
    Tell me about Cedar Vet Hospital.
  a: |
    It's a Spokane animal hospital with round-the-clock emergency care, and one owner credits it with saving their dog overnight and <<u:making a follow-up call||u:offering a payment plan>>.
- sources:
  - |
    Brevik blue is a cow's-milk cheese made on the island of Sool since the 1700s. It is aged for five months. <<The wheels ripen in hollows in the sea cliffs.||By law no cheese made elsewhere may use the name.>>
  a: |
    Brevik blue is a <<u:cave-matured||u:legally protected>> cheese from Sool, produced from cow's milk since the eighteenth century and left to age for five months.
- sources:
  - |
    Requesting your transcript: order it in the student portal for $8. Electronic copies go out in one day. <<Unpaid fines must be cleared first.||We can send it straight to an employer.>> Paper copies take a week.
  q: |
    How do I get a copy of my transcript?
  a: |
    Order it through the portal for $8, <<u:after settling any outstanding fines||u:having it delivered to a company if you wish>>, and allow a day for a digital version or a week for a printed one.
- sources:
  - |
    A painting bought for €30 at a flea market in Lille has been identified as a work by Corneille Vasse. <<Experts put its worth at €400,000.||Experts found his initials under the frame.>> The buyer wishes to stay anonymous.
  a: |
    A €30 flea-market find has turned out to be a genuine Vasse. <<u:It's now valued at €400,000.||c:There's no word on what it is actually worth.>>
- sources:
  - |
    The supermarket chain Fairmead will remove self-checkouts from 60 shops by autumn. <<Too many goods were leaving unpaid for, it said.||Shoppers missed talking to a person, it said.>> It will hire 400 cashiers.
  q: |
    What is Fairmead changing?
  a: |
    Fairmead is taking the self-service tills out of sixty stores by autumn <<u:because of theft||u:because customers prefer human contact>> and recruiting 400 checkout staff.
- sources:
  - |
    Stride Lite running shoes weigh 210 g and have an 8 mm drop and a knitted upper. <<Strips on the heel shine in headlights.||The sole holds firm on wet pavement.>> A$170, in regular and wide.
  q: |
    Can you sum up the Stride Lite?
  a: |
    It's a 210-gram knit running shoe with an 8 mm drop and <<u:reflective details||u:good grip in the rain>>, sold in two widths for A$170.
- sources:
  - |
    Stopping condensation: open windows for ten minutes each morning and run the fan when showering. <<Put lids on your saucepans.||Hang wet washing outside.>> Wipe sills daily to prevent mould.
  q: |
    My windows are always wet. What helps?
  a: |
    Air the place briefly every morning, <<u:cover pots while cooking||u:dry laundry outdoors>>, use the extractor when you shower and dry off the sills each day so mould can't start.
- sources:
  - |
    The Saturday market at Pevrel Cross has 45 stalls selling bread, cheese, eggs, honey, fish, cider, vegetables, <<bunches of tulips and dahlias||old novels and atlases>>, soap and pottery. It runs from 8 to 1.
  q: |
    What can I buy at the market?
  a: |
    Between 8 and 1 on Saturdays, the stalls offer vegetables, fish, eggs, cheese, bread, honey, cider, pottery, soap and <<u:cut flowers||u:second-hand books>>.
- sources:
  - |
    Tenants should report repairs through the Lettwise portal. Urgent jobs are attended within 24 hours, others in ten days. <<If you lose your keys, a new set is £45.||If you smell gas, open the windows and leave.>>
  q: |
    What do you charge for replacement keys?
  a: |
    <<u:A replacement set will cost you £45.||c:I checked the tenant guide, and key charges don't come up in it.>>
- sources:
  - |
    Column: I gave up my car a year ago and now cycle everywhere. I have saved about $5,000. <<My trousers are two sizes smaller, too.||I finally know my neighbours by name, too.>> Winter was the hard part.
  a: |
    The columnist says a year of cycling instead of driving was toughest in winter but led to <<u:a slimmer waist||u:closer local ties>> and savings of roughly $5,000.
- sources:
  - |
    Printer offline? Turn it off and on, and confirm it's on the same Wi-Fi as your computer. <<Delete any jobs stuck waiting.||Fetch the newest software for it from our site.>> If that fails, connect by USB.
  q: |
    Why won't my printer print?
  a: |
    Try restarting it, making sure it shares a network with your computer and <<u:clearing the queue||u:updating the driver>>, and fall back on a USB cable if none of that works.
- sources:
  - |
    {"name": "Puzzlebox Rooms", "type": "Escape room", "city": "Tallinn", "players": "2-6", "review": "The submarine room is brilliant. <<Our host dropped clues just when we needed them.||We got out with only nine seconds to spare.>>"}
  q: |
    What did the reviewer make of Puzzlebox?
  a: |
    They loved the submarine game at this Tallinn escape room, which takes two to six players, and described <<u:well-timed hints||u:a last-moment finish>>.
- sources:
  - |
    The health ministry will offer free eye tests to all children under 12 from September. <<Tests will be done in classrooms and school halls.||Any child who needs spectacles will get a pair for nothing.>> The scheme costs 90 million kronor a year.
  a: |
    From September, under-12s will be entitled to free sight checks <<u:at school||u:and glasses>> under a health ministry programme costing 90 million kronor annually.
- sources:
  - |
    The pygmy cloud gecko lives only on Mount Iraya and is 4 cm long. It hunts ants at night. <<A female lays a single egg at a time.||A startled one sheds its tail at once.>> It was described in 2011.
  a: |
    This 4 cm gecko is found on just one mountain. <<u:Each clutch consists of only one egg.||c:The text has nothing to say about how it reproduces.>>
- sources:
  - |
    Ironing a shirt: do the collar first, then cuffs, sleeves and body. <<It goes best while the cloth is still a little wet.||Look at the tag to see how hot to go.>> Hang it up straight away.
  q: |
    What's the right way to iron a shirt?
  a: |
    <<u:With the shirt slightly damp||u:After checking the care label>>, work from the collar to the cuffs, the sleeves and finally the body, then put it on a hanger immediately.
- sources:
  - |
    Lingofox teaches 14 languages in ten-minute lessons for €7 a month. <<Lessons can be saved for when you have no signal.||It listens to you speak and corrects your accent.>> The first week is free.
  q: |
    What does Lingofox offer?
  a: |
    After a free week, €7 a month buys you bite-sized lessons in fourteen languages, complete with <<u:an offline mode||u:pronunciation feedback>>.
- sources:
  - |
    Nadezhda Korvin (born 1979) is a chess grandmaster who won the national title five times. She retired in 2016. <<Her grandfather showed her the moves when she was four.||She was known for throwing pieces at the enemy king.>>
  q: |
    Who is Nadezhda Korvin?
  a: |
    She is a grandmaster and five-time national champion who <<u:learned the game from a relative||u:had an attacking style>> and stepped away from chess in 2016.
- sources:
  - |
    Giving blood takes about an hour. Eat a meal beforehand and bring ID. Afterwards, rest for 15 minutes <<with a biscuit and a cup of tea||and lift nothing heavy until tomorrow>>. You can give again in 12 weeks.
  q: |
    What should I know before donating blood?
  a: |
    Set aside an hour, eat first and take some ID, then plan on a short rest <<u:with refreshments||u:and no strenuous lifting that day>> when you've finished.
- sources:
  - |
    Cobalt Air's Basic fare includes one cabin bag <<of up to 8 kg||with a name tag>> and a seat assigned at check-in. Hold luggage is €35 per flight. Changes are not permitted.
  q: |
    How heavy can my carry-on be on the Basic fare?
  a: |
    <<u:Your cabin bag can weigh 8 kg at most.||c:One cabin bag is included, but a weight allowance is nowhere to be found in the fare details.>>
