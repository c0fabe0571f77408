- sources:
  - |
    Three climbers were rescued from Mount Oriel on Sunday after an avalanche swept through a gully, but a fourth member of the party is still missing.

    The group, all from a university mountaineering club, were descending at about 1pm when the slope gave way. One of them, Linnea Castro, was only partly buried and dug out two companions with a cooking pot before calling for help. One has a broken pelvis and the other was discharged on Sunday night.

    The missing man, who is 22, has not been named. He was not wearing a transceiver. The search was suspended at dusk because of the risk of further slides and is to resume at first light with dogs.

    "What she did in twenty minutes saved two lives," said rescue coordinator Matteo Brandl. He said it was not known whether the party had triggered the avalanche.

    The danger had been rated three on a scale of five, after 60cm of snow fell on Friday. A hut warden, Mrs Egger, said that she had advised the group to take the ridge. The club's president said that all four were experienced.

    Eleven people have died in avalanches in the province this winter, compared with six in the whole of last season.
  answers:
  - a: |
      A 22-year-old man <<remains unaccounted for||c:was found dead>> after an avalanche hit four university club climbers on their way <<down||c:up>> Mount Oriel, where <<Linnea Castro||c:Matteo Brandl>> freed two of the others using a cooking pot. Searchers stopped at nightfall for fear of more slides and will return at dawn, and <<it is unclear whether the group set off the slide||c:rescuers say that the group set off the slide>>.
  - q: Summarize this
    a: |
      Three people survived Sunday's avalanche, <<one||c:two>> of them with a fractured pelvis, while their companion<<||u:, an engineering student>>, who had no locator beacon, has not been found. <<A hut warden says that she had recommended||c:The club's president says that he had recommended>> the ridge route, two days after heavy snowfall in the area. The province's avalanche toll this winter has reached <<eleven||c:six>>, already more than last season's.
- sources:
  - |
    Negotiation call: Arrowmint Logistics and Fenn Ceramics

    Hollis (Arrowmint): We're proposing a 9 percent rise from January. Drivers' wages are up, and so are tolls.
    Birgitta (Fenn): You were on time for 88 percent of deliveries. The contract says 96. And breakages have doubled.
    Hollis: The lateness is on us. We lost a depot manager in the summer. But the breakages started when you changed to thinner cartons.
    Birgitta: Our packaging people say that it's your new sorting belt.
    Hollis: Then let's test it. Two hundred boxes of each kind, and we split the cost.
    Birgitta: Agreed. On price, I have authority for 4.
    Hollis: I could do 6 if you give us your export pallets as well.
    Birgitta: Those are with another carrier until August. What about 5 now, and one more point once you've hit 96 for three months running?
    Hollis: I can live with that personally, but it has to go to our pricing committee on Thursday.
    Birgitta: And the fuel surcharge stays as it is?
    Hollis: Unchanged.
    Birgitta: Then I'll hold off going to tender until I hear from you. You can bid for the exports in the summer like everyone else.
  answers:
  - a: |
      Arrowmint asked for 9% more, and <<Birgitta||c:Hollis>> countered with 5% plus a further point tied to punctuality, a formula that <<still needs the approval of||c:has been approved by>> the carrier's pricing committee. Hollis accepted the blame for <<late deliveries but not for breakages||c:breakages but not for late deliveries>>, which the two firms will investigate in a test funded <<jointly||c:by Arrowmint alone>>.
  - q: Summarize this call
    a: |
      Fenn Ceramics resisted a price increase on the grounds that only <<88%||c:96%>> of shipments had arrived on schedule, a lapse that Hollis linked to a depot manager's departure<<||u: to a competitor>>. Its export freight <<stays with another haulier until August||c:moves to Arrowmint in August>>, and the fuel surcharge will not change. Birgitta is <<delaying||c:launching>> a tender while she awaits an answer.
