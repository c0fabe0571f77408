- sources:
  - |
    A dispute between neighbours in Upper Saltash has ended after six years. Gwendolyn Pask and Aurelio Finn had quarrelled over a strip of garden one metre wide. On Friday a judge ruled that it belongs to <<Ms Pask, and told Mr Finn||Mr Finn, and told Ms Pask>> to pay £60,000 in costs.
  a: |
    <<c:Aurelio Finn||c:Gwendolyn Pask>> faces a £60,000 legal bill after losing a six-year boundary battle over a sliver of land.
- sources:
  - |
    Mathematician Teodora Vask proved the lattice theorem that bears her name in 1937, <<at the age of 23||while teaching in a village school>>. The paper went unnoticed until engineers applied it to radio codes in the 1960s. She received the Hallam Medal in 1972.
  a: |
    The theorem Teodora Vask established <<u:in her early twenties||u:as a rural schoolteacher>> was overlooked for more than two decades before finding a use in communications.
- sources:
  - |
    We measured air quality in 90 kitchens before and after gas hobs were replaced with induction. Nitrogen dioxide <<dropped by 55%, but fine particles were unchanged||was unchanged, but fine particles dropped by 55%>>. Households' energy bills stayed about the same. Most participants said that they would not switch back.
  a: |
    Swapping gas cooking for induction more than halved indoor <<c:nitrogen dioxide||c:particle pollution>> in 90 homes without noticeably affecting running costs.
- sources:
  - |
    Ferrow Bank set aside €210 million for bad loans in the quarter, three times as much as a year before. <<Most of it relates to office buildings.||The sum took analysts by surprise.>> Net profit fell to €95 million. The bank said that its capital remains well above the required level.
  a: |
    Ferrow Bank's earnings shrank to €95 million as it tripled its provisions, <<u:mainly for commercial property||u:which market watchers had not foreseen>>.
- sources:
  - |
    Museum trustees, 15 October. The director asked to <<open on Mondays and to drop the late evening on Fridays||close on Mondays and to add a late evening on Fridays>>. Both changes were approved from January. Visitor numbers for the summer were 64,000. The café contract will be put out to tender.
  a: |
    From January, with the trustees' blessing, the museum will <<c:gain a Monday opening but lose its Friday nights||c:gain Friday nights but lose its Monday opening>>.
- sources:
  - |
    Thandeka: You left early last night. All good?
    Piers: Yeah, <<I had a splitting headache||I had to catch the last train>>. Did I miss much?
    Thandeka: Only Rafferty singing. And we won the quiz!
    Piers: No way! What's the prize?
    Thandeka: A £50 bar tab. We're saving it for next week.
  a: |
    Piers, who went home early <<u:feeling unwell||u:to make his train>>, learns from Thandeka that their quiz team earned £50 to spend on drinks.
- sources:
  - |
    This is my second Tormund blender. The first <<ran for nine years, and this one burned out in five months||burned out in five months, and this one has run for nine years>>. It crushes ice well and the jug goes in the dishwasher. It's loud enough to wake the street, but they all are.
  a: |
    A repeat buyer says the replacement Tormund blender has proved far <<c:less||c:more>> durable than the original, and notes that it is noisy.
- sources:
  - |
    A cargo ship lost 46 containers off Cape Merrin in heavy seas on Monday. <<Thousands of trainers have since washed ashore.||None of them held dangerous goods.>> The vessel, the Ondine Star, reached port under her own power. The coastguard has warned small boats to watch for floating boxes.
  a: |
    The Ondine Star made it to harbour after shedding 46 containers in rough weather, <<u:leaving the coast strewn with footwear||u:all free of hazardous cargo>>.
- sources:
  - |
    The university at Halmsby was founded in 1477 and its botanic garden in 1655. <<Women were admitted as students in 1882, and the first was made a professor in 1931.||The first woman was made a professor in 1882, though none was admitted as a student until 1931.>> It now has 24,000 students.
  a: |
    Halmsby, a fifteenth-century university, began enrolling women about half a century <<c:before||c:after>> it first gave one a chair.
- sources:
  - |
    Kolo-ball is a team game played in the Maru highlands. Two sides of seven try to knock a wooden ring off a pole. <<Matches are held after the barley harvest.||The ball is made from plaited goat hide.>> Written rules date from 1952, and a league was formed in 1988.
  a: |
    Codified in the 1950s, kolo-ball is a seven-a-side highland sport played <<u:once the barley is in||u:with a goatskin ball>>.
