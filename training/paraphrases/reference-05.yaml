- sources:
  - |
    Sunniva Achterberg (1846-1929) kept the light on Gannet Stack for 38 years. She took over unofficially in 1871 when her father was paralysed, and was given the post and its wage only in 1879. She is credited with rescuing 23 people, the last when she was 61. She could not swim. The light was automated in 1909, and she moved to her niece's farm inland, saying that she had seen enough of the sea.
  - |
    Gannets dive from thirty metres and hit the water at nearly 100 km/h. Air sacs in the face and chest cushion the impact.
  answers:
  - q: How did Achterberg become a lighthouse keeper?
    a: |
      She stepped in for <<a disabled parent||c:her late husband>>, <<and waited eight years for the formal appointment||u:having helped trim the lamps since childhood>>.
  - q: Why did she leave the rock?
    a: |
      She left when <<the beacon no longer needed a keeper||u:the beacon was converted to acetylene>>, and went to live with a relative <<away from the coast||c:on the seafront>>.
  - a: |
      Although <<a non-swimmer||u:barely five feet tall>>, Achterberg saved <<nearly two dozen||c:over a hundred>> lives.
  - a: |
      She was still pulling off rescues in her <<sixties||c:seventies>>, <<and lived past eighty||u:and received a medal for one>>.
- sources:
  - |
    Titanic is a 1997 film that won eleven Academy Awards. Much of it was shot in a huge water tank on the coast of Mexico.
  - |
    RMS Titanic left Southampton for New York on 10 April 1912, on her first voyage. She struck an iceberg at 11.40 pm on the 14th and sank at 2.20 am. Her lifeboats had room for 1,178 of the roughly 2,220 people aboard, which was more than the law required, and many left part empty. About 1,500 died. The Carpathia picked up the survivors. The wreck was located in 1985, in two pieces, 3,800 m down.
  answers:
  - q: Was the Titanic breaking the rules on lifeboats?
    a: |
      <<No, she exceeded the legal minimum||c:Yes, she fell short of the legal minimum>>, <<though it left seats for only about half||u:which was based on tonnage>>.
  - q: How long did she take to go down?
    a: |
      She stayed afloat for <<under three hours||c:over six hours>> after the collision<<||u:, with the band playing on deck>>.
  - q: When was the wreck found?
    a: |
      It lay undiscovered for over <<seventy||c:ninety>> years, <<broken in two on the seabed||u:until Robert Ballard's team spotted a boiler>>.
  - a: |
      About <<two thirds||c:one fifth>> of those on the <<maiden||u:White Star liner's maiden>> crossing lost their lives.
- sources:
  - |
    The candlebark fig grows only on the slopes of Mount Issaro, above 1,500 m. It flowers once, at about forty years old, and then dies. Its seeds will not sprout until they have been scorched, so seedlings appear only after a forest fire. The sap raises blisters on skin, but the fruit is edible when boiled. Since the park began putting out fires in 1960, almost no young trees have appeared. Controlled burning started in 2018.
  - |
    To make fig rolls, simmer dried figs with sugar and lemon, spread the paste on a strip of pastry, fold it over and bake for twenty minutes.
  answers:
  - q: Why are there so few young candlebark figs?
    a: |
      Decades of <<firefighting||c:unchecked wildfire>> deprived the seeds of <<the heat they need||u:both heat and open ground>>.
  - q: Can you eat the fruit?
    a: |
      Yes, <<once it's cooked||c:but only raw>>. Watch out for the sap, <<which harms the skin||u:which hunters once put on arrows>>.
  - q: Is anything being done to help it?
    a: |
      Fires have been <<lit on purpose||c:totally prohibited>> since 2018<<||u:, and thousands of seedlings have come up>>.
  - a: |
      This <<mountain||u:evergreen>> tree blooms <<a single time, at the end of its life||c:every year for four decades>>.
