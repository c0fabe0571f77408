- sources:
  - |
    Evander Thiriet (1893-1917) wrote all of his 64 poems in the last two years of his life, while serving as a stretcher-bearer. He had refused to carry a weapon. He was killed by a shell five days before his twenty-fourth birthday. None of the poems had been printed. His fiancée, Clemence Aubry, kept the notebooks and published them as Mud Psalms in 1931; the book has been a set text in schools since 1960.
  - |
    Thiriet & Sons have made folding stretchers and camp beds since 1952. Their aluminium model weighs 6 kg and carries a load of 160 kg.
  answers:
  - q: Did Thiriet fight in the war?
    a: |
      <<He served unarmed||c:He served as a rifleman>>, <<carrying the wounded||u:on account of his religious faith>>.
  - q: Was he a well-known published poet in his day?
    a: |
      No, his verse appeared only <<fourteen||c:four>> years after his death, thanks to <<the woman he was to marry||u:a loan raised by the woman he was to marry>>.
  - q: How old was he when he died?
    a: |
      He was <<twenty-three||c:twenty-four>> when <<artillery fire||u:artillery fire from his own side>> killed him.
  - a: |
      Mud Psalms, <<drawn from his notebooks||u:illustrated with woodcuts>>, has been <<studied by pupils||c:barred from classrooms>> since the sixties.
- sources:
  - |
    Gutenberg is a block editor for websites, in which each paragraph, image or button is a separate piece that can be dragged into place.
  - |
    Johannes Gutenberg, a goldsmith from Mainz, developed printing with movable metal type around 1450. He used an oil-based ink, since water-based ones ran off the metal, and a press adapted from winemaking. About 180 copies of his Bible were finished by 1455, of which 49 survive in whole or part. That year his backer Johann Fust sued him and took the workshop. Metal type had been used in Korea by 1377.
  answers:
  - q: Was Gutenberg the first to print with metal type?
    a: |
      <<No, it was done in Asia decades earlier||c:Yes, Asia followed decades later>><<||u:, for a Buddhist text>>.
  - q: Did things go well for him after the Bible?
    a: |
      No, he lost his premises to <<his financier||c:his own son>> in a legal dispute<<||u: over unpaid interest>>.
  - a: |
      A <<metalworker||c:carpenter>> by trade, Gutenberg borrowed his machine from <<the wine industry||u:the wine industry and his ink from Flemish painters>>.
  - a: |
      A little over <<a quarter||c:three quarters>> of his Bibles still exist, <<counting incomplete ones||u:some of them on vellum>>.
- sources:
  - |
    Pardoe's Gap is the only road pass through the Ninefold Range, at 2,340 m. It is closed by snow from November to April. Until a tunnel opened beneath it in 1987, the town of Esk Hollow could be reached in winter only by air. The tunnel is 11 km long and charges a toll; the pass is free. Lorries carrying fuel are barred from the tunnel. The gap is named after Lavinia Pardoe, who mapped the range in 1874.
  - |
    The Ninefold Range Cookbook collects 120 recipes from mountain huts, among them barley dumplings, nettle soup and a plum cake that keeps for a month.
  answers:
  - q: Can I drive to Esk Hollow in February without paying?
    a: |
      <<No, the free route is snowed in then||c:Yes, the free route is open then>>, <<so you'd need the tolled tunnel||u:and the toll goes up in winter>>.
  - q: How did people get there in winter before the tunnel?
    a: |
      They had to <<fly||c:go by sledge||u:fly in on ski-equipped mail planes>>.
  - q: Who was Pardoe?
    a: |
      She was the <<nineteenth||c:twentieth>>-century <<mapmaker||u:botanist and mapmaker>> after whom the pass is called.
  - a: |
      Petrol tankers <<may not||c:may freely>> use the underground route, <<which dates from the eighties||u:following a fire there>>.
