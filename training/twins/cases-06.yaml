- sources:
  - |
    Free gifts: if a return takes your order below €80, the free tote must come back too, or we deduct €12. If what you keep is still worth €80 or more, the tote is yours. Returns take about a week to process.
  q: |
    After my return I'll be keeping <<€55||€110>> of the order. Can I hang on to the tote for free?
  a: |
    <<c:Since you're keeping only €55 worth, you either send the tote back or lose €12.||c:Since you're keeping €110 worth, the tote stays with you at no cost.>>
- sources:
  - |
    Employees get one paid day off for moving house, once a year. If the move is at the company's request, they get three. Book it in the HR system under Special Leave and update your address at the same time.
  q: |
    I'm moving <<because the firm is transferring me to Leeds||to be nearer my sister>>. How many days do I get?
  a: |
    <<c:You get three paid days, since it's your employer's idea.||c:You get one paid day, since it's your own idea.>>
- sources:
  - |
    Belongings stolen from a car are covered only if they were out of sight in a locked boot or glovebox. Items left on view are excluded. The limit is £750 per theft, and a crime number is required.
  q: |
    Thieves took my £400 camera from the <<back seat||locked boot>>. Will the policy pay?
  a: |
    <<c:No, the £400 camera was where anyone could see it, which rules out a claim.||c:Yes, the £400 camera was hidden and locked away, so you can claim.>>
- sources:
  - |
    Homeowners may replace sockets, switches and light fittings without a permit. Adding a new circuit or changing the main panel requires an electrical permit and a licensed electrician. Permits are $68, and inspections are usually available the next day.
  q: |
    I want to <<swap a light switch for a dimmer||run a new circuit to the garage>> in my house. Can I do it myself?
  a: |
    <<c:That's a job you can do on your own, with no permit.||c:That's a job for a licensed electrician, with a $68 permit.>>
- sources:
  - |
    Eviction proceedings for arrears can begin only when at least two months' rent is unpaid. For smaller debts, the landlord may send reminders and offer a payment plan. Free advice is available at the town hall on Wednesdays.
  q: |
    My rent is €900 a month and I'm <<€2,700||€900>> behind. Can my landlord start an eviction?
  a: |
    <<c:Yes, €2,700 is three months' rent, which is enough to begin the process.||c:No, €900 is just one month's rent, which isn't enough to begin the process.>>
- sources:
  - |
    Accounting Foundation papers F1 to F3 are compulsory. Graduates in accounting or finance are exempt from all three; other degrees give no exemption. The ethics module must be completed by everyone. Each paper costs £114 to sit.
  q: |
    My degree is in <<finance||geography>>. What do I have to take?
  a: |
    You'll have to do the ethics module. <<c:Your degree lets you bypass the three Foundation papers.||c:You'll also have to sit all three Foundation papers.>>
- sources:
  - |
    Opt out of the pension within one month of being enrolled and your contributions are returned through payroll. Opt out later and the money already paid stays in the pot until retirement. You will be re-enrolled every three years.
  q: |
    I was enrolled <<five months||two weeks>> ago and want out. Do I get my money back now?
  a: |
    <<c:Five months on, you can stop paying, but what's in there stays until you retire.||c:Two weeks on, you're in time to have it paid back with your wages.>>
- sources:
  - |
    Mattress sagging is a warranty defect when the dip measures more than 3 cm with nobody on the bed. Shallower dips are normal settling. The warranty lasts ten years. Send a photo with a ruler and a straight edge.
  q: |
    My three-year-old mattress has a <<4.5||2>> cm dip when empty. Is that a defect?
  a: |
    <<c:Yes, 4.5 cm is deep enough to count as a fault.||c:No, 2 cm is just the mattress bedding in.>>
- chat:
  - system: |
      Airline medical rules: pregnant passengers may fly without paperwork until the end of week 27. From week 28 to week 36 a fit-to-fly letter is required. Seat belt extenders are available on board, and priority boarding is free.
  - user: I'll be <<31||22>> weeks along on the day of my flight. Do I need a letter?
  a: |
    <<c:At 31 weeks you'll have to bring a letter saying you're fit to travel.||c:At 22 weeks you can board without any medical documents.>>
- sources:
  - |
    Fixed-term savings: closing the bond before maturity costs 90 days' interest. No penalty is charged when it is closed because the holder has died. Partial withdrawals are not possible. Interest is paid annually on the anniversary date.
  q: |
    I need to close <<my late father's bond as his executor||my bond to pay for a kitchen>>, a year early. Is there a penalty?
  a: |
    <<c:In these circumstances no interest will be forfeited.||c:In these circumstances about three months' interest will be forfeited.>>
