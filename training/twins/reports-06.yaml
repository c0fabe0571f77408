- sources:
  - |
    The central bank of Meridia met on Thursday with inflation at 3.1%. Its main rate, which had stood at <<4.25%||4.75%>> since last spring, will be 4.5% from Monday. Seven of the nine committee members backed the move. The currency was little changed after the announcement.
  a: |
    In a split decision, Meridia's policymakers made borrowing <<c:dearer||c:cheaper>> by a quarter of a point, with scant reaction in the exchange rate.
- sources:
  - |
    Aviator Rosamund Achterberg flew alone from Cairo to Cape Town in 1933, taking nine days. <<Her plane was second-hand.||She navigated with a school atlas.>> She was forced down twice by sandstorms. During the war she delivered bombers from factories to airfields, and she kept her licence until she was 80.
  a: |
    Rosamund Achterberg, later a wartime ferry pilot, made a solo flight down Africa in 1933 <<u:in a used aircraft||u:guided by a classroom map book>>.
- sources:
  - |
    We studied 55 coral reefs over twelve years. On reefs where both changes occurred, <<parrotfish declined first, and seaweed spread about two years later||seaweed spread first, and parrotfish declined about two years later>>. Water temperature did not explain the timing. Reefs inside marine reserves showed neither change.
  a: |
    On unprotected reefs, the loss of parrotfish <<c:preceded||c:followed>> algal overgrowth by roughly two years, according to a twelve-year survey.
- sources:
  - |
    Luxury group Maison Aurel said that sales grew 3% to €1.9 billion. Handbags were strong, while watches fell by a tenth<<, chiefly in China||, for the second year running>>. The group has hired a new designer for its menswear and will raise its dividend to €4.
  a: |
    Maison Aurel eked out growth as demand for bags offset <<u:weak Chinese watch sales||u:another annual decline in timepieces>>.
- sources:
  - |
    Harbour board, 13 January. Mooring fees were reviewed. From April, <<visiting yachts will pay 10% more, while fees for local fishing boats are frozen||local fishing boats will pay 10% more, while fees for visiting yachts are frozen>>. The harbourmaster reported that dredging is finished. Two lifebuoys have been stolen.
  a: |
    The harbour board spared <<c:the home fishing fleet||c:yachts from elsewhere>> from a rise in berthing charges that takes effect in April.
- sources:
  - |
    Student: Could I have more time for the essay?
    Tutor: What's happened?
    Student: <<My laptop was stolen with the draft on it.||I've been in bed with flu since Saturday.>>
    Tutor: I'm sorry. You can have until Monday the 12th, but no longer.
    Student: Thank you. I'll send an outline on Friday.
  a: |
    The tutor grants an extension to the 12th to a student set back by <<u:a computer theft||u:illness>>, who promises a plan by Friday.
- sources:
  - |
    Switched to Fibrenest in March. We pay for 500 Mbps and <<have never measured less||have never measured half that>>. The installer was polite and hid the cable neatly. The app is clunky and logs me out daily. It's £32 a month, fixed for two years.
  a: |
    The subscriber says Fibrenest <<c:delivers||c:fails to deliver>> the speed paid for, and contrasts a tidy installation with an awkward app.
- sources:
  - |
    A 102-year-old woman has received the degree she began in 1941. Winifred Adeyinka left Carlow College after two years <<to work in a munitions factory||when her family ran out of money>>. She finished her last essays by post. Four generations of her family attended Tuesday's ceremony.
  a: |
    Centenarian Winifred Adeyinka has finally graduated, having broken off her studies in the 1940s <<u:for a job making weapons||u:for financial reasons>>.
- sources:
  - |
    The city of Ombra was the capital of the Teshi empire for three centuries. Excavation shows that it <<was already deserted when an earthquake toppled its walls in 740||was thriving until an earthquake toppled its walls in 740, and was deserted soon after>>. The ruins were mapped in 1911 and cover four square kilometres.
  a: |
    Ombra, long the seat of the Teshi rulers, was abandoned <<c:before||c:after>> the eighth-century quake that brought down its defences.
- sources:
  - |
    The silver-leaf gum is a tree of the Warra plateau that grows to 25 metres. Its seeds <<open only after a fire||are spread by cockatoos>>. The timber resists rot and was once used for railway sleepers. About a fifth of the original woodland remains.
  a: |
    The silver-leaf gum, formerly felled for its durable wood, <<u:needs fire to release||u:has birds disperse>> its seed and has lost most of its woodland.
