- sources:
  - |
    Zip line safety notice: participants must weigh between 35 and <<120||100>> kg. Closed shoes are required. Helmets and gloves are supplied at the top platform.
  q: |
    I weigh 108 kg. Will they let me on?
  a: |
    <<c:Yes, at 108 kg you can ride||c:Sorry, at 108 kg you can't ride>>, given the weight range they allow.
- sources:
  - |
    Books more than 30 days overdue are treated as lost, and the borrower is billed for a new copy. Until then the only charge is 20c a day. DVDs are loaned for a week.
  q: |
    My book is <<two||six>> weeks late. What will I be charged for?
  a: |
    <<c:You'll just pay the daily fine of 20c.||c:You'll have to pay for a replacement.>>
- sources:
  - |
    Q: Do I need a data protection officer?
    A: Under the Kelvar Act, firms with <<50||250>> or more employees must appoint one. Smaller firms need not. All firms must report breaches within three days.
  q: |
    We employ 130 people. Does that apply to us?
  a: |
    <<c:Yes, with 130 staff you're obliged to name one.||c:No, with 130 staff you're not obliged to name one.>>
- sources:
  - |
    wind_knots,sail
    0-12,full main
    13-20,one reef
    21-28,two reefs
    Club boats stay ashore above 28 knots. Lifejackets are worn at all times.
  q: |
    It's blowing <<16||24>> knots. How should I set the main?
  a: |
    In that breeze, put in <<c:a single reef||c:two reefs>> and keep your lifejacket on.
- sources:
  - |
    Price promise: if we cut the price of an item within <<14||7>> days of your purchase, we refund the difference. Clearance stock is excluded. Bring your receipt to any till.
  q: |
    The TV I bought ten days ago just got cheaper in your regular range. Can I get the difference?
  a: |
    <<c:Good news, ten days is recent enough to get that money back.||c:Unfortunately, ten days is too long ago to get that money back.>>
- sources:
  - |
    Children under 12 cannot fly alone with Aerolume. Those aged 12 to 15 may, using our escort service at $95 each way. From 16, no escort is needed.
  q: |
    Can my <<13||11>>-year-old fly to his grandmother's on his own?
  a: |
    <<c:Yes, as long as you book the $95 escort for each leg.||c:No, he's too young, even with the $95 escort.>>
- sources:
  - |
    {"programme": "MSc Hydrology", "english_test_min": <<6.5||7.5>>, "tuition_eur": 9400, "duration_months": 18, "starts": "September", "interview": false, "references_required": 2}
  q: |
    I scored 7.0 in the English test. Is that sufficient?
  a: |
    Your 7.0 is <<c:half a point more||c:half a point less>> than the course asks for.
- sources:
  - |
    Transfers submitted by 16:30 on a business day arrive the same day. Later ones arrive the next business day. There is no fee for domestic payments; international ones cost £12.
  q: |
    If I send the rent at <<3 pm||5 pm>> on Monday, will my landlord have it that day?
  a: |
    <<c:Yes, you'd beat the cutoff, so it lands on Monday.||c:No, you'd miss the cutoff, so it lands on Tuesday.>>
- sources:
  - |
    Trees with a trunk wider than <<30||50>> cm are protected in Elmsworth and cannot be felled without consent. Thinner trees may be removed freely. Hedges are never protected.
  q: |
    The birch in my garden has a 40 cm wide trunk. Can I just cut it down?
  a: |
    <<c:No, a 40 cm trunk means you need approval first.||c:Yes, a 40 cm trunk means you don't need approval.>>
- sources:
  - |
    Spend $75 or more in one order and we add a free travel candle. Gift cards do not count towards the total. Every order comes with two samples.
  q: |
    I'm buying <<$82||$68>> worth of skincare. What freebies come with it?
  a: |
    You'll receive a couple of samples<<c:, and you've spent enough for the candle too||c:, but you haven't spent enough for the candle>>.
- sources:
  - |
    Casks of Ferrow cider can be returned for the deposit until <<31 January||31 December>> following the autumn sale. Glass bottles are taken back all year. The cask deposit is £30.
  q: |
    I bought a cask this autumn. Can I bring it back on 12 January?
  a: |
    <<c:Yes, 12 January is soon enough to reclaim your £30.||c:No, 12 January is too late to reclaim your £30.>>
- sources:
  - |
    Mortgage insurance is required when the down payment is less than 20% of the price. With 20% or more it is waived. Closing costs average 3%.
  q: |
    I'm putting <<$100,000||$40,000>> down on a $400,000 house. Will I need the insurance?
  a: |
    <<c:No, you're putting down enough to avoid it.||c:Yes, you aren't putting down enough to avoid it.>>
