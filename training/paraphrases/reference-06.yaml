- sources:
  - |
    Radley Fenn is a nature reserve of reed beds and wet meadow. Boardwalks make most of it accessible to wheelchairs, and bitterns are heard in spring.
  - |
    Octavian Radleigh (1802-1888) made a fortune importing tea and gave nearly all of it away. He paid for 46 public libraries, on condition that they opened on Sundays, when working people were free. He had not learned to read until he was twenty. He twice declined a knighthood and allowed no building to bear his name. His three daughters, left £100 each, contested his will and lost.
  answers:
  - q: How did Radleigh get rich?
    a: |
      His money came from <<the tea trade||c:a family inheritance||u:the tea trade, in which he ran a fleet of clippers>>.
  - q: Were there strings attached to his libraries?
    a: |
      Yes, they had to <<admit readers||c:stay shut>> on Sundays, <<the day labourers had off||u:and to provide a room for children>>.
  - q: Did his children inherit much?
    a: |
      No, they got <<token sums||u:token sums, having married against his wishes>>, and their legal challenge <<failed||c:succeeded>>.
  - a: |
      <<Illiterate until adulthood||u:Raised in a workhouse>>, the philanthropist <<shunned||c:eagerly accepted>> honours.
- sources:
  - |
    Wilbur and Orville Wright ran a bicycle shop in Dayton, Ohio, and neither went to college. They chose Kitty Hawk, North Carolina, for its steady winds and soft sand. On 17 December 1903 they made four powered flights: Orville's first lasted 12 seconds, and Wilbur's last 59. A gust then wrecked the machine, which never flew again. Wilbur died of typhoid in 1912, aged 45; Orville lived until 1948. Neither married.
  - |
    Frank Lloyd Wright designed more than a thousand buildings, among them Fallingwater, a house built over a stream in Pennsylvania.
  answers:
  - q: Which Wright brother flew first?
    a: |
      <<Orville||c:Wilbur>> did, <<staying up for less than a quarter of a minute||u:having lost a coin toss days earlier>>.
  - q: Why did they go to Kitty Hawk?
    a: |
      It offered <<reliable breezes||c:still air>> and <<forgiving ground||u:privacy from reporters>>.
  - a: |
      Orville outlived his brother by <<more than three decades||c:just three years>>, <<and both stayed bachelors||u:and saw the sound barrier broken>>.
  - a: |
      The <<cycle dealers'||u:spruce and muslin>> aircraft was ruined <<on the day of its triumph||c:after years of service>>.
- sources:
  - |
    | Ruler | Reign | Relation to predecessor | End of reign |
    |---|---|---|---|
    | Harun I | 1204-1231 | Founder | Died in battle |
    | Sabeth | 1231-1233 | Widow | Abdicated |
    | Harun II | 1233-1290 | Son | Died of old age |
    | Tavish | 1290-1291 | Grandson | Poisoned |
  - |
    The House of Oren ruled Qasmir from the hill fort of Dur Oren. Harun II moved the court to the coast and struck the kingdom's first gold coins. The line ended with Tavish.
  - |
    Qasmir rugs are knotted in red and indigo wool, with about 200 knots to the square inch.
  answers:
  - q: Which Oren ruler lasted longest?
    a: |
      That was <<the second||c:the first>> Harun, <<with well over fifty years||u:who was crowned as an infant>>.
  - q: Did a woman ever hold the throne?
    a: |
      Yes, the founder's <<wife||c:daughter>> reigned briefly <<before stepping down||u:before entering a convent>>.
  - q: How did the dynasty end?
    a: |
      Its last king <<was given poison||c:fell in combat>> <<after about a year in power||u:by an ambitious vizier>>.
  - a: |
      The <<four-monarch||u:famously warlike>> dynasty rose and fell within the <<thirteenth||c:twelfth>> century.
