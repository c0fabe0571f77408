- sources:
  - |
    A road bridge over the River Teal has been closed indefinitely after divers found that floodwater had scoured away part of one pier.

    Hanwick Bridge, built in 1931, carries 19,000 vehicles a day. It was shut on Sunday night after a bus driver reported feeling a dip in the deck. The divers went down on Monday. Pedestrians may still cross, but cyclists must dismount.

    County engineer Solveig Amadi said the pier had sunk by four centimetres. "It isn't about to fall down, but I would not put a lorry on it," she said. A repair would cost about £6m and take nine months. A replacement would cost £31m.

    The diversion adds 14 miles. The ambulance service has stationed an extra vehicle on the east bank, and the county is in talks with a boat owner about a passenger ferry.

    Opposition councillor Barnaby Oakes said that an underwater inspection due in 2022 had been skipped to save money. The county confirmed that it had not taken place, but said that the reason was high water.

    Butcher Nell Farthing, whose shop is at the western end, said that her takings had halved. The transport minister is to visit on Friday, but has made no promise of funding.
  answers:
  - a: |
      Hanwick Bridge is shut to traffic with no reopening date because flooding has undermined a pier, a problem first signalled by <<a bus driver||c:a team of divers>>, leaving motorists with a <<14-mile||c:four-mile>> detour. Fixing it would take nine months and around <<£6m||c:£31m>>, and the minister visiting on Friday <<has not committed any money||c:has pledged to cover the cost>>.
  - q: Summarize this
    a: |
      The county engineer says that a 1931 river crossing <<is not in imminent danger of collapse||c:is in imminent danger of collapse>> despite having settled by four centimetres, and it remains open to people on foot. <<A councillor alleges that a 2022 inspection was dropped to cut costs, whereas the county blames river levels||c:The county admits that a 2022 inspection was dropped to cut costs, whereas a councillor blames river levels>>. An additional ambulance is in place and a ferry <<is being discussed||c:is now running>>, while one butcher says that her trade is down by half<<||u: and has laid off two assistants>>.
- sources:
  - |
    Earnings call, Nimbrel Software, second quarter

    Ottavia Renn (CEO): Revenue was $96 million, up 21 percent. We added 310 customers, and for the first time more than half of new business came from outside North America.
    Jasper Okonjo (CFO): Our operating loss narrowed to $4 million from $13 million. Cash flow was positive, though that was helped by one customer paying three years up front. We're raising full-year revenue guidance to $395 million. We still expect to break even in the fourth quarter.
    Analyst (Ms Whitcombe): Churn rose to 9 percent. What's going on?
    Renn: It's small businesses, mostly ones that have closed. Among large accounts it's steady at 3. We aren't losing them to competitors.
    Analyst (Mr Iyer): How much is the AI assistant contributing?
    Okonjo: Nothing yet. It's free during the preview. We'll begin charging in January, and we haven't set a price.
    Iyer: There was a report that you're in talks to buy Fathomly.
    Renn: We don't comment on rumours. I do want to mention that our co-founder, Lev, is stepping down as technology chief in September. He'll stay on the board, and a search is under way.
  answers:
  - a: |
      Nimbrel grew quarterly revenue by 21% to <<$96 million||c:$395 million>> and trimmed its operating loss to $4 million, leading it to <<lift||c:lower>> its annual sales outlook, and it <<expects to reach||c:has now reached>> break-even late in the year. <<CEO Ottavia Renn||c:CFO Jasper Okonjo>> attributed higher churn to small firms shutting down and <<would not address||c:confirmed>> reported talks to acquire Fathomly.
  - q: Summarize this earnings call.
    a: |
      Most of the quarter's new business came from beyond North America<<||u:, led by Germany and Japan>>, and a single customer's advance payment helped to keep cash flow in the black. The AI assistant <<earns nothing so far||c:is already adding to revenue>>, with fees due to start in January. Co-founder Lev will give up the top technology job in September<<||u: to start a new venture>> <<while keeping||c:along with>> his board seat.
