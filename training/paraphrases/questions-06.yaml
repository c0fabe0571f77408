- sources:
  - |
    Student loan statement
    Borrower: Ottilie Nakashima
    Plan: B
    Balance: £24,000
    Salary on file: £33,000
    Repayments began: April 2022
    Method: through payroll
  - |
    Graduate Finance Agency: how repayment works

    | Plan | Yearly threshold | Share of income above it | Written off after |
    |---|---|---|---|
    | A | £22,000 | 9% | 25 years |
    | B | £27,000 | 9% | 30 years |

    The write-off period runs from when repayments began. Deductions stop automatically if your income drops below the threshold. You can make extra payments without a fee, but they cannot be refunded. Tell us if you will be abroad for more than three months.
  answers:
  - q: How much should be coming out of my pay each month?
    a: |
      It should be **<<£45||c:£82.50>>** a month. You repay 9% of the £6,000 you earn over the threshold<<||u:, and bonuses are ignored>>.
  - q: I'm dropping to part time on £20,000. Do I need to do anything?
    a: |
      <<No, your repayments will pause on their own.||c:Yes, you'll have to apply to pause your repayments.>> Your new salary is <<£7,000||c:£2,000>> below the point where Plan B borrowers start paying.
  - q: When does it get wiped?
    a: |
      Whatever's left is cancelled in **April <<2052||c:2047>>**. If you're tempted to overpay before then, bear in mind that <<you can't get that money back||c:there's a fee for doing so>>.
  - q: I'm going travelling for five months. Must I tell them, and does interest keep building?
    a: |
      <<n:That sounds amazing!>> <<Yes, they need to know about any trip longer than three months.||c:No, they only need to know about trips longer than six months.>> <<Interest isn't covered in these documents.||u:Interest is frozen while you're out of the country.>> <<n:I'd ask the agency when you get in touch.>>
- sources:
  - |
    Dry cleaning ticket 4471, Starch & Steam
    Customer: Mr Galloway-Singh
    Dropped off: Thursday, 15:20
    1 two-piece suit
    6 shirts
    1 silk tie (red wine stain)
    Service: regular
  - |
    Prices: suit £16, tie £6, shirts £3 each or five for £12.

    Regular service is ready in three opening days, not counting the day of drop-off. We open Monday to Saturday. Express is next day and costs 50% more, but is not available for silk or leather.

    We do our best with stains but can't guarantee removal, and the charge applies either way. Items not collected in 90 days go to charity.
  answers:
  - q: What will I owe when I collect?
    a: |
      It'll be **<<£37||c:£40>>**. The shirts make up £15 of that, thanks to the deal on <<five||c:six>>.
  - q: When will it be ready?
    a: |
      You can pick it all up on **<<Monday||c:Sunday>>**. They'll hold it for 90 days before donating it<<||u:, and they'll text you a reminder first>>.
  - q: I need the suit and tie tomorrow for a funeral. Can they rush them?
    a: |
      <<n:I'm very sorry for your loss.>> The suit can be done by Express for <<£24||c:£32>>. <<The tie can't be rushed, because it's silk.||c:The tie can be rushed as well, for £9.>>
  - q: If the wine doesn't come out do I still pay, and can they deliver?
    a: |
      <<Yes, the £6 is due whether or not the stain lifts.||c:No, the £6 is waived if the stain doesn't lift.>> <<Delivery isn't mentioned on the ticket or the price list.||u:They deliver locally for a small fee.>> <<n:You could give the shop a ring.>>
- sources:
  - |
    On-call log, week 32: Ignacio Thorne
    Weeknights on call: 5
    Weekend days on call: 2
    Call-outs: Tuesday 23:30 to 01:00; Saturday 14:00 to 14:20
    Hourly rate: $40
  - |
    From: engineering-ops@example.com
    Subject: On-call pay

    Standby pay is $25 per weeknight and $60 per weekend day. Call-outs are paid at your hourly rate, with a one-hour minimum each. If a call-out goes past midnight, don't start work until 11 hours after it ends; you'll be paid as normal. Acknowledge pages within 15 minutes, or they go to the secondary. Submit your log by the following Wednesday.
  answers:
  - q: What's my on-call pay for the week?
    a: |
      You've earned **<<$345||c:$318>>** in total. Standby accounts for $245, and the remainder is for your two call-outs<<||u:, which are taxed at a higher rate>>.
  - q: When should I have started work on Wednesday?
    a: |
      <<n:That was a late night.>> You weren't due in until **<<noon||c:10:30 am>>**. <<Your pay isn't reduced for the late start.||c:The missed hours come out of your pay.>>
  - q: Saturday's call only took 20 minutes. What do I get for it?
    a: |
      You get <<$40||c:about $13>>, since each call-out is paid as at least an hour. That's in addition to the $60 for being on standby that day<<||u:, plus mileage if you had to travel>>.
  - q: What if I sleep through a page, and are holidays paid more?
    a: |
      After <<a quarter of an hour||c:half an hour>> with no response, it passes to the secondary. <<The email doesn't give a holiday rate.||u:Holidays are paid at the weekend rate.>> <<n:I'd check with engineering ops.>>