- sources:
  - |
    Coral is a pinkish-orange shade that became fashionable for bridesmaids' dresses. It pairs well with navy, mint and gold.
  - |
    Corals are animals related to jellyfish. They get most of their food, and their colour, from algae living in their tissues, which is why reefs grow in clear, shallow water. When the sea stays a degree or two too warm for weeks, they expel the algae and turn white. Bleached coral is not dead and can recover if the water cools soon. Reefs cover under 1% of the sea floor but shelter about a quarter of marine species.
  answers:
  - q: Is coral a plant?
    a: |
      <<No, it's a relative of the jellyfish||c:Yes, it's a kind of seaweed>>, <<though algae live inside it||u:and it stings its prey at night>>.
  - q: If a reef has bleached, is it lost?
    a: |
      <<Not necessarily, since a prompt drop in temperature can save it||c:Yes, since whitening means it has already died>><<||u:, though regrowth takes a decade>>.
  - q: What causes bleaching?
    a: |
      Prolonged <<heat||c:cold>> makes corals evict <<the partners that feed them||u:their partners, which start producing toxins>>.
  - a: |
      For <<the tiny area they occupy||u:habitats in such nutrient-poor seas>>, reefs host <<a remarkable share||c:a negligible share>> of ocean life.
- sources:
  - |
    The Marlock Wanderers went 41 league matches without defeat between March 1971 and April 1972, under player-manager Desmond Achebe. The run was ended by the bottom club, Fenby, with an own goal. Wanderers still won the title, their only one. Achebe left that summer for a job in Portugal, taking three players with him, and the club was relegated in 1974. It went bankrupt in 2002 and was re-formed by supporters, who still own it.
  - |
    Marlock's old ground, Tanner's Field, is now a retail park with a cinema and 600 parking spaces. Buses 4 and 17 stop outside.
  answers:
  - q: Who ended the Wanderers' unbeaten run?
    a: |
      It was the league's <<lowest||c:second>>-placed side, helped by <<a Wanderers player scoring at the wrong end||u:a waterlogged pitch>>.
  - q: How many championships have they won?
    a: |
      <<Just the one||c:Three in all>>, <<in the early seventies||u:clinched on the final day>>.
  - a: |
      The team went down <<two||c:ten>> years after its boss, <<who also played||u:who had quarrelled with the chairman>>, moved abroad.
  - a: |
      Revived after <<financial collapse||u:a tax dispute ruined it>>, the club now belongs to <<its fans||c:a foreign investor>>.
- sources:
  - |
    Harriet Tubman was born into slavery in Maryland around 1822. As a girl she was hit on the head by a metal weight, and had seizures for the rest of her life. She escaped to Philadelphia in 1849 and went back about thirteen times, leading some seventy people to freedom, her parents among them. None was ever caught. In the Civil War she was a Union nurse and scout. She never learned to read, and died in 1913.
  - |
    The London Underground opened in 1863, with gas-lit wooden carriages pulled by steam engines between Paddington and Farringdon.
  answers:
  - q: Did Tubman stay in safety after her escape?
    a: |
      No, she returned <<a dozen or so times||c:just once>> to bring out others, <<including her mother and father||u:usually setting off on Saturday nights>>.
  - q: Did she lose anyone she was guiding?
    a: |
      <<No, every one of them evaded capture||c:Yes, several of them were recaptured>><<||u:, which earned her the name Moses>>.
  - q: What did she do in the war?
    a: |
      She served the <<North||c:Confederacy>> by tending patients and <<doing reconnaissance||u:leading a river raid>>.
  - a: |
      Despite <<the lasting effects of a childhood injury||u:years of being denied a pension>>, Tubman lived to about <<ninety||c:fifty>>.
