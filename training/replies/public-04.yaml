- sources:
  - |
    Looking after your cast: Fenner Hospital fracture clinic

    Plaster casts take 48 hours to dry fully; fibreglass casts take 30 minutes. Do not put weight on a leg cast until it is dry and the clinic has said you may. Neither type may get wet. Keep the limb raised above heart level for the first three days and wiggle your fingers or toes hourly.

    Never push anything inside to scratch. If the cast cracks or becomes loose, ring the plaster room (weekdays, 9 to 4). If your fingers or toes turn blue or numb, go straight to the emergency department. Airlines may require a cast less than two days old to be split.
  answers:
  - q: My cast is fibreglass, so is it OK to get it wet in the shower?
    a: |
      <<No, fibreglass has to stay dry just like plaster.||c:Yes, it's only plaster that has to stay dry.>><<||u: The clinic can give you a waterproof sleeve.>> Where the two differ is drying time, with yours taking <<half an hour||c:two days>>.
  - q: It's Saturday and my fingers have gone numb in the cast. Should I wait until Monday?
    a: |
      <<No, go to the **emergency department** now.||c:Yes, ring the **plaster room** on Monday.>><<||u: They will cut the cast off and fit a new one.>> The plaster room is the place to call about a cracked or loose cast, and it's open <<on weekdays||c:every day>> from 9 to 4.
  - q: I've just had my wrist put in plaster. What should I do for the first few days?
    a: |
      <<n:Here are the main things:>>

      - Prop your arm up <<higher||c:lower>> than your heart for three days.
      - Move your fingers <<every hour||c:once a day>><<||u: to prevent blood clots>>.
      - Keep the cast dry, and don't poke anything down it if it itches.
- sources:
  - |
    Corvin University Library borrowing

    | Borrower | Items | Loan period | Interlibrary loans |
    |---|---|---|---|
    | Undergraduate | 15 | 2 weeks | £3 each |
    | Postgraduate | 30 | 6 weeks | Free |
    | Staff | 40 | 12 weeks | Free |
    | Alumni | 5 | 2 weeks | Not available |

    Loans renew automatically unless another reader requests the item, in which case it is due in five days. Fines of £1 a day apply only to requested items, up to £20 per item. Alumni may use e-journals on library computers but not from home. Reference books cannot be borrowed.
  answers:
  - q: I graduated last year. What can I still use?
    a: |
      As a former student you can borrow <<five||c:15>> items for two weeks at a time<<||u:, once you've paid for an alumni card>>. You can read e-journals too, <<but only on the library's own computers||c:both in the library and from home>>. Interlibrary loans aren't open to you.
  - q: Someone requested my book and I'm now 30 days late with it. How much do I owe?
    a: |
      You owe **<<£20||c:£30>>**. Fines build up at £1 a <<day||c:week>>, but they stop at £20 for any one item.<<||u: Your account will be frozen until you've paid.>>
  - q: I'm a postgrad. Do I need to keep renewing my books?
    a: |
      <<No, they renew by themselves||c:Yes, you have to renew them by hand>> as long as nobody else asks for them. If someone does, you'll have <<five days||c:six weeks>> to bring the book back<<||u:, and you'll be notified by email>>.
- sources:
  - |
    Voting by post or proxy in Aldershire

    Polling day is Thursday 7 May. You must be registered by 20 April. Postal vote applications close on 21 April and proxy applications on 28 April. An emergency proxy is available until 5 pm on polling day, but only for illness or unexpected work travel.

    Postal ballots must arrive by 10 pm on polling day; a postmark is not enough. You may hand yours in at any polling station in the county. Once you have a postal vote you cannot vote in person. A proxy must vote at your polling station and show their own photo ID, not yours.
  answers:
  - q: It's 24 April and I've just booked a holiday over the election. I'm registered. Can I still vote?
    a: |
      Yes, you can have someone vote for you as a **proxy** if you apply by <<28 April||c:7 May>>. <<It's too late for a postal vote||c:There's also still time for a postal vote>>. Your proxy will need to go to your polling station with their own photo ID<<||u: and a signed letter from you>>.
  - q: It's polling day and I forgot to post my ballot. What can I do?
    a: |
      You can drop it off at <<any polling station in the county||c:your own polling station only>> by <<10 pm||c:5 pm>><<||u:, where staff will give you a receipt>>. Having it postmarked today won't be enough, since it has to actually arrive in time.
  - q: I'm registered but I've woken up ill on election day. Have I lost my vote?
    a: |
      <<n:Sorry to hear you're unwell.>> <<No, illness is one of the two grounds for an emergency proxy.||c:Yes, work travel is the only ground for an emergency proxy.>> You have until **<<5 pm||c:10 pm>>** to arrange one<<||u:, and you can do it over the phone>>.
