- sources:
  - |
    Remote work rules. Staff may do their job from <<another country||a co-working space>> for up to 20 days a year with a director's sign-off. Laptops must use the VPN. Core hours are 10 to 3.
  q: |
    Can I work abroad for a couple of weeks?
  a: |
    <<u:You can if a director agrees, as the yearly limit is 20 days.||c:The rules make no reference to working from overseas.>>
- sources:
  - |
    Cobalt e-bike manual. A flat <<main battery||display remote>> is full again after four hours on the mains. Store the <<display remote||main battery>> indoors in winter. Check tyre pressure weekly.
  q: |
    What's the charging time for the main battery?
  a: |
    <<u:From empty, it needs about four hours plugged in.||c:The manual tells you to keep it indoors in winter, but not how long it takes to charge.>>
- sources:
  - |
    Thornfield Barn weddings: <<amplified music must stop||the bar must close>> at 11.30 pm. The barn seats 120. Confetti must be biodegradable, and candles must be in glass holders.
  q: |
    How late can we serve drinks?
  a: |
    <<c:There's no closing time for the bar in what I have.||u:Drinks can be served until half past eleven at night.>>
- sources:
  - |
    [1] Novelist Ines Carvalhal grew up in <<Coimbra||a family of printers>> and published her first book at 41.
  - |
    [2] Her translator, Tom Aldous, grew up in <<a family of printers||Coimbra>> and now teaches in Leeds.
  q: |
    In which city did Carvalhal spend her childhood?
  a: |
    <<u:She was raised in Coimbra.||c:The passages don't reveal where she was raised.>>
- sources:
  - |
    Kitebank for teens. Parents can <<cap daily spending||block gaming sites>> from their own app. The card is available from age 11 and has no monthly fee. It arrives in a plain envelope.
  q: |
    Can I set a limit on how much my kid spends each day?
  a: |
    <<u:You can, using the app on your own phone.||c:I can't find spending limits among the features described.>>
- sources:
  - |
    Blood donor guidance, Vale Trust. After <<dental surgery||a trip to the tropics>>, wait 28 days before giving. Tell the nurse about any recent <<trip to the tropics||dental surgery>>. Eat a snack before you come.
  q: |
    I've had a wisdom tooth surgically removed. When can I donate?
  a: |
    <<u:You'll need to leave it four weeks.||c:No waiting period is specified for that.>>
- sources:
  - |
    Pinion CLI. Pass `--quiet` to `<<build||deploy>>` to hide everything but errors. `<<deploy||build>>` reads its settings from pinion.toml. Run `pinion init` to begin a project.
  q: |
    How do I silence the output of deploy?
  a: |
    <<c:These docs don't show a way to silence that command.||u:Add `--quiet`, and it will print only errors.>>
- sources:
  - |
    Oru Cruises: <<tips for the crew||port taxes>> are already part of your fare. Cabins have a safe and a hairdryer. The dining room has two sittings, at 6 and 8.30.
  q: |
    Are gratuities included?
  a: |
    <<u:They are, as your fare already covers them.||c:The information I have doesn't touch on gratuities.>>
- sources:
  - |
    Fishing on Loch Avery. Anglers may keep two <<brown trout||pike>> a day. The best spot for <<pike||brown trout>> is the reedy east bay. Day tickets are £14 from the hotel.
  q: |
    What's the bag limit for pike?
  a: |
    A day ticket is £14, <<c:but I don't know the pike limit from this leaflet||u:and you can take home a pair of pike each day>>.
- sources:
  - |
    Hearth Mortgages. On the <<Tracker||Five-Year Fix>>, you may repay an extra 10% of the balance each year without charge. The <<Five-Year Fix||Tracker>> needs a 15% deposit.
  q: |
    Can I overpay on the Tracker?
  a: |
    <<u:You can, by up to a tenth of what you owe per year, penalty-free.||c:Overpayments are only discussed for the fixed deal, so I can't say.>>
- sources:
  - |
    Dovetail Paints: <<Satin Trim||Chalk Wall>> is ready for another coat in six hours. One litre of <<Chalk Wall||Satin Trim>> covers 12 square metres. Clean brushes in warm water.
  q: |
    How far does a litre of Satin Trim go?
  a: |
    <<c:Coverage for Satin Trim is missing from this sheet.||u:A litre is enough for about 12 m² of surface.>>
- sources:
  - |
    DevHarbour conference. <<Talks||Workshops>> are filmed and put online a week afterwards. <<Workshops||Talks>> take place on the second floor. Lunch is vegetarian.
  q: |
    Will I be able to watch the talks later?
  a: |
    <<u:You will, as videos go up a week after the event.||c:It's not clear from the page whether talks are recorded.>>
