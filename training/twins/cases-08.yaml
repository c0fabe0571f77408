- sources:
  - |
    Purchases from outlet stores can be returned only to an outlet. Purchases from our high-street shops or website can be returned to any branch, outlets included. You have 28 days and need the receipt or order email.
  q: |
    I got these jeans <<at the outlet village||from your website>> last week. Can I return them at the high-street shop?
  a: |
    <<c:No, they'll have to go back to an outlet, since that's where they came from.||c:Yes, online orders can be handed in at whichever branch suits you.>>
- sources:
  - |
    Staff returning from more than four weeks of sickness are offered a phased return on full pay. After shorter absences, normal hours resume at once. Everyone has a brief return-to-work chat with their manager on the first day.
  q: |
    I've been off sick for <<nine||two>> weeks. Can I ease back in?
  a: |
    <<c:After nine weeks away, you can build up your hours gradually without losing pay.||c:After two weeks away, you're expected back on your regular hours straight off.>>
- sources:
  - |
    Pet policy co-payment: once a dog turns nine, the owner pays 20% of each bill in addition to the £95 excess. For younger dogs only the excess applies. Dental cleaning is excluded at all ages.
  q: |
    My spaniel is <<eleven||six>>. What do I pay on a claim?
  a: |
    You pay the £95 excess<<c:, plus a fifth of the bill because of your dog's age||c:, and no percentage on top because your dog is still young enough>>.
- sources:
  - |
    Replacing windows like for like needs no approval. Enlarging an opening or adding a new one requires a building permit, which costs 1,400 kr. All new glazing must meet the current insulation standard. Keep the supplier's certificate.
  q: |
    I'm <<putting same-size windows in the old openings||widening the kitchen window by a metre>>. Is a permit needed?
  a: |
    <<c:A straight swap like yours can go ahead without one.||c:You're making the opening bigger, so you need one, at 1,400 kr.>>
- sources:
  - |
    A studio may house at most two people. Children under two are not counted toward the limit. One-bedroom flats may house three. All adult occupants must be named on the lease and pass a background check.
  q: |
    Can my partner and I rent a studio with our <<four-year-old||four-month-old>>?
  a: |
    <<c:Your child counts as a third person, so you'd need a one-bedroom instead.||c:Your baby isn't counted yet, so the three of you can take a studio.>>
- sources:
  - |
    Doctoral candidates with minor corrections have three months to submit them and need no second viva. Major corrections allow twelve months and require another viva. Either way, the final thesis must be deposited with the library.
  q: |
    The examiners gave me <<minor||major>> corrections. Do I have to defend again?
  a: |
    <<c:No, you just hand in the changes within three months.||c:Yes, you'll face the examiners again, and you have a year for the changes.>>
- sources:
  - |
    Up to €20,000 a year of pension income is free of regional tax. Only the part above that is taxed, at 5%. The tax is withheld before payment. Income from renting out property is assessed separately.
  q: |
    My pension is <<€26,000||€17,500>> a year. Will regional tax be withheld?
  a: |
    <<c:Some will, but only on the top €6,000 of your €26,000.||c:None will, since your €17,500 sits entirely in the tax-free band.>>
- sources:
  - |
    The router's warranty is unaffected by installing open-source firmware. It is voided by physical modifications, such as soldering or drilling the case. Cover lasts three years. Restore the factory settings before sending a unit in.
  q: |
    I <<flashed open-source firmware onto||soldered a new antenna onto>> my new router. Is the warranty still valid?
  a: |
    <<c:Yes, software changes like yours leave it in place.||c:No, hardware changes like yours put an end to it.>>
- chat:
  - system: |
      Language school terms: a class that a student misses is forfeited. Students who give notice by 6 pm the day before get a make-up credit. Credits are valid for eight weeks. Private lessons cost €42 and group classes €16.
  - user: I missed Thursday's class. I emailed you on <<Thursday morning||Tuesday morning>> to say so. Can I make it up?
  a: |
    <<c:Your message came too late, so that class is lost.||c:Your message came early enough, so you have a credit to use within eight weeks.>>
- sources:
  - |
    Travellers carrying cash of $10,000 or more must declare it at the border. Smaller sums need no declaration. Declaring is free and no tax is due. Undeclared cash above the limit may be seized by officers.
  q: |
    I'll have <<$6,500||$13,000>> in notes with me. Do I tell customs?
  a: |
    <<c:You can carry your $6,500 through without mentioning it.||c:You have to report your $13,000, though it won't cost you anything.>>
