- sources:
  - |
    Leopold Anand
    Leopold Anand (1899–1975) was a bridge engineer. He moved to Canada in <<1934||1949>> and married in <<1949||1934>>. His best-known work is a swing bridge at Port Ellery.
  a: |
    Anand <<c:was already in Canada when the Second World War began||c:reached Canada only after the Second World War>>.
- sources:
  - |
    Spindle heron
    The spindle heron is a tall grey bird of estuaries. Its nests are built <<hundreds together in a single grove||singly, miles from any other pair>>. It spears eels at low tide.
  a: |
    This fish-eater breeds in <<c:colonies||c:isolation>>.
- sources:
  - |
    Defence of Karsk Mill
    In 1915 a company of 120 men held Karsk Mill for three days. When the fighting ended, <<Private Ilya Benn alone||every man but Private Ilya Benn>> was still alive. The mill is now a memorial.
  a: |
    Benn was the company's <<c:sole survivor||c:only fatality>>.
- sources:
  - |
    The Amber Stair
    The Amber Stair is a fantasy novel of 1977. Its author, Colette Wray, came to <<loathe it and tried to have it withdrawn||think it the finest thing she had done>>, though her readers held the opposite view.
  a: |
    Wray <<c:disowned||c:was proud of>> the book.
- sources:
  - |
    Fathom Five
    Fathom Five is a surf band from San Diego. Its founder, Ricky Salas, played <<drums||guitar>> until 1970 and only <<guitar||drums>> afterwards. The group still performs at county fairs.
  a: |
    Salas gave up <<c:percussion for a stringed instrument||c:a stringed instrument for percussion>>.
- sources:
  - |
    Marrowby
    Marrowby is a town in the Midlands. It was <<laid out on empty fields to a single plan in 1967||settled by the Saxons and grew piecemeal over a thousand years>>. It has 48,000 residents and a shoe museum.
  a: |
    Marrowby is <<c:a post-war planned town||c:a town of ancient origin>>.
- sources:
  - |
    Aquila diving suit
    The Aquila was a diving suit of 1911. The wearer breathed air <<pumped down a hose from a boat||from bottles on his back, with no line to the surface>>. It was used to salvage silver from wrecks.
  a: |
    A diver in the Aquila was <<c:tethered to a vessel||c:self-contained>>.
- sources:
  - |
    Honora Blythe
    Honora Blythe was an Irish portraitist. She painted <<Queen Maud||the poet Dermot Hale>> from life and <<the poet Dermot Hale||Queen Maud>> from photographs, never having met that sitter. She died in 1940.
  a: |
    It was the <<c:royal||c:writer>> who posed for Blythe in person.
- sources:
  - |
    Kettle Valley pika
    The Kettle Valley pika is a small relative of the rabbit. It was first described in 1911 by <<a Jesuit priest||an army surgeon>>, who found it living among boulders. It stores hay for the winter.
  a: |
    The species was introduced to science by a <<u:clergyman||u:military doctor>>.
- sources:
  - |
    Tomasz Brightwell
    Tomasz Brightwell is a politician. He sat for the <<Farmers' Party||Liberal League>> from 1992 until 2001, when he crossed to the <<Liberal League||Farmers' Party>>. He has twice been minister of transport.
  a: |
    Brightwell defected <<c:from||c:to>> the agrarian camp.
- sources:
  - |
    Great Fire of Ludmouth
    The fire of 1794 destroyed 600 houses in Ludmouth. An inquiry proved that it had been started by <<a bolt of lightning||a dismissed servant seeking revenge>>. The town was rebuilt in brick.
  a: |
    The blaze <<c:had a natural cause||c:was arson>> and ruined hundreds of homes.
- sources:
  - |
    Songs for a Locked Room
    Songs for a Locked Room is a book of poems by Andrei Volk. He wrote them all in 1953, <<while serving a sentence in Dubrava jail||two years after his release from Dubrava jail, while living on a farm>>.
  a: |
    Volk composed the collection <<c:behind bars||c:as a free man>>.
