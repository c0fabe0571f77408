- sources:
  - |
    Groceries are not returnable. However, if something arrives with less than two days left before its use-by date, we refund it and you can keep it. Report problems in the app on the day of delivery. Substitutions can be handed back to the driver.
  q: |
    The chicken delivered this morning has a use-by date <<of tomorrow||five days from now>>. Can I get a refund?
  a: |
    <<c:Yes, that's too short a shelf life, so you'll be refunded and needn't hand it back.||c:No, that's plenty of shelf life, so it doesn't qualify for one.>>
- sources:
  - |
    Volunteer days: permanent employees get two paid days a year to help a registered charity. Contractors and agency staff are not eligible, though they may join team events unpaid. Political campaigning does not count as volunteering.
  q: |
    I'm <<here through an agency||on a permanent contract>>. Can I take a paid day to help a registered food bank charity?
  a: |
    <<c:That perk isn't open to you, because of the way you're employed.||c:That perk is open to you, and you can use it for two days a year.>>
- sources:
  - |
    Roadside cover applies when you break down more than 1 km from home. Closer breakdowns need the Doorstep option; otherwise a €95 call-out fee is charged. We tow to the nearest garage. Flat batteries and punctures are included.
  q: |
    I don't have Doorstep. My car has died <<15 km from home||on my own driveway>>. Is the call-out included?
  a: |
    <<c:You're far enough from home for it to be included.||c:You're too close to home, so it will cost you €95.>>
- sources:
  - |
    Shop signs up to 1.2 m² may be put up without advertisement consent. Illuminated signs need consent whatever their size. The application fee is £132 and decisions take eight weeks. A-boards on the pavement are licensed separately.
  q: |
    I want a 0.8 m² <<neon||painted wooden>> sign over my shop door. Must I apply?
  a: |
    <<c:Yes, even at 0.8 m², because it lights up.||c:No, because at 0.8 m² it's small enough and it isn't lit.>>
- sources:
  - |
    Landlords must pay 2% yearly interest on security deposits held for longer than 12 months. No interest is due on deposits held for less. The deposit may not exceed six weeks' rent and must be kept in a separate account.
  q: |
    My landlord held my deposit for <<30||10>> months. Should I get interest?
  a: |
    <<c:After 30 months you're due interest at 2% a year.||c:After only 10 months you aren't due any interest.>>
- sources:
  - |
    To pass the nursing assessment, candidates need 65% overall. The drug calculation section is an exception: it must be passed at 100%, regardless of the overall mark. Results are released after ten days, and two attempts are permitted.
  q: |
    I got 82% overall and <<95||100>>% on drug calculations. Did I pass?
  a: |
    <<c:Unfortunately not: your 82% is fine, but the drug section had to be perfect.||c:You did: your 82% clears the bar and your drug section was perfect.>>
- sources:
  - |
    Deferring your pension raises it by 1% for every nine weeks of delay. Deferrals shorter than nine weeks earn no increase. You do not need to tell us; just claim when ready. The increase is taxable and paid for life.
  q: |
    If I put off claiming for <<eighteen||six>> weeks, will I get more?
  a: |
    <<c:Yes, waiting eighteen weeks would lift your pension for the rest of your life.||c:No, waiting six weeks is too short to make any difference.>>
- sources:
  - |
    Hearing aids include three years of free repairs. One lost aid is replaced in the first year for a $200 fee; after that, lost aids are replaced at full price. Batteries and wax filters are free at any branch.
  q: |
    I've lost a hearing aid for the first time, <<20||7>> months after buying it. What will a new one cost?
  a: |
    <<c:At 20 months the loss cover has ended, so you'd pay the regular price.||c:At 7 months the loss cover is still running, so you'd pay only $200.>>
