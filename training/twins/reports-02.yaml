- sources:
  - |
    Midfielder Calixto Brandvold is changing clubs. The 26-year-old signed for <<Aston Weir from Port Sable||Port Sable from Aston Weir>> on Thursday for a fee of €8 million. He scored eleven goals last season and has four caps. The two sides meet on the opening day of the new campaign.
  a: |
    <<c:Port Sable have sold||c:Port Sable have bought>> Calixto Brandvold, scorer of eleven goals last term, in an €8 million deal with Aston Weir.
- sources:
  - |
    Hesper Nakagawa-Doyle patented a folding stretcher in 1916. <<She had driven an ambulance in France.||She never earned a penny from the idea.>> The design weighed four kilograms, half as much as the army's model, and stayed in use until the 1950s. She later ran a hardware shop in Dunedin.
  a: |
    Hesper Nakagawa-Doyle, <<u:a former ambulance driver||u:who made no money from it>>, devised a lightweight collapsible stretcher that served for decades.
- sources:
  - |
    We planted clover between the rows in 24 vineyards and left 24 others bare. Over three seasons, the clover plots had <<40% more||40% fewer>> leafhoppers than the bare ones. Grape yield and sugar content were the same under both treatments. Soil erosion was not measured in this trial.
  a: |
    Sowing clover among vines <<c:boosted||c:suppressed>> leafhopper numbers over three seasons while leaving the size of the harvest unaffected.
- sources:
  - |
    Tessaly Outdoor's sales rose 12% to $210 million in the spring quarter. <<Tents were the fastest-growing line.||Canada was the fastest-growing market.>> Operating profit was flat, as the retailer spent heavily on a new warehouse. It ended June with 96 stores and plans to add five before Christmas.
  a: |
    With <<u:tents||u:Canada>> setting the pace, Tessaly Outdoor grew revenue by 12%, though warehouse spending kept profit from advancing.
- sources:
  - |
    School governors, 2 October. The head proposed starting the day at 9.15 instead of 8.45. <<Parents surveyed were largely in favour, but staff were largely opposed.||Staff surveyed were largely in favour, but parents were largely opposed.>> Governors asked for the bus company's view and will decide in December. The playground repairs are complete.
  a: |
    Governors deferred until December a decision on a later school start, an idea that met resistance mainly from <<c:employees||c:families>>.
- sources:
  - |
    Agent: How can I help, Mr Voskuijlen?
    Customer: The dishwasher you delivered on Monday is leaking. <<It's ruined my wooden floor.||It's the second one to do this.>>
    Agent: I'm sorry. I can send an engineer on Friday or refund you in full.
    Customer: I'll take the money, thanks.
    Agent: Done. We'll collect the machine next week.
  a: |
    Mr Voskuijlen chose a refund over a repair visit for a newly delivered dishwasher whose leak <<u:damaged his flooring||u:repeated an earlier machine's fault>>.
- sources:
  - |
    I've owned both the Quill 2 and the Quill 3 e-readers. The older one lasts <<a month on a charge, the new one barely a week||barely a week on a charge, the new one a month>>. The 3 has the sharper screen, no question, and its page buttons are nicer. Both survived being dropped in the bath.
  a: |
    According to an owner of both models, the Quill 3 has a crisper display than its predecessor and <<c:much worse||c:much better>> battery life.
- sources:
  - |
    The city of Orsk Harbour will ban cars from its old quarter from 1 May. <<Taxis will still be let in.||Drivers who enter face a €90 fine.>> The council approved the measure on Monday after a six-month trial, during which shop takings rose by 8%. Two new car parks have been built outside the walls.
  a: |
    After a trial that coincided with better retail sales, Orsk Harbour is closing its historic district to cars in May, with <<u:an exemption for cabs||u:a €90 penalty for offenders>>.
- sources:
  - |
    King Aldemar IV died without children in 1288. Two cousins claimed the throne, Berengar of Holt and Sigrun of the Marches. Their armies met at Crow Ford the next spring, where <<Berengar||Sigrun>> was routed and fled abroad. The victor was crowned at midsummer and reigned for 31 years.
  a: |
    The succession dispute that followed the childless Aldemar IV's death ended with <<c:Sigrun||c:Berengar>> winning at Crow Ford and ruling for three decades.
- sources:
  - |
    Astronomers report a planet circling the red dwarf Tessen 41, some 60 light years away. It is 1.3 times the width of Earth and orbits every nine days. <<The signal was first noticed by an amateur.||The signal was confirmed by a telescope in Chile.>> Whether it has an atmosphere is unknown.
  a: |
    A world slightly larger than Earth, <<u:initially spotted by a hobbyist||u:verified from Chile>>, completes a lap of its red dwarf star every nine days.
