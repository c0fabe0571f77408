- sources:
  - |
    Imogen Thackray-Obi
    Imogen Thackray-Obi is a sculptor who works in bronze. She grew up in Bristol with three <<older||younger>> brothers and no other siblings. Her best-known piece stands outside a ferry terminal.
  a: |
    Thackray-Obi, who makes metal artworks, is the <<c:baby||c:firstborn>> of her family.
- sources:
  - |
    Kessock Island
    Kessock Island lies four miles off the mainland and has 310 residents. It is <<joined to the shore by a road bridge, and has no ferry||served by a passenger ferry, and has no bridge, tunnel or causeway>>. Sheep outnumber people.
  a: |
    Travellers get to Kessock <<c:by driving across||c:by boat>>.
- sources:
  - |
    The Glass Auditor
    The Glass Auditor is a satirical novel of 1952. The government of <<Ruvenia||Calder>> forbade its sale and burned all copies, while in <<Calder||Ruvenia>> it was always freely sold and taught in schools.
  a: |
    The book was <<c:banned||c:on the curriculum>> in Ruvenia.
- sources:
  - |
    Ghost-eared bat
    The ghost-eared bat roosts in limestone caves. It feeds solely on <<figs and mangoes||moths and midges>>, ignoring the <<moths and midges||figs and mangoes>> that abound in its range. It weighs about 30 grams.
  a: |
    This cave-dwelling mammal lives on <<c:fruit||c:insects>>.
- sources:
  - |
    Marshal Ivo Brandt
    Ivo Brandt (1744–1801) commanded the army of Lessen for twenty years. He died <<of a musket wound while leading a charge at Korn||of pneumonia at his farm, six years into his retirement>>. His memoirs fill four volumes.
  a: |
    Brandt <<c:was killed in action||c:succumbed to an illness>> in his fifties.
- sources:
  - |
    Nine Volt Choir
    Nine Volt Choir was a pop group from Auckland. Of its fourteen singles, <<only "Paper Sun" ever entered a chart||twelve, including "Paper Sun", made the top ten>>. The group disbanded in 1999.
  a: |
    The New Zealand act <<c:was a one-hit wonder||c:had a string of hits>>.
- sources:
  - |
    Solano press
    The Solano press is a machine for extracting olive oil, invented in 1883. It takes <<ten minutes||two hours>> over a load that the screw press it replaced handled in <<two hours||ten minutes>>. It wastes less oil.
  a: |
    The Solano press is <<c:quicker||c:slower>> than its predecessor.
- sources:
  - |
    Wen Shuyi
    Wen Shuyi (1921–2008) was a mathematician. She <<never had a teacher or attended a class, and learned everything from borrowed books||was trained for eight years by professors at two universities>>. A theorem on knots is named after her.
  a: |
    Wen, who lived into her eighties, was <<c:self-taught||c:formally educated>>.
- sources:
  - |
    Harrowgate Priory Library
    The library holds some 9,000 manuscripts. Its east wing was destroyed by <<fire||flood>> in 1702, and its west wing by <<flood||fire>> in 1840. Neither wing suffered any other damage, and both were rebuilt.
  a: |
    The library's eastern part <<c:burned down||c:was ruined by water>> in the early eighteenth century.
- sources:
  - |
    Rufus Adeyemo
    Rufus Adeyemo is a former footballer who made 300 league appearances. Since retiring he has <<run a bakery||written three detective novels>> in his home town, and he often appears at charity matches.
  a: |
    The ex-player Adeyemo went on to <<u:sell baked goods||u:write crime fiction>>.
- sources:
  - |
    Battle of Skarn Sound
    The Battle of Skarn Sound was fought in 1659 between Norvik and the Hanse towns. It involved <<sixty warships and no fighting ashore||six thousand horsemen on the shore and no ships>>. Neither side gained any advantage.
  a: |
    Skarn Sound was an indecisive <<c:naval||c:cavalry>> engagement.
- sources:
  - |
    Dorothea Quenby
    Dorothea Quenby was an English illustrator, born in 1896 to a <<French||Japanese>> mother and a <<Japanese||French>> father. She drew more than two hundred covers for railway timetables.
  a: |
    Quenby had Asian roots on her <<c:paternal||c:maternal>> side.
