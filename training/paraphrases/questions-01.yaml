- sources:
  - |
    Booking HV-20931, Gannet Point Lodge
    Room: Harbour double
    Rate type: Saver
    Check-in: 14 August
    Check-out: 18 August
    Nightly rate: £115
    Guests: 2 adults
    Paid so far: £100 deposit
  - |
    ## Rates and extras
    Flexible bookings include breakfast and can be cancelled free until 48 hours before arrival. Saver bookings are room only; if cancelled, the deposit is kept but nothing more is charged. Breakfast can be added for £12 per person per day. Dogs are welcome in Garden rooms only, at £15 a stay. Rooms are ready from 15:00 and must be vacated by 10:30. The balance is paid on departure.
  answers:
  - q: How much is still left to pay on my room, and when?
    a: |
      Your four nights come to £460, so after the deposit there's **<<£360||c:£345>>** to go. You'll settle that when you check out<<||u:, by card or in cash>>. <<n:Enjoy your stay!>>
  - q: My mum's been taken ill and we may have to cancel. What would we lose?
    a: |
      <<n:I'm so sorry to hear about your mum.>> Because you booked the Saver rate, <<you'd forfeit the £100 you've already put down||c:you can pull out at no cost up to two days ahead>>. The lodge wouldn't bill you for anything beyond the deposit.<<||u: With a doctor's note, they'll move your dates instead.>>
  - q: Can our spaniel come with us?
    a: |
      <<Not in the room you have now, as it's a Harbour double and dogs are limited to Garden rooms.||c:Yes, your Harbour double is one of the rooms that take dogs.>> The charge for a dog is £15 for the whole visit<<||u:, with a bed and bowl provided>>. <<n:It may be worth asking the lodge about a swap.>>
  - q: Do we get breakfast, and is there somewhere to park?
    a: |
      Breakfast isn't part of your rate, but the two of you can add it for <<£24||c:£12>> a day in total. <<I can't see anything about parking in your booking or the rate details.||u:There's free parking for guests behind the lodge.>> <<n:I'd check that with reception before you set off.>>
- sources:
  - |
    {"employee":"Ondine Brakewell","period":"May","hourly_rate":18.00,"basic_hours":150,"overtime":[{"day":"Saturday 9 May","hours":6},{"day":"Sunday 17 May","hours":4}],"basic_pay":2700.00,"overtime_pay":306.00,"tax":391.00,"pension":135.00,"net_pay":2480.00,"currency":"GBP"}
  - |
    Pay at Thrale Ceramics

    Overtime on weekdays and Saturdays is paid at time and a half. Sunday overtime is paid at double time. Overtime worked after the 20th of a month appears on the following month's payslip.

    Employees put 5% of basic pay into the pension and the company adds 7% of basic pay. Overtime is not pensionable. Salaries are paid on the last Thursday of the month. Report any mistake to payroll@example.com within 60 days.
  answers:
  - q: I did extra hours on 26 May and they aren't on my payslip. Have I been underpaid?
    a: |
      <<n:I can see why that would worry you.>> Overtime done after the 20th rolls into the next pay run, so those hours should show up in <<**June**||c:**July**>>. Your May slip covers just the shifts on 9 and 17 May, which add up to ten extra hours<<||u:, all approved by your supervisor>>.
  - q: What did I earn for the Sunday I worked?
    a: |
      That shift earned you **<<£144||c:£108>>** before deductions. Sundays pay twice your usual £18 an hour, whereas Saturday overtime gets <<one and a half times||c:just>> the normal rate.
  - q: How much is going into my pension altogether this month?
    a: |
      You paid in £135, and the company's 7% adds another <<£189||c:£135>>. Both shares are worked out on your basic pay alone<<||u:, and invested in the default fund>>. <<n:Hope that clears it up!>>
  - q: What came off my pay in total, and what tax code am I on?
    a: |
      Tax and pension together took <<£526||c:£391>>, leaving you with £2,480. <<Your tax code isn't shown on the payslip or in the pay policy.||u:You're on the standard tax code for someone with one job.>> <<n:I'd suggest asking payroll about it.>>
