- sources:
  - |
    Night trains from Velden Central. Fares are one way and per person.
    train,to,seat,couchette,sleeper
    N40,Marisport,39,<<69||79>>,129
    N52,Korlitz,45,<<79||69>>,149
    N61,Aubrac,29,55,-
    All fares are in euros.
  q: |
    What are my choices to Korlitz if I want to lie down?
  a: |
    You can have a couchette for <<c:€79||c:€69>> or a sleeper berth for €149.
- sources:
  - |
    Which milk can we steam? Notes for new baristas.
    | Milk | Surcharge | Max temp (°C) | Jug colour |
    |---|---|---|---|
    | Whole | none | 65 | Steel |
    | Oat | 40c | 60 | <<Green||Purple>> |
    | Almond | 50c | 55 | <<Purple||Green>> |
  q: |
    How do I do an almond latte?
  a: |
    Grab the <<c:purple||c:green>> jug, stop steaming at 55 degrees and add 50 cents to the bill.
- sources:
  - |
    | | Basic will | Mirror wills | Trust will |
    |---|---|---|---|
    | Fee | £150 | £240 | £480 |
    | Home visit | No | <<No | Yes||Yes | No>> |
    | Storage | 1 year | 5 years | Lifetime |
  q: |
    Which package includes someone coming to our house?
  a: |
    Only the <<c:£480 trust will comes||c:£240 mirror wills come>> with a visit at home.
- chat:
  - system: You help a dairy farmer with herd records.
  - user: Which cow gave the most yesterday?
  - call: |
      milk_yields {"date": "yesterday"}
    result: |
      tag,name,morning_l,evening_l,total_l
      114,<<Buttercup||Juniper>>,16,14,30
      127,<<Juniper||Buttercup>>,11,10,21
      133,Maud,13,12,25
  a: |
    <<c:Buttercup||c:Juniper>> led the herd with 30 litres, 16 of them at the morning milking.
- sources:
  - |
    Fire extinguishers in Block D and what each may be used on
    | Location | Paper | Cooking oil | Electrical |
    |---|---|---|---|
    | Lobby | ✓ | ✗ | ✗ |
    | Canteen | ✓ | ✓ | ✗ |
    | <<Room 12||Room 21>> | ✗ | ✗ | ✓ |
    | <<Room 21||Room 12>> | ✓ | ✗ | ✗ |
  q: |
    Where's the one for electrical fires?
  a: |
    You'll find it in room <<c:12||c:21>>, and it isn't meant for paper or cooking oil.
- sources:
  - |
    Ring prices at Aurelle, plain 3 mm band. Resizing is free in the first year.
    | Metal | Price | Lead time |
    |---|---|---|
    | Silver | $90 | In stock |
    | Rose gold | $520 | <<2 weeks||6 weeks>> |
    | Platinum | $940 | <<6 weeks||2 weeks>> |
  q: |
    The wedding is in four weeks. Can I get platinum in time?
  a: |
    <<c:I'm afraid not, as platinum takes six weeks.||c:Yes, you can, as platinum takes a fortnight.>>
- sources:
  - |
    Air quality at noon, in µg/m³, from the city's roadside monitors.
    station,<<no2,ozone||ozone,no2>>,pm10
    Ring Road,68,31,40
    Botanic Garden,14,72,15
    Harbour,45,50,28
  q: |
    What was ozone at the Botanic Garden?
  a: |
    The monitor there logged <<c:72||c:14>> micrograms per cubic metre at midday.
- sources:
  - |
    | Tablet | Screen (in) | Pen | SIM slot |
    |---|---|---|---|
    | Leaf Mini | 8.3 | Not supported | No |
    | Leaf | 10.9 | <<In the box||Optional extra>> | No |
    | Leaf Pro | 12.7 | <<Optional extra||In the box>> | Yes |
  q: |
    What does the Pro come with?
  a: |
    The Pro has a 12.7-inch display and takes a SIM, <<c:but the stylus is bought separately||c:and the stylus is supplied with it>>.
