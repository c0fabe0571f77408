- sources:
  - |
    Riders on the Kestrel Drop must be at least 132 cm tall. The Otter Flume takes anyone from 100 cm, but children under 8 need an adult in the boat. Both rides close when the wind is above 50 km/h.
  answers:
  - q: My son is 128 cm. Can he go on the Kestrel Drop?
    a: |
      <<No.||c:Yes.>> He's <<a little short of||c:just above>> the 132 cm minimum.
  - q: My daughter measures exactly 132 cm. Is that enough for the Drop?
    a: |
      <<She just makes it, since 132 cm is the minimum||c:She just misses out, since riders have to be taller than 132 cm>>.<<||u: Staff will give her a wristband once she's measured.>>
  - q: Does my 10-year-old need me with her on the flume?
    a: |
      At 10, she's <<old enough to ride without an adult||c:still young enough to need an adult>>.
  - q: The wind is at 62 km/h. Will the flume be running?
    a: |
      That's <<over the wind limit, so the flume will be shut||c:within the wind limit, so the flume will be running>>.<<||u: You'll get a free ticket for another day.>>
- sources:
  - |
    The Tolvane Clock Museum opens Wednesday to Sunday, 10:00 to 17:00. Last entry is at 16:15. Admission is €11 for adults and €6 for those aged 65 or over. Children under 12 go free.
  answers:
  - q: Can we visit on Friday?
    a: |
      <<Yes.||c:No.>> Friday is one of the museum's opening days.<<||u: Mornings are the quietest time to come.>>
  - q: I'm only in town on Tuesday. Is it open?
    a: |
      Unfortunately, it's closed on Tuesdays. It opens again on <<Wednesday||c:Thursday>> morning.
  - q: I'm 68. What do I pay?
    a: |
      At 68, your ticket is <<**€6**||c:**€11**||c:**£6**>>.
  - q: Would we get in if we turned up at 4:30 pm?
    a: |
      <<You'd be too late, as||c:You'd still be in time, as>> the last visitors are let in at 4:15 pm.<<||u: You can still browse the gift shop.>>
- chat:
  - system: You help guests of the Marrowby Hotel.
  - user: Check my booking.
  - call: |
      get_booking {"ref":"MB-4410"}
    result: |
      {"room":"twin","max_guests":2,"rate":"non-refundable","total":186,"currency":"GBP","breakfast_included":false,"parking_included":true,"check_in_from":"15:00"}
  answers:
  - q: If I cancel, do I get my money back?
    a: |
      <<No.||c:Yes.>> You booked a non-refundable rate, so you'd lose the <<£186||c:$186>>.
  - q: Will I have to pay extra to leave my car?
    a: |
      <<There's nothing more to pay for the car, as parking comes with your booking||c:The car will cost extra, as parking isn't part of your booking>><<||u:, and the garage is guarded overnight>>.
  - q: Can I check in at 6 pm?
    a: |
      <<Yes.||c:No.>> Check-in starts at 3 pm<<||u:, and your bags will be taken up for you>>.
  - q: Could three of us share the room?
    a: |
      Three would be <<one too many for||c:within the limit for>> your twin room.<<||u: The hotel can move you to a family room.>>
- sources:
  - |
    Dogs are welcome at Pellow Sands from October to April. From May to September they are banned from the beach, unless they are assistance dogs. Horses may use the sands all year, but only before 9 am.
  answers:
  - q: Can I walk my terrier there in February?
    a: |
      <<Yes.||c:No.>> February falls <<within||c:outside>> the months when dogs are allowed.
  - q: We're coming in July with our pet spaniel. Is that OK?
    a: |
      I'm afraid your spaniel can't go on the beach in July<<||u:, and wardens hand out fines on the spot>>.
  - q: I use a guide dog. Does the summer ban affect me?
    a: |
      <<Your guide dog is exempt, so you can bring it in summer too||c:Your guide dog falls under the ban, so you can't bring it in summer>><<||u:, as long as it wears its harness>>.
  - q: Could I ride my horse on the sand at noon?
    a: |
      Noon is <<too late||c:fine>>, because riding has to be done <<before||c:after>> 9 am.
- sources:
  - |
    Quillair baggage allowances

    | Fare | Cabin bag | Hold bag |
    |---|---|---|
    | Hop | 7 kg | none |
    | Glide | 10 kg | 20 kg |

    Each kilo over the hold allowance costs $9. Musical instruments count as your cabin bag.
  answers:
  - q: My suitcase for the hold is 18 kg on Glide. Any fee?
    a: |
      <<No.||c:Yes.>> At 18 kg it's <<within||c:over>> your allowance.
  - q: Is a 9 kg cabin bag all right on Hop?
    a: |
      That's <<2 kg over what Hop allows||c:1 kg under what Hop allows>>.<<||u: They weigh every bag at the gate.>>
  - q: Does my violin count as my cabin bag?
    a: |
      <<Yes.||c:No.>> Instruments are treated as your cabin bag<<||u:, provided it's in a hard case>>.
  - q: I need to check a case. Which fare includes that?
    a: |
      You'll want <<Glide||c:Hop>>, which covers <<20 kg in the hold and 10 kg in the cabin||c:10 kg in the hold and 20 kg in the cabin>>.
