- sources:
  - |
    A prisoner exchange took place on the Dorn bridge at dawn on Friday. <<Halvia freed 90 people and Ostrand freed 12.||Ostrand freed 90 people and Halvia freed 12.>> The swap was arranged by the Red Lantern Society over four months. Both governments said that further talks were possible.
  a: |
    In a dawn handover brokered over several months, <<c:Halvia||c:Ostrand>> released far more captives than it got back.
- sources:
  - |
    Children's author Marigold Tennant wrote 31 books about a badger called Mr Umber. The first appeared in 1946, <<after nineteen publishers had refused it||with pictures drawn by her husband>>. The series has sold 40 million copies. She left her royalties to a wildlife trust.
  a: |
    Marigold Tennant's badger stories, which began with a <<u:much-rejected book||u:book illustrated by her spouse>>, now benefit a nature charity.
- sources:
  - |
    We tested whether standing desks help pupils concentrate. Teachers <<believed that attention had improved, but timed tests showed no change||noticed no change, but timed tests showed that attention had improved>>. The trial ran for a term in twelve classrooms. Pupils sat for 50 minutes less each day.
  a: |
    Standing desks reduced sitting time, and objective measures found <<c:no gain||c:a gain>> in children's focus, at odds with teachers' impressions.
- sources:
  - |
    Car rental group Wayfare wrote down the value of its fleet by $245 million and made a loss for the quarter. <<Used electric cars have fallen sharply in price.||It will sell 20,000 vehicles by the summer.>> Demand from travellers remained firm, with rental days up 4%.
  a: |
    Wayfare slid into the red on a $245 million charge <<u:as second-hand EV values tumbled||u:and intends to dispose of thousands of cars>>, despite healthy bookings.
- sources:
  - |
    Design review, 6 June. Priyanka <<wanted to launch now and fix the menu later; Tobias wanted to wait||wanted to wait; Tobias wanted to launch now and fix the menu later>>. After discussion the group agreed to wait two weeks. The icon set was approved. Next review: 20 June.
  a: |
    The team settled on a fortnight's delay to the release, siding with <<c:Tobias over Priyanka||c:Priyanka over Tobias>>.
- sources:
  - |
    Lorcan: I'm going to be late, sorry. Start without me.
    Bettina: How late?
    Lorcan: Half an hour. <<There's a tree down on the line.||My last patient overran.>>
    Bettina: OK, I'll order for you. The usual?
    Lorcan: Please. No onions. And I'm paying tonight.
  a: |
    Held up about thirty minutes by <<u:a blocked railway||u:an appointment that ran long>>, Lorcan lets Bettina order his meal and says he will cover the bill.
- sources:
  - |
    The Trailmate 40 rucksack has done three long trips with me. I expected the <<zips to fail, but they're fine; it's the straps||straps to fail, but they're fine; it's the zips>> that have given out. It fits airline cabin limits and the laptop pocket is handy. Disappointing for £120.
  a: |
    After three journeys the reviewer is let down by the £120 pack's broken <<c:straps||c:zips>>, while appreciating its carry-on size.
- sources:
  - |
    Lightning struck the spire of St Kenelm's in Adderby on Sunday night and started a fire. Crews saved the nave<< and the medieval glass|| by pumping water from the canal>>, but the spire fell at about 2 a.m. Rebuilding is expected to cost £3 million.
  a: |
    St Kenelm's lost its steeple to a lightning blaze, though firefighters <<u:preserved its old windows and||u:used a nearby waterway to protect>> the main body of the church.
- sources:
  - |
    The Grain Act of 1846 was drafted by <<Lord Averne and bitterly opposed by Sir Piers Colley||Sir Piers Colley and bitterly opposed by Lord Averne>>. It abolished duties on imported wheat, and bread prices fell by a fifth within three years. The quarrel split their party for a generation.
  a: |
    <<c:Sir Piers Colley||c:Lord Averne>> fought to keep the wheat tariffs whose repeal in 1846 was followed by cheaper bread and a divided party.
- sources:
  - |
    The dusky sand gecko lives in the dunes of the Namar desert. It grows to 11 cm and shelters in burrows by day. <<It drinks fog that settles on its eyes.||Males call to one another with loud clicks.>> Its main predators are owls and vipers.
  a: |
    The dusky sand gecko is a burrowing desert lizard that <<u:gets water from mist||u:communicates by sound>> and is hunted by snakes and owls.