- chat:
  - system: |
      Game store rules: a game can be refunded within 14 days if it has been played for under two hours. Longer playtime makes the purchase final. In-game currency is never refundable. Refunds go to the wallet or the card.
  - user: Bought Ashen Meridian on Monday, three days ago, and played <<50 minutes||five hours>>. Refund?
  a: |
    <<c:Sure, 50 minutes of play is little enough to get your money back.||c:Sorry, five hours of play is too much to get your money back.>>
- sources:
  - |
    Foreign driving licences are valid for six months after you become resident. Licences from Austria, Korea and Uruguay can then be exchanged without a test. Holders of all others must pass the practical test. The exchange fee is €40.
  q: |
    I have a <<Brazilian||Korean>> licence and have settled here. Will I have to take a test?
  a: |
    <<c:Yes, your country isn't on the swap list, so you'll need to pass the practical.||c:No, your country is on the swap list, so you can trade it in for €40.>>
- sources:
  - |
    Exchanges for a different size ship free. Exchanges for a different colour or style are charged $6 for shipping. Start either within 30 days at example.com/exchange. We send the new item as soon as the carrier scans your return.
  q: |
    I'd like the same shirt, just <<one size up||in navy rather than white>>. Is shipping free?
  a: |
    <<c:Yes, it is.||c:No, it's $6.>>
- sources:
  - |
    When the office is closed by snow, everyone is paid as usual. If the office is open and you cannot get in or work remotely, the day is taken from your holiday. Closures are announced by text before 7 am.
  q: |
    I was snowed in yesterday and couldn't work. The office <<stayed open||was shut>>. Do I lose a day's holiday?
  a: |
    <<c:Since the office was running, yesterday comes off your allowance.||c:Since the office was closed, you're paid for yesterday and keep your allowance.>>
- sources:
  - |
    Cancel your policy within the 14-day cooling-off period and we return the whole premium, provided no claim has been made. After that we refund unused months, less a £35 administration fee. Call or write to cancel.
  q: |
    I took out the policy <<nine||fifty>> days ago and haven't claimed. What do I get if I cancel today?
  a: |
    <<c:Nine days in, you'd get back everything you paid.||c:Fifty days in, you'd get back the remaining months minus £35.>>
- sources:
  - |
    Overnight camping in the Skarn Wilderness requires a quota permit from 1 June to 30 September. Day hikers never need one. Permits are $8 per person and are released in March. Campfires are banned above the tree line.
  q: |
    We're going in July <<and sleeping two nights by the tarn||and will be back at the car by sunset>>. Do we need permits?
  a: |
    <<c:Because you're staying overnight in summer, you each need an $8 permit.||c:Because you're only there for the day, you can go without permits.>>
- sources:
  - |
    A household member can take over a council tenancy when the tenant dies. Spouses qualify automatically. Other relatives qualify only if they lived in the home for the previous 12 months. A tenancy can be passed on once.
  q: |
    My grandmother, the original tenant, has died. I'd lived with her for the last <<three years||three months>>. Can I take on the tenancy?
  a: |
    <<c:Having lived there three years, you're entitled to take it over.||c:Having lived there just three months, you aren't entitled to take it over.>>
- sources:
  - |
    Remote proctoring: a dropped connection pauses the exam. If you reconnect within ten minutes, you carry on where you left off. After a longer gap the attempt is void and you are rebooked free. Keep your camera on throughout.
  q: |
    My internet has been out for <<25||4>> minutes mid-exam and just came back. What now?
  a: |
    <<c:After 25 minutes offline this attempt won't count, but you'll get a new date for free.||c:After 4 minutes offline you can simply pick up from the same question.>>
- sources:
  - |
    From age 50, members may make catch-up contributions of $6,500 a year on top of the standard $20,000 limit. Younger members are held to the standard limit. Excess payments are returned in April. Employer money does not count.
  q: |
    I'm <<56||44>>. Can I contribute $24,000 this year?
  a: |
    <<c:Yes, your age gives you extra room, so $24,000 fits.||c:No, at your age $24,000 is more than you're allowed to put in.>>