- sources:
  - |
    The Masters category at the Ridgeback Trail Run is for runners aged <<40||50>> and up; younger adults race in Open. Entry is £28 in both, with a medal for every finisher.
  q: |
    Which category am I in at 46?
  a: |
    <<c:Masters.||c:Open.>>
- sources:
  - |
    Hand luggage liquids must be in containers of 100 ml or less, packed in one clear bag. Larger containers are confiscated at security. Baby milk is exempt.
  q: |
    Will my <<75||150>> ml sunscreen get through?
  a: |
    <<c:Yes, a bottle that size is fine in your clear bag.||c:No, a bottle that size would be taken off you.>>
- sources:
  - |
    Solar export tariff: systems up to <<10||5>> kW are paid 14c per kWh. Bigger systems are paid 9c. A smart meter is required, and payments are made quarterly.
  q: |
    What would I be paid with a 7.2 kW array?
  a: |
    Your 7.2 kW array earns the <<c:higher rate of 14c||c:lower rate of 9c>> for each unit you send to the grid.
- sources:
  - |
    Pull requests changing more than 400 lines need two reviewers; all others need one. Tests must pass before merging. Squash your commits and link the ticket.
  q: |
    My PR touches <<260||620>> lines and has one approval. Is that enough?
  a: |
    <<c:Yes, one sign-off will do for a change that size.||c:No, you need a second sign-off for a change that size.>>
- sources:
  - |
    The last cable car down from Piz Orlen leaves at <<17:45||16:45>>. Walkers who miss it face a three-hour descent on foot. The summit café closes at 16:00.
  q: |
    We expect to reach the top station at quarter past five. Can we ride down?
  a: |
    <<c:Yes, you'll have half an hour to spare before the final car.||c:No, you'll have missed the final car by half an hour.>>
- sources:
  - |
    Redundancy pay is due to employees with at least two years' service, at one week's wages per year worked. Everyone, however new, is paid for unused holiday.
  q: |
    I'm being laid off after <<30||20>> months. What am I owed?
  a: |
    You'll get money for any leave you haven't taken. <<c:You've also been there long enough for a redundancy payout.||c:You haven't been there long enough for a redundancy payout, though.>>
- sources:
  - |
    Print shop guide: for a sharp A3 poster, images should be at least <<3,000||4,500>> pixels on the long side. We accept JPEG and TIFF. Matte paper is standard.
  q: |
    My photo is 4,032 pixels on its long edge. Will it look crisp at A3?
  a: |
    <<c:Yes, 4,032 pixels is plenty for that size.||c:Probably not, as 4,032 pixels is too few for that size.>>
- sources:
  - |
    Speeding penalties: up to 15 km/h over the limit, a €60 fine; 16 to 30 over, €150 and two points; more than 30 over, a one-month ban.
  q: |
    I was caught doing <<62||74>> in a 50 zone. What will I get?
  a: |
    You're looking at <<c:a €60 fine with no points||c:a €150 fine plus two points>>.
- sources:
  - |
    Pension savers at Oakhurst Life can start withdrawals from age <<55||60>>. A quarter of the pot is tax-free. Transfers to other providers are possible at any age.
  q: |
    I turned 57 last week. May I start drawing on it?
  a: |
    <<c:Yes, at 57 the money is yours to take||c:No, at 57 the money is still locked away>>, and 25% of it won't be taxed.
- sources:
  - |
    Cooked rice may be kept in the fridge for up to 48 hours, and cooked chicken for three days. Discard anything older. Label every tub with the date.
  q: |
    There's some rice in the fridge that was cooked <<yesterday||three days ago>>. Can we serve it?
  a: |
    <<c:Yes, it's still fresh enough to use.||c:No, it's too old and should be binned.>>
- sources:
  - |
    Bids at Dunmarrow Auctions only win if they reach the reserve. Lot 41, walnut bureau: reserve <<£600||£800>>. Lot 42, brass telescope: reserve £700. Buyer's premium is 18%.
  q: |
    Would a bid of £720 meet the reserve on the bureau?
  a: |
    <<c:Yes, £720 is more than the seller's minimum.||c:No, £720 is less than the seller's minimum.>>
- sources:
  - |
    Stays of seven nights or longer at Casa Limonera get 15% off and a free midweek clean. Shorter stays pay the standard €110 a night. Pets are not allowed.
  q: |
    We arrive on 3 July and leave on <<12||8>> July. Do we get the discount?
  a: |
    <<c:Yes, your stay is long enough for the 15% saving.||c:No, your stay is too short for the 15% saving.>>
- sources:
  - |
    Gifts from suppliers worth more than <<$50||$100>> must be entered in the ethics register. Cheaper ones need no record. Cash may never be accepted.
  q: |
    A vendor sent me an $80 bottle of wine. Do I need to log it?
  a: |
    <<c:Yes, an $80 gift has to be recorded.||c:No, an $80 gift doesn't have to be recorded.>>
