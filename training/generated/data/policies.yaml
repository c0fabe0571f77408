# Rules stated in prose. Text may use [a|b], as in phrasings.yaml.

# `rule` gives both outcomes around the limit {t}. `mine` is the user's figure {x}.
thresholds:
- type: money 20 150
  rule: "[Shipping is free on orders over {t}; smaller orders pay for delivery|Orders under {t} are charged for shipping. Above that, it's free|Delivery is free only when you spend more than {t}]."
  mine: "[My cart is|My order comes to|I'm spending] {x}."
  question: "[Do I get free shipping|Is delivery free]?"
  above: "[shipping is free|you won't pay for delivery|your order ships free]"
  below: "[you'll pay for shipping|delivery isn't free|a shipping charge applies]"
- type: measure 12 35 kg
  rule: "[Bags heavier than {t} incur a surcharge; lighter ones do not|There is no surcharge for bags up to {t}. Anything heavier is charged extra]."
  mine: "My [bag|suitcase] weighs {x}."
  question: "[Will I pay a surcharge|Is there an extra charge]?"
  above: "[you'll pay a surcharge|your bag is overweight|an extra charge applies]"
  below: "[there's no surcharge|your bag is within the limit|you won't be charged extra]"
- type: measure 7 90 days
  rule: "[Returns are accepted only within {t} of purchase|After {t} from purchase, items can no longer be returned. Until then they can]."
  mine: "I bought [it|these shoes|the lamp] {x} ago."
  question: "[Am I too late for a return|Has the return window closed]?"
  above: "[the return window has closed|it's too late for a return|you can't make a return any more]"
  below: "[you can still make a return|you're inside the return window|there's still time for a return]"
- type: measure 10 70 years
  rule: "[Only people older than {t} may join the programme|Anyone over {t} of age is eligible for the programme. Younger people are not]."
  mine: "[I'm|I am] {x} old."
  question: "[Am I old enough|Can I join]?"
  above: "[you're old enough to join|you meet the age requirement]"
  below: "[you're too young to join|you don't meet the age requirement]"
- type: version 2 6
  rule: "[The plugin needs version {t} or later|Versions older than {t} cannot run the plugin; all others can|Plugin support: version {t} and up]."
  mine: "[I'm on|We run|I have] version {x}."
  question: "[Will the plugin work|Is my version supported]?"
  above: "[the plugin will work|your version is supported|you don't need to upgrade]"
  below: "[you need to upgrade first|your version is too old|the plugin won't run]"
- type: money 200 9000
  rule: "[Purchases above {t} need a director's approval. Smaller ones do not|No approval is needed up to {t}; beyond that, a director must sign off]."
  mine: "[The quote is|I want to buy equipment for|My purchase is] {x}."
  question: "[Do I need approval|Does a director have to sign]?"
  above: "[you need a director's approval|a director has to sign off]"
  below: "[no approval is needed|you can go ahead without sign-off]"
- type: percent 40 85
  rule: "[The pass mark is {t}|Candidates scoring below {t} fail, and the rest pass]."
  mine: "I [scored|got] {x}."
  question: "[Did I pass|Is that a pass]?"
  above: "[you passed|that's a pass|you cleared the pass mark]"
  below: "[you didn't pass|that's a fail|you fell short of the pass mark]"
- type: measure 6 72 hours
  rule: "[Cancelling is free with more than {t} to go. Later cancellations carry a fee|A fee applies only if you cancel less than {t} before the booking]."
  mine: "My booking is in {x}."
  question: "[Can I cancel for free now|Is it free to cancel right now]?"
  above: "[you can cancel for free|there's no cancellation fee]"
  below: "[a cancellation fee applies|you'll be charged for cancelling]"
- type: measure 10 500 MB
  rule: "[Files larger than {t} are rejected; smaller ones upload normally|The upload limit is {t} per file]."
  mine: "My [file|video|archive] is {x}."
  question: "[Is it too big|Is that over the limit]?"
  above: "[your file is too large|it exceeds the upload limit]"
  below: "[your file is small enough|it's within the upload limit]"
