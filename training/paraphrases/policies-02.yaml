- sources:
  - |
    # Family leave at Norrgard Systems
    ## Birth parents
    20 weeks at full pay, from the first day of employment.
    ## Non-birth parents
    8 weeks at full pay after 12 months' service; 3 weeks at full pay before that. It may be split into at most two blocks and must be finished before the child's first birthday.
    ## Adoption
    The primary adopter gets the same leave as a birth parent.
    ## For everyone
    Multiple births add 4 weeks. Tell your manager at least 10 weeks ahead. Pension contributions continue during leave, but the commuter allowance is paused. You may work 80% hours on full pay for the first month back.
  answers:
  - q: My wife is due in the spring, when I'll have been here seven months. How much leave do I get?
    a: |
      <<n:Congratulations!>> With under a year's service, you'd get **<<three||c:eight>> weeks** on your normal pay. You can take it in one go or in two parts, as long as it's done before the baby turns <<one||c:two>>. Let <<your manager||c:the payroll team>> know ten weeks or more in advance.
  - q: I'm giving birth to twins. How long can I be off?
    a: |
      You can take **<<24||c:12||c:40>> weeks**, thanks to the extra time for a multiple birth. While you're away, <<your pension keeps being paid into but the commuter allowance stops||c:the commuter allowance keeps being paid but your pension contributions stop>>.
  - q: I'm adopting as the primary adopter and only just joined. Is there anything for me?
    a: |
      <<Yes, you're treated like a birth parent, so you get 20 fully paid weeks even as a new starter.||c:The policy doesn't cover leave for adoptive parents.||c:Yes, you're treated like a non-birth parent, so you get 3 fully paid weeks as a new starter.>> When you return, you can work 80% of your hours for a month <<without losing any pay||c:for 80% of your pay>>.
- sources:
  - |
    Ashgrove Mutual home policy, section B: water

    We cover sudden escape of water from pipes, tanks and appliances, with an excess of £350. We also pay up to £5,000 to find and reach the leak. We do not pay to repair the pipe or appliance itself, unless it burst through freezing.

    We do not cover gradual seepage, failed sealant or grout, or any escape of water when the home has been unoccupied for more than 45 days in a row.

    Flooding from rivers or the sea is covered with an excess of £1,000. Fences and gates are excluded from flood claims. If the home cannot be lived in, we pay for alternative accommodation for up to 12 months.
  answers:
  - q: A pipe froze and burst while we were away for the weekend. Will you pay for the pipe too?
    a: |
      <<Yes, because frost caused the burst, the pipe repair is included.||c:No, even when frost causes the burst, the pipe repair is on you.>> The water damage is covered as well, and your share is the first **<<£350||c:£1,000>>**. There's also <<up to £5,000||c:no limit on what's paid>> for tracking down and getting at the leak.
  - q: The sealant round my shower has been letting water through for months. Can I claim?
    a: |
      <<Unfortunately, no: slow leaks and worn-out sealant are both excluded.||c:Fortunately, yes: slow leaks and worn-out sealant are both included.>> The cover is meant for water that gets out <<suddenly||c:over time>>, such as from a pipe or a tank.<<||u: An accidental damage add-on would have covered it.>>
  - q: The river flooded our house and flattened the fence. Where do we stand?
    a: |
      <<n:I'm so sorry, that must be awful.>> You can claim for the house, subject to a <<£1,000||c:£350>> excess, <<but not for the fence||c:and for the fence too>>. If you can't stay there, Ashgrove will fund somewhere else to live for as long as a year<<||u:, including kennel fees for pets>>.
- sources:
  - |
    Street trading licences, City of Orlemont

    type,fee,valid_for,hours,processing
    Day pitch,$30,1 day,08:00-18:00,3 working days
    Seasonal,$260,4 months,08:00-20:00,15 working days
    Annual,$590,12 months,07:00-23:00,30 working days

    Notes: Anyone selling food needs a hygiene certificate, except sellers of whole uncut fruit and vegetables. Registered charities pay no fee but must still apply. No trading within 100 m of a school on weekdays. Licences are personal and cannot be lent or sold. All traders must carry public liability insurance of at least $2 million. Fees are not refunded for bad weather.
  answers:
  - q: I want to run a taco cart until 10 at night. Which licence fits?
    a: |
      Only the **<<Annual||c:Seasonal>>** licence lets you trade that late. It costs $590 and takes <<30||c:15>> working days to come through. As you're selling prepared food, <<you'll need a hygiene certificate too||c:a hygiene certificate is recommended but optional>>.
  - q: We're a registered charity selling whole apples for one day. Can we just turn up?
    a: |
      <<No, you still have to apply, although it won't cost you anything.||c:Yes, you don't have to apply, and it won't cost you anything.>> Uncut fruit <<doesn't call for||c:still calls for>> a hygiene certificate. You do need liability insurance of $2 million or <<more||c:less>>.
  - q: Can I run a petrol generator at my stall?
    a: |
      <<Generators aren't mentioned in this licensing information.||u:Generators are allowed as long as they're a low-noise model.||u:Generators need a separate sign-off from the fire service.>> The one location rule it gives is to stay 100 m from schools <<Monday to Friday||c:at weekends>>. <<n:I'd put the question to the city.>>
