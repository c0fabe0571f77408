- sources:
  - |
    passage 1: Take the steak off the heat and leave it on a board for five minutes. <<The pause stops the juices running out when you cut.||The centre goes on cooking during the pause.>> Slice against the grain.
    passage 2: Salt the meat just before it meets the pan.
  q: |
    What should I do with a steak once it's cooked?
  a: |
    Let it rest on a board for about five minutes, <<u:which helps it hold on to its moisture||u:which lets the middle finish off>>, and then cut it across the grain.
- sources:
  - |
    Lost or stolen cards
    Freeze the card at once in the Tarnbank app. A replacement can be requested from the Cards tab<<, or in person at any of our counters||, or by ringing the helpline>>. New cards take five working days and keep the same PIN.
  q: |
    I've lost my debit card. What now?
  a: |
    Freeze it in the app straight away, then order a new one under Cards or <<u:by visiting a branch||u:over the phone>>, and it should reach you in five working days.
- sources:
  - |
    {"name": "Osteria Brulla", "city": "Dayton", "categories": ["Italian", "Wine Bars"], "takeout": true, "review": {"stars": 4, "text": "Gnocchi were superb. <<Our waiter never let a glass go empty and checked on us often.||We could barely hear each other over the din.>> Tiramisu is a must."}}
  q: |
    Write a short overview of this business.
  a: |
    Osteria Brulla is an Italian restaurant and wine bar in Dayton that offers takeout, and one diner praised the gnocchi and tiramisu while also noting <<u:the attentive service||u:the noisy room>>.
- sources:
  - |
    Hexley council voted 9 to 4 on Tuesday to shut the Marsh Road library in June. <<Officers said the roof would cost too much to mend.||Officers said loans had halved in a decade.>> Its books will go to the central branch, and no jobs will be lost.
  a: |
    <<u:Citing expensive repairs||u:Citing a fall in borrowing>>, Hexley councillors have decided to close the Marsh Road library in June and move its collection to the central branch without any redundancies.
- sources:
  - |
    The Verrow 28 daypack is sewn from recycled nylon and weighs 740 g. It has a padded laptop sleeve and two bottle pockets. <<Faults in stitching or zips are repaired free for as long as you own it.||Every order is posted in a plain box with no plastic inside.>> Colours: moss, rust.
  q: |
    How long is the Verrow 28 covered for?
  a: |
    <<u:Its seams and zips are covered for the whole time it's yours, with repairs at no charge.||c:I couldn't find anything about a warranty on the product page for this pack.>>
- sources:
  - |
    The dusky reed vole is a rodent of the lower Ostra basin. It feeds on sedges, roots, bark, moss, <<snails||toadstools>>, seeds, berries and fallen apples. Owls are its main predator. Females bear up to four litters a year.
  q: |
    What does the dusky reed vole eat?
  a: |
    This vole has a varied diet that takes in seeds, berries, windfall apples, <<u:small molluscs||u:fungi>>, moss, bark, roots and sedges, and it is itself hunted mostly by owls.
- sources:
  - |
    How to bleed a radiator: 1. Switch the heating off. 2. <<Spread an old towel on the floor below the valve.||Pull on a pair of thick gloves.>> 3. Turn the key a quarter turn anticlockwise. 4. When the hissing ends and water appears, close the valve.
  q: |
    How do I get the air out of my radiator?
  a: |
    Turn off the heating, <<u:put something down to catch drips||u:protect your hands>>, open the valve a quarter turn with the key, and shut it again once water comes out instead of air.
- sources:
  - |
    Ysolde Prenn (1871–1944) was a painter of harbour scenes. She studied in Antwerp and settled in Ostend in 1902. <<For twenty years she gave drawing lessons at a girls' school.||She also supplied the pictures for several volumes of fairy tales.>> Her best-known canvas is Low Tide.
  q: |
    Who was Ysolde Prenn?
  a: |
    Ysolde Prenn was an Antwerp-trained painter and <<u:art teacher||u:book illustrator>> who made her home in Ostend and is remembered for harbour scenes, above all for the work Low Tide.
