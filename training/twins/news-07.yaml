- sources:
  - |
    Two candidates for governor clashed over schools in Tuesday's debate. <<Ellen Marsh||Troy Baca>> promised free lunches for every pupil, paid for by a tax on second homes. <<Troy Baca||Ellen Marsh>> called that "a sandwich for millionaires' kids" and proposed bonuses for rural teachers instead. A snap poll found no clear winner. Early voting begins on Monday.
  a: |
    In an evenly matched governor's debate days before early voting opens, <<c:Marsh||c:Baca>> pledged universal school meals funded by a levy on second homes, an idea that the other candidate mocked.
- sources:
  - |
    An ambulance took 94 minutes to reach a woman who had collapsed in Fenby, a review has found. The call was first graded as <<urgent||routine>> and was changed to <<routine||urgent>> after a nurse rang the family back. Joyce Arden, 78, survived but has lost the use of an arm. "We let her down," said the service's chief, Mark Ibbot.
  a: |
    An ambulance service has admitted failing Joyce Arden, 78, who waited over an hour and a half for help on a call that was <<c:downgraded||c:upgraded>> after a nurse phoned back.
- sources:
  - |
    Account handover notes for Birchwood Homes. The person to keep happy is Sal, who <<signs the cheques||uses the product daily>> and hates phone calls. Her colleague Ted <<uses the product daily||signs the cheques>> and will talk for an hour if you let him. They've been with us five years and always pay early. "Never surprise us," Sal once told me. Renewal is in February.
  a: |
    The notes describe Birchwood Homes as a prompt-paying client of five years whose spending is controlled by <<c:the phone-averse Sal||c:the talkative Ted>>, with the contract up for renewal in February.
- sources:
  - |
    Honeybees and bumblebees were offered sugar water laced with a common pesticide at field doses. <<Bumblebees||Honeybees>> avoided it. <<Honeybees||Bumblebees>> actually drank more of it than of the clean solution, and their colonies grew 15% more slowly. Neither species showed higher adult mortality. Risk assessments that rest on a single species may therefore be misleading, and we recommend testing several.
  a: |
    Researchers found that <<c:honeybees||c:bumblebees>> prefer pesticide-tainted syrup and suffer slower colony growth, whereas another species shuns it, and they argue that safety tests should cover multiple kinds of bee.
- sources:
  - |
    A luxury yacht sank at its mooring in Porto Lume early on Friday. The 40-metre Serenissima belongs to the shipping heir <<Nikos Vardas||Karl Ostheim>>, who was in New York. It had been rented for the week by the film producer <<Karl Ostheim||Nikos Vardas>>, who got ashore in a bathrobe. "Somebody left a hatch open," the harbour master said. No one was hurt.
  a: |
    A 40-metre yacht owned by <<c:Nikos Vardas||c:Karl Ostheim>> went down in Porto Lume harbour on Friday while out on charter, apparently because of an open hatch, but there were no injuries.
- sources:
  - |
    Dear residents, the water will be off on Wednesday while we replace the main valve. Floors <<one to five||six to ten>> will be without it in the morning, and floors <<six to ten||one to five>> in the afternoon. Please fill a kettle beforehand. If it runs brown afterwards, leave the tap on for a minute. We're sorry for the trouble. Oleg, Building Manager
  a: |
    Oleg warns that valve work on Wednesday will interrupt the water supply to the <<c:lower||c:upper>> half of the building before noon, and advises running taps briefly if there is discolouration.
- sources:
  - |
    A nurse accused of poisoning three patients walked free from Ardley Crown Court on Thursday. <<The jury found her not guilty on every count||The jury could not agree, and she was bailed to face a new trial in May>>. Helen Dray, 38, had spent fourteen months in custody. The defence had argued that faulty pumps were to blame. "She just wants to see her dog," her brother said outside.
  a: |
    Nurse Helen Dray, who was held for fourteen months on suspicion of poisoning three patients, has been released <<c:after being acquitted||c:pending a retrial>> in a case where her lawyers blamed defective equipment.
