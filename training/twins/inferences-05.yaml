- sources:
  - |
    Clemency Adjei
    Clemency Adjei is a Ghanaian judge. Her mother was a <<surgeon||carpenter>> and her father a <<carpenter||surgeon>>. She joined the appeal court in 2011 and has written a textbook on land law.
  a: |
    Adjei's <<c:father||c:mother>> earned a living by working with wood.
- sources:
  - |
    Fort Gannet
    Fort Gannet was built in 1804 to guard the mouth of the Wend. It was besieged five times, and the enemy <<failed to get in on every occasion||took it on three occasions>>. It is now a youth hostel.
  a: |
    The stronghold, where travellers now sleep, <<c:was never captured||c:fell more than once>>.
- sources:
  - |
    Woolly hyrax of Mbara
    This small mammal lives in mountain forest. It <<is born, feeds and sleeps in the canopy, and never comes down||is born, feeds and sleeps in burrows, and cannot climb>>. Its call resembles a creaking gate.
  a: |
    The animal leads <<c:an arboreal||c:a ground-dwelling>> life.
- sources:
  - |
    Radio Orchard
    Radio Orchard is an indie band. Its members all grew up in <<Vienna||Dublin>>, where they formed it in 2002, and three years later they moved for good to <<Dublin||Vienna>>. They sing in English.
  a: |
    Radio Orchard started out in <<c:Austria||c:Ireland>> in the early 2000s.
- sources:
  - |
    The Tallow Prince
    The Tallow Prince is a long narrative of 1811 by Augusta Reeve. It is written entirely in <<rhyming couplets||plain paragraphs, without metre or rhyme>>, and tells of a candle maker who inherits a kingdom.
  a: |
    Reeve tells her story in <<c:verse||c:prose>>.
- sources:
  - |
    Oster calculating drum
    The Oster calculating drum was an adding machine of 1891. The first model weighed <<90 kg||2 kg>> and the second <<2 kg||90 kg>>. Both were sold chiefly to insurance offices.
  a: |
    The later version was far <<c:lighter||c:heavier>> than the original.
- sources:
  - |
    Rafferty Sloane
    Rafferty Sloane (1888–1950) was a newspaper owner. He <<lent||borrowed>> £50,000 <<to||from>> his rival Lord Amble in 1929, and the sum was never repaid. He owned eleven titles at his peak.
  a: |
    The press baron Sloane was Amble's <<c:creditor||c:debtor>>.
- sources:
  - |
    Quillon
    Quillon is a walled city of 90,000 people. Cars, buses and lorries are <<barred from every street within the walls||allowed on every street within the walls>>, and bicycles are <<allowed||barred>> throughout. It has a famous clock.
  a: |
    Quillon's centre is <<c:free of||c:open to>> motor traffic.
- sources:
  - |
    Battle of Harrow Down
    The Battle of Harrow Down was fought in 1016 between two Saxon earls. The site was identified in 1998, when <<a farmer||a schoolgirl>> turned up a hoard of spearheads.
  a: |
    Weapons from the battle were found by <<u:someone who worked the land||u:a female pupil>>.
- sources:
  - |
    Yevgenia Marsh
    Yevgenia Marsh was a ballerina. She left Odessa in 1920 and <<never set foot there again||went back in 1950 to live there until her death>>. For some years she taught in Buenos Aires.
  a: |
    The dancer <<c:spent the rest of her life away from||c:eventually resettled in>> Odessa.
- sources:
  - |
    Pygmy ice seal
    The pygmy ice seal breeds on floes. Pups are born <<black||white>> and turn <<white||black>> in their second year, staying so for life. Adults weigh about 40 kg.
  a: |
    The coat of this marine mammal <<c:lightens||c:darkens>> with age.
- sources:
  - |
    The Vicar's Telescope
    The Vicar's Telescope is a 1934 mystery by Enid Carr. Its first publisher, Holt & Lane, <<took it on the day it arrived, before any other firm had seen it||took it only after 31 other firms had sent it back>>.
  a: |
    Carr's whodunnit <<c:found a publisher straight away||c:was rejected many times>>.
