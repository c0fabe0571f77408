- sources:
  - |
    Sick leave record: Jolyon Abernathy
    Service: 3 years
    Normal pay: £110 a working day
    Sick days already taken this year: 16
    Current absence: began Monday 11 October, expected to last 10 working days
    Doctor's note: not received
  - |
    Wrenfield Joinery sick pay

    | Service | Full pay | Then half pay |
    |---|---|---|
    | Under 2 years | 10 days | 10 days |
    | 2 years or more | 20 days | 20 days |

    Allowances are per calendar year. Phone your supervisor by 08:30 on the first day; texts are not accepted. A doctor's note is required for absences of more than five working days. You will have a short return-to-work chat on your first day back.
  answers:
  - q: What will I be paid for these two weeks off?
    a: |
      <<n:I'm sorry you're unwell.>> You should get **<<£770||c:£1,100>>** for the ten days. <<Four are at full pay and six at half||c:Six are at full pay and four at half>>, as you'd already used 16 of your 20 full-pay days.
  - q: Do I need to send them anything?
    a: |
      <<Yes, an absence this long calls for a doctor's note.||c:No, an absence this short can be self-certified.>> Your record shows that they don't have one yet<<||u:, so HR has sent you a reminder>>. <<n:Feel better soon!>>
  - q: I work Monday to Friday. When am I due back, and what happens then?
    a: |
      You'd be back on **<<Monday 25||c:Thursday 21>> October**. Expect a brief conversation about your return that day<<||u:, followed by a week of lighter duties>>.
  - q: How many half-pay days will I have left afterwards, and what happens when they run out?
    a: |
      You'll have <<14||c:10>> left for this calendar year. <<The policy doesn't say what you'd get after that.||u:After that you'd move on to the state sick pay rate.>> <<n:I'd ask whoever runs payroll.>>
- sources:
  - |
    Wedding photography booking
    Couple: Tamsin and Idris
    Date: 12 June
    Package: Classic
    Coverage starts: 13:00
    Extras: second photographer
    Retainer paid: £400
  - |
    ## Packages from Halide & Heather
    ### Petite, £900
    Four hours, online gallery.
    ### Classic, £1,600
    Eight hours, online gallery, 20 prints.
    ### Heirloom, £2,300
    Ten hours, online gallery, album.
    ### Good to know
    A second photographer is £300 and extra hours are £150 each. The balance is due four weeks before the day. Your gallery is ready six weeks after it. We don't supply unedited files.
  answers:
  - q: What's our balance, and when do we pay it?
    a: |
      You have **<<£1,500||c:£1,200>>** left, with the second photographer included. It's due by 15 May<<||u:, by bank transfer>>. <<n:Congratulations to you both!>>
  - q: Our fireworks are at 10:30 pm. Will they still be there?
    a: |
      No, your coverage ends at **<<9 pm||c:7 pm>>**. Two more hours would take you to 11 pm and cost <<£300||c:£150>>.
  - q: When will we see the photos, and do we get an album?
    a: |
      Your gallery should be up by 24 July<<||u:, with a few previews sent sooner>>. <<An album comes only with Heirloom, but you do get 20 prints.||c:An album comes with your package, along with 20 prints.>>
  - q: Can we have the raw files, and what if the photographer is ill?
    a: |
      <<Unfortunately, they don't hand over unedited images.||c:Yes, unedited images are added to your gallery.>> <<Illness isn't covered in the booking or the package notes.||u:If they're ill, a trusted colleague steps in at no cost.>> <<n:That's well worth asking them.>>
- sources:
  - |
    Children's Pyrelin suspension, 120 mg in 5 ml. Bottle: 100 ml.
    | Age | Dose |
    |---|---|
    | 1 to 3 years | 5 ml |
    | 4 to 7 years | 10 ml |
    | 8 to 11 years | 15 ml |

    Leave at least 4 hours between doses. No more than 4 doses in 24 hours. Do not use for more than 3 days without medical advice. Store at room temperature.
  - |
    Note for Grandma

    Juno (5) has had a temperature since this morning. She had Pyrelin at 7:30 and 12:15 today, none before that. She likes it with a sip of juice after. I'm back at 6. Ring the surgery if she goes above 39 °C.
  answers:
  - q: When can Juno have her next dose, and how much?
    a: |
      She can have more from **<<4:15 pm||c:3:15 pm>>**. At five years old, her dose is **<<10 ml||c:5 ml>>**. <<n:I hope she perks up soon.>>
  - q: How many more doses can she have before tomorrow morning?
    a: |
      She can have <<two||c:four>> more before 7:30 tomorrow. Keep them at least four hours apart<<||u:, and give each one with food>>.
  - q: My thermometer says 103 °F. Is that over the line in the note?
    a: |
      <<n:That's worrying for you.>> <<Yes, that's about 39.4 °C, so it's time to ring the surgery.||c:No, that's about 38.4 °C, so there's no need to ring the surgery.>> Her last dose was at <<12:15||c:7:30>>, in case anyone asks.
  - q: How many milligrams is her dose, and can she have cough syrup as well?
    a: |
      Each of her doses contains <<240 mg||c:120 mg>>. <<Neither the label nor the note says anything about other medicines.||u:Cough syrup is fine as long as you leave an hour between them.>> <<n:Please check with a pharmacist first.>>
