- sources:
  - |
    Barnaby Oyelaran-Fisk is an English actor. His mother is the novelist Greer Fisk, and the director Tom Oyelaran is his <<half-brother, from his father's first marriage||full brother, two years his senior>>. He made his screen debut in 2009 in a war drama.
  a: |
    Barnaby Oyelaran-Fisk and the director Tom Oyelaran have <<c:only one parent||c:both parents>> in common.
- sources:
  - |
    The horror film Cellar Door follows five students who rent a farmhouse for a weekend. One by one they vanish. By dawn <<only Nell is left alive||all five, Nell last of all, are dead>>, and the house is advertised for rent again.
  a: |
    <<c:A single student makes||c:Not one student makes>> it through the night in Cellar Door.
- sources:
  - |
    Tarnside Wolves beat the Glenroy Pilots 4–3 on Tuesday. Mikko Aldana scored <<three times||twice>> for the Wolves, including the winner, and Brett Sorley <<once||twice>>. Pilots goaltender Luc Ferrand made 41 saves in front of a sell-out crowd.
  a: |
    Mikko Aldana <<c:completed||c:finished one goal short of>> a hat-trick in the Wolves' narrow victory.
- sources:
  - |
    Moss & Fern Florists, Kelderby. Open Monday to Saturday, 9 to 5. Same-day delivery: <<yes, for orders before noon||no, next day at the earliest>>. Wedding work: yes. Workshops: monthly. Online ordering: yes. Established in 1998 by two sisters. Rated 4.8 by 96 customers.
  a: |
    A bouquet ordered from Moss & Fern at ten on a Tuesday morning <<c:can||c:cannot>> arrive that same Tuesday.
- sources:
  - |
    The Kingdom of Tarsk adopted Christianity in 988 under King Boril. Its capital was <<moved from the coast to the inland city of Vedra||moved from inland to the coastal city of Vedra>> in 1040. The kingdom fell to nomad armies two centuries later.
  a: |
    After 1040, Tarsk was ruled from a city <<c:away from||c:beside>> the sea.
- sources:
  - |
    The Lindqvist 12 is a light aircraft first flown in 1948. It has a high wing, one engine and seats for a pilot and <<three passengers||one passenger>>. Some 900 were built, and many were used for training and glider towing.
  a: |
    The single-engined Lindqvist 12 has room for <<c:four||c:two>> people in total.
- sources:
  - |
    Conference standings
    | Team | Home W–L | Away W–L |
    |---|---|---|
    | Redwater Elk | <<15–5||9–11>> | <<9–11||15–5>> |
    | Fort Amity | 12–8 | 10–10 |
    | Lakeside Owls | 7–13 | 6–14 |
  a: |
    The Redwater Elk did better <<c:in their own arena than on the road||c:on the road than in their own arena>>.
- sources:
  - |
    The philosopher Agathe Rousselin published her major work, On Patience, <<anonymously||under her own name>> in 1762, and her later essays <<under her own name||anonymously>>. She corresponded with many scholars and ran a salon in Dijon until the Revolution.
  a: |
    The first readers of On Patience <<c:were not told||c:could see>> who its author was.
- sources:
  - |
    Weather summary for Corran Bay, week of 6 March
    Monday: dry, 11 °C
    Tuesday: <<heavy rain||dry>>, 9 °C
    Wednesday: dry, 10 °C
    Thursday: <<dry||heavy rain>>, 12 °C
    Friday: dry, 13 °C
    Winds were light and westerly throughout.
  a: |
    Corran Bay's only wet weekday came <<c:the day before||c:the day after>> Wednesday.
- sources:
  - |
    Tidal Engine were an electronic duo from Bristol. They <<disbanded in 2004 and have not performed since||disbanded in 2004 and re-formed in 2016>>. Their second album, Mudlark, is regarded as their best, and both members have written music for television.
  a: |
    The split of the Bristol duo Tidal Engine <<c:has proved permanent so far||c:lasted about a dozen years>>.
- sources:
  - |
    Gudrun Achterberg-Sy, a surgeon, performed the country's first liver transplant in 1972. The patient, a teacher aged 41, lived for another <<nineteen days||nineteen years>>. She went on to head the surgical college and was knighted in 1990.
  a: |
    The recipient of the country's first transplanted liver <<c:was dead within a month||c:survived for nearly two decades>>.
- sources:
  - |
    The Orlo Dam, completed in 1958, is 96 metres high. It was built mainly for <<irrigation, and produces no electricity||electricity, and provides no irrigation>>. Three villages were flooded by its reservoir, and their 1,400 inhabitants were rehoused at New Orlo.
  a: |
    The chief purpose of the Orlo Dam is to <<c:water farmland||c:generate power>>.
