- sources:
  - |
    Anneliese Okwuosa (14 November 1899 – <<2 December||2 October>> 1999) was a Nigerian-German midwife and diarist. She practised in Hamburg for fifty years. Her diaries, covering both world wars, were published by her granddaughter in 2004.
  a: |
    The midwife Anneliese Okwuosa died shortly <<c:after||c:before>> her hundredth birthday.
- sources:
  - |
    The submarine drama Forty Fathoms is set in 1962. When the captain orders an attack on a freighter, his first officer <<refuses and locks him in his cabin||complies and fires two torpedoes>>. The last half hour deals with the inquiry ashore.
  a: |
    The second-in-command in Forty Fathoms <<c:mutinies against||c:obeys>> his commander at the critical moment.
- sources:
  - |
    Brenton Wanderers won 2–0 at Castle Park. Both goals came <<before||after>> half-time, from Okafor and Lindgren. Hadley Town had a penalty saved and finished with ten men after their captain was sent off in the 80th minute.
  a: |
    Brenton Wanderers and Hadley Town <<c:were two goals apart||c:were goalless>> at the interval.
- sources:
  - |
    {"name": "Mirabel Nail Studio", "city": "Fairlawn", "hours": {"Monday": "<<closed||10:0-19:0>>", "Tuesday": "10:0-19:0", "Wednesday": "10:0-19:0", "Thursday": "10:0-19:0", "Friday": "10:0-20:0", "Saturday": "9:0-18:0", "Sunday": "11:0-16:0"}, "stars": 4.0, "review_count": 45, "attributes": {"ByAppointmentOnly": false, "BikeParking": true, "AcceptsInsurance": false}}
  a: |
    Mirabel Nail Studio welcomes customers <<c:on six days of the week||c:on every day of the week>>.
- sources:
  - |
    Empress Theodolinda was the <<mother||daughter>> of Emperor Valens IV and the <<daughter||mother>> of Emperor Marcian II. She governed as regent for six years and founded the hospital of St Luke. Her portrait survives on a single coin.
  a: |
    Valens IV was the <<c:grandson||c:grandfather>> of Marcian II, with Theodolinda linking the two.
- sources:
  - |
    The Sable Coast Railway was built to a <<narrow||broad>> gauge in 1881 and converted to standard gauge in 1934. It runs 140 km between Port Ivory and the mines at Kell. Passenger trains ended in 1972.
  a: |
    The 1934 conversion moved the Sable Coast Railway's rails <<c:further apart||c:closer together>>.
- sources:
  - |
    Volleyball, Pool B
    | Team | Won | Lost |
    |---|---|---|
    | Aurora Vik | <<5||4>> | <<1||2>> |
    | Delmar | 4 | 2 |
    | Sankt Orlen | 3 | 3 |
    | Tivoli Nord | <<0||1>> | <<6||5>> |
  a: |
    The bottom team in Pool B <<c:failed to win a single match||c:managed one victory in six matches>>.
- sources:
  - |
    Jericho Palmgren is a crime writer who publishes under the name J. P. Stone. <<Palmgren is his birth name||Stone is his birth name>>; the other he made up in 1988. His fourteen novels feature a retired coroner in Duluth.
  a: |
    The crime writer J. P. Stone was known by the surname <<c:Palmgren||c:Stone>> as a baby.
- sources:
  - |
    The winter of 1946–47 at Holmsund brought 71 consecutive days of frost. The harbour froze on 9 January and stayed closed until <<2 February||2 April>>. Coal was rationed, and schools opened only in the mornings to save fuel.
  a: |
    Ice kept ships out of Holmsund for <<c:under a month||c:nearly three months>> in early 1947.
- sources:
  - |
    Live at the Corn Exchange is a 1979 album by the Dockside Saints. It was <<a commercial success but a critical failure||a critical success but a commercial failure>>. The recording was made over two nights, and a remastered edition appeared in 2009.
  a: |
    The Dockside Saints' concert album <<c:sold well although reviewers disliked it||c:sold badly although reviewers liked it>>.
