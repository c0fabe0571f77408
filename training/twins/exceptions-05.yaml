- sources:
  - |
    A restocking fee of 15% applies to opened electronics. Sealed boxes are refunded in full. Returns are accepted for 21 days.
  q: |
    I'm returning the headphones I bought on Monday. I <<tried them for an hour||never took off the shrink-wrap>>. What do I get back?
  a: |
    <<c:You'll get the price back less 15%.||c:You'll get every cent of the price back.>>
- sources:
  - |
    Campfires are allowed in the steel rings <<except in July and August||in July and August only>>. Gas stoves may be used all year. Do not gather wood.
  q: |
    We're camping in August. How can we cook?
  a: |
    <<c:Bring a gas stove, since open fires are off limits then.||c:Use either a gas stove or a fire in one of the rings.>>
- sources:
  - |
    Purchases need one manager's approval. Software of any price also needs a review by IT security. Use form P-4 for all requests.
  q: |
    I want to buy <<a $15 note-taking app||a $300 office chair>>. Whose approval do I need?
  a: |
    <<c:Both a manager and IT security have to look at it.||c:A manager's okay is all it takes.>>
- sources:
  - |
    Lease, clause 9: the <<lessor||lessee>> insures the vehicle; the <<lessee||lessor>> pays for tyres and servicing. Mileage above 12,000 a year is billed.
  q: |
    I'm leasing the van from you. Do I have to arrange insurance?
  a: |
    <<c:No, that's on us, though tyres and servicing are on you.||c:Yes, that's on you, though tyres and servicing are on us.>>
- sources:
  - |
    The language test is waived for applicants whose degree was taught in English. All others need a score of 6.5. Results must be under two years old.
  q: |
    All my university classes were in <<English, though I studied in Finland||Finnish, though I speak good English>>. Do I have to sit the test?
  a: |
    <<c:No, your degree gets you out of it.||c:Yes, and you'll need to reach 6.5.>>
- sources:
  - |
    Autosave runs every minute <<for all documents, wherever they are stored||for cloud documents only; local files must be saved manually>>. Version history is kept for 30 days.
  q: |
    My file lives on my laptop's disk. Do I need to keep hitting save?
  a: |
    <<c:No, it's saved for you once a minute.||c:Yes, nothing saves it for you there.>>
- sources:
  - |
    Admission is £16. One carer accompanying a disabled visitor enters free. Other companions pay in full. Audio guides are £3.
  q: |
    I'm coming with <<my disabled brother, whom I look after||a friend from work; neither of us has a disability>>. What's my own ticket?
  a: |
    <<c:Yours is free.||c:Yours is £16.>>
- sources:
  - |
    Egg labelling: producers <<must||may>> print the laying date and <<may||must>> print the farm name. The best-before date is always required.
  a: |
    Besides the best-before date, a box has to show <<c:when the eggs were laid||c:which farm the eggs came from>>.
- sources:
  - |
    To vote at the annual meeting you must have been a member for 90 days and have no unpaid dues. Anyone may attend and speak.
  q: |
    I joined in 2015 and <<am fully paid up||still owe last quarter's fees>>. What can I do at the meeting?
  a: |
    <<c:You can come, have your say and cast a ballot.||c:You can come and have your say, but not cast a ballot.>>
- sources:
  - |
    Parcel claims: <<the sender, not the recipient,||the recipient, not the sender,>> must file for damage. Photos of the packaging are required. The deadline is 14 days.
  q: |
    A vase someone mailed me arrived smashed. Do I put in the claim?
  a: |
    <<c:No, the person who shipped it has to do that.||c:Yes, it's up to you, and you have two weeks.>>
- sources:
  - |
    Tree work needs consent inside the conservation area. Dead trees are exempt and may be felled at once. Consent takes six weeks.
  q: |
    I'm in the conservation area and want to take down <<an ash that died last year||a healthy ash that blocks my light>>. Must I wait?
  a: |
    <<c:No, you can cut it down straight away.||c:Yes, you need approval, which takes six weeks.>>
- sources:
  - |
    | Fare | Changes | Seat choice |
    |---|---|---|
    | Lite | <<not allowed||$50>> | $10 |
    | Classic | <<$50||not allowed>> | free |
  q: |
    I bought Lite. Can I move my flight?
  a: |
    <<c:No, you're stuck with the date on that fare.||c:Yes, rebooking costs $50 on that fare.>>
