- sources:
  - |
    Photography packages from Ida Brandt
    | Package | Hours | Edited photos | Album |
    |---|---|---|---|
    | Registry | 2 | 80 | No |
    | Half day | 5 | <<250||400>> | No |
    | Whole day | 10 | <<400||250>> | Yes |
  q: |
    What do we get with the half day?
  a: |
    Ida stays five hours and delivers <<c:250||c:400>> finished pictures, without an album.
- sources:
  - |
    Rain gauge totals in millimetres, read by volunteers at nine each morning.
    site,Friday,Saturday,Sunday
    Crag End,12,30,4
    Holm Farm,<<0,22||22,0>>,7
    Weir Cottage,3,18,0
  q: |
    Was there a dry day at Holm Farm?
  a: |
    Yes, no rain was recorded there on <<c:Friday||c:Saturday>>.
- sources:
  - |
    | Editor edition | Windows | macOS | Linux |
    |---|---|---|---|
    | Quire Free | ✓ | ✓ | <<✓||—>> |
    | Quire Pro | ✓ | ✓ | <<—||✓>> |
    | Quire Server | — | — | ✓ |
    A dash means not available.
  q: |
    Does Pro run on Linux?
  a: |
    <<c:No, Pro is limited to Windows and Mac.||c:Yes, Pro runs there as well as on Windows and Mac.>>
- chat:
  - system: You assist patients of the Eastgate Imaging Centre.
  - user: How should I prepare for my abdominal ultrasound?
  - call: |
      prep_table {}
    result: |
      | Scan | Fast for | Arrive early | Takes |
      |---|---|---|---|
      | Abdominal ultrasound | <<6 h||4 h>> | 10 min | 20 min |
      | CT with contrast | <<4 h||6 h>> | 30 min | 15 min |
      | Knee MRI | No fasting | 20 min | 40 min |
  a: |
    Don't eat for <<c:six||c:four>> hours beforehand, and get here ten minutes before your slot.
- sources:
  - |
    Bowling at Starlane, per person per game. Shoe hire is £1.50.
    | Who | Before 5 pm | After 5 pm |
    |---|---|---|
    | Adult | £6.50 | £8.50 |
    | Student | <<£4.50 | £5.50||£5.50 | £4.50>> |
    | Child | £4.00 | £6.00 |
  q: |
    Student price at 8 in the evening?
  a: |
    At that hour a game is <<c:£5.50||c:£4.50>>, and shoes are £1.50 more.
- sources:
  - |
    Wiring for the Thermo 3 wall unit. Switch off the supply before you start.
    terminal,wire_colour,function
    1,brown,live
    2,blue,neutral
    3,<<grey||black>>,heating on
    4,<<black||grey>>,hot water on
  q: |
    Where does the black wire go?
  a: |
    It goes into terminal <<c:4, which switches the hot water||c:3, which switches the heating>>.
- sources:
  - |
    | Camper | Berths | Belted seats | Toilet |
    |---|---|---|---|
    | Nomad | 2 | 2 | No |
    | Drifter | <<4 | 5||5 | 4>> | Yes |
    | Homestead | 6 | 6 | Yes |
  q: |
    How many does the Drifter take?
  a: |
    It <<c:sleeps four and has seat belts for five||c:sleeps five and has seat belts for four>>, and there's a toilet on board.
- sources:
  - |
    Professor office hours, History department
    | Name | Day | Time | Format |
    |---|---|---|---|
    | Dr Quist | Tue | 2–4 pm | <<Online||In person>> |
    | Dr Rahimi | Wed | 10–11 am | <<In person||Online>> |
    | Dr Soto | Fri | 1–2 pm | In person |
  q: |
    How can I see Dr Quist?
  a: |
    Dr Quist is available on Tuesdays from two to four. Those meetings are held <<c:remotely||c:face to face>>.
