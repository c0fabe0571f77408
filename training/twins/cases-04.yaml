- sources:
  - |
    Running shoes come with a 45-day road test: return them even if they are muddy. Racing spikes are the exception and must be unworn. Socks and insoles cannot be returned once opened. Refunds are processed on Tuesdays and Fridays.
  q: |
    I've done three sessions in the <<track spikes||road running shoes>> I bought this month and they rub. Can I send them back?
  a: |
    <<c:Since you've run in them, that type of shoe can no longer be returned.||c:Even though you've run in them, that type of shoe can still be returned.>>
- sources:
  - |
    Partners may take four weeks of paid birth leave. For twins or other multiple births this rises to six weeks. Leave must be used before the first birthday and can be split into two blocks. Give eight weeks' notice.
  q: |
    My wife is expecting <<triplets||one baby, a girl>>. How long can I take?
  a: |
    You can have <<c:**six weeks**||c:**four weeks**>> on pay, in one go or two, before the first birthday.
- sources:
  - |
    Phone insurance pays for two claims in any 12 months. Further claims in that period are declined. The excess is £60 for damage and £100 for loss. Replacement handsets may be refurbished and usually arrive the next day.
  q: |
    I've claimed <<once||twice>> in the past six months and have now cracked the screen. Can I claim again?
  a: |
    <<c:Yes, you have one claim left, and you'd pay a £60 excess.||c:No, you've already used up your claims for now.>>
- sources:
  - |
    Decks
    A building permit is required where the deck surface is more than 60 cm above the ground. Lower decks are exempt. Permits cost $110 and include one inspection. All decks must be set back 1.5 m from the lot line.
  q: |
    My deck will stand <<95||40>> cm off the lawn. Can I skip the permit?
  a: |
    <<c:You can't, as 95 cm is high enough to need one.||c:You can, as 40 cm is low enough not to need one.>>
- sources:
  - |
    Pest control is arranged and paid for by the landlord. If the infestation comes from the tenant's pets, the cost is recharged to the tenant. Report sightings through the portal. Treatments take about two hours, during which you must be out.
  q: |
    We've got <<fleas that our dog brought in||wasps nesting in the loft>>. Who pays for the treatment?
  a: |
    <<c:That cost will be passed on to you, because your own animal caused the problem.||c:That cost falls on your landlord, because no pet of yours caused the problem.>>
- sources:
  - |
    A missed midterm scores zero. Students who were representing the university at a sporting fixture or were in hospital may take a make-up paper. Make-ups are held on the following Friday at 3 pm in the faculty office.
  q: |
    I missed the midterm because I was <<rowing for the university at a regatta||working a shift at the café>>. Can I take it later?
  a: |
    <<c:Yes, that's an accepted excuse, so you can sit it on Friday at 3 pm.||c:No, that isn't an accepted excuse, so you'll get a zero for it.>>
- sources:
  - |
    Our annual management charge is 0.6%. For pension pots above €100,000 it falls to 0.35% on the whole balance. There is no charge for switching funds. Fees are deducted monthly and shown on your yearly statement.
  q: |
    I have <<€72,000||€135,000>> with you. What rate am I paying?
  a: |
    <<c:With €72,000 you're on the regular 0.6%, as your pot is too small for the discount.||c:With €135,000 you're on the lower 0.35%, as your pot is big enough for the discount.>>
- sources:
  - |
    Headphones that fail in the first 30 days are swapped for a new pair. From day 31 to the end of the two-year warranty, we repair them instead. Ear pads are consumables and cost $19 a set.
  q: |
    The left side went silent <<12||140>> days after I bought them. What will you do?
  a: |
    <<c:As it's only been 12 days, you'll get a brand-new pair.||c:As it's been 140 days, we'll fix the pair you have.>>
