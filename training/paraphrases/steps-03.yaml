- sources:
  - |
    Harlow Vale collects general waste on Tuesdays and recycling on Fridays. Bins must be out by 6:30 am. The recycling bin takes paper, cans and plastic bottles only; glass goes to a bottle bank. Bags left beside a bin are not collected.
  answers:
  - q: Can old newspapers go in the recycling bin?
    a: |
      <<Yes.||c:No.>> That bin is emptied on <<Fridays||c:Tuesdays>>.
  - q: Where do I put jam jars made of glass?
    a: |
      Those belong in <<a bottle bank||c:the recycling bin>>.<<||u: The nearest one is behind the supermarket.>>
  - q: Is 7:15 am early enough to put the bin out?
    a: |
      You'd be <<45 minutes late||c:45 minutes early>>.
  - q: My bin's full. Will they take an extra sack next to it?
    a: |
      <<No.||c:Yes.>> Anything bagged up beside the bin is left behind<<||u: with a warning sticker>>.
- sources:
  - |
    Tenants at Larkspur Court may keep up to two cats, or one dog under 12 kg. Reptiles are not allowed. Pet rent is $30 a month per animal, but fish are free and need no approval. Dogs must be leashed in hallways.
  answers:
  - q: My beagle weighs 10 kg. Is he allowed?
    a: |
      <<Yes.||c:No.>> He's <<under||c:over>> the weight limit.
  - q: Can I keep a gecko?
    a: |
      A gecko <<is a reptile, so it isn't permitted||c:is permitted for $30 a month>><<||u:, because of the building's insurance>>.
  - q: I have three cats. Is that OK?
    a: |
      Three cats is <<one more than the building allows||c:the most the building allows>>.
  - q: Do I pay pet rent on a goldfish?
    a: |
      <<Your goldfish lives there rent-free||c:Your goldfish adds $30 a month||c:The rules don't say whether fish are charged>>.
- chat:
  - system: You help customers of Solmere Energy.
  - user: Tell me about my tariff.
  - call: |
      tariff {"account":"SE-71"}
    result: |
      {"name":"Night Owl","off_peak_hours":"23:00-06:00","off_peak_pence_per_kwh":11,"peak_pence_per_kwh":29,"fixed_until":"2026-09-30","exit_fee":false,"smart_meter":true}
  answers:
  - q: Is running the washer at 1 am off-peak?
    a: |
      <<Yes.||c:No.>> At that hour you pay <<11p||c:29p>> per kWh.
  - q: What rate applies at 9 pm?
    a: |
      9 pm is <<still peak time, at 29p||c:already off-peak, at 11p>> per kWh.
  - q: Will it cost me to leave?
    a: |
      <<No.||c:Yes.>> Your tariff has no exit fee.<<||u: Switching takes about a week.>>
  - q: Is my price still fixed in November 2026?
    a: |
      Your fix <<will have ended||c:will still be running>> by November.<<||u: You'll be moved to the variable tariff.>>
- sources:
  - |
    In Edderton, a garden shed needs no planning permission if it is under 2.5 m high and stands behind the house. Fences may be up to 2 m, or 1 m beside a road. Listed buildings need permission for any shed or fence.
  answers:
  - q: My house isn't listed. Does a 2.2 m shed in the back garden need permission?
    a: |
      <<No.||c:Yes.>> It's low enough and in the right place.
  - q: Can I put a 1.8 m fence along the road?
    a: |
      That's <<too high for||c:within the limit for>> a roadside fence.<<||u: You'd be ordered to take it down.>>
  - q: My cottage is listed. What about a tiny shed?
    a: |
      <<You'll need permission however small it is||c:You won't need permission if it's under 2.5 m>>.<<||u: A heritage officer will visit first.>>
  - q: Is 1.8 m within the height limit for a fence away from the road?
    a: |
      <<Yes.||c:No.>> Away from a road, the limit is <<2 m||c:1 m>>.
- sources:
  - |
    Water restrictions in Coolabin: sprinklers may be used only before 9 am, on Mondays at odd-numbered houses and on Thursdays at even-numbered ones. Watering cans may be used at any time. Washing cars at home is banned. The fine is $180.
  answers:
  - q: I live at number 14. Which is my sprinkler day?
    a: |
      At number 14, your day is <<Thursday||c:Monday>>.
  - q: Can I run the sprinkler at 6 pm on my day?
    a: |
      <<No.||c:Yes.>> Sprinklers have to be off by 9 in the morning.
  - q: Can I use a watering can on Sunday afternoon?
    a: |
      A watering can is <<fine whenever you like||c:allowed only on your sprinkler day>><<||u:, as long as you fill it with rainwater>>.
  - q: Can I wash my SUV in the driveway?
    a: |
      That's not allowed, and you'd risk a <<$180||c:£180>> fine<<||u: that doubles for a second offence>>.
