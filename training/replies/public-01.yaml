- sources:
  - |
    # Going home after cataract surgery
    ## Drops
    Use the antibiotic drops (yellow cap) four times daily for one week. Use the steroid drops (white cap) twice daily for four weeks. Leave five minutes between the two.
    ## Activities
    Reading and television are fine straight away. Wear the plastic shield at night for seven nights. Do not swim for six weeks. Office workers may return after three days; anyone working in dusty conditions should stay off for three weeks.
    ## When to call
    Grittiness and watering are normal for a few days. Ring the Elmsworth eye ward immediately, at any hour, if pain increases or sight worsens.
  answers:
  - q: I'm a joiner and there's sawdust everywhere at work. How soon can I go back after my cataract operation?
    a: |
      You should plan on **<<three weeks||c:three days>>** off, since your workplace is dusty.<<||u: The ward will give you a sick note to cover that time.>> The quicker return is for <<people with office jobs||c:people who wear the shield at work>>.
  - q: I've got two bottles of eye drops and I'm mixing them up. Which is which?
    a: |
      <<n:Here's an easy way to tell them apart:>>

      - **Yellow cap:** this is your <<antibiotic||c:steroid>>, which goes in four times a day for a week.
      - **White cap:** this is the steroid, which you use <<twice a day||c:twice a week>> for four weeks.

      When both are due, wait five minutes before putting in the second one<<||u:, and keep both bottles in the fridge>>.
  - q: My eye feels a bit sandy the day after surgery. Should I be worried?
    a: |
      <<No, a gritty feeling is to be expected for a few days.||c:Yes, a gritty feeling means you should ring the ward at once.>> Your eye may also water<<||u: as the stitches dissolve>>. That said, if it gets more painful or your vision gets worse, call the eye ward <<right away, even at night||c:as soon as it opens the next morning>>.
- sources:
  - |
    Thornbeck University: late coursework

    Work submitted up to 24 hours late loses 5 marks. Work between 24 and 72 hours late is capped at the pass mark, which is 40 for undergraduates and 50 for postgraduates. Anything later scores zero.

    Students may self-certify a seven-day extension twice per academic year, with no evidence, provided they ask before the deadline. Self-certification cannot be used for group projects or dissertations; those extensions need documentary evidence and the approval of the programme director. Computer failure is not accepted as grounds for an extension.
  answers:
  - q: I'm a master's student and I handed in my essay two days late. What's going to happen to my mark?
    a: |
      Unfortunately, the most you can get for it is **<<50||c:40>>**. Work that's between one and three days late is limited to the pass mark, and that bar is <<higher||c:lower>> for postgraduates than for undergraduates.<<||u: Your transcript will also show that it was late.>>
  - q: Can I self-certify to get an extra week on my dissertation?
    a: |
      <<No, dissertations are excluded from self-certification.||c:Yes, dissertations can be self-certified like other coursework.>> To get more time, you'd need to supply evidence<<||u: from a registered doctor>> and have your <<programme director||c:dissertation supervisor>> sign it off. <<n:I hope the writing goes well!>>
  - q: Could you summarise how the no-evidence extension works?
    a: |
      It gives you an extra week, and you can use it <<twice a year||c:twice a term>>. You have to request it <<before the work is due||c:within 24 hours after the deadline>><<||u:, using the form on the student portal>>. It doesn't apply to group projects or dissertations.
- sources:
  - |
    Republic of Valdoria passport fees

    | Service | Adult | Child (under 16) | Processing | Where to apply |
    |---|---|---|---|---|
    | Standard | €82 | €46 | 6 weeks | Online or by post |
    | Priority | €135 | €99 | 10 working days | Online |
    | Urgent | €210 | Not offered | 2 working days | In person |

    First passports can only be issued through the Standard service. Applicants aged 75 or over pay nothing for Standard, but pay the full fee for faster services. Adult passports last ten years and child passports five. Fees are not refunded if an application is refused.
  answers:
  - q: My 12-year-old's passport needs renewing. What's the fastest way to do it?
    a: |
      The quickest option for your child is **<<Priority, which takes 10 working days||c:Urgent, which takes 2 working days>>**. Priority costs <<€99||c:€135>>, and you apply online. The new passport will be good for five years<<||u: and is sent by tracked courier>>.
  - q: I'm 78 and want to renew. Is it true that I don't have to pay?
    a: |
      Yes, <<as long as you use the Standard service||c:whichever of the three services you use>>. Standard takes six weeks, and you can apply <<online or by post||c:only in person>>. If you need it sooner, you'd pay the normal adult price<<||u:, though you can spread it over instalments>>.
  - q: I'm 30 and have never had a passport. Can I pay extra to get one quickly?
    a: |
      <<I'm afraid not, because first passports have to go through Standard.||c:Yes, first passports can go through Priority for a higher fee.>> You're looking at €82 and a six-week wait<<||u:, including an identity interview>>. Bear in mind that you <<won't||c:will>> get the money back if you're turned down.
