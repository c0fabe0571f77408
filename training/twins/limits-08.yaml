- sources:
  - |
    Paddleboard hire is suspended whenever the river gauge is above <<1.4||0.9>> m. Boards cost £16 an hour, with a buoyancy aid included. We open at nine.
  q: |
    The gauge is at 1.1 m. Are boards going out?
  a: |
    <<c:Yes, at 1.1 m the river is low enough to paddle.||c:No, at 1.1 m the river is too high to paddle.>>
- sources:
  - |
    Unused leave of up to five days rolls into next year; anything above that is lost on 31 December. Leave cannot be cashed in.
  q: |
    I'll have <<four||eight>> days left at year end. Do I lose any?
  a: |
    <<c:No, they'll all carry over.||c:Yes, three of them will disappear.>>
- sources:
  - |
    Senior Tuesdays at Grovewell Garden Centre: shoppers aged <<60||65>> and above take 10% off plants. Tools and furniture are excluded. Show ID at the till.
  q: |
    I'm 62. Can I use the Tuesday offer on some roses?
  a: |
    <<c:Yes, at 62 you can have a tenth off your roses.||c:Sorry, at 62 you'll pay full price for your roses.>>
- sources:
  - |
    Wire transfers above $25,000 are held until we confirm them by phone. Smaller ones are released straight away. Each wire costs $20.
  q: |
    I'm wiring <<$31,000||$13,000>> to my builder. Will it go out immediately?
  a: |
    <<c:No, the bank will want to call you first about a sum that size.||c:Yes, the bank won't need to call you about a sum that size.>>
- sources:
  - |
    Art fair submissions: canvases may measure up to <<150||100>> cm on the longest side. Artists may show three works. The gallery takes 25% of sales.
  q: |
    Is my 120 by 80 cm painting acceptable?
  a: |
    <<c:Yes, a 120 by 80 cm canvas is small enough to enter.||c:No, a 120 by 80 cm canvas is too big to enter.>>
- sources:
  - |
    Children start at Fernhollow School in September if they turn five by 31 August of that year. Younger ones wait a year. Uniform is navy.
  q: |
    Ottoline turns five on <<12 August||12 September>> this year. When does she start?
  a: |
    <<c:She makes the cutoff, so she'll begin this September.||c:She misses the cutoff, so she'll begin the following September.>>
- sources:
  - |
    Power cut compensation: we pay £90 when supply is off for <<12||24>> hours or longer. Shorter cuts do not qualify. Claim within three months.
  q: |
    We had no power from 6 pm until noon the next day. Can we claim?
  a: |
    That's 18 hours. <<c:It's a long enough cut to get you £90.||c:It's too short a cut to get you the £90.>>
- sources:
  - |
    Bike share pricing: rides of up to 45 minutes are included in your membership. Longer rides cost $4 extra. E-bikes add 15c a minute.
  q: |
    I'm a member, and my commute on a regular bike takes <<half an hour||an hour>>. Any extra cost?
  a: |
    <<c:No, your membership covers a trip that long.||c:Yes, a trip that long adds $4.>>
- sources:
  - |
    Build agents are marked unhealthy when free disk space drops under <<20||10>> GB, and stop taking jobs. Logs rotate nightly. Agents have 16 cores.
  q: |
    Agent 7 has 14 GB free. Could that be why it's idle?
  a: |
    <<c:Yes, 14 GB is low enough to take it out of service.||c:No, 14 GB isn't low enough to take it out of service.>>
- sources:
  - |
    Couples who have lived together for at least two years can apply for a partner visa without being married. The fee is $1,100. Joint bills serve as proof.
  q: |
    We're unmarried and moved in together <<three years||15 months>> ago. Can we apply?
  a: |
    <<c:Yes, you've shared a home for long enough.||c:Not yet, you haven't shared a home for long enough.>>
- sources:
  - |
    Hot air balloon flights can be moved free up to <<a week||three weeks>> before the date. Closer than that, the ticket is forfeited. Flights last about an hour.
  q: |
    My flight is in 12 days. Can I reschedule?
  a: |
    <<c:Yes, 12 days out you can pick a new date at no cost.||c:No, 12 days out you'd lose your ticket.>>
- sources:
  - |
    Egg grading: Medium is 53 to 62 g, Large is 63 to 72 g, and Extra Large is 73 g and over. Cracked eggs cannot be sold.
  q: |
    My hens' eggs weigh about <<66||58>> g. How do I label them?
  a: |
    <<c:Label them Large.||c:Label them Medium.>>