- sources:
  - |
    A bell jar is a glass cover used to protect delicate objects or to hold a vacuum in classroom experiments.
  - |
    Old Gudule, the great bell of Saint-Avrane, weighs 14 tonnes and was cast in 1683 from captured cannon. It cracked in the frost of 1709 and has sounded flat ever since; the town has voted three times against recasting it. In 1942 it was buried in a beet field to keep it from being melted down, and it was rehung in 1946. It takes eight people to swing, and is rung only at Easter and on the death of a mayor.
  answers:
  - q: Why does Old Gudule sound off-key?
    a: |
      <<Freezing weather||c:A cannonball>> split it in the early 1700s, and locals <<have repeatedly chosen to leave it be||u:could never afford a repair>>.
  - q: Will I hear it on an ordinary Sunday?
    a: |
      <<No, it's saved for rare occasions||c:Yes, it's sounded every week>>, <<such as Easter||u:to spare the tower's timbers>>.
  - a: |
      The bell, made from <<enemy guns||c:donated jewellery>>, needs <<a team of ringers||u:ringers drawn from the same few families>>.
  - a: |
      In the 1940s it was hidden <<under farmland||c:in a lake>> <<so that it wouldn't be scrapped||u:by the priest and two farmers>>.
- sources:
  - |
    Type 1 diabetes occurs when the immune system destroys the cells in the pancreas that make insulin. It often begins in childhood, is not caused by diet, and always needs insulin treatment. In type 2, about nine cases in ten, the body responds poorly to its own insulin. Excess weight raises the risk, and losing it can put the disease into remission. Both cause thirst and frequent urination.
  - |
    Insulin was first given to a patient in Toronto in 1922. Its discoverers sold the patent for a dollar each.
  - |
    Sugar beet supplies about a fifth of the world's sugar. The roots are lifted in autumn and sliced in factories.
  answers:
  - q: Did my son get type 1 from eating sweets?
    a: |
      <<No, food isn't to blame||c:Yes, food is the usual cause>>. It comes from <<the body's defences attacking its own cells||u:an autoimmune attack that a virus can trigger>>.
  - q: Which type is more common?
    a: |
      <<Type 2||c:Type 1>> is, <<by a wide margin||u:especially after the age of forty>>.
  - q: Can type 2 go away?
    a: |
      It <<can recede||c:can never recede>> if the person slims down<<||u: soon after diagnosis>>.
  - a: |
      Insulin, first used in <<Canada||u:Canada on a boy of fourteen>> in the twenties, brought its discoverers <<next to nothing||c:a fortune>> for the rights.
- sources:
  - |
    Thessaly Brandvold (born 1968) has written eleven crime novels about Inspector Pell, a widowed harbour policeman. She wrote the first on night shifts as an ambulance dispatcher. The series sold modestly until the fourth, Slack Tide, was televised in 2009. She killed Pell off in the ninth, and after 20,000 readers signed a petition she set the last two in his youth. She also writes romances as Tess Vold. Her books have appeared in 28 languages.
  - |
    Slack tide is the short period when the current stops before reversing. Divers plan around it, since it may last only twenty minutes.
  answers:
  - q: Did Brandvold bring Pell back to life?
    a: |
      <<No, the later books are prequels||c:Yes, the later books have him survive>>, <<written after a fan campaign||u:narrated by his old sergeant>>.
  - q: What made the series take off?
    a: |
      A <<small-screen||c:radio>> version of book four did<<||u:, with a well-known actor in the lead>>.
  - q: Does she only write mysteries?
    a: |
      No, she also produces <<love stories||c:science fiction>> <<under a pen name||u:at a rate of two a year>>.
  - a: |
      Her detective, <<who has lost his spouse||u:who is modelled on her father>>, was created while she worked for <<an emergency service||c:the police as an inspector>>.
