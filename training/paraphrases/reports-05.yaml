- sources:
  - |
    A man who spent 17 years in prison for an arson attack that killed a night watchman walked free yesterday after appeal judges ruled that the fire was probably an accident.

    Lemuel Drury, 54, was convicted in 2007 of setting light to the Pickering Mill carpet warehouse, from which he had been sacked a week earlier. Watchman Arthur Senn, 66, died from the smoke.

    At the trial, an investigator testified that burn marks on the floor proved that petrol had been used. But two experts told the Court of Appeal that the method had since been discredited and that the blaze most likely began in a faulty heater. The court also learned that police had failed to disclose a taxi driver's statement placing Mr Drury four miles away.

    Prosecutors did not oppose the appeal and will not seek a retrial. Two earlier appeals, in 2009 and 2015, were dismissed.

    The case was reopened thanks to law students at Redmayne University, who found the statement in a mislabelled box. Mr Drury could have been paroled three years ago but refused to admit guilt.

    'My mother died believing me, and that kept me going,' he said on the court steps beside his daughter Keeley, who was five when he was jailed.

    Mr Senn's son, Graham, said that he bore Mr Drury no ill will and blamed the police. The force has referred itself to the watchdog but has not apologised. Compensation is capped at £1 million.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Lemuel Drury has been released after 17 years in jail, following a ruling that the warehouse fire for which he was convicted was most likely <<accidental||c:deliberate>>. Experts said that the original forensic evidence was unsound and pointed to <<a defective heater||c:petrol>> as the probable source, while a statement putting him miles from the scene had been withheld by <<the police||c:his own lawyers>>. That document was uncovered by university law students<<||u: working over their summer holiday>>, and the prosecution <<does not intend||c:intends>> to try him again. The son of the watchman who died says that he holds the police responsible.
  - a: |
      <<n:Here is a short summary of the news:>>

      The Court of Appeal has cleared a 54-year-old man of a fatal blaze at his former workplace, at the <<third||c:first>> time of asking. Lemuel Drury, who had been dismissed from the carpet warehouse a week <<before||c:after>> the fire, gave up the chance of parole because he would not confess. He spoke outside court alongside his <<daughter||c:mother>>, who was a small child when he was imprisoned<<||u: and has campaigned for him ever since>>. The police force involved has reported itself to the watchdog <<without saying||c:and has said>> sorry, and any payout will be limited to £1 million.
- sources:
  - |
    passage 1:Cooking dried beans. Pick out stones and rinse. Overnight soak: cover with 3 inches of cold water for 8 hours. Quick soak: boil 2 minutes, cover, stand 1 hour. Drain and use fresh water for cooking. Lentils and split peas need no soaking.

    passage 2:Black beans take 60-90 min, chickpeas up to 2 hours. Salt early, it's a myth that it toughens them. Acid like tomatoes does keep them hard, so add at the end. One pound dried = about 3 cans. Print Friendly

    passage 3:WARNING raw red kidney beans contain a toxin (a lectin) and as few as five can cause vomiting within 3 hours. Boil hard for 10 minutes to destroy it. Slow cookers don't get hot enough and can make it worse. Canned beans are already cooked and safe. Most people recover in a few hours without treatment.
  answers:
  - q: how to cook dried beans
    a: |
      1. Sort through the beans to remove any stones, and wash them.
      2. Soak them in cold water for eight hours, or save time by boiling them for <<two minutes and leaving them for an hour||c:an hour and leaving them for two minutes>>.
      3. <<Pour away the soaking water and cook them in a fresh batch||c:Keep the soaking water and cook them in it>>, adding salt near the start<<||u: along with a bay leaf>>.
      4. Allow an hour to an hour and a half for black beans, and as much as <<two||c:eight>> hours for chickpeas.
      5. Stir in tomatoes or other acidic ingredients <<last||c:first>>.
  - q: are kidney beans poisonous
    a: |
      They can be when raw, because they contain a lectin that may make you sick after eating just <<five||c:fifty>> beans. The toxin is eliminated by <<ten minutes||c:three hours>> of vigorous boiling. A slow cooker <<doesn't reach||c:easily reaches>> a high enough temperature to do this. Kidney beans from a tin have been cooked already, so they <<pose no such risk||c:are just as risky>>. Those who do fall ill generally get better on their own within hours<<||u:, although children are more severely affected>>.
