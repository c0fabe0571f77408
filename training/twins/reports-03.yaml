- sources:
  - |
    A rescue took place off Culver Sands on Sunday afternoon. <<A surfer saw a lifeguard in difficulty in a rip current and towed her||A lifeguard saw a surfer in difficulty in a rip current and towed her>> to the beach. Both were checked by paramedics and sent home. Red flags had been flying since the morning.
  a: |
    <<c:A lifeguard was saved by a surfer||c:A surfer was saved by a lifeguard>> at Culver Sands on Sunday, and neither needed to go to hospital.
- sources:
  - |
    Composer Radomir Ellery wrote five symphonies and an opera. The opera, The Ferryman's Bride, was finished in 1912 <<while he was in prison||and dedicated to his sister>>. It was not staged until 1958, twenty years after his death. Its overture is now a regular concert piece.
  a: |
    Radomir Ellery never saw a production of The Ferryman's Bride, the opera he <<u:completed behind bars||u:inscribed to a sibling>> in 1912.
- sources:
  - |
    Using records from 210 hospitals, we examined outcomes after hip surgery. Patients operated on at weekends were <<no more likely||considerably more likely>> to die within 30 days than those treated on weekdays. They did stay about one day longer. Results were adjusted for age and frailty.
  a: |
    Weekend hip operations were tied to slightly lengthier admissions <<c:but not to||c:as well as to>> higher mortality, an analysis of 210 hospitals found.
- sources:
  - |
    Streaming service Orbiq added 2.3 million subscribers in the quarter, taking its total to 41 million. <<Management credited a hit cooking show.||Most of the newcomers were in Brazil.>> It still lost $60 million, though that was half the loss of a year ago. Prices will rise by $1 in April.
  a: |
    Orbiq halved its deficit and signed up 2.3 million more customers, <<u:helped, it says, by a popular food programme||u:the majority of them in Brazil>>.
- sources:
  - |
    Parish council, 9 September. The clerk reported on two projects. The <<bus shelter has been built and paid for; work on the pond||pond has been dredged and paid for; work on the bus shelter>> will begin in the spring if a grant comes through. Councillor Abara raised dog fouling on the green.
  a: |
    Councillors heard that the <<c:bus shelter is complete, whereas the pond||c:pond is complete, whereas the bus shelter>> project depends on funding that has not yet been secured.
- sources:
  - |
    Leocadia: Are you watching the final tonight?
    Mungo: Can't, I'm <<working a late shift||flying to Oslo at six>>. Don't tell me the score!
    Leocadia: I won't. I'll record it for you.
    Mungo: Thanks. I'll come over on Sunday and watch it then.
    Leocadia: Bring crisps. The good ones this time.
  a: |
    Since Mungo will be <<u:at work||u:travelling to Norway>> during the final, Leocadia is taping it for him to see at her place on Sunday.
- sources:
  - |
    The Dorma mattress arrived rolled in a box, two days early. <<I love it, but my wife finds it far too hard||My wife loves it, but I find it far too hard>>, so we're using the 100-night trial to send it back. There was a chemical smell for the first week. The returns team has been helpful.
  a: |
    The couple are returning their Dorma mattress under the trial offer because it is too firm for the <<c:reviewer's spouse||c:reviewer personally>>.
- sources:
  - |
    A farmer near Esterby has unearthed 412 silver coins <<while laying a drain||in a sealed clay jar>>. Specialists date them to about 950 and say that several were struck in Baghdad. The hoard will go on show at the county museum in November. The finder is entitled to a reward.
  a: |
    A tenth-century cache of more than 400 silver pieces, discovered by a farmer <<u:during drainage work||u:inside a pottery vessel>>, is to be exhibited this November.
- sources:
  - |
    The Weavers' Rising of 1831 began in Tessenau and spread to six towns. <<Mill owners had cut wages in March, and in April the weavers answered by smashing the looms.||The weavers had smashed the looms in March, and in April mill owners answered by cutting wages.>> Troops restored order by June.
  a: |
    In the 1831 unrest, which soldiers had quelled by summer, <<c:a pay reduction provoked the machine-breaking||c:the machine-breaking provoked a pay reduction>>.
- sources:
  - |
    The Sable Ridge Observatory stands at 2,900 metres and houses three telescopes. It opened in 1976 and is run by <<a group of five universities||the country's navy>>. Its staff have discovered 14 comets. Visitors are admitted on Saturdays in summer, when the road is clear of snow.
  a: |
    Sable Ridge, a high-altitude observatory under <<u:academic||u:naval>> management, has been credited with fourteen comet finds since 1976.
