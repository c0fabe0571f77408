- sources:
  - |
    Marisol Etxeberria (born 30 January 1958) is a Spanish diplomat. She was ambassador to <<Japan||Chile>> from 1999 to 2004 and to <<Chile||Japan>> from 2004 to 2009. She speaks five languages and has written a book on trade law.
  a: |
    Marisol Etxeberria headed an embassy in <<c:Asia before moving to one in South America||c:South America before moving to one in Asia>>.
- sources:
  - |
    In the western Dust and Scripture, a preacher arrives in a mining camp run by the Garrity family. He <<is in fact an escaped convict posing as a clergyman||is a true clergyman, wrongly taken for an escaped convict>>. The film closes with the camp in flames.
  a: |
    The newcomer in Dust and Scripture <<c:is only pretending to be||c:really is>> a man of the church.
- sources:
  - |
    Lorne Harbour Gulls 5, Pickett Bay Otters 2. The Gulls' starter, Yusuf Brandvold, pitched <<all nine innings||six of the nine innings>> and struck out eight. Cal Ibarra hit a three-run homer in the fourth. Attendance was 6,204 on a cool evening.
  a: |
    The Gulls <<c:needed no relief pitcher||c:turned to their bullpen>> in their three-run win over the Otters.
- sources:
  - |
    {"name": "Saffron Gate", "categories": ["Persian", "Restaurants"], "city": "Elmhurst Bay", "stars": <<4.5||3.5>>, "review_count": 318, "attributes": {"RestaurantsReservations": true, "RestaurantsGoodForGroups": true, "Music": null, "Ambience": {"casual": true, "romantic": false}}, "closed_on": "Monday", "price_range": 2, "owner_since": 2009}
  a: |
    Saffron Gate accepts table bookings and is rated <<c:above||c:below>> four stars by over 300 reviewers.
- sources:
  - |
    Duke Amaury of Lessard had two children. His <<legitimate||illegitimate>> son Gui became a bishop, and his <<illegitimate||legitimate>> son Raoul a soldier who died at Acre. The duchy was absorbed by the crown in 1204 after a long lawsuit.
  a: |
    The son of Duke Amaury who was born outside marriage made his career in the <<c:army||c:church>>.
- sources:
  - |
    The Selkirk Wheel is a roller coaster at Funhaven Park. When it opened in 1999 it was the tallest in the country, <<a title it still holds||a title it held until 2006>>. It is 61 metres high and each ride lasts two minutes.
  a: |
    <<c:No coaster in the country has yet||c:Another coaster in the country has since>> overtaken the Selkirk Wheel in height.
- sources:
  - |
    Medal table, 2007 Island Games
    | Team | Gold | Silver | Bronze |
    |---|---|---|---|
    | Hestrey | 12 | <<4||14>> | 3 |
    | Calvay | 9 | 10 | 8 |
    | Orsa | 2 | 5 | 6 |
  a: |
    <<c:Calvay||c:Hestrey>> collected the most medals overall at the 2007 Island Games.
- sources:
  - |
    Jorunn Akinola began her career as a <<model||lawyer>> and became a <<lawyer||model>> at the age of 34. She is the author of a memoir, Second Fitting, and a patron of two literacy charities. She lives in Bergen with her partner.
  a: |
    Jorunn Akinola <<c:gave up fashion work for||c:came to fashion work from>> the legal profession in her mid-thirties.
- sources:
  - |
    The Mavora Desert covers 90,000 square kilometres. Its wettest station, Bir Hadda, receives <<85||135>> mm of rain a year, and its driest only 12 mm. Summer days exceed 45 °C, while winter nights can bring light frost.
  a: |
    <<c:None||c:At least one>> of the Mavora Desert's weather stations gets over 100 mm of rain annually.
- sources:
  - |
    The documentary Slow Water was nominated in three categories at the 2013 Lumen Awards. It won for <<editing||cinematography>> but lost for <<cinematography||editing>> and for best feature. The film follows a barge family along the Danube over one year.
  a: |
    The camerawork of Slow Water <<c:went unrewarded||c:earned a trophy>> at the 2013 Lumen Awards.