- sources:
  - |
    Artificial light is thought to contribute to insect decline, but most studies have counted adults drawn to lamps and not the populations that live beneath them. We sampled moth caterpillars along 52 matched pairs of lit and unlit road verges over three summers.

    Lit verges held 44% fewer caterpillars. The reduction was larger under white LEDs (51%) than under the older sodium lamps (33%). Caterpillars from lit sites were heavier, which we interpret as a sign of hurried development under stress and not of better health. Where councils switched lamps off between midnight and five, numbers were no higher than under all-night lighting, probably because most eggs are laid soon after dusk.

    In a separate experiment we installed lamps in a field that had never been lit. White light disrupted nocturnal feeding within days, while amber-filtered LEDs had little effect. Shields that directed the light on to the road halved the area affected.

    Since only about 2% of the region's land is directly lit, street lighting is unlikely to be the main cause of national declines, which are more plausibly driven by habitat loss. It is, however, among the easiest to remedy. We did not study effects on birds or bats.
  answers:
  - a: |
      Roadsides with street lamps had <<44%||c:2%>> fewer moth caterpillars than dark ones, with <<white LEDs doing more harm than sodium lights||c:sodium lights doing more harm than white LEDs>> and a midnight switch-off bringing <<no improvement||c:a marked improvement>>. The authors see lighting as a readily fixable problem that is <<probably not||c:probably>> the chief driver of nationwide losses.
  - q: Summarize this
    a: |
      A three-summer survey of 52 pairs of verges found that caterpillars under lamps were scarcer but <<weighed more||c:weighed less>>, which the researchers read as a symptom of stress<<||u: caused by greater exposure to predators>>. In a field experiment, <<amber filtering left feeding largely undisturbed||c:amber filtering disrupted feeding within days>>, and shielding cut the affected area by half. Consequences for birds and bats <<were not examined||c:were found to be minor>>.
- sources:
  - |
    From: Thessaly Grant
    To: Ruben Achterberg; Mina Grant-Doyle
    Subject: Mum's house

    The agent came round and values it at £340,000 as it stands, or £375,000 if we redo the kitchen and bathroom, which would cost about £22,000. She says that spring is the time to list. I'd sell as it is. I'm the one who lives nearby and I can't manage builders as well as visiting Mum.

    From: Ruben

    I'd rather let it. It would bring in £1,300 a month towards the care fees, and we'd keep the house. Mum did say she never wanted it sold.

    From: Mina

    The fees are £4,600 a month and her pension covers £1,500. Her savings will be gone by November. Rent doesn't come close, Ruben. I'm with Thess. Also, the solicitor says that the power of attorney is registered now, but needs two of us to sign.

    From: Ruben

    I hadn't realised that it was so soon. All right, we sell, but I want to be the one to tell her. I'll fly over on the 9th and can clear the loft that week. Could I have Dad's piano?

    From: Thessaly

    Fine by me, if Mina agrees. I won't sign with the agent until you've spoken to Mum.
  answers:
  - a: |
      The family agreed to sell their mother's house after <<Mina||c:the agent>> showed that her savings would run out by November, which persuaded Ruben to drop his idea of <<renting it out||c:renovating it>>. It is valued at <<£340,000||c:£375,000>> in its present state, and Thessaly <<will hold off instructing the agent until Ruben has broken the news||c:instructed the agent once Ruben had broken the news>>.
  - q: Summarize this
    a: |
      With care costing <<£4,600||c:£1,300>> a month, far above their mother's pension, Thessaly and Mina favoured a sale, and Thessaly, who lives closest, did not want to oversee a £22,000 refurbishment. Ruben came round despite recalling that their mother <<wished to keep||c:wished to sell>> the home, and he will fly in<<||u: from Canada>> on the 9th. His request for the piano <<has Thessaly's blessing, provided that Mina consents||c:has Mina's blessing, provided that Thessaly consents>>.
