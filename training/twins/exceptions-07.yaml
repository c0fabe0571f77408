- sources:
  - |
    Alterations are free on full-price suits. On reduced suits they cost £18 per garment. Allow one week.
  q: |
    I got my suit <<at half off in the January sale||at the regular ticket price>>. What will hemming the trousers cost?
  a: |
    <<c:It'll be £18 and take about a week.||c:It'll be free and take about a week.>>
- sources:
  - |
    Beekeepers must report <<foulbrood; reporting mites is voluntary||mites; reporting foulbrood is voluntary>>. Reports go to the regional inspector.
  q: |
    I've found mites in one hive. Am I obliged to tell anyone?
  a: |
    <<c:No, telling the inspector is your choice.||c:Yes, you have to let the inspector know.>>
- sources:
  - |
    Taxi fares are metered, except between the airport and the old town, where a flat €28 applies in both directions. Luggage is free.
  q: |
    I'm going from the airport to <<a hotel in the old town||a friend's place in the suburbs>>. How is it priced?
  a: |
    <<c:You'll pay a set €28, bags included.||c:You'll pay whatever the meter shows, with nothing for bags.>>
- sources:
  - |
    When a calendar invite and your focus time overlap, <<the invite is declined||the focus time is removed>>. All-day events are ignored.
  q: |
    What happens if someone books a meeting over my focus block?
  a: |
    <<c:Your block stays and the meeting gets turned down.||c:Your block gets deleted to make way.>>
- sources:
  - |
    The insulation grant is for owner-occupiers of homes built before 1990. Landlords cannot apply. It covers up to €4,000.
  q: |
    I own a 1965 bungalow that I <<live in myself||let to a young couple>>. Can I get the grant?
  a: |
    The house is old enough. <<c:You qualify too, so you could get up to €4,000.||c:You don't qualify, though, because you rent it out.>>
- sources:
  - |
    Pottery class fees cover <<clay but not firing||firing but not clay>>. Whatever is not covered is billed per kilo. Aprons are provided.
  q: |
    Is there anything to pay beyond the class fee?
  a: |
    <<c:Yes, you pay by weight to put your pieces through the kiln.||c:Yes, you pay by weight for the clay you use.>>
- sources:
  - |
    Missed bins are re-collected within two days if they were out by 6 am. Bins put out later wait for the next weekly round.
  q: |
    My bin was skipped. I wheeled it out <<the night before||at about nine that morning>>. Will you come back?
  a: |
    <<c:Yes, a crew will return in the next couple of days.||c:No, it'll have to wait until next week.>>
- sources:
  - |
    Badges must be shown <<on every entry||only on entry after 6 pm>>. Visitors sign in at reception. Tailgating is prohibited.
  q: |
    Do I need to show my badge at lunchtime?
  a: |
    <<c:Yes, the time of day makes no difference.||c:No, that's just for the evening.>>
- sources:
  - |
    Hearing aid batteries are free for aids issued by this clinic. For privately bought aids, a pack is £3. Collect them at reception.
  q: |
    I got my hearing aids <<from you last year||from a high-street shop>>. How much are batteries?
  a: |
    <<c:You can pick them up for nothing.||c:You can pick them up for £3 a pack.>>
- sources:
  - |
    Fence rule: each owner maintains the fence on the <<left||right>>, as seen from the street. The rear fence is shared.
  q: |
    Looking from the road, my left-hand fence has blown down. Is it mine to mend?
  a: |
    <<c:Yes, that side is your responsibility.||c:No, you only look after the other side and share the back.>>
- sources:
  - |
    E-books are refundable for 14 days, unless they have been downloaded. Printed books are refundable for 30 days.
  q: |
    I bought an e-book yesterday and <<it's already on my reader||haven't fetched the file yet>>. Can I undo the purchase?
  a: |
    <<c:No, it's too late for a refund now.||c:Yes, you can still get your money back.>>
- sources:
  - |
    The mountain hut is staffed <<June to September||December to March>>. In other months it is open but unstaffed, and no meals are served.
  q: |
    We're going up in July. Should we carry our own dinner?
  a: |
    <<c:The hut has staff then, so it's not one of the months without meals.||c:The hut has no staff then, so you'll need your own food.>>