- sources:
  - |
    Background: Afternoon naps may aid memory, but the best duration is unclear. Methods: We randomly assigned 186 adults aged 20 to 35 to a 20-minute nap, a 60-minute nap or quiet rest after learning word pairs. Shift workers were excluded. Results: Next-day recall was 71% after the long nap, 64% after the short nap and 62% after rest. Only the long nap differed significantly from rest. Grogginess on waking was reported by 44% of the long-nap group and 13% of the short-nap group. Night-time sleep was unaffected in all groups. Conclusion: An hour's nap improves retention in young adults, at the cost of temporary grogginess.
  answers:
  - q: Can you summarise this study in plain English?
    a: |
      Researchers had 186 <<young adults||c:shift workers>> learn pairs of words and then either nap or rest quietly. Those who slept for <<an hour||c:20 minutes>> remembered the most the next day. The catch is that they were also more likely to wake up feeling foggy than the short nappers<<||u:, because they had been woken from deep sleep>>.
  - q: I only have time for a 20-minute nap. Does this paper say it'll help me remember things?
    a: |
      <<Not really, as the short nap didn't do significantly better than simply resting.||c:Yes, as the short nap did significantly better than simply resting.>> People recalled <<64%||c:71%>> of the material after it, against 62% with no nap. On the plus side, it didn't disturb their sleep that night<<||u: and it lifted their mood>>.
  - q: Would these results apply to my 70-year-old father?
    a: |
      The study can't tell you that, since everyone in it was <<between 20 and 35||c:between 35 and 60>>. The authors' conclusion is about <<young adults only||c:adults of all ages>>.<<||u: They are planning a follow-up trial in retired people.>> <<n:Would you like a quick rundown of what they did find?>>
- sources:
  - |
    MARLBY, Tuesday. The Corn Street bridge will stay shut to vehicles until at least September after inspectors found corrosion in two of its five steel supports, the town council said. Pedestrians may still cross, as may cyclists who dismount.

    Repairs are put at £3.4 million, with £2.5 million coming from the county and the remainder from the town. Route 8 buses are being diverted via Mill Ford, adding about 15 minutes.

    Baker Odile Farrant said her takings had fallen by a third since the closure. Council leader Hugh Penhale ruled out compensation for traders but said parking in the Corn Street car park would be free on Saturdays.
  answers:
  - q: Give me a short summary of the bridge story.
    a: |
      Marlby's Corn Street bridge is closed to vehicles until September <<at the earliest||c:at the latest>> because two of its supports have corroded<<||u: after years of road salting>>. Fixing it is expected to cost £3.4 million, most of it paid by the <<county||c:town>>. One local baker says her takings are down by a third.
  - q: I cycle to work over that bridge. Can I still use it?
    a: |
      Yes, <<but you'll have to get off and walk your bike across||c:and you can ride across just as you did before>>. It's closed to vehicles, while people on foot can still cross<<||u: during daylight hours>>. If you take the number 8 bus instead, allow roughly <<a quarter of an hour||c:half an hour>> extra.
  - q: I run a shop on Corn Street. Is the council doing anything for us?
    a: |
      <<n:I'm sorry you're caught up in this.>> <<The council leader has said traders won't be compensated.||c:The council leader has said traders will be compensated.||c:The report doesn't say whether traders will be compensated.>> He did announce free **Saturday** parking in the Corn Street car park<<||u:, along with an advertising campaign for local shops>>.
- sources:
  - |
    The Ostrel Canal was proposed in 1788 by the wool merchant Josias Crane, who wanted a cheaper route from the mills of Hadwick to the port of Senmouth. Digging began in 1792 under the engineer Matthias Orr. Orr was dismissed in 1797 after the Blackrigg tunnel collapsed, and his assistant, Edwin Sayle, completed the 41-mile line in 1803. Crane had died two years earlier.

    Although built for wool, the canal earned most of its income from coal. Traffic peaked in 1838 and declined after the railway arrived in 1846. Commercial carrying ended in 1931. Volunteers reopened the southern 17 miles in 1994; the northern section remains dry.
  answers:
  - q: Who actually built the Ostrel Canal? I've seen different names.
    a: |
      Two engineers led the work in turn. **Matthias Orr** started it in 1792 but <<lost his job||c:was killed>> after a tunnel caved in, and his <<assistant||u:nephew>> **Edwin Sayle** saw it through. You may also have seen the name of Josias Crane, the <<wool||c:coal>> merchant who came up with the idea.
  - q: Did Crane live to see his canal finished?
    a: |
      <<Sadly not, as he died two years before it was completed.||c:He did, as he died two years after it was completed.>> He had first suggested it back in <<1788||c:1792>> as a less costly way to link Hadwick's mills with the port<<||u:, and he put his own fortune into it>>.
  - q: Summarise what happened to the canal after it opened.
    a: |
      It made most of its money from <<coal rather than wool||c:wool rather than coal>> and was at its busiest in 1838. Trade fell away once the railway came, and commercial use stopped in 1931. In 1994 volunteers<<||u: backed by a lottery grant>> brought the southern stretch back, but <<the northern part still has no water in it||c:the northern part is only open to small boats>>.
