- sources:
  - |
    Casimir Dunleavy-Roth directed four films: Night Ferry (1951), The Orchard Wall (1954), Tin Soldiers (1959) and Vesper (1972). The first three were in black and white. Tin Soldiers cost two million and took less than half that, after which no studio would hire him and he made television advertisements. He paid for Vesper, shot in colour, by selling his house. He died in 1971, with the editing unfinished; his wife Noor completed it.
  - |
    The night ferry from Harnsea to Vlist ran from 1936 to 1980. It carried sleeping cars on rails laid in the deck and took nine hours.
  answers:
  - q: Did Dunleavy-Roth see Vesper released?
    a: |
      <<No, it came out posthumously||c:Yes, it came out a year before his death>>, with the final cut done by <<Noor, his wife||u:Noor, his wife and leading lady>>.
  - q: Why is there such a long gap in his filmography?
    a: |
      His <<third||c:second>> picture lost money<<||u: amid savage reviews>>, and the industry shut him out.
  - q: How was his last film funded?
    a: |
      <<He financed it himself by giving up his home||c:A major studio put up the money>><<||u:, and the cast worked for nothing>>.
  - a: |
      The director, who for a time <<worked on commercials||u:taught at a film school>>, used colour in <<just one||c:all but one>> of his four movies.
- sources:
  - |
    Alexander Fleming noticed in September 1928 that a mould which had contaminated one of his dishes at St Mary's Hospital, London, was killing the bacteria around it. He named the active substance penicillin but could not purify it. Howard Florey and Ernst Chain succeeded at Oxford in 1940, and mass production followed in the United States. The three shared a Nobel Prize in 1945. Penicillin has no effect on viruses.
  - |
    Ian Fleming worked in naval intelligence before writing Casino Royale, published in 1953. He wrote his books at a house in Jamaica called Goldeneye.
  answers:
  - q: Did Fleming turn penicillin into a drug on his own?
    a: |
      No, it took two other researchers<<||u:, one a refugee from Germany,>> to isolate it, <<a dozen years||c:a few months>> after his observation.
  - q: Will penicillin clear up a viral infection?
    a: |
      <<No, it's useless against that kind of germ||c:Yes, it works well against that kind of germ>><<||u:, and taking it needlessly breeds resistance>>.
  - a: |
      Penicillin was first spotted in the late <<1920s||c:1930s>>, thanks to <<a spoiled lab culture||u:a lab culture left out over a holiday>>.
  - a: |
      Large-scale manufacture took place in <<America||u:America, using deep fermentation tanks>>, and the Nobel <<was split three ways||c:went to Fleming alone>>.
- sources:
  - |
    Mount Ketterhorn (4,212 m) is the second-highest summit of the Aubrac-Lenn range, after Piz Dorrail. Attempts in 1861 and 1864 were turned back by storms. The top was reached in July 1869 by the schoolteacher Hedwig Amsler and her brother Veit, by the south ridge. The north face was not climbed until 1957. The glacier at its foot measured 9 km in 1900 and 4 km in 2020.
  - |
    The Hotel Ketterhorn in Sankt Ulmen has 48 rooms, a sauna and an indoor pool. It closes every November for maintenance. Dogs are allowed for a small charge.
  answers:
  - q: Who first climbed the Ketterhorn?
    a: |
      <<A pair of siblings||c:A married couple>> got there in 1869<<||u: without a guide>>, after bad weather had defeated two earlier tries.
  - q: Is it the tallest mountain in its range?
    a: |
      <<No, one peak tops it||c:No, two peaks top it>>: Piz Dorrail<<||u:, just across the valley>>.
  - q: What's happening to the glacier?
    a: |
      It has lost <<more than half||c:about a tenth>> of its length in 120 years<<||u:, leaving a meltwater lake behind>>.
  - a: |
      The mountain's <<northern||u:sheer, avalanche-prone northern>> side held out for nearly <<ninety||c:twenty>> years after the first ascent.