- sources:
  - |
    Casa Almendra Guesthouse
    Location: old town, Jávea
    Rooms: 6
    Bathrooms: <<en suite in every room||shared, one on each floor>>
    Kitchen for guests: yes
    Terrace: yes
    Minimum stay: 2 nights
    Children: welcome
    Smoking: no
    Price: from €58 a night
  a: |
    People staying at Casa Almendra <<c:each get private||c:use communal>> washing facilities and may cook for themselves.
- sources:
  - |
    The pirate Gideon Marsh raided the Windward trade between 1716 and 1720. He was captured off Tobago and sentenced to hang. <<The sentence was carried out||He was pardoned>> in March 1721<<, before a large crowd|| and lived on as a planter>>. His treasure has never been found.
  a: |
    Gideon Marsh <<c:met his end on||c:was spared>> the gallows after about four years of piracy.
- sources:
  - |
    The Kirin Valley tortoise is listed as endangered. Surveys counted about <<3,000||900>> adults in 1995 and about <<900||3,000>> in 2020. It eats cactus and grasses and may live for eighty years. A breeding centre opened in 2002.
  a: |
    Numbers of the Kirin Valley tortoise have <<c:shrunk||c:recovered>> markedly over twenty-five years.
- sources:
  - |
    Office: Minister of Fisheries
    Holder: Torvald Amankwah
    In office: 3 May 1988 – 19 October 1993
    Prime minister: Else Ruud
    Preceded by: <<office established||Arne Dahl>>
    Succeeded by: <<Arne Dahl||office abolished>>
    Party: Coastal Alliance
    Born: 1939, Ålesund
    Profession: trawler skipper
  a: |
    Torvald Amankwah was the <<c:first||c:last>> person ever to be Minister of Fisheries.
- sources:
  - |
    The Lyceum Bridge was opened by the mayor in 1909. Its deck <<swings sideways||lifts upwards>> to let ships pass, whereas the nearby Custom Bridge <<lifts upwards||swings sideways>>. Both are operated from one control room on the north quay.
  a: |
    The Lyceum Bridge makes way for vessels by <<c:pivoting horizontally||c:rising into the air>>.
- sources:
  - |
    In the fantasy novel The Ash Crown, the wizard Oren raises the orphan Tavi. At the climax Tavi learns that Oren <<killed||is>> her father. She leaves the tower, and the sequel takes up her story ten years later.
  a: |
    Tavi discovers that the man who brought her up <<c:caused her father's death||c:is her own parent>>.
- sources:
  - |
    The economist Priyamvada Holt was governor of the central bank from 2006 to 2014. Inflation stood at <<11||3>> per cent when she took office and <<3||11>> per cent when she left. She had earlier taught at Leiden.
  a: |
    Prices were rising more <<c:slowly||c:quickly>> at the end of Priyamvada Holt's term than at its start.
- sources:
  - |
    Skerrow Island can be reached <<on foot at low tide, by a causeway||only by boat, at any state of the tide>>. It has a ruined chapel, a colony of terns and one farm. The island was given to a conservation trust in 1964.
  a: |
    It is <<c:sometimes||c:never>> possible to walk out to Skerrow Island.
- sources:
  - |
    The talent show Open Mic Nation is decided by <<a public vote; the judges only comment||the judges; the public has no vote>>. Its winners receive a recording contract. Nine series have been made since 2007, all of them presented by Kofi Lindgren.
  a: |
    <<c:Viewers||c:The panel members>> pick the champion of each series of Open Mic Nation.
- sources:
  - |
    The sprinter Jamila Roux set a national 100 metres record of 11.02 seconds in 1998. In 2019 Tess Okonkwo ran <<10.97||11.07>> in legal conditions, the fastest time by any other woman from the country. Roux now works as a physiotherapist.
  a: |
    Jamila Roux's national mark <<c:was bettered after about two decades||c:has not been bettered by any compatriot>>.
