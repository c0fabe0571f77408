- sources:
  - |
    Returning a tent: we refund in full within 28 days of delivery. A tent that has been pitched outdoors gets store credit instead; trying it indoors does not affect your refund. Return labels cost £3.50 and can be printed from your account.
  q: |
    My tent came last week and I put it up once in the <<garden||living room>>. Can I get my money back?
  a: |
    <<c:No, since you used it outside, you'd receive store credit rather than cash.||c:Yes, since you only set it up inside, you can still have a full refund.>>
- sources:
  - |
    ## Sick leave
    Employees self-certify for absences of up to five working days. Longer absences require a doctor's note. In either case, phone your line manager before 9:30 on the first morning. Sick days are not deducted from annual leave.
  q: |
    I was off with flu for <<four||eight>> working days. Do I have to get something from my GP?
  a: |
    <<c:No, four days is short enough for you to declare it yourself.||c:Yes, eight days is too long to declare yourself, so ask your GP for a note.>>
- sources:
  - |
    Harbourline Motor, glass cover. Windscreen replacement carries a $150 deductible. The deductible is waived where the glass can be repaired rather than replaced. Sunroofs are claimed under the main policy. Glass claims do not affect your safe-driver discount.
  q: |
    The shop says they'll <<fill the chip in my windscreen||put in a whole new windscreen>>. What do I owe?
  a: |
    <<c:You won't owe anything, because repairs are exempt from the deductible.||c:You'll owe **$150**, because the glass is being replaced.>>
- sources:
  - |
    Do I need a permit for a shed?
    Sheds with a floor area under 12 m² are exempt. All others need a minor works permit (€85).
    Do I need one for a fence?
    Only if it is higher than 2 m.
  q: |
    I'm planning a shed of <<15||9>> square metres. Is there any paperwork?
  a: |
    <<c:At 15 m² your shed is too big for the exemption, so you'll need the €85 permit.||c:At 9 m² your shed is small enough to go up without a permit.>>
- sources:
  - |
    Clause 14. A tenant who leaves before the end of the fixed term pays a break fee of six weeks' rent. No fee is due where the tenant is moving into residential care or has received military posting orders. Keys must be returned by noon on the final day.
  q: |
    I have to leave halfway through my fixed term because I'm <<buying a house||going into a care home>>. Will I be charged?
  a: |
    <<c:Yes, that reason isn't one of the exemptions, so expect to pay six weeks' rent.||c:No, your reason for moving means the break fee doesn't apply to you.>>
- sources:
  - |
    Resit marks are capped at 40. The cap is lifted for students whose mitigating circumstances claim was upheld. Resits take place in the second week of August, and results are published on 5 September. There is no resit fee.
  q: |
    I scored 67 on my resit, and my mitigating circumstances claim was <<upheld||rejected>>. What goes on my transcript?
  a: |
    <<c:You keep the full **67**, because your claim succeeded.||c:Your 67 will be recorded as **40**, because your claim didn't succeed.>>
- sources:
  - |
    Employer contributions to the Thornquist Pension Plan vest after three years of service. Members who leave sooner forfeit them. A member's own contributions are always theirs and may be transferred to another plan at no charge. Statements go out each April.
  q: |
    I'm resigning after <<five||two>> years here. Do I keep what the company paid in?
  a: |
    Whatever you paid in yourself stays yours. <<c:With five years behind you, you keep the company's share too.||c:With just two years behind you, though, you lose the company's share.>>
- sources:
  - |
    | Use | Blender warranty |
    | --- | --- |
    | Household | 5 years |
    | Commercial | 1 year |

    The warranty runs from the date of purchase and covers the motor and drive socket. Jugs and lids are excluded.
  q: |
    The motor died on the blender I bought three years ago for my <<juice bar||family's breakfasts>>. Is it covered?
  a: |
    <<c:Unfortunately not, as business use cuts the warranty to a single year.||c:It is, as three years is well inside the warranty for home use.>>