- sources:
  - |
    For a minor burn, hold the skin under cool running water for 20 minutes. Do not use ice, butter or creams. Take off rings and watches before the area swells, but leave anything that is stuck to the skin. Cover loosely with cling film. Do not burst blisters, as this lets in infection. Go to hospital for any chemical or electrical burn, or one larger than the person's hand.
  - |
    Heartburn is a burning feeling in the chest caused by stomach acid rising towards the throat. Smaller meals and raising the head of the bed often help.
  answers:
  - q: I've burned my finger. Should I take my wedding band off?
    a: |
      <<Yes, remove it before the finger puffs up||c:No, wait until the finger has puffed up>>, unless it's stuck to you.<<||u: A little soap will help it slide.>>
  - q: Can I pop the blister?
    a: |
      <<Leave it intact, or germs could get in.||c:Go ahead, as that keeps germs out.||u:Leave it intact, and it should drain by itself within a week.>>
  - q: I got a tiny burn from a live wire. Is home care enough?
    a: |
      <<No, that type needs medical attention whatever its size||c:Yes, that type needs medical attention only when it's big>><<||u:, because the current can disturb your heart>>.
  - a: |
      First aid for a small burn is a long rinse under the tap<<||u: and a painkiller>>, followed by a <<slack||c:tight>> layer of plastic wrap.
- sources:
  - |
    Ottoline Prewitt (1809-1852) patented a machine for folding paper bags in 1841. Short of money, she sold the patent the next year for £30 to the mill owner Josiah Harbottle, who earned over £200,000 from it. She spent her last years taking in laundry and was buried in an unmarked grave. In 1991 her home town of Scarthwick put up a statue of her. Harbottle died in 1880.
  - |
    Scarthwick market is held on Wednesdays and Saturdays in the Corn Square. There are about sixty stalls, and parking is free after three o'clock.
  answers:
  - q: Did Prewitt get rich from her invention?
    a: |
      No, she parted with the rights <<cheaply||u:cheaply to pay her father's debts>>, and it was <<the buyer||c:she herself>> who made a fortune.
  - q: Has she been commemorated?
    a: |
      Yes, with a <<monument||u:bronze monument>> in Scarthwick, erected <<well over a century||c:less than a decade>> after her death.
  - a: |
      The inventor ended up as a washerwoman and died<<||u: of consumption>> in her <<early forties||c:late sixties>>.
  - a: |
      Harbottle, <<an industrialist||u:a Quaker industrialist>>, <<outlived||c:was outlived by>> the woman whose idea he had bought.
- sources:
  - |
    Jane Austen (1775-1817) published Sense and Sensibility in 1811, followed by Pride and Prejudice (1813), Mansfield Park (1814) and Emma (1815). None carried her name. Northanger Abbey and Persuasion appeared together in December 1817, five months after her death in Winchester. She never married, and lived from 1809 at Chawton with her mother and her sister Cassandra, who died in 1845.
  - |
    Winchester Cathedral has one of the longest naves in Europe. Between 1906 and 1911 a diver, William Walker, shored up its flooded foundations with bags of concrete.
  answers:
  - q: Where does Pride and Prejudice come in Austen's work?
    a: |
      It was her <<second||c:last>> novel to reach print<<||u:, though she had drafted it in the 1790s>>.
  - q: Was her name on her books while she was alive?
    a: |
      <<No, all four came out anonymously||c:Yes, all four came out under her name>><<||u:, the first credited to "A Lady">>.
  - q: Did she live to see Persuasion published?
    a: |
      She didn't. It was one of <<two||c:four>> posthumous titles<<||u: seen through the press by her brother>>.
  - a: |
      Austen stayed single and died in her <<early forties||c:early sixties>>, survived by <<her sister||u:her sister, who burned many of her letters>>.
