- sources:
  - |
    Earrings cannot be returned for hygiene reasons, unless the clear seal on the box is unbroken. Rings, bracelets and necklaces can be returned within 30 days. We resize rings once at no charge. Refunds go to the original payment method.
  q: |
    The earrings arrived yesterday and I <<tried them on||haven't broken the seal>>. Will you take them back?
  a: |
    <<c:Sorry, no: once they've been out of the box, they have to stay with you.||c:Yes, they can come back, because the box is still sealed.>>
- sources:
  - |
    During the six-month probation period, either side may end the contract with one week's notice. After probation the notice period is two months. Resignations go to your manager in writing. Unused holiday is paid out with the last salary.
  q: |
    I started <<four||fourteen>> months ago and want to quit. How much notice do I give?
  a: |
    <<c:Four months in, you're still on probation, so a week is enough.||c:Fourteen months in, you're past probation, so you need to give two months.>>
- sources:
  - |
    Bicycle theft is insured anywhere in the country if the bike was locked to a fixed object. At home, a bike kept inside a locked building is insured even without a bike lock. Accessories are covered up to €150.
  q: |
    I'd left my bike without its lock <<inside my locked garage at home||outside the bakery>> and it's gone. Am I insured?
  a: |
    <<c:You are, because a bike shut away at home doesn't need its own lock.||c:You aren't, because away from home it had to be locked to something solid.>>
- sources:
  - |
    Resident parking permits, Zone K
    Standard price: £140 a year
    Fully electric cars: free
    Hybrids: standard price
    Visitor vouchers: £2 a day, up to 50 a year
    Proof of address and the vehicle logbook are needed for every application.
  q: |
    I drive a <<plug-in hybrid||battery-only hatchback>>. What will my permit cost?
  a: |
    <<c:It'll be £140 a year, since only all-electric cars park for free.||c:It won't cost you anything, since your car is all-electric.>>
- sources:
  - |
    Deposit deductions: tenants are charged for repainting marked walls. After a tenancy of four years or longer, repainting is treated as fair wear and is at the owner's expense. Missing keys are charged at $20 each, however long the tenancy.
  q: |
    I'm leaving after <<six years||eighteen months>> and the walls are scuffed. Will paint come out of my deposit?
  a: |
    <<c:No, after six years there the owner has to cover the repainting.||c:Yes, after only eighteen months there the repainting is charged to you.>>
- sources:
  - |
    Calculators are banned in Paper 1 (Pure) and allowed in Paper 2 (Applied). Models that can connect to the internet are banned in both. A formula booklet is supplied for each paper. Write in black ink and use pencil for graphs only.
  q: |
    Can I bring my basic offline calculator to the <<Applied||Pure>> paper?
  a: |
    <<c:Yes, that's fine.||c:No, leave it at home.>>
- sources:
  - |
    The full state pension requires 35 years of contributions. With 10 to 34 years you receive a proportionate amount, and with fewer than 10 you receive nothing. Payments are made every four weeks. Claims can be started three months ahead.
  q: |
    I'll have <<7||22>> years of contributions when I retire. Will I get anything?
  a: |
    <<c:With 7 years you're below the minimum, so no pension would be paid.||c:With 22 years you'd get a partial pension, though not the full amount.>>
- sources:
  - |
    Our cookware guarantee lasts for the lifetime of the pan and covers warping and loose handles. It belongs to the first owner only and does not pass on with resale. Lids are guaranteed for two years. Email a photo to care@example.com.
  q: |
    The handle's come loose on a pan I bought <<new from you||second-hand>> eight years ago. Is it under guarantee?
  a: |
    <<c:Yes, as the original buyer you're still protected after eight years.||c:No, the guarantee stayed with the original buyer, so it doesn't protect you.>>
