- sources:
  - |
    Unemployment benefit requires at least <<26||52>> weeks of contributions in the last two years. Payments are made fortnightly. You must attend a job centre interview each month.
  q: |
    I paid in for nine months last year and nothing before. Is that enough?
  a: |
    <<c:Yes, nine months of contributions is sufficient.||c:No, nine months of contributions is insufficient.>>
- sources:
  - |
    Kitchen worktops up to 3 m are made in a single piece. Longer runs have one visible joint. Oak is £180 a metre and walnut £240. Fitting is extra.
  q: |
    My run is <<2,700||3,400>> mm. Will there be a seam?
  a: |
    <<c:No, that length can be made as one slab.||c:Yes, that length can't be made as one slab.>>
- sources:
  - |
    Photo ID is needed to collect parcels insured for more than <<€100||€300>>. For others, the pickup code is enough. Parcels are held for ten days.
  q: |
    My parcel is insured for €220. What should I bring?
  a: |
    For a €220 parcel, <<c:you'll have to show identification with your picture||c:your collection code is all you need>>.
- sources:
  - |
    Dean's List honours go to students with a term average above 85. Those below 50 are placed on probation. Transcripts are updated two weeks after exams.
  q: |
    I averaged <<88||83>> this term. Did I make the list?
  a: |
    <<c:You did, with a few points to spare.||c:You didn't, but you were only a few points off.>>
- sources:
  - |
    Trial of Ledgerly: you will not be billed if you cancel within <<30||14>> days of signing up. After that the first $18 payment is taken. Your data can be exported any time.
  q: |
    I signed up 20 days ago. If I cancel now, will I have paid anything?
  a: |
    <<c:No, on day 20 you can walk away without being charged.||c:Yes, by day 20 you've already been charged $18.>>
- sources:
  - |
    Pony trekking at Glenmuir: ponies carry riders up to 60 kg, and horses up to 95 kg. Hats are provided. Treks leave at 10:00 and 14:00.
  q: |
    I'm <<54||72>> kg. Can I have a pony?
  a: |
    <<c:Yes, a pony can carry you.||c:No, you'd be given a horse.>>
- sources:
  - |
    Charities with annual income over <<£250,000||£1 million>> must have a full audit. The rest need only an independent examination. Accounts are due ten months after year end.
  q: |
    Our charity brought in £600,000. Do we need auditors?
  a: |
    <<c:Yes, at £600,000 an independent examination won't be enough.||c:No, at £600,000 an independent examination will be enough.>>
- sources:
  - |
    The causeway to Inchvarra is safe to cross between 09:40 and 15:10 today. At other times it is under water. The island car park costs £4.
  q: |
    Can I drive over at <<2||4>> this afternoon?
  a: |
    <<c:Yes, the road will be clear of the sea then.||c:No, the road will be covered by the sea then.>>
- sources:
  - |
    Guests with <<20,000||35,000>> Meridian miles or more can book a free short-haul flight. Long-haul rewards start at 60,000. Taxes are paid in cash.
  q: |
    Is my balance of 27,400 miles enough for any flight?
  a: |
    <<c:Yes, 27,400 miles will cover a short hop, though not a long trip.||c:No, 27,400 miles won't cover a short hop, or a long trip.>>
- sources:
  - |
    Headstones in St Orrin's churchyard may be no taller than 120 cm and no wider than 75 cm. Polished granite is not allowed. Designs must be approved by the vicar.
  q: |
    The stone we like is 100 cm tall and <<70||85>> cm wide. Is the size OK?
  a: |
    The height is fine<<c:, and so is the width||c:, but it's too broad>>.
- sources:
  - |
    Injury lawsuits in this state must be started within <<three||two>> years of the accident. Contract claims have six years. Our first consultation is free.
  q: |
    I was hurt two and a half years ago. Can I still sue?
  a: |
    <<c:Yes, but you've only about six months left.||c:No, the time ran out about six months ago.>>
- sources:
  - |
    Food delivery fees: orders under $15 carry a $3 small-order charge. The $2.49 delivery fee applies to every order. Tips go entirely to the courier.
  q: |
    What fees are there on my <<$13.50||$16.50>> burrito order?
  a: |
    You'll pay $2.49 for delivery<<c:, plus $3 because the order is small||c:, and there's no small-order charge>>.
- sources:
  - |
    Typists applying to the Court Reporting Service must reach <<65||80>> words per minute in a timed test. Shorthand is an advantage. The salary starts at $44,000.
  q: |
    I type 72 wpm. Am I fast enough?
  a: |
    <<c:Yes, 72 words a minute is quicker than they require.||c:No, 72 words a minute is slower than they require.>>
