- sources:
  - |
    Tallow & Finch lets you split a purchase into four interest-free payments if it costs <<more||less>> than $400. A debit card is needed. Missed instalments incur a $7 fee.
  q: |
    Can I pay for a $560 armchair in instalments?
  a: |
    <<c:Yes, at $560 the armchair can be spread over four payments.||c:No, at $560 the armchair can't be spread over four payments.>>
- sources:
  - |
    Patients must stop eating six hours before a scan with sedation, or it will be postponed. Water is allowed until two hours before. Bring someone to drive you home.
  q: |
    My sedated scan is at 2 pm and I finished breakfast at <<7||10>> am. Is that a problem?
  a: |
    <<c:No, you'll have fasted long enough by 2 pm.||c:Yes, you won't have fasted long enough by 2 pm.>>
- sources:
  - |
    Swimming lesson levels: children who can swim <<25||50>> m unaided join the Dolphins on Tuesdays. The others start with the Ducklings on Saturdays. Lessons cost $11.
  q: |
    Teodor can manage 35 m by himself. Which class is his?
  a: |
    Swimming 35 m puts him in the <<c:Tuesday Dolphins||c:Saturday Ducklings>> group.
- sources:
  - |
    Checks older than six months are stale and will be refused by Cinderford Credit Union. Ask the issuer for a new one. Mobile deposits are capped at $2,500.
  q: |
    I have a $300 check written <<ten weeks||ten months>> ago. Can I deposit it?
  a: |
    <<c:Yes, it's recent enough to be accepted.||c:No, it's too old to be accepted.>>
- sources:
  - |
    Lead in drinking water: results above <<5||15>> ppb qualify a home for free pipe replacement. Test kits are free from the town hall. Results take ten days.
  q: |
    Our result was 9 ppb. Will the town replace our pipes for free?
  a: |
    <<c:Yes, 9 ppb is high enough to get the work done at no cost.||c:No, 9 ppb is too low to get the work done at no cost.>>
- sources:
  - |
    Business travel policy: flights of over eight hours may be booked in premium economy. All shorter flights are economy. Hotels are capped at €160 a night.
  q: |
    My flight to the client takes <<9 h 20||7 h 20>>. What cabin can I book?
  a: |
    <<c:It's long enough for you to upgrade to premium economy.||c:It's too short for an upgrade, so book regular economy.>>
- sources:
  - |
    Pharmacy counter hours
    Mon-Fri: 8:00-<<21:00||19:00>>
    Sat: 9:00-<<19:00||21:00>>
    Sun: closed
    The rest of the store stays open until 22:00 daily. Prescriptions are held for 14 days.
  q: |
    Can I collect my prescription at 8 pm on Thursday?
  a: |
    <<c:Yes, the pharmacy is still open at 8 pm on Thursdays.||c:No, the pharmacy is already closed at 8 pm on Thursdays.>>
- sources:
  - |
    Chess congress sections: the Major is restricted to players rated under 1800, and the Minor to those under 1400. Anyone may enter the Open. Entry is £35.
  q: |
    With a rating of <<1740||1840>>, can I play in the Major?
  a: |
    <<c:Yes, your rating is low enough for that section.||c:No, your rating is too high for that section.>>
- sources:
  - |
    Estates worth more than <<R250,000||R500,000>> must go through full probate. Smaller estates use a one-page affidavit. In both cases you will need the death certificate.
  q: |
    My aunt left about R380,000. Which process applies?
  a: |
    An estate of R380,000 <<c:has to go the full probate route||c:can be settled with the short affidavit>>, and you'll need her death certificate.
- sources:
  - |
    Our mattress trial lasts 100 nights. Within that time we collect it and refund you in full if you dislike it; afterwards only defects are covered. Pillows have no trial.
  q: |
    I've had the mattress for <<two||five>> months and find it too firm. Can I send it back?
  a: |
    <<c:Yes, your trial is still running, so you'd get all your money back.||c:No, your trial has ended, so you can't get your money back for that.>>
- sources:
  - |
    Seedlings in the Verdigris greenhouse trigger an alarm if humidity drops below <<60||45>>%. The temperature alarm is set at 32 °C. Alerts go to the duty grower's phone.
  q: |
    Humidity is sitting at 52%. Will that set it off?
  a: |
    <<c:Yes, 52% is dry enough to raise an alert.||c:No, 52% isn't dry enough to raise an alert.>>
- sources:
  - |
    Full-time status at Corrigan College means 12 or more credits a term. Only full-time students may live in the dorms. All students can use the gym.
  q: |
    I'm taking <<15||9>> credits. Can I get a dorm room?
  a: |
    <<c:Your course load makes you full-time, so you're allowed to live on campus.||c:Your course load isn't full-time, so you're not allowed in the dorms.>>