- sources:
  - |
    From: Henrike Dallimore
    Tomasz, I spoke to the client about the logo. They <<love the lettering but want the colour changed||love the colour but want the lettering changed>>. Could you have two new versions by Wednesday? They're presenting to their board on Friday, and they've agreed to pay for the extra round.
  a: |
    Henrike asks Tomasz for a pair of revised logos by Wednesday, since the client is unhappy with the <<c:shade||c:typeface>>.
- sources:
  - |
    Sprinter Adaeze Lindgren has pulled out of next month's continental championships. <<She tore a hamstring in training.||She announced the news in a video.>> The 27-year-old won the 200 metres at the last two editions. Her place in the team goes to Marit Osei, aged 19.
  a: |
    Teenager Marit Osei has been called up after two-time 200 metres champion Adaeze Lindgren withdrew <<u:with a leg injury||u:in a filmed message>>.
- sources:
  - |
    Turnout in Sunday's referendum on a new airport for Calder Bay was 61%. The "yes" side took <<52.4% and "no" 47.6%||47.6% and "no" 52.4%>>. The result is binding. The airport, costed at $900 million, had the support of the mayor and the hotel association, and was opposed by fishing groups.
  a: |
    Calder Bay's voters narrowly <<c:sided with||c:defied>> their mayor in a binding poll on a $900 million airport.
- sources:
  - |
    Botanist Ysolde Karamanlis collected some 8,000 specimens in the Andes between 1904 and 1919. <<Half were lost in a shipwreck.||She worked mostly on orchids.>> Eleven species bear her name. She was elected to the national academy in 1930 and continued to publish into her eighties.
  a: |
    Ysolde Karamanlis, for whom eleven species are named, gathered thousands of Andean plants, <<u:many of which went down at sea||u:with orchids as her main focus>>.
- sources:
  - |
    We tested whether text reminders improve attendance at dental clinics. Of 5,000 patients, half received a message two days ahead. Missed visits fell from 14% to 9% overall. The effect was <<largest in the under-30s and absent in the over-65s||largest in the over-65s and absent in the under-30s>>.
  a: |
    Texting patients before dental appointments cut no-shows by five percentage points, with <<c:young adults||c:older people>> responding most strongly.
- sources:
  - |
    Greaves Brewing said that beer volumes fell 6% over the summer<<, which was unusually wet||, its third decline in a row>>. Its alcohol-free range grew by a quarter and now makes up a tenth of sales. The company will sell 30 of its 410 pubs to raise cash.
  a: |
    Greaves Brewing plans to offload 30 pubs after <<u:a rainy summer's||u:yet another>> drop in beer sales, despite strong demand for its non-alcoholic drinks.
- sources:
  - |
    Hiring panel notes. We saw two finalists for the analyst post. Ms Rautenbach <<had the best test score but no experience of banking||had eight years in banking but the lower test score>>; Mr Sandoval <<had eight years in banking but the lower test score||had the best test score but no experience of banking>>. We will offer the job to Ms Rautenbach.
  a: |
    In choosing its new analyst from two finalists, the panel went for the one with the stronger <<c:assessment result||c:industry background>>.
- sources:
  - |
    Caspian: The vet just called about Biscuit.
    Noemi: And?
    Caspian: The lump's harmless. <<They'll take it off next Tuesday anyway.||The bill for the tests comes to £180.>>
    Noemi: Oh, thank goodness. I hardly slept.
    Caspian: Me neither. I'm picking him up at five.
    Noemi: I'll get him a bone on my way home.
  a: |
    Caspian tells a relieved Noemi that Biscuit's growth is benign<<u: but will still be removed||u: and that testing it cost £180>>.
- sources:
  - |
    Ordered a wool coat from Harrow & Finch on the 2nd. The website promised delivery in <<three days and it took ten||ten days and it took three>>. The coat itself is lovely: heavy, well lined and true to size. The packaging was all cardboard, which I appreciated. Would order again.
  a: |
    The shopper is delighted with the quality and fit of a coat that turned up a week <<c:later||c:sooner>> than advertised.
- sources:
  - |
    Hackers took the names and addresses of 1.2 million customers of Wrenfield Insurance in February. <<Bank details were not touched.||The firm waited six weeks to tell anyone.>> Those affected are being offered a year of credit monitoring. The data protection office has opened an inquiry.
  a: |
    Regulators are looking into a breach at Wrenfield Insurance that exposed over a million people's contact details<<u: but no banking information||u: and went undisclosed for weeks>>.
