- sources:
  - |
    Home | News | Obituaries | Contact
    Margaret Ellery Voss, 88, of Dunbridge, passed away at home on March 4, 2019. Born in Tulsa, she came to Dunbridge as a bride in 1954. For thirty-one years she taught chemistry at Dunbridge High School, the last nine as head of the science department. After retiring she started the town's first recycling program. She is survived by two sons and five grandchildren.
  answers:
  - a: |
      A native of <<Tulsa||c:Dunbridge>>, Voss spent three decades as a high school chemistry teacher, rising to lead her department, and later <<founded a local recycling scheme||u:sat on the town council>>.
  - a: |
      She died in Dunbridge, her home since <<the mid-1950s||c:the mid-1970s>>, in March 2019 at the age of 88, leaving <<two sons||u:a husband>>.
- sources:
  - |
    LEEDS, 12 June 2016 - Harrowgate Rovers today confirmed the signing of striker Callum Obi from Tarn Athletic. The 23-year-old has put pen to paper on a three-year deal. The fee is undisclosed. Obi found the net 19 times last season, more than anyone else at Tarn. "He's been our first choice all summer," said manager Pete Lindqvist.
  answers:
  - a: |
      In June 2016, having finished the previous campaign as Tarn Athletic's top scorer, he moved to Harrowgate Rovers on a <<three||c:two>>-year contract for <<an undisclosed sum||u:a club-record sum>>.
  - a: |
      Obi, then aged 23, was brought to <<Harrowgate Rovers||c:Tarn Athletic>> under manager Pete Lindqvist after a season in which he <<scored 19 goals||u:made 41 appearances>>.
- sources:
  - |
    Our History
    The club began in 1902 when a group of railway clerks borrowed two boats from the Wexcombe ferryman. A boathouse followed in 1911, but it burned to the ground in 1947 along with the entire fleet. Members rebuilt it with their own hands over the next two years. Women were first admitted in 1968. Today Wexcombe Rowing Club has 240 members.
  answers:
  - a: |
      Founded by <<railway employees||c:ferrymen>> in 1902, the club lost its boathouse and all of its boats to <<fire||u:arson>> in 1947 and did not accept women until 1968.
  - a: |
      Its boathouse, dating from <<1911||c:1902>>, was destroyed in 1947 and reconstructed by <<the membership||u:a lottery-funded contractor>> within about two years.
- sources:
  - |
    FOR IMMEDIATE RELEASE
    AUSTIN, Texas, Sept. 8, 2021 -- Quillon Systems announced today that Priya Raman will become chief executive officer on October 1. She succeeds co-founder Dale Hutchins, who will stay on as chairman. Raman joined the company in 2014 and has been its chief financial officer for the past four years. She holds an MBA from Corliss University.
  answers:
  - a: |
      In September 2021 Raman, Quillon's <<finance chief||c:technology chief>> and an employee since 2014, was named to replace Dale Hutchins as CEO<<||u: following his illness>>.
  - a: |
      Hutchins, one of the firm's founders, was to hand the chief executive's post to Priya Raman in <<October||c:September>> 2021 while remaining <<chairman||u:its largest shareholder>>.
- sources:
  - |
    Skip to content
    Novelist Anton Brevik has won this year's Halloran Prize for his fourth book, The Salt Year. The award, worth 25,000 euros, was presented in Dublin on Tuesday night. Brevik, who drove a taxi in Bergen for twelve years, had been shortlisted twice before. The novel follows three sisters running a fish cannery.
    Posted 17 November 2011
  answers:
  - a: |
      A former <<taxi driver||c:cannery worker>>, he received the Halloran Prize in 2011 for The Salt Year, after two earlier <<appearances on the shortlist||c:wins>>.
  - a: |
      His <<fourth||c:debut>> book, a novel about sisters who operate a cannery, earned him a €25,000 award <<at a ceremony in Dublin||u:and a film deal>> in November 2011.