- sources:
  - |
    Scrap prices paid today, per kilogram, by bank transfer only. Photo ID is required.
    metal,clean,mixed
    copper,£5.90,£4.10
    brass,<<£3.40||£1.30>>,£1.10
    lead,<<£1.30||£3.40>>,£0.90
  q: |
    What do you pay for clean brass?
  a: |
    We pay <<c:£3.40||c:£1.30>> a kilo, straight into your bank account.
- sources:
  - |
    Ready meals, per pack
    | Meal | Salt (g) | Saturates (g) | Freezable |
    |---|---|---|---|
    | Chicken korma | 1.8 | 11 | Yes |
    | Veggie moussaka | <<1.2||2.6>> | 6 | Yes |
    | Prawn noodles | <<2.6||1.2>> | 2 | No |
  q: |
    I want under 1.5 g of salt. Can I freeze it?
  a: |
    <<c:The moussaka qualifies, at 1.2 g, and it can be frozen.||c:The noodles qualify, at 1.2 g, but they can't be frozen.>>
- sources:
  - |
    Loyalty levels at Aster Air
    | Perk | Blue | <<Amber | Jade||Jade | Amber>> |
    |---|---|---|---|
    | Early boarding | No | Yes | Yes |
    | Lounge | No | No | Yes |
    | Extra bags | 0 | 1 | 2 |
  q: |
    I'm Jade. Can I use the lounge?
  a: |
    <<c:Yes, you can, and you also board early.||c:No, you can't, but you do board early.>>
- sources:
  - |
    Building inspection of 22 Tanner Street, carried out on 9 September
    | Element | Condition | Act within | Estimate |
    |---|---|---|---|
    | Roof | <<Poor||Fair>> | 1 year | $8,500 |
    | Wiring | <<Fair||Poor>> | 2 years | $3,200 |
    | Drains | Good | – | – |
    | Windows | Good | – | – |
    The inspection was visual only. Floors under fitted carpet were not seen, and the loft was viewed from the hatch. Estimates are a guide, and the buyer should get quotes from licensed trades before signing.
  q: |
    What did they say about the wiring?
  a: |
    It was rated <<c:fair||c:poor>>, with about $3,200 of work advised in the next two years.
- sources:
  - |
    Newsletter results for the spring mailings, each sent to 8,000 readers.
    subject,opened,clicked,unsubscribed
    New arrivals,3100,420,18
    Spring sale,4400,910,<<55||9>>
    Our story,2600,130,<<9||55>>
  q: |
    Which mailing lost us the most readers?
  a: |
    <<c:"Spring sale"||c:"Our story">> did, with 55 people opting out.
- sources:
  - |
    | Lawnmower | Cut width (cm) | Self-propelled | Mulches |
    |---|---|---|---|
    | Clip 32 | 32 | ✗ | ✗ |
    | Clip 41 | 41 | <<✗ | ✓||✓ | ✗>> |
    | Clip 53 | 53 | ✓ | ✓ |
  q: |
    Do I have to push the Clip 41?
  a: |
    <<c:Yes, that model has no drive of its own.||c:No, that model drives itself along.>>
- sources:
  - |
    Prayer room, chapel and quiet spaces at Linmoor Airport
    | Space | Terminal | Security | Hours |
    |---|---|---|---|
    | Chapel | 1 | <<Before||After>> | 06–22 |
    | Prayer room | 2 | <<After||Before>> | 24 h |
    | Sensory room | 2 | After | 05–21 |
  q: |
    Where's the prayer room?
  a: |
    It's in Terminal 2, <<c:once you're through||c:before you go through>> security, and it never closes.
- sources:
  - |
    Cricket scorecard, Hadley seconds, all out for 187 in the 44th over.
    batter,runs,balls,how_out
    Pereira,<<64,48||48,64>>,caught
    Nash,21,35,bowled
    Qureshi,39,30,run out
  q: |
    How did Pereira bat?
  a: |
    Pereira made <<c:64 off 48||c:48 off 64>> deliveries before being caught.
