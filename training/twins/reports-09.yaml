- sources:
  - |
    Two universities have ended a patent fight over a gene test. Under Monday's settlement, <<Ashcombe will pay Delmar||Delmar will pay Ashcombe>> $45 million and a 2% royalty. The case had run for seven years and was due to go to trial next month. The test remains on sale.
  a: |
    <<c:Delmar||c:Ashcombe>> will collect $45 million plus royalties from a rival university under a deal that averts a trial.
- sources:
  - |
    Ballerina Oksana Pellerin joined the Royal Arden company at 17 and danced with it until she was 44. <<She was best known for comic roles.||She had been born with a curved spine.>> After retiring she founded a school in Montreal, which she directed for three decades.
  a: |
    Oksana Pellerin, <<u:celebrated for her humorous parts||u:who had a spinal condition from birth>>, spent 27 years with one ballet company before turning to teaching in Canada.
- sources:
  - |
    We surveyed hedgehogs at 260 sites. They were present in <<most suburban gardens but on few farms||few suburban gardens but on most farms>>. Sites with badgers had fewer of them. Road density had no clear effect. Volunteers collected the data using ink-pad tunnels over five nights.
  a: |
    A volunteer survey found hedgehogs to be more widespread in <<c:residential areas than on agricultural land||c:agricultural land than in residential areas>>, and scarcer around badgers.
- sources:
  - |
    Cruise operator Seraphine said that its ships sailed 98% full over the summer. Bookings for next year are a fifth higher. <<Nearly half come from first-time cruisers.||Alaska is the most popular destination.>> The company repaid $700 million of debt and has not yet restored its dividend.
  a: |
    Seraphine cut its borrowings after a near-capacity summer and reports rising reservations, <<u:many from newcomers to cruising||u:led by Alaskan voyages>>.
- sources:
  - |
    Works council, 11 April. The canteen will <<stop serving breakfast but keep hot lunches||stop serving hot lunches but keep breakfast>> from June, saving €30,000 a year. Staff representatives objected and were overruled. Twenty more bicycle stands have been ordered. The next meeting is on 9 May.
  a: |
    Over employees' protests, the canteen is dropping its <<c:morning meal||c:cooked midday meal>> in June to cut annual costs by €30,000.
- sources:
  - |
    Perrin: I can't find my passport and we fly on Thursday.
    Salome: Did you try <<the scanner? You copied it last week||your winter coat? You wore it to Riga>>.
    Perrin: Hang on. Yes, it's there! You're a genius.
    Salome: I know. Now check in before the good seats go.
  a: |
    Thanks to Salome's hint, Perrin finds his missing passport in <<u:the scanner||u:a coat>> ahead of their Thursday flight.
- sources:
  - |
    The Nordby sofa looks just like the photos. The cushions <<were rock hard at first but have softened nicely||were nicely soft at first but have gone rock hard>> over six months. The covers come off for washing. Delivery took eleven weeks, and the drivers wouldn't carry it upstairs.
  a: |
    The owner says the sofa has become <<c:more||c:less>> comfortable with use, and grumbles about a long wait and unhelpful couriers.
- sources:
  - |
    Customs officers at Port Ellery have seized 900 live tortoises <<hidden in crates of onions||on their way to Hong Kong>>. Two men have been charged. The animals, of a protected species, are being cared for at a zoo and will be returned to the wild if they are healthy.
  a: |
    A pair of suspects face prosecution after 900 protected tortoises were intercepted <<u:concealed among vegetables||u:en route to Hong Kong>>.
- sources:
  - |
    The Palace of Irun was begun by Duke Ferrant in 1510 and finished by his grandson Aloys in 1574. <<Ferrant built the chapel and Aloys the library.||Ferrant built the library and Aloys the chapel.>> It has been a museum since 1923 and has 140 rooms.
  a: |
    The chapel at Irun, a sixteenth-century palace turned museum, was the work of the <<c:duke who started the project||c:founder's grandson>>.
- sources:
  - |
    The zurna-lute is a three-stringed instrument of the Kovar plains. Its body is carved from a single block of <<mulberry||walnut>>. It is played with a quill, usually to accompany long story-songs. Fewer than twenty makers remain, and a school was opened in 2009 to train more.
  a: |
    Hewn from one piece of <<u:mulberry||u:walnut>> wood, the zurna-lute backs sung narratives and is now built by only a handful of craftspeople.
