- sources:
  - |
    Preparing for your colonoscopy at St Aldric's

    Seven days before: stop iron tablets. Do not stop blood thinners unless the endoscopy nurse tells you to.
    Two days before: eat low-fibre food only, such as white bread, eggs and chicken.
    The day before: no solid food after 1 pm. Clear fluids are allowed, including black tea, but nothing red or purple. Drink the first sachet at 6 pm.
    Second sachet: 9 pm the same evening for morning appointments; 7 am on the day for afternoon appointments.

    If you choose sedation, an adult must take you home and you must not drive for 24 hours. With gas and air you may drive after 30 minutes.
  answers:
  - q: My colonoscopy is at 3 pm. When do I take the two sachets?
    a: |
      Have the first one at **6 pm the evening before**<<||u:, mixed into a litre of cold water>>. Since yours is an afternoon slot, the second is due at **<<7 am on the day itself||c:9 pm that same evening>>**. You'll also need to stop eating solids from <<1 pm||c:6 pm>> the day before.
  - q: I live alone and have nobody to collect me. Can I still have it done?
    a: |
      <<Gas and air is the option to look at, as you can drive half an hour afterwards.||c:Sedation is the option to look at, as you can drive half an hour afterwards.>> Being sedated <<means you must||c:doesn't mean you must>> have an adult to take you home.<<||u: The hospital can arrange a volunteer driver if you ask.>>
  - q: I take iron and a blood thinner. Do I stop both?
    a: |
      Stop the iron <<a week||c:two days>> beforehand<<||u:, because it stains the lining of the bowel>>. Carry on with the blood thinner unless <<the endoscopy nurse||c:your pharmacist>> says otherwise. <<n:I hope it all goes smoothly.>>
- sources:
  - |
    | Hall | Weekly rent | Contract | Bathroom | Meals | Walk to campus |
    |---|---|---|---|---|---|
    | Birch Court | £128 | 40 weeks | Shared | No | 25 min |
    | Founders | £205 | 32 weeks | Shared | Yes | 3 min |
    | Quayside | £172 | 44 weeks | En suite | No | 15 min |
    | The Maltings | £190 | 51 weeks | En suite | No | 10 min |

    Rents at Lennox College include heating and Wi-Fi. The Maltings is reserved for postgraduates. Founders residents must clear their rooms over the winter and spring breaks. First-years who apply by 30 June are guaranteed a room, though not their choice of hall.
  answers:
  - q: I'm starting as a first-year undergrad and really want my own bathroom. What are my options?
    a: |
      **Quayside** is your only en suite option, since The Maltings is <<just for postgraduates||c:limited to shared bathrooms>>. It's £172 a <<week||c:month>>, with heating and Wi-Fi covered<<||u: and a cleaner once a fortnight>>.
  - q: What would the cheapest hall cost me for the whole contract?
    a: |
      Birch Court has the lowest rent, and its 40 weeks come to **<<£5,120||c:£5,632>>**. The trade-off is that it's the <<furthest from||c:closest to>> campus and you'd share a bathroom.<<||u: A free shuttle bus runs during term.>>
  - q: If I apply in May as a first-year, am I sure to get Founders?
    a: |
      <<No, applying by then guarantees you a room, but not a particular hall.||c:Yes, applying by then guarantees you a room in the hall you choose.>> Founders is the only one that provides meals<<||u:, so it fills up fastest>>. If you do get in, you <<have to move your things out||c:can leave your things there>> over the winter and spring holidays.
- sources:
  - |
    # Jury service in Tamarack County
    ## Pay
    Jurors receive $20 a day for the first three days and $45 a day after that. Government employees who keep their salary receive no daily fee. All jurors may claim mileage.
    ## Postponement
    You may postpone once, for up to six months, without giving a reason. Ask at least five business days before your date.
    ## Excusal
    People aged 72 or over and those who served in the past two years are excused on request. Students and the self-employed are not excused but may postpone.
    ## Parking
    Free in the Court Street garage only; the clerk will stamp your ticket.
  answers:
  - q: I'm self-employed and can't afford to miss work next month. Can I get out of jury duty?
    a: |
      <<Working for yourself won't get you excused, but you can push the date back.||c:Working for yourself gets you excused, as long as you ask for it.>> You get one postponement of up to six months, with no explanation needed<<||u:, and you can pick the new week yourself>>. Just ask at least five business days <<before you're due in||c:after the summons arrives>>.
  - q: I work for the state and will keep getting my salary. Does the court pay me too?
    a: |
      <<No, you won't get the daily fee, because you're a government employee still on salary.||c:Yes, you'll get the daily fee of $20, on top of your government salary.>> You can <<still claim||c:no longer claim>> for mileage<<||u: and lunch>>. Parking is also free if you use the Court Street garage.
  - q: My mother is 75 and just got a summons. Does she have to go?
    a: |
      She can be excused, since she's over the age threshold of 72. <<It isn't automatic, though, so she'll need to ask.||c:It's automatic, so she doesn't need to do anything.||u:She'll need to send in a copy of her birth certificate.>> If she'd like to serve, the pay starts at <<$20||c:$45>> a day.
