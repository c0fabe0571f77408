- sources:
  - |
    A kidney transplant at St Orla's Hospital last month involved two colleagues from the same post office. <<Delyth Marsh, 49, gave the organ to Kwabena Roe, 56||Kwabena Roe, 56, gave the organ to Delyth Marsh, 49>>, after tests showed a close match. Both are recovering well and hope to be back at work by spring.
  a: |
    Postal worker <<c:Kwabena Roe||c:Delyth Marsh>> is on the mend after receiving a kidney from a workmate.
- sources:
  - |
    Sculptor Ambrose Tkachenko made the bronze horses on Veldt Square in 1924. He worked on them for six years <<without any assistants||in a disused tram shed>>. They were hidden in a mine during the war and put back in 1947. He made nothing else on that scale.
  a: |
    The Veldt Square horses, which spent the war underground, took Ambrose Tkachenko six years of labour <<u:on his own||u:in an old depot>>.
- sources:
  - |
    We examined 12,000 household water bills after smart meters were fitted. Use fell by 9% in the first month. A year later the saving <<had vanished entirely||was every bit as large>>. Households with gardens used the most water throughout. Leaks were detected in one home in twenty.
  a: |
    Smart meters brought a <<c:short-lived||c:lasting>> cut in domestic water consumption and revealed leaks at 5% of properties.
- sources:
  - |
    Truck maker Oxhall delivered 18,400 vehicles in the quarter, 5% more than a year before. Its order book now stretches to next September. <<A shortage of gearboxes is holding back output.||A second shift will be added at the Leeds plant.>> Operating margin was 9.1%, and the dividend is unchanged.
  a: |
    Oxhall shipped more lorries and has orders through next September, <<u:but is constrained by a lack of parts||u:and plans extra working hours in Leeds>>.
- sources:
  - |
    Co-op board, 20 March. Two members asked to sublet. The request from <<unit 4 was granted for one year, and that from unit 9 was refused||unit 9 was granted for one year, and that from unit 4 was refused>> because of unpaid dues. The laundry room will get card readers in May.
  a: |
    Citing arrears, the co-op board denied <<c:unit 9||c:unit 4>> permission to take a subtenant while allowing another member to do so for twelve months.
- sources:
  - |
    Marisol: The school rang. Teo's won the science fair!
    Anders: What! With the <<volcano||worm farm>>?
    Marisol: That's the one. He goes to the regional round on 8 May.
    Anders: I'll take the day off and drive him.
    Marisol: He'd love that. Act surprised when he tells you tonight.
  a: |
    Anders will miss work to take Teo to May's regional contest after the boy's <<u:volcano model||u:project on worms>> came top at school.
- sources:
  - |
    The Aquila headphones sound superb for music. On calls, <<I hear everyone perfectly, but they say I sound underwater||everyone hears me perfectly, but they sound underwater to me>>. The battery gets through a working week. The case is bulky. At €199 I'm keeping them, but only just.
  a: |
    The owner rates the Aquila highly for music and stamina but says <<c:their own voice is muffled for other callers||c:other callers' voices are muffled for them>>.
- sources:
  - |
    A painting bought for £40 at a house clearance has sold for £310,000. Experts identified it as a lost seascape by Hendrika Voll <<after an X-ray revealed her signature||that had been missing since 1940>>. Bidding lasted eleven minutes. The seller, a retired bus driver, plans to buy a bungalow.
  a: |
    A pensioner's £40 purchase fetched £310,000 once it was recognised as a Hendrika Voll<<u:, thanks to a scan||u:, unaccounted for since 1940>>.
- sources:
  - |
    The kingdom of Ansa and the republic of Tiral were at war from 1804 to 1809. Fighting began when <<Ansan troops crossed into Tiral||Tiralese troops crossed into Ansa>> without warning to seize the salt pans. Some 30,000 people died. The peace left the border exactly where it had been.
  a: |
    A surprise invasion by the <<c:kingdom||c:republic>> set off a five-year war over salt that killed about 30,000 and changed no frontiers.
- sources:
  - |
    Mount Ekko is a volcano on the island of Sava, 2,140 metres high. It last erupted in 1963. <<Coffee is grown on its lower slopes.||Islanders regard the summit as sacred.>> The crater holds a lake, and the whole mountain has been a national park since 1990.
  a: |
    Mount Ekko, a volcano with a crater lake and <<u:coffee farms on its flanks||u:a peak holy to local people>>, has not erupted since the 1960s.
