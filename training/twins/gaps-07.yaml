- sources:
  - |
    Code of conduct. A <<present||meal>> from a supplier may be accepted if it is worth under $50. Any <<meal||present>> from a supplier must be entered in the register.
  q: |
    A vendor sent me a $30 gift. Can I keep it?
  a: |
    <<u:You can, since it's below the $50 threshold.||c:It has to be registered, but the code doesn't say whether you can keep it.>>
- sources:
  - |
    Brumby caravan guide. In freezing weather, <<drain the water heater||raise the corner legs>> before storing the van. The awning should be rolled up in high wind. Tow at no more than 100 km/h.
  q: |
    What should I do with the hot water system before winter storage?
  a: |
    <<u:Empty the heater if it's going to freeze.||c:The water system isn't discussed in this bit of the guide.>>
- sources:
  - |
    Parcelo: if nobody answers the door, the driver <<tries again on the next two working days||takes a photo of the door for our records>>. Tracking updates every hour. Parcels may weigh up to 30 kg.
  q: |
    Will you attempt redelivery if I'm out?
  a: |
    <<u:We will, on each of the following two working days.||c:I can't see anything about a second attempt.>>
- sources:
  - |
    [1] Tessaly Robotics was started by two sisters, Ada and Mina Kroll.
  - |
    [2] The company's <<head office||biggest customer>> is in Tallinn, and it makes arms for bakeries.
  q: |
    Where is Tessaly headquartered?
  a: |
    The Kroll sisters founded it, <<u:and it's run from Tallinn||c:but its headquarters aren't named in the results>>.
- sources:
  - |
    Maternity unit, St Oda's. <<One birth partner||A hired photographer>> may remain with you through the night. Bring your notes and a car seat. The café closes at 7.
  q: |
    Can my husband, who's my birth partner, stay over?
  a: |
    <<u:He's welcome to be with you all night.||c:The leaflet leaves that question unanswered.>>
- sources:
  - |
    Coinharbor help. The smallest <<deposit||withdrawal>> we process is €25. Each <<withdrawal||deposit>> is confirmed by email. Identity checks take a day.
  q: |
    Is there a minimum for taking money out?
  a: |
    <<c:The only minimum I found is for deposits; none is stated for withdrawals.||u:There is: you have to take out at least €25 at a time.>>
- sources:
  - |
    Alpenrose ski hire. <<Helmets||Goggles>> are lent free to anyone under 14. <<Goggles||Helmets>> are on the rack by the boot room. Return everything by 5 pm.
  q: |
    What will a helmet cost for my ten-year-old?
  a: |
    <<u:At that age, it won't cost you a thing.||c:Helmet pricing isn't included on this page.>>
- sources:
  - |
    Thesis regulations. Candidates who fail the <<oral defence||language exam>> may try once more within a year. The thesis must be bound in black. Two examiners are appointed.
  q: |
    Can I retake the viva?
  a: |
    <<u:You get one further attempt, within twelve months.||c:The regulations shown say nothing about resitting the viva.>>
- sources:
  - |
    Whisper 9 dehumidifier. On its low setting it <<produces 38 decibels||draws 38 watts>>. The tank holds two litres, and the unit stops when it is full.
  q: |
    How noisy is it?
  a: |
    <<u:It runs at 38 dB on low.||c:No noise level is quoted.>>
- sources:
  - |
    Night market stallholders: each <<food||craft>> pitch has one 16-amp socket. Each <<craft||food>> pitch measures three metres square. Set-up starts at 4 pm.
  q: |
    Will I have electricity at my craft stall?
  a: |
    <<c:The notes give your pitch size, but don't mention power for craft stalls.||u:You will, as every craft pitch comes with a 16 A outlet.>>
- sources:
  - |
    Pagewright publishing terms. Authors keep <<the film and TV rights||the right to sell copies at events>>. Royalties are paid twice a year. We supply ten free copies.
  q: |
    Who owns the screen rights to my book?
  a: |
    <<u:Those stay with you as the author.||c:These terms don't settle who holds those.>>
- sources:
  - |
    Harbour Kayak tours go ahead in light rain. If <<high wind||low demand>> forces us to call one off, you choose between a new date and your money back. Wear shoes that can get wet.
  q: |
    What if it's cancelled because it's too windy?
  a: |
    <<u:You can either rebook or take a refund.||c:I found no policy for cancellations due to wind.>>