- sources:
  - |
    The vaccine fridge must stay between 2 and 8 °C. If a reading falls outside this range, quarantine the stock and call the pharmacist. Record readings twice a day.
  q: |
    This morning it read <<6||9>> °C. Do I need to do anything besides log it?
  a: |
    <<c:No, that's a normal reading for the fridge.||c:Yes, set the vaccines aside and phone the pharmacist.>>
- sources:
  - |
    Holiday lets may be rented out for up to <<120||90>> nights a year without a licence. Hosts who go beyond that must buy one for €450. Tourist tax is €2 a night.
  q: |
    I expect 105 booked nights this year. Do I need the licence?
  a: |
    <<c:No, 105 nights keeps you clear of it.||c:Yes, 105 nights means paying €450 for one.>>
- sources:
  - |
    Tournament check-in for Starforge Cup closes 30 minutes before the 18:00 start. Teams that have not checked in forfeit their place. Matches are best of three.
  q: |
    Our captain can check in at <<17:15||17:45>>. Is that OK?
  a: |
    <<c:Yes, that's a quarter of an hour before check-in ends.||c:No, that's a quarter of an hour after check-in ends.>>
- sources:
  - |
    Windscreen chips smaller than <<25||15>> mm can be repaired for free under your policy. Larger damage means a new screen, with a £95 excess. We come to your home.
  q: |
    The chip is about 2 cm across. What will it cost me?
  a: |
    A 2 cm chip <<c:can be patched, so you'll pay nothing||c:calls for new glass, so you'll pay £95>>.
- sources:
  - |
    Free school meals go to households with a monthly income under ₹25,000. Others pay ₹40 a meal. Milk is free for every pupil.
  q: |
    We bring in <<₹21,000||₹29,000>> a month. Does my son eat free?
  a: |
    <<c:Yes, his lunches are covered, and so is his milk.||c:No, his lunches cost ₹40 each, though his milk is covered.>>
- sources:
  - |
    Dry-hire terms: generators returned by <<10||8>> am are not charged for that day. Later returns pay a full day's rate of $65. Refuel before returning.
  q: |
    I'll bring it back at nine on Friday morning. Do I pay for Friday?
  a: |
    <<c:No, nine o'clock is early enough to avoid another day's hire.||c:Yes, nine o'clock is late enough to cost you another day's hire.>>
- sources:
  - |
    Roof pitch guide: Caldera clay tiles need a slope of 25 degrees or steeper. For shallower roofs use our metal sheet. Both carry a 30-year guarantee.
  q: |
    My roof slopes at <<32||18>> degrees. Can I have the clay tiles?
  a: |
    <<c:Yes, your roof is steep enough for them.||c:No, your roof is too flat for them.>>
- sources:
  - |
    Apprentices under <<21||19>> are paid £7.50 an hour. Older apprentices get £11.40. Everyone has one paid college day a week and a tool allowance.
  q: |
    I'm a 20-year-old apprentice. What's my hourly pay?
  a: |
    As a 20-year-old you should be getting <<c:**£7.50**||c:**£11.40**>> an hour.
- sources:
  - |
    Stock photo licence: the Standard licence covers print runs of up to 250,000 copies. Larger runs need the Extended licence at $80. Web use is unlimited under both.
  q: |
    We're printing <<a hundred thousand||half a million>> leaflets. Is Standard enough?
  a: |
    <<c:Yes, that quantity is covered without upgrading.||c:No, that quantity means upgrading to Extended.>>
- sources:
  - |
    Households of <<four||six>> or more people may request a second wheelie bin at no charge. Smaller households pay £45 for one. Collections are every other Thursday.
  q: |
    There are five of us at home. Is a second bin free?
  a: |
    <<c:Yes, a family of five gets the extra bin for nothing.||c:No, a family of five has to pay £45 for the extra bin.>>
- sources:
  - |
    Tattoo aftercare: stay out of pools and the sea for three weeks. Showers are fine from the next day. Touch-ups are free in the first year.
  q: |
    I got my tattoo <<25||12>> days ago. Can I go swimming?
  a: |
    <<c:Yes, you've waited long enough to get back in the water.||c:Not yet, you need to keep out of the water a while longer.>>
- sources:
  - |
    Golf visitors need a handicap of <<24||18>> or lower to play the Championship course. The Heath course is open to all. Green fees are €95 and €45 respectively.
  q: |
    I play off 21. Where can I book?
  a: |
    Off 21, you can play <<c:either course||c:only the Heath>>.