- sources:
  - |
    The Halberd estate can tow a braked trailer of up to <<1,800||1,300>> kg, or an unbraked one of 750 kg. The roof takes 75 kg. A tow bar is optional.
  q: |
    Can it pull my braked caravan, which is 1,500 kg loaded?
  a: |
    <<c:Yes, with 300 kg in hand.||c:No, it's 200 kg too heavy.>>
- sources:
  - |
    Births must be registered within 42 days, free of charge. Late registration costs 500 pesos. Either parent may attend, and certificates are 120 pesos each.
  q: |
    Our baby is <<five||seven>> weeks old and we're registering her today. Is there a late fee?
  a: |
    <<c:No, you're still on time.||c:Yes, you'll owe 500 pesos.>>
- sources:
  - |
    Cashback on the Juniper card can be redeemed once it reaches <<$20||$50>>. It never expires while the account is open. Groceries earn 3% and everything else 1%.
  q: |
    I've built up $37. Can I cash out?
  a: |
    <<c:Yes, your $37 is ready to withdraw.||c:Not yet, your $37 needs to grow a little first.>>
- sources:
  - |
    Skip sizes: the Mini takes up to 25 bin bags (£95), the Midi up to 45 (£140), and the Builder up to 80 (£210). Hire lasts a week.
  q: |
    What's the cheapest skip for roughly <<40||60>> bags?
  a: |
    The smallest one that will hold it all is the <<c:Midi, at £140||c:Builder, at £210>> for the week.
- sources:
  - |
    Recall notice: Brisa kettles made <<before||after>> June 2023 may overheat and should be returned for a refund. Other Brisa kettles are unaffected. The date is stamped on the base.
  q: |
    Mine is stamped November 2022. Is it part of the recall?
  a: |
    <<c:Yes, a kettle from November 2022 should go back for a refund.||c:No, a kettle from November 2022 doesn't have the problem.>>
- sources:
  - |
    Drivers must rest for 45 minutes once they have driven for four and a half hours. The daily maximum is nine hours at the wheel. Tachograph cards are checked weekly.
  q: |
    My first run today is <<four||five>> hours of driving. Can I do it without stopping?
  a: |
    <<c:Yes, you'd arrive before a break becomes compulsory.||c:No, a break becomes compulsory before you'd arrive.>>
- sources:
  - |
    Tutors with an average rating of <<4.6||4.8>> or higher receive the Star badge and appear first in search. Ratings are recalculated on Mondays. Our commission is 15% for everyone.
  q: |
    My average is 4.7. Do I get the badge?
  a: |
    <<c:Yes, a 4.7 just makes it.||c:No, a 4.7 just misses it.>>
- sources:
  - |
    Self-storage unit B has a door 200 cm high and 90 cm wide. Items cannot be brought in any other way. Trolleys are free to borrow, and access is 24 hours.
  q: |
    My crate is a cube, <<80||110>> cm on each side. Will it go in?
  a: |
    <<c:It should slide through the doorway with a little room to spare.||c:It's too wide to get through the doorway.>>
- sources:
  - |
    Free bowel screening kits are posted to everyone aged <<50||60>> to 74, every two years. Anyone with symptoms should see a doctor, whatever their age. Results take two weeks.
  q: |
    I'm 54. Should I expect a kit?
  a: |
    <<c:Yes, at 54 you're in the age group that gets one.||c:No, at 54 you're not yet in the age group that gets one.>>
- sources:
  - |
    Connections at Port Ellery airport need a minimum of 50 minutes, or we cannot sell them on one ticket. Lounges are in Pier C. Bags are transferred automatically.
  q: |
    I'd land at 10:10 and leave again at <<11:25||10:45>>. Can that be one ticket?
  a: |
    <<c:Yes, that layover is long enough to book together.||c:No, that layover is too tight to book together.>>
- sources:
  - |
    Purchases above <<€10,000||€25,000>> require three competing quotes. For anything less, one quote is enough. New suppliers must complete the vendor form before their first order.
  q: |
    How many quotes do I need for an €18,000 microscope?
  a: |
    <<c:Three.||c:Just one.>>
- sources:
  - |
    Tenants who have paid on time for at least 12 months in a row get $100 off their renewal. Renewals are offered 60 days before the lease ends. Rent is due on the 1st.
  q: |
    My on-time streak is <<a year and a half||nine months>>. Will I get the renewal discount?
  a: |
    <<c:Good news, that track record earns you the $100 reduction.||c:Unfortunately, that track record is too short for the $100 reduction.>>
- sources:
  - |
    The Tern watch is water-resistant to a depth of <<30||10>> m. Going deeper voids the warranty. Rinse it after contact with seawater, and avoid hot showers.
  q: |
    Can I wear it on a dive to 18 m?
  a: |
    <<c:Yes, it's built to cope with 18 m||c:No, it isn't built to cope with 18 m>>, and it should be rinsed after any time in the sea.
