- sources:
  - |
    A row over a hedge ended at Welbury Magistrates' Court on Monday. Neighbours Colin Trask and Peter Amory had not spoken for six years. Last June <<Trask||Amory>> took a chainsaw to the other man's beeches while he was on holiday. "I came home to stumps," <<Amory||Trask>> told the bench. The defendant admitted criminal damage and must pay £2,400.
  a: |
    A long feud between two neighbours has led to a £2,400 bill after <<c:Colin Trask||c:Peter Amory>> admitted cutting down the beech hedge next door while its owner was away.
- sources:
  - |
    A coach carrying a school choir left the road near Ardnish on Friday night and came to rest in a ditch. Of the 41 people aboard, <<nine||four>> were treated by paramedics at the roadside and sent home. Another <<four||nine>> were driven to hospital, where they remain. "It was black ice, pure and simple," said Inspector Morag Dunn. The road reopened at dawn.
  a: |
    <<c:Four||c:Nine>> people are in hospital after a bus taking a school choir crashed near Ardnish on Friday, in an accident that police have blamed on ice.
- sources:
  - |
    Halvorsen Foods <<will shut||has shut>> its cannery in Port Eider, the company said on Tuesday. The last shift <<is set for next||was worked last>> month. The plant opened in 1961, and the decision affects 230 people. "The herring simply aren't there any more," said chief executive Liv Aasen. She added that the firm's smokehouse up the coast is not at risk.
  a: |
    Blaming a lack of herring, Halvorsen Foods <<c:is preparing to end||c:has ended>> production at its Port Eider cannery, a move that hits 230 workers but spares its smokehouse.
- sources:
  - |
    Denise Okafor, who kept the books for the Larch Valley Little League for a decade, was <<found guilty of||charged with>> embezzlement on Wednesday. Prosecutors say she moved $86,000 into her own account. The gap came to light when a check for uniforms bounced. "She is innocent," her lawyer said outside court. Her <<sentencing||trial>> is scheduled for October 6.
  a: |
    A youth baseball league's longtime bookkeeper <<c:has been convicted of||c:is awaiting trial for>> stealing money, in an $86,000 case that began when a payment for uniforms failed to clear.
- sources:
  - |
    Notes from Thursday's release meeting. Priya opened by saying the payment bug is still unfixed. <<Tom||Ingrid>> wanted to ship on Monday regardless, since few customers hit it. <<Ingrid||Tom>> disagreed: "One double charge and we're in the papers." After twenty minutes the team sided with caution and moved the date back a week. Priya will tell marketing.
  a: |
    The team put off the release by a week because of an open payment bug, overruling <<c:Tom||c:Ingrid>>, who had argued that too few users were affected to justify waiting.
- sources:
  - |
    We followed 3,200 nurses for eight years to study how working hours relate to health. Participants reported their rotas each spring and had an annual examination. Those on <<rotating||fixed night>> shifts developed hypertension more often than those on <<fixed night||rotating>> shifts (19% against 12%). The gap persisted after we adjusted for age and smoking. We found no difference in diabetes.
  a: |
    An eight-year study of 3,200 nurses found that high blood pressure was <<c:more||c:less>> common among those with changing shifts than among permanent night staff, while diabetes rates were alike.
- sources:
  - |
    Call with Bexley Dental, 14 May. Their practice manager, Hana, liked the reminder texts and said no-shows cost them a chair a day. She asked about price. I quoted <<$400||$900>> a month, plus <<$900||$400>> once for moving their records over. "That's more than I hoped, but not crazy," she said. She will put it to the partners on Friday.
  a: |
    Bexley Dental's manager, keen to cut missed appointments, will take to the partners a quote that combines a monthly subscription with a one-time migration fee of <<c:$900||c:$400>>.
- sources:
  - |
    A nine-year-old girl is being praised for her calm after a medical emergency in Tolland Bay. Maisie Crewe was baking with her <<aunt||grandmother>> when the woman collapsed. Maisie rang for an ambulance, unlocked the door and then phoned her <<grandmother||aunt>> at work. "She even turned the oven off," said paramedic Joel Harker. The patient is now recovering at home.
  a: |
    Nine-year-old Maisie Crewe has won praise for summoning an ambulance and letting the crew in after her <<c:aunt||c:grandmother>> was taken ill during a baking session in Tolland Bay.
