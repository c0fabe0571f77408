- sources:
  - |
    Probation lasts <<three||six>> months for office staff and <<six||three>> months for field engineers. During it, either side may give one week's notice. Benefits start on your first day.
  q: |
    As a field engineer my probation's three months, I assume?
  a: |
    <<c:Yours is twice that, at six months.||c:Yes, as a field engineer your probation's three months.>>
- chat:
  - user: I've been charged twice for the same order, haven't I?
  - call: |
      payments {"order": "1902"}
    result: |
      [{"amount": "$48", "state": "captured"}, {"amount": "$48", "state": "<<captured||declined>>"}]
  a: |
    <<c:You've been charged twice for the same order, $48 each time.||c:Only one $48 payment was taken, as the other attempt didn't go through.>>
- sources:
  - |
    The Morrow Street mural was unveiled on Saturday and shows the town's old tram depot. <<It is the work of local painter Ines Kabuye.||It was praised by local councillor Ines Kabuye.>> It took five weeks.
  q: |
    Who painted the mural?
  a: |
    <<u:Ines Kabuye, an artist from the area, painted it.||c:The artist isn't named in the article.>>
- chat:
  - user: How much is left on my student loan, and when will it be paid off?
  - call: |
      loan {"id": "SL-3"}
    result: |
      {"outstanding": "$8,240", "monthly": "$190", <<"final_payment": "May 2029"||"first_payment": "May 2019">>}
  a: |
    You owe $8,240. <<u:You'll be done in May 2029.||c:The account doesn't display a payoff date.>>
- sources:
  - |
    Adopting from Heathside Rescue costs £150. Every dog leaves vaccinated, neutered, chipped and wormed, with <<four weeks of insurance||a bag of its usual food>>. We visit your home first.
  q: |
    What does the adoption fee get me?
  a: |
    Your dog comes vaccinated, neutered, microchipped, wormed and <<u:insured for the first four weeks||u:with some of the food it's used to>>.
- chat:
  - user: Now that the road's reopened I'll take the pass.
  - call: |
      road_status {"road": "Gannet Pass"}
    result: |
      {"state": "<<open||closed>>", "last_change": "<<snow cleared||fresh snowfall>> at 07:00", "alternative": "valley tunnel"}
  a: |
    <<c:The road's reopened, so you can take the pass.||c:Gannet Pass is shut, so go through the valley tunnel instead.>>
- sources:
  - |
    Silk items from Maren Atelier should be <<washed by hand in cool water||dry cleaned only>>. Wool items should be <<dry cleaned only||washed by hand in cool water>>. Never tumble dry either fabric.
  q: |
    The silk blouse is dry clean only, right?
  a: |
    <<c:No, a cool hand wash is what it needs.||c:Right, the silk blouse is dry clean only.>>
- chat:
  - user: Is the lake safe to swim in this week?
  - call: |
      lake_report {"lake": "Ommer"}
    result: |
      {"water_temp": "18°C", "bulletin": "<<Toxic algae found, stay out of the water||Car park resurfacing, use the east gate>>"}
  a: |
    <<u:No, there's poisonous algae and people are told not to go in.||c:The report doesn't say anything about water quality.>>
- sources:
  - |
    Grants from the Tilbrook Fund support village halls and sports clubs. Decisions are made each quarter. <<No single award exceeds £7,500.||Last year we had 75 applications.>> Applicants need a bank account.
  a: |
    The fund helps village halls and sports clubs. <<u:The most you can get is £7,500.||c:No maximum award is stated.>>
- chat:
  - user: Reserve the blue armchair for me.
  - call: |
      reserve {"item": "blue armchair"}
    result: |
      {"reserved_until": "Saturday", "store": "Kingsmead", <<"obligation_to_buy": "none"||"collection_point": "desk 2">>}
  a: |
    It's being held at Kingsmead until Saturday<<u:, with no commitment to purchase||s:>>.
- sources:
  - |
    Turnout in the Avenby by-election was <<52||38>>%, compared with <<38||52>>% last time. Hester Quaye held the seat with a majority of 1,900. Five candidates stood.
  q: |
    Turnout was up this time, so what did it reach?
  a: |
    <<c:Turnout was up, at 52%.||c:It actually fell, to 38% from 52%.>>
- chat:
  - user: My phone's unlocked, so any SIM will work?
  - call: |
      device_check {"imei": "3569"}
    result: |
      {"model": "Nuvo 8", "network_lock": "<<none||Finchline only>>", "reported_stolen": false}
  a: |
    <<c:Your phone's unlocked, so it isn't limited to one network's SIM.||c:It's tied to Finchline, and other networks' cards won't work.>>
