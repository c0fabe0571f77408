- sources:
  - |
    Two Tarnmouth ferry firms are heading to court. Papers lodged on Monday by <<Skerry Line||Bluewake>> claim that <<Bluewake||Skerry Line>> copied its booking software after hiring three of its engineers. The claimant wants £2.4 million. Both companies sail to the outer islands, and neither expects the summer timetable to be affected.
  a: |
    <<c:Skerry Line is suing its rival Bluewake||c:Bluewake is suing its rival Skerry Line>> for £2.4 million, accusing it of ripping off a reservations system.
- sources:
  - |
    Oriel Vantongeren (1871–1944) was born in Ghent, the youngest of six. <<She learned engraving from her uncle.||She suffered from asthma as a child.>> In 1899 she settled in Lisbon, where she drew more than 200 sea charts for the harbour authority. Her notebooks were found in an attic in 1982 and are now in the city archive.
  a: |
    Ghent-born Oriel Vantongeren, who <<u:was taught to engrave by a relative||u:had breathing trouble in her early years>>, went on to produce over 200 nautical maps in Lisbon.
- sources:
  - |
    We followed 1,840 night-shift nurses for four years. Participants wore wrist monitors and completed a mood survey every quarter. <<Broken sleep predicted later low mood, but low mood did not predict later broken sleep.||Low mood predicted later broken sleep, but broken sleep did not predict later low mood.>> Caffeine intake was unrelated to either.
  a: |
    A four-year study of nurses working nights found that the link ran one way, with <<c:disturbed rest coming ahead of a dip in spirits||c:a dip in spirits coming ahead of disturbed rest>>.
- sources:
  - |
    Halbrook Tile, third quarter: revenue was $88 million, against <<$81||$95>> million a year before. Gross margin held at 34%. The company opened two showrooms in Ohio and kept its dividend at 12 cents. Finance chief Noor Adebayo-Lind said that freight costs were back to normal and that guidance would be updated in January.
  a: |
    Halbrook Tile left its payout unchanged as third-quarter sales <<c:climbed||c:slipped>> year on year to $88 million.
- sources:
  - |
    Allotment society minutes, 6 March. Eleven members attended. The treasurer reported £1,320 in hand. It was agreed to replace the north gate <<before Easter||with an oak one>>, at a cost of up to £400. A request to keep bees on plot 17 was held over until the neighbours have been asked. The meeting closed at 8.40.
  a: |
    The allotment society put off a decision on beekeeping but approved spending as much as £400 on a new north gate<<u:, to be in place by Easter||u:, to be made of oak>>.
- sources:
  - |
    Tamsin: Did the caterer ever get back to us?
    Ruaridh: Yes, they can do the 14th, but it's £6 more a head.
    Tamsin: Fine. <<I'll ring them and confirm, if you sort out the chairs.||You ring them and confirm, and I'll sort out the chairs.>>
    Ruaridh: Deal. We need about sixty, right?
    Tamsin: Sixty-five, to be safe.
  a: |
    The pair accept the higher catering price, and <<c:Ruaridh will arrange the seating while Tamsin phones||c:Tamsin will arrange the seating while Ruaridh phones>> to lock in the booking.
- sources:
  - |
    ★★★☆☆ I've had the Brisa 400 fan for two months now. It moves a lot of air and <<I can barely hear it at night||it took five minutes to put together>>. The remote, though, died in the second week, and support took nine days to answer my email. For $70 I expected better. Might buy again on sale.
  a: |
    The reviewer finds the Brisa 400 powerful and <<u:quiet||u:quick to assemble>>, but complains of a failed remote and slow customer service.
- sources:
  - |
    Former Quellin mayor Dorian Achterberg appeared in court again on Friday. The case concerns €310,000 that went missing from a flood relief fund in 2021. <<The jury found him guilty of taking it, and he will be sentenced in May.||He denies taking it, and a jury will begin hearing the evidence in May.>> He led the town for nine years.
  a: |
    Dorian Achterberg, Quellin's mayor for nine years, <<c:has been convicted of||c:is awaiting trial on a charge of>> stealing €310,000 meant for flood victims.
