- sources:
  - |
    Aerolinea Sur baggage guide. <<Guitars||Tennis rackets>> may ride in the cabin in place of your carry-on. <<Tennis rackets||Guitars>> should be labelled with your name and phone number. Liquids are limited to 100 ml.
  q: |
    Can I keep my guitar with me on the plane?
  a: |
    <<u:You can, though it counts as your piece of hand luggage.||c:The guide asks you to label it, but doesn't say whether it can go in the cabin.>>
- sources:
  - |
    Little Acorns nursery: a child who has had <<chickenpox||a stomach bug>> may come back after five full days at home. Please ring the office before 9 am to report any absence. Fees are billed monthly.
  q: |
    My son has been vomiting with a tummy virus. When can he return?
  a: |
    <<c:I only see a rule for chickenpox, not for stomach illnesses.||u:He can go back once he has spent five whole days at home.>>
- sources:
  - |
    Ledgerly lets you download <<invoices||contacts>> as a spreadsheet from the Tools menu. <<Contacts||Invoices>> can be sorted by date added. Dark mode is under Appearance.
  q: |
    Is there a way to export my invoices?
  a: |
    <<u:There is: the Tools menu saves them as a spreadsheet.||c:Exporting invoices isn't described in this article.>>
- sources:
  - |
    Stoke & Ember pizza oven. Allow 25 minutes <<after lighting for the stone to reach baking heat||after the fire is out before fitting the rain cover>>. Burn only kiln-dried hardwood. Stand the oven a metre from any wall.
  q: |
    How long does it take to preheat?
  a: |
    <<u:Expect it to be hot enough about 25 minutes after you light it.||c:A warm-up time isn't given in this part of the manual.>>
- sources:
  - |
    [1] The <<lighthouse||chapel>> at Point Verra was completed in 1871 by local masons.
  - |
    [2] The Point Verra <<chapel||lighthouse>> is painted white and is open to visitors in summer.
  q: |
    When was the Point Verra chapel built?
  a: |
    <<c:Neither passage gives a construction date for the chapel.||u:Masons from the area finished the chapel in 1871.>>
- sources:
  - |
    Ironleaf Gym terms. Members who are <<expecting a baby||posted abroad for work>> can put payments on hold for up to six months. Lockers are emptied nightly. Towels cost $2 to hire.
  q: |
    Can I pause my membership while pregnant?
  a: |
    <<u:You can suspend your payments for as long as half a year.||c:Pregnancy doesn't come up in the terms I have.>>
- sources:
  - |
    Travel policy: on trips by <<rail||air>> of over four hours, staff may book the premium cabin. Trips by <<air||rail>> must be booked through the Wayfare portal. Meals are repaid up to €40 a day.
  q: |
    My flight is six hours. May I go premium?
  a: |
    <<c:The policy sets no rule on cabin class for flights, so I can't confirm that.||u:You may, because your flight is longer than the four-hour threshold.>>
- sources:
  - |
    Kowhai District Council. A <<fence||deck>> under 1.5 metres high can be built without consent. For advice on a <<deck||fence>>, the duty planner is available on weekday mornings.
  q: |
    Do I need a permit for a one-metre fence?
  a: |
    <<u:At that height you can go ahead without one.||c:This page doesn't spell out when a fence needs one.>>
- sources:
  - |
    Casa Nube menu notes: the <<mole||pozole>> is thickened with ground almonds and peanuts. The <<pozole||mole>> is our grandmother's recipe and is served on weekends. Tortillas are pressed to order.
  q: |
    Are there nuts in the mole?
  a: |
    <<u:There are: it contains both almonds and peanuts.||c:The menu doesn't list what goes into the mole.>>
