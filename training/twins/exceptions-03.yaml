- sources:
  - |
    Gym freezes cost $10 a month. There is no charge when the freeze is for pregnancy or injury. A freeze may last up to six months.
  q: |
    I want to pause my membership because <<I've broken my ankle||I'm going backpacking>>. What's the cost?
  a: |
    <<c:You can put it on hold for free, for as long as half a year.||c:You can put it on hold for $10 monthly, for as long as half a year.>>
- sources:
  - |
    Oysters may be gathered <<from September to April only||from May to August only>>. Mussels may be gathered all year. The daily limit is 50 shellfish per person.
  q: |
    Can we collect oysters on our June holiday?
  a: |
    <<c:No, they're out of season then, but mussels are fine.||c:Yes, they're in season then, and mussels are fine too.>>
- sources:
  - |
    Expense claims need a receipt, except for amounts under $25. Mileage is claimed on a separate form. Submit claims by the 5th of the month.
  q: |
    I lost the slip for a <<$14||$41>> taxi ride. Can I still claim it?
  a: |
    <<c:Yes, a fare that small needs no proof of payment.||c:No, a fare that size needs proof of payment.>>
- sources:
  - |
    Dear parents,
    The school will provide <<lunch||waterproofs>> for the river trip. Families must supply <<waterproofs||lunch>>. The coach leaves at 8:15.
    Mr Abernethy-Roe
  q: |
    What do I need to pack for my son?
  a: |
    <<c:Send him with rain gear; his food is taken care of.||c:Send him with food; his rain gear is taken care of.>>
- sources:
  - |
    Overdraft interest is 19%. Student accounts pay none on the first £1,000, provided the holder is still enrolled. Graduates pay the normal rate.
  q: |
    My student account is £400 in the red and I <<am in my second year||finished my degree last summer>>. Am I paying interest?
  a: |
    <<c:No, that borrowing costs you nothing at the moment.||c:Yes, that borrowing costs you 19% at the moment.>>
- sources:
  - |
    Style precedence: <<inline styles override the theme||the theme overrides inline styles>>, and both override the defaults. The default button colour is grey.
  q: |
    My theme makes buttons blue but I set one to orange inline. Which shows?
  a: |
    <<c:The orange.||c:The blue.>>
- sources:
  - |
    Storage units can be accessed 7 am to 7 pm. Business customers have 24-hour access. Trolleys are free to borrow.
  q: |
    I rent a unit <<on my catering company's account||privately, for my old furniture>>. Can I get in at 11 pm?
  a: |
    <<c:Yes, you can come and go round the clock.||c:No, you'd have to come before seven in the evening.>>
- sources:
  - |
    Theatre latecomers are admitted <<only at the interval||at any time, by the rear door>>. Drinks may be taken in if in plastic cups. Phones must be off.
  q: |
    I'll be ten minutes late. What happens?
  a: |
    <<c:You'll have to wait outside until the break.||c:You can slip straight in at the back.>>
- sources:
  - |
    Flight delay compensation of €250 is due for delays over three hours, except those caused by weather. Meal vouchers are given whatever the cause.
  q: |
    We were five hours late because of <<a blizzard||a crew scheduling mix-up>>. What am I entitled to?
  a: |
    <<c:You get food vouchers but no cash payout.||c:You get food vouchers and a €250 payout.>>
- sources:
  - |
    ## Closing costs
    - Survey: paid by the <<buyer||seller>>
    - Title insurance: paid by the <<seller||buyer>>
    - Escrow fee: split equally
  a: |
    The two sides share the escrow fee, and the person <<c:purchasing the home||c:selling the home>> covers the survey.
- sources:
  - |
    Donations over $5 are tax-deductible unless the donor receives goods or services in return. Receipts are emailed each January.
  q: |
    I gave $100 <<and got nothing for it||in exchange for a seat at your gala dinner>>. Can I write it off?
  a: |
    <<c:Yes, that gift can be claimed on your taxes.||c:No, that gift can't be claimed on your taxes.>>
- sources:
  - |
    Two-factor login is <<mandatory for admins and optional for everyone else||mandatory for all users, admins included>>. Passwords need 12 characters. Sessions expire after eight hours.
  q: |
    I'm a plain viewer. Do I have to set up 2FA?
  a: |
    <<c:No, in your role it's your choice.||c:Yes, your role doesn't get you out of it.>>
