- sources:
  - |
    | Room | Seats | Projector | Floor |
    |---|---|---|---|
    | Basalt | 6 | <<yes||no>> | 1 |
    | Flint | 14 | <<no||yes>> | 2 |
    | Gneiss | 4 | no | 2 |
  q: |
    Can I show slides in the biggest room?
  a: |
    Flint is the largest. <<c:It has no projector, though.||c:It comes with a projector, too.>>
- sources:
  - |
    Tide times for Porthwen, 12 June: <<high||low>> water at 05:42 and 18:07, <<low||high>> water at 11:55. Sunrise is at 05:08 and sunset at 21:31.
  q: |
    What's the sea doing around midday?
  a: |
    The tide will be <<c:right out||c:fully in>> just before noon.
- sources:
  - |
    fund,fee_pct,return_2023,return_2024
    Larch Growth,0.8,<<6.2||9.5>>,<<9.5||6.2>>
    Larch Income,0.4,4.1,3.3
  q: |
    Did both funds do worse in 2024 than the year before?
  a: |
    <<c:No, only the income fund slipped.||c:Yes, returns slipped for the pair of them.>>
- sources:
  - |
    {"user": "t.vasko", "permissions": {"read": true, "comment": true, "edit": <<true||false>>, "share": <<false||true>>, "delete": false}}
  q: |
    What am I allowed to do with this document?
  a: |
    You can view it, leave remarks and <<c:change its contents||c:pass it on to others>>, but you can't remove it.
- sources:
  - |
    The spring course runs for eight weeks, meets <<online||on campus>> and costs €320. The autumn course runs for twelve weeks, meets <<on campus||online>> and costs €450.
  q: |
    Can I do the longer course from home?
  a: |
    <<c:No, that one has to be attended in person.||c:Yes, that one is taught remotely.>>
- sources:
  - |
    Car wash menu
    Bronze $8: wash, dry
    Silver $13: wash, dry, <<wax||wheel scrub>>
    Gold $20: wash, dry, wax, wheel scrub, interior vacuum
  q: |
    What's the least I can spend and still get wax?
  a: |
    <<c:$13, for Silver.||c:$20, for Gold.>>
- sources:
  - |
    | City | Population | Area km² |
    |---|---|---|
    | Velmar | 410,000 | 120 |
    | Ostrava Nova | <<280,000||190,000>> | 210 |
    | Quillon | <<190,000||280,000>> | 85 |
  a: |
    After Velmar, <<c:Ostrava Nova||c:Quillon>> is home to the most people.
- sources:
  - |
    ### Cats
    Boarding £14 a night. Drop-off <<from 8 am||from 11 am>>.
    ### Dogs
    Boarding £26 a night. Drop-off <<from 11 am||from 8 am>>.
    Vaccination cards are required for all animals.
  q: |
    Can I bring my labrador in at nine in the morning?
  a: |
    <<c:That's two hours too early, I'm afraid.||c:Nine is fine, just bring the vaccination card.>>
- sources:
  - |
    Weekend outlook for Kirrin Bay. Saturday: <<sunny||heavy showers>>, 21°C, light wind. Sunday: <<heavy showers||sunny>>, 20°C, light wind. Monday: overcast, 17°C.
  q: |
    Which day is better for a picnic?
  a: |
    I'd go on <<c:Saturday||c:Sunday>>, since the other half of the weekend looks wet.
- sources:
  - |
    driver,deliveries,late
    Eamon Tsui,44,<<0||5>>
    Zofia Marr,51,2
    Hollis Bekele,38,<<5||0>>
  q: |
    Did anyone have a perfect record?
  a: |
    Only <<c:Eamon||c:Hollis>> got every parcel there on time.
- sources:
  - |
    | Mattress | Firmness | Trial | Price |
    |---|---|---|---|
    | Drift | <<soft||firm>> | 100 nights | £499 |
    | Anchor | <<firm||soft>> | 60 nights | £649 |
  a: |
    The Anchor is a <<c:firm||c:soft>> mattress costing £649 that you can try out for 60 nights.
- sources:
  - |
    Job posting: Lab technician, Norrvik site. Pay: 38,000 kr per <<month||year>>. Travel allowance: 6,000 kr per <<year||month>>. Start date: 2 September. Hours: by agreement.
  q: |
    How often is the 6,000 kr for travel given?
  a: |
    That amount is <<c:an annual||c:a monthly>> allowance on top of your pay.
- sources:
  - |
    {"campsite": "Fernhollow", "showers": true, "campfires_allowed": <<false||true>>, "pets_allowed": <<true||false>>, "electric_hookup": null, "pitches": 32}
  q: |
    Could we light a fire in the evening?
  a: |
    <<c:No, sorry.||c:Yes, you can.>>
