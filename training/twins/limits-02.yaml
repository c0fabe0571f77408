- sources:
  - |
    Florist's terms: we deliver within <<15||8>> km of the shop for CHF 12. Customers further out are welcome to collect. Wedding orders need a month's notice.
  q: |
    I'm 11 km from you. Can you bring the bouquet to me?
  a: |
    <<c:Yes, 11 km is inside our delivery area, and it costs CHF 12.||c:Sorry, 11 km is outside our delivery area, but you can pick it up.>>
- sources:
  - |
    Students who attend at least 80% of lab sessions may sit the chemistry final. The rest must repeat the module. Lectures are recorded, and coursework counts for 40% of the grade.
  q: |
    My lab attendance is <<85||75>>%. Can I take the final?
  a: |
    <<c:Yes, you've been to enough labs to take the exam.||c:No, you've missed too many labs to take the exam.>>
- sources:
  - |
    Claims for stolen bicycles must be lodged within <<10 days||72 hours>> of the theft. Include the police reference and a receipt. The excess is €75 on every claim.
  q: |
    My bike was taken five days ago. Is it too late to claim?
  a: |
    <<c:No, after five days you still have time to put in a claim.||c:Yes, after five days you've run out of time to put in a claim.>>
- sources:
  - |
    | Frame | Rider height |
    | --- | --- |
    | S | 155-167 cm |
    | M | 168-179 cm |
    | L | 180-192 cm |
    All Gravelwren frames come with a ten-year guarantee.
  q: |
    I'm <<1.73||1.86>> m tall. Which frame should I order?
  a: |
    Go for the <<c:**medium**||c:**large**>>, which is the one made for your height.
- sources:
  - |
    Volunteers at Thistledown Animal Rescue must be <<16||18>> or older to walk dogs. Anyone from 14 can help in the charity shop. Inductions run on the first Saturday of the month.
  q: |
    I'm 17. Could I be a dog walker?
  a: |
    <<c:Yes, at 17 you're old enough to take the dogs out.||c:Not yet, at 17 you're too young to take the dogs out.>>
- sources:
  - |
    Travellers carrying $10,000 or more in cash must declare it at the red channel. Smaller sums need no declaration. Food and plants must always be declared, whatever their value.
  q: |
    I'm bringing <<$10,000||$9,000>> in notes. Do I have to tell customs?
  a: |
    <<c:Yes, that amount has to be reported when you arrive.||c:No, that amount doesn't have to be reported when you arrive.>>
- sources:
  - |
    game: Saltmarsh Kings
    minimum_ram: <<8||16>> GB
    recommended_ram: 32 GB
    disk_space: 70 GB
    note: the game will not start on machines below the minimum
    controller: optional
  q: |
    My laptop has 12 GB of RAM. Is that enough to play?
  a: |
    Your 12 GB <<c:clears the minimum, though it's||c:misses the minimum, and it's>> well short of the recommended 32 GB.
- sources:
  - |
    Shifts longer than six hours include a paid 30-minute meal break. Shorter shifts have a 10-minute rest only. Swaps must be agreed with the floor supervisor a day ahead.
  q: |
    I'm working from 9 am to <<5 pm||1 pm>>. What break do I get?
  a: |
    <<c:That shift is long enough for a paid half hour to eat.||c:That shift only comes with a ten-minute breather.>>
- sources:
  - |
    The Wexmoor scrappage grant pays £2,000 for cars first registered before <<2012||2008>>. You must have owned the car for a year. Motorbikes get £600.
  q: |
    Is my car, registered in 2010, old enough for the grant?
  a: |
    <<c:Yes, a 2010 car is old enough to count.||c:No, a 2010 car is too new to count.>>
- sources:
  - |
    Bag drop at Kestrel Air closes 45 minutes before departure, and the gate closes 20 minutes before. Online check-in opens a day ahead. Late bags cannot be accepted.
  q: |
    My flight leaves at 14:00 and I'll reach bag drop at <<12:50||13:30>>. Will I make it?
  a: |
    <<c:Yes, you'll get there while they're still taking luggage.||c:No, you'll get there after they've stopped taking luggage.>>
