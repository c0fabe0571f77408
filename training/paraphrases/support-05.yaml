- sources:
  - |
    # Travelling alone as a child on Borealis Wings
    Children under 5 cannot fly without an adult. From 5 to 11, the escort service is compulsory. From 12 to 17 it is optional. It costs €60 each way, and siblings on the same booking share one fee.

    The service is offered on direct flights only, and not on the last flight of the day. The adult dropping off must stay at the airport until take-off. The person collecting must show photo ID matching the form. Staff cannot give medication. A companion aged 16 or over counts as an adult. Book at least 72 hours ahead through the call centre.
  answers:
  - q: My twins are 9 and flying to their gran's and back on one booking. What's the escort fee?
    a: |
      It's <<**€120** for the round trip, since they share a fee||c:**€240** for the round trip, since they each pay a fee>>. At their age the escort is <<required||c:optional>>. Their gran will need photo ID that matches the form<<||u:, plus a copy of your passport>>.
  - q: My 10-year-old is going with her 17-year-old cousin. Do I need to book the service?
    a: |
      <<No, her cousin is old enough to count as the adult||c:Yes, her cousin is too young to count as the adult>>. Borealis sets that threshold at <<16||c:12>>.<<||u: They'll be seated together automatically.>>
  - q: My son is 7 and the trip has a connection. Can he go alone, and can someone give him his tablets?
    a: |
      <<He can't take that trip alone, as escorts are for nonstop flights only||c:He can take that trip alone, as escorts cover connecting flights>>. Staff <<aren't able to give him medicine||c:are able to give him medicine>>.<<||u: He'd be given a meal on board.>> If you find a direct flight, phone at least three days ahead to book. <<n:I hope you find a flight that works.>>
- sources:
  - |
    Moorhen Insurance: pet policy schedule
    Pet: Biscotti, beagle, age 9
    Plan: Lifetime 4000
    Vet fee limit: £4,000 a year, renewed annually
    Excess: £99 per condition per year
    Co-payment: 20% of the remainder, for dogs aged 8 and over
    Dental: accidents only
    Not covered: vaccinations, neutering, flea and worm treatment, conditions that began before the policy
    Recorded exclusion: left ear infections
    Waiting period: ended
    Travel: EU, up to 60 days a year
    Claims: within 6 months of treatment; we can pay the vet directly if the practice agrees
    Video vet: free, 24 hours, no effect on your premium
  answers:
  - q: Biscotti's stomach upset cost £599, his first claim this year. How much will I get?
    a: |
      You should get <<**£400**||c:**£500**>> back. The £99 excess comes off first, and then you pay a fifth of the rest because <<he's eight or older||u:beagles are a higher-risk breed>>. Put the claim in within <<six months||c:60 days>>.
  - q: He needs a tooth out because of gum disease. Is that covered?
    a: |
      <<n:Poor Biscotti.>> Unfortunately not, as dental work is covered only after an accident. You can talk it over with the video vet <<at any hour||c:during office hours>> for free. Doing so <<won't change what you pay for the policy||c:may raise what you pay for the policy>>.<<||u: Dental illness cover can be added at renewal.>>
  - q: I can't afford to pay the surgery up front. Can you pay them?
    a: |
      <<n:That's a fair worry.>> Yes, <<as long as the surgery is willing||c:and the surgery has to accept it>>. Your vet fees are covered up to £4,000 each year.<<||u: The surgery will need to fill in a form online.>> Bear in mind that infections in his <<left||c:right>> ear are excluded.
- sources:
  - |
    Sparkwell charging network

    charger,power_kw,guest_per_kwh,member_per_kwh,idle_fee
    Street,7,0.44,0.38,none
    Rapid,50,0.69,0.55,0.20 a minute
    Ultra,250,0.79,0.62,0.50 a minute

    Prices are in euros. Membership is €8 a month and can be cancelled at any time. Idle fees begin 10 minutes after charging ends, and are not charged between 23:00 and 06:00. Street chargers have no cable, so bring your own Type 2. Guests pay by contactless card, and we place a €40 hold that is released within three days. Members can reserve an Ultra bay for 20 minutes. If the cable will not release, unlock the car twice, then ring the helpline.
  answers:
  - q: My car finished on a Rapid at 2 pm and I came back at 2:40. What's the penalty?
    a: |
      <<n:Let's do the maths.>> You'd owe <<**€6**||c:**€8**>> in idle fees. The first ten minutes are free, and each one after that costs 20 cents on a Rapid.<<||u: The charge is taken from your card that evening.>> Only the Street chargers <<never have this fee||c:have a higher fee>>.
  - q: I charged €12 worth as a guest but my bank shows €40. Have I been overcharged?
    a: |
      No, the €40 is <<a temporary hold on your card||c:a one-off joining fee>>. It should drop off within three <<days||c:weeks>>.<<||u: A receipt for the real amount is sent by text.>>
  - q: I'd like to leave it on a Street charger overnight. Anything I should know?
    a: |
      <<You'll need to supply your own Type 2 cable||c:You'll find a Type 2 cable attached>>. Street is the <<cheapest and slowest||c:cheapest and fastest>> option, at 44 cents per kWh for guests. <<You won't be charged for staying plugged in||c:You'll be charged for staying plugged in after 6 am>>.