- sources:
  - |
    From: Cormac Adeyemi
    Wilhelmina, a quick update on the lease. The landlord has agreed to $31 a square foot for five years. <<I signed this morning, and we get the keys on 1 August.||I'll sign next week, once legal has read it, and we'd get the keys on 1 August.>> Parking is extra.
  a: |
    Cormac tells Wilhelmina that the five-year lease, at $31 per square foot, <<c:now bears||c:still awaits>> his signature.
- sources:
  - |
    Pão de Serra is a flat loaf from the Alvo mountains. It is made with rye and chestnut flour and <<baked on cabbage leaves||eaten chiefly at weddings>>. The bread keeps for up to three weeks. It received protected status in 2011, and about a dozen bakeries still produce it.
  a: |
    Pão de Serra, protected since 2011, is a long-lasting mountain bread of rye and chestnut that is <<u:cooked on a bed of cabbage||u:mostly served at marriage feasts>>.
- sources:
  - |
    The Gannet Point chemical spill killed an estimated 20,000 fish in July. Campaigners have accused Durochem, which has a plant upstream. On Friday the environment agency said that its tests <<had established beyond doubt that the plant was the source||had so far failed to show where the chemical came from>>. The river remains closed to anglers.
  a: |
    Durochem's responsibility for the July pollution that wiped out some 20,000 fish <<c:has been officially confirmed||c:remains an unproven allegation>>.
- sources:
  - |
    Fourteen-year-old Imre Castellanos won the national chess title on Sunday, beating the holder in 52 moves. <<He is the youngest champion in its history.||He lost none of his eleven games.>> He learned to play at five and trains for three hours a day. The prize is $15,000.
  a: |
    Teenager Imre Castellanos dethroned the national chess champion to take $15,000, <<u:setting an age record||u:finishing the event unbeaten>>.
- sources:
  - |
    Architects Solveig Amari and Renard Pike designed the Tollgate Library together. Amari <<drew the copper roof, and Pike planned the reading rooms||planned the reading rooms, and Pike drew the copper roof>>. The building opened in 1971 and was listed in 2005. It was their only joint work, as Pike emigrated soon afterwards.
  a: |
    On the pair's sole collaboration, the Tollgate Library of 1971, the metal roof was the contribution of <<c:Solveig Amari||c:Renard Pike>>.
- sources:
  - |
    We surveyed 2,600 remote workers <<in the insurance industry||in Spain and Portugal>>. Those with a separate room for work reported less back pain and fewer interruptions than those using a kitchen table. Hours worked were similar. Because the data were collected at one time, we cannot infer cause.
  a: |
    Among <<u:insurance staff||u:Iberian staff>> working remotely, having a dedicated office was associated with fewer distractions and backaches, a survey found.
- sources:
  - |
    Lumen Dairy reported on its two divisions on Thursday. Cheese brought in <<€140 million and yoghurt €60 million||€60 million and yoghurt €140 million>>. Group profit was €17 million, helped by cheaper packaging. The board proposed no dividend, preferring to pay down the loan taken out for its Brittany creamery.
  a: |
    Lumen Dairy, which draws the bulk of its revenue from <<c:cheese||c:yoghurt>>, is skipping a shareholder payout in order to reduce debt.
- sources:
  - |
    Sprint review notes. The search feature shipped on Tuesday. The export feature slips to the next release<<, as the vendor's library has a bug||, which is planned for 9 November>>. Ottoline will tell the two customers who asked for it. Crash reports are down by a third since the last patch.
  a: |
    The team delivered search but postponed export <<u:owing to faulty third-party code||u:until November>>, and Ottoline is to inform the affected clients.
- sources:
  - |
    Dagny: That was a great dinner. What did it come to?
    Ezekiel: Ninety altogether. <<I put it on my card while you were getting the coats.||You put it on your card, remember? Before we got the coats.>>
    Dagny: Oh, of course. Split it evenly?
    Ezekiel: Yes, let's settle up tomorrow at the office.
  a: |
    Having agreed to go halves on the meal, <<c:Dagny owes Ezekiel||c:Ezekiel owes Dagny>> forty-five, to be paid at work the next day.
- sources:
  - |
    We used Harbin & Daughters for our move in August. The crew of three turned up on time and <<even put the beds back together||charged exactly what was quoted>>. One mirror got cracked, but the office paid for it within a week, no arguments. I'd book them again without thinking twice.
  a: |
    The customer would rehire the punctual movers, who <<u:reassembled furniture||u:stuck to their estimate>> and promptly made good a broken mirror.