- sources:
  - |
    Fenland Hockey League, final table

    team,played,won,drawn,lost,goals_for,goals_against,points
    Ashby Owls,10,7,1,2,24,11,22
    Corran Athletic,10,7,1,2,29,19,22
    Dunmere,10,5,2,3,18,14,17
    Eastwold,10,3,2,5,15,18,11
    Kelby Town,10,2,2,6,12,21,8
    Saltmarsh,10,1,2,7,9,24,5

    Teams level on points are separated by goal difference, not goals scored. The champions are promoted automatically and the runners-up enter a play-off on 9 May. The bottom club is relegated. The fifth-placed club stays up unless two clubs come down from the division above.
  answers:
  - q: Corran scored more goals than Ashby, so why didn't they win the league?
    a: |
      The two finished level on 22 points, and ties are settled by **<<goal difference||c:head-to-head results>>**. Ashby came out ahead because they let in far fewer goals, <<11 to Corran's 19||c:19 to Corran's 29>>. Corran go into a play-off on 9 May<<||u:, which they will host>>.
  - q: My son plays for Kelby Town. Are they safe from relegation?
    a: |
      <<Not for certain, because they finished fifth.||c:No, they go straight down because they finished last.>> They'll keep their place unless <<two clubs drop||c:any club drops>> from the division above<<||u:, which will be decided next weekend>>. <<n:Fingers crossed for him!>>
  - q: How did Saltmarsh get on this season?
    a: |
      They finished bottom, with <<one win||c:two wins>> from their ten games<<||u: after a run of injuries>>. They also scored the fewest goals and conceded the most. Unfortunately, they <<are relegated||c:face a play-off to stay up>>.
- sources:
  - |
    ## Red lentil and coconut soup (serves 4)
    - 250 g red lentils, rinsed (no soaking needed)
    - 1 onion, 2 cloves garlic
    - 2 tsp cumin, 1 tsp turmeric
    - 900 ml vegetable stock
    - 400 ml coconut milk
    - 1 lime

    Soften the onion for 8 minutes, then add the garlic and spices for 1 minute. Add lentils and stock and simmer for 20 minutes. Stir in the coconut milk and warm through without boiling. Add the lime juice off the heat.

    Green lentils work too, but need 40 minutes and an extra 200 ml of stock. Keeps three days in the fridge. To freeze (up to two months), stop before adding the coconut milk.
  answers:
  - q: I've only got green lentils in the cupboard. Can I still make this?
    a: |
      Yes, green ones will do<<||u:, and they'll give the soup a nuttier taste>>. You'll need to simmer them for <<twice as long, so 40 minutes||c:the same time, so 20 minutes>>. Also add another 200 ml of <<stock||c:coconut milk>>.
  - q: I'd like to batch cook this and freeze it. Is there anything I should do differently?
    a: |
      Freeze it **<<before||c:after>>** the coconut milk goes in<<||u:, as it would otherwise turn grainy>>. It will last up to two <<months||c:weeks>> in the freezer, compared with three days in the fridge.
  - q: Can you give me the method in a few quick steps?
    a: |
      <<n:Of course, here you go:>>

      1. Cook the onion until soft<<||u: in a knob of butter>>, then give the garlic and spices a minute.
      2. Tip in the <<rinsed||c:soaked>> lentils and the stock, and simmer for 20 minutes.
      3. Pour in the coconut milk and <<heat it without letting it boil||c:bring it to a boil>>.
      4. Take the pan off the heat and finish with lime juice.