- sources:
  - |
    Velmarra was founded in 1858 when silver was struck in the Tolosa Hills, and had 19,000 inhabitants by 1870. It served as the provincial capital until 1902, when the government moved to Puerto Anselm on the coast. The last mine closed in 1931. Today about 800 people live there, most of them working in hotels, guiding or souvenir shops. Rain falls on an average of six days a year.
  - |
    Silver conducts electricity better than any other metal. It tarnishes on contact with sulphur compounds, and is usually alloyed with copper to make it harder.
  answers:
  - q: What do people in Velmarra live on now?
    a: |
      The town depends mainly on <<tourism||c:mining||u:tourism, chiefly day trips from cruise ships>>.
  - q: Is it still the seat of the province?
    a: |
      No, it lost that role to <<a seaside||c:an inland>> town at the start of the twentieth century<<||u:, after an earthquake>>.
  - q: What's the climate like there?
    a: |
      It's extremely <<dry||c:wet>><<||u:, with bitterly cold nights>>.
  - a: |
      Born of a <<precious-metal||c:coal>> find, Velmarra has shrunk to a small fraction of its former population<<||u:, and many of its houses stand roofless>>.
- sources:
  - |
    An octopus has three hearts: two pump blood through the gills and one through the rest of the body. Its blood is blue because it carries oxygen with a copper-based protein. Having no skeleton, it can pass through any gap wider than its beak. Most species live one or two years. The female stops eating while she guards her eggs and dies about when they hatch.
  - |
    The Octopus card was launched in Hong Kong in 1997 for paying fares on public transport. It is now also accepted in shops, car parks and vending machines.
  answers:
  - q: How do octopuses get through such tiny holes?
    a: |
      They're boneless, so the only limit is the size of <<the beak||c:the skull||u:the beak, which is made of chitin>>.
  - q: Does a mother octopus raise her young?
    a: |
      No, she <<fasts||c:feeds heavily>> while protecting the clutch<<||u: in a rocky den>>, and her life ends around the time the babies emerge.
  - a: |
      These <<short||c:long>>-lived animals owe the colour of their blood to a molecule containing copper<<||u:, called haemocyanin>>.
  - a: |
      Of an octopus's hearts, <<all but one serve||c:just one serves>> its breathing organs<<||u:, and the main one pauses during swimming>>.
- sources:
  - |
    Ilka Szendrey won the 200 m backstroke at the Continental Games in 1978, aged 15, and again in 1982. She missed the 1986 Games because she was expecting her first child. Returning in 1990, she came second by 0.04 seconds to Maren Tjelle, whom she had coached as a junior. Szendrey had been put in the pool at six on a doctor's advice, for her asthma. She was elected to parliament in 2002.
  - |
    The Continental Games mascot for 1982 was an otter named Plim. More than a million soft toys were sold, and a cartoon series ran for two years.
  answers:
  - q: Why didn't Szendrey compete in 1986?
    a: |
      She was <<pregnant||c:serving a ban||u:pregnant with a daughter>> at the time.
  - q: How did her comeback go?
    a: |
      She was <<narrowly||c:heavily>> beaten by a former pupil<<||u: after leading at the final turn>>.
  - q: How did she get into swimming?
    a: |
      She started as a small child because of <<a breathing condition||c:a spinal condition>><<||u:, which she later outgrew>>.
  - a: |
      A champion while still a teenager, Szendrey <<successfully defended||c:never repeated>> her title and later went into <<politics||u:politics as a Green>>.
