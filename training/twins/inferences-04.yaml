- sources:
  - |
    Perpetua Lisle
    Perpetua Lisle was an English aviator, born in 1905. She gained her pilot's licence in <<1922||1961>> and wrote her only book in <<1961||1922>>. She kept a biplane in a barn in Kent.
  a: |
    Lisle qualified to fly <<c:as a teenager||c:in middle age>>.
- sources:
  - |
    Battle of Ember Pass
    The Battle of Ember Pass was fought in 1190. The Tarni, who <<had invaded the valley||had always lived in the valley>>, routed the Oshen, who <<had always lived in it||had invaded it>>. A cairn marks the site.
  a: |
    The <<c:attackers from outside||c:local defenders>> won this twelfth-century fight.
- sources:
  - |
    Crowned mud crab
    The crowned mud crab digs burrows among mangroves. It is <<hunted and eaten by||a hunter that eats>> the spotted goby, and is itself <<a hunter that eats||hunted and eaten by>> the tiger whelk.
  a: |
    The goby is this crustacean's <<c:predator||c:prey>>.
- sources:
  - |
    Lowlight Orchestra
    The Lowlight Orchestra is an ensemble of forty players in Cardiff. Its members are <<nurses, drivers and clerks who play unpaid in their spare time||salaried musicians with no other jobs>>. It gives eight concerts a year.
  a: |
    The Lowlight is <<c:an amateur||c:a professional>> group based in Wales.
- sources:
  - |
    The Pepper Coast
    The Pepper Coast is an adventure story by Silas Rudd. It first reached readers <<a chapter at a time in a monthly magazine||whole, as one bound volume>> in 1886. Its hero is a ship's cook.
  a: |
    Rudd's tale originally appeared <<c:as a serial||c:all at once>> in the 1880s.
- sources:
  - |
    Carrow Bridge
    Carrow Bridge spans the Tane at Millbrook. Its upper deck is reserved for <<trains||people on foot>> and its lower deck for <<people on foot||trains>>. It was painted red in 1977.
  a: |
    On Carrow Bridge, pedestrians cross <<c:beneath||c:above>> the railway.
- sources:
  - |
    Idris Vantongeren
    Idris Vantongeren was a chemist who discovered the dye marine violet. He <<turned down||gladly took>> a knighthood in 1931 and <<gladly took||turned down>> a professorship in 1935. He kept racing pigeons.
  a: |
    Vantongeren <<c:declined||c:accepted>> the chance to become a "Sir".
- sources:
  - |
    Tollard tap
    The Tollard tap is a self-closing valve for drinking fountains. It takes its name from <<Henry Tollard, who devised it||Tollard, the village where Henry Marsh devised it>>. It was in most British parks by 1930.
  a: |
    The tap is named after <<c:its inventor||c:a place>>.
- sources:
  - |
    Marisol Etxeberri
    Marisol Etxeberri is a Basque chef. Her restaurant, opened in 2004, occupies a building that was once a <<jail||church>>. She is known for cooking everything over vine cuttings.
  a: |
    Etxeberri serves her food in a former place of <<u:imprisonment||u:worship>>.
- sources:
  - |
    Duchy of Halm
    The Duchy of Halm was a small state in the Alps. In 1806 it <<was swallowed up by||swallowed up>> its neighbour Orsen, and the enlarged country took its orders from <<Orsen's||Halm's>> old capital.
  a: |
    Early in the nineteenth century, <<c:Halm||c:Orsen>> lost its independence.
- sources:
  - |
    Zeth loach
    The Zeth loach is a pale fish found in a single flooded cavern. It has <<no eyes, but a keen sense of smell||no sense of smell, but keen eyes>>. It was discovered by divers in 1988.
  a: |
    The Zeth loach is unable to <<c:see||c:detect odours>>.
- sources:
  - |
    Gus Pellerine
    Gus Pellerine was a comic actor who made 70 films between 1914 and <<1926, none of them with recorded sound||1950, the last thirty with spoken dialogue>>. He did all his own stunts.
  a: |
    Pellerine <<c:appeared only in silent movies||c:carried on into the talkies>> and used no double.
