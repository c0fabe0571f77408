- sources:
  - |
    Leocadia Prynne was an aviator and mechanic. She was born in Adelaide on 6 April <<1898||1903>> and gained her licence in 1927. In 1931 she flew alone from Darwin to Singapore in a second-hand biplane, taking nine days.
  a: |
    The pilot Leocadia Prynne was born in the <<c:nineteenth||c:twentieth>> century.
- sources:
  - |
    In the heist film Seven Keys, a crew robs a casino vault in Macau. Their driver, Sol, <<is secretly an undercover officer||is secretly in debt, and their safecracker is the only undercover officer>>. The money is finally lost when a suitcase falls from a ferry.
  a: |
    The police's mole in Seven Keys is the one who <<c:handles the getaway car||c:opens the vault>>.
- sources:
  - |
    The cup tie between Elmstead and Dray Valley finished 2–2 after extra time. In the shoot-out Elmstead converted <<four||two>> penalties and Dray Valley three. The winners will travel to Northwick in the quarter-final on 9 March.
  a: |
    <<c:Elmstead||c:Dray Valley>> reached the last eight of the cup on spot kicks.
- sources:
  - |
    {"name": "Kiln & Kettle", "type": "Cafe", "city": "Orrisdale", "hours": {"Monday": "7:0-15:0", "Tuesday": "7:0-15:0", "Saturday": "8:0-16:0"}, "attributes": {"WiFi": "<<free||no>>", "HasTV": false, "Caters": true, "DriveThru": false, "NoiseLevel": "average"}, "stars": 3.5, "review_count": 57, "postcode": "OR4 2LP"}
  a: |
    Kiln & Kettle <<c:lets customers get online at no charge||c:provides no wireless internet for customers>> and has no television.
- sources:
  - |
    Bartholomew Ige and Sunny Ige are both professional golfers. Bartholomew, who turned professional in 1989, is Sunny's <<father||uncle>> and was her first coach. They won the Family Pairs at Gullhaven together in 2015 and again in 2018.
  a: |
    Sunny Ige learned golf from Bartholomew Ige, whose <<c:daughter||c:niece>> she is.
- sources:
  - |
    The Zarnow Canal links the Oste and Lenn rivers. Its construction was expected to take six years and in the event took <<four||eleven>>, ending in 1843. It has 27 locks and is now used mainly by pleasure craft.
  a: |
    The builders of the Zarnow Canal finished <<c:ahead of||c:well behind>> schedule.
- sources:
  - |
    Top scorers, Coastal Division 2019
    | Player | Club | Goals | Games |
    |---|---|---|---|
    | Ade Falkner | Seaholm | 24 | <<22||30>> |
    | Rui Menzies | Brinewick | 19 | 28 |
    | Otto Lacey | Seaholm | 15 | 27 |
  a: |
    The Coastal Division's leading marksman in 2019 averaged <<c:better||c:worse>> than a goal a match.
- sources:
  - |
    Hollow Crown Road is a 1995 album by Delphine Achebe. She wrote <<all eleven||nine of the eleven>> songs herself<<, and none is||; the others are>> by her producer, Kit Marlborough. The record stayed in the charts for thirty weeks.
  a: |
    <<c:Every track on Hollow Crown Road is||c:Two tracks on Hollow Crown Road are not>> the singer's own composition.
- sources:
  - |
    The village of Nether Sallow lies 6 km <<upstream||downstream>> of Castlebridge on the River Teme. It has a Norman church, one pub and a primary school. Floods in 2007 damaged forty homes and led to a new embankment.
  a: |
    The Teme reaches Nether Sallow <<c:before||c:after>> it passes through Castlebridge.
- sources:
  - |
    General Osric Vane commanded the garrison of Fort Delorme during the siege of 1809. After 94 days, with food nearly gone, <<he surrendered to the besiegers||he saw the besiegers withdraw for good>>. He wrote a memoir of the campaign in old age.
  a: |
    Fort Delorme <<c:fell to||c:held out against>> the enemy after a blockade of about three months.
- sources:
  - |
    Quillon Bank
    Type: <<publicly traded||privately held>> company
    Industry: financial services
    Founded: 1924, Rotterdam
    Chief executive: Femke Adjei
    Employees: 8,300 (2022)
    Branches: 140
    Revenue: €1.9 billion
    Subsidiaries: Quillon Leasing, Maas Insurance
    Slogan: Steady as you go
  a: |
    Shares in the Dutch-founded Quillon Bank <<c:can||c:cannot>> be bought on a stock exchange.
- sources:
  - |
    The mathematician Ilario Bascombe stated his conjecture on knotted graphs in 1952. It resisted attack for decades until Wen Ruolan <<proved||disproved>> it in 1997, in a paper of only twelve pages. She received the Hallam Medal for the work.
  a: |
    Wen Ruolan showed that Bascombe's guess about knotted graphs was <<c:right||c:wrong>>.
