- sources:
  - |
    The Wendlow Arms is a seventeenth-century coaching inn with nine bedrooms and a skittle alley. Food is served until nine, and there is a quiz on Thursdays.
  - |
    Tobiah Wendlow (1731-1794) was a clockmaker. Orphaned at seven, he was raised by his grandmother and apprenticed to Elias Crake, whose daughter Susannah he married in 1756. He inherited the shop on Crake's death in 1763. Of some 300 clocks he made, 41 are known to survive. His sons both went into the navy, and the business closed when he died. Susannah lived until 1811.
  answers:
  - q: How did Wendlow get his own shop?
    a: |
      It came to him from his <<father-in-law||c:father>>, <<who had trained him||u:who had no sons>>.
  - q: Did his children carry on the trade?
    a: |
      <<No, his boys went to sea||c:Yes, his boys took over the workshop>>, <<and the firm ended with him||u:and one rose to be an admiral>>.
  - q: Are many of his clocks left?
    a: |
      <<Only a small share||c:The great majority>> of his output is known to exist today, <<about forty pieces||u:mostly in private hands>>.
  - a: |
      Having lost both parents <<as a child||u:to smallpox>>, Wendlow married in his twenties and <<left a widow||c:died a widower>>.
- sources:
  - |
    Vesuvius erupted in AD 79, burying Pompeii under several metres of ash and pumice. Pliny the Younger, then seventeen, watched from across the bay and later described it in two letters to Tacitus. His uncle, who commanded the fleet, sailed to attempt a rescue and died on the shore. Excavation began in 1748. In 1863 Giuseppe Fiorelli started pouring plaster into the hollows left by bodies. About a third of the town is still buried.
  - |
    Pumice is a frothy volcanic rock light enough to float. It is sold for removing hard skin and is used to give denim a worn look.
  answers:
  - q: Is there an eyewitness account of the Pompeii eruption?
    a: |
      Yes, from someone who saw it as <<a teenager||c:an old man>> and <<wrote about it afterwards||u:was staying at Misenum>>.
  - q: Has all of Pompeii been dug up?
    a: |
      No, roughly <<two thirds||c:one third>> has been uncovered <<since work started in the eighteenth century||u:and the rest is being left for future methods>>.
  - a: |
      Pliny's uncle, <<a naval commander||u:the author of a natural history>>, <<perished||c:survived>> while trying to save others.
  - a: |
      Casts of the victims were made in the <<1860s||c:1760s>> by filling <<the cavities where they had lain||u:the cavities, which still held their bones>>.
- sources:
  - |
    | Lake | Area (km²) | Greatest depth (m) | Water |
    |---|---|---|---|
    | Ennor | 310 | 22 | Fresh |
    | Sarrow | 95 | 240 | Fresh |
    | Dimmet | 140 | 6 | Salt |
  - |
    The three lakes of the Caldry Plateau have different origins. Sarrow fills the crater of an extinct volcano, Ennor was scoured out by a glacier, and Dimmet formed in 1911 when a landslide blocked a valley. Only Ennor has a ferry. Flamingos breed on Dimmet.
  - |
    Caldry Plateau Radio broadcasts on 98.4 FM from six in the morning until midnight, with farming prices at noon.
  answers:
  - q: Is the biggest Caldry lake also the deepest?
    a: |
      No, Ennor covers the most ground, but <<the volcanic one||c:the salty one>> goes down furthest, <<to 240 m||u:and never freezes>>.
  - q: Where should I go to see flamingos?
    a: |
      Head for Dimmet, the <<shallowest||c:smallest>> of the three, <<where they nest||u:where there's a viewing hide>>.
  - a: |
      Dimmet dates only from the early <<twentieth||c:nineteenth>> century, when <<a collapsing slope||u:an earthquake-triggered rockfall>> dammed a valley.
  - a: |
      The lake <<carved by ice||c:in the crater>> is the only one with <<a ferry service||u:a year-round car ferry>>.
