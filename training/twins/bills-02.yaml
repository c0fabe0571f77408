- chat:
  - system: You arrange rentals for Kestrel Cars.
  - user: I need the compact for 3 days with a child seat. What's the total?
  - call: |
      get_rates {"branch": "harbour"}
    result: |
      {"per_day_eur": {"compact": 40, "estate": 58}, "extras_per_day_eur": {"child_seat": <<6||9>>, "sat_nav": <<9||6>>}, "mileage": "unlimited", "fuel": "full to full"}
  a: |
    <<c:It's €138 in all, with €120 for the car and €18 for the seat.||c:It's €147 in all, with €120 for the car and €27 for the seat.>>
- sources:
  - |
    Translation at Verbena Language Services is priced by the page: <<$30||$45>> for personal documents such as birth certificates, and <<$45||$30>> for business documents. A notarised stamp is $15 per order. Most jobs are back with you in three days.
  q: |
    I have a two-page birth certificate and need it notarised. How much?
  a: |
    <<c:Two pages at $30 plus the $15 stamp brings it to **$75**.||c:Two pages at $45 plus the $15 stamp brings it to **$105**.>>
- sources:
  - |
    Water bill, second quarter
    Previous reading: 410 m³
    Current reading: <<435||442>> m³
    Price: £2 per m³
    Fixed charge: £18
    Your next reading is due in September. Tell Aldwater straight away if you think that you have a leak.
  q: |
    How much water did I use this quarter?
  a: |
    <<c:You used 25 cubic metres between the two readings.||c:You used 32 cubic metres between the two readings.>>
- sources:
  - |
    Bus journeys in Tolvik cost 30 kr each when you tap your card. <<You never pay more than 90 kr in one day.||You never pay more than 150 kr in one day.>> Children under seven ride free, and a monthly pass is 700 kr.
  q: |
    I'll take four buses tomorrow. What will I be charged?
  a: |
    <<c:You'll be charged 90 kr, so the fourth ride is effectively free.||c:You'll be charged 120 kr, with all four rides at full fare.>>
- chat:
  - system: You are the assistant of a launderette.
  - user: I started a cottons wash at 10:20. When should I come back?
  - call: |
      cycle_times {"machine": 4}
    result: |
      {"minutes": {"cottons": <<70||50>>, "synthetics": <<50||70>>, "rinse": 15}, "door_unlocks": "at end of cycle", "load_kg": 8}
  a: |
    <<c:Come back at 11:30, when the 70-minute cycle ends.||c:Come back at 11:10, when the 50-minute cycle ends.>>
- sources:
  - |
    # Pitch fees at Curlew Meadow
    A tent is £18 a night and a campervan £26, for up to four people. Dogs are £3 a night each. Showers are free, and firewood is sold at the farmhouse for £6 a net.
  q: |
    Two of us are coming for three nights <<with a tent||in a campervan>>. What's the damage?
  a: |
    <<c:Your stay will cost £54, at £18 a night.||c:Your stay will cost £78, at £26 a night.>>
- sources:
  - |
    The estate of Mr Alaric Penhale, after debts and costs, stands at <<£90,000||£120,000>>. His will divides it equally among his three nieces. His piano, which is outside that sum, goes to the village school. Payment is expected in the spring.
  a: |
    <<c:Each niece stands to inherit £30,000||c:Each niece stands to inherit £40,000>>, and the school gets the piano.
- chat:
  - system: You help guests of the Marisol Hotel.
  - user: What's left to pay at checkout?
  - call: |
      folio {"room": 312}
    result: |
      {"currency": "USD", "charges": [{"item": "room", "amount": 340, "paid": true}, {"item": "minibar", "amount": 18, "paid": false}, {"item": "spa", "amount": 75, "paid": <<true||false>>}]}
  a: |
    Your room is already settled. <<c:That leaves only the $18 from the minibar.||c:That leaves $93 for the minibar and spa.>>
