- sources:
  - |
    The inquest into the death of roofer Gary Small heard from two workmates on Tuesday. <<Imre Toth||Sean Daly>> said he had seen the scaffold swaying that morning and told the foreman. <<Sean Daly||Imre Toth>> said he had noticed nothing wrong. Mr Small, 44, fell nine metres at about noon. "He was the careful one," his sister told the coroner.
  a: |
    An inquest has heard <<c:Imre Toth||c:Sean Daly>> testify that he warned the foreman about unsteady scaffolding on the morning that his colleague Gary Small, 44, fell to his death.
- sources:
  - |
    Meridian Air is redrawing its map for the summer. It will start flying to <<Tbilisi||Porto>> three times a week from May. At the same time it is pulling out of <<Porto||Tbilisi>>, where it says airport fees have doubled. Passengers already booked will be moved to other carriers. "Planes go where they earn," said network chief Sabine Kolb.
  a: |
    Meridian Air will abandon its route to <<c:Portugal||c:Georgia>> because of soaring airport charges, rebooking affected customers with other airlines, and will add a new thrice-weekly service in May.
- sources:
  - |
    Hi Oskar, I've checked the two invoices you queried. On the March one we <<overcharged||undercharged>> you by €240, because someone typed the wrong hourly rate. The April one is correct. I'll adjust May's bill to put it right, so there's nothing you need to do. I'm sorry for the muddle, and thanks for reading them so closely. Best wishes, Delphine
  a: |
    Delphine apologises to Oskar for billing him €240 too <<c:much||c:little>> in March, confirms that April's invoice was accurate, and says the difference will be settled on May's statement.
- sources:
  - |
    Open-plan offices are meant to encourage conversation. We fitted 150 employees with sensors before and after their firm removed its walls. <<Face-to-face talk||Electronic messaging>> dropped by roughly 60%, while <<electronic messaging||face-to-face talk>> grew by half. Self-rated concentration declined. The changes were still present after nine months, and they were seen in every department except the legal team.
  a: |
    When one company went open-plan, its 150 monitored workers communicated <<c:less in person and more online||c:more in person and less online>> and felt less focused, effects that persisted nine months on.
- sources:
  - |
    A man was arrested at Kelmouth airport on Sunday with 43 live tortoises in his suitcase. He had flown in from <<Nairobi||Bangkok>> and was about to board a connection to <<Bangkok||Nairobi>> when a scanner showed the shells. All but two survived. "They were taped up like parcels," said customs officer Jean Amis. He is due in court on Wednesday.
  a: |
    A passenger travelling <<c:from Kenya to Thailand||c:from Thailand to Kenya>> faces court on Wednesday after Kelmouth airport staff discovered 43 tortoises in his luggage, two of which did not survive.
- sources:
  - |
    Two sisters have both made the national swimming squad. Hana Petrak, <<17||21>>, qualified in the butterfly on Friday with a national record. Her sister Ivy, <<21||17>>, scraped in on Sunday in the backstroke by a hundredth of a second. "I screamed more for hers than for mine," Hana said. They are coached by their mother and leave for camp in June.
  a: |
    The Petrak sisters, who train under their mother, have both earned national swimming team places, with the <<c:younger||c:older>> of the two setting a national butterfly record along the way.
- sources:
  - |
    Pipeline review, Friday. Jorge said that the <<Talbot||Kinsey>> deal, worth $120,000, was signed last night. The <<Kinsey||Talbot>> deal is the same size, but so far he has only a verbal yes, and their lawyers are slow. "I'm not counting it until I see ink," said his manager, Beth. The team is at 82% of quota with two weeks to go.
  a: |
    Jorge has closed a $120,000 contract with <<c:Talbot||c:Kinsey>> and has an informal commitment on another, as the team enters its final fortnight at 82% of its target.
- sources:
  - |
    The mayor of Dunstable Falls has survived a recall vote, but her <<police chief||city manager>> has not survived the scandal behind it. She fired him on Wednesday over no-bid contracts given to his cousin. The <<city manager||police chief>>, who first raised the alarm, keeps his job. "I should have listened sooner," Mayor Tina Alvarez said. State auditors arrive next week.
  a: |
    Mayor Tina Alvarez, who has seen off an attempt to remove her, dismissed the <<c:head of the police||c:city manager>> on Wednesday over uncompetitive contracts that benefited one of his relatives.
