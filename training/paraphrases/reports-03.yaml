- sources:
  - |
    An art dealer who sold forged seascapes painted by his own lodger has been found guilty of a £3.4 million fraud.

    Peregrine Oakes, 62, passed off 19 canvases as lost works by the Victorian painter Silas Marchbank between 2014 and 2021, a jury at Southgate Crown Court heard. They were in fact produced in his attic by Bogdan Ilescu, 38, a former theatre set painter, who was paid £500 for each.

    Mr Ilescu believed that they were being sold as copies. He was never charged and was the main witness for the prosecution.

    The scheme collapsed when a buyer, shipping heiress Leonora Quist, sent her painting to be cleaned and the restorer found a white pigment that was not invented until 1921, thirty years after Marchbank's death. She had paid £420,000 for it.

    Oakes told the court that he had bought the pictures in good faith from a widow in Belgium, but police found no record that she had existed. A typewriter used to fake letters of provenance was discovered in his garage.

    After deliberating for nine hours, jurors convicted him of eleven counts of fraud and cleared him of one count of money laundering. His wife Cecily, 59, who kept the gallery's books, was acquitted of all charges.

    Judge Amara Whitlock refused bail, noting that he owns a house in Morocco, and will sentence him on June 12. Fourteen of the fakes have been traced, including one that hung in a public museum for six years.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Art dealer Peregrine Oakes has been convicted of a £3.4 million swindle in which he sold <<19||c:eleven>> fake paintings as the work of Victorian artist Silas Marchbank. The pictures were made by his lodger, who <<thought that they were being marketed as reproductions||c:knew that they were being marketed as originals>> and later testified against him. The deception came to light when a restorer noticed a pigment that only became available <<after||c:before>> the artist had died<<||u:, and alerted Scotland Yard's art squad>>. Oakes's wife was found not guilty, while he has been <<kept in custody||c:released on bail>> ahead of sentencing in June.
  - a: |
      <<n:Here's a summary of the article in five sentences:>>

      A jury has found 62-year-old Peregrine Oakes guilty of fraud, <<though not||c:as well as>> of money laundering, over a seven-year trade in counterfeit seascapes. He paid former scenery painter Bogdan Ilescu <<£500||c:£420,000>> a canvas and forged supporting documents on a typewriter that turned up in his garage. Oakes <<claimed to have purchased the works from||c:claimed to have sold the works to>> a Belgian widow, of whom detectives could find no trace. His victims included heiress Leonora Quist<<||u:, who is now suing him>>, whose decision to have her picture cleaned exposed the scheme. <<Fourteen||c:All>> of the forgeries have been located, one of which spent six years on display in a museum.
- sources:
  - |
    passage 1:Hard boiled eggs that peel easy. Lower fridge-cold eggs into already boiling water (starting in cold water makes the shell stick). Reduce to a simmer. 6 minutes runny yolk, 8 jammy, 12 hard. Straight into ice water for 5 min. Rate this recipe

    passage 2:Older eggs peel better than fresh. Crack all over and start at the wide end, where the air pocket is. A green ring round the yolk means overcooked, its harmless. Boiled eggs keep a week in the fridge in their shells. Don't freeze, whites go rubbery.

    passage 3:The float test: put the raw egg in a bowl of water. Lies flat on the bottom = very fresh. Stands on end = older but fine, use soon. Floats = throw it out. This works because air enters through the shell as it ages. Store in the carton on a shelf, not in the door.
  answers:
  - q: how to hard boil eggs so they peel easily
    a: |
      <<n:To get hard-boiled eggs that are easy to peel:>>

      1. Choose eggs that are <<a bit older||c:as fresh as possible>>, since their shells come away more readily.
      2. Take them from the fridge and place them in water that is <<already at a boil||c:still cold>><<||u:, with a splash of vinegar added>>.
      3. Turn the heat down and simmer them for <<12||c:6>> minutes for a firm yolk.
      4. Transfer them immediately to iced water and leave them for five minutes.
      5. Tap the shell all over, and begin peeling from the <<broader||c:pointed>> end.
  - q: how to tell if eggs are still good
    a: |
      You can check a raw egg by dropping it into a bowl of water, as described in passage 3:

      * If it sinks and rests on its side, it is <<very fresh||c:past its best>>.
      * If it stays on the bottom but stands upright, it is <<still safe||c:no longer safe>> to eat.
      * If it rises to the surface, you should discard it<<||u:, as it is likely to contain salmonella>>.

      The test works because an egg gradually <<takes in||c:loses>> air through its shell as it gets older. Eggs are best kept in their box <<on a shelf rather than in the door||c:in the door rather than on a shelf>>.
