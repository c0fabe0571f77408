- sources:
  - |
    ### Advertising on our podcast
    A pre-roll slot is <<$80||$130>> an episode and a mid-roll slot is <<$130||$80>>. We release weekly and read every ad ourselves.
  q: |
    What would mid-rolls on four episodes cost?
  a: |
    <<c:Four at $130 would be $520.||c:Four at $80 would be $320.>>
- chat:
  - user: What will it cost to fly my guitar both ways?
  - call: |
      special_items {"item": "guitar"}
    result: |
      {"fee_eur": 55, "applies": "<<each way||once per return trip>>", "max_kg": 23}
  a: |
    Taking it out and back will add <<c:€110||c:€55>> to your trip.
- sources:
  - |
    Estate agency commission is 1.5% of the sale price, and never less than <<£2,500||£1,500>>. Photos and floor plans are included. Nothing is due unless we sell.
  q: |
    My flat sold for £120,000. What's your commission?
  a: |
    Our bill for the sale is <<c:£2,500||c:£1,800>>.
- sources:
  - |
    Wedding photography is $1,500, which covers <<six||eight>> hours. Extra hours are $150 each. An online gallery is included; printed albums start at $300.
  q: |
    We want you for nine hours, no album. Total?
  a: |
    <<c:Three extra hours add $450, so you'd pay $1,950.||c:One extra hour adds $150, so you'd pay $1,650.>>
- sources:
  - |
    Cinema tickets are €10. Students pay €7 from Monday to <<Thursday||Wednesday>>, and full price the rest of the week. 3D glasses are €1.
  q: |
    We're three students going on Thursday to a 2D film. How much in all?
  a: |
    Your three tickets come to <<c:€21||c:€30>>.
- chat:
  - system: You help flatmates share costs.
  - user: How much does Odile still owe me?
  - call: |
      debts {"from": "Odile"}
    result: |
      [{"for": "gas", "pence": 3400, "settled": <<true||false>>}, {"for": "wifi", "pence": 1500, "settled": false}, {"for": "takeaway", "pence": 1200, "settled": false}]
  a: |
    Odile has <<c:£27||c:£61>> left to pay you back.
- sources:
  - |
    Support contract: 40 hours a quarter. Used so far: 22 hours on new features and 8 on fixing our own bugs. Time spent on our own bugs <<is never||is also>> deducted.
  q: |
    How many hours remain this quarter?
  a: |
    <<c:Eighteen, as 22 of your 40 have been counted.||c:Ten, as 30 of your 40 have been counted.>>
- sources:
  - |
    | Route | Length | Tolls |
    |---|---|---|
    | Coast road | <<210||185>> km | none |
    | Motorway | 160 km | €14 |
    | Hill road | <<185||210>> km | none |
  q: |
    How much longer is the coast road than the motorway?
  a: |
    Going along the coast adds <<c:50||c:25>> km, but you pay no tolls.
- chat:
  - user: How much do I save with code TENOFF?
  - call: |
      apply_code {"code": "TENOFF"}
    result: |
      {"percent": 10, "basket_cents": {"books": 4000, "games": 7000}, "eligible": "<<books||games>>"}
  a: |
    <<c:It takes off $4, which is 10% of $40.||c:It takes off $7, which is 10% of $70.>>
- sources:
  - |
    Transfer tax is 3% on the part of a home's price above <<$100,000||$150,000>>. The buyer pays it at closing. Recording costs another $90.
  q: |
    How much transfer tax on a $250,000 house?
  a: |
    The tax on that purchase is <<c:$4,500||c:$3,000>>.
- sources:
  - |
    Hair colour timing: leave on for <<20||35>> minutes for a root touch-up and <<35||20>> minutes for a full head. Do a patch test two days before.
  q: |
    I put it on my roots at 6:10. When do I rinse?
  a: |
    <<c:Wash it out at 6:30, after 20 minutes.||c:Wash it out at 6:45, after 35 minutes.>>
- chat:
  - system: You are a ticket desk assistant.
  - user: How many tickets have we sold across the weekend?
  - call: |
      sales {"show": "Lantern Parade"}
    result: |
      {"saturday": 310, "sunday": <<245||275>>, "capacity_per_day": 400}
  a: |
    Saturday and Sunday add up to <<c:555||c:585>> tickets.
