- sources:
  - |
    It was an accounts clerk who brought down Stratton Marine. In 2021 <<Paul Eze||Grant Hollis>> noticed invoices for ships that did not exist and took them to the regulator. They had been approved by his boss, <<Grant Hollis||Paul Eze>>, who is now in prison. On Tuesday the clerk was awarded $2 million. "I was unemployable for three years," he said.
  a: |
    Whistleblower <<c:Paul Eze||c:Grant Hollis>> has received a $2 million award for exposing fake invoices at Stratton Marine, a disclosure that he says kept him out of work for three years.
- sources:
  - |
    Rail passengers face a difficult week. Signallers will strike on <<Tuesday||Thursday>>, when no trains at all will run. Catering staff walk out on <<Thursday||Tuesday>>, but services should be normal that day, minus the trolley. Both groups have rejected a 3% offer. "Please check before you set off," said operator Northway. Season ticket holders can claim a refund.
  a: |
    Northway's network will shut down completely on <<c:Tuesday||c:Thursday>> in one of two walkouts this week by workers who have turned down a 3% deal, with refunds available to season ticket holders.
- sources:
  - |
    Does owning a dog keep older people on their feet? We gave step counters to 1,400 adults over seventy. Dog owners took 2,300 more steps a day than others. They also had <<more||fewer>> falls, and <<fewer||more>> visits to their doctor. Cat owners resembled people without pets. The differences were greatest in winter, when those without dogs seldom went out.
  a: |
    Among 1,400 people over seventy, those with dogs walked considerably farther each day and were <<c:more||c:less>> prone to falling, whereas having a cat appeared to make no difference.
- sources:
  - |
    Hi Dev, quick summary of where we are with the venue. <<They cancelled on us||We cancelled on them>> last night, after the argument about the noise limit. That means the deposit question goes to the lawyers. I've put a hold on the Corn Exchange for the same date, and it seats fifty more. Don't tell the speakers until it's confirmed. Yours in haste, Miriam
  a: |
    Miriam tells Dev that <<c:the venue||c:their own side>> called off the booking following a dispute about noise, and that she has provisionally reserved the larger Corn Exchange for the same day.
- sources:
  - |
    A hot-air balloon came down on power lines near Elmsworth on Sunday evening. The pilot, a man of 61, suffered burns to his hands and was flown to hospital. His only passenger, a photographer, was unhurt. About <<900||1,400>> homes lost electricity, as did <<1,400||900>> streetlights. "There was a blue flash and then silence," a witness said. Supplies were restored by midnight.
  a: |
    A 61-year-old man was airlifted with burned hands after a balloon struck electricity cables near Elmsworth on Sunday, blacking out roughly <<c:900||c:1,400>> households for part of the night.
- sources:
  - |
    Westmoor United have parted with manager Sean Tully after eight games without a win. His assistant, <<Rui Costa Lima||Alan Birch>>, leaves with him. Youth coach <<Alan Birch||Rui Costa Lima>> will pick the team until the end of the season. "Results left us no choice," chairwoman Dot Ferris said. The club is two points above the relegation zone with ten matches left.
  a: |
    Struggling Westmoor United have put <<c:Alan Birch||c:Rui Costa Lima>> in temporary charge for their last ten games after a winless run of eight cost Sean Tully his job.
- sources:
  - |
    Product council, 6 February. Three requests were discussed. Dark mode was approved without debate. <<Offline editing||Calendar sync>> was put off to next year, since it needs a rewrite of the storage layer. <<Calendar sync||Offline editing>> was rejected for good. "Four customers asked, and three have left," said Anil. He will update the public roadmap and warn the support team.
  a: |
    The product council gave dark mode the go-ahead, permanently dropped one request and postponed <<c:offline editing||c:calendar sync>> until next year, leaving Anil to revise the roadmap and brief support.
- sources:
  - |
    An earthquake shook the Lomas valley at 4:12 on Monday morning. It measured <<6.1||5.2>>, and a second tremor at noon measured <<5.2||6.1>>. A church tower fell in the town of Arcos, but the square below was empty. Eleven people have minor injuries. "We're all sleeping in our cars tonight," said baker Nuria Pons. Schools will be shut all week.
  a: |
    A pre-dawn earthquake in the Lomas valley was followed by a <<c:weaker||c:stronger>> one at midday on Monday, with eleven people slightly hurt, a church tower toppled and schools closed.
