- sources:
  - |
    passage 1: Lower eggs into boiling water and cook for ten minutes, then move them to iced water. <<The shells slip off with no fuss that way.||The yolks won't get a grey ring that way.>>
    passage 2: Boiled eggs last a week in the fridge.
  q: |
    How do I hard-boil eggs?
  a: |
    Boil them for ten minutes and plunge them into an ice bath <<u:to make peeling easier||u:to keep the centres from discolouring>>, after which they'll keep chilled for up to a week.
- sources:
  - |
    Moving house? Tell Corrib Broadband 14 days ahead through My Account. Take your router with you. <<Your monthly price stays exactly as it is.||Your landline number goes with you too.>> An engineer's visit, if needed, costs €30.
  q: |
    I'm moving next month. What happens to my broadband?
  a: |
    Give two weeks' notice in My Account and bring the router along; <<u:your bill won't go up||u:you'll keep your home phone number>>, but there's a one-off €30 charge if a technician has to come out.
- sources:
  - |
    {"name": "Saffron Dhow", "cuisine": "Omani", "city": "Cardiff", "reservations": true, "review": "The slow-cooked lamb fell off the bone. <<My friend eats nothing from animals and had six dishes to pick from.||They brought crayons and a high chair for our two-year-old.>>"}
  q: |
    Write a blurb about Saffron Dhow.
  a: |
    Saffron Dhow brings Omani cooking to Cardiff, takes bookings and, going by one review, pairs very tender lamb with <<u:a good vegan selection||u:a family-friendly welcome>>.
- sources:
  - |
    A magnitude 5.4 earthquake shook the Arvo region at 4:12 am on Monday. No deaths were reported. <<Some 8,000 homes were left in the dark.||Pupils were told to stay home for the day.>> Aftershocks are likely, seismologists said.
  a: |
    Monday's early-morning quake in Arvo, measured at 5.4, <<u:caused power cuts||u:kept children out of school>> but is not known to have killed anyone, and experts expect further tremors.
- sources:
  - |
    The Wrenfield Museum shows clocks and scientific instruments across three floors. It opens Tuesday to Sunday, 10 to 5. <<A lift serves every level.||A guide leads a tour at noon.>> Entry is £9; children go free.
  q: |
    Is there a lift at the Wrenfield Museum?
  a: |
    <<u:There is, and it goes to all three floors.||c:I'm not able to confirm that, because the visitor information says nothing about a lift.>>
- sources:
  - |
    The Orlan Trio formed in Ghent in 1996 and has released seven albums. Its music draws on jazz, tango, klezmer, flamenco, <<songs once sung by sailors at work||the singing of medieval monks>>, blues, fado and Balkan brass.
  q: |
    What influences the Orlan Trio?
  a: |
    The Ghent group, with seven albums since 1996, blends tango, fado, flamenco, jazz, blues, klezmer, Balkan brass and <<u:sea shanties||u:plainchant>> in its sound.
- sources:
  - |
    Jump-starting: clip the red lead to both positive terminals, then the black lead to the good battery and bare metal on the dead car. Start the donor, then yours. <<Afterwards stay on the road for 30 minutes.||Afterwards ask a garage to test the battery.>>
  q: |
    How do I jump-start my car?
  a: |
    Join the positives with the red cable, run the black one from the working battery to bare metal on your car, start both engines, donor first, and then <<u:go for a half-hour drive||u:get the battery professionally checked>>.
- sources:
  - |
    Somna earbuds play for eight hours, or 30 with the case. Three sizes of tip are supplied. <<Rain and sweat won't harm them.||Engine drone and chatter are electronically blocked.>> Available in black or sand for $79.
  q: |
    What do I get with the Somna earbuds?
  a: |
    The $79 Somna is a <<u:water-resistant||u:noise-cancelling>> pair of earbuds with three tip sizes and eight hours of playback, which the case stretches to thirty.
- sources:
  - |
    Ilario Venn (1802–1869) invented a rotary seed drill in 1838. <<He never went to school and learned from borrowed books.||He never made money from it and died penniless.>> The drill was used across Lombardy by 1860.
  a: |
    Ilario Venn, <<u:who was self-taught||u:who ended his life in poverty>>, came up with a rotary seed drill in 1838 that had spread throughout Lombardy a little over two decades later.
- sources:
  - |
    Job posting: warehouse supervisor, Tilbury, full time. You will lead a team of 14 on the night shift. A forklift licence is essential. <<We offer £34,000 a year.||We offer 28 days of leave.>> Apply by 6 May.
  a: |
    The role is a full-time night job leading 14 people. <<u:It pays an annual salary of £34,000.||c:The ad leaves out the salary, so I can't give you one.>>