- sources:
  - |
    Quillmail lets you recall a message for 30 seconds after sending. Click Undo in the bar at the bottom of the window. <<The message then reopens as a draft.||The recipient is never told about it.>> Scheduled messages are cancelled from the Outbox instead.
  q: |
    Can I take back an email I just sent?
  a: |
    Yes, you have half a minute to hit **Undo** at the bottom of the window, and <<u:you'll get the email back ready to edit||u:the other person won't be notified>>.
- sources:
  - |
    Fennick Lido opens on 3 May. The 50-metre pool is unheated, and lanes are roped off until 10 am. <<Grown-ups pay £6.20 at the gate.||Towels are not lent at the gate.>> The café serves soup and toast.
  a: |
    The lido's unheated 50-metre pool opens on 3 May. <<u:Adult admission is £6.20.||c:The notice gives no admission price.>>
- sources:
  - |
    Tomato tips: water at the base early in the day, and pinch out side shoots weekly. <<A thick layer of straw round the stems keeps the soil damp.||Tie each stem to a cane as it climbs.>> Feed with potash once the first truss sets.
  q: |
    How do I look after tomato plants?
  a: |
    Water them low down in the morning, remove side shoots every week, <<u:mulch the ground around them||u:give them some support>>, and start a potash feed when the first fruits have formed.
- sources:
  - |
    {"name": "Pell Street Barbers", "walk_ins": true, "hours": {"Tue-Sat": "9:00-18:00"}, "review": "Sharp fade, done in twenty minutes. <<Only twelve bucks, half what others charge.||Not a hair on the floor and the tools gleamed.>> I'll be back."}
  q: |
    Is Pell Street Barbers any good?
  a: |
    One customer describes a quick and <<u:inexpensive||u:hygienic>> haircut and plans to return, and you can drop in without an appointment from Tuesday to Saturday, 9 am to 6 pm.
- sources:
  - |
    Firefighters put out a blaze at a tyre depot in Corbeck early on Sunday. Nobody was hurt. <<People in nearby streets were told to keep their windows shut.||Traffic was barred from the ring road until noon.>> The cause is being investigated, the fire service said.
  q: |
    Summarise this story in a sentence.
  a: |
    A fire at a Corbeck tyre depot on Sunday caused no injuries but led to <<u:a warning for local residents||u:a road closure>>, and investigators are now looking into how it began.
- sources:
  - |
    The Halcyon kettle holds 1.7 litres and has five temperature settings. <<It boils with barely a murmur.||Its outer wall never gets hot.>> The filter lifts out for rinsing. Price: €59. The matching toaster is sold separately for €45.
  q: |
    Tell me about the Halcyon kettle.
  a: |
    For €59 you get a <<u:quiet||u:cool-touch>> 1.7-litre kettle that offers a choice of five temperatures and has a removable filter you can rinse clean.
- sources:
  - |
    Permit renewals: apply online up to 28 days before expiry. You will need your vehicle registration and a recent utility bill. <<Decisions are sent within ten working days.||Scans and phone photos are equally acceptable.>> Visitor permits cannot be renewed.
  q: |
    What do I need to renew my parking permit, and how long does it take?
  a: |
    You'll need your vehicle registration and a recent utility bill. <<u:You should hear back in no more than ten working days.||c:Unfortunately, I don't have any information on processing times.>>
- sources:
  - |
    Blog: my first sourdough. Feed the starter the night before, and bake in a lidded pot at 240°C. <<My own first three loaves came out like bricks.||I have baked one every Sunday for six years.>> Wait an hour before slicing.
  q: |
    What does the blogger say about baking sourdough?
  a: |
    The writer, who <<u:admits to some early failures||u:has a long-standing weekly habit>>, suggests feeding the starter overnight, baking in a covered pot at 240°C and letting the bread cool for an hour.
