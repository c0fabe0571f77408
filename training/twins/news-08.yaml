- sources:
  - |
    A prize for physics has been shared by two rivals who have not spoken since 1998. <<Helga Strom||Arun Bose>> predicted the particle in a four-page paper. <<Arun Bose||Helga Strom>> spent twenty years building the detector that found it. They will split €1 million. "I expect we shall be seated apart," the theorist said. The ceremony is in December.
  a: |
    Estranged physicists will divide a €1 million award in December, with <<c:Helga Strom||c:Arun Bose>> honoured for foreseeing a particle that the other winner went on to observe experimentally.
- sources:
  - |
    Hi Joachim, I've had a reply from the consulate. Your visa <<has been granted||is still being considered>>, and your wife's <<is still being considered||has been granted>>. They wouldn't say why the two were separated. I'd hold off booking flights until both are in hand, probably another two weeks. Your start date can slide if need be. Best, Ulla, Relocation
  a: |
    Ulla advises Joachim not to buy plane tickets yet because <<c:his spouse's||c:his own>> visa remains undecided, likely for a further fortnight, and assures him that his start date is flexible.
- sources:
  - |
    A security guard foiled a robbery at the Galleria mall in Weston on Saturday. Three men attacked a watch shop with hammers. Guard Ola Bakare, 63, <<tripped one with a mop||locked one in the lift>>, and a teenage shop assistant <<locked one in the lift||tripped one with a mop>>. The third got away empty-handed. "I'm too old to chase," Bakare said. Police have released a picture.
  a: |
    One suspect is still at large after a failed hammer raid on a Weston watch store, during which a 63-year-old guard <<c:brought down a robber using a mop||c:trapped a robber inside an elevator>>.
- sources:
  - |
    Satellite images of 300 cities were used to measure how roofs affect summer heat. <<White||Planted>> roofs cooled the surrounding streets by 1.2°C on average, and <<planted||white>> roofs by 0.4°C. Solar panels had almost no effect. The benefits were greatest in dry climates. We estimate that converting a fifth of roofs would prevent several hundred deaths a year in Europe.
  a: |
    An analysis of 300 cities found that <<c:painting roofs white||c:covering roofs in vegetation>> lowers nearby street temperatures three times as much as the main alternative, with arid places gaining the most.
- sources:
  - |
    Contract call with Nordvik Marine. Their counsel, Astrid, had two objections. We gave way on <<the liability cap||where disputes are heard>>, which cost us little. We held firm on <<where disputes are heard||the liability cap>>, and after some sighing she accepted. "You're lucky I like the product," she said. The clean copy goes out today, and signing is set for Thursday.
  a: |
    The Nordvik Marine agreement should be signed on Thursday after the seller made a concession on <<c:the limit on damages||c:legal jurisdiction>> and the customer's lawyer dropped her other objection.
- sources:
  - |
    The speaker of Ruvia's parliament was hit by an egg during Tuesday's budget debate. It was thrown by an opposition deputy, who had been aiming at the <<finance minister||prime minister>>. The <<prime minister||finance minister>> was abroad at the time. The deputy has been barred for ten sittings. "My only regret is my aim," he said. The budget passed that night.
  a: |
    An opposition lawmaker in Ruvia has been suspended for ten sessions after an egg he intended for the <<c:minister of finance||c:head of government>> struck the speaker during a budget debate.
- sources:
  - |
    A charity walker has finished a 5,000-mile trek round the coast. Former soldier Kev Dunne set off in 2022 with £10 and a tent. He had hoped to raise <<£100,000||£250,000>> for veterans, and the total stands at <<£250,000||£100,000>>. On the way he acquired a dog and a fiancée. "I only went out to clear my head," he said.
  a: |
    Ex-serviceman Kev Dunne has completed a 5,000-mile coastal hike for veterans, <<c:far exceeding||c:falling well short of>> his fundraising goal and getting engaged in the course of the journey.
