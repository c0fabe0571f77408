- sources:
  - |
    | Apprenticeship | Years | Starting wage | College day |
    |---|---|---|---|
    | Joinery | 3 | £8.40 | <<Monday||Thursday>> |
    | Bricklaying | 2 | £9.10 | <<Thursday||Monday>> |
    | Surveying | 5 | £11.25 | Friday |
    Wages are hourly. Boots and a hard hat are supplied.
  q: |
    Which one is over soonest, and what's it like?
  a: |
    Bricklaying takes two years and starts at £9.10 an hour. <<c:You'll also spend Thursdays in college.||c:You'll also spend Mondays in college.>>
- sources:
  - |
    We sell three kinds of beehive. The cedar hive costs $260 and weighs 19 kg empty. The pine hive costs $170 and weighs 24 kg. The polystyrene hive costs <<$195||$120>> and weighs 7 kg. Frames are included, but bees are not.
  q: |
    How does pine compare on price?
  a: |
    <<c:Pine is the budget pick: at $170, neither of the others costs less.||c:Pine is $170, which is more than the polystyrene hive.>>
- sources:
  - |
    # Electronic signatures
    ## Personal
    $10 a month. <<5||40>> documents a month. One sender.
    ## Office
    $28 a month. <<40||5>> documents a month. Five senders.
    ## Enterprise
    $95 a month. Unlimited documents. Fifty senders.
    People who only sign never pay.
  q: |
    It's just me sending contracts. What's the plan for that?
  a: |
    Personal is made for one sender and costs $10. <<c:You can send out five contracts each month.||c:You can send out forty contracts each month.>>
- sources:
  - |
    Frost dates and planting
    zone,last_frost,plant_tomatoes
    Lowland,10 April,late April
    Foothill,5 May,mid-May
    Highland,2 June,mid-June
    Dates are thirty-year averages. Harden seedlings off for a week before moving them outside, and keep fleece handy for cold nights.
  q: |
    My garden is in the <<Foothill||Highland>> zone. When can the tomatoes go out?
  a: |
    <<c:Aim for the middle of May, as frosts usually end around the 5th.||c:Aim for the middle of June, as frosts usually end around the 2nd.>>
- sources:
  - |
    Whale watching
    - Zodiac: 12 passengers, 2 hours, $95, <<no toilet||toilet on board>>
    - Schooner: 40 passengers, 4 hours, $120, <<toilet on board||no toilet>>
    - Catamaran: 150 passengers, 3 hours, $70, toilet on board
    If no whales appear, your next trip is free.
  q: |
    What's the smallest boat like?
  a: |
    The Zodiac takes a dozen people out for two hours. <<c:There's no restroom on it, though.||c:There's also a restroom on it.>>
- sources:
  - |
    Route: Northern rail
    Transit: 18 days
    Per container: $5,400

    Route: Southern sea
    Transit: 34 days
    Per container: $2,100

    Route: Overland truck
    Transit: <<22||15>> days
    Per container: $7,800

    Customs clearance adds about two days to each.
  a: |
    <<c:Rail gets freight there fastest, with 18 days in transit.||c:Rail takes 18 days in transit, so trucking is faster.>>
- sources:
  - |
    Martial arts fees
    Judo: €40 a month, grading every <<4||6>> months, white suit
    Karate: €45 a month, grading every <<6||4>> months, white suit
    Kendo: €55 a month, grading once a year, navy suit
    Your first two classes are free.
  q: |
    What can you tell me about karate?
  a: |
    It's €45 a month, and you train in white. <<c:There's also a grading twice a year.||c:There's also a grading three times a year.>>
- sources:
  - |
    ### Annuity quotes on £100,000
    **Level**: £6,900 a year, never rises, nothing paid to a surviving spouse
    **Escalating**: £4,800 a year, rises 3% annually, nothing paid to a surviving spouse
    **Joint**: £6,100 a year, never rises, <<half||two thirds>> paid to a surviving spouse
    Quotes hold for 14 days.
  q: |
    What would the Joint annuity mean for my wife?
  a: |
    It pays you £6,100 a year. <<c:If you die first, she'd get 50% of that.||c:If you die first, she'd get two thirds of that.>>
