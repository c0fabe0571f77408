- sources:
  - |
    VIENNA, 28 May 2017 - The Danube Philharmonic has chosen Sofia Kallas as its next chief conductor. The Estonian, 41, takes over in September 2018 on a four-year contract. She first led the orchestra in 2015, standing in at two days' notice. Kallas began her career as an oboist. She follows Ernst Wieland, who has held the post since 2001.
  answers:
  - a: |
      A former <<oboist||c:cellist>>, she debuted with the Danube Philharmonic as a late substitute in 2015 and was named its chief conductor <<two||c:five>> years later.
  - a: |
      In May 2017 the <<Estonian||c:Austrian>> was appointed to succeed Ernst Wieland from 2018, for a term of four years<<||u:, after a vote of the players>>.
- sources:
  - |
    Obituaries | Send flowers | Guest book
    Walter J. Pruitt, age 91, died Sunday, July 9, 2006, in Dayton. A Navy cook in the Pacific, he came home to open Pruitt's Diner on Fifth Street in 1947. He ran it for 45 years and never closed on a holiday. In 1960 it became the first lunch counter in the neighborhood to hire Black waitstaff. His niece Carol now owns it.
  answers:
  - a: |
      After serving as a cook in the <<Navy||c:Army>>, he founded a diner in 1947 and operated it until about 1992; it later passed to his <<niece||c:daughter>>.
  - a: |
      Pruitt, whose restaurant was the first lunch counter in its neighborhood to employ Black servers, died in Dayton in <<July||c:June>> 2006 <<aged 91||u:of heart failure>>.
- sources:
  - |
    Club history
    Penrith Road Harriers came into being in 1948, after a row over Sunday racing split the town's athletic club. The first headquarters was a room above a bakery. Our best-known member, Alan Frith, ran the marathon at the 1966 Empire Games and finished fifth. We merged with the Ladies' Athletic Club in 1983. The all-weather track was opened in 1999.
  answers:
  - a: |
      The club was formed in 1948 as a breakaway following a dispute about <<competing on Sundays||u:prize money>> and amalgamated with a women's club in <<1983||c:1999>>.
  - a: |
      Initially based over a <<bakery||c:pub>>, it counts among its members Alan Frith, who placed <<fifth||c:third>> in the 1966 Empire Games marathon.
- sources:
  - |
    TOKYO, March 30, 2010 -- Hoshino Optical will stop making film cameras at the end of June, the company said Tuesday. Its last model, the HX-7, has been assembled by hand in Nagano since 1989. Sales fell to 900 units last year from a peak of 210,000. The 35 workers on the line will move to the medical lens division. Repairs will be offered until 2020.
  answers:
  - a: |
      In March 2010, with annual sales down to <<900||c:9,000>>, Hoshino announced the end of its film camera production and the <<redeployment||c:dismissal>> of the 35 staff concerned.
  - a: |
      The HX-7, hand-built in <<Nagano||c:Tokyo>> from 1989, was the firm's final film camera and was to be <<serviced||u:sold from stock>> until 2020.
- sources:
  - |
    Most read | Latest | Weather
    A 14-year-old from Galway has become Ireland's youngest chess master. Aoife Brennan secured the title with a draw in the last round of the Cork Open on Sunday. She learned the game from her grandfather at six. The previous record holder, Sean Daly, was 16. Brennan also plays camogie for her school.
    23 April 2019
  answers:
  - a: |
      Taught by her <<grandfather||c:mother>> from the age of six, she became the youngest Irish chess master in April 2019, aged <<14||c:16>>.
  - a: |
      Brennan broke Sean Daly's age record by <<drawing||c:winning>> her final game at the 2019 Cork Open<<||u:, where she finished second>>.
- sources:
  - |
    The lighthouse on Skarn Point was first lit in 1849, two years after the emigrant ship Amity was wrecked on the reef below. Engineer Robert Mure built the 31-metre tower from granite quarried on the spot. Three keepers and their families lived here until automation in 1988. Their cottages can now be rented for holidays. Book online.
  answers:
  - a: |
      Completed in the wake of the <<1847||c:1849>> loss of the Amity, the 31-metre lighthouse was constructed by Robert Mure using <<local||c:imported>> granite.
  - a: |
      The light, in service from 1849, was automated in 1988, and the former keepers' homes are now <<holiday lets||c:a ruin||u:listed buildings>>.