- sources:
  - |
    A supermarket chain is recalling 90,000 tubs of hummus after 23 people fell ill with salmonella in four counties.

    Five of them were admitted to hospital and all have since been discharged. The youngest is three years old. Health officials said that 19 of the 23 recalled eating Fairacre's own-brand roasted pepper hummus, but that the bacteria had not so far been found in any unopened tub.

    "The evidence is strong enough to act on, but it is not conclusive," said Dr Ngozi Halloran of the Public Health Bureau. Attention is focused on a batch of imported sesame paste.

    The recall covers tubs dated up to 18 June. Fairacre's plain and lemon varieties are made in a different factory and are not affected. Shoppers can get a refund without a receipt.

    The manufacturer, Levant Kitchen, has voluntarily halted production. Its owner, Mr Sabbagh, said that the plant had been given top marks for hygiene in February. "I feed this to my own children," he said.

    Petra Lindo, whose teenage son was in hospital for four nights, said that she had warned the store a week before the recall. Fairacre said that it was looking into her account.
  answers:
  - a: |
      Fairacre has pulled 90,000 tubs of its <<roasted pepper||c:lemon>> hummus over a <<suspected||c:laboratory-confirmed>> link to a salmonella outbreak that sickened 23 people, <<five||c:19>> of whom needed hospital care. The maker <<chose to stop||c:was ordered to stop>> production as investigators look at imported sesame paste, and customers need no proof of purchase for a refund.
  - q: Summarize this
    a: |
      Everyone hospitalised in a four-county food poisoning outbreak has now gone home, and <<health official Ngozi Halloran||c:factory owner Ngozi Halloran>> describes the case against a supermarket dip as persuasive but unproven. Levant Kitchen's owner<<||u:, Elias Sabbagh,>> points to an excellent hygiene rating in February. The mother of <<a teenage patient||c:the three-year-old patient>> says that she alerted the shop a week before the recall, a claim that the chain <<is examining||c:has denied>>.
- sources:
  - |
    One-to-one, recorded with consent

    Priscilla (manager): Overall I've rated you as exceeding expectations. The warehouse move came in a week early, and that was your planning.
    Anders: Thanks. Honestly, Yolanda did the carrier negotiations. I'd like that noted.
    Priscilla: I'll note it. The one criticism, from two people, is that you take work back when you should be coaching.
    Anders: That's fair. It's quicker, and I've been doing fifty-hour weeks.
    Priscilla: Which I don't want. Your rise is 4 percent, from April. The average is 2.5.
    Anders: I was hoping to talk about the senior title.
    Priscilla: I put you forward, and the committee said not this round. They want to see you run a budget. So I'm giving you the packaging contract, which is about 600 thousand a year. We can try again in October, but I can't guarantee it.
    Anders: I'm disappointed. I'm not looking elsewhere, before you ask. Could I work from home on Fridays? My partner's starting a course.
    Priscilla: Yes, from next week. And there's a leadership programme in June. It's 1,800, so I need to check that there's money left.
    Anders: I'll hand the weekly report to Yolanda, then.
  answers:
  - a: |
      Priscilla gave Anders a strong review and an above-average <<4%||c:2.5%>> raise, crediting his planning for an early warehouse move while urging him to coach colleagues instead of redoing tasks himself. His promotion was <<turned down by the committee despite her nomination||c:turned down by her despite the committee's nomination>>, so he will take on the packaging contract to gain budget experience before <<another attempt||c:a guaranteed promotion>> in October.<<||u: He hinted that he had been approached by a competitor.>>
  - q: Summarize this conversation
    a: |
      Anders, who has been working fifty hours a week, asked that Yolanda be recognised for <<negotiating with carriers||c:planning the move>> and will pass the weekly report to her. Though let down over the senior title, he said that he <<is not||c:is now>> job-hunting. He was granted Fridays at home, which he requested because his <<partner is beginning a course||u:commute has grown longer>>, and a June leadership programme <<depends on available funds||c:has been paid for>>.
- sources:
  - |
    Background: Antibiotics are routinely given for seven days after surgery for a burst appendix in children. Shorter courses might work as well.

    Methods: In this non-inferiority trial at 15 centres, 1,066 children aged 2 to 16 were randomised to three or seven days of intravenous treatment. Families and surgeons knew the allocation, but those assessing outcomes did not. Children with weakened immunity were excluded. The primary outcome was abscess or wound infection within 60 days.

    Results: Infection occurred in 10.2% of the three-day group and 9.5% of the seven-day group, a difference within the prespecified margin of five points. Children on the short course went home a median of three days earlier and had less diarrhoea (8% against 17%). They were, however, more likely to return to the emergency department (14% against 9%), mostly for reassurance, and readmission rates were similar. There were no deaths. In the small subgroup who had open and not keyhole surgery, infections were more frequent with the short course, but the estimate was imprecise. Savings averaged €2,100 per child.

    Conclusions: Three days of antibiotics is not inferior to seven after keyhole surgery. Further study is needed for open procedures. National guidelines are due for review next year.
  answers:
  - a: |
      A trial in 1,066 children operated on for a ruptured appendix found that three days of antibiotics prevented infection <<about as well as||c:significantly better than>> seven, while shortening hospital stays and roughly halving diarrhoea. The short-course group made <<more||c:fewer>> emergency visits without being readmitted more often, and the conclusion applies to <<keyhole operations, with open surgery still uncertain||c:open operations, with keyhole surgery still uncertain>>.<<||u: The authors now plan to test a one-day course.>>
  - q: Summarize this study
    a: |
      Across 15 hospitals, infection rates were <<10.2%||c:14%>> with the briefer regimen and 9.5% with the standard one, as judged by assessors who <<were unaware of||c:knew>> each child's group. Cutting treatment saved about €2,100 a patient and nobody died, although children with compromised immune systems <<were left out||c:fared worse>>. Guidelines <<come up for review next year||c:have been rewritten as a result>>.