- sources:
  - |
    Hi Anselm,

    Here is where things stand with your Tessellate Kitchens order. The cabinets arrive on Monday 9 November and fitting runs from the 10th to the 13th. The quartz worktop can only be measured once the cabinets are in, and is fitted about two weeks after that. We will put in a temporary top and connect the sink so that you have water. The hob cannot be connected until the quartz is in.

    You have paid 50%. A further 40% is due on delivery and the last 10% when you sign off. We remove the old units, but tiling and painting are not part of the job.

    Best,
    Noor
  answers:
  - q: Will I be able to use the kitchen after the fitters leave on the 13th?
    a: |
      Partly. You'll have <<a working sink and a stand-in worktop||c:a working hob and a stand-in worktop>>. The quartz follows roughly <<a fortnight||c:a month>> after it's measured<<||u:, as it's cut abroad>>.
  - q: What do I have to pay next, and when?
    a: |
      Your next payment is **40%**, due when the cabinets are delivered on <<9||c:13>> November. That leaves a tenth to pay <<once you've approved the work||c:before fitting begins>>.<<||u: Noor will email you an invoice.>> <<n:Anything else about the order?>>
  - q: Do I need to get a skip for the old cupboards or line up any other trades?
    a: |
      <<Tessellate will remove the old cupboards||c:You'll have to remove the old cupboards>>. Any tiling or painting is <<something you'd need to arrange separately||c:included in the job>>.<<||u: Noor can recommend a local decorator.>>
- sources:
  - |
    ## Audiora Buds 3: battery and care
    Listening time is 8 hours, or 5.5 with noise cancelling on. The case holds three more full charges. Ten minutes in the case gives an hour of listening.

    The buds resist sweat and rain but must not be submerged. The case is not water resistant. Dry the buds before putting them away.

    They connect to two devices at once, except in high-resolution mode, which allows one. Either bud can be used alone.

    To reset, hold the case button for 12 seconds until the light flashes white. This clears all pairings. A lost bud can be replaced for $49 and a case for $59; losses are not covered by the warranty.
  answers:
  - q: I have a seven-hour flight and want noise cancelling the whole way. Will they last?
    a: |
      <<Not in one go, as you get **five and a half hours** with it on||c:Yes, in one go, as you get **eight hours** with it on>>. A ten-minute break in the case buys you another hour.<<||u: Lowering the volume stretches the battery further.>> The case can refill them <<three||c:five>> times. <<n:Have a good flight!>>
  - q: Since I turned on high-res, they won't stay linked to my laptop and phone together. Do I need to reset?
    a: |
      No, that mode <<works with just one device at a time||u:has a known bug with laptops>>. Switch it off and you can use <<both together again||c:up to three together>>. A reset would <<wipe every pairing||c:keep your pairings>>.
  - q: I lost the left one while running in the rain. Does the warranty cover it?
    a: |
      <<Sorry, lost buds aren't a warranty matter||c:Yes, lost buds are a warranty matter>>. A new one costs <<$49||c:$59>><<||u:, with free shipping>>. In the meantime, the right one works by itself.