- chat:
  - system: You help borrowers at Ansley Library. Today is 9 June 2026.
  - user: Show my loans.
  - call: |
      loans {"card":"L-552"}
    result: |
      {"max_items":8,"loans":[{"title":"Winter Bees","due":"2026-06-04","renewable":false},{"title":"The Tin Harbour","due":"2026-06-20","renewable":true}],"fines_owed":0}
  answers:
  - q: Is anything overdue?
    a: |
      <<Yes.||c:No.>> <<Winter Bees||c:The Tin Harbour>> was due five days ago.
  - q: Can I keep Winter Bees longer?
    a: |
      That one <<can't be renewed, though The Tin Harbour can||c:can be renewed, though The Tin Harbour can't>>.<<||u: Another reader has reserved it.>>
  - q: Would four more books put me over the limit?
    a: |
      Four more would <<keep you within||c:take you over>> your limit of eight.
  - q: Do I owe any money?
    a: |
      <<No.||c:Yes.>> There are no fines on your card.
- sources:
  - |
    Resident parking in Zone K applies Monday to Friday, 8 am to 6 pm. At other times anyone may park free. A permit costs £90 a year, or £20 for fully electric cars. Motorcycles don't need a permit.
  answers:
  - q: Does my visitor need a permit on Sunday?
    a: |
      <<No.||c:Yes.>> The restrictions don't apply at weekends<<||u:, though they must display a visitor card>>.
  - q: Do the rules apply at 2 pm on Wednesday?
    a: |
      That's <<inside||c:outside>> the controlled hours.
  - q: I drive a petrol hybrid. What's my permit price?
    a: |
      <<A hybrid isn't fully electric, so it's £90||c:A hybrid gets the electric rate, so it's £20>> a year.
  - q: What about my motorbike?
    a: |
      Your motorbike <<can park without a permit||c:needs a £20 permit>><<||u:, in the marked bike bays>>.
- sources:
  - |
    Barkley Meadow Kennels boards dogs aged 6 months and over. Vaccinations must have been given at least 14 days before the stay. We give tablets at no charge but cannot give injections. Collection after 11 am is charged as another day.
  answers:
  - q: Can my 4-month-old puppy stay?
    a: |
      Your puppy is <<two months too young||c:old enough>> to board.<<||u: Day care is open to younger puppies.>>
  - q: She had her jabs a month ago. Is that long enough before?
    a: |
      <<Yes.||c:No.>> They need to be <<at least||c:at most>> two weeks old.
  - q: My dog needs insulin shots. Can the staff do that?
    a: |
      <<No.||c:Yes.>> They can give <<tablets but not injections||c:injections but not tablets>>.
  - q: If I pick up at 10 am, is that an extra day?
    a: |
      A 10 am pickup <<won't add||c:will add>> a day to your bill.
- chat:
  - system: You help tenants of Rookery Housing.
  - user: What's happening with my repair?
  - call: |
      repair {"id":"RH-2047"}
    result: |
      {"issue":"leaking tap","status":"SCHEDULED","day":"Wednesday","window":"12:00-16:00","emergency":false,"tenant_pays":false,"adult_must_be_home":true}
  answers:
  - q: Has the tap been fixed?
    a: |
      <<Not yet, but a visit is booked for Wednesday||c:It has, during a visit on Wednesday||c:Not yet, but a visit is booked for Thursday>>.
  - q: I'm out until 11 that morning. Will I be back in time?
    a: |
      <<Yes.||c:No.>> The slot doesn't start until noon<<||u:, and the plumber will ring ahead>>.
  - q: Can my 15-year-old be the only one home?
    a: |
      A 15-year-old <<isn't enough, as an adult has to be there||c:is enough, as no adult has to be there>>.
  - q: Will I get a bill?
    a: |
      You <<won't be charged||c:will be charged>> for this repair.<<||u: A follow-up inspection is included.>>
- sources:
  - |
    The Mossgate tip is open every day except Wednesday. Cars may visit without booking, but vans and trailers need a slot. Household waste is free. Rubble costs £3 a bag and tyres £5 each. We never accept asbestos.
  answers:
  - q: Is it open on Sunday?
    a: |
      <<Yes.||c:No.>> It shuts only on <<Wednesdays||c:Mondays>>.
  - q: I'm coming in a van. Can I just turn up?
    a: |
      With a van, <<you have to book first||c:there's no need to book>><<||u:, giving your number plate>>.
  - q: Will £10 cover three bags of rubble?
    a: |
      Three bags come to <<£9, so that's enough||c:£15, so that's not enough>>.
  - q: Can I bring asbestos sheets if they're double wrapped?
    a: |
      <<No.||c:Yes.>> The tip doesn't take asbestos in any form.<<||u: The council can collect it from your home.>>
- sources:
  - |
    To vote in Tavira County you must be 18 on election day and have registered at least 21 days earlier. Polls are open from 7 am to 8 pm, and anyone in line at closing may vote. A passport or driving licence is accepted as ID; student cards are not.
  answers:
  - q: I turn 18 the week before the election. Am I old enough?
    a: |
      <<Yes.||c:No.>> What counts is your age <<on election day||c:when you register>>.
  - q: The election's in ten days and I haven't registered. Is there time?
    a: |
      Unfortunately, <<the deadline has already passed||c:the rules don't give a registration deadline>>.
  - q: What if I'm still queuing at 8 pm?
    a: |
      You'll <<still get to vote||c:be turned away>><<||u:, and you'll be handed a numbered ticket>>.
  - q: Will my university card do as ID?
    a: |
      <<It won't, so bring a passport or driving licence||c:It will, just like a passport or driving licence>>.