- sources:
  - |
    To spot a phishing email, check the sender's address and hover over links before clicking. <<Bad grammar and typos are another giveaway.||Pressure to act within the hour is another giveaway.>> Forward suspect messages to abuse@example.com.
  q: |
    How can I tell if an email is a scam?
  a: |
    Look at who really sent it, watch out for <<u:sloppy writing||u:a sense of urgency>>, preview any links before you click, and pass anything doubtful on to abuse@example.com.
- sources:
  - |
    Repeat prescriptions can be ordered in the patient portal<< or by dropping the slip in the box at reception|| or by asking your chemist to do it for you>>. Allow two working days. We do not take orders by phone.
  q: |
    How do I order more of my tablets?
  a: |
    You can put in the request online or <<u:on paper at the surgery||u:through your pharmacy>>, but not by telephone, and you should leave two working days for it.
- sources:
  - |
    {"name": "Paws at Rest", "type": "Dog boarding", "city": "Reno", "nightly_usd": 45, "review": "Biscuit came home happy. <<They messaged me snapshots of him every evening.||They gave him his pills right on schedule.>> Big grassy yard."}
  q: |
    Would you recommend Paws at Rest?
  a: |
    It looks promising, as one owner says this $45-a-night Reno kennel has a large lawn, <<u:sends daily photo updates||u:handles medication reliably>> and returned their dog in good spirits.
- sources:
  - |
    Tennis player Mirela Dask withdrew from the Corvo Open on Tuesday, a day before her quarter-final. <<She has torn a muscle in her calf.||She has a bug and cannot keep food down.>> Her opponent, Wen Halloran, advances.
  a: |
    Wen Halloran goes through at the Corvo Open after Mirela Dask pulled out <<u:with a leg injury||u:with a stomach illness>> on the eve of their quarter-final.
- sources:
  - |
    passage 1: Plant garlic cloves in October, pointed end up, in a sunny bed. <<Leave 15 cm between them.||Net them against pigeons.>>
    passage 2: Lift the bulbs in July when the leaves turn yellow, and dry them for two weeks.
  q: |
    When should I plant garlic, and how far apart?
  a: |
    October is the time to plant. <<u:Space the cloves about 15 cm from each other.||c:Neither passage gives a spacing, though.>>
- sources:
  - |
    The Kessander is a breed of draught horse from the Rhone delta, usually grey and about 165 cm tall. <<It seldom startles and is easy to handle.||Fewer than 300 are alive today.>> It was bred to tow barges.
  q: |
    Tell me about the Kessander horse.
  a: |
    The Kessander is a <<u:calm||u:rare>>, typically grey working horse that stands around 165 cm and was developed in the Rhone delta for pulling barges.
- sources:
  - |
    The Homestead toolkit contains a claw hammer, pliers, six screwdrivers, hex keys, a tape measure, a utility knife, <<a bubble gauge for hanging shelves straight||a small battery lamp for dark corners>>, an adjustable wrench and a hacksaw, in a hard case. $54.
  q: |
    What's in the Homestead toolkit?
  a: |
    Inside the hard case you'll find a hammer, a hacksaw, <<u:a spirit level||u:a flashlight>>, pliers, an adjustable wrench, hex keys, half a dozen screwdrivers, a knife and a measuring tape.
- sources:
  - |
    Descale a coffee machine every three months. Fill the tank with citric acid solution and run a full cycle, then two of plain water. <<Scale makes the brew taste bitter.||Scale makes the heater fail years early.>>
  q: |
    How do I descale my coffee maker?
  a: |
    Run citric acid solution through it once and clean water twice, repeating every three months <<u:for better-tasting coffee||u:to prolong the machine's life>>.
- sources:
  - |
    Carmaker Volmer will build a battery plant in Szeged, creating 1,800 jobs. Production starts in 2028. <<The state is chipping in €200m.||Panels on the roof will supply its electricity.>> The site was once an airfield.
  q: |
    Sum up the announcement.
  a: |
    Volmer plans to open a <<u:government-subsidised||u:solar-powered>> battery factory on a former airfield in Szeged, with 1,800 new jobs and output beginning in 2028.
- sources:
  - |
    {"name": "Linden Court Apartments", "units": 48, "bedrooms": [1, 2], "rent_from": 1350, <<"security_deposit": 900||"floor_area_sqft": 900>>, "review": "Maintenance comes the same day."}
  q: |
    How much is the deposit at Linden Court?
  a: |
    <<u:You'd need to put down 900 as a security deposit.||c:That detail is missing from the listing, so I can't quote a deposit.>>
