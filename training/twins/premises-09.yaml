- sources:
  - |
    The Ridgeway charger costs 45p per kWh. An idle fee of 20p a minute applies <<only between 8 am and 8 pm||at every hour of the day>> once your car is full.
  q: |
    There are no idle fees at night, so I can leave it from 10 pm to 6 am?
  a: |
    <<c:There are no idle fees at night, so you can leave it until 6 am.||c:You'd rack up 20p a minute as soon as the battery is full.>>
- chat:
  - user: I cancelled that subscription back in April, didn't I?
  - call: |
      history {"service": "Reelbox"}
    result: |
      {"joined": "January", "events": [{"month": "April", "action": "<<cancelled||paused for 3 months>>"}]}
  a: |
    <<c:Yes, you cancelled that subscription back in April.||c:What you did in April was put it on a three-month hold.>>
- sources:
  - |
    Hollis Farm sells pick-your-own strawberries at £6 a kilo. Baskets are provided. <<The fields open in mid-June and close in late July.||The fields are a short walk from the farm shop.>>
  q: |
    When's the picking season?
  a: |
    <<u:It goes from the middle of June to the end of July.||c:The farm's page doesn't give the dates.>>
- chat:
  - user: Who booked the van for Thursday?
  - call: |
      fleet_calendar {"vehicle": "van 2"}
    result: |
      {"day": "Thursday", "hours": "9-15", <<"reserved_by": "Ximena Roth"||"destination": "Roth Street depot">>}
  a: |
    <<u:Ximena Roth has it from 9 to 3.||c:It's taken from 9 to 3, but the calendar doesn't show by whom.>>
- sources:
  - |
    Every Corvid bicycle is assembled by hand and test ridden before it ships. <<The frame is guaranteed for life.||The frame is painted in Ghent.>> Delivery takes two weeks.
  a: |
    <<u:Backed by a lifetime frame warranty, each||s:Each>> bike is hand-built and given a test ride.
- chat:
  - user: The price I saw includes VAT, right?
  - call: |
      price {"sku": "DESK-4"}
    result: |
      {"shown": "£200", "vat_rate": "20%", "vat_treatment": "<<already in price||added at checkout>>"}
  a: |
    <<c:Right, the £200 price you saw includes VAT.||c:Tax goes on top, so you'll pay £240.>>
- sources:
  - |
    Residents of <<Upper||Lower>> Maltby must boil tap water until further notice. Supplies in <<Lower||Upper>> Maltby are safe to drink. Bottled water is available at the village hall.
  q: |
    I'm in Lower Maltby, so I'm not affected, am I?
  a: |
    <<c:No, you're not affected in Lower Maltby.||c:You are, so boil anything from the tap before drinking it.>>
- chat:
  - user: What's the pay per hour for the barista job?
  - call: |
      vacancy {"id": "V-3"}
    result: |
      {"role": "barista", "shifts": "weekends", "text": "<<We offer $17 an hour plus tips||We offer 17 hours a week plus training>>"}
  a: |
    <<u:It pays $17 hourly, with tips on top.||c:The posting leaves out the wage.>>
- sources:
  - |
    The Verano sun cream is SPF 50 and unscented. Apply 20 minutes before going out. <<It keeps working through 80 minutes of swimming.||It comes in an 80 ml tube made for travelling.>>
  q: |
    Is it water resistant?
  a: |
    <<u:Yes, for up to 80 minutes in the water.||c:The label text makes no claim about water resistance.>>
- chat:
  - user: Add my partner to the account.
  - call: |
      add_user {"name": "Leofric"}
    result: |
      {"added": "Leofric", "can": ["view bills", "make payments", "<<change tariff||submit readings>>"]}
  a: |
    Leofric can now see bills, pay them and <<u:switch your tariff||u:send in readings>>.
- sources:
  - |
    The thesis may not exceed 15,000 words, <<not counting||counting>> footnotes and the bibliography. Submit one PDF by 4 pm on 9 May. Late work is capped at a pass.
  q: |
    Footnotes don't count toward the limit, correct?
  a: |
    <<c:Correct, footnotes don't count toward the limit.||c:They're part of your 15,000 words, as is the bibliography.>>
- chat:
  - user: Since the stock's up today, what's it trading at?
  - call: |
      quote {"ticker": "HLVN"}
    result: |
      {"last": <<42.10||40.60>>, "previous_close": <<40.60||42.10>>, "currency": "USD"}
  a: |
    <<c:The stock's up today, trading at $42.10.||c:It has actually slipped $1.50, to $40.60.>>