- sources:
  - |
    A fire gutted the Regal cinema in Ostley on Thursday night. It began in the <<kebab shop||launderette>> on one side and spread through the cinema's roof to the <<launderette||kebab shop>> on the other. Sixty firefighters attended. Nobody was inside. "I had my first kiss in there," said one onlooker. The 1930s façade is still standing and may be saved.
  a: |
    Ostley's Regal cinema has been destroyed by a blaze that originated in a neighbouring <<c:takeaway||c:laundry>>, but the building was empty and its 1930s frontage could yet be preserved.
- sources:
  - |
    Vaccination teams have reached 1.1 million children in Kasanga province since March. The campaign against <<measles||polio>> is now complete, the health ministry said. The one against <<polio||measles>> has stalled at about half, because floods have cut the roads and the doses must stay cold. "We are trying canoes," said coordinator Dr Esther Mwale. She hopes to finish by August.
  a: |
    Flooding has disrupted <<c:polio||c:measles>> immunisation in Kasanga province, where teams that have reached over a million children are turning to canoes in the hope of finishing by August.
- sources:
  - |
    Dear Ms Ruiz, thank you for telling us about your stay. You are right that the room was not ready until six, and I'm sorry. I can't refund the <<room||dinner>>, as you paid for that through an agency, but I have refunded the <<dinner||room>> to your card. I hope you'll give us another chance. Sincerely, Anton Weiss, General Manager
  a: |
    Apologising for a late check-in, hotel manager Anton Weiss has returned the cost of Ms Ruiz's <<c:meal||c:accommodation>> but says he cannot repay a charge that went through an agency.
- sources:
  - |
    We asked whether juries are swayed by how evidence is shown. In mock trials with 960 volunteers, the same facts were given as a spoken account or as a computer animation. Conviction rates were <<58||41>>% with the animation and <<41||58>>% with speech. Volunteers denied that the format had influenced them. A warning from the judge did not shrink the difference.
  a: |
    Mock jurors who watched animated evidence were <<c:more||c:less>> inclined to find the defendant guilty than those who only heard it described, and a judicial caution failed to close the gap.
- sources:
  - |
    The long-running soap Harbour Lights is losing its best-known face. <<Maureen Tate||Sheila Brandon>>, who has played pub landlady <<Sheila Brandon||Maureen Tate>> since 1991, will film her last scenes in July. Producers would not say how she is written out. "I've been married five times and buried twice," the actress said. "I'd like a rest." She plans to return to the stage.
  a: |
    Actress <<c:Maureen Tate||c:Sheila Brandon>> is quitting Harbour Lights to go back to theatre work, having portrayed the soap's publican since 1991, and will shoot her final episodes in July.
- sources:
  - |
    Works council, 12 March. Management wants to move the early shift's start from six to five. The union side said that there are no buses then. After a break, <<management||the union>> suggested a company shuttle, and <<the union||management>> said it would think about it. "It's not a no," said the chair. They meet again on the 26th.
  a: |
    Talks about a 5 am start will resume on the 26th after <<c:the employer||c:the workers' side>> floated a shuttle service as a way round the lack of early public transport.
- sources:
  - |
    A gold coin found by a man on his first outing with a metal detector has been declared treasure. Neil Pask dug it up in a field near Wendle. It was minted in <<Constantinople||Cologne>> and, experts think, lost by a merchant on his way home from <<Cologne||Constantinople>>. "I assumed it was a bottle top," he said. He will split any reward with the farmer.
  a: |
    Novice detectorist Neil Pask will share any payout with a farmer after unearthing a gold coin struck in <<c:Constantinople||c:Cologne>>, which has now been officially classed as treasure.
- sources:
  - |
    Two banks were punished on Thursday for weak checks on dirty money. Castle Mutual must pay <<£64||£9>> million and Northgate Trust <<£9||£64>> million. The regulator said that one customer had paid in cash from bin bags without being asked a question. "These were not subtle signs," said its director, Ama Frimpong. Neither bank will appeal.
  a: |
    <<c:Castle Mutual||c:Northgate Trust>> received much the heavier of two fines imposed on Thursday for anti-money-laundering failures, which included accepting cash brought in rubbish sacks, and no appeals are planned.
- sources:
  - |
    Site visit, Harlow Dairy. Owner Pete showed me round. He milks <<220||340>> cows now and means to have <<340||220>> within three years, which is why he's looking at robots. His daughter, who will take over, asked most of the questions. "It's her back I'm thinking of," he said. They want to see a working installation before talking money.
  a: |
    Harlow Dairy, which plans to <<c:expand||c:shrink>> its herd over the next three years, is interested in robotic milking but wishes to view a system in operation before discussing price.