- sources:
  - |
    From: Wilfreda Sung
    Amos, thanks for the quote of $18,000. <<That's within our budget, so please go ahead||That's beyond our budget, so please hold off>> with the roof. Separately, could you look at the gutter on the garage when you're next passing? It overflows whenever it rains.
  a: |
    Wilfreda <<c:gives Amos the go-ahead for||c:tells Amos not to start>> the $18,000 roofing job and also asks him to check a spilling gutter.
- sources:
  - |
    Singer Calloway Reed has cancelled the last eleven dates of his tour. <<Doctors have told him to rest his voice.||His wife is about to have twins.>> Tickets will be refunded automatically. The tour began in Lisbon in March and has been seen by 400,000 people.
  a: |
    Fans will get their money back after Calloway Reed scrapped his remaining shows <<u:on medical advice||u:with two babies on the way>>.
- sources:
  - |
    This year's count of wintering geese on the Solmar marshes is complete. Barnacle geese numbered <<31,000, the most ever, and pink-footed geese 4,000, the fewest||4,000, the fewest ever, and pink-footed geese 31,000, the most>>. Sixty volunteers took part. The count has been held every January since 1958.
  a: |
    The annual Solmar survey logged an all-time <<c:low||c:high>> for pink-footed geese, in records stretching back to the 1950s.
- sources:
  - |
    Trade unionist Bronagh Castellane led the laundry workers' strike of 1911, which won a nine-hour day. <<She was jailed for six weeks for her part in it.||She was only nineteen at the time.>> In 1929 she entered parliament, where she sat for sixteen years.
  a: |
    Future legislator Bronagh Castellane <<u:served time for heading||u:was a teenager when she headed>> the 1911 walkout that secured a nine-hour day in laundries.
- sources:
  - |
    We gave 150 tasters the same wine in two bottles, marked $10 and $60. <<Novices preferred the "$60" wine, while professionals rated both alike.||Professionals preferred the "$60" wine, while novices rated both alike.>> Nobody guessed that the wines were identical. Bottle weight had no effect.
  a: |
    Price tags swayed <<c:inexperienced drinkers but not experts||c:experts but not inexperienced drinkers>> in a tasting where both bottles held one and the same wine.
- sources:
  - |
    Publisher Folio North said that audiobook revenue grew 22% and now exceeds that from e-books. Print was flat. <<One fantasy series brought in a fifth of all sales.||Paper costs eased in the second half.>> Pre-tax profit rose to £26 million from £21 million.
  a: |
    Folio North's profit grew by £5 million in a period when audio outsold e-books and <<u:a single franchise earned 20% of revenue||u:paper got cheaper>>.
- sources:
  - |
    Tenants' forum, 12 December. The landlord had promised new windows and a new door entry system by November. The <<windows are in, but the entry system has not been started||entry system is in, but the windows have not been started>>. The chair will write to complain. Heating charges are frozen.
  a: |
    The forum's chair is to protest in writing that the landlord missed a November pledge on <<c:door access||c:glazing>>.
- sources:
  - |
    Coach: You're on the bench on Saturday, Nilo.
    Nilo: Why? I scored last week.
    Coach: <<You missed two training sessions.||I want you fresh for the cup match.>> You'll come on for the second half.
    Nilo: Fine. Who's starting?
    Coach: Ferdinand. Help him with the corners tomorrow.
  a: |
    The coach is starting Ferdinand instead of Nilo on Saturday <<u:because of skipped practices||u:to rest him for a cup tie>>, but promises Nilo time after the break.
- sources:
  - |
    I complained to Verano Bank about a £35 fee. <<The chatbot sorted it out in two minutes after the branch had refused to help.||The branch sorted it out in two minutes after the chatbot had refused to help.>> The money was back next day. Their savings rate is decent, so I'm staying.
  a: |
    The customer is sticking with Verano Bank after getting a £35 charge reversed by its <<c:automated assistant||c:in-person staff>>.
- sources:
  - |
    A rare corpse flower bloomed at Whitmoor Botanic Garden on Thursday. About 9,000 people queued to smell it<<, some for four hours||, and the garden stayed open all night>>. The plant is 2.3 metres tall and last flowered in 2015. The bloom will collapse by Sunday.
  a: |
    Whitmoor's corpse flower, in bloom for the first time since 2015, drew thousands <<u:who waited as long as four hours||u:and prompted overnight opening>>.
