- sources:
  - |
    Staff at Calloway Print may claim up to £25 for dinner when away overnight. Alcohol is never repaid. Receipts are needed for anything over £10. Claims must be submitted within 30 days, and are paid with the next month's salary.
  answers:
  - q: My dinner on an overnight trip was £22. Is it under the cap?
    a: |
      <<Yes.||c:No.>> You're <<£3 under||c:£3 over>> it.
  - q: Can I claim the beer I had with it?
    a: |
      The beer <<comes out of your own pocket||c:can be claimed within the £25>>.<<||u: Soft drinks need a separate receipt.>>
  - q: Do I need a receipt for a £6 bus fare?
    a: |
      <<No.||c:Yes.>> Receipts are needed only above <<£10||c:$10>>.
  - q: The trip was six weeks ago. Can I still claim?
    a: |
      Six weeks is <<past||c:within>> the deadline.<<||u: Your manager can approve a late claim.>>
- sources:
  - |
    You may carry over up to 5 days of unused leave at Brightwell Labs; any more are lost. Carried days must be taken by 31 March. Leave longer than two weeks needs a director's approval, while shorter leave needs only your manager's.
  answers:
  - q: I have 8 days left. Can I carry them all over?
    a: |
      <<You can keep five and would lose three||c:You can keep three and would lose five||c:You can keep all eight>>.
  - q: I've 4 days left. Will I lose any by carrying them over?
    a: |
      <<No.||c:Yes.>> Four days is within the limit.
  - q: Who approves a three-week holiday?
    a: |
      Three weeks needs <<a director's||c:only your manager's>> sign-off<<||u:, requested at least a month ahead>>.
  - q: Can I use carried days in February?
    a: |
      <<Yes.||c:No.>> They last until the end of <<March||c:April>>.
- chat:
  - system: You are the HR assistant at Denholm Freight.
  - user: Check my leave.
  - call: |
      leave {"employee":"E-338"}
    result: |
      {"days_remaining":6,"requests":[{"dates":"3-7 August","status":"APPROVED"},{"dates":"21-22 September","status":"PENDING"}],"can_buy_extra_days":false}
  answers:
  - q: Is my August week signed off?
    a: |
      <<Yes.||c:No.>> Your September request <<is still waiting for a decision||c:has been approved too>>.
  - q: Have I enough left for ten more days off?
    a: |
      You're <<four days short||c:fine, with four days to spare>>.
  - q: Can I pay for some additional days?
    a: |
      <<No.||c:Yes.>> Buying leave isn't available to you.<<||u: You could ask for unpaid leave instead.>>
  - q: Was September turned down?
    a: |
      It <<hasn't been decided yet||c:was turned down>><<||u:, as your manager is away>>.
- sources:
  - |
    Essays for History 204 must be between 1,800 and 2,200 words, not counting the bibliography. They are due at noon on Friday. Late work loses 5 marks a day, unless you have a doctor's note. Only PDF files are accepted.
  answers:
  - q: Mine is 2,100 words without the bibliography. OK?
    a: |
      Your essay is <<within||c:over>> the word range.
  - q: If I submit at 3 pm on Friday, is it late?
    a: |
      <<Yes.||c:No.>> The deadline is <<noon||c:midnight>> that day.
  - q: I was two days late but have a doctor's note. What do I lose?
    a: |
      With the note, you <<won't lose any marks||c:will still lose 10 marks>>.<<||u: Send it to the department office.>>
  - q: Can I hand in a Word file?
    a: |
      <<No.||c:Yes.>> It has to be a PDF<<||u:, uploaded through the course portal>>.
- sources:
  - |
    The Ferrier Scholarship is for first-year students with a grade average of at least 3.4. It pays $4,000 a year toward tuition and cannot be spent on housing. Part-time students are not eligible. Applications close on 1 March.
  answers:
  - q: My average is exactly 3.4. Is that high enough?
    a: |
      <<Yes.||c:No.>> You meet the minimum exactly.
  - q: I'm in my second year. Can I apply?
    a: |
      As a second-year, you're <<not eligible||c:eligible>>.<<||u: There's a separate award for returning students.>>
  - q: Could I put it toward my dorm room?
    a: |
      The money can go on <<tuition, but not your dorm||c:your dorm, but not tuition>>.
  - q: It's 20 February. Have I missed the deadline?
    a: |
      <<Applications are still open||c:Applications have already closed||c:The notice doesn't give a closing date>>.
- chat:
  - system: You help students of Ravensworth College.
  - user: How am I doing in Statistics?
  - call: |
      module {"code":"STA110"}
    result: |
      {"exam_mark":47,"pass_mark":50,"attendance_pct":88,"required_attendance_pct":80,"resit_allowed":true,"resit_fee":"GBP 40","resit_day":"Monday"}
  answers:
  - q: Did I pass the exam?
    a: |
      <<No.||c:Yes.>> You <<scored 47 and needed 50||c:scored 50 and needed 47>>.
  - q: Is my attendance a problem?
    a: |
      Your attendance is <<comfortably above||c:a little below>> what's required<<||u:, which will count toward your final mark>>.
  - q: Can I take the exam again?
    a: |
      <<Yes.||c:No.>> The resit is on <<Monday||c:Wednesday>>.
  - q: Is the resit free?
    a: |
      It costs <<£40||c:€40>><<||u:, which is refunded if you pass>>.