- sources:
  - |
    Press release - 11 October 2016
    The Aldous Foundation has given £12 million to Merrow University for a centre for dementia research. It is the largest gift in the university's history. The centre will be directed by neurologist Professor Ian Kessler and will open in 2019. It will be named after Edith Aldous, the founder's mother, who lived with the disease for ten years.
  answers:
  - a: |
      In 2016 the university received its biggest donation to date, £12 million, to establish a <<dementia||c:cancer>> research centre named for the <<mother||c:wife>> of the Aldous Foundation's founder.
  - a: |
      Kessler, a <<neurologist||u:Nobel laureate>>, was designated in October 2016 as head of the Merrow centre, which was due to open in <<2019||c:2017>>.
- sources:
  - |
    Director Paolo Venn's first feature, Dry Season, took the audience award at the Lisbon Film Week on Saturday. Venn shot it in 18 days on his parents' olive farm, using villagers instead of actors. The budget of 60,000 euros was raised online. He previously made television commercials. Arco Films has bought the distribution rights for Europe.
    Screen Notes, 15 September 2014
  answers:
  - a: |
      His debut feature, a <<crowdfunded||c:state-funded>> film made with a non-professional cast, won the <<audience||u:jury>> prize at Lisbon Film Week in 2014.
  - a: |
      Venn, formerly a maker of <<TV advertisements||u:music videos>>, filmed Dry Season in under three weeks at the family farm, and its <<European||u:worldwide>> rights went to Arco Films.
- sources:
  - |
    Home » About » Our founder
    Sister Bernadette Kuria opened the Tumaini School in 1987 with eleven deaf children and one borrowed classroom. She had learned sign language while nursing in Ireland. The school moved to its own campus in Nyeri in 1995 and now boards 260 pupils. Sister Bernadette stepped down as head in 2011. She still teaches sewing.
  answers:
  - a: |
      Kuria, who acquired sign language as a <<nurse||c:student teacher>> in Ireland, founded a school for deaf children in 1987 and led it until <<2011||c:1995>>.
  - a: |
      Begun with <<eleven||c:sixty>> pupils in a borrowed room, the school relocated to Nyeri in 1995 <<and has grown to 260 boarders||u:with the help of an Irish charity>>.
- sources:
  - |
    PERTH, 19 February 2008 - Redgum Resources will shut its Mount Ada nickel mine next month, with the loss of 420 jobs. The company blamed falling prices and flooding in the lower levels. The mine has operated since 1971 and is 1,100 metres deep. It is the only large employer in the town of Ada Springs, population 1,500.
  answers:
  - a: |
      In February 2008, citing <<lower prices||u:a labour dispute>> and flooding, Redgum announced that the mine would close in <<March||c:December>> after 37 years of operation.
  - a: |
      The 1,100-metre-deep <<nickel||c:gold>> mine was Ada Springs' sole major employer, and its closure was set to cost <<420||c:1,500>> jobs.
- sources:
  - |
    Rider profile
    Name: Maarten De Wilde. Born in Ghent on 2 June 1990, Maarten raced on the track until he was 21. He turned professional on the road with Team Solvex in 2013. His biggest win so far is a mountain stage of the 2017 Tour of Asturia. He missed all of 2018 with a broken pelvis. He joined us in January 2020.
  answers:
  - a: |
      The Ghent-born rider, originally a <<track||c:mountain bike>> cyclist, began his professional road career with Team Solvex in <<2013||c:2011>>.
  - a: |
      De Wilde won <<a stage of||u:the overall title at>> the Tour of Asturia in 2017 but sat out the following season with a fractured <<pelvis||c:collarbone>>.
