- chat:
  - user: Your colleague said the late fee had been waived.
  - call: |
      fees {"acct": "B-612"}
    result: |
      [{"fee": "late payment", "amount": "$29", "state": "<<waived||charged>>"}, {"fee": "paper bill", "amount": "$3", "state": "<<charged||waived>>"}]
  a: |
    <<c:The late fee has been waived, just as my colleague said.||c:Only the $3 paper charge was dropped, and the $29 still stands.>>
- sources:
  - |
    Learner drivers may use motorways <<with an approved instructor||only after passing the test>>. They must show L plates at all times and may not tow a trailer. The provisional licence lasts ten years.
  q: |
    I'm a learner and I hear I can go on the motorway with my approved instructor now?
  a: |
    <<c:You can go on the motorway with your approved instructor.||c:You'll have to wait until you've passed, even with an instructor beside you.>>
- chat:
  - user: What's causing error E14 on my washer?
  - call: |
      manual_search {"q": "E14"}
    result: |
      E12: door not latched. <<E14||E17>>: water cannot drain, check the pump filter. E20: load is unbalanced.
  a: |
    <<u:It means the machine can't empty, so have a look at the pump filter.||c:That code isn't in the part of the manual I found.>>
- sources:
  - |
    Saltmarsh Honey is raw and unblended, sold in 340 g jars at £7. <<Our hives stand on the Wendle estuary in Suffolk.||Our jars may be returned for a 20p credit.>> It may set over time.
  q: |
    Where does the honey come from?
  a: |
    <<u:It's from bees kept by the Wendle estuary in Suffolk.||c:The description doesn't give its place of origin.>>
- chat:
  - user: Move my delivery to the pickup locker.
  - call: |
      redirect {"parcel": "P-40", "to": "locker"}
    result: |
      {"ok": true, "locker": "Garnet Street", <<"held_for_days": 5||"door_size": "medium">>}
  a: |
    It's now going to the Garnet Street locker<<u:, where you'll have five days to fetch it||s:>>.
- sources:
  - |
    The Dravik Treaty was signed in <<1847||1843>>, four years <<after||before>> the harbour fire of <<1843||1847>>. It fixed the border along the river and opened three ports to foreign ships.
  q: |
    The treaty came after the harbour fire, didn't it?
  a: |
    <<c:Yes, the treaty came after the harbour fire, in 1847.||c:No, it was already four years old when the fire broke out.>>
- chat:
  - user: Breakfast is included in our rate, I hope?
  - call: |
      rate_details {"booking": "H-3391"}
    result: |
      {"nightly": "€128", "included": ["wifi", "<<breakfast||parking>>"], "extra": {"<<parking||breakfast>>": "€16"}}
  a: |
    <<c:Breakfast is included in your rate, along with wifi.||c:That's €16 extra, although wifi and parking come with the room.>>
- sources:
  - |
    Apprentices at Kelder Marine spend four days a week in the yard and one at college. <<The scheme takes three years from start to finish.||The scheme takes three people from each local school.>> Tools are provided.
  q: |
    How long is the apprenticeship?
  a: |
    <<u:It lasts three years.||c:Its length isn't specified.>>
- chat:
  - user: What's the dress code for the gala?
  - call: |
      invitation {"event": "gala"}
    result: |
      {"date": "5 Dec", "venue": "Corn Exchange", "text": "Drinks at seven. <<Please come in black tie.||Please reply by November.>>"}
  a: |
    The gala is at the Corn Exchange on 5 December. <<u:Guests are asked to wear black tie.||c:The invitation gives no hint of what to wear.>>
- sources:
  - |
    Loft insulation to a depth of 270 mm lowers heating bills<< and dampens noise from outside|| in both houses and bungalows>>. Fitting takes half a day. Grants are available for households on low incomes.
  a: |
    <<u:Besides making your home quieter, insulating||s:Insulating>> the loft brings your heating costs down.
- chat:
  - user: We hit the 200-unit target in June, didn't we?
  - call: |
      sales {"months": ["May", "June"]}
    result: |
      month,units,target
      May,<<184||213>>,200
      June,<<213||184>>,200
  a: |
    <<c:You hit the 200-unit target in June, selling 213.||c:June fell 16 short, at 184 units.>>
- sources:
  - |
    Keep unopened Orvexa pens <<in the fridge||at room temperature, never in the fridge>>. Once opened, a pen lasts 28 days. Do not freeze it or leave it in direct sun.
  q: |
    The spare pens go in the fridge, right?
  a: |
    <<c:Right, the spare pens go in the fridge until you open them.||c:No, they shouldn't be chilled, so store them at normal room temperature.>>