- sources:
  - |
    The recycling centre takes household waste free. Trade waste costs £40 per load. Vans need a permit. Asbestos is never accepted.
  q: |
    I've got a carload of old carpet from <<my own bedroom||a job I did for a paying client>>. What's the charge?
  a: |
    <<c:You can drop it off without paying.||c:Dropping it off will set you back £40.>>
- sources:
  - |
    Sleeper fares include a berth. <<First-class passengers also get breakfast.||First-class passengers may also use the station showers.>> Bikes must be reserved in advance.
  q: |
    What comes with a first-class sleeper ticket?
  a: |
    You get a bed for the night<<u:, plus a morning meal||u:, plus somewhere to wash at the station>>.
- sources:
  - |
    A puppy may join classes only if it is at least 12 weeks old and has had both vaccinations. Classes cost $90 for six weeks.
  q: |
    Biscuit is four months old and has had <<her first and second shots||just her first shot>>. Can she start?
  a: |
    <<c:Yes, she's old enough and has had the jabs she needs.||c:Not yet: she's old enough but needs one more jab.>>
- sources:
  - |
    Roaming is included in <<Spain but not Switzerland||Switzerland but not Spain>>. Where not included, it costs £6 a day. Incoming texts are always free.
  q: |
    I'm off to Zurich. Will using my phone cost more?
  a: |
    <<c:Yes, expect an extra £6 for each day.||c:No, your plan already covers you there.>>
- sources:
  - |
    Cakes ordered from the catalogue need two days' notice. Bespoke designs need two weeks. Payment is taken on ordering.
  q: |
    I'd like <<the lemon cake from your brochure||a cake shaped like my husband's motorbike>>. How far ahead should I order?
  a: |
    <<c:A couple of days ahead is enough.||c:You'll need to order a fortnight ahead.>>
- sources:
  - |
    Stamp your ticket <<before boarding, at the platform machines||after boarding, at the machines inside the tram>>. Unstamped tickets incur a 60 zł fine. Mobile tickets need no stamp.
  q: |
    Where do I validate my paper ticket?
  a: |
    <<c:Do it at the stop, before you get on.||c:Do it once you're on board.>>
- sources:
  - |
    Referral bonuses of $500 are paid to any employee except recruiters and the hiring manager for the role. Payment follows the new hire's third month.
  q: |
    I'm an engineer and I referred a friend for a job <<that reports to me and that I'm hiring for||in another department, which I'm not hiring for>>. Do I get the bonus?
  a: |
    <<c:No, your part in filling the role rules you out.||c:Yes, you'll get $500 once they've done three months.>>
- sources:
  - |
    delete_bucket: removes the bucket <<and everything in it, even when it is not empty||only when it is empty; otherwise it raises an error>>. Requires the owner role. Cannot be undone.
  q: |
    I'm the owner. What if I call delete_bucket with files still inside?
  a: |
    <<c:The files get wiped along with the bucket.||c:The call fails and your files stay put.>>
- sources:
  - |
    Wood stoves may not be lit on red air-quality days, unless the stove is the home's sole source of heat. Fines start at $100.
  q: |
    Today's a red day. We <<have no other way to warm the house||also have a gas furnace>>. Can I light the stove?
  a: |
    <<c:Yes, the ban doesn't apply to a home like yours.||c:No, and doing so risks a fine of $100 or more.>>
- sources:
  - |
    Spa access: free for <<suite||standard room>> guests, €20 for <<standard room||suite>> guests. Treatments are always extra. Over-16s only.
  q: |
    We've booked a suite. What will the spa cost us?
  a: |
    <<c:Getting in is complimentary, but you'd pay for any treatments.||c:Getting in is €20, and you'd also pay for any treatments.>>
- sources:
  - |
    Small claims up to £10,000 are filed online. Claims against a defendant living abroad must be filed on paper, whatever the amount.
  q: |
    A man who lives <<in the next street||overseas>> owes me £900. How do I file?
  a: |
    <<c:You can submit your claim over the internet.||c:You'll have to submit a printed claim form.>>
- sources:
  - |
    Tenants may paint walls <<without asking||only with written consent>>, and may put up shelves <<only with written consent||without asking>>. Carpets must not be removed.
  q: |
    Do I need permission to make my bedroom yellow?
  a: |
    <<c:No, you can just get the brushes out.||c:Yes, get an okay in writing first.>>
- sources:
  - |
    Swimwear and earrings cannot be exchanged, for hygiene reasons. All other items can be exchanged within 28 days with tags on.
  q: |
    The <<bikini||scarf>> I bought yesterday still has its tags. Can I swap it?
  a: |
    <<c:No, sorry.||c:Yes, you can.>>