- sources:
  - |
    We report the detection of a planet orbiting the red dwarf Kael 418, 39 light years away. The planet was first noticed by volunteers inspecting satellite data, and was confirmed with 112 ground-based measurements of the star's motion.

    It has 1.3 times the radius and 2.4 times the mass of Earth, consistent with a rocky composition, and completes an orbit every 27 days. It receives about 80% as much energy as Earth does, placing it in the zone where liquid water could exist. It probably keeps one face permanently towards its star. The star is unusually quiet for its type, with only two flares in 300 days of monitoring, though it was likely to have been far more active when young.

    Two transits observed in the infrared rule out a thick hydrogen envelope. They cannot distinguish between a thin atmosphere and none at all, which we estimate would take a further 25 transits. We have applied for the telescope time.

    A second signal, with a period of 61 days, may indicate an outer planet, but is close to the star's rotation period and could be spurious. We make no claim about habitability.
  answers:
  - a: |
      Astronomers have confirmed a probably rocky world, <<2.4||c:1.3>> times as massive as Earth, that circles a calm red dwarf every <<27||c:61>> days at a distance where water <<could be liquid||u:has been detected as a liquid>>. Whether it has any air remains open, and a hint of a second planet <<may be an artefact||c:has also been verified>>.
  - q: Summarize this
    a: |
      First spotted by <<volunteers||c:an automated search>>, the planet of Kael 418 lies 39 light years off<<||u: in the constellation Lyra>> and gets somewhat <<less||c:more>> energy than Earth. Infrared data <<exclude||c:reveal>> a dense blanket of hydrogen, and the team <<has requested||c:has been awarded>> observing time to look for a thinner atmosphere.
- sources:
  - |
    From: Evander Pike (Facilities)
    To: Leadership team
    Subject: Office lease

    Our lease ends in September. Average attendance is 85 people, in a space for 220, peaking at 140 on Wednesdays. We can keep both floors for £610,000 a year, give up one and pay £340,000, or move to Foundry Yard for £290,000 plus about £200,000 in one-off costs.

    From: Sunita Marlowe (People)

    Foundry Yard is 25 minutes from the station. In our survey, 62% said that the commute matters most. I'd expect resignations. One floor is my choice, but it has just 120 desks.

    From: Conrad Ashe (CEO)

    I had been hoping to bring everyone back four days a week, which would need both floors.

    From: Delia Fontaine (CFO)

    We can't justify £270,000 a year for a hope, Conrad. Spread the team days so that Wednesday isn't so busy.

    From: Conrad Ashe

    All right, one floor. Evander, try for a break clause at three years and first refusal on the other floor. Nothing goes to staff until it's signed.

    From: Evander Pike

    The landlord has agreed to first refusal, but is offering the break only at five years. I'm seeing them again on Tuesday.
  answers:
  - a: |
      Leadership chose to shrink to a single floor at <<£340,000||c:£290,000>> a year, after <<Sunita||c:Delia>> warned that a move far from the station could drive people to quit and Conrad gave way on keeping both floors. The landlord has conceded <<first refusal on the vacated space but not a three-year break||c:a three-year break but not first refusal on the vacated space>>, and employees <<will be told only after signing||c:have already been told>>.
  - q: Summarize this email thread
    a: |
      With an average of just <<85||c:140>> people using an office built for 220, <<the CFO pushed back on the CEO's||c:the CEO pushed back on the CFO's>> wish for four days a week on site. The chosen option has too few desks for the Wednesday peak, so Delia suggested staggering team days<<||u: and introducing a booking app>>. Evander <<resumes talks with the landlord||c:signs the new lease with the landlord>> on Tuesday.
- sources:
  - |
    The central bank of Maravia held its main interest rate at 5.25% on Thursday, surprising markets that had expected a cut.

    The committee voted five to four, with the minority favouring a quarter-point reduction. Inflation has fallen to 3.1% from a peak of 9.6%, but remains above the 2% target, and wages are growing at 6%.

    "We would rather be a month late than a year early," said Governor Isidora Quennell. She said that a cut was possible in the autumn if pay growth slowed, but that nothing had been decided. Her deputy, Anton Reve, who voted to cut, warned in a separate statement that the bank was risking a recession.

    The currency rose by 0.8% against the dollar after the announcement, while shares in housebuilders fell.

    The bank lowered its growth forecast for this year to 0.4%, from 0.9%. Unemployment is 4.7%.

    The finance minister, who faces an election in November, said that he respected the bank's independence. The small business federation was less restrained. "Our members are being bled," said its president, Mr Dacosta. About 600,000 fixed-rate mortgages are due to be renewed before the end of the year.
  answers:
  - a: |
      Maravia's central bank <<unexpectedly||c:as expected>> left rates at 5.25% in a five-to-four vote, with inflation, now <<3.1%||c:4.7%>>, still over target and pay rising quickly. Governor Isidora Quennell <<left the door open to||c:committed to>> an autumn reduction, while her deputy, who <<dissented||c:sided with her>>, cautioned that a recession could follow.
  - q: Summarize this
    a: |
      A narrow decision not to lower borrowing costs <<lifted the currency and hurt housebuilding stocks||c:hurt the currency and lifted housebuilding stocks>>, and came with a growth forecast <<downgraded to 0.4%||c:upgraded to 0.9%>><<||u: on account of weak exports>>. <<The head of the small business lobby||c:The finance minister>> reacted angrily, and some 600,000 home loans come up for renewal this year.