- sources:
  - |
    | Finish | Per m², laid |
    |---|---|
    | Oak | <<€60||€45>> |
    | Bamboo | <<€45||€60>> |
    | Vinyl | €25 |

    Prices from Tarn Flooring include underlay and the removal of your old carpet. We can usually begin within a fortnight of measuring.
  q: |
    What would bamboo cost for a 20 m² room?
  a: |
    <<c:For 20 m² you'd pay €900, underlay included.||c:For 20 m² you'd pay €1,200, underlay included.>>
- sources:
  - |
    Overtime at the Brennick depot is paid at <<$27||$36>> an hour on Saturdays and <<$36||$27>> an hour on night shifts. The ordinary rate is $18. Your supervisor must approve the hours beforehand, and they appear on the next payslip.
  q: |
    I did five hours of daytime overtime on Saturday. What did I earn?
  a: |
    <<c:Those five hours earned you $135 at $27 an hour.||c:Those five hours earned you $180 at $36 an hour.>>
- chat:
  - system: You support a loyalty scheme for a coffee chain.
  - user: How far am I from Gold?
  - call: |
      loyalty_status {}
    result: |
      {"tier": "Silver", "points": <<640||780>>, "gold_at_points": 1000, "platinum_at_points": 2500, "points_per_drink": 20, "member_since": 2022}
  a: |
    <<c:You need another 360 points to reach the 1,000 for Gold.||c:You need another 220 points to reach the 1,000 for Gold.>>
- sources:
  - |
    Bulky waste collection costs £12 an item. <<Each household's first two items of the year are taken free.||Each household's first two bins are supplied free.>> Put things at the kerb by 7 am. We cannot take rubble, paint or car batteries.
  q: |
    It's my first collection this year, and I have three items. What will it cost?
  a: |
    <<c:Only one of the three is chargeable, so it's £12.||c:All three are chargeable, so it's £36.>>
- sources:
  - |
    Sugarloaf Bakery makes an eight-inch cake for $38 and a ten-inch for $52. A piped message is <<$4||$9>> and fresh berries are <<$9||$4>>. Please order two days ahead; we are closed on Mondays and cannot deliver.
  q: |
    How much is the ten-inch with berries?
  a: |
    <<c:$61.||c:$56.>>
- chat:
  - system: You are a travel assistant.
  - user: How long is my wait in Lisbon?
  - call: |
      itinerary {"ref": "KX48PD"}
    result: |
      {"legs": [{"from": "Dublin", "to": "Lisbon", "departs": "08:20", "arrives": "11:10"}, {"from": "Lisbon", "to": "Funchal", "departs": "<<12:40||13:55>>", "gate": "S14"}], "bags": "checked through"}
  a: |
    <<c:You'll have an hour and a half between flights.||c:You'll have two and three-quarter hours between flights.>>
- sources:
  - |
    Entry fees for the Gorse Hill races: 10K, <<£22||£28>>; trail run, <<£28||£22>>; children's mile, £5. Members of an affiliated running club get £2 off any adult race. Every finisher receives a medal and a bowl of soup.
  q: |
    I'm in an affiliated club. What do I pay for the 10K?
  a: |
    <<c:With your £2 club discount, the £22 entry drops to £20.||c:With your £2 club discount, the £28 entry drops to £26.>>
- sources:
  - |
    Cancelling a Solace Retreats booking costs 20% of its price<<, but never more than €150||, but never less than €150>>. Moving it to another date costs €25. Refunds are made by bank transfer within ten days of your written request.
  q: |
    My booking was €1,000. What's the fee if I cancel?
  a: |
    <<c:The fee is €150, because 20% would be €200 and that's over the limit.||c:The fee is €200, which is 20% of your €1,000 booking.>>
