- chat:
  - user: Check-in opens at two, so we'll come then.
  - call: |
      stay {"ref": "GH-7"}
    result: |
      {"check_in_from": "<<14:00||16:00>>", "bag_drop_from": "<<11:00||14:00>>", "nights": 3}
  a: |
    <<c:Check-in opens at two, so that works well.||c:You can leave your bags at two, but you can't check in until four.>>
- sources:
  - |
    The Arden water softener needs <<no electricity, as it runs on mains pressure||a power socket within one metre>>. Add a block of salt about once a month. It fits under most kitchen sinks.
  q: |
    The salesman said it doesn't need power. Is that so?
  a: |
    <<c:That's so, it doesn't need power.||c:He was mistaken; it has to be plugged in nearby.>>
- chat:
  - user: Who's the keynote speaker?
  - call: |
      agenda {"event": "Soil Summit"}
    result: |
      09:00 Registration
      09:30 Keynote<< by Prof. Adaeze Lindgren|| in the main auditorium>>
      11:00 Workshops
  a: |
    The keynote is at 9:30. <<u:Professor Adaeze Lindgren is giving it.||c:The agenda doesn't say who's delivering it.>>
- sources:
  - |
    Blue Heron Removals quotes £640 for your move on 18 July, with three crew and one van. <<Your belongings are protected up to £25,000 in transit.||Your belongings will be loaded from eight in the morning.>>
  q: |
    Is my stuff insured during the move?
  a: |
    <<u:Yes, for as much as £25,000 while it's on the road.||c:The quote makes no mention of insurance.>>
- chat:
  - user: Switch my prescription to home delivery.
  - call: |
      set_delivery {"mode": "home"}
    result: |
      {"updated": true, "starts": "next refill", <<"packaging": "unmarked"||"carrier": "local van">>}
  a: |
    From your next refill it'll come to your door<<u: in discreet packaging||s:>>.
- sources:
  - |
    Dividends from Kesh Mining are paid <<quarterly||once a year>>, and results are published <<once a year||quarterly>>. The last dividend was 12 cents a share. Holders may take shares instead of cash.
  q: |
    Given they pay dividends quarterly, what was the last one?
  a: |
    <<c:They pay dividends quarterly, and the last one was 12 cents a share.||c:It was 12 cents a share, but payouts are annual.>>
- chat:
  - user: I passed the theory test, didn't I? I got 41.
  - call: |
      test_result {"candidate": "DT-5"}
    result: |
      {"score": 41, "out_of": 50, "pass_mark": <<40||43>>}
  a: |
    <<c:You passed the theory test with your 41.||c:I'm sorry, you were two marks short.>>
- sources:
  - |
    The community fridge on Lark Street takes sealed food, fruit and vegetables. No raw meat, please. <<It is unlocked daily from 8 till 8.||It is cleaned daily by our volunteers.>>
  q: |
    What hours can I drop food off?
  a: |
    <<u:Any day between 8 am and 8 pm.||c:Opening hours aren't in the text you've shared.>>
- chat:
  - user: What's the excess on my travel policy?
  - call: |
      policy {"id": "TV-33"}
    result: |
      {"region": "Europe", "medical_limit": "£5m", <<"you_pay_first"||"premium_paid">>: "£75"}
  a: |
    <<u:Your excess is £75.||c:The policy summary I pulled doesn't show an excess.>>
- sources:
  - |
    To apply for the residency, send ten images of your work and a one-page proposal<<, with the names of two referees||, in English or in French>>. The studio is yours for three months.
  q: |
    What do I need to submit?
  a: |
    They want ten pictures of your work<<u:, two references||s:>> and a single-page proposal.
- chat:
  - user: As the bucket is encrypted, we're fine for the audit on that point?
  - call: |
      bucket_config {"name": "hr-files"}
    result: |
      {"encryption": "<<enabled||disabled>>", "versioning": "<<disabled||enabled>>", "public": false}
  a: |
    <<c:The bucket is encrypted, and it isn't public either.||c:It isn't public, but encryption is actually turned off.>>
- sources:
  - |
    Garden waste is collected <<all year round||from March to November>> for £55 a year. Food waste is collected weekly at no charge. Real Christmas trees can go to the recycling centre.
  q: |
    They still collect garden waste in January, don't they?
  a: |
    <<c:Yes, they still collect garden waste in January.||c:No, the service pauses over winter and restarts in March.>>
- chat:
  - user: How many miles has this route got, and how hilly is it?
  - call: |
      route {"name": "Three Mills"}
    result: |
      {"distance_mi": 42, "surface": "paved", <<"total_ascent_ft"||"riders_this_year">>: 2300}
  a: |
    It's 42 miles long. <<u:You'll climb 2,300 feet altogether.||c:I don't have elevation data for it.>>
