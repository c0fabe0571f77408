- sources:
  - |
    Tapestry Telecom unlocks handsets free once <<six||twelve>> monthly bills have been paid. Before then it costs £15. Unlocking takes up to three days.
  q: |
    I've paid eight bills so far. What does unlocking cost me?
  a: |
    With eight bills behind you, <<c:there's nothing to pay||c:there's £15 to pay>>, and it's done within three days.
- sources:
  - |
    The planetarium's Deep Space show is not open to children under 7. Little Stars suits all ages. Both last 35 minutes and cost $9.
  q: |
    My twins are <<eight||five>>. Which shows can they see?
  a: |
    They can see Little Stars. <<c:They're also old enough for Deep Space.||c:They're too young for Deep Space, though.>>
- sources:
  - |
    Tender 114, road resurfacing: bids must be uploaded by <<17:00||12:00>> on 9 May. The portal rejects anything later. Questions close on 2 May.
  q: |
    Can we upload ours at 3 pm on the 9th?
  a: |
    <<c:Yes, 3 pm is two hours ahead of the close.||c:No, 3 pm is three hours after the close.>>
- sources:
  - |
    Hospital parking is free for patients attending three or more times a month. Others pay £2.50 an hour. Ask your clinic for a permit.
  q: |
    I come in for treatment <<every week||once a month>>. Do I have to pay to park?
  a: |
    <<c:No, you visit often enough to park for nothing.||c:Yes, you don't visit often enough to park for nothing.>>
- sources:
  - |
    Drones lighter than <<500||250>> g may be flown without a pilot certificate. Heavier ones require the online exam. No drone may fly above 120 m.
  q: |
    Do I need to take the exam for my 380 g drone?
  a: |
    <<c:No, at 380 g you can fly it without sitting any test.||c:Yes, at 380 g you can't fly it without sitting the test.>>
- sources:
  - |
    Term deposit rates at Kowhai Bank: terms shorter than a year pay 3.4%; one to two years pay 4.1%; longer terms pay 4.5%. Minimum deposit NZ$2,000.
  q: |
    What rate would I get locking my money up for <<18||30>> months?
  a: |
    Tying it up for that long would earn you <<c:4.1%||c:4.5%>>.
- sources:
  - |
    Rain guarantee: if more than <<10||20>> overs are bowled before play is abandoned, no refund is due. In every other case of abandonment, tickets are refunded in full. Parking is never refunded.
  q: |
    The match was called off after 14 overs. Do I get my ticket money back?
  a: |
    <<c:No, with 14 overs bowled there's no refund.||c:Yes, with 14 overs bowled there's a full refund.>>
- sources:
  - |
    Carer's Supplement of €68 a week is paid to people who provide care for 35 hours a week or more. You need not live with the person. Apply online or by post.
  q: |
    I look after my mum <<six||four>> hours a day, seven days a week. Is that enough?
  a: |
    <<c:Yes, that adds up to more than the hours required.||c:No, that adds up to fewer than the hours required.>>
- sources:
  - |
    Spreadsheet imports in Tablo are limited to <<100,000||50,000>> rows per file. Split larger files before uploading. CSV and XLSX are supported, and headers must be in row 1.
  q: |
    My CSV has 64,000 rows. Can I import it as is?
  a: |
    <<c:Yes, all 64,000 rows can go in at once.||c:No, the 64,000 rows need breaking into smaller files.>>
- sources:
  - |
    Used cars with under 60,000 miles come with Harlan Motors' 12-month warranty. Higher-mileage cars get 3 months. Every car is valeted before collection.
  q: |
    The hatchback I want has done <<54,000||67,000>> miles. How long is the warranty?
  a: |
    <<c:That one would be covered for a full year.||c:That one would be covered for just three months.>>
- sources:
  - |
    Sourdough tip from the Millrace manual: dough kept below <<24||18>> °C needs an overnight rise. In warmer rooms, five hours is enough. Bake at 240 °C.
  q: |
    My kitchen is 21 °C. How long do I leave it?
  a: |
    At 21 °C, <<c:let it sit until the next morning||c:about five hours will do>>.
- sources:
  - |
    Objections to planning application 26/0412 must arrive within 21 days of the notice dated 3 June. Later comments will be disregarded. The committee meets on 15 July.
  q: |
    Will my objection count if it arrives on <<19||29>> June?
  a: |
    <<c:Yes, the comment period will still be open.||c:No, the comment period will have ended.>>
