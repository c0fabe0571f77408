- sources:
  - |
    A delivery driver who helped a gang steal £310,000 of whisky from his own lorry has been jailed for five years.

    Corwin Askell, 41, told police that masked men had forced him off the road near Dunmarrow on February 6 and tied him up in his cab. But detectives became suspicious when dashcam footage from a passing coach showed him calmly smoking beside the trailer while it was unloaded.

    Phone records revealed that he had called his brother-in-law, Piet Lomax, 17 times on the morning of the raid. Lomax, 36, who planned the theft and rented the barn where the bottles were hidden, was sentenced to seven years at Kelderby Crown Court yesterday.

    Askell pleaded guilty on the first day of his trial, while Lomax denied any involvement and was convicted by a jury. A third man, farmer Noel Quarrie, 63, was cleared after saying he had no idea what was being kept on his land.

    Judge Helena Stroud told Askell: 'Your employer trusted you for eleven years and you sold that trust for £15,000.'

    Only about a third of the whisky has been recovered. The rest is thought to have been shipped abroad within days.

    Haulage firm Brannock Freight said it had lost its contract with the distillery as a result and had been forced to lay off nine staff. Detective Sergeant Imran Voll said two other men seen in the footage had still not been identified. A confiscation hearing will take place in November.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Lorry driver Corwin Askell has been sentenced to <<five||c:seven>> years in prison for his part in a staged robbery in which whisky worth £310,000 was taken from his vehicle. He initially claimed to have been ambushed and tied up, but his story unravelled when video from <<a passing coach||c:his own lorry>> captured him smoking as the load was removed. His brother-in-law Piet Lomax, who masterminded the scheme<<||u: to pay off business debts>>, received a longer term, while the farmer on whose land the bottles were stored was <<acquitted||c:also convicted>>. Most of the whisky <<remains missing||c:has been recovered>>, and the haulage company has had to cut nine jobs after losing the distillery's business.
  - a: |
      <<n:Here's a summary of the article in five sentences:>>

      Two relatives have been jailed at Kelderby Crown Court over a fake hijacking that took place near Dunmarrow in <<February||c:November>>. Investigators found that the driver, Corwin Askell, had phoned organiser Piet Lomax 17 times on the morning <<of||c:after>> the theft. <<Askell admitted his role as his trial began, whereas Lomax||c:Lomax admitted his role as his trial began, whereas Askell>> maintained his innocence and was found guilty by jurors. The judge said that the driver had betrayed his employer of more than a decade for <<£15,000||c:£310,000>>. Police have yet to put names to two further men who were caught on camera<<||u:, and are offering a reward for information>>.
- sources:
  - |
    passage 1:How to Season a Cast Iron Pan | Home | Cookware | Print. 1 Scrub the pan with warm soapy water. 2 Dry it completely, a minute on the burner helps. 3 Rub a thin layer of vegetable oil all over, inside and out including the handle. 4 Buff off the excess with a clean cloth so it no longer looks greasy.

    passage 2:Place upside down in a 450 F oven for one hour, with foil on the rack below to catch drips. Let it cool in the oven. Too much oil = sticky pan!! Butter is not recommended as the milk solids burn. Repeat 3 times for a stripped pan. Was this helpful? 212 people said yes

    passage 3:Rust happens. Scour the spot with steel wool, rinse, dry and re-season. Never put cast iron in the dishwasher or leave it to soak overnight. A little dish soap is fine, contrary to what grandma said. Store in a dry place with a paper towel between stacked pans.
  answers:
  - q: how to season a cast iron skillet
    a: |
      <<n:Here are the steps for seasoning a cast iron skillet:>>

      1. Wash the skillet in warm, soapy water and make sure that it is <<fully dry||c:still slightly wet>> before going on.
      2. Coat the whole pan, <<handle included||c:except for the handle>>, with a light film of vegetable oil, then wipe away the surplus so that it won't turn sticky.
      3. Bake it <<face down||c:right side up>> at 450°F for an hour, putting foil on the lower rack to collect any drips.
      4. Leave it in the oven until it has cooled<<||u:, which takes about two hours>>.

      If the pan has been stripped, repeat the process three times, and <<avoid||c:use>> butter for the coating.
  - q: how do you care for cast iron and get rid of rust
    a: |
      According to the passages, rust can be removed by <<scrubbing the area with steel wool and then rinsing, drying and seasoning the pan again||c:seasoning the pan again and then scrubbing the area with steel wool>>. For everyday care:

      * A small amount of washing-up liquid <<will not harm||c:will ruin>> the pan.
      * Keep it out of the dishwasher, and <<don't let it||c:let it>> sit in water overnight.
      * Put it away somewhere <<dry||c:humid>>, with paper towel separating any pans that you stack.<<||u: Avoid cooking acidic foods such as tomatoes in it.>>