- sources:
  - |
    Streaming service Halcyon has overtaken its older rival Vistaplay for the first time, after adding 9 million subscribers in three months.

    Halcyon ended September with 142 million paying customers, against Vistaplay's 139 million. Analysts had expected it to gain only 5 million. Most of the growth came from Asia, while numbers in North America were flat.

    The company credited a crackdown on password sharing and the success of the Korean thriller Ninth Floor. Its cheaper plan with adverts, launched last year at $5.99 a month, now accounts for four in ten new sign-ups.

    Quarterly revenue rose 18 per cent to $4.6 billion. However, Halcyon still made a loss of $120 million, down from $410 million a year ago, and does not expect to break even until 2027. Vistaplay has been profitable for six years.

    Co-founder Priyanka Holt said that the price of the premium plan would go up by $2 to $17.99 in January, with other plans unchanged. She ruled out bidding for live football. 'We would rather own a show for ever than rent a match for an afternoon,' she said.

    Vistaplay lost 600,000 customers over the same period after cancelling several popular series. Its chief executive, Gordon Achterley, dismissed subscriber counts as 'a vanity contest' and said that his firm would stop publishing them.

    Halcyon's shares jumped 12 per cent in late trading. The company also announced that finance chief Leo Marangoz will retire in March.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Halcyon has moved ahead of Vistaplay with <<142||c:139>> million subscribers, after a quarter in which it signed up far more customers than forecast, mainly in <<Asia||c:North America>>. It attributed the gains to curbs on shared passwords and a hit Korean series<<||u: that has been renewed for a second season>>. Although its sales grew by 18 per cent, the company remains in the red, with its losses <<narrowing||c:widening>> to $120 million. It will raise the cost of its top tier in January and <<has no plans||c:is preparing>> to compete for live football rights.
  - a: |
      <<n:Here's a summary of the key points:>>

      Vistaplay has lost its lead over Halcyon after <<shedding||c:gaining>> 600,000 users in a period when it axed a number of well-liked shows. Its boss, <<Gordon Achterley||c:Leo Marangoz>>, played down the importance of subscriber totals and said that the company, which has made money for six years, would no longer report them. Halcyon, by contrast, added 9 million customers, with <<40 per cent||c:18 per cent>> of newcomers choosing its $5.99 advert-supported option. Its stock <<surged||c:slid>> by 12 per cent<<||u: to an all-time high>>, and it revealed that its head of finance will step down in March.
- sources:
  - |
    passage 1:Heat exhaustion: heavy sweating, cool pale clammy skin, dizziness, nausea, cramps. Move to shade, loosen clothes, sip water, apply wet cloths. Should improve within 30 minutes. If not, get help. Summer safety hub

    passage 2:Heat stroke is a medical emergency. Body temp 104F or higher, hot and often dry skin, confusion, may pass out. Call emergency services FIRST, then cool the person with a cold bath or ice packs to neck and armpits. Do not give anything to drink. Fever medicines don't work.

    passage 3:Keeping the house cool without AC: shut windows and curtains during the day, open them at night. Ceiling fans should spin counterclockwise in summer. Fans cool people not rooms so switch off when you leave. Above 95F fans won't prevent heat illness. Avoid using the oven. Light coloured curtains reflect more heat than dark.
  answers:
  - q: heat exhaustion vs heat stroke
    a: |
      With **heat exhaustion**, a person sweats a lot, feels dizzy or sick, and has skin that is <<cool and damp||c:hot and dry>>. They should get out of the sun and take small drinks of water, and ought to feel better within half an hour.

      **Heat stroke** is an emergency in which the body reaches at least <<104°F||c:95°F>> and the person becomes confused<<||u: and may have seizures>>. You should <<phone for help before you start cooling them||c:cool them down before you phone for help>> with a cold bath or ice packs, and you <<shouldn't||c:should also>> offer them fluids.
  - q: how to keep house cool without air conditioning
    a: |
      <<n:Passage 3 offers these tips:>>

      1. Keep the windows and curtains <<closed in the daytime and open after dark||c:open in the daytime and closed after dark>>.
      2. Choose <<pale||c:dark>> curtains, as they bounce back more heat.
      3. Set ceiling fans to turn <<counterclockwise||c:clockwise>>, and don't leave them running in empty rooms.
      4. Try not to cook with the oven<<||u:, and swap old bulbs for LEDs>>.

      Keep in mind that once it is hotter than 95°F, a fan <<is not enough||c:is all you need>> to protect you from heat illness.