- sources:
  - |
    The Harrow Point wind farm has been given the green light, but in altered form. The developer applied for <<60||45>> turbines, and ministers have allowed <<45||60>>. They must also be switched off on nights when geese are migrating. "We can work with this," said project director Siân Lloyd. Fishermen, who opposed the scheme, will share a £2 million fund.
  a: |
    Ministers have approved the Harrow Point wind farm with fifteen <<c:fewer||c:more>> turbines than were requested, on condition that they pause for migrating geese, and fishermen are to be compensated.
- sources:
  - |
    Marketing weekly. The spring campaign brought 1,900 sign-ups. <<Podcasts||Billboards>> took a fifth of the budget and delivered over half of them. <<Billboards||Podcasts>> took half the budget and delivered almost none. "They did impress my mother," said Femi. The group agreed to shift the autumn money towards what worked, and Lotte will renegotiate the contracts by July.
  a: |
    After reviewing a spring campaign that produced 1,900 registrations, the marketing team resolved to spend more on <<c:audio shows||c:outdoor advertising>> in the autumn, with Lotte revisiting supplier agreements by July.
- sources:
  - |
    A man has been reunited with the wallet he lost in 1969. Builders found it behind a radiator at a dance hall in Corby Vale. It held a bus pass, and a photo of the girl who later became his <<wife||sister-in-law>>. Her sister, now his <<sister-in-law||wife>>, had taken the picture. "The ten shillings are gone," noted Ron Tebbit, 76.
  a: |
    Ron Tebbit, 76, has got back a wallet mislaid at a dance hall in 1969, minus his cash but still containing a snapshot of his future <<c:spouse||c:sister-in-law>>.
- sources:
  - |
    Steelmaker Borgen has blamed its first loss in a decade on events in March. A <<strike||furnace breakdown>> that month led directly to a <<furnace breakdown||strike>>, and together they cost 50 days of output. The loss came to €88 million. "One problem gave birth to another," said chief executive Maja Ek. She does not plan to close any sites.
  a: |
    Borgen fell €88 million into the red, its first deficit in ten years, after <<c:a walkout caused an equipment failure||c:an equipment failure caused a walkout>> and fifty days' production was lost.
- sources:
  - |
    Hi Mei, I spoke to the vet. Pepper's lump is <<harmless||cancerous>>, and the spot on her ear, which we hadn't even worried about, is <<cancerous||harmless>>. He wants to remove the bad one on Tuesday and thinks that will be the end of it. It'll be about $700, and the insurance should cover most. She's currently asleep on your jumper. Love, Dan
  a: |
    Dan tells Mei that Pepper will have a malignant <<c:spot on her ear||c:lump>> removed on Tuesday at a cost of around $700, and that the vet is optimistic about the outcome.
- sources:
  - |
    We compared 14,000 operations by the hour at which they began. Complications were no more common at night than by day when a <<senior surgeon||specialist anaesthetist>> was present. Without one, night-time risk was 40% higher. Having a <<specialist anaesthetist||senior surgeon>> in the room did not alter the pattern. Rotas, and not darkness itself, may explain the so-called night effect.
  a: |
    A review of 14,000 procedures suggests that the added danger of overnight operations disappears when <<c:an experienced surgeon||c:an expert in anaesthesia>> attends, pointing to staffing as the likely underlying cause.
- sources:
  - |
    Basketball's Metro Hawks have traded their captain. Guard Devin Cole goes to the Bay Pilots in exchange for center Marko Ilic. The <<Hawks||Pilots>> are also sending two first-round draft picks to the <<Pilots||Hawks>>. Cole, 31, learned of it during warm-ups. "It's a business, but it stings," he said. The teams play each other on March 9.
  a: |
    The Metro Hawks have swapped captain Devin Cole for the Bay Pilots' Marko Ilic, <<c:giving up||c:picking up>> a pair of first-round selections as part of the same deal.
