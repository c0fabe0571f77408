- sources:
  - |
    passage 1: Caramelise onions over a low flame for 45 minutes, stirring now and then. <<If they catch, loosen them with a spoonful of water.||A wide, heavy pan works best.>>
    passage 2: Four large onions cook down to about one cup.
  q: |
    How do I caramelise onions?
  a: |
    Cook them gently for around three-quarters of an hour with an occasional stir, <<u:adding a splash of liquid if they stick||u:ideally in a broad, thick-bottomed skillet>>, and expect four big onions to shrink to roughly a cupful.
- sources:
  - |
    Roaming: Telvia's Europe Pass costs £2 a day and lets you use your UK allowance in 40 countries. It switches on when you first use data abroad. <<We warn you when four-fifths of your data is gone.||Days when you don't touch your phone cost nothing.>>
  q: |
    How does roaming work in Europe?
  a: |
    The Europe Pass starts automatically the first time you go online overseas and lets you use your normal allowance across forty countries for £2 a day, with <<u:an alert as you near your limit||u:no charge for unused days>>.
- sources:
  - |
    {"name": "The Velvet Cue", "type": "Pool hall", "city": "Memphis", "tables": 16, "review": "Level tables and straight cues. <<Beers are half price from four till seven.||My clothes reeked of cigarettes afterwards.>> Open until 2."}
  a: |
    The Velvet Cue is a sixteen-table pool hall in Memphis that stays open until two, and a patron who found the equipment in good condition also commented on <<u:the happy hour||u:the smoky air>>.
- sources:
  - |
    Norvale University will stop requiring entrance exams from 2027, its senate decided. <<It hopes to draw more students from poor homes.||It found that scores said little about later grades.>> Applicants will submit a portfolio instead.
  q: |
    What's changing at Norvale?
  a: |
    From 2027, people applying to Norvale University will hand in a portfolio rather than sit an entrance test, a change made <<u:with a view to widening access||u:in light of the test's weak predictive value>>.
- sources:
  - |
    Atlas Self Storage has units from 2 to 20 m², with CCTV and individual alarms. <<You can get to your unit at any hour, day or night.||You can borrow our trolleys to move things, free of charge.>> Rent is paid monthly.
  q: |
    Can I get into my storage unit at midnight?
  a: |
    <<u:Yes, access is available around the clock.||c:Access hours aren't described here, so I don't know.>>
- sources:
  - |
    The Nerrin people of the upper Sala traditionally grew millet, sorghum, yams, beans, okra, gourds, <<groundnuts||leaf for their pipes>>, sesame and cotton, and kept goats. Fields were left fallow every fourth year.
  q: |
    What did the Nerrin farm?
  a: |
    Besides raising goats, the Nerrin cultivated sorghum, millet, beans, yams, gourds, okra, cotton, <<u:peanuts||u:tobacco>> and sesame, and they gave their land a rest one year in every four.
- sources:
  - |
    Removing a tick: grip it close to the skin with fine tweezers and pull straight up. Wash the bite. <<Write down the day it happened.||Seal the creature in a bag to show a doctor.>> Seek care if a rash appears.
  q: |
    How do I take out a tick?
  a: |
    Take hold of it with pointed tweezers as near your skin as you can, draw it straight out, clean the area, <<u:make a note of the date||u:keep the tick>> and see someone if you develop a rash.
- sources:
  - |
    Inkling e-reader: 7-inch glare-free screen, 32 GB, six weeks per charge. <<The light turns amber in the evening to spare your eyes.||Drop it in the bath and it carries on working.>> $149, cover not included.
  q: |
    Give me the highlights of the Inkling.
  a: |
    The Inkling is a $149 e-reader with a seven-inch display that doesn't reflect, <<u:a warm night-time glow||u:a waterproof body>>, 32 GB of storage and a battery that can go a month and a half between charges.
- sources:
  - |
    The Vessel is a 1961 film by Lucan Moraes about a ferryman and his daughter. <<Hardly anyone bought a ticket when it came out.||None of its cast had ever acted before.>> Critics now rank it among Brazil's best.
  a: |
    Lucan Moraes's 1961 film The Vessel, which tells the story of a ferryman and his daughter and <<u:was a box-office flop||u:used first-time performers>>, is today regarded by critics as one of the finest from Brazil.
- sources:
  - |
    A man was rescued from a cave near Kilbrannon on Sunday after 30 hours underground. <<He is Dermot Falk, a geology lecturer.||He thanked rescuers from his stretcher.>> Sixty volunteers took part.
  q: |
    Who was the man in the cave?
  a: |
    <<u:He was Dermot Falk, who lectures in geology.||c:The report doesn't identify him, so I can't give you a name.>>
