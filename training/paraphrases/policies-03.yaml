- sources:
  - |
    Tuition assistance at Belcastro Engineering

    Full-time employees with a year's service may claim up to $5,000 per calendar year; part-time employees up to $2,000. The course must be approved by your department head before you enrol. We reimburse after the course ends: 100% for an A or B, 50% for a C, nothing for a lower grade. Pass/fail courses are reimbursed in full on a pass. Textbooks are eligible, but travel and parking are not.

    If you resign within 12 months of a payment you repay all of it, and between 12 and 24 months you repay half. Nothing is repayable if you are laid off.
  answers:
  - q: I'm full-time and got a C in my approved $1,800 course. Do I get anything back?
    a: |
      Yes, a C earns you **<<$900||c:$1,800>>** back. <<It takes a B or better||c:It takes a straight A>> to have a graded course paid in full. You can put your <<course books||c:parking>> on the claim too.
  - q: I'm being laid off six months after they reimbursed me. Do I have to pay it back?
    a: |
      <<n:I'm sorry to hear about your job.>> <<No, you keep the money, because repayment doesn't apply to layoffs.||c:Yes, you return the money, because it was paid less than a year ago.||c:The policy doesn't say what happens to the money in a layoff.>> Had you quit at this point, you'd have owed <<the whole amount||c:half the amount>>.
  - q: I work part-time. Can I sign up for a class now and sort out approval later?
    a: |
      <<No, your department head has to agree first.||c:Yes, your department head can agree afterwards.>> As a part-timer, your yearly allowance tops out at <<$2,000||c:$5,000>>. The money comes once the class has finished<<||u:, as part of your next paycheck>>.
- sources:
  - |
    | Licence | Minimum age | Supervision | Passengers | Night driving |
    |---|---|---|---|---|
    | Learner | 16 | Always, by a full licence holder over 25 | Supervisor only | Allowed |
    | Provisional | 17 | None | One under 21, family excepted | Not between 11 pm and 5 am |
    | Full | 19 | None | No limit | Allowed |

    Province of Tarrowmere. The provisional curfew does not apply to journeys to or from work if you carry an employer's letter. Learner and provisional drivers must have zero blood alcohol. A learner licence must be held for nine months before the road test. After a failed test you must wait 21 days.
  answers:
  - q: I'm on a provisional and my restaurant shift ends at midnight. Can I drive home?
    a: |
      <<Yes, as long as you have a letter from your employer with you.||c:No, not even if you have a letter from your employer with you.>> Otherwise, you have to stay off the road from <<11 pm until 5 am||c:10 pm until 6 am>>. You also can't have <<any alcohol at all||c:more than one drink>> in your system.
  - q: My 23-year-old sister has a full licence. Can she supervise me as a learner?
    a: |
      <<Unfortunately, she's too young, as a supervisor must be older than 25.||c:Happily, she's old enough, as a supervisor must be older than 21.>> When you do go out, your supervisor is <<the only person||c:one of two people>> allowed to ride with you. You can take the road test after nine months as a learner<<||u:, provided you've logged your practice hours>>.
  - q: How much does the road test cost?
    a: |
      <<There's no fee information in what I have.||u:The road test costs $55 per attempt.||u:Your first attempt at the road test is free.>> It does mention that if you fail, you can't try again for three <<weeks||c:months>>.
- sources:
  - |
    Osteval 70 mg once-weekly tablets

    Take one tablet on the same day each week, on getting up, with a full glass of plain tap water. Do not take it with coffee, juice or mineral water. Swallow it whole. Stay upright, sitting or standing, for 30 minutes, and wait the same time before eating or taking other medicines. Calcium supplements should be left for at least 2 hours.

    If you forget, take one tablet the morning after you remember, then return to your usual day. Never take two on the same day.

    Tell your dentist that you take Osteval before any extraction. Stop and contact your doctor if swallowing becomes painful.
  answers:
  - q: I normally take it on Sundays but it's Tuesday afternoon and I forgot. What should I do?
    a: |
      Take <<a single tablet||c:two tablets>> on **<<Wednesday morning||c:Tuesday evening>>**. After that, <<go back to Sundays as usual||c:make Wednesday your new regular day>>.
  - q: Can I take it with my coffee and then go back to bed?
    a: |
      <<n:Here's what the leaflet says on each:>>
      - **Coffee:** no, wash it down with <<ordinary tap water||c:mineral water>> instead<<||u:, as caffeine weakens its effect>>.
      - **Bed:** don't lie down for half an hour, although <<sitting up is fine||c:sitting up isn't allowed either>>.
  - q: I also take calcium each morning. Is that a problem?
    a: |
      <<You can keep taking it, but leave a gap of two hours or more after Osteval.||c:The leaflet has no guidance on taking calcium alongside Osteval.||c:You can keep taking it, and it's fine to swallow it together with Osteval.>> That's <<longer||c:shorter>> than the wait for breakfast or your other medicines.