- sources:
  - |
    Zephyr Mobile roaming: in <<Switzerland||Norway>>, your allowance works just as it does at home, at no surcharge. In <<Norway||Switzerland>>, our partner network is Alpfjord. Voicemail is on 121.
  q: |
    Will I pay extra to use my data in Oslo?
  a: |
    <<c:I can see the partner network for Norway, but nothing about charges there.||u:Your usual allowance applies in Norway, with nothing added to the bill.>>
- sources:
  - |
    Ride the Comet: guests must measure at least 130 cm for the <<Sky Drop||Log Flume>>. Loose items go in the lockers beside the <<Log Flume||Sky Drop>>. The park closes at dusk.
  q: |
    How tall does my daughter have to be for the Sky Drop?
  a: |
    <<u:She needs to be 1.3 metres or taller.||c:Sorry, I have no height requirement on file for that ride.>>
- sources:
  - |
    Dunmore Pension Scheme. If you <<die before retiring||become too ill to work>>, a lump sum of three times salary is paid to <<the person you have named||you>>. Members contribute 5% of pay. Statements are sent each April.
  q: |
    What does my nominee get if I pass away while still employed?
  a: |
    <<u:They'd receive a one-off payment of triple your salary.||c:Death benefits aren't covered in this extract.>>
- sources:
  - |
    Hearthside Books gift options. <<Paper vouchers||E-gift cards>> stay valid for 24 months from purchase. <<E-gift cards||Paper vouchers>> come in amounts from £10 to £100. Wrapping is £2.
  q: |
    When does an e-gift card expire?
  a: |
    <<c:The page lists the amounts they come in, but no expiry date.||u:It runs out two years after the day it was bought.>>
- sources:
  - |
    Loomis 400 sewing machine. For <<denim||silk>>, fit the blue-tipped needle and set tension to 4. Press <<silk||denim>> before cutting it. Oil the bobbin race once a month.
  q: |
    Which needle should I use on jeans?
  a: |
    <<u:Use the one with the blue tip, with the tension at 4.||c:I wasn't able to find a needle recommendation for denim.>>
- sources:
  - |
    Riverside Half Marathon FAQ. The course is flat and closed to traffic, with water every 4 km. Race packs can be collected from the town hall on Saturday between 10 and 5.
  - |
    If you can no longer take part, you may <<pass your place to a friend||move your place to next year>> until 1 September through your runner account. Finishers receive a medal and a banana. Results are posted by 6 pm on race day, and photographs follow within the week.
  q: |
    Can somebody else run with my entry?
  a: |
    <<u:They can, if you transfer it in your runner account by 1 September.||c:The FAQ talks about deferring, but not about handing an entry to someone else.>>
- chat:
  - system: You support a payroll product.
  - user: Does it work with Timberclock?
  - call: |
      docs_search {"q": "integrations"}
    result: |
      {"results": ["Hours recorded in <<Timberclock||Shiftbird>> flow into each pay run once you link the accounts.", "Pay slips are issued as PDFs."]}
  a: |
    <<u:It does: connect the two and your hours feed into payroll.||c:The results I got back don't mention Timberclock at all.>>
- chat:
  - user: Why was my claim for the crown turned down?
  - call: |
      claims {"member": "M-52"}
    result: |
      [{"for": "<<night guard||crown>>", "status": "denied", "note": "no prior approval"}, {"for": "<<crown||night guard>>", "status": "denied", "note": null}]
  a: |
    The claim shows as denied, <<c:but no reason is recorded||u:as it wasn't approved in advance>>.
- chat:
  - system: You help buyers at a used car lot.
  - user: How many people have had the blue hatchback before?
  - call: |
      stock {"body": "hatchback"}
    result: |
      [{"colour": "blue", "remarks": "<<one keeper from new||fresh tyres>>"}, {"colour": "silver", "remarks": "<<fresh tyres||one keeper from new>>"}]
  a: |
    <<u:It has had just a single owner.||c:Its ownership history isn't in the record.>>
