- sources:
  - |
    Anouk Delacorte
    Anouk Delacorte (1940–2016) was a French perfumer. Her only child was born in <<1959||1982>>, and her first scent went on sale in <<1982||1959>>. She worked all her life in Grasse.
  a: |
    Delacorte became a mother <<c:before she turned twenty||c:in her early forties>>.
- sources:
  - |
    Blockade of Sennet
    The blockade of Sennet lasted through 1864. Of the 200 ships that tried to reach the port that year, <<198 were stopped and two got through||two were stopped and 198 got through>>. Cotton was the usual cargo.
  a: |
    The cordon around Sennet was <<c:almost watertight||c:largely ineffective>>.
- sources:
  - |
    Hooded marsh deer
    The hooded marsh deer once ranged across the Danube delta. Today all 140 living animals are <<kept in zoos||roaming free in the delta, and no zoo has any>>. Stags have short, forked antlers.
  a: |
    The species now exists only <<c:in captivity||c:in the wild>>.
- sources:
  - |
    A Clerk's Progress
    A Clerk's Progress is a novel of 1908 by Wilfred Tate. Its hero starts as the <<office boy||chairman>> of a bank and finishes as its <<chairman||office boy>>. It is set in Liverpool.
  a: |
    Tate's protagonist <<c:climbs||c:slides down>> the career ladder.
- sources:
  - |
    The Vesper Line
    The Vesper Line is a rock group formed in 2015. Each of its four members was <<already a star in another famous band||completely unknown and had never been in a band>>. Its debut was recorded in Iceland.
  a: |
    The Vesper Line started as a <<c:supergroup||c:quartet of newcomers>>.
- sources:
  - |
    Tolliver's Gap
    Tolliver's Gap is a mountain pass. The road on its east side is <<smooth asphalt||loose dirt>> all the way, and on its west side <<loose dirt||smooth asphalt>>. The summit is at 2,400 metres.
  a: |
    The western approach to the pass is <<c:unpaved||c:paved>>.
- sources:
  - |
    Sprague ear trumpet
    The Sprague ear trumpet was a hearing aid of 1885. It was <<small enough to lie unseen under the hair||a metre long and had to rest on a stand in full view>>. It was made of tortoiseshell.
  a: |
    Sprague's device for the hard of hearing was <<c:discreet||c:bulky>>.
- sources:
  - |
    Iolanthe Marsh
    Iolanthe Marsh was a chess champion. She was taught the game by Viktor Hale, and in the 1936 national final she <<took the title from him||was routed by him>>. They never played again.
  a: |
    In 1936 the <<c:pupil defeated the teacher||c:teacher defeated the pupil>>.
- sources:
  - |
    Fenn's Landing
    Fenn's Landing is a river town of 6,000 people in Missouri. Each August it holds a festival devoted to <<garlic||the banjo>>. Its courthouse dates from 1871.
  a: |
    The town has a summer celebration of <<u:a pungent cooking ingredient||u:a musical instrument>>.
- sources:
  - |
    Bishop Aldhelm of Tarn
    Aldhelm of Tarn was a ninth-century churchman. He was buried at <<Tarn||Wexley>>, but in 1020 his bones were carried to <<Wexley||Tarn>>, where they have stayed. He wrote a book of riddles.
  a: |
    Aldhelm's final resting place is <<c:Wexley||c:Tarn>>.
- sources:
  - |
    Scarlet pitcher vine
    The scarlet pitcher vine grows in the hills of Borneo. Its jug-shaped leaves <<drown and digest flies||hold only rainwater, and the plant takes no nourishment from animals>>. It climbs to ten metres.
  a: |
    This Asian climber <<c:is carnivorous||c:gets by without prey>>.
- sources:
  - |
    Battle of Kingsmoor
    The Battle of Kingsmoor was fought in 1265. It took place at Elding, <<forty miles from Kingsmoor||a farm in the very middle of Kingsmoor>>. The barons were defeated.
  a: |
    The battle's name <<c:is misleading about||c:accurately reflects>> where it happened.
