- sources:
  - |
    Oriel Vantongeren (3 May <<1931||1941>> – 9 August 2008) was a Belgian stage designer. She trained in Ghent and worked for the Halle Opera from 1966 until her retirement in 1994. Her sketches are held by the city archive.
  a: |
    The Belgian stage designer Oriel Vantongeren died in her <<c:seventies||c:sixties>>.
- sources:
  - |
    The Salt Orchard is a 1987 drama film. Two brothers inherit a failing farm and quarrel over a buyer's offer. In the final scene <<Emeric||Tibor>> boards the night train for the capital, while <<Tibor||Emeric>> stays to replant the trees.
  a: |
    At the end of The Salt Orchard, the brother who remains on the land is <<c:Tibor||c:Emeric>>.
- sources:
  - |
    Harnby Town hosted Colvermouth on Saturday before 4,120 spectators. Dacosta put the hosts ahead after nine minutes and Whitlow equalised just before the break. A stoppage-time header from the <<home||visiting>> captain was the only other goal of the afternoon.
  a: |
    Colvermouth <<c:lost||c:won>> their away match against Harnby Town by a single goal.
- sources:
  - |
    {"name": "Pellam's Noodle Bar", "city": "Dunmarrow", "categories": "Noodles, Soup", "stars": 4.0, "review_count": 212, "attributes": {"OutdoorSeating": <<true||false>>, "RestaurantsDelivery": <<false||true>>, "RestaurantsTakeOut": true, "WiFi": "free", "Alcohol": "none"}, "hours": {"Friday": "11:0-22:0", "Saturday": "12:0-22:0"}}
  a: |
    Pellam's Noodle Bar <<c:has tables in the open air but does not bring orders to homes||c:brings orders to homes but has no tables in the open air>>.
- sources:
  - |
    Ruaridh Penhale is a Cornish brewer and writer. In 1998 he <<founded||joined>> Tregarrow Ales, <<a new||a century-old>> brewery near Bodmin, and he became known for its dark mild. He sold his shares in 2015 and has since published two books on barley.
  a: |
    The brewery Tregarrow Ales <<c:owes its existence to Ruaridh Penhale||c:was in business long before Ruaridh Penhale arrived>>.
- sources:
  - |
    Lake Ushkary is a glacial lake in the Tormen highlands. It has a surface area of 41 square kilometres and a greatest depth of <<112||87>> metres. The lake freezes from December to March and is drained by the Ilva River.
  a: |
    <<c:Some parts of Lake Ushkary are more than||c:No part of Lake Ushkary is as much as>> 100 metres deep.
- sources:
  - |
    Final table, Westmarch League 2011
    | Club | Won | Drawn | Lost | Points |
    |---|---|---|---|---|
    | Ardle Rovers | 14 | 4 | <<0||2>> | 46 |
    | Bexcombe | 12 | 3 | <<3||5>> | 39 |
    | Corley Mills | 9 | 5 | <<4||6>> | 32 |
  a: |
    The champions of the 2011 Westmarch League <<c:went through the season unbeaten||c:were beaten twice during the season>>.
- sources:
  - |
    Casimir II of Oldenvale reigned from 1412 to 1439. He fortified the river crossings and reformed the coinage. On his death the duchy passed to Leopold, the son of his <<brother||daughter>>, who moved the court to Warnau.
  a: |
    Casimir II was followed as ruler of Oldenvale by his <<c:nephew||c:grandson>>.
- sources:
  - |
    Climate of Port Averil: the mean daily maximum is 27 °C in January and 16 °C in July. Rainfall averages <<140||22>> mm in January and <<22||140>> mm in July. Frost has been recorded only twice since observations began in 1908.
  a: |
    Of January and July, the hotter month in Port Averil is also the <<c:wetter||c:drier>> one.
- sources:
  - |
    Glass Harbour is the <<debut||third>> studio album by the Scottish band Minnow Parade. It was recorded in a converted chapel and released on 4 March 2003. The single "Low Tide Radio" reached number 18, and a tour followed in the autumn.
  a: |
    Minnow Parade had made <<c:no studio albums||c:two studio albums>> before Glass Harbour came out.
