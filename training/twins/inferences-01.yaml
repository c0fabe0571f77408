- sources:
  - |
    Ilse Varnhagel
    Ilse Varnhagel (1871–1934) was an Austrian poet and postal clerk. Her collection Salt Hours first came out in <<1929||1938>>, and her collection The Low Orchard in <<1938||1929>>. Both were printed in Graz.
  a: |
    <<c:The Low Orchard||c:Salt Hours>> was published posthumously.
- sources:
  - |
    Tessaly marsh vole
    The Tessaly marsh vole is a small rodent of river deltas. It <<sleeps||forages>> from sunrise to sunset and <<forages||sleeps>> through the hours of darkness. Its diet consists wholly of sedge, roots and seeds.
  a: |
    The Tessaly marsh vole is a <<c:nocturnal||c:diurnal>> plant-eater.
- sources:
  - |
    Battle of Orrin Ford
    The Battle of Orrin Ford was fought on 9 January 1412 between the duchies of Kelmark and Dravia. By dusk the army of <<Kelmark||Dravia>> had thrown down its arms, and its banners were carried in triumph to the capital of <<Dravia||Kelmark>>.
  a: |
    Orrin Ford was a fifteenth-century <<c:victory||c:defeat>> for Dravia.
- sources:
  - |
    The Paper Herons
    The Paper Herons were a folk group from Leeds. The members were Ann Selby, Rob Tarn<< and Mina Okoro, with Joe Lisk as an outside producer||, Mina Okoro and Joe Lisk, with no outside producer>>. They split in 1988.
  a: |
    The Paper Herons were an English <<c:trio||c:quartet>> that broke up in the eighties.
- sources:
  - |
    Dunmore folding stove
    The Dunmore folding stove was a camping cooker launched in 1961. Its maker spent <<£40,000||£900,000>> developing and building it, and took <<£900,000||£40,000>> in sales over its whole life. Reviewers liked its brass hinges.
  a: |
    Introduced in the early sixties, the Dunmore stove was a commercial <<c:success||c:failure>>.
- sources:
  - |
    Mateo Quirolga
    Mateo Quirolga is a Chilean chess player. He grew up in Valdivia, where his <<mother||sister>> taught him the game. His parents, both pharmacists, had <<no other children||two other children>>.
  a: |
    Quirolga, a South American, <<c:is an only child||c:learned chess from a sibling>>.
- sources:
  - |
    Republic of Sarvenia
    Sarvenia is a small mountainous state with about two million people. It is bordered by Olm to the north and east, by Tarsk to the west, and by <<Brenland||the Atlantic>> along its whole southern side. Timber is its main export.
  a: |
    Sarvenia <<c:is landlocked||c:has a coastline>> and sells wood abroad.
- sources:
  - |
    Hedda Lorvik
    Hedda Lorvik was a Norwegian botanist who specialised in mosses. She made only three journeys abroad in her life, to Portugal, Hungary and <<Belgium||Brazil>>. Her herbarium is kept in Bergen.
  a: |
    The plant scientist Hedda Lorvik <<c:never left Europe||c:once visited South America>>.
- sources:
  - |
    A Winter of Keys
    A Winter of Keys is a 1974 novel by Paul Estrade. <<Critics||Shoppers>> adored it, while <<shoppers||critics>> almost without exception treated it with scorn. The story follows a locksmith in Lyon.
  a: |
    Estrade's book, which is set in France, <<c:earned glowing reviews||c:was panned by reviewers>>.
- sources:
  - |
    Odile Marchetaud
    Odile Marchetaud (born 1950) is a Swiss engineer. She married in <<1976||1994>> and founded her bridge-building firm in <<1994||1976>>. The firm has offices in Lausanne and Turin.
  a: |
    Marchetaud started her own company in her <<c:forties||c:twenties>>.
- sources:
  - |
    Bram Teller
    Bram Teller was a Dutch painter of harbour scenes. He worked in a shed in Vlissingen, which he shared with <<his wife, Saskia||his brother, Joost>>. Most of his canvases are now in private hands.
  a: |
    The artist Bram Teller <<u:was a married man||u:had a male sibling>>.
- sources:
  - |
    Lake Ombrey
    Lake Ombrey lies in a highland basin and covers 40 square kilometres. Its water is <<three times as salty as the sea||free of salt and piped straight to village taps>>. Flocks of pelicans visit each April.
  a: |
    Ombrey is a <<c:saline||c:freshwater>> lake that draws birds.
