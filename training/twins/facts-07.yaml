- sources:
  - |
    Horatio Quansah was a Ghanaian engineer who built the country's longest rail bridge. Born in January 1920, he retired from the railway in June <<1975||1991>> and spent his remaining years breeding orchids. He died in Kumasi in 2003.
  a: |
    The bridge builder Horatio Quansah <<c:left the railway before turning sixty||c:worked for the railway until he was over seventy>>.
- sources:
  - |
    The comedy Swapped at Sea concerns a <<millionaire who is mistaken for a steward||steward who is mistaken for a millionaire>> on an Atlantic liner. He keeps up the pretence to be near a singer. It was the most popular film of 1936.
  a: |
    The hero of Swapped at Sea is <<c:richer||c:poorer>> than the people on board believe.
- sources:
  - |
    Ferndale drew 1–1 with Ashcombe in the second leg of their semi-final. The first leg, a week earlier, had ended Ferndale <<2, Ashcombe 0||0, Ashcombe 2>>. The final will be played at the National Ground on 17 May.
  a: |
    <<c:Ferndale||c:Ashcombe>> went through to the final by three goals to one on aggregate.
- sources:
  - |
    {"name": "Old Mill Cinema", "screens": 2, "city": "Haverby", "attributes": {"HearingLoop": <<true||false>>, "WheelchairAccessible": true, "Bar": true, "OnlineBooking": <<false||true>>, "Parking": false}, "ticket_price_gbp": 8.5, "stars": 4.6, "review_count": 204, "programme": "independent and classic films", "opened": 1987}
  a: |
    Seats at the two-screen Old Mill Cinema <<c:cannot||c:can>> be reserved over the internet.
- sources:
  - |
    Countess Ermengarde of Foy married Baldwin of Arle in 1141. She died in <<1190||1160>> and he in 1172. Their marriage joined two counties that had been at war for a generation, and their tomb is in Arle Cathedral.
  a: |
    Countess Ermengarde <<c:outlived||c:was outlived by>> her husband by more than a decade.
- sources:
  - |
    The Corvane Glacier is 11 km long and descends from the Col de Brume. Between 1900 and 2000 its snout <<retreated||advanced>> by 1.4 km. Meltwater from it feeds a hydroelectric plant, and an ice cave is cut for tourists each summer.
  a: |
    The Corvane Glacier got <<c:shorter||c:longer>> in the course of the twentieth century.
- sources:
  - |
    Handball league, final goals record
    | Club | Scored | Conceded |
    |---|---|---|
    | Vestby | 612 | 540 |
    | Holm IF | <<571||548>> | <<548||571>> |
    | Ringdal | 498 | 593 |
    Each club played 22 matches.
  a: |
    Holm IF let in <<c:fewer||c:more>> goals than they put past their opponents.
- sources:
  - |
    The singer Marguerite Osei-Lund recorded the duet "Two Umbrellas" with her <<son||husband>>, Felix, in 1994; her <<husband||son>>, Anders, played piano on it. It was her last hit. She had earlier represented Denmark at a song contest.
  a: |
    Marguerite Osei-Lund's singing partner on "Two Umbrellas" was <<c:her child||c:her spouse>>.
- sources:
  - |
    At Cape Dorran the sea temperature ranges from 9 °C in March to <<17||23>> °C in September, its yearly peak. The air is warmest in July. Gales blow on about thirty days a year, chiefly between November and February.
  a: |
    The water off Cape Dorran <<c:stays below||c:climbs above>> twenty degrees at its warmest.
- sources:
  - |
    The Clockwork Bishop is the <<second||third>> book of Nuala Ferreday's Cathedral trilogy. It was published in 2008 and follows an apprentice accused of heresy. The trilogy has sold a million copies and was adapted for radio.
  a: |
    The Clockwork Bishop is the <<c:middle||c:concluding>> volume of a three-part series.
- sources:
  - |
    Ridgeway Tyre & Exhaust
    Weekdays: 8:00–17:30
    Saturday: 8:00–12:30
    Sunday: closed
    Courtesy car: <<available||not available>>
    Waiting room: yes, with coffee
    MOT testing: <<not available||available>>
    Brands: all makes
    Guarantee: 12 months on parts and labour
    Rating: 4.3 from 211 reviews
  a: |
    Ridgeway Tyre & Exhaust <<c:can lend||c:does not lend>> customers a vehicle while theirs is being fixed.
- sources:
  - |
    During the Cold War, the cipher clerk Anton Weiss passed <<Eastern secrets to the West||Western secrets to the East>> for nine years. He was unmasked in 1971 and exchanged on a bridge two years later. His memoirs appeared in 1992.
  a: |
    Anton Weiss's spying worked to the advantage of the <<c:Western||c:Eastern>> bloc.