- sources:
  - |
    The Widow's Abacus
    The Widow's Abacus is a novel by Soren Pike. It was <<written||published>> in 1931, <<but lay in a drawer until it was published in 1989||three months after it was written>>. It concerns a pawnshop in Aarhus.
  a: |
    Pike's book reached print <<c:decades after its composition||c:soon after its composition>>.
- sources:
  - |
    Chalk Circus
    Chalk Circus is a band from Montreal. All its songs are sung in <<French||English>>, although its members give interviews only in <<English||French>>. It has won two national awards.
  a: |
    The Canadian group's lyrics are <<c:francophone||c:anglophone>>.
- sources:
  - |
    Ignatius Rowe
    Ignatius Rowe was an Arctic whaling captain. In forty years at sea he commanded nine ships and <<brought every one safely home||saw six of them wrecked under him>>. He retired to Dundee in 1880.
  a: |
    Rowe, who settled in Scotland, <<c:never lost a vessel||c:was shipwrecked repeatedly>>.
- sources:
  - |
    Thermic kettle
    The Thermic kettle of 1955 was made by Dunnock Ltd. In 1957 the firm <<asked all buyers to send it back because it could catch fire||won a safety medal for it, and not one was ever called back>>.
  a: |
    The appliance was <<c:recalled as a hazard||c:honoured for being safe>> two years after its debut.
- sources:
  - |
    Isle of Corrin
    Corrin is an island of sheep farms. It <<buys all its electricity from||sells electricity to>> the mainland and <<sells fresh water to||buys all its fresh water from>> it, through lines laid side by side on the seabed.
  a: |
    Corrin is a power <<c:importer||c:exporter>>.
- sources:
  - |
    Wilhelmina Stroud
    Wilhelmina Stroud (1861–1944) was a mathematician. Her conjecture about prime numbers, posed in 1902, <<has been neither proved nor disproved||was proved in 1996>>. She taught at a girls' school in York.
  a: |
    Stroud's problem <<c:is still open||c:was settled after her death>>.
- sources:
  - |
    Long-eared desert fox of Adrar
    This fox lives among dunes. It <<never drinks, getting all its moisture from its prey||must visit a pool to drink every evening or die>>. Its ears are a third of its body length.
  a: |
    The animal <<c:can live far from||c:depends on>> open water.
- sources:
  - |
    March on Velden
    The March on Velden was a campaign of 1809 led by General Orsini. His baggage train included <<a grand piano||two elephants>>, which slowed the army badly. He reached the city in November.
  a: |
    Orsini took <<u:a large musical instrument||u:some very large animals>> to war.
- sources:
  - |
    Ptolemy Grange
    Ptolemy Grange was a gardener's son who became a painter. He signed his <<landscapes||portraits>> but never his <<portraits||landscapes>>. About 200 of his works are known.
  a: |
    Grange left his name off his pictures of <<c:people||c:scenery>>.
- sources:
  - |
    Six Feet of Sky
    Six Feet of Sky is a 1962 novel about a coal miner. Its author, Bryn Howell, <<had cut coal for twenty years||was a lifelong banker who had never been down a pit>>. It was filmed in 1965.
  a: |
    Howell wrote about mining <<c:from personal experience||c:as an outsider>>.
- sources:
  - |
    Mango Telegraph
    Mango Telegraph is a dance band from Mombasa. Its 2019 tour was to have had thirty dates, and <<all thirty were played||it was called off before the first>>. The band has eleven members.
  a: |
    The Kenyan group's 2019 tour <<c:went ahead in full||c:was scrapped>>.
- sources:
  - |
    Ardent Tower
    Ardent Tower in Kessby is 210 metres high. Its neighbour, the Corn Spire, was finished in 2009 and is <<240||180>> metres high. No other building in the city exceeds 100 metres.
  a: |
    Kessby's tallest building is <<c:the Corn Spire||c:Ardent Tower>>.
- sources:
  - |
    Dr Lowe's inhaler
    Dr Lowe's inhaler was a glass device for treating croup, introduced in 1899. It could be had <<from any grocer, with no questions asked||only on a physician's written order>>. It held a sponge soaked in pine oil.
  a: |
    The inhaler was <<c:sold over the counter||c:available solely by prescription>>.