- chat:
  - system: |
      You are the billing assistant for Draftwick.
      Annual plans are non-refundable, except that first-time subscribers may cancel within 14 days for a full refund. Renewals do not qualify. After cancelling, you can export your projects for 90 days. Monthly plans simply stop at the end of the period.
  - user: I was charged $192 five days ago for my <<third year in a row||first ever year>>. Can I have it back?
  a: |
    <<c:That $192 was a renewal, so it can't be refunded.||c:As a new customer only five days in, you can get the $192 refunded.>>
- sources:
  - |
    School transport is free for pupils who live more than 3 miles from their catchment school. Those living closer may buy a spare seat for £95 a term. Passes are posted in August, and lost passes cost £10 to replace.
  q: |
    We're <<4.2||2.1>> miles from our catchment school. Do we pay for the bus?
  a: |
    <<c:Living 4.2 miles away, you're far enough out to ride for free.||c:Living 2.1 miles away, you're too close for a free seat and would pay £95 a term.>>
- sources:
  - |
    Holiday returns: purchases made from 1 November to 24 December can be returned until 31 January. At all other times of year, the window is 14 days from purchase. Items must be unworn and have their tags attached.
  q: |
    It's 10 January. Can I return an unworn coat with tags that I bought on <<18 October||18 November>>?
  a: |
    <<c:No, an October purchase only had two weeks, and those are long gone.||c:Yes, a November purchase gets the longer window, so you have until the end of January.>>
- sources:
  - |
    If you fall ill during booked holiday, the days still count as holiday. They are restored to your balance only when you supply a medical certificate covering them. Tell your manager on your first day back. Public holidays are never restored.
  q: |
    I was ill for three days of my vacation and <<have a doctor's certificate for them||never got a certificate>>. Are those days lost?
  a: |
    <<c:Since you have a certificate, all three days go back into your allowance.||c:Since you have no certificate, all three days stay used up.>>
- sources:
  - |
    Emergency room visits have a $250 copay, which is waived if the patient is admitted to the hospital. Urgent care visits have a $60 copay. Ambulance transport is covered at 80%. No referral is needed for any of these services.
  q: |
    I went to the ER on Friday and they <<sent me home after two hours||admitted me for two nights>>. Do I owe the ER copay?
  a: |
    <<c:Yes, since you weren't kept in, the $250 applies.||c:No, since you were kept in, the $250 is dropped.>>
- sources:
  - |
    Drone owners must register with the aviation office (€30, valid three years). Drones lighter than 250 g are exempt unless they carry a camera. No drone may fly above 120 m or within 5 km of an airfield.
  q: |
    My drone weighs 190 g and has <<no camera||a tiny camera>>. Do I have to register?
  a: |
    <<c:At 190 g and with nothing to film with, it needs no registration.||c:Even at 190 g it has to be registered, because it can take pictures.>>
- sources:
  - |
    Guests may stay for up to 10 nights in a row without telling the housing office. Longer visits need written approval. Guests cannot be given their own key fob, and they must park on the street rather than in the courtyard.
  q: |
    My mother is coming for <<three weeks||a long weekend>>. Do I need to clear it with anyone?
  a: |
    <<c:A stay that long needs the housing office's OK in writing.||c:A stay that short doesn't need anyone's OK.>>
- sources:
  - |
    Late essays lose five marks per day. Essays submitted within one hour of the deadline passing are not penalised. The deadline for History 204 is Friday at 12:00. Extensions must be requested from the module office in advance.
  q: |
    I uploaded my History 204 essay at <<12:25||16:25>> on Friday. Will I lose marks?
  a: |
    <<c:No, 12:25 falls inside the hour of grace, so your mark is untouched.||c:Yes, 16:25 is beyond the hour of grace, so the late penalty applies.>>
- sources:
  - |
    The company matches pension contributions dollar for dollar, up to 6% of salary. Anything you contribute beyond that is not matched. You can change your rate once a quarter in the benefits portal. Bonuses are not counted as salary.
  q: |
    If I put in <<9||4>>% of my pay, will the company put in the same?
  a: |
    <<c:Not quite: you'd be saving 9%, but the company stops at 6%.||c:It will: your 4% is under the ceiling, so it's matched in full.>>