- sources:
  - |
    Galloway Park Stadium: bags and entry

    Gates open 90 minutes before football matches and two hours before concerts. Bags must be no larger than A4. Larger bags can be left at the bag drop by Gate F for £10; suitcases are not accepted there. Medical bags and baby changing bags of any size are allowed after a search at Gate C.

    You may bring an empty plastic bottle to fill inside. Umbrellas, flasks and cameras with detachable lenses are banned. Tickets must be shown in the app; screenshots will not scan. If your phone is flat, the ticket office will print one for you on seeing ID. Under-14s may not stand on the pitch at concerts.
  answers:
  - q: I carry a big rucksack of diabetes supplies. Will I be turned away?
    a: |
      <<No, medical bags are exempt from the size limit||c:Yes, medical bags are subject to the size limit>>. Go to <<**Gate C**||c:**Gate F**>>, where it'll be searched.<<||u: Bring a doctor's letter to show the stewards.>>
  - q: I'm coming to the concert straight from the airport with a suitcase. Can I check it in?
    a: |
      <<Unfortunately, the bag drop doesn't take suitcases||c:Yes, the bag drop takes suitcases for £10>>. Ordinary bags you take inside have to be A4 size or smaller. For a concert, you can get in from <<two hours||c:an hour and a half>> beforehand.<<||u: There are lockers at the nearby station.>>
  - q: My battery is terrible. Can I just send my friend a screenshot of the ticket?
    a: |
      <<That won't work, because the scanners need the ticket in the app||c:That will work, because the scanners accept screenshots>>. If your phone dies, take some ID to the <<ticket office||c:bag drop>> for a paper copy<<||u:, which costs a small fee>>.
- sources:
  - |
    {"retailer":"Pomona Wine Club","plans":[{"name":"Taster","bottles":3,"every":"month","price":39,"shipping":6},{"name":"Explorer","bottles":6,"every":"month","price":72,"shipping":0},{"name":"Collector","bottles":12,"every":"quarter","price":210,"shipping":0}],"currency":"USD","choose_colour":"Explorer and Collector only; Taster is always mixed","minimum_commitment":"none","billing_day":1,"skip_by":"25th of the previous month","delivery":"signature from someone 21 or older required; no PO boxes","not_shipped_to":["Utah","Alaska"],"corked_or_broken":"replaced in your next box","disliked_bottle":"credit for one bottle per box","summer":"shipments are held when the forecast exceeds 90F"}
  answers:
  - q: I only drink red. What's the smallest plan that lets me avoid whites?
    a: |
      That's <<**Explorer**, with six bottles||c:**Taster**, with three bottles>> a month. Explorer costs $72 <<with shipping included||c:plus $6 for shipping>>.<<||u: Each box comes with tasting notes.>> You aren't tied in for any length of time. <<n:Cheers!>>
  - q: It's the 28th and I want to skip next month's box. Can I?
    a: |
      <<I'm afraid you've missed the cutoff, which was the 25th||c:Yes, you're ahead of the cutoff, which is the 1st>>. You'll be billed on the <<first||c:last>> day of the month.<<||u: You can refuse the delivery for a full refund.>>
  - q: One bottle was corked and I just didn't like two others. What can you do?
    a: |
      The corked one will be <<made up for in your next shipment||c:refunded to your card>>. For the ones you didn't enjoy, you can get credit for <<one of the two||c:both>><<||u:, and your taste profile will be updated>>.
- sources:
  - |
    Switching to Ptarmigan Mobile: keeping your number. Ask your old network for a transfer code, which is valid for 30 days. Give it to us before 17:00 on a working day and the number moves on the next working day; otherwise it takes two. Do not cancel your old contract, as the transfer closes it for you. Voicemails do not move.
  - |
    Switching to Ptarmigan Home: keeping your landline number. Tell us when you order; no code is needed. The move takes ten working days and costs £15. It is possible only if you stay in the same area code. We contact your old provider. Alarms and care pendants may not work on our digital line, so check with their supplier first.
  answers:
  - q: I'll give you my mobile code on Tuesday morning. When will my number move, and should I cancel my old plan?
    a: |
      Your number should move on **Wednesday**. <<Leave the old plan alone, as the switch ends it automatically||c:Cancel the old plan first, as the switch won't end it>>. Saved voicemails <<won't come across||c:will come across too>>.<<||u: You may lose signal for a few minutes during the switch.>> <<n:Hope the switch goes smoothly.>>
  - q: My dad wants to keep his home phone number and he wears a care pendant. What does he need to do?
    a: |
      <<n:It's good of you to check for him.>> He just has to mention it when ordering, <<with no code required||c:and supply a transfer code>>. It's £15 and takes ten working days.<<||u: A backup battery is supplied for power cuts.>> He should ask the pendant's supplier about it first, because the pendant <<might not work||c:definitely won't work>> on a digital line.
  - q: I got my transfer code six weeks ago. Can I still use it?
    a: |
      <<No, it ran out after 30 days||c:Yes, it lasts for 60 days>>. Codes come from <<the network you're leaving||c:Ptarmigan>>, so ask for another<<||u: by sending a free text>>.