- sources:
  - |
    Viewing a flat: run the taps, open the windows and look for damp behind furniture. <<Go back after dark to hear what the street is like.||See how many bars your mobile shows in each room.>> Ask what the bills come to.
  q: |
    What should I check when I view an apartment?
  a: |
    It's worth testing the taps and windows, peering behind the furniture for signs of damp, <<u:making a second visit at night||u:checking phone reception>> and finding out how much the utilities are likely to cost you.
- sources:
  - |
    Warranty claims for Borealis fridges: register the serial number online and describe the fault. A technician calls within three days. <<You pay for neither parts nor the visit.||We pay up to €100 for any food that went off.>>
  q: |
    My fridge has died. How does the warranty work?
  a: |
    After you enter the serial number on the website and explain what's gone wrong, you'll hear from a technician within three days, and <<u:the repair is free||u:you can be compensated for spoiled groceries>>.
- sources:
  - |
    {"name": "Willow Day Spa", "city": "Asheville", "services": ["massage", "facial"], "review": {"stars": 3, "text": "Great massage and a peaceful lounge. <<They kept pushing me to buy creams at the desk.||My hour was over after fifty minutes.>>"}}
  q: |
    Summarise the feedback on Willow Day Spa.
  a: |
    A three-star review of this Asheville spa, which offers massages and facials, speaks well of the treatment and the calm lounge but takes issue with <<u:the hard sell||u:a session that was cut short>>.
- sources:
  - |
    Tolmin Airport handled a record 9.2 million passengers last year, up 14%. <<Cheap carriers added 20 routes, which drove the rise.||People living under the flight path complained more than ever.>> A second terminal opens in 2027.
  a: |
    Passenger numbers at Tolmin Airport grew 14% to an all-time high of 9.2 million last year, <<u:thanks to budget airlines||u:amid rising local objections>>, and another terminal is due to open in 2027.
- sources:
  - |
    Homemade play dough: mix two cups of flour, one of salt, a spoon of oil and a cup of hot water. Knead until smooth. <<In a sealed tub it lasts two months.||With food dye it turns any colour.>>
  a: |
    The dough is made from flour, salt, oil and hot water. <<u:It keeps for a couple of months if stored airtight.||c:The instructions say nothing on shelf life.>>
- sources:
  - |
    Lorimer's syndrome is a rare inherited disorder of the joints, first described in 1932. It usually appears in the teens. <<Three in four patients are male.||Doctors often take it for arthritis at first.>> There is no cure.
  q: |
    What is Lorimer's syndrome?
  a: |
    Lorimer's syndrome is an uncommon and incurable joint condition that runs in families, <<u:mostly affects boys and men||u:is frequently misdiagnosed>> and tends to show itself during adolescence.
- sources:
  - |
    Taskora connects to email, calendars, cloud drives, chat apps, code repositories, time trackers, <<the software that keeps your books||the tools you use for face-to-face calls online>>, help desks and CRMs. All integrations need the Pro plan.
  q: |
    What does Taskora integrate with?
  a: |
    As long as you're on Pro, you can link Taskora to your calendar, email, chat, cloud storage, CRM, help desk, <<u:accounting||u:video conferencing>>, time-tracking and source-control tools.
- sources:
  - |
    Cleaning gutters: scoop out leaves by hand, then flush with a hose towards the downpipe. Do it every autumn. <<Overflowing water can undermine the base of the house.||Mosquitoes breed in the puddles that blockages leave.>>
  q: |
    How do I clear my gutters?
  a: |
    Each autumn, lift the leaves out by hand and rinse what's left along to the downpipe with a hose, a chore that helps <<u:protect your foundations||u:keep biting insects down>>.
- sources:
  - |
    The Ansel Gallery has returned 14 bronze figures to Nigeria. They had been in its collection since 1902. <<Soldiers had seized them from a palace.||Negotiations over them had dragged on for nine years.>> They will be shown in Lagos from May.
  q: |
    What did the gallery do?
  a: |
    <<u:Giving up items taken as war loot||u:After nearly a decade of talks>>, the Ansel Gallery has sent fourteen bronzes that it had held since 1902 back to Nigeria, where they go on display in Lagos in May.
- sources:
  - |
    {"name": "Rook & Pawn", "type": "Board game cafe", "city": "Ottawa", "games": 700, "cover_cad": 6, <<"parking": "free lot behind building"||"kitchen": "sandwiches and nachos only">>, "review": "Staff teach you the rules."}
  q: |
    Where can I park at Rook & Pawn?
  a: |
    <<u:There's a lot round the back that won't cost you anything.||c:I've got no parking information for this café, I'm afraid.>>