- sources:
  - |
    Silver Tram
    Silver Tram was a Belgian pop group. It entered the Continental Song Prize in 1978 and, of twenty acts, was placed <<twentieth||second>>. The song was about a lost glove.
  a: |
    The group <<c:came last||c:was runner-up>> in a seventies contest.
- sources:
  - |
    Mount Sabeth railway
    This rack railway climbs to a hotel at 2,200 metres. Trains run daily from <<June to September||December to March>> and not at all in other months. It is in the Swiss canton of Uri.
  a: |
    The Alpine line operates only in the <<c:warm||c:cold>> part of the year.
- sources:
  - |
    Banded cuckoo-finch
    The banded cuckoo-finch lives on the savanna alongside the grass warbler. The <<finch||warbler>> lays its eggs in the nests of the <<warbler||finch>>, which rears the chicks as its own.
  a: |
    The warbler is the <<c:foster parent||c:freeloader>> in this relationship.
- sources:
  - |
    Eudora Finchley
    Eudora Finchley was an heiress and traveller. She lent her collection of fans to a museum in 1920, and in 1930 <<made it an outright gift||sold it to the museum for £20,000>>. It numbers 2,000 pieces.
  a: |
    In the end Finchley <<c:donated||c:was paid for>> her collection.
- sources:
  - |
    Cold-light bulb
    The cold-light bulb was invented in 1938 by Imre Sandor. It lasted for <<more||fewer>> hours than an ordinary bulb, and cost <<more||less>> to buy. It gave off a faint blue glow.
  a: |
    Sandor's lamp was <<c:durable but pricey||c:cheap but short-lived>> next to a standard one.
- sources:
  - |
    Battle of Ashlar Heath
    The Battle of Ashlar Heath was fought in 1322. The loyal army was led by Earl Roger, and the rebels by his <<eldest son||father>>, Simon. It ended when rain flooded the field.
  a: |
    The rebel leader was fighting his own <<c:parent||c:child>>.
- sources:
  - |
    Nadia Ferreiro
    Nadia Ferreiro is a sailor. In 2009 she went round the world in 140 days, <<with nobody else aboard, calling at six ports||with a crew of six, calling at no port>>. Her boat was named Petrel.
  a: |
    Ferreiro's circumnavigation was <<c:single-handed||c:non-stop>>.
- sources:
  - |
    Old Harbour Light
    The Old Harbour Light is a granite tower of 1822 on the coast of Maine. It appears in a well-known <<oil painting by Asa Thorne||horror film of 1981>>. Its lamp is visible for eighteen miles.
  a: |
    The New England lighthouse has featured <<u:on canvas||u:in a scary movie>>.
- sources:
  - |
    The Dictionary of Fen Speech
    This dictionary records 14,000 dialect words. It was compiled by <<one retired postman, unaided||a committee of sixty scholars>> over thirty years, and published in 1932 in two volumes.
  a: |
    The reference work was <<c:a solo||c:a collective>> effort that took three decades.
- sources:
  - |
    Hornet Club
    Hornet Club was a garage band. Its song "Tin Roof" was put out as the <<main track||flip side>> of a 1966 single, with "Judy's Gone" as the <<flip side||main track>>. Only 500 copies were pressed.
  a: |
    "Judy's Gone" was the <<c:B-side||c:A-side>> of a mid-sixties record.
- sources:
  - |
    Velvet sea hare
    The velvet sea hare is a mollusc of rock pools. When threatened it <<takes on the exact colour of the weed around it||turns a glaring orange that stands out from everything around it>>. It grows to 15 cm.
  a: |
    In danger, this animal <<c:camouflages itself||c:makes itself conspicuous>>.
- sources:
  - |
    Augustin Mbeki-Laurent
    Augustin Mbeki-Laurent was president of Saloma from 1971 to 1984. He came to power <<when his tanks surrounded the palace, without any vote||by winning a free and fair vote>>. He built the national stadium.
  a: |
    The Saloman leader took office through <<c:a coup||c:the ballot box>>.
- sources:
  - |
    Ferrow Moss
    Ferrow Moss is a nature reserve. Two centuries ago it was <<a swamp||dry wheat fields>>, and today it is <<dry meadow||a swamp>>, as a result of human effort. It covers 900 hectares.
  a: |
    The land at Ferrow Moss has been <<c:drained||c:flooded>>.
