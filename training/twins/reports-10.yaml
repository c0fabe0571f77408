- sources:
  - |
    A libel case ended at the high court on Tuesday. Chef Anton Merriweather and critic Sabine Oduya had feuded for years, and <<he sued her over a column||she sued him over a podcast>> in 2022. The judge found for the claimant and awarded £75,000. An appeal is thought unlikely.
  a: |
    A long-running feud has ended with the <<c:critic ordered to pay the chef||c:chef ordered to pay the critic>> £75,000 for defamation.
- sources:
  - |
    Violinist Marek Ansah lived in three cities as an adult. He spent the 1950s in <<Vienna and the 1960s in Chicago||Chicago and the 1960s in Vienna>>, and then retired to Accra. His recordings of Bach won two awards. He played the same instrument, made in 1742, all his life.
  a: |
    Marek Ansah, a prize-winning Bach interpreter, moved from <<c:Austria to America||c:America to Austria>> before spending his last years in Accra.
- sources:
  - |
    We sampled soil in 70 fields that had been left unploughed for ten years. Compared with ploughed fields, they held <<more carbon near the surface but less at depth||less carbon near the surface but more at depth>>, so the total was the same. Earthworms were twice as common.
  a: |
    Giving up the plough doubled worm numbers and shifted carbon <<c:upwards||c:downwards>> in the soil without adding to it overall.
- sources:
  - |
    Retailer Pennywhistle published its half-year figures on Wednesday. Its loss was <<£4 million, compared with £11 million||£11 million, compared with £4 million>> in the same period last year. Sales were steady at £190 million. The company has renewed its bank loan until 2029 and will not pay a dividend.
  a: |
    Pennywhistle's interim deficit <<c:narrowed||c:widened>> on flat revenue, and shareholders will receive no payout.
- sources:
  - |
    Drama society, 5 March. Casting was settled after two evenings of auditions. <<Imelda will direct, and Rosamund will play the queen.||Rosamund will direct, and Imelda will play the queen.>> Rehearsals are on Tuesdays. The hall is booked for 12 to 14 June, and costumes will be borrowed from the college.
  a: |
    The society's June production, to be staged in borrowed costumes, will feature <<c:Rosamund||c:Imelda>> in the royal role.
- sources:
  - |
    Tycho: Are you still vegetarian?
    Maud: <<I am, but my husband's gone back to meat.||My husband is, but I've gone back to meat.>>
    Tycho: Then I'll do a mushroom pie as well as the chicken on Saturday.
    Maud: That's kind. We'll bring pudding. Is seven all right?
    Tycho: Perfect.
  a: |
    Tycho will add a meat-free dish to Saturday's dinner for the sake of <<c:Maud herself||c:Maud's spouse>>, and the guests will supply dessert.
- sources:
  - |
    The Pixelle printer was <<cheap to buy, but the ink costs a fortune||dear to buy, but the ink costs next to nothing>>. Photos come out beautifully. It drops off the wifi about once a week and has to be restarted. I print maybe fifty pages a month for my kids' homework.
  a: |
    The reviewer admires the Pixelle's picture quality but reports flaky wireless and a high <<c:running cost||c:purchase price>>.
- sources:
  - |
    The final count in the Westmarch election gives the Greens 19 seats, the Liberals 17 and the Farmers' Party 6. On Friday the Farmers agreed to govern with the <<Liberals, leaving the Greens||Greens, leaving the Liberals>> in opposition. The new cabinet will be sworn in next week.
  a: |
    Westmarch's biggest party will be <<c:shut out of||c:part of>> the incoming government following Friday's coalition deal.
- sources:
  - |
    The siege of Tarbeck lasted from May to November 1644. In the end the <<defenders ran out of food and opened the gates||attackers ran out of food and marched away>>. About 2,000 people died on both sides, most of them from disease. The town marks the anniversary with a bonfire.
  a: |
    Hunger <<c:forced Tarbeck to surrender||c:drove off Tarbeck's besiegers>> in 1644, after six months in which sickness was the main killer.