- sources:
  - |
    From: Anneliese Okafor
    Dmitri, you asked whether the Lisbon talk is going ahead. <<I've turned the organisers down, as it clashes with the audit.||The organisers have turned me down, as the programme is full.>> I'll try for the Vienna conference in the autumn. Please cancel the hotel before Friday, while it's still free to do so.
  a: |
    Anneliese wants her hotel booking dropped by Friday because <<c:she declined to speak||c:her talk was rejected>> in Lisbon, and is now aiming for Vienna.
- sources:
  - |
    Chef Marisela Dunmore will close her restaurant, Ember, on New Year's Eve after 18 years. <<Her landlord has doubled the rent.||She intends to open a cookery school.>> Ember seats 30 and has held two stars since 2014. The remaining tables were booked within an hour of the news.
  a: |
    Diners snapped up the last reservations at two-star Ember, which Marisela Dunmore is shutting <<u:in the wake of a steep rent rise||u:with plans to teach cooking>>.
- sources:
  - |
    The space agency's Petrel probe was meant to orbit the asteroid Doria and then land on it. It entered orbit in March and mapped the whole surface. On Tuesday it <<touched down gently and sent back a picture||was ordered home without attempting the descent>>. The mission has cost €480 million.
  a: |
    The €480 million Petrel mission charted all of Doria <<c:and then made||c:but abandoned>> its planned landing on the asteroid.
- sources:
  - |
    Boxer Ignatius Mulvey held the middleweight title from 1947 to 1951 and lost only three of 68 fights. <<He had worked on the docks from the age of 14.||He was famous above all for his left hook.>> In retirement he ran a gym for boys in Cork, where a street is named after him.
  a: |
    Ignatius Mulvey, <<u:a onetime docker||u:known for his left-handed punch>>, reigned at middleweight for four years and is commemorated by a street in Cork.
- sources:
  - |
    Do open-plan offices encourage conversation? We tracked 150 employees before and after their firm removed its partitions. Face-to-face talk <<fell by 60% while messaging rose by half||rose by half while messaging fell by 60%>>. Self-rated productivity did not change. The study covered a single company over eight weeks.
  a: |
    When one company went open-plan, its workers shifted <<c:from speaking in person to typing||c:from typing to speaking in person>>, but felt just as productive.
- sources:
  - |
    Nimbus Cycles sold 74,000 electric bikes last year, a company record. <<A government rebate drove much of the demand.||Cargo models made up a third of the total.>> Even so, discounting squeezed its margin to 4%. The firm will enter the Danish market in the spring.
  a: |
    Nimbus Cycles had its best year for e-bike volumes, <<u:aided by a state subsidy||u:with one in three a cargo bike>>, although price cuts ate into profitability.
- sources:
  - |
    Incident review, 28 August. The checkout was down for 47 minutes. At first the team suspected <<an attack, but the cause proved to be an expired certificate||an expired certificate, but the cause proved to be an attack>>. About 3,000 orders were lost. Yolanda will add an alert, and Bashir will update the runbook.
  a: |
    The 47-minute checkout failure, which cost some 3,000 orders, was ultimately traced to <<c:a lapsed certificate||c:hostile activity>>.
- sources:
  - |
    Tenant: The boiler's gone again. No hot water since Sunday.
    Landlord: Sorry about that. The plumber can come on Wednesday morning. <<I'll knock £50 off this month's rent.||I'll drop round two heaters tonight.>>
    Tenant: OK. I'm at work then, so can he get a key from you?
    Landlord: Yes, no problem.
  a: |
    The landlord arranges a Wednesday repair for the broken boiler and offers the tenant <<u:a rent reduction||u:temporary heating>>.
- sources:
  - |
    Just finished The Glass Orchard. The first half <<crawls, and I nearly gave up, but the second had me reading until 3 a.m.||had me reading until 3 a.m., but the second crawls, and I nearly gave up.>> The grandmother is a wonderful character. At 600 pages it could have done with a firmer editor.
  a: |
    The reader thinks The Glass Orchard is overlong and that it <<c:picks up after a slow start||c:sags after a gripping start>>.
- sources:
  - |
    Wildfire has burned 9,000 hectares of pine forest north of Almadra since Friday. Some 600 firefighters<<, including crews sent from Italy,||, backed by fourteen aircraft,>> have now contained about 70% of it. Residents of three villages were allowed home on Tuesday. The cause is under investigation.
  a: |
    Villagers have been cleared to return as firefighters, <<u:with Italian help||u:with air support>>, bring most of the 9,000-hectare Almadra blaze under control.