- sources:
  - |
    Box score: Adaeze Lund had 24 points, <<11||4>> rebounds and <<4||11>> assists. Pilar Whitcombe had 17 points, 6 rebounds and 7 assists. The Comets won 81-74.
  q: |
    Which of the two set up more baskets?
  a: |
    <<c:Whitcombe||c:Lund>> did, finishing with the higher assist count of the pair.
- sources:
  - |
    | Version | Released | Supported until |
    |---|---|---|
    | 4.2 LTS | Jan 2022 | <<Jan 2027||Jun 2025>> |
    | 5.0 | Jun 2023 | <<Jun 2025||Jan 2027>> |
  q: |
    Which release keeps getting fixes for longer?
  a: |
    The <<c:older||c:newer>> of the two does, with support running into 2027.
- sources:
  - |
    Pool timetable
    Tue 07:00 lane swimming; 18:00 <<aqua aerobics||diving club>>
    Wed 07:00 lane swimming; 18:00 family session
    Thu 07:00 school use; 18:00 <<diving club||aqua aerobics>>
  q: |
    When do the divers meet?
  a: |
    They get together on <<c:Thursday||c:Tuesday>> evenings at six.
- sources:
  - |
    Per 100 g, Oatsome granola has <<22||7>> g sugar, 9 g protein and <<7||22>> g fat. Per 100 g, Oatsome muesli has 14 g sugar, 11 g protein and 5 g fat.
  q: |
    I'm cutting down on sugar. Which should I buy?
  a: |
    Go for the <<c:muesli||c:granola>>, as it's the less sugary of the two.
- sources:
  - |
    case,filed,judge,outcome
    Renner v Holt,2021,Amadi,<<dismissed||settled>>
    Pryce v Calloway,2022,Amadi,<<settled||dismissed>>
    Ito v Garland,2022,Fenwick,pending
  q: |
    What happened in Judge Amadi's more recent case?
  a: |
    In Pryce v Calloway, <<c:the parties reached an agreement||c:the claim was thrown out>>.
- sources:
  - |
    | Policy | Excess | Windscreen | Courtesy car |
    |---|---|---|---|
    | Core | £400 | no | <<no||yes>> |
    | Extra | £150 | yes | <<no||yes>> |
  q: |
    Will I get a replacement vehicle while mine is being fixed?
  a: |
    <<c:Neither policy||c:Either policy>> would lend you a car.
- sources:
  - |
    Our Leeds office opened in 2009 and employs <<120||45>> people; Cardiff opened in 2014 and employs 80; Dundee opened in 2020 and employs <<45||120>>.
  a: |
    The company's newest office is its <<c:smallest||c:largest>> by staff numbers.
- sources:
  - |
    {"thermostat": {"bedroom": {"target": 18, "current": <<16||21>>}, "lounge": {"target": 20, "current": <<21||16>>}}, "unit": "C", "mode": "auto"}
  q: |
    How's the bedroom doing?
  a: |
    It's currently a few degrees <<c:cooler||c:warmer>> than the 18°C you asked for.
- sources:
  - |
    Museum admission: adults ¥1,200; students ¥<<600||800>>; over-65s ¥<<800||600>>; children under 6 free. The audio guide is ¥300 more.
  q: |
    My grandmother is 78. What's her ticket?
  a: |
    She qualifies for the senior rate of <<c:¥800||c:¥600>>.
- sources:
  - |
    | Train | Leaves | Changes | Duration |
    |---|---|---|---|
    | IC 41 | 08:05 | <<0||2>> | 3 h 10 |
    | RE 17 | 08:40 | 1 | 3 h 55 |
    | IC 63 | 09:20 | <<2||0>> | 3 h 25 |
  q: |
    I don't want to switch trains. What should I take?
  a: |
    The <<c:08:05||c:09:20>> is the only one that goes straight through.
- sources:
  - |
    Paint coverage
    Primer: 12 m² per litre, recoat after <<2||6>> hours
    Eggshell: 14 m² per litre, recoat after <<6||2>> hours
    Gloss: 16 m² per litre, recoat after 16 hours
  q: |
    I put the eggshell on three hours ago. Can I do the next coat?
  a: |
    <<c:Not yet, give it another three hours.||c:Go ahead, it's had long enough.>>
- sources:
  - |
    trial_arm,patients,recovered,nausea
    Drug,200,<<148||121>>,31
    Placebo,200,<<121||148>>,12
  a: |
    <<c:More||c:Fewer>> people got better on the drug than on the dummy treatment, and feeling sick was more common with it.