- sources:
  - |
    Voters in the canton of Aubrenne have rejected a plan to ban cars from the centre of its capital, in a setback for the ruling Green and Socialist coalition.

    Some 54 per cent voted No in Sunday's referendum, on a turnout of 47 per cent. Residents of the old town itself backed the ban by two to one, but were outnumbered by commuters in the surrounding villages.

    The scheme would have closed 31 streets from 2026 and replaced 2,000 parking spaces with trees and cycle lanes. Taxis, disabled drivers and morning deliveries would have been exempt.

    The No campaign was led by butcher Armand Thévoz, head of the shopkeepers' association, who argued that customers would drive to out-of-town malls instead. Hoteliers and doctors supported the plan. Polls a month ago had put Yes ahead by eight points.

    Transport councillor Livia Casutt, who drew up the proposal, said that it had been a mistake to hold the vote before the new tram line opens next year. She will not resign. 'People want to see the alternative before they give up the car,' she said.

    On the same ballot, voters approved free public transport for under-18s by 68 per cent, and narrowly threw out a proposal to lower the voting age to 16.

    By law the car ban cannot be put to the people again for five years. The council will go ahead with a 30km/h speed limit, which does not require a referendum.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      A proposal to make the centre of Aubrenne's capital car-free has been defeated in a referendum, with <<54||c:47>> per cent voting against. <<People living in the old town were largely in favour, but were outvoted by those in nearby villages||c:People living in nearby villages were largely in favour, but were outvoted by those in the old town>>, after a campaign headed by a butcher who warned of lost trade. The councillor behind the plan admitted that the vote should have waited until a new tram line was running<<||u: and blamed misleading leaflets>>, and she is <<staying in||c:leaving>> her job. The question cannot be asked again for five years, though a 30km/h speed limit <<will still be introduced||c:has been dropped too>>.
  - a: |
      <<n:Here is a concise summary:>>

      Aubrenne's governing coalition has failed to win public backing for closing 31 city streets to traffic, even though surveys a month earlier had shown supporters <<in the lead||c:well behind>>. The project, which <<made exceptions for||c:would also have barred>> taxis and disabled motorists, would have turned 2,000 parking places into greenery and bike lanes<<||u: at a cost of 40 million francs>>. It was endorsed by <<doctors and hotel owners||c:the shopkeepers' association>> and designed by transport councillor Livia Casutt. In other votes that day, the electorate <<agreed to free travel for children but refused votes at 16||c:agreed to votes at 16 but refused free travel for children>>.
- sources:
  - |
    passage 1:Composting 101. Mix 3 parts browns (dry leaves, cardboard, straw = carbon) to 1 part greens (veg scraps, grass, coffee grounds = nitrogen). Start with a layer of twigs on bare earth for drainage. Keep as damp as a wrung out sponge. Turn weekly.

    passage 2:Leave out meat, dairy and pet waste. Eggshells are fine. Ready in 3-6 months when dark and crumbly. Slower in winter. Buy compost bins from $39

    passage 3:Troubleshooting. Smells of ammonia: too many greens, add browns. Rotten egg smell: too wet and not enough air, turn it. Nothing happening: too dry or too small, heap should be at least 3 ft across. Fruit flies: bury scraps in the middle instead of leaving on top. Worms and woodlice are a good sign. Steam is normal.
  answers:
  - q: how to start a compost pile
    a: |
      <<n:To start a compost pile:>>

      1. Lay some twigs directly on the soil<<||u: in a shady corner>> so that water can drain away.
      2. Add <<three times as much brown material as green||c:three times as much green material as brown>>, where browns are things like dead leaves and greens include kitchen peelings.
      3. Don't put in meat, dairy products or <<animal droppings||c:eggshells>>.
      4. Keep the heap <<slightly moist||c:completely dry>>, and fork it over once a week.

      After three to six <<months||c:weeks>> it should be dark, crumbly and ready to use.
  - q: why does my compost smell and what do i do
    a: |
      According to passage 3, the type of smell tells you what is wrong:

      * A whiff of ammonia means that there is an excess of <<nitrogen-rich greens||c:carbon-rich browns>>, so mix in some <<cardboard or dry leaves||c:grass or coffee grounds>>.
      * A smell like bad eggs means that the pile is too <<soggy||c:dry>> and short of air, and it needs turning<<||u: every day for a week>>.

      If flies are also a problem, tuck food scraps into the centre of the heap. Steam, worms and woodlice are <<nothing to worry about||c:signs of trouble>>.
