- chat:
  - system: You are the assistant of an aquarium shop.
  - user: I'll take ten tetras and a snail. What's the total?
  - call: |
      livestock {}
    result: |
      {"each_usd": {"tetra": <<2||3>>, "guppy": <<3||2>>, "snail": 4, "shrimp": 5}, "bagging": "free", "tax": "included", "live_guarantee_days": 7}
  a: |
    <<c:Your total is $24, with $20 for the fish and $4 for the snail.||c:Your total is $34, with $30 for the fish and $4 for the snail.>>
- sources:
  - |
    Wills drawn up by Merriman Legal cost <<£150||£200>> each, and a power of attorney is <<£200||£150>>. Storing documents in our strongroom is free for life. The first meeting takes about an hour and can be held at your home.
  q: |
    My husband and I each need a will. What's the cost?
  a: |
    <<c:Two wills come to £300, and storage is free.||c:Two wills come to £400, and storage is free.>>
- sources:
  - |
    Bus 14 timetable note: buses leave Market Cross every <<20||25>> minutes in the evening, at even intervals. One has just left, at 19:10. The ride to the university takes a quarter of an hour, and the fare is £2.
  q: |
    When's the next one?
  a: |
    <<c:At 19:30.||c:At 19:35.>>
- sources:
  - |
    The childcare subsidy in Norhaven pays $6 an hour towards nursery fees, for at most <<20||30>> hours a week. It goes straight to the nursery. Families must reapply each September and report any change of address.
  q: |
    My son attends 25 hours a week. How much subsidy is that?
  a: |
    <<c:You get $120 a week, since only 20 of his hours count.||c:You get $150 a week, since all 25 of his hours count.>>
- chat:
  - system: You are a car hire firm's returns assistant.
  - user: I brought it back 10 litres short. What's the charge?
  - call: |
      fuel_policy {"rental": "CR-905"}
    result: |
      {"per_missing_litre_eur": <<2.50||3.20>>, "refuelling_service_eur": 15, "service_fee_applies": true, "deposit_held_eur": 300, "damage": "none"}
  a: |
    <<c:You'll be charged €40: €25 of fuel and a €15 service fee.||c:You'll be charged €47: €32 of fuel and a €15 service fee.>>
- sources:
  - |
    ## Archery at Yew Hollow
    A taster hour is $25. Keeping your paper target is free, a souvenir arrow is <<$8||$12>> and a slow-motion video is <<$12||$8>>. All equipment is provided, and archers must be at least eight years old.
  q: |
    What's the taster with the video?
  a: |
    <<c:The hour and the video add up to $37.||c:The hour and the video add up to $33.>>
- sources:
  - |
    Dog walking with Trot Along costs £12 for a group walk and £18 for a solo walk, each lasting an hour. We hold a key and towel off muddy paws. Invoices are sent on Fridays and are payable within a week.
  q: |
    What's a week of <<group||solo>> walks, one a day Monday to Friday?
  a: |
    <<c:Five walks would be £60 a week.||c:Five walks would be £90 a week.>>
- chat:
  - system: You help donors of a wildlife trust.
  - user: How much more do I owe on my pledge?
  - call: |
      pledge {"donor": "D-5120"}
    result: |
      {"pledged_usd": 1000, "instalments": [{"month": "March", "usd": 250, "received": true}, {"month": "June", "usd": 250, "received": <<true||false>>}], "other_payments": []}
  a: |
    <<c:You have $500 left to give, with two instalments in.||c:You have $750 left to give, with one instalment in.>>
- sources:
  - |
    Tiles at Terra Cotta Yard come in boxes. A box of the Seville covers <<2||3>> m² and a box of the Lisbon covers <<3||2>> m². Either is €30 a box. Unopened boxes may be returned within sixty days.
  q: |
    What will exactly 12 m² of Seville cost?
  a: |
    <<c:You'll need six boxes, which comes to €180.||c:You'll need four boxes, which comes to €120.>>
- sources:
  - |
    Fernhill Primary has 420 pupils this year, against <<385||398>> last year. The rise is mostly in the two youngest classes. A new classroom will open after Easter, and two more teaching assistants have been hired.
  a: |
    The school has <<c:35 more pupils||c:22 more pupils>> than it did a year ago.