- sources:
  - |
    | Radiator | Height (mm) | Output (W) | Colour |
    |---|---|---|---|
    | Column 2 | 600 | 780 | <<White||Anthracite>> |
    | Column 3 | 600 | 1,150 | <<Anthracite||White>> |
    | Tower | 1,800 | 1,400 | Black |
  q: |
    How much heat does the white one give?
  a: |
    The white radiator puts out <<c:780||c:1,150>> watts and stands 60 cm high.
- sources:
  - |
    Bridge tolls (€)
    | Bridge | Northbound | Southbound |
    |---|---|---|
    | Aldwick | <<2.40 | Free||Free | 2.40>> |
    | Brenner Reach | 3.10 | 3.10 |
    | Coldwater | Free | Free |
    Prices are for cars. Motorbikes never pay.
  q: |
    I'm driving south over Aldwick. Is there a toll?
  a: |
    <<c:No, cars only pay going north.||c:Yes, cars pay €2.40 going south.>>
- sources:
  - |
    Chemical store list, prep room 2. The key is with the senior technician.
    substance,amount,cabinet,hazard
    ethanol,5 L,<<yellow||blue>>,flammable
    nitric acid,1 L,<<blue||yellow>>,corrosive
    copper sulfate,500 g,grey,harmful
  q: |
    Where's the ethanol?
  a: |
    All five litres are in the <<c:yellow||c:blue>> cabinet; the senior technician has the key.
- chat:
  - user: When do I land, and where do I change?
  - call: |
      itinerary {"ref": "K7Q2"}
    result: |
      | Leg | From | To | Arrives |
      |---|---|---|---|
      | 1 | Dublin | <<Vienna||Zurich>> | 10:25 |
      | 2 | <<Vienna||Zurich>> | Tbilisi | 18:40 |
      | 3 | Tbilisi | <<Zurich||Vienna>> | 09:10 (return) |
  a: |
    You change planes in <<c:Vienna||c:Zurich>> on the way out and reach Tbilisi at 6:40 pm.
- sources:
  - |
    Dance shoes
    | Shoe | Heel (cm) | Sole | Wide fit |
    |---|---|---|---|
    | Rumba | <<7.5||5>> | Suede | No |
    | Foxtrot | <<5||7.5>> | Suede | Yes |
    | Lindy | 2 | Leather | Yes |
  q: |
    I need a wide fit with a suede sole.
  a: |
    The Foxtrot is your match. Its heel is <<c:five||c:seven and a half>> centimetres high.
- sources:
  - |
    Department budgets at the half year, in thousands of pounds.
    department,<<budget,spent||spent,budget>>,staff
    Marketing,240,275,9
    Research,410,380,14
    Facilities,130,130,5
  q: |
    Who's overspent?
  a: |
    <<c:Marketing has, using £275,000 of a £240,000||c:Research has, using £410,000 of a £380,000>> budget.
- sources:
  - |
    | Hot tub | Seats | Jets | Supply |
    |---|---|---|---|
    | Lagoon | 4 | 18 | <<Standard plug||Hard-wired>> |
    | Fjord | 5 | 32 | <<Hard-wired||Standard plug>> |
    | Ocean | 7 | 60 | Hard-wired |
  q: |
    Can any of them just plug into a normal socket?
  a: |
    Yes, the <<c:Lagoon, a four-seater with 18 jets||c:Fjord, a five-seater with 32 jets>>.
- sources:
  - |
    Feeding times at Wildmere Park
    | Animals | Time | Keeper talk |
    |---|---|---|
    | Otters | <<11:00||14:30>> | Yes |
    | Penguins | <<14:30||11:00>> | Yes |
    | Lynx | 16:00 | No |
    Please don't feed the animals yourself.
  q: |
    When can we watch the penguins eat?
  a: |
    They're fed at <<c:half past two||c:eleven o'clock>>, and a keeper gives a talk.
- sources:
  - |
    Seller fees on Barrowmart. Payouts are made every Friday.
    category,commission_pct,listing_fee,free_returns
    books,<<8||12>>,0.10,no
    jewellery,<<12||8>>,0.50,yes
    furniture,15,1.00,no
  q: |
    What cut do you take on jewellery?
  a: |
    We keep <<c:12||c:8>> percent of each sale, on top of a 0.50 charge to list it.