- sources:
  - |
    Do crows remember who helped them? We studied 38 wild hooded crows at two city parks. For ten days, one masked experimenter offered peanuts while another, differently masked, offered empty shells. One month later, crows approached the generous mask first in 81% of trials; after a year, in 66%. Swapping the experimenters' clothes had no effect, but turning the masks upside down reduced the preference to chance. Juveniles learned faster than adults but forgot sooner. Crows absent during training showed no preference, giving no evidence that the information spread socially. Males and females performed alike.
  answers:
  - q: How do they know the crows were recognising faces and not outfits?
    a: |
      When the experimenters traded clothes, the birds' choices <<didn't change||c:flipped>>. But when the masks were turned upside down, the crows did <<no better than chance||c:just as well as before>><<||u:, much as humans do with inverted faces>>.
  - q: Did the crows tell each other who the nice person was?
    a: |
      <<There's no sign that they did.||c:Yes, there's good evidence that they did.>> Birds that missed the training <<didn't favour either mask||c:still favoured the generous mask>><<||u:, even when their mates had taken part>>.
  - q: Give me a quick summary of the findings.
    a: |
      <<Wild||c:Captive>> crows learned which masked person handed out peanuts and still tended to go to that mask a year later. Young birds caught on more quickly than adults, <<but their memory faded sooner||c:and they remembered for longer>>. There was no difference between the sexes<<||u: or between the two parks>>.
- sources:
  - |
    Tyre maker Halden Rubber will close its Northgate factory next June with the loss of 640 jobs, it announced on Monday, blaming energy costs and cheap imports. Its Southmoor plant, which employs 900, will stay open and take on 120 Northgate workers, who will be offered £5,000 to relocate.

    Staff with at least two years' service will receive three weeks' pay per year worked, capped at 52 weeks. Apprentices will be placed with other local firms. The union called the decision "a betrayal", noting that Halden received an £8 million state grant in 2021. The industry minister said she was seeking legal advice on whether it could be recovered.
  answers:
  - q: I've worked at Northgate for 20 years. What redundancy pay should I expect?
    a: |
      <<n:I'm really sorry about the news.>> You'd get **<<52||c:60>> weeks' pay**. The formula is three weeks for each year you've worked, but it <<tops out at||c:starts from>> 52 weeks.<<||u: The whole amount will be tax-free.>>
  - q: Is the government getting its grant back?
    a: |
      <<That isn't settled, as the minister is only taking legal advice so far.||c:Yes, the minister has confirmed that it will be repaid in full.>> Halden was given <<£8 million||c:€8 million>> in 2021<<||u: to modernise the Northgate site>>.
  - q: Can you summarise the announcement?
    a: |
      Halden Rubber is shutting its Northgate factory next June, costing <<640||c:900>> jobs. It blames energy bills and cheap imports<<||u:, along with falling car sales>>. Southmoor stays open and will take 120 of the workers, with <<£5,000 on offer for moving||c:a £5,000 pay rise on offer>>.
- sources:
  - |
    The Great Fire of Wendlebury started in a candle maker's shop on the night of 9 October 1731 and burned for three days. Driven by an east wind, it destroyed 1,100 of the town's 1,600 houses and the guildhall. The stone church of St Bride survived. Official records list 14 deaths, but historians think the toll was far higher because servants and lodgers were not counted.

    A foreign sailor was blamed and jailed, then pardoned in 1733. The Rebuilding Act banned thatch and required brick walls. Architect Simon Thale's plan for a grid of avenues was rejected by landowners, so the medieval street pattern remains.
  answers:
  - q: How many people died in the Wendlebury fire?
    a: |
      The official figure is **14**, though historians believe the real number was <<much higher||c:somewhat lower>><<||u:, perhaps several hundred>>. That's because the count left out <<servants and lodgers||c:sailors and children>>.
  - q: If the town burned down, why are the streets still medieval?
    a: |
      Simon Thale did propose a grid, but <<the landowners||c:the church authorities>> turned it down<<||u: for fear of losing their plots>>. The rules for buildings changed, though, with <<brick made compulsory and thatch outlawed||c:brick encouraged but thatch still allowed>>.
  - q: Summarise the fire for my revision notes.
    a: |
      - It began at a candle maker's in October 1731<<||u:, when a vat of tallow boiled over,>> and lasted three days.
      - Roughly two thirds of the houses were lost, <<along with the guildhall||c:along with St Bride's church>>.
      - A foreign sailor was imprisoned for it and later <<pardoned||c:hanged>>.
