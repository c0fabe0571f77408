- sources:
  - |
    Ignatius Mbeki-Rowe (born 2 February 1962) is a chess grandmaster and columnist. He won his first national championship in November <<1979||1985>> and his last in 1998. He has written a weekly column for the Harbour Courier since 2001.
  a: |
    Ignatius Mbeki-Rowe first became national chess champion <<c:while still a teenager||c:in his early twenties>>.
- sources:
  - |
    In the animated film Burrow, a young badger named Pim sets out to find her lost father. She is helped by a <<crow||fox>> and hunted by a <<fox||crow>>. The film ends with the family reunited beneath an old oak.
  a: |
    The villain who pursues Pim in Burrow is a <<c:four-legged animal||c:bird>>.
- sources:
  - |
    Ravensholt made 241 for 8 in their fifty overs, with Anand Pillay scoring <<104||94>> and Joss Merriman 51. In reply Tidewell were bowled out for 198. The match was delayed for half an hour by rain.
  a: |
    Anand Pillay <<c:reached||c:fell short of>> a century in Ravensholt's win over Tidewell.
- sources:
  - |
    Name: La Cigale Verte
    Cuisine: Provençal
    Price range: €€€
    Takes reservations: true
    Good for groups: false
    Alcohol: <<full bar||none>>
    Noise level: quiet
    Dress code: smart
    Open: Tuesday to Saturday, 18:30–23:00
    Address: 8 Quai des Tanneurs, Montbrel
  a: |
    Diners at La Cigale Verte <<c:can||c:cannot>> order a glass of wine with their evening meal.
- sources:
  - |
    Ebba Thorncroft was the <<eldest||youngest>> of five children of a Hull ship chandler. She trained as a nurse, served on hospital trains, and in 1922 opened a clinic for dockers' families. A street in the city bears her name.
  a: |
    All four of Ebba Thorncroft's siblings were born <<c:after||c:before>> she was.
- sources:
  - |
    Quarrendon Stadium opened in 1966 with room for 42,000 spectators. After its conversion to an all-seater ground in 1994, capacity was <<reduced||raised>> by 6,000. It has hosted two cup finals and a number of summer concerts.
  a: |
    The 1994 rebuilding left Quarrendon Stadium able to hold <<c:fewer||c:more>> than 40,000 people.
- sources:
  - |
    Group C, final standings (top two advance)
    | Team | Played | Points |
    |---|---|---|
    | Ostrava Lynx | 6 | 13 |
    | <<Port Ellery||Sundvik>> | 6 | 10 |
    | <<Sundvik||Port Ellery>> | 6 | 8 |
    | Real Tamar | 6 | 3 |
  a: |
    Sundvik <<c:were knocked out at||c:made it through>> the group stage after their six games.
- sources:
  - |
    "Carry the Weather" is a song written and first recorded by <<Odile Marsh||the Tin Larks>> in 1968. A version by <<the Tin Larks||Odile Marsh>> reached number three in 1984 and was later used in an advertisement for tea.
  a: |
    The Tin Larks' recording of "Carry the Weather" is <<c:a cover||c:the original>> of the song.
- sources:
  - |
    Annual snowfall at Grisholm Pass averages 410 cm. The snowiest winter on record was <<1978–79||2009–10>>, with 780 cm, followed by <<2009–10||1978–79>>, with 715 cm. The road is usually shut from November until the middle of April.
  a: |
    Grisholm Pass set its record for snow in the <<c:twentieth||c:twenty-first>> century.
- sources:
  - |
    The Ledger of Crows is a novel by Anatole Winch. It was completed in 1936 and published in <<1938||1948>> by Garrow & Sons. Winch, who died in 1944, regarded it as his best work. It concerns a bankrupt auctioneer.
  a: |
    The Ledger of Crows appeared in print <<c:during its author's lifetime||c:only after its author's death>>.
- sources:
  - |
    Skylark Regional is an airline based at Dunmore Airport. It began flying in 1996 with two leased turboprops and now serves 17 destinations, <<all of them domestic||five of them abroad>>. Its parent company also owns a ferry line.
  a: |
    Skylark Regional <<c:operates no international routes||c:operates some international routes>> and has been flying since the nineties.
- sources:
  - |
    Prince Radomir and his cousin Vuk both claimed the throne of Zelen in 1304. After a winter of fighting, <<Radomir had Vuk||Vuk had Radomir>> imprisoned in the fortress of Brod, where the captive remained for eleven years.
  a: |
    <<c:Vuk||c:Radomir>> spent more than a decade locked up on the orders of a relative.