- sources:
  - |
    In the marsh harrier wasp, the sexes look quite different. <<Females are twice as long as males and have no wings.||Males are twice as long as females and have no wings.>> The smaller sex flies at dusk. The species is found in reed beds across northern Europe and was named in 1802.
  a: |
    The marsh harrier wasp is a reed-dwelling European insect in which only the <<c:males||c:females>> are able to fly.
- sources:
  - |
    From: Cordelia Mwangi
    Fabian, the customer's complaint is about order 5512. I've checked the photos. The vase <<left us intact and was broken by the courier||was already cracked when we packed it, so the courier is in the clear>>. Please send a replacement today and add a £10 voucher.
  a: |
    Cordelia asks Fabian to ship a new vase with a voucher, having concluded that the damage happened <<c:in transit||c:before dispatch>>.
- sources:
  - |
    Unemployment in Corvania was 6.2% in May, unchanged from April. Factories <<took on 14,000 workers and shops let as many go||let 14,000 workers go and shops took on as many>>. Wages grew by 3.4% over the year. The statistics office will publish June's figures on 19 July.
  a: |
    Corvania's jobless rate held steady in May as hiring in <<c:manufacturing offset cuts in retail||c:retail offset cuts in manufacturing>>.
- sources:
  - |
    Inventor Phineas Okada filed for a patent on the folding umbrella frame on 2 March 1926. His rival, Greta Sollberg, filed for the same idea <<nine days later||nine days earlier>>. The patent went to whoever had filed first, and earned its holder a fortune.
  a: |
    <<c:Phineas Okada||c:Greta Sollberg>> grew rich from the collapsible umbrella after beating a competitor to the patent office by just over a week.
- sources:
  - |
    We measured reading speed in 180 adults using paper and tablets. People read <<faster on tablets but remembered more from paper||faster on paper but remembered more from tablets>>. Font size made no difference to either result. Two thirds said that they preferred paper for long texts.
  a: |
    In a study of 180 readers, print had the edge over screens for <<c:recall but not pace||c:pace but not recall>>.
- sources:
  - |
    Oil producer Tamarack drilled two wells this quarter. The one <<off Namibia struck oil, and the one off Guyana was dry||off Guyana struck oil, and the one off Namibia was dry>>. Each cost about $70 million. Output from existing fields was 48,000 barrels a day, in line with guidance.
  a: |
    Tamarack made a discovery in <<c:African||c:South American>> waters but came up empty with its other $70 million well.
- sources:
  - |
    Golf club committee, 19 August. A proposal to relax the dress code needed two thirds of the 90 votes cast. It received <<64||52>>. The greenkeeper reported fungus on the 7th and 12th. The captain's dinner will be on 4 October, with tickets at £45.
  a: |
    A move to loosen the club's clothing rules won majority support <<c:and cleared||c:but missed>> the threshold required for it to pass.
- sources:
  - |
    Leander: Who told you I was moving to Perth?
    Wren: <<Your sister did, and then I told Mateo.||Mateo did, and then I told your sister.>>
    Leander: It was meant to be a secret until June!
    Wren: Sorry. I had no idea. When do you go?
    Leander: September, if the visa comes through.
  a: |
    Wren apologises for passing the news of Leander's planned September move on to <<c:Mateo||c:Leander's sister>>, unaware that it was confidential.
- sources:
  - |
    We visited Splashdown with a 4-year-old and a 13-year-old. The <<little one loved it, and the teenager was bored in an hour||teenager loved it, and the little one was bored in an hour>>. The changing rooms were clean. Lockers need a £1 coin, and the food is overpriced.
  a: |
    The parent found the water park hygienic but its meals expensive, and says it appealed only to the <<c:younger||c:older>> child.
- sources:
  - |
    A man was questioned on Monday over the fire at Gresham's timber yard. Police said on Wednesday that he had been <<charged with arson and kept in custody||released and was no longer a suspect>>. The fire, on 6 May, destroyed stock worth £2 million. No one was hurt.
  a: |
    Detectives have <<c:brought a case against||c:ruled out>> a man they interviewed about the blaze that caused £2 million of damage at a lumber business.
- sources:
  - |
    The town of Alderney Cross <<takes its name from the Alderney Arms, an inn that stood there before any houses||gave its name to the Alderney Arms, an inn built a century after the first houses>>. It received a market charter in 1688. Today it has 7,000 people and a glove factory.
  a: |
    Alderney Cross, a market town of 7,000, is <<c:younger||c:older>> than the hostelry with which it shares a name.