- sources:
  - |
    Tarnwick Rovers climbed out of the relegation zone for the first time since October after coming from behind to beat promotion-chasing Ellesby Town 3-2 on Saturday.

    The visitors looked to be cruising when Matteo Grieve headed them in front after nine minutes and captain Olu Fashanti doubled the lead from the penalty spot. But the game turned just before the break when Ellesby defender Karl Rennick was sent off for hauling down Jory Pascall.

    Pascall pulled one back on 52 minutes and levelled with a deflected shot on 70, taking his tally for the season to 14. Then, in the fourth minute of stoppage time, 18-year-old substitute Denny Achebe marked his debut by volleying the winner in front of 8,412 fans at Foundry Lane.

    'I nearly didn't put him on,' admitted Rovers manager Sian Prothero, who replaced the sacked Gil Hartnoll in January. 'He was doing his college coursework in the canteen on Friday.'

    Ellesby boss Ruud Maas refused to blame the referee. 'It was a red card, I have no complaints,' he said. 'We stopped passing the ball and got what we deserved.'

    The defeat ends Ellesby's eleven-match unbeaten run and drops them to fourth, three points off the automatic promotion places. Rennick will miss Tuesday's home game with Carrow Vale.

    Rovers, who lost goalkeeper Tomas Ilk to a shoulder injury in the warm-up, move up to 20th with six games left. They travel to bottom club Saltney next weekend.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      <<Tarnwick Rovers overturned a two-goal deficit to defeat Ellesby Town||c:Ellesby Town overturned a two-goal deficit to defeat Tarnwick Rovers>> 3-2 on Saturday, in a match that swung on a red card shortly before half-time. Jory Pascall, who was fouled in that incident, struck twice after the interval to reach <<14||c:20>> goals for the campaign. Teenage substitute Denny Achebe then settled the contest in added time with a <<volley||c:header>> on his first appearance<<||u:, a week after signing professional terms>>. The result lifts Rovers clear of the drop zone with six matches remaining, while their opponents <<slip||c:rise>> to fourth after their first loss in twelve games.
  - a: |
      <<n:Sure! Here's a short summary:>>

      Ellesby Town's long unbeaten run came to an end at Foundry Lane, despite goals from Matteo Grieve and <<penalty-taker Olu Fashanti||c:penalty-taker Karl Rennick>> that had put them 2-0 ahead. Reduced to ten men, they conceded three times, and their manager Ruud Maas <<accepted||c:disputed>> the sending-off afterwards and criticised his side's display. Tarnwick boss Sian Prothero, who has been in charge since <<January||c:October>>, revealed that she had almost left 18-year-old match-winner Denny Achebe on the bench. Her team, who were without their goalkeeper after he was hurt <<before kick-off||c:in the second half>>, now sit 20th and visit last-placed Saltney next<<||u:, where they have never won>>.
- sources:
  - |
    passage 1:A deductible is the amount you pay for covered care before your insurance starts to pay. With a $1,500 deductible, you pay the first $1,500 yourself. Plans with lower monthly premiums generally have higher deductibles. Preventive checkups are covered even before you meet it. Get a quote >

    passage 2:Copay vs coinsurance - whats the difference? A copay is a flat fee e.g. $25 for a doctor visit, paid at the time of service. Coinsurance is a percentage of the bill, commonly 20%, and kicks in after the deductible has been met. Related articles: Choosing a plan

    passage 3:Out-of-pocket maximum. The most you have to pay in a plan year. After you spend this on deductibles, copays and coinsurance, the plan pays 100% of covered benefits. It does NOT include premiums or out-of-network care. Resets each plan year.
  answers:
  - q: difference between deductible copay and coinsurance
    a: |
      <<n:Based on the passages, the three terms differ as follows:>>

      * **Deductible:** This is what you must spend on covered treatment <<before||c:after>> your insurer begins contributing, although preventive checkups <<are covered regardless||c:are not covered until it is met>>.
      * **Copay:** This is a <<fixed charge||c:share of the total bill>> that you hand over when you receive care, such as $25 to see a doctor<<||u: or $10 for a generic prescription>>.
      * **Coinsurance:** This is your portion of the cost, often 20%, and it applies once the deductible has been reached.

      As a rule, the cheaper a plan's monthly premium is, the <<larger||c:smaller>> its deductible tends to be.
  - q: what does out of pocket maximum mean
    a: |
      The out-of-pocket maximum is the <<upper||c:lower>> limit on what you have to spend on covered care during a plan year (passage 3). Money that goes toward your deductible, copays and <<coinsurance||c:premiums>> counts toward it, and once you hit the limit your insurer picks up <<the full cost||c:20% of the cost>> of covered services. However, treatment from providers outside the network is left out of the calculation<<||u: unless it is an emergency>>. The running total starts again <<with every new plan year||c:every month>>.
