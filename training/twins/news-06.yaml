- sources:
  - |
    A pharmacist in Redlow spotted that a child's prescription was for ten times the proper dose. She rang the surgery, where <<Dr Patel||Dr Greaves>> admitted misplacing a decimal point. The senior partner, <<Dr Greaves||Dr Patel>>, has since ordered that all children's doses be checked twice. "We were one phone call from tragedy," he said. The boy never took the medicine.
  a: |
    A Redlow surgery has introduced double checks on children's prescriptions after a pharmacist caught a tenfold dosing error made by <<c:Dr Patel||c:Dr Greaves>> before the young patient took any.
- sources:
  - |
    Hi team, the client has seen both taglines. She <<loved||hated>> "Built for Mondays" and <<hated||loved>> "Work, but lighter", and she was not shy about either. So we know which one goes on the posters. She also wants the launch moved up to 3 March, which I said we could just about manage. Artwork to me by Thursday, please. Zed
  a: |
    Zed reports that the posters will carry the slogan <<c:"Built for Mondays"||c:"Work, but lighter">> following client feedback, and asks for designs by Thursday as the launch advances to 3 March.
- sources:
  - |
    Rescuers have reached the miners trapped at the Santa Rita silver mine since Tuesday's rockfall. Of the nineteen men, <<twelve||seven>> were brought up overnight through a narrow shaft. The remaining <<seven||twelve>> are in a deeper gallery and have been sent water and lamps. "We can hear them telling jokes," said engineer Pilar Soto. She expects to need two more days.
  a: |
    <<c:Seven||c:Twelve>> miners remain underground at Santa Rita after an overnight operation freed their colleagues, and an engineer believes that getting them out will take another couple of days.
- sources:
  - |
    Bilingual children are often said to have better self-control. We tested 4,500 nine-year-olds on five standard tasks. An advantage appeared in the raw scores, but it <<vanished||remained>> when we allowed for family income, and it <<remained||vanished>> when we allowed instead for the child's sex and age. Vocabulary in the school language was slightly smaller among bilinguals. All analyses were registered in advance.
  a: |
    In a preregistered study of 4,500 children, bilinguals' apparent edge in self-control <<c:disappeared||c:persisted>> once household earnings were taken into account, and they knew slightly fewer words in the language of instruction.
- sources:
  - |
    The owner of a collapsed holiday firm was found in a rented villa on Monday. Spanish police arrested Terence Gould on a British warrant. He <<was flown to London that night||is fighting a request to send him to London>>, where he is wanted over £6 million in missing deposits. Some 4,000 families lost their holidays. "I hope he enjoyed the sun," said one customer.
  a: |
    Terence Gould, sought over £6 million that vanished when his travel company failed, <<c:has been returned||c:is resisting extradition>> to Britain following his arrest at a villa by Spanish officers.
- sources:
  - |
    Pricing meeting, 4 June. Elena showed that most customers who leave do so in the <<first||twelfth>> month, and hardly any in the <<twelfth||first>>. She thinks that a cheaper plan would not help. Rob wanted one anyway. "Let's not fix the wrong leak," said the CEO, who asked for ten exit interviews before any decision. They will reconvene in three weeks.
  a: |
    After Elena showed that cancellations cluster <<c:right after sign-up||c:around the one-year mark>>, the CEO deferred a decision on Rob's budget plan until ten departing customers have been interviewed.
- sources:
  - |
    A violin left on a train has been returned to its owner. Soloist Ilya Brodsky got off at <<Weimar||Erfurt>> on Thursday without the 1721 instrument, which is insured for €2 million. A cleaner found it on the rack at <<Erfurt||Weimar>> and took it to lost property. "I have not eaten for two days," he said. He has given her tickets for life.
  a: |
    Ilya Brodsky has rewarded a cleaner with lifelong concert tickets after she came across his €2 million violin in <<c:Erfurt||c:Weimar>>, aboard the train on which he had forgotten it.