- sources:
  - |
    Player: Emeka Thorvaldsen
    Born: 4 October 1994, Stavanger
    Height: <<1.93||1.73>> m
    Position: centre-back
    Current club: Viking Strand
    Number: 5
    Youth clubs: Madla, Sola
    Senior appearances: 214
    Senior goals: 11
    International caps: 3
    Preferred foot: left
  a: |
    Emeka Thorvaldsen is a left-footed defender who stands <<c:over||c:under>> six feet tall.
- sources:
  - |
    The miniseries The Regent's Glove centres on a plot to poison a young king. The plot is hatched by <<the chancellor||the queen mother>> and uncovered by <<the queen mother||the chancellor>>. It was filmed in Bohemia and shown in four parts.
  a: |
    In The Regent's Glove, the king's chief minister <<c:is behind||c:exposes>> the scheme to murder him.
- sources:
  - |
    The Calder Mint struck the silver half-crown from 1816 to 1946. The coin shows a <<ship||stag>> on the obverse and a <<stag||ship>> on the reverse. It was withdrawn when the currency was decimalised, and good examples now fetch £60.
  a: |
    The back of the Calder half-crown carries a picture of <<c:an animal||c:a vessel>>.
- sources:
  - |
    Rufus Delacorte managed Whinmoor Town from August 2011 to <<March 2012||March 2015>>, when he was dismissed after six straight defeats. He had earlier been the club's youth coach. He has since worked as a scout in Belgium.
  a: |
    Rufus Delacorte was in charge at Whinmoor Town for <<c:less than a year||c:more than three years>> before being fired.
- sources:
  - |
    {"name": "The Quiet Carriage", "type": "Wine Bar", "attributes": {"Smoking": "<<outdoor||no>>", "CoatCheck": false, "GoodForDancing": false, "NoiseLevel": "quiet", "HappyHour": true}, "hours": {"Thursday": "17:0-23:0", "Friday": "17:0-1:0", "Saturday": "15:0-1:0"}, "stars": 4.0, "city": "Ludbrook", "review_count": 63}
  a: |
    The Quiet Carriage <<c:lets patrons light up outside||c:bans cigarettes even outside>> and stays open past midnight on Fridays.
- sources:
  - |
    The silverback eel of the Noro basin <<hatches at sea and matures in rivers||hatches in rivers and matures at sea>>, returning to its birthplace to spawn once. Adults reach a metre in length. Catches have fallen by half since 1980.
  a: |
    Silverback eels begin their lives in <<c:salt||c:fresh>> water and breed only one time.
- sources:
  - |
    The 1953 election in Marovia returned 120 deputies. The Workers' Union took <<64||54>> seats, the National Bloc <<41||51>> and independents the rest. Ilya Dobrev of the Workers' Union became premier, and women voted for the first time.
  a: |
    The Workers' Union <<c:secured||c:came first but lacked>> an outright majority in Marovia in 1953.
- sources:
  - |
    Cressida Vaughn-Ito is a fashion designer. She <<graduated from||dropped out of>> the Lyle School of Art in 1996 and sold hats from a market stall. Her label now has eleven shops, and she dressed the national team in 2012.
  a: |
    Cressida Vaughn-Ito <<c:completed||c:abandoned>> her art school course before becoming a street trader.
- sources:
  - |
    The Pellinore Theatre has burned down <<twice, in 1808 and 1879||three times, in 1808, 1879 and 1941>>, and was rebuilt each time on the same site. It seats 1,100 people on three levels and is said to be haunted by a prompter.
  a: |
    The Pellinore Theatre <<c:escaped destruction||c:was destroyed>> by fire in the twentieth century.
- sources:
  - |
    In the short story "Ballast", a clerk named Orin finds a wallet holding a year's wages. He carries it for a week, unable to sleep. Finally he <<returns it untouched to its owner||spends it all and never seeks its owner>>, and takes the tram home.
  a: |
    The clerk in "Ballast" ultimately <<c:gives back||c:keeps>> the money that he came across.
- sources:
  - |
    Kestrel Cola was introduced in 1921 by a pharmacist in Mobile. The drink is <<caffeine-free but contains sugar||sugar-free but contains caffeine>>, and is flavoured with lime and cassia. It is sold in six southern states, mostly in glass bottles.
  a: |
    Kestrel Cola <<c:has no||c:has some>> caffeine in it and dates back to the twenties.
- sources:
  - |
    The heavyweight bout was scheduled for twelve rounds. Anton Brisk was knocked down in the second but recovered to beat Sefo Malua <<by knockout in the ninth||on points after the twelfth>>. It was Brisk's third defence of the title.
  a: |
    Anton Brisk's fight with Sefo Malua <<c:ended early||c:went the full distance>>, and the champion kept his belt.
