- chat:
  - system: You are a veterinary pharmacy assistant.
  - user: My dog weighs 20 kg. How much wormer does she get?
  - call: |
      label {"product": "Vermaway"}
    result: |
      {"mg_per_kg": {"dog": <<5||8>>, "cat": <<8||5>>}, "repeat_after_weeks": 12}
  a: |
    <<c:Her dose is 100 mg, at 5 mg for each kilo.||c:Her dose is 160 mg, at 8 mg for each kilo.>>
- sources:
  - |
    Insurance is $900 a year. Paying <<monthly||by credit card>> adds a 4% charge; there are no other surcharges. Documents are sent by email.
  q: |
    I'll pay the whole year at once by credit card. How much?
  a: |
    Your card will be charged <<c:$900||c:$936>>.
- sources:
  - |
    Buffets are priced at £14 a guest, for a minimum of <<30||20>> guests; smaller parties pay for that number anyway. Tea and coffee are included.
  q: |
    We'll be 25. What's the cost?
  a: |
    <<c:You'd be charged for 30 at £14, which is £420.||c:You'd be charged for 25 at £14, which is £350.>>
- sources:
  - |
    Each household gets <<20||30>> visitor parking permits free every year. Further permits are €1.50 each. They're valid for one day and can't be sold on.
  q: |
    I'll need 40 this year. What will that cost?
  a: |
    You'd spend <<c:€30||c:€15>> on the ones beyond your free batch.
- chat:
  - user: What's the yearly plan for us? We're a registered charity.
  - call: |
      pricing {"plan": "yearly"}
    result: |
      {"usd": 400, "percent_off": {"charity": <<50||25>>, "school": <<25||50>>}}
  a: |
    As a charity you'd pay <<c:$200||c:$300>> a year.
- sources:
  - |
    Hostel dorm beds are 22 francs a night. A private twin is 60 francs a night <<for the room||for each guest>>. Sheets are provided.
  q: |
    What would two nights in a twin be for two of us?
  a: |
    <<c:Two nights at 60 francs is 120 francs.||c:Two nights at 120 francs is 240 francs.>>
- sources:
  - |
    Library account of J. Marchetti
    Overdue fine: $4.50 (<<forgiven||owing>>)
    Lost book: $18.00 (owing)
    Printing: $2.00 (owing)
    Borrowing is blocked above $10.
  q: |
    What do I need to pay to clear my account?
  a: |
    A payment of <<c:$20.00||c:$24.50>> would wipe the slate clean.
- chat:
  - system: You are a bank's assistant.
  - user: How much more cash can I take out today?
  - call: |
      card_limits {"card": "debit"}
    result: |
      {"daily_cash_limit_pence": 50000, "today_pence": {"cash": <<12000||20000>>, "purchases": <<20000||12000>>}}
  a: |
    <<c:Up to £380, since you've drawn £120 of your £500.||c:Up to £300, since you've drawn £200 of your £500.>>
- sources:
  - |
    Wheat yields in tonnes per hectare: untreated strip 6.2; compost strip <<7.0||7.7>>; fertiliser strip <<7.7||7.0>>. All were sown on the same October day.
  a: |
    Compost lifted the yield by <<c:0.8||c:1.5>> tonnes a hectare over the untreated strip.
- sources:
  - |
    Recruiter's fee: 15% of the new hire's <<base salary||first-year pay, signing bonus included>>. The offer to Ms Thackeray is $80,000 base with a $10,000 signing bonus.
  q: |
    What do we owe the recruiter?
  a: |
    <<c:The fee is $12,000 (15% of $80,000).||c:The fee is $13,500 (15% of $90,000).>>
- chat:
  - user: When can I try logging in again?
  - call: |
      lockout {"user": "bea"}
    result: |
      {"locked_at": "10:05", "offence": "<<first||repeat>>", "lock_minutes": {"first": 15, "repeat": 60}}
  a: |
    Your account opens up again at <<c:10:20||c:11:05>>.
- sources:
  - |
    The Linden Trail cycle tour covers 48 km on day one, <<62||55>> km on day two and 40 km on day three. Luggage is moved between inns for you.
  a: |
    Over three days you'll pedal <<c:150||c:143>> km, without having to carry your bags.