- chat:
  - system: You are the smart home assistant for the Adeyemi household.
  - user: How's the house?
  - call: |
      home_status {}
    result: |
      {"inside_c":17,"target_c":20,"heating_on":true,"hot_water_on":false,"front_door_locked":true,"garage_closed":false,"alarm":"DISARMED"}
  answers:
  - q: Has it warmed up to the set temperature?
    a: |
      <<No.||c:Yes.>> It's <<17°C inside with a target of 20°C||c:20°C inside with a target of 17°C>>.
  - q: Did I leave anything open?
    a: |
      <<The garage is open, but the front door is locked||c:The front door is unlocked, but the garage is shut>>.<<||u: I've closed it for you.>>
  - q: Is the alarm set?
    a: |
      The alarm is <<off||c:set>> right now.<<||u: It will arm itself at 11 pm.>>
  - q: Is the heating running?
    a: |
      <<Yes.||c:No.>> The hot water is <<off, though||c:on as well>>.
- sources:
  - |
    Allotment rules at Pinfold Lane: hens are allowed, up to six per plot, but cockerels are not. Bonfires are permitted from November to February only. At least 75% of each plot must be cultivated. Produce may be given away but not sold.
  answers:
  - q: Can I keep four hens?
    a: |
      Four hens is <<within||c:over>> the limit<<||u:, provided the coop is fox-proof>>.
  - q: Can I have a bonfire in December?
    a: |
      <<Yes.||c:No.>> December is in the permitted season.
  - q: I've dug and planted half my plot. Is that enough?
    a: |
      Half <<falls short of||c:meets>> the three quarters required.
  - q: Can I sell my spare courgettes?
    a: |
      You can <<give them away, but not sell them||c:either sell them or give them away>>.<<||u: The committee runs a swap table.>>
- sources:
  - |
    Cotter & Sons boiler cover includes parts, labour and one service a year. Boilers over 15 years old are not eligible. You can't claim in the first 30 days. Each call-out has a £60 excess, unless you are on the Plus plan.
  answers:
  - q: Is an 11-year-old boiler eligible?
    a: |
      <<Yes.||c:No.>> It's <<younger||c:older>> than the 15-year cut-off.
  - q: I joined last week. Can I claim now?
    a: |
      <<You're still in the waiting period, so you can't claim yet||c:You're past the waiting period, so you can claim now>>.<<||u: They can still send an engineer at a discount.>>
  - q: I'm on Plus. Do I pay the excess?
    a: |
      <<No.||c:Yes.>> Plus members are spared the <<£60||c:€60>>.
  - q: Is a second service in the same year included?
    a: |
      A second one <<goes beyond what's included||c:is included too>><<||u:, but members can book it at half price>>.
- chat:
  - system: You help clients of Willowmere Vets.
  - user: Look up my cat Pesto.
  - call: |
      pet {"name":"Pesto"}
    result: |
      {"species":"cat","weight_kg":6.1,"healthy_range_kg":[3.5,5.0],"microchipped":true,"neutered":false,"vaccination":"OVERDUE","next_visit":"Friday 10:20"}
  answers:
  - q: Is Pesto a healthy weight?
    a: |
      At 6.1 kg, Pesto is <<above||c:within||c:below>> the healthy range.
  - q: Are the jabs up to date?
    a: |
      <<No.||c:Yes.>> The vaccination is overdue, and your next visit is on <<Friday||c:Monday>>.
  - q: Has Pesto been chipped and neutered?
    a: |
      Pesto is <<chipped but not neutered||c:neutered but not chipped>>.<<||u: The vet recommends booking the operation soon.>>
  - q: Is the appointment in the morning?
    a: |
      <<Yes.||c:No.>> It's at 10:20.
- sources:
  - |
    Noisy building work in Brackenridge is allowed from 8 am to 6 pm on weekdays and from 8 am to 1 pm on Saturdays. None is allowed on Sundays or public holidays. Emergency repairs to gas or water pipes are exempt.
  answers:
  - q: Can my builders drill at 3 pm on Saturday?
    a: |
      <<No.||c:Yes.>> Saturday's noisy work has to stop at <<1 pm||c:6 pm>>.
  - q: What about 5 pm on a normal Thursday?
    a: |
      That's <<within||c:outside>> the permitted hours.
  - q: A crew is fixing a burst water main on Sunday. Are they allowed?
    a: |
      <<They are, because emergency pipe repairs are exempt||c:They aren't, because even emergency repairs are banned on Sundays>>.<<||u: They have to notify neighbours afterwards.>>
  - q: Monday's a public holiday. Do weekday hours apply?
    a: |
      On a public holiday, <<noisy work is banned all day||c:noisy work can go on until 1 pm||c:the rules don't say what applies>>.
- sources:
  - |
    Storage units at Keepsafe Yard

    | Unit | Floor area | Monthly rent | Heated |
    |---|---|---|---|
    | Locker | 2 m² | €29 | Yes |
    | Room | 6 m² | €68 | Yes |
    | Garage | 14 m² | €95 | No |
  answers:
  - q: I need 5 m². What's the cheapest unit that fits?
    a: |
      The <<**Room**, at €68||c:**Locker**, at €29>> a month, is the cheapest that's big enough.<<||u: A padlock is included.>>
  - q: Can I get the Garage for under €100 a month?
    a: |
      <<Yes.||c:No.>> It's <<€95||c:£95>>.
  - q: Is there a heated unit of 10 m² or more?
    a: |
      <<No.||c:Yes.>> The only one that large is unheated.
  - q: Which is the biggest heated one?
    a: |
      That would be the <<Room||c:Garage>><<||u:, which is on the ground floor>>.