- sources:
  - |
    Fennimore Pharmacy label
    Patient: Tobiah Wrenn
    Medicine: Clavorex 250 mg capsules
    Directions: TWO capsules THREE times a day
    Quantity: 42
    Dispensed: 3 March
    Repeats: none
  - |
    Clavorex: common questions

    Should I take it with food? Capsules can be taken with or without food. The liquid must be taken with a meal.
    What about antacids? Leave two hours between Clavorex and any antacid or iron supplement.
    I missed a dose. Take it when you remember, unless the next is due within three hours, in which case skip it.
    I feel better. Finish the course anyway. Stop and call a doctor only if you develop a rash or facial swelling.
  answers:
  - q: How long is this pack supposed to last me?
    a: |
      At six capsules a day, your 42 will last **<<one week||c:two weeks>>**. Keep going to the end even if you're feeling well again<<||u:, or the infection may come back>>. <<n:Get well soon!>>
  - q: I forgot my lunchtime dose and the next one is in two hours. What should I do?
    a: |
      <<n:Don't worry, it's easily done.>> <<Leave the forgotten one out, since your next dose is less than three hours off.||c:Take the forgotten one now, since your next dose is more than an hour off.>> Your usual dose is two capsules, which is 500 mg in all<<||u:, swallowed whole with water>>.
  - q: Do I need to eat first? I also take iron at 8 am.
    a: |
      <<No, you've been given capsules, and those are fine on an empty stomach.||c:Yes, you've been given capsules, and those have to go with a meal.>> Do keep them two hours apart from the iron, so after an 8 am tablet you'd wait until 10 am<<||u:, as taking them together causes stomach cramps>>.
  - q: Can I have a glass of wine while I'm on these?
    a: |
      <<Neither your label nor the FAQ mentions alcohol.||u:A single glass with dinner won't affect this medicine.>> The things they do say to space out from it are <<antacids and iron||u:antacids and dairy foods>>. <<n:Please check with your pharmacist before you have a drink.>>
- sources:
  - |
    From: registry@example.com
    To: Marisol Ekwueme
    Subject: Your spring deadlines

    Dear Marisol,
    Your Coastal Ecology essay (2,500 words) is due at noon on Monday 9 March. Your Field Methods group poster is due at noon on Friday 20 March. You have used one of your self-certified extensions this year.
  - |
    # Assessment FAQ
    **Can I get more time?** You may self-certify a 7-day extension twice per academic year, with no evidence. This is not available for group work or exams.
    **What if I'm late?** You lose 5 marks per day for up to four days. After that the work scores zero.
    **Is the word limit strict?** You may go 10% over. References are not counted, but footnotes are.
  answers:
  - q: I'm swamped. Can I push the essay back, and to when?
    a: |
      <<n:That sounds stressful.>> You still have one self-certified extension left, which would move the essay to midday on **16 March**<<||u:, and your tutor will be told automatically>>. <<You won't have to provide any proof.||c:You'll have to provide supporting evidence.>>
  - q: Could I use my remaining extension on the poster?
    a: |
      <<Unfortunately not, because the poster is a group piece and those are excluded.||c:Yes, the poster qualifies just as any other coursework does.>> It's due at noon on Friday 20 March<<||u:, and one member should upload it for the whole group>>.
  - q: What's the longest my essay can be?
    a: |
      You can go up to **<<2,750||c:2,600>> words**, which is the stated length plus the 10% leeway. <<Footnotes count towards that, while your references don't.||c:References count towards that, while your footnotes don't.>> <<n:Good luck with the writing!>>
  - q: What happens if I hand in the essay three days late without an extension?
    a: |
      It would cost you <<15||c:5>> marks in total. Once you're more than four days overdue, the essay gets nothing at all<<||u: and you'll have to retake the module>>.
- sources:
  - |
    meter,previous,current,unit
    day,18420,18620,kWh
    night,9310,9610,kWh

    Account 77-4102, billing period 1 to 30 November (30 days), tariff Owl
  - |
    | Tariff | Day rate | Night rate | Standing charge | Exit fee |
    |---|---|---|---|---|
    | Lark | 24p/kWh | 24p/kWh | 45p/day | None |
    | Owl | 30p/kWh | 12p/kWh | 50p/day | £60 |

    Notes: All Istrey Energy prices include VAT. Night hours run from 00:30 to 07:30. The exit fee is charged when you leave for another supplier, not when you change between our tariffs or move house. Bills are collected 14 days after the period ends.
  answers:
  - q: Can you work out my November bill for me?
    a: |
      <<n:Of course, here's the breakdown:>>
      - Daytime use: 200 kWh at 30p is £60
      - Night use: 300 kWh at 12p is <<£36||c:£72>>
      - Standing charge: 30 days at 50p is £15

      That makes **£111**, with VAT already in the price<<||u:, and it's lower than your October bill>>.
  - q: Would I be charged for switching to Lark?
    a: |
      <<No, moving between Istrey's own tariffs doesn't trigger your £60 exit fee.||c:Yes, moving to Lark would trigger your £60 exit fee.>> You'd pay a flat 24p per kWh around the clock, and your daily standing charge would <<drop||c:rise>> by 5p.
  - q: If I run the dishwasher at 11 pm, is that on the cheap rate?
    a: |
      No, the cheaper hours don't begin until <<half past midnight||c:half past eleven>>. At 11 pm you'd be paying 30p a unit rather than 12p on your tariff<<||u:, except at weekends>>.
  - q: When does the money come out, and can I pay in instalments?
    a: |
      Your November bill will be taken on **<<14 December||c:30 November>>**. <<The account details and tariff notes say nothing about instalments.||u:You can spread it over three months at no extra cost.>> <<n:If money's tight, do have a word with the supplier.>>