- sources:
  - |
    Cosmetics that have been used cannot be refunded. We make an exception when a product causes an allergic reaction. Unused products can be returned for 45 days. Free shade matching is available at every counter.
  q: |
    I used the €38 foundation twice and <<had an allergic rash||found the shade too dark>>. Can I get my money back?
  a: |
    <<c:Because your skin reacted to it, you can have the €38 back even though it's used.||c:Because it's been used and only the colour is wrong, the €38 can't be refunded.>>
- sources:
  - |
    Marriage leave is five paid days for your own wedding or civil partnership. For the wedding of your child, it is one day. Other weddings come out of annual leave. Take the days within a month of the ceremony.
  q: |
    My <<best friend||son>> is getting married. Do I get special leave?
  a: |
    <<c:No, use your holiday.||c:Yes, one day.>>
- sources:
  - |
    Collision cover applies to rental cars driven on paved roads. On gravel or mountain tracks, the renter pays for all damage. The deductible on covered damage is 90,000 ISK. Tyres and the underside can be insured separately.
  q: |
    I dented the door on <<the tarmac ring road||a gravel track>>. Does the collision cover apply?
  a: |
    <<c:It does on that surface, so you'd pay no more than the 90,000 ISK deductible.||c:It doesn't on that surface, so the whole repair is down to you.>>
- sources:
  - |
    Childminders must be registered if they care for other people's children for pay for more than two hours a day. Shorter care is exempt, as is care by relatives. Registration involves a home visit and a first-aid course.
  q: |
    A neighbour will pay me to mind her twins for <<five hours||90 minutes>> each day. Do I have to register?
  a: |
    <<c:You have to register, because you'll have them five hours a day.||c:You don't have to register, because you'll have them only 90 minutes a day.>>
- sources:
  - |
    Belongings left after a tenancy are stored for 30 days if worth more than $300. Items of lower value may be thrown away at once. Storage costs are charged to the former tenant. Personal documents are always kept for 90 days.
  q: |
    I moved out last week and left a <<$900 bike||$40 chair>> behind. Did the landlord have to keep it?
  a: |
    <<c:Yes, something worth $900 must be held for 30 days, at your expense.||c:No, something worth $40 could be binned straight away.>>
- sources:
  - |
    Lifeguard candidates must swim 400 m in eight minutes or less. Candidates who miss the time may try once more on the same day. The written paper follows only after the swim is passed. Goggles are permitted.
  q: |
    My first 400 m took <<8:40||7:25>>. Can I move on to the written paper?
  a: |
    <<c:Not yet, as 8:40 is too slow, but you can have another go today.||c:You can, as 7:25 beats the required time.>>
- sources:
  - |
    Staff who joined before 1 April 2012 are in the final-salary section of the pension. Later joiners are in the career-average section. Both sections have a retirement age of 66 and include life cover of three times pay.
  q: |
    I started in <<June 2009||June 2015>>. How is my pension worked out?
  a: |
    <<c:Having joined in 2009, you'll have it based on your pay at the end of your career.||c:Having joined in 2015, you'll have it based on your average pay over your career.>>
- sources:
  - |
    Engineer visits under warranty are free when a fault is found. If the appliance is working properly and the problem is user error, we charge £65. Appointments are in four-hour slots, and an adult must be at home.
  q: |
    My oven's in warranty. The engineer found <<I'd just left the child lock on||a burnt-out element>>. Will I be billed?
  a: |
    <<c:You'll be billed £65, since nothing was actually wrong with the oven.||c:You won't be billed, since the oven really was broken.>>
- chat:
  - system: |
      Marketplace fees: sellers pay 8% commission on each sale. Registered charities pay none. Listing is free for everyone, and payouts are made weekly. Promoted listings cost £1.50 a day and can be stopped at any time.
  - user: We're a <<registered charity||small family business>>. What commission comes off a £200 sale?
  a: |
    <<c:Nothing comes off your £200, as organisations like yours are exempt.||c:£16 comes off your £200, as businesses like yours pay the usual 8%.>>
- sources:
  - |
    Speeding by up to 15 km/h can be dealt with by a safety course in place of points. Faster offences always bring three points. The course costs €110 and can be taken once in three years.
  q: |
    It's my first offence, and I was <<24||9>> km/h over. Can I do the course?
  a: |
    <<c:No, 24 km/h over is too fast for that option, so you'll get three points.||c:Yes, 9 km/h over is minor enough to take the course and avoid points.>>