- sources:
  - |
    The director of the National Maritime Gallery has resigned, three weeks after it emerged that about 350 objects were missing from its stores.

    Sir Aurelio Banks, who had led the gallery for eleven years, said that he should have acted sooner on a warning in 2021 from a coin dealer, Ms Thorsen, who had recognised items on an auction website. An internal check at the time concluded that nothing was wrong.

    "I was treated as a crank," Ms Thorsen said. She has returned 40 pieces that she bought in good faith.

    The missing objects are mostly medals and small navigational instruments, none of them recently on display. Around 90 have been recovered in all.

    A storeroom assistant was dismissed in July. Police have interviewed a man under caution, but nobody has been arrested. There is no suggestion that Sir Aurelio was involved in the thefts.

    The chair of trustees, Baroness Ifeoma Clarke, accepted the resignation "with sadness" and said that deputy director Colm Whitaker would take over until a successor was found. She admitted that a third of the collection had never been catalogued, and announced a five-year project to complete the work at a cost of £8m.
  answers:
  - a: |
      Sir Aurelio Banks has quit as head of the National Maritime Gallery over the disappearance of some <<350||c:90>> items, conceding that he was slow to heed <<a dealer's||c:a trustee's>> 2021 tip-off, though he <<is not suspected of||c:is also suspected of>> a part in the thefts. His deputy will serve as <<interim||c:permanent>> director, and an £8m cataloguing effort has been announced.
  - q: Summarize this
    a: |
      Medals and instruments <<||u:worth millions of pounds >>have vanished from a gallery's storerooms, and about 90 are back, with 40 pieces handed over by Ms Thorsen, who had <<purchased them innocently||c:knowingly purchased them as stolen goods>>. An employee has lost their job and police have <<questioned a man without making arrests||c:arrested a man after questioning him>>. <<Trustees' chair Ifeoma Clarke||c:Deputy director Colm Whitaker>> acknowledged that a third of the holdings were never recorded.
- sources:
  - |
    From: Gulliver Nash (Accounts, Embervale Coffee)
    To: Accounts payable, The Copper Kettle Group
    2 February

    Three invoices totalling £11,460 are now more than 60 days overdue. Unless we are paid by the 10th, we will have to suspend deliveries.

    From: Shirin Dalloway (Copper Kettle)
    3 February

    Apologies. Invoice 881 (£4,200) was paid on 14 January, but I now see that it went to your old bank account. Invoice 902 (£3,960) never reached us. We are disputing 915 (£3,300), since the beans arrived wet and our head barista threw out half of them.

    From: Gulliver Nash
    5 February

    You're right about 881. Our bank has traced it and moved it across. I attach 902, which we'd sent to a former colleague of yours. On 915, our terms require damage to be reported within 48 hours, and this is the first we've heard of it. If you have photographs, I can offer a 25% credit as a gesture.

    From: Shirin Dalloway
    6 February

    902 will be in Friday's payment run. Photos attached. We still think that 50% is right, and I've asked our owner to call yours.

    From: Gulliver Nash
    6 February

    Thanks. Deliveries will continue while they talk.
  answers:
  - a: |
      Of three invoices that Embervale chased, one had <<already been paid into an old account||c:never been paid at all>>, another had gone astray and <<will be settled on Friday||c:was settled last Friday>>, and the third is contested over damp beans. <<Embervale has offered a quarter off while Copper Kettle wants half||c:Embervale has offered half off while Copper Kettle wants a full refund>>, and supplies <<will carry on||c:have been suspended>> in the meantime.
  - q: Summarize the thread
    a: |
      Gulliver threatened to stop supplying Copper Kettle over <<£11,460||c:£4,200>> in arrears, but relented after Shirin accounted for each bill. The remaining disagreement concerns a £3,300 delivery that she says arrived wet<<||u: because of a leaking van>> and that he says <<was not reported within||c:was reported within>> the 48-hour limit. <<Shirin||c:Gulliver>> has sent photographs and asked for the two owners to speak.