- sources:
  - |
    The fortress of Karsovar guards the only pass through the Ulm hills. It was besieged in 1412 and again in 1467. The garrison <<held out the first time but opened the gates the second||opened the gates the first time but held out the second>>. The walls were later quarried for stone, and only the east tower stands today.
  a: |
    Karsovar, a hill-pass stronghold of which a single tower survives, surrendered to besiegers in <<c:1467||c:1412>>.
- sources:
  - |
    From: Ingrith Salo
    To: Design team
    We're moving the packaging review from Tuesday to Friday at 10. <<The printer's samples are stuck in customs.||We'll be in the fourth-floor studio.>> Please bring your comments on the two label options, and let me know by tomorrow if you can't make it. The budget discussion stays where it is.
  a: |
    Ingrith Salo has pushed the packaging review back to Friday morning<<u: because of a hold-up with samples||u: in the studio on the fourth floor>>, and wants feedback on both label designs.
- sources:
  - |
    Researchers sampled 120 wells across the Maddern plain last spring. Nitrate exceeded the legal limit in <<19||97>> of them, with the worst readings close to dairy farms. No sample contained pesticides. The team, from Corvane Institute, recommends yearly testing and says that boiling the water does not remove nitrate.
  a: |
    Corvane Institute scientists are urging annual checks after finding unlawful nitrate levels in <<c:a minority||c:most>> of the wells they tested on the Maddern plain.
- sources:
  - |
    Pellworth Rovers have named Ishaan Okonedo as head coach on a three-year deal. The 44-year-old <<kept goal for the club in the 2000s||spent last season working in Norway>>. He replaces Gudrun Faye, who left in April after the side finished 17th. His first match is a friendly on 12 July.
  a: |
    Ishaan Okonedo, <<u:a former Pellworth goalkeeper||u:fresh from a job in Norway>>, will succeed Gudrun Faye in charge of Rovers under a contract running for three years.
- sources:
  - |
    Norvale Energy issued an update on its Sandhythe site on Wednesday. The 90-megawatt battery there <<began feeding the grid in||is due to begin feeding the grid next>> October. It stands on the grounds of a demolished coal plant and can supply 60,000 homes for two hours. The project's budget is £75 million.
  a: |
    Norvale Energy <<c:has switched on||c:has yet to switch on>> its £75 million battery, which occupies land where a coal power station once stood.
- sources:
  - |
    The Lanterne Quartet was formed in 1958 by four students <<in Lyon||of medicine>>. It became known for playing new Polish music and made 31 recordings. Its members never changed. The group gave its last concert in 1989, when the cellist, Aurèle Brissac, retired to grow apricots.
  a: |
    Founded by <<u:students in Lyon||u:medical students>>, the Lanterne Quartet kept the same line-up for some three decades and championed contemporary works from Poland.
- sources:
  - |
    At Tuesday's hearing on the Fenwick bypass, councillor Petra Oyelaran called the scheme "<<a waste of public money||thirty years overdue>>". Her colleague Hamish Drury said it was "<<thirty years overdue||a waste of public money>>". The road would cost £41 million and take lorries out of the high street. A vote is set for June.
  a: |
    Ahead of a June vote, councillors split over the £41 million bypass, with <<c:Oyelaran attacking it and Drury backing it||c:Drury attacking it and Oyelaran backing it>>.
- sources:
  - |
    In a randomised trial, 312 adults with knee pain were assigned to pool exercise or to a leaflet. Sessions were <<held twice a week||led by physiotherapists>>. After six months the pool group reported less pain and walked further in a timed test. Use of painkillers did not differ between the groups.
  a: |
    <<u:Twice-weekly||u:Physiotherapist-run>> water workouts eased sore knees and improved walking more than written advice did, though they made no difference to painkiller use.