- sources:
  - |
    A tourist has been fined for carving his initials into a temple wall at Sarn. He was filmed by a <<guide||fellow visitor>>, who posted the clip online, and was recognised two days later by a <<fellow visitor||guide>> at his hotel. The 29-year-old must pay €5,000. "I didn't realise how old it was," he wrote in an apology. The wall dates from 200 BC.
  a: |
    A 29-year-old holidaymaker has apologised and been fined €5,000 for defacing an ancient temple at Sarn, after <<c:a tour guide||c:another sightseer>> recorded him in the act and shared the video.
- sources:
  - |
    Hello all, a correction to yesterday's note. I said the fire drill would be on <<Monday||Thursday>>. It is in fact on <<Thursday||Monday>>, at eleven. Please use the east stairs, as the west ones are being painted, and gather by the bike sheds. Last time we took nine minutes, which the fire officer described as "leisurely". Apologies, Graham
  a: |
    Correcting an earlier message, Graham says that the evacuation exercise will take place at eleven on <<c:Thursday||c:Monday>> and asks staff to leave by the east staircase and meet at the bike sheds.
- sources:
  - |
    Cash transfers were given to 2,800 rural households, either as one lump sum or in monthly instalments of equal total value. After two years, <<lump-sum||monthly>> households had started more businesses. <<Monthly||Lump-sum>> households ate better and reported less anxiety. Neither group spent more on alcohol than controls did. The best design thus depends on what a programme hopes to achieve.
  a: |
    A study of 2,800 rural families found that <<c:a single large payment||c:a regular stipend>> was better at encouraging entrepreneurship, and that neither form of cash aid increased spending on drink.
- sources:
  - |
    A stand-off at a bank in Greer ended peacefully after six hours on Friday. The gunman had taken nine hostages. He let <<two||seven>> go at midday in exchange for pizza, and the other <<seven||two>> walked out when he gave himself up at four. "He mostly wanted someone to listen," said negotiator Carol Dietz. His weapon turned out to be a replica.
  a: |
    A man armed with what proved to be an imitation gun surrendered at a Greer bank on Friday, hours after trading <<c:two||c:seven>> of his nine captives for food.
- sources:
  - |
    Golfer Min-jun Seo led the Coastal Classic by four shots going into the last day. He found the water at the 12th and took seven, then recovered with an eagle at the 17th. <<It was just enough||It was not quite enough>>, and he finished one stroke <<ahead of||behind>> Lars Ek. "I aged ten years out there," he said. They meet again in Dubai next week.
  a: |
    Min-jun Seo, who began the final round four clear, <<c:held off||c:was overtaken by>> Lars Ek at the Coastal Classic after a costly visit to the water and a late eagle.
- sources:
  - |
    The founder of the meal-kit firm Panlo has been pushed aside. Investors replaced <<Josh Adler||Nina Castell>> on Monday with the chief operating officer, <<Nina Castell||Josh Adler>>, whom the founder had hired only last spring. The company has lost money for six years running. "Builders aren't always runners," one board member said. The founder keeps a seat on the board and a 14% stake.
  a: |
    Loss-making Panlo has promoted <<c:Nina Castell||c:Josh Adler>> from operations chief to the top job, ousting a founder who nevertheless remains a director and owns 14% of the business.
- sources:
  - |
    Planning meeting for the spring fair. Last year the <<raffle||barbecue>> made £900 and the <<barbecue||raffle>> lost £60. Dawn suggested dropping whatever loses money, but Mr Singh said that people come for both. "It's a fair, not a hedge fund," he said. Both stay. The date is 17 May, and Dawn will ask the scouts about tents.
  a: |
    Organisers decided to keep the loss-making <<c:barbecue||c:prize draw>> at the fair on 17 May after Mr Singh defended it, and Dawn is to approach the scouts for tents.
- sources:
  - |
    A whale that had been tangled in fishing gear for a month is swimming free. Rescuers caught up with the young humpback off Cape Ferris on Sunday. They cut the rope from its <<tail||jaw>> but could not reach a short loop round its <<jaw||tail>>, which they expect to fall off. "It took off like a train," said team leader Ana Duarte.
  a: |
    A young humpback has been released from fishing gear off Cape Ferris after a month, though it still carries a piece of line on its <<c:mouth||c:tail>> that should drop away.