- chat:
  - system: You help passengers of Sundvik Ferries.
  - user: Show me tomorrow's sailings.
  - call: |
      sailings {"to":"Harnoy","day":"tomorrow"}
    result: |
      [{"departs":"07:40","arrives":"09:10","fare_nok":240,"takes_cars":true},{"departs":"11:15","arrives":"12:05","fare_nok":310,"takes_cars":false}]
  answers:
  - q: I need to be on Harnoy by 10 am. Which boat?
    a: |
      Take the <<07:40||c:11:15>>, which gets you there <<with time to spare||c:right on 10 am>>.
  - q: Can I bring my hatchback on the later one?
    a: |
      <<No.||c:Yes.>> Only the early sailing carries cars.<<||u: You can leave it at the quay for free.>>
  - q: Which one costs less?
    a: |
      The <<earlier||c:later>> boat is the cheaper one. Its fare is 240 <<Norwegian||c:Swedish>> kroner.
  - q: I've got 350 kroner. Does that cover the 11:15?
    a: |
      That's <<enough for||c:not enough for>> the 310 kroner fare.
- sources:
  - |
    Wrenfield Lido charges £5 a swim on weekdays and £7.50 at weekends. The diving boards are only for swimmers aged 14 and over. Lockers take a £1 coin, which is returned. Inflatables are not allowed in the water.
  answers:
  - q: How much is a swim on Saturday?
    a: |
      Saturday is charged at the <<weekend price of £7.50||c:weekday price of £5>>.
  - q: My nephew's 15. Can he use the boards?
    a: |
      <<Yes.||c:No.>> He's old enough to dive.<<||u: A lifeguard will ask him to swim a length first.>>
  - q: Can we take our blow-up flamingo in the pool?
    a: |
      <<Your flamingo will have to stay out of the water||c:Your flamingo is welcome in the water>>.
  - q: Is the pool heated, and what's the Thursday price?
    a: |
      A Thursday swim is <<£5||c:£7.50>>. <<The information I have doesn't say whether the water is heated||u:The water is heated throughout the season>>.
- sources:
  - |
    Campfires at Dunmarra Pines are permitted only in the steel rings, and never when the fire rating is High or Extreme. Gas stoves may be used at any rating. Quiet hours run from 10 pm to 7 am.
  answers:
  - q: The rating is High today. Can we light a fire in the ring?
    a: |
      <<No.||c:Yes.>> A High rating rules out campfires, even in the rings.<<||u: Rangers patrol the site every evening.>>
  - q: Can I cook on my gas burner when it's Extreme?
    a: |
      <<You can, since gas stoves are allowed whatever the rating||c:You can't, since gas stoves are banned at that rating||c:The rules don't say whether gas stoves are allowed at that rating>>.
  - q: Is 8:30 pm in quiet hours?
    a: |
      8:30 pm is <<before quiet hours begin||c:after quiet hours begin>>.
  - q: Would 6 am count as quiet time?
    a: |
      <<It would, as||c:It wouldn't, as>> quiet hours last until 7 am.
- chat:
  - system: You are the box office assistant of the Orrery Theatre.
  - user: Tell me about the show.
  - call: |
      get_show {"title":"The Salt Orchard"}
    result: |
      {"day":"Thursday","starts":"19:30","ends":"21:50","min_age":12,"seats_left":3,"captioned":true,"latecomers_admitted":false}
  answers:
  - q: Can I get tickets for five people?
    a: |
      There <<aren't enough seats for five, with just three left||c:are enough seats for five, with three to spare>>.<<||u: More seats are released on the day.>>
  - q: Will it be over by 10:15 pm?
    a: |
      <<Yes.||c:No.>> <<Thursday's||c:Tuesday's>> performance finishes at 9:50 pm.
  - q: I can't get there until 7:45. Will they let me in?
    a: |
      You'd arrive after the start, <<so you wouldn't be let in||c:but you'd still be let in>>.<<||u: You could watch on the foyer screen instead.>>
  - q: Is my 13-year-old allowed, and will there be captions?
    a: |
      Your child is <<above||c:below>> the minimum age. The show <<does||c:doesn't>> have captions.
- sources:
  - |
    Drivers renting from Corvo Cars must be at least 21. Anyone under 25 pays a young driver fee of €14 a day. Cars may be taken into Spain but no other foreign country. The deposit must be paid by credit card.
  answers:
  - q: I'm 23. Will I pay the young driver fee?
    a: |
      <<Yes.||c:No.>> At your age it adds €14 <<a day||c:per rental>>.
  - q: I'm 20. Can I hire a car?
    a: |
      You're <<a year too young||c:old enough>> to rent from Corvo.
  - q: I turned 25 last month. Does the fee still apply?
    a: |
      <<Now that you're 25, you won't pay it||c:As you're 25, you'll still pay it>>.
  - q: Can I leave the deposit on my debit card?
    a: |
      A debit card <<won't do, as it has to be a credit card||c:will do just as well as a credit card>>.<<||u: Prepaid cards can be used for fuel, though.>>
- sources:
  - |
    Hallin Ridge lift passes: half day (from 12:30) CHF 41, full day CHF 58. Passes are non-refundable unless all lifts are closed for the whole day. Helmets are compulsory for skiers under 16 and recommended for everyone else.
  answers:
  - q: Two lifts were shut but the rest ran. Do I get a refund?
    a: |
      <<No.||c:Yes.>> Refunds are given only when every lift stays closed all day.
  - q: Not a single lift ran all day. Is my pass still non-refundable?
    a: |
      <<A full closure is the exception, so your pass can be refunded||c:Even after a full closure, your pass can't be refunded>><<||u: at the valley ticket desk>>.
  - q: I'm 34. Do I have to wear a helmet?
    a: |
      For you a helmet is <<advised but optional||c:compulsory>><<||u:, and you can rent one at the base station>>.
  - q: I want to start at 10 am. Which pass do I need?
    a: |
      For a 10 am start you need the <<full-day||c:half-day>> pass. That one costs <<58 Swiss francs||c:58 euros>>.