- sources:
  - |
    On 19 July the temperature at Saltmere reached <<38.4||37.4>> °C. The highest previously measured there was 37.9 °C, in August 2003. Rail services were slowed, and the county opened six libraries as cooling centres until the evening.
  a: |
    Saltmere's all-time heat record <<c:was broken||c:survived>> on the 19th of July.
- sources:
  - |
    The Cartographer's Niece is narrated by <<Ysolde, the mapmaker's niece||Bram, the mapmaker's servant>>, looking back in old age. With <<Bram, the servant||Ysolde, the niece>>, the narrator smuggles a forbidden atlas out of Lisbon. The novel won the Ferris Award in 2010.
  a: |
    The story of The Cartographer's Niece is told by <<c:a relative||c:an employee>> of the mapmaker.
- sources:
  - |
    Pinecrest Veterinary Surgery treats cats, dogs and rabbits. Weekday hours are 8 am to 6 pm. On <<Saturdays||Sundays>> it opens from 9 am to noon, and on <<Sundays||Saturdays>> it is closed. Emergencies are referred to the hospital in Garth.
  a: |
    A pet can be seen at Pinecrest on a <<c:Saturday||c:Sunday>> morning, but not on the other weekend day.
- sources:
  - |
    Thessaly Brook is a swimmer who competed for <<New Zealand||Ireland>> at two world championships. She was born in Perth and qualified through her mother; her brother swam for <<Ireland||New Zealand>>. Her best event was the 200 metres butterfly.
  a: |
    Thessaly Brook represented a country <<c:in the Pacific||c:in Europe>>, unlike her brother.
- sources:
  - |
    The sitcom Upstairs at Olive's was first shown in September 1998. Its ratings were modest, and in May 1999 the network <<renewed||cancelled>> it<< for a second season|| after one season>>. The theme tune was sung by its star, Olive Banerjee.
  a: |
    The broadcaster decided to <<c:order more of||c:pull the plug on>> Upstairs at Olive's in spring 1999.
- sources:
  - |
    The banded sand viper lives in the dunes of the Erg Tamal. Males reach about <<45||70>> cm in length and females about <<70||45>> cm. It buries itself by day and gives birth to up to twelve live young.
  a: |
    Among banded sand vipers, the <<c:female||c:male>> is the bigger of the two sexes.
- sources:
  - |
    In 1868 the poet Evander Loch fought a duel with the critic Marius Thole over a hostile review. <<Loch wounded Thole||Thole wounded Loch>> in the shoulder and was himself unhurt. The two men later became friends.
  a: |
    The 1868 duel between Loch and Thole left the <<c:reviewer||c:poet>> injured.
- sources:
  - |
    Ravelin Castle was built for the Earl of Moyle between 1290 and 1310. It <<remains the home of his descendants||has been an uninhabited ruin since 1650>>. The outer wall encloses two hectares, and the keep was used as a location in several films.
  a: |
    <<c:The builder's family still lives||c:Nobody has lived for centuries>> in Ravelin Castle, which dates from the Middle Ages.
- sources:
  - |
    Noor Halvorsen ran the Tessaly Marathon in <<2:58:41||3:01:41>>, finishing fourteenth among the women. It was her fifth marathon and her first since a knee operation. The race was won by Abeba Girma-Holt in 2:27:10.
  a: |
    Noor Halvorsen <<c:got under||c:narrowly failed to break>> three hours at the Tessaly Marathon.
- sources:
  - |
    The Progress League was formed in 1919 by <<a merger of two farmers' parties||a split in the single farmers' party>>. It held the balance of power in the 1920s and supplied one prime minister, Jens Aldaker. It was wound up in 1957.
  a: |
    The Progress League came about when rural politicians <<c:joined their parties together||c:broke their party apart>>.
- sources:
  - |
    Hotel Belvoir, Lucca
    Stars: 3
    Air conditioning: true
    Swimming pool: <<false||true>>
    Fitness room: <<true||false>>
    Airport shuttle: false
    Non-smoking throughout: true
    Languages: Italian, English, German
    Rooms: 31, some with a balcony
    Reception: staffed 24 hours
  a: |
    The Hotel Belvoir gives its guests somewhere to <<c:work out but nowhere to swim||c:swim but no gym>>.
- sources:
  - |
    The composer Anton Merivale wrote nine symphonies. He <<completed the ninth a month before||left the ninth incomplete at>> his death in 1911, and it was first played in Vienna two years later. His songs are now performed more often than his orchestral works.
  a: |
    The composer Anton Merivale <<c:managed to finish||c:never finished>> the last of his symphonies.