- sources:
  - |
    Lifting a box safely: stand with feet apart, bend your knees and keep your back straight. <<Hug the load against your belly.||Turn by moving your feet, not your waist.>> Get help for anything over 25 kg.
  q: |
    How do I lift heavy things without hurting myself?
  a: |
    Take a wide stance, lower yourself with your legs rather than your spine, <<u:hold the weight close||u:avoid twisting>>, and ask someone to give you a hand whenever the item weighs more than 25 kilos.
- sources:
  - |
    Sprout baby monitor: 5-inch screen, 300 m range, no Wi-Fi needed. <<It shows how warm the nursery is.||It plays eight gentle tunes for bedtime.>> Add up to three more cameras at £45 each. Price £110.
  a: |
    The £110 Sprout monitor works without an internet connection over distances of up to 300 metres, and it features a five-inch display, <<u:a room thermometer||u:built-in lullabies>> and support for three extra cameras.
- sources:
  - |
    {"name": "Casa Tomillo", "type": "Guesthouse", "town": "Ronda", "rooms": 6, "review": "Charming tiled patio. <<Our host fetched us from the train.||Our host drew us a map of her favourite tapas bars.>> No lift, and steep stairs."}
  q: |
    Is Casa Tomillo a nice place to stay?
  a: |
    One guest found this six-room Ronda guesthouse charming, with a tiled courtyard and a host who <<u:provided a station pick-up||u:shared local dining tips>>, though you would have to manage steep stairs with no elevator.
- sources:
  - |
    The Skerry Light is a granite lighthouse built in 1841 on a reef off Tornay. It is 37 m tall. <<Three ships had been lost on the reef the winter before.||Its last keeper left in 1988, when machines took over.>>
  a: |
    Standing 37 metres high on a reef near Tornay, the Skerry Light is a granite tower that went up in 1841 and <<u:followed a series of wrecks||u:has since been automated>>.
- sources:
  - |
    A new species of orchid has been found in the cloud forest of Panama. Its flowers smell of cinnamon. <<Botanists counted only 40 plants.||Botanists walked for 40 days to reach it.>> It will be named next year.
  a: |
    A cinnamon-scented orchid has been discovered in Panama. <<u:Just forty specimens were counted.||c:We aren't told how many plants were found.>>
- sources:
  - |
    To appeal a parking ticket, use the form on our website within 28 days, quoting the notice number. <<The amount owed is frozen while we look into it.||If we say no, an outside adjudicator can hear your case.>> We answer in writing.
  q: |
    How do I contest a parking fine?
  a: |
    You have four weeks to fill in the online form with the number from your notice, after which you'll get a written reply, and <<u:the fine won't increase in the meantime||u:a rejection can be taken to independent review>>.
- sources:
  - |
    Birdwatching for beginners: go out soon after sunrise with 8x42 binoculars and a field guide. <<Dress in browns and greens.||Learn the songs, since you'll hear more than you see.>> Start at a local pond.
  q: |
    How do I get started with birding?
  a: |
    A nearby pond early in the morning is a good place to begin, so take along some 8x42 binoculars and an identification book, and try to <<u:wear muted colours||u:recognise birds by ear>>.
- sources:
  - |
    Trailmix No. 5 contains almonds, cashews, walnuts, raisins, cranberries, banana chips, coconut, pumpkin seeds, <<morsels of 70% cocoa||cubes of candied root ginger>>, oats and sea salt. A 200 g bag is $6.
  q: |
    What's in Trailmix No. 5?
  a: |
    Each $6 bag is a blend of cashews, almonds, walnuts, oats, pumpkin seeds, coconut, <<u:dark chocolate||u:crystallised ginger>>, cranberries, raisins and banana chips, with some sea salt.
- sources:
  - |
    Toy maker Bramblewick filed for bankruptcy on Monday with debts of $64m. <<Children now prefer tablets to its wooden trains, it said.||Its 30 shops will keep trading through Christmas, it said.>> The firm was founded in 1921.
  a: |
    Bramblewick, a toy company dating back to 1921, has declared bankruptcy owing $64 million, and says that <<u:it has lost ground to screens||u:its stores will stay open over the holidays>>.
- sources:
  - |
    Dosing Clearwell pond treatment: add 10 ml per 500 litres once a week. Switch off UV filters for a day. <<It does no harm to frogs or newts.||It does its best work in warm weather.>> Store upright.
  q: |
    Is Clearwell safe for the frogs in my pond?
  a: |
    <<u:Yes, according to the label it won't hurt them.||c:The label makes no statement about frogs, so I can't confirm that.>>
