- sources:
  - |
    Unused goods can be returned within 30 days for a full refund. Personalised goods are the exception: we cannot take them back unless faulty. Gift receipts are available at the till.
  q: |
    I bought a flask last week <<and had my dad's initials engraved on it||straight off the shelf with nothing added>>. It's unused and in perfect condition. Can I get my money back?
  a: |
    <<c:No, a customised flask with nothing wrong with it isn't refundable.||c:Yes, it's unused and you're well inside the 30 days.>>
- sources:
  - |
    The Everyday account has a $9 monthly fee, waived for customers <<under 25||over 65>>. Paper statements cost $2 each. Replacement cards are free.
  q: |
    I'm 22. What's the monthly fee on the Everyday account?
  a: |
    <<c:At your age you won't be charged a monthly fee.||c:At your age you'll be charged $9 each month.>>
- sources:
  - |
    ## Dogs on Skerrow Beach
    Dogs are banned from 1 May to 30 September and welcome the rest of the year. Assistance dogs are exempt. Horses need a permit in all seasons.
  q: |
    Can I take my pet spaniel on the beach <<over Christmas||in the middle of July>>?
  a: |
    <<c:Yes, your visit falls outside the summer ban.||c:No, your visit falls within the summer ban.>>
- sources:
  - |
    Repairs: the <<landlord||tenant>> pays for boiler servicing and the <<tenant||landlord>> pays for gutter clearing. Report all faults within five working days to repairs@example.com.
  q: |
    I rent the house and the gutters are full of leaves. Who foots the bill?
  a: |
    <<c:Getting them cleaned out is at your own expense.||c:Getting them cleaned out is at the owner's expense.>>
- sources:
  - |
    Contact routes
    - Lost or stolen card: phone line only
    - Disputed transaction: web form only
    - Change of address: in the app
  q: |
    <<My card fell out of my pocket on the bus and it's gone||I still have my card but a shop billed me twice>>. How do I tell you?
  a: |
    <<c:You'll need to **ring us** about that.||c:You'll need to fill in the **online form** for that.>>
- sources:
  - |
    Applicants <<must||may>> attach a portfolio and <<may||must>> attach a reference letter. Nothing else is compulsory. Applications close on 14 February.
  q: |
    Will my application be complete without a portfolio?
  a: |
    <<c:No, samples of your work are compulsory.||c:Yes, as long as you send a reference letter.>>
- sources:
  - |
    Tuition support is open to staff who work full time and have at least two years' service. Both conditions apply. The cap is €3,000 per year.
  q: |
    I've been here six years and work <<full time||just Mondays and Tuesdays>>. Do I qualify for tuition support?
  a: |
    You've been with the company long enough. <<c:Your hours also meet the rule, so you're eligible.||c:Your hours fall short, though, so you're not eligible.>>
- sources:
  - |
    | Item | Cabin rate |
    |---|---|
    | Bed linen | <<included||£12 extra>> |
    | Firewood | <<£12 extra||included>> |
    | Parking | included |
  q: |
    What does the cabin price cover?
  a: |
    <<c:Your sheets and parking are covered, but logs are another £12.||c:Your logs and parking are covered, but sheets are another £12.>>
- sources:
  - |
    The retention period can be set in config.toml or through RETAIN_DAYS. If both are present, the <<environment variable||config file>> takes precedence. With neither, it is 7 days.
  q: |
    My config.toml says 30 and I exported RETAIN_DAYS=90. How long will logs be kept?
  a: |
    <<c:Your logs will stick around for 90 days.||c:Your logs will stick around for 30 days.>>
- sources:
  - |
    Clinic cancellations made at least 24 hours ahead are free. Later cancellations cost $40, and missed appointments cost $75. Call reception to cancel.
  q: |
    My appointment is <<in three hours||in three days>>. What will it cost if I cancel now?
  a: |
    <<c:With that much notice, you'd owe $40.||c:With that much notice, you'd owe nothing.>>
- sources:
  - |
    Delivery is free <<on every order, whatever its value||only on orders over £50>>. Collection from our Dunmere shop is free too. We dispatch on weekdays.
  q: |
    What's your delivery policy?
  a: |
    <<c:You never pay for shipping, however little you spend.||c:Shipping is free once you spend more than £50.>>
- sources:
  - |
    Court hire at Pellworth Squash: members £6, guests £14. Racket hire is £3 for everyone. Non-marking shoes must be worn.
  q: |
    I <<joined the club last month||haven't joined, I'm just visiting>>. How much is a court?
  a: |
    <<c:£6.||c:£14.>>