- sources:
  - |
    The health minister, Corisande Belk, left the government on Wednesday. A statement said that <<she had chosen to go, although the prime minister begged her to stay||the prime minister had ordered her to go, although she begged to stay>>. Hospital waiting lists have doubled in her three years in the post. Her deputy takes over for now.
  a: |
    Corisande Belk <<c:quit||c:was sacked>> as health minister after a three-year tenure in which queues for hospital care grew twofold.
- sources:
  - |
    The Great Frost of 1739 froze the port of Lindhaven for eleven weeks. Grain ships could not dock, and the price of bread tripled. <<Crowds stormed the bishop's granary in February.||Some two thousand people left for the south.>> The town built a public storehouse the following year.
  a: |
    When ice cut Lindhaven off from grain deliveries in 1739, bread costs soared and <<u:a mob raided church stores||u:many inhabitants moved away>>.
- sources:
  - |
    A trial of the migraine drug velotriptan enrolled 900 adults. Attacks fell by half in the treated group. Nausea was reported by <<3% and drowsiness by 28%||28% and drowsiness by 3%>>; no other side effects were seen. The maker intends to apply for approval next year.
  a: |
    Velotriptan halved migraine episodes in a 900-person study, with <<c:sleepiness||c:queasiness>> the commonest unwanted effect.
- sources:
  - |
    Evander Solheim-Tay took over the family shipyard in 1931 and turned it from fishing boats to racing yachts. His boats won the Coral Cup six times. <<He himself never learned to swim.||He also sat on the town council.>> He sold the yard in 1966 and died four years later.
  a: |
    Evander Solheim-Tay, <<u:a lifelong non-swimmer||u:a local councillor>>, ran his family's yard for 35 years and built yachts that claimed six Coral Cups.
- sources:
  - |
    Hi Perpetua, I've read both bids for the car park. Ashlar's is £48,000 and takes six weeks; Groundwell's is £55,000 and takes three. With the open day so close, <<speed matters more than price, so let's go with the quicker one||speed would be nice, but we must go with the cheaper one>>. Can you draft the letter? Thanks, Idris
  a: |
    Idris asks Perpetua to prepare a letter after picking <<c:Groundwell's £55,000||c:Ashlar's £48,000>> offer for the car park job.
- sources:
  - |
    A pair of ospreys has raised three chicks at Loch Varrie this summer. <<They are the first to breed there since 1910.||They nested on top of a disused phone mast.>> Wardens ringed the young birds last week. The family is expected to leave for West Africa in September.
  a: |
    Three young ospreys, <<u:Loch Varrie's first in over a century||u:reared on an old telecoms tower at Loch Varrie>>, have been ringed ahead of their migration to Africa.
- sources:
  - |
    The Zephyr 9 was a two-seat car built in Turin from 1962 to 1967. Its maker <<hoped to sell 5,000 and sold 800||hoped to sell 800 and sold 5,000>>. The body was fibreglass and the engine came from a motorcycle. An owners' club holds a rally every other June.
  a: |
    The Zephyr 9, a fibreglass two-seater with a motorbike engine, <<c:fell far short of||c:far outstripped>> its manufacturer's sales target.
- sources:
  - |
    Payments firm Tallyho has been fined $12 million for failing to check its customers' identities between 2019 and 2022. <<The lapses were reported by an employee.||The firm says that it will not appeal.>> It must also hire an outside monitor for two years. Its shares closed down 3%.
  a: |
    Tallyho faces independent oversight and a $12 million penalty<<u: over weak ID checks exposed by an insider||u:, which it will not contest, over weak ID checks>>.
- sources:
  - |
    Safety committee, 22 April. Mr Okoro-Vance reported that a pallet had fallen in bay 3. <<The racking was inspected the day before the fall and has not been looked at since.||The racking had never been inspected until the day after the fall.>> No one was injured. New load signs have been ordered.
  a: |
    The committee heard that bay 3's shelving was checked a day <<c:before||c:after>> the pallet accident, in which nobody was hurt.
- sources:
  - |
    Anouk: Guess what, I got the job at the aquarium!
    Tevita: Brilliant! When do you start?
    Anouk: On the 3rd. <<It's only three days a week.||I'll be looking after the penguins.>>
    Tevita: We have to celebrate. Noodles on Friday? My treat.
    Anouk: Yes please. I'll meet you at the station at seven.
  a: |
    Tevita is buying dinner on Friday to mark Anouk's new <<u:part-time position||u:position caring for penguins>> at the aquarium.