- sources:
  - |
    Fire code: rooms holding more than <<49||99>> people need two exits. Smaller rooms may have one. Exit signs must be lit at all times.
  q: |
    Our studio holds 70 and has one door. Is that compliant?
  a: |
    <<c:No, a room for 70 has to have a second way out.||c:Yes, a room for 70 can get by with a single way out.>>
- sources:
  - |
    Scrap yard prices: copper is $7.20 per kg for loads of at least 50 kg and $6.40 for smaller loads. Aluminium is $1.30. Bring photo ID.
  q: |
    I've got <<65||35>> kg of copper pipe. What do you pay?
  a: |
    That's <<c:enough for our better price of $7.20||c:only enough for our basic price of $6.40>> a kilo.
- sources:
  - |
    Thesis embargoes can be granted by the library for up to <<two years||12 months>>. Longer ones need the dean's approval. Abstracts are always public.
  q: |
    I'd like an 18-month embargo. Who has to approve it?
  a: |
    <<c:The library can arrange 18 months by itself.||c:The dean has to agree to 18 months.>>
- sources:
  - |
    Christmas cards to Australia must be posted by 4 December to arrive in time, and cards within Europe by 12 December. Stamps cost €2.10.
  q: |
    If I post on 8 December, will my card reach <<Spain||Australia>> for Christmas?
  a: |
    <<c:Yes, 8 December is early enough for that destination.||c:No, 8 December is too late for that destination.>>
- sources:
  - |
    Runners still short of the 30 km mark after <<five||four>> hours are picked up by the sweep bus. Water stations are every 5 km. Headphones are banned.
  q: |
    I expect to pass 30 km at about four and a half hours. Will I be pulled out?
  a: |
    <<c:No, at that pace you'll stay ahead of the bus.||c:Yes, at that pace the bus will catch you.>>
- sources:
  - |
    Medical expenses are deductible only once they exceed 5% of your income. Keep receipts for six years. Cosmetic treatment never counts.
  q: |
    I earned $60,000 and had <<$4,200||$2,200>> in hospital bills. Can I deduct anything?
  a: |
    Five percent of your income is $3,000. <<c:Your bills are above that, so you can claim.||c:Your bills are below that, so you can't claim.>>
- sources:
  - |
    Piano removals: up to <<20||10>> stairs are included in the £180 price. More than that adds £60. Grand pianos are quoted individually.
  q: |
    It's an upright going up 14 stairs. What's the total?
  a: |
    With 14 stairs, the move comes to <<c:**£180**||c:**£240**>>.
- sources:
  - |
    Tidewater Library study rooms can be reserved up to two weeks ahead, for three hours at most. Bookings lapse if you are 15 minutes late.
  q: |
    Can I book a room now for a date <<ten||twenty>> days from today?
  a: |
    <<c:Yes, that date is already open for reservations.||c:Not yet, that date is too far off to reserve.>>
- sources:
  - |
    Life cover of up to <<$500,000||$250,000>> is issued on a questionnaire alone. Higher amounts require a medical exam. Premiums are fixed for 20 years.
  q: |
    I want $400,000 of cover. Will I have to see a doctor?
  a: |
    <<c:No, for $400,000 you only fill in a form.||c:Yes, for $400,000 you'll need a physical.>>
- sources:
  - |
    Players need 500 gold and level 15 to found a town in Mossgrave. Joining one is free at any level. Towns hold up to 40 citizens.
  q: |
    I'm level 18 with <<640||460>> gold. Can I start my own town?
  a: |
    Your level is high enough<<c:, and you can afford it too||c:, but you can't afford it yet>>.
- sources:
  - |
    The cable modem needs a signal-to-noise ratio of <<30||36>> dB or better to hold a steady link. Lower values cause dropouts. Restarting takes two minutes.
  q: |
    My status page shows an SNR of 33 dB. Is that any good?
  a: |
    <<c:Yes, 33 dB should keep your connection stable.||c:No, 33 dB is likely to make your connection cut out.>>
- sources:
  - |
    Probation at Averill & Stroud lasts six months, during which either side can give one week's notice. Afterwards, notice is one month. Resign in writing.
  q: |
    I started on 1 February and am resigning on 10 <<May||October>> the same year. How much notice do I owe?
  a: |
    <<c:You're still on probation, so just a week.||c:You're past probation, so a whole month.>>
- sources:
  - |
    Community choir tour: the coach is booked if at least <<30||40>> singers sign up. If not, we travel by train. Either way the cost is £45 each.
  q: |
    Final count is 34. How are we getting there?
  a: |
    <<c:By coach.||c:By train.>>