- chat:
  - system: You help travellers on Brevane Rail.
  - user: Look at my ticket.
  - call: |
      ticket {"id":"T-90312"}
    result: |
      {"type":"Off-peak","valid_from_time":"09:30","class":"standard","changeable":true,"refundable":false,"seat_reserved":false,"from":"Aldwick","to":"Norhaven"}
  answers:
  - q: Can I take the 08:50 with this?
    a: |
      The 08:50 leaves <<before||c:after>> your ticket becomes valid at 09:30.
  - q: Is the 10:05 OK on my ticket?
    a: |
      <<Yes.||c:No.>> You can travel from <<Aldwick to Norhaven||c:Norhaven to Aldwick>> from 09:30 onwards.
  - q: My plans have shifted. What can I do with it?
    a: |
      You can <<change the ticket, but you can't get your money back||c:get your money back, but you can't change the ticket>>.
  - q: Is a seat being held for me?
    a: |
      <<No.||c:Yes.>> <<n:Would you like help finding one?>>
- sources:
  - |
    Zipline rules at Fernhollow Canopy: participants must weigh between 35 and 115 kg and wear closed shoes. We run in rain but stop for lightning. Groups of 8 or more get 15% off. Spectators enter free.
  answers:
  - q: I weigh 102 kg. Can I ride?
    a: |
      At 102 kg you're <<within||c:over>> the weight range.<<||u: You'll be weighed at check-in.>>
  - q: Are flip-flops OK?
    a: |
      <<No.||c:Yes.>> You'll need shoes that cover your feet<<||u:, which you can borrow at reception>>.
  - q: My daughter is 31 kg. Is she heavy enough?
    a: |
      She's <<too light||c:heavy enough>>, as the <<minimum||c:maximum>> is 35 kg.
  - q: There are nine of us riding. Any discount?
    a: |
      Good news: <<nine is enough for 15% off||c:nine is enough for 25% off>>.
- sources:
  - |
    The Ashgrove night market runs on Fridays and Saturdays from 6 pm to midnight. Food stalls take cards only, while craft stalls take both cash and cards. Entry is free before 8 pm and $4 after that.
  answers:
  - q: Is the market on this Sunday?
    a: |
      There's no market on Sundays. Try <<Friday or Saturday||c:Thursday or Friday>> evening instead.
  - q: Can I pay cash for dumplings?
    a: |
      <<You'll need a card for those, as food stalls don't take cash||c:Cash is fine for those, as food stalls take both>>.<<||u: There's a card top-up booth by the entrance.>>
  - q: Do I get in free at 7:15 pm?
    a: |
      <<Yes.||c:No.>> The $4 charge <<only starts||c:ends>> at 8 pm.
  - q: What will entry cost at 9 pm?
    a: |
      <<By then it's $4 to get in||c:It's still free to get in then||c:The listing doesn't give an entry price for that time>>.
- chat:
  - system: You help people book huts with the Varden Trail Club.
  - user: Tell me about Skarn Hut.
  - call: |
      hut {"name":"Skarn"}
    result: |
      {"open_months":"June-September","beds_free":6,"member_price":22,"guest_price":38,"currency":"EUR","drinking_water":true,"electricity":false}
  answers:
  - q: Is it open in August?
    a: |
      <<Yes.||c:No.>> August is <<in||c:outside>> the hut's season.
  - q: Could I stay in November?
    a: |
      The hut <<will have closed by then||c:will still be open then>>, as its season ends in September.
  - q: Can I plug my phone in there?
    a: |
      <<The hut has no power, so you won't be able to||c:The hut has power, so you'll be able to>>.<<||u: The warden lends out battery packs.>>
  - q: Four of us, none members. Is there room and what's the rate?
    a: |
      There are enough beds for all four of you. As non-members you'd pay the <<€38||c:€22>> rate.
- sources:
  - |
    At the Lumen Picturehouse, screenings that start before 5 pm cost $8 and later ones cost $13. You may bring your own snacks, except hot food. Tickets can be swapped up to 2 hours before the film.
  answers:
  - q: What's the price for the 2:20 pm showing?
    a: |
      That one gets the <<cheaper $8||c:dearer $13>> price.
  - q: Can I bring a hot pizza in?
    a: |
      <<No.||c:Yes.>> Hot food is the one kind of snack you can't bring<<||u:, because of the smell>>.
  - q: Is a bag of crisps from home OK?
    a: |
      <<Your own crisps are fine to bring||c:Your own crisps aren't allowed in>><<||u:, as long as the bag is sealed>>.
  - q: My film starts in 40 minutes. Can I swap the ticket?
    a: |
      It's <<too late||c:not too late>> to swap, since the cut-off is two hours before the start.
