- sources:
  - |
    Operation Thistledown
    Operation Thistledown was an attempt in 1956 to seize the airfield at Karsa. The assault began at <<two in the morning||two in the afternoon>> and was over within an hour. The defenders gave up without a shot.
  a: |
    The airfield was taken bloodlessly <<c:in the dead of night||c:in the middle of the day>>.
- sources:
  - |
    Cornelius Abara
    Cornelius Abara was a shipping magnate who died in 1977. His will left his whole fortune to <<a hospital for the poor||his two sons>> and not a penny to <<his two sons||a hospital for the poor>>, as many had expected it would.
  a: |
    Abara's children <<c:were disinherited||c:inherited everything>>.
- sources:
  - |
    Dune piper
    The dune piper is a wading bird with orange legs. Once the eggs are laid, the <<female||male>> departs for good, and the <<male||female>> sits on them and feeds the chicks.
  a: |
    Young dune pipers are raised by their <<c:father||c:mother>> alone.
- sources:
  - |
    Seven Nights in Marlow Street
    Seven Nights in Marlow Street is a 1983 book by Ines Carvalhal about a bank robbery. Every person and event in it is <<invented||real and documented>>. It sold two million copies.
  a: |
    Carvalhal's heist book is a best-selling work of <<c:fiction||c:non-fiction>>.
- sources:
  - |
    Tin Parade
    Tin Parade was a ska band from Coventry. On the 1981 tour it played first each night, warming up the crowd for the main act, <<the Marlins||Red Sleeve>>. A year later it topped the bill, with <<Red Sleeve||the Marlins>> playing first.
  a: |
    In 1981 Tin Parade supported <<c:the Marlins||c:Red Sleeve>> on the road.
- sources:
  - |
    Upper Calloway
    Upper Calloway is a market town on the River Ane. Censuses counted <<21,000||8,000>> people there in 1950 and <<8,000||21,000>> in 2020. Its Saturday cattle fair dates from the Middle Ages.
  a: |
    The riverside town has <<c:shrunk||c:grown>> a good deal since the mid-twentieth century.
- sources:
  - |
    Bellamy resonator
    The Bellamy resonator is a musical instrument invented in 1912. The player sounds it by <<blowing through a reed||drawing a bow across six wires>>, and there is no other way to make a note. Only nine survive.
  a: |
    The Bellamy resonator is a rare <<c:wind||c:string>> instrument.
- sources:
  - |
    Signe Aaltonen-Roe
    Signe Aaltonen-Roe is a software entrepreneur. She entered the University of Lahden in 1998 and left <<after two terms, never to take a degree||four years later with a degree in physics>>. Her company makes maps for ships.
  a: |
    Aaltonen-Roe is a college <<c:dropout||c:graduate>> whose firm serves seafarers.
- sources:
  - |
    Joaquim Terreiro
    Joaquim Terreiro (1851–1920) was a lighthouse keeper and diarist. In his spare hours he <<collected postage stamps||played the violin>>. His diaries record the weather on every day for forty years.
  a: |
    Terreiro was an amateur <<u:philatelist||u:musician>>.
- sources:
  - |
    Kingdom of Ettrane
    Ettrane was a state on the Amber Coast. It had kings until 1848, when <<the crown was abolished for good in favour of an elected president||a new royal house took the crown, which it wore for another century>>. Its wealth came from herring.
  a: |
    In the late nineteenth century Ettrane was a <<c:republic||c:monarchy>>.
- sources:
  - |
    Lanternjaw eel
    The lanternjaw eel is a fish that grows to two metres. Its larvae live only <<in sunlit surface water||3,000 metres down>>, and the adults only <<3,000 metres down||in sunlit surface water>>.
  a: |
    When fully grown, the lanternjaw eel inhabits the <<c:deep sea||c:top of the water>>.
- sources:
  - |
    Beatrix Oyelle
    Beatrix Oyelle is a stage actress. She has been shortlisted for the Garland Award seven times, and the prize went to someone else on <<all seven||five>> of those occasions. She trained in Lagos.
  a: |
    Oyelle, who studied in Nigeria, <<c:has lost every time she was up for a Garland||c:is a repeat winner of the Garland>>.