- sources:
  - |
    From: Isidore Blanchard
    Team, the grant decision came today. We asked for €400,000 over three years and have been given <<every cent||a little over half>>. The money starts in September. I'll advertise the postdoc job next week, and we should meet on Thursday to go over the plan.
  a: |
    Isidore announces that the grant application was funded <<c:in full||c:in part>> and that recruitment of a researcher will begin next week.
- sources:
  - |
    Swimmer Oona Brathwaite crossed the 34 km Strait of Lorn on Sunday in 11 hours and 6 minutes. <<It was her third attempt.||She was raising money for a hospice.>> The water was 14 °C and she wore no wetsuit. She said that jellyfish had been the worst part.
  a: |
    Oona Brathwaite braved cold water and jellyfish to swim the Strait of Lorn in just over eleven hours, <<u:after two earlier tries||u:in aid of charity>>.
- sources:
  - |
    Police in Marlow Heath recorded 4,100 crimes last year. Burglaries <<went from 620 to 410 and car thefts from 300 to 480||went from 410 to 620 and car thefts from 480 to 300>>. Violent crime was little changed. The force has 35 more officers than it did two years ago.
  a: |
    Marlow Heath saw <<c:fewer break-ins but more stolen vehicles||c:more break-ins but fewer stolen vehicles>> last year, while violence stayed roughly level.
- sources:
  - |
    Nurse Hildegard Osei opened the first clinic in the Bawa district in 1951. She trained more than 300 midwives there<<, travelling between villages by bicycle||, using a manual that she wrote herself>>. Deaths in childbirth fell by two thirds during her career. Her face appears on the 20-shilling stamp.
  a: |
    Hildegard Osei, honoured on a postage stamp, schooled hundreds of midwives and <<u:cycled on her rounds||u:authored their textbook>>.
- sources:
  - |
    We exposed wheat seedlings to heat, drought or both. <<Heat alone cut growth by 10% and drought alone by 35%.||Drought alone cut growth by 10% and heat alone by 35%.>> Together they cut it by 70%. An old Ethiopian variety coped better than any of the five modern ones tested.
  a: |
    Young wheat suffered more from <<c:lack of water than from high temperatures||c:high temperatures than from lack of water>>, and worst of all when the two were combined.
- sources:
  - |
    Cinema chain Starlight returned to profit last year, earning $14 million. Admissions were up 6%, and spending on snacks reached $7.80 a head. <<It was the first profit since 2019.||Lower rents accounted for most of the gain.>> The company has 120 sites and will fit reclining seats in 30 of them.
  a: |
    Starlight moved back into the black <<u:for the first time since 2019||u:largely through cheaper leases>>, making $14 million as audiences grew.
- sources:
  - |
    Ethics panel, 16 November. Study 88 was discussed. Dr Villanueva <<declared that her husband is its sponsor and left the room for the vote||declared that her husband is its sponsor but stayed and cast her vote>>. The study was approved on condition that the consent form is shortened. Study 91 was withdrawn.
  a: |
    Study 88 won conditional approval in a decision that Dr Villanueva, who disclosed a family tie, <<c:sat out||c:took part in>>.
- sources:
  - |
    Guest: I'm in 412, and I'd like to change rooms.
    Reception: Of course. May I ask why?
    Guest: <<The lift keeps me awake.||It smells of cigarettes.>>
    Reception: I'm sorry. I can give you 608, which is a suite, at the same price.
    Guest: Lovely. I'll move after breakfast.
  a: |
    A hotel guest bothered by <<u:noise||u:a smoky odour>> is given a free upgrade to a suite and will switch later.
- sources:
  - |
    I bought two plants from Leafwise, a fig and a fern. The <<fig arrived with half its leaves off but has since thrived; the fern looked perfect||fern arrived with half its leaves off but has since thrived; the fig looked perfect>> and was dead in a fortnight. They refunded the dead one without a fuss.
  a: |
    The customer got money back from Leafwise for a <<c:fern||c:fig>> that died within two weeks despite appearing healthy on delivery.
- sources:
  - |
    Flights at Carrick Airport were halted for three hours on Friday evening after a drone was seen near the runway. <<A 19-year-old man has been arrested.||Nine planes were sent to other airports.>> About 6,000 passengers were affected. The airport said that schedules were back to normal by Saturday noon.
  a: |
    A drone sighting that disrupted some 6,000 travellers at Carrick Airport on Friday led to <<u:a teenager's detention||u:nine diversions>>.