- sources:
  - |
    Mobile library, alternate Thursdays. Ramp access at every stop.
    | Village | Parks at | From | To |
    |---|---|---|---|
    | Nettlebeck | <<the church||the school>> | 10:00 | 10:40 |
    | Owlcote | <<the school||the church>> | 11:15 | 12:00 |
    | Pinfold | the pub | 13:30 | 14:00 |
  q: |
    Where do I catch it in Owlcote?
  a: |
    The van comes every other Thursday. It waits by the <<c:school||c:church>> from 11:15 until noon.
- sources:
  - |
    Club shop stock after Saturday's match. Reorder anything below ten.
    product,adult,junior,price_gbp
    home shirt,42,18,45
    away shirt,<<6,31||31,6>>,45
    rain jacket,15,12,38
  q: |
    What needs reordering?
  a: |
    Just the <<c:adult||c:junior>> away shirts, which are down to six.
- sources:
  - |
    Driving lessons with Milestone
    | Package | Hours | Price | Test-day car |
    |---|---|---|---|
    | Taster | 2 | £55 | No |
    | Refresher | 10 | £340 | <<No||Yes>> |
    | Intensive | 30 | £990 | <<Yes||No>> |
  q: |
    What's in the Intensive?
  a: |
    You get thirty hours for £990, <<c:including||c:excluding>> the use of a car for your test.
- sources:
  - |
    Tilbrook Veterinary Laboratory, report for Pepper (cat, 11 years)
    | Analyte | Result | Range | Flag |
    |---|---|---|---|
    | Creatinine (µmol/L) | <<210||120>> | 70–165 | <<H||–>> |
    | Glucose (mmol/L) | 6.1 | 4–8 | – |
    | ALT (U/L) | <<120||210>> | 20–130 | <<–||H>> |
    | Albumin (g/L) | 32 | 25–39 | – |
    H means above the range and L below it. The sample arrived chilled on 7 October and was run on the same day. Results should be read by the treating vet alongside the clinical signs.
  q: |
    What's out of range for Pepper?
  a: |
    Only the <<c:creatinine||c:ALT>> is raised, at 210; glucose and albumin are normal.
- sources:
  - |
    Who may sign off what at Lindell Foods. Limits are per order, in dollars.
    approver,equipment,travel,software
    team lead,1000,<<2500,500||500,2500>>
    director,20000,8000,10000
    finance chief,100000,25000,50000
  q: |
    Can a team lead approve a $900 software order?
  a: |
    <<c:No, their ceiling for software is $500.||c:Yes, their ceiling for software is $2,500.>>
- sources:
  - |
    Fruit trees, bare root
    | Variety | Picks in | Self-fertile | Height (m) |
    |---|---|---|---|
    | Amber Drop plum | August | <<Yes||No>> | 3 |
    | Corley pear | October | <<No||Yes>> | 4 |
    | Redwing apple | September | No | 2.5 |
  q: |
    I have room for one tree. Which will fruit without a partner?
  a: |
    Choose the <<c:plum, which is ready to pick in August||c:pear, which is ready to pick in October>>.
- sources:
  - |
    Sauna timetable at Norrvik Baths
    | Day | 10:00–14:00 | 14:00–20:00 |
    |---|---|---|
    | Monday | Mixed | Mixed |
    | Wednesday | <<Women | Men||Men | Women>> |
    | Friday | Seniors | Mixed |
    Towels can be hired at reception.
  q: |
    When is the women's session?
  a: |
    It's on Wednesdays, from <<c:ten until two||c:two until eight>>.
- sources:
  - |
    | API plan | Requests/min | Webhooks | Log history |
    |---|---|---|---|
    | Sandbox | 30 | 1 | 24 hours |
    | Launch | 600 | <<5||20>> | 7 days |
    | Growth | 3,000 | <<20||5>> | 30 days |
  q: |
    What are the Launch limits?
  a: |
    Launch allows <<c:five||c:twenty>> webhooks and 600 calls a minute, and keeps logs for a week.
