- sources:
  - |
    Two men were sentenced on Thursday for the raid on a Dunford jeweller's. <<Lee Garrity||Marcus Penn>>, who smashed the cabinets, was given nine years. <<Marcus Penn||Lee Garrity>> waited outside in a stolen hatchback and received four. They were caught when the car ran out of petrol. "This was as stupid as it was frightening," Judge Anne Whitlock told them.
  a: |
    Getaway driver <<c:Marcus Penn||c:Lee Garrity>> has been jailed for four years, and his accomplice for nine, over a Dunford jewellery raid that unravelled when their fuel ran out.
- sources:
  - |
    Team, some news before the weekend. From 1 March, <<Sofia will report to Raj||Raj will report to Sofia>>, as we fold design and research into one group. Nobody is losing a job, and current projects carry on as they are. I know reorganisations make people nervous, so I'll be in the kitchen at ten on Monday for questions. Bring hard ones. Helen
  a: |
    Helen announces that design and research will merge in March without redundancies, making <<c:Raj the manager of Sofia||c:Sofia the manager of Raj>>, and invites staff to raise concerns on Monday morning.
- sources:
  - |
    Wildfire crews in the Sierra Parda had a better night. The blaze, started by lightning on Monday, has burned 8,000 hectares. People from <<Valdeoro||Las Mimbres>> were allowed back to their houses this morning, but those from <<Las Mimbres||Valdeoro>> must spend at least two more nights in a sports hall. "The wind is finally on our side," said commander Inés Roca.
  a: |
    Evacuees from <<c:Valdeoro||c:Las Mimbres>> have been cleared to go home as favourable winds help firefighters tackle a lightning-sparked blaze that has scorched 8,000 hectares of the Sierra Parda.
- sources:
  - |
    Poor sleep and low mood often occur together, but which comes first? We had 640 students keep diaries for ninety days. <<A bad night||A gloomy day>> reliably predicted <<a gloomy day||a bad night>> straight afterwards. We saw no effect in the opposite direction. The pattern held during exams and holidays alike, and it was strongest among those in their first year.
  a: |
    A three-month diary study of 640 students found that <<c:sleeping badly foreshadowed feeling down||c:feeling down foreshadowed sleeping badly>> rather than the reverse, with the link most marked in first-years.
- sources:
  - |
    The start-up Fernly, which rents out houseplants to offices, has new backers. It raised <<$8||$30>> million this week in a round led by Quill Capital, <<and had sales of $30||and had sales of $8>> million last year. Founder Abby Tran began the business in her garage. "Everyone kills their ferns," she said. "That's our moat." The money will pay for expansion into Canada.
  a: |
    Office plant rental company Fernly, started in Abby Tran's garage, has secured <<c:$8||c:$30>> million from investors headed by Quill Capital to fund a push into the Canadian market.
- sources:
  - |
    Discovery call, Maple Row Clinics. They have used <<Chartwise||DocuNest>> for scheduling since 2019 and are fed up with its outages. Their COO, Bernadette, said they're also taking a look at <<DocuNest||Chartwise>>, which they have never tried, so we have competition. "Whoever can go live by July wins," she told me. I'm sending a rollout plan tonight.
  a: |
    Maple Row Clinics wants to leave <<c:Chartwise||c:DocuNest>> because of repeated downtime and says it will choose whichever scheduling vendor can be up and running by July.
- sources:
  - |
    A swimmer was pulled from a rip current at Tern Beach on Sunday. The 52-year-old had gone in after his dog. An off-duty <<nurse||firefighter>> paddled out on a surfboard and brought him ashore, where a passing <<firefighter||nurse>> gave him CPR until he coughed. "I owe two strangers everything," he said from hospital. The dog swam back by itself.
  a: |
    A man who got into trouble while trying to save his dog at Tern Beach was resuscitated by a <<c:firefighter||c:nurse>> after being carried to land on a surfboard.
- sources:
  - |
    The Eastgate tram extension is nearly finished, the city said on Wednesday. It will open <<six months early||six months late>>, and it has cost €20 million <<more||less>> than was budgeted. The line adds seven stops and reaches the university for the first time. "You rarely get everything you want," said transport chief Piet Claes. Rides will be free on the opening weekend.
  a: |
    The seven-stop Eastgate tram line, which will give the university its first connection, is being delivered <<c:ahead of schedule but over budget||c:behind schedule but under budget>>, according to the city.