- sources:
  - |
    Doctoral regulations, Isenbrook Institute

    12. Full-time candidates must submit within 4 years of registration, and part-time candidates within 7. Approved interruptions do not count toward these limits.
    13. The thesis may not exceed 80,000 words in the humanities or 50,000 in the sciences. Footnotes count toward the limit; the bibliography and appendices do not.
    14. There are two examiners, at least one of them external. The supervisor may not examine, but may attend the oral silently if the candidate agrees.
    15. Minor corrections are due in 3 months and checked by one examiner. Major corrections are due in 9 months and checked by both. A thesis may be resubmitted only once.
  answers:
  - q: My chemistry thesis is 48,000 words plus 6,000 of appendices. Am I over?
    a: |
      <<No, you're under the limit, because appendices are left out of the count.||c:Yes, you're over the limit, because appendices are part of the count.>> Science theses can run to **<<50,000||c:80,000>> words**. Just remember that footnotes <<are||c:aren't>> included in that figure.
  - q: I'd rather my supervisor wasn't at the viva. Do I get a say?
    a: |
      <<Yes, they can sit in only with your consent.||c:No, they can sit in with or without your consent.||c:The regulations don't address whether supervisors attend.>> Even then they'd have to stay quiet. You'll be examined by two people, <<one or both of whom||c:neither of whom>> will come from outside the institute.
  - q: I've been given major corrections. What happens now?
    a: |
      You have **<<nine||c:three>> months** to make the changes. <<Both examiners||c:Your supervisor>> will then look them over<<||u:, usually without a second oral>>. <<n:You're nearly there!>>
- sources:
  - |
    Hi Tamsin,

    Here is how repairs work under your tenancy with Rookhaven Lettings.

    Emergencies (no heating between October and March, gas smells, major leaks) are attended within 24 hours; ring the night line rather than emailing. Urgent jobs (a broken fridge or cooker, or no heating in the other months) are attended within 5 working days. Everything else is within 28 days.

    Light bulbs, smoke alarm batteries and lost keys are down to you. If you miss a booked visit we charge £40. Please don't hire your own contractor, as we won't reimburse you unless we agreed in writing first. We'll give 48 hours' notice before entering, except in an emergency.

    Best,
    Leopold
  answers:
  - q: It's January and my heating has died. How quickly should someone come?
    a: |
      Someone should be with you within **<<a day||c:five working days>>**, as losing heat in winter is classed as an emergency. Report it <<by calling the night line||c:by email>>.<<||u: They'll lend you portable heaters while you wait.>>
  - q: My cooker's broken. Can I get my own repair person and send them the bill?
    a: |
      <<Only if Rookhaven okays it in writing beforehand, otherwise you won't get the money back.||c:Yes, as long as you tell Rookhaven in writing afterwards, you'll get the money back.>> A faulty cooker counts as <<urgent, so they should attend within five working days||c:routine, so they should attend within 28 days>>. Be in for the appointment, since a no-show costs <<£40||c:£48>>.
  - q: Can the agency let themselves in without telling me?
    a: |
      <<They can in an emergency, but not otherwise.||c:They can't under any circumstances, even in an emergency.||c:Leopold's email doesn't say anything about entering your home.>> Normally you're due two days' warning<<||u:, and you can ask for a different time>>.