- sources:
  - |
    At Tamarind Foods, hours beyond 40 in a week are paid at time and a half. Sunday shifts are always paid double. Shifts longer than 6 hours include a 30-minute unpaid break. Salaried managers get no overtime.
  answers:
  - q: I worked 38 hours, Monday to Friday. Any overtime?
    a: |
      <<No.||c:Yes.>> You stayed <<under||c:over>> the 40-hour mark.
  - q: I'm hourly and did 45 hours on weekdays. How many are at the higher rate?
    a: |
      <<Five of them||c:All 45>> are paid at time and a half.
  - q: Do I get a break on an 8-hour shift?
    a: |
      <<Yes.||c:No.>> You get half an hour, <<unpaid||c:fully paid>>.
  - q: I'm a salaried manager who did 50 hours. Overtime?
    a: |
      In your role, the extra ten hours <<don't earn||c:do earn>> overtime.<<||u: You can take time off in lieu.>>
- sources:
  - |
    Little Acorns Nursery takes children from 9 months to 4 years. We close at 6 pm, and late pickup costs £10 for each 15 minutes. Children must stay home for 48 hours after vomiting. Meals are included, but nappies are not.
  answers:
  - q: Can my 6-month-old start now?
    a: |
      Your baby is <<three months too young||c:old enough>> to start.<<||u: You can join the waiting list now.>>
  - q: Is there a fee if I collect at 5:50?
    a: |
      At 5:50 you're <<still on time, so there's no fee||c:late, so there's a £10 fee>>.
  - q: She was sick last night. Can she come in this morning?
    a: |
      <<No.||c:Yes.>> She needs to stay home for <<two days||c:one day>> after being sick.
  - q: What do I have to pack, lunch or nappies?
    a: |
      Pack <<nappies, since lunch is||c:lunch, since nappies are>> provided.<<||u: Label them with your child's name.>>
- chat:
  - system: You book meeting rooms at Ostler & Finn.
  - user: What rooms are free at two?
  - call: |
      rooms {"time":"14:00"}
    result: |
      [{"name":"Heron","seats":4,"video":true,"free_until":"16:00"},{"name":"Bittern","seats":12,"video":false,"free_until":"14:30"}]
  answers:
  - q: Which room holds nine people at two?
    a: |
      <<Bittern||c:Heron>> is the one big enough for nine.<<||u: I've reserved it for you.>>
  - q: Can I have Bittern for a full hour from two?
    a: |
      <<No.||c:Yes.>> It's free for just <<30||c:45>> minutes.
  - q: Three of us need a video call from two to three. Does Heron work?
    a: |
      <<Yes.||c:No.>> It has video and stays free until 4 pm.
  - q: Does the bigger room have video?
    a: |
      <<Only the smaller room has video||c:Both rooms have video>>.<<||u: Facilities can lend you a portable camera.>>
- sources:
  - |
    Employees of Norland Mutual may work from home up to 3 days a week once they have passed probation. Everyone must be in the office on Tuesdays. Working from abroad is limited to 20 days a year. We supply a monitor but not a desk.
  answers:
  - q: I've passed probation. Can I stay home Mondays and Fridays?
    a: |
      <<Yes.||c:No.>> Two days is within the limit, and the required office day is <<Tuesday||c:Wednesday>>.
  - q: I'm still on probation. Can I work from home?
    a: |
      <<You'll have to wait until you've passed it||c:You can already do up to three days a week>>.
  - q: Can I do 30 working days abroad this year?
    a: |
      That's <<ten days over||c:ten days under>> the yearly allowance.<<||u: The limit exists for tax reasons.>>
  - q: Will they give me a desk?
    a: |
      <<No.||c:Yes.>> They do provide a monitor<<||u: and a keyboard>>.
- sources:
  - |
    Pupils get a free bus pass from Wenlow Council if they live more than 3 miles from school, or more than 2 miles if they are under 8. Others can buy one for £260 a year. Passes work on school days only.
  answers:
  - q: My 6-year-old lives 2.5 miles away. Is the pass free?
    a: |
      <<Yes.||c:No.>> For under-8s the threshold is <<two||c:three>> miles.
  - q: My 13-year-old lives 2.5 miles away. Is hers free?
    a: |
      At her age, that's <<too close||c:far enough>> for a free pass. You can buy one for £260 a <<year||c:term>>.
  - q: Can he use it in the summer holidays?
    a: |
      The pass <<won't work||c:will still work>> during the holidays.<<||u: He can ride at half fare then.>>
  - q: We're five miles from school. Do we pay?
    a: |
      <<At five miles the pass is free, whatever your child's age||c:At five miles the pass is free only if your child is under 8>>.