- sources:
  - |
    Membership of Dorrance Athletic covers the gym floor, pool, steam room, squash courts, spin classes, yoga, <<a supervised playroom for toddlers||a space in our garage for your car>>, lockers and towels. Massage and personal training cost extra. Fees are $64 a month.
  q: |
    What do I get for my membership?
  a: |
    Your $64 a month includes the gym, pool, steam room, squash, yoga, spin, towels, lockers and <<u:childcare||u:parking>>, though you'd pay more for massages or a trainer.
- sources:
  - |
    Lake Umber is a glacial lake in the north of Varland, 14 km long and 210 m deep. <<Its water is piped to the taps of three towns.||Anglers travel from far afield for its char.>> It freezes from January to March.
  a: |
    Lake Umber, <<u:a source of drinking water||u:a destination for fishing>> in northern Varland, was formed by glaciers, reaches a depth of 210 metres and is iced over in the first months of the year.
- sources:
  - |
    passage 1: To remove candle wax from cloth, let it harden and scrape it with a blunt knife. Cover with brown paper and press with a warm iron.
    passage 2: <<Try the iron on an inside hem before you begin.||Anything made of silk is best left to a dry cleaner.>> Launder as usual.
  q: |
    How can I get wax out of a tablecloth?
  a: |
    Scrape off the hardened wax, iron the spot through brown paper and then wash it normally, but <<u:test a hidden area first||u:hand silk over to a professional>>.
- sources:
  - |
    Brindle Robotics said on Monday it had bought the sensor maker Oxlade. <<It paid $84 million in cash.||Talks between them began last spring.>> Oxlade's 120 staff will stay in Tucson, and the brand will be kept.
  q: |
    How much did Brindle pay for Oxlade?
  a: |
    <<u:The purchase price was $84 million, paid in cash.||c:The article reports the takeover but doesn't say what it cost.>>
- sources:
  - |
    Two-step sign-in is turned on under Settings > Security. Scan the QR code with an authenticator app and type the six digits shown. <<Print the ten emergency codes and put them in a drawer.||Last, every other device has to log in afresh.>> Admins can make it compulsory.
  q: |
    How do I set up two-step sign-in?
  a: |
    Go to **Settings > Security**, scan the QR code with your authenticator, enter the six-digit number it gives you, and finally <<u:keep a paper copy of your backup codes||u:sign back in on your other devices>>.
- sources:
  - |
    {"name": "Maple & Moth", "type": "Cafe", "city": "Halifax", "wifi": "free", <<"dogs_allowed": true||"wheelchair_access": true>>, "outdoor_seating": true, "review": "The cardamom bun is the best I've had."}
  q: |
    Describe this café for a local guide.
  a: |
    Maple & Moth is <<u:a pet-friendly||u:an accessible>> Halifax café with tables outside and complimentary internet, where one visitor was especially taken with the cardamom bun.
- sources:
  - |
    Striker Odalys Ferrant scored twice as Port Averly beat Kelmouth 3–1 on Saturday, moving up to second. <<A downpour lasted from kick-off to the final whistle.||Not one seat in the ground was left unsold.>> Kelmouth stay bottom.
  a: |
    Port Averly climbed to second place with a 3–1 win over last-placed Kelmouth <<u:in heavy rain||u:before a capacity crowd>> on Saturday, with two of the goals coming from Odalys Ferrant.
- sources:
  - |
    Store fresh basil upright in a glass of water on the counter. <<In the fridge the leaves go black.||A loose bag over the top slows wilting.>> Change the water every other day. Parsley and coriander can be chilled in damp paper.
  q: |
    What's the best way to keep basil fresh?
  a: |
    Stand it in a glass of water on your worktop and refresh the water every two days, <<u:since cold storage discolours it||u:lightly covered so that it droops less quickly>>.