- sources:
  - |
    Property tax relief, Duskwater County

    Homestead exemption: $25,000 off the assessed value of your primary residence. You must have owned and lived in it on January 1.
    Senior exemption: a further $15,000 if you are 65 or older and household income is below $48,000.
    Veteran exemption: a further $10,000 with an honorable discharge. Veterans rated 100% disabled pay no property tax on their home.

    Exemptions can be combined. Apply to the Assessor by April 1. The homestead and veteran exemptions renew automatically; the senior exemption must be claimed every year with proof of income. Rental properties and vacation homes do not qualify for any exemption.
  answers:
  - q: I'm 68, our household income is $39,000, and I've owned and lived in my home for decades. What can I get?
    a: |
      You can take **<<$40,000||c:$35,000>>** off your home's assessed value by stacking the homestead and senior exemptions. Send your application to the Assessor no later than <<April 1||c:January 1>>. The <<senior||c:homestead>> part has to be requested afresh each year.
  - q: I bought and moved into my house in February. Do I get the homestead exemption this year?
    a: |
      <<Not this year, because you needed to own it and be living there on New Year's Day.||c:Yes, you do, because you owned it and were living there before April 1.>> Once you do have it, it <<carries on without you reapplying||c:has to be renewed annually>>.<<||u: The previous owner's exemption stays in place until then.>>
  - q: I'm a veteran. Can I use my exemption on the lake cabin we visit in summer?
    a: |
      <<No, holiday homes are shut out of all the exemptions.||c:Yes, holiday homes are eligible for the veteran exemption.>> On your main home, an honorable discharge is worth an extra <<$10,000||c:$15,000>> off the assessed value. With a 100% disability rating, you'd owe <<nothing||c:half the tax>> on that home.
- sources:
  - |
    {"programme":"Warm Roofs Grant","administered_by":"Elsinghame District","bands":[{"household_income":"under 24000","share_of_cost_paid":"100%","max_grant":9000},{"household_income":"24000 to 45000","share_of_cost_paid":"60%","max_grant":5000},{"household_income":"over 45000","share_of_cost_paid":"25%","max_grant":2000}],"currency":"GBP","eligible_work":["loft insulation","cavity wall insulation","heat pump"],"ineligible_work":["windows","gas boilers"],"rules":["The home must have been built before 1995.","Tenants may apply with the landlord's written consent.","Work must not start before the offer letter is issued.","The installer must be on the district's approved list.","The grant is paid to the installer, not the applicant.","Offers are valid for 120 days."]}
  answers:
  - q: We earn £35,000 and have a £10,000 heat pump quote for our 1970s house. How much would the grant cover?
    a: |
      You'd get **<<£5,000||c:£6,000>>**. Your income band has 60% of the cost paid, <<but only up to a cap, which your quote hits||c:with no cap on the total amount>>. The money goes <<straight to your installer||c:into your own bank account>>.
  - q: I rent my place. Can I still apply for loft insulation?
    a: |
      <<Yes, provided your landlord agrees in writing.||c:The rules don't say whether renters can apply.>> The property has to date from <<before||c:after>> 1995. Wait for your offer letter before any work begins, and pick <<a firm the district has approved||c:any firm you like>>.
  - q: How long will it take them to decide on my application?
    a: |
      <<The programme details don't give a decision time.||u:You can expect a decision in about six weeks.||u:Decisions are made at the district's monthly panel.>> Once an offer is made, it stays good for 120 <<days||c:weeks>>.
- sources:
  - |
    Kestrel Ridge Homeowners Association: covenants digest

    Paint: colors on the approved palette need no review. Any other color needs Design Committee approval. If the committee has not replied in 30 days, the request is deemed approved.
    Vehicles: RVs and boats may stand in a driveway for up to 72 hours for loading. Longer storage must be inside a garage.
    Leasing: minimum term of six months. Owners must have held title for one year before leasing, unless they inherited the home.
    Fines: first violation, written warning; second, $50; third and later, $150 each. An owner may request a hearing before the Board within 14 days of a notice. Fines are suspended until the hearing.
  answers:
  - q: I asked to paint my door an off-palette teal 40 days ago and have heard nothing. Can I go ahead?
    a: |
      <<Yes, after 30 days of silence your request counts as granted.||c:No, after 30 days of silence your request counts as refused.>> You had to ask the <<Design Committee||c:Board>> only because teal isn't on the palette.<<||u: Just let your immediate neighbors know before you start.>>
  - q: I inherited my mother's house two months ago. Can I rent it out, maybe for weekends?
    a: |
      <<You can rent it out now, since heirs are spared the usual one-year wait.||c:You can't rent it out yet, since heirs face the usual one-year wait.>> Weekend stays <<won't work, though, as||c:are fine too, although>> leases have to run six months or longer. <<n:I'm sorry about your mother.>><<||u: The Board will want a copy of the lease.>>
  - q: I just got my second violation notice and think it's unfair. What can I do?
    a: |
      You can ask the Board to hear your case, as long as you do so within <<two weeks||c:30 days>> of the notice. The <<$50||c:$150>> fine <<is put on hold||c:still has to be paid>> while you wait for that hearing.