- sources:
  - |
    Alcohol may be sold at Birchway Market from 10:00 until 22:00. The tills block it at other times. The shop itself is open 24 hours.
  q: |
    Can I buy wine at <<9:30 pm||9:30 am>>?
  a: |
    <<c:Yes, the till will let it through at that hour.||c:No, the till won't let it through at that hour.>>
- sources:
  - |
    Wells deeper than <<15||30>> m must be drilled by a licensed contractor. Owners may dig shallower ones themselves. All wells must be reported to the county.
  q: |
    I need to go down 22 m. Can I do it myself?
  a: |
    <<c:No, at 22 m you have to hire a professional||c:Yes, at 22 m you don't have to hire a professional>>, and the county must be told.
- sources:
  - |
    Loyalty stamps at Bean Parade: collect nine and your next drink is free. Cards never expire. Bringing your own cup saves 30p.
  q: |
    I have two cards, with five and <<four||three>> stamps, and staff said they can be combined. Is my next coffee free?
  a: |
    <<c:Yes, together they make exactly enough.||c:No, together they leave you one short.>>
- sources:
  - |
    Prescription renewals can be done online if your last eye exam was within <<two years||one year>>. Otherwise, book a new exam for $70. Lenses ship in three days.
  q: |
    My eyes were last tested 16 months ago. Can I renew online?
  a: |
    <<c:Yes, a test from 16 months ago is still accepted.||c:No, a test from 16 months ago is out of date.>>
- sources:
  - |
    Crane operations must stop when wind exceeds 14 m/s. Lifts may continue at or below that speed. A banksman is required for every lift.
  q: |
    The anemometer reads <<14||15>> m/s. Do we carry on?
  a: |
    <<c:You can keep lifting, though you're right at the limit.||c:You have to stand down, as you're just past the limit.>>
- sources:
  - |
    Summer camp sibling offer: families enrolling <<two||four>> or more children save 15% on each place. A week costs $260. Lunch is provided.
  q: |
    I'm signing up my three kids. Do we save anything?
  a: |
    <<c:Yes, with three children you get 15% off each one.||c:No, with three children you pay full price for each one.>>
- sources:
  - |
    Bug bounty payouts by severity score: 9.0 and up, $5,000; 7.0 to 8.9, $1,500; 4.0 to 6.9, $300. Duplicates are not paid.
  q: |
    My report was original and scored <<7.4||6.4>>. What's the reward?
  a: |
    That score puts you in line for <<c:$1,500||c:$300>>.
- sources:
  - |
    Sleeper train berths are <<195||180>> cm long. Each has a reading light and a socket. Breakfast is brought at 7 am, and showers are in carriage F.
  q: |
    I'm 188 cm. Will I be able to stretch out?
  a: |
    <<c:Yes, the bed is a little longer than you are.||c:Not quite, the bed is a little shorter than you are.>>
- sources:
  - |
    Meter readings sent within five days of the billing date are used on that bill. If we get none in time, we estimate. Your billing date is the 20th.
  q: |
    I sent my reading on the <<23rd||28th>>. Will this bill be accurate?
  a: |
    <<c:Your reading arrived in time, so the bill will use your real figure.||c:Your reading arrived too late, so the bill will use an estimate.>>
- sources:
  - |
    Residence permit holders lose their status after more than <<six||three>> months abroad in one stretch. Shorter trips have no effect. Renewals cost 900 dinars.
  q: |
    I'll be away for 20 weeks. Is my permit at risk?
  a: |
    <<c:No, you can be gone 20 weeks and still keep it.||c:Yes, being gone 20 weeks would cost you the permit.>>
- sources:
  - |
    Honey sold at the Wrenfield market may be labelled "local" only if the hives are within 30 miles. Stalls cost £22. Jars must show their weight.
  q: |
    My hives are <<24||42>> miles away. Can I call it local?
  a: |
    <<c:Yes, your bees are close enough.||c:No, your bees are too far away.>>
- sources:
  - |
    Debts of more than <<€5,000||€15,000>> qualify for our managed repayment plan. For smaller sums we offer budgeting advice only. Both services are free.
  q: |
    I owe €9,800 in total. What can you do for me?
  a: |
    Since you owe €9,800, <<c:we can set up a repayment plan for you||c:we can only help you with budgeting>>, at no cost.
- sources:
  - |
    Screen-printed shirts: the $40 setup fee is waived on runs of more than 48. Each shirt is $9. Artwork should be a vector file.
  q: |
    Is there a setup fee on <<five||four>> dozen shirts?
  a: |
    <<c:No, that's a big enough run to have it dropped.||c:Yes, that run is just too small to have it dropped.>>