- sources:
  - |
    A 16-year-old has become the youngest winner of the national chess championship, beating the eight-time champion in a play-off on Sunday.

    Ilyas Marchbanks, seeded 14th, lost his first game and then won seven of the next eight to finish level with Grandmaster Vera Kostelanetz, 43. After two drawn rapid games, he won the deciding blitz game when she ran out of time in a better position.

    "I was lost, and I just kept moving," he said. Kostelanetz was generous in defeat. "He will be far stronger than I ever was," she said. She denied reports that she planned to retire.

    Marchbanks learned the game at six from his grandfather and had no coach until last year, when a local dentist began paying for lessons. He takes home £10,000, and needs one more qualifying result to become a grandmaster. The previous youngest champion was 18.

    His mother, Farah, a school cook, could not bear to watch and waited in the car park. She said that he would be back in class on Tuesday.

    The federation will name its team for the Olympiad next month. The champion is usually, but not automatically, selected.
  answers:
  - a: |
      Ilyas Marchbanks, <<16||c:18>>, recovered from an opening loss to become the youngest national chess champion, defeating Vera Kostelanetz in a blitz decider when <<her clock expired even though she stood better||c:he checkmated her even though she stood better>>. The 14th seed collects £10,000 and <<is one result short of||c:has thereby earned>> the grandmaster title, while his Olympiad place is <<not yet assured||c:now guaranteed>>.
  - q: Summarize this
    a: |
      A teenager who was taught chess by <<his grandfather||c:a local dentist>> and got his first coach only last year has won the national title in a tie-break. His opponent, <<an eight-time||c:a seven-time>> winner, predicted that he would surpass her and <<dismissed talk of||c:announced her>> retirement. His mother, who works as a school cook<<||u: and raised him alone>>, was too anxious to watch.
- sources:
  - |
    Customer interview 7: meal-kit cancellations

    Researcher (Tamsin): You cancelled after five months. What happened?
    Mr Oyelaran: It wasn't the food. The kids ate things they'd never touch otherwise. It was the Tuesday delivery. I'm on shifts, and twice the box sat outside until ten at night. Once we had to bin the fish.
    Tamsin: Did you contact us?
    Oyelaran: My wife did. They refunded that box straight away, no argument. But they said there was no other day for our postcode.
    Tamsin: Was price a factor?
    Oyelaran: It went from 52 to 58 a week, and I noticed, but we'd have stayed. What annoyed me more was "ready in 20 minutes". It's 40, unless you're a chef.
    Tamsin: What do you do now?
    Oyelaran: Supermarket. We kept your recipe cards, to be honest. My sister uses one of your competitors and keeps sending me codes, but I haven't tried it.
    Tamsin: We're thinking about collection lockers. Would that help?
    Oyelaran: If there was one at the station, maybe. Saturday delivery and I'd come back tomorrow.
    Tamsin: I can't promise that, but I'll pass it on. We'll email your 30-pound voucher this week.
  answers:
  - a: |
      Mr Oyelaran left the meal-kit service after five months mainly because <<Tuesday deliveries clashed with his shifts||c:the weekly price climbed to 58>>, even though his children <<took to||c:refused>> the meals. He now shops at <<a supermarket||c:a rival service>> and says that he would return for a Saturday slot, which Tamsin <<could not guarantee||c:promised to arrange>>.
  - q: Summarize this interview
    a: |
      The former customer<<||u:, a nurse,>> described boxes being left outdoors until late at night and spoiled fish on one occasion, for which <<his wife||c:his sister>> obtained a prompt refund. He was more irritated by recipes taking <<twice||c:three times>> as long as advertised than by a price rise, and he was <<tentatively open to||c:firmly against>> picking up from a locker at the station.