- chat:
  - system: |
      You answer for Dunmarrow Car Hire. Drivers aged 21 to 24 pay a surcharge of €18 a day. The surcharge is waived on corporate account bookings. A second driver costs €9 a day. All cars must come back with a full tank.
  - user: I'm 23 and booking <<privately for a holiday||through my firm's corporate account>>. Do I pay extra for my age?
  a: |
    <<c:Yes, at 23 a personal booking costs you €18 more each day.||c:No, even at 23 you're spared the extra, thanks to your company's account.>>
- sources:
  - |
    Bulky waste: each household gets two free collections a year. Further collections are £32 each. Put items at the kerb by 7 am. We do not take rubble, car parts or gas bottles, which must go to the depot.
  q: |
    This would be my <<second||third>> pickup this year. How much is it?
  a: |
    <<c:It's free.||c:It's £32.>>
- sources:
  - |
    Engraved or monogrammed goods are not returnable. If we made an error in the lettering, we remake the item free. Errors in the text the customer typed are not our responsibility, but a remake can be ordered at half price.
  q: |
    My flask says "Jhon". I checked the order and I'd typed "<<Jhon||John>>". Will you redo it?
  a: |
    <<c:Since the typo was in your order, a new one would cost you half the price.||c:Since the slip was ours, we'll make you a new one at no charge.>>
- sources:
  - |
    Employees get 24 days of holiday, rising to 29 after five years of service. Public holidays come on top. Part-time staff receive a proportional amount. The holiday year runs from April to March and requests need two weeks' notice.
  q: |
    I'm full time and have been here <<seven||three>> years. What's my allowance?
  a: |
    <<c:Your seven years have earned you the higher allowance of 29 days||c:Your three years leave you on the starting allowance of 24 days>>, plus public holidays.
- sources:
  - |
    Private car cover includes social use and commuting to one workplace. Carrying goods or passengers for payment is excluded unless Hire and Reward is shown on the certificate. Towing a caravan is included. Tell us if you change jobs.
  q: |
    I have only the basic private cover and crashed while <<delivering takeaways for an app||driving to my office>>. Am I insured?
  a: |
    <<c:No, you were driving for pay, which your policy leaves out.||c:Yes, you were on your way to work, which your policy allows.>>
- sources:
  - |
    Short-term rental hosts must hold a city licence. Hosts who let their own main home for no more than 60 nights a year are exempt. Second homes need a licence from the first night. The licence costs €210 annually.
  q: |
    I'd rent out <<the flat I live in||my holiday cottage>> for about 30 nights a year. Do I need the licence?
  a: |
    <<c:Since it's your main home and only 30 nights, you can do without one.||c:Since it's a second property, you need one even for 30 nights, at €210 a year.>>
- sources:
  - |
    Leases renew automatically for another year unless the tenant gives notice at least 60 days before the end date. Notice may be sent by email to leasing@example.com. A move-out inspection is offered during the final week.
  q: |
    My lease ends in <<40||85>> days and I haven't said anything yet. Can I still stop it renewing?
  a: |
    <<c:With only 40 days to go you've missed the cutoff, so it will roll over for a year.||c:With 85 days to go you're ahead of the cutoff, so just email your notice now.>>
- sources:
  - |
    The entrance exam fee is ₹1,800. Applicants whose family income is below ₹300,000 a year pay nothing. Late registration adds ₹500 for all applicants. Admit cards can be downloaded ten days before the test.
  q: |
    My family earns <<₹240,000||₹420,000>> a year and I'm registering on time. What's my fee?
  a: |
    <<c:You pay nothing, since ₹240,000 is low enough for the waiver.||c:You pay ₹1,800, since ₹420,000 is too high for the waiver.>>
- sources:
  - |
    Pension funds are locked until age 60. Earlier access is allowed only for members whom two doctors certify as permanently unable to work. Financial hardship is not a ground. Beware of firms offering to unlock your pension for a fee.
  q: |
    I'm 48 and <<behind on my mortgage||two doctors have certified I'll never work again>>. Can I draw my pension?
  a: |
    <<c:Your money trouble doesn't unlock it, so at 48 you'll have to wait until you're 60.||c:Your certified ill health unlocks it, so you can draw it at 48.>>