- sources:
  - |
    Casimir Odhiambo had two careers. He <<qualified as a vet in 1961 and published his first crime novel in 1974||published his first crime novel in 1961 and qualified as a vet in 1974>>. His detective, Inspector Wren, appears in fourteen books, which have been translated into nine languages. He died in Mombasa at the age of 88.
  a: |
    Casimir Odhiambo, creator of Inspector Wren, became an animal doctor more than a decade <<c:before||c:after>> his debut as a crime writer.
- sources:
  - |
    Brightmoor Foods will close its Kelsall biscuit plant in September, with the loss of 240 jobs. <<The company blamed the price of cocoa.||The union called for an urgent meeting.>> Production will move to the firm's newer site in Dunmere. Kelsall has made ginger snaps since 1926 and is the oldest of the company's four factories.
  a: |
    Brightmoor Foods is shutting its oldest factory and cutting 240 posts, <<u:citing cocoa costs||u:prompting a union demand for talks>>, with the work going to Dunmere.
- sources:
  - |
    Stayed three nights at the Hotel Marisol in May. The room was <<spotless, but the people at reception were curt every time||grubby, but the people at reception were lovely every time>>. Breakfast is an extra €14 and not worth it. The beach is a five-minute walk, and the bus to the old town stops outside.
  a: |
    After a three-night stay, the guest <<c:praises the cleanliness but faults the front-desk staff||c:praises the front-desk staff but faults the cleanliness>> and considers breakfast poor value.
- sources:
  - |
    A hiker missing since Saturday was found alive on Mount Averil on Monday. <<A search dog led rescuers to him.||He had lived on a bag of raisins.>> The 58-year-old had broken his ankle in a gully about two miles from the trail. He was flown to hospital, where he is said to be stable.
  a: |
    A 58-year-old walker with a fractured ankle was <<u:tracked down by a dog||u:kept going by dried fruit>> and airlifted from Mount Averil two days after he vanished.
- sources:
  - |
    The inquiry into the Dravik depot incident has reported. It found that <<a fire in the switch room knocked out the power||a power surge started the fire in the switch room>>, and that <<the electrical supply had been sound until the flames reached it||nothing had been burning until the electrical supply failed>>. Nobody was hurt, but trams stopped for eleven hours.
  a: |
    Investigators concluded that <<c:the blaze caused the electrical failure||c:the electrical failure caused the blaze>> at Dravik depot, in an incident that halted trams for eleven hours without injuries.
- sources:
  - |
    The ashy reed frog is found only in the marshes of the Tolo delta. Adults are about 3 cm long and <<feed at night on midges||have bright orange toes>>. Females lay their eggs on leaves overhanging the water. The species was described in 1934 and has been listed as endangered since 2008.
  a: |
    The ashy reed frog is a small, endangered, <<u:insect-eating||u:orange-toed>> amphibian that lives nowhere but the Tolo delta's wetlands.
- sources:
  - |
    Library board, 11 January. Item 4: a motion to end overdue fines was put by Ms Thackeray-Obi. Mr Lindqvist warned that fines bring in $18,000 a year. The vote was <<five for and two against||two for and five against>>. Item 5: the roof survey was received. The board meets next on 8 February.
  a: |
    The library board <<c:adopted||c:threw out>> a proposal to scrap late fees, which one speaker said raise $18,000 annually.
- sources:
  - |
    Ostrava-based Velmix has bought the paint maker Corallo for €52 million. <<The price was paid entirely in cash.||The seller was the family that owned it.>> The deal adds 300 staff and two plants in northern Italy. Velmix expects it to lift earnings from next year and will keep the Corallo name on its tins.
  a: |
    Velmix gains two Italian factories through its €52 million <<u:all-cash takeover of||u:takeover of family-held>> Corallo, whose brand will survive.