- sources:
  - |
    Novelist Barnaby Ekwueme and his editor, Lucan Frey, exchanged some 600 letters. In 1984 <<Ekwueme||Frey>> went blind, and from then on dictated his side of the correspondence; the other man kept his sight and wrote by hand to the end. The letters were published in two volumes in 2010.
  a: |
    The roughly 600 letters between Ekwueme and Frey, printed in 2010, continued even after the <<c:author||c:editor>> lost his vision.
- sources:
  - |
    Cores from Lake Ommer preserve 9,000 years of pollen. Oak declines sharply about 4,200 years ago, just as cereal grains appear. <<Charcoal in the same layer shows that the woods were burned.||Dung spores in the same layer show that cattle were kept.>> The forest did not recover until the Middle Ages.
  a: |
    Lake sediments indicate that oak woodland gave way to crops some 4,200 years ago, alongside signs of <<u:fire||u:livestock>>.
- sources:
  - |
    Analysts had expected Corvid Semiconductor to earn <<$1.10||$1.50>> a share in the fourth quarter. On Tuesday it reported $1.32. Sales to carmakers doubled, while those to phone makers were flat. The company also announced a $500 million buyback and said its Arizona plant is on schedule.
  a: |
    Corvid Semiconductor <<c:topped||c:missed>> quarterly profit forecasts and unveiled a plan to repurchase half a billion dollars of stock.
- sources:
  - |
    Took my parents to Osteria Fennel <<for their anniversary||on a Monday lunchtime>>. The mushroom ravioli was the best I've eaten anywhere. We waited forty minutes for dessert, however, and nobody apologised. The bill came to £128 for three with a bottle of house red. Four stars for food, two for service.
  a: |
    Describing <<u:an anniversary meal||u:a weekday lunch>> with their parents, the diner raves about the pasta but marks Osteria Fennel down for slow service.
- sources:
  - |
    Talks between Estovia and Karran over fishing rights broke up on Thursday. The <<Estovian||Karrani>> delegates left the room after an hour, and their counterparts waited until evening in the hope that they would return. The present quota deal expires on 31 December. No new date has been set.
  a: |
    <<c:Estovia walked out on Karran||c:Karran walked out on Estovia>> during fisheries negotiations, with the existing agreement due to lapse at the end of the year.
- sources:
  - |
    Mirrowball is a puzzle game released in 1994 by the studio Third Owl. Players steer a beam of light through 80 mazes. <<It was programmed by just two people.||It sold more than a million copies.>> A sequel was begun in 1997 but cancelled when the studio closed.
  a: |
    Third Owl's 1994 light-guiding puzzler Mirrowball, <<u:coded by a duo||u:a million-seller>>, had a follow-up that was scrapped when its developer shut down.
- sources:
  - |
    The census shows that Thornwick had 52,000 residents in 2021, up from 47,000 ten years earlier. Nearly all of the gain came from <<people moving in; births and deaths were about equal||births outnumbering deaths; arrivals and departures were about equal>>. The number of homes rose by only 900 over the same period.
  a: |
    Thornwick added 5,000 people in a decade, thanks almost entirely to <<c:migration||c:natural increase>>, while gaining just 900 dwellings.
- sources:
  - |
    From: Facilities
    The west stairwell will be shut from 8 to 12 July <<while asbestos is removed||on the advice of our insurer>>. Please use the east stairs or the lifts. During that week the fire assembly point moves to the visitors' car park. Contact Marguerite on extension 204 with any access needs.
  a: |
    Facilities says the west stairs will be out of use for five days in July <<u:for asbestos work||u:at the insurer's recommendation>>, with a temporary change of fire muster point.
- sources:
  - |
    The appeal court ruled on Monday in the case of Ravenna Stroud, a nurse dismissed for speaking to the press. A tribunal had awarded her £86,000 last year. The three judges found that the tribunal had <<made no error, and the award stands||misread the law, and the award is void>>. The hospital declined to comment.
  a: |
    Appeal judges have <<c:upheld||c:overturned>> an £86,000 payout to a nurse who lost her job for talking to journalists.
- sources:
  - |
    Philippa Oduya-Marsh crossed the Keth desert in 1926, covering 700 miles in 48 days. <<She travelled disguised as a man.||She paid for the trip by selling her house.>> Her account, Wells and Stars, corrected the position of three oases on official maps. She never returned to the region.
  a: |
    <<u:Posing as a man||u:Funded by the sale of her home>>, Philippa Oduya-Marsh made a 700-mile desert journey in 1926 and wrote a book that fixed several mapping errors.
