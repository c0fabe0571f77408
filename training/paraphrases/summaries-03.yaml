- sources:
  - |
    Hackers obtained the personal details of about 310,000 customers of the travel agency Windlass Holidays, the company disclosed on Tuesday.

    Names, addresses and dates of birth were taken, along with passport numbers for 42,000 people. Card details are held by another firm and were not affected.

    The intruders got in on 6 August using a contractor's password, and went unnoticed until 29 August, when a security researcher, Tove Marangwe, found a sample of the data for sale and alerted the company. "It took four emails before anyone answered," she said.

    A group calling itself Black Heron has claimed responsibility and says it demanded $1.5 million. Windlass would not say whether it had received a demand, but said that it had paid nothing.

    "I am deeply sorry," said chief executive Lorcan Beaumont. The firm will reimburse the cost of a new passport for anyone whose number was taken, and is offering all those affected a year of credit monitoring. Bookings are going ahead as normal.

    The data protection authority said it was making enquiries, including into why it was not told until 9 September. The law requires notice within three days. A law firm, Ashby Crane, says it is considering a group claim.
  answers:
  - a: |
      Windlass Holidays has revealed that attackers using <<a contractor's||c:the chief executive's>> login stole data on some 310,000 customers, including <<42,000||c:310,000>> passport numbers <<but no||c:as well as>> payment information. The breach was uncovered more than three weeks later by an outside researcher, and the regulator <<is asking why it was informed late||c:has fined the firm for informing it late>>.
  - q: Summarize this
    a: |
      A <<||u:Russian-speaking >>group named Black Heron <<says that it was behind||c:was identified by police as being behind>> the theft of a travel agency's customer records and that it sought $1.5 million, though the company <<insists that no money changed hands||c:admits that it paid part of the sum>>. Its boss, Lorcan Beaumont, has apologised, and victims are being offered credit monitoring, with new passports funded for those whose numbers were exposed. Lawyers <<may bring||c:have filed>> a collective action.
- sources:
  - |
    Quarterly review: Tessellate Media and Gorse & Barley Pet Foods

    Anouk (agency): You spent £180,000 last quarter. Search brought in customers at £22 each, social at £41, and the podcasts at £67.
    Desmond (client): So we drop the podcasts.
    Anouk: I'd wait. Those customers are twice as likely to take a subscription. Over a year they may be your best, though we've only three months of data.
    Desmond: My board looks at cost per customer. And I'm still unhappy about the cat advert going out with the old price.
    Anouk: That was our mistake. It ran for four days, and we've credited you the £3,200.
    Hye-jin (client): We honoured the old price too, which cost us about £5,000.
    Anouk: I didn't know that. Send me the figures and I'll raise it with our finance director.
    Desmond: Next quarter's budget is £150,000. Halve the podcasts, don't touch search, and take the rest from social.
    Hye-jin: Remember that the puppy range has slipped from April to June. The packaging isn't ready.
    Anouk: Then I'll move the photo shoot. Are you still thinking about television?
    Desmond: Not this year.
    Anouk: Understood. You'll have a revised plan on Monday.
  answers:
  - a: |
      <<Search||c:Social>> was the cheapest source of new customers at £22 each, and although Anouk argued that costlier podcast listeners subscribe more readily, Desmond decided to <<cut that spending by half||c:end that spending altogether>> within a reduced budget of <<£150,000||c:£180,000>>. The agency has refunded £3,200 for an advert with an outdated price and <<will take up internally||c:has also repaid>> the further £5,000 or so that the error cost the client.
  - q: Summarize this call
    a: |
      In a review of Gorse & Barley's advertising, <<the agency accepted||c:the client accepted>> the blame for a mispriced cat advert that ran for four days. <<Hye-jin||c:Anouk>> noted that packaging has held the puppy line back until <<June||c:April>>, so the photo shoot will be rescheduled. Desmond ruled out TV for this year<<||u: after a disappointing regional test>>, and an updated plan is due on Monday.