- chat:
  - system: |
      The Everyday account has a monthly fee of $9. We waive it in any month in which deposits total $1,500 or more. Paper statements cost $2 each, and withdrawals at other banks' ATMs cost $3 whatever you deposit.
  - user: I paid in <<$1,820||$1,240>> altogether this month. Will I see the monthly fee?
  a: |
    <<c:No, your $1,820 in deposits is enough to have it dropped this month.||c:Yes, your $1,240 in deposits falls short, so the $9 will be charged.>>
- sources:
  - |
    Jury service is compulsory for everyone on the electoral roll. You may be excused on request if you are 72 or older or have served in the last two years. Jurors receive £14 a day for meals, plus bus fares.
  q: |
    I'm <<68||75>> and have never been on a jury. Can I get out of this summons?
  a: |
    <<c:At 68 you're too young to be excused on age, so you'll have to attend.||c:At 75 you're old enough to be excused, though you do have to ask.>>
- sources:
  - |
    Mattress trial
    - Sleep on it for up to 100 nights and return it for a refund.
    - Custom sizes are made to order and cannot be returned.
    - Standard sizes are single, double and king.
    - Collection is free.
  q: |
    I've had my <<made-to-measure boat||standard king>> mattress for 40 nights and hate it. Can it go back?
  a: |
    <<c:No, sorry.||c:Yes, it can.>>
- sources:
  - |
    Bereavement leave is five paid days on the death of a partner, parent, child or sibling. For any other relative it is one paid day. Further unpaid time may be agreed with your manager. No certificate is needed.
  q: |
    My <<uncle||brother>> died on Sunday. How much paid time can I take?
  a: |
    I'm sorry for your loss. <<c:You can take a single day off with pay.||c:You can take five days off with pay.>>
- sources:
  - |
    Dental Plus reimburses crowns in full, up to a ceiling of €600 per tooth. Anything above the ceiling is paid by the member. Cleanings are covered twice a year. Submit invoices through the member portal within 90 days.
  q: |
    My crown cost <<€540||€790>>. Will I be out of pocket?
  a: |
    <<c:No, the whole €540 comes back to you, since it's below the per-tooth limit.||c:Yes, you'll get only €600 of the €790 back, since that's the per-tooth limit.>>
- sources:
  - |
    Anyone fishing on Lake Orrin needs a rod licence (£24 a season). Children under 14 are exempt. The season runs from 15 March to 6 October, and anglers of all ages may keep no more than two trout a day.
  q: |
    Should I buy a licence for my daughter? She's <<11||16>>.
  a: |
    <<c:There's no need, because at 11 she can fish without one.||c:You should, because at 16 she's past the age for fishing without one.>>
- sources:
  - |
    Hi all,
    A reminder that tenants pay for call-outs to blocked drains, at £70 a visit. Where the plumber finds tree roots or a collapsed pipe, the landlord pays instead. Boiler call-outs are always free.
    Regards, Ottoline, Fenwright Lettings
  q: |
    The plumber found that our drain was blocked by <<cooking fat||roots from the willow>>. Who gets the bill?
  a: |
    <<c:The £70 is yours to pay, given what caused the blockage.||c:Your landlord picks up the bill, given what caused the blockage.>>
- sources:
  - |
    Candidates arriving late may enter the hall during the first 20 minutes of the paper but get no extra time. After that, entry is refused. Morning papers begin at 9:00 and afternoon papers at 14:00. Bring your student card.
  q: |
    My bus is stuck and I'll reach the hall at <<9:10||9:35>> for the morning paper. Will they let me in?
  a: |
    <<c:Yes, you'll be allowed to sit it, but you won't get the lost minutes back.||c:No, by then the doors will have closed to latecomers.>>
- sources:
  - |
    Withdrawals from the Larkmoor Retirement Saver before age 58 incur a 10% penalty. The penalty does not apply to money used to buy a first home. Payments reach your bank in five working days. The minimum withdrawal is $500.
  q: |
    I'm 34 and want to take out $12,000 for <<the deposit on my first house||a new car>>. Is there a penalty?
  a: |
    <<c:You can take the $12,000 penalty-free, because it's going toward your first home.||c:You'll lose 10% of the $12,000, because you're under 58 and a car isn't exempt.>>