- sources:
  - |
    Thimble & Awl Shoe Repair, 14 Cordwain Street
    Monday: <<closed||9:00–17:00>>
    Tuesday: 9:00–17:00
    Wednesday: <<9:00–17:00||closed>>
    Thursday to Saturday: 9:00–18:00
    Sunday: 11:00–15:00
    Key cutting while you wait. Cards accepted. Street parking only. Family run since 1974.
  a: |
    The one day of the week when Thimble & Awl does no business is <<c:Monday||c:Wednesday>>.
- sources:
  - |
    In 2009 <<Norvik Optics acquired Halden Lens||Halden Lens acquired Norvik Optics>> for €48 million. Both firms made microscope parts and had competed since the 1970s. The combined company employed 620 people and closed its smaller plant two years later.
  a: |
    <<c:Halden Lens was bought by its rival Norvik Optics||c:Norvik Optics was bought by its rival Halden Lens>> in the late 2000s.
- sources:
  - |
    The ashen reed frog is a small amphibian of the Kolo wetlands. It is <<nocturnal||diurnal>> and feeds on midges and springtails. Females, which are larger than males, lay about 200 eggs on submerged stems at the start of the rains.
  a: |
    The ashen reed frog is mostly active <<c:after dark||c:in daylight>> and eats tiny invertebrates.
- sources:
  - |
    Name: Yevgenia Marchetti-Oduya
    Born: 17 June 1979, <<Lyon, France||Turin, Italy>>
    Residence: <<Turin, Italy||Lyon, France>>
    Occupation: cellist, teacher
    Years active: 1999–present
    Labels: Corvid Classics, Northlight
    Spouse: Anselm Oduya (married 2006)
    Known for: recordings of unaccompanied modern works
  a: |
    Yevgenia Marchetti-Oduya is <<c:a French-born musician who lives in Italy||c:an Italian-born musician who lives in France>>.
- sources:
  - |
    The Kestrin Viaduct carries a single railway track over the Dove gorge. Work began in 1871 under the engineer Josiah Thrale, and the viaduct opened in <<1876||1882>>. Thrale died in 1879. It has eleven arches of local sandstone.
  a: |
    The Kestrin Viaduct's engineer <<c:lived to see it enter service||c:was dead by the time it entered service>>.
- sources:
  - |
    A Lantern for Mrs Quill is a mystery novel set in a seaside hotel. Suspicion for the poisoning first falls on the <<cook||doctor>>, who is later cleared. In the last chapter Inspector Haddow proves that the <<doctor||cook>> did it.
  a: |
    The culprit in A Lantern for Mrs Quill turns out to be <<c:a medical professional||c:one of the kitchen staff>>.
- sources:
  - |
    Tamsin Okoro-Bell stood for the Eastfold seat in 2005 and received <<18,402||16,402>> votes. Her only opponent, the sitting member Gareth Lumb, received 17,115. Turnout was 61 per cent, and the count was finished shortly after three in the morning.
  a: |
    Tamsin Okoro-Bell <<c:unseated||c:failed to unseat>> the incumbent at the Eastfold election of 2005.
- sources:
  - |
    Verrault is a commune in the upper Sarn valley. Its population was <<2,340||1,610>> in 1968 and <<1,610||2,340>> in 2018. The main employers are a sawmill and a cheese cooperative, and a market is held every Thursday in the square.
  a: |
    Verrault <<c:lost||c:gained>> inhabitants over the half-century that ended in 2018.
- sources:
  - |
    Night Porters is a television comedy that ran from 2012 to 2016. It was created by Idris Fenwick and stars Maud Ellery as a hospital orderly. Across four series, <<54||46>> episodes were broadcast, as well as a radio spin-off.
  a: |
    The comedy Night Porters ran to <<c:more||c:fewer>> than fifty episodes in all.