- sources:
  - |
    Webinar confirmation
    Title: Pruning fruit trees in winter
    Date: Tuesday 12 January
    Starts: 17:00 UTC
    Length: 90 minutes
    Ticket: Standard
    Attendee: Keziah Montalvo
  - |
    Pomarium Society online events

    Winter offsets from UTC: New York −5, Berlin +1, Nairobi +3, Perth +8.

    Standard tickets include the live session and access to the recording for 14 days. Patron tickets keep the recording for a year and add a downloadable workbook. Everyone can put questions in the chat. The room opens ten minutes before the start. Tickets are not refundable but can be passed to a friend up to the day before the event.
  answers:
  - q: I'm in New York. What time should I log on?
    a: |
      It begins at **<<noon||c:10 pm>>** your time on Tuesday 12 January. You can get into the room ten minutes early<<||u: using the link in your reminder email>>. <<n:Happy pruning!>>
  - q: When will it be over here in Berlin?
    a: |
      It should wrap up at **<<7:30 pm||c:6:30 pm>>** in Berlin. You're an hour ahead of UTC, and the session runs for an hour and a half<<||u:, including a short break>>.
  - q: I can't make it live. Is my ticket wasted?
    a: |
      Not at all, since your Standard ticket lets you watch the recording for <<two weeks||c:twelve months>>. Alternatively, you could hand it on to a friend by 11 January. <<Getting your money back isn't an option, though.||c:You could also ask for your money back.>>
  - q: Do I get the workbook, and will there be subtitles?
    a: |
      <<The workbook is for Patron tickets, and yours is Standard, so no.||c:The workbook comes with Standard tickets like yours, so yes.>> <<I don't have any information on subtitles.||u:Live subtitles are switched on for every session.>> <<n:The organisers would be the ones to ask.>>
- sources:
  - |
    INVOICE 5518, Dunnock Motors
    | Item | Amount |
    |---|---|
    | Front brake pads (part) | $85 |
    | Reconditioned alternator (part) | $240 |
    | Labor, 3 hours | $270 |
    | Disposal fee | $10 |

    Work completed April 6. Odometer 61,200 miles. Tax included.
  - |
    Our guarantee: New parts are covered for 24 months and reconditioned parts for 6 months from the date of the work. Labor is covered for 12 months or 10,000 miles, whichever comes first. Wear items (brake pads, wiper blades, bulbs) are not covered. Repairs under guarantee must be done at our own shop. Invoices are due within 30 days; after that a $25 late fee is added.
  answers:
  - q: What does the invoice add up to, and how long do I have to pay?
    a: |
      Everything comes to **<<$605||c:$595>>**, tax included. You have 30 days to pay before <<a $25 charge is added||u:the bill goes to a collection agency>>.
  - q: The alternator died in December of the same year. Is the part still under guarantee?
    a: |
      <<n:That's really bad luck.>> <<I'm afraid not, as yours was a reconditioned unit and its cover ran out in October.||c:It is, as your alternator is covered for a full two years.>> <<Only brand-new parts get||c:Wear items like brake pads also get>> the 24-month guarantee.
  - q: At what mileage does the labor cover stop?
    a: |
      It ends when the odometer reaches **<<71,200||c:61,200>> miles**, unless a year has gone by first. Any guarantee work has to be carried out by Dunnock Motors themselves<<||u:, who will lend you a car meanwhile>>.
  - q: What hourly rate did they charge me, and did I pay more for parts or labor?
    a: |
      The labor works out at $90 an hour<<||u:, which is typical for the area>>. <<Parts were the bigger share, at $325 against $270.||c:Labor was the bigger share, at $325 against $270.>> <<n:Let me know if anything else on there looks odd.>>