- sources:
  - |
    Suitcase warranty (10 years): covers wheels, zips and handles that fail in normal use. Damage caused by an airline is excluded and should be claimed from the carrier within seven days. Scuffs and stains are not covered.
  q: |
    A wheel came off my two-year-old case when <<I was rolling it along the pavement||the airline's loaders dropped it>>. Who do I claim from?
  a: |
    <<c:Claim from us, because it gave way in everyday use.||c:Claim from the airline within a week, because its staff did the damage.>>
- chat:
  - system: |
      Restaurant policy: a 12% service charge is added for parties of seven or more. Smaller tables tip as they wish. Corkage is £15 a bottle. Tables are held for 15 minutes, and the kitchen closes at 10 pm.
  - user: There'll be <<nine||five>> of us on Saturday. Is service added automatically?
  a: |
    <<c:For your table of nine it is, at 12% of the bill.||c:For your table of five it isn't, so any tip is up to you.>>
- sources:
  - |
    A first-time buyer pays no transfer tax on a home costing up to €350,000. Above that price the relief is lost and 2% is due on the full amount. Other buyers always pay 2%. The notary collects the tax on completion.
  q: |
    We're buying our first home for <<€315,000||€380,000>>. Is there transfer tax?
  a: |
    <<c:No, at €315,000 your first home is cheap enough to be tax-free.||c:Yes, at €380,000 you miss the relief and owe 2% of the entire price.>>
- sources:
  - |
    Gift returns: bring the gift receipt and we give you a voucher for the price paid. Without one, the voucher is for the item's lowest price in the last 90 days. We never notify the giver. Vouchers last two years.
  q: |
    My aunt paid $80 for a scarf that dropped to $50 last week, its lowest ever. I <<don't have||have>> the gift receipt. What would I get?
  a: |
    <<c:You'd get a $50 voucher, matching the marked-down price.||c:You'd get an $80 voucher, matching what your aunt spent.>>
- sources:
  - |
    Medical appointments lasting under two hours are paid and need not be made up. For longer appointments, book a half day of sick leave. Try to choose the start or end of the day, and put the time in your calendar.
  q: |
    My dental appointment will take <<45 minutes||three hours>>. Should I book leave?
  a: |
    <<c:No, something that brief is simply paid time, with nothing to book.||c:Yes, something that lengthy should go down as half a sick day.>>
- sources:
  - |
    Physiotherapy: the first eight sessions each year need no approval. From the ninth, a specialist's referral is required or the claim is refused. We pay up to CHF 70 per session. Sports massage is not covered.
  q: |
    I've had <<eleven||five>> sessions this year. Do I need a referral for the next?
  a: |
    <<c:After eleven sessions you do, otherwise it won't be paid.||c:After five sessions you don't, as you still have some approval-free ones left.>>
- sources:
  - |
    Vans and lorries pay £12 a day to enter the Clean Air Zone. Vehicles first registered in 2017 or later are exempt. Motorcycles never pay. The zone operates around the clock, and payment is due by midnight the next day.
  q: |
    My van was registered in <<2020||2013>>. Will I be charged to drive in?
  a: |
    <<c:Your 2020 van is new enough to enter for free.||c:Your 2013 van is too old for the exemption, so it's £12 a day.>>
- sources:
  - |
    Tenants may hang pictures and put up shelves without asking. Painting, new flooring and other alterations need the owner's written consent. Any holes must be filled when you leave. Satellite dishes are not permitted on the front wall.
  q: |
    I'd like to <<paint the bedroom blue||fit a couple of bookshelves>>. Do I need to check with the owner?
  a: |
    <<c:Yes, get it in writing first.||c:No, just go ahead.>>