- sources:
  - |
    We gave 64 crows a choice between a small reward at once and a larger one after a minute. <<Older birds usually waited, whereas juveniles seldom did.||Juveniles usually waited, whereas older birds seldom did.>> Sex and body weight had no effect. The pattern persisted when the test was repeated a month later.
  a: |
    In a repeated experiment on 64 crows, <<c:mature||c:young>> individuals proved the more patient, generally holding out for the bigger treat.
- sources:
  - |
    Bellhaven Homes completed 1,150 houses in the year to March, 200 fewer than the year before. <<The chairman called the result "disappointing".||The chairman pointed to slow planning approvals.>> The average selling price was steady at £312,000. The builder holds enough land for six years' output.
  a: |
    Bellhaven Homes finished fewer properties at stable prices, a drop that its chairman <<u:described as a let-down||u:linked to permit delays>>.
- sources:
  - |
    Choir committee, 14 February. Two tours were discussed. Prague would cost £520 a head and Dublin £340. Mr Ferreira-Holt <<moved that we go to Dublin, and Dr Anquetil seconded||seconded Dr Anquetil's motion that we go to Dublin>>. Carried without objection. Deposits are due by the end of April.
  a: |
    The choir settled on the cheaper of two tours, to Dublin, on a proposal put forward by <<c:Mr Ferreira-Holt||c:Dr Anquetil>>.
- sources:
  - |
    Doctor: How has the new inhaler been?
    Patient: Much better. I only wheeze <<when I'm near my sister's cat||when I run for the morning bus>> now.
    Doctor: Good. Any sore throat?
    Patient: None at all.
    Doctor: Then stay on two puffs a day, and I'll see you again in three months' time.
  a: |
    The doctor keeps the dose unchanged for a patient who has improved on a new inhaler and now has symptoms just <<u:around a relative's pet||u:when hurrying for transport>>.
- sources:
  - |
    I signed up to Lingoloop to learn Greek before a holiday. The lessons are short and fun. <<I cancelled after the free month, before paying anything.||I paid for a full year as soon as the free month ended.>> The speech checker is hopeless, mind you: it marked my Athenian neighbour wrong.
  a: |
    The reviewer, who <<c:never became||c:went on to become>> a paying subscriber, enjoyed Lingoloop's Greek lessons but ridicules its pronunciation feature.
- sources:
  - |
    Toymaker Pip & Parcel is recalling 35,000 wooden rattles because a bead can come loose and choke a child. <<No injuries have been reported.||They were sold only through its website.>> The rattles went on sale in January at $16. Owners should stop using them and will get a full refund.
  a: |
    Pip & Parcel is offering money back on 35,000 rattles that pose a choking risk<<u:, though no child is known to have been hurt||u:, all of which were bought online>>.
- sources:
  - |
    The town of Vell was called <<Saint Orrin until 1919, when it took the name Redforge||Redforge until 1919, when it took the name Saint Orrin>>. It has had its present name since 1991. Iron has been smelted there for four centuries, and the last furnace still employs about 600 people.
  a: |
    Vell, an ironworking centre for four hundred years, was known as <<c:Redforge||c:Saint Orrin>> for most of the twentieth century.
- sources:
  - |
    An anonymous donor has given Marrable University $40 million. <<The money will pay for scholarships for refugees.||It is the largest gift the university has ever had.>> President Yusra Thornquist announced the donation at Saturday's graduation. The university has 9,000 students and last year ran a small deficit.
  a: |
    Marrable University's president used a graduation ceremony to reveal a <<u:$40 million gift for refugee students||u:record $40 million gift>> from an unnamed benefactor.
- sources:
  - |
    Hello Ansgar, the auditors came on Tuesday. They were happy with payroll and with stock. On expenses, they sampled 50 claims and found receipts <<missing for just 4||attached to just 4>>. Their written report should reach us by the 20th, and I'll forward it straight away. Best, Folasade
  a: |
    Folasade tells Ansgar that the audit cleared payroll and inventory, and that most of the expense claims examined <<c:had||c:lacked>> proof of purchase.
- sources:
  - |
    The Ostrel Tunnel carries a single railway track for 6.2 km under the Gavia ridge. Digging began in 1903 and took eight years. <<Forty-one workers were killed.||The cost was triple the estimate.>> The tunnel cut the journey between the two provincial capitals from nine hours to four.
  a: |
    Built over eight years <<u:at the cost of dozens of lives||u:and far over budget>>, the Ostrel Tunnel more than halved travel time between two provincial capitals.