- chat:
  - user: What should I wear to the awards dinner?
  - call: |
      read_email {"subject": "Awards dinner"}
    result: |
      {"from": "events@example.com", "body": "Join us on 14 November at the Corn Exchange. Drinks at 7. <<Black tie, please||Partners welcome>>."}
  a: |
    <<u:The invitation asks for black tie, so formal evening wear.||c:The invitation gives the date and venue, but no dress code.>>
- chat:
  - system: You are a library assistant.
  - user: How long can I keep a DVD?
  - call: |
      faq {"q": "loan periods"}
    result: |
      {"answer": "<<Board games||Films on disc>> are due back after a fortnight. <<Films on disc||Board games>> are shelved on the first floor."}
  a: |
    <<c:I looked, but the FAQ has no loan period for DVDs.||u:You can have it for two weeks before it's due back.>>
- sources:
  - |
    Tundra Boots takes back both sale and full-price pairs within 30 days. For <<full-price||sale>> pairs, we pay the return postage. Please use the original box.
  q: |
    Can I send back boots I bought at full price?
  a: |
    You have 30 days to return them, <<u:and the shipping is on us||s:ideally in the box they came in>>.
- sources:
  - |
    City permits. A <<parking||busking>> permit is $40 and is issued the same day. A <<busking||parking>> permit is $40 and can be paid for in two instalments. Apply at window 3.
  q: |
    How do I get a permit to play music in the street?
  a: |
    Apply at window 3 for $40, <<u:which you can split into two payments||u:and you'll have it that very day>>.
- sources:
  - |
    Halden thermostat modes. Away holds the house at 15°C. Sleep holds it at 17°C. <<Away||Sleep>> comes on without any action from you, based on the motion sensor.
  q: |
    What does Away mode do?
  a: |
    <<u:It kicks in automatically and keeps your home at 15°C.||s:It keeps the temperature in your home at a steady 15°C.>>
- sources:
  - |
    Release 5.2 removes the <<calendar widget||legacy importer>>, as few people used it. It also removes the <<legacy importer||calendar widget>>, which will return in 5.4. Start-up is faster on older tablets.
  q: |
    Where did the calendar widget go?
  a: |
    It was dropped in version 5.2 <<u:owing to low usage||u:but is due back in 5.4>>.
- sources:
  - |
    Pawsley Vets. <<Puppy||Kitten>> packages cost £95 and come with a microchip. <<Kitten||Puppy>> packages cost £95 and come with a month of flea treatment. Both include first vaccinations.
  q: |
    What's in the kitten package?
  a: |
    Your £95 buys <<u:a month's flea protection||u:microchipping>> along with the first jabs.
- sources:
  - |
    [1] Baobab Credit Union offers school-fee loans and farm loans of up to KSh 200,000.
  - |
    [2] Repayments on <<farm||school-fee>> loans can be made through any of our market agents. Members must have saved for six months to borrow.
  q: |
    Tell me about the farm loan.
  a: |
    You can borrow as much as KSh 200,000 <<u:and pay it back via any market agent||s:once you have been saving for half a year>>.
- sources:
  - |
    Care labels, Nordvik Home. <<Wool throws||Linen sheets>>: wash at 30°C and dry flat. <<Linen sheets||Wool throws>>: wash at 30°C, separately the first time. Do not bleach either.
  q: |
    How should I wash the linen sheets?
  a: |
    Run them at 30°C, <<u:on their own for the first wash||u:lay them flat to dry>>, and skip the bleach.
- sources:
  - |
    Swiftmile couriers: Express and Priority parcels are both due by noon the next day. If <<an Express||a Priority>> parcel is late, we refund the fee in full. Maximum weight is 20 kg.
  q: |
    When would a Priority parcel arrive?
  a: |
    <<s:It's due by midday on the day after you send it.||u:It's due by midday the next day, or you get your money back.>>