- sources:
  - |
    Battle of Caddon Bridge
    At Caddon Bridge in 1471, Lord Vane's army met that of Lord Estmere. Sir Hugh Tarrow began the day fighting for <<Vane||Estmere>> but at noon led his men over to <<Estmere||Vane>>, and stayed with him thereafter.
  a: |
    Tarrow betrayed <<c:Vane||c:Estmere>> in the middle of the fighting.
- sources:
  - |
    The Salt Almanac
    The Salt Almanac was a periodical for fishermen, printed in Grimsby from 1870 to 1939. A new issue came out every <<Friday||January>> and at no other time. It carried tide tables and recipes.
  a: |
    The Salt Almanac was <<c:a weekly||c:an annual>> that ran for almost seventy years.
- sources:
  - |
    Mother Carey's Engine
    Mother Carey's Engine was a progressive rock band. Its first album used only <<acoustic guitars and hand drums||synthesisers and drum machines>>, and its second only <<synthesisers and drum machines||acoustic guitars and hand drums>>. There was no third.
  a: |
    The group's debut was its <<c:unplugged||c:electronic>> record.
- sources:
  - |
    Niall Corrigane
    Niall Corrigane was a jockey who rode 900 winners. He was born in the village of Kilbrack in 1921 and died in 1999 <<in the same cottage||in a flat in Toronto>>.
  a: |
    Corrigane died <<c:at his birthplace||c:in Canada>> in his late seventies.
- sources:
  - |
    Frostline flask
    The Frostline flask is an insulated bottle patented in 1934. Its outer shell is made of <<steel||glass>> and its lining of <<glass||steel>>. It was carried on several Himalayan climbs.
  a: |
    The Frostline, used by mountaineers, is metal on the <<c:outside||c:inside>>.
- sources:
  - |
    Mount Ilvara
    Mount Ilvara is a peak of 7,100 metres. Eleven expeditions have tried for the summit, and <<every one turned back||the last three stood on it>>; no one else has attempted it. Local herders regard it as holy.
  a: |
    The sacred mountain <<c:remains unclimbed||c:has been conquered more than once>>.
- sources:
  - |
    Agathe Rosenqvist
    Agathe Rosenqvist (1788–1861) kept a famous salon in Stockholm. She was raised a <<Catholic||Lutheran>> but at thirty became a <<Lutheran||Catholic>>, and so remained. Her letters were printed in 1900.
  a: |
    As an adult, Rosenqvist <<c:converted to||c:turned away from>> Protestantism.
- sources:
  - |
    Whistling stag beetle
    The whistling stag beetle is found in old beech woods and makes a shrill sound when handled. Its picture appears on <<the ten-crown banknote||the national flag>> of Moravel, where it is protected by law.
  a: |
    Moravel features this noisy insect on its <<u:money||u:flag>>.
- sources:
  - |
    The Drowned Parish
    The Drowned Parish is a novel of 1907 about two lovers, Tam and Elsbeth. In the last chapter they <<perish together in the flood||escape the flood, marry and live in contentment>>. It has never been out of print.
  a: |
    This love story has a <<c:tragic||c:happy>> ending.
- sources:
  - |
    Duel at Ferrin Wood
    The duel at Ferrin Wood was fought with pistols in 1809 between the poet Lisle and the banker Crewe. <<Lisle||Crewe>> died on the spot, and <<Crewe||Lisle>> walked away without a scratch.
  a: |
    The <<c:financier||c:writer>> survived the encounter unhurt.
- sources:
  - |
    Oksana Verbytt
    Oksana Verbytt is a swimmer. Her time for the Lake Orta crossing, set in 1996, was the fastest ever, and <<nobody has matched it since||it was bettered the next summer>>. She now works as a physiotherapist.
  a: |
    Verbytt's record from the nineties <<c:still stands||c:was short-lived>>.
- sources:
  - |
    Saint Aubric's Bay
    Saint Aubric's Bay is a resort on a narrow island. Its beach looks due <<west||east>> over open sea, with high cliffs blocking the view to the <<east||west>>. It has two hotels.
  a: |
    From the beach you can watch the sun <<c:go down||c:come up>> over the water.
- sources:
  - |
    Hollow Pines
    Hollow Pines is an American band formed in 2011. Every song it has recorded or played was <<first made famous by another artist||written by its own members and performed by no one before>>. It is based in Duluth.
  a: |
    Hollow Pines is a Minnesota group that sticks to <<c:covers||c:original material>>.