- sources:
  - |
    Curriculum committee, 15 January. Two changes were proposed for the nursing degree. Making <<statistics||ethics>> compulsory passed unanimously. Doing the same for <<ethics||statistics>> was sent back for more work, since nobody could say what it would replace. "The week has only so many hours," said Dr Quaye. The student representative asked for lectures to be recorded, and this was noted.
  a: |
    Nursing students will be required to study <<c:statistics||c:ethics>> after a unanimous committee vote, while a second proposal was deferred because it was unclear what would make way for it.
- sources:
  - |
    The furniture chain Oakhaven has collapsed, putting 1,100 jobs at risk. Administrators said on Monday that <<gift cards||orders already paid for>> will be honoured, but that <<orders already paid for||gift cards>> will not. Its 42 shops stay open for now. "I'd urge people to check with their card provider," said administrator Paul Deng. Two possible buyers have been in touch.
  a: |
    Oakhaven's failure threatens 1,100 jobs and leaves customers <<c:who prepaid for furniture||c:holding vouchers>> out of luck, although its 42 stores are still trading and two potential purchasers have emerged.
- sources:
  - |
    Dear Coach Ramos, I'm writing about Saturday's game. My daughter Lia told me that <<another girl teased her||she teased another girl>> on the bus, badly enough that there were tears. I'd like to sort it out before it grows. Could the four of us, with the other parent, meet after practice on Wednesday? I'd rather not involve the school yet. Thanks, Marisol
  a: |
    Marisol asks Coach Ramos for a meeting after Wednesday's practice about an incident on the bus in which her daughter was the <<c:target||c:source>> of teasing, preferring to leave the school out for now.
- sources:
  - |
    A racehorse bought for £800 has won the Northern National at 66-1. Muddy Waters Lad is trained by <<Sue Garvey||Tom Garvey>> on a sheep farm and was ridden by the trainer's <<son||daughter>>, Alex, an amateur. The favourite fell at the last. "I nearly didn't bring him, diesel's so dear," the trainer said. The prize is £150,000.
  a: |
    An £800 outsider has landed the £150,000 Northern National at odds of 66-1, with amateur jockey Alex riding for <<c:his mother||c:her father>>, who trains the horse on a sheep farm.
- sources:
  - |
    We gave 1,800 people a false headline and later a correction. Corrections from <<a friend||a news outlet>> reduced belief by half. Those from <<a news outlet||a friend>> reduced it by a tenth. In no group did correcting the claim make people believe it more. After three weeks about a third of the effect was left. Age and education made no difference.
  a: |
    In an experiment with 1,800 participants, debunking worked best when it came from <<c:someone they knew||c:the media>> and never backfired, though most of the benefit faded within three weeks.
- sources:
  - |
    The city of Almira is suing the designer of its new concert hall. Tiles began falling from the curved roof within a year, and nets now hang over the entrance. The city is claiming <<€22||€9>> million. It has already spent <<€9||€22>> million on repairs. Architect Ferran Boix blames the glue. "I did not choose it," he said. Concerts are continuing.
  a: |
    Almira is seeking <<c:€22||c:€9>> million in court from architect Ferran Boix over a concert hall that is shedding roof tiles, a defect that he attributes to the adhesive.
- sources:
  - |
    Referral call. I spoke to Imogen at Wren Accountants, who <<was sent to us by||has sent us>> Harvey at Colt Legal. She has twelve staff and wants payroll off her desk by April. She asked whether the referral earns anybody anything, and I said a free month for whoever made it. "Good, fair's fair," she said. A demo is booked for Monday.
  a: |
    Imogen of Wren Accountants, who wants to hand off payroll by April, has a demo on Monday, and <<c:Harvey||c:she herself>> qualifies for a free month as the one who made the referral.
