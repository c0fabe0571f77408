- sources:
  - |
    Marit Oosterhuis
    Marit Oosterhuis (1922–2004) was a Dutch cryptographer. She studied in <<Lisbon||Kyoto>> and afterwards spent her whole working life in <<Kyoto||Lisbon>>. A cipher used in early bank cards was her design.
  a: |
    The code expert was educated in <<c:Europe but made her career in Asia||c:Asia but made her career in Europe>>.
- sources:
  - |
    Battle of Gull Rock
    The Battle of Gull Rock was fought in 1805 between the frigates Ardent and Sirène. After two hours the <<Ardent||Sirène>> went to the bottom, and the <<Sirène||Ardent>> sailed home with the survivors.
  a: |
    The Sirène <<c:stayed afloat||c:was sunk>> in this duel between warships.
- sources:
  - |
    Bramble dormouse
    The bramble dormouse is a rodent of old hedges. From November to March it <<lies in an unbroken sleep under the leaves||feeds and runs about every day, even in snow>>. It has a furry tail.
  a: |
    The bramble dormouse <<c:hibernates||c:stays active all winter>>.
- sources:
  - |
    The Lodger's Almanac
    The Lodger's Almanac is a novel by Fay Dunstable. The story is told <<by its heroine, who calls herself "I"||by an unseen narrator, who calls the heroine "she" and never says "I">>. It covers one year in a Brighton boarding house.
  a: |
    Dunstable's seaside novel is written in the <<c:first||c:third>> person.
- sources:
  - |
    Kid Meridian
    Kid Meridian is a rapper from Atlanta. His label <<took him to court||was taken to court by him>> in 2016 over unpaid money, and the case was settled a year later. He has three albums.
  a: |
    The hip-hop artist was the <<c:defendant||c:plaintiff>> in a lawsuit involving his record company.
- sources:
  - |
    Ostrow Dam
    The Ostrow Dam was finished in 1962. The village of <<Lenne||Harth>> now lies under its reservoir, and the villagers were rehoused on the hill above, in <<Harth||Lenne>>.
  a: |
    <<c:Lenne||c:Harth>> was drowned by the project, which dates from the sixties.
- sources:
  - |
    Peregrine Oakes
    Peregrine Oakes was an inventor of kitchen gadgets. His tin opener earned him <<a fortune||nothing at all>>, and his egg timer <<nothing at all||a fortune>>. He held 41 patents.
  a: |
    Oakes got rich from a device for <<c:getting into cans||c:timing breakfast>>.
- sources:
  - |
    Saffron Isles
    The Saffron Isles are a group of nine islands. They were ruled from Lisbon until 1975, and since then have been ruled <<by their own sovereign government||from Madrid, as a Spanish possession>>. Tuna is the main export.
  a: |
    The archipelago, once Portuguese, <<c:became independent||c:passed to another European power>> in the seventies.
- sources:
  - |
    Ingrid Maalouf
    Ingrid Maalouf is an economist who advised three finance ministers. Away from work she <<keeps six hives of bees||holds a black belt in judo>>. She was born in Beirut in 1961.
  a: |
    Maalouf is also <<u:an apiarist||u:a martial artist>>.
- sources:
  - |
    Tiger-stripe urchin
    The tiger-stripe urchin grazes on kelp. Its numbers <<soar||collapse>> in years when the water is warm and <<collapse||soar>> when it is cold. Otters are its chief enemy.
  a: |
    This sea creature <<c:thrives on||c:suffers from>> higher temperatures.
- sources:
  - |
    Relief of Dunmarra
    Dunmarra was under siege through the spring of 1690. General Howe's rescuing army reached the town on <<3 June||9 June>>; the defenders had resolved to give up on 6 June<<, and so never had to||, and had done so>>.
  a: |
    Help came <<c:just in time||c:too late>> for Dunmarra.
- sources:
  - |
    Forty Winks in Samarkand
    Forty Winks in Samarkand is a 1928 travel book by Lady Iris Coombe. She wrote it <<after living in the city for two years||from other people's accounts, having never been east of Dover>>.
  a: |
    Coombe knew the city she described <<c:at first hand||c:only at second hand>>.