- sources:
  - |
    Fire crews put out a blaze at a tyre depot in Ashmoor overnight. Nearby homes were cleared as a precaution. <<Investigators traced it to faulty wiring.||Residents were allowed back by dawn.>>
  a: |
    A tyre depot in Ashmoor caught fire overnight. <<u:An electrical fault started it.||c:The cause isn't mentioned.>>
- chat:
  - user: What do I get as a museum friend?
  - call: |
      membership {"level": "Friend"}
    result: |
      {"yearly": "$70", "benefits": ["free entry", "previews", "magazine", "shop discount", "<<bring one guest||members' lounge>>"]}
  a: |
    Friends enjoy free admission, previews, the magazine, money off in the shop and <<u:a plus-one||u:their own lounge>>.
- sources:
  - |
    The Lisle Tunnel toll is charged <<in both directions||northbound only>>, at €3.50 for cars. Motorcycles are exempt. Pay online by midnight the next day to avoid a penalty.
  q: |
    You only pay one way, so a round trip by car is €3.50?
  a: |
    <<c:Each crossing is charged, so there and back comes to €7.||c:You only pay one way, so a round trip is €3.50.>>
- chat:
  - user: The cake's for Saturday, isn't it?
  - call: |
      bakery_order {"name": "Whitlock"}
    result: |
      {"cake": "lemon, 20 cm", "pickup": "<<Saturday||Friday>> 10:00", "paid": true}
  a: |
    <<c:Yes, the cake's for Saturday at 10.||c:We have it down for a day earlier, Friday at 10.>>
- sources:
  - |
    The tinyqueue library gives Python programs a simple job queue backed by SQLite. It has no other dependencies. <<It is released under MIT terms.||It is tested on Linux and macOS.>>
  q: |
    What licence does it use?
  a: |
    <<u:It's MIT-licensed.||c:The excerpt doesn't state a licence.>>
- chat:
  - user: Did the meeting settle on a launch date?
  - call: |
      transcript_summary {"meeting": "Monday sync"}
    result: |
      The team approved the new logo. <<Everyone agreed to go live on 9 September.||Everyone agreed to meet again on 9 September.>> Pricing is still open.
  a: |
    <<u:Yes, launch is set for 9 September.||c:The summary doesn't record a launch date.>>
- sources:
  - |
    The school is moving to a later 9:15 start so that teenagers get more sleep<< and the morning traffic eases||, beginning with the autumn term>>. Lessons will finish at 3:45.
  a: |
    Classes will begin at 9:15 <<u:to reduce congestion and ||s:>>to let pupils sleep longer.
- chat:
  - user: I was promised a 500 Mbps line. That's what I'm on?
  - call: |
      broadband {"acct": "BB-2"}
    result: |
      {"current_package_mbps": <<500||150>>, "max_available_mbps": <<900||500>>, "monthly": "£32"}
  a: |
    <<c:You're on a 500 Mbps line, as promised.||c:Your package is 150 Mbps, although 500 is available to you.>>
- sources:
  - |
    Hard hats must be worn everywhere on site<<, including the cabins|| except inside the cabins>>. High-visibility vests are required at all times. Visitors sign in at the gate and stay with their host.
  q: |
    I can take my hard hat off in the cabins, right?
  a: |
    <<c:No, it has to stay on even in there.||c:Right, you can take your hard hat off in the cabins.>>
- chat:
  - user: What's the vintage of the house red?
  - call: |
      wine {"name": "house red"}
    result: |
      {"grape": "Tempranillo", "glass": "€6", <<"harvest_year"||"bin_number">>: 2021}
  a: |
    <<u:It's a 2021 Tempranillo.||c:It's a Tempranillo, but the list doesn't give the year.>>
- sources:
  - |
    Guests at Fjellro Lodge can borrow snowshoes and use the wood-fired sauna. <<We will fetch you from the railway station if asked.||We will pack you a lunch for the trail if asked.>> Dinner is at seven.
  q: |
    Do they offer a transfer from the train?
  a: |
    <<u:Yes, they'll pick you up on request.||c:I didn't come across anything on transfers.>>
- chat:
  - user: Dispute that $90 charge please.
  - call: |
      open_dispute {"txn": "T-90"}
    result: |
      {"case": "D-417", "decision_within": "10 days", <<"temporary_credit": "$90 applied"||"merchant": "Quickfuel 22">>}
  a: |
    I've opened case D-417<<u:, credited you the $90 in the meantime,||s:>> and you'll have a decision within ten days.
