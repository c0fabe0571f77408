- sources:
  - |
    Fire destroyed a furniture warehouse on the Lydgate industrial estate early on Saturday, forcing 140 people from nearby homes.

    Twelve crews were called at 2.15am and had the blaze under control by nine. The roof collapsed shortly after firefighters were ordered out of the building. One was treated for heat exhaustion, and no one else was hurt.

    The alarm was raised by a delivery driver, Mr Sandoval, who was sleeping in his cab. He woke the night watchman, Eamon Tirrell, and the two moved six vans out of the yard. "The paint was blistering on the last one," Mr Sandoval said.

    Station commander Bryony Achebe said that the fire appeared to have begun near a charging point for forklifts, but that it was too early to be sure. Police are not treating it as suspicious. The building had no sprinklers, and was not required by law to have them.

    Residents spent the night in a leisure centre, and all but those in Tanner Row have now gone home. The Environment Service is testing a nearby brook.

    The owner, Marlowe & Pike, put the lost stock at £3m. It said that its 65 employees would be paid in full and that it hoped to rent temporary premises within a month.
  answers:
  - a: |
      An overnight blaze that gutted Marlowe & Pike's warehouse and displaced <<140||c:65>> residents <<may have started||c:was confirmed to have started>> close to a forklift charger, and police <<do not suspect||c:suspect>> foul play. A driver and the watchman rescued six vans, and the only casualty was <<a firefighter||c:the watchman>> overcome by heat. The firm, which lost an estimated £3m of goods, says that wages will not be affected.
  - q: Summarize this
    a: |
      Crews took nearly seven hours to contain Saturday's fire at a furniture warehouse, whose roof fell in <<just after they had been told to withdraw||c:just before they were told to withdraw>>. It was first reported by <<a driver who had been asleep in his vehicle||c:a night watchman who had been asleep in his van>>, and the site lacked sprinklers, <<which were not a legal requirement||c:in breach of a legal requirement>>. Evacuees <<other than those from Tanner Row||c:including those from Tanner Row>> are back home, and a local stream is being checked<<||u: after dead fish were seen>>.
- sources:
  - |
    Hiring debrief: senior data engineer

    Rosalind (hiring manager): Two finalists, one position. Kenji, you ran the technical round.
    Kenji: Ms Varga was the stronger coder by a distance. She finished with fifteen minutes to spare. Mr Dube didn't finish, but his design answer was the best I've heard this year.
    Amara: I had them for the stakeholder exercise. Dube asked good questions. Varga was fine, a bit quiet. She's never mentored anyone, and we have three juniors.
    Rosalind: Money and dates?
    Fergus (recruiter): Varga wants 95 thousand and could start in two weeks. Dube wants 108, and he's on three months' notice. The band tops out at 105. He also says he has another offer, though I haven't seen it.
    Kenji: The migration starts in six weeks. I'd take Varga.
    Amara: The migration is one project. I'd take Dube.
    Rosalind: I need someone to lead the juniors more than I need speed. Fergus, offer Dube 105, subject to references. I'm not going over the band.
    Fergus: And Varga?
    Rosalind: Don't turn her down yet. I'll ask finance whether we can open a mid-level role. Kenji, price a contractor for the gap.
    Fergus: I'll ring him this afternoon.
  answers:
  - a: |
      Although Varga coded better and was available sooner, Rosalind chose Dube, who impressed on design, because <<she values leadership of the junior staff over speed||c:she values speed over leadership of the junior staff>>. He <<is to be offered||c:has accepted>> <<105,000||c:108,000>>, the ceiling of the band, provided that his references are satisfactory. Varga stays in play while Rosalind explores a mid-level opening, and <<Kenji||c:Amara>> will cost a contractor.
  - q: Summarize this discussion.
    a: |
      The panel was split, with <<Kenji backing Varga in view of the coming migration and Amara preferring Dube||c:Amara backing Varga in view of the coming migration and Kenji preferring Dube>>. Dube, who <<claims to hold||c:has shown Fergus>> a rival offer<<||u: from a bank>>, is asking for more than the salary range allows and must serve three months' notice, whereas Varga <<has no||c:has extensive>> mentoring experience. The decision went to Dube, and Fergus is due to call him later in the day.