- sources:
  - |
    Chargebacks: merchants whose dispute rate exceeds 1% in a month are placed under review, and payouts are held. Each dispute costs $15. Rates are shown on the dashboard.
  q: |
    We had <<6||16>> disputes out of 1,000 payments in May. Are we in trouble?
  a: |
    <<c:No, that rate is too low to trigger a review.||c:Yes, that rate is high enough to trigger a review.>>
- sources:
  - |
    The hut warden serves dinner to walkers who arrive by <<19:00||18:00>>. Latecomers can use the self-catering kitchen. Bunks are CHF 38, and a sleeping bag liner is required.
  q: |
    We should reach the hut at 6:30 pm. Will we be fed?
  a: |
    <<c:Yes, getting in at 6:30 means you'll be served a meal.||c:No, getting in at 6:30 means cooking for yourselves.>>
- sources:
  - |
    Stock options vest after a one-year cliff: leave earlier and you forfeit them all; leave later and you keep what has vested. Options must be exercised within 90 days of leaving.
  q: |
    My last day will be <<14||10>> months after I started. Do I keep any options?
  a: |
    <<c:Yes, you'll be past the cliff, so the vested ones stay yours.||c:No, you'll be short of the cliff, so none of them stay yours.>>
- sources:
  - |
    Our 3D printing service handles parts up to <<250||180>> mm on the longest side. Bigger models are printed in sections and glued. PLA costs 8c a gram.
  q: |
    Can my 22 cm figurine be printed whole?
  a: |
    <<c:Yes, at 22 cm it can be done in one piece.||c:No, at 22 cm it would be made in parts and stuck together.>>
- sources:
  - |
    Sperrin Ferries: infants under two travel free on a lap. From their second birthday children need their own ticket at €14. Pushchairs are carried free.
  q: |
    My little one will be <<20||28>> months old on the day. Do I buy her a ticket?
  a: |
    <<c:No, she's still young enough to sit on your knee for free.||c:Yes, she's old enough now to need a €14 fare.>>
- sources:
  - |
    Grain intake: wheat with protein of <<12||13>>% or more is bought as milling grade at £215 a tonne. The rest goes as feed at £170. Loads are sampled on arrival.
  q: |
    My wheat tested at 12.4% protein. What's the price?
  a: |
    At 12.4% it sells <<c:for milling, at £215||c:as animal feed, at £170>> per tonne.
- sources:
  - |
    Messages of up to 160 characters are billed as one text. Longer ones, up to 306, count as two. Each text costs 4c. Delivery reports are free.
  q: |
    My reminder is <<148||172>> characters. What will each one cost?
  a: |
    <<c:4c, as it fits in a single text.||c:8c, as it spills into a second text.>>
- sources:
  - |
    Foster carers with Brightharbour must be at least <<21||25>> and have a spare bedroom. There is no upper age limit. Training takes six weekends.
  q: |
    I'm 23 and have a spare room. Could I apply?
  a: |
    <<c:Yes, at 23 with a room free, you meet both conditions.||c:Not yet, at 23 with a room free, you meet only one condition.>>
- sources:
  - |
    Season ticket holders who attend at least 15 of the 19 home games keep their seat for next year. Others go back on the waiting list. Cup ties are not counted.
  q: |
    I missed <<three||six>> home league games. Is my seat safe?
  a: |
    <<c:Yes, you turned up often enough to hold on to it.||c:No, you didn't turn up often enough to hold on to it.>>
- sources:
  - |
    Radon advice: fit a ventilation sump if your reading is above <<200||300>> Bq/m³. Lower levels need no action. Retest every five years, ideally in winter.
  q: |
    Our house came back at 260. Do we need work done?
  a: |
    <<c:Yes, 260 is high enough that a sump should be installed.||c:No, 260 is low enough to leave things as they are.>>
- sources:
  - |
    Currency desk: we charge no commission on exchanges of $500 or more. Smaller amounts cost a flat $8. Bring your passport. Coins cannot be exchanged.
  q: |
    Is there a fee if I change <<$650||$450>>?
  a: |
    <<c:No, you're changing enough to skip the fee.||c:Yes, you're changing too little to skip the fee.>>
- sources:
  - |
    Course withdrawals made by the end of week <<six||four>> leave no mark on your transcript. Later ones appear as a W. Tuition is refunded only in the first two weeks.
  q: |
    It's week five. What happens if I drop Statistics now?
  a: |
    You won't get your tuition back<<c:, but nothing will show on your record||c:, and a W will show on your record>>.
- sources:
  - |
    The projector gives a sharp picture when placed 1.5 to 4 m from the screen. It weighs 2.3 kg and has two HDMI ports. The lamp lasts 20,000 hours.
  q: |
    My shelf is <<3.2||4.8>> m from the screen. Will it focus?
  a: |
    <<c:Yes, that distance will give you a clear image.||c:No, that's too far back for a clear image.>>