- sources:
  - |
    Container demurrage begins after five free days. Weekends <<count towards||do not count towards>> the free days. The charge is $110 per day thereafter.
  q: |
    Does my free time tick down on Saturday and Sunday?
  a: |
    <<c:Yes, the clock keeps running on those days.||c:No, the clock stops on those days.>>
- sources:
  - |
    The senior rail card gives a third off, but not on weekdays before 09:30. At weekends it is valid all day. It costs £30 a year.
  q: |
    Can I use my senior card on the 07:50 this <<Saturday||Thursday>>?
  a: |
    <<c:Yes, you'll save a third on that train.||c:No, that train is too early for the discount.>>
- sources:
  - |
    Hot work permits are issued by the <<site manager||safety officer>>. Excavation permits are issued by the <<safety officer||site manager>>. Each is valid for one shift.
  q: |
    I need to dig a trench. Who signs that off?
  a: |
    <<c:Ask the safety officer, whose permit will last one shift.||c:Ask the site manager, whose permit will last one shift.>>
- sources:
  - |
    Grant funds may be spent on equipment and travel. Salaries are not eligible, with the exception of student assistants. Unspent funds must be returned.
  q: |
    Can I use the grant to pay <<an undergraduate who helps in the lab||my full-time lab manager, who isn't studying>>?
  a: |
    <<c:Yes, those wages are an allowed expense.||c:No, those wages aren't an allowed expense.>>
- sources:
  - |
    Loyalty points <<never expire||expire only if the account is inactive for 18 months>>. You earn one point per dollar. Points have no cash value.
  a: |
    You collect a point for every dollar, and <<c:they're yours for good, however long you stay away||c:you lose them after a year and a half without activity>>.
- sources:
  - |
    Specialist visits need a referral from your family doctor. Eye doctors and gynaecologists can be booked directly. The copay is $35.
  q: |
    I want to see a specialist about my <<blurry vision||bad knee>>. Do I go through my GP?
  a: |
    <<c:No, you can make that appointment yourself.||c:Yes, your GP has to send you.>>
- sources:
  - |
    Festival wristbands allow re-entry <<for weekend ticket holders only||for day and weekend ticket holders>>. Glass is banned. Gates shut at 23:00.
  q: |
    I have a Saturday-only ticket. Can I nip out to my car and come back?
  a: |
    <<c:No, once you leave you won't be let in again.||c:Yes, your wristband will get you in again.>>
- sources:
  - |
    Solar export is paid at 15c per kWh for systems up to 10 kW. Larger systems receive 6c. A smart meter is required.
  q: |
    My array is <<6||15>> kW and I have a smart meter. What will I earn?
  a: |
    <<c:You'll get the higher rate, 15c for each kWh you send out.||c:You'll get the lower rate, 6c for each kWh you send out.>>
- sources:
  - |
    Chess club rules: a touched piece must be moved<<, with no exceptions||, unless the player first says "adjust">>. Phones must be off. Games are 25 minutes a side.
  q: |
    If I say "adjust" and then straighten my bishop, do I have to play it?
  a: |
    <<c:Yes, announcing it makes no difference here.||c:No, announcing it first keeps you free to play something else.>>
- sources:
  - |
    Boiler cover includes parts and labour. Boilers over 15 years old get labour only, with parts billed to the customer. Call-outs are unlimited.
  q: |
    My boiler was new <<five||twenty>> years ago and needs a pump. Who pays for what?
  a: |
    The engineer's time is covered. <<c:So is the pump itself.||c:The pump itself will be on your bill.>>
- sources:
  - |
    Dress code: jackets are required at <<dinner, not at lunch||lunch, not at dinner>>. Ties are always optional. Trainers are not allowed.
  q: |
    We have a table at 8 pm. What should I wear?
  a: |
    <<c:You'll need a jacket, but you can skip the tie.||c:You can skip both the jacket and the tie.>>
- sources:
  - |
    Hazardous goods, including lithium batteries, ship by ground only. Other items may go by air for $18. Ground takes five to seven days.
  q: |
    Can you fly <<a spare lithium power pack||a cotton duvet cover>> out to me?
  a: |
    <<c:No, it has to travel overland, which takes up to a week.||c:Yes, it can go on a plane for $18.>>
