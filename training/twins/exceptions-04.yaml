- sources:
  - |
    Eye tests cost £27. They are free for people with diabetes and for anyone over 60. Contact lens fittings are £40 for all.
  q: |
    I'm 45 and have <<type 2 diabetes||asthma but nothing else>>. What will my eye test cost?
  a: |
    <<c:You qualify to have it done for nothing.||c:You'll pay the usual £27 for it.>>
- sources:
  - |
    Marina berths: <<electricity is metered and billed; water is part of the berth fee||water is metered and billed; electricity is part of the berth fee>>. Showers take €1 tokens.
  q: |
    Will I be charged for filling my boat's freshwater tank?
  a: |
    <<c:No, your mooring already pays for that.||c:Yes, you pay for however much you use.>>
- sources:
  - |
    Remote work from abroad is allowed for up to 20 days a year, with the exception of staff who handle patient records, who may not do it at all.
  q: |
    I <<design our marketing leaflets and never see patient data||update patients' medical files all day>>. Could I work a week from Portugal?
  a: |
    <<c:Yes, a week fits within your 20 days a year.||c:No, your job rules out working from another country.>>
- sources:
  - |
    Cache rules: a <<no-store header beats any dashboard setting||dashboard setting beats any no-store header>>. Purges take 30 seconds. The default lifetime is four hours.
  q: |
    My dashboard says to cache /prices, but the server sends no-store. What wins?
  a: |
    <<c:Your server gets its way, so the page isn't cached.||c:Your dashboard gets its way, so the page is cached.>>
- sources:
  - |
    A child seat is compulsory until a child is 12 years old or 135 cm tall, whichever comes first. We rent seats at €8 a day.
  q: |
    My nine-year-old is <<141||128>> cm. Does she need a seat?
  a: |
    <<c:No, she's tall enough to go without.||c:Yes, she's still too young and too short to go without.>>
- sources:
  - |
    Wine club members can skip a month <<as often as they like||only twice a year>>. Skips must be requested by the 20th. Each box is $64.
  a: |
    You can sit out a delivery <<c:any number of times||c:no more than two times a year>> if you ask by the 20th.
- sources:
  - |
    Noise complaints about homes go to the council. Noise from aircraft goes to the airport authority. The police do not deal with either.
  q: |
    <<My neighbour's drumming keeps||Low-flying jets keep>> me awake. Who do I contact?
  a: |
    <<c:Take it up with the council rather than the police.||c:Take it up with the airport authority rather than the police.>>
- sources:
  - |
    Franchise terms: head office funds <<national advertising||staff training>>; the franchisee funds <<staff training||national advertising>> and rent. The royalty is 6%.
  q: |
    If I open a branch, who pays to train my employees?
  a: |
    <<c:That comes out of your own pocket, as does the rent.||c:That's paid for centrally, though the rent is yours.>>
- sources:
  - |
    Trade-in credit of $150 requires a phone that powers on and has an uncracked screen. Other phones are recycled with no credit.
  q: |
    My old phone turns on fine and the display <<is flawless||has a split across one corner>>. What will I get?
  a: |
    <<c:You'll get $150 towards a new one.||c:You won't get anything for it, but it can be recycled.>>
- sources:
  - |
    Zoo feeding: visitors may feed <<only the goats||any farm animal but the goats>>, using pellets from the kiosk. The farm also has sheep and alpacas.
  q: |
    Can my kids give pellets to the alpacas?
  a: |
    <<c:No, those aren't among the animals they can feed.||c:Yes, just keep the food away from the goats.>>
- sources:
  - |
    Property tax is due on 31 January. Owners who pay through a mortgage lender need do nothing; everyone else must pay the county directly.
  q: |
    <<My bank collects the tax with my home loan payments||I paid off my home loan years ago>>. What do I need to do?
  a: |
    <<c:There's nothing for you to do yourself.||c:Send the money to the county yourself by the end of January.>>
- sources:
  - |
    Conference registration: the workshop day is <<included for members and $120 for non-members||$120 for members and non-members alike>>. The banquet is $60 for everyone.
  q: |
    I belong to the society. Is the workshop extra?
  a: |
    <<c:No, it comes with your registration.||c:Yes, it's another $120 on top.>>