- sources:
  - |
    Upsell call, Garnet Insurance. Felix said their <<claims||sales>> team uses our transcription every day and would riot without it. The <<sales||claims>> team was given licences in spring and has barely logged in. He won't buy more until that changes. "I'm paying for empty chairs," he said. I offered two free training sessions, and he accepted for early November.
  a: |
    Garnet Insurance is holding off on expanding because its <<c:sales||c:claims>> staff hardly use the transcription tool, so two complimentary training sessions have been arranged for early November.
- sources:
  - |
    A novelist and a screenwriter are at war over the hit series Cold Orchard. <<Mara Quill||Dennis Achterberg>> says that <<Dennis Achterberg||Mara Quill>> lifted its plot from a manuscript sent in confidence in 2016. Court papers list forty similarities, down to a three-legged dog. The defendant's agent called the claim "fiction, fittingly". A judge will decide in July whether it goes to trial.
  a: |
    <<c:Dennis Achterberg||c:Mara Quill>> stands accused of stealing the storyline of Cold Orchard from a privately shared manuscript, in a lawsuit whose future a judge will determine in July.
- sources:
  - |
    We tested a new coating for solar panels at a desert site for eighteen months. Coated panels gathered <<40||7>>% less dust than bare ones and produced <<7||40>>% more electricity between washes. The coating survived two sandstorms without visible wear. It adds about three dollars to the cost of a panel. Its performance in humid climates has not yet been studied.
  a: |
    An inexpensive dust-repelling coating boosted solar panel output between cleanings by <<c:7||c:40>>% during an eighteen-month desert trial, though how it fares in damp conditions remains unknown.
- sources:
  - |
    The crown prince of Aldovar is engaged, the palace said on Thursday. His fiancée, Elise Tamm, is a <<vet||pilot>> whose mother was a <<pilot||vet>>. They met at a charity swim four years ago. "He was very slow," she told reporters. The wedding will be next May in the capital's cathedral, and she intends to carry on working afterwards.
  a: |
    Aldovar's crown prince will marry <<c:veterinarian||c:aviator>> Elise Tamm next May, the palace has announced, and the bride, whom he met at a fundraising swim, plans to keep her career.
- sources:
  - |
    Colleagues, as many of you have heard, Bernard is stepping back. He <<retired last Friday||will retire next Friday>> after 31 years in the post room, and he insists that he wants no speeches. We are ignoring him. There will be a lunch on the 28th, and Jo is collecting for a fishing rod. Please sign the card at reception. Best, Lucinda
  a: |
    Lucinda invites staff to a lunch on the 28th and to chip in for a gift for Bernard, who <<c:has just ended||c:is about to end>> a 31-year career in the mailroom.
- sources:
  - |
    A dam burst above the village of Orlec on Saturday after a week of rain. Engineers say that <<a landslide||the breach>> came first and caused <<the breach||a landslide>>. Sirens gave people twenty minutes to reach high ground, and all 340 did. Around sixty houses were destroyed. "We have our lives and our pyjamas," said the mayor. Soldiers are putting up tents.
  a: |
    All 340 inhabitants of Orlec escaped on Saturday when a dam failure <<c:resulting from||c:leading to>> a landslide wrecked about sixty homes, thanks to sirens that gave twenty minutes' warning.
- sources:
  - |
    The city's new speed cameras have been busy. In their first month the one on <<Mill Lane||Station Road>> caught 4,200 drivers, more than all the others together. The one on <<Station Road||Mill Lane>> caught just nine before somebody sawed it down. "We'd be happiest with zero," said councillor Ian Poole. Fines will be spent on crossings near schools.
  a: |
    A speed camera on <<c:Station Road||c:Mill Lane>> was felled by a vandal in the first month of a city scheme whose proceeds are earmarked for pedestrian crossings outside schools.
- sources:
  - |
    Ward handover, Sunday night. Mr Ellis in bed 4 has had a good day and <<can go home tomorrow||needs another scan tomorrow>>. Mr Novak in bed 5 <<needs another scan tomorrow||can go home tomorrow>>. Sister Joy said both families have been told. She added that the ward is one nurse short until six. "Shout early if you're struggling," she told the night team.
  a: |
    The night shift, which is a nurse down until six, heard that <<c:Mr Ellis||c:Mr Novak>> is ready for discharge on Monday while the man in the next bed requires further imaging.
