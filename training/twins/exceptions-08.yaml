- sources:
  - |
    Key cutting is £5 while you wait. Security keys are cut only on presentation of the owner's card, and cost £19.
  q: |
    I need a copy of <<an ordinary shed key||my security key>> and have no card of any kind. Can you do it?
  a: |
    <<c:Yes, on the spot for £5.||c:No, not until you bring the owner's card.>>
- sources:
  - |
    Coach tickets are <<valid on any departure that day||valid only on the departure booked>>. A new ticket costs €17. Luggage is free.
  q: |
    I missed my 10:00. Can I take the 12:00 on the same ticket?
  a: |
    <<c:Yes, just hop on the later one.||c:No, you'll need to buy another for €17.>>
- sources:
  - |
    Food sellers need a hygiene certificate. Occasional charity sales are exempt, but must still list allergens.
  q: |
    I'm selling brownies <<once, to raise money for the hospice||every weekend as my side business>>. What do I need?
  a: |
    <<c:You can skip the certificate, but you have to flag allergens.||c:You'll have to get a hygiene certificate.>>
- sources:
  - |
    Where state and city minimum wages differ, the <<higher||state>> rate applies. The state rate is $14; the Corvane city rate is $17.
  q: |
    I work in Corvane. What's the least I can be paid?
  a: |
    <<c:You must get at least $17.||c:You must get at least $14.>>
- sources:
  - |
    Bonus eligibility: staff must be employed on 31 March and hold a rating of 3 or higher.
  q: |
    I was rated 5, and my last day is <<15 April||15 March>>. Do I get the bonus?
  a: |
    Your rating is more than enough. <<c:You'll also still be on the payroll on the key date, so you qualify.||c:You'll be gone by the key date, however, so you miss out.>>
- sources:
  - |
    The telescope kit ships with <<a tripod; the carry case is sold separately||a carry case; the tripod is sold separately>>. Two eyepieces are in the box.
  q: |
    Do I need to buy a stand for it?
  a: |
    <<c:No, one comes in the box.||c:Yes, that's a separate purchase.>>
- sources:
  - |
    Injured wildlife: bring small birds to the centre in a box. Do not handle swans or birds of prey; phone us and we will come.
  q: |
    I've found a hurt <<sparrow||hawk>>. What do I do?
  a: |
    <<c:Pop it in a box and take it to the centre.||c:Leave it where it is and call the centre.>>
- sources:
  - |
    Seat belts on the coach must be worn <<at all times||on motorways only>>. The toilet is at the rear. Hot drinks are not allowed.
  a: |
    You can't bring hot drinks, and you have to buckle up <<c:for the whole journey||c:just for the motorway stretches>>.
- sources:
  - |
    Enrolment changes are allowed only in November, unless you marry or have a child, which opens a 30-day window.
  q: |
    It's May and last week I <<had twins||got a promotion>>. Can I switch health plans?
  a: |
    <<c:Yes, you have about a month from then to do it.||c:No, you'll have to wait for November.>>
- sources:
  - |
    Scaffolding is put up by the <<roofer||homeowner>>; the street permit is obtained by the <<homeowner||roofer>>. Work starts 6 May.
  q: |
    It's my house. What must I sort out before they start?
  a: |
    <<c:You need to get the permit for the street.||c:You need to get the scaffolding erected.>>
- sources:
  - |
    Laundry is free for stays of seven nights or more. Otherwise it is $6 a load. Detergent is supplied.
  q: |
    I'm here for <<a fortnight||a long weekend>>. What does a wash cost?
  a: |
    <<c:It's on the house, soap included.||c:It's $6 a go, soap included.>>
- sources:
  - |
    The linter checks every file <<except those under vendor/||under vendor/ and nowhere else>>. Warnings do not fail the build.
  q: |
    Will src/main.py be linted?
  a: |
    <<c:Yes, that file gets checked.||c:No, that file is skipped.>>