- sources:
  - |
    | Baby monitor | Video | Range (m) | Needs Wi-Fi |
    |---|---|---|---|
    | Hush | No | 300 | No |
    | Peek | Yes | 250 | <<No||Yes>> |
    | Peek HD | Yes | 150 | <<Yes||No>> |
  q: |
    I want video without using Wi-Fi.
  a: |
    Pick the <<c:plain Peek, which reaches 250||c:Peek HD, which reaches 150>> metres.
- sources:
  - |
    Cooking school, Saturday classes
    | Class | Price | Wine |
    |---|---|---|
    | Fresh pasta [<<1||2>>] | $85 | Yes |
    | Dumplings [<<2||1>>] | $70 | No |
    | Knife skills [1] | $60 | No |
    [1] Adults only. [2] Children over 10 may join with a parent.
  q: |
    Which class can I do with my 12-year-old?
  a: |
    The two of you can take the <<c:dumpling class, priced at $70||c:pasta class, priced at $85>>.
- sources:
  - |
    Gearbox oil analysis, turbine 7, metals in parts per million.
    sampled,iron,copper,silicon
    March,18,4,6
    June,<<52,11||11,52>>,7
    September,24,6,5
  q: |
    What stood out in June?
  a: |
    <<c:Iron||c:Copper>> jumped to 52 ppm, while silicon barely moved.
- sources:
  - |
    Kingfisher Leisure Centre, pool programme
    | Session | Days | Lanes | Booking |
    |---|---|---|---|
    | Early lengths | Mon–Fri | 6 | Not needed |
    | Aqua aerobics | <<Tue, Thu||Wed, Sat>> | 2 | Needed |
    | Parent and baby | <<Wed, Sat||Tue, Thu>> | 1 | Needed |
    | Inflatables | Sun | 6 | Needed |
  - |
    Lockers take a £1 coin, which is returned. Children under eight must be with an adult in the water. The pool is kept at 29 °C. Bookings open seven days ahead, online or at the desk.
  q: |
    When's aqua aerobics?
  a: |
    It runs on <<c:Tuesdays and Thursdays||c:Wednesdays and Saturdays>>, and you have to reserve a place.
- sources:
  - |
    | Safe | Fire rating (min) | Lock | Cash cover |
    |---|---|---|---|
    | Cubby | 0 | Key | £1,000 |
    | Warden | <<60||30>> | Keypad | £4,000 |
    | Bastion | <<30||60>> | Fingerprint | £10,000 |
  q: |
    How good is the Warden?
  a: |
    The keypad-locked Warden withstands fire for <<c:an hour||c:half an hour>> and is rated for £4,000 in cash.
- sources:
  - |
    Hotel housekeeping board, second floor, as of 13:15.
    room,status,attendant,next_guest
    201,<<ready||dirty>>,Luz,15:00
    202,occupied,-,-
    203,<<dirty||ready>>,Tomas,16:30
  q: |
    Can I check someone into 203 now?
  a: |
    <<c:Not yet, it still has to be cleaned.||c:Go ahead, it's been made ready.>>
- sources:
  - |
    Bubble tea
    | Drink | Regular | Large | Served hot? |
    |---|---|---|---|
    | Taro milk | NT$55 | <<NT$70||NT$75>> | Yes |
    | Brown sugar | NT$60 | <<NT$75||NT$70>> | Yes |
    | Lychee green | NT$50 | NT$65 | No |
  q: |
    A large hot taro, please. How much?
  a: |
    We can do that one hot. In a large it's <<c:NT$70||c:NT$75>>.
- sources:
  - |
    Parental leave at Osmund Group, in weeks
    | Parent | <<Full pay | Half pay||Half pay | Full pay>> | Unpaid |
    |---|---|---|---|
    | Birth parent | 18 | 8 | 26 |
    | Partner | 6 | 4 | 10 |
    | Adopter | 16 | 10 | 26 |
  q: |
    My wife is giving birth. How long am I on full salary?
  a: |
    As the partner, you keep your whole salary for <<c:six||c:four>> weeks.