- sources:
  - |
    The canal licence is £9 a day for <<powered||unpowered>> craft and £4 a day for <<unpowered||powered>> craft. Display it where the lock keeper can see it.
  q: |
    I'm paddling a canoe for five days. What's the licence?
  a: |
    <<c:Five days at £4 makes £20.||c:Five days at £9 makes £45.>>
- sources:
  - |
    Screen replacement is €89. If the frame is bent, straightening it costs €25 more.
  - |
    Bench report, job 512: screen cracked, frame <<bent at one corner||straight>>, battery healthy.
  q: |
    What's my repair going to cost?
  a: |
    Fixing your phone comes to <<c:€114||c:€89>>.
- chat:
  - system: You support a ride-sharing app.
  - user: How much was the fare after my promo?
  - call: |
      ride {"id": "r55"}
    result: |
      {"fare_before_promo_cents": 3000, "promo_percent": 50, "promo_max_cents": <<1000||2000>>}
  a: |
    <<c:The promo took $10 off your $30 fare, so you paid $20.||c:The promo took $15 off your $30 fare, so you paid $15.>>
- sources:
  - |
    Counselling through work: the first <<four||six>> sessions are paid for by the company. After that you pay £50 a session. Nobody at work is told who attends.
  q: |
    If I go ten times, what comes out of my pocket?
  a: |
    Your own outlay would be <<c:£300||c:£200>>.
- sources:
  - |
    Suppliers' terms: take 2% off if you pay within <<ten||five>> days of the invoice date; otherwise the full amount is due in 30. Invoice 771 is for $5,000, dated 1 October.
  q: |
    We're paying on 8 October. How much should we send?
  a: |
    <<c:Send $4,900, which is $5,000 less $100.||c:Send the whole $5,000.>>
- chat:
  - user: How much is the transfer from the airport for my family of four?
  - call: |
      transfers {"resort": "Cala Verda"}
    result: |
      {"shared_bus": {"eur": 12, "per": "person"}, "minicab": {"eur": <<40||65>>, "per": "car", "seats": 4}}
  a: |
    The bus would be €48 for the four of you. <<c:A minicab is €8 less, at €40.||c:A minicab is €17 more, at €65.>>
- sources:
  - |
    Sponsorship form: Aunt Ro £20, Mr Idowu £15, the Kemps £30. So far <<only Aunt Ro has||only the Kemps have>> handed over the money. The swim is on 6 June.
  q: |
    How much do I still need to collect?
  a: |
    You have <<c:£45||c:£35>> left to chase up.
- sources:
  - |
    Residents can be abroad for up to 180 days a year. Days away for <<work||study>> are not counted; all other absences are. Keep your boarding passes.
  q: |
    This year I've been away 60 days for work and 30 on holiday. How many days are left?
  a: |
    <<c:You have 150 left, as just 30 count against the 180.||c:You have 90 left, as 90 count against the 180.>>
- chat:
  - system: You are a marketing assistant.
  - user: How many more signups did version B get than A?
  - call: |
      experiment {"name": "hero-copy"}
    result: |
      {"signups": {"A": 412, "B": <<468||431>>, "C": <<431||468>>}, "days": 14}
  a: |
    Version B brought in <<c:56||c:19>> more over the two weeks.
- sources:
  - |
    Pawn loans are 60% of an item's <<resale value||original price>>. Your watch originally cost $1,000 and has a resale value of $500. Loans run for six months.
  q: |
    How much will you lend on my watch?
  a: |
    We can offer you <<c:$300||c:$600>> against it.
- sources:
  - |
    Sowing guide: radishes are ready <<four||six>> weeks after sowing and lettuce after <<six||four>>. Keep the soil moist and thin the seedlings early.
  q: |
    I sowed lettuce on 1 May. When can I pick it?
  a: |
    <<c:Around 12 June, six weeks later.||c:Around 29 May, four weeks later.>>
- chat:
  - user: What are my monthly bills in total?
  - call: |
      bills {"home": "main"}
    result: |
      {"monthly_pence": {"energy": 11200, "water": <<3800||4600>>, "broadband": 3000}, "next_due": "1st"}
  a: |
    Energy, water and broadband take <<c:£180||c:£188>> a month between them.