- sources:
  - |
    A rare orchid thought extinct since 1932 has been found on a railway embankment. It was spotted by <<a schoolboy||a train driver>>, who sent a photo to the botanic garden. Staff there were doubtful until <<a train driver||a schoolboy>> reported a second clump a week later. "I had to sit down," said botanist Ffion Rees. The location is being kept secret.
  a: |
    An orchid believed to have died out in the 1930s is growing beside a railway at an undisclosed site, where it was first noticed by <<c:a pupil||c:a rail worker>>.
- sources:
  - |
    Pharmacy chain Wellby has agreed to pay $45 million to end a lawsuit over its billing. The state said it had overcharged public insurers for a decade. As part of the deal the company <<admitted||did not admit>> wrongdoing. Some $30 million goes back to the insurers and the rest to the state. "This closes a long chapter," said Attorney General Luis Prado.
  a: |
    Wellby has settled state claims that it overbilled public health plans for ten years, agreeing to a $45 million payment <<c:while acknowledging||c:without acknowledging>> that it was at fault.
- sources:
  - |
    Hi Tamsin, I've gone through the wedding numbers. We invited 140. So far <<96||18>> have said yes and <<18||96>> have said no, and the rest are ignoring us. The caterer needs a figure by the 10th. Could you chase your cousins, and I'll do my rugby lot? Also, Mum has opinions about the napkins. Love, Ollie
  a: |
    With <<c:96||c:18>> of 140 wedding invitees having accepted, Ollie asks Tamsin to follow up with her relatives so that they can give the caterer a headcount by the 10th.
- sources:
  - |
    Microplastics have been reported in many foods. We analysed 72 samples of drinking water from one city. Water from <<glass||plastic>> bottles held the most particles, apparently shed by the caps. Water from <<plastic||glass>> bottles held about a third as many, and tap water the fewest. We did not assess effects on health. Better cap design could reduce exposure.
  a: |
    Tests on 72 water samples found the highest microplastic levels in <<c:glass||c:plastic>> bottles, probably because of their lids, while water from the mains was the least contaminated.
- sources:
  - |
    A diplomatic quarrel deepened on Wednesday. It began on Monday, when <<Norvia||Estmark>> expelled two of <<Estmark||Norvia>>'s embassy staff for spying. The other side has now answered by throwing out three. "We did not start this, but we will match it and more," its foreign minister said. Trade between the neighbours, worth €4 billion a year, is so far unaffected.
  a: |
    <<c:Estmark||c:Norvia>> has ordered three diplomats to leave in retaliation for the removal of two of its own over espionage claims, although commerce between the countries continues as normal.
- sources:
  - |
    The Riverside Jazz Festival drew a record 52,000 people despite a soggy start. Rain washed out <<Friday's||Saturday's>> open-air programme entirely. Trumpeter Odessa King, who was top of the bill on <<Saturday||Friday>>, played to a full house in the indoor arena. "Best crowd I've had in years," she said. Organisers say they will buy a bigger tent.
  a: |
    A record 52,000 people attended the Riverside Jazz Festival, where Odessa King headlined to a packed indoor arena on <<c:Saturday||c:Friday>> and bad weather cancelled one day's outdoor shows.
- sources:
  - |
    Intro call with Sable Outdoor. I had assumed that Nick, the <<founder||finance director>>, would decide, but he says purchases like ours are up to Joanne, the <<finance director||founder>>. She wasn't on the call. He likes the returns portal and will put in a word. "She hates slides, so bring numbers," he advised. I'm preparing a savings estimate for next week.
  a: |
    Sable Outdoor's decision on the returns portal rests with its <<c:finance chief||c:founder>>, who missed the call, so the rep is putting together savings figures on the advice of a supportive Nick.
- sources:
  - |
    A driver who killed a cyclist while texting was sentenced at Harwell Crown Court. Jade Lorne, 27, was given <<four||six>> years in prison and banned from the road for <<six||four>>. Her victim, Tom Ashe, was a father of two. "No message was worth him," his wife said in a statement. Lorne wept and said she thought of him every day.
  a: |
    Jade Lorne, 27, has received a <<c:four||c:six>>-year jail term as well as a driving ban for causing the death of cyclist Tom Ashe while she was using her phone.
- sources:
  - |
    The town of Birchfield has switched off its last gas streetlamp. It was lit in 1889 and tended for the past forty years by Harold Stint, who learned the job from his <<uncle||father-in-law>>. His <<father-in-law||uncle>>, an electrician, used to tease them both. "He said we'd be obsolete by 1990," Stint recalled. The lamp will go to the town museum.
  a: |
    Birchfield's final gas streetlight is heading to a museum after four decades in the care of Harold Stint, who was taught the trade by his <<c:uncle||c:wife's father>>.