- sources:
  - |
    Subscribers who have been with the Morning Lantern for more than <<three||five>> years get the digital archive free. Others pay €4 a month for it. Print delivery is by 7 am.
  q: |
    I've subscribed for four years. Is the archive included?
  a: |
    <<c:Yes, four years of loyalty gets you it for nothing.||c:No, after four years it's still €4 a month.>>
- sources:
  - |
    Road accidents must be reported to police if damage exceeds $2,000 or anyone is hurt. Otherwise, just swap details. Tell your insurer within a week.
  q: |
    Nobody was injured and the damage totals <<$2,900||$1,300>>. Do I need to go to the police?
  a: |
    <<c:Yes, the repair bill is big enough that you must.||c:No, exchanging details with the other driver will do.>>
- sources:
  - |
    Free home visits from Oxley Vets are available for animals aged <<10||14>> or older. For younger pets the call-out is £40. Vaccinations are charged as usual.
  q: |
    Is a visit free for my 12-year-old spaniel?
  a: |
    <<c:Yes, at 12 your spaniel is old enough to skip the call-out fee.||c:No, at 12 your spaniel is too young to skip the call-out fee.>>
- sources:
  - |
    Concrete should cure for seven days before cars are parked on it, and 28 days before trucks. You can walk on it after one day.
  q: |
    The driveway was poured <<ten||five>> days ago. Can I park my car there?
  a: |
    <<c:Yes, it's had long enough to harden for a car.||c:No, it hasn't had long enough to harden for a car.>>
- sources:
  - |
    Peak fares apply to trains leaving between 06:30 and <<09:30||08:30>>: £14.20 single. All other trains are £8.60. Bikes travel free.
  q: |
    How much is a single on the 09:05?
  a: |
    The 09:05 <<c:is a rush-hour service, so it's £14.20||c:is an off-peak service, so it's £8.60>>.
- sources:
  - |
    Cord blood is stored only if at least 60 ml is collected. For smaller samples we refund your deposit. Storage costs $175 a year.
  q: |
    They collected <<85||45>> ml. What happens next?
  a: |
    <<c:That's enough to bank, at $175 a year.||c:That's too little to bank, so your deposit comes back.>>
- sources:
  - |
    Interns working more than <<eight||twelve>> weeks at Halcyon Press receive a housing stipend of €500 a month. All interns get a travel pass.
  q: |
    My internship is ten weeks. What support do I get?
  a: |
    Your travel is covered by a pass. <<c:Ten weeks also earns you help with rent.||c:Ten weeks doesn't earn you help with rent, however.>>
- sources:
  - |
    Video uploads to Reelpost can be at most 10 minutes long on a free account and two hours on Plus. MP4 and MOV both work.
  q: |
    I'm on the free account and my clip is <<540||720>> seconds. Will it upload?
  a: |
    <<c:Yes, it's a minute under your limit.||c:No, it's two minutes over your limit.>>
- sources:
  - |
    Homes built before <<1990||1975>> must have an asbestos survey ahead of any renovation. Newer homes are exempt. Surveys cost about $450.
  q: |
    Our house dates from 1982. Do we need the survey before remodelling?
  a: |
    <<c:Yes, a 1982 house has to be checked first.||c:No, a 1982 house doesn't have to be checked first.>>
- sources:
  - |
    Sales reps whose customer rating stays at 90% or more may work from home three days a week. Others get one day. Ratings are reviewed quarterly.
  q: |
    I'm at <<93||87>>%. How often can I work remotely?
  a: |
    Your score allows you <<c:three days||c:one day>> at home each week.
- sources:
  - |
    The dog park's small-dog enclosure is for dogs under <<15||10>> kg. Larger dogs use the main field. Both close at sunset, and owners must clear up.
  q: |
    Where should my 12 kg corgi go?
  a: |
    Your 12 kg corgi belongs <<c:in the area for little dogs||c:out on the big field>>.
- sources:
  - |
    Promo code BLOOM20 gives 20% off and expires at the end of 31 May. It cannot be combined with other offers. One use per customer.
  q: |
    I get paid on <<28 May||2 June>>. Can I use the code that day?
  a: |
    <<c:Yes, it will still be valid on payday.||c:No, it will have lapsed by payday.>>
- sources:
  - |
    Rural broadband vouchers worth £1,500 are for homes whose current speed is below <<30||10>> Mbps. Businesses can get £3,500. Your supplier applies for you.
  q: |
    We get 18 Mbps at home. Do we qualify?
  a: |
    <<c:Yes, 18 Mbps is slow enough to get the voucher.||c:No, 18 Mbps is too fast to get the voucher.>>