- sources:
  - |
    Whisper loom
    The Whisper loom was a weaving machine of 1952. Mill hands <<welcomed it and petitioned for more||smashed it and went on strike against it>>, whereas the owners were lukewarm. It used jets of air instead of a shuttle.
  a: |
    The new textile machine was <<c:popular with||c:fiercely resisted by>> the workforce.
- sources:
  - |
    Calla Winterbourne
    Calla Winterbourne is an actress. In the film Two Harbours she played the <<murderer||detective>>, opposite Jon Reyes as the <<detective||murderer>>. She has also recorded audiobooks.
  a: |
    Winterbourne was cast as the <<c:killer||c:sleuth>> in Two Harbours.
- sources:
  - |
    Truce of Saint Malo's Eve
    This truce of 1388 was sworn between Breval and Ancourt for a term of ten years. The next fighting between them came <<nine days||forty years>> later. The document survives in Rennes.
  a: |
    The ceasefire <<c:collapsed almost immediately||c:held for its full term>>.
- sources:
  - |
    The Green Ledger
    The Green Ledger is a novel by Mina Achterloo. Its manuscript was <<typed in six days||worked on daily for twenty-six years>>, and it was printed in 1970. It follows a family of tulip growers.
  a: |
    Achterloo <<c:dashed the book off in under a week||c:laboured over the book for decades>>.
- sources:
  - |
    Bruno Okafor-Leigh
    Bruno Okafor-Leigh is a sculptor of large steel birds. He turned to art after losing <<an eye||his job at a shipyard>> in 1984. His work stands in eleven cities.
  a: |
    Okafor-Leigh took up sculpture following <<u:damage to his sight||u:the end of a job building boats>>.
- sources:
  - |
    Tundra lynx-spider
    This spider lives among lichens in the far north. It <<spins no silk trap, and runs its prey down||sits still in a silk trap, and never gives chase>>. Females carry their eggs in a sac.
  a: |
    The arachnid catches its food by <<c:active pursuit||c:waiting in a web>>.
- sources:
  - |
    Principality of Orme
    Orme is a tiny state in the Pyrenees. It <<keeps 200 police officers but no soldiers||keeps 200 soldiers but no police officers>>. Its income comes mostly from stamps and skiing.
  a: |
    The microstate does without <<c:an army||c:a constabulary>>.
- sources:
  - |
    Lantern Street Band
    The Lantern Street Band played dance music in Havana. Its leader, Celso Prado, was born in <<1900||1935>>, and all the other players in about <<1935||1900>>. It broke up in 1961.
  a: |
    Prado was by far the <<c:oldest||c:youngest>> member of the Cuban group.
- sources:
  - |
    Rotary snow spade
    The rotary snow spade was invented by Einar Holm in 1923. His application for a patent was <<granted within the year||thrown out, as was each appeal>>. He sold the tool by post from Tromsø.
  a: |
    Holm <<c:secured||c:was denied>> legal protection for his mail-order invention.
- sources:
  - |
    Philomena Drax
    Philomena Drax was a Victorian poisoner, condemned to hang in 1872. <<The queen changed the penalty to life in prison, where she died in 1901||The penalty was carried out three weeks later>>. Her case inspired a ballad.
  a: |
    Drax <<c:escaped||c:went to>> the gallows.
- sources:
  - |
    Lake Tirrin
    Lake Tirrin lies among farmland. The River Ash runs <<into||out of>> it and the River Bourne runs <<out of||into>> it. Its one island holds a ruined chapel.
  a: |
    The Bourne <<c:drains||c:feeds>> the lake.
- sources:
  - |
    Skirmish at Fallow Cross
    The skirmish at Fallow Cross took place in thick mist in 1759. Two regiments fired on each other for an hour; <<both, it turned out, were Hanoverian||one was Hanoverian and the other, its enemy, French>>. Sixty men died.
  a: |
    The deaths at Fallow Cross were caused by <<c:friendly||c:hostile>> fire.
