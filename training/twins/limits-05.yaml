- sources:
  - |
    Lift passes at Val Serrine are free for skiers <<over 70||under 7>>. Everyone else pays €52 a day. The keycard deposit is €3, refunded at any machine.
  q: |
    My father is 74. What does he pay for a day's skiing?
  a: |
    At 74, <<c:he skis for nothing||c:he pays the usual €52>>, plus a €3 deposit for the card.
- sources:
  - |
    Damage to freight must be reported within 7 days of delivery; later reports are rejected. Send photos of the packaging. Our liability is limited to €10 per kilo.
  q: |
    The crate was delivered on 4 April and I reported the dent on <<9||15>> April. Was I quick enough?
  a: |
    <<c:Yes, you told them in good time.||c:No, you left it too long.>>
- sources:
  - |
    Bakery orders: celebration cakes need <<three days'||two weeks'>> notice. Cupcakes can be ordered the day before. A 50% deposit secures your date, and all cakes can be made gluten-free.
  q: |
    Could you do a celebration cake for a party one week from today?
  a: |
    <<c:Yes, a week gives us enough time to make it.||c:Sorry, a week doesn't give us enough time to make it.>>
- sources:
  - |
    Judo weight classes, senior women: Light, up to 57 kg; Middle, over 57 to 70 kg; Heavy, over 70 kg. Weigh-in is at 8 am, and no allowance is given.
  q: |
    I weighed in at <<56.8||57.3>> kg. Which class am I fighting in?
  a: |
    <<c:You've just squeezed into the Light division.||c:You've just tipped over into the Middle division.>>
- sources:
  - |
    Legal aid is available to people whose savings are below <<£8,000||£3,000>>. The value of your home is ignored. The first half-hour of advice is free to all.
  q: |
    I have £5,400 put away. Does that rule me out?
  a: |
    <<c:No, having £5,400 saved won't stop you getting legal aid.||c:Yes, having £5,400 saved will stop you getting legal aid.>>
- sources:
  - |
    rate_limit:
      requests_per_minute: 120
      on_excess: reject with HTTP 429
      scope: per API key
    timeouts:
      read_seconds: 30
      connect_seconds: 5
    retries: 3
  q: |
    My script sends <<one request||three requests>> every second on a single key. Will it get 429s?
  a: |
    <<c:No, that pace stays comfortably under the cap.||c:Yes, that pace goes well past the cap.>>
- sources:
  - |
    Rooms at the Copperleaf Inn are ready from <<1||4>> pm. Guests who come earlier can leave bags with the porter. Reception is staffed until 11 pm.
  q: |
    We'll arrive at 2:30 pm. Can we go straight up?
  a: |
    <<c:Yes, your room should be waiting for you at 2:30.||c:Not at 2:30, but the porter can look after your luggage.>>
- sources:
  - |
    Paid parental leave at Moxley Labs is for staff employed for 26 weeks or more by the due date. Others get unpaid leave. Both kinds last up to four months.
  q: |
    I'll have been here <<eight||five>> months when the baby's due. Is my leave paid?
  a: |
    <<c:Yes, you'll have served long enough to be paid||c:No, you won't have served long enough to be paid>>, and you can take as much as four months.
- sources:
  - |
    Coffee lots scoring <<80||85>> points or more at cupping earn a premium of 40c per pound. Other lots receive the market price. Samples must weigh 350 g.
  q: |
    Our lot scored 83. Do we get anything extra?
  a: |
    <<c:Good news: a score of 83 adds 40c to every pound.||c:I'm afraid a score of 83 only fetches the going rate.>>
- sources:
  - |
    Decks more than 30 inches above the ground must have a guardrail. Lower decks don't need one. Stairs with four or more steps need a handrail.
  q: |
    My deck will sit <<three||two>> feet off the ground. Is a guardrail required?
  a: |
    <<c:Yes, it's high enough that you have to fit one.||c:No, it's low enough that you can leave it off.>>
- sources:
  - |
    Podcast sponsorship: shows averaging <<5,000||10,000>> downloads an episode or more can join the Earshot ad network. Smaller shows may use listener tips. Hosting is $15 a month.
  q: |
    We average 7,300 downloads. How can we earn money?
  a: |
    With 7,300 downloads, <<c:you're big enough to sign up for the ad network||c:you're too small for the ad network, but can take tips>>.
- sources:
  - |
    Dear customer, items left at Pressley Dry Cleaners for more than 90 days are given to charity. Until then we store them free. Please bring your ticket when collecting.
  q: |
    I dropped off a suit <<two||four>> months ago. Do you still have it?
  a: |
    <<c:Yes, it should still be here waiting for you.||c:Sadly not, it will have been donated by now.>>
