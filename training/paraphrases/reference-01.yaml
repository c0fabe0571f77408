- sources:
  - |
    Ysolde Marrack (1871-1958) was a Cornish writer. Her novels, in order of publication, are The Tin Bride (1899), Low Water (1904) and A House of Gulls (1921). Only Low Water sold well, and its royalties paid for a cottage at Penhallick. She married the surgeon Aubrey Teague in 1902; he died in 1933. After losing her sight in 1940 she dictated her letters to a niece.
  - |
    Marrack Quarry, two miles from Penhallick, supplied granite for harbour walls from 1840 until it flooded in 1912. It is now used by a diving club.
  answers:
  - q: Which of Marrack's books was a hit?
    a: |
      Her <<second||c:debut>> novel was her one commercial success, <<earning enough to buy her a home||u:running to a dozen printings>>.
  - q: What became of her husband?
    a: |
      Teague, <<a medical man||u:a childhood friend>>, died in 1933. <<She outlived him||c:He outlived her>> by about a quarter of a century.
  - q: Did she stay in touch with people in her old age?
    a: |
      Yes. Although she was <<blind||c:deaf>> in her last years, she kept up her correspondence with the help of <<a relative||u:a relative who had trained as a typist>>.
  - a: |
      Marrack <<first appeared as a novelist in her late twenties||c:was over forty when her first novel came out>> and<<||u:, despite poor health,>> was still publishing in the 1920s.
- sources:
  - |
    Marie Curie was born in Warsaw in 1867 and moved to Paris in 1891. She shared the 1903 Nobel Prize in Physics with her husband Pierre and Henri Becquerel, and was sole winner of the 1911 prize in Chemistry. Pierre was run over by a horse-drawn cart and killed in 1906. During the First World War she equipped vans with X-ray machines for wounded soldiers. She died in 1934.
  - |
    Curium is a silvery synthetic metal with atomic number 96. It was first produced in 1944 at Berkeley by bombarding plutonium with alpha particles.
  answers:
  - q: Did Pierre get to see her win the second Nobel?
    a: |
      <<No, she had been a widow for about five years by then.||c:Yes, he lived for about five years after it.>> He lost his life in <<a road accident||u:a road accident on a rainy day near the Seine>>.
  - q: What did Curie do in the war?
    a: |
      She <<brought mobile medical imaging to||c:withheld medical imaging from>> injured troops<<||u:, helped by her teenage daughter>>.
  - q: How old was she when she went to France?
    a: |
      She was in her <<twenties||c:forties>> when she settled in the French capital, <<having been born in Warsaw||u:having worked as a governess>>.
  - a: |
      Curie<<||u:, the first woman to become a laureate,>> was honoured in two different sciences, and had the <<later||c:earlier>> award all to herself.
- sources:
  - |
    The Oskerry Bridge opened in 1887, carrying trains over the River Vell on seven wooden trestles. Sparks from a locomotive set it alight in 1909 and nothing could be saved. A steel replacement opened in 1913; in between, passengers crossed by ferry. The last train ran in 1966. Since 1998 the deck has been open to walkers and cyclists, but not to motor vehicles.
  - |
    The Vell Regatta is held each August at Drummoy, nine miles upstream. Crews of four race over a mile, and the winners are given a barrel of cider.
  answers:
  - q: Is the bridge I see at Oskerry today the original?
    a: |
      No, the <<nineteenth||c:eighteenth>>-century timber structure <<burned down||u:burned down during a summer drought>> and was succeeded by a metal one.
  - q: Can I drive across it?
    a: |
      <<No, you'd have to go on foot or by bike.||c:Yes, it has taken cars since the late nineties.>> Rail traffic ended in the sixties<<||u: as the line was losing money>>.
  - a: |
      For roughly <<four years||c:four decades>> after the blaze, travellers had to take a boat to the other bank<<||u:, which added an hour to the journey>>.
  - a: |
      The fire that destroyed the <<first||c:second>> crossing was started by <<a railway engine||u:a railway engine hauling coal>>.