- sources:
  - |
    We report the excavation of a Bronze Age cemetery at Hallow Ness, exposed by coastal erosion in 2020. Of 63 burials, 41 yielded ancient DNA. Radiocarbon dates place the use of the site between 1900 and 1650 BC.

    Twenty-nine individuals belonged to a single family spanning five generations. Descent ran through the male line, and strontium in tooth enamel shows that nearly all the men grew up locally, whereas 11 of the 14 adult women spent their childhoods at least 100 km away. No adult daughters of the family were found, suggesting that they left to marry. The richest grave, containing amber beads and a bronze dagger, was that of a woman of about fifty with no relatives on the site. It had been assumed to be male when first uncovered.

    Healed fractures were common, but we found no injuries from weapons. Despite the coastal setting, bone chemistry indicates a diet based on cattle and barley, with very little fish. Two children buried together carried plague bacteria, although we cannot establish that the infection killed them.

    About a third of the cemetery is estimated to have been lost to the sea before work began. The remains will be reburied inland once analysis is complete.
  answers:
  - a: |
      DNA from <<41||c:all 63>> burials at an eroding Bronze Age cemetery reveals a five-generation family in which <<the men stayed put while most women came from afar||c:the women stayed put while most men came from afar>>. The most lavish grave belonged to <<an unrelated woman initially taken for a man||c:a man initially taken for an unrelated woman>>, and two children <<had plague, which may or may not have been fatal||c:were shown to have died of plague>>.
  - q: Summarize this
    a: |
      The people buried at Hallow Ness over roughly 250 years lived by the sea yet ate <<hardly any||c:mostly>> fish<<||u:, probably because of a religious taboo>>, and their bones show mended breaks <<but no||c:along with>> weapon wounds. The absence of grown daughters hints that they married elsewhere. Around a third of the site had probably washed away before the dig, and the skeletons <<are to be||c:have been>> reinterred away from the coast.
- sources:
  - |
    From: Bartholomew Singh (Legal)
    To: Odile Ferrand (Sales)
    Subject: Kestrel Freight contract

    Odile, I've been through Kestrel's changes. I can accept 60-day payment terms in place of 30, and their choice of governing law. I can't accept unlimited liability for data loss. Our standard cap is one year's fees, which is €240,000 here. They also want to be able to terminate at any time on 30 days' notice.

    From: Odile Ferrand

    This is my biggest deal of the year and I need it signed by the 30th. Their buyer, Mr Thackeray, told me on the phone that liability is the one they really care about. What can we give?

    From: Bartholomew Singh

    Our insurance covers up to €1 million, so I could go to three times annual fees if the CFO signs off. In return, no termination during the first 18 months.

    From: Renske Oyelowo (CFO)

    Three times is approved. But I don't agree to 60 days, whatever Legal thinks. Offer 45. And Odile, no more discount. They already have 15%.

    From: Odile Ferrand

    Sent to Kestrel just now. Thackeray says that it looks reasonable, but their counsel is away until the 28th and has to see it first.
  answers:
  - a: |
      To close the Kestrel Freight deal by the 30th, Odile has sent a counter-offer that lifts the liability cap to <<triple the yearly fees||c:the full €1 million insured>>, with Bartholomew wanting an 18-month lock-in in exchange. The CFO approved the higher cap but <<insisted on 45-day payment||c:insisted on 60-day payment>> and <<forbade||c:allowed>> further discounts. The contract <<still awaits review by||c:has been approved by>> Kestrel's lawyer.
  - q: Summarize this thread.
    a: |
      Kestrel asked for uncapped liability for lost data<<||u: following a breach at its last supplier>>, which its buyer called the main concern and which <<Bartholomew in Legal||c:Odile in Sales>> rejected. <<Renske overruled Bartholomew||c:Bartholomew overruled Renske>> on payment terms, and the revised proposal has had a <<favourable||c:hostile>> first reaction from Mr Thackeray.
