- sources:
  - |
    A wildfire that has burned 7,800 hectares of pine forest in the Sierra Almena was 60% contained on Wednesday, allowing residents of two of the three evacuated villages to go home.

    The fire began on Saturday and has destroyed 34 houses, most of them in Valdecor, which remains closed. No residents have been hurt. The pilot of a water-dropping plane is in a stable condition after making a forced landing in a reservoir.

    Police have questioned a farm worker who was operating a harvester near the point where the fire started. He has not been charged. Using such machinery in the afternoon had been prohibited because of the heat, but his employer says that work stopped at eleven.

    "The wind has given us a day, and we mean to use it," said fire chief Amparo Lindt. Gusts are forecast to return on Friday.

    Beekeeper Mr Urrutia lost 200 of his 260 hives. "The house I can rebuild," he said. The mayor of Valdecor, Teodor Blanch, said that firebreaks had not been cleared for six years, which the regional government denies.

    The regional president has asked for the area to be declared a disaster zone, which would release national funds.
  answers:
  - a: |
      Firefighters have <<60%||c:fully>> contained a blaze in the Sierra Almena that has wrecked <<34||c:200>> homes, and evacuees <<from everywhere but Valdecor||c:from all three villages>> may now return. A harvester driver has been <<interviewed but not charged||c:charged with starting it>>, and strong winds are expected again on Friday.
  - q: Summarize this
    a: |
      A forest fire burning since Saturday has spared residents from injury, though a pilot who had to put a plane down in a reservoir<<||u: after an engine failure>> is described as stable. <<Valdecor's mayor accuses the authorities of neglecting firebreaks, a charge that the region rejects||c:The fire chief accuses the authorities of neglecting firebreaks, a charge that Valdecor's mayor rejects>>, and one beekeeper has lost <<most||c:all>> of his hives. Disaster status, which would unlock national money, <<has been requested||c:has been granted>>.
- sources:
  - |
    Union branch meeting, Corran Bus Depot

    Moira (branch secretary): Management want to bring in the new rota on 6 January. Shifts go from eight hours to ten, over four days. Pay is the same.
    Everton: I'd take it. It's an extra day with my kids.
    Halima: You're on the country routes. Ten hours on the 42 through town isn't safe. And the break is still only thirty minutes.
    Moira: I raised that. They've offered forty-five, with the extra fifteen unpaid.
    Halima: Then no.
    Piotr (safety rep): They haven't done a fatigue assessment, and they're required to. I've put that in writing. Separately, the cab cameras. They say the footage is just for accidents, but a driver at the north depot says he was disciplined for eating. I haven't confirmed that.
    Everton: Are we talking about a strike?
    Moira: Nobody's proposing one. The motion is to ask for a three-month trial, volunteers only, with the full forty-five minutes paid. Hands? Thirty-eight for, eleven against. I'll take it to Mr Gallimore on Thursday.
    Halima: I voted for, but if he refuses, I want a ballot.
    Moira: Noted. Last thing, the toilets at the terminus have finally been fixed.
  answers:
  - a: |
      Drivers voted <<38 to 11||c:unanimously>> to <<request a voluntary three-month trial of||c:go on strike over>> management's four-day, ten-hour rota, with a fully paid 45-minute break. <<Everton welcomes the extra day off, whereas Halima||c:Halima welcomes the extra day off, whereas Everton>> considers such long shifts dangerous on a town route, and Piotr says that a mandatory fatigue assessment <<has not been carried out||c:found the rota unsafe>>.
  - q: Summarize this meeting
    a: |
      Management has offered to lengthen breaks under the new schedule, but <<without paying||c:with full pay>> for the added quarter of an hour. Piotr also relayed <<an unverified||c:a confirmed>> report that cab camera footage was used to punish a driver for eating. Moira will put the branch's proposal to Mr Gallimore<<||u:, the finance director,>> on Thursday, and Halima, who <<backed||c:opposed>> the motion, wants a ballot if it is turned down.