- sources:
  - |
    Parent-teacher meeting about Milo, Year 4

    Ms Okafor-Reid (teacher): His maths is a year ahead. It's reading I wanted to discuss. He's about eighteen months behind, and he's started clowning when it's his turn to read aloud.
    Father: He says the words move. We had his eyes tested in August and they're fine.
    Mr Tennyson (learning support): Our screening shows some signs of dyslexia. I want to be clear that it isn't a diagnosis. That takes a psychologist, and the wait is around nine months. Privately it's about £600.
    Mother: My brother has it. I'd rather pay than wait.
    Father: I'm not sure I want him labelled.
    Tennyson: Take your time. The help doesn't depend on it. He can join my phonics group three mornings a week, from Monday.
    Mother: What would he miss?
    Okafor-Reid: Assembly. Not sport, I know he'd hate that. And I'll stop asking him to read in front of the class.
    Father: What do we do at home?
    Tennyson: Ten minutes a night, and audiobooks count. Comics too.
    Mother: Put him on the waiting list anyway, and we'll talk about going private.
    Tennyson: I'll send the form home tomorrow. Let's meet again in February.
  answers:
  - a: |
      Milo is <<advanced in maths but about a year and a half behind in reading||c:advanced in reading but about a year and a half behind in maths>>, and a school screening <<points to possible||c:has diagnosed>> dyslexia. He will attend phonics sessions three mornings a week in place of <<assembly||c:sport>>, and his parents, who <<have not settled||c:have agreed>> on paying for a private assessment, want him on the waiting list.
  - q: Summarize this meeting.
    a: |
      <<Milo's mother, whose brother is dyslexic, would prefer to spend £600 than wait nine months, but his father||c:Milo's father, whose brother is dyslexic, would prefer to spend £600 than wait nine months, but his mother>> is uneasy about a label. An eye test in August <<found nothing wrong||c:showed that he needs glasses>>. His teacher will no longer have him read aloud to classmates<<||u:, some of whom have teased him>>, and Mr Tennyson advised <<ten||c:thirty>> minutes of nightly reading, with comics and audiobooks allowed.
- sources:
  - |
    Four-day weeks have mostly been studied in offices. We evaluate one in manufacturing, at a maker of kitchen cabinets that cut weekly hours from 40 to 34 without reducing pay at two of its five plants. The other three served as a comparison over 18 months.

    Output per hour rose by 11%, which was not enough to offset the shorter week, and total output fell by about 6%. Most of the gain came from fewer changeovers and less rework; line speeds did not increase. Annual staff turnover dropped from 31% to 12%, and sick days by a quarter. Injury rates were unchanged. Once savings on recruitment and overtime are counted, the effect on profit was close to zero.

    Production workers reported better sleep and more time with their families. Supervisors, in contrast, reported more stress, and many continued to work on the fifth day unpaid. Benefits were smaller at the plant that was already running near capacity.

    The trial coincided with weak demand, which may have made lost output easier to absorb. Management has kept the schedule at the two plants, but has postponed a decision on the others. The company provided data and had no right to approve the findings.
  answers:
  - a: |
      When a cabinet maker moved <<two of its five||c:all five of its>> factories to a 34-hour week on full pay, hourly productivity climbed 11% <<yet overall production slipped||c:and overall production grew>> by some 6%, and profit was roughly unaffected thanks to lower hiring and overtime costs. Staff departures and sickness fell, but <<supervisors||c:line workers>> felt more strain, and a wider rollout <<is on hold||c:is under way>>.
  - q: Summarize this
    a: |
      An 18-month study of a four-day week in <<||u:unionised >>factories credits the efficiency gains to <<less switching and fewer corrections||c:faster-running lines>>, and finds that turnover sank to <<12%||c:31%>> while <<injuries stayed level||c:injuries fell by a quarter>>. The authors note that slack demand at the time might have softened the impact of producing less.