- sources:
  - |
    A woman who spent 19 years in prison for a murder she did not commit has died, two years after her release. Loretta Sims was convicted on the word of a <<cellmate||neighbor>>, who later admitted lying. A <<neighbor||cellmate>> never stopped writing to lawyers on her behalf. "She had so little time," her son said. The state had not yet paid her compensation.
  a: |
    Loretta Sims, wrongly jailed for 19 years because of false testimony from <<c:a fellow inmate||c:someone who lived nearby>>, has died two years after being freed without receiving the state's compensation.
- sources:
  - |
    Snow has closed 200 schools across the Tarn uplands. The heaviest fall, 45 centimetres, was at <<Highgarth||Coldbeck>>, while the lowest temperature, minus 19, was recorded at <<Coldbeck||Highgarth>>. Eighty drivers spent the night in a pub. "We ran out of beds, then chairs, then pies," said its landlady. A thaw is forecast for Sunday, with a risk of floods.
  a: |
    Wintry weather that sent the thermometer down to minus 19 at <<c:Coldbeck||c:Highgarth>> has shut 200 schools and stranded eighty motorists, and Sunday's expected melt could bring flooding.
- sources:
  - |
    Hi Felipe, I've been through your expenses for Lisbon. The hotel and flights are approved. I've had to send back the <<taxi||dinner>> claim, because there's no receipt. The <<dinner||taxi>> was over the limit, but I've let it through, as you had the client with you. If you can find the missing slip by the 25th, it'll make this month's pay. Thanks, Oona
  a: |
    Oona has approved most of Felipe's Lisbon expenses but needs proof of payment for his <<c:cab ride||c:evening meal>> by the 25th if it is to be reimbursed this month.
- sources:
  - |
    Streaming has overtaken radio as the way Norlanders hear new music, a survey says, but old formats are not dead. Sales of <<vinyl||cassettes>> rose 14% last year, and sales of <<cassettes||vinyl>> doubled. CDs slid again. Most buyers of both are under 25. "They want something to hold," said shop owner Dag Friis. A third admit that they own no player.
  a: |
    Young buyers are driving a revival of physical music in Norland, with <<c:tape||c:record>> sales up 100% last year, even though many purchasers have nothing to play them on.
- sources:
  - |
    Board call, Tuesday. The chair said that the search for a chief executive is down to one name. The board <<has offered her the job, and she has accepted||will offer her the job, if her references are good>>. She is Dr Amal Haddad, now at a rival hospital group. "Not a word outside this call," he said. Staff will be told at the town hall on the 30th.
  a: |
    Directors were told in confidence that Dr Amal Haddad of a competing hospital group <<c:has agreed to become||c:is, subject to references, to be invited to become>> chief executive, with employees to hear on the 30th.
- sources:
  - |
    A fisherman has been fined for landing a protected skate, after posting a photo of it himself. Magistrates in Brixley ordered Col Yeo to pay <<£1,200||£3,500>>, plus <<£3,500||£1,200>> towards the cost of bringing the case. He said that he had taken it for a common ray. "Your caption said 'rare beast'," the chair of the bench observed. He keeps his licence.
  a: |
    Col Yeo has kept his fishing licence but received a <<c:£1,200||c:£3,500>> fine, with costs on top, after his own online picture revealed that he had brought a protected skate ashore.
- sources:
  - |
    Hearing loss is linked to dementia, but does treating it help? We gave hearing aids to half of 980 adults aged 70 to 84. Over three years, decline was 48% slower with aids among those at <<high||low>> risk of dementia. Among those at <<low||high>> risk there was no difference. Participants wore the devices for seven hours a day on average.
  a: |
    A three-year trial in 980 older adults found that hearing aids nearly halved the pace of decline, but only in people who were <<c:especially vulnerable to||c:unlikely to develop>> dementia.