- sources:
  - |
    Lost property book, Elmstead station. Items are kept for three months.
    found,item,where,claimed
    4 May,red umbrella,platform 1,<<yes||no>>
    5 May,violin case,waiting room,<<no||yes>>
    5 May,child's coat,footbridge,no
  q: |
    Has a violin case turned up?
  a: |
    One was found in the waiting room on 5 May. <<c:Nobody has come for it yet.||c:Somebody has already come for it.>>
- sources:
  - |
    Canvas prints (R$)
    | Size | <<Rolled | Framed||Framed | Rolled>> |
    |---|---|---|
    | 30 × 40 cm | 90 | 140 |
    | 50 × 70 cm | 170 | 260 |
    | 80 × 120 cm | 350 | not offered |
  q: |
    Can I have the largest size framed?
  a: |
    <<c:No, that size only comes rolled, for R$350.||c:Yes, that size only comes framed, for R$350.>>
- sources:
  - |
    | Car seat | Child's weight (kg) | Faces | Swivels |
    |---|---|---|---|
    | Nest | 0–13 | Rear | No |
    | Orbit | 0–18 | Both ways | <<Yes||No>> |
    | Scout | 15–36 | Forward | <<No||Yes>> |
  q: |
    Which seat rotates?
  a: |
    The <<c:Orbit turns, and it holds children up to 18 kg||c:Scout turns, and it holds children up to 36 kg>>.
- chat:
  - user: What was my electricity use like in May?
  - call: |
      usage_table {"months": 3}
    result: |
      | Month | Used (kWh) | Exported (kWh) | Bill |
      |---|---|---|---|
      | April | 310 | 120 | $61 |
      | May | <<265 | 190||190 | 265>> | $44 |
      | June | 240 | 280 | $29 |
  a: |
    In May you <<c:sent 190 kWh to the grid and consumed 265||c:sent 265 kWh to the grid and consumed 190>>, for a bill of $44.
- sources:
  - |
    Kiln programmes for the shared studio. Only trained members may start a firing.
    programme,top_temp_c,hold_min,total_hours
    bisque,1000,<<15||30>>,11
    stoneware,1240,<<30||15>>,13
    lustre,750,5,6
  q: |
    What does the stoneware programme do?
  a: |
    It climbs to 1,240 °C and stays there for <<c:half an hour||c:a quarter of an hour>>, taking 13 hours overall.
- sources:
  - |
    Brunch at Fig & Fennel
    | Dish | Price |
    |---|---|
    | Shakshuka <<(V)||(V, GF)>> | $17 |
    | Corn fritters <<(V, GF)||(V)>> | $16 |
    | Bacon roll | $11 |
    V = vegetarian. GF = gluten-free. Dishes without GF contain gluten.
  q: |
    I'm coeliac. What can I order?
  a: |
    The <<c:corn fritters, at $16, are||c:shakshuka, at $17, is>> your only gluten-free choice.
- sources:
  - |
    Lift maintenance notice, Carrow Towers
    | Lift | Serves floors | Out of service |
    |---|---|---|
    | A | 1–10 | <<Monday||Thursday>> |
    | B | 11–20 | <<Thursday||Monday>> |
    | Goods | All | Saturday |
    Work runs from 8 am to 4 pm.
  q: |
    I live on 14. When is my lift off?
  a: |
    Lift B will be down on <<c:Thursday||c:Monday>>, between eight and four.
- sources:
  - |
    | Guitar | Top wood | Pickup | Left-handed version |
    |---|---|---|---|
    | Parlour P1 | <<Cedar||Spruce>> | No | No |
    | Dread D2 | <<Spruce||Cedar>> | Yes | Yes |
    | Jumbo J3 | Mahogany | Yes | No |
  q: |
    Anything for a left-hander?
  a: |
    Yes, the Dread D2, which has a <<c:spruce||c:cedar>> top and can be plugged in.
- sources:
  - |
    Customer survey, 400 replies, share of people choosing each answer.
    topic,happy,neutral,unhappy
    delivery,71%,18%,11%
    packaging,<<24%,20%,56%||56%,20%,24%>>
    price,48%,30%,22%
  q: |
    How do people feel about the packaging?
  a: |
    More than half are <<c:dissatisfied||c:satisfied>> with it, and a fifth have no strong view.