- sources:
  - |
    Chimney sweeping costs £60 for the first flue and <<£40||£25>> for each other flue in the same house. Removing a nest is £30. You get a certificate for your insurer.
  q: |
    We have three flues and no nests. What's the price?
  a: |
    <<c:It's £60 + £40 + £40, so £140.||c:It's £60 + £25 + £25, so £110.>>
- sources:
  - |
    Entry to the spa is $45. Hotel guests get in for $25. Treatments are booked separately, and the minimum age is 16.
  q: |
    My friend and I <<are both staying at the hotel||are just visiting from town>>. What's entry for two?
  a: |
    You'll spend <<c:$50||c:$90>> between you to get in.
- sources:
  - |
    Oversize rule: parcels longer than <<100||120>> cm cost an additional £9. The standard price up to 10 kg is £11. Signature on delivery is free.
  q: |
    I'm sending skis, 110 cm and 4 kg. How much?
  a: |
    <<c:The £9 for length goes on top of £11, making £20.||c:They go at the ordinary £11, with nothing added for length.>>
- chat:
  - user: What's the overdraft fee for last month?
  - call: |
      overdraft {"month": "2025-02"}
    result: |
      {"days_overdrawn": 18, "pence_per_day": 100, "monthly_cap_pence": <<1500||2000>>}
  a: |
    Being overdrawn for 18 days cost you <<c:£15||c:£18>>.
- sources:
  - |
    Scanning service: your first <<50||100>> slides are scanned free as a trial. The rest are 30 cents apiece. We return originals by tracked mail at no cost.
  q: |
    I'm a new customer with 250 slides. What will I pay?
  a: |
    Digitising the whole box will be <<c:$60||c:$45>>.
- sources:
  - |
    Yearly dog licence: $40, or half that if the dog is <<neutered||microchipped>>. No other reductions exist. Tags are mailed within two weeks.
  q: |
    Both my dogs are microchipped, but neither is neutered. What's the total?
  a: |
    <<c:Two licences at $40 come to $80.||c:Two licences at $20 come to $40.>>
- chat:
  - system: You are a restaurant's reservation assistant.
  - user: If our table of six doesn't show, what are we charged?
  - call: |
      policy {"topic": "no-show"}
    result: |
      {"fee_gbp": 20, "per": "<<diner||reservation>>", "free_cancellation_hours": 24}
  a: |
    Not turning up would cost you <<c:£120||c:£20>> in total.
- sources:
  - |
    Grant drawdown: the award is €50,000. A first payment of €20,000 was made in May. A second request, for €12,000, was <<paid in August||turned down in August>>.
  q: |
    How much of the award hasn't been paid out?
  a: |
    <<c:€18,000 is left, after payments totalling €32,000.||c:€30,000 is left, after one payment of €20,000.>>
- sources:
  - |
    The adult limit for this supplement is <<six||eight>> capsules a day; for teenagers it is four. Take with water, at least two hours apart.
  q: |
    I'm 40 and have had three today. How many more can I have?
  a: |
    <<c:Up to three more.||c:Up to five more.>>
- chat:
  - user: How much cheaper is it to fly on Tuesday than Friday?
  - call: |
      fares {"route": "BRS-OPO"}
    result: |
      {"gbp": {"tue": <<64||89>>, "wed": <<89||64>>, "fri": 132}}
  a: |
    <<c:You'd save £68, paying £64 rather than £132.||c:You'd save £43, paying £89 rather than £132.>>
- sources:
  - |
    Lenders here will advance up to 80% of the <<valuation||agreed price>>. The cottage has an agreed price of £250,000, and its valuation came in at £240,000.
  q: |
    What's the most I can borrow for the cottage?
  a: |
    The largest loan available is <<c:£192,000||c:£200,000>>.
- sources:
  - |
    A food hygiene certificate lasts <<three||two>> years and a first aid certificate <<two||three>>. Refresher courses run every month at the training centre.
  q: |
    I passed first aid in April 2024. When do I need to redo it?
  a: |
    You're due again in April <<c:2026||c:2027>>.
- chat:
  - system: You are a fleet assistant.
  - user: What did van 3 cost in fuel this week?
  - call: |
      fuel_card {"van": 3}
    result: |
      {"fills_cents": [6200, <<5800||7300>>], "driver": "Matthias", "currency": "EUR"}
  a: |
    Its two fill-ups came to <<c:€120||c:€135>>.