- sources:
  - |
    Pop star Celeste Aranda has married her former bodyguard in a secret ceremony on a Scottish island, with only 30 guests present.

    The 38-year-old singer wed Fergus Baird, 42, on Saturday in a village hall on Eilean Mor. Guests had been told that they were attending her mother's 70th birthday party and learned the truth only on the ferry.

    She wore her grandmother's 1958 wedding dress, altered by a local seamstress, and was given away by her 12-year-old son, Nico. The groom's sister, a minister, conducted the service. Dinner was fish and chips.

    The couple met in 2019, when Baird, a former marine, was hired for her European tour. He resigned when they began dating two years later. It was Aranda who proposed, during a camping trip last New Year.

    It is her second marriage and his first. She divorced Nico's father, record producer Dax Holloway, in 2017. Holloway was not invited but sent a case of champagne.

    Aranda is said to have refused £1 million from a magazine for the photographs. Instead she posted a single picture on Monday, which was liked 9 million times, and asked fans to donate to the island's lifeboat.

    The island's 140 residents had known for months. 'Nobody asked us, so nobody said,' explained shopkeeper Morag Dunn.

    The honeymoon will have to wait until August, as the singer starts a twelve-week residency in Las Vegas next month.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Singer Celeste Aranda has quietly wed her ex-bodyguard Fergus Baird on a Scottish island in front of <<30||c:140>> guests, who believed that they had been invited to a birthday celebration. She was walked down the aisle by <<her young son||c:the groom's sister>> and wore a gown that had belonged to her grandmother. The pair met when he worked on her 2019 tour, and <<she asked him||c:he asked her>> to marry while they were camping<<||u: in the Lake District>>. Aranda reportedly <<turned down||c:accepted>> a £1 million magazine deal, and has encouraged her followers to give to the local lifeboat.
  - a: |
      <<n:Here's a summary:>>

      Celeste Aranda, 38, has married for the <<second||c:first>> time, in a low-key village hall service followed by a fish and chip supper. Her new husband is a former marine who <<quit||c:kept>> his job protecting her once their relationship began. Her previous spouse, producer Dax Holloway, <<sent champagne although he was not on the guest list||c:brought champagne as one of the guests>>, and islanders kept the plans to themselves for months<<||u: after signing confidentiality agreements>>. The newlyweds are putting off their honeymoon until <<August||c:next month>> because of her upcoming run of shows in Las Vegas.
- sources:
  - |
    passage 1:Leasing means lower monthly payments because you only pay for the car's depreciation. Typical term is 36 months with a 12,000 mile yearly cap, 25 cents for each extra mile. You don't own it at the end. Ending early is expensive. See deals near you

    passage 2:Buying costs more per month but is cheaper in the long run, particularly if you keep the car 6+ years. No mileage limits, modify as you like. Once the warranty ends repairs are on you. New cars lose about 20% of value in year one.

    passage 3:Buying used: get loan preapproval before visiting dealers. Run a history report using the VIN. Test drive from a cold start. Pay an independent mechanic $100-200 to inspect it before you negotiate. Haggle on total price, not monthly payment. Private sellers are cheaper than dealers but give no warranty.
  answers:
  - q: is it better to lease or buy a car
    a: |
      <<n:Each option has pros and cons.>>

      **Leasing** keeps your monthly bill <<lower||c:higher>>, since you're only covering the value that the car loses. However, you'll usually be limited to 12,000 miles <<a year||c:over the whole lease>> and be charged 25 cents for every mile beyond that<<||u:, as well as for any scratches or dents>>.

      **Buying** works out <<less||c:more>> expensive over time, especially if you hold on to the vehicle for at least six years. You can drive as far as you want and make changes to it, though <<you||c:the dealer>> will have to pay for repairs after the warranty runs out.
  - q: tips for buying a used car
    a: |
      1. Arrange your financing <<ahead of||c:after>> any trip to a dealership.
      2. Use the VIN to look up the vehicle's past<<||u: and check for open recalls>>.
      3. Take it for a drive, starting with the engine <<cold||c:already warmed up>>.
      4. Have it checked by a mechanic who isn't tied to the seller, which costs $100 to $200.
      5. Bargain over <<the overall price rather than the monthly figure||c:the monthly figure rather than the overall price>>.

      You'll pay less with a private seller, <<but you won't get||c:and you'll still get>> a warranty.