- sources:
  - |
    A whistleblower who was sacked after raising concerns about falsified brake tests has been awarded £415,000 by an employment tribunal.

    Ingrid Mwangi, an engineer at the train maintenance firm Railcraft for 14 years, told her manager in 2022 that certificates were being signed for tests that had not been done. When nothing happened she went to the safety regulator. She was dismissed six weeks later, supposedly as part of a restructuring in which hers was the only job lost.

    The tribunal found that her disclosure was the main reason for the dismissal. It rejected a separate claim of sex discrimination, and said that it was not its role to decide whether the tests had in fact been faked. The regulator's inquiry into that question is continuing.

    Judge Peregrine Holt described the evidence of depot manager Stuart Vance as "evasive". Mr Vance has since retired.

    "I'd do it again, but I wouldn't tell anyone that it's easy," said Ms Mwangi, who applied for 70 jobs and now teaches at a college on half her former salary. Her union paid her legal costs.

    Railcraft said that it was disappointed but would not appeal, and that no train had run with unsafe brakes.
  answers:
  - a: |
      Engineer Ingrid Mwangi has won £415,000 after a tribunal ruled that Railcraft fired her chiefly for reporting <<allegedly bogus brake certificates||c:brake certificates that it found to be forged>>, though her sex discrimination complaint <<failed||c:also succeeded>>. The company <<will let the ruling stand||c:will contest the ruling>> and maintains that its trains were safe, while the regulator's investigation <<goes on||c:has cleared it>>.
  - q: Summarize this
    a: |
      A Railcraft employee of 14 years lost her post six weeks <<after||c:before>> approaching the safety watchdog, in a purported reorganisation that affected <<nobody else||c:70 other staff>>. The judge criticised the testimony of Stuart Vance, a depot manager who has since <<retired||c:been dismissed>>. Ms Mwangi, whose case was funded by her union, now earns half as much teaching<<||u: mathematics>> at a college.
- sources:
  - |
    From: Yannick Sorel (Translation lead)
    To: Harriet Obi (Product); Dmitri Vance (Engineering)
    Subject: Japanese launch

    We've translated 8,200 of the 9,000 strings, and the rest will be done by Friday. The reviewer in Osaka found 140 places where the text is cut off, and the name fields are in the wrong order. The terms of service are still with outside counsel.

    From: Dmitri Vance

    Name order is fixed in staging. The truncation is a week's work. The real problem is convenience-store payments. The provider needs six weeks to certify us, and I only sent the application yesterday. My fault, I thought that Finance had done it.

    From: Harriet Obi

    Research says that about 30% of customers there would pay that way. But the trade show is on 12 November and the stand is paid for. I propose launching then with cards only, and adding store payments in December. I won't launch without the terms, though.

    From: Yannick Sorel

    Counsel has promised them by the 5th. What about support? We have a single Japanese speaker, and she's in Lisbon.

    From: Harriet Obi

    Email only to begin with. I've asked for budget for two agents in Tokyo, and haven't heard back.
  answers:
  - a: |
      Harriet wants to go ahead with the Japanese launch on <<12 November||c:5 November>> accepting only cards, because certification for convenience-store payments takes six weeks and <<Dmitri||c:Yannick>> applied late. She regards the legal terms, which counsel <<has yet to deliver||c:has now delivered>>, as essential, and her request for two Tokyo support staff <<is unanswered||c:was rejected>>.
  - q: Summarize this
    a: |
      Translation is <<about 90%||c:about 30%>> complete, and of two problems found by a reviewer in Osaka, <<name order has been corrected in staging while clipped text needs another week||c:clipped text has been corrected in staging while name order needs another week>>. Dmitri took responsibility for a delayed payments application, having assumed that Finance had filed it. Customer help will at first be by <<email alone||c:phone and email>>, and the company's one Japanese speaker is based in Lisbon<<||u: and works part time>>.