- sources:
  - |
    Investigators have pieced together Sunday's events at the Corran paper mill. At 2:10 am there was <<a fire||an explosion>> in the boiler house. That set off <<an explosion||a fire>> in the chemical store some minutes later. Nobody was hurt, as the night crew were on their break. "We were extraordinarily lucky," said site manager Ewan Rudd. The mill will stay shut until March.
  a: |
    The Corran paper mill will be out of action until March after <<c:a blaze triggered a blast||c:a blast triggered a blaze>> early on Sunday, though all the night staff escaped unharmed.
- sources:
  - |
    The runaway wallaby is home. Bruno squeezed under a fence at Fenwick Animal Park last week and was filmed on Saturday hopping through <<Aldham||Stoke Perry>>. Keepers got there too late. They finally netted him on Monday in a garden in <<Stoke Perry||Aldham>>, four miles away. "He'd eaten all my tulips," said the householder. A vet found him thin but healthy.
  a: |
    A wallaby that slipped out of Fenwick Animal Park has been recaptured in <<c:a Stoke Perry||c:an Aldham>> garden, underweight but otherwise well, two days after being caught on video.
- sources:
  - |
    Hi all, a quick update on the move. The crates arrive on <<Tuesday||Wednesday>>, so please hold off packing until then. IT will unplug the monitors on Thursday evening. Our badges for the new building can be collected on <<Wednesday||Tuesday>> from reception. I know it's a nuisance, but everyone should work from home on Friday while the removers are in. Thanks, Odile
  a: |
    Odile tells staff to pick up their new passes on <<c:Wednesday||c:Tuesday>>, to wait for the crates before packing, and to stay away on Friday when the movers come.
- sources:
  - |
    Councillors in Marlow Creek debated for three hours last night over a plan for 140 homes on the old showground. Residents packed the gallery, many holding placards. The developer promised a new footbridge. In the end five members voted <<for||against>> the scheme and four <<against||for>> it. "I doubt we've heard the last of this," said the mayor, Gwen Talbot.
  a: |
    Marlow Creek's council has narrowly <<c:approved||c:rejected>> a proposal to build 140 houses on the former showground, following a three-hour debate in front of a full public gallery.
- sources:
  - |
    Two of the region's oldest brewers are to become one. <<Kestner||Dunmore>> said on Monday that it would pay €62 million for all the shares in <<Dunmore||Kestner>>, its rival of ninety years. Both names will stay on the bottles. "Nobody's pint is going to change," the buyer's chairman promised. Competition officials must still clear the deal, which could take until autumn.
  a: |
    <<c:Kestner is set to take over Dunmore||c:Dunmore is set to take over Kestner>> in a €62 million brewing deal that would keep both brands alive but still needs the blessing of regulators.
- sources:
  - |
    Sefton Rovers reached the cup semi-final with a 2-1 win over Ashby. They trailed at the break, but <<Diallo||Marsh>> headed them level on the hour. With seconds left, <<Marsh||Diallo>> curled in a free kick from 25 yards. "I shut my eyes and hit it," he said afterwards. Rovers have not gone this far in the competition since 1988.
  a: |
    A last-gasp free kick from <<c:Marsh||c:Diallo>> completed Sefton Rovers' comeback against Ashby and sent them into the last four of the cup for the first time since 1988.
- sources:
  - |
    The novelist Irena Valk has died at 88, her family said. Born in <<Tallinn||Toronto>>, she moved to <<Toronto||Tallinn>> at thirty and never left. She taught chemistry for years before publishing The Salt Stair, which sold two million copies. "She wrote every morning until last week," said her son, Mart. A final book is due out in the spring.
  a: |
    Irena Valk, the <<c:Estonian||c:Canadian>>-born former science teacher whose novel The Salt Stair became a bestseller, has died aged 88 with one more book still to be published.
- sources:
  - |
    Shares in Orrin Cycles swung sharply after its half-year report. Sales <<rose||fell>> 6% from a year earlier, while profit <<fell||rose>> 6%. The company pointed to changes in its pricing and in the cost of frames. "It's been a strange six months," finance chief Dev Malhotra told analysts. He left the dividend unchanged and declined to give a forecast for the full year.
  a: |
    Orrin Cycles held its dividend steady and offered no annual guidance after reporting <<c:higher revenue but lower earnings||c:lower revenue but higher earnings>> for the half year, prompting volatile trading in its stock.