- sources:
  - |
    Sodium-ion batteries avoid lithium and cobalt, but their cathodes tend to crack as they charge. We show that replacing 5% of the manganese in a layered oxide with titanium suppresses the structural change responsible. X-ray measurements during cycling reveal that the modified material expands by 2%, against 9% for the original.

    Coin cells retained 91% of their capacity after 1,000 cycles, compared with 58% for undoped controls. The improvement costs about 6% of initial capacity. Higher titanium contents gave no further gain in stability and slowed charging. At minus 20°C the cells delivered 84% of their room-temperature capacity, outperforming a commercial lithium iron phosphate cell, although their energy density remains about a quarter lower.

    We also built ten larger pouch cells. These reached 600 cycles before gas formation, which we trace to the electrolyte and not the cathode, caused swelling. The powder degrades in humid air and must be handled in a dry room.

    We estimate material costs to be 30% below those of lithium iron phosphate at current prices, making the chemistry better suited to grid storage than to vehicles. Two of the authors have applied for a patent. Fire safety tests have not yet been performed.
  answers:
  - a: |
      Adding a little titanium to a sodium-ion cathode limits its swelling and lets small cells keep <<91%||c:84%>> of their capacity over 1,000 cycles, for a slight <<loss||c:gain>> in starting capacity. Larger cells ran into gas build-up caused by <<the electrolyte||c:the cathode>>, and the authors consider the technology a better fit for <<the power grid than for cars||c:cars than for the power grid>>.
  - q: Summarize this
    a: |
      The modified battery beats a commercial lithium cell in the cold and is projected to cost <<30%||c:58%>> less in materials, but it <<stores less energy||c:stores more energy>> and its powder is sensitive to moisture. A patent <<has been sought||c:has been granted>><<||u: and licensed to a manufacturer>>, and the cells <<have still to undergo||c:have passed>> fire testing.
- sources:
  - |
    Voters in Lower Brisca have rejected a plan to build a casino on the town's disused pier, by 54% to 46%.

    Turnout in Thursday's referendum was 61%, the highest for a local poll in two decades. The result is not binding, but council leader Ottilie Fairweather, who had campaigned in favour, said that she would respect it. "The town has spoken, and I wish it had said something else," she said.

    The developer, Goldcrest Leisure, had promised 280 jobs and £15m to restore the pier, which has been shut since a storm in 2016. It spent £190,000 on its campaign, against about £8,000 for its opponents.

    The No campaign was led by a Methodist minister, the Rev Silas Okoye, and by Dee Brannigan, a former gambling addict. "I lost my house to those machines," she told a rally last week. Mr Okoye said that he would now apply for heritage funding to reopen the pier as a community trust.

    Goldcrest said that it would not appeal and was looking at other towns. Engineers have warned that the structure could be beyond saving in five years. Demolition would cost the council £4m.
  answers:
  - a: |
      Lower Brisca residents turned down a pier casino by 54% to 46% in <<an advisory||c:a legally binding>> vote, even though its backers vastly outspent opponents and held out the prospect of 280 jobs. The council leader, who <<supported||c:opposed>> the scheme, will abide by the outcome, and campaigner Silas Okoye <<intends to seek||c:has won>> heritage money for a structure that would cost <<£4m||c:£15m>> to pull down.
  - q: Summarize this
    a: |
      A campaign headed by <<a minister and a woman who once had a gambling addiction||c:a minister who once had a gambling addiction>> has defeated Goldcrest Leisure's proposal for a pier closed since <<a 2016 storm||c:a 2016 fire>>, on a turnout of <<61%||c:46%>>. The company is turning its attention to other places<<||u: along the south coast>>, and engineers fear that the pier may be past rescue within five years.