- sources:
  - |
    Vine Street Deli. Takeaway: yes. Seating: 12. Serves: <<breakfast and lunch||lunch and dinner>> only. Gluten-free bread: on request. Catering: yes, with two days' notice. Parking: metered. Price: $$. Customers often mention the pastrami and the long queue on Saturdays.
  a: |
    Vine Street Deli offers <<c:a morning meal but no evening one||c:an evening meal but no morning one>>.
- sources:
  - |
    The Second Lowland War (1702–1709) set Hesperia against a league of Almark and Voss. The duchy of Tirel <<stayed neutral throughout||joined the league in 1704>>. The war ended in stalemate, having cost some 90,000 lives, mostly through disease.
  a: |
    The duchy of Tirel <<c:took no side||c:sided against Hesperia>> in the Second Lowland War.
- sources:
  - |
    The Marigold apple was raised in Kent in 1893. It ripens in <<August||October>>, while the related Marigold Russet ripens in <<October||August>>. The fruit is yellow with a red flush and is used mostly for juice and cooking.
  a: |
    The Marigold apple is ready for picking <<c:earlier||c:later>> in the year than its russet relative.
- sources:
  - |
    Caspian Oduya-Bright directed five feature films between 1971 and 1990. His <<first||last>>, The Tin Orchard, was the only one to make a profit. He also staged operas, and he spent his final years teaching in Lagos.
  a: |
    Caspian Oduya-Bright <<c:began||c:ended>> his feature-directing career with his sole money-maker.
- sources:
  - |
    Cobalt Messenger was launched in 2012 by three students in Tallinn. In 2016 the founders <<accepted||rejected>> a takeover offer of $300 million from Orbis Media. The service had 40 million users at the time, most of them in Europe.
  a: |
    The people behind Cobalt Messenger <<c:said yes||c:said no>> to being bought out four years after its launch.
- sources:
  - |
    The puppet film Old Man Winterbottom tells of a miser who hoards the town's firewood. A child's gift of a single match <<melts his heart, and he shares it all||fails to move him, and he keeps it all>>. It is shown on television each December.
  a: |
    The miser in Old Man Winterbottom <<c:becomes generous||c:stays selfish>> at the end of the tale.
- sources:
  - |
    Daily readings, Alder Ridge, 2 August
    time,temperature_c,humidity_pct
    06:00,14,<<91||48>>
    12:00,25,60
    18:00,22,<<48||91>>
    The station stands at 640 metres on an open slope. Readings are automatic and are checked each week by a volunteer from the village school.
  a: |
    The air at Alder Ridge grew <<c:less||c:more>> humid as 2 August wore on.
- sources:
  - |
    The missionary Eudora Pike compiled the first dictionary of the Lemba-Tor language, <<assisted by||as assistant to>> the schoolteacher Josiah Mwale. It appeared in 1911 with 9,000 entries and remained the standard work until the 1970s.
  a: |
    On the Lemba-Tor dictionary, the junior role belonged to <<c:Josiah Mwale||c:Eudora Pike>>.
- sources:
  - |
    The Norrland Cup final was played at <<a neutral ground in Umeå||Skelle's own ground in Umeå>> on 4 October. Skelle beat Pitea Forest 3–1 in front of 9,800 people, their first trophy in 22 years. Heavy rain fell throughout.
  a: |
    Skelle lifted the Norrland Cup <<c:without||c:with>> the benefit of home advantage.
- sources:
  - |
    The town hall of Brevik-on-Sea has a clock tower 48 metres high. The spire of St Anne's, the only other tall structure in town, reaches <<41||61>> metres. Both were damaged in a gale in 1953 and repaired by public subscription.
  a: |
    The highest building in the whole of Brevik-on-Sea is a <<c:civic||c:religious>> one.