- sources:
  - |
    A border town has two mayors this week, and neither will leave. <<Ana Ferro||Luis Brito>> won June's election, but a court annulled it over postal votes. The council then appointed <<Luis Brito||Ana Ferro>>, who has had the locks changed. The other is working from a café opposite. "The coffee is better," came the defiant message. A new vote is set for November.
  a: |
    A standoff between rival mayors has left <<c:Ana Ferro||c:Luis Brito>>, whose June victory was voided by a court, operating out of a café, with a fresh election scheduled for November.
- sources:
  - |
    Onboarding call with Sprout Nurseries. They have five sites. Manager Kezia wants to begin with the <<smallest||largest>>, and to leave the <<largest||smallest>> until last. I'd have done it the other way, but she knows her staff. "If it works there, the rest will follow," she said. Parents get the app on 1 October, and we train the teachers the week before.
  a: |
    Sprout Nurseries will start its five-site rollout at its <<c:littlest||c:biggest>> location, at the manager's request, with teachers trained a week before families receive the app on 1 October.
- sources:
  - |
    A pilot was taken ill on a flight from Oslo to Malaga on Sunday. The <<captain||first officer>> lost consciousness over France, and the <<first officer||captain>> landed the plane alone at Bordeaux. A doctor among the 174 passengers gave first aid. "We only knew when we saw the ambulance," one said. The airline says that its employee is recovering well.
  a: |
    A Malaga-bound jet with 174 passengers diverted to Bordeaux on Sunday after its <<c:captain||c:co-pilot>> passed out, and the carrier reports that the crew member is on the mend.
- sources:
  - |
    Dear Alderman Price, the museum is grateful for your offer of the two portraits. We would be delighted to accept the one of your <<grandfather||great-aunt>>, given the link to the mill. We must decline the one of your <<great-aunt||grandfather>>, as we've no room to store it properly. May our registrar call on you next month? Yours sincerely, Thea Lund, Curator
  a: |
    Curator Thea Lund accepts Alderman Price's gift of a painting of a <<c:male||c:female>> relative connected with the mill, but turns down a second portrait for want of storage space.
- sources:
  - |
    Rice prices in Bandara have jumped by a third since June. The government <<banned exports||released its reserves>> in July, and when that failed it <<released its reserves||banned exports>> in September. Prices have now begun to ease. "I buy by the cup these days," said Sita, a cleaner with three children. The next harvest, due in December, is expected to be good.
  a: |
    Rice is starting to get cheaper in Bandara after the government's second intervention, <<c:opening its stockpiles||c:halting sales abroad>>, and a strong December crop is forecast following months of steep rises.
- sources:
  - |
    Post-mortem on the lost Halcyon bid. We scored <<highest||lowest>> of the four firms on design and <<lowest||highest>> on project management, and came second overall. Ravi said that the feedback was fair. Jill thinks that we wrote the weak section the night before, "because we did". From now on, every bid gets an outside reader a week ahead of the deadline.
  a: |
    The firm will have future tenders checked externally a week early, after a poor mark for <<c:project management||c:design>> left it runner-up among four bidders for the Halcyon work.
- sources:
  - |
    A python was found in the ceiling of a primary school in Karama on Monday. The <<caretaker||head teacher>> had been blaming possums for the noises for weeks. It was the <<head teacher||caretaker>> who finally lifted a tile and came face to face with it. "I descended rapidly," he said. A catcher removed the four-metre snake, and the children have named it Noodle.
  a: |
    A four-metre python nicknamed Noodle has been taken from a Karama school after the <<c:principal||c:janitor>> looked into the ceiling and discovered the real source of weeks of strange sounds.
- sources:
  - |
    Loan records from 90,000 borrowers show that an algorithm and human officers made different mistakes. The algorithm wrongly refused more <<young||elderly>> applicants, while officers wrongly refused more <<elderly||young>> ones. Combining the two cut errors by 18%. Default rates did not rise. We suggest that lenders send to a person only those cases in which the model is unsure.
  a: |
    A study of 90,000 borrowers found that automated lending decisions were tougher than human ones on <<c:younger||c:older>> people, and that pairing software with staff reduced mistakes by 18%.