- sources:
  - |
    Monitor warranty, pixel policy: we replace a panel that has five or more dark pixels. A single bright pixel is enough for replacement. The warranty lasts three years, and we pay for shipping in both directions on accepted claims.
  q: |
    My new monitor has two <<bright||dark>> pixels. Does that get me a replacement?
  a: |
    <<c:Yes, with pixels stuck lit, two is more than enough for a new panel.||c:No, with unlit pixels, two is too few for a new panel.>>
- chat:
  - system: |
      The city tax is €3.20 per person per night and is paid at check-out. Guests travelling for work are exempt on showing a letter from their employer. Breakfast is €14, and the garage is €22 a night for all guests.
  - user: I'm staying with you <<for a sightseeing weekend||on business, with a letter from my firm>>. Will city tax be on my bill?
  a: |
    <<c:As a leisure guest, you'll have €3.20 a night added when you leave.||c:As a work traveller with that letter, you won't be charged it.>>
- sources:
  - |
    Blood donors must wait four months after a tattoo or piercing. There is no wait after a flu jab. Donors need to weigh at least 50 kg and should eat before their appointment. A visit takes about an hour.
  q: |
    I got a tattoo <<seven months||seven weeks>> ago. Does it stop me donating?
  a: |
    <<c:No, seven months is long enough that it no longer matters.||c:For now it does, because seven weeks is short of the four-month wait.>>
- sources:
  - |
    A 15% restocking fee applies to returned cameras and lenses that have been opened. Unopened ones are refunded in full. Bags, straps and tripods never carry a restocking fee. All returns must reach us within 20 days of delivery.
  q: |
    I unboxed a $200 <<tripod||lens>> yesterday and want to return it. Do I lose any money to fees?
  a: |
    <<c:There's no restocking charge on that, so none of your $200 is held back for it.||c:There's a restocking charge on that, so 15% of your $200 is held back.>>
- sources:
  - |
    Enhanced maternity pay (18 weeks at full salary) is for employees with at least 12 months' service by the due date. Others receive statutory pay only. Everyone may take up to 52 weeks of leave and paid time off for antenatal visits.
  q: |
    By my due date I'll have worked here <<8||20>> months. What do I get?
  a: |
    You can be off for up to a year<<c:, but with 8 months' service you'll be on statutory pay alone||c:, and with 20 months' service you'll have 18 weeks on full salary>>.
- sources:
  - |
    Making a claim reduces your no-claims bonus by two years. Your bonus is untouched if the other driver was at fault and has been identified. Courtesy cars are provided for up to 14 days when you use an approved repairer.
  q: |
    Someone reversed into my parked car and <<gave me her name and insurer||drove off, never to be traced>>. If I claim, what happens to my bonus?
  a: |
    <<c:It stays as it is, because the person to blame is known.||c:It drops by two years, because the person to blame is unknown.>>
- sources:
  - |
    Home bakers may sell bread, biscuits and jam without a food licence while annual sales stay below $20,000. At or above that figure a licence ($175) is required. Every product needs an ingredient label, whether or not you are licensed.
  q: |
    I sell about <<$26,000||$11,000>> of sourdough a year from my kitchen. Do I need a licence?
  a: |
    <<c:Yes, $26,000 a year puts you past the exemption for home bakers.||c:No, $11,000 a year keeps you within the exemption for home bakers.>>
- sources:
  - |
    Annual rent increases are limited to 4%. The limit does not apply to buildings completed after 2015. In every building, the landlord must give 60 days' written notice and may raise the rent only once in twelve months.
  q: |
    My building dates from <<2019||1987>> and the landlord wants 7% more. Is an increase that size legal?
  a: |
    <<c:The 7% rise is permitted, because your building is too new for the cap.||c:The 7% rise isn't permitted, because your building is old enough to be capped at 4%.>>