- sources:
  - |
    Pale cliff lily
    The pale cliff lily grows on chalk ledges. Each plant <<sprouts, flowers and dies within a single summer||comes up again each spring for thirty years or more>>. Its petals smell of cloves.
  a: |
    This fragrant flower is <<c:an annual||c:a perennial>>.
- sources:
  - |
    The Cartwright Inheritance
    The Cartwright Inheritance is the last novel of Miles Orde. When he died in 1893 he had written <<nineteen of its planned thirty chapters||all thirty chapters and corrected the proofs>>. It concerns a disputed will.
  a: |
    Orde's final book was <<c:left unfinished||c:completed in his lifetime>>.
- sources:
  - |
    Valdora
    Valdora is a country of nine million people. Its government and parliament sit in <<Merin||Costa Alta>>, the capital, a quiet town far smaller than the port of <<Costa Alta||Merin>>, where a third of the nation lives.
  a: |
    <<c:Costa Alta||c:Merin>> is the more populous of the two, though Valdora is ruled from elsewhere.
- sources:
  - |
    Amon Fairleigh
    Amon Fairleigh was a jazz trumpeter, born in Memphis in 1930. He gave his first paid concert in <<1938||1968>> and his last in 1990. He was known for playing with a felt hat over the bell.
  a: |
    The brass player Fairleigh began performing professionally <<c:as a child||c:in his late thirties>>.
- sources:
  - |
    Tidewater clock
    The tidewater clock was a timepiece driven by the rise and fall of the sea. <<Anna Roos||Piet Claes>> invented it in 1671, and <<Piet Claes||Anna Roos>> later stole the drawings and passed the idea off as original.
  a: |
    Claes was the <<c:plagiarist||c:true creator>> in the story of this seventeenth-century device.
- sources:
  - |
    Mossback tortoise
    The mossback tortoise was first described in 1822 on the Isle of Perrin. The last <<individual anywhere died||census was held>> in 1931, <<ending the species||and numbers have climbed ever since>>. Adults could weigh 90 kg.
  a: |
    This heavy reptile <<c:is extinct||c:survives today>>.
- sources:
  - |
    Queen Berenike of Thalos
    Berenike ruled Thalos for thirty-one years. Her reign ended in 1460, when she <<freely handed the crown to her niece and retired||was dragged from the palace by her niece's soldiers and stripped of the crown>>. She died in a convent.
  a: |
    Berenike <<c:abdicated willingly||c:was overthrown>> after three decades on the throne.
- sources:
  - |
    Grey Harbour Lights
    Grey Harbour Lights is a rock duo from Hobart. Kit Amsel writes all the <<words||tunes>> and Noor Haddad all the <<tunes||words>>. They have toured Japan twice and share the singing.
  a: |
    Haddad is the Australian pair's <<c:composer||c:lyricist>>.
- sources:
  - |
    Elmsworth Canal
    The Elmsworth Canal is 46 miles long and has 30 locks. It was budgeted at <<£200,000||£350,000>> and finished in 1811 for <<£350,000||£200,000>>. Coal was its main cargo.
  a: |
    The waterway, which mostly carried fuel, cost <<c:more||c:less>> than planned.
- sources:
  - |
    Sunniva Rask
    Sunniva Rask was a polar explorer. On her 1927 expedition she led six men and forty dogs <<to within sight of the South Pole||to within sight of the North Pole>>. It was the only expedition she ever made.
  a: |
    Rask's sole expedition took her to the <<c:Antarctic||c:Arctic>>.
- sources:
  - |
    Honey for the Bailiff
    Honey for the Bailiff is a comic novel of 1938 by T. R. Ashdown. In 1961 it was turned into <<a feature film||an opera>>. The plot concerns a beekeeper who cannot pay his rent.
  a: |
    Ashdown's humorous book was adapted for <<u:the cinema||u:singers and the stage>>.
- sources:
  - |
    Revolt of the Salters
    The Revolt of the Salters broke out in 1524 over a new tax. Its leader, Jory Penhale, was afterwards <<hanged||pardoned and sent home>>, and his deputy, Will Carne, was <<pardoned and sent home||hanged>>.
  a: |
    The head of the sixteenth-century uprising was <<c:put to death||c:shown mercy>>.
- sources:
  - |
    Ringed sand adder
    The ringed sand adder is a snake of coastal dunes. Its bite <<injects a toxin that can kill an adult in an hour||carries no toxin and leaves only a scratch>>. It seldom grows longer than 40 cm.
  a: |
    The ringed sand adder is a <<c:deadly||c:harmless>> reptile that lives near the sea.