- sources:
  - |
    | Purchase value | Approver | Quotes needed |
    |---|---|---|
    | Under $1,000 | Team lead | 1 |
    | $1,000-$20,000 | Department head | 2 |
    | Over $20,000 | Finance director | 3 |
    Splitting an order to stay under a limit is not allowed.
  q: |
    I want to buy a <<$6,000||$26,000>> microscope. What's the process?
  a: |
    Here's what you need:
    - <<c:Two quotes and a sign-off from your department head||c:Three quotes and a sign-off from the finance director>>
    - No breaking the order up to duck a limit
- sources:
  - |
    Guitar strings
    * Bronze: bright tone, $7, last about 4 weeks
    * Coated: warm tone, $16, last about 14 weeks
    * Flatwound: mellow tone, $21, last about <<10||24>> weeks
    Wipe the strings after playing to slow down corrosion.
  q: |
    I hate restringing. What should I buy?
  a: |
    <<c:Coated strings go longest between changes, at about 14 weeks.||c:Flatwound strings go longest between changes, at about 24 weeks.>>
- sources:
  - |
    The clinic runs three stop-smoking programmes. Text Support lasts four weeks and includes <<no patches||free patches>>. Group lasts seven weeks and includes <<free patches||no patches>>. One-to-One lasts twelve weeks and includes a prescription. You do not need a referral for any of them.
  q: |
    What's the group programme like?
  a: |
    It runs for seven weeks, with no referral needed. <<c:You'll also be given patches at no cost.||c:You won't be given any patches.>>
- sources:
  - |
    Trade show stands
    stand,area,price,staff_badges
    Pod,4 m²,€1100,<<2||4>>
    Shell,12 m²,€3200,<<4||2>>
    Island,36 m²,€9500,10
    Power and carpet are included. Stands must be staffed throughout opening hours and cannot be taken down before the show closes.
  q: |
    How many of us can come if we take the 12 m² stand?
  a: |
    <<c:Four of you.||c:Two of you.>>
- sources:
  - |
    ## Garden buildings
    ### Potting shed
    £750. 4 m². Stands on <<paving slabs||a concrete pad>>.
    ### Summerhouse
    £2,900. 9 m². Stands on <<a concrete pad||paving slabs>>.
    ### Office pod
    £11,000. 12 m². Stands on ground screws.
    The base must be ready before we deliver.
  q: |
    We've ordered the summerhouse. What do we need to prepare?
  a: |
    It covers nine square metres. <<c:You'll need to have concrete laid before it arrives.||c:You'll need to have slabs laid before it arrives.>>
- sources:
  - |
    Response times by fire station: Eastgate averaged 6.1 minutes over 840 calls. Millbrook averaged 9.4 minutes over 310 calls. Thornley averaged <<7.8||11.2>> minutes over 460 calls. The county's target is eight minutes, measured from dispatch to arrival.
  q: |
    How did Millbrook perform?
  a: |
    It missed the eight-minute target. <<c:Its 9.4-minute average was also the slowest of the three stations.||c:Its 9.4-minute average was still quicker than Thornley's.>>
- sources:
  - |
    | VPN plan | Devices | Countries | Refund window |
    |---|---|---|---|
    | Monthly | 3 | 20 | 7 days |
    | Yearly | 6 | 55 | 30 days |
    | Three-year | 10 | 90 | 45 days |
    No browsing logs are kept.
  q: |
    I signed up for <<twelve||thirty-six>> months. How long do I have to get my money back?
  a: |
    <<c:You've got 30 days to ask for a refund.||c:You've got 45 days to ask for a refund.>>
- sources:
  - |
    Piano moving
    Upright: $260, 2 movers, book <<3||10>> days ahead
    Baby grand: $480, 3 movers, book <<10||3>> days ahead
    Concert grand: $900, 5 movers, book 3 weeks ahead
    Each flight of stairs adds $40. Tuning is not included.
  q: |
    I have a baby grand and no stairs. What's involved?
  a: |
    Three movers will do it for $480. <<c:You'll need to give them ten days' notice.||c:You'll need to give them three days' notice.>>
- sources:
  - |
    Potion: Ember
    Effect: +20 attack
    Lasts: <<3||8>> turns

    Potion: Mist
    Effect: invisibility
    Lasts: <<8||3>> turns

    Potion: Granite
    Effect: +35 defence
    Lasts: 5 turns

    Only one potion can be active at a time. Drinking one uses up your action.
  q: |
    Is there a way to turn invisible?
  a: |
    Yes, drink a Mist potion. <<c:It wears off after eight turns.||c:It wears off after three turns.>>
