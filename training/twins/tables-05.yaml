- sources:
  - |
    | Bike | Range | Charge time | Price |
    |---|---|---|---|
    | Volta City | <<60||110>> km | 4 h | €1,400 |
    | Volta Trek | <<110||60>> km | 6 h | €2,100 |
  q: |
    My round trip is 80 km. Will the cheaper bike make it on one charge?
  a: |
    <<c:No, its battery would give out about 20 km short.||c:Yes, you'd get home with about 30 km in reserve.>>
- sources:
  - |
    {"cafe": "Moth & Mug", "meals": {"breakfast": <<true||false>>, "lunch": true, "dinner": <<false||true>>}, "alcohol": "none", "dogs_allowed": true}
  a: |
    Moth & Mug is a dog-friendly spot for a <<c:morning or midday||c:midday or evening>> meal, though it serves no booze.
- sources:
  - |
    Three bids arrived for the footbridge: Carrow Civil at $1.2m over <<14||9>> months, Dunstan Works at $1.5m over 11 months, and Elm Structures at $1.7m over <<9||14>> months.
  q: |
    How does the lowest bid compare on timing?
  a: |
    Carrow Civil is the cheapest. <<c:It would also take the longest to finish.||c:It would also be the quickest to finish.>>
- sources:
  - |
    locker,size,floor,free
    A1,small,ground,yes
    B4,large,<<ground||second>>,yes
    C2,large,<<second||ground>>,no
  q: |
    Is there a big locker free at street level?
  a: |
    <<c:Yes, B4 is yours if you want it.||c:No, the only big one going is upstairs.>>
- sources:
  - |
    # Eye drops
    ## Blue cap
    Use <<four times a day||at bedtime only>> for two weeks.
    ## White cap
    Use <<at bedtime only||four times a day>> for four weeks.
    Wait five minutes between different drops.
  q: |
    How do I take the white ones?
  a: |
    Put those in <<c:once each night||c:four times daily>> and keep going for four weeks.
- sources:
  - |
    | Month | Avg high | Rain days |
    |---|---|---|
    | April | 24°C | <<3||15>> |
    | July | 31°C | 9 |
    | October | 26°C | <<15||3>> |
  q: |
    When am I least likely to need an umbrella?
  a: |
    <<c:April||c:October>> is the driest of these months, with only three wet days.
- sources:
  - |
    Chess league, round 5: Varga (white) <<1-0||0-1>> Osei (black); Lindgren (white) ½-½ Mbeki (black). Round 6 is on 14 March.
  q: |
    How did Osei do?
  a: |
    Playing the black pieces, Osei <<c:went down to||c:got the better of>> Varga.
- sources:
  - |
    Photo prints: 6x4 at 15p each, 7x5 at 30p each, 10x8 at £1.20 each. Matt finish is <<free||10p extra>>; gloss is <<10p extra||free>>.
  q: |
    Do shiny prints cost more than matt ones?
  a: |
    <<c:Yes, slightly.||c:No, they cost less.>>
- sources:
  - |
    {"pipeline": [{"step": "build", "seconds": <<340||45>>}, {"step": "test", "seconds": 120}, {"step": "deploy", "seconds": <<45||340>>}], "result": "success"}
  q: |
    What's the bottleneck?
  a: |
    Most of the time goes on the <<c:build||c:deploy>> step, which takes well over five minutes.
- sources:
  - |
    | Cover | Dental | Optical | Physio |
    |---|---|---|---|
    | Level 1 | £<<100||60>> | £<<60||100>> | £150 |
    | Level 2 | £200 | £120 | £300 |
    Limits are per year.
  q: |
    I'm on Level 1. How much can I claim for glasses?
  a: |
    You can get up to <<c:£60||c:£100>> back annually for eyewear.
- sources:
  - |
    The Brennick twins took different paths: Alba studied <<law||medicine>> and settled in Ghent, while Corin studied <<medicine||law>> and settled in Turin. Their sister Wynn became a pilot.
  a: |
    The twin living in Turin is the one who went to <<c:medical||c:law>> school.
- sources:
  - |
    date,meter_kwh_used,cost
    Nov,310,£84
    Dec,<<455||390>>,£<<123||105>>
    Jan,<<390||455>>,£<<105||123>>
  q: |
    When did my usage peak?
  a: |
    You got through the most electricity in <<c:December||c:January>>, when the bill hit £123.
