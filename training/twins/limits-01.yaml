- sources:
  - |
    Delivery is free on baskets of <<£35||£50>> or more; smaller orders pay £3.95. Gift wrap costs £2 an item, and parcels leave our warehouse on weekdays only.
  q: |
    My basket comes to £42. Do I get free shipping?
  a: |
    <<c:Yes, at £42 you've spent enough to have it sent at no charge.||c:No, at £42 you haven't spent enough to have it sent at no charge.>>
- sources:
  - |
    Ride rules
    - Thunder Spiral: riders must be at least 130 cm
    - Otter Splash: riders must be at least 100 cm
    - Loose items go in the lockers by the gate
  q: |
    My son is <<134||124>> cm. Can he go on Thunder Spiral?
  a: |
    <<c:Good news, he's tall enough for that one.||c:I'm afraid he's too short for that one.>>
- sources:
  - |
    Unworn shoes can be sent back within <<30||14>> days of delivery. Faulty pairs are covered for six months. Refunds go to the original card and take five working days.
  q: |
    The boots arrived three weeks ago and I haven't worn them. They're fine, just not my style. Can I return them?
  a: |
    <<c:Yes, three weeks is still inside the return window.||c:No, three weeks is already outside the return window.>>
- sources:
  - |
    | Balance | Interest |
    | --- | --- |
    | Under $5,000 | 1.2% |
    | $5,000 to $19,999 | 2.4% |
    | $20,000 and above | 3.1% |
    The rate applies to the whole balance and is paid monthly.
  q: |
    What would I earn on savings of <<$12,000||$26,000>>?
  a: |
    With that much in the account, you'd earn <<c:**2.4%**||c:**3.1%**>>, credited every month.
- sources:
  - |
    Marlpit Road recycling centre is open 8 am to <<6||4>> pm on Saturdays and 10 am to 2 pm on Sundays. Vans need a permit. Paint is not accepted.
  q: |
    I can get there at 5 pm on Saturday. Will that work?
  a: |
    <<c:Yes, the gates will still be open when you arrive at 5 pm.||c:Unfortunately, the gates will already be shut when you arrive at 5 pm.>>
- sources:
  - |
    Q: When do I need a doctor's note?
    A: For any sick leave longer than seven calendar days. For shorter spells, fill in the self-certification form. Always tell your manager by 9:30 on the first morning.
  q: |
    I was off ill for <<five days||two weeks>>. Do I have to get a note from my GP?
  a: |
    <<c:No, for an absence of that length you can simply certify it yourself.||c:Yes, for an absence of that length you can't simply certify it yourself.>>
- sources:
  - |
    {"fare": "Voyager", "checked_bag_max_kg": <<23||20>>, "cabin_bag_max_kg": 8, "overweight_fee_eur": 45, "seat_choice": "paid", "changes": "allowed until the day before departure"}
  q: |
    The suitcase I'm checking in weighs 22 kg. Will I be charged for the weight?
  a: |
    Your 22 kg case is <<c:within the allowance, so there's no surcharge||c:above the allowance, so there's a €45 surcharge>>.
- sources:
  - |
    Residents aged 66 and over travel free on Brennock buses after 9 am. Students pay half fare. Bring proof of address and a photo to any library to apply.
  q: |
    I live in Brennock and I'm <<68||63>>. Am I old enough for the free pass?
  a: |
    <<c:Yes, you are.||c:No, not yet.>>
- sources:
  - |
    Dear applicants,
    Bursary forms must reach us by <<20||10>> March. Late forms are not read. Interviews begin on 2 April, and awards are announced on 30 April.
    Odalys Fenwright, Admissions
  q: |
    You received my form on 14 March. Was that in time?
  a: |
    <<c:Yes, it came in on 14 March, ahead of the cutoff.||c:No, it came in on 14 March, past the cutoff.>>