- sources:
  - |
    Ashcombe retained the county cricket cup by two wickets yesterday after an unbroken ninth-wicket stand of 61 denied Wyvern Park a first trophy in 40 years.

    Chasing 248, the holders had slumped to 187 for eight when wicketkeeper Tariq Bellamy was joined by fast bowler Owen Skeat, whose previous best score was 14. Bellamy finished on 88 not out and Skeat on 27, hitting the winning boundary with three balls to spare.

    Bellamy had been dropped on 31 by Wyvern captain Hugo Lascelles, who put down a simple chance at slip. 'I will be seeing that one in my sleep,' Lascelles said.

    It was hard on Wyvern's 19-year-old spinner Nikhil Rao, who took five for 42 and was named player of the match despite ending on the losing side.

    Earlier, Ashcombe won the toss and chose to field on a damp morning at Marlpit Road. Opener Freddie Aune anchored Wyvern's 247 for seven with 104, his first century of the season, before he was run out in the 46th over.

    Ashcombe were without their leading run scorer, Joel Mbeki, who was attending the birth of his daughter and followed the finish on his phone.

    The victory was a fitting farewell for coach Barbara Tennant, who is retiring after winning four trophies in seven years. Her assistant, Colm Farrelly, takes over next month. The sides meet again in the league on Saturday, when Wyvern need a win to avoid relegation.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Ashcombe have <<held on to||c:surrendered>> the county cup after a two-wicket finish against Wyvern Park, who were seeking their first silverware in four decades. Needing 248, they were rescued by wicketkeeper Tariq Bellamy's unbeaten <<88||c:104>> and by tail-ender Owen Skeat, who struck the decisive runs in the final over. Bellamy had been given a reprieve when <<the opposing captain||c:spinner Nikhil Rao>> spilled an easy catch<<||u: with the sun in his eyes>>. The win provided a send-off for coach Barbara Tennant, who is stepping down and will be succeeded by <<her assistant||c:Joel Mbeki>>.
  - a: |
      <<n:Here is a short summary:>>

      Wyvern Park <<fell just short||c:came out on top>> in the county cup final at Marlpit Road, where opener Freddie Aune made a century after they were asked to bat <<first||c:second>>. Teenage spinner Nikhil Rao claimed five wickets and collected the player of the match award, but a late partnership of 61 carried Ashcombe home with three deliveries left<<||u: in front of a record crowd>>. The champions were missing top scorer Joel Mbeki, who was <<at his daughter's birth||c:out with an injury>>. The two teams face each other again on Saturday, with <<Wyvern||c:Ashcombe>> having to win in order to stay up.
- sources:
  - |
    passage 1:What is a credit freeze? It blocks lenders from seeing your report so nobody can open new accounts in your name. It's free, doesn't affect your score, and lasts until you lift it. You must contact each of the three bureaus separately. Existing cards keep working.

    passage 2:A fraud alert just tells lenders to verify your identity first. Contact one bureau and it notifies the other two. Initial alert lasts 1 year; extended alert for ID theft victims lasts 7 years and needs a police report. Try our monitoring FREE for 30 days

    passage 3:Raise your score: payment history is the biggest factor (35%), then amounts owed (30%). Keep balances under 30% of your limit. Don't close old cards, it shortens your history. Checking your own score is a soft inquiry and does no harm; applying for credit is a hard one.
  answers:
  - q: credit freeze vs fraud alert
    a: |
      A **credit freeze** stops lenders from viewing your file, which keeps anyone from taking out new credit as you, and it <<has no impact on||c:lowers>> your score. It costs nothing and stays in force until you remove it, and you have to set it up with <<all three bureaus individually||c:just one of the bureaus>><<||u:, which will each give you a PIN>>.

      A **fraud alert** only asks lenders to confirm who you are before going ahead. The basic version runs for <<one year||c:seven years>>, and identity theft victims can get a longer one <<if they supply||c:without supplying>> a police report.
  - q: how to improve credit score
    a: |
      <<n:Passage 3 suggests the following:>>

      1. Look after your payment record, as this carries the most weight at <<35%||c:30%>> of the score.
      2. Make sure that what you owe stays <<below||c:above>> 30% of your credit limit<<||u:, and ask for a higher limit once a year>>.
      3. <<Leave older cards open||c:Close your older cards>> so that your credit history stays long.

      Looking up your own score counts as a <<soft||c:hard>> inquiry, so you can do it without causing any damage.
