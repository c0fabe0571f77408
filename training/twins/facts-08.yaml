- sources:
  - |
    Philomena Adjoa Kerr (born 9 September 1985) is a Jamaican netball player. She made her international debut in <<2004||2011>> and has 96 caps. She plays at goal defence and has had club spells in England and Australia.
  a: |
    Philomena Kerr first played for Jamaica in the <<c:2000s||c:2010s>> and is still short of a hundred appearances.
- sources:
  - |
    In the science-fiction film Perihelion, the crew of a freighter wake to find the ship off course. They blame the computer, MAUD. It emerges that <<MAUD changed course to save them from the captain's sabotage||the captain changed course to save them from MAUD's sabotage>>.
  a: |
    The real wrongdoer in Perihelion turns out to be <<c:the ship's commander||c:the ship's machine intelligence>>.
- sources:
  - |
    The Granite City Miners beat the Bayport Sharks 27–24 on Sunday. Kicker Alonzo Weir settled the game with a 44-yard field goal <<in overtime||as the fourth quarter expired>>. The Miners improve to 9–3, while the Sharks fall to 6–6.
  a: |
    The Miners' win over the Sharks <<c:required extra playing time||c:was decided within regulation time>>.
- sources:
  - |
    {"name": "Green Fork", "categories": ["Salad", "Juice Bars"], "city": "Ashgrove", "DietaryRestrictions": {"vegan": true, "gluten-free": <<true||false>>, "halal": false, "kosher": <<false||true>>}, "RestaurantsDelivery": true, "stars": 4.5, "review_count": 92, "hours": "Monday to Friday, 8:00 to 16:00"}
  a: |
    Green Fork delivers, caters for vegans and <<c:has||c:lacks>> options for people avoiding gluten.
- sources:
  - |
    Sir Peregrine Holt was the <<father-in-law||son-in-law>> of the prime minister Edmund Crace, and served in his cabinet as war secretary from 1852 to 1855. He resigned over the supply of winter boots and retired to his estate in Devon.
  a: |
    <<c:Edmund Crace married a child of Peregrine Holt||c:Peregrine Holt married a child of Edmund Crace>>, and the two men were in government together.
- sources:
  - |
    The Yarran River is 620 km long. It flows <<all year, even in drought||only after heavy rain and is otherwise dry>>, and ends in a salt lake. Red gums line its banks, and it gives its name to a shire and a breed of cattle dog.
  a: |
    There is water running in the Yarran <<c:at all times||c:just some of the time>>.
- sources:
  - |
    Drivers' championship, final
    | Driver | Wins | Points |
    |---|---|---|
    | Luca Brandvold | <<3||7>> | 288 |
    | Hiro Castell | <<7||3>> | 281 |
    | Femi Laurent | 2 | 190 |
    Twelve races were held.
  a: |
    The driver who took the title won <<c:fewer||c:more>> races than the runner-up.
- sources:
  - |
    The painter Oskar Lindiwe worked in Cape Town and Paris. His early canvases are <<abstract||figurative>>; after 1960 he painted only <<figurative||abstract>> works. A retrospective of 120 pictures toured four countries in 1998, the year after his death.
  a: |
    As he grew older, Oskar Lindiwe turned <<c:towards||c:away from>> depicting recognisable people and things.
- sources:
  - |
    Christmas Day weather at Elderfield
    2018: 7 °C, drizzle
    2019: 9 °C, overcast
    2020: <<-1 °C, snow||6 °C, sunny>>
    2021: 8 °C, rain
    Observations are made at nine in the morning at the college farm, on the edge of town.
  a: |
    Elderfield had <<c:one white Christmas morning||c:no white Christmas morning>> in the four years from 2018 to 2021.
- sources:
  - |
    Kite String is an album by the guitarist Amara Voss, released in 2002. It is <<entirely instrumental||sung throughout>>, unlike her other records. The ten tracks were recorded in one week in a farmhouse near Galway, with no overdubs.
  a: |
    Listeners hear <<c:no vocals||c:vocals on every track>> on Amara Voss's 2002 record Kite String.
- sources:
  - |
    The Bothy Hostel, Glen Arrow. Beds: 28 in four dormitories. Private rooms: none. Curfew: <<doors locked at 11 pm||none, entry by code at any hour>>. Drying room: yes. Linen: included. Meals: self-catering only. The nearest shop is six miles away.
  a: |
    Guests <<c:must be back at the Bothy Hostel before midnight||c:may come back to the Bothy Hostel as late as they like>>.
- sources:
  - |
    The Sugar War of 1843 began when <<Costa Brena invaded Palmira||Palmira invaded Costa Brena>> over a customs dispute. Fighting lasted five months and ended through British mediation. The border was left unchanged, and each side paid its own costs.
  a: |
    Palmira was the <<c:country attacked||c:attacking country>> at the start of the Sugar War.