- sources:
  - |
    Hollin Barn wedding hire: terms

    A £1,500 booking deposit secures the date and is never refunded. The balance is due 8 weeks before the event.

    Cancellation charges, including the deposit:
    - more than 9 months before: deposit only
    - 3 to 9 months before: 50% of the hire fee
    - under 3 months before: 100% of the hire fee

    You may move the date once without charge if you ask more than 6 months ahead. If we have to cancel, everything you have paid, deposit included, is returned, as the one exception to the rule above. Music ends at 11.30 pm. Outside caterers are welcome, but all alcohol must be bought from our bar. Fireworks and sky lanterns are prohibited.
  answers:
  - q: Our wedding is seven months away and the hire fee is £8,000. Is it cheaper to cancel or postpone?
    a: |
      <<**Postponing** is cheaper||c:**Cancelling** is cheaper>>, because you're still early enough to change the date once for free. Calling it off now would cost you <<£4,000||c:£8,000>>, <<which includes the deposit||c:plus the deposit>>.
  - q: Can we bring our own caterer and our own wine?
    a: |
      <<Your own caterer is fine, but the wine has to come from the venue's bar.||c:Your own wine is fine, but the food has to come from the venue's kitchen.||c:Both are fine, since the venue lets you bring in any food and drink.>><<||u: The caterer will need to show proof of insurance.>> <<n:Anything else you'd like me to check?>>
  - q: What if the barn cancels on us?
    a: |
      In that case you'd get <<all your money back, even the deposit||c:your money back, apart from the deposit>><<||u:, plus help finding another venue>>. It's <<the only situation||c:one of several situations>> in which the £1,500 is refundable.
- sources:
  - |
    Sunhaven Life: income protection

    benefit: 60% of gross salary, up to 4,000 a month (CHF)
    deferred_period: 13 weeks from the first day off work
    maximum_duration: 5 years per claim
    definition: unable to do your own occupation
    relapse: no new deferred period if the same illness returns within 6 months of going back to work
    premiums: waived while benefit is being paid
    part_time_return: a reduced benefit continues for up to 12 months
    exclusions: redundancy; self-inflicted injury; normal pregnancy (complications are covered)
    living_abroad: benefit stops after 26 weeks outside Switzerland or the EU
    notification: tell us within 4 weeks of stopping work
  answers:
  - q: I earn CHF 9,000 a month gross. What would I get if I couldn't work?
    a: |
      You'd receive **<<CHF 4,000||c:CHF 5,400>> a month**, because 60% of your salary would be more than the policy's ceiling. Payments begin once you've been off for <<13||c:4>> weeks. While they last, you <<don't have to pay||c:must keep paying>> premiums.
  - q: I went back to work four months ago after a claim and the same illness has returned. Do I wait all over again?
    a: |
      <<No, there's no second waiting period, since you relapsed inside six months.||c:Yes, there's a second waiting period, since you relapsed after three months.||c:The summary doesn't explain how a relapse is treated.>> Do let Sunhaven know within four weeks of stopping work<<||u:, and send a fresh report from your specialist>>.
  - q: Will it pay out if I'm made redundant?
    a: |
      <<No, losing your job that way is one of the exclusions.||c:Yes, losing your job that way is one of the insured events.>> The policy is for when you can't do <<your own line of work||c:any job whatsoever>>. It also leaves out self-inflicted injuries and <<straightforward pregnancies||c:pregnancy complications>>.