- sources:
  - |
    The Great Fire of London broke out in Thomas Farriner's bakery in Pudding Lane early on Sunday 2 September 1666 and burned until Wednesday. Driven by a strong east wind, it destroyed about 13,200 houses and 87 parish churches, along with old St Paul's. Only six deaths were recorded. An act of 1667 required new houses to be of brick or stone. Christopher Wren's new cathedral was finished in 1710.
  - |
    The London Fire Brigade answers more than 100,000 calls a year from about a hundred stations. One of them floats on the Thames at Lambeth.
  answers:
  - q: Where did the Great Fire start?
    a: |
      It began at <<a baker's premises||c:a blacksmith's forge>><<||u: close to London Bridge>>.
  - q: Did lots of people die?
    a: |
      The official toll was <<in single figures||c:in the thousands>>, <<even though thousands of homes were lost||u:though historians suspect the poor went uncounted>>.
  - q: What changed afterwards?
    a: |
      The following year, the law made <<masonry||c:timber>> compulsory for new homes<<||u: and had streets widened>>.
  - a: |
      St Paul's, lost in the seventeenth-century blaze, had its <<replacement||u:domed replacement>> completed <<over forty years||c:under ten years>> afterwards.
- sources:
  - |
    The tarbeck is a bowed instrument from the Hollin valleys, with three gut strings and a body hollowed from one block of birch. It is held upright on the knee. Clergy banned it in 1742 because of its link with dancing, and most were burned. By 1950 one player was left, the shepherd Anders Quill. His recordings set off a revival, and it has been taught at the state conservatory since 1988.
  - |
    Hollin valley wool is coarse and sheds water well, and goes mostly into carpets. The flocks are brought down from the high pastures in late September.
  answers:
  - q: Why did the tarbeck nearly vanish?
    a: |
      <<The church||c:The army>> outlawed it in the eighteenth century<<||u: and fined anyone caught playing>>, and the majority went up in flames.
  - q: How do you play it?
    a: |
      You <<stand it on your leg||c:tuck it under your chin>> and draw a <<bow||u:horsehair bow>> across the strings.
  - a: |
      The tradition was rescued by recordings of its last exponent, <<a man who herded sheep||u:a man who had learned from his grandmother>>, and entered the conservatory in the <<eighties||c:fifties>>.
  - a: |
      A tarbeck's soundbox is <<carved out of a single piece||c:glued together from many strips>> of wood<<||u: and stained with berry juice>>.
- sources:
  - |
    Plant tulip bulbs in November, pointed end up, at three times their own depth. They need full sun and rot in waterlogged ground. After flowering, snap off the seed heads but leave the leaves until they yellow, since they feed the bulb for next year. Squirrels dig up fresh bulbs; wire mesh laid over the bed stops them. All parts of the plant are poisonous to cats and dogs.
  - |
    During the Dutch tulip mania, contracts for rare bulbs changed hands for more than the price of a house. The market collapsed in February 1637.
  answers:
  - q: Can I cut back the green foliage once my tulips are over?
    a: |
      <<Not yet, because it's building up reserves for the next season.||c:Yes, because it drains the reserves for the next season.>> You can remove the seed heads<<||u: and add some potash>>, though.
  - q: I have a boggy, shaded corner. Would tulips do there?
    a: |
      <<No, they want plenty of light and would decay in the wet.||c:Yes, they like low light and thrive in the wet.>><<||u: Hostas would suit that spot better.>>
  - q: Something keeps unearthing my bulbs. What can I do?
    a: |
      Squirrels are a likely culprit, and <<metal netting||u:chilli powder>> on top of the soil <<will keep them out||c:won't keep them out>>.
  - a: |
      Tulips<<||u:, which belong to the lily family,>> go into the ground late in the year and are <<unsafe||c:harmless>> for pets to chew.
- sources:
  - |
    Benedek Arkwell was prime minister of Tessaly Sound from 1946 to 1949 and from 1957 to 1965. A docker's son who left school at twelve, he rose through the seamen's union. His first government fell over bread rationing. His second brought in free hospital care and lowered the voting age from 25 to 20. He resigned after a stroke and was followed by his finance minister, Corin Maddox. He died in 1979.
  - |
    Arkwell International Airport handled 3.4 million passengers last year. A second runway has been approved, and a tram link to the city is under construction.
  answers:
  - q: How long was Arkwell in power?
    a: |
      He led the country for about eleven years, in <<two separate spells||c:one unbroken spell>><<||u:, always at the head of a coalition>>.
  - q: Why did he finally step down?
    a: |
      <<Ill health||c:A row over food supplies>> ended his last term, and <<a cabinet colleague||u:a long-time rival in the cabinet>> took over.
  - q: What was his background?
    a: |
      He had <<little formal education||c:a university education>> and made his way up in organised labour<<||u: after years as a ship's stoker>>.
  - a: |
      On returning to office, Arkwell extended the franchise to <<younger people||c:fifteen-year-olds>> and <<did away with hospital fees||u:built thousands of council homes>>.