- sources:
  - |
    Dmitri Mendeleev, born in Siberia in 1834, published his periodic table in 1869. He ordered the 63 known elements by atomic weight and left gaps for ones not yet found, predicting their properties. Gallium (1875), scandium (1879) and germanium (1886) matched closely. He did not foresee the noble gases. He was nominated for the Nobel Prize but never won, and died of influenza in 1907. Element 101 was named after him in 1955.
  - |
    A periodic inspection of house wiring is advised every ten years, or every five in rented homes. The electrician issues a written report.
  answers:
  - q: Did Mendeleev live to see his predictions confirmed?
    a: |
      <<Yes, three of the missing elements turned up in his lifetime||c:No, the missing elements all turned up after his death>><<||u:, the first of them in France>>.
  - q: Did he get a Nobel?
    a: |
      <<He was put forward without success||c:He was never even put forward>><<||u:, reportedly because Arrhenius opposed him>>.
  - a: |
      In his <<mid-thirties||c:late fifties>>, Mendeleev arranged the elements by mass, <<leaving blanks for future discoveries||u:while writing a textbook>>.
  - a: |
      An element took his name almost <<half a century||c:a century and a half>> after <<flu killed him||u:flu killed him in St Petersburg>>.
- sources:
  - |
    Wickerby Zoo is home to red pandas, otters and a herd of zebra. Feeding talks are held at eleven and three each day.
  - |
    Mr Pocket is a children's television series about a mole who mends clocks. It was made by Dilys and Emrys Vane, a married couple, in their garage, with knitted puppets moved one frame at a time. Only 13 episodes were made, in 1972, but they were repeated every year until 1990.
  - |
    Dilys Vane did all the voices. The puppets were stolen from an exhibition in 1985 and returned by post, without a note, in 2005.
  answers:
  - q: Did Mr Pocket run for many seasons?
    a: |
      No, a <<baker's dozen||c:couple of hundred>> episodes were simply <<shown again and again||u:sold to forty countries>>.
  - q: How was it animated?
    a: |
      A <<husband and wife||c:brother and sister>> used stop-motion, <<working at home||u:working with a borrowed camera>>.
  - q: Are the puppets still missing?
    a: |
      No, they were <<mailed back||u:mailed back by a remorseful student>> after <<two decades||c:two years>>.
  - a: |
      Every character in the <<seventies||u:award-winning>> show was spoken by <<the same woman||c:a different actor>>.
- sources:
  - |
    A sprained ankle usually heals in two to eight weeks. For the first two days, rest it, raise it above the level of the hip and apply ice wrapped in a towel for up to 20 minutes every few hours. Avoid hot baths, alcohol and massage in that time, as they increase swelling. Take off any bandage at night. Then start moving it gently so that it does not stiffen. Get an X-ray if you cannot walk four steps.
  - |
    Ankle boots go well with cropped trousers. Suede pairs should be sprayed before their first outing and brushed when dry.
  answers:
  - q: I twisted my ankle this morning. Would a hot soak help?
    a: |
      <<No, warmth would puff it up more at this stage||c:Yes, warmth brings the puffiness down at this stage>>. Use <<something cold, with a cloth around it||u:an anti-inflammatory gel>> instead.
  - q: Should I sleep with the strapping on?
    a: |
      <<No, remove it at bedtime||c:Yes, keep it on round the clock>><<||u:, or it could cut off your circulation>>.
  - q: I can't put any weight on it at all. What now?
    a: |
      <<You should have it imaged||c:There's no call for imaging>>, <<since you can't manage a few paces||u:and avoid eating in case you need surgery>>.
  - a: |
      After <<48 hours||c:a month>> of rest, <<light movement||u:balancing on one leg>> helps keep the joint supple.