- chat:
  - system: You are a train operator's assistant.
  - user: How much more is first class on the 10:05?
  - call: |
      fares {"departure": "10:05"}
    result: |
      {"standard_eur": 39, "first_eur": <<64||78>>, "private_compartment_eur": <<78||64>>, "bike_eur": 6, "seats_left": 22, "refundable": false}
  a: |
    <<c:Going first class adds €25, taking the fare from €39 to €64.||c:Going first class adds €39, taking the fare from €39 to €78.>>
- sources:
  - |
    Room service at the Belvane carries a $6 tray charge, <<dropped for orders above $30||dropped for orders above $50>>. The club sandwich is $18, the soup $9 and the cheesecake $8. Tax and tip are included. The kitchen closes at midnight.
  q: |
    What's the total for two club sandwiches?
  a: |
    The sandwiches are $36. <<c:That's enough to skip the tray charge, so it's all you pay.||c:The tray charge goes on top, so you pay $42.>>
- sources:
  - |
    permit,fee_per_day
    filming in a park,<<£100||£250>>
    filming on a street,<<£250||£100>>
    drone flight,£80

    The Wyvern Film Office also charges £50 once per application. Student crews should write to us first. Allow ten working days for a decision.
  q: |
    What will two days' filming in a park cost our company?
  a: |
    <<c:You'd pay £250 overall: two days at £100, plus £50 to apply.||c:You'd pay £550 overall: two days at £250, plus £50 to apply.>>
- chat:
  - system: You are a security assistant for company accounts.
  - user: I'm locked out. When can I try again?
  - call: |
      lock_status {"user": "h.brandvold"}
    result: |
      {"locked_at": "11:42", "lock_minutes": <<15||30>>, "failed_attempts": 5, "reason": "wrong password", "admin_unlock_available": false}
  a: |
    <<c:Your lockout lifts at 11:57.||c:Your lockout lifts at 12:12.>>
- sources:
  - |
    Bouncy castles from Boing are €90 a day for the Pirate and €130 for the Jungle. If there is no socket within twenty metres, you will need our generator, at €35. Set-up and collection are free.
  q: |
    I want the <<Pirate||Jungle>> for a day in a field with no power. What's the price?
  a: |
    <<c:With the generator you'll need, it's **€125**.||c:With the generator you'll need, it's **€165**.>>
- sources:
  - |
    The pension scheme at Larch & Loam matches what you pay in, up to <<4%||6%>> of your salary. You may contribute more, but the extra is not matched. Changes take effect from the next payroll, and you can opt out at any time.
  q: |
    I earn £40,000 and pay in 5%. What does the company add each year?
  a: |
    <<c:The company adds £1,600, since its match stops at 4%.||c:The company adds £2,000, matching your whole 5%.>>
- chat:
  - system: You are an online photo lab's assistant.
  - user: How much are 50 matte prints, posted?
  - call: |
      print_prices {"size": "6x4"}
    result: |
      {"each_gbp": {"matte": <<0.20||0.14>>, "gloss": <<0.14||0.20>>}, "postage_gbp": 3, "dispatch": "next day", "borders": "optional, free"}
  a: |
    <<c:The prints are £10 and postage is £3, so £13 in all.||c:The prints are £7 and postage is £3, so £10 in all.>>
- sources:
  - |
    Table 9, Osteria Lume. Food came to <<€96||€116>> and drinks to €24. A service charge of 10% is added to the whole amount. We are happy to split the bill across cards. Grazie, and see you soon.
  q: |
    What's the bill with service?
  a: |
    <<c:With €12 of service on €120, you'll pay €132.||c:With €14 of service on €140, you'll pay €154.>>
- sources:
  - |
    Hearing aids at Clarion are $900 each. A charging case is <<$120||$180>> and a TV streamer is <<$180||$120>>. The hearing test and all follow-up adjustments are free, and you have sixty days to change your mind.
  q: |
    What's a pair with the charging case?
  a: |
    <<c:The pair is $1,800, and the case brings it to $1,920.||c:The pair is $1,800, and the case brings it to $1,980.>>
- chat:
  - system: You help customers cancel subscriptions.
  - user: If I cancel my annual plan now, what comes back?
  - call: |
      refund_preview {}
    result: |
      {"paid_usd": 120, "unused_months": 7, "refund_per_unused_month_usd": 10, "cancellation_fee_usd": 15, "fee_applies": <<false||true>>}
  a: |
    <<c:You'd get $70 back, $10 for each of your seven unused months.||c:You'd get $55 back, $70 for unused months less a $15 fee.>>