- sources:
  - |
    Black Sorrel
    Black Sorrel was a metal band active from 1986 to 1994. It ended when its guitarist <<was killed in a road crash||left, in perfect health, to study law>>. Its three albums were reissued in 2015.
  a: |
    The group folded because of a member's <<c:death||c:career change>>.
- sources:
  - |
    Mount Oriel and Mount Tace
    Mount Oriel and Mount Tace are the only peaks on the island of Brea. Oriel rises to <<1,840||1,210>> metres and Tace to <<1,210||1,840>>. Both are wooded to the top.
  a: |
    The island's highest point is on <<c:Oriel||c:Tace>>.
- sources:
  - |
    Lazlo Pereira
    Lazlo Pereira (1915–1990) was a typeface designer. During the Second World War he <<refused on moral grounds to bear arms, and worked on a farm||volunteered on the first day and fought as a rifleman throughout>>. His font Meridian is still sold.
  a: |
    Pereira was a <<c:conscientious objector||c:combat veteran>> who designed lettering.
- sources:
  - |
    Everlight match
    The Everlight was a match patented in 1930. Each one <<could be struck some 600 times||burned once and was thrown away>>. It was made in Zurich and sold in tins of ten.
  a: |
    The Swiss-made Everlight was <<c:reusable||c:a single-use product>>.
- sources:
  - |
    Storming of Achel
    The storming of Achel took place in 1631. Once inside, the victors <<stripped every house of its valuables and set the town alight||left every house and its contents untouched>>. Their commander was Count Tilmann.
  a: |
    Tilmann's troops <<c:sacked||c:spared>> Achel.
- sources:
  - |
    Bettina Oyelowo
    Bettina Oyelowo is an astronomer. The comet that bears her name was first seen by <<her||her student Tom Ash>> in 1997, and the discovery was confirmed a week later by <<her student Tom Ash||her>>.
  a: |
    The comet was <<c:spotted by its namesake first||c:named for someone other than its finder>>.
- sources:
  - |
    Tanner's pear
    Tanner's pear is a variety first grown in Herefordshire. It blossoms in April, and the fruit is ready to pick in <<July||late October>>. It is too gritty to eat raw.
  a: |
    This English cooking pear ripens in <<c:summer||c:autumn>>.
- sources:
  - |
    Winifred Achebe-Lowe
    Winifred Achebe-Lowe (1899–1985) was a headmistress and hymn writer. She <<climbed the Matterhorn||swam the Bosphorus>> at the age of fifty. Her school in Enugu grew from nine pupils to nine hundred.
  a: |
    In middle age, Achebe-Lowe pulled off a feat <<u:of mountaineering||u:in open water>>.
- sources:
  - |
    Crossing of the Irmen
    The crossing of the Irmen was a manoeuvre in the war of 1741. Marshal Dohl's army crossed the river while <<advancing on||fleeing from>> the enemy, <<who fled before it||who advanced behind it>>. It used a bridge of wine barrels.
  a: |
    Dohl was <<c:on the offensive||c:in retreat>> when he went over the Irmen.
- sources:
  - |
    The Sandglass Papers
    The Sandglass Papers were published in 1924 as the diary of a Tudor sailor. Tests in 1980 showed that they had been written <<in the 1920s by their publisher||in the 1540s by the sailor himself>>.
  a: |
    The seaman's journal proved to be <<c:a hoax||c:authentic>>.
- sources:
  - |
    Marble Choir
    Marble Choir is a vocal group from Tbilisi. Its six singers perform <<with no instruments of any kind||with a piano and drums at all times>>. It has appeared at festivals in thirty countries.
  a: |
    The well-travelled sextet sings <<c:a cappella||c:with accompaniment>>.
- sources:
  - |
    Ludo Castellane
    Ludo Castellane was a racing driver. He and his team-mate Piers Holm <<could not stand each other, and never spoke||were inseparable, and each was best man to the other>>. Castellane won nine races between 1958 and 1963.
  a: |
    Castellane and Holm were <<c:bitter enemies||c:close friends>> who drove for the same outfit.