- sources:
  - |
    Fence panels, fitted: <<larch||cedar>> £55 each, <<cedar||larch>> £80 each. Posts and concrete are included. We take the old fence away for nothing.
  q: |
    What would eight cedar panels be?
  a: |
    Your new fence would cost <<c:£640||c:£440>>, posts and all.
- sources:
  - |
    Exam entry is $210. Entries received after <<1||15>> March carry a late fee of $45. Results are released in August.
  q: |
    You got my entry on 9 March. What do I owe?
  a: |
    <<c:It was late, so $210 + $45 = $255.||c:It was on time, so only the $210.>>
- sources:
  - |
    Prescriptions cost €2 an item, and no household pays more than <<€20||€30>> in a month. Keep your card with you at the pharmacy.
  q: |
    We get 13 items a month. What do we pay?
  a: |
    Your household's medicines cost <<c:€20||c:€26>> a month.
- chat:
  - system: You help customers of a removals firm.
  - user: Your van waited 50 minutes for my keys. What's the charge?
  - call: |
      terms {"topic": "waiting"}
    result: |
      {"free_minutes": <<30||15>>, "pence_per_minute_after": 80}
  a: |
    <<c:Twenty of those minutes are billable, at 80p each, so £16.||c:Thirty-five of those minutes are billable, at 80p each, so £28.>>
- sources:
  - |
    Jeans are $60 a pair. This week, buy two and the second is <<half price||$10 off>>. Belts are not part of the offer.
  q: |
    What do two pairs cost this week?
  a: |
    You'd walk out with both for <<c:$90||c:$110>>.
- sources:
  - |
    Quiz night entry is £5 <<a player||a team>>, with teams of up to six. The winners take a £40 bar voucher. We start at eight.
  q: |
    How much for our team of six?
  a: |
    <<c:£30 altogether.||c:£5 altogether.>>
- chat:
  - user: What's my refund for order 902?
  - call: |
      return_status {"order": 902}
    result: |
      [{"item": "scarf", "cents": 2400, "return": "accepted"}, {"item": "earrings", "cents": 3100, "return": "<<rejected||accepted>>"}, {"item": "gloves", "cents": 1800, "return": "<<accepted||rejected>>"}]
  a: |
    <<c:You're getting $42 back, for the scarf and gloves.||c:You're getting $55 back, for the scarf and earrings.>>
- sources:
  - |
    The trailer may weigh 750 kg <<including||on top of>> its own empty weight of 200 kg. Check tyre pressures before each trip and keep to 90 km/h.
  q: |
    I've loaded 400 kg of gravel. How much more can I add?
  a: |
    There's capacity for <<c:150||c:350>> kg more.
- sources:
  - |
    Waiting times for a first appointment: Eastfield clinic <<9||14>> weeks, St Oda's <<14||9>> weeks, Riverside 5 weeks. You may choose any of the three.
  q: |
    How much sooner would I be seen at Riverside than at St Oda's?
  a: |
    <<c:Nine weeks sooner: a wait of 5 rather than 14.||c:Four weeks sooner: a wait of 5 rather than 9.>>
- chat:
  - system: You are a benefits assistant.
  - user: What's my 3% raise worth?
  - call: |
      pay {"employee": 2207}
    result: |
      {"base_usd": 50000, "shift_allowance_usd": 6000, "raise_applies_to": "<<base||base and allowance>>"}
  a: |
    It adds <<c:$1,500||c:$1,680>> to your pay.
- sources:
  - |
    Hall bookings must end in time to clear up before we lock at 23:00. Allow <<30||60>> minutes for clearing after a meeting and <<60||30>> after a class.
  q: |
    How late can our meeting run?
  a: |
    You'll need to wind up by <<c:22:30||c:22:00>>.
- sources:
  - |
    The collection holds 1,200 coins, <<340||430>> medals and 60 banknotes, all given by the Averill family in 1958. About a third is on display.
  a: |
    The Averills' gift runs to <<c:1,600||c:1,690>> objects.
- chat:
  - user: How much for 200 flyers, <<one side||both sides>>?
  - call: |
      print_prices {"product": "A5 flyer"}
    result: |
      {"pence_each": {"single_sided": 9, "double_sided": 14}, "turnaround_days": 2}
  a: |
    <<c:200 at 9p is £18.||c:200 at 14p is £28.>>