- sources:
  - |
    The Lorrimer mine employed 3,000 men at its peak in 1913. It closed in 1968, <<although plenty of coal remained, because the pumps could not keep out the sea||although the workings were still dry, because the last of the coal had been dug>>. The winding tower is now part of a museum.
  a: |
    Once a workplace for 3,000, the Lorrimer pit was shut in 1968 owing to <<c:flooding||c:exhausted reserves>>.
- sources:
  - |
    Radio Halcyon was a pirate station that broadcast pop music from 1964 to 1967. It operated from <<a former minesweeper||an abandoned sea fort>> and claimed six million listeners. A change in the law forced it off the air, and several of its presenters joined the state broadcaster.
  a: |
    Based on <<u:an ex-naval ship||u:a disused offshore stronghold>>, the unlicensed Radio Halcyon played pop for three years until legislation silenced it.
- sources:
  - |
    Hi Ptolemy, quick one on the budget. Marketing <<has spent £8,000 less than planned and Events £8,000 more||has spent £8,000 more than planned and Events £8,000 less>>, so overall we're level. I suggest that we move the money across and say no more. OK with you? Cheers, Ailsa
  a: |
    Ailsa proposes to Ptolemy that an £8,000 overrun in <<c:Events||c:Marketing>> be covered from the other team's unspent funds.
- sources:
  - |
    We fitted 400 delivery vans with devices that beep at harsh braking. Crashes fell by 27% over two years. <<Fuel use also dropped by 5%.||Drivers under 25 improved the most.>> Delivery times were no longer than before. The devices cost $90 each.
  a: |
    In-cab braking alerts cut van collisions by over a quarter without slowing deliveries, <<u:and saved fuel too||u:with the biggest gains among young drivers>>.
- sources:
  - |
    Conglomerate Hask Industries is splitting in two. It will <<keep its lifts business and sell its paints business||keep its paints business and sell its lifts business>>, for which it hopes to get €3 billion. An activist fund has pressed for a break-up since 2022. The shares gained 7%.
  a: |
    Following investor pressure, Hask Industries is seeking about €3 billion for its <<c:coatings||c:elevator>> arm.
- sources:
  - |
    Lab meeting, 17 March. The freezer failed over the weekend and 60 samples thawed. <<Luckily there are duplicates in Building C.||The alarm had been switched off by mistake.>> Oluwaseun will order a replacement today. Journal club moves to Thursday, and Hanne will present.
  a: |
    Oluwaseun is buying a new freezer after a breakdown defrosted 60 specimens <<u:for which backups exist||u:while the alert was accidentally disabled>>.
- sources:
  - |
    Ysabel: Is Grandad out of hospital?
    Conrad: <<They were going to send him home today, but now it's Friday.||They were going to keep him until Friday, but he came home today.>>
    Ysabel: How is he?
    Conrad: Grumpy and eating well. I'm taking him the crossword tonight.
    Ysabel: Give him my love.
  a: |
    Conrad tells Ysabel that their grandfather has a good appetite and that his discharge was <<c:put back||c:brought forward>>.
- sources:
  - |
    Bought the Lumo desk lamp for studying. The light is even and it dims right down. <<There's a USB port in the base for my phone.||It folds flat enough to go in my bag.>> The touch button is too sensitive, and my sleeve keeps turning it off. Fine for €29.
  a: |
    Aside from a twitchy switch, the student likes the €29 lamp's adjustable brightness and its <<u:built-in charging socket||u:portability>>.
- sources:
  - |
    A whistleblower's claims about Norrland Meats have been examined by inspectors. She had said that <<dates were altered and horse meat was used; they found proof of the first only||horse meat was used and dates were altered; they found proof of the first only>>. The plant has been closed for a month.
  a: |
    Inspectors confirmed that Norrland Meats, now temporarily shut, <<c:tampered with date labels||c:put horse in its products>>, but could not establish a second allegation.