- chat:
  - system: You help applicants at the Norvania passport office.
  - user: Check my application.
  - call: |
      passport {"ref":"NP-8841"}
    result: |
      {"status":"ON_HOLD","photo_accepted":false,"fee_paid":true,"interview_required":false,"service":"standard","weeks_after_hold_lifted":4}
  answers:
  - q: Do I need to send a different photo?
    a: |
      <<Yes.||c:No.>> The one you sent wasn't accepted<<||u: because the background was too dark>>.
  - q: Will I have it for a trip in two weeks?
    a: |
      Two weeks <<isn't enough||c:is enough>>, as it takes four once the hold is lifted.<<||u: You can upgrade to the fast-track service.>>
  - q: Do I have to come in for an interview?
    a: |
      <<No.||c:Yes.>> <<n:Is there anything else I can check?>>
  - q: Do I still owe the fee?
    a: |
      The fee <<is already settled||c:is still outstanding>>, but your application is <<on hold||c:approved>>.
- sources:
  - |
    The Warm Homes grant pays for loft insulation in houses built before 1990. Household income must be below £36,000. Owners and private tenants may apply, but tenants need their landlord's written consent. Work that has already started is not funded.
  answers:
  - q: Is a house from 1974 old enough?
    a: |
      <<Yes.||c:No.>> It was built <<before||c:after>> the 1990 cut-off.
  - q: We earn £41,000 between us. Do we qualify?
    a: |
      Your income is <<£5,000 too high||c:£5,000 under the limit>>.
  - q: I rent privately. Do I need my landlord to agree?
    a: |
      You <<do, and it has to be in writing||c:do, but a spoken agreement is enough>>.<<||u: There's a template on the grant website.>>
  - q: The fitters began yesterday. Can I still get the grant?
    a: |
      <<No.||c:Yes.>> The grant doesn't pay for jobs already under way.
- sources:
  - |
    Ottery Removals charges £85 an hour on weekdays and £110 at weekends, with a minimum of 3 hours. Boxes we pack are insured; boxes you pack are not. We move pianos for £120 extra, but don't carry plants or pets.
  answers:
  - q: Is Friday cheaper than Sunday?
    a: |
      <<Yes.||c:No.>> <<Friday is £85 an hour and Sunday is £110||c:Friday is £110 an hour and Sunday is £85>>.
  - q: My move will take two hours. How many do I pay for?
    a: |
      You'd be billed for <<three hours||c:just the two hours>>.
  - q: I'm packing my own boxes. Are they insured?
    a: |
      Boxes you pack yourself <<aren't covered||c:are covered>>.<<||u: You can buy separate cover on the day.>>
  - q: Can my potted fern go in the van?
    a: |
      <<You'll have to move the fern some other way||c:The fern can go in the van for £120 extra>>.
- chat:
  - system: You help customers of Clearbrook Water.
  - user: Explain my bill.
  - call: |
      bill {"account":"CW-309"}
    result: |
      {"this_quarter_m3":31,"last_quarter_m3":38,"amount":104,"currency":"GBP","reading":"ESTIMATED","due":"2026-07-15","direct_debit":false}
  answers:
  - q: Is the usage on this bill higher than last time?
    a: |
      <<No.||c:Yes.>> It went <<from 38 m³ to 31 m³||c:from 31 m³ to 38 m³>>.
  - q: Is the bill based on a real meter reading?
    a: |
      This bill is based on <<an estimate||c:an actual reading>><<||u:, because the meter couldn't be reached>>.
  - q: Will it be taken by direct debit?
    a: |
      <<You don't have a direct debit, so it won't be||c:You have a direct debit, so it will be>>.<<||u: Setting one up would earn you a discount.>>
  - q: If I pay on 10 July, is that on time?
    a: |
      <<Yes.||c:No.>> You'd be five days <<early||c:late>>.
- sources:
  - |
    Adopting from Whisker Haven costs $120 for kittens under a year and $60 for adult cats. Cats aged 10 or more are free. Kittens go only to homes with another cat, or in pairs. Renters must show that their lease allows pets.
  answers:
  - q: What's the fee for a 12-year-old cat?
    a: |
      At twelve, that cat is <<free to adopt||c:$60 to adopt>><<||u:, and comes with a starter bag of food>>.
  - q: Is there a fee for a 4-year-old tabby?
    a: |
      <<Yes.||c:No.>> You'd pay <<$60||c:$120>>.
  - q: I have no other pets. Can I adopt one kitten?
    a: |
      <<Without another cat at home, you'd have to take two kittens||c:Even without another cat at home, you can take a single kitten>>.
  - q: I own my house. Do I need to show a lease?
    a: |
      <<No.||c:Yes.>> That's asked only of renters.<<||u: Expect a home visit, though.>>