- sources:
  - |
    Households in the Averne valley will be banned from using hosepipes from 1 August, after the driest spring in 46 years left the main reservoir 38% full. It is normally at 75% in July.

    The ban covers 520,000 homes. Those who break it can be fined up to £1,000, although Averne Water said that it had never prosecuted anyone. Farms and commercial car washes are exempt, as are disabled customers.

    "We need a wet autumn, and we can't count on one," said operations director Fenella Okafor. She said the company had applied for permission to take more water from the River Lidd, and that standpipes were not being considered.

    Anglers oppose the application. Gwilym Roche, of the Lidd Fishing Association, said the river was already so low that volunteers had moved 2,000 trout by bucket.

    The local MP, Mr Castell, accused the company of neglecting its pipes while paying £90m in dividends. Official figures show that it loses 23% of its supply through leaks, down from 27% five years ago.

    A second reservoir was approved last year but will not be finished before 2034. Forecasters expect some showers next week, though too few to make a difference.
  answers:
  - a: |
      An exceptionally dry spring has left Averne's main reservoir at <<38%||c:23%>> of capacity, prompting a hosepipe ban from August for 520,000 homes, <<though not for||c:as well as for>> farms and car washes. The water company <<is seeking||c:has been granted>> the right to draw more from the River Lidd, over anglers' objections, and <<the area's MP||c:angler Gwilym Roche>> has attacked it for rewarding shareholders while its pipes are neglected.
  - q: Summarize this
    a: |
      Averne Water customers who flout a coming hosepipe ban risk a £1,000 penalty, although the firm says that it <<has never taken anyone to court||c:regularly takes people to court>>. <<Mr Castell||u:Conservative MP Mr Castell>> criticised its £90m in dividends, and leakage, while <<lower||c:higher>> than five years ago, still accounts for nearly a quarter of supply. Little relief is in sight, as next week's rain is expected to be too light and a new reservoir <<is not due until at least 2034||c:has been refused approval until 2034>>.
- sources:
  - |
    Ward safety huddle, Thursday

    Sister Adaeze (ward manager): We had five falls in March, against two in February. Four were at night, and all four were on the way to the toilet. One patient broke a wrist.
    Dr Lindholm: Three of the five had been started on sleeping tablets here. I'm not saying that's the cause, but I'd like pharmacy to review every new prescription.
    Cormac (pharmacist): I can do weekdays. There's nobody for weekends.
    Bea (night nurse): The night light in bay C has been broken since February. I've reported it twice. And we were one assistant short on three of those nights.
    Adaeze: I'll chase Estates today. I've asked for another night assistant, and the answer is due next month.
    Bea: What about bed alarms?
    Dr Lindholm: Ward 9 tried them and falls didn't change. They just woke everybody up. I'd rather offer a toilet round at ten and at four.
    Bea: Ten is fine. At four we're doing observations. Could it be five?
    Adaeze: Ten and five, then, starting Monday, for six weeks. Cormac starts his reviews on the same day. Has the wrist patient's family been told?
    Dr Lindholm: I met her son yesterday. He isn't making a complaint.
  answers:
  - a: |
      After falls <<rose from two to five||c:dropped from five to two>> in March, mostly during night-time trips to the toilet, the ward agreed on a six-week trial of toilet rounds at ten and <<five||c:four>>. Cormac will check new sleeping-pill prescriptions <<on weekdays only||c:seven days a week>>, and Adaeze, who <<has requested||c:has hired>> an extra night assistant, will press for a broken light to be mended.
  - q: Summarize this meeting
    a: |
      Staff discussed possible factors in a run of falls, with Dr Lindholm <<noting, without claiming a causal link, that||c:concluding that the cause was that>> three patients had recently begun sleeping tablets, and <<Bea||c:Cormac>> pointing to short staffing and a faulty night light. The doctor <<argued against bed alarms, which had not helped||c:argued for bed alarms, which had helped>> on another ward. The son of <<a woman||u:an 84-year-old woman>> who fractured her wrist has been informed and is not complaining.
- sources:
  - |
    Code review is widely believed to catch defects, but little is known about how its timing affects quality. We analysed 214,000 pull requests from 37 teams at a payments company, linking each to any incident that it later caused.

    Changes of more than 400 lines received fewer comments per line than small ones and were 3.1 times as likely to cause an incident. Adding a second reviewer was associated with 18% fewer incidents; a third brought no further benefit. Reviews by someone who had previously edited the same file were the most effective, regardless of the reviewer's seniority. Contrary to folklore, changes merged on Fridays were no riskier than others, but those approved within five minutes of submission were.

    We then ran a twelve-week experiment in which a bot suggested splitting large changes for half of the teams. Median size fell by 27%, and time to merge fell from 19 hours to 14. There were too few incidents in this period to detect an effect on them. In a survey, 64% of developers wanted to keep the bot, though some said that it encouraged artificial divisions.

    All data come from one company. We release our scripts, but cannot share the data.
  answers:
  - a: |
      An analysis of 214,000 pull requests at a single firm found that big changes were about three times as prone to trigger incidents, that <<a second reviewer helped but a third did not||c:each additional reviewer helped further>>, and that <<familiarity with the file counted regardless of rank||c:rank counted regardless of familiarity with the file>>. A bot that encouraged smaller changes <<sped up merging||c:slowed down merging>>, <<though its effect on incidents could not be measured||c:and it cut incidents by 18%>>.
  - q: Summarize this paper
    a: |
      The authors report that <<near-instant approvals, but not Friday merges,||c:Friday merges, but not near-instant approvals,>> carried extra risk at a <<||u:European >>payments company. In a twelve-week trial, prompts to break up large submissions shrank the typical change by <<27%||c:64%>>, and most developers surveyed wished to retain them. The <<scripts are available but the data are not||c:scripts and the data are both available>>.