- sources:
  - |
    Ski passes are refunded pro rata when all lifts are shut. Partial closures give no refund. Claims must be made within seven days.
  q: |
    Wind stopped <<every single lift||the top three lifts, though the rest ran,>> yesterday. Do I get anything back?
  a: |
    <<c:Yes, you can claim for the lost day within a week.||c:No, you can't claim for a day like that.>>
- sources:
  - |
    Archive reading room: pencils only. <<Items older than 1800 must be requested a week ahead.||Maps must be viewed at the supervised table.>> Bags go in the lockers.
  a: |
    You can't use pens or keep your bag with you. <<u:You also need to give a week's notice for pre-1800 material.||u:You also have to look at maps where staff can watch.>>
- sources:
  - |
    Customs allowance: gifts worth up to €45 enter duty-free. Alcohol and perfume are taxed at any value. The recipient pays any duty.
  q: |
    I'm posting my niece a €30 <<bottle of scent||picture book>> for her birthday. Will she be charged?
  a: |
    <<c:Yes, that's taxed even though it's a cheap present.||c:No, a present like that gets in free of duty.>>
- sources:
  - |
    Locker room: members <<may leave items overnight; guests may not||and guests must both clear lockers by closing time>>. Padlocks are sold at reception for £5.
  q: |
    As a member, can I keep my kit here until tomorrow?
  a: |
    <<c:Yes, it can stay in your locker.||c:No, take it home with you.>>
- sources:
  - |
    Thesis extensions of up to two weeks are granted by the supervisor. Longer ones need the faculty board. Apply before the deadline.
  q: |
    I need <<five more days||another two months>>. Who decides?
  a: |
    <<c:Your supervisor can approve that.||c:That has to go to the faculty board.>>
- sources:
  - |
    Bakery allergen note: all our loaves contain gluten <<except the buckwheat||including the buckwheat>>. The rye contains caraway. Loaves are sliced on request.
  q: |
    Is there any bread here without gluten?
  a: |
    <<c:Yes, the buckwheat loaf.||c:No, not a single loaf.>>
- sources:
  - |
    Tolls are halved between 22:00 and 06:00 for lorries. Cars pay the full 80 kr at all hours. The full lorry toll is 240 kr.
  q: |
    I'll cross around midnight in <<my articulated truck||the family car>>. Is there a discount?
  a: |
    <<c:Yes, you'll pay half the usual toll.||c:No, you'll pay the same as in the daytime.>>
- sources:
  - |
    Contractors invoice <<in advance, before work starts||in arrears, once work is finished>>. Materials are billed at cost. Invoices are payable within 14 days.
  q: |
    When will I get the bill for the job?
  a: |
    <<c:It arrives up front, and you have two weeks to pay.||c:It arrives at the end, and you have two weeks to pay.>>
- sources:
  - |
    Data deletion requests are honoured within 30 days, except for invoices, which the law requires us to keep for seven years.
  q: |
    If I ask you to erase everything, will my <<billing invoices||profile photos>> be gone in a couple of months?
  a: |
    <<c:No, we have to hold on to those for years.||c:Yes, those are wiped within about a month.>>
- sources:
  - |
    service,booking
    blood test,<<walk-in||appointment only>>
    X-ray,<<appointment only||walk-in>>
    physiotherapy,appointment only
  q: |
    Can I just turn up to get my blood taken?
  a: |
    <<c:Yes, there's no need to book for that.||c:No, you have to book a slot for that.>>
- sources:
  - |
    Holiday lets require a licence, unless the host lives in the property during the stay. The licence is €400 for three years.
  q: |
    I rent to tourists <<in my spare room while I'm at home||only while I'm away travelling>>. Do I need the licence?
  a: |
    <<c:No, hosting that way is exempt.||c:Yes, and it's €400 for three years.>>
- sources:
  - |
    Pension: the employer pays in 5% <<whether or not you contribute||only if you contribute at least 3%>>. You can change your rate each April.
  q: |
    If I stop paying in, what happens to the company's share?
  a: |
    <<c:The company keeps adding its 5% regardless.||c:The company stops adding its 5% as well.>>
- sources:
  - |
    The hostel takes no guests under 18 in dormitories. Minors may stay in private rooms with a parent. Linen is included.
  q: |
    I'm travelling with my son, who's <<sixteen||nineteen>>. Can we both sleep in a dorm?
  a: |
    <<c:No, you'd need to book a room of your own together.||c:Yes, he's old enough for the shared rooms.>>