- sources:
  - |
    From: Temperance Obuya
    Hugo, I've spoken to the auditors and to the bank. The <<bank will give us until the 30th, but the auditors won't budge||auditors will give us until the 30th, but the bank won't budge>> from the 15th. Please do their papers first. I can come in on Saturday to help.
  a: |
    Temperance tells Hugo to prioritise the documents for the <<c:auditors||c:bank>>, who refused an extension, and offers weekend assistance.
- sources:
  - |
    Golfer Sebastião Wren won the Highland Open on Sunday by one stroke. <<He had started the day six behind.||It was his first win in 212 starts.>> The 38-year-old holed a long putt on the last green. He takes home £450,000 and a place in next year's Masters Cup.
  a: |
    Sebastião Wren <<u:overturned a six-shot deficit||u:ended a long winless run>> to claim the Highland Open and £450,000 by the narrowest of margins.
- sources:
  - |
    The state's new phone ban in schools takes effect in January. It applies to <<all pupils under 14, while older ones are exempt||all pupils of 14 and over, while younger ones are exempt>>. Devices must be left in lockers until the last bell. Teachers' unions have welcomed the rule.
  a: |
    From January, <<c:younger||c:older>> schoolchildren alone will have to lock away their mobiles all day, under a measure that teaching unions support.
- sources:
  - |
    Brewer Aldous Quill founded the town's first free library in 1871 and gave it 8,000 books. <<He had not learned to read until he was thirty.||He insisted that it open on Sundays.>> He also paid for a park and a drinking fountain. His statue stands outside the station.
  a: |
    Aldous Quill, a beer maker who <<u:became literate only as an adult||u:demanded Sunday opening>>, endowed a public library with thousands of volumes.
- sources:
  - |
    We compared two treatments for a torn Achilles tendon in 520 patients. Surgery led to <<fewer repeat tears but more nerve damage||more repeat tears but less nerve damage>> than a plaster cast. Strength after one year was the same. Most patients returned to sport.
  a: |
    Operating on a ruptured Achilles <<c:lowered||c:raised>> the chance of re-injury compared with casting, and made no difference to eventual strength.
- sources:
  - |
    Paper maker Sylvane will halt its Kotka mill for eight weeks from October<<, as demand for magazine paper is weak||, to install a new boiler>>. The stoppage will take €20 million off fourth-quarter profit. Its packaging mills are running at full capacity.
  a: |
    Sylvane expects a €20 million hit from idling one plant for two months <<u:amid slack orders||u:for an equipment upgrade>>.
- sources:
  - |
    Festival committee, 8 January. We invited two headliners. <<The Marrows have signed; Juno Vale has not yet replied.||Juno Vale has signed; the Marrows have not yet replied.>> Posters cannot be printed until both are settled. The licence has been granted, with music to end by 11 p.m.
  a: |
    The festival has its permit, but publicity is on hold pending an answer from <<c:Juno Vale||c:the Marrows>>.
- sources:
  - |
    Pharmacist: This is a week's course. Take one with each meal.
    Customer: Anything I should avoid?
    Pharmacist: <<No alcohol until two days after you finish.||Keep out of strong sun, as you'll burn easily.>>
    Customer: All right. And if I feel better sooner?
    Pharmacist: Finish the packet anyway.
  a: |
    The pharmacist tells the customer to complete all seven days of tablets and to steer clear of <<u:drink||u:intense sunlight>>.
- sources:
  - |
    I've used Taxwise for three years. This year <<the price doubled and the software stayed exactly the same||the software was completely redone and the price stayed exactly the same>>. My return took two hours and the refund came in nine days. Phone support is still only open on weekdays.
  a: |
    A long-time Taxwise user, whose refund arrived in nine days, says the product <<c:costs much more with no new features||c:has been overhauled at no added cost>>.
- sources:
  - |
    A humpback whale tangled in fishing rope was freed off Point Dacey on Saturday. The rescue took six hours. <<A kayaker had raised the alarm.||The team used knives on long poles.>> The whale, about ten metres long, swam away strongly and was seen feeding the next day.
  a: |
    Rescuers <<u:alerted by a paddler||u:wielding pole-mounted blades>> spent six hours releasing an entangled humpback, which was later spotted eating.