- sources:
  - |
    Solveig Maalouf is a mountaineer who has climbed <<all fourteen||twelve of the fourteen>> of the world's 8,000-metre peaks, the most recent in 2018. She lost two fingers to frostbite in 2009 and works as a geologist between expeditions.
  a: |
    The geologist Solveig Maalouf has <<c:no eight-thousanders||c:a couple of eight-thousanders>> left to climb.
- sources:
  - |
    {"name": "Paws & Bubbles", "category": "Pet Groomers", "city": "Thornby", "animals": {"dogs": true, "cats": <<true||false>>, "rabbits": <<false||true>>}, "mobile_service": false, "appointment_required": true, "stars": 4.7, "review_count": 129, "hours": "Tuesday to Saturday, 8:30 to 17:00", "since": 2016}
  a: |
    Besides dogs, the groomers at Paws & Bubbles will take <<c:felines but not bunnies||c:bunnies but not felines>>.
- sources:
  - |
    The Verrin dynasty ruled Kashtan for 212 years. Its last sultan, Mahir III, was <<overthrown by||restored to power by>> his own army in 1788 <<and died in exile||and died on the throne>> in 1801. The palace at Dar Verrin is a heritage site.
  a: |
    In 1788 Mahir III's soldiers <<c:removed him from||c:put him back on>> the throne of Kashtan.
- sources:
  - |
    The radio serial Harbour Lights Out began in 1951 and was broadcast live until 1960. Of its 3,100 episodes, <<only 40 survive||only 40 are lost>>. The cast included Vera Loom, who played the postmistress for the whole run.
  a: |
    The great majority of Harbour Lights Out episodes <<c:no longer exist||c:still exist>> today.
- sources:
  - |
    Tancred Ellison joined the navy as a <<cook||surgeon>> in 1790 and sailed twice round the world. His journal, which describes a quarrel with the ship's <<surgeon||cook>>, is a main source for the voyage of the Halcyon. He died in Deal.
  a: |
    Tancred Ellison's job at sea was to <<c:prepare the crew's meals||c:treat the sick and wounded>>.
- sources:
  - |
    The Ravenna Street Market has about 150 stalls. It trades on <<Wednesdays and Saturdays||Mondays and Wednesdays>> only, from six in the morning until two. Fish and vegetables are sold at the north end and second-hand clothes at the south.
  a: |
    Shoppers <<c:can||c:cannot>> visit the Ravenna Street Market at the weekend.
- sources:
  - |
    The thriller Dead Reckoner was to have starred Ione Castellanos, who withdrew after an injury. <<Her part went to Bex Adler, and filming was completed in 2011||Her part was offered to Bex Adler, but the film was abandoned in 2011>>. The script was by Hal Omura.
  a: |
    Dead Reckoner <<c:got made with a different lead||c:never got made>> after its star dropped out.
- sources:
  - |
    The moon Thalassine orbits the gas giant Orrery at 600,000 km. Its crust is <<ice over a rocky core||rock over an icy core>>, and it has no atmosphere. It was discovered in 1892 and photographed at close range in 1997.
  a: |
    The airless moon Thalassine is <<c:frozen water on the outside and stone within||c:stone on the outside and frozen water within>>.
- sources:
  - |
    Wilfred Anand and Cyril Boateng opened the batting for Marlshire for twelve seasons. Anand made 14,200 runs with <<31||22>> centuries; Boateng made 15,900 runs with <<22||31>>. Both retired in 1968, and a stand is named after them.
  a: |
    Cyril Boateng scored more runs <<c:but fewer||c:and more>> hundreds than his opening partner.
- sources:
  - |
    The Halloran Act of 1928 <<lowered||raised>> the voting age in the territory <<from 25 to 21||from 21 to 25>> and introduced the secret ballot. It was named after the attorney general who drafted it, and it was replaced in 1969.
  a: |
    The Halloran Act <<c:gave the vote to||c:took the vote from>> the territory's 23-year-olds.