- sources:
  - |
    Bicycles are carried on <<all trains except airport expresses||airport expresses only>>. No reservation is needed. E-scooters are banned on all services.
  q: |
    Can I bring my bike on the local stopping train?
  a: |
    <<c:Yes, and you don't have to book a space for it.||c:No, you can only take it on the fast airport service.>>
- sources:
  - |
    Towing is free within city limits. Outside them, the charge is $4 per mile. Lockout service costs $35 anywhere.
  q: |
    My car died <<right downtown||on a farm road well outside the city>>. Do I have to pay for the tow?
  a: |
    <<c:No, there's no charge from where you are.||c:Yes, from where you are it's $4 a mile.>>
- sources:
  - |
    Hi team,
    Conference travel must be approved <<before you book||after you return, not before>>. Receipts go to Finance within 30 days. Economy class only, please.
    Odalys
  q: |
    When do I get sign-off for my conference trip?
  a: |
    <<c:Get the go-ahead first, then buy your tickets.||c:Take the trip first, then get it signed off.>>
- sources:
  - |
    The warranty covers manufacturing defects for two years. It excludes liquid damage and drops. Repairs outside the warranty start at €89.
  q: |
    My six-month-old speaker stopped working <<after it fell in the bath||because of a bad solder joint from the factory>>. Is it covered?
  a: |
    <<c:Unfortunately not, and a repair would run to at least €89.||c:It is, since that kind of fault is guaranteed for two years.>>
- sources:
  - |
    Library fines are 20p per day. <<Fines are waived on children's cards.||Fines are capped at £5 per book.>> Lost books are charged at replacement cost.
  q: |
    How do late fees work at the library?
  a: |
    It's 20p for each day overdue<<u:, though kids are let off||u:, though one book can't cost you over £5 in fines>>.
- sources:
  - |
    A fishing licence is required for anglers aged 16 to 69. Younger and older anglers are exempt. An annual licence costs $28; a day licence costs $8.
  q: |
    My grandfather is <<74||67>>. Does he need a licence to fish?
  a: |
    <<c:No, he's old enough to fish without one.||c:Yes, he's still in the age range that needs one.>>
- sources:
  - |
    {"plan": "Studio", "included": ["5 seats", "<<audit log||single sign-on>>"], "paid_addons": ["<<single sign-on||audit log>>", "phone support"], "billing": "monthly"}
  q: |
    Is SSO part of the Studio plan?
  a: |
    <<c:No, you'd have to buy it separately.||c:Yes, it comes with the plan at no added cost.>>
- sources:
  - |
    Return postage: we pay when the error is ours (wrong or damaged item). The customer pays for a change of mind. Refunds take five days.
  q: |
    I ordered a green lamp and <<a red one turned up||got it, but I've gone off the colour>>. Who pays to send it back?
  a: |
    <<c:The shop will cover the cost of mailing it back.||c:You'll have to cover the cost of mailing it back.>>
- sources:
  - |
    Summit Road: snow chains are <<mandatory||recommended but not mandatory>> from November to March. Headlights must be on in tunnels. Trailers are prohibited all year.
  a: |
    Over the winter, drivers <<c:have to use||c:can choose whether to use>> chains, and towing a trailer is never allowed.
- sources:
  - |
    Late coursework loses 10% per day, unless the student provides a medical certificate, in which case no penalty applies. Other excuses are not accepted.
  q: |
    My essay was a day late because <<I had flu, and I handed in a doctor's note||my laptop broke, and I handed in the repair receipt>>. Will I lose marks?
  a: |
    <<c:No, the paperwork you gave means your grade is untouched.||c:Yes, you'll be docked 10% despite the paperwork.>>
- sources:
  - |
    Campsite rates per night
    June to August: <<€34||€22>>
    All other months: <<€22||€34>>
    Electric hook-up: €5 extra
  q: |
    What's a pitch in October, with power?
  a: |
    <<c:You'd pay €22 a night, plus €5 for electricity.||c:You'd pay €34 a night, plus €5 for electricity.>>
- sources:
  - |
    Passports may be renewed by post, unless the holder's name has changed; those applicants must attend in person. The fee is the same either way: 95 francs.
  q: |
    I got married and <<took my wife's surname||kept my surname>>. How do I renew my passport?
  a: |
    <<c:You'll have to go to the office yourself, and it costs 95 francs.||c:You can simply mail in your application, and it costs 95 francs.>>