- sources:
  - |
    Flooring quote, Plank & Peg
    Customer: Eudora Villanueva
    Room: lounge, 5 m by 4 m
    Product: Ashdown oak laminate
    Subfloor: concrete
    Delivery: Monday 8 March
  - |
    Product sheet: Ashdown oak laminate
    Pack covers 2 m² and costs £36. Order 10% more than the floor area to allow for cuts. Concrete subfloors need damp-proof underlay at £4 per m² of floor; timber needs standard underlay at £2.50.

    Leave packs flat in the room for 48 hours before laying. Keep a 10 mm gap at the walls. Suitable for underfloor heating up to 27 °C. Not for bathrooms. Do not steam mop.
  answers:
  - q: How many packs should I buy, and what will they cost?
    a: |
      With the allowance for offcuts, you'll need **<<11||c:10>> packs** for your 20 m². They'll cost £396<<||u:, with free delivery>>.
  - q: Which underlay do I need, and how much is it?
    a: |
      Because you're laying on concrete, go for the <<damp-proof||c:standard>> kind. It'll come to **<<£80||c:£50>>** for the lounge. <<n:Good luck with the project!>>
  - q: Can I start laying the day it arrives?
    a: |
      No, the earliest you can start is <<Wednesday||c:Tuesday>>. Until then, the packs should lie flat in the lounge<<||u:, with their wrapping taken off>>.
  - q: Can I steam clean it, and will it stand up to dog claws?
    a: |
      <<No, steam mops are off limits for this floor.||c:Yes, steam mops are fine on this floor.>> <<The sheet says nothing about scratch resistance.||u:Its surface is tough enough for pets.>> <<n:Plank & Peg may be able to advise.>>
- sources:
  - |
    Explanation of benefits
    Patient: Lazlo Fairweather
    Service: urgent care visit with X-ray, in network
    Billed by clinic: $900
    Plan's allowed amount: $600
    Deductible remaining before this claim: $200
    Processed: April 2
  - |
    How your Juniper Health plan works

    You pay any remaining deductible first, then 20% of the rest of the allowed amount in network, or 40% out of network. In-network providers must write off anything above the allowed amount. The deductible resets on January 1.

    This statement is not a bill; wait for one from your provider. You can appeal within 60 days of the processing date.
  answers:
  - q: How much of this do I actually owe?
    a: |
      <<n:These statements can be baffling.>> Your share is **<<$280||c:$340>>**. That's the last $200 of your deductible plus <<20%||c:40%>> of the remaining $400.
  - q: Can the clinic chase me for the gap between $900 and $600?
    a: |
      <<No, as an in-network provider it has to drop that $300.||c:Yes, as an in-network provider it can bill you that $300.>> Hold off paying until the clinic sends you a bill<<||u:, which usually takes a few weeks>>.
  - q: What would I pay for the same visit next month?
    a: |
      With your deductible now met, it would be just **<<$120||c:$280>>**. The deductible starts over <<at New Year||c:each April>>. <<n:Hopefully you won't need it!>>
  - q: How long do I have to appeal, and where do I send it?
    a: |
      You have until **<<June 1||c:May 2>>**. <<Neither document gives an address for appeals.||u:Appeals are submitted through the member portal.>> <<n:I'd call Juniper Health and ask.>>