- sources:
  - |
    Call with Stonebridge Council's IT lead, Maureen. She wants our backup service, and the money is there. But anything over £50,000 has to go to public tender, and our quote is <<£54,000||£46,000>>. Their current supplier charges <<£46,000||£54,000>>. "Rules are rules," she said. Her existing contract ends on 31 March, and she has asked for our security certificates in the meantime.
  a: |
    Stonebridge Council has the budget for the backup service, and the quoted price means the purchase <<c:must go through||c:falls below the threshold for>> open bidding, with the present contract expiring in March.
- sources:
  - |
    An eagle has been blamed for a spate of vanishing drones at the Karri gold mine. Surveyors have lost nine in a year. They tried painting the machines <<to look like eagles||bright orange>>, which only made the attacks worse. Painting them <<bright orange||to look like eagles>> has stopped the losses entirely. "She's won, really," said surveyor Rick Stead. The bird is nesting nearby.
  a: |
    Surveyors at the Karri mine, who lost nine drones to a nesting eagle, have finally ended the attacks by <<c:giving the aircraft a vivid colour||c:disguising the aircraft as birds of prey>>.
- sources:
  - |
    Prime Minister Sunniva Dahl reshuffled her cabinet on Friday. Erik Moen moves from <<defence||finance>> to <<finance||defence>>, taking over from a minister who retired on health grounds. His old job goes to a newcomer, 34-year-old Leila Aram. "This is the team for the election," Dahl said. Her party trails by nine points, with the vote due next September.
  a: |
    Behind in the polls ahead of next September's election, Sunniva Dahl has made Erik Moen her <<c:finance||c:defence>> minister and brought 34-year-old Leila Aram in to fill his former post.
- sources:
  - |
    Dear Mr and Mrs Okoro, I'm writing about an incident at break today. During a game, <<Daniel pushed another boy||another boy pushed Daniel>>, who fell and grazed his chin. The nurse cleaned it up, and the two had shaken hands by lunchtime. I don't think there is anything more behind it. Do ring me if you'd like to talk. Kind regards, Mr Fenn
  a: |
    Mr Fenn informs the Okoros that Daniel <<c:shoved a fellow pupil||c:was shoved by a fellow pupil>> at playtime, causing a minor scrape, and that the boys have since made up.
- sources:
  - |
    We describe a battery that uses sodium in place of lithium. Our cells store <<20% less||20% more>> energy per kilogram than a commercial lithium cell and last for <<20% more||20% fewer>> charging cycles. They worked normally at minus 30°C. The materials cost about half as much. We have so far made only coin-sized cells, and scaling up remains to be shown.
  a: |
    A cheap, cold-tolerant sodium battery, so far demonstrated only at coin size, beats a commercial lithium cell on <<c:lifespan||c:energy density>> by a fifth, its developers report.
- sources:
  - |
    A jury in Tolliver County has awarded $7.5 million to a farmhand who lost an arm in a hay baler. It found the <<manufacturer||farm>> 80% responsible and the <<farm||manufacturer>> 20%. Luis Arenas, 31, had been clearing a jam when the machine restarted. "I can't lift my daughter," he testified. Both defendants said that they would appeal.
  a: |
    Jurors placed most of the blame on the <<c:equipment maker||c:farm>> in granting $7.5 million to Luis Arenas, who lost an arm when a baler restarted, though appeals are expected.
- sources:
  - |
    The Orchard Street pool reopened on Saturday after a four-year campaign by swimmers. The refit cost £3.2 million. Local people raised <<£700,000||£2.5 million>> through sponsored swims and a calendar, and a lottery fund gave <<£2.5 million||£700,000>>. First in was 90-year-old Elsie Mott, who learned to swim there. "It's warmer than in 1941," she reported.
  a: |
    Elsie Mott, 90, took the first dip as the Orchard Street pool reopened on Saturday following a £3.2 million renovation paid for mainly by <<c:a lottery grant||c:community fundraising>>.