- sources:
  - |
    Where the master agreement and an order form conflict, the <<order form||master agreement>> prevails. Master agreement: payment in 30 days. Order form 12: payment in 60 days.
  q: |
    How long do we have to pay under order 12?
  a: |
    The two documents disagree. <<c:The deadline that counts is 60 days.||c:The deadline that counts is 30 days.>>
- sources:
  - |
    The mast must be lowered for bridges unless a lift has been booked. Lifts are available on weekdays only, between 09:00 and 16:00, for £15.
  q: |
    Could I book a bridge lift for noon on <<Wednesday||Sunday>>?
  a: |
    <<c:Yes, that works, and it'll be £15.||c:No, they don't raise it then, so the mast has to come down.>>
- sources:
  - |
    Ranked matches: players who disconnect lose 25 points <<in every case, server outages included||except during a server outage, when no points are lost>>. Casual matches carry no penalty.
  q: |
    Your servers went down in the middle of my ranked game. Does my rating drop?
  a: |
    <<c:Sadly it does, by 25 points.||c:Luckily it stays exactly where it was.>>
- sources:
  - |
    Hold baggage costs $35 a piece. Pushchairs and car seats travel free. Sports equipment is $60 a piece. Each must be tagged at the desk.
  q: |
    How much is it to check <<my toddler's stroller||my golf clubs>>?
  a: |
    <<c:That won't cost you anything.||c:That will cost you $60.>>
- sources:
  - |
    Q: Where do I send problems?
    A: Security flaws go <<by private email, never to the public tracker||to the public tracker, never by private email>>. Feature ideas go to the forum. We reply within three days.
  q: |
    I found a vulnerability. Should I open a public issue?
  a: |
    <<c:No, write to the maintainers privately instead.||c:Yes, that's where the maintainers want it.>>
- sources:
  - |
    A deposit is refunded in full only if the hall is left clean and the keys are returned by 10 am. Otherwise £50 is retained. Hire is £120.
  q: |
    We left the hall spotless and dropped off the keys <<at breakfast time, around 8||mid-afternoon, around 3>>. Do we get the whole deposit?
  a: |
    <<c:Yes, you did both things required, so it all comes back.||c:No, the keys were late, so they'll keep £50.>>
- sources:
  - |
    Museum photography is allowed everywhere <<except the Textile Room||except the Coin Room>>. Flash and tripods are not permitted in any gallery.
  q: |
    I'd like to take pictures in the Coin Room. What are the rules?
  a: |
    <<c:You're free to shoot there, just without flash or a tripod.||c:You'll have to keep your camera away in that room.>>
- sources:
  - |
    Overtime is paid at 1.5 times the base rate, except on public holidays, when it is paid at double. Overtime needs a supervisor's approval.
  q: |
    I did approved extra hours on <<Christmas Day, our public holiday||an ordinary Saturday>>. What rate do I get?
  a: |
    <<c:Those hours earn twice your normal pay.||c:Those hours earn time and a half.>>
- sources:
  - |
    Import duty is borne by the <<seller||buyer>>; insurance in transit is borne by the <<buyer||seller>>. Title passes on delivery at Port Averne.
  q: |
    We're purchasing the goods. Which of these costs land on us?
  a: |
    <<c:You pay to insure the shipment, while the supplier handles the customs charges.||c:You pay the customs charges, while the supplier insures the shipment.>>
- sources:
  - |
    Blood donors must wait four months after a tattoo or piercing. Dental check-ups require no wait. Eat a meal before you come.
  q: |
    I got inked <<three weeks||three years>> ago. Does that stop me giving blood today?
  a: |
    <<c:Yes, it's too recent.||c:No, it's long enough ago.>>
- sources:
  - |
    Parking on Lathe Street is metered at $2 an hour <<every day except Sunday||on Sunday only>>; at other times it is free. The maximum stay is three hours.
  q: |
    I'm coming on Tuesday. What do I need to know about parking?
  a: |
    You can stay up to three hours<<c:, and you'll need to feed the meter||c:, and you can ignore the meter>>.
- sources:
  - |
    The early termination fee is £120. It is waived if you move to an address that our network does not serve. Routers must be returned within 14 days.
  q: |
    I'm ending my contract early as I'm moving to a village where <<you have no coverage||you do have coverage>>. What do I owe?
  a: |
    <<c:You can leave without an exit charge, but send the router back within two weeks.||c:You'll face a £120 exit charge, and must send the router back within two weeks.>>
- sources:
  - |
    Lab induction: goggles are compulsory at all benches. <<Gloves are needed only when handling acids.||Coats are needed only when using burners.>> No food or drink is allowed.
  a: |
    Eye protection is a must at every bench. <<u:You also need to cover your hands for work with acids.||u:You also need a coat for work with burners.>>