- sources:
  - |
    Lake Baikal in southern Siberia reaches a depth of 1,642 metres, more than any other lake, and holds about a fifth of the world's unfrozen surface fresh water. More than 300 rivers feed it, while only the Angara drains it. Its surface is frozen from January to May. The nerpa, a seal that eats mainly fish, is found nowhere else.
  - |
    The Aral Sea, between Kazakhstan and Uzbekistan, began shrinking in the 1960s after its rivers were diverted to irrigate cotton. Former fishing ports now stand in desert.
  answers:
  - q: How does water get in and out of Baikal?
    a: |
      It has <<hundreds of inflows but a single outlet||c:a single inflow but hundreds of outlets>>, <<the Angara||u:which eventually joins the Yenisei>>.
  - q: What would the lake look like if I went in March?
    a: |
      You'd find it <<covered in ice||c:free of ice>><<||u:, with trucks driving along marked routes>>.
  - q: Does it have any unusual wildlife?
    a: |
      Yes, it has its very own kind of seal<<||u:, one of the smallest in the world>>. The animal is <<a predator||c:a plant-eater>>.
  - a: |
      No lake is deeper than Baikal, <<which lies in Siberia||u:which fills a rift valley>> and goes down <<more than a kilometre and a half||c:just under a kilometre>>.
- sources:
  - |
    Teodric Vanhoute (born 3 May 1964) is a former goalkeeper. He joined Sporting Aldemar in 1982 and never played for another club, making 512 appearances before a broken wrist ended his career in 1999. Aldemar reached the cup final in 1988, 1991 and 1995, winning only the last. Vanhoute was named in the national squad six times but never took the field. He now runs a bakery with his daughter.
  - |
    Aldemar's basketball team was founded in 1975 and plays at the Kolvenhal, which seats 2,100. It won the league in 2003 and 2004.
  answers:
  - q: Did Vanhoute ever play for his country?
    a: |
      <<He was called up but remained uncapped.||c:He was capped half a dozen times.||u:He was called up but remained uncapped, having fallen out with the coach.>>
  - q: Why did he stop playing?
    a: |
      <<An injury||u:An injury picked up in training>> forced him out of the game in his <<mid-thirties||c:mid-twenties>>.
  - q: How did Sporting Aldemar do in cup finals in his time?
    a: |
      They <<lost twice before finally lifting the trophy||c:lifted the trophy and then lost twice>><<||u:, and each match went to extra time>>.
  - a: |
      A one-club man <<with over five hundred games to his name||u:who wore the captain's armband>>, Vanhoute has since gone into <<the food trade||c:the building trade>> with one of his children.
- sources:
  - |
    To season a cast-iron pan, wash it and dry it completely. Rub a thin film of vegetable oil over every surface, then wipe off as much as you can: any excess turns sticky. Bake it upside down at 230 °C for one hour and let it cool in the oven. Repeat three times for a new pan. Never soak it or put it in the dishwasher, as it will rust.
  - |
    Copper pans tarnish in air. Half a lemon dipped in salt will bring back the shine. Most are lined with tin or steel, because bare copper reacts with acidic food.
  answers:
  - q: My skillet came out tacky after seasoning. What did I do wrong?
    a: |
      You most likely left <<too much||c:too little>> fat on it. Next time, <<rub nearly all of it away before heating||u:switch to flaxseed oil, which dries harder>>.
  - q: Can I leave my cast-iron pan in a sink of water overnight?
    a: |
      <<Better not, since the metal would corrode.||c:Yes, a long bath does the metal no harm.||u:Better not, since the metal would corrode and need scouring with steel wool.>>
  - a: |
      The oiled pan spends sixty minutes in a hot oven with its cooking surface facing <<the floor||c:upwards>><<||u:, over a sheet of foil to catch drips>>.
  - a: |
      A brand-new skillet needs <<several rounds||c:just one round>> of greasing and heating<<||u: before eggs will slide around in it>>.