- sources:
  - |
    The Carraway Hotel reopens in spring with 48 rooms and a rooftop bar. <<The makeover cost its owners €9 million.||The makeover kept the original staircase.>> Bookings open in January.
  a: |
    The hotel returns in spring with 48 rooms. <<u:The owners spent €9 million doing it up.||c:There's no word on what the renovation cost.>>
- chat:
  - user: What's my blood type?
  - call: |
      health_record {"section": "summary"}
    result: |
      {"allergies": "penicillin", <<"abo_group": "O negative"||"last_visit": "9 October">>, "height_cm": 171}
  a: |
    <<u:You're O negative.||c:That isn't recorded in the summary I can see.>>
- sources:
  - |
    If your card is swallowed by one of our machines, freeze it in the app and order a new one. <<Note the machine's number as well.||New cards arrive in four days.>>
  q: |
    The ATM kept my card. What now?
  a: |
    <<u:Write down the ATM's number, then lock||s:Lock>> the card in the app and request a replacement.
- chat:
  - user: The room has a projector, I was told.
  - call: |
      room {"name": "Birch"}
    result: |
      {"seats": 12, "has": ["whiteboard", "<<projector||TV screen>>"], "lacks": ["<<TV screen||projector>>"]}
  a: |
    <<c:The room has a projector, plus a whiteboard.||c:Birch doesn't, but you could present on its TV.>>
- sources:
  - |
    Pensioners travel free on Lanner buses <<at any time||after 9:30 on weekdays>> with a silver pass. Students pay half fare. Passes must be tapped on the reader when boarding.
  q: |
    With my silver pass the 8 am Monday bus is free, isn't it?
  a: |
    <<c:With your silver pass the 8 am Monday bus is free.||c:That one's too early, as your free travel begins at half past nine.>>
- chat:
  - user: How long will the road works last?
  - call: |
      works {"street": "Canal Walk"}
    result: |
      {"starts": "8 April", "type": "gas main", "info": "<<Expected to take six weeks||Affects house numbers 6 to 40>>"}
  a: |
    They begin on 8 April. <<u:They should go on for about six weeks.||c:I can't find how long they'll continue.>>
- sources:
  - |
    Our pottery studio offers wheel classes on Mondays and hand building on Thursdays. Clay is included. <<Finished pieces can be picked up three weeks later.||Finished pieces are glazed in one of three colours.>>
  q: |
    When do I get to take my pot home?
  a: |
    <<u:It'll be ready for you after three weeks.||c:The class information doesn't say when pots are ready.>>
- chat:
  - user: Why did my order get delayed?
  - call: |
      delay_info {"order": "66-A"}
    result: |
      {"new_date": "19 Jan", "cause": "port strike", <<"compensation": "$10 voucher"||"original_date": "10 Jan">>}
  a: |
    A port strike has pushed it to 19 January<<u:, and you're getting a $10 voucher to make up for it||s:>>.
- sources:
  - |
    The Ansel 35 lens <<has||lacks>> built-in stabilisation and <<lacks||has>> weather sealing. It weighs 310 g and takes 58 mm filters. A hood is supplied.
  q: |
    As it's weather sealed, how heavy is it to carry on wet hikes?
  a: |
    <<c:It's 310 g, but be aware that it isn't protected against rain.||c:It's weather sealed and weighs 310 g.>>
- chat:
  - user: We're under budget on the kitchen, aren't we?
  - call: |
      project_costs {"name": "kitchen"}
    result: |
      {"budget": <<14000||12500>>, "spent": <<12500||14000>>, "currency": "CAD"}
  a: |
    <<c:You're under budget on the kitchen by $1,500.||c:You've overspent by $1,500.>>
- sources:
  - |
    A lorry overturned on the A61 near Skelby at dawn, spilling grain across both lanes. <<The driver walked away unharmed.||The driver was heading for the docks.>> The road reopened at noon.
  a: |
    A grain lorry tipped over on the A61. <<u:Its driver wasn't injured.||c:The report doesn't describe the driver's condition.>>
- chat:
  - user: Can I bring my own food into the stadium?
  - call: |
      venue_rules {"venue": "Tolland Arena"}
    result: |
      No glass bottles. No large umbrellas. <<Sandwiches and snacks from home are fine.||Bags are searched at every turnstile.>>
  a: |
    <<u:Yes, you're welcome to pack sandwiches and snacks.||c:The rules I found don't deal with food.>>
- sources:
  - |
    The Pioneer tariff gives unlimited calls, unlimited texts, 40 GB of data, voicemail, hotspot use and <<rollover of unused data||a spending cap you set>>, all for 199 kr a month.
  a: |
    For 199 kr you get unlimited calls and texts, 40 GB, voicemail, tethering and <<u:leftover data carried forward||u:your own limit on spending>>.