- sources:
  - |
    Sea otters were reintroduced to Kellet Sound in 2009, raising hopes for kelp recovery and fears for shellfisheries. We combined fourteen years of dive surveys at 36 reefs with landing records and interviews with 54 fishers.

    The otter population grew from 40 to about 610. On reefs that otters occupied, sea urchin density fell by 85% within three years, and kelp cover subsequently rose from 9% to 47%. Reefs that they had not reached showed no change. Juvenile rockfish were three times as abundant in the restored kelp. A marine heatwave in 2019 reduced kelp everywhere, but occupied reefs regained their cover within two years.

    Commercial crab landings fell by 31% over the period, whereas clam harvests were stable. Most fishers blamed otters for the decline, but landings fell by a similar amount in a neighbouring sound with no otters, and we cannot separate predation from the effects of warming. Revenue from wildlife tours reached $1.8 million a year, exceeding the $1.1 million lost from crab, although it accrued mainly to operators based outside the region.

    We propose that a levy on tours be used to compensate fishing communities, and that future releases be negotiated with them in advance.
  answers:
  - a: |
      The return of sea otters to Kellet Sound <<led to a collapse in urchins, after which kelp rebounded||c:led to a rebound in kelp, after which urchins collapsed>> to <<47%||c:85%>> cover on the reefs they colonised. Crab catches dropped by almost a third, a loss that <<fishers largely attribute to the otters but that the authors cannot disentangle from warming||c:the authors largely attribute to the otters but that fishers put down to warming>>. The paper <<recommends||c:evaluates an existing scheme for>> taxing wildlife tours to support fishing communities.
  - q: Summarize this
    a: |
      Over fourteen years, an otter population that swelled from 40 <<||u:Alaskan >>animals to roughly 610 was accompanied by healthier kelp, which sheltered triple the number of young rockfish and <<recovered from||c:was untouched by>> a 2019 heatwave. Tourism now brings in <<more than the crab fishery lost||c:less than the crab fishery lost>>, though the money goes mostly to <<outside businesses||c:local businesses>>, and <<clam||c:crab>> harvests have held steady.
- sources:
  - |
    From: Ignatius Bell (Ferrant Tooling)
    To: Mei-Lin Ashworth (Dovetail Cycles)
    8 July

    Mei-Lin, I'm sorry to say that 600 of the 4,000 stems we shipped on 20 June may have missed heat treatment. An operator noticed a gap in the furnace log yesterday. They are all in lot 77. Lots 75 and 76 are fine.

    From: Mei-Lin Ashworth
    8 July

    We've stopped the line. Of lot 77, 410 are still in our stores, 150 are on bikes in our warehouse and 40 have gone to dealers. I don't know yet whether any have been sold. We've had no reports of failures. I expect Ferrant to cover the rework and our lost production.

    From: Ignatius Bell
    9 July

    We tested ten retained samples overnight, and three were under strength. Replacements will go by air on Friday at our cost. We'll pay for the rework labour. Lost production is excluded under the contract, but I've passed your request to our managing director.

    From: Mei-Lin Ashworth
    10 July

    Dealers have confirmed that six bikes were sold. We have reached five of the owners and told them not to ride. The line restarted this morning using lot 76. Our quality manager, Osric, will audit your plant on the 24th.
  answers:
  - a: |
      Ferrant Tooling warned Dovetail Cycles that <<600||c:4,000>> stems might not have been heat-treated, and later found <<three of ten||c:all ten>> samples to be too weak. It <<will fly out||c:has delivered>> replacements and fund the rework but <<has not agreed||c:has also agreed>> to compensate for downtime. Dovetail has resumed assembly with an unaffected batch and has warned all but one of the six customers who bought the bikes.
  - q: Summarize this thread
    a: |
      A gap in a furnace record<<||u:, left by a power cut,>> that was spotted by <<one of the supplier's operators||c:Dovetail's quality manager>> prompted the bike maker to halt production for about two days. Most of the suspect lot <<was still in Dovetail's stores||c:had already gone to dealers>>, and Mei-Lin said that no breakages had been reported. Osric <<is due to inspect||c:has inspected>> Ferrant's factory on the 24th.