- sources:
  - |
    build,runner,minutes_this_month
    web,linux,1800
    desktop,windows,500
    ios,macos,150

    Organisation: Quokka Labs. Plan: Team. Spending limit: $50. Billing month resets on the 5th.
  - |
    # Pipewright CI billing
    The Free plan includes 1,000 credits a month and Team includes 3,000. A minute uses 1 credit on Linux, 2 on Windows and 10 on macOS. Self-hosted runners use no credits.

    Extra credits cost $0.01 each. When your spending limit is reached, running jobs finish but new ones are queued. Unused credits do not roll over. Failed jobs use credits; jobs cancelled within the first minute do not.
  answers:
  - q: How far over our allowance are we?
    a: |
      You've used 4,300 credits, which is <<1,300||c:3,300>> more than your plan includes. That comes to **<<$13||c:$43>>** in extra charges so far.
  - q: Which build is eating the most credits?
    a: |
      <<The **web** build uses the most, at 1,800 credits.||c:The **ios** build uses the most, at 1,800 credits.>> The desktop build is the lightest, even though Windows minutes count double<<||u:, because its dependencies are cached>>.
  - q: Would moving iOS to our own Mac get us back under?
    a: |
      Yes, it would bring you down to <<2,800||c:2,450>> credits, since your own machines aren't metered. Any credits left at the end of the month <<are lost||c:carry into the next>>. <<n:Hope that helps!>>
  - q: What happens at our $50 limit, and do we get a warning?
    a: |
      <<Jobs already under way will complete, while new ones wait in a queue.||c:Jobs already under way will be killed, and new ones wait in a queue.>> <<The billing page doesn't mention warnings.||u:Owners get an email as you approach the limit.>> <<n:I'd ask Pipewright support.>>
- sources:
  - |
    House share ledger, 9 Mulberry Terrace, March
    | Bill | Amount | Paid by |
    |---|---|---|
    | Energy | £150 | Noor |
    | Internet | £30 | Felix |
    | Water | £45 | Noor |
    | Cleaning supplies | £15 | Greta |
  - |
    House meeting notes

    The three of us (Noor, Felix, Greta) agreed to split everything in the ledger equally, and to settle up by the 7th of the next month by bank transfer. Anyone away for more than 21 days in a month pays half their energy share, but the usual share of the rest. Food stays separate. Anything over £40 that isn't a regular bill needs everyone's OK first.
  answers:
  - q: I'm Greta and nobody was away. What do I owe for March?
    a: |
      Each share is £80, so after the supplies you bought, you owe **<<£65||c:£80>>**. Send it to Noor by 7 April<<||u:, with the month as your reference>>.
  - q: How much should Noor get back if we were all home?
    a: |
      Noor is due **<<£115||c:£195>>**. <<Felix owes £50 of that and Greta £65.||c:Greta owes £50 of that and Felix £65.>> <<n:Hope that keeps the peace!>>
  - q: I was away for two weeks. Do I get a discount?
    a: |
      <<I'm afraid not, as you'd need to be gone for over three weeks.||c:Yes, two weeks away is long enough to qualify.>> The discount applies to the energy bill alone<<||u:, and you'd need to tell the others in advance>>.
  - q: Can I buy a £60 vacuum and add it? And who pays when a guest stays?
    a: |
      <<You'd need both housemates to agree beforehand||c:You'd need just one housemate to agree beforehand>>, because it's a one-off above £40. <<The notes don't cover guests.||u:Guests staying over a week chip in for energy.>> <<n:Maybe raise it at your next house meeting.>>