- sources:
  - |
    The government of Veldmark suffered its first parliamentary defeat last night when lawmakers threw out a plan to raise the retirement age from 65 to 67.

    The bill fell by 104 votes to 97 after twelve members of Prime Minister Anneke Sorrel's own Centre Union sided with the opposition. Four more abstained.

    Ms Sorrel, who took office 14 months ago, said she would not resign and ruled out an early election. 'The arithmetic of our pension system has not changed because of one evening,' she told reporters. She promised to bring back a revised bill in the spring.

    The finance ministry says the state pension fund will run out of reserves by 2041 without reform, and that the change would have saved 6 billion crowns a year. Unions dispute the forecast and staged two national strikes in September, shutting schools and railways.

    The rebellion was led by former labour minister Joost Kallen, who quit the cabinet in July. He had asked for builders, nurses and others in physically demanding jobs to be exempted, but finance minister Petra Oyelaran rejected the amendment as too costly.

    Opposition leader Marek Dunst called the result 'the beginning of the end', though he stopped short of tabling a motion of no confidence. Analysts said he lacked the numbers, as the rebels have pledged to keep backing the government on other matters.

    The crown fell 0.8 per cent against the euro after the vote, while employers' groups said they were deeply disappointed.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Veldmark's parliament has narrowly <<rejected||c:approved>> a proposal to increase the pension age to 67, with a dozen members of the ruling party voting alongside the opposition. Prime Minister Anneke Sorrel has said that she will neither step down nor go to the polls early, and intends to return with a reworked version in <<the spring||c:September>>. The revolt was headed by <<ex-minister Joost Kallen||c:opposition leader Marek Dunst>>, whose request to spare people in physically tough occupations had been turned down on cost grounds. Officials warn that the pension fund's reserves will be exhausted by 2041<<||u: because of a falling birth rate>>, a projection that trade unions <<contest||c:accept>>.
  - a: |
      <<n:The article can be summarized as follows:>>

      Anneke Sorrel's 14-month-old government lost a vote in parliament for the <<first||c:second>> time when its retirement bill was defeated 104 to 97. The measure, which the finance ministry said would save 6 billion crowns <<annually||c:in total by 2041>>, had been preceded by two nationwide strikes that closed schools and halted trains. Although opposition leader Marek Dunst hailed the outcome, he <<has not put forward||c:has put forward>> a no-confidence motion, and the rebels say they will continue to support the government on other issues. The national currency <<weakened||c:strengthened>> against the euro following the result, and employers voiced their disappointment<<||u: and warned of job losses>>.
- sources:
  - |
    passage 1:Nosebleeds - first aid. Sit upright and lean forward, not back. Leaning back sends blood down the throat which can upset your stomach. Pinch the soft part of the nose just below the bony bridge and breathe through your mouth. Hold for 10 minutes without peeking. Advertisement

    passage 2:If still bleeding, pinch again for another 10 min. Seek emergency care if it lasts over 30 minutes or follows a blow to the head. Afterwards dont blow your nose or lift anything heavy for 24 hours.

    passage 3:Most common causes are dry air and nose picking. Less often: allergies, blood thinners. Most bleeds start at the front of the nose (anterior) and are harmless; posterior bleeds are rarer and more serious, and are seen mostly in older adults. Prevention: run a humidifier at night, saline spray twice daily, keep kids nails short.
  answers:
  - q: how to stop a nosebleed
    a: |
      <<n:To stop a nosebleed, follow these steps:>>

      1. Sit up straight and tip yourself <<forward||c:backward>> so that blood doesn't run into your throat.
      2. Squeeze the <<fleshy part of your nose||c:bony bridge of your nose>> for a full 10 minutes, breathing through your mouth in the meantime.
      3. If the bleeding hasn't stopped, apply pressure for 10 minutes more<<||u: while holding an ice pack to your forehead>>.
      4. For the next <<day||c:30 minutes>>, avoid heavy lifting and blowing your nose.

      You should get urgent medical help if it goes on for <<more||c:less>> than half an hour or began after you were hit on the head.
  - q: what causes nosebleeds and how to prevent them
    a: |
      Nosebleeds are most often brought on by <<dry air or picking the nose||c:allergies or blood thinners>>, according to passage 3. The majority begin at the <<front||c:back>> of the nose and are nothing to worry about. Posterior bleeds are less common but more dangerous, and they mainly affect <<older people||c:young children>><<||u: with high blood pressure>>.

      <<n:To help prevent them:>>
      - Use a humidifier overnight.
      - Apply a saline spray two times a <<day||c:week>>.
      - Trim children's fingernails so that they stay short.