- sources:
  - |
    In Hollow Crown, building a granary takes <<4||6>> hours and a watchtower takes <<6||4>>. Construction continues while you are logged out. You can run only one project at a time until your town hall reaches level five.
  q: |
    I started a watchtower at 1 pm. When's it finished?
  a: |
    <<c:Work on your tower ends at 7 pm.||c:Work on your tower ends at 5 pm.>>
- sources:
  - |
    Grave tending by Evergreen Care is £25 a visit. We can lay fresh flowers for £15 more, or a holly wreath for £22 more. After every visit we email a photograph. We cover all four cemeteries in the district.
  q: |
    What would two visits be, with <<flowers||a wreath>> each time?
  a: |
    <<c:Each visit would be £40, making £80 for both.||c:Each visit would be £47, making £94 for both.>>
- chat:
  - system: You help a buyer check supplier invoices.
  - user: Were we overbilled on the paper order?
  - call: |
      match_invoice {"po": "PO-3302"}
    result: |
      {"supplier": "Reamworks", "agreed_total_eur": 1250, "invoiced_total_eur": <<1340||1415>>, "goods_received": "in full", "status": "on hold"}
  a: |
    Yes, the invoice is <<c:€90||c:€165>> higher than the €1,250 you agreed.
- sources:
  - |
    Stabling at the Marden Horse Trials is $45 a night and comes with <<two bags||no bags>> of shavings. Bags beyond that are $9 each. Hay is not sold on site. Stalls must be mucked out before you leave.
  q: |
    What's one night if I use three bags of shavings?
  a: |
    <<c:It's $54, the stall plus one bag you have to buy.||c:It's $72, the stall plus three bags you have to buy.>>
- sources:
  - |
    | Service | Per word |
    |---|---|
    | Proofreading | <<2c||3c>> |
    | Indexing | <<3c||2c>> |
    | Rewriting | 8c |

    Blue Pencil Editorial bills in US dollars once the work is done. We track every change and never share your manuscript.
  q: |
    What's proofreading for my 10,000-word dissertation?
  a: |
    <<c:At two cents a word, you'd be billed $200.||c:At three cents a word, you'd be billed $300.>>
- chat:
  - system: You are a marathon's registration assistant.
  - user: What's my entry with <<the shirt||the pasta dinner>>?
  - call: |
      entry_options {}
    result: |
      {"entry_eur": 75, "extras_eur": {"shirt": 22, "pasta_dinner": 14, "medal_engraving": 9}, "timing_chip": "included", "closes": "31 March"}
  a: |
    <<c:Signing up with that extra costs €97.||c:Signing up with that extra costs €89.>>
- sources:
  - |
    Switching to LED lamps throughout the shop would cost <<$600||$900>> and cut the power bill by $50 a month. The electrician could do it in one morning. The old fluorescent tubes would be taken away for recycling.
  q: |
    How long until it pays for itself?
  a: |
    <<c:You'd break even after 12 months of $50 savings.||c:You'd break even after 18 months of $50 savings.>>
- sources:
  - |
    Reading glasses at Page & Lens are £12 a pair. Under this month's offer, <<every third pair is free||every fourth pair is free>>. Cases are £3. Strengths run from +1.00 to +3.50, and you may mix them as you like.
  q: |
    What will three pairs cost?
  a: |
    <<c:Three pairs are £24, as one of them is free.||c:Three pairs are £36, as you're one short of a free pair.>>
- chat:
  - system: You help travellers buy an eSIM.
  - user: I need 10 days in Japan. What's the price?
  - call: |
      daily_plans {}
    result: |
      {"usd_per_day": {"Japan": <<3||4>>, "Korea": <<4||3>>, "Taiwan": 2}, "activation_usd": 2, "data": "1 GB a day", "hotspot": true}
  a: |
    <<c:Ten days cost $32, including $2 to activate it.||c:Ten days cost $42, including $2 to activate it.>>
- sources:
  - |
    Quarantine for pets entering Tamaru lasts <<10||20>> days for cats and <<20||10>> days for dogs, counted from the day after arrival. Owners may visit on weekday afternoons. The kennels are a short taxi ride from the airport.
  q: |
    My dog lands on 1 March. What's his last day of quarantine?
  a: |
    <<c:His 20 days will be up on 21 March.||c:His 10 days will be up on 11 March.>>