- chat:
  - system: You help candidates applying to Kessler Rail.
  - user: Tell me about the dispatcher job.
  - call: |
      job {"id":"J-77"}
    result: |
      {"title":"Dispatcher","min_years_experience":2,"degree_required":false,"remote":false,"salary":{"min":34000,"max":39000,"currency":"EUR"},"status":"OPEN"}
  answers:
  - q: I have three years' experience. Is that enough?
    a: |
      Three years is <<more than||c:less than>> they ask for.
  - q: Can I apply without going to university?
    a: |
      <<Yes.||c:No.>> The role doesn't call for a degree.<<||u: Full training is provided.>>
  - q: Could it pay €45,000?
    a: |
      That's <<above the top of||c:within>> the range, which ends at <<€39,000||c:£39,000>>.
  - q: Can I do it from home?
    a: |
      <<No.||c:Yes.>> It isn't a remote job.<<||u: Relocation help is available.>>
- sources:
  - |
    If you are off sick from Pemberton Glass, phone your supervisor before 9 am; texts and emails don't count. Absences of up to 5 days need no doctor's note. Full sick pay starts once you have 6 months' service.
  answers:
  - q: Can I just text my supervisor?
    a: |
      <<No.||c:Yes.>> You have to ring, and do it before <<9||c:10>> am.
  - q: I was off for three days. Do I need a note?
    a: |
      Three days is <<short enough to go without||c:long enough to need>> a note.
  - q: I've been off for eight days. Do I need one?
    a: |
      <<Yes.||c:No.>> You're past the five days allowed without one.<<||u: Send it to HR on your first day back.>>
  - q: I started four months ago. Do I get full sick pay?
    a: |
      You're <<two months away from qualifying||c:already entitled to it>>.
- sources:
  - |
    Exam rules at Corvin Institute: you may enter up to 20 minutes after the start, but get no extra time. Basic calculators are allowed, and graphing ones are not. Watches of any kind must be removed. Water is permitted in a clear bottle.
  answers:
  - q: I'll be 15 minutes late. Will I be let in?
    a: |
      <<Yes.||c:No.>> You <<won't get the lost time back||c:will get the lost time added at the end>>.
  - q: What if I'm half an hour late?
    a: |
      Half an hour is <<too late||c:still soon enough>> to be admitted.<<||u: You'd be entered for the resit automatically.>>
  - q: Can I wear an old wind-up watch?
    a: |
      <<Even a wind-up watch has to come off||c:Only smart watches have to come off||c:The rules don't mention watches>>.
  - q: Can I bring water in a steel flask?
    a: |
      <<No.||c:Yes.>> The bottle has to be see-through.
- chat:
  - system: You help parents at St Brannock's Primary.
  - user: Tell me about the farm trip.
  - call: |
      trip {"pupil":"Maeve"}
    result: |
      {"day":"Thursday","returns":"16:15","cost_gbp":14,"paid":true,"consent_form_signed":false,"lunch_provided":false,"uniform_required":true}
  answers:
  - q: Is there anything left for me to do?
    a: |
      You've <<paid, but the consent form still needs signing||c:signed the consent form, but still need to pay>>.<<||u: I've emailed you another copy.>>
  - q: Should I pack her a lunch?
    a: |
      <<Yes.||c:No.>> Lunch isn't provided on <<Thursday's||c:Friday's>> trip.
  - q: Will she be back for swimming at 4?
    a: |
      She gets back <<15 minutes after||c:15 minutes before>> swimming starts.
  - q: Can she go in her own clothes?
    a: |
      She'll need to be in uniform<<||u: and wellington boots>>.
- sources:
  - |
    Purchases at Ivorne Media under $500 need no approval. From $500 to $5,000 your team lead must approve, and above that, the finance director. Software always needs an IT review, whatever it costs. Personal cards must not be used.
  answers:
  - q: Does a $320 chair need approval?
    a: |
      <<No.||c:Yes.>> It's <<below||c:above>> the $500 threshold.
  - q: Who signs off a $7,200 camera?
    a: |
      That one goes to <<the finance director||c:your team lead>><<||u:, who reviews requests weekly>>.
  - q: Does a $15 app need IT to look at it?
    a: |
      <<Yes.||c:No.>> All software does, however cheap.
  - q: Who approves a $2,000 printer?
    a: |
      At $2,000, it's <<your team lead's||c:the finance director's>> decision<<||u:, and you'll need two quotes>>.
- sources:
  - |
    Evening classes at Lingua Porta

    - Italian: Mondays, 18:30, €190 a term
    - Japanese: Wednesdays, 19:30, €230 a term

    Fees are refunded in full if you withdraw before the second lesson, and not at all after it. Textbooks are extra.
  answers:
  - q: I can't get there before 7 pm. Which class works?
    a: |
      <<Japanese||c:Italian>> starts late enough for you. It meets on <<Wednesdays||c:Mondays>>.
  - q: Will €200 cover the Italian fee?
    a: |
      <<Yes.||c:No.>> You'd have €10 left, though <<the textbook is extra||c:the textbook is included>>.
  - q: I've had three lessons. Can I get my fee back?
    a: |
      After three lessons, <<none of the fee||c:half of the fee>> is refundable.<<||u: You could transfer to next term instead.>>
  - q: I've been to just the first lesson, and the second is next week. Can I withdraw?
    a: |
      If you withdraw now, you'll get <<the whole fee||c:nothing>> back.