- sources:
  - |
    Sisters Maren and Odile Fauchet both competed at the 1996 national games. Maren, the <<elder||younger>> by three years, won the 800 metres. Odile took bronze in the high jump. They later opened a sports shop together in Annecy, which they ran until 2019 and then sold to a former employee.
  a: |
    The <<c:older||c:younger>> of the Fauchet sisters was 800 metres champion in 1996, and the two afterwards went into business in Annecy.
- sources:
  - |
    Yevgenia: I can't come to pottery tonight, sorry.
    Bram: Oh no. Everything OK?
    Yevgenia: <<My car won't start.||My son has a fever.>> Could you take my bowl out of the kiln for me?
    Bram: Sure, the green one? I'll drop it round on Saturday.
    Yevgenia: That's it. You're a star, thank you!
  a: |
    Yevgenia is missing pottery class because of <<u:car trouble||u:a sick child>>, so Bram will collect her bowl and deliver it at the weekend.
- sources:
  - |
    The Treaty of Osmark ended six years of war in 1723. Under its terms <<Valdria handed the island of Sool to Merrow||Merrow handed the island of Sool to Valdria>> and received 40,000 crowns in return. Prisoners on both sides were freed. The peace held until 1760, when a quarrel over herring reopened the fighting.
  a: |
    The 1723 settlement that closed a six-year conflict saw <<c:Merrow||c:Valdria>> acquire Sool in exchange for a payment of 40,000 crowns.
- sources:
  - |
    The Wexcombe Playhouse reopened on Saturday after a two-year renovation costing £6 million. <<Most of the money came from a lottery grant.||The work finished five months behind schedule.>> The theatre now has 420 seats, a lift to every floor and a rooftop bar. Its first production is a comedy about rival beekeepers.
  a: |
    Following a <<u:largely lottery-funded||u:delayed>> £6 million overhaul, the 420-seat Wexcombe Playhouse is welcoming audiences again.
- sources:
  - |
    We compared two ways of teaching fractions in 46 primary classes. One used paper strips and the other a tablet game. At the end of term, pupils using the strips averaged <<71||63>> points and those using the game <<63||71>>, a significant gap. Teachers in both groups reported similar preparation times.
  a: |
    In a comparison across 46 classes, children learned fractions better with <<c:paper materials than on screens||c:screens than with paper materials>>, for about the same teacher effort.
- sources:
  - |
    Thaddeus Mbeki-Rowe, who designed the Corran footbridge, has died aged 91. His daughter said that he died on Sunday <<at his own house||after a short illness>>. He built more than forty bridges in a fifty-year career, and taught engineering at Ardle College until 2003. A memorial is planned for the autumn.
  a: |
    The Corran footbridge's designer, Thaddeus Mbeki-Rowe, passed away <<u:at home||u:following a brief illness>> at 91, leaving upwards of forty crossings to his name.
- sources:
  - |
    From: Leopold Anand
    Re: Invoice 7731
    Thanks for flagging this, Saskia. I've been through the ledger, and you're right that the figures don't match: we billed you <<£340 too much||£340 too little>> for the February delivery. A corrected invoice will go out on Monday. The March one is fine as it stands.
  a: |
    Leopold confirms that Saskia was <<c:overcharged||c:undercharged>> by £340 for February's shipment and promises an amended bill on Monday.
- sources:
  - |
    Thieves took eleven pocket watches from the Harnby Museum early on Thursday. <<They got in through a skylight.||They left on a pair of scooters.>> The watches, made between 1780 and 1850, are valued at £190,000. Police have made no arrests and are asking dealers to report anything offered to them.
  a: |
    No one has been detained over the theft of antique timepieces worth £190,000 by raiders who <<u:entered Harnby Museum from the roof||u:fled Harnby Museum on two wheels>>.
- sources:
  - |
    Kestrel Air carried 4.1 million passengers in the half year. Its domestic arm <<made $22 million||lost $9 million>>, while the international arm <<lost $9 million||made $22 million>>. Fuel was the largest single cost. The airline has six aircraft on order and said bookings for the winter were in line with last year's.
  a: |
    Kestrel Air, which flew 4.1 million people in six months, was profitable <<c:at home but in the red abroad||c:abroad but in the red at home>>.