- sources:
  - |
    Regional swimming championships, 200 m freestyle final

    lane,swimmer,club,age,time,note
    4,Noor Haddad,Otters,17,2:03.41,championship record
    5,Elsie Brandt,Marlins,15,2:04.90,
    3,Yuna Seo,Otters,16,2:06.12,
    6,Carys Bell,Tritons,17,2:07.75,
    2,Ada Novak,Marlins,16,DQ,false start

    The qualifying time for nationals is 2:05.00 for swimmers aged 16 and over, and 2:08.00 for those 15 and under. Medals go to the first three. Clubs, not swimmers, must submit national entries, by 30 April. Protests had to be lodged within 30 minutes of the race, and none was received.
  answers:
  - q: My daughter Yuna came third. Has she qualified for nationals?
    a: |
      <<Unfortunately not, as her 2:06.12 is outside the time for her age.||c:Yes, she has, as her 2:06.12 is inside the time for her age.>> At 16, the standard she has to meet is <<2:05.00||c:2:08.00>>. She does get a medal<<||u:, and she can try again at the last-chance meet>>.
  - q: Who made the national qualifying time, and what do they do next?
    a: |
      <<**Noor Haddad** and **Elsie Brandt** both did||c:**Noor Haddad** and **Carys Bell** both did>>. Haddad also set a championship record<<||u:, beating a mark that had stood for a decade>>. Entries have to be sent in by <<the clubs||c:the swimmers themselves>> no later than 30 April.
  - q: Why is there no time for Ada Novak?
    a: |
      She was disqualified for <<a false start||c:an illegal turn>>. <<Nobody lodged a protest||c:Her club lodged a protest>> within the 30 minutes allowed.<<||u: She had been the fastest in the morning heats.>>
- sources:
  - |
    Slow-cooker beef stew, from the Harlan Kitchen newsletter

    Toss 800 g of chuck in flour. Browning it first adds flavour but is optional. Add to the pot with carrots, onions, waxy potatoes, 400 ml of stock and 150 ml of red wine (or more stock). Cook for 8 hours on low or 4 on high. Peas go in for the last 15 minutes only. Each lift of the lid adds about 20 minutes.

    Never start with frozen meat. For the oven, use 700 ml of stock and cook at 150°C for 3 hours. Too thin? Stir in a tablespoon of cornflour mixed with cold water. Serves six.
  answers:
  - q: I'm rushing out to work. Can I skip browning and throw the beef in frozen?
    a: |
      <<You can skip the browning, but the beef mustn't go in frozen.||c:You can put the beef in frozen, but you mustn't skip the browning.>> Browning is there to add flavour<<||u: and seal in the juices>>. On the low setting, the stew takes <<eight||c:four>> hours.
  - q: I don't have a slow cooker or any wine. Can I still make it?
    a: |
      Yes, it works in the oven at 150°C for <<three||c:four>> hours<<||u: in a cast-iron pot>>. You'll need <<more||c:less>> stock that way, 700 ml in place of 400. Extra stock can stand in for the wine as well.
  - q: My stew is nearly done but it's watery. How do I fix it, and when do the peas go in?
    a: |
      Mix a <<tablespoon||c:teaspoon>> of cornflour with <<cold||c:boiling>> water and stir it through. Add the peas a quarter of an hour before the end<<||u: so that they keep their colour>>. <<n:Enjoy!>>