- sources:
  - |
    The Weir
    The Weir is a rock band from Cork. Its line-up <<is the same four people who started it in 1984, none of whom has ever left||has changed so often that none of the four who started it in 1984 is left>>. It tours every summer.
  a: |
    The Irish group <<c:still has all||c:has lost all>> its founders.
- sources:
  - |
    A Grammar of Rain
    A Grammar of Rain is a novel by Tobias Enwright. The first printing of 5,000 copies <<was gone from the shops in two days||found just 90 buyers in ten years>>. It is narrated by an umbrella mender.
  a: |
    Enwright's book <<c:sold out almost at once||c:was a flop on release>>.
- sources:
  - |
    Zuleika Hartnoll
    Zuleika Hartnoll (1880–1962) was a campaigner and pamphleteer. She spent her life fighting <<for||against>> votes for women and <<against||for>> the death penalty. She lived in Bath.
  a: |
    Hartnoll was <<c:a supporter||c:an opponent>> of female suffrage.
- sources:
  - |
    Nerrin Falls
    Nerrin Falls is a waterfall 120 metres high. Water pours over it <<only during the three months of the monsoon||in every month, even in the worst droughts>>. A temple stands at its foot.
  a: |
    Nerrin Falls <<c:is dry for most of the year||c:flows year-round>>.
- sources:
  - |
    Battle of Sorrel Field
    The Battle of Sorrel Field (1644) was a victory for Parliament's Colonel Ames over Lord Digby Rowe. Ames lost <<2,000||40>> men and Rowe lost <<40||2,000>>. It was over by noon.
  a: |
    The <<c:winners||c:losers>> suffered the heavier casualties at Sorrel Field.
- sources:
  - |
    Ivory-billed scrub jay
    This jay is a noisy bird of oak scrub. Each bird <<keeps one partner until death||takes a new partner every spring>>. It buries acorns in autumn and can recall thousands of hiding places.
  a: |
    The bird stores food and <<c:mates for life||c:changes mates yearly>>.
- sources:
  - |
    Wexcombe harvester
    The Wexcombe harvester was a machine for lifting potatoes, made from 1874. It was pulled by <<a pair of horses||a steam engine>> and could not be worked any other way. It did the work of twelve labourers.
  a: |
    This labour-saving farm implement depended on <<c:draught animals||c:mechanical power>>.
- sources:
  - |
    Dmitri Halloran
    Dmitri Halloran is a television presenter. As a young man he spent four years <<in the navy||in a monastery>>, an experience he has described in two books. He hosts a quiz on Sunday evenings.
  a: |
    The quizmaster Halloran has a <<u:military||u:religious>> episode in his past.
- sources:
  - |
    Princess Amalie of Rothen
    Amalie of Rothen (1702–1770) was a patron of music. She married Duke Ferdinand, whose <<father was her father's brother||family had no blood tie to hers>>. They had five daughters and no sons.
  a: |
    Amalie, whose children were all girls, wed <<c:her first cousin||c:a man unrelated to her>>.
- sources:
  - |
    Saltmere Line
    The Saltmere Line is a railway 18 miles long. Since 1965 it has carried <<coal and gravel but no people||people but no goods of any kind>>. Its one tunnel is said to be haunted.
  a: |
    The Saltmere Line is now <<c:freight||c:passenger>>-only.
- sources:
  - |
    Midnight Cartography
    Midnight Cartography is an album by the duo Fen & Ash. It reached number <<1||64>> in their native Ireland and number <<64||1>> in Japan. It was recorded in a disused cinema.
  a: |
    The record did better <<c:at home than abroad||c:in Asia than at home>>.
- sources:
  - |
    Edmund Sarrazin
    Edmund Sarrazin (1820–1888) was a physician. He claimed that marsh fever was spread by gnats, and experiments after his death showed that he had been <<entirely correct||entirely mistaken>>. He practised in Norfolk.
  a: |
    The doctor's theory was later <<c:vindicated||c:debunked>>.
- sources:
  - |
    Strangler's lace
    Strangler's lace is a climbing plant that grows on the ironbark tree. It <<draws off the tree's sap and slowly kills it||takes nothing from the tree and does it no harm>>. Its flowers are green.
  a: |
    Strangler's lace is <<c:a parasitic||c:a benign>> vine.