- sources:
  - |
    Pedrafen oral suspension for children (120 mg in 5 ml)

    | Age | Single dose | Most doses in 24 hours |
    |---|---|---|
    | 3 to 5 months | 2.5 ml | 3 |
    | 6 to 23 months | 5 ml | 4 |
    | 2 to 3 years | 7.5 ml | 4 |
    | 4 to 6 years | 10 ml | 4 |

    Leave at least 4 hours between doses. Shake the bottle and use the syringe supplied, not a kitchen spoon. Under 3 months, give only on a doctor's advice. Do not give with Pedrafen Cold, which has the same active ingredient. If too much is given, get medical help at once, even if the child seems well.
  answers:
  - q: My son is 18 months old and had a dose two hours ago. How much can I give and when?
    a: |
      His dose is **<<5 ml||c:7.5 ml>>**, but you need to wait <<another two hours||c:another half hour>> before the next one. Don't go beyond <<four||c:six>> doses in a 24-hour period.
  - q: I accidentally gave my daughter double but she seems totally fine. Can I just watch her?
    a: |
      <<No, please get medical help **right now**, even though she looks okay.||c:Yes, medical help is needed **only if** she starts to look unwell.||c:The leaflet doesn't say what to do after too large a dose.>> For future doses, measure with <<the syringe that came with it||c:an ordinary teaspoon>>.
  - q: Can I mix it into her milk?
    a: |
      <<The leaflet doesn't say whether it can go in milk or other drinks.||u:Yes, it can be stirred into a small amount of milk or juice.||u:No, milk stops the medicine from being absorbed properly.>> It does tell you to shake it first and <<never to combine it||c:that it's safe to combine it>> with Pedrafen Cold. <<n:A pharmacist is the best person to ask.>>
- sources:
  - |
    Overtime and on-call, Tessaly Water Works

    Grades 1 to 4 earn 1.5 times their hourly rate for hours above 38 in a week, and double on public holidays. Grades 5 and 6 receive no overtime pay and instead take time off in lieu, hour for hour, within three months. Part-time staff are paid their plain rate until they pass 38 hours.

    Overtime must be authorised by a supervisor beforehand, except when responding to a burst main.

    On-call duty pays $45 per weeknight and $90 per weekend day, to all grades. A call-out counts as a minimum of three hours. Nobody may be on call for more than one week in four.
  answers:
  - q: I'm a part-time grade 2 on 20 hours and worked 28 this week, no holidays. Do I get time and a half?
    a: |
      <<No, those extra hours are paid at your ordinary rate.||c:Yes, those extra hours are paid at one and a half times your rate.>> The higher rate starts once you go over <<38||c:20>> hours in a <<week||c:fortnight>>.
  - q: I'm grade 5. Do I get anything for extra hours or being on call?
    a: |
      For extra hours you get <<matching time off rather than money||c:time and a half rather than time off>>, to be used within three months. On-call pay <<applies to you like everyone else||c:stops at grade 4>>, at <<$45 for a weeknight and $90 for a Saturday or Sunday||c:$90 for a weeknight and $45 for a Saturday or Sunday>>.
  - q: I stayed late to deal with a burst main without asking anyone. Will it count?
    a: |
      <<It will, as a burst main is the one case where you don't need permission first.||c:It won't, as even a burst main is a case where you need permission first.>> Any other overtime needs <<a supervisor's||c:HR's>> approval in advance.<<||u: Just note the job number on your timesheet.>>
- sources:
  - |
    [Result 1] Fennimore Motor, Comprehensive. Windscreen repair is free and replacement has a £95 excess; neither affects the no-claims discount. A courtesy car is provided while an approved garage repairs your car, but not if it is stolen or written off. Driving in the EU is covered for 60 days a year.
  - |
    [Result 2] Fennimore Motor, Third Party Fire and Theft. Glass is not covered. No courtesy car is provided. Driving in the EU is covered for 14 days a year. On both policies, commuting is included, delivery work is excluded, and drivers under 25 pay an additional excess of £300 on any claim other than glass.
  answers:
  - q: I'm 22 with Comprehensive and need a new windscreen. What will I pay?
    a: |
      You'll pay **<<£95||c:£395>>**. The extra £300 for younger drivers <<doesn't apply to glass||c:applies to glass as well>>, and your no-claims discount <<stays intact||c:will be reduced>>.
  - q: My car was stolen and I'm fully comp. Do I get a courtesy car?
    a: |
      <<n:I'm sorry, that's rotten luck.>> <<Unfortunately, there's no loan car after a theft.||c:Happily, you get a loan car after a theft.||c:The documents don't say if there's a loan car after a theft.>> You get one while your own is being fixed at <<an approved garage||c:any garage you choose>>.
  - q: I have third party fire and theft and I'm driving round France for three weeks. Is that okay?
    a: |
      <<Not for the whole trip, because your policy gives you just two weeks a year in the EU.||c:Yes, for the whole trip, because your policy gives you 60 days a year in the EU.>> Comprehensive is <<more||c:less>> generous here.<<||u: You can buy extra days by phone before you leave.>>