- sources:
  - |
    Kittens can be rehomed from nine weeks of age and neutered from four months. They all leave us microchipped. The adoption fee is £85, or £150 for a pair.
  q: |
    The kitten I like is <<11||7>> weeks old. Can I take him home today?
  a: |
    <<c:Yes, he's old enough to leave, though not to be neutered.||c:No, he's not old enough to leave, or to be neutered.>>
- sources:
  - |
    Free meetings on Huddlewick end automatically after <<60||40>> minutes and can have 100 participants. Pro removes the time limit for $12 a month. Recording is Pro only.
  q: |
    Will a 50-minute class fit in one free call?
  a: |
    <<c:Yes, you'd finish your 50 minutes before the call cuts out.||c:No, the call would cut out before your 50 minutes are up.>>
- sources:
  - |
    | Annual income | Nursery fee per day |
    | --- | --- |
    | Below €30,000 | €8 |
    | €30,000 to €60,000 | €17 |
    | Above €60,000 | €29 |
    Lunch is included in every band.
  q: |
    Together we earn <<€58,000||€64,000>>. What would nursery cost?
  a: |
    On your income it comes to <<c:**€17**||c:**€29**>> a day, with the midday meal thrown in.
- sources:
  - |
    Owners of electric bikes with motors stronger than <<250||500>> W must register and insure them. Other e-bikes count as ordinary bicycles. Lights are compulsory after dark.
  q: |
    Mine has a 350 W motor. What paperwork do I need?
  a: |
    With 350 W, <<c:you'll need both registration and insurance||c:it's treated like any normal bike, with no registration>>.
- sources:
  - |
    Lottery prizes must be claimed within 180 days of the draw; unclaimed money goes to charity. Shops pay out up to £100. Sign the back of your ticket.
  q: |
    I found a winning ticket from <<four||eight>> months ago. Is it still good?
  a: |
    <<c:Good news, there's still time to collect your winnings.||c:I'm afraid the time to collect your winnings has passed.>>
- sources:
  - |
    The Bramblewood book club needs <<five||eight>> members present for a vote to be valid. The chair counts as a member. Minutes are circulated within a week.
  q: |
    Six of us showed up, including the chair. Does our vote stand?
  a: |
    <<c:Yes, six people made a quorum.||c:No, six people didn't make a quorum.>>
- sources:
  - |
    Home blood pressure guide: a top number below 135 is on target. From 135 to 169, book a routine review. At 170 or above, call the surgery the same day.
  q: |
    My top number was <<148||176>> this morning. What now?
  a: |
    <<c:That's above target, so arrange an ordinary appointment.||c:That's above target, so phone the surgery today.>>
- sources:
  - |
    Freelancers' invoices received by the <<20th||15th>> are paid at the end of that month. Later ones wait for the next month's run. Quote your purchase order number.
  q: |
    You got my invoice on 18 August. When will I be paid?
  a: |
    As it arrived on 18 August, expect the money at the end of <<c:August||c:September>>.
- sources:
  - |
    Winners of 12 or more ranked matches in a season of Hexfall receive the Obsidian banner. All players who log in get 200 gems. Seasons last eight weeks.
  q: |
    I played 20 ranked matches this season and won <<14||9>>. Do I get the banner?
  a: |
    <<c:Yes, you won enough of your 20 games to earn it.||c:No, you didn't win enough of your 20 games to earn it.>>
- sources:
  - |
    Apply Duracoat masonry paint only when the air is <<5||10>> °C or warmer and no rain is due. One litre covers 6 m². Recoat after four hours.
  q: |
    It's dry all week and 8 °C. Can I paint the wall?
  a: |
    <<c:Yes, 8 °C is mild enough for this paint.||c:No, 8 °C is too cold for this paint.>>
- sources:
  - |
    Visitors may stay in Montaverde for up to 90 days without a visa. Longer stays need a residence visa, obtained before travel. Paid work always requires a permit.
  q: |
    I'm planning a holiday of <<ten||sixteen>> weeks there. Do I need a visa?
  a: |
    <<c:No, your trip is short enough to go without one.||c:Yes, your trip is too long to go without one.>>
- sources:
  - |
    Storm cover pays for fence damage when gusts of at least <<55||70>> mph were recorded locally. Damage in lighter winds counts as wear and is not covered. The excess is £100.
  q: |
    Gusts here peaked at 62 mph and flattened my fence. Am I covered?
  a: |
    <<c:Yes, 62 mph is strong enough to count, though there's a £100 excess.||c:No, 62 mph isn't strong enough to count, so it's treated as wear.>>