- sources:
  - |
    Towing is $75 for the hook-up plus $4 a mile. Club members <<don't pay the hook-up||don't pay for mileage>>. Trucks run around the clock.
  q: |
    I'm a member and need a 10-mile tow. What's the cost?
  a: |
    The tow will cost you <<c:$40||c:$75>>.
- sources:
  - |
    Handyman work is billed in blocks of <<15||30>> minutes, always rounded up, at £1 a minute. Travel time is free.
  q: |
    The job took 40 minutes. What's the labour charge?
  a: |
    <<c:It rounds up to 45 minutes, so £45.||c:It rounds up to 60 minutes, so £60.>>
- sources:
  - |
    Map tiles: the first <<50,000||80,000>> loads each month are free, then $2 per thousand. Geocoding is priced separately. Unused free loads don't roll over.
  q: |
    What would 100,000 tile loads a month cost?
  a: |
    At that volume you'd be billed <<c:$100||c:$40>> a month.
- chat:
  - system: You are a bookshop's assistant.
  - user: What's the atlas cost if I use my points?
  - call: |
      loyalty {"item": "atlas"}
    result: |
      {"price_pence": 3500, "points": 600, "pence_per_point": 1, "minimum_points_to_redeem": <<500||1000>>}
  a: |
    <<c:Your points are good for £6, which brings it down to £29.||c:You can't spend your points yet, so it stays at £35.>>
- sources:
  - |
    Background checks cost the club $35 <<for every volunteer||for every batch of up to ten volunteers>>. They remain valid for three years.
  q: |
    We have seven new volunteers to send in together. How much?
  a: |
    Vetting all seven will cost <<c:$245||c:$35>>.
- sources:
  - |
    Hotel folio, room 208: accommodation €360, minibar €22, parking €45. Accommodation was prepaid online<<, as was parking||; nothing else was>>.
  q: |
    What do I pay at checkout?
  a: |
    <<c:Only €22, for the minibar.||c:€67, which is €22 for the minibar and €45 for parking.>>
- chat:
  - user: How many more licences can I assign?
  - call: |
      licences {"product": "CAD"}
    result: |
      {"purchased": 50, "active_users": 38, "suspended_users": 7, "suspended_users_hold_a_licence": <<true||false>>}
  a: |
    You have <<c:five||c:twelve>> going spare.
- sources:
  - |
    Mattress prices: single £220, double <<£310||£340>>, king £420. All come with a 100-night trial and free removal of your old one.
  q: |
    What's the difference between a double and a king?
  a: |
    Going up to a king costs <<c:£110||c:£80>> more.
- sources:
  - |
    A motion passes with two thirds of <<the members present||all members>>. The society has 90 members, of whom 60 are at tonight's meeting. Proxies are not allowed.
  q: |
    How many votes do we need tonight?
  a: |
    <<c:You need 40, two thirds of 60.||c:You need 60, two thirds of 90.>>
- sources:
  - |
    A red card for dissent means a ban of <<one week||three weeks>>, and for violent conduct <<three weeks||one week>>. Bans run from the match date.
  q: |
    I was sent off for dissent on 4 October. When is my ban over?
  a: |
    You're clear to play again from <<c:11||c:25>> October.
- chat:
  - system: You help a farm shop.
  - user: What's 4 dozen duck eggs come to?
  - call: |
      price_list {"category": "eggs"}
    result: |
      {"cents_per_dozen": {"hen": <<450||700>>, "duck": <<700||450>>}}
  a: |
    Four dozen will be <<c:$28||c:$18>>.
- sources:
  - |
    Karaoke rooms are ¥2,000 an hour. On <<Fridays and Saturdays||Saturdays and Sundays>> there's a one-off ¥1,500 peak charge. Soft drinks are unlimited.
  q: |
    How much for two hours on Friday?
  a: |
    <<c:It's ¥4,000 for the time and ¥1,500 on top, so ¥5,500.||c:It's ¥4,000 for the time and nothing on top.>>
- sources:
  - |
    Relocation: we repay moving costs up to $3,000 for moves under 500 miles, and up to $6,000 for longer ones. Submit receipts within 60 days.
  q: |
    I moved <<300||800>> miles and it cost $4,200. How much of that do I bear myself?
  a: |
    <<c:You'll be $1,200 out of pocket.||c:None of it, as the full $4,200 is repaid.>>