- sources:
  - |
    The Glenrock village hall holds 80 people seated or 120 standing. Hire is £14 an hour for residents and £22 for others. Music must end by 11 pm. You may serve alcohol freely, but selling it requires a licence.
  answers:
  - q: Can I have a sit-down dinner for 100?
    a: |
      A hundred is <<too many to seat, though they could stand||c:few enough to seat, with room to spare>>.
  - q: I live in Glenrock. What's my rate?
    a: |
      As a resident you pay <<£14||c:£22>> <<an hour||c:a day>>.
  - q: Can the band play until 10:30?
    a: |
      <<Yes.||c:No.>> That's half an hour before the music has to stop.
  - q: We're giving guests free wine. Do we need a licence?
    a: |
      <<You don't, since you aren't selling it||c:You do, even though you aren't selling it>><<||u:, but a bigger damage deposit applies>>.
- chat:
  - system: You help residents of Tideway Apartments.
  - user: Is there a parcel for me?
  - call: |
      parcels {"flat":"7C"}
    result: |
      {"parcels":[{"from":"Norla Shoes","status":"AT_DESK","id_required":true},{"from":"Inkpot Press","status":"RETURNED_TO_SENDER"}],"desk_hours":"Mon-Sat 08:00-19:00"}
  answers:
  - q: Can I pick up my Norla parcel at 8 pm on Tuesday?
    a: |
      <<No.||c:Yes.>> The desk closes at <<7 pm||c:9 pm>>.
  - q: Is the desk open Saturday at noon?
    a: |
      The desk <<is open||c:is closed>> then. Bring ID for the Norla parcel.
  - q: Is the Inkpot one waiting too?
    a: |
      That one <<has gone back to the sender||c:is at the desk as well>><<||u: after a week uncollected>>.
  - q: Do I need ID for the shoes?
    a: |
      <<Yes.||c:No.>> <<n:Hope they fit!>>
- sources:
  - |
    Jury service in Halvard District: people over 70 may ask to be excused. Anyone else may defer once, for up to 12 months. Jurors are repaid for bus and train fares, but not for taxis or parking. Lunch allowance is €9 a day.
  answers:
  - q: I'm 74. Can I ask to be let off?
    a: |
      <<Yes.||c:No.>> You're old enough to ask<<||u:, and a phone call is all it takes>>.
  - q: I deferred last year. Can I do it again?
    a: |
      <<You've used your one deferral||c:You still have one deferral left>>.<<||u: Not turning up could mean a fine.>>
  - q: I'm 45 and have never deferred. Can I put it off by eight months?
    a: |
      Eight months is <<within||c:longer than>> what's allowed.
  - q: Will they pay for my cab?
    a: |
      <<No.||c:Yes.>> You can claim <<bus and train fares||c:bus fares and parking>>, though.
- sources:
  - |
    Care guide for the Lumo wool rug: vacuum without the rotating brush. Blot spills with cold water and never use bleach. The small size can be machine washed at up to 30°C; medium and large must be professionally cleaned. Indoor use only.
  answers:
  - q: Can I wash the small one at 40°C?
    a: |
      40°C is <<too hot||c:fine>> for it.
  - q: Can the large one go in the washing machine?
    a: |
      <<No.||c:Yes.>> That size needs a professional cleaner.<<||u: Any dry cleaner can handle it.>>
  - q: Could I put it on my open patio?
    a: |
      <<The rug is for indoors only, so keep it off the patio||c:The rug is fine outdoors, so the patio will do||c:The guide says nothing about using it outside>>.
  - q: Is a 20°C machine wash OK for the small rug?
    a: |
      <<Yes.||c:No.>> Anything <<up to||c:above>> 30°C is all right.
- chat:
  - system: You help people searching for flats on Nestwise.
  - user: Compare my saved flats.
  - call: |
      saved {}
    result: |
      [{"street":"Cable Walk","rent_eur":980,"bedrooms":1,"furnished":true,"available":"2026-04-01"},{"street":"Orchard Rise","rent_eur":1240,"bedrooms":2,"furnished":false,"available":"2026-03-10"}]
  answers:
  - q: My limit is €1,100. Which can I afford?
    a: |
      <<Only Cable Walk is||c:Only Orchard Rise is||c:Both are>> within your budget.
  - q: Which could I move into first?
    a: |
      <<Orchard Rise||c:Cable Walk>> comes free sooner.
  - q: Would I need my own furniture for the two-bed?
    a: |
      <<Yes.||c:No.>> Orchard Rise is let unfurnished.<<||u: The landlord is open to buying a bed.>>
  - q: Is Cable Walk free by mid-March?
    a: |
      <<No.||c:Yes.>> It's available from <<1 April||c:10 March>>.
- sources:
  - |
    Bulky item pickup in Ferrisburg is free twice a year, for up to 3 items each time. Further pickups cost $35. We take furniture and mattresses, but not fridges or paint. Items must be at the curb, as crews don't enter homes.
  answers:
  - q: Will they take an old wardrobe?
    a: |
      <<Yes.||c:No.>> A wardrobe counts as furniture.<<||u: Take the doors off first.>>
  - q: This is my third pickup this year. What does it cost?
    a: |
      <<You've used both free ones, so it's $35||c:You have a free one left, so it's no charge>>.
  - q: Can I put five things out for one free pickup?
    a: |
      Five is <<two more than||c:no more than>> a free pickup allows.
  - q: Will they carry the sofa down from my bedroom?
    a: |
      <<You'll need to get it to the curb first||c:The crew will come in and fetch it>>.