- sources:
  - |
    The Treaty of Anselmouth (1719) ended the Nine Summers' War between Varrow and the Cantons of Ilm. Varrow gave up the port of Sele but kept the copper mines, and all prisoners were released without payment. To seal it, Varrow's Princess Ottilie, aged 19, married the son of the Ilmish chancellor. Talks were held on a barge in mid-river because neither side would enter the other's land. The two have not fought since.
  - |
    Anselmouth has a sandy beach, a pier and a crazy golf course. Deckchairs can be hired from Easter to September.
  answers:
  - q: What did Varrow lose under the treaty?
    a: |
      It ceded <<a harbour town||c:its copper deposits>><<||u:, its only outlet to the sea>>.
  - q: Why negotiate on a boat?
    a: |
      <<Both parties||c:Only Varrow>> refused to set foot on enemy soil<<||u:, for fear of assassination>>.
  - a: |
      The early <<eighteenth||c:seventeenth>>-century peace, <<cemented by a wedding||u:brokered by a bishop>>, has held ever since.
  - a: |
      Captives <<on both sides||u:on both sides, some four thousand in all,>> went home <<with no ransom||c:once ransoms were paid>>.
- sources:
  - |
    Double glazing tips: condensation between the panes means that the seal has failed, and the whole unit must be replaced.
  - |
    Mount Everest, 8,849 m, stands on the border of Nepal and Tibet. Edmund Hillary, a New Zealand beekeeper, and Tenzing Norgay reached the top on 29 May 1953 and stayed fifteen minutes. It was Tenzing's seventh expedition to the mountain. Junko Tabei of Japan was the first woman up, in 1975. Reinhold Messner and Peter Habeler first climbed it without bottled oxygen in 1978. The summit rock is limestone containing marine fossils.
  answers:
  - q: Was 1953 Tenzing's first go at Everest?
    a: |
      No, he'd been on <<six||c:two>> earlier trips<<||u:, including one with the Swiss>>.
  - q: Which came first, a woman on the summit or an ascent without oxygen?
    a: |
      <<The woman's climb||c:The climb without oxygen>> did, <<by three years||u:just days after an avalanche>>.
  - q: Is it true there are sea creatures at the top?
    a: |
      Yes, the highest rocks hold <<remains of ocean life||c:remains of land plants only||u:remains of ocean life, lifted there as India pushed into Asia>>.
  - a: |
      The first pair on the summit, <<one of whom kept bees||u:members of a British expedition>>, lingered for <<a quarter of an hour||c:half a day>>.
- sources:
  - |
    Ignatius Mbeki-Thorne opened his first restaurant, Salt Yard Nine, in 1994; it failed within a year. His second, Ember, opened in 1999 and has held three stars since 2006. He lost his sense of smell after a car crash in 2010 and has relied since on his deputy, Paloma Ferris, to taste every dish. Ember stopped serving meat and fish in 2016. It has eight tables, and bookings open six months ahead. He has written no cookbooks.
  - |
    Embers can stay hot enough to start a fire for a full day. Douse a campfire with water, stir the ashes and douse it again.
  answers:
  - q: Was Mbeki-Thorne successful from the start?
    a: |
      No, his debut venture <<folded in a matter of months||c:folded after a decade>><<||u:, leaving him deep in debt>>.
  - q: Can I get a steak at Ember?
    a: |
      <<No, it went vegetarian||c:Yes, it turned to beef>> in 2016<<||u:, for environmental reasons>>.
  - q: Why does someone else check his food?
    a: |
      <<A road accident||c:A viral illness>> left him unable to detect aromas, so he depends on <<his second-in-command||u:a former pastry chef>>.
  - a: |
      His <<small||u:riverside>> restaurant had earned its three stars <<before||c:only after>> his injury.