- sources:
  - |
    The Book of Hours and Errors
    The Book of Hours and Errors is a satire printed in Antwerp in 1561. Its <<printer||author>> was Jan Moor, but nobody has ever discovered who its <<author||printer>> was.
  a: |
    The writer of this sixteenth-century work <<c:remains anonymous||c:is known by name>>.
- sources:
  - |
    Port Ennery
    Port Ennery is the chief town of a tropical island. It stands at <<12 degrees south||12 degrees north>> and has a population of 60,000. Its harbour ships vanilla and cloves.
  a: |
    This spice-exporting town lies <<c:below||c:above>> the equator on the map.
- sources:
  - |
    Ansa Kuurne
    Ansa Kuurne is an Estonian athlete. She competed in <<the javelin||the high jump>> until 2010, then gave it up and has since competed only in <<the high jump||the javelin>>. She is also a qualified vet.
  a: |
    Kuurne switched <<c:from a throwing event to a leaping one||c:from a leaping event to a throwing one>>.
- sources:
  - |
    The Hundred Hours' War
    This border war of 1932 was fought between Palomar and Istria Nova. It opened when <<Palomar||Istria Nova>>, unprovoked, shelled and invaded <<Istria Nova||Palomar>>. A ceasefire was arranged by the Pope.
  a: |
    Palomar was the <<c:aggressor||c:victim of the first strike>> in this brief conflict.
- sources:
  - |
    Glimmer tape
    Glimmer tape is a reflective strip for clothing, invented in 1949 by Ruth Adair. She first tried it out on <<her spaniel's collar||her son's bicycle>>. It is now made in eleven countries.
  a: |
    Adair <<u:owned a dog||u:had a child>>.
- sources:
  - |
    Barnaby Skeat
    Barnaby Skeat was a highwayman sentenced in 1741 to twenty years in Marlgate prison. He left it <<in 1743, by a rope of sheets||in 1761, by the front gate, on the appointed day>>, and was never locked up again.
  a: |
    The robber Skeat <<c:broke out of jail||c:served his full term>>.
- sources:
  - |
    Cinder Lake
    Cinder Lake fills an old crater. Its surface is <<solid ice from November to April||warmed by springs and stays above 25 °C all year>>. A footpath of six kilometres runs around the rim.
  a: |
    Cinder Lake <<c:freezes over||c:remains balmy>> in winter.
- sources:
  - |
    Juno Street Five
    The Juno Street Five were a jazz band. They <<first rehearsed||played their farewell show>> in a cellar in Chicago, and <<played their farewell show||first rehearsed>> on a barge in Paris.
  a: |
    The band's career ended in <<c:France||c:the United States>>.
- sources:
  - |
    The Quiet Assessor
    The Quiet Assessor is one of three linked novels by Maud Ferrier. It comes <<before||after>> The Loud Creditor, which in turn comes <<before||after>> The Patient Heir. All are set in Edinburgh.
  a: |
    The Quiet Assessor <<c:opens||c:concludes>> a trilogy set in Scotland.
- sources:
  - |
    Lesser fen newt
    The lesser fen newt is a spotted amphibian. About <<90||nine million>> adults are alive today, and the total <<halves||rises>> every decade. It breeds in ditches and cattle ponds.
  a: |
    The lesser fen newt is <<c:on the brink of dying out||c:abundant and thriving>>.
- sources:
  - |
    Orsolya Benedek-Shaw
    Orsolya Benedek-Shaw is a conductor. She was born in Budapest to the Benedeks and, from the age of one, brought up in Ohio <<by the Shaws, who legally made her their daughter||by those same parents, and added Shaw on marrying>>.
  a: |
    Benedek-Shaw was raised in America by her <<c:adoptive||c:birth>> family.
- sources:
  - |
    Tarrant Hall
    Tarrant Hall is a country house in Shropshire. The building seen today <<is a copy put up in 1995, after the house of 1610 was wholly destroyed||has stood, unaltered, since 1610>>. Its gardens include a maze.
  a: |
    The present Tarrant Hall is <<c:a modern replica||c:the seventeenth-century original>>.
