- sources:
  - |
    Evangeline Sorrel-Diaz was a child actress who appeared in nineteen films. Born in March 1929, she made her last picture in <<1940||1954>> and then left show business for good. She later ran a kennel in Oregon and died in 2011.
  a: |
    Evangeline Sorrel-Diaz's screen career <<c:was over before she reached||c:carried on after she reached>> adulthood.
- sources:
  - |
    The war film The Bridge at Sarn follows six engineers sent to blow up a river crossing. Four of them die on the way. The survivors set the charges, which <<destroy the bridge as the tanks arrive||fail to go off as the tanks cross>>.
  a: |
    The sabotage mission in The Bridge at Sarn ends in <<c:success||c:failure>>, with most of the team dead.
- sources:
  - |
    Kelmscott Ladies beat Arden Vale 1–0. The goal came in the 63rd minute, when <<Arden defender||Kelmscott defender>> Ruth Imrie headed a corner into the Arden net. Kelmscott stay second in the table, two points behind the leaders.
  a: |
    Kelmscott's victory over Arden Vale came from <<c:an own goal||c:a goal by one of their own players>>.
- sources:
  - |
    {"name": "Blue Anchor Oyster House", "city": "Port Selwyn", "attributes": {"RestaurantsAttire": "<<casual||formal>>", "RestaurantsReservations": true, "OutdoorSeating": true, "GoodForKids": false, "BusinessParking": {"valet": true, "lot": false}}, "stars": 4.5, "review_count": 509, "price_range": 3, "categories": "Seafood, Bars"}
  a: |
    Guests <<c:need not||c:are expected to>> dress up for the Blue Anchor, where staff will park their cars.
- sources:
  - |
    King Osmund of Derry March had <<three daughters and no sons||three sons and no daughters>>. At his death in 874 the kingdom was divided among them, and within ten years it had been overrun by the Danes.
  a: |
    All of the heirs who shared King Osmund's realm were <<c:women||c:men>>.
- sources:
  - |
    The Tolliver Expressway runs 31 miles around the east side of Granton. It opened in 1968. Tolls are collected from <<northbound||southbound>> traffic only, at a plaza near the river. About 90,000 vehicles use the road each day.
  a: |
    Drivers who are heading south on the Tolliver Expressway <<c:travel free||c:have to pay>>.
- sources:
  - |
    Tarn Valley Cricket League
    | Season | Champions | Runners-up |
    |---|---|---|
    | 2016 | Elsdon | Birk |
    | 2017 | <<Elsdon||Birk>> | <<Birk||Elsdon>> |
    | 2018 | Harbottle | Elsdon |
    The league has ten clubs.
  a: |
    Elsdon <<c:successfully defended||c:failed to defend>> the title they had won in 2016.
- sources:
  - |
    The rapper Lil Meridian, born Desmond Achebe, grew up in Atlanta. He <<signed the singer Kova to his label||was signed by the singer Kova to her label>>, Northpaw, in 2014. Their joint mixtape was streamed 80 million times.
  a: |
    The record company Northpaw belongs to <<c:Lil Meridian||c:Kova>>, who recruited the other artist.
- sources:
  - |
    The monsoon normally reaches Kalipur on 10 June. In 2015 it arrived on <<29 May||27 June>>, and the season's rainfall was 1,640 mm. Farmers in the district grow rice and jute, and few of them have irrigation.
  a: |
    The rains came to Kalipur <<c:ahead of||c:later than>> their usual date in 2015.
- sources:
  - |
    The Hours of Brass is a novel by Temperance Oyelle. It was <<rejected by 23 publishers before Finch Press took it||taken by Finch Press, the first publisher to see it,>> in 1983. It has since sold four million copies and has never been out of print.
  a: |
    Temperance Oyelle <<c:struggled to find||c:had no trouble finding>> a home for The Hours of Brass.
- sources:
  - |
    Castle Street Bakery
    Hours: Tuesday to Sunday, <<6:30||9:30>> to 14:00
    Closed: Monday
    Specialities: rye loaves, cardamom buns
    Seating: none
    Pre-orders: by phone or online
    Cards: yes
    Loyalty scheme: tenth loaf free
    Rating: 4.9 from 152 reviews
  a: |
    A customer arriving at Castle Street Bakery at eight on a Wednesday morning finds it <<c:open||c:still shut>>.
- sources:
  - |
    The assassin Lucio Ferrante fired twice at President Amadi outside the opera in 1911. The shots <<killed the president's driver and missed the president||killed the president and missed the president's driver>>. Ferrante was seized by the crowd and died in prison.
  a: |
    President Amadi <<c:survived||c:lost his life in>> the shooting outside the opera in 1911.