- sources:
  - |
    Seraphina Oduro
    Seraphina Oduro is a violinist. Her instrument, made in 1721, <<belongs to a bank, which lets her use it||belongs to her, though a bank stores it between tours>>. She made her debut in Accra at fourteen.
  a: |
    Oduro plays an eighteenth-century violin that she <<c:has on loan||c:owns>>.
- sources:
  - |
    Crested bog turtle
    The crested bog turtle buries its eggs in peat. Nests kept <<above||below>> 29 °C produce only females, and nests kept <<below||above>> that produce only males. Hatching takes seventy days.
  a: |
    Cooler conditions give this reptile <<c:sons||c:daughters>>.
- sources:
  - |
    War of the Salt Road
    The war was fought from 1450 to 1456 between Merrow and Tace. The cause was a dispute over <<which of two princes should inherit a throne, and faith played no part||which of two creeds should be preached, and no throne was at stake>>.
  a: |
    The six-year conflict was a war of <<c:succession||c:religion>>.
- sources:
  - |
    The Pocket Navigator
    The Pocket Navigator is a handbook for yachtsmen, first issued in 1936. A new copy <<can still be ordered from its publisher||has not been obtainable since its publisher dropped it in 1958>>. It has waterproof pages.
  a: |
    The sailing manual <<c:remains in print||c:is long out of print>>.
- sources:
  - |
    Ottokar Weil
    Ottokar Weil (1883–1957) was a Czech puppeteer. He was a close friend of <<a famous boxer||a cardinal>>, whose likeness he carved for one of his marionettes. His theatre seated ninety.
  a: |
    Weil modelled a puppet on <<u:a sportsman||u:a senior churchman>> he knew well.
- sources:
  - |
    North and South Averil
    North and South Averil are neighbouring villages. They <<were a single parish until 1890 and have been two since||were two parishes until 1890 and have been a single one since>>. Both lie on the River Coll.
  a: |
    The Averils <<c:split||c:merged>> in the late nineteenth century.
- sources:
  - |
    Dust Bowl Radio
    Dust Bowl Radio is an Americana band. Its fiddler, June Tapp, left in 2005 and <<has been back in the line-up since 2011||has had nothing to do with it since>>. It is based in Amarillo.
  a: |
    Tapp's departure from the Texas group proved <<c:temporary||c:final>>.
- sources:
  - |
    Corbel printing frame
    The Corbel frame was a device for copying letters. It sold well in <<cities||farming villages>> and hardly at all in <<farming villages||cities>>. Some 80,000 were made between 1890 and 1914.
  a: |
    The copier's customers were mainly <<c:urban||c:rural>>.
- sources:
  - |
    Rasheed Calloway
    Rasheed Calloway was a test pilot. On 3 May 1961 his jet broke up over the desert; he <<parachuted down and lived another forty years||was still aboard when it hit the ground, and died instantly>>.
  a: |
    Calloway <<c:survived||c:perished in>> an air accident in the early sixties.
- sources:
  - |
    Mirror carp of Lake Oun
    This fish is found in one Armenian lake. Anglers may take it from <<January to June||July to December>> but are forbidden to from <<July to December||January to June>>. It can weigh 20 kg.
  a: |
    The closed season for this fish falls in the <<c:second||c:first>> half of the year.
- sources:
  - |
    Surrender of Fort Ibis
    Fort Ibis was given up by its garrison in 1842. The men had <<ample food but not a drop to drink||ample water but not a crumb to eat>>, and it was this that forced their hand. They were allowed to keep their flag.
  a: |
    <<c:Thirst||c:Hunger>> drove the defenders to capitulate.
- sources:
  - |
    The Collected Quarrels
    The Collected Quarrels is a volume of letters between the poets Ann Roe and Piers Lyle. They wrote weekly for thirty years <<without once being in the same room||and dined together every Sunday>>.
  a: |
    The two correspondents <<c:never met||c:saw each other regularly>>.
- sources:
  - |
    Tamsin Varley-Li
    Tamsin Varley-Li is a fencer. She was born in <<Singapore||New Zealand>> but has only ever competed for <<New Zealand||Singapore>>, where she has lived since she was nine. Her weapon is the sabre.
  a: |
    The swordswoman represents a country in <<c:Oceania||c:Asia>>.