- sources:
  - |
    Dogs are said to resemble their owners in temperament, but the evidence comes mainly from questionnaires in which one person rates both. We obtained independent assessments of 620 dogs, using a standard behavioural test scored by observers who had not met the owners, and followed 190 of the dogs from puppyhood for three years.

    When owners did the rating, similarity was substantial (r = 0.41). With independent scores it fell to 0.14, and remained reliable only for anxiety. In the longitudinal sample, owners' anxiety at adoption predicted their dogs' later fearfulness, whereas the puppies' fearfulness did not predict later anxiety in owners. The link was partly accounted for by anxious owners taking their puppies to fewer new places. Breed explained 9% of the variation in behaviour, less than owners expected. Attendance at puppy classes was associated with lower fearfulness, but not with less aggression. Neither the dog's sex nor the presence of children made a difference.

    The sample was recruited through veterinary clinics and contained few rescued animals. We conclude that the resemblance is largely in the eye of the owner, and caution against blaming people for their pets' problems, since we did not manipulate anything.
  answers:
  - a: |
      Testing of <<620||c:190>> dogs by outside observers suggests that their supposed likeness to their owners is mostly <<a matter of owners' perception||c:a matter of breed>>, with <<anxiety||c:aggression>> the only trait that held up. Over three years, <<nervous owners tended to end up with fearful dogs, and not the other way round||c:fearful puppies tended to end up with nervous owners, and not the other way round>>.
  - q: Summarize this
    a: |
      The match between human and canine personality shrank from 0.41 to 0.14 once <<strangers||c:owners>> did the scoring, and breed accounted for just 9% of behavioural differences. Puppy classes went with <<reduced fear but not reduced aggression||c:reduced fear and reduced aggression>>, and anxious people exposed their pups to fewer new settings<<||u: for fear of disease>>. The sample, drawn from vets' practices, included <<few||c:mostly>> rescue dogs.
- sources:
  - |
    From: Captain Ellery Voss (MV Marigold Star)
    To: Operations, Tern Shipping
    Monday

    We have lost the turbocharger on the main engine and are making 9 knots instead of 16. No injuries, and no danger to the ship. The chief engineer can't repair it at sea. I recommend diverting to Las Palmas, two days away.

    From: Anjelica Moor (Operations)
    Monday

    Dakar is closer and the port fees are lower. Why not there? We have 60 refrigerated containers of mangoes due in Rotterdam on the 19th, and the penalty is $8,000 a day.

    From: Sandro Whitlock (Technical)
    Monday

    The maker has a spare and a service team in Las Palmas. Getting the part through customs at Dakar could take a week. The repair is three days, about $140,000. The unit was overhauled in March, so I'll be making a warranty claim against the yard.

    From: Anjelica Moor
    Tuesday

    Las Palmas it is. The berth is booked. I now expect Rotterdam on the 23rd, and have told the customer. I'm trying to move the mangoes to another ship, but have no space confirmed.

    From: Captain Voss
    Tuesday

    Understood. The containers are all holding temperature. I'd like to land the cook there too, as he has toothache.
  answers:
  - a: |
      A turbocharger failure has slowed the Marigold Star to <<9||c:16>> knots, and she is heading for Las Palmas, <<although Dakar is nearer||c:which is nearer than Dakar>>, because a spare and technicians are available there. Arrival in Rotterdam is now expected four days late, and Anjelica <<is still looking for||c:has secured>> another vessel to take the mangoes, which <<remain properly chilled||c:have begun to spoil>>.
  - q: Summarize these messages
    a: |
      <<Anjelica initially questioned the captain's||c:The captain initially questioned Anjelica's>> choice of repair port, mindful of fees and an $8,000 daily penalty, but agreed after Sandro warned of customs delays in Dakar. The fix should take <<three days||c:a week>> and cost about $140,000, and Sandro <<intends to claim||c:has recovered the sum>> under the warranty on a March overhaul<<||u: in which the wrong bearings were fitted>>. Nobody was hurt in the breakdown.