- sources:
  - |
    A hiker missing for three nights in the Kaweru Range has been found alive. <<Sam Teller||Nico Brandt>>, 34, had broken an ankle and was sheltering under a ledge. He was spotted by <<Nico Brandt||Sam Teller>>, 58, a deer farmer who had joined the search on horseback. "I heard a whistle, very faint," the farmer said. A helicopter lifted the injured man out.
  a: |
    <<c:Sam Teller||c:Nico Brandt>> has been airlifted from the Kaweru Range with a fractured ankle after surviving three nights outdoors and being discovered by a mounted volunteer who heard a whistle.
- sources:
  - |
    The health ministry has set out its response to long waits for surgery. Minister Paulo Reis said on Thursday that it <<had already recruited||hoped to recruit>> 500 theatre nurses, and that it <<hoped to open||had already opened>> three day-surgery centres. "Half the job is behind us and half is ahead," he told parliament. Opposition members called the measures too small.
  a: |
    Facing criticism that he is doing too little about surgical waiting times, health minister Paulo Reis told lawmakers that 500 operating-room nurses <<c:have been hired||c:are still to be hired>>.
- sources:
  - |
    Can a text message get people to the dentist? We randomised 5,400 overdue patients to a plain reminder, a reminder mentioning cost, or no message. Within two months, <<31%||22%>> of the plain group had booked, as had <<22%||31%>> of the cost group and 14% of controls. Effects were similar for men and women. Each message cost four cents to send.
  a: |
    In a trial of 5,400 people overdue for dental care, both kinds of text increased bookings, and the one that <<c:left out||c:brought up>> the subject of price worked best.
- sources:
  - |
    Police in Carrow Falls have released more details of Saturday's collision on Route 9. A <<pickup||delivery van>> ran a red light at about 6 pm and struck a <<delivery van||pickup>> that was turning left. Both drivers walked away with bruises. "Seat belts did their job," Sergeant Lyle Booker said. He confirmed that neither had been drinking. The junction was closed for two hours.
  a: |
    Two drivers suffered only minor injuries on Saturday evening when a <<c:pickup||c:delivery van>> failed to stop at a signal on Route 9, in a crash that police say did not involve alcohol.
- sources:
  - |
    Dear Mr Lindqvist, thank you for sending the photographs. Our surveyor has now looked at both parts of your claim. We <<will||will not>> pay for the kitchen ceiling, and we <<will not||will>> pay for the hall carpet. I realise this is only half of what you hoped for. If you disagree, you have 28 days to ask for a review. Yours, Amara Cole, Claims
  a: |
    The insurer has agreed to cover Mr Lindqvist's <<c:ceiling but not his carpet||c:carpet but not his ceiling>>, and has given him four weeks in which to challenge the decision.
- sources:
  - |
    The Grand Lyric has a new artistic director. Farida Noor, <<a choreographer||a playwright>> from Leeds, takes over in January. She succeeds Hugh Pallister, <<a playwright||a choreographer>>, who is retiring after nineteen years. "I saw my first show from the back row here," she said. Her opening season will include free tickets for anyone under eighteen on Monday nights.
  a: |
    Leeds <<c:choreographer||c:dramatist>> Farida Noor will replace the long-serving Hugh Pallister at the Grand Lyric in January, and intends to let children in without charge on Mondays.
- sources:
  - |
    Ferry crews on the Skarra route walked out on Monday, stranding hundreds of islanders. Their union wants a rise of 7%. Management, which gave <<3||5>>% last year, has offered <<5||3>>% this time and says it cannot go further without raising fares. "We kept these boats going through every storm," said steward Ailsa Rennie. Talks are due to resume on Wednesday with a mediator.
  a: |
    Hundreds of islanders were stuck on Monday as Skarra ferry workers went on strike over a current pay offer of <<c:5||c:3>>%, with mediated negotiations planned for Wednesday.
- sources:
  - |
    A painting bought for $40 at a yard sale has fetched a small fortune. Auctioneers in Dayton had expected the harbor scene to make <<$90,000||$140,000>>. After ten minutes of bidding on Saturday the hammer fell at <<$140,000||$90,000>>. "I only wanted the frame," said the seller, a retired mail carrier. She plans to replace her roof and visit her sister.
  a: |
    A retired postal worker who picked up a $40 harbor painting for its frame has seen it sell at auction in Dayton for well <<c:above||c:below>> its estimate.
- sources:
  - |
    Board minutes, item 4. The treasurer reported that the roof fund is short by £18,000. <<Mrs Abara||Mr Finch>> proposed selling the minibus, which is seldom used. <<Mr Finch||Mrs Abara>> seconded, remarking that "it has moss growing on it". The vicar abstained. The motion was carried by six votes to one, and the secretary will obtain three valuations before the next meeting.
  a: |
    With the roof fund £18,000 short, the board backed a motion put forward by <<c:Mrs Abara||c:Mr Finch>> to sell the little-used minibus, and asked the secretary to have it valued.