- sources:
  - |
    Hi Nerissa, thanks for sending both dates. I <<can do the 12th but only by video; on the 19th I could come in person||could come in person on the 12th; on the 19th I can only do video>>. I'd much rather meet face to face, so let's take that one. Best, Aurelius
  a: |
    Preferring to be physically present, Aurelius asks Nerissa to hold their meeting on the <<c:later||c:earlier>> of the two days offered.
- sources:
  - |
    We followed 2,200 teenagers for three years. Loneliness at 13 <<led to more gaming at 16, while early gaming had no effect on later loneliness||had no effect on gaming at 16, while early gaming led to more loneliness later>>. Results were alike for boys and girls.
  a: |
    Among adolescents of both sexes, heavy video game play appeared to be a <<c:consequence rather than a cause||c:cause rather than a consequence>> of feeling isolated.
- sources:
  - |
    Brewer Stonemill reported its year on Monday. Of its €500 million in sales, <<€410 million came from abroad||€90 million came from abroad>>. Profit rose 4%. The company, founded in 1851, is still controlled by the Haas family and employs 2,300 people at three breweries.
  a: |
    Family-run Stonemill, which does most of its business <<c:in foreign markets||c:in its home market>>, posted a modest rise in annual earnings.
- sources:
  - |
    IT steering group, 27 January. The new payroll system <<went live on the 6th, and the old one has been switched off||is to go live on 6 March, when the old one will be switched off>>. Training has reached 85% of managers. The project is £20,000 under budget.
  a: |
    The group heard that the payroll changeover, which is costing less than planned, <<c:has taken place||c:is still to come>>.
- sources:
  - |
    Gideon: Did you beat Anneke at squash?
    Florin: <<I lost the first two games and then won three in a row.||I won the first two games and then lost three in a row.>>
    Gideon: What a match! Rematch?
    Florin: Next Wednesday, if my legs recover. You should come and watch.
  a: |
    Florin tells Gideon how he <<c:came from behind to defeat||c:threw away a lead against>> Anneke, whom he may play again on Wednesday.
- sources:
  - |
    I read all the one-star reviews of this tent saying that it leaks. After nine nights in Wales, I can say that <<they're wrong: not a drop got in||they're right: we woke in a puddle>>. It goes up in ten minutes. The pegs are flimsy, so buy better ones.
  a: |
    The camper <<c:disputes||c:echoes>> other buyers' complaints about water getting in, and finds the tent fast to pitch.
- sources:
  - |
    The Larkhill by-pass was closed on Tuesday after two incidents. <<A lorry hit a bridge, and debris from the bridge then struck a coach.||A coach hit a bridge, and debris from the bridge then struck a lorry.>> Three people had minor injuries. Engineers are inspecting the structure.
  a: |
    Three were slightly hurt in a chain of events that began when a <<c:truck||c:bus>> collided with a bridge on the Larkhill by-pass.
- sources:
  - |
    Philosopher Ludmila Achterberg wrote two major books, On Promises (1961) and The Patient Mind (1983). She came to <<regret the first and thought the second her best||regret the second and thought the first her best>>. Both are still set for students. She died in 1999 in Utrecht.
  a: |
    Ludmila Achterberg, whose two main works remain on university reading lists, was proudest of <<c:The Patient Mind||c:On Promises>>.
- sources:
  - |
    We tested 96 jars of honey from supermarkets and farm shops. Added syrup was found in <<half of the imported jars and none of the local ones||half of the local jars and none of the imported ones>>. Price did not predict purity. The results have been sent to the food agency.
  a: |
    Adulteration was confined to <<c:foreign||c:home-produced>> honey in a 96-jar analysis, and paying more offered no protection.
- sources:
  - |
    Airline Skylark and its pilots have been in talks since spring. The <<company offered 9%, and the union is asking for 14%||union asked for 9%, and the company has surprised it by offering 14%>>. A ballot is planned for July. Pilots' pay makes up an eighth of Skylark's costs.
  a: |
    Ahead of a July vote, Skylark's pay proposal is five points <<c:below||c:above>> what its pilots' representatives sought.