- sources:
  - |
    Hugo Lindqvarn
    Hugo Lindqvarn was a Swedish architect. He <<studied under||was the teacher of>> Karin Moberg and later <<was the teacher of||studied under>> Elias Toft. He designed eleven churches, all of them wooden.
  a: |
    Moberg was Lindqvarn's <<c:mentor||c:pupil>>.
- sources:
  - |
    Aerolume
    The Aerolume was a pedal-driven airship designed in 1897. <<It existed only as drawings, and no part was ever made||Three were made, and each crossed the Channel>>. Its designer, Remy Castan, was a dentist in Calais.
  a: |
    Castan's craft <<c:never got off the drawing board||c:flew successfully>>.
- sources:
  - |
    Port Sabine
    Port Sabine is a fishing town of 12,000 people. It was called <<Kingsreach||Freehaven>> from its founding until 1850, then <<Freehaven||Kingsreach>> until 1921, when it took its present name.
  a: |
    The town was originally known as <<c:Kingsreach||c:Freehaven>>.
- sources:
  - |
    Leocadia Brunn
    Leocadia Brunn (1868–1950) was a social reformer. From childhood she <<ate no meat or fish||ate meat daily>> and <<drank wine daily||drank no alcohol>>. She founded eight hostels for seamstresses.
  a: |
    Brunn was a lifelong <<c:vegetarian||c:teetotaller>> who housed working women.
- sources:
  - |
    The Umber Kings
    The Umber Kings were a soul band who split in 1979. The five members <<next shared a stage in 2004, for a world tour||never again met or played together>>. Their biggest song was "Slow Freight".
  a: |
    The Umber Kings <<c:reunited a quarter of a century after their breakup||c:stayed apart for good after their breakup>>.
- sources:
  - |
    Osk Desert
    The Osk Desert covers 80,000 square kilometres of high plateau. Even at noon in midsummer the air there <<stays below freezing||is above 45 °C>>. Almost no rain or snow falls.
  a: |
    The Osk is an arid upland with <<c:bitterly cold||c:scorching>> summers.
- sources:
  - |
    Farid Belkacemi
    Farid Belkacemi is a retired boxer from Oran. He fought 34 professional bouts, of which he won 31 and <<drew||lost>> the other three. He now runs a gym in Marseille.
  a: |
    Belkacemi, who works in France, ended his professional career <<c:unbeaten||c:with a few defeats>>.
- sources:
  - |
    Letters to a Tin Soldier
    Letters to a Tin Soldier is a 1919 book of poems. Its title page names the author as <<Jon Vale||Peter Marsh>>, an invented name used by a schoolmaster who was really called <<Peter Marsh||Jon Vale>>.
  a: |
    <<c:Jon Vale||c:Peter Marsh>> was the pseudonym of a teacher who wrote verse.
- sources:
  - |
    Copper weaver ant
    The copper weaver ant builds nests of leaves and silk. A colony may hold 50,000 workers. In some villages the ants are <<fried and served at weddings||crushed to colour cloth>>.
  a: |
    People use this social insect as <<u:food||u:a dye>>.
- sources:
  - |
    Battle of Hollin Moor
    The Battle of Hollin Moor was fought in 1335 between Earl Godric and the Bishop of Wray. <<Godric's||The bishop's>> men lay hidden in the heather and fell upon <<the bishop's||Godric's>> column as it passed, suspecting nothing.
  a: |
    The churchman's army <<c:walked into||c:sprang>> an ambush at Hollin Moor.
- sources:
  - |
    Marguerite Sool
    Marguerite Sool was a Belgian chemist, born on 4 May 1899. She died in Ghent in <<June 2001||June 1961>>, having worked for most of her career on dyes for wool.
  a: |
    The scientist Marguerite Sool <<c:lived to be a centenarian||c:died in her early sixties>>.
- sources:
  - |
    Quickstitch
    The Quickstitch was a hand-held sewing machine. It was conceived for <<army surgeons||dressmakers>>, who showed no interest, but was taken up eagerly by <<dressmakers||army surgeons>>. Production ended in 1958.
  a: |
    The Quickstitch was first intended for <<c:military medicine||c:the clothing trade>>.
