- sources:
  - |
    Chimney sweeping by Sootfall is <<£60||£75>> for an open fire and <<£75||£60>> for a wood stove. Fitting a bird guard is £40. You get a certificate for your insurer on the day. Don't light the fire the night before.
  q: |
    I have a wood stove and want a bird guard too. What's the bill?
  a: |
    <<c:The sweep and the guard add up to £115 (£75 and £40).||c:The sweep and the guard add up to £100 (£60 and £40).>>
- chat:
  - system: You are the assistant of an escape room venue.
  - user: There are five of us for The Vault. How much?
  - call: |
      rooms {}
    result: |
      [{"room": "The Vault", "per_player_usd": <<28||24>>, "max_players": 6}, {"room": "Sunken Lab", "per_player_usd": <<24||28>>, "max_players": 8}]
  a: |
    <<c:For five players it's **$140**, or $28 a head.||c:For five players it's **$120**, or $24 a head.>>
- sources:
  - |
    Completion statement, 14 Tanner's Walk
    Purchase price: £240,000
    Mortgage advance: <<£190,000||£205,000>>
    The buyer supplies the remainder of the price. Our legal fee of £1,100 is invoiced separately. Funds must be in our client account two days before completion.
  q: |
    How much of the price do I have to put in?
  a: |
    <<c:You need to find £50,000 on top of the mortgage.||c:You need to find £35,000 on top of the mortgage.>>
- sources:
  - |
    Wifi on board the Aurora Strait ferry costs €3 an hour. <<Cabin passengers||Lounge passengers>> get their first two hours free; all others pay from the start. Streaming is blocked, and the signal may drop in open water.
  q: |
    I've booked a cabin, not the lounge. What will five hours online cost?
  a: |
    <<c:You'd be charged for three of the five hours, which is €9.||c:You'd be charged for all five hours, which is €15.>>
- chat:
  - system: You help people track passport applications.
  - user: When should my passport be ready?
  - call: |
      application {"ref": "PA-30871"}
    result: |
      {"received": "4 August", "service": "<<priority||standard>>", "processing_weeks_from_receipt": {"priority": 1, "standard": 3}, "photo": "accepted", "collect_at": "Harbour Street office"}
  a: |
    <<c:It should be ready on 11 August, a week after we got your application.||c:It should be ready on 25 August, three weeks after we got your application.>>
- sources:
  - |
    | Court | Per hour |
    |---|---|
    | Squash | <<€12||€16>> |
    | Badminton | <<€16||€12>> |
    | Padel | €28 |

    Prices at the Vesterhal sports centre are for the court, however many play. Rackets are lent free. Wear shoes with non-marking soles.
  q: |
    Four of us are splitting an hour of badminton. What's each share?
  a: |
    <<c:Split four ways, the €16 court is €4 each.||c:Split four ways, the €12 court is €3 each.>>
- sources:
  - |
    Carpet cleaning with Freshpile costs <<$35||$42>> a room, and stairs are $25 a flight. Stain protection is optional, at $15 a room. Carpets take about four hours to dry, so keep pets off them until the evening.
  q: |
    What's three rooms and one flight of stairs?
  a: |
    <<c:The job would be $130: $105 for the rooms and $25 for the stairs.||c:The job would be $151: $126 for the rooms and $25 for the stairs.>>
- chat:
  - system: You help customers at an online clothes shop.
  - user: What's my total with code WARM15?
  - call: |
      apply_code {"code": "WARM15"}
    result: |
      {"subtotal_usd": 80, "discount_usd": 15, "minimum_spend_for_code_usd": <<75||100>>, "shipping_usd": 0, "tax": "included", "items": ["wool scarf", "gloves"]}
  a: |
    <<c:Your total drops to $65 with the $15 off.||c:Your total stays at $80, $20 short of what the code needs.>>
- sources:
  - |
    Piano tuning is <<£70||£95>> for an upright and <<£95||£70>> for a harpsichord. Villages beyond the ring road pay £10 extra for travel. A visit takes about ninety minutes, and I ask that the house be kept quiet.
  q: |
    I have an upright and live beyond the ring road. What would you charge?
  a: |
    <<c:It would be £80 with the travel added.||c:It would be £105 with the travel added.>>
- sources:
  - |
    Museum shop postcards are 80p, bookmarks are £1.50 and posters are £9. Tote bags, new this season, are £12. Every purchase helps to fund the restoration of the tapestry room, and we can post larger items for you.
  q: |
    I'm buying five postcards and a <<poster||tote bag>>. What's that?
  a: |
    The postcards come to £4. <<c:With your other item, that makes £13.||c:With your other item, that makes £16.>>