- sources:
  - |
    Blood sugar plan from your nurse: below 4.0 mmol/L, drink juice and retest in 15 minutes. From 4.0 to 10.0, no action is needed. Above 10.0, drink water.
  q: |
    I'm reading <<3.6||4.6>>. What should I do?
  a: |
    <<c:You're running low, so have some juice and check again shortly.||c:You're in range, so there's nothing you need to do.>>
- sources:
  - |
    Marketplace sellers with more than <<200||500>> sales a year must supply a tax number. Casual sellers below that need not. Listings stay up for 60 days.
  q: |
    I made 310 sales this year. Do you need my tax number?
  a: |
    <<c:Yes, 310 sales means we have to have it.||c:No, 310 sales still counts as casual selling.>>
- sources:
  - |
    Airport lounge entry is allowed no earlier than three hours before departure. Members may bring one guest. Showers can be booked at the desk.
  q: |
    My flight is at 8 pm. Can I go in at <<5:30||4:00>> pm?
  a: |
    <<c:Yes, that's close enough to take-off.||c:No, you'd be an hour too early.>>
- sources:
  - |
    Wool bales weighing less than <<110||140>> kg are rejected at the store, as are those over 204 kg. Brand each bale on two sides.
  q: |
    My last bale is 125 kg. Will they take it?
  a: |
    <<c:Yes, 125 kg is an acceptable weight.||c:No, 125 kg is underweight.>>
- sources:
  - |
    Language placement: scores up to 39 go to Beginners (Mondays), 40 to 69 to Intermediate (Tuesdays), and 70 or more to Advanced (Thursdays). Classes start at 7 pm.
  q: |
    I scored <<69||70>>. When's my class?
  a: |
    You're in <<c:Intermediate, on Tuesday||c:Advanced, on Thursday>> evenings at seven.
- sources:
  - |
    Delayed baggage: once a bag has been missing for <<14||21>> days, it is declared lost and you can claim its full value. Until then we pay for essentials only.
  q: |
    It's been 16 days. Can I claim for everything in my suitcase?
  a: |
    <<c:Yes, after 16 days it officially counts as lost.||c:Not yet, after 16 days you can only claim for necessities.>>
- sources:
  - |
    Guarantee of origin: products may carry the Made in Calvera mark if more than half their cost arises in Calvera. Registration is €120 a year.
  q: |
    Calveran parts and labour are <<58||48>>% of our cost. Can we use the mark?
  a: |
    <<c:Yes, your domestic share is big enough.||c:No, your domestic share is slightly too small.>>
- sources:
  - |
    Residents' parking permits cost £40 for cars emitting up to <<150||120>> g/km of CO2 and £130 for all others. Visitor passes are £2 a day.
  q: |
    My car emits 135 g/km. What's my permit price?
  a: |
    At 135 g/km you fall in the <<c:cheaper band, at £40||c:costlier band, at £130>>.
- sources:
  - |
    Rummage sale donations are accepted on Friday between 3 and 7 pm only. Doors open to buyers on Saturday at 10. No electrical goods, please.
  q: |
    Can I drop off some clothes on Friday at <<17:30||19:30>>?
  a: |
    <<c:Sure, they'll be taking things in at that time.||c:Sorry, they'll have finished taking things in by that time.>>
- sources:
  - |
    The stairlift model Ascend 2 needs a staircase at least <<70||80>> cm wide. It carries up to 130 kg and is installed in a day.
  q: |
    Our stairs are 740 mm across. Will it fit?
  a: |
    <<c:Yes, 740 mm is wide enough to install it.||c:No, 740 mm is too narrow to install it.>>
- sources:
  - |
    Union strike ballots are valid only if turnout reaches 50% of members. Voting is by post. Results are announced within two days.
  q: |
    Of our 600 members, <<330||270>> voted. Is the ballot valid?
  a: |
    <<c:Yes, more than half took part.||c:No, fewer than half took part.>>
- sources:
  - |
    Holiday club late pickups: there is no charge for the first <<15||5>> minutes after 6 pm. Beyond that we bill $20. Please phone if you are delayed.
  q: |
    I collected Ansel at 6:10. Will I be billed?
  a: |
    <<c:No, 6:10 is within the grace period.||c:Yes, 6:10 is past the grace period.>>