- sources:
  - |
    Second-division Port Talgarth produced one of the great cup upsets yesterday, beating rugby champions Highcliffe 23-22 with the last kick of the game.

    Full-back Iolo Rees, who works as an electrician, landed a penalty from 48 metres in driving rain after Highcliffe prop Dmitri Vance was caught offside. He scored 13 points in all.

    The part-timers were outscored by four tries to two, but Highcliffe's international fly-half, Jasper Coyne, missed three of his four conversions. The champions had led 22-10 with a quarter of an hour remaining before flanker Sione Taufa was shown a yellow card for a high tackle.

    Highcliffe director of rugby Neil Garrod had rested nine regulars ahead of next week's European quarter-final. 'I picked the team, so blame me,' he said. He promised that the 1,500 travelling supporters would have their tickets refunded.

    Port Talgarth nearly went out of business two years ago and were saved when fans raised £250,000. Their entire wage bill is smaller than Coyne's salary.

    Captain Huw Maddox, 37, who scored the first try, played the second half with a dislocated thumb. Wing Benji Clay got the other.

    'I have a rewiring job at eight tomorrow, and I might be late,' said Rees.

    The win is worth about £90,000 to the club, which will spend it on new floodlights. They have been drawn away to Stannard in the semi-final on April 19, their first since 1987.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Part-time side Port Talgarth have <<knocked out||c:been knocked out by>> champions Highcliffe by a single point, thanks to a long-range penalty in the final seconds. The kick was struck by electrician Iolo Rees and completed a recovery from twelve points down, even though his team scored <<fewer||c:more>> tries than their opponents. Highcliffe's Neil Garrod accepted responsibility after leaving out <<nine||c:four>> first-choice players<<||u:, and is now under pressure from the board>>, and pledged to reimburse the away fans. The winners will put their £90,000 windfall toward floodlights and will <<travel to||c:host>> Stannard in the semi-final.
  - a: |
      <<n:Here is a summary of the match report:>>

      Highcliffe threw away a 22-10 lead to lose 23-22 in the cup, with fly-half Jasper Coyne <<missing||c:landing>> three conversions and <<Sione Taufa||c:Dmitri Vance>> receiving a yellow card late on. Port Talgarth's tries came from Benji Clay and skipper Huw Maddox, who carried on despite a thumb injury<<||u: in his 300th appearance>>. The second-tier club, whose whole squad is paid <<less||c:more>> than Coyne alone, was rescued from collapse by its supporters two years ago. It now goes into its first semi-final since 1987, to be played on April 19, while the champions turn to a European <<quarter-final||c:final>>.
- sources:
  - |
    passage 1:Can't sleep? Keep the same wake time every day, weekends too. Bedroom dark and cool, around 65F. No caffeine after 2pm, screens off an hour before bed. Alcohol helps you drop off but disrupts the second half of the night. Take our quiz

    passage 2:If you're awake more than 20 minutes get up and do something dull in dim light. Naps should be under 30 minutes and before 3pm. Adults need 7-9 hours, teens 8-10.

    passage 3:Jet lag is worse flying east than west. Recovery takes about a day per time zone. Before an eastward trip go to bed an hour earlier each night for three nights; for westward, later. On arrival get morning light if you went east, evening light if west. Switch your meals to local time at once. Drink water on the plane.
  answers:
  - q: how to sleep better at night
    a: |
      <<n:The passages suggest several habits:>>

      * Get up at the same hour each morning, <<including on||c:except on>> Saturdays and Sundays.
      * Keep your room dark and at about 65°F<<||u:, and use earplugs to block noise>>.
      * Stop having caffeine by 2pm, and put devices away an hour before bedtime.
      * Be careful with alcohol, which makes falling asleep <<easier||c:harder>> but disturbs you later in the night.
      * Limit naps to <<less||c:more>> than half an hour.

      If you've been lying awake for over 20 minutes, <<leave your bed||c:stay in bed>> and do something boring with the lights low.
  - q: how to beat jet lag
    a: |
      Jet lag hits harder when you travel <<east||c:west>>, and you can expect to need roughly one day to adjust for each time zone crossed. <<n:To reduce it:>>

      1. For three nights before flying east, move your bedtime <<earlier||c:later>> by an hour each night.
      2. Stay hydrated during the flight<<||u: and walk around the cabin regularly>>.
      3. After a westbound journey, seek out daylight in the <<evening||c:morning>>.
      4. Start eating according to the local clock <<as soon as you arrive||c:only after three days>>.