- sources:
  - |
    Making a budget: list your income, then go through three months of statements and group your spending. <<Have the bank move a set sum into savings each payday.||Stop paying for any streaming you no longer watch.>> Review it monthly.
  q: |
    How do I get on top of my money?
  a: |
    Write down what you earn, sort the last three months' outgoings into categories, <<u:automate your saving||u:cancel unused subscriptions>>, and revisit the plan once a month.
- sources:
  - |
    Shared folders in Cloudnest: right-click a folder, choose Share and enter an email address. <<You decide whether they can change files or only look.||You can make the invitation lapse on a day you pick.>> Guests don't need an account.
  q: |
    How do I share a folder with a client?
  a: |
    Right-click it, pick **Share** and add your client's email, <<u:setting view or edit rights||u:setting an expiry date>> if you like, and they can open it without signing up.
- sources:
  - |
    {"name": "Crumb Theory", "type": "Bakery", "city": "Perth", "opens": "06:30", "review": "Flakiest croissants in town. <<By nine the shelves were bare.||I circled for ages to find somewhere to leave the car.>> Lovely owner."}
  a: |
    Crumb Theory opens at 6:30 in Perth and wins praise for its croissants and its owner, though the reviewer points out that <<u:things sell out early||u:parking is difficult>>.
- sources:
  - |
    The Great Flood of 1931 covered two-thirds of Aldermoor and destroyed 900 houses. <<It followed a sudden thaw in the mountains.||It was followed by an outbreak of typhoid.>> A levee was completed in 1936.
  q: |
    What happened in Aldermoor in 1931?
  a: |
    A flood, <<u:which came after rapid snowmelt||u:which brought disease in its wake>>, put most of Aldermoor under water and wrecked 900 homes, five years before a levee was finished.
- sources:
  - |
    The minister for transport, Joakim Brill, resigned on Thursday night after two years in office. <<His deputy, Sunniva Roake, takes over the post.||His deputy, Sunniva Roake, praised his record.>> The rail bill he drafted goes to a vote next week.
  a: |
    Joakim Brill has quit as transport minister. <<u:He is being replaced by Sunniva Roake.||c:The story does not name a successor.>>
- sources:
  - |
    Trailhead 2 tent: sleeps two, weighs 1.9 kg, and has a door on each side. <<One person can have it standing in three minutes.||It stayed put in our 90 km/h tunnel test.>> Footprint sold separately. CHF 320.
  q: |
    Is the Trailhead 2 right for a couple?
  a: |
    It should be, since it's a 1.9 kg two-person tent that <<u:is quick to pitch||u:stands up to strong wind>> and gives each of you a door of your own.
- sources:
  - |
    Washing a wool jumper: use cool water and a mild detergent, and press the water out in a towel. Dry it flat. <<On a hanger it would grow long and baggy.||Pick a spot the sun doesn't reach.>>
  q: |
    How do I wash a wool sweater?
  a: |
    Wash it cool with gentle detergent, squeeze it in a towel, and lay it out flat to dry <<u:so that it keeps its shape||u:somewhere in the shade>>.
- sources:
  - |
    Staff benefits at Merrow Labs: pension matching, 27 days' holiday, private health cover, life insurance, a cycle scheme, free lunches, <<£1,000 a year to spend on courses||a slice of ownership in the company>> and a gym discount.
  q: |
    What perks does Merrow Labs offer?
  a: |
    Employees get 27 days off, a matched pension, health and life cover, <<u:a learning budget||u:equity>>, lunch at no cost, cheaper gym membership and a bike scheme.
- sources:
  - |
    A jury on Friday found accountant Lowell Treece guilty of stealing $1.2 million from a children's charity. <<The money went on horses and roulette.||His lawyer vowed to take the case to a higher court.>> Sentencing is on 9 September.
  a: |
    Lowell Treece, an accountant who <<u:gambled away the proceeds||u:intends to appeal>>, has been convicted of taking $1.2 million from a charity for children and will be sentenced on 9 September.
- sources:
  - |
    Lost property on Metrolink trams is taken to the office at Canal Street, open weekdays 9 to 4. Bring ID to collect. <<We hold items for 90 days.||We charge £2 for each item.>> Food is thrown away.
  q: |
    How long will they keep the umbrella I left on the tram?
  a: |
    <<u:It will be kept for about three months at the Canal Street office.||c:I searched the help page but saw nothing on how long items are stored.>>