- sources:
  - |
    Tenancy summary: Flat 6, Corbel House
    Tenant: Anselm Okoro
    Rent: €940 a month, due on the 1st
    Deposit held: €1,880
    Type: periodic (no fixed end date)
    Furnished: yes
  - |
    Hi Anselm,

    As promised, the details on leaving. Periodic tenants give one month's notice by email, while fixed-term tenants give three. We do the inspection on the day you hand in the keys and return the deposit within 20 days of that. Furnished flats carry a €120 upholstery cleaning charge, taken from the deposit, unless you show us a receipt from a professional cleaner. Please don't use the deposit as your last month's rent.

    Best,
    Ludmila, Corbel Lettings
  answers:
  - q: How much warning do I need to give before moving out?
    a: |
      Your tenancy is periodic, so <<**one month** is enough||c:**three months** are required>>. Just send your notice <<by email||c:by registered post>>. <<n:Best of luck with the move!>>
  - q: If there's no damage and I clean the place myself, what do I get back?
    a: |
      You should receive **<<€1,760||c:€1,880>>**. As the flat is furnished, €120 is held back for the upholstery unless you can show that you paid a professional to clean it<<||u: from their approved list>>.
  - q: I'm returning the keys on 5 June. When will I have my deposit?
    a: |
      It should be with you by **<<25 June||c:5 July>>**. The flat will be inspected on the 5th itself<<||u:, and you'll be sent a written report afterwards>>.
  - q: Can I skip the final rent and let them keep half the deposit? And do I need to repaint?
    a: |
      Although €940 is exactly half your deposit, Ludmila <<specifically asks you not to do that||c:doesn't say whether you can do that>>. <<Repainting doesn't come up in her email or your tenancy summary.||u:Repainting is only expected if you changed the wall colour.>> <<n:I'd ask her before you buy any paint.>>
- sources:
  - |
    ## Seeded rye loaf (makes 2 loaves)
    - 600 g rye flour
    - 400 g white flour
    - 750 ml water
    - 14 g dried yeast
    - 20 g salt

    Let rise 2 hours, shape, prove 45 minutes, then bake 40 minutes at 220 °C in a conventional oven. Cool fully before slicing.
  - |
    Notes from the back of the book
    Fan ovens: lower the temperature by 20 °C and keep the time the same.
    Fresh yeast: use three times the weight of dried.
    Halving a recipe: halve every ingredient, but do not change rising or baking times.
    Storage: rye breads keep five days wrapped in cloth, white breads two. All loaves freeze for three months.
  answers:
  - q: I only want one loaf. What changes?
    a: |
      <<n:Here's what you'll need for a single loaf:>>
      - <<300 g rye and 200 g white flour||c:200 g rye and 300 g white flour>>
      - 375 ml water
      - 7 g dried yeast and 10 g salt

      It still needs the full 40 minutes in the oven<<||u:, on the middle shelf>>.
  - q: I've got a fan oven and fresh yeast. How do I adapt it?
    a: |
      Set your oven to **<<200 °C||c:240 °C>>** and bake for just as long. For the yeast, weigh out **<<42 g||c:28 g>>** of fresh. <<n:Happy baking!>>
  - q: If the dough starts rising at 9 am, when's the earliest it comes out of the oven?
    a: |
      Not counting the time you spend shaping, it'll be done at **<<12:25 pm||c:11:45 am>>**. Let it go completely cold before you cut it<<||u:, or the crumb will turn gummy>>.
  - q: How long will it keep, and could I use spelt in place of the white flour?
    a: |
      Wrapped in a cloth, a rye loaf like this is good for <<five||c:two>> days, or you can freeze it for three months. <<The recipe and notes don't cover swapping in spelt.||u:Spelt can replace the white flour gram for gram.>>
- sources:
  - |
    workspace: halcyon-studio
    plan: Crew
    billing: monthly
    editors: 7
    viewers: 12
    storage_used_gb: 130
    renews: 2027-02-15
  - |
    | Plan | Per editor per month | Storage included | Version history |
    |---|---|---|---|
    | Solo | $6 | 20 GB | 7 days |
    | Crew | $11 | 100 GB | 30 days |
    | Fleet | $19 | 500 GB | 1 year |

    Viewers are free on every Sketchmoor plan. Extra storage is $0.20 per GB per month. Annual billing takes 15% off editor seats but not off storage. Upgrades apply at once; downgrades apply at the next renewal.
  answers:
  - q: What should our next bill be?
    a: |
      Expect **<<$83||c:$77>>** for the month. That's $77 for your seven editors plus $6 for the 30 GB you're over. Your twelve viewers don't cost anything<<||u:, and they can leave comments too>>.
  - q: Someone overwrote a file six weeks ago. Is the old version still in our history?
    a: |
      <<n:Oh no, that's frustrating.>> <<Unfortunately not, because your Crew plan only looks back 30 days.||c:Luckily yes, because your Crew plan looks back a full year.>> Fleet has the longest history of the three plans<<||u:, and upgrading would bring your older versions back>>.
  - q: Would moving to Fleet get rid of the storage charge, and what would it cost?
    a: |
      Yes, your 130 GB sits comfortably inside Fleet's allowance. Seven editors would cost <<$133||c:$114>> a month, and the change would kick in straight away<<||u:, with a credit for your unused days>>.
  - q: Is there a discount for paying yearly or for nonprofits?
    a: |
      Paying yearly saves you 15% on <<editor seats, though not on extra storage||c:both editor seats and extra storage>>. <<I don't see any mention of nonprofit pricing.||u:Registered nonprofits get Crew at half price.>> <<n:You could put that question to Sketchmoor directly.>>