- chat:
  - system: You are the assistant of Inkwell Copy Shop.
  - user: I want 200 pages in <<black and white||colour>>, spiral bound as one book.
  - call: |
      price_list {}
    result: |
      {"per_page_usd": {"black_and_white": 0.10, "colour": 0.40}, "binding_usd": {"spiral": 5, "hardback": 18}, "turnaround": "same day"}
  a: |
    <<c:That'll be $25: $20 of printing and $5 for the binding.||c:That'll be $85: $80 of printing and $5 for the binding.>>
- sources:
  - |
    Warranty terms for Norrland appliances, counted from the date of purchase: dishwashers, <<two||five>> years; fridges, <<five||two>> years; kettles, one year. Keep your receipt, as our engineer will ask to see it. Damage from limescale is excluded.
  q: |
    I bought my fridge in March 2023. When does the cover end?
  a: |
    <<c:Your five years of cover run out in March 2028.||c:Your two years of cover run out in March 2025.>>
- sources:
  - |
    The Pemberly sofa is <<$1,200||$1,560>> and the matching footstool is $180. Either can be paid off in twelve equal monthly instalments, with no interest and nothing down. Delivery is free within the city and takes about four weeks.
  q: |
    What would the monthly payment be on the sofa alone?
  a: |
    <<c:Spread over a year, it's $100 a month, interest-free.||c:Spread over a year, it's $130 a month, interest-free.>>
- chat:
  - system: You help customers of an online bookshop.
  - user: How much goes on my card for this order?
  - call: |
      checkout_preview {}
    result: |
      {"items": 3, "subtotal_gbp": 47, "shipping_gbp": 0, "gift_card": {"value_gbp": 20, "status": "<<applied||expired>>"}, "card": "ending 4418"}
  a: |
    <<c:Your card will be charged £27, with the gift card covering the other £20.||c:Your card will be charged £47, as the £20 gift card is no longer valid.>>
- sources:
  - |
    Little Acorns fees
    * Morning session: <<£32||£27>>
    * Afternoon session: <<£27||£32>>
    * Hot lunch: £4
    Invoices go out monthly. We provide nappies and snacks, and we close for a week at the end of December.
  q: |
    What's the weekly cost of three mornings, no lunch?
  a: |
    <<c:Three mornings at £32 add up to £96 a week.||c:Three mornings at £27 add up to £81 a week.>>
- sources:
  - |
    Hire of the Drovers' Hall is €20 an hour for residents and €35 an hour for everyone else. Use of the kitchen is a flat €15. Music must stop by 11 pm, and chairs should be stacked afterwards.
  q: |
    I'm <<a resident||not a resident>> and want four hours plus the kitchen. What's the price?
  a: |
    <<c:You'd pay €95, made up of €80 for the hall and €15 for the kitchen.||c:You'd pay €155, made up of €140 for the hall and €15 for the kitchen.>>
- chat:
  - system: You are the assistant in a parking app.
  - user: Add an hour to my parking. When does it run out then?
  - call: |
      extend_session {"minutes": 60}
    result: |
      {"status": "extended", "previous_end": "<<14:25||15:40>>", "added_minutes": 60, "charge_eur": 2.2, "zone": "Canal Street", "plate": "KD-482-L"}
  a: |
    <<c:Done, you're now covered until 15:25||c:Done, you're now covered until 16:40>>, and the extra hour cost €2.20.
- sources:
  - |
    Your health plan has a $500 yearly deductible, of which you have met <<$500||$300>> so far. Once it is met, the plan pays for scans in full. Prescriptions carry a separate $10 copay. The plan year restarts in January.
  q: |
    What will I owe for an $800 scan?
  a: |
    <<c:You'll owe nothing, since your deductible is already used up.||c:You'll owe $200, the part of your deductible that's still open.>>
- sources:
  - |
    service,price
    screen replacement,<<£89||£49>>
    charging port,<<£49||£89>>
    battery,£35

    All Fixwell phone repairs carry a six-month guarantee and are normally done while you wait. Back up your data first, as we cannot be responsible for lost photos or messages.
  q: |
    I need a new screen and a battery. What's the total?
  a: |
    <<c:Both repairs together are £124 (£89 + £35).||c:Both repairs together are £84 (£49 + £35).>>