- sources:
  - |
    Marlowe Heath Secondary: phones and uniform

    Years 7 to 9 hand their phones in at morning registration. Years 10 and 11 may carry them, switched off, in their bags. Sixth formers may use phones in the common room only. Pupils who monitor a medical condition by phone may keep it on at all times, with a pass from the school nurse.

    A confiscated phone is returned at the end of the day the first time. After that, a parent must collect it from reception.

    Blazers are compulsory, apart from the period between the May half-term and the summer holidays. Trainers may be worn only for PE or with a doctor's note.
  answers:
  - q: My Year 8 son tracks his diabetes with an app. Does he have to hand his phone in?
    a: |
      <<No, he can have it with him and switched on all day once he has a pass.||c:Yes, he has to give it up each morning whatever he uses it for.>> You get that pass from <<the school nurse||c:reception>><<||u:, who will want to see his care plan>>.
  - q: My daughter's phone has been confiscated for the second time. How does she get it back?
    a: |
      This time <<a parent has to pick it up from reception||c:she can pick it up herself after lessons>>. Getting it back automatically at the end of the day applies to <<a first confiscation only||c:the first three confiscations>>.<<||u: She'll also be given a lunchtime detention.>>
  - q: Are smartwatches allowed in Year 10?
    a: |
      <<The policy doesn't cover smartwatches, so I can't say for sure.||u:Smartwatches are treated exactly like phones under the policy.||u:Smartwatches are fine everywhere apart from exam rooms.>> For phones, Year 10 pupils can keep them in their bags <<as long as they're turned off||c:as long as they're on silent>>.
- sources:
  - |
    Shop lease summary: Unit 6, Callowhill Arcade

    Term: 10 years from 1 July 2024
    Base rent: €36,000 a year, paid quarterly in advance
    Turnover rent: 4% of annual sales above €500,000
    Rent review: each third anniversary, in line with inflation, capped at 9% per review, upward only
    Tenant's break: at the end of year 5, on 9 months' notice, provided no rent is in arrears
    Landlord's break: none
    Repairs: tenant, interior and shopfront; landlord, roof and structure
    Permitted use: sale of books and stationery; a café needs the landlord's consent
    Assignment: of the whole unit only, with consent
    Opening hours: must trade Monday to Saturday; Sunday optional
  answers:
  - q: We sold €600,000 this year. How much turnover rent is due?
    a: |
      You owe **<<€4,000||c:€24,000>>**, as the 4% is charged only on sales past the half-million mark. That's in addition to the base rent, which you pay <<every three months||c:every month>> <<up front||c:in arrears>>.
  - q: The roof's leaking and our front window is cracked. Who pays for what?
    a: |
      <<n:It splits like this:>>
      - **Roof:** that's <<the landlord's||c:your>> responsibility<<||u:, along with any stock the leak has ruined>>.
      - **Front window:** the shopfront is <<yours||c:the landlord's>> to fix, as is the inside of the unit.
  - q: Can either of us get out before the ten years are up?
    a: |
      <<You have a break option, but the landlord doesn't.||c:The landlord has a break option, but you don't.||c:The summary doesn't mention any right to end the lease early.>> To leave when the fifth year ends, you must give nine months' notice and <<be fully up to date on rent||c:owe no more than a quarter's rent>>.
- sources:
  - |
    Yarrow Valley Food Co-op, member rules

    Every adult member works one 3-hour shift every four weeks. Members over 70 and parents of a child under 12 months are excused. A missed shift must be made up with two shifts, unless you cancelled at least 48 hours ahead, in which case one is enough. Members who owe more than three shifts cannot shop until they have caught up.

    Joining costs a $30 fee, which is not refundable, and a $120 share, which is returned when you leave. Members on income support pay a $15 share and no fee. Working members get 12% off; excused members get the same discount. Guests may accompany you but may not buy.
  answers:
  - q: We have a five-month-old. Do I still have to work shifts to keep my discount?
    a: |
      <<No, you're let off shifts until your baby's first birthday.||c:Yes, new parents work their shifts like everyone else.>> Your discount <<stays at the full 12%||c:drops to half>> while you're excused. After that, it's three hours every <<four weeks||c:week>>.
  - q: I forgot about my shift yesterday and never cancelled. What happens?
    a: |
      You now owe **<<two shifts||c:one shift>>**, since you didn't give two days' warning. You can carry on shopping unless your backlog goes above <<three||c:two>> shifts.<<||u: Make-up shifts can be booked at the front desk.>>
  - q: I'm on income support. What would joining cost me?
    a: |
      <<You'd pay just **$15** for your share, with the joining fee dropped.||c:You'd pay **$45**, made up of your share and the joining fee.||c:The rules don't list any reduced price for people on income support.>> Other members pay $30 to join and $120 for a share, and <<only the share is||c:both are>> paid back on leaving.