- sources:
  - |
    Airport parking booking
    Name: Fenella Achterberg
    Car park: Long Stay
    Entry: 6 September, 05:00
    Exit: 13 September, 18:00
    Paid: £72
    Vehicle height: 1.9 m
    Rate: non-flexible
  - |
    | Car park | To terminal | Height limit |
    |---|---|---|
    | Short Stay | 3-minute walk | 2.0 m |
    | Long Stay | 12-minute bus, every 15 minutes | 2.4 m |

    You may arrive or leave up to two hours outside your booked times free. Beyond that, each day or part day costs £20. Flexible bookings can be cancelled up to a day ahead; others cannot be refunded. The barrier reads your number plate. You keep your keys.
  answers:
  - q: My return flight's delayed and I won't get out until 11 pm. Will I pay more?
    a: |
      <<n:Sorry about the delay.>> Yes, your free leeway ends at <<8 pm||c:10 pm>>. You'd be charged an extra **<<£20||c:£60>>**.
  - q: If I'm at the bus stop at 5:10, what's the latest I'd reach the terminal?
    a: |
      Allowing for the longest wait, you'd be there by **<<5:37||c:5:22>>**. The ride itself takes twelve minutes<<||u:, and the buses have luggage racks>>. <<n:Have a good flight!>>
  - q: I'm adding a 40 cm roof box. Will I fit?
    a: |
      <<Yes, at 2.3 m you'll clear the Long Stay limit by 10 cm.||c:No, at 2.3 m you'll be over the Long Stay limit by 30 cm.>> The barrier will recognise <<your registration||u:the QR code in your email>>.
  - q: Can I cancel for a refund, and are there electric chargers?
    a: |
      <<Unfortunately, your £72 isn't refundable on the rate you chose.||c:Your £72 is refundable if you cancel a day ahead.>> <<I don't see any information on chargers.||u:There are chargers next to the bus stop.>> <<n:The airport should be able to tell you.>>
- sources:
  - |
    Choir subscription notice

    Dear Benedikta,
    Welcome to the altos! You're joining for the spring and summer terms. Our spring concert is on Saturday 27 March at 19:30, and singers are needed three and a half hours earlier to rehearse. So far you've missed two of the ten spring rehearsals.
  - |
    Larkrise Choral Society handbook

    Subscriptions are £45 a term, or £20 for students. Music hire is £6 a term for everyone. To sing in a concert you must attend at least seven of that term's ten rehearsals, as well as the rehearsal on the day. Concert dress is all black. Each singer gets one free ticket; others are £12. Mark scores in pencil only.
  answers:
  - q: I'm not a student. What do I owe for my two terms?
    a: |
      You owe **<<£102||c:£90>>**, including the hire of your music. Any notes you make in the scores should be in pencil<<||u:, and rubbed out before you return them>>. <<n:Enjoy the singing!>>
  - q: Can I miss another rehearsal and still do the concert?
    a: |
      Yes, you can afford to miss <<one more||c:two more>>. The run-through on concert day <<is compulsory||c:is optional>>.
  - q: What time do I turn up on the day, and what do I wear?
    a: |
      Be there at **<<4 pm||c:4:30 pm>>**. You'll need to dress in black from head to toe<<||u:, with no jewellery>>.
  - q: What will four tickets for my family cost, and when does it finish?
    a: |
      With your complimentary one, four tickets come to <<£36||c:£48>>. <<No finishing time is given.||u:It should be over by about half past nine.>> <<n:Someone on the committee may know.>>
- sources:
  - |
    # retention.yaml for the Ledgerly helpdesk
    closed_tickets_days: 365
    attachments_days: 90     # counted from ticket closure
    chat_transcripts_days: 30
    legal_hold: ["T-8812"]
    export_format: csv
  - |
    Admin guide: data retention

    Items are deleted when their retention period ends, then stay in the recycle bin for 14 days, where only an owner can restore them. Agents cannot. Tickets on legal hold, and their attachments, are never deleted. Open tickets are not affected. Lengthening a period does not bring back deleted items.
  - |
    Ticket T-9004: closed 1 March, two attachments.
    Ticket T-8812: closed 5 January, one attachment.
  answers:
  - q: When do the attachments on T-9004 disappear?
    a: |
      They'll be deleted on **<<30 May||c:31 March>>**. After that there's a <<two-week||c:30-day>> window to rescue them from the recycle bin.
  - q: It's August. Is the file on T-8812 gone?
    a: |
      <<No, that ticket is under legal hold, so its file is kept.||c:Yes, that ticket closed over 90 days ago, so its file was removed.>> Ordinary closed tickets are kept for a year<<||c:, then archived rather than deleted>>.
  - q: I'm an agent and need a transcript that was deleted last week. Can I get it?
    a: |
      <<n:Don't give up just yet.>> It should still be in the recycle bin, <<but you'll need an owner to restore it||c:and you can restore it yourself>>. Raising the retention setting <<wouldn't||c:would also>> bring it back.
  - q: What format are exports in, and does this setup satisfy our regulator?
    a: |
      Exports are set to <<CSV||c:JSON>>. <<Nothing here says what your regulator requires.||u:These periods meet the standard regulatory minimums.>> <<n:That's one for your legal team.>>