- sources:
  - |
    Neighbourhood rents
    area,median_rent,minutes_to_centre
    Tanneries,€1150,12
    Lindenhof,€940,25
    Docklands,<<€1020||€1380>>,18
    Rents are for a two-room flat without heating. Journey times are by tram on a weekday morning and come from the transport authority.
  q: |
    Is the Tanneries pricier than Docklands?
  a: |
    <<c:Yes, its typical rent of €1,150 is the higher one.||c:No, its typical rent of €1,150 is the lower one.>>
- sources:
  - |
    # Childcare subsidy
    - Income under $40,000: 85% of fees, up to 50 hours a week
    - $40,000 to $90,000: 60% of fees, up to 36 hours a week
    - Above $90,000: 25% of fees, up to 20 hours a week
    The provider must be licensed.
  q: |
    We earn <<$72,000||$38,000>> between us. What help is there?
  a: |
    <<c:You'd have 60% of the cost covered, for as many as 36 hours weekly.||c:You'd have 85% of the cost covered, for as many as 50 hours weekly.>>
- sources:
  - |
    Our bed and breakfast has three rooms. Foxglove, £85, faces <<the sea||the garden>> and has a shower. Harebell, £100, faces <<the garden||the sea>> and has a bath. Teasel, £70, faces the lane and shares a bathroom. Breakfast is served from eight.
  q: |
    I'd love a room with a tub.
  a: |
    Harebell has a bath and costs £100. <<c:It also looks out over the garden.||c:It also looks out over the water.>>
- sources:
  - |
    | Sunscreen | SPF | Water resistant | Price |
    |---|---|---|---|
    | Daily | 20 | 20 min | $9 |
    | Sport | 40 | 80 min | $14 |
    | Kids | <<30||50>> | 40 min | $12 |
    Reapply every two hours and after towelling off.
  a: |
    <<c:Sport has the strongest sun protection in the range, at SPF 40.||c:Sport, at SPF 40, has weaker sun protection than the Kids lotion.>>
- sources:
  - |
    Locksmith call-outs
    * Daytime (8 am to 6 pm): £65, there within 2 hours
    * Evening (6 pm to midnight): £95, there within 1 hour
    * Night (midnight to 8 am): £140, there within 90 minutes
    Replacement locks are charged on top.
  q: |
    It's <<9 pm||2 am>> and I'm locked out. What now?
  a: |
    <<c:Someone can be with you inside an hour, for a £95 call-out.||c:Someone can be with you inside an hour and a half, for a £140 call-out.>>
- sources:
  - |
    Monitoring plans
    plan,checks,interval,alerts_by
    Ping,10,5 minutes,<<email||text message>>
    Pulse,50,1 minute,<<text message||email>>
    Radar,500,15 seconds,phone call
    Each plan uses only the alert method shown. A public status page is included, and checks run from three continents.
  q: |
    What does Pulse do?
  a: |
    With Pulse you get:
    - Fifty checks, run every minute
    - <<c:An SMS when something goes wrong||c:An email when something goes wrong>>
    - A status page anyone can see
- sources:
  - |
    **Ski lessons**
    Group: €48 for 3 hours, meet at <<the gondola||the clock tower>>
    Private: €130 for 2 hours, meet at <<the clock tower||the gondola>>
    Off-piste: €260 for 6 hours, meet at the guides' hut
    A lift pass is not included in any lesson.
  q: |
    I booked an instructor just for me. Remind me of the details?
  a: |
    Your private lesson is two hours for €130. <<c:You'll find your instructor at the clock tower.||c:You'll find your instructor at the gondola.>>
- sources:
  - |
    Three bond issues are outstanding. The Series A notes total $200m, pay 3.25% and mature in 2029. The Series B notes total $350m, pay 4.5% and mature in <<2032||2028>>. The Series C notes total $125m, pay 5.75% and mature in 2040. All are unsecured.
  q: |
    Which debt comes due first?
  a: |
    <<c:The $200m Series A is the first to fall due, in 2029.||c:The $350m Series B is the first to fall due, in 2028.>>