- sources:
  - |
    The Tern 16 kayak is a stable single-seater for lakes and slow rivers. <<Its hull is moulded from recycled polyethylene.||Its seat is adjustable in three positions.>> A paddle is sold separately.
  q: |
    What's it made of?
  a: |
    <<u:The hull is recycled plastic, specifically polyethylene.||c:I can't find the material in this listing.>>
- chat:
  - user: Which terminal do I go to?
  - call: |
      sailing {"booking": "FB-20"}
    result: |
      {"ship": "Aurelia", "departs": "21:00", <<"board_at": "Terminal 3"||"cabin": "Deck 3, inside">>}
  a: |
    The Aurelia sails at 9 pm. <<u:Make your way to Terminal 3.||c:Your booking doesn't specify the terminal.>>
- sources:
  - |
    Lost property handed in on our trams is kept for a month. Ask about it <<by phone or in person||in person, with photo ID,>> at the Central depot, weekdays from nine to five.
  a: |
    To ask about a lost item, <<u:ring or ||s:>>visit the Central depot on a weekday.
- chat:
  - user: The invoice terms are net 30, aren't they?
  - call: |
      supplier {"name": "Oskel Paper"}
    result: |
      {"payment_terms_days": <<30||14>>, "lead_time_days": <<14||30>>, "currency": "EUR"}
  a: |
    <<c:Yes, the invoice terms are net 30.||c:Oskel expects payment within two weeks.>>
- sources:
  - |
    Children <<under 5||under 12>> ride the heritage railway free. Older children pay half the £18 adult fare. Trains run hourly at weekends from Easter to October.
  q: |
    Since my eight-year-old rides free, it's just £18 for the two of us?
  a: |
    <<c:At eight there's a £9 child fare, which makes it £27.||c:Your eight-year-old rides free, so it's just £18 for the two of you.>>
- chat:
  - user: What dose did the vet put Biscuit on?
  - call: |
      visit_notes {"pet": "Biscuit"}
    result: |
      Sore left hip. Started on Carvedyl<<, one 25 mg tablet each evening||, owner advised on gentle short walks>>. Recheck in two weeks.
  a: |
    <<u:Biscuit is to have a single 25 mg Carvedyl tablet every evening.||c:The notes name Carvedyl but not the dose.>>
- sources:
  - |
    Pagewell stores your notes encrypted and syncs them between devices. <<All our servers are located in Ireland.||All our plans come with unlimited notebooks.>> You can export everything as Markdown at any time.
  q: |
    Which country is my data kept in?
  a: |
    <<u:It's held in Ireland.||c:The documentation I have doesn't disclose where data is hosted.>>
- chat:
  - user: What's the benefit of the annual plan?
  - call: |
      compare_plans {}
    result: |
      {"annual": {"price": "$96", "perks": ["two months free", "<<price locked for renewal||extra 50 GB storage>>"]}}
  a: |
    You get two months free and <<u:your rate won't rise when you renew||u:50 GB more space>>.
- sources:
  - |
    Fireworks may be set off until <<11 pm||midnight>> on ordinary nights and until 1 am at New Year. They may not be lit in streets or parks. Buyers must be 18.
  q: |
    The cut-off on a normal night is midnight, I've been told.
  a: |
    <<c:You have to stop an hour earlier than that, at 11.||c:The cut-off on a normal night is midnight, as you've been told.>>
- chat:
  - user: Has the whole order arrived? The warehouse says it has.
  - call: |
      goods_in {"po": "PO-88"}
    result: |
      item,ordered,received
      hinges,400,400
      handles,250,<<250||190>>
  a: |
    <<c:The whole order has arrived, as the warehouse says.||c:The hinges are all in, but you're 60 handles short.>>
- sources:
  - |
    Striker Emeka Dahl has joined Port Avel from Lindby on a three-year contract. He scored 19 goals last season. <<The clubs agreed a fee of €6 million.||The club has given him the number 6 shirt.>>
  a: |
    Dahl has signed for three years. <<u:He cost Port Avel €6 million.||c:The report doesn't reveal the transfer fee.>>
- chat:
  - user: Is there a lift in the building?
  - call: |
      apartment {"id": "LX-5"}
    result: |
      {"floor": 4, "sleeps": 2, "host_note": "<<Stairs only, so pack light||Quiet street, so sleep well>>"}
  a: |
    It's on the fourth floor. <<u:There's no lift, so you'd be walking up.||c:The host hasn't said whether there's a lift.>>
- sources:
  - |
    Night shifts at Calloway Logistics carry a 20% premium<< and a paid taxi home|| and run from ten to six>>. Staff rotate every four weeks. Swaps need a supervisor's approval.
  q: |
    What do I get for working nights?
  a: |
    You earn 20% more<<u:, and the company pays for a cab home||s:>>.
