- sources:
  - |
    Bellwether referral scheme. Introduce someone we go on to hire as a <<driver||mechanic>> and you receive $750. Vacancies for <<mechanics||drivers>> are posted on the depot board.
  q: |
    Is there a bonus for referring a mechanic?
  a: |
    <<c:The scheme names a bonus for drivers, but doesn't say about mechanics.||u:There's $750 in it for you if they're taken on.>>
- sources:
  - |
    Stride T5 treadmill. The <<belt supports users of||shipping crate weighs>> up to 130 kg. Fold the deck until it clicks. Lubricate every 200 km.
  q: |
    What's the maximum body weight it takes?
  a: |
    <<u:It can carry a person of up to 130 kilos.||c:A user weight limit isn't part of the text I was given.>>
- sources:
  - |
    Old Mint Museum: <<wheelchairs||folding stools>> can be borrowed from the ticket desk for nothing. Tours leave on the hour. The shop sells replica coins.
  q: |
    Do you lend wheelchairs?
  a: |
    <<u:We do, free of charge, at the desk where tickets are sold.||c:I don't know, as the visitor information doesn't bring them up.>>
- sources:
  - |
    [1] The <<spotted reed frog||marsh skink>> of the Ouro delta feeds mainly on midges.
  - |
    [2] The <<marsh skink||spotted reed frog>> of the Ouro delta can live for nine years.
  q: |
    What does the marsh skink eat?
  a: |
    <<c:Its lifespan is given, but its diet is not.||u:Midges make up most of its diet.>>
- sources:
  - |
    Hartley Appliances promise: if <<a rival shop sells it for less||we cut our own price>> within 14 days of your purchase, we pay you the difference. Keep your receipt.
  q: |
    Do you match competitors' prices?
  a: |
    <<u:We do, refunding the gap for two weeks after you buy.||c:The promise concerns our own price cuts and doesn't address competitors.>>
- sources:
  - |
    Keyring password manager. If you forget your <<master password||app PIN>>, the 24-word phrase printed at sign-up will let you back in. Change your <<app PIN||master password>> under Security.
  q: |
    I can't remember my master password. What can I do?
  a: |
    <<u:Use the 24-word phrase you printed when you joined.||c:I wasn't able to turn up a recovery method for the master password.>>
- sources:
  - |
    Court attendance notes. Witnesses are repaid for <<childcare||bus and train fares>> on showing a receipt. Phones must be off in the courtroom. Expect to wait.
  q: |
    Can I claim for a babysitter while I give evidence?
  a: |
    <<u:You can, so long as you have a receipt.||c:Childcare costs aren't something these notes speak to.>>
- sources:
  - |
    Tavola catering: we need <<a final headcount||your choice of menu>> ten days before the event. Staff arrive two hours early. Linen is extra.
  q: |
    When do I have to confirm guest numbers?
  a: |
    <<u:Let us know how many are coming ten days beforehand.||c:No deadline for guest numbers appears in this information.>>
- sources:
  - |
    Cirrus VPN. The <<Android||Linux>> client cuts all traffic if the tunnel drops. The <<Linux||Android>> client is updated monthly. One licence covers six devices.
  q: |
    Is there a kill switch on Linux?
  a: |
    <<c:The documentation doesn't confirm one for Linux.||u:There is: it blocks everything when the VPN disconnects.>>
- sources:
  - |
    Backyard animals in Millbrook: a household may keep up to six <<hens||rabbits>>. Housing for <<rabbits||hens>> must be cleaned weekly. Complaints go to the ranger.
  q: |
    How many chickens can I have?
  a: |
    <<u:You're allowed half a dozen hens.||c:The rules here don't give a number for chickens.>>
- sources:
  - |
    Lantern Photography weddings. You'll have the <<edited gallery||printed album>> six weeks after the day. A 25% deposit secures your date. Travel within the county is included.
  q: |
    When will our album be ready?
  a: |
    <<c:I have a timeline for the gallery, but none for the album.||u:The album follows six weeks after your wedding.>>
- sources:
  - |
    Rowan Hall car park: the <<entrance barrier||top deck ramp>> admits nothing taller than 2.1 m. Pay at the machine before returning to your car. Motorbikes park free.
  q: |
    What's the height limit at the way in?
  a: |
    <<u:Vehicles over 2.1 metres can't get through the entrance.||c:There's a limit for the top ramp, but none is given for the entrance.>>