- sources:
  - |
    Education minister Rowan Estcourt resigned last night, a week after a marking error gave 46,000 teenagers the wrong exam grades.

    Mr Estcourt, 51, had insisted as recently as Monday that he would stay. But his position became untenable when a leaked memo showed that officials had warned him about faults in the new marking software in April. He had told parliament that he first learned of them in August.

    In his resignation letter he said that he had not read the memo and denied deliberately misleading MPs. Prime Minister Odette Karsh, who had twice defended him in public, said that she accepted his decision with sadness.

    He is replaced by junior health minister Sunil Abara, 39, a former maths teacher, who becomes the youngest member of the cabinet.

    About 41,000 of the affected pupils were marked too low and the rest too high. Those who were given inflated grades will be allowed to keep them. Corrected results are to be sent out on Friday, and universities have agreed to hold places open until September 15.

    The software's supplier, Gradewell Systems, has had its £27 million contract suspended. It blames the ministry for cutting the testing period from six months to six weeks.

    Opposition education spokeswoman Thea Lindgren called for a public inquiry, but the government has agreed only to an internal review. The head of the exams board, Martin Oyelowo, remains in his post. Mr Estcourt will continue as an MP.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Rowan Estcourt has quit as education minister following a software failure that left 46,000 students with incorrect exam results. His departure was triggered by a leaked document revealing that he had been alerted to the problems in <<April||c:August>>, months earlier than he had told parliament, although he <<denies||c:admits>> having lied on purpose. Former teacher Sunil Abara will take over the role<<||u: and has promised to meet affected families>>, and amended grades are due to be issued on Friday. The supplier, whose contract has been put on hold, says that <<the ministry||c:the exams board>> shortened the time for testing, and ministers have <<declined||c:agreed>> to hold a public inquiry.
  - a: |
      <<n:The article can be summed up as follows:>>

      An exam grading fiasco has cost Rowan Estcourt his cabinet job, despite Prime Minister Odette Karsh having publicly <<backed||c:rebuked>> him on two occasions. Most of the pupils involved received marks that were too <<low||c:high>>, and universities will keep their offers available until mid-September<<||u: at the request of head teachers>>. His successor, 39-year-old Sunil Abara, moves from the health department and will be the cabinet's <<youngest||c:oldest>> minister. Estcourt is keeping his seat in parliament, while exams board chief Martin Oyelowo <<is staying in his job||c:has also stood down>>.
- sources:
  - |
    passage 1:Changing a flat. Pull over on firm level ground, hazards on, parking brake set. Loosen the lug nuts half a turn (counterclockwise) BEFORE jacking, or the wheel will just spin. Put the jack under the frame next to the flat and raise until the tire is 6 inches clear.

    passage 2:Remove nuts and wheel, mount spare, hand tighten. Lower the car, then fully tighten in a star pattern. Never get under a car held only by a jack. Compact spares: max 50 mph and 70 miles, inflate to 60 psi. Join our roadside club

    passage 3:Check tire pressure monthly when tires are cold. The right figure is on the sticker in the driver's door jamb, not the number on the sidewall, which is the maximum. Most cars 32-35 psi. Pressure drops about 1 psi for every 10 degree fall in temperature. Underinflation wears the edges, overinflation the centre.
  answers:
  - q: how to change a flat tire
    a: |
      <<n:Follow these steps to change a flat tire:>>

      1. Stop somewhere flat and solid, switch on your hazard lights and apply the parking brake<<||u:, then wedge a block behind the opposite wheel>>.
      2. <<Slacken the lug nuts slightly and then jack up the car||c:Jack up the car and then slacken the lug nuts slightly>> until the tire is about six inches off the ground.
      3. Take off the nuts and the wheel, fit the spare, and do the nuts up by hand.
      4. Bring the car back down, and finish tightening the nuts in a <<star||c:circular>> pattern.

      With a compact spare, you should go no faster than <<50||c:70>> mph. You must <<never||c:only briefly>> crawl beneath the vehicle while just the jack is holding it up.
  - q: what should my tire pressure be
    a: |
      For most cars the correct pressure is <<32 to 35||c:50 to 60>> psi, and you'll find the exact value for yours <<on a label inside the driver's door||c:on the sidewall of the tire>>. Passage 3 recommends measuring it once a month, at a time when the tires are <<cold||c:warm>><<||u:, using a digital gauge>>. Expect to lose roughly 1 psi whenever the weather gets 10 degrees cooler. Getting it right matters because too little air wears down the <<outer edges||c:middle>> of the tread.