- sources:
  - |
    {"product": "Veltro e-bike battery", "warranty_months": 24, "free_replacement_if": "capacity below 70% during warranty", "otherwise": "normal wear, not covered", "replacement_price_eur": 420, "charger_warranty_months": 12, "capacity_test": "free at any dealer, takes about one hour"}
  q: |
    My battery is a year old and tested at <<78||61>>% capacity. Do I get a new one free?
  a: |
    <<c:At 78% it counts as ordinary ageing, so it won't be replaced for free.||c:At 61% it has faded enough to be replaced at no cost to you.>>
- chat:
  - system: |
      You help customers of Aerolume.
      Changing a Saver ticket costs €45 plus any fare difference. Changes made within 24 hours of booking carry no change fee. Name corrections of up to three letters are free at any time. Saver tickets include one cabin bag.
  - user: I booked a Saver ticket <<three hours||three days>> ago and picked the wrong date. Is there a change fee?
  a: |
    <<c:Since you booked so recently, there's no change fee, only any difference in fare.||c:Since more than a day has passed, you'll pay €45 on top of any difference in fare.>>
- sources:
  - |
    Library fines are 20p per item per day. Fines are never charged on children's books, whoever borrows them. Loans last three weeks and can be renewed twice online. Accounts are blocked once the amount owed passes £10.
  q: |
    I'm a week late with a <<tax law textbook||picture book for toddlers>>. Will I be fined?
  a: |
    <<c:Yes, that one builds up 20p for each day it's overdue.||c:No, books for kids don't build up any late charges.>>
- sources:
  - |
    Sale items can be exchanged but not refunded. The exception is a sale item with a manufacturing fault, which we refund in full. Full-price items can be refunded for any reason within 30 days. Please bring your receipt.
  q: |
    I bought £60 boots in the sale yesterday and <<the sole was never glued on properly||I've gone off the colour>>. What are my options?
  a: |
    <<c:Because they're defective, you can have your £60 back.||c:You can swap them for something else, but you won't get your £60 back.>>
- sources:
  - |
    Up to five days of unused holiday carry over into January; the rest lapse. Staff who were on parental leave during the year carry over their entire balance. Carried days must be used by 31 March. Holiday cannot be cashed out.
  q: |
    I have 12 days left this year, and I <<worked all year without any parental leave||was on parental leave until August>>. How many can I keep?
  a: |
    <<c:Only five of your 12 days roll over||c:All 12 of your days roll over>>, and you'll need to take them by the end of March.
- sources:
  - |
    Home contents: theft is covered while the property is lived in, and during absences of up to 45 consecutive days. Theft cover is suspended during longer absences. Fire and storm cover continue regardless. The excess is £200 per claim.
  q: |
    We were burgled on day <<20||70>> of a trip, with the house empty throughout. Can we claim?
  a: |
    <<c:You can, because after only 20 days away your theft cover was still in force.||c:You can't, because after 70 days away your theft cover had been paused.>>
- sources:
  - |
    Street performers need a busking permit, price $30 a year, if they use amplification. Unamplified acts need no permit. All performers must stop by 9 pm and keep 5 metres clear of shop doorways. Fire acts are banned.
  q: |
    I'd like to play guitar in the square, <<through a small amp||purely acoustic>>. Do I have to apply for anything?
  a: |
    <<c:Yes, your setup calls for the $30 annual permit||c:No, your setup doesn't call for a permit>>, and you'll have to finish by 9 pm.
- sources:
  - |
    Rent is due on the 1st. A late charge of $50 is added to payments received after the 5th. Returned cheques cost $25. Residents can pay through the portal, by bank transfer or at the leasing office on weekdays.
  q: |
    My rent reached you on the <<4th||8th>>. Am I getting a late charge?
  a: |
    <<c:You're fine, as the 4th is still inside the grace period.||c:I'm afraid so: the 8th is past the grace period, which adds $50.>>