- sources:
  - |
    Actor Jonah Reeve has spoken about how he got into the business. His <<father||stepfather>>, a plumber, thought acting was a waste of time and refused to watch him. It was his <<stepfather||father>> who drove him to auditions and paid for drama school. "He sold his motorbike for it," Reeve told a podcast. His new film opens on Friday.
  a: |
    Speaking on a podcast ahead of his latest film, Jonah Reeve credited his <<c:stepfather||c:father>> with supporting his early career, even parting with a motorcycle to fund his training.
- sources:
  - |
    Incident review, 3 April. Checkout was down for 47 minutes. Lena walked us through it: the <<cache||database>> failed first, and the extra load then brought down the <<database||cache>>. Alerts fired, but they went to a phone that nobody carries now. "We found out from a customer," she admitted. Omar will fix the paging list this week. No orders were lost.
  a: |
    A 47-minute checkout outage that originated in the <<c:cache||c:database>> went unnoticed until a customer reported it, because alarms were routed to a disused phone, which Omar is to correct.
- sources:
  - |
    Voters in Glenrock have chosen a new mayor by the thinnest of margins. After two recounts, <<Dana Whitfield||Carl Jessup>> had 4,112 votes and <<Carl Jessup||Dana Whitfield>> had 4,098. The campaign was dominated by a plan to meter downtown parking. "Never tell me your vote doesn't count," the county clerk said. The loser conceded by phone, and the winner takes office January 2.
  a: |
    <<c:Dana Whitfield||c:Carl Jessup>> will become Glenrock's mayor in January after prevailing by just 14 ballots in a twice-recounted race fought largely over paid parking in the town center.
- sources:
  - |
    Toymaker Pippin & Co is recalling its wooden rattles because a bead can work loose. It has had <<31||12>> reports of beads coming off, and <<12||31>> further complaints about flaking paint. No child has been hurt. "Please take it away from your baby today," the firm said. About 60,000 were sold, and buyers will get their money back without a receipt.
  a: |
    Pippin & Co is offering refunds on some 60,000 wooden rattles after learning of <<c:31||c:12>> cases in which a bead detached, although there have been no injuries.
- sources:
  - |
    Striker Emeka Obi is on the move. The 24-year-old has left <<Harbour City||Real Montara>> after three seasons and signed a four-year contract with <<Real Montara||Harbour City>>. The fee is reported to be £11 million. He scored 19 league goals last term. "It hurt to say goodbye, but I need a new test," he said. He could make his debut on Saturday.
  a: |
    <<c:Real Montara||c:Harbour City>> have bought 24-year-old forward Emeka Obi, scorer of 19 league goals last season, for a reported £11 million and may field him this Saturday.
- sources:
  - |
    Dear parents, I am writing about next week's trips. Year <<4||6>> will visit the castle as planned and should bring a packed lunch. Sadly, the farm has had an outbreak of bird flu, so the Year <<6||4>> outing there cannot go ahead. We will return your £12 through the school app. I'm sorry to disappoint the children. Mrs Adeyemi, Head Teacher
  a: |
    The head teacher tells families that <<c:Year 6||c:Year 4>> pupils will miss their trip because of avian flu at the venue, and that the £12 charge will be refunded.
- sources:
  - |
    A care home manager appeared before a tribunal in Exley on Monday. Former colleagues say that Sandra Voss altered medication charts to hide missed doses. She <<admitted that she had||denied that she had>>. "<<I changed them, every one||I never changed a single one>>," she told the panel. The home, which had 34 residents, closed last year. The hearing is expected to last until Friday.
  a: |
    Sandra Voss, who ran a now-closed care home, has <<c:confessed to||c:rejected claims of>> falsifying drug records at a tribunal in Exley that is likely to continue all week.
- sources:
  - |
    We tagged 85 young sea turtles on two beaches and tracked them by satellite for a year. Those hatched on the <<northern||southern>> beach stayed within 200 km of the coast. Those from the <<southern||northern>> beach crossed the open ocean, one covering 6,000 km. Survival was similar in both groups. Our results suggest that coastal reserves alone protect only part of the population.
  a: |
    Satellite tracking of 85 juvenile turtles showed that animals from the <<c:southern||c:northern>> site range far out to sea, implying that inshore protected areas cannot safeguard them all.
- sources:
  - |
    The supermarket chain Greenleaf set out a shake-up on Tuesday. It will open <<25||10>> small city-centre shops over two years and close <<10||25>> large out-of-town ones. Staff will be offered transfers where possible. "People shop little and often now," said boss Fiona Strand. The union said it had learned of the plan from the radio and demanded a meeting.
  a: |
    Greenleaf is to shut <<c:ten||c:twenty-five>> of its big stores while adding smaller urban branches, under a plan that the union complains it first heard about through the media.