- sources:
  - |
    The Marlow Street Baths will close for good on 30 April, councillors decided last night by seven votes to four. The pool opened in 1929 and is the last in the borough with its original tiled changing cubicles. Repairs to the roof were estimated at £2.1 million. A petition against closure gathered 6,000 names.
    Eastwick Gazette, 9 February 2005
  answers:
  - a: |
      Despite a petition with 6,000 signatures, the council voted in February 2005 to shut the 1929 baths, whose <<roof||u:boiler>> needed an estimated <<£2.1 million||c:£1.2 million>> of work.
  - a: |
      The baths, which <<retained||c:had lost>> their original tiled cubicles, were scheduled for permanent closure in April 2005 after a <<7–4||c:unanimous>> council vote.
- sources:
  - |
    Faculty > Profiles
    Dr. Helen Osei-Tutu is Professor of Hydrology at Brandt University, where she has taught since 2003. She grew up in Kumasi and earned her doctorate at Delft in 1998. Before coming to Brandt she spent five years advising the Volta Basin Authority on flood forecasting. Her textbook Rivers in Motion is now in its third edition.
  answers:
  - a: |
      Raised in Kumasi, she completed a PhD at Delft in 1998 and worked as a <<flood forecasting adviser||u:dam engineer>> before joining Brandt University in <<2003||c:2008>>.
  - a: |
      Osei-Tutu, a <<hydrology||c:history>> professor at Brandt, is the author of the textbook Rivers in Motion and a former <<consultant to||u:director of>> the Volta Basin Authority.
- sources:
  - |
    NAIROBI (Feb. 20, 2018) - Teenager Faith Chelimo stunned a strong field to take the national 10 km cross-country title on Saturday. The 18-year-old, running barefoot, crossed the line in 33:12, nine seconds clear of defending champion Rose Atieno. It was only her third senior race. Chelimo is coached by her uncle, Daniel Kiprop.
  answers:
  - a: |
      In February 2018, aged 18 and in just her third race as a senior, she <<beat||c:finished behind>> the holder, Rose Atieno, <<in the national cross-country championship||u:to qualify for the world championships>>.
  - a: |
      Chelimo, who trains under her <<uncle||c:father>>, won the 10 km national title without shoes in <<a time||u:a course record>> of 33:12.
- sources:
  - |
    About us | Shop | Visit
    Tillery's Mustard has been made in Norbury since 1868, when grocer Josiah Tillery began grinding seed in his back yard. The business stayed in the family for five generations. In 1994 it was sold to Anglo Provisions, which moved production to a new plant on the edge of town. The old mill on Cask Lane is now a museum.
  answers:
  - a: |
      Established by a Norbury <<grocer||c:farmer>> in 1868, the firm remained family-owned until its <<sale||u:£12 million sale>> to Anglo Provisions in 1994.
  - a: |
      After <<five||c:three>> generations of Tillery ownership, the new proprietor relocated manufacturing to the outskirts of Norbury, and the former mill now houses <<a museum||c:flats>>.
- sources:
  - |
    Tributes have been paid to former Kelby mayor Tom Arkwright, who has died aged 79 after a short illness. Mr Arkwright, a retired bus inspector, sat on the council for Labour from 1983 to 2007. He wore the chain of office twice, in 1991 and 2002. He led the campaign that saved Kelby Cottage Hospital.
    Published 3 October 2014
  answers:
  - a: |
      Arkwright, a Labour councillor for <<24||c:14>> years who served two terms as mayor of Kelby, died in 2014 <<following a brief illness||u:of lung cancer>>.
  - a: |
      He worked as a bus inspector, was mayor in 1991 and again in 2002, and headed a <<successful||c:failed>> effort to <<preserve||u:extend>> the local cottage hospital.
- sources:
  - |
    Glasswing, the Portland four-piece, will release their third album, Low Orchard, on May 6 through Tern Records. It is their first without founding drummer Nico Sayle, who left last autumn to study medicine. His replacement is Ada Brandt, formerly of the Pilot Lights. The record was taped live in a church over nine days.
    Music News, March 2, 2013
  answers:
  - a: |
      Sayle, the band's original drummer, departed in <<2012||c:2013>> to pursue <<medical studies||u:a solo career>> and was succeeded by Ada Brandt.
  - a: |
      Recorded live in a church in nine days, their <<third||c:second>> album was announced for a May 2013 release on Tern Records<<||u: with Brandt as producer>>.