- sources:
  - |
    In the crested sun finch of the Andes, the <<male||female>> is bright orange and the <<female||male>> dull brown. Pairs nest in cliff holes and raise two broods a year. The species eats seeds and is not considered threatened.
  a: |
    The hen of the crested sun finch is the <<c:drabber||c:more colourful>> bird of the pair.
- sources:
  - |
    Ship: Aurelia Star
    Type: cruise ship
    Built: 1996, <<Finland||Italy>>
    Refitted: 2012, <<Italy||Finland>>
    Flag: Malta
    Length: 264 m
    Decks: 12
    Passengers: 1,950
    Crew: 760
    Speed: 21 knots
    Former name: Nordic Empress of the Isles
    Status: in service
  a: |
    The Aurelia Star was constructed in a <<c:Nordic||c:Mediterranean>> country and carries under 2,000 guests.
- sources:
  - |
    The inventor Casper Nightingale demonstrated a pedal-driven washing machine in 1884. It <<made him rich, and he died a millionaire||ruined him, and he died in a poorhouse>> in 1910. One of the machines is displayed in the Leeds Museum of Industry.
  a: |
    Casper Nightingale was <<c:wealthy||c:penniless>> at the end of his life.
- sources:
  - |
    The picture book Otto Goes North is about a stork who is afraid of heights. He makes the spring migration <<by train and bicycle, never leaving the ground||by air after all, refusing the train and bicycle>>, and arrives a day before the flock.
  a: |
    Otto the stork completes his journey <<c:without flying||c:on the wing>> and gets there ahead of the others.
- sources:
  - |
    Judge Amadou Lindgren sat on the Constitutional Court from 1990 to 2008. In the Harbour Tax case, decided by five votes to two, he wrote the <<majority||dissenting>> opinion. He is remembered for his short sentences and his bicycle.
  a: |
    Amadou Lindgren was on the <<c:winning||c:losing>> side of the vote in the Harbour Tax case.
- sources:
  - |
    The Kessock Wind Farm has 48 turbines, each of 3 megawatts. It stands <<12 km offshore||12 km inland>> from the town of Kessock and began generating in 2014. Its owner pays £200,000 a year into a community fund.
  a: |
    Kessock's turbines are <<c:out at sea||c:on dry land>> and number fewer than fifty.
- sources:
  - |
    The children's programme Button Box was presented by Marnie Okafor with a puppet owl. It was shown <<every weekday||every Saturday only>> at four o'clock from 1974 to 1989. Each episode included a song, a story and something to make.
  a: |
    Button Box went out <<c:five times||c:once>> a week for about fifteen years.
- sources:
  - |
    The ski jumper Aksel Moreau led after the first round with 138 metres. His second jump was <<141||122>> metres, and he finished <<first||sixth>>. Wind delayed the event twice, and 22,000 spectators stayed until after dark.
  a: |
    Aksel Moreau <<c:improved on||c:could not match>> his opening distance with his next leap.
- sources:
  - |
    Business: Halloway's Ice Cream Parlour
    Season: Easter to October
    Flavours: 24, <<all made on the premises||all bought in from a dairy in Truro>>
    Dairy-free choices: 5
    Seating: 30 indoors
    Cards: accepted over £5
    Dogs: allowed
    Rating: 4.8
  a: |
    Halloway's <<c:produces its own ice cream||c:gets its ice cream from an outside supplier>> and shuts for the winter.
- sources:
  - |
    The pharaoh Neferkha ruled for about eleven years. His tomb, found in 1931, <<had been emptied by robbers in antiquity||had never been entered by robbers>>. Its painted ceiling shows the night sky, and it has been closed to visitors since 1990.
  a: |
    Archaeologists found Neferkha's burial place <<c:already looted||c:undisturbed by thieves>> in the 1930s.
- sources:
  - |
    The Dalby Giant is a variety of pumpkin bred in Ontario. Fruits commonly weigh 200 kg. They are grown <<for shows, being too watery to eat||for eating, being too misshapen to show>>. The seeds are sown under glass in April.
  a: |
    The Dalby Giant pumpkin is raised for <<c:exhibition rather than the table||c:the table rather than exhibition>>.
- sources:
  - |
    Rhiannon Tse and Gabe Molyneux starred together in four films. They <<married in 1998, having met on the set of the first||were never a couple, though they met on the set of the first>>. Their best-known pairing is the road movie Two for Tucson.
  a: |
    The co-stars of Two for Tucson <<c:became husband and wife||c:had no romance>> in real life.