- sources:
  - |
    Shiftly app: to <<trade a shift with a colleague||add a shift to your calendar>>, long-press it and choose Send. Rotas are published on Thursdays. Clock in with the QR code.
  q: |
    How do I swap shifts with someone?
  a: |
    <<u:Press and hold the shift, then tap Send.||c:Apologies, the steps for swapping aren't in my material.>>
- sources:
  - |
    Tenby Tailors. A made-to-measure <<suit||overcoat>> takes seven weeks from first fitting to collection. A made-to-measure <<overcoat||suit>> starts at £690.
  q: |
    What do your suits cost?
  a: |
    <<c:I have a lead time for suits, though no price.||u:Made-to-measure ones are £690 and up.>>
- sources:
  - |
    Reef Lodge travel notes: what comes out of the taps is <<safe to drink||heated by the sun>>. Sockets take three-pin plugs. The nearest cash machine is 40 minutes away.
  q: |
    Do I need bottled water, or is the tap okay?
  a: |
    <<u:The tap water is fine for drinking.||c:The notes don't indicate whether the tap water is drinkable.>>
- chat:
  - user: How long is the warranty on my monitor?
  - call: |
      order_lines {"order": "5521"}
    result: |
      [{"item": "<<keyboard||monitor>>", "note": "guaranteed for 36 months"}, {"item": "<<monitor||keyboard>>", "note": "ships separately"}]
  a: |
    <<c:Your order doesn't show a warranty term for the monitor.||u:Your monitor is under warranty for three years.>>
- chat:
  - system: You help parents with school questions.
  - user: What time do they get back from the farm trip?
  - call: |
      letters {"topic": "farm trip"}
    result: |
      {"text": "The coach <<returns to||leaves>> school at 12.15. Children need wellies and a coat."}
  a: |
    <<u:They're due back at a quarter past twelve.||c:The letter doesn't give a return time.>>
- chat:
  - user: Can I use this font in a paid client project?
  - call: |
      font_info {"name": "Marrow Sans"}
    result: |
      {"weights": 6, "summary": "<<Licensed for commercial as well as personal work.||Designed for headings as well as body text.>>"}
  a: |
    <<u:You can, since its licence extends to commercial use.||c:The font's record has no licensing details, so I can't be sure.>>
- chat:
  - system: You are a field service assistant.
  - user: What torque for the flange bolts?
  - call: |
      service_manual {"unit": "P-40 pump"}
    result: |
      {"steps": ["Tighten the <<cover screws||flange bolts>> to 28 Nm.", "Grease the <<flange bolts||cover screws>> lightly."]}
  a: |
    <<c:The steps I retrieved omit a torque value for those bolts.||u:Do those bolts up to 28 newton-metres.>>
- chat:
  - user: Is there a lift in the Hamburg apartment building?
  - call: |
      stay_reviews {"id": "ham-22"}
    result: |
      {"reviews": ["Glad of the <<elevator||luggage trolley>> with our heavy bags.", "Great bakery next door."]}
  a: |
    <<u:There is, going by a guest who was glad to have it.||c:Neither review says whether there's a lift.>>
- sources:
  - |
    Northgate Bank fixed bonds and notice accounts both pay 4.1%. <<Fixed bonds||Notice accounts>> can be opened at any branch. <<Notice accounts||Fixed bonds>> can be held jointly.
  q: |
    What does the notice account pay?
  a: |
    It pays 4.1%, <<u:and you can share one with someone else||u:and every branch can set one up for you>>.
- sources:
  - |
    Vela watches track runs and swims. A <<run||swim>> is detected without your pressing anything. Workouts are listed under History.
  q: |
    Does the watch track swimming?
  a: |
    <<s:It does, and you'll find your sessions in History.||u:It does, and it picks up your swims automatically.>>
- sources:
  - |
    Office memo: the <<canteen||mail room>> will shut at 2 pm on Fridays, to save energy. The <<mail room||canteen>> will shut at 2 pm on Fridays, starting in May.
  q: |
    Are the canteen's hours changing?
  a: |
    It will close at two on Fridays, <<u:in order to cut energy use||u:with effect from May>>.
- sources:
  - |
    Stitchwell repairs zips and seams for £12. <<Zip||Seam>> repairs are guaranteed for a year. Drop garments at the kiosk in the arcade.
  q: |
    What do you charge to fix a zip?
  a: |
    That's £12<<u:, backed by a twelve-month guarantee||s:, and you can leave it at the arcade kiosk>>.