- sources:
  - |
    Theses may not exceed 15,000 words. A margin of 10%, up to 16,500 words, is tolerated without penalty; beyond that ten marks are deducted. References and appendices are not counted. Submit one PDF through the portal.
  q: |
    My thesis is <<15,900||17,400>> words without references or appendices. Will I be marked down?
  a: |
    <<c:Although 15,900 is over the limit, it's inside the allowed margin, so you lose nothing.||c:At 17,400 you're beyond even the allowed margin, so you lose ten marks.>>
- sources:
  - |
    A widow's or widower's pension stops on remarriage. It continues if the new marriage takes place after the recipient's 60th birthday. Living with a partner has no effect. Notify the fund of any marriage within 30 days.
  q: |
    I get a widow's pension and I'm remarrying at <<54||66>>. Will I keep it?
  a: |
    <<c:As you'll be 54, the payments will end||c:As you'll be 66, the payments will carry on>>, and you should tell the fund within 30 days.
- sources:
  - |
    Printer warranty: 24 months. Printhead failures caused by third-party ink are excluded. Faults unrelated to ink, such as paper feed or Wi-Fi problems, remain covered whichever cartridges you use. Contact support with your serial number to start a claim.
  q: |
    I use off-brand ink in my six-month-old printer, and <<the Wi-Fi has stopped working||it has clogged and ruined the printhead>>. Am I covered?
  a: |
    <<c:You're still covered, because your ink has nothing to do with that fault.||c:You're not covered, because your ink is what caused that fault.>>
- chat:
  - system: |
      Ferry help desk. Children under 4 travel free; ages 4 to 15 pay half the adult fare of $28. Bicycles are $5 and dogs go free. Everyone needs a boarding pass, including infants. Boarding closes ten minutes before departure.
  - user: What's the fare for my <<six||three>>-year-old?
  a: |
    <<c:At six, your child pays half fare, which is $14.||c:At three, your child rides free but still needs a boarding pass.>>
- sources:
  - |
    Unemployment benefit begins in the week you apply. People who quit voluntarily must wait 12 weeks first. Payments are 60% of previous pay and last up to a year. You must log two job applications every week.
  q: |
    I <<was laid off||handed in my notice because I was bored>> and applied today. When does my benefit start?
  a: |
    <<c:It starts this week, since you didn't choose to leave.||c:It starts in 12 weeks, since you chose to leave.>>
- sources:
  - |
    Orders can be cancelled at no cost until they are dispatched. After dispatch, you must receive the parcel and return it, paying €6 for postage. You can see the status under My Orders. Pre-orders are charged on release day.
  q: |
    My order shows as "<<on its way with the courier||being picked in the warehouse>>". Can I cancel for free?
  a: |
    <<c:It's already left, so you'd have to send it back and pay €6.||c:It hasn't left yet, so you can call it off without paying anything.>>
- sources:
  - |
    The annual bonus is paid in March to staff still employed on the payment date. Leavers forfeit it, except those who retire, who receive a pro-rata share. Bonuses are based on the previous calendar year and are taxed as salary.
  q: |
    I'm <<retiring||moving to another company>> at the end of November. Will I see any bonus?
  a: |
    <<c:Yes, as a retiree you'll get a portion for the time you worked.||c:No, leaving for a new job before March means giving it up.>>
- sources:
  - |
    Freezer contents are insured up to $400 when food spoils in a power cut. There is no cover if the supply was cut off for unpaid bills. No deductible applies to this benefit. Photograph the food before throwing it away.
  q: |
    I lost $260 of food when <<the utility disconnected me for arrears||a storm brought the lines down>>. Can I claim?
  a: |
    <<c:You can't recover the $260, because the outage was down to missed payments.||c:You can recover the full $260, because a weather outage is covered.>>