- type: measure 90 150 cm
  rule: "[Riders must be taller than {t}|Children shorter than {t} may not ride; everyone else may]."
  mine: "My [son|daughter|child] is {x} tall."
  question: "[Is that tall enough|Does that meet the height rule]?"
  above: "[your child is tall enough|that meets the height rule]"
  below: "[your child is too short to ride|that doesn't meet the height rule]"

# Things that are in or out. @ is an item, and `closed` lists all that are in as {items}.
lists:
- items: [breakfast, airport pickup, parking, spa access, laundry, dinner, bike hire, travel insurance]
  in_heading: "[Included|What's included|The price covers]"
  out_heading: "[Not included|Excluded|The price does not cover]"
  closed: "[The price includes only {items}|Nothing but {items} is included in the price]"
  except: "The price includes every extra except {items}"
  in: "[@ is included|the price covers @|you get @ as part of the price]"
  out: "[@ isn't included|the price doesn't cover @|@ is not part of the price]"
  question: "[Is @ included|Does the price cover @]?"
- items: [light a fire, bring a dog, play music, fly a drone, swim in the lake, camp overnight, pick fruit, ride a bike]
  in_heading: "[You may|Visitors are welcome to|Feel free to]"
  out_heading: "[You must not|Do not|Visitors are not allowed to|Never]"
  closed: "Visitors may only {items}. All other activities are banned"
  except: "Visitors may do as they like, except that they must not {alternatives}"
  in: "[you can @|you're allowed to @|it's fine to @]"
  out: "[you can't @|you must not @|it's against the rules to @]"
  question: "[Can I|May I|Am I allowed to] @?"
- items: [theft, flood damage, fire damage, accidental damage, vandalism, storm damage, mould, subsidence]
  in_heading: "[Covered|We pay for|Insured risks]"
  out_heading: "[Exclusions|We do not pay for|Not covered]"
  closed: "[The policy covers only {items}|Cover is limited to {items}]"
  except: "The policy covers all losses other than {items}"
  in: "[@ is covered|you're insured against @|the policy pays for @]"
  out: "[@ is not covered|you aren't insured against @|the policy excludes @]"
  question: "[Is @ covered|Am I insured against @]?"
- items: [CSV, PDF, XML, JSON, DOCX, PNG, HTML, Parquet]
  in_heading: "[Supported formats|You can export to|Available exports]"
  out_heading: "[Unsupported formats|You cannot export to|Not yet available]"
  closed: "[The only export formats are {items}|Export works with {items}, and nothing else]"
  except: "Export works with any format but {items}"
  in: "[you can export to @|@ export is supported|@ is available as an export format]"
  out: "[you can't export to @|@ export isn't supported|there is no @ export]"
  question: "[Can I export to @|Is @ export supported]?"
- items: [Canada, Japan, Norway, Brazil, Kenya, Spain, India, Chile]
  in_heading: "[We ship to|Delivery available in|Countries served]"
  out_heading: "[We do not ship to|No delivery to|Countries not served]"
  closed: "[We ship only to {items}|Delivery is restricted to {items}]"
  except: "We ship worldwide, apart from {items}"
  in: "[we ship to @|delivery to @ is available|you can order from @]"
  out: "[we don't ship to @|delivery to @ isn't available|orders can't be sent to @]"
  question: "[Do you ship to @|Can I get delivery to @]?"
- items: [glass, cardboard, foil, polystyrene, garden waste, clothing, plastic film, newspaper]
  in_heading: "[Put in the blue bin|Accepted in the blue bin|Blue bin, yes please]"
  out_heading: "[Keep out of the blue bin|Not accepted in the blue bin|Blue bin, no thanks]"
  closed: "The blue bin is for {items} only"
  except: "Anything can go in the blue bin, with the exception of {items}"
  in: "[@ can go in the blue bin|the blue bin takes @]"
  out: "[@ can't go in the blue bin|the blue bin doesn't take @]"
  question: "[Can @ go in the blue bin|Does the blue bin take @]?"