- sources:
  - |
    Stand-up, Wednesday. Ola is blocked: she can't finish the export feature until <<Ben||Chidi>> reviews her schema change. He apologised and said he'd do it before lunch. <<Chidi||Ben>> has nothing to do with it and is off to the dentist at two. The demo is still on for Friday. "Nobody touch staging," said the lead, with feeling.
  a: |
    Ola's export work is stalled pending a review that <<c:Ben||c:Chidi>> has promised to complete by lunchtime, and the team still expects to hold its demonstration on Friday.
- sources:
  - |
    The rapper Kay Nine has been released without charge after a shooting outside a Lakeport nightclub. Police now say that he was <<the intended target||merely a bystander>>, and that his cousin, who was hit in the leg, was <<merely a bystander||the intended target>>. The gunman fled on a motorcycle. "My client has cooperated fully," his attorney said. His tour resumes on Friday.
  a: |
    Police believe that the gunman outside a Lakeport club was aiming for <<c:Kay Nine himself||c:Kay Nine's cousin>>, and have freed the rapper without charge in time for his tour to restart on Friday.
- sources:
  - |
    Exports from Port Halden hit a record last year. Timber shipments to <<China||Egypt>> tripled, more than making up for a halving of those to <<Egypt||China>>. The harbour handled 9 million tonnes in all. "We're parking ships like cars," said harbour master Ingrid Vik. A fourth berth has been approved, and dredging begins in the autumn.
  a: |
    Booming <<c:Chinese||c:Egyptian>> purchases of wood helped Port Halden to its best ever year for exports, and work to prepare for an additional berth is to start this autumn.
- sources:
  - |
    Hi Camille, good to meet you at the expo. As promised, here's where we differ from what you have now. Our scanners are <<lighter||tougher>> than your current ones, though I'll admit that yours are <<tougher||lighter>>. Battery life is about the same. I could lend you five for a fortnight, so your pickers can judge. Would the 9th suit? Best, Hamid
  a: |
    Hamid offers Camille a two-week loan of five scanners, pitching them as <<c:weighing less||c:more rugged>> than her existing devices while conceding that they run for no longer on a charge.
- sources:
  - |
    Coral fragments from two reefs were grown for a year in heated tanks. Those taken from the <<shallow lagoon||outer slope>> mostly survived, while four in five from the <<outer slope||shallow lagoon>> bleached and died. Swapping their algae did not change the outcome, so tolerance seems to lie in the coral itself. Restoration projects should choose their parent colonies accordingly.
  a: |
    A year-long tank experiment found that corals from the <<c:lagoon||c:outer slope>> withstood warming far better, apparently because of their own traits and not the algae living inside them.
- sources:
  - |
    A couple who met as children in a refugee camp have married sixty years later. <<Anh||Peter>> recognised <<Peter||Anh>> in a television documentary last spring and wrote to the producers. Both had been widowed. They wed on Saturday in Adelaide, with eleven grandchildren looking on. "We have some catching up to do," the bride said. The honeymoon is a train ride.
  a: |
    Two childhood acquaintances from a refugee camp married in Adelaide on Saturday, six decades on, after <<c:Peter's||c:Anh's>> appearance in a TV documentary prompted the other to get in touch.
- sources:
  - |
    Faculty meeting, 2 December. The dean proposed replacing take-home essays with oral exams. The <<historians||philosophers>> were keen and offered to try it in spring. The <<philosophers||historians>> objected that it would take 300 hours of staff time. "And who examines the shy?" one asked. No vote was taken, but the volunteers may go ahead and will report in June.
  a: |
    Although the faculty did not vote on the dean's proposal, the <<c:history||c:philosophy>> staff will pilot spoken examinations in the spring and share their findings in June.