- chat:
  - user: Who do I talk to about my pension transfer?
  - call: |
      case {"id": "PT-66"}
    result: |
      {"stage": "awaiting old provider", "opened": "3 April", <<"case_handler": "Ngozi Ferreira"||"transfer_value": "£18,250">>}
  a: |
    <<u:Ngozi Ferreira is looking after it.||c:I don't see a named contact on your case.>>
- sources:
  - |
    Storage units of 5, 10 and 15 square metres are available from $70 a month. All are dry and alarmed. <<Customers can come and go at any hour.||Customers can borrow a trolley at the gate.>>
  q: |
    Can I get to my unit at night?
  a: |
    <<u:Yes, you have round-the-clock access.||c:Access hours aren't part of the information I have.>>
- chat:
  - user: What's in the starter kit?
  - call: |
      bundle {"name": "watercolour starter"}
    result: |
      {"price": "¥4,800", "contents": ["12 paints", "3 brushes", "paper pad", "palette", "pencil", "<<sponge||masking tape>>"]}
  a: |
    It has twelve paints, three brushes, a pad, a palette, a pencil and <<u:a sponge||u:some masking tape>>.
- sources:
  - |
    Overtime is paid at <<double time||time and a half>> on Sundays and at <<time and a half||double time>> on public holidays. It must be approved in advance and is paid the following month.
  q: |
    Since Sundays are double pay, I'm thinking of taking the shift. When would I see the money?
  a: |
    <<c:Sundays are double pay, and you'd see the money the following month.||c:You'd be paid the next month, but at 1.5 times your rate rather than double.>>
- chat:
  - user: That folder's private, isn't it? Only I can see it?
  - call: |
      sharing {"folder": "Taxes"}
    result: |
      {"owner": "you", "visible_to": "<<owner only||anyone with the link>>", "files": 17}
  a: |
    <<c:Yes, that folder's private and only you can see it.||c:No, whoever has the link can open it.>>
- sources:
  - |
    A magnitude 4.6 earthquake shook the Teral valley at 05:12 on Monday. Some chimneys fell, and schools closed for the day. <<It began nine kilometres below the surface.||It was felt in nine surrounding villages.>>
  q: |
    How strong was the quake, and how deep?
  a: |
    It measured 4.6. <<u:Its depth was 9 km.||c:The report has no figure for depth.>>
- chat:
  - user: Can I get the sofa in green?
  - call: |
      product_page {"item": "Hadley sofa"}
    result: |
      Hadley three-seater, £899. Oak legs and feather cushions. <<Choose from navy, rust or forest green.||Arrives in two boxes within six weeks.>>
  a: |
    <<u:Yes, forest green is one of the three colours.||c:The page I retrieved doesn't list any colours.>>
- sources:
  - |
    Before your scan, remove all jewellery and change into a gown. <<Tell staff if you have a pacemaker.||You may bring your own music to play.>> The scan lasts 25 minutes and results go to your doctor.
  q: |
    What do I need to do before the scan?
  a: |
    Take off your jewellery<<u:, let the team know about any pacemaker||s:>> and put on a gown.
- chat:
  - user: The next bus is at quarter past, yeah?
  - call: |
      departures {"stop": "Mill Cross"}
    result: |
      {"now": "17:02", "route_8": ["<<17:15||17:05>>", "<<17:45||17:15>>"]}
  a: |
    <<c:Yeah, the next bus is at quarter past five.||c:There's an earlier one, just three minutes from now.>>
- sources:
  - |
    Fonts in the Aster family are free for <<personal and commercial||personal>> use. <<Resale of the files||Commercial use>> needs a $120 licence. Please do not rename the files or remove the credit.
  q: |
    It's free for commercial use, so I can put it on my shop's menus?
  a: |
    <<c:It's free for commercial use, so you can put it on your shop's menus.||c:For a business you'd have to buy the $120 licence first.>>
- chat:
  - user: How much did the plumber charge last time?
  - call: |
      search_notes {"q": "plumber"}
    result: |
      12 Feb: Plumber (Dacosta) came and fixed the kitchen tap. <<Paid him £85 in cash.||Took him 85 minutes in all.>>
  a: |
    <<u:The tap repair in February cost you £85.||c:Your note records the visit but not what it cost.>>
- sources:
  - |
    The mayor announced a new footbridge over the Lenn, to open in 2028. It will be 90 metres long and carry cyclists too. <<Studio Parvane drew up the plans.||Residents were consulted last spring.>>
  a: |
    A 90-metre footbridge is due to open in 2028. <<u:It was designed by Studio Parvane.||c:The announcement doesn't name the designer.>>
- chat:
  - user: Is it safe to buy a resale ticket from you?
  - call: |
      policy {"topic": "resale"}
    result: |
      Every resale ticket is checked and reissued with a new barcode. <<If you are refused entry we repay you in full.||Sellers may not ask more than the face value.>>
  a: |
    Each ticket is verified and given a fresh barcode<<u:, with your money back if you can't get in||u:, and never costs more than its original price>>.