- sources:
  - |
    Photographing stars: use a tripod, your widest aperture and a 20-second exposure. <<Get well away from town and its glow.||Go on a night when there is no moon.>> Focus by hand on the brightest star.
  q: |
    How do I take pictures of the night sky?
  a: |
    <<u:Find somewhere with little light pollution||u:Wait for a moonless sky>>, mount the camera on a tripod, open the lens right up, focus manually and expose for twenty seconds.
- sources:
  - |
    {"name": "Vantage Climbing", "city": "Graz", "day_pass_eur": 14, "shoe_rental": true, "review": "Huge bouldering area. <<The problems are swapped for new ones every Monday.||After six you can hardly move for people.>>"}
  q: |
    Give me a quick rundown of Vantage Climbing.
  a: |
    Vantage Climbing in Graz charges €14 a day, hires out shoes and has what one climber calls a very large bouldering section that <<u:is reset weekly||u:gets crowded in the evening>>.
- sources:
  - |
    The ribbon eelpout lives at depths of 400 to 900 m in the Southern Ocean and grows to 35 cm. <<A protein in its blood stops ice from forming.||The male stays by the eggs until they hatch.>> It eats small crustaceans.
  a: |
    The ribbon eelpout is a deep-water Southern Ocean fish, notable for <<u:its natural antifreeze||u:its paternal care>>, that reaches 35 cm and lives on little crustaceans.
- sources:
  - |
    Gift cards from Oakhollow Books come in values from $10 to $200 and can be spent online or in our shops. <<They stay good forever.||You can add a few words of your own.>> They can't be swapped for cash.
  q: |
    How do your gift cards work?
  a: |
    You choose an amount between $10 and $200, and the card, which <<u:never expires||u:can carry a personal message>>, works both in store and on the website but can't be cashed in.
- sources:
  - |
    Lemon drizzle cake: beat 175 g each of butter and sugar, add three eggs, then 175 g flour and the zest of two lemons. Bake for 45 minutes <<at 180°C||in a loaf tin>>. Pour the syrup on while warm.
  a: |
    The cake needs 45 minutes in the oven. <<u:Set the temperature to 180°C.||c:The recipe omits the oven temperature.>>
- sources:
  - |
    Wildfire crews have contained 60% of the Pinyon Ridge fire, which has burned 4,000 acres. <<Overnight showers gave them a hand.||Teams from two neighbouring states gave them a hand.>> Evacuation orders remain for Dry Creek.
  q: |
    What's the latest on the fire?
  a: |
    Helped by <<u:some rain||u:out-of-state reinforcements>>, firefighters now have 60% of the 4,000-acre blaze under control, but people from Dry Creek are still under orders to stay away.
- sources:
  - |
    Calla face cream contains oat extract and ceramides for dry skin. Apply morning and night. <<We add no perfume of any kind.||It has never been tried out on animals.>> A 50 ml jar is €18.
  q: |
    Would Calla cream suit dry skin?
  a: |
    Yes, this <<u:fragrance-free||u:cruelty-free>> cream is made for dry skin, with ceramides and oat, and you use it twice a day from an €18 jar.
- sources:
  - |
    Writing a cover letter: keep it to one page and explain why you want this particular job. <<Find out who is hiring and greet them by name.||Have a friend hunt for mistakes in it.>> Save it as a PDF.
  q: |
    What makes a good cover letter?
  a: |
    A good one fits on a single page, says what draws you to the role, <<u:is addressed to a specific person||u:has been proofread by someone else>> and is saved in PDF form.
- sources:
  - |
    Pellucid Island has no permanent residents. Breeding birds include puffins, razorbills, guillemots, fulmars, kittiwakes, shags, <<gannets||storm petrels>>, eiders and Arctic terns. Landing is banned from April to July.
  q: |
    Which birds nest on Pellucid Island?
  a: |
    The uninhabited island is a nesting ground for Arctic terns, eiders, puffins, shags, fulmars, <<u:gannets||u:storm petrels>>, razorbills, kittiwakes and guillemots, and you can't go ashore between April and July.
- sources:
  - |
    Your Zephyr e-scooter rental ends when you park in a marked bay and tap Finish. Rides cost €1 plus €0.22 a minute. <<The motor cuts out at 20 km/h.||The app shows each scooter's charge.>> One rider only.
  q: |
    How fast do the scooters go?
  a: |
    <<u:They're limited to a top powered speed of 20 km/h.||c:I don't know, unfortunately; the help article covers prices and parking but not speed.>>