- sources:
  - |
    Special-order car parts carry a 25% handling charge when returned. Stock parts are refunded in full. Electrical parts that have been fitted cannot be returned at all. Your invoice marks special orders with the code SO.
  q: |
    I'm returning an unused $120 mirror bracket. The invoice <<has SO next to it||lists it as a stock part>>. What's my refund?
  a: |
    <<c:You'll get $90, because a quarter is kept on specially ordered parts.||c:You'll get all $120, because it's a part we normally carry.>>
- sources:
  - |
    Parents can take up to ten paid days a year to look after a sick child under 12. There is no age limit if the child has a disability. Otherwise, time off for older children is unpaid. Tell your manager by 9 am.
  q: |
    My 15-year-old, who <<is disabled||has no disability>>, is ill in bed. Would I be paid for staying home?
  a: |
    <<c:Yes, although your child is 15, the age cutoff doesn't apply to your family.||c:No, at 15 your child is past the age cutoff, so the time would be unpaid.>>
- sources:
  - |
    Crop hail cover pays when more than 20% of a field's yield is lost. Smaller losses are borne by the grower. Report damage within 72 hours and leave a sample strip unharvested. Frost is insured under a separate policy.
  q: |
    The adjuster put the hail loss in my barley field at <<14||37>>%. Will there be a payout?
  a: |
    <<c:Your 14% loss is too light to trigger one.||c:Your 37% loss is heavy enough to trigger one.>>
- sources:
  - |
    Student visa holders may work up to 20 hours a week in term time. During official vacations there is no limit. Self-employment is not allowed at any time. Employers will ask to see your term dates.
  q: |
    I'm on a student visa. Can I work 35 hours a week at a hotel <<over the summer break||during the autumn term>>?
  a: |
    <<c:Yes, 35 hours is fine while classes are out.||c:No, 35 hours is too many while classes are running.>>
- sources:
  - |
    Moves using the freight elevator are free on weekdays. Weekend moves cost $120 to cover a porter. All moves must be booked 48 hours ahead and finished by 5 pm. Cardboard goes in the basement compactor.
  q: |
    I'm moving in on a <<Sunday||Wednesday>>. Is there a charge?
  a: |
    <<c:Yes, $120.||c:No, none.>>
- sources:
  - |
    Degrees are classed by final average, with a First starting at 70. An average of 68 or 69 is raised to a First if the dissertation scored 70 or more. Otherwise it remains an Upper Second. Classifications are confirmed in July.
  q: |
    My average is 69 and my dissertation got <<74||65>>. What class will I get?
  a: |
    <<c:Your dissertation is strong enough to lift your 69 to a **First**.||c:Your dissertation isn't strong enough to lift your 69, so it's an **Upper Second**.>>
- sources:
  - |
    Pensions of €50 a month or more are paid monthly. Smaller pensions are paid once a year, in December. Payments go to a bank account in your own name. A payslip is issued only when the amount changes.
  q: |
    My pension from you works out at <<€38||€210>> a month. How often will it arrive?
  a: |
    <<c:Because €38 is so small, it'll come as one payment each December.||c:Because €210 is above the minimum, it'll come every month.>>
- sources:
  - |
    New-build warranty: in years one and two the builder fixes any defect. In years three to ten only structural problems, such as foundations and roof framing, are covered. The warranty passes to later owners automatically.
  q: |
    My house is six years old and <<the foundations are cracking||a kitchen cupboard door has warped>>. Can I claim?
  a: |
    <<c:You can, since a structural fault is still covered in year six.||c:You can't, since a minor fault like that is no longer covered in year six.>>
- chat:
  - system: |
      Veterinary clinic fees: a consultation is £48. A follow-up for the same problem within 14 days is free. New problems are always charged as a consultation. Medicines are extra, and out-of-hours visits carry a £90 supplement.
  - user: You saw my rabbit last week about her eye. I'd like to bring her in for <<a sore paw||another look at that eye>>. Is the visit free?
  a: |
    <<c:As it's a different complaint, the visit will be £48.||c:As it's a recheck of the same complaint, the visit is free.>>
- sources:
  - |
    Gifts from suppliers worth up to $50 may be kept. More valuable gifts must be handed to Compliance for the charity raffle. Cash may never be accepted. Record every gift in the register, whatever its value.
  q: |
    A supplier sent me a <<$35||$140>> hamper. What should I do with it?
  a: |
    Log it in the gift register. <<c:After that it's yours, since $35 is modest enough to keep.||c:After that give it to Compliance, since $140 is too much to keep.>>