- sources:
  - |
    Your pawn ticket: we lent you <<£200||£300>> against a gold chain. Interest is 5% of the loan for each month, not compounded. You may redeem the chain at any time within six months by bringing this ticket and ID.
  q: |
    What will it cost to get it back after two months?
  a: |
    <<c:You'll need £220, which includes £20 of interest.||c:You'll need £330, which includes £30 of interest.>>
- chat:
  - system: You are a dental plan's assistant.
  - user: How much of my 700 dollar root canal will the plan pay?
  - call: |
      benefits {}
    result: |
      {"root_canal_covered_percent": 100, "annual_maximum_usd": 1500, "used_this_year_usd": <<1100||400>>, "deductible_usd": 0, "resets": "January 1"}
  a: |
    <<c:The plan will pay $400, all that's left of your yearly maximum.||c:The plan will pay all $700, as you have $1,100 of your yearly maximum left.>>
- sources:
  - |
    Ice cream at Nonna Pia's is €2 a scoop. A waffle cone adds <<€1||€1.50>> and whipped cream adds <<€1.50||€1>>; a paper cup is free. Today's flavours are fig, pistachio and lemon. We close when the tubs are empty.
  q: |
    How much for three scoops in a waffle cone?
  a: |
    <<c:That's €7.||c:That's €7.50.>>
- sources:
  - |
    Vehicle inspections at Checkpoint Garage cost $35 for a car, $20 for a motorcycle and $15 for a trailer. A retest within ten days is free. No booking is needed on weekdays, and it takes about half an hour.
  q: |
    I'm bringing my car and my <<motorcycle||trailer>>. What's the total?
  a: |
    <<c:Having both checked costs $55: $35 and $20.||c:Having both checked costs $50: $35 and $15.>>
- chat:
  - system: You are a writing app's assistant.
  - user: How many words a day do I need to finish on time?
  - call: |
      project_progress {}
    result: |
      {"title": "The Glass Orchard", "target_words": 50000, "written_words": <<40000||35000>>, "days_left": 10, "best_day_words": 2300}
  a: |
    <<c:Aim for 1,000 a day to cover the last 10,000 words.||c:Aim for 1,500 a day to cover the last 15,000 words.>>
- sources:
  - |
    Hi Philippa, your boiler repair came to £85 for labour and £60 for the valve. As the valve <<was still under guarantee, I have not charged for it||was out of guarantee, I have had to charge for it>>. A bank transfer this week would be fine. Best, Osric
  q: |
    How much should I send Osric?
  a: |
    <<c:Send £85, which is just his labour.||c:Send £145, which is his labour and the part.>>
- sources:
  - |
    Skydiving at Cloudbreak: a tandem jump is NZ$300. A wrist-camera video is <<NZ$90||NZ$140>>, and an outside photographer is <<NZ$140||NZ$90>>. The weight limit is 100 kg. Allow three hours at the airfield, including the briefing.
  q: |
    What's a jump with the photographer?
  a: |
    <<c:You'd pay **NZ$440**, NZ$300 to jump and NZ$140 for the photos.||c:You'd pay **NZ$390**, NZ$300 to jump and NZ$90 for the photos.>>
- chat:
  - system: You help a small brewery order supplies.
  - user: What's 5 sacks of pale malt with freight?
  - call: |
      supplier_prices {}
    result: |
      {"sack_gbp": {"pale malt": <<30||38>>, "wheat malt": <<38||30>>, "crystal malt": 44}, "freight_per_order_gbp": 20, "sack_kg": 25}
  a: |
    <<c:The order would be £170, with £150 of malt and £20 of freight.||c:The order would be £210, with £190 of malt and £20 of freight.>>
- sources:
  - |
    The Saltmarsh Relay was won by the Harriers in 3 hours 12 minutes. The Striders came second in 3 hours <<19||26>> minutes. Twenty-two teams finished despite heavy rain, and next year's race will move to early June.
  a: |
    <<c:The Harriers beat the Striders by seven minutes.||c:The Harriers beat the Striders by fourteen minutes.>>
- sources:
  - |
    Wheelchair hire from Rollwell is <<€5||€8>> a day for a folding chair and <<€8||€5>> a day for a knee scooter. Delivery to your hotel and collection cost €10 together. A cushion is included, and no deposit is taken.
  q: |
    What's a folding chair for a week, delivered to my hotel?
  a: |
    <<c:A week comes to €45: seven days at €5 and €10 for transport.||c:A week comes to €66: seven days at €8 and €10 for transport.>>