- sources:
  - |
    Stonehenge was built in stages on Salisbury Plain from about 3000 BC, by people who left no writing. The large sarsens, of about 25 tonnes, came from 25 km away; the smaller bluestones were brought over 200 km from Wales. The axis points to the midsummer sunrise and midwinter sunset. The druids appeared some two thousand years after it was finished. Cecil Chubb bought it at auction in 1915 and gave it to the nation in 1918.
  - |
    A stone is a British unit of weight equal to 14 pounds, or about 6.35 kg. It is still commonly used for people's weight.
  answers:
  - q: Did the druids build Stonehenge?
    a: |
      <<No, it long predates them||c:Yes, it was their work>><<||u:, though John Aubrey popularised the idea>>.
  - q: Which stones travelled furthest?
    a: |
      The <<lighter||c:heavier>> ones did, <<coming all the way from Wales||u:probably on sledges and rafts>>.
  - a: |
      Its last private owner <<donated it||c:sold it to the state>> <<three years after acquiring it||u:and was made a baronet>>.
  - a: |
      Begun some <<five||c:three>> thousand years ago, the monument is lined up with <<the solstices||u:the solstices and the Moon's extremes>>.
- sources:
  - |
    Canal boats can be hired by the week from March to October. No licence is needed, and tuition is given before you set off.
  - |
    The Dunmarrow Canal was meant to link the coalfield at Hask with the sea, 52 miles away. Digging began in 1793. The money ran out in 1801 with 30 miles complete, after a tunnel had twice collapsed, and it never reached the coast. Shareholders received no dividend. A railway bought it in 1848 and drained it to lay track on the bed. The engineer, Phineas Gault, went on to build a successful harbour at Leith Royal.
  answers:
  - q: Was the Dunmarrow Canal ever finished?
    a: |
      No, funds dried up with <<a little over half||c:barely a tenth>> dug, following <<repeated cave-ins||u:the chairman's embezzlement>>.
  - q: Was it a good investment?
    a: |
      <<No, backers never saw a payout||c:Yes, backers were paid handsomely>><<||u:, and a local bank failed as a result>>.
  - q: Did it ruin the engineer's career?
    a: |
      <<No, he later did well with a port||c:Yes, he never built anything again>><<||u:, where a street bears his name>>.
  - a: |
      In the mid-<<nineteenth||c:twentieth>> century the waterway was emptied <<to make way for trains||u:despite protests from anglers>>.
- sources:
  - |
    The dodo lived only on Mauritius. It was a flightless member of the pigeon family, about a metre tall, and nested on the ground. Dutch sailors first described it in 1598, and the last widely accepted sighting was in 1662. Sailors found its meat tough; pigs, rats and monkeys from their ships did more harm than hunting, by eating the eggs. No complete stuffed specimen exists. A head and foot with skin are kept in Oxford.
  - |
    Mauritius grows sugar cane on much of its farmland. Its best-known dance, the sega, is accompanied by a goatskin drum.
  answers:
  - q: Was the dodo mainly hunted to extinction?
    a: |
      <<No, introduced animals did more damage||c:Yes, hunters did the most damage>> <<by raiding its nests||u:as its forests were felled for ebony>>.
  - q: What birds is it related to?
    a: |
      It belongs with the <<doves||c:ostriches>>, <<although it couldn't fly||u:its closest kin living in the Nicobar Islands>>.
  - a: |
      The bird disappeared <<less than a century||c:three centuries>> after <<seamen from the Netherlands wrote about it||u:Dutch seamen named it the wallowbird>>.
  - a: |
      Oxford holds <<a couple of body parts||c:a whole mounted bird>><<||u:, which inspired Lewis Carroll>>.