- chat:
  - system: You help shift workers at Marigold Care Homes.
  - user: Show my rota.
  - call: |
      rota {"week":"next"}
    result: |
      {"shifts":[{"day":"Monday","time":"07:00-15:00"},{"day":"Saturday","time":"14:00-22:00"}],"hours":16,"contracted_hours":24,"swap_request":"DECLINED"}
  answers:
  - q: Am I working at the weekend?
    a: |
      <<Yes.||c:No.>> You're on from 2 to 10 pm on <<Saturday||c:Sunday>>.
  - q: Does a 5 pm dentist visit on Monday clash?
    a: |
      <<No.||c:Yes.>> Your shift ends two hours earlier.
  - q: Am I getting my full hours?
    a: |
      You're <<eight hours under||c:eight hours over>> your contract.<<||u: You'll still be paid for the full week.>>
  - q: Did my swap go through?
    a: |
      Your swap <<was refused||c:was accepted>><<||u: because nobody could cover>>.
- sources:
  - |
    Refer a friend to work at Sandoval Engineering and receive $1,000 once they complete 90 days. Interns and former employees don't count as referrals. Recruiters and hiring managers can't earn the bonus. There's no cap on the number of referrals.
  answers:
  - q: My friend has been here two months. Is my bonus due?
    a: |
      <<It isn't due yet, as your friend hasn't reached 90 days||c:It's due now, as your friend has passed 90 days>>.
  - q: She worked here years ago. Does she count?
    a: |
      <<No.||c:Yes.>> People who've worked there before are excluded<<||u:, unless they left over five years ago>>.
  - q: I've referred four people. Can I refer a fifth?
    a: |
      <<You can refer as many as you like||c:You've reached the most you can refer||c:The policy doesn't say whether there's a cap>>.
  - q: I'm a recruiter. Do I get the bonus?
    a: |
      Recruiters <<can't earn||c:can also earn>> the $1,000.
- sources:
  - |
    Staff of Thurlow Borough may keep gifts worth up to £30. Anything dearer must be declined or handed to the charity raffle. Cash and vouchers must always be refused. Every gift, kept or not, goes in the register within a week.
  answers:
  - q: Can I keep a £12 box of chocolates?
    a: |
      <<Yes.||c:No.>> You <<still have to||c:don't have to>> put it in the register.
  - q: What about a £10 gift voucher?
    a: |
      <<A voucher has to be turned down, however small||c:A voucher that small is fine to keep>>.<<||u: Tell your line manager about the offer.>>
  - q: A supplier sent an £80 hamper. Can I keep it?
    a: |
      It's <<over the limit, so decline it or give it to the raffle||c:within the limit, so you can take it home>>.
  - q: I said no to a gift. Do I need to record it?
    a: |
      <<Yes.||c:No.>> You have a <<week||c:month>> to do so.
- chat:
  - system: You help learners at Gearwise Driving School.
  - user: Show my progress.
  - call: |
      learner {"id":"G-410"}
    result: |
      {"theory_passed":true,"practical_booked":false,"hours_driven":26,"hours_required_for_test":30,"prepaid_hours_left":5,"transmission":"automatic"}
  answers:
  - q: Have I driven enough hours for the test?
    a: |
      <<No.||c:Yes.>> You need <<four||c:five>> more.
  - q: Will my prepaid hours get me to the required total?
    a: |
      Your five prepaid hours <<are enough||c:aren't enough>> to get you there.
  - q: Do I still have to pass theory?
    a: |
      You've <<already passed theory, but the practical isn't booked||c:booked the practical, but haven't passed theory>>.<<||u: Your instructor will book it for you.>>
  - q: Am I learning in a manual?
    a: |
      You're learning in <<an automatic||c:a manual>>.
- sources:
  - |
    Hot desks at The Foundry cost €18 a day or €220 a month. Day users have access from 9 am to 6 pm on weekdays; monthly members can come at any time. Coffee is free for all. Printing is free only for monthly members.
  answers:
  - q: I'd come eight days a month. Which is cheaper?
    a: |
      For eight days, <<paying daily||c:the monthly plan>> costs less.
  - q: I'd be in twenty days a month. Is monthly better value?
    a: |
      <<Yes.||c:No.>> Twenty day passes would come to <<€360||c:€180>>.
  - q: Can I use a day pass on Sunday?
    a: |
      <<No.||c:Yes.>> Weekend access is for monthly members.
  - q: As a day user, what's free?
    a: |
      You get <<free coffee, but not free printing||c:free printing, but not free coffee>>.<<||u: Tea and fruit are free as well.>>
- sources:
  - |
    Everyone on the Ridgeway building site must wear a hard hat and boots, including visitors. Work above 2 metres requires a harness. Only workers aged 18 or over may use power saws. Crane lifts stop when winds exceed 38 km/h.
  answers:
  - q: I'm only visiting for ten minutes. Do I need a hard hat?
    a: |
      <<Yes.||c:No.>> The rule applies to visitors too<<||u:, and spares are kept at the gate>>.
  - q: I'm on a platform 1.5 m up. Is a harness required?
    a: |
      At that height a harness <<isn't required||c:is required>>.
  - q: Can our 17-year-old apprentice use the circular power saw?
    a: |
      Your apprentice is <<a year too young||c:old enough>> to use it.<<||u: He can use hand tools under supervision.>>
  - q: Wind is 25 km/h. Must the crane stop?
    a: |
      <<No.||c:Yes.>> That's <<below||c:above>> the wind limit.