- sources:
  - |
    The actor Barnaby Quill, best known as the irritable vet in the long-running comedy Hoof and Claw, has died at the age of 88.

    His daughter, the director Sabine Quill, said that he died at home on Sunday after a short illness. "He was doing the crossword and complaining about it," she said.

    Born in a mining town, Quill worked as a railway clerk before winning a drama scholarship at 24. He spent twenty years in the theatre, and turned down Hoof and Claw twice before accepting because he needed a new boiler. It ran for eleven series and drew 17 million viewers at its peak. He was allergic to cats throughout.

    He was nominated four times for a television award without winning, but received the top stage prize for his King Lear in 2004, which he regarded as his only important work.

    His co-star Dame Philippa Oyelaran, with whom he was long rumoured to have feuded, called the stories nonsense. "We had lunch every month for forty years," she said.

    His first marriage ended in divorce. His second wife, the painter Ines Calder, died in 2019. A memoir that he finished in the spring will be published in October.
  answers:
  - a: |
      Barnaby Quill, the former <<railway clerk||c:miner>> who played a grumpy vet for <<eleven||c:seventeen>> series of Hoof and Claw, has died at home aged 88 following a brief <<illness||u:battle with cancer>>. He <<never won a television award but was honoured for his Lear||c:won four television awards and was also honoured for his Lear>>, and his memoir is due out in October.
  - q: Summarize this obituary
    a: |
      A stage veteran who took his most famous sitcom role only after refusing it twice, Quill valued <<his 2004 King Lear||c:that comedy>> above all his other work. His death was announced by <<his daughter Sabine, a director||c:his daughter Sabine, a painter>>, and co-star Philippa Oyelaran <<dismissed||c:confirmed>> old tales of a rift between them. He married twice and <<outlived||c:is survived by>> his second wife, Ines Calder.
- sources:
  - |
    Security questionnaire call: Parchmint and Harlow Mutual

    Oksana (Harlow, risk): Where would our documents be stored?
    Felix (Parchmint, sales engineer): Frankfurt, with backups in Dublin. Nothing is stored outside Europe, but our support team in Manila can view a file if you grant access for a ticket.
    Oksana: That counts as a transfer for us. Can it be turned off?
    Felix: Yes, but then you only get support in European hours.
    Oksana: We'll accept that. Certifications?
    Felix: We have the ISO one. The SOC 2 audit is in progress, and we expect the report in May.
    Oksana: Your colleague told us you had it.
    Gareth (Parchmint, account executive): That was me, and I misspoke. I apologise.
    Oksana: Any breaches?
    Felix: One, in 2022. A laptop was stolen. It was encrypted, and we found no sign that data was accessed.
    Oksana: Can we hold our own keys?
    Felix: Not today, and I won't give you a date.
    Oksana: Then I can approve marketing and HR documents, but no customer files until I've seen the report.
    Gareth: So that's 80 seats, and not 500.
    Oksana: For now. Send me the latest penetration test.
    Felix: As soon as the confidentiality agreement is signed.
  answers:
  - a: |
      Oksana cleared Parchmint for <<marketing and HR material only||c:customer files only>>, shrinking the deal to <<80||c:500>> seats until she sees a SOC 2 report that <<is expected in May||c:was issued in May>>. <<Gareth||c:Felix>> apologised for having wrongly said that the company already had it, and Harlow will forgo support outside European hours to keep staff in Manila from viewing its files.
  - q: Summarize this call.
    a: |
      Felix explained that data is held in <<Frankfurt and backed up in Dublin||c:Frankfurt and backed up in Manila>>, and that customer-managed keys are <<unavailable, with no timeline||c:unavailable until May>>. He disclosed a single past incident, the theft of an encrypted laptop<<||u: from an employee's car>>, with no evidence that its contents were read. Penetration test results <<will follow once an NDA is in place||c:were shared under a signed NDA>>.
- sources:
  - |
    We study the effect of abolishing fares on the buses of Velmora, a city of 210,000, using ticketing records, traffic counters and travel diaries from 3,100 residents, with four similar cities as controls.

    Ridership rose by 58% in the first year. However, only one in ten of the new trips had previously been made by car. Nearly half had been made on foot or by bicycle, and the remainder would not have been made at all. Car traffic fell by 1.5%, and we detect no change in air quality. Boarding became faster, but crowding at peak times increased, and satisfaction among existing commuters declined.

    The clearest benefits were social. Unemployed residents made 35% more journeys, and older people reported more visits to friends. We find no effect on employment itself. Assaults on drivers fell, as disputes over fares had been their main trigger, while vandalism rose slightly.

    Fares had covered 22% of operating costs, and were replaced by a tax on employers. A simulation suggests that spending the same sum on more frequent services would have removed three times as many car trips. Free travel is thus better understood as welfare policy than as climate policy.
  answers:
  - a: |
      Making a city's buses free boosted passenger numbers by <<58%||c:35%>>, but far more of the extra journeys replaced <<walking and cycling than driving||c:driving than walking and cycling>>, so traffic barely fell and the air <<was no cleaner||c:became noticeably cleaner>>. The authors conclude that the measure, paid for by a levy on <<employers||c:motorists>>, serves social goals better than environmental ones.
  - q: Summarize this paper
    a: |
      Scrapping fares helped jobless and elderly residents to get about more, <<though it did not raise||c:and in turn raised>> employment, and attacks on drivers <<became rarer||c:became more common>>. Regular commuters were less content, with buses more packed at rush hour<<||u: and frequently late>>. <<Modelling indicates||c:A trial in four other cities showed>> that putting the money into frequency would have taken three times as many car trips off the road.