- sources:
  - |
    Sorrel Bank is a village on the river Ithe, nine miles from the coast. It had 640 inhabitants at the last census. <<Its church dates from the twelfth century.||Its cheese fair is held every September.>> The railway station closed in 1964, and the trackbed is now a cycle path.
  a: |
    Sorrel Bank, a riverside settlement of some 640 people, has <<u:a medieval church||u:an annual cheese fair>> but lost its train station in the 1960s.
- sources:
  - |
    Painters Ilario Benz and Wystan Crake shared a studio in Trieste from 1908. <<Benz||Crake>>, twenty years the senior, took the other on as a pupil and taught him fresco. They fell out in 1915 over a church commission and never spoke again. Works by both hang in the municipal gallery.
  a: |
    <<c:Crake studied fresco under Benz||c:Benz studied fresco under Crake>> until a dispute about a church job permanently ended their friendship in 1915.
- sources:
  - |
    Bought these Fellrunner boots for a week in the Pyrenees. <<My feet stayed dry through two storms.||They gripped well even on loose scree.>> No blisters at all, which is a first for me. They do run small, so order half a size up. The laces are rubbish and I replaced them on day three.
  a: |
    Despite tight sizing and poor laces, the customer found the boots blister-free and <<u:waterproof||u:sure-footed on loose rock>> during a mountain trip.
- sources:
  - |
    Bus drivers in Almsford were balloted last week on the operator's offer of 4.5%. The union announced on Monday that the walkout set for 3 June <<is off, as members accepted||will go ahead, as members refused>> the deal. Turnout was 82%. About 70,000 people use the city's buses each day.
  a: |
    Almsford's 70,000 daily bus passengers <<c:have been spared||c:are facing>> a June strike following the drivers' vote on a 4.5% offer.
- sources:
  - |
    Residents' association, notes of 19 May. The lift has broken down four times since January. <<Mrs Quarshie, the treasurer,||Mrs Quarshie, from flat 12,>> offered to get three quotes for a replacement by the next meeting. Bicycles are not to be left in the hall. The summer picnic will be on 6 July.
  a: |
    After repeated lift failures, <<u:the association's treasurer||u:the occupant of flat 12>> volunteered to gather prices for a new one.
- sources:
  - |
    The Aldous Prize for poetry drew 900 entries this year. Judges placed Nkechi Varga's "Salt Ledger" <<first and Tobiah Renn's "Low Water" second||second and Tobiah Renn's "Low Water" first>>. The winner receives £5,000 and the runner-up £1,000. Both poems will be printed in the spring number of the society's magazine.
  a: |
    Out of a field of 900, Nkechi Varga's poem "Salt Ledger" earned her <<c:the top award of £5,000||c:the runner-up's £1,000>>.
- sources:
  - |
    Tests on 60 museum ivories show that a portable scanner can tell elephant from mammoth tusk with 96% accuracy. <<Each reading takes under ten seconds.||The objects are left wholly undamaged.>> Errors were confined to heavily varnished pieces. The authors suggest that customs officers could use the device at ports.
  a: |
    A <<u:rapid||u:non-destructive>> mobile scanner distinguished mammoth ivory from elephant ivory 96% of the time and might help border officials.
- sources:
  - |
    The steamer Halcyon Belle was launched in 1887 and carried mail between the islands. She <<ran aground in 1902 and caught fire in 1911||caught fire in 1902 and ran aground in 1911>>, and was repaired after each of these, her only mishaps. She was broken up in 1930. Her bell hangs in the harbour office.
  a: |
    The mail ship Halcyon Belle survived a <<c:blaze||c:stranding>> in 1911 and lasted another nineteen years before being scrapped.