- chat:
  - system: You are a payroll assistant.
  - user: What's my gross pay for last week?
  - call: |
      timesheet {"week": 32}
    result: |
      {"employee": "Bartek Nowicki", "hours": <<30||36>>, "hourly_rate_eur": 15, "overtime_hours": 0, "overtime_rate_eur": 22, "approved": true}
  a: |
    <<c:You earned €450 before tax, at €15 an hour.||c:You earned €540 before tax, at €15 an hour.>>
- sources:
  - |
    Roadside Friend tows members' cars free for the first <<10||25>> miles and charges $4 a mile beyond that. Jump starts and lockouts are always free. Have your membership number ready when you call, and wait away from traffic.
  q: |
    I'm a member and the garage is 18 miles away. What will the tow cost?
  a: |
    <<c:You'd owe $32 for the last eight miles.||c:You'd owe nothing for a tow of that length.>>
- sources:
  - |
    Subscriptions to The Quiet Orbit
    Digital: <<€40||€55>> a year
    Print: <<€55||€40>> a year
    Print copies sent outside Europe cost €20 more a year. There are six issues annually, and every subscriber may search the archive back to 1998.
  q: |
    What's a year of print delivered to Chile?
  a: |
    <<c:Including overseas postage, a year is €75.||c:Including overseas postage, a year is €60.>>
- chat:
  - system: You are a 3D printing service's assistant.
  - user: My part weighs 150 g. What's it cost in nylon?
  - call: |
      materials {}
    result: |
      {"usd_per_gram": {"PLA": 0.08, "nylon": <<0.20||0.30>>, "resin": <<0.30||0.20>>}, "setup_fee_usd": 5, "lead_time_days": 4}
  a: |
    <<c:In nylon it's $35, with $30 for material and $5 for setup.||c:In nylon it's $50, with $45 for material and $5 for setup.>>
- sources:
  - |
    Water will be shut off in Block C on Thursday from 8:30 am while a valve is replaced. The work is expected to last <<four||six>> hours. Blocks A and B are unaffected. Bottled water is available from the caretaker.
  a: |
    Block C should have its water back at about <<c:12:30 pm||c:2:30 pm>> on Thursday.
- sources:
  - |
    Summer camp at Pinecrest is $200 a week for each child. <<A second child from the same family attends at half price.||A second week for the same child is half price.>> Lunch is included, and the bus from downtown is $25 a week.
  q: |
    What's one week for my two kids, without the bus?
  a: |
    <<c:It's $300 for both: $200 for one and $100 for the other.||c:It's $400 for both: $200 for one and $200 for the other.>>
- chat:
  - system: You help buyers of travel insurance.
  - user: Quote me for the week in Austria with <<winter sports||gadget>> cover.
  - call: |
      quote {"country": "Austria", "days": 7}
    result: |
      {"base_gbp": 19, "options_gbp": {"winter_sports": 24, "gadget": 8, "golf": 11}, "excess_gbp": 75, "medical_limit_gbp": 5000000}
  a: |
    <<c:Your premium is £43, the £19 base plus £24 for the extra cover.||c:Your premium is £27, the £19 base plus £8 for the extra cover.>>
- sources:
  - |
    Tipping charges at the Gullane Road depot are by weight: <<$40||$90>> a tonne for green waste and <<$90||$40>> a tonne for rubble. Cardboard and glass are free. Drive onto the weighbridge on the way in and again when leaving.
  q: |
    I've got half a tonne of hedge clippings. How much?
  a: |
    <<c:Half a tonne of garden waste will cost you $20.||c:Half a tonne of garden waste will cost you $45.>>
- sources:
  - |
    The diploma in horticulture requires 120 credits. Your transcript shows <<75||90>> credits earned so far, including 15 transferred from Eastleigh Tech. Each remaining module is worth 15 credits, and enrolment for spring opens on 2 December.
  q: |
    How many more modules do I need?
  a: |
    <<c:You need three more, to make up the last 45 credits.||c:You need two more, to make up the last 30 credits.>>
- chat:
  - system: You help passengers change flights.
  - user: What would it cost to switch to the evening flight?
  - call: |
      change_quote {"booking": "R9WLC4"}
    result: |
      {"new_departure": "19:40", "fare_difference_usd": 45, "change_fee_usd": 75, "change_fee_waived": <<true||false>>, "seats_left": 6, "cabin": "economy"}
  a: |
    <<c:Switching costs just $45, the gap between the two fares.||c:Switching costs $120, the $45 fare gap plus the $75 fee.>>