- sources:
  - |
    Grange Road Pharmacy
    Mon, Tue, Wed, Fri: 08:30–18:30
    Thu: <<08:30–13:00||08:30–20:00>>
    Sat: 09:00–17:00
    Sun: closed
    Services: prescriptions, flu jabs, blood pressure checks, passport photos
    Consulting room: yes
    Home delivery: free within three miles
    Parking: two bays behind the shop
  a: |
    Thursday is the day when Grange Road Pharmacy <<c:shuts at lunchtime||c:stays open into the evening>>.
- sources:
  - |
    The Halcyon Line and the Red Funnel Packet Company competed on the Baltic route for thirty years. In 1931 <<Halcyon||Red Funnel Packet>> went bankrupt, and its four steamers were sold to its competitor, which ran them until the war.
  a: |
    The Halcyon Line <<c:collapsed and lost its ships to||c:outlasted and took over the ships of>> its Baltic rival.
- sources:
  - |
    The dusky tree hyrax of Mount Kessa is <<solitary||gregarious>>, unlike the related rock hyrax. It feeds on leaves and bark and is known for its shrieking call. One or two young are born after a gestation of seven months.
  a: |
    The dusky tree hyrax is a plant-eater that lives <<c:on its own||c:in groups>>.
- sources:
  - |
    Title: The Ninth Ferry
    Author: Calloway Mbatha
    Original language: <<Portuguese||English>>
    Translated into: <<English||Portuguese>> (2009), German (2011)
    Published: 2005
    Genre: historical fiction
    Pages: 412
    Publisher: Maré Books
    Preceded by: Salt Tax
    Followed by: A Quiet Customs House
  a: |
    The Ninth Ferry was first written in <<c:Portuguese||c:English>> and runs to more than 400 pages.
- sources:
  - |
    The physicist Ottokar Reyes left Hungary in 1938 and settled in Argentina, where he taught for forty years. He died in <<Budapest||Córdoba>> in 1989 and is buried in <<Córdoba||Budapest>>. His textbook on optics went through nine editions.
  a: |
    The grave of the physicist Ottokar Reyes is in <<c:his adopted country||c:the country he emigrated from>>.
- sources:
  - |
    Episode six, "The Wake", opens with the reading of Augustus's will. The family expects the vineyard to go to his son Piers. It is left <<instead to the housekeeper||as expected to Piers alone>>, and the episode ends with a slammed door.
  a: |
    In "The Wake", Augustus's vineyard passes to <<c:a member of his staff||c:his own child>>.
- sources:
  - |
    Wendeline Osei was elected to the assembly in 1991 for the <<Liberal||Agrarian>> Party. In 1997 she crossed the floor to the <<Agrarian||Liberal>> Party, for which she sat until retiring in 2010. She chaired the transport committee for six years.
  a: |
    Wendeline Osei ended her political career as <<c:an Agrarian||c:a Liberal>>, having switched sides in the nineties.
- sources:
  - |
    The Brack Estuary Bridge is a suspension bridge with a main span of <<1,120||920>> metres. It opened in 1981, replacing a ferry, and carries four lanes of traffic and a cycle path. Tolls were abolished in 2008.
  a: |
    The central span of the Brack Estuary Bridge is <<c:over||c:short of>> a kilometre, and drivers now cross for free.
- sources:
  - |
    The game show Beat the Abacus was hosted by Lenny Farquhar from 1986 to <<2001||1990>> and then by Sabine Oduro until it ended in 2005. Contestants raced to solve sums against a champion. It was recorded in Norwich.
  a: |
    Beat the Abacus was presented for longer by its <<c:original host than by his replacement||c:second host than by her predecessor>>.