- sources:
  - |
    Card game rules: a <<shield||dagger>> cancels a <<dagger||shield>> played in the same turn, never the other way round. Crowns cannot be cancelled. Draw two cards per turn.
  q: |
    I played a dagger and she played a shield. Whose card stands?
  a: |
    <<c:Hers does, and yours has no effect.||c:Yours does, and hers has no effect.>>
- sources:
  - |
    Installation is free with any dishwasher, provided the plumbing is already in place. New pipework is charged at £95. We remove the old unit for £20.
  q: |
    <<The hookups are all there from my last machine||My kitchen has no water or drain connection for one yet>>. What will fitting cost?
  a: |
    <<c:Fitting it won't cost you a penny.||c:You'll pay £95 to have the pipes put in.>>
- sources:
  - |
    Pool timetable: the slide operates <<during school holidays only||during term time only>>. Lane swimming is available all year. Entry is $7.
  q: |
    Will the slide be on over the kids' summer break?
  a: |
    <<c:Yes, that's just when it runs.||c:No, it's shut while school is out.>>
- sources:
  - |
    Bereavement leave is five paid days for a spouse, parent or child, and one paid day for any other relative. Tell HR as soon as you can.
  q: |
    My <<mum||uncle>> has died. How much time can I take?
  a: |
    I'm sorry for your loss. <<c:You can have five days off with pay.||c:You can have a single day off with pay.>>
- sources:
  - |
    Domain transfers: the <<old||new>> registrar issues the authorisation code, and the <<new||old>> registrar charges the $11 fee. Transfers take five days.
  q: |
    Where do I get the auth code?
  a: |
    <<c:Ask the company you're leaving.||c:Ask the company you're moving to.>>
- sources:
  - |
    Street performers need no permit unless they use amplification or fire. Permits are £25 a month. Sets are limited to 45 minutes.
  q: |
    I sing and play guitar <<completely unplugged||through a small speaker>>. What do I need?
  a: |
    <<c:You can play without a permit, for up to 45 minutes at a time.||c:You need a £25 monthly permit, and can play up to 45 minutes at a time.>>
- sources:
  - |
    Mortgage overpayments are penalty-free <<up to 10% of the balance a year; above that a 3% charge applies||in any amount>>. The minimum overpayment is £100.
  q: |
    I'd like to clear half my mortgage in one go. Will it cost me?
  a: |
    <<c:Yes, paying off that much triggers a 3% charge.||c:No, you can pay off that much without a charge.>>
- sources:
  - |
    Lost property is kept for 60 days. Food and other perishables are thrown away the same evening. Collect items from the depot with ID.
  q: |
    I left <<an umbrella||a bag of fresh fish>> on the bus last week and it was handed in. Will you still have it?
  a: |
    <<c:Yes, it should be waiting at the depot; bring ID.||c:No, it will have been binned that night.>>
- sources:
  - |
    Audition pack: a monologue is <<required||optional>>; a song is <<optional||required>>. Headshots are not needed. Slots last ten minutes.
  a: |
    For your ten-minute slot you have to prepare <<c:a speech, and singing is up to you||c:something to sing, and a speech is up to you>>.
- sources:
  - |
    Vehicle inspections are annual. Cars under three years old are exempt, except taxis, which are inspected from new. The test is $55.
  q: |
    My car is eighteen months old and I use it <<as a licensed cab||just for the school run>>. Does it need inspecting?
  a: |
    <<c:Yes, every year, despite being so new.||c:No, not until it turns three.>>
- sources:
  - |
    Cruise fares cover meals and <<soft drinks||shore trips>>. You pay separately for <<shore trips||soft drinks>> and laundry. Tips are at your discretion.
  q: |
    Will lemonade show up on my onboard bill?
  a: |
    <<c:No, it's part of your fare.||c:Yes, it's not part of your fare.>>
- sources:
  - |
    Support hours are 9 to 5 on weekdays. For a complete outage, the on-call pager is answered at any hour; do not page for anything less.
  q: |
    It's 2 am and <<our whole site is down||one report has the wrong font>>. What should I do?
  a: |
    <<c:Page the on-call engineer right away.||c:Hold off and contact support in office hours.>>
- sources:
  - |
    Seed library: borrowers <<must||are encouraged, but not obliged, to>> return seeds after harvest. The limit is five packets a season. Membership is free.
  q: |
    Do I have to bring seeds back?
  a: |
    <<c:Yes, that's a condition of borrowing.||c:No, though it's appreciated.>>