- sources:
  - |
    The singer Calla Devereux has cancelled the remaining 14 dates of her European tour after doctors found a haemorrhage on her vocal cords.

    Devereux, 29, stopped a concert in Lisbon on Saturday after five songs, telling the crowd of 18,000 that she could not go on. Her support act, the duo Minor Arcana, returned to the stage and played for another hour.

    "I sang through a cold when I should have rested, and I'm paying for it," she wrote on Monday. She has been told not to speak for three weeks. Her manager, Rufus Ekwueme, said that surgery was a possibility but that doctors hoped to avoid it.

    The promoter, Highwire Live, said that tickets for the cancelled shows would be refunded automatically. Those who attended in Lisbon will get half of their money back. Travel and hotel costs will not be covered.

    A former member of her crew told a music website that the schedule of 52 shows in 80 days had been "reckless". Mr Ekwueme said that the singer had approved it herself.

    Her third album, Glasshouse, which was recorded last winter, will still be released on 7 November. An American tour due to start in February is under review.
  answers:
  - a: |
      Calla Devereux has scrapped her last <<14||c:52>> European concerts because of bleeding on her vocal cords, which she blames on <<performing with a cold||c:a reckless schedule>>, and <<may need||c:has undergone>> an operation. Ticket holders will be repaid automatically, with the Lisbon audience getting <<a 50% refund||c:a full refund>> for a show that ended after five songs.
  - q: Summarize this
    a: |
      The 29-year-old <<||u:Irish >>singer has been ordered to stay silent for three weeks after abandoning Saturday's performance, at which her opening act filled in. <<An ex-crew member criticised the tour's pace, but her manager said that she had agreed to it||c:Her manager criticised the tour's pace, but an ex-crew member said that she had agreed to it>>. Her album Glasshouse <<remains on course for||c:has been postponed from>> November, while February's American dates <<are in doubt||c:have been called off>>.
- sources:
  - |
    From: Dr Wilhelmina Achterberg
    To: Jun Takeda; Paloma Reyes
    Subject: Reviews are back

    The journal wants major revisions, due in 60 days. Reviewer 1 is positive and only asks for clearer figures. Reviewer 2 thinks that our effect could be down to cage position, and wants the whole experiment repeated in female mice.

    From: Jun Takeda

    Cages were rotated weekly, and I have the logs, so that one's easy. The females would take four months and about $18,000. I defend my thesis in May and can't take it on.

    From: Paloma Reyes

    I have frozen tissue from 12 females from last year's pilot. It's not a full repeat, but I could run the assay in three weeks. I should also say that I found a mistake in Table 2 while checking. Two rows were transposed. The conclusions don't change.

    From: Wilhelmina Achterberg

    Good catch. We'll point it out to the editor ourselves. Let's use the pilot tissue and state the limitation plainly. I won't ask for an extension unless the assay fails. Jun, draft the reply on cages and redo the figures. Paloma, given the extra work, I'd like to move you from third to second author, if Henrik has no objection. I'll ask him.
  answers:
  - a: |
      Facing major revisions, the team will answer <<the second||c:the first>> reviewer's demand for female mice by testing stored pilot samples <<instead of||c:in addition to>> running a four-month repeat. They will also disclose a mix-up in Table 2 that <<Paloma||c:a reviewer>> discovered and that leaves their findings intact, and she <<may be||c:has been>> promoted to second author.
  - q: Summarize this
    a: |
      Jun, who cannot take on a new experiment with a thesis defence coming in May, has records showing that the cages were moved every <<week||c:day>> and will handle that rebuttal along with the figures. Paloma expects her assay on tissue from 12 females to take <<three weeks||c:four months>><<||u: and cost under $2,000>>. Dr Achterberg <<will seek more time only if it fails||c:has already asked for more time in case it fails>>.