- sources:
  - |
    A daily walk may do more to prevent back pain from returning than a course of physiotherapy exercises, according to a trial involving 900 adults.

    Volunteers who had recently recovered from a bout of lower back pain were split into three groups. One was coached to walk for 30 minutes five times a week, one was given strengthening exercises to do at home, and the third received only a leaflet.

    The walkers went an average of 210 days before their next episode, compared with 165 days for the exercise group and 110 for those with the leaflet. They also took half as many days off work as the leaflet group.

    'It is cheap, and people actually keep doing it,' said Professor Ingrid Achterberg of Westmarch University, who led the three-year study. Seven in ten walkers were still following their programme after a year, against four in ten of those given exercises.

    Walking did not make the pain any less severe when it did come back, and the walkers reported more foot and knee injuries than the other groups. Speed made no difference to the benefit.

    Physiotherapist Dominic Sayle, who was not part of the research, pointed out that four fifths of the participants were women and that none was over 70. He said patients should not abandon treatment that they had been prescribed.

    The trial was funded by the national health research council. A follow-up looking at swimming begins next year.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      A study of 900 adults has found that regular walking keeps lower back pain at bay for longer than either home exercises or written advice. People who walked for half an hour on five days each week stayed free of pain for <<210||c:165>> days on average, and were <<more||c:less>> likely to stick with their routine than those given exercises. However, walking <<did nothing to ease||c:also reduced>> the intensity of later flare-ups, and it was associated with more foot and knee problems<<||u:, particularly among overweight volunteers>>. An independent physiotherapist noted that the participants were mostly <<female||c:male>> and advised patients to continue with prescribed care.
  - a: |
      <<n:Here's a concise summary:>>

      Researchers led by <<Professor Ingrid Achterberg||c:physiotherapist Dominic Sayle>> compared three approaches to stopping back pain from recurring, and found that walking worked best. Those who were simply handed a leaflet relapsed <<soonest||c:latest>>, after about 110 days, and missed twice as much work as the walkers. How fast people walked <<had no bearing on||c:strongly influenced>> the outcome<<||u:, which the team puts down to the gentle loading of the spine>>. The three-year trial included <<nobody||c:mainly people>> older than 70, and a further study on swimming is due to start next year.
- sources:
  - |
    passage 1:Cold symptoms come on gradually - sore throat, sneezing, runny nose. Fever is rare in adults. Flu hits suddenly with high fever, aches, chills and exhaustion. Colds clear in 7-10 days; flu tiredness can drag on for 2 weeks or more. Symptom checker

    passage 2:Both are viruses so antibiotics won't help. Antiviral drugs can shorten flu by about a day if started within 48 hours of symptoms. There are none for colds. Rest and fluids. Never give aspirin to children. Honey eases cough but not for babies under 1.

    passage 3:People with flu are contagious from 1 day before symptoms to 5-7 days after, most of all in the first three days. Children can spread it longer. Stay home until fever free for 24 hours without medication. The vaccine takes two weeks to work and cannot give you flu.
  answers:
  - q: how do i know if i have a cold or the flu
    a: |
      <<n:The passages point to a few differences:>>

      - **Onset:** <<A cold builds up slowly, whereas flu strikes all at once||c:Flu builds up slowly, whereas a cold strikes all at once>>.
      - **Fever:** Adults <<seldom||c:usually>> run a temperature with a cold, but a high one is typical of flu.
      - **Other symptoms:** Sneezing and a runny nose suggest a cold, while body aches, chills and extreme tiredness suggest flu<<||u:, as does a loss of appetite>>.
      - **Duration:** A cold is normally gone in 7 to 10 days.

      Antibiotics are <<useless against both||c:effective against both>>, but antivirals can cut flu short by around a day if you begin them within <<two days||c:two weeks>>.
  - q: how long is the flu contagious
    a: |
      According to passage 3, you can pass on the flu from the day <<before||c:after>> you start feeling ill until five to seven days into the illness. The risk to others is <<greatest||c:lowest>> during the first three days<<||u:, when coughing is at its worst>>, and children may stay infectious for <<a longer||c:a shorter>> time. You should remain at home until you have gone a full day with no fever, <<without||c:with or without>> the help of medicine.