- sources:
  - |
    From: Kasimir Lund (Programme officer, Harebell Foundation)
    To: Abena Whitlow (Reading Bridges)

    Dear Abena, thank you for your interim report. We note that you have reached 340 children against a target of 500, and that $28,000 of the first year's $90,000 is unspent. Could you explain before we release the second payment?

    From: Abena Whitlow

    Dear Kasimir, two of our eight schools pulled out after a merger, and background checks on volunteers took eleven weeks when we had allowed four. The children we did reach gained an average of seven months in reading age over one term, although we have no comparison group. We would like to carry the money forward and use $12,000 of it for a van.

    From: Kasimir Lund

    That is helpful. I can approve the carry-over myself, and a revised target of 420. We never fund vehicles, I'm afraid, but mileage is fine. The second payment has to go to our trustees on 6 March. I'll recommend it, and they usually follow my advice.

    From: Abena Whitlow

    Understood, and thank you. We're talking to three replacement schools, and one has signed. Would you like to visit in April? I should mention that our coordinator, Pavel, goes on parental leave in May.
  answers:
  - a: |
      Reading Bridges served <<340||c:420>> children, short of its goal of 500, which Abena blames on the loss of two schools and slow volunteer vetting. Kasimir let the charity keep its unspent <<$28,000||c:$12,000>> and lowered the target but <<refused to pay for||c:agreed to pay for>> a van, and the next instalment <<awaits the trustees' decision||c:was released by the trustees>> in March.
  - q: Summarize this
    a: |
      In reply to a funder's query, Abena reported reading gains of <<seven||c:eleven>> months in a single term, <<while admitting that there was no control group||c:well ahead of those in a control group>>. <<One of three||c:Each of three>> prospective new schools has committed so far. Kasimir will advise the trustees to make the second payment, and has <<been invited||u:agreed>> to visit in April.
- sources:
  - |
    A passenger jet returned to Varrow airport 25 minutes after take-off on Monday when smoke was reported in the cabin.

    The Meridia Airways flight to Tenerife, with 174 passengers and six crew, landed safely at 7.50am and was evacuated by slides. Nine people suffered minor injuries, all of them during the evacuation. Two were taken to hospital.

    The airline said that early indications pointed to a passenger's power bank in an overhead locker, and that there was no sign of a fault with the aircraft. A flight attendant put out the fire and sealed the device in a containment bag.

    "She was so calm that I thought it was a drill," said Benedikt Shaw, who was travelling with his two daughters. Another passenger, Ms Lal, complained that people had blocked the aisle by stopping for their luggage.

    The runway was closed for two hours, and 31 flights were cancelled or diverted. A replacement plane left in the afternoon, although 20 passengers chose not to board it.

    The aviation authority has begun an inquiry. Meridia said that it was reviewing whether to ban power banks from lockers, as two other carriers have done. The pilots' union has wanted such a rule since last year.
  answers:
  - a: |
      A Meridia flight <<bound for||c:arriving from>> Tenerife turned back to Varrow after a cabin fire that <<appears to have come from||c:an official inquiry has traced to>> a portable charger, and nine people were slightly hurt <<while leaving the plane||c:by the flames and smoke>>. The incident shut the runway for two hours and disrupted <<31||c:20>> flights, and the airline <<is considering banning||c:has banned>> such devices from overhead bins.
  - q: Summarize this
    a: |
      <<A member of the cabin crew||c:Passenger Benedikt Shaw>> extinguished a fire aboard a jet carrying 174 travellers, which then emptied by emergency slides as some people reportedly held others up by collecting bags. Two of the injured went to hospital<<||u: with broken ankles>>, and <<all but 20 of the passengers were willing to take||c:only 20 of the passengers were willing to take>> a substitute aircraft later that day. Meridia says that nothing suggests a problem with the plane itself, and <<regulators are investigating||c:regulators see no need to investigate>>.
- sources:
  - |
    Production meeting, The Winter Orchard

    Lucian (director): We open in nineteen days. How's the set?
    Bronagh (production manager): The revolve motor's dead. A new one is £3,400 and takes three weeks. Two crew could push it by hand, for about £900 over the run.
    Lucian: Will it be heard?
    Teo (sound): I can cover it with music in every change but the last.
    Lucian: Then by hand, and I'll restage the last one. And the snow?
    Bronagh: The theatre has said no to foam, because it makes the floor slippery. Paper's allowed if it's fireproofed. Samples come on Thursday.
    Marguerite (producer): We've sold 46 percent, and we break even at 65. Weekends are nearly full, it's Tuesdays and Wednesdays that are empty. I'd like to offer ten-pound seats to under-26s.
    Lucian: Do it. Is there any news of Dorothea's knee?
    Marguerite: It's a sprain, not a tear. She's off until Monday and expects to open. Her understudy rehearses until then.
    Teo: We still don't have the rights for the song in act two.
    Marguerite: I've written twice. If there's nothing by Friday, you compose something.
    Lucian: And I'm cutting ten minutes, so that people can get the last train.
  answers:
  - a: |
      Under three weeks from opening, the company decided to <<turn the broken revolve manually||c:buy a new motor for the broken revolve>> at a cost of about £900, with Teo masking the noise in <<all but the final scene change||c:every scene change>>. Sales stand at <<46%||c:65%>>, short of break-even because of weak <<midweek||c:weekend>> bookings, so young people will be offered £10 tickets.
  - q: Summarize this meeting
    a: |
      Dorothea, who <<sprained||c:tore a ligament in>> her knee<<||u: in a fall on stage>>, should be back in time for the first night. The venue has vetoed <<foam snow as a slipping hazard||c:paper snow as a slipping hazard>>, and Teo will write a replacement song <<unless the rights holders reply by Friday||c:now that the rights holders have refused>>. Lucian is also shortening the show so that audiences can catch their trains.