- sources:
  - |
    The cycling team Veloce has lost its main sponsor. Bathroom maker Aqualine <<ended the deal itself||was dropped by the team>> on Monday, two years early, after <<a rider's doping ban||its owner's fraud arrest>>. The contract was worth €8 million a season. "We have until October to find the money," said team boss Piet Maes. Its 28 riders are free to talk to rivals.
  a: |
    Veloce has until October to replace €8 million a year in sponsorship after <<c:Aqualine cut ties with the team||c:the team cut ties with Aqualine>>, leaving 28 cyclists able to negotiate elsewhere.
- sources:
  - |
    Hi Mum, we've arrived! The flight was fine, but <<my||Theo's>> suitcase went to Athens, so there's a lot of borrowing from <<Theo's||mine>>. The airline says it'll be here by Thursday and has given us €100 for essentials. The flat is tiny and has a lemon tree. Please remember that the cat's tablets are in the blue tin. Love, Rosie
  a: |
    Rosie tells her mother that she and Theo have arrived safely but that <<c:her||c:Theo's>> luggage was misrouted to Athens, with delivery promised by Thursday and €100 provided in the meantime.
- sources:
  - |
    An army sergeant has been given the country's highest award for bravery. In 2021, <<Dana Kroll||Maya Ruiz>> crossed open ground three times under fire to reach a wounded medic, <<Maya Ruiz||Dana Kroll>>, and dragged her to cover. The medic, who lost a foot, pinned on the medal herself on Friday. "She complained the whole way," the sergeant said.
  a: |
    Sergeant <<c:Dana Kroll||c:Maya Ruiz>> received the nation's top gallantry medal on Friday from the very comrade whom she pulled to safety under enemy fire in 2021.
- sources:
  - |
    Supplier review with Kanto Plastics. Their deliveries were on time in <<97||78>>% of cases this year, compared with <<78||97>>% last year. Defects are unchanged. Their manager, Mr Abe, put it down to their new warehouse. He asked for a 4% price rise, and we said we'd answer after seeing resin costs. "That is reasonable," he said. Next review is in March.
  a: |
    Kanto Plastics, whose punctuality has <<c:improved||c:deteriorated>> markedly this year because of a new warehouse, is seeking 4% more, a request that will be considered in light of resin prices.
- sources:
  - |
    A rare white kiwi has hatched at a sanctuary in Otara Bay. Staff named the chick Hoki. It is not an albino, they said, but carries a gene from its <<father||mother>>, who has a few pale feathers. Its <<mother||father>> is plain brown and was rescued from a dog attack in 2020. "We thought the egg was a dud," said ranger Tui Walker.
  a: |
    Hoki, a white kiwi chick born at an Otara Bay sanctuary from an egg that staff had doubted, owes its unusual colouring to its <<c:male||c:female>> parent and is not albino.
- sources:
  - |
    Prosecutors in Delmont have decided what to do about last year's balcony collapse, which killed two students. The building's <<owner||inspector>> will be charged with manslaughter. The <<inspector||owner>> will face no charges, as there is too little evidence. Rotten beams had been painted over. "It's half of what we wanted," said one victim's father. A first hearing is set for May 12.
  a: |
    A manslaughter case over a Delmont balcony failure that claimed two students' lives will be brought against the <<c:person who owned||c:person who inspected>> the building, with an initial hearing in May.
- sources:
  - |
    Team, a change to the on-site days. At present we come in on <<Mondays and Tuesdays||Wednesdays and Thursdays>>. From September it will be <<Wednesdays and Thursdays||Mondays and Tuesdays>>, so that we overlap with the sales floor. It's still two days, and I have no plans to make it three. If this wrecks your childcare, come and see me. Thanks, Abdi
  a: |
    Abdi says that from September the team's two office days will move <<c:later||c:earlier>> in the week to coincide with sales, and invites anyone with childcare difficulties to talk to him.