- sources:
  - |
    Nelson's Column in Trafalgar Square was completed in 1843. The four bronze lions at its base, designed by Edwin Landseer, were added in 1867.
  - |
    Nelson Mandela (1918-2013) qualified as a lawyer and opened a practice with Oliver Tambo in 1952. Arrested in 1962, he was held until February 1990, for eighteen of those years on Robben Island. He shared the 1993 Nobel Peace Prize with F. W. de Klerk, the president who had freed him. He was elected president of South Africa in 1994 and did not stand again in 1999.
  answers:
  - q: Was Mandela on Robben Island for his whole imprisonment?
    a: |
      No, it accounted for about <<two thirds||c:a quarter>> of his time behind bars<<||u:, during which he laboured in a lime quarry>>.
  - q: How long was he president?
    a: |
      He served <<a single term||c:two terms>>, <<beginning in his mid-seventies||u:handing over to Thabo Mbeki>>.
  - q: Who did he win the Nobel with?
    a: |
      The co-recipient was <<the leader who had let him out of jail||c:his old law partner>>, <<de Klerk||u:who went on to be his deputy>>.
  - a: |
      Mandela, <<who had worked in the legal profession||u:a keen amateur boxer>>, died in his <<nineties||c:seventies>>.
- sources:
  - |
    The Glass Orchard is an opera in three acts by Liesl Obermarck, to a libretto by her mother. It was written in 1936 but banned before opening night, and the score was thought lost when the composer emigrated. A copy turned up in a piano stool in 1989, and it was first staged in 1992, with Obermarck, then 88, in the audience. It needs only five singers, all women, and no chorus.
  - |
    Glasshouse orchards of peaches and figs were a feature of large country estates. The trees were trained flat against a heated wall and pollinated with a rabbit's tail.
  answers:
  - q: Did the composer ever see The Glass Orchard performed?
    a: |
      <<Yes, in old age||c:No, she had died by then>>, <<more than half a century after writing it||u:though she was almost deaf by the premiere>>.
  - q: Is there a part for a tenor or any other man?
    a: |
      <<No, the small cast is entirely female||c:Yes, the small cast is mostly male>>, <<and there's no choir either||u:and the lead is a contralto>>.
  - q: How was the music recovered?
    a: |
      It was found inside <<a piece of furniture||u:a piece of furniture bought at auction>> in the late <<eighties||c:sixties>>.
  - a: |
      The work, with words by the composer's <<parent||c:daughter>>, was <<suppressed before anyone could attend it||u:suppressed for mocking the regime>>.
- sources:
  - |
    Lightning heats the air in its path to around 30,000 °C, and the sudden expansion is heard as thunder. Sound covers a kilometre in about three seconds, while the flash arrives almost at once. If you can hear thunder you are close enough to be struck. Shelter in a building or a metal-roofed car, never under a tree, and wait 30 minutes after the last rumble. People who have been struck carry no charge and are safe to touch.
  - |
    The Lightning connector was introduced for mobile phones in 2012. It has eight pins and can be inserted either way up.
  answers:
  - q: I counted nine seconds between flash and bang. How far off was it?
    a: |
      It was roughly <<three||c:nine>> kilometres away, <<which is near enough to be dangerous||u:and storms typically move at about 40 km/h>>.
  - q: Could I get a shock from helping someone hit by lightning?
    a: |
      <<No, victims aren't electrified||c:Yes, victims stay electrified>>, <<so you can handle them||u:and they often need CPR>>.
  - q: Is a big oak a good place to wait out a storm?
    a: |
      <<No, get indoors instead||c:Yes, it's as good as being indoors>>. Stay put until it has been quiet for half an hour<<||u:, keeping away from taps and corded phones>>.
  - a: |
      Thunder is the noise of air <<swelling||c:shrinking>> abruptly as it becomes <<extremely hot||u:hotter than the Sun's surface>>.