- sources:
  - |
    Television chef Barnaby Okonedo has won £95,000 in libel damages from a magazine that claimed he had stolen recipes from a junior cook.

    The weekly Tattle & Table alleged in a cover story last May that a dozen dishes in his bestselling book Salt First had been created by his former sous chef, Lila Marchetti.

    But Ms Marchetti, 30, gave evidence on his behalf at the High Court, saying that she had never spoken to the magazine and that he had taught her the dishes. The story's real source was a waiter who had been dismissed for stealing wine.

    Mrs Justice Harkaway said that the magazine had given the chef just 40 minutes to respond before going to press. She ordered it to print a summary of the judgment and to pay his costs, estimated at £600,000. She declined to award the extra £250,000 he had sought for a lost cookware deal, finding that it had collapsed before the article appeared.

    Okonedo, 53, who hosts the Sunday show Kitchen Table, wept as the ruling was read out. Flanked by his husband, actor Piers Lund, he said that he would give the damages to a charity that trains former prisoners as cooks.

    'All I ever wanted was an apology, and they could have had that for the price of a stamp,' he said.

    The magazine's editor, Fenella Rudd, said that she was disappointed and was considering an appeal. The reporter who wrote the piece has since left.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Celebrity chef Barnaby Okonedo has been awarded <<£95,000||c:£250,000>> after suing Tattle & Table over a story accusing him of taking recipes from his one-time sous chef. That cook, Lila Marchetti, testified <<in his favour||c:against him>>, and it emerged that the allegation had come from a sacked waiter<<||u: who was paid for the tip>>. The judge noted that the publication had allowed him only 40 minutes to comment, and told it to cover his legal bill of about £600,000. Okonedo intends to <<donate the money to a charity for ex-offenders||c:put the money into his cookware range>>, while the magazine's editor <<may appeal||c:has ruled out an appeal>>.
  - a: |
      <<n:Here's the summary:>>

      A weekly magazine has <<lost||c:won>> a High Court libel battle over its claim that twelve dishes in Barnaby Okonedo's book Salt First were somebody else's work. Their supposed creator told the court that <<she had learned them from him||c:he had learned them from her>> and that she had never talked to the publication. The judge refused additional compensation for a failed cookware contract, because it had fallen through <<before||c:after>> the story was published. The 53-year-old presenter, who attended with his husband and cried at the verdict<<||u: after a two-week trial>>, said that he had only ever been after <<an apology||c:the money>>.
- sources:
  - |
    passage 1:Descale your coffee maker every 3 months, or monthly if you have hard water. Empty the carafe and remove the filter. Fill the reservoir with equal parts white vinegar and water. Start a brew and switch off halfway. Let sit 30 minutes, then finish the cycle.

    passage 2:Afterwards run two cycles of plain water to get rid of the taste. Don't use bleach. Note some espresso machine makers say vinegar damages seals, use citric acid in those. As an affiliate we earn from purchases

    passage 3:French press: coarse grind, 1 g coffee to 15 g water. Water at 200F, just off the boil. Pour, stir, steep 4 minutes, then press slowly. Decant right away or it turns bitter. Sour cup = under extracted, grind finer. Bitter = grind coarser. Keep beans in a cupboard, not the fridge.
  answers:
  - q: how to clean a coffee maker with vinegar
    a: |
      1. Pour out any leftover coffee and take out the filter.
      2. Fill the tank with <<a half-and-half mix of||c:one part to fifteen of>> white vinegar and water.
      3. Begin brewing, stop the machine midway, and leave it for <<half an hour||c:four minutes>> before letting it complete the cycle.
      4. Flush it through <<twice||c:once>> with clean water so that no vinegar flavour remains<<||u:, and wipe the hot plate with a damp cloth>>.

      Do this every three months, or <<more||c:less>> often if your water is hard. For some espresso machines, citric acid should be used instead, since vinegar can harm the seals.
  - q: how to make french press coffee
    a: |
      <<n:Passage 3 describes the method:>>

      1. Grind your beans <<coarsely||c:finely>>, using one gram for every 15 grams of water.
      2. Add water that has just stopped boiling, at about 200°F, and give it a stir<<||u: with a wooden spoon>>.
      3. <<Let it brew for four minutes before gently pushing down the plunger||c:Gently push down the plunger before letting it brew for four minutes>>.
      4. Pour it out <<immediately||c:after a long rest>> to keep it from going bitter.

      If the coffee tastes sour, try a <<finer||c:coarser>> grind next time.