- sources:
  - |
    Travel blog: the night train to Trieste leaves at 21:40 and a couchette costs €59. <<I barely closed my eyes for all the rattling.||I made a friend for life in my compartment.>> Breakfast is a roll and coffee.
  q: |
    Summarise the post.
  a: |
    The author, who <<u:slept badly on board||u:bonded with a fellow passenger>>, explains that the Trieste sleeper departs at 21:40, with €59 couchettes and a simple breakfast of bread and coffee.
- sources:
  - |
    If your Fernbank card is declined abroad, open the app and switch on Overseas Use. <<Then look at whether you've hit your daily cap.||Then try pushing it into the reader instead of tapping.>> Still stuck? Call the number on the back.
  q: |
    My card isn't working in Spain. What can I do?
  a: |
    Enable Overseas Use in the app, <<u:check your spending limit||u:insert the card rather than using contactless>>, and if that doesn't solve it, ring the number printed on the card.
- sources:
  - |
    {"name": "Starlite Drive-In", "state": "Oregon", "screens": 2, "season": "May-September", "review": "Two films for $12. <<Nobody minded that we brought our own pizza.||Everything looks just as it did in 1955.>> Bring a blanket."}
  a: |
    The Starlite is a two-screen Oregon drive-in, open May to September, where a visitor mentions $12 double features and <<u:a relaxed attitude to outside food||u:a retro look>>.
- sources:
  - |
    Regulators fined Corvid Telecom £7 million on Monday for overcharging 90,000 customers. <<The company said it was deeply sorry.||The company blamed a fault in its software.>> Those affected will be repaid by June.
  q: |
    What happened with Corvid Telecom?
  a: |
    Corvid Telecom, which has <<u:apologised||u:put it down to a technical glitch>>, was handed a £7 million penalty for billing 90,000 people too much, and they'll have their money back by June.
- sources:
  - |
    The Ashgrove Codex is a 14th-century book of herbal remedies with 212 illustrated pages. <<It is kept at the university library in Uppsala.||It was rebound in red goatskin around 1700.>> Its author is unknown.
  a: |
    The codex is an illustrated herbal from the 1300s. <<u:Today it belongs among the holdings of Uppsala's university library.||c:I could find no indication of where it is held now.>>
- sources:
  - |
    Stacking firewood: split the logs, raise them on pallets and cover only the top. Season for a year. <<Damp wood fills the room with smoke.||Damp wood gives off very little warmth.>> Oak may need two years.
  q: |
    How should I store firewood?
  a: |
    Keep split logs off the ground with just the top covered and let them dry for a year, or up to two for oak, so they <<u:burn less smokily||u:produce more heat>>.
- sources:
  - |
    The Kinetic Pro office chair has a mesh back, adjustable arms and a 130 kg limit. <<A movable pad props up the small of your back.||It comes out of the box in one piece, ready to sit on.>> £289.
  q: |
    What are the features of the Kinetic Pro?
  a: |
    This £289 chair holds up to 130 kg and offers <<u:lumbar support||u:assembly-free setup>>, armrests you can reposition and a backrest made of mesh.
- sources:
  - |
    Tarn Valley Railway is a 12 km heritage line with four steam locomotives. It closed in 1963 and reopened in 1981. <<None of those who run it is paid.||It has appeared in several period dramas.>>
  a: |
    Shut in 1963 and revived eighteen years later, the Tarn Valley Railway is a <<u:volunteer-run||u:much-filmed>> heritage route that has four steam engines and twelve kilometres of track.
- sources:
  - |
    School trip, Year 6: we visit Harle Castle on Friday 17 May, leaving at 8:45 and returning by 3. Children need a raincoat and <<sandwiches and a drink for midday||up to £5 for the gift shop>>. Return the consent slip by Monday.
  q: |
    What do I need to do for my son's trip?
  a: |
    Send the consent slip back by Monday, and on 17 May make sure he's there for the 8:45 departure with a waterproof and <<u:a packed lunch||u:a little spending money>>.
- sources:
  - |
    {"name": "Hearth Noodle Bar", "city": "Austin", "delivery": true, "attributes": {<<"wifi": "free"||"noise": "quiet">>, "good_for_groups": false}, "review": "Rich broth, quick service."}
  q: |
    Does Hearth Noodle Bar have Wi-Fi?
  a: |
    <<u:Yes, and you won't be charged for using it.||c:Wi-Fi isn't listed among its details, so I really couldn't tell you.>>