- sources:
  - |
    Corvid Academy. The <<SQL||Python>> course runs for eight weeks and ends with a certificate. The <<Python||SQL>> course runs for eight weeks and its lessons are recorded. Classes meet on Tuesday evenings.
  q: |
    What can you tell me about the SQL course?
  a: |
    It's eight weeks of Tuesday evenings <<u:(with a certificate when you finish)||u:(with recordings made of the lessons)>>.
- sources:
  - |
    Report a missed bin or a broken street light on the council website. For <<broken street lights||missed bins>> there is also a 24-hour phone line. Give the nearest house number.
  q: |
    The lamp outside my house is out. Who do I tell?
  a: |
    <<u:Tell the council online, or ring them at any hour.||s:Tell the council online, quoting the closest house number.>>
- sources:
  - |
    | Tour | Length | Good to know |
    |---|---|---|
    | Vineyard | 4 h | <<hotel pickup||lunch provided>> |
    | Canyon | 6 h | <<lunch provided||hotel pickup>> |
    | Old town | 2 h | on foot |
  q: |
    How long is the canyon trip?
  a: |
    It takes six hours, <<u:and you're given a midday meal||u:and they fetch you from your hotel>>.
- sources:
  - |
    At Moss Opticians, frames and sunglasses carry a one-year warranty. Adjustments to <<frames||sunglasses>> are free for life. <<Sunglasses||Frames>> come in a recycled hard case.
  q: |
    What comes with a pair of sunglasses?
  a: |
    You get <<u:a hard case made of recycled material||u:lifetime adjustments at no cost>> and twelve months of warranty.
- sources:
  - |
    Warehouse rule 4: pallets of <<flour||detergent>> are stored on the upper racks, to keep them clear of floor damp. Pallets of <<detergent||flour>> go on the upper racks too. Only licensed staff may drive the forklift.
  q: |
    Where do I put the detergent?
  a: |
    <<s:Those pallets belong up on the higher racks, like the flour.||u:Those pallets belong on the higher racks, away from the damp floor.>>
- sources:
  - |
    Closing a Finchly <<savings||trading>> account takes five days, and we post you a final statement. Closing a <<trading||savings>> account takes five days, and you can reopen it within a year. Start from the Profile tab.
  q: |
    What happens if I close my savings account?
  a: |
    The process takes five days. <<u:After that, a last statement comes in the mail.||u:After that, you have a year in which to reopen.>>
- sources:
  - |
    Orsay Street Theatre: stalls and balcony seats are both sold online. <<Stalls||Balcony>> tickets can be swapped for another night up to a day before. Latecomers are seated at the interval.
  q: |
    How do I get balcony seats?
  a: |
    <<s:You can buy tickets for the balcony over the internet.||u:Buy them online, and you can change nights until the day before.>>
- chat:
  - user: Move me to the Family plan.
  - call: |
      change_plan {"to": "family"}
    result: |
      {"ok": true, "now": "family", "extras": {"family": "<<offline listening||lossless audio>>", "studio": "<<lossless audio||offline listening>>"}}
  a: |
    You're now on Family, which lets you <<u:listen without a connection||u:listen in lossless quality>>.
- chat:
  - system: You assist rail passengers.
  - user: Is the 8:15 running?
  - call: |
      board {"station": "Ferrow"}
    result: |
      [{"dep": "08:15", "status": "cancelled", "info": "<<driver shortage||bus laid on>>"}, {"dep": "08:50", "status": "cancelled", "info": "<<bus laid on||driver shortage>>"}]
  a: |
    The 8:15 has been cancelled<<u: for lack of a driver||u:, but there's a replacement bus>>.
- chat:
  - user: Request a refill of my inhaler.
  - call: |
      refill {"item": "inhaler"}
    result: |
      {"accepted": true, "ready": "Thursday", "notice": "<<Inhalers||Eye drops>> can be brought to your home at no cost."}
  a: |
    Your refill will be ready on Thursday<<u:, and home delivery is free||s:, as the request was accepted>>.