- sources:
  - |
    Parish of St Aldric - A short guide
    The nave is the oldest part of the church and was built around 1140. The tower was added three centuries later with money left by wool merchant Hugh Pask. Lightning brought down the spire in 1703 and it was never replaced. The east window, by Clara Denholm, commemorates eleven villagers lost in the First World War.
  answers:
  - a: |
      The church has a <<12th||c:14th>>-century nave and a later tower, funded by a wool merchant's bequest, which has lacked a spire since a <<lightning strike||c:siege>> in 1703.
  - a: |
      Its tower dates from the 15th century, while the <<east||c:west>> window is a war memorial <<designed by Clara Denholm||u:paid for by public subscription>>.
- sources:
  - |
    OTTAWA, April 14, 2009 - The Minister of Transport today appointed Luc Thibodeau to chair the Inland Ports Commission for a five-year term. Mr. Thibodeau is a maritime lawyer from Rimouski. He served twelve years in the coast guard before being called to the bar in 1992. He replaces Anne Whitlock, who is retiring.
  answers:
  - a: |
      A <<coast guard||c:air force>> veteran who qualified as a lawyer in 1992, he was made chairman of the Inland Ports Commission in April 2009<<||u: despite opposition objections>>.
  - a: |
      Thibodeau, of Rimouski, was chosen by the <<transport minister||c:finance minister>> in 2009 to succeed the retiring Anne Whitlock for <<five years||u:a renewable five years>>.
- sources:
  - |
    Menu Search Subscribe
    A hoard of 412 Roman silver coins has been found in a beet field near Saxby. Retired plumber Colin Marsh made the discovery with a metal detector in September. The latest coin was struck in AD 274. A coroner declared the find treasure on Monday, and Saxby Museum hopes to raise £38,000 to buy it.
    11 December 2017
  answers:
  - a: |
      The hoard, comprising 412 <<silver||c:gold>> Roman coins, was unearthed by a detectorist near Saxby in September 2017 and <<ruled to be treasure||u:put on display>> later that year.
  - a: |
      Discovered on farmland by Colin Marsh, a former <<plumber||c:coroner>>, it contains no coin <<later||c:earlier>> than AD 274.
- sources:
  - |
    Hall of Fame: Denise Kowalczyk (Class of 1996)
    Denise captained the Lady Herons volleyball team in her junior and senior years. She still holds the school record for career blocks, with 511. After graduating with a degree in nursing she played two seasons professionally in Belgium. A shoulder injury ended her playing days. She was inducted in 2010.
  answers:
  - a: |
      Kowalczyk, a two-year captain and the school's all-time leader in <<blocks||u:aces>>, went on to play professionally in <<Belgium||c:Brazil>>.
  - a: |
      A nursing graduate whose career was cut short by a <<shoulder||c:knee>> injury, she entered the hall of fame in <<2010||c:1996>>.
- sources:
  - |
    Ferry service between Port Alder and Grey Island resumed Friday for the first time in 22 years. The 40-minute crossing is operated by Sound Marine using the Kittiwake, a refitted Norwegian vessel that carries 120 passengers and no cars. The old route was dropped when the island's quarry shut. Sailings will run from May to October.
    The Coast Courier - May 4, 2012
  answers:
  - a: |
      The link, abandoned <<on the closure of the island's quarry||u:after a fatal accident>>, was revived by Sound Marine in 2012 as a <<seasonal||c:year-round>> service.
  - a: |
      Since May 2012 the 40-minute route has been served by the Kittiwake, a <<passenger-only||c:car-carrying>> ship from Norway with room for <<120||c:220>>.
- sources:
  - |
    In Memoriam: Professor Ravi Sundaram (1941-2020)
    The Department is saddened by the loss of Ravi Sundaram. Ravi arrived from Madras as a graduate student in 1965 and never left. He supervised 44 doctoral theses and chaired the Department from 1988 to 1996. He is best remembered for the lemma on sparse graphs that bears his name. Away from mathematics he was a fine flautist.
  answers:
  - a: |
      Sundaram, who came from Madras in 1965 for graduate study, <<headed the department for eight years||c:headed the department for eighteen years>> and advised 44 <<PhD students||u:future professors>>.
  - a: |
      An accomplished <<flute||c:violin>> player, he is chiefly known for an eponymous lemma concerning <<sparse graphs||u:prime numbers>>, and died in 2020.