- sources:
  - |
    In the video game Lanternfall, the player controls <<Ketta, who must rescue her brother Oru||Oru, who must rescue his sister Ketta>> from a city of moths. There are eight levels, each lit only by what the player carries.
  a: |
    The captive waiting to be saved in Lanternfall is the <<c:male||c:female>> sibling.
- sources:
  - |
    Brannock Colliery opened in 1887 and at its peak employed 2,600 men. It closed in <<1968||1986>>, and the neighbouring Highfield pit in 1975. The winding tower has been kept as a monument, and the spoil heap is now a park.
  a: |
    Miners were still at work at <<c:Highfield after Brannock||c:Brannock after Highfield>> had shut down.
- sources:
  - |
    Apolline Duarte was tried in 1934 for forging banknotes. The prosecution relied on a printer's testimony, which she disputed. After four hours the jury <<acquitted||convicted>> her and <<convicted||acquitted>> her business partner, Remy Stoll. The case inspired a stage play.
  a: |
    Remy Stoll was found <<c:guilty||c:not guilty>> in the 1934 counterfeiting trial.
- sources:
  - |
    The Tamber Islands comprise 23 islands, of which <<four||nineteen>> are inhabited. The largest, Great Tamber, has an airstrip and a secondary school. Fishing and the export of seaweed are the basis of the economy, along with summer tourism.
  a: |
    <<c:Most||c:Only a few>> of the Tamber Islands have nobody living on them.
- sources:
  - |
    Kirkhaven beat Old Portlians 23–20 at Mill Lane. Kirkhaven scored <<one try||three tries>> and Old Portlians two, with the rest of the points coming from the boot. The result lifted the winners to third place with four rounds left.
  a: |
    The beaten side at Mill Lane scored <<c:more||c:fewer>> tries than the winners did.
- sources:
  - |
    Fabian Quist (born 1971) is a Swedish chef. His restaurant Rimfrost opened in Umeå in 2004 and was awarded a star in 2008, which it <<has held ever since||lost in 2013>>. He has also presented a series on foraging.
  a: |
    Fabian Quist's restaurant <<c:has never been||c:was eventually>> stripped of the star it earned.
- sources:
  - |
    The asteroid 8841 Maribel was discovered in 1983 by Ernesto Calloway, who named it after his <<wife||mother>>. It is about nine kilometres across and takes 4.6 years to orbit the Sun. Its surface is rich in carbon.
  a: |
    The name of the asteroid Maribel honours the woman <<c:its discoverer married||c:who bore its discoverer>>.
- sources:
  - |
    Harmattan Blues is a 1974 film shot in <<black and white, apart from a dream sequence in colour||colour, apart from a dream sequence in black and white>>. It follows a trumpeter returning to Kano and runs for 102 minutes.
  a: |
    The bulk of Harmattan Blues is <<c:monochrome||c:in colour>>, and it lasts under two hours.
- sources:
  - |
    Dunlin Cross railway station has two platforms and is served by hourly trains to Marsby. It handled <<1.2 million||840,000>> passengers in 2019, up from 610,000 ten years before. The ticket office is staffed on weekday mornings only.
  a: |
    Dunlin Cross was used by <<c:over||c:under>> a million travellers in 2019.
- sources:
  - |
    Queen Aldith of Merrow came to the throne in 1066 and ruled for thirty years. She <<abdicated in favour of her son and died in a convent in 1104||died in 1096, still reigning, and was followed by her son>>. Her laws were copied for centuries.
  a: |
    Queen Aldith <<c:gave up the crown while she was still alive||c:kept the crown to the end of her life>>.
- sources:
  - |
    Rosalind Achterberg and Kwame Lisle co-wrote the musical Tin Moon in 1989. <<Achterberg||Lisle>> supplied the music and <<Lisle||Achterberg>> the lyrics. It ran for 640 performances in London and has been revived twice, most recently in 2017.
  a: |
    The words sung in Tin Moon are the work of <<c:Kwame Lisle||c:Rosalind Achterberg>>.
- sources:
  - |
    The Lamplighter, 3 Fore Street. A pub with six cask ales and a quiz on Wednesdays. Ages allowed: <<18 and over only||all ages>>. Live music: no. Garden: yes. Food is served from noon until 8 pm. Rated 4.4 out of 5.
  a: |
    Families <<c:cannot||c:can>> take young children into the Lamplighter on Fore Street.
- sources:
  - |
    Varnish rot is a disease of pear trees caused by a <<fungus||bacterium>>, although it was long blamed on a <<bacterium||fungus>>. It blackens the bark and spreads in wet springs. Infected branches are usually cut out and burned.
  a: |
    The early belief that varnish rot is <<c:bacterial||c:fungal>> turned out to be a mistake.