- sources:
  - |
    Hartigan Driving School

    Manual lessons are £36 an hour and automatic £40. A block of ten hours takes £30 off. New learners get their first two hours for £50 in either car. Blocks expire after six months. Unused hours are refunded, but the hours you took are then repriced at the single rate.

    Lessons cancelled with under 48 hours' notice are charged in full, unless you have a doctor's note. Using the car for your test costs £90, including a one-hour warm-up; the test fee itself is separate. We pick up from home, work or college within five miles of the town centre. Bring your provisional licence to the first lesson.
  answers:
  - q: How much is a ten-hour block in an automatic, and how long have I got to use it?
    a: |
      The block costs <<**£370**||c:**£330**>>. You have <<half a year||c:a year>> to use it.<<||u: You'll have the same instructor throughout.>> If you stop early, you get a refund, with the lessons you've had charged at the normal hourly price. <<n:Good luck with the lessons!>>
  - q: I've got flu and my lesson is tomorrow. Will I be charged?
    a: |
      <<n:Sorry you're unwell.>> At this short notice you'd pay <<the whole fee||c:half the fee>>, <<unless you can show a note from a doctor||c:even if you can show a note from a doctor>>.<<||u: Your instructor may be able to swap you with another pupil.>>
  - q: Does the £90 on test day cover everything?
    a: |
      <<Not quite, as you pay for the test itself on top||c:Yes, as the test itself is part of the price>>. It covers the car and <<an hour's||c:two hours'>> practice beforehand<<||u:, plus a lift home afterwards>>.
- sources:
  - |
    # Verdigris Museum membership
    | Type | Yearly price | Admits | Members' room |
    |---|---|---|---|
    | Individual | £68 | You | Yes |
    | Plus One | £98 | You and any guest | Yes |
    | Household | £115 | Two named adults and up to four children | Yes |
    | Under 26 | £35 | You | No |

    The permanent collection is free to everyone. Members enter paid exhibitions (normally £19) without booking, except on opening weekends. They get 10% off in the shop, excluding books. Paying by Direct Debit saves £8 on any type but Under 26. Cards are not transferable, and the named member must be present.
  answers:
  - q: I like to bring a different friend each time. Which should I get, and what's the lowest price?
    a: |
      **Plus One** is the right fit, as the guest can be anyone. With Direct Debit, Plus One drops to <<£90||c:£60>> a year. <<You do have to be there yourself||c:Your friends can also use it without you>>.<<||u: Your card arrives by post.>> <<n:Enjoy the exhibitions!>>
  - q: I'm 24. What do I give up by taking the cheap one?
    a: |
      You'd miss out on <<the members' room||c:free entry to exhibitions>>, and there's no Direct Debit saving. At £35, it costs <<less||c:more>> than two exhibition tickets. You still get a tenth off in the shop, <<though not on books||c:books included>>.
  - q: I'm a member and want to see the new show on its first Saturday. Can I just walk in?
    a: |
      <<Not that day, because members have to book for an opening weekend||c:Yes, because members never have to book for an exhibition>>. At other times, you <<can simply turn up||c:pay £19>>.<<||u: Members' slots are released a month in advance.>>
- sources:
  - |
    Brindlewood Pharmacy online: delivery

    Prescription orders ship free by 48-hour tracked post once the prescriber has approved them, which usually takes two days. Next-day delivery is £4.95. Refrigerated medicines always go next-day at no charge and are dispatched Monday to Thursday only. Controlled drugs must be signed for and cannot go to a locker. Shop items ship free above £25; otherwise postage is £2.90, unless they are in the same parcel as a prescription.

    We do not deliver abroad. By law we cannot take medicines back for a refund, but any branch will dispose of them. If you have less than five days' supply, use a local pharmacy instead.
  answers:
  - q: My insulin has to stay cold. Do I pay for fast shipping, and can it go out on Friday?
    a: |
      <<You don't pay, as chilled medicines get next-day delivery free||c:You pay £4.95, as chilled medicines need next-day delivery>>. <<Friday isn't possible, because they're sent Monday to Thursday||c:Friday is fine, because they're sent Monday to Friday>>.<<||u: The packaging keeps them cold for two days.>>
  - q: I have three days of tablets left. Should I order now?
    a: |
      <<n:I'm glad you asked.>> With so few left, Brindlewood says to <<**go to a pharmacy near you**||c:**choose next-day delivery**>>. Approval from your prescriber typically takes two days.<<||u: Your surgery can issue an emergency supply.>> Standard post then takes another <<48||c:24>> hours.
  - q: Can I add a £6 tube of sun cream to my prescription without paying postage?
    a: |
      <<Yes, it travels free when it's packed with your prescription||c:No, it travels free only when you spend over £25>>. Sent alone, it would cost <<£2.90||c:£4.95>> to post.<<||u: Just tick "combine orders" at checkout.>>