- sources:
  - |
    The potters Hana Sugden and Mirel Tavi worked together in St Ives. Sugden was born in <<1911||1921>> and Tavi in 1916. Their salt-glazed jugs, marked with a small fish, are sought by collectors. The workshop closed in 1978.
  a: |
    Hana Sugden was about five years <<c:older||c:younger>> than her partner at the pottery.
- sources:
  - |
    Business: Northgate Laundrette
    Self-service: true
    Attendant on site: <<true||false>>
    Dry cleaning: <<false||true>>
    Open 24 hours: false
    Machines: 14 washers, 10 dryers
    Payment: coins or app
    Last wash: 20:30
    Rating: 3.9 (74 reviews)
    Address: 61 Northgate, Selby Cross
  a: |
    Northgate Laundrette <<c:is staffed||c:is unstaffed>> and does not run round the clock.
- sources:
  - |
    The Weavers' Rising of 1817 began in Todbury and spread to five neighbouring towns. The weavers demanded a minimum rate for cloth. After six weeks the mill owners <<conceded||rejected>> the demand, and work resumed in the first days of October.
  a: |
    The Todbury weavers went back to their looms <<c:having got||c:without getting>> what they had asked for.
- sources:
  - |
    At the Highland Classic, Sakura Delacroix shot rounds of <<66, 70, 71 and 74||74, 70, 71 and 66>> to finish on 281, two strokes behind the winner. It was her best result of the season and earned her £48,000.
  a: |
    Sakura Delacroix played her best golf of the Highland Classic on the <<c:opening||c:closing>> round.
- sources:
  - |
    The Tsavrin is a breed of sheep from the Carpathians. It is kept chiefly for its <<milk||wool>>, its <<wool||milk>> being of little value. Both sexes are horned, and the ewes can winter outdoors at heights of 1,500 metres.
  a: |
    Farmers raise Tsavrin sheep mainly <<c:as dairy animals||c:for their fleeces>> in the mountains.
- sources:
  - |
    Pocket Atlas was a mobile app for offline maps, launched in 2011 on <<Android||iOS>> and brought to <<iOS||Android>> in 2013. It reached five million users before its maker was bought and the service was shut down in 2018.
  a: |
    Owners of Apple phones got Pocket Atlas two years <<c:later||c:sooner>> than Android users did.
- sources:
  - |
    The Sorrel Street Irregulars is a children's book about four friends who hunt for a missing parrot. They suspect the caretaker of stealing it. In the end <<he proves to have taken it||it proves to have flown off unaided>>, and it is found in the clock tower.
  a: |
    The children's suspicions about the caretaker are <<c:borne out||c:shown to be unfounded>> by the close of the book.
- sources:
  - |
    Rainfall at Upper Dinsdale in 2020 totalled <<1,310||890>> mm, against a long-term average of 1,080 mm. February was the wettest month and April the driest. The gauge has been read daily by the same family since 1931.
  a: |
    Upper Dinsdale had <<c:a wetter||c:a drier>> year than usual in 2020.
- sources:
  - |
    Cardinal Ottavio Brenna was born in Parma, the son of a <<cobbler||count>>, and was educated at the expense of a local <<count||cobbler>>. He served as papal envoy to Poland and left his library to the seminary in 1702.
  a: |
    Cardinal Brenna's father was <<c:a tradesman who worked on shoes||c:a titled member of the nobility>>.
- sources:
  - |
    The single "Neon Almanac" by Juno Five peaked at number <<7||17>> in Britain and number <<17||7>> in Australia in 1986. Its video, filmed in a disused swimming pool, was directed by the band's drummer. It did not chart elsewhere.
  a: |
    "Neon Almanac" made the top ten in <<c:the UK but not in Australia||c:Australia but not in the UK>>.
- sources:
  - |
    Fort Lisle was built by the <<Dutch||Portuguese>> in 1634 and captured by the <<Portuguese||Dutch>> in 1661. It guards the mouth of the Ankara Creek and has four bastions. Since 1975 it has housed a museum of the spice trade.
  a: |
    Troops from <<c:Portugal||c:the Netherlands>> seized Fort Lisle from its builders in the seventeenth century.