- sources:
  - |
    A coral reef written off as dead a decade ago has made a startling recovery after rats were cleared from the island beside it.

    Live coral now covers 38 per cent of the reef at Motu Sela in the Pacific, up from 4 per cent after a heatwave in 2014. At nearby Motu Rua, where rats remain, the figure is only 11 per cent.

    The link is seabirds. Once the rats, which eat eggs and chicks, were poisoned in 2016, the number of nesting terns rose from 300 pairs to 9,000. Their droppings wash into the lagoon and feed the coral, which grew twice as fast as at the neighbouring island.

    'We went there to save birds, and the reef was an accident,' said marine biologist Dr Teuila Faraday, whose findings appear in the journal Ocean Letters. Fish were also larger, although the number of species was the same at both sites.

    Unlike sewage or farm fertiliser, the droppings did not cause blooms of algae.

    Co-author Dr Jonas Wirth stressed that the birds would not stop coral from bleaching in future heatwaves, but would only help it to bounce back. 'This buys time. It does not replace cutting emissions,' he said.

    The eradication cost $400,000 and was paid for by a private foundation, with islanders laying the bait by hand. The government has now agreed to fund the same work on Motu Rua and five other islands, starting in 2026.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      A Pacific reef devastated by a 2014 heatwave has rebounded to <<38||c:11>> per cent live coral following the removal of rats from the adjacent island of Motu Sela. With the rodents gone, the tern population soared, and the birds' droppings nourished the coral <<without triggering||c:while also triggering>> algal blooms. The researchers, who had originally set out to protect <<birds||c:the reef>>, caution that the effect aids recovery but cannot prevent bleaching. The government will pay to extend the scheme to <<six||c:two>> more islands from 2026<<||u:, using drones to drop the poison>>.
  - a: |
      <<n:Here's a short summary of the study:>>

      Scientists have found that coral next to a rat-free island grew at <<double||c:half>> the rate of that beside a neighbouring island that is still infested. Nesting terns increased to 9,000 pairs after the rats were poisoned in <<2016||c:2014>>, in a $400,000 operation financed by <<a private foundation||c:the government>> and carried out by local people<<||u: over a period of six weeks>>. Fish on the recovering reef were bigger, <<though no more varied||c:and belonged to many more species>>. One of the authors emphasised that such projects are no substitute for reducing emissions.
- sources:
  - |
    passage 1:A felony is a serious crime punishable by more than a year, served in state prison. Examples: robbery, arson. A misdemeanor carries up to one year in county jail, e.g. petty theft, trespass. Infractions such as speeding tickets bring fines only. Free consultation 24/7

    passage 2:Felons may lose the right to vote or own a gun. A 'wobbler' can be charged either way, at the prosecutor's choice. Both felonies and misdemeanors show on background checks.

    passage 3:Small claims steps: send a demand letter first. If that fails file a claim with the clerk (fee $30-$100) in the county where the defendant lives. Have the papers served - you can't do this yourself. Bring receipts and photos to the hearing. There is no jury. If you win the court doesn't collect the money for you.
  answers:
  - q: difference between felony and misdemeanor
    a: |
      The main difference lies in how serious the offence is and how it is punished. A felony, such as <<arson||c:trespassing>>, can put you in <<state prison||c:county jail>> for over a year, and may cost you your voting and gun rights<<||u: as well as any professional licence>>. A misdemeanor, like minor theft, brings a sentence of <<at most||c:at least>> twelve months. Either kind will appear on a background check, and for certain crimes known as wobblers, it is the <<prosecutor||c:jury>> who decides which charge applies.
  - q: how to sue someone in small claims court
    a: |
      <<n:According to passage 3, the process is:>>

      1. Write to the other party with your demand <<before||c:after>> you file anything.
      2. If that gets you nowhere, lodge your claim in the county where the <<person being sued||c:person suing>> lives, paying between $30 and $100.
      3. <<Get someone else to deliver the papers||c:Deliver the papers yourself>><<||u: at least 15 days before the court date>>.
      4. Attend the hearing, which takes place without a jury, and take along evidence such as receipts and pictures.

      Even if you succeed, the court <<won't||c:will>> recover the money on your behalf.