- sources:
  - |
    A light aircraft landed on a golf course on Saturday after its engine stopped. It had taken off from <<Wickham||Port Sele>> twenty minutes earlier and was heading for <<Port Sele||Wickham>>. The pilot, 67, and his wife climbed out unhurt on the fourteenth fairway. "He apologised for interrupting our game," one golfer said. Accident investigators have taken the plane away.
  a: |
    A couple escaped injury on Saturday when their small plane, bound for <<c:Port Sele||c:Wickham>>, lost power and came down on a golf course, from which investigators later removed it.
- sources:
  - |
    Budget meeting, Monday. Finance needs 8% off next year's spending. Carmen offered to give up the <<trade show||radio campaign>>, which brought in few leads. She refused to touch the <<radio campaign||trade show>>. "That's where half our pipeline comes from," she said. Victor accepted this, but he wants a further idea from her by the end of the month.
  a: |
    Asked to help trim spending by 8%, Carmen agreed to drop the <<c:exhibition||c:radio advertising>>, though Victor expects her to come up with another saving before the month is out.
- sources:
  - |
    The Aldous Prize for poetry has gone to a first-time author. <<Nell Farrow||Tomasz Wren>>, a night porter, won for a collection written on hotel notepaper. The £20,000 cheque was handed over by last year's winner, <<Tomasz Wren||Nell Farrow>>, who called the book "a small, perfect ambush". More than 300 titles were entered. The winner has no plans to leave the hotel.
  a: |
    Hotel night worker <<c:Nell Farrow||c:Tomasz Wren>> has beaten a field of over 300 books to take the £20,000 Aldous Prize with a debut collection, but intends to keep the job.
- sources:
  - |
    A bill to ban phones in classrooms is halfway through the legislature. The <<House||Senate>> passed it on Tuesday with support from both parties. The <<Senate||House>> has yet to take it up and may not do so before summer. "Teachers are begging us," said its sponsor, Alma Reyes. The governor has said he will sign it if it reaches his desk.
  a: |
    A bipartisan measure barring phones from classrooms, which the governor has promised to sign, still needs the approval of the <<c:Senate||c:House>> after clearing the other chamber on Tuesday.
- sources:
  - |
    Hi Noor, I've read the draft lease. The rent is fine and so is the five-year term. My one worry is clause 14, under which <<the landlord||the tenant>> may end the lease on three months' notice while <<the tenant||the landlord>> has no such right. I doubt that was intended. Please don't sign until I've spoken to the other side's solicitor tomorrow. Best, Gareth
  a: |
    Gareth is content with the rent and duration but advises Noor to delay signing, because the lease lets only the <<c:property's owner||c:party renting the property>> walk away early.
- sources:
  - |
    A trial of the migraine drug velotriptan enrolled 900 adults for six months. Compared with placebo, it made attacks <<less frequent||shorter>>, but it did not make them any <<shorter||less frequent>>. Nausea was the commonest side effect, reported by one patient in ten. Few stopped treatment because of it. A larger study in teenagers is now being designed.
  a: |
    In a six-month study of 900 adults, velotriptan reduced <<c:how often migraines struck||c:how long migraines lasted>> relative to a dummy treatment, while making about a tenth of patients feel sick.
- sources:
  - |
    Zookeepers in Almere Park are celebrating the birth of a red panda. The cub's mother, Suki, came from a zoo in <<Denmark||Portugal>> in 2021, and its father arrived from <<Portugal||Denmark>> a year later. It weighs about as much as an apple. "She's doing everything right," keeper Bram Oost said of Suki. Visitors will have to wait until September to see it.
  a: |
    Suki, a red panda brought to Almere Park from a <<c:Danish||c:Portuguese>> zoo, has given birth to a tiny cub that will stay out of public view until September.
- sources:
  - |
    An appeals court ruled on Monday in the case of Walter Dubois, who has served eleven years for arson. His lawyers argued that the burn-pattern evidence was junk science. <<Two||One>> of the three judges agreed, and <<one||two>> did not, so the majority view decides whether the verdict stands. "We have waited so long for this day," his daughter had said that morning.
  a: |
    A split appeals panel has <<c:thrown out||c:upheld>> the arson conviction of Walter Dubois, who challenged the forensic evidence against him after more than a decade behind bars.