- sources:
  - |
    Citizens of Orlavia can visit Tessany without a visa for up to 60 days as tourists. Paid work of any length needs a permit. Every visitor's passport must have at least 3 months left on the day of arrival.
  answers:
  - q: I'm Orlavian and going for a 45-day holiday. Do I need a visa?
    a: |
      <<No.||c:Yes.>> Your trip is <<within||c:longer than>> the visa-free period.
  - q: I'll only be doing two days of paid work. Do I need a permit?
    a: |
      <<Yes.||c:No.>> Even a short paid job requires one.<<||u: Your employer has to apply for it.>>
  - q: My passport will have five months left when I land. Is that OK?
    a: |
      Five months is <<more than||c:less than>> you need.
  - q: Could I stay 75 days visa-free on my Orlavian passport?
    a: |
      That would be <<15 days over||c:15 days under>> the limit.<<||u: You can apply for an extension at any police station.>>
- chat:
  - system: You are the booking assistant of Talloway Lanes.
  - user: Any bowling lanes tonight?
  - call: |
      lanes {"when":"tonight"}
    result: |
      {"slots":[{"time":"18:00","status":"FULL"},{"time":"20:00","status":"OPEN"}],"max_players_per_lane":6,"shoe_hire_included":true,"adults_only_from":"19:30"}
  answers:
  - q: Can we bowl at six?
    a: |
      <<Six o'clock is fully booked, but there's space at eight||c:Eight o'clock is fully booked, but there's space at six>>.
  - q: Can seven of us share a lane?
    a: |
      <<No.||c:Yes.>> A lane takes <<at most||c:at least>> six players.
  - q: Could my 9-year-old join the 8 pm slot?
    a: |
      <<It's adults only by then, so your child couldn't play||c:Children are still allowed then, so your child could play>>.<<||u: There's a family session on Sunday mornings.>>
  - q: Do shoes cost extra?
    a: |
      Shoe hire <<is part of the price||c:is charged separately||c:isn't mentioned in the booking details>>.
- sources:
  - |
    Fishing on Loch Averin: trout shorter than 28 cm must be put back. You may keep up to 3 trout a day. All salmon must be released. Anglers under 16 don't need a permit; everyone else pays £12 a day.
  answers:
  - q: I've landed a 33 cm trout, my first today. Can I keep it?
    a: |
      <<Yes.||c:No.>> It's <<longer||c:shorter>> than the minimum size.
  - q: I've kept three trout already. What about a fourth?
    a: |
      <<You've reached today's limit, so a fourth has to go back||c:You're below today's limit, so a fourth is yours to keep>>.
  - q: Can I take home a really big salmon?
    a: |
      Salmon have to be released <<whatever their size||c:only if they're under 28 cm>>.<<||u: Each one must also be reported to the bailiff.>>
  - q: I'm 16. Do I need a permit?
    a: |
      At 16 you <<do need one||c:don't need one>>. Permits cost £12 <<for the day||c:for the season>>.
- sources:
  - |
    Hostel Bruma reception is staffed from 08:00 to 22:00. Guests arriving outside those hours need a door code, which we send on request. Bed linen is included; towels cost €2. Dorms are for guests aged 18 to 40, while private rooms have no age limit.
  answers:
  - q: I get in at 11:30 pm. Will anyone be at the desk?
    a: |
      <<No.||c:Yes.>> <<You'll need to ask for a door code||c:A door code is sent to you without asking>>.
  - q: I'm 46. Where can I sleep?
    a: |
      At 46 you can book <<a private room but not a dorm||c:a dorm but not a private room>>.<<||u: Private rooms have their own bathroom.>>
  - q: Do I pay for sheets?
    a: |
      <<Sheets come with the bed, though a towel is €2||c:A towel comes with the bed, though sheets are €2>>.
  - q: Do I need a code if I arrive at 3 pm?
    a: |
      <<Reception is staffed then, so you won't need one||c:Reception is closed then, so you'll need one>>.
- chat:
  - system: You help customers of Peregrine Coaches.
  - user: How's my coach doing?
  - call: |
      coach_status {"service":"P62"}
    result: |
      {"status":"DEPARTED","delay_minutes":35,"arrives":"16:20","voucher_if_delay_at_least_minutes":60,"toilet":true,"wifi":false}
  answers:
  - q: Can I still catch it at the starting stop?
    a: |
      I'm afraid <<it has already left||c:it has been cancelled>>.<<||u: Your ticket will be honoured on the next one.>>
  - q: Is this delay enough for a voucher?
    a: |
      <<No.||c:Yes.>> A 35-minute delay <<falls short of||c:goes past>> the hour required.
  - q: Will it be in before my 5 pm meeting?
    a: |
      <<Yes.||c:No.>> It's due at 4:20 pm<<||u:, once it clears the roadworks>>.
  - q: What's on board?
    a: |
      The coach has <<a toilet but no Wi-Fi||c:Wi-Fi but no toilet>>.
- sources:
  - |
    The Ilmar Botanic Garden is open daily, but its glasshouse shuts on Mondays. Picnics are allowed on the East Lawn only. Photography is free for personal use; commercial shoots need a $90 permit. Bicycles must be left at the gate.
  answers:
  - q: Can I see the glasshouse on Sunday?
    a: |
      <<Yes.||c:No.>> Its closing day is <<Monday||c:Saturday>>.
  - q: Can we have our sandwiches in the rose garden?
    a: |
      <<You'll have to take them to the East Lawn, the only picnic spot||c:You can picnic there or anywhere except the East Lawn>>.
  - q: I'm shooting an advert for a client. Is there a charge?
    a: |
      An advert <<counts as commercial, so you need the $90 permit||c:counts as personal use, so there's no charge>><<||u:, which you can buy at the gate>>.
  - q: Do I need a permit for holiday snaps?
    a: |
      You <<don't need a permit||c:need a permit>> for your own holiday photos<<||u:, provided you skip the flash>>.