- sources:
  - |
    Cartographer Idunn Ferraz drew the first accurate map of the ocean floor off Brazil, in 1959. She worked from 40,000 depth soundings<<, as women were not allowed on the ships||, plotting each of them by hand>>. A seamount was named after her in 1998.
  a: |
    Idunn Ferraz, <<u:barred from going to sea||u:working manually>>, turned tens of thousands of depth readings into a landmark chart of Brazil's seabed.
- sources:
  - |
    We tracked 1,200 new restaurants for five years. Of those run by first-time owners, <<62% were still open, against 41%||41% were still open, against 62%>> of those whose owners had run one before. Location mattered less than expected. Most closures came in the second year.
  a: |
    Eateries launched by <<c:newcomers||c:seasoned proprietors>> had the better five-year survival rate, and failures clustered in year two.
- sources:
  - |
    Fertiliser maker Agrinova will build a $600 million plant in Louisiana, creating 180 jobs. <<The state is giving $40 million in tax breaks.||A Korean partner will own 30% of it.>> Construction starts next spring and should take three years. The plant will produce ammonia for export.
  a: |
    Agrinova's planned $600 million ammonia facility, <<u:supported by public incentives||u:part-owned by a Korean investor>>, is expected to employ 180 people.
- sources:
  - |
    Charity trustees, 24 July. The director asked for two new posts, a fundraiser and a youth worker. Trustees <<agreed to the first and asked to revisit the second||agreed to the second and asked to revisit the first>> in January. Reserves stand at four months' spending.
  a: |
    The trustees signed off on hiring someone to <<c:bring in donations||c:work with young people>> but shelved the director's other staffing request until January.
- sources:
  - |
    Dear Ms Villareal, your flight to Quito on 3 May now leaves at 06:10 rather than 09:40<<, because of runway works||, from Terminal 2>>. You may accept the change, move to another day free of charge, or take a refund. Please tell us by 20 April.
  a: |
    Ms Villareal has until 20 April to respond after her Quito departure was moved three and a half hours earlier <<u:due to airfield construction||u:and set for Terminal 2>>.
- sources:
  - |
    Two climbers were caught by an avalanche on Pic Sorel on Saturday. <<The guide was buried, and her client dug her out||The client was buried, and her guide dug her out>> within ten minutes. Both walked down unaided. The avalanche risk that day was rated three out of five.
  a: |
    A <<c:paying climber freed her guide||c:guide freed her paying climber>> from the snow on Pic Sorel, and the pair descended without help.
- sources:
  - |
    The Festival of Lamps is held in Qarim on the longest night of the year. Families float candles down the river <<in memory of the drowned||in hollowed-out gourds>>. The custom is recorded from the 1600s. It was banned between 1950 and 1978 and now attracts many tourists.
  a: |
    Once outlawed, Qarim's midwinter festival sees households set lights adrift <<u:to honour those lost to the water||u:inside scooped-out gourds>>.
- sources:
  - |
    Economist Valdemar Osgood is remembered for his writing on trade. <<As a young man he championed tariffs, but by the 1930s he was their fiercest critic.||As a young man he was the fiercest critic of tariffs, but by the 1930s he championed them.>> He taught at Kingsmere for forty years.
  a: |
    Over a long academic career, Valdemar Osgood moved <<c:from protectionism to free trade||c:from free trade to protectionism>>.
- sources:
  - |
    Patients who had a window view of trees left hospital 0.8 days sooner than those facing a wall. <<They also asked for fewer painkillers.||All had undergone gallbladder surgery.>> We reviewed 460 records from a single hospital. Rooms had been assigned by availability.
  a: |
    <<u:Along with needing less pain relief, patients||u:Among gallbladder cases, patients>> who looked out on greenery were discharged nearly a day earlier, a records review found.
- sources:
  - |
    Sportswear brand Kinetik sold 55% of its goods through <<its own shops and website last year, and the rest through other retailers||other retailers last year, and the rest through its own shops and website>>. Revenue was €820 million. Running shoes remain its largest line, and stock levels are back to normal.
  a: |
    <<c:Direct||c:Third-party>> channels accounted for just over half of Kinetik's sales in a year when it took in €820 million.
- sources:
  - |
    Anselma: I've finally sold the piano.
    Jethro: No! Who to?
    Anselma: <<A primary school.||A man from Leeds.>> I got £900, and it's being collected on Monday.
    Jethro: What'll you do with the space?
    Anselma: A desk. I'm sick of working at the kitchen table.
  a: |
    Anselma will put a desk where her piano stood, having sold the instrument to <<u:a school||u:a buyer from Leeds>> for £900.