- sources:
  - |
    Privacy notice, Fitloop. We erase <<location history||support emails>> after 18 months. We use <<support emails||location history>> to improve the product. Write to privacy@example.com with any concerns.
  q: |
    How long do you keep records of where I've been?
  a: |
    <<u:They're deleted after a year and a half.||c:The notice gives no retention period for location data.>>
- sources:
  - |
    Community orchard: fruit that <<has dropped to the ground||grows on the trees marked red>> is anybody's to take home. Pruning days are in February. Please shut the gate behind you.
  q: |
    May I help myself to windfalls?
  a: |
    <<u:You may, since fallen fruit is free for anyone.||c:The sign doesn't have a rule about fallen fruit.>>
- sources:
  - |
    Welcome to Larch House student residence. Your key card opens the front door, your corridor and the bike shed. Post is sorted into pigeonholes by noon, and parcels wait at the lodge.
  - |
    A friend may <<sleep in your room||borrow a parking bay>> for up to three nights in a row if you sign them in. The laundry in the basement takes cards only. Fire alarms are tested on Mondays at 11, and kitchens are inspected once a term.
  q: |
    What's the rule on overnight guests staying with me?
  a: |
    <<u:Sign them in, and they can stay three consecutive nights at most.||c:The welcome pack covers parking for friends, but not having them sleep over.>>
- chat:
  - user: What's the salary for the analyst job?
  - call: |
      job_posts {"company": "Redfern"}
    result: |
      [{"title": "Analyst", "blurb": "<<Hybrid, two office days||Pays $72,000 a year>>"}, {"title": "Designer", "blurb": "<<Pays $72,000 a year||Hybrid, two office days>>"}]
  a: |
    <<c:The analyst posting doesn't disclose the pay.||u:The analyst role is advertised at $72k annually.>>
- chat:
  - system: You are a cooking assistant.
  - user: Can I freeze the lentil bake?
  - call: |
      recipe {"name": "lentil bake"}
    result: |
      {"serves": 4, "minutes": 55, "tip": "Leftovers keep <<for three months in the freezer||for three days in the fridge>>."}
  a: |
    <<u:You can, and it'll be good for three months.||c:The recipe has no advice on freezing it.>>
- chat:
  - user: When will the power be back on Hazel Street?
  - call: |
      outages {"area": "north"}
    result: |
      [{"street": "<<Hazel||Rowan>> Street", "update": "supply expected by 16:00"}, {"street": "<<Rowan||Hazel>> Street", "update": "crew on site"}]
  a: |
    <<u:It should be restored by four this afternoon.||c:A crew is there, but no restoration time has been posted.>>
- chat:
  - system: You help patients choose a doctor.
  - user: Does Dr. Amari speak Spanish?
  - call: |
      staff_bios {}
    result: |
      {"Dr. Amari": "<<Has a special interest in asthma.||Consults in English and Spanish.>>", "Dr. Boyle": "<<Consults in English and Spanish.||Has a special interest in asthma.>>"}
  a: |
    <<c:Dr. Amari's profile doesn't list any languages.||u:Dr. Amari does see patients in Spanish.>>
- chat:
  - user: How much notice must I give to end the cleaning contract?
  - call: |
      contract_search {"q": "notice"}
    result: |
      {"clause": "9.2", "text": "The client may <<terminate this agreement||change the cleaning schedule>> by writing to the supplier 60 days ahead."}
  a: |
    <<u:Clause 9.2 calls for 60 days' written notice.||c:The clause I retrieved doesn't deal with ending the contract.>>
- sources:
  - |
    Cedar Tax files personal and business returns for a flat $150. <<Personal||Business>> returns are checked by a second accountant. <<Business||Personal>> clients get a free planning call in autumn.
  q: |
    What do you charge for a personal return?
  a: |
    It's $150 flat, <<u:and another accountant double-checks the work||u:and there's a no-cost planning call in the fall>>.
- sources:
  - |
    The Rook smart lock and the Rook safe run on four AA cells. When the cells run low, the <<lock||safe>> sends an alert to your phone. Use alkaline cells only.
  q: |
    What powers the lock?
  a: |
    <<u:It takes four AAs, and your phone is warned when they're fading.||s:It takes four AA batteries, which have to be the alkaline kind.>>
- sources:
  - |
    Price changes from 1 July: <<coffee||cocoa>> goes up 8% following a poor harvest. <<Cocoa||Coffee>> goes up 8% as well. Tea is unchanged.
  q: |
    Is cocoa getting dearer?
  a: |
    <<s:It is, with a rise of 8% from the start of July.||u:It is, by 8% from July, because the crop was bad.>>