- sources:
  - |
    CAPE TOWN, 3 August 2015: Karoo Wind Partners has switched on its Blesberg wind farm, four months ahead of schedule. The site's 46 turbines can generate 138 MW. Construction began in January 2014 and employed 700 people at its peak. A community trust owns 15% of the project. All the power is sold to the national grid under a 20-year agreement.
  answers:
  - a: |
      Built from January 2014 and commissioned <<ahead of||c:behind>> schedule in 2015, the 138 MW facility is part-owned by <<a community trust||u:a Danish pension fund>>.
  - a: |
      The wind farm consists of <<46||c:138>> turbines and supplies its entire output to the national grid under a two-decade contract<<||u: at a fixed price>>.
- sources:
  - |
    Cookie settings | Accept all
    Actress Lena Marchetti is leaving the soap Harbour Row after eleven years. Marchetti, 34, has played nurse Josie Tate since she was spotted in a student production. Her final scenes air at Christmas. She will next be seen on stage in Manchester as Lady Macbeth. Producers say the door remains open for a return.
    Showbiz desk, 21 August 2008
  answers:
  - a: |
      In August 2008 it was reported that she would quit Harbour Row, in which she had portrayed <<a nurse||c:a teacher>> for over a decade, <<with a stage role as Lady Macbeth to follow||u:after a dispute over pay>>.
  - a: |
      Marchetti was discovered in a <<student show||u:talent contest>> and cast as Josie Tate, a role due to end at <<Christmas||c:Easter>> 2008.
- sources:
  - |
    The Orrin Valley Railway opened in 1884 to carry slate down to the harbour at Penmor. Passengers were carried from 1890 until 1931. The last slate train ran in 1956, and the track was lifted soon afterwards. Volunteers formed a preservation society in 1972. They have so far relaid four of the original eleven miles.
  answers:
  - a: |
      Originally built for <<slate||c:coal>> traffic, the line lost its passenger service in 1931 and its slate trains in 1956, but has been <<partly||c:fully>> restored by enthusiasts.
  - a: |
      A <<volunteer||u:council-funded>> society set up in 1972 has rebuilt four miles of the eleven-mile railway, which first ran to Penmor in <<1884||c:1890>>.
- sources:
  - |
    Chef Mateo Irigoyen's restaurant Brasa has been awarded a second star in the 2019 Corvin Guide. Irigoyen opened the 28-seat dining room in Bilbao six years ago with his sister Ane, who runs the wine cellar. Everything on the menu is cooked over oak. He trained as an electrician and did not enter a professional kitchen until he was 27.
  answers:
  - a: |
      Irigoyen, who qualified as <<an electrician||c:a sommelier>> before turning to cooking, co-founded Brasa in Bilbao with his <<sister||c:wife>>.
  - a: |
      The 28-seat restaurant, where all dishes are prepared over <<oak||u:oak from the family farm>>, gained its <<second||c:third>> star in the Corvin Guide's 2019 edition.
- sources:
  - |
    Results | Candidates | Map
    Independent Joan Mbeki-Ross has taken Northmoor from the Conservatives by just 212 votes, after two recounts. The family doctor stood on a single issue, the reopening of the town's maternity unit. Sitting member Giles Farrant had held the seat since 1997. Turnout in Thursday's by-poll for the regional assembly was 48%.
    Friday 7 May 2010
  answers:
  - a: |
      A <<physician||u:midwife>> running as an independent, she narrowly unseated the Conservative Giles Farrant in May 2010 on a platform of <<restoring||c:closing>> local maternity services.
  - a: |
      Farrant represented Northmoor from 1997 until 2010, when he was defeated by a margin of <<212||c:2,120>> votes following two recounts<<||u: and a court challenge>>.