- sources:
  - |
    Share plan summary. Options granted to staff become yours <<in equal parts over four years||to view in the Equity portal>>. The strike price is set on the grant date. Questions go to Finance.
  q: |
    What's the vesting schedule?
  a: |
    <<u:They vest evenly across four years.||c:The summary doesn't lay out a vesting schedule.>>
- sources:
  - |
    Polar Pop cooler. With the lid shut, <<ice stays solid||the battery light stays on>> for about 36 hours. It holds 24 cans and has a drain plug.
  q: |
    How long before the ice melts?
  a: |
    <<u:It lasts around a day and a half if you keep it closed.||c:Ice retention time isn't among the specs I have.>>
- sources:
  - |
    Welcome to Fenwick Family Practice. Appointments are released at 8 each morning, online and by phone. Repeat prescriptions take two working days, and test results are given out after 2 pm.
  - |
    Patients who <<are too frail to travel can have a doctor come to them||do not speak English can have an interpreter join them>> if they ring before 10.30. Please tell reception when you change address. The practice closes for training on the first Wednesday afternoon of each month.
  q: |
    Do you do house calls?
  a: |
    <<u:We do for patients too weak to come in, if you phone before 10.30.||c:I've read through the leaflet, and home visits don't feature in it.>>
- chat:
  - user: What's the mileage rate for using my own car?
  - call: |
      intranet {"q": "mileage"}
    result: |
      {"extract": "Journeys by private <<bicycle||car>> are repaid at 30p for each mile. Log trips by private <<car||bicycle>> in the travel sheet."}
  a: |
    <<c:The extract doesn't include a rate for cars.||u:You can claim 30 pence a mile for driving.>>
- chat:
  - system: You help museum researchers.
  - user: Who painted the harbour scene?
  - call: |
      collection {"title": "Harbour at Dusk"}
    result: |
      {"year": 1908, "medium": "oil", "<<artist||donor>>": "Elsa Norrby"}
  a: |
    It's an oil from 1908, <<u:and it's the work of Elsa Norrby||c:but the record doesn't identify the painter>>.
- chat:
  - user: Does the Dune campsite have showers?
  - call: |
      campsites {"near": "Ostby"}
    result: |
      [{"name": "Dune", "highlights": "<<sea views||hot showers>>"}, {"name": "Pine", "highlights": "<<hot showers||sea views>>"}]
  a: |
    <<c:I can't tell, as Dune's entry doesn't mention washing facilities.||u:It does, and they have hot water.>>
- chat:
  - system: You summarise support tickets.
  - user: What caused yesterday's login outage?
  - call: |
      incidents {"date": "yesterday"}
    result: |
      [{"name": "<<login||upload>> outage", "notes": "Traced to an expired certificate."}, {"name": "<<upload||login>> outage", "notes": "Lasted 25 minutes."}]
  a: |
    <<u:It came down to a certificate that had lapsed.||c:The incident notes don't record a cause for it.>>
- chat:
  - user: Can I pay for the sofa in instalments?
  - call: |
      store_faq {"q": "sofa payment"}
    result: |
      {"match": "Sofa buyers can <<spread the cost over||postpone delivery for>> up to six months."}
  a: |
    <<u:You can split the payments across as many as six months.||c:The FAQ result has nothing to say about payment plans.>>
- sources:
  - |
    Wick & Tallow refills candles and diffusers for £9. <<Candle||Diffuser>> refills earn a loyalty stamp. <<Diffuser||Candle>> refills can be done by post.
  q: |
    Can I get my candle refilled?
  a: |
    You can, for £9, <<u:and you'll collect a stamp on your loyalty card||u:and you can mail it in rather than visit>>.
- sources:
  - |
    Torrent power banks must go in hand luggage, and so must Torrent heated gloves. For the <<power banks||gloves>>, this is because of the fire risk in the hold.
  q: |
    Where do I pack the heated gloves?
  a: |
    <<s:They have to travel with you in your carry-on bag.||u:Put them in your carry-on, as they're a fire hazard in the hold.>>
- sources:
  - |
    Canopy Broadband: a <<router||TV box>> that develops a fault is replaced next day, with a $10 bill credit. A faulty <<TV box||router>> is replaced next day, and the courier takes the old one.
  q: |
    My TV box has died. What happens?
  a: |
    A new one comes the following day, <<u:and the broken one is collected by the courier||u:and $10 is taken off your bill as a credit>>.
- sources:
  - |
    Pitch hire at Lowfield is £45 an hour for grass or astroturf. Floodlights on the <<astroturf||grass>> cost nothing extra. Changing rooms open 15 minutes early.
  q: |
    How much is the astroturf?
  a: |
    <<u:It's £45 an hour, with the lights included.||s:It's £45 an hour, the same as the grass.>>