- sources:
  - |
    Workers may go home on full pay if the indoor temperature rises above <<30||34>> °C. Cold water is supplied from 26 °C. Fans can be borrowed from facilities.
  q: |
    It's 32 °C in the office. Can I leave?
  a: |
    <<c:Yes, 32 degrees is hot enough to leave without losing wages.||c:No, 32 degrees isn't hot enough to be sent home on pay.>>
- sources:
  - |
    Bulk rubbish pickup takes up to five items per booking for $30. For more, book a second slot. Fridges and tyres are not accepted.
  q: |
    I have a sofa, a table and <<two||four>> chairs. Will one booking do?
  a: |
    <<c:Yes, that all fits in a single $30 collection.||c:No, that's one item too many for a single collection.>>
- sources:
  - |
    Your no-claims discount is honoured by Pallister Insurance if the gap since your last policy is under <<three||two>> years. After a longer gap you start from zero. Proof is required.
  q: |
    I haven't been insured for 30 months. Do I keep my discount?
  a: |
    <<c:Good news, a 30-month break doesn't wipe it out.||c:Unfortunately, a 30-month break wipes it out.>>
- sources:
  - |
    Qualifying standard for the county 100 m freestyle: 1:05.00 or faster, swum in the past year. Entries cost £8. Heats begin at 9 am.
  q: |
    I swam <<63.8||66.2>> seconds last month. Have I qualified?
  a: |
    <<c:Yes, you were over a second inside the time.||c:No, you were over a second outside the time.>>
- sources:
  - |
    Domain names can be renewed at the normal $14 for <<40||20>> days after expiry. Later on, a $90 recovery fee is added. Websites go offline on the expiry date.
  q: |
    My domain lapsed a month ago. What will it cost to renew?
  a: |
    A month after expiry, <<c:it's still only the regular $14||c:it's the regular $14 plus $90 to recover it>>.
- sources:
  - |
    Hearing aids are funded by the Tessaly health scheme when loss in the better ear is 35 dB or greater. Tests are free for all. Batteries are not funded.
  q: |
    My better ear has a <<42||28>> dB loss. Will the scheme pay?
  a: |
    <<c:Yes, your loss is severe enough for them to pay for the aids.||c:No, your loss is too mild for them to pay for the aids.>>
- sources:
  - |
    Bridge notice: vehicles over <<7.5||3.5>> tonnes may not cross Aldwick Bridge and must use the ring road. Cyclists should dismount. The toll is 80p.
  q: |
    Can I take my 5-tonne horsebox across?
  a: |
    <<c:Yes, your 5-tonne horsebox can use the bridge, for 80p.||c:No, your 5-tonne horsebox has to go round by the ring road.>>
- sources:
  - |
    Authors earn a 70% royalty on e-books priced from $2.99 to $9.99, and 35% at any other price. Royalties are paid 60 days after month end.
  q: |
    What share do I get if I charge <<$7.99||$11.99>>?
  a: |
    <<c:70%.||c:35%.>>
- sources:
  - |
    Allotment plots must be at least <<half||three-quarters>> cultivated at the June inspection, or the tenant gets a warning. Bonfires are banned in summer. Rent is £60 a year.
  q: |
    About 60% of my plot is planted. Will I pass?
  a: |
    <<c:Yes, having 60% in use should satisfy the inspector.||c:No, having 60% in use would earn you a warning.>>
- sources:
  - |
    Sit-in guests at the Inkwell co-working space pay €4 an hour, but anyone staying over five hours pays a flat €20 day rate. Coffee is included.
  q: |
    I'll be there from 10 am until <<5||1>> pm. How am I charged?
  a: |
    <<c:You'll be there long enough to get the fixed €20 price.||c:You'll pay by the hour, which comes to €12.>>
- sources:
  - |
    Boiler pressure should read at least <<1.0||1.5>> bar when cold. If it is lower, top it up using the blue lever. Book a service every autumn.
  q: |
    Mine shows 1.2 bar cold. Should I top it up?
  a: |
    <<c:No, 1.2 bar isn't low enough to need it.||c:Yes, 1.2 bar is low enough to need it.>>
- sources:
  - |
    Teams of 25 seats or more on Flowbeam get a dedicated account manager. Smaller teams use the help desk. Single sign-on is included for all. Seats are $9 each.
  q: |
    We have 18 seats and are adding <<ten||five>>. Will we get an account manager?
  a: |
    <<c:Yes, the new seats take you over the line for one.||c:No, even with the new seats you're under the line for one.>>