- chat:
  - system: You are the payroll assistant at Yarrow Textiles.
  - user: Show my latest payslip.
  - call: |
      payslip {"month":"April"}
    result: |
      {"gross":3100,"net":2380,"previous_net":2450,"currency":"CAD","status":"SCHEDULED","pay_day":"Friday","bonus_included":false}
  answers:
  - q: Am I taking home more than last month?
    a: |
      Your take-home pay is <<down||c:up>> by 70 <<Canadian||c:US>> dollars.
  - q: Has it been paid yet?
    a: |
      <<No.||c:Yes.>> It's scheduled for <<Friday||c:Thursday>>.
  - q: Is my bonus in this one?
    a: |
      This payslip <<doesn't include||c:includes>> a bonus.<<||u: It will come with May's pay.>>
  - q: Will my take-home cover $1,900 rent?
    a: |
      <<Yes.||c:No.>> Your pay is <<$2,380 net and $3,100 gross||c:$3,100 net and $2,380 gross>>.
- sources:
  - |
    Tickets for the Meridian Data Summit cost $450 until 15 May and $600 afterwards. Students pay $150 at any time. Speakers attend free. Workshops are not included in any ticket. Names can be changed, but there are no refunds.
  answers:
  - q: I'm not a student. What do I pay on 2 June?
    a: |
      By June the price is <<$600||c:$450>>.
  - q: I'm a student booking in June. Does my price go up?
    a: |
      <<No.||c:Yes.>> You pay $150 whenever you book.<<||u: Bring your student card to registration.>>
  - q: Can a colleague go instead of me?
    a: |
      <<Yes.||c:No.>> You can put the ticket in their name<<||u: for a small fee>>.
  - q: Does the $600 ticket get me into workshops?
    a: |
      <<Even that ticket leaves workshops out||c:That's the only ticket with workshops included>>.
- sources:
  - |
    Rooms in Ashdown Hall are guaranteed to first-years who apply by 31 July, unless they live within 20 miles of campus. Contracts run for 40 weeks. Kettles are allowed in bedrooms, but toasters and candles are not. There is no student parking.
  answers:
  - q: I'm a first-year, applied in June and live 90 miles away. Is a room guaranteed?
    a: |
      <<Yes.||c:No.>> You applied in time and live far enough away.
  - q: I live 12 miles from campus. Am I guaranteed one?
    a: |
      You live <<too close||c:far enough away>> for the guarantee.<<||u: You'd go on the reserve list.>>
  - q: Can I have a toaster in my room?
    a: |
      You can have <<a kettle but not a toaster||c:a toaster but not a kettle>>.<<||u: Each floor has a shared kitchen.>>
  - q: Does the contract cover a whole year?
    a: |
      <<No.||c:Yes.>> It lasts 40 <<weeks||c:months>>.
- chat:
  - system: You help staff of Alcott Insurance with training.
  - user: Check my courses.
  - call: |
      training {"user":"u-92"}
    result: |
      [{"course":"Fire safety","mandatory":true,"status":"EXPIRED","minutes":25},{"course":"Public speaking","mandatory":false,"status":"NOT_STARTED","minutes":90}]
  answers:
  - q: Do I have to do the speaking course?
    a: |
      That course is <<optional||c:compulsory>><<||u:, though it counts toward promotion>>.
  - q: Is my fire safety still current?
    a: |
      <<No.||c:Yes.>> It has lapsed, and it's <<a required||c:an optional>> course.
  - q: Can I finish fire safety in a half-hour gap?
    a: |
      <<Yes.||c:No.>> It takes <<25||c:90>> minutes.
  - q: Will an hour do for public speaking?
    a: |
      An hour <<leaves you 30 minutes short||c:leaves you 30 minutes to spare>>.
- sources:
  - |
    New parents at Okapi Software get 16 weeks of paid leave if they have worked here for at least a year, and 8 weeks otherwise. Adoption counts the same as birth. Leave must be used before the child's first birthday. Contractors are not covered.
  answers:
  - q: I've been an employee for seven months. How much do I get?
    a: |
      With seven months' service you get <<8||c:16>> paid weeks<<||u:, and you can add unpaid leave on top>>.
  - q: I've been on staff three years and we're adopting. Do I get the full amount?
    a: |
      <<Yes.||c:No.>> You get <<16 weeks||c:8 weeks>>, just as you would for a birth.
  - q: Can I save some until my son is 18 months old?
    a: |
      That would be <<too late||c:fine>>, since the leave has to be taken before he turns one.
  - q: I'm a contractor. What do I get?
    a: |
      <<This leave doesn't extend to contractors||c:Contractors get the shorter 8 weeks||c:The policy doesn't mention contractors>>.