- sources:
  - |
    Queen Aldith of Sarnovy came to the throne in 1412, aged nine, on the death of her father. Her uncle Radomer governed in her name until 1421, when she had him banished. She abolished the salt tax and founded the university at Krell. She never married and had no children; when she died of plague in 1460 the crown passed to Radomer's grandson, Osk II.
  - |
    Sarnovy blue is a ewe's-milk cheese ripened for four months in limestone caves. It has had protected status since 1996 and is usually eaten with pears.
  answers:
  - q: Who really ran Sarnovy when Aldith was small?
    a: |
      Her <<uncle||c:grandfather>> acted as regent until she sent him into exile<<||u: for plotting against her>>.
  - q: Who came after her?
    a: |
      Since she left no offspring, she was followed by a descendant of <<the man she had driven out||c:her own eldest daughter>>, <<Osk II||u:the devout Osk II>>.
  - q: What is she remembered for?
    a: |
      She <<scrapped||c:introduced>> a levy on salt and set up a seat of higher learning<<||u: modelled on Bologna>>.
  - a: |
      Aldith reigned for nearly half of the <<fifteenth||c:fourteenth>> century before <<disease carried her off||u:disease carried her off during a pilgrimage>>.
- sources:
  - |
    Ludwig van Beethoven was born in Bonn in 1770 and settled in Vienna in 1792, where he took lessons from Haydn. His hearing began to fail before he was thirty. He completed nine symphonies, five piano concertos and one opera, Fidelio. The Ninth Symphony, first performed in 1824, brings in a choir and four solo singers for its finale. He died in 1827.
  - |
    Bonn lies on the Rhine south of Cologne. It was the capital of West Germany from 1949 to 1990 and still houses several federal ministries and United Nations offices.
  answers:
  - q: What's special about Beethoven's Ninth?
    a: |
      The last symphony he finished <<closes||c:opens>> with the entry of human voices<<||u:, setting a poem by Schiller>>.
  - q: Did he write much opera?
    a: |
      <<No, Fidelio is the only one he finished||c:Yes, Fidelio is one of five he finished>><<||u:, and he revised it twice>>.
  - q: When did he start going deaf?
    a: |
      The trouble set in <<while he was still a young man||c:only in his fifties>><<||u: and came with a constant ringing>>.
  - a: |
      Leaving his birthplace in his early twenties, Beethoven<<||u:, the son of a court singer,>> became Haydn's <<pupil||c:teacher>>.
- sources:
  - |
    Hethersay is an island of 14 square kilometres, 40 km off the mainland. Its population peaked at 410 in 1851 and fell steadily once the herring disappeared. The school shut in 1928, and the remaining 31 people were taken off at their own request in 1936. Nobody has lived there since. Feral sheep graze the slopes, and puffins and gannets nest on the cliffs. There are no trees.
  - |
    Hethersay Knitwear is a mail-order firm set up in Port Ullin in 1984. It employs 22 people and uses merino wool imported from New Zealand.
  answers:
  - q: Were the Hethersay islanders forced to leave?
    a: |
      <<No, the last few dozen asked to go||c:Yes, the last few dozen were removed against their will>> in the 1930s<<||u:, after an especially harsh winter>>.
  - q: Why did the community shrink?
    a: |
      Numbers dwindled after <<the fish stocks collapsed||u:the fish stocks collapsed and rents went up>>, from a high in the <<mid-nineteenth||c:early twentieth>> century.
  - a: |
      Now uninhabited, the <<treeless||c:thickly wooded>> island is a breeding ground for <<seabirds||u:seabirds and grey seals>>.
  - a: |
      Classes on Hethersay stopped some years <<before||c:after>> the evacuation<<||u:, when the only teacher retired>>.