- sources:
  - |
    Roast turkey timings from Coldharbour Farm

    Thaw a frozen bird in the fridge, allowing 12 hours per kilo. Never thaw it in warm water. Take it out an hour before cooking.

    Roast at 180°C. Birds under 4 kg need 20 minutes per kilo plus 70 minutes. Birds of 4 kg or more need 20 minutes per kilo plus 90. Cook stuffing separately. The turkey is done when the thickest part of the thigh reads 74°C. Rest it for 45 minutes under loose foil.

    Allow 500 g per person, or 250 g for a boneless crown. Giblets are in a bag in the neck cavity. Leftovers keep for two days in the fridge.
  answers:
  - q: My turkey is 5 kg. How long does it go in for?
    a: |
      Roast it for <<**3 hours 10 minutes**||c:**2 hours 50 minutes**>> at 180°C. It's ready when the <<thigh||c:breast>> reaches 74°C at its thickest point. Then let it sit for three quarters of an hour, loosely covered.<<||u: Baste it every half hour.>> <<n:Enjoy the feast!>>
  - q: I've got a frozen 6 kg bird. When should I start defrosting?
    a: |
      Move it to the fridge <<**three days**||c:**a day and a half**>> ahead. <<Don't try to hurry it along in warm water||c:You can hurry it along in warm water>>. You'll find the giblets bagged up in the neck end<<||u:, ready for making stock>>.
  - q: There are eight of us and I'm getting a boneless crown. What size, and can I stuff it?
    a: |
      A <<**2 kg**||c:**4 kg**>> crown will feed eight. The farm advises cooking the stuffing <<on its own||c:inside the bird>>. Eat any leftovers within <<two||c:five>> days.
- sources:
  - |
    Tamarind Credit Union personal loans

    Borrow £500 to £2,999 at 19.9% APR, £3,000 to £7,499 at 11.9%, or £7,500 to £15,000 at 7.9%. Terms run from one to five years; loans under £3,000 are limited to three years.

    You must have been a member for three months, unless you repay through payroll deduction with a partner employer, in which case you can apply at once. Applicants need an income of at least £12,000. We do not lend for business purposes or house deposits. There are no arrangement or early settlement fees. While repaying, you must also save £10 a month. Decisions take two working days.
  answers:
  - q: I joined last week and my employer is one of your partners. Can I borrow yet?
    a: |
      <<Yes, provided the repayments come straight out of your wages||c:No, everyone has to wait until they've been a member three months>>. You'll need to earn <<£12,000 or more||c:£15,000 or more>>. Expect an answer in two working days<<||u:, with the money paid out the same afternoon>>.
  - q: I want £2,500 over five years. What's the rate?
    a: |
      That amount is charged at <<**19.9%**, the highest||c:**11.9%**, the middle>> of the three rates. <<You'd have to repay it within three years, though||c:You can spread it over the full five years, too>>. <<Paying it off sooner carries no penalty||c:Paying it off sooner carries a settlement fee>>.
  - q: Can I take £8,000 to start my bakery?
    a: |
      <<n:What an exciting plan.>> Unfortunately, Tamarind doesn't fund businesses. For a personal purpose, £8,000 would be at <<7.9%||c:11.9%>> APR. Borrowers <<are required||c:are encouraged, but not required,>> to put £10 a month into savings as well.<<||u: They can refer you to a start-up lender.>>
- sources:
  - |
    Residents' meeting with Ravelin Heat Networks, 12 September

    1. Heating and hot water will be off in Blocks A and B on 3 October, 8:00 to 18:00, for a pump replacement. Block C follows on 4 October. Cold water is unaffected.
    2. Residents over 70 or with a child under 2 can borrow an electric heater from the concierge.
    3. The unit price falls from 14p to 12p on 1 November. The standing charge stays at 38p a day.
    4. Compensation of £30 a day applies to unplanned outages longer than 24 hours. Planned work does not qualify.
    5. Ravelin is still investigating the noise in Block B and has given no date for a fix.
  answers:
  - q: I'm in Block C with a six-month-old. When are we affected, and is there any help?
    a: |
      You'll be without heat and hot water on <<**4 October**||c:**3 October**>>, from 8 am to 6 pm. With a baby that young, you can get a heater on loan from the concierge.<<||u: Showers will be open at the leisure centre.>> Your cold taps <<will work as normal||c:will be off too>>. <<n:Stay warm!>>
  - q: Will we get the £30 for the day the pump is changed?
    a: |
      <<No, scheduled work isn't compensated||c:Yes, scheduled work is compensated>>. That payment is for unexpected outages lasting more than <<a day||c:ten hours>>.<<||u: Your standing charge will be waived for the day, though.>>
  - q: Are bills going up this winter, and when will the banging in Block B stop?
    a: |
      The price per unit is actually <<dropping||c:rising>> by 2p from November, and the daily charge <<isn't moving||c:is dropping too>>. As for the noise, <<it's still being looked into, with no repair date yet||u:it should stop once the new pump is in>>.