- sources:
  - |
    Attachments may be up to 25 MB each. Anything bigger has to be shared as a Pellidrive link, which expires after 30 days. A message can have 100 recipients.
  q: |
    How do I send a slide deck that's <<18||38>> MB?
  a: |
    <<c:It's small enough to attach straight to your email.||c:It's too large to attach, so send a Pellidrive link instead.>>
- sources:
  - |
    Passengers whose train arrives more than <<30||60>> minutes late get half their fare back. Less serious delays earn nothing. Claims are made online within 28 days, with a photo of the ticket.
  q: |
    We got in 45 minutes behind schedule. Am I owed anything?
  a: |
    <<c:Yes, a 45-minute delay is long enough for a 50% refund.||c:No, a 45-minute delay isn't long enough for a 50% refund.>>
- sources:
  - |
    dog_weight,bath_and_trim,nails
    up to 10 kg,$40,$12
    over 10 to 25 kg,$55,$12
    over 25 kg,$75,$15
    All appointments include a free ear check.
  q: |
    How much is a bath and trim for my <<17||31>> kg dog?
  a: |
    For a dog that size it's <<c:$55||c:$75>>, and they'll look at the ears at no extra cost.
- sources:
  - |
    Tarnwell Mutual offers its first-home mortgage to buyers with a credit score of <<640||700>> or higher. The deposit must be at least 5%. Fixed terms run for two or five years.
  q: |
    Is my score of 672 good enough for the first-home mortgage?
  a: |
    <<c:Yes||c:No>>, going by your score of 672 and the minimum Tarnwell Mutual asks for.
- sources:
  - |
    Appointments cancelled with at least 48 hours' notice cost nothing. After that we keep the £25 deposit. Patients who arrive ten minutes late may be asked to rebook.
  q: |
    My check-up is <<three days||one day>> away and I need to cancel. What happens to my deposit?
  a: |
    <<c:You're cancelling early enough, so you won't lose the £25.||c:You're cancelling too late, so you'll lose the £25.>>
- sources:
  - |
    ## Garden buildings
    Sheds with a floor area above <<15||10>> m² need a permit; smaller ones do not.
    ## Fences
    Fences above 2 m need a permit. Applications cost €90.
  q: |
    Do I need permission for a 12 m² shed?
  a: |
    <<c:No, you can put up your 12 m² shed without applying.||c:Yes, you'll have to apply before putting up your 12 m² shed.>>
- sources:
  - |
    Blood donors must weigh at least 50 kg and leave 12 weeks between donations. Eat something beforehand and allow about an hour for the visit, including a rest afterwards.
  q: |
    I last gave blood <<four||two>> months ago. Has it been long enough?
  a: |
    The required gap is 12 weeks. <<c:That means you've waited long enough to give again.||c:That means you'll have to wait a bit longer to give again.>>
- sources:
  - |
    Guild ranks in Emberhollow: Scout from level 5, Warden from level <<20||30>>, Marshal from level 50. Wardens and Marshals can open the vault. Ranks update automatically at each login.
  q: |
    I just hit level 26. What's my rank?
  a: |
    At level 26 you're a <<c:**Warden**||c:**Scout**>>.
- sources:
  - |
    Orders placed before 2 pm on a weekday are dispatched the same day; later ones go on the next working day. Tracking links are sent by text. We do not ship to PO boxes.
  q: |
    I ordered at <<11:40||15:40>> today, Tuesday. When does it ship?
  a: |
    It should be on its way <<c:today||c:tomorrow>>, and you'll get a text to follow it.
- sources:
  - |
    Households earning less than <<$48,000||$38,000>> a year qualify for the winter heating credit of $300. Renters and owners may both apply. The credit appears on the January bill.
  q: |
    Our household makes $43,500 a year. Can we get the heating credit?
  a: |
    <<c:Good news: on $43,500 your income is low enough for the $300 credit.||c:Unfortunately, on $43,500 your income is too high for the $300 credit.>>