- sources:
  - |
    From: Octavian Mbatha
    Lucia, I'm sorry about this morning. <<I gave the client the wrong date, and you took the blame for it.||You gave the client the wrong date, but I shouldn't have said so in front of them.>> I've written to them to confirm the 24th. Can I buy you lunch tomorrow?
  a: |
    Octavian apologises to Lucia and offers lunch following a scheduling error that <<c:he||c:she>> made with a client.
- sources:
  - |
    Drivers on the M14 were held up for five hours on Wednesday when a lorry overturned and spilled 20 tonnes of <<oranges||gravel>> across three lanes. The driver had minor cuts. The road reopened at 2 p.m., after a section of barrier had been replaced.
  a: |
    A toppled truck scattered its load of <<u:fruit||u:stones>> over the M14, causing five hours of delays and slightly injuring the person at the wheel.
- sources:
  - |
    Film director Anouar Lindqvist made two pictures in 1987. Night Ferry <<cost $30 million and earned $4 million; Small Hours cost $1 million and earned $50 million||cost $1 million and earned $50 million; Small Hours cost $30 million and earned $4 million>>. He did not direct again for a decade.
  a: |
    Anouar Lindqvist had a low-budget hit with <<c:Small Hours||c:Night Ferry>> in the same year as a costly flop, then took ten years off from directing.
- sources:
  - |
    Judge Perpetua Lisk sat on the supreme court from 1981 to 2004. She wrote the ruling that ended flogging in prisons. <<She was the daughter of a coal miner.||She was the court's first woman member.>> In retirement she chaired an inquiry into rail safety.
  a: |
    Perpetua Lisk, <<u:a miner's child||u:the first female justice>>, spent 23 years on the top court and authored its judgment against corporal punishment of inmates.
- sources:
  - |
    In a survey of 3,000 shoppers, 72% said that they would pay more for recyclable packaging. We then watched what the same people bought. <<Nearly all of those who had said so did||Hardly any of those who had said so did>> choose the dearer, recyclable pack. Age and income had little bearing.
  a: |
    Consumers' stated willingness to spend extra on greener packaging was <<c:borne out||c:belied>> by their actual purchases, researchers found.
- sources:
  - |
    Insurer Caldera paid out $1.1 billion for natural disasters last year. <<Hailstorms were the biggest single cause.||Reinsurers will refund about half.>> It still made a profit of $300 million, thanks to investment income. Home premiums will go up by an average of 11% at renewal.
  a: |
    Returns on investments kept Caldera profitable despite $1.1 billion in catastrophe claims, <<u:led by hail damage||u:roughly half of it recoverable>>.
- sources:
  - |
    Book club, 27 September. Present: seven. We chose October's book by ballot: the biography of Magellan got <<five votes and the Icelandic thriller two||two votes and the Icelandic thriller five>>. Ludovica will host, as Crispin's kitchen is being redone. Everyone is to bring a dish.
  a: |
    The club will meet at Ludovica's in October to discuss a work of <<c:non-fiction||c:fiction>>, picked by a clear majority.
- sources:
  - |
    Mechanic: Your brake pads are nearly gone. That's £140.
    Owner: Go ahead. Anything else?
    Mechanic: The <<rear tyres are||wiper blades are>> getting worn, but they'll last until spring.
    Owner: Leave those for now, then. When can I collect it?
    Mechanic: Any time after four today.
  a: |
    The car's owner authorises £140 of brake work but puts off replacing the <<u:back tyres||u:wipers>>, and can pick it up this afternoon.
- sources:
  - |
    I took the Northlight pottery course, eight evenings in all. The listing says it's for beginners, <<and it truly is: nobody had touched clay before||but everyone else had years of practice and the teacher skipped the basics>>. The studio is bright and the clay is included. I came home with four wonky mugs.
  a: |
    The reviewer found the eight-session ceramics class <<c:well suited to||c:too advanced for>> novices and notes that clay costs nothing extra.
- sources:
  - |
    The island of Skarra got its first cash machine on Monday. Until now its 350 residents had to take a two-hour ferry to withdraw money. The machine is <<in the back of the pub||powered by solar panels>> and charges no fee. Islanders had petitioned for one since 2016.
  a: |
    After years of campaigning, Skarra's inhabitants have a free <<u:ATM inside the local bar||u:solar-run ATM>> that saves them a long boat trip.