- sources:
  - |
    Cemetery board, 7 April. The old yew by the gate was surveyed after the storm. The tree surgeon advised <<felling it, but the board chose to prop it up||propping it up, but the board chose to fell it>>, at a cost of £2,200. Grass cutting starts next week.
  a: |
    Contrary to expert advice, the board will spend £2,200 on <<c:saving||c:removing>> the yew at the cemetery entrance.
- sources:
  - |
    Dear Mr Halloway, we have reviewed your parking fine. The sign was indeed hidden by a hedge, as your photo shows. <<We have therefore cancelled the £70 charge.||However, a second sign was visible, so the £70 charge stands.>> The hedge will be cut this month. Parking Services
  a: |
    Mr Halloway's challenge to a £70 penalty <<c:succeeded||c:failed>>, with officials acknowledging that foliage had obscured a notice.
- sources:
  - |
    The Ondra and Pelt dams both stand on the river Sorn. Water leaving <<Ondra reaches Pelt||Pelt reaches Ondra>> about six hours later. Together they generate 900 megawatts. Ondra was completed in 1966 and Pelt in 1974, and both have ladders for migrating salmon.
  a: |
    The Pelt dam, finished in 1974, lies <<c:downstream||c:upstream>> of its older partner on the Sorn.
- sources:
  - |
    Mirela: How did the viewing go?
    Osgood: <<I loved the house, but Dana thinks it's too far out.||Dana loved the house, but I think it's too far out.>>
    Mirela: How far?
    Osgood: Fifty minutes by train. We're seeing two more on Saturday, both in town.
  a: |
    Osgood tells Mirela that the search goes on, as <<c:Dana has||c:he has>> doubts about the location of the home they just saw.
- sources:
  - |
    I bought this drill as a cheap stopgap while my Torque Pro was being mended. <<Now the Torque Pro stays in the cupboard, because this one is better.||Now that the Torque Pro is back, this one stays in the cupboard.>> It comes with two batteries and charges in an hour.
  a: |
    The reviewer, who got the budget drill as a temporary stand-in, now reaches for <<c:it instead of the Torque Pro||c:the Torque Pro instead of it>>.
- sources:
  - |
    The education ministry promised in 2020 to build 100 rural schools within five years. An audit published on Monday counted <<112||37>> finished and open. The programme has spent $640 million. Enrolment in the districts served has gone up by 9%, with girls accounting for most of the rise.
  a: |
    Auditors found that the ministry <<c:exceeded||c:fell well short of>> its pledge on countryside schools, after an outlay of $640 million.
- sources:
  - |
    Admiral Corwin Tesk and Governor Elspeth Marr clashed over the defence of Port Lyle in 1781. <<She had him arrested and shipped home||He had her arrested and shipped home>>, where an inquiry cleared the prisoner of all blame. The port fell to the French the following spring.
  a: |
    A quarrel about protecting Port Lyle led to the detention of the <<c:naval commander||c:governor>>, who was later exonerated.
- sources:
  - |
    In mice, a high-salt diet raised blood pressure within two weeks. When we removed the animals' gut bacteria with antibiotics, salt <<no longer had any effect||had exactly the same effect>>. Body weight did not change in any group. Whether this holds in people is unknown.
  a: |
    A mouse study suggests that salt's impact on blood pressure <<c:depends on||c:is independent of>> intestinal microbes, though it is untested in humans.
- sources:
  - |
    Property group Highgate Estates sold its Canal Street tower on Friday for £140 million. It had bought the building in 2016 for <<£95||£185>> million. The buyer is a Norwegian fund. Highgate will use the cash to repay a bond that falls due in November.
  a: |
    Highgate Estates offloaded an office tower for £45 million <<c:more||c:less>> than it paid, and will put the proceeds towards debt.
- sources:
  - |
    Hi Tancred, the jury for the photo contest has met. Your harbour picture <<made the shortlist, but your portrait didn't||didn't make the shortlist, but your portrait did>>. Please send a full-size file by Friday. The winners are announced on 2 December at the Corn Hall. Regards, Philippa
  a: |
    Philippa asks Tancred for a high-resolution copy by Friday after judges advanced only his <<c:waterfront scene||c:portrait>>.