- sources:
  - |
    The Evening Sentinel will print its final edition on Saturday, ending 131 years of publication. Circulation has dropped from 64,000 in 1980 to under 8,000. Owner Meridian Media, which bought the paper from the Colby family in 2001, will keep the website going with six journalists. The Sentinel won a national award in 1993 for exposing a water contamination scandal.
    Wednesday, August 22, 2012
  answers:
  - a: |
      Owned by Meridian Media since 2001, the newspaper was to become <<online-only||c:a weekly>> in August 2012, its circulation having fallen below <<8,000||c:800>>.
  - a: |
      Formerly the property of the Colby family, it received a national prize in 1993 for its reporting on <<polluted water||u:police corruption>> and appeared in print for <<131||c:113>> years.
- sources:
  - |
    Toggle navigation
    Archaeologists have uncovered a Viking-age boat burial on the island of Hestøy. The eight-metre vessel held the remains of a woman, along with a dog and two bronze brooches. The grave was spotted by ground radar ahead of a road widening. Dig leader Sunniva Dahl of Nordvik University dates it to about 850. The finds will go to the regional museum.
    5 October 2021
  answers:
  - a: |
      The grave, a <<ninth||c:twelfth>>-century boat burial of a <<woman||c:male warrior>> accompanied by a dog, was located by radar in advance of roadworks.
  - a: |
      Dahl led the excavation on Hestøy of an eight-metre boat whose contents included a pair of <<bronze||c:silver>> brooches<<||u: of Irish origin>>.
- sources:
  - |
    General Amadou Sirleaf-Kane was sworn in as chief of the defence staff on Monday, 6 January 2014. The 56-year-old paratrooper commanded a peacekeeping brigade abroad from 2009 to 2011. He is a graduate of the military academy at Thiès. His predecessor, General Paul Mendy, has been named ambassador to Morocco. The ceremony was held at the presidential palace.
  answers:
  - a: |
      A <<paratrooper||c:naval officer>> who had led a brigade of peacekeepers overseas, he replaced Paul Mendy as defence chief in January 2014<<||u: after a failed coup>>.
  - a: |
      Mendy was succeeded at the head of the defence staff by Amadou Sirleaf-Kane in <<2014||c:2011>> and was given <<a diplomatic post in Morocco||u:a seat in the senate>>.
- sources:
  - |
    Our story | Beers | Taproom
    Two Magpies Brewing was started in 2009 by husband and wife Rob and Hana Sealey in a former dairy. Their oatmeal stout was named champion beer of the region in 2013. Demand soon outgrew the site, and in 2016 the brewery moved to Canal Wharf. In 2021 the Sealeys handed ownership to their 24 employees.
  answers:
  - a: |
      Set up by <<a married couple||c:two brothers>> in an old dairy in 2009, the brewery has been <<employee-owned||c:owned by a multinational>> since 2021.
  - a: |
      It won a <<regional||u:national>> championship with its oatmeal stout in 2013 and relocated to Canal Wharf <<three||c:six>> years later.
- sources:
  - |
    A light aircraft made an emergency landing on the A48 near Brinton on Thursday after its engine failed. Pilot Susan Achterberg, 61, a flying instructor, touched down between two lorries. Neither she nor her 19-year-old student was injured. The road was closed for five hours. Investigators later found water in the fuel tank.
    Brinton Mercury, 30 June 2003
  answers:
  - a: |
      In June 2003 Achterberg, an instructor flying with a student, landed on the A48 following <<an engine failure||c:a bird strike>>, with <<no injuries to either||c:serious injuries to both>>.
  - a: |
      The incident shut the road for five <<hours||c:days>>, and <<water was subsequently discovered in the aircraft's fuel||u:the aircraft's owner was subsequently fined>>.
- sources:
  - |
    Speaker biography
    Nadia Haddou is the founder of Lexa, a translation app with 9 million users. Born in Fez, she moved to Lyon at the age of ten and interpreted for her parents. She dropped out of law school in 2012 to start the company. Lexa was acquired by Norvane in 2019, and she now heads Norvane's language division. She speaks five languages.
  answers:
  - a: |
      Born in Fez and living in Lyon from the age of ten, she <<abandoned||c:completed>> her law studies in 2012 to launch the translation app Lexa<<||u: with her brother>>.
  - a: |
      Following the <<2019||c:2012>> takeover of her company by Norvane, Haddou <<leads the buyer's language division||u:sits on the buyer's board>>.