- sources:
  - |
    The Marchand brothers founded their piano works in 1853. Émile <<built the instruments and Luc kept the books||kept the books and Luc built the instruments>>. By 1880 they employed 400 people and exported to Russia. Émile died in 1891, Luc in 1904, and the firm was wound up during the Depression.
  a: |
    The Marchand piano company, which grew to 400 workers, lost the brother in charge of its <<c:craftsmanship||c:accounts>> in 1891.
- sources:
  - |
    We analysed 1.1 million restaurant inspections. Scores were lower for visits made late in an inspector's shift<<, especially on Fridays||, by about four points>>. The pattern did not depend on the type of cuisine. Randomising the order of visits would make ratings fairer at no cost.
  a: |
    Restaurants checked towards the end of an inspector's day got worse marks, <<u:most of all on Fridays||u:losing roughly four points>>, whatever food they served.
- sources:
  - |
    Ravelin Software's board met on Sunday to consider a $19-a-share approach from Stonecrop Capital. It <<unanimously urged shareholders to accept||unanimously dismissed the price as far too low>>. The bid values Ravelin at $2.2 billion, 30% above Friday's close. Stonecrop already owns 8% of the company.
  a: |
    Ravelin's directors have <<c:endorsed||c:rebuffed>> a $2.2 billion takeover offer from Stonecrop Capital, an existing investor.
- sources:
  - |
    Dear parents, Year 5's trip to Hollin Farm is now on 17 May, not 10 May. <<The coach firm had double-booked.||The price is still £12 a child.>> Children will need boots and a packed lunch. Consent forms already handed in remain valid. Kind regards, Mr Eze-Carrow
  a: |
    The Year 5 farm visit has been put back by a week <<u:because of a transport mix-up||u:at no extra cost>>, and parents need not sign new forms.
- sources:
  - |
    Senator Lucinda Farrow and her challenger, Obadiah Kwan, debated for ninety minutes on Monday. Near the end <<Farrow accused Kwan||Kwan accused Farrow>> of taking money from casino owners, a charge that was angrily denied. Polls put the two within three points of each other, with a fortnight to go.
  a: |
    In a tight race, the <<c:challenger||c:incumbent>> rejected a debate-night allegation of accepting gambling industry cash.
- sources:
  - |
    Fort Amsel lighthouse was first lit in 1842. The granite tower is 38 metres tall<< and painted in red and white bands|| and can be reached only at low tide>>. Keepers lived there until it was automated in 1987. Their cottage is now let to holidaymakers.
  a: |
    The <<u:striped||u:tide-bound>> granite lighthouse at Fort Amsel was staffed for 145 years, and its keepers' house has become a holiday rental.
- sources:
  - |
    Isaura: Have you told Dad about the car?
    Benedikt: <<Yes, last night. He just laughed.||Not yet. I'll do it tonight, and I hope he just laughs.>>
    Isaura: It's only a scratch, after all.
    Benedikt: A £300 scratch. I'm paying for it out of my summer wages.
    Isaura: Ouch. Park further from the wall next time.
  a: |
    Benedikt, who will cover the £300 repair himself, <<c:has owned up||c:has still to own up>> to their father about damaging the car.
- sources:
  - |
    I've been going to Ironleaf Gym for a year. The equipment is new and there's never a queue <<before 7 a.m.||for the showers.>> Classes are included in the £39 fee. My one gripe is that cancelling needs a letter by post, which is absurd these days. Otherwise no complaints.
  a: |
    A member of a year's standing likes Ironleaf's modern kit and the lack of waiting <<u:early in the morning||u:to wash>>, but objects to its cancellation process.
- sources:
  - |
    Skeletons from two medieval cemeteries were compared, one in the town of Aldwick and one in the countryside nearby. Townspeople had <<more tooth decay but fewer broken bones||more broken bones but less tooth decay>> than villagers. Average height was the same. In all, 340 adults were examined.
  a: |
    A study of 340 medieval burials found that fractures were commoner among <<c:rural||c:urban>> people, although the two groups were equally tall.
- sources:
  - |
    Diplomat Séverin Adjei negotiated the release of 52 hostages in 1979, after talks lasting five months. <<He spoke seven languages.||He was then ambassador to Peru.>> He declined a knighthood, saying that the credit belonged to his staff. His papers were opened to researchers in 2020.
  a: |
    Séverin Adjei, <<u:a polyglot||u:the envoy to Peru>>, turned down an honour after winning freedom for 52 captives in 1979.