- sources:
  - |
    Isle of Harrin ferry, summer timetable

    | Leaves Port Ennis | Arrives Harrin | Days | Vehicles |
    |---|---|---|---|
    | 06:45 | 07:40 | Mon-Fri | Yes |
    | 09:30 | 10:25 | Daily | Yes |
    | 13:15 | 13:50 | Daily | No (fast boat) |
    | 17:40 | 18:35 | Daily | Yes |
    | 21:00 | 21:35 | Fri only | No (fast boat) |

    Vehicles must be booked and must check in 30 minutes before departure. Foot passengers need not book and check in 10 minutes before. Bicycles go free on all sailings. The fast boat is cancelled when winds exceed 30 knots.
  answers:
  - q: What's the earliest I can get to Harrin with my car on a Sunday?
    a: |
      Your first option is the **<<09:30, which gets in at 10:25||c:06:45, which gets in at 07:40>>**. <<You'll need to reserve a space for the car||c:Reserving a space for the car is optional>> and check in half an hour ahead.<<||u: Sunday sailings tend to sell out early.>>
  - q: I finish work at 7 pm on Friday. Can I still get across with my bike?
    a: |
      Good news: there's a <<Friday-only||c:daily>> fast boat at 21:00 that would have you there at 21:35. Your bike travels at no charge<<||u: in a covered rack on deck>>. Just be aware that this boat doesn't run if the wind is above 30 <<knots||c:mph>>.
  - q: Can I take my van on the lunchtime sailing?
    a: |
      <<No, the 13:15 is the fast boat and doesn't carry vehicles.||c:Yes, the 13:15 is the fast boat and carries vehicles.>> The next one you could drive onto leaves at <<17:40||c:21:00>> and runs every day. <<The timetable doesn't list a fare for vans.||u:Vans pay the same fare as cars.>>
- sources:
  - |
    From: Nessa Tolhurst, Brackenfold Vets <nessa@example.com>
    To: Owen Garside
    Subject: Worm egg counts

    Owen,

    The lambs in Top Field came back at 650 eggs per gram, the River Meadow lambs at 180 and the ewes at 50. We only treat above 300.

    Use the yellow drench, since last year's test showed resistance to the white one on your farm. Dose for the heaviest lamb in the group, not the average. Leave them on the same pasture for four days afterwards before moving to clean grazing. Treated lambs must not go for slaughter for 21 days.

    Send me fresh samples from the treated group seven days after dosing, and from the other lambs in three weeks.

    Nessa
  answers:
  - q: Do I need to worm the whole flock?
    a: |
      No, just the **<<Top Field||c:River Meadow>> lambs**. The Top Field count of 650 eggs per gram is the only one over Nessa's treatment threshold<<||u:, probably because that field was grazed hard last year>>. She'd like the other lambs sampled again in <<three weeks||c:seven days>>.
  - q: I've got some white drench left over. Can I use that up?
    a: |
      Nessa says to go with the yellow one, because <<testing last year found resistance to the white on your farm||c:the white one has never been tested on your farm>>. Work out the dose from your <<heaviest||c:average>> lamb.<<||u: The practice will take back any unopened white drench.>>
  - q: What do I need to do once I've dosed them?
    a: |
      <<n:There are a few things to keep in mind:>>

      - <<Keep them where they are for four days, then move them to clean grazing.||c:Move them to clean grazing straight away, then keep them there for four days.>>
      - Get new samples to Nessa a week after the dose<<||u:, in the prepaid pots she sent>>.
      - Hold off sending any for slaughter for **three <<weeks||c:days>>**.
- sources:
  - |
    {"museum": "Wexcombe Maritime Museum",
     "hours": {"mon": "closed", "tue_to_sat": "10:00-17:00", "sun": "12:00-16:00"},
     "last_entry_minutes_before_close": 45,
     "tickets_gbp": {"adult": 14, "student": 9, "child_5_to_15": 6, "under_5": 0},
     "submarine_tour": {"extra_gbp": 5, "minimum_age": 8, "wheelchair_access": false, "booking": "on the day, at the front desk"},
     "galleries_wheelchair_access": true,
     "notes": ["One carer enters free with each disabled visitor.", "Tickets bought directly from the museum allow free return visits for 12 months; tickets from resellers are valid for one day.", "Only assistance dogs are admitted."]}
  answers:
  - q: I'm bringing my six-year-old, who loves submarines. Can she go on the tour?
    a: |
      <<Unfortunately not, as children have to be at least eight.||c:Yes, she can, as children have to be at least five.>> She can still visit the museum itself on a <<£6||c:£9>> child ticket<<||u:, which comes with an activity pack>>.
  - q: My husband is disabled and uses a wheelchair, and I'm his carer. What should we know?
    a: |
      You'd get in <<free||c:at half price>> as his carer. He'll be able to get around the galleries<<||u: using the lifts on each floor>>, <<but the submarine tour isn't wheelchair accessible||c:and the submarine tour is wheelchair accessible too>>. <<n:I hope you both enjoy the day.>>
  - q: I bought my ticket through a reseller. Can I use it again next month?
    a: |
      <<No, a reseller's ticket is only good for a single day.||c:Yes, a reseller's ticket is good for a full 12 months.>> Buying straight from the museum gets you <<free||c:discounted>> repeat visits for a year.<<||u: You can ask the front desk to convert your ticket.>>