- sources:
  - |
    King Aldric II of Vessen
    Aldric II ruled Vessen from 1288 to 1311. He took the throne on the death of his <<father's brother||father's father>>, Osmund, and left it to his own <<son's son||brother's son>>, Edwy.
  a: |
    Aldric II succeeded his <<c:uncle||c:grandfather>> and reigned for over two decades.
- sources:
  - |
    Corvane glass frog
    The Corvane glass frog lives in cloud forest. <<Females||Males>> reach 31 mm in length, whereas <<males||females>> never pass 22 mm. The eggs are laid on leaves that overhang streams.
  a: |
    In this amphibian, the male is the <<c:smaller||c:larger>> sex.
- sources:
  - |
    Pellam Viaduct
    The Pellam Viaduct carries a railway over the Irthe valley in northern England. Work began in <<1908||1921>> and the first train crossed three years later. It has nineteen granite arches.
  a: |
    The stone viaduct opened <<c:before the First World War||c:between the two world wars>>.
- sources:
  - |
    Velvet Abacus
    Velvet Abacus is a Canadian synth band. Its singer, Dara Quill, <<walked out||was thrown out>> in 2003, <<although the others begged her to stay||although she begged the others to keep her>>. The band went on to make two more albums.
  a: |
    The vocalist of Velvet Abacus <<c:quit of her own accord||c:was sacked against her wishes>>.
- sources:
  - |
    Tomas Wrenfield
    Tomas Wrenfield was a cricketer and sign painter. He was born in <<Glasgow||Melbourne>> in 1880, left for good at nineteen, and spent the rest of his life in <<Melbourne||Glasgow>>. He bowled slow spin.
  a: |
    Wrenfield emigrated to <<c:Australia||c:Scotland>> as a teenager.
- sources:
  - |
    Harkin lamp
    The Harkin lamp was a miner's light devised by Edith Harkin in 1902. Its only source of power was <<a crank that the wearer turned||a tank of burning paraffin>>. About six thousand were made, chiefly for Welsh pits.
  a: |
    Invented by a woman, the Harkin lamp <<c:ran on muscle power||c:ran on liquid fuel>>.
- sources:
  - |
    Siege of Castrel
    The Siege of Castrel began in March 1579, when Count Ruvo surrounded the town. In October <<the garrison, out of food, opened the gates and submitted to him||he ran out of food and marched home for good, leaving the gates unbreached>>. Plague followed that winter.
  a: |
    After more than half a year, Castrel <<c:fell to its attackers||c:had outlasted its attackers>>.
- sources:
  - |
    Nuala Brecken
    Nuala Brecken is an Irish broadcaster. She <<writes and speaks Italian with ease||knows no Italian at all>> and <<knows no Polish at all||writes and speaks Polish with ease>>. Since 2009 she has presented a weekly programme on gardening.
  a: |
    Brecken is fluent in the language of <<c:Rome||c:Warsaw>>.
- sources:
  - |
    Ashgrove, Tarn County
    Ashgrove is a former silver-mining settlement. At its peak in 1890 it had 4,000 residents. The last <<of them||mine>> <<left||closed>> in 1952, and today <<nobody lives there||some 3,000 people live there>>.
  a: |
    Ashgrove, where a precious metal was once dug, is <<c:now a ghost town||c:still inhabited>>.
- sources:
  - |
    The Ninth Ferry
    The Ninth Ferry is a crime novel by Lena Oskarsdal. It appeared in <<1998||2006>>, and her only other novel, Cold Tally, in <<2006||1998>>. Both feature the harbour detective Arvid Moe.
  a: |
    Oskarsdal made her debut as a novelist with <<c:The Ninth Ferry||c:Cold Tally>>.
- sources:
  - |
    Greater dusk rail
    The greater dusk rail is a bird found only on the island of Menoa. It <<has stunted wings and cannot leave the ground||has long wings and soars for hours over the cliffs>>. It eats nothing but beetles and ants.
  a: |
    The greater dusk rail is <<c:a flightless||c:a flying>> insectivore endemic to one island.
- sources:
  - |
    Casimir Dolny
    Casimir Dolny (1799–1860) was a composer of piano music. He lost his <<sight||hearing>> entirely at thirty, though his <<hearing||sight>> stayed keen to the end. His forty mazurkas are still played.
  a: |
    Dolny was <<c:blind||c:deaf>> for the second half of his life.