- sources:
  - |
    A village pub that closed three years ago has reopened after 412 residents bought it for £385,000.

    The Drovers in Little Askham was shut by its owner, Stannary Inns, which twice applied to turn it into houses and was twice refused. Villagers raised £260,000 by selling shares at £50 each, and a government grant made up the rest.

    "We were told that it would take six months, and it took thirty," said Winifred Achebe, a retired head teacher who chairs the society. Volunteers did most of the renovation, though the thatch was left to professionals.

    The first pint was pulled on Saturday by the oldest shareholder, 96-year-old Len Hartopp, who met his late wife in the bar. "The beer's dearer," he said.

    The pub will be run by tenants, Marco and Jess Bellweather, who previously had a restaurant in the city. The kitchen is not expected to open until Easter. A post office counter already operates on two mornings a week, and there are plans for three guest rooms.

    Shareholders have been warned not to expect a dividend for five years. A spokesman for Stannary said that the pub had lost money for a decade, but wished them well.
  answers:
  - a: |
      The Drovers in Little Askham is serving again after 412 locals bought it, funding <<£260,000||c:the whole>> of the £385,000 price through shares, once its former owner had <<failed twice to get||c:finally obtained>> permission for housing. Tenants Marco and Jess Bellweather will manage the pub, which <<hosts a part-time post office and hopes to add guest rooms||c:has guest rooms and hopes to add a part-time post office>>, with food expected from <<Easter||c:Saturday>>.
  - q: Summarize this
    a: |
      A community buyout led by <<former head teacher Winifred Achebe||c:96-year-old former head teacher Winifred Achebe>> has revived a village inn after <<two and a half years||c:six months>> of effort, with volunteers handling <<much of the work apart from the thatch||c:all of the work including the thatch>>. Len Hartopp<<||u:, a retired shepherd>>, the eldest investor, poured the opening drink. Backers have been told that payouts are unlikely for five years.
- sources:
  - |
    Claims call, Tideway Insurance

    Agent (Noemi): I have your claim for the kitchen. Can you tell me what happened?
    Mr Szymanski: We came back from a week away on the 3rd and the floor was under water. The dishwasher hose had split. My neighbour had a key, but she hadn't been in.
    Noemi: Did you turn the water off?
    Szymanski: Straight away. A plumber came the next morning and charged 140.
    Noemi: The damage to the floor and units is covered, with an excess of 350. The hose and the plumber aren't, as that's wear and tear.
    Szymanski: And the units that aren't damaged? They don't make that colour now.
    Noemi: Matching is an optional extra that you don't have. The assessor can sometimes recommend a contribution, but I can't say that he will.
    Szymanski: We have a baby and no kitchen.
    Noemi: The house counts as habitable, so there's no hotel, but I can give you 15 a day for meals, backdated to the 3rd. I've set that up. Dryers will be delivered tomorrow, and the assessor comes on Monday. Please don't throw anything away.
    Szymanski: Will my premium go up?
    Noemi: It may. That's decided at renewal.
  answers:
  - a: |
      Mr Szymanski returned from a week's absence to a kitchen flooded by a burst <<dishwasher||c:washing machine>> hose, and Noemi confirmed that the floor and cabinets are insured, less an excess of <<350||c:140>>, <<but the plumber's bill is not||c:as is the plumber's bill>>. She arranged a daily meal allowance, though no hotel, and an assessor <<is due||c:visited>> on Monday.
  - q: Summarize this call
    a: |
      The policyholder, who has a <<||u:six-month-old >>baby, learned that his cover <<does not extend||c:extends>> to replacing intact units so that they match, although the assessor <<might suggest||c:will authorise>> a partial payment. Drying equipment arrives tomorrow, and he was asked to <<keep||c:dispose of>> everything in the meantime. Any effect on his premium will be settled when the policy renews.