- sources:
  - |
    After sedation you must not drive for 24 hours. After local anaesthetic alone, you may drive at once.
  q: |
    The dentist is <<just numbing my gum||sedating me through a drip>>. Can I drive home?
  a: |
    <<c:Yes, you can get behind the wheel straight after.||c:No, stay off the road for a full day.>>
- sources:
  - |
    Cabin cleaning is <<done by guests, unless they pay €60||always done by our staff, at no charge>>. Check-out is at 11.
  q: |
    Do we have to clean before we leave?
  a: |
    <<c:Yes, or you can pay €60 to skip it.||c:No, that's taken care of for free.>>
- sources:
  - |
    Stamp duty is 2% of the price. First-time buyers pay none on homes under £300,000.
  q: |
    I'm buying a £240,000 flat. <<I've never owned property||I sold my previous house last year>>. Is there duty?
  a: |
    <<c:No, you're exempt on this purchase.||c:Yes, you'll owe 2% on this purchase.>>
- sources:
  - |
    Karting: drivers must be at least 140 cm tall. <<Long hair must be tied back.||Open shoes are not allowed.>> Helmets are provided.
  q: |
    What are the rules for drivers?
  a: |
    You need to be 140 cm or taller<<u: and put long hair up||u: and wear closed footwear>>.
- sources:
  - |
    Invoices go to the supplier portal. Sole traders are the exception and may email them to pay@example.com instead.
  q: |
    I <<work for myself, with no company set up||run accounts for a limited company>>. Can I email my invoice?
  a: |
    <<c:Yes, send it to pay@example.com.||c:No, it has to be uploaded to the portal.>>
- sources:
  - |
    The cycle path is lit <<in winter only||in summer only>>. It is gritted when frost is forecast. Motorbikes are banned.
  q: |
    Will the lamps be on for my winter commute?
  a: |
    <<c:Yes, that's the season they're switched on.||c:No, they're switched off in that season.>>
- sources:
  - |
    Orders can be edited until they are dispatched. After that, you must wait for delivery and make a return.
  q: |
    I picked the wrong size, and the parcel <<is still in your warehouse||is already with the courier>>. What now?
  a: |
    <<c:There's still time to change the order.||c:You'll have to receive it and then send it back.>>
- sources:
  - |
    Board resolutions need <<a simple majority; bylaw changes need two thirds||two thirds; bylaw changes need a simple majority>>. The chair does not vote.
  q: |
    Our bylaw change got 55% support. Did it pass?
  a: |
    <<c:No, it fell short of what's needed.||c:Yes, more than half is enough.>>
- sources:
  - |
    Charging is free for the first hour for supermarket customers with a receipt. All other drivers pay 45p per kWh.
  q: |
    I plugged in for 40 minutes while I <<did my shop with you, and I kept the till slip||sat in the car without buying anything>>. Do I pay?
  a: |
    <<c:No, that top-up is free.||c:Yes, at 45p for each kWh.>>
- sources:
  - |
    Volunteers <<must||need not>> have a background check for shop work, and <<need not||must>> have one for warehouse work.
  q: |
    I'd be in the warehouse. Will I be vetted?
  a: |
    <<c:No check is required for that role.||c:A check is required for that role.>>
- sources:
  - |
    The resit fee is €50. It is not charged to candidates who were absent through certified illness.
  q: |
    I missed the exam because I <<was in hospital, and have the paperwork||overslept>>. What's the resit cost?
  a: |
    <<c:You can retake it for free.||c:You can retake it for €50.>>
- sources:
  - |
    Mooring is free for <<the first night, then £12 nightly||every night after the first, which costs £12>>. The maximum stay is a week.
  q: |
    What if I only stop one night?
  a: |
    <<c:Then you won't owe anything.||c:Then you'll owe £12.>>
- sources:
  - |
    Confidentiality covers everything disclosed under this agreement, except information that is already public. It lasts five years.
  q: |
    Can I repeat a figure they gave me that <<was printed in the newspaper last year||has never been published>>?
  a: |
    <<c:Yes, the agreement doesn't protect that.||c:No, you have to keep that to yourself.>>