- sources:
  - |
    The mezzanine goods lift is rated for 750 kg, including the pallet. Heavier loads must be split. No passengers may ride in it. Report faults to the shift lead.
  q: |
    My loaded pallet is <<0.6||0.9>> tonnes. Can it go up in one trip?
  a: |
    <<c:Yes, the lift can manage that in one go.||c:No, you'll need to break it into smaller loads.>>
- sources:
  - |
    Donors giving <<$250||$500>> or more a year are named in the orchestra's programme. Those giving $1,000 also attend rehearsals. Every donor gets our newsletter.
  q: |
    I give $300 a year. Will my name be printed?
  a: |
    <<c:Yes, your $300 earns you a mention||c:No, your $300 doesn't earn you a mention>>, and you'll get the newsletter either way.
- sources:
  - |
    Lunch menu, £14 for two courses, is served from noon until 2:30 pm. After that only the à la carte is available. Tap water and bread are free.
  q: |
    Our table is for <<1:15||3:15>> pm. Can we have the set lunch?
  a: |
    <<c:You can, since your booking falls within lunch service.||c:You can't, since your booking falls after lunch service.>>
- sources:
  - |
    Cars need their first roadworthiness test once they are <<three||five>> years old, and yearly after that. Taxis are tested from new. The test costs €48.
  q: |
    My private car is four years old. Does it need testing yet?
  a: |
    <<c:Yes, at four years old it's already due.||c:No, at four years old it has another year to go.>>
- sources:
  - |
    Applicants for flats at Weirside Court must earn at least three times the rent, or else provide a guarantor. One-bedroom flats are $1,400 a month. Parking is $60.
  q: |
    I make <<$4,800||$3,600>> a month. Do I need a guarantor for a one-bed?
  a: |
    <<c:No, your pay is high enough to rent it on your own.||c:Yes, your pay is too low to rent it on your own.>>
- sources:
  - |
    Aquarium care sheet: a group of six clown barbs needs a tank of <<80||150>> litres or more, kept at 24 to 26 °C. Feed twice daily and change a quarter of the water weekly.
  q: |
    Would six of them be OK in my 110-litre tank?
  a: |
    <<c:Yes, 110 litres gives them enough room.||c:No, 110 litres would be too cramped.>>
- sources:
  - |
    Service credits: monthly uptime of 99.9% or better earns none; from 99.0% to under 99.9% earns 10%; below 99.0% earns 30%. Request credits within 30 days.
  q: |
    Our uptime in April was <<99.4||98.4>>%. What can we claim?
  a: |
    For April you can ask for a <<c:10%||c:30%>> credit, provided you do so within 30 days.
- sources:
  - |
    Booster seats are compulsory for children shorter than <<150||135>> cm. Taller children may use the adult belt alone. Rear-facing seats must never be placed before an active airbag.
  q: |
    My daughter is 141 cm. Does she still need her booster?
  a: |
    <<c:Yes, at 141 cm she has to keep using it.||c:No, at 141 cm she can do without it.>>
- sources:
  - |
    You may cancel a new Fitlantic gym contract free of charge during the first 14 days. Afterwards an exit fee of £50 applies. Freezing membership costs £5 a month.
  q: |
    I signed up on 2 May and today is <<11||21>> May. What does it cost to quit?
  a: |
    <<c:You're still in the cooling-off period, so leaving is free.||c:The cooling-off period is over, so leaving costs £50.>>
- sources:
  - |
    Farms of at least <<5||12>> hectares can claim the hedgerow payment of €90 per hectare. The pond grant has no minimum size. Claims open on 1 February.
  q: |
    I farm eight hectares. Which of these can I go for?
  a: |
    With eight hectares you can apply for <<c:both the hedgerow money and the pond grant||c:the pond grant but not the hedgerow money>>.
- sources:
  - |
    Hearing protection must be worn wherever noise reaches 85 dB. Below that it is optional. Safety glasses are mandatory throughout the workshop, and spare earplugs are by the door.
  q: |
    The meter shows <<91||79>> dB at my bench. Do I have to wear ear defenders or plugs?
  a: |
    <<c:Yes, it's loud enough there that you must.||c:No, at that level it's up to you.>>
- sources:
  - |
    Wedding venue capacities, seated: the Tithe Barn holds <<140||110>>, the Glasshouse 80. Both have a bar and step-free access. Hire runs from noon to midnight.
  q: |
    We've got 125 guests. Can everyone sit down in the barn?
  a: |
    <<c:Yes, there's space for all 125, with 15 seats to spare.||c:No, with 125 guests you'd be 15 seats short.>>
- sources:
  - |
    Repayments on a Studiva loan begin only when your salary passes £27,000. You then pay 9% of the part above that. Any balance is written off after 30 years.
  q: |
    My new job pays <<£31,000||£24,000>>. Will I start repaying?
  a: |
    <<c:Yes, on that salary deductions will kick in.||c:No, on that salary nothing will be taken yet.>>