- sources:
  - |
    Households in Oxley where only one adult lives get 25% off council tax. Full-time students and under-18s are not counted as adults. Second homes get no discount. You must report any change within 21 days, or face a £70 penalty.
  answers:
  - q: It's just me and my 12-year-old in our only home. Do I get the discount?
    a: |
      <<Yes.||c:No.>> Your child <<doesn't count||c:counts>> as an adult.
  - q: My partner and I both work and live together. Do we qualify?
    a: |
      With two adults at home, you <<don't get||c:still get>> the discount.
  - q: I stay alone at my holiday cottage, a second home. Discount?
    a: |
      <<No.||c:Yes.>> Second homes are left out<<||u:, and may even face a surcharge>>.
  - q: My partner moved in ten days ago. Am I too late to report it?
    a: |
      You <<still have 11 days||c:missed the deadline by 11 days>>.
- chat:
  - system: You help owners of Verdi robot mowers.
  - user: Check the mower.
  - call: |
      mower {"id":"V2"}
    result: |
      {"state":"DOCKED","battery_pct":45,"min_battery_to_start_pct":30,"max_slope_deg":20,"mows_in_rain":false,"schedule":["Tuesday","Saturday"]}
  answers:
  - q: Has it got enough charge to start?
    a: |
      <<Yes.||c:No.>> It's at <<45% and needs 30%||c:30% and needs 45%>>.
  - q: Can it do my 27-degree bank?
    a: |
      That bank is <<too steep||c:gentle enough>> for it.<<||u: It would sound an alarm and turn back.>>
  - q: Is it out cutting right now?
    a: |
      It's <<sitting in its dock||c:out on the lawn>>. Its mowing days are Tuesday and <<Saturday||c:Sunday>>.
  - q: Will it go out if it's pouring on Tuesday?
    a: |
      It doesn't mow in the rain, so it'll stay put<<||u: and make up the session the next morning>>.
- sources:
  - |
    Births in Kelmouth must be registered within 42 days. If the parents are married, either may attend alone; if not, both must attend for both to be named. Registration is free, and certificates cost £11 each. The office opens on weekdays only.
  answers:
  - q: Our baby is three weeks old. Are we late?
    a: |
      <<No.||c:Yes.>> You're only halfway through the 42 days.
  - q: We're married. Can my husband go without me?
    a: |
      <<He can go on his own||c:He can't, as you both have to attend>><<||u:, with your marriage certificate>>.
  - q: We're not married and both want to be named. Do we both have to go?
    a: |
      <<Yes.||c:No.>> Registering is <<free, but a certificate is £11||c:£11, but a certificate is free>>.
  - q: Can we do it on Saturday?
    a: |
      The office is <<shut||c:open>> on Saturdays.
- sources:
  - |
    Sparrow Cleaning visits take at least 2 hours, at €24 an hour. We bring products, but you supply the vacuum. Ovens and windows cost extra. Cancelling is free until 6 pm the day before; after that, we charge one hour.
  answers:
  - q: Can I book a single hour?
    a: |
      One hour is <<below the minimum||c:the minimum>> booking.
  - q: Do I need to buy cleaning spray?
    a: |
      <<No.||c:Yes.>> <<They bring the products and you provide the vacuum||c:They bring the vacuum and you provide the products>>.
  - q: It's noon and the clean is tomorrow. Can I cancel for free?
    a: |
      You're <<still in time||c:too late>> to cancel without paying.<<||u: Just reply to your confirmation text.>>
  - q: What if I cancel on the morning itself?
    a: |
      You'd be charged <<€24||c:€48||c:$24>>.
- chat:
  - system: You help motorists with Dunlow Council parking tickets. Today is 8 October 2026.
  - user: Look up my ticket.
  - call: |
      ticket {"pcn":"DL-5520"}
    result: |
      {"full_gbp":70,"discounted_gbp":35,"discount_until":"2026-10-12","appeal":"REJECTED","instalments_allowed":false,"penalty_points":0}
  answers:
  - q: Can I still pay the lower amount?
    a: |
      <<Yes.||c:No.>> The £35 rate lasts another <<four||c:twelve>> days.
  - q: What will I owe if I wait until 20 October?
    a: |
      By then you'd owe the <<full £70||c:discounted £35>>.
  - q: Did I win my appeal?
    a: |
      Your appeal <<was unsuccessful||c:was successful||c:is still being considered>>.
  - q: Can I pay it bit by bit?
    a: |
      <<No.||c:Yes.>> It has to be paid in one go.<<||u: Bailiffs are called in if it stays unpaid.>>