- chat:
  - system: You book cleaners for Spruce & Co.
  - user: How much for 3 hours of regular cleaning and the oven?
  - call: |
      rates {"postcode": "4051"}
    result: |
      {"hourly_aud": {"regular": 40, "end_of_lease": 55}, "add_ons_aud": {"oven": <<30||45>>, "windows": <<45||30>>}, "products": "included"}
  a: |
    The cleaning itself is A$120. <<c:Adding the oven takes it to A$150.||c:Adding the oven takes it to A$165.>>
- sources:
  - |
    Lot 114, a walnut writing desk, was knocked down at <<£400||£600>>. Buyers at Harrowgate Rooms pay a premium of 20% on top of the hammer price, tax included. Lots left for more than a week incur storage at £5 a day.
  q: |
    I won the desk and I'm collecting today, straight after the sale. What do I owe?
  a: |
    <<c:You owe £480 once the £80 buyer's premium is added.||c:You owe £720 once the £120 buyer's premium is added.>>
- sources:
  - |
    Reply periods in the Small Claims Office: a defendant served in person has <<14||21>> days to answer, and one served by post has <<21||14>> days. Both are counted from the date of service. Filing an answer is free.
  q: |
    I was served by post on 2 October. When is my answer due?
  a: |
    <<c:Your answer is due by **23 October**, 21 days after service.||c:Your answer is due by **16 October**, 14 days after service.>>
- chat:
  - system: You help riders of a city bike scheme.
  - user: What did my 50-minute ride cost?
  - call: |
      membership {}
    result: |
      {"plan": "Commuter", "free_minutes_per_ride": <<30||60>>, "then_per_minute_usd": 0.20, "unlock_fee_usd": 0, "renews": "June 3", "rides_this_month": 17}
  a: |
    <<c:It cost $4, for the 20 minutes beyond your free half hour.||c:It cost nothing, as you stayed inside your free hour.>>
- sources:
  - |
    Ski hire at Col d'Arvin, per day: skis <<CHF 30||CHF 38>>, snowboard <<CHF 38||CHF 30>>, helmet CHF 6. Boots come with either. You may pick up your equipment after 4 pm the evening before at no extra cost.
  q: |
    What do a snowboard and a helmet cost for two days?
  a: |
    <<c:Together they're CHF 44 a day, so CHF 88 for the two days.||c:Together they're CHF 36 a day, so CHF 72 for the two days.>>
- sources:
  - |
    The spring trip to the coast needs a coach, which costs <<£450||£540>>. That will be shared equally among the 30 pupils going. Entry to the aquarium is being paid by the parents' association. Children should bring a packed lunch.
  a: |
    The coach works out at <<c:£15||c:£18>> a child, and the parents' association is covering the aquarium.
- chat:
  - system: You are a florist's ordering assistant.
  - user: A dozen tulips, delivered please. What's the cost?
  - call: |
      stem_prices {}
    result: |
      {"per_stem_eur": {"tulip": <<2||3>>, "iris": <<3||2>>, "peony": 6}, "delivery_eur": 8, "wrapping": "free", "same_day_cutoff": "13:00"}
  a: |
    <<c:Twelve tulips are €24, so with €8 delivery you'll pay €32.||c:Twelve tulips are €36, so with €8 delivery you'll pay €44.>>
- sources:
  - |
    Halden Engineering matches employees' gifts to charity dollar for dollar, to a ceiling of <<$250||$750>> a year. Volunteering is rewarded separately with two paid days off. Send your donation receipt to the community team to start the match.
  q: |
    My first gift this year is $400. How much does the charity get in all?
  a: |
    <<c:The charity receives $650: your $400 and a match capped at $250.||c:The charity receives $800: your $400 and a full match of $400.>>