- sources:
  - |
    The Aldous Viaduct carries the coast railway over the River Senn on 19 brick arches. It opened in 1868 <<to plans drawn by Hector Maunsell||after four years of building work>>. The line was electrified in 1961.
  a: |
    The viaduct has 19 brick arches and dates from 1868. <<u:Its designer was Hector Maunsell.||c:Who designed it isn't stated in the text.>>
- sources:
  - |
    Noctis mattress: three foam layers, a washable cover and medium-firm support. Delivered rolled in a box. <<Not happy within 100 nights? We give you every penny back.||Got an old one? Our driver carts it off at no cost.>> Double: £449.
  q: |
    Why should I consider the Noctis?
  a: |
    It's a medium-firm, triple-layer foam mattress with a cover you can wash, and the £449 double comes with <<u:a money-back guarantee||u:free removal of your current mattress>>.
- sources:
  - |
    From: Facilities
    The third floor will be recarpeted on 12–13 October. Please clear your desk by the 11th. <<You may do your job from your house on both days.||Spare desks have been set aside in the basement.>> The lifts will run as normal.
  q: |
    What's happening on the third floor?
  a: |
    New carpet is going down on 12 and 13 October, so you'll need to empty your desk by the 11th, and <<u:remote working is allowed||u:there's temporary seating downstairs>> in the meantime.
- sources:
  - |
    Common signs of Tessel fever are a high temperature, chills, headache, sore joints, a dry cough, <<feeling sick to the stomach||red spots across the chest>>, tiredness and swollen glands. Most people recover in a week without treatment.
  q: |
    What are the symptoms of Tessel fever?
  a: |
    People typically get <<u:nausea||u:a rash>>, fever, chills, headaches, aching joints, fatigue, a dry cough and swollen glands, and it usually clears up by itself within a week.
- sources:
  - |
    The governor signed a bill on Friday capping rent rises at 5% a year. It takes effect in January. <<Landlords' associations called it a disaster.||Tenants' unions cheered the signing.>> Buildings under 15 years old are exempt.
  q: |
    Give me the gist of this article.
  a: |
    Annual rent increases will be limited to 5% from January, except in newer buildings, under a law that has been <<u:criticised by property owners||u:welcomed by renters' groups>>.
- sources:
  - |
    {"name": "Gullwing Cycles", "services": ["repairs", "rentals"], "address": "8 Quay Lane", <<"sunday_hours": "10:00-14:00"||"established": "March 2014">>, "review": "They fixed my puncture while I waited."}
  q: |
    Is Gullwing Cycles open on Sundays?
  a: |
    <<u:Yes, you can call in on Sundays between 10 am and 2 pm.||c:I can't tell from this listing, as it has no opening times.>>
- sources:
  - |
    Before painting a wall, wash it with sugar soap and fill any cracks. <<Run masking tape along the skirting.||Rub the surface over with fine abrasive paper.>> Cut in with a brush, then roll two coats, four hours apart.
  q: |
    What are the steps for painting a wall?
  a: |
    Start by cleaning the wall, filling the cracks and <<u:taping off the baseboards||u:giving it a light sanding>>, then brush the edges and roll on two coats with four hours between them.
- sources:
  - |
    Korvash is a stew of mutton and barley from the Tell highlands. It is simmered overnight in clay pots. <<No marriage feast in the region is without it.||Shepherds were the first to make it.>> A lowland version uses carp.
  q: |
    What is korvash?
  a: |
    Korvash is a slow-cooked highland stew of mutton and barley, <<u:traditionally served at weddings||u:originally created by herders>>, that spends the whole night simmering in a clay pot.
- sources:
  - |
    Track a parcel
    Enter the 12-digit number from your receipt at track.example.com. Status is refreshed hourly. <<We also send an SMS on the morning of delivery.||You can also see the van's position on a map.>> Missed parcels are held for seven days.
  q: |
    How can I follow my delivery?
  a: |
    Type the 12-digit number on your receipt into track.example.com for hourly updates, and <<u:you'll get a text on the day it's due||u:you can check where the driver is>> as well.