- chat:
  - user: My referral went through to cardiology, I understand.
  - call: |
      referral {"id": "RE-40"}
    result: |
      {"to": "cardiology", "state": "<<received by department||draft, not submitted>>", "urgency": "routine"}
  a: |
    <<c:Your referral went through to cardiology as a routine case.||c:It's been written but nobody has sent it yet.>>
- sources:
  - |
    The Brannock scale runs from 1 to 9, with <<1||9>> the hardest grade of timber and <<9||1>> the softest. Oak is graded 3 and lime is graded 7.
  q: |
    A higher number means harder wood on this scale, right?
  a: |
    <<c:It's the reverse: the bigger the number, the softer the timber.||c:Right, a higher number means harder wood on this scale.>>
- chat:
  - user: How long is the wait at the passport desk?
  - call: |
      queue {"desk": "passports"}
    result: |
      {"open": true, "counters": 3, <<"est_minutes_to_service"||"served_today">>: 35}
  a: |
    <<u:You're looking at around 35 minutes.||c:The desk is open, but I have no wait time for it.>>
- sources:
  - |
    House-sitting notes: feed the hens at eight and shut them in at dusk. Bins go out on Monday. <<The spare key lives under the blue flowerpot.||The spare blankets live in the blue chest.>>
  q: |
    Where's the spare key?
  a: |
    <<u:Look beneath the blue plant pot.||c:They didn't put that in the notes.>>
- chat:
  - user: How do I get a copy of my birth certificate?
  - call: |
      service_guide {"topic": "birth certificate"}
    result: |
      Complete form B2, <<attach a copy of your photo ID||choose a short or long version>> and pay $22. Copies are mailed within ten days.
  a: |
    Fill in form B2, <<u:include a copy of your ID||u:pick the short or long format>> and pay $22.
- sources:
  - |
    Balance transfers are interest-free for 18 months and carry <<no fee||a 3% fee>>. Cash withdrawals carry a 3% fee and attract interest at once. The standard rate is 24.9%.
  q: |
    Moving £1,000 over by balance transfer won't cost me a fee, will it?
  a: |
    <<c:No, moving £1,000 over won't cost you a fee.||c:It will, to the tune of £30.>>
- chat:
  - user: The newsletter went out this morning, yes?
  - call: |
      campaign {"name": "Spring news"}
    result: |
      {"state": "<<sent||scheduled>>", "time": "<<today||tomorrow>> 08:00", "recipients": 3100}
  a: |
    <<c:Yes, the newsletter went out this morning to 3,100 people.||c:It's queued for 8 am tomorrow, so nobody has it yet.>>
- sources:
  - |
    Zelvatrin eases hay fever symptoms within an hour. Take one tablet daily. <<Some people feel sleepy or get a dry mouth.||Packs hold either fourteen or thirty tablets.>> Store below 25°C.
  q: |
    What are the side effects?
  a: |
    <<u:It can make you drowsy or leave your mouth dry.||c:This part of the leaflet doesn't list any side effects.>>
- chat:
  - user: What's the cancellation policy on my massage?
  - call: |
      booking {"id": "SP-19"}
    result: |
      {"treatment": "deep tissue", "when": "Fri 15:00", "note": "<<No charge if called off 24 hours ahead||Please arrive 15 minutes ahead to change>>"}
  a: |
    <<u:You can cancel for free up to a day before.||c:I'm not finding cancellation terms on this booking.>>
- sources:
  - |
    The new ring road will take lorries out of the town centre and cut journeys by ten minutes. <<It is also expected to create 200 jobs.||It is also expected to need two bridges.>>
  a: |
    The road should <<u:bring 200 jobs, ||s:>>save drivers ten minutes and keep heavy trucks out of the centre.
- chat:
  - user: I'm an admin on this workspace, so I can delete the channel, right?
  - call: |
      whoami {}
    result: |
      {"role": "<<admin||member>>", "delete_channel_requires": "admin", "workspace": "Northlight"}
  a: |
    <<c:You're an admin on this workspace, so you can delete the channel.||c:You only have member rights, which aren't enough to remove it.>>
- sources:
  - |
    Roast the Dellow ham for 20 minutes per 500 g at 180°C. It is sold <<raw and must be cooked||fully cooked, so roasting is optional>>. Use within three days of opening.
  q: |
    Since it's already cooked, I can slice it straight from the pack?
  a: |
    <<c:Please don't, because this ham is raw and needs roasting first.||c:It's already cooked, so you can slice it straight from the pack.>>