- sources:
  - |
    You need consent from Aldermoor Council to fell any tree whose trunk is more than 30 cm across, unless it is dead. Fruit trees never need consent. Hedges must not be cut from March to August, when birds are nesting.
  answers:
  - q: My healthy oak is 55 cm across. Do I need consent to fell it?
    a: |
      <<Yes.||c:No.>> Its trunk is <<over||c:under>> the 30 cm limit.
  - q: What about a big old apple tree?
    a: |
      An apple tree <<can come down without consent, whatever its size||c:needs consent once it's over 30 cm across>><<||u:, unless it's in a conservation area>>.
  - q: The elm is 60 cm across but dead. Must I ask?
    a: |
      Because it's dead, you <<don't have to||c:still have to>> ask<<||u:, though you must plant a replacement>>.
  - q: Can I trim my hedge in June?
    a: |
      <<No.||c:Yes.>> You'll have to wait until <<September||c:July>>.
- sources:
  - |
    The basement laundry at Vinter House is open from 7 am to 10 pm. Each flat may book up to two slots a week. Machines take 8 kg and are paid by app only. Pet bedding may be washed only in machine 4.
  answers:
  - q: Can I use coins?
    a: |
      <<Coins won't work, as you have to pay in the app||c:Coins work, or you can pay in the app||c:The notice doesn't say how to pay>>.
  - q: I've booked one slot this week. Can I have another?
    a: |
      <<Yes.||c:No.>> That would be your second and last for the week.
  - q: Can the dog's blanket go in machine 2?
    a: |
      The dog's blanket <<has to go in machine 4||c:can go in any machine but number 4>><<||u:, which has a hair filter>>.
  - q: Is a 6 kg load too much?
    a: |
      6 kg is <<within||c:over>> a machine's capacity.
- chat:
  - system: You help customers of Hearthstone Home Insurance.
  - user: Check my contents policy.
  - call: |
      contents {"policy":"HH-12"}
    result: |
      {"theft":true,"flood":true,"accidental_damage":false,"single_item_limit":1500,"excess":200,"currency":"USD","max_days_unoccupied":30}
  answers:
  - q: I accidentally knocked my TV over. Is that covered?
    a: |
      <<No.||c:Yes.>> Your policy leaves out accidental damage.<<||u: You can add it at renewal.>>
  - q: Is my $2,400 ring under the item limit?
    a: |
      Your ring is <<$900 over||c:$900 under>> the limit for a single item.
  - q: We're away for three weeks. Is that too long to leave the house empty?
    a: |
      Three weeks is <<within||c:beyond>> the 30 days allowed<<||u:, as long as the water is turned off>>.
  - q: Am I insured if a burglar takes my things?
    a: |
      <<Yes.||c:No.>> Theft is covered, with a <<$200||c:£200>> excess.
- sources:
  - |
    The Eastwick food bank is open on Mondays and Thursdays, from 1 pm to 4 pm. No referral is needed for a first visit, but later visits need one. We accept donations of tins and dried food, but nothing chilled, homemade or past its date.
  answers:
  - q: I've never been. Do I need a referral?
    a: |
      As it's your first time, you <<can come without one||c:need to bring one>>.
  - q: Can I donate a bag of dry lentils?
    a: |
      <<Yes.||c:No.>> Dried food is welcome.<<||u: Leave it in the crate by the door.>>
  - q: Would they like a cake I baked?
    a: |
      <<n:That's a kind thought.>> They <<can't accept||c:gladly accept>> homemade food.
  - q: It's Tuesday. When's it next open?
    a: |
      It next opens on <<Thursday||c:Wednesday||c:Monday>> at 1 pm.
- sources:
  - |
    Your lease at 9 Quarry Mews: rent is due on the 1st, with a $50 late fee after the 5th. You may hang pictures, but painting needs written permission. Guests may stay up to 14 nights. Two months' notice is required to leave.
  answers:
  - q: I paid on the 4th. Is there a late fee?
    a: |
      <<No.||c:Yes.>> The fee applies only after the 5th.
  - q: Can my mother stay for three weeks?
    a: |
      Three weeks is <<a week longer than||c:within what>> the lease allows.<<||u: She'd have to be added as a tenant.>>
  - q: Do I have to ask before painting the bedroom blue?
    a: |
      <<Yes.||c:No.>> You need permission <<in writing||c:only for hanging pictures>>.
  - q: Is ten weeks enough notice to move out?
    a: |
      Ten weeks <<more than covers||c:doesn't cover>> the notice period.
- chat:
  - system: You help customers of Brightpane Solar.
  - user: How did my panels do yesterday?
  - call: |
      solar_day {"day":"yesterday"}
    result: |
      {"generated_kwh":18,"used_kwh":12,"battery_full":true,"export_enabled":false,"inverter":"OK","backup_in_power_cut":false}
  answers:
  - q: Did I make more than I used?
    a: |
      <<Yes.||c:No.>> You <<made 18 kWh and used 12||c:made 12 kWh and used 18>>.
  - q: Is my spare power going to the grid?
    a: |
      <<It isn't, because exporting is turned off||c:It is, because exporting is turned on>>.<<||u: Your installer can switch it on remotely.>>
  - q: Will the system keep my lights on in a blackout?
    a: |
      Your system <<doesn't provide||c:provides>> backup during a power cut.
  - q: Is there a fault with the inverter?
    a: |
      <<No.||c:Yes.>> It's reporting as fine<<||u:, and its firmware is up to date>>.