- sources:
  - |
    Sellers pay 12% commission, which falls to 8% on any item sold for more than <<$200||$500>>. Listing is free. Payouts are made every Friday by bank transfer.
  q: |
    I sold a guitar for $340. What cut do you take?
  a: |
    On a $340 sale we keep <<c:8%||c:12%>>, and your money goes out on Friday.
- sources:
  - |
    Opened insulin pens of Glucaven keep for 28 days at room temperature and must then be thrown away. Unopened pens belong in the fridge. Never freeze them.
  q: |
    I opened my pen <<three||five>> weeks ago and it's been at room temperature. Can I keep using it?
  a: |
    <<c:Yes, it's still within its 28 days.||c:No, it's gone past its 28 days.>>
- sources:
  - |
    Groups of <<10||15>> or more get 20% off at the Lanternhouse Theatre. School parties get one free teacher's seat. Discounts do not apply to ice cream or programmes.
  q: |
    Twelve of us are coming. Is there a group rate for us?
  a: |
    <<c:Good news, twelve people is enough to save a fifth on your seats.||c:I'm afraid twelve people is too few to save a fifth on your seats.>>
- sources:
  - |
    Parcels up to 2 kg go by Small Packet at €5.50. Heavier ones, up to 20 kg, go by Standard Parcel at €11. Signature on delivery adds €2.
  q: |
    What's the postage on a box weighing <<1,600||2,600>> grams?
  a: |
    <<c:It counts as a Small Packet, so €5.50.||c:It counts as a Standard Parcel, so €11.>>
- sources:
  - |
    Hi all,
    The office badge readers work until <<22:00||20:00>> on weekdays. After that, ring security to be let in. At weekends the building is locked all day.
    Thanks, Ruaridh
  q: |
    I need to pop in at 9 pm on Wednesday. How do I get in?
  a: |
    At 9 pm <<c:your badge will still open the door||c:you'll have to call security to open the door>>.
- sources:
  - |
    The Ostrava-Lindqvist scholarship requires a GPA of 3.5 or better and two references. It pays $4,000 a year. Part-time students may apply for half the amount.
  q: |
    Does my GPA of <<3.5||3.4>> meet the bar?
  a: |
    <<c:Yes, just.||c:No, not quite.>>
- sources:
  - |
    Each Nordhylla wall shelf holds up to <<25||15>> kg when fixed to brick and 8 kg on plasterboard. Screws are not included. Wipe clean with a damp cloth.
  q: |
    Can I put a 19 kg speaker on one? It's a brick wall.
  a: |
    <<c:Yes, on brick the shelf can take your 19 kg speaker.||c:No, even on brick the shelf can't take your 19 kg speaker.>>
- sources:
  - |
    Small claims court hears disputes worth up to $7,500. Larger ones belong in district court. Filing costs $60 in small claims and $210 in district court. Lawyers are optional in both.
  q: |
    A contractor owes me <<$6,200||$9,200>>. Where do I file?
  a: |
    You'd take it to <<c:small claims, where it costs $60||c:district court, where it costs $210>> to start the case.
- sources:
  - |
    Broadband customers are credited £8 for any outage lasting more than <<24||72>> hours. Brief outages are not compensated. A missed engineer visit earns £25. Credits show on the next bill.
  q: |
    My internet was down for two days. Do I get a credit?
  a: |
    <<c:Yes, two days offline earns you £8 off your next bill.||c:No, two days offline doesn't earn you anything off your next bill.>>
- sources:
  - |
    Youth football groups are set by age on 1 September. Cubs are 6 to 8 and train on Mondays. Foxes are 9 to 11 and train on Wednesdays. Shin pads are compulsory.
  q: |
    Ysolde will be <<seven||ten>> on 1 September. When is her training?
  a: |
    She'll be with the <<c:Cubs, who practise on Mondays||c:Foxes, who practise on Wednesdays>>.