- sources:
  - |
    Ferry fares: island residents €4, everyone else €11. Owning a holiday home does not count as residence. Cars are €20 extra.
  q: |
    I <<live on the island all year||live on the mainland but have a summer cottage on the island>>. What's my fare on foot?
  a: |
    <<c:You get the local rate of €4.||c:You pay the standard rate of €11.>>
- sources:
  - |
    Discount codes are applied <<before||after>> sales tax is calculated. Gift cards are always applied last. One code may be used per order.
  q: |
    Is tax worked out on the full price or the discounted one?
  a: |
    <<c:It's based on the reduced price.||c:It's based on the original price.>>
- sources:
  - |
    Sheds need no planning permission if they are under 2.5 m high and stand behind the house. All other sheds need it. Applications cost £206.
  q: |
    I want a 2 m tall shed in my <<back||front>> garden. Must I apply?
  a: |
    <<c:No, it's low enough and in the right spot.||c:Yes, it's low enough but its position means you need permission.>>
- sources:
  - |
    The rooftop pool is for <<hotel guests only; day visitors use the indoor pool||hotel guests and day visitors alike, as is the indoor pool>>. Towels are provided. Both close at 20:00.
  q: |
    I'm just buying a day pass. Can I swim on the roof?
  a: |
    <<c:No, sorry.||c:Yes, you can.>>
- sources:
  - |
    Take tablets with food. If you miss a dose, take it when you remember, unless the next dose is due within four hours; then skip it. Never double up.
  q: |
    I forgot my pill and the next one is in <<two||nine>> hours. What should I do?
  a: |
    <<c:Leave the forgotten one and wait for your next dose.||c:Have the forgotten one now, with something to eat.>>
- sources:
  - |
    field,status
    email,required
    phone,<<optional||required>>
    company,<<required||optional>>
    newsletter,optional
  q: |
    What do I have to fill in on the signup form?
  a: |
    You have to give your email and <<c:your firm's name||c:a number to call you on>>; the rest can stay blank.
- sources:
  - |
    Prescription refills can be ordered in the portal, except for controlled medicines, which need an appointment. Allow two working days for portal orders.
  q: |
    I need more of my tablets, which the pharmacist says <<are||aren't>> a controlled drug. How do I get them?
  a: |
    <<c:You'll have to book in to be seen.||c:Just request them online and allow two working days.>>
- sources:
  - |
    League ties are broken first by <<goal difference||head-to-head result>>, then by <<head-to-head result||goal difference>>. Corran FC and Ebbside are level on points. Corran has the better goal difference; Ebbside won both their meetings.
  q: |
    Who finishes higher?
  a: |
    <<c:Corran FC.||c:Ebbside.>>
- sources:
  - |
    Excess: £250 per claim. No excess applies to windscreen repairs; windscreen replacements carry a reduced excess of £75. Call us before arranging any work.
  q: |
    The garage says my windscreen <<just needs the chip filled||has to be swapped for a new one>>. What's my share?
  a: |
    <<c:You won't have to put anything towards it.||c:You'll have to put £75 towards it.>>
- sources:
  - |
    Backups run nightly <<for all databases, with no setup||only for databases where you have switched them on; they are off by default>>. Snapshots are kept for 14 days.
  q: |
    I created a database and changed no settings. Is it being backed up?
  a: |
    <<c:Yes, a copy is made automatically each night.||c:No, nothing is copied until you enable it.>>
- sources:
  - |
    Corkage is $20 a bottle, waived on Mondays and Tuesdays. Cakeage is $3 a head on any day. Spirits may not be brought in.
  q: |
    We're bringing our own wine and a cake on <<Tuesday||Friday>>. What are the charges?
  a: |
    The cake will be $3 per person<<c:, and opening your wine is free||c:, and opening your wine is $20 a bottle>>.
- sources:
  - |
    Garden waste is collected weekly, <<except from December to February, when there is no collection||except from December to February, when it is monthly>>. Food waste is collected weekly all year.
  q: |
    How often will you take my hedge clippings in January?
  a: |
    <<c:They aren't picked up at all that month.||c:They're picked up just once that month.>>
- sources:
  - |
    Jury service is compulsory. Sole carers of a child under five are excused on request. Work commitments are not grounds for excusal.
  q: |
    I've been summoned, but <<I'm raising my two-year-old on my own||it's the busiest month at my office>>. Can I get out of it?
  a: |
    <<c:Yes, you'll be let off if you ask.||c:No, that isn't accepted as a reason.>>