- sources:
  - |
    Insurance for musical instruments: anything worth over <<$2,000||$5,000>> must be listed separately on the policy. Cheaper instruments are covered automatically. Cases and bows count as accessories.
  q: |
    My cello is valued at $3,600. Do I have to do anything?
  a: |
    <<c:Yes, a $3,600 cello has to be added as its own item.||c:No, a $3,600 cello is already included.>>
- sources:
  - |
    The youth railcard is sold to people aged 16 to 25 inclusive and takes a third off fares. It costs £30 a year. There is a separate card for over-60s.
  q: |
    I turned <<25||26>> last month. Can I buy the youth card?
  a: |
    <<c:Yes, you still qualify.||c:No, you've aged out.>>
- sources:
  - |
    Telescope nights go ahead if cloud cover is forecast at under <<40||20>>%. Otherwise we give an indoor talk. Either way, doors open at 8 pm and tickets are $10.
  q: |
    The forecast says 30% cloud. What's happening tonight?
  a: |
    With 30% cloud, <<c:the stargazing is on||c:there'll be a lecture inside instead>>, and you can get in from 8 pm.
- sources:
  - |
    Cash machine limits: Classic cardholders may withdraw €400 a day, and Premier cardholders €1,000. Larger sums are available at the counter with ID. Withdrawals abroad cost 2%.
  q: |
    I have a Classic card. Can I take <<€350||€650>> from the machine today?
  a: |
    <<c:Yes, that's within what your card allows in a day.||c:No, for that much you'd have to go to the counter.>>
- sources:
  - |
    Landlords in Port Averil may raise rent by no more than <<7||4>>% a year and must give 60 days' notice. Disputes go to the Rent Board.
  q: |
    My rent is going from $1,000 to $1,050, the first rise in a year. Is that amount allowed?
  a: |
    That's a 5% increase. <<c:It's within what your landlord is permitted to ask.||c:It's more than your landlord is permitted to ask.>>
- sources:
  - |
    Rabies shots must be given at least 21 days before a pet enters the country. Animals vaccinated more recently are refused. A microchip is also required.
  q: |
    On our travel date it'll be <<four||two>> weeks since Pepper's rabies jab. Is that OK?
  a: |
    <<c:Yes, enough time will have passed since the vaccination.||c:No, too little time will have passed since the vaccination.>>
- sources:
  - |
    Apartment wiring note: each kitchen socket can supply up to <<2,400||1,800>> W before the breaker trips. The oven has its own circuit. The fuse box is behind the hall mirror.
  q: |
    Can I plug in a 2 kW air fryer?
  a: |
    <<c:Yes, the socket can cope with a 2 kW appliance.||c:No, a 2 kW appliance would trip the breaker.>>
- sources:
  - |
    Readers who finish six or more books in the summer challenge win a medal. Everyone who signs up receives a certificate. Audiobooks and comics count.
  q: |
    Anouk signed up and read <<four novels and three comics||three novels and two comics>>. What does she get?
  a: |
    She'll be given a certificate<<c:, and she's read enough for a medal too||c:, but she's one book short of a medal>>.
- sources:
  - |
    Income tax in Lestrange Province: nothing is due on annual earnings up to <<18,000||12,000>> francs, and 15% on the part above that. Returns are filed by 30 April.
  q: |
    I earned 15,500 francs last year. Do I owe any tax?
  a: |
    <<c:No, your 15,500 francs are entirely tax-free.||c:Yes, part of your 15,500 francs is taxable.>>
- sources:
  - |
    Our phone helpline runs from 9 am to 5 pm, Monday to Friday. Live chat is available around the clock. Emails are answered within two working days.
  q: |
    It's <<4:10||6:10>> pm on a Tuesday. How can I talk to someone right now?
  a: |
    <<c:You can either ring up or use the chat.||c:The phones are off for the day, so use the chat.>>
- sources:
  - |
    Hydrangea colour guide: our Bellemare variety flowers blue in soil below pH <<6.5||5.5>> and pink in anything higher. Prune in March. It grows to 1.2 m.
  q: |
    My soil is pH 6.0. What colour will I get?
  a: |
    <<c:Blue.||c:Pink.>>
- sources:
  - |
    The hire price includes 200 km a day; extra distance is billed at 25c per km. Return the camper with a full tank. Bedding is €20 per person.
  q: |
    I'm hiring for three days and will cover <<520||720>> km in total. Any distance charges?
  a: |
    <<c:No, your route fits within the 600 km you get.||c:Yes, your route runs beyond the 600 km you get.>>
- sources:
  - |
    Nurses renewing their registration must show at least <<30||40>> hours of training in the past three years. The renewal fee is $120. Online courses count in full.
  q: |
    I've done 35 hours in that period. Am I all set on training?
  a: |
    <<c:Yes, your 35 hours put you five over what's needed.||c:No, your 35 hours leave you five under what's needed.>>