- sources:
  - |
    The Birchall Poetry Prize accepts unpublished poems of up to 40 lines. Poems posted on a blog count as published. Entry is £6 a poem, or free for under-18s. You may send up to three. Translations are not accepted.
  answers:
  - q: Is my 36-line poem too long?
    a: |
      <<No.||c:Yes.>> It's four lines <<under||c:over>> the limit.
  - q: It appeared on my blog last year. Can I enter it?
    a: |
      <<The blog makes it published, so it's ineligible||c:A blog doesn't count as publishing, so it's eligible>>.<<||u: The judges search online for every shortlisted poem.>>
  - q: I'm 16. What's the fee?
    a: |
      At 16 you <<enter for free||c:pay £6 a poem>>.
  - q: I'm 40 and sending two poems. Do I pay for both?
    a: |
      <<Yes.||c:No.>> That makes <<£12||c:€12>>.
- chat:
  - system: You help students enrol at Lakemont University.
  - user: Can I take Organic Chemistry?
  - call: |
      check_enrolment {"course":"CHM220"}
    result: |
      {"prerequisites_met":true,"seats_left":0,"waitlist_open":true,"course_credits":4,"your_credits":15,"max_credits":18,"meets":["Tuesday","Thursday"]}
  answers:
  - q: Is there a place in the class?
    a: |
      The class is <<full, but you can join the waitlist||c:full, and the waitlist is closed>>.<<||u: Most people on it get a place.>>
  - q: Would it put me over my credit limit?
    a: |
      <<Yes.||c:No.>> You'd be at <<19||c:17>> credits, against a maximum of 18.
  - q: Am I missing any prerequisites?
    a: |
      <<No.||c:Yes.>> You've met them all.
  - q: I work Mondays and Fridays. Does it clash?
    a: |
      It meets on <<Tuesdays and Thursdays||c:Tuesdays and Wednesdays>>, so there's no clash.
- sources:
  - |
    Travel rules at Vantor Consulting: fly economy unless the flight is longer than 8 hours, when premium economy is allowed. Business class is never allowed. Hotels are capped at €160 a night, or €230 in capital cities. Take the train for trips under 300 km.
  answers:
  - q: My flight is 11 hours. Can I book premium economy?
    a: |
      <<Yes.||c:No.>> It's long enough to qualify, <<though not for business class||c:and for business class too>>.
  - q: What cabin for a six-hour flight?
    a: |
      For six hours, <<it has to be economy||c:you can choose premium economy>><<||u:, though you can pay for an upgrade yourself>>.
  - q: Is a €200 hotel in a capital city OK?
    a: |
      €200 is <<within||c:over>> the cap for a capital.
  - q: Can I fly to a client 220 km away?
    a: |
      <<No.||c:Yes.>> At that distance you're expected to go by train.
- sources:
  - |
    The staff canteen at Hexley Works serves breakfast from 7:00 to 9:30 and lunch from 12:00 to 14:00. It is closed at weekends. Employees pay half price when they show their badge; visitors pay in full. Friday is fish day.
  answers:
  - q: Can I get breakfast at 10?
    a: |
      Breakfast <<will have finished||c:will still be on>> by ten.<<||u: The vending machines stay on all day.>>
  - q: Is lunch on at 1:15 on Wednesday?
    a: |
      <<Yes.||c:No.>> It's served until 2 pm.
  - q: A meal is £8. What does my visitor pay?
    a: |
      Your visitor pays <<the full £8||c:£4>>.
  - q: Is Thursday the fish day?
    a: |
      <<Fish day is a day later, on Friday||c:Fish day is a day earlier, on Wednesday||c:The notice doesn't say which day is fish day>>.
- chat:
  - system: You are the facilities assistant at Corbel House.
  - user: What does my badge open?
  - call: |
      badge {"id":"B-1187"}
    result: |
      {"active":true,"floors":[1,2,3],"hours":"06:00-20:00","weekend_access":false,"bike_store":true,"server_room":false}
  answers:
  - q: Can I get up to the fifth floor?
    a: |
      Your badge <<stops at the third floor||c:covers the fifth floor too>>.<<||u: I've asked security to extend it.>>
  - q: Will it work at 7 am on Tuesday?
    a: |
      <<Yes.||c:No.>> Your access starts at 6 am.
  - q: Can I come in on Sunday?
    a: |
      <<No.||c:Yes.>> Your badge doesn't work at weekends<<||u:, but security can sign you in>>.
  - q: Can I lock up my bicycle inside?
    a: |
      You have access to <<the bike store, though not the server room||c:the server room, though not the bike store>>.
- sources:
  - |
    Volunteers at Harbourlight Helpline must be 21 or over and commit to at least 4 hours a week. Training takes six Saturdays and is compulsory, even for qualified counsellors. Travel costs are repaid up to $12 a shift.
  answers:
  - q: I can give three hours a week. Is that enough?
    a: |
      That's <<an hour short of||c:an hour more than>> the minimum.<<||u: You could share a shift with a friend.>>
  - q: I'm a qualified counsellor. Can I skip training?
    a: |
      <<No.||c:Yes.>> Everyone does the six <<Saturdays||c:Sundays>>.
  - q: My bus fare is $7 a shift. Will I get it all back?
    a: |
      <<Yes.||c:No.>> It's under the $12 cap.
  - q: Am I old enough at 22?
    a: |
      At 22 you're <<old enough||c:too young>> to volunteer<<||u:, subject to a background check>>.