- sources:
  - |
    Fishing permit 0562
    Holder: Aurelio Finch
    Water: Lake Corrieval
    Type: week permit, first day 9 July
    Rods: 1
    Boat: not included
    Catch logged today: 2 trout
  - |
    Corrieval Angling Association rules

    species,minimum_length_cm,daily_limit
    trout,30,3
    perch,20,10
    pike,release all,0

    Fishing is allowed from one hour before sunrise to one hour after sunset. Use barbless hooks only; live bait is banned. Boats cost £18 a day, or £12 after 14:00, with life jackets provided. A week permit covers seven consecutive days. Children under 12 fish free alongside a permit holder.
  answers:
  - q: I've just landed a 13-inch trout. Can I keep it?
    a: |
      <<n:Nice catch!>> Yes, that's about <<33||c:38>> cm, so it clears the minimum. It will be your <<last trout of the day||c:third of five trout allowed today>>.
  - q: What's the last day on my permit, and how late can I fish if sunset's at 9:40 pm?
    a: |
      Your permit runs through **<<15 July||c:16 July>>**. You can keep fishing until 10:40 pm<<||u:, when the warden locks the car park>>.
  - q: What would it cost to take my 10-year-old out in a boat at 3 pm?
    a: |
      Just **<<£12||c:£18>>** for the boat, as your child fishes free with you. <<Life jackets come with it.||c:You'll have to bring your own life jackets.>> <<n:Tight lines!>>
  - q: Can I keep a big pike, and can I camp by the lake?
    a: |
      <<No, every pike goes back whatever its size.||c:Yes, one pike a day can be kept if it's big enough.>> <<Camping isn't mentioned in the rules.||u:Camping is allowed on the north shore.>> <<n:I'd check with the association.>>
- sources:
  - |
    Travel insurance schedule
    Insured: Clementine Obuya
    Level: Explorer
    Incident: checked bag delayed on outbound flight
    Landed: 4 August, 11:00
    Bag delivered: 5 August, 19:00
    Receipts: clothes £95, toiletries £20, sunglasses £60
  - |
    Section D, delayed baggage

    If your bag is more than 12 hours late on the way out, we repay essential clothing and toiletries up to £100 (Essential level) or £250 (Explorer). Accessories such as sunglasses and jewellery are not repaid. There is no cover on the way home. No excess applies to this section. Send receipts and the airline's written report within 31 days of the bag's return.
  answers:
  - q: Was the delay long enough to claim?
    a: |
      <<n:What a rotten start to a trip.>> Yes, you were without your bag for <<32||c:20>> hours. The policy kicks in after twelve<<||u:, counted from when you report it to the airline>>.
  - q: How much will I get back?
    a: |
      You should receive **<<£115||c:£175>>** for the clothes and toiletries. <<There's no excess to come off that.||c:Your excess will come off that.>>
  - q: What do I send, and by when?
    a: |
      Send your receipts along with <<the airline's report in writing||u:your boarding pass and bag tag>>. The deadline is **<<5 September||c:19 August>>**.
  - q: Would I be covered if it happens flying home, and can I claim from the airline too?
    a: |
      <<No, this cover is for the outward journey alone.||c:Yes, this cover is for both the outward and return journeys.>> <<This section doesn't deal with claims against the airline.||u:You can claim the sunglasses from the airline instead.>> <<n:It's worth asking the airline directly.>>
- sources:
  - |
    Language school enrolment
    Student: Takumi Bellweather
    Course: Spanish Intensive
    Length: 6 weeks from Monday 3 May
    Placement: level A2
    Housing: host family, 6 weeks
  - |
    Escuela Mirasol prices

    | Course | Hours a week | Per week, 1 to 4 weeks | Per week, 5 or more |
    |---|---|---|---|
    | Standard | 15 | €160 | €140 |
    | Intensive | 25 | €240 | €210 |

    The longer-stay price applies to every week of the booking. Enrolment is a one-time €45. Host families cost €190 a week with breakfast and dinner; shared flats are €150 with no meals. Classes run Monday to Friday. A certificate requires 80% attendance.
  answers:
  - q: What's the full cost of my stay?
    a: |
      <<n:Here's how it adds up:>>
      - Six weeks of classes: <<€1,260||c:€1,440>>
      - Host family: €1,140
      - Enrolment: €45, <<paid just once||c:paid every week>>

      That's **€2,445** altogether.
  - q: How many hours can I miss and still get the certificate?
    a: |
      Your course is 150 hours long<<||u:, with a test every Friday>>. You can miss up to **<<30||c:20>>** of them and still qualify. <<n:Best of luck with your Spanish!>>
  - q: What would I save in a shared flat?
    a: |
      You'd save <<€240||c:€40>> over the six weeks. On the other hand, you'd no longer get breakfast and dinner provided<<||u:, and you'd be further from the school>>.
  - q: When's my last class, and do I need a visa?
    a: |
      You finish on **<<Friday 11||c:Monday 14>> June**. <<Visas aren't covered in your enrolment or the price list.||u:You won't need a visa for a course this short.>> <<n:Please check with the consulate.>>
