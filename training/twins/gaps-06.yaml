- sources:
  - |
    Fernway Coaches: if <<we cancel your coach||your coach is over an hour late>>, the whole fare goes back to your card. Seats recline and have USB sockets. Hot food may not be brought aboard.
  q: |
    Is there compensation for a two-hour delay?
  a: |
    <<c:The terms deal with cancellations, but I see nothing on delays.||u:For a delay that long, you're refunded the entire fare.>>
- sources:
  - |
    Tidewater Condos bylaws. Owners may <<let their unit to holidaymakers||hold a yard sale>> no more than four times a year. Balconies must be kept clear of laundry. Dues are payable quarterly.
  q: |
    Are short-term vacation rentals permitted?
  a: |
    <<u:They are, up to four times each year.||c:The bylaws I can see don't take a position on them.>>
- sources:
  - |
    Optik Z7 camera. The <<body||kit lens>> is sealed against drizzle and dust. The <<kit lens||body>> weighs 410 g. A strap and one battery are supplied.
  q: |
    Is the lens weatherproof?
  a: |
    <<c:I can tell you it weighs 410 g, but not whether it's weather-sealed.||u:It has seals that keep out light rain as well as dust.>>
- sources:
  - |
    [1] In the Harlow sleep trial, volunteers taking <<the herbal blend||the magnesium tablet>> most often complained of headaches.
  - |
    [2] Volunteers taking <<the magnesium tablet||the herbal blend>> were recruited from three clinics.
  q: |
    What was the commonest side effect of the herbal blend?
  a: |
    <<u:Headache was the one reported most.||c:Side effects of the blend aren't reported in these excerpts.>>
- sources:
  - |
    Bluebell Driving School: our cars with <<automatic gearboxes||hand controls>> are based in Stockport and cost £38 an hour. Lessons can start from your home or college.
  q: |
    Can I learn in an automatic?
  a: |
    <<u:You can, at £38 an hour, in one of our Stockport cars.||c:I'm unable to confirm that from the details available.>>
- sources:
  - |
    Mailroost admin guide. A single <<attachment||contact import>> can be no bigger than 35 MB. <<Contact imports||Attachments>> are scanned for viruses. Aliases are unlimited.
  q: |
    How large a file can I attach?
  a: |
    <<u:The ceiling is 35 MB per file.||c:The guide doesn't put a number on attachment size.>>
- sources:
  - |
    When a <<grandparent||close friend>> dies, employees of Sable Freight may take two paid days. Requests go to the shift supervisor. Flowers can be ordered through the office.
  q: |
    Do I get time off for my grandma's funeral?
  a: |
    <<u:You're entitled to two days with pay.||c:This section doesn't say what applies when a grandparent dies.>>
- sources:
  - |
    Kettle Hill Farm Shop. Our <<eggs||apples>> come from the Dunphy family, two miles down the lane. Our <<apples||eggs>> are sold by the dozen. We close at 5.
  q: |
    Who supplies your eggs?
  a: |
    <<u:They're from the Dunphys, who are just two miles away.||c:The source of the eggs isn't identified here.>>
- sources:
  - |
    Transit authority lost property: unclaimed <<umbrellas||phones>> go to charity after 90 days. To claim <<phones||umbrellas>>, describe them at the Central Station desk.
  q: |
    How long do you hold on to a lost phone?
  a: |
    <<c:How long phones are held isn't something I could find.||u:Phones are kept for 90 days, then donated.>>
- sources:
  - |
    Emberline wood stove. Leave 45 cm between the stove and <<anything that can burn||the flue's first bend>>. Have the chimney swept yearly. The glass can be cleaned with damp ash.
  q: |
    What clearance do I need from my curtains and wooden furniture?
  a: |
    <<u:Keep them at least 45 cm away.||c:This excerpt has no clearance figure for furnishings.>>
- sources:
  - |
    Nordhavn visa centre. Applicants for a <<student||work>> visa must show savings of €9,000. Applicants for a <<work||student>> visa give fingerprints on the day. Photos must be recent.
  q: |
    How much money must I prove I have for a work visa?
  a: |
    You'll need a recent photo, <<c:but the page lists no funds requirement for work visas||u:and evidence that you have €9,000 put by>>.
- sources:
  - |
    Cinema Rex: on <<Wednesday mornings||Sunday evenings>> the lights stay up and the sound is lowered for parents with infants. On <<Sunday evenings||Wednesday mornings>> we show classics.
  q: |
    Is the Wednesday morning show suitable for bringing a baby?
  a: |
    <<u:It's meant for just that, with softer sound and the lights on.||c:It's a classics slot, and the page doesn't say if babies can come to it.>>