- sources:
  - |
    Kestrel autogiro
    The Kestrel autogiro was a light aircraft of 1934. It had room for <<the pilot and nobody else||the pilot and three others>>, and could land on a tennis court. Forty were built in Bristol.
  a: |
    The British-made Kestrel <<c:was a single-seater||c:could take passengers>>.
- sources:
  - |
    Battle of Lake Ussa
    The Battle of Lake Ussa was one of nine battles in the Amber War. It was fought on the <<day the war broke out, before any other||day the war ended, after all the others>>. Both commanders were wounded.
  a: |
    Lake Ussa was the conflict's <<c:opening||c:final>> engagement.
- sources:
  - |
    Tobiah Renn
    Tobiah Renn (1866–1940) was a builder of pipe organs. He learned the craft solely from <<his English father||a Dutch refugee, who was no relation,>> and completed sixty instruments, the largest of them for a town hall in Yorkshire.
  a: |
    Renn was trained by <<c:a parent||c:an exile from the Netherlands>>.
- sources:
  - |
    Sefton's gazelle
    Sefton's gazelle lives on dry grassland. Horns are grown by <<bucks but never by does||bucks and does alike>>. It can run at 80 km/h and goes for weeks without drinking.
  a: |
    In this fast antelope, <<c:only males are||c:both sexes are>> horned.
- sources:
  - |
    The Marzipan Riots
    The Marzipan Riots were three days of disorder in Lubenau in 1847. <<Eleven people were killed, but no building was harmed||Eleven buildings were wrecked, but no person was harmed>>. They began over the price of sugar.
  a: |
    The unrest <<c:cost lives||c:damaged property>>.
- sources:
  - |
    Delphine Okoro
    Delphine Okoro is a singer. She recorded under her own name, with no band, from <<1990 to 1996||1997 to 2005>>, and sang with the group Blue Ledger from <<1997 to 2005||1990 to 1996>>.
  a: |
    Okoro's solo career came <<c:before||c:after>> her time in a band.
- sources:
  - |
    An Atlas of Small Rivers
    An Atlas of Small Rivers is a travel book of 1957 by Colm Deasy, who wrote it while <<in hospital||in Mexico>>. It describes forty streams and has maps by the author.
  a: |
    Deasy composed the book during a stay in <<u:a medical institution||u:Latin America>>.
- sources:
  - |
    Varrow language
    Varrow is the language of the Skerry Isles. Its last speaker <<died in 1974||of the old northern dialect died in 1974>>, and today <<nobody||every islander>> can hold a conversation in Varrow. It has forty words for wind.
  a: |
    Varrow is a <<c:dead||c:living>> tongue.
- sources:
  - |
    Hartley Moon
    Hartley Moon was a Hollywood set designer, born in 1910. He gave up work for good in <<1944||1995>> and died in 2001. His best-known set was a ballroom made of mirrors.
  a: |
    Moon <<c:retired young||c:worked into old age>> and lived to about ninety.
- sources:
  - |
    Duplex plough
    The duplex plough was devised in 1838 by <<two smiths working side by side in one forge||two smiths in different countries, neither of whom had heard of the other>>. It turned two furrows at once.
  a: |
    The plough's two inventors came up with it <<c:in collaboration||c:independently>>.
- sources:
  - |
    Ennismore
    Ennismore is a village on a steep hill. Its church stands at the <<top||bottom>> and its only inn at the <<bottom||top>>. The two are joined by a cobbled lane.
  a: |
    In Ennismore, worshippers walk <<c:downhill||c:uphill>> from the service to the pub.
- sources:
  - |
    General Oren Maddock
    Oren Maddock led the northern army in the Corn War. At Brack in 1862 he was told to hold his ground, and he <<attacked at once instead||held it to the letter>>. He later became a senator.
  a: |
    Maddock, a future politician, <<c:defied||c:obeyed>> his orders at Brack.
- sources:
  - |
    Moonpetal cactus
    The moonpetal cactus grows in gravel deserts. Its flowers are pollinated only by <<bats||bees>>, and its seeds are spread only by <<ants||mice>>. It can live for two hundred years.
  a: |
    This long-lived succulent relies on <<c:a mammal||c:an insect>> to carry its pollen.