- sources:
  - |
    A software error caused 4,700 students to be given the wrong exam grades, the Northern Assessment Board admitted on Monday, eleven days after the results were issued.

    The marks for one of three chemistry papers were left out of the total for candidates who had been allowed extra time. All the affected grades were too low, and have now been corrected. Other subjects were not affected.

    The fault was found by a teacher, Mrs Devlin-Osei, who noticed that every dyslexic pupil in her class had done worse than predicted. She says that the board at first told her to pay for a re-mark.

    About 600 students are thought to have missed university offers as a result. Most universities have said that they will honour them, but some medical schools are full and can offer places only for next year.

    "I've already signed a lease in another city," said Tobias Renn, 18, who had hoped to study pharmacy.

    The board's chief executive, Malcolm Sayle, apologised and said that he would not resign. He blamed an update by an outside supplier, which has not commented. The education minister, Ffion Adair, has ordered an independent review and said that compensation had not been ruled out.
  answers:
  - a: |
      An exam board has raised the <<chemistry||c:pharmacy>> grades of <<4,700||c:600>> students after a computer fault omitted one paper's marks for those granted extra time, an error uncovered by <<a teacher||c:an outside supplier>>. Most universities will stand by the offers that were missed, and the board's chief <<has said sorry but is staying on||c:has said sorry and stepped down>>.
  - q: Summarize this
    a: |
      Roughly 600 young people are believed to have lost university places because of wrongly <<low||c:high>> results, and some would-be doctors may have to wait a year. <<Malcolm Sayle||c:Ffion Adair>> pointed to a contractor's update as the cause, while the minister has commissioned an inquiry and <<left open the possibility of||c:promised>> compensation. One student, Tobias Renn, 18, says that he has already committed to housing elsewhere<<||u: and plans to sue the board>>.
- sources:
  - |
    From: Perrin Achebe (Head chef)
    To: Lavinia Storr (Owner); Mattias (Front of house)
    Subject: Autumn menu

    Food cost hit 36% last month, and we aim for 30. The halibut is the worst offender, at £14 a plate on a £29 dish. I'd like to replace it with hake, and go from 22 dishes to 16. I'd also like to close on Tuesdays, since I've been a cook short since July.

    From: Mattias

    The halibut is our second-best seller and it's in every review. Put it up to £34 instead. No objection to a shorter menu, but we need more than one vegan main. Tuesdays average 31 covers, so I wouldn't miss them.

    From: Lavinia Storr

    Halibut stays, at £33. Sixteen dishes is fine, two of them vegan mains. I'm not closing on Tuesdays, because the rent is the same either way, but we'll drop Tuesday lunch. Perrin, raise the advertised wage by £1.50 an hour and see if anyone bites. Have you tried the other fish supplier?

    From: Perrin Achebe

    They're 8% cheaper, but deliver only twice a week, so I'm staying put. The tasting for staff is on the 20th and we'll launch on the 25th.
  answers:
  - a: |
      To bring food costs down from <<36%||c:30%>>, the restaurant will trim its menu to 16 dishes, but Lavinia sided with <<Mattias in keeping the halibut||c:Perrin in dropping the halibut>>, which she priced at <<£33||c:£34>>. She agreed to end <<only the lunch service||c:all service>> on Tuesdays and told Perrin to advertise a higher wage for the vacant cook's job.
  - q: Summarize this
    a: |
      Perrin, short-handed since July<<||u: when the sous-chef walked out>>, proposed swapping an expensive fish for hake, while Mattias defended it as <<one of the top sellers||c:the single best seller>> and asked for more vegan choice. The chef <<is not switching to||c:is switching to>> a cheaper fish supplier that delivers just twice weekly. The autumn menu starts on the 25th, five days <<after||c:before>> a staff tasting.