- sources:
  - |
    Fenwick Tower
    Fenwick Tower is an office block of 31 floors completed in 1987. Its lobby holds a mural by Ada Ruiz, and its top floor houses <<a public swimming pool||a public lending library>>.
  a: |
    Visitors can <<u:go for a dip||u:borrow books>> in this 1980s high-rise.
- sources:
  - |
    Ragna Holt
    Ragna Holt is a retired speed skater. At the 1994 Northern Games she finished <<second||third>> in the sprint and <<third||second>> in the distance race, taking a medal in each. She later coached juniors.
  a: |
    Holt took <<c:silver||c:bronze>> in the shorter of her two events in 1994.
- sources:
  - |
    Treaty of Lunsford
    The Treaty of Lunsford ended the Wool War in 1643. Under it <<Arden||Morvay>> handed the island of Skell to <<Morvay||Arden>>, and both sides freed their captives. It was signed in a barn.
  a: |
    The peace deal <<c:cost Arden||c:gained Arden>> an island and sent prisoners home.
- sources:
  - |
    Mirabel oak
    The Mirabel oak is a tree of dry hillsides that grows to 18 metres. Its branches are <<bare from November until April||in full leaf in every month of the year>>. The bark was once used for tanning.
  a: |
    The Mirabel oak is <<c:a deciduous||c:an evergreen>> species whose bark served to make leather.
- sources:
  - |
    Gideon Parslow
    Gideon Parslow was a bank cashier charged in 1911 with forgery and arson. The jury found him guilty of <<forgery||arson>> and cleared him of <<arson||forgery>>. The trial lasted nine days.
  a: |
    Parslow was <<c:acquitted||c:convicted>> of setting a fire.
- sources:
  - |
    Static Meadow
    Static Meadow is the third album by the band Low Kestrel. All eleven tracks were taped <<in one night before a paying crowd in Oslo||over a year in a closed studio in Oslo>>. It has no singing.
  a: |
    Static Meadow is an instrumental record made <<c:live in concert||c:without an audience>> in Norway.
- sources:
  - |
    Anselm Okoye-Reid
    Anselm Okoye-Reid (1902–1971) was a surveyor. He had one wife, Clara, who was with him until the marriage ended with <<her||his>> death. He mapped much of the Benue valley.
  a: |
    The mapmaker Okoye-Reid <<c:outlived||c:was survived by>> his spouse.
- sources:
  - |
    Mount Ketterin
    Mount Ketterin is a volcano 2,900 metres high. It <<has erupted in each of the last ten years||last erupted two million years ago and can never do so again>>. Coffee is grown on its lower slopes.
  a: |
    Ketterin is an <<c:active||c:extinct>> volcano with farmland on its flanks.
- sources:
  - |
    The Lantern Tax
    The Lantern Tax is a stage play of 1931 by Irma Szalay. It was written in <<Hungarian||German>> and put into <<German||Hungarian>> by her husband two years later. The action takes place in a single evening.
  a: |
    The German text of Szalay's drama is <<c:a translation||c:the original>>.
- sources:
  - |
    Pilcher gauge
    The Pilcher gauge measures the thickness of ice. Owen Pilcher <<came upon the principle by chance while trying to mend a barometer||set out to create it and reached the principle after nine years of planned trials>>. It went on sale in 1926.
  a: |
    Pilcher's instrument was the result of <<c:a lucky accident||c:long, deliberate effort>>.
- sources:
  - |
    Yara Mendonza
    Yara Mendonza is a politician from the province of Altamar. She stood for governor twice against Luis Ferro, drawing <<58||42>> per cent of the vote in 2010 and <<42||58>> per cent in 2014, with the rest going to him.
  a: |
    Mendonza <<c:beat||c:lost to>> Ferro in their first contest.
- sources:
  - |
    Blackfin sarl
    The blackfin sarl is a fish that grows to 60 cm. It hatches in <<mountain streams||the open ocean>>, spends its adult years in <<the open ocean||mountain streams>>, and returns to its birthplace to spawn.
  a: |
    The blackfin sarl breeds in <<c:fresh||c:salt>> water.
- sources:
  - |
    Abbey of St Orlan
    The Abbey of St Orlan was founded in 1130 beside the River Teme. From its first day to its closure in 1539 it housed only <<nuns||monks>>, who lived by selling honey and candles.
  a: |
    St Orlan's was a medieval religious community for <<c:women||c:men>>.