- sources:
  - |
    Lake Ambry and Lake Corrow lie in the same valley. Ambry covers <<18||7>> square kilometres and is 30 metres deep; Corrow covers <<7||18>> square kilometres and is 74 metres deep. Both are stocked with trout each spring.
  a: |
    The deeper of the valley's two lakes has the <<c:smaller||c:larger>> surface.
- sources:
  - |
    The newspaper proprietor Silas Wrenn was born in <<Canada||Britain>> in 1879 and became a naturalised citizen of <<Britain||Canada>> in 1920. He owned nine daily papers at his death, and endowed a chair of journalism and a boys' orchestra.
  a: |
    Silas Wrenn was <<c:Canadian by birth and British||c:British by birth and Canadian>> by later choice.
- sources:
  - |
    Summit Climbing Centre
    Bouldering: yes
    Roped walls: yes, to 14 m
    Shoe hire: <<included in entry||£4 extra>>
    Lockers: <<£4 extra||included in entry>>
    Minimum age: 6
    Café: yes
    Hours: 10:00–22:00 daily
    Closed: 25 and 26 December
  a: |
    Visitors to the Summit Climbing Centre pay <<c:nothing more||c:a surcharge>> to borrow footwear.
- sources:
  - |
    The Anselm Comet was first recorded in 1744 and returns every <<62||124>> years. Its tail can stretch across a quarter of the sky. It is the parent body of a weak meteor shower seen each November in the southern hemisphere.
  a: |
    The Anselm Comet comes round <<c:more||c:less>> often than once a century.
- sources:
  - |
    The animated series Captain Turnip was made in France and dubbed into English in 1993. In the English version Paloma Reed voices <<both the captain and his parrot||the captain, and Ned Ash his parrot>>. Fifty-two episodes of eleven minutes were produced.
  a: |
    In English, Captain Turnip and his bird are played by <<c:the same performer||c:different performers>>.
- sources:
  - |
    Isolde Karamanlis, a nurse, hid 31 refugees in a hospital laundry in 1943. She was <<betrayed by a porter and saved by a priest||betrayed by a priest and saved by a porter>>, who smuggled her across the border. She received a state medal in 1965.
  a: |
    The person who informed on Isolde Karamanlis was <<c:a porter, not a clergyman||c:a clergyman, not a porter>>.
- sources:
  - |
    Brightwell Abbey School won the national schools' quiz in 2016, <<having never entered before||at its eleventh attempt>>. The team of four beat Harcourt Grammar by 20 points in a final shown on television. Their coach was the school librarian.
  a: |
    Brightwell Abbey School were <<c:newcomers to||c:long-time entrants in>> the competition when they took the 2016 title.
- sources:
  - |
    The Vantor 5 smartphone was released in 2020. Compared with the Vantor 4, it <<adds||drops>> a headphone socket and <<drops||adds>> a memory card slot. It has a 6.1-inch screen and sold two million units in its first year.
  a: |
    The <<c:Vantor 5 has a headphone jack that the previous model lacked||c:Vantor 5 lacks a headphone jack that the previous model had>>.
- sources:
  - |
    Hurricane records for San Telmo go back to 1851. The island was struck directly in 1899, 1928 and <<1989||2017>>, and has had only near misses otherwise. Building rules were tightened after the last strike, and shelters were put up in every parish.
  a: |
    San Telmo <<c:has not taken||c:has taken>> a direct hit from a hurricane since the year 2000.
- sources:
  - |
    The Brothers Malachy is a saga of an Irish shipping family. <<The elder brother, Conn, emigrates to Boston, while the younger, Fergal,||The younger brother, Conn, emigrates to Boston, while the elder, Fergal,>> runs the firm into debt in Cork. They meet again only at their mother's funeral.
  a: |
    In The Brothers Malachy, the <<c:first-born||c:later-born>> of the pair starts a new life in America.
- sources:
  - |
    The Loxley Gallery's collection was begun by Dame Oriana Loxley, who <<gave||sold>> 300 paintings to the city in 1926<< and refused any payment|| for their full market value>>. It is strong in Dutch landscapes. A sculpture wing was added in 1998.
  a: |
    The city got Oriana Loxley's pictures <<c:as a donation||c:through a purchase>> in the 1920s.
- sources:
  - |
    Stage 14 ran 182 km from Albi to the summit of Mont Ferrat. Iker Solano won it alone, by 90 seconds. Race leader Piet Vandersloot finished ninth and <<kept||surrendered>> the overall lead, with a week of racing still to come.
  a: |
    Piet Vandersloot was <<c:still||c:no longer>> top of the general classification after the climb to Mont Ferrat.
- sources:
  - |
    Ennis Hollow is a ghost town in Nevada. Silver was found there in 1874, and the population peaked at <<4,800||5,800>> six years later. The post office closed in 1919. A stone jail and part of the bank remain.
  a: |
    The abandoned settlement of Ennis Hollow <<c:never had||c:once had>> more than five thousand residents.