- sources:
  - |
    Two neighbouring countries have agreed to reopen their main border crossing, which has been closed for seven years, after talks hosted by Switzerland.

    Under the deal between Tavria and Korsun, the bridge at Melnik will open to freight on 1 March and to travellers three months later. The two sides will also exchange 46 prisoners, 30 of them held by Korsun. The status of the disputed Orlo valley, over which they fought a six-week war, was not discussed.

    "This is a door, not a house," said Tavria's foreign minister, Ludmila Arvane. Her Korsuni counterpart, Bek Sarvan, called it a victory for common sense. They did not shake hands.

    The agreement must be ratified by both parliaments. That is considered a formality in Korsun, but Tavria's government has a majority of three, and a nationalist party in its coalition has threatened to walk out.

    Trade between the countries was worth $900 million a year before the closure. Apricot grower Mr Halim, whose lorries now make a 600km detour, said that he would believe it when he saw it. Mines must still be cleared from the approach road, work that the mediators have offered to pay for.
  answers:
  - a: |
      Tavria and Korsun <<have struck a deal to reopen||c:have reopened>> the Melnik bridge after seven years, <<first to goods and later to people||c:first to people and later to goods>>, and to swap <<46||c:30>> prisoners, <<leaving aside||c:while also settling>> their quarrel over the Orlo valley. Approval is uncertain in Tavria, where a coalition partner is threatening to quit.
  - q: Summarize this
    a: |
      Swiss-hosted talks<<||u: in Geneva>> have produced a border accord between two former combatants, which <<Tavria's Ludmila Arvane||c:Korsun's Ludmila Arvane>> portrayed as only a beginning. It <<needs the backing of||c:has been ratified by>> both legislatures, and the road to the crossing has yet to be demined. Commerce once ran to $900 million annually, but one fruit farmer who faces a long diversion is <<sceptical||c:confident>> that the opening will happen.
- sources:
  - |
    Veterinary case conference: Bramble, spaniel, nine years

    Dr Isaksen: He came in on Monday, collapsed, with pale gums. The scan showed a bleeding mass on the spleen. Dr Mbatha removed it that night, and he had one transfusion.
    Dr Mbatha: The liver looked normal, but I took a biopsy in case. Chest X-rays were clear. About two thirds of these are malignant, and we won't know until the lab reports on Friday.
    Nurse Colley: He ate this morning for the first time. He had an irregular heartbeat overnight on Tuesday, which settled without drugs.
    Isaksen: Can he go home?
    Mbatha: Tomorrow, if the heart trace stays normal. Lead walks only for two weeks.
    Colley: The owner's worried about money. The bill's at £3,900 and her insurance stops at £3,000. I've offered instalments. She also asked if it was her fault for letting him jump off the sofa.
    Isaksen: It wasn't, and I'll tell her so. If it's cancer, do we offer chemotherapy?
    Mbatha: We'd refer him. It adds a few months, it doesn't cure. She's said that she probably wouldn't want it.
    Isaksen: Then let's not press it. I'll ring her when the results are in.
  answers:
  - a: |
      Bramble, a nine-year-old spaniel, is recovering after <<Dr Mbatha||c:Dr Isaksen>> operated on a bleeding growth on his <<spleen||c:liver>>, and lab results on Friday <<will show whether it is||c:confirmed that it is>> cancerous. He has started eating and can leave tomorrow provided that his heart rhythm, which <<corrected itself||c:was corrected with medication>> after a disturbance, stays steady.
  - q: Summarize this
    a: |
      The dog needed one transfusion after collapsing on Monday, and X-rays of his chest showed <<nothing abnormal||c:signs of spread>>. His owner<<||u:, a widow,>> faces a bill <<£900||c:£3,000>> above her insurance limit and has been offered a payment plan. She is <<unlikely to choose||c:eager to start>> chemotherapy, which would only buy some months, and Dr Isaksen will reassure her that she is not to blame.