- sources:
  - |
    Carmaker Torvane is recalling 184,000 electric hatchbacks after a fault in their charging ports was linked to 23 fires.

    The recall covers Lumo models built at its plant in Slovakia between 2021 and 2023. Cars made in Spain use a different part and are not affected, nor is the larger Lumo X.

    No one has been killed, but two people were treated for smoke inhalation after a garage fire in Lyon in January. The company said that a seal can crack in cold weather, letting water in. The batteries themselves are not at fault.

    Owners have been told that they can keep driving but should charge outdoors until the port is replaced. The repair is free and takes about 90 minutes. Letters will go out from April 2.

    Torvane expects the programme to cost €130 million and is seeking to recover half of that from the seal's manufacturer, Drexel Polymer, which denies responsibility and says that it followed the carmaker's design.

    Consumer groups accused the firm of dragging its feet, as dealers first reported melted ports 14 months ago. The German safety regulator has opened an investigation into the delay.

    Chief executive Mats Ekdahl apologised to customers but rejected calls to stand down. The company cut its profit forecast for the year from €900 million to €780 million, and its shares fell 7 per cent. Rival Aurelio, which launches a competing model in May, gained 2 per cent.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Torvane is calling back 184,000 of its <<Slovakian||c:Spanish>>-built Lumo electric cars because of a charging port defect that has been connected to 23 fires, none of them fatal. The problem lies in a seal that can split in <<low||c:high>> temperatures, and drivers are advised to charge outside until they have had a free repair<<||u:, during which they will be lent a courtesy car>>. The manufacturer wants its supplier Drexel Polymer to bear half of the €130 million cost, but the supplier <<rejects||c:accepts>> the blame. Chief executive Mats Ekdahl has said sorry and <<is refusing||c:has agreed>> to resign, as German regulators look into why action took so long.
  - a: |
      <<n:Here is a summary in four sentences:>>

      A series of fires, including one in Lyon after which two people needed treatment, has prompted Torvane to recall Lumo hatchbacks made from 2021 to 2023, <<though not||c:along with>> the bigger Lumo X. Owners <<may continue||c:have been told to stop>> using their vehicles and will be contacted from April 2 about a fix lasting around an hour and a half. Campaigners say that the company was slow to respond, given that dealerships flagged melting ports more than a year ago<<||u: in a joint letter to the board>>. Torvane has lowered its annual profit outlook to <<€780 million||c:€900 million>>, and its stock dropped while that of competitor Aurelio <<rose||c:also fell>>.
- sources:
  - |
    passage 1:Inflation is a general rise in prices, which reduces what each dollar buys. Measured by the consumer price index, a basket of goods tracked monthly. Core inflation leaves out food and energy because they're volatile. Most central banks aim for 2% a year.

    passage 2:Demand-pull inflation happens when spending outruns supply. Cost-push is when wages or raw materials get dearer and firms pass it on. Central banks raise interest rates to cool it. Borrowers with fixed rate loans gain, savers holding cash lose. Next lesson >

    passage 3:Deflation is falling prices. Sounds nice but shoppers delay purchases, profits shrink and debts get harder to repay. Not the same as disinflation, where prices still rise only more slowly. Stagflation = high inflation plus high unemployment and weak growth, as in the 1970s.
  answers:
  - q: what is inflation and what causes it
    a: |
      Inflation is a broad increase in prices that leaves your money able to buy <<less||c:more>> than before, and it is tracked using the consumer price index. <<n:The passages describe two causes:>>

      1. **Demand-pull**, where people want to buy more than is being produced<<||u:, often following tax cuts>>.
      2. **Cost-push**, where businesses charge more because their labour or materials have become <<more expensive||c:cheaper>>.

      Central banks, which mostly target 2% a year, respond to it by <<putting up||c:cutting>> interest rates. It tends to <<help people with fixed-rate debts and hurt those with cash savings||c:hurt people with fixed-rate debts and help those with cash savings>>.
  - q: deflation vs disinflation vs stagflation
    a: |
      * **Deflation** means that prices are going down, which can be harmful because consumers <<put off||c:bring forward>> spending, company earnings decline and loans become <<more difficult||c:easier>> to pay back.
      * **Disinflation** means that prices are <<still climbing, but at a gentler pace||c:dropping at an ever faster pace>>.
      * **Stagflation** is a combination of rapid price rises, sluggish growth and <<widespread||c:very low>> joblessness, such as was seen in the 1970s<<||u: after the oil embargo>>.