- sources:
  - |
    Ilsabet Crane won the Orrery Prize in 2016 for <<her first||her fourth>> novel, Low Water. She had earlier worked as a harbour pilot. The prize is worth £15,000.
  q: |
    Low Water was her debut, wasn't it?
  a: |
    <<c:Low Water was her debut, and it won the Orrery Prize.||c:She had already written three novels before that one.>>
- chat:
  - user: My shares have all vested by now, surely?
  - call: |
      equity {"employee": "E-9"}
    result: |
      {"granted": 1200, "vested": <<1200||900>>, "unvested": <<0||300>>}
  a: |
    <<c:Your shares have all vested, the full 1,200.||c:Three quarters have, with 300 still to go.>>
- sources:
  - |
    Beekeeping taster day, 12 May, £45. You will open a hive and taste this year's honey. <<Veils, suits and gloves are all lent to you.||Tea, coffee and cake are served at three.>>
  q: |
    Do I need my own protective gear?
  a: |
    <<u:No, you can borrow everything there.||c:The event description doesn't get into equipment.>>
- chat:
  - user: What's the plate of the taxi coming for me?
  - call: |
      ride {"id": "R-604"}
    result: |
      {"driver": "Ferhat", "car": "silver saloon", "eta_min": 4, <<"registration"||"promo_code">>: "LM21KPD"}
  a: |
    Ferhat is four minutes away. <<u:Look out for LM21KPD.||c:I'm unable to see the number plate.>>
- sources:
  - |
    Job seekers can reach a Pathway adviser by phone or at drop-in sessions on Tuesdays. <<Advisers also answer on WhatsApp.||Advisers also check over your CV.>> The service is free.
  a: |
    You can contact an adviser for free by phone<<u:, over WhatsApp||s:>> or at a Tuesday drop-in.
- chat:
  - user: Since the part's in stock you can fix it today, yes?
  - call: |
      repair_check {"device": "tablet screen"}
    result: |
      {"part": "<<in stock||on order>>", "earliest_repair": "<<today||Thursday next week>>", "price": "€110"}
  a: |
    <<c:The part's in stock, so we can fix it today for €110.||c:We're waiting on the screen, so next Thursday is the soonest.>>
- sources:
  - |
    Hand luggage on Petrel Air may weigh up to <<10||7>> kg on international flights and <<7||10>> kg on domestic ones. A small handbag may be carried as well.
  q: |
    My 9 kg cabin bag is fine for the international leg, correct?
  a: |
    <<c:Correct, your 9 kg cabin bag is fine for the international leg.||c:You'd need to shed 2 kg for that flight.>>
- chat:
  - user: Why is the playground closed?
  - call: |
      park_notice {"park": "Elder Green"}
    result: |
      The playground is closed until 20 May<< while new swings are put in||, and we are sorry for any trouble>>. The café stays open.
  a: |
    <<u:They're installing new swings, and it's shut until 20 May.||c:The notice offers no explanation, only that it's shut until 20 May.>>
- sources:
  - |
    The Quarrel board game takes about an hour and suits ages ten and up. <<Two to five can play.||Two expansions are planned.>> The box holds 120 cards and a cloth map.
  a: |
    A game lasts about an hour. <<u:It works with as few as two players or as many as five.||c:The player count isn't specified.>>
- chat:
  - user: How do I winterise the caravan?
  - call: |
      guide {"topic": "winter storage"}
    result: |
      Drain the water system, turn off the gas, remove the battery, empty the fridge and <<leave cupboard doors open||release the handbrake>>.
  a: |
    Drain the water, shut off the gas, take out the battery, clear the fridge and <<u:prop the cupboards open||u:leave the handbrake off>>.
- sources:
  - |
    Gift aid can be claimed on <<donations but not on raffle tickets||both donations and raffle tickets>> under the Isle of Carrow scheme. It adds 25p per pound. Donors must sign a declaration.
  q: |
    Our treasurer says raffle tickets qualify under the scheme. Do they?
  a: |
    <<c:They're excluded, although donations count.||c:Raffle tickets qualify under the scheme, as your treasurer says.>>
- chat:
  - user: The call with Tokyo is an hour long, right?
  - call: |
      event {"title": "Tokyo call"}
    result: |
      {"start": "08:00", "end": "<<09:00||08:30>>", "attendees": 5}
  a: |
    <<c:Right, one hour.||c:Just 30 minutes.>>