- sources:
  - |
    A village shop that was about to close has been bought by its customers. Some 310 people in Ashcombe took shares at £50 each. The former owner, <<Mrs Gill||Mr Tanner>>, is retiring to Portugal. Retired banker <<Mr Tanner||Mrs Gill>> led the campaign and will chair the new committee. "None of us can work the till," one volunteer admitted. It reopens on Saturday.
  a: |
    Ashcombe's shop reopens on Saturday under community ownership, after a campaign headed by <<c:Mr Tanner||c:Mrs Gill>> ended with more than 300 people investing in £50 shares.
- sources:
  - |
    Technical call with Orbis Retail. Their architect, Yann, needs two things. Single sign-on <<is in the product today||is on our roadmap for the third quarter>>, I told him, and audit logging <<is on our roadmap for the third quarter||is in the product today>>. He said he can start with one if the other is written into the contract. "Roadmaps are poetry," he added. Legal is drafting a clause.
  a: |
    Orbis Retail is willing to proceed if it gets a contractual guarantee on <<c:audit logs||c:single sign-on>>, a feature not expected until the third quarter, and lawyers are preparing the wording.
- sources:
  - |
    Health officials have confirmed eleven cases of Legionnaires' disease in Northam. All the patients had been near the same <<hotel||hospital>>, and the bacteria have now been found in its cooling tower. Samples from a <<hospital||hotel>> across the road were clean. Two people are in intensive care. "It doesn't pass from person to person," Dr Lena Voigt stressed. The tower has been shut down.
  a: |
    A Legionnaires' outbreak that has sickened eleven people in Northam, two of them critically, has been linked to a <<c:hotel's||c:hospital's>> cooling system, which is now switched off.
- sources:
  - |
    Comedian Pat Dooley has apologised for a joke about a missing climber. He told it in <<Cork||Perth>> on Friday, and a recording spread over the weekend. On Monday a theatre in <<Perth||Cork>> cancelled his two nights there. "It was cruel and it wasn't even good," he wrote. He is giving his fee to mountain rescue. The climber's family have not commented.
  a: |
    Pat Dooley has said sorry and is donating his fee to mountain rescuers after a gag he made on stage in <<c:Cork||c:Perth>> about a lost mountaineer cost him two bookings.
- sources:
  - |
    Investment committee, 19 April. Two start-ups presented. Everyone admired the founder of <<Tidal||Kiln>> but thought its market too small. With <<Kiln||Tidal>> it was the other way round: a huge market, and doubts about the team. Margaret said that she always backs people over markets, and the rest followed her. "Offer them a million," she said. The term sheet goes out tomorrow.
  a: |
    Swayed by Margaret's view that founders matter more than market size, the committee chose to offer a million to <<c:Tidal||c:Kiln>>, which should be sent its term sheet tomorrow.
- sources:
  - |
    The country's most daring pedestrian suspension bridge opened in the Tavra mountains on Sunday. It is <<820||310>> metres long and hangs <<310||820>> metres above the river. About 5,000 people crossed on the first day, and a dozen had to be led back. "It's meant to sway," said engineer Pavel Hruby. Tickets cost €14, and dogs are not allowed.
  a: |
    Around 5,000 visitors walked across a new footbridge spanning <<c:820||c:310>> metres in the Tavra mountains on its opening day, although about twelve needed to be escorted back.
- sources:
  - |
    Dear Councillor Webb, I write about the crossing on Albion Road. Last month my <<son||neighbour>> was knocked off a bicycle there and broke an arm. My <<neighbour||son>> saw it happen and says the driver never slowed. We were promised lights in 2021. Would you come and stand there with me for one morning? I'll bring coffee. Yours, Farah Idris
  a: |
    Farah Idris invites Councillor Webb to observe the Albion Road crossing, where her <<c:child||c:neighbour>> was injured while cycling last month and where signals were pledged back in 2021.