- sources:
  - |
    Charles Darwin sailed on HMS Beagle from 1831 to 1836, leaving at the age of 22. He had dropped out of medical school at Edinburgh because he could not bear to watch surgery. He formed his theory of natural selection in 1838 but held it back until Alfred Russel Wallace sent him the same idea in 1858. On the Origin of Species came out the next year. He married his cousin Emma Wedgwood, and they had ten children.
  - |
    Darwin is the capital of Australia's Northern Territory. It was largely rebuilt after Cyclone Tracy struck on Christmas Eve 1974.
  answers:
  - q: Why didn't Darwin become a doctor?
    a: |
      He was <<too squeamish about||c:too fond of watching>> operations<<||u:, which were then done without anaesthetic>>.
  - q: Did he publish his theory straight away?
    a: |
      No, he sat on it for <<two decades||c:two years>>, until <<someone else hit on it independently||u:a letter arrived from the Malay Archipelago>>.
  - q: Who was his wife?
    a: |
      Emma was <<a relative of his||c:no relation of his>>, <<and together they had a large family||u:and a devout Christian>>.
  - a: |
      Darwin spent about <<five||c:nine>> years of his twenties on <<a sea voyage||u:a sea voyage that took in the Galápagos>>.
- sources:
  - |
    Ferrow is a village of 300 people with a Norman church. Its post office closed in 2009, and a mobile library calls every other Tuesday.
  - |
    Anselma Ferrow (1904-1996) was a plant breeder. In 1947, after 3,000 crosses, she produced Ferrow's Dwarf, a barley whose short stem keeps it standing in gales. Yields on the northern islands doubled within ten years. She refused to patent it. It makes good animal feed but poor malt, so brewers never took to it. It was displaced by newer kinds in the 1980s and is now kept only in seed banks.
  answers:
  - q: What was good about Ferrow's Dwarf?
    a: |
      Being <<low-growing||c:tall>>, it stood up to <<strong wind||u:strong wind and salt spray>>.
  - q: Was it used for beer?
    a: |
      <<It didn't catch on for that||c:It was a favourite for that>>, <<though it suited livestock||u:because its protein was too high>>.
  - q: Do farmers still grow it?
    a: |
      <<No, it survives just in storage||c:Yes, it's still the main island crop>>, <<having been superseded||u:having fallen prey to mildew>>.
  - a: |
      Ferrow developed the <<cereal||c:root vegetable>> in her forties and <<chose not to claim legal rights over it||u:gave the first seed to her neighbours>>.
- sources:
  - |
    Tides are caused mainly by the Moon's gravity; the Sun's effect is a little under half as strong. Most coasts have two high tides a day, each about 50 minutes later than the day before. When Sun and Moon line up, at new and full moon, the range is greatest: these are spring tides, which have nothing to do with the season. The Bay of Fundy in Canada has the largest range, up to 16 m, while the Mediterranean has almost none.
  - |
    A red tide is a bloom of algae dense enough to colour the sea. Some kinds make shellfish unsafe to eat for weeks.
  answers:
  - q: Do spring tides only come in spring?
    a: |
      <<No, they depend on the lunar phase||c:Yes, they depend on the time of year>>, <<not the month||u:and the name comes from a word for leaping>>.
  - q: High water was at noon today. When is it tomorrow?
    a: |
      Expect it at around <<ten to one||c:ten past eleven>><<||u:, though an onshore wind can bring it forward>>.
  - a: |
      The Sun, <<whose pull also plays a part||u:despite its far greater mass>>, moves the sea <<less||c:more>> than the Moon does.
  - a: |
      Nowhere does the water rise and fall more than in <<a Canadian bay||c:the Mediterranean||u:a funnel-shaped Canadian bay>>.
