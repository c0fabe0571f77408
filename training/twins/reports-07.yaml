- sources:
  - |
    The flood appeal in Brannock has closed at £1.8 million. <<Local firms gave £1.5 million and the public £300,000.||The public gave £1.5 million and local firms £300,000.>> The money will be shared among 260 households before Christmas. The river burst its banks on 9 October after a week of rain.
  a: |
    <<c:Businesses||c:Individual donors>> supplied the lion's share of the £1.8 million that will go to 260 flooded Brannock homes.
- sources:
  - |
    Jazz pianist Thelonia Marsh made her first record in 1956 and her last in 2009. She lived in Copenhagen from 1968<<, having married a Dane||, teaching at the conservatory>>. Her tune "Tuesday Rain" has been recorded by more than 200 other artists. She died in 2011.
  a: |
    Thelonia Marsh, writer of the much-covered "Tuesday Rain", made her home in Denmark, where she <<u:had a local spouse||u:trained music students>>.
- sources:
  - |
    We followed 9,000 adults for fifteen years. Dog owners <<walked more than others but lived no longer||lived longer than others but walked no more>>. Cat ownership was unrelated to either outcome. The results were adjusted for smoking, income and age, and were similar in towns and in the country.
  a: |
    Keeping a dog went with <<c:extra exercise but not extra years of life||c:extra years of life but not extra exercise>> in a long-running study of 9,000 people.
- sources:
  - |
    Shipping line Borealis earned $2.1 billion last year, down from $6 billion, as freight rates fell. It has cancelled orders for four ships. <<Bonuses for directors have been scrapped.||Two routes to Africa have been dropped.>> The company has no net debt and will still pay a dividend.
  a: |
    With profit down by about two thirds, Borealis has called off four new vessels and axed <<u:boardroom bonuses||u:a pair of African services>>.
- sources:
  - |
    Planning committee, 18 February. Application 114 is for forty flats on the old dairy site. Officers recommended <<refusal, but members voted to approve||approval, but members voted to refuse>>, by six to three. Ninety letters had been received, mostly about parking. Application 115 was deferred for a site visit.
  a: |
    Going against staff advice, councillors <<c:gave the green light to||c:blocked>> a forty-home development on former dairy land.
- sources:
  - |
    Quentin: I've booked the cottage for the first week of June.
    Amaryllis: The one <<with the hot tub||next to the lighthouse>>?
    Quentin: Yes. It's £640, and I've paid the deposit.
    Amaryllis: I'll send you my half tonight. Are we driving?
    Quentin: Train. I can't face that motorway again.
  a: |
    Quentin and Amaryllis will travel by rail in early June to a £640 rental <<u:that has a spa bath||u:beside a lighthouse>>.
- sources:
  - |
    I ordered the Marlin wetsuit in a medium, going by their chart. <<I couldn't get it over my shoulders||It hung off me and filled with water>>, so I swapped it, which was free and took four days. The new one is perfect and keeps me warm for an hour in April seas.
  a: |
    The buyer is happy after a no-cost exchange, the first wetsuit having turned out too <<c:small||c:big>> despite matching the size guide.
- sources:
  - |
    A letter posted in 1968 has been delivered to a house in Garrow. <<It was found behind a sorting machine.||It contained a proposal of marriage.>> The present owner traced the woman it was meant for, now 81 and living in Canada. The postal service has apologised for the delay.
  a: |
    A letter from 1968 <<u:that had been stuck behind mail equipment||u:asking for a woman's hand>> has finally arrived, and its intended reader has been located in Canada.
- sources:
  - |
    Queen Ermengild ruled Lotharn from 1140 to 1172. She was the <<mother of Otho II, who came after her||daughter of Otho II, who came before her>> on the throne. Her reign saw the first written law code and the founding of three market towns. She is buried at Sankt Veit.
  a: |
    Ermengild, under whom Lotharn's laws were first set down in writing, <<c:passed the crown to||c:inherited the crown from>> Otho II.
- sources:
  - |
    Tavrin is a hard cheese made from ewe's milk in the Belisar hills. Wheels weigh about 3 kg and are aged for a year <<in limestone caves||under a coat of ash>>. It was first mentioned in a tax roll of 1490. Annual production is around 200 tonnes.
  a: |
    Documented since the fifteenth century, Tavrin is a firm sheep's cheese that spends twelve months maturing <<u:underground||u:covered in ash>>.