- sources:
  - |
    Foraging in the state forest: up to 2 kg of mushrooms per person per day may be picked for personal use without a permit. Selling any amount requires a commercial permit (€95). Raking the forest floor is forbidden.
  q: |
    I want to pick about 1 kg of chanterelles <<for my own dinner||to sell at the market>>. Is a permit needed?
  a: |
    <<c:You need no permit, since that kilo is for your own table.||c:You need the €95 permit even for one kilo, since you're selling it.>>
- sources:
  - |
    Rent includes electricity up to 250 kWh a month per room. Usage beyond that is billed at 30 cents per kWh. Water and broadband are unlimited. Meters are read on the last day of each month.
  q: |
    My room used <<310||205>> kWh in January. Will I get a bill?
  a: |
    <<c:Yes, 310 kWh is more than your rent includes, so you'll pay for the excess.||c:No, 205 kWh is all taken care of by your rent.>>
- sources:
  - |
    Credit is awarded for advanced placement exams with a score of 4 or 5. A score of 3 lets you skip the introductory course but earns no credit. Official scores must reach the registrar before your first semester ends.
  q: |
    I got a <<5||3>> in the biology placement exam. Does it earn me credit?
  a: |
    <<c:Your 5 is high enough to count toward your degree.||c:Your 3 gets you out of the intro class, but it won't earn you credit.>>
- sources:
  - |
    Plan loans are limited to half of your vested balance and can never exceed $50,000. Repayment is by payroll over five years. There is a $75 set-up fee, and only one loan may be open at a time.
  q: |
    My vested balance is <<$40,000||$90,000>>. Can I borrow $30,000?
  a: |
    <<c:No, $30,000 is more than half of what you have vested.||c:Yes, $30,000 is less than half of what you have vested and under the overall cap.>>
- sources:
  - |
    Bike frames have a lifetime warranty against cracks from manufacturing defects. Crash damage is not warranted, but we offer a replacement frame at 40% off. Forks and paint are covered for two years. Claims go through your dealer.
  q: |
    My frame cracked <<at a bad weld, with no accident||when I hit a tree>>. What can you do for me?
  a: |
    <<c:That's a production flaw, so your dealer can handle it under the lifetime warranty.||c:That's accident damage, so the best on offer is 40% off a new frame.>>
- chat:
  - system: |
      You support Nimbrel Cloud customers. Deleted files stay in the bin for 30 days and are then erased for good. On Business plans the period is 180 days. Files in the bin count toward storage. Restoring is free.
  - user: I deleted a folder about 70 days ago. Can I get it back?
  - assistant: Which plan are you on?
  - user: The <<Personal||Business>> one.
  a: |
    <<c:On your plan, a folder deleted 70 days ago is permanently gone.||c:On your plan, a folder deleted 70 days ago can still be restored from the bin.>>
- sources:
  - |
    Passport renewals can be done by post if the old passport expired less than five years ago. Otherwise you must apply in person. The fee is $130 either way, and one recent photo is required. Processing takes six weeks.
  q: |
    Mine ran out <<two||eight>> years ago. Can I renew by mail?
  a: |
    <<c:Yes, two years is recent enough to do it by post||c:No, after eight years you have to show up in person>>, and the fee is $130.
- sources:
  - |
    Textbook buy-back: we pay 40% of the list price for current editions, even with highlighting. Superseded editions are not bought, but can be left in the donation crate. Bring your student card. Payment is by bank transfer.
  q: |
    I have a highlighted 8th edition, and the newest is the <<9th||8th>>. Will you buy it?
  a: |
    <<c:We can't, as a newer edition has replaced yours, but you could donate it.||c:We will, as yours is the latest edition and the highlighting doesn't matter.>>
- sources:
  - |
    Flights are booked in economy. Business class is allowed when a single flight lasts longer than eight hours. Trains may be booked in first class at any length. All bookings go through the travel desk, ideally three weeks ahead.
  q: |
    My nonstop to the client is <<eleven||six>> hours. May I fly business?
  a: |
    <<c:Your eleven-hour flight is long enough to earn you the upgrade.||c:Your six-hour flight isn't long enough, so it's economy for you.>>