- sources:
  - |
    Flu vaccination at Linden Row Surgery: common questions

    Q: Who gets it free?
    A: Anyone aged 65 or over, pregnant women, unpaid carers, and people with diabetes or asthma treated with a steroid inhaler. Everyone else pays £17.

    Q: Can I come if I am unwell?
    A: A cold is no reason to delay. If you have a fever, wait until it has passed.

    Q: What do children get?
    A: Ages 2 to 17 get a nasal spray. The spray contains pork gelatine; an injection is available on request.

    Q: How soon does it work?
    A: Protection takes about two weeks to build. A sore arm for a day or two is common. The vaccine cannot give you flu.
  answers:
  - q: I'm 42 and I look after my mum without being paid. Do I have to pay for the flu jab?
    a: |
      <<No, you'd get it free as an unpaid carer.||c:Yes, you'd pay £17 as you're under 65.>><<||u: Just bring a letter confirming your caring role.>> Once you've had it, allow around <<a fortnight||c:two days>> for the protection to kick in.
  - q: I've got a runny nose from a cold but no temperature. Should I move my appointment?
    a: |
      <<There's no need, since a cold isn't a reason to put it off.||c:Yes, you should, since a cold is a reason to put it off.>> If you do develop a fever, wait until <<it's gone||c:two weeks after it's gone>>. You may have a sore arm for a day or two afterwards<<||u:, which paracetamol will ease>>.
  - q: We avoid pork products. Is there an option for my nine-year-old?
    a: |
      Yes, you can ask for your child to have **an injection** instead<<||u:, as long as you give a week's notice>>. Children that age normally get a nasal spray, which <<does contain||c:is free from>> pork gelatine. Either way, the vaccine <<can't give them flu||c:can give them a mild case of flu>>.
- sources:
  - |
    # Oakhanger Primary: admissions
    There are 60 Reception places. When oversubscribed, places are allocated in this order:
    1. Children in care or previously in care
    2. Children with a sibling who will still attend in September
    3. Children of staff employed for at least two years
    4. All others, by straight-line distance from home

    Attending our nursery gives no priority. Applications go to the county council, not the school, by 15 January. Late applications are considered after all on-time ones. Offers are sent on 16 April. Last year the furthest child admitted on distance lived 0.8 miles away.
  answers:
  - q: My daughter is already in the Oakhanger nursery. Does that help her get a Reception place?
    a: |
      <<No, being at the nursery doesn't move her up the list.||c:Yes, being at the nursery moves her up the list.>> You'll need to apply through <<the county council||c:the school office>> by **15 January**<<||u:, naming at least three schools>>.
  - q: My eldest leaves the school this July. Will my youngest count as a sibling for September?
    a: |
      I'm afraid not, because the older child has to <<still be there in September||c:have been there for at least two years>>. Unless another priority applies, it will come down to how far away you live, measured <<as the crow flies||c:by the shortest walking route>>. Last year's distance places reached out to 0.8 miles<<||u:, a little further than the year before>>.
  - q: I've missed the January deadline. Is it still worth applying?
    a: |
      <<You can still apply, but you'll be looked at after everyone who applied on time.||c:You can still apply, and you'll be looked at alongside everyone who applied on time.||c:The policy doesn't say what happens to applications that come in late.>> The school has 60 Reception places in all<<||u:, split across two classes>>. <<n:Good luck!>>
- sources:
  - |
    [Bulky waste collection] Stanmoor Council collects up to three large household items for £28. Each further item is £7, to a maximum of six items per visit. Fridges and freezers are booked separately at £20 each. Residents on housing support get one free collection per year. Leave items at the kerb by 7 am; crews cannot enter homes. We do not take rubble, tyres or paint.
  - |
    [Garden waste collection] A brown bin subscription costs £52 per year, or £26 for residents on housing support. Bins are emptied fortnightly from March to November and should be out by 6:30 am. Soil and food waste are not accepted.
  answers:
  - q: I need to get rid of a sofa, two chairs, a bed and a wardrobe. What will the council charge?
    a: |
      For those five items you'd pay **<<£42||c:£35>>**. The first three are covered by a £28 fee, and extras are £7 apiece. Everything needs to be at the kerb by <<7 am||c:6:30 am>><<||u:, covered up if it's raining>>.
  - q: I'm on housing support. Do I get anything off a bulky collection?
    a: |
      Yes, you're entitled to <<one free collection a year||c:half price on every collection>><<||u: once you've shown your award letter>>. You'll have to get the items outside, as the crew <<can't come into your home||c:charges extra to come into your home>>.
  - q: Can they take an old freezer and some tins of paint along with my mattress?
    a: |
      They'll take the freezer, <<but it needs its own booking at £20||c:and it counts as one of your three items for £28>>. The paint <<isn't something they collect||c:can go as an extra item for £7>>.<<||u: You can drop that off at the recycling centre for free.>>