- sources:
  - |
    The snooker final was the best of 19 frames. Declan Mbeki led 7–2 after the afternoon session and went on to beat Arlo Finch <<10–9||10–4>>. Finch made the highest break of the match, 134, in the eleventh frame.
  a: |
    The final between Mbeki and Finch <<c:went all the way to||c:was over well before>> the last possible frame.
- sources:
  - |
    Umberly is a market town of 14,200 people. Until 1974 it was in the county of <<Wessock||Harn>>; boundary changes then transferred it to <<Harn||Wessock>>. It is twinned with Saint-Aubry in France and is known for its horse fair.
  a: |
    Someone born in Umberly in 1960 was born in <<c:Wessock||c:Harn>>, as the county lines then stood.
- sources:
  - |
    {"name": "Dune Buggy Burgers", "city": "Las Piedras", "attributes": {"DriveThru": <<true||false>>, "RestaurantsTableService": false, "GoodForKids": true, "HappyHour": <<false||true>>, "BusinessAcceptsCreditCards": true}, "hours": {"Friday": "10:0-23:0", "Sunday": "10:0-21:0"}, "stars": 3.0, "review_count": 141, "categories": "Burgers, Fast Food"}
  a: |
    Dune Buggy Burgers is child-friendly and <<c:has a||c:has no>> lane where motorists order from their cars.
- sources:
  - |
    The chemist Zelda Obafemi patented a fireproof paint in 1954. She <<sold the patent to||bought a rival patent from>> Corliss Industries in 1958 for $40,000. The paint was used on ships for three decades, until cheaper coatings displaced it.
  a: |
    In the 1958 patent deal, the money went from <<c:Corliss Industries to Zelda Obafemi||c:Zelda Obafemi to Corliss Industries>>.
- sources:
  - |
    In the myth, the hunter Kaleth boasts that he can outrun the moon. The goddess Ysra accepts the challenge and <<loses||wins>> the race. Afterwards she changes him into a hare, which is why hares are said to gaze at the sky.
  a: |
    Kaleth is made into an animal after <<c:beating||c:being beaten by>> a deity in a contest of speed.
- sources:
  - |
    The University of East Marrow was chartered in 1965. It has 18,000 students, of whom <<62||42>> per cent are women and a fifth come from overseas. Its largest faculties are nursing and engineering, and its campus adjoins a nature reserve.
  a: |
    Female students are in the <<c:majority||c:minority>> at the University of East Marrow.
- sources:
  - |
    The destroyer Vigilant Star was commissioned in 1937 and escorted 44 convoys. She was <<sunk by a mine in 1943||scrapped at Inverkeith in 1953>>. Her bell is displayed in the town hall of Marsby, whose citizens had raised money for her.
  a: |
    The Vigilant Star <<c:was lost during||c:came safely through>> the Second World War.
- sources:
  - |
    Dmitri Alcott-Nair is a stand-up comedian. He <<replaced||was replaced by>> Fern Gallacher as host of the radio panel game Loose Threads in 2015. He has also written for children's television and toured three solo shows around Britain.
  a: |
    <<c:Fern Gallacher handed Loose Threads over to Dmitri Alcott-Nair||c:Dmitri Alcott-Nair handed Loose Threads over to Fern Gallacher>> in the mid-2010s.
- sources:
  - |
    The cloudcap is a woodland mushroom with a grey, domed top. It is <<edible||poisonous>>, but is easily confused with the <<poisonous||edible>> false cloudcap, which has pink gills. Both appear under beech trees from September until the first frosts.
  a: |
    It is the <<c:pink-gilled lookalike, not the true cloudcap,||c:true cloudcap, not its pink-gilled lookalike,>> that is dangerous to eat.