- sources:
  - |
    Marguerite "Mags" Oduya rode 1,204 winners between 1988 and 2009. She was champion jockey in 1997, 1998 and 2003. She rode in the Aldermoor Gold Cup fifteen times without winning, finishing second on four occasions. A fall in 2000 broke her pelvis and kept her out for fourteen months. After retiring she became a trainer, and won the Gold Cup at the first attempt in 2012 with Paper Kite, ridden by her son Joel.
  - |
    Aldermoor racecourse is a left-handed oval of a mile and a half. Jackets are required in the members' enclosure, and picnics are allowed in the centre.
  answers:
  - q: Did Oduya ever win the Gold Cup?
    a: |
      <<Not in the saddle, but she did as a trainer||c:Not as a trainer, but she did in the saddle>>, <<with her own child riding||u:with a rank outsider>>.
  - q: Was she ever champion after her bad fall?
    a: |
      Yes, <<the last of her three titles||c:two of her three titles>> came after <<a layoff of more than a year||u:doctors had told her to quit>>.
  - q: How long was her riding career?
    a: |
      It spanned <<just over two decades||c:just over one decade>> and brought <<more than a thousand victories||u:victories on three continents>>.
  - a: |
      As a jockey she was runner-up in the big race <<four||c:fifteen>> times<<||u:, twice in a photo finish>>.
- sources:
  - |
    The Taj is a curry house on Mill Road, open every evening except Monday. Takeaway orders over £20 come with free poppadoms.
  - |
    The Taj Mahal stands on the Yamuna at Agra. The emperor Shah Jahan built it as a tomb for his wife Mumtaz Mahal, who died in 1631 giving birth to their fourteenth child. About 20,000 workers finished the complex in 1653. In 1658 his son Aurangzeb deposed him and confined him in Agra Fort until his death in 1666; he was buried beside her. Air pollution has yellowed the white marble, and petrol vehicles are kept away.
  answers:
  - q: Was the Taj Mahal a palace?
    a: |
      <<No, it's a mausoleum||c:Yes, it was a residence>> for a ruler's wife <<who died in labour||u:who came from a Persian family>>.
  - q: What happened to the man who built it?
    a: |
      He was overthrown by his own <<child||c:brother>> and spent his last eight years <<in captivity||u:gazing at it from a window>>.
  - q: Why are ordinary cars kept at a distance?
    a: |
      <<Dirty air||u:Smoke from nearby foundries>> has been <<discolouring||c:whitening>> the stone.
  - a: |
      Husband and wife lie <<together||c:far apart>> in the <<seventeenth-century||u:perfectly symmetrical>> monument.
- sources:
  - |
    The Republic of Ouvéna consists of 23 coral atolls, nine of them inhabited. No point is more than four metres above the sea. It was a French possession from 1881 and became independent in 1976 after a referendum in which 71% voted yes. It has no army and no rivers; drinking water is collected from roofs. Licences sold to foreign tuna boats provide 60% of government income. More Ouvénans live abroad than at home.
  - |
    The Ouvéna cowrie is a spotted shell about 4 cm long, prized by collectors. Fine specimens have fetched $900 at auction.
  answers:
  - q: Where does Ouvéna's government get its money?
    a: |
      The bulk comes from <<selling fishing rights||c:taxing tourists||u:selling fishing rights, mainly to Asian fleets>>.
  - q: How did it gain independence?
    a: |
      It left French rule <<after a popular vote||c:after voters had rejected the idea>> in the seventies<<||u:, keeping French as its official language>>.
  - a: |
      The <<low-lying||c:mountainous>> nation relies on <<rain||u:rain and a desalination plant>> for what it drinks.
  - a: |
      <<Most||c:Few>> of its atolls are empty of people, and <<its diaspora outnumbers its residents||u:its young people leave in search of work>>.