- sources:
  - |
    | Service | Cut-off | Arrives |
    |---|---|---|
    | Express | <<5 pm||2 pm>> | next day |
    | Standard | <<2 pm||5 pm>> | 3 days |
    Orders after the cut-off are handled a day later.
  q: |
    It's 3 pm, so I'm still in time for next-day delivery, aren't I?
  a: |
    <<c:You're still in time for next-day delivery if you choose Express.||c:You've missed today's Express deadline by an hour.>>
- chat:
  - user: My cat's vaccinations are all up to date, I believe.
  - call: |
      pet_record {"pet": "Mungo"}
    result: |
      {"flu_vaccine": "current", "rabies_vaccine": "<<current||overdue>>", "dental_check": "<<overdue||current>>"}
  a: |
    <<c:Mungo's vaccinations are all up to date.||c:Mungo is behind on his rabies jab.>>
- sources:
  - |
    To join the Eastmere housing co-op you attend one open meeting and fill in a form. <<Each member buys a single share for €250.||Each member serves on one working group.>> Flats are offered in order of joining.
  q: |
    Does it cost anything to join?
  a: |
    <<u:Yes, you'd need to put in €250 for a share.||c:I can't find any mention of a joining cost.>>
- chat:
  - user: When was the lift last inspected?
  - call: |
      asset {"id": "LIFT-2"}
    result: |
      {"in_service": true, "capacity_kg": 630, <<"latest_safety_check"||"installed">>: "2024-08-19"}
  a: |
    <<u:Its most recent inspection was on 19 August 2024.||c:There's no inspection date in the record I can access.>>
- sources:
  - |
    Members can vote in the board election by post <<or through the members' website||using the prepaid envelope>> until 30 June. Each member has three votes. Results are announced at the annual meeting.
  a: |
    You have until 30 June to cast your three votes <<u:online or ||s:>>by mail.
- chat:
  - user: As the meter reading I sent was accepted, the bill's not an estimate, right?
  - call: |
      bill {"period": "Q2"}
    result: |
      {"amount": "£211", "customer_reading": "<<accepted||rejected>>", "basis": "<<actual||estimated>>"}
  a: |
    <<c:Right, your meter reading was accepted and the bill's not an estimate.||c:Your reading didn't go through, so the £211 is only an estimate.>>
- sources:
  - |
    Drones under 250 g <<need no registration||must be registered like any other>>. Heavier ones require a €30 operator ID and an online test. No drone may fly above 120 metres.
  q: |
    Mine weighs 240 g, so no need to register, correct?
  a: |
    <<c:Correct, no need.||c:No, you still must.>>
- chat:
  - user: How long is the film?
  - call: |
      showing {"film": "Paper Harbour"}
    result: |
      {"starts": "20:10", "rating": "12", "screen": 4, <<"runtime_min"||"seats_left">>: 105}
  a: |
    It starts at 8:10 pm. <<u:It runs for an hour and three quarters.||c:The listing leaves out the running time.>>
- sources:
  - |
    Hi all, the quarterly stocktake is on Friday and the shop will open late, at eleven. <<Thaddeus will be in charge on the day.||Pastries will be provided on the day.>> Please wear closed shoes.
  q: |
    Who's leading the stocktake?
  a: |
    <<u:Thaddeus is running it.||c:The message doesn't say who's in charge.>>
- chat:
  - user: Why was my login blocked?
  - call: |
      security_event {"user": "b.amsel"}
    result: |
      {"blocked": true, "signals": ["5 wrong passwords"<<, "unrecognised device"||>>], "unlocks_in": "30 min"}
  a: |
    It was blocked after five incorrect passwords<<u: from a device we didn't recognise||s:>>, and it unlocks in half an hour.
- sources:
  - |
    Your lease may be ended early at month <<six||twelve>> with two months' notice. The rent is reviewed at month <<twelve||six>>. The full term is twenty-four months at £1,100 a month.
  q: |
    The agent told me there's a six-month break clause. Is there?
  a: |
    <<c:There's a six-month break clause, with two months' notice.||c:The earliest you can get out is after a year; six months is the rent review.>>
- chat:
  - user: So the flight's direct?
  - call: |
      itinerary {"ref": "ZK29"}
    result: |
      {"from": "Porto", "to": "Tallinn", "stops": <<[]||["Munich"]>>, "arrives": "18:20"}
  a: |
    <<c:The flight's direct and gets you to Tallinn at 18:20.||c:You go via Munich, reaching Tallinn at 18:20.>>