- sources:
  - |
    Shoe repairs while you shop! Heels are <<£10||£16>> a pair and rubber half soles are <<£16||£10>> a pair. A full polish is £4. Find Cobb's kiosk on the lower level of the Arcade, next to the escalators.
  q: |
    What's new heels and a polish on one pair?
  a: |
    <<c:You'd pay £14: £10 for the heels, £4 for the shine.||c:You'd pay £20: £16 for the heels, £4 for the shine.>>
- sources:
  - |
    Trademark filing in Ostrava Bay costs $250 for the first class of goods. Each further class is <<$100||$150>> if you file online and <<$150||$100>> on paper. Registration lasts ten years. Fees are not refunded if the mark is refused.
  q: |
    What's an online filing in three classes?
  a: |
    <<c:Three classes cost **$450**: $250 for the first and $100 for each of the others.||c:Three classes cost **$550**: $250 for the first and $150 for each of the others.>>
- chat:
  - system: You help a charity's volunteers.
  - user: What did the bake sale make after costs?
  - call: |
      event_accounts {"event": "bake sale"}
    result: |
      {"takings_gbp": {"cash": 210, "card": <<140||195>>}, "costs_gbp": 50, "volunteers": 9, "banked": true, "date": "Saturday 14 June"}
  a: |
    <<c:It cleared £300, from takings of £350 less £50 in costs.||c:It cleared £355, from takings of £405 less £50 in costs.>>
- sources:
  - |
    Bed linen at the Alpenrose hut is €6 per person for the stay, <<and is already in the price of a bunk||and is not in the price of a bunk>>. Bunks are €30 a night. Dinner, if you want it, is €22. Cash only, please.
  q: |
    What's two nights for me with linen, no dinner?
  a: |
    <<c:Two nights are €60, with nothing more to pay for sheets.||c:Two nights are €66, once the €6 for sheets is added.>>
- sources:
  - |
    bait,price_each
    glow worm,<<15||40>> coins
    silver minnow,<<40||15>> coins
    golden fly,90 coins

    The tackle shop in Driftwood Isle restocks every in-game morning. Bait is used up on each cast, whether or not a fish bites, and cannot be sold back.
  q: |
    I've got 120 coins. How many silver minnows can I afford?
  a: |
    <<c:You can buy three, at 40 coins apiece.||c:You can buy eight, at 15 coins apiece.>>
- chat:
  - system: You are a restaurant's booking assistant.
  - user: We're booked at 6:30. When do we need to give the table back?
  - call: |
      reservation {"name": "Achterberg"}
    result: |
      {"time": "18:30", "guests": 4, "area": "terrace", "table_limit_minutes": {"terrace": <<90||120>>, "dining_room": <<120||90>>}, "deposit_usd": 0}
  a: |
    <<c:The terrace table is yours until 8:00, an hour and a half in all.||c:The terrace table is yours until 8:30, two hours in all.>>
- sources:
  - |
    Turf from Greenacre costs <<£4||£5>> a square metre and is cut on the morning of delivery. Delivery is a flat £30. Lay it the same day and water it well for a fortnight. Topsoil is also available, at £60 a bag.
  q: |
    What's 40 square metres delivered?
  a: |
    <<c:With delivery, your lawn comes to £190.||c:With delivery, your lawn comes to £230.>>
- sources:
  - |
    Notary fees at Halloran & Pike are $10 for each signature witnessed. If we come to you, add $40 for a home visit or $25 for a hospital visit. Bring unsigned documents and a current photo ID for every signer.
  q: |
    I need three signatures witnessed at <<my house||the hospital>>. What's the fee?
  a: |
    <<c:The fee is $70, with $30 for signatures and $40 for the trip.||c:The fee is $55, with $30 for signatures and $25 for the trip.>>
- chat:
  - system: You are the assistant of a car-sharing club.
  - user: I drove 130 km on my day booking. What's the total?
  - call: |
      tariff {"plan": "Day"}
    result: |
      {"day_rate_eur": 55, "km_included": <<100||150>>, "extra_km_eur": 0.30, "fuel": "included", "late_return_eur": 25, "returned_on_time": true}
  a: |
    <<c:Your total is €64: the €55 day rate and €9 for 30 extra kilometres.||c:Your total is €55: just the day rate, with no extra kilometres.>>
- sources:
  - |
    Bridal fittings: a gown ordered from the Isaura line arrives <<four||six>> months after the order, and one from the Maren line after <<six||four>>. Half the price is due when you order. Veils are in stock and can be taken home at once.
  q: |
    If I order a Maren in January, when will it come?
  a: |
    <<c:In July.||c:In May.>>