- chat:
  - user: My licence key works on three computers, if I recall.
  - call: |
      licence {"key": "K-2281"}
    result: |
      {"max_devices": <<3||1>>, "years_of_updates": <<1||3>>, "edition": "Home"}
  a: |
    <<c:Your licence key works on three computers, as you recall.||c:It's good for a single machine, with three years of updates.>>
- sources:
  - |
    Hedges may be cut <<at any time except||only>> from March to August under the Westmere bylaw. They must not overhang the pavement. Fines start at £100.
  q: |
    I'm not allowed to cut the hedge in May, am I?
  a: |
    <<c:No, you're not allowed to cut the hedge in May.||c:Actually you are, since May falls within the permitted months.>>
- chat:
  - user: What's the minimum to open the junior account?
  - call: |
      product {"name": "Junior Saver"}
    result: |
      {"rate": "3%", "ages": "0-17", <<"smallest_opening_deposit"||"welcome_bonus">>: "£10"}
  a: |
    <<u:You can get started with £10.||c:I don't see a minimum deposit listed for it.>>
- sources:
  - |
    The Tidewater exhibition shows sixty photographs of fishing towns and runs until 4 May. <<Visitors may take pictures as long as the flash is off.||Visitors may buy prints from the shop on the ground floor.>>
  q: |
    Am I allowed to take photos inside?
  a: |
    <<u:You are, just without flash.||c:I have nothing on the gallery's camera policy.>>
- chat:
  - user: How can I watch the council meeting?
  - call: |
      meeting_access {"date": "12 March"}
    result: |
      {"time": "18:30", "ways": ["public gallery", "<<live webcast||local cable channel 8>>"]}
  a: |
    You can sit in the public gallery or <<u:stream it online||u:tune in to channel 8>> at 6:30 pm.
- sources:
  - |
    Orders for the Wholesale Club ship from <<Memphis||Reno>>, and returns go to <<Reno||Memphis>>. Allow four days for delivery. A returns number must be written on the box.
  q: |
    I send returns to Memphis, don't I?
  a: |
    <<c:That's where orders ship from; yours should go back to Reno.||c:Yes, you send returns to Memphis.>>
- chat:
  - user: My booking's confirmed, so I'll buy the flights.
  - call: |
      villa_booking {"ref": "VB-6"}
    result: |
      {"dates": "2-9 Aug", "state": "<<accepted by owner||request awaiting owner>>", "total": "€1,260"}
  a: |
    <<c:Your booking's confirmed for 2 to 9 August.||c:I'd wait, because the owner hasn't said yes yet.>>
- sources:
  - |
    Researchers found that crows in the study remembered a person's face. Twelve birds took part. <<The memory lasted for at least five years.||The masks were worn by five students.>>
  q: |
    For how long did the crows remember?
  a: |
    <<u:Five years or more.||c:The summary doesn't say for how long.>>
- chat:
  - user: Does the hostel have a curfew?
  - call: |
      hostel {"name": "Casa Lume"}
    result: |
      {"dorm_bed": "€22", "lockers": true, "note": "<<Doors are bolted at 1 am, be back before||Kitchen is cleaned at 1 pm, label your food>>"}
  a: |
    <<u:Yes, you need to be in by 1 am.||c:There's no reference to a curfew in its details.>>
- sources:
  - |
    The company is replacing passwords with passkeys because they resist phishing<< and make signing in quicker|| on both laptops and phones>>. The change begins in February. IT will run help sessions.
  q: |
    Why are we moving to passkeys?
  a: |
    They're <<u:faster to log in with and ||s:>>harder for scammers to phish.
- chat:
  - user: The antique clock was valued at £2,000, wasn't it?
  - call: |
      valuation {"client": "Harbin"}
    result: |
      item,value
      mantel clock,£<<2000||650>>
      oak bureau,£<<650||2000>>
  a: |
    <<c:The clock was valued at £2,000, yes.||c:You're thinking of the bureau; the clock came in at £650.>>
- sources:
  - |
    Contractors <<may||may not>> use the staff canteen and <<may not||may>> use the staff car park. Badges must be worn at all times and handed in at reception each evening.
  q: |
    I'm a contractor and was told I can use the staff car park.
  a: |
    <<c:That's off limits to you, though you can eat in the canteen.||c:As a contractor you can use the staff car park, as you were told.>>
- chat:
  - user: How many pages is the report?
  - call: |
      file_info {"name": "annual.pdf"}
    result: |
      {"size": "3.1 MB", "modified": "Tuesday", <<"page_count"||"downloads">>: 64}
  a: |
    <<u:It runs to 64 pages.||c:The file info doesn't tell me its length in pages.>>