- sources:
  - |
    A 400-year-old oak at the centre of a two-year planning battle was felled before dawn on Thursday, hours before a judge was due to hear an application to protect it.

    The tree stood on land at Nether Coombe where Larchfield Homes has permission for 85 houses. The company said that an inspection on Monday had found decay in the trunk and that the tree was a danger to a footpath. "We had no choice, and the timing was a coincidence," said regional director Austin Veale.

    Campaigners say that their own survey, in April, found the oak to be sound. "They came with floodlights at four in the morning. You don't do that with a clear conscience," said Hester Malik, a retired midwife who leads the group and who collected 9,000 signatures.

    One protester, a man of 52, was arrested on suspicion of obstruction and later released without charge.

    The council said that it had not been told in advance, but that the tree had no preservation order, since councillors had narrowly voted against one last year. It has asked to see the inspection report.

    Larchfield has offered to plant 30 saplings. Building is expected to start in the autumn.
  answers:
  - a: |
      Larchfield Homes cut down an ancient oak on its <<85-home||c:30-home>> site just <<ahead of||c:after>> a court hearing on saving it, <<saying that it was rotten and unsafe, which campaigners dispute||c:after campaigners' own survey found that it was rotten and unsafe>>. The council, which <<received no warning||c:had been notified>> and had earlier declined to protect the tree, wants to see the firm's evidence.
  - q: Summarize this
    a: |
      The pre-dawn felling of a 400-year-old tree at Nether Coombe has angered a group led by former midwife Hester Malik<<||u:, 68>>, although <<the builder's Austin Veale||c:the council's Austin Veale>> maintains that the timing was accidental. A demonstrator was <<detained but not charged||c:detained and charged with obstruction>>. The developer <<has proposed planting||c:has planted>> 30 young trees, with construction likely to begin in the autumn.
- sources:
  - |
    Demo follow-up: Stockwren and Pellworth Garden Centres

    Lazlo (Stockwren): How did the pilot go at the Hexley store?
    Maud (Pellworth, buying): The stock count took five hours. It used to take two days. And we threw away about 15 percent fewer plants, though it was a mild month.
    Ferdinand (Pellworth, IT): The scanners lose signal in the polytunnels. Staff wrote things on paper and typed them in later.
    Lazlo: Offline mode is in beta. I can switch it on for you next week, but general release isn't until March.
    Ferdinand: I don't want beta software in seven stores. And the link to our tills failed twice.
    Lazlo: Once was us. The other time, your till vendor changed something without notice.
    Ferdinand: Fair.
    Maud: We can't change anything between March and June. That's 60 percent of our year. So it's January or July.
    Lazlo: If you sign by December I can hold the price at £390 per store per month. After that it's £430.
    Maud: I'd go in January.
    Ferdinand: I'd say July.
    Maud: Let's extend the pilot by a month with offline mode, then decide. Would that be free?
    Lazlo: Yes. And I'll put you in touch with a nursery that uses it.
  answers:
  - a: |
      Stockwren's trial at <<one Pellworth store||c:seven Pellworth stores>> shortened stocktaking from two days to five hours and coincided with <<15%||c:60%>> less plant waste, but the scanners dropped their connection in the polytunnels. With <<Maud favouring a January launch and Ferdinand July||c:Ferdinand favouring a January launch and Maud July>>, they <<settled on another free month of testing||c:signed for all stores after a free month of testing>>.
  - q: Summarize this call.
    a: |
      Ferdinand from IT is wary of relying on an offline feature that <<remains in beta until March||c:came out of beta in March>>, and he raised two till failures, of which Lazlo accepted responsibility for <<one||c:both>>. The monthly price per store stays at <<£390||c:£430>> if Pellworth commits by December. Lazlo also promised an introduction to an existing customer<<||u: and a set of replacement scanners>>.