- sources:
  - |
    Tailgate Tacos sells fish tacos for <<$5||$4>> and mushroom tacos for <<$4||$5>>. Horchata is $3 and chips with salsa are $2. Tax is included. Find the truck outside the ballpark on game days from eleven until we run out.
  q: |
    How much are three fish tacos and a horchata?
  a: |
    <<c:Lunch will be $18, with the tacos at $15 and the drink at $3.||c:Lunch will be $15, with the tacos at $12 and the drink at $3.>>
- chat:
  - system: You help cardholders of Meridew Bank.
  - user: How much more can I spend on my credit card?
  - call: |
      card_summary {}
    result: |
      {"credit_limit_usd": 3000, "balance_usd": <<1850||2300>>, "pending_usd": 0, "minimum_payment_usd": 45, "payment_due": "Nov 21"}
  a: |
    <<c:You have $1,150 of room left under your $3,000 limit.||c:You have $700 of room left under your $3,000 limit.>>
- sources:
  - |
    Sick pay at Arkwright Mills is £90 for each working day missed. <<The first three days of any absence are unpaid.||It is paid from the first day of any absence.>> A doctor's note is needed after a week. Ring your supervisor before your shift starts.
  q: |
    I missed five working days. How much sick pay is that?
  a: |
    <<c:You'll get £180, for two of the five days.||c:You'll get £450, for all five days.>>
- sources:
  - |
    ### Chair and table hire
    Folding chairs are <<€2||€5>> each and banquet chairs <<€5||€2>>. Trestle tables are €8. Prices cover a whole weekend, with collection from our yard on Friday and return on Monday. Breakages are charged at cost.
  q: |
    I need 30 folding chairs and 5 tables. What's the hire?
  a: |
    <<c:The chairs are €60 and the tables €40, so €100 for the weekend.||c:The chairs are €150 and the tables €40, so €190 for the weekend.>>
- chat:
  - system: You are a dive centre's assistant.
  - user: Two boat dives, and I need to rent a <<wetsuit||camera>>. Total?
  - call: |
      price_sheet {}
    result: |
      {"boat_dive_usd": 60, "rental_per_trip_usd": {"wetsuit": 12, "camera": 35, "torch": 6}, "tanks_and_weights": "included", "departs": "08:00"}
  a: |
    The two dives are $120. <<c:Your rental brings that up to $132.||c:Your rental brings that up to $155.>>
- sources:
  - |
    The reservoir at Cold Ash held 82 million litres at the start of July and <<67||58>> million at the end. Rainfall was the lowest for nine years. The water board has asked residents not to use sprinklers until further notice.
  a: |
    <<c:The reservoir lost 15 million litres over July||c:The reservoir lost 24 million litres over July>>, and people are being asked to leave sprinklers off.
- sources:
  - |
    Hiring a suit from Lorimer's is £75 for a dinner suit and £110 for a morning suit. Shoes add <<£15||£20>> and a top hat adds <<£20||£15>>. Cleaning is included. Come in for measuring at least two weeks before the day.
  q: |
    What's a morning suit with a top hat?
  a: |
    <<c:The outfit would be £130, hat and cleaning included.||c:The outfit would be £125, hat and cleaning included.>>
- chat:
  - system: You help students with campus printing.
  - user: What will I be charged to print 80 pages?
  - call: |
      print_account {}
    result: |
      {"price_per_page_eur": 0.10, "free_pages_per_term": 100, "free_pages_left": <<50||0>>, "nearest_printer": "Library, floor 2", "top_up_minimum_eur": 2}
  a: |
    <<c:You'll be charged €3, for the 30 pages your free quota doesn't cover.||c:You'll be charged €8, for the 80 pages your free quota doesn't cover.>>
- sources:
  - |
    Hot-air balloon flights over the Tessin valley cost <<€190||€230>> a person at sunrise and <<€230||€190>> at sunset. A glass of sparkling wine on landing is included. If the wind is too strong, we rebook you at no charge.
  q: |
    What's a sunrise flight for a couple?
  a: |
    <<c:For the two of you, it's €380.||c:For the two of you, it's €460.>>
- sources:
  - |
    A gift voucher for Ember & Oak was issued to you on 20 March 2025. Vouchers are valid for <<six||nine>> months from issue and may be spent over several visits. They cannot be swapped for cash. Its value is £60.
  q: |
    When does my voucher expire?
  a: |
    <<c:Your £60 voucher is good until 20 September 2025.||c:Your £60 voucher is good until 20 December 2025.>>