- sources:
  - |
    Lease return estimate
    Driver: Honorine Blake
    Car: Corsair hatchback
    Term: 36 months, ending 30 November
    Allowance: 8,000 miles a year
    Odometer now: 26,500
    Inspection: door scratch 15 mm, windscreen chip, one key missing
  - |
    Meridew Leasing end-of-contract charges

    Excess mileage is 9p a mile, measured over the whole term rather than year by year. Scratches under 25 mm are fair wear; longer ones are £70 a panel. A windscreen chip is £40 and a missing key £180. You may have repairs done yourself at an approved garage before return. Collection is free if booked at least 14 days before the end date, and £60 otherwise.
  answers:
  - q: What's my mileage charge if I stop driving now?
    a: |
      You're 2,500 miles over your three-year allowance<<||u:, which is fairly typical for this model>>. That works out at **<<£225||c:£250>>**.
  - q: What will they charge for the things on the inspection?
    a: |
      You're looking at **<<£220||c:£290>>** for the chip and the lost key. The scratch is small enough to count as normal wear<<||u:, since it hasn't gone through the paint>>.
  - q: How do I avoid paying for collection?
    a: |
      Book it by **<<16 November||c:23 November>>** and it's free. Leave it later and you'll pay <<£60||c:£40>>. <<n:Hope the handover goes smoothly!>>
  - q: Can I get the chip fixed myself, or just buy the car?
    a: |
      You can get it repaired before handing the car back, <<provided the garage is an approved one||c:at any garage you like>>. <<Buying the car isn't mentioned in either document.||u:You can also buy the car at its market value.>> <<n:Meridew could tell you whether that's possible.>>
- sources:
  - |
    Donor card: Percival Anand
    Blood group: O negative
    Last whole blood donation: 10 January
    Donations so far: 23
    Haemoglobin last visit: 142 g/L
    Preferred centre: Guildhall
  - |
    Can I give? Answers from Rivermark Blood Service

    Wait 12 weeks after giving whole blood, or 2 weeks after giving platelets. After a tattoo or piercing, wait four months. After antibiotics, wait 7 days from the last tablet. Hay fever tablets are fine.

    Each whole blood donation is 470 ml. Eat beforehand and avoid heavy exercise for the rest of the day. We send a silver badge at 25 donations and a gold one at 50.
  answers:
  - q: When can I next give blood? It isn't a leap year.
    a: |
      You'll be eligible again on **<<4 April||c:24 January>>**. Have something to eat first, and <<skip any hard workouts for the rest of that day||u:bring photo ID with you>>. <<n:Thank you for donating!>>
  - q: I got a tattoo on 1 March. Does that change things?
    a: |
      Yes, it pushes your next donation back to **<<1 July||c:1 May>>**. <<The same wait applies to piercings.||c:Piercings need no wait at all.>>
  - q: If they were all whole blood, how much have I given, and how near is a badge?
    a: |
      Your 23 donations add up to roughly <<10.8||c:8.1>> litres. Two more will earn you the silver badge<<||u:, presented at your next visit>>. <<n:That's something to be proud of!>>
  - q: I take hay fever tablets and just got back from Peru. Is either a problem?
    a: |
      <<The tablets won't stop you giving.||c:The tablets mean a seven-day wait.>> <<Travel isn't covered in this guidance, so I can't say about Peru.||u:A trip to Peru means waiting a further month.>> <<n:Please ring the blood service before you book.>>
- sources:
  - |
    Online shop payout, Thimble Market
    Seller: Moss & Marrow
    Week ending Sunday 14 March
    Orders: 20
    Item sales: $600
    Shipping collected: $100
    Seller level: Standard
  - |
    Seller fees

    Standard sellers pay 6% of item sales plus $0.25 per order. Pro sellers pay 4% plus $0.25 per order, and $20 a month. We take no percentage of shipping, which is passed on to you in full.

    Payouts are sent on the Wednesday after the week ends. When you refund a buyer, we return our percentage but keep the per-order fee. Listings are free and expire after four months.
  answers:
  - q: What will my payout be this week, and when?
    a: |
      After $41 in fees, you'll receive **<<$659||c:$559>>**. It goes out on Wednesday, March 17<<||u:, straight to your linked bank account>>. <<n:Congrats on the sales!>>
  - q: If I sell $2,400 of items a month, is Pro worth it?
    a: |
      <<Yes, you'd come out $28 a month ahead.||c:No, you'd come out $28 a month behind.>> The 25-cent charge on each order <<is the same at both levels||c:disappears on Pro>>.
  - q: I have to refund a $50 item. Do I get my fees back?
    a: |
      You'll get back the $3 commission<<||u:, as a credit on your next payout>>. The 25 cents for the order <<stays with Thimble Market||c:is returned as well>>.
  - q: What's my average order before shipping, and do they handle sales tax?
    a: |
      Your average order was <<$30||c:$35>>. <<Sales tax doesn't appear on the payout or the fee page.||u:Sales tax is collected and paid for you.>> <<n:I'd confirm that with Thimble Market or an accountant.>>