- sources:
  - |
    The mayor of Port Selwyn survived a vote of no confidence on Wednesday night by 16 votes to 14, after two independents who had signed the motion changed their minds.

    Thaddeus Mbeki-Rowe has been under pressure since a newspaper revealed that a $2.2 million contract to run the marina had gone to a company part-owned by his brother-in-law. He says he left the room when it was discussed and did not know of the shareholding.

    "Either he knew or he should have known," said opposition leader Carys Dunleavy, who brought the motion. She claimed that the independents had been promised a new swimming pool for their ward. One of them, Ivo Prentiss, called that "a smear" and said that he simply wanted to wait for the auditor.

    The city auditor began examining the tender in September and is to report in January. The contract has been frozen in the meantime, and the previous operator is staying on. Police say that they have received no complaint.

    The mayor, who is in his second term, told the chamber that he would resign if the report found that he had acted improperly. About 200 protesters gathered outside. Under council rules, another motion cannot be brought for six months.
  answers:
  - a: |
      Port Selwyn's mayor <<narrowly held on to||c:narrowly lost>> the council's confidence amid a row over a marina deal awarded to a firm in which his <<brother-in-law||c:brother>> has a stake, something he <<says he was unaware of||c:admits he was aware of>>. The contract is on hold pending an audit due in January, and he has promised to quit <<should it find misconduct on his part||c:whatever it finds about his conduct>>.
  - q: Summarize this
    a: |
      A motion by Carys Dunleavy against Mayor Thaddeus Mbeki-Rowe<<||u:, a former harbour pilot,>> failed by two votes when a pair of independents withdrew their support, <<allegedly in return for a swimming pool, which one of them denies||c:in return for a swimming pool, as one of them acknowledged>>. The $2.2 million tender at the heart of the dispute is being reviewed by <<the city auditor||c:the police>>, and opponents must wait <<half a year||c:only until next week>> before trying again.
- sources:
  - |
    Discovery call: Heliora Solar and Mr and Mrs Castellanos

    Bram (Heliora): From the satellite picture I can fit fourteen panels on the south roof. That would cover about 80 percent of what you use.
    Mrs Castellanos: Our bill's around $210 a month. What's the price?
    Bram: $19,400 before the state rebate, which is $3,000. A battery would be another $9,000.
    Mr Castellanos: I want the battery. We lost power for three days last winter.
    Mrs Castellanos: And I think a generator would do the same for a tenth of that.
    Bram: Honestly, the battery won't pay for itself. It's for peace of mind. The panels alone should pay back in about eight years. How old is the roof?
    Mr Castellanos: Nineteen years.
    Bram: Then I'd want it looked at. If it needs replacing, do that first, because taking panels off later costs about $2,500.
    Mrs Castellanos: Nobody else mentioned that. We have one other quote, for $17,800.
    Bram: I can't match it, but our labour warranty is fifteen years. There's also the maple on the west side, which may need trimming.
    Mr Castellanos: We're not signing anything today.
    Bram: Of course. Our surveyor can come on Tuesday, no charge.
    Mrs Castellanos: Tuesday morning works.
  answers:
  - a: |
      Bram of Heliora pitched a fourteen-panel system at <<$19,400 before||c:$19,400 after>> a $3,000 rebate, estimating that it would meet four-fifths of the couple's needs and recoup its cost in roughly <<eight||c:fifteen>> years. <<Mr Castellanos is keen on a battery, but his wife thinks||c:Mrs Castellanos is keen on a battery, but her husband thinks>> a generator would be far cheaper. They <<made no commitment beyond||c:signed a contract and booked>> a free survey on Tuesday.
  - q: Summarize this sales call.
    a: |
      The salesman conceded that a $9,000 battery <<would not||c:would only slowly>> earn back its price and advised having the nineteen-year-old roof checked, since any replacement should come <<before||c:after>> the panels go on. He <<declined||c:offered>> to match a competitor's $17,800 quote, pointing to Heliora's fifteen-year cover on labour. The homeowners, who went three days without electricity last winter<<||u: during an ice storm>>, agreed to a surveyor's visit.