- sources:
  - |
    Historians have long held that the great fire of 1743 drove the wool trade out of Aldenburg. Drawing on 11,000 newly transcribed customs entries and the letters of the merchant Katharina Roos, this article argues that the decline came first.

    Exports had already fallen by 40% between 1725 and 1740, as silting closed the harbour to larger ships. The town council twice voted down a tax to pay for dredging, under pressure from brewers, who did not depend on the port. By the time of the fire, 19 of the 30 leading wool houses had moved to Nyhaven. Roos herself stayed until 1746.

    The fire, which destroyed a fifth of the town but spared the warehouses, was first blamed in a petition of 1751, in which the council sought relief from royal taxes. The petition succeeded, and its account was repeated by the town's first historian, Pastor Emmerich, whose father had been among its authors. I find no support for the tradition that the fire was set by rivals from Nyhaven.

    The customs books for 1731 to 1733 are lost, and smuggling cannot be measured. The case nevertheless illustrates how appeals for aid can shape the memory of disasters.
  answers:
  - a: |
      Using customs records and a merchant's correspondence, the article contends that Aldenburg's wool trade waned <<before||c:only after>> the 1743 fire, because the harbour silted up and the council, lobbied by <<brewers||c:wool merchants>>, refused to fund dredging. The fire story is traced to <<a successful||c:a failed>> 1751 plea for tax relief, later echoed by a pastor <<whose father had helped to write it||c:who had himself helped to write it>>.
  - q: Summarize this abstract
    a: |
      The author challenges the accepted explanation for a town's decline, showing that exports had dropped by <<40%||c:a fifth>> by 1740 and that most major firms, <<though not Katharina Roos||c:including Katharina Roos>>, had left for Nyhaven ahead of the blaze. The fire<<||u:, which began in a bakery,>> left the warehouses standing, and <<no evidence was found||c:new evidence was found>> of arson by competitors.
- sources:
  - |
    A video game studio has delayed its long-awaited title Emberfall for a third time and will lay off 85 of its 400 staff.

    Hollow Lantern said on Tuesday that the game, first announced in 2019, would now come out in September next year, and not this November. The version for older consoles has been cancelled. Customers who pre-ordered can ask for a refund.

    "It is not good enough yet, and we only get to release it once," said creative director Saffron Ueda. The job cuts, mostly in testing and marketing, were announced separately by the studio's parent company, Vantage Interactive, whose shares fell by 6%.

    Three current employees, speaking anonymously, said that the story had been rewritten twice and that some teams had worked six-day weeks since January. Vantage said that all overtime was voluntary and paid.

    The studio's co-founder, Dov Maclaren, left in May. He has said that his departure was for family reasons and unrelated to the project.

    The game has reportedly cost $160 million so far. Analyst Ms Perrault estimated that it would need to sell five million copies to break even. The studio's previous game sold eight million. A public demo is planned for June.
  answers:
  - a: |
      Hollow Lantern has pushed Emberfall back to <<September of next year||c:this November>>, its third postponement, and dropped the edition for older consoles, as its owner cuts <<85||c:400>> jobs. <<Unnamed staff describe||c:Creative director Saffron Ueda describes>> repeated rewrites and six-day weeks, while Vantage maintains that extra hours were <<optional and compensated||c:required but compensated>>.
  - q: Summarize this
    a: |
      A game said to have cost $160 million is late again because, according to Saffron Ueda, it falls short on quality, and one analyst puts its break-even point at <<five||c:eight>> million sales. The layoffs fall mainly on <<testers and marketers||c:writers and artists>><<||u:, who will get three months' severance>>. Co-founder Dov Maclaren quit in May, citing <<family matters||c:disagreements over the project>>, and a demo is scheduled for June.