- sources:
  - |
    From: Gulliver Nwosu
    Beatrix, I checked the survey numbers again. The mistake was in <<the chart, not the spreadsheet||the spreadsheet, not the chart>>: satisfaction is 78%, not 87%. I've fixed it and sent the slides to the printer again. Luckily the board hasn't seen them yet.
  a: |
    Gulliver caught an overstated satisfaction figure before directors saw it, and traced the slip to the <<c:graph||c:underlying data file>>.
- sources:
  - |
    The Harkness Prize for physics has gone to Ondine Baptiste for her work on superconducting wire. <<She will give the money to her old school.||She heard the news while on a camping trip.>> The award is worth €500,000. Professor Baptiste, 61, has worked at the Lucerne Institute since 1994.
  a: |
    Superconductor researcher Ondine Baptiste <<u:plans to donate||u:was on holiday when she learned of>> her €500,000 Harkness Prize.
- sources:
  - |
    Zoo staff in Pellham spent Tuesday looking for two red pandas that had climbed out of their pen. The <<male was caught in a garden that evening, but the female||female was caught in a garden that evening, but the male>> has not been seen. The animals are harmless. A fallen branch had made a bridge over the fence.
  a: |
    Pellham's <<c:female||c:male>> red panda is still at large after a pair escaped by way of a broken tree limb.
- sources:
  - |
    Engineer Lazarus Whitlock built the first lift in Port Amory in 1878, for a hotel. It was driven by <<water pressure||a steam engine>> and rose five floors in a minute. His company went on to install 3,000 more before merging with a rival in 1921.
  a: |
    Lazarus Whitlock's firm fitted thousands of elevators after he gave a Port Amory hotel the town's first, a <<u:hydraulic||u:steam-powered>> model.
- sources:
  - |
    We analysed 20,000 online loan applications. With identical finances, applicants who wrote <<long explanations were funded more often but also defaulted more||long explanations were funded less often but also defaulted less>> than those who wrote short ones. Spelling mistakes had no effect on either outcome.
  a: |
    Wordy borrowers were <<c:likelier||c:less likely>> to get a loan than terse ones in the same financial position, while typos did not matter.
- sources:
  - |
    Bakery chain Crumb & Co opened 44 shops last year and now has 510. Like-for-like sales rose 7%<<, with evenings the fastest-growing time of day||, with the vegan range doing especially well>>. Staff will share a bonus of £9 million. Wage costs are expected to rise 6% this year.
  a: |
    Crumb & Co is rewarding employees with £9 million after a year of expansion and strong <<u:late-day||u:plant-based>> sales.
- sources:
  - |
    Parent–teacher association, 10 November. The quiz night <<cost £200 and took £950; the disco cost £600 and took £450||cost £600 and took £450; the disco cost £200 and took £950>>. It was agreed not to repeat whichever event had lost money. Mrs Adeleke will order the reading books.
  a: |
    The association is dropping its <<c:disco||c:quiz night>> after the event ran at a loss of £150, whereas the other fundraiser paid off.
- sources:
  - |
    Caller: I'd like to close my account.
    Adviser: I'm sorry to hear that. Can I ask why?
    Caller: <<I'm emigrating next month.||You shut my local branch.>>
    Adviser: I understand. The balance of £2,140 will be sent to your other bank within three days.
    Caller: Thank you. That's all.
  a: |
    A customer who is leaving the bank <<u:ahead of a move abroad||u:over a branch closure>> is told that £2,140 will be transferred in three days at most.
- sources:
  - |
    The Dustmate robot vacuum is <<great on our wooden floors and useless on the rugs||great on our rugs and useless on the wooden floors>>. It maps the flat accurately and finds its dock every time. The bin is tiny, so with two cats I empty it daily. Three stars.
  a: |
    A cat owner says the Dustmate navigates well but has a small dust container and struggles with <<c:carpeted||c:hard>> surfaces.
- sources:
  - |
    A strike by baggage handlers at Lindmark Airport ended on Thursday after nine days. Workers won a 6% rise <<and a limit on night shifts||backdated to January>>. Some 1,400 flights were cancelled during the dispute. The airport says that it will take a week to return 20,000 stranded bags.
  a: |
    Lindmark's luggage staff called off a nine-day stoppage after securing <<u:curbs on overnight work and a||u:a retroactive>> 6% pay increase.