- sources:
  - |
    A lorry shed 20 tonnes of melted chocolate across the A7 on Wednesday. It overturned at about 5 am on the <<northbound||southbound>> side, which stayed shut until evening. The <<southbound||northbound>> side was never closed, though drivers slowed to look. The driver broke a wrist. "It sets, that's the trouble," said fire officer Col Baird. Crews used hot water and shovels.
  a: |
    Traffic heading <<c:north||c:south>> on the A7 was blocked for most of Wednesday after a truck tipped over and spilled 20 tonnes of liquid chocolate, injuring its driver's wrist.
- sources:
  - |
    The watchdog for advertising has ruled on two complaints about Zest energy drink. It banned a poster claiming that the drink <<improves memory||burns fat>>, saying there was no evidence. It allowed a radio spot saying that it <<burns fat||improves memory>>, because listeners would take that as a joke. "We're half delighted," the company said. The poster must be gone within a week.
  a: |
    Zest has a week to take down a poster after the advertising regulator found no proof for its claim about <<c:boosting recall||c:weight loss>>, while a radio commercial was cleared.
- sources:
  - |
    Win-back call with Tamarack Gyms. They left us in 2022 because of <<slow support||a price rise>>. Owner Deb was clear that <<a price rise||slow support>> had nothing to do with it, whatever our records say. She's not thrilled with her new provider either. "Show me you've changed," she said. She agreed to a thirty-minute meeting on the 18th, with no commitment.
  a: |
    Former customer Tamarack Gyms, which quit in 2022 over <<c:poor response times||c:higher fees>>, is lukewarm about its current vendor and has accepted a no-obligation meeting on the 18th.
- sources:
  - |
    Ski jumper Aino Harju has announced that she is expecting a baby in July. She <<will miss||will compete in>> this winter's world championships, and she <<will compete in||will miss>> the following year's Winter Games. Harju, 29, has won three world titles. "I've made up my mind, and my coach has stopped arguing," she said. Her sponsors have promised to keep paying her.
  a: |
    Three-time world champion ski jumper Aino Harju, whose baby is due in July, says she intends to <<c:take part in||c:sit out>> the Winter Games and has kept the backing of her sponsors.
- sources:
  - |
    All, the laptop that went missing on Friday has turned up. <<Greg||Anita>> had left it in a taxi, and the driver dropped it at reception, where <<Anita||Greg>> signed for it. It was encrypted, and the logs show that nobody switched it on. We therefore don't have to notify the regulator. Please treat this as a free lesson. Regards, Yasmin, Security
  a: |
    Yasmin says that no regulatory report is needed because the encrypted computer that <<c:Greg||c:Anita>> forgot in a cab has been handed back without anyone having powered it up.
- sources:
  - |
    We analysed 30 years of records from 200 lakes. Ice now forms <<eleven||six>> days later in autumn than it did, and breaks up <<six||eleven>> days earlier in spring. Small, shallow lakes changed least. In the warmest winters, 14 lakes did not freeze at all. Communities that rely on ice roads should expect shorter and less predictable seasons.
  a: |
    Three decades of data from 200 lakes show the ice season shrinking by 17 days, with the larger part of the loss due to <<c:a delayed freeze||c:an earlier thaw>>.
- sources:
  - |
    A former spy chief has been sentenced in his absence to fifteen years. The court in Varos found that Anton Greb ordered the bugging of <<judges||journalists>> between 2015 and 2019. It ruled that a second charge, of bugging <<journalists||judges>>, was not proved. Greb is thought to be living abroad. "He will hear about it, he hears everything," one victim said.
  a: |
    A Varos court has handed absent ex-intelligence boss Anton Greb a fifteen-year sentence for illegally eavesdropping on <<c:members of the judiciary||c:members of the press>> over a period ending in 2019.
