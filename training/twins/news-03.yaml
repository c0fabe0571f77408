- sources:
  - |
    A postman's suspicion saved a pensioner's life in Harle this week. Noticing three days of mail on the mat, he knocked next door. The neighbour had a key, and they found 86-year-old Vera Platt at the foot of the stairs. She had broken her <<hip||collarbone>>; X-rays showed her <<collarbone||hip>> was only bruised. "I'd been singing hymns to stay awake," she said.
  a: |
    Vera Platt, 86, was discovered at the bottom of her stairs with a fractured <<c:hip||c:collarbone>> after her postman grew worried about uncollected letters and alerted a neighbour.
- sources:
  - |
    The ethics committee has finished with two members of the assembly. It found that <<Joan Mbeki||Ralph Sutter>> accepted a ski holiday from a casino owner and should be suspended for thirty days. A similar complaint against <<Ralph Sutter||Joan Mbeki>>, who had paid for the same trip personally, was thrown out. "Receipts matter," the chair remarked. The full assembly votes on Tuesday.
  a: |
    An ethics panel has exonerated <<c:Ralph Sutter||c:Joan Mbeki>> but recommended a month-long suspension for a colleague over a casino-funded skiing trip, with the assembly due to decide on Tuesday.
- sources:
  - |
    We compared two ways of teaching fractions in 44 primary classrooms. Half used number lines and half used pie diagrams. Straight after the unit, the <<number-line||pie-diagram>> classes scored higher. Six months later the ranking had flipped, and the <<pie-diagram||number-line>> classes were clearly ahead. Teachers rated the two methods as equally easy. Short-term tests may therefore mislead those who choose curricula.
  a: |
    A study of 44 classrooms found that children taught fractions with <<c:pie diagrams||c:number lines>> did better in the long run, even though they had trailed in tests given immediately afterwards.
- sources:
  - |
    Quarterly review with Oakline Bank. Their sponsor, Theo, is leaving in June, which worries me. He introduced his successor, Maya, who comes from <<compliance||marketing>> and has never used our tool. Her deputy, Stan, is from <<marketing||compliance>> and knows it well. "Convince me," she said, pleasantly enough. I've booked her a private walkthrough for next Thursday. Renewal is in September.
  a: |
    Ahead of a September renewal, the Oakline Bank account is passing from Theo to Maya, a newcomer to the product with a <<c:compliance||c:marketing>> background, who gets a personal demo next Thursday.
- sources:
  - |
    Protesters filled the centre of San Telmo on Saturday to oppose a rise in the pension age. <<Organisers||Police>> put the crowd at 80,000, while <<police||organisers>> said it was nearer 55,000. The march was peaceful, and there were no arrests. "I've laid bricks since I was fifteen," said one man. "My back won't wait." The government says the reform will go ahead.
  a: |
    A crowd that police estimated at about <<c:55,000||c:80,000>> marched peacefully through San Telmo on Saturday against later retirement, but ministers insist they will press on with the change.
- sources:
  - |
    Hi everyone, the audit is over and it went well. The auditors <<have signed||will sign>> the accounts <<as of this morning||once one last bank letter arrives>>. They raised just one point, about who can approve expenses, and Farah is drafting a new rule. Thank you for putting up with all the requests for receipts. There will be cake in the boardroom at three. Cheers, Anders
  a: |
    Anders thanks staff for their patience during a smooth audit, reporting that the accounts <<c:are now signed off||c:still await sign-off>> and that Farah is addressing a single concern about expense approvals.
- sources:
  - |
    Rock band The Lanterns are splitting after 22 years. Their <<drummer||bassist>>, Col Hatch, told the others in January that he wanted to stop touring and farm. The <<bassist||drummer>>, Mick Orrell, tried to talk him round, without luck. "It's all four of us or nobody," said singer Dee Marlow. They will play a farewell show in their home town in August.
  a: |
    The Lanterns will bow out with a hometown concert in August, ending 22 years together, because their <<c:drummer||c:bass player>> wishes to swap life on the road for farming.
- sources:
  - |
    Customs officers at the port of Valen opened a container labelled as roof tiles on Monday. Inside they found <<400||60>> kilos of ivory and <<60||400>> kilos of pangolin scales. A sniffer dog named Pixel had sat down beside it and refused to move. "She's never wrong," her handler said. The shipping agent is being questioned but has not been charged.
  a: |
    A detection dog led Valen customs officers to a haul of wildlife contraband, including <<c:400||c:60>> kilograms of ivory, hidden in a shipment that was declared as roofing materials.