- sources:
  - |
    Hopper Bikes: <<day||annual>> passes are sold in the app and at every docking station. <<Annual||Day>> passes are sold in the app and include a helmet. Rides over 45 minutes cost extra.
  q: |
    Where can I buy a day pass?
  a: |
    Get one in the app<<u:, or at any of the docks||u:, and a helmet comes with it>>.
- sources:
  - |
    Marigold Hearing lends out both behind-the-ear and in-ear aids for a 30-day trial. No deposit is taken for <<behind-the-ear||in-ear>> models. Fittings last an hour.
  q: |
    Can I try an in-ear aid first?
  a: |
    You can test one for 30 days<<s:, and the fitting takes an hour||u:, with no money down>>.
- sources:
  - |
    Submitting work: upload <<essays||lab reports>> to the portal by Friday, with a cover sheet. Upload <<lab reports||essays>> to the portal by Friday; marks follow in three weeks.
  q: |
    How do I hand in my essay?
  a: |
    Put it on the portal no later than Friday<<u:, and attach a cover page||u:, and expect a grade three weeks on>>.
- sources:
  - |
    [1] Solano's <<wool||latex>> mattress is 25 cm deep and is made in Portugal.
  - |
    [2] Solano's <<latex||wool>> mattress is 25 cm deep and has a washable cover.
  q: |
    How thick is the latex one?
  a: |
    <<u:The latex model, whose cover can be laundered,||u:The latex model, which is Portuguese-made,>> measures 25 cm.
- sources:
  - |
    Helping Hands accepts furniture and clothing at its Bridge Road shop. We can also fetch <<furniture||clothing>> from your home. Items must be clean and undamaged.
  q: |
    How can I donate a table?
  a: |
    <<u:Bring it to the Bridge Road shop, or have us pick it up.||s:Bring it to the Bridge Road shop, clean and in good repair.>>
- sources:
  - |
    Domains and mailboxes at Hostling cost €12 a year each. <<Domains||Mailboxes>> go live within minutes. <<Mailboxes||Domains>> can be cancelled for a full refund in the first 14 days.
  q: |
    How much is a mailbox?
  a: |
    A mailbox is €12 per year. <<u:You can get all of that back if you cancel within two weeks.||u:For that, you'll have it up and running in a matter of minutes.>>
- sources:
  - |
    Zoo keepers' talks: penguins at 11, otters at 2. The <<penguin||otter>> talk is interpreted in sign language. At the <<otter||penguin>> talk, children can help with feeding.
  q: |
    When's the otter talk?
  a: |
    It's at 2, <<u:and kids get to lend a hand with the food||u:and there's a sign language interpreter>>.
- sources:
  - |
    Gymnastics and judo sessions have moved to Hall B. <<Judo||Gymnastics>> moved because its class had outgrown the old room. Start times stay the same.
  q: |
    Where is judo now?
  a: |
    <<u:It's in Hall B, since the group got too big for its last room.||s:It's in Hall B, and it still begins at the same time as before.>>
- sources:
  - |
    Tradepost Wholesale. Orders of <<paper goods||cleaning chemicals>> ship in two days, in plain cartons. Orders of <<cleaning chemicals||paper goods>> ship in two days, with a tracking link by email.
  q: |
    How soon do paper goods go out?
  a: |
    They're dispatched in two days <<u:(packed in unmarked boxes)||u:(you'll be emailed a link to track them)>>.
- sources:
  - |
    Roadstar breakdown cover, for cars or motorbikes, is £6 a month. <<Car||Motorbike>> cover applies throughout Europe. You can join by phone.
  q: |
    What does motorbike cover cost?
  a: |
    <<s:It costs £6 monthly, and you can sign up with a call.||u:It costs £6 monthly, and protects you all over Europe.>>
- sources:
  - |
    In Slate, archiving a <<channel||project>> hides it from the sidebar and notifies its members. Archiving a <<project||channel>> hides it from the sidebar and can be undone by an admin.
  q: |
    What happens when I archive a channel?
  a: |
    It disappears from your sidebar, <<u:and the people in it are told||u:and an admin can reverse that>>.
- sources:
  - |
    Seasoning new pans from Forge & Field: rub the skillet or the wok with oil and heat it for 20 minutes. With the <<wok||skillet>>, scrub off the factory wax first. Never soak either.
  q: |
    How do I season the wok?
  a: |
    <<u:Scour away the wax coating, then oil it and heat it for 20 minutes.||s:Coat it with some oil, then keep it on the heat for 20 minutes.>>