- sources:
  - |
    Coffee chain Bean & Barrow is trying out a deposit on cups. In its <<Leeds||Bristol>> shops, where customers pay £1 and get it back, 85% of cups were returned. In <<Bristol||Leeds>> it tried a free loan on trust, and only 30% came back. "People are honest, but they're busy," said founder Cleo Marr. The deposit goes nationwide in May.
  a: |
    Bean & Barrow will extend a refundable £1 cup charge across the country in May after it achieved an 85% return rate in <<c:Leeds||c:Bristol>>, far outperforming an honour system.
- sources:
  - |
    Mediation session between the two owners of Pike Street Deli. Both agree that they can't go on working together. After three hours it was settled that <<Rosa||Manny>> will buy <<Manny||Rosa>>'s half for $180,000, paid over four years. The seller keeps the right to the pastrami recipe. "That was my grandmother's," was the only thing said with any heat. Lawyers will draft it.
  a: |
    <<c:Rosa||c:Manny>> is to become sole owner of Pike Street Deli under a mediated $180,000 buyout spread over four years, with the departing partner retaining a family pastrami recipe.
- sources:
  - |
    A meteorite crashed through the roof of a house in Hopewell on Monday and landed on a bed. Suzy Kemp had got up minutes earlier to <<let the dog out||answer the phone>>. Her husband had left the room before her to <<answer the phone||let the dog out>>. The rock weighs 1.3 kilos. "I'm buying a lottery ticket," she said. A university has asked to borrow it.
  a: |
    Hopewell resident Suzy Kemp narrowly avoided a 1.3-kilogram meteorite that hit her bed on Monday, having risen shortly beforehand to <<c:see to her pet||c:take a call>>.
- sources:
  - |
    The national orchestra's tour of Asia is in doubt. Its <<players||instruments>> arrived in Seoul on Tuesday as planned. Its <<instruments||players>> are still in Frankfurt, held up by a strike at the airport. The first concert is on Thursday. "We have half of what an orchestra needs," said manager Udo Kranz. The hall has sold all 2,400 seats.
  a: |
    A sold-out Thursday concert in Seoul is at risk because an airport strike has left the national orchestra's <<c:instruments||c:musicians>> stranded in Frankfurt at the start of its Asian tour.
- sources:
  - |
    Hi Lorenzo, I've now had the translation checked. The reviewer found the <<Spanish||French>> version ready to print. In the <<French||Spanish>> one, the dosage table has two rows the wrong way round, which is obviously serious. I've stopped the printer and asked the agency for a fix by noon tomorrow. We should still make Friday's shipment. Thanks, Maeve
  a: |
    Maeve has halted printing after a reviewer discovered transposed dosage rows in the <<c:French||c:Spanish>> text, but she expects a correction by midday tomorrow and still hopes to ship on Friday.
- sources:
  - |
    Job adverts were sent to 6,000 graduates, with wording varied at random. Stating the salary raised applications by <<a quarter||a twentieth>>. Mentioning remote work raised them by <<a twentieth||a quarter>>. Describing the team as "a family" lowered them slightly. The quality of applicants, rated blind by recruiters, was the same under every wording. Effects did not differ by gender.
  a: |
    An experiment on 6,000 graduates found that <<c:disclosing pay||c:offering home working>> was the most effective way to attract candidates, lifting applications by 25% without any loss in their calibre.
- sources:
  - |
    A police officer has been dismissed for looking up his ex-wife's new partner on a force database. PC Adam Rourke ran eleven searches in 2023. He was reported by <<his own sergeant||his ex-wife>>; <<his ex-wife||his own sergeant>> knew nothing until the hearing. "Curiosity is not a policing purpose," the panel's chair said. He will not face criminal charges.
  a: |
    PC Adam Rourke has lost his job, but will not be prosecuted, after his <<c:supervisor||c:former spouse>> turned him in for misusing police records to check on a private matter.