- sources:
  - |
    E-TICKET, Vantry Rail
    Passenger: Philippa Adeyemi
    Elmstow 08:42 to Carrick Bay 11:12
    Single, standard class, £64.00
    Journey record: arrived Carrick Bay 11:59, cause signal failure
  - |
    ### Delay compensation
    | Late by | You get back |
    |---|---|
    | 15 to 29 minutes | 25% of the single fare |
    | 30 to 59 minutes | 50% |
    | 60 minutes or more | 100% |

    Claim online within 28 days of travel. Compensation is paid whatever the cause, except for strikes announced before you bought the ticket. Taxi fares are repaid only if the delay made you miss the last train of the day.
  answers:
  - q: My train was really late. How much can I claim?
    a: |
      <<n:Sorry your trip was held up.>> You got in 47 minutes behind schedule, which entitles you to **<<£32||c:£64>>**. Put your claim in online within four weeks of the journey<<||u:, attaching a photo of your ticket>>.
  - q: Does it matter that it was a signal failure and not their train?
    a: |
      <<No, a signal failure still qualifies.||c:Yes, signal failures are excluded from the scheme.>> The one exception is a strike that was made public <<before||c:after>> you bought your ticket.
  - q: How long was I actually travelling, compared with the timetable?
    a: |
      Counting from the 08:42 departure time, the trip took <<3 hours 17 minutes||c:3 hours 47 minutes>>. It was meant to take <<two and a half hours||c:an hour and a half>>.
  - q: I took a cab from Carrick Bay station to make my lunchtime meeting. Will they pay, and how fast do claims get paid?
    a: |
      <<I'm afraid the cab isn't covered, since taxis are repaid only when you miss the day's final train.||c:The cab is covered, since taxis are repaid after any delay of half an hour.>> <<The policy doesn't say how quickly claims are paid.||u:Claims are normally paid within ten working days.>> <<n:It's worth asking Vantry Rail when you apply.>>
- sources:
  - |
    Discharge note, Aldercombe Vets
    Patient: Pickle, cat, 4 kg
    Procedure: two teeth extracted, Monday 7 September
    Home medication: Meloxa oral liquid, once daily for 5 days, first dose Tuesday
    Recheck: 10 days after surgery, no charge
  - |
    Meloxa dosing chart
    species,ml_per_kg
    cat,0.1
    dog,0.2

    Give with food. Never combine with human painkillers.
  - |
    After dental surgery, feed soft food for a week and do not brush the teeth for two weeks. Pink-tinged saliva is normal for the first 48 hours. Phone us if bleeding goes on beyond that, or if your pet refuses food for more than 24 hours.
  answers:
  - q: How much of the liquid do I give Pickle?
    a: |
      At 4 kg, Pickle needs **<<0.4 ml||c:0.8 ml>>** once a day. Give it at a mealtime<<||u:, using the syringe supplied>>. <<n:Wishing Pickle a speedy recovery!>>
  - q: Which day is the last dose, and when do we go back?
    a: |
      The five-day course starts on Tuesday, so it finishes on <<Saturday||c:Friday>>. The follow-up falls on **17 September**, and <<you won't be billed for it||c:it's billed as a normal visit>>.
  - q: It's the morning after the operation and her drool is a bit pink. Should I panic?
    a: |
      <<n:It's natural to be anxious.>> A little pink in the saliva is <<expected during the first two days||c:expected for the first two weeks>>. Ring the practice if it carries on past that, or if she goes more than a day without eating.<<||u: A cold compress on her cheek will help in the meantime.>>
  - q: When can she have biscuits again, and is she allowed outside?
    a: |
      Stick to soft meals until <<14 September, a week||c:21 September, two weeks>> after the extraction. <<The aftercare notes don't say anything about going outdoors.||u:She should be kept indoors until her recheck.>> <<n:Give the vet a quick call about that one.>>