- sources:
  - |
    Puppy record
    Name: Waffle
    Breed: beagle
    Born: 1 February
    Weight today: 6 kg
    Age today: 4 months
    Food: Barkwell Puppy, 3 kg bag, £18
  - |
    Barkwell Puppy feeding guide, grams per day

    | Weight | 2 to 3 months | 4 to 6 months | 7 to 12 months |
    |---|---|---|---|
    | 3 kg | 110 | 95 | 80 |
    | 6 kg | 180 | 150 | 130 |
    | 9 kg | 240 | 210 | 175 |

    Split into four meals under 4 months, three meals from 4 to 6 months, then two. Move to adult food at 12 months, mixing the two over a week. Contains chicken and rice; no wheat.
  answers:
  - q: How much should Waffle get at each meal?
    a: |
      Give Waffle **<<50 g||c:60 g>>** per meal. At four months, that's three meals a day<<||u:, softened with a little warm water>>. <<n:Give that pup a cuddle from me!>>
  - q: How long will a bag last, and what's that per day?
    a: |
      At the current ration, a bag will last <<20||c:30>> days. That's <<90p||c:60p>> a day.
  - q: When do I change to adult food?
    a: |
      Make the switch next <<February, when Waffle turns one||c:August, when Waffle is eighteen months>>. Do it gradually over seven days<<||u:, to avoid an upset stomach>>.
  - q: He's been scratching a lot. Is there wheat in this, and could it be an allergy?
    a: |
      <<n:Poor Waffle!>> <<The food is wheat-free, though it does have chicken and rice.||c:The food does have wheat in it, along with chicken and rice.>> <<I can't tell from the record or the guide what's causing the itch.||u:Itching at this age is normally just the adult coat coming in.>> <<n:Please have a vet take a look.>>
- sources:
  - |
    Pay-later plan, Slicewise
    Shopper: Corisande Bell
    Purchase: headphones, £240, from Audio Attic
    Plan: four equal payments, 14 days apart
    First payment: 3 May, paid
    Second payment: paid
    Dates moved so far: none
  - |
    Slicewise FAQ

    **Is there interest?** None on four-payment plans.
    **What if I miss one?** We retry after two days. If that fails we add £6, and you can't make new purchases until you catch up.
    **Can I move a date?** Once per plan, by up to seven days, in the app.
    **What about returns?** Keep paying until the shop confirms the return. We then cancel what's left and refund what you've paid.
  answers:
  - q: What's left to pay, and when's the final payment?
    a: |
      You have **<<£120||c:£180>>** to go, with no interest. The last instalment is on <<14 June||c:31 May>>.
  - q: I don't get paid until 4 June. Can I delay the third payment?
    a: |
      Yes, it's due on 31 May and you can push it back as far as **<<7 June||c:14 June>>**. That would be the only change you're allowed on this plan<<||u:, and your later payment would shift too>>.
  - q: I posted the headphones back yesterday. Can I stop paying?
    a: |
      <<Not yet, as you need to carry on until Audio Attic confirms the return.||c:Yes, you can stop as soon as the parcel is in the post.>> Once the return is confirmed, you'll be refunded <<whatever you've paid||c:whatever you've paid, less £6>>.
  - q: My card was declined today. Have I been fined, and will it hit my credit file?
    a: |
      <<n:Try not to worry.>> <<The £6 fee is added only if a second attempt in two days also fails.||c:The £6 fee is added as soon as the first attempt fails.>> <<The FAQ doesn't mention credit files.||u:A single missed payment isn't reported to anyone.>> <<n:I'd ask Slicewise about that.>>
- sources:
  - |
    Museum group booking
    Group: Thornbury Art Circle
    Date: Tuesday 16 November
    Visitors: 14 adults, plus 1 carer accompanying a disabled member
    Guided tour: yes, 11:15
    Special exhibition: no
  - |
    Visiting the Aldous Collection

    Adult entry is £12, or £9 each in groups of ten or more. Carers enter free. A guided tour costs £50 per group and lasts 75 minutes. The special exhibition is £5 more per paying visitor.

    Pay seven days before your visit. Sketching in pencil is welcome, but paints and ink are not. Photography without flash is allowed except in the special exhibition. All floors have lifts.
  answers:
  - q: What's our total, and when do we pay?
    a: |
      Your group owes **<<£176||c:£218>>**, tour included. Payment is due by 9 November<<||u:, by card or cheque>>. <<n:I hope you all enjoy it!>>
  - q: When should we book lunch for?
    a: |
      Your tour ends at **<<12:30||c:12:00>>**. <<I can't see anything about places to eat in these details.||u:The museum café can reserve a table for your group.>> <<n:The museum may have suggestions.>>
  - q: What would adding the special exhibition cost, and can we take photos in it?
    a: |
      It would add <<£70||c:£75>>, as the carer doesn't pay. <<It's the one area where you can't take pictures.||c:You can take pictures there if your flash is off.>>
  - q: Can we bring watercolours, and will our wheelchair user get upstairs?
    a: |
      <<You'll have to leave the paints behind, but pencils are fine.||c:You're welcome to bring the paints, and pencils are fine too.>> There's a lift to every floor<<||u:, and wheelchairs can be borrowed at the entrance>>.