- sources:
  - |
    Gold-buying desk: we purchase jewellery of 14 carats or higher only. Silver is bought by weight. Payment is by bank transfer the same day.
  q: |
    Would you buy my <<18||9>>-carat bracelet?
  a: |
    <<c:Yes, that gold is pure enough for us, and you'd be paid the same day.||c:Unfortunately, that gold isn't pure enough for us to buy.>>
- sources:
  - |
    Research travel awards are open to scholars who finished their PhD within the last <<seven||four>> years. Each award is €2,000. Decisions come in June.
  q: |
    I got my doctorate five years ago. Can I apply?
  a: |
    <<c:Yes, five years on you're still eligible.||c:No, five years on you're no longer eligible.>>
- sources:
  - |
    Containers left at the terminal get five free days. From day six, storage is $85 a day. Refrigerated boxes also pay for power.
  q: |
    We'll collect our dry container on day <<four||seven>>. Any storage charges?
  a: |
    <<c:No, you'll have it out before the free time ends.||c:Yes, you'll owe for two days beyond the free time.>>
- sources:
  - |
    Piercing studio policy: clients under <<18||16>> must bring a parent. Older clients need only ID. Earlobes cost £30, jewellery included.
  q: |
    I'm 17. Can I come alone?
  a: |
    <<c:No, at 17 you need your mum or dad with you.||c:Yes, at 17 you just need to bring identification.>>
- sources:
  - |
    The Sprig e-scooter has a range of 40 km on one charge and a top speed of 25 km/h. Charging takes five hours.
  q: |
    Work is <<16||24>> km away. Can I get there and back without charging?
  a: |
    <<c:Yes, the round trip is within what the battery can do.||c:No, the round trip is more than the battery can do.>>
- sources:
  - |
    Co-op members who spend at least <<$1,000||$2,000>> in the year receive a 2% dividend. Voting rights do not depend on spending. Dividends are paid in March.
  q: |
    I spent $1,500 this year. Do I get a dividend?
  a: |
    <<c:Yes, your $1,500 earns you $30 in March.||c:No, your $1,500 falls $500 short of earning one.>>
- sources:
  - |
    Altitude advice for the Kharsa trek: above 3,000 m, take a rest day after each big climb. Lower down, none is needed. Drink four litres daily.
  q: |
    Today's big climb ends at <<3,400||2,600>> m. Should we rest tomorrow?
  a: |
    <<c:Yes, you'll be high enough to need a day off.||c:No, you won't be high enough to need a day off.>>
- sources:
  - |
    Pub quiz rules: teams of more than <<six||four>> lose five points. Entry is £2 a head. Phones must stay in pockets.
  q: |
    We're a team of five. Do we get docked?
  a: |
    <<c:No, five is fine.||c:Yes, by five points.>>
- sources:
  - |
    Complaints can go to the Ombudsman once the bank has had eight weeks to respond without resolving them. Earlier referrals are sent back. The service is free.
  q: |
    I complained <<three months||one month>> ago and heard nothing. Can I escalate?
  a: |
    <<c:Yes, the bank has had its chance, so you can take it further.||c:Not yet, the bank still has time left to reply.>>
- sources:
  - |
    Chimney sweeps recommend a second yearly clean for stoves burning more than <<three||six>> cubic metres of wood. Otherwise once is enough. A sweep costs €65.
  q: |
    We burn four cubic metres a year. How often should we have it swept?
  a: |
    Burning four cubic metres, you should have it done <<c:twice||c:once>> a year.
- sources:
  - |
    Streak rewards in Lingolark: a 100-day streak unlocks the golden owl, and a 30-day streak the silver one. Missing a day resets the count.
  q: |
    I've practised daily for <<four||two>> months straight. What's the best owl I have?
  a: |
    <<c:You've kept it up long enough for the golden one.||c:You've got the silver one, with gold still to come.>>
- sources:
  - |
    Ticket resale on Stagepass is capped at <<25||10>>% above face value. Higher listings are removed. Sellers are paid after the event.
  q: |
    Can I list my £50 ticket for £60?
  a: |
    <<c:Yes, £60 is within the markup allowed.||c:No, £60 is beyond the markup allowed.>>
- sources:
  - |
    Hardship fund: students with less than £200 in their account can get an emergency payment within a day. Others go through the standard three-week review.
  q: |
    I've got <<£140||£340>> left in the bank. How quickly could I get help?
  a: |
    <<c:Your balance is low enough for the fast track, so within a day.||c:Your balance is too high for the fast track, so about three weeks.>>