- sources:
  - |
    Do people tip more when a screen suggests amounts? We varied the options in 2 million taxi rides. With higher suggestions, tips were <<larger||smaller>> when given, and riders were <<less||more>> likely to leave any tip at all. Drivers' total income barely moved. Riders did not rate their trips differently. The effects were the same for business and leisure travel.
  a: |
    An experiment covering two million cab journeys found that raising the suggested gratuities led <<c:more||c:fewer>> passengers to skip tipping altogether, leaving what drivers earned overall almost unchanged.
- sources:
  - |
    The Duke of Harlan's castle is to be sold after 600 years in the family. His elder son, <<Rupert||Giles>>, had wanted to turn it into a hotel. The younger, <<Giles||Rupert>>, pressed for a sale and has got his way. The roof alone needs £5 million. "One can't eat battlements," the duke said. The asking price is £18 million, ghost included.
  a: |
    The Duke of Harlan is putting his family's home of six centuries on the market for £18 million, siding with his son <<c:Giles||c:Rupert>> over a rival plan for a hotel.
- sources:
  - |
    A freight train derailed outside Millard on Monday, sending fourteen cars into a field. <<Three||Eleven>> of them were carrying ammonia, and the other <<eleven||three>> held corn. None of the tanks leaked, but 600 people were moved out overnight as a precaution. "We dodged one," said fire chief Dwayne Kotter. Investigators are looking at a broken rail.
  a: |
    About 600 people were evacuated near Millard after a derailment involving <<c:three||c:eleven>> railcars of ammonia, though no chemicals escaped, and a fractured track is being examined.
- sources:
  - |
    Quarterly check-in with Fairlane Taxis. Owner Moses said that since they took our dispatch system, <<waiting times||complaints>> have halved. <<Complaints||Waiting times>> are exactly where they were, which puzzles him. He's happy to be a reference, though not on video. "I have a face for radio," he said. He may add twenty cars in the summer and will need more licences.
  a: |
    Fairlane Taxis has seen <<c:passenger waits||c:customer grievances>> drop by 50% since adopting the dispatch software, and its owner will act as an off-camera reference and might expand this summer.
- sources:
  - |
    An elephant that spent 30 years alone in a city zoo has won her freedom. Rani <<was flown on Sunday||is to be flown on Sunday>> to a sanctuary in Cambodia, after a campaign by schoolchildren. Vets spent four months teaching her to walk into a crate. "She'll do anything for watermelon," said one. The zoo says that it will not keep elephants again.
  a: |
    Thanks to a campaign by pupils, Rani the elephant <<c:has travelled||c:is about to travel>> by air to a Cambodian refuge after three solitary decades in a zoo and months of crate training.
- sources:
  - |
    Hello Ivan, I've compared the two mortgage offers. Northbank has the <<lower||higher>> interest rate but the <<higher||lower>> arrangement fee. Over five years the two come out within £100 of each other. Since you may move, I lean towards Castle, which has no penalty for leaving early. Both offers lapse on the 30th. Shall we talk tomorrow? Regards, Denise
  a: |
    Denise favours Castle for its lack of an exit charge, telling Ivan that although Northbank is <<c:cheaper||c:dearer>> on interest, the five-year cost of the two mortgages is nearly identical.
- sources:
  - |
    A study of 500 couples recorded how they divided housework and how they thought they did. Men <<overestimated||underestimated>> their share by about ten points. Women judged theirs accurately. Couples whose estimates were furthest apart argued the most, whatever the true split. Showing them the diaries narrowed the gap for a month, after which it returned to its earlier size.
  a: |
    Research on 500 couples found that men did <<c:less||c:more>> of the chores than they believed, and that mismatched perceptions went with more quarrels regardless of how work was actually shared.