- sources:
  - |
    The Maré rail is a bird of the Loyalty atolls. It is <<flightless||a strong flier>> and nests on the ground, laying three speckled eggs. The male alone incubates them. Feral cats are the main threat to the species.
  a: |
    The Maré rail <<c:cannot take||c:readily takes>> to the air, and the father sits on the eggs.
- sources:
  - |
    Series: The Long Acre
    Genre: period drama
    Created by: Imelda Voss
    Original network: <<Channel Nine North (2010–12), Meridian (2013–15)||Meridian (2010–12), Channel Nine North (2013–15)>>
    Seasons: 5
    Episodes: 48
    Running time: 55 minutes
    Filmed in: Northumberland
    Composer: Ravi Thorne
  a: |
    The costume series The Long Acre <<c:finished||c:started>> its five-season run on Meridian.
- sources:
  - |
    The Stannard Telescope has a mirror 3.6 metres across and stands on Cerro Pardo. It was paid for <<entirely by a private donor||entirely by the national government>> and saw first light in 1976. It has been used to find forty comets.
  a: |
    <<c:No public money||c:Only public money>> went into building the Stannard Telescope on Cerro Pardo.
- sources:
  - |
    In the novel Low Season, the hotelier Bruno hires a detective to follow his wife, Ilse. The detective finds that her secret afternoons are spent <<with a lover||alone, at swimming lessons, and that she has no lover>>. Bruno burns the report.
  a: |
    The wife in Low Season proves to be <<c:having an affair||c:faithful to her husband>>.
- sources:
  - |
    Councillor Ebenezer Takoda ran for mayor of Pine Falls four times. He was defeated in <<1962, 1966 and 1970 and elected in 1974||1966, 1970 and 1974, having been elected in 1962>>. He owned a hardware store, and the town's ice rink is named for him.
  a: |
    Ebenezer Takoda's only successful mayoral campaign was his <<c:final||c:earliest>> one.
- sources:
  - |
    The Ashby–Kell pipeline is 410 km long and was laid in 1984. It carries gas <<from Kell to Ashby||from Ashby to Kell>>, crossing two mountain ranges. A second pipe was added in 2001, doubling the capacity of the line.
  a: |
    Ashby is at the <<c:receiving||c:supplying>> end of the gas pipeline that links it with Kell.
- sources:
  - |
    Delia Fontaine-Abara won the Best Supporting Actress award in 1988 for Copper Sky. She <<collected it in person||was filming abroad, and her sister collected it>> at the ceremony in Los Angeles. She was nominated once more, in 1995.
  a: |
    Delia Fontaine-Abara <<c:attended||c:missed>> the event at which she was honoured for Copper Sky.
- sources:
  - |
    The Dunmere Chess Open of 2015 had 140 entrants. Fourteen-year-old Sana Petrossian won it with <<seven wins and two draws||eight wins and one loss>> in nine rounds, half a point clear of the top seed. First prize was £2,000.
  a: |
    The teenage champion at Dunmere <<c:did not lose a game||c:did not draw a game>> in the whole tournament.
- sources:
  - |
    Lotus Garden, 22 Canal Road. Cantonese cooking. Corkage: <<guests may bring their own wine, £3 a bottle||none, as outside drinks are not allowed>>. Private room: seats 14. Delivery: within two miles. Closed on Tuesdays. Dim sum is served until 4 pm.
  a: |
    Diners <<c:are free||c:are forbidden>> to turn up at Lotus Garden with a bottle from home.
- sources:
  - |
    The colony of Port Felicity was settled in 1788 by 300 <<convicts, guarded by 60 marines||free farmers, escorted by 60 marines; no convicts were sent>>. Drought nearly ended it in its second year. It became self-governing in 1856.
  a: |
    Most of Port Felicity's first settlers <<c:were prisoners||c:were at liberty>> when they arrived.
- sources:
  - |
    Zephyrine is a drug used to treat migraine. It is taken <<by mouth; an injected form was abandoned in trials||by injection; an oral form was abandoned in trials>>. It was approved in 1997, and its commonest side effect is drowsiness.
  a: |
    Migraine patients on Zephyrine <<c:swallow it||c:get it through a needle>>, and it can make them sleepy.
- sources:
  - |
    The Gallowglass Quartet was formed in Glasgow in 1969. Of the four founders, <<only the cellist, Una Baird, remains||none remains, the cellist, Una Baird, leaving last>>. The group has recorded all of Haydn's quartets and commissioned some sixty new works.
  a: |
    Today's Gallowglass Quartet includes <<c:just one||c:not one>> of its original players.
- sources:
  - |
    Thornbury Rovers moved from Gas Lane to the Meadowbank Stadium in 2003. Gas Lane held <<9,000||19,000>> people and Meadowbank holds 14,500. The old ground was sold for housing, and its centre spot is marked by a plaque.
  a: |
    Thornbury Rovers' present home is <<c:roomier||c:smaller>> than the one they left behind.