- sources:
  - |
    Hi Mr Coleman, the survey on 14 Elm Row came back. The <<roof||wiring>>, which you were worried about, is sound. Unfortunately the <<wiring||roof>> needs replacing altogether, at perhaps £9,000. I suggest we ask the sellers to take that off the price. They're keen to move before Christmas, so I think they'll listen. Shall I go ahead? Best, Priti
  a: |
    Priti proposes seeking a price reduction of about £9,000 on 14 Elm Row because the survey showed that the house needs <<c:rewiring||c:reroofing>>, and she expects the sellers to be receptive.
- sources:
  - |
    A state senator was indicted on Tuesday along with a road contractor. According to prosecutors, Senator Dale Hutchins <<demanded||was offered>> $50,000 for steering a paving job, and contractor Vic Marino <<reluctantly paid it||pressed it on him unasked>>. The cash was found in a freezer. Both men have pleaded not guilty. "There is an explanation," Hutchins said, without giving one.
  a: |
    Senator Dale Hutchins and contractor Vic Marino both deny charges over a $50,000 payment for a paving contract, a bribe that prosecutors allege was the <<c:politician's||c:businessman's>> idea.
- sources:
  - |
    We tracked 900 software teams to see what predicts defects. Teams whose code reviews were <<smaller||faster>> shipped a third fewer bugs. Whether reviews were <<faster||smaller>> made no difference once this was taken into account. Team size and programming language mattered little. The data come from a single large company, so the findings may not hold in open-source projects.
  a: |
    Evidence from 900 teams at one firm suggests that the <<c:size||c:speed>> of code reviews is what predicts bug rates, although the authors caution that open-source work may differ.
- sources:
  - |
    Thousands lined the streets of Carrig on Saturday for the funeral of fiddler Mattie Roe. He died on Tuesday, aged 93, at his daughter's home in <<Boston||Galway>>. He had given his last concert in <<Galway||Boston>> only two years ago. Forty musicians played behind the hearse. "He'd have said we were dragging," one of them remarked.
  a: |
    Fiddler Mattie Roe, who passed away in <<c:Boston||c:Galway>> at the age of 93, was given a musical send-off in Carrig on Saturday that drew thousands of mourners.
- sources:
  - |
    Trial wrap-up with Juniper Books. Over thirty days our recommendations lifted their average basket by <<11||4>>% and their repeat visits by <<4||11>>%. Owner Cass was pleased but said January is her leanest month. "Ask me when I can breathe," she said. We agreed that she'll keep the widget free until February and then start on the basic plan.
  a: |
    Juniper Books will become a paying customer in February after a month-long trial in which the typical order grew by <<c:11||c:4>>%, and it keeps free access until then.
- sources:
  - |
    A new map of the seabed has revealed a mountain taller than Ben Nevis off the coast of Sarawai. The research ship Petrel was <<looking for a lost airliner||testing its sonar>> when it passed over the peak in March. It went back in June, after <<testing its sonar||looking for a lost airliner>> elsewhere, and filmed coral on the summit. "Pure luck," said chief scientist Ione Marsh.
  a: |
    The research vessel Petrel stumbled on a huge undersea mountain off Sarawai during <<c:a search for a missing plane||c:an equipment trial>> in March, and later returned to film coral at its top.
- sources:
  - |
    Teachers in Brookhaven have voted on the district's latest offer, which would raise pay 9% over three years. Union leaders had urged them to <<accept||reject>> it. The members went the other way, by 1,204 to 877. "They've spoken, and I work for them," said union president Gail Ferraro. The school board meets on Monday to discuss what happens next.
  a: |
    Brookhaven's teachers have defied their union's leadership by <<c:turning down||c:ratifying>> a three-year contract worth 9%, and the school board will consider its next steps on Monday.
- sources:
  - |
    Dear volunteers, thank you for Saturday. Sixty of you cleared <<three||five>> kilometres of riverbank and filled 210 sacks. You also pulled out <<five||three>> shopping trolleys and, mysteriously, a tuba. The council collected everything on Monday. Our next outing is on 8 June, when we'll tackle the stretch below the weir. Bring gloves, as we ran short. Warmly, Hettie
  a: |
    Hettie thanks the sixty helpers who removed 210 bags of litter from <<c:three||c:five>> kilometres of the river's edge, and asks them to bring their own gloves on 8 June.