- sources:
  - |
    Student housing contract, Wyndcliffe Halls

    ## Contract lengths
    Standard: 40 weeks. Extended: 51 weeks, postgraduates only.
    ## Leaving early
    If you withdraw from the university, you pay four more weeks' rent from the day you return your key. If you leave for any other reason, you pay until a replacement student takes the room. Students refused a visa are released at once and at no cost.
    ## Guests
    One adult guest, for up to three nights in any week. No overnight guests during the exam period.
    ## Appliances
    Kettles and toasters in kitchens only. Mini-fridges are not allowed in bedrooms unless needed to store medicine.
  answers:
  - q: I'm staying at uni but want to move in with friends. When does my rent stop?
    a: |
      You'd keep paying <<until another student takes over your room||c:for four weeks after you hand in your key>>. The shorter, fixed exit is for people who <<drop out of the university||c:move to private housing>>.<<||u: The housing office will advertise the room for you.>>
  - q: I need to keep insulin cold. Can I have a fridge in my room?
    a: |
      <<Yes, storing medication is the exception to the ban on bedroom mini-fridges.||c:No, the ban on bedroom mini-fridges applies even for storing medication.>><<||u: The halls will supply one at no charge.>> A kettle or toaster, though, <<has to stay in the kitchen||c:can go in your bedroom too>>.
  - q: Is there anywhere to park a car at the halls?
    a: |
      <<Parking doesn't come up in this contract.||u:Yes, residents can buy a permit for the car park.||u:No, residents aren't allowed to bring cars.>> It's about contract lengths, leaving early, <<guests||u:noise>> and appliances. <<n:Try asking the halls directly.>>
- sources:
  - |
    Lake Ennervale fishing permits

    Day: $12. Week: $35. Season (April 15 to October 31): $90. Children under 14 fish free when with a permit holder. Residents over 65 pay half price for the season permit.

    species,daily_limit,minimum_length_cm,closed_period
    Brown trout,2,30,October
    Perch,10,none,none
    Pike,1,60,April 15 to May 31
    Char,0 (release all),n/a,n/a

    Live bait is prohibited. Electric motors are allowed, petrol engines are not. Night fishing is open to season permit holders only. Carry your permit at all times; a photo on your phone is accepted. Undersized fish must be returned at once.
  answers:
  - q: I've got a week permit for mid-May. Can I keep a 70 cm pike?
    a: |
      <<No, it's big enough, but pike are off limits until the end of May.||c:Yes, it's big enough, and pike are in season throughout May.>> You could go for perch instead, which have <<no size limit||c:a 30 cm size limit>> and an allowance of ten a <<day||c:week>>.
  - q: I'm a 70-year-old resident and like fishing after dark. What should I buy?
    a: |
      Go for the **<<season||c:week>> permit**, since it's the only one that allows fishing at night. At your age it costs <<$45||c:$90>>. You have to keep it on you, <<but a picture on your phone will do||c:and a picture on your phone won't do>>.
  - q: Does my 10-year-old need her own permit?
    a: |
      <<Not if she's fishing alongside someone who has one.||c:She does, even if she's fishing alongside someone who has one.||c:The rules don't say whether children need a permit.>> That applies until she turns <<14||c:16>>. <<n:Have a great day on the lake!>>
- sources:
  - |
    From: Research Office
    Subject: Your Teodorescu Foundation award, spending rules

    Dear Dr Okonjo-Baird,

    You may move up to 10% of the total award between budget lines without asking. Larger transfers, and any transfer out of the student stipend line, need the Foundation's written approval. Single items over €8,000 require three quotes.

    One no-cost extension of up to six months is available; request it at least 60 days before the end date. Unspent money must be returned, though balances under €250 may be kept. Progress reports are annual, and the final report is due 90 days after the end date. Papers must be open access, and publication fees can be charged to the award.
  answers:
  - q: I'd like to shift just 2% of my award from student stipends to travel. Do I need to ask?
    a: |
      <<Yes, taking anything out of stipends needs permission, however small the sum.||c:No, a sum that small can be taken out of stipends without permission.>> That permission has to come in writing from <<the Foundation||c:the Research Office>>. Between other lines, you can move <<up to a tenth||c:up to a quarter>> of the award freely.
  - q: We'll finish with about €180 left. Do we send it back?
    a: |
      <<No, you can hold on to it because it's below €250.||c:Yes, you must return it because every unspent euro goes back.>> You'll still owe a final report, due 90 days <<after||c:before>> the award ends<<||u:, with a signed statement of accounts>>.
  - q: The project's running behind. Can I get more time and money?
    a: |
      You can get up to six extra months, <<but with no additional funding||c:along with additional funding>>. It's available <<just once||c:twice>>, and you need to ask <<60 days or more before||c:within 60 days after>> your end date.