- sources:
  - |
    Two expeditions raced for the summit of Kangri Tal in 1954. The Swiss party, climbing from the north, got there on <<12||19>> May; the Japanese, from the south, on <<19||12>> May. No one had stood on top before that year. Both teams came down without loss of life.
  a: |
    The first ascent of Kangri Tal was made in May 1954 by <<c:Swiss||c:Japanese>> climbers, who beat their rivals by a week.
- sources:
  - |
    The Harl sheep is a hardy breed from the northern isles. It is small and dark-faced<<, and both sexes have horns||, and it grazes mainly on seaweed>>. Numbers fell to 300 in the 1970s. A breed society has since built the flock up to about 4,000, kept mostly for wool.
  a: |
    The Harl, a small <<u:horned||u:seaweed-eating>> island sheep, has recovered from a low of a few hundred animals to several thousand.
- sources:
  - |
    Finance committee chair Orsolya Whitcombe and city auditor Benedek Pryor disagreed on Thursday about the stadium's final cost. <<Whitcombe||Pryor>> put it at $260 million. <<Pryor||Whitcombe>> said that the true figure was nearer $340 million once roads were counted. The original budget was $200 million.
  a: |
    Both officials put the stadium over budget, but the higher estimate, roughly $340 million, came from the <<c:auditor||c:committee chair>>.
- sources:
  - |
    In a study of 480 toddlers, those read to daily knew about 90 more words at age two than those read to rarely. <<The gap held after allowing for family income.||The gap was still there when they began school.>> Audiobooks showed no such association. Vocabulary was reported by parents.
  a: |
    Two-year-olds who had stories read to them every day had larger vocabularies, an advantage <<u:not explained by household earnings||u:that lasted until school age>>.
- sources:
  - |
    Dear Mr Achebe-Lund, thank you for your claim following January's storm. Our assessor has visited. We will pay in full for the <<roof||fence>>, less your £250 excess. Damage to the <<fence||roof>> is down to rot and is not covered. Payment should reach you within ten days.
  a: |
    The insurer accepted only part of the storm claim, turning down the <<c:fencing||c:roofing>> element on the grounds of decay.
- sources:
  - |
    The last printed edition of the Morley Evening Star will appear on 30 June, after 141 years. The paper will carry on online<< behind a paywall|| with a staff of six>>. Daily sales have dropped from 48,000 in 1990 to 3,100. Its archive has been given to the town library.
  a: |
    With circulation a fraction of what it was, the Morley Evening Star is abandoning print in June for a <<u:subscription-based||u:six-person>> web operation.
- sources:
  - |
    Actress Lavinia Storrs was nominated for the Golden Mask in 1961 for Winter Guest and in 1969 for The Long Table. She won only once, on the <<earlier||later>> occasion. She left films in 1975 to teach, and published a memoir shortly before her death in 2002.
  a: |
    Lavinia Storrs, who swapped the screen for teaching in 1975, owed her sole Golden Mask to <<c:Winter Guest||c:The Long Table>>.
- sources:
  - |
    Medical device maker Auralis raised $85 million in its stock market debut on Friday. The shares were priced at $17 and closed at $21. <<The proceeds will fund a factory in Ireland.||The offer was four times oversubscribed.>> Auralis makes hearing implants and has yet to turn a profit.
  a: |
    Shares in loss-making Auralis jumped on their first day, after an $85 million flotation <<u:meant to pay for an Irish plant||u:in which demand far outran supply>>.
- sources:
  - |
    Union branch meeting, 3 December. Management has offered either a 3% rise or two more days' holiday. A show of hands gave 58 for the <<money and 21 for the holiday||holiday and 21 for the money>>. The secretary will write to HR this week. Subscriptions stay the same next year.
  a: |
    Offered a choice by their employer, branch members came down heavily in favour of <<c:higher pay over extra leave||c:extra leave over higher pay>>.
- sources:
  - |
    Gift for my nephew, who is nine. The Stellar Junior telescope was easy to set up, and on the first night we saw <<Saturn's rings||Jupiter's moons>>. He hasn't stopped talking about it. The tripod wobbles if you so much as breathe on it, so one star off. Good value at £65.
  a: |
    Apart from a shaky stand, the buyer is pleased with the £65 telescope, which thrilled a young relative with a view of <<u:Saturn||u:Jupiter's satellites>>.