- sources:
  - |
    We tested whether crushed waste glass can replace sand in concrete. Mixes with 0, 15, 30 and 50% replacement were cured for 28 days. Compressive strength was 41, 44, 40 and 32 MPa respectively. Water absorption fell steadily as glass content rose. Harmful expansion occurred only when particles were larger than 1 mm, and adding fly ash prevented it. Material costs were 6% higher at 30% replacement, owing to grinding. Frost resistance was not evaluated. We conclude that up to 30% replacement is suitable for pavements, but do not recommend structural use until long-term data are available.
  answers:
  - q: Which glass mix turned out strongest?
    a: |
      The mix with **<<15%||c:30%>> glass** came top at 44 MPa, a bit ahead of ordinary concrete<<||u:, as the fine glass fills tiny voids>>. Swapping out half the sand gave the weakest result, at <<32||c:40>> MPa.
  - q: Could I use this for the load-bearing walls of a house in a cold climate?
    a: |
      The authors <<advise against structural use for now||c:approve structural use at up to 30% glass>>. They also <<didn't test how it copes with frost||c:found that it copes poorly with frost>>. What they do consider it fit for is paving<<||u: and garden walls>>, with no more than 30% of the sand replaced.
  - q: What are the main takeaways from this paper?
    a: |
      <<n:These are the key points:>>

      - Replacing up to 30% of the sand with glass left strength about the same or better.
      - The more glass in the mix, the <<less||c:more>> water it soaked up.
      - Damaging swelling appeared only with pieces <<over||c:under>> 1 mm, and fly ash stopped it.
      - Grinding made the 30% mix slightly dearer<<||u:, although landfill savings would make up the gap>>.
- sources:
  - |
    A wildfire that has burned 6,800 hectares north of Pinero was 55% contained on Thursday evening, up from 20% on Wednesday, officials said. Fourteen homes and a sawmill have been destroyed. No deaths have been reported, though three firefighters were treated for heat exhaustion.

    Residents of Alder Flat may return from 8 am Friday if they show proof of address, but must boil tap water. The evacuation order for Cobb Ridge remains in force. Highway 31 is open to emergency vehicles only. The shelter at Pinero High School accepts pets; livestock should go to the fairground. The cause is under investigation.
  answers:
  - q: We were evacuated from Alder Flat. When can we go home?
    a: |
      You can head back from **8 am on <<Friday||c:Thursday>>**, and you'll need something that shows your address. Once you're home, <<boil the tap water||c:the tap water is fine as it is>><<||u: and throw out anything left in the fridge>>. <<n:Take care on the way back.>>
  - q: I'm from Cobb Ridge and have a dog and two cows. Where can we go?
    a: |
      Your dog can stay with you at the Pinero High School shelter<<||u:, provided it's kept in a crate>>. The cows should be taken to <<the fairground||c:the same shelter>>. Cobb Ridge itself is <<still under an evacuation order||c:reopening on Friday morning>>.
  - q: What's the latest on the fire, in brief?
    a: |
      As of Thursday evening it was <<a little over half||c:about a fifth>> contained, having burned 6,800 <<hectares||c:acres>>. It has destroyed 14 homes and a sawmill, but there are no reports of anyone being killed. <<Officials are still looking into how it started.||u:Officials suspect that a lightning strike started it.>>
