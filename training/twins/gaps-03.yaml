- sources:
  - |
    Boxwell Self Storage: tenants of <<drive-up||indoor>> units can get in around the clock with their gate code. <<Indoor||Drive-up>> units range from 25 to 150 square feet. Padlocks are sold at the office.
  q: |
    Can I reach my indoor unit at 2 am?
  a: |
    <<c:Access hours for indoor units aren't stated here.||u:You can, since your gate code works day and night.>>
- sources:
  - |
    Verdant V3 robot mower. The machine copes with <<inclines||grass heights>> of up to <<20 degrees||12 cm>>. It returns to its dock when rain is detected. Blades should be changed every two months.
  q: |
    How steep a lawn can it handle?
  a: |
    <<u:It can manage slopes as steep as 20 degrees.||c:The specifications I have leave out the maximum slope.>>
- sources:
  - |
    People policy 11. Colleagues who <<adopt a child||donate an organ>> receive twelve weeks away on full pay. Colleagues who plan to <<donate an organ||adopt a child>> can talk in confidence to the wellbeing team.
  q: |
    How much adoption leave is there?
  a: |
    <<u:You'd get twelve weeks off, fully paid.||c:This policy offers a confidential chat, but doesn't specify any adoption leave.>>
- sources:
  - |
    [1] Growers' notes: the <<Amber Queen||Dusky Belle>> dahlia shrugs off frosts down to minus five.
  - |
    [2] <<Dusky Belle||Amber Queen>> flowers from July and grows a metre tall. Stake it early.
  q: |
    How cold-hardy is Dusky Belle?
  a: |
    <<c:Nothing in these notes addresses how much cold it can take.||u:It tolerates temperatures as low as five below zero.>>
- sources:
  - |
    Streamlark help. One subscription can <<play on||store downloads on>> three devices at once. Subtitles are offered in twelve languages. Billing is on the day you joined.
  q: |
    How many screens can stream at the same time?
  a: |
    <<u:Up to three can be watching simultaneously.||c:I found a limit for downloads, but none for simultaneous streams.>>
- sources:
  - |
    Rentaro car hire. Taking the vehicle <<into Portugal||onto a ferry>> requires our written consent and a €45 supplement. Return it with a full tank. Smoking inside is prohibited.
  q: |
    May I drive it over the land border to Lisbon?
  a: |
    <<u:You may, with written approval and an extra €45.||c:Cross-border driving isn't dealt with in these terms.>>
- sources:
  - |
    Maple Lodge care home. Relatives are welcome to <<join residents for lunch||stay the night in our guest room>> for $12, given a day's notice. The hairdresser comes on Thursdays. Please sign in at reception.
  q: |
    Could I sleep over when I visit Mum?
  a: |
    <<c:I'm not seeing anything about overnight stays for family.||u:You could use the guest room for $12 if you ask a day ahead.>>
- sources:
  - |
    Seller guide, Craftmarket. We keep 6% of the price on each sale of <<digital patterns||finished goods>>. Listings for <<finished goods||digital patterns>> need at least three photos. Payouts go out on Fridays.
  q: |
    What's your commission on a digital pattern?
  a: |
    <<u:Our cut is 6%||c:The guide doesn't name the commission on those>>, and sellers are paid on Fridays.
- sources:
  - |
    Dishwasher fault codes. <<E4||E7>>: water is not leaving the tub; clear the pump filter. E2: the door is not latched. For any other code, see the full service manual.
  q: |
    What does E7 mean?
  a: |
    <<c:E7 isn't explained in this list.||u:E7 means the machine isn't draining.>>
- sources:
  - |
    Journal of Coastal Studies, notes for authors. <<Review articles||Case reports>> should not run past 6,000 words. <<Case reports||Review articles>> are read by two referees. Use author-date citations.
  q: |
    Is there a length cap for a review article?
  a: |
    <<u:There is, and it's 6,000 words.||c:If there is one, these notes don't state it.>>
- sources:
  - |
    Saltmarsh Marina: visiting boats can <<fill their water tanks||take on diesel>> at pontoon C from 8 to 6. Call on channel 80 before entering. Showers are behind the harbour office.
  q: |
    Where can I refuel?
  a: |
    <<c:The marina's notes don't tell me where to get fuel.||u:Head to pontoon C, which has diesel between 8 and 6.>>
- sources:
  - |
    Aftercare from Inkwell Studio. Stay out of pools and the sea for three weeks after a <<tattoo||piercing>>. After a <<piercing||tattoo>>, wash your hands before touching the area. Ring us if you see swelling.
  q: |
    When can I swim with my new tattoo?
  a: |
    <<u:Give it three weeks before you get in the water.||c:The swimming advice is for piercings; none is given for tattoos.>>