- sources:
  - |
    From: Ottilie Brandreth (Allotment society secretary)
    To: Committee
    Subject: Water bill and plot 23

    The water bill is £2,140, against £780 last year. Gus thinks there's a leak by the bottom gate, where the ground is always wet. Separately, plot 23 hasn't been touched since April, and we have 41 people waiting.

    From: Gus Tremayne

    I read the meter at dusk and at dawn with all the taps off, and it moved by 900 litres. So it's a leak, and not people using sprinklers, whatever Norris says. I can dig it up myself if we hire a mini digger for £120.

    From: Norris Peake (Treasurer)

    I withdraw the sprinklers. The water company sometimes refunds leaks if they're mended within 30 days, so I'll apply once it's done. If they refuse, rents must go up by £10. And I'd send 23 a notice to quit.

    From: Amaryllis Cho

    Please don't. That's Mr Fonseca, and he's been looking after his wife since her stroke. He might be glad to give up half.

    From: Ottilie Brandreth

    I didn't know. No notice, then. Amaryllis, would you ask him? Gus, book the digger for Saturday. Rents can wait for the annual meeting.
  answers:
  - a: |
      An overnight meter check by <<Gus||c:Norris>> showed that <<a leak, not sprinkler use,||c:sprinkler use, not a leak,>> lies behind a water bill that has soared to £2,140, and he is to hire a digger for Saturday. The committee <<held back from evicting||c:gave notice to>> the tenant of a neglected plot on learning that he is caring for his wife, and Amaryllis <<will ask whether he would give up||c:has persuaded him to give up>> half of it.
  - q: Summarize this thread
    a: |
      Treasurer Norris will seek a rebate from the water company <<after||c:ahead of>> the repair and says that rents would need to rise by <<£10||c:£120>> if none is given, a question deferred to the annual meeting. With 41 people on the waiting list, he also wanted to reclaim plot 23 from Mr Fonseca<<||u:, a member for thirty years>>, <<whose wife has had a stroke||c:who has had a stroke>>, but Ottilie decided against it.
- sources:
  - |
    A hospital has apologised after a surgeon operated on the wrong knee of a 62-year-old postman.

    Alun Prosser went into Greyfriars Infirmary in January for a partial replacement of his left knee, and woke to find the right one bandaged. The correct operation was done six weeks later by a different surgeon. He has not yet returned to work.

    An internal report published on Thursday found that the left leg had been marked properly, but that the mark was hidden by a stocking. The theatre list had been reordered that morning, and the final safety check was skipped because the team was running late. A student nurse noticed the mistake, but only after the first incision.

    "I went in with one bad knee and came out with two," Mr Prosser said. His solicitor, Imelda Shah, said that the hospital had admitted liability but that damages had not been agreed.

    Medical director Dr Kwame Lister said that the failure was one of systems and not of one person. The surgeon, who has not been named, is still working, under supervision, and has referred himself to the regulator. The hospital has introduced a rule that instruments are withheld until the check is complete.
  answers:
  - a: |
      Greyfriars Infirmary has said sorry to postman Alun Prosser, 62, for operating on his <<right knee instead of his left||c:left knee instead of his right>>, after a report found that <<the marking was covered up||c:the wrong leg was marked>> and a last check was missed by a team behind schedule. The hospital accepts legal responsibility, <<though compensation is unsettled||c:and has paid compensation>>, and the surgeon <<continues to practise under oversight||c:has been suspended by the regulator>>.
  - q: Summarize this
    a: |
      A surgical mix-up in January, spotted by a trainee nurse <<once cutting had begun||c:just before cutting began>>, meant that a patient needed a second operation six weeks later, performed by <<another||c:the same>> surgeon, and he is still off work<<||u: and uses a wheelchair>>. <<The medical director||c:His solicitor>> blamed flawed processes rather than an individual, and instruments are now handed over only when the safety check has been done.
- sources:
  - |
    Campaign planning call, Friends of Harrow Marsh

    Delphine (director): The appeal has raised £212,000 of the £300,000 we need to buy the meadow. The option expires on 30 November.
    Rohan (fundraising): That includes a £50,000 pledge from the Ashgrove Trust, which only pays if we reach the total. Letters did much better than online. The average gift was £64 by post and £19 on the website.
    Delphine: Will the farmer extend?
    Ewart (trustee): I asked. He says that a caravan park has offered him more, though he'd prefer us. He'll give us two more weeks, no longer. I have that in writing.
    Rohan: The quarry company has offered £40,000, if their name goes on the bird hide.
    Ewart: We objected to their extension last year. Members would be furious.
    Delphine: I'm inclined to take it, but that's for the full board. I'll put it on the agenda for the 8th. What else?
    Rohan: A second letter to the 3,000 who haven't given. It costs £2,400, and might bring in £25,000.
    Delphine: Send it. And as a last resort?
    Ewart: The bank would lend £60,000. I'd sooner borrow than take the quarry's money.
  answers:
  - a: |
      The charity is <<£88,000||c:£212,000>> short of the price of a meadow, and the farmer has <<granted a two-week extension||c:refused any extension>> to its November deadline. Delphine approved a second mailing and <<referred to the board||c:accepted on the board's behalf>> a £40,000 offer from a quarry company, which <<she leans towards taking but Ewart opposes||c:Ewart leans towards taking but she opposes>>.
  - q: Summarize this call
    a: |
      Rohan reported that <<postal gifts have been much larger on average than online ones||c:online gifts have been much larger on average than postal ones>>, and that the Ashgrove Trust's £50,000 <<depends on hitting the target||c:has been received>>. The landowner claims to have a higher bid from a caravan park but would rather sell to the group<<||u: because he wants the curlews protected>>. A bank loan of <<£60,000||c:£25,000>> is available as a fallback.