- sources:
  - |
    Skip hire confirmation
    Customer: Barnaby Eze
    Size: 6 yard
    Placement: on the road
    Delivery: Tuesday 4 May
    Listed waste: kitchen units, tiles, one mattress, old paint
  - |
    Rubble Rousers prices
    4 yard £170 (about 40 bin bags)
    6 yard £230 (about 60 bin bags)
    8 yard £290 (about 80 bin bags)

    We collect 10 days after delivery; extra days are £5 each. Skips on the road need a £55 council permit, which we arrange. Driveways need none. Mattresses are £20 each and fridges £45. We never take paint, asbestos or tyres. Don't fill above the rim, or the driver will leave it.
  answers:
  - q: What's my total going to be?
    a: |
      You'll pay **<<£305||c:£285>>** for the skip, the road permit and the mattress. <<The company sorts out the permit for you.||c:You'll have to get the permit from the council yourself.>>
  - q: When is it collected, and what if I need it until 18 May?
    a: |
      Pickup is set for **<<14 May||c:11 May>>**. Hanging on to it until the 18th would add £20<<||u:, and you can arrange that by text>>. <<n:Good luck with the kitchen!>>
  - q: Can everything on my list go in?
    a: |
      Not everything, as the <<paint||c:mattress>> is something they won't take. <<The price list doesn't say where to get rid of banned items.||u:Your local tip accepts banned items free of charge.>> <<n:Your council may be able to advise.>>
  - q: Would an 8 yard on my drive cost much more than what I've booked?
    a: |
      It would be only <<£5||c:£60>> more, because you'd no longer need the permit. You'd gain room for about 20 more bin bags<<||u:, plus a drop-down door for wheelbarrows>>.
- sources:
  - |
    Training budget: Saskia Olander
    Annual allowance: €1,200
    Spent: €350 (data course)
    Study days used: 2 of 5
    Request: Cloud Architect course €700, exam €250
    Manager: Renwick
  - |
    Learning at Fjordline Systems

    The allowance resets on 1 January and does not carry over. Courses and books come out of it. A first attempt at a certification exam is paid centrally and does not; resits come out of your allowance.

    Items up to €500 need no approval. Above that, ask your manager before booking. If you resign within six months of a course costing over €500, you repay half of it.
  answers:
  - q: Do I have enough for the course and my first go at the exam?
    a: |
      <<Yes, and you'll have €150 left over.||c:No, you'll be €100 short.>> A first sitting is <<funded separately by the company||c:taken from your own allowance>>.
  - q: Can I just go ahead and book the course?
    a: |
      Not yet, because at €700 it needs <<Renwick's||c:the finance director's>> approval first. You have three study days remaining<<||u:, which can be taken as half days>>. <<n:Good luck with it!>>
  - q: What if I quit four months after the course?
    a: |
      You'd have to pay back **<<€350||c:€700>>**. That obligation falls away after six months<<||u:, or sooner if you move to another team>>.
  - q: If I take the course and fail the exam, is a resit covered? And is travel paid?
    a: |
      A €250 resit would come from your allowance, which would be <<€100 short||c:enough to cover it>> after the course. <<Travel costs aren't mentioned in the policy.||u:Travel to the test centre is claimed as a normal expense.>> <<n:I'd ask Renwick about that.>>
- sources:
  - |
    Boiler cover
    Customer: Marcelline Drew
    Plan: Hearth Plus, £19 a month
    Started: 1 November
    Boiler age: 9 years
    Call-out excess: £60
    Annual service: not booked
  - |
    | | Hearth | Hearth Plus |
    |---|---|---|
    | Boiler repairs | Yes | Yes |
    | Radiators and pipes | No | Yes |
    | Annual service | £80 | Included |

    No claims can be made in the first 14 days. The excess is paid once per repair, and not for the annual service. If a boiler cannot be repaired, we replace it when it is under seven years old; otherwise we give £300 towards a new one. Damage from sludge or limescale is excluded.
  answers:
  - q: A radiator started leaking on 3 December. Am I covered, and what do I pay?
    a: |
      <<n:Sorry about the leak!>> <<Yes, your plan takes in radiators and you're past the waiting period.||c:No, your plan takes in radiators but you're still in the waiting period.>> Your part of the repair would be the £60 excess<<||u:, paid to the engineer on the day>>.
  - q: If the boiler's beyond repair, do I get a new one?
    a: |
      Unfortunately not, as yours is <<nine||c:twelve>> years old and replacements are for those under seven. You'd get **<<£300||c:half the price>>** to put towards one instead.
  - q: What does a year cost me with a service and two repairs?
    a: |
      That year would cost **<<£348||c:£428>>** in premiums and excesses. The service is included, though you haven't booked it yet<<||u:, and summer slots are easiest to get>>.
  - q: Is limescale damage covered, and how quickly do they come out?
    a: |
      <<No, limescale is one of the exclusions.||c:Yes, limescale is covered on Hearth Plus.>> <<I can't find a response time in your plan details.||u:An engineer will be with you by the next day.>> <<n:It's worth calling them to ask.>>