- sources:
  - |
    Witnesses are repaid for public transport. Taxis are repaid only for those with limited mobility. Keep all tickets.
  q: |
    I <<use a wheelchair||am perfectly fit but dislike buses>>. Will the court cover my cab?
  a: |
    <<c:Yes, you can claim that fare back.||c:No, you'd be paying that fare yourself.>>
- sources:
  - |
    Escape room: phones stay in the lockers. <<Under-12s need an adult in the room.||Teams arriving late lose that time from their game.>> Games last an hour.
  a: |
    You can't take your phone in. <<u:Young children also can't play without a grown-up.||u:Turning up late also eats into your hour.>>
- sources:
  - |
    Wire fees: $25 for outgoing transfers. Incoming transfers are free. Premier clients pay no fees in either direction.
  q: |
    I'm on the basic account and <<my aunt is wiring me||I'm wiring my aunt>> $900. What's my fee?
  a: |
    <<c:Nothing.||c:$25.>>
- sources:
  - |
    Parental leave can start <<up to four weeks before the birth||only after the birth>>. It lasts 16 weeks. Give HR two months' notice.
  q: |
    Could I begin my leave a fortnight ahead of the baby's arrival?
  a: |
    <<c:Yes, you can finish work that early.||c:No, it can't begin until the baby is here.>>
- sources:
  - |
    Grades can be appealed for marking errors, such as wrong addition. Disagreement with the examiner's judgement is not a ground. The deadline is ten days.
  q: |
    I think <<my points were totalled incorrectly||my essay deserved better>>. Can I appeal?
  a: |
    <<c:Yes, that's a valid reason, so file within ten days.||c:No, that isn't a reason they accept.>>
- sources:
  - |
    Ice rink: gloves are <<compulsory for all skaters||compulsory for children only>>. Helmets are optional. Skate hire is included.
  q: |
    What do I have to wear as an adult?
  a: |
    <<c:You have to cover your hands, but a helmet is your call.||c:Both gloves and a helmet are your call.>>
- sources:
  - |
    Pest control is paid by the building when several flats are affected. If only one flat is affected, its occupant pays.
  q: |
    I've got cockroaches, and <<so do three of my neighbours||nobody else in the block does>>. Who pays?
  a: |
    <<c:The exterminator's bill goes to the building.||c:The exterminator's bill goes to you.>>
- sources:
  - |
    Coupons <<can||cannot>> be combined with sale prices, and <<cannot||can>> be combined with loyalty points. Limit one per visit.
  q: |
    Will my coupon work on a marked-down jacket?
  a: |
    <<c:Yes, you can stack the two savings.||c:No, you can't stack those two savings.>>
- sources:
  - |
    Hotfixes may be deployed on any day. All other releases are frozen from Friday to Sunday. Every deploy needs a ticket.
  q: |
    It's Friday. Can I ship <<an urgent patch for the checkout crash||the new dark theme>>?
  a: |
    <<c:Yes, the freeze doesn't cover that, but open a ticket.||c:No, hold it until Monday and open a ticket.>>
- sources:
  - |
    At the vineyard, the $20 tasting fee is <<waived if you buy two bottles||charged even if you buy bottles>>. Tours are $15.
  q: |
    If I take home three bottles, do I still pay for the tasting?
  a: |
    <<c:No, that purchase makes it free.||c:Yes, it's $20 either way.>>
- sources:
  - |
    Absentee bids are overridden by a higher bid in the room. When the amounts are equal, the absentee bid wins.
  q: |
    I left a bid of £400, and the top offer in the room was <<£400||£420>>. Did I win?
  a: |
    <<c:Yes, the lot is yours.||c:No, the lot went to the other bidder.>>
- sources:
  - |
    Stables: livery includes hay and mucking out. The <<owner||yard>> pays the farrier, and the <<yard||owner>> pays for worming.
  q: |
    Do I pay for my horse's shoeing?
  a: |
    <<c:Yes, that's your expense, while worming isn't.||c:No, the stables cover that, while worming is on you.>>