- sources:
  - |
    Parties of more than eight have a 12.5% service charge added. For smaller tables, tipping is up to you. Corkage is £15 a bottle, and the kitchen closes at ten.
  q: |
    There will be <<eight||nine>> of us. Is service added to the bill?
  a: |
    <<c:No, a group your size can decide for itself what to tip.||c:Yes, a group your size gets 12.5% put on the bill.>>
- sources:
  - |
    Multi-storey car park, Quill Street
    Maximum vehicle height: <<2.1||1.9>> m
    Maximum stay: 24 hours
    Taller vehicles: use the open lot on Ferry Lane
    Payment: card only
  q: |
    My van is 198 cm high. Can I use the multi-storey?
  a: |
    <<c:Yes, at 198 cm your van will clear the barrier.||c:No, at 198 cm your van won't clear the barrier.>>
- sources:
  - |
    Staff become eligible for a paid sabbatical after five years of continuous service. It lasts eight weeks and must be agreed six months ahead. Unpaid leave is open to everyone.
  q: |
    I've worked here <<six||four>> years without a break. Could I take the sabbatical?
  a: |
    <<c:You've been here long enough, so you can take eight weeks off on pay.||c:You haven't been here long enough yet to take eight weeks off on pay.>>
- sources:
  - |
    The written theory test has 50 questions, and <<40||43>> correct answers are needed to pass. Candidates have 57 minutes. Those who fail may resit after three working days.
  q: |
    I got 41 right. Did I pass?
  a: |
    <<c:Yes, you did!||c:Sorry, you didn't.>>
- sources:
  - |
    Museum admission: under 5s free, ages 5 to 15 €6, ages 16 and up €14. Audio guides are €3. The sculpture garden is open to all without a ticket.
  q: |
    What's the ticket price for my niece, who is <<15||16>>?
  a: |
    <<c:€6.||c:€14.>>
- sources:
  - |
    The Hobby plan covers up to <<100,000||50,000>> API calls a month. Above that you need Team, at $29 a month. Both plans include webhooks and email support.
  q: |
    We make around 70,000 calls a month. Which plan do we need?
  a: |
    With 70,000 monthly calls, <<c:Hobby is all you need||c:you'll have to go with Team>>.
- sources:
  - |
    Your passport must be valid for at least six months after you enter Veldoria. Visas are issued on arrival for 40 crowns. Keep a copy of your return ticket with you.
  q: |
    I land there on 1 May 2027 and my passport expires in <<March 2028||August 2027>>. Is that OK?
  a: |
    <<c:Yes, your passport will have enough time left on it for the trip.||c:No, your passport won't have enough time left on it for the trip.>>
- sources:
  - |
    Wholesale candle pricing: £4.20 each, dropping to £3.50 each on orders of <<100||200>> or more. Custom labels add 30p. Lead time is two weeks for all quantities.
  q: |
    What's the unit price if I order 150 plain candles?
  a: |
    For 150 candles you'd pay <<c:£3.50||c:£4.20>> apiece, with a two-week wait.
- sources:
  - |
    Call the nurse line if your temperature goes above 38.0 °C after the procedure. Lower readings need no call. Mild soreness is normal for three days; keep the dressing dry.
  q: |
    My thermometer says <<38.6||37.6>>. Should I ring about it?
  a: |
    <<c:Yes, that reading is high enough that you should phone the nurses.||c:No, that reading isn't high enough that you need to phone the nurses.>>
- sources:
  - |
    Parking fines are £70, halved if paid within <<21||14>> days of issue. Appeals must be made in writing within 28 days. Unpaid fines are passed to a collection agency.
  q: |
    My ticket was issued 17 days ago. How much do I owe if I pay now?
  a: |
    Paying on day 17, <<c:you still get the discount, so it's £35||c:you no longer get the discount, so it's £70>>.