- sources:
  - |
    Sunderby Athletic were founded in 1899 and have reached the national cup final four times. They lost in 1923, <<1951 and 1978 and won in 2002||1978 and 2002 and won in 1951>>. The club plays in amber and black at Foundry Park.
  a: |
    Sunderby Athletic's most recent cup final ended in <<c:triumph||c:disappointment>> for the club.
- sources:
  - |
    The Ashgrove Hoard consists of 1,204 silver coins buried around AD 290. It was found in 1996 by <<a farmer digging a drain, who called in archaeologists||archaeologists on a planned dig, who informed the farmer>>. The coins are now in the county museum.
  a: |
    The Ashgrove Hoard was unearthed by <<c:chance during agricultural work||c:professionals during an excavation>> in the 1990s.
- sources:
  - |
    Lucien Abernathy (born 12 March 1940) is a jazz pianist. He released his first album as a leader in June <<1964||1984>>, having worked as a sideman in Chicago. He has since made more than twenty records, mostly with a trio.
  a: |
    Lucien Abernathy was <<c:not yet thirty||c:past forty>> when the first record under his own leadership came out.
- sources:
  - |
    Harbour View Dental accepts new patients. Languages spoken: English, Polish, Urdu. The surgery is on the <<ground floor, with level access||second floor, reached by stairs only>>. Evening appointments: Tuesdays. Payment plans: available. There is a public car park across the road.
  a: |
    A patient who uses a wheelchair <<c:can get into||c:has no step-free way into>> Harbour View Dental.
- sources:
  - |
    The film Mother of Pearl is <<based on||the basis of>> a novel of the same name by Ingrid Sabatier. It stars Colette Imani as a diver in 1950s Broome and was the year's most successful Australian release.
  a: |
    Mother of Pearl existed as a <<c:book before it was a movie||c:movie before it was a book>>.
- sources:
  - |
    An earthquake of magnitude 6.4 struck the Valdera region at <<3:12 am||3:12 pm>> local time on 8 May 1976. It destroyed 2,000 houses and was felt 300 km away. A strong aftershock followed at noon the next day.
  a: |
    The main Valdera quake of 1976 hit in the <<c:middle of the night||c:middle of the afternoon>>.
- sources:
  - |
    Rower Ailsa Tremaine competed at the Games of 1984, 1988 and 1992. She won gold in the <<single||double>> sculls and bronze in the <<double||single>> sculls, both in 1988. She was later an umpire and a schools inspector.
  a: |
    Ailsa Tremaine's gold medal was earned <<c:alone in the boat||c:together with a partner>>.
- sources:
  - |
    Penwortham Zoo opened in 1934 and keeps about 180 species. Its last elephant <<was moved to a sanctuary in 2011||to arrive, in 2011, still lives there>>. The zoo is best known for breeding red pandas, and it receives 400,000 visitors a year.
  a: |
    Penwortham Zoo <<c:no longer has any elephants||c:still has at least one elephant>> among its animals.
- sources:
  - |
    The Ostler Prize for architecture has been given <<every year||every second year>> since 1970 to a building completed in the Nordic countries. The winner receives 200,000 kroner and a bronze plaque. Two firms have won it three times.
  a: |
    The Ostler Prize is <<c:an annual||c:a biennial>> honour that comes with a sum of money.
- sources:
  - |
    In the soap opera Canal Street, <<Dev leaves Marnie||Marnie leaves Dev>> on the morning of their wedding and takes a job in Dubai. The storyline drew eleven million viewers in 2003. The pair were reunited in an anniversary episode.
  a: |
    <<c:Marnie||c:Dev>> is the one who gets jilted in Canal Street's 2003 wedding plot.
- sources:
  - |
    Mount Serrat-Oule (3,912 m) was first climbed in 1889 by Edith Carmody and two guides, who went up the <<north ridge||south face>> and came down the <<south face||north ridge>>. A hut was built at 2,800 metres in 1925.
  a: |
    The first party to conquer Mount Serrat-Oule made the ascent from the <<c:northern||c:southern>> side.