- sources:
  - |
    The song "Harbour Lights Low" was written by <<Odalys Fenn in 1958 and made famous by Royce Tillery||Royce Tillery in 1958 and made famous by Odalys Fenn>>, whose recording topped the chart in 1964. The writer's own version had sold only a few hundred copies. It has since been used in eleven films.
  a: |
    <<c:Royce Tillery||c:Odalys Fenn>> reached number one in 1964 with a cover of "Harbour Lights Low", a song that had flopped for its composer.
- sources:
  - |
    The Brindle Dam was completed in 1958 and supplies water to two million people. Its reservoir drowned the village of Cray, whose 400 residents were rehoused <<against their will||five miles away>>. In dry summers the church tower shows above the surface, attracting crowds of visitors.
  a: |
    Some 400 villagers were <<u:forcibly relocated||u:moved a few miles>> to make way for the Brindle reservoir, where their church still reappears during droughts.
- sources:
  - |
    Hi Augustin, I've reviewed your draft contract. Clause 7 lets <<us end the deal on 30 days' notice, but binds the supplier for three years||the supplier end the deal on 30 days' notice, but binds us for three years>>. Everything else is standard. Let's talk it over tomorrow at ten. Best, Nerys
  a: |
    Nerys points out to Augustin that an otherwise routine contract gives only <<c:their own side||c:the vendor>> the right to walk away early.
- sources:
  - |
    A study of 700 amateur runners found that those who raised their weekly distance by more than 30% were twice as likely to be injured. <<Shin pain was the most frequent problem.||The type of shoe made no difference.>> Runners were followed for a year using GPS watches.
  a: |
    Recreational runners who ramped up mileage sharply doubled their injury risk in a year-long study<<u: in which sore shins topped the complaints||u:, irrespective of footwear>>.
- sources:
  - |
    Telecoms group Vantora said on Monday that it <<has cut 3,000 jobs since January and plans no more||will cut 3,000 jobs next year, though none has gone so far>>. The savings are put at €240 million a year. Most of the posts are in call centres. The group's revenue has been flat for five years.
  a: |
    Vantora <<c:has shed||c:is preparing to shed>> 3,000 mainly call-centre roles in pursuit of €240 million in annual savings.
- sources:
  - |
    Village hall committee, 1 July. The summer fête raised £2,850, <<beating last year's total||despite rain all afternoon>>. The money will go towards a new kitchen. Thanks were recorded to Mr Pettigrew-Adu for lending the marquee. The hall will be shut for painting in the last week of August.
  a: |
    Proceeds of £2,850 from the fête, <<u:an improvement on the previous year||u:which was hit by wet weather>>, are earmarked for refitting the hall's kitchen.
- sources:
  - |
    Rasmus: I thought the film was brilliant.
    Eudora: Really? <<I nearly fell asleep. The book's so much better.||So did I, and I'd expected to hate it after the book.>>
    Rasmus: I've never read it.
    Eudora: I'll lend you mine. Bring it back this time.
    Rasmus: That was one time!
  a: |
    Rasmus and Eudora <<c:disagree||c:see eye to eye>> about the film, and she offers to let him borrow the book.
- sources:
  - |
    Had Sparkwright in to rewire our kitchen. The electrician, Dov, finished in a day and a half and <<swept up every speck afterwards||spotted a gas leak we'd missed>>. The price was £780, about the middle of our three quotes. The certificate took a month and two reminders to arrive.
  a: |
    The homeowner credits Sparkwright's electrician with <<u:tidying up thoroughly||u:noticing escaping gas>> during a mid-priced job, but had to chase the paperwork.
- sources:
  - |
    The athletics federation gave its ruling on discus thrower Bogdana Reyes on Tuesday. Her sample from last June contained a banned steroid. The panel <<accepted that it came from tainted meat and imposed no ban||did not accept that it came from tainted meat and imposed a four-year ban>>. She is 29.
  a: |
    Bogdana Reyes <<c:escaped||c:received>> a suspension over a positive steroid test after the panel weighed a contaminated-food explanation.
- sources:
  - |
    Printer Jacobus Thale brought the first press to Norrhaven in 1543. He issued about ninety titles, <<most of them almanacs||several of them in Finnish>>. The town council expelled him in 1561 for printing a satire on the bishop. Only fourteen of his books survive.
  a: |
    Norrhaven's first printer, whose output <<u:consisted largely of almanacs||u:included Finnish-language works>>, was banished after eighteen years for publishing mockery of a churchman.