- sources:
  - |
    Annual report, Belmonte Foods. The <<frozen||snacks>> division employed 840 people at year end. The <<snacks||frozen>> division opened a plant in Recife. Group revenue rose 4%.
  q: |
    What's the headcount in snacks?
  a: |
    <<c:The excerpt doesn't break out staff numbers for that division.||u:That division had a staff of 840 when the year closed.>>
- sources:
  - |
    Hollin School uniform shop. <<Blazers||PE kits>> that have been outgrown can be handed in for a £10 credit. <<PE kits||Blazers>> must carry a name tape. We open on Wednesdays after lessons.
  q: |
    Can I trade in a blazer that's too small?
  a: |
    <<u:You can, and you'll get £10 of credit for it.||c:I don't have any details on trading in blazers.>>
- sources:
  - |
    Tiffinbox subscriptions, Pune. Going away? You can <<skip a week's meals||change your delivery address>> in the app up to 9 pm on the Sunday before. Plans start at ₹900 a week. Tins are collected the next day.
  q: |
    Is it possible to have no deliveries for one week?
  a: |
    <<u:It is, if you tell the app by 9 pm on the previous Sunday.||c:Whether you can take a week off isn't something this page answers.>>
- chat:
  - user: Who's in charge of the billing service?
  - call: |
      wiki_search {"q": "billing service"}
    result: |
      {"snippets": ["The <<billing||search>> service is owned by Team Otter.", "The <<search||billing>> service is written in Go."]}
  a: |
    <<u:Team Otter is responsible for it.||c:The wiki results don't name an owner for it.>>
- chat:
  - system: You help diners.
  - user: Can we bring our own wine to Osteria Lupo?
  - call: |
      restaurant_info {"name": "Osteria Lupo"}
    result: |
      {"cuisine": "Roman", "notes": "Guests may bring their own <<birthday cake||bottle>> for a $15 charge. Tables are held for 15 minutes."}
  a: |
    <<c:Their details mention bringing a cake, but say nothing of wine.||u:You can, though the restaurant will charge you $15 for it.>>
- chat:
  - user: What did we decide about the logo in Monday's meeting?
  - call: |
      get_minutes {"day": "Monday"}
    result: |
      {"items": ["Agreed to keep the current <<logo||slogan>> for another year.", "Priya to book the trade fair stand."]}
  a: |
    <<u:You settled on leaving it as it is for one more year.||c:The minutes record no decision about the logo.>>
- chat:
  - system: You are a shopping assistant.
  - user: How heavy is the Alto stroller?
  - call: |
      compare {"items": ["Alto", "Brio"]}
    result: |
      {"Alto": {"price": 320, "<<basket_litres||weight_kg>>": 9}, "Brio": {"price": 280, "<<weight_kg||basket_litres>>": 9}}
  a: |
    The Alto is priced at 320, <<c:but its weight isn't listed||u:and it weighs 9 kilos>>.
- chat:
  - user: How do I get into the cabin when I arrive?
  - call: |
      host_messages {"booking": "B-903"}
    result: |
      ["Welcome! The <<front door key||firewood>> is in the green box by the porch.", "Please strip the beds before you go."]
  a: |
    <<u:You'll find the key in a green box next to the porch.||c:Your host's messages don't include any entry instructions.>>
- sources:
  - |
    Larkspur Hotels club. Points from <<stays||dining>> show up within 48 hours and never expire. Points from <<dining||stays>> show up within 48 hours and can be given to a friend.
  q: |
    When do I get the points for my stay?
  a: |
    They'll appear within two days, <<u:and they're yours for good||u:and you can pass them on to a friend>>.
- sources:
  - |
    Voltway fits home chargers and storage batteries in one visit. With a <<storage battery||home charger>>, we deal with the grid paperwork for you. Quotes are valid for 30 days.
  q: |
    How does a charger installation work?
  a: |
    <<s:It takes just one visit, and your quote holds for 30 days.||u:It takes just one visit, and we handle the grid forms for you.>>
- sources:
  - |
    To reset the Kivo <<doorbell||camera>>, hold its button for ten seconds until it chimes. To reset the Kivo <<camera||doorbell>>, take it off its mount and hold its button for ten seconds.
  q: |
    How do I reset the doorbell?
  a: |
    <<u:Keep the button down for ten seconds, until you hear a chime.||u:Unmount it first, then keep the button down for ten seconds.>>
- sources:
  - |
    Road bulletin: Quarry Hill and Fen Lane are closed until Friday. <<Quarry Hill||Fen Lane>> was shut after a water main burst. A signed diversion is in place for <<Fen Lane||Quarry Hill>>.
  q: |
    Can I drive along Fen Lane?
  a: |
    Not until Friday, <<u:but there's a signposted detour||u:because of a burst water pipe>>.