- chat:
  - system: You help users of a document signing service.
  - user: I need 9 contracts signed this month. What will I pay?
  - call: |
      usage {}
    result: |
      {"plan": "pay as you go", "free_documents_per_month": 5, "free_documents_already_used": <<0||5>>, "per_document_usd": 2, "templates": 3}
  a: |
    <<c:You'll pay $8, since five of the nine are free.||c:You'll pay $18, since this month's free ones are gone.>>
- sources:
  - |
    Guided tours of the Orlo salt mine cost 60 zł a person in Polish and 85 zł in English. A photo permit is 10 zł. It is 14 °C underground all year, and there are 380 steps down.
  q: |
    What do three of us pay for the <<Polish||English>> tour?
  a: |
    <<c:Three tickets will set you back 180 zł.||c:Three tickets will set you back 255 zł.>>
- sources:
  - |
    A security deposit at Birchgate Apartments equals <<one month's||two months'>> rent. It is due at signing, together with the first month. Rent for the one-bedroom is $1,300. There is no application fee, and water is included.
  q: |
    How much do I need at signing for the one-bedroom?
  a: |
    <<c:You'll need $2,600 to cover the deposit and first month.||c:You'll need $3,900 to cover the deposit and first month.>>
- chat:
  - system: You are a museum's group booking assistant.
  - user: We're 24 pupils and 4 teachers. What's our total?
  - call: |
      school_rates {}
    result: |
      {"pupil_gbp": 5, "teacher_gbp": 8, "free_teachers_per_booking": <<4||2>>, "lunch_room": "free", "coach_parking": "free"}
  a: |
    The pupils come to £120. <<c:All four teachers go free, so that's your total.||c:Two teachers have to pay, so your total is £136.>>
- sources:
  - |
    Tennis restringing at Baseline is £15 for labour, plus the string: <<£8||£14>> for nylon or <<£14||£8>> for polyester. A new grip is £4. Rackets left by six in the evening are ready the following morning.
  q: |
    What's it cost to restring two rackets in polyester?
  a: |
    <<c:Each racket is £29 with labour, so the two are £58.||c:Each racket is £23 with labour, so the two are £46.>>
- sources:
  - |
    The causeway to Tern Island opens at 10:40 today and stays safe for <<three||five>> hours, after which the tide covers it. The café and the priory are both open. Never try to cross once water is on the road.
  q: |
    By when must I be back across?
  a: |
    <<c:Your safe crossing time runs out at **13:40**.||c:Your safe crossing time runs out at **15:40**.>>
- chat:
  - system: You help customers of a self-service car park.
  - user: What would I save with a monthly pass? I park 20 days a month.
  - call: |
      tariffs {"garage": "Union Square"}
    result: |
      {"day_usd": 12, "monthly_pass_usd": {"Union Square": <<180||210>>, "Canal Side": <<210||180>>}, "your_garage": "Union Square"}
  a: |
    Paying daily costs you $240. <<c:The $180 pass would save you $60.||c:The $210 pass would save you $30.>>
- sources:
  - |
    Late enrolment at Corrigan University costs €20 for each week past the deadline, <<to a maximum of €60||to a maximum of €160>>. Changing a module is free until the third week of term. Pay through the student portal before collecting your card.
  q: |
    I'm five weeks late. What's the penalty?
  a: |
    <<c:It's €60, because the penalty stops rising after three weeks.||c:It's €100, because each of your five weeks costs €20.>>
- sources:
  - |
    Balloons from Float & Co, filled with helium: latex <<$2||$5>> each, foil <<$5||$2>> each. A weight is $1. They stay up for about two days indoors. Please do not release them outside, where they harm wildlife.
  q: |
    What's a bunch of six latex and one foil, with a weight?
  a: |
    <<c:Your bunch is $18: $12 of latex, $5 for the foil one and $1 for the weight.||c:Your bunch is $33: $30 of latex, $2 for the foil one and $1 for the weight.>>
- chat:
  - system: You help customers of an appliance shop.
  - user: What's the washer with <<installation||the five-year warranty>>?
  - call: |
      product {"name": "Rinsa 800"}
    result: |
      {"price_eur": 450, "extras_eur": {"installation": 35, "five_year_warranty": 90, "recycle_old_machine": 20}, "delivery": "free", "energy_class": "A"}
  a: |
    <<c:Altogether you'd pay €485, and delivery costs nothing.||c:Altogether you'd pay €540, and delivery costs nothing.>>