- sources:
  - |
    Chess league rules. A player who <<arrives over 30 minutes late||lets a phone ring>> loses the game. Each side has 90 minutes on the clock. Captains send in results by midnight.
  q: |
    What happens if my mobile goes off mid-game?
  a: |
    <<c:The rules provided don't mention phones.||u:You would forfeit that game.>>
- sources:
  - |
    Sunfield panels: <<hail||lightning>> strikes are repaired at our expense for 15 years. Output is monitored through the app. Rinse the panels each spring.
  q: |
    Am I covered if hailstones crack a panel?
  a: |
    <<u:You are, with Sunfield paying for repairs for 15 years.||c:Hail isn't referred to, so I can't tell you either way.>>
- sources:
  - |
    Using the makerspace. Members book machines through the wall tablet, in slots of up to two hours. Closed shoes are required, and long hair must be tied back. Offcuts in the red bin are free.
  - |
    Nobody may operate the <<laser cutter||wood lathe>> until they have sat the Saturday safety class. The <<wood lathe||laser cutter>> is in the back room, next to the extractor. Please sweep up after yourself, and write any faults in the logbook by the door.
  q: |
    Is training required for the lathe?
  a: |
    <<c:The guide says where the lathe is, but not whether it needs training.||u:It is: you have to take the safety class on a Saturday first.>>
- chat:
  - system: You help hotel guests.
  - user: When does the gym open?
  - call: |
      amenities {}
    result: |
      {"<<gym||sauna>>": "level 2, from 6 am", "<<sauna||gym>>": "level 3, key card needed"}
  a: |
    <<u:You can work out from six in the morning, on level 2.||c:It's on level 3, but I don't have its opening time.>>
- chat:
  - user: Did Jonas say what the budget is?
  - call: |
      search_chat {"from": "Jonas"}
    result: |
      [{"text": "For the launch we can <<spend up to 8,000 euros||invite up to 80 people>>."}, {"text": "Venue ideas by Friday please."}]
  a: |
    <<u:He put the launch spending cap at €8,000.||c:None of the messages I found from him gives a budget.>>
- chat:
  - system: You support a smart TV.
  - user: How do I get captions?
  - call: |
      manual_lookup {"q": "captions"}
    result: |
      {"passage": "Press the yellow button to <<hear a spoken description of the scene||show the dialogue as text>>."}
  a: |
    <<c:The passage I got back is about audio description and doesn't cover captions.||u:Just press the yellow button to bring up the subtitles.>>
- chat:
  - user: Where was the Haru teapot made?
  - call: |
      catalogue {"range": "Haru"}
    result: |
      [{"item": "teapot", "copy": "<<Thrown by hand in Vietnam||Holds 600 ml>>"}, {"item": "jug", "copy": "<<Holds 600 ml||Thrown by hand in Vietnam>>"}]
  a: |
    <<u:It's handmade in Vietnam.||c:Its country of origin isn't listed.>>
- chat:
  - system: You are a tenant portal assistant.
  - user: When do I get my deposit back?
  - call: |
      lease_query {"q": "deposit"}
    result: |
      {"text": "The landlord will <<return the security deposit||forward any mail>> within 21 days after the tenant leaves. The deposit is $1,400."}
  a: |
    Your deposit is $1,400, <<u:and it's due back within three weeks of moving out||c:but this part of the lease doesn't say when it's repaid>>.
- sources:
  - |
    Quartz Dental whitening and check-ups can be booked online. You can also book <<check-ups||whitening>> by text message. Cancellations need 24 hours' notice.
  q: |
    How do I book a check-up?
  a: |
    <<u:You can arrange one on the website or by sending a text.||s:You can arrange one by making a booking on the internet.>>
- sources:
  - |
    Garnet cards: the <<Blue||Black>> card earns 1% back and charges nothing on foreign purchases. The <<Black||Blue>> card earns 1% back and insures your phone.
  q: |
    What's the cashback on the Blue card?
  a: |
    You get 1% back<<u:, with no fees when you spend abroad||u:, along with insurance for your mobile>>.
- sources:
  - |
    Two paths at Heron Marsh are closed in April. The <<dyke||woodland>> path closes to protect nesting birds. The <<woodland||dyke>> path closes for resurfacing. The hide stays open.
  q: |
    Can I walk the dyke path in April?
  a: |
    It's closed that month, <<u:so that birds can nest in peace||u:so that a new surface can be laid>>.