- sources:
  - |
    Peatlands drained for farming release large amounts of carbon dioxide. Rewetting stops this, but can produce methane. We measured both gases for six years at 18 former pastures, of which twelve were rewetted and six left drained.

    Drained sites emitted the equivalent of 29 tonnes of carbon dioxide per hectare each year. Sites where the water table was held about 10 cm below the surface emitted 4 tonnes. Those that were flooded outright emitted 17, owing to methane, which peaked in the second year and then declined. Removing the topsoil before rewetting cut methane by 80%, but was expensive and left the problem of what to do with the soil. No site had become a net sink by the end of the study.

    Wading birds returned to the flooded sites within two years, and in greater numbers than to the others, so that the aims of climate and wildlife policy may conflict. Reed grown on four sites earned farmers about 40% of their previous income from dairy. Neighbouring fields did not become wetter, as their owners had feared.

    We calculate that a carbon payment of €45 per tonne would close the gap in income. No such scheme currently exists in the region.
  answers:
  - a: |
      Six years of measurements show that raising water to just under the surface of drained peat cuts annual emissions from 29 to <<4||c:17>> tonnes a hectare, whereas full flooding is <<worse for the climate but better for wading birds||c:better for the climate but worse for wading birds>>. <<None||c:Twelve>> of the plots absorbed more than they released, and the authors reckon that a €45 carbon payment <<would make up||c:now makes up>> farmers' lost earnings.
  - q: Summarize this
    a: |
      In a comparison of 18 old pastures<<||u: in northern Germany>>, methane from flooded land <<was highest in year two||c:rose every year>> and could be largely avoided by stripping the topsoil, at considerable expense. Growing reed brought in <<well under half||c:about 80%>> of what dairying had, and adjoining landowners' worries about waterlogging <<proved unfounded||c:were borne out>>.
- sources:
  - |
    Electric scooter firm Zipwing will withdraw from Castlemere at the end of the month, after the city refused to let it expand its fleet.

    The company has run 1,200 scooters there since 2021 and had asked for 2,000, saying that it could not make a profit with fewer. Its 35 local staff have been offered transfers.

    Transport councillor Rhiannon Tse said that the city would have considered the request if Zipwing had dealt with pavement parking, which drew 3,400 complaints last year. "They wanted a reward for a problem they hadn't solved," she said.

    Zipwing's general manager, Mr Abara, said that the council had promised 150 parking bays and painted 40.

    The Castlemere Society for the Blind welcomed the news. One of its members broke a hip after tripping on a scooter in 2023. But student union president Kit Lavery said that the scooters were the only way home after the buses stopped at eleven.

    A university study found that most trips replaced walking, and only 14% replaced a car journey. There have been no deaths.

    Riders with unused credit have until 30 June to claim it. The city plans to invite bids from other operators next year.
  answers:
  - a: |
      Zipwing <<is pulling its scooters out of||c:has been banned from>> Castlemere because it was denied permission to grow to <<2,000||c:3,400>> vehicles, with <<the council citing badly parked scooters and the firm citing a shortfall of promised bays||c:the firm citing badly parked scooters and the council citing a shortfall of promised bays>>. A charity for blind people is <<pleased||c:dismayed>>, while a student leader worries about late-night travel.
  - q: Summarize this
    a: |
      A scooter hire scheme that began in 2021 will end this month, and its 35 employees <<have been given the chance to relocate||c:have all been made redundant>>. Research showed that rides mostly took the place of <<walking||c:driving>>, and although nobody has been killed, one person <<||u:in her eighties >>fractured a hip falling over a scooter. Customers can recover their balances until the end of June, and the city <<means to look for||c:has chosen>> another operator.
- sources:
  - |
    From: Marisela Quint (Editor, Thornapple Books)
    To: Osric Bellamy

    Osric, I've finished the draft and the first half is the best thing you've written. But it's 148,000 words and the contract says 100,000. I'd lose the Vienna chapters altogether. Our lawyer is also worried about the passage on your former business partner, since you say that he forged a signature and he was never charged.

    From: Osric Bellamy

    Vienna is where I met my wife, so it stays. I could cut the schooldays. As for the signature, I have a letter in which he all but admits it. I'll need until March, not January.

    From: Marisela Quint

    Keep Vienna, at half the length, and I'll accept 115,000. Send the letter to the lawyer, and she will decide. March means that we publish next spring and miss Christmas. The second part of your advance is payable on acceptance, so that moves too.

    From: Tabitha Rourke (agent)

    Osric can live with spring, but not with waiting for the whole £12,000. Could you release half now? He also dislikes the cover.

    From: Marisela Quint

    I'll ask our finance people about the half. The cover was only a sketch, and we'll commission two more.
  answers:
  - a: |
      Marisela admires the <<first||c:second>> half of Osric's overlong manuscript and has agreed to <<115,000||c:148,000>> words, with the Vienna section <<shortened||c:removed>>. His later delivery pushes publication to spring, and she <<will check whether half of his £12,000 payment can be made early||c:has released half of his £12,000 payment early>>.
  - q: Summarize this
    a: |
      Osric refused to drop the chapters on the city where he met his wife, offering to trim his <<school years||c:business career>> instead. The publisher's lawyer will rule on a passage <<accusing a former partner of forgery||c:about a former partner's conviction for forgery>>, for which he says that he has a supporting letter. <<His agent, Tabitha,||c:His wife and agent, Tabitha,>> passed on his objection to the cover<<||u:, which he finds too dark>>, and two new designs will be ordered.