- sources:
  - |
    Hotel Azurine serves breakfast from 6:30 to 10:00 in the Orangery. Outside those hours, coffee and pastries are sold at the lobby bar. Checkout is at 11:00.
  q: |
    If we come down at <<9:15||10:45>>, can we still have breakfast in the Orangery?
  a: |
    <<c:Yes, they'll still be serving then.||c:No, they'll have stopped serving by then.>>
- sources:
  - |
    Children living more than <<2||3>> miles from Hartsgill Primary get a free seat on the school bus. Others may buy one for £110 a term. Distances are measured by the shortest walking route.
  q: |
    It's a 2.6 mile walk from our house. Do we pay for the bus?
  a: |
    <<c:No, at 2.6 miles you live far enough away to ride for nothing.||c:Yes, at 2.6 miles you live too close to ride for nothing.>>
- sources:
  - |
    Expense approvals
    Up to €500: your line manager
    €501 to €5,000: head of department
    Over €5,000: finance director
    Attach a receipt to every claim.
  q: |
    Who signs off my claim for <<€430||€1,430>>?
  a: |
    That one goes to <<c:your line manager||c:your department head>>, and remember to include the receipt.
- sources:
  - |
    The Corvane blender's motor is guaranteed for <<two years||one year>> from purchase, and the jug for six months. Register online to speed up claims. Commercial use is excluded.
  q: |
    I bought mine for home 18 months ago and the motor died. Is it under warranty?
  a: |
    <<c:Yes, 18 months in, the motor is still covered.||c:No, 18 months in, the motor is no longer covered.>>
- sources:
  - |
    Marathon start pens go by predicted finish: Red for under 3:30, Blue for 3:30 to 4:30, Green for anything slower. Bag drop closes at 8:15. Pacers run in every pen.
  q: |
    I'm predicted to finish in <<3:52||4:52>>. Where do I line up?
  a: |
    <<c:The Blue pen.||c:The Green pen.>>
- sources:
  - |
    Passwords need at least <<10||14>> characters and one digit. They expire every 180 days, and the last five cannot be reused. Accounts lock after six failed attempts.
  q: |
    Is a 12-character password long enough?
  a: |
    <<c:Yes, twelve characters meets the length rule||c:No, twelve characters falls short of the length rule>>, and it has to contain a number.
- sources:
  - |
    Sole traders must register for sales tax once turnover exceeds 60,000 kr in a year. Below that, registration is voluntary. Returns are filed quarterly through the online portal.
  q: |
    My turnover this year was <<74,000||47,000>> kr. Must I register?
  a: |
    <<c:Yes, you've taken in enough that signing up is compulsory.||c:No, at that level signing up is your own choice.>>
- sources:
  - |
    Drivers younger than <<25||21>> pay a surcharge of $22 a day. Everyone must have held a licence for a year. An additional driver costs $9 a day.
  chat:
  - user: |
      I'm 23 and want to rent a hatchback. Any extra cost because of my age?
  a: |
    Being 23, you <<c:will||c:won't>> have the $22 daily young-driver fee added.
- sources:
  - |
    The Skimmer 3 drone can be flown in winds of up to 35 km/h and at temperatures from 0 to 40 °C. Do not fly in rain. A battery lasts about 28 minutes.
  q: |
    The wind is <<24||44>> km/h today. Is that too much for it?
  a: |
    <<c:No, that's a breeze the drone is rated to handle.||c:Yes, that's more than the drone is rated to handle.>>
- sources:
  - |
    Tenants must give <<one month's||two months'>> written notice before moving out. The deposit is returned within ten days of the final inspection. Keys go back to the Larchmont office.
  q: |
    I want to leave in six weeks. If I write today, is that enough notice?
  a: |
    <<c:Yes, six weeks is more warning than your lease requires.||c:No, six weeks is less warning than your lease requires.>>
- sources:
  - |
    Skylark Club status is based on nights stayed in the year. Silver starts at 10 nights and brings late checkout. Gold starts at 30 nights and adds free breakfast.
  q: |
    I've stayed <<34||24>> nights this year. Where does that put me?
  a: |
    <<c:You've reached Gold, so breakfast is on the house.||c:You're at Silver, so breakfast isn't on the house yet.>>