- sources:
  - |
    Inkjet 30 upkeep: run Head Clean or Align from the Tools menu. Before <<Align||Head Clean>>, load plain A4 paper. Each takes two minutes.
  q: |
    How do I clean the print head?
  a: |
    <<s:Pick Head Clean under Tools, and allow it a couple of minutes.||u:Put in some plain A4, and then pick Head Clean under Tools.>>
- sources:
  - |
    Loop Electronics buys used laptops and tablets. We wipe all data from <<laptops||tablets>> on arrival. We send a prepaid box for <<tablets||laptops>>. Payment takes three days.
  q: |
    Can I sell you my tablet?
  a: |
    You can, <<u:we'll mail you a postage-paid box||u:we'll erase it when it reaches us>>, and you're paid in three days.
- sources:
  - |
    [1] Kalinda College's <<welding||plumbing>> diploma takes one year, and each student is promised a work placement.
  - |
    [2] Its <<plumbing||welding>> diploma takes one year and starts in February.
  q: |
    How long is the plumbing diploma?
  a: |
    It's a one-year course <<u:that begins in February||u:with a guaranteed placement>>.
- sources:
  - |
    Meter readings for gas and electricity are due by the 25th. If you miss the date for <<gas||electricity>>, we estimate your use. Send them through your online account.
  q: |
    When is my gas reading due?
  a: |
    <<u:Send it by the 25th, or your usage will be estimated.||s:Send it by the 25th, using your account on the web.>>
- sources:
  - |
    Party packages at Bounce Barn cost $220. The <<Jungle||Space>> party includes printed invitations. The <<Space||Jungle>> party includes a photographer. Socks must be worn.
  q: |
    How much is the Space party?
  a: |
    The Space party <<u:(someone to take photos included)||u:(paper invites included)>> comes to $220.
- sources:
  - |
    Signet e-signature: contracts and consent forms can be sent to up to ten people. People who haven't signed a <<contract||consent form>> are nudged by email every three days.
  q: |
    How many people can I send a consent form to?
  a: |
    <<s:A single consent form can go out to as many as ten recipients.||u:It can go to ten people, and stragglers get email reminders.>>
- sources:
  - |
    Mercado Sol click-and-collect: <<grocery||pharmacy>> orders are ready in two hours and are carried out to your car. <<Pharmacy||Grocery>> orders are ready in two hours and are held until closing time.
  q: |
    How quickly can I pick up groceries?
  a: |
    They'll be ready in two hours. <<u:Someone will bring them to your vehicle.||u:The store will keep them until it shuts.>>
- sources:
  - |
    Lab handbook: wear nitrile gloves with stain A and stain B. Stain <<A||B>> calls for them because it passes through latex. Dispose of gloves in the yellow bin.
  q: |
    Which gloves for stain A?
  a: |
    Use nitrile ones, <<u:as it can get through latex||s:and bin them in the yellow container>>.
- sources:
  - |
    Cello and violin rentals at Arco are $30 a month. <<Violin||Cello>> payments count towards buying the instrument. <<Cello||Violin>> renters can move up a size at any time.
  q: |
    What's it cost to rent a cello?
  a: |
    It's $30 monthly, <<u:and you can switch to a bigger one whenever you like||u:and what you pay goes toward owning it>>.
- sources:
  - |
    Atlas Pest Control treats wasps for £70 and mice for £110. If <<wasps||mice>> return within three months, the second treatment is free. We work on Saturdays too.
  q: |
    How much to get rid of mice?
  a: |
    <<s:Dealing with mice costs £110, and Saturday visits are possible.||u:It's £110, with a free repeat if they're back within three months.>>
- sources:
  - |
    | Ticket | Price | Extra |
    |---|---|---|
    | Tower | €16 | <<audio guide||skip the queue>> |
    | Palace | €21 | <<skip the queue||audio guide>> |
    | Gardens | €7 | map |
  q: |
    What's a tower ticket cost?
  a: |
    <<u:With its recorded commentary||u:With its fast-track entry>>, the tower ticket is €16.
- sources:
  - |
    Changing your name with Provident Life: send us form N1. Changing your address: send us form A1. We confirm changes of <<name||address>> by letter.
  q: |
    I've got a new surname. What do I do?
  a: |
    <<u:Submit form N1, and a confirmation will come in the post.||s:Submit form N1 to Provident Life to have it changed.>>
- chat:
  - user: Upgrade my seat to extra legroom.
  - call: |
      upgrade {"to": "extra_legroom"}
    result: |
      {"seat": "14A", "benefits": {"extra_legroom": "<<early boarding||a snack box>>", "front_row": "<<a snack box||early boarding>>"}}
  a: |
    You're now in 14A, <<u:and you'll get on the plane early||u:and you'll be given a box of snacks>>.