- sources:
  - |
    Meter readings are taken by our staff twice a year. Where the meter is indoors, the customer must submit the readings instead.
  q: |
    My meter's <<in the cupboard under the stairs||on the outside wall by the drive>>. Who reads it?
  a: |
    <<c:You'll need to send in the numbers yourself.||c:Someone from the company reads it every half year or so.>>
- sources:
  - |
    Car wash plan: unlimited washes for one vehicle. <<Taxis are not eligible.||Vans pay a $5 monthly surcharge.>> The plan is $25 a month.
  q: |
    Tell me about the unlimited plan.
  a: |
    It's $25 a month for one vehicle<<u:, but cabs can't sign up||u:, with $5 more for a van>>.
- sources:
  - |
    A red card brings a one-match ban. For violent conduct the ban is three matches. Bans carry over to the next season.
  q: |
    I was sent off for <<punching an opponent||a deliberate handball>>. How long am I out?
  a: |
    <<c:You'll sit out three games.||c:You'll sit out just one game.>>
- sources:
  - |
    Visa fees are paid <<when you apply and are not returned on refusal||only after approval, so refused applicants pay nothing>>. The fee is $160. Processing takes three weeks.
  q: |
    If I'm turned down, am I out of pocket?
  a: |
    <<c:Yes, you'd lose the $160.||c:No, you'd never be charged the $160.>>
- sources:
  - |
    Reference books may not leave the library. Faculty are the one exception and may borrow them overnight. Other books go out for three weeks.
  q: |
    I'm a <<professor||first-year undergraduate>> here. Can I take the reference atlas home?
  a: |
    <<c:Yes, but only until the next day.||c:No, you'll have to use it on site.>>
- sources:
  - |
    Thermostat logic: holiday mode <<overrides||is overridden by>> the weekly schedule. Frost protection is always active. Holiday mode holds 12°C.
  q: |
    Holiday mode is on and my schedule says 21°C. Which will it aim for?
  a: |
    <<c:It will keep the house at 12°C.||c:It will keep the house at 21°C.>>
- sources:
  - |
    Furniture is delivered to the room of your choice. Above the second floor with no lift, a £30 carry fee applies. Assembly is £45.
  q: |
    I'm on the fifth floor and the building <<has an elevator||is stairs only>>. Is there a carry fee?
  a: |
    <<c:No, they'll bring it up at no extra cost.||c:Yes, bringing it up adds £30.>>
- sources:
  - |
    Press enquiries go to <<Marisol Okonjo||Tevita Brandt>>; sponsorship offers go to <<Tevita Brandt||Marisol Okonjo>>. Everything else goes to hello@example.com.
  q: |
    I'm a journalist writing a story on you. Who should I talk to?
  a: |
    <<c:Marisol Okonjo is the person for you.||c:Tevita Brandt is the person for you.>>
- sources:
  - |
    Pet insurance excludes conditions that showed signs before the policy began. New conditions are covered up to £4,000 a year.
  q: |
    I took out cover in March. My cat's limp first appeared <<the previous winter||the following autumn>>. Can I claim?
  a: |
    <<c:No, the problem predates your policy.||c:Yes, up to £4,000 a year.>>
- sources:
  - |
    Bowling: shoe hire is <<included on weekdays and $4 at weekends||included at weekends and $4 on weekdays>>. A game is $8. Bumpers are free.
  q: |
    What's one game with shoes on Sunday?
  a: |
    <<c:It's $8 for the game and $4 more for the shoes.||c:It's $8 for the game, shoes and all.>>
- sources:
  - |
    Shares vest after four years. Leavers forfeit unvested shares, unless they leave through retirement or ill health, in which case all shares vest at once.
  q: |
    I'm going after two years <<to draw my pension and stop working||to join a competitor>>. What happens to my shares?
  a: |
    <<c:They all become yours immediately.||c:You'll lose them when you go.>>
- sources:
  - |
    Rinse the filter <<before||after>> each use, and descale monthly. The jug is dishwasher-safe, but the lid must be washed by hand.
  a: |
    Give the filter a rinse <<c:ahead of every brew||c:once each brew is done>>, and keep the lid out of the dishwasher.
- sources:
  - |
    Knives may be flown in checked bags only. Lighters may be carried on your person only. Fireworks are forbidden altogether.
  q: |
    Should my <<penknife||cigarette lighter>> go in the suitcase I'm checking?
  a: |
    <<c:Yes, that's the only place it's allowed.||c:No, keep it in your pocket instead.>>