- sources:
  - |
    [1] To plant <<garlic||shallots>>, set them 15 cm apart in autumn and cover with straw.
  - |
    [2] To plant <<shallots||garlic>>, set them 15 cm apart in autumn and net against birds.
  q: |
    How do I plant garlic?
  a: |
    Put it in during autumn at 15 cm spacing, <<u:then mulch with straw||u:then add netting to keep birds off>>.
- sources:
  - |
    Tutorly: maths and physics sessions are $40 an hour. Your first <<physics||maths>> session is on the house. Sessions take place by video.
  q: |
    How much is maths tutoring?
  a: |
    <<s:Maths costs $40 per hour, and it's taught over video.||u:Maths costs $40 per hour, and your first lesson is free.>>
- sources:
  - |
    Alerts from River Watch. <<Flood||Drought>> warnings go out by email and by automated phone call. <<Drought||Flood>> warnings go out by email and on local radio.
  q: |
    How will I hear about a flood?
  a: |
    You'll be warned by email <<u:and with a call to your phone||u:and over the local airwaves>>.
- sources:
  - |
    Meadow Box: the veg box and the fruit box each cost €19 weekly. The <<veg||fruit>> box is all organic. The <<fruit||veg>> box comes with recipe cards.
  q: |
    How much is the veg box?
  a: |
    The veg box, <<u:which is entirely organic||u:which has recipes tucked in>>, is €19 a week.
- sources:
  - |
    Leaving Corbel Ltd: hand your laptop and your pass to IT on your last day. You will be given a receipt for the <<pass||laptop>>. Final pay follows at month end.
  q: |
    What do I do with my laptop when I leave?
  a: |
    <<s:Give it back to the IT team on your final day of work.||u:Give it to IT on your final day, and you'll get a receipt.>>
- sources:
  - |
    Skylark Balloons. <<Sunrise||Sunset>> flights last an hour and finish with a glass of fizz. <<Sunset||Sunrise>> flights last an hour, and passengers get a certificate.
  q: |
    How long is the sunset flight?
  a: |
    You're in the air for an hour. <<u:It also earns you a certificate.||u:It ends with some sparkling wine.>>
- sources:
  - |
    Gridbase: both CSV and JSON imports are started from the Data tab. Duplicate rows are skipped in <<CSV||JSON>> imports. The size limit is 200 MB.
  q: |
    How do I import a CSV?
  a: |
    Start from the Data tab, <<u:and any repeated rows will be left out||s:and keep the file within 200 MB>>.
- sources:
  - |
    Union dues are $18 a month for full and associate members alike. <<Full||Associate>> members can call a lawyer at no cost. <<Associate||Full>> members get cheaper cinema tickets.
  q: |
    What would I pay as an associate?
  a: |
    You'd pay $18 monthly, which also gets you <<u:a discount at the movies||u:free legal help by phone>>.
- sources:
  - |
    Aqua Nova bans glass bottles and inflatables from the poolside. <<Inflatables||Glass bottles>> were banned after an accident last summer. Lockers take a £1 coin.
  q: |
    Can I bring a lilo?
  a: |
    <<u:Inflatables aren't allowed, following an accident last summer.||s:Inflatables like that aren't allowed at the side of the pool.>>
- sources:
  - |
    County seniors' services: book a <<medical||shopping>> ride two days ahead; a companion travels free. Book a <<shopping||medical>> ride two days ahead; the driver will help you to your door.
  q: |
    How do I arrange a ride to the doctor?
  a: |
    Reserve it two days in advance<<u:, and someone can come with you at no charge||u:, and the driver will see you to your doorstep>>.
- sources:
  - |
    Riva espresso machine: descale every two months and change the filter every three. A red light tells you when it's time to <<change the filter||descale>>.
  q: |
    How often should I descale?
  a: |
    <<s:You should do it once every couple of months.||u:Do it every two months; a red light will prompt you.>>
- chat:
  - user: Renew my resident parking permit.
  - call: |
      renew {"permit": "resident"}
    result: |
      {"renewed": true, "info": "<<Resident||Trade>> permits are digital, with nothing to display. <<Trade||Resident>> permits include ten visitor days."}
  a: |
    It's renewed, <<u:and there's no need to put anything on your windscreen||u:and you get ten days of parking for visitors with it>>.