- sources:
  - |
    Danish veteran Soren Kjaer won the Tour of the Ardell by just four seconds on Sunday, snatching the leader's jersey from Colombia's Mateo Urrutia in the closing time trial.

    Kjaer, 36, began the 28km stage 51 seconds behind, but Urrutia lost around half a minute when his chain came off on the only climb and he had to change bikes. The stage itself was won by Australian specialist Lachlan Pryde, with Kjaer second.

    'I did not want to win it like that, and I told him so,' said Kjaer, who had been runner-up three times and is the oldest champion in the race's history.

    Urrutia, 23, had led since winning Wednesday's mountain stage by more than a minute. He took the prize for best young rider and declined to criticise his Andina team's mechanics. 'Chains fall off. I have ten more years to win this,' he said.

    Frenchman Bastien Roche completed the podium, while Italy's Elio Santangelo won the sprinters' competition with three stage victories.

    Last year's winner, Wout Declercq, abandoned on the second day after breaking his collarbone in a crash caused by a stray dog. He is expected to be out for six weeks.

    Kjaer's success comes at a good time for his Nordlys team, whose main sponsor is pulling out at the end of the season. He had planned to retire in October but said that he would now race for one more year if a new backer can be found.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Soren Kjaer, 36, has become the <<oldest||c:youngest>> winner of the Tour of the Ardell, overhauling Mateo Urrutia on the last day to finish <<four||c:51>> seconds clear. The Colombian, who had been in front since Wednesday, was held up by a dropped chain in the time trial, which was won by <<Lachlan Pryde||c:Kjaer himself>>. Urrutia was named the top young rider and <<did not blame||c:blamed>> his mechanics for the mishap. Kjaer, a three-time runner-up, says that he will postpone his retirement by a year if his team secures a new sponsor<<||u:, and talks with a Danish bank are under way>>.
  - a: |
      <<n:Here's a brief summary of the article:>>

      A mechanical problem cost <<23-year-old Mateo Urrutia||c:36-year-old Soren Kjaer>> overall victory in the Tour of the Ardell, as he was forced to swap bikes during Sunday's 28km final stage. The new champion, who rides for <<Nordlys||c:Andina>>, said that he had not wished to triumph in such a way. Bastien Roche of France came <<third||c:second>> overall, and Elio Santangelo topped the sprint standings after taking three stages. Defending champion Wout Declercq withdrew on day two with a broken collarbone<<||u: that required surgery>>, and is likely to be sidelined for six <<weeks||c:months>>.
- sources:
  - |
    passage 1:Found a tick? Use fine tipped tweezers and grip as close to the skin as you can. Pull straight up with steady pressure. Don't twist or jerk, mouthparts can break off. Then clean the bite with rubbing alcohol or soap and water. Print this page

    passage 2:Folk remedies like nail polish, petroleum jelly or a hot match do not work and can make things worse. Don't crush it with your fingers; seal it in a bag or flush it. See a doctor if you get a rash or fever within 30 days.

    passage 3:Lyme disease is caused by bacteria carried by blacklegged ticks, dog ticks don't spread it. The tick usually must be attached 36 hours or more. About 70% of patients get an expanding bullseye rash, which is rarely itchy. Blood tests are often negative in the first few weeks. Most recover fully with 2-4 weeks of antibiotics.
  answers:
  - q: how to remove a tick
    a: |
      <<n:Here's how to remove a tick safely:>>

      1. With a pair of pointed tweezers, take hold of the tick <<right next to||c:as far as possible from>> your skin.
      2. Draw it upward evenly, <<without any||c:with a quick>> twisting motion, so that its mouthparts don't snap off.
      3. Wash the area with soap and water or rubbing alcohol<<||u:, and cover it with a plaster>>.
      4. Get rid of the tick by <<bagging it or flushing it away||c:squashing it between your fingers>>.

      Home tricks such as nail polish or a hot match are ineffective. If a fever or rash appears in the next 30 <<days||c:hours>>, get medical advice.
  - q: how do you get lyme disease and is it curable
    a: |
      Lyme disease is a <<bacterial||c:viral>> infection that people catch from the bite of <<blacklegged||c:dog>> ticks, generally after one has been feeding for at least 36 hours. Around seven in ten of those infected develop a spreading, target-shaped rash that <<seldom||c:nearly always>> itches<<||u: and feels warm to the touch>>. Early on, a blood test <<frequently misses||c:reliably detects>> the infection. It is usually curable, as the majority of patients get completely better after two to four weeks on antibiotics.