- sources:
  - |
    Who to contact: for payroll, Ximena Roake (ext. <<214||377>>); for pensions, Dov Lindqvist (ext. <<377||214>>); for parking permits, the front desk (ext. 100).
  q: |
    My wages were short this month. Who do I ring?
  a: |
    Give Ximena Roake a call on extension <<c:214||c:377>>.
- sources:
  - |
    | Card | Annual fee | Cashback | Foreign fee |
    |---|---|---|---|
    | Slate | $0 | 1% | <<3%||none>> |
    | Copper | $95 | 2% | <<none||3%>> |
  q: |
    Does the free card charge me for spending overseas?
  a: |
    <<c:It does, Slate adds 3% to purchases abroad.||c:It doesn't, Slate adds nothing to purchases abroad.>>
- sources:
  - |
    {"listing": "14 Alder Close", "bedrooms": <<3||2>>, "bathrooms": <<2||3>>, "garden": true, "garage": false, "price": "£315,000"}
  a: |
    On sale for £315,000, this <<c:three||c:two>>-bed home has its own garden but no garage.
- sources:
  - |
    Records at Mount Essery: the hottest day was 36.4°C in <<1976||2019>>, the coldest night was -21.0°C in 1963, and the wettest day brought 142 mm in <<2019||1976>>.
  q: |
    Which record was set most recently?
  a: |
    The one for <<c:rainfall||c:heat>>, which dates from 2019.
- sources:
  - |
    # Returns
    ## Bought online
    Window: 30 days. Refund as: <<original payment||store credit>>.
    ## Bought in a shop
    Window: 14 days. Refund as: <<store credit||original payment>>.
  q: |
    I ordered boots on your website with my card. How would I be refunded?
  a: |
    You have 30 days to send them back. You'd then get <<c:the money back on your card||c:credit to spend with us>>.
- sources:
  - |
    printer,pages_per_min,colour,duplex
    Inkra 200,18,yes,<<no||yes>>
    Inkra 400,30,no,yes
    Inkra 600,26,yes,<<yes||no>>
  q: |
    I need colour and double-sided printing. Which model?
  a: |
    Only the <<c:Inkra 600||c:Inkra 200>> does both of those.
- sources:
  - |
    | Shift | Mon | Tue | Wed |
    |---|---|---|---|
    | Early | Bao | <<Ulrike||Cormac>> | Bao |
    | Late | Cormac | <<Cormac||Ulrike>> | Ulrike |
  q: |
    This is Ulrike. What am I on for Tuesday?
  a: |
    You're down for the <<c:early||c:late>> shift that day.
- sources:
  - |
    Broadband 150 gives <<150 Mbps down and 30 Mbps up||30 Mbps down and 150 Mbps up>> for £28 a month on an 18-month contract. The router is free.
  a: |
    On this £28 package, sending files is <<c:slower||c:faster>> than receiving them.
- sources:
  - |
    Auction results: lot 12, a walnut bureau, estimate £800, sold for £<<1,150||620>>. Lot 13, a brass telescope, estimate £900, sold for £<<620||1,150>>. Lot 14 was withdrawn.
  q: |
    How did the telescope do?
  a: |
    It <<c:fell short of||c:went for more than>> what the auctioneers expected.
- sources:
  - |
    {"checks": [{"name": "lint", "ok": true}, {"name": "unit", "ok": <<false||true>>}, {"name": "e2e", "ok": false}, {"name": "docs", "ok": true}], "branch": "fix-login"}
  q: |
    How many checks are red?
  a: |
    <<c:Two of the four||c:Just one of the four>> failed on this branch.
- sources:
  - |
    | Wine | Origin | Glass | Bottle |
    |---|---|---|---|
    | Casal Bruma (white) | <<Portugal||Chile>> | €6 | €24 |
    | Tres Lomas (red) | <<Chile||Portugal>> | €7 | €29 |
  q: |
    Do you have anything South American?
  a: |
    Yes, our <<c:red||c:white>> comes from Chile, and you can order it by the glass.
- sources:
  - |
    Recycling centre, summer: weekdays 8 am to 7 pm, weekends 9 am to <<5||1>> pm. Winter: weekdays 8 am to 4 pm, weekends 9 am to <<1||5>> pm.
  q: |
    Can I come at 3 pm on a Saturday in winter?
  a: |
    <<c:No, the gates will have closed two hours earlier.||c:Yes, you'd have two hours to spare before closing.>>