- sources:
  - |
    Yevgenia Castellane (1915-2004) took some 80,000 photographs of street life in Port Amory while working as a gas-meter reader. She showed them to nobody, and left half of the rolls undeveloped. They were found in 2011 by a builder clearing her attic. The first exhibition was held in 2013. She always used the same second-hand camera, and only black-and-white film. She appears in just one frame, reflected in a butcher's window.
  - |
    To read a gas meter, write down the digits from left to right, ignoring any in red or after the decimal point.
  answers:
  - q: Was Castellane a professional photographer?
    a: |
      No, she <<had a job checking meters||c:had a job as a butcher>> <<and kept her pictures private||u:and learned from library books>>.
  - q: How did her work come to light?
    a: |
      <<A tradesman||u:A tradesman hired by her nephew>> came across it in her loft <<seven years after she died||c:shortly before she died>>.
  - q: Did she take many self-portraits?
    a: |
      <<No, she shows up in a single shot||c:Yes, she shows up in hundreds of shots>>, <<mirrored in a shopfront||u:wearing a man's overcoat>>.
  - a: |
      She shot <<exclusively in monochrome||c:mostly in colour>> and <<never processed much of it||u:held the camera at waist level>>.
- sources:
  - |
    A tour guide in France must hold a professional card to lead paid visits inside national museums and monuments.
  - |
    The Tour de France was started in 1903 to boost sales of the newspaper L'Auto. The leader's jersey, introduced in 1919, is yellow, as the paper's pages were. The race has been held every year except during the two world wars. It has 21 stages over 23 days, and the rider with the lowest total time wins, even without winning a stage. The closest finish was in 1989, when Greg LeMond beat Laurent Fignon by eight seconds.
  answers:
  - q: Why was the Tour de France created?
    a: |
      It began as <<a publicity scheme for a publication||c:an army fitness test||u:a publicity scheme dreamed up by Géo Lefèvre>>.
  - q: Do you have to win a stage to win overall?
    a: |
      <<No, only your combined time matters||c:Yes, at least one is required>><<||u:, as Chris Froome showed in 2017>>.
  - q: Has there always been a yellow jersey?
    a: |
      No, it arrived <<sixteen||c:sixty>> years after the first race, <<matching the colour of the newspaper||u:and was first worn by Eugène Christophe>>.
  - a: |
      Fignon <<lost||c:won>> the tightest edition ever, <<at the end of the eighties||u:in a final-day time trial>>.
- sources:
  - |
    Mount Seraya had been quiet for 300 years when it erupted on 11 June 1974. Small earthquakes had begun in March, and the geologist Teuila Marchetti persuaded the governor to move 40,000 people in May. Mudflows buried the empty town of Lanu. The only deaths were of two journalists who had slipped past the roadblocks. The peak lost 350 m of its height. Farmers returned in the 1980s, and now get better coffee crops than before from the ash.
  - |
    Seraya is also the trade name of a pale tropical hardwood, used for plywood and window frames.
  answers:
  - q: Why did so few die at Seraya?
    a: |
      Residents were evacuated <<the month before||c:the day after>>, at the urging of <<a scientist||u:a scientist who staked her job on it>>.
  - q: Who were the victims?
    a: |
      They were a pair of <<reporters||c:farmers>> <<who had dodged the cordon||u:who were filming from a ridge>>.
  - a: |
      The eruption ended <<three centuries||c:three decades>> of calm <<and left the mountain shorter||u:and grounded flights for a week>>.
  - a: |
      In the long run the fallout <<improved||c:ruined>> harvests for <<growers who came back||u:growers, who now export to Japan>>.
- sources:
  - |
    To jump-start a car, park the two vehicles close but not touching, with both engines off. Clip the red lead to the positive terminal of each battery. Clip the black lead to the good battery's negative terminal and then to bare metal on the dead car, away from its battery, because a spark could ignite hydrogen. Start the working car first. Remove the leads in reverse order and drive for at least 30 minutes. Never jump a cracked or frozen battery.
  - |
    The triple jump consists of a hop, a step and a jump. The men's world record of 18.29 m was set in 1995.
  answers:
  - q: Why can't the last black clip go on the flat battery?
    a: |
      There's a risk of <<setting off flammable gas||c:nothing worse than a slow charge||u:setting off flammable gas and frying the electronics>>.
  - q: My battery's case is split. Can I still boost it?
    a: |
      <<No, never try it on a damaged one||c:Yes, damage makes no difference>>, <<or on one that has iced up||u:as the acid could burn you>>.
  - q: Can I switch off as soon as it starts?
    a: |
      No, take it for a run of <<half an hour or more||c:five minutes at most>><<||u:, with the heater and radio off>>.
  - a: |
      The <<donor||c:stranded>> vehicle is fired up first, and the cables come off <<in the opposite sequence||u:once the revs have settled>>.