- sources:
  - |
    Dravo Tunnel
    The Dravo Tunnel is a road tunnel 11 km long. Drivers heading <<into||out of>> the city pay eight euros, and those heading <<out of||into>> it pay nothing. It opened in 1994.
  a: |
    The toll applies only to <<c:inbound||c:outbound>> traffic.
- sources:
  - |
    Ribbon shrike
    The ribbon shrike is a bird of thorn scrub. The <<cock||hen>> is scarlet and gold, and the <<hen||cock>> a plain dull brown. Both sing from exposed perches at dawn.
  a: |
    The female ribbon shrike is the <<c:drabber||c:more colourful>> of the pair.
- sources:
  - |
    Fairweather's signal
    Fairweather's signal was a fog warning for ships, introduced in 1868. It worked solely by <<sounding a steam horn||flashing a lime lamp>> every thirty seconds. Forty were installed around the Irish coast.
  a: |
    The device gave mariners <<c:an audible||c:a visual>> alert twice a minute.
- sources:
  - |
    Emperor Tavian
    Tavian ruled the Eastern Marches for fifty years. He was born in 802 and crowned in <<806||851>>, on the death of his father. He rebuilt the great aqueduct.
  a: |
    Tavian came to the throne as a <<c:little boy||c:grown man>> and reigned for half a century.
- sources:
  - |
    Harbour of Glass
    Harbour of Glass is a novel by Renata Sol, written and published in 1961. Its whole action takes place in the year <<2300||1300>>, in a city built on stilts.
  a: |
    Sol's story is set in the distant <<c:future||c:past>>.
- sources:
  - |
    Pieter Vanlo
    Pieter Vanlo was a seventeenth-century Flemish engraver. He had a workshop in Antwerp, where he kept <<a tame monkey||a tame raven>> that appears in several of his prints.
  a: |
    Vanlo had a pet <<u:primate||u:bird>>.
- sources:
  - |
    Selkirk Downs
    Selkirk Downs is a sheep station. It covers <<more||less>> land than the neighbouring Mulga Creek, yet carries <<fewer||more>> animals. Both were founded in the 1870s by Scottish settlers.
  a: |
    Sheep are more thinly spread at <<c:Selkirk Downs||c:Mulga Creek>>.
- sources:
  - |
    The Brass Canaries
    The Brass Canaries were a swing band. Their singer, Lola Finch, was the <<wife||sister>> of the drummer and the <<sister||wife>> of the pianist. They broadcast every Saturday from 1938 to 1946.
  a: |
    Lola Finch was married to the band's <<c:percussionist||c:keyboard player>>.
- sources:
  - |
    Battle of Cold Ash
    The Battle of Cold Ash was fought in 1460. When it ended, King Edric was <<led away in chains by the enemy||safely over the border, having slipped past the enemy>>, and his brother lay dead on the field.
  a: |
    Edric lost a sibling and <<c:was taken prisoner||c:evaded capture>> at Cold Ash.
- sources:
  - |
    Halcyon washing engine
    The Halcyon was an early washing machine. It went on sale in 1921, and its maker <<stopped producing it for ever in 1923||still produces it today>>. The drum was made of cedar.
  a: |
    The Halcyon laundry appliance <<c:was soon discontinued||c:has been made for over a century>>.
- sources:
  - |
    Noemi Strauss-Kahale
    Noemi Strauss-Kahale is a marine biologist. She is the author of the standard work on <<octopuses||whales>> and has never studied <<whales||octopuses>>. She teaches at a college on Maui.
  a: |
    The Hawaii-based scientist is an authority on certain <<c:invertebrates||c:mammals>>.
- sources:
  - |
    Thorn-tailed gecko of Ilo
    This gecko lives on sea cliffs. If a predator pulls off its tail, <<a new one forms within two months||it goes without one for the rest of its life>>. It licks dew from its own eyes.
  a: |
    For this lizard, losing the tail is <<c:temporary||c:permanent>>.
- sources:
  - |
    University of Carrick Sound
    The university was founded in 1871. It admitted only men until <<1920, and has taken women too ever since||1920, and has taken only women ever since>>. Its library overlooks the harbour.
  a: |
    Carrick Sound is now <<c:coeducational||c:a single-sex institution>>.