- sources:
  - |
    Bird count at Saltmarsh hide, January. Counts were made at high tide.
    species,this_year,last_year
    curlew,<<84,120||120,84>>
    redshank,210,205
    avocet,36,19
  q: |
    How are the curlews doing?
  a: |
    Their numbers have <<c:dropped to 84||c:climbed to 120>> since last year.
- sources:
  - |
    | E-reader | Warm light | Waterproof | Audiobooks |
    |---|---|---|---|
    | Folio | no | no | no |
    | Folio Glow | yes | <<yes | no||no | yes>> |
    | Folio Max | yes | yes | yes |
  q: |
    What does the Glow lack next to the Max?
  a: |
    The one thing it misses is <<c:playing audiobooks||c:protection from water>>.
- chat:
  - system: You help a theatre's stage manager.
  - user: Who covers for the Duchess?
  - call: |
      cast_list {}
    result: |
      role,actor,understudy,first_entrance
      Duchess,<<Vera Lyle,Nia Obi||Nia Obi,Vera Lyle>>,Act 2
      Gardener,Sam Roke,Eli Fenn,Act 1
      Inspector,Paul Adair,Sam Roke,Act 3
  a: |
    <<c:Nia Obi steps in if Vera Lyle||c:Vera Lyle steps in if Nia Obi>> can't go on.
- sources:
  - |
    Tile range
    | Tile | Per box (m²) | Slip rating | Outdoors |
    |---|---|---|---|
    | Lisboa | <<1.0||1.5>> | R9 | No |
    | Granada | <<1.5||1.0>> | R11 | Yes |
    | Siena | 0.8 | R10 | No |
  q: |
    What can go on my patio?
  a: |
    Granada is the outdoor tile (rated R11 for slip), and a box covers <<c:one and a half square metres||c:exactly one square metre>>.
- sources:
  - |
    Money transfers from Ferrypay. The fee is the same for any amount.
    to,fee_usd,arrives,cash_pickup
    Ghana,3,<<in minutes||next day>>,yes
    Nepal,4,<<next day||in minutes>>,yes
    Vietnam,2,in 3 days,no
  q: |
    I'm sending money to Nepal.
  a: |
    It costs $4, gets there <<c:the following day||c:within minutes>> and can be collected in cash.
- sources:
  - |
    | Tyre | Wet grip | Fuel economy | Noise (dB) |
    |---|---|---|---|
    | Roadline Eco | <<C | A||A | C>> | 68 |
    | Roadline Sport | B | D | 72 |
    | Roadline Winter | B | C | 70 |
  q: |
    How is the Eco graded in the rain?
  a: |
    It gets <<c:a C||c:an A>> for grip on wet roads.
- sources:
  - |
    Allotment plots to let
    | Plot | Size (m²) | Rent a year | Has |
    |---|---|---|---|
    | 14 | 125 | £48 | <<Shed||Greenhouse>> |
    | 27 | 250 | £90 | <<Greenhouse||Shed>> |
    | 33 | 60 | £25 | Nothing |
  q: |
    Is there one with a greenhouse?
  a: |
    Yes, plot <<c:27, which rents for £90||c:14, which rents for £48>> annually.
- sources:
  - |
    Certificates for our domains. The renewal script runs only where auto_renew is true.
    host,expires,auto_renew
    api.example.com,2026-03-02,<<true||false>>
    mail.example.com,2026-01-17,<<false||true>>
    www.example.com,2026-05-29,true
  q: |
    Do any need renewing by hand?
  a: |
    Just the one for <<c:the mail host, which runs out on 17 January||c:the API host, which runs out on 2 March>>.