- sources:
  - |
    Stove: Ember 4
    Output: 4 kW
    Clearance to wall: <<20||45>> cm

    Stove: Ember 7
    Output: 7 kW
    Clearance to wall: <<45||20>> cm

    Stove: Ember 12
    Output: 12 kW
    Clearance to wall: 60 cm

    Fit a carbon monoxide alarm in the same room.
  q: |
    Where can I put the least powerful stove?
  a: |
    That's the 4 kW model. <<c:You'll need to keep it 20 cm from the wall.||c:You'll need to keep it 45 cm from the wall.>>
- sources:
  - |
    | Membership | Dues | Votes at the AGM | Shop discount |
    |---|---|---|---|
    | Shopper | $25 | <<No||Yes>> | 2% |
    | Worker | $10 | <<Yes||No>> | 15% |
    | Founder | $300 | Yes | 10% |
    Dues to the co-op are paid yearly.
  q: |
    What do Worker members get?
  a: |
    For $10 a year you save 15% in the shop. <<c:You also get a vote at the annual meeting.||c:You don't get a vote at the annual meeting.>>
- sources:
  - |
    Pumps
    - Puddle: 4,000 litres an hour, lifts 5 m, clean water only
    - Trench: 11,000 litres an hour, lifts 8 m, handles mud
    - Borehole: 2,500 litres an hour, lifts <<6||40>> m, handles sand
    Never let a pump run dry.
  q: |
    How high can the Trench pump push water?
  a: |
    <<c:It manages 8 m, higher than either of the other pumps.||c:It manages 8 m, well short of the Borehole pump.>>
- sources:
  - |
    # Work visas
    ## Seasonal
    Valid 6 months. Fee €180. Family may not join.
    ## Skilled
    Valid 3 years. Fee €620. Family may join.
    ## Founder
    Valid 2 years. Fee €900. Family may join after a year.
    Fingerprints are taken at the consulate.
  q: |
    I'm getting the <<Skilled||Seasonal>> visa. What does it allow?
  a: |
    The consulate will take your fingerprints. <<c:You can remain for three years and bring your family.||c:You can remain for six months but can't bring your family.>>
- sources:
  - |
    Video tape transfer
    format,price_per_tape,turnaround,delivered_on
    VHS,$14,<<1 week||3 weeks>>,USB stick
    Camcorder,$18,<<3 weeks||1 week>>,USB stick
    Cine reel,$32,6 weeks,hard drive
    Originals are always returned. Mouldy tapes can usually be cleaned for a small extra charge.
  a: |
    Camcorder tapes are $18 each and <<c:come back on a USB stick after three weeks||c:come back on a USB stick after a week>>.
- sources:
  - |
    There are three ways to see the gorge. The rim walk is free and takes two hours. The zip line is $69, takes <<20||45>> minutes and has a weight limit of 120 kg. The jet boat is $95, takes <<45||20>> minutes and has no weight limit. All close in thunderstorms.
  q: |
    What about going by water?
  a: |
    The jet boat is $95, whatever you weigh. <<c:The ride lasts three quarters of an hour.||c:The ride lasts twenty minutes.>>
- sources:
  - |
    Languages offered
    * Portuguese: 140 students, 91% passed
    * Korean: 95 students, <<84%||96%>> passed
    * Arabic: 60 students, 78% passed
    Results are from the June examinations. Students who withdrew before Easter are left out of the totals.
  q: |
    How did the Portuguese students do?
  a: |
    <<c:They had the best pass rate of any language, at 91%.||c:They had the second-best pass rate, at 91%.>>
- sources:
  - |
    | Kennel crate | Dog up to | Length | Price |
    |---|---|---|---|
    | Terrier | 10 kg | 60 cm | €45 |
    | Collie | 25 kg | 90 cm | €70 |
    | Mastiff | 60 kg | 122 cm | €115 |
    Every crate folds flat.
  q: |
    What's the smallest crate that suits a <<22||32>> kg dog?
  a: |
    <<c:The 90 cm Collie crate will do, and it costs €70.||c:The 122 cm Mastiff crate will do, and it costs €115.>>