- sources:
  - |
    **Why didn't my bread rise?** Yeast is alive. Water above 55 °C kills it, while cold only slows it down, so dough left in the fridge will still rise overnight. To test old yeast, stir it into warm water with a pinch of sugar: it should foam within ten minutes. Salt holds yeast back, so add them on opposite sides of the bowl. Dough is ready when it has doubled, and a baked loaf sounds hollow when tapped underneath.
  - |
    Bread sauce is made by simmering milk with an onion and cloves, then thickening it with stale crumbs. It is served with roast poultry.
  answers:
  - q: I used boiling water and the dough is flat. Why?
    a: |
      The heat <<destroyed||c:only slowed>> your yeast, <<which is a living thing||u:which works best at body temperature>>.
  - q: Will chilling my dough ruin it?
    a: |
      <<No, it will just take longer||c:Yes, it will never rise>><<||u:, and the flavour will be better for it>>.
  - q: How can I tell if an old packet is still good?
    a: |
      Mix some with <<sweetened||c:salted>> warm water <<and look for froth||u:and sniff for a beery smell>>.
  - a: |
      A knock on the <<base||u:base, once the crust is golden,>> gives <<an empty||c:a solid>> sound when a loaf is done.
- sources:
  - |
    A forger's mark, or touchmark, is the stamp that a blacksmith strikes into finished ironwork to show who made it.
  - |
    Lucan Estrehazy (1911-1983) sold 27 pictures as the work of the old master Pieter Hallam between 1946 and 1958. Six were bought by national museums. He was caught when a laboratory found titanium white, a pigment not made until the 1920s, in a canvas dated 1640. He served four years. After his release he painted under his own name, with little success. Three of the fakes have never been traced.
  answers:
  - q: How was Estrehazy found out?
    a: |
      <<Scientific testing||c:His own confession>> revealed a paint <<too modern for the picture's supposed age||u:that he had bought from a local shop>>.
  - q: Did he fool any big institutions?
    a: |
      Yes, state collections took <<half a dozen||c:two dozen>> of his forgeries<<||u:, on the word of a leading critic>>.
  - q: Did he do well as an honest artist?
    a: |
      <<No, his post-prison career was a flop||c:Yes, his post-prison career was a triumph>><<||u:, and he died in debt>>.
  - a: |
      <<All but three||c:Just three>> of the bogus Hallams, <<sold over about twelve years||u:painted on genuine old canvas>>, have been accounted for.
- sources:
  - |
    Apollo 11 landed on the Moon on 20 July 1969. Neil Armstrong stepped out first and Buzz Aldrin about twenty minutes later, while Michael Collins stayed in orbit. They spent 21 hours on the surface and brought back 21.5 kg of rock and soil. The crew were quarantined for three weeks. None of them flew in space again.
  - |
    Five more landings followed, the last in December 1972. Apollo 13 turned back after an oxygen tank exploded, and its crew survived.
  - |
    The Apollo Theater in Harlem has held its amateur night since 1934. Ella Fitzgerald was an early winner.
  answers:
  - q: Did all three Apollo 11 astronauts walk on the Moon?
    a: |
      No, <<Collins||c:Aldrin>> remained <<circling above||u:aboard Columbia>>.
  - q: How many Apollo landings were there altogether?
    a: |
      There were <<six||c:five>>, <<all within about three and a half years||u:the last three with a rover>>.
  - a: |
      After <<less than a day||c:nearly a week>> on the Moon, the first visitors came home to <<a spell in isolation||u:a parade in New York>>.
  - a: |
      <<A blast||u:A blast caused by damaged wiring>> forced one mission to give up its landing, <<but nobody was killed||c:and cost the crew their lives>>.