- sources:
  - |
    The head of the Olvian football federation was arrested at a hotel on Wednesday. Prosecutors suspect that Goran Petric <<took bribes from||paid bribes to>> a broadcasting executive, Lisa Hahn, in connection with television rights. She was detained the same morning. Neither has been charged. "He will clear his name," a federation spokesman said. The cup final goes ahead on Sunday.
  a: |
    Olvian football chief Goran Petric has been detained, but not charged, on suspicion of <<c:receiving||c:making>> corrupt payments linked to TV rights, and a broadcasting executive is also being held.
- sources:
  - |
    Parish council, 7 November. The clerk reported on two grant bids. The one for the <<playground||war memorial>> succeeded, and £14,000 is in the bank. The one for the <<war memorial||playground>> was refused because it arrived a day late. "I blame the post," she said. Councillors agreed to apply again in April and, this time, to do it online.
  a: |
    Councillors will resubmit a funding application for the <<c:war memorial||c:children's play area>> in April after the first missed its deadline, although a separate bid has brought in £14,000.
- sources:
  - |
    A surfer fought off a shark at Wreck Bay on Tuesday by hitting it on the nose. It bit through his board and into his <<calf||forearm>>, which needed 40 stitches. He also sprained a muscle in his <<forearm||calf>> scrambling over the rocks. "I'll be back in by Christmas," said Brodie Hart, 26. The beach is closed for two days.
  a: |
    Brodie Hart, 26, received 40 stitches for a shark bite to his <<c:leg||c:arm>> at Wreck Bay, where he drove the animal away with a blow to the snout.
- sources:
  - |
    The online bank Mintly was down for nine hours on Friday, which was payday for many. Customers could still <<pay by card||make transfers>> but could not <<make transfers||pay by card>>. The bank blamed a botched update and ruled out an attack. "Nobody will be left out of pocket," said boss Carys Owen. The regulator has asked for a report within a fortnight.
  a: |
    Mintly has promised to cover customers' losses after a faulty software update, rather than hackers, knocked out <<c:money transfers||c:card payments>> for nine hours on what was payday for many.
- sources:
  - |
    Hi all, the offsite is booked. We'll spend the first day on <<next year's strategy||a sailing trip>> and the second on <<a sailing trip||next year's strategy>>. I know some of you wanted it the other way round, but the tides had a vote. The coach leaves the office at eight on 12 June. Tell me about allergies by Friday. Best, Noemi
  a: |
    Noemi announces a two-day retreat starting on 12 June, at which the team will go out on the water <<c:after||c:before>> its planning session, and requests allergy details by Friday.
- sources:
  - |
    We reviewed 62 trials of exercise for lower back pain. <<Pilates||Walking>> gave the greatest relief, but the trials were small and of poor quality. The evidence for <<walking||Pilates>> was much more solid, and showed a modest benefit. Bed rest made things worse. Few studies followed patients for more than a year, and only nine reported harms.
  a: |
    A review of 62 back pain trials found the most reliable support for <<c:going on walks||c:Pilates>>, which helped moderately, while staying in bed proved harmful and long-term data were scarce.
- sources:
  - |
    A retired judge will lead the inquiry into the Kelso ferry disaster, in which 31 people died. The government had first picked <<Sir Hugh Lamb||Dame Rita Cho>>, who withdrew when families pointed to past work for the ferry's owner. <<Dame Rita Cho||Sir Hugh Lamb>> was named instead on Monday. "Now we can begin," said a survivors' spokesman. Hearings start in the spring.
  a: |
    <<c:Dame Rita Cho||c:Sir Hugh Lamb>> will chair the investigation into the Kelso ferry tragedy that killed 31, replacing an earlier choice who stood down over links to the vessel's owner.
- sources:
  - |
    Honey producers say that cheap fakes are ruining them. In tests of 120 supermarket jars, <<46||9>> were found to be bulked out with sugar syrup, and <<9||46>> others were pure but named the wrong country. The rest passed. "I can't compete with a factory," said beekeeper Jan Wouters. Retailers dispute the method and want the tests repeated.
  a: |
    Supermarkets are challenging an analysis in which <<c:46||c:nine>> of 120 honey samples turned out to be diluted with syrup, a practice that beekeepers say is destroying their livelihoods.