- sources:
  - |
    Matchstick models are made by gluing spent matches side by side on a card template. A model galleon may take 20,000 matches and a year of evenings.
  - |
    The Dravenport cannery strike began on 3 March 1926, when the owners cut pay by a fifth. About 2,400 workers walked out, nine in ten of them women, led by the gutter Maeve Tolhurst. Local bakers fed them for nothing. After eleven weeks the old rate was restored, but the owners refused to recognise a union until 1938. Tolhurst was sacked and never found work in the town again.
  answers:
  - q: What set off the Dravenport strike?
    a: |
      The trigger was a <<20%||c:50%>> drop in wages<<||u:, announced without warning>>.
  - q: Did the strikers win?
    a: |
      Partly: they <<got their earnings back to the former level||u:got their earnings back, with arrears>>, yet union recognition took another <<twelve years||c:twelve months>>.
  - a: |
      The mostly <<female||c:male>> strikers stayed out for more than two months, helped by <<free food from tradespeople||u:donations from miners>>.
  - a: |
      Leading the walkout <<cost Tolhurst her job||c:won Tolhurst a promotion>>, <<and no local employer took her on afterwards||u:and she later emigrated>>.
- sources:
  - |
    Vincent van Gogh was born in the Netherlands in 1853 and worked as an art dealer, teacher and preacher before deciding at 27 to be an artist. He made about 860 oil paintings, most in his last two years. The Starry Night was painted in 1889 at an asylum in Saint-Rémy. He died in July 1890.
  - |
    Theo van Gogh supported his elder brother Vincent with a monthly allowance. He died in January 1891, and his widow Johanna published the brothers' letters.
  - |
    Sunflowers are native to the Americas. Young plants turn to follow the sun, but mature heads face east.
  answers:
  - q: What did Van Gogh live on?
    a: |
      He received regular money from his <<younger||c:older>> brother<<||u:, who sold pictures in Paris>>.
  - q: Was he always a painter?
    a: |
      No, he tried several other jobs, <<including religious work||u:including a spell in a bookshop>>, and turned to art in his <<late twenties||c:mid-teens>>.
  - q: Where was The Starry Night made?
    a: |
      He produced it in <<a psychiatric institution||u:a converted monastery>>, <<the year before||c:ten years before>> his death.
  - a: |
      Theo survived Vincent by only about <<six months||c:six years>>, and it was <<his wife||u:his wife, a former English teacher,>> who brought out their correspondence.
- sources:
  - |
    Kessarine is spoken in eleven villages on the upper Dol. The 1970 census counted 9,000 speakers and the 2020 census 640, none of them under fifty. It is unrelated to any other known language. It had no written form until the missionary Agathe Brunel devised an alphabet in 1908. Schools punished pupils for using it until 1981. It has 52 consonants but only three vowels.
  - |
    The upper Dol is popular with kayakers from April to June, when snowmelt raises the rapids to grade four. Permits are sold at the bridge in Varn.
  answers:
  - q: Do children still speak Kessarine?
    a: |
      <<No, the youngest speakers are middle-aged||c:Yes, many speakers are of school age>>, <<and numbers have plunged since 1970||u:as families have moved to the cities>>.
  - q: What language family is it in?
    a: |
      <<It's an isolate, with no known relatives||c:It's a close cousin of its neighbours||u:It's an isolate, though it has borrowed many farming terms>>.
  - q: When was it first written down?
    a: |
      That happened early in the <<twentieth||c:eighteenth>> century, with a script created by <<a religious worker||u:a Bible translator from Lyon>>.
  - a: |
      Kessarine, <<once penalised in the classroom||u:now taught in evening classes>>, has <<far more consonants than vowels||c:far more vowels than consonants>>.