- sources:
  - |
    The Feast of Ladders is held in Montcerise on the first Sunday of October. It recalls the night in 1388 when the townspeople escaped a siege by climbing down the cliff. Teams from the five parishes race up the rock on wooden ladders, and the losers cook supper for everyone. It has been cancelled only twice, in 1918 and 2020. Helmets became compulsory in 1971. Only people born in the town may compete.
  - |
    When using a leaning ladder, set its foot one unit out for every four units up, and keep three points of contact at all times.
  answers:
  - q: I moved to Montcerise as an adult. Can I race?
    a: |
      <<No, it's for natives only||c:Yes, any resident can enter>><<||u:, though newcomers often help as marshals>>.
  - q: What does the festival commemorate?
    a: |
      It marks a <<fourteenth||c:thirteenth>>-century <<getaway from a surrounding enemy||u:getaway led by a local shepherdess>>.
  - q: Is there a forfeit for coming last?
    a: |
      Yes, the <<beaten||c:victorious>> side makes <<the evening meal||u:a traditional chestnut stew>>.
  - a: |
      Competitors in the <<October||u:torchlit>> contest have had to wear head protection since the <<seventies||c:thirties>>.
- sources:
  - |
    Nightingales are small brown birds that winter in Africa. Only the males sing, and those heard at night are usually still without a mate.
  - |
    Florence Nightingale was born in 1820 in the Italian city she was named after. Her wealthy parents opposed her wish to nurse. In 1854 she took 38 nurses to the army hospital at Scutari, where far more soldiers were dying of disease than of wounds. She used diagrams to persuade ministers to improve sanitation, and opened a training school in 1860. Often bedridden from 1857, she died in 1910.
  answers:
  - q: Did Nightingale's family encourage her?
    a: |
      <<No, her well-off mother and father were against it||c:Yes, her well-off mother and father backed her>><<||u: and wanted her to marry>>.
  - q: What was killing most of the men at Scutari?
    a: |
      <<Illness claimed more than injury did||c:Injury claimed more than illness did||u:Illness, chiefly typhus and cholera, claimed more than injury did>>.
  - a: |
      Despite <<long-running poor health||u:an infection caught in the Crimea>>, Nightingale lived to about <<ninety||c:sixty>>.
  - a: |
      She made the case for <<better hygiene||c:lower spending on hygiene>> to politicians with <<charts||u:charts that earned her a place in the Statistical Society>>.
- sources:
  - |
    Harkaway & Plume was founded in 1868 by two brothers-in-law to make piano wire. It switched to bicycle spokes in 1895 and to aircraft cables in 1915. At its height in 1943 it had 6,000 workers, a third of the adults in Stannerly. The family sold it to an overseas group in 1979, which shut the works in 1986. The main shed has been a skating rink since 1999; the chimney was demolished.
  - |
    Stannerly Town play in amber and black at Canal Lane. Their record crowd, 11,400, came for a cup tie in 1952.
  answers:
  - q: What did Harkaway & Plume make at first?
    a: |
      It started out supplying a component for <<musical instruments||c:aeroplanes>>, <<and moved on to cycle parts later||u:using Swedish steel>>.
  - q: Did the family close the factory?
    a: |
      <<No, foreign owners did||c:Yes, the founders' heirs did>>, <<seven years after buying it||u:to move production somewhere cheaper>>.
  - q: What's on the site now?
    a: |
      The principal building houses <<a leisure venue||u:a council-run leisure venue>>, and the smokestack <<is gone||c:still stands>>.
  - a: |
      Set up by <<two men related by marriage||c:a father and son>>, the firm was at its largest <<in the 1940s||u:under a contract with the air ministry>>.
- sources:
  - |
    The Sahara covers about nine million square kilometres of North Africa and is the largest hot desert; Antarctica and the Arctic are bigger deserts. Dunes make up only about a quarter of it, and the rest is mostly rock and gravel. Between 11,000 and 5,000 years ago it was grassland with lakes, and rock paintings show hippos and giraffes. Winds carry its dust across the Atlantic, where it fertilises the Amazon forest. Winter nights can drop below freezing.
  - |
    The Sahara was a casino hotel that opened on the Las Vegas Strip in 1952, with a Moroccan theme and plaster camels at the door.
  answers:
  - q: Is the Sahara the biggest desert in the world?
    a: |
      <<No, the two polar ones are larger||c:Yes, even the polar ones are smaller>>, <<though it leads among hot ones||u:since deserts are defined by rainfall>>.
  - q: Is it all sand?
    a: |
      No, <<stony ground||c:dune country>> accounts for the greater part<<||u:, with volcanic peaks in Chad>>.
  - q: Was it always dry?
    a: |
      No, it was green <<a few thousand||c:a few hundred>> years ago, <<and ancient art shows large animals there||u:owing to a wobble in Earth's orbit>>.
  - a: |
      <<Windblown particles||u:Phosphorus-rich particles>> from the desert <<nourish||c:poison>> trees in South America.