- sources:
  - |
    Tutoring guarantee: we refund the course if your score does not improve<<, no conditions attached||, provided you attended every lesson>>. The course is $600.
  q: |
    I missed three lessons and my score stayed flat. Am I due a refund?
  a: |
    <<c:Yes, the missed classes don't affect it.||c:No, the missed classes disqualify you.>>
- sources:
  - |
    Market stalls cost €30 a day. Growers selling their own produce pay half. Power is €5 for any stall.
  q: |
    I sell apples <<from my own orchard||that I buy from a wholesaler>> and don't need power. What's my pitch fee?
  a: |
    <<c:You'd pay €15 a day.||c:You'd pay €30 a day.>>
- sources:
  - |
    Hunting on the estate: deer may be taken <<with a guide only||with or without a guide>>; pheasant <<with or without a guide||with a guide only>>. No shooting on Sundays.
  q: |
    Can I go after deer on my own on Friday?
  a: |
    <<c:No, you have to be accompanied for that.||c:Yes, you can go unaccompanied for that.>>
- sources:
  - |
    Password resets are self-service. If you have also lost your authenticator device, you must visit the help desk with photo ID.
  q: |
    I've forgotten my password, <<and the phone with my code app was stolen||but I still have the phone with my code app>>. What now?
  a: |
    <<c:You'll need to see the help desk in person and bring photo ID.||c:You can reset it on your own.>>
- sources:
  - |
    The community minibus is free to <<pensioners; youth groups pay for fuel||youth groups; pensioners pay for fuel>>. Drivers must be over 25. Book a week ahead.
  q: |
    I run the Scouts. What will borrowing the bus cost us?
  a: |
    <<c:You'll have to cover the fuel.||c:You won't have to pay anything.>>
- sources:
  - |
    Rent may be raised once a year with 60 days' notice. During a fixed term it may not be raised at all.
  q: |
    I'm <<halfway through a two-year fixed lease||on a rolling month-to-month lease>>, and my rent has never gone up. Can my landlord raise it?
  a: |
    <<c:No, not until your current term is over.||c:Yes, if you get about two months' warning.>>
- sources:
  - |
    Planetarium shows are for ages six and up<<, apart from the Sunday morning show, which is open to all ages||, including the Sunday morning show>>. Tickets are $9.
  q: |
    Is there any show I can take my three-year-old to?
  a: |
    <<c:Yes, the one on Sunday morning.||c:No, your child is too young for all of them.>>
- sources:
  - |
    Drivers must take a 45-minute break after 4.5 hours at the wheel. Vehicles under 3.5 tonnes are outside this rule.
  q: |
    I drive a <<2-tonne van||12-tonne rigid>>. Does the break rule bind me?
  a: |
    <<c:No, your vehicle is too light for it to apply.||c:Yes, you must stop for 45 minutes after four and a half hours.>>
- sources:
  - |
    Upgrades take effect <<immediately||at the next billing date>>; downgrades take effect <<at the next billing date||immediately>>. Billing is on the 1st of each month.
  q: |
    It's the 12th. If I drop to the cheaper plan, when does it kick in?
  a: |
    <<c:The switch happens on the first of next month.||c:The switch happens right away.>>
- sources:
  - |
    Ambulance transport is covered in emergencies. Non-emergency transport is covered only when approved in advance. The copay is $100.
  q: |
    I took an ambulance <<during a heart attack||to a routine check-up>> without asking the insurer first. Is it covered?
  a: |
    <<c:Yes, apart from your $100 share.||c:No, that ride needed their okay beforehand.>>
- sources:
  - |
    Hall hire includes tables and chairs. <<The hirer must take all rubbish away.||The hirer must bring their own tea towels.>> The caretaker locks up at 23:00.
  q: |
    What's on me when I hire the hall?
  a: |
    The caretaker handles locking up. <<u:You have to remove your own trash.||u:You have to supply cloths for drying dishes.>>
- sources:
  - |
    Cheques clear in two working days. Foreign cheques take up to six weeks and cost £8. Pay them in at any branch.
  q: |
    I'm paying a cheque into my UK account, drawn on a bank in <<Leeds||Ohio>>. How long will it take?
  a: |
    <<c:The money should be available in two business days.||c:The money could take a month and a half or so.>>