- sources:
  - |
    Market pitches: £25 a day for crafts and £40 a day for hot food. Power is included. Stallholders must set up by 8 am.
  q: |
    I sell <<handmade candles||freshly fried doughnuts>>. What's a pitch for both days of the weekend?
  a: |
    <<c:Two days at £25 is £50.||c:Two days at £40 is £80.>>
- sources:
  - |
    Dishwasher: $480. Installation is $70, but we waive it on appliances costing more than <<$400||$500>>. Delivery is always free.
  q: |
    What's the dishwasher delivered and installed?
  a: |
    Delivery costs nothing. Plumbed in and ready to go, it's <<c:$480||c:$550>>.
- sources:
  - |
    Jury allowance: the court repays lost earnings up to <<£65||£130>> a day. Travel is claimed separately. Ask your employer to stamp the form.
  q: |
    I lose £100 a day and served four days. What do I get for earnings?
  a: |
    <<c:You can claim £65 a day, or £260.||c:You can claim £100 a day, or £400.>>
- chat:
  - user: How much to add four more mailboxes?
  - call: |
      email_plan {"domain": "example.com"}
    result: |
      {"included_mailboxes": <<5||8>>, "in_use": 5, "extra_mailbox_cents_monthly": 300}
  a: |
    Your monthly bill would go up by <<c:$12||c:$3>>.
- sources:
  - |
    Seedlings are €2 each. Members of the garden society get 20% off everything except <<seedlings||compost>>. Compost is €8 a bag.
  q: |
    I'm a member. What do 15 seedlings cost me?
  a: |
    <<c:You pay the shelf price: 15 × €2 = €30.||c:You pay €30 less 20%, which is €24.>>
- sources:
  - |
    Visa support letters are issued for $30 <<per applicant||per family>>. Courier delivery is optional at $18; otherwise we send a PDF.
  q: |
    There are five in my family and PDFs are fine. How much?
  a: |
    The letters will cost your family <<c:$150||c:$30>>.
- chat:
  - system: You help a café owner with orders.
  - user: How many cakes do I need to bake for Friday?
  - call: |
      orders {"day": "friday"}
    result: |
      [{"who": "Hotel Brisa", "cakes": 6, "state": "confirmed"}, {"who": "Noor", "cakes": 2, "state": "<<cancelled||confirmed>>"}, {"who": "Town hall", "cakes": 5, "state": "<<confirmed||cancelled>>"}]
  a: |
    <<c:Eleven: six for the hotel and five for the town hall.||c:Eight: six for the hotel and two for Noor.>>
- sources:
  - |
    You get 25 days of leave this year, plus days carried over from last year, up to a maximum of <<three||five>>. Public holidays are additional.
  q: |
    I had five days unused last year and have taken ten this year. What's left?
  a: |
    You can still book <<c:18||c:20>> days off.
- sources:
  - |
    Salary bands: technician £29,000; senior technician <<£34,500||£37,000>>; supervisor £41,000. Bands are reviewed each April with the union.
  q: |
    What's the jump from senior technician to supervisor?
  a: |
    That promotion is worth another <<c:£6,500||c:£4,000>> a year.
- sources:
  - |
    The festival gives 10% of its <<profit||ticket income>> to the river trust. This year ticket income was $90,000 and profit was $25,000. Attendance reached a record.
  a: |
    <<c:The river trust gets $2,500 this year, a tenth of $25,000.||c:The river trust gets $9,000 this year, a tenth of $90,000.>>
- chat:
  - user: What time will I land, on my home clock?
  - call: |
      itinerary {"booking": "ZT31"}
    result: |
      {"departs_home_time": "08:00", "booked_option": "<<direct||one_stop>>", "total_hours": {"direct": 4, "one_stop": 7}}
  a: |
    By your home clock you'll touch down at <<c:noon||c:3 pm>>.
- sources:
  - |
    Starter kit contents and prices: soldering iron $28, multimeter $<<17||23>>, wire set $6. Each can be bought alone, and there is no bundle discount.
  q: |
    What do all three cost?
  a: |
    <<c:$28 + $17 + $6 gives $51.||c:$28 + $23 + $6 gives $57.>>