- sources:
  - |
    Remote work tips: keep fixed hours and set up a desk away from your bed. <<I put on office clothes even though no one sees me.||I go round the block each morning as a pretend commute.>> Shut the laptop at six.
  q: |
    What does the author suggest for working from home?
  a: |
    The author, who personally <<u:dresses for work||u:starts the day with a walk>>, advises sticking to a regular schedule, keeping your workspace separate from where you sleep and logging off at six o'clock.
- sources:
  - |
    Adopting from Hollin Animal Shelter: fill in a questionnaire, meet the dog twice and pay £150. All dogs are vaccinated and <<have had the operation to stop them breeding||carry an ID implant under the skin>>.
  q: |
    What's the process for adopting a dog?
  a: |
    You complete a questionnaire, come in for two meetings and pay a £150 fee, and the dog you take home will already have had its jabs and been <<u:neutered||u:microchipped>>.
- sources:
  - |
    {"name": "Byte Clinic", "type": "Phone repair", "city": "Lagos", "walk_ins": true, "review": "New screen in 40 minutes. <<If it fails within half a year they'll redo it for nothing.||They stuck a protective film on it for nothing.>>"}
  q: |
    Should I take my cracked phone to Byte Clinic?
  a: |
    It could be a good choice, since you don't need to book and a previous customer at the Lagos shop had a screen replaced in forty minutes, with <<u:a six-month guarantee||u:a free screen protector>> thrown in.
- sources:
  - |
    Veridian is a programming language released in 2014 for embedded devices. It compiles to C and has no garbage collector. <<Anyone may read and alter its code without paying.||It began as one student's doctoral project.>>
  a: |
    Veridian, <<u:an open-source language||u:a language with academic origins>> that first appeared in 2014, is aimed at embedded hardware, does without garbage collection and is translated into C when compiled.
- sources:
  - |
    Aurora cruise, seven nights from Bergen, calling at five ports. Meals are included; drinks and excursions are extra. <<Ships leave every Saturday from November to March.||Ships carry a resident astronomer and two lecturers.>> From NOK 14,900.
  a: |
    The week-long cruise starts at NOK 14,900 with meals. <<u:Departures are on Saturdays, November through March.||c:Sailing dates were not among the details I found.>>
- sources:
  - |
    Rail fares in Estmark will rise 4.9% in March, the transport ministry said. <<The extra income will pay for new carriages.||Tickets for pensioners and students are spared.>> A passenger group called the rise unfair.
  q: |
    What's happening to train fares?
  a: |
    Train tickets in Estmark are set to cost 4.9% more from March, <<u:to fund rolling stock||u:with some concessions exempt>>, a decision that a group representing travellers has condemned as unjust.
- sources:
  - |
    Caring for a wooden chopping board: wash it by hand, dry it upright and rub in mineral oil monthly. <<Left to soak, it will bend and split.||Half a lemon and some salt get rid of onion smells.>>
  q: |
    How do I look after a wooden cutting board?
  a: |
    Hand-wash the board, stand it on its edge to dry and treat it with mineral oil once a month, and keep in mind that <<u:sitting in water warps it||u:citrus can deodorise it>>.
- sources:
  - |
    The Orchard standing desk moves from 62 to 127 cm on two motors and lifts 100 kg. <<It remembers your four favourite heights.||It halts if it meets something on the way down.>> Bamboo top. €499.
  q: |
    What do I get with the Orchard desk?
  a: |
    For €499 you get a bamboo-topped, dual-motor desk with <<u:memory presets||u:collision detection>> that can carry a hundred kilos and be set anywhere between 62 and 127 centimetres.
- sources:
  - |
    Emeric Saltash (1750–1811) mapped the coast of Tavoria in three voyages. He was also a botanist, astronomer, linguist, surgeon, poet, <<maker of timepieces||member of the House of Commons>> and watercolourist.
  q: |
    Who was Emeric Saltash?
  a: |
    Saltash charted Tavoria's shoreline over three expeditions and was a man of many other talents too, being a surgeon, astronomer, botanist, <<u:clockmaker||u:politician>>, linguist, painter and poet.
- sources:
  - |
    Visiting hours on Ward 7 are 2 to 8 pm. Clean your hands at the door. Flowers are not allowed. <<No more than two people at a bedside, please.||No phone calls in the corridor after six, please.>>
  q: |
    When can we visit, and how many of us can come?
  a: |
    You can visit between 2 and 8 pm. <<u:Only two of you can be with the patient at once.||c:I found no rule on the number of visitors.>>