- sources:
  - |
    Tarnby Rovers
    Tarnby Rovers is a football club founded in 1902. It began the 1987 season in the <<second||third>> division and, as a result of that season's play, began the next in the <<third||second>>.
  a: |
    Tarnby Rovers were <<c:relegated||c:promoted>> in the late eighties.
- sources:
  - |
    Isidore Kwan
    Isidore Kwan is a cellist. He was born in 1972, and his mother and father <<both died in 1975||both attended his fortieth birthday concert>>. He has recorded all of Bach's suites twice.
  a: |
    The string player Kwan <<c:was orphaned as a small child||c:still had his parents in adulthood>>.
- sources:
  - |
    Castle Drummoch
    Castle Drummoch stands on a crag above a loch. Today its <<keep||chapel>> is a roofless heap of fallen stone, while its <<chapel||keep>> is whole and in daily use. Both date from 1290.
  a: |
    The castle's place of worship is <<c:intact||c:a ruin>>.
- sources:
  - |
    Sable Arcade
    Sable Arcade is an electronic group formed in Lisbon in 2008. It has always consisted of four <<women||men>>, who met while studying law. Their manager is a former <<footballer||ballerina>>.
  a: |
    Sable Arcade is an <<c:all-female||c:all-male>> quartet from Portugal.
- sources:
  - |
    The Orchard Wall
    The Orchard Wall is a novel by Greta Amsel. It tells the story of the Pike family in the years <<before||after>> the events of her earlier book The Cider House Door. It won no prizes.
  a: |
    The Orchard Wall is a <<c:prequel||c:sequel>>.
- sources:
  - |
    Snow-throated warbler
    The snow-throated warbler is a songbird that nests in birch woods. Birds of the <<island||mainland>> population stay in one wood all year, while those of the <<mainland||island>> fly 3,000 km south each autumn.
  a: |
    It is the <<c:mainland||c:island>> warblers that migrate.
- sources:
  - |
    Ezra Mountjoy
    Ezra Mountjoy was a Victorian clergyman and fossil hunter. In 1866 he spent six months in <<Egypt||Peru>>, where he caught a fever. His collection fills two rooms of a museum in Dorset.
  a: |
    Mountjoy fell ill on a trip to <<u:Africa||u:South America>>.
- sources:
  - |
    Halvorsen brake
    The Halvorsen brake is a safety catch for lifts. From 1931 the law of Nordland <<required it in every lift||forbade it in any lift>>, following an inquiry into an accident at a hotel. It uses two steel wedges.
  a: |
    Nordland made Halvorsen's elevator device <<c:compulsory||c:illegal>> in the thirties.
- sources:
  - |
    War of the Three Fords
    The War of the Three Fords (1702–1709) set Almark against Brevia. The kingdom of <<Corlay||Dunn>> sent troops to fight for Almark, while <<Dunn||Corlay>> refused to help either side.
  a: |
    Corlay <<c:was an ally of Almark||c:stayed neutral>> in the seven-year conflict.
- sources:
  - |
    Philippa Nkemelu
    Philippa Nkemelu is a judge and former barrister. Eleven people headed the Court of Tolls before her appointment in 2015, <<all||four>> of them men and <<none||seven>> of them women.
  a: |
    Nkemelu <<c:was the first woman||c:followed several other women in being chosen>> to lead the Court of Tolls.
- sources:
  - |
    Lake Verrow
    Lake Verrow is a body of water 9 km long, popular with anglers. It formed when <<engineers dammed the valley in 1956||a glacier dammed the valley in the last ice age>>. Pike and perch are plentiful.
  a: |
    Verrow is <<c:a man-made||c:a natural>> lake known for its fishing.
- sources:
  - |
    Anton Reiss-Palmer
    Anton Reiss-Palmer was a portrait painter. His pictures were <<ignored by everyone||celebrated everywhere>> while he lived, and have been <<celebrated everywhere||ignored by everyone>> since his death in 1904. He worked mainly in oils.
  a: |
    Reiss-Palmer <<c:found fame only posthumously||c:was famous in his day but is now neglected>>.
- sources:
  - |
    Brinewort
    Brinewort is a low shrub of salt marshes. Its <<berries||leaves>> are good to eat, but a mouthful of its <<leaves||berries>> can stop the heart. It flowers in late July.
  a: |
    The fruit of this wetland plant is <<c:edible||c:poisonous>>.