- sources:
  - |
    Applicants must submit an English test score of 6.5 or above. The test is waived for anyone whose previous degree was taught entirely in English. Two references and a personal statement are required from all applicants by 15 January.
  q: |
    I did my bachelor's in Lisbon, all taught in <<Portuguese||English>>. Must I take the language test?
  a: |
    You'll need two references and a personal statement. <<c:You also have to sit the test and score at least 6.5.||c:You can skip the test, thanks to the language of your degree.>>
- sources:
  - |
    Small pots: a pension worth £10,000 or less may be taken as a single cash sum at retirement. Larger pots must be used to provide a regular income, with at most a quarter taken in cash. Allow ten working days for payment.
  q: |
    I'm retiring with <<£14,300||£7,900>> in the scheme. Can I just have it all in one go?
  a: |
    <<c:No, £14,300 is too much for that, so you could take only a quarter as cash.||c:Yes, £7,900 counts as a small pot, so you can cash in the lot.>>
- sources:
  - |
    The Quillon X phone is guaranteed for two years against hardware faults. The guarantee ends if the case is opened by anyone other than an authorised service centre. Software updates are provided for five years regardless of repair history.
  q: |
    My phone's ten months old and the speaker has failed. The screen was once replaced by <<one of your authorised centres||a friend, who opened it at home>>. Am I still covered?
  a: |
    <<c:Yes, that earlier repair left your guarantee intact.||c:No, that earlier repair cancelled your guarantee.>>
- chat:
  - system: |
      Appointments cancelled with less than 48 hours' notice are billed at half the session price. With more notice there is no charge. A physiotherapy session is €70 and a massage is €56. To cancel, reply to your reminder text.
  - user: I need to cancel my physio, which is <<tomorrow morning||a week from today>>. What will that cost?
  a: |
    <<c:€35.||c:Nothing at all.>>
- sources:
  - |
    Water bills: customers pay for all metered water. If a leak was on an underground pipe, we credit the lost water once it is fixed. Leaks from taps, toilets and appliances do not qualify. Credits appear on the next quarterly bill.
  q: |
    I've just fixed a leak in <<the pipe buried under my drive||my upstairs toilet>> that added £180 to my bill. Can I get that back?
  a: |
    <<c:Since the leak was below ground, the £180 can be credited on your next bill.||c:Since the leak came from a toilet, the £180 stays on your account.>>
- sources:
  - |
    Opened software, games and films cannot be returned. Sealed copies can be returned within 21 days for a refund to the original card. Consoles and controllers can be returned in that period whether opened or not. Gift cards are final sale.
  q: |
    I opened the <<controller||game>> I bought on Saturday, two days ago. Can I still bring it back?
  a: |
    <<c:Yes, breaking the seal makes no difference for that kind of item.||c:No, breaking the seal rules out a return for that kind of item.>>
- sources:
  - |
    Sabbaticals
    Eligibility: seven years' continuous service
    Length: up to 12 weeks
    Pay: half salary
    Staff with shorter service: may request an unpaid career break of up to 8 weeks instead
    Notice: three months, in writing, to the head of department
  q: |
    I've been here <<nine||four>> years without a gap. Would I be paid if I took a couple of months out?
  a: |
    <<c:Your nine years qualify you for a sabbatical, so you'd get half your usual pay.||c:Your four years only qualify you for a career break, so you'd get no pay.>>
- sources:
  - |
    Wanderwell travel cover includes hiking at altitudes up to 3,000 m. Higher routes need the Summit add-on (£38). Skiing always needs the Winter add-on (£26). Add-ons must be bought before you leave home and cannot be refunded.
  q: |
    Our trek tops out at <<4,100||2,400>> m. Is the basic policy enough?
  a: |
    <<c:Not for your 4,100 m trek; you'll want the **Summit add-on** for £38.||c:For your 2,400 m trek it is, so there's nothing extra to buy.>>