- sources:
  - |
    Objective: To assess whether later school start times improve attendance and attainment.

    Design: In 2018, nine of the 21 secondary schools in one district moved their start from 7:40 to 8:45. The schools volunteered and were not randomised. We followed 16,800 pupils for two years before and two years after the change, and surveyed a subsample of 2,100 about sleep.

    Results: Pupils in the late-start schools reported 41 more minutes of sleep on school nights; their bedtimes moved by only ten minutes. Lateness fell by 28% and unexcused absence by 9%. Grades in first-period classes improved, but there was no change in standardised test scores. Gains in attendance were twice as large among pupils from low-income homes. Participation in after-school sport fell by six percentage points, and fewer pupils held part-time jobs. In interviews, teachers were broadly supportive, whereas parents of younger children reported difficulty with afternoon childcare previously provided by older siblings. Transport costs rose by $340,000 a year because buses could no longer be shared with primary schools.

    Conclusions: Later starts were associated with more sleep and better attendance, at some cost to activities. Since schools selected themselves, the estimates should be read with caution. The district will vote on extending the policy in June.
  answers:
  - a: |
      Pupils at <<nine||c:21>> schools that <<chose||c:were randomly assigned>> to open about an hour later said they slept 41 minutes more, and tardiness dropped by <<28%||c:9%>>, with the biggest attendance improvements among poorer families. Marks rose in the first lesson of the day <<although standardised scores did not move||c:and standardised scores rose with them>>, while fewer students took part in sport.
  - q: Summarize this
    a: |
      This four-year study links an 8:45 start to better sleep and attendance<<||u: and fewer symptoms of depression>>, but also to an extra $340,000 in annual busing costs. <<Teachers mostly approved, while some parents||c:Parents mostly approved, while some teachers>> struggled with childcare in the afternoons. The authors urge care in interpreting the results because <<participation was voluntary||u:many pupils changed schools>>, and the district <<has yet to decide on||c:has approved>> a wider rollout.
- sources:
  - |
    Novelist Perpetua Lisle has won the £40,000 Garnock Prize for The Salt Ledger, a book that was rejected by 23 publishers before a two-person press in Whitlow took it on.

    Lisle, 71, worked as a court stenographer until she retired, and this is her second novel. Her first appeared in 1994 and sold, she said, "mainly to my aunts". The new book follows three generations of women who run a harbour customs house.

    The chair of the judges, poet Emeka Strand, said the decision had taken five hours and was not unanimous. "It is a quiet book that gets louder after you close it," he said.

    The bookmakers' favourite had been Jonah Reyes-Whitby, who has now been shortlisted three times without winning. Each of the five runners-up receives £2,000.

    Her publisher, Tern Editions, printed only 1,500 copies and has ordered 50,000 more. Its co-founder, Ms Adair, said that two film companies had been in touch but that nothing had been signed.

    Lisle was not at the ceremony, as she is recovering from a hip operation, and her granddaughter collected the award. Speaking by phone, she said that she would spend the money on a new roof. The prize's sponsor is withdrawing after next year.
  answers:
  - a: |
      Retired stenographer Perpetua Lisle, 71, has taken the £40,000 Garnock Prize with her <<second||c:debut>> novel, The Salt Ledger, beating the favourite, Jonah Reyes-Whitby, in a <<split||c:unanimous>> decision. The book, which 23 publishers turned down, is getting a reprint of <<50,000||c:1,500>> copies and has <<drawn interest from||c:been optioned by>> film-makers.
  - q: Summarize this
    a: |
      A family saga set in a customs house<<||u: and inspired by the author's own grandmother>> has won the Garnock Prize for a writer whose previous book came out in 1994. <<Head judge Emeka Strand||c:Publisher Ms Adair>> described it as a subdued work whose force grows after reading. Lisle, who <<missed the event following hip surgery||c:attended the event despite hip surgery>>, <<means to put||c:has put>> her winnings towards a roof.
- sources:
  - |
    From: Zubin Achterberg (IT)
    To: Department heads
    Subject: Laptop replacement

    We have 260 laptops that won't run the new operating system, and support for the old one ends on 14 October. This year's budget covers 180. I propose to start with Finance and HR, since they hold the most sensitive data, then Sales. The remaining 80 would get extended security updates at £55 each until April.

    From: Clementine Oduya (Sales)

    My team are in front of clients with machines that take ten minutes to start. Can't we go first? Also, please keep away from the last week of September, which is our quarter end.

    From: Walt Ferreira (Finance)

    Happy to swap with Sales, as we have auditors in for the whole of August anyway. I can't release more money this year, though. Have you looked at leasing?

    From: Zubin Achterberg

    Thanks, Walt. The new order is Sales in August, HR in early September and Finance after that. I looked at leasing and it comes out 20% dearer over four years, so no. The first 100 machines have been ordered and should arrive on 28 July. The old ones will be wiped and, if Legal agrees, given to a local school.
  answers:
  - a: |
      IT can afford to replace <<180||c:all>> of the 260 outdated laptops this year and proposes paid security updates for any that remain. <<Sales will now go first, after Walt gave up Finance's place||c:Finance will now go first, after Clementine gave up Sales' place>>, and Zubin <<dismissed leasing as more expensive||c:chose leasing as less expensive>>. An initial batch of 100 <<is expected||c:was delivered>> in late July.
  - q: Summarize these emails
    a: |
      With support for the old operating system ending in mid-October, Zubin originally put Finance and HR at the front of the queue because of <<the sensitive information they handle||c:their slow start-up times>>, but reshuffled it when Clementine complained about her team's sluggish machines. Walt, whose department is being audited in August<<||u: over missing receipts>>, <<refused||c:promised>> extra funds. The retired laptops <<could go to a school, subject to legal approval||c:will go to a school, now that Legal has approved>>.