- sources:
  - |
    Tamsin Jewellers resizes rings and restrings pearls in about a week. <<Rings||Pearls>> are insured for the whole time they are with us. Prices start at £30.
  q: |
    How long does resizing take?
  a: |
    <<u:It takes roughly a week, during which your ring is insured.||s:You should have your ring back after roughly a week.>>
- sources:
  - |
    Transit cards. A <<monthly||weekly>> pass can be loaded at station machines or at corner shops. A <<weekly||monthly>> pass can be loaded at station machines. Cards cost $3.
  q: |
    Where do I load a weekly pass?
  a: |
    <<s:You can add one to your card at the machines in stations.||u:You can add one at a station machine or a corner shop.>>
- sources:
  - |
    Benefits at Norrland Tech: the <<cycle||language>> allowance is 3,000 kr a year and is open to your partner too. The <<language||cycle>> allowance is 3,000 kr a year and any unspent part carries over.
  q: |
    What's the language allowance?
  a: |
    It's worth 3,000 kr annually, <<u:and what you don't use rolls forward||u:and your other half can use it as well>>.
- sources:
  - |
    [1] The Ossia <<P1||P2>> digital piano has 88 weighted keys and comes with three months of lessons.
  - |
    [2] The Ossia <<P2||P1>> has 88 weighted keys and comes with a sustain pedal.
  q: |
    Describe the P1.
  a: |
    The P1, <<u:which includes three months' tuition||u:which includes a pedal for sustain>>, is a weighted 88-key instrument.
- sources:
  - |
    Formwise: surveys and quizzes are both built in the drag-and-drop editor. Responses to <<surveys||quizzes>> are anonymous by default. You can add up to 40 questions.
  q: |
    How do I make a survey?
  a: |
    Use the drag-and-drop editor; <<u:replies are anonymous unless you change that||s:it lets you put in as many as 40 questions>>.
- sources:
  - |
    Registry office: copies of <<birth||marriage>> certificates cost $25 and go out by tracked mail. Copies of <<marriage||birth>> certificates cost $25 and can be ordered in French or English.
  q: |
    I need a copy of my marriage certificate.
  a: |
    A copy is $25<<u:, in your choice of English or French||u:, and it's posted with tracking>>.
- sources:
  - |
    Snowcap Ski School teaches children and adults in groups of up to six. If the lifts close, <<children's||adult>> lessons are rebooked at no cost. Meet at the yellow flag.
  q: |
    What are the adult lessons like?
  a: |
    <<s:Groups have six people at most and gather at the yellow flag.||u:Groups have six at most, with free rebooking if the lifts shut.>>
- sources:
  - |
    Use distilled water in the Aeris <<steam iron||humidifier>>, since tap water leaves scale. Use distilled water in the Aeris <<humidifier||steam iron>>, and empty the tank after each use.
  q: |
    What water goes in the humidifier?
  a: |
    Fill it with distilled water<<u:, and drain it whenever you've finished||u:, because the tap kind causes limescale>>.
- sources:
  - |
    Brightnest cleaners. A deep clean or a move-out clean takes about five hours. For a <<move-out||deep>> clean, we come back free if you are unhappy. For a <<deep||move-out>> clean, we bring all the products.
  q: |
    What should I know about the move-out clean?
  a: |
    It's around five hours' work, <<u:with a free return visit if you're not satisfied||u:with all the cleaning supplies provided by us>>.
- sources:
  - |
    Hillcrest Shelter rehomes cats and rabbits for a fee of $80. Every <<cat||rabbit>> is neutered before leaving us. Viewing is on weekends from 11 to 4.
  q: |
    What does it cost to adopt a rabbit?
  a: |
    <<s:The fee is $80, and you can see the animals on weekends.||u:The fee is $80, and the rabbit will already be neutered.>>
- sources:
  - |
    Parkade levels 2 and 3 are for monthly permit holders, at R650 a month. Level <<2||3>> is patrolled at night. Level <<3||2>> has sockets for electric cars. The ground floor is for shoppers.
  q: |
    What do I get on level 3?
  a: |
    A permit costs R650 monthly. <<u:It puts you on a floor with EV charging.||u:It puts you on a floor with night patrols.>>
- chat:
  - user: Reset the password on my work account.
  - call: |
      reset_password {"account": "work"}
    result: |
      {"link_sent": true, "help": "Resetting a <<work||personal>> account signs it out on all devices. Links for <<personal||work>> accounts last an hour."}
  a: |
    A reset link is on its way<<u:, and the reset will log you out everywhere||u:, and you have sixty minutes to use it>>.