- sources:
  - |
    Grant panel, second round. We had money for one project. The <<mangrove||seagrass>> proposal scored highest on science, but its budget did not add up, and Dr Osei would not support it. The panel therefore funded the <<seagrass||mangrove>> proposal, ranked second. "Tell the others to get an accountant and come back," the chair said. Letters go out on Monday.
  a: |
    The panel awarded its only grant to the <<c:seagrass||c:mangrove>> project after a scientifically stronger rival was undone by flawed costings, and applicants' letters will be sent on Monday.
- sources:
  - |
    Electric cars outsold diesels in Lorvania for the first time last year. They took <<24||19>>% of the market, against <<19||14>>% for diesel and <<14||24>>% for hybrids, with petrol making up the rest. Dealers credit a tax break that ends in December. "Next year is the real test," said trade body chief Ola Brenn. Chargers remain scarce outside the cities.
  a: |
    Battery-powered cars overtook diesels in Lorvania last year with a <<c:24||c:19>>% share of sales, helped, dealers say, by a tax incentive that is due to expire in December.
- sources:
  - |
    Dear Professor Hale, I'm writing about my dissertation. I have finished the <<interviews||literature review>>, but I haven't yet begun the <<literature review||interviews>>, because I spent March caring for my father. Might I have until 30 June instead of 31 May? I can send a letter from his doctor. I'm sorry not to have asked sooner. Sincerely, Ngozi Umeh
  a: |
    Citing time spent looking after her father, Ngozi Umeh requests a one-month extension on her dissertation, for which she still has to <<c:survey the published research||c:carry out the interviews>>.
- sources:
  - |
    A bear that wandered into a supermarket in Pine Hollow has been returned to the woods. It ignored the <<honey||salmon>> and spent twenty minutes eating <<salmon||honey>> while shoppers waited outside. Wildlife officers darted it in aisle six. "He was a perfectly polite customer," said manager Rhonda Teague. The young male was tagged and released forty miles away.
  a: |
    A young bear that helped itself to <<c:fish||c:honey>> in a Pine Hollow grocery store was tranquilized by wildlife officers and set free in the forest forty miles off.
- sources:
  - |
    We studied 260 patients recovering from knee replacement. Half began physiotherapy on the day of surgery and half two days later. The <<early||late>> starters left hospital a day sooner, though they needed more painkillers than the <<late||early>> starters. By three months the groups walked equally well. Complications were rare in both. Hospitals should weigh shorter stays against patients' comfort.
  a: |
    Knee replacement patients who <<c:began rehabilitation at once||c:waited two days for rehabilitation>> were discharged faster but used more pain relief, and mobility was the same in both groups after three months.
- sources:
  - |
    The governor of Tarn State survived an attempt on his life on Sunday. A gunman fired three shots as he left church. His <<driver||bodyguard>> was hit in the shoulder and is stable. His <<bodyguard||driver>> wrestled the attacker to the ground. "I am alive because of two brave men," the governor said. Police have not suggested a motive.
  a: |
    Tarn State's governor survived a shooting outside a church on Sunday that left his <<c:chauffeur||c:bodyguard>> wounded, and police have so far given no reason for the attack.
- sources:
  - |
    Vendor notes from our kickoff with the client, Lumen Theatre. We agreed who does what. <<We||They>> will clean up the old ticketing data, and <<they||we>> will train the box office staff. Their manager, Piotr, wants to be live before the pantomime goes on sale on 1 September. "After that nobody here has a spare minute," he said. Weekly check-ins start on Monday.
  a: |
    At the kickoff it was settled that <<c:the vendor||c:the theatre>> is responsible for tidying legacy ticket records, with a launch wanted before pantomime sales open at the start of September.
- sources:
  - |
    House prices in Carden moved in opposite directions last year, the land registry said. <<Flats||Detached houses>> gained 8% on average, while <<detached houses||flats>> lost 2%. Sales were the slowest since 2012. "Buyers have completely changed what they want," said estate agent Moira Keel. She expects a busier spring if mortgage rates come down, as many lenders predict.
  a: |
    In Carden's quietest property market since 2012, apartments <<c:rose||c:dropped>> in value last year, and one agent thinks that cheaper home loans could revive activity in the spring.