- sources:
  - |
    In the epic of Sarnai, the hero's horse is stolen by a giant. Sarnai defeats him <<by trickery, without striking a blow||by strength, in a three-day wrestling match>> and rides home to find that thirty years have passed. The poem has 9,000 lines.
  a: |
    Sarnai gets the better of the giant through <<c:cunning rather than force||c:force rather than cunning>>.
- sources:
  - |
    A tornado touched down near Alcott, Kansas, on 21 April 1967 and travelled 26 miles. It <<injured 40 people but killed none||injured 40 people and killed nine>>. The grain elevator and the high school were destroyed, and damage was put at $3 million.
  a: |
    The Alcott tornado of 1967 <<c:caused no loss of life||c:was a deadly one>> and flattened a school.
- sources:
  - |
    The Benedetti sisters ran a fashion house in Milan. <<Carla designed the clothes and Pia kept the books||Pia designed the clothes and Carla kept the books>>. They showed their first collection in 1952 and sold the business to a French group in 1981.
  a: |
    The financial side of the Benedetti fashion house was <<c:Pia's||c:Carla's>> responsibility.
- sources:
  - |
    "Paper Moonlight" was the country's entry in the 1991 Continental Song Contest. Performed by Ilka Dray, it was sung 4th on the night and placed <<22nd||2nd>> of the 22 entries. It was later recorded in German and Finnish.
  a: |
    The number sung by Ilka Dray came <<c:bottom of||c:close to winning>> the 1991 contest.
- sources:
  - |
    The Hexley Wall is an earthwork 19 km long. It was once thought to be <<Roman||medieval>>, but excavations in 1988 showed that it is <<medieval||Roman>>. A footpath follows the bank, which is up to four metres high.
  a: |
    The Hexley Wall turned out to be <<c:more recent||c:more ancient>> than people had supposed.
- sources:
  - |
    In the world darts semi-final, Mervyn Achterberg, ranked <<48th||2nd>>, beat Kasper Nwosu, ranked <<2nd||48th>>, by six sets to three. He hit eleven maximums and finished with a checkout of 161. The final takes place on Sunday evening.
  a: |
    The darts semi-final between Achterberg and Nwosu went to the <<c:lower||c:higher>>-ranked player.
- sources:
  - |
    Saint-Véran-du-Lac is a village in the Jura. It lies <<in France, 2 km from the Swiss border||in Switzerland, 2 km from the French border>>. It has 640 inhabitants, a watch museum and a small ski area with three lifts.
  a: |
    Saint-Véran-du-Lac is a <<c:French||c:Swiss>> village with fewer than a thousand residents.
- sources:
  - |
    {"name": "Brick Oven Annie's", "categories": "Pizza", "city": "Tolland Park", "hours": {"Thursday": "11:0-22:0", "Friday": "11:0-<<23:30||21:0>>", "Saturday": "11:0-22:0"}, "attributes": {"RestaurantsTakeOut": true, "Caters": false, "HasTV": true, "OutdoorSeating": false}, "stars": 4.0, "review_count": 276, "price_range": 1}
  a: |
    Brick Oven Annie's <<c:is still serving||c:has already shut>> at ten o'clock on a Friday night.
- sources:
  - |
    The astronomer Ludmila Achebe and her student Piers Galt both observed the nova of 1934. <<Achebe||Galt>> saw it on 12 December and <<Galt||Achebe>> on 14 December, each without knowing of the other. It faded from view by spring.
  a: |
    The <<c:teacher spotted the 1934 nova before her pupil||c:pupil spotted the 1934 nova before his teacher>> did.
- sources:
  - |
    The sea goddess Ulmara appears in the folklore of the northern isles. Sailors regarded her as <<benevolent||malevolent>> and her brother, the wind god Skarn, as <<malevolent||benevolent>>. Carvings of both were fixed to the prows of boats.
  a: |
    Seafarers of the northern isles believed that Ulmara <<c:wished them well||c:meant them harm>>.
- sources:
  - |
    The Northern Institute of Mining admitted its first students in 1902. Tuition was <<free until 1998, when fees were introduced||charged until 1998, when fees were abolished>>. The institute has 4,000 students and runs its own training mine beneath the campus.
  a: |
    Someone studying at the Northern Institute of Mining in 1985 <<c:paid nothing||c:had to pay>> for the teaching.
- sources:
  - |
    The airship Corona left Friedrichsau on 3 August 1929 for Recife with 20 passengers. She made the crossing <<without a stop||with stops at Seville and Dakar>> in 81 hours. She was broken up in 1938 for her aluminium.
  a: |
    The passenger airship Corona <<c:flew directly||c:broke her journey twice on the way>> to Brazil in 1929.