- sources:
  - |
    Happy hour at the Gilded Heron: cocktails are two for one from 17:00 to 19:00 daily. Bar snacks are served until 22:00. Over-18s only.
  q: |
    We'll order our drinks around <<half past six||half past seven>> this evening. Do we get the deal?
  a: |
    <<c:Yes, you'll be in time for a free second cocktail.||c:No, you'll be too late for a free second cocktail.>>
- sources:
  - |
    The canal's Whitlow Lock takes boats up to <<62||57>> feet long. Tansy Lock takes up to <<57||62>> feet. Both are self-operated and close at dusk.
  q: |
    My narrowboat is 60 feet. Can I get through Whitlow?
  a: |
    <<c:Yes, your 60-footer fits Whitlow, though not Tansy.||c:No, your 60-footer fits Tansy, but not Whitlow.>>
- sources:
  - |
    Referral reward: you get $25 when a friend's first order totals $100 or more. Smaller orders earn nothing. You may refer up to ten friends a year.
  q: |
    My friend's first order was <<$112||$92>>. Why haven't I been paid?
  a: |
    <<c:That order was large enough, so you should be due the $25.||c:That order wasn't large enough, so you aren't due the $25.>>
- sources:
  - |
    Walk-in centre notice: children must stay off nursery for <<24||48>> hours after their last bout of vomiting. Offer plenty of fluids. Colds need no time off.
  q: |
    He was last sick 36 hours ago. Can he go in?
  a: |
    <<c:Yes, after 36 hours he's clear to go back.||c:No, after 36 hours he still has to stay home.>>
- sources:
  - |
    Visa photos must have been taken in the past six months, against a white background, without glasses. Upload a JPEG smaller than 2 MB.
  q: |
    I'm applying in September with a photo from <<June||January>>. Is it recent enough?
  a: |
    <<c:Yes, that one's new enough to use.||c:No, you'll need to have a new one taken.>>
- sources:
  - |
    Cloud storage pricing: accounts holding more than <<1||5>> TB pay 1.5c per GB on everything. Smaller accounts pay 2.3c. Uploads are free, and billing is monthly.
  q: |
    We store 3 TB. What's our rate?
  a: |
    At 3 TB you're on the <<c:cheaper 1.5c||c:dearer 2.3c>> per-gigabyte price, billed each month.
- sources:
  - |
    Candidates for mayor of Sallowby must collect 300 valid signatures and be at least 21. Papers are filed at the clerk's office. There is no filing fee.
  q: |
    I handed in 340 signatures, but <<25||55>> were thrown out. Do I still have enough?
  a: |
    <<c:Yes, the ones that remain are enough.||c:No, the ones that remain aren't enough.>>
- sources:
  - |
    The ice on Lake Mirren is opened to skaters when it is <<10||15>> cm thick or more. Snowmobiles need 25 cm. Wardens measure it each morning.
  q: |
    Today's reading is 12 cm. Can we skate?
  a: |
    <<c:Yes, 12 cm is thick enough for skating, but not for snowmobiles.||c:No, 12 cm is too thin for skating, let alone snowmobiles.>>
- sources:
  - |
    Borrowers may overpay up to 10% of the balance each year without penalty. Anything beyond that incurs a 3% charge. Your current balance is £150,000.
  q: |
    I'd like to make a single overpayment of <<£12,000||£18,000>> this year. Any penalty?
  a: |
    <<c:No, that's under your £15,000 allowance.||c:Yes, that's over your £15,000 allowance.>>
- sources:
  - |
    Escape room "The Cartographer" takes teams of two to <<eight||six>>. Bigger groups are split across two rooms. Games last an hour and cost €22 a head.
  q: |
    There are seven of us. Can we all play together?
  a: |
    <<c:Yes, all seven of you can share one room.||c:No, the seven of you would be divided between two rooms.>>
- sources:
  - |
    Frequent blood test patients: samples handed in by 11 am are analysed the same day. Later samples are analysed the following morning. Results appear in the patient app.
  q: |
    I dropped mine off at <<10:20||12:20>>. When will it be processed?
  a: |
    The lab should get to it <<c:today||c:tomorrow morning>>, and you can see the outcome in the app.
- sources:
  - |
    The Maker Grant supports businesses that have been trading for <<less||more>> than two years. Awards are up to $15,000. Applicants must be based in Corvallen County.
  q: |
    My Corvallen pottery studio opened 14 months ago. Is it eligible?
  a: |
    <<c:Yes, at 14 months old your studio is the kind they fund.||c:No, at 14 months old your studio isn't the kind they fund.>>
- sources:
  - |
    Warehouse rule: one person may lift boxes of up to 20 kg. Anything heavier is a two-person lift. Gloves are kept by bay 3, and ladders must be signed out.
  q: |
    Can I move this <<16||26>> kg carton myself?
  a: |
    <<c:Yes, it's light enough to handle alone.||c:No, you'll need a colleague to help.>>