- sources:
  - |
    Dog licences in Merrin Township cost $15 a year for neutered dogs and $40 for others. Dogs need one from the age of 4 months. Owners aged 65 or over pay half. Cats don't need a licence.
  answers:
  - q: Does my 7-month-old collie need a licence?
    a: |
      <<Yes.||c:No.>> Dogs need one from four <<months||c:weeks>> old.
  - q: I'm 30 and my dog isn't neutered. What do I pay?
    a: |
      Your licence would be <<$40||c:$15>> a year.
  - q: I'm 61. Do I get the half price?
    a: |
      You're <<four years short of||c:old enough for>> the discount.
  - q: What about my Siamese cat?
    a: |
      Your Siamese <<doesn't need a licence||c:needs a $15 licence>><<||u:, but must be microchipped>>.
- sources:
  - |
    Weddings at Arbury Town Hall take place Tuesday to Saturday. The Oak Room seats 20 guests and costs £210; the Great Chamber seats 90 and costs £540. You need at least two witnesses aged 16 or over. Only petal confetti is allowed.
  answers:
  - q: We have 35 guests. Which room?
    a: |
      For 35 you'll need the <<Great Chamber||c:Oak Room>>.
  - q: Can we marry on a Monday?
    a: |
      <<No.||c:Yes.>> The first wedding day of the week is <<Tuesday||c:Wednesday>>.
  - q: Can my 17-year-old sister be a witness?
    a: |
      She's <<old enough||c:too young>> to be one.<<||u: She'll need to bring ID.>>
  - q: Can guests throw rice?
    a: |
      <<Rice is out, as only petals are allowed||c:Rice is fine, as only petals are banned>>.
- chat:
  - system: You help customers of Fairlie Appliances.
  - user: Check my washing machine delivery.
  - call: |
      delivery {"order":"FA-615"}
    result: |
      {"day":"Saturday","window":"07:00-11:00","installation":true,"old_machine_removal":false,"highest_floor_without_lift":2,"status":"CONFIRMED"}
  answers:
  - q: Is it coming at the weekend?
    a: |
      <<Yes.||c:No.>> It's confirmed for <<Saturday morning||c:Sunday morning>>.
  - q: Will they take the old one away?
    a: |
      They'll <<install the new one but leave the old one||c:take the old one but not install the new one>>.<<||u: They'll take away the packaging, too.>>
  - q: I'm on the fourth floor with no lift. Will they bring it up?
    a: |
      <<No.||c:Yes.>> Without a lift they go no higher than the second floor.
  - q: I leave at 1 pm. Should it have come by then?
    a: |
      The delivery window <<ends before||c:runs on after>> you leave.
- sources:
  - |
    The Hob & Ember wood stove should burn only logs with less than 20% moisture. Never burn painted wood or coal. Keep furniture at least 90 cm away. Have the chimney swept once a year, or twice if you use the stove daily.
  answers:
  - q: My logs read 27% moisture. Can I burn them?
    a: |
      They're <<too damp||c:dry enough>> to burn.<<||u: A summer under cover will dry them out.>>
  - q: My sofa is 1.2 m from the stove. Is that far enough?
    a: |
      <<Yes.||c:No.>> That's <<more||c:less>> than the 90 cm required.
  - q: I light it every day. How often should the chimney be swept?
    a: |
      In your case it's <<twice||c:once>> a year.
  - q: Can I burn an old painted door?
    a: |
      Painted wood should never go in the stove<<||u:, and burning it voids the warranty>>.
- sources:
  - |
    Garage sales in Pruitt Falls need no permit, but each address is limited to three a year. Sales may run from 8 am to 5 pm. Signs may go on your own lawn, not on utility poles. Selling food is prohibited, except for lemonade sold by children.
  answers:
  - q: I've held three this year. Can I do one more?
    a: |
      <<No.||c:Yes.>> You've reached the yearly limit.
  - q: Can my 8-year-old sell lemonade?
    a: |
      Your child's lemonade stand is <<the one exception to the food ban||c:covered by the food ban>>.
  - q: Can I sell brownies?
    a: |
      Brownies <<can't be sold||c:can be sold with a permit>><<||u:, for hygiene reasons>>.
  - q: Is 9 am to 3 pm OK?
    a: |
      <<Yes.||c:No.>> Those times are <<within||c:outside>> the permitted hours.
- chat:
  - system: You help members of the Tollan tool library.
  - user: Reserve the pressure washer.
  - call: |
      reserve {"item":"pressure washer"}
    result: |
      {"reserved":false,"reason":"MEMBERSHIP_EXPIRED","item_available":true,"renewal_fee":"EUR 20","max_loan_days":7}
  answers:
  - q: Reserve the pressure washer. Did it go through?
    a: |
      <<No.||c:Yes.>> <<Your membership has run out||c:Someone else has it on loan>>.
  - q: Reserve the pressure washer if it's in.
    a: |
      It's in, but <<I couldn't reserve it||c:I've reserved it>>. Renewing your membership costs <<€20||c:£20>>.
  - q: Reserve the pressure washer. Is five days an allowed loan length?
    a: |
      Five days is <<within||c:over>> the loan limit, but the reservation failed because your membership has expired.
  - q: Reserve the pressure washer for two weeks.
    a: |
      Two weeks is <<twice the longest loan||c:the longest loan>> allowed. Your membership has also lapsed<<||u:, so I've emailed you a renewal link>>.