- sources:
  - |
    # Farthing Books: orders
    ## Pre-orders
    You are charged when the book ships, at the lowest price it has had since you ordered. An order that mixes pre-orders and in-stock books ships together when everything is available, unless you pay £2 to split it.
    ## Signed editions
    One per customer. They cannot be dedicated by name.
    ## E-books
    Refundable within 14 days if not downloaded. They can be read on up to six devices.
    ## Second-hand
    Returnable only if the condition was misdescribed.
    ## Schools
    Schools get 15% off orders of 20 books or more, and can pay by invoice within 30 days.
  answers:
  - q: I pre-ordered at £22, it dipped to £17 and now it's £20. What do I pay?
    a: |
      You'll pay <<**£17**, the lowest it's been since your order||c:**£20**, the price on the day it ships>>. The money is taken <<when it's sent out||c:when you order>>.<<||u: It should reach you on publication day.>>
  - q: Why hasn't my in-stock novel been sent? I ordered it along with a book that's out in May.
    a: |
      It's being held so that <<both books can go out together||u:the warehouse can check its condition>>. To get the novel sooner, you can have the order split <<for £2||c:for free>>. <<Otherwise it will wait for the May title||c:Otherwise it will ship after 14 days anyway>>.
  - q: I'm a teacher buying 18 copies for my school. Do we get the discount?
    a: |
      <<Not quite, as you're two short of the minimum||c:Yes, as you're two over the minimum>>. Schools ordering 20 or more save <<15%||c:30%>>.<<||u: Delivery to schools is free.>> Your school can also be invoiced, with 30 days to pay. <<n:Would you like to adjust the order?>>
- sources:
  - |
    Isola Verde resort: what all-inclusive means

    Included: the buffet at all meals, local beer, wine and soft drinks from 10:00 to 23:00, kayaks and the kids' club (ages 4 to 12). Guests staying seven nights or more get two dinners at the à la carte restaurants; shorter stays get one. Further dinners are €35 a head.

    Extra: imported spirits, room service, the spa, motorised water sports and the crèche for under-4s (€12 an hour). The minibar is refilled with water daily at no charge.

    Airport transfers are included for suites only; otherwise they are €20 per person each way. The rooftop pool is for adults. Wristbands stop working at noon on departure day.
  answers:
  - q: We're staying five nights in a standard room. How many restaurant dinners do we get, and is the transfer included?
    a: |
      You get **one** à la carte evening on a stay of that length, and any more cost €35 <<per person||c:per table>>. <<The airport transfer is extra for your room type||c:The airport transfer is included for your room type>>.<<||u: Tables have to be reserved a day ahead.>> <<n:Have a wonderful holiday!>>
  - q: Our children are 2 and 6. Is childcare free?
    a: |
      <<It's free for your six-year-old only||c:It's free for both of them>>. Your toddler would go to the crèche, at €12 <<an hour||c:a day>><<||u:, which needs booking the night before>>.
  - q: Our flight isn't until 9 pm. Can we keep eating and drinking all day?
    a: |
      <<Your package ends at **midday** on the day you leave||c:Your package runs until **11 pm** on the day you leave>>.<<||u: You can buy an afternoon extension at reception.>> Until then, the buffet and <<local drinks||c:imported spirits>> are included as usual.