- sources:
  - |
    Swimwear is returnable only with the hygiene liner in place. Cover-ups, hats and beach bags need only their tags. You have 21 days from delivery. We cannot accept anything that smells of sun cream or chlorine.
  q: |
    I tried on the swimsuit that came yesterday and <<peeled the liner off||left the liner in>>. Can I send it back?
  a: |
    <<c:Since you removed the protective strip, it can't be accepted.||c:Since you kept the protective strip on, it can be accepted.>>
- sources:
  - |
    Reservists receive ten extra paid days a year for military training. Training beyond ten days is unpaid or taken as holiday. Give your manager a copy of the call-up letter. Your pension and seniority are not affected.
  q: |
    My only reserve camp this year lasts <<eight||fifteen>> working days. Is it all paid under the reservist allowance?
  a: |
    <<c:Yes, all eight days fit inside your training allowance.||c:No, five of the fifteen days would be unpaid or come from your holiday.>>
- sources:
  - |
    Wedding insurance covers cancellation due to illness, venue closure or extreme weather. It does not cover a decision by either partner not to marry. Lost deposits are repaid up to £15,000. Rings are insured from a week before the ceremony.
  q: |
    We've cancelled because <<we split up||the venue closed down>> and lost £6,000 in deposits. Can we claim?
  a: |
    <<c:I'm sorry, but calling it off yourselves isn't insured, so the £6,000 can't be recovered.||c:Losing your venue is insured, so you can recover the £6,000.>>
- sources:
  - |
    Children under 16 need a performance licence to appear in a paid production. Unpaid school plays are exempt. Licences are free and take 21 days to issue. A licensed child must be accompanied by an approved chaperone.
  q: |
    My ten-year-old has a part in <<her school's nativity, unpaid||a paid TV advert>>. Does she need a licence?
  a: |
    <<c:She doesn't, because school shows fall outside the rule.||c:She does, because it's paid work, so allow three weeks to get one.>>
- sources:
  - |
    The agency's lease renewal fee is €120. It is waived for tenants who renew for 24 months or longer. Changing a name on the lease costs €50. Renewal offers are sent three months before the current term ends.
  q: |
    I'm renewing for <<one year||three years>>. Do I pay the fee?
  a: |
    <<c:Your one-year renewal is too short to escape it, so you'll pay €120.||c:Your three-year renewal is long enough that you won't be charged.>>
- sources:
  - |
    In the practical driving test you may make up to 15 minor faults and still pass. A single serious fault is a fail. The test lasts about 40 minutes and includes one reversing manoeuvre. Your instructor may sit in.
  q: |
    My mock test had six minors and <<no serious faults||one serious fault>>. Would that have passed?
  a: |
    <<c:Yes, six minors is comfortably within what's allowed, and you had nothing worse.||c:No, six minors would be fine, but the serious one fails you by itself.>>
- sources:
  - |
    Retirees keep the company medical plan if they go straight from employment onto their pension. Those who left earlier and draw a deferred pension cannot rejoin it. The retiree premium is $140 a month, and spouses can be added.
  q: |
    My pension starts next month. I <<left the company six years ago||am working here right up to that day>>. Can I have the medical plan?
  a: |
    <<c:Because of the gap between leaving and retiring, the plan is closed to you.||c:Because there's no gap between leaving and retiring, you can keep it for $140 a month.>>
- sources:
  - |
    SSD warranty ends after five years or when 600 TB has been written, whichever is sooner. The drive utility shows the total written. Failed drives are replaced, but data recovery is not included. Cables are covered for one year.
  q: |
    My two-year-old SSD failed with <<180||740>> TB written. Will you replace it?
  a: |
    <<c:Yes, 180 TB in two years leaves it well within warranty.||c:No, writing 740 TB used up the warranty, even though it's only two years old.>>
- chat:
  - system: |
      Cinema rules: films rated 12A are open to under-12s only when an adult comes with them. Films rated 15 are closed to anyone younger, accompanied or not. Child tickets are £6. Staff may ask for proof of age.
  - user: Can I take my 11-year-old to a film rated <<15||12A>> if I sit with him?
  a: |
    <<c:No, at 11 he can't see that one even with you beside him.||c:Yes, at 11 he can see that one as long as you're with him.>>
- sources:
  - |
    Profit on selling a home is tax-free if you lived in it for at least two of the last five years. Otherwise it is taxed at 18%. Agents' fees and improvement costs can be deducted. Report the sale within 60 days.
  q: |
    I'm selling a flat that I lived in for <<four||one>> of the past five years. Is the gain taxed?
  a: |
    <<c:Your four years of living there make your gain exempt.||c:Your one year of living there isn't enough, so 18% is due on your gain.>>