- sources:
  - |
    Petra Vilhelm
    Petra Vilhelm is a Danish novelist known for sea stories. Before turning to fiction she spent twelve years <<treating sick horses and cattle||flying passenger jets>>. She lives on the island of Fanø.
  a: |
    The Scandinavian author Petra Vilhelm once worked <<u:with animals||u:as a pilot>>.
- sources:
  - |
    Raid on Port Amory
    The raid on Port Amory took place in 1781. The attackers came <<in boats from the bay||on horseback from the hills>> and escaped <<on horseback into the hills||in boats across the bay>>. Two warehouses were burned.
  a: |
    The eighteenth-century raiders arrived by <<c:water||c:land>> and set buildings alight.
- sources:
  - |
    The Dalloway Sisters
    The Dalloway Sisters were a vocal duo of the 1950s. June and Faye <<were born to the same mother within the same hour||met at an audition and shared no family tie>>. They recorded mostly in Nashville.
  a: |
    The two singers in the Dalloway Sisters were <<c:twins||c:unrelated>>.
- sources:
  - |
    Ferris Aldane
    Ferris Aldane (1840–1909) was a soap manufacturer. He was born into <<great wealth||utter poverty>> and ended his days in <<utter poverty||great wealth>>. A street in Hull bears his name.
  a: |
    Aldane's life was a story of <<c:riches to rags||c:rags to riches>>.
- sources:
  - |
    River Sallow
    The River Sallow is 212 km long and passes through three counties. It rises at the <<northern||southern>> end of the Vale of Emmet and runs straight to the sea at the vale's <<southern||northern>> end.
  a: |
    The Sallow flows <<c:southward||c:northward>> for more than a hundred miles.
- sources:
  - |
    Notes from a Dry Well
    Notes from a Dry Well is a 1966 account of the life of the potter Hana Iwase. It was written by <<Iwase herself||Iwase's neighbour, with no help from its subject>> and runs to 900 pages.
  a: |
    Notes from a Dry Well is a lengthy <<c:autobiography||c:biography by another person>> about a ceramicist.
- sources:
  - |
    Copperhead Junction (band)
    Copperhead Junction is a country band formed in Tulsa in 1991. The group's name was suggested by the drummer's <<grandmother||dentist>>. It has released six albums, all on its own label.
  a: |
    The Oklahoma band owes its name to <<u:a member's relative||u:someone who looks after teeth>>.
- sources:
  - |
    Ottoline Crake
    Ottoline Crake was a tennis player of the 1920s. She held her racket in her <<left||right>> hand, though she wrote with her <<right||left>>. She won the Harbour Cup three years running.
  a: |
    On court, Crake was <<c:a southpaw||c:a right-hander>> who took consecutive titles.
- sources:
  - |
    SS Marigold Bay
    The Marigold Bay was a steamer built in Belfast in 1904. She struck a reef and went down on her <<first||ninetieth>> crossing to Halifax, having <<never sailed before||been in service for twenty years>>. All aboard were rescued.
  a: |
    The Marigold Bay sank <<c:on her maiden voyage||c:after a long career>>, with no loss of life.
- sources:
  - |
    Amber-banded skink
    The amber-banded skink is a lizard of stony deserts. Females of the <<upland||lowland>> form lay clutches of four eggs, while those of the <<lowland||upland>> form bear live young instead.
  a: |
    Babies of this reptile hatch from laid eggs at <<c:higher||c:lower>> elevations.
- sources:
  - |
    Verrin type-wheel
    The Verrin type-wheel was an early office printer. Louis Verrin <<patented it and sued everyone who copied it||refused to patent it and invited everyone to copy it>>. It could print nine letters a second.
  a: |
    Verrin <<c:went to court to guard his design||c:gave his design away freely>>.
- sources:
  - |
    Lucan Strade
    Lucan Strade (1911–1989) was a film actor who usually played villains. He was married to <<the dancer Eva Moll from 1935 until their divorce in 1941||the dancer Eva Moll from 1935 until his death, and to nobody else>>. He made 52 pictures.
  a: |
    Strade's marriage to Moll <<c:broke up within a decade||c:lasted over half a century>>.
- sources:
  - |
    Battle of Two Mills
    The Battle of Two Mills was fought in 1708 between royalists and rebels. The royalists fielded <<12,000||3,000>> men and the rebels <<3,000||12,000>>. The rebels carried the day, helped by thick fog.
  a: |
    The winning side at Two Mills <<c:was heavily outnumbered||c:had far more troops>>.