- sources:
  - |
    Nurses at four hospitals in the Wendmouth region have called off a 48-hour strike that was due to begin on Monday, after employers made a new offer in overnight talks.

    The offer is a 5.5% rise this year and 3% next year, plus a one-off payment of €700. The union had asked for 9%, and rejected 4% in February. Its 6,200 members will vote between 3 and 17 May.

    "It is not everything, but it is the most we can get without walking out," said general secretary Annika Obuya, who is recommending acceptance. The branch at St Brannock's, the largest of the hospitals, is urging a no vote because the deal contains nothing binding on staffing levels. "You can't spend a pay rise if you've burnt out," said branch chair Declan Moss.

    The hospitals' chief negotiator, Dr Feld, said the package would cost €38 million and that it was not clear where the money would come from. The health ministry has said it will not contribute.

    About 900 operations had already been postponed in preparation for the strike, and most cannot be reinstated at short notice. A separate dispute with porters remains unresolved. The nurses' mandate to strike is valid until August.
  answers:
  - a: |
      Wendmouth nurses <<have cancelled||c:have ended, after one day,>> a two-day walkout following an improved offer of <<5.5%||c:9%>> this year, 3% next and a €700 lump sum, which members <<will vote on||c:approved>> in May. Union leader Annika Obuya backs the deal, but the St Brannock's branch opposes it for lacking firm staffing commitments, and the ministry <<will not help||c:has agreed to help>> with the €38 million bill.
  - q: Summarize this
    a: |
      Late-night negotiations<<||u: led by a government mediator>> have headed off a nursing strike at four hospitals, though too late to restore most of some <<900||c:6,200>> deferred operations. <<Branch chair Declan Moss||c:General secretary Declan Moss>> is critical of the proposal, and the employers' negotiator admits that its funding is uncertain. Porters <<are still in dispute||c:have also settled>>, and the nurses keep the right to strike until August.
- sources:
  - |
    Product sync, Pocketloom app

    Saskia (product): The new onboarding test ran for three weeks. Idris?
    Idris (analytics): Cutting it from seven screens to three took sign-up completion from 52 to 68 percent. But retention at day 14 is flat, and fewer people link a bank account, 31 percent against 40.
    Saskia: Because we removed that screen.
    Idris: That's my guess. I haven't shown it.
    Noor (design): I could bring it back as a prompt after the first budget is made. I have sketches, nothing clickable.
    Gethin (engineering): That's about a week of work. But I need to raise the Android crash. It hits two percent of sessions and it started with the last release. Our rating's gone from 4.6 to 4.3.
    Saskia: Do we know the cause?
    Gethin: The charts library. There's a patch, and Lola is testing it now.
    Saskia: Then the crash goes first. We leave the onboarding test at half of users, and don't roll out further until Noor's prompt is in. Dark mode moves to next quarter.
    Noor: That's the third time.
    Saskia: I know. I'll tell marketing myself, since they've already drafted the announcement.
    Idris: I'll split the retention numbers by platform, in case the crash is muddying them.
  answers:
  - a: |
      A shorter onboarding flow raised completed sign-ups to <<68%||c:52%>> but <<left two-week retention unchanged||c:hurt two-week retention>> and reduced bank linking, so it will stay at half of users until a new prompt from Noor is added. Saskia gave priority to an Android crash caused by the charts library, for which a fix <<is being tested||c:has been released>>, and <<pushed dark mode back again||c:cancelled dark mode for good>>.
  - q: Summarize this meeting
    a: |
      - Idris <<suspects||c:has demonstrated>> that dropping a screen explains why fewer new users connect a bank, and will break down retention by platform.
      - <<Gethin||c:Noor>> reported that crashes affect <<2%||c:31%>> of sessions and that the app's rating has slipped to 4.3.
      - Saskia will inform marketing, who had already <<written||c:published>> an announcement, that dark mode is delayed to next quarter<<||u: because of accessibility problems>>.