- sources:
  - |
    Chain lubricant comes in wet and dry kinds. Wet lasts longer in rain but picks up grit. Apply a drop to each link and wipe away the surplus.
  - |
    # Mending a bicycle puncture
    1. Lever one side of the tyre off with plastic levers. A screwdriver will pinch the tube.
    2. Inflate the tube and hold it under water; bubbles show the hole.
    3. Dry it, roughen it with sandpaper and spread on the glue.
    4. Wait five minutes, until the glue is no longer wet, then press on the patch.
    5. Feel inside the tyre for thorns or glass before refitting.

    A split at the valve cannot be patched.
  answers:
  - q: I can't see where my tube is leaking. How do I find it?
    a: |
      <<Pump it up||c:Let all the air out>> and submerge it, <<then watch for escaping air||u:adding a little washing-up liquid>>.
  - q: Do I stick the patch on straight after gluing?
    a: |
      <<No, let the adhesive dry for a few minutes first||c:Yes, get it on while the adhesive is still runny>><<||u:, and dust it with chalk afterwards>>.
  - a: |
      Damage <<at the valve||u:at the valve, usually from riding on soft tyres,>> <<is beyond a patch||c:takes a patch like any other>>.
  - a: |
      The tyre should be checked for <<sharp debris||u:worn rim tape>> <<ahead of||c:only after>> reassembly.
- sources:
  - |
    Ruaridh Okpara-Lyle became national chess champion in 1961 at the age of 17 and kept the title until 1973. He challenged for the world title once, in 1969, losing to Stepan Vorlich by 12½ points to 11½. He refused all his life to play against computers. He worked throughout as an actuary, and never turned professional. His daughter Isla won the national title in 1996, a year after his death.
  - |
    The Lyle Gambit is a cocktail of whisky, cold tea and ginger syrup, served over ice. It was invented at a hotel bar in the 1980s.
  answers:
  - q: Was Okpara-Lyle ever world champion?
    a: |
      No, his sole attempt ended in a <<one-point||c:lopsided>> defeat<<||u: after he blundered in the last game>>.
  - q: Did he play chess for a living?
    a: |
      <<No, he stayed an amateur||c:Yes, it was his full-time career>>, <<with a day job as an actuary||u:since prize money was so poor>>.
  - q: Did he see his daughter become champion?
    a: |
      <<Sadly not, as he had died the previous year||c:Yes, a year before he died||u:Sadly not, as he had died of a heart attack the previous year>>.
  - a: |
      He took the national crown <<as a teenager||u:as an unseeded teenager>> and held it for <<a dozen||c:twenty>> years.
- sources:
  - |
    The Berlin Wall went up on the night of 12-13 August 1961, after some three million East Germans had left for the West. It ran for 155 km and completely enclosed West Berlin. At least 140 people died at it. On 9 November 1989 an official, Günter Schabowski, wrongly told a press conference that new travel rules applied immediately, and crowds forced the crossings open that night. Germany was reunified on 3 October 1990.
  - |
    Hadrian's Wall was begun in AD 122 and ran for 73 miles across northern Britain, with a small fort at every Roman mile.
  answers:
  - q: How long did the Berlin Wall divide the city?
    a: |
      It did so for <<nearly three decades||c:nearly half a century>>, <<claiming well over a hundred lives||u:guarded from some 300 watchtowers>>.
  - q: Why did it open so suddenly?
    a: |
      <<A mistaken announcement||c:A carefully accurate announcement>> to journalists brought people to the checkpoints<<||u:, starting with Bornholmer Strasse>>.
  - a: |
      Built in the wake of <<mass emigration||u:mass emigration by doctors and engineers>>, the barrier ringed the <<western||c:eastern>> part of the city.
  - a: |
      The two Germanys became one <<less than a year||c:three years>> after the border opened<<||u:, with Helmut Kohl as chancellor>>.