- sources:
  - |
    Castellan Hotels said that rooms were <<fuller than last summer, at 84%, but the average rate dropped||emptier than last summer, at 84%, but the average rate climbed>> to €132. Revenue was level at €390 million. The group opened hotels in Porto and Split and has put its Berlin property up for sale.
  a: |
    Castellan's summer revenue was flat, with <<c:higher occupancy and lower prices||c:higher prices and lower occupancy>> than the year before.
- sources:
  - |
    Food bank steering group, 5 February. We gave out 610 parcels in January, the most ever. Stocks of <<tinned fish and nappies||rice and cooking oil>> are nearly gone. Hyacinth will ask the supermarket for a collection day. The van passed its test. Next meeting: 4 March.
  a: |
    After a record month left the food bank short of <<u:nappies and canned fish||u:oil and rice>>, Hyacinth is to approach the supermarket for help.
- sources:
  - |
    The coastal railway between Arden and Porthmellin was damaged in two places in February. The line at <<Gull Cliff reopened on Monday, but the Sallow viaduct||the Sallow viaduct reopened on Monday, but Gull Cliff>> will stay shut until the autumn. Buses will fill the gap. Repairs are expected to total £23 million.
  a: |
    Replacement buses will continue on the coastal line until autumn, as the <<c:Sallow viaduct||c:Gull Cliff>> section remains out of action following February's damage.
- sources:
  - |
    The Copper Riots of 1662 broke out in Varn after the crown debased the coinage. Crowds held the mint for three days. <<They were led by a baker's widow.||They melted down the royal dies.>> The king withdrew the new coins within a year, but hanged nineteen of the rioters.
  a: |
    Protesters who seized Varn's mint in 1662<<u:, with a widow at their head,||u: and destroyed its coin stamps>> saw the debased money scrapped, though nineteen were executed.
- sources:
  - |
    Hi Corwin, about the missing laptop. It has turned up. <<Security had it all along; a cleaner handed it in on Friday.||A cleaner had it all along; security found it in her locker on Friday.>> IT has checked it and nobody logged in. You can collect it from reception with your badge. Best, Ximena
  a: |
    Ximena tells Corwin that the laptop, <<c:which a cleaner turned over to security||c:which security recovered from a cleaner's locker>>, shows no sign-ins and is waiting at the front desk.
- sources:
  - |
    Zoologists at Penhallow Zoo are celebrating the birth of a female okapi on 2 April. The calf weighed 22 kg and stood within an hour. <<She has been named Mosi by public vote.||She is being bottle-fed by her keepers.>> Visitors will be able to see her from June.
  a: |
    Penhallow Zoo's baby okapi, <<u:whose name was picked by the public||u:who is being hand-reared>>, was born in April and goes on view two months later.
- sources:
  - |
    Poet Anatole Wrexford left Ireland for Argentina in 1921. <<All six of his collections were written after the move; at home he had been a clerk and wrote nothing.||All six of his collections were written before the move; abroad he became a clerk and wrote nothing.>> He died in Rosario in 1960.
  a: |
    Anatole Wrexford, who emigrated in 1921, produced his half-dozen books of verse entirely in <<c:South America||c:Ireland>>.
- sources:
  - |
    Sixty adults learned a list of word pairs and then either napped or watched a film for an hour. Nappers recalled 21% more the next day. <<The benefit grew with time spent in deep sleep.||The benefit was the same for men and women.>> Mood did not differ between the groups.
  a: |
    A short sleep after studying improved next-day memory by about a fifth, <<u:and more so the longer people slept deeply||u:regardless of sex>>.
- sources:
  - |
    On Thursday's call, Juniper Apparel's finance chief was asked about stock levels. She said that the warehouses hold <<far more winter coats than the company can sell||far fewer winter coats than the company could sell>>, which will take about $15 million off fourth-quarter profit. Online orders now account for 38% of sales.
  a: |
    Juniper Apparel expects a <<c:glut||c:shortage>> of cold-weather outerwear to dent earnings by roughly $15 million in the final quarter.
- sources:
  - |
    Wolfram: Can we swap shifts on Saturday? I'd do your Sunday.
    Calliope: Maybe. What's up?
    Wolfram: <<It's my brother's wedding.||I've got my driving test.>>
    Calliope: Oh, then of course. I'll tell the manager.
    Wolfram: Thanks so much. Mine starts at eight, by the way.
    Calliope: Ugh. You owe me a coffee.
  a: |
    Calliope agrees to work Saturday in exchange for Sunday so that Wolfram can <<u:attend a family wedding||u:sit his driving exam>>.