- sources:
  - |
    Gas cylinder deposits ($35) are refunded when you return one of our blue cylinders, however old. Other brands' cylinders are accepted for recycling without payment. Please close the valve and carry cylinders upright in your vehicle.
  q: |
    I found a ten-year-old cylinder in the shed, <<one of your blue ones||a red one from another company>>. Is it worth anything?
  a: |
    <<c:Its age doesn't matter, and you'll get $35 for bringing it in.||c:We'll recycle it for you, but you won't get any money for it.>>
- sources:
  - |
    Holiday booked and then cancelled by the company is restored, and we repay non-refundable travel costs. If you cancel it yourself, the days are restored but costs are not repaid. Send receipts to payroll within a month.
  q: |
    <<I called off my own leave||My director cancelled my leave>> and I lost €340 on flights. What do I get back?
  a: |
    The days return to your balance. <<c:The €340, however, is your own loss.||c:The company will also refund your €340.>>
- sources:
  - |
    Professional indemnity: claims made after your policy ends are covered for six years if you have retired. If you moved to another insurer, the new insurer handles them. The limit is £1 million per claim. Notify claims in writing.
  q: |
    My policy ended two years ago when I <<retired||switched insurers>>, and an old client is now suing. Who deals with it?
  a: |
    <<c:We do, because your protection runs on for six years after you stop working.||c:Your current insurer does, because you took your cover elsewhere.>>
- sources:
  - |
    Pavement café licences are granted only where at least 1.8 m of footway stays clear for pedestrians. The fee is €25 per table per year. Furniture must be taken in by 23:00, and patio heaters are not allowed.
  q: |
    With my tables out there'd be <<1.4||2.3>> m of pavement left. Is that enough for a licence?
  a: |
    <<c:Your 1.4 m gap is too tight, so you'd be turned down.||c:Your 2.3 m gap gives walkers more than the room required.>>
- sources:
  - |
    Tenants look after lawns, borders and shrubs. Trees taller than 3 m are pruned by the landlord. Garden waste is collected fortnightly from March to November. Please ask before removing any plant or putting up a greenhouse.
  q: |
    The <<6 m birch||1 m rose bush>> in my garden needs cutting back. Whose job is it?
  a: |
    <<c:That one is the landlord's.||c:That one is yours.>>
- sources:
  - |
    Certificates are reissued free when the exam board misspelled the name. Reissues after a legal change of name cost £46. The original must be sent back in both cases. Allow four weeks for delivery by tracked post.
  q: |
    I need a new certificate because <<I changed my surname on marriage||the board printed my surname wrongly>>. How much is it?
  a: |
    <<c:It's £46, since the change is on your side||c:It's free, since the mistake was the board's>>, and you'll need to return the old one.
- sources:
  - |
    Firefighters and paramedics in the plan may draw a full pension at 55. For all other members, including control room and office staff, the age is 63. Apply four months ahead. Pensions rise each January with prices.
  q: |
    I'm a <<paramedic||payroll clerk>> and I'm 57. Can I take my full pension now?
  a: |
    <<c:Yes, in your job you've already passed the qualifying age at 57.||c:No, in your job 57 is six years too early.>>
- sources:
  - |
    Replacement units are covered for the rest of the original warranty or for 90 days, whichever is longer. The original warranty on our speakers is two years. Replacements may be a different colour and ship without accessories.
  q: |
    My speaker's being replaced with <<one month||ten months>> of warranty left. How long is the new one covered?
  a: |
    <<c:You'll get 90 days, as that beats the time you had left.||c:You'll get the ten months you had left, as that beats the 90-day minimum.>>
- chat:
  - system: |
      Dental practice policy: patients not seen for more than three years are removed from our list and must register again as new patients (£75 exam). Current patients pay £40 for a check-up. Hygienist visits are £58.
  - user: My last visit was <<two||five>> years ago. What will a check-up cost?
  a: |
    <<c:After two years you're still on our books, so it's £40.||c:After five years you'll have to sign up afresh, so it's £75.>>
- sources:
  - |
    Grant recipients may move up to 10% of the budget between categories without asking. Larger transfers need the programme officer's approval. Unspent funds are returned at the end. Equipment must stay with the host institution.
  q: |
    I want to shift <<18||6>>% of my budget from travel to equipment. Do I need approval?
  a: |
    <<c:Your 18% transfer is more than you can do alone, so ask your programme officer.||c:Your 6% transfer is within your own discretion, so there's no need to ask.>>