- sources:
  - |
    # Verrin Health dental plan
    ## Preventive (cleanings, exams, X-rays)
    Paid at 100%, no deductible, no waiting period. Two cleanings a year, or three during pregnancy.
    ## Basic (fillings, extractions)
    Paid at 80% after a $60 deductible. Three-month wait.
    ## Major (crowns, bridges, dentures)
    Paid at 50% after the deductible. Twelve-month wait. Pre-authorization is required above $500.
    ## Orthodontics
    Dependents under 19 only. Lifetime maximum of $1,800.
    ## General
    The annual maximum is $2,000, and preventive care does not count toward it. Waiting periods are waived if you had other dental cover in the 60 days before joining. Whitening is not covered.
  answers:
  - q: I switched straight from another dental insurer last month and need a crown. Must I wait a year?
    a: |
      <<No, coming directly from another dental plan means the wait is dropped.||c:Yes, the wait applies even if you come directly from another dental plan.>> The plan picks up <<half||c:80%>> of the cost after your deductible. If the crown comes to more than $500, <<you must get it approved first||c:advance approval is optional>>.
  - q: I'm 34 and thinking about braces. Is there any help?
    a: |
      <<Unfortunately not, as braces are covered just for dependents younger than 19.||c:Yes, braces are covered for members and dependents of any age.>> For them, the plan pays up to $1,800 <<in total||c:each year>>.<<||u: Adults do get a discount at in-network orthodontists.>>
  - q: Does the plan pay for a night guard? I grind my teeth.
    a: |
      <<Night guards aren't listed anywhere in this summary, so I can't confirm that.||u:Night guards count as basic care, so the plan pays most of the cost.||u:Night guards are excluded, so you'd pay the whole cost yourself.>> The one treatment it names as not covered is <<whitening||c:dentures>>. <<n:I'd ask Verrin before ordering one.>>
- sources:
  - |
    Notice from the Ambrel Revenue Office: sales tax for small traders

    You must register within 30 days once your sales in any rolling 12 months exceed 60,000 marks. Below that, registration is voluntary. Sellers based abroad must register from their first sale.

    The standard rate is 19%. Books and bread are taxed at 6%. Exports are taxed at 0% but still count toward the threshold. Private tuition is exempt and does not count.

    Traders with sales up to 250,000 marks file quarterly; larger ones file monthly. A return is required even for a period with no sales. Keep invoices for seven years; scans are acceptable.
  answers:
  - q: In the last 12 months I made 45,000 marks from local pottery sales and 20,000 from exports. Must I register?
    a: |
      <<Yes, exports count too, which takes you past the 60,000-mark threshold.||c:No, exports don't count, which leaves you below the 60,000-mark threshold.>> You have <<30||c:60>> days from crossing it to sign up. At your size, you'd then send in a return <<every quarter||c:every month>>.
  - q: I'm registered but sold nothing last quarter. Can I skip the return?
    a: |
      <<No, you have to file even when there's nothing to report.||c:Yes, you have to file only when there's something to report.||c:The notice doesn't deal with periods without sales.>> Hang on to your invoices for seven years, too, and <<digital copies will do||c:they must be the paper originals>>.
  - q: I'm based abroad and sell a few books to Ambrel customers. Does the threshold protect me?
    a: |
      <<It doesn't, because foreign sellers have to register as soon as they sell anything.||c:It does, because foreign sellers get the same allowance as local ones.>> Your books would carry the <<reduced 6%||c:standard 19%>> rate.<<||u: You'll also need to appoint a local tax agent.>>