- sources:
  - |
    We had Goldcrest cater our wedding for 120. At the tasting, the lamb was <<superb, but on the day it was cold and tough||cold and tough, but on the day it was superb>>. The waiters were charming and the bar never had a queue. They left the hall spotless.
  a: |
    The couple praise Goldcrest's staff and say the meat served at the reception was much <<c:worse||c:better>> than the sample they had tried.
- sources:
  - |
    The town of Alder Falls has elected a 21-year-old student as mayor. Tiberius Lang won by 38 votes<<, after a recount||, having spent just $400>>. He has promised to reopen the swimming pool. The outgoing mayor had held the office for twenty years.
  a: |
    Student Tiberius Lang, who pledges to bring back the town pool, narrowly won the mayoralty <<u:once ballots were tallied again||u:on a shoestring budget>>.
- sources:
  - |
    Plague reached the port of Sarn in 1348 and the inland city of Mereth in 1350. <<Sarn lost half of its people and Mereth a tenth.||Mereth lost half of its people and Sarn a tenth.>> Wages in both doubled over the next twenty years, as labour was scarce.
  a: |
    The epidemic was proportionally far deadlier <<c:on the coast at Sarn||c:inland at Mereth>>, though pay rose afterwards in both places.
- sources:
  - |
    Hello Marguerite, the translation is attached, two days early. I've left the poem on page 40 in French, <<as the author asked||with a footnote giving the sense>>. The total is 61,000 words, so my invoice will be for €7,320. Do send any queries. Warmly, Osvaldo
  a: |
    Osvaldo delivers ahead of deadline and tells Marguerite that one poem stays untranslated, <<u:at the writer's request||u:accompanied by an explanatory note>>.
- sources:
  - |
    We studied 500 couples who had a first child. <<Mothers' earnings fell by 30% and had not recovered after ten years; fathers' did not change.||Mothers' earnings fell by 30% but had fully recovered after three years; fathers' did not change.>> The pattern was the same for adoptive parents.
  a: |
    Becoming a parent brought a <<c:long-lasting||c:temporary>> income loss for women and none for men, whether or not the child was adopted.
- sources:
  - |
    Coffee chain Daybreak will close 60 of its 900 cafés this year. <<Most are in office districts.||All staff will be offered other jobs.>> It will open 40 drive-through sites, which earn about a third more. Quarterly sales were down 2%, the first fall since 2020.
  a: |
    Daybreak is shutting 60 outlets, <<u:mainly in business areas||u:with redeployment on offer to every worker>>, while adding more lucrative drive-throughs.
- sources:
  - |
    Hospital board, 3 October. The target is to see 95% of emergency patients within four hours. In September the figure was <<96%, down from 98%||88%, up from 84%>> in August. The new scanner is working. Agency nursing costs remain a concern.
  a: |
    The board heard that emergency waiting performance <<c:worsened in September yet still met||c:improved in September yet still missed>> the four-hour goal.
- sources:
  - |
    I've had the Sprig meal kit for six weeks. The recipes really do take half an hour, and <<my fussy son eats them||we throw away far less food>>. Twice the herbs were missing, though I got a credit each time. There's too much plastic. It works out at £5 a portion.
  a: |
    The subscriber values Sprig's quick recipes and <<u:their appeal to a picky child||u:the drop in food waste>>, but dislikes the packaging and occasional omissions.
- sources:
  - |
    A study of the portrait Lady in Grey has settled who painted what. <<The master, Van Aelt, did only the face, and his pupil Griet did the rest.||The pupil, Griet, did only the face, and her master Van Aelt did the rest.>> The picture dates from 1641 and hangs in Delft.
  a: |
    Most of the 1641 portrait Lady in Grey is the work of <<c:an apprentice||c:Van Aelt himself>>, research has shown.
- sources:
  - |
    The Windle Viaduct has 27 arches and carried trains from 1850 until 1983. It contains eleven million bricks<<, all made on the spot||, and took just two years to build>>. After standing idle for thirty years, it reopened as a footpath with views over the estuary.
  a: |
    Now a walking route, the 27-arch Windle Viaduct was put up <<u:with bricks produced on site||u:in a mere two years>> and served the railway for over a century.