- sources:
  - |
    Scurvy results from a lack of vitamin C, which the human body can neither make nor store for long. Signs such as tiredness, bleeding gums and slow-healing wounds appear after one to three months. In 1747 the naval surgeon James Lind gave six different remedies to twelve sick sailors; the pair given oranges and lemons recovered. The Royal Navy began issuing lemon juice in 1795.
  - |
    Rickets is a softening of the bones in children, usually caused by too little vitamin D. It was common in smoky industrial cities, where little sunlight reached the streets.
  answers:
  - q: Did the navy act quickly on Lind's result?
    a: |
      <<No, almost half a century went by||c:Yes, barely five years went by>> before crews were supplied with citrus juice<<||u:, partly because of the cost>>.
  - q: Would I get scurvy from one week of bad eating?
    a: |
      <<That's too short, as symptoms take a month or more to show.||c:You would, as symptoms show within days.>> They include <<fatigue||u:aching joints>>.
  - q: Why do we have to keep taking in vitamin C?
    a: |
      People<<||u:, like guinea pigs,>> can't produce their own, and their reserves <<soon run down||c:last a lifetime>>.
  - a: |
      An <<eighteenth||c:seventeenth>>-century trial on a dozen seamen<<||u: aboard HMS Salisbury>> saw those who had citrus fruit get better.
- sources:
  - |
    Perpetua Oyelaran (1922-2009) trained as a pharmacist and took up sculpture at 45, without any lessons. She worked only in oak, walnut and lime. Her best-known piece, Seven Aunts (1974), stands in the hall of Brackwater station. Critics ignored her until a retrospective in 2001 drew 90,000 visitors. Her twin brother Felix, a cellist, died in 1987.
  - |
    Brackwater station has four platforms and a half-hourly service to the coast. The ticket office is open on weekday mornings, and lifts were installed in 2015.
  answers:
  - q: Where did Oyelaran study sculpture?
    a: |
      <<She was self-taught||c:She was formally schooled in it>>, coming to art in middle age<<||u: after a serious illness>>.
  - q: What materials did she use?
    a: |
      Everything she made was in <<wood||c:stone||u:wood salvaged from demolished houses>>.
  - q: Was she recognised in her lifetime?
    a: |
      Yes, though not until she was in her <<late seventies||c:early fifties>>, when a survey of her career <<pulled in large crowds||u:toured three countries>>.
  - a: |
      Oyelaran <<survived her musician twin||c:died before her musician twin>> by over twenty years<<||u: and dedicated her last work to him>>.
- sources:
  - |
    Venus is the second planet from the Sun. Its thick carbon dioxide atmosphere traps heat and keeps the surface at about 465 °C, hotter than Mercury. It takes 243 Earth days to turn once on its axis and 225 to circle the Sun, and it spins in the opposite direction to most planets. It has no moons. The Soviet probe Venera 7 sent the first data from its surface in 1970.
  - |
    The Venus flytrap is a carnivorous plant native to bogs in the Carolinas. Its leaves snap shut when an insect touches the trigger hairs twice in quick succession.
  answers:
  - q: Why is Venus so hot?
    a: |
      A <<dense||c:wispy>> blanket of gas<<||u:, topped by sulphuric acid clouds,>> stops warmth from escaping.
  - q: Is there anything odd about how it rotates?
    a: |
      Yes, one full spin lasts <<longer||c:less time>> than its year. It also turns backwards compared with most planets<<||u:, possibly because of an ancient collision>>.
  - a: |
      It was <<the USSR||c:the United States>> that first got readings back from the ground on Venus<<||u:, though the signal lasted only minutes>>.
  - a: |
      Venus<<||u:, which is nearly the size of Earth,>> has <<no natural satellite||c:a pair of natural satellites>>.