- sources:
  - |
    Early-bird tickets for SoilConf (€180) are sold until <<June 30||May 31>>. After that the price is €260. The workshop day is €70 extra. The conference opens on September 9.
  q: |
    I'll be booking on June 12. What will my ticket cost?
  a: |
    Booking on June 12, you'll pay <<c:the early price of €180||c:the full price of €260>>.
- sources:
  - |
    Power banks of up to 100 Wh may be carried in the cabin without asking. From 101 to 160 Wh, airline approval is required. Larger ones are banned. None may go in the hold.
  q: |
    Can I fly with a <<74||144>> Wh power bank?
  a: |
    You can take it in your hand luggage<<c:, with no need to get permission||c:, as long as you get permission first>>.
- sources:
  - |
    Anglers may keep pike-perch measuring <<42||50>> cm or longer; all others go back in the lake. The daily bag is three fish. Night fishing needs a separate permit.
  q: |
    My first catch today is a 46 cm pike-perch. Can I take it home?
  a: |
    <<c:Yes, at 46 cm it's a keeper.||c:No, at 46 cm it has to be released.>>
- sources:
  - |
    Deleted projects stay in the bin for 60 days, during which an admin can restore them. They are then erased for good. Audit logs are kept for a year.
  q: |
    We deleted a project <<five weeks||three months>> ago. Can we get it back?
  a: |
    <<c:Good news, it's recent enough that an admin can still recover it.||c:I'm afraid it's been too long for an admin to recover it.>>
- sources:
  - |
    The £9 monthly account fee is waived in any month when you pay in at least <<£1,500||£2,000>>. Overdrafts cost 19.9% a year. Replacement cards are free.
  q: |
    I pay in £1,750 each month. Will I be charged the fee?
  a: |
    <<c:No, your £1,750 is enough to get the fee dropped.||c:Yes, your £1,750 isn't enough to get the fee dropped.>>
- sources:
  - |
    Pool chemistry card: keep pH between 7.2 and 7.6. If it is lower, add soda ash. If it is higher, add dry acid. Retest after four hours with the pump running.
  q: |
    My strip reads pH <<6.9||7.9>>. What should I do?
  a: |
    <<c:Your water is below the target range, so put in some soda ash||c:Your water is above the target range, so put in some dry acid>> and check again in four hours.
- sources:
  - |
    A residents' petition with <<500||1,000>> signatures or more is debated by the full council. Smaller petitions get a written reply. Signatures may be collected online or on paper.
  q: |
    We have 820 signatures. What happens when we hand it in?
  a: |
    With 820 names, <<c:you've got enough for councillors to debate it||c:you'll get an answer in writing rather than a debate>>.
- sources:
  - |
    Expectant mothers may sail with Norrhaven Cruises up to the end of week 23. We cannot carry anyone further along. Infants must be six months old. A doctor is on every ship.
  q: |
    I'll be <<19||27>> weeks pregnant on the last day of the cruise. May I come?
  a: |
    <<c:Yes, you're welcome aboard at that stage.||c:Unfortunately, you can't come aboard at that stage.>>
- sources:
  - |
    Journal of Tidal Ecology, author notes: abstracts are limited to <<300||250>> words and main text to 6,000. Supply up to six keywords. Figures should be at least 300 dpi.
  q: |
    My abstract runs to 280 words. Do I need to cut it?
  a: |
    <<c:No, your 280 words can stay as they are.||c:Yes, your 280 words will need trimming.>>
- sources:
  - |
    Off-peak electricity costs 11p per kWh between 11 pm and 6 am. At all other times it costs 29p. The standing charge is 48p a day.
  q: |
    What rate do I pay if I run the dryer for an hour at <<midnight||8 pm>>?
  a: |
    That falls <<c:inside the cheap overnight period, at 11p||c:outside the cheap overnight period, at 29p>> a unit.