- sources:
  - |
    Zoo feeding times: penguins <<10:30||15:30>>, otters 12:00, giraffes 13:45, sea lions <<15:30||10:30>>. Last entry is at 16:00.
  q: |
    We'll get there at two. Whose feeding can we still catch?
  a: |
    By then only the <<c:sea lions||c:penguins>> will be left to feed.
- sources:
  - |
    | Method | Fee | Arrives |
    |---|---|---|
    | Bank transfer | free | <<3 days||instantly>> |
    | Debit card | 1% | <<instantly||3 days>> |
    | Cheque | $5 | 10 days |
  a: |
    The no-cost way of withdrawing gets the money to you <<c:in three days||c:right away>>.
- sources:
  - |
    {"rental": "Dune Loft", "washer": true, "air_conditioning": <<false||true>>, "elevator": <<true||false>>, "floor": 5, "self_check_in": true}
  q: |
    Will I have to carry my bags up the stairs?
  a: |
    <<c:No, there's a lift to take you up.||c:Yes, it's five floors up with no lift.>>
- sources:
  - |
    Cheese counter: Harbin Blue is made from <<sheep's||cow's>> milk and aged 4 months; Old Tor from <<cow's||sheep's>> milk and aged 18 months; Nan's Log from goat's milk and aged 3 weeks.
  a: |
    The most mature cheese on the counter is a <<c:cow's||c:sheep's>> milk one, ripened for a year and a half.
- sources:
  - |
    | Language | Speakers on staff | Phone line |
    |---|---|---|
    | Somali | 2 | <<Mon, Wed||Tue, Fri>> |
    | Tamil | 1 | <<Tue, Fri||Mon, Wed>> |
    | Polish | 4 | daily |
  q: |
    Can my mum ring in Tamil on Friday?
  a: |
    <<c:Yes, that's one of the two days it's offered.||c:No, it's only offered earlier in the week.>>
- sources:
  - |
    Shipping zones. Zone 1 (mainland): 2 days, $6. Zone 2 (islands): 5 days, $14. Zone 3 (overseas): 12 days, $29. Orders leave the same day.
  q: |
    I live <<on one of the islands||overseas>>. What's delivery like?
  a: |
    Your parcel would take <<c:five days and cost $14||c:twelve days and cost $29>>.
- sources:
  - |
    model,accuracy,latency_ms
    tiny,0.81,12
    base,<<0.92||0.88>>,45
    large,<<0.88||0.92>>,160
  a: |
    The slowest model <<c:is not||c:is also>> the one that gets the most answers right.
- sources:
  - |
    ## Ground floor
    Reception, <<radiology||maternity>>, café
    ## First floor
    Pharmacy, outpatients
    ## Second floor
    <<Maternity||Radiology>>, chapel, staff offices
  q: |
    Where do I go for my X-ray?
  a: |
    You'll find that department <<c:on the same level as reception||c:up on the same level as the chapel>>.
- sources:
  - |
    | Batter | Runs | Balls | Out |
    |---|---|---|---|
    | Perera | <<104||67>> | 98 | caught |
    | Ashdown | <<67||104>> | 71 | not out |
    | Gill | 12 | 20 | bowled |
  a: |
    <<c:Perera||c:Ashdown>> was the only one of the three to reach a century.
- sources:
  - |
    Domain prices: .shop is $<<4||30>> for the first year and $<<30||4>> on renewal. .net is $13 every year. Privacy protection is free with both.
  q: |
    What happens to the .shop price after year one?
  a: |
    It <<c:jumps||c:falls>> by $26 when you renew.
- sources:
  - |
    {"doors": {"front": "locked", "back": "<<unlocked||locked>>", "garage": "<<locked||unlocked>>"}, "alarm": "armed", "updated": "22:14"}
  q: |
    Is the house secure?
  a: |
    The alarm is on, but the <<c:back||c:garage>> door still needs locking.
- sources:
  - |
    Concrete mixes: for paths use 1 part cement, 2 sand and <<4||3>> gravel; for foundations use 1 part cement, 2 sand and <<3||4>> gravel. Add water gradually.
  q: |
    I'm laying a garden walkway. What's the ratio?
  a: |
    For each bucket of cement, add two of sand and <<c:four||c:three>> of gravel.
- sources:
  - |
    | Festival | Month | Camping | Age |
    |---|---|---|---|
    | Larkfield | June | yes | <<all ages||18+>> |
    | Neon Quay | August | no | <<18+||all ages>> |
  q: |
    Can my teenagers, 14 and 16, come to the one with tents?
  a: |
    <<c:Yes, Larkfield lets in under-18s.||c:No, Larkfield is for adults only.>>