- sources:
  - |
    Chess congress entry
    Player: Ludovic Amankwah
    Rating: 1540
    Age: 34
    Federation member: no
    Section: to be chosen
    Bye requested: round 3
  - |
    Eastmere Weekend Congress

    Sections: Open (any rating, £35), Major (under 1800, £30), Minor (under 1500, £25). Non-members pay £9 more. Juniors pay half.

    Rounds 1 to 3 are on Saturday at 09:30, 13:45 and 18:00; rounds 4 and 5 on Sunday at 10:00 and 14:30. Each player has 105 minutes for the whole game. One half-point bye may be taken in any round but the last. You forfeit if you are more than 30 minutes late.
  answers:
  - q: What's the lowest section I can enter, and what will I pay?
    a: |
      At 1540, the lowest one open to you is the **<<Major||c:Minor>>**. As a non-member, you'll pay £39<<||u:, which includes tea and coffee>>. <<n:Good luck at the board!>>
  - q: What's the latest the final round could finish?
    a: |
      If both players use all their time, it'll end at **<<6 pm||c:4:15 pm>>** on Sunday. <<That's the one round where you can't take a bye.||c:You could also take your bye in that round.>>
  - q: Which game am I missing with my bye, and what do I score for it?
    a: |
      You'll be sitting out <<Saturday's 6 pm game||c:Sunday's 10 am game>>. It's worth half a point<<||u:, though it won't affect your rating>>.
  - q: My train gets me there at 9:50 on Saturday. Is that OK, and what are the prizes?
    a: |
      <<You'll be fine, as you wouldn't forfeit until after 10:00.||c:You'll lose the game, as you'd forfeit after 9:45.>> <<Prizes aren't listed in the details I have.||u:There's a cash prize for the top three in each section.>> <<n:The organisers can tell you.>>
- sources:
  - |
    Rent review letter, 20 January

    Dear Ms Thistlewood,
    Your rent at 3 Pump Lane is currently £1,000 a month. We propose to raise it to £1,080 from 1 March. Your last increase took effect on 1 March last year.
    Yours, Garrick Estates
  - |
    Tenancy agreement, clause 7

    7.1 Rent may be increased no more than once in 12 months.
    7.2 An increase may not exceed 5% of the current rent.
    7.3 The Landlord must give at least two months' written notice.
    7.4 The Tenant may object in writing within 21 days of the date of the notice, and pays the existing rent until the matter is settled.
  answers:
  - q: Are they allowed to put it up that much?
    a: |
      <<n:I can understand your alarm.>> No, they're asking for 8% more, and your agreement caps rises at 5%<<||u:, in line with local rent rules>>. The most they could charge is **<<£1,050||c:£1,005>>** a month.
  - q: Have they given me enough notice?
    a: |
      <<No, you're owed two months, and the letter gives you under six weeks.||c:Yes, you're owed one month, and the letter gives you nearly six weeks.>> Counting from its date, the earliest a rise could start is <<20 March||c:20 February>>.
  - q: How do I object, and what do I pay meanwhile?
    a: |
      Put your objection in writing by **<<10 February||c:1 March>>**. Until it's resolved, you pay <<your current £1,000||c:the proposed £1,080>>.
  - q: What would their figure cost me over a year, and could they evict me for refusing?
    a: |
      It would be an extra <<£960||c:£600>> a year. <<Neither the letter nor clause 7 says anything about eviction.||u:Your agreement protects you from eviction while you object.>> <<n:A housing adviser would be the right person to ask.>>
- sources:
  - |
    {"member":"Anatole Whitcombe","tier":"Silver","points":18400,"expiring":{"points":3000,"on":"30 June"},"nights_this_year":22}
  - |
    Lantern Hotels Circle

    | Hotel type | Points per free night |
    |---|---|
    | Roadside | 6,000 |
    | City | 10,000 |
    | Resort | 16,000 |

    Silver needs 10 nights a year and gives checkout at 13:00. Gold needs 30 nights and adds free breakfast and checkout at 15:00. Nights paid with points do not count towards tiers. The oldest points are spent first. You can buy points at $12 per 1,000, in whole thousands. Points cannot be transferred to another person.
  answers:
  - q: Do I have enough for two nights in a city hotel?
    a: |
      Not quite, as you're <<1,600||c:3,000>> points short. Buying 2,000 more for **<<$24||c:$12>>** would get you there.
  - q: How close am I to Gold, and would a free night help?
    a: |
      You need eight more nights this year<<||u:, booked directly with the hotel>>. <<A stay booked with points wouldn't move you any closer.||c:A stay booked with points would count like any other.>> <<n:Happy travels!>>
  - q: What will I have left in July if I don't book anything?
    a: |
      You'd be down to **<<15,400||c:18,400>>** points. That's enough for a City night, <<but just shy of a Resort one||c:or even a Resort one>>.
  - q: Can I give my points to my daughter, and are there blackout dates?
    a: |
      <<Sorry, points can't be moved to someone else.||c:Yes, points can be moved to a family member.>> <<The program summary doesn't mention blackout dates.||u:Free nights can be booked on any date.>> <<n:I'd check with Lantern Hotels before you plan.>>