- sources:
  - |
    Budget furniture chain Hollin & Wray is to close 38 of its 120 stores after sliding to its first annual loss in two decades.

    The retailer reported a pre-tax loss of £46 million for the year to March, compared with a profit of £19 million the year before. Sales in its shops fell by 13 per cent, although online orders rose by 8 per cent and now make up a quarter of revenue.

    About 900 jobs are at risk, mostly in the north. The company's factory at Wexmoor, which employs 650 people, is not affected.

    Chief executive Dilys Amankwah, who joined from supermarket group Fairlop last summer, blamed a slump in house moves and higher shipping costs. 'When people don't move, they don't buy sofas,' she said. She will give up her bonus, and the dividend has been scrapped.

    The board also confirmed that it had rejected a £210 million takeover approach from Danish rival Nordhjem in April, saying it undervalued the business. Founder Alec Wray, 79, who still owns 22 per cent of the shares, is understood to have favoured a sale.

    Shopworkers' union leader Bram Teague said staff had learned of the closures from social media and called the handling of the news 'shameful'. The company apologised.

    Investors welcomed the cuts, sending the shares up 6 per cent to 84p. The first stores will shut in September and the last by the end of January. Customers' existing orders will be honoured.
  answers:
  - a: |
      <<n:Here is a summary of the article in four sentences:>>

      Furniture retailer Hollin & Wray plans to shut <<38||c:120>> shops, putting around 900 jobs in danger, after posting a yearly loss of £46 million. Chief executive Dilys Amankwah attributed the downturn to fewer people moving home and more expensive shipping, and said that she would <<forgo||c:keep>> her bonus. The company also disclosed that <<it had turned down a £210 million bid from Nordhjem||c:Nordhjem had turned down its £210 million bid>>, although its founder is believed to have wanted to sell<<||u: in order to retire abroad>>. While a union leader condemned the way in which workers found out, the share price <<climbed||c:dropped>> by 6 per cent on the news.
  - a: |
      <<n:Summary:>>

      Hollin & Wray has swung from a <<£19 million profit to a £46 million loss||c:£46 million profit to a £19 million loss>>, the first time in twenty years that it has finished in the red. Takings in its stores were down 13 per cent, while its internet business <<grew||c:shrank>> and now accounts for a quarter of turnover. Nearly a third of its branches will close between September and January, but its Wexmoor manufacturing site <<will be spared||c:will shut as well>> and orders already placed will be fulfilled. The firm has cancelled its dividend and said sorry after <<union chief Bram Teague||c:founder Alec Wray>> complained that employees had heard about the plans on social media<<||u:, and threatened a strike ballot>>.
- sources:
  - |
    passage 1:Jump starting a car. Park the cars close but not touching, both engines off. Clamp one red lead to the positive (+) terminal of the dead battery, then the other red end to positive on the good battery. Next black lead to negative on the good battery.

    passage 2:The last black clamp goes on bare unpainted metal on the dead car, away from the battery - never on the dead battery's negative post (sparks). Start the working car and run 5 minutes, then try the dead one. Remove cables in reverse order. Drive at least 30 minutes to recharge. SHOP JUMPER CABLES

    passage 3:Car batteries typically last 3 to 5 years. Heat shortens battery life more than cold does. Signs of a failing one: slow cranking, dim headlights, swollen case. Do not jump a cracked or frozen battery. A healthy battery reads about 12.6 volts with engine off; below 12.0 it is considered flat.
  answers:
  - q: how to jump start a car with cables
    a: |
      1. Position the two vehicles near each other without letting them touch, and switch <<both engines off||c:both engines on>>.
      2. Attach the red cable to the positive terminal of <<the flat battery first and the charged one second||c:the charged battery first and the flat one second>>.
      3. Connect the black cable to the good battery's negative terminal, and fix its other end to <<an unpainted metal part of the stalled car||c:the negative post of the dead battery>>.
      4. Let the donor car run for <<five||c:30>> minutes before you try to start the other one.
      5. Take the cables off in the opposite order, and drive for half an hour or more<<||u: with the radio and heater turned off>> to restore the charge.
  - q: how do i know if my car battery is dying
    a: |
      <<n:The passages mention several things to look for:>>

      * The engine turns over <<sluggishly||c:unusually quickly>> when you start it.
      * The headlights look weak<<||u: and the dashboard clock keeps resetting>>.
      * The battery's casing is bulging.
      * The voltage is under <<12.0||c:12.6>> volts, the point at which a battery counts as flat.

      Age matters too, since most batteries last three to five years, and <<hot weather wears them out faster than cold||c:cold weather wears them out faster than heat>>. If yours is cracked or frozen, you <<should not||c:can still safely>> attempt a jump start.