- sources:
  - |
    A sailor who vanished during a solo race has been found after nine days. Loïc Berre's yacht lost its mast, and with it his radio. A <<navy helicopter||container ship>> spotted his flare on Tuesday and passed his position to a <<container ship||navy helicopter>>, which took him aboard. "I had one tin of peaches left," he said. He is dehydrated but otherwise well.
  a: |
    Solo racer Loïc Berre, missing for nine days after his yacht was dismasted, has been picked up by a <<c:merchant vessel||c:military helicopter>> and is suffering only from dehydration.
- sources:
  - |
    Team, the results of the staff survey are in, and 84% of you answered. You gave the highest marks to <<flexibility||pay>> and the lowest to <<pay||flexibility>>. I won't pretend that was a surprise. The leadership group will spend its away day on the weak spot and report back by 15 May. Thank you for being blunt. Regards, Catarina
  a: |
    Catarina promises that leaders will respond by mid-May to a staff survey, completed by 84% of employees, in which <<c:compensation||c:flexible working>> emerged as the biggest source of dissatisfaction.
- sources:
  - |
    The museum of Port Aurel is sending 31 bronze masks back to the kingdom they were taken from in 1897. The two sides signed papers on Monday. The masks <<were flown home the same evening||will stay in Port Aurel until a gallery is built for them>>. "They are not art to us, they are ancestors," said the king's envoy. The museum will keep plaster copies.
  a: |
    Thirty-one bronze masks removed in 1897 <<c:have now been sent||c:are yet to be sent>> home under an agreement signed on Monday, which leaves the Port Aurel museum with replicas.
- sources:
  - |
    Editorial meeting, Wednesday. <<Sasha||Ruben>> pitched a piece on nursery fees and was told to go ahead for Sunday's front. <<Ruben||Sasha>> pitched one on the stadium deal, but the editor said it rests on a single source. "Get me a second or get me something else," she said. The picture desk asked, again, for earlier notice.
  a: |
    The editor approved a childcare costs story for Sunday's front page but told <<c:Ruben||c:Sasha>> that the stadium article needs more corroboration before the paper will run it.
- sources:
  - |
    Wolves returned to the Harn forest in 2015. Using camera traps, we compared the years before and after. Deer numbers did not fall, but the animals shifted their feeding from <<night to day||day to night>>. Young oaks near wolf trails grew twice as tall as those elsewhere. Fear, and not only killing, appears to shape how the forest regenerates.
  a: |
    The return of wolves to the Harn forest made deer more <<c:active in daylight||c:nocturnal>> without reducing their population, and saplings close to the predators' paths reached double the height.
- sources:
  - |
    A boxing title fight ended in uproar in Macau on Saturday. Most ringside reporters thought that <<Teo Vargas||Kid Malone>> had won comfortably, and he had floored his opponent in the ninth. But two of the three judges gave it to <<Kid Malone||Teo Vargas>>. "I was robbed in front of the world," the loser said. A rematch is being discussed.
  a: |
    <<c:Kid Malone||c:Teo Vargas>> won a hotly disputed title bout on the scorecards in Macau despite being knocked down in the ninth round, and talk has already turned to a second fight.
- sources:
  - |
    A bakery in Lindow has been told to change its name. Lawyers for the luxury label Chantel say that "Chantel's Buns" confuses customers. Owner Chantel Obeng, who has traded for <<twelve||three>> years and employs <<three||twelve>> people, is refusing. "Nobody has ever come in for a handbag," she said. A petition backing her has 20,000 signatures.
  a: |
    Chantel Obeng, whose Lindow bakery has a staff of <<c:three||c:twelve>>, is defying a luxury brand's demand that she rename it and has won the support of 20,000 petitioners.
- sources:
  - |
    Escalation call with Medway Couriers. Their CTO, Lars, was blunt. The <<tracking page||billing export>> has failed four times this month, and his own customers are noticing. He has no complaints about the <<billing export||tracking page>>. "One more and I invoke the exit clause," he said. We offered a month's credit and a named engineer. He took both but made no promises.
  a: |
    Medway Couriers accepted a credit and a dedicated engineer but is threatening to leave if there is another breakdown in <<c:the tracking page||c:the billing export>> after four this month.
- sources:
  - |
    The bishop of Wexcombe has stepped into a row about bells. Newcomers to the village had complained about chimes through the night, and <<the parish council||the vicar>> wanted them silenced. <<The vicar||The parish council>> insisted that they ring on, as they have since 1740. The bishop's answer is to muffle them after eleven. "Everyone will be slightly unhappy," he predicted.
  a: |
    Wexcombe's church bells will be softened late at night under a compromise from the bishop, after complaints from new residents led the <<c:parish council||c:local priest>> to seek to stop them.