- sources:
  - |
    Importance: Older adults are often advised to take 10,000 steps a day, a target with little evidence behind it.

    Methods: We gave hip-worn monitors to 7,940 people aged 70 or over who had no dementia, and followed them for a median of nine years. Steps were measured once, for a week, at enrolment. Diagnoses were taken from health records. We excluded cases arising in the first two years, to limit the chance that early illness had reduced walking.

    Findings: Dementia developed in 1,012 participants. Compared with those taking under 2,000 steps daily, risk was 21% lower at 4,000 steps and 37% lower at 6,500, beyond which there was no further decline. Walking speed showed no association once the total was taken into account. The pattern was similar in men and women, and in carriers of a high-risk gene. It was stronger for vascular dementia than for Alzheimer's disease. Dog owners walked more, but had no additional advantage.

    Interpretation: Moderate amounts of walking are associated with a lower risk of dementia. This observational study cannot show that walking prevents it, and participants were wealthier than the general population. The study was funded by a public research council, which had no part in the analysis.
  answers:
  - a: |
      Among <<nearly 8,000||c:1,012>> people aged 70 and up who were tracked for about nine years, more daily steps <<were linked to||c:were proven to cause>> lower dementia risk, with the benefit levelling off at <<6,500||c:10,000>> steps. Pace made no independent difference, and the relationship was more marked for <<vascular dementia than Alzheimer's||c:Alzheimer's than vascular dementia>>.
  - q: Summarize this
    a: |
      Seniors who managed just 4,000 steps a day had a <<21%||c:37%>> lower chance of developing dementia than the least active, a pattern that <<also held||c:did not hold>> for those at high genetic risk<<||u: and is explained by better blood flow to the brain>>. Activity was recorded <<for only one week at the outset||c:for one week every year>>, and the volunteers were better off than average.
- sources:
  - |
    Two regional airlines, Corrie Air and Islandlink, have agreed to merge in a deal that values the smaller Islandlink at €140 million.

    The combined carrier would have 46 aircraft and keep the Corrie name. Islandlink's chief executive, Sigrun Mowat, would run it, while Corrie's founder, Alasdair Penhale, would step back to become chairman.

    "Apart, we are two small airlines paying too much for everything," Ms Mowat said. The companies expect to save €25 million a year, mostly on maintenance and fuel. They said that no pilots or cabin crew would lose their jobs, but that about 120 office posts would go.

    Islandlink has lost money for three years running. Corrie made a profit of €11 million last year.

    The deal needs the approval of the competition authority, which has until April to rule. The two are the only operators on six routes, and the passenger group Fair Fares North predicted that prices on them would rise by a fifth. Mr Penhale promised to freeze those fares for two years.

    A larger rival, Boreal Airways, made an approach for Islandlink in the spring and was turned down. It declined to say whether it would bid again.
  answers:
  - a: |
      Corrie Air and <<loss-making||c:highly profitable>> Islandlink <<plan to combine, subject to regulatory clearance,||c:have combined, after winning regulatory clearance,>> under the Corrie brand, with <<Islandlink's Sigrun Mowat||c:Corrie's founder Sigrun Mowat>> in charge. The tie-up is meant to save <<€25 million||c:€140 million>> annually and would eliminate around 120 office jobs while sparing flight crews.
  - q: Summarize this
    a: |
      A proposed merger creating a 46-plane regional airline has prompted <<a passenger group||c:the competition authority>> to warn of 20% fare rises on six routes that no one else serves, and Alasdair Penhale has pledged to hold those prices for <<two||c:three>> years. Islandlink earlier <<rebuffed||c:courted>> the bigger Boreal Airways<<||u: because its offer was too low>>, and a ruling on the deal is due by April.