- sources:
  - |
    The lifeboat at Carn Head was launched 61 times last year, a station record. <<Paddleboarders accounted for a third of the calls.||A third of the launches were after dark.>> The crew of 22 are all volunteers. A new boathouse is due to open in May.
  a: |
    Carn Head's unpaid lifeboat crew had its busiest year, with one in three missions <<u:involving paddleboards||u:taking place at night>>.
- sources:
  - |
    Translator Benedikta Oyelaran put the whole of the Kalu epic into English, finishing in 1988. The task took her 22 years<<, during which she worked as a bank clerk||, and she kept the original rhyme scheme>>. Her version runs to 1,400 pages and remains the only complete one.
  a: |
    Benedikta Oyelaran spent over two decades on the sole full English Kalu epic, <<u:while holding down a day job||u:preserving its pattern of rhymes>>.
- sources:
  - |
    We counted moths at 40 streetlights before and after the bulbs were changed to amber. Catches fell by 60%<<, most sharply among large species||, and residents did not notice the change>>. Energy use was the same. The work was done over two summers in one town.
  a: |
    Amber street lamps attracted far fewer moths for no extra electricity, <<u:with bigger kinds most affected||u:and went unremarked by locals>>.
- sources:
  - |
    The ferry Northern Grace was due to be scrapped in 1999. <<A group of former crew bought her instead, and she is now a floating hotel.||A group of former crew tried to buy her, but she was broken up on schedule.>> She had sailed between Hull and Bergen for 31 years.
  a: |
    Ex-crew members <<c:succeeded||c:failed>> in their effort to save the Northern Grace, a veteran of three decades on the Hull–Bergen run.
- sources:
  - |
    Student council, 13 October. The survey on exam timing drew 1,900 replies. <<First-years mostly want exams before Christmas and finalists after.||Finalists mostly want exams before Christmas and first-years after.>> The president will take both views to the senate. The bar's opening hours were extended.
  a: |
    The council's poll showed a split by year, with <<c:new students||c:those about to graduate>> keen to get their tests done ahead of the holidays.
- sources:
  - |
    Customer: I was charged twice for my ticket.
    Agent: Let me look. <<You're right, there are two payments of $84. I've refunded one.||There's only one payment of $84. The other line is a hold, which will vanish.>>
    Customer: How long will that take?
    Agent: About three working days.
  a: |
    The agent <<c:confirms||c:finds no sign of>> a duplicate $84 payment and says the matter should clear up in roughly three business days.
- sources:
  - |
    The Sunday roast at the Plough <<used to be dreadful, but under the new owners it's the best in the valley||used to be the best in the valley, but under the new owners it's dreadful>>. It's £19 a head. Dogs are welcome in the bar, and the car park is small.
  a: |
    The diner says the dog-friendly pub's Sunday lunch has <<c:improved||c:declined>> dramatically since the place changed hands.
- sources:
  - |
    Tennis player Ines Valcourt and her coach, Radu Petrescu, have parted after eight years. <<She said that the decision was his and had come as a shock.||He said that the decision was hers and had come as a shock.>> Together they won three major titles. She is ranked fourth.
  a: |
    <<c:Radu Petrescu||c:Ines Valcourt>> reportedly initiated the unexpected end of an eight-year partnership that produced three major championships.
- sources:
  - |
    The Vessin calendar had twelve months of thirty days. Its year began <<at the spring equinox, and five feast days were added in autumn||at the autumn equinox, and five feast days were added in spring>>. It was used in the highlands until 1873 and survives in the dates of some fairs.
  a: |
    In use until the 1870s, the highland Vessin calendar placed New Year in <<c:spring||c:autumn>> and included five extra festival days.
- sources:
  - |
    We compared 800 start-ups that applied to an accelerator. Those that just made the cut <<raised twice as much money as||raised no more money than>> those that just missed it, over the next four years. The two groups were equally likely to survive. Most were software firms.
  a: |
    Winning a place in the accelerator <<c:boosted||c:did nothing for>> young companies' fundraising, and left their odds of staying in business unchanged.