- sources:
  - |
    Hi Beth, here's the plan for Dad's week. I'll take him to the eye clinic on Monday. <<You're||Colm is>> down for the pharmacy run on Wednesday, and <<Colm is||you're>> staying over on Saturday night. He says he doesn't need any of this, naturally. The new pills go with food, and the old ones are in the bin. Love, Aoife
  a: |
    Aoife's schedule for looking after Dad has her covering Monday's eye appointment and <<c:Beth||c:Colm>> collecting his medication midweek, with a reminder that the new tablets are taken at meals.
- sources:
  - |
    Chipmaker Nanotek warned on Monday that this quarter's revenue will be about $200 million short. It said that demand from <<carmakers||phone makers>> had dried up as they worked through stockpiles. Orders from <<phone makers||carmakers>> were stronger than ever, but not enough to fill the hole. "This is a pause, not a cliff," said CEO Wendy Zhao. The stock lost 12%.
  a: |
    Nanotek shares tumbled 12% after the chip manufacturer blamed weak <<c:automotive||c:handset>> demand for an expected revenue shortfall of around $200 million, which its chief described as temporary.
- sources:
  - |
    We sequenced DNA from 54 people buried in a Bronze Age cemetery. Nearly all the <<men||women>> were related to one another and had grown up locally, judging by their teeth. Most of the <<women||men>> had no parents in the cemetery and came from at least 100 km away. Grave goods were equally rich for locals and incomers. The pattern lasted six generations.
  a: |
    Genetic and dental evidence from 54 Bronze Age skeletons indicates that for six generations it was <<c:females||c:males>> who moved into the community from afar, and that they were buried just as lavishly.
- sources:
  - |
    A teenager has been rescued after eleven hours in a cave near Dolgarth. He had gone in with two friends and slipped into a narrow crack. Rescuers first tried <<ropes||washing-up liquid>>, to no effect. What finally freed him, at 3 am, was <<washing-up liquid||ropes>>. "He asked if his mum was cross," said team leader Huw Bevan. She was waiting with soup.
  a: |
    A teenage caver wedged in a crevice near Dolgarth for eleven hours was eventually got out using <<c:dish soap||c:ropes>> in the early hours, after an initial approach had failed.
- sources:
  - |
    The tax authority has named the footballer Rafa Belmonte in its yearly list of cases. It says he hid €3 million in image rights abroad. His <<agent||accountant>>, who set up the scheme, has pleaded guilty. His <<accountant||agent>> is not suspected of anything. Belmonte himself goes on trial in April. "I sign what I'm given," he told a magazine.
  a: |
    Rafa Belmonte will be tried in April for allegedly concealing €3 million from the tax authority, through an arrangement over which his <<c:agent||c:accountant>> has already admitted guilt.
- sources:
  - |
    Library board, September. Visits are up a tenth since the café opened. The director asked to open on Sundays and to scrap late fines. Members <<agreed to||turned down>> the first request and <<turned down||agreed to>> the second. "One thing at a time," said the chair, Mr Dlamini. The change will start in January and be reviewed after six months.
  a: |
    The library board, told that visitor numbers have grown by 10%, voted to <<c:introduce Sunday hours||c:abolish overdue charges>> from January, with a review to follow half a year later.
- sources:
  - |
    A weather presenter has gone viral after her son crawled into a live forecast. Tara Minh was broadcasting from home on Monday when the toddler appeared and pointed at Scotland. The station posted the clip on <<Wednesday||Friday>>, and it has been watched nine million times. A chat show interviewed her on <<Friday||Wednesday>>. "He was right, it did rain there," she said. She has since fitted a stair gate.
  a: |
    Footage of forecaster Tara Minh's toddler interrupting her live broadcast has drawn nine million views since her station put it online on <<c:Wednesday||c:Friday>>, and she has now installed a gate.
- sources:
  - |
    Dear shareholders, this was a year of two halves. We <<lost||made>> £4 million in the first six months and <<made||lost>> £7 million in the second. The swing came almost wholly from the price of cocoa. We have since fixed that price until 2027, so next year should be duller. The annual meeting is on 3 June in York. Edmund Rowe, Chairman
  a: |
    Chairman Edmund Rowe tells investors that volatile cocoa costs shaped a year that ended with an overall <<c:profit||c:loss>> of £3 million, and that the price is now locked in until 2027.