- sources:
  - |
    Roasting guide from Tull's Butchers: allow <<20||30>> minutes per pound for lamb and <<30||20>> minutes per pound for pork, at 180 °C. Take the joint out of the fridge an hour beforehand and let it rest before you carve.
  q: |
    My 3 lb lamb goes in at noon. When does it come out?
  a: |
    <<c:Take it out at 1 pm, after an hour in the oven.||c:Take it out at 1:30 pm, after 90 minutes in the oven.>>
- chat:
  - system: You are a banking assistant.
  - user: What will I have in checking once the rent goes out?
  - call: |
      overview {}
    result: |
      {"checking_usd": <<2150||1875>>, "savings_usd": 6400, "scheduled": [{"payee": "rent", "amount_usd": 1400, "from": "checking", "on": "May 1"}]}
  a: |
    <<c:You'll have $750 left after the $1,400 rent payment.||c:You'll have $475 left after the $1,400 rent payment.>>
- sources:
  - |
    Mooring at Selkie Marina is charged by boat length: £3 a metre per night on the pontoons and £2 a metre on the swinging buoys. Water is free. Call the harbour office on channel 12 as you come in.
  q: |
    My boat is 11 metres. What's a night <<on a pontoon||on a buoy>>?
  a: |
    <<c:You'd pay £33 for the night.||c:You'd pay £22 for the night.>>
- sources:
  - |
    A Snapbooth hire is $300 for the first three hours. Each further hour is <<$60||$85>>, and a printed guest album is <<$85||$60>>. An attendant and a box of props come with every booking, and we need one power socket.
  q: |
    What would five hours cost, without the album?
  a: |
    <<c:Five hours is $420, the $300 base plus two more hours at $60.||c:Five hours is $470, the $300 base plus two more hours at $85.>>
- chat:
  - system: You assist students with their fee accounts.
  - user: How much tuition do I have to pay myself this term?
  - call: |
      fee_account {"term": "autumn"}
    result: |
      {"tuition_eur": 3000, "paid_eur": 0, "scholarship": {"amount_eur": 1200, "applies_to": "<<tuition||housing only>>"}, "due": "30 September", "programme": "Geology"}
  a: |
    <<c:Your part is €1,800, after the €1,200 scholarship is taken off.||c:Your part is the full €3,000, since the scholarship can't go toward tuition.>>
- sources:
  - |
    Results of the Ostrey ward by-election: Maud Ferriby, 1,840 votes; Tobiah Crane, <<1,610||1,755>> votes; Lucan Petrie, 420 votes. Turnout was a little higher than last time, and eleven papers were spoiled. The count finished shortly after midnight.
  a: |
    <<c:Ferriby won, finishing 230 votes ahead of Crane.||c:Ferriby won, finishing 85 votes ahead of Crane.>>
- sources:
  - |
    How much are keys?
    Cylinder keys are <<£5||£8>> each and mortice keys <<£8||£5>>. Car keys start at £60.
    How long does it take?
    About two minutes a key. If one doesn't turn, bring it back and we'll recut it.
  q: |
    What will two cylinder keys and one mortice key come to?
  a: |
    <<c:That's £18: two at £5 and one at £8.||c:That's £21: two at £8 and one at £5.>>
- chat:
  - system: You help developers estimate API costs.
  - user: What would 40 hours of transcription cost?
  - call: |
      pricing {"product": "audio"}
    result: |
      {"usd_per_hour": {"transcription": <<0.50||1.50>>, "translation": <<1.50||0.50>>, "voice_synthesis": 4}, "minimum_spend": 0, "billing": "monthly in arrears"}
  a: |
    <<c:At 50 cents an hour, 40 hours would run you $20.||c:At $1.50 an hour, 40 hours would run you $60.>>