- sources:
  - |
    Grauhorn mountain railway

    Trains leave Talbach hourly from 08:10 to 16:10, reaching Mittelalp in 25 minutes and the summit in 50. The last train down leaves the summit at 17:15 and Mittelalp at 17:40. From November to April, trains run only as far as Mittelalp.

    Return fares: summit 64 francs, Mittelalp 36 francs. The 08:10 is 25% cheaper. Children under six ride free, and those aged 6 to 15 pay half. Seat reservations (5 francs) are compulsory in July and August and optional otherwise. Tickets are refunded if we cancel, but not for poor visibility.
  answers:
  - q: We're visiting in February. Can we ride to the summit?
    a: |
      <<No, at that time of year the trains stop at Mittelalp.||c:Yes, the trains go to the summit all year round.>> That's a 25-minute ride and costs <<36||c:64>> francs return for an adult.<<||u: From there, a cable car carries on to the top.>>
  - q: What's the cheapest way for an adult to get to the top in June?
    a: |
      Catch the first train at 08:10, which brings the return fare down to **<<48||c:32>> francs**<<||u: and is usually the quietest>>. In June you <<don't have to||c:also have to>> pay for a seat reservation.
  - q: What if we get up there and it's all fog? And when's the last train back?
    a: |
      You <<wouldn't get a refund for a poor view||c:would get a refund for a poor view>>, although you would if the railway cancelled.<<||u: It's worth checking the summit webcam on their site first.>> The final train leaves the top at **<<17:15||c:17:40>>**.
- sources:
  - |
    Avian influenza: rules for bird keepers near Thorley

    Protection zone (within 3 km of the infected farm): all birds must be housed. No birds or eggs may be moved without a licence.
    Surveillance zone (3 to 10 km): birds may stay outdoors if runs are netted. Moving birds needs a licence, but table eggs may be sold as normal.

    These rules apply to all flocks, including pets. Bird shows are banned in both zones. Report sudden deaths to the state vet within 24 hours. Compensation is paid for healthy birds that are culled, not for those already sick. The zones will be reviewed after 21 days.
  answers:
  - q: I have four pet hens about 2 km from the outbreak. Do the rules really apply to me?
    a: |
      <<Yes, they cover pets as well as farm flocks.||c:No, they only cover commercial flocks.>> You're in the protection zone, so your hens <<have to be kept indoors||c:can stay outside under netting>><<||u:, with disinfectant at the door>>. You'd also need a licence to move them or their eggs.
  - q: My farm is 7 km away. Can I keep selling eggs and leave the birds out?
    a: |
      Yes, at that distance you can sell table eggs <<as usual||c:once you have a licence>>. The birds can stay outside <<provided their runs are netted||c:with or without netting>>. The zones are up for review after three weeks<<||u: and will probably be lifted then>>.
  - q: Would I be compensated if my flock had to be culled?
    a: |
      You'd be paid for <<the healthy birds, but not any that were already ill||c:every bird, including any that were already ill>><<||u:, at their market value>>. If any die suddenly, you must tell <<the state vet||c:your own vet>> within a day.
- sources:
  - |
    Visiting Coldharbour Mining Museum

    Surface buildings are free and open daily. The underground tour costs £11, lasts 75 minutes and descends 90 metres by cage. It is 10°C below ground all year. Helmets and lamps are provided; sturdy shoes are required, and sandals are refused.

    Children must be at least one metre tall. Anything with a battery, including phones, watches and car keys, must be left in our free lockers because of gas regulations. Hearing aids and pacemakers are permitted if you tell the guide. Two wheelchairs can be taken per tour, with advance booking. Guides are all former miners.
  answers:
  - q: Can I take photos on my phone down the mine?
    a: |
      <<No, phones have to stay at the surface because of gas rules.||c:Yes, phones are allowed as long as you tell the guide.>> You can leave yours in a locker <<at no charge||c:for a small fee>>.<<||u: The guide takes a group photo that you can buy afterwards.>>
  - q: My dad wears a hearing aid and uses a wheelchair. Can he do the tour?
    a: |
      Yes, he can, but <<you'll need to book his wheelchair place ahead||c:wheelchair places can't be booked ahead>>. Each tour has room for two wheelchairs<<||u:, and a companion goes free>>. His hearing aid <<is fine as long as he mentions it to the guide||c:will have to stay in a locker>>.
  - q: We're coming in August. What should we wear?
    a: |
      <<n:Good thing you asked!>> It's only 10°C underground, <<even in summer||c:except in summer>>. You'll need sturdy footwear, as <<sandals aren't allowed||c:sandals are allowed but not advised>>. The museum supplies helmets and lamps<<||u:, plus waterproof jackets>>.
