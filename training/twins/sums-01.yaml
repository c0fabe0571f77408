- sources:
  - |
    Lake hire, per hour: kayaks <<$14||$19>>, paddleboards <<$19||$14>>. Buoyancy aids are included. The last boats go out at 5 pm, and a $40 deposit is held on your card until you return.
  q: |
    How much is a kayak for three hours?
  a: |
    <<c:Three hours at $14 comes to **$42**.||c:Three hours at $19 comes to **$57**.>>
- sources:
  - |
    Sofa delivery is £35. We add £20 for carrying above the second floor if the building has no lift. Taking away an old sofa costs £45. Slots run from Monday to Saturday.
  q: |
    I'm on the fourth floor and <<there's a lift||there's no lift>>. What will delivery cost? Nothing to take away.
  a: |
    Getting the sofa up to your flat will cost you <<c:£35||c:£55>> in all.
- chat:
  - user: What do I owe if I leave the garage now?
  - call: |
      parking_session {"ticket": "P8821"}
    result: |
      {"hours": 7, "hourly_cents": 300, "daily_max_cents": <<1800||2800>>, "lost_ticket_cents": 3500}
  a: |
    You've been parked for seven hours. <<c:That will be $18.00 at the exit.||c:That will be $21.00 at the exit.>>
- sources:
  - |
    Library printing: every student's first <<20||30>> pages each month are free. After that, black and white is 10p a page and colour is 40p. Scanning costs nothing.
  q: |
    I haven't printed anything this month. What would 50 black and white pages cost me?
  a: |
    <<c:You'd pay for 30 of them at 10p, which makes £3.||c:You'd pay for 20 of them at 10p, which makes £2.>>
- sources:
  - |
    The Clockmaker's Vault escape room costs €48 per <<player||team>> and takes two to six people. Games last 60 minutes. A souvenir photo is €5 extra.
  q: |
    There are four of us. What's the total without the photo?
  a: |
    The four of you would pay <<c:€192||c:€48>> altogether.
- sources:
  - |
    invoice,amount,status
    H-101,$240,<<paid||unpaid>>
    H-102,$310,unpaid
    H-103,$150,<<unpaid||paid>>
    Hedgerow Accounting statement, issued 4 March. Please settle open invoices within 30 days.
  q: |
    What's my outstanding balance?
  a: |
    <<c:You still owe $460, made up of $310 and $150.||c:You still owe $550, made up of $240 and $310.>>
- chat:
  - system: You answer staff questions about leave.
  - user: How much holiday have I got left?
  - call: |
      leave_summary {"employee": "E-377"}
    result: |
      {"annual_days": 26, "holiday_taken": <<9||4>>, "sick_days_taken": <<4||9>>, "note": "sick days do not reduce holiday"}
  a: |
    You have <<c:17||c:22>> days of holiday still to use.
- sources:
  - |
    | Tent | Weight | Sleeps |
    |---|---|---|
    | Pipit | 1.4 kg | 1 |
    | Dunlin | <<2.1||2.9>> kg | 2 |
    | Godwit | <<2.9||2.1>> kg | 2 |
  q: |
    How much more would I be carrying with the Dunlin than the Pipit?
  a: |
    <<c:An extra 0.7 kg, since it's 2.1 kg against 1.4 kg.||c:An extra 1.5 kg, since it's 2.9 kg against 1.4 kg.>>
- sources:
  - |
    Table 12: food £120, drinks £60. A 10% service charge is added to <<food only||food and drinks>>. Cakeage is £15 if you bring your own dessert. We accept all major cards.
  q: |
    How much is the service charge on our bill?
  a: |
    <<c:It's 10% of £120, so £12.||c:It's 10% of £180, so £18.>>
- sources:
  - |
    Ferries leave Port Askel at 09:20. The catamaran takes <<50||80>> minutes to reach Skarvoy and the car ferry takes <<80||50>>. Boarding closes 15 minutes before departure.
  q: |
    When does the catamaran get in?
  a: |
    You should be pulling into Skarvoy at <<c:10:10||c:10:40>>.
- chat:
  - user: Add up my basket please
  - call: |
      get_basket {"id": "b-61"}
    result: |
      {"items": [{"name": "teapot", "pence": <<2200||2600>>}, {"name": "strainer", "pence": 450}], "delivery_pence": 0, "saved_for_later": ["tea cosy"]}
  a: |
    The teapot and strainer come to <<c:£26.50||c:£30.50>>, with free delivery.
- sources:
  - |
    Translation is billed at €0.10 a word, with a minimum fee of <<€45||€25>> per document. Certified copies are €12 each. Normal turnaround is three working days.
  q: |
    What would you charge for a 300-word letter?
  a: |
    Your letter would cost <<c:€45||c:€30>> to translate.