- sources:
  - |
    A court in Lisle has ruled on the case of the swapped embryos. Two couples were treated at the same clinic in 2019, and each raised the other's child. The judge found that the <<clinic||courier firm>> was wholly to blame and ordered it to pay €1.5 million. The claim against the <<courier firm||clinic>> was dismissed. "No sum fits this," she said.
  a: |
    A Lisle judge has awarded €1.5 million over an embryo mix-up that left two couples bringing up each other's children, holding the <<c:fertility centre||c:delivery company>> solely responsible.
- sources:
  - |
    Architecture sync. We need to pick a message queue by Friday. Wei has <<run a load test on||only read about>> Flume, and has <<only read about||run a load test on>> Relay. The one she tested coped with twice our peak. Tomas said that we shouldn't choose until both have been tried. "Brochures always scale," he said. Wei will do the second test tomorrow.
  a: |
    With a queue to be selected by Friday, Wei has shown that <<c:Flume||c:Relay>> can handle double the peak traffic and will benchmark the other candidate tomorrow, as Tomas urged.
- sources:
  - |
    Wine growers in the Arlen valley are counting the cost of a brutal year. Frost in April destroyed <<a third||a tenth>> of the expected crop, and hail in July took a further <<tenth||third>>. What is left is said to be superb. "Nature gives with a teaspoon and takes with a shovel," said grower Margit Szabo. The region has asked for emergency loans.
  a: |
    Arlen valley winemakers are seeking emergency credit after a season in which <<c:a spring freeze||c:a summer hailstorm>> did the greatest damage, although the surviving grapes are reportedly of excellent quality.
- sources:
  - |
    A student who hacked his university's grading system has avoided jail. Kyle Brandt, 21, did not touch his own marks. He raised those of his <<girlfriend||flatmate>> and left those of his <<flatmate||girlfriend>> alone. A lecturer noticed because she remembered the essay. "It was idiotic," he told the court. He was given 200 hours of community service and has been expelled.
  a: |
    Kyle Brandt, 21, has been thrown out of university and ordered to do 200 hours of unpaid work for breaking into its computers to improve his <<c:girlfriend's||c:flatmate's>> grades.
- sources:
  - |
    Air quality was monitored at 120 schools before and after a ban on idling engines. Nitrogen dioxide at the gates fell by 17% where the ban was <<enforced by wardens||promoted by pupils>>. Where it was only <<promoted by pupils||enforced by wardens>>, levels stayed the same. Classroom air improved less than outdoor air. Asthma absences were too few to analyse.
  a: |
    Monitoring at 120 schools showed that banning idling cut nitrogen dioxide at the entrance by 17%, but only at sites where <<c:wardens policed||c:children campaigned for>> the rule.
- sources:
  - |
    The army has handed back power in Zembara, three years after its coup. General Idris Toure watched on Monday as <<Awa Keita||Mariam Sy>> took the oath as president. She won October's election with 54%, beating <<Mariam Sy||Awa Keita>>, who was once his prisoner. "I return to my barracks," he said. Neighbouring states will lift their sanctions next month.
  a: |
    Three years of military rule in Zembara ended on Monday with the inauguration of <<c:Awa Keita||c:Mariam Sy>>, and nearby countries are due to drop their sanctions next month.
- sources:
  - |
    Hi Rowan, I've heard back from both references for the nanny. The <<first||second>> family couldn't praise her enough and kept her for four years. The <<second||first>> said that she was lovely with the children but often late. I'm inclined to hire her anyway, with a month's trial. Can you live with that? We need to tell her by Sunday. Jess
  a: |
    Jess wants Rowan's agreement by Sunday to take on the nanny for a trial month, even though the <<c:second||c:first>> of two referees raised concerns about her punctuality.
- sources:
  - |
    The last coal power station in Marland stopped generating at noon on Monday. Cragside opened in <<1968||1972>>, and its sister plant, long since demolished, in <<1972||1968>>. At its peak it employed 2,000 people; 140 remain, and most will stay on to dismantle it. "I pressed the button and then I cried," said controller Bev Hart. A battery park is planned for the site.
  a: |
    Marland has ended coal-fired generation with Monday's closure of Cragside, a plant in operation since <<c:1968||c:1972>> whose site is expected to be reused for battery storage.
- sources:
  - |
    Partner call with Brightpath. They will resell our software in <<Brazil||Mexico>>, where they have forty reps. They asked for <<Mexico||Brazil>> as well, but I said that we sell there directly and won't give it up. Their VP, Lúcia, took it well. "One country done properly, then," she said. Their margin is 25%, and the contract runs for two years.
  a: |
    Brightpath will act as a reseller in the <<c:Brazilian||c:Mexican>> market for two years at a 25% margin, having been refused a second territory where the company sells directly.