- sources:
  - |
    The tiny nation of Palu Atoll has won its first Games medal. Weightlifter Tevita Lolo took <<silver||bronze>> on Tuesday, one kilo <<ahead of||behind>> Georgia's Luka Beridze, who took <<bronze||silver>>. Lolo trains in a shed with bars made from truck axles. "Everyone I know is awake right now," he said. The government has declared Friday a holiday.
  a: |
    Palu Atoll will celebrate with a public holiday on Friday after weightlifter Tevita Lolo, who trains with improvised equipment, finished <<c:second||c:third>> to claim the country's first ever Games medal.
- sources:
  - |
    Procurement call with Eastvale Hospital. Their buyer, Nadia, confirmed that we have passed the <<clinical||financial>> review. The <<financial||clinical>> review hasn't started, because the person who does it is on leave until the 20th. Two other bidders are still in. "Don't read anything into the silence," she said. She expects to name a winner in early July.
  a: |
    The bid to Eastvale Hospital, one of three remaining, has cleared its <<c:medical||c:financial>> assessment, while a second check is delayed by staff absence and a decision is likely in early July.
- sources:
  - |
    A landslide has cut the only road to the village of Upper Senn. It came down on Sunday, a day <<after||before>> a small earthquake, and geologists are unsure whether the two are linked. The 210 residents are being supplied by helicopter. "We have cheese for a year," said innkeeper Vroni Alt. Clearing the road will take at least three weeks.
  a: |
    Helicopters are provisioning 210 people in Upper Senn after a landslide that <<c:followed||c:preceded>> a minor tremor blocked their sole access road, which will be shut for three weeks or more.
- sources:
  - |
    The philanthropist Oona Bright has withdrawn a $20 million gift to Calder College. She had promised it for a new <<library||stadium>>, and learned from a student newspaper that it was to be spent on a <<stadium||library>>. "I can read a blueprint," she wrote to the trustees. The college's president said there had been a misunderstanding and that he hopes to meet her.
  a: |
    Oona Bright has cancelled a $20 million donation after discovering that Calder College meant to divert it to a <<c:sports arena||c:library>>, in what its president calls a misunderstanding.
- sources:
  - |
    Volunteer briefing for Sunday's half marathon. We expect 6,000 runners and a hot day. Kim's group will staff the water stop at <<mile four||mile ten>>, and Abdul's will take the one at <<mile ten||mile four>>. Anyone who looks confused or has stopped sweating should be sent to the medics. "Don't ask them, tell them," the race doctor said. Roads close at seven.
  a: |
    Volunteers preparing for a hot 6,000-runner half marathon were told to send disoriented athletes for medical help, and Abdul's team was assigned the <<c:later||c:earlier>> of two drinks stations.
- sources:
  - |
    A self-driving taxi was involved in a crash in Mesa Verde on Thursday. Video shows that the taxi <<was stopped at a light when a bus ran into it||ran into a bus that was stopped at a light>>. Its one passenger complained of neck pain. The operator, Glide, has paused service in the city while it reviews the data. "Safety comes first," it said. Regulators have asked for the logs.
  a: |
    Glide has suspended its driverless cabs in Mesa Verde after one of them <<c:was struck by||c:struck>> a bus on Thursday, leaving a rider with a sore neck and prompting questions from regulators.
- sources:
  - |
    Dear Hannah, I've read your first three chapters. The voice is wonderful, and I'd like to represent you. I do think that the <<mother||sister>> should be cut, as she slows every scene she's in, and the <<sister||mother>> deserves far more room. If you can bear that, I'd hope to send it to publishers in the autumn. Warmly, Cordelia
  a: |
    Cordelia offers to become Hannah's agent and to approach publishers in the autumn, while recommending that the character of the <<c:mother||c:sister>> be removed from the book for the sake of pace.