- chat:
  - system: You help with a marketplace account.
  - user: Is my bike advert live?
  - call: |
      my_ads {}
    result: |
      [{"title": "Bike", "state": "rejected"<<||, "why": "blurry photos">>}, {"title": "Tent", "state": "rejected"<<, "why": "blurry photos"||>>}]
  a: |
    <<s:It isn't, as the advert for your bike was rejected.||u:It isn't, as it was rejected for out-of-focus pictures.>>
- chat:
  - user: Get me a table at Juniper for eight o'clock.
  - call: |
      reserve_table {"place": "Juniper", "time": "20:00"}
    result: |
      {"confirmed": true, "nearby": {"Juniper": "<<valet parking||live jazz tonight>>", "Sorrel": "<<live jazz tonight||valet parking>>"}}
  a: |
    You're in at 8 at Juniper, <<u:where staff will park your car||u:where there's jazz playing this evening>>.
- chat:
  - system: You are a mobile carrier assistant.
  - user: Order me an eSIM.
  - call: |
      order_sim {"type": "eSIM"}
    result: |
      {"order": "S-204", "placed": true, "faq": "Your number moves to a new <<eSIM||plastic SIM>> without any action from you."}
  a: |
    <<u:Your eSIM is ordered, and your number will carry over by itself.||s:Your eSIM is ordered, and the order number for it is S-204.>>
- chat:
  - user: Enrol me in first aid training.
  - call: |
      enrol {"course": "first aid"}
    result: |
      {"date": "12 March", "enrolled": true, "catalogue": ["<<Fire safety||First aid>>: lunch is provided", "<<First aid||Fire safety>>: ends with a short test"]}
  a: |
    You're enrolled for March 12, <<u:and there's a brief exam at the end||u:and you'll be fed at lunchtime>>.
- sources:
  - |
    Salon Ivy is closed on Sundays and <<Mondays||Tuesdays>>, and open 9 to 6 the rest of the week. Colour needs a patch test.
  q: |
    Aren't you closed on Mondays?
  a: |
    <<c:Yes, and on Sundays too.||c:No, we're open from 9 to 6.>>
- sources:
  - |
    Unused <<minutes roll||data rolls>> over to the next month on Pebble Mobile. Unused <<data is||minutes are>> lost. Texts are unlimited.
  q: |
    Do I keep my leftover data?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    Take Ferrovane <<with a meal||on an empty stomach>> and Calcitab <<on an empty stomach||with a meal>>. Swallow both whole, with water.
  q: |
    Should I have Ferrovane with food?
  a: |
    <<c:Yes, take it at a mealtime.||c:No, your stomach should be empty.>>
- sources:
  - |
    Stadium entry: <<phone tickets||paper printouts>> are scanned at all gates. <<Paper printouts||Phone tickets>> are not accepted. Gates open 90 minutes before kick-off.
  q: |
    Can I show my ticket on my mobile?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Listed prices at Timber Depot <<include delivery and exclude VAT||include VAT and exclude delivery>>. Cutting to size is £1 a cut.
  q: |
    Is VAT on top?
  a: |
    <<c:Yes, it's not in the listed price.||c:No, it's already in the price.>>
- sources:
  - |
    The Sorrel pan works on <<gas and induction, but not in the oven||gas and in the oven, but not on induction>>. Wash it by hand.
  q: |
    Will it work on my induction hob?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    For the Ridgeway walk, <<no experience is needed, but booking is||no booking is needed, but experience is>>. Meet at the church at ten.
  q: |
    Can't I just turn up without reserving?
  a: |
    <<c:No, you have to book.||c:Yes, there's no need to book.>>
- chat:
  - user: Is the dishwasher still running?
  - call: |
      appliances {}
    result: |
      {"dishwasher": "<<finished||mid-cycle>>", "dryer": "<<mid-cycle||finished>>"}
  a: |
    <<c:No, it's done.||c:Yes, it's partway through.>>
- chat:
  - user: Am I free on Friday afternoon?
  - call: |
      availability {"day": "Friday"}
    result: |
      {"morning": "<<fully booked||no events>>", "afternoon": "<<no events||fully booked>>"}
  a: |
    <<c:Yes.||c:No.>>
- chat:
  - user: Is there no fee for this transfer?
  - call: |
      quote_transfer {"amount": 500}
    result: |
      {"fee_usd": <<0||4>>, "days_to_arrive": <<4||0>>}
  a: |
    <<c:No, there's no fee.||c:Yes, there's a $4 fee.>>