- sources:
  - |
    Sales commission statement, Q2
    Rep: Anselma Kirk
    Target: $100,000
    Paid-up sales: $130,000
    Signed but unpaid: $20,000
    Quarter ended: June 30
  - |
    Commission plan, Bellmark Office Supply

    You earn 4% on sales up to target and 7% on the part above it. A sale counts in the quarter in which the customer pays, not when they sign. Commission is paid 30 days after the quarter ends. If a customer cancels within 90 days of paying, the commission is taken back from your next statement. There is no cap on earnings. Raise disputes with your sales director.
  answers:
  - q: What's my commission for the quarter?
    a: |
      <<n:Well done on a strong quarter!>> You've earned **<<$6,100||c:$9,100>>**. It will be paid on July 30<<||u:, separately from your salary>>.
  - q: Why isn't the $20,000 deal counted?
    a: |
      That customer <<has signed but hasn't paid yet||c:cancelled within 90 days>>. It will count towards <<whichever quarter the money arrives in||c:Q2 once the money arrives>>.
  - q: How far above target was I, and is there a ceiling?
    a: |
      Your paid-up sales beat the target by 30%<<||u:, the best result on your team>>. <<There's no upper limit on what you can make.||c:Commission stops once you reach double your target.>>
  - q: What if a customer cancels two months after paying? And what's my Q3 target?
    a: |
      <<You'd lose that commission from your next statement.||c:You'd keep that commission, as the customer had paid.>> <<Your Q3 target isn't in the statement or the plan.||u:Your Q3 target stays at $100,000.>> <<n:Your sales director should know.>>
- sources:
  - |
    Resident parking permit application
    Applicant: Hollis Brandywine
    Zone: K
    Vehicle: petrol, 142 g/km CO2
    Permits already at this address: 1
    Documents uploaded: vehicle logbook
  - |
    band,co2_g_per_km,yearly_price
    1,0 (electric),£20
    2,1 to 120,£70
    3,121 to 180,£110
    4,over 180,£190

    A second permit at an address costs £50 more, and there is a limit of two. We need your logbook and proof of address; permits are issued five working days after we have both. Zone K is controlled Monday to Saturday, 08:00 to 18:30. Visitor vouchers are £2 a day. A permit does not guarantee a space.
  answers:
  - q: How much will my permit be?
    a: |
      It'll be **<<£160||c:£110>>** a year. Your car is in band 3, and it's the second permit for your address<<||u:, so it will be issued digitally>>.
  - q: Why haven't I received it yet?
    a: |
      <<n:Sorry for the wait.>> Your application is still missing <<proof of where you live||c:your vehicle logbook>>. Once the council has both documents, allow five working days<<||u: for it to come by first-class post>>.
  - q: My parents are staying from Friday morning to Sunday night. What will vouchers cost?
    a: |
      You'll need **<<£4||c:£6>>** of vouchers. <<Sunday||c:Saturday>> isn't controlled in Zone K. <<n:Enjoy their visit!>>
  - q: Could our lodger get one too after mine, and can I park in Zone J?
    a: |
      <<No, yours would take the household to its maximum of two.||c:Yes, the household can have a third for another £50.>> <<These notes don't say whether your permit works in other zones.||u:Your permit is also valid in neighbouring zones.>> <<n:Check with the council before you try it.>>
- sources:
  - |
    Exam booking: Certified Bookkeeper, Level 2
    Candidate: Yusra Pemberton
    Date: 9 June, 09:30, online
    Adjustment: 25% extra time approved
    Fee paid: £120
    Attempt: first
  - |
    Candidate handbook

    Level 1 lasts 90 minutes and has 50 questions. Level 2 lasts 120 minutes and has 80. The pass mark is 70% at both levels, with one mark per question and no penalty for wrong answers.

    Online candidates log in 20 minutes early and show photo ID. Use the on-screen calculator; your own is not allowed. Results are emailed within 48 hours. You can resit after 14 days, at half the fee.
  answers:
  - q: When do I log in, and when will I finish?
    a: |
      Sign in at 9:10 with your photo ID to hand<<||u:, ready for a webcam scan of your room>>. With your extra time, you'll finish at **<<noon||c:11:30>>**. <<n:Best of luck!>>
  - q: How many do I need to get right? Should I guess?
    a: |
      You need **<<56||c:35>>** correct answers to pass. <<A wrong answer costs you nothing, so guessing can't hurt.||c:A wrong answer loses you a mark, so guessing can hurt.>>
  - q: I'm terrified of failing. When could I try again, and for how much?
    a: |
      <<n:Exam nerves are completely normal.>> You could have another go from <<23 June||c:9 July>>. It would cost £60<<||u:, and you'd get a fresh set of questions>>.
  - q: Can I use my own calculator, and can I take a toilet break?
    a: |
      <<No, you'll have to use the one built into the exam.||c:Yes, as long as you show it to the camera first.>> <<Breaks aren't covered in this part of the handbook.||u:You're allowed one short break with the clock running.>> <<n:I'd ask the exam board ahead of time.>>