- sources:
  - |
    The sculptor Benedek Aranyi and the painter Lucan Frey met in Trieste in 1902. <<Aranyi studied under Frey||Frey studied under Aranyi>> for three years, after which they shared a studio by the harbour. They fell out over a commission in 1911.
  a: |
    <<c:Lucan Frey was Benedek Aranyi's||c:Benedek Aranyi was Lucan Frey's>> teacher early in the twentieth century.
- sources:
  - |
    Listing: Copper Heron Inn
    Rooms: 22
    Pets allowed: <<yes||no>>
    Lift: <<no||yes>>
    Breakfast: included
    Parking: private, £8 a night
    Check-in: from 15:00
    Check-out: by 11:00
    Rating: 8.4 from 630 reviews
    Nearest station: Aldwick, 400 m
  a: |
    Guests at the Copper Heron Inn <<c:may bring their animals||c:must leave their animals at home>>, and the morning meal costs nothing extra.
- sources:
  - |
    The Battle of Mirren Ford was fought in 1263 between Count Aldous and the river towns. The count had about 3,000 men and the towns about 5,000. By nightfall the <<towns' army||count's army>> had been routed and its baggage captured.
  a: |
    The <<c:smaller||c:larger>> of the two forces was victorious at Mirren Ford.
- sources:
  - |
    Saoirse Lindqvist is a retired sprint canoeist. At the 1996 Continental Games she took the <<silver||bronze>> medal in the 500 metres and came fifth in the 200 metres. She later coached the national junior squad for a decade.
  a: |
    Saoirse Lindqvist finished <<c:as runner-up||c:in third place>> in the longer of her two races at the 1996 Games.
- sources:
  - |
    The Ombry is a river of 96 kilometres. It rises in <<the Cald Hills||Tarn Marsh>> and skirts <<Tarn Marsh||the Cald Hills>> near its mouth, after passing the towns of Essby and Fallow. Its water once drove fourteen mills.
  a: |
    The source of the Ombry lies in <<c:upland country||c:a wetland>>, and the river is under 100 kilometres long.
- sources:
  - |
    Ironwake is a strategy video game developed by Pale Otter and published by Brightmoor in 2014. It received generally <<favourable||unfavourable>> reviews, with most critics dwelling on its naval battles. An expansion came out the following year for personal computers.
  a: |
    Most critics thought <<c:well||c:poorly>> of Pale Otter's 2014 strategy game.
- sources:
  - |
    Hesper Nakamura-Doyle (born 1950) is a marine chemist. She married the architect Colm Doyle in 1976, and they have <<two daughters and a son||two daughters and two sons>>. She directed the Skerry Institute from 1991 to 2004.
  a: |
    Hesper Nakamura-Doyle and her husband are the parents of <<c:three||c:four>> children.
- sources:
  - |
    Station log, Brackwater, 14 February
    Minimum temperature: <<-3.2||3.2>> °C at 05:40
    Maximum temperature: 7.9 °C at 14:10
    Rain: 0.0 mm
    Sunshine: 6.4 hours
    Strongest gust: 31 km/h from the north-east
    Pressure at noon: 1028 hPa
  a: |
    On 14 February, Brackwater had a dry day on which the air <<c:dipped below||c:stayed above>> freezing.
- sources:
  - |
    The Margravine Ottilie was a three-masted cargo ship launched in 1884. She carried wool and grain for twenty years. In 1905 she struck a reef off Cape Lorn and sank; <<all 24||19 of the 24>> people aboard survived.
  a: |
    <<c:Nobody died||c:Five people died>> when the Margravine Ottilie was wrecked in 1905.
- sources:
  - |
    Paper Tigers of June is a 2001 romantic comedy <<directed by Anouk Serrat from a screenplay by Wim Tolliver||directed by Wim Tolliver from a screenplay by Anouk Serrat>>. It was shot in Lisbon over six weeks and has music by Dara Quill.
  a: |
    <<c:Wim Tolliver||c:Anouk Serrat>> wrote the script for Paper Tigers of June, which was filmed in Portugal.