- sources:
  - |
    Chess has a new national champion, and she is fourteen. Ada Rusu <<lost||won>> the first game of the final against the veteran Boris Hale and <<won||lost>> the second. That forced a blitz play-off, which she took in 31 moves. "I have homework due tomorrow," she said when asked how she would celebrate. Hale had held the title for six years.
  a: |
    Fourteen-year-old Ada Rusu ended Boris Hale's six-year reign as national chess champion in a tiebreak, having earlier <<c:come from behind||c:let a lead slip>> in the two-game final.
- sources:
  - |
    The mining company Redgate has been ordered to clean up the Awaru River. A judge found that waste from its <<copper||zinc>> mine had leaked for eight years and killed fish along 30 km. Its <<zinc||copper>> mine upstream was found to be blameless. "Our grandchildren may swim here again," said elder Hemi Parata. The company is considering an appeal.
  a: |
    A court has told Redgate to restore the Awaru River after ruling that years of pollution came from its <<c:copper||c:zinc>> operation, a decision that the miner may yet challenge.
- sources:
  - |
    Design review, Tuesday. Kenji showed two versions of the sign-up page. In testing, people finished the <<one-page||step-by-step>> form more often, though they said they liked the <<step-by-step||one-page>> form better. Bea argued that what people do beats what they say. "Ship the one they finish," she said, and nobody objected. Kenji will hand it to engineering on Friday.
  a: |
    The team settled on the <<c:single-page||c:multi-step>> registration form because of its higher completion rate, even though testers preferred the alternative, and it goes to developers on Friday.
- sources:
  - |
    An avalanche swept across a marked run at Val Serein on Thursday morning. Three skiers were caught. A <<Dutch||Swiss>> man of 38 died at the scene, and two <<Swiss||Dutch>> women were dug out alive by the ski patrol. "We had blasted that slope at dawn," said resort director Yves Morand. Prosecutors have opened an inquiry, as is routine.
  a: |
    A skier from <<c:the Netherlands||c:Switzerland>> was killed and two others were rescued when an avalanche hit a piste at Val Serein on Thursday, hours after the slope had been blasted.
- sources:
  - |
    Dear Ms Farrell, I'm pleased to confirm our offer. The salary is <<£52,000||£48,000>>, which I know compares with the <<£48,000||£52,000>> you earn now. You would have thirty days' holiday and could work from home twice a week. We hope you can start on 2 September. Please let me have your answer by Friday. Kind regards, Imran Shah, People Team
  a: |
    Ms Farrell has until Friday to accept a job starting in September that comes with a £4,000 pay <<c:rise||c:cut>>, thirty days of leave and two remote days each week.
- sources:
  - |
    Urban birds are known to sing at a higher pitch. We recorded 310 robins before, during and after a six-week road closure. While the traffic was gone, their songs became <<lower||quieter>> but no <<quieter||lower>>. The change reversed within days of the road reopening. This speed suggests that individuals adjust their own singing, and that the difference is not inherited.
  a: |
    Recordings of 310 robins show that the birds temporarily reduced their <<c:pitch||c:volume>> when a road was shut, which points to flexible behaviour rather than a genetic change.
- sources:
  - |
    A tenant and her landlord both left Bridgeton housing court unhappy. The judge ruled that <<Ms. Ortega||Mr. Bellamy>> must pay <<Mr. Bellamy||Ms. Ortega>> $3,100, once unpaid rent had been set against months without heat. She had moved out in February; he owns eleven buildings. "Nobody behaved well here," the judge said. Each side will bear its own legal costs.
  a: |
    A dispute over missed rent and a lack of heating has ended with a Bridgeton judge ordering the <<c:former tenant||c:landlord>> to hand over $3,100, with neither party recovering legal fees.
- sources:
  - |
    The president's tour of the flood zone did not go to plan. In <<Marisal||Puerto Ancho>>, where she began, people applauded and handed her flowers. That afternoon in <<Puerto Ancho||Marisal>> they threw mud at her car and shouted, "Where were you?" Her guards cut the visit short. She said later that she understood the anger and promised cash for every flooded household.
  a: |
    The president pledged payments to flood victims after furious residents of <<c:Puerto Ancho||c:Marisal>> pelted her vehicle with mud, forcing an early end to a visit that had started warmly elsewhere.