- sources:
  - |
    Greyfriars Chess League, playing rules

    5. Teams have five boards, in descending order of rating; players within 50 points of each other may be swapped.
    6. A player who arrives more than 30 minutes after the start loses by default.
    7. A player may represent only one club in a season. Anyone who has played three times for a club's first team may no longer play for its second team. Juniors are exempt from the latter restriction.
    8. A phone that makes a sound earns a warning the first time and loses the game the second.
    9. The home captain reports the result within 48 hours. A late report costs the home team one point.
  answers:
  - q: I'm a junior and have played four times for our first team. Can I still play for the seconds?
    a: |
      <<Yes, the three-appearance cut-off doesn't apply to juniors.||c:No, the three-appearance cut-off applies to juniors too.>> An adult in your position <<would be barred from||c:could also stay in>> the second team. You <<can't||c:can also>> turn out for a different club in the same season.
  - q: My opponent's phone beeped once. Do I win?
    a: |
      <<Not yet, as the first noise gets them just a warning.||c:You do, as the first noise costs them the game.||c:The rules have nothing on phones going off.>> If it goes off again, they forfeit the game<<||u: and their club is fined>>.
  - q: We won away last night. Do I need to send in the score?
    a: |
      <<No, that's the job of the home side's captain.||c:Yes, that's the job of the winning side's captain.>> The deadline is <<two days||c:a week>>, and missing it means <<their||c:your>> team is docked a point.
- sources:
  - |
    # Redundancy terms, Pellworth Ceramics
    ## Payment
    Staff with two or more years' service receive two weeks' pay per complete year, up to 30 weeks. Those with less receive notice pay only. Volunteers get an extra £2,000.
    ## Notice
    Under 5 years' service: one month. Five years or more: three months.
    ## Alternative roles
    You may try another role for four weeks without losing your payment. If you unreasonably refuse a suitable role, the payment is forfeited.
    ## Support
    Two paid days off for interviews. Private health cover ends on your last day. Company laptops must be returned, but phones may be kept.
  answers:
  - q: I've been here 18 years. How many weeks' pay would I get?
    a: |
      You'd get **<<30||c:36>> weeks'** pay, because your length of service takes you past the maximum. Your notice period would be <<three months||c:one month>>. Volunteering would add £2,000<<||u:, paid tax-free>>.
  - q: If I try the warehouse job they offered and hate it, have I lost my payout?
    a: |
      <<No, you get a four-week trial during which your payout is safe.||c:Yes, starting another role means your payout is gone for good.>> Be careful, though, because turning down a suitable job without good reason <<means losing it||c:cuts it in half>>.<<||u: Your union rep can sit in on that discussion.>>
  - q: What happens to my share options if I'm made redundant?
    a: |
      <<These terms are silent on share options.||u:Your share options vest in full on your leaving date.||u:Any unvested share options lapse on your leaving date.>> As for other perks, your health cover stops when you leave, and you can keep your <<phone but not your laptop||c:laptop but not your phone>>.
- sources:
  - |
    Customs allowances on arrival in Selvaria (FAQ)

    How much can I bring in duty-free?
    Goods worth 450 dollars by air or sea, or 300 by land. Travellers under 15 have 150 by any route.

    Can a family pool allowances?
    No. Each is personal, and one item cannot be split between people.

    What if an item is worth more than my allowance?
    Duty of 10% is charged on its full value, not just the excess.

    Alcohol?
    Adults may bring either 1 litre of spirits or 4 litres of wine, in addition to the goods allowance.

    Cash?
    There is no limit, but 10,000 dollars or more must be declared.
  answers:
  - q: My husband and I are flying in with one 700-dollar camera. Can we combine our allowances?
    a: |
      <<No, a single item can't be shared across two people's allowances.||c:Yes, a single item can be shared across a couple's allowances.>> You each get <<450||c:300>> dollars when arriving by air, so the camera is over. The duty would be **<<70||c:25>> dollars**, since it's worked out on the entire price.
  - q: Am I allowed to bring 15,000 dollars in cash?
    a: |
      <<Yes, you can bring as much cash as you like.||c:No, that's more cash than you're allowed to bring.||c:The FAQ doesn't cover travelling with cash.>> An amount that size does have to be declared<<||u:, along with proof of where it came from>>.
  - q: I'm 40 and driving across the border. Can I bring a litre of whisky and some wine?
    a: |
      <<It's one or the other||c:You can have both>> under the allowance: a litre of spirits or four litres of wine. The alcohol <<doesn't eat into||c:comes out of>> your allowance for other goods, which is <<300||c:450>> dollars by road.