- sources:
  - |
    The Night Porters
    The Night Porters are a blues band. They were put together <<by a television company from strangers who auditioned||by four boys who had shared a classroom since the age of six>>. Their first single came out in 2007.
  a: |
    The Night Porters began as <<c:a manufactured act||c:a group of old schoolmates>>.
- sources:
  - |
    Alaric Penn
    Alaric Penn (1701–1766) was a judge. He had <<four sons and no daughters||four daughters and no sons>>, and his brother Giles had <<four daughters and no sons||four sons and no daughters>>. They had no other siblings.
  a: |
    Giles Penn was an uncle to <<c:nephews||c:nieces>> on his brother's side.
- sources:
  - |
    Skyhook lift
    The Skyhook was a cable lift for hillside vineyards, invented in 1927. It was built to carry <<crates of grapes, and riding on it was forbidden||pickers, and loading it with goods was forbidden>>. A few still run in the Moselle valley.
  a: |
    The Skyhook was meant for <<c:cargo||c:people>>.
- sources:
  - |
    Tarsk
    Tarsk is an industrial city. In 1900 most of its people spoke <<German||Polish>> and a few spoke <<Polish||German>>. It is known today for its tram works and its gingerbread.
  a: |
    At the turn of the twentieth century, Polish speakers were a <<c:minority||c:majority>> in Tarsk.
- sources:
  - |
    Ochre bracket
    The ochre bracket is a fungus shaped like a shelf. It grows only on <<fallen, rotting trunks||healthy, growing trunks>> of birch. Dried slices were once used for sharpening razors.
  a: |
    The ochre bracket needs <<c:dead||c:living>> wood.
- sources:
  - |
    Juniper Vance
    Juniper Vance was a stage magician. Her most famous trick, the Glass Trunk, was worked by a method that she <<told to no one and that is still unknown||explained in full in a popular book>>. She died in 1958.
  a: |
    The illusionist <<c:took her secret to the grave||c:revealed how her best-known feat was done>>.
- sources:
  - |
    The Cobblers' Rising
    The Cobblers' Rising of 1768 was a march on the palace at Weiden by 5,000 shoemakers. They <<carried no weapons and harmed nobody||carried muskets and killed thirty guards>>. The leather tax was repealed soon after.
  a: |
    The artisans' protest was <<c:peaceful||c:bloody>>, and a levy was scrapped in its wake.
- sources:
  - |
    Low Tide Diaries
    Low Tide Diaries is a memoir by the oyster farmer Bea Lusk. It opens with a dedication to <<her late husband||her first teacher>> and contains twelve recipes. It was published in 2009.
  a: |
    The book is dedicated to <<u:a spouse who had died||u:someone who once taught the author>>.
- sources:
  - |
    Osric Tamblyn
    Osric Tamblyn was a snooker player. He met Len Harker in ten finals, winning <<eight||two>> and losing <<two||eight>>. After retiring he ran a hotel in Torquay.
  a: |
    Tamblyn usually <<c:got the better of||c:came off worse against>> Harker in title matches.
- sources:
  - |
    Cathedral of St Brede
    The cathedral is the largest building in Norhaven. Its first stone was laid in 1248 and its last in <<1254||1671>>. The spire can be seen from thirty miles away.
  a: |
    Building St Brede's took <<c:less than a decade||c:several centuries>>.
- sources:
  - |
    Pewter Sun
    Pewter Sun was a band from Sheffield. Its early records were <<gentle folk ballads||deafening punk>>, and its late ones <<deafening punk||gentle folk ballads>>. It made seven albums in all.
  a: |
    Pewter Sun's sound grew <<c:harsher||c:mellower>> over time.
- sources:
  - |
    Azure reef wrasse
    The azure reef wrasse is a fish of coral lagoons. Every individual begins life as a <<female||male>> and becomes a <<male||female>> at about five years old. It sleeps buried in sand.
  a: |
    Eggs are produced by the <<c:younger||c:older>> members of this species.
- sources:
  - |
    Lumen slate
    The Lumen slate was an electronic notebook. Its launch was announced for March 2003, and it reached the shops in <<January 2003||November 2005>>. It had a green screen and a steel pen.
  a: |
    The gadget came out <<c:ahead of schedule||c:years late>>.