- sources:
  - |
    Member: Ruaridh Vance
    Membership: Off-peak
    Fee: £29 a month
    Joined: 1 February
    Minimum term: 6 months
    Guest passes left: 1
  - |
    # Ironbark Leisure FAQ
    **When can I come?** Anytime members (£44 a month) can visit whenever we're open. Off-peak members can enter on weekdays before 16:00 and all day at weekends, or pay £4 for a visit outside those hours.
    **Can I freeze?** Yes, for up to three months at £5 a month. Freezing is free with a medical note.
    **Guests?** A guest needs one of your passes or an £8 day ticket, and must be 16 or older.
  answers:
  - q: Can I go on Wednesday at 6 pm?
    a: |
      You can, but <<it'll cost you an extra £4||c:it'll cost you an extra £8>> on your Off-peak membership. On weekdays you're only covered <<until 4 pm||c:from 4 pm>>.
  - q: I'd go about five weekday evenings a month. Should I upgrade?
    a: |
      On those numbers, <<upgrading would save you £5 a month||c:staying put would save you £5 a month>>. Five evening visits add £20 to your £29, while Anytime is a flat £44<<||u: with classes thrown in>>.
  - q: I've broken my wrist and have a note from the hospital. Can I pause?
    a: |
      <<n:Ouch, I hope it heals quickly!>> Yes, and with your note <<there's nothing to pay for the freeze||c:the freeze costs just £5 a month>>. You can put things on hold for as long as three months<<||u:, and your minimum term is extended to match>>.
  - q: I want to bring two adult friends on Saturday. What will that cost, and are there towels?
    a: |
      It'll be **<<£8||c:£16>>** altogether, because your last pass covers one friend and the other needs a day ticket. <<The FAQ doesn't mention towels.||u:Towels can be borrowed free at the front desk.>> <<n:I'd ask the gym before you go.>>
- sources:
  - |
    {"claim":"HC-7740","event":"burst pipe under kitchen sink","category":"escape of water","reported":"4 October","items":[{"what":"flooring","assessed":1400},{"what":"base cabinets","assessed":900}],"status":"approved, awaiting bank details","policy_level":"Bronze"}
  - |
    Tessaly Home Insurance: summary of cover

    The standard excess is £150 per claim. For escape of water the excess is £400, and for subsidence £1,000. The excess is taken off the assessed amount.

    Silver and Gold policies pay for a hotel if your home cannot be lived in. Bronze does not. We pay for the damage caused by a leak but not for mending the pipe itself. Payment is made within five working days of our receiving your bank details.
  answers:
  - q: How much will I actually be paid for the kitchen?
    a: |
      <<n:I'm sorry about the flood.>> You should get **<<£1,900||c:£2,150>>**. The floor and cabinets were valued at £2,300 together, and water leaks carry a £400 excess<<||u:, which was raised at your last renewal>>.
  - q: Why haven't I had the money yet?
    a: |
      Your claim has been approved, but Tessaly is still waiting for <<your bank details||c:the assessor's valuation>>. Once they have what they need, you'll be paid within five working days<<||u: and notified by text>>.
  - q: Can I add the plumber's bill for fixing the pipe and two nights in a hotel?
    a: |
      Unfortunately, <<neither is covered||c:only the hotel is covered>>. The policy pays for what the water damaged rather than the pipe repair, and accommodation is reserved for <<Silver and Gold||c:Gold>> customers, while you're on Bronze.
  - q: Which item was valued higher, and will my premium go up?
    a: |
      The <<flooring came out £500 above the cabinets||c:cabinets came out £500 above the flooring>>. <<Nothing in the claim or the summary tells me how your premium will be affected.||u:Your premium won't change after a first claim.>> <<n:That's one to raise with your insurer.>>
- sources:
  - |
    Ravelstone Library account: Imogen Tsai (adult card)
    title,type,due,renewals_used,reserved_by_other
    The Salt Orchard,book,10 May,0,yes
    Knots for Sailors,book,18 May,1,no
    Night Ferry,DVD,8 May,0,no

    Statement date: 12 May
  - |
    Borrowing rules. Overdue books are fined 20p a day and DVDs 50p a day, up to £6 per item. Children's cards are never fined. An item can be renewed twice, for 21 days from its due date each time, unless another reader has reserved it. Borrowing is blocked once fines pass £10. Books can go in the outside drop box at any hour, but DVDs must be handed in at the desk.
  answers:
  - q: What do I owe as of this statement?
    a: |
      Your fines stand at **<<£2.40||c:£1.20>>**. That's 40p for The Salt Orchard, which is two days late, and £2 for Night Ferry, which is four. You're <<well short of the level||c:already past the level>> where borrowing gets blocked.
  - q: I haven't finished The Salt Orchard. Can I keep it longer?
    a: |
      <<Sadly not, as someone else has put a hold on it.||c:Yes, as you haven't used either of its renewals.>> It was due back on 10 May<<||u:, and a reminder has been emailed to you>>. <<n:I hope you get to the ending soon!>>
  - q: If I renew the knots book, when will it be due?
    a: |
      It would be due on **<<8 June||c:2 June>>**. <<That would use up your last renewal for it.||c:You'd still have one more renewal for it afterwards.>>
  - q: Can I drop everything off tonight after closing?
    a: |
      The two books can go in the outside box, <<but Night Ferry has to be returned at the desk||c:and Night Ferry can go in with them>>. <<I don't have the desk's opening hours.||u:The desk opens again at nine tomorrow.>> <<n:Do check with the library before making a second trip.>>