- sources:
  - |
    Transcription per audio minute: <<$1.20||$2.00>> for clean text and <<$2.00||$1.20>> for word-for-word. Timestamps are free. Files are deleted after 30 days.
  q: |
    What's a one-hour interview, word-for-word?
  a: |
    Having it typed up that way costs <<c:$120||c:$72>>.
- chat:
  - system: You are a ferry company's assistant.
  - user: Price for my camper one way? It's 6.5 metres.
  - call: |
      vehicle_fares {"route": "Hale-Inch"}
    result: |
      {"base_gbp": 70, "long_vehicle_extra_gbp": 30, "long_if_over_m": <<6||7>>}
  a: |
    <<c:It counts as long, so £70 + £30 = £100.||c:It doesn't count as long, so just the £70.>>
- sources:
  - |
    Coat check is €2 an item, and nobody pays more than <<€5||€10>> a visit. Umbrellas are kept for free. Lost tickets mean waiting until closing.
  q: |
    I'm handing in four coats. What do I pay?
  a: |
    It'll be <<c:€5||c:€8>> for all four.
- sources:
  - |
    Gym offer: join on a 12-month contract at £30 a month and your first <<month is||three months are>> free. There's no joining fee.
  q: |
    What will the year cost me?
  a: |
    <<c:Eleven payments of £30 add up to £330.||c:Nine payments of £30 add up to £270.>>
- chat:
  - user: What do I pay if I settle the ticket today?
  - call: |
      penalty {"pcn": "WX220"}
    result: |
      {"full_pence": 7000, "half_price_within_days": 14, "days_since_issue": <<11||17>>}
  a: |
    Paying today will cost you <<c:£35||c:£70>>.
- sources:
  - |
    A private walking tour is 900 zł <<for the guide, whatever the group size||for each person in the group>>. It lasts three hours and includes castle entry.
  q: |
    We are a group of three. What's our total?
  a: |
    Your group would pay <<c:900||c:2,700>> zł, castle entry included.
- sources:
  - |
    Vet account for Clover: vaccination $55, dental $320, blood test $85. Your insurer has paid the <<dental||blood test>> directly to us. Please settle the rest this month.
  q: |
    What's left for me to pay?
  a: |
    <<c:Your part is $140, for the shot and the blood work.||c:Your part is $375, for the shot and the dental work.>>
- chat:
  - system: You are an audiobook app's assistant.
  - user: How much listening time is left on my plan?
  - call: |
      hours {"cycle": "current"}
    result: |
      {"my_plan": "<<basic||family>>", "hours": {"basic": 15, "family": 40}, "listened": 11}
  a: |
    <<c:Four hours, out of your 15.||c:Twenty-nine hours, out of your 40.>>
- sources:
  - |
    Tide table for Saturday: low water 0.8 m at 06:12; high water <<4.6||5.1>> m at 12:25. Launching is not advised within an hour of low water.
  q: |
    How far does the tide rise on Saturday morning?
  a: |
    The water comes up by <<c:3.8||c:4.3>> metres.
- sources:
  - |
    Builder's contract: the client holds back 5% of <<labour||the whole invoice>> until snagging is finished. Invoice 3 shows labour £6,000 and materials £4,000.
  q: |
    How much do I hold back on invoice 3?
  a: |
    Keep <<c:£300||c:£500>> back until the snags are fixed.
- sources:
  - |
    The 30-day return window opens on the day <<you order||your parcel arrives>>, which counts as day zero. Items must be unworn, with tags attached.
  q: |
    I ordered on 1 July and it came on 6 July. What's my deadline?
  a: |
    <<c:Thirty days from 1 July takes you to 31 July.||c:Thirty days from 6 July takes you to 5 August.>>
- chat:
  - user: What's 10 hours on the large GPU?
  - call: |
      gpu_prices {"region": "north-1"}
    result: |
      {"cents_per_hour": {"small": 60, "large": <<240||310>>, "large_memory": <<310||240>>}}
  a: |
    Running it that long will cost <<c:$24||c:$31>>.
- sources:
  - |
    Dress alterations: hemming is £18. Lined garments cost £7 more, as each layer is sewn separately. Zips are replaced for £15.
  q: |
    How much to hem two dresses? <<Both are||Only one is>> lined.
  a: |
    Shortening the two will be <<c:£50||c:£43>>.