- sources:
  - |
    Check-in with Tidewater Hotels. Anika confirmed that the pilot at their <<airport||beach>> property wrapped up last week and cut check-in time by a third. The one at the <<beach||airport>> property won't start until the lobby is refitted. "If that goes as well, we'll do all twelve," she said. She wants volume pricing from us before her board meets.
  a: |
    Tidewater Hotels has finished a successful trial at its <<c:airport||c:seaside>> location and is asking for bulk rates, with a twelve-site rollout depending on a second test.
- sources:
  - |
    A lottery win has ended a friendship in Ballymore. Una Keane and Trish Doyle had shared a ticket every week for years. When it won €500,000 in March, <<Keane||Doyle>> claimed that she had bought that one alone and kept the lot. <<Doyle||Keane>> has now gone to the High Court for half. "We were like sisters," she said. The case opens in May.
  a: |
    <<c:Trish Doyle||c:Una Keane>> is taking her former friend to court for a €250,000 share of a lottery prize, after the pair spent years playing together every week.
- sources:
  - |
    New figures show how the island's visitors are changing. Arrivals by <<cruise ship||air>> jumped 18% last year, while arrivals by <<air||cruise ship>> slipped 3%. Total spending was flat. "More feet doesn't always mean more money," said tourism director Leilani Kapo. She is considering a $10 landing charge to pay for footpaths and public toilets, and will consult businesses first.
  a: |
    The island is weighing a $10 visitor levy after a year in which the number of people flying in <<c:dipped||c:surged>> and overall tourist spending stayed the same.
- sources:
  - |
    The bridge at Kettle Ford will be closed for longer than feared. Engineers went in to repair <<rusted cables||cracked piers>>, a job they finished last week. While doing it they discovered <<cracked piers||rusted cables>>, which will take until November to put right. "Better we find it than it finds us," said county engineer Ray Dunphy. The detour adds 14 miles.
  a: |
    Drivers face a 14-mile diversion until November because of newly found damage to the <<c:piers||c:cables>> of the Kettle Ford bridge, which came to light during other repairs.
- sources:
  - |
    Marathon organisers have apologised after the lead pack was sent the wrong way. <<Abel Kiprono||Jonas Weil>> was 200 metres clear when a marshal waved him down a side street. By the time he had doubled back, <<Jonas Weil||Abel Kiprono>> had gone past, and he held on to win. "I feel bad taking it," the winner said. Both men will get the top prize.
  a: |
    A steward's blunder cost <<c:Abel Kiprono||c:Jonas Weil>> his lead in the marathon, prompting organisers to say sorry and to pay him the same prize as the eventual champion.
- sources:
  - |
    Hello Mr Baptiste, we've had your car on the ramp. The noise you heard was the <<wheel bearing||brake disc>>, and we replaced it this morning as you authorised. We also noticed a worn <<brake disc||wheel bearing>> on the other side. We haven't touched that, but I wouldn't leave it beyond a month. You can collect any time before six. Regards, Shona
  a: |
    Shona tells Mr Baptiste that his car can be picked up by six with a new <<c:wheel bearing||c:brake disc>> fitted, and recommends a further repair within a month.
- sources:
  - |
    Using tax records for 48,000 small firms, we ask what happened when one province raised its minimum wage and its neighbour did not. <<Prices||Staff numbers>> in affected firms rose by about 2%. <<Staff numbers||Prices>> did not change measurably. Profits dipped in the first year and then recovered. The results are driven by restaurants and are weaker in retail.
  a: |
    An analysis of 48,000 small businesses finds that a higher minimum wage nudged up <<c:what they charged||c:how many people they employed>> and dented profits only briefly, with restaurants most affected.
- sources:
  - |
    A hacker group stole files from the insurer Corvane in January, the company confirmed on Friday. The files held customers' names and <<home addresses||bank details>>. <<Bank details||Home addresses>> were kept on another system and were not reached. About 210,000 people are being contacted. "We did not pay, and we will not," said chief executive Martin Oduya of the ransom demand.
  a: |
    Corvane says it refused to pay a ransom after a January cyberattack exposed the names and <<c:addresses||c:banking information>> of customers, around 210,000 of whom are being notified.