- sources:
  - |
    Income protection pays 65% of salary once you have been unable to work for 13 weeks. Nothing is paid for shorter absences. Premiums are waived while a claim is being paid. Benefits end when you return or retire.
  q: |
    My surgeon says I'll be off for <<9||30>> weeks. Will the policy pay?
  a: |
    <<c:It won't, because you'd be back after 9 weeks, before the waiting period ends.||c:It will, because 30 weeks outlasts the waiting period, after which you'd get 65% of your salary.>>
- sources:
  - |
    Boats must be registered with the lake authority, at $42 for two years. Craft without a motor are exempt. Any motor counts, including electric trolling motors. Life jackets must be carried on all craft, registered or not.
  q: |
    I have a canoe with <<nothing but paddles||a little electric motor>>. What's required?
  a: |
    You need to carry life jackets. <<c:You don't have to register it, since it's human-powered.||c:You also have to register it, since it's motorised.>>
- sources:
  - |
    Service charges for the lift are shared among flats on the first floor and above. Ground-floor flats do not contribute. Roof and garden costs are split equally among all twelve flats. Invoices go out in January and July.
  q: |
    I'm in a <<third||ground>>-floor flat and always use the stairs or the front door. Do I pay toward the lift?
  a: |
    <<c:Yes, living upstairs means you share its cost whether or not you ride it.||c:No, living at street level means you're left out of its cost.>>
- sources:
  - |
    Candidates with three exams on the same day may move one of them to the reserve day. Two exams in a day is not grounds for a move. Apply to the timetabling office by 30 April. The reserve day is 14 June.
  q: |
    I have <<Latin, physics and maths||physics and maths>> on 3 June. Can I shift one?
  a: |
    <<c:With three papers that day, you can move one to 14 June.||c:With just two papers that day, you'll have to sit both as scheduled.>>
- sources:
  - |
    On divorce, pension rights built up during the marriage are divided equally. For marriages shorter than three years, there is no automatic division. Rights earned before the wedding always stay with the member. The fund charges €150 for a valuation.
  q: |
    We're divorcing after <<two||twelve>> years. Will my pension automatically be split?
  a: |
    <<c:No, a two-year marriage is too short for that to happen by default.||c:Yes, after twelve years, what you built up while married is shared half and half.>>
- sources:
  - |
    Solar panel performance guarantee: output will be at least 90% of rated power through year 10, and at least 80% through year 25. Panels that fall below the guaranteed level are replaced. The inverter is covered for eight years.
  q: |
    My panels are <<6||16>> years old and test at 85% of rated power. Do I have a claim?
  a: |
    <<c:You do, because 85% is less than we promise for panels of that age.||c:You don't, because 85% is better than we promise for panels of that age.>>
- chat:
  - system: |
      Campsite terms: bookings cancelled by the guest in the last week before arrival are charged in full. If the site closes, for flooding or any other reason, all money is returned. Pitches are €26 a night, and electricity is €5.
  - user: We were due tomorrow, but <<our car has broken down so we must cancel||you've shut the site for flooding>>. Do we get our €104 back?
  a: |
    <<c:I'm afraid the €104 is lost, since you're the one cancelling at the last minute.||c:The €104 will all be refunded, since the closure is on our side.>>
- sources:
  - |
    International transfers cost £8. Transfers of £5,000 or more are sent free. The exchange rate margin is 0.4% on every transfer. Money usually arrives within two working days, and you can track it in the app.
  q: |
    Will I be charged the transfer fee on <<£6,200||£2,600>> to Poland?
  a: |
    <<c:No, £6,200 is large enough to go without the fee, though the 0.4% margin still applies.||c:Yes, £2,600 is too small for the waiver, so it's £8 plus the 0.4% margin.>>