- sources:
  - |
    We asked 300 doctors and a computer model to read the same 1,000 chest X-rays. The model <<missed fewer tumours than the doctors but raised more false alarms||raised fewer false alarms than the doctors but missed more tumours>>. Accuracy was highest when the two worked together.
  a: |
    The software was <<c:better||c:worse>> than physicians at catching cancers on chest images, and a combination of both performed best.
- sources:
  - |
    Pet food maker Waggon raised its prices by 8% in March. Volumes dipped just 1%, and half-year profit grew to £31 million. <<Cat food did better than dog food.||The rise was to cover dearer poultry.>> The company does not plan any further increase this year.
  a: |
    Waggon lost little custom after an 8% price hike<<u:, with its feline lines outperforming,||u: prompted by meat costs>> and posted higher interim earnings.
- sources:
  - |
    Faculty meeting, 4 April. The dean proposed merging the geography and geology departments. Professor Ashgrove <<spoke against it at first but voted in favour||spoke in favour at first but voted against>> after hearing the budget figures. The motion passed by 31 to 12 and takes effect in September.
  a: |
    Professor Ashgrove had a change of heart and ended up on the <<c:winning||c:losing>> side as the faculty backed combining two departments.
- sources:
  - |
    Dear Ms Lindiwe Carrow, we are pleased to offer you the post of archivist from 2 September, at £34,500. <<You may work from home on two days a week.||We will pay up to £3,000 of your moving costs.>> The offer depends on two references. Please reply by 19 July.
  a: |
    Lindiwe Carrow has until 19 July to answer a conditional offer of an archivist's job that comes with <<u:hybrid working||u:help with relocation>>.
- sources:
  - |
    Beavers were released in the Otterburn valley in 2015. A ten-year survey has found that flood peaks downstream are a third lower. <<Anglers, who had opposed the release, now welcome it; farmers, who had welcomed it, now complain.||Farmers, who had opposed the release, now welcome it; anglers, who had welcomed it, now complain.>>
  a: |
    A decade on, the Otterburn beavers have won over once-hostile <<c:fishing enthusiasts||c:farmers>>, and high water downstream has eased.
- sources:
  - |
    The Corvo is a small sailing boat designed in 1948 by Matthijs Orrell. It is 3.6 metres long and <<can be built at home from plywood||is light enough to go on a car roof>>. More than 30,000 have been registered. World championships have been held every two years since 1966.
  a: |
    Matthijs Orrell's Corvo, a post-war dinghy <<u:suited to amateur construction||u:that can be carried atop a car>>, numbers over 30,000 and has a biennial world title.
- sources:
  - |
    Astrid Quennell and Rufus Obi founded the charity Warm Steps in 1998. She had been <<a judge, and he had slept rough for six years||sleeping rough for six years, and he had been a judge>>. The charity now runs 22 hostels. Both stepped down from its board in 2020.
  a: |
    Warm Steps, which operates 22 shelters, was co-founded by a formerly homeless <<c:man, Rufus Obi||c:woman, Astrid Quennell>>, in 1998.
- sources:
  - |
    An outbreak of salmonella has made 84 people ill in five states. Officials have traced it to <<cucumbers from one farm||a brand of peanut butter>>, now withdrawn from sale. Nineteen people have needed hospital care and none has died. The first cases were reported in early May.
  a: |
    Tainted <<u:cucumbers have||u:peanut butter has>> been pulled from shelves after sickening 84 people across five states, with no fatalities.
- sources:
  - |
    Harlan Steel's chief executive told investors that the new furnace <<came in under budget but six months late||came in six months early but over budget>>. It melts scrap with electricity and will cut the site's emissions by 70%. The old blast furnace will be shut in December.
  a: |
    Harlan Steel's cleaner electric furnace was finished <<c:behind schedule, though for less than planned||c:ahead of schedule, though for more than planned>>, investors were told.
- sources:
  - |
    Xiomara: I'm at the shop. Anything we need?
    Fergal: Eggs and rice. And candles, <<the power's off tomorrow from nine||it's Nana's birthday tomorrow>>.
    Xiomara: OK. They're out of brown rice. White all right?
    Fergal: Fine. Can you be back by six?
    Xiomara: Should be, if the bus turns up.
  a: |
    Fergal asks Xiomara to pick up some groceries, along with candles for <<u:a planned power cut||u:a birthday>> the next day.