- sources:
  - |
    In March 1911 some 4,000 women at the Dunmarrow jute mills stopped work after the owners cut piece rates by a tenth. Led by the spinner Agnes Roake, they demanded the old rates, a 54-hour week and an end to fines for talking. The men's Overseers' Union refused to support them, but dockers declined to unload raw jute, and local bakers gave bread on credit.

    After eleven weeks the owners restored the rates and abolished the fines. The working week stayed at 60 hours until 1919. Roake was never rehired; she opened a grocery and in 1922 became the town's first woman councillor.
  answers:
  - q: Did the Dunmarrow strikers get what they wanted?
    a: |
      They won <<two of their three demands||c:all three of their demands>>. After eleven weeks, the pay cut was reversed and the fines for talking were scrapped<<||u: under pressure from the government>>. Their hours didn't change until <<1919||c:1922>>.
  - q: Who helped the women during the strike?
    a: |
      The <<dockers||c:overseers>> backed them by refusing to unload jute. Local bakers also pitched in, letting them <<have bread and pay later||c:have bread for nothing>>.<<||u: Churches in the town took up collections as well.>>
  - q: What became of Agnes Roake afterwards?
    a: |
      She <<never got her job back||c:returned to the mill as a spinner>>, and went on to open a grocer's shop<<||u: with money raised by fellow strikers>>. In 1922 she became the first woman <<on the town council||c:to be the town's mayor>>.
- sources:
  - |
    {"race": "Lakeshore Marathon, women", "weather": "18C, headwind after 30 km", "course_record": {"time": "2:24:10", "holder": "Mira Tesfay", "year": 2019},
     "results": [
      {"place": 1, "name": "Anouk Deller", "club": "Vale Harriers", "halfway": "1:13:40", "finish": "2:26:05"},
      {"place": 2, "name": "Joy Kiprono", "club": "Summit AC", "halfway": "1:12:15", "finish": "2:26:47"},
      {"place": 3, "name": "Lena Sorbo", "club": "Vale Harriers", "halfway": "1:14:02", "finish": "2:29:31"},
      {"place": null, "name": "Mira Tesfay", "club": "Summit AC", "halfway": "1:12:16", "finish": "did not finish"}],
     "prizes_usd": {"first": 20000, "second": 10000, "third": 5000, "course_record_bonus": 7500}}
  answers:
  - q: Who won the women's race, and how close was it?
    a: |
      **Anouk Deller** of <<Vale Harriers||c:Summit AC>> took it in 2:26:05<<||u:, a personal best>>. She finished 42 seconds clear of Joy Kiprono, who had been <<ahead of||c:behind>> her at the halfway mark.
  - q: Did the winner get the record bonus?
    a: |
      <<No, her time was slower than the course record of 2:24:10.||c:Yes, her time was faster than the course record of 2:24:10.>> First place is worth <<$20,000||c:€20,000>><<||u:, plus an invitation to next year's race>>.
  - q: What happened to Mira Tesfay?
    a: |
      She was just a <<second||c:minute>> behind Kiprono at halfway but didn't make it to the finish. <<The results don't give a reason.||u:She pulled out with a calf strain.>> Her 2019 course record <<still stands||c:fell to Deller>>.
- sources:
  - |
    # Overnight focaccia
    ## Dough
    500 g strong white flour, 400 ml lukewarm water, 10 g salt, 4 g instant yeast (or 12 g fresh), 3 tbsp olive oil.
    ## Method
    Stir everything together; do not knead. Cover and refrigerate for at least 12 hours and no more than 48. Tip into an oiled tin and leave at room temperature for 3 hours. Dimple, scatter with rosemary and bake at 230°C for 22 minutes.
    ## Same-day version
    Double the yeast and replace the fridge stage with 2 hours somewhere warm. The flavour will be milder.
    ## Swaps
    Up to a fifth of the flour can be wholemeal. Gluten-free flour does not work.
  answers:
  - q: I forgot to start the focaccia last night. Can I make it for this evening?
    a: |
      Yes, there's a same-day version. Use **<<twice||c:three times>> as much yeast** and give the dough two hours in a warm spot <<instead of||c:before>> chilling it. It just won't taste quite as strong<<||u:, and the crumb will be tighter>>.
  - q: Can I make this entirely with wholemeal flour?
    a: |
      <<No, the recipe only allows for a fifth of it to be wholemeal.||c:Yes, the recipe allows for all of it to be wholemeal.>> That works out at <<100 g||c:80 g>> of the total flour.<<||u: Add a splash more water if you do.>>
  - q: My dough has been in the fridge for 30 hours. Is it still OK, and what next?
    a: |
      <<It's fine, as it can stay in there for up to two days.||c:It's past its limit, as it can only stay in there for 12 hours.>> Turn it into an oiled tin and let it sit out for <<three||c:two>> hours. Then press dimples into it, add the rosemary<<||u: and some flaky salt>> and bake for 22 minutes at 230°C.