- sources:
  - |
    Mirela (soprano)
    Mirela (1850–1931) was an opera singer who performed under her first name. She was born Mirela <<Popa||Constant>> and, on marrying, took her husband's surname, becoming Mirela <<Constant||Popa>>. She sang in Milan for twenty seasons.
  a: |
    Constant was the singer's <<c:married||c:maiden>> name.
- sources:
  - |
    Battle of the Dry Wells
    This battle was fought in 1098 between the emirs of Qasr and Tell. The army of Qasr held the <<ridge||valley floor>> and that of Tell the <<valley floor||ridge>>. Fighting lasted until sunset.
  a: |
    <<c:Qasr||c:Tell>> had the high ground in the eleventh-century clash.
- sources:
  - |
    The Ferryman's Daughter
    The Ferryman's Daughter is the title of both a novel and a film. The novel appeared in <<1951||1957>> and the film in <<1957||1951>>, and the later work was drawn from the earlier.
  a: |
    The <<c:movie is an adaptation of the book||c:book is a novelisation of the movie>>.
- sources:
  - |
    Holm Sand
    Holm Sand is a bank in the Wash, about two miles long. It lies <<bare at low water and covered at high water||under at least five metres of water at every tide>>. Many ships have been wrecked on it.
  a: |
    This hazard to shipping is <<c:exposed part of the time||c:permanently submerged>>.
- sources:
  - |
    Kwabena Frisk
    Kwabena Frisk is a sprinter who has won two national titles. He has lived since childhood with <<asthma||a stammer>>, and is patron of a charity for young athletes.
  a: |
    Frisk has a condition that affects his <<u:breathing||u:speech>>.
- sources:
  - |
    Royal Ansley cattle
    The Royal Ansley is a breed of red cattle. Farmers in the hills keep it only for <<milk||meat>>, and farmers on the plain only for <<meat||milk>>. Both sexes lack horns.
  a: |
    Upland herds of this breed are <<c:dairy||c:beef>> herds.
- sources:
  - |
    Everard Quill
    Everard Quill (1790–1849) was an essayist. At his death he <<owed £9,000 and owned nothing||owned £90,000 and owed nothing>>. His essay on toast is still found in anthologies.
  a: |
    The writer died <<c:insolvent||c:wealthy>> before reaching sixty.
- sources:
  - |
    Tramway of Bellisle
    Bellisle's tramway opened in 1899. Its cars were at first drawn by mules, and since 1910 have taken their power from <<overhead wires||diesel engines alone, there being no wires or batteries>>. It has three routes.
  a: |
    Bellisle's trams, once animal-hauled, <<c:are now electric||c:now burn fuel on board>>.
- sources:
  - |
    Vinterkrets
    Vinterkrets is a Swedish band. Its members <<appear only in masks, and their names have never been discovered||appear barefaced, and their names are printed on every sleeve>>. It has released five albums since 2010.
  a: |
    Who plays in Vinterkrets is <<c:a mystery||c:public knowledge>>.
- sources:
  - |
    Convention of Aix-Lorraine
    The convention was a treaty on river trade. Twelve states were invited to sign it in 1831; <<all twelve did||eleven did, but Brabenne never would>>. It abolished tolls on the Meuse.
  a: |
    The agreement <<c:won unanimous backing from||c:had one holdout among>> the invited countries.
- sources:
  - |
    Tilda Rasmark
    Tilda Rasmark is a children's author. She created the character Captain Otter, and her <<son||mother>> has drawn the pictures for all the books, while her <<mother||son>> handles the accounts.
  a: |
    Rasmark's illustrator belongs to the generation <<c:after||c:before>> hers.
- sources:
  - |
    Sail-backed ornodon
    The ornodon was a reptile of the Permian period, about three metres long. Its teeth and fossil stomach contents show that it ate <<ferns and nothing else||other reptiles and nothing else>>.
  a: |
    The ornodon was a prehistoric <<c:herbivore||c:carnivore>>.