- sources:
  - |
    Ancient pollen from a lake bed records 6,000 years of change on the island of Maro. The forest vanished about 200 years <<after||before>> the first signs of human settlement. Charcoal stayed scarce throughout, so fire was not the cause. Grasses have dominated ever since. Our dates rest on 40 radiocarbon samples and are accurate to within about thirty years.
  a: |
    Lake sediments indicate that Maro <<c:was still wooded||c:had already lost its woods>> when people first settled there, and that burning played no part in the island's shift to grassland.
- sources:
  - |
    A bidding war for the toy brand Tumble has ended. <<Harlow Group||Nakano>> opened at $400 million in March and raised its offer twice. <<Nakano||Harlow Group>> came in only last week, at $520 million, and the board accepted that on Sunday. "We don't overpay," the loser said in a statement. Tumble's wooden blocks have been made in Vermont since 1931.
  a: |
    Tumble, a maker of wooden blocks since 1931, has agreed to a $520 million sale to <<c:Nakano||c:Harlow Group>>, a late entrant that trumped a suitor who had been bidding since March.
- sources:
  - |
    Case conference for Mrs Doyle, 84. She wants to go home, and her <<son||daughter>> supports that. Her <<daughter||son>> fears another fall and favours a care home. The therapist said that she can manage stairs with a rail. "It's my neck," Mrs Doyle pointed out. It was agreed to try home for six weeks, with carers calling twice a day.
  a: |
    Mrs Doyle, 84, will return to her own house for a six-week trial with twice-daily care visits, despite her <<c:daughter's||c:son's>> worry that she could fall again.
- sources:
  - |
    A marathon swimmer has been pulled from the Strait of Orla three kilometres short of land. Bea Castro had been in the water for 41 hours. She had put up with <<jellyfish stings||a shoulder injury>> since the first night, but it was <<a shoulder injury||jellyfish stings>> that finally made her doctor call a halt. "The strait isn't going anywhere," she said. She will try again in August.
  a: |
    Bea Castro plans another attempt on the Strait of Orla in August after <<c:a damaged shoulder||c:jellyfish>> ended her 41-hour swim with just three kilometres remaining.
- sources:
  - |
    Inbound call from Lakeside Camp. Director Owen needs forty <<tents||canoes>> by June and wants to buy them outright. He'd also like a dozen <<canoes||tents>>, but only on hire, as he has nowhere to keep them over winter. His budget is $15,000. "The children destroy everything, so nothing fancy," he said. I'll send a quote for both by Wednesday.
  a: |
    Lakeside Camp's director, working with $15,000, is looking to rent <<c:boats||c:tents>> and to purchase other equipment for June, and has been promised a quotation by Wednesday.
- sources:
  - |
    The national archive has released letters between two wartime leaders. They show that in 1941 <<Marshal Orlov||President Keane>> secretly proposed a separate peace, and that <<President Keane||Marshal Orlov>> refused in a single line. Historians had long assumed the opposite. "Several books now need pulping, two of them mine," said Professor Ida Wolff. The letters go on show in May.
  a: |
    Newly opened correspondence has overturned historians' assumptions by revealing that it was <<c:President Keane||c:Marshal Orlov>> who rejected a secret peace overture in 1941, and it will be exhibited in May.
- sources:
  - |
    Dear customer, we're changing how we deliver. From 1 May your vegetable box will come in <<a returnable crate||cardboard>> instead of <<cardboard||a returnable crate>>. Your delivery day and the price stay the same. We tried it with 300 households over the winter, and nine in ten preferred it. If you have questions, just reply to this message. Best wishes, Hollow Lane Farm
  a: |
    Hollow Lane Farm will <<c:switch to||c:stop using>> reusable crates for its vegetable deliveries in May, at no extra cost, after a winter trial in which 90% of households favoured the change.