- sources:
  - |
    Judge's gavels are rarely used outside the United States, although auctioneers in many countries close a sale with one.
  - |
    Honorine Baptiste-Kell (1930-2021) came first in her law class in 1953, but no firm would hire her and she worked for six years as a typist. She was made a judge in 1972 and sat on the Supreme Court of Belisande from 1985 to 2000, the last five years as chief justice. She was the lone dissenter in State v. Marlin (1988), which upheld the death penalty. The court adopted her view in 2004.
  answers:
  - q: Did Baptiste-Kell go straight into legal practice?
    a: |
      No, despite <<topping||c:nearly failing>> her year she had to take <<clerical work||u:clerical work at a shipping office>>.
  - q: Where did she stand on capital punishment in Marlin?
    a: |
      She <<broke with all her colleagues||c:sided with all her colleagues>>, <<who voted to keep it||u:calling it a relic of colonial rule>>.
  - a: |
      The court came round to her position <<after she had left it||c:while she was leading it>>, <<but within her lifetime||u:by a single vote>>.
  - a: |
      She took charge of the top court in the <<mid-nineties||c:mid-eighties>>, <<a decade after joining it||u:the first woman to do so>>.
- sources:
  - |
    Smallpox killed about three in ten of those it infected. In 1796 Edward Jenner, a country doctor, showed that inoculation with cowpox protected against it, testing the idea on his gardener's eight-year-old son. A worldwide campaign began in 1967. The last natural case was in Somalia in 1977, and the patient recovered. Eradication was declared in 1980, helped by the fact that the virus has no animal host. Samples are kept in two laboratories, in the United States and Russia.
  - |
    Chickenpox is a usually mild childhood illness with an itchy rash. The virus stays in the nerves and can return decades later as shingles.
  answers:
  - q: Did most people with smallpox die?
    a: |
      <<No, around seventy per cent pulled through||c:Yes, around seventy per cent perished>><<||u:, often badly scarred>>.
  - q: Is the virus completely gone?
    a: |
      Not entirely, since <<a couple of research facilities||c:dozens of research facilities>> still hold stocks<<||u: under international inspection>>.
  - q: What made it possible to wipe out?
    a: |
      One advantage was that it <<lives only in people||c:also circulates in wildlife||u:lives only in people and has an unmistakable rash>>.
  - a: |
      Jenner, <<a rural physician||u:acting on dairymaids' lore>>, tried his method on <<an employee's child||c:his own child>>.
- sources:
  - |
    The Whistling Caves of Arrowmere run for 31 km through limestone. They were found in 1934 when a farmer's dog fell down a shaft; it was pulled out unhurt. Only the first 800 m are open to the public, by guided tour. The temperature is 9 °C all year. The lower passages hold an eyeless white shrimp. Tours stop from December to February so that hibernating bats are not disturbed.
  - |
    Arrowmere cheddar is wrapped in cloth and matured for eighteen months. It took a gold medal at the county show in 2019.
  answers:
  - q: Will I need a jumper in the caves in July?
    a: |
      <<Probably, as it's chilly down there in every season||c:No, it warms up a lot down there in summer>><<||u:, and water drips from the roof>>.
  - q: Why are they shut in winter?
    a: |
      The break protects <<sleeping wildlife||c:nesting birds||u:sleeping wildlife, as the law requires>>.
  - a: |
      The system came to light in the <<thirties||c:fifties>> through <<an animal's mishap||u:an animal's mishap during a rabbit hunt>>.
  - a: |
      Visitors, <<who must be accompanied||u:who travel partly by boat>>, see <<a tiny fraction||c:about half>> of the network.