- sources:
  - |
    Grade boundaries for Paper 2: Distinction 75, Merit 60, Pass 45. Marks are out of 100. Re-marks cost £30 and must be requested within two weeks.
  q: |
    What grade is <<71||57>> marks?
  a: |
    <<c:That's a Merit, a few marks shy of a Distinction.||c:That's a Pass, a few marks shy of a Merit.>>
- sources:
  - |
    Wholesale accounts: our minimum order is <<six||twelve>> cases of kombucha, mixed flavours allowed. Deliveries run on Tuesdays and Fridays. Payment is due in 30 days.
  q: |
    Could I order eight cases for my café?
  a: |
    <<c:Of course, eight cases is a big enough order for us.||c:I'm afraid eight cases is too small an order for us.>>
- sources:
  - |
    Mobile plan Breeze includes 20 GB a month at full speed. Beyond that, data is slowed to 1 Mbps at no extra charge. Calls and texts are unlimited.
  q: |
    I get through about <<14||28>> GB a month. Would I be throttled?
  a: |
    <<c:No, you'd keep full speed all month||c:Yes, you'd lose full speed before the month is out>>, and the bill wouldn't go up.
- sources:
  - |
    Street parties expecting more than <<200||500>> people must hire licensed stewards. Smaller events may use volunteers. Road closure requests are free and take six weeks.
  q: |
    We think 350 will come. Can neighbours do the stewarding?
  a: |
    <<c:No, a crowd of 350 calls for professionals.||c:Yes, a crowd of 350 can be handled by volunteers.>>
- sources:
  - |
    Password reset links stay active for two hours. After that, request a new one from the sign-in page. Each link works once. Check your spam folder if nothing arrives.
  q: |
    The reset email came <<45||150>> minutes ago and I haven't clicked it. Will it work?
  a: |
    <<c:It should, as the link hasn't timed out yet.||c:It won't, as the link has timed out by now.>>
- sources:
  - |
    Relocation support of up to $6,000 is offered to new hires moving at least <<50||100>> miles. Keep your receipts. The money must be repaid if you leave within a year.
  q: |
    I'm moving 75 miles for this job. Can I get help with costs?
  a: |
    <<c:Yes, a 75-mile move is far enough to claim up to $6,000.||c:No, a 75-mile move isn't far enough to claim the support.>>
- sources:
  - |
    Infant syrup dosing by weight: 6 to 9 kg, 2.5 ml; 10 to 15 kg, 5 ml; 16 to 22 kg, 7.5 ml. Give no more than four doses a day.
  q: |
    How much do I give a toddler who weighs <<13||17>> kg?
  a: |
    The dose for that weight is <<c:**5 ml**||c:**7.5 ml**>>, four times a day at most.
- sources:
  - |
    Seat changes and name corrections on Fjordlink ferries are free until <<24 hours||five days>> before sailing. Later changes cost 150 kr. Cabins cannot be changed on board.
  q: |
    We sail in three days and my name is misspelled. Is there a fee to fix it?
  a: |
    <<c:No, with three days to go the fix costs nothing.||c:Yes, with three days to go the fix costs 150 kr.>>
- sources:
  - |
    Pilots applying to Skerry Air need 1,500 flying hours and a current medical. The cadet scheme takes those with fewer hours. Bases are in Lerwall and Tormouth.
  q: |
    I've logged <<1,850||1,150>> hours. Which route should I take?
  a: |
    <<c:You have enough time in the air to apply directly as a pilot.||c:You're short of time in the air, so look at the cadet scheme.>>
- sources:
  - |
    Firewood sold under the DryBurn mark must have a moisture content of no more than <<20||15>>%. Test a freshly split face. Bags must show the supplier's number.
  q: |
    My logs test at 18%. Can I sell them with the mark?
  a: |
    <<c:Yes, at 18% they're dry enough.||c:No, at 18% they're still too damp.>>
- sources:
  - |
    Pupils arriving after 8:50 are marked late and must sign in at reception. Gates open at 8:30. Three late marks in a term lead to a letter home.
  q: |
    The bus gets Marisela to school at <<quarter to nine||five to nine>>. Will she be marked late?
  a: |
    <<c:No, she'll be there with five minutes to spare.||c:Yes, she'll be five minutes over and will have to sign in.>>
- sources:
  - |
    Shareholders owning at least <<3||10>>% of Penhallow plc may call a special meeting. Any shareholder may vote or ask questions at the annual meeting in May.
  q: |
    I hold 6% of the company. Can I force a special meeting?
  a: |
    <<c:Yes, a 6% stake gives you that right.||c:No, a 6% stake doesn't give you that right.>>