- sources:
  - |
    Annual entry to Tollgate Gardens is $80. Visitors aged <<60||65>> or over get 25% off. Parking permits are $30 and are never discounted. Dogs must stay on a lead.
  q: |
    I'm 62. What would a year's entry cost me?
  a: |
    <<c:With a quarter off the $80, you'd pay $60.||c:You'd pay the whole $80, as no reduction applies to you.>>
- sources:
  - |
    Tutoring rates per lesson
    - Online: £28
    - At the tutor's home: £32
    - At your home: £38

    Lessons last an hour and are invoiced monthly in arrears.
  q: |
    What do five lessons cost if <<the tutor comes to us||we go to the tutor's house>>?
  a: |
    <<c:£190.||c:£160.>>
- chat:
  - system: You help customers of a mobile network.
  - user: how much data is left this month
  - call: |
      usage {"line": "main"}
    result: |
      {"plan_gb": 30, "used_gb": 18, "booster": {"gb": 5, "state": "<<active||expired>>"}, "resets": "12 May"}
  a: |
    <<c:You've got 17 GB to go: 35 GB including your booster, less the 18 GB used.||c:You've got 12 GB to go: your plan's 30 GB, less the 18 GB used.>>
- sources:
  - |
    Dear Ms Oyelaran,
    Your boiler was installed on 10 June 2022. Parts are covered for <<five||two>> years from that date and labour for <<two||five>>. Please book a service every autumn.
  q: |
    When does my parts cover run out?
  a: |
    Your cover for parts lasts until June <<c:2027||c:2024>>.
- sources:
  - |
    Cottage rate: £110 a night. Dogs are welcome at £15 per <<night||stay>>. Linen and firewood are included. Check-in is from 4 pm, and the key is in the porch safe.
  q: |
    What's the total for four nights with our spaniel?
  a: |
    The cottage itself is £440. <<c:Add £60 for the dog and you're at £500.||c:Add £15 for the dog and you're at £455.>>
- chat:
  - user: What did I spend on taxis on the Lisbon trip?
  - call: |
      list_rides {"trip": "lisbon"}
    result: |
      [{"eur": 18, "status": "completed"}, {"eur": 25, "status": "<<cancelled, not charged||completed>>"}, {"eur": 11, "status": "completed"}]
  a: |
    Your rides in Lisbon set you back <<c:€29||c:€54>>.
- sources:
  - |
    The Workshop plan is $50 a month and includes <<three||five>> seats. Each further seat is $8 a month. Read-only guests are free, and storage is limited to 200 GB.
  q: |
    We need seven seats. What's the monthly bill?
  a: |
    <<c:It's $50 plus four extra seats at $8, or **$82** a month.||c:It's $50 plus two extra seats at $8, or **$66** a month.>>
- sources:
  - |
    Village fete takings, 14 July: tombola £215, cake stall £<<340||380>>, plant stall £125. There were no other stalls. Everything raised goes to the hall roof fund.
  a: |
    The fete's three stalls brought in <<c:£680||c:£720>> for the hall roof.
- sources:
  - |
    Mileage is repaid at <<45p||24p>> a mile for cars and <<24p||45p>> for motorcycles. Claims go to payroll by the 20th. Parking is repaid against receipts only.
  q: |
    I drove my car 200 miles to a client. What can I claim?
  a: |
    You can put in for <<c:£90 (200 × 45p)||c:£48 (200 × 24p)>>.
- chat:
  - user: When will my laundry be done?
  - call: |
      washer_status {"machine": 4}
    result: |
      {"started": "18:05", "programme": "<<cotton||eco>>", "minutes": {"quick": 30, "cotton": 90, "eco": 150}}
  a: |
    <<c:It started at 18:05 and runs for 90 minutes, so it'll finish at 19:35.||c:It started at 18:05 and runs for 150 minutes, so it'll finish at 20:35.>>
- sources:
  - |
    ## Dental plan
    We refund 50% of the cost of a crown, up to <<$400||$600>> per tooth. Check-ups are refunded in full. Whitening is excluded. Send claims within 90 days.
  q: |
    My crown cost $1,000. How much do I get back?
  a: |
    The plan will pay you back <<c:$400||c:$500>> for it.
- sources:
  - |
    Flat 3B: purchase price €200,000, mortgage €150,000. The broker's fee is 1% of the <<mortgage||purchase price>>, due at completion. The valuation fee of €300 has been paid.
  q: |
    What will the broker charge me?
  a: |
    Expect a bill of <<c:€1,500||c:€2,000>> from the broker when you complete.