- sources:
  - |
    The search engine Findle was started in 1996. Its share of the national market was <<61||6>> per cent in 2000 and <<6||61>> per cent in 2010. The company also ran an email service and a directory of local tradesmen.
  a: |
    Findle <<c:lost its dominance||c:rose to dominance>> during the first decade of this century.
- sources:
  - |
    In the tragedy Lord Ferrant, a king banishes his truthful counsellor and trusts a flatterer. The king dies in the last act, <<by his own hand||at the hand of the flatterer>>, as the rebels enter the city. The play was printed in 1611.
  a: |
    The monarch's death at the close of Lord Ferrant is a <<c:suicide||c:killing by another character>>.
- sources:
  - |
    Air quality in Valmont is measured at three sites. In 2021 the daily limit for fine particles was exceeded on <<9||49>> days; the law allows 35. Levels are highest in January, when cold air is trapped in the valley.
  a: |
    Valmont <<c:kept within||c:went beyond>> its legal allowance of polluted days in 2021.
- sources:
  - |
    The nun Hildegund of Essen wrote a treatise on herbs around 1150. She <<never left the convent she had entered at eight||travelled to Rome and Jerusalem from the convent she had entered at eight>>. Four copies of her book survive.
  a: |
    The herbalist Hildegund of Essen <<c:spent her whole adult life in one place||c:journeyed far from her religious house>>.
- sources:
  - |
    The derby between Eastgate and Westgate has been played 180 times since 1891. Eastgate have won <<74||58>> matches and Westgate <<58||74>>, with 48 drawn. The record attendance, 41,000, was set on Boxing Day in 1949.
  a: |
    Westgate <<c:trail||c:lead>> their local rivals in the all-time head-to-head record.
- sources:
  - |
    The Museum of Flight at Carrow has 60 aircraft. Its Sopley biplane is <<the original flown in 1911; the one in the capital is a replica||a replica; the original flown in 1911 is in the capital>>. The museum occupies two wartime hangars.
  a: |
    The Sopley biplane on show at Carrow is <<c:the genuine article||c:a copy>>.
- sources:
  - |
    Tobias Wanjiru is a Kenyan novelist. He writes in <<Kikuyu and translates his own books into English||English, and his own books are translated into Kikuyu by his sister>>. His fourth novel, The Borrowed Hill, won a regional prize in 2012. He teaches in Nakuru.
  a: |
    Tobias Wanjiru's novels start out in <<c:Kikuyu||c:English>> before appearing in a second language.
- sources:
  - |
    {"name": "Iron Yard Gym", "city": "Brockley Vale", "open_24_hours": <<true||false>>, "staffed_hours": "9:00-17:00", "contract_required": <<false||true>>, "classes": ["spin", "boxing", "yoga"], "showers": true, "sauna": false, "monthly_fee_usd": 29, "stars": 4.1, "review_count": 187, "parking": "free lot"}
  a: |
    Iron Yard Gym <<c:never closes||c:closes for part of the day>> and charges under thirty dollars a month.
- sources:
  - |
    The rebel leader Ysidro Maal signed a truce with the viceroy in 1781. It was broken within a month by <<the viceroy, who seized Maal's camp||Maal, who seized the viceroy's camp>>. The revolt dragged on in the highlands for six more years.
  a: |
    The <<c:colonial authorities||c:insurgents>> were the ones who violated the 1781 ceasefire.
- sources:
  - |
    The board of Larkspur Foods named Odette Kimani chief executive in 2017. She <<had worked for the firm since 1994||had never worked for the firm before>>. Under her it sold its frozen division and opened a plant in Poland.
  a: |
    Larkspur Foods chose <<c:a long-serving insider||c:an outsider>> as its boss in 2017.
- sources:
  - |
    Morrow's Cave has 14 km of mapped passages. Its wall paintings, some 17,000 years old, show <<horses and bison but no people||people and boats but no animals>>. The cave was found by schoolboys in 1948 and admits eighty visitors a day.
  a: |
    Human figures are <<c:absent from||c:present in>> the prehistoric art of Morrow's Cave.
- sources:
  - |
    In the teen drama Prom Committee, Kaia and her best friend Jules both run for class president. <<Kaia withdraws so that Jules||Jules withdraws so that Kaia>> can win, and they make up at the dance. The film was shot in Vancouver.
  a: |
    <<c:Kaia||c:Jules>> sacrifices a shot at the school election for the sake of a friend.
- sources:
  - |
    The Strand Line of the Orvik metro opened in 1975. It has 16 stations, of which <<13||3>> are underground and the rest on viaducts. Trains are driverless and run every four minutes at peak times.
  a: |
    Most stops on Orvik's Strand Line are <<c:below||c:above>> street level.