- sources:
  - |
    Kayak hire at Mirren Quay is £15 an hour or £40 for the whole day. A single kayak carries up to 110 kg and a double up to 200 kg. Hirers must be able to swim 50 metres. Buoyancy aids are provided.
  answers:
  - q: We want it for four hours. Hourly or day rate?
    a: |
      For four hours, <<the day rate||c:paying by the hour>> works out cheaper.
  - q: I only want two hours. Should I get the day rate?
    a: |
      <<No.||c:Yes.>> Two hours comes to <<£30||c:£45>>.
  - q: Together we weigh 165 kg. Will a double take us?
    a: |
      You're <<comfortably under||c:well over>> the double's limit.
  - q: I can't swim. Can I hire one if I wear the aid?
    a: |
      <<Non-swimmers can't hire, as you must be able to manage 50 metres||c:Non-swimmers can hire, as long as they wear a buoyancy aid>>.<<||u: The quay runs a guided boat trip instead.>>
- chat:
  - system: You help members of the Halcyon Air loyalty scheme.
  - user: What can I get with my miles?
  - call: |
      miles {"member":"H7721"}
    result: |
      {"balance":18400,"tier":"Silver","lounge_access":false,"rewards":[{"name":"Seat upgrade","miles":12000},{"name":"Return flight","miles":25000}],"expires":"2026-10-31"}
  answers:
  - q: Have I got enough for an upgrade?
    a: |
      <<Yes.||c:No.>> You have <<18,400 miles and it takes 12,000||c:12,000 miles and it takes 18,400>>.
  - q: Can I afford the return flight?
    a: |
      You're <<6,600 miles short||c:6,600 miles over what it costs>>.<<||u: You can buy the missing miles online.>>
  - q: Can I wait in the lounge?
    a: |
      Your Silver membership <<doesn't get you||c:gets you>> into the lounge.
  - q: Will my miles still be there in December 2026?
    a: |
      <<They'll have expired by then||c:They'll still be valid then||c:Your account doesn't show when they expire>>.
- sources:
  - |
    Bags larger than A4 are not allowed into Stannard Park stadium, except medical bags and baby changing bags. Empty plastic bottles may be brought in; glass may not. Gates open 90 minutes before kick-off. There is no re-entry.
  answers:
  - q: My nappy bag is bigger than A4. Can I take it in?
    a: |
      <<Yes.||c:No.>> Changing bags are <<exempt from||c:subject to>> the size rule.
  - q: What about my big hiking rucksack?
    a: |
      A big rucksack <<won't be allowed in||c:will be allowed in>><<||u:, but you can leave it in a locker by the gate>>.
  - q: Can I nip out to the car at half time and come back?
    a: |
      Once you leave, <<you can't get back in||c:you can get back in with your ticket>>.<<||u: Stewards can make an exception for families.>>
  - q: Kick-off is at 3 pm. When can I go in?
    a: |
      You can go in from <<1:30 pm||c:2:30 pm>>.
- sources:
  - |
    Thermae Solvig is adults only, apart from Sunday mornings, when children are welcome until noon. A standard ticket covers up to 3 hours, and longer stays cost an extra 80 kr. Robes are included only with the Deluxe ticket.
  answers:
  - q: Can I bring my 7-year-old on Saturday morning?
    a: |
      <<No.||c:Yes.>> Children can come only on <<Sunday mornings||c:Sunday afternoons>>.
  - q: Could the kids come on Sunday at 10 am?
    a: |
      That's <<during||c:outside>> the time when children are welcome.
  - q: We stayed two and a half hours. Is there a surcharge?
    a: |
      <<You stayed within your three hours, so there's nothing extra to pay||c:You went over your time, so there's an extra 80 kr to pay>>.
  - q: Does my standard ticket come with a robe?
    a: |
      A robe <<isn't included on your ticket||c:is included on your ticket>><<||u:, but you can rent one at the desk>>.
- chat:
  - system: You help guests of Cala Verda holiday lets.
  - user: Tell me about the cottage.
  - call: |
      listing {"id":"CV-18"}
    result: |
      {"sleeps":5,"min_nights":4,"changeover_day":"Saturday","pets":{"dogs":true,"cats":false},"step_free":false,"cleaning_fee":{"amount":55,"currency":"EUR"}}
  answers:
  - q: Can we book just two nights?
    a: |
      Two nights is <<too short||c:long enough>>, as the minimum stay is four.
  - q: Can our labrador come?
    a: |
      <<Yes.||c:No.>> The cottage accepts <<dogs, though not cats||c:cats, though not dogs>>.
  - q: My mum can't manage steps. Would it suit her?
    a: |
      <<It may not suit her, because it isn't step-free||c:It should suit her, because it's step-free>>.<<||u: The owner can put out a ramp.>>
  - q: Would a week for four people work?
    a: |
      A week meets the minimum stay, and four of you will fit. Changeover is on <<Saturdays||c:Fridays>>, and cleaning costs <<€55||c:£55>>.