- sources:
  - |
    Marlowe-Finch engine
    The Marlowe-Finch engine was a small steam motor for farms. Ada Marlowe <<drew up the design||put up the money>> and George Finch <<put up the money||drew up the design>>; neither had a hand in the other's part.
  a: |
    Finch was the <<c:investor||c:inventor>> behind this agricultural machine.
- sources:
  - |
    Highland tarr
    The highland tarr is a wild goat with curved horns. Outside the mating season, adults <<live alone and drive off any that come near||gather in herds of several hundred>>. It grazes above the tree line.
  a: |
    The tarr is a <<c:solitary||c:gregarious>> mountain mammal.
- sources:
  - |
    Emeric Daunt
    Emeric Daunt was prime minister of Lorne. He took office on 3 March 1921 and held it without a break until 19 April <<of that year||1946>>. He had earlier been a schoolteacher.
  a: |
    Daunt, a former educator, led the government for <<c:a matter of weeks||c:a quarter of a century>>.
- sources:
  - |
    Codex Varenna
    The Codex Varenna is an illustrated herbal of about 1400. Its only copy <<was burned to ashes in 1944||was rescued from a fire in 1944 and is on show in Como>>. It described 300 plants.
  a: |
    This medieval book on plants <<c:no longer exists||c:can still be seen>>.
- sources:
  - |
    Lio Tamatea
    Lio Tamatea is a rugby player who made his debut in 2012. He missed the whole of the 2016 season after <<breaking his ankle||being suspended for betting>>, and was made captain two years later.
  a: |
    Tamatea <<u:has suffered a fracture||u:has been punished for gambling>>.
- sources:
  - |
    Peace of Annick
    The Peace of Annick settled a war between Tolland and Greve in 1763. <<Tolland||Greve>> undertook to send <<Greve||Tolland>> ten tons of silver a year to make good the damage. No borders changed.
  a: |
    Greve <<c:was to receive||c:was to pay>> reparations, and the map stayed the same.
- sources:
  - |
    Rosalind Achterberg
    Rosalind Achterberg (1930–2011) was a crime writer. She wrote <<one novel and ninety||ninety novels and one>> short <<stories||story>>, all set in Rotterdam. She worked by day as a court typist.
  a: |
    Achterberg was <<c:chiefly an author of brief tales||c:a highly prolific novelist>>.
- sources:
  - |
    Veil moth
    The veil moth is a silvery insect of hedgerows. It is native to <<Chile||Spain>> and reached <<Spain||Chile>> in crates of timber in the 1960s. Its caterpillars strip apple trees.
  a: |
    This orchard pest is <<c:an introduced||c:an indigenous>> species in Europe.
- sources:
  - |
    Gallows Hill Observatory
    Gallows Hill Observatory opened in 1889. It was paid for entirely by <<a brewer, out of his own pocket||the treasury, out of taxes>>. Its main telescope has a 28-inch lens and is still used.
  a: |
    The nineteenth-century observatory was built with <<c:private||c:public>> money.
- sources:
  - |
    The Fennimores
    The Fennimores were a skiffle group led by Alf and Stan Fennimore. <<Alf||Stan>> was born in 1931, and his brother <<Stan||Alf>> in 1937. Alf played the washboard and Stan the banjo.
  a: |
    The banjo player was the <<c:younger||c:elder>> of the two siblings.
- sources:
  - |
    Pneumatic cradle
    The pneumatic cradle was a self-rocking cot sold from 1908. It was priced at <<a labourer's wages for one morning||a labourer's wages for three years>>. Its inventor, Mabel Strang, had six children.
  a: |
    Strang's baby bed was <<c:easily affordable for||c:far beyond the means of>> working people.
- sources:
  - |
    Kasimir Oduya
    Kasimir Oduya is a marathon runner. In the 2018 Coast Marathon he <<led at halfway||was last at halfway>> and <<was last||led>> at the finish line. The race was run in heavy rain.
  a: |
    Oduya <<c:faded badly||c:came from behind to win>> in the wet 2018 race.
- sources:
  - |
    Isle of Marrow
    The Isle of Marrow covers 14 square kilometres. <<No part of it is more than two metres above the sea||Almost all of it is steep peaks, some over 1,000 metres>>. Its people live by fishing for crab and lobster.
  a: |
    Marrow is a <<c:low, flat||c:mountainous>> island that depends on shellfish.