- sources:
  - |
    Wrenfield Public Baths
    Hours: Monday–Friday 6:30–<<21:00||18:00>>; Saturday 8:00–<<18:00||21:00>>; Sunday 9:00–16:00
    Facilities: 25 m pool, steam room, lockers
    Parking: none
    Step-free entrance: yes
    Opened in 1911 and refurbished in 2019 with a grant from the county.
  a: |
    Wrenfield Public Baths shuts <<c:earlier||c:later>> on Saturdays than it does on weekdays.
- sources:
  - |
    The Corvo pipit is a songbird found only on the Maleo Islands. Its numbers fell sharply after rats arrived in the 1880s. The species <<was declared extinct in 1951||was rediscovered in 1951 and now numbers 900>>. It was described by the naturalist Edda Lorne.
  a: |
    <<c:There are no Corvo pipits left||c:Several hundred Corvo pipits are still alive>> on the Maleo Islands today.
- sources:
  - |
    The boxer Lazlo Ferreira fought professionally between 1947 and 1958. His record was 41 wins, <<no||three>> losses and <<three||no>> draws, with 28 wins by knockout. After retiring he ran a gymnasium above a fish market in Porto.
  a: |
    Lazlo Ferreira <<c:was never beaten||c:was beaten more than once>> in his career as a paid fighter.
- sources:
  - |
    Brindlewood Software was set up in a garage in Austin in 1988. It moved its head office to <<Toronto||Denver>> in 2003 and keeps a small sales branch in <<Denver||Toronto>>. Its main product is a payroll system for restaurants.
  a: |
    Brindlewood Software is now run from <<c:Canada||c:the United States>>, having started out in Texas.
- sources:
  - |
    The play Two Chairs follows Marguerite, a widow, and her lodger Osip through one winter. Osip proposes marriage in the second act. In the closing scene she <<accepts||refuses>> him, and the snow outside begins to melt.
  a: |
    The widow in Two Chairs ends up <<c:agreeing to become her tenant's wife||c:turning her tenant's offer down>>.
- sources:
  - |
    Halvard Tower
    Location: Nordhaven
    Completed: 2012
    Height: 188 m
    Floors: <<52||47>>
    Lifts: 14
    Use: offices and a hotel
    Architect: Sunniva Aas Partners
    Developer: Fjordline Estates
    Cost: 2.1 billion kroner
    Observation deck: open daily in summer
  a: |
    Halvard Tower is less than 200 metres tall and has <<c:over||c:under>> fifty storeys.
- sources:
  - |
    Cosima Belhadj is a television presenter. She read <<law||medicine>> at Carrow University, where her future husband was studying <<medicine||law>>, and began in local radio in 1993. Since 2007 she has hosted the quiz show Final Answerers.
  a: |
    Cosima Belhadj married a man who had been a <<c:medical||c:law>> student at her university.
- sources:
  - |
    The Aldmoor Grand Prix was run over 58 laps. Teo Varga started from <<pole position||the back of the grid>> and took the chequered flag four seconds ahead of Nils Okafor. Six cars retired, two of them after a collision at the hairpin.
  a: |
    The winner at Aldmoor began the race <<c:ahead of||c:behind>> all the other drivers.
- sources:
  - |
    The abbey of Saint Orrin was founded in 1132 and dissolved in 1539. Its church was <<demolished||preserved>> and its gatehouse <<preserved||demolished>> when the estate was sold to a wool merchant. The grounds are open to the public in summer.
  a: |
    The monks' place of worship at Saint Orrin <<c:was pulled down||c:was left standing>> when the property changed hands.
- sources:
  - |
    In the referendum of June 1972, voters on Skarra were asked whether the island should be linked to the mainland by a bridge. The result was <<57||43>> per cent in favour and <<43||57>> per cent against, on a turnout of 81 per cent.
  a: |
    Most of the islanders who voted in 1972 <<c:backed||c:opposed>> a fixed crossing to Skarra.
- sources:
  - |
    {"name": "Juniper Lane Books", "category": "Bookshop", "is_open": true, "stars": 4.5, "BusinessParking": {"garage": <<true||false>>, "street": <<false||true>>, "lot": false, "valet": false}, "BikeParking": true, "DogsAllowed": true, "city": "Wexcombe", "review_count": 88, "specialty": "maps and travel writing"}
  a: |
    People who drive to Juniper Lane Books can leave the car <<c:in a garage but not at the kerb||c:at the kerb but not in a garage>>.
- sources:
  - |
    The explorer Marit Solheim led three expeditions to the Vostrin ice cap, in 1926, 1929 and 1934. Only the <<first||third>> reached the summit dome; the others were turned back by storms. Her diaries were published in 1960.
  a: |
    Marit Solheim's last journey to the Vostrin ice cap <<c:failed to get||c:succeeded in getting>> to the top.