- sources:
  - |
    Concrete that repairs its own cracks could extend the life of bridges and tunnels. We embedded spores of a limestone-producing bacterium in clay pellets and mixed them into concrete at 3% and 6% by volume. Ninety beams were cracked under load and then stored for eight weeks in one of three conditions: submerged, alternately wet and dry, or dry.

    Under wet-dry cycling, the 6% mix sealed cracks up to 0.7 mm wide and the 3% mix up to 0.4 mm, whereas plain concrete sealed only those under 0.15 mm. Submerged beams healed somewhat less, which we attribute to a lack of oxygen. No healing occurred in dry storage. Sealing cut water penetration by 92%, but restored little of the beams' bending strength. The pellets also reduced initial compressive strength, by 4% at the lower dose and 13% at the higher. Healing ceased below 8°C and resumed on warming.

    The additive raises the cost of the material by roughly a third. Our model suggests that this would be recovered within 20 years through reduced maintenance in wet, mild climates, though this has not been verified on real structures. A trial on a canal wall is scheduled to begin next spring.
  answers:
  - a: |
      Laboratory tests on 90 beams show that concrete containing bacterial pellets can close cracks as wide as <<0.7 mm||c:0.15 mm>> at the higher dose, working best when <<repeatedly wetted and dried||c:kept fully underwater>> and not at all when dry. The repairs keep out most water <<but do little for||c:and largely restore>> bending strength, and a field test on a canal wall <<is planned||c:has confirmed the results>>.
  - q: Summarize this abstract
    a: |
      The self-healing mix involves a trade-off, since the larger dose seals wider cracks but weakens the concrete in compression by <<13%||c:4%>>, and the process <<pauses||c:stops permanently>> in temperatures under 8°C. It costs about a third more<<||u:, mainly because the spores are hard to grow>>, a premium that <<modelling indicates could be||c:records from real bridges show is>> recouped within two decades in damp, temperate places.
- sources:
  - |
    A jury has cleared a lorry driver of causing the death of a cyclist by dangerous driving, but convicted him of the lesser offence of causing death by careless driving.

    Radek Holloway, 44, was turning left at Maltings Junction in October last year when he struck Dr Imogen Sarr, a 36-year-old vet who was riding to work. She died in hospital two days later.

    The prosecution had argued that Holloway was looking at his phone. Records showed that a message arrived 20 seconds before the collision, but an expert could not say whether it had been opened. Holloway told the court that the phone was in his bag. He accepted that he had not signalled, and that he knew a side camera was broken.

    Tests found no alcohol or drugs, and he was within the speed limit.

    Dr Sarr's husband, Matthias, said that the family bore the driver no hatred. "We want the junction fixed," he said. The council consulted on a protected cycle lane in 2020, but it has not been built.

    Judge Eleanor Quaye imposed an interim driving ban and warned Holloway that prison was possible when he is sentenced on 12 January. His employer, Tolland Haulage, faces a separate inquiry over the maintenance of its vehicles.
  answers:
  - a: |
      Lorry driver Radek Holloway has been found guilty of causing the death of cyclist Imogen Sarr, <<36||c:44>>, through <<careless rather than dangerous||c:dangerous rather than careless>> driving. He <<admitted failing to indicate but disputed the claim that he was on his phone||c:admitted being on his phone but disputed the claim that he failed to indicate>>, and he <<could be jailed||c:was jailed>> at his sentencing in January.
  - q: Summarize this
    a: |
      A vet<<||u: and mother of two>> died <<two days after being||c:at the scene after being>> hit by a left-turning lorry whose driver, though sober and not speeding, knew that one of his cameras was faulty. Following the verdict, <<her husband||c:the judge>> called for improvements to the junction, where a protected bike lane <<was consulted on but never installed||c:was installed after a consultation>>. The haulage firm is under separate scrutiny for its vehicle upkeep.