- sources:
  - |
    {"nursery":"Little Marram","fees_per_day_gbp":{"under_2":74,"age_2":66,"age_3_plus":58},"rate_changes":"from the month after the birthday","sibling_discount":"10% off the older child's fees","late_collection":"£8 per 15 minutes after 18:00","absence":{"child_sick":"full fee payable","family_holiday":"half fee for up to 2 weeks a year, with 4 weeks' notice","nursery_closed":"no fee"},"exclusion_periods":{"vomiting_or_diarrhoea":"48 hours after the last episode","chickenpox":"until all spots have crusted over","conjunctivitis":"none","head_lice":"none"},"notice_to_leave":"6 weeks, in writing","included":["meals","nappies"],"not_included":["formula milk","outings"]}
  answers:
  - q: My son last threw up on Monday at 7 pm. When can he go back, and do I pay meanwhile?
    a: |
      He needs to stay home until <<Wednesday||c:Tuesday>> evening, when the 48 hours are up. <<Unfortunately, sick days are charged as normal.||c:Fortunately, sick days are charged at half price.||c:The terms don't say whether sick days are charged.>> <<n:I hope he's better soon.>>
  - q: My daughter turns three on 10 May. When does the price drop?
    a: |
      The lower rate starts **<<in June||c:on her birthday>>**. Your daily fee will go from <<£66 to £58||c:£74 to £66>>. That price covers her meals, <<though trips out are extra||c:as well as any trips out>>.
  - q: She has conjunctivitis. Must I keep her home?
    a: |
      <<No, she can go in as usual with conjunctivitis||c:Yes, she must stay away for two days with conjunctivitis>><<||u:, provided she's started eye drops>>. The illnesses listed as needing time away are sickness, diarrhoea and <<chickenpox||c:head lice>>.
- sources:
  - |
    Short-term rental ordinance, Port Avelline

    Hosted stays, where the owner sleeps on the premises, are allowed all year with a Class 1 registration ($70 a year). Unhosted stays in the owner's main home need Class 2 ($220 a year) and are limited to 90 nights per calendar year. Second homes may be let short-term only in the Harbour zone, under Class 3 ($900 a year).

    Stays of 30 nights or longer fall outside this ordinance. The registration number must appear in every advertisement. Hosts collect a 5% lodging tax and remit it quarterly, unless the booking platform does so for them. Registrations end when the property is sold.
  answers:
  - q: I want to rent out my spare room while I'm living at home. Does the 90-night limit hit me?
    a: |
      <<No, since you're sleeping there too, you can host year-round.||c:Yes, even though you're sleeping there too, you're held to 90 nights.>> You'll need a **<<Class 1||c:Class 2>>** registration, which is the cheapest of the three. Remember to show its number in <<all your listings||u:your front window>>.
  - q: I'm buying a second home in the Harbour zone that's already registered. Can I use the seller's registration?
    a: |
      <<No, their registration stops with the sale.||c:Yes, their registration passes to you with the sale.>> You'd need Class 3, at $900 a <<year||c:quarter>>. Your location works, as Harbour is <<the only zone||c:one of three zones>> where second homes can be let short-term.
  - q: My booking platform already collects and remits the lodging tax. Do I need to as well?
    a: |
      <<No, if the platform takes care of it, you don't have to.||c:Yes, even if the platform takes care of it, you have to.>> For any bookings it doesn't handle, you'd charge the 5% yourself and pay it over <<four times||c:once>> a year<<||u: through the town's online portal>>.
- sources:
  - |
    Pension scheme guide, Harkaway Foods

    | You pay | We pay |
    |---|---|
    | 3% | 4% |
    | 5% | 7% |
    | 7% or more | 10% |

    New starters are enrolled at 3% after three months. Contributions are based on basic salary, without bonus or overtime. You can change your rate each April, or at any time after a marriage, birth or divorce. If you opt out within 30 days of enrolment your contributions are refunded; after that they stay invested until you are 57. Company contributions are yours from day one. Members also have life cover of three times salary, which ends if they opt out.
  answers:
  - q: I pay 7% now. If I go up to 12%, will the company put in more?
    a: |
      <<No, you're already getting their top contribution of **10%**.||c:Yes, they'd raise their contribution to match your **12%**.>> Both shares are figured on your base pay, <<so bonuses and overtime don't count||c:plus any bonuses and overtime>>. The regular window for changing your rate is in <<April||c:January>>.
  - q: We just had a baby in September. Can I cut my contribution now?
    a: |
      <<Yes, a new baby lets you make a change without waiting for April.||c:No, even with a new baby you have to wait for April.||c:The guide doesn't say if you can make a change mid-year.>> If you drop to 3%, Harkaway's share would be <<4%||c:7%>>.
  - q: I was enrolled two months ago and want out. Do I get my money back?
    a: |
      <<Not now, because the 30-day refund window has passed.||c:You do, because the three-month refund window is still open.>> What you've paid in will remain invested until age <<57||c:65>>. Leaving also means giving up your life cover<<||u:, and you'd need a medical to get it back>>.