- sources:
  - |
    Volunteering leave at Ashby-Nakamura Insurance

    Everyone past probation gets three paid volunteering days a year, which can be taken as half days. School governors and charity trustees get six. Military reservists get ten paid days for annual training, on top of the ordinary three. Unused days do not carry over.

    The organisation must be a charity, school or public body. Political campaigning does not qualify. Give your manager two weeks' notice; volunteer firefighters and lifeboat crew need give none when called out. Travel costs are not reimbursed. The company matches money that you raise, up to £400 a year.
  answers:
  - q: I've just become a school governor and I'm past probation. How many days can I take?
    a: |
      As a governor you get **<<six||c:three>> paid days** a year. You can split them into mornings or afternoons, <<but any you don't use are lost||c:and any you don't use roll over>> at the end of the year. Give your manager a <<fortnight's||c:month's>> warning.
  - q: Can I use a day to canvass for my local candidate?
    a: |
      <<No, political campaigning isn't eligible.||c:Yes, political campaigning is eligible.||c:The policy takes no position on political work.>> You'd need to be helping a charity, a school or a <<public body||u:sports club>>.
  - q: I raised £650 for a hospice. What will the company add?
    a: |
      <<n:Well done, that's a great total!>> The company will add up to **<<£400||c:£650>>**, which is the most it matches <<in a year||c:per event>>.<<||u: It pays the hospice directly once you show your fundraising page.>>
- sources:
  - |
    Boiler care plans from Hearthwell

    | Plan | Monthly | Covers | Call-out fee |
    |---|---|---|---|
    | Ember | £11 | Boiler and controls | £60 |
    | Flame | £19 | Ember, plus radiators and pipes | £30 |
    | Blaze | £28 | Flame, plus plumbing and drains | None |

    Every plan includes a yearly service, with no call-out fee. If a boiler under seven years old cannot be repaired we replace it; for older ones we give £300 towards a new one. Sludge and limescale damage is excluded. No repairs are covered in the first 14 days. Households with someone over 75 or under 2 get same-day visits; others are seen within two days.
  answers:
  - q: My boiler is nine years old and the engineer says it's beyond repair. Do I get a new one?
    a: |
      <<Not a free one, because it's past the seven-year cut-off.||c:Yes, a free one, because it's within the ten-year cut-off.>> You'll get **<<£300||c:£600>>** to put towards a replacement<<||u:, as long as Hearthwell installs it>>.
  - q: I'm on Ember and a radiator is leaking. Am I covered?
    a: |
      <<Unfortunately not, as Ember stops at the boiler and its controls.||c:Yes, you are, as Ember takes in the whole heating system.>> The cheapest plan that includes radiators is **<<Flame||c:Blaze>>**. On Flame you'd pay <<£30||c:£60>> each time someone comes out for a repair.
  - q: We have a six-month-old and no heating. How soon will they come?
    a: |
      <<With a baby that young at home, you should be seen the same day.||c:Even with a baby that young at home, you may wait up to two days.||c:The plan details don't give any response times.>> Homes with someone older than <<75||c:65>> get the same priority.
- sources:
  - |
    Lab safety rules, Department of Chemistry, Ruskin Vale University

    Undergraduates may work only from 9 to 5 on weekdays, with a demonstrator present. Postgraduates may work until 10 pm and at weekends if a second person is within earshot. Nobody may do practical work alone; desk work alone is allowed.

    Safety glasses and a lab coat are required at all times. Ordinary spectacles do not count, and overglasses are lent free. Contact lenses are permitted under goggles. Open shoes are banned.

    Reactions left overnight need a card signed by the supervisor. Report all spills and near misses within 24 hours, even if nobody is hurt. Tell the safety officer, in confidence, if you are pregnant.
  answers:
  - q: I'm a PhD student. Can I run an experiment on Saturday if I'm the only one in?
    a: |
      <<No, weekend lab work is allowed only with someone close enough to hear you.||c:Yes, weekend lab work is allowed alone for anyone who's a postgraduate.>> You <<could||c:couldn't even>> do paperwork at your desk on your own. To leave a reaction running overnight, get a card signed by <<your supervisor||c:the safety officer>>.
  - q: I already wear glasses. Is that enough eye protection?
    a: |
      <<No, everyday glasses aren't accepted as safety eyewear.||c:Yes, everyday glasses are accepted as safety eyewear.>> You can borrow a pair that fits over them <<at no cost||c:for a small fee>>. Contacts are <<an option too, if you wear goggles||c:banned, even if you wear goggles>>.
  - q: Am I allowed to listen to music on headphones at the bench?
    a: |
      <<The rules don't mention headphones or music.||u:Headphones are banned so that you can hear alarms.||u:One earbud is fine as long as the volume is low.>> What they do require you to wear is eye protection, a lab coat and <<closed shoes||c:sandals or closed shoes>>.