- sources:
  - |
    The Battle of Corvane Ford was fought on 9 January 1644 between 3,000 men of the Lowland League and 8,000 under the Duke of Essarn. The duke's cavalry tried to cross the frozen river, the ice gave way, and his infantry fled. Essarn was captured and held until his family paid 40,000 crowns. The war went on until the Peace of Tolm in 1651.
  - |
    Corvane Ford Golf Club has eighteen holes laid out along the river meadows. Visitors are welcome on weekdays, and the clubhouse can be hired for weddings.
  answers:
  - q: Who won at Corvane Ford?
    a: |
      The League did, <<despite being outnumbered||c:thanks to outnumbering the enemy>> by more than two to one<<||u: and having marched all night>>.
  - q: What happened to the duke?
    a: |
      He was <<taken prisoner and later ransomed||c:killed on the field>><<||u:, and never commanded an army again>>.
  - q: Did the battle end the war?
    a: |
      <<No, hostilities dragged on for another seven years||c:Yes, peace was made within the year>><<||u: as foreign powers joined in>>.
  - a: |
      In this <<January||c:midsummer>> clash, Essarn's foot soldiers ran after his <<horsemen||u:heavily armoured horsemen>> went through the ice.
- sources:
  - |
    Roger Bannister ran a mile in 3 minutes 59.4 seconds at Oxford on 6 May 1954, the first time anyone had gone under four minutes. He was then a 25-year-old medical student. The Australian John Landy beat the time 46 days later. Bannister had finished fourth in the 1500 metres at the 1952 Olympics, his only Games. He left athletics at the end of 1954, became a neurologist and died in 2018.
  - |
    The Roman mile was a thousand paces, or about 1,480 metres. The English statute mile of 5,280 feet was fixed by Parliament in 1593.
  answers:
  - q: How long did Bannister's record stand?
    a: |
      It survived for <<less than two months||c:nearly four years>> before Landy went faster<<||u: at a meeting in Finland>>.
  - q: Was he an Olympic medallist?
    a: |
      <<No, he missed the podium by one place||c:Yes, he took bronze>> on his sole appearance<<||u:, in Helsinki>>.
  - q: What did he do after running?
    a: |
      He made his career as a doctor specialising in <<the nervous system||c:the heart>><<||u: and was later knighted>>.
  - a: |
      Bannister broke the four-minute barrier with <<under a second||c:several seconds>> to spare, <<while still training to be a doctor||u:with two friends setting the pace>>.
- sources:
  - |
    The ashen dunnet is a flightless bird confined to the Morvai Islands. It feeds after dark on beetles, moths and ants, and lays one egg every second year. Rats that came ashore from a wreck in 1893 cut its numbers to 60. The rats were eliminated in 1994, and a count in 2020 found 1,150 birds. Males sit on the egg while the females forage.
  - |
    Flights to the Morvai Islands leave twice a week from Port Sabine. The airstrip is unlit and unpaved, and luggage is limited to 12 kg a person.
  answers:
  - q: What does the ashen dunnet eat?
    a: |
      It's a <<nocturnal||c:daytime>> hunter of insects<<||u:, which it locates by smell>>.
  - q: Is the species recovering?
    a: |
      Yes, with the rodents <<gone||u:poisoned in an aerial campaign>> since the 1990s, the population has climbed past <<a thousand||c:ten thousand>>.
  - a: |
      Dunnets breed slowly<<||u: but live for decades>>, and incubation falls to the <<father||c:mother>>.
  - a: |
      A shipping accident in the late <<1800s||c:1700s>> introduced the pests that nearly wiped out this <<island||u:ground-nesting, brown-feathered>> bird.
- sources:
  - |
    France began digging a canal across Panama in 1881 under Ferdinand de Lesseps, who had built the Suez Canal. Yellow fever and malaria killed thousands of workers and the company went bankrupt in 1889. The United States took over in 1904 and opened the canal in 1914. Locks lift ships 26 metres to Gatun Lake. Control passed to Panama on 31 December 1999.
  - |
    Despite its name, the Panama hat comes from Ecuador, where it is woven by hand from the leaves of the toquilla palm. The finest take months to finish.
  answers:
  - q: How did the French attempt at the Panama Canal go?
    a: |
      It ended in <<financial ruin||c:a handsome profit>> in under a decade, with <<disease||u:landslides and disease>> taking a heavy toll on the labourers.
  - q: How long did the Americans need to finish it?
    a: |
      They got the job done in about <<a decade||c:three decades>><<||u:, after bringing the mosquitoes under control>>.
  - q: Is the canal at the same level all the way?
    a: |
      <<No, vessels are raised more than twenty metres||c:Yes, vessels stay at one height>> on their way to <<a lake||u:a lake created by damming the Chagres>>.
  - a: |
      The waterway came into Panamanian hands at the <<close||c:start>> of the 1990s<<||u:, under treaties signed by Jimmy Carter>>.