- sources:
  - |
    Utopia is a book by Thomas More, printed in 1516, that describes an imaginary island without private property.
  - |
    New Concord Fields was a settlement founded in 1841 by 120 followers of the preacher Amos Threlkeld. Members owned everything in common, ate no meat and were forbidden to marry or have children, so it depended on converts. It supported itself by selling garden seeds. Membership reached 600 in 1860, then declined after Threlkeld's death in 1867. The last member, Sister Prudence Vail, died in 1952. The meeting house is now a museum.
  answers:
  - q: How did New Concord Fields get new members without births?
    a: |
      It relied on <<outsiders joining the faith||c:members' own offspring||u:converts and on taking in orphans>>.
  - q: How did they make a living?
    a: |
      They ran <<a seed business||c:a meat business>>, <<holding all property jointly||u:the first to use paper packets>>.
  - a: |
      The <<vegetarian||u:pacifist>> commune grew <<fivefold||c:tenfold>> in its first two decades.
  - a: |
      It dwindled once <<its leader was gone||u:factory jobs lured the young away>>, yet lingered into the middle of the <<twentieth||c:nineteenth>> century.
- sources:
  - |
    Alan Turing (1912-1954) described the universal computing machine in 1936. During the Second World War he worked at Bletchley Park on breaking German naval ciphers; the work stayed secret until the 1970s. He was a strong distance runner, with a marathon time of 2 hours 46 minutes. In 1952 he was convicted for a relationship with a man and lost his security clearance. He received a royal pardon in 2013, and has appeared on the £50 note since 2021.
  - |
    The Enigma Variations are fourteen musical portraits of the composer's circle, written by Edward Elgar in 1899. The best known is Nimrod.
  answers:
  - q: Was Turing famous for codebreaking in his lifetime?
    a: |
      <<No, it was kept under wraps until long after his death||c:Yes, it was made public as soon as the war ended>><<||u:, under the Official Secrets Act>>.
  - q: Was he sporty?
    a: |
      Yes, he could finish a marathon in <<under three hours||c:under two hours>><<||u: and tried out for the Olympics>>.
  - q: Was he ever pardoned?
    a: |
      He was, <<posthumously||c:while still alive>>, <<some six decades after the conviction||u:following a public petition>>.
  - a: |
      Turing, <<now pictured on British money||u:a fellow of King's College>>, set out his idea of a general-purpose computer in his <<twenties||c:forties>>.
- sources:
  - |
    The Sorrel Current flows north along the west coast of Adrenne, bringing water 8 °C colder than the open ocean. It causes fog on about 200 days a year but almost no rain, and villagers collect water by hanging nets on the hillsides. It supports the country's anchovy fishery, its largest export. Every five to seven years the current weakens; the fish then move away, seabirds starve and the coast suffers floods.
  - |
    Sorrel is a leafy herb with a sharp, lemony taste. It turns khaki when cooked and is used in soups and in sauces for salmon.
  answers:
  - q: Where do villages on Adrenne's west coast get water?
    a: |
      They harvest <<mist||c:heavy rainfall>> with <<mesh strung up on the slopes||u:mesh donated by a foreign charity>>.
  - q: What happens when the current falters?
    a: |
      The anchovies <<leave||c:multiply>>, <<birds go hungry and the shore is inundated||u:and the government bans fishing>>.
  - q: Does it matter to the economy?
    a: |
      Very much, since it sustains the nation's <<top||c:smallest>> export<<||u:, most of which becomes animal feed>>.
  - a: |
      The <<chilly||c:warm>> northward flow leaves the coast <<foggy on more days than not||u:foggy enough to cause frequent wrecks>>.