- sources:
  - |
    The comet of 1811 was recorded by two observers in Vessary. <<Father Anselm saw it on 25 March and the schoolmaster Jory on 11 April||The schoolmaster Jory saw it on 25 March and Father Anselm on 11 April>>, neither knowing of the other. Their drawings are kept in the town museum.
  a: |
    Of two Vessary men who independently noticed the 1811 comet, the <<c:priest||c:teacher>> got there first, by over two weeks.
- sources:
  - |
    The Marrowgate Market is a covered hall with 140 stalls, opened in 1868. Its glass roof <<was modelled on a railway station||was shattered by hail in 1925>>. The council planned to pull it down in 1972 but gave way after protests. It now has five million visitors a year.
  a: |
    Marrowgate Market, whose glazed roof <<u:imitates a train shed||u:once fell victim to a storm>>, was saved from demolition by public opposition in the 1970s.
- sources:
  - |
    Hi Clementine, on the conference: <<the company will pay for your flight, but the hotel is down to you||the company will pay for your hotel, but the flight is down to you>>. I know it's not what you hoped for. The ticket itself is free, as you're speaking. Please book by the 15th. Best, Ransome
  a: |
    Ransome tells Clementine, a speaker at the event, that she must fund her own <<c:accommodation||c:air travel>> and should make reservations by the 15th.
- sources:
  - |
    Bumblebees in our experiment learned to pull a string to reach sugar. Untrained bees picked up the trick <<after watching through a window||in an average of five tries>>, and it spread through all three colonies. The skill persisted after the first learners had died.
  a: |
    A string-pulling technique, which novice bumblebees acquired <<u:by observing from behind glass||u:within about five attempts>>, outlived the insects that first mastered it.
- sources:
  - |
    Chipmaker Tessellate has two main customers. Last year sales to <<Orion Phones doubled and sales to Vantage Motors halved||Vantage Motors doubled and sales to Orion Phones halved>>. Total revenue was $740 million. The company said that it is looking for a third large buyer to spread its risk.
  a: |
    Tessellate, which wants to broaden its client base, saw business with <<c:Vantage Motors||c:Orion Phones>> shrink by 50% last year.
- sources:
  - |
    Sailing club, annual meeting. Commodore Fairweather stood down after eight years. Ines Okwuosa was elected in his place<<, with no one standing against her||, and is the youngest person to hold the post>>. Subscriptions rise to £180. The slipway will be repaired over the winter.
  a: |
    Ines Okwuosa <<u:was returned unopposed as||u:became the youngest-ever>> commodore of the sailing club at a meeting that also raised membership fees.
- sources:
  - |
    Dorothea: How was the interview?
    Kasimir: <<They offered it to me on the spot, but I said no. The pay's awful.||I'd have said yes on the spot, but they gave it to someone else.>>
    Dorothea: Oh, that's a shame. What now?
    Kasimir: I've got another one on Thursday, at the hospital.
  a: |
    Kasimir, who <<c:turned down||c:was passed over for>> the job he just interviewed for, tells Dorothea that he has a hospital interview coming up.
- sources:
  - |
    Used Pawsitive for a week's dog boarding. They sent <<a video every evening||him home freshly bathed>>, which I didn't expect. Rollo is anxious with strangers but ate all his meals. At £38 a night it's dearer than the kennels up the road, and worth it.
  a: |
    The owner of a nervous dog thinks Pawsitive justifies its higher price and was surprised by the <<u:nightly clips||u:wash before pick-up>>.
- sources:
  - |
    The mayor of Castlereef has survived a recall vote. Her opponents had claimed that she gave a paving contract to her brother. An audit released last week found that <<the winning firm has no link to her family||her brother does own the winning firm>>. She has two years of her term left.
  a: |
    Castlereef's mayor keeps her job after auditors <<c:disproved||c:substantiated>> claims that a relative was behind the company awarded road work.
- sources:
  - |
    Mountaineer and doctor Sunita Aldercott made the first study of sleep at high altitude, in 1961. She spent five months in a hut at 5,800 metres<<, using herself as the main subject||, with supplies brought up by yak>>. Her findings still shape the advice given to climbers.
  a: |
    Sunita Aldercott's pioneering research on sleeping in thin air <<u:was done largely on her own body||u:was provisioned by pack animals>> and continues to inform mountaineering guidance.