- sources:
  - |
    country,exports_bn,imports_bn
    Tavria,<<62||48>>,<<48||62>>
    Lorland,35,39
    Meruvia,17,17
  a: |
    Tavria sells <<c:more||c:less>> abroad than it buys in, while Meruvia's trade is evenly balanced.
- sources:
  - |
    Tyre pressures for the Corsair van. Unladen: front 36 psi, rear <<38||48>> psi. Fully loaded: front 40 psi, rear <<48||38>> psi. Spare: 60 psi.
  q: |
    The van's packed to the roof. What should the back tyres be at?
  a: |
    <<c:48 psi.||c:38 psi.>>
- sources:
  - |
    | Scholarship | Value | Deadline | Essay |
    |---|---|---|---|
    | Hallam | $2,000 | <<Jan 15||Mar 30>> | yes |
    | Okafor-Reed | $5,000 | <<Mar 30||Jan 15>> | yes |
  q: |
    Which application do I need to finish first?
  a: |
    Start with the <<c:smaller||c:bigger>> award, because it closes in mid-January.
- sources:
  - |
    {"clinic": "Rowan Dental", "wheelchair_access": <<true||null>>, "accepting_new_patients": <<null||true>>, "open_sunday": false, "rating": 4.6}
  a: |
    Rowan Dental is rated 4.6 and shuts on Sundays. <<u:You can get in with a wheelchair.||u:You can sign up there as a newcomer.>>
- sources:
  - |
    The male marsh piper has a <<red||grey>> bill and weighs about 90 g. The female has a <<grey||red>> bill and weighs about 110 g. Juveniles have yellow bills.
  q: |
    I saw a marsh piper with a red beak. What was it?
  a: |
    Going by the beak, you spotted an adult <<c:male||c:female>>.
- sources:
  - |
    Storage units
    Small, 25 sq ft: $45/month, <<heated||unheated>>
    Medium, 50 sq ft: $70/month, heated
    Large, 100 sq ft: $115/month, heated
  q: |
    Do they all have heating?
  a: |
    <<c:Yes, whichever size you choose is kept warm.||c:No, the cheapest size goes without.>>
- sources:
  - |
    | Stage | Distance | Winner |
    |---|---|---|
    | 1 | 142 km | <<Joris Emeka||Tadeo Blanc>> |
    | 2 | 198 km | <<Tadeo Blanc||Joris Emeka>> |
    | 3 | 31 km | Joris Emeka |
  a: |
    <<c:Blanc||c:Emeka>> took the longest day of the race, over 198 km.
- sources:
  - |
    department,budget,spent
    Parks,120000,<<131000||104000>>
    Roads,450000,438000
    Libraries,110000,<<104000||131000>>
  q: |
    Who overspent?
  a: |
    <<c:Parks||c:Libraries>> was the one department to go beyond its allowance.
- sources:
  - |
    Q: How long do leftovers keep?
    A: Cooked rice keeps <<1 day||3 days>> in the fridge and 1 month frozen. Stew keeps <<3 days||1 day>> in the fridge and 3 months frozen.
  q: |
    My stew has been in the fridge for two days. Still okay?
  a: |
    <<c:Yes, it's still within the recommended time.||c:No, it's past the recommended time.>>
- sources:
  - |
    | Endpoint | Limit | Auth |
    |---|---|---|
    | /search | 60 per <<minute||hour>> | key |
    | /export | 60 per <<hour||minute>> | OAuth |
  q: |
    How often can I hit the export endpoint?
  a: |
    It averages out at one request every <<c:minute||c:second>>, and you'll need OAuth.
- sources:
  - |
    Choir auditions: sopranos in the chapel at 5 pm, altos in <<the chapel||Room 9>> at 6 pm, tenors and basses in Room 9 at 7 pm. Bring one prepared piece.
  q: |
    I'm an alto and my friend's a soprano. Are we in the same place?
  a: |
    <<c:Yes, same venue, with your slot an hour after hers.||c:No, different venues, with your slot an hour after hers.>>
- sources:
  - |
    {"cars": [{"model": "Pico", "gearbox": "<<manual||automatic>>", "seats": 4, "per_day": 29}, {"model": "Tourer", "gearbox": "<<automatic||manual>>", "seats": 7, "per_day": 54}], "currency": "EUR"}
  q: |
    I can't drive stick. What would I pay?
  a: |
    You'd need the <<c:seven-seater, at €54||c:four-seater, at €29>> a day.
- sources:
  - |
    Poll of 1,000 residents on the new tram: <<54||38>>% in favour, <<38||54>>% against, 8% undecided. The poll was taken in October by telephone.
  a: |
    Most of those asked <<c:back||c:oppose>> the tram, and fewer than one in ten have yet to make up their minds.