- sources:
  - |
    Keystone Lock Co. smart lock L5: FAQ

    What if the batteries die? You get a warning at 20%. If they run out, touch a 9-volt battery to the contacts under the keypad and enter your code. The L5 has no keyhole; the L5K does.

    Can I unlock it from work? Only with the Bridge accessory (£59). Bluetooth alone reaches about 10 metres.

    How many codes can I set? Thirty. Guest codes can be limited to certain days and times, and work without internet.

    What if someone guesses? After five wrong codes the keypad is disabled for three minutes. The app still works.

    Which batteries? Four alkaline AAs, lasting about ten months. Do not use rechargeables.
  answers:
  - q: I'm locked out and my L5 is completely dead. Where does the key go?
    a: |
      <<n:Don't panic.>> <<Your model doesn't take a key||c:The keyhole is under the keypad>>. Hold a 9-volt battery against the contacts below the keypad and type in your code.<<||u: Your codes stay saved while the power is out.>> Once you're in, fit four new <<alkaline||c:rechargeable>> AAs.
  - q: I don't have the Bridge. Can I let my cleaner in on Thursdays while I'm at the office?
    a: |
      Yes, give your cleaner a guest code that <<works just on Thursdays||u:texts you each time it's used>>. Those codes <<don't need an internet connection||c:need an internet connection>>. Opening the door remotely yourself <<would take the £59 Bridge||c:works over Bluetooth from anywhere>>.
  - q: My son typed the wrong code loads of times and now the keypad is dead. What do I do?
    a: |
      Wait <<**three minutes**||c:**ten minutes**>>, as it shuts off after <<five||c:three>> bad attempts. <<You can open it with the app in the meantime||c:The app is locked out in the meantime too>>.
- sources:
  - |
    Invoice from Ferrule & Vane Plumbing
    Job: burst pipe, 8 Lapwing Close
    Attended: Sunday 16 February, 21:10 to 23:10

    Call-out (out of hours): £110
    Labour, 2 hours at £75: £150
    Parts: £28
    Total: £288
    Paid on the night: £110

    Rates: on weekdays from 8:00 to 18:00 the call-out is £50 and labour £55 an hour. Out-of-hours rates apply at all other times. Customers over 70 pay no call-out on weekdays. The balance is due within 14 days. Workmanship is guaranteed for 12 months; parts supplied by the customer are not. A report for your insurer is free on request. Repairs to plaster are not included.
  answers:
  - q: How much is left to pay, and why is it so expensive?
    a: |
      <<n:I know it's a lot.>> You still owe <<**£178**||c:**£288**>>, payable within two weeks. The visit was on a <<Sunday night||c:Saturday night>>, so the higher rates applied.<<||u: You can settle it by card over the phone.>> In weekday working hours, labour is £20 an hour cheaper.
  - q: I'm 76. Shouldn't the call-out have been free?
    a: |
      <<Not this time, as the over-70s waiver is for weekdays||c:Yes, as the over-70s waiver applies on any day>>. You've <<already paid||c:not yet paid>> £110, the amount of the call-out.<<||u: The office can set up a payment plan for the rest.>>
  - q: My insurer wants something in writing, and there's a hole in the wall. Will you deal with both?
    a: |
      They'll write a report for your insurer <<at no charge if you ask||c:for £28 if you ask>>. <<Patching the plaster isn't part of the job||c:Patching the plaster is part of the job>>. Their work on the pipe is guaranteed for <<a year||c:two years>>.
- sources:
  - |
    Cadenza Music streaming

    Solo: £10.50 a month, one account.
    Pair: £14 a month, two accounts at the same address.
    Clan: £18 a month, up to six accounts at the same address, with parental controls.

    Every account has its own playlists and can download to five devices. Go online once every 30 days to keep downloads. Audiobooks (12 hours a month) are for the bill payer only. Members may change group once every 12 months. If you cancel, you move to the free tier with adverts at the end of the paid month; playlists are kept, but downloads are removed. Gift cards can pay for Solo only.
  answers:
  - q: My girlfriend and I live in different cities. Can we split a Pair plan?
    a: |
      No, you'd both have to live at one address. Two Solo plans would cost you <<£21||c:£28>> a month between you. <<Clan has the same address rule||c:Clan has no address rule>>.<<||u: Cadenza checks your location from time to time.>> <<n:Sorry about that.>>
  - q: I'm on my dad's Clan plan. Why can't I play audiobooks?
    a: |
      Audiobooks go to <<just the person who pays||u:members aged over 18>> on a plan. That's 12 hours a <<month||c:week>>. You do get your own playlists, and downloads on <<five||c:six>> devices.
  - q: If I cancel today, do I lose everything straight away?
    a: |
      No, you keep your plan until <<the month you've paid for runs out||c:the end of today>>. After that you'll hear ads, and you'll <<keep your playlists but lose your downloads||c:keep your downloads but lose your playlists>>.<<||u: Your downloads return if you rejoin within a year.>>