- sources:
  - |
    Actress Marisol Thackeray has announced that she is leaving the hospital drama Night Ward after nine seasons, saying she wants to spend more time with her twin sons.

    The 44-year-old, who plays surgeon Dr Faye Corrigan, broke the news on her friend Lew Danziger's podcast on Monday. She denied reports that she had fallen out with co-star Anton Bree over pay.

    'Anton was the first person I told, and he cried more than I did,' she said. 'There is no feud. He is godfather to my boys, for heaven's sake.'

    Thackeray, who has won two Silver Mask awards for the role, said producers had offered to cut her schedule to ten episodes a year but that she had turned them down. Filming takes place in Vancouver, while her husband, chef Idris Kane, and their six-year-old twins live in Lisbon.

    Her final episode will air on May 18. Show creator Bettina Roux confirmed that the character would not be killed off. 'The door stays open,' she said in a statement.

    Night Ward drew 11 million viewers at its peak but now averages about 4 million. It was renewed for a tenth season last month, with stage actor Kofi Lindqvist joining the cast as a new head of surgery.

    Thackeray is not retiring altogether. She will direct her first film, a low-budget comedy written by her sister Inés, in Portugal next autumn. She said she would not appear in it herself.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Marisol Thackeray, 44, is quitting the medical series Night Ward after <<nine||c:ten>> seasons so that she can be with her young twins, who live in <<Lisbon||c:Vancouver>> with her husband. Speaking on a friend's podcast, she <<dismissed||c:confirmed>> rumours of a salary dispute with fellow cast member Anton Bree, who is her children's godfather. Her last appearance will be broadcast on May 18<<||u: as a two-hour special>>, and the programme's creator has said that her character will survive. She next plans to make her directing debut with a comedy penned by <<her sister||c:her husband>>.
  - a: |
      <<n:Here's a brief summary:>>

      Night Ward is losing its award-winning star Marisol Thackeray, who <<declined the producers' offer of||c:was refused her request for>> a lighter workload and is leaving for family reasons. She said that <<co-star Anton Bree||c:podcast host Lew Danziger>> was the first to hear of her decision, and insisted that there is no bad blood on that front. The drama, whose audience has <<fallen from 11 million to roughly 4 million||c:grown from 4 million to roughly 11 million>>, will return for a tenth run with Kofi Lindqvist as a new arrival. Thackeray will go on to direct a low-budget film in Portugal<<||u: with backing from a streaming service>>, in which she <<does not plan||c:also plans>> to act.
- sources:
  - |
    passage 1:Perfect rice on the stove!! Rinse 1 cup long grain white rice until the water runs clear - this removes surface starch so it wont clump. Add 2 cups water and 1/2 tsp salt. Bring to a boil uncovered, then cover and turn heat to low. Jump to recipe

    passage 2:Simmer white rice 18 minutes, brown rice 45 (brown needs 2 1/2 cups water per cup). Don't lift the lid or stir. Take off heat, rest covered 10 minutes, then fluff with a fork. 1 cup dry makes about 3 cups cooked.

    passage 3:Leftover rice safety. Cool and refrigerate within 1 hour. Spores can survive cooking and multiply at room temperature. Keep in fridge up to 3 days or freezer for 2 months. Reheat only once, until steaming hot all the way through. Sprinkle with a spoon of water before microwaving to stop it drying out. Comments (48)
  answers:
  - q: how to cook white rice on the stove
    a: |
      <<n:Here's how to cook white rice on the stovetop:>>

      1. Wash a cup of rice until the water is no longer cloudy, which gets rid of the starch that makes the grains stick together.
      2. Combine it with <<two||c:two and a half>> cups of water and half a teaspoon of salt<<||u:, plus a knob of butter>>.
      3. Bring it to the boil <<with the lid off||c:with the lid on>>, then cook it covered over a low flame for <<18||c:45>> minutes without stirring.
      4. Remove the pan from the heat, and <<let it stand for 10 minutes before fluffing it||c:fluff it before letting it stand for 10 minutes>> with a fork.

      This should give you roughly three cups of cooked rice.
  - q: is it safe to reheat rice
    a: |
      Yes, provided that it has been stored properly, because spores <<can live through||c:are all killed by>> cooking and then grow if the rice is left out. Passage 3 advises getting leftovers into the fridge within <<an hour||c:three hours>>. They will keep for as long as <<three days chilled or two months frozen||c:two months chilled or three days frozen>><<||u: in a glass container>>. When you warm the rice up, add a splash of water if you are using the microwave and make sure that it is piping hot throughout. It should be reheated <<no more than once||c:no more than twice>>.