- sources:
  - |
    Police have smashed a gang that cheated 2,700 pensioners out of €19 million by posing as bank staff on the telephone.

    Twenty-three people were arrested in dawn raids on Tuesday, 15 of them in Portugal and eight in the Netherlands. The callers worked from a former dance studio in Porto, while nearly all of the victims lived in Germany.

    They told their targets that their accounts had been hacked, then sent couriers to collect bank cards and jewellery for 'safe keeping'. The oldest victim was 97, and one widow in Bremen lost €340,000.

    The investigation began when the gang unwittingly rang Horst Wendland, 79, a retired detective. He played along for two hours and handed the courier a bag of gravel as officers waited in his kitchen. The courier's phone led them to the rest of the network.

    The alleged ringleader, a 31-year-old Dutchman known as the Professor, was not at home and is believed to have fled to Dubai. His younger brother, who is accused of laundering the proceeds, is among those in custody.

    Officers seized eleven cars, 60 watches and €2.4 million in cash. Prosecutor Annika Ruhl said that victims were unlikely to get back more than a fifth of their losses. There is no suggestion that any real bank employee was involved.

    Germany will seek the extradition of all the suspects, and a trial is not expected before next year.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Police in Portugal and the Netherlands have detained <<23||c:15>> people suspected of conning elderly victims out of €19 million by pretending to call from their banks. The group, which operated from <<Porto and preyed mostly on people in Germany||c:Germany and preyed mostly on people in Porto>>, used couriers to pick up cards and valuables. It was undone when it targeted a 79-year-old former detective, who strung the callers along and helped to trap a courier<<||u:, earning a commendation from the police>>. The suspected leader <<is still at large||c:is in custody>>, and prosecutors expect that <<only a small part||c:most>> of the money will be returned.
  - a: |
      <<n:Here is a summary in four sentences:>>

      A telephone fraud ring that deceived 2,700 pensioners, the oldest of them aged <<97||c:79>>, was broken up in early morning raids on Tuesday. Retired officer Horst Wendland set off the inquiry by giving a courier a bag filled with <<gravel||c:jewellery>> while police lay in wait at his home. The alleged boss is thought to be in Dubai<<||u: under a false name>>, but his brother has been held on suspicion of money laundering, and cars, watches and <<€2.4 million||c:€340,000>> in cash have been confiscated. <<No genuine bank workers are||c:Several genuine bank workers are>> thought to have taken part, and Germany wants all of the suspects handed over for trial.
- sources:
  - |
    passage 1:Slow wifi? Restart first: unplug both modem and router, wait 30 seconds, plug the modem in and let it boot for 2 minutes, then the router. Put the router high up in a central spot, not in a cabinet or by the microwave.

    passage 2:2.4 GHz reaches further and gets through walls better but is slower and more crowded. 5 GHz is faster at short range. Many smart plugs only support 2.4. On 2.4 stick to channels 1, 6 or 11, which don't overlap. Best routers of the year >

    passage 3:Run a speed test with a cable. If wired is also slow the problem is your provider, not the wifi. Extenders are cheap but can halve speed; mesh systems cost more and suit large homes. The reset pinhole wipes all your settings, unlike a restart.
  answers:
  - q: how to fix slow wifi
    a: |
      1. Disconnect the power from your modem and router for half a minute, then switch on <<the modem, followed two minutes later by the router||c:the router, followed two minutes later by the modem>>.
      2. Move the router to <<a raised||c:a low>> position near the middle of your home, away from the microwave<<||u: and any mirrors>>.
      3. Test your speed over a cable, since a poor result there means that <<your internet provider||c:your wifi>> is at fault.
      4. For a big house, consider a mesh system, which is pricier than an extender.

      Be careful with the reset pinhole, because pressing it <<erases||c:preserves>> your settings.
  - q: 2.4 ghz or 5 ghz which should i use
    a: |
      <<n:That depends on the device and where it is.>> The 5 GHz band gives you <<higher||c:lower>> speeds when you're close to the router<<||u:, making it ideal for gaming>>. The 2.4 GHz band covers a greater distance and is better at passing through walls, but it suffers from <<more||c:less>> congestion. A lot of smart plugs work solely on <<2.4||c:5>> GHz. If you use the longer-range band, <<pick||c:avoid>> channel 1, 6 or 11 so that there is no overlap.