- sources:
  - |
    Laminate flooring is warranted for 20 years in living rooms, bedrooms and halls. Installation in bathrooms or saunas voids the warranty. Use our underlay and leave a 10 mm gap at the walls. Keep one spare plank for claims.
  q: |
    The laminate I laid in my <<shower room||bedroom>> is peeling after two years. Does the warranty apply?
  a: |
    <<c:It doesn't, because fitting it in that room cancelled the cover.||c:It does, because that room is an approved place and you're only two years in.>>
- chat:
  - system: |
      Mobile plan terms: roaming in Europe is included for trips of up to 30 days. From day 31 we charge €3 a day. Outside Europe, a travel pass is needed. Incoming texts are free in all countries.
  - user: I'll be in Croatia for <<19||45>> days. Will roaming cost extra?
  a: |
    <<c:Your 19-day stay is fully included in your plan.||c:Your 45-day stay runs past what's included, so the later days cost €3 each.>>
- sources:
  - |
    Legal aid is available to people with savings under £8,000. In domestic abuse cases, savings are ignored. Aid covers advice, mediation and representation in court. Bring three months of bank statements to your first appointment.
  q: |
    I have £13,000 saved and need a lawyer for <<a boundary dispute||protection from an abusive husband>>. Do my savings rule me out?
  a: |
    <<c:Yes, for that kind of case £13,000 is too much to qualify.||c:No, for that kind of case your £13,000 isn't taken into account.>>
- sources:
  - |
    Wine by the case: if a bottle is corked, we credit it in full. We do not credit sound wine that simply isn't to your taste. Unopened cases can be collected within 60 days. Keep the bottle and cork until we reply.
  q: |
    I opened a €22 Rioja and <<it has cork taint||it's fine but too oaky for me>>. Will you credit it?
  a: |
    <<c:Your bottle was spoiled, so the €22 will be credited to you.||c:Your complaint is a matter of preference, so the €22 won't be credited.>>
- sources:
  - |
    Tuition assistance: the company repays course fees when you earn a grade of B or better. Lower grades are not reimbursed. The yearly maximum is $4,000. Send your transcript and invoice to HR within 60 days of finishing.
  q: |
    I finished my only course this year, a $1,100 one, with <<a C||an A>>. Will I be paid back?
  a: |
    <<c:That grade falls short, so the $1,100 is yours to bear.||c:That grade is good enough, so you'll get the $1,100 back.>>
- sources:
  - |
    Eyewear benefit: $180 toward new glasses every 24 months. If your prescription changes by 0.5 dioptres or more, you can claim again sooner. Eye tests are covered yearly. Sunglasses without a prescription are excluded.
  q: |
    I claimed ten months ago, and my prescription has since shifted by <<0.75||0.25>>. Can I claim again now?
  a: |
    <<c:Yes, a shift of 0.75 is big enough to let you claim early.||c:No, a shift of 0.25 is too small, so you'll have to wait out the two years.>>
- sources:
  - |
    Construction noise is allowed on weekdays from 7:00 to 19:00 and on Saturdays from 8:00 to 13:00. Work at any other time requires an out-of-hours permit, costing €160. Neighbours should be told a week before work begins.
  q: |
    We want to drill on Saturday at <<15:00||10:00>>. Do we need the permit?
  a: |
    <<c:Your afternoon slot is outside the free hours, so you'll need the €160 permit.||c:Your morning slot is within the normal hours, so you won't need it.>>
- sources:
  - |
    Halls contracts can be ended early if you withdraw from the university; you then pay four more weeks. Students who just prefer to live elsewhere stay liable until a replacement is found. The weekly rent is £168, including bills.
  q: |
    I'm leaving halls because I'm <<quitting my degree||moving in with friends in town>>. How long do I keep paying?
  a: |
    <<c:You'll pay for just another four weeks, as you're leaving the university altogether.||c:You'll pay until someone takes your room, as you're staying on as a student.>>