- sources:
  - |
    Bumblebees living in cities are larger and visit more flowers than their country cousins, a five-year study has found.

    Researchers at the University of Aldermere caught and measured 1,800 bees at 24 sites, half of them urban and half on farmland. City bees were on average 4 per cent bigger, and potted clover plants left in urban gardens produced a third more seeds than identical plants left beside fields.

    Lead author Dr Yevgenia Marsh believes that the difference is down to distance. 'Green spaces in a city are scattered, and a big bee can fly further between them,' she said. The team had expected the warmth of cities to make the insects smaller, but found no link between temperature and size.

    The news was not all good. Urban bees were twice as likely to carry a gut parasite, probably because they crowd on to the same flower beds. Rural bees, meanwhile, had higher levels of pesticide in their bodies.

    Professor Callum Odhiambo of the Linnet Institute, who was not involved in the work, described it as careful but warned that it covered only one species, the buff-tailed bumblebee. 'The rare species are not in cities at all, and those are the ones we are losing,' he said.

    The study, published on Wednesday in the journal Field Ecology, was paid for by a wildlife charity. The team will next examine whether the size difference is inherited or the result of diet. Dr Marsh urged gardeners to mow their lawns less often.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      A University of Aldermere study of 1,800 bumblebees has found that those in urban areas are about 4 per cent <<larger||c:smaller>> than those on farmland and call at more flowers. Lead researcher Yevgenia Marsh thinks that this is because bigger insects can cover the gaps between scattered green spaces, and her team found that temperature <<was unrelated||c:was closely tied>> to body size. However, <<city bees were more prone to a gut parasite, while country bees carried more pesticide||c:country bees were more prone to a gut parasite, while city bees carried more pesticide>>. An outside expert cautioned that the research looked at <<a single||c:24>> species, and the scientists now plan to test whether genes or food explain the difference<<||u: by rearing colonies in a laboratory>>.
  - a: |
      <<n:Below is a concise summary of the news:>>

      Research carried out over five years at two dozen locations suggests that city life produces bigger bumblebees, which <<ran counter to||c:confirmed>> what the scientists had predicted. Clover placed in town gardens set <<a third more||c:twice as much>> seed compared with the same plants next to farm fields. Professor Callum Odhiambo, who <<played no part in||c:co-wrote>> the study, praised its care but pointed out that the rare bees that are disappearing do not live in cities. The work was funded by <<a wildlife charity||c:the Linnet Institute>> and appears in Field Ecology, and its main author is encouraging people to cut their grass less frequently<<||u: and to plant lavender>>.
- sources:
  - |
    passage 1:Debt snowball: list debts from smallest balance to largest, ignoring interest rate. Pay minimums on everything, throw all extra cash at the smallest. When it's gone roll that payment into the next one. Quick wins keep you motivated. Sign up for our newsletter

    passage 2:The avalanche method targets the highest interest rate first. Mathematically it saves the most money, but the first payoff can take longer. In our example ($14,000 across four cards) avalanche cost $2,100 in interest vs. $2,650 for snowball.

    passage 3:Balance transfer cards offer 0% for 12-21 months, usually with a fee of 3% to 5% of the amount moved. You typically need good credit (690+). You cannot transfer between cards from the same issuer. A late payment may cancel the promo rate. Any balance left at the end is charged the regular APR. *Terms apply
  answers:
  - q: debt snowball vs avalanche which is better
    a: |
      <<n:It depends on what matters most to you.>>

      * **Snowball:** You make the minimum payment on each debt and put spare money toward the one with the <<lowest||c:highest>> balance, so early successes help you stick with the plan.
      * **Avalanche:** You start with the debt that has the steepest interest rate, although it may be <<longer||c:quicker>> before you clear your first account.

      The <<avalanche||c:snowball>> approach is the cheaper of the two. In the example in passage 2, someone with $14,000 of card debt paid <<$2,100||c:$2,650>> in interest using avalanche<<||u: and was debt-free three months sooner>>.
  - q: how does a balance transfer card work
    a: |
      A balance transfer card lets you move debt and pay no interest on it for an introductory period of between 12 and 21 <<months||c:weeks>>. <<n:There are a few points to be aware of:>>

      1. There is normally a charge of 3% to 5% of the sum that you transfer<<||u:, with a $5 minimum>>.
      2. Applicants generally need a credit score of <<at least||c:below>> 690.
      3. The old and new cards have to come from <<different issuers||c:the same issuer>>.
      4. Paying late can cost you the promotional rate, and whatever you still owe when the offer expires <<attracts the standard APR||c:stays interest-free>>.