- sources:
  - |
    Figures out on Wednesday show that rents in Dunholm <<rose 7% last year while house prices fell 2%||fell 2% last year while house prices rose 7%>>. The typical two-bedroom flat now lets for £1,050 a month. The council says that 3,400 households are on its waiting list, the same as a year ago.
  a: |
    Over the past year, Dunholm became <<c:dearer for tenants but cheaper for buyers||c:dearer for buyers but cheaper for tenants>>, and its housing queue stayed level.
- sources:
  - |
    The Abbey of Saint Maur at Rivel was founded in 1098 <<by a widowed countess||on the site of a Roman bath>>. At its height it housed 120 monks and owned forty villages. It was dissolved in 1791, and the buildings have since served as a barracks and a school.
  a: |
    Established in the late eleventh century <<u:by a noblewoman||u:over Roman remains>>, Rivel's abbey was put to military and educational use after its closure in 1791.
- sources:
  - |
    Ottavia: So are you taking the flat on Quince Street?
    Lemuel: <<I was going to, but somebody else got it first.||I nearly lost it to somebody else, but I got it.>>
    Ottavia: Wow. It had that lovely balcony.
    Lemuel: I know, and ten minutes from work. Either way, I must be out of my place by the 30th.
  a: |
    Lemuel, who has to leave his current home by the 30th, <<c:missed out on||c:has secured>> the Quince Street flat near his workplace.
- sources:
  - |
    We describe a coating that keeps ice from forming on wind turbine blades down to −25 °C. It is made from <<waste crab shells||two cheap polymers>> and applied as a spray. In a winter field test, treated turbines produced 11% more power. The coating must be renewed every two years.
  a: |
    A spray-on anti-icing layer derived from <<u:seafood waste||u:inexpensive polymers>> lifted turbines' cold-season output by 11% but needs reapplying every other year.
- sources:
  - |
    Grocery chain Pemberly and delivery start-up Zoomcart confirmed a deal on Monday. <<Pemberly will pay £300 million for all of Zoomcart's shares||Zoomcart will pay £300 million for all of Pemberly's shares>>. The competition authority has until August to review it. Together they would serve about two million households a week.
  a: |
    Subject to a competition review, <<c:the supermarket group is to swallow the delivery firm||c:the delivery firm is to swallow the supermarket group>> for £300 million.
- sources:
  - |
    Hi team, I'll be away from 4 to 22 March<< for knee surgery|| on jury service>>. Wendeline will approve expenses while I'm out, and Kofi will run the Monday meeting. Anything about the Larch account can wait until I'm back. I won't be reading email. Thanks, Alaric
  a: |
    During Alaric's <<u:medical leave||u:stint as a juror>> in March, his duties will be shared, with Wendeline signing off expenses and Kofi chairing on Mondays.
- sources:
  - |
    General Maximilian Torvay commanded the northern army in the war of 1866. His orders were to hold the river at Brenn. <<He stayed there all summer, though he longed to attack.||He crossed it within a week and attacked, though told again to stay.>> He was made a count in 1870 and wrote three volumes of memoirs.
  a: |
    Maximilian Torvay, later ennobled, <<c:obeyed||c:flouted>> his instructions to remain on the defensive at Brenn during the 1866 campaign.
- sources:
  - |
    A sinkhole eight metres wide opened in Cobbold Street on Tuesday night and swallowed two parked cars. <<Engineers blame a burst water main.||Twelve houses have been evacuated.>> No one was hurt. The street will be closed for at least a month, and the number 9 bus is being diverted.
  a: |
    Cobbold Street faces weeks of closure after a collapse that claimed two vehicles and <<u:is attributed to a ruptured pipe||u:emptied a dozen homes>>.
- sources:
  - |
    We reviewed 38 trials of zinc lozenges for the common cold. <<Thirty-one||Seven>> found that colds were shorter; the others found no difference. Doses varied widely, and few trials were properly blinded. A bad taste was the usual complaint. Larger studies with a standard dose are needed.
  a: |
    A review noting weak blinding found that <<c:the great majority||c:fewer than a fifth>> of 38 trials showed zinc speeding recovery from colds.
- sources:
  - |
    Cartoonist Fitzwilliam Nakamura drew the strip Mrs Pelican for 42 years, from 1949. It ran in 300 newspapers. <<He based the heroine on his landlady.||He never once missed a deadline.>> He refused all offers to animate it, and asked that no one continue it after him.
  a: |
    Fitzwilliam Nakamura, who kept Mrs Pelican off the screen, produced the widely printed strip for four decades<<u:, modelling its star on a real woman||u:, always delivering on time>>.