- sources:
  - |
    Senator Ruth Calloway and Governor Ben Ortiz, once close allies, fell out in public on Sunday. In a radio interview the <<senator||governor>> said the <<governor||senator>> had "sat on flood money for a year while families slept in cars". A spokesman called the remark false and demanded an apology. The two are expected to meet in next year's primary.
  a: |
    A former political alliance soured on Sunday when <<c:Calloway accused Ortiz||c:Ortiz accused Calloway>> on air of holding up flood relief, a claim that a spokesman rejected as untrue.
- sources:
  - |
    Demo recap, Norland Freight. Their operations lead, Gus, was happy with the route planner and said drivers would pick it up in a day. The sticking point is <<security||price>>: he can't sign until that is sorted out. When I raised <<price||security>>, he waved it off. "Honestly, that's fine," he said. We agreed to speak again on the 12th with his director.
  a: |
    Norland Freight responded well to the route planner, but concerns about <<c:data protection||c:cost>> are holding up the deal ahead of a follow-up call with a director on the 12th.
- sources:
  - |
    Archaeologists digging ahead of a bypass near Thornby have uncovered two burials. The older, from about 900 BC, held a <<woman||man>> with a bronze sword. The other, a <<man||woman>> buried some four centuries later, had only a clay cup. "We didn't expect anything but field drains," said site director Kit Mallory. The finds will go to the county museum.
  a: |
    Excavations for a road near Thornby have unexpectedly revealed two ancient graves, including that of a <<c:woman||c:man>> laid to rest with a bronze weapon nearly 3,000 years ago.
- sources:
  - |
    Former jockey Declan Moy heard the jury's verdicts in silence on Friday. He was <<cleared||convicted>> of fixing races and <<convicted||cleared>> of lying to investigators. The trial at Kilbrack lasted five weeks and heard from thirty witnesses. "We will study the outcome carefully," his solicitor said. Moy, 41, was released on bail and will be sentenced next month.
  a: |
    After a five-week trial, ex-jockey Declan Moy has been found guilty of <<c:misleading investigators||c:rigging races>> and is free on bail until he learns his punishment next month.
- sources:
  - |
    The storm that crossed the coast overnight has left a long clean-up. About <<12,000||3,000>> homes were still without electricity at noon, and <<3,000||12,000>> had no running water. Crews have been brought in from two neighbouring provinces. "Some of these poles snapped like pencils," said utility spokeswoman Carla Mendes. She expects most services to be back by Sunday.
  a: |
    Repair teams from neighbouring provinces are helping after an overnight storm left roughly <<c:12,000||c:3,000>> households without power at midday, with most supplies expected to return by Sunday.
- sources:
  - |
    Singer Lola Venn has changed her autumn tour on doctors' orders. The show in <<Glasgow||Bristol>> is off altogether, and tickets will be refunded. The one in <<Bristol||Glasgow>> moves to 9 December. "My voice needs three weeks of silence, which my husband is thrilled about," she wrote to fans. The remaining eleven dates are going ahead as advertised.
  a: |
    Told by doctors to rest her voice, Lola Venn has scrapped her <<c:Glasgow||c:Bristol>> concert and postponed another until December, while leaving the rest of her tour unchanged.
- sources:
  - |
    We measured soil life on 60 vineyards, half of which had stopped ploughing at least five years earlier. Unploughed plots held twice as many <<earthworms||beetles>> as ploughed ones. Numbers of <<beetles||earthworms>> did not differ. Grape yield was 4% lower without ploughing, though growers saved more than that in fuel. We conclude that the practice deserves wider trials in dry regions.
  a: |
    Research on 60 vineyards suggests that giving up the plough doubles <<c:worm||c:beetle>> populations at the cost of a slightly smaller harvest, a loss outweighed by savings on fuel.
- sources:
  - |
    Kofi, I've spoken to both suppliers about the gala. The <<florist||caterer>> has been paid in full, so ignore their reminder. The <<caterer||florist>> is still waiting for a deposit and says they'll release our date if it isn't there by Friday. Could you push it through today? I'd do it myself, but my approval limit is too low. Many thanks, Renée
  a: |
    Renée, who lacks the authority to do so herself, asks Kofi to send a deposit today so that the gala does not lose its <<c:food||c:flower>> supplier.