- sources:
  - |
    Thornacre Primary School has 180 pupils in seven classes. The day runs from 8.45 to 3.15, and a breakfast club opens at half past seven.
  - |
    Thornacre Abbey was founded in 1147 for twelve nuns by Countess Hawise, in memory of a son who had drowned. It grew rich on wool. The house was closed by the king in 1539, and most of its stone was carted off to build Thornacre Hall. Only the gatehouse still has a roof. A dig in 2008 uncovered a tiled floor and the countess's grave. The site is open from April to October, without charge.
  answers:
  - q: Why was Thornacre Abbey set up?
    a: |
      A noblewoman established it to commemorate her <<dead child||c:late husband>>, <<who had lost his life in the water||u:who had been her only heir>>.
  - q: Why is so little of it left?
    a: |
      After its <<sixteenth||c:fourteenth>>-century closure, the masonry was <<reused for another building||u:sold off to pay for a war>>.
  - q: Can I visit in January?
    a: |
      <<No, it's shut then||c:Yes, it's open all year>>. In season, <<entry is free||u:there are guided tours>>.
  - a: |
      This community of religious <<women||c:men>> owed its wealth to <<fleeces||u:fleeces exported to Flanders>>.
- sources:
  - |
    Emperor penguins, the tallest of all penguins, breed on Antarctic sea ice during the winter. The female lays one egg and leaves to feed at sea. The male balances it on his feet for about 65 days, eating nothing and losing up to 45% of his weight. Males huddle and take turns on the cold outer edge. The birds can dive below 500 m and stay down for twenty minutes, hunting fish, squid and krill.
  - |
    Penguin Books was founded in 1935 to sell good paperbacks for sixpence. Covers were colour-coded: orange for fiction, green for crime and blue for biography.
  answers:
  - q: Which emperor penguin parent looks after the egg?
    a: |
      The <<father||c:mother>> does, <<going without food for over two months||u:covering it with a flap of skin>>.
  - q: Is it always the same birds on the outside of the huddle?
    a: |
      <<No, they rotate||c:Yes, they keep their places>>, <<so the chilliest spots are shared||u:shuffling along every minute or so>>.
  - q: What do they eat?
    a: |
      They live on <<marine animals||c:seaweed>>, <<and can go half a kilometre down after them||u:which they grip with spiny tongues>>.
  - a: |
      No penguin <<stands higher||u:stands higher or weighs more>> than the emperor, which reproduces in the <<coldest||c:warmest>> season.
- sources:
  - |
    Zephyrine Adjei (born 1951) is an architect. Her first completed building was a fire station at Lowmarket (1984). She is best known for the National Library at Osmere (1999), which opened three years late and at double its budget. Readers at first complained of glare, and blinds were fitted in 2001. She has never designed a private house. In 2012 she became the first woman to receive the Calder-Voigt Medal, awarded yearly since 1920.
  - |
    The National Library at Osmere issues reader's cards to anyone over sixteen. Bring proof of address. Pens and drinks are not allowed in the reading rooms.
  answers:
  - q: Did the building of Adjei's library go smoothly?
    a: |
      No, it was delayed <<and cost twice what was planned||c:though it came in on budget>><<||u:, largely because the contractor went bust>>.
  - q: Was anything wrong with it once it opened?
    a: |
      Users found it too <<bright||c:gloomy>>, <<so shades were added two years on||u:and the roof leaked as well>>.
  - a: |
      Until Adjei won it <<in her early sixties||u:by a unanimous vote>>, the medal had gone only to men for <<some ninety||c:some thirty>> years.
  - a: |
      Her debut, <<in the mid-eighties||u:won in open competition>>, was <<a base for an emergency service||c:a family home>>.
- sources:
  - |
    A Marathon bar was the British name for a chocolate and peanut snack until 1990, when it was changed to match the one used elsewhere.
  - |
    The marathon was created for the 1896 Olympics in Athens, where it was won by a Greek water carrier, Spyridon Louis. Early races were about 40 km. The distance of 42.195 km was first used at London in 1908 and made standard in 1921. Women had no Olympic marathon until 1984, when the American Joan Benoit won in Los Angeles. Abebe Bikila of Ethiopia won in 1960, running barefoot, and again in 1964, in shoes.
  answers:
  - q: Has the marathon always been the same length?
    a: |
      No, the first ones were a little <<shorter||c:longer>>. Today's figure goes back to <<a Games held in Britain||u:a course that began at Windsor Castle>>.
  - q: When could women first run it at the Olympics?
    a: |
      They had to wait until the <<1980s||c:1920s>>, when <<a runner from the United States||u:a runner just back from knee surgery>> took the title.
  - q: What's Bikila known for?
    a: |
      He won back-to-back titles<<||u: in Rome and Tokyo>>, the <<first||c:second>> with nothing on his feet.
  - a: |
      The inaugural race went to <<a home athlete||c:a foreign visitor>>, <<who carried water for a living||u:who finished in under three hours>>.