- sources:
  - |
    Flew with Aeromar to Tenerife and back. The outbound flight <<left on the dot, but coming home we sat at the gate for five hours||sat at the gate for five hours, but coming home we left on the dot>>. The crew were cheerful throughout. Legroom is tight if you're over six feet tall.
  a: |
    The passenger commends Aeromar's cabin staff but endured a five-hour hold-up on the <<c:return||c:outward>> leg of a Tenerife trip.
- sources:
  - |
    The government will plant two million trees along the Ossa river by 2030 to reduce flooding. <<Farmers will be paid for the land they give up.||Only native species such as alder will be used.>> The scheme will cost €35 million. Towns on the river have flooded four times in ten years.
  a: |
    A €35 million plan to curb the Ossa's repeated floods involves two million new trees<<u: and compensation for farmers||u:, all of local varieties>>.
- sources:
  - |
    Dravish and Selm are closely related languages of the Tarn valley. Dravish has about <<200,000||900>> speakers and Selm about <<900||200,000>>. Both were first written down by missionaries in the 1880s, and both use the Latin alphabet. Speakers of one can follow the other with some effort.
  a: |
    Selm, first recorded in writing in the 1880s, is far <<c:less||c:more>> widely spoken than its near relative Dravish.
- sources:
  - |
    Product council, 12 May. We will retire the desktop app at the end of the year. <<Only 4% of customers still use it.||Its two developers will join the mobile team.>> Users will get six months' notice and an export tool. Pricing for the web version was not discussed.
  a: |
    The council resolved to discontinue the <<u:little-used desktop app||u:desktop app and redeploy its engineers>>, giving customers half a year's warning.
- sources:
  - |
    Striker Emeka Halloran missed Saturday's cup tie. His manager said afterwards that <<the rumours of a row were nonsense, and that he had flu||the rumours of flu were nonsense, and that he had been dropped after a row>>. The team won 2–0 without him. He is expected to play on Wednesday.
  a: |
    The manager put Emeka Halloran's absence from the 2–0 cup victory down to <<c:illness||c:a falling-out>>.
- sources:
  - |
    Photographer Liesbeth Amankwah spent thirty years recording the herring ports of the North Sea. She left 40,000 negatives<<, all in black and white||, stored in biscuit tins>>. Her work was not exhibited in her lifetime. A first retrospective opened in Ostend in 2016 and drew 90,000 visitors.
  a: |
    Liesbeth Amankwah's <<u:monochrome pictures of fishing towns||u:pictures of fishing towns, kept in old tins,>> went on show only after her death.
- sources:
  - |
    We sent 4,000 matched job applications that differed only in whether a two-year career gap was explained. Applicants who <<gave a reason got 12% callbacks, against 7% for those who gave none||gave no reason got 12% callbacks, against 7% for those who gave one>>. The size of the employer made no difference.
  a: |
    In a field experiment, accounting for a break in employment <<c:helped||c:hurt>> candidates' chances of hearing back, at large and small firms alike.
- sources:
  - |
    Seed supplier Verdanta will report its results three weeks late. <<Its auditors have queried sales booked in Mexico.||Its new accounting system has been malfunctioning.>> The shares fell 18% on the news, their worst day since listing. The company said that it still expects a profit for the year.
  a: |
    Verdanta's stock suffered a record one-day fall after it postponed its accounts amid <<u:questions over Mexican revenue||u:software trouble>>.
- sources:
  - |
    Hello Philomena, I've compared the two translations of the manual. The agency's is <<accurate but reads stiffly; the freelancer's is fluent but gets several warnings wrong||fluent but gets several warnings wrong; the freelancer's is accurate but reads stiffly>>. Safety comes first, so we'll print the accurate one. Regards, Torvald
  a: |
    Putting correctness ahead of style, Torvald tells Philomena that the <<c:agency's||c:freelancer's>> version of the manual will go to press.
- sources:
  - |
    We hired a camper from Roamwell for ten days in Scotland. The van was spotless and <<the heater kept us warm in a frost||our dog was allowed along for free>>. The handover took over an hour, which ate into our first day. The deposit came back within 48 hours. Recommended.
  a: |
    Despite a slow pick-up, the customers recommend Roamwell, citing a clean vehicle, <<u:effective heating||u:no pet fee>> and a fast deposit refund.