- sources:
  - |
    Software house Pindrop Labs said on Tuesday that its chief executive, Anselm Kuroda, will step down in March. <<He plans to stand for parliament.||He started the firm in his garage.>> Operations head Liesl Marchetti will take over. The company, which makes payroll tools, employs 850 people and reported record sales last year.
  a: |
    Liesl Marchetti will lead payroll software maker Pindrop Labs from March, replacing <<u:would-be politician||u:founder>> Anselm Kuroda.
- sources:
  - |
    Fenella: You still have my drill, don't you?
    Joaquim: <<I do, sorry. It's in my shed.||No, I left it with your husband on Sunday.>>
    Fenella: Ah, right. I want to put up the shelves this weekend.
    Joaquim: You'll need masonry bits for that wall. I've got a spare set.
    Fenella: Great, I'll come by for those on Friday.
  a: |
    Joaquim, who <<c:has not yet given back||c:has already given back>> Fenella's drill, has extra masonry bits that she will pick up on Friday for her shelves.
- sources:
  - |
    A storm dropped 140 mm of rain on the Veyra valley in six hours on Sunday. About 300 people left their homes <<and slept in a school gym||on the orders of the governor>>. Two bridges were swept away. No deaths have been reported, and forecasters expect dry weather for the rest of the week.
  a: |
    Sunday's downpour destroyed a pair of bridges in the Veyra valley and saw roughly 300 residents <<u:take overnight shelter at a school||u:evacuate under official orders>>.
- sources:
  - |
    The regulator has finished testing 14 brands of sunscreen sold online. <<All but two||Only two>> gave the protection stated on the bottle. The makers of the others have thirty days to relabel or withdraw them. Price was no guide to performance, the agency said, and it will repeat the exercise next summer.
  a: |
    Most of the 14 sunscreens checked by the watchdog <<c:lived up to||c:fell short of>> their labels, and cost did not predict how well they worked.
- sources:
  - |
    Zuleika Harrowgate's second novel, The Tin Orchard, came out in 1953. It follows three generations of a mining family. <<Reviewers at the time savaged it.||She wrote it in just seven weeks.>> A radio version in 1978 brought it new readers, and it has been in print ever since.
  a: |
    The Tin Orchard, a <<u:critically panned||u:swiftly written>> 1953 saga about a family of miners, won a fresh audience when it was adapted for radio.
- sources:
  - |
    Marlowe Freight has revised its outlook. It now expects full-year profit of £30 million, where in March it had forecast <<£24||£36>> million. Volumes through its Baltic terminals were the main reason for the change. Net debt stands at £110 million. Results are due on 27 February.
  a: |
    Marlowe Freight has <<c:raised||c:cut>> its annual profit guidance to £30 million, chiefly on account of traffic at its Baltic sites.
- sources:
  - |
    Subject: Server move
    Hi all, the database migration finished at 3 a.m. <<with no records lost||two hours ahead of plan>>. You'll need to sign in again this morning. Reports will be slow until the indexes are rebuilt, probably by Thursday. Many thanks to Oskar and Delphine for staying up. — Priyamvada
  a: |
    Priyamvada reports that the overnight database move was completed <<u:without data loss||u:early>>, but warns of sluggish reports until about Thursday.
- sources:
  - |
    A cyclist and a van driver were involved in a collision on Mill Road at 8 a.m. The <<cyclist||driver>>, 34, was taken to hospital with a broken wrist, while the <<driver||cyclist>>, 51, was unhurt. Police closed the road for two hours and have appealed for dashcam footage.
  a: |
    A morning crash that shut Mill Road for two hours left the person <<c:on the bike||c:at the wheel of the van>> with a fractured wrist.
- sources:
  - |
    The Ennerby Canal runs 22 miles from the Colt quarries to the sea and has 17 locks. It opened in 1798. Traffic collapsed once the railway came, and it was abandoned in 1921. <<Volunteers||Contractors>> dug it out again between 1985 and 2001, <<all of them unpaid||all of them on full pay>>, and it now carries pleasure boats.
  a: |
    Given up in 1921 after losing its trade to rail, the Ennerby Canal was restored by <<c:people working for free||c:hired labour>> and is today used for leisure.