- sources:
  - |
    The Rosetta Stone was found by French soldiers in Egypt in 1799 and surrendered to the British in 1801. It has been in the British Museum since 1802. It carries a decree of 196 BC in three scripts: hieroglyphic, Demotic and Greek. Because scholars could read the Greek, it became the key to the other two. Jean-François Champollion announced his decipherment of hieroglyphs in 1822, ten years before his death.
  - |
    The Rosetta spacecraft was launched in 2004 and reached comet 67P in 2014. Its lander, Philae, bounced twice and came to rest in shadow.
  answers:
  - q: Why was the Rosetta Stone so useful?
    a: |
      It gives the same <<official text||u:official text, in honour of Ptolemy V,>> in three forms of writing, <<one||c:none>> of which experts already understood.
  - q: Did the British discover it?
    a: |
      <<No, troops from France did||c:Yes, troops from Britain did>><<||u:, while repairing a fort>>.
  - a: |
      More than <<two decades||c:five decades>> passed between the find and the cracking of hieroglyphs by Champollion<<||u:, who was fluent in Coptic>>.
  - a: |
      The <<inscription||u:inscription, cut into granodiorite,>> dates from the <<second||c:fifth>> century BC.
- sources:
  - |
    The Ombrey Dam, 112 m high, was built across the River Sael between 1959 and 1964. Its reservoir drowned the villages of Nether Ombrey and Tull, whose 1,300 residents were rehoused at New Tull. The turbines meet a third of the region's demand for electricity. No fish ladder was built, and salmon have not been seen above the dam since. In very dry summers the spire of Tull church shows above the water.
  - |
    The Sael Way is a 70 km footpath waymarked with a blue heron. Most people walk it in four days, staying at inns along the route.
  answers:
  - q: Can you still see anything of the old villages?
    a: |
      Yes, the top of <<a place of worship||u:a medieval place of worship>> emerges during <<droughts||c:floods>>.
  - q: Has the dam affected wildlife?
    a: |
      It has: salmon have <<vanished from||c:multiplied in>> the upper river<<||u:, and otters have declined too>>.
  - q: How important is it for power?
    a: |
      It's a big contributor<<||u: at peak hours especially>>, <<though most of the area's supply comes from elsewhere||c:providing most of the area's supply>>.
  - a: |
      Completed in the <<sixties||c:forties>>, the scheme displaced over a thousand people<<||u:, who received little compensation>>.
- sources:
  - |
    The first football World Cup was held in Uruguay in 1930, with 13 teams taking part by invitation. Only four came from Europe, since the crossing took about two weeks by ship. Every match was played in Montevideo. In the final Uruguay trailed Argentina 2-1 at half-time and won 4-2. Uruguay declined to enter the 1934 tournament in Italy, and won again in 1950.
  - |
    The Rugby World Cup was first held in 1987, in New Zealand and Australia. The winners receive the Webb Ellis Cup, named after a pupil of Rugby School.
  answers:
  - q: Who won the first football World Cup?
    a: |
      The <<hosts||c:visitors from Argentina>> did, coming from behind in the final<<||u: at the Estadio Centenario>>.
  - q: Why were there so few European sides?
    a: |
      Getting there meant <<a long sea voyage||c:a long flight>><<||u:, and clubs wouldn't release their players>>.
  - q: Did Uruguay defend the title?
    a: |
      <<No, they stayed away in 1934||c:No, they were knocked out in 1934>><<||u: in protest at the earlier European snub>>. A second triumph came twenty years after the first.
  - a: |
      The inaugural tournament<<||u:, the brainchild of Jules Rimet,>> was staged <<in a single city||c:across four cities>>.