- sources:
  - |
    The Tamsin Oak, thought to be 900 years old, fell during Tuesday's gale. The tree stood on Horley Common and measured eleven metres around the trunk. It had been propped with iron poles since 1908. Local legend says a highwayman hid in its hollow. Rangers have grown thirty saplings from its acorns, and the trunk will be left where it lies.
    29 October 2013
  answers:
  - a: |
      Believed to be <<nine||c:five>> centuries old and supported by props since 1908, the oak was <<blown down||c:felled by rangers>> in October 2013.
  - a: |
      The tree, which had a <<girth||c:height>> of eleven metres, is said to have concealed <<a highwayman||u:a fugitive king>> and has thirty saplings descended from it.
- sources:
  - |
    CHICAGO, July 17, 2001 - The Lakeshore Storm selected center Tamika Boyle with the first pick in Tuesday's draft. The 6-foot-5 Boyle averaged 21 points and 12 rebounds as a senior at Delmar State. She led the school to its only national title in March. A native of Gary, Indiana, she did not play basketball until tenth grade.
  answers:
  - a: |
      Boyle was drafted <<first||c:tenth>> overall by the Lakeshore Storm in 2001, months after taking Delmar State to its <<sole||c:third>> national championship.
  - a: |
      A 6-foot-5 center from Gary, she averaged <<21 points and 12 rebounds||c:12 points and 21 rebounds>> in her final college season<<||u: and was named player of the year>>.
- sources:
  - |
    Village website - Notable residents
    Ada Thorne (1868-1951) lived at Rose Cottage for the last forty years of her life. A self-taught botanist, she recorded more than 700 plant species in the parish. The county natural history society refused her membership until 1920 because she was a woman. Her herbarium is kept at Lydd College. A plaque was unveiled on the cottage in 2001.
  answers:
  - a: |
      Thorne, a botanist <<without formal training||c:trained at Lydd College>>, catalogued over 700 local plants but was excluded from the county society on account of her <<sex||c:religion>> until 1920.
  - a: |
      She resided at Rose Cottage from about <<1911||c:1891>> until her death, and was commemorated there with a <<plaque||u:statue>> fifty years after she died.
- sources:
  - |
    Subscribe for $1
    Workers at the Bellamy tire plant voted Sunday to end their 94-day strike. The new four-year contract raises pay by 11 percent but closes the pension plan to new hires. It passed 612 to 388. Union local president Ray Dombrowski had urged members to accept. It was the longest stoppage in the plant's history.
    Akron, Ohio - December 5, 2006
  answers:
  - a: |
      The <<94||c:49>>-day walkout, the longest the plant had seen, ended in December 2006 with an agreement granting an 11 percent rise <<over a four-year contract||u:and a signing bonus>>.
  - a: |
      With the <<backing||c:opposition>> of local union head Ray Dombrowski, members approved by 612 votes to 388 a deal that excluded <<future employees||c:existing retirees>> from the pension scheme.
- sources:
  - |
    Singer Marisol Quade has cancelled the rest of her world tour to undergo surgery on her vocal cords. The 29-year-old had completed 31 of 70 dates. She lost her voice on stage in Oslo last week. The tour was in support of Ember, which spent six weeks at number one. Ticket holders will be refunded.
    Entertainment, 12 March 2011
  answers:
  - a: |
      In March 2011 she abandoned her tour for the chart-topping Ember after <<31||c:70>> shows in order to have <<a vocal cord operation||u:her first child>>.
  - a: |
      Quade, then 29, <<lost her voice||u:collapsed>> during a concert in <<Oslo||c:Stockholm>> and called off the remaining 39 dates.