- sources:
  - |
    Felling a tree in the conservation area requires council consent, which takes six weeks. Consent is not required for a tree that is dead. Hedges may be trimmed without consent outside the nesting season. Unauthorised felling carries a fine of up to £2,500.
  q: |
    I live in the conservation area and want to take down an ash that <<died last year||is healthy but blocks my light>>. Must I ask first?
  a: |
    <<c:No, you can go ahead, because the rule doesn't extend to dead trees.||c:Yes, because the tree is alive you need the council's approval, which takes six weeks.>>
- sources:
  - |
    Pets at Marlowe Court: one cat or dog per flat, with a pet deposit of €300. Registered assistance dogs are exempt from the deposit. Fish and caged birds need no approval. All dogs must be on a lead in the stairwells.
  q: |
    I'm moving in with my labrador, who is <<just a family pet||my registered guide dog>>. What do I need to know?
  a: |
    Keep your dog leashed on the stairs, and <<c:budget €300 for the pet deposit||c:don't worry about the pet deposit, as you won't owe it>>.
- sources:
  - |
    A re-mark costs £42 per paper. The fee is refunded if the overall grade changes; a change in marks within the same grade does not count. Requests close on 19 September. Copies of scripts are £11 and are never refunded.
  q: |
    My re-mark added four marks and my grade <<went from B to A||stayed at B>>. Do I get the fee back?
  a: |
    <<c:Yes, those four marks moved your grade, so the £42 will be returned.||c:No, those four marks didn't move your grade, so the £42 won't be returned.>>
- sources:
  - |
    A surviving spouse receives half of the member's pension for life. If the marriage took place after the member retired, the spouse receives a one-off payment of $5,000 instead. Dependent children receive 10% each until they turn 18.
  q: |
    My late husband retired in 2011 and we married in <<2016||1994>>. What am I entitled to?
  a: |
    <<c:As you wed after he stopped working, you're due a single $5,000 payment.||c:As you wed before he stopped working, you're due half his pension for the rest of your life.>>
- sources:
  - |
    Powertrain warranty: six years or 100,000 km, whichever comes first. It covers the engine, gearbox and driveshafts. Paint is covered for three years with no distance limit. Tyres and wiper blades are treated as wear items and are excluded.
  q: |
    My car is four years old with <<83,000||127,000>> km on it and the gearbox has failed. Who pays?
  a: |
    <<c:The warranty does, since at four years and 83,000 km you're inside both limits.||c:You do, since at 127,000 km the warranty has run out even though the car is only four.>>
- chat:
  - system: |
      Gym contracts run for 12 months and cannot be ended early, unless you move more than 25 km from the club. Proof of the new address is required. You can freeze a membership for up to two months at £5 a month.
  - user: I'm five months into my contract and moving house.
  - assistant: How far from the club will you be?
  - user: About <<60||12>> km. Can I cancel?
  a: |
    <<c:Yes, 60 km is far enough to release you, once you show proof of your new address.||c:No, 12 km is too close to release you, so the contract runs its full year.>>
- sources:
  - |
    Travellers may bring in goods worth up to €430 free of duty. For travellers under 15 the allowance is €150. Allowances cannot be pooled between family members. Goods over the allowance must be declared in the red channel on arrival.
  q: |
    My son is <<12||17>> and is bringing back a €300 console and nothing else. Does he have to declare it?
  a: |
    <<c:He does, because €300 is more than someone his age may bring in duty-free.||c:He doesn't, because €300 is within what someone his age may bring in duty-free.>>
- sources:
  - |
    Return postage is deducted from your refund at a flat $7. Members of the Copper Circle loyalty scheme return for free. Refunds take three to five days after the parcel reaches our warehouse. Furniture is collected by courier for $40.
  q: |
    I'm sending back a $55 jumper. I <<belong to||never joined>> Copper Circle. How much will I get?
  a: |
    <<c:You'll get the entire $55, as your membership covers the postage.||c:You'll get $48, as postage comes out of the refund for non-members.>>