- sources:
  - |
    Unemployment in March stood at 5.2% in the north, down from 5.9%, and at 4.4% in the south, <<up from 4.0%||down from 4.8%>>. The figures are seasonally adjusted.
  a: |
    Joblessness moved in <<c:opposite directions||c:the same direction>> in the two regions.
- sources:
  - |
    tool,day_rate,deposit
    Floor sander,€45,€<<150||60>>
    Tile cutter,€25,€<<60||150>>
    Wallpaper steamer,€12,€30
  q: |
    What do I put down for the sander?
  a: |
    You'd leave <<c:€150||c:€60>> as security, in addition to €45 for each day.
- sources:
  - |
    Uniform: Years 7 to 9 wear a <<green||navy>> blazer and a striped tie. Years 10 and 11 wear a <<navy||green>> blazer and a plain tie. Sixth formers wear their own clothes.
  q: |
    My son starts Year 8. What do I buy?
  a: |
    He'll need a tie with stripes and a <<c:green||c:dark blue>> jacket.
- sources:
  - |
    | Charger | Speed | Free bays |
    |---|---|---|
    | Mill Street | 7 kW | 4 |
    | Retail Park | 50 kW | <<2||0>> |
    | Ring Road | 150 kW | <<0||2>> |
  q: |
    What's the fastest one I can plug into right now?
  a: |
    Your best bet is <<c:Retail Park||c:Ring Road>>, where two spots are empty.
- sources:
  - |
    {"job": "Data analyst", "remote": <<true||null>>, "visa_sponsorship": <<null||true>>, "salary": "€52,000", "contract": "permanent"}
  a: |
    It's a permanent analyst role on €52,000<<u:, and you can work from home||u:, and they'll back your work permit>>.
- sources:
  - |
    Comet Halvard returns every <<11||74>> years and was last seen in 2016. Comet Ixia returns every <<74||11>> years and was last seen in 2019.
  q: |
    Which will be back sooner?
  a: |
    <<c:Halvard, in 2027.||c:Ixia, in 2030.>>
- sources:
  - |
    | Expense | Cap | Receipt |
    |---|---|---|
    | Breakfast | $15 | no |
    | Dinner | $<<45||30>> | yes |
    | Taxi | $<<30||45>> | yes |
  q: |
    My evening meal was $38. Will I get it all back?
  a: |
    <<c:Yes, it's under the limit, provided you have the receipt.||c:Not all of it, since you went $8 over the limit.>>
- sources:
  - |
    Trumpet lessons are with Mr Adeyemi on Mondays, cello with Ms Thorsen on <<Wednesdays||Saturdays>>, and drums with Mr Quill on <<Saturdays||Wednesdays>>. Each lasts 30 minutes.
  q: |
    My daughter is only free at weekends. What could she learn?
  a: |
    She could take up the <<c:drums||c:cello>>, in half-hour sessions.
- sources:
  - |
    village,homes,flooded
    Nether Cole,120,<<0||35>>
    Saltby,80,22
    Wick End,45,9
  a: |
    <<c:One of the three villages||c:None of the three villages>> escaped without any homes going under water.
- sources:
  - |
    # SIM plans
    ## Roam
    20 GB at home, <<12||5>> GB in Europe, £14 a month
    ## Local
    40 GB at home, <<5||12>> GB in Europe, £12 a month
  q: |
    I'm on the £12 plan. How much data do I get in Spain?
  a: |
    While you're over there you can use <<c:5 GB||c:12 GB>>.
- sources:
  - |
    | Sword | Damage | Weight | Level needed |
    |---|---|---|---|
    | Ashbrand | 48 | 9 | <<20||12>> |
    | Reedcutter | 35 | 4 | <<12||20>> |
  q: |
    I'm level 15. Can I equip the harder-hitting one?
  a: |
    <<c:Not yet, you're five levels short of Ashbrand.||c:Yes, you're already high enough for Ashbrand.>>
- sources:
  - |
    Under the will, the house goes to <<the niece||the grandson>>, the boat to <<the grandson||the niece>>, and the savings to a hospice. The executor is Mr Pell.
  a: |
    The <<c:niece||c:grandson>> inherits the home, while the money is left to a hospice.