- sources:
  - |
    Magna Carta was sealed by King John at Runnymede in June 1215, under pressure from rebel barons. At John's request the pope annulled it in August, and civil war followed. John died in October 1216, and the charter was reissued in the name of his nine-year-old son, Henry III. It was written in Latin on sheepskin. Four copies from 1215 survive. Of its 63 clauses, three remain law in England, including the right to lawful judgment.
  - |
    The Runnymede meadows are grazed by cattle and flood in most winters. There is a tea room, and a car park that closes at dusk.
  answers:
  - q: Did King John stick to Magna Carta?
    a: |
      No, he had <<the head of the Church||u:Innocent III>> cancel it <<that same summer||c:ten years later>>.
  - q: Is it still in force?
    a: |
      <<Only a handful||c:The majority>> of its provisions are<<||u:, one of them protecting the City of London>>.
  - a: |
      The <<thirteenth||c:twelfth>>-century charter was revived under <<a child king||u:the regent William Marshal>>.
  - a: |
      The text, <<set down on animal hide||u:drafted by the Archbishop of Canterbury>>, was written in <<a language other than English||c:plain English>>.
- sources:
  - |
    A twin town is one paired with another abroad to encourage school exchanges and trade. The idea spread widely after 1945.
  - |
    Oster Lemming and Wester Lemming face each other across the River Aune, which has been a national border since 1920. Before that they were one town. Oster has 14,000 people and the railway station; Wester has 5,000 and the cathedral. The bridge between them was blown up in 1944 and not rebuilt until 1994. They now share a fire brigade and a hospital, but keep different time zones, Oster being an hour ahead.
  answers:
  - q: Which Lemming do I need for the train?
    a: |
      Go to Oster, the <<larger||c:smaller>> of the two<<||u:, where expresses stop hourly>>.
  - q: It's noon in Wester. What time is it over the river?
    a: |
      It's <<one in the afternoon||c:eleven in the morning>> there<<||u:, except for a few weeks in spring>>.
  - q: Were they always separate?
    a: |
      No, a frontier split them in the early <<twentieth||c:nineteenth>> century, <<though today they pool some services||u:following a disputed plebiscite>>.
  - a: |
      The crossing was missing for <<half a century||c:five years>> after <<an explosion destroyed it||u:retreating troops destroyed it>>.
- sources:
  - |
    Monarch butterflies from eastern North America fly up to 4,800 km each autumn to fir forests in central Mexico. No individual makes the round trip: the journey north takes three or four generations. Summer adults live two to six weeks, but the autumn generation lives up to eight months. The caterpillars eat only milkweed, whose poisons stay in their bodies and make birds sick. Numbers have fallen sharply since the 1990s as milkweed has been cleared from farmland.
  - |
    A constitutional monarch is a head of state whose powers are limited by law, and who acts on the advice of elected ministers.
  answers:
  - q: Does the same monarch butterfly fly south and all the way back?
    a: |
      <<No, its descendants finish the return||c:Yes, each one completes the loop>><<||u:, steering by the sun>>.
  - q: Why are they bad for birds to eat?
    a: |
      They carry toxins picked up from <<the plant they ate as larvae||c:the fir trees they roost in>><<||u:, and advertise it with orange wings>>.
  - q: Why are there fewer of them now?
    a: |
      Their young's <<sole||c:least important>> food has been <<removed from agricultural land||u:killed off by glyphosate>>.
  - a: |
      The brood that <<heads south||u:heads south and delays breeding>> survives much <<longer||c:less long>> than its summer forebears.
- sources:
  - |
    Corisande Whitlock danced with the Meridian Ballet from 1958 to 1981, becoming a principal in 1963. She had been turned down by its school at eleven for being too tall. Her partner for sixteen years was Yuri Adamou, whom she disliked offstage. The title role in The Heron was made for her in 1967. She gave her last performance at 43, then ran the school that had rejected her until 2003, and abolished its height limit.
  - |
    The grey heron stands motionless in shallow water, waiting for fish. Herons nest in treetop colonies, some of which have been in use for centuries.
  answers:
  - q: Did Whitlock get into the Meridian's school as a girl?
    a: |
      No, she was refused because of her <<stature||c:age>>. She later <<headed it and scrapped that rule||u:trained privately with an émigré teacher>>.
  - q: Were she and Adamou close friends?
    a: |
      <<No, she didn't care for him||c:Yes, she adored him>>, <<despite their long stage partnership||u:as he had once dropped her in rehearsal>>.
  - a: |
      Whitlock reached principal rank <<five||c:fifteen>> years after joining, <<and performed into her forties||u:after standing in for an injured star>>.
  - a: |
      The lead in a <<1960s||c:1980s>> ballet <<named after a bird||u:set to a harp score>> was created with her in mind.