- sources:
  - |
    Quennell's is a department store on Harbour Street, with five floors and a rooftop tea room. Its Christmas windows are unveiled on the first Saturday of November.
  - |
    Name: Mirabel Quennell
    Born: 1898, Ashby Tarn
    Died: 1934, at sea
    Occupation: Aviator
    Licence: 1926
    Known for: First solo flight across the Gulf of Orrin (1930, 19 hours)
    Spouse: Hugo Lisle (m. 1920, div. 1925)
    Children: None
  - |
    Quennell disappeared in March 1934 while flying mail to the Sable Islands. Neither she nor her aircraft was ever found, despite a search lasting three weeks.
  answers:
  - q: How did Mirabel Quennell die?
    a: |
      She vanished on a <<postal||c:passenger>> flight, <<and no wreckage has turned up||u:after radioing that she was low on fuel>>.
  - q: Was she married when she qualified as a pilot?
    a: |
      <<No, her marriage had ended the year before||c:Yes, her marriage lasted five more years>><<||u:, and flying lessons had been her escape>>.
  - a: |
      Nobody had flown the Gulf of Orrin <<alone||u:alone, or even tried to,>> before Quennell, who did it in <<less than a day||c:three days>>.
  - a: |
      The <<childless||u:red-haired>> pilot was lost in her <<mid-thirties||c:mid-fifties>>.
- sources:
  - |
    The Eiffel Tower was built for the 1889 World's Fair in Paris and is made of wrought iron. It was meant to be taken down after twenty years, but was kept because it proved valuable for radio transmission. It was the tallest structure in the world until New York's Chrysler Building was finished in 1930. It is repainted by hand about every seven years, to prevent rust.
  - |
    Eiffel is an object-oriented programming language designed by Bertrand Meyer in 1985. It introduced design by contract, in which routines state their preconditions and postconditions.
  answers:
  - q: Was the Eiffel Tower supposed to be permanent?
    a: |
      <<No, it was planned as a temporary structure||c:Yes, it was planned to stand for good>>. Its usefulness <<as an aerial||u:as an aerial and weather station>> saved it.
  - q: How long did it hold the height record?
    a: |
      It kept the title for about <<four||c:two>> decades, until <<an American building||u:an Art Deco skyscraper>> overtook it.
  - q: Why does it keep getting painted?
    a: |
      The coats, <<applied manually||c:applied by robots>>, <<stop the metal from corroding||u:weigh some sixty tonnes each>>.
  - a: |
      The <<iron||c:aluminium>> landmark went up for an international exhibition<<||u: marking the centenary of the Revolution>>.
- sources:
  - |
    Marsh fever is an old name for malaria, once common in the fens of eastern England. Draining the land and better housing had ended it by the early twentieth century.
  - |
    Pellam's syndrome is an inherited disorder named after Dr Ines Pellam, who described it in 1962. It affects about one in 80,000 people, boys and girls equally. A child is affected only if both parents carry the gene. Signs begin between the ages of two and four, with night blindness and brittle nails. There is no cure, but a diet low in copper halts its progress, and life expectancy is normal.
  answers:
  - q: Can I catch Pellam's syndrome from someone?
    a: |
      <<No, it's genetic||c:Yes, it's contagious>>, <<and has to come from mother and father alike||u:and a blood test can identify carriers>>.
  - q: Can anything be done about it?
    a: |
      It can't be got rid of, but <<changing what you eat||u:a weekly injection>> <<keeps it from worsening||c:makes no difference>>.
  - q: What would parents notice first?
    a: |
      Their <<young child||c:teenager>> would have trouble seeing in the dark, along with <<nails that break easily||u:frequent headaches>>.
  - a: |
      This rare condition, <<described in the sixties||u:commonest in island communities>>, <<doesn't shorten||c:sharply shortens>> life.