- sources:
  - |
    The survey asked commuters about cycling. Just over half said safer junctions would persuade them to ride. <<In all, 1,260 people took part.||In all, twelve questions were asked.>> Fieldwork was done in April.
  a: |
    Slightly more than half would cycle if junctions were safer. <<u:That's based on 1,260 respondents.||c:The sample size isn't reported.>>
- chat:
  - user: Do you take cards at the market stall?
  - call: |
      stall_info {"stall": "Crumb & Co"}
    result: |
      {"days": "Wed, Sat", "pitch": 14, "note": "<<Cash and all major debit or credit cards welcome||Sourdough and all pastries usually gone by noon>>"}
  a: |
    <<u:We do, both debit and credit.||c:I'm afraid I have no information on payment methods at the stall.>>
- sources:
  - |
    New parents at Ombra get sixteen weeks on full pay, a phased return, a private feeding room, flexible hours and <<ten days of emergency childcare||a mentor for the first year>>. Tell HR by week 25.
  q: |
    What support is there for new parents?
  a: |
    There's 16 weeks' full pay, a gradual return, a feeding room, flexible hours and <<u:ten days of backup childcare||u:a year of mentoring>>.
- chat:
  - user: I donated £50 last year, if I remember rightly.
  - call: |
      donations {"donor": "D-15"}
    result: |
      {"last_year": "£<<50||20>>", "this_year": "£<<20||50>>", "gift_aid": true}
  a: |
    <<c:You remember rightly: you donated £50 last year.||c:Last year's gift was £20, and the £50 was this year.>>
- sources:
  - |
    Let the first coat of Duralux dry for <<two||six>> hours before adding the second. Wait <<six||twenty-four>> hours before walking on the floor. One tin covers twelve square metres.
  q: |
    The guy in the shop said I can recoat after two hours. Can I?
  a: |
    <<c:Yes, you can recoat after two hours.||c:That's too soon, so give it six.>>
- chat:
  - user: What's the tracking number for my return?
  - call: |
      return_status {"order": "5512"}
    result: |
      {"state": "label created", "item": "linen shirt", <<"carrier_tracking_id"||"product_sku">>: "HX99120"}
  a: |
    <<u:You can follow it with **HX99120**.||c:No tracking number is showing on your return.>>
- sources:
  - |
    Glenarra Distillery tours run hourly and end with a tasting. <<The whole route is level and suits wheelchair users.||The whole route is indoors and suits rainy days.>> Drivers get their samples to take home.
  q: |
    Is the tour wheelchair accessible?
  a: |
    <<u:Yes, it's flat all the way and fine for a wheelchair.||c:Accessibility isn't addressed in the tour description.>>
- chat:
  - user: Close my old savings account.
  - call: |
      close_account {"id": "SV-2"}
    result: |
      {"closed": true, "balance_moved_to": "checking", "amount": "$312", <<"final_statement": "will be mailed"||"account_age": "six years">>}
  a: |
    It's closed and the $312 has gone to checking<<u:, with a last statement to follow by post||s:>>.
- sources:
  - |
    The Tolvan ski pass covers the <<gondola and the valley bus||gondola but not the valley bus>>. Night skiing is CHF 18 extra. Children under six ride free with a paying adult.
  q: |
    Given the bus is covered by my pass, is anything extra?
  a: |
    <<c:The bus is covered by your pass, but night skiing is CHF 18 extra.||c:The bus actually isn't part of it, and night skiing costs CHF 18 more.>>
- chat:
  - user: We're running Postgres 16 in production, aren't we?
  - call: |
      list_databases {}
    result: |
      staging: postgres <<14||16>>, 20 GB
      production: postgres <<16||14>>, 310 GB
  a: |
    <<c:Yes, you're running Postgres 16 in production.||c:Only staging has that version; production is on 14.>>
- sources:
  - |
    School photographs will be taken on <<Wednesday||Thursday>> 12th, and the book fair is on <<Thursday||Friday>> 13th. Pupils should wear full uniform for photographs. Order forms will come home the week after.
  q: |
    Photo day's the Wednesday, isn't it?
  a: |
    <<c:Photo day's the Wednesday, so full uniform is needed then.||c:The pictures are on Thursday, so that's the day for full uniform.>>
- chat:
  - user: I'm first on the waiting list, I was told.
  - call: |
      waitlist {"class": "Pottery"}
    result: |
      {"your_position": <<1||4>>, "list_length": 7, "next_term_starts": "Jan 13"}
  a: |
    <<c:You're first on the waiting list, out of seven.||c:There are three people ahead of you.>>
- sources:
  - |
    The Avelin heat pump delivers 8 kW and works down to -20°C. <<At full power it gives off 42 decibels.||At full size it stands 142 centimetres tall.>> Installation usually takes two days.
  q: |
    How noisy is it?
  a: |
    <<u:It reaches 42 dB when running flat out.||c:I have no noise figures for this model.>>