- sources:
  - |
    Phone trade-in offer
    Customer: Alaric Mensah
    Device: Pixelon 7, 128 GB
    Condition you declared: Good
    Offer made: 5 October
    Payment choice: store credit
  - |
    Secondwind trade-in values, Pixelon 7

    Like new $260. Good $200. Cracked $80. Won't power on $0, recycled free.

    Choose store credit and we add 10%. Offers hold for 21 days, and the phone must reach us in that time. If our inspection finds a lower grade, you can accept the new price or have the phone returned free. Remove your account lock before mailing; we can't accept locked phones. Don't send chargers.
  answers:
  - q: How much will I get, and how long do I have?
    a: |
      If the grade is confirmed, you'll get **<<$220||c:$200>>** in store credit. The phone has to <<arrive||c:be in the mail>> by October 26.
  - q: I've just cracked the screen! What's it worth now?
    a: |
      <<n:Oh no, what awful timing.>> It's now worth **<<$88||c:$120>>** as store credit. If you'd rather not take that, they'll mail it back at no cost<<||u:, fully insured>>.
  - q: What should I do before I send it?
    a: |
      Make sure you <<turn off the account lock||u:take out the SIM card and memory card>>, or they won't be able to take it. <<You can keep the charger.||c:Put the charger in the box too.>>
  - q: How much more is Like new before the bonus, and does the credit expire?
    a: |
      Like new pays <<$60||c:$180>> more than Good. <<The offer doesn't say whether store credit expires.||u:Store credit never expires.>> <<n:Secondwind can confirm that for you.>>
- sources:
  - |
    Hut booking, Grauhorn Traverse
    Walker: Isaura Penhallow, alpine club member
    Night 1: Steinbock Hut, with dinner
    Night 2: Eisfeld Hut, with dinner
    Payment: on arrival
  - |
    | Hut | Height | Bed | Dinner | Cards | Showers |
    |---|---|---|---|---|---|
    | Steinbock | 1,900 m | €30 | €24 | Yes | Yes |
    | Eisfeld | 2,650 m | €36 | €28 | No | No |

    Club members pay half for beds, and full price for meals. Dinner is at 18:30 in both huts. The walk from Steinbock to Eisfeld takes 5 hours 30 minutes without stops. Blankets are provided, but a sleeping bag liner is compulsory.
  answers:
  - q: What will the two nights cost me?
    a: |
      You'll pay **<<€85||c:€118>>** altogether. Your membership halves the price of the beds but not the dinners<<||u:, and gets you priority for bunks>>. <<n:Have a wonderful walk!>>
  - q: How much cash do I need to carry?
    a: |
      Bring at least **<<€46||c:€39>>** for your bed and dinner on the second night. <<Eisfeld||c:Steinbock>> is the hut that doesn't take cards.
  - q: If I stop for an hour on day two, what's the latest I can leave and still make dinner?
    a: |
      Set off by **<<noon||c:1 pm>>**. You'll end the day 750 m higher than you started<<||u:, after a steep final climb>>.
  - q: Do I need my own bedding, and can they do gluten-free?
    a: |
      The huts supply blankets, <<but you must bring a liner||c:and a liner is optional>>. <<Special diets aren't mentioned.||u:Gluten-free meals are available if you ask on arrival.>> <<n:I'd contact both huts in advance.>>