- sources:
  - |
    Abstract. Streetlights may disrupt moths, but few studies compare lamp types. Over three summers we counted caterpillars in 54 roadside hedges in the Verrin valley. Relative to unlit hedges, numbers were 47% lower under white LEDs, 31% lower under sodium lamps and 12% lower under amber LEDs. Switching lamps off at midnight made no measurable difference. Caterpillars in lit hedges were heavier than those in unlit ones. Adult moths and their predators were not surveyed. As the study was observational, other differences between roads cannot be excluded. We recommend amber LEDs where lighting is unavoidable.
  answers:
  - q: Which kind of streetlight came out worst for caterpillars?
    a: |
      **<<White LEDs||c:Sodium lamps>>** did, with numbers down by nearly half compared with dark hedges. Amber LEDs were linked to the smallest drop, at <<12%||c:31%>>, and they're what the authors suggest where lights are needed<<||u:, partly because they are cheaper to run>>.
  - q: Our parish wants to turn the lights off at midnight to help moths. Does this study back that up?
    a: |
      <<No, the researchers couldn't detect any effect from a midnight switch-off.||c:Yes, the researchers found a clear benefit from a midnight switch-off.||c:The abstract doesn't say anything about a midnight switch-off.>> Keep in mind that they counted caterpillars, not adult moths<<||u:, which were too hard to trap>>.
  - q: Please summarise the abstract, including any limitations.
    a: |
      A three-summer survey of 54 hedges found fewer caterpillars under all three lamp types than in the dark<<||u:, most likely because females avoid laying there>>. The ones living under lights weighed <<more||c:less>>, though. Because this was <<an observational study||c:a randomised experiment>>, something else about the roads could be playing a part.
- sources:
  - |
    Nurses at Calder Vale's three hospitals have voted to accept a revised pay offer, ending a dispute that led to nine days of strikes. The Allied Care Union said 58% backed the deal on a turnout of 74%.

    Pay will rise by 4.5% this year, backdated to April, and by 3% next year. The union had sought 9%. Full-time staff also receive a one-off $1,200, paid pro rata to part-timers. Agency nurses are not covered.

    Hospital chief executive Rana Doss said about 2,300 postponed operations would be rescheduled by March. Porters, who belong to a different union, still plan to walk out on 12 November.
  answers:
  - q: I'm a part-time staff nurse at Calder Vale. What do I get out of the deal?
    a: |
      Your pay goes up **<<4.5% this year and 3% next year||c:3% this year and 4.5% next year>>**, with this year's rise going back to April. You'll also get <<a share of the $1,200 lump sum in line with your hours||c:the full $1,200 lump sum regardless of your hours>>.<<||u: It should arrive in your December pay.>>
  - q: Does this mean all the hospital strikes are over?
    a: |
      Not quite. The nurses have settled, but the <<porters||c:agency nurses>> are in another union and still intend to strike on 12 November<<||u: over weekend rotas>>. Meanwhile, the chief executive says the delayed operations will be rebooked by <<March||c:April>>.
  - q: Summarise the article in two or three sentences.
    a: |
      Calder Vale nurses have accepted a pay deal after nine <<days||c:weeks>> of strikes, with <<58%||c:74%>> voting in favour. This year's rise is half of the 9% their union wanted. Roughly 2,300 operations were put off and are due to be rescheduled<<||u: at extra weekend clinics>>.