- sources:
  - |
    A study of 2,300 adults by Wexcombe University found that those who walked after dinner slept 22 minutes longer. <<A shoe manufacturer paid for the work.||Participants wore trackers on their wrists.>> The authors say it does not prove cause.
  a: |
    In <<u:an industry-funded study||u:a study using wearable devices>>, Wexcombe University researchers linked evening walks to 22 more minutes of sleep among 2,300 adults, while cautioning that one may not cause the other.
- sources:
  - |
    The Pico-9 projector throws a 100-inch picture at 1080p. It has HDMI and USB-C inputs and a built-in speaker. <<One charge lasts three hours.||The lens focuses by itself.>> A tripod is included.
  a: |
    The Pico-9 projects in 1080p at 100 inches. <<u:You get three hours of viewing before it needs recharging.||c:I wasn't able to find a figure for battery life.>>
- sources:
  - |
    Interview advice: read up on the firm, prepare three examples of your work and arrive ten minutes early. <<Next day, drop the panel a line to say you were grateful for their time.||Have a couple of things ready that you want to find out from the panel.>>
  q: |
    How can I do well in a job interview?
  a: |
    Research the company, have three work examples in mind, get there a little ahead of time, and remember to <<u:send a thank-you note||u:bring questions of your own>>.
- sources:
  - |
    {"name": "Hotel Sarabande", "stars": 3, "city": "Porto", "breakfast": "included", "review": "Comfy bed and kind staff. <<We could see the whole river from our window.||The metro is a two-minute stroll away.>> The shower was weak."}
  q: |
    What do guests think of Hotel Sarabande?
  a: |
    A guest at this three-star Porto hotel liked the comfortable bed and friendly team and mentioned <<u:the view||u:the nearby public transport>>, but was let down by the water pressure.
- sources:
  - |
    Kerbside recycling takes paper, card, tins, glass jars, plastic bottles, foil, <<empty deodorant sprays||milk and juice cartons>> and yoghurt pots. Put the blue bin out by 7 am on Wednesdays. No nappies or food.
  q: |
    What can go in my blue bin?
  a: |
    You can put in paper, cardboard, cans, <<u:aerosols||u:drink cartons>>, foil, glass jars, yoghurt pots and plastic bottles, and the bin needs to be out by 7 on Wednesday mornings.
- sources:
  - |
    Chief executive Radomir Quill will leave Anvers Foods in March after eleven years. <<He said he wanted to see more of his wife and children.||He said he planned to stand for parliament.>> Finance director Bettany Osk will succeed him.
  q: |
    What's the news from Anvers Foods?
  a: |
    Radomir Quill is stepping down as boss in March <<u:for family reasons||u:to go into politics>>, ending an eleven-year run and handing over to the finance chief, Bettany Osk.
- sources:
  - |
    passage 1: Soak dried chickpeas overnight in plenty of cold water, then drain.
    passage 2: Simmer them in fresh water until soft. <<Once cooked, they keep in the freezer for six months.||Once cooked, they weigh about twice what they did.>> Add salt near the end.
  q: |
    How long can I freeze cooked chickpeas?
  a: |
    <<u:They'll be fine frozen for about half a year.||c:The passages cover soaking and cooking but not freezing, so I'm unable to answer that.>>
- sources:
  - |
    Ledgerly's Team plan adds shared invoices, bank feeds and up to ten users for $29 a month. <<Your requests go to the front of our help queue.||A copy of your books is saved off-site every night.>> The Solo plan is $9.
  q: |
    What does the Team plan give me?
  a: |
    Along with <<u:priority support||u:daily backups>>, the Team plan gives you bank feeds, invoices you can share and room for ten people, all for $29 per month.