- sources:
  - |
    Contactless payments work up to <<¥15,000||¥10,000>> per purchase. For larger amounts, insert the card and enter your PIN. Cash withdrawals are capped at ¥100,000 a day.
  q: |
    Can I just tap for a ¥12,800 jacket?
  a: |
    <<c:Yes, a tap will do for ¥12,800.||c:No, you'll need your PIN for ¥12,800.>>
- sources:
  - |
    Applicants for citizenship must have lived in Ardessa for at least five years and pass a language test. The fee is 320 marks. Decisions take around nine months.
  q: |
    I've lived here for <<70||50>> months. Is that long enough to apply?
  a: |
    <<c:Yes, you've met the residence requirement||c:No, you haven't met the residence requirement>>, and there's a language test to pass as well.
- sources:
  - |
    Lease terms: <<12,000||9,000>> miles a year are included, and each further mile costs 10p. Servicing is covered; tyres are not. The contract runs for 36 months.
  q: |
    I drive about 10,500 miles a year. Will I pay for extra mileage?
  a: |
    At 10,500 miles a year, <<c:you'd stay inside the allowance and owe nothing more||c:you'd overshoot the allowance and owe 10p for each mile beyond it>>.
- sources:
  - |
    Sow Crimson Dwarf beans only once the soil has warmed to 12 °C or more; in colder ground they rot. Space them 15 cm apart. Expect pods in about 60 days.
  q: |
    My soil is at <<14||9>> degrees Celsius. Can I plant now?
  a: |
    <<c:Go ahead, the ground is warm enough for them.||c:Hold off, the ground is still too chilly for them.>>
- sources:
  - |
    Posting links on the Tinkerloft forum is unlocked at <<50||150>> reputation points. Voting is unlocked at 15, and editing others' posts at 1,000. Points never expire.
  q: |
    I have 90 points. What can I do?
  a: |
    With 90 points you can vote<<c: and share links, but not edit||c:, but not share links or edit>> other people's posts.
- sources:
  - |
    Visitors may see patients on Ward 6 from 14:00 to 19:30, two at a time. No visits are allowed at other times. Please do not bring flowers.
  q: |
    Could I visit my uncle on Ward 6 at <<6 pm||noon>>?
  a: |
    <<c:Yes, that's during visiting hours.||c:No, that's before visiting hours start.>>
- sources:
  - |
    First-time buyers pay no transfer duty on homes costing up to <<€350,000||€280,000>>. Dearer homes are taxed at 2% of the full price. The notary's fee is separate.
  q: |
    We're buying our first flat for €310,000. Is there duty to pay?
  a: |
    <<c:No, at €310,000 your flat is exempt.||c:Yes, at €310,000 your flat is taxed at 2%.>>
- sources:
  - |
    We buy hair for wigs if it measures at least 30 cm and has not been bleached. Tie it in a ponytail before cutting and post it dry. Grey hair is welcome.
  q: |
    My ponytail is <<36||26>> cm and unbleached. Will you take it?
  a: |
    <<c:Yes, there's enough length there for us to use.||c:Unfortunately, there isn't enough length there for us to use.>>
- sources:
  - |
    Release notes: Quarrel 4 needs Python <<3.9||3.12>> or newer. Users of older interpreters should stay on Quarrel 3, which receives security fixes until next June. Windows and Linux are supported.
  q: |
    We're on Python 3.11. Can we upgrade to Quarrel 4?
  a: |
    <<c:Yes, Python 3.11 is recent enough for version 4.||c:No, Python 3.11 is too old for version 4.>>