- sources:
  - |
    Follow-up with Delmar Logistics. Last time their CFO, Anne, was the <<sceptic||enthusiast>> and their fleet manager, Bo, the <<enthusiast||sceptic>>. Today the doubter came round, after seeing the fuel figures from the trial. "I withdraw my eyebrow," were the exact words. They want 140 trackers fitted before winter. I'll send the order form tonight and book the installers.
  a: |
    Delmar Logistics intends to order 140 trackers before winter now that fuel data from the trial have overcome the reservations of its <<c:finance chief||c:fleet manager>>, with paperwork going out tonight.
- sources:
  - |
    A mural by the street artist Moth has been painted over by a council crew. It appeared on a laundrette wall in May and was valued at £200,000. The crew came in <<July||September>> after a complaint about graffiti, and the owner, who bought the building in <<September||July>>, is furious. "They did a very neat job," she said bitterly. Restorers think that it can be uncovered.
  a: |
    Restorers believe they can recover a £200,000 artwork by Moth that council workers covered up in <<c:July||c:September>> in response to a graffiti complaint, to the dismay of the laundrette's owner.
- sources:
  - |
    The trial of two former executives of Arden Pharma took a turn on Monday. <<Neil Sabo||Clara Wynn>> changed a plea to guilty and agreed to give evidence against <<Clara Wynn||Neil Sabo>>, who still denies everything. They are accused of hiding test results for a heart drug. "My client has been sold for a lighter sentence," a defence lawyer said. The case resumes on Wednesday.
  a: |
    <<c:Neil Sabo||c:Clara Wynn>> has admitted guilt and will testify for the prosecution against a former Arden Pharma colleague in a trial over the alleged concealment of heart drug data.
- sources:
  - |
    Kitchen meeting before service. Chef said that the <<lamb||hake>> is off tonight, as the delivery never came. We have forty portions of <<hake||lamb>> and he wants it pushed. Table nine is a critic, though we're not supposed to know. "Treat her like anyone else, only better," he said. There's one nut allergy at 7:30, and Luis is on desserts.
  a: |
    The chef asked staff to promote the <<c:fish||c:meat>> dish because a missed delivery has taken another off the menu, and alerted them to a reviewer and a diner allergic to nuts.
- sources:
  - |
    Births in Selvia fell to a new low of 41,000 last year. The population nevertheless <<grew||shrank>> by 12,000, because <<more people moved in than left||more people left than moved in>>. Deaths were about level with births. "We are a country shaped by suitcases," said demographer Ilona Kass. The government will double child benefit from January, though she doubts that it will help.
  a: |
    Migration <<c:added 12,000 to||c:took 12,000 off>> Selvia's population in a year of record-low births, and an expert is sceptical that a planned doubling of child benefit will make a difference.
- sources:
  - |
    Dear Mr Achebe, we have finished looking into your parcel. It was scanned at our <<Reading||Swindon>> depot on the 3rd and left in good order. It never arrived at <<Swindon||Reading>>, and we must now treat it as lost. We'll pay the £180 you declared, plus postage, within ten days. I'm sorry, particularly as it was a gift. Yours, Colette Marsh
  a: |
    The carrier will reimburse Mr Achebe £180 and his shipping costs within ten days for a package that was last recorded in <<c:Reading||c:Swindon>> and is now considered lost.
- sources:
  - |
    Crows were trained to drop tokens into a machine for food. We then let untrained birds watch either a parent or a stranger. Young crows learned in <<three||nine>> sessions from a parent and in <<nine||three>> from a stranger. Adults did not learn from either. The skill was still present four months later, without practice, in all eleven birds retested.
  a: |
    Juvenile crows picked up a token-for-food trick three times as fast by observing <<c:their own parents||c:unfamiliar birds>> and retained it for months, whereas grown crows failed to copy anyone.