- sources:
  - |
    The Lomond pine marten is found in upland forests. It <<hibernates from November to March||does not hibernate, and hunts from November to March as usual>>. Its diet includes voles, eggs and rowan berries. Adults weigh about 1.5 kg and live up to eight years.
  a: |
    The Lomond pine marten <<c:sleeps through||c:stays active through>> the coldest months of the year.
- sources:
  - |
    Battle of Crow Hill
    Date: 2 October 1644
    Result: Royalist victory
    Royalist commander: Lord Averill
    Parliamentary commander: Sir Job Harker
    Royalist strength: 4,000
    Parliamentary strength: 4,500
    Royalist losses: <<900||200>>
    Parliamentary losses: <<200||900>>
    Location: near Bewdley, England
  a: |
    The winners at Crow Hill suffered <<c:heavier||c:lighter>> casualties than the side they defeated.
- sources:
  - |
    The Quill typeface was drawn by Marta Oyen in 1957 for a Dutch newspaper. It was issued first <<in metal, and digitally in 1992||in metal, and has never been issued digitally>>. Its tall lower-case letters make it easy to read at small sizes.
  a: |
    <<c:There is a||c:There is no>> computer version of Marta Oyen's newspaper typeface.
- sources:
  - |
    In the novel The Understudy, Mina spends years in the shadow of the actress Delphine. On opening night Delphine falls ill. Mina <<goes on in her place and triumphs||refuses to go on in her place and leaves the theatre for ever>>.
  a: |
    Mina <<c:seizes||c:walks away from>> her big chance at the end of The Understudy.
- sources:
  - |
    Prime Minister Halldora Mensah faced a motion of no confidence in March 1994 over a fishing treaty. The motion was <<defeated||carried>> by 33 votes to 30. She had led a coalition of three parties since 1991.
  a: |
    Halldora Mensah narrowly <<c:won||c:lost>> the 1994 vote on her government's future.
- sources:
  - |
    The twin peaks of the Sisters rise above Lake Orrow. North Sister is <<2,870||2,710>> metres high and South Sister 2,795 metres. South Sister is the harder climb, and was not ascended until 1936. Both lie in a national park.
  a: |
    The more difficult of the two Sisters is the <<c:lower||c:taller>> one.
- sources:
  - |
    The Danish series Frostbound was remade in the United States in 2014. The original ran for <<four seasons and the remake for one||one season and the remake for four>>. Both concern a coroner in a remote town, and both were created by Signe Aarup.
  a: |
    The American Frostbound had a <<c:shorter||c:longer>> life than the Scandinavian one.
- sources:
  - |
    The fencer Aurelio Tamm competed at five Olympic Games from 1952 to 1968. His best placing was <<fourth||third>>, in the sabre in 1960. He carried his country's flag at his last Games and worked as a dentist in Tartu.
  a: |
    Aurelio Tamm <<c:never reached||c:once reached>> the podium in five Olympic appearances.
- sources:
  - |
    Riverside Kayak Hire, Pool Quay. Open April to September. Single and double boats. Life jackets: provided. Booking: <<essential||not needed>>. Experience: <<not needed||essential>>. Price: £15 an hour. Changing rooms: yes. The last boats go out at 5 pm.
  a: |
    Complete beginners <<c:are able||c:are not allowed>> to rent a boat from Riverside Kayak Hire.
- sources:
  - |
    The city of Karsovo was called <<Elisabethstadt until 1919 and Novigrad from then until 1991||Novigrad until 1919 and Elisabethstadt from then until 1991>>, when it took its present name. It has 210,000 people and is a centre of the glass industry.
  a: |
    A map printed in 1950 would label today's Karsovo as <<c:Novigrad||c:Elisabethstadt>>.
- sources:
  - |
    Sorrel fever is an infection of cattle, spread by ticks. It <<can||cannot>> be transmitted to humans. A vaccine has been available since 1974, and the disease has been eliminated from most of Europe, though it persists in Central Asia.
  a: |
    People <<c:are at risk of catching||c:are safe from catching>> the tick-borne cattle illness sorrel fever.
- sources:
  - |
    The drummer Kit Valdemar played with the Paper Kings from 1990 to <<1993||1999>>. The band's only number one, "Glasshouse", was recorded and released in 1996. Valdemar afterwards became a record producer and moved to Lisbon.
  a: |
    Kit Valdemar <<c:had already quit||c:was a member of>> the Paper Kings when they topped the chart.