- chat:
  - system: You take florist orders.
  - user: Order the tulips for Friday.
  - call: |
      place_order {"item": "tulips", "day": "Friday"}
    result: |
      {"placed": true, "total": "$38", "promo": "This week <<lilies||tulips>> come with a free glass vase."}
  a: |
    <<s:Your tulips are ordered for Friday, at a total of $38.||u:Your tulips are ordered for Friday at $38, with a free vase.>>
- chat:
  - user: Did the nightly jobs run?
  - call: |
      jobs {"window": "last night"}
    result: |
      [{"job": "backup", "state": "failed", "detail": "<<disk full||retry at 14:00>>"}, {"job": "reindex", "state": "failed", "detail": "<<retry at 14:00||disk full>>"}]
  a: |
    Both failed, <<u:the backup because it ran out of disk space||u:and the backup will be tried again at 2 pm>>.
- chat:
  - user: Set up my rent as a standing order.
  - call: |
      create_standing_order {"payee": "Landlord", "amount": 850, "day": 1}
    result: |
      {"created": true, "info": "We send a reminder the day before each <<standing order||direct debit>> leaves your account."}
  a: |
    <<u:Your rent will go out on the 1st, with a reminder a day ahead.||s:Your rent will go out to your landlord on the 1st from now on.>>
- chat:
  - system: You book meeting rooms.
  - user: Get me the Cedar room at two.
  - call: |
      reserve {"room": "Cedar", "at": "14:00"}
    result: |
      {"reserved": true, "rooms": {"Birch": "<<whiteboard||video link>>", "Cedar": "<<video link||whiteboard>>"}}
  a: |
    Cedar, <<u:which is set up for video calls||u:which has a whiteboard in it>>, is yours at 2 pm.
- sources:
  - |
    Island post boats run on <<weekdays only||weekends only>>, leaving the quay at 9.30. The crossing takes 50 minutes. Fares are paid on board.
  q: |
    Is there a boat on Saturday?
  a: |
    <<c:No, it only goes Monday to Friday.||c:Yes, it leaves the quay at 9.30.>>
- sources:
  - |
    Warranty for Gale fans: keep your <<receipt||box>>, as we cannot accept a claim without it. You do not need the <<box||receipt>>. Cover lasts three years.
  q: |
    Can I claim if I've thrown the packaging away but have everything else?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    The <<indoor||outdoor>> pool at Lido Park is heated to 28°C. The <<outdoor||indoor>> pool has no heating. Swim caps are optional.
  q: |
    Isn't the outdoor pool heated?
  a: |
    <<c:No, it's unheated.||c:Yes, to 28°C.>>
- sources:
  - |
    Pixelpost free accounts <<show adverts but add no watermark||add a watermark but show no adverts>>. Exports are limited to 1080p. You can upgrade at any time.
  q: |
    Will my free export be watermarked?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    Flat 4, Rua Clara: the <<landlord||tenant>> pays for water, and the <<tenant||landlord>> pays for electricity. The lease is for twelve months.
  q: |
    As the tenant, do I have to cover the water?
  a: |
    <<c:No, that falls to the landlord.||c:Yes, that bill falls to you.>>
- sources:
  - |
    Houseplant safety: the <<silver fern palm||velvet arrow vine>> is harmless to cats. The <<velvet arrow vine||silver fern palm>> is poisonous to them. Both like indirect light.
  q: |
    Is the velvet arrow vine unsafe for my cat?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Allotment water taps are turned off from <<November to March||June to August>> and run for the rest of the year. Hoses must be held by hand. Rent is £42.
  q: |
    Will the taps work in January?
  a: |
    <<c:No, they're shut off then.||c:Yes, they're running then.>>
- chat:
  - user: Hasn't Marta replied to the invite?
  - call: |
      rsvps {"event": "retro"}
    result: |
      {"accepted": ["<<Marta||Idris>>", "Chen"], "no_response": ["<<Idris||Marta>>"]}
  a: |
    <<c:Yes, she has accepted.||c:No, she hasn't answered yet.>>
- chat:
  - user: Does my parcel need a signature?
  - call: |
      delivery_options {"parcel": "ZK77"}
    result: |
      {"signature_required": <<false||true>>, "insured": <<true||false>>, "eta": "Tuesday"}
  a: |
    <<c:No.||c:Yes.>>
- chat:
  - user: Is the morning flight nonstop?
  - call: |
      flights {"to": "Tromso"}
    result: |
      [{"dep": "07:40", "stops": <<0||1>>}, {"dep": "18:10", "stops": <<1||0>>}]
  a: |
    <<c:Yes, the 7:40 goes direct.||c:No, the 7:40 stops once.>>