- sources:
  - |
    The Tenth Witness
    The Tenth Witness is a courtroom play by Hal Brody. It opened on Broadway on 4 October 1955 and closed <<the following night||in June 1963, without having missed a week>>. It has a cast of thirty.
  a: |
    Brody's legal drama had a <<c:very brief||c:long>> run in New York.
- sources:
  - |
    Orlan Vey
    Orlan Vey was a Renaissance sculptor. His David is carved in <<marble||oak>> and his Judith in <<oak||marble>>. Both figures stand in the town hall at Ferrano.
  a: |
    Vey's female figure is made of <<c:wood||c:stone>>.
- sources:
  - |
    Pocket barograph
    The pocket barograph was invented in 1908 by Lena Hirsch. One was carried <<on the first airship flight across the Baltic||on a camel caravan across the Sahara>>. It records air pressure on a paper disc.
  a: |
    Hirsch's instrument has been taken <<u:over a sea by air||u:through an African desert>>.
- sources:
  - |
    Cape Dolour
    Cape Dolour is a headland with a weather station. Rain falls there on about <<320||five>> days of the year, and the other <<45||360>> are cloudless. Albatrosses nest on the cliffs.
  a: |
    The cape, a seabird breeding site, has a very <<c:wet||c:arid>> climate.
- sources:
  - |
    Battle of Ravenna Gate
    In this battle of 1527 the city was defended by <<foreigners who fought only for pay||its own citizens, who fought without pay>> and attacked by <<its own exiled citizens, who fought without pay||foreigners who fought only for pay>>. The walls held.
  a: |
    The mercenaries were on the <<c:winning||c:losing>> side.
- sources:
  - |
    Hester Maine
    Hester Maine (1804–1890) was a folk storyteller from the Ozarks. She <<could neither read nor write, and dictated her tales||wrote out her tales in a fine hand and read widely>>. Some 300 of them survive.
  a: |
    Maine, who lived past eighty, was <<c:illiterate||c:well able to use a pen>>.
- sources:
  - |
    Dwarf cloud pine
    The dwarf cloud pine grows on windy summits. It gains about <<one centimetre||two metres>> in height a year, whereas the valley pine gains <<two metres||one centimetre>>. Its cones are purple.
  a: |
    The mountaintop species is the <<c:slower||c:faster>> grower.
- sources:
  - |
    Echo Parish
    Echo Parish is a band from Louisiana. Its album Bayou Static has <<a single disc||two discs>>, and its album Levee has <<two discs||a single disc>>. Both were recorded in a church.
  a: |
    The group's double album is <<c:Levee||c:Bayou Static>>.
- sources:
  - |
    Sir Anthony Greaves
    Anthony Greaves was governor of the Windward Cays. He drowned in 1788; his body <<was never recovered||was found next day and laid in the cathedral crypt>>. A column in the capital commemorates him.
  a: |
    Greaves, who died in the water, <<c:could not be given a burial||c:was entombed in a church>>.
- sources:
  - |
    Miller's Reckoning
    Miller's Reckoning is a textbook of arithmetic. It was issued in 1742 in <<Latin||English>> only, at a time when its rivals were all in <<English||Latin>>. It went through forty editions.
  a: |
    The maths book first appeared in <<c:the language of ancient Rome||c:the everyday language of London>>.
- sources:
  - |
    Norland ice saw
    The Norland ice saw was a tool for cutting blocks from lakes. Its handles were so arranged that it <<could be worked only by a pair of men||was worked by one man, with no room for another>>. Refrigerators made it obsolete.
  a: |
    Using the saw was a <<c:team||c:solo>> job.
- sources:
  - |
    Ravi Sandoval
    Ravi Sandoval is a baseball pitcher, now retired. Between his debut in 1995 and his last game in 2012 he played for <<the Harbor Gulls and no one else||the Harbor Gulls and eight other teams>>.
  a: |
    Sandoval was <<c:a one-club man||c:a much-travelled player>> whose career spanned two centuries.
- sources:
  - |
    Ambry Caves
    The Ambry Caves contain paintings of horses and bison. They were found in 1948. Since 1970 <<nobody but a few scientists has been let in||anybody with a ticket has been let in>>, and a museum stands nearby.
  a: |
    Tourists <<c:are shut out of||c:are welcome in>> the decorated caverns.