- sources:
  - |
    Customs officers have seized 2.4 tonnes of cocaine hidden in a shipment of frozen squid at the port of Averhaven, the largest find in the country's history.

    The drugs, with an estimated street value of €190 million, were discovered on 4 April when a scanner showed that some pallets were denser than others. Officers replaced them with flour and followed the container to a farm 90km inland, where five men were arrested three days later.

    Four have been charged with importing drugs, and the fifth, the farm's owner, was released. A port crane operator was detained separately on suspicion of passing on information. None has yet entered a plea.

    "This will hurt them, but I'm not naive enough to think it will stop them," said customs chief Valentina Oduya. Prosecutor Henning Marsh said that the organisers were believed to be abroad and had not been identified.

    The seafood importer named on the paperwork, Nordvik Marine, said that its identity had been stolen, and police say that it is not under suspicion.

    Only 2% of containers at the port are scanned. The government has promised three more scanners by 2027. The previous record seizure was 1.1 tonnes. The cocaine has been incinerated.
  answers:
  - a: |
      A record <<2.4||c:1.1>> tonnes of cocaine was found among frozen squid at Averhaven <<thanks to a scan||c:thanks to a crane operator's tip>>, and officers swapped it for flour before tracking the load to a farm. <<Four of the five men arrested there have been charged||c:Four of the five men arrested there have been convicted>>, while the ringleaders, thought to be overseas<<||u: in Colombia>>, remain unknown.
  - q: Summarize this
    a: |
      Authorities have destroyed drugs worth an estimated €190 million after the country's biggest ever bust, which <<customs head Valentina Oduya||c:prosecutor Henning Marsh>> expects to damage but not halt the traffickers. A dock worker is <<suspected of leaking||c:known to have sold>> information, whereas the importer listed on the documents <<is not a suspect||c:is the main suspect>>. The port screens just one container in fifty, and three additional scanners <<have been pledged||c:have been installed>>.
- sources:
  - |
    Investor pitch: Loamly and Redshank Ventures

    Ayodele (founder): We make a soil probe that tells vineyards when to irrigate. Customers use 22 percent less water. We have 64 paying vineyards and $480,000 in annual revenue, triple last year's.
    Cressida (Redshank): How many have left?
    Ayodele: Three. Two were sold, and one went to a cheaper rival.
    Magnus (Redshank): What's the margin on hardware?
    Wren (co-founder): We lose about $20 a probe. The money's in the subscription. A new design should get us to break-even, but it's still a prototype.
    Magnus: Vineyards are a small market.
    Ayodele: Almonds are next. We have two unpaid pilots and a letter of intent from a growers' cooperative.
    Cressida: And you're raising?
    Ayodele: Three million. We have $800,000 committed from existing angels, and seven months of cash.
    Cressida: I like it. Magnus is harder to please.
    Magnus: I've lost money on farm hardware twice. I'd want to speak to five customers, including the one that left for the rival.
    Wren: We'll send names tonight.
    Cressida: If those go well, we'll bring you to the partners on the 18th. We'd put in up to one and a half, and we'd want a board seat.
  answers:
  - a: |
      Loamly, whose irrigation probes bring in <<$480,000||c:$800,000>> a year from 64 vineyards, is seeking $3 million and hopes to move into almonds, where it has <<two unpaid trials||c:two paying customers>>. <<Cressida was enthusiastic and Magnus wary||c:Magnus was enthusiastic and Cressida wary>>, and Redshank <<could invest up to||c:has committed>> $1.5 million after checking references.
  - q: Summarize this pitch meeting
    a: |
      The founders<<||u:, both former winemakers,>> said that revenue has tripled and that clients cut their water use by 22%, but admitted that <<each device is sold at a loss||c:each subscription is sold at a loss>> and that their cash will last <<seven||c:eighteen>> months. Magnus, twice burned by agricultural hardware, wants calls with five customers, among them <<the one||c:the three>> that defected to a competitor.