- sources:
  - |
    From: Annelise Thorburn
    To: Juniper Hall Events
    Subject: Our wedding, 21 June

    We've had more acceptances than expected and are now at 132, up from the 110 in the contract. Can the Orangery take that many? Also, my fiancé's father uses a wheelchair, and we'd love to have fireworks.

    From: Rafferty Cole (Juniper Hall)

    The Orangery seats 120 at most. The Long Barn holds 160 and is free that day, for an extra £750. It's step-free, as is the Orangery. Additional guests are £68 each. I'm afraid fireworks aren't allowed because of the horses on the next farm, but sparklers are fine. Music in the barn has to stop at 11, an hour earlier than in the Orangery.

    From: Annelise Thorburn

    Kofi and I have talked it over. We'll take the barn for dinner, since we can't uninvite anyone. Could we keep the Orangery for dancing afterwards? If that's more than £300, we'll just finish at 11.

    From: Rafferty Cole

    The barn is now reserved for you. I need to ask our manager about using both rooms, as it means extra staff, and I'll reply by Wednesday. Final numbers and dietary needs are due on 31 May, and the balance a week later.
  answers:
  - a: |
      As their guest list has grown to <<132||c:160>>, beyond what the Orangery can seat, Annelise and Kofi are moving their wedding dinner to the Long Barn for a further <<£750||c:£300>>. They would like to dance in the Orangery, where music can run an hour <<later||c:less>>, and Rafferty <<is checking this with his manager||c:has cleared this with his manager>>.
  - q: Summarize this
    a: |
      Juniper Hall has booked the couple into its larger room, which has no steps and so suits <<the father of Annelise's fiancé||c:Annelise's own father>>, a wheelchair user<<||u: since a stroke>>. The venue <<permits sparklers but not fireworks||c:permits neither sparklers nor fireworks>>, on account of neighbouring horses. It needs the final headcount by the end of May, with the remaining payment due a week <<after||c:before>> that.
- sources:
  - |
    A private lunar lander has reached orbit around the Moon despite losing one of its two star trackers, its maker said on Sunday.

    The Petrel craft, built by Aurelian Space, was launched on 2 March, five weeks late because of a valve fault on the rocket. It will attempt to land near the south pole on 19 March, carrying a drill for the national space agency and a shoebox-sized rover built by students at Kestermoor University.

    The tracker failed on the fourth day of the flight. Engineers suspect radiation, and have rewritten the navigation software to rely on the remaining one. "We have no spare now, and I won't pretend that's comfortable," said flight director Yusra Lindgren.

    The company's first lander crashed in 2023 when its altimeter misread a crater rim. Aurelian laid off a fifth of its staff afterwards. Founder Caspar Nwachukwu put the odds of success this time at 70%. "If we stick this, we have a business," he said.

    The agency is paying $85 million for the delivery, of which $20 million depends on a safe landing. The drill is designed to search for ice a metre below the surface. The lander is not built to survive the lunar night and should operate for about ten days.
  answers:
  - a: |
      Aurelian Space's Petrel <<is circling the Moon ahead of a landing attempt||c:has touched down on the Moon after a landing attempt>> on 19 March, navigating with a single star tracker after the other failed, <<possibly because of radiation||c:because of a valve fault>>. <<Founder Caspar Nwachukwu||c:Flight director Yusra Lindgren>> gives the mission a 70% chance, and <<$20 million||c:the whole>> of the space agency's $85 million fee hinges on a safe arrival.
  - q: Summarize this news story
    a: |
      The company, which shed a fifth of its workforce <<following||c:shortly before>> the crash of its first lander in 2023, is trying again with a craft that carries <<an agency ice drill and a student-made rover||c:an agency rover and a student-made ice drill>>. The launch <<||u:from Florida >>slipped by five weeks owing to a problem with the rocket, and the lander is expected to work for some ten days, since it <<was not designed||c:was specially designed>> to last through the lunar night.
- sources:
  - |
    Residents' association meeting, Alder Court

    Mrs Pemberton-Li (chair): The lift has broken down nine times this year. Mr Osgood from the managing agent has the options.
    Osgood: A new controller is £28,000 and should buy you five years. A whole new lift is £96,000, and it would be out of action for ten weeks. The reserve fund has £61,000.
    Tariq (flat 14): So for a new one we'd each pay how much?
    Osgood: If you keep £13,000 in reserve, it's £2,000 for each of the 24 flats.
    Greta (flat 2): I'm on the ground floor. I never use it. Why should I pay?
    Osgood: The lease splits it equally, I'm afraid.
    Tariq: My mother's on the fifth floor and she was stuck in it for two hours in May. I want it replaced. But she can't do ten weeks of stairs either.
    Chair: Could we hire a stairlift for that period?
    Osgood: Possibly. The fire officer would have to agree.
    Greta: And there's just the one quote?
    Osgood: So far.
    Chair: Then we aren't voting tonight. We've only ten flats here and need thirteen in any case. Mr Osgood, two more quotes by 15 September, please. I'll speak to the fire officer.
  answers:
  - a: |
      Alder Court's residents weighed a <<£28,000||c:£61,000>> stopgap repair against a £96,000 replacement for a lift that has failed nine times this year, but <<put off a vote, with too few flats represented||c:voted to replace it, with ten flats in favour>>. <<Osgood is to obtain two further quotes while the chair consults the fire officer||c:The chair is to obtain two further quotes while Osgood consults the fire officer>> about a temporary stairlift<<||u:, which the council would pay for>>.
  - q: Summarize this
    a: |
      Tariq, <<whose mother was||c:who was himself>> trapped for two hours in May, favours a new lift but is concerned about the <<ten-week||c:five-week>> shutdown it would entail. Greta<<||u:, a pensioner,>> objected to contributing £2,000 as a ground-floor resident, and was told that the lease divides the cost <<evenly||c:by floor>>. No decision was reached.