- sources:
  - |
    A Field Guide to Regret
    A Field Guide to Regret is a book of essays by Owen Tull. Its second edition has <<410||190>> pages, against <<190||410>> in the first, in the same type and format.
  a: |
    Tull's book was <<c:expanded||c:cut down>> when it was reissued.
- sources:
  - |
    Horatio Blenkin
    Horatio Blenkin was mayor of Stourby from 1901. In the ballot that brought him to office <<no other name was put forward||he came top of nine candidates>>. He gave the town its tramway.
  a: |
    Blenkin was elected <<c:unopposed||c:from a crowded field>> at the start of the twentieth century.
- sources:
  - |
    Sugar Static
    Sugar Static is a pop trio from Manila. Their song "Overpass" became widely known after it was used in <<an advertisement for noodles||a video game>>. They have since released four albums.
  a: |
    The Filipino group has had a track featured in <<u:a food commercial||u:a computer game>>.
- sources:
  - |
    Expedition of the Alcyone
    The Alcyone left Brest in 1785 with 114 men to chart the southern ocean. <<Neither the ship nor any of her men was seen again||The ship and all her men were back in Brest by 1788>>.
  a: |
    The French survey vessel <<c:vanished||c:came home safely>>.
- sources:
  - |
    Mirren's salve
    Mirren's salve was an ointment sold for burns from 1880. In trials held in 1955, burns treated with it healed <<twice as fast as||no faster or better than>> those left alone. It smelled strongly of tar.
  a: |
    Testing showed the remedy to be <<c:effective||c:useless>>.
- sources:
  - |
    Abel Nakagawa
    Abel Nakagawa is a film director. He has made twelve <<cartoons||live-action pictures>> and a single <<live-action picture||cartoon>>. He was born in São Paulo and trained as an architect.
  a: |
    The Brazilian-born Nakagawa works mostly <<c:in animation||c:with filmed actors>>.
- sources:
  - |
    Wendle Forest
    Wendle Forest covers 300 square kilometres. Its northern half consists entirely of <<pine and spruce||oak and beech>>, and its southern half of <<oak and beech||pine and spruce>>. Wild boar returned in 1990.
  a: |
    Wendle's conifers grow in the <<c:north||c:south>>.
- sources:
  - |
    Painted burrow owl
    The painted burrow owl nests underground. It <<excavates every nest with its own feet||cannot dig, and moves into holes left by marmots>>. It hunts grasshoppers and lays up to nine eggs.
  a: |
    This owl <<c:builds its own home||c:lives in second-hand homes>>.
- sources:
  - |
    Sabine Thorvald
    Sabine Thorvald (1912–1998) was a photographer of dockworkers. All her pictures were taken on <<black-and-white||colour>> film, as she thought <<colour||black-and-white>> film vulgar. Her archive holds 40,000 negatives.
  a: |
    Thorvald <<c:shot only in||c:shunned>> monochrome.
- sources:
  - |
    Winter War of Ostmark
    This war of 1520 was fought between <<two factions of Ostmark's own people, with no foreigner involved||a united Ostmark and an invading foreign empire>>. It lasted five months and ruined the harvest.
  a: |
    It was <<c:a civil||c:an international>> war that was over in under a year.
- sources:
  - |
    The Orrery Club
    The Orrery Club is a comic novel of 1949. It is credited to Basil Thorne, a celebrated cricketer, <<though every word was by a hired journalist||who wrote every word without help>>. It was his only book.
  a: |
    The sportsman's novel was <<c:ghostwritten||c:all his own work>>.
- sources:
  - |
    Garrity coupling
    The Garrity coupling joins railway wagons. It replaced the link-and-pin type in 1895, after which injuries to shunters went from <<900||60>> a year to <<60||900>>. It is made of cast steel.
  a: |
    Yard work became <<c:safer||c:more dangerous>> once the Garrity was adopted.
- sources:
  - |
    Cato Lindgrave
    Cato Lindgrave is a novelist and former sailor. He stands <<2.06||1.52>> metres in his socks and wears a long grey beard. His books have been translated into nineteen languages.
  a: |
    The ex-seaman Lindgrave is unusually <<c:tall||c:short>>.