- sources:
  - |
    Stop smoking support from Quitwell Dorran

    Nicotine patches: worn daily for 10 weeks. Suitable in pregnancy if removed at night. May irritate skin.
    Nicotine gum: up to 15 pieces a day. Can be combined with patches. Not suitable with dentures.
    Cessara tablets: prescription only; start one week before your quit date and continue for 12 weeks. Not for use in pregnancy or under 18. May cause vivid dreams.

    All are free for 12 weeks if you attend weekly sessions, in person or by phone. Last year 46% of our tablet users had quit at three months, against 38% with patches plus gum and 24% with a single nicotine product.
  answers:
  - q: I'm pregnant and want to quit. Can I use the patches or the tablets?
    a: |
      You can use the **patches**, as long as you <<take them off at night||c:keep them on overnight>>. The tablets <<aren't suitable while you're pregnant||c:are also fine if you get a prescription>>. Patches are free if you join the weekly sessions<<||u:, which are run by a specialist midwife>>.
  - q: Which option has the best success rate?
    a: |
      **Cessara tablets** came out best last year, with 46% of users having quit at three <<months||c:years>>. Using patches and gum together did <<better||c:worse>> than using just one of them. The tablets need a prescription and can give you vivid dreams<<||u: or an upset stomach>>.
  - q: I can't get to a clinic every week. Do I have to pay?
    a: |
      <<No, you can do the weekly sessions by phone and still get it free.||c:Yes, the weekly sessions have to be in person for it to be free.>> The free supply lasts for <<12||c:ten>> weeks<<||u: and is posted to your home>>.
- sources:
  - |
    From: Transport Office, Redfern School District
    Subject: School bus eligibility for the fall

    Dear families,

    Busing is free for elementary students living more than one mile from school and for middle and high school students living more than two miles away. Students whose walk crosses Route 9 ride free at any distance. Others may buy a spare seat for $240 a year, with a family maximum of $500.

    Free riders are enrolled automatically. Paid seats must be requested by July 15 and are assigned by lottery. Kindergartners must be met at the stop by an adult, or they will be returned to school. The late bus serves the high school only.
  answers:
  - q: My son is in middle school and we're 1.5 miles away, but he'd have to cross Route 9. Do we pay?
    a: |
      <<No, having to cross Route 9 gets him a free ride whatever the distance.||c:Yes, living under two miles away means he needs a paid seat.>> <<He'll be signed up automatically||c:You'll need to sign him up by July 15>><<||u:, and his pass will come in the mail>>.
  - q: We have three kids who don't qualify for free busing. What would it cost?
    a: |
      You'd pay **<<$500||c:$720>>** for the year<<||u:, which can be split into two payments>>. Put your request in by July 15. Seats aren't guaranteed, because they're handed out <<by lottery||c:in the order that requests arrive>>.
  - q: What happens if I'm late to meet my kindergartner at the stop?
    a: |
      If no adult is there, your child will be <<taken back to school||c:let off to wait at the stop>>.<<||u: The office will phone you right away.>> The late bus isn't a fallback, as it's just for <<high school||c:middle school>> students.
- sources:
  - |
    Do I need a building permit in Larchmont Township?

    Sheds: no permit if under 12 square metres and at least one metre from the boundary. Any shed with plumbing needs one.
    Fences: no permit up to 2 metres at the rear or 1.2 metres at the front.
    Decks: permit needed if more than 60 cm above ground.
    Solar panels: no permit, except in the Old Town heritage area.

    A permit costs $150 and is decided within 20 working days. It lapses if work has not started in a year. The fee is doubled for applications made after work begins. The owner, not the contractor, is responsible for obtaining it.
  answers:
  - q: I'm planning a 9 square metre shed with a sink in it. Do I need a permit?
    a: |
      <<Yes, because the plumbing means you need one regardless of size.||c:No, because it's small enough to be exempt even with plumbing.>> The fee is $150<<||u:, which includes a site inspection>>, and you should have a decision within 20 <<working||c:calendar>> days.
  - q: My builder has already started a deck one metre high without a permit. Whose problem is that?
    a: |
      I'm afraid getting the permit is <<your responsibility as the owner||c:the builder's responsibility as the contractor>>. A deck that high does need one, and applying now will cost **<<$300||c:$150>>**.<<||u: Work has to stop until it's approved.>>
  - q: Can I put up a 1.8 metre fence all around my house without asking anyone?
    a: |
      <<At the back you can, but at the front you'd need a permit.||c:At the front you can, but at the back you'd need a permit.>> The permit-free limit for a front fence is <<1.2 metres||c:60 cm>><<||u:, so that drivers can see past it>>. <<n:Let me know if you'd like help with anything else.>>