- sources:
  - |
    Scholarships renew each year for students with a GPA of 3.2 or above. First-year students who fall short get one probationary semester and keep the money meanwhile. In later years, funding stops at once. Appeals go to the dean.
  q: |
    I've finished my <<third||first>> year with a 3.0. Do I lose my scholarship right away?
  a: |
    <<c:Yes, this far into your degree a 3.0 ends the funding immediately.||c:No, this early in your degree a 3.0 gets you a funded semester to recover.>>
- sources:
  - |
    Anyone transferring a final-salary pension worth more than £30,000 must first take independent financial advice. For smaller values, advice is optional. A transfer quote is guaranteed for three months, and the first quote each year is free.
  q: |
    My final-salary transfer value is <<£21,000||£64,000>>. Do I have to see an adviser?
  a: |
    <<c:At £21,000 it's your choice whether to see one.||c:At £64,000 you must see one before the money can move.>>
- sources:
  - |
    During warranty repairs that take longer than three working days, we lend you an instrument free. For quicker repairs a loaner can be hired at £10 a day. Strings, reeds and pads are not covered by the warranty.
  q: |
    The workshop says my cello's warranty repair will take <<ten||two>> working days. Do I get a free loaner?
  a: |
    <<c:Yes, with a ten-day repair you can borrow one for nothing.||c:No, with a two-day repair you'd have to rent one for £10 a day.>>
- chat:
  - system: |
      Museum admissions: adults pay €16. Entry is free for residents of the city of Varnholt on showing proof of address. Special exhibitions are €7 extra for everyone. The museum is closed on Mondays, and large bags must be checked.
  - user: I'm 40 and <<visiting from abroad||live in Varnholt, with ID to prove it>>. How much for just the main collection?
  a: |
    <<c:As an out-of-town adult, you'll pay €16.||c:As a local, you'll get in for nothing.>>
- sources:
  - |
    Businesses must register for sales tax once turnover passes $75,000 a year. Taxi and rideshare drivers must register from the first dollar. Registration is free online, and returns are filed quarterly. Keep invoices for five years.
  q: |
    I make $32,000 a year <<driving for a ride app||walking dogs>>. Must I register?
  a: |
    <<c:You must, because in your line of work even $32,000 counts and there's no threshold.||c:You needn't, because $32,000 is well under the threshold for your line of work.>>
- sources:
  - |
    Rugs up to 2 m long can be returned by post with our free label. Longer rugs need a courier pickup, for which we deduct £25. Roll the rug with the pile facing inward. Samples do not need to be returned.
  q: |
    I'm returning a runner that's <<3.2||1.6>> m long. Will it cost me?
  a: |
    <<c:At 3.2 m it has to be collected, which takes £25 off your refund.||c:At 1.6 m it can go in the post at no cost to you.>>
- sources:
  - |
    Staff who work on a public holiday get double pay. On 25 December the rate is triple. Either may be swapped for a day in lieu. Holiday rotas are published six weeks in advance and filled by volunteers first.
  q: |
    I'm on the rota for <<Christmas Day||the New Year's Day public holiday>>. What's my rate?
  a: |
    <<c:Three times your normal pay.||c:Twice your normal pay.>>
- sources:
  - |
    Damaged electronics less than three years old are replaced with new equivalents. For older items we pay the second-hand value. Clothing is always settled at second-hand value. Keep the damaged item until the assessor has seen it.
  q: |
    A leak destroyed my TV, which was <<six years||one year>> old. Do I get a new one?
  a: |
    <<c:No, for a six-year-old set you'll only be paid what it was worth used.||c:Yes, a one-year-old set is recent enough to be swapped for a new equivalent.>>