- sources:
  - |
    The colony of New Averne was settled in 1634 by <<farmers, who were joined twenty years later by miners||miners, who were joined twenty years later by farmers>>. By 1700 it had 9,000 inhabitants. It passed to the crown in 1712 and became independent in 1961.
  a: |
    New Averne, self-governing since 1961, drew its earliest colonists from people who <<c:worked the land||c:dug for minerals>>.
- sources:
  - |
    Harrowby Hall is a country house built in 1720 for a wool merchant. It served as <<a hospital in the First World War||a girls' school in the 1930s>>. A fire destroyed the east wing in 1979. The gardens, which include a yew maze, are open from April to October.
  a: |
    Harrowby Hall, an eighteenth-century mansion that once housed <<u:wartime patients||u:schoolgirls>>, lost one wing to flames in 1979.
- sources:
  - |
    Hi Jocasta, about the double booking in Room 2. <<Your team reserved it on the 3rd and Sales on the 10th||Sales reserved it on the 3rd and your team on the 10th>>, and our rule is that the earlier booking stands. The others can have the library. Sorry for the muddle. Edmund
  a: |
    Applying a first-come rule, Edmund gives Room 2 to <<c:Jocasta's group||c:the sales department>> and offers the library as a fallback.
- sources:
  - |
    Concrete made with 15% spent coffee grounds was 30% stronger than the ordinary kind in our tests. The grounds were first <<heated without oxygen||collected from campus cafés>>. The mix uses less sand, which is in short supply. Its resistance to frost is not yet known.
  a: |
    Adding coffee waste <<u:that had been baked in the absence of oxygen||u:gathered at a university>> strengthened concrete by nearly a third while saving sand.
- sources:
  - |
    Fund manager Alder & Stone looked after £62 billion at the end of June, £3 billion more than in March. <<Rising markets added £5 billion, while clients took out £2 billion.||Clients put in £5 billion, while falling markets took away £2 billion.>> Fees were unchanged.
  a: |
    Alder & Stone's assets grew over the quarter in spite of <<c:customer withdrawals||c:investment losses>>, reaching £62 billion.
- sources:
  - |
    Scout group committee, 6 September. There are 34 children on the waiting list. A second Cub pack could open in January if <<two more leaders come forward||the church lets us have Thursdays>>. Summer camp made a small surplus. Three tents need replacing.
  a: |
    With 34 youngsters waiting for places, the group may add a Cub pack in the new year, provided it gets <<u:extra adult helpers||u:a Thursday slot>>.
- sources:
  - |
    Ottilie: Did the landlord give you the deposit back?
    Hamza: <<All but £40, for a broken blind.||Just £40 of it. He says I wrecked the carpet.>>
    Ottilie: Out of £900? Will you argue?
    Hamza: No, life's too short. I'm just glad to be out of that place.
  a: |
    Hamza <<c:recovered||c:forfeited>> nearly all of his £900 deposit and tells Ottilie he does not intend to dispute the outcome.
- sources:
  - |
    Took the sleeper from Vienna to Rome. The cabin was tiny but clean, and <<breakfast was brought to my bunk||I had my own shower>>. We arrived 50 minutes late. I slept about five hours, which is more than I'd feared. At €139 it beat a flight plus a hotel.
  a: |
    Despite a late arrival, the traveller thought the night train good value, noting a spotless compartment and <<u:a morning meal served in bed||u:private washing facilities>>.
- sources:
  - |
    Firefighter Rhiannon Dacosta and paramedic Yannick Orr were honoured on Friday for a rescue at Tolley Weir. <<Dacosta swam out to the boy, and Orr restarted his heart on the bank.||Orr swam out to the boy, and Dacosta restarted his heart on the bank.>> He has recovered fully.
  a: |
    Two emergency workers have been recognised for saving a child, who was revived by the <<c:paramedic||c:firefighter>> after the other went into the water.
- sources:
  - |
    Spy Lucien Harbord passed naval secrets to a foreign power from 1951 to 1962. <<He did it to pay his gambling debts.||He hid the films in a hollow umbrella.>> He was caught after a defector named him, and served 19 years of a 30-year sentence.
  a: |
    Lucien Harbord, who <<u:spied to cover betting losses||u:concealed material in an umbrella>>, was exposed by a defector and spent almost two decades in jail.