- sources:
  - |
    ## Tollgate Bridge crossing charges
    Cars £2.80, vans £3.60, lorries £7.20. Motorcycles are free. No charge applies between 22:00 and 06:00. There are no booths: pay online by midnight on the day after you cross.

    Account holders save 20%. Residents of Eastmarsh can pay £25 a year for unlimited car crossings, for one vehicle per household.

    Late payment brings a £70 penalty, halved if paid within 14 days. For a first penalty, we cancel it if you pay the toll itself within 14 days. In a hire car, the driver must pay; otherwise the penalty goes to the hire company.
  answers:
  - q: I drove my car over at 11 pm on Monday and came back at 8 am on Tuesday. What do I owe?
    a: |
      You owe <<**£2.80**, for the morning trip alone||c:**£5.60**, for both of the trips>>.<<||u: You'll need your registration number to hand.>> Pay it on the website by midnight on <<Wednesday||c:Tuesday>>. <<n:Drive safely.>>
  - q: I forgot to pay and got my first ever penalty yesterday. Do I really have to pay £70?
    a: |
      Good news: <<it'll be cancelled if you pay the original toll||c:it'll be cancelled without you paying anything>> within two weeks. For any later penalty, paying within 14 days brings it down to <<£35||c:£25>>.<<||u: You can set up reminders to avoid another.>>
  - q: We live in Eastmarsh and have two cars. Can both go on the resident scheme?
    a: |
      <<No, each household can register a single vehicle||c:Yes, each household can register two vehicles>>. It's £25 <<a year||c:a month>> for as many crossings as you like. An account would take <<a fifth||c:half>> off the tolls for your other car.
- sources:
  - |
    Mirabel Photo Prints

    product,size,price,production_days
    Softcover book,20x20 cm,19,3
    Hardcover book,28x21 cm,34,5
    Layflat book,30x30 cm,62,7
    Canvas,40x60 cm,45,4

    Prices are in euros. Books include 24 pages; each extra pair of pages is €1.50, up to 120 pages (80 for Layflat). Shipping takes three more days and costs €5. You can edit or cancel within two hours of ordering. Personalised products cannot be returned unless faulty. We reprint for damage or printing errors, but not for typos, or for blurry photos where the editor showed a warning. Projects are saved for a year after you last open them.
  answers:
  - q: I have 100 pages of wedding photos. Can I do that as a Layflat?
    a: |
      <<n:Congratulations!>> <<No, Layflat books stop at **80** pages||c:Yes, Layflat books go up to **120** pages>>. <<Either of the other two books would hold them||c:Only the Hardcover would hold them>>.<<||u: The thicker paper limits what the spine can hold.>> Beyond the first 24, you pay €1.50 for every two pages.
  - q: I need a book within a week. Which one will make it?
    a: |
      Only the <<**Softcover**||c:**Hardcover**>> would arrive in time. The Softcover takes <<six days||c:three days>> including shipping.<<||u: Express production can speed up the others.>>
  - q: I ordered yesterday and just noticed I misspelled the title. Can you fix it?
    a: |
      <<n:Oh, how annoying.>> The window for changes is <<two hours, so it has closed||c:two days, so it's still open>>. Spelling mistakes <<don't qualify||c:do qualify>> for a reprint. Your project stays saved for <<a year||c:a month>> after you last open it, in case you want to reorder.
- sources:
  - |
    Wickerby Market: selling fees and payouts

    Listing is free for the first 40 items each month and 30p each after that. When an item sells, private sellers pay 8% and business sellers 11%, calculated on the price without postage. The fee on one item never exceeds £60.

    Money is released two days after delivery is confirmed. New sellers wait 14 days for their first five sales. Post within three working days, or the order is cancelled automatically. You are protected against claims of non-delivery only if you used a Wickerby tracked label. Private sellers need not accept change-of-mind returns; business sellers must.
  answers:
  - q: I'm selling my own guitar privately for £1,000. What's your cut?
    a: |
      Wickerby would take <<**£60**, its maximum on a single item||c:**£80**, as there's no maximum on a single item>>. Postage <<isn't counted||c:is counted>> when the fee is worked out. Send it off within three working days, or <<the sale is called off||u:your seller rating drops>>.
  - q: My very first sale was delivered three days ago. Where's my money?
    a: |
      As a newcomer, you have a <<**14-day**||c:**two-day**>> wait. That applies to your first <<five||c:40>> sales<<||u:, while your identity is checked>>.
  - q: I'm a private seller and the buyer just doesn't like the colour. Do I have to take it back?
    a: |
      <<No, that's your choice as a private seller||c:Yes, that's required even of a private seller>>. Businesses <<are obliged||c:can also refuse>> to take such returns.<<||u: The buyer can relist it without paying a fee.>>