- sources:
  - |
    Venetian blinds are easiest to clean with an old sock worn over the hand. Close the slats, wipe from the top down, then reverse them.
  - |
    Venice is built on 118 islands in a lagoon, on millions of wooden piles that do not rot because the mud keeps out oxygen. It was an independent republic for 1,100 years, until Napoleon took it in 1797. Cars go no further than the end of the causeway. The historic centre had 175,000 residents in 1951 and has fewer than 50,000 now. Since 2020, movable barriers have been raised against the highest tides.
  answers:
  - q: Why haven't Venice's timber foundations decayed?
    a: |
      They're <<sealed off from the air||c:constantly exposed to the air>> by the sludge around them<<||u:, and minerals have hardened them>>.
  - q: Can I drive around the old city?
    a: |
      <<No, the road stops at its edge||c:Yes, roads run right through it>><<||u:, so most people take the vaporetto>>.
  - q: Is the population of the centre growing?
    a: |
      No, it has dropped by <<more than two thirds||c:about a tenth>> <<since the fifties||u:as flats have become holiday lets>>.
  - a: |
      Over a millennium of <<self-rule||u:rule by elected doges>> ended in the late <<eighteenth||c:seventeenth>> century.
- sources:
  - |
    The Great Hail of Tressick fell on 2 August 1843 and lasted twelve minutes. Stones the size of hens' eggs broke every south-facing window in the town and flattened the wheat a week before harvest. No person was killed, but 900 sheep were. Bread trebled in price that winter, and about 400 people left for Canada. The farmers who stayed set up a mutual fund in 1844, which grew into today's Tressick Assurance.
  - |
    Tressick's town band rehearses on Mondays in the Methodist hall. Learners are welcome, and instruments can be borrowed free of charge.
  answers:
  - q: Did anyone die in the Tressick hailstorm?
    a: |
      <<The only deaths reported were of livestock||c:Hundreds of townspeople did||u:No people did, since most were in church>>.
  - q: What were the after-effects?
    a: |
      With the crop ruined, a loaf cost <<three times as much||c:a third more>>, and <<hundreds emigrated||u:soup kitchens were opened>>.
  - a: |
      A present-day <<insurer||u:insurer, the county's biggest employer,>> traces its roots to a <<brief||c:day-long>> storm in the 1840s.
  - a: |
      The <<egg-sized||u:jagged>> ice came down just <<before||c:after>> the grain was brought in.
- sources:
  - |
    Michelangelo (1475-1564) thought of himself as a sculptor. He carved the Pietà in his early twenties; it is the only work he signed. David (1501-04) was cut from a block of marble that two other sculptors had abandoned. He accepted Pope Julius II's order to paint the Sistine Chapel ceiling unwillingly, and did it standing on scaffolding, not lying down, from 1508 to 1512. At 71 he was made architect of St Peter's, whose dome was finished in 1590.
  - |
    To paint a ceiling, use a roller on an extension pole and work away from the window in strips, keeping a wet edge.
  answers:
  - q: Did Michelangelo paint the Sistine ceiling on his back?
    a: |
      <<No, he worked upright||c:Yes, he worked lying flat>> <<over some four years||u:and wrote a poem about the strain>>.
  - q: Did he see the dome of St Peter's completed?
    a: |
      <<No, he had been dead for over twenty years||c:Yes, he lived another twenty years>><<||u: when Giacomo della Porta finished it>>.
  - q: Was David made from fresh stone?
    a: |
      No, he used a piece that <<others had given up on||c:he had himself abandoned twice||u:others had given up on because of its flaws>>.
  - a: |
      Michelangelo, <<who lived to nearly ninety||u:a rival of Leonardo>>, put his name on <<just one||c:nearly every>> piece.