- sources:
  - |
    The weightlifter Goran Adeyemi finished second at the 2009 world championships. In 2012 <<the winner||he>> was disqualified for doping, and the medals were reallocated. Adeyemi retired the next year and opened a haulage business in Split.
  a: |
    The 2012 drugs ruling <<c:promoted Goran Adeyemi to gold||c:cost Goran Adeyemi his silver>> three years after the event.
- sources:
  - |
    The hymn "Light on the Furrow" has words by Ann Tredgold, written in <<1848||1908>>, and a tune by Caleb Rook, composed in 1871. They were first put together in a hymnal of 1912. It is often sung at harvest festivals.
  a: |
    The melody of "Light on the Furrow" is <<c:newer||c:older>> than its text.
- sources:
  - |
    The county of Harlan Ridge covers 2,100 square miles and has 8,400 people. It has been <<a dry county since 1908, with all alcohol sales banned||a wet county since 1968, with alcohol sales allowed>>. Ranching and gas drilling are the main industries.
  a: |
    Buying a beer in Harlan Ridge county is <<c:not legally possible||c:perfectly legal>> today.
- sources:
  - |
    The cosmonaut Zoya Belenko flew twice, in 1984 and 1991, spending <<8 and 71||8 and 171>> days in orbit. She made one spacewalk, to repair an antenna. An engineer by training, she later sat in the regional parliament.
  a: |
    Zoya Belenko's two missions add up to <<c:less||c:more>> than a hundred days in space.
- sources:
  - |
    Harvest Moon Diner, Route 9. Open 6 am to 2 pm. Closed <<on public holidays, except Thanksgiving||on Thanksgiving, but no other public holiday>>. Counter and booths. Free refills of coffee. No reservations. Truck parking at the rear. Pies are baked daily.
  a: |
    Travellers <<c:can||c:cannot>> get breakfast at the Harvest Moon Diner on Thanksgiving.
- sources:
  - |
    The Lantern Society was a club of poets in 1920s Prague. Its members <<admired||despised>> the older writer Vaclav Orn and <<despised||admired>> his rival, Emil Sasko. It met in a cellar café and published eleven issues of a journal.
  a: |
    Emil Sasko was held in <<c:contempt||c:high regard>> by the poets of the Lantern Society.
- sources:
  - |
    Brumal is a constellation figure in the sky lore of the Tovu islanders. It is visible in the evening <<from May to August||from November to February>> only, and its rising marked the start of the yam planting. It has seven bright stars.
  a: |
    The Tovu islanders <<c:can||c:cannot>> see Brumal after sunset in the month of July.
- sources:
  - |
    Striker Paolo Ekwueme joined Redmoor United in January 2019 <<on loan from Castellan until the summer||on a permanent transfer from Castellan>>. He scored on his debut and added six more goals that season, helping the club to eighth place.
  a: |
    Paolo Ekwueme <<c:still belonged to||c:no longer belonged to>> Castellan while playing for Redmoor in spring 2019.
- sources:
  - |
    The novel Salt for the Bishop was <<banned in Ireland until 1967 but sold freely in Britain||banned in Britain until 1967 but sold freely in Ireland>>. Written by Cormac Teal in 1938, it satirises a small-town pilgrimage. It is now a school text.
  a: |
    A reader in 1950 could lawfully buy Salt for the Bishop in <<c:London but not Dublin||c:Dublin but not London>>.
- sources:
  - |
    Lake Verity was stocked with perch in 1955. The fish, which <<is not native to||had always lived in>> the lake, now makes up most of the catch. About 2,000 people fish there for a living, mainly from canoes.
  a: |
    Perch, the main catch, are <<c:an introduced||c:an indigenous>> species in Lake Verity.
- sources:
  - |
    The magician Orlando Fay was famous for escaping from a locked safe under water. He died in 1931 <<of influenza, at home in bed||of drowning, during a performance>>. His props were bought by a rival and are now in a museum in Blackpool.
  a: |
    The death of the escape artist Orlando Fay was <<c:due to natural causes||c:the result of his stage act>>.
- sources:
  - |
    The Penhallow Cup is a rowing race between two colleges. The 2023 race was won by St Brannock's by <<two feet||eleven lengths>>, the <<narrowest||widest>> margin in its history. Conditions were calm, and the winning time was 17 minutes.
  a: |
    The 2023 Penhallow Cup was the <<c:closest||c:most one-sided>> contest the event has ever seen.
- sources:
  - |
    The island state of Marovo became independent from France in 1977. It <<kept French as its only official language||dropped French and made Marovan its only official language>>, and adopted a flag of green and gold. The population is about 310,000.
  a: |
    After Marovo's independence, the old colonial tongue <<c:retained||c:lost>> its formal status in the country.