- sources:
  - |
    Sodium-ion cells are cheaper than lithium-ion but degrade quickly. Here we show that coating the cathode with a 5 nm layer of aluminium phosphate raises capacity retention after 1,000 cycles from 61% to 89%. A thicker, 20 nm coating retained 91% but doubled charging time, whereas the thin coating left it unchanged. At minus 20°C, coated cells delivered 78% of room-temperature capacity, against 55% for a commercial lithium iron phosphate cell. Energy density, at 135 Wh/kg, remains about a quarter below that cell. All tests used laboratory coin cells. The approach may suit grid storage, where weight matters less.
  answers:
  - q: Is the thicker coating better?
    a: |
      It holds on to <<slightly more||c:slightly less>> capacity, 91% against 89% for the thin one. The downside is that charging takes <<twice||c:four times>> as long<<||u:, since the ions have further to travel>>. The thin layer doesn't slow charging at all.
  - q: Does this mean sodium batteries are ready for electric cars?
    a: |
      The paper doesn't claim that, and it only tested <<coin cells in the lab||c:full-size packs in the lab>>. The cells also store <<less||c:more>> energy for their weight than the lithium cell used for comparison. The authors suggest grid storage as a possible use<<||u: within the next five years>>.
  - q: Summarise the main result for a general reader.
    a: |
      A very thin coating<<||u:, which is cheap to apply,>> made sodium-ion batteries last much better. After 1,000 charges they kept <<89% of their capacity instead of 61%||c:78% of their capacity instead of 55%>>. They also coped with deep cold <<better than||c:almost as well as>> a commercial lithium cell.
- sources:
  - |
    Two hikers missing since Saturday in the Torrin Hills were found alive on Monday morning, police said. Siblings Maya Kerr, 29, and Callum Kerr, 24, lost the path in fog and sheltered in a shepherd's hut. A search dog located them at 6:40 am, after high winds had grounded the rescue helicopter.

    Callum was carried down with a broken ankle and is stable in hospital. Maya was treated at the scene for mild hypothermia. About 70 volunteers took part. Team leader Ewan Strachan praised the pair for leaving their route with their hostel, which raised the alarm, but said they had no map and their phones had died.
  answers:
  - q: Are the two hikers OK?
    a: |
      Both were found alive on <<Monday||c:Sunday>> morning. <<Callum broke his ankle||c:Maya broke her ankle>> and is in a stable condition in hospital<<||u:, with surgery planned>>. Maya had mild hypothermia, which was treated on the spot.
  - q: How did the rescuers find them?
    a: |
      <<A search dog||c:The rescue helicopter>> tracked them down at 6:40 am. They had taken cover in a shepherd's hut<<||u: and lit a fire>> after getting lost in fog. It was <<their hostel||c:their parents>> that raised the alarm.
  - q: What can other walkers learn from this?
    a: |
      The team leader <<praised||c:criticised>> them for telling their hostel where they were going. On the other hand, he pointed out that they <<weren't carrying a map||c:had misread their map>> and their phones had gone flat.<<||u: He urged all walkers to pack a whistle and a power bank.>>
- sources:
  - |
    Excavations at Tell Maresh: phases of occupation

    | Phase | Dates | Population | Main finds |
    |---|---|---|---|
    | I | 4200-3600 BC | 300 | Reed huts, flint sickles |
    | II | 3600-2900 BC | 2,500 | First temple, copper tools |
    | III | 2900-2300 BC | 9,000 | City wall, clay tablets |
    | IV | 2000-1700 BC | 1,200 | Bronze weapons, horse burials |

    The site was empty between phases III and IV. Pollen shows a long drought at that time, and there is no trace of burning or attack. Most of the 600 tablets record grain rations; none names a king. Population figures are estimates based on floor area.
  answers:
  - q: When was Tell Maresh at its biggest?
    a: |
      It peaked in **Phase <<III||c:IV>>**, between 2900 and 2300 BC, with around 9,000 people<<||u: drawn in by trade>>. That's only an estimate, worked out from <<floor area||c:the number of graves>>.
  - q: Was the city destroyed by invaders?
    a: |
      <<There's no evidence of that, as the dig found no signs of fire or attack.||c:It seems so, as the dig found clear signs of fire and attack.>> The site did lie empty for about <<300||c:600>> years, during a long drought.<<||u: Its people probably moved down to the coast.>>
  - q: What do the tablets tell us about who ruled there?
    a: |
      Not much, since <<not one of them names a king||c:only one of them names a king>>. <<Most||c:All>> of the 600 are records of grain rations<<||u: for temple workers>>.