- sources:
  - |
    Seed orders ship for $6. Shipping is free once the goods total reaches <<$40||$50>>. Live plants go separately at $12 a box. We dispatch on Mondays and Thursdays.
  q: |
    I've got $44 of seeds in my cart. What will I pay in total?
  a: |
    <<c:Just the $44, since you qualify for free shipping.||c:It'll be $50, which is your $44 plus $6 for shipping.>>
- chat:
  - system: You are a concert box office assistant.
  - user: Price for 3 tickets with fees?
  - call: |
      quote {"event": "brass-night", "qty": 3}
    result: |
      {"ticket_cents": 2500, "fee_cents": 400, "fee_basis": "<<per_ticket||per_order>>", "currency": "USD"}
  a: |
    With fees, three tickets work out at <<c:**$87**||c:**$79**>>.
- sources:
  - |
    Stamp card rules: hot drinks earn <<2||3>> points each, and pastries earn <<3||2>>. Bottled drinks earn none. Collect 40 points for a free lunch. Points lapse after a year.
  q: |
    How many points would I get for six coffees?
  a: |
    Six coffees would put <<c:12||c:18>> points on your card.
- sources:
  - |
    Reservoir levels, percent full
    Aldwater: April 91, August <<64||72>>
    Brockmere: April 88, August <<72||64>>
    Readings are taken on the first of the month by the water board.
  a: |
    Between April and August, Aldwater dropped by <<c:27 points, from 91% to 64%||c:19 points, from 91% to 72%>>.
- chat:
  - user: What's left on my gift card?
  - call: |
      gift_card {"last4": "7730"}
    result: |
      {"loaded_pence": 5000, "purchases_pence": [1200, <<850||1350>>], "expires": "2027-01-31"}
  a: |
    There's <<c:£29.50||c:£24.50>> left to spend, and it's good until the end of January 2027.
- sources:
  - |
    Locksmith call-out: £70. Between 8 pm and 7 am a £40 night supplement is added. Replacement cylinders start at £25. We cover the whole borough and usually arrive within the hour.
  q: |
    What's the call-out if you come at <<6||9>> this evening?
  a: |
    <<c:At that hour it's simply the basic £70.||c:At that hour it's £70 plus £40, so £110.>>
- sources:
  - |
    Q: How long can I keep things?
    A: Books go out for <<21||14>> days, and board games for <<14||21>>. You may renew twice online unless another reader is waiting.
  q: |
    I borrowed a board game on 3 October. When is it due?
  a: |
    It needs to be back by <<c:17||c:24>> October.
- sources:
  - |
    Skip hire is £180 and includes the first <<7||10>> days. Every day beyond that is £5. A road permit, if needed, is £60. No plasterboard or tyres, please.
  q: |
    It'll be on my own drive for 12 days. How much?
  a: |
    You'd be looking at <<c:£205||c:£190>> for the twelve days.
- chat:
  - user: How much would I save a month going from Max to Core?
  - call: |
      list_plans {}
    result: |
      {"monthly_usd": {"Max": 45, "Core": <<20||32>>, "Flex": <<32||20>>}, "contract": "none"}
  a: |
    <<c:You'd keep $25 a month, paying $20 instead of $45.||c:You'd keep $13 a month, paying $32 instead of $45.>>
- sources:
  - |
    Overtime on Saturdays is paid at <<time and a half||double time>>, and on Sundays at <<double time||time and a half>>. The base rate for packers is $20 an hour. Overtime needs a supervisor's approval.
  q: |
    I'm a packer. What do I earn for four hours of overtime on Saturday?
  a: |
    <<c:Four hours at $30 gives you $120.||c:Four hours at $40 gives you $160.>>
- sources:
  - |
    Code THAW takes 20% off <<boots, but not jackets||jackets, but not boots>>. Ridgeway boots are €100 and the Squall jacket is €150. The code can be used once per customer.
  q: |
    What do the boots and the jacket cost together with THAW?
  a: |
    With the code, the two come to <<c:€230||c:€220>>.
- chat:
  - system: You help the organiser of a wedding.
  - user: How many people are confirmed?
  - call: |
      rsvps {"event": "reception"}
    result: |
      [{"family": "Adeyemi", "people": 5, "reply": "yes"}, {"family": "Brandt", "people": 4, "reply": "<<yes||no>>"}, {"family": "Quill", "people": 2, "reply": "<<no||yes>>"}]
  a: |
    <<c:Nine are coming: five Adeyemis and four Brandts.||c:Seven are coming: five Adeyemis and two Quills.>>
- sources:
  - |
    Each employee has a training budget of £900 a year. Course fees count against it; travel to courses <<does too||does not>>. Unused money does not carry over to January.
  q: |
    I've spent £500 on a course and £120 getting there. What's left?
  a: |
    <<c:Taking £620 from your £900 leaves £280.||c:Taking £500 from your £900 leaves £400.>>