- sources:
  - |
    Transit passengers need no visa if they stay airside. Leaving the terminal requires a $30 transit visa.
  q: |
    On my layover I plan to <<nap by the gate||go and see the city>>. What paperwork do I need?
  a: |
    <<c:You can do that without any visa.||c:You'll need to get a $30 transit visa.>>
- sources:
  - |
    The generator starts <<automatically in any power cut||automatically only if the switch is left on AUTO>>. It runs for eight hours on a full tank.
  a: |
    When the mains fail, it kicks in by itself<<c: no matter what||c: provided it's set to AUTO>>, and a full tank lasts eight hours.
- sources:
  - |
    Choir subscriptions are £60 a term. Full-time students and the unemployed pay £20. Music is lent free.
  q: |
    I'm 35, not studying, and <<currently out of work||working as a plumber>>. What's my sub?
  a: |
    <<c:You'd be on the reduced £20 a term.||c:You'd be on the standard £60 a term.>>
- sources:
  - |
    Recall notice: owners of <<grey||white>> heaters should stop using them and claim a refund. Owners of <<white||grey>> heaters need take no action.
  q: |
    Mine is the white one. What should I do?
  a: |
    <<c:You can carry on using it as normal.||c:Switch it off and ask for your money back.>>
- sources:
  - |
    Meals are reimbursed on overnight trips, up to €45 a day. Day trips qualify for travel costs only.
  q: |
    I visited the Ghent office and came home <<the same evening||two days later>>. Can I expense lunch?
  a: |
    <<c:No, you can only claim for getting there and back.||c:Yes, within a daily limit of €45.>>
- sources:
  - |
    Swim lessons missed through <<pool closure are credited; those missed through illness are not||illness are credited; those missed through pool closure are not>>. Credits last one term.
  q: |
    My son had an ear infection and missed a class. Do we get a credit?
  a: |
    <<c:No, being unwell doesn't earn one.||c:Yes, and it's good for one term.>>
- sources:
  - |
    Jewellery is insured up to $1,000 per piece, unless listed separately on the policy, in which case its full value is covered.
  q: |
    My stolen $5,000 ring <<has its own line in||isn't mentioned anywhere in>> my policy. How much is covered?
  a: |
    <<c:The whole $5,000 is covered.||c:Only $1,000 of it is covered.>>
- sources:
  - |
    Print shop: files go <<by upload link; we do not accept USB sticks||on a USB stick; we do not accept uploads>>. PDF is preferred.
  q: |
    Can I bring my poster on a thumb drive?
  a: |
    <<c:No, send it online instead.||c:Yes, ideally as a PDF.>>
- sources:
  - |
    A guarantor is required unless the tenant earns at least three times the rent. The rent for flat 2B is €900 a month.
  q: |
    I make <<€3,400||€2,100>> a month. Do I need a guarantor for 2B?
  a: |
    <<c:No, your income is high enough on its own.||c:Yes, your income isn't high enough on its own.>>
- sources:
  - |
    Blood results are <<always phoned through, normal or not||phoned through only if abnormal>>. They also appear in the portal after three days.
  q: |
    Will you call if everything's fine?
  a: |
    <<c:Yes, you'll hear from us either way.||c:No, but you can look them up in the portal.>>
- sources:
  - |
    Tool library loans last a week and can be renewed once, unless another member has reserved the tool.
  q: |
    I'm on my first week with the tile cutter and <<someone's in the queue for it||nobody else has asked for it>>. Can I keep it longer?
  a: |
    <<c:No, it has to go back when your week is up.||c:Yes, you can extend it one time.>>
- sources:
  - |
    Gorge walk: entry is <<free for hotel guests and 50 pesos for others||50 pesos for all, hotel guests included>>. Guides are 200 pesos.
  q: |
    We're staying at the hotel. What's the entry?
  a: |
    <<c:You get in without paying.||c:You pay 50 pesos like everyone else.>>
- sources:
  - |
    Company cars may be driven by the employee and their spouse. No other person may drive them. Fuel cards are for business use.
  q: |
    Can my <<wife||adult son>> borrow my company car?
  a: |
    <<c:Yes, that's permitted.||c:No, that isn't permitted.>>