- sources:
  - |
    Grevillon is a commune of 2,300 people known for its asparagus fair. Its town hall occupies a former convent, and a weekly bus links it with the coast.
  - |
    Anatole Grevillon (1788-1849) was an astronomer who discovered five comets, all from the roof of his father's brewery. He never held a university post. His sister Odile did the calculations for every orbit, but her name appears on none of his papers.
  - |
    Comet Grevillon, the last of his discoveries, was first seen in 1836. It returns every 71 years and is too faint to be seen without a telescope.
  answers:
  - q: Did Grevillon work alone?
    a: |
      No, <<a sibling||c:his wife>> handled the mathematics, <<and she went uncredited||u:and she also ground his lenses>>.
  - q: Could I spot his comet with the naked eye?
    a: |
      <<No, you'd need an instrument||c:Yes, you'd need no instrument>>, <<as it's very dim||u:as it stays close to the Sun>>.
  - a: |
      Working <<outside academia||c:as a university professor>>, Grevillon made his finds on top of <<a building where beer was made||u:a building where he also kept the accounts>>.
  - a: |
      The comet he found in <<the 1830s||u:the constellation Lyra in the 1830s>> was his <<fifth||c:first>>.
- sources:
  - |
    The Dead Sea Scrolls were found between 1946 and 1956 in caves near Qumran. Most are written in Hebrew on parchment, and some survive only as fragments.
  - |
    ## Dead Sea
    The Dead Sea lies between Jordan to the east and Israel and the West Bank to the west. Its shore, about 430 m below sea level, is the lowest land on Earth. The water is nearly ten times as salty as the ocean, so bathers float easily and no fish survive, though some bacteria do. The level drops about a metre a year because the River Jordan is tapped for farms and cities.
  answers:
  - q: Is there really nothing alive in the Dead Sea?
    a: |
      <<Certain microbes manage to live there||c:Not even microbes manage to live there>>, <<but it's too briny for fish||u:and they can turn it red after heavy rain>>.
  - q: Why is it shrinking?
    a: |
      River water is being <<drawn off for agriculture and towns||u:drawn off for agriculture and potash works>>, so the surface falls roughly ten metres every <<decade||c:century>>.
  - q: Is it hard to stay afloat in it?
    a: |
      <<Not at all, the brine holds you up||c:Very, the brine drags you under>>, <<being far saltier than seawater||u:though it stings any cut badly>>.
  - a: |
      No dry ground on the planet is <<lower||c:higher>> than the edge of this <<very salty||u:rift-valley>> body of water.
- sources:
  - |
    The Lantern Thieves were formed in 1977 by four nurses at Calloway General Hospital. Their albums are Night Shift (1979), Visiting Hours (1981) and Discharged (1984). Visiting Hours reached number one; the others missed the top forty. Singer Rhoda Imbrie left in 1983, and drummer Tam Okonedo sang on the last record. The group split in 1985 and has played together once since, at a 2010 concert to raise money for the hospital.
  - |
    Paper lanterns are easy to make with children. Fold a sheet in half, cut slits from the fold, open it out and glue the short edges together. Use a battery light inside.
  answers:
  - q: Which Lantern Thieves album did best?
    a: |
      Their <<second||c:third>> one did, <<topping the chart||u:going platinum>> while the rest made little impression on it.
  - q: Who sings on Discharged?
    a: |
      The band's <<percussionist||c:bass player>> took over vocals, since Imbrie <<had quit the year before||u:had quit to go solo>>.
  - q: Did they ever get back together?
    a: |
      <<Just for a single charity show||c:Yes, for a string of tours>>, <<a quarter of a century after breaking up||u:which sold out within an hour>>.
  - a: |
      The quartet, <<whose founders worked in healthcare||u:who rehearsed in a hospital basement>>, lasted <<under a decade||c:over two decades>>.