- sources:
  - |
    Horse riding at Fellgate
    | Ride | Length | Min age | Max rider (kg) |
    |---|---|---|---|
    | Paddock | 30 min | 4 | 50 |
    | Forest | 1 h | <<8||12>> | 90 |
    | Beach | 2 h | <<12||8>> | 85 |
  q: |
    My son is ten. Can he do the beach ride?
  a: |
    <<c:No, that two-hour ride is for ages twelve and up.||c:Yes, that two-hour ride is for ages eight and up.>>
- sources:
  - |
    | Dehumidifier | Extracts (L/day) | Tank (L) | Laundry mode |
    |---|---|---|---|
    | Arid S | 6 | 2 | N |
    | Arid M | 12 | <<2.5||4>> | Y |
    | Arid L | 20 | <<4||2.5>> | Y |
  q: |
    Sum up the Arid M.
  a: |
    It pulls 12 litres a day into a <<c:2.5||c:4>>-litre tank and has a setting for drying clothes.
- sources:
  - |
    Clinic trial visits. Participants are paid £40 for each visit they attend.
    visit,week,blood_draw,ecg
    baseline,0,yes,yes
    second,4,<<yes,no||no,yes>>
    final,12,yes,yes
  q: |
    Will they take blood at the second visit?
  a: |
    That's the week 4 visit. <<c:They'll take blood then, but skip the ECG.||c:They'll do an ECG then, but skip the blood.>>
- sources:
  - |
    Karaoke rooms (₩ per hour)
    | Room | People | Day | Night |
    |---|---|---|---|
    | Echo | 4 | 12,000 | <<20,000||24,000>> |
    | Encore | 8 | <<24,000||20,000>> | 35,000 |
    | Arena | 20 | 45,000 | 70,000 |
  q: |
    The four-person room at night?
  a: |
    Echo goes for <<c:20,000||c:24,000>> won an hour at night.
- sources:
  - |
    Snow report
    | Area | Base (cm) | Lifts open | Road |
    |---|---|---|---|
    | Elk Bowl | 140 | 7 of 9 | <<Chains required||Clear>> |
    | Marten Ridge | 95 | 4 of 4 | <<Clear||Chains required>> |
    | Low Meadow | 20 | 0 of 3 | Clear |
  q: |
    How's Marten Ridge today?
  a: |
    Every lift is running on 95 cm of snow, and you <<c:won't need||c:will need>> chains to drive up.
- sources:
  - |
    Spare keys held at the concierge desk. Release them only to the person named.
    flat,owner,may_collect,hook
    12,Mr Dacosta,<<dog walker||cleaner>>,4
    15,Ms Irwin,<<cleaner||dog walker>>,9
    21,Mrs Yilmaz,daughter,2
  q: |
    Who's allowed Ms Irwin's key?
  a: |
    Her <<c:cleaner||c:dog walker>> can have it, and it hangs on hook nine.
- sources:
  - |
    | Solar kit | Panels | Battery (kWh) | Installed price |
    |---|---|---|---|
    | Starter | 6 | none | €4,900 |
    | Family | <<10 | 8||8 | 10>> | €10,400 |
    | Estate | 18 | 15 | €17,800 |
  q: |
    What's in the Family kit?
  a: |
    For €10,400 fitted, you get <<c:ten panels and 8 kWh||c:eight panels and 10 kWh>> of storage.
- sources:
  - |
    Funeral flowers, order cut-offs and prices
    | Tribute | Price | Order by |
    |---|---|---|
    | Posy | <<£35||£55>> | Noon the day before |
    | Sheaf | <<£55||£35>> | Noon the day before |
    | Casket spray | £160 | Three days before |
  q: |
    What can I get for under £40?
  a: |
    A <<c:posy||c:sheaf>> is £35, if you order by midday on the previous day.
- sources:
  - |
    Speech contest scores, each out of 30, averaged over three judges.
    speaker,<<content,delivery||delivery,content>>,timing
    Amara,27,21,25
    Bruno,22,28,24
    Chiyo,24,25,29
  q: |
    Who had the best delivery?
  a: |
    <<c:Bruno did, scoring 28||c:Amara did, scoring 27>> out of 30.