- sources:
  - |
    Concert refunds: if a show is stopped before <<45||30>> minutes have been played, ticket holders get their money back. After that point no refund is given. Booking fees are never returned.
  q: |
    The band walked off after 38 minutes. Do I get a refund?
  a: |
    <<c:Yes, a 38-minute set is short enough for a refund, minus the booking fee.||c:No, a 38-minute set ran too long for you to get a refund.>>
- sources:
  - |
    Homes rated band D or worse (scores of 68 and below) can have free loft insulation. Homes scoring 69 or more pay £400. Installation takes half a day.
  q: |
    My energy score is <<61||73>>. What would insulation cost me?
  a: |
    <<c:With that score it wouldn't cost you a penny.||c:With that score it would set you back £400.>>
- sources:
  - |
    Screenwriting contest timeline: scripts are accepted until 23:59 on <<2027-03-15||2027-03-05>>. The shortlist follows on 2027-05-01. One script per writer, in PDF.
  q: |
    I'll finish my script on March 11, 2027. Can I still enter?
  a: |
    <<c:Yes, finishing on March 11 leaves you four days to spare.||c:No, finishing on March 11 makes you six days late.>>
- sources:
  - |
    Cyclists who commute at least 100 days a year by bike get a €250 bonus from Vandermolen BV. Log each ride in the staff app. Showers are in the basement.
  q: |
    I logged <<118||88>> days this year. Anything for me?
  a: |
    <<c:Congratulations, you've pedalled in often enough to collect €250.||c:Unfortunately, you haven't pedalled in often enough to collect the €250.>>
- sources:
  - |
    Tap water harder than <<200||300>> ppm calls for the filter cartridge in your Crema Uno; with softer water, leave it out. Descale every three months regardless.
  q: |
    Our water is 240 ppm. Do I fit the filter?
  a: |
    <<c:Yes, at 240 ppm it should go in||c:No, at 240 ppm you can skip it>>, and the machine needs descaling four times a year.
- sources:
  - |
    Taxi tariffs: Tariff 1 (£2.10 a mile) runs from 6 am to 10 pm. Tariff 2 (£2.90 a mile) covers the rest of the night. Luggage is free.
  q: |
    What's the rate for a ride at <<7:15||5:15>> in the morning?
  a: |
    You'd be on the <<c:daytime fare, £2.10||c:night fare, £2.90>> per mile, with no charge for bags.
- sources:
  - |
    Members with <<15||25>> or more years in the Fairlie Rowing Club become life members and pay no more dues. Annual dues are otherwise $340. Boat storage is extra.
  q: |
    I've been a member for 19 years. Do I still pay dues?
  a: |
    <<c:No, 19 years makes you a member for life.||c:Yes, after 19 years you still owe $340 annually.>>
- sources:
  - |
    An MRI at Northgate Imaging is covered without approval if it costs under $1,000. Dearer scans need prior authorisation from your insurer. X-rays never need approval.
  q: |
    I was quoted <<$850||$1,250>> for my MRI. Can I just book it?
  a: |
    <<c:Yes, at that price you don't need the insurer's go-ahead.||c:No, at that price you need the insurer's go-ahead first.>>
- sources:
  - |
    Laser cutter rules: plywood up to <<6||4>> mm and acrylic up to 5 mm may be cut. Thicker stock goes on the CNC router. PVC is forbidden.
  q: |
    Which machine do I use for 5 mm ply?
  a: |
    <<c:The laser cutter.||c:The CNC router.>>
- sources:
  - |
    Voicemails are stored for 21 days and then deleted automatically, unless you save them. The mailbox holds 50 messages. Dial 171 to listen.
  q: |
    Someone left me a message <<a fortnight||a month>> ago and I never saved it. Is it still there?
  a: |
    <<c:It should be, so dial 171 to hear it.||c:I'm afraid it will have been wiped by now.>>
- sources:
  - |
    Flights delayed by <<three||five>> hours or more entitle you to a hotel day room. A meal voucher is given after two hours. Ask at the transfer desk.
  q: |
    We're delayed four hours. What can I ask for?
  a: |
    You can get a voucher for food. <<c:A four-hour wait also gets you a room to rest in.||c:A four-hour wait doesn't get you a room to rest in, though.>>
- sources:
  - |
    Oyster growers may harvest only when less than 25 mm of rain has fallen in the past day. Heavier rain shuts the beds for a week. Tag every sack.
  q: |
    The gauge shows <<1.5||3.5>> cm since yesterday. Can we go out and harvest?
  a: |
    <<c:Yes, that's too little rain to close the beds.||c:No, that's enough rain to close the beds.>>