- sources:
  - |
    Dashiell Amory is an actor best known for the series Cold Precinct, in which he plays <<a detective||a burglar>> opposite Runa Teague's <<burglar||detective>>. He was born in Cardiff and worked as a scaffolder before attending drama school.
  a: |
    In Cold Precinct, Runa Teague's character is <<c:a criminal||c:an investigator>> by trade.
- sources:
  - |
    Tropical Storm Ilka formed on 3 September and peaked with winds of 100 km/h. It <<made landfall near Cabo Sereno||stayed over open water throughout>> and dissipated on 8 September. High surf closed beaches for two days, but no deaths were reported.
  a: |
    Tropical Storm Ilka <<c:came ashore||c:never came ashore>> and lasted less than a week.
- sources:
  - |
    The Pennant Review was a literary magazine published <<monthly||quarterly>> in Dublin from 1949 to 1971. Its editors included Fintan Roe and Clodagh Merrick. Circulation never exceeded 3,000, but it printed the early work of several notable poets.
  a: |
    Readers of the Pennant Review got <<c:twelve||c:four>> issues in a normal year.
- sources:
  - |
    Gaspard Nwosu, a midfielder, moved from <<Athletic Brume to FC Lorient-Est||FC Lorient-Est to Athletic Brume>> in July 2016 for a fee of €3.5 million. He signed a four-year contract and was given the number 8 shirt.
  a: |
    <<c:Athletic Brume||c:FC Lorient-Est>> sold Gaspard Nwosu for more than three million euros in 2016.
- sources:
  - |
    Vellum is a card game for three to five players, using a pack of 48. Each trick taken scores points, and after seven rounds the player with the <<lowest||highest>> total wins. It was popular in garrison towns in the 1800s.
  a: |
    A good Vellum player tries to <<c:avoid collecting||c:pile up>> points over the course of a game.
- sources:
  - |
    Wilhelmina Strake (1868–1950) was a botanical illustrator. She married the printer Amos Dunn in 1890; the marriage ended with <<his death||their divorce>> in 1907, <<and she||and he outlived her; she>> never remarried. She produced more than 2,000 plates of alpine flowers.
  a: |
    Wilhelmina Strake <<c:was widowed||c:legally split from her husband>> after about seventeen years of marriage.
- sources:
  - |
    The island of Teluk Biru has two towns. <<Sanda||Morai>>, with 31,000 people, is the seat of government, while <<Morai||Sanda>>, with 54,000, has the only deep-water port. The interior is forested and almost uninhabited.
  a: |
    Teluk Biru is governed from <<c:Sanda||c:Morai>>, the less populous of its towns.
- sources:
  - |
    The Harrowgate Herons trailed the Millbrook Kings 48–60 at half-time. Denzel Achterberg scored 22 points after the interval, and the final score was Herons <<101||95>>, Kings 98. The teams meet again on Friday in Millbrook.
  a: |
    The Herons' second-half comeback against the Kings <<c:carried them to victory||c:came up just short>>.
- sources:
  - |
    Starfall: Embers is a 2019 science-fiction film and a <<prequel||sequel>> to Starfall (2015). It follows the crew of a mining ship on the edge of a nebula. Most of the original cast returned, though the director did not.
  a: |
    The events of Starfall: Embers take place <<c:before||c:after>> those of the 2015 film.
- sources:
  - |
    Orsolite is a rare copper mineral first found in 1911. It forms green needles and has a Mohs hardness of <<3||8>>, against 7 for the quartz with which it occurs. It is named after the mine owner Pietro Orsola.
  a: |
    Orsolite is <<c:softer||c:harder>> than the quartz that is found alongside it.
- sources:
  - |
    Marlpit Farm Campsite. Season: <<1 April to 30 September||all year>>. Pitches: 45, of which 20 have electricity. Campfires: not permitted. Showers: coin-operated. Shop: mornings only. Dogs: on a lead. The beach is a ten-minute walk through the dunes.
  a: |
    Campers <<c:cannot||c:can>> stay at Marlpit Farm in the middle of January.
- sources:
  - |
    Senator Lucinda Obuya introduced the Clean Rivers Bill in 1984. It passed both chambers that autumn and was <<signed||vetoed>> by Governor Tate, <<taking||never taking>> effect. Obuya left politics two years later to teach at a law school.
  a: |
    The governor <<c:allowed Lucinda Obuya's measure to become||c:stopped Lucinda Obuya's measure from becoming>> law in the eighties.
- sources:
  - |
    The Drowned Bell is a ballad about a fisherman who hears ringing beneath the sea. He rows out each night despite the warnings of his <<wife's||own>> mother. On the seventh night his boat drifts home empty.
  a: |
    The fisherman in The Drowned Bell ignores advice from <<c:his mother-in-law||c:the woman who gave birth to him>>.