- sources:
  - |
    A theory test pass is valid for two years. If you have not passed the practical test by then, you must take the theory test again (£23). The practical test costs £62 on weekdays and £75 at weekends.
  q: |
    I passed my theory <<31||13>> months ago. Can I go straight to the practical?
  a: |
    <<c:After 31 months your pass has lapsed, so you'll need to redo the theory first.||c:After 13 months your pass is still good, so go ahead and book it.>>
- sources:
  - |
    Pensions paid abroad are frozen at the rate first paid. Annual increases continue only in agreement countries, which are Norway, Chile and Japan. Payments can be made in local currency, and a life certificate is requested every second year.
  q: |
    I'm retiring to <<Chile||Peru>>. Will my pension keep going up?
  a: |
    <<c:Yes, you'll still get the yearly rises while living there.||c:No, it will stay at its starting level while you live there.>>
- sources:
  - |
    The boiler's ten-year warranty depends on a service every year. If any annual service is missed, cover ends. Services may be done by any registered gas engineer, not only ours. The thermostat has a separate two-year warranty.
  q: |
    My boiler is four years old. A local registered engineer has serviced it <<every year||only once>>. Is the warranty still good?
  a: |
    <<c:It's still valid, since you've kept up the servicing and needn't use our engineers.||c:It has lapsed, since you've skipped some of the yearly services.>>
- chat:
  - system: |
      Marathon entries are not refundable. Runners who are pregnant or injured may defer to next year without charge; deferral is not offered for other reasons. Anyone can transfer a place to a friend for £12 until 1 March.
  - user: I can't run because I've <<got a wedding that day||broken my ankle>>. Can I roll my place over?
  a: |
    <<c:That reason doesn't let you postpone, though you could pass your place to a friend by 1 March.||c:That reason lets you postpone your place for a year at no cost.>>
- sources:
  - |
    Expense claims need an itemised receipt. For amounts under €25 a short written note is accepted instead. Claims are paid with the next salary if approved by the 15th. Alcohol and traffic fines are never reimbursed.
  q: |
    I lost the receipt for a <<€17||€48>> taxi. Will a note do?
  a: |
    <<c:Yes, for your €17 fare it will.||c:No, not for your €48 fare.>>
- sources:
  - |
    Hardy shrubs and trees are guaranteed for a year: if one dies, we replace it. Houseplants and bedding plants are guaranteed for 30 days only. Bring the plant and your receipt to the information hut beside the main greenhouse.
  q: |
    The <<indoor fern||apple tree>> I bought five months ago has died. Will you replace it?
  a: |
    <<c:We can't replace it, as five months is beyond the guarantee on houseplants.||c:We'll give you another, as five months is within the guarantee on trees.>>
- sources:
  - |
    Overtime is paid at time and a half for grades 1 to 5. Staff in grade 6 and above receive time off in lieu rather than pay. All overtime must be approved beforehand and logged by the end of the week.
  q: |
    I'm grade <<7||3>> and did ten approved extra hours. What do I get for them?
  a: |
    <<c:At your grade, those ten hours come back as time off, not money.||c:At your grade, those ten hours are paid at 1.5 times your normal rate.>>
- sources:
  - |
    Jewellery is insured automatically up to £1,500 per item. A piece worth more must be listed on your schedule, which needs a recent valuation. Watches count as jewellery. Cash in the home is covered up to £300.
  q: |
    My engagement ring is worth <<£950||£3,400>>. Do I need to add it to the policy?
  a: |
    <<c:No, a £950 ring is already protected without being named.||c:Yes, a £3,400 ring has to be named on the policy, with an up-to-date valuation.>>
- sources:
  - |
    A skip placed on a public road or pavement needs a highways licence, £48 for 14 days, and must be lit at night. Skips on private land need neither. Plasterboard, tyres and fridges may not go in any skip.
  q: |
    The skip will sit <<on my own driveway||in the street outside my house>>. What do I have to arrange?
  a: |
    <<c:Since it's on your property, you don't need a licence or lights.||c:Since it's on the road, you need a £48 licence and lights after dark.>>