- sources:
  - |
    We asked 600 people to predict how much they would enjoy talking to a stranger on a train, and then had them do it. They expected <<4 out of 10 and reported 7||7 out of 10 and reported 4>>. Shy and outgoing people showed the same gap.
  a: |
    Rail passengers <<c:underestimated||c:overestimated>> the pleasure of chatting with someone unfamiliar, whatever their personality.
- sources:
  - |
    Battery start-up Voltaine has raised €120 million<<, in a round led by a pension fund||, at a valuation of €900 million>>. It will use the money for a pilot line near Grenoble. The company, founded in 2019, has 140 employees and no revenue so far.
  a: |
    Voltaine, which has yet to make a sale, secured €120 million for trial production in a deal <<u:headed by a retirement fund||u:that prices it at under €1 billion>>.
- sources:
  - |
    Transport committee, 14 May. The 20 mph limit has been in force for a year. Injuries are down by a quarter. Bus journeys take <<no longer than before, contrary to the operator's warning||six minutes longer than before, just as the operator warned>>. The limit will be made permanent.
  a: |
    The committee is keeping the lower speed limit, which cut casualties, and heard that fears of slower buses proved <<c:unfounded||c:justified>>.
- sources:
  - |
    Dear members, the pool will be closed from 1 to 14 August <<so that it can be retiled||and fees for those weeks will be refunded>>. The gym and sauna stay open as usual. Children's lessons will resume on the 19th. We are sorry for the inconvenience. The management
  a: |
    The club is shutting only its pool for the first fortnight of August<<u: to lay new tiles||u: and will reimburse members>>, with lessons restarting a few days afterwards.
- sources:
  - |
    The wreck found off Sker Point last year has been identified. Divers had assumed that it was the <<warship Valiant, but its bell shows it to be the merchantman Prosper||merchantman Prosper, but its bell shows it to be the warship Valiant>>. Both ships sank in the storm of 1703. The site is now protected.
  a: |
    Overturning divers' first guess, a bell has revealed the Sker Point remains to be those of a <<c:trading||c:naval>> vessel lost in 1703.
- sources:
  - |
    The Ilmar Prize is awarded every three years for a work of history. It was set up in 1955 <<by a shipping heiress||and is judged by a panel of librarians>>. Winners receive €50,000 and a silver inkwell. Only one author has won it twice.
  a: |
    The triennial Ilmar Prize, <<u:created by a wealthy woman||u:decided by library staff>>, gives historians €50,000 and has had a single repeat winner.
- sources:
  - |
    Actor Fenwick Adair was offered the lead in Harbour Watch in 1978. <<He said no, and the part made a star of his flatmate, Col Brannigan.||His flatmate, Col Brannigan, had said no, and the part made Adair a star.>> The series ran for eleven years.
  a: |
    <<c:Col Brannigan||c:Fenwick Adair>> rose to fame in the long-running Harbour Watch after the man he lived with declined the role.
- sources:
  - |
    Seals fitted with sensors gathered 12,000 temperature readings beneath Antarctic ice. <<The data cover winter, when ships cannot get there.||The tags fell off when the animals moulted.>> They show warm water reaching the base of the Orla glacier through a previously unknown trough.
  a: |
    Instruments carried by seals, <<u:working in a season closed to vessels||u:and later shed with their fur>>, exposed a hidden channel bringing heat to the Orla glacier.
- sources:
  - |
    Jeweller Castellane & Fils said that it sold <<fewer pieces last year, but at much higher prices||more pieces last year, but at much lower prices>>, leaving revenue 2% up at €310 million. It opened a boutique in Seoul and closed one in Geneva. Gold remains its largest cost.
  a: |
    The jeweller's slight revenue gain came from <<c:charging more rather than from greater volume||c:greater volume rather than from charging more>>.
- sources:
  - |
    Isolde: I'm giving up the allotment.
    Barnaby: After all these years? Why?
    Isolde: <<My knees can't take the digging.||The slugs have finally won.>> Do you want my tools?
    Barnaby: I'd love the wheelbarrow.
    Isolde: It's yours. Come by on Sunday, and take some rhubarb too.
  a: |
    Isolde is quitting her vegetable plot because of <<u:joint trouble||u:garden pests>> and will hand her wheelbarrow to Barnaby on Sunday.