- sources:
  - |
    Roald Amundsen's party of five reached the South Pole on 14 December 1911, using skis and dog sledges, and all returned safely. The Norwegian had told his backers that he was heading for the Arctic.
  - |
    Robert Falcon Scott's British party of five arrived on 17 January 1912, hauling their own sledges, and found Amundsen's tent. All died on the way back, the last three about 11 miles from a supply depot.
  - |
    The south magnetic pole wanders by several kilometres a year, and now lies in the ocean off the coast of Adélie Land.
  answers:
  - q: By how much did Amundsen beat Scott?
    a: |
      He got there about <<five weeks||c:a year>> ahead, <<with animals pulling his loads||u:from a base at the Bay of Whales>>.
  - q: Did any of Scott's polar party get home?
    a: |
      <<None survived the return march||c:Two survived the return march>>, although some <<came close to a cache of provisions||u:left diaries and farewell letters>>.
  - a: |
      Amundsen <<misled||c:was open with>> his sponsors about his destination, <<and lost none of his polar party||u:and told his crew only at Madeira>>.
  - a: |
      The two polar teams were <<the same size||c:very different in size>>, but the Britons <<dragged their gear themselves||u:had lost their ponies on the way>>.
- sources:
  - |
    Stave is also the name for the five lines on which music is written, and for each of the curved planks that make up a barrel.
  - |
    Stavel is a team game from the Orsk marshes, played by two sides of seven standing in flat boats. Players use poles to knock a cork ball through a floating hoop. Touching the ball by hand gives away a penalty, and anyone who falls in must sit out five minutes. A match has three periods of twenty minutes. Rules were first written down in 1891. Women have had their own league since 1974, and the season runs from May to August.
  answers:
  - q: How long does a stavel match last?
    a: |
      Playing time comes to <<an hour||c:an hour and a half>>, <<split into thirds||u:with extra time if it's level>>.
  - q: What happens if I go overboard?
    a: |
      You're <<briefly suspended||c:out for the rest of the match>><<||u:, and your boat is towed to the bank>>.
  - q: Can I pick the ball up?
    a: |
      <<No, handling it is a foul||c:Yes, handling it is allowed>>, <<so use your pole||u:and repeat offenders are sent off>>.
  - a: |
      Codified in the late <<nineteenth||c:seventeenth>> century, stavel is <<a water sport with fourteen players in all||u:a water sport that began among eel catchers>>.
- sources:
  - |
    **How to store potatoes.** Keep them somewhere cool, dark and airy, in a paper sack and not in plastic, which holds damp and makes them rot. Light turns the skin green, a sign of the toxin solanine; cut away small green patches and throw out any potato that is green all through. Don't wash them until you are ready to cook. Raw potatoes go grainy if frozen, but mash freezes well.
  - |
    The sweet potato belongs to the morning glory family and is only distantly related to the potato. China grows more than half of the world's crop.
  answers:
  - q: One of my potatoes has a little green spot. Must I bin it?
    a: |
      <<No, trimming that bit off is enough||c:Yes, even a speck means it has to go>>. The colour <<signals a poison||u:is chlorophyll and signals a poison>>.
  - q: Is a polythene bag all right for them?
    a: |
      <<No, trapped moisture will spoil them||c:Yes, trapped moisture keeps them fresh>>, <<so go for paper||u:as will storing them next to onions>>.
  - a: |
      Potatoes keep best <<unrinsed||c:well scrubbed>> and <<away from the light||u:with an apple to slow sprouting>>.
  - a: |
      The freezer suits <<mashed potato but not uncooked ones||c:uncooked potatoes but not mashed ones>>, <<whose texture suffers||u:which also turn black>>.