- sources:
  - |
    Museum acquires Lindgren archive
    The Tolland Museum has been given some 30,000 negatives by the family of photographer Ebba Lindgren. Lindgren ran a portrait studio on Water Street from 1922 to 1961. On weekends she photographed the city's dockworkers, though she never exhibited those pictures. The boxes were found in a granddaughter's attic. A first show is planned for spring.
  answers:
  - a: |
      Lindgren, a studio portraitist for nearly <<four||c:two>> decades, also documented <<dock labourers||u:immigrant children>> in images that she never put on show.
  - a: |
      Her roughly 30,000 negatives, recovered from <<the loft of a granddaughter||c:the cellar of her studio>>, were <<donated||c:sold>> by relatives to the Tolland Museum.
- sources:
  - |
    SINGAPORE, Jan. 22, 2020 /Newswire/ -- Logistics start-up Parcelo has raised US$40 million in a Series B round led by Banyan Capital. The company was founded in 2016 by former classmates Wei Lun Goh and Arif Hakim. It operates 3,000 parcel lockers in three countries. The new money will fund a launch in Vietnam.
  answers:
  - a: |
      In January 2020 the company, an operator of parcel lockers, secured US$40 million from investors headed by Banyan Capital to finance <<expansion into Vietnam||u:a fleet of delivery drones||c:its withdrawal from Vietnam>>.
  - a: |
      Goh established Parcelo with his former <<classmate||u:employer>> Arif Hakim in 2016, and by early 2020 it was active in <<three||c:thirty>> countries.
- sources:
  - |
    Squadron Leader Peter Haldane, who has died aged 97, flew 62 sorties in reconnaissance aircraft during the Second World War. Shot down over Norway in 1943, he walked for eleven days to reach Sweden. After the war he joined his father's seed business in Perth, retiring as its chairman in 1985. His wife Moira died in 2009.
  answers:
  - a: |
      After being brought down over <<Norway||c:Sweden>> in 1943, Haldane escaped <<on foot||u:with the help of the resistance>> to Sweden, a journey of eleven days.
  - a: |
      A wartime <<reconnaissance||c:bomber>> airman with 62 missions, he later chaired the family seed firm until <<1985||c:2009>>.
- sources:
  - |
    Welcome to Ashby Town Band
    We were formed in 1921 as the Ashby Colliery Band, with instruments paid for by a penny-a-week levy on the miners. When the pit closed in 1986 we took our present name. Our proudest moment came in 1974, with second place at the national finals. Since 2012 we have been conducted by Ruth Pell, our first woman musical director.
  answers:
  - a: |
      The ensemble originated in 1921 as a colliery band equipped at the <<miners'||c:mine owners'>> expense and was renamed upon the mine's closure in <<1986||c:1974>>.
  - a: |
      National <<runners-up||c:champions>> in 1974, the band has been led since 2012 by Ruth Pell, <<the first woman in the post||u:a former cornet player>>.
- sources:
  - |
    A new species of tree frog has been described from the cloud forests of Ecuador. The frog is just 19 mm long and has a translucent belly. Biologist Inés Carrasco first heard its whistling call in 2014, but needed three more expeditions to catch one. It is known from a single ridge, which is threatened by copper mining.
    Science Today, 6 July 2018
  answers:
  - a: |
      The 19 mm frog, first detected by its call in 2014, has been recorded on only one <<Ecuadorian||c:Peruvian>> ridge, where it is at risk from <<mining||u:a fungal disease>>.
  - a: |
      Carrasco <<heard||c:captured>> the species in 2014 and obtained a specimen after <<three||c:seven>> further expeditions.
- sources:
  - |
    Home > News > Club statement
    Brackley City have parted company with head coach Martin Dufresne with immediate effect. The decision follows Saturday's 5-0 defeat at Orton, a sixth loss in a row. Dufresne arrived in July 2017 and won promotion in his first season. Assistant Sam Okoro will take charge until a successor is found.
    4 November 2019
  answers:
  - a: |
      Dufresne, who had led Brackley City to <<promotion||u:a cup final>> in his debut season, left in November 2019 after <<six||c:five>> consecutive defeats.
  - a: |
      Following a 5–0 <<loss to||c:win over>> Orton, Okoro stepped up from assistant to become <<caretaker||c:permanent>> head coach in November 2019.