- sources:
  - |
    Snow clearing: our crews come out automatically when 5 cm or more has fallen. For lighter falls, you must book a visit. Salting is included in the season price.
  q: |
    We had <<8||3>> cm overnight. Do I have to call you?
  a: |
    <<c:No need, that's enough snow for the crew to turn up on their own.||c:You do, as that's too little snow for the crew to turn up on their own.>>
- sources:
  - |
    Laptops are replaced by IT once they are <<three||four>> years old. Newer machines are repaired instead. Monitors and headsets are swapped only when they fail.
  q: |
    My laptop is 40 months old and playing up. Will I get a new one?
  a: |
    At 40 months, <<c:it's due to be swapped for a new machine||c:it'll be fixed rather than swapped>>.
- sources:
  - |
    Families with three or more children under 18 can get the Big Family card, which halves rail fares. It costs 40 zł and is valid for two years.
  q: |
    Our kids are 6, 11 and <<16||19>>. Can we get the card?
  a: |
    <<c:Yes, all three of your children are young enough to count.||c:No, only two of your children are young enough to count.>>
- sources:
  - |
    Residents of Ashgrove Towers may keep one dog weighing up to <<40||25>> lb. Cats have no weight limit. Pet rent is $30 a month.
  q: |
    Can I move in with my 32 lb beagle?
  a: |
    <<c:Yes, your 32 lb beagle is welcome, for $30 a month.||c:Unfortunately, your 32 lb beagle is too big for the building.>>
- sources:
  - |
    Overtime at Gantry Foods is paid at time and a half for hours beyond 38 in a week. Night shifts carry a separate $3 hourly premium. Timesheets are due on Mondays.
  q: |
    I worked four <<ten||nine>>-hour days this week. Is any of it overtime?
  a: |
    <<c:Yes, two of those hours are paid at the higher rate.||c:No, you were two hours short of where the higher rate starts.>>
- sources:
  - |
    Antique export rules: objects more than <<50||100>> years old need a licence to leave the country. Newer items need only a receipt. Licences take about a month.
  q: |
    I bought a clock that's 80 years old. Can I ship it abroad with just the receipt?
  a: |
    <<c:No, an 80-year-old clock needs an export licence.||c:Yes, an 80-year-old clock needs no export licence.>>
- sources:
  - |
    Crowdfunding on Kindlewell is all or nothing: if a project hasn't reached its goal at the close, every backer is refunded. Otherwise we pay out, less 5%. Your goal: £8,000.
  q: |
    My campaign closed at <<£8,350||£7,850>>. What happens now?
  a: |
    <<c:You hit your target, so you'll receive the funds minus 5%.||c:You fell short of your target, so the pledges go back to your supporters.>>
- sources:
  - |
    Lockers at Central Station can be rented for a maximum of <<72||24>> hours, after which contents go to lost property. Large lockers are €7 a day; small ones €4.
  q: |
    Could I leave my backpack in one for two days?
  a: |
    <<c:Yes, two days is allowed.||c:No, two days is too long.>>
- sources:
  - |
    The cinema's matinee price of $8 applies to screenings that start before 4 pm. All later shows are $13. 3D glasses are $2, and members get free popcorn.
  q: |
    How much is a seat for the <<3:40||4:20>> pm showing?
  a: |
    That one <<c:counts as a matinee, so it's $8||c:doesn't count as a matinee, so it's $13>>.
- sources:
  - |
    Study volunteers wanted: adults with a BMI of <<27||32>> or higher, for a 12-week nutrition trial. Participants receive €300. Smokers may take part.
  q: |
    Does my BMI of 29 fit what they're looking for?
  a: |
    <<c:Yes, 29 is high enough for this trial.||c:No, 29 is too low for this trial.>>
- sources:
  - |
    Accounts with no sign-in for 18 months are marked dormant and must be reactivated by phone. Balances are unaffected. Paper statements cost £1 each.
  q: |
    I last logged in about <<a year||two years>> ago. Will I have to ring you?
  a: |
    <<c:No, it hasn't been long enough for your account to go dormant.||c:Yes, it's been long enough for your account to go dormant.>>
- sources:
  - |
    Translation rates: documents of up to <<2,000||1,000>> words are delivered in one working day, longer ones in three. We charge 12c a word. Certified copies are €15.
  q: |
    How fast can you turn around my 1,400-word contract?
  a: |
    Your 1,400 words would be ready in <<c:a single working day||c:three working days>>, at 12c each.
- sources:
  - |
    A driver who collects 12 points within three years loses their licence for six months. Using a phone at the wheel carries 4 points, and running a red light 3.
  q: |
    I got <<9||6>> points last year and have just been caught on my phone. Will I be banned?
  a: |
    That adds four points. <<c:Unfortunately, it's enough to take you off the road for six months.||c:Luckily, it's not enough to take you off the road.>>