- sources:
  - |
    Visa services of the Republic of Tavora
    | Visa | Stay (days) | Entries | Fee |
    |---|---|---|---|
    | Transit | 3 | Single | $15 |
    | Tourist | 60 | <<Single||Multiple>> | $50 |
    | Business | 90 | <<Multiple||Single>> | $120 |
  q: |
    Can I leave and come back on a tourist visa?
  a: |
    <<c:No, the $50 visa lets you in only once.||c:Yes, the $50 visa lets you in more than once.>>
- sources:
  - |
    | Vacuum | Runtime (min) | Bin (L) | Pet brush |
    |---|---|---|---|
    | Whisk S | 25 | 0.4 | N/A |
    | Whisk M | <<45||60>> | 0.6 | Supplied |
    | Whisk L | <<60||45>> | 0.9 | Supplied |
  q: |
    How long does the Whisk L go between charges?
  a: |
    You'll get <<c:an hour||c:three quarters of an hour>> of cleaning out of it.
- sources:
  - |
    Guard posts for Friday night. Radio checks are on the hour.
    post,22:00-02:00,02:00-06:00
    main gate,<<Baptiste,Kowal||Kowal,Baptiste>>
    loading bay,Singh,Reyes
    control room,Ng,Ng
  q: |
    Who's on the main gate at 3 am?
  a: |
    <<c:Kowal||c:Baptiste>> has it then, and stays until six.
- sources:
  - |
    Summer camp at Heronwood, ages 8 to 13
    | Week | Theme | Fee | Overnight trip |
    |---|---|---|---|
    | July 7 | <<Robotics||Canoeing>> | $310 | No |
    | July 14 | Theater | $280 | No |
    | July 21 | <<Canoeing||Robotics>> | $365 | Yes |
    | July 28 | Cooking | $295 | No |
  - |
    Drop-off is from 8:15 and pickup is by 4:30. Lunch and two snacks are provided. A second child from the same family gets ten percent off. Forms are due two weeks before the first day.
  q: |
    When's the robotics week and what does it cost?
  a: |
    Robotics is the week of <<c:July 7 and costs $310||c:July 21 and costs $365>>, lunch included.
- sources:
  - |
    Hose fittings, trade counter
    | Code | Material | Bore (mm) | Max (bar) |
    |---|---|---|---|
    | HF-20 | Brass | <<12 | 16||16 | 12>> |
    | HF-31 | Nylon | 19 | 6 |
    | HF-44 | Steel | 25 | 40 |
  q: |
    What pressure can the brass one take?
  a: |
    The HF-20 is good for up to <<c:16||c:12>> bar.
- sources:
  - |
    Podcast episodes, season four, with downloads in the first week.
    episode,guest,minutes,downloads
    31,<<Nell Avery||Omar Haddad>>,48,9200
    32,<<Omar Haddad||Nell Avery>>,62,15400
    33,June Sato,39,7800
  q: |
    Which episode did best?
  a: |
    Episode 32, with <<c:Omar Haddad||c:Nell Avery>>, drew the most listeners, at over 15,000 downloads.
- sources:
  - |
    | Breakdown cover | At home | Onward travel | Europe |
    |---|---|---|---|
    | Roadside | ✗ | ✗ | ✗ |
    | Doorstep | ✓ | ✗ | ✗ |
    | Journey | ✓ | <<✓ | ✗||✗ | ✓>> |
  q: |
    Does Journey cover me in France?
  a: |
    <<c:No, it doesn't extend to Europe||c:Yes, it does extend to Europe>>.
- sources:
  - |
    Hall hire, St Brannock's
    | Space | Seated | Standing | Per hour |
    |---|---|---|---|
    | Main hall | 120 | 200 | £35 |
    | Garden room | <<40||25>> | 60 | £18 |
    | Crypt | <<25||40>> | 50 | £14 |
  q: |
    How many can sit down in the Garden room?
  a: |
    There's seating for <<c:forty||c:twenty-five>> (sixty if standing), and it's £18 hourly.