- sources:
  - |
    Ximena Harcourt is a chef and broadcaster. She <<taught herself to cook and had no formal training||trained for three years at a cookery school in Lyon>>. Her first book, One Pan, sold 600,000 copies, and she owns two restaurants in Bath.
  a: |
    Ximena Harcourt <<c:never studied||c:formally studied>> her craft at a culinary college.
- sources:
  - |
    In the crime series Blackwater Mile, Detective Roake is shot in the finale of season two. Season three opens <<at his funeral||with his return to duty>>, and his partner, Imogen Tull, takes over the hunt for the gunman.
  a: |
    The shooting of Detective Roake in Blackwater Mile <<c:proves fatal||c:does not kill him>>.
- sources:
  - |
    The Lorimer Building in Chicago was completed in 1926 as <<a hotel||offices>> and converted into <<offices||a hotel>> in 1979. It has 24 floors and a lobby lined with green marble. It was listed as a landmark in 1991.
  a: |
    The Lorimer Building was originally meant as a place for people to <<c:stay overnight||c:do desk work>>.
- sources:
  - |
    The Avon Valley Ultra is a footrace of 100 miles. In 2022, 340 runners started and <<112||291>> finished within the 30-hour limit. The course climbs 4,000 metres in total, and temperatures that weekend reached 31 °C.
  a: |
    Most starters in the 2022 Avon Valley Ultra <<c:failed to make||c:made>> it to the end in time.
- sources:
  - |
    Kerrow cheese is made from raw ewe's milk on three farms in Galloway. It is matured for <<six weeks||eighteen months>> in stone cellars and has a natural grey rind. Production lapsed in the 1940s and resumed in 1985.
  a: |
    Kerrow is an unpasteurised sheep's cheese aged for <<c:less than two months||c:more than a year>>.
- sources:
  - |
    The union leader Dolores Mbanefo led the dock strike of 1961 and was jailed for two years. She was released <<under President Arko, having been arrested under President Sule||under President Sule, having been arrested under President Arko>>. She later served as minister of labour.
  a: |
    Dolores Mbanefo regained her freedom while <<c:Arko||c:Sule>> was head of state.
- sources:
  - |
    The Tessaro GT was a sports car built from 1966 to 1971. Of the 412 made, <<380 were coupés and 32 convertibles||32 were coupés and 380 convertibles>>. All had a three-litre V6, and about half are thought to survive.
  a: |
    The open-top version of the Tessaro GT was the <<c:rarer||c:more common>> of the two.
- sources:
  - |
    Westbrook Public Library
    Opening: Monday to Saturday, 9:30 to 18:00
    Membership: free to residents; <<£20 a year for others||not open to others>>
    Computers: 16
    Study rooms: 3, bookable
    Printing: 10p a page
    Children's story time: Fridays at 11
  a: |
    People who live outside the area <<c:can join Westbrook's library for a fee||c:are barred from joining Westbrook's library>>.
- sources:
  - |
    The ballet The Glass Heron was first performed in 1913 in Monte Carlo. The opening-night audience <<booed||cheered>> it, and the 1947 revival was <<cheered||booed>>. The score is by Ilya Marenko and the designs by Sonia Weil.
  a: |
    The Glass Heron had a <<c:hostile||c:warm>> reception at its premiere.
- sources:
  - |
    The Orrin Strait separates the islands of Great and Little Havra. It is 4 km wide at its narrowest. A <<tunnel||bridge>> across it opened in 2000, after plans for a <<bridge||tunnel>> were dropped as too costly.
  a: |
    Traffic between the two Havra islands passes <<c:beneath||c:above>> the water.
- sources:
  - |
    The jockey Finbar Oyelaran rode 1,900 winners over 26 seasons. He won the <<Kingsmere Derby||Autumn Cup>> three times but never the <<Autumn Cup||Kingsmere Derby>>. A fall at Wetherton ended his career in 1999, and he became a commentator.
  a: |
    Victory in the <<c:Autumn Cup||c:Kingsmere Derby>> always eluded the jockey Finbar Oyelaran.
- sources:
  - |
    The graphic novel Rust Belt Saints was <<written by Noam Ferris and drawn by Adaeze Cole||both written and drawn by Adaeze Cole, with a preface by Noam Ferris>>. Published in 2014, it tells of a closed steel town over 300 pages.
  a: |
    The story and the artwork of Rust Belt Saints come from <<c:two different people||c:one and the same person>>.
- sources:
  - |
    The Free City of Lindau-Marsk existed from 1815 to 1866. Its citizens were mostly <<Lutheran, with a Catholic minority||Catholic, with a Lutheran minority>>. It issued its own stamps, kept an army of 200 men and lived chiefly on river tolls.
  a: |
    Protestant inhabitants <<c:outnumbered||c:were outnumbered by>> Catholics in the Free City of Lindau-Marsk.