- sources:
  - |
    Basketball: Granite City Foxes 104, Bayview Pilots 101 (overtime)

    The Foxes levelled the best-of-seven final at 2-2 on Wednesday. Andre Whitlock forced overtime with a three-pointer at the buzzer and finished with 31 points, while centre Pavel Drozd added 18 points and 16 rebounds. Bayview's Marcus Oyelaran led all scorers with 38 but fouled out early in the extra period. The Pilots had led by 17 in the third quarter and missed 11 of their 25 free throws.

    Foxes guard Tim Sato left with a hamstring strain and will have a scan on Thursday. Game 5 is in Bayview on Saturday.
  answers:
  - q: Can you recap Wednesday's game for me?
    a: |
      The Foxes came back from 17 down to win 104-101 in overtime<<||u:, their biggest comeback of the season>>. <<Andre Whitlock||c:Pavel Drozd>> kept them alive with a three as time ran out. The series is now <<tied at two games each||c:3-1 in their favour>>.
  - q: Was Whitlock the top scorer?
    a: |
      <<No, that was Bayview's Marcus Oyelaran, with 38.||c:Yes, he led all the scorers, with 38.>> Whitlock had 31<<||u:, most of them after half-time>>. Oyelaran <<fouled out||c:went off injured>> early in overtime.
  - q: Will Sato play in the next game?
    a: |
      <<The report doesn't say whether he'll be fit.||u:He's expected to be fit in time for it.>> He strained a hamstring and is due for a scan on <<Thursday||c:Saturday>>. Game 5 is on Saturday, <<away in Bayview||c:at home in Granite City>>.
- sources:
  - |
    # Quick pickles
    ## Basic brine
    250 ml vinegar (at least 5% acidity), 250 ml water, 1 tbsp salt, 2 tbsp sugar. Sugar can be left out, but never reduce the vinegar. Use non-iodised salt, as iodised salt clouds the brine.
    ## Vegetables
    ### Red onion
    Slice thinly and cover with hot brine. Ready in 1 hour; keeps 3 weeks.
    ### Cucumber
    Cover with cooled brine to keep the crunch. Ready in 24 hours; keeps 2 weeks.
    ### Carrot
    Blanch for 2 minutes, then cover with hot brine. Ready in 48 hours; keeps 4 weeks.
    ## Storage
    Always refrigerate. These are not suitable for the cupboard. Do not reuse brine.
  answers:
  - q: I'm making tacos in a couple of hours. Is there a pickle that will be ready?
    a: |
      Yes, **red onion** only needs an hour. Slice it thinly<<||u:, rinse it under the tap>> and pour the brine over while it's <<hot||c:cold>>. Any leftovers will last <<three||c:four>> weeks in the fridge.
  - q: I find pickles too sharp and I'm avoiding sugar. Can I change the brine?
    a: |
      You <<can drop the sugar completely||c:have to keep the sugar in>>. The vinegar, however, <<mustn't be cut back||c:can be cut by half>><<||u:, because it's what stops bacteria from growing>>.
  - q: Which one lasts longest, and can I keep the jars in my pantry?
    a: |
      <<Carrots||c:Cucumbers>> keep the longest, at four weeks. <<All of these pickles need to be in the fridge, so the pantry is out.||c:Only the cucumbers need to be in the fridge, so the pantry is fine for the rest.||u:They should go in sterilised glass jars with plastic lids.>> <<n:Happy pickling!>>