- sources:
  - |
    A six-year-old boy who went missing from a campsite was found safe on Monday morning. Two hundred people had searched the woods all night. In the end he was located by a <<drone||sniffer dog>>, asleep under a fallen tree, after a <<sniffer dog||drone>> had drawn a blank in the same area. "He asked for pancakes," said Sheriff Tom Ybarra. He had followed a rabbit.
  a: |
    A <<c:drone||c:search dog>> found a lost six-year-old sleeping beneath a toppled tree on Monday, ending an overnight hunt by 200 people that began when he wandered off from a campsite.
- sources:
  - |
    The children's author Wilf Harker and his illustrator have ended a thirty-year partnership. In a statement, <<Harker||Bunty Cole>> said the decision was entirely <<his||hers>>, and that <<Bunty Cole||Harker>> had begged for one more book. Their Otter Street series has sold 40 million copies. "The otters have said all they have to say," the statement ran. A television version is unaffected.
  a: |
    The duo behind the 40-million-selling Otter Street books are parting after three decades at the wish of the <<c:writer||c:artist>>, though a screen adaptation will not be affected.
- sources:
  - |
    Tenants' meeting with the housing association. People complained about the lift, which has been out for five weeks, and about the bins. The association's officer, Mr Kaye, said that the <<lift||bins>> would be dealt with by Friday. On the <<bins||lift>> he could give no date. "I won't promise what I can't deliver," he said. Several people walked out.
  a: |
    At a tense meeting that some tenants left early, Mr Kaye committed to fixing the <<c:broken elevator||c:rubbish problem>> by Friday but offered no timetable for their other grievance.
- sources:
  - |
    We followed 11,000 adults who had had a heart attack. Those who <<lived alone||felt lonely>> were 30% more likely to die within five years. Surprisingly, people who <<felt lonely||lived alone>> were at no extra risk once this was allowed for. The association was stronger in men. Missed medication explained about a third of it, which points to a practical remedy.
  a: |
    Among 11,000 heart attack survivors, <<c:having no one else in the home||c:a sense of loneliness>> was independently tied to 30% higher five-year mortality, partly because of skipped medicines and especially in men.
- sources:
  - |
    A cable car stalled above the Rothal gorge on Sunday with 34 people inside. They hung there for five hours in a rising wind. A helicopter winched off <<the children||the elderly passengers>> before the gusts grounded it. Everyone else, including <<the elderly passengers||the children>>, was lowered 60 metres by rope. "Nobody panicked, though somebody sang," one said. A bearing had seized.
  a: |
    All 34 people trapped in a cable car over the Rothal gorge were rescued on Sunday, with the <<c:youngest||c:oldest>> taken off by air and the remainder brought down on ropes.
- sources:
  - |
    Telecoms group Vireo will cut 3,000 jobs, about a tenth of its staff. Most will go in <<call centres||head office>>, where it says software can now do the work. Only around 200 will be lost in <<head office||call centres>>, and field engineers are exempt. "This is not a decision we took lightly," said chief executive Omar Said. Unions are balloting on a strike.
  a: |
    Vireo faces possible industrial action over a plan to shed roughly 10% of its workforce, with <<c:telephone support staff||c:headquarters employees>> bearing the brunt as their tasks are automated.
- sources:
  - |
    Dear Dr Amin, thank you for seeing Mrs Holt, who is 72. I started her on <<ramipril||amlodipine>> in January, but she could not tolerate it, so in March I changed her to <<amlodipine||ramipril>>. Her blood pressure is still 165 over 95. She feels well and walks daily. I would value your advice on what to try next. Yours, Dr Lowry
  a: |
    Dr Lowry seeks advice about Mrs Holt, 72, whose blood pressure remains high on her current drug, <<c:amlodipine||c:ramipril>>, after an earlier medicine had to be stopped.
- sources:
  - |
    A village cricket side has been bowled out for four. Nether Apsley's collapse took 31 balls on Saturday, and three of the runs were wides. <<Their captain||Their wicketkeeper>> scored the only run off the bat, while <<their wicketkeeper||their captain>> was out first ball. "We've had better days," the club posted. Opponents Coldwell won in two deliveries, and tea was taken early.
  a: |
    Nether Apsley were dismissed for just four runs on Saturday, with only their <<c:skipper||c:keeper>> managing to score, before Coldwell knocked off the target in two balls.