- sources:
  - |
    Route 52, Kingsmead to Royal Infirmary
    Monday to Friday: every 12 minutes from 06:00 to 19:00, then every 30 minutes. Last bus 23:30.
    Saturday: every 20 minutes from 07:00. Last bus 23:00.
    Sunday and public holidays: hourly from 09:00. Last bus 19:00.
    Journey time is 35 minutes. A single costs £2.20, by card or exact cash.
  - |
    Route X52 express, Kingsmead to Royal Infirmary
    Monday to Friday only, at 07:10, 07:40 and 08:10. No service on public holidays. Journey time is 20 minutes, without a stop at Market Cross. A single costs £3.00, by card only. Senior passes are not accepted on the X52.
  answers:
  - q: My shift at the Infirmary starts at 8 am on Sunday. Can I get there by bus from Kingsmead?
    a: |
      Unfortunately not, as Sunday's first 52 doesn't leave until **<<09:00||c:08:10>>**. The X52 won't help either, because it only runs on <<weekdays||c:Saturdays>>.<<||u: The hospital runs its own staff minibus at weekends.>>
  - q: What's the difference between the 52 and the X52?
    a: |
      The X52 is the faster one, taking 20 minutes rather than 35<<||u: by using the bypass>>. It costs a bit <<more||c:less>>, skips Market Cross and runs just three times on weekday mornings. You can pay by card on both, but only the <<52||c:X52>> takes cash.
  - q: How often does the 52 come on a public holiday Monday?
    a: |
      It follows the <<Sunday pattern, so you'll get one bus an hour||c:Saturday pattern, so you'll get one every 20 minutes>>. The last one goes at <<7 pm||c:11:30 pm>>. If you're paying cash, bring exactly £2.20<<||u: in coins, as notes are refused>>.
- sources:
  - |
    Hedgerow Renewal Grant: guidance for farmers

    The scheme pays £14 per metre for planting new hedge, £11 for laying and £6 for coppicing. Farms in the Upland Zone receive 20% more. Payments are capped at £10,000 per holding per year.

    Holdings must be at least five hectares. Tenants may apply with their landlord's written consent. New hedges must contain four or more native species. Work must be done between November and February, and anything started before the agreement is signed is ineligible. Payment is made in arrears once dated photographs are received. Fencing is not funded.
  answers:
  - q: I want to plant 1,000 metres of new hedge on my 40-hectare lowland farm this winter. How much would I get?
    a: |
      You'd receive **<<£10,000, the yearly maximum for one holding||c:£14,000, the full rate for the whole length>>**. The hedge needs at least four native species in it<<||u:, one of which must be hawthorn>>. The money comes <<after||c:before>> you've done the work and sent in dated photos.
  - q: I rent my farm. Am I allowed to apply?
    a: |
      Yes, <<provided your landlord agrees in writing||c:and you don't need your landlord's agreement>><<||u: and your tenancy has several years left to run>>. The holding also has to be <<five hectares or more||c:five hectares or less>>.
  - q: I already laid a hedge last month, before applying. Can I claim for it and the fence I put up?
    a: |
      <<n:That's frustrating timing.>> <<Work begun before you've signed an agreement doesn't qualify||c:Work begun before you've signed an agreement qualifies with dated photos>>, and the scheme doesn't pay for fences. For future jobs, the basic rate for laying is <<£11||c:£14>> a metre<<||u:, rising each year with inflation>>.
- sources:
  - |
    From: learning@example.com
    Subject: Your school visit to the Ferris Science Museum

    Dear Ms Adeyemi,

    Your booking for 48 pupils on Wednesday 6 May is confirmed. Gallery entry is free for schools. The Rocket Lab workshop (10:45) is £4 per pupil and the planetarium show (13:30) is £3 per pupil. Adults are not charged.

    We require one adult per six pupils under eight, or one per ten for older pupils. Your lunch room is reserved from 12:00 to 12:30; the café cannot serve school groups. Coaches may drop off on Gas Street but cannot park there.

    We invoice after the visit. Cancellation is free until 14 days before; after that, half the cost is due.
  answers:
  - q: My pupils are all six or seven. How many adults do I need to bring?
    a: |
      You'll need **<<eight||c:five>> adults** for your 48 pupils. For under-eights the museum asks for one grown-up to every six children<<||u:, and at least one must be a first aider>>. The adults <<come at no cost||c:pay £4 each>>.
  - q: Can the children buy lunch there?
    a: |
      <<No, the café doesn't cater for school parties.||c:Yes, the café caters for school parties.>> You do have a lunch room for half an hour from noon<<||u:, with lockers for their bags>>. That falls <<after the workshop and before the planetarium show||c:after the planetarium show and before the workshop>>.
  - q: What if we have to cancel a week before the trip?
    a: |
      You'd owe <<half the cost||c:the full cost>>, since free cancellation ends two weeks ahead.<<||u: That charge is waived if you rebook for the same term.>> If the trip goes ahead, you'll be billed <<afterwards||c:in advance>>.