- chat:
  - system: You are a cloud console assistant.
  - user: Create a Postgres database called orders.
  - call: |
      create_db {"engine": "postgres", "name": "orders"}
    result: |
      {"created": true, "docs": "<<Redis||Postgres>> instances are backed up nightly. <<Postgres||Redis>> instances accept TLS connections only."}
  a: |
    I've created `orders`, <<u:and you'll have to connect to it over TLS||u:and a backup of it will be taken every night>>.
- chat:
  - user: Sign me up for the beach clean.
  - call: |
      volunteer {"event": "beach clean"}
    result: |
      {"registered": true, "start": "Sat 09:00", "bulletin": "Gloves are handed out at the <<tree planting||beach clean>>."}
  a: |
    <<s:You're on the list, and it starts on Saturday at 9 am.||u:You're on the list for Saturday at 9, and gloves are supplied.>>
- sources:
  - |
    The Anselm Gallery opens every day except <<Tuesday||Wednesday>>, from 10 until 6. Entry is €9, and the café closes half an hour before the rooms do.
  q: |
    Can I visit on a Wednesday?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    Your Trekker policy covers <<snorkelling||scuba diving>> as standard. <<Scuba diving||Snorkelling>> is excluded in all cases. The excess is $100 per claim.
  q: |
    Is scuba excluded?
  a: |
    <<c:Yes, it's never covered.||c:No, it's covered as standard.>>
- sources:
  - |
    Garden pies at Hob's: bake the <<leek||mushroom>> pie straight from frozen. The <<mushroom||leek>> pie must be thawed overnight first. Both take 35 minutes at 190°C.
  q: |
    Don't I need to defrost the leek one?
  a: |
    <<c:No, it goes in frozen.||c:Yes, let it thaw overnight.>>
- sources:
  - |
    Office access: <<contractors||interns>> must be escorted in the lab at all times, whereas <<interns||contractors>> may go in alone. Badges must be worn above the waist.
  q: |
    Can an intern enter the lab unaccompanied?
  a: |
    <<c:Yes.||c:No.>>
- sources:
  - |
    The Pico night light ships with <<batteries but no cable||a cable but no batteries>>. It has three brightness levels and a 30-minute timer.
  q: |
    Are batteries in the box?
  a: |
    <<c:Yes, though a cable isn't.||c:No, though a cable is.>>
- sources:
  - |
    Halt at Wrenbury: platform 1 is reached by <<a ramp||stairs only>>, and platform 2 by <<stairs only||a ramp>>. The station is unstaffed. Tickets are sold on the train.
  q: |
    Is there step-free access to platform 2?
  a: |
    <<c:No.||c:Yes.>>
- sources:
  - |
    Exam rules for Stats 101: <<calculators||printed notes>> are welcome, but <<printed notes||calculators>> will be confiscated. The paper lasts two hours.
  q: |
    So I can't bring a calculator?
  a: |
    <<c:Yes, you can, as they're allowed.||c:No, you can't, as it would be taken away.>>
- sources:
  - |
    Mistral Wines ships to <<Belgium||Austria>> and Luxembourg. We cannot deliver to <<Austria||Belgium>> at present. Cases hold six bottles.
  q: |
    Do you deliver to Vienna?
  a: |
    <<c:No, not to Austria for now.||c:Yes, we ship to Austria.>>
- chat:
  - user: Is two-factor turned off for me?
  - call: |
      security_settings {}
    result: |
      {"two_factor": "<<disabled||enabled>>", "login_alerts": "<<enabled||disabled>>", "sessions": 2}
  a: |
    <<c:Yes.||c:No.>>
- chat:
  - user: Is there any oat milk left?
  - call: |
      shelf {"aisle": "dairy alternatives"}
    result: |
      [{"item": "oat milk", "units": <<0||14>>}, {"item": "soy milk", "units": <<14||0>>}]
  a: |
    <<c:No, it's sold out.||c:Yes, there are 14 in stock.>>