- sources:
  - |
    We compared rents in 200 neighbourhoods before and after a tram line opened. Rents near stops rose by 8%. <<The whole rise came between the announcement and the opening.||The whole rise came in the two years following the opening.>> Areas more than a kilometre away saw no change.
  a: |
    Housing close to the new tram stops became 8% more expensive to lease <<c:before||c:after>> services began, with no effect further afield.
- sources:
  - |
    Cosmetics firm Lumière Verte has named Tancredi Bose as finance director from 1 June. <<He joins from a supermarket group.||He has been with the firm for twenty years.>> His predecessor left in February after an accounting error of €12 million. The shares rose 4%.
  a: |
    Lumière Verte has picked <<c:an outsider||c:a company veteran>>, Tancredi Bose, to run its finances in the wake of a €12 million bookkeeping mistake.
- sources:
  - |
    Community garden meeting, 2 May. Someone has been taking <<strawberries from the shared bed||tools from the unlocked shed>>. Members decided against a camera and will put up a polite sign. The water butt has been mended. The plant swap is on the 18th, from ten until noon.
  a: |
    Faced with the disappearance of <<u:fruit||u:equipment>>, the gardeners opted for a courteous notice rather than video surveillance.
- sources:
  - |
    Stayed at both the lodge and the campsite at Fernhollow. The lodge is three times the price. Oddly, <<I slept far better in the tent, as the lodge backs on to the kitchens||I slept far better in the lodge, though it backs on to the kitchens>>. The lake is gorgeous and canoe hire is free.
  a: |
    The visitor had more restful nights in Fernhollow's <<c:cheaper||c:pricier>> accommodation and was charmed by the lake.
- sources:
  - |
    A new ferry, the Maid of Arrin, entered service on Monday between Kilbrae and the mainland. She carries 300 passengers and 60 cars <<and runs on batteries||and was built in Turkey>>. The crossing now takes 35 minutes rather than 50. Fares are unchanged.
  a: |
    The <<u:electric||u:Turkish-made>> Maid of Arrin has trimmed a quarter of an hour off the Kilbrae route without any rise in ticket prices.
- sources:
  - |
    The Orlov and Daye families ran rival circuses in the 1890s. In 1902 <<the Orlovs, deep in debt, sold their tents and animals to the Dayes||the Dayes, deep in debt, sold their tents and animals to the Orlovs>>. The combined show toured until 1956 and at its peak needed a train of forty wagons.
  a: |
    The <<c:Daye||c:Orlov>> circus absorbed its struggling competitor in 1902 and stayed on the road for another half-century.
- sources:
  - |
    Dear Professor Anand-Whyte, your paper has been accepted, subject to minor changes. Both referees ask for <<a larger version of Figure 2||more detail on how patients were chosen>>. Please send the revision within 30 days. We expect to publish it in the October issue. Yours, the editors
  a: |
    The journal will run the paper, probably in October, once the author addresses the referees' request about <<u:the size of an illustration||u:participant selection>>.
- sources:
  - |
    In 14 office buildings, we lowered the winter thermostat from 22 to 20 °C. Heating bills fell by 13%. Complaints of cold <<tripled among women and did not change among men||tripled among men and did not change among women>>. Typing speed and sick leave were unaffected.
  a: |
    Turning offices down by two degrees saved 13% on heat but drew more grumbles from <<c:female||c:male>> staff alone.
- sources:
  - |
    Toy retailer Jumbleton had a strong Christmas, with sales up 9% in the six weeks to 2 January. <<Adults buying for themselves made up a quarter of takings.||Board games were the best-selling category.>> It now expects annual profit at the top of its £40–45 million range.
  a: |
    Jumbleton sees earnings near £45 million after a festive season buoyed by <<u:grown-up customers treating themselves||u:tabletop games>>.
- sources:
  - |
    Evander: Did you get the tickets?
    Philippa: <<Saturday was sold out, so I got Sunday.||Sunday was sold out, so I got Saturday.>> Two in the balcony, £28 each.
    Evander: That works. Shall we eat first?
    Philippa: Yes, the Thai place at six. The show's at half past seven.
  a: |
    Philippa bought balcony seats for <<c:Sunday||c:Saturday>> because the other night was full, and the two will have dinner beforehand.