- sources:
  - |
    A honeymoon is a holiday taken by a couple just after their wedding. The custom spread among the British upper classes in the early nineteenth century.
  - |
    A honey bee colony has one queen, a few hundred male drones and up to 60,000 female workers. Workers live about six weeks in summer; a queen may live five years. Drones have no sting, gather no food and are driven out of the hive in autumn. A forager shows the direction and distance of flowers by a waggle dance. In winter the bees cluster and shiver to keep warm, eating their stored honey.
  answers:
  - q: Can a male honey bee sting me?
    a: |
      <<No, males are unarmed||c:Yes, males are armed too>>, <<and they do no foraging either||u:and they die straight after mating>>.
  - q: How do bees get through the cold months?
    a: |
      They <<huddle together||c:spread out through the hive>> and tremble for heat, <<living off their reserves||u:keeping the queen at the centre>>.
  - a: |
      The queen, <<of whom each hive has just one||u:who is reared on royal jelly>>, can <<far outlast||c:never outlast>> a summer worker.
  - a: |
      Bees tell one another where to find blossoms <<through movement||u:through movement angled to the sun>>, which conveys <<both which way and how far||c:which way but not how far>>.
- sources:
  - |
    The steamer Halcyon Queen left Marrowby on 14 December 1903 with 212 people aboard and struck the Carrick Teeth in fog that night. Fishermen from Inchgall rowed out and saved 187. Captain Lorne Sabiston refused to leave the bridge and drowned. An inquiry cleared him, finding that the chart placed the rocks half a mile too far north. A lighthouse was lit on the reef in 1907.
  - |
    In Greek myth the halcyon was a bird that nested on the sea in midwinter, when the god of the winds kept the water calm for it.
  answers:
  - q: Did many survive the Halcyon Queen wreck?
    a: |
      <<Most of those on board did||c:Only a minority of those on board did>>, thanks to <<men who came out in rowing boats||u:men alerted by her distress rockets>>.
  - q: Was the captain to blame?
    a: |
      <<No, he was exonerated after his death||c:No, he was exonerated and returned to sea>>, because <<the map was wrong||u:the compass was faulty>>.
  - q: Was anything done to prevent a repeat?
    a: |
      The rocks were marked with <<a beacon||u:a beacon paid for by public subscription>> about <<four||c:fourteen>> years later.
  - a: |
      The ship hit a reef in <<poor visibility||c:clear weather>>, <<on the same day that she sailed||u:while trying to make up lost time>>.
- sources:
  - |
    Frida Kahlo was born in Coyoacán in 1907. She had polio at six, and at eighteen was badly hurt when a tram hit her bus; she gave up plans to study medicine and began painting in bed. Of her 143 paintings, 55 are self-portraits. She died in 1954.
  - |
    Kahlo married the muralist Diego Rivera in 1929. They divorced in 1939 and married each other again in 1940. Rivera, who was born in 1886, died in 1957.
  - |
    Mexico City's metro opened in 1969. Each station has a picture symbol as well as a name, to help passengers who cannot read.
  answers:
  - q: How did Kahlo come to be a painter?
    a: |
      She took it up while recovering from <<a traffic accident||c:polio>>, <<abandoning her hopes of being a doctor||u:using a mirror fixed above her>>.
  - q: Did she and Rivera stay divorced?
    a: |
      <<No, they wed a second time the following year||c:Yes, the split in 1939 was final>><<||u:, in San Francisco>>.
  - a: |
      Rivera, <<some twenty years her senior||u:a committed communist>>, <<outlived||c:died before>> Kahlo.
  - a: |
      Kahlo, <<who died in her forties||u:who rejected the Surrealist label>>, was her own subject in <<over a third||c:over two thirds>> of her pictures.