- sources:
  - |
    Norland Paper closed its mill at Esk in 2009 and moved production to Latvia. Of the 520 workers, <<40 were transferred and the rest made redundant||40 were made redundant and the rest transferred>>. The site is now a business park.
  a: |
    Most of the Esk mill's staff <<c:lost||c:kept>> their employment when it shut.
- sources:
  - |
    The detective story "The Second Spoon" turns on a will. The victim's nephew has an alibi, <<which proves to be false||which proves to be true>>, and the maid has none. Miss Arbuthnot explains the case over tea in the last two pages.
  a: |
    The nephew in "The Second Spoon" <<c:was not||c:really was>> where he claimed to be.
- sources:
  - |
    Wind report, Scaur Head, 27 January
    Mean speed: 74 km/h
    Highest gust: 131 km/h at 04:20
    Direction: <<westerly until noon, then northerly||northerly until noon, then westerly>>
    Sea state: very rough
    Ferries: all cancelled
    Visibility: poor in showers
  a: |
    On the afternoon of 27 January, the gale at Scaur Head blew from the <<c:north||c:west>>.
- sources:
  - |
    The abolitionist Josiah Freemantle was born <<into slavery in Maryland and escaped to||free in Maryland and moved to>> Philadelphia in 1838. He edited a weekly paper, lectured in Britain, and after the war served as a customs officer. He died in 1894.
  a: |
    Josiah Freemantle <<c:began life in bondage||c:was at liberty from birth>> and later ran a newspaper.
- sources:
  - |
    In the title-deciding match, Orsk needed only a draw, while Belgrave had to win. The game, played in thick fog before 30,000 people, finished <<0–0||1–0 to Belgrave>>. The trophy was presented on the pitch straight afterwards.
  a: |
    The championship went to <<c:Orsk||c:Belgrave>> after a decider played in poor visibility.
- sources:
  - |
    The Chapel of the Reeds was built in 1710 on the bank of the Lenn. In 1964, when the valley was flooded, it was <<moved stone by stone to higher ground||left where it stood and submerged>>. Its bell hangs in the new parish church.
  a: |
    The Chapel of the Reeds was <<c:rescued from||c:abandoned to>> the rising water in the sixties.
- sources:
  - |
    The cartoonist Wilbur Nakashima drew the strip Dog Days from 1950 until his death in 1988. The strip <<was continued by his daughter until 2005||ended with him, as his daughter declined to continue it>>. At its peak it ran in 900 newspapers.
  a: |
    <<c:New||c:No new>> Dog Days cartoons were being drawn in the 1990s.
- sources:
  - |
    {"name": "Lakeview Motel", "city": "Cedar Narrows", "rooms": 34, "amenities": {"free_breakfast": <<false||true>>, "free_parking": true, "pool": true, "ev_charging": <<true||false>>, "restaurant": false}, "check_in": "15:00", "check_out": "10:00", "stars": 3.5, "review_count": 240, "pets": "dogs only"}
  a: |
    The Lakeview Motel has a pool and <<c:somewhere||c:nowhere>> to plug in an electric car.
- sources:
  - |
    The geologist Ingeborg Salas proposed in 1926 that the Orrin basin was an impact crater. Her idea was <<ridiculed at first but is now accepted||accepted at first but is now rejected>>. She mapped the basin on horseback over four summers.
  a: |
    Scientists today think that Ingeborg Salas was <<c:correct||c:mistaken>> about how the Orrin basin formed.
- sources:
  - |
    In the stop-motion film Tin Tom, a toy soldier is left behind when a family moves house. He crosses the city to find them. When he arrives, the boy <<recognises him and takes him in||no longer wants him and throws him out>>.
  a: |
    Tin Tom's long trek ends with his owner <<c:welcoming him back||c:rejecting him>>.
- sources:
  - |
    The Aldersey Academy of Music awards twelve scholarships a year. They are open <<only to foreign students||only to home students>>, and cover fees and lodging for three years. The fund was left by a piano maker in 1931.
  a: |
    Applicants from abroad are <<c:the only ones eligible||c:not eligible>> for the Aldersey Academy's scholarships.
- sources:
  - |
    The steam locomotive Lady Maud was built in 1923 and withdrawn in 1962. She has been restored <<to working order and hauls excursions||as a static exhibit and cannot be steamed>> at the Dene Valley Railway. She weighs 94 tons and is painted green.
  a: |
    The century-old engine Lady Maud <<c:still runs||c:no longer runs>> under her own power.
- sources:
  - |
    Ottoline Baptiste is a Haitian-Canadian poet. Her first collection was <<self-published||published by Laurier House>> in 2003, and her second <<published by Laurier House||self-published>> in 2008. She was the city of Montreal's poet laureate for two years.
  a: |
    Ottoline Baptiste brought out her debut book <<c:on her own||c:through a publishing firm>>.