- sources:
  - |
    The winter heating payment of £200 goes to people over 66 who receive a means-tested benefit. Age alone is not enough. It is paid in November.
  q: |
    I'm 71 and <<get an income-based benefit||claim no benefits at all>>. Will I receive it?
  a: |
    You meet the age requirement. <<c:You meet the other one too, so expect £200 in November.||c:You miss the other one, so the £200 won't be coming.>>
- sources:
  - |
    Bike share: the first 30 minutes are free. <<E-bikes carry a $1 unlock fee.||Leaving a bike outside a dock carries a $5 fee.>> Riders must be 16 or older.
  q: |
    Any extra charges I should watch for?
  a: |
    <<u:You'll pay a dollar to release an electric bike.||u:You'll pay five dollars if you don't park at a dock.>>
- sources:
  - |
    Dry cleaning is ready next day. Leather and suede go to a specialist and take ten days. Pay on collection.
  q: |
    When will my <<suede||wool>> coat be ready?
  a: |
    <<c:In ten days.||c:The next day.>>
- sources:
  - |
    In case of any difference between the French and English texts of this policy, the <<French||English>> text governs. The French text gives 15 days to appeal; the English gives 30.
  q: |
    How long do I really have to appeal?
  a: |
    <<c:You should work to the shorter limit of 15 days.||c:You can rely on the longer limit of 30 days.>>
- sources:
  - |
    Hall residents must move out over summer. International students and care leavers may remain, at £110 a week. Storage boxes are £15.
  q: |
    I <<came here from Peru on a study visa||grew up with my parents an hour from campus>>. Can I keep my room in July?
  a: |
    <<c:Yes, you can stay on for £110 weekly.||c:No, you'll have to clear out for the summer.>>
- sources:
  - |
    Paint mixing is free. Mixed paint <<can be returned if unopened||cannot be returned, even if unopened>>. Standard tins can be returned for 90 days.
  q: |
    I never opened the custom shade you made up. Will you take it back?
  a: |
    <<c:Yes, since the tin is still sealed.||c:No, despite the tin being still sealed.>>
- sources:
  - |
    Court fees of $180 are payable by the claimant on filing. If the claim succeeds, the defendant must repay them; if it fails, they are not recovered.
  q: |
    I sued my builder and the judge ruled <<in my favour||against me>>. What about the $180?
  a: |
    <<c:The builder has to reimburse you for it.||c:You're left bearing that cost yourself.>>
- sources:
  - |
    Telescope time: students may observe <<alone after completing the safety course||only with a staff member, even after the safety course>>. The dome closes in high wind.
  q: |
    I'm a student and passed the safety course. Can I use the dome by myself?
  a: |
    <<c:Yes, you're cleared to go solo now.||c:No, you still need someone from the staff with you.>>
- sources:
  - |
    ATM withdrawals are free at Orlan Bank machines. Other banks' machines cost ₹21 each time. Balance checks are free everywhere.
  q: |
    I checked my balance and took out cash at <<an Orlan||a rival bank's>> machine. What was I charged?
  a: |
    <<c:Neither of those cost you anything.||c:The cash cost you ₹21, and the balance check was free.>>
- sources:
  - |
    Snow clearing: the town ploughs the roads. Pavements are cleared by <<the adjoining householder||the town as well>>, within 24 hours of snowfall.
  q: |
    Is shovelling the sidewalk outside my house my job?
  a: |
    <<c:Yes, and you have a day to do it.||c:No, the town sees to it within a day.>>
- sources:
  - |
    The introductory rate of €19 is for first-time subscribers. Anyone who has subscribed before pays €32. You can cancel monthly.
  q: |
    I <<have never had an account with you||had a subscription years ago and dropped it>>. What would I pay?
  a: |
    <<c:You'd get the €19 starter price.||c:You'd be on the regular €32 price.>>
- sources:
  - |
    Ward visiting is 14:00 to 19:00. <<Partners||Grandparents>> may visit at any time; <<grandparents||partners>> and friends must keep to visiting hours.
  q: |
    My wife is on the ward. Can I come at 9 in the morning?
  a: |
    <<c:Yes, the set hours don't apply to you.||c:No, you'll have to wait until two in the afternoon.>>