- sources:
  - |
    The Regal first opened its doors on Boxing Day 1934, with seats for 1,100. It was designed by Cecil Amory in the Egyptian style. Films gave way to bingo in 1971. The building then stood empty from 1998 until a charitable trust bought it for one pound in 2006. It reopened as a live music venue three years later.
  answers:
  - a: |
      Designed by Cecil Amory, the Egyptian-style cinema opened in December 1934 and was converted into a <<bingo hall||c:supermarket>> in 1971<<||u: after a fire>>.
  - a: |
      Having been vacant for <<eight||c:eighteen>> years, it was acquired by a charity for a nominal sum and relaunched as a concert venue in <<2009||c:2006>>.
- sources:
  - |
    WELLINGTON, 15 March 2007 - Sailor Tess Harawira arrived home today after 214 days alone at sea. At 22 she is the youngest New Zealander to sail around the world without stopping. Her 11-metre sloop, Tui, lost its radio in a storm off Cape Horn. She paid for the voyage by selling her flat and working nights as a baker.
  answers:
  - a: |
      In March 2007, aged 22, she completed a <<214||c:124>>-day solo non-stop circumnavigation, becoming the youngest <<person from New Zealand||u:person in the world>> to do so.
  - a: |
      Harawira <<financed the trip herself||c:had the trip paid for by a sponsor>> and made it in the sloop Tui, whose <<radio||u:mast>> was lost in bad weather near Cape Horn.
- sources:
  - |
    Log in | Register
    Judge Alma Reyes will step down from the state appeals court on June 30 after 19 years on the bench. Appointed by Governor Hal Stroud in 1996, she was the court's first Latina member. She previously spent a decade as a public defender in Mesa County. Reyes, 68, said she plans to teach part time.
    Capitol Report, February 10, 2015
  answers:
  - a: |
      A former <<public defender||c:prosecutor>>, Reyes became the first Latina on the state <<appeals||c:supreme>> court when Hal Stroud named her to it in 1996.
  - a: |
      In February 2015, at 68, she was reported to be retiring that June and intending to take up <<part-time teaching||u:private arbitration work||c:full-time teaching>>.
- sources:
  - |
    The village school at Nether Coombe was built in 1857 at the expense of Lady Harriet Vane. At its busiest, during the wartime evacuation, it had 94 pupils in two rooms. By 1979 the roll had fallen to seven and the county closed it. The building has been the village hall ever since. The original bell still hangs in the porch.
  answers:
  - a: |
      Paid for by Lady Harriet Vane in 1857, the school was shut by the county in 1979, when it had just <<seven||c:seventeen>> pupils, and now serves as <<the village hall||c:a private house>>.
  - a: |
      Enrolment at the <<two||c:four>>-room school peaked at 94 during the wartime evacuation<<||u: of children from Bristol>>, and its first bell survives in the porch.
- sources:
  - |
    Indie studio Paper Heron says its farming game Fernhollow has sold one million copies. The milestone comes eight months after the game's PC launch last February. Fernhollow was made by just three people, working remotely from Poland and Chile. A console version is due next year, the studio confirmed.
    GameWire | October 19, 2022
  answers:
  - a: |
      Developed by a team of <<three||c:thirty>> and released for PC in February 2022, the game had reached a million sales by <<October||c:April>> of that year.
  - a: |
      In October 2022 Paper Heron, whose developers were based in Poland and <<Chile||c:China>>, said that a console edition of Fernhollow would follow in 2023<<||u: with a multiplayer mode>>.
- sources:
  - |
    Bishop-elect named for Carrow
    The Rev. Canon Miriam Adeyemi, 54, is to be the next Bishop of Carrow, it was announced on 9 January 2018. She is at present vicar of St Luke's, Deptford. Before her ordination in 1999 she worked as a tax accountant. She will be consecrated in April and succeeds the Rt Rev. John Pryor, who retired last summer.
  answers:
  - a: |
      Adeyemi, <<an accountant||u:a missionary>> until she entered the clergy in 1999, was serving as a vicar in Deptford when she was named Bishop of Carrow in <<January||c:April>> 2018.
  - a: |
      Pryor <<retired||c:died>> as Bishop of Carrow in <<2017||c:2018>>, and Miriam Adeyemi was announced as his successor in January 2018.