- sources:
  - |
    Tavrexin 50 mg tablets: patient information

    Dose: adults take one tablet twice daily with food. People with kidney disease take one tablet once daily. Not for anyone under 16.
    Missed dose: take it when you remember, unless the next is due within four hours. Never take a double dose.
    Avoid: grapefruit juice. Leave two hours between Tavrexin and antacids. Moderate alcohol is permitted.
    Common effects (up to 1 in 10): nausea, headache.
    Rare effects (up to 1 in 1,000): yellowing of the skin or eyes. If this happens, stop the tablets and see a doctor the same day.
    Storage: below 25°C. Do not refrigerate.
  answers:
  - q: I forgot my morning Tavrexin and my next one is due in two hours. What should I do?
    a: |
      <<Skip the one you missed||c:Take the one you missed now>>, since your next dose is less than four hours away. Have the next tablet as usual, <<with something to eat||c:on an empty stomach>>, and don't double up.<<||u: One missed dose won't affect how well it works.>>
  - q: I have kidney disease. Is the dose any different for me?
    a: |
      Yes, you'd take **one tablet <<a day rather than two||c:every other day>>**<<||u:, preferably at bedtime>>. Steer clear of <<grapefruit juice||c:all alcohol>>, and keep any antacids two hours apart from it.
  - q: Which side effects should I watch out for?
    a: |
      Feeling sick and headaches are the common ones, affecting up to one person in <<ten||c:a thousand>><<||u:, mostly in the first week>>. Much more rarely, your skin or eyes can turn yellow. If you notice that, <<stop taking it||c:keep taking it>> and see a doctor that day.
- sources:
  - |
    Minutes, Westcliff High parent council, 3 February

    1. Phones. From after Easter, Years 7 to 11 will lock phones in pouches all day. Sixth formers may use theirs in the common room only. Pupils who monitor a medical condition by phone are exempt. The first pouch is free; replacements cost £12.
    2. Start time. The proposal to move from 8:30 to 9:00 was rejected, 9 votes to 5, because the bus company cannot alter its routes.
    3. Uniform. No decision on dropping blazers. Mr Okafor will survey parents and report in May.
    4. The winter fair raised £3,150, which will go to library books.
  answers:
  - q: I couldn't make the meeting. What was decided?
    a: |
      <<n:Here's a quick recap:>>

      - **Phones** will be locked away all day for <<Years 7 to 11||c:every year group>> after Easter.
      - **The start time** stays at 8:30, as the later start was voted down.
      - **Blazers** <<are still undecided, pending a parent survey||c:are being dropped, following a parent survey>>.
      - **The fair's £3,150** is going on library books<<||u: chosen by the pupils>>.
  - q: My Year 9 daughter tracks her diabetes on her phone. Will she have to lock it up?
    a: |
      <<No, she'd be exempt because she uses it to monitor a medical condition.||c:Yes, she'd have to because the rule covers everyone in Years 7 to 11.>><<||u: You'll just need to give the school nurse a doctor's note.>> For the rest of her year, the pouches come in <<after||c:before>> Easter.
  - q: Why isn't the school moving to a nine o'clock start?
    a: |
      <<The sticking point was that the bus company can't change its routes.||c:The minutes don't record why the idea was turned down.||u:The sticking point was that lessons would run into after-school clubs.>> The proposal lost by <<nine votes to five||c:a single vote>>.
- sources:
  - |
    # Resident parking permits, Borough of Ketterly
    zone_a_centre:
      first_car: 160      # pounds per year
      second_car: null    # not issued in this zone
      hours: "Mon-Sun 08:00-22:00"
    zone_b_inner:
      first_car: 95
      second_car: 190
      hours: "Mon-Sat 08:00-18:00"
    zone_c_outer:
      first_car: 45
      second_car: 90
      hours: "Mon-Fri 10:00-14:00"
    electric_discount: 50%   # fully electric only, not hybrids
    disabled_badge_holders: free
    visitor_day_passes: {price: 2, max_per_year: 60}
    # No permit is needed outside the listed hours.
    # A permit does not guarantee a space and is valid only in its own zone.
  answers:
  - q: I live in Zone B and drive a hybrid. What will my permit cost?
    a: |
      You'd pay **<<£95||c:£47.50>> a year** if it's your first car. The half-price rate is <<only for fully electric cars||c:open to hybrids as well>>. Keep in mind that a permit doesn't promise you a space<<||u:, particularly on match days>>.
  - q: My parents are visiting me in Zone C on Saturday. Do they need a pass?
    a: |
      <<No, Zone C's restrictions only apply on weekdays.||c:Yes, Zone C's restrictions apply on Saturdays too.>> If they come during controlled hours another time, day passes are £2 each<<||u: from the library>>, and you can have up to 60 a <<year||c:month>>.
  - q: We're moving to the centre with two cars. Can we get permits for both?
    a: |
      <<Unfortunately, Zone A doesn't issue permits for a second car.||c:Yes, Zone A issues permits for a second car at £190.>> The first is £160 a year, the <<highest||c:lowest>> first-car price of the three zones.<<||u: Residents do get a discount at the multi-storey car park.>>