- sources:
  - |
    Kazimir Oyelaran won the Tour of the Lakes in <<2003, 2004 and 2005||2001, 2003 and 2005>>. A climber by reputation, he rode for the Belmonte team throughout his career and retired in 2009 to open a bicycle shop.
  a: |
    Kazimir Oyelaran's three Tour of the Lakes titles came <<c:in consecutive years||c:at two-year intervals>>.
- sources:
  - |
    Lake Pellucid is <<a reservoir, created by damming the Orr in 1936||a natural lake, first surveyed along with the Orr in 1936>>. It supplies drinking water to three counties. Sailing is allowed, but motorboats and swimming are banned throughout the year.
  a: |
    Lake Pellucid <<c:is man-made||c:was formed without human help>>, and people may not bathe in it.
- sources:
  - |
    The portrait Woman with a Quince was painted by Joos Verhaeck in 1641. It was stolen from the Arden Gallery in 1974 and <<was recovered in 1991||has not been recovered>>. A copy by one of his pupils hangs in Antwerp.
  a: |
    Verhaeck's Woman with a Quince <<c:turned up again some years after||c:has been missing ever since>> the theft.
- sources:
  - |
    Monthly sunshine at Kilbrannan, in hours
    | Month | 2021 | 2022 |
    |---|---|---|
    | May | 198 | <<231||164>> |
    | June | 176 | 181 |
    | July | 160 | 149 |
    Readings are taken at the harbour office.
  a: |
    Kilbrannan's May was <<c:brighter||c:duller>> in 2022 than it had been a year earlier.
- sources:
  - |
    The Velvet Antlers were a rock group formed in Leith in 1977 by the singer Moira Kesh, the guitarist Dunstan Abara<< and||, the organist Pia Roth and>> the drummer Ewart Lyle. The line-up never changed, and they split in 1983.
  a: |
    The Velvet Antlers performed as a <<c:trio||c:quartet>> for about six years.
- sources:
  - |
    The probe Auriga 2 was launched in 1998 towards the asteroid Temperance. It carried an orbiter and a lander. The <<lander||orbiter>> failed on arrival, but the <<orbiter||lander>> returned data for three years, twice its planned life.
  a: |
    The part of Auriga 2 that was built to touch down <<c:broke at the outset||c:worked for longer than expected>>.
- sources:
  - |
    Philippa Zhou-Hartley is a judge of the Court of Appeal. She was appointed in 2002, the <<first||second>> woman to sit on that court, and became its president in 2014. She had previously practised shipping law for twenty years.
  a: |
    <<c:No woman had||c:One other woman had>> served on the Court of Appeal before Philippa Zhou-Hartley.
- sources:
  - |
    Tortuga Loca is a taco stand in Bayfield, rated 4.2 by 340 customers. Payment: <<cash only||cards only>>. Seating: none. Vegan options: yes. Open from 11 am to 3 pm every day except Tuesday. The fish taco is the most ordered item.
  a: |
    Someone carrying nothing but banknotes <<c:can||c:cannot>> pay for lunch at Tortuga Loca.
- sources:
  - |
    The Great Fire of Ansbruck began in a <<bakery||tannery>> on the night of 12 October 1721 and spread to a <<tannery||bakery>> and the granaries. Some 400 houses were lost. The town was rebuilt in brick on a grid plan.
  a: |
    Ansbruck's blaze of 1721 broke out on premises where <<c:bread||c:leather>> was made.
- sources:
  - |
    The racehorse Mizzen Top was foaled in 1988, sired by <<Harbour Master||Quiet Admiral>>, himself a son of <<Quiet Admiral||Harbour Master>>. He won nine of his 21 starts, including the Ashdown Cup, and was retired to stud in 1993.
  a: |
    Harbour Master was the <<c:father||c:grandfather>> of the Ashdown Cup winner Mizzen Top.
- sources:
  - |
    Tern is a programming language designed by Oksana Brightwater in 2006. Its compiler was <<proprietary until 2013, when it became open source||open source until 2013, when it became proprietary>>. The language is used chiefly for controlling laboratory instruments and small robots.
  a: |
    In 2010, the code of the Tern compiler was <<c:closed||c:open>> to the public.
- sources:
  - |
    The reality series Last Crumb pits twelve amateur bakers against each other. In its fifth season Hamish Oyelowo was eliminated in week <<two||nine>> and Bronagh Sethi in week six. The title went to a retired bus driver, Con Mallory.
  a: |
    Bronagh Sethi lasted <<c:longer||c:less time>> than Hamish Oyelowo in the fifth season of Last Crumb.
- sources:
  - |
    The Republic of Avaland lies between two mountain ranges and has <<no coastline||a short coastline>>. It borders four countries and covers 48,000 square kilometres. Its chief exports are timber, salt and hydroelectric power, and its currency is the taler.
  a: |
    Avaland <<c:is landlocked||c:touches the sea>> and has more than three neighbouring states.