- sources:
  - |
    Floodwater swept away the 200-year-old Packhorse Bridge at Ilden on Sunday night. The River Wend rose to 4.3 metres, its highest recorded level, after a month's rain fell in a day. Nobody was hurt, but 60 homes were evacuated. Villagers now face a nine-mile detour. The army is to put up a temporary footbridge.
    Dales Echo, Tuesday 8 December 2015
  answers:
  - a: |
      The two-century-old bridge was destroyed in December 2015, <<without casualties||c:with one fatality>>, when the Wend reached a record height of <<4.3||c:3.4>> metres.
  - a: |
      The 2015 flood forced the evacuation of 60 <<homes||c:people>> in Ilden and left residents with a nine-mile diversion<<||u: for two years>>.
- sources:
  - |
    Artist bio
    Yusuf Demirel (b. 1979, Izmir) lives and works in Rotterdam. He studied textile engineering before taking up sculpture in his late twenties. His large woven pieces are made from discarded fishing nets. In 2016 he received the Van Aalst Award for emerging artists. His work is held by the Maas Collection and the Aegean Modern.
  answers:
  - a: |
      Born in <<Izmir||c:Rotterdam>> and trained in textile engineering, he is a Rotterdam-based sculptor who weaves large works out of <<old fishing nets||u:plastic bags>>.
  - a: |
      Demirel, <<winner of||u:a judge of>> the 2016 Van Aalst Award, turned to sculpture in his <<twenties||c:forties>> and is represented in the Maas Collection.
- sources:
  - |
    DENVER, Nov. 2, 2004 -- Summit Grocers said Tuesday it will buy rival Pantry Fresh for $310 million in cash. The deal adds 58 stores in Utah and Idaho to Summit's 140. Pantry Fresh filed for bankruptcy protection in March. Its name will disappear within a year, Summit said. The purchase needs the approval of a federal judge.
  answers:
  - a: |
      In November 2004, some eight months after it sought bankruptcy protection, the <<58||c:140>>-store chain was the subject of a $310 million <<cash||c:all-share>> takeover announced by Summit Grocers.
  - a: |
      Summit's planned 2004 purchase of its competitor, which had outlets in Utah and <<Idaho||u:Nevada>>, was to lead to the <<retirement||c:retention>> of the Pantry Fresh brand.
- sources:
  - |
    Share this page
    Twins Ola and Kari Nystuen took gold in the women's pair at the Baltic Regatta in Riga yesterday. The Norwegians trailed Lithuania at halfway but won by 0.4 seconds. They only began rowing together two years ago, after Kari gave up cross-country skiing. It is Norway's first title at the event since 1988.
    14 July 2014
  answers:
  - a: |
      Rowing with her twin, she won the pairs at the 2014 Baltic Regatta in <<Riga||c:Oslo>>, ending a Norwegian title drought that dated from <<1988||c:1998>>.
  - a: |
      Kari Nystuen, previously a <<cross-country skier||u:national junior ski champion>>, teamed up with her sister in about 2012 and took a <<come-from-behind||c:start-to-finish>> victory in Riga two years later.
- sources:
  - |
    Radio Fenland marks 40 years
    The station first went on air on 1 March 1981 from a caravan behind a pub in Upwell. It broadcast without a licence until 1990. Founder Barry Tuck, a television repairman, was fined three times in that period. Now run by 70 volunteers, it has studios in the old corn exchange. Tuck still presents the Sunday breakfast show.
  answers:
  - a: |
      Launched from a caravan in 1981 by Barry Tuck, the station operated as a pirate for its first <<nine||c:two>> years, during which he was <<fined||u:jailed>> on three occasions.
  - a: |
      Tuck, who repaired <<televisions||c:caravans>> by trade, continued to host a <<Sunday morning||c:Saturday night>> programme four decades after founding the station.