- sources:
  - |
    We report the discovery of two planets orbiting the red dwarf Kessar-18, 62 light years away. Planet b has 1.3 times Earth's radius, orbits every 4.1 days and has a density consistent with rock. Planet c has 2.4 times Earth's radius and orbits every 33 days, within the habitable zone; its low density implies a thick gas envelope or abundant water. Both were detected by transits and confirmed with radial velocities. Spectra of b show no sign of an atmosphere. Spectra of c have not yet been obtained. A third signal, at 90 days, may be caused by the star's rotation and is not claimed as a planet.
  answers:
  - q: Could either of these planets support life?
    a: |
      The abstract doesn't go that far, but **planet <<c||c:b>>** does lie in the habitable zone. The outer planet's low density points to <<either a deep layer of gas or a lot of water||c:a mostly rocky make-up>>. Planet b shows no trace of an atmosphere<<||u:, which was probably stripped away by flares>>.
  - q: I read that three planets were found around Kessar-18. Is that right?
    a: |
      <<No, the team is only claiming two.||c:Yes, the team has confirmed three.>> There is a third signal at <<90||c:33>> days, but it could just be the star spinning.<<||u: More observations next year should settle it.>>
  - q: Explain this abstract to me like I'm not an astronomer.
    a: |
      Astronomers have found two planets circling a <<red dwarf||c:Sun-like>> star 62 light years from us<<||u: using a space telescope>>. One is a little bigger than Earth, seems to be rocky and whips round in about four days. The other is <<larger||c:smaller>> and takes roughly a month.
- sources:
  - |
    Independent candidate Farah Lindqvist was elected mayor of Brennock on Sunday, taking 51.8% in a runoff against two-term incumbent Paul Verhey. Verhey had led the first round by six points, but third-placed Green candidate Tom Achebe then endorsed Lindqvist. Turnout rose to 61% from 54%.

    Lindqvist, a former head teacher, has promised to cancel the planned stadium and build 2,000 homes on its site. She will need allies, as Verhey's Civic Party still holds 19 of the 35 council seats. Verhey conceded on Sunday night and said he would not seek a recount. She takes office on 1 July.
  answers:
  - q: Can you summarise the Brennock election result?
    a: |
      Farah Lindqvist, <<an independent||c:the Green candidate>>, unseated Paul Verhey with 51.8% in Sunday's runoff. She had <<trailed||c:led>> in the first round, then picked up the backing of third-placed Tom Achebe<<||u: in return for a deputy's post>>. She starts on 1 July.
  - q: Will the new mayor be able to scrap the stadium easily?
    a: |
      She'll need support from others, because Verhey's party <<still has a majority||c:is one seat short of a majority>> on the council. Her plan is to put 2,000 homes<<||u:, half of them affordable,>> on the site <<instead of||c:alongside>> the stadium.
  - q: It was so close. Is Verhey challenging the result?
    a: |
      <<No, he has accepted defeat and says he won't ask for a recount.||c:Yes, he has refused to concede and says he will ask for a recount.||c:The article doesn't say whether he will ask for a recount.>> He served two terms as mayor<<||u: and now plans to leave politics>>.