- sources:
  - |
    Mice were fed the same calories either within eight hours or spread over the whole day. Time-restricted feeding extended lifespan by 12% in <<males||females>> but had no effect in <<females||males>>. Body weight was alike in all groups. The benefit came with lower liver inflammation. Whether any of this applies to people is unknown, and we urge caution.
  a: |
    Confining meals to an eight-hour window helped only <<c:male||c:female>> mice to live longer, by about 12%, according to researchers who warn against assuming the same holds for humans.
- sources:
  - |
    A ceasefire in the Doran highlands is holding after its first week. Under its terms the <<rebels||army>> freed 120 prisoners on Monday. The <<army||rebels>> must release a similar number by the end of the month, but that has not begun. Aid lorries have reached two towns. "It is quiet enough to hear birds," a nurse said by phone.
  a: |
    A week into the Doran truce, <<c:insurgents||c:government forces>> have handed over 120 captives and relief convoys have got through to two towns, with a reciprocal release still outstanding.
- sources:
  - |
    The maker of Snapgrid, a photo app, has turned down a takeover. Tech giant Corvus offered <<$900||$600>> million last month. Snapgrid was valued at <<$600||$900>> million when it last raised money. "We're not finished," co-founder Bo Lindgren told staff. Some early investors are said to be furious. The app has 30 million users and has never made a profit.
  a: |
    Unprofitable photo app Snapgrid has reportedly angered some backers by rejecting a bid from Corvus that was $300 million <<c:above||c:below>> its valuation at its most recent funding round.
- sources:
  - |
    One-to-one with Tariq. He said he enjoys <<mentoring||on-call work>> and would like more of it, but that <<on-call work||mentoring>> is wearing him out. He asked about promotion. I told him that he's close, and that leading the search project would make the case. "I'd like that in writing," he said, half joking. We'll review it in January.
  a: |
    Tariq, who feels drained by <<c:being on call||c:coaching colleagues>>, was told that heading the search project would strengthen his bid for promotion, which will be revisited in January.
- sources:
  - |
    A 400-year-old oak in Hatherley was felled by mistake on Tuesday. Contractors had been hired to remove a diseased <<ash||beech>> beside it and to prune a healthy <<beech||ash>>. They were working from a map printed upside down. "I am sick about it," said the firm's owner, Len Cobb. The council has reported the matter to the police.
  a: |
    Tree surgeons who were supposed to take down a sick <<c:ash||c:beech>> in Hatherley cut down a four-century-old oak because of an inverted map, and the police have been informed.
- sources:
  - |
    An investigation by the Morning Ledger has traced how a cancer charity spends its money. Of each dollar given to Hope Harbor, <<eight||sixty>> cents went to care and <<sixty||eight>> cents to telemarketers. The rest covered salaries. Its president, Rick Dolan, drives a leased sports car. "Fundraising costs money," he said. The state has opened an inquiry.
  a: |
    Hope Harbor is under state investigation after a newspaper reported that <<c:60||c:8>>% of donations to the cancer charity were paid to telephone fundraisers, a cost that its president defended.
- sources:
  - |
    Hi Sam, about Friday's swap. I said I'd take your <<morning||evening>> shift, and that still stands. I can't do your <<evening||morning>> one as well, because it's my daughter's school play and I'm on costumes. Have you tried Niall? He was asking for extra hours. I've told the supervisor, so the rota is already updated. Cheers, Bex
  a: |
    Bex confirms she will cover Sam's <<c:early||c:late>> shift on Friday but not the other one, owing to a school play, and suggests asking Niall, who wants more work.
- sources:
  - |
    Divers have identified a wreck off Skerry Point as the steamer Adelaide Rose. She left <<Belfast||Bergen>> for <<Bergen||Belfast>> in January 1907 with 22 crew and was never seen again. Her bell was found in 70 metres of water. "My great-grandfather finally has an address," said relative Morna Keith. The site will be protected as a grave.
  a: |
    The discovery of a ship's bell has confirmed the resting place of the Adelaide Rose, which disappeared with 22 aboard in 1907 on a voyage to <<c:Norway||c:Belfast>>.