- sources:
  - |
    Season 2014–15, Northern Premier (bottom club is relegated)
    | Position | Club | Points |
    |---|---|---|
    | 16 | Askwith | 34 |
    | 17 | <<Fell United||Garsby>> | 31 |
    | 18 (last) | <<Garsby||Fell United>> | 30 |
  a: |
    Fell United <<c:stayed up||c:went down>> by a single point in the 2014–15 season.
- sources:
  - |
    The philanthropist Cornelius Adair <<inherited his fortune from an aunt||built his fortune from nothing>> and owned a chain of dye works. He paid for eleven public libraries between 1895 and 1912. He never married and lived in two rooms above his office.
  a: |
    The money behind Cornelius Adair's libraries <<c:came down to him through his family||c:was that of a self-made man>>.
- sources:
  - |
    The fairy tale The Miller's Third Goose tells of a girl who bargains with a river spirit. She guesses its riddle and keeps the gold, and the spirit <<is turned to stone for ever||swims away unharmed>>. The tale was collected in 1838.
  a: |
    The river spirit in The Miller's Third Goose <<c:ends up petrified||c:gets away safely>> after losing the bargain.
- sources:
  - |
    Ondine Carvalho joined the Royal Tarn Ballet in 1992 and was made a principal in 1998. She gave her farewell performance in <<2004||2014>>, dancing the lead in The Snow Bride, and now teaches in São Paulo.
  a: |
    Ondine Carvalho danced with the Royal Tarn Ballet for <<c:about a dozen years||c:more than two decades>>.
- sources:
  - |
    The Gorran Tunnel is 5.8 km long and passes under the Spey ridge. It carries <<a railway; road traffic uses the pass above||a road; rail traffic uses the pass above>>. Boring began from both ends in 1961 and took five years.
  a: |
    <<c:Trains||c:Cars>> go beneath the Spey ridge rather than over it.
- sources:
  - |
    At Wexmoor Airfield the prevailing wind is from the south-west. Fog is recorded on about 60 days a year, <<mostly||rarely>> in autumn and <<rarely||mostly>> in spring. Thunderstorms occur on about twelve days, and lying snow on five.
  a: |
    Pilots at Wexmoor are likelier to meet fog in <<c:autumn than in spring||c:spring than in autumn>>.
- sources:
  - |
    The comic-book hero Nightjar first appeared in 1964. By day she is Vesna Kroll, a court stenographer. She <<has no superhuman powers and relies on gadgets||has superhuman powers and scorns gadgets>>. Her chief enemy is the Auctioneer.
  a: |
    Nightjar fights her enemies with <<c:equipment rather than extraordinary abilities||c:extraordinary abilities rather than equipment>>.
- sources:
  - |
    In 2018 the Aster Group sold 410,000 bicycles and reported a net <<profit||loss>> of £14 million, after a net <<loss||profit>> of £9 million the year before. It has factories in Derby and Gdańsk and employs 1,900 people.
  a: |
    The bicycle maker Aster Group <<c:moved out of||c:slipped into>> the red in 2018.
- sources:
  - |
    Tobiah Renwick played 71 times for the national hockey side, <<captaining it in 30 of those games||never as captain>>. A defender, he scored four goals. His club career was spent entirely with Lothian Wasps, whom he later managed.
  a: |
    Tobiah Renwick <<c:was skipper of his country on many occasions||c:did not once skipper his country>> and played for only one club.
- sources:
  - |
    The town of New Carrick was founded in 1852 by settlers from <<Scotland||Norway>>; migrants from <<Norway||Scotland>> followed in the 1880s. It grew around a copper mine and today has 12,000 residents and a yearly folk festival.
  a: |
    Norwegians came to New Carrick <<c:about thirty years after||c:about thirty years before>> the Scots.
- sources:
  - |
    The Argent 400 was a home computer released in 1983 at £299. Its successor, the Argent 600, arrived in 1985 at £<<249||399>> with twice the memory. Both used cassette tapes, and together they sold about 700,000 units.
  a: |
    At launch, the newer Argent machine was <<c:cheaper||c:dearer>> than the original had been.
- sources:
  - |
    Saint Elowen's Day is celebrated in Porthkellis on the <<first||last>> Sunday of May. A model ship is carried from the church to the quay, and saffron buns are thrown to the crowd. The custom was revived in 1928.
  a: |
    Porthkellis holds its Saint Elowen procession <<c:early||c:late>> in the month of May.
- sources:
  - |
    The spy novel Amber Protocol ends in Helsinki, where Carys Denholm finally confronts her old handler, Voss. <<She shoots him dead||He shoots her dead>> on the frozen harbour and walks away with the list of agents. A film version appeared in 1982.
  a: |
    Of the two who meet at the climax of Amber Protocol, only <<c:Denholm||c:Voss>> survives.