- sources:
  - |
    Contract: Casual
    Guaranteed hours: 0
    Sick pay: <<none||10 days>>

    Contract: Part-year
    Guaranteed hours: 20
    Sick pay: <<10 days||none>>

    Contract: Permanent
    Guaranteed hours: 38
    Sick pay: 30 days

    Hours are per week. All staff get a free meal on shift.
  q: |
    They've offered me the 20-hour contract. What comes with it?
  a: |
    You'll be fed for free when working. <<c:You'll also be paid for up to ten days off ill.||c:You won't be paid for any days off ill.>>
- sources:
  - |
    ## Headstones
    ### Limestone
    From £650. Ready in 6 weeks. Lettering lasts about <<40||90>> years.
    ### Slate
    From £1,100. Ready in 10 weeks. Lettering lasts about <<90||40>> years.
    ### Granite
    From £1,400. Ready in 14 weeks. Lettering lasts about 150 years.
    The cemetery's own fee is separate.
  q: |
    We were thinking of slate.
  a: |
    For slate, you can expect:
    - A starting price of £1,100
    - A ten-week wait
    - <<c:An inscription that holds up for some ninety years||c:An inscription that holds up for some forty years>>
- sources:
  - |
    Three coaches go to Harlow Sands on Sunday. The Seagull arrives at 10:40 and costs £12. The Dart arrives at <<11:15||09:50>> and costs £18. The Rambler arrives at 13:05 and costs £7. All leave from bay 4 and have room for luggage.
  q: |
    Which coach gets me there first?
  a: |
    <<c:The Seagull, arriving at 10:40.||c:The Dart, arriving at 09:50.>>
- sources:
  - |
    Identity verification levels
    Level 1: confirm your email, withdraw up to $200 a day
    Level 2: upload a passport, withdraw up to $5,000 a day
    Level 3: join a video call, withdraw up to $50,000 a day
    Deposits are unlimited at every level.
  q: |
    I want a daily withdrawal limit of exactly <<$5,000||$50,000>>. What's the step for that level?
  a: |
    <<c:You'll need to send in a copy of your passport.||c:You'll need to speak to someone over video.>>
- sources:
  - |
    Sewing machines
    model,stitches,weight_kg,price
    Hem,12,<<5||9>>,$130
    Quilt,140,<<9||5>>,$520
    Sail,4,16,$880
    Each machine includes a foot pedal and a dust cover. A free introductory lesson is held in the shop on the first Saturday of the month.
  q: |
    Which machine has the most stitches?
  a: |
    The Quilt, with 140. <<c:It costs $520 and weighs nine kilos.||c:It costs $520 and weighs five kilos.>>
- sources:
  - |
    | Region | Minimum wage | Overtime after |
    |---|---|---|
    | Capital | $17.20 | 40 hours |
    | Lakes | $14.50 | 44 hours |
    | Frontier | <<$15.80||$13.10>> | 48 hours |
    Rates take effect on 1 July and apply to workers aged 18 and over.
  a: |
    <<c:Lakes sets the lowest wage floor of the three regions, at $14.50.||c:Lakes sets a wage floor of $14.50, above that of Frontier.>>
- sources:
  - |
    Allergy tests
    - Skin prick: £90, results in 20 minutes, stop antihistamines <<3||7>> days before
    - Patch: £210, results in 4 days, stop antihistamines <<7||3>> days before
    - Blood: £160, results in 2 weeks, no preparation
    Bring a list of your medicines.
  q: |
    Which test gives same-day results?
  a: |
    The skin prick test does, in about 20 minutes. <<c:You'll need to come off antihistamines three days beforehand.||c:You'll need to come off antihistamines a week beforehand.>>
- sources:
  - |
    Boat storage for winter. Outdoors on a trailer is $300 for the season, with access <<any day||at weekends only>>. In the unheated barn is $650, with access <<at weekends only||any day>>. In the heated shed is $1,400, with access by appointment. Fuel tanks must be drained.
  q: |
    What's the barn option?
  a: |
    It's $650 for the winter, without heating. <<c:You can only get to your boat on Saturdays and Sundays.||c:You can also get to your boat all week long.>>
- sources:
  - |
    Format: JPEG
    Max size: 10 MB
    Transparency: no

    Format: PNG
    Max size: 25 MB
    Transparency: yes

    Format: GIF
    Max size: 5 MB
    Transparency: yes

    Uploads are scanned for viruses, and location data is removed from every image.
  q: |
    How large can my <<PNG||GIF>> be?
  a: |
    <<c:Up to 25 MB.||c:Up to 5 MB.>>