- sources:
  - |
    Employees called as jurors stay on full pay. Employees who attend court for a case of their own must use holiday or unpaid leave. Send the court's letter to People Services within three days of receiving it. Parking is not reimbursed.
  q: |
    I'm in court next week <<suing my builder||sitting on a jury>>. Does it come out of my holiday?
  a: |
    <<c:Because it's a personal matter, you'll have to book holiday or take the time unpaid.||c:Because it's jury duty, you're paid as normal without booking holiday.>>
- sources:
  - |
    Pawsure pays vet bills for illness that first appears after the opening 14 days of the policy. Accidents are covered from day one. Vaccinations and neutering are not covered at any time. The annual limit is £4,000.
  q: |
    Six days into the policy my cat <<was hit by a bike||came down with a kidney infection>>. Will you pay?
  a: |
    <<c:Yes, injuries like that are insured right away, so being six days in doesn't matter.||c:No, six days in is too early for an illness claim.>>
- sources:
  - |
    Park gatherings of more than 40 people need an event permit, which costs $65. Smaller groups may simply turn up. Barbecues are allowed only on the paved terrace, and the gates are locked at dusk all year round.
  q: |
    We're expecting <<25||55>> guests at a picnic. Is a permit required?
  a: |
    <<c:Not for your group of 25.||c:Yes, your group of 55 needs one.>>
- sources:
  - |
    The landlord must give 24 hours' written notice before entering the flat. In an emergency, such as fire, flood or a gas leak, the landlord may enter without notice. Routine inspections are limited to two a year and take place on weekdays.
  q: |
    My landlord let himself in unannounced to <<stop a burst pipe flooding the kitchen||measure for new curtains>>. Was that allowed?
  a: |
    <<c:It was, since an urgent problem like that lets him come in without warning.||c:It wasn't, since for a job like that he owes you a day's warning in writing.>>
- sources:
  - |
    Students with a coursework average of 85 or higher are excused from the final exam in Statistics II. Everyone else sits it on 12 May in Hall C. The lab report is compulsory for all and is due on 28 April.
  q: |
    My coursework average is <<81||91>>. What's left for me to do?
  a: |
    Your lab report is due on 28 April. <<c:With an 81 you also have to take the final on 12 May.||c:With a 91 you don't have to take the final.>>
- sources:
  - |
    Staff are enrolled in the workplace pension automatically when they earn over £10,000 a year. Those earning less are not enrolled but may ask to join. Members pay 5% of salary and the company adds 4%. You can opt out online.
  q: |
    I'll be earning <<£16,500||£8,200>> a year. Do I need to sign up for the pension myself?
  a: |
    <<c:No, on £16,500 you'll be put in without lifting a finger.||c:Yes, on £8,200 you'll only be put in if you request it.>>
- sources:
  - |
    Brindle dishwashers come with a two-year warranty. Register within 60 days of purchase and we extend it to five years free. Late registrations receive safety notices only. You will find the serial number on the inner edge of the door.
  q: |
    I registered my dishwasher <<four months||three weeks>> after buying it. How long is my warranty?
  a: |
    <<c:You have the standard **two years**, because you registered too late for the extension.||c:You have **five years**, because you registered in time for the extension.>>
- chat:
  - system: |
      delay,compensation
      under 30 minutes,none
      30 to 59 minutes,half the fare
      60 minutes or more,whole fare

      No compensation is paid for delays caused by severe weather. Claims must be made within 28 days of the journey.
  - user: My train was 75 minutes late yesterday because of <<a blizzard||a faulty door>>. Am I owed anything?
  a: |
    <<c:Despite the 75-minute wait, you're owed nothing, because weather was to blame.||c:For that 75-minute wait you can claim your entire fare back.>>
- sources:
  - |
    Replacement ID cards cost 200 kr. The charge is dropped if the card was stolen and you provide a police reference. New cards are ready in two days at the service desk, and a temporary pass is issued free in the meantime.
  q: |
    My card <<was pickpocketed and I have the police reference||fell in the harbour>>. What's the charge for a new one?
  a: |
    <<c:Your new card will be free||c:Your new card will be 200 kr>>, and you can pick it up in two days.