- sources:
  - |
    Ardent Mining produced 61,000 tonnes of copper in the half, down 9%. <<A strike halted the Cerro Alto mine for three weeks, and floods shut the Luma mine for one.||Floods halted the Cerro Alto mine for three weeks, and a strike shut the Luma mine for one.>> The full-year target is unchanged.
  a: |
    Ardent Mining stuck to its annual goal despite lower copper output and a three-week stoppage caused by <<c:industrial action||c:flooding>>.
- sources:
  - |
    Tennis club committee, 7 June. Courts 3 and 4 will be resurfaced in August for £14,000. <<A former member's bequest will cover the cost.||The contractor gives a ten-year guarantee.>> Junior coaching moves to the school during the work. The bar made a profit of £900 in May.
  a: |
    Young players will train at the school in August while two courts get a new surface, <<u:paid for by a legacy||u:warranted for a decade>>.
- sources:
  - |
    Went to Dr Imbert's practice for a filling. I'm terrified of dentists. <<The nurse talked me through every step, while the dentist hardly said a word.||The dentist talked me through every step, while the nurse hardly said a word.>> It didn't hurt at all and I was out in 25 minutes. Parking is a nightmare.
  a: |
    A nervous patient reports a quick, painless filling, during which the explanations came from the <<c:nurse||c:dentist>>.
- sources:
  - |
    The Lorne Islands will raise the minimum wage from $9.50 to $11 an hour on 1 January. About 40,000 workers will benefit<<, most of them in hotels||, according to the treasury>>. Business groups had asked for the rise to be spread over three years. Apprentices keep a lower rate.
  a: |
    Some 40,000 Lorne Islanders<<u:, chiefly hospitality staff,||u:, by government estimates,>> stand to gain from a $1.50 increase in the hourly pay floor in January.
- sources:
  - |
    The Velune and the Arre are the two chief rivers of the province. The <<Velune flows into the Arre||Arre flows into the Velune>> at Pontcastel, and the combined stream reaches the sea 90 km further on. Both rise in the Corbel hills. Barges can go upstream as far as the junction.
  a: |
    The <<c:Velune is a tributary of the Arre||c:Arre is a tributary of the Velune>>, starting in the Corbel hills and joining it 90 km from the coast.
- sources:
  - |
    Sunniva: Mum's 70th is on the 18th. Ideas?
    Gaspard: What about a boat trip? <<She's always wanted to see the seals.||My neighbour can get us 20% off.>>
    Sunniva: Perfect. I'll book for six people.
    Gaspard: And I'll order the cake. Lemon?
    Sunniva: Lemon. And not a word to her!
  a: |
    Sunniva and Gaspard are secretly planning a birthday boat outing for their mother, <<u:who has long hoped to go seal-watching||u:with a discount through a neighbour>>.
- sources:
  - |
    Hi Rosalind, bad news and good news on the shipment. The 200 chairs <<left Gdańsk on Monday, but the 50 tables are still at the factory||are still at the factory, but the 50 tables left Gdańsk on Monday>>. The rest will follow in a fortnight at our expense. Apologies for the split. Regards, Matthias
  a: |
    Matthias apologises to Rosalind that the <<c:tables||c:chairs>> have been held up and will be sent two weeks later at no charge to her.
- sources:
  - |
    Tracking tags on 35 leatherback turtles show that they cross the ocean in about 150 days. The animals dived deepest <<around midday||near undersea mountains>>, at times passing 1,000 metres. Their routes overlapped heavily with tuna fleets. The authors call for seasonal limits on longline fishing.
  a: |
    Tagged leatherbacks, whose five-month crossings pass through tuna fisheries, made their most extreme descents <<u:at about noon||u:close to seamounts>>.
- sources:
  - |
    Banker Cornelius Adair was arrested in 1929 and charged with forging bonds worth $2 million. The trial lasted nine weeks and filled the front pages. The jury took one hour to find him <<not guilty||guilty>>. His bank failed the next year, and he died in Havana in 1941.
  a: |
    Cornelius Adair was <<c:cleared||c:convicted>> of a $2 million bond forgery after a heavily reported trial, and his bank went under soon afterwards.
- sources:
  - |
    The Ninefold Festival drew 85,000 people to Harlow Downs over the weekend. Saturday's headline set was cut short <<by lightning||after forty minutes>>. Police made twelve arrests, fewer than last year. Organisers said that the event will return next July with a fourth stage.
  a: |
    Organisers promised an extra stage next year after 85,000 attended a Ninefold Festival whose main Saturday act <<u:was curtailed by a thunderstorm||u:played for well under an hour>>.