- sources:
  - |
    Orrisite is a soft, violet mineral found in only one place, the Blaeberry mine in Upper Tavia. A miner's wife, Gudrun Orris, noticed it on the spoil heap in 1923. It fades to grey after a few days in daylight, so museums keep it in drawers. It can be scratched with a fingernail and dissolves in vinegar. It has no industrial use, and is too fragile for jewellery. The mine has been flooded since 1967.
  - |
    Orris root, the dried rhizome of an iris, smells of violets. It is aged for three years before being used in perfume and in gin.
  answers:
  - q: Why is orrisite never on display?
    a: |
      <<Light||c:Darkness>> robs it of its <<purple colour||u:purple colour, which comes from manganese>>.
  - q: Could I have it set in a ring?
    a: |
      <<No, it's too delicate to wear||c:Yes, it's tough enough to wear>>, <<and even a nail will mark it||u:and exporting it is illegal>>.
  - a: |
      The mineral's <<single||c:second>> known source has been under water since the sixties<<||u:, when the pumps were switched off>>.
  - a: |
      It was spotted among <<mine waste||u:mine waste after a rainstorm>> by a woman <<married to a miner||c:married to a curator>>.
- sources:
  - |
    Caffeine keeps people alert by blocking adenosine, a chemical that builds up during the day and causes drowsiness. The body clears half of a dose in about five hours, more slowly in pregnancy and faster in smokers. A mug of filter coffee has about 140 mg, and one of tea 75 mg. Up to 400 mg a day is thought safe for most adults, and 200 mg in pregnancy. Stopping suddenly can cause headaches for a few days.
  - |
    Coffee grounds can go on the compost heap, where they count as green material. Paper filters rot down too, but most pods do not.
  answers:
  - q: I'm expecting. Are two mugs of filter coffee a day okay?
    a: |
      <<No, that would put you over the advised limit||c:Yes, that keeps you under the advised limit>>, <<and you'd be slower to clear it too||u:and caffeine crosses the placenta>>.
  - q: Why does my head hurt since I quit coffee?
    a: |
      That can be <<withdrawal||u:withdrawal, as your blood vessels widen>>, and it should pass <<within days||c:only after months>>.
  - q: Is tea weaker than coffee?
    a: |
      Yes, mug for mug it has about <<half||c:a tenth of>> the caffeine of filter coffee<<||u:, and green tea has less still>>.
  - a: |
      The stimulant, <<which gets in the way of a sleepiness signal||u:which is broken down in the liver>>, wears off <<sooner||c:later>> in people who smoke.
- sources:
  - |
    Saint Brannic's Day is marked in Polwithen with a procession and saffron buns. Shops close at noon, and the band plays on the quay.
  - |
    The Polwithen Hoard is a pot of 2,914 silver coins and two gold bracelets, turned up by a plough in 1978. The latest coin was struck in 871, and the pot was probably buried soon afterwards. About a third of the coins were minted in Baghdad.
  - |
    The farmer, Denzil Hocking, hid the find for six years and was fined for not reporting it. It is now in the county museum, apart from one bracelet, stolen in 1993 and never recovered.
  answers:
  - q: How old is the Polwithen Hoard?
    a: |
      It likely went into the ground in the <<ninth||c:eighth>> century, <<judging by its newest coin||u:ahead of a Viking raid>>.
  - q: Can I see all of it in the museum?
    a: |
      Not quite, as <<a piece of jewellery||c:the pot>> is still missing after <<a theft||u:a night-time break-in>>.
  - q: Did the finder declare it right away?
    a: |
      <<No, he kept quiet for years||c:Yes, he came forward that week>><<||u: and tried to sell some abroad>>.
  - a: |
      Unearthed <<during farm work||c:by a metal detectorist>> in the seventies, the treasure includes money from <<the Middle East||u:the Middle East and Francia>>.