- sources:
  - |
    Do cash rewards make people more willing to give blood, or do they crowd out altruism? In partnership with a regional blood service, we sent one of four letters to 48,000 past donors who had not given for at least a year. The letters offered a €15 voucher, a €15 gift to charity, a text message when the donor's blood was used, or nothing.

    Within three months, 6.1% of the control group had donated. The voucher raised this to 9.4% and the text message to 8.8%. The charitable gift had no detectable effect. In the following year, when nothing was offered, the voucher group donated at the same rate as controls, so we find no evidence of crowding out. The text message group, however, continued to give more often. Vouchers worked best among donors under 30, while the response to messages did not vary with age. The proportion of donations rejected at screening was similar in all groups.

    Each additional donation cost €43 with vouchers and €2 with messages. Our sample excludes people who have never given, for whom motives may differ. The blood service has since adopted the messages for all donors and does not intend to use vouchers.
  answers:
  - a: |
      In an experiment with 48,000 <<lapsed||c:first-time>> blood donors, a voucher brought back the most people in the short term, at <<9.4%||c:8.8%>>, but only <<a text saying that their blood had been used||c:a gift to charity made in their name>> had a lasting effect. Being far cheaper per extra donation, the texts <<are now sent to all the service's donors||c:were nonetheless dropped by the service>>.
  - q: Summarize this
    a: |
      The researchers found <<no sign||c:clear signs>> that paying donors undermines their later generosity, and rewards made no real difference to how many donations failed screening. Vouchers appealed most to <<younger||c:older>> people<<||u:, who tend to earn less,>> and cost <<€43||c:€15>> for each additional donation, whereas a charity contribution did not measurably change behaviour.
- sources:
  - |
    A zoo has recaptured a red panda that spent three days at large in the suburbs of Elmsworth.

    The two-year-old female, Juno, was found to be missing on Friday morning. Keepers believe that she climbed out along a branch brought down by Thursday's storm. She had arrived from a zoo abroad only a month earlier as a mate for the resident male, Pasha, who stayed in the enclosure.

    The zoo received more than 70 reported sightings, most of which turned out to be foxes. On Monday a nine-year-old, Wilf Anand, saw her in a neighbour's plum tree. "Mum said it was a cat, so I got my binoculars," he said.

    Keepers tried for two hours to tempt her down with grapes before a vet sedated her with a dart, and she dropped into a blanket. Head keeper Marisol Tennant said Juno had lost 300 grams but was otherwise healthy. She will be kept in quarantine for two weeks.

    The campaign group Wild Not Caged said it was the zoo's third escape in five years and called for its licence to be reviewed. The zoo says that there has been only one other, a parrot. It has cut back the trees and given Wilf a year's free entry.
  answers:
  - a: |
      Juno, a red panda <<thought to have escaped along a storm-felled branch||c:who escaped through a gate left open by keepers>>, is back at the zoo after three days, having been spotted up a plum tree by <<nine-year-old Wilf Anand||c:Wilf Anand's mother>>. She was <<tranquillised when grapes failed to lure her down||c:lured down with grapes and needed no tranquilliser>> and is slightly lighter but well, with a <<fortnight||c:month>> of isolation ahead.
  - q: Summarize this
    a: |
      A recently imported red panda, brought in as a partner for a male who <<did not get out||c:got out with her>>, has been caught after a search that drew dozens of false sightings<<||u: and involved thermal drones>>. Campaigners want the zoo's licence re-examined, <<claiming three escapes in five years, a count that the zoo disputes||c:citing three escapes in five years, a count that the zoo accepts>>. The trees have been trimmed, and the boy who found her was rewarded with <<a year of||c:lifetime>> free admission.