- sources:
  - |
    Deliveries damaged in transit are replaced free if you tell us within 48 hours. For later reports we can offer only spare parts at cost. Please photograph the packaging. Missing items can be reported for up to 14 days.
  q: |
    The mirror arrived cracked <<last night||nine days ago>> and I'm only now telling you. Can I have a free replacement?
  a: |
    <<c:You've told us in time, so a new mirror is on us.||c:You've told us too late for that, so we can only sell you parts at cost.>>
- sources:
  - |
    Redundancy pay is two weeks' salary for each full year of service. Employees with under two years' service receive notice pay only. Everyone affected is offered career coaching and may keep their laptop. Payments are made on the last day.
  q: |
    My role is being cut after <<16 months||six years>>. Do I get redundancy pay?
  a: |
    <<c:With 16 months' service you don't qualify, so you'll just be paid your notice.||c:With six years' service you qualify for twelve weeks' salary.>>
- sources:
  - |
    Lost keys: we pay up to €500 for new locks when keys are stolen. Keys that are merely mislaid are not covered. The benefit has no excess and does not affect your premium. Use any locksmith and send us the invoice.
  q: |
    My keys <<were snatched with my bag||are lost somewhere on the beach>> and new locks cost €230. Is that covered?
  a: |
    <<c:Yes, since they were taken from you, the €230 will be reimbursed.||c:No, since you simply lost them, the €230 is your own expense.>>
- sources:
  - |
    Loads up to 2.9 m wide may travel without an oversize permit. Wider loads need a permit (A$96) and may move only in daylight. Anything overhanging the rear must carry a red flag. Apply two days before the trip.
  q: |
    I'm hauling a cabin that's <<3.4||2.6>> m wide. Do I need an oversize permit?
  a: |
    <<c:At 3.4 m across you need one, and you can't drive after dark.||c:At 2.6 m across you're narrow enough to go without one.>>
- sources:
  - |
    At the end of the tenancy, a professional carpet clean is required only where a pet has been kept. Other tenants need just vacuum. Ovens and fridges must be left clean by everyone. The check-out visit takes half an hour.
  q: |
    I'm moving out. I've <<never had an animal||had a cat>> in the flat. Must I hire a carpet cleaner?
  a: |
    <<c:As you've been pet-free, a good hoovering will do.||c:As you've had a pet there, the carpets must be done professionally.>>
- sources:
  - |
    Passed sections of the architecture licensing exam stay valid for five years. Older passes expire and must be retaken. There are six sections, which may be taken in any order at $235 each. Results appear online within a week.
  q: |
    I passed the structures section <<seven||three>> years ago. Does it still count?
  a: |
    <<c:Your pass from seven years back has lapsed, so you'll need to sit it again.||c:Your pass from three years back is still good, so there's no need to repeat it.>>
- sources:
  - |
    The pension top-up raises a single person's weekly income to £215. People who already have that much receive nothing. Claims can be backdated three months. Recipients also get free dental care and help with heating bills.
  q: |
    I'm a single pensioner on <<£180||£240>> a week. Would I get the top-up?
  a: |
    <<c:Yes, your £180 would be brought up to £215.||c:No, your £240 is already above the level it tops up to.>>
- sources:
  - |
    Spectacle lenses with the Armour coating are replaced free if scratched within two years. Standard lenses have no scratch cover. Frames are guaranteed for one year against breakage. Adjustments and nose pads are always free.
  q: |
    My <<standard||Armour-coated>> lenses got scratched after eight months. Are new ones free?
  a: |
    <<c:I'm afraid not.||c:Yes, they are.>>
- chat:
  - system: |
      Broadband guarantee: customers on Fibre 100 whose speed stays below 50 Mbps for a month may leave without a termination fee. Otherwise, leaving mid-contract costs £9 for each remaining month. The router must be returned in every case.
  - user: I'm mid-contract on Fibre 100 and have had a steady <<34||68>> Mbps for six weeks. Can I leave for free?
  a: |
    <<c:Yes, 34 Mbps is slow enough to let you walk away without a fee.||c:No, 68 Mbps still meets the guarantee, so you'd owe £9 per month left.>>
- sources:
  - |
    Voters must show photo ID at the polling station. An expired passport is accepted if the photo still looks like you. Work passes and student cards are not accepted. A free voter certificate can be ordered until six days before the poll.
  q: |
    All I have is <<my current student card||an expired passport with a good likeness>>. Can I vote with that?
  a: |
    <<c:That won't be accepted, so order a free voter certificate.||c:That will be accepted, even though it's out of date.>>