- chat:
  - user: Add a checked bag to my trip.
  - call: |
      add_extra {"type": "checked_bag"}
    result: |
      {"added": true, "price": "$35", "terms": "Fees for <<seat selection||checked bags>> are refundable until departure."}
  a: |
    I've added the bag <<s:to your trip, at a price of $35||u:for $35, which is refundable until you fly>>.
- chat:
  - system: You help broadband customers.
  - user: Book the fibre installation for Monday.
  - call: |
      schedule {"job": "fibre", "day": "Monday"}
    result: |
      {"booked": true, "notes": {"fibre": "<<engineer phones ahead||takes about two hours>>", "tv": "<<takes about two hours||engineer phones ahead>>"}}
  a: |
    Monday is confirmed, <<u:and you'll get a call before the engineer comes||u:and the work should last a couple of hours>>.
- chat:
  - user: Is the green parka still available?
  - call: |
      product_status {"line": "parka"}
    result: |
      [{"colour": "green", "stock": 0<<, "restock": "October"||>>}, {"colour": "navy", "stock": 0<<||, "restock": "October">>}]
  a: |
    <<u:The green one has sold out, but more are coming in October.||s:The green one has sold out, and so has the navy version.>>
- chat:
  - system: You are an expenses assistant.
  - user: Submit my mileage claim.
  - call: |
      submit_claim {"kind": "mileage"}
    result: |
      {"submitted": true, "guide": "<<Hotel||Mileage>> claims are paid with your next salary. <<Mileage||Hotel>> claims are reviewed by your line manager."}
  a: |
    Your claim is in, <<u:and your manager will look it over||u:and the money will come with your next pay>>.
- chat:
  - user: Put a hold on The Glass Orchard audiobook.
  - call: |
      place_hold {"title": "The Glass Orchard", "format": "audiobook"}
    result: |
      {"position": 3, "about": "Held <<audiobooks||e-books>> are checked out to you automatically when your turn comes."}
  a: |
    You're third in line<<u:, and it'll be borrowed for you once you reach the front||s: for the audiobook, now that your hold has been placed>>.
- sources:
  - |
    Barber Osman takes no bookings on <<Saturdays||Thursdays>>, when it's first come, first served. On all other days you can reserve a chair online. A cut is €18.
  q: |
    Can I reserve for Saturday?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    Scholarship terms: the <<Hale||Winton>> award never has to be paid back. The <<Winton||Hale>> award is a loan, repaid after graduation. Each is worth $4,000.
  q: |
    Will I have to repay the Hale?
  a: |
    <<c:No, it's yours to keep.||c:Yes, once you've graduated.>>
- sources:
  - |
    Stoneware from Kiln Lane is safe in the <<microwave||oven>> but must never go in the <<oven||microwave>>. Each piece is glazed by hand.
  q: |
    Can't I microwave these bowls?
  a: |
    <<c:Yes, you can do so safely.||c:No, they must be kept out of it.>>
- sources:
  - |
    Night bus N4 calls at <<the hospital||the airport>> but passes <<the airport||the hospital>> without stopping. It runs hourly from midnight.
  q: |
    Does the N4 stop at the airport?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    In Quillpad, <<viewers||guests>> can leave comments. <<Guests||Viewers>> can read but not comment. Only owners can delete a page.
  q: |
    Are guests unable to comment?
  a: |
    <<c:Yes, they're limited to reading.||c:No, commenting is open to them.>>
- sources:
  - |
    Tasting room: children are <<welcome until 6 pm||not admitted at any time>>. Dogs are <<not admitted at any time||welcome until 6 pm>>. Flights of four ciders cost $14.
  q: |
    Can I bring my kids at lunchtime?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Vote by post: your envelope <<needs a stamp but no witness||needs a witness but no stamp>>. It must reach the returning officer by 8 pm on polling day.
  q: |
    Do I have to put a stamp on it?
  a: |
    <<c:Yes, it needs one.||c:No, none is needed.>>
- sources:
  - |
    The tip on Gorse Road stays open on public holidays, apart from <<New Year's Day||Easter Monday>>. Vans need a permit. Last entry is at 4.45.
  q: |
    Is it closed on New Year's Day?
  a: |
    <<c:Yes.||c:No.>>
- chat:
  - user: Didn't I leave the garage open?
  - call: |
      home_status {}
    result: |
      {"garage": "<<closed||open>>", "side_gate": "<<open||closed>>", "alarm": "off"}
  a: |
    <<c:No, it's shut.||c:Yes, it's still open.>>
- chat:
  - user: Is Dr. Pell in my network?
  - call: |
      network_check {"plan": "Silver"}
    result: |
      {"in_network": ["Dr. <<Pell||Rao>>", "Dr. Young"], "out_of_network": ["Dr. <<Rao||Pell>>"]}
  a: |
    <<c:Yes.||c:No.>>