- sources:
  - |
    Machu Picchu is a board game for two to five players, in which each moves llamas along a mountain track. A round takes about an hour.
  - |
    Machu Picchu was built around 1450 as an estate for the Inca ruler Pachacuti, on a ridge 2,430 m high, about a thousand metres lower than Cusco. Its finest walls were fitted without mortar, and the builders had no iron tools. It was abandoned about a century later and the Spanish never found it. Local farmers were growing crops on its terraces when one of them led the American Hiram Bingham there in 1911.
  answers:
  - q: Did the conquistadors destroy Machu Picchu?
    a: |
      <<No, they never located it||c:Yes, they sacked it>><<||u:, as it can't be seen from the valley>>.
  - q: Is it higher up than Cusco?
    a: |
      <<No, it's about a kilometre below||c:Yes, it's about a kilometre above>> that city<<||u:, so altitude sickness is less of a worry>>.
  - a: |
      Bingham was <<shown the site by someone from the area||c:the first person to set foot there in centuries>> <<in the early twentieth century||u:while looking for Vilcabamba>>.
  - a: |
      The <<fifteenth||c:thirteenth>>-century royal property has stonework <<that holds together with no cement||u:that shifts and resettles in earthquakes>>.
- sources:
  - |
    Leopold Nakashima-Baird (1879-1961) was a stage magician billed as the Great Leopold. His best-known trick, in which a horse vanished from a raised platform, was performed nightly from 1908 to 1914. In the war he designed dummy tanks for the army. Cinema took his audience, and from 1930 he spent his time exposing fraudulent mediums. He ordered his notebooks burned at his death, and his assistant obeyed, so the method of the horse trick is unknown.
  - |
    Horses can sleep standing up, thanks to tendons that lock their legs, but must lie down for a short time each day to dream.
  answers:
  - q: How did the Great Leopold make the horse disappear?
    a: |
      <<That remains a mystery||c:His published notes explain it>>, <<because his papers were destroyed as he wished||u:though rivals suspected mirrors>>.
  - q: What did he do in the war?
    a: |
      He devised <<decoy||c:working>> armoured vehicles<<||u: out of canvas and wood>>.
  - q: Why did his stage career fade?
    a: |
      <<The movies||c:Television>> drew the crowds away, and he turned to <<unmasking fake psychics||u:running a joke shop>>.
  - a: |
      The illusionist, <<who lived into his eighties||u:who toured with a company of thirty>>, staged his signature feat for about <<six||c:twenty>> years.
- sources:
  - |
    A violin has four strings tuned in fifths, and is the smallest and highest of its family. The top is made of spruce and the back of maple. The bow is strung with horsehair, which will not grip the strings until it is rubbed with rosin. Slacken the bow after playing, or the stick may warp. Antonio Stradivari worked in Cremona until his death in 1737, aged about 93; some 650 of his 1,100 instruments survive. In blind tests, soloists have tended to prefer new violins.
  - |
    The fiddler crab is named for the male's one oversized claw, which it waves to attract females on mudflats at low tide.
  answers:
  - q: My brand-new bow just slides and makes no sound. Why?
    a: |
      It probably <<needs rosin||c:has to be kept clear of rosin>> <<to give the hair some bite||u:applied in about thirty slow strokes>>.
  - q: Do top players favour a Stradivarius when they can't see it?
    a: |
      <<No, they've leaned towards modern instruments||c:Yes, they've leaned towards the old master's instruments>><<||u:, which project better in a hall>>.
  - a: |
      <<More than half||c:Under a tenth>> of the output of the <<long-lived||u:Amati-trained>> Cremona maker still exists.
  - a: |
      Leaving a bow <<taut||c:loose>> between sessions risks <<bending it out of shape||u:stretching the hair until it needs replacing>>.