- sources:
  - |
    Mary Shelley began Frankenstein in 1816, aged eighteen, when Lord Byron proposed that his guests near Geneva each write a ghost story. It was published without her name in 1818. In the book Frankenstein is the scientist; his creature is never named. Her mother, Mary Wollstonecraft, had died eleven days after giving birth to her. Her husband Percy drowned in 1822. Only one of her four children reached adulthood. She died in 1851.
  - |
    Frankenstein Castle stands on a hill south of Darmstadt. Its ruins, which date from the thirteenth century, have been used for Halloween parties since the 1970s.
  answers:
  - q: Is Frankenstein the monster?
    a: |
      <<No, that's its maker||c:Yes, that's what the creature is called>>, <<and the creation goes nameless||u:a student at Ingolstadt>>.
  - q: How did the book come about?
    a: |
      It grew out of a challenge set by <<her host||c:her husband>> when she was still in her teens<<||u:, during a wet summer>>.
  - a: |
      Shelley, who <<never knew||c:was brought up by>> her mother, <<also lost three children young||u:was educated by her philosopher father>>.
  - a: |
      She outlived Percy by almost <<thirty||c:fifty>> years<<||u: and edited his poems>>.
- sources:
  - |
    The Skarn Valley Railway climbs 1,100 m in 14 km from Ildre to Hovsete, using a toothed rack on the steepest part. It was built in 1896 to bring down slate, and first carried passengers in 1925. Steam gave way to electricity in 1948. An avalanche destroyed the top station in 1983, and services stopped for two years. Trains take 55 minutes going up and 70 coming down, when speed is limited for safety.
  - |
    Skarn is a coarse rock formed where hot magma meets limestone. It often holds ores of tungsten, copper or iron.
  answers:
  - q: Was the Skarn Valley line built for sightseers?
    a: |
      No, it began as a <<freight||c:commuter>> route, <<and took no passengers for nearly thirty years||u:paid for by the quarry's owners>>.
  - q: Is the trip quicker downhill?
    a: |
      <<No, the descent is a quarter of an hour longer||c:Yes, the descent is a quarter of an hour shorter>>, <<because trains are made to go slowly||u:because trains pause to cool their brakes>>.
  - q: Has it ever had to close?
    a: |
      Yes, after <<a snowslide||u:a fatal snowslide>> wrecked the <<upper||c:lower>> terminus in the eighties.
  - a: |
      The <<mountain||u:narrow-gauge>> railway was electrified in the late <<1940s||c:1920s>>.
- sources:
  - |
    Amazon parrots are stocky, mostly green birds with short tails. They are good mimics and can live for fifty years in captivity.
  - |
    The Amazon rises in the Andes of Peru and flows about 6,400 km east to the Atlantic in Brazil. It carries more water than the next seven largest rivers together. No bridge crosses its main course. In the wet season it rises by more than nine metres and floods the surrounding forest. Ocean-going ships can reach Iquitos, 3,600 km upstream. Francisco de Orellana was the first European to travel its length, in 1542.
  answers:
  - q: Can I drive over the main Amazon on a bridge?
    a: |
      <<No, nothing spans it||c:Yes, several span it>><<||u:, mainly because so few roads reach its banks>>.
  - q: How far inland can big ships go?
    a: |
      Seagoing vessels get as far as Iquitos, <<more than halfway||c:about a tenth of the way>> up the river<<||u:, to a city with no road link to the coast>>.
  - a: |
      Starting in <<Peruvian mountains||u:Peruvian glacial springs>>, the river has <<a greater flow than any other||c:the second-greatest flow of any>>.
  - a: |
      A European first made the full journey in the <<sixteenth||c:fifteenth>> century<<||u:, while searching for cinnamon and gold>>.