- sources:
  - |
    Spoke with Dario at Fontaine Bakeries. He <<has already ordered||is thinking of ordering>> two of our deck ovens and <<is thinking of ordering||has already ordered>> a spiral mixer. His new site opens in October, so timing is tight. He grumbled about the last installer, who scratched a floor. "Send someone else," he said. I promised him our senior crew and a call next week.
  a: |
    With a new bakery opening in October, Dario has committed to buying <<c:a pair of ovens||c:a mixer>> and was assured of a more experienced installation team after complaining about floor damage.
- sources:
  - |
    A school bus driver in Cedar Gap is being called a hero. Smelling smoke on Tuesday, Lorna Pike pulled over and marched 28 children into a field. The bus was in flames two minutes <<after||before>> the last child stepped off. "I counted heads three times," she said. Nobody was hurt, and mechanics suspect a fault in the wiring.
  a: |
    Driver Lorna Pike led 28 pupils to safety on Tuesday, completing the evacuation shortly <<c:before||c:after>> her school bus caught fire because of a suspected electrical problem.
- sources:
  - |
    Fashion house Maison Orel has named its next designer. Yuki Amano, 36, spent eight years at <<Castellane||Brandt & Roe>> and was recently courted by <<Brandt & Roe||Castellane>>, whose offer she refused. She is the first woman to lead Orel since its founder. "I want clothes you can run for a train in," she said. Her first collection will be shown in March.
  a: |
    Yuki Amano, formerly of <<c:Castellane||c:Brandt & Roe>>, will become the first female head of Maison Orel since its founder and is due to unveil her debut designs in March.
- sources:
  - |
    Trustees met on Wednesday to discuss the shelter's winter. Donations of <<food||money>> are at a record high, and the manager said she has more than she can use. What she lacks is <<money||food>>. "We'll run out by February," she warned. The trustees agreed to launch an appeal in the local paper, and Father Dominic will write it.
  a: |
    Warned that the shelter's <<c:funds||c:food stocks>> will be exhausted by February, trustees decided on Wednesday to seek help through a newspaper appeal to be drafted by Father Dominic.
- sources:
  - |
    A cyclist has been stripped of her Tour of Almeria win. Petra Sand tested positive for a banned stimulant after the final stage. She blames a contaminated supplement supplied by her <<coach||team doctor>>, and says that her <<team doctor||coach>> knew nothing about it. "I trusted the wrong person," she said. She is barred for two years, and the title passes to the runner-up.
  a: |
    Petra Sand has lost her Tour of Almeria title and been banned for two years over a failed drug test that she attributes to a product from her <<c:coach||c:team's physician>>.
- sources:
  - |
    Unemployment in the province fell to 5.1% in April, the statistics office said. The improvement came from <<construction||manufacturing>>, which added 9,000 jobs, whereas <<manufacturing||construction>> shed 2,000. Wages grew a little faster than prices for the first time in two years. "It's a good report with one sore spot," said economist Hal Brody. The next figures are due on June 7.
  a: |
    Hiring by <<c:builders||c:factories>> helped push the provincial jobless rate down to 5.1% in April, while pay finally outpaced inflation after two years of failing to do so.
- sources:
  - |
    Marcus, a heads-up before you see the client. Yesterday <<I apologised to Mrs Lau||Mrs Lau apologised to me>> for the shouting on last week's call, and the air is now clear. She still wants the logo bigger. I said we'd show her two options on Monday and not charge for the extra round. Please don't bring the row up again. Thanks, Tess
  a: |
    Tess tells Marcus that <<c:she has said sorry to the client||c:the client has said sorry to her>> over a heated call, and that two logo options will be presented on Monday at no additional cost.
- sources:
  - |
    We examined 1.2 million births to test whether heat affects pregnancy. A week above 35°C during the <<last||first>> trimester raised the risk of early delivery by 9%. The same heat during the <<first||last>> trimester had no detectable effect. The risk was smaller in districts with more trees. As the data are observational, we cannot rule out other explanations.
  a: |
    Data on 1.2 million births link extreme heat <<c:late||c:early>> in pregnancy to a 9% greater chance of premature delivery, with leafier neighbourhoods appearing to soften the effect.
- sources:
  - |
    A lighthouse on Gannet Rock has found a buyer after three years on the market. The coastguard first asked <<£450,000||£350,000>> for it. It has gone for <<£350,000||£450,000>> to a couple from Derby, who mean to let it to birdwatchers. There is no mains water, and the boat can land only at high tide. "Our children think we've gone mad," they said.
  a: |
    A Derby couple have bought the remote Gannet Rock lighthouse for £100,000 <<c:less||c:more>> than its original asking price and hope to rent it out to bird enthusiasts.