- sources:
  - |
    Counselling referral
    Client: Rosamund Teague
    Through: employer's assistance programme
    Sessions used: 4
    Format: video, Wednesdays 17:30, 50 minutes
    Next session: 14 April, then weekly
  - |
    Stillwater Assist: your questions

    How many sessions do I get? Eight per year, free. After that you can continue privately at £55 each.
    Will my employer know? We report only overall numbers, never names.
    What if I cancel? With less than 24 hours' notice, the session counts as used.
    Can my family use it? A partner who lives with you can. Children cannot.
    Need to talk sooner? Our phone line is open day and night.
  answers:
  - q: When do my free sessions run out?
    a: |
      You have four left<<||u:, with the same counsellor each time>>. Going weekly, the last would be on **<<5 May||c:12 May>>**. <<n:I hope they're helping.>>
  - q: I'm worried my boss will find out. Will they?
    a: |
      <<n:That's a completely natural concern.>> Stillwater tells your employer <<only the totals, without naming anyone||c:who attended, but not what was said>>.<<||u: Your notes are also destroyed once your sessions end.>>
  - q: What would ten more sessions cost from here?
    a: |
      They'd cost **<<£330||c:£550>>**, once your remaining free ones are taken into account. If you need to cancel one of the free ones, do it by <<5:30 pm on the Tuesday||c:noon on the Wednesday>> so it isn't counted as used.
  - q: Can my teenage son use it, and can I change counsellor?
    a: |
      <<I'm afraid children aren't eligible, although a live-in partner is.||c:Yes, children are eligible, as is a live-in partner.>> <<The FAQ doesn't cover switching counsellors.||u:You can switch counsellors once without losing a session.>> <<n:Do ask Stillwater about it.>>
- sources:
  - |
    Coach ticket, Nightjar Express
    Passenger: Dagny Okafor
    Depart: Aldport, Friday 22:50
    Arrive: Vessen, Saturday 07:20 local time
    Vessen is one hour ahead of Aldport.
    Fare: Standard, €46
    Seat: 31
  - |
    Changing your plans
    More than 7 days before: 100% back as a voucher
    Between 7 days and 24 hours: 50% back as a voucher
    Under 24 hours: nothing
    Flex fares get cash instead of a voucher.

    On board
    One hold bag up to 20 kg is included; a second is €9. Every seat has a USB socket. Be at the stop 15 minutes early, with your passport on international routes.
  answers:
  - q: How long will I be on the coach?
    a: |
      The ride takes **<<seven and a half||c:eight and a half>> hours**, allowing for the time difference. Get to the stop by 10:35 pm on Friday<<||u:, so the driver can tag your luggage>>. <<n:I hope you manage some sleep!>>
  - q: It's the Tuesday before and I need to cancel. What do I get?
    a: |
      You'd get <<€23||c:€46>> back. On your Standard fare, that comes as a voucher<<||u:, valid on any Nightjar route>>.
  - q: I've got two suitcases of about 40 lb each. Is that all right?
    a: |
      Each one is roughly <<18||c:22>> kg, and the included bag can weigh up to 20. You'll pay <<€9 for the second case||c:€9 for each case>>.
  - q: Can I charge my phone, and is there a toilet?
    a: |
      Yes, you'll have a <<USB port||u:mains plug>> at your seat. <<The information I have doesn't mention a toilet.||u:There's a toilet at the back of the coach.>> <<n:Nightjar can confirm before you travel.>>