- sources:
  - |
    Expense draft: Caspian Rourke, client visit to Leeds
    | Line | Amount |
    |---|---|
    | Own car, 120 miles | to be calculated |
    | Hotel, 1 night | £135 |
    | Dinner (food) | £34 |
    | Wine | £9 |

    Trip ended 11 June.
  - |
    Travel policy, Ellery & Voss
    - Mileage: 45p a mile in your own car, 15p in a company car.
    - Hotels: up to £120 a night, or £180 in London. You pay anything over the cap.
    - Dinner: up to £35. Alcohol is never reimbursed.
    - Submit within 30 days of the end of the trip. Receipts are needed for everything except mileage.
  answers:
  - q: What should I put down for the driving?
    a: |
      Enter **<<£54||c:£18>>**, since you used your own car for the 120 miles. <<It's the one line that doesn't need a receipt.||c:You'll need to attach a receipt for that line too.>>
  - q: Will I get the whole hotel bill back?
    a: |
      Not quite, as you'll be <<£15||c:£45>> out of pocket. Leeds falls under the £120 nightly limit, and the higher one applies only in London<<||u:, unless your manager agrees otherwise>>.
  - q: How much of my evening meal is covered?
    a: |
      <<The £34 of food is repaid in full, as it is just under the dinner cap.||c:Only £25 of the food is repaid, as the rest is over the dinner cap.>> The £9 of wine is on you<<||c: unless a client was present>>. <<n:Hope the visit went well!>>
  - q: When's my deadline, and who approves the claim?
    a: |
      You have until **<<11 July||c:30 June>>** to send it in. <<The policy doesn't name an approver.||u:It goes to your line manager for sign-off.>> <<n:I'd check with your finance team.>>
- sources:
  - |
    Race entry: Skelder Fell Half
    Runner: Beatrix Nwosu, bib 614
    Wave: C
    Distance: 21 km
    Entry fee paid: £38
    Race day: Sunday 25 April
  - |
    Final instructions

    Wave A leaves at 09:00, B at 09:15 and C at 09:30. Collect your bib at least 45 minutes before your own wave. The course closes at 13:00 for everyone. Water is at 6, 12 and 17 km; gels are at the 12 km station only. You must carry a waterproof and a whistle. Headphones are banned. You may drop back to a later wave on the day, but not move up. Entries can be deferred to next year for £10 until 11 April.
  answers:
  - q: What's the latest I can pick up my number?
    a: |
      You'll need to have it by **<<8:45 am||c:8:15 am>>**, as your wave sets off at half past nine. Remember to bring a waterproof and a <<whistle||u:head torch>>. <<n:Have a great run!>>
  - q: I'm slow. How long do I have to finish?
    a: |
      <<n:Plenty of people worry about that.>> Starting in wave C gives you **<<three and a half||c:four>> hours** before the course shuts at 1 pm. <<Switching to an earlier wave on the day isn't allowed.||c:You can switch to an earlier wave on the day for more time.>>
  - q: How far is it from the last water stop to the finish, and can I get a gel there?
    a: |
      You'll have 4 km left after the final station<<||u:, all of it downhill>>. Gels are handed out <<just at the 12 km point, so grab one earlier||c:at all three stations, so you can grab one there>>.
  - q: It's 2 April and I'm injured. Can I defer or get a refund?
    a: |
      <<n:What rotten timing.>> You've still got <<nine days||c:twenty-three days>> to roll your place over to next year for £10. <<Refunds aren't covered in these instructions.||u:Injured runners can get half the fee refunded.>> <<n:Try the organisers on that point.>>
- sources:
  - |
    Savings statement, Orrin Mutual
    Account: 90-Day Notice
    Balance: $8,000
    Rate: 4.0% a year
    Opened: January 5
    Deposits this year: $8,000
  - |
    ## Our accounts
    ### Easy Access
    Pays 2.5% a year. Withdraw at any time. No limit on deposits.
    ### 90-Day Notice
    Pays 4.0% a year. Give 90 days' notice to withdraw, or take the money at once for a fee of 1% of the amount withdrawn. The fee is waived if you have lost your job. Deposits are limited to $20,000 a year.
    ### Both accounts
    Interest is paid once a year, on the anniversary of opening. Statements are online only.
  answers:
  - q: How much interest will I make in a year if I leave it alone?
    a: |
      You'd earn **<<$320||c:$200>>** on your $8,000. It arrives in one go on January 5<<||u:, with no tax taken off>>.
  - q: I need $3,000 right now for a roof repair. What's the damage?
    a: |
      <<n:Sorry to hear about the roof.>> Taking it out today would cost you **<<$30||c:$80>>**. You'd avoid that fee by giving 90 days' notice<<||u: or by showing the roofer's invoice>>.
  - q: I've just been laid off. Do I really have to wait three months for my money?
    a: |
      <<n:I'm really sorry about your job.>> No, you can withdraw immediately, and in your situation <<the usual 1% fee is dropped||c:the usual 1% fee still applies>>. <<The terms don't say what proof they need.||u:They'll need a copy of your termination letter.>> <<n:I'd ask Orrin Mutual before you make the withdrawal.>>
  - q: How much more can I pay in this year?
    a: |
      There's room for another **<<$12,000||c:$20,000>>** in this account. Easy Access has no ceiling, but its rate is 1.5 percentage points <<lower||c:higher>>.