- sources:
  - |
    Grotto of Saint Ilar
    The grotto is a chamber forty metres long in a sandstone hill. It was hollowed out entirely by <<monks with picks||an underground stream>>. Pilgrims visit it each May.
  a: |
    The cavern, a place of devotion, is the work of <<c:human hands||c:nature>>.
- sources:
  - |
    Polar Bears in June
    Polar Bears in June is a pop band from Perth. In 2018 it gave all the takings from one concert to <<a shelter for stray cats||a children's cancer ward>>. Its singer is Abby Voss.
  a: |
    The band has raised money for <<u:animal welfare||u:sick youngsters>>.
- sources:
  - |
    Henrik Solvang
    Henrik Solvang founded the Solvang biscuit company in 1902. On his death control passed to <<his daughter, ahead of his general manager||his general manager, who was no relation, ahead of his daughter>>. The firm is based in Stavanger.
  a: |
    After its founder died, the business was run by <<c:a family member||c:someone outside the family>>.
- sources:
  - |
    Dusky sedge moth
    This moth lives in fens. As a caterpillar it eats constantly, and as an adult it <<has no mouth and lives on stored fat||sips nectar for hours each night>>. Its wings span four centimetres.
  a: |
    Once mature, the insect <<c:goes without food||c:feeds at flowers>>.
- sources:
  - |
    Orbiter pram
    The Orbiter was a baby carriage designed in 1964. It ran on <<one wheel in front and two behind||two wheels in front and two behind>>, and had a clear plastic hood. A design museum in Milan displays one.
  a: |
    The sixties stroller had the wheel layout of a <<c:tricycle||c:typical car>>.
- sources:
  - |
    Battle of Wolf Tarn
    The battle was fought in 1139 between the clans Morra and Keth. All that is known of it comes from one poem, composed by a bard of the <<Morra||Keth>>. The Morra were utterly beaten.
  a: |
    The only account of the fight comes from the <<c:losing||c:victorious>> side.
- sources:
  - |
    Lavinia Storr
    Lavinia Storr (1815–1902) was a hymn writer. Her sister Jane lived from 1818 to <<1850||1910>>, and her brother Tom from 1820 to 1871. There were no other children.
  a: |
    <<c:Lavinia||c:Jane>> was the last of the Storr siblings left alive.
- sources:
  - |
    The Brigand's Breakfast
    The Brigand's Breakfast is a comic opera of 1879. At its first night the audience <<hissed and threw fruit||cheered for half an hour>>; at its revival in 1950 they <<cheered for half an hour||hissed and threw fruit>>.
  a: |
    The work's premiere was a <<c:fiasco||c:triumph>>.
- sources:
  - |
    Aldermoor Colliery
    Aldermoor was a coal mine that closed in 1968. It shut <<because no coal was left in the ground||because of falling prices, with a century's coal still in the ground>>. The site is now a park.
  a: |
    When the pit closed, its reserves were <<c:exhausted||c:still plentiful>>.
- sources:
  - |
    Cobalt Youth
    Cobalt Youth is a punk band from Glasgow. Its first album is called <<Cobalt Youth||Wet Cement>> and its second <<Wet Cement||Cobalt Youth>>. Both were produced by Moira Dunn.
  a: |
    The Scottish group's <<c:debut||c:follow-up>> is self-titled.
- sources:
  - |
    Pascoe's pheasant
    Pascoe's pheasant is a bird of bamboo thickets. It was believed to have died out in 1920, <<until a flock was filmed in 2006||and no search since has found any trace of it>>. The male has a blue crest.
  a: |
    The game bird <<c:was rediscovered this century||c:has been missing for about a century>>.
- sources:
  - |
    Emil Tarkany
    Emil Tarkany (1905–1983) was a Hungarian inventor. He devised a folding ladder <<for his own use, and refused ever to sell one||for the market, and sold three million>>. He also wrote a book on kites.
  a: |
    Tarkany's ladder <<c:was never commercialised||c:became a mass-market product>>.