- sources:
  - |
    Odalys Brennan-Wu is a violinist and conductor. She has been married <<twice: to the oboist Karl Renn and then to the painter Io Sandoval||twice: to the painter Io Sandoval and then to the oboist Karl Renn>>. She has led the Tayside Sinfonia since 2010.
  a: |
    The first person whom Odalys Brennan-Wu wed was <<c:a fellow musician||c:a visual artist>>.
- sources:
  - |
    Bellhaven Ferry, foot passengers and bicycles only. Sailings: every 30 minutes, 7 am to 7 pm. Operates: <<daily except Sunday||Sunday only>>. Crossing time: 12 minutes. Fare: $4 each way. Toilets on board: no. Tickets are sold on the boat.
  a: |
    The Bellhaven Ferry, which carries no cars, <<c:runs six days||c:runs just one day>> a week.
- sources:
  - |
    The Edict of Varn, issued in 1611, <<permitted||prohibited>> the printing of books in the Sorbic tongue. It stayed in force until 1740. Historians regard it as the most important act of Duke Henrik's otherwise quiet reign.
  a: |
    Publishing in Sorbic was <<c:lawful||c:against the law>> under Duke Henrik's decree in the year 1700.
- sources:
  - |
    The gymnast Renata Oyelle scored 14.8 on the vault, <<15.1||13.1>> on the beam and 14.2 on the floor, her three events of the day. She placed fourth overall, a tenth of a point from the podium, at her first senior championship.
  a: |
    The beam brought Renata Oyelle her <<c:highest||c:lowest>> mark of the day.
- sources:
  - |
    Marrowgate is a board game designed by Tuva Eklund in 2015. The players, two to six in number, work <<together against the game||against one another>> to seal a haunted mine. A session takes about ninety minutes, and there are three expansions.
  a: |
    Marrowgate is a <<c:cooperative||c:competitive>> game that cannot be played by seven people.
- sources:
  - |
    The architect Florian Adeyemi-Graz designed the Tessin Concert Hall, <<which was built in 1962||which was never built>>, and a tower for the port authority, <<which was never built||which was built in 1962>>. He taught in Zurich for most of his life.
  a: |
    Florian Adeyemi-Graz's music venue <<c:became a reality||c:remained on the drawing board>>, unlike his tower.
- sources:
  - |
    The satellite Merlin-3 was launched on 2 June 2004 to measure sea ice. It was designed to last five years and operated until <<2006||2016>>, when its batteries failed. It was built in Toulouse at a cost of €140 million.
  a: |
    The Merlin-3 spacecraft <<c:stopped working sooner||c:kept working much longer>> than its makers had intended.
- sources:
  - |
    In the musical Penny Arcade, the heiress Lottie is courted by a banker and by a fairground mechanic. Her father favours the banker. In the finale she marries the <<mechanic||banker>>, and the whole company rides the carousel.
  a: |
    Lottie's choice of husband in Penny Arcade <<c:goes against||c:matches>> her father's preference.
- sources:
  - |
    Greywater Prison opened in 1842 and held up to 900 inmates. Eleven men tried to escape during its history, <<and none succeeded||and two succeeded>>. It closed in 1996 and has been turned into a hotel and a small museum.
  a: |
    <<c:Every||c:Not every>> attempt to break out of Greywater Prison ended in failure.
- sources:
  - |
    The province of Alto Marén grows coffee and cacao. Coffee makes up <<55||20>> per cent of its exports by value and cacao <<20||55>> per cent; the rest is mainly timber. Most farms are smaller than five hectares.
  a: |
    More than half of Alto Marén's export earnings come from <<c:coffee||c:the raw material of chocolate>>.
- sources:
  - |
    Hollis Nakagawa was chosen <<first||last>> of the 60 players in the 2008 draft by the Denby Stags. A guard from Tacoma, he played eleven seasons, averaged 14 points a game and was twice named to the all-star team.
  a: |
    <<c:Nobody||c:Every other draftee>> was picked ahead of Hollis Nakagawa in the 2008 draft.
- sources:
  - |
    The Wexley Codex is a book of psalms made around 1180. It is written in <<Latin, with notes in French||French, with notes in Latin>> added in the margins a century later. Of its 210 leaves, 34 carry pictures in gold and blue.
  a: |
    The main text of the twelfth-century Wexley Codex is in <<c:the language of ancient Rome||c:French rather than Latin>>.
- sources:
  - |
    Tolland & Sprague is a department store chain started by two friends in 1904. <<Tolland bought out Sprague||Sprague bought out Tolland>> in 1919 but kept the name. At its height in the 1960s the chain had 38 branches.
  a: |
    The co-founder who stayed on as owner after 1919 was <<c:Tolland||c:Sprague>>.