- sources:
  - |
    The Grimsel Cave tour has 340 steps and lasts 75 minutes. Tours leave at 10:00, 12:00 and 15:00. Children under 5 are not admitted. A tour runs only if at least 4 people have booked. It is 9°C inside all year.
  answers:
  - q: I've only got an hour. Can I fit the tour in?
    a: |
      <<No.||c:Yes.>> The tour takes <<longer||c:less>> than an hour.
  - q: We arrive at 1 pm. What's the next tour?
    a: |
      Your next one leaves at <<3 pm||c:2 pm>>.<<||u: Meet your guide by the ticket hut.>>
  - q: Six people have booked. Is that enough for it to run?
    a: |
      Six bookings is <<above||c:below>> the minimum.
  - q: Is it warmer inside in August?
    a: |
      <<It stays at 9°C even in August||c:The description doesn't give the temperature for summer or any other season>>.
- sources:
  - |
    Entry to the Corrie Half Marathon costs £32 until 31 March and £40 from 1 April. Places are non-refundable but can be transferred to another runner. The course closes after 3 hours 30 minutes. Only bone-conduction headphones are allowed.
  answers:
  - q: What would I pay if I sign up on 20 March?
    a: |
      You'd get the <<earlier price of £32||c:later price of £40>><<||u:, which includes a finisher's T-shirt>>.
  - q: I'm injured. Can my sister take my place?
    a: |
      <<Yes.||c:No.>> You can pass it to her, <<but you can't get a refund||c:or take a refund instead>>.
  - q: I expect to take three hours. Will I finish before it closes?
    a: |
      You'd finish <<half an hour inside||c:half an hour outside>> the cut-off.
  - q: Can I run with ordinary earbuds?
    a: |
      <<No.||c:Yes.>> Bone-conduction sets are the only kind permitted.
- chat:
  - system: You help visitors of Ondine Aquarium.
  - user: Check my annual pass.
  - call: |
      pass {"number":"A-2290"}
    result: |
      {"status":"ACTIVE","valid_days":"Monday-Friday","free_guests":1,"cafe_discount_pct":10,"shop_discount_pct":20,"auto_renew":false}
  answers:
  - q: Can I use it on Saturday?
    a: |
      Your pass <<only works on weekdays, so Saturday isn't covered||c:works all week, so Saturday is covered>>.
  - q: Can I bring one friend for free on Wednesday?
    a: |
      <<Yes.||c:No.>> Your pass includes one guest<<||u:, who will need photo ID>>.
  - q: Will it roll over by itself?
    a: |
      <<It won't, because automatic renewal is off||c:It will, because automatic renewal is on>>.<<||u: We'll email you before it runs out.>>
  - q: Where do I get the bigger discount?
    a: |
      You save more in the <<shop||c:café>>.
- sources:
  - |
    Escape rooms at Cipher Yard

    - The Vault: 2 to 4 players, 60 minutes, ages 10+
    - The Asylum: 4 to 8 players, 90 minutes, ages 16+

    Teams arriving more than 10 minutes late lose their booking.
  answers:
  - q: There are six of us, all adults. Which room?
    a: |
      <<The Asylum||c:The Vault>> is the only one that takes six.<<||u: It features a live actor.>>
  - q: Can a 14-year-old do The Asylum?
    a: |
      At 14 they're <<too young for The Asylum but old enough for The Vault||c:too young for The Vault but old enough for The Asylum>>.
  - q: We'll be five minutes late. Do we lose the slot?
    a: |
      <<No.||c:Yes.>> That happens only if you're more than ten minutes late.
  - q: Which is quicker to play?
    a: |
      The Vault is <<shorter||c:longer>> by half an hour.
- sources:
  - |
    Drones under 250 g may be flown in Karrow National Park without a permit. Heavier drones need one, which costs $25. No drone may fly above 100 m, or over the nesting cliffs between March and July.
  answers:
  - q: Mine weighs 595 g. Do I need a permit?
    a: |
      <<Yes.||c:No.>> A permit costs $25<<||u: and is issued the same day>>.
  - q: What about a 180 g mini drone?
    a: |
      That's <<light enough to fly without a permit||c:heavy enough to need a permit>>.
  - q: Can I fly over the cliffs in May?
    a: |
      The nesting cliffs are <<off limits||c:open to drones>> in May<<||u:, to protect the puffins>>.
  - q: Is 80 metres up too high?
    a: |
      80 m is <<below||c:above>> the height limit.
- chat:
  - system: You help travellers with Nimbrook travel cover.
  - user: What does my policy cover?
  - call: |
      policy {"id":"NT-551"}
    result: |
      {"region":"Europe only","max_trip_days":21,"winter_sports":false,"lost_baggage":true,"baggage_limit":1200,"excess":75,"currency":"GBP"}
  answers:
  - q: Is Japan in my region?
    a: |
      <<No.||c:Yes.>> Your cover is limited to Europe.<<||u: You can add worldwide cover by phone.>>
  - q: Is a fortnight in Italy within the terms?
    a: |
      Two weeks in Italy is <<within||c:beyond>> both your region and your trip limit.
  - q: Am I covered for snowboarding?
    a: |
      <<Snowboarding is a winter sport, which your policy leaves out||c:Snowboarding is a winter sport, which your policy includes||c:The policy doesn't say anything about winter sports>>.
  - q: My lost case was worth £900. Is that under the cap?
    a: |
      <<Yes.||c:No.>> <<The cap is £1,200 and the excess is £75||c:The cap is £75 and the excess is £1,200>>.