- sources:
  - |
    Purpose: Hearing aids are often abandoned. We asked whether remote follow-up could improve their use among first-time wearers.

    Method: We randomised 286 adults, with a mean age of 73, to usual care or to three video appointments in which an audiologist could adjust the devices remotely. Use was logged by the aids themselves. Twenty-four people without internet access were lent tablets.

    Results: At six months, the video group wore their aids for 9.1 hours a day and the usual care group for 6.8. Abandonment was 7% and 19% respectively. Participants overestimated their own use by about two hours in both groups. Speech recognition in noise did not differ. Partners of those in the video group reported less frustration in conversation, although the wearers' own loneliness scores were unchanged. People over 80 benefited as much as younger ones, but needed more technical help, usually from a relative. The most common reason for giving up was discomfort, followed by background noise; appearance was seldom mentioned.

    Conclusion: Remote follow-up increases use and adds about 50 minutes of clinician time per patient. The devices were donated by the manufacturer, which also employs one author. We will report two-year outcomes separately.
  answers:
  - a: |
      New hearing aid users given three video check-ups wore their devices for <<9.1||c:6.8>> hours daily and were much less likely to give up than those on standard care, according to <<the aids' own logs||c:their own diaries>>. Their partners found conversation <<less||c:more>> frustrating, <<but neither loneliness nor hearing in noise improved||c:and both loneliness and hearing in noise improved>>.
  - q: Summarize this
    a: |
      A trial of 286 adults found that remote support cut abandonment to <<7%||c:19%>> at six months and worked <<equally well||c:less well>> for the over-80s, who often relied on family for help with the technology. <<Poor comfort, rather than looks,||c:Looks, rather than poor comfort,>> was the leading cause of quitting. The manufacturer supplied the aids free<<||u:, paid for the audiologists>> and has one of the authors on its staff.
- sources:
  - |
    A secondary school has reversed a ban on skirts after a week of protests in which about 60 boys came to class wearing them.

    Aldermoor Academy announced in June that all pupils would have to wear trousers from September, saying that staff were spending too much time policing hem lengths. Parents said that they had not been consulted, and that some had already bought uniforms.

    The protest was organised by two 15-year-olds, Zadie Fenwick and Arjun Mostyn. "I borrowed my sister's, and honestly it's cooler in this heat," Arjun said. A petition started by Zadie's father gathered 2,300 names.

    Head teacher Mr Calloway said on Friday that he had "got the process wrong". Skirts will stay, provided that they reach the knee, and shorts will be allowed in the summer term for the first time. No pupil was punished for taking part, he said, though one parent claims that her son was given a detention.

    The chair of governors, Dr Blessing Tran, said that the head had the board's full support. A committee including pupils will review the rest of the uniform, including the £42 blazer, and report by Christmas. Families who bought trousers can exchange them.
  answers:
  - a: |
      Aldermoor Academy has <<dropped||c:upheld>> its trousers-only rule after around 60 boys wore skirts in protest and a petition launched by <<one organiser's father||c:pupil Arjun Mostyn>> drew 2,300 signatures. The head <<admitted mishandling the change||c:resigned for mishandling the change>>, and the school will now permit knee-length skirts as well as shorts <<in summer||c:all year round>>.
  - q: Summarize this
    a: |
      A skirt ban introduced <<to spare staff from checking hemlines||u:to make the uniform gender-neutral>> has been abandoned following a campaign by two <<15-year-old pupils||c:15-year-old siblings named Fenwick>>. <<Mr Calloway says that no protester was disciplined, although a mother disputes this||c:Mr Calloway says that one protester was disciplined, although a mother disputes this>>. The governors are standing by him, and a panel with student members <<will look at||c:has scrapped>> other items such as the blazer.