- sources:
  - |
    Sales staff earn a $1,500 bonus for closing more than 40 deals in a quarter. Renewals count as deals. Bonuses are paid with the following month's salary.
  q: |
    I closed <<41||40>> deals last quarter. Do I get the bonus?
  a: |
    It takes more than 40 deals. <<c:So you've made it, and the $1,500 is yours.||c:So you've just missed out on the $1,500.>>
- sources:
  - |
    Marina fees per night
    Boats up to <<10||8>> m: €28
    Longer boats: €44
    Shore power: €5
    Showers are free for all crews, and the fuel dock opens at seven.
  q: |
    What's a night's berth for my 9 m sloop?
  a: |
    Your 9 m sloop would cost <<c:€28||c:€44>> a night, plus €5 if you plug in.
- sources:
  - |
    Gift vouchers from Hollin Spa are valid for 12 months from the date printed on them and cannot be extended. They can be spent on treatments but not in the café.
  q: |
    Today is 5 October 2026 and my voucher is dated <<February 2026||February 2025>>. Can I use it for a massage?
  a: |
    <<c:Yes, it hasn't run out yet.||c:No, it has already run out.>>
- sources:
  - |
    Dental plan: crowns are covered once you have been a member for <<6||12>> months. Cleanings are covered from day one. The annual maximum is $1,800.
  q: |
    I joined nine months ago. Would a crown be covered now?
  a: |
    <<c:Yes, nine months of membership gets you past the waiting period.||c:No, nine months of membership leaves you still in the waiting period.>>
- sources:
  - |
    Air quality advice for schools: at an index of 100 or below, outdoor sport goes ahead. From 101 to 150, keep it light. Above 150, move everything indoors.
  q: |
    The index is <<82||168>> this morning. What do we do about PE?
  a: |
    <<c:You can hold the lesson outside as usual.||c:You should hold the lesson inside today.>>
- sources:
  - |
    Jurors aged <<70||75>> or over may ask to be excused on age alone. Others must show hardship. Jurors receive $40 a day and free parking at the courthouse.
  q: |
    I'm 72. Can I get out of jury duty because of my age?
  a: |
    <<c:Yes, being 72 is reason enough to ask to be let off.||c:No, being 72 isn't reason enough to ask to be let off.>>
- sources:
  - |
    The first 90 minutes in the Cloverfield Mall garage are free. Stay longer and you pay a flat $6. Lost tickets cost $20. The garage shuts at midnight.
  q: |
    I've been parked for <<an hour and a quarter||two hours>> and I'm leaving now. What do I owe?
  a: |
    <<c:Nothing at all.||c:Six dollars.>>
- sources:
  - |
    Fund minimums: the Harrowgate Income Fund accepts opening investments from <<£1,000||£5,000>>, and the Growth Fund from £10,000. Both charge 0.6% a year and deal daily.
  q: |
    I've got £3,000 to invest. What's open to me?
  a: |
    <<c:Your £3,000 gets you into the Income Fund, but not the Growth Fund.||c:Your £3,000 isn't enough for either of the two funds.>>
- sources:
  - |
    Replace tyres when the tread is below 3 mm; above that they can stay in service. Fleet vans are inspected monthly. Pressure should be 42 psi at the front and 48 at the rear.
  q: |
    I measured <<2.4||4.2>> mm on my van's tyres. Do they need changing?
  a: |
    <<c:Yes, they're worn far enough to need swapping.||c:No, they aren't worn far enough to need swapping.>>
- sources:
  - |
    Short film entries may run for no more than <<20||15>> minutes, credits included. The entry fee is €25. Films not in English need subtitles. Winners are screened in November.
  q: |
    My film is 17 minutes with credits. Is the length OK?
  a: |
    <<c:Yes, a 17-minute film fits the festival's rules.||c:No, a 17-minute film breaks the festival's rules.>>
- sources:
  - |
    Holiday entitlement: 22 days for staff with under three years' service, 25 days from three years, and 28 days from ten. Up to five days may be carried over.
  q: |
    How much leave do I get after <<seven||eleven>> years with the firm?
  a: |
    Your length of service gives you <<c:25||c:28>> days off, and you can roll over as many as five.