- sources:
  - |
    Guided cave tours <<must be booked; self-guided visits are walk-up||are walk-up; self-guided visits must be booked>>. Bring a warm layer.
  a: |
    You only need a reservation if you're going in <<c:with a guide||c:on your own>>.
- sources:
  - |
    Hardcore mode deletes a character on death, except deaths in the arena, which carry no penalty.
  q: |
    My hardcore mage was killed <<in an arena duel||by a troll in the forest>>. Is she gone?
  a: |
    <<c:No, she's safe and loses nothing.||c:Yes, that character has been erased.>>
- sources:
  - |
    Currency exchange is commission-free <<on all amounts||on amounts over €500; below that we charge €4>>. Coins are not accepted.
  q: |
    What's the commission on changing €100?
  a: |
    <<c:There isn't any.||c:It's €4.>>
- sources:
  - |
    Road closures for street parties are free on residential streets. Bus routes cannot be closed. Apply six weeks ahead.
  q: |
    We live on <<a quiet cul-de-sac with no buses||the road the number 9 runs along>>. Can we shut it for a party?
  a: |
    <<c:Yes, at no cost, if you apply six weeks before.||c:No, your road has to stay open.>>
- sources:
  - |
    Physio claims are <<paid straight to the clinic; optical claims are paid by you and reclaimed||paid by you and reclaimed; optical claims are paid straight to the clinic>>.  The yearly limit is $800.
  q: |
    Do I have to front the money for physio?
  a: |
    <<c:No, the insurer settles with the clinic.||c:Yes, you pay first and get it back later.>>
- sources:
  - |
    Children under five ride free when sharing an adult's seat. A child in their own seat needs a half-price ticket.
  q: |
    My three-year-old will sit <<on my lap||in the seat next to me>>. Does he need a ticket?
  a: |
    <<c:No, he travels free that way.||c:Yes, at half the usual fare.>>
- sources:
  - |
    If the label and the leaflet give different mixing ratios, follow the <<label||leaflet>>. Label: 1 part to 20. Leaflet: 1 part to 50.
  q: |
    How should I dilute the cleaner?
  a: |
    <<c:Use twenty parts water to one of cleaner.||c:Use fifty parts water to one of cleaner.>>
- sources:
  - |
    Union dues are suspended during unpaid leave. They remain payable during paid leave. The rate is $22 a month.
  q: |
    I'm off for three months <<on full salary||with no salary>>. Do I keep paying dues?
  a: |
    <<c:Yes, the $22 a month carries on.||c:No, they're paused while you're away.>>
- sources:
  - |
    Adoption fees cover vaccination. <<Microchipping is included too.||Neutering is included too.>> Food and bedding are up to the adopter.
  q: |
    What does the kitten's fee pay for?
  a: |
    It pays for her shots<<u: and for having her chipped||u: and for having her spayed>>.
- sources:
  - |
    Filming in the square needs a permit for crews of more than five. Smaller crews need only notify the council.
  q: |
    There will be <<three||twelve>> of us shooting. What's required?
  a: |
    <<c:Just let the council know.||c:You'll have to get a permit.>>
- sources:
  - |
    The buffet price applies to <<food only; drinks are extra||food and drinks alike>>. It is $26 per adult. Leftovers cannot be taken home.
  a: |
    Adults pay $26<<c:, with anything they drink billed on top||c:, which also covers what they drink>>, and there are no doggy bags.
- sources:
  - |
    Lost tickets are reissued free if bought by card. Cash purchases cannot be traced and are not reissued.
  q: |
    I've lost my ticket, which I paid for with <<my Visa||a twenty-pound note>>. Can you replace it?
  a: |
    <<c:Yes, and it won't cost you anything.||c:No, we have no way to look it up.>>