- sources:
  - |
    Rulers of Aldmark, House of Teck-Varn

    Sigrun I (1412-1439): founded the university at Lorne; died of plague.
    Halvard (1439-1444): her son; lost the Western Isles to Norvay; deposed by the barons and died in exile.
    Edric II (1444-1489): Halvard's younger brother; issued the first written law code in 1461; recovered the Isles by treaty in 1470; abdicated and entered a monastery.
    Sigrun II (1489-1503): Edric's granddaughter; moved the capital from Lorne to Castermouth; died childless, ending the dynasty.

    The chief source for the period is the Lorne Chronicle, compiled about a century after the dynasty ended.
  answers:
  - q: Who ruled Aldmark the longest in this dynasty, and what did they do?
    a: |
      That was **<<Edric II||c:Sigrun I>>**, who reigned from 1444 to 1489. Edric brought in the first written laws and won back the Western Isles <<through a treaty||c:by conquest>>. In the end he gave up the throne for a monastery<<||u: as his health was failing>>.
  - q: Why did the House of Teck-Varn come to an end?
    a: |
      Its last ruler, Sigrun II, <<died without children||c:was overthrown by the barons>>. She was Edric II's <<granddaughter||c:daughter>>, and it was she who made Castermouth the capital<<||u: to be closer to the sea trade>>.
  - q: I'm writing an essay on Halvard. What's known about him, and is there an eyewitness source?
    a: |
      Halvard was the son of Sigrun I and had the <<shortest||c:second longest>> reign of the four. He lost the Western Isles, was thrown out by the barons and ended his life in exile<<||u: at the court of Norvay>>. The main source, the Lorne Chronicle, was put together <<long after his time||c:during his reign>>, and the notes don't mention an eyewitness account.
- sources:
  - |
    Ridgeway Rovers came from two goals down to beat Port Allan 3-2 in Saturday's cup semi-final. Tomas Ekwall scored twice for Port Allan inside 25 minutes, the second from the penalty spot. Dele Marsh pulled one back just before half-time, and the match turned when Port Allan captain Ivo Brandt was sent off in the 58th minute. Substitute Kian Roe headed the equaliser on 71 minutes, and Marsh struck the winner in stoppage time.

    Rovers, who last reached the final in 1998 and have never won it, meet Hexley United on 17 May. Goalkeeper Sam Otieno will miss that match through suspension. Attendance was 18,420.
  answers:
  - q: I missed the semi-final. Can you sum up what happened?
    a: |
      Rovers won **3-2** after falling two behind to a pair of <<Tomas Ekwall||c:Ivo Brandt>> goals. Port Allan had their captain sent off in the second half<<||u: for a late tackle>>, and Kian Roe came off the bench to level. Dele Marsh then got his second of the day in <<stoppage time||c:extra time>> to win it.
  - q: What was the score at half-time?
    a: |
      <<Port Allan were 2-1 up||c:Port Allan were 2-0 up||c:The teams were level at 2-2>> at the break. Ekwall had scored twice early on, once with a penalty, before Marsh replied<<||u: from long range>>.
  - q: Who do Rovers play in the final, and have they won it before?
    a: |
      They face Hexley United<<||u:, the current holders,>> on 17 May. <<It would be their first time lifting the cup||c:They last lifted the cup in 1998>>. They'll have to manage without keeper Sam Otieno, who is <<suspended||c:injured>>.
- sources:
  - |
    Roasting guide from Pellow's Butchers (oven at 180°C, or 160°C fan)

    | Meat | Minutes per kg | Extra minutes | Core temperature | Rest |
    |---|---|---|---|---|
    | Chicken | 45 | 20 | 74°C | 15 min |
    | Beef, medium | 40 | 15 | 60°C | 25 min |
    | Lamb, medium | 50 | 20 | 63°C | 20 min |
    | Pork | 60 | 30 | 70°C | 20 min |

    Weigh stuffed joints after stuffing. Always thaw fully before roasting. Rest meat under loose foil, except pork, which should be left uncovered to keep the crackling crisp.
  answers:
  - q: How long should I roast a 2 kg chicken in my fan oven?
    a: |
      Give it **<<110 minutes||c:90 minutes>>** in total. In a fan oven you'll want <<160°C||c:180°C>>, and the middle should reach 74°C. Then let it sit for a quarter of an hour under loose foil<<||u:, breast side down>>.
  - q: Should I cover my pork with foil while it's resting?
    a: |
      <<No, leave it uncovered so the crackling stays crisp.||c:Yes, cover it loosely so the crackling stays crisp.>> It needs <<20||c:30>> minutes of resting<<||u: on a warmed plate>>. <<n:Enjoy your roast!>>
  - q: I'm short on time. Which meat cooks fastest, and can I do it from frozen?
    a: |
      Weight for weight, **<<medium beef||c:chicken>>** needs the least time in the oven. Beef does have the longest rest, though, at 25 minutes<<||u:, which lets the juices settle>>. Whatever you pick, <<it has to be completely defrosted first||c:it can go in frozen if you add the extra minutes>>.