- sources:
  - |
    A metal detectorist on only his third outing has unearthed 1,140 Roman silver coins in a field that experts had already searched and written off.

    Warehouse worker Gethin Pryce, 26, made the find near Llanfarrow last September with a second-hand machine that cost him £80. He stopped digging after the first handful and rang the county archaeologist, then slept in his car for two nights to guard the site.

    The coins, which were packed in a clay jar, were declared treasure by a coroner on Tuesday. The oldest dates from 32BC and the newest from AD168, suggesting that they were buried soon after that year.

    Curator Dr Helen Azikiwe said that the hoard was equal to about four years' pay for a legionary. It is the second largest found in the county, behind 3,000 bronze coins dug up in 1974. She believes that it was a farmer's savings rather than a religious offering.

    It has been provisionally valued at £160,000, which will be divided equally between Mr Pryce and the landowner, dairy farmer Beti Rowlands, 71.

    'I told him he would find nothing but horseshoes,' said Mrs Rowlands, who plans to mend her barn roof. Mr Pryce will put his share towards a first home.

    The county museum has until March to raise the money and has collected £35,000 so far. If it fails, the coins will be returned to the pair, who could then sell them at auction. The exact location is being kept secret.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      <<Novice||c:Veteran>> detectorist Gethin Pryce has discovered a jar of 1,140 Roman <<silver||c:bronze>> coins on farmland near Llanfarrow, and a coroner has now ruled it to be treasure. A curator thinks that the money, which was probably hidden shortly after AD168, was <<a farmer's nest egg||c:an offering to the gods>><<||u: concealed during a local uprising>>. The hoard is estimated to be worth £160,000, a sum that Pryce will split evenly with the field's owner, Beti Rowlands. The county museum hopes to buy it and has until March to find the funds, of which it has so far gathered <<£35,000||c:£80>>.
  - a: |
      <<n:Here's a summary of the story:>>

      Using a cheap used detector, a 26-year-old warehouse employee has turned up the county's <<second-biggest||c:biggest>> coin hoard in a field that specialists had dismissed. He contacted an archaeologist <<after lifting only a few coins||c:after digging up the entire jar>> and spent two nights in his car watching over the spot<<||u: with his brother>>. <<He intends to spend his half on a house, while the landowner wants to repair her barn||c:He intends to spend his half on a barn roof, while the landowner wants to buy her first house>>. Should the local museum fall short of the price, the two will get the coins back and be free to auction them, and the precise site <<has not been||c:has now been>> made public.
- sources:
  - |
    passage 1:Phone got wet? Turn it off at once. Take off the case and remove the SIM tray. Pat dry with a lint free cloth and tap gently with the charging port facing down. Leave somewhere airy for 48 hours before switching on. Top 10 phones this year

    passage 2:Skip the rice, it does little and dust gets in the ports. Silica gel packets work better. No hair dryers. Don't charge it while damp. If it fell in salt water rinse briefly with fresh water first as salt corrodes. Warranties generally exclude liquid damage.

    passage 3:IP ratings explained. First digit is dust (0-6), second is water (0-9). IP67 survives 1 metre for 30 minutes; IP68 goes deeper, with the depth set by the maker. Tests use fresh water only. An X means not tested for that. Seals weaken with age and drops.
  answers:
  - q: what to do if you drop your phone in water
    a: |
      1. Power the phone <<down||c:up>> straight away, and take out the SIM tray after removing any case.
      2. If it was dropped in the sea, give it a quick rinse in fresh water <<before||c:after>> drying it.
      3. Blot it with a lint-free cloth, and tap it lightly with the charging socket pointing <<toward the floor||c:upward>>.
      4. Let it sit in a well-ventilated place for two days<<||u:, away from direct sunlight>>, preferably with <<silica gel rather than rice||c:rice rather than silica gel>>.

      Don't use a hair dryer or plug it in while it's still wet, and be aware that your warranty probably won't cover the damage.
  - q: what does ip67 mean
    a: |
      IP67 is a protection rating in which the 6 refers to <<dust and the 7 to water||c:water and the 7 to dust>>. A device with this rating can withstand being one metre under for up to <<half an hour||c:48 hours>>, whereas IP68 models can go <<further down||c:less deep>>, to a limit that the manufacturer chooses<<||u: and prints on the box>>. The testing is carried out <<solely in fresh water||c:in both fresh and salt water>>. The protection also declines over time, because the seals deteriorate as the phone ages or gets dropped.