- sources:
  - |
    History of the Observatory
    Brewer Samuel Oakes built the observatory in his garden in 1879 and equipped it with a 12-inch refractor. From here he discovered two comets. On his death in 1904 he left it to the town, on condition that entry should always be free. The dome was replaced in 1962. The original telescope is still used on public nights every Friday.
  answers:
  - a: |
      Oakes, a <<brewer||c:clergyman>> who found two comets from his private observatory, bequeathed it to the town in 1904 with the stipulation that <<no admission be charged||u:it bear his name>>.
  - a: |
      Built in 1879, the observatory received a new <<dome||c:telescope>> in 1962 and holds <<weekly||c:monthly>> public sessions with its original 12-inch refractor.
- sources:
  - |
    BRUSSELS, 24 September 2019 - Regulators have fined three makers of cardboard packaging a total of 186 million euros for fixing prices. The cartel ran from 2008 to 2015. Dutch firm Kartona received the largest penalty, 97 million euros. A fourth member, Pakwell, escaped a fine because it reported the scheme. Kartona said it would appeal.
  answers:
  - a: |
      In September 2019 Kartona was fined <<€97 million||c:€186 million>> for its part in a seven-year price-fixing cartel, a decision it said it would <<contest||c:accept>>.
  - a: |
      Pakwell <<avoided any penalty||c:received the heaviest penalty>> by disclosing the packaging cartel, whose three other members were fined €186 million in all<<||u: and barred from public tenders>>.
- sources:
  - |
    Print | Email
    Mountaineer Greta Solberg, 47, was killed in an avalanche on Wednesday while guiding in the Lyngen Alps. Her two clients survived. In 2004 she made the first winter ascent of the north face of Kang Tari. She wrote two books and had run a guiding firm in Tromsø since 2010. She leaves a son.
    Friday 16 March 2018
  answers:
  - a: |
      Solberg, who in 2004 became the first to climb Kang Tari's <<north||c:south>> face in winter, died in <<an avalanche||c:a crevasse fall>> in March 2018.
  - a: |
      The author of two <<books||u:bestselling memoirs>> and head of a Tromsø guiding business, she was killed at 47 on an outing that both her clients <<survived||c:failed to survive>>.
- sources:
  - |
    The Garnet Street Library opened on Saturday after a two-year, $14 million renovation. Architects Lund & Okafor added a glass reading room to the roof of the 1906 building. Floor space has doubled. During the work, builders found a time capsule behind the cornerstone. The project was paid for by a bond that voters approved in 2014.
    City Herald, April 10, 2017
  answers:
  - a: |
      The 1906 library reopened in April 2017 at <<twice||c:three times>> its former size, following a $14 million overhaul funded by <<a voter-approved bond||c:a private donor>>.
  - a: |
      Lund & Okafor's renovation, during which a time capsule <<came to light||u:containing gold coins came to light>>, gave the building a glazed <<rooftop||c:basement>> reading room.
- sources:
  - |
    Team news
    Prop Sione Latu will make his 200th appearance for the Harbour Sharks on Friday, the third player to reach the mark. Latu was born in Tonga and came to Auckland on a school scholarship. He made his debut in 2005 and has never played for another club. He has scored just four tries. The 35-year-old will retire at the end of this season.
    8 August 2018
  answers:
  - a: |
      A <<Tongan||c:Samoan>>-born prop, he has spent his whole career with the Harbour Sharks, for whom he first played in 2005<<||u: and whom he later captained>>.
  - a: |
      In August 2018 Latu, who was in his <<final||c:first>> season, was set to become the <<third||c:first>> player to appear 200 times for the club.
- sources:
  - |
    About the festival
    The Wickham Puppet Festival was dreamed up in 1992 by retired teacher Olive Marsh, who staged six shows in her barn. It has been held every second year since then, except in 2020. It now fills twenty venues and draws about 30,000 visitors. Companies from 41 countries have taken part. Olive's grandson Theo became director in 2016.
  answers:
  - a: |
      The <<biennial||c:annual>> event, started in a barn by a former teacher in 1992, has grown to attract some <<30,000||c:300,000>> people.
  - a: |
      Directed since 2016 by the founder's <<grandson||c:son>>, the festival has hosted performers from 41 countries <<and uses twenty venues||u:and receives an arts council grant>>.