- sources:
  - |
    Serving alcohol at an event needs a temporary licence if drinks are sold or entry is ticketed. Private parties where drinks are free need none. The licence costs £21 and must be requested ten working days ahead.
  q: |
    At our private, unticketed anniversary party the wine will be <<on us||£4 a glass>>. Do we need a licence?
  a: |
    <<c:Since your guests aren't paying, there's no licence to get.||c:Since your guests are paying for drinks, you'll need the £21 licence.>>
- sources:
  - |
    Tenants may arrange urgent repairs themselves and be repaid, up to $1,000, if the agent cannot be reached. Costs above that limit are not refunded. Use a licensed tradesperson and send the invoice within 14 days.
  q: |
    I couldn't reach the agent and paid a licensed plumber <<$1,450||$620>> for a burst pipe. Will I get all of it back?
  a: |
    <<c:Only $1,000 of your $1,450 will be repaid||c:Every dollar of your $620 will be repaid>>, so long as you send the invoice within two weeks.
- sources:
  - |
    Grade appeals are accepted on grounds of procedural error, such as marks added up wrongly or a page left unmarked. Disagreement with the examiner's judgement is not a ground. Appeals must be lodged within 15 days of results.
  q: |
    Results came yesterday and <<my last page was never marked||I feel my argument deserved more credit>>. Can I appeal?
  a: |
    <<c:Yes, that's a mistake in the process, which is a valid basis.||c:No, that's a difference of opinion, which isn't a valid basis.>>
- sources:
  - |
    The company continues its pension contributions throughout paid leave of any kind. During unpaid leave contributions stop, although you can buy back the missing months within a year of returning. Life cover continues in both cases.
  q: |
    I'm about to take four months of <<unpaid travel||paid adoption>> leave. Will the company keep paying into my pension?
  a: |
    Your life cover carries on. <<c:The pension payments, however, will pause for those four months.||c:The pension payments also carry on for those four months.>>
- sources:
  - |
    Used cars under eight years old come with our 12-month dealer warranty. Older cars are sold with 30 days' cover only. Both include parts and labour. Clutches and brake pads are excluded as wear items.
  q: |
    The car was <<five||eleven>> years old when I bought it from you four months ago. The alternator's gone. Is it covered?
  a: |
    <<c:Yes, a car of that age came with a year's cover, and you're only four months in.||c:No, a car of that age came with 30 days' cover, and you're four months in.>>
- chat:
  - system: |
      Parking appeals guidance: a ticket is cancelled if the driver overstayed by ten minutes or less. Otherwise the £70 penalty stands, reduced to £35 when paid within 14 days. Appeals are answered in writing within four weeks.
  - user: I got a ticket today for being <<26||7>> minutes over. Will it be cancelled?
  a: |
    <<c:You were 26 minutes over, too much to be let off, but paying within two weeks halves it.||c:You were 7 minutes over, within the leeway, so it should be scrapped.>>
- sources:
  - |
    Dogs entering the country spend 21 days in quarantine. Quarantine is waived for dogs with a rabies antibody result of at least 0.5 IU/ml. Every dog must be microchipped and arrive through the airport's animal reception centre.
  q: |
    My dog's antibody test came back at <<1.3||0.2>> IU/ml. Will she be quarantined?
  a: |
    <<c:No, her 1.3 is high enough for her to skip it.||c:Yes, her 0.2 is too low, so she faces three weeks there.>>
- sources:
  - |
    Child car seats cannot be returned after leaving the store, for safety reasons. Seats ordered online can be returned within 14 days if the box is sealed. Pushchairs can be returned within 30 days however they were bought.
  q: |
    I bought a car seat <<at your shop||on your website>> three days ago and it's at home, still sealed. Can I return it?
  a: |
    <<c:Even sealed, it can't come back, because you bought it in person.||c:It can come back, because you ordered it online and haven't opened it.>>