- sources:
  - |
    A couple who sued their neighbour over a 40ft row of conifers have lost their case and been left with a legal bill of £72,000.

    Retired dentist Aubrey Finch-Hale, 71, and his wife Rosalind, 68, claimed that the trees had plunged their garden in Upper Sallow into darkness and that the roots had cracked their conservatory. They sought £55,000 in damages and an order for the trees to be felled.

    But Judge Tunde Marlowe ruled yesterday in favour of their neighbour, music teacher Greta Vasko, 52, after a surveyor told the county court that the cracks were caused by shallow foundations. The judge noted that the trees were planted in 1994, twelve years before the couple bought their house.

    The six-year feud began when Mr Finch-Hale cut back several branches while Ms Vasko was on holiday. She later offered to halve the height of the trees at her own expense, but the couple refused and insisted on complete removal.

    'That was a sensible offer and it should have been taken,' the judge said. He dismissed Ms Vasko's own counterclaim for harassment, saying that the couple's letters had been rude but not unlawful.

    Outside court Ms Vasko said that she felt relieved rather than triumphant and still intended to have the trees trimmed in the autumn. The Finch-Hales, who must pay the first £30,000 within 28 days, said they would not appeal and had put their home on the market.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Aubrey and Rosalind Finch-Hale face costs of <<£72,000||c:£55,000>> after failing in a lawsuit against their neighbour Greta Vasko over her tall conifers. They had argued that the trees blocked their light and damaged their conservatory, but a surveyor put the cracking down to <<inadequate foundations||c:the spreading roots>>. The judge said that <<the couple should have accepted Ms Vasko's||c:Ms Vasko should have accepted the couple's>> proposal to cut the trees to half their height, though he also threw out her harassment claim. The pair have <<decided against||c:decided on>> an appeal and are selling their house<<||u: to move closer to their daughter>>.
  - a: |
      <<n:Here is a short summary:>>

      A county court has <<sided with||c:ruled against>> music teacher Greta Vasko in a six-year quarrel about a 40ft line of trees in Upper Sallow. The dispute started when <<retired dentist Aubrey Finch-Hale||c:a surveyor>> lopped some branches while she was away, and he and his wife went on to demand £55,000 and the removal of the conifers. Judge Tunde Marlowe observed that the trees had been planted twelve years <<before||c:after>> the couple purchased their property<<||u:, and that no other resident had complained>>. Ms Vasko, who described herself as relieved, <<still means||c:no longer means>> to have them pruned in the autumn.
- sources:
  - |
    passage 1:Mitosis produces two genetically identical daughter cells, each with the full set of chromosomes (46 in humans). It's used for growth and repair and happens in body cells. One division only. Flashcards | Quiz | Study guide

    passage 2:Meiosis involves two rounds of division and gives four cells with half the chromosome number (23). It makes sperm and eggs. Crossing over in prophase I shuffles genes so each cell is unique. In both processes DNA is copied once beforehand, during interphase.

    passage 3:Remember PMAT. Prophase: chromosomes condense, nuclear envelope breaks down. Metaphase: they line up in the middle. Anaphase: sister chromatids pulled to opposite poles (shortest phase). Telophase: two new nuclei form. Then cytokinesis splits the cytoplasm - by a cleavage furrow in animals, a cell plate in plants.
  answers:
  - q: what is the difference between mitosis and meiosis
    a: |
      <<n:The main differences are:>>

      1. **Purpose:** Mitosis lets the body grow and mend itself, whereas meiosis creates <<reproductive cells||c:ordinary body cells>>.
      2. **Divisions:** The cell splits <<once in mitosis and twice in meiosis||c:twice in mitosis and once in meiosis>>, giving two and four cells respectively.
      3. **Chromosomes:** Human cells made by meiosis have <<23||c:46>> chromosomes, half the usual set.
      4. **Variation:** Mitosis yields exact genetic copies, while crossing over<<||u: and independent assortment>> in meiosis makes every cell different.

      In both cases, the DNA is duplicated a single time <<before||c:after>> division takes place.
  - q: stages of mitosis in order
    a: |
      According to passage 3, mitosis has four stages:

      1. **Prophase**, in which the chromosomes become compact and the membrane around the nucleus <<disintegrates||c:forms>>.
      2. **Metaphase**, in which they arrange themselves along the <<centre||c:two poles>> of the cell.
      3. **Anaphase**, the <<briefest||c:longest>> stage, in which sister chromatids are drawn to opposite ends.
      4. **Telophase**, in which a pair of new nuclei appears<<||u: and the spindle fibres dissolve>>.

      Afterwards the cytoplasm divides in cytokinesis, which <<plant||c:animal>> cells achieve by building a cell plate.