- sources:
  - |
    Can a short conversation reduce belief in false health claims? We recruited 5,200 adults online and assigned them to read a fact-check, to watch a video on manipulation techniques, to chat for ten minutes with a trained volunteer, or to a control task. Participants then rated a mixture of true and false headlines, immediately and again after six weeks.

    All three interventions lowered belief in false headlines at first. The fact-check had the largest immediate effect, but only on the claims that it addressed, and this had faded by the follow-up. The video generalised to new claims, but also made participants more doubtful of true headlines, leaving their ability to tell the two apart unchanged. Only the conversation improved discernment at six weeks, by 0.18 standard deviations. Effects did not depend on political affiliation or education. We saw no backfire in any group.

    None of the interventions altered stated intentions to be vaccinated. Attrition was 22% and similar across groups. At around $14 a head, conversations cost far more than the alternatives, and whether automated agents could deliver them is a question for future work. The study was preregistered, apart from the analysis by education.
  answers:
  - a: |
      In an online experiment with 5,200 adults, <<a ten-minute talk with a volunteer||c:a ten-minute talk with a chatbot>> was the sole approach that still helped people to separate true from false health headlines six weeks on. <<Fact-checks worked best at first but wore off, while a video bred scepticism of accurate news too||c:A video worked best at first but wore off, while fact-checks bred scepticism of accurate news too>>, and <<none of the methods||c:each of the methods>> shifted willingness to get vaccinated<<||u: against flu>>.
  - q: Summarize this abstract
    a: |
      Three ways of countering health misinformation all reduced false beliefs in the short run, <<regardless of||c:depending on>> people's politics or schooling, and <<none||c:one>> made matters worse by entrenching them. The lasting gain from conversation came at the <<highest||c:lowest>> price, roughly $14 per person, and <<22%||c:18%>> of participants dropped out along the way.
- sources:
  - |
    A landlord who rented a three-bedroom house to 17 people has been fined £62,000 and banned from letting property for five years.

    Gerrard Pym, of Highcliffe Road, pleaded guilty to nine housing offences at Stourley Magistrates' Court. A charge of harassing a tenant was dropped. His wife, who jointly owns the house, was not prosecuted.

    Council officers raided the property in Canal Street last November after a neighbour complained about rubbish. They found mattresses in the loft and the garden shed, a single toilet and no working smoke alarms. The tenants, most of whom worked at a poultry plant, each paid £70 a week in cash.

    Pym told the court that he had let the house to one man, who sublet it without his knowledge. District Judge Amara Feld said she did not believe him, since he had collected the rent in person. "It is luck alone that nobody died," she said.

    One former tenant, Mr Ionescu, said that he had been afraid to complain. All 17 have been rehoused, and they may apply to recover up to a year's rent.

    Pym, who owns six other houses, has 12 months to pay. His solicitor said that he was considering an appeal against the ban.
  answers:
  - a: |
      Gerrard Pym<<||u:, 59,>> must pay £62,000 and stay out of the rental business for five years after <<admitting nine housing offences||c:admitting nine housing offences and harassment>> at a house where 17 people shared one toilet. The judge <<rejected||c:accepted>> his story that it had been sublet behind his back, and he <<may challenge||c:has appealed against>> the ban.
  - q: Summarize this
    a: |
      A raid prompted by <<a neighbour's||c:a tenant's>> complaint about refuse found people sleeping in the attic and shed of a <<Canal Street||c:Highcliffe Road>> house that lacked functioning smoke alarms. The landlord was fined and banned, <<while his wife and co-owner faced no charges||c:along with his wife and co-owner>>. The occupants, mainly poultry workers<<||u: from Romania>>, have new homes and <<can seek||c:have been awarded>> a refund of as much as a year's rent.