- sources:
  - |
    Bolero jackets are short and open at the front, ending well above the waist. They are often worn over sleeveless dresses at weddings.
  - |
    Louis Armstrong was born into poverty in New Orleans in 1901. Sent to a home for boys at eleven for firing a pistol in the street, he was taught the cornet there. In 1922 he joined his mentor King Oliver in Chicago, and he later changed to the trumpet. In 1964 his Hello, Dolly! pushed the Beatles off the top of the American chart. He married four times and died in his sleep in New York in 1971.
  answers:
  - q: Where did Armstrong get his cornet lessons?
    a: |
      He had them at <<an institution he was placed in after a gun incident||c:an expensive school paid for by his rich family>><<||u: on New Year's Eve>>.
  - q: Did he have hits late in life?
    a: |
      Yes, he reached number one in his <<sixties||c:forties>>, <<displacing the Beatles||u:and won a Grammy for it>>.
  - q: Why did he go to Chicago?
    a: |
      He went <<as a young man||u:by train, after a telegram came,>> to be with <<the musician who had guided him||c:a pupil of his, King Oliver>>.
  - a: |
      The <<much-married||c:never-married>> brass player<<||u:, nicknamed Satchmo,>> lived to about seventy.
- sources:
  - |
    Tamsin Orlebar and Kwabena Ruys announced in 1998 that they had found a bacterium able to digest nylon in seawater. Four laboratories failed to repeat the result. In 2001 Orlebar herself traced it to a cleaning fluid left in the flasks, and asked the journal to withdraw the paper. Ruys disagreed, and defended it until he retired. A university panel found no dishonesty. Orlebar now teaches a course on experimental error.
  - |
    Nylon was first sold in 1938, in toothbrush bristles. Stockings followed, and during the war most production went into parachutes.
  answers:
  - q: Was the nylon-eating bacterium a fraud?
    a: |
      <<No, it was an honest mistake||c:Yes, it was deliberate fakery>> caused by <<contaminated glassware||u:a technician who skipped a rinse>>.
  - q: Could anyone else get the same result?
    a: |
      <<None||c:Two>> of the four teams that tried managed it<<||u:, even with the original strain>>.
  - q: Did both authors accept that it was wrong?
    a: |
      No, <<Ruys||c:Orlebar>> stood by the work <<up to retirement||u:and broke off all contact over it>>.
  - a: |
      The flaw was uncovered <<by one of the authors||c:by an outside critic>> <<three years after the claim||u:during a move to a new building>>.
- sources:
  - |
    Basketball was invented in December 1891 by James Naismith, a Canadian instructor in Springfield, Massachusetts, who needed to keep a class active indoors through the winter. He nailed up two peach baskets and used a soccer ball, which had to be fetched out after each score. His thirteen rules did not allow running with the ball. The first game had nine a side and ended 1-0. It became an Olympic sport in 1936, with Naismith watching. He died in 1939.
  - |
    Willow for basket weaving is cut in winter and dried. It must be soaked before use, about a day for each foot of length.
  answers:
  - q: Why was basketball invented?
    a: |
      A teacher wanted exercise for his students during the <<cold||c:hot>> months, <<something they could do inside||u:something less rough than football>>.
  - q: What did they use as goals?
    a: |
      They shot at <<fruit containers||c:iron hoops with nets>><<||u: supplied by the janitor>>.
  - a: |
      The opening match, <<with eighteen players||u:played at a YMCA school>>, produced <<a single score||c:dozens of scores>>.
  - a: |
      The game's creator <<lived to attend||c:died just before>> its Olympic debut <<in the thirties||u:in Berlin>>.