- sources:
  - |
    Open-source licence summary: you <<must publish your changes only if you distribute the program||must publish your changes even if you only use the program internally>>. Attribution is always required.
  q: |
    We modified it but it never leaves our office. Do we have to release our code?
  a: |
    <<c:No, in-house use lets you keep it private.||c:Yes, in-house use doesn't let you keep it private.>>
- sources:
  - |
    Happy hour runs 5 to 7 pm and takes 30% off drinks. It applies at the bar only, not at dining tables. Champagne is excluded.
  q: |
    We'll order beers at six, <<perched at the counter||at our table in the restaurant>>. Do we get the deal?
  a: |
    <<c:Yes, they'll be 30% cheaper.||c:No, you'll pay full price where you're sitting.>>
- sources:
  - |
    Boarding order: <<families with infants, then business class||business class, then families with infants>>, then all other rows. The gate closes 20 minutes before departure.
  q: |
    We're in economy with a baby. Do we get on ahead of business class?
  a: |
    <<c:Yes, you're the very first group.||c:No, you're called just after them.>>
- sources:
  - |
    Instrument loans are free for the first year of lessons, then £20 a term. Pupils on free school meals never pay.
  q: |
    My daughter is in her third year of cello and <<gets her school dinners free||isn't eligible for free dinners>>. What's the loan fee?
  a: |
    <<c:She can keep the cello at no cost.||c:It's £20 each term at this stage.>>
- sources:
  - |
    Condo bylaws: windows are maintained by <<the association||each owner>>, and balconies by <<each owner||the association>>. The roof is common property.
  q: |
    I own unit 4 and my balcony railing has rusted. Who deals with it?
  a: |
    <<c:That repair falls to you.||c:That repair falls to the association.>>
- sources:
  - |
    Contest entries are open to residents aged 18 and over. Employees of Brindle Foods and their households may not enter. One entry per person.
  q: |
    I'm a 30-year-old resident. My <<husband, who I live with,||old school friend, who lives across town,>> works at Brindle Foods. Can I enter?
  a: |
    <<c:No, that connection makes you ineligible.||c:Yes, that connection doesn't matter.>>
- sources:
  - |
    Requests are retried automatically <<after any failure||after timeouts only>>, up to three times. The delay doubles with each attempt.
  q: |
    Will the client retry when it gets a 403 Forbidden?
  a: |
    <<c:Yes, it will have up to three more goes.||c:No, it won't try again on that error.>>
- sources:
  - |
    Early check-in from 11:00 is $30. It is complimentary for guests who booked directly with the hotel. Normal check-in is 15:00.
  q: |
    I reserved through <<your own website||a travel comparison site>> and arrive at noon. What does getting my room then cost?
  a: |
    <<c:There's no fee for you to get in early.||c:It's $30 for you to get in early.>>
- sources:
  - |
    Cemetery rules: <<fresh flowers are welcome; artificial ones are removed||artificial flowers are welcome; fresh ones are removed>>. Glass vases are not allowed. Gates close at dusk.
  q: |
    Can I leave silk roses on the grave?
  a: |
    <<c:They'd be taken away, so bring real ones instead.||c:They're fine to leave, just not in a glass vase.>>
- sources:
  - |
    Self-employed people must register for sales tax once turnover passes $75,000. Rideshare drivers must register from the first dollar.
  q: |
    I make about $20,000 a year <<driving passengers through an app||walking dogs>>. Do I have to register?
  a: |
    <<c:Yes, the threshold doesn't apply to your line of work.||c:No, you're well under the threshold.>>
- sources:
  - |
    Diving trips: tanks and weights are supplied. Wetsuits are <<supplied too||hired separately at A$15>>. Divers must show a certification card.
  a: |
    Bring proof you're certified; your tank and weights are provided<<c:, and so is a wetsuit||c:, but a wetsuit costs A$15>>.
- sources:
  - |
    Birth certificates can be ordered online for births after 1950. Earlier records must be requested by letter. Each copy is €20.
  q: |
    I need the certificate of my <<grandmother, born in 1931||daughter, born in 1991>>. How do I order?
  a: |
    <<c:You'll have to write in for it, and it's €20 a copy.||c:You can get it through the website for €20 a copy.>>
- sources:
  - |
    Shift swaps need <<no approval, only a note in the rota||a manager's approval and a note in the rota>>. Swaps must be within the same week.
  q: |
    Bronagh and I want to trade Tuesday for Thursday. Is writing it in the rota enough?
  a: |
    <<c:Yes, nobody has to sign off on it.||c:No, a manager has to sign off as well.>>