- chat:
  - user: How much did my panels generate yesterday?
  - call: |
      energy {"day": "yesterday"}
    result: |
      {<<"solar_produced_kwh"||"grid_imported_kwh">>: 14.2, "peak_tariff": "31p", "meter": "online"}
  a: |
    <<u:They made 14.2 kWh.||c:Yesterday's data doesn't include a generation figure.>>
- sources:
  - |
    The Hartwell choir rehearses on Wednesdays at 7 in the Methodist hall. Subs are £5 a week. <<Anyone may join without a try-out.||Concerts are held twice each year.>>
  q: |
    Would I have to audition?
  a: |
    <<u:No, they take everyone, no audition needed.||c:Auditions aren't mentioned one way or the other.>>
- chat:
  - user: My suitcase never turned up. What happens now?
  - call: |
      baggage_claim {"tag": "NV55821"}
    result: |
      {"located": "Oslo", "delivery": "to your hotel tomorrow", <<"essentials_allowance": "€50"||"bag_colour": "dark red">>}
  a: |
    It's been found in Oslo and will reach your hotel tomorrow<<u:, and you can claim €50 for essentials||s:>>.
- sources:
  - |
    Returns to Pellucid Optics are <<free by post||£4 by post>> and <<also free||free only>> in our shops. Items must be unworn. Refunds take five days to reach your card.
  q: |
    Postal returns are free, aren't they?
  a: |
    <<c:They are, yes.||c:No, they're £4.>>
- chat:
  - user: Our lease on the copier is up this year, I believe.
  - call: |
      lease {"asset": "copier"}
    result: |
      {"today": "2025-02-03", "ends": "<<2025||2027>>-08-31", "monthly": "€74"}
  a: |
    <<c:Your lease on the copier is up this year, on 31 August.||c:You're committed for a while yet, until August 2027.>>
- sources:
  - |
    Chief executive Odile Ferrant will leave Marlin Rail in June after nine years. <<Finance chief Tobias Nkemelu takes over from her.||Finance chief Tobias Nkemelu paid tribute to her.>> Shares rose 1%.
  a: |
    Ferrant is stepping down in June. <<u:Her successor is Tobias Nkemelu.||c:The article doesn't say who will replace her.>>
- chat:
  - user: What size is the rug?
  - call: |
      listing {"id": "RG-2"}
    result: |
      {"title": "Vintage wool rug", "price": "$140", "description": "<<Measures six feet by nine, light wear||Comes from a smoke-free home, light wear>>"}
  a: |
    <<u:It's 6 by 9 feet.||c:The seller hasn't provided dimensions.>>
- sources:
  - |
    Co-working desks at The Foundry cost €190 a month, with fast wifi, coffee, printing, phone booths, bike storage and <<a postal address for your firm||showers on the ground floor>>.
  q: |
    What's included in the monthly price?
  a: |
    You get wifi, coffee, printing, call booths, bike storage and <<u:a business mailing address||u:use of the showers>>.
- chat:
  - user: My daughter was marked present all week, wasn't she?
  - call: |
      attendance {"pupil": "Ottilie"}
    result: |
      Mon present, Tue present, Wed <<present||absent>>, Thu present, Fri present
  a: |
    <<c:Yes, Ottilie was marked present all week.||c:Almost, but the register has her missing on Wednesday.>>
- sources:
  - |
    In the Nordvik chess league each player has 90 minutes, <<plus 30 seconds added per move||with no time added per move>>. A player more than half an hour late loses by default.
  q: |
    There's a 30-second increment in league games, isn't there?
  a: |
    <<c:There's a 30-second increment on top of your 90 minutes.||c:You get a flat 90 minutes and nothing more.>>
- chat:
  - user: The voucher takes 20% off everything in my basket, right?
  - call: |
      voucher {"code": "BLOOM20"}
    result: |
      {"discount": "20%", "basket": ["vase", "tulips"], "applies_to": [<<"vase", ||>>"tulips"]}
  a: |
    <<c:Right, the voucher takes 20% off everything in your basket.||c:It only reduces the tulips, so the vase stays full price.>>
- sources:
  - |
    Small claims of up to <<$10,000||$5,000>> are heard without lawyers. Larger ones go to the district court. The filing fee is $75, and hearings are usually held within ten weeks.
  q: |
    My $7,000 dispute counts as a small claim, I take it?
  a: |
    <<c:Your $7,000 dispute counts as a small claim, and filing costs $75.||c:That's above the ceiling, so it belongs in district court.>>
- sources:
  - |
    The Aldous telescope has a 130 mm mirror and comes with two eyepieces. <<Putting it together takes a quarter of an hour.||Pointing it at Saturn will show you the rings.>> The tripod is steel.
  q: |
    How long does it take to assemble?
  a: |
    <<u:You can have it set up in 15 minutes.||c:I don't have any information on assembly time.>>