- sources:
  - |
    Auction lots are sold as seen and cannot be returned for condition. If a lot proves to be a forgery within five years, we cancel the sale and refund you. The buyer's premium is 22%. Lots must be collected within a week.
  q: |
    The vase I won last year has turned out to <<be a proven fake||have a hairline crack>>. Can I return it?
  a: |
    <<c:Yes, since it isn't genuine, the sale can be undone and your money returned.||c:No, since that's a question of condition, the sale is final.>>
- sources:
  - |
    Employees may buy up to five extra days of holiday in the November window. New starters may also buy during their first month, whatever the time of year. The cost is spread over the remaining paydays.
  q: |
    It's June and I joined <<two years||two weeks>> ago. Can I buy extra days now?
  a: |
    <<c:You're no longer a newcomer, so you'll have to wait for November.||c:You're still a newcomer, so you can buy up to five days right now.>>
- sources:
  - |
    A lapsed life policy can be reinstated within 60 days simply by paying the missed premiums. After that, you must also answer new health questions. No cover applies while the policy is lapsed. We accept cards and bank transfers.
  q: |
    My policy lapsed <<35||100>> days ago. How do I get it back?
  a: |
    <<c:At 35 days, catching up on your payments is all it takes.||c:At 100 days, you'll need a fresh health questionnaire as well as the back payments.>>
- sources:
  - |
    Hunters must complete a safety course before buying a licence. People born before 1 January 1972 are exempt. The course takes two days and costs $30. Orange clothing is compulsory for all hunters during deer season.
  q: |
    I was born in <<1981||1964>>. Do I need the course?
  a: |
    <<c:Yes, being born in 1981, you have to take it before getting a licence.||c:No, being born in 1964, you can get a licence without it.>>
- sources:
  - |
    Mobile home pitch fees are reviewed yearly. Residents who sell their home pay the park a 10% commission. No commission is due when the home is given to a family member. New occupants must be at least 50.
  q: |
    I'm <<giving my home to my sister||selling my home to a couple from town>>. Does the park take a cut?
  a: |
    <<c:The park takes nothing, because it's a gift within the family.||c:The park takes a tenth of the price, because it's a sale.>>
- sources:
  - |
    The maths placement test is required of all incoming engineers, except those who scored 700 or more on the national maths exam. It is taken online in August and lasts 75 minutes. The result does not affect admission.
  q: |
    I'm starting engineering with a <<660||730>> in the national maths exam. Do I sit the placement test?
  a: |
    <<c:Your 660 doesn't get you out of it, so you'll take it online in August.||c:Your 730 gets you out of it.>>
- sources:
  - |
    Married members need their spouse's notarised consent to take the pension as a lump sum. Single and divorced members need no one's consent. The election cannot be reversed once paid. Forms are due 30 days before retirement.
  q: |
    I'm <<divorced||married>> and want the lump sum. Does anyone else have to sign?
  a: |
    <<c:No, the decision is yours alone.||c:Yes, your spouse must agree in front of a notary.>>
- sources:
  - |
    Hot tub shells are warranted for ten years and heaters for three. Freeze damage is excluded from both. Drain the tub fully if it will be switched off in winter. Covers and pillows are warranted for twelve months.
  q: |
    My two-year-old tub's heater failed <<after ice formed inside it||in normal use in July>>. Is it a warranty job?
  a: |
    <<c:Although the heater is young enough, frost damage isn't covered.||c:The heater is young enough and failed on its own, so it's covered.>>
- chat:
  - system: |
      Delivery rules: orders of €60 or more ship free to the mainland. Island addresses always pay €14. Smaller mainland orders pay €5. Parcels leave the warehouse on weekdays, and a tracking link is sent by email.
  - user: My basket is €85 and I live <<on the mainland||on one of the islands>>. Is delivery free?
  a: |
    <<c:Yes, €85 earns free delivery where you live.||c:No, even an €85 order costs €14 to send where you live.>>
- sources:
  - |
    Empty homes pay double property tax once they have been vacant for more than a year. Homes empty because the owner is in long-term care pay the normal rate. Tell the revenues office as soon as someone moves in.
  q: |
    Dad's house has been empty for 18 months since he moved <<to a villa in Portugal||into a nursing home>>. Is the tax doubled?
  a: |
    <<c:After 18 months it is, as moving abroad doesn't exempt him.||c:Even after 18 months it isn't, as being in care exempts him.>>