- sources:
  - |
    Co-working day passes include Wi-Fi and coffee. <<Printing is charged per page.||Lockers are charged per day.>> Meeting rooms are for monthly members only.
  q: |
    What isn't covered by a day pass?
  a: |
    You can't use the meeting rooms<<u:, and anything you print costs extra||u:, and a locker costs extra>>.
- sources:
  - |
    Life cover pays the named beneficiary, even if a will says otherwise. Only when no beneficiary is named does the will decide.
  q: |
    Dad's will leaves everything to me. His policy form <<lists my aunt as the person to be paid||lists nobody to be paid>>. Who gets the payout?
  a: |
    <<c:The money goes to your aunt.||c:The money goes to you.>>
- sources:
  - |
    Nursery fees are payable <<even when your child is off sick||except when your child is off sick>>. No fees are due during our August closure. Late pick-up is £10.
  q: |
    Zuri was home with chickenpox all last week. Do I owe for those days?
  a: |
    <<c:Yes, you're charged as though she had attended.||c:No, you aren't charged for days she was ill.>>
- sources:
  - |
    Trail permits are needed for overnight stays only. Day hikers just sign the register. Permits cost $12 and are sold at the ranger hut.
  q: |
    We plan to <<pitch a tent by the lake and walk out next morning||walk to the lake and be home for supper>>. Do we need a permit?
  a: |
    <<c:Yes, pick one up from the rangers for $12.||c:No, putting your names in the book is enough.>>
- sources:
  - |
    Resale: season tickets may be <<lent to friends but not sold||sold through the club but not lent>>. Lost cards cost £10 to replace. Concession cards require ID.
  q: |
    Can my mate borrow my season ticket for one match?
  a: |
    <<c:Yes, that's allowed.||c:No, that's not allowed.>>
- sources:
  - |
    Sellers pay a 9% fee on each sale. Registered charities pay nothing. Listing an item is free for everyone.
  q: |
    I sell on behalf of <<an animal rescue that's on the charity register||my own pottery business>>. What's your cut?
  a: |
    <<c:We don't take any share of your sales.||c:We take 9% of whatever you sell.>>
- sources:
  - |
    Building evacuation: in a fire, <<leave by the stairs||stay in your flat>>; in a chemical alert, <<stay in your flat||leave by the stairs>>. Never use the lifts.
  q: |
    There's a chemical alert. What does the plan tell me to do?
  a: |
    <<c:Remain indoors at home.||c:Get out of the building on foot.>>
- sources:
  - |
    Name corrections of up to three letters are free. Changing the ticket to another person costs €110. Both must be done before check-in.
  q: |
    I haven't checked in yet. <<My ticket says Jonh instead of John||I want my cousin to fly instead of me>>. How much is the change?
  a: |
    <<c:That change is free of charge.||c:That change carries a €110 fee.>>
- sources:
  - |
    Module choices, year two
    Statistics: <<compulsory||elective>>
    Ethics: <<elective||compulsory>>
    Field Methods: compulsory
  q: |
    Which second-year module am I free to skip?
  a: |
    <<c:Ethics is the only one you don't have to take.||c:Statistics is the only one you don't have to take.>>
- sources:
  - |
    Card fraud losses are reimbursed in full, unless the customer shared the PIN, in which case nothing is reimbursed. Report fraud within 13 months.
  q: |
    Someone took £300 with my card yesterday. <<I'd told him my code||I've never told anyone my code>>. Will I get it back?
  a: |
    <<c:I'm afraid the bank won't make good that loss.||c:The bank will make good the whole amount.>>
- sources:
  - |
    Pruning: cut back <<spring-flowering shrubs after they bloom and summer-flowering shrubs before||spring-flowering shrubs before they bloom and summer-flowering shrubs after>>. Remove dead wood at any time.
  q: |
    My shrub blossoms in April. When does the guide say to trim it?
  a: |
    <<c:Wait until the flowers are over.||c:Do it ahead of the flowers opening.>>
- sources:
  - |
    The carpool lane requires two or more occupants. Motorcycles may use it regardless. Trucks may never use it. The fine is $490.
  q: |
    I commute alone <<on a motorbike||in a hatchback>>. Is the carpool lane open to me?
  a: |
    <<c:Yes, you don't need a passenger.||c:No, you'd need at least one passenger.>>
- sources:
  - |
    Photographer's terms: the fee covers digital files. Travel is <<included within the county and billed beyond it||billed for every shoot, local or not>>. Albums start at £150.
  q: |
    Our venue is inside the county. Will we be charged for travel?
  a: |
    <<c:No, getting there is part of the fee.||c:Yes, getting there is added to the fee.>>