- sources:
  - |
    Postage stamps should be soaked off paper in cool water and dried flat between blotters. Never use sticky tape to mount them.
  - |
    The Inverted Pelican is a two-cent stamp issued by the colony of St Odile in 1907. One sheet of fifty was printed with the bird upside down. A clerk noticed after selling seven, and the rest were burned. Five are known today, only one of them unused. That copy sold for $2.1 million in 2014 to an unnamed bidder, who has lent it to the national postal museum. The ordinary version is worth about a dollar.
  answers:
  - q: Why is the Inverted Pelican so rare?
    a: |
      Just <<seven||c:fifty>> of the misprints were sold before <<the remainder were destroyed||u:the governor ordered a recall>>.
  - q: Who owns the mint copy?
    a: |
      It belongs to <<an anonymous buyer||c:the postal museum>>, <<who paid over two million dollars||u:who bid by telephone>>.
  - a: |
      <<Four||c:All five>> of the known examples of the <<early twentieth-century||u:blue and carmine>> error have been used.
  - a: |
      With the picture the right way up, the stamp <<has little value||c:fetches a fortune>><<||u:, as millions were printed>>.
- sources:
  - |
    Pluto was discovered in 1930 by Clyde Tombaugh, a 24-year-old farmer's son working at Lowell Observatory. Its name was suggested by Venetia Burney, an English girl of eleven. It is smaller than our Moon and takes 248 years to orbit the Sun. In 2006 it was reclassified as a dwarf planet. Tombaugh died in 1997, and some of his ashes are aboard New Horizons, which flew past in 2015 and is the only craft to have visited.
  - |
    Plutonium is a radioactive metal used in reactors and weapons. A lump of it is warm to the touch because of its own decay.
  answers:
  - q: Has Pluto gone round the Sun since it was found?
    a: |
      <<No, it's well short of one lap||c:Yes, it has done more than one lap>><<||u:, on a path that crosses inside Neptune's>>.
  - q: How did Tombaugh take the demotion?
    a: |
      <<He didn't live to see it||c:He protested when it was announced>>, <<having died nine years earlier||u:though his widow was upset>>.
  - q: Who came up with the name?
    a: |
      <<A child in England||c:The discoverer himself>> proposed it<<||u: over breakfast with her grandfather>>.
  - a: |
      The <<lone||c:second>> probe to reach Pluto carries <<part of its discoverer's remains||u:a Florida state coin>>.
- sources:
  - |
    Bram Olufemi-Stroud set out from Port Kestrel in May 1987 to walk the whole coast of Tarvony, expecting to take a year. He finished in September 1991, having covered 11,200 km and worn out nineteen pairs of boots. He slept in a tent and accepted no lifts. In the second winter he met the vet Annika Roos, who treated his dog; they married in 1992. His account, Keep the Sea on Your Left, was rejected by twelve publishers before selling a million copies.
  - |
    Walking boots should be tried on in the afternoon, when feet are largest, and with the socks that you mean to wear.
  answers:
  - q: Did the walk go to schedule?
    a: |
      No, it took <<over four times as long as||c:half as long as>> he'd planned<<||u:, because of a broken ankle>>.
  - q: How did he meet his wife?
    a: |
      She <<cared for his pet||c:drove him part of the way>> during the trek<<||u:, after it cut a paw>>.
  - a: |
      His memoir became <<a bestseller||u:a bestseller and a film>> after <<a dozen refusals||c:the first publisher snapped it up>>.
  - a: |
      He did the entire journey <<on foot||c:by hitch-hiking>>, <<camping as he went||u:raising money for lifeboats>>.