- sources:
  - |
    Trail stages: Hut Eins to the saddle, 6 km; saddle to the tarn, <<5||8>> km; tarn to Obertal station, 4 km. Water is available only at the tarn.
  q: |
    How far is the whole walk?
  a: |
    From the hut to the station you'll cover <<c:15||c:18>> km.
- sources:
  - |
    Camping is 120 kr per person per night. Children under <<6||12>> stay free. Electric hook-up is 45 kr a night. Quiet hours begin at 23:00.
  q: |
    Two adults and our nine-year-old, one night, no electricity. What do we pay?
  a: |
    <<c:All three of you are charged, so 3 × 120 = 360 kr.||c:Only the grown-ups are charged, so 2 × 120 = 240 kr.>>
- chat:
  - user: What's the fee to send $2,000 to my sister?
  - call: |
      fee_rules {"product": "wire"}
    result: |
      {"percent": 1, "<<minimum||maximum>>_fee_usd": 25, "arrives": "next business day"}
  a: |
    Sending that amount will cost you <<c:$25||c:$20>>, and she should have it the next business day.
- sources:
  - |
    Roasting guide: allow <<20||30>> minutes per 500 g for lamb and <<30||20>> minutes per 500 g for pork, at 180°C. Rest either meat under foil before carving.
  q: |
    How long does a 2 kg leg of lamb need in the oven?
  a: |
    Give it <<c:80 minutes, which is four lots of 20||c:two hours, which is four lots of 30 minutes>>.
- sources:
  - |
    Auction terms: buyers pay a premium of <<20||15>>% on the hammer price, and sellers pay <<15||20>>% commission. Both include tax. Lots must be collected within five days.
  q: |
    I won a clock with a bid of £400. What do I owe?
  a: |
    Including the premium, your bill is <<c:£480||c:£460>>.
- chat:
  - user: When does my trial end?
  - call: |
      account {"email": "tove@example.com"}
    result: |
      {"trial_started": "2025-04-02", "tier": "<<solo||team>>", "trial_days": {"solo": 7, "team": 21}}
  a: |
    Your free period runs out on April <<c:9||c:23>>.
- sources:
  - |
    Airport shuttle: a private van is $90 <<per vehicle||per passenger>>, one way, and seats up to six. Child seats are free on request. The driver waits 45 minutes after landing.
  q: |
    What would three of us pay for the van, there and back?
  a: |
    <<c:Two trips at $90 makes $180 for the group.||c:Six single fares at $90 makes $540 for the group.>>
- sources:
  - |
    Tenancy deposit held: £950. The inspector proposed £80 for oven cleaning and £140 for a carpet stain. The adjudicator upheld the <<oven||carpet>> charge and threw out the other.
  a: |
    After the ruling, the tenant gets <<c:£870||c:£810>> of the deposit back.
- sources:
  - |
    Framing an A3 print costs $55 with plain glass. Anti-glare glass adds <<$18||$12>> and a card mount adds <<$12||$18>>. Allow ten days for any order.
  q: |
    I'd like A3 with anti-glare glass and no mount. How much?
  a: |
    <<c:That's $55 + $18, a total of $73.||c:That's $55 + $12, a total of $67.>>
- chat:
  - system: You are the assistant of a cloud host.
  - user: What will bandwidth cost me this month?
  - call: |
      bandwidth {"project": "atlas"}
    result: |
      {"outbound_gb": 260, "free_outbound_gb": <<100||200>>, "cents_per_extra_gb": 5, "inbound_gb": 900, "inbound": "free"}
  a: |
    Incoming traffic costs nothing. <<c:Outgoing is billed on 160 GB at 5 cents, so $8.||c:Outgoing is billed on 60 GB at 5 cents, so $3.>>
- sources:
  - |
    League rules: three points for a win, one for a draw, none for a loss. This season Marlow Athletic have won <<7||4>>, drawn <<4||7>> and lost 3.
  q: |
    How many points are Marlow on?
  a: |
    <<c:25 points.||c:19 points.>>
- sources:
  - |
    Late returns of camera gear cost €15 a day, but never more than <<€60||€120>> per loan. Lost lens caps are €8. The equipment desk is closed on public holidays.
  q: |
    I'm six days late with a camera. What's the fine?
  a: |
    <<c:Six days would add up to €90, but the ceiling holds it to €60.||c:Six days add up to €90, and you'll owe all of it.>>
- chat:
  - user: How many hours did I log this week?
  - call: |
      timesheet {"week": 19}
    result: |
      {"mon": 8, "tue": 7.5, "wed": <<6||9>>, "thu": 8, "fri": 0, "submitted": false}
  a: |
    You logged <<c:29.5||c:32.5>> hours, though the sheet hasn't been sent in yet.