- sources:
  - |
    Chess masters Ilya Brandeis and Conrado Mesa played three title matches, in 1951, 1954 and 1957. Brandeis won <<the first and lost the other two||the last and lost the other two>>. Away from the board they were close friends, and they wrote a book on endgames together.
  a: |
    Conrado Mesa <<c:prevailed in||c:was beaten in>> the final championship meeting with his friend and co-author Ilya Brandeis, in 1957.
- sources:
  - |
    The Pellam Codex is a book of herbal remedies copied in about 1320. It has 212 pages and 90 drawings. <<The scribe was a nun named Alys.||Part of it is written in cipher.>> It was bought by the national library in 1902 and put online in 2018.
  a: |
    The Pellam Codex, an illustrated fourteenth-century guide to plant medicine <<u:penned by a woman||u:with passages in code>>, can now be read on the internet.
- sources:
  - |
    Hi Zephyrine, the lab results for batch 51 are back. <<It passed for purity but failed for moisture||It passed for moisture but failed for purity>>, so we can't ship it. Batch 52 passed both and can go to the customer on Thursday in its place. I've told the warehouse. Regards, Hollis
  a: |
    Hollis informs Zephyrine that batch 52 will be substituted for batch 51, which flunked its test for <<c:water content||c:contaminants>>.
- sources:
  - |
    We gave 240 jobseekers either a weekly coach or a list of websites. After six months, 58% of the coached group had work, against 41% of the others. <<Their jobs also paid better.||Coaching cost $600 a person.>> The trial took place in two mid-sized cities.
  a: |
    Personal coaching raised the share of unemployed people finding work by 17 points<<u: and led to higher wages||u:, at $600 a head>>.
- sources:
  - |
    Drug company Selvane said that regulators have <<approved its asthma treatment in Europe but are still reviewing it in Japan||approved its asthma treatment in Japan but are still reviewing it in Europe>>. Analysts expect peak sales of $800 million a year. Research spending rose by 15% in the quarter.
  a: |
    Selvane's asthma medicine, tipped to bring in up to $800 million annually, is awaiting a verdict from <<c:Japanese||c:European>> authorities.
- sources:
  - |
    Ward meeting, 8 August. Falls are down from eleven to four this quarter. <<Sister Amadi put this down to the new night lights.||Sister Amadi noted that all four were in bathrooms.>> Two nurses start in September. The drugs fridge needs replacing, and a request has gone to Estates.
  a: |
    The ward recorded far fewer falls this quarter, <<u:a change credited to better lighting after dark||u:every one of them in a washroom>>, and has two recruits on the way.
- sources:
  - |
    Ingeborg: Who's that in the photo with you?
    Malachy: <<On the left is my cousin Pia, and on the right is my boss, Runa.||On the left is my boss, Pia, and on the right is my cousin Runa.>>
    Ingeborg: Where was it?
    Malachy: At the marathon in April. Pia ran it, and we just cheered.
  a: |
    Malachy explains that the picture was taken in April, when he went to support his <<c:relative||c:manager>> in a marathon.
- sources:
  - |
    The Hearthstone cast-iron pan is a beast. It sears steak better than anything I own, and eggs slide right off <<after a month of seasoning||with just a dab of butter>>. It weighs nearly four kilos, so my mother can't lift it. The handle gets hot. For $45, no regrets.
  a: |
    The buyer says the heavy $45 skillet excels at browning meat and releases eggs <<u:once it has been broken in||u:with very little fat>>.
- sources:
  - |
    A report into the collapse of the Wexley car park was published on Monday. It says that engineers warned of cracks in 2019. <<The owner passed the warning to the council, which did nothing.||The council passed the warning to the owner, which did nothing.>> The building fell at night, when it was empty.
  a: |
    The <<c:local authority||c:proprietor>> failed to act on a forwarded alert about cracking before the Wexley car park came down, a report has found.
- sources:
  - |
    The Salt Road ran 1,100 km from the mines of Idra to the port of Kesh. Caravans took about fifty days<< and travelled only in winter|| and brought back cloth>>. The route was in use from the ninth century until a railway replaced it in 1926.
  a: |
    For roughly a thousand years, <<u:wintertime caravans||u:caravans that returned with textiles>> made the seven-week trek between Idra's mines and the sea at Kesh.