- sources:
  - |
    Tenants replace light bulbs, fuses and smoke alarm batteries at their own cost. For tenants aged 70 or over, our caretaker does these jobs free. Heating, wiring and plumbing repairs are the association's responsibility for all tenants.
  q: |
    I'm <<64||79>> and my hall bulb has blown. Will someone come and change it for free?
  a: |
    <<c:At 64 you don't yet qualify for that help, so the bulb is up to you.||c:At 79 you qualify for that help, so the caretaker will do it at no charge.>>
- sources:
  - |
    To sit the anatomy exam you must have attended at least 80% of lab sessions. Students below that are deferred to the summer sitting. Lecture attendance is not recorded. The exam has 60 questions and lasts 90 minutes.
  q: |
    I skipped most lectures and made it to <<88||72>>% of labs. Can I take the exam now?
  a: |
    <<c:You can, because 88% clears the lab requirement and lectures aren't tracked.||c:You'll have to wait for summer, because 72% misses the lab requirement.>>
- sources:
  - |
    Transfers out of the Aldercroft Personal Pension carry a 1% exit charge. No exit charge applies once the member has reached 55. Transfers in are always free. A transfer usually takes three weeks, during which your money is not invested.
  q: |
    I'm <<59||47>> and moving my £80,000 to another provider. What will you deduct?
  a: |
    <<c:Your £80,000 moves across with no exit charge, because of your age.||c:We'll take 1% of your £80,000, because you haven't turned 55 yet.>>
- sources:
  - |
    Warranty service for Norrvik laptops is available only in the country of purchase. Pro models are the exception and can be serviced in any country. Air and Studio models must be shipped back at the owner's expense. Back up your files first.
  q: |
    I bought my Norrvik <<Studio||Pro>> in Canada and now live in Spain. Can I get a warranty repair locally?
  a: |
    <<c:No, your model has to go back to Canada, and the shipping is on you.||c:Yes, your model can be fixed in Spain even though it came from Canada.>>
- chat:
  - system: |
      Leaving a fixed energy tariff early costs £75 per fuel. There is no exit fee in the last 49 days of the contract. Switching takes about five working days, and any credit balance is returned within two weeks of the final bill.
  - user: My fixed electricity deal has <<30||110>> days to go. Is it free to switch now?
  a: |
    <<c:Yes, with just 30 days remaining you can leave without a penalty.||c:No, with 110 days remaining you'd be charged £75 to leave.>>
- sources:
  - |
    Visitors may stay 90 days without a visa for tourism or business meetings. Any paid work requires a work visa, however short the stay. Passports must be valid for six months on arrival, and a return ticket may be requested.
  q: |
    I'm going for ten days to <<do a paid photography job||see the temples>>. Do I need a visa?
  a: |
    <<c:Even for ten days you'll need a work visa, because you'll be earning there.||c:For ten days as a tourist, you can go without a visa.>>
- sources:
  - |
    No receipt? We can still refund purchases made by card, as we can trace them. Cash purchases without a receipt are exchange only. Either way, bring the item to the customer desk on the ground floor within 35 days.
  q: |
    I paid <<with my debit card||in cash>> for a kettle last week and binned the receipt. Is a refund possible?
  a: |
    <<c:Yes, the store can look up your payment and refund you.||c:No, the most the store can do is swap it.>>
- sources:
  - |
    Study leave: three paid days per exam for qualifications related to your role. For unrelated courses the days are unpaid. Requests go through the learning portal at least a month ahead. Course fees are handled under a separate policy.
  q: |
    I'm an accountant here with an exam in <<wine tasting||corporate tax>> coming up. Is my study leave paid?
  a: |
    <<c:Since that subject has nothing to do with your job, the three days would be unpaid.||c:Since that subject ties in with your job, you'd be paid for all three days.>>