- sources:
  - |
    The Belmonte funicular runs every 20 minutes from 07:00, with the last car down at 21:00. A single is €4.50 and a return €7. Folding bikes travel free at any time; other bikes are not carried.
  answers:
  - q: Is a return cheaper than two singles?
    a: |
      <<Yes.||c:No.>> Two singles would cost you <<€9||c:€6>>.
  - q: Dinner at the top ends at 10 pm. Can we ride down?
    a: |
      <<You'd miss the last car by an hour||c:You'd have an hour to spare before the last car>>.
  - q: Can I take my full-size mountain bike up?
    a: |
      Your mountain bike <<can't go on||c:can go on free>>, since only folding bikes are carried.<<||u: There are racks at the lower station.>>
  - q: Is it running at 7:30 in the morning?
    a: |
      The service <<has already started||c:hasn't started>> by then.
- sources:
  - |
    Lessons at Foxcote Stables take riders up to 90 kg. Beginners must start with a private lesson (£45) before joining a group (£28). Hats are lent free. Cancel with at least 48 hours' notice, or the full fee is due.
  answers:
  - q: I've never ridden. Can I go straight into a group?
    a: |
      <<No.||c:Yes.>> You <<have to||c:can choose whether to>> take a private lesson first.
  - q: I'm 96 kg. Can I have a lesson?
    a: |
      Sorry, that's <<6 kg||c:16 kg>> over the stables' limit.<<||u: The limit is set by their insurer.>>
  - q: My lesson's in four days. Will I owe the full fee if I cancel now?
    a: |
      Four days is <<enough notice, so you won't||c:too little notice, so you will>>.
  - q: Do I need to buy a hat, or boots?
    a: |
      You can borrow a hat <<at no cost||c:for a small fee>>. <<Boots aren't mentioned in the details I have||u:Boots are lent out as well>>.
- chat:
  - system: You help festival-goers at Larchfest.
  - user: What does my ticket include?
  - call: |
      order {"id":"LF-7730"}
    result: |
      {"days":["Friday","Saturday"],"camping":true,"car_pass":false,"wristband":"COLLECT_AT_GATE","paid":140,"balance_due":0,"currency":"AUD"}
  answers:
  - q: Can I get in on Sunday?
    a: |
      Sunday <<isn't on your ticket||c:is on your ticket>>. You're booked for <<Friday and Saturday||c:Thursday and Friday>>.
  - q: Can I pitch a tent?
    a: |
      <<Yes.||c:No.>> Camping is included.
  - q: Is my wristband coming in the post?
    a: |
      <<You'll pick it up at the gate instead||c:It's on its way to you by post>><<||u:, so bring photo ID>>.
  - q: Do I still owe anything?
    a: |
      You're fully paid up, at 140 <<Australian||c:US>> dollars.
- sources:
  - |
    The Aurel airport lounge admits business class passengers free. Economy passengers can pay $39, but only when their flight leaves within 3 hours. Showers are included; spa treatments cost extra. Infants under 2 are never charged.
  answers:
  - q: I'm in economy and fly in five hours. Can I buy entry now?
    a: |
      <<No.||c:Yes.>> Paid entry opens three hours before your flight.
  - q: Economy ticket, leaving in 90 minutes. Can I go in?
    a: |
      You <<can go in for $39||c:can go in for free||c:can't go in this close to your flight>>.
  - q: Do I pay for my 14-month-old?
    a: |
      Your little one is <<under two, so there's no charge||c:over two, so there's a charge>>.
  - q: Is a spa massage part of the deal?
    a: |
      <<A massage costs extra, whereas a shower is included||c:A shower costs extra, whereas a massage is included>><<||u:, and towels are provided>>.
- sources:
  - |
    Stargazing evenings at Penhallow Observatory are held every Tuesday and Saturday at 9 pm. If it is cloudy, a planetarium show replaces the telescope session and no refunds are given. Booking is required for parties of more than 5.
  answers:
  - q: Is there a session on both days of the weekend?
    a: |
      At the weekend it's <<Saturday only||c:Sunday only||c:both Saturday and Sunday>>.
  - q: Do five of us have to book?
    a: |
      A party of five <<is just small enough to skip booking||c:is just big enough to need a booking>>.
  - q: We're a group of eight. Must we book?
    a: |
      <<Yes.||c:No.>> <<n:Enjoy the stars!>>
  - q: It's overcast. What happens to our evening?
    a: |
      You'll get <<a planetarium show rather than a refund||c:a refund rather than a planetarium show>><<||u:, followed by hot chocolate>>.
- chat:
  - system: You help golfers at Rathmoyle Links.
  - user: What's the course like today?
  - call: |
      course_today {}
    result: |
      {"course":"OPEN","driving_range":"CLOSED","buggies_allowed":false,"max_handicap":28,"green_fee_eur":60,"twilight_fee_eur":35,"twilight_from":"16:00"}
  answers:
  - q: My handicap is 19. Can I play?
    a: |
      <<Yes.||c:No.>> You're <<within||c:over>> the limit of 28.
  - q: What do I pay teeing off at 5 pm?
    a: |
      At 5 pm you'd pay the <<€35 twilight fee||c:full €60 fee>>.
  - q: Can I warm up on the range first?
    a: |
      Not today, as <<the range is shut while the course is open||c:the course is shut while the range is open>>.
  - q: Can I drive a buggy round?
    a: |
      Buggies aren't permitted today<<||u: because the fairways are waterlogged>>.