- sources:
  - |
    Security deposits are returned <<before||after>> the final inspection. Keys are handed in on the last day of the lease.
  q: |
    Do I have to wait for the walkthrough to get my deposit?
  a: |
    <<c:No, you get it ahead of that.||c:Yes, it only comes once that's done.>>
- sources:
  - |
    Grazing is allowed on the common from April to October for sheep. Cattle may graze all year. Pigs are never allowed.
  q: |
    Can I turn my <<ewes||heifers>> out in December?
  a: |
    <<c:No, they have to wait until April.||c:Yes, they can be out in any month.>>
- sources:
  - |
    Recording of lectures is <<allowed unless the lecturer objects||banned unless the lecturer agrees>>. Recordings may never be shared.
  q: |
    My lecturer hasn't said anything either way. Can I record?
  a: |
    <<c:Yes, as long as you keep it to yourself.||c:No, you need to get their okay first.>>
- sources:
  - |
    Courtesy cars are provided for warranty repairs. For routine servicing, a car can be hired at £25 a day.
  q: |
    My car's in for <<a gearbox fault under guarantee||its yearly oil change>>. Can I get a loaner?
  a: |
    <<c:Yes, you'll be given a courtesy car.||c:Yes, but you'd be renting it for £25 a day.>>
- sources:
  - |
    Alumni keep <<email but lose library access||library access but lose email>> on graduating. Gym membership ends for all.
  q: |
    What can I still use once I finish my degree?
  a: |
    <<c:Your inbox stays, but the library and gym go.||c:The library stays, but your inbox and the gym go.>>
- sources:
  - |
    Supply may be cut for unpaid bills, but never where a resident depends on powered medical equipment.
  q: |
    We're behind on payments, and <<my dad at home runs an oxygen machine off the mains||everyone at home is healthy>>. Could we be disconnected?
  a: |
    <<c:No, your household is protected from that.||c:Yes, that could happen if the debt stays unpaid.>>
- sources:
  - |
    Tournament check-in is <<required even for players who registered online||not required for players who registered online>>. Round one starts at 10:00.
  q: |
    I signed up on the website. Do I still report to the desk?
  a: |
    <<c:Yes, you still do.||c:No, you can skip it.>>
- sources:
  - |
    Gifts from suppliers under €50 may be kept. Cash must be refused at any value. Larger gifts go to Compliance.
  q: |
    A vendor offered me <<a €20 box of chocolates||a €20 note>>. Can I accept?
  a: |
    <<c:Yes, it's small enough to keep.||c:No, you have to turn that down.>>
- sources:
  - |
    Frame repairs are free <<for the original owner only||for any owner>>, for life. Paint is covered for a year.
  q: |
    I bought my bike used and the frame has cracked. Is the fix free?
  a: |
    <<c:No, the cover didn't pass on to you.||c:Yes, the cover carries over to you.>>
- sources:
  - |
    Tax returns are due 30 April. Those filed through an accountant are due 30 September. Late filing costs $100.
  q: |
    <<I do my return myself||My accountant submits mine>>. When's my deadline?
  a: |
    <<c:You have until the end of April.||c:You have until the end of September.>>
- sources:
  - |
    In the quiet carriage, <<calls are banned but quiet talk is fine||calls and talk are both banned>>. Headphones must not leak sound.
  q: |
    Can I whisper to my friend in there?
  a: |
    <<c:Yes, just stay off the phone.||c:No, conversation isn't allowed either.>>
- sources:
  - |
    Blocked drains are cleared free unless caused by misuse, such as flushing wipes, when we charge £140.
  q: |
    Your engineer found <<tree roots||baby wipes we'd flushed>> blocking the pipe. Will I be billed?
  a: |
    <<c:No, that one is on us.||c:Yes, you'll get a bill for £140.>>
- sources:
  - |
    Survey questions on age are <<mandatory||optional>>; those on income are <<optional||mandatory>>. Responses are anonymous.
  a: |
    Your answers are anonymous, and you're free to skip the part about <<c:how much you earn||c:how old you are>>.