- sources:
  - |
    Ravensmoor Storage, rental agreement extract

    Rent is due on the 1st. After 10 days a late fee of $20 is added. After 30 days we lock the unit. After 75 days we may auction the contents, having first sent two written notices; any proceeds above the debt are returned to you.

    You must insure your goods, either through us or by showing your own policy. Do not store food, fuel, fireworks or anything alive. Motorbikes are accepted if the tank is drained.

    Either side may end the agreement on 14 days' notice. We may raise the rent on 30 days' notice, but not in your first six months.
  answers:
  - q: I'm 35 days behind on rent. Are they about to sell my things?
    a: |
      <<Not yet, since an auction can't happen until you're 75 days overdue.||c:They could, since an auction can happen once you're 30 days overdue.>> They'd also have to warn you in writing <<twice||c:three times>> first. At this stage, expect a locked unit and a <<$20||c:$35>> late fee.
  - q: Can I keep my motorbike there, using my own insurance?
    a: |
      Yes, the bike is fine <<once you've emptied the fuel tank||c:even with fuel in the tank>><<||u: and disconnected the battery>>. <<Your own insurance works too, as long as you show them the policy.||c:Your own insurance won't work, as you have to buy their policy.>>
  - q: Can I get into my unit at night?
    a: |
      <<I couldn't find access hours in this extract.||u:Yes, you can get in around the clock with your gate code.||u:No, the site is closed to customers overnight.||c:Yes, the extract says that units are open day and night.>> <<n:I'd suggest checking with Ravensmoor before you head over.>>
- sources:
  - |
    Examination rules, Lindqvist School of Law

    Candidates may enter up to 20 minutes after the start but get no extra time. Nobody may leave in the first 45 minutes or the last 15. Unannotated statute books are allowed; highlighting is acceptable but handwritten notes are not.

    The pass mark is 45. A failed paper may be retaken once, in August, and the retake mark is capped at 45. Where absence was caused by certified illness, the August sitting counts as a first attempt and is uncapped. The certificate must reach the Registry within five working days of the exam. Appeals may allege procedural error, but may not challenge academic judgement.
  answers:
  - q: I missed Contract Law with certified flu. Will my August mark be capped?
    a: |
      <<No, August will be treated as your first try, so you can earn any mark.||c:Yes, August will be treated as a retake, so you can earn 45 at most.>> Make sure <<the Registry||c:your lecturer>> has your certificate no later than five working days after <<the exam you missed||c:you recover>>.
  - q: My statute book has highlighting and a few pencil notes. Can I take it in?
    a: |
      <<Not as it is, because anything written in by hand is banned.||c:You can, because notes are fine if they're in pencil.>> The highlighting <<isn't a problem||c:is against the rules>>.<<||u: Clean copies can be borrowed from the invigilator.>>
  - q: I think the marker was too harsh. Can I appeal?
    a: |
      <<n:That's frustrating, I know.>> <<Unfortunately, disagreeing with the marker's judgement isn't a valid ground.||c:Fortunately, disagreeing with the marker's judgement is a valid ground.||c:The rules don't set out what an appeal can be based on.>> You could appeal if <<something went wrong with the procedure||u:you were within two marks of a pass>>.
- sources:
  - |
    [doc 14] Vantry Appliances standard warranty: two years from delivery, parts and labour. The motor is covered for ten years, parts only after year two, if the machine was registered within 90 days of delivery. The warranty transfers to a new owner with the original receipt. Damage from limescale or foreign objects is excluded.
  - |
    [doc 22] Vantry commercial use terms: machines used in a business, including salons, guest houses and rental laundries, have a six-month warranty and no extended motor cover. For all customers, if our engineer finds no fault, a call-out charge of €65 applies. Repairs by anyone else void the warranty.
  answers:
  - q: The motor died on my four-year-old home machine. I registered it the week it came. Is the fix free?
    a: |
      <<Partly: the motor itself is covered, but you'll pay for the labour.||c:Completely: the motor itself is covered, and so is the labour.>> Registering promptly gave you <<a decade||c:five years>> of cover on that part. Stick with Vantry's engineer, because using another repairer <<cancels the warranty||c:costs you a €65 charge>>.
  - q: I use mine in my hair salon and it broke after nine months. Am I covered?
    a: |
      <<Unfortunately not, as business use cuts the warranty to half a year.||c:Yes, you are, as the warranty runs for two years wherever it's used.>> The longer motor cover <<isn't available to salons either||c:is still available to salons>>.<<||u: Vantry sells a separate service plan for businesses.>>
  - q: I'm buying a one-year-old machine from a neighbour who used it at home. Does the warranty come with it?
    a: |
      <<Yes, just make sure you get their original receipt.||c:The documents don't say whether it passes to a new owner.>> You'd have about <<a year||c:two years>> of parts and labour cover left. It <<won't||c:will also>> pay for limescale damage.