- sources:
  - |
    A postman in Eastwold has retired after 47 years on the same round. Clement Azikiwe, 66, reckons that he has walked 130,000 miles. <<He was bitten by dogs only twice.||He never took a day off sick.>> Residents lined the street on his last morning and gave him a bicycle.
  a: |
    Eastwold turned out to salute Clement Azikiwe, who delivered its mail for nearly five decades <<u:with just two dog bites||u:without any absence through illness>>.
- sources:
  - |
    The Aster programming language was created at Norvik University in 1979. It <<borrowed its type system from Brio, which had appeared six years earlier||lent its type system to Brio, which appeared six years later>>. Aster was used mainly for teaching and for railway signalling. Its last standard was issued in 1998.
  a: |
    Aster, a language employed chiefly in classrooms and rail control, <<c:was influenced by||c:was an influence on>> Brio in its handling of types.
- sources:
  - |
    The Tessaro Madonna is a wooden statue carved in about 1380. It was stolen from its chapel in 1974 and recovered in 2003 <<from a dealer in Antwerp||with one hand missing>>. After two years of restoration it was put back, this time behind glass.
  a: |
    Gone for 29 years, the medieval Tessaro Madonna resurfaced <<u:in Belgium||u:damaged>> and has since been returned to its chapel.
- sources:
  - |
    Hi all, results of the office move poll: 64 of our 80 staff replied. <<Fifty want to stay in the centre and fourteen prefer the business park.||Fourteen want to stay in the centre and fifty prefer the business park.>> The directors will decide on the 9th. Thanks, Leontyne
  a: |
    Leontyne reports that most respondents <<c:oppose||c:favour>> relocating to the business park, though the final say rests with the directors.
- sources:
  - |
    We interviewed 85 people who had given up farming in the past ten years. Debt was the reason most often given<<, followed by ill health||, above all by dairy farmers>>. Two thirds still live in the same district. Few had received any advice on changing career.
  a: |
    Former farmers most commonly blamed money owed for their exit, <<u:with sickness in second place||u:particularly those who had produced milk>>, and the majority stayed local.
- sources:
  - |
    Utility Clearbrook Water missed its target on <<leaks but met the one on sewage spills||sewage spills but met the one on leaks>> last year, the regulator said. It must return £28 million to customers, or about £11 a household. Its profit for the year was £190 million.
  a: |
    Clearbrook's customers will get roughly £11 each back because the company underperformed on <<c:water lost from pipes||c:wastewater discharges>>.
- sources:
  - |
    Orchestra committee, 21 January. The spring concert will be in St Bride's, since the town hall <<has doubled its hire charge||is being used for the election>>. The programme is Sibelius and Dvořák. We still need a second oboe. Tickets stay at £12, with children free.
  a: |
    The orchestra is taking its spring concert to St Bride's because the town hall is <<u:now much costlier||u:needed for voting>>, and remains an oboist short.
- sources:
  - |
    Had laser eye surgery at Clearview in January. They warned me about dry eyes and halos at night. <<I got the halos for a month but never any dryness.||I got the dryness for a month but never any halos.>> My sight is now better than it was with glasses.
  a: |
    The patient is seeing well after the procedure, having had only one of two predicted side effects, namely temporary <<c:rings around lights||c:dry eyes>>.
- sources:
  - |
    Archaeologists have found a Roman bathhouse under a car park in Lydcombe. It has three rooms and a mosaic floor <<showing dolphins||in almost perfect condition>>. The dig was required before a hotel could be built. The developer has agreed to display the remains in the lobby.
  a: |
    Roman baths with <<u:a mosaic of sea creatures||u:a well-preserved mosaic>> will be shown inside the Lydcombe hotel whose planning led to their discovery.
- sources:
  - |
    Rower Annika Throsby went to three Olympics. She was fourth in 1984, <<won gold in 1988 and took silver in 1992||took silver in 1988 and won gold in 1992>>, retiring straight after that race. She later coached the national juniors and became a magistrate in her home town.
  a: |
    Annika Throsby, afterwards a coach and magistrate, ended her Olympic rowing career as <<c:runner-up||c:champion>> in 1992.