- sources:
  - |
    Earthquake early warning depends on dense networks of costly instruments. We test whether unused fibre-optic telephone cables can do the same job. Laser pulses were sent along a 94 km cable on the seabed off the Marisol coast for 20 months, turning it into the equivalent of 9,000 sensors.

    The system recorded 1,340 earthquakes, four times as many as the land network, including all 17 above magnitude 4. For offshore events, it would have given coastal towns an average of 6 more seconds of warning. It offered no advantage for those inland. Locations were accurate to within 3 km, but the signal saturated in strong shaking, so that the size of the largest event, of magnitude 6.1, was underestimated by 0.7. Ships and storms caused 52 false triggers, which a classifier reduced to two. Sections of cable that were buried performed better than those lying exposed.

    The equipment cost $250,000, about a fortieth of the price of a conventional seabed array. No alerts were issued to the public during the study. We recommend using cables to complement existing instruments, and are in discussion with the operator about a second line. The cable also picked up whale song, which we will describe elsewhere.
  answers:
  - a: |
      A spare undersea telecom cable detected four times as many earthquakes as stations on land and <<could have given||c:gave>> coastal residents about <<six||c:twenty>> extra seconds' notice of offshore tremors, at a fraction of the usual cost. It <<understated||c:overstated>> the size of the biggest quake, and the authors advise using it <<together with||c:instead of>> conventional sensors.
  - q: Summarize this
    a: |
      Over 20 months, a 94 km fibre line <<||u:off Chile >>caught <<every one||c:all but two>> of the 17 quakes stronger than magnitude 4, though it added nothing for those that struck inland. Software cut false alarms from vessels and weather to just two, and <<buried stretches outperformed exposed ones||c:exposed stretches outperformed buried ones>>. A second cable <<is under discussion||c:is already in operation>>.
- sources:
  - |
    A couple who found 264 gold coins under their kitchen floor have sold them at auction for £754,000, three times the estimate.

    The pair, who have asked not to be named, were relaying the floor of their eighteenth-century house in Ellerby Cross in 2021 when the husband's spade struck a cup the size of a drinks can. He at first took it for an electrical cable.

    The coins date from 1610 to 1727, and are thought to have belonged to Josiah and Sarah Fernsby, timber merchants who distrusted banks. A coroner ruled that the hoard was not treasure, because the newest coin was less than 300 years old when it was found, so the couple were free to sell. One rare Brazilian piece was bought beforehand by a museum.

    The top lot, a guinea struck in error with two tails, fetched £62,400 from an American collector.

    "They are ordinary coins, mostly, and it's the story that people were buying," said auctioneer Gideon Marsh. Local historian Ms Tuckwell said it was a pity that the collection had been split up.

    The couple did not attend. They plan to pay off their mortgage and say that they have no intention of moving.
  answers:
  - a: |
      Gold coins unearthed by an anonymous couple while they were redoing their kitchen floor have fetched <<£754,000||c:£62,400>>, <<triple||c:double>> what was predicted, after a coroner found that they <<did not qualify||c:qualified>> as treasure. The hoard <<probably belonged||c:is documented as having belonged>> to a pair of timber traders who were wary of banks.
  - q: Summarize this
    a: |
      A 2021 discovery of 264 coins in Ellerby Cross ended in a sale led by a mis-struck guinea, which went to <<a US collector||c:a museum>>. <<The auctioneer put the prices down to the find's story, while a historian regretted its dispersal||c:A historian put the prices down to the find's story, while the auctioneer regretted its dispersal>>. The sellers<<||u:, both retired teachers,>> stayed away and <<intend to clear||c:have cleared>> their mortgage and remain in the house.