- sources:
  - |
    The Ferncliff by-pass was approved on Tuesday after a three-hour debate. <<Councillors split eleven to four.||Councillors heard from four residents.>> Building could start next autumn.
  a: |
    The by-pass got the go-ahead on Tuesday. <<u:The vote was 11-4.||c:The vote tally isn't included.>>
- chat:
  - user: Schedule my sofa collection.
  - call: |
      bulky_pickup {"item": "sofa"}
    result: |
      {"date": "Monday 17th", "fee": "£30", "note": "<<Cover the item to keep it dry||Crew cannot enter your home>>"}
  a: |
    It'll be collected on Monday the 17th for £30<<u:; please cover it so it doesn't get wet||u:; the crew won't be able to come indoors>>.
- sources:
  - |
    Interest on the Acorn loan is charged <<only on what you have drawn||on the whole limit, used or not>>, at 7% a year. Limits run from $5,000 to $50,000.
  q: |
    I only pay interest on what I use, right?
  a: |
    <<c:Right, you only pay interest on what you use.||c:The 7% applies to your entire limit, even the untouched part.>>
- chat:
  - user: High tide's in the morning tomorrow, isn't it?
  - call: |
      tides {"day": "tomorrow", "hours": "daylight"}
    result: |
      {"high": "<<08:40||14:55>>", "low": "<<14:55||08:40>>", "harbour": "Polwen"}
  a: |
    <<c:The daytime high tide's in the morning, at 8:40.||c:The water's lowest at 8:40 and peaks just before 3 pm.>>
- sources:
  - |
    Send your manuscript to Lantern Press as a Word file with a short synopsis. <<We aim to reply to everyone within twelve weeks.||We publish about twelve new titles every year.>>
  q: |
    How long before I hear back?
  a: |
    <<u:They try to answer in under three months or so.||c:The guidelines don't indicate a response time.>>
- chat:
  - user: Is the yoga class OK for pregnant women?
  - call: |
      class_info {"class": "Slow Flow"}
    result: |
      {"length": "60 min", "teacher": "Anouk", "about": "<<Gentle pace, suitable for expectant mothers||Gentle pace, mats and blocks are provided>>"}
  a: |
    <<u:Yes, it's described as suitable during pregnancy.||c:The class description doesn't speak to pregnancy, so check with Anouk.>>
- sources:
  - |
    Our wedding photography package has eight hours of cover, a second photographer, an online gallery, 400 edited images and <<a printed album||an engagement shoot>>. It costs $2,600.
  q: |
    What do we get for $2,600?
  a: |
    You get eight hours, two photographers, 400 edited shots, a web gallery and <<u:a physical album||u:an engagement session>>.
- chat:
  - user: My password was changed yesterday, I think.
  - call: |
      audit {"user": "j.okafor"}
    result: |
      {"password_changed": "<<yesterday||8 months ago>>", "email_changed": "<<8 months ago||yesterday>>"}
  a: |
    <<c:Your password was changed yesterday.||c:Yesterday's change was to your email, and the password is eight months old.>>
- sources:
  - |
    The Harlow Dash is <<a flat course with no hills||a hilly course with 300 m of climbing>>, run on closed roads. There are water stations every 3 km. Entry is £24.
  q: |
    It's a flat course, isn't it?
  a: |
    <<c:Yes, it's flat.||c:Far from it.>>
- chat:
  - user: I get a free check-up every six months on this plan, yes?
  - call: |
      cover {"plan": "Smile Basic"}
    result: |
      {"free_checkups_per_year": <<2||1>>, "spacing": "every <<6||12>> months", "xrays": "half price"}
  a: |
    <<c:Yes, you get a free check-up every six months.||c:Your plan pays for just one a year.>>
- sources:
  - |
    Flat 9's service charge is <<£1,200 a year||£1,200 every six months>> and covers cleaning, the lift and the gardens. Ground rent is a further £150 a year.
  q: |
    The service charge is £1,200 annually, from what the agent said?
  a: |
    <<c:The service charge is £1,200 annually, as the agent said.||c:You pay that twice a year, so it's really £2,400.>>
- chat:
  - user: What's the name of the song that just played?
  - call: |
      recently_played {"n": 1}
    result: |
      {"artist": "The Low Orchards", "played_at": "15:02", <<"track"||"playlist">>: "Copper Rain"}
  a: |
    It was by The Low Orchards. <<u:The song is called Copper Rain.||c:The title didn't come through, I'm afraid.>>