- sources:
  - |
    Prison officials confirmed on Sunday that two inmates got out of Stonehaven jail in a laundry truck. <<Ray Culver||Denny Walsh>>, serving time for fraud, was caught that evening at his mother's house. <<Denny Walsh||Ray Culver>>, an armed robber, has not been seen since. "Do not approach him," Sheriff Paula Ames said. Two guards have been placed on leave.
  a: |
    Authorities are still hunting <<c:Denny Walsh||c:Ray Culver>>, one of two prisoners who fled Stonehaven jail in a laundry vehicle, after the other was recaptured at a parent's home.
- sources:
  - |
    The film Paper Harbour had a big night at the Meridian Awards. It was up for nine prizes and took home <<four||six>>, including best picture. Its director, Sana Qureshi, made it for less than the ceremony cost. "We fed the crew from my mother's kitchen," she said. The favourite, Iron Meadow, won <<six||four>>, all in technical categories.
  a: |
    Sana Qureshi's low-budget Paper Harbour was named best picture at the Meridian Awards, collecting <<c:four||c:six>> trophies in all on a night when the favourite won only for technical work.
- sources:
  - |
    Site meeting, Block C. The electricians are waiting on the <<plasterers||plumbers>>, who are nine days behind because two of them have flu. The <<plumbers||plasterers>> finished early and have left. Foreman Jack Oyelowo thinks Saturday shifts can win back a week. "I'm not moving the handover yet," he said. The client asked for an update every Friday until it is resolved.
  a: |
    Illness among the <<c:plastering||c:plumbing>> crew has held up electrical work on Block C, but the foreman is keeping the handover date for now and counting on weekend working.
- sources:
  - |
    An elderly man lost $48,000 to callers posing as his bank, police in Fairmont said. He was about to send more when a <<teller||taxi driver>> asked what the money was for and rang 911. The <<taxi driver||teller>>, who had also dealt with him that morning, noticed nothing odd. "One question made all the difference," Detective Ann Royce said. None of the money has been recovered.
  a: |
    A suspicious <<c:bank employee||c:cabbie>> stopped an elderly Fairmont man from handing further cash to phone scammers, although the $48,000 he had already lost has not been retrieved.
- sources:
  - |
    The University of Eastmere will stop teaching <<German||Italian>> next year, its senate decided on Monday. Only six students enrolled last autumn. <<Italian||German>>, which had also been under review, was saved after alumni raised £400,000. Current students will be able to finish their degrees. "It's a sad day and a relieved one," said the head of languages, Professor Ruth Amis.
  a: |
    Eastmere is dropping <<c:German||c:Italian>> because of tiny enrolment, though existing students can still graduate, while a second threatened language has been rescued by donations from former students.
- sources:
  - |
    Cold call, Brightwater Vets. I reached the owner, Dr Ng, between appointments. She said she <<had never heard of us||had used us at her last practice>> and that her partner, Dr Rees, <<had used us at her last practice||had never heard of us>>. They still do stock counts on paper. "Send me something I can read in two minutes," she said. I emailed the one-pager and will try again on Tuesday.
  a: |
    Brightwater Vets still tracks inventory by hand, and its owner Dr Ng, who is <<c:unfamiliar with the company||c:a past user of the product>>, asked for a brief overview, with a follow-up planned for Tuesday.
- sources:
  - |
    A volcano on the island of Tamoa began erupting on Wednesday. Lava is creeping down its <<eastern||western>> flank, where there is nothing but scrub. The island's three villages all lie on the <<western||eastern>> side. Ash has nonetheless closed the airport. "We are watching, not running," said geologist Sela Fonua. The last eruption, in 1974, went on for five months.
  a: |
    Tamoa's first eruption since 1974 has shut the airport, but its lava is flowing down the <<c:east||c:west>> side of the volcano, away from the places where people live.
- sources:
  - |
    Dear members, the committee has reviewed our fees for the first time since 2019. The joining fee will be <<abolished||doubled>>, and the guest fee will be <<doubled||abolished>>. Annual subscriptions stay at £310. We think this is the fairest way to balance the books while the courts are resurfaced. The changes take effect on 1 April. Yours, Philippa Grant, Secretary
  a: |
    From April the club will <<c:stop charging people to sign up||c:charge people twice as much to sign up>>, its secretary has told members, while leaving the yearly subscription unchanged at £310.