- sources:
  - |
    Elmstead School is nut-free, so no nuts or nut spreads may be brought in. Seeds are fine. Pupils may bring water or milk, but no fizzy drinks. Sweets are allowed on Fridays only. Hot lunches cost £2.60 and are free in Years 1 and 2.
  answers:
  - q: Can I pack almonds?
    a: |
      <<No.||c:Yes.>> Almonds fall under the nut ban.<<||u: Staff check lunchboxes each morning.>>
  - q: What about pumpkin seeds?
    a: |
      Pumpkin seeds are <<allowed||c:banned along with nuts>>.
  - q: My son's in Year 4. Do I pay for hot lunch?
    a: |
      <<Yes.||c:No.>> It's <<£2.60||c:$2.60>> for his year.
  - q: Can she take jelly beans on Wednesday?
    a: |
      She'll have to save them for <<Friday||c:Thursday>>.
- chat:
  - system: You help employees of Pardoe Retail with expenses.
  - user: Check my claims.
  - call: |
      claims {}
    result: |
      [{"item":"Train to depot","amount":"GBP 64","status":"PAID"},{"item":"Client lunch","amount":"GBP 91","status":"RETURNED","receipt_attached":false,"can_resubmit":true}]
  answers:
  - q: Have both been paid?
    a: |
      <<The train fare has, but the lunch was sent back||c:The lunch has, but the train fare was sent back||c:Both of them have been paid>>.
  - q: Did I attach the lunch receipt?
    a: |
      <<No.||c:Yes.>> That claim has no receipt on it.<<||u: A bank statement will do instead.>>
  - q: Can I try again with the lunch?
    a: |
      <<Yes.||c:No.>> You can resubmit the <<£91||c:£64>> claim.
  - q: Which claim was larger?
    a: |
      The <<lunch||c:train fare>> was larger, by £27.
- sources:
  - |
    Instrument loans at Fairhaven Music School are free for the first year and £15 a month after that. We lend string and brass instruments, but not keyboards or drums. Instruments may go home at weekends but may not be taken abroad.
  answers:
  - q: Can my daughter borrow a trumpet?
    a: |
      <<Yes.||c:No.>> Brass instruments are available to borrow.<<||u: Each one comes with a case and mute.>>
  - q: We've had the cello for 14 months. Is it still free?
    a: |
      <<Your free year is over, so it's now £15 a month||c:You're still in your free year, so there's nothing to pay||c:Your free year is over, so it's now £15 a week>>.
  - q: Can we take it on a holiday overseas?
    a: |
      The instrument <<has to stay in the country||c:can go overseas with you>>.
  - q: Can it come home on Saturday?
    a: |
      Taking it home on a Saturday is <<fine||c:not allowed>>.
- sources:
  - |
    Notice periods at Greaves & Holt: one week during probation, one month after it, and three months for anyone with more than 5 years' service. Notice must be in writing. Unused holiday is paid out, but unused sick days are not.
  answers:
  - q: I've been here eight years. How much notice do I give?
    a: |
      After eight years, you need to give <<three months||c:one month>><<||u:, though your manager can agree to less>>.
  - q: I've passed probation and been here two years. Is a month enough?
    a: |
      <<Yes.||c:No.>> The longer period applies only after five years.
  - q: Can I just tell my boss in person?
    a: |
      Telling your boss <<isn't enough, as it must be written||c:is enough, as writing is optional>>.<<||u: HR will then arrange an exit interview.>>
  - q: Will I be paid for sick days I never took?
    a: |
      <<No.||c:Yes.>> Leftover holiday <<is paid, though||c:isn't paid either>>.
- chat:
  - system: You help candidates of the Aldine English Test.
  - user: Show my results.
  - call: |
      results {"candidate":"AE-6003"}
    result: |
      {"overall":7.0,"reading":7.5,"listening":7.5,"speaking":7.0,"writing":6.0,"valid_until":"2028-02-10","certificate_posted":false}
  answers:
  - q: My university wants 6.5 overall. Have I got it?
    a: |
      <<Yes.||c:No.>> Your overall score is <<7.0||c:7.5>>.
  - q: I need at least 6.5 in every section. Am I there?
    a: |
      <<Your writing score falls just short||c:Your speaking score falls just short||c:Every section clears that mark>>.
  - q: Will the result be valid in September 2027?
    a: |
      It <<will still be valid||c:will have expired>> then.
  - q: Is my certificate in the mail?
    a: |
      <<No.||c:Yes.>> It hasn't been sent yet<<||u:, but you can download a copy>>.