- sources:
  - |
    Monthly donation record, Harbourlight Trust
    Donor: Crispin Adeleke
    Gift: £15 a month, January to December
    One-off gift: £70 in June
    Raffle tickets: £20
    Employer: Tolland Engineering
  - |
    Tolland Engineering matched giving

    We match your donations to registered charities pound for pound, up to £200 per calendar year. Raffle tickets, event entry and auction purchases don't count. Send the charity's receipt to giving@example.com by 31 January of the next year. The match is paid to the charity in March, never to you. You also get two paid volunteering days a year, agreed with your manager.
  answers:
  - q: How much did I donate, and how much will work match?
    a: |
      Leaving out the raffle, you gave <<£250||c:£270>>. Tolland will match **<<£200||c:all>>** of it.
  - q: What do I need to do to get the match?
    a: |
      Email the charity's receipt to giving@example.com by the end of January<<||u:, quoting your staff number>>. The money goes <<directly to the Trust||c:into your pay>> in March. <<n:It's a lovely thing to do!>>
  - q: If I only keep the monthly gift next year, will it all be matched?
    a: |
      Yes, your <<£180||c:£150>> for the year would be under the cap. You'd have room for <<£20||c:£70>> more.
  - q: Can I take time off to help them, and can I claim tax relief?
    a: |
      You can take two days a year <<as paid leave||c:as unpaid leave>> if your manager agrees. <<Tax relief isn't addressed in either document.||u:Tax relief is applied automatically through payroll.>> <<n:A tax adviser could help there.>>
- sources:
  - |
    Contact lens subscription
    Customer: Marisela Quint
    Lenses: daily disposables, both eyes
    Delivery: 90 pairs every three months
    Price: £27 a month
    Last check-up: 20 May 2026
    Months subscribed: 8
  - |
    Clearday plan terms

    Check-ups are included and must be done every 12 months, or deliveries are suspended. Members get 30% off glasses after six months on the plan. You can pause for up to two months a year. To cancel, give one month's notice.

    Wear dailies for no more than 12 hours and never reuse them. Do not sleep, swim or shower in lenses. If an eye is red or painful, remove the lens and call us the same day.
  answers:
  - q: What am I paying per pair?
    a: |
      It works out at **<<90p||c:30p>>** a pair. Your check-ups are part of the plan<<||u:, and so is an annual eye scan>>.
  - q: When's my next check-up due, and what if I skip it?
    a: |
      You need one by **<<20 May 2027||c:20 November 2026>>**. If you miss it, <<your lenses stop being sent||u:you'll be charged a missed-appointment fee>>.
  - q: What would £150 glasses cost me?
    a: |
      You'd pay **<<£105||c:£120>>**. After eight months on the plan, you <<already qualify||c:have four months to wait>> for the member discount. <<n:Happy frame hunting!>>
  - q: I put them in at 7 am and my left eye's now red and sore. What should I do, and which drops can I use?
    a: |
      <<n:That sounds really uncomfortable.>> Take that lens out and phone Clearday <<today||c:if it's no better in two days>>. <<The plan terms don't recommend any drops.||u:Saline drops will ease it in the meantime.>> <<n:Please ask them before you use anything.>>
- sources:
  - |
    Hall hire form, Upper Tansley Village Hall
    Hirer: Lorcan Devereux (village resident)
    Event: 7th birthday party
    Room: main hall, plus kitchen
    Saturday 13:00 to 17:00
    Guests: 45
    Bouncy castle: yes
  - |
    Conditions of hire

    The main hall (up to 100 people) is £16 an hour and the side room (up to 30) £9. Residents get 25% off room hire. The kitchen is a flat £10. A £50 deposit is returned within a week if the hall is left clean.

    Your booked time must include setting up and clearing away. Bouncy castles are allowed in the main hall only, with the supplier's insurance certificate. Take all rubbish home.
  answers:
  - q: What will the party cost, not counting the deposit?
    a: |
      It comes to **<<£58||c:£74>>** with your resident's discount. You'll get the £50 deposit back within a week if you leave the place clean<<||u:, once the caretaker has inspected it>>. <<n:Happy birthday to the little one!>>
  - q: Could I save money with the side room?
    a: |
      It's cheaper, but you'd be <<15||c:five>> people over its limit. The bouncy castle <<wouldn't be allowed in there either||c:could still go in there, though>>.
  - q: I need 45 minutes to set up and 30 to tidy. How long can the party itself be?
    a: |
      That leaves **<<2 hours 45 minutes||c:3 hours 15 minutes>>**, from 1:45 pm. When you go, the rubbish <<has to leave with you||c:goes in the hall's bins>>.
  - q: What do I need for the castle, and how high is the ceiling?
    a: |
      You'll need proof of insurance from <<the company supplying it||c:your own home insurer>>. <<The ceiling height isn't given.||u:The ceiling is high enough for any standard castle.>> <<n:I'd ask the hall before you order one.>>