- sources:
  - |
    Westline Coaches: Harbury to Capital Cross

    service,departs,arrives,changes,fare,toilet
    W10,06:15,09:05,0,24.00,yes
    W14,08:30,12:20,1 (Stoke Ferrers),15.00,no
    W18,12:00,14:50,0,19.00,yes
    W22,18:45,21:55,0,12.00,yes

    Fares are in pounds and include one suitcase up to 20 kg; a second is £6. Tickets can be changed up to two hours before departure for £4 but are never refunded. If we arrive more than an hour late, you receive a voucher for half the fare. The W10 does not run on Sundays. Pre-booking is essential, as drivers do not sell tickets.
  answers:
  - q: I have a 1 pm meeting at Capital Cross on Tuesday and hate changing coaches. Which should I take?
    a: |
      Go for the **W10 at 06:15**, the only direct coach that gets you there in time. It arrives at 09:05 and is the <<most expensive||c:cheapest>> of the four, at £24<<||u:, with free Wi-Fi on board>>. The later W14 would also make it, but you'd have to change at <<Stoke Ferrers||c:Harbury>>.
  - q: What's the least I could pay with two suitcases?
    a: |
      The lowest total is **<<£18||c:£24>>**, on the 18:45 departure. Your first case is included as long as it's <<no more than 20 kg||c:no more than 25 kg>>. Book before you travel<<||u: on the Westline app>>, because you can't buy from the driver.
  - q: My plans for tomorrow have fallen through. Can I get my money back?
    a: |
      <<No, Westline doesn't give refunds.||c:Yes, Westline refunds half the fare.>> You can move the ticket for £4<<||u: plus any difference in fare>>, provided you do it at least two <<hours||c:days>> before the coach leaves.
- sources:
  - |
    Soil report for Quarry Bank Farm

    Long Acre: pH 5.6, phosphorus index 1, potassium index 2, organic matter 3.1%
    Church Field: pH 6.7, phosphorus index 4, potassium index 1, organic matter 4.8%
    The Moss: pH 6.3, phosphorus index 2, potassium index 2, organic matter 9.5%

    Targets are pH 6.5 and index 2. Lime only fields below pH 6.0, at 5 tonnes per hectare, in autumn. Apply no phosphate or manure at index 4 or above, because of the risk of run-off. Do not spread lime and slurry within six weeks of each other. Nitrogen was not tested. Resample every four years.
  answers:
  - q: Which of my fields need liming?
    a: |
      Just **Long Acre**, which is the most acidic at pH <<5.6||c:6.3>>. Put on 5 tonnes per <<hectare||c:acre>> in the autumn<<||u: and work it into the topsoil>>. The Moss is a little under target, but not low enough to need lime.
  - q: I was going to spread manure on Church Field. Is that all right?
    a: |
      <<No, its phosphorus is already at index 4, so manure is ruled out.||c:Yes, its phosphorus is only at index 1, so manure is allowed.>> The concern is run-off<<||u: into the brook below the field>>. What that field is short of is <<potassium||c:nitrogen>>.
  - q: Overall, which field is in the best shape, and how's my nitrogen?
    a: |
      **The Moss** is the only one right on target for both phosphorus and potassium, and it has the <<most||c:least>> organic matter<<||u: thanks to its peaty soil>>. <<Nitrogen wasn't part of the test.||c:Nitrogen tested low in all three fields.>>
- sources:
  - |
    The Ansgar Museum will return 27 carved ancestor figures to the island of Tevaru, its trustees announced. The figures were taken by a naval officer in 1886 and bought by the museum at auction in 1923. Tevaru first asked for them in 1987 and was refused.

    Ownership of all 27 passes to Tevaru in March. Twenty-two will travel home in September, once a new cultural centre is finished, and five will stay on loan for ten years at the islanders' suggestion. The museum will pay for transport. Director Helle Ruud said the decision set no precedent and other claims would be judged individually. The figures remain on view until 31 August.
  answers:
  - q: Are all the figures going back to Tevaru?
    a: |
      Tevaru will own all 27 from <<March||c:September>>, but only 22 are being shipped home in September. The other five are staying on a ten-year loan, which was <<the islanders'||c:the museum's>> idea<<||u:, so that visitors can learn about their culture>>.
  - q: How did the museum get them in the first place?
    a: |
      It <<bought them at auction||c:was given them by a naval officer>> in 1923. They had been taken by a naval officer back in 1886<<||u: during a raid on a village>>. Tevaru's first request for their return, in 1987, was <<turned down||c:accepted>>.
  - q: I'd like to see the whole set before it goes. Will other objects be returned too?
    a: |
      You have until **<<31 August||c:the end of September>>** to see them<<||u:, and entry is free for the final week>>. As for other objects, the director says <<each claim will be considered on its own merits||c:this decision sets the pattern for all other claims>>.