- sources:
  - |
    SÃO PAULO, 2 June 2020 - Researchers at the Instituto Serrano have bred a coffee plant that tolerates drought. The variety, called Aurora 12, took 22 years to develop. In trials it yielded 30% more than standard plants in dry years. It is a cross between arabica and a wild Ethiopian relative. Project leader Dr Caio Brandão said seedlings would reach farmers in 2022.
  answers:
  - a: |
      Announced in 2020 after 22 years of work, the <<drought||u:frost>>-tolerant variety is a hybrid of arabica and a wild plant from <<Ethiopia||c:Brazil>>.
  - a: |
      Brandão headed the Instituto Serrano project behind Aurora 12, which outyielded ordinary coffee by <<30%||c:12%>> in <<dry||u:wet>> trial years.
- sources:
  - |
    Former state senator Dwight Amsel was sentenced Monday to 41 months in federal prison. A jury convicted him in May of taking $85,000 from a paving contractor. Amsel, a Republican, had represented the 9th District for sixteen years and chaired the transportation committee. He resigned the day after the verdict. His lawyer said he maintains his innocence.
    Statehouse Bureau | Sept. 14, 2009
  answers:
  - a: |
      Amsel, chairman of the senate's <<transportation||c:education>> committee, gave up his seat after being found guilty in May 2009 of accepting $85,000 from a contractor<<||u: to pay gambling debts>>.
  - a: |
      A Republican legislator of sixteen years' standing, he received a <<41-month||c:41-week>> prison term in September 2009, having been convicted <<at a jury trial||c:on a guilty plea>>.
- sources:
  - |
    Ships > Fleet list > Morning Star
    The steam tug Morning Star was launched at Greenock in 1926. She worked on the Clyde for most of her life, apart from three years of war service in Iceland. Sold for scrap in 1969, she was rescued at the last minute by dentist Hamish Orr. Restoration took him nineteen years. She has been berthed at the Maritime Museum since 1995.
  answers:
  - a: |
      Launched in 1926, the tug spent most of her career on the Clyde, with a <<three||c:nine>>-year wartime spell in <<Iceland||c:Ireland>>.
  - a: |
      She was saved from the breakers by Hamish Orr, a <<dentist||u:former crewman>>, who spent nearly two decades restoring her, and has lain at the Maritime Museum since <<1995||c:1969>>.
- sources:
  - |
    Children's author Bea Lindo has been named the country's reading ambassador for 2015-17. Lindo is best known for the Captain Turnip books, which have sold four million copies in 26 languages. She is dyslexic and could not read until she was eleven. She says she will use the role to campaign for school libraries. She takes over from poet Max Ferrier.
  answers:
  - a: |
      Lindo, who has <<dyslexia||u:impaired hearing>> and learned to read only at eleven, succeeded Max Ferrier as reading ambassador for the <<2015–17||c:2011–13>> term.
  - a: |
      Her Captain Turnip series has sold <<four||c:twenty-six>> million copies, and as ambassador she pledged to champion <<libraries in schools||u:free books for babies>>.
- sources:
  - |
    Latest | Politics | Business
    Voters in Easton and Millbrook have agreed to merge the two towns. The plan won 58% support in Easton and 51% in Millbrook. Two earlier attempts, in 1978 and 1996, failed. The new municipality, to be called Twin Falls Township, comes into being on January 1 with 23,000 residents. Officials expect to save $2 million a year.
    November 9, 2011
  answers:
  - a: |
      After <<two||c:four>> unsuccessful attempts, the merger was approved in both towns in 2011, more narrowly in <<Millbrook||c:Easton>>.
  - a: |
      The township was to be created at the start of <<2012||c:2011>> from Easton and Millbrook, with a population of 23,000 and <<projected annual savings of $2 million||u:its seat in Easton>>.
- sources:
  - |
    Remembering Coach Lou
    Louis Benedetto, who coached swimming at Harmon College from 1964 to 2002, died on May 2, 2013. He was 84. His teams won 17 conference titles, and three of his swimmers went to the Olympics. Famously, he never learned to swim himself. The college pool was named for him when he retired. A memorial will be held in the chapel.
  answers:
  - a: |
      Although <<unable to swim||c:an Olympic swimmer himself>>, Benedetto coached at Harmon for 38 years, winning 17 <<conference||u:national>> championships.
  - a: |
      He trained <<three||c:seventeen>> Olympians, had the college's pool named in his honour in <<2002||c:2013>> and died at the age of 84.