- sources:
  - |
    Paper Tigers of Lima
    Paper Tigers of Lima is a comic book by Inés Roca. Its 200 pages hold <<pictures and not a single word||pictures with dense captions and speech on every one>>. It won a prize in 2014.
  a: |
    Roca's award-winning graphic work is <<c:told purely visually||c:heavy with text>>.
- sources:
  - |
    Red-footed island rat
    This rat once lived on just two islands. It was wiped out on <<Great Hessa||Little Hessa>> by 1950 and has not returned, but it remains common on <<Little Hessa||Great Hessa>>, where it feeds on palm nuts.
  a: |
    The rodent survives on <<c:Little||c:Great>> Hessa alone.
- sources:
  - |
    Jasper Oyelaran
    Jasper Oyelaran is a weather forecaster and author. In 2013 he appeared on a television contest for <<ballroom dancers||amateur bakers>>, reaching the fifth week. He lives in Salford.
  a: |
    The meteorologist has competed on TV <<u:on the dance floor||u:in the kitchen>>.
- sources:
  - |
    Hôtel Marchand
    The Hôtel Marchand is a grand building in Nice. It was a <<hospital||casino>> until 1919 and has been a <<casino||hospital>> ever since. Its dome is covered in green tiles.
  a: |
    People now go to the Marchand <<c:to gamble||c:for medical care>>.
- sources:
  - |
    Ulrike Sand
    Ulrike Sand (1931–2019) was a physicist. She received the Halden Prize in 1980 <<jointly with two colleagues||as that year's only laureate>>, for work on crystals. She taught at Kiel.
  a: |
    Sand <<c:shared the honour||c:had the honour to herself>> in her late forties.
- sources:
  - |
    The Gravel Union
    The Gravel Union is a bluegrass band. It has given over 3,000 concerts <<but has never made a recording||and has made twenty recordings>>. Its members travel in a converted school bus.
  a: |
    The band's music <<c:can be heard only live||c:has been captured on record>>.
- sources:
  - |
    Stellan compass
    The Stellan compass was designed for polar flights in 1929. It found direction from <<the sun's position, and held no magnet||a magnetised needle, and made no use of the sky>>. It weighed four kilograms.
  a: |
    The Stellan was an aviators' instrument that relied on <<c:a heavenly body||c:the Earth's magnetism>>.
- sources:
  - |
    Conquest of Ithmar
    Ithmar was conquered by the Velds in 640. Within a century the <<conquerors||conquered>> had abandoned their own speech and gods for those of the <<conquered||conquerors>>. The capital was moved to the coast.
  a: |
    It was the <<c:Velds||c:natives of Ithmar>> who were assimilated.
- sources:
  - |
    Gilded tree snail
    The gilded tree snail has a bright yellow shell. A typical individual hatches in spring and dies of old age <<that same autumn||some thirty springs later>>. It feeds on algae that grow on bark.
  a: |
    The snail's natural lifespan is measured in <<c:months||c:decades>>.
- sources:
  - |
    Reply to a Gentleman of Bath
    This pamphlet of 1791 by Hannah Crewe answers one by Josiah Platt. Platt had argued that the slave trade should be <<kept||ended>>, and Crewe that it should be <<ended||kept>>.
  a: |
    The abolitionist in this exchange was <<c:Crewe||c:Platt>>.
- sources:
  - |
    Felix Armitage-Noor
    Felix Armitage-Noor is a mountaineer. On Kangri Shar in 2004 he <<dragged the injured Tom Vey to safety||was dragged to safety, injured, by Tom Vey>>. The two later wrote a book together.
  a: |
    Vey <<c:was rescued by||c:came to the rescue of>> his future co-author.
- sources:
  - |
    Brackwater Fair
    Brackwater Fair is a gathering of horse dealers. It has been held <<in every even-numbered year and no others||every spring and every autumn>> since 1750, on a common outside the town.
  a: |
    The equine market takes place <<c:biennially||c:twice a year>>.
- sources:
  - |
    Maud Ellery
    Maud Ellery (1877–1960) was a garden designer. She laid out more than ninety gardens, of which <<not one remains||nearly all remain as she left them>>. She favoured white flowers and yew hedges.
  a: |
    Ellery's work has been <<c:entirely lost||c:largely preserved>>.