- sources:
  - |
    Baggage delay benefit: if checked luggage is more than 12 hours late on the outward journey, we repay essentials up to $200. Nothing is paid for delays on the way home. Keep the airline's report and all shop receipts.
  q: |
    My suitcase was 30 hours late <<when I flew back home||when I flew out to Nairobi>>. Can I claim for toiletries?
  a: |
    <<c:Although 30 hours is a long wait, the return leg isn't covered, so you can't claim.||c:Your 30-hour wait was on the way out, so you can claim up to $200.>>
- sources:
  - |
    Households may keep up to six hens without a permit. Larger flocks need a smallholding permit from the town clerk. Roosters are prohibited at any flock size. Coops must stand at least 3 metres from a neighbour's boundary.
  q: |
    I'm thinking of getting <<four||ten>> hens. What are the rules?
  a: |
    The coop has to be 3 metres or more from next door. <<c:With four birds, you won't need a permit.||c:With ten birds, you'll also need a permit from the town clerk.>>
- sources:
  - |
    Applicants need a guarantor unless their yearly income is at least €36,000. The deposit is two months' rent for everyone. We ask for three recent payslips and a reference from your last landlord, and we reply within four working days.
  q: |
    I make <<€41,000||€29,000>> a year. Will someone have to co-sign for me?
  a: |
    <<c:No, €41,000 is enough for you to rent on your own.||c:Yes, on €29,000 you'll need someone to back your lease.>>
- sources:
  - |
    Bilingual dictionaries are permitted for candidates who have lived in the country for less than three years. They are never permitted in language papers. Dictionaries must be printed, free of notes and checked by the invigilator before the start.
  q: |
    I moved here last year. May I use my bilingual dictionary in the <<French||chemistry>> exam?
  a: |
    <<c:No, being a recent arrival doesn't help here, because it's a language exam.||c:Yes, as a recent arrival you may, once the invigilator has looked it over.>>
- sources:
  - |
    Retired teachers may return to the classroom and earn up to $30,000 a year with no effect on their pension. If earnings exceed that, pension payments are suspended for the rest of the year. Work outside education is not counted.
  q: |
    I'm a retired teacher and will earn $38,000 this year <<at a garden centre||teaching maths>>. Is my pension affected?
  a: |
    <<c:Your pension carries on as usual, since that $38,000 comes from outside education.||c:Your pension will be paused, since $38,000 from teaching is over the limit.>>
- sources:
  - |
    Tidemark watches are warranted against water damage at depths down to their rating: 30 m for the Shore, 200 m for the Abyss. Damage from deeper use is not covered. Straps are excluded. The warranty lasts three years.
  q: |
    My month-old <<Shore||Abyss>> flooded on a 38 m dive. Is that a warranty repair?
  a: |
    <<c:It isn't, because 38 m is deeper than your watch is built for.||c:It is, because your watch should easily have coped with 38 m.>>
- chat:
  - system: |
      Nursery fees are payable even when your child is absent. From the third consecutive week of illness, fees are halved. Family holidays are always charged in full. Meals (£4 a day) are billed only on days attended.
  - user: My son is now in his fourth week away because <<he's been in hospital||we're travelling round Italy>>. What do I pay this week?
  a: |
    <<c:You pay half the usual fee||c:You pay the whole usual fee>>, with nothing added for meals.
- sources:
  - |
    Mortgage overpayments of up to £15,000 a year are free. A 3% charge applies to the part above that. Overpayments shorten the term unless you ask us to lower the monthly payment. The allowance resets every 1 January.
  q: |
    I want to make my first overpayment of the year, <<£22,000||£9,000>>. Any charge?
  a: |
    <<c:Part of your £22,000 exceeds the free allowance, and you'd pay 3% on that part.||c:All of your £9,000 fits in the free allowance, so you'd pay no charge.>>