- sources:
  - |
    In the quiz series Brainbox, the 2020 champion was Idris Calloway, a <<postman||professor>> from Swansea. He beat a <<professor||postman>> from Durham by 31 points to 29, with the wives of Henry VIII as his special subject.
  a: |
    The 2020 Brainbox final was won by someone who <<c:delivers mail||c:works in academia>> for a living.
- sources:
  - |
    The Great Reed Marsh once covered 900 square kilometres. Drainage for farming since 1850 has reduced it to <<90||700>>. What remains is a reserve, with bitterns, otters and a boardwalk that is open all year.
  a: |
    <<c:Only a tenth||c:Over three quarters>> of the Great Reed Marsh is left today.
- sources:
  - |
    The tennis player Mirela Oyama reached a career-high ranking of <<4||44>> in singles and <<44||4>> in doubles, both in 2007. She won nine titles in all and retired in 2013 after two wrist operations. She is left-handed.
  a: |
    Mirela Oyama was a top-ten player <<c:on her own but not with a partner||c:with a partner but not on her own>>.
- sources:
  - |
    The Marquess of Tilney commissioned Harbury House in 1721. To meet his debts, he <<sold it unfinished and never lived there||sold it in 1760 after living there for thirty years>>. The house has 140 rooms and a park with a lake.
  a: |
    Harbury House <<c:was at no time||c:was for decades>> the home of the nobleman who ordered it.
- sources:
  - |
    The role-playing game Emberfall was announced in 2015 for release in March 2017. It came out in <<March 2017||November 2019>>, on consoles and computers at once, and sold three million copies in its first month.
  a: |
    The video game Emberfall reached players <<c:right on schedule||c:more than two years late>>.
- sources:
  - |
    Eastbank Post Office
    Monday to Friday: 9:00–17:30, <<closed 13:00–14:00||no lunchtime closure>>
    Saturday: 9:00–12:30
    Services: parcels, foreign currency, passport checking, bill payments
    Cash machine: outside, free to use
    Last collection: 17:00
    Access: ramp at the side door
  a: |
    On weekdays the counter at Eastbank Post Office <<c:takes an hour's break in||c:stays open right through>> the middle of the day.
- sources:
  - |
    The Polar Star expedition of 1908 lost its ship to the ice. The 22 men walked for seven weeks and were <<rescued by||the rescuers of>> a party of Norwegian sealers on the coast. The leader's account became a best-seller.
  a: |
    In 1908, <<c:the seal hunters saved the explorers||c:the explorers saved the seal hunters>> at the end of a long march.
- sources:
  - |
    The dance known as the varsella comes from the hill towns of Umbria. It begins <<slowly and speeds up||quickly and slows down>> to the end, and is performed by couples in a ring to bagpipes and tambourine.
  a: |
    The varsella is at its fastest <<c:near the finish||c:at the outset>> of the dance.
- sources:
  - |
    The banker Leopold Achterberg bought the violin known as the Swan in 1921. He <<lent||gave>> it to the soloist Rina Castell, <<who returned it in 1950||who owned it until her death>>. It was made in Cremona in 1714.
  a: |
    The Swan violin <<c:remained the banker's property||c:became Rina Castell's property>> while she was playing it.
- sources:
  - |
    The Tarpon Bay Stingrays joined the league in 1998. They made the play-offs in <<each of their first five seasons||none of their first five seasons>> and won their only championship in 2011. Their mascot is a ray named Barb.
  a: |
    The Stingrays <<c:reached||c:missed>> the post-season in their very first year in the league.
- sources:
  - |
    The village of Upper Cray takes its name from <<the Cray family, who held the manor||the River Cray, and not from the family who held the manor>>. It was recorded in 1086 with twelve households. Today it has a pub and 300 residents.
  a: |
    Upper Cray is called after <<c:its former landowners||c:a watercourse>> and dates back to the eleventh century at least.
- sources:
  - |
    In the thriller Second Skin, a woman wakes in hospital and is told that she is Clara Voss. She doubts it throughout the film. A blood test in the final scene shows that she <<is indeed Clara||is Clara's cousin, Edith>>.
  a: |
    The identity given to the patient in Second Skin turns out to be <<c:her real one||c:someone else's>>.
- sources:
  - |
    The sheepdog trial at Glenlyon has been held since 1906. It was cancelled <<during both world wars||during the Second World War but not the First>>, and again in 2001. About 120 dogs compete over two days each August.
  a: |
    The Glenlyon sheepdog trial <<c:was suspended||c:carried on>> during the conflict of 1914 to 1918.