- sources:
  - |
    Residents' association, June meeting. The main item was the courtyard. Most of those present wanted <<bike racks||a play area>>, and the committee agreed to spend the £3,000 surplus on that. Mr Petrov spoke at length for <<a play area||bike racks>> but found no support. "I shall raise it again next year," he warned. The meeting closed at 8:40 pm.
  a: |
    Residents chose to put their £3,000 surplus towards <<c:cycle parking||c:a playground>> in the courtyard, despite a lengthy plea for an alternative from Mr Petrov, who vowed to try again.
- sources:
  - |
    A climber has become the oldest woman to scale Mount Ishkar. Greta Holm, now 74, reached the top on Tuesday with two guides. She took up the sport at <<58||61>>, after her husband died. Storms had turned her back twice before. "The mountain was in a good mood," she said by satellite phone. She is expected at base camp tomorrow.
  a: |
    Greta Holm, a widow who only began climbing in her <<c:late fifties||c:early sixties>>, has set an age record for women on Mount Ishkar after two earlier attempts were defeated by weather.
- sources:
  - |
    Detectives investigating the death of a shopkeeper in Norcliffe have given an update. A <<19||45>>-year-old man was charged with murder last night and will appear in court on Monday. A <<45||19>>-year-old man arrested with him has been released and faces no further action. "We are not looking for anyone else," said Superintendent Kay Brennan. Flowers have been left outside the shop.
  a: |
    Police say they are seeking no other suspects after charging a <<c:teenager||c:man in his forties>> with the murder of a Norcliffe shopkeeper, ahead of a court appearance on Monday.
- sources:
  - |
    Carmaker Ventra has changed its mind about where to build batteries. It had been widely expected to pick <<Poland||Spain>>, where it already makes gearboxes. On Monday it announced that the €1.2 billion plant will go to <<Spain||Poland>> instead. "Cheap, clean power decided it," said chairman Lutz Ebert. Building starts next year, and 1,800 jobs are promised.
  a: |
    Citing inexpensive green electricity, Ventra has defied expectations by choosing a <<c:Spanish||c:Polish>> site for a €1.2 billion battery factory that it says will employ 1,800 people.
- sources:
  - |
    Lost-deal notes, Argent Legal. I rang their partner, Simone, to ask why we didn't win. She said our product was actually the <<cheaper||faster>> of the two, but the other vendor's was <<faster||cheaper>>, and that mattered more to the committee. "It was close, if that helps," she added. Their contract runs for one year, so I'll call again in ten months.
  a: |
    Argent Legal narrowly chose a competitor on the grounds of <<c:speed||c:price>>, but because it signed for only a year, the salesperson plans to get back in touch in ten months.
- sources:
  - |
    A long-lost symphony will be heard for the first time in June. It was written in 1911 by <<Clara Moravec||Emil Danner>> and vanished during the war. The manuscript turned up in a trunk that had belonged to the composer's pupil, <<Emil Danner||Clara Moravec>>. "The ink looks as if it dried yesterday," said archivist Pia Lund. The Brenn Philharmonic will perform it.
  a: |
    The Brenn Philharmonic is to premiere a 1911 symphony by <<c:Clara Moravec||c:Emil Danner>> in June, after the score was rediscovered among the possessions of a student.
- sources:
  - |
    The reservoir that supplies Kimberton stands at 38% of capacity. From Saturday, the water board said, <<watering lawns||washing cars>> will be forbidden, with fines of up to R2,000. <<Washing cars||Watering lawns>> is discouraged but remains legal. "We would rather ask than order," said spokesman Thabo Nkosi. Forecasters see no real rain before October, and farmers have already had their quotas halved.
  a: |
    With its reservoir well under half full and little rain in sight, Kimberton will outlaw <<c:sprinkling the grass||c:cleaning cars>> from Saturday, and offenders risk penalties of as much as R2,000.
- sources:
  - |
    Hi Jun, thanks for the manuscript. Both reviewers have now replied. The first finds your <<statistics||writing>> excellent and has nothing to add. The second agrees, but both say the <<writing||statistics>> must be thoroughly reworked before we can publish. I'm therefore asking for a major revision within sixty days. Please don't be discouraged, as most of our papers go this way. Elke
  a: |
    Elke gives Jun sixty days to make major changes to the paper, explaining that the two referees were unhappy with its <<c:prose||c:statistical analysis>> and that such requests are common.
- sources:
  - |
    A referee was taken to hospital after trouble at an amateur match in Crowfield. Witnesses said <<a coach||a spectator>> ran on and punched him when he awarded a late penalty. <<A spectator||A coach>> dragged the attacker away and held him until police came. "I've never seen anything like it," said league secretary Don Pryce. The game was abandoned at 1-1.
  a: |
    An amateur game in Crowfield was called off after a <<c:coach||c:member of the crowd>> reportedly struck the referee over a late penalty decision, leaving the official needing hospital treatment.