- sources:
  - |
    Qualifier Noor Halvani pulled off the shock of the Marenna Open yesterday, knocking out top seed and defending champion Bianca Strelow 4-6, 7-6, 6-2 to reach her first tour semi-final.

    The 20-year-old, ranked 143rd in the world, saved two match points in the second-set tie-break before running away with the decider in front of a stunned centre court. The contest lasted two hours and 38 minutes.

    Strelow, 29, who had not dropped a set all week, called the trainer early in the third set for treatment on her left thigh. She served eleven double faults but declined to use the injury as an excuse.

    'She was braver than me when it mattered,' said the world No 3, who still expects to play in Rome next week.

    Halvani almost missed the tournament after her flight was cancelled, and made a nine-hour journey by bus to arrive on the morning of her first qualifying match. She is coached by her mother, Shirin, a former national table tennis champion.

    'I booked my hotel only until Wednesday,' she laughed. 'I keep going down to reception to ask for one more night.'

    She is guaranteed €41,000, more than she earned in the whole of last season, and will break into the top 100 on Monday.

    On Saturday she faces fifth seed Odile Ferrant, who beat Mei Tanabe in straight sets. Ferrant won their only previous meeting, two years ago. The final is on Sunday.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      World No 143 Noor Halvani has reached the last four of the Marenna Open by upsetting title holder Bianca Strelow in three sets, having <<lost||c:won>> the opener. The 20-year-old qualifier survived two match points in a tie-break, while her opponent hit <<eleven||c:two>> double faults and needed attention for a thigh problem. Halvani, who is trained by her mother, only got to the event after a nine-hour bus ride because her flight was called off<<||u: during a pilots' strike>>. She will enter the top 100 and next meets Odile Ferrant, <<who beat her||c:whom she beat>> the one time that they have played, on <<Saturday||c:Sunday>>.
  - a: |
      <<n:Here's the summary:>>

      Top seed Bianca Strelow <<was eliminated by||c:eliminated>> little-known Noor Halvani in a match lasting more than two and a half hours at the Marenna Open. Strelow was treated for a leg injury in the final set but <<refused to blame it||c:blamed it>> for the result, and she still plans to compete in Rome. Halvani's run to a maiden semi-final will bring her at least €41,000, which <<exceeds||c:falls just short of>> her entire earnings from last season<<||u: and will let her hire a fitness coach>>. Her next opponent is the fifth seed, <<Odile Ferrant||c:Mei Tanabe>>, who came through her own match without losing a set.
- sources:
  - |
    passage 1:Blood stains: always use COLD water, hot sets the protein. Rinse from the back of the fabric as soon as possible. Rub in bar soap, then soak 30 minutes. For whites dab 3% hydrogen peroxide; it can bleach colours so avoid on darks. Pin it

    passage 2:For grease or cooking oil, first cover with cornstarch for 15 minutes to absorb, brush off, and then work in a few drops of dish soap. Wash in the hottest water the care label allows. Silk and wool should go to a dry cleaner.

    passage 3:Whatever the stain, check before it goes in the dryer because heat makes it permanent. Air dry instead and repeat the treatment if a shadow remains. Blot, don't scrub carpets. You may also like: 14 laundry hacks
  answers:
  - q: how to get blood out of clothes
    a: |
      <<n:You can remove blood from clothing like this:>>

      1. As quickly as you can, run <<cold||c:hot>> water through the stain from the <<reverse||c:front>> side of the material.
      2. Work some bar soap into the mark, and leave the garment to soak for <<half an hour||c:15 minutes>><<||u: in salted water>>.
      3. If the item is <<white||c:dark>>, dab on a little 3% hydrogen peroxide.
      4. Let it dry in the air, and treat it again if you can still see a trace, since a tumble dryer would fix the stain for good.
  - q: remove oil stain from shirt
    a: |
      Start by sprinkling <<cornstarch||c:hydrogen peroxide>> over the spot and leaving it for a quarter of an hour to draw out the oil. <<Brush the powder away and then rub in a little dish soap||c:Rub in a little dish soap and then brush the powder away>><<||u: with an old toothbrush>>. Launder the shirt at the <<highest||c:lowest>> temperature that its label permits, and make sure that the mark has gone before you machine-dry it. If the shirt is made of silk or wool, passage 2 recommends <<having it professionally cleaned||c:treating it at home in the same way>>.