- sources:
  - |
    Antibiotics are often prescribed for children's ear infections. In 18 clinics we gave doctors either a monthly ranking against their peers or a short online course. Prescribing fell by <<21||6>>% with the ranking and by <<6||21>>% with the course. Return visits did not increase under either. Both measures were cheap, and the effects lasted for the full year of follow-up.
  a: |
    Across 18 clinics, <<c:comparing doctors with their colleagues||c:training doctors over the internet>> cut antibiotic use for childhood ear infections by about a fifth, without causing more patients to come back.
- sources:
  - |
    Opposition leader Karim Daou was back in the capital on Friday after nine years abroad. Thousands met him at the airport. He told them that he <<would||would not>> stand for parliament but <<would not||would>> run for president. "I have thought about it every night," he said. The government dropped its charges against him last month, under pressure from foreign donors.
  a: |
    Greeted by thousands on his return from nine years overseas, Karim Daou <<c:ruled out||c:announced>> a presidential bid, weeks after the authorities abandoned their case against him.
- sources:
  - |
    A cat missing for seven years has turned up 300 miles from home. Biscuit vanished from a garden in <<Truro||Durham>> in 2017. Last week a vet in <<Durham||Truro>> scanned a stray's microchip and rang the number. "I thought it was a cruel joke," said owner Pam Leary, who has never moved house. She drove through the night to fetch him.
  a: |
    A microchip has reunited Pam Leary of <<c:Truro||c:Durham>> with her cat Biscuit, who was identified by a vet hundreds of miles away seven years after he disappeared.
- sources:
  - |
    Aerospace supplier Kellick told investors on Thursday that it is in two minds no longer. It has sold its <<seating||landing gear>> division to a private buyer for $310 million and will put the cash into <<landing gear||seating>>, which it is keeping. "We'd rather be great at one thing," said CEO Nadine Roth. The shares closed up 7%.
  a: |
    Kellick's stock gained 7% after the aerospace supplier revealed a $310 million disposal that will let it concentrate on making <<c:landing gear||c:aircraft seats>> and invest more there.
- sources:
  - |
    Parent-teacher meeting about Leo. Ms Varga said he is well ahead in <<maths||reading>> and often helps others. He is about a year behind in <<reading||maths>>, and hides it by clowning. His father asked whether a tutor would help. "Ten minutes a night with you would help more," she answered. They will meet again after half-term to see how it is going.
  a: |
    Leo's teacher recommended short nightly sessions with his father instead of tutoring to tackle his difficulties with <<c:reading||c:arithmetic>>, and progress will be reviewed after the half-term break.
- sources:
  - |
    A surgeon at St Brendan's is under scrutiny after a patient died during a routine operation. The family's lawyer claims that Dr Neil Farrant had been drinking. <<The medical council has now found the claim proved||The medical council has only begun to look into the claim>>. Farrant, 59, has worked there since 2003. "We want the truth on record," the patient's widow said. The hospital declined to comment.
  a: |
    Dr Neil Farrant, a veteran St Brendan's surgeon, <<c:has been found by regulators||c:is alleged, in a claim regulators have yet to rule on,>> to have consumed alcohol before a routine procedure in which a patient died.
- sources:
  - |
    The women's eight from Lake Orrin won the national title on Sunday by half a length. They were last at 500 metres. Their cox, <<Bryn Sayer||Tilly Moss>>, called the sprint early, and stroke <<Tilly Moss||Bryn Sayer>> lifted the rate to 42. "I couldn't see by the end," the stroke said. The club had borrowed its boat after a trailer accident.
  a: |
    Steered by <<c:Bryn Sayer||c:Tilly Moss>> and racing in a borrowed boat, Lake Orrin's women came from the back of the field to become national rowing champions on Sunday.
- sources:
  - |
    Hi Wanjiru, bad news on the shipment. The <<tea||coffee>> cleared customs yesterday and is on a truck to you. The <<coffee||tea>> is being held because the health certificate has the wrong date on it. I've asked the exporter for a new one, which should take three days. We'll cover the storage charges, as the mistake wasn't yours. Regards, Stefan
  a: |
    Stefan informs Wanjiru that a paperwork error has left her <<c:coffee||c:tea>> stuck in customs, that a corrected certificate should take three days, and that she won't pay for storage.
- sources:
  - |
    We surveyed 7,500 employees at firms that adopted a four-day week. After a year, <<managers||junior staff>> reported markedly less stress. <<Junior staff||Managers>> reported more, saying that the same work had been squeezed into fewer hours. Output, as measured by the firms, was unchanged. Nine in ten of the companies intend to keep the arrangement regardless.
  a: |
    A shorter working week left productivity intact but put extra strain on <<c:lower-ranking employees||c:those in management>>, according to a survey of 7,500 people at companies that mostly plan to continue it.