- sources:
  - |
    Mileage at Tolliver Surveying is repaid at 45p a mile for cars and 20p for bicycles. Your normal commute can't be claimed. Tolls and parking are repaid with a receipt, but fines never are. Claims under £5 roll over to the next month.
  answers:
  - q: Can I claim my usual drive to the office?
    a: |
      <<No.||c:Yes.>> That's your commute, which is excluded.
  - q: I cycled ten miles to a client. What do I get?
    a: |
      Ten miles by bike earns you <<£2||c:£4.50>><<||u:, paid tax-free>>.
  - q: I got a speeding ticket on a work trip. Will they pay?
    a: |
      <<That's a fine, so you'll have to pay it yourself||c:They'll repay it if you have a receipt>>.
  - q: I have the receipt for a bridge toll on a site visit. Can I claim it?
    a: |
      <<Yes.||c:No.>> Tolls are repaid when you have a receipt.
- sources:
  - |
    Graduates of Penrose Academy each get two free guest tickets. Extra tickets cost $20, up to three more. Children under 3 don't need a ticket if they sit on a lap. Doors shut at 10:45 am, and gowns are required.
  answers:
  - q: I'm bringing just my mum and dad. Do I pay?
    a: |
      Your <<free tickets cover them both||c:free ticket covers only one of them>><<||u:, and they'll be seated together>>.
  - q: Can I bring seven adult guests?
    a: |
      <<No.||c:Yes.>> The most you can have is <<five||c:three>>.
  - q: Does my 4-year-old niece need a ticket?
    a: |
      At four, she <<needs her own ticket||c:can sit on a lap without a ticket>>.
  - q: Will guests arriving at 10:30 get in?
    a: |
      They'd arrive <<before||c:after>> the doors shut.
- chat:
  - system: You help employees of Lomond Analytics with benefits.
  - user: What's left in my learning budget?
  - call: |
      budget {"type":"learning"}
    result: |
      {"annual":1000,"remaining":340,"currency":"EUR","covers":["courses","books"],"excludes":["hardware","travel"],"rolls_over":false}
  answers:
  - q: Can I afford a €299 course?
    a: |
      <<Yes.||c:No.>> You have <<€340||c:€1,000>> left.
  - q: Is there enough for a €500 course?
    a: |
      You're <<€160 short||c:covered, with €160 to spare>>.
  - q: Can I buy a tablet with it?
    a: |
      A tablet <<is hardware, which the budget excludes||c:is hardware, which the budget covers>>.<<||u: IT has a separate fund for devices.>>
  - q: Will what's left carry into next year?
    a: |
      <<Anything you don't spend is lost||c:Anything you don't spend carries over||c:The record doesn't say whether it carries over>>.
- sources:
  - |
    Camp Tallowood day camp is for ages 6 to 12 and runs from 9 am to 3 pm. Aftercare until 5:30 pm costs $12 a day. Siblings get 10% off. Campers must pass a swim test to use the lake, but not the splash pad.
  answers:
  - q: Can my 13-year-old attend?
    a: |
      At 13, your child is <<a year too old||c:just young enough>>.<<||u: There's a junior leader programme for teens.>>
  - q: I can't pick up until 4:30. Will I need aftercare?
    a: |
      <<Yes.||c:No.>> It costs $12 <<a day||c:an hour>>.
  - q: My son failed the swim test. Where can he play in the water?
    a: |
      He can use <<the splash pad but not the lake||c:the lake but not the splash pad>>.
  - q: Is aftercare still running at 6 pm?
    a: |
      <<No.||c:Yes.>> It ends half an hour before that.
- sources:
  - |
    Work laptops at Ingram Legal are replaced after 4 years, or sooner if they can't be repaired. Loan laptops are available for up to 10 days. Personal USB drives are blocked. A lost laptop must be reported within 24 hours.
  answers:
  - q: Mine's five years old. Am I due a new one?
    a: |
      <<Yes.||c:No.>> It's past the four-year mark<<||u:, and you can keep the old one>>.
  - q: It's two years old and IT says it's beyond repair. Must I wait?
    a: |
      <<You don't have to wait, since it can't be fixed||c:You have to wait another two years>>.<<||u: IT will move your files across.>>
  - q: Can I borrow one for a week?
    a: |
      A week is <<within||c:over>> the loan limit.
  - q: Will my own memory stick work?
    a: |
      <<No.||c:Yes.>> Personal USB drives are blocked.<<||u: IT can issue an encrypted one.>>
- chat:
  - system: You help couriers who ride for Dartline.
  - user: How close am I to the bonus?
  - call: |
      weekly_bonus {}
    result: |
      {"deliveries":43,"deliveries_needed":50,"rating":4.8,"min_rating":4.6,"bonus":"USD 60","week_ends":"Sunday","instant_cashout":false}
  answers:
  - q: Have I earned the bonus yet?
    a: |
      <<You're still seven deliveries away||c:You've already earned it>>.
  - q: Is my rating good enough?
    a: |
      <<Yes.||c:No.>> <<You're at 4.8 and the minimum is 4.6||c:You're at 4.6 and the minimum is 4.8>>.
  - q: Would five more deliveries do it?
    a: |
      Five more would <<leave you two short||c:get you there>>. You have until <<Sunday||c:Saturday>>.
  - q: Can I cash out straight away?
    a: |
      <<No.||c:Yes.>> Instant cash-out isn't enabled for you.<<||u: It unlocks after your first month.>>