- sources:
  - |
    Hire suits returned by noon on Monday incur no further charge. After that we charge £15 a day. Ordinary stains are included in the price, but rips are billed at repair cost. Please check all pockets.
  q: |
    I'll bring the suit back on <<Monday at 10 am||Wednesday at 10 am>>. Any late charge?
  a: |
    <<c:That's ahead of the deadline, so there's no late charge.||c:That's after the deadline, so you'll pay £15 for each day over.>>
- sources:
  - |
    Staff travelling on business get a meal allowance of $55 a day. No allowance is paid on days when the host provides all meals. Hotel bills go on the company card. Receipts are not needed for the allowance.
  q: |
    At Tuesday's off-site training, <<breakfast, lunch and dinner were all laid on||I had to buy all my own food>>. Can I claim the allowance?
  a: |
    <<c:Since you were fully catered for, there's no allowance for Tuesday.||c:Since you fed yourself, you can claim $55 for Tuesday.>>
- sources:
  - |
    Orthodontic treatment is covered at 50% for members who start before their 19th birthday. Adults are not covered. Fillings and extractions are covered at 80% at any age. Ask your dentist to send a treatment plan first.
  q: |
    My son gets braces next month, at <<15||21>>. Will the plan contribute?
  a: |
    <<c:Starting at 15, he'll have half the cost paid.||c:Starting at 21, he's too old for the plan to pay toward them.>>
- sources:
  - |
    Scattering ashes at sea needs no permit if done more than 5 km from shore. Closer in, ask the harbour master for written permission. Only biodegradable urns and loose flowers may be put in the water.
  q: |
    We plan to scatter Grandad's ashes about <<2||8>> km out. Do we need permission?
  a: |
    <<c:At 2 km you're near enough to land to need the harbour master's written OK.||c:At 8 km you're far enough out not to need anyone's permission.>>
- sources:
  - |
    Rental application fees ($45) are refunded if the unit is let to someone else before we screen you. Once screening has been run, the fee is kept, whatever the outcome. You may ask for a copy of your report.
  q: |
    I didn't get the apartment. They <<never ran||did run>> my screening before letting it. Is my fee refundable?
  a: |
    <<c:Yes, you should get your $45 back, as no check was carried out.||c:No, your $45 is spent, as the check was carried out.>>
- sources:
  - |
    Open-book exams: printed notes and textbooks are allowed. Electronic copies are not, even on an offline device. Notes may be annotated by hand. Desks are small, so bring no more than you can keep on them.
  q: |
    Can I bring my lecture notes <<on a tablet in flight mode||in a ring binder>>?
  a: |
    <<c:You can't, because anything digital is barred, even when disconnected.||c:You can, because notes on paper are welcome.>>
- sources:
  - |
    The government adds 50 cents for each dollar you save for retirement, up to a bonus of $500 a year. People earning over $58,000 get no bonus. It is paid into your fund automatically after you file your tax return.
  q: |
    I earn <<$43,000||$67,000>> and saved $1,000 this year. Do I get the bonus?
  a: |
    <<c:On your income, that $1,000 attracts the full $500.||c:On your income, that $1,000 attracts no bonus at all.>>
- sources:
  - |
    Piano warranty: twelve years on the soundboard and action, provided the room's humidity is kept between 40% and 60%. Damage in drier or damper rooms is excluded. Tuning is not included, apart from one free visit after delivery.
  q: |
    The soundboard on my three-year-old upright cracked. The room stays at <<25||48>>% humidity. Am I covered?
  a: |
    <<c:No, 25% is too dry for the warranty to apply.||c:Yes, 48% is right in the range the warranty asks for.>>
- chat:
  - system: |
      Climbing wall rules: first-time visitors must take a £20 induction. Climbers who hold a belay card from another centre can skip it. Day entry is £13 and shoe hire is £4. Under-14s must be supervised at all times.
  - user: It's my first time at your wall. I <<have a belay card from my old gym||have never climbed and hold no card>>. Do I need the induction?
  a: |
    <<c:Your card lets you bypass it and go straight to climbing.||c:As a complete beginner, you'll need to do it first, for £20.>>
- sources:
  - |
    Uptime credits: when monthly availability falls below 99.5%, customers receive 10% of that month's fee. Planned maintenance is not counted as downtime. Credits must be requested within 30 days and are applied to the next invoice.
  q: |
    Excluding maintenance, our uptime last month was <<99.8||98.9>>%. Are we owed a credit?
  a: |
    <<c:No, 99.8% still meets the commitment.||c:Yes, 98.9% misses the commitment, so you can request 10% back.>>