- sources:
  - |
    The Aldermoor clinic sees walk-in patients until <<11:30||10:00>> each morning. From then on it is by appointment only. Bring your health card.
  q: |
    Can I turn up at 10:45 am without booking?
  a: |
    <<c:Yes, they're still taking drop-ins at 10:45.||c:No, they've stopped taking drop-ins by 10:45.>>
- sources:
  - |
    Fuel cells in the Orbis rover shut down below minus 25 °C. Above that they run normally. The cameras are rated to minus 40 °C.
  q: |
    Tonight's low is minus <<18||32>> °C. Will the rover keep power?
  a: |
    <<c:Yes, it won't get cold enough to stop the fuel cells.||c:No, it will get cold enough to stop the fuel cells.>>
- sources:
  - |
    Teachers move to the upper pay scale after <<five||eight>> years in the classroom. The main scale tops out at £41,000, and the upper starts at £43,500.
  q: |
    I've taught for six years. Which scale am I on?
  a: |
    Six years of teaching <<c:puts you on the higher scale||c:leaves you on the main scale>>.
- sources:
  - |
    Ring resizing is free for changes of up to two sizes. Bigger changes mean remaking the ring, for $150. Allow ten days for either.
  q: |
    I need to go from a size 6 to a size <<7.5||9>>. What will it cost?
  a: |
    <<c:That's a small enough adjustment to be done at no charge.||c:That's a big enough jump that it must be remade for $150.>>
- sources:
  - |
    Flood grants of $2,500 go to homes where water rose at least <<10||30>> cm indoors. Garages do not count. Apply with photographs.
  q: |
    We had 20 cm in the living room. Are we eligible?
  a: |
    <<c:Yes, 20 cm of water is deep enough for the $2,500.||c:Unfortunately, 20 cm of water is too shallow for the $2,500.>>
- sources:
  - |
    Comments on Parlour can be edited for 15 minutes after posting. After that you can only delete them. Edited comments show a small pencil.
  q: |
    I posted <<five minutes||half an hour>> ago and spotted a typo. Can I fix it?
  a: |
    <<c:Yes, if you're quick, you can still change it.||c:No, removing it is your only option now.>>
- sources:
  - |
    Cheese import allowance: travellers may bring in up to <<5||2>> kg for personal use. Any excess is seized. Meat is not permitted at all.
  q: |
    I'm carrying a 3 kg wheel of gouda for my family. Is that all right?
  a: |
    <<c:Yes, your 3 kg wheel is within what you may bring.||c:No, your 3 kg wheel is beyond what you may bring.>>
- sources:
  - |
    Electric cars priced under €45,000 attract a €4,000 purchase bonus. More expensive models get nothing. The bonus is deducted by the dealer.
  q: |
    The electric model I want is <<€43,900||€46,900>>. Does the bonus apply?
  a: |
    <<c:Good news, it's cheap enough to get €4,000 knocked off.||c:I'm afraid it's too pricey to get €4,000 knocked off.>>
- sources:
  - |
    Exam candidates arriving up to <<30||10>> minutes late are admitted, with no extra time. Anyone later is turned away. The paper starts at 9:00.
  q: |
    My train gets me there at 9:20. Will they let me in?
  a: |
    <<c:Yes, at 9:20 you can still sit it, but you won't get the time back.||c:No, at 9:20 you'll be refused at the door.>>
- sources:
  - |
    Veterans with a disability rating of 50% or higher are exempt from the county vehicle tax. Other veterans get $20 off. Bring your award letter.
  q: |
    I'm a veteran rated at <<60||40>>%. What do I get?
  a: |
    Your rating means <<c:you don't pay the vehicle tax at all||c:you pay the vehicle tax, less $20>>.
- sources:
  - |
    Catering for more than <<40||80>> guests comes with a server at no extra cost. Smaller orders are dropped off at the door. The buffet is $24 a head.
  q: |
    We're feeding 60. Will someone stay to serve?
  a: |
    <<c:Yes, for 60 guests a member of staff is included.||c:No, for 60 guests the food is simply delivered.>>
- sources:
  - |
    Pawned items are held for 120 days. If the loan is not repaid by then, the item is put up for sale. Interest is 4% a month.
  q: |
    I pawned my watch <<three||five>> months ago and haven't repaid. Is it still being held?
  a: |
    <<c:Yes, you still have about a month to get it back.||c:No, the holding period ran out about a month ago.>>