- sources:
  - |
    Arne Solberg is no longer head of the national rail company. He <<handed in his notice||was dismissed by the board>> on Tuesday, <<against the board's wishes||against his own wishes>>, after a winter in which one train in three ran late. "It has been the honour of my life," he wrote to staff. His deputy, Mette Krogh, will run the company until a successor is found.
  a: |
    National rail chief Arne Solberg has <<c:chosen to quit||c:been sacked>> following a winter of widespread delays, leaving his deputy Mette Krogh in charge for the time being.
- sources:
  - |
    Two brothers from Pellam have been honoured on the same day. Idris Kane, the <<elder||younger>>, received a medal for thirty years with the lifeboat. His <<younger||elder>> brother Owen was recognised for running a boxing club for teenagers. Neither had told the other about the letter. "We found out in the car park," Idris laughed. Their mother, 91, attended.
  a: |
    Lifeboat veteran Idris Kane was surprised to discover that his <<c:little||c:big>> brother Owen, who runs a youth boxing club, was being honoured on the very same day.
- sources:
  - |
    A software firm and a hospital group are heading to court over a failed records system. <<Medlane Systems||St Orla Health>> filed suit on Monday, seeking $14 million from <<St Orla Health||Medlane Systems>> for breach of contract. The project was abandoned last year after three missed launches. "We kept our side of the bargain," the plaintiff's counsel said. No hearing date has been set.
  a: |
    The <<c:hospital group||c:software company>> is being sued for $14 million in a contract dispute over a records project that was dropped last year after repeatedly failing to launch.
- sources:
  - |
    The central bank of Verdania surprised markets on Thursday by moving its main rate from <<4.5||4.25>>% to <<4.25||4.5>>%. Most economists had expected no change. Governor Ilse Maran said the committee had been split, six to three. "Waiting carried the greater risk," she told reporters. She gave no hint about the next meeting, which falls in September.
  a: |
    A divided committee at Verdania's central bank unexpectedly <<c:lowered||c:raised>> borrowing costs by a quarter point on Thursday, with its governor arguing that delay would have been riskier.
- sources:
  - |
    Thieves broke into the Harbin Street museum through a skylight early on Wednesday. They made off with a <<silver chalice||jade comb>> but dropped a <<jade comb||silver chalice>> on the roof, where officers found it undamaged. The alarm had been switched off for building work. "They knew exactly where to go," said curator Wen Liang. No one has been arrested.
  a: |
    A <<c:silver cup||c:jade comb>> is missing after burglars entered the Harbin Street museum from the roof on Wednesday, at a time when its alarm was disabled because of construction.
- sources:
  - |
    Hiring sync. We have seen both finalists for the analyst job. Marta thought <<Yusuf||Clare>> had the stronger case study, though she found <<Clare||Yusuf>> easier to talk to. Dan agreed on both counts. "We can coach the small talk," he said, so the offer goes to the one with the better case study. HR will ring tomorrow, once references are in.
  a: |
    Marta and Dan decided to offer the analyst role to <<c:Yusuf||c:Clare>>, valuing case-study performance over conversational ease, and HR is to phone tomorrow after references arrive.
- sources:
  - |
    A cargo capsule built by Altair Nine splashed down safely on Sunday. It had spent <<26||40>> days in orbit and carried <<40||26>> experiments, among them a tray of dwarf wheat. One of its three parachutes opened late. "We'll look hard at that before we fly again," said mission chief Noor Haddad. The next launch is pencilled in for June.
  a: |
    Altair Nine's cargo capsule came home intact on Sunday after a <<c:26||c:40>>-day mission, although the firm will investigate a slow parachute before its next flight, tentatively set for June.
- sources:
  - |
    Chef Mateo Ruiz has had an eventful year. His restaurant, Brasa, won its first star in <<February||August>>. In <<August||February>> a burst main flooded the dining room and shut it for five weeks. "You couldn't write it," he said, looking back this December. He kept all eighteen staff on full pay throughout, and tables are now booked until Easter.
  a: |
    Mateo Ruiz's restaurant Brasa, which earned a star months <<c:before||c:after>> a flood forced it to close for five weeks, is ending the year with no free tables until Easter.