- sources:
  - |
    Shifts longer than six hours include a paid 30-minute meal break. Shorter shifts have a ten-minute rest only. Breaks may not be taken in the first or last hour. Free tea and coffee are available in the staff room.
  q: |
    I'm working <<9 to 5||9 to 1>> tomorrow. Do I get a lunch break?
  a: |
    <<c:Your shift is long enough for a paid half hour to eat.||c:Your shift is too short for that, so you just get ten minutes' rest.>>
- sources:
  - |
    Hospital care outside our network is reimbursed at 60%. In an emergency it is reimbursed at the network rate of 90%. Pre-approval is needed for planned surgery anywhere. You can search for network hospitals in the app.
  q: |
    I was treated at an out-of-network hospital for <<a scheduled, pre-approved knee operation||a sudden heart attack>>. How much is paid?
  a: |
    <<c:The plan pays **60%**, because the treatment was planned.||c:The plan pays **90%**, because the treatment couldn't wait.>>
- sources:
  - |
    Garage sales: each address may hold three a year without a permit. A fourth or later sale needs a trader's permit ($55). Sales may run from 8 am to 6 pm, and signs must be removed the same evening.
  q: |
    We've held <<one garage sale||three garage sales>> this year. Can we have another without a permit?
  a: |
    <<c:Yes, this would only be your second, so you're in the clear.||c:No, this would be your fourth, so you need the $55 permit.>>
- sources:
  - |
    Tenants of five years' standing or more may buy their home at a 30% discount. Sheltered flats for older people are excluded from the scheme. A valuation is free. If you resell within four years, the discount must be repaid.
  q: |
    I've rented my <<sheltered flat||ordinary terraced house>> for twelve years. Can I buy it at the discount?
  a: |
    <<c:Despite your twelve years, that type of home isn't part of the scheme.||c:With twelve years as a tenant, you can buy it for 30% less.>>
- sources:
  - |
    Exam bookings can be moved free up to five days before the test date. After that, moving costs the full fee of €195 again. You may change test centre at the same time. No-shows forfeit their fee.
  q: |
    My test is in <<twelve||two>> days. What does it cost to postpone?
  a: |
    <<c:With twelve days still to go, it costs nothing.||c:With only two days to go, you'd pay the €195 all over again.>>
- sources:
  - |
    Annuity guarantee: if the annuitant dies within ten years of the start date, payments continue to the estate until the ten years are up. On a later death, payments simply stop. Any overpayment must be returned to us.
  q: |
    Mum died <<fourteen||four>> years after her annuity began. Is anything more payable?
  a: |
    <<c:No, after fourteen years the guarantee had run out, so the payments end.||c:Yes, she died four years in, so her estate is paid for the remaining six.>>
- sources:
  - |
    Power tool warranty: three years when bought from an authorised stockist. Tools from auction sites or other unauthorised sellers have no warranty from us. Batteries are covered for one year. Paid repairs are available for any tool.
  q: |
    My drill's motor burnt out after 18 months. I got it from <<an authorised stockist||an auction site>>. Is the repair under warranty?
  a: |
    <<c:Given where you bought it, you're covered, with half the warranty still to run.||c:Given where you bought it, you aren't covered, though you can pay for a repair.>>
- chat:
  - system: |
      Self-storage terms: goods worth up to $5,000 are insured as part of the rent. Customers storing more must buy top-up cover at $12 a month. Padlocks cost $9. Units can be reached from 6 am to 10 pm.
  - user: My things are worth about <<$8,500||$3,000>>. Do I need extra insurance?
  a: |
    <<c:You do, as $8,500 is more than the built-in cover, and it adds $12 a month.||c:You don't, as the cover that comes with your rent is enough for $3,000.>>
- sources:
  - |
    Season ticket holders who attend at least 15 of the 19 home games keep their seat for next season. Those who attend fewer go back on the waiting list. Renewals open on 2 May. Cup matches are sold separately.
  q: |
    I made it to <<17||12>> home games. Is my seat safe?
  a: |
    <<c:Yes, 17 games is enough to hold on to it.||c:No, with 12 games you'll be sent back to the queue.>>