- sources:
  - |
    HELSINKI, 7 April 2014 - Icebreaker builder Norrsken Yards has won an order for two vessels from the Canadian firm Arctic Tow. The contract is worth 240 million euros. The ships will run on liquefied gas and are to be delivered in 2017. It is the yard's first order in eighteen months and will allow 300 laid-off workers to return.
  answers:
  - a: |
      In April 2014 the yard ended an eighteen-month order drought with a €240 million contract for <<two||c:four>> <<gas||c:nuclear>>-powered ships.
  - a: |
      The order from <<Canada's||c:Finland's>> Arctic Tow, scheduled for delivery in 2017, enabled Norrsken to <<recall 300 workers||u:build a second dry dock>>.
- sources:
  - |
    You are here: Heritage / Houses
    Culver Hall was built in 1712 for Sir Edmund Rake, who had made his fortune in the tea trade. His grandson lost it at cards in 1788. It served as a convalescent home in both world wars and then as a girls' boarding school until 1984. The west wing was pulled down in 1955. The house is now a hotel.
  answers:
  - a: |
      Erected in 1712 for a <<tea||c:wool>> trader, the house left the Rake family in 1788 as the result of <<a gambling loss||c:a marriage>>.
  - a: |
      Now a hotel, it was used for convalescents during the two world wars and subsequently housed a <<girls'||c:boys'>> school, losing its west wing <<in 1955||u:to dry rot in 1955>>.
- sources:
  - |
    Comedian Raj Pillai will host the quiz show Final Answer from January, the broadcaster confirmed today. He replaces Moira Dunn, who has presented all 22 series since the programme began in 1998. Pillai, a former maths teacher, appeared as a contestant in 2006 and went out in the first round. Filming moves from London to Glasgow.
    TV News, 3 September 2020
  answers:
  - a: |
      Pillai, who had taught <<mathematics||c:history>> and once been a contestant on the show, was announced in 2020 as its <<second||c:third>> host.
  - a: |
      Dunn fronted the quiz for 22 series from its launch in 1998 before <<Raj Pillai was named to succeed her||u:she left for a rival channel>>, with production transferring to <<Glasgow from London||c:London from Glasgow>>.
- sources:
  - |
    An earthquake of magnitude 6.1 struck the town of San Telmo shortly before dawn on Monday. At least 34 people died and some 2,000 houses were damaged. The bell tower of the 17th-century cathedral collapsed. Landslides have blocked the only road, so aid is arriving by helicopter. The president has declared three days of mourning.
    World desk, Tuesday 13 May 1997
  answers:
  - a: |
      The <<early-morning||c:late-evening>> earthquake of 12 May 1997 killed at least 34 people in San Telmo and brought down the cathedral's <<bell tower||u:dome>>.
  - a: |
      With road access cut by <<landslides||c:floods>>, relief was flown in to the town, where about 2,000 homes had been damaged<<||u: and 9,000 people left homeless>>.
- sources:
  - |
    Meet the maker
    Hollis Greer has built violins in Asheville since 1984. He learned the craft during a six-year apprenticeship in Cremona, where he had gone to study painting. He completes about eight instruments a year, all from Appalachian red spruce and maple. One of his violas won a gold medal at the 2002 Luthiers' Congress. The waiting list is currently four years.
  answers:
  - a: |
      Greer went to Cremona as <<an art student||c:a music student>> but served a six-year apprenticeship there as a violin maker, and has worked in Asheville since <<1984||c:2002>>.
  - a: |
      He produces around eight instruments <<annually||c:monthly>> and took gold at the 2002 Luthiers' Congress with a <<viola||c:cello>>.