- sources:
  - |
    Container arrivals at Port Selwyn this week. Customs holds are marked separately.
    container,cargo,vessel,customs
    TRKU4410,ceramic tiles,Ocean Lark,<<held||cleared>>
    TRKU5872,garden chairs,Ocean Lark,<<cleared||held>>
    TRKU6003,coffee,Blue Petrel,cleared
  q: |
    Are the tiles through customs?
  a: |
    They came on the Ocean Lark. <<c:Customs is still holding them.||c:Customs has now released them.>>
- sources:
  - |
    Per 250 ml glass
    | Drink | Calcium (mg) | Protein (g) | kcal |
    |---|---|---|---|
    | Sunvale soy | <<300||180>> | 8 | 95 |
    | Sunvale oat | <<180||300>> | 2 | 120 |
    | Sunvale rice | 60 | 1 | 130 |
  q: |
    Which has the most calcium?
  a: |
    The <<c:soy||c:oat>> drink comes top, with 300 mg a glass.
- sources:
  - |
    Tattoo studio rates
    | Artist | Style | Hourly | Wait |
    |---|---|---|---|
    | Vesna | Fine line | €120 | <<3 weeks||5 months>> |
    | Joaquim | Traditional | €100 | <<5 months||3 weeks>> |
    | Kit | Blackwork | €140 | 2 months |
  q: |
    I'm after a fine line piece.
  a: |
    Vesna does that style at €120 an hour, and the waiting list is <<c:three weeks||c:five months>> long.
- chat:
  - system: You help a retail manager.
  - user: How many returns did the Bristol shop take?
  - call: |
      weekly_counts {"week": 18}
    result: |
      shop,sales,<<returns,exchanges||exchanges,returns>>
      Bath,812,22,35
      Bristol,1490,61,47
      Exeter,640,19,12
  a: |
    Bristol handled <<c:61||c:47>> returns in week 18, on 1,490 sales.
- sources:
  - |
    | Binoculars | Magnification | Lens (mm) | Waterproof |
    |---|---|---|---|
    | Pipit | 8× | 25 | no |
    | Harrier | <<8×||10×>> | 42 | yes |
    | Osprey | <<10×||8×>> | 50 | yes |
  q: |
    I want a waterproof 10× pair.
  a: |
    That would be the <<c:Osprey, with 50 mm||c:Harrier, with 42 mm>> lenses.
- sources:
  - |
    Water restrictions by stage, Dry Creek Shire
    | Use | Stage 1 | Stage 2 |
    |---|---|---|
    | Lawn sprinklers | Evenings only | Banned |
    | Washing cars | Allowed | <<Bucket only||Banned>> |
    | Topping up pools | Allowed | <<Banned||Bucket only>> |
  q: |
    We're in stage 2. Can I wash the car?
  a: |
    <<c:You can, so long as you do it from a bucket.||c:You can't, not even if you do it from a bucket.>>
- sources:
  - |
    Pension funds, figures for the last calendar year. Past returns are no guide to the future.
    fund,return_pct,fee_pct,risk
    Cautious,<<3.1||5.8>>,0.25,low
    Balanced,<<5.8||3.1>>,0.40,medium
    Adventurous,9.4,0.65,high
  q: |
    How did Balanced do?
  a: |
    The medium-risk fund grew <<c:almost 6%||c:just over 3%>> last year and charges 0.4%.
- sources:
  - |
    Locker room codes and hours
    | Building | Door code | Opens | Showers |
    |---|---|---|---|
    | Boathouse | <<4172||4712>> | 05:30 | 6 |
    | Pavilion | <<4712||4172>> | 07:00 | 10 |
    | Track hut | 9035 | 08:00 | 0 |
  q: |
    How do I get into the boathouse?
  a: |
    Key in <<c:4172||c:4712>> any time from half past five in the morning.