- sources:
  - |
    From: Mr Adebayo-Finch (Year 6 teacher)
    To: Corinne Vasquez (head); school office
    Subject: Residential trip

    The outdoor centre at Blea Tarn has double-booked us for 12 to 14 May. They can offer 2 to 4 June at the same price, or their other site at Skelder on the original dates. Skelder has no lake, so no canoeing, and it's an hour further away.

    From: Lynne (office)

    Of our 58 families, 49 have paid the £165 in full. The coach firm will change the date for free, but Skelder would add £380. Two children will be away for a family wedding in the first week of June.

    From: Corinne Vasquez

    June, please. The canoeing is what they talk about all year. Refund those two in full if they can't come. And ask the centre for something by way of apology.

    From: Mr Adebayo-Finch

    June is confirmed. They wouldn't reduce the price, but have added a free archery session. One snag is that Ms Harlow, our first aider, is on a course that week. Mr Quist is willing to come in her place, but his certificate has lapsed, so he'd need to retrain first. I've drafted a letter to parents for you to check before it goes out.
  answers:
  - a: |
      After <<the outdoor centre||c:the school office>> double-booked the Year 6 trip, the head chose to move it to early June <<so as to keep the canoeing||c:so as to avoid a family wedding>>, and the centre threw in archery <<but gave no discount||c:as well as a discount>>. Mr Quist could stand in as first aider once he has requalified, and a letter to parents <<is awaiting the head's check||c:has been sent out>>.
  - q: Summarize this
    a: |
      The school passed up an alternative site at Skelder, which is farther off and would have raised the coach bill by <<£380||c:£165>>, and rebooked Blea Tarn for 2 to 4 June. <<Two pupils||c:Nine pupils>> have a clash that week and will be reimbursed if they miss out. <<Ms Harlow||c:Mr Quist>>, the usual first aider, is also unavailable because of a course<<||u: in safeguarding>>.
- sources:
  - |
    Marathon champion Tesfaye Brandvold has been provisionally suspended after a sample he gave in training tested positive for a banned blood booster, the sport's integrity unit said on Friday.

    The sample was taken on 3 September, five weeks before he won the Calder City Marathon in a course record of 2:05:41. A test taken on the day of the race was negative.

    Brandvold, 27, has asked for his B sample to be analysed. "I have never cheated and I will prove it," he said in a statement. His lawyer, Ms Ferreira-Holt, said that the sample had taken four days to reach the laboratory and might not have been kept cold.

    If the finding is upheld, he faces a ban of up to four years and would forfeit the title and $150,000 in prize money, which has not yet been paid. The win would pass to Mateo Kiplagat-Ross, who finished 52 seconds behind. "I don't want to get it by email," the runner-up said.

    Brandvold's coach, Henk Oudekerk, is not accused of any offence, although another of his athletes was banned in 2019. The runner's shoe sponsor has paused its payments. A hearing is unlikely before March.
  answers:
  - a: |
      Tesfaye Brandvold has been <<temporarily barred from competing||c:banned for four years>> over a positive doping test taken <<weeks before||c:on the day of>> his record-setting Calder City win. He <<denies cheating||c:admits cheating>>, and <<his lawyer||c:his coach>> has questioned how the sample was stored on its way to the lab. He stands to lose the title and $150,000 if the result is confirmed.
  - q: Summarize this
    a: |
      A 27-year-old marathon winner <<has requested a check of his second sample||c:has also failed a check of his second sample>> after a banned substance was detected in an out-of-competition test<<||u: at his altitude camp>>, and his shoe sponsor has <<put payments on hold||c:torn up his contract>>. Runner-up Mateo Kiplagat-Ross would inherit the victory, but the case will probably not be heard until March at the earliest. The coach, who once had another athlete banned, <<faces no allegation||c:is also under investigation>>.
- sources:
  - |
    Site meeting 11, Marram Street school extension

    Philomena (architect): Where are we against the programme?
    Stavros (contractor): Three weeks behind. Two of those are from the old drain we hit, which wasn't on any drawing, and one is rain. The steel is up and the roof goes on next week.
    Mr Keane (client): We have 90 children arriving on 4 September.
    Stavros: I can get two weeks back by working Saturdays. It's £14,000, and the council has to allow weekend noise.
    Philomena: And the windows?
    Stavros: Due on 9 June. The supplier hasn't confirmed, and I'm a bit nervous.
    Una (cost consultant): The drain cost £37,000. That leaves £48,000 of the contingency.
    Mr Keane: Who pays for the drain?
    Una: You do. Unknown ground conditions are the client's risk. The rain is the contractor's.
    Mr Keane: Then go ahead with Saturdays if the council agrees. Can we save on anything?
    Philomena: Vinyl in place of the timber floor saves £11,000. I wouldn't touch the acoustic ceilings.
    Mr Keane: Do the vinyl. And if we're still a week short?
    Stavros: I'd hand over the classrooms first and finish the hall at half term.
    Philomena: I'll apply to the council today.
  answers:
  - a: |
      The school extension is running three weeks late, <<mainly because of an uncharted drain||c:mainly because of rain>>, whose <<£37,000||c:£48,000>> cost falls on <<the client||c:the contractor>>. Mr Keane authorised Saturday shifts to claw back two weeks, <<on condition that the council consents||c:which the council has already permitted>>, and chose cheaper vinyl flooring.
  - q: Summarize this meeting.
    a: |
      With 90 pupils due in September, Stavros reported that the steelwork is complete and the roof <<follows next week||c:went on last week>>, but he is uneasy about an unconfirmed window delivery<<||u: from Poland>>. Philomena suggested an £11,000 saving on the floor while <<advising against changes to||c:also recommending cuts to>> the acoustic ceilings. Should time still run out, <<the classrooms would open ahead of the hall||c:the hall would open ahead of the classrooms>>.