- sources:
  - |
    The Corvane expedition, 1897-99

    August 1897: The steamer Petrel leaves Ostby with 24 men under Captain Nils Corvane, aiming to map the Sable Coast.
    February 1898: The ship is trapped in pack ice.
    June 1898: Scurvy appears. The surgeon, Emil Rask, orders the crew to eat raw seal, over Corvane's objections. All the sick recover.
    September 1898: The geologist Anton Weil dies in a crevasse, the expedition's only death.
    March 1899: The crew saws a 600-metre channel and frees the ship.
    July 1899: Petrel returns to Ostby, having charted about a third of the coast. Rask's diary is published in 1904; Corvane's log is lost.
  answers:
  - q: How many men died of scurvy on the Corvane expedition?
    a: |
      <<None did, as everyone who fell ill got better.||c:One did, the geologist Anton Weil.>> The ship's surgeon had put them on raw seal meat<<||u:, a remedy he'd learned from whalers>>, <<against the captain's wishes||c:at the captain's urging>>.
  - q: How long was the ship stuck, and how did they get out?
    a: |
      It was held in the ice for about **<<13||c:seven>> months**, starting in February 1898. The men <<cut their own way out with saws||c:were freed by a rescue ship>>, making a channel 600 metres long<<||u: in three weeks of round-the-clock work>>.
  - q: Was the expedition a success?
    a: |
      Only in part, since it mapped roughly <<a third||c:two thirds>> of the coast it set out to chart. All but one of the men survived<<||u:, and they were given a heroes' welcome>>. If you want a first-hand account, <<the surgeon's diary||c:the captain's log>> was published in 1904.
- sources:
  - |
    Harbour Open tennis, women's quarter-finals (seeds in brackets)

    Ines Valcourt (1) beat Dara Quill 6-2, 6-1, in 58 minutes
    Mei Tanabe beat Olga Renn (4) 4-6, 7-6, 7-5, in 2 hours 51 minutes
    Sofia Brandl (3) beat Kemi Oduya (6) 6-3, 2-1, Oduya retired with a wrist injury
    Petra Holm (7) beat Lucia Ferro (2) 7-5, 6-4, in 1 hour 40 minutes

    Tanabe, a qualifier, saved two match points. Friday's semi-finals: Valcourt v Tanabe at 13:00, then Brandl v Holm, not before 16:00. Ferro was the defending champion.
  answers:
  - q: Were there any upsets in the quarter-finals?
    a: |
      Yes, two players knocked out higher seeds. Qualifier Mei Tanabe came from a set down to beat Olga Renn, surviving <<two||c:three>> match points<<||u: in front of her home crowd>>. Petra Holm also put out <<defending champion||c:top seed>> Lucia Ferro in straight sets.
  - q: Why does Brandl's score look unfinished?
    a: |
      Her opponent, Kemi Oduya, had to stop with a <<wrist||c:knee>> injury<<||u: after a fall>>. Brandl had taken the first set and was <<2-1 up||c:2-1 down>> in the second.
  - q: I want to watch Holm's next match. When is it?
    a: |
      She plays <<Sofia Brandl||c:Ines Valcourt>> on Friday<<||u: on Centre Court>>. It's the second semi-final and will start at **4 pm <<at the earliest||c:at the latest>>**. <<n:Enjoy the match!>>
- sources:
  - |
    Strawberry jam: your questions

    Which sugar? Use 1 kg of jam sugar per kilo of fruit. Ordinary granulated works only if you add the juice of two lemons, since strawberries are low in pectin.

    When is it set? At 105°C, or when a spoonful wrinkles on a chilled saucer.

    Mine is runny. Can I rescue it? Reboil for five minutes, once only.

    Why does the fruit float? It was potted too soon. Wait 15 minutes before filling the jars.

    Can I cut the sugar? Down to 600 g per kilo, but the jam must then live in the fridge and be eaten in a month. Full-sugar jam keeps a year unopened in a cupboard.
  answers:
  - q: I only have normal granulated sugar. Will my jam still set?
    a: |
      It will, <<so long as you add the juice of two lemons||c:and you don't need to add anything else>>. That's because strawberries have <<very little||c:plenty of>> pectin of their own. You'll know it's ready when it hits 105°C<<||u:, usually after ten minutes of boiling>>.
  - q: I'd like to make a less sweet batch to give away in six months. Will it keep?
    a: |
      <<No, reduced-sugar jam has to be refrigerated and used up within a month.||c:Yes, reduced-sugar jam can be kept in a cupboard for up to a year.>> The full-sugar version would suit you better, as it lasts a year <<unopened||c:once opened>><<||u: and holds its colour well>>.
  - q: All my strawberries have risen to the top of the jar. What did I do wrong?
    a: |
      You filled the jars <<too early||c:too late>>. Next time, let the jam stand for **<<15||c:five>> minutes** first<<||u: and stir in a little butter>>. <<n:Better luck with the next batch!>>