- sources:
  - |
    Homebrew log, batch 12
    Style: pale ale
    Volume: 20 litres
    Yeast pitched: 2 October
    Original gravity: 1.050
    Gravity on 14, 15 and 16 October: 1.010 each day
    Fermenting at: 19 °C
  - |
    Kit instructions, Copperkettle Brewing

    Bottle once the gravity has been the same for three days running. For strength, subtract the final gravity from the original and multiply by 131.

    Priming sugar: 6 g per litre for pale ale, 4 g for stout, 8 g for wheat beer. Keep bottles at room temperature for 14 days, then chill for 2 days before drinking. Use only bottles made to hold pressure, never wine bottles.
  answers:
  - q: Is it ready to bottle, and how strong is it?
    a: |
      <<Yes, the reading has held steady for three days.||c:No, the reading needs to hold steady for a week.>> Your ale comes out at about **<<5.2%||c:6.6%>>**. <<n:Cheers!>>
  - q: How much sugar and how many 500 ml bottles do I need?
    a: |
      Weigh out **<<120 g||c:160 g>>** of sugar for the batch. You'll fill 40 bottles<<||u:, leaving a little headspace in each>>.
  - q: If I bottle on 17 October, when can I drink it?
    a: |
      You can open the first one on **<<2 November||c:31 October>>**. It needs <<two weeks in the warm and then two days in the cold||c:two days in the warm and then two weeks in the cold>>.
  - q: Can I reuse wine bottles, and how long will the beer keep?
    a: |
      <<No, the instructions rule those out in favour of pressure-rated bottles.||c:Yes, the instructions allow those alongside pressure-rated bottles.>> <<They don't give a shelf life.||u:The beer will keep for six months somewhere dark.>> <<n:Copperkettle may be able to advise.>>
- sources:
  - |
    School trip letter

    Dear families,
    Year 6 will visit Blackthorn Outdoor Centre from Wednesday 19 May to Friday 21 May. The cost is £150, with a £30 deposit by 1 February and the rest in three equal payments on the first of March, April and May. The coach leaves at 08:15 and the journey takes 1 hour 50 minutes. No phones, please.
  - |
    Charging policy, Fenby Primary

    Pupils on free school meals pay 40% of the cost of residential trips. Deposits are non-refundable. Other payments are refunded if a child withdraws at least four weeks before departure, or at any time through illness. Families in difficulty can speak in confidence to the head teacher.
  answers:
  - q: How much is each instalment?
    a: |
      After the deposit, you'll make three payments of **<<£40||c:£50>>**. The last is due on 1 May<<||u:, through the school's online payment system>>.
  - q: My daughter gets free school meals and money's really tight. What would we pay?
    a: |
      <<n:I'm glad you asked.>> Her place would cost **<<£60||c:£90>>** in total. If that's still a stretch, you can talk privately with <<the head teacher||u:the parents' association>>.
  - q: We've paid in full, but he's come down with chickenpox the week before. Do we get it back?
    a: |
      <<n:Oh, the poor thing.>> You'll get **<<£120||c:£150>>** back. Because he's ill, <<the usual four-week cutoff doesn't apply||u:he'll be offered a place on the next trip>>.
  - q: What time do they get there, and does she need a sleeping bag?
    a: |
      They should arrive at about <<10:05 am||c:9:50 am>> on the Wednesday. <<The letter doesn't say whether bedding is provided.||u:All bedding is provided by the centre.>> <<n:Her teacher should know, and I hope she has a great time!>>
- sources:
  - |
    Coworking invoice, The Granary, April
    Member: Ptolemy Rask
    Plan: Ten-day
    Days used: 13
    Meeting room: 5 hours
    Printing: 50 pages
    Locker: none
  - |
    plan,monthly,desk_days,room_hours_included
    Ten-day,£140,10,2
    Unlimited,£220,unlimited,6

    Extra desk days are £18 and extra room hours £12. Printing is 10p a page on both plans. Coffee is free. Ten-day members have access on weekdays from 08:00 to 18:00; Unlimited members at all hours. Unused days do not roll over. Plan changes start on the first of the next month.
  answers:
  - q: What should April's invoice come to?
    a: |
      <<n:Let's add it up:>>
      - Your plan: £140
      - Three extra days: £54
      - <<Three extra room hours: £36||c:Five extra room hours: £60>>
      - Printing: £5

      So you're looking at **<<£235||c:£253>>**.
  - q: Would Unlimited have been cheaper for me?
    a: |
      <<Yes, by £10, as you'd have paid £225 with printing.||c:No, by £10, as you'd have paid £245 with printing.>> If you switch, the new plan begins at the start of the following month<<||u:, with no joining fee>>.
  - q: Can I come in on Saturday?
    a: |
      <<Not on the Ten-day plan, which is Monday to Friday only.||c:Yes, the Ten-day plan lets you use your days whenever you like.>> Round-the-clock entry comes with Unlimited, for £80 a month more<<||u:, along with a free locker>>.
  - q: If I only use six days in May, do I keep the rest? And can I get post delivered there?
    a: |
      <<No, the four spare days would be lost.||c:Yes, the four spare days would move into June.>> <<Receiving post isn't mentioned in the plan details.||u:Members can have post sent to the front desk.>> <<n:I'd ask the team at The Granary.>>