- sources:
  - |
    Tip the compost <<before||after>> driving onto the weighbridge, then pay at the hut. Loads must be covered on the road.
  q: |
    Do I get weighed first?
  a: |
    <<c:No, unload first and get weighed afterwards.||c:Yes, get weighed and unload afterwards.>>
- sources:
  - |
    Service credits are given for unplanned downtime over one hour. Maintenance announced in advance does not count.
  q: |
    You were down three hours <<with no warning||for the upgrade you emailed us about last week>>. Do we get a credit?
  a: |
    <<c:Yes, that outage earns you one.||c:No, that outage doesn't earn you one.>>
- sources:
  - |
    Barber prices: a cut is $24. <<Seniors pay $16 on weekdays.||Children pay $16 on weekdays.>> Beard trims are $10.
  q: |
    Does anyone get a cheaper haircut?
  a: |
    <<u:Older customers pay $16 from Monday to Friday.||u:Kids pay $16 from Monday to Friday.>>
- sources:
  - |
    Plants may be brought across the border only with a health certificate. Cut flowers are exempt. Soil is prohibited.
  q: |
    I'm bringing my mother <<a bouquet of tulips||a bare-root rose bush>>. Do I need a certificate?
  a: |
    <<c:No, that gift can cross without one.||c:Yes, that gift can't cross without one.>>
- sources:
  - |
    Quiz night: teams of up to six. Larger teams <<may play but cannot win prizes||may not play at all>>. Entry is £2 a head.
  q: |
    There are eight of us. Can we be one team?
  a: |
    <<c:Yes, but you'd be playing just for fun.||c:No, six is the most you can have.>>
- sources:
  - |
    Piano tuning after delivery is free for new instruments. For second-hand ones it is €110. Delivery itself is free.
  q: |
    I'm buying your <<pre-owned||factory-fresh>> upright. What are the extras?
  a: |
    Getting it to your home costs nothing<<c:, but tuning is €110||c:, and neither does tuning>>.
- sources:
  - |
    Fire drills: <<everyone must take part, including staff on calls||everyone must take part, except staff on calls>>. Assemble in the east car park.
  q: |
    I'm on the phone with a customer when the drill starts. Do I leave?
  a: |
    <<c:Yes, head out to the east car park.||c:No, you can stay and carry on talking.>>
- sources:
  - |
    Royalties are paid quarterly once they reach $50. Smaller balances roll over to the next quarter.
  q: |
    My balance at quarter end is <<$38||$83>>. Will I be paid?
  a: |
    <<c:Not this time; it carries forward.||c:Yes, it goes out this quarter.>>
- sources:
  - |
    On the allotment water rota, <<odd||even>> plot numbers water on Mondays and <<even||odd>> numbers on Thursdays. Nobody waters at weekends.
  q: |
    I have plot 17. Which is my day?
  a: |
    <<c:Monday.||c:Thursday.>>
- sources:
  - |
    Interpreters are provided free at hearings. For meetings with your own lawyer, you must arrange and pay for one.
  q: |
    I need a Tigrinya interpreter when I <<appear before the judge||visit my solicitor's office>>. Who pays?
  a: |
    <<c:One will be supplied at no cost to you.||c:You'll have to find one and cover the cost.>>
- sources:
  - |
    Snorkel tour: we cancel and refund in <<high wind, but sail in rain||rain, but sail in high wind>>. Departure is at 9:00.
  q: |
    Tomorrow looks wet but dead calm. Is the trip on?
  a: |
    <<c:Yes, showers won't stop the boat going out.||c:No, it'll be called off and you'll get your money back.>>
- sources:
  - |
    Inactive accounts are closed after two years, except those holding a balance, which stay open indefinitely.
  q: |
    I haven't logged in for three years, and I left <<$12||nothing>> in my account. Is it still there?
  a: |
    <<c:Yes, it will have been kept open.||c:No, it will have been shut down.>>
- sources:
  - |
    Graduation: gowns are <<required and lent free||required and hired at £45>>. Caps are optional. Each graduate gets two guest seats.
  a: |
    You can bring two guests, and you have to wear a gown, which <<c:you can borrow at no cost||c:costs £45 to rent>>.