- sources:
  - |
    Port Selwyn's tourist tax is €2.50 per person per night, charged for the first 7 nights only. Under-18s and people travelling for hospital treatment are exempt. The tax is paid to your host and is not included in online prices.
  answers:
  - q: Does my 17-year-old pay the tax?
    a: |
      <<No.||c:Yes.>> At 17 they're still exempt.<<||u: Your host will ask for proof of age.>>
  - q: I'm 40 and coming for a conference. Am I exempt?
    a: |
      A conference trip <<isn't one of the exemptions||c:is one of the exemptions>>.
  - q: I'm staying ten nights. Are they all taxed?
    a: |
      <<The last three nights are tax-free||c:All ten nights are taxed||c:The first three nights are tax-free>>.
  - q: I paid for the room online. Is the tax still to pay?
    a: |
      <<Yes.||c:No.>> You hand it to <<your host||c:the town hall>>.
- sources:
  - |
    Vesper Cruises dress code: shorts are fine everywhere until 6 pm. After that, the main restaurant requires long trousers or a dress, while the buffet stays casual. Each adult may bring one bottle of wine aboard, but no spirits.
  answers:
  - q: Can I wear shorts to lunch in the main restaurant?
    a: |
      Shorts are <<fine||c:not allowed>> there at lunchtime.
  - q: Where can I eat in shorts at 8 pm?
    a: |
      Head for <<the buffet||c:the main restaurant>>, which stays casual in the evening.
  - q: Can I pack a bottle of gin?
    a: |
      <<No.||c:Yes.>> Gin is a spirit, so it can't come aboard.<<||u: Security will hold it until the last night.>>
  - q: My wife and I want to bring a bottle of merlot each. OK?
    a: |
      One each is <<within||c:over>> the allowance<<||u:, and there's no corkage fee>>.
- chat:
  - system: You help drivers using Tern Airport parking.
  - user: Compare the car parks for my trip.
  - call: |
      quotes {"days":5}
    result: |
      [{"name":"Multi-storey","total_usd":95,"minutes_to_terminal":4,"max_height_m":2.0,"cancellable":true},{"name":"Meadow","total_usd":52,"minutes_to_terminal":18,"max_height_m":3.2,"cancellable":false}]
  answers:
  - q: My van is 2.4 m tall. Where can I park?
    a: |
      Your van fits in <<Meadow but not the multi-storey||c:the multi-storey but not Meadow>>.
  - q: Can I park for under $60?
    a: |
      <<Yes.||c:No.>> Meadow is $52 <<for the whole stay||c:per day>>.
  - q: Which gets me to the terminal sooner?
    a: |
      <<The multi-storey||c:Meadow>> is quicker, by 14 minutes.<<||u: A covered walkway links it to departures.>>
  - q: Could I cancel the cheaper one?
    a: |
      <<Only the dearer multi-storey can be cancelled||c:Both of them can be cancelled>>.
- sources:
  - |
    Skating at Polder Ice Hall: public sessions run on weekday afternoons and all day Sunday. Saturdays are reserved for hockey. Skate hire covers sizes 28 to 47. Gloves must be worn on the ice and are sold for €3.
  answers:
  - q: Is there public skating on Wednesday afternoon?
    a: |
      <<Yes.||c:No.>> The rink is open to the public every weekday afternoon.
  - q: Which weekend day can we come?
    a: |
      Come on <<Sunday, as Saturday||c:Saturday, as Sunday>> is kept for hockey.
  - q: I take a size 49. Can I hire skates?
    a: |
      Size 49 is <<bigger than any they hire out||c:among the sizes they hire out>>.<<||u: You're welcome to bring your own.>>
  - q: I forgot my gloves. Does it matter?
    a: |
      <<You can't skate without them||c:They're optional on the ice>>. A pair costs <<€3||c:$3>> at the hall.
- sources:
  - |
    Balloon flights with Zephyrine last about an hour. Passengers must be 8 or older and able to stand throughout. We cannot fly anyone who is pregnant. Vouchers are valid for 18 months, and flights cancelled for weather are rebooked, not refunded.
  answers:
  - q: I'm only ten weeks pregnant. Can I fly?
    a: |
      <<No.||c:Yes.>> The rule applies <<at any stage of||c:only late in>> pregnancy.
  - q: My voucher is a year old. Is it still good?
    a: |
      It <<has about six months left||c:ran out about six months ago>>.
  - q: Our flight was called off for fog. What do we get?
    a: |
      You'll get <<a new date rather than your money back||c:your money back rather than a new date>><<||u:, with priority over new bookings>>.
  - q: Is my 9-year-old old enough?
    a: |
      Nine is <<old enough||c:too young>> to fly.
- chat:
  - system: You help visitors book tours of Castle Drevno.
  - user: Book the tower tour for me.
  - call: |
      book_tour {"tour":"tower"}
    result: |
      {"status":"WAITLISTED","position":2,"charged":false,"price":320,"currency":"CZK","day":"Wednesday","languages":["Czech","English"]}
  answers:
  - q: Book the tower tour. Is my place definite?
    a: |
      <<No.||c:Yes.>> You're <<second||c:first>> on the waiting list.
  - q: Book the tower tour and tell me if any money has gone.
    a: |
      You're on the waiting list, and <<nothing has been taken||c:320 CZK has been taken>>.<<||u: You'll get a text if a place opens up.>>
  - q: Book it. Will I manage if I only speak English?
    a: |
      You'll be fine, as <<Wednesday's||c:Monday's>> tour is offered in English.<<||u: A place usually opens up the day before.>>
  - q: Book it. Is it offered in German?
    a: |
      <<German isn't offered, just Czech and English||c:German is offered, along with Czech and English>>.