- sources:
  - |
    Our test drive of the Elkon van found it quiet and easy to park. The load bay takes two pallets. <<We averaged 41 miles to the gallon.||We covered 410 miles during the week.>>
  q: |
    What fuel economy did the reviewers get?
  a: |
    <<u:They managed 41 mpg on average.||c:The review doesn't quote a fuel economy figure.>>
- chat:
  - user: Is the piano still available, and will they deliver?
  - call: |
      advert {"id": "AD-70"}
    result: |
      {"item": "upright piano", "available": true, "text": "<<Buyer must collect from Thorne||Tuned last spring in Thorne>>"}
  a: |
    It's still for sale. <<u:You'd have to pick it up yourself, in Thorne.||c:The ad doesn't address delivery.>>
- sources:
  - |
    Reusable cups earn 30p off any hot drink at Tansy Café<<, plus a double loyalty stamp||, whatever size you order>>. We are happy to rinse yours. Paper cups are compostable.
  q: |
    What do I get for bringing my own cup?
  a: |
    You save 30p on hot drinks<<u: and collect two stamps instead of one||s:>>.
- chat:
  - user: My complaint was upheld, according to the text I got.
  - call: |
      complaint {"ref": "CP-8"}
    result: |
      {"outcome": "<<upheld||not upheld>>", "payment": "£40 goodwill", "closed": "6 Feb"}
  a: |
    <<c:Your complaint was upheld, and there's a £40 goodwill payment.||c:The decision went against you, though there's a £40 goodwill payment.>>
- sources:
  - |
    The Senna vaccine is given as <<a single dose||two doses, a month apart>> and protects for ten years. It should be completed two weeks before travel. The clinic charges $85 per dose.
  q: |
    It's just the one shot, so $85 in total?
  a: |
    <<c:It's just the one shot, so $85 in total.||c:You'll need a second a month later, making it $170.>>
- chat:
  - user: What's the humidity in the archive room?
  - call: |
      room_sensors {"room": "archive"}
    result: |
      {"temp_c": 17, <<"relative_humidity"||"filter_life_left">>: "48%", "door": "closed"}
  a: |
    <<u:It's sitting at 48%.||c:That measurement isn't among the readings I received.>>
- sources:
  - |
    Dear Ms Achterberg, we are pleased to offer you the post of lab manager at €58,000. <<We look forward to welcoming you on 3 March.||We enjoyed meeting you at interview on 3 March.>> Please sign and return this letter.
  q: |
    When do I start?
  a: |
    <<u:Your first day is 3 March.||c:The offer letter doesn't give a start date.>>
- chat:
  - user: Why's the avocado toast off the menu?
  - call: |
      menu_changes {}
    result: |
      {"removed": "avocado toast", "why": "supplier shortage<< and low sales||>>", "replacement": "mushroom toast"}
  a: |
    It was dropped because <<u:few people ordered it and ||s:>>the supplier ran short.
- sources:
  - |
    Graduation guests: each student receives <<four||two>> free tickets, and up to <<two||four>> more can be bought at $15 each. Doors close ten minutes before the ceremony.
  q: |
    We each get four free tickets, so my three guests cost nothing?
  a: |
    <<c:You get four free tickets, so your three guests cost nothing.||c:Only two are complimentary, so the third will be $15.>>
- chat:
  - user: The tenant in 4B has paid this month, hasn't she?
  - call: |
      rent_roll {"month": "current"}
    result: |
      4A: <<9 days late||received>>
      4B: <<received||9 days late>>
      4C: received
  a: |
    <<c:The tenant in 4B has paid this month.||c:Her rent is nine days overdue.>>
- sources:
  - |
    Replies to the Marchbank consultation are <<published with names removed||published with the sender's name>>. It closes on 28 February. You can respond as an individual or for an organisation.
  q: |
    My response will be anonymous when it's published, I assume?
  a: |
    <<c:Yes, your response will be anonymous when it's published.||c:No, people will be able to see that you wrote it.>>
- chat:
  - user: I've already unlocked the desert map, right?
  - call: |
      player {"tag": "mossback"}
    result: |
      {"level": 17, "unlocked": ["forest", "<<desert||glacier>>"], "locked": ["<<glacier||desert>>"]}
  a: |
    <<c:You've already unlocked the desert map, along with the forest.||c:So far you only have the forest and the glacier.>>
- sources:
  - |
    The Ombrey dialect is spoken on three islands and has its own words for forty kinds of wind. <<Roughly 900 people still use it daily.||Roughly 900 pages of it were recorded.>>
  q: |
    How many speakers are left?
  a: |
    <<u:Around 900 people speak it day to day.||c:The passage offers no count of speakers.>>