- sources:
  - |
    {"reviews": {"food": <<4.7||2.9>>, "service": <<2.9||4.7>>, "value": 3.8}, "scale": "1-5", "count": 312, "name": "Casa Verbena"}
  q: |
    What do diners think of Casa Verbena?
  a: |
    They rate the <<c:cooking far above the way they're looked after||c:way they're looked after far above the cooking>>.
- sources:
  - |
    Car park tariff: up to 1 hour £1.50; up to 3 hours £3.50; up to 6 hours £6; all day £9. Motorbikes park free.
  q: |
    I'm leaving my car from 10 am until <<noon||3 pm>>. What do I pay?
  a: |
    That stay will set you back <<c:£3.50||c:£6>>.
- sources:
  - |
    | Fabric | Cotton | Polyester | Wool |
    |---|---|---|---|
    | Harbour | <<70%||30%>> | <<30%||70%>> | 0% |
    | Fell | 0% | 20% | 80% |
  a: |
    Harbour is made mostly of <<c:natural||c:synthetic>> fibre and contains no wool.
- sources:
  - |
    The outbound flight takes <<7||9>> hours and stops in Doha. The return takes <<9||7>> hours and stops in Muscat. One checked bag is included each way.
  q: |
    Is it quicker coming home?
  a: |
    <<c:No, the trip back is two hours longer.||c:Yes, the trip back is two hours shorter.>>
- sources:
  - |
    hive,queen_year,honey_kg,mites
    1,2022,18,<<none||heavy>>
    2,2023,31,<<heavy||none>>
    3,2024,9,light
  a: |
    Your most productive hive is <<c:badly infested with||c:completely clear of>> mites.
- sources:
  - |
    Support hours: live chat runs <<around the clock||9 to 5 on weekdays>>; the phone line runs <<9 to 5 on weekdays||around the clock>>; email is answered within two days.
  q: |
    Can I call someone on Sunday?
  a: |
    <<c:No, but you can use the chat then.||c:Yes, the lines never close.>>
- sources:
  - |
    | Painting | Artist | Year | On show |
    |---|---|---|---|
    | Blue Weir | Hanne Orlo | <<1911||1938>> | Room 4 |
    | The Mowers | Hanne Orlo | <<1938||1911>> | on loan |
  q: |
    Can I see Orlo's earlier picture here?
  a: |
    <<c:Yes, it's hanging in Room 4.||c:No, it's been lent out at present.>>
- sources:
  - |
    {"dog": "Maple", "vaccines": {"rabies": "<<current||overdue>>", "parvo": "current", "kennel_cough": "<<overdue||current>>"}, "microchipped": true}
  a: |
    Maple is chipped and up to date on everything except the <<c:kennel cough||c:rabies>> shot.
- sources:
  - |
    Pension contributions: the employee pays <<4||8>>% of salary and the employer pays <<8||4>>%. Enrolment is automatic after three months.
  q: |
    Does the company put in as much as I do?
  a: |
    It actually puts in <<c:double||c:half>> what you do.
- sources:
  - |
    | Beach | Lifeguard | Sand | Dogs |
    |---|---|---|---|
    | Gull Cove | <<yes||no>> | pebble | yes |
    | Long Strand | <<no||yes>> | fine sand | no |
  q: |
    Is swimming supervised at the sandy one?
  a: |
    <<c:No, Long Strand has no lifeguard watching the water.||c:Yes, Long Strand has someone watching the water.>>
- sources:
  - |
    Of the 240 staff surveyed, <<130||35>> drive to work, 60 take the train, <<35||130>> cycle and 15 walk. The survey was run in September.
  a: |
    More than half of those surveyed commute by <<c:car||c:bike>>, and a quarter go by rail.
- sources:
  - |
    file,size,modified
    budget.xlsx,2 <<MB||GB>>,04/03/2025
    promo.mov,900 MB,11/03/2025
    notes.txt,14 KB,12/03/2025
  q: |
    What's taking up the most space?
  a: |
    The <<c:video, promo.mov,||c:spreadsheet, budget.xlsx,>> is the biggest of the three.
- sources:
  - |
    Blood donors must wait <<12||16>> weeks between visits if male and <<16||12>> weeks if female. Platelet donors of either sex must wait 2 weeks.
  q: |
    I'm a woman and gave blood 14 weeks ago. Can I go again?
  a: |
    <<c:Not quite yet, you have a fortnight to go.||c:Yes, enough time has passed.>>