- sources:
  - |
    We recorded the songs of 80 male blackbirds in cities and 80 in forests. City birds sang <<at a higher pitch and began earlier||at a lower pitch and began later>> in the morning than forest birds. The length of songs did not differ. Traffic noise was the best predictor of both changes.
  a: |
    Urban blackbirds have <<c:shriller||c:deeper>> songs than their woodland counterparts, a difference most closely tied to the din of vehicles.
- sources:
  - |
    Game studio Emberfall has delayed its next title from May to November. <<It wants more time to fix bugs.||It is the game's third postponement.>> The company now expects a loss for the financial year, which ends in June. Pre-orders stand at 600,000 and will be honoured.
  a: |
    Emberfall is forecasting an annual loss after pushing its upcoming release back six months <<u:to iron out glitches||u:in the latest of several slips>>.
- sources:
  - |
    Pension trustees, 30 June. The actuary reported assets of <<£410 million against liabilities of £380 million||£380 million against liabilities of £410 million>>. The trustees agreed to move a tenth of the fund from shares into bonds. The next full valuation is due in three years.
  a: |
    Told that the scheme has a £30 million <<c:surplus||c:shortfall>>, the trustees decided to reduce its exposure to equities.
- sources:
  - |
    Dear Mr Takahashi-Boyle, your order of 500 brochures will be a day late, arriving on Friday. <<Our folding machine broke down.||We've added 50 extra as an apology.>> The business cards went out yesterday as planned. The tracking number will follow this evening. Sincerely, Inkwell Print
  a: |
    Inkwell Print says the cards have been dispatched but the brochures will not come until Friday<<u:, owing to an equipment fault||u:, with additional copies thrown in>>.
- sources:
  - |
    Cyclist Matteo Oyelowo won Sunday's mountain stage by two minutes. <<That was enough to take the overall lead from||That was not enough to take the overall lead from>> Joris Quist, and eleven seconds now separate the two. Three stages remain, including a time trial on Friday. Six riders abandoned in the heat.
  a: |
    <<c:Matteo Oyelowo||c:Joris Quist>> tops the general standings by eleven seconds after Sunday's day in the mountains, with three stages to go.
- sources:
  - |
    Fashion designer Cosima Varelli opened her first shop in Milan in 1964. She was known for coats cut from a single piece of cloth. <<She had no formal training.||She dressed two queens.>> She sold the label in 1995 and spent her last years breeding horses.
  a: |
    Cosima Varelli, a <<u:self-taught designer||u:designer to royalty>> famed for one-piece coats, parted with her brand three decades after opening in Milan.
- sources:
  - |
    The Ardent and the Resolve sailed for the Arctic in 1848, under Captains Moy and Hallam respectively. The <<Ardent||Resolve>> was crushed by ice in the second winter, and the other ship took off her crew and came safely home. The expedition charted 400 miles of coast.
  a: |
    Captain <<c:Hallam's||c:Moy's>> vessel rescued the men of its wrecked companion during an Arctic voyage that mapped 400 miles of shoreline.
- sources:
  - |
    Microplastics were found in all 45 samples of rain collected in the Tessin Alps. <<Most were fibres from clothing.||Levels peaked when the wind blew from the south.>> The sites were at least 30 km from any town. The authors estimate that 40 tonnes fall on the range each year.
  a: |
    Every rainfall sample from remote Alpine sites contained tiny plastic particles, <<u:predominantly textile threads||u:with the highest counts on southerly winds>>.
- sources:
  - |
    Hotel booking site Roamly has settled with the consumer regulator over claims that it showed fake "only one room left" warnings. It will pay $9 million. In the agreement, Roamly <<admits that the warnings were false||makes no admission and still insists that the warnings were true>>. The messages were removed last year.
  a: |
    Roamly is paying $9 million to end a case over scarcity alerts, <<c:conceding||c:while denying>> that they were untrue.
- sources:
  - |
    Henrietta: The neighbours are away until the 20th. I said we'd <<feed their rabbits||water their tomatoes>>.
    Osric: Every day?
    Henrietta: Every evening. The key's under the blue pot.
    Osric: Fine, I'll do weekdays if you do weekends.
    Henrietta: Deal. They've promised us a bottle of something.
  a: |
    Henrietta and Osric divide up the evening chore of tending their absent neighbours' <<u:pets||u:plants>>, with him covering Monday to Friday.