- sources:
  - |
    A survey of 2,000 renters by the charity Doorstep paints a bleak picture. <<Forty-four||Nineteen>> per cent said they had lived with mould in the past year, and <<nineteen||forty-four>> per cent had gone without heating. Few had complained. "People are frightened of being evicted," said its director, Sunil Rao. He wants landlords to be licensed, as taxi drivers are.
  a: |
    The charity Doorstep is calling for landlord licensing after its poll found that <<c:more than two in five||c:nearly one in five>> tenants had put up with mould over the last year.
- sources:
  - |
    Tennis player Anja Kovel is out of the Lisbon Open. She was a set up against Mei Tanaka when she called for the trainer, and she stopped two games later. Kovel had surgery on her <<wrist||knee>> last year but said that it felt fine. "This time it's the <<knee||wrist>>," she told reporters. Tanaka goes through to Friday's quarter-final.
  a: |
    Mei Tanaka advanced to the Lisbon Open's last eight when Anja Kovel, who had taken the first set, was forced to retire with a <<c:knee||c:wrist>> problem.
- sources:
  - |
    Renewal call with Pinecrest Schools. They have 300 seats today. Their IT head, Walt, said enrollment has shifted and next year they'll need <<380||220>>. He is otherwise content and praised our support desk. "You actually answer the phone," he said. He asked for a two-year term at the current seat price, and I promised a draft by Monday.
  a: |
    Pinecrest Schools, pleased with the support it gets, wants to renew for two years with 80 <<c:more||c:fewer>> licenses, and should receive a draft contract by Monday.
- sources:
  - |
    Officials have traced the stomach bug that struck 70 guests at a wedding in Oakhurst. Suspicion first fell on the <<oysters||rice salad>>, but tests came back clean. The bacteria turned up instead in the <<rice salad||oysters>>, left unchilled for hours. "It was a very hot day," said health officer Bea Lomax. Everyone has recovered, including the groom.
  a: |
    Seventy wedding guests in Oakhurst, all now well again, were made ill by <<c:a rice dish||c:shellfish>> that had not been kept cold in hot weather, health officials have concluded.
- sources:
  - |
    A retired teacher has left her entire estate to two local causes. Edith Marlowe, who died in May at 97, lived in a rented flat and mended her own shoes. Her will gives £900,000 to the <<library||hospice>> and £150,000 to the <<hospice||library>>. "None of us had any idea," said her neighbour. She had been quietly buying shares since 1955.
  a: |
    A frugal former teacher who built up a secret fortune in shares has bequeathed just over £1 million to good causes, with the bulk going to the <<c:library||c:hospice>>.
- sources:
  - |
    Regulators said on Friday that they <<had fined||might fine>> the airline Skylark €3 million over refunds it withheld during last summer's strikes. <<The penalty is final and has been paid||A decision will follow a hearing in May>>. Some 40,000 passengers waited more than six months for their money. "We fell short and we are sorry," the carrier said. It has since doubled the size of its claims team.
  a: |
    Skylark, which has apologised for keeping about 40,000 travellers waiting over half a year for refunds, <<c:has been handed||c:is still waiting to learn if it will get>> a €3 million penalty.
- sources:
  - |
    Language models were asked to grade 1,100 school essays that teachers had also marked. Agreement was high overall. However, the models gave <<long||short>> essays about half a grade more than teachers did, and <<short||long>> essays about half a grade less. Spelling errors had no effect on the gap. We advise against using such systems without a human second marker.
  a: |
    Automated graders mostly matched teachers across 1,100 essays but were too <<c:generous||c:harsh>> toward lengthier work, leading the authors to recommend that a person always check the marks.
- sources:
  - |
    A kidney has made two colleagues into family. <<Rosa Imbert||Jill Hanley>> had been on dialysis for three years when she mentioned it in the staff canteen. <<Jill Hanley||Rosa Imbert>>, who drives the same bus route, got tested without telling her. The operation took place in April. "I had a spare," the donor shrugged. Both women are back at work.
  a: |
    Two bus company colleagues have returned to their jobs after <<c:Jill Hanley||c:Rosa Imbert>> gave up a kidney in April to help her workmate, who had endured years of dialysis.
- sources:
  - |
    The leaders of Castria and Belmar met for the first time in a decade on Saturday. Over six hours they <<reached a deal on||failed to agree on>> fishing rights but <<failed to agree on||reached a deal on>> reopening the land border. "One door is open, one is still shut," said Belmar's president. Their foreign ministers will continue the discussions in November.
  a: |
    The first summit between Castria and Belmar in ten years produced an agreement on <<c:fisheries||c:the frontier>>, with further talks at ministerial level due to follow in November.