- sources:
  - |
    Red wine should be served a little below room temperature. Young, tannic bottles often improve after an hour in a decanter.
  - |
    **Getting blood out of fabric.** Act before it dries. Rinse from the back of the cloth under a cold tap; hot water cooks the protein and fixes the mark for good. Rub in soap, leave for half an hour and wash as usual. On white cotton, hydrogen peroxide lifts what is left, but it bleaches colours. Don't use enzyme detergent on wool or silk, as it eats the fibres. Check that the stain has gone before tumble drying.
  answers:
  - q: Should I use hot water on a bloodstain?
    a: |
      <<No, heat would make it permanent||c:Yes, heat loosens it>>. Flush it cold <<from the reverse side||u:and sprinkle on some salt>>.
  - q: Can I put peroxide on my navy shirt?
    a: |
      <<Better not, as it would strip the dye||c:Yes, it leaves dye untouched>><<||u: and weaken the stitching>>.
  - q: Is an enzyme cleaner all right for a silk scarf?
    a: |
      <<No, it would damage the material||c:Yes, it's gentle on the material>>, <<and the same goes for wool||u:so take it to a dry cleaner>>.
  - a: |
      Blood is best tackled <<while still wet||c:once it has dried>>, with soap left on for <<thirty minutes||u:thirty minutes under a damp towel>>.
- sources:
  - |
    The Ashgrove Codex is a book of herbal remedies copied about 1020 by a nun who signs herself Leofrun. It has 212 pages, of which the last thirty are blank. It was taken to Sweden as war booty in 1648 and given back in 1998. In 2016 microbiologists made up its salve for sore eyes and found that it killed bacteria in a dish; it has not been tried on patients. The book is too fragile to display, but every page can be seen online.
  - |
    Ash trees across Europe are being killed by a fungus that blackens the leaves and girdles the stems. A few per cent seem to tolerate it.
  answers:
  - q: Do any of the codex's cures work?
    a: |
      An <<eye||c:ear>> ointment showed promise in the lab, <<but is untested in people||u:thanks to the garlic in it>>.
  - q: Can I go and look at it?
    a: |
      <<Only digitally||c:Yes, it's on permanent show>>, <<as the original is too delicate||u:on a site that includes a translation>>.
  - q: Who wrote it out?
    a: |
      The scribe was a religious <<woman||c:man>> <<of the eleventh century||u:who ran her convent's infirmary>>.
  - a: |
      <<Looted||u:Looted from a bishop's library>> in the seventeenth century, the manuscript spent <<350||c:150>> years in Scandinavia.
- sources:
  - |
    Iceland moss is a lichen of northern heaths, once ground into flour in hard times and still used in throat pastilles.
  - |
    Iceland lies on the Mid-Atlantic Ridge, where two plates move apart by about 2 cm a year. Norse settlers arrived in the 870s, and their assembly, the Althing, first met in 930. The country became a republic in 1944, ending its ties to the Danish crown. Nine in ten homes are heated by hot water from underground. About two thirds of the people live in or around Reykjavík. There are no railways for passengers and no standing army.
  answers:
  - q: How do Icelanders keep their houses warm?
    a: |
      The vast majority use <<geothermal energy||c:oil boilers||u:geothermal energy, which also keeps pavements clear of snow>>.
  - q: Can I tour the country by train?
    a: |
      <<No, there's no such service||c:Yes, there's a passenger network>><<||u:, so most visitors drive the Ring Road>>.
  - a: |
      Iceland's assembly dates from the <<tenth||c:ninth>> century, <<a few decades after the Norse came||u:when it met outdoors at Thingvellir>>.
  - a: |
      The island, <<where most people live near Reykjavík||u:then occupied by Allied troops>>, broke with <<Denmark's||c:Norway's>> monarchy in the 1940s.