- sources:
  - |
    Tried both of Bellwether's cafés this month. The one <<by the station has better coffee, but the one in the park has the better cakes||in the park has better coffee, but the one by the station has the better cakes>>. Prices are the same at both. Neither takes cash, which caught me out the first time.
  a: |
    The reviewer prefers the <<c:park||c:station>> branch of Bellwether for baked goods and warns that both locations are cashless.
- sources:
  - |
    Schools in Tarrow County will go to a four-day week from August. Each day will be 50 minutes longer. <<The board hopes the change will attract teachers.||Childcare will be offered on the free day.>> The county has 6,200 pupils. The policy will be reviewed after two years.
  a: |
    Tarrow County's 6,200 students will attend fewer but lengthier school days from August, <<u:in a bid to ease recruitment||u:with supervision available on the day off>>.
- sources:
  - |
    The element-hunter Gustav Reinholt announced a new metal, "borealium", in 1896. Other chemists repeated his work in 1903 and <<confirmed that it was indeed unknown to science||showed that it was merely a mixture of iron and nickel>>. Reinholt was by then rector of his university, a post he held until 1915.
  a: |
    Gustav Reinholt's claim to have found a new metal was <<c:vindicated||c:debunked>> seven years later, while he was heading his university.
- sources:
  - |
    All, the office will close at noon on Friday <<because of the snow forecast||so that the carpets can be laid>>. Please take your laptops home. The phones will divert to mobiles, and deliveries have been moved to Monday. Anyone who needs to get in over the weekend should ask Evangeline.
  a: |
    Staff are told to bring their computers home ahead of Friday's midday shutdown for <<u:expected wintry weather||u:flooring work>>.
- sources:
  - |
    A vaccine against calf pneumonia was tested on 60 farms. Vaccinated calves <<caught the infection just as often as the others but were far less likely to die of it||caught the infection far less often than the others but, once ill, were just as likely to die>>. No side effects were seen. A dose costs about €3.
  a: |
    The €3 cattle jab <<c:made pneumonia less deadly without preventing it||c:prevented pneumonia cases without making them less deadly>>, a 60-farm trial showed.
- sources:
  - |
    Solar installer Heliomont booked revenue of $150 million, up by a third. <<Batteries were sold with half of all new systems.||Texas overtook California as its top state.>> Its backlog is worth $400 million. The chief executive warned that a tax credit expires in December and that next year may be slower.
  a: |
    Heliomont cautioned about the year ahead even as sales surged and <<u:every second installation included storage||u:Texas became its biggest market>>.
- sources:
  - |
    Disciplinary hearing, Riverside Football League. The referee's report says that <<a Dockside player pushed a Millbrook supporter||a Millbrook supporter pushed a Dockside player>> after the final whistle, and that there was no retaliation. Video confirmed this. The offender is barred from all grounds for six matches. The 1–1 result stands.
  a: |
    The league handed a six-game ban to a <<c:Dockside footballer||c:Millbrook fan>> for a post-match shove that was caught on camera.
- sources:
  - |
    Lake Tiril is the deepest lake in the country, at 412 metres. It was carved by glaciers and <<never freezes over||has no natural outlet>>. A species of char lives there and nowhere else. Steamers have carried tourists between its three villages since 1874.
  a: |
    Glacier-formed Lake Tiril, which <<u:stays open water all winter||u:is drained by no river>>, holds the national depth record and a unique fish.
- sources:
  - |
    Hi Lysander, I've heard from both references for the nanny. The <<Okafors, who employed her for five years, were glowing; the Brandts, who had her for a month, were lukewarm||Okafors, who employed her for five years, were lukewarm; the Brandts, who had her for a month, were glowing>>. Shall we do a trial day? Love, Mireille
  a: |
    Mireille suggests trying the nanny out, noting that the family who employed her <<c:longest||c:only briefly>> gave the warmer recommendation.
- sources:
  - |
    Saw The Clockmaker's Daughter at the Regent on Saturday. The lead was extraordinary<<, and she was the understudy||, above all in the final song>>. The set revolves and got its own applause. From row T the sound was muddy, so pay for better seats. It runs nearly three hours.
  a: |
    The theatregoer was dazzled by the <<u:stand-in who played the main role||u:star's closing number>> but advises against sitting in row T because of poor acoustics.