- sources:
  - |
    The statue of Admiral Crane will not return to Quay Square. It was pulled down in 2020 and fished out of the harbour in <<2022||2024>>. A petition about it was launched in <<2024||2022>>. On Tuesday the city agreed to show it, dents and all, in the maritime museum. "It tells two stories now," said historian Abena Boateng.
  a: |
    A toppled statue of Admiral Crane, recovered from the water in <<c:2022||c:2024>>, is to be displayed unrepaired in a museum instead of going back to its old spot.
- sources:
  - |
    Farmers blocked the ring road at Saint-Aubin with 200 tractors on Monday. They are angry about <<a new tax on diesel||cheap imported grain>>. Their leader, Luc Ferrand, stressed that they have no quarrel with <<cheap imported grain||a new tax on diesel>>, whatever the papers say. "We'll stay until the minister comes," he said. Traffic backed up for twelve kilometres, though ambulances were let through.
  a: |
    Some 200 tractors brought Saint-Aubin's ring road to a standstill on Monday in a protest over <<c:fuel duty||c:foreign cereals>>, with farmers vowing to remain until a minister visits.
- sources:
  - |
    Negotiation call with Helix Labs. Their buyer, Corinne, asked for 15% off and ninety days to pay. I told her I could move on one but not both. She went away, rang back, and took the <<discount||longer terms>>, giving up the <<longer terms||discount>>. "Finance would kill me otherwise," she said. Paperwork goes out today, and she expects to sign by month end.
  a: |
    Forced to choose between two concessions, Helix Labs opted for <<c:a lower price||c:more time to pay>>, and its buyer Corinne anticipates signing the contract before the end of the month.
- sources:
  - |
    A baby was born on the hard shoulder of the M18 on Friday. Her parents were ten minutes from hospital when it became clear that she wouldn't wait. <<Her father||A lorry driver>> delivered her while <<a lorry driver||her father>> held a torch and relayed instructions from a 999 operator. "It was over in four minutes," said mother Keeley Dunn. Both are well.
  a: |
    Keeley Dunn and her newborn daughter are healthy after a rapid motorway birth on Friday, in which the baby was delivered by <<c:her dad||c:a trucker>> with guidance over the phone.
- sources:
  - |
    The charity Clearwell has published its results for the year. It set out to dig <<120||150>> wells in the northern districts and completed <<150||120>>. Each serves about 400 people. Director Amina Sow said that drilling costs had been hard to predict. "Every village is a surprise underground," she wrote. Next year the charity will concentrate on training local mechanics.
  a: |
    Clearwell <<c:beat||c:missed>> its annual well-digging target by thirty, according to results in which the charity also says its focus will now shift to teaching local people to be mechanics.
- sources:
  - |
    A judge has ruled in the battle over the late painter Otto Reiss's estate. His <<widow||daughter>> had produced a handwritten will leaving her everything. His <<daughter||widow>> called it a forgery, and two handwriting experts agreed. So did the judge, who said the signature had been "traced, and not well". An earlier will now applies, dividing 200 canvases between the two women.
  a: |
    Otto Reiss's 200 paintings will be shared under an older will after a court decided that a document put forward by his <<c:wife||c:daughter>> bore a faked signature.
- sources:
  - |
    Safety committee, 9 October. There were two incidents last month. A forklift clipped a rack in the <<north||south>> warehouse, with no one hurt. In the <<south||north>> warehouse a packer slipped on oil and was off for six days. Gloria said that the spill kit had been empty. "That's on us," she said. Kits will now be checked weekly.
  a: |
    Spill kits will get weekly inspections after a worker in the <<c:south||c:north>> warehouse missed six days because of a fall, one of two incidents reviewed by the safety committee.
- sources:
  - |
    Game studio Hollow Pine has <<delayed||brought forward>> its long-awaited Starfall II. The title had been due in <<March||October>> and will now come out in <<October||March>> of the same year. Studio head Remy Achebe announced the change in a video. "We know what we've got, and we know when it'll be ready," he said. Pre-orders have already passed one million, and the price stays at $60.
  a: |
    Starfall II, which has already attracted over a million advance orders, will arrive seven months <<c:later||c:sooner>> than planned at an unchanged price, developer Hollow Pine has announced.