- sources:
  - |
    Magazine subscriptions, The Quiet Gardener
    | Option | Per year | Print copy | Archive |
    |---|---|---|---|
    | Reader | £36 | <<Yes | No||No | Yes>> |
    | Complete | £54 | Yes | Yes |
    | Newsletter | Free | No | No |
  q: |
    What's the Reader option?
  a: |
    For £36 a year you get <<c:the paper magazine but not the back-issue archive||c:the back-issue archive but not the paper magazine>>.
- sources:
  - |
    Pre-school allergy list, kept in the kitchen. Check before every snack.
    child,room,allergy,auto_injector
    Elsie,Acorns,<<sesame||egg>>,yes
    Rohan,Acorns,<<egg||sesame>>,no
    Theo,Conkers,kiwi,no
  q: |
    What do I need to know about Elsie?
  a: |
    Elsie, in Acorns, mustn't have <<c:sesame||c:egg>>, and she has an auto-injector.
- sources:
  - |
    | Shed | Floor (ft) | Roof | Assembly |
    |---|---|---|---|
    | Potter | 6 × 4 | <<Felt||Metal>> | £90 |
    | Keeper | 8 × 6 | <<Metal||Felt>> | £130 |
    | Foreman | 12 × 8 | Shingle | Free |
  q: |
    Which one has a metal roof?
  a: |
    That's the <<c:Keeper, eight feet by six||c:Potter, six feet by four>>.
- sources:
  - |
    Cable car, last rides of the day
    | Month | Last up | Last down |
    |---|---|---|
    | May | 16:00 | <<17:00||17:30>> |
    | July | 18:30 | 19:30 |
    | October | 16:15 | <<17:30||17:00>> |
    Service stops in high winds.
  q: |
    When do I have to head down in October?
  a: |
    The final car leaves the top at <<c:half past five||c:five o'clock>>.
- sources:
  - |
    Payroll summary for March, in Singapore dollars, before deductions.
    employee,base,overtime,bonus
    Tan Wei,4200,<<350,600||600,350>>
    Aisha Noor,4800,0,900
    Ben Cruz,3600,720,0
  q: |
    What extras did Tan Wei get?
  a: |
    On top of the S$4,200 base, there was <<c:a S$600 bonus and S$350 for extra hours||c:a S$350 bonus and S$600 for extra hours>>.
- sources:
  - |
    Hotel facilities
    | Hotel | Pool | Parking | Pets |
    |---|---|---|---|
    | Miramonte | Yes | <<Free||€18>> | Yes |
    | La Rada | Yes | <<€18||Free>> | No |
    | El Faro | No | Free | Yes |
  q: |
    We need a pool and have a dog. Where, and what about the car?
  a: |
    The Miramonte suits you. Leaving the car there <<c:costs nothing||c:costs €18>>.
- sources:
  - |
    | Running shoe | Drop (mm) | Weight (g) | Made for |
    |---|---|---|---|
    | Flit | 4 | 190 | <<Track||Trail>> |
    | Grit | 6 | 280 | <<Trail||Track>> |
    | Plush | 10 | 305 | Road |
  q: |
    What's the Grit for?
  a: |
    It's <<c:a trail||c:a track>> shoe of 280 grams with a 6 mm heel-to-toe drop.
- sources:
  - |
    Court list for Tuesday, Wexcombe County Court. Report to the usher on arrival.
    case,time,courtroom,judge
    Hale v Dunmore,10:00,<<2||4>>,Ferreira
    Ames v Croft,11:30,<<4||2>>,Whitlock
    Re Pardoe,14:00,1,Ferreira
  q: |
    Where is Ames v Croft being heard?
  a: |
    Judge Whitlock hears it in courtroom <<c:four||c:two>> at half past eleven.
- sources:
  - |
    Ice rink sessions
    | Session | Entry | Skate hire |
    |---|---|---|
    | Toddler time | $5 | Free |
    | Public skate | <<$9 | $4||$4 | $9>> |
    | Disco night | $14 | $5 |
    Gloves must be worn on the ice.
  q: |
    I have my own skates. What's a public session?
  a: |
    With your own pair, you only pay <<c:$9||c:$4>> to get in.