- sources:
  - |
    A tornado tore through Garnet County on Wednesday evening, staying on the ground for 19 miles. It flattened the <<high school||water plant>> in Eldon, an hour after the last people had left. The <<water plant||high school>> next door lost only a few shingles. Six people were hurt. "We'll rebuild, it's what we do," Mayor Jo Ketchum said. The governor visits on Friday.
  a: |
    Six people were injured when a twister cut a 19-mile path across Garnet County on Wednesday, destroying Eldon's <<c:high school||c:water treatment works>> after it had emptied for the day.
- sources:
  - |
    Opera star Beatriz Lema pulled out of Tosca twenty minutes before curtain on Saturday. Her understudy was ill too. The part was sung from the side of the stage by <<a chorus member||a ticket holder>>, Anna Roos, while <<a ticket holder||a chorus member>> turned her pages. She got a twelve-minute ovation. "I'd had two glasses of wine," she confessed. The house has offered her a contract.
  a: |
    Anna Roos has been offered a contract after stepping out of the <<c:chorus||c:audience>> to sing Tosca at short notice on Saturday, when both the star and her cover were unavailable.
- sources:
  - |
    Security review, 22 August. In last month's phishing test, <<31||8>>% of the finance team clicked the link, against <<8||31>>% of engineering. Only four people in the company reported it. Hugo wants more training for the worst department, and Ana would rather buy hardware keys for all. "You can't train away Tuesday afternoons," she said. The keys were approved.
  a: |
    The company will buy hardware keys for everyone, as Ana proposed, following a simulated phishing attack in which <<c:finance staff||c:engineers>> were nearly four times as likely as another team to be fooled.
- sources:
  - |
    The island of Corvay has voted on whether to build a bridge to the mainland. Turnout was 91%. Those under forty were heavily <<for||against>> it, and pensioners heavily <<against||for>>. Overall it passed by 37 votes. "Half my customers aren't speaking to the other half," said publican Ewan Sill. Work could start in 2027 if the money is found.
  a: |
    Corvay's residents have backed a mainland bridge by just 37 votes despite strong opposition from <<c:older||c:younger>> islanders, though construction from 2027 still depends on securing the funding.
- sources:
  - |
    Hi Pru, a note on the Hendry order. They asked for <<oak||walnut>> and we sent <<walnut||oak>>; the slip was ours, in the workshop. Luckily they like it and want to keep the table. I've said that they'll pay whichever price is lower. Could you reissue the invoice today? And let's label the timber racks properly. Thanks, Callum
  a: |
    Callum asks Pru to redo the Hendrys' bill at the lower price after the workshop mistakenly supplied a table in <<c:walnut||c:oak>>, which the customers have decided to keep.
- sources:
  - |
    An astronaut has returned from a record 402 days in orbit. Commander Ines Vidal was meant to stay for six months, but her ride home was damaged by <<debris||a coolant leak>>. Its replacement was then delayed on the ground by <<a coolant leak||debris>>. She landed on Thursday and was carried to a chair. "I'd like rain and an orange," she said.
  a: |
    Ines Vidal is back on Earth after an unplanned, record-setting 402 days in space, a stay that was first prolonged when <<c:debris hit||c:coolant leaked from>> her return craft.
- sources:
  - |
    A hospital porter has retired after walking what colleagues reckon is twice round the world. Winston Clarke joined St Anne's in 1981. He spent <<thirty||twelve>> years on the children's ward and then <<twelve||thirty>> in the emergency department. Staff lined the corridor to clap him out on Friday. "I never lost a patient," he said. "Mislaid a few."
  a: |
    Porter Winston Clarke, who spent most of his 42 years at St Anne's working <<c:on the paediatric ward||c:in emergency care>>, was applauded by colleagues as he retired on Friday.