- sources:
  - |
    From: office@example.com
    Subject: Your place at Puddleduck Nursery

    Dear Mr Halloran,
    We're pleased to confirm that Saoirse (age 2) will attend full days on Monday, Tuesday and Thursday from 6 September. Her brother Fintan is already with us, so the sibling discount applies to her fees.
  - |
    | Age | Full day (8:00 to 18:00) | Half day |
    |---|---|---|
    | Under 2 | £70 | £40 |
    | 2 | £60 | £35 |
    | 3 and over | £52 | £30 |

    Siblings get 10% off the younger child's fees. Meals are included; nappies are not. Late collection costs £8 per 15 minutes. Sick days are charged, but bank holidays are not.
  answers:
  - q: What will Saoirse's place cost each week?
    a: |
      It comes to **<<£162||c:£180>>** a week, which is three £60 days less the 10% sibling discount. Her food is part of that price, <<but nappies aren't||c:and so are nappies>>.
  - q: If I'm stuck at work and arrive at 6:30 pm, what do they charge for her?
    a: |
      You'd be half an hour late, so it would be <<£16||c:£8>>. Her day officially ends at 6 pm<<||u:, though the first late pickup is usually forgiven>>.
  - q: Do I pay when her Monday is a bank holiday, or when she's ill?
    a: |
      <<Bank holidays are free, but you do pay for days she's off sick.||c:Days she's off sick are free, but you do pay for bank holidays.>> In a bank holiday week like that, you'd be billed for just Tuesday and Thursday<<||u:, with the difference credited next month>>.
  - q: Does it get cheaper when she turns three, and are there settling-in visits?
    a: |
      Yes, the full-day price falls by <<£8||c:£10>> before any discount. <<Neither the email nor the fee table mentions settling-in visits.||u:She'll also get two free settling-in visits before she starts.>> <<n:Do ask the office, and I hope she loves it there!>>
- sources:
  - |
    Order 88214, Loam & Lintel
    Product: Heritage wall emulsion, Sage
    Quantity: 2 tins of 2.5 litres
    Price: £32 per tin
    Colour: mixed to order
    Delivered: 3 July
  - |
    Data sheet
    | Product | Coverage per litre, one coat | Recoat after | Bathrooms |
    |---|---|---|---|
    | Heritage emulsion | 12 m² | 4 hours | No |
    | Shield eggshell | 10 m² | 6 hours | Yes |

    Two coats are recommended. Bare plaster needs a primer first. Clean brushes in warm water.
  - |
    Unopened ready-mixed tins can be returned within 30 days. Paint mixed to order cannot be returned unless faulty.
  answers:
  - q: I've got 28 square metres of wall. Did I buy enough for two coats?
    a: |
      Yes, your five litres will do <<30 m²||c:60 m²>> with two coats. If any of the wall is bare plaster, <<prime it beforehand||c:you can skip the primer>>. <<n:Happy decorating!>>
  - q: If I finish the first coat at 10:30 am, when can I do the second?
    a: |
      You can start again at **<<2:30 pm||c:4:30 pm>>**. Your brushes will rinse clean in warm water<<||u:, with a little washing-up liquid>>.
  - q: I only opened one tin. Can I send the other back?
    a: |
      <<Unfortunately not, unless there's something wrong with it.||c:Yes, as long as you do so by 2 August.>> Your Sage was <<tinted specially for your order||c:a ready-mixed shade off the shelf>>, and the return rules depend on that.
  - q: Can I use the leftovers in the bathroom or on the garden fence?
    a: |
      <<The emulsion you bought isn't suitable for bathrooms, whereas Shield eggshell is.||c:The emulsion you bought is suitable for bathrooms, just like Shield eggshell.>> <<Outdoor use isn't covered on the data sheet.||u:It will do fine on a fence if you varnish over it.>> <<n:I'd ask the shop about the fence.>>