- sources:
  - |
    The author of a bestselling memoir about sailing alone around the world has admitted that she spent much of the voyage in a rented flat in Cape Town.

    Imogen Thrale's book No Land in Sight has sold 800,000 copies and won last year's Compass Prize. But a newspaper investigation found that her yacht had been moored in a marina for five of the eleven months that she claimed to be at sea.

    The deception was spotted by reader Pieter Louw, a harbour pilot, who recognised a crane in the background of a photograph captioned as the Southern Ocean.

    Thrale, 45, at first threatened to sue, but confessed in a radio interview on Sunday. She said that she had turned back after her mast cracked and had been too ashamed to tell her sponsors. She insisted that the Atlantic chapters were true and that her husband knew nothing.

    Publisher Marlin House has withdrawn the book and is offering refunds. It will not ask her to repay her £150,000 advance, but has cancelled a sequel. Her editor, Tobias Wenn, conceded that nobody had asked to see the logbook.

    The prize's judges have stripped her of the award and given it to runner-up Anil Deshmukh for his account of walking the length of the Ganges. She has already returned the £20,000 cheque.

    A film adaptation will still go ahead. Its producers said that the story had become 'considerably more interesting'.
  answers:
  - a: |
      <<n:Here is a summary of the article:>>

      Writer Imogen Thrale has confessed to inventing much of her hit memoir about a solo circumnavigation, after it emerged that her boat sat in a marina for <<five||c:eleven>> months. She was caught out when <<a harbour pilot||c:her editor>> noticed a crane in a picture supposedly taken on the open ocean, and she says that shame kept her from revealing that a damaged mast had ended the trip. Her publisher has pulled the book and scrapped a follow-up<<||u: about the Arctic>>, <<but is letting her keep||c:and is demanding back>> her advance. Her Compass Prize has been handed to the runner-up, while a planned film <<is still being made||c:has been abandoned>>.
  - a: |
      <<n:Here's a summary of the article:>>

      No Land in Sight, a sailing memoir that has sold <<800,000||c:150,000>> copies, has been taken off sale because its author was living in Cape Town for much of the time that she claimed to be at sea. Imogen Thrale <<threatened legal action before owning up||c:owned up before threatening legal action>> on the radio, and maintains that the Atlantic sections are accurate and that her husband was <<unaware of||c:in on>> the lie. Her editor acknowledged that her logbook had never been requested<<||u:, and has offered his resignation>>. She has paid back £20,000 in prize money, and the award now goes to <<Anil Deshmukh||c:Pieter Louw>> for a book about a walk along the Ganges.
- sources:
  - |
    passage 1:Sourdough starter day 1: mix 50 g whole wheat flour with 50 g lukewarm water in a jar. Cover loosely, don't seal. Keep at 75F. From day 3 discard half, then feed 50 g each white flour and water daily. Ready around day 7-10, when it doubles within 6 hours of a feed.

    passage 2:Grey liquid on top (hooch) just means it's hungry; pour off and feed. Pink or orange streaks or fuzzy mould = bin it. In the fridge feed only once a week. My ebook is out now!

    passage 3:Why is my bread dense? Underproofing is the number one reason. Poke test: springs back fast, needs more time; springs back slowly, ready; stays dented, overproofed. Too much flour is another, so weigh rather than using cups. Water above 130F kills yeast. Bread flour has more protein than all purpose and rises higher.
  answers:
  - q: how to make a sourdough starter
    a: |
      <<n:Here is how to make one, based on the passages:>>

      1. Stir together equal weights of <<whole wheat||c:white>> flour and tepid water in a jar on the first day.
      2. Put a lid on <<without closing it tightly||c:and seal it tightly>>, and leave it somewhere around 75°F<<||u:, such as on top of the fridge>>.
      3. Starting on the third day, <<throw away half before adding||c:throw away half after adding>> 50 g of white flour and 50 g of water, and repeat this daily.
      4. Use it once it grows to twice its size within six hours of being fed, which usually takes 7 to 10 <<days||c:weeks>>.
  - q: why is my homemade bread so dense
    a: |
      The most likely explanation is that the dough was left to rise for too <<short||c:long>> a time. You can check by pressing it with a finger, as dough that is ready will bounce back <<gradually||c:immediately>>. <<n:Other possible causes include:>>

      * Adding too much flour, which you can avoid by <<using scales instead of cups||c:using cups instead of scales>>
      * Killing the yeast with water hotter than 130°F<<||u: or with too much salt>>
      * Using all-purpose flour, which is <<lower||c:higher>> in protein than bread flour and doesn't rise as well