- chat:
  - system: You are the assistant of a bike courier firm.
  - user: I have 3 parcels for zone 2. What's the charge?
  - call: |
      zone_rates {}
    result: |
      {"per_parcel_gbp": {"zone_1": 5, "zone_2": <<8||12>>, "zone_3": <<12||8>>}, "pickup_gbp": 2, "pickup_charged": "once per booking", "max_kg": 10}
  a: |
    <<c:That's £26, counting £8 a parcel and £2 for the pickup.||c:That's £38, counting £12 a parcel and £2 for the pickup.>>
- sources:
  - |
    Our estate agency's fee is 2% of the sale price<<, capped at £5,000||, with no cap>>. Photographs and the floor plan are included. Nothing is payable unless the sale completes, and you may end the agreement after twelve weeks.
  q: |
    If my house sells for £300,000, what's your fee?
  a: |
    <<c:You'd pay £5,000, though a straight 2% would have been £6,000.||c:You'd pay £6,000, a straight 2% of the price.>>
- sources:
  - |
    Hoof care from Garrick Farriery: a trim is <<$45||$60>> a horse, a trim for a donkey is <<$60||$45>>, and a full set of shoes is $150. There is one $20 barn call fee per visit. Please have animals caught and dry.
  q: |
    What's a visit to trim my two horses?
  a: |
    <<c:Two trims at $45 and the $20 call fee total $110.||c:Two trims at $60 and the $20 call fee total $140.>>
- chat:
  - system: You help drivers of a delivery platform.
  - user: How many more deliveries until I get the bonus?
  - call: |
      weekly_progress {}
    result: |
      {"completed": <<31||26>>, "bonus_at_deliveries": 40, "bonus_usd": 60, "cancelled": 2, "rating": 4.8, "week_ends": "Sunday midnight"}
  a: |
    <<c:You need nine more by Sunday midnight to earn the $60.||c:You need fourteen more by Sunday midnight to earn the $60.>>
- sources:
  - |
    The pottery taster at Slipware Studio is £35 on the wheel or £25 for hand-building. Having your pot glazed and posted to you is another £10. Aprons are provided, and sessions last two hours. Trim your nails first.
  q: |
    I'd like to try <<the wheel||hand-building>> and have my pot glazed and posted. How much?
  a: |
    <<c:All in, you'd pay £45.||c:All in, you'd pay £35.>>
- sources:
  - |
    Your order of kitchen blinds totals $380. <<We applied your $50 store credit to it.||Your $50 store credit was saved for a later order.>> Half of what remains is due today and the other half at installation. Fitting takes about an hour.
  q: |
    How much is due today?
  a: |
    <<c:Today's payment is $165, half of $330.||c:Today's payment is $190, half of $380.>>
- chat:
  - system: You are the assistant of an online backup service.
  - user: I deleted a video on 5 May. Until when can I restore it?
  - call: |
      retention {}
    result: |
      {"days_kept_after_deletion": {"documents": <<20||10>>, "videos": <<10||20>>, "system_images": 3}, "restore_fee": 0, "plan": "Home"}
  a: |
    <<c:You can get it back until 15 May, ten days after you deleted it.||c:You can get it back until 25 May, twenty days after you deleted it.>>
- sources:
  - |
    The office lottery syndicate won <<€2,400||€3,200>> in Friday's draw. All eight members hold equal shares. Perpetua will collect the prize next week and transfer the money. The weekly stake stays at €2 each, due on Mondays.
  a: |
    <<c:Each of the eight members gets €300.||c:Each of the eight members gets €400.>>
- sources:
  - |
    Knife sharpening at the Saturday market: kitchen knives <<$7||$10>>, scissors <<$10||$7>>, axes $15. Drop them off wrapped in a towel and come back in half an hour. We don't do serrated blades or ceramic ones.
  q: |
    What will four kitchen knives and a pair of scissors cost?
  a: |
    <<c:That comes to $38, $28 of it for the knives.||c:That comes to $47, $40 of it for the knives.>>
- chat:
  - system: You help customers of a payment processor.
  - user: What's your fee on a 300 dollar payment by <<card||bank debit>>?
  - call: |
      fee_schedule {}
    result: |
      {"percent_of_payment": {"card": 3, "bank_debit": 1, "wallet": 2}, "fixed_fee_usd": 0, "payout_days": 2, "chargeback_fee_usd": 15}
  a: |
    <<c:We'd take $9, leaving you with $291.||c:We'd take $3, leaving you with $297.>>