- sources:
  - |
    # Nightjar sleeper, Lunden to Inverard
    Departs 21:50, arrives 07:35. Runs every night except Saturday.
    ## Seat, from €39
    Reclining seat and locker. Breakfast can be bought for €8.
    ## Couchette, from €69
    Bunk in a shared compartment of six. Women-only compartments available. Breakfast can be bought for €8.
    ## Cabin, from €149
    Private, for one or two, with shower. Breakfast and station lounge included.
    ## Conditions
    Dogs travel in cabins only, for a €25 cleaning fee. Under-16s must be accompanied. Boarding opens at 21:00 for cabins and 21:25 for everyone else.
  answers:
  - q: I'm travelling with my spaniel. Can I book a couchette?
    a: |
      <<No, you'd need a cabin, as that's the only place dogs are allowed.||c:Yes, you can, as dogs are allowed everywhere except the seats.>> Cabins start at €149, <<plus||c:including>> a €25 cleaning charge for the dog.<<||u: A blanket and water bowl are provided.>>
  - q: I'm a woman travelling alone on a budget, and I want to lie flat. What do you suggest?
    a: |
      A **couchette** is the cheapest way to get a bed, starting at <<€69||c:€39>>. You'd be in a six-bunk compartment, and there are women-only ones<<||u: next to the attendant's room>>. Breakfast <<costs €8 extra||c:is part of the fare>>.
  - q: Can I take the sleeper on Saturday night to be in Inverard on Sunday morning?
    a: |
      <<Sorry, Saturday is the one night it doesn't run.||c:Yes, it runs every night, including Saturday.>> On other nights it leaves Lunden at <<21:50||c:21:25>> and gets in at 07:35<<||u:, with no stops on the way>>.
- sources:
  - |
    Apiary inspection notes, Hollin Farm, 18 August

    Hive 1: queen seen, 7 frames of brood, mite drop 3 per day, stores 19 kg, calm.
    Hive 2: queen not seen but eggs present, 6 frames of brood, mite drop 14 per day, stores 16 kg, calm.
    Hive 3: no queen, no eggs, 1 frame of brood, mite drop 2 per day, stores 8 kg, irritable.

    Farm rules: treat for mites when the drop exceeds 10 per day, but only after the honey supers are off. Feed syrup to any hive with under 18 kg of stores. Eggs mean a queen is laying. Unite queenless colonies with the strongest hive before September.
  answers:
  - q: Which hives need a mite treatment?
    a: |
      Only **Hive <<2||c:3>>** is over the farm's limit, with 14 mites dropping a day. Make sure you <<take the honey supers off first||c:leave the honey supers on while you treat>><<||u:, and repeat the treatment a fortnight later>>.
  - q: I didn't spot the queen in Hive 2. Has it gone queenless?
    a: |
      <<No, there were eggs in it, which shows a queen is laying.||c:Yes, there were no eggs in it, which shows the queen has gone.>> The one without a queen is Hive 3<<||u:, which swarmed in July>>. That colony should be merged with your <<strongest||c:weakest>> hive before September.
  - q: Do any of them need feeding?
    a: |
      Yes, <<Hives 2 and 3 are both||c:all three hives are>> below the 18 kg mark and should get syrup<<||u: in the evening to prevent robbing>>. Hive 3 is the lightest by far, with just <<8||c:16>> kg put by.
- sources:
  - |
    Aldous Gallery membership

    | Level | Per year | Guests | Previews | Shop discount |
    |---|---|---|---|---|
    | Solo | $70 | 0 | No | 10% |
    | Duo | $110 | 1 | No | 10% |
    | Patron | $400 | 3 | Yes | 20% |

    The permanent collection is free to everyone. Members enter special exhibitions free (otherwise $22), as do their guests, but must still reserve a time slot at weekends. People under 26 get Solo for half price. The shop discount excludes books. Memberships cannot be refunded or transferred.
  answers:
  - q: I'm 24 and go to about three special exhibitions a year. Is joining worth it?
    a: |
      Yes, at your age Solo costs just **<<$35||c:$70>>** a year. Without it you'd pay $22 per show, so you'd be ahead by your second visit<<||u:, and you'd skip the queue too>>. You'd still have to book a slot <<at weekends||c:on every visit>>.
  - q: I'd like to bring a friend and go to previews. Which level do I need?
    a: |
      You'd need **<<Patron||c:Duo>>**, the only level that comes with previews. Patrons pay $400 a year and can bring up to three guests<<||u:, who also get a welcome drink>>. They get 20% off in the shop too, <<though not on books||c:including on books>>.
  - q: Do I need a membership just to see the permanent collection?
    a: |
      No, <<anyone can see that for free||c:but non-members pay $22 for it>><<||u:, seven days a week>>. Membership gets you into the special exhibitions at no charge. If you do join, be aware that you <<can't||c:can>> get a refund or pass it on to someone else.