- chat:
  - system: You handle returns.
  - user: Start a return for the toaster.
  - call: |
      start_return {"item": "toaster"}
    result: |
      {"rma": "RM-58", "instructions": "<<Clothing||Small appliances>> can be dropped at any parcel locker."}
  a: |
    Your return is open <<s:for the toaster, under the number RM-58||u:as RM-58, and any parcel locker will take it>>.
- chat:
  - user: What happened with the staging deploy?
  - call: |
      deploys {"latest": true}
    result: |
      [{"env": "staging", "result": "failed"<<, "rolled_back": true||>>}, {"env": "preview", "result": "failed"<<||, "rolled_back": true>>}]
  a: |
    <<u:The staging deploy failed and was reverted.||s:The latest staging deploy didn't succeed.>>
- chat:
  - system: You book pet services.
  - user: Book Biscuit in for day care on Tuesday.
  - call: |
      book_pet {"service": "day care", "day": "Tuesday"}
    result: |
      {"ok": true, "about": "<<Boarding||Day care>> owners receive photos at noon. <<Day care||Boarding>> dogs get two walks."}
  a: |
    Biscuit is booked for Tuesday, <<u:and will be walked twice||u:and you'll be sent pictures at midday>>.
- chat:
  - user: Give $25 to the flood appeal.
  - call: |
      donate {"fund": "flood", "usd": 25}
    result: |
      {"status": "received", "banner": "A sponsor is doubling all gifts to the <<flood||school>> appeal."}
  a: |
    Thank you! <<u:Your $25 has been received, and a sponsor will match it.||s:Your $25 gift to the flood appeal has been received.>>
- sources:
  - |
    Kerbside parking on Vine Street is <<free||metered>> on Sundays and <<metered||free>> on Saturdays. Loading bays are for vans only.
  q: |
    Do I have to pay on a Sunday?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    The Yarrow <<desk||bookcase>> arrives fully built. The Yarrow <<bookcase||desk>> comes flat-packed for you to assemble. Both are oak veneer.
  q: |
    Will I need to put the desk together?
  a: |
    <<c:No, it comes assembled.||c:Yes, it's a flat-pack.>>
- sources:
  - |
    Promo code SPRING <<works on sale items but not on gift cards||works on gift cards but not on sale items>>. It takes 15% off and ends on 31 May.
  q: |
    Doesn't the code apply to things in the sale?
  a: |
    <<c:Yes, it takes 15% off them.||c:No, those are left out.>>
- sources:
  - |
    Lake Orrin: swimming is <<prohibited||permitted>> at the north beach and <<permitted||prohibited>> at the south beach. There is no lifeguard.
  q: |
    Is swimming banned at the south beach?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    Choir auditions: <<tenors||altos>> must be able to read music. <<Altos||Tenors>> need not. Rehearsals are on Monday nights.
  q: |
    I'm an alto who can't read music. Is that a problem?
  a: |
    <<c:No, altos don't have to.||c:Yes, altos have to.>>
- sources:
  - |
    The Corner Post Office shuts for lunch from <<12 to 1||1 to 2>>. Otherwise it is open 9 to 5 on weekdays.
  q: |
    Can I go at 12.30 on a Tuesday?
  a: |
    <<c:No, that's their lunch break.||c:Yes, they're open at that time.>>
- sources:
  - |
    Handsets bought from Tellio <<on contract||outright>> are locked to our network. Those bought <<outright||on contract>> work with any carrier.
  q: |
    I bought mine outright. Is it unlocked?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    At Casa Brava the <<terrace||dining room>> is no-smoking. You may smoke in the <<courtyard||courtyard and on the terrace>>. The kitchen closes at ten.
  q: |
    Is smoking not allowed on the terrace?
  a: |
    <<c:No, it's smoke-free.||c:Yes, you may smoke there.>>
- chat:
  - user: Do I have any overdue books?
  - call: |
      loans {}
    result: |
      {"on_loan": 4, "overdue": <<0||2>>, "reserved": <<2||0>>}
  a: |
    <<c:No.||c:Yes.>>
- chat:
  - user: Wasn't my leave for August approved?
  - call: |
      leave_requests {}
    result: |
      [{"month": "August", "decision": "<<approved||declined>>"}, {"month": "October", "decision": "<<declined||approved>>"}]
  a: |
    <<c:Yes, it was granted.||c:No, it was turned down.>>