- sources:
  - |
    Nkechi Vandermolen is a sculptor whose best-known work, Tide Table, stands in Rotterdam. It is made of <<bronze painted to resemble wood||wood painted to resemble bronze>> and is nine metres long. It was unveiled in 2006 after a public competition.
  a: |
    The sculpture Tide Table looks like <<c:timber but is really metal||c:metal but is really timber>>.
- sources:
  - |
    Oakhanger Golf Club
    Holes: 18
    Par: 71
    Visitors: <<welcome on weekdays; members only at weekends||welcome at weekends; members only on weekdays>>
    Buggy hire: yes
    Driving range: no
    Dress code: collared shirts
    Green fee: £55
    Founded: 1907
  a: |
    A non-member <<c:may||c:may not>> play a round at Oakhanger on a Tuesday.
- sources:
  - |
    In the legal drama Burden, the lawyer Ada Finch defends a nurse accused of theft. She wins an acquittal. In the last shot, the audience sees that the nurse <<did take||never took>> the jewels, which lie <<in her own locker||in the doctor's safe>>.
  a: |
    The client whom Ada Finch gets off in Burden is in truth <<c:guilty||c:innocent>>.
- sources:
  - |
    The Ghel people of the Sorn plateau were <<nomadic herders until the 1950s, when they became settled farmers||settled farmers until the 1950s, when they became nomadic herders>>. They number about 25,000 and are known for felt carpets and throat singing.
  a: |
    In the 1930s, the Ghel <<c:moved from place to place with their livestock||c:lived in one place and worked the land>>.
- sources:
  - |
    The yacht Petrel's Wing crossed the line first in the 2010 Southern Passage race, in 4 days and 6 hours. A protest was lodged over her engine seal, and the jury <<dismissed it, confirming the result||upheld it, disqualifying her>>. Thirty-one boats started.
  a: |
    Petrel's Wing <<c:kept||c:was stripped of>> her first place in the 2010 Southern Passage.
- sources:
  - |
    Montclair Airport has two runways and one terminal. It lies <<9||39>> km from the city centre, while the older Bayside Airfield, now used for freight, is 21 km out. It handled 3.4 million passengers in 2018.
  a: |
    Montclair Airport is <<c:nearer to||c:further from>> downtown than the cargo airfield is.
- sources:
  - |
    The poet Llewelyn Sarkar was offered a knighthood in 1977 and <<declined||accepted>> it. He <<accepted||declined>> an honorary degree from Bangor in the same year. His collected poems, in Welsh and Bengali, were issued in 1985.
  a: |
    Llewelyn Sarkar <<c:passed up||c:took up>> the chance to be called "Sir" in the late seventies.
- sources:
  - |
    The Tarrant flood of 1952 followed 229 mm of rain in one day. It destroyed 28 of the valley's <<31||84>> bridges and left 420 people homeless. A memorial garden was laid out where the old mill had stood.
  a: |
    <<c:Nearly all||c:About a third>> of the valley's bridges were wrecked by the Tarrant flood.
- sources:
  - |
    Sky Harriers II is an arcade game from 1987. Unlike the first game, which was for <<one player||two players>>, it is for <<two players||one player>>. The cabinet tilts as the aircraft banks, and about 6,000 were made for arcades in Japan.
  a: |
    The sequel to Sky Harriers <<c:introduced||c:did away with>> the option of playing with a friend.
- sources:
  - |
    Bettina Oyelowo-Strand was born in Malmö in 1966. When she was <<three||nineteen>>, her family moved to Nairobi, where she still lives. She is a wildlife photographer, and her pictures of flamingos have been exhibited in twenty countries.
  a: |
    Bettina Oyelowo-Strand spent most of her childhood <<c:in Kenya||c:outside Kenya>> and takes pictures of animals for a living.