- sources:
  - |
    Transcription order 6620
    Client: Dr Temperance Uzor
    Files: interview A 42 minutes, interview B 58 minutes
    Service: human, standard
    Options: timestamps
    Submitted: Monday 10:00
  - |
    Verbatim Owl pricing

    | Service | Per audio minute | Turnaround | Accuracy |
    |---|---|---|---|
    | Automatic | $0.20 | 1 hour | about 90% |
    | Human, standard | $1.30 | 72 hours | 99% |
    | Human, rush | $2.00 | 24 hours | 99% |

    Timestamps add $0.25 a minute to human orders and are free on automatic ones. Speaker labels are always free. Audio is deleted 30 days after delivery. Human transcribers sign a confidentiality agreement.
  answers:
  - q: What's my order going to cost, and when will it be back?
    a: |
      Your 100 minutes will cost **<<$155||c:$130>>** with timestamps. Expect the transcripts by 10 am on <<Thursday||c:Tuesday>>.
  - q: My deadline's moved up. How much more is rush?
    a: |
      <<n:That's never welcome news.>> Rush would be **<<$70||c:$200>>** more. It's two days faster, <<with the same accuracy||c:but slightly less accurate>>.
  - q: What would the automatic service cost with timestamps?
    a: |
      It would be just <<$20||c:$45>>. The trade-off is accuracy, which drops to around nine words in ten<<||u:, or lower with strong accents>>.
  - q: These interviews are sensitive. How are they protected, and where is the audio stored?
    a: |
      The people typing them are bound by a confidentiality agreement, and your recordings are erased <<30 days after delivery||c:as soon as they're delivered>>. <<The pricing page doesn't say where files are kept.||u:Files are kept encrypted on servers in your own country.>> <<n:I'd get that in writing from Verbatim Owl.>>
- sources:
  - |
    Heating oil delivery note
    Customer: Mr Peregrine Oduya
    Tank capacity: 1,200 litres
    Level before delivery: 200 litres
    Delivered: 800 litres on 3 November
    Service: standard
    Typical winter use: 10 litres a day
  - |
    Hi Peregrine,

    This week's prices per litre, tax included, are 72p for 500 to 899 litres and 68p for 900 or more. Our minimum order is 500 litres. Standard delivery is free and takes up to five days; next-day is £40. Payment is due 10 days after delivery. We suggest reordering when the tank is a quarter full.

    Cheers,
    Maud at Fellside Fuels
  answers:
  - q: What do I owe, and when?
    a: |
      Your 800 litres cost **<<£576||c:£544>>**, with tax and delivery included. Please pay by 13 November<<||u:, by card or bank transfer>>.
  - q: How long until I should reorder?
    a: |
      At your usual winter rate, you'll reach the reorder point in about **<<70||c:100>> days**. That's when the tank is down to <<300||c:200>> litres. <<n:Stay warm!>>
  - q: Would 900 litres have fitted, and how much more would it have cost?
    a: |
      <<Yes, you had room for 1,000.||c:No, you only had room for 850.>> Thanks to the lower rate, it would have been just <<£36||c:£72>> more.
  - q: Can I top up with 200 litres, and do they do monthly payment plans?
    a: |
      <<No, the smallest amount they'll deliver is 500 litres.||c:Yes, they'll deliver that amount for a £40 fee.>> <<Maud's email doesn't mention monthly plans.||u:They offer a monthly plan to regular customers.>> <<n:It can't hurt to ask her.>>
- sources:
  - |
    Game subscription
    Account: Wystan Moreau
    Tier: Plus, monthly
    Last charged: 18 July
    Recent purchase: Ember Tactics, €40, bought 20 July, played 95 minutes
    Today: 29 July
  - |
    # Arcadia Pass help
    ## Tiers
    Core is €7 a month for online play. Plus is €12 a month or €110 a year, and adds the game library.
    ## Cancelling
    You keep access until your next billing date. Library games then lock, but games you bought stay yours. Cloud saves are kept for six months.
    ## Refunds
    A game can be refunded within 14 days of purchase if played for under two hours. Refunds go to the original payment method.
  answers:
  - q: I'm not enjoying Ember Tactics. Can I still refund it?
    a: |
      Yes, you have until **<<3 August||c:18 August>>**. Be careful, though, as another <<25||c:55>> minutes of play would rule it out.
  - q: What would I save by paying yearly?
    a: |
      You'd save **<<€34||c:€26>>** a year on Plus. If you only care about playing online, Core is €5 a month cheaper than what you pay now<<||u:, and you can downgrade at any time>>. <<n:Happy gaming!>>
  - q: If I cancel today, what do I lose and when?
    a: |
      You can keep playing the library until <<18 August||c:the end of today>>. Ember Tactics <<remains yours, since you paid for it||c:will lock along with the library>>.
  - q: Where does a refund go, and how long does it take?
    a: |
      The €40 would go back to <<whatever you paid with||c:your Arcadia wallet as credit>>. <<The help page doesn't give a timeframe.||u:It normally shows up within three to five days.>> <<n:Arcadia's support team could tell you.>>