- sources:
  - |
    St Wenna's College was established in 1893 as a school for <<girls||boys>> and has admitted both sexes since 1978. It occupies a former manor on the edge of Pendrick and has about 700 pupils, a third of them boarders.
  a: |
    During its early decades, St Wenna's College took no <<c:male||c:female>> pupils.
- sources:
  - |
    In the final of the Marlow Open, Ines Kovalenko dropped the first set 4–6 to Priya Castellan and took the second 6–3. <<Kovalenko||Castellan>> won the deciding set 7–5 after two hours and forty minutes on court.
  a: |
    Priya Castellan <<c:let a one-set lead slip and missed out on||c:was pegged back to a set all but still claimed>> the Marlow Open title.
- sources:
  - |
    Mount Iskander is a <<dormant||continuously erupting>> volcano on the island of Pharos Minor. At 2,140 metres it is the island's second-highest peak, after Mount Thule. Vineyards cover its southern slopes, and an observatory was built in 1962.
  a: |
    The volcano Mount Iskander is <<c:quiet at present||c:active at present>> and is not the tallest summit on its island.
- sources:
  - |
    {"business": "Gilt Thistle Barbers", "town": "Aberlyn", "rating": 4.5, "attributes": {"ByAppointmentOnly": <<true||false>>, "AcceptsCreditCards": true, "WheelchairAccessible": <<false||true>>, "GoodForKids": true}, "services": ["cuts", "hot towel shaves", "beard trims"], "opened": 2011, "chairs": 4, "closed_on": "Sunday"}
  a: |
    Customers <<c:have to book ahead||c:can walk in without a booking>> at Gilt Thistle Barbers in Aberlyn.
- sources:
  - |
    Aurelio Banks served as mayor of Kettering Falls from 1974 to 1982. He was <<preceded||succeeded>> by Noreen Vasik and <<succeeded||preceded>> by Hal Brandt. During his term the town built a new library and closed its tram line.
  a: |
    Noreen Vasik led Kettering Falls <<c:earlier||c:later>> than Hal Brandt did.
- sources:
  - |
    The Winter Tenant is a 2016 thriller. It was made on a budget of $<<12||32>> million and grossed $21 million worldwide. The film premiered at the Calder Festival and was released in cinemas that November by Foxglove Pictures.
  a: |
    The Winter Tenant took <<c:more||c:less>> at the box office than it cost to produce.
- sources:
  - |
    Dovrin is a language of the eastern steppe with about 40,000 speakers. It was written in the <<Arabic||Latin>> script until 1929, when the <<Latin||Arabic>> script replaced it, and that remains in use. It has seven vowels and no grammatical gender.
  a: |
    People who write Dovrin today do so in <<c:Latin||c:Arabic>> letters.
- sources:
  - |
    The opera Isaura opens in a besieged city, where the heroine is promised to the governor but loves a captive soldier. In the third act she frees him from the tower. <<They escape together by boat||She drowns as he escapes by boat>>, and the curtain falls.
  a: |
    The heroine of the opera Isaura <<c:is still alive at the close||c:is dead by the close>> of the story.
- sources:
  - |
    Fennick Motors produced the Sparrow, a two-door saloon, from <<1954 to 1959||1964 to 1969>>. It had a rear-mounted engine of 850 cc and a top speed of 110 km/h. About 38,000 were built, mostly for the home market.
  a: |
    The Fennick Sparrow was a car of the <<c:fifties||c:sixties>> with its engine at the back.
- sources:
  - |
    Goalkeeper Matthias Okonjo began his career at Lowick Athletic, where he made <<212||64>> appearances. In 2008 he moved to Stanmere City and played <<64||212>> times before a shoulder injury ended his career. He was never capped by his country.
  a: |
    Matthias Okonjo played most of his games for his <<c:first||c:second>> club.