- sources:
  - |
    # Picnic shelters
    Willow: 24 seats, $40 a day, 50 m from the restrooms
    Sycamore: 60 seats, $85 a day, 200 m from the restrooms
    Hickory: <<36||90>> seats, $60 a day, 400 m from the restrooms
    Amplified music needs a separate permit.
  q: |
    Is Sycamore your biggest shelter?
  a: |
    <<c:Yes, with 60 seats it holds more people than the other two.||c:No, with 60 seats it holds fewer people than Hickory.>>
- sources:
  - |
    Gift hampers
    * Fireside, €35: biscuits, cocoa and <<honey||marmalade>>
    * Harvest, €60: cheese, crackers and <<marmalade||honey>>
    * Banquet, €140: ham, truffles and champagne
    Those are the full contents, and we cannot make substitutions. A handwritten card is free.
  q: |
    What's in the €60 hamper?
  a: |
    Harvest has cheese with crackers. <<c:There's also some marmalade in it.||c:There's also some honey in it.>>
- sources:
  - |
    | Drone class | Weight | Keep from people | Exam |
    |---|---|---|---|
    | Toy | Under 250 g | 5 m | None |
    | Light | 250 g to 2 kg | 30 m | Online |
    | Heavy | Over 2 kg | 150 m | In person |
    Never fly near airfields.
  q: |
    My drone weighs <<900 g||3 kg>>. What are my obligations?
  a: |
    You must stay clear of airfields. <<c:You'll also need to take an online test and keep 30 m from bystanders.||c:You'll also need to take an in-person test and keep 150 m from bystanders.>>
- sources:
  - |
    Charity shop takings, December
    shop,takings,volunteers
    Castle Row,£18400,22
    Fore Street,£11900,<<14||27>>
    The Parade,£7300,9
    Takings include gift aid. All three shops closed for four days over the holidays and reopened with a half-price sale.
  a: |
    Castle Row took £18,400 in December. <<c:It also had the largest team, with 22 volunteers.||c:Its team of 22 volunteers was smaller than Fore Street's.>>
- sources:
  - |
    ### Resume services
    **Polish**: $79, <<one round||three rounds>> of edits, 2 days
    **Rewrite**: $199, <<three rounds||one round>> of edits, 5 days
    **Executive**: $499, unlimited edits, 10 days
    You receive both a PDF and an editable file. We do not guarantee interviews.
  q: |
    What does the Rewrite include?
  a: |
    For $199, the Rewrite includes:
    * A five-day turnaround
    * <<c:Three chances to ask for changes||c:A single chance to ask for changes>>
- sources:
  - |
    The distillery offers three tastings. The Introduction has three drams, costs £20 and is led by <<a shop guide||the head distiller>>. The Cask tasting has five drams, costs £55 and is led by <<the head distiller||a shop guide>>. The Archive has four drams, costs £150 and is led by the owner. Drivers get takeaway bottles.
  q: |
    Which tasting has the most whiskies?
  a: |
    The Cask tasting, with five for £55. <<c:It's also hosted by the head distiller.||c:It's hosted by one of the guides from the shop.>>
- sources:
  - |
    Helmets
    - Commuter: 340 g, 8 vents, $55
    - Racer: 220 g, 22 vents, $160
    - Trail: 390 g, 15 vents, <<$110||$185>>
    Replace any helmet after a crash, even if it looks undamaged. All three come in four sizes.
  q: |
    Is the Racer expensive?
  a: |
    <<c:At $160, it costs more than any other helmet in the range.||c:At $160, it costs more than the Commuter but less than the Trail.>>
- sources:
  - |
    Appeal stages
    Stage 1: decided by the parking office, free, answer in 14 days
    Stage 2: decided by a review panel, £20, answer in 35 days
    Stage 3: decided by a tribunal, £75, answer in 90 days
    Your fine is frozen while any appeal is open.
  q: |
    I've just lost at stage <<1||2>>. What's the next step?
  a: |
    <<c:For £20 you can take it to a review panel, which replies within five weeks.||c:For £75 you can take it to a tribunal, which replies within 90 days.>>