- sources:
  - |
    We interviewed 75 people who left teaching within five years. Most had expected <<pay||paperwork>> to be the hard part. In the event, two thirds named <<paperwork||pay>> as their main reason for going, and only six named the thing they had feared. Pupils' behaviour was rarely mentioned. Half said that they would return if the problem were fixed.
  a: |
    Interviews with 75 former teachers show that <<c:administrative burden||c:salary>> was the leading cause of early departures, contrary to their own expectations, and that half would return if it were addressed.
- sources:
  - |
    A power cut stopped the Metro in Sabrin for three hours on Monday, trapping 4,000 people in tunnels. The <<grid company||Metro operator>> said at once that the fault lay with the <<Metro operator||grid company>>, which has so far said nothing. Passengers walked out along the tracks by phone light. "Somebody will answer for this," the mayor said. Fares are waived today.
  a: |
    The <<c:electricity network has blamed the subway company||c:subway company has blamed the electricity network>> for a three-hour outage that left 4,000 Sabrin passengers stuck underground on Monday, and travel is free today.
- sources:
  - |
    Band meeting. We have £2,600 in the kitty. Jas wanted to spend it on <<a van||studio time>>, and Moll on <<studio time||a van>>. Rich, as usual, wanted lasers. We tossed a coin between the two sensible ideas, and Jas won. "I'd like it minuted that I'm sulking," said Moll. Next gig is the 14th at the Anchor, and we still need a sound engineer.
  a: |
    A coin toss decided that the band's £2,600 will go on <<c:a vehicle||c:recording>>, and the group has yet to find someone to run the sound for its show on the 14th.
- sources:
  - |
    A 102-year-old has become the oldest person to earn a doctorate at Lindau University. Margarete Roth began her thesis on <<diphtheria||folk songs>> in 1943, but was expelled by the regime. She spent her career studying <<folk songs||diphtheria>> abroad. Last year she dug out the old thesis and finished it. "The examiners were very young," she said. She passed with distinction.
  a: |
    Margarete Roth, 102, has been awarded a doctorate with distinction for research on <<c:an infectious disease||c:traditional music>> that she started in 1943 before being forced out of the university.
- sources:
  - |
    Hi Gwen, the tribunal's decision came this morning. You have <<won||lost>> on unfair dismissal and <<lost||won>> on age discrimination. The judge called the company's witness "unhelpfully forgetful". Compensation will be fixed at a hearing on 9 July, and I think they may offer to settle before then. Please don't post anything online yet. Ring me when you can. Best, Tobias
  a: |
    Tobias tells Gwen that the tribunal upheld her claim of <<c:being unfairly sacked||c:ageism>>, that damages will be set in July unless the employer settles, and that she should avoid posting about it.
- sources:
  - |
    Rangers in the Mbali reserve have counted their rhinos from the air. There are now 212, up from 160 five years ago. Last year <<four||nineteen>> were killed by poachers and <<nineteen||four>> died in the drought. Thirty-one calves were born. "We can fight guns, but not the sky," said chief warden Joseph Sithole. The reserve is drilling six new waterholes.
  a: |
    Mbali's rhino population has climbed to 212, according to an aerial census, with <<c:lack of rain||c:illegal hunting>> the bigger of two reported killers last year and six waterholes now being added.
- sources:
  - |
    A television chef has lost a libel case against a food blogger. <<Marco Dell||Tim Ashby>> had sued over a post saying that his "homemade" pasta came from a packet. The judge found that the post, by <<Tim Ashby||Marco Dell>>, was true, having been shown the packets. The chef must pay costs of £300,000. "I only wanted a refund," the blogger said.
  a: |
    Celebrity cook <<c:Marco Dell||c:Tim Ashby>> faces a £300,000 legal bill after a judge ruled that a blogger was right to say that his supposedly fresh pasta was shop-bought.