- items: [the budget review, the security audit, the data migration, staff training, the fire drill, load testing, the legal check]
  in_heading: "[Done|Completed|Finished tasks]"
  out_heading: "[Still to do|Outstanding|Not finished]"
  closed: "So far, the team has finished only {items}"
  except: "Every task is finished except {items}"
  in: "[@ is done|@ has been completed|the team has finished @]"
  out: "[@ isn't done yet|@ has not been completed|the team hasn't finished @]"
  question: "[Is @ done|Has @ been completed]?"
- items: [milk, soy, sesame, wheat, egg, celery, mustard, fish]
  in_heading: "[Contains|Allergens present|Made with]"
  out_heading: "[Free from|Does not contain|Made without]"
  closed: "The only allergens in this dish are {items}"
  except: "This dish contains every major allergen except {items}"
  in: "[the dish contains @|there is @ in it|it has @ in it]"
  out: "[the dish is free of @|there's no @ in it|it doesn't contain @]"
  question: "[Does it contain @|Is there any @ in this dish]?"

# Terms that exclude each other. {t} is the term, {n} a number and {m} an amount of money.
terms:
- [[delivery, purchase, dispatch], "Returns are accepted within {n} days of {t}", "[you have {n} days from {t} to return it|the {n}-day return window starts at {t}]", "How long do I have to return something?"]
- [[month, year, week, quarter], "Membership costs {m} per {t}", "[you pay {m} a {t}|membership is {m} each {t}]", "How much is membership?"]
- [[person, room, group], "The resort fee is {m} per {t}", "[each {t} pays a {m} resort fee|the fee is charged per {t}, at {m}]", "How is the resort fee charged?"]
- [[before, after], "Take the tablet {n} minutes {t} eating", "[take it {n} minutes {t} a meal|it should be taken {t} food, with a gap of {n} minutes]", "When do I take the tablet?"]
- [[business, calendar], "Refunds are paid within {n} {t} days", "[allow up to {n} {t} days for the refund|your money comes back within {n} {t} days]", "When will I get my refund?"]
- [[including, excluding], "The service costs {m}, {t} tax", "[it's {m} {t} tax|{t} tax, you pay {m}]", "What does the service cost?"]
- [[tenant, landlord, agent], "The {t} pays for repairs under {m}", "[repairs below {m} fall to the {t}|it's the {t} who pays when a repair costs less than {m}]", "Who pays for small repairs?"]
- [[rose, fell], "Sales {t} by {n}% in the last quarter", "[last quarter, sales {t} {n}%|quarterly sales {t} by {n} percent]", "How did sales do?"]
- [[at least, at most], "Passwords must have {t} {n} characters", "[use {t} {n} characters|your password has to be {t} {n} characters long]", "How long should my password be?"]
- [[minutes, hours, days], "The reset link expires after {n} {t}", "[the link is valid for {n} {t}|you have {n} {t} to use the link]", "How long does the reset link last?"]
- [[miles, kilometres], "We deliver within {n} {t} of the shop", "[the delivery radius is {n} {t}|delivery reaches {n} {t} from the shop]", "How far do you deliver?"]
- [[store credit, cash, a bank transfer], "Refunds over {m} are given only as {t}", "[above {m}, you're refunded with {t}|a refund of more than {m} comes as {t}]", "How are large refunds paid?"]
- [[enabled, disabled], "From release {n}, telemetry is {t} by default", "[telemetry comes {t} out of the box from release {n}|since release {n}, the default is for telemetry to be {t}]", "What's the default for telemetry?"]
- [[required, optional], "A helmet is {t} for riders over {n}", "[if you're over {n}, wearing a helmet is {t}|helmets are {t} above the age of {n}]", "What's the helmet rule?"]
- [[one-way, round-trip], "The {t} fare is {m}", "[a {t} ticket costs {m}|{m} is the {t} price]", "What's the fare?"]
- [[gross, net], "The commission is {n}% of {t} sales", "[you earn {n}% on {t} sales|commission is worked out on {t} sales, at {n}%]", "How is commission calculated?"]