- sources:
  - |
    Bundles must be returned complete; we cannot refund one part of a bundle. Items bought individually can be returned on their own, even if they came in the same parcel. The return period is 30 days in both cases.
  q: |
    Last week I bought a camera and a bag <<as two separate items||as the starter bundle>>. Can I return just the bag?
  a: |
    <<c:Since they weren't sold as a set, the bag can go back by itself.||c:Since they were sold as a set, the camera would have to go back too.>>
- sources:
  - |
    Mileage for business trips in your own car is paid at 42 cents per km. Travel between home and your usual office is not claimable. Tolls and parking on business trips are repaid on receipt. Submit claims monthly.
  q: |
    I drove my car 60 km <<from home to my regular office||from the office to a customer's site>>. Can I claim it?
  a: |
    <<c:Those 60 km are ordinary commuting, so they can't be claimed.||c:Those 60 km are work travel, so you can claim 42 cents for each.>>
- sources:
  - |
    Maternity benefits are available after ten months of membership. The wait is waived for people switching from another insurer with no break in cover. The benefit includes scans, delivery and three nights in a private room.
  q: |
    I joined four months ago, <<straight from another insurer with no gap||having never been insured>>. Can I use maternity benefits now?
  a: |
    <<c:Yes, four months is no obstacle, because your unbroken cover removes the wait.||c:No, four months in, you still have six more to wait.>>
- sources:
  - |
    Swimming pools deeper than 30 cm must be fenced and registered with the council. This includes inflatable pools. Shallower paddling pools are exempt. Registration costs NZ$45, and fences are inspected every three years. Gates must close by themselves.
  q: |
    Our inflatable pool is <<75||20>> cm deep. Does it need a fence?
  a: |
    <<c:Inflatable or not, at 75 cm it has to be fenced and registered.||c:At just 20 cm, it's shallow enough to need neither a fence nor registration.>>
- sources:
  - |
    Rent is suspended while a home is uninhabitable after a fire or flood. This does not apply if the tenant caused the damage. The landlord's insurance covers the building only, so tenants should insure their own belongings.
  q: |
    We can't live in the flat after a fire started by <<lightning||a pan I left on the hob>>. Do I still pay rent?
  a: |
    <<c:Your rent is on hold until it's liveable, as the fire wasn't your doing.||c:Your rent is still due, as the fire was your doing.>>
- sources:
  - |
    A phone found on a candidate during an exam means disqualification from that paper, even if it is switched off. Phones handed in at the door or left in the bag room carry no penalty. Smartwatches are treated the same way.
  q: |
    My phone was switched off and the invigilator saw it <<in my pocket mid-exam||in the bag room>>. Am I in trouble?
  a: |
    <<c:Yes, having it on you costs you that paper, even with the power off.||c:No, it was stored where it should be, so nothing will happen.>>
- sources:
  - |
    Members are moved gradually into lower-risk funds during the ten years before retirement. This happens only in the default strategy; members who picked their own funds are never switched automatically. You may change strategy at any time, free.
  q: |
    I retire in six years and <<have always stayed in the default||chose my own funds>>. Is my money being de-risked for me?
  a: |
    <<c:It is: with six years to go, your savings are already shifting to safer funds.||c:It isn't: even with six years to go, nothing moves unless you move it.>>
- sources:
  - |
    Outdoor furniture is warranted against rust for seven years. Within 1 km of the sea, the period is two years. Cushions and parasols are covered for one year. Rinse frames monthly and store them dry over the winter.
  q: |
    My four-year-old patio set is rusting. We live <<300 m||40 km>> from the coast. Is it covered?
  a: |
    <<c:That close to the sea, your rust cover ran out two years ago.||c:That far inland, your rust cover still has three years to run.>>
- chat:
  - system: |
      Ski pass terms: if more than half of the lifts are closed all day, pass holders receive a voucher for another day. Lesser closures are not compensated. The resort has 20 lifts. Lost passes are reissued for CHF 10.
  - user: Wind kept <<14||6>> lifts shut all day today. Do I get anything?
  a: |
    <<c:With 14 of the 20 lifts down, you're due a voucher to ski another day.||c:With only 6 of the 20 lifts down, there's no compensation.>>
- sources:
  - |
    Estates worth less than $60,000 can be settled with a simple affidavit. Larger estates go through probate, which takes about nine months. Funeral bills may be paid from the estate beforehand. The affidavit form is available from the court clerk.
  q: |
    My brother's estate comes to <<$88,000||$41,000>>. Can we avoid probate?
  a: |
    <<c:No, $88,000 is too large for the shortcut, so expect roughly nine months.||c:Yes, $41,000 is small enough to settle with just an affidavit.>>