- sources:
  - |
    Voter registration for the 7 November election closes on <<24||10>> October. Postal ballots must be requested by 30 October. Polling stations open from 7 am to 8 pm.
  q: |
    It's 16 October. Can I still register?
  a: |
    <<c:Yes, there's still over a week left to sign up.||c:No, sign-ups ended almost a week ago.>>
- sources:
  - |
    Cats and dogs may ride in the cabin if pet and carrier together weigh no more than 8 kg. Heavier animals travel in the heated hold. Book at least two days ahead.
  q: |
    Biscuit plus her carrier come to <<6.5||9.5>> kg. Where will my cat travel?
  a: |
    <<c:She's light enough to stay with you during the flight.||c:She's too heavy to stay with you, so she'll go in the hold.>>
- sources:
  - |
    Water leak allowance: if a bill is more than <<double||triple>> your usual amount, we refund the difference once the leak is fixed. One claim per address every two years.
  q: |
    We normally pay $100, but a leak pushed it to $250. Is that high enough for the allowance?
  a: |
    <<c:Yes, going from $100 to $250 is a big enough jump.||c:No, going from $100 to $250 isn't a big enough jump.>>
- sources:
  - |
    Essays handed in up to 24 hours late lose 5 marks. Any later and they score zero. Extensions must be requested from the course office before the due date.
  q: |
    I submitted <<six hours||three days>> after the deadline with no extension. What's the penalty?
  a: |
    <<c:You'll be docked five marks, but the essay still counts.||c:You'll get no marks at all for the essay.>>
- sources:
  - |
    Channels can earn advertising revenue on Vireo once they reach <<1,000||2,500>> subscribers. Custom thumbnails are available to everyone. Payments are sent when your balance passes $50.
  q: |
    I've got 1,800 subscribers. Can I make money from ads?
  a: |
    <<c:Yes, with 1,800 subscribers your audience is big enough.||c:Not yet, with 1,800 subscribers your audience is too small.>>
- sources:
  - |
    The advanced reef dive is for divers with 25 or more logged dives. Everyone else joins the lagoon trip. Both leave the jetty at 8:30 and include tanks and weights.
  q: |
    I have <<32||18>> dives in my logbook. Can I do the reef?
  a: |
    <<c:You have the experience for the reef||c:You'll have to settle for the lagoon>>, and the boat goes at half past eight.
- sources:
  - |
    Imports valued at more than <<€150||€90>> attract customs duty; cheaper ones are duty-free. VAT is due on everything. The carrier adds a €6 handling fee.
  q: |
    I ordered a coat from abroad for €120. What will I be charged?
  a: |
    On a €120 coat you'll pay VAT and €6 for handling, <<c:but no duty||c:as well as duty>>.
- sources:
  - |
    Quiet hours at Pinecrest campsite run from 10 pm to 7 am, and generators must be off throughout. Campfires are allowed in the rings provided. Checkout is at noon.
  q: |
    Can I start my generator at <<7:30||6:30>> in the morning?
  a: |
    <<c:Yes, quiet time is over by then.||c:No, quiet time isn't over by then.>>
- sources:
  - |
    Employees contracted for at least <<20||30>> hours a week can join the company health plan. All staff get the canteen discount. Enrolment opens every November.
  q: |
    My contract is for 24 hours a week. Which benefits can I have?
  a: |
    You get cheaper meals in the canteen. <<c:Your 24 hours also qualify you for health cover.||c:Your 24 hours don't qualify you for health cover, though.>>
- sources:
  - |
    Trade-in offers for the Pomelo 9: $210 if battery health is 80% or above, otherwise $140. Cracked screens are not accepted. Payment comes as store credit.
  q: |
    My Pomelo 9 is spotless and the battery shows <<87||78>>%. What's it worth?
  a: |
    You'd be offered <<c:$210||c:$140>> to spend in the store.