- sources:
  - |
    Sewing on a button: double the thread, pass it through the holes six times and knot it at the back. <<Lay a matchstick under the button to leave a gap.||Dab clear nail varnish on the knot to hold it.>>
  q: |
    How do I sew a button back on?
  a: |
    Using doubled thread, stitch through the holes half a dozen times and tie it off on the reverse, and you can also <<u:use a spacer so it isn't too tight||u:secure the end with a bit of polish>>.
- sources:
  - |
    Leaving a review on Stayfinder: you have 14 days after check-out. Rate the stay from one to five and add a comment. <<Hosts can't read yours until they've written theirs.||Hosts may post one answer underneath it.>>
  q: |
    How do reviews work on Stayfinder?
  a: |
    In the two weeks after you leave, you can score your stay out of five and write about it, and the host <<u:won't see it before submitting their own||u:is able to respond to it>>.
- sources:
  - |
    {"name": "Greenleaf Grocer", "city": "Burlington", "hours": "8-20", "review": "Lovely produce and a good deli. <<Bring your own jars and fill them with rice or oats.||Two carts can't pass each other between the shelves.>> Not cheap."}
  a: |
    Greenleaf Grocer in Burlington is open from eight to eight, and a shopper describes it as a fairly expensive store with excellent fruit and vegetables, a decent deli counter and <<u:a refill section||u:narrow aisles>>.
- sources:
  - |
    Three climbers reached the top of Kang Sher on Tuesday, the first ascent of the 7,100 m peak. <<They carried no bottled gas to breathe.||Storms had pinned them in their tent for four days.>> All are back at base camp.
  q: |
    What did the climbers achieve?
  a: |
    The trio became the first people ever to stand on the 7,100-metre summit of Kang Sher, doing so on Tuesday <<u:without supplemental oxygen||u:after a weather delay>>, and have since made it down to base camp.
- sources:
  - |
    The Miravel Dam on the River Oum was completed in 1972 and generates 640 MW. <<Some 12,000 villagers had to leave their homes for it.||Some 12,000 tonnes of steel went into its gates.>> Its reservoir is 70 km long.
  q: |
    How many people were displaced by the dam?
  a: |
    <<u:About 12,000 people were forced to move.||c:Displacement isn't discussed in this excerpt, so I have no number to offer.>>
- sources:
  - |
    In a heatwave, drink often and stay indoors from 11 to 3. Keep blinds down on the sunny side. <<Look in on any old people living nearby.||Choose loose cotton in pale shades.>> Never leave a pet in a car.
  q: |
    How do I stay safe in this heat?
  a: |
    Keep up your fluids, avoid going out in the middle of the day, shade the windows that catch the sun, <<u:check on elderly neighbours||u:wear light clothing>> and don't ever leave an animal in a vehicle.
- sources:
  - |
    Chorus smart speaker: room-filling sound, voice control, pairs in stereo. <<A switch on top cuts power to the microphones.||It listens to your room and tunes itself to suit.>> $129 each or $229 for two.
  a: |
    The voice-controlled Chorus speaker, which comes with <<u:a physical mute button||u:automatic sound calibration>>, sells for $129 on its own or $229 as a pair that you can set up for stereo.
- sources:
  - |
    The Lantern Fair of Ishimo is held each February and lasts three nights. Some 20,000 paper lamps are floated down the river. <<Each one stands for a relative who has died.||The custom is at least 400 years old.>>
  q: |
    What is the Lantern Fair?
  a: |
    It's a three-night festival in Ishimo every February, during which around 20,000 paper lanterns are set adrift on the river <<u:in memory of the dead||u:in a centuries-old tradition>>.
- sources:
  - |
    Registering to vote: apply online with your national ID number at least 12 days before an election. <<The whole thing takes about five minutes.||A card naming your polling place follows by post.>> Re-register if you move.
  q: |
    How do I register to vote?
  a: |
    Submit the online application with your national ID number no later than twelve days ahead of the vote, <<u:which is quick to do||u:then watch the mail for your polling card>>, and do it again whenever you change address.
- sources:
  - |
    {"name": "Marigold Tandoori", "city": "Leicester", "delivery": true, <<"delivery_radius_miles": 4||"hygiene_rating": 4>>, "min_order_gbp": 15, "review": "Naan arrived piping hot."}
  a: |
    Marigold Tandoori delivers orders of £15 or more. <<u:It will come to addresses within four miles.||c:How far it delivers can't be determined from the data.>>