- sources:
  - |
    [1] Mayor Odell vetoed the <<stadium||tram>> bill on Monday, citing its cost.
  - |
    [2] She also vetoed the <<tram||stadium>> bill on Monday, and its backers promised to try again.
  q: |
    What became of the tram bill?
  a: |
    The mayor blocked it on Monday<<u:, though supporters vowed another attempt||u:, saying it was too expensive>>.
- sources:
  - |
    Pair the Orla speaker or the Orla soundbar by holding the round button. The <<speaker||soundbar>> will reconnect on its own from then on. Range is ten metres.
  q: |
    How do I pair the soundbar?
  a: |
    Press and hold the round button<<s:, and stay within its ten-metre range||u:, and after that it links up automatically>>.
- sources:
  - |
    Willow Legal drafts wills and powers of attorney for $300 each. We keep the signed <<will||power of attorney>> in our safe at no cost. We can visit you at home to prepare a <<power of attorney||will>>.
  q: |
    What's your fee for a will?
  a: |
    A will is $300, <<u:and storing it with us is free||u:and we can come to your house to do it>>.
- sources:
  - |
    Gate passes for <<visitors||delivery drivers>> are issued at the north lodge, after a short safety video. Gate passes for <<delivery drivers||visitors>> are issued at the north lodge.
  q: |
    I'm visiting the plant. Where do I get a pass?
  a: |
    <<u:Go to the north lodge, where you'll watch a safety film first.||s:Go to the north lodge, which is where they hand those out.>>
- sources:
  - |
    | Room | Nightly | Perk |
    |---|---|---|
    | Garden | $140 | <<late checkout||welcome cocktail>> |
    | Loft | $175 | <<welcome cocktail||late checkout>> |
    | Attic | $110 | bike loan |
  q: |
    What's the rate for the Loft?
  a: |
    The Loft is $175 a night, <<u:and you're greeted with a drink||u:and you can leave later than usual>>.
- sources:
  - |
    Novara Air vouchers and miles can both be spent on the website. <<Vouchers||Miles>> can also be used at airport ticket desks. Neither can be sold.
  q: |
    Where can I redeem my miles?
  a: |
    <<s:You can put them to use on the airline's website.||u:You can use them online or at a ticket desk in the airport.>>
- sources:
  - |
    Laying Oakline <<laminate||vinyl>>: leave a 10 mm gap at the walls, and let the packs rest indoors for two days first. Laying Oakline <<vinyl||laminate>>: leave a 10 mm gap at the walls, and start from the longest one.
  q: |
    Any tips for fitting the laminate?
  a: |
    <<u:Acclimatise it inside for 48 hours||u:Begin along the longest wall>>, and keep a centimetre clear around the edges.
- sources:
  - |
    Sprout Invest rebalances its Steady and Bold portfolios each quarter. Dividends in <<Steady||Bold>> are reinvested for you. The yearly fee is 0.4%.
  q: |
    How is Steady managed?
  a: |
    It's rebalanced every three months, <<u:with dividends put back to work automatically||s:and you pay an annual fee of 0.4%>>.
- sources:
  - |
    Entries to the Tern <<poetry||short story>> prize cost £5 and are judged anonymously. Entries to the Tern <<short story||poetry>> prize cost £5, and all receive written feedback.
  q: |
    What's the fee for the poetry prize?
  a: |
    It's £5 to enter. <<u:The judges won't know who wrote your piece.||u:You'll get written comments on your piece.>>
- sources:
  - |
    City compost scheme: ask online for a kitchen caddy or a garden bin. <<Garden bins||Caddies>> come with a roll of liners. Delivery takes two weeks.
  q: |
    How do I get a caddy?
  a: |
    <<s:Request one on the web, and expect it in a fortnight.||u:Request one on the web, and it'll arrive with some liners.>>
- sources:
  - |
    Tidal Radio supporters. <<Monthly||One-off>> givers are thanked on air and get the newsletter. <<One-off||Monthly>> givers are sent a tote bag and get the newsletter.
  q: |
    What do I get for giving monthly?
  a: |
    You receive <<u:a shout-out during a broadcast||u:a tote from the station>> as well as the newsletter.
- chat:
  - user: Schedule my flu shot for Wednesday.
  - call: |
      book_vaccine {"type": "flu", "day": "Wednesday"}
    result: |
      {"time": "10:20", "booked": true, "note": "We pass records of <<travel||flu>> shots to your doctor."}
  a: |
    You're down for 10:20 on Wednesday<<s: to have your flu vaccination||u:, and your doctor will be informed>>.