- sources:
  - |
    Engineering works: Avonleigh to Brayford line, 14-15 June

    On Saturday, buses replace trains between Cold Ashby and Brayford. On Sunday, buses replace trains over the whole line. Journeys will take up to 40 minutes longer. Buses leave from station forecourts, except at Denholt, where they stop outside the Plough inn.

    Rail tickets are valid on the buses, but cannot be bought on board. Folding bicycles are carried; full-size bicycles are not. Wheelchair users should book 24 hours ahead, and we will provide a taxi at no charge. Normal service resumes at 05:30 on Monday.
  answers:
  - q: I'm travelling from Denholt on Sunday. Where do I catch the replacement bus?
    a: |
      You'll find it **<<outside the Plough inn||c:on the station forecourt>>**<<||u:, a short walk from the platform>>. Get your ticket beforehand, as they aren't sold on the bus. Your trip could take <<as much as||c:at least>> 40 minutes longer than usual.
  - q: Can I bring my mountain bike on the replacement bus?
    a: |
      <<Only if it folds, as the buses won't take full-size bikes.||c:Yes, as the buses take both folding and full-size bikes.>><<||u: You can leave it in the station's secure racks for free.>> If you can wait, trains are back to normal from 05:30 on <<Monday||c:Sunday>>.
  - q: I use a wheelchair. How am I supposed to travel that weekend?
    a: |
      The operator will lay on a <<free taxi||c:taxi at a reduced fare>> for you<<||u: from your front door>>. You should book it a day in advance. Note that the entire line is affected on <<Sunday, but only part of it on Saturday||c:Saturday, but only part of it on Sunday>>.
- sources:
  - |
    Winter wheat trial, Harlow Down, harvest results

    variety,yield_t_per_ha,protein_pct,yellow_rust_score,lodging_pct,market
    Corvid,11.4,10.6,4,18,feed
    Marlin,10.2,13.1,7,5,bread
    Tansy,10.8,11.5,9,2,biscuit
    Osprey,9.7,13.6,6,11,bread

    Rust is scored from 1 (very susceptible) to 9 (highly resistant). Millers pay a bread premium of £30 per tonne only for bread varieties with protein of at least 13%. All plots were drilled on 8 October on clay loam and received the same fungicide programme. These are results from a single season at one site.
  answers:
  - q: Yellow rust is a big problem on my farm. Which variety would suit me?
    a: |
      **<<Tansy||c:Corvid>>** had the best rust resistance in the trial. The highest yielder, Corvid, was also the one that lodged <<most||c:least>>. Do remember that these figures come from just one season at one site<<||u:, in an unusually wet year>>.
  - q: Which of these would get me the bread premium?
    a: |
      <<Both Marlin and Osprey||c:Only Osprey>> cleared the 13% protein bar for the extra £30 per <<tonne||c:hectare>>. Of the two bread wheats, Marlin yielded more, while Osprey had a little more protein<<||u: and ripened earlier>>.
  - q: I farm on light sand. Will Corvid still top the yields for me?
    a: |
      The trial can't answer that, because every plot was on <<clay loam||c:chalk>>. Corvid did lead there with 11.4 t/ha<<||u:, thanks to its deep roots>>. It's a <<feed||c:biscuit>> wheat, and it had the weakest rust score of the four.
- sources:
  - |
    Gallery 4 label: The Hallin Hoard

    Found in 1976 by a farmer digging a drain, the hoard holds 412 silver coins, nine arm rings and a single gold brooch, all packed in a lead box. The latest coin was struck in 927, so the hoard cannot have been buried before that year. Most coins are English, though 23 came from Central Asia. Nobody knows who buried it or why.

    The brooch shown here is a replica; the original is on loan to the Nordvik Museum until next October. Everything else in the case is original. Photography is welcome without flash.
  answers:
  - q: Is everything in the Hallin Hoard case the real thing?
    a: |
      Almost: the <<gold brooch||c:lead box>> is the only copy. The genuine brooch <<has been lent to||c:has been sold to>> the Nordvik Museum<<||u: for an exhibition on Viking jewellery>>.
  - q: Do we know when the hoard was buried and who it belonged to?
    a: |
      It went into the ground **<<no earlier||c:no later>> than 927**, the date of its newest coin. <<Who hid it, and why, remains a mystery.||u:It was most likely hidden by a merchant fleeing a raid.>> It came to light in 1976, when a farmer was <<digging a drain||c:using a metal detector>>.
  - q: Can you summarise this label for my ten-year-old?
    a: |
      <<n:Sure, here's a simple version.>> A farmer dug up a box of treasure with more than 400 <<silver||c:gold>> coins inside, plus nine arm rings and a brooch. Most of the coins are from <<England, but a few came all the way from Central Asia||c:Central Asia, but a few came from England>><<||u: by camel and ship>>.