- sources:
  - |
    Corkage at the Tamarind Room is $15 a bottle. <<On Tuesdays||On Thursdays>> we open your first bottle free. You may also bring a birthday cake, which we will plate for $2 a guest. Spirits may not be brought in.
  q: |
    We're bringing three bottles of wine on Tuesday. What's the corkage?
  a: |
    <<c:You'll pay $30, as one of the three bottles is on the house.||c:You'll pay $45, as each of the three bottles is $15.>>
- sources:
  - |
    Mr Adeyemi, your kitchen worktop was ordered on 5 February. Quartz takes <<three||two>> weeks from order to delivery, while laminate takes <<two||three>>. You chose quartz in Glacier White. Our fitter will phone the day before he comes.
  q: |
    When should the worktop arrive?
  a: |
    <<c:It should be with you on 26 February.||c:It should be with you on 19 February.>>
- chat:
  - system: You help sellers on a craft marketplace.
  - user: What do I actually receive for the quilt I sold?
  - call: |
      sale_details {"item": "quilt"}
    result: |
      {"price_usd": <<200||250>>, "marketplace_fee_percent": 10, "other_deductions_usd": 0, "shipping": "paid by buyer", "payout_day": "Friday"}
  a: |
    <<c:You'll get $180 on Friday, after our 10% cut.||c:You'll get $225 on Friday, after our 10% cut.>>
- sources:
  - |
    Green fees at Whinmoor Links are €35 for nine holes and €55 for eighteen. A buggy is €20 a round, a trolley €5 and a set of clubs €15. Tee times can be booked up to a week ahead.
  q: |
    What's eighteen holes with <<a buggy||a set of clubs>>?
  a: |
    <<c:Your round would be **€75** in total.||c:Your round would be **€70** in total.>>
- sources:
  - |
    Your Ardent van lease allows <<12,000||15,000>> miles a year, and every mile above that is billed at 10p. Servicing and tyres are included in the £290 monthly payment. We read the odometer on each anniversary of the agreement.
  q: |
    I did 14,000 miles this year. Is there anything extra to pay?
  a: |
    <<c:Yes, £200, for the 2,000 miles you went over.||c:No, you finished 1,000 miles inside the limit.>>
- chat:
  - system: You are the front desk assistant of a travel clinic.
  - user: What's the full rabies course going to cost me?
  - call: |
      vaccine_prices {}
    result: |
      [{"vaccine": "rabies", "doses": 3, "gbp_per_dose": <<65||50>>}, {"vaccine": "hepatitis B", "doses": 3, "gbp_per_dose": <<50||65>>}, {"vaccine": "typhoid", "doses": 1, "gbp_per_dose": 35}]
  a: |
    You'll need three shots. <<c:They're £65 each, so £195 for the course.||c:They're £50 each, so £150 for the course.>>
- sources:
  - |
    Night shift at the Calloway bottling plant starts at 22:00 and runs for <<eight||ten>> hours, breaks included. The canteen is open from 01:00 to 03:00. A free shuttle to the town centre leaves shortly after each shift ends.
  q: |
    What time do I get off nights?
  a: |
    <<c:At 6 am.||c:At 8 am.>>
- sources:
  - |
    Advertise in the Dalesman's Post. A quarter page is <<£90||£140>> an issue in the news section and <<£140||£90>> in the property section. We design your advert for a one-off £30. Copy must be in by Tuesday noon.
  q: |
    I have my own design. What's a quarter page in property for three issues?
  a: |
    <<c:Three issues would set you back £420, at £140 each.||c:Three issues would set you back £270, at £90 each.>>
- chat:
  - system: You help tenants of Ashlar Lettings.
  - user: How much of my deposit is coming back?
  - call: |
      deposit_statement {"flat": "7B"}
    result: |
      {"deposit_gbp": 950, "items": [{"reason": "carpet cleaning", "gbp": 120, "status": "<<deducted||waived>>"}, {"reason": "lost key", "gbp": 30, "status": "deducted"}]}
  a: |
    <<c:You'll get £800 back, after £150 for the carpet and the key.||c:You'll get £920 back, with only the £30 key taken off.>>