- sources:
  - |
    ACCRA, 21 November 2016 - Ghanaian start-up SunCrate has won the Africa Invents Prize for a solar-powered cold room for market traders. The $100,000 award was collected by co-founder Abena Owusu, 27. She got the idea from watching her mother throw away unsold tomatoes. Forty of the units are in use. The firm beat 800 other entrants.
  answers:
  - a: |
      Owusu, inspired by her <<mother's||c:neighbour's>> wasted produce, co-founded SunCrate, whose solar cold store won a <<$100,000||c:$800,000>> prize in 2016.
  - a: |
      By November 2016, when it took the Africa Invents Prize ahead of 800 rivals, the Ghanaian company had <<forty units in operation||u:forty employees||c:four hundred units in operation>>.
- sources:
  - |
    Ground guide
    Fenner Park has been home to Aldwick United since 1923, when the club left a pitch that flooded every winter. The record crowd of 18,402 watched a cup tie against Stoke Vale in 1951. Floodlights arrived in 1960. After the wooden main stand was condemned in 1987, capacity was cut to 6,500. The supporters' trust bought the freehold in 2015.
  answers:
  - a: |
      The club moved to the ground in 1923 from a <<flood-prone||u:rented>> site and set its attendance record of 18,402 in a 1951 <<cup||c:league>> match.
  - a: |
      Its capacity was reduced to 6,500 after the timber main stand <<was declared unfit||c:burned down>> in 1987, and it has been owned by <<the fans' trust||c:the council>> since 2015.
- sources:
  - |
    Diplomat and translator Irena Volkonsky died in Geneva on 8 February 2002, aged 93. Born in Odessa, she fled with her family to Paris in 1920. She was one of the interpreters at the postwar peace conference and later spent 25 years with the refugee agency. In retirement she put the whole of Lermontov's prose into French. She never married.
  answers:
  - a: |
      Born in Odessa, she escaped to <<Paris||c:Geneva>> as a child and went on to work for a quarter of a century for the refugee agency<<||u:, latterly as its deputy head>>.
  - a: |
      Volkonsky, an interpreter at the postwar peace conference, translated Lermontov's <<prose||u:poetry>> into <<French||c:English>> after retiring and died in 2002.
- sources:
  - |
    Transport | Roads | Rail
    The first trams in 58 years ran through Castleford Road on Sunday as the city's new line opened. The 14 km route links the airport with the university and has 19 stops. It was finished three years late and cost £610 million, almost double the first estimate. Some 40,000 people rode free on the opening day.
    Monday 2 June 2014
  answers:
  - a: |
      The 14 km line between the airport and the <<university||c:harbour>> opened on 1 June 2014, three years <<behind||c:ahead of>> schedule.
  - a: |
      Built for £610 million, nearly <<twice||c:half>> the original projection, the 19-stop tramway carried about 40,000 passengers on its first day<<||u:, including the prime minister>>.
- sources:
  - |
    Society news
    At the annual meeting on 12 April 2005, members elected Dr Fiona Strachan as president of the Northern Beekeepers' Society. She is a veterinary surgeon in Elgin and has kept bees for thirty years. She served as treasurer from 1997. Her survey of mite resistance was published last year. Outgoing president Bill Munro was made an honorary life member.
  answers:
  - a: |
      Strachan, an Elgin <<vet||c:dentist>> who had been the society's <<treasurer||c:secretary>>, became its president in April 2005.
  - a: |
      She published a study of resistance to mites in <<2004||c:1997>> and the next year took over the presidency from Bill Munro, who <<received honorary life membership||u:had held it for a decade>>.
- sources:
  - |
    Swimmer Kofi Larbi, 52, has become the first person to swim the length of Lake Verrow. He covered the 71 km in 26 hours, finishing at dawn on Sunday. Two previous tries were stopped by cold and by cramp. Larbi, a postman, took up the sport after a heart attack at 44. The swim raised £31,000 for a cardiac charity.
    Local news, 27 August 2019
  answers:
  - a: |
      In August 2019, at his <<third||c:first>> attempt, he completed the first end-to-end swim of the 71 km lake, taking <<26||c:52>> hours.
  - a: |
      Larbi, a postal worker who began swimming after <<a heart attack||c:a car crash>>, raised £31,000 for a heart charity with the feat<<||u: and was later awarded a medal>>.