- sources:
  - |
    Jury service in the Marchmont District: who may be excused

    You are excused on request if you are over 72, served within the last three years, or are the sole carer of a child under six. Being busy at work is not a ground for excusal, but anyone may defer once, for up to 12 months. Students may defer to the next vacation without using that deferral. Serving police officers are ineligible.

    Reply to the summons within 10 days. Failure to attend can bring a fine of up to $600.

    Jurors are paid $40 a day for the first five days and $75 a day after that. Bus and train fares are refunded; parking is not.
  answers:
  - q: I run a small business and the date is terrible. Can I get out of it?
    a: |
      <<Work pressure won't get you excused, but you can postpone.||c:Work pressure will get you excused, so there's no need to postpone.>> You can do that <<one time||c:up to twice>>, by as much as a year. Either way, answer the summons within <<ten days||c:a month>>.
  - q: What will I be paid for a seven-day trial? I'd be driving in.
    a: |
      You'd get **<<$350||c:$280||c:$525>>** in all, as the daily rate rises after day five. <<Parking would come out of your own pocket||c:Parking would be paid back to you>>, whereas bus or train tickets are reimbursed.
  - q: Does my employer have to keep paying me while I serve?
    a: |
      <<This guidance doesn't say what employers have to do.||u:Yes, employers must keep you on full pay throughout.||u:No, employers only have to hold your job open.>> It gives just the jurors' own rates, which start at <<$40||c:$75>> a day.
- sources:
  - |
    Minutes of the Alder Court condominium board, 6 October

    Renovation rules adopted, 4 votes to 1.
    - Painting and carpeting need no approval. Hard flooring needs board approval and acoustic underlay, except in ground-floor units, which need neither.
    - Plumbing and electrical work must be done by a licensed contractor.
    - Noisy work: weekdays 9 to 5, Saturdays 10 to 2, never on Sundays.
    - The service lift must be booked with the concierge three days ahead, against a refundable $300 deposit.

    A proposal to ban barbecues on balconies was defeated. Electric and gas grills remain allowed; charcoal remains prohibited. The EV charger question was postponed to January.
  answers:
  - q: I'm on the ground floor and want oak floorboards. What hoops do I have to jump through?
    a: |
      <<Good news: on the ground floor you can skip both board approval and underlay.||c:On the ground floor you can skip the underlay, but you still need board approval.>> Just keep the noise to 9 to 5 during the week or <<10 to 2||c:9 to 5>> on a Saturday. Sundays are <<ruled out completely||c:fine in the afternoon>>.
  - q: Did they ban balcony barbecues? Mine runs on gas.
    a: |
      <<No, that proposal failed, so you can keep using yours.||c:Yes, that proposal passed, so you have to stop using yours.>> It's <<charcoal||c:electric>> grills that aren't permitted<<||u:, on the orders of the building's insurer>>.
  - q: Can I rewire my kitchen myself? I'm handy but not licensed.
    a: |
      <<No, you'll have to bring in a licensed contractor for that.||c:The minutes don't say who may carry out electrical work.>> If you need the service lift, reserve it with <<the concierge||c:the board>> three days beforehand. There's a $300 deposit, <<which you can get back||c:which you won't get back>>.