- sources:
  - |
    Ten Little Lanterns
    Ten Little Lanterns is a picture book by Oona Pell. It was written for <<readers aged three to five||readers over eighteen, and may not be sold to anyone younger>>. Pell painted the plates herself.
  a: |
    Pell illustrated this book of hers, which is aimed at <<c:preschoolers||c:adults>>.
- sources:
  - |
    Battle of the Reeds
    The Battle of the Reeds was fought on 2 June 1814. The treaty that ended the war had been <<signed three weeks earlier, but word had not arrived||drafted, but would not be signed for another three years>>. Some 400 men fell.
  a: |
    The clash took place <<c:after||c:long before>> peace was officially made.
- sources:
  - |
    Thea Montclair
    Thea Montclair is a fashion designer from Quebec. She opened her first shop in 1985 with her <<daughter||cousin>> Elise. Her coats are known for their oversized wooden buttons.
  a: |
    The Canadian designer Montclair <<u:is a mother||u:has a cousin>>.
- sources:
  - |
    Reed cat
    The reed cat is a wild feline of river margins. Its coat is <<snow-white||dark brown>> from December to February and <<dark brown||snow-white>> from June to August. It lives only in Finland and Sweden.
  a: |
    This Nordic animal is at its palest in <<c:winter||c:summer>>.
- sources:
  - |
    Warrick Ode
    Warrick Ode was a clerk in the Belmar war ministry. From 1951 to 1960 he secretly passed the papers of <<Belmar||Ostrava Minor>> to <<Ostrava Minor||Belmar>>, the only side he truly served. He was a Belmar citizen from birth.
  a: |
    Ode spied <<c:against||c:for>> his own country during the fifties.
- sources:
  - |
    Lindmere Zoo
    Lindmere Zoo opened in 1926 and keeps about 800 animals. It <<has never charged for entry||has always charged for entry>> and <<has always charged for parking||has never charged for parking>>. Its elephant house is a listed building.
  a: |
    At Lindmere Zoo, <<c:admission||c:leaving a car>> is free.
- sources:
  - |
    Neon Psalter
    Neon Psalter is the only album by the singer Cass Whitlow. She <<pressed and sold it herself after every label refused it||made it for a major label, which pressed and sold it>>. It came out in December 1999.
  a: |
    Whitlow's lone album was <<c:self-released||c:issued by a big record company>> at the end of the nineties.
- sources:
  - |
    Aldous Penhaligan
    Aldous Penhaligan (1760–1832) was a Cornish mapmaker. He <<proposed twice, was refused twice and never took a wife||proposed twice, was accepted twice and buried both wives>>. His chart of the Scilly Isles was used for a century.
  a: |
    The cartographer Penhaligan was <<c:a lifelong bachelor||c:widowed more than once>>.
- sources:
  - |
    Heliotrope oven
    The Heliotrope oven is a portable cooker designed in 1978 for refugee camps. It gets all its heat from <<mirrors that focus daylight||a tray of glowing charcoal>>. It folds to the size of a briefcase.
  a: |
    The Heliotrope is a collapsible <<c:solar||c:fuel-burning>> stove.
- sources:
  - |
    Tavish and Orlo
    Tavish and Orlo are neighbouring towns on the River Lenn. Water passing <<Tavish||Orlo>> reaches <<Orlo||Tavish>> about two hours later. The towns have held a rowing match every year since 1880.
  a: |
    Orlo lies <<c:downstream||c:upstream>> of its rowing rival.
- sources:
  - |
    Mutiny on the Corisande
    The mutiny on the Corisande took place in 1797 off Madeira. The crew <<seized the ship and kept her, setting the captain adrift||were overpowered in minutes, and the captain kept his ship>>. The quarrel had begun over rotten biscuit.
  a: |
    The sailors' revolt, sparked by bad food, <<c:succeeded||c:was crushed>>.
- sources:
  - |
    Giant mire snail
    The giant mire snail lives in peat bogs. Its shell is about as big as a <<grapefruit||pea>>, while that of its closest relative, the fen snail, is as big as a <<pea||melon>>. It can live for twelve years.
  a: |
    This mollusc <<c:dwarfs||c:is dwarfed by>> its nearest kin.