- sources:
  - |
    Skip and scaffold licences, Dunmarrow Council

    A licence is needed only when the skip or scaffold stands on a public road or pavement; none is needed on a private drive.

    Skip: £48 for 14 days, then £24 for each further week. The skip company must apply, not the householder. Allow 3 working days.
    Scaffold: £165 for 28 days. The scaffolder applies. Allow 10 working days.

    In a residents' parking bay, add £15 a day to suspend the bay. Skips must be lit at night and may not stand on double yellow lines. Unlicensed skips are removed at the skip company's expense.
  answers:
  - q: I need a skip on the road outside for three weeks, not in a parking bay. What's the cost and how do I apply?
    a: |
      The licence will come to **<<£72||c:£96>>**. <<You don't apply yourself, as that's the skip firm's job.||c:You have to apply yourself, as the skip firm can't.>> Leave <<three||c:ten>> working days for it to come through.
  - q: The skip will fit on my own driveway. Do I still need a licence?
    a: |
      <<No, you can do without one on your own drive.||c:Yes, you need one even on your own drive.||c:The council's page doesn't cover skips on private land.>> That changes if it ends up on the <<street or pavement||c:lawn or patio>>.
  - q: Outside my house it's either double yellows or a residents' bay. Where can the skip go?
    a: |
      It'll have to go <<in the bay, since double yellows are ruled out||c:on the double yellows, since the bay is ruled out>>. Suspending a bay costs an extra £15 a <<day||c:week>>. The skip also needs lights after dark<<||u: and a cone at each corner>>.
- sources:
  - |
    Rules of the Tidewater Credit Union

    Membership is open to people who live or work in Saltcombe County, and to relatives living with a member. Once admitted, you remain a member if you move away. Keep at least $10 in your share account.

    Each member has one vote, whatever their savings. Members under 16 cannot vote, and borrowers must be 18.

    After three months of saving you may borrow up to three times your balance, to a maximum of $12,000. Savings equal to a third of the outstanding loan cannot be withdrawn. There is no charge for early repayment. Dividends are set at the annual meeting and are not guaranteed.
  answers:
  - q: I've saved $5,000 over two years. How much can I borrow?
    a: |
      You can borrow up to **<<$12,000||c:$15,000>>**, because triple your savings would be over the ceiling. While you're repaying, savings worth <<a third||c:half>> of what you still owe are locked. Clearing the loan early <<costs nothing extra||c:brings a small charge>>.
  - q: I'm moving out of the county. Do I have to close my account?
    a: |
      <<No, your membership continues wherever you move.||c:Yes, your membership ends when you move.||c:The rules don't say what happens if you move.>> Just leave $10 or more in your share account<<||u: and send them proof of your new address>>.
  - q: I have a lot saved there. Do I get more votes or a guaranteed return?
    a: |
      <<Neither, I'm afraid.||c:You get more votes, but no guaranteed return.>> Voting members get a single vote each, <<no matter how much they've saved||c:plus one for every $10 saved>>. Any dividend is decided <<at the yearly meeting||c:by the manager each quarter>>.
- sources:
  - |
    Unemployment allowance: information for claimants (Vestmark Labour Office)

    You qualify if you worked for at least 12 of the last 24 months. The allowance is 65% of your previous pay, up to 2,400 crowns a month. It lasts 6 months if you are under 30, 12 months from 30 to 54, and 18 months from 55.

    Payment starts after 5 waiting days. If you resigned, the wait is 10 weeks, unless you left because of unpaid wages or to follow a relocating spouse.

    You must apply for four jobs a month. You may earn 300 crowns a month without any reduction. Trips abroad must be approved beforehand.
  answers:
  - q: I'm 41 and quit after six years because my boss stopped paying me. Do I face the long wait?
    a: |
      <<No, leaving over unpaid wages spares you the ten-week delay.||c:Yes, leaving for any reason brings the ten-week delay.>> At your age, the allowance can run for <<a year||c:a year and a half>>. You'll need to send off four job applications every <<month||c:week>>.
  - q: I was earning 3,000 crowns a month. What will I get, and can I do a bit of work on the side?
    a: |
      If you qualify, you'd get **<<1,950||c:2,400>> crowns** a month. You can make up to 300 crowns a month on the side <<without it being cut||c:but it will be cut by the same amount>>.<<||u: Side earnings have to be reported online each Friday.>>
  - q: Is the allowance taxed?
    a: |
      <<The leaflet doesn't say whether tax is due on it.||u:Yes, tax is taken off before it's paid to you.||u:No, it's paid to you completely free of tax.>> It gives the amount as 65% of what you used to earn, with a monthly <<maximum||c:minimum>> of 2,400 crowns.