- chat:
  - system: You manage a newsletter tool.
  - user: Publish the signup form.
  - call: |
      publish {"asset": "signup form"}
    result: |
      {"live": true, "tips": ["<<Signup forms||Polls>> filter out bots.", "<<Polls||Signup forms>> adapt to phone screens."]}
  a: |
    The form is live, <<u:and it will screen out bots||u:and it will resize for mobiles>>.
- chat:
  - user: Has the price of my home policy changed?
  - call: |
      renewals {}
    result: |
      [{"policy": "<<home||pet>>", "change": "+6%", "driver": "a recent claim"}, {"policy": "<<pet||home>>", "change": "+6%"}]
  a: |
    <<u:It has gone up 6% on account of a recent claim.||s:It has gone up by 6%, as has your pet policy.>>
- chat:
  - system: You arrange laundry pickups.
  - user: Have my shirts collected tomorrow.
  - call: |
      pickup {"items": "shirts", "day": "tomorrow"}
    result: |
      {"scheduled": true, "service": {"shirts": "<<returned on hangers||loose buttons resewn>>", "jackets": "<<loose buttons resewn||returned on hangers>>"}}
  a: |
    We'll fetch your shirts tomorrow, <<u:and they'll come back on hangers||u:and we'll fix any wobbly buttons>>.
- chat:
  - user: Join the waitlist for the Saturday tour.
  - call: |
      waitlist {"tour": "Saturday"}
    result: |
      {"position": 2, "policy": "People waiting for the <<Sunday||Saturday>> tour are texted if a place opens."}
  a: |
    <<s:You've been added to Saturday's list, in second place.||u:You're second on the list, and you'll get a text if a spot frees up.>>
- sources:
  - |
    The Summit cable car runs all year except in <<November||April>>, when it is serviced. A return is €26.
  q: |
    Does it operate in April?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Bowling at Lucky Lanes: you <<may wear your own trainers||must wear our shoes>>, and you <<must use our balls||may bring your own ball>>. A game is $7.
  q: |
    Do I have to use your shoes?
  a: |
    <<c:No, your own trainers are fine.||c:Yes, ours are compulsory.>>
- sources:
  - |
    The Drift trial lasts 14 days. We ask for <<an email address but no card||a card but no email address>> when you start. Cancel under Billing.
  q: |
    Don't I need a credit card for the trial?
  a: |
    <<c:No, only an email address.||c:Yes, a card is required.>>
- sources:
  - |
    Hill Street Dental is <<taking||not taking>> new adult patients and is <<not taking||taking>> new child patients. Emergencies are seen at 8.30.
  q: |
    Can I register my six-year-old?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    The <<lid||cup>> of a Verda takeaway coffee can be composted. The <<cup||lid>> cannot, and belongs in general waste.
  q: |
    Is the cup compostable?
  a: |
    <<c:No, it goes in the ordinary bin.||c:Yes, it can go in the compost.>>
- sources:
  - |
    Volunteers at the food bank are <<unpaid but insured||paid but uninsured>> while on shift. Shifts last three hours.
  q: |
    Am I insured during a shift?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Line 6 trams <<never run||run all night>> after midnight. Line 9 trams <<run all night||never run>> after midnight. Both start from Market Cross.
  q: |
    Is there no line 6 tram at 1 am?
  a: |
    <<c:No, it has stopped by then.||c:Yes, there's one, as it runs all night.>>
- chat:
  - user: Did the tests pass?
  - call: |
      ci_status {"branch": "fix-dates"}
    result: |
      {"lint": "<<failed||passed>>", "tests": "<<passed||failed>>"}
  a: |
    <<c:Yes, but lint didn't.||c:No, but lint did.>>
- chat:
  - user: Is the Quay Street branch closed on Sundays?
  - call: |
      branches {}
    result: |
      [{"name": "Quay Street", "days": "<<Mon-Sat||every day>>"}, {"name": "Airport", "days": "<<every day||Mon-Sat>>"}]
  a: |
    <<c:Yes.||c:No.>>
- chat:
  - user: Hasn't my passport been posted yet?
  - call: |
      application {"ref": "PA-310"}
    result: |
      {"passport": "<<dispatched||not yet dispatched>>", "supporting_documents": "<<not yet dispatched||dispatched>>"}
  a: |
    <<c:Yes, it has been sent out.||c:No, it hasn't gone out yet.>>