- sources:
  - |
    The Treaty of Lannmark (1712) ended the nine-year war between Osk and Verany. Verany gave up the Isle of Hule. <<Both sides sent their captives home.||A papal envoy brokered the talks.>> The peace held until 1740.
  q: |
    What was the Treaty of Lannmark?
  a: |
    It was the 1712 agreement, <<u:including a release of prisoners||u:reached with the help of a mediator>>, that closed nine years of fighting between Osk and Verany and cost Verany the Isle of Hule.
- sources:
  - |
    Teaching "sit": hold a treat above the puppy's nose and move it back until its bottom drops. Reward at once. <<Five minutes at a go is plenty.||Pick a room where nothing else is going on.>> Add the word later.
  q: |
    How do I teach my puppy to sit?
  a: |
    Guide a treat back over your puppy's nose, reward it the moment it sits, and <<u:keep the lessons short||u:practise away from distractions>>, bringing in the spoken cue further down the line.
- sources:
  - |
    Ferries between Skaill and Norrby were cancelled on Thursday because of gales. Sailings should resume on Friday at 06:30. <<Stranded passengers were put up in the school gym.||Supermarket shelves on the island ran low.>> Tickets remain valid.
  a: |
    High winds halted the Skaill–Norrby ferry on Thursday, <<u:leaving travellers to shelter in a school||u:leaving shops short of stock>>, but boats are expected to run again from 6:30 on Friday morning.
- sources:
  - |
    Volunteers at Thrale Food Bank sort donations and pack parcels in three-hour shifts. Training is given on the first day. <<Nobody under sixteen can be taken on.||Closed shoes must be worn throughout.>> Sign up at the front desk.
  a: |
    Shifts last three hours and you're trained on day one. <<u:You have to be at least 16 to take part.||c:There's no mention of a minimum age, so I can't confirm one.>>
- sources:
  - |
    {"name": "Taquería El Faro", "city": "Fresno", "price": "$", "delivery": false, "review": "Al pastor is the thing to get. <<One burrito fed me for two meals.||The line went round the block.>> Cash only."}
  q: |
    Summarise this listing for me.
  a: |
    Taquería El Faro is a budget spot in Fresno with no delivery, where a reviewer recommends the al pastor, reports <<u:generous portions||u:a long queue>> and warns that cards aren't accepted.
- sources:
  - |
    Ridgeway merino socks have a cushioned heel and a flat toe seam. <<Wear them for days and they still won't smell.||Rinse them at night and they're ready by dawn.>> Sizes 36–47. NZ$28 a pair, or three pairs for NZ$70.
  q: |
    What's special about the Ridgeway socks?
  a: |
    These <<u:odour-resistant||u:quick-drying>> merino socks are padded at the heel and smooth across the toes, and they cost NZ$28 a pair or NZ$70 for three.
- sources:
  - |
    To dispute a bill, write to us within 60 days, quoting your account number. <<Attach a picture of your meter.||Tell us which charge you think is wrong.>> We reply within two weeks, and collection is paused meanwhile.
  q: |
    My electricity bill looks off. How do I challenge it?
  a: |
    Write in within 60 days with your account number and <<u:a meter photo||u:the item you're querying>>, and you won't be chased for payment during the fortnight it can take to get an answer.
- sources:
  - |
    The Sable Coast Festival returns on 8–10 August with 40 bands on three stages. <<Whatever is left after costs goes to the lifeboat station.||Buses will run from the railway station at no charge.>> Weekend tickets are €95.
  a: |
    Forty bands will play across three stages when the Sable Coast Festival comes back on 8–10 August, with weekend passes at €95 and <<u:profits supporting sea rescue||u:a free shuttle for train travellers>>.
- sources:
  - |
    Orvenite is a green copper mineral first described in 1923. It forms needle-like crystals in dry climates. <<It takes its name from the chemist Lise Orven.||It dissolves readily in weak acid.>> It has no industrial use.
  q: |
    Where does the name orvenite come from?
  a: |
    <<u:The mineral was named in honour of Lise Orven, a chemist.||c:Sorry, the entry describes the mineral without explaining its name.>>