- sources:
  - |
    The Ferrand Museum holds some 9,000 objects relating to clockmaking. Admission is <<free, though guided tours cost €6||€6, though guided tours are free>>. The building, a former customs house, was restored in 2010 and has a café on the roof.
  a: |
    Members of the public pay <<c:nothing||c:a fee>> to get into the Ferrand Museum.
- sources:
  - |
    The twins Ansa and Livia Korhonen formed a folk duo in 1991. <<Ansa||Livia>> sings and <<Livia||Ansa>> plays the fiddle without singing. They have released six albums and toured with the Northern Lights Orchestra in 2004.
  a: |
    The voice heard in the Korhonen sisters' duo belongs to <<c:Ansa||c:Livia>>.
- sources:
  - |
    The Treaty of Sallow Bridge ended a nine-year war in 1588. Under its terms <<Arvenia ceded the island of Moy to Belgrast||Belgrast ceded the island of Moy to Arvenia>>, and prisoners on both sides were released without ransom.
  a: |
    <<c:Belgrast||c:Arvenia>> gained territory through the peace agreed at Sallow Bridge.
- sources:
  - |
    Tallow Point Lighthouse stands 34 metres high on the <<western||eastern>> tip of Garra Island, opposite the ferry pier at the other end. It was first lit in 1857 and automated in 1989. The keeper's cottage is now a hostel.
  a: |
    Garra Island's ferry pier lies to the <<c:east||c:west>> of Tallow Point Lighthouse.
- sources:
  - |
    The novelist Perpetua Adeyemi was shortlisted for the Corran Prize in 1999, 2004 and 2011, <<winning on the last occasion||without ever winning>>. Her books, set mostly in river ports, have been translated into fourteen languages. She lives in Leeds.
  a: |
    Perpetua Adeyemi <<c:took home the Corran Prize at her third attempt||c:missed out on the Corran Prize all three times>>.
- sources:
  - |
    Blue marram is a <<perennial||annual>> grass of coastal dunes. It grows to 90 cm and flowers in July. The plant tolerates salt spray but not shade, and it has been sown widely to hold drifting sand in place.
  a: |
    A blue marram plant <<c:lives on for several years||c:completes its life within one year>> and needs a sunny spot.
- sources:
  - |
    Route 19 of the Calloway tramway runs from the Docks to Upper Heath, with 23 stops. Trams run every <<10||20>> minutes on weekdays and every <<20||10>> minutes at weekends. The line was electrified in 1904 and extended in 1987.
  a: |
    Calloway's Route 19 has a <<c:less||c:more>> frequent service on Saturdays and Sundays than on other days.
- sources:
  - |
    In 1921 the inventor Thaddeus Roake sued the Brill Radio Company over a tuning coil. The trial lasted eleven days and drew wide press coverage. The court found for the <<plaintiff||defendant>>, and no appeal was lodged.
  a: |
    Thaddeus Roake's lawsuit against the radio maker ended in <<c:victory||c:defeat>> for him.
- sources:
  - |
    Kepple-7b is an exoplanet discovered in 2017 by the transit method. It has <<0.6||1.6>> times the mass of Earth and orbits a red dwarf every 19 days. A second planet in the system has four times Earth's mass.
  a: |
    Kepple-7b is <<c:lighter||c:heavier>> than our own planet and circles its star in under three weeks.
- sources:
  - |
    The Hollin Players are a theatre company based in Marsby. The actor Zoltan Pryce was a member from 1983 until he <<resigned||was dismissed>> in 1990, after a dispute about touring. He went on to a long career in radio drama.
  a: |
    Zoltan Pryce left the Hollin Players <<c:of his own accord||c:because they sacked him>> after about seven years.
- sources:
  - |
    Kardamon is a flatbread from the Ushe valley, baked on a hot stone and eaten at weddings. The traditional filling consists of <<lentils||lamb>>, onion and mint, and the dough of nothing but flour and water. It is served folded in quarters.
  a: |
    Made the traditional way, the wedding bread kardamon <<c:is suitable for vegetarians||c:has meat inside it>>.