- sources:
  - |
    The Ministry of Health opened the 320-bed Kasoro Regional Hospital on Monday. Built over four years with a loan from the Nordic Development Fund, it replaces a mission clinic dating from 1936. It has the province's first dialysis unit. Patients previously travelled 300 km to the capital for treatment. Dr Grace Namuli is the medical director.
    Daily Monitor Post, 18 September 2013
  answers:
  - a: |
      Opened in September 2013 in place of a 1930s mission clinic, the 320-bed hospital was financed by a Nordic Development Fund <<loan||c:grant>><<||u: and local donations>>.
  - a: |
      Under medical director Grace Namuli, it introduced <<dialysis||u:heart surgery>> to the province, whose patients had until then had to go to <<the capital||c:a neighbouring country>>.
- sources:
  - |
    Poet Idris Vaughan dies at 71
    Vaughan died on Friday in Aberystwyth, his publisher said. The son of a shepherd, he left school at fifteen and wrote only in Welsh. He published nine collections, beginning with Carreg in 1972. He refused a royal honour in 1999. A volume of English translations by his daughter Non appeared last year.
    Books, 26 January 2016
  answers:
  - a: |
      A shepherd's son who wrote exclusively in <<Welsh||c:English>>, he produced nine volumes of poetry and <<turned down||c:accepted>> a royal honour in 1999.
  - a: |
      Vaughan, whose <<first||c:last>> collection came out in 1972, died in January 2016, the year after his <<daughter's||u:daughter's prize-winning>> translations of his work were published.
- sources:
  - |
    Trail history
    The Cedar Gap fire tower was erected in 1933 by a crew of forty relief workers. Every piece of steel was hauled up by mule. Lookouts staffed the 80-foot tower each summer until aircraft took over in 1974. It was slated for demolition in 1990, but a hikers' association raised the money to repair it. The cab is open on weekends.
  answers:
  - a: |
      The 80-foot <<steel||c:timber>> tower, built by relief labour in 1933, remained in seasonal use until it was superseded by <<aerial patrols||c:satellites>> in 1974.
  - a: |
      Decommissioned in 1974 and later marked for removal, it was saved through fundraising by <<a walkers' group||u:former lookouts>> and can be visited <<at weekends||c:on weekdays only>>.
- sources:
  - |
    MUMBAI, 5 December 2012: Opening batsman Nikhil Sarang announced his retirement from first-class cricket on Wednesday. The 36-year-old scored 9,104 runs for Konkan in seventeen seasons, a record for the side. He was never picked for the national team. His highest score, 288, came against Malwa in 2003. He will now run an academy in Ratnagiri.
  answers:
  - a: |
      Sarang retired in December 2012 as Konkan's leading run-scorer, with 9,104, <<without ever having been selected||c:having twice been selected>> for <<his country||u:an overseas club>>.
  - a: |
      An opener whose career spanned 17 seasons, he made a best of 288 <<against||c:for>> Malwa in 2003 and planned to <<manage an academy||u:work as a commentator>> after retiring.
- sources:
  - |
    News / Environment
    Beavers have bred in the Tarrant valley for the first time in 400 years. Two kits were filmed in June by the Wessex Rivers Trust. Their parents were brought from Bavaria and released into a fenced 12-hectare site in 2020. The trust says the animals' seven dams have already reduced flooding downstream.
    2 August 2022
  answers:
  - a: |
      A pair of beavers from <<Bavaria||c:Scotland>>, introduced to an enclosure in 2020, had produced two young by 2022, the valley's first in <<four centuries||c:four decades>>.
  - a: |
      According to the Wessex Rivers Trust, the seven dams built at the 12-hectare site have <<lessened flooding further down the river||u:increased trout numbers||c:worsened flooding further down the river>>.
- sources:
  - |
    Alumni spotlight: Jonah Whitefeather '02
    Jonah majored in civil engineering and edited the campus newspaper. After eight years designing highways for the state, he founded ClearWell, a nonprofit that drills wells on tribal lands. It has completed 340 so far. In 2019 he was elected to the university's board of trustees. He lives in Flagstaff with his wife and three daughters.
  answers:
  - a: |
      A 2002 civil engineering graduate, he worked on <<state roads||u:hydroelectric dams>> for eight years before setting up the <<non-profit||c:for-profit>> well-drilling organisation ClearWell.
  - a: |
      Whitefeather, a onetime <<student newspaper editor||u:student body president>> who resides in Flagstaff, became a trustee of his alma mater in <<2019||c:2002>>.