# A benefit, its condition, and the condition unmet.
conditions:
- [you can get a full refund, the item is unopened, the item has been opened]
- [repairs are free, the device was registered, the device was never registered]
- [unused leave carries over, a manager approves it, no manager has approved it]
- [the deposit is returned, the keys are handed in on time, the keys are handed in late]
- [you can change your flight for free, the ticket was booked directly, the ticket was booked through an agent]
- [parking is free, the ticket has been validated, the ticket has not been validated]
- [deleted files can be restored, versioning is turned on, versioning is turned off]
- [taxi fares are reimbursed, there is a receipt, there is no receipt]
- [you can resit the exam, the coursework was submitted, the coursework was not submitted]
- [the visit is covered, there is a referral, there is no referral]
- [guests can use the pool, a member is present, no member is present]
- [the late fee is waived, autopay is active, autopay is not active]

# A noun, where it ranks, and superlatives.
ranks:
- [city, in the province, [largest, oldest, most visited, wealthiest]]
- [lake, in the region, [deepest, largest, highest]]
- [employer, in the county, [biggest, oldest, fastest-growing]]
- [port, on the coast, [busiest, largest, deepest]]
- [brand, in its market, [best-selling, most valuable, most popular]]
- [peak, in the range, [highest, most climbed]]
- [school, in the district, [largest, oldest, best-funded]]
- [supplier, of the company, [largest, cheapest, most reliable]]

# Lists that may be empty: a noun, the prefix of its id, what is listed, and items.
collections:
- [patient, PT-, allergies, [penicillin, latex, peanuts, iodine]]
- [server, srv-, alerts, [high load, low disk space, packet loss]]
- [vehicle, VH-, open recalls, [airbag inflator, brake hose, fuel pump]]
- [account, AC, restrictions, [a withdrawal block, a transfer limit, a login hold]]
- [build, b, errors, [a missing import, a type mismatch, a linker failure]]
- [route, R, disruptions, [roadworks, flooding, a signal fault]]
- [application, APP-, missing documents, [a passport copy, proof of address, a payslip]]
- [task, T-, blockers, [legal review, vendor sign-off, a budget freeze]]

# Steps that a leaflet could either advise or forbid.
instructions:
- [rinse the filter in hot water, dry the parts in direct sun, oil the hinge, store the unit upright, use a metal scraper, leave the lid open]
- [eat before the test, drink coffee that morning, take your usual medicine, wear contact lenses, exercise the day before, come alone]
- [restart the router during the update, clear the cache, run the script as root, edit the config by hand, keep the old certificates, disable the firewall]
- [cover the wound overnight, apply ice, soak the dressing, rest the arm on a pillow, massage the area, shower on the first day]
- [water the seedlings at noon, prune in autumn, feed the plant in winter, mist the leaves, repot it every year, keep it by a radiator]
- [staple the forms together, send original documents, sign in blue ink, fold the photographs, pay in cash, write on the back]
- [tumble dry the jacket, iron the lining, use fabric softener, wash it inside out, hang it while wet, brush off dry mud]
- [feed the animals, stay in your vehicle, use a flash, leave the gates open, walk on the boardwalk, bring your own firewood]
- [reply to the sender, forward the message to IT, open the attachment, change your password at once, delete the email, call the number shown]
- [freeze the dough, stir the sauce while it cools, add salt at the start, grease the tin, open the oven early, reheat the rice]
- [charge the battery overnight, drain it fully, remove the cover, use a third-party cable, keep it in the car, unplug it when full]
- [take the lift, collect your belongings, close the windows, wait at reception, move your car, phone the duty manager]