- sources:
  - |
    Bought the Kiddo car seat for our twins, so two of them. They fit <<our small hatchback easily, but oddly not my parents' big estate||my parents' big estate easily, but not our small hatchback>>. The covers wash well. The buckle is stiff, which at least stops the boys undoing it.
  a: |
    A parent of twins reports that the seats would not go into the <<c:grandparents' larger||c:family's own compact>> car, and finds the clasp hard to work.
- sources:
  - |
    A power cut left 200,000 homes in Valmora dark for four hours on Monday evening. <<A squirrel had got into a substation.||Thirty people had to be freed from lifts.>> Hospitals ran on generators. The grid operator has apologised and promised a report within a month.
  a: |
    Valmora's network operator said sorry for a four-hour blackout that <<u:involved a rodent in its equipment||u:trapped dozens in elevators>> and hit 200,000 households.
- sources:
  - |
    The Meridian Tower was designed to have <<sixty floors, but only forty-two were built||forty-two floors, but sixty were built>>. It opened in 1931 and was the headquarters of an oil company until 1988. It has since been turned into flats. The lobby is lined with green marble.
  a: |
    The Meridian Tower, a 1931 office block that is now residential, ended up <<c:lower||c:taller>> than originally intended.
- sources:
  - |
    Hi Anatolia, the client has signed for another two years at the same rate. <<They singled out your work on the spring campaign.||They want monthly rather than quarterly reports.>> I'll announce it at Monday's meeting. Could you update the forecast before then? Thanks, Godfrey
  a: |
    Godfrey asks Anatolia to revise projections after a two-year renewal by a customer who <<u:praised her personally||u:is asking for more frequent updates>>.
- sources:
  - |
    We examined 3,400 parole decisions. When judges were shown a computer's risk score, they followed it <<when it advised detention but often ignored it when it advised release||when it advised release but often ignored it when it advised detention>>. Years on the bench made no difference.
  a: |
    Judges, regardless of experience, deferred to the algorithm more readily when its recommendation was <<c:harsh||c:lenient>>.
- sources:
  - |
    Tractor maker Fieldmark lowered production by 15% in the quarter <<to clear dealers' unsold stock||and laid off 600 workers>>. Farm incomes have fallen along with grain prices. Sales of spare parts held up, and the company kept its margin above 12%.
  a: |
    As farmers' earnings weakened, Fieldmark built fewer machines <<u:in order to run down showroom inventories||u:and shed hundreds of staff>>, but protected its profitability.
- sources:
  - |
    Building committee, 2 February. The surveyor found that the damp in the crypt <<has rotted the beams, and that the beams are not its cause||is not harming the beams, which are sound>>. A new drain will cost £7,000. The organ fund stands at £12,400. The verger retires at Easter.
  a: |
    The committee learned that moisture in the crypt <<c:has damaged||c:has spared>> the timbers and that drainage work would come to £7,000.
- sources:
  - |
    Had my bike serviced at Spoke & Sprocket. They rang before doing anything extra, and <<lent me a bike for the day||fixed the bell for nothing>>. The gears have never been smoother. It came to £85. You do need to book about three weeks ahead.
  a: |
    The cyclist applauds the workshop for checking before added work and for <<u:providing a courtesy bicycle||u:a small free repair>>, but notes a long wait for appointments.
- sources:
  - |
    The national lottery's £61 million jackpot from 4 March had to be claimed by midnight on Sunday. The ticket was bought in Swale. The operator said on Monday that <<its holder came forward with two hours to spare||nobody came forward, and the money goes to good causes>>.
  a: |
    A £61 million prize on a ticket sold in Swale <<c:was claimed just before||c:was forfeited at>> Sunday night's deadline.
- sources:
  - |
    Gardener Euphemia Strand bred more than sixty kinds of rose between 1920 and 1955. The best known, Morning Ember, is a climber <<with almost no thorns||that flowers twice a year>>. She never patented any of them. Her nursery near Ludlow is now a public garden.
  a: |
    Euphemia Strand, who sought no legal protection for her dozens of roses, is chiefly remembered for the <<u:nearly smooth-stemmed||u:repeat-blooming>> Morning Ember.