- sources:
  - |
    Astronomers report two planets around the nearby red dwarf Kessel 41. The inner one circles it every <<9||14>> days and is <<14||9>> times as massive as Earth. The outer one takes 88 days and lies where water could stay liquid. Both were detected from wobbles in the star's light over six years. Neither passes in front of the star, so their sizes remain unknown.
  a: |
    Six years of observations have revealed a pair of worlds orbiting Kessel 41, one with <<c:fourteen||c:nine>> times Earth's mass and another, farther out, that might allow liquid water.
- sources:
  - |
    The family behind Moretti's ice cream is handing over the scoop. Founder Aldo Moretti, 83, said the business will pass to his <<granddaughter||niece>> Lucia, who has run the factory since 2018. His <<niece||granddaughter>> Carla, a barrister, was asked first and said no. "She prefers arguing," he joked. The firm has nine parlours, and the recipes will remain a secret.
  a: |
    Aldo Moretti, 83, is passing his nine-shop ice cream company to his <<c:granddaughter||c:niece>>, the current factory boss, after another relative turned the opportunity down.
- sources:
  - |
    Sprint retro. Everyone agreed that the new <<test suite||deploy script>> saved hours and should stay. The <<deploy script||test suite>>, by contrast, broke three times, and Mina lost most of Wednesday to it. "I'd like to throw it in the sea," she said. Arjun volunteered to rewrite it next sprint. The team finished 21 of its 26 planned points.
  a: |
    In a sprint that fell five points short of plan, the team's chief frustration was unreliable <<c:deployment tooling||c:testing code>>, which Arjun has offered to rebuild in the next cycle.
- sources:
  - |
    The publisher of the Daily Courant has settled with a headmaster it wrongly linked to exam fraud. Under the deal it <<will print an apology||will pay damages>> but <<will not pay damages||will not print an apology>>. Alan Creasey had been suspended for a term because of the story. "I just want my life back," he said. The reporter has since left the paper.
  a: |
    Headmaster Alan Creasey, who was suspended after a false newspaper story about exam cheating, will receive <<c:an apology but no money||c:money but no apology>> under a settlement with the Daily Courant's publisher.
- sources:
  - |
    A tanker and a trawler collided in fog off Cape Lorne before dawn. The <<trawler||tanker>> sank within the hour, and its crew of seven were picked up by the <<tanker||trawler>>, which was only dented. No fuel has been seen on the water. "They were cold but all talking," a coastguard officer said. Both skippers will be interviewed on Thursday.
  a: |
    Seven sailors were saved when their <<c:fishing boat||c:tanker>> went down after a collision in fog off Cape Lorne, and so far there is no sign of a spill.
- sources:
  - |
    Streaming service Lumo is changing its plans in May. The ad-free tier goes from <<$12 to $14||$14 to $12>> a month, and the tier with ads from <<$7 to $6||$6 to $7>>. Existing members will be emailed thirty days ahead. "We're rebalancing," said product head Kira Sato. The company has 18 million subscribers and made its first profit last quarter.
  a: |
    Newly profitable Lumo will make commercial-free viewing two dollars a month <<c:more expensive||c:cheaper>> in May, and says current subscribers will get about a month's warning by email.
- sources:
  - |
    An inquiry into the collapse of a stand at Milbrook racecourse reported on Tuesday. It found that the <<architect||builder>> had warned twice in writing about weak joints. The <<builder||architect>> dismissed those letters as "fuss" and let the work go on. Twenty-three racegoers were injured when the stand gave way in 2022. The report has been passed to prosecutors.
  a: |
    Prosecutors have received a report finding that the <<c:builder||c:architect>> brushed aside two written warnings before a Milbrook racecourse stand fell down in 2022, hurting 23 people.
- sources:
  - |
    Hi Paolo, following up on our chat. You asked whether we could do 5,000 mugs by the 20th. We can, in <<white||navy>>. The <<navy||white>> glaze is out of stock until next month, so that version would arrive after your conference. The price is €2.10 each either way. Let me know by Wednesday and I'll reserve the kiln. Warmly, Birgit
  a: |
    Birgit can supply Paolo's 5,000 mugs on time at €2.10 apiece provided he takes them in <<c:white||c:dark blue>>, and she would like his answer by Wednesday.