- sources:
  - |
    Nocturil 5 mg: before you take it

    Nocturil is for short-term insomnia in adults. Take one tablet just before bed, and only if you can sleep for a full 8 hours. People over 65 or with liver disease should take half a tablet. Do not take a second dose in the same night. Do not drink alcohol.

    Treatment should not exceed 14 nights. If you have taken it for more than a week, reduce the dose gradually with your doctor's help.

    Common effects (up to 1 in 10): bitter taste, dry mouth. Uncommon (up to 1 in 100): dizziness. Rare (up to 1 in 1,000): sleepwalking; if this happens, stop immediately and call your doctor.
  answers:
  - q: I'm 45 and have liver disease. What's my dose, and can I take more if I wake at 3 am?
    a: |
      Because of your liver condition, your dose is **<<half a tablet||c:one whole tablet>>** at bedtime. <<Don't take any more if you wake up during the night.||c:You can take the same again if you wake up during the night.>> Use it only when you have <<eight||c:six>> hours free to sleep.
  - q: I've been on it for ten nights. Can I just stop?
    a: |
      <<It's better to taper off with your doctor, since you've been on it for over a week.||c:It's fine to stop all at once, since you've been on it for under two weeks.>> A course shouldn't run past two <<weeks||c:months>> in total.<<||u: Stopping suddenly can bring on vivid nightmares.>>
  - q: Everything tastes bitter since I started. Is that normal?
    a: |
      Yes, that's one of the <<common||c:rare>> side effects, affecting as many as one person in <<ten||c:a hundred>>. The one that calls for stopping straight away and phoning your doctor is <<sleepwalking||c:a dry mouth>>.
- sources:
  - |
    # remote-work.yaml, People team, Zephrine Analytics
    office_days_per_week:
      engineering: 1
      sales: 3
      support: 0          # fully remote
      first_90_days: 4    # overrides the team figure, for every team except support
    working_abroad:
      max_days_per_year: 25
      approval: line manager
      over_limit: not permitted   # tax reasons, no exceptions
      needs_right_to_work: true
    equipment:
      setup_allowance_eur: 400    # once, on joining
      internet_eur_per_month: 30  # fully remote staff only
      chair: on loan, returned when you leave
    core_hours: "10:00-15:00 CET"  # apply abroad as well
    travel_to_office: not reimbursed
  answers:
  - q: I joined engineering three weeks ago. How often do I have to come in?
    a: |
      For now it's **<<four days||c:one day>> a week**, because you're in your first 90 days. After that, engineers are expected <<once||c:three times>> a week. The cost of getting there is <<yours to cover||c:paid back by the company>>.
  - q: Could I work from Portugal for 40 days if my manager agrees?
    a: |
      <<No, 25 days a year is a hard limit, even with your manager on board.||c:Yes, 25 days a year is a soft limit that your manager can lift.>> The reason given is <<tax||u:data security>>. On a shorter stay, you'd need the right to work there and would keep to core hours of 10 to 3 <<CET||c:local time>>.
  - q: I'm in sales. Can I claim my home broadband?
    a: |
      <<Unfortunately not, as the €30 a month is just for people who are fully remote.||c:Yes, you can, as the €30 a month is for everyone who ever works at home.||c:The policy doesn't mention help with internet costs.>> Sales staff are normally in the office three days a week. You are entitled to <<a one-off||c:an annual>> €400 for setting up when you join.
- sources:
  - |
    Inheritance duty in the Canton of Orbisse

    | Heir | Tax-free amount | Rate above it |
    |---|---|---|
    | Spouse or registered partner | Unlimited | n/a |
    | Child or stepchild | 200,000 | 4% |
    | Sibling | 30,000 | 12% |
    | Anyone else | 10,000 | 28% |

    Amounts are in francs, per heir. An unmarried partner who shared a home with the deceased for at least five years is taxed as a sibling. Gifts made in the three years before death are added to the inheritance. Bequests to charities are exempt. Each heir, not the executor, pays their own duty, within six months of the assessment.
  answers:
  - q: My stepfather left me 250,000 francs. What do I owe?
    a: |
      You'd owe **<<2,000||c:10,000>> francs**. Stepchildren get <<the same treatment as||c:a smaller allowance than>> other children, so just the amount over 200,000 is taxed. Payment is due six months after <<the assessment||c:the death>>.
  - q: My partner and I lived together for eight years but never married or registered. Do I inherit tax-free?
    a: |
      <<n:I'm very sorry for your loss.>> <<Only up to 30,000 francs, because you're treated like a brother or sister.||c:Yes, with no limit, because you're treated like a husband or wife.>> Anything beyond the tax-free amount is charged at <<12%||c:28%>>. <<You pay that yourself rather than the executor.||c:The executor pays that rather than you.>>
  - q: Is a holiday flat abroad included in the duty?
    a: |
      <<The page doesn't say how property in other countries is treated.||u:No, property in other countries is taxed only where it stands.||u:Yes, property in other countries is included at market value.>> It does say that gifts from the final <<three||c:five>> years of the person's life are counted.