- sources:
  - |
    Smallholder farmers rarely buy crop insurance, even when it is subsidised. We test whether the timing of payment is the obstacle. Working with a sugar cooperative, we offered the same rainfall policy to 3,600 growers in 120 villages. In one third of the villages the premium was due at planting; in another third it was due at planting with a 30% discount; and in the rest it was deducted, with interest, from harvest revenue.

    Take-up was 6% under the standard offer, 11% with the discount and 64% with deferred payment. The effect of deferral was greatest among the poorest growers. Insured farmers spent 14% more on fertiliser, but did not plant more land. A drought in the second season triggered payouts, and insured households were less likely to sell livestock or to withdraw children from school.

    Deferral has a cost: 8% of those who chose it sold their crop to other buyers and so avoided the premium. In addition, the rain gauges failed to register losses in nine villages, where renewals later collapsed. The approach depends on there being a single main buyer, and may not transfer to food crops sold in open markets. The cooperative is considering satellite measurements as a replacement for gauges.
  answers:
  - a: |
      Letting sugar growers pay for rainfall cover out of their harvest earnings raised enrolment from 6% to <<64%||c:30%>>, far more than a discount did, with the <<poorest||c:richest>> responding most. Those covered bought more fertiliser <<without expanding||c:and expanded>> their fields and coped better with a drought, although <<8%||c:14%>> of deferred payers dodged the bill by selling elsewhere.
  - q: Summarize this
    a: |
      A trial across 120 <<||u:Kenyan >>villages suggests that when a premium is due matters greatly to whether small farmers insure. Renewals plunged in nine villages <<after gauges missed real losses||c:before gauges missed real losses>>, and the cooperative <<is weighing a move||c:has switched>> to satellite data. The authors warn that the model relies on one dominant purchaser and <<might not suit||c:is best suited to>> openly traded food crops.
- sources:
  - |
    A care home has been ordered to stop admitting new residents after inspectors found that medicines were being given late or not at all.

    Rosewell House, in Thornby, which looks after 44 people, was rated inadequate following an unannounced visit in May. It had been rated good in 2021. Inspectors went in after a member of staff contacted them anonymously.

    Their report says that 17 doses were missed in one week, and that on some nights two carers covered three floors. It found no evidence that anyone had come to lasting harm, and described the staff as kind and the food as good.

    Judith Amankwah, whose father lives there, said she had once found his tablets in his slipper. "The carers are lovely, there just aren't enough of them," she said. Another relative, Mr Boyle, said that he had no complaints and feared a closure more than anything.

    The owner, Silverbirch Care, which runs eleven homes, said that it accepted the findings. The manager has left, and her replacement starts next month. The company has hired six carers and plans to introduce electronic medication records.

    Inspectors will return within six months and could cancel the home's registration if it has not improved.
  answers:
  - a: |
      Rosewell House has been <<barred from taking in anyone new||c:ordered to close>> after a surprise inspection, triggered by <<an unnamed employee||c:a resident's daughter>>, found thin night staffing and <<17||c:44>> missed doses in a week. Owner Silverbirch Care does not contest the report and has recruited six carers, and it <<intends to digitise||c:has digitised>> its medicine records.
  - q: Summarize this
    a: |
      A Thornby care home has slipped from good to inadequate over medication failures, though inspectors praised the staff's kindness and <<saw no sign of||c:documented cases of>> permanent harm. <<Relative Judith Amankwah||c:Inspector Judith Amankwah>> recalled discovering pills in a slipper belonging to her father<<||u:, who has dementia>>. The manager <<has departed||u:was sacked for falsifying records>>, and the home risks losing its registration unless it does better at a follow-up visit.