- sources:
  - |
    Our daughter has been at Little Acorns nursery since she was one. <<She used to cry at drop-off and now runs in without looking back.||She used to run in without looking back and now cries at drop-off.>> The garden is wonderful and the meals are cooked on site. Fees went up twice this year.
  a: |
    The parent, who admires the nursery's outdoor space, says the child has become <<c:happier||c:less happy>> about being left there.
- sources:
  - |
    Ice from a Greenland core records a huge eruption in the year 1108. Sulphur levels stayed high for three years. <<Tree rings show that the next summer was very cold.||Ash in the ice points to a volcano in Japan.>> The event had previously been misdated by four years.
  a: |
    Polar ice has fixed the date of a major eruption at 1108, <<u:with evidence from trees of a chilly summer afterwards||u:and suggests a Japanese source>>.
- sources:
  - |
    The Lisle Bridge opened in 1889 as the longest in the country. It <<lost that title to the Kettering Span in 1932||took that title from the Kettering Span, built in 1862>>. The bridge is made of wrought iron and carries both road and rail. It was repainted in 2011, for £9 million.
  a: |
    The wrought-iron Lisle Bridge, a national record-holder when new, is <<c:shorter||c:longer>> than the Kettering Span.
- sources:
  - |
    Hi Bartholomew, I've decided to leave at the end of October. <<I'm going back to university to study law.||I'm moving north to look after my father.>> It's been a happy six years. I'll finish the Henley audit first and write handover notes. Could you hold off telling the team until Monday? Yours, Saoirse
  a: |
    Saoirse is resigning after six years in order to <<u:resume her education||u:care for a parent>>, and asks that colleagues not be told before Monday.
- sources:
  - |
    Parliament's two chambers have now both voted on the bill to lower the voting age to 16. The <<lower house passed it in March, but the senate rejected it||senate passed it in March, but the lower house rejected it>> on Thursday by four votes. Ministers say they will try again next year.
  a: |
    A bid to let 16-year-olds vote has narrowly failed in the <<c:upper||c:lower>> chamber, though the government intends to revive it.
- sources:
  - |
    Chemist Evadne Kirilenko discovered the blue pigment now called Kirilenko blue in 1921<<, by accident, while trying to make a fertiliser||, in a laboratory that she had set up in her kitchen>>. It does not fade in sunlight and was soon used on ships and road signs. She held eleven patents.
  a: |
    Evadne Kirilenko came upon her lightfast blue <<u:by chance||u:while working at home>> in 1921, and it was quickly adopted for vessels and signage.
- sources:
  - |
    We compared 2,000 pairs of twins to learn why some people are short-sighted. Genes accounted for <<about 80% of the variation and surroundings for the rest||about 20% of the variation and surroundings for the rest>>. Among the surroundings, time spent outdoors mattered most. All participants were aged 18 to 25.
  a: |
    A twin study of young adults attributes differences in myopia mainly to <<c:heredity||c:environment>>, and singles out time outside among non-genetic factors.
- sources:
  - |
    Furniture retailer Oakhaven filed for bankruptcy protection on Sunday with debts of $420 million. Its 85 stores will stay open while it seeks a buyer. <<Gift cards will be honoured until 1 March.||It is the firm's second filing in five years.>> Sales have fallen for nine quarters running.
  a: |
    Oakhaven is still trading<<u:, and accepting gift cards for now,||u:, though insolvent once again,>> as it looks for a new owner under court protection.
- sources:
  - |
    Site meeting, week 31. The crane was idle on Monday and Tuesday. The contractor <<blames high winds, but the client's engineer says the operator failed to turn up||says the operator failed to turn up, but the client's engineer blames high winds>>. The frame is now four days behind. Glazing is due to start on the 18th.
  a: |
    With the frame running four days late, the <<c:contractor||c:client's engineer>> attributes two lost days of lifting to the weather.
- sources:
  - |
    Did the Old Town food tour with Ifeoma as our guide. Six stops in three hours, and so much food that we skipped dinner. <<She found vegan options for my son everywhere.||There were only five of us in the group.>> Wear flat shoes, as it's all cobbles. Worth the €55.
  a: |
    The reviewer considers the three-hour tasting walk filling and good value, and mentions <<u:that a plant-based diet was catered for||u:the small size of the party>>.
