- sources:
  - |
    # Storage classes in Cairnstore
    | Class | Per GB per month | Retrieval time | Minimum billed period |
    |---|---|---|---|
    | Hot | $0.020 | Instant | None |
    | Cool | $0.010 | Instant | 30 days |
    | Frozen | $0.002 | Up to 12 hours | 180 days |

    Reading from Hot is free; Cool and Frozen cost $0.03 per GB read. Objects deleted early are billed for the rest of the minimum period. Lifecycle rules can move objects to a colder class, never to a warmer one. Frozen is not offered in the Sydney region.
  answers:
  - q: I have 2,000 GB that I rarely read but need straight away when I do. What's cheapest to store it in?
    a: |
      **Cool** is the cheapest class that still gives you instant access<<||u:, and it's replicated across zones>>. Storing 2,000 GB in Cool comes to <<$20||c:$40>> a month. <<You'll also pay 3 cents for each GB you read.||c:You won't pay anything for the data you read.>>
  - q: If I delete a Frozen object after a month, do I stop paying for it?
    a: |
      <<n:That's worth checking first.>> <<No, you'll still be charged for the remainder of the 180 days.||c:Yes, you'll only be charged for the 30 days that you used.>> <<Hot||c:Cool>> is the only class with no minimum period.<<||u: Overwriting an object counts as deleting it, too.>>
  - q: Our bucket is in Sydney. Can a lifecycle rule archive old files to Frozen?
    a: |
      <<Unfortunately, Sydney doesn't have the Frozen class||c:Happily, Sydney does have the Frozen class>><<||u:, although it's due there soon>>. You can have a rule move files from Hot to Cool, which halves the storage price. Rules <<can't move them back again||c:can also move them back again>>.
- sources:
  - |
    Subject: Retirement of the Mapwell v1 geocoding API

    Version 1 shuts down on 31 October. To help you find remaining callers, it will return errors for one hour on 1 September and for a full day on 1 October. Enterprise customers may apply for an extension to 31 January; applications close on 15 October.

    In v2, existing keys keep working, but must be sent in a header instead of the URL. Coordinates are returned as longitude, latitude, the reverse of v1. Batch size rises from 50 to 500 addresses. Prices are unchanged.
  answers:
  - q: What do I need to change in my code to move to v2?
    a: |
      <<n:There are two things to watch for.>> First, send your key <<in a header rather than the URL||c:in the URL rather than a header>>. Second, v2 puts **<<longitude before latitude||c:latitude before longitude>>** in its results. You don't need a new key, and you'll pay the same as before<<||u:, with a larger free allowance>>.
  - q: We're on Enterprise and won't be ready by the end of October. Are we stuck?
    a: |
      Not necessarily, because you can ask to keep v1 until **<<31 January||c:31 March>>**. Get your application in by <<15 October||c:31 October>>.<<||u: Extensions are approved automatically for accounts in good standing.>> <<n:Good luck with the migration!>>
  - q: All our v1 calls are failing today, 1 October. Has it been shut down early?
    a: |
      No, today's errors are planned, and they're set to last <<the whole day||c:just one hour>>. The idea is to <<help you spot anything still calling v1||u:free up servers for an upgrade to v2>>. The real shutdown comes <<at the end of this month||c:at the end of next month>>.
- sources:
  - |
    Runbook: rotating the message broker password

    When: every 90 days, or immediately if it may have leaked.
    Who: two people, one of them from Security.

    Routine rotation
    1. Add the new password alongside the old one.
    2. Restart consumers, then producers.
    3. Wait until the dashboard shows no use of the old password for 30 minutes.
    4. Revoke the old password.

    After a leak
    Revoke the old password first and accept the outage, typically 10 minutes. Producers buffer messages on disk for up to one hour, so none are lost within that time.
  answers:
  - q: The broker password was pasted in a public chat. Do I follow the routine steps?
    a: |
      <<n:Thanks for flagging this quickly.>> No, for a leak you <<**revoke the old password first**||c:**revoke the old password last**>>. Expect around 10 minutes of downtime<<||u:, which you should post on the status page>>. Messages are safe for up to an hour<<||u: and are replayed in order>>, since producers hold them on disk.
  - q: Can I do the regular rotation by myself this afternoon?
    a: |
      <<No, it takes two people, and one has to be from Security.||c:Yes, one person is enough, as long as Security is told.>> When you get to the restarts, do <<the consumers before the producers||c:the producers before the consumers>>.<<||u: You should also announce the work a day ahead.>>
  - q: In a routine rotation, when is it safe to remove the old password?
    a: |
      Once the dashboard shows that <<nothing has used it||c:it has been in use>> for **<<half an hour||c:an hour and a half>>**. Until you revoke it, the old and new passwords sit side by side<<||u:, and any use of the old one triggers an alert>>.
- sources:
  - |
    {"incident": "INC-507", "title": "Slow dashboards and missing exports", "status": "monitoring",
     "started": "2026-03-18T06:40Z",
     "components": [
       {"name": "Dashboards", "state": "recovered", "recovered_at": "09:15Z"},
       {"name": "Scheduled exports", "state": "delayed", "backlog": 3200, "expected_clear": "14:00Z"},
       {"name": "Data ingestion", "state": "never affected"}],
     "cause": "An index was dropped by mistake during maintenance",
     "data_loss": false,
     "customer_action": "None. Queued exports will run automatically; re-running them by hand creates duplicates.",
     "next_update": "12:00Z"}
  answers:
  - q: My scheduled export never arrived this morning. Should I kick it off again?
    a: |
      <<n:Sorry for the trouble.>> <<It's best not to, or you'll end up with duplicates.||c:It's best that you do, or it won't run at all.>> There are 3,200 exports in the queue, and they're expected to clear by **<<14:00||c:12:00>> UTC**.<<||u: You'll get an email when yours has finished.>>
  - q: Is INC-507 resolved, and did we lose anything?
    a: |
      It's <<still being monitored||c:been marked as resolved>>. Dashboards were back to normal at 09:15 UTC, but exports are still running behind<<||u: despite extra workers being added>>. <<No data was lost||c:A little data was lost>>, and ingestion kept working throughout.
  - q: What caused the slow dashboards?
    a: |
      An index was <<accidentally||c:deliberately>> removed while maintenance was under way<<||u: by an outside contractor>>. The next update is due at <<noon||c:midnight>> UTC. <<n:Let me know if you'd like more detail.>>
- sources:
  - |
    Learning budget at Pinnock & Vale

    Every permanent employee has $1,200 per calendar year for courses, books and conferences. It does not roll over. Travel to a conference comes from the team's budget instead. Purchases under $100 need no approval; others need your manager's.

    Degree programmes are handled separately: we pay 75% of tuition, up to $5,000 a year, after one year of employment. If you resign within 12 months of a tuition payment, you must repay it. Nothing is repayable if you are laid off.

    Everyone may take three paid study days a year.
  answers:
  - q: I've been here three years and my master's costs $10,000 a year. How much will the company pay?
    a: |
      The company would put in **<<$5,000||c:$7,500>>** a year. It normally covers three-quarters of tuition, but your fees are high enough to hit the annual limit<<||u:, which is reviewed each spring>>. Keep in mind that you'd have to pay it back if you <<quit||c:were laid off>> within a year of a payment.
  - q: Do I need to ask anyone before buying a $45 book?
    a: |
      <<No, anything under $100 is yours to buy without asking.||c:Yes, anything you buy has to be cleared with your manager.>> It comes out of your $1,200 yearly allowance<<||u:, and the book is yours to keep if you leave>>. Whatever you don't spend <<is lost at the end of the year||c:is added to next year's budget>>. <<n:Happy reading!>>
  - q: Will my flights to a conference use up my learning budget?
    a: |
      Good news: getting there is paid for out of <<your team's budget||c:the tuition fund>>. The conference itself <<does count||c:doesn't count>> against your own $1,200. <<The policy doesn't say which class you can fly.||u:Flights have to be booked in economy.>>
- sources:
  - |
    Employment contract, extract: Senior Analyst, Garrow Insights

    8. Probation lasts six months, during which either party may give one week's notice. Afterwards, the Employee must give two months' notice and the Company three.
    9. The Company may place the Employee on paid garden leave during notice.
    10. For six months after leaving, the Employee shall not solicit clients they dealt with in their final year. Time on garden leave is deducted from this period. The Employee is free to work for a competitor.
    11. Outside work during employment requires written permission, except unpaid charity work.
  answers:
  - q: I've been here two years and have an offer from a rival firm. Can I take it, and how much notice do I give?
    a: |
      <<n:Congratulations on the offer!>> <<Yes, the contract leaves you free to join a competitor.||c:No, the contract bars you from joining a competitor for six months.>> You'd need to give **<<two||c:three>> months'** notice. For up to six months after you go, you mustn't try to win over <<clients you worked with in your last year||c:any client the firm has ever had>>.
  - q: If they put me on garden leave for two months, how long is the client restriction after I leave?
    a: |
      It would last **<<four||c:six>> months**, since garden leave is taken off the total. You'd <<still be paid||c:go unpaid>> while on that leave<<||u:, and you'd keep your company laptop and phone>>.
  - q: Do I need permission to volunteer, unpaid, for a food bank charity?
    a: |
      <<No, unpaid work for a charity is exempt.||c:Yes, unpaid work for a charity needs it too.>> For any other side job you'd need <<permission in writing||c:only a verbal go-ahead>><<||u:, renewed every year>>.
- sources:
  - |
    Call notes: Hollis Freight (prospect), 21 April
    Their side: Renata Okoye (operations director), Sven Aldous (IT)

    - 140 drivers; currently plan routes in spreadsheets.
    - Must have: offline mode. Nice to have: fuel card integration, which we don't offer.
    - Budget is about $50,000 a year. Their CFO, not on the call, makes the final decision.
    - Also talking to one competitor, unnamed.
    - Sven is worried about single sign-on.

    Next: Jonah sends security documents by 24 April. Demo on 30 April. A pilot with 15 drivers was suggested but not agreed.
  answers:
  - q: I'm running the Hollis demo. What do I need to know?
    a: |
      Hollis has 140 drivers and does its route planning in spreadsheets<<||u:, which takes them most of each morning>>. **Offline mode** is essential for them, while fuel cards would just be a bonus. <<Sven from IT||c:Renata from operations>> has concerns about single sign-on. The demo is set for <<30 April||c:24 April>>. <<n:Good luck with it!>>
  - q: Is Renata the decision maker, and what can they spend?
    a: |
      <<No, the last word belongs to their CFO, who didn't join the call.||c:Yes, the last word belongs to Renata, who joined the call.>> They have roughly **$50,000 <<a year||c:a quarter>>** to work with<<||u:, and they want to sign before the summer>>.
  - q: Who are we up against, and have they committed to a pilot?
    a: |
      They're speaking to <<one other vendor||c:two other vendors>>, <<whose name isn't in the notes||u:which has quoted them a lower price>>. A 15-driver pilot <<was floated, but they haven't signed up to it||c:was agreed, and they've signed up to it>>.
- sources:
  - |
    From: Tamsin Oyelaran <tamsin@example.com>
    Subject: Month-end close, May

    Hi all,

    Supplier invoices must be entered by noon on Tuesday 2 June, and accruals by 5 pm on Wednesday 3 June. Only accrue items over £500. The ledger locks on Friday 5 June; anything later goes into June, unless it exceeds £25,000, in which case ask me to reopen May.

    Felix is covering bank reconciliations while Hana is on leave. Payroll journals are already posted, so please don't post them again. The management pack goes out on 9 June.

    Tamsin
  answers:
  - q: It's 8 June and I've just found a £3,000 invoice for May. Can we reopen the month?
    a: |
      <<No, that one will have to be booked in **June**.||c:Yes, that one can still be booked in **May**.>> The ledger locked on 5 June, and the exception is only for amounts above <<£25,000||c:£5,000>>.<<||u: Add a note to the entry so the auditors can trace it.>>
  - q: What are the deadlines for the May close?
    a: |
      <<n:Here are the dates to put in your calendar:>>
      - **Tuesday 2 June:** supplier invoices in by <<midday||c:5 pm>>
      - **Wednesday 3 June:** accruals in by 5 pm, for items <<above||c:below>> £500 only
      - **Friday 5 June:** <<the ledger locks||c:the management pack goes out>>
  - q: Hana's away. Who's doing the bank recs, and should I post payroll?
    a: |
      <<Felix||c:Tamsin>> is standing in for her on the reconciliations<<||u: until the middle of June>>. As for payroll, <<it's been done already, so leave it alone||c:it's still outstanding, so go ahead and post it>>.
- sources:
  - |
    Marketing channel report, Q1

    channel,spend_eur,leads,customers_won,cost_per_customer_eur
    Paid search,48000,1600,80,600
    Social ads,30000,2100,30,1000
    Webinars,9000,300,36,250
    Trade shows,60000,240,24,2500

    Our ceiling is €1,200 per customer; channels above it are reviewed before more money is committed. Customers are credited to the first channel they touched. Staff time is not included in spend. Trade show deals take longest to close, so that figure may improve. Social ads were paused for two weeks in February.
  answers:
  - q: Which channel gave us the best value in Q1?
    a: |
      **Webinars** were the most cost-effective, at €250 for each customer won<<||u:, and those customers stay the longest>>. Paid search cost more per head but brought in the most <<customers||c:leads>>. One caveat is that the spend figures <<leave out||c:already include>> staff time.
  - q: Can I go ahead and book more trade shows?
    a: |
      <<Not before a review, because they're running at over twice the €1,200 ceiling.||c:Yes, with no review, because they're running well within the €1,200 ceiling.>> They're <<the only channel||c:one of two channels>> above that limit. That said, those deals are the slowest to close, so the number <<could||c:is certain to>> come down.
  - q: How did social compare with paid search?
    a: |
      Social produced <<more leads but far fewer customers||c:fewer leads but far more customers>>. Each customer from it cost <<€400||c:€600>> more than one from paid search. It was also switched off for a fortnight in February<<||u: while the creative was being redone>>. <<n:Would a side-by-side table help?>>
- sources:
  - |
    NAME
      driftsync - copy a folder to remote storage

    OPTIONS
      --dry-run      List changes without making them.
      --delete       Remove remote files that are missing locally. Off by default. Aborts if more than 500 files would be removed, unless --force is given.
      --checksum     Compare contents instead of size and modification time. Slower.
      --limit N      Cap bandwidth at N megabits per second.
      --jobs N       Parallel transfers (default 4, maximum 32).

    NOTES
      Symbolic links are skipped. Hidden files are copied. Interrupted transfers resume on the next run.

    EXIT STATUS
      0 success, 1 some files failed, 2 bad arguments
  answers:
  - q: If I delete a file on my laptop, will driftsync remove the remote copy too?
    a: |
      Only if you run it with `--delete`. As a safeguard, it bails out<<||u: and emails you>> when over <<500||c:32>> files would go, unless you add `--force`. You can preview what would happen with <<`--dry-run`||c:`--checksum`>>.
  - q: My sync exited with status 1. What does it mean?
    a: |
      <<n:Let's take a look.>> It means <<some of the files didn't make it||c:one of your arguments was invalid>><<||u:, usually because of a permissions problem>>. Any transfers that were cut off will <<pick up where they left off||c:start again from scratch>> next time you run it.
  - q: Will my dotfiles and symlinks be copied?
    a: |
      <<Hidden files will be, but symlinks are passed over.||c:Symlinks will be, but hidden files are passed over.||c:Yes, hidden files and symlinks will both be copied.>><<||u: Each skipped item is listed in a warning at the end.>> <<n:Want help putting the command together?>>
- sources:
  - |
    Overtime rules for Stannard Logistics warehouses

    Hourly staff earn 1.5 times their rate for hours beyond 40 in a week, and double time for all hours on public holidays. Night shifts (22:00 to 06:00) attract an extra $2 an hour. Salaried supervisors receive no overtime pay but get time off in lieu, to be taken within 8 weeks.

    Overtime is voluntary, except during the December stocktake, and must be approved beforehand by the shift lead. Nobody may work more than 56 hours in a week. Paid leave does not count toward the 40 hours.
  answers:
  - q: I'm hourly at $20 and worked 44 daytime hours in a normal week. What's my overtime rate?
    a: |
      Your overtime rate is **<<$30||c:$40>> an hour**. It applies to <<the four hours you worked beyond 40||c:all 44 of the hours you worked>>. Remember that overtime needs the shift lead's OK<<||u: in the timekeeping app>> in advance.
  - q: Can my manager force me to work extra hours in July?
    a: |
      <<No, in July it's your choice.||c:Yes, in July it's compulsory.>> The one time you can be required to is the <<December stocktake||c:run-up to a public holiday>>. Even then, your week can't go over <<56||c:48>> hours. <<n:I hope that puts your mind at rest.>>
  - q: I'm a salaried supervisor. Do I get anything for staying late?
    a: |
      You get <<time off instead of extra pay||c:extra pay instead of time off>>. Time in lieu has to be used within **<<eight weeks||c:eight months>>**<<||u:, or it's converted to ordinary vacation>>.
- sources:
  - |
    # Typeforge licence terms
    ## Individual licence
    One named person, on up to three devices. Commercial use is allowed if annual revenue is under $100,000.
    ## Studio licence
    Up to 15 people, no revenue limit. Seats may be reassigned once every 30 days.
    ## Education licence
    Free for students and teachers. No commercial use.
    ## All licences
    Licences are perpetual and include 12 months of updates. You may keep using the last version you received. Resale is prohibited. Refunds are available within 14 days of purchase unless the licence has been activated.
  answers:
  - q: I'm a student doing paid freelance work for about $8,000 a year. Is the free licence enough?
    a: |
      <<No, the Education licence doesn't allow paid work of any size.||c:Yes, the Education licence allows paid work under $100,000.>> At your income, an **Individual** licence would cover you, on as many as <<three||c:15>> devices.<<||u: Students get a discount when they upgrade.>>
  - q: Does the software stop working after the first year?
    a: |
      <<No, your licence never expires.||c:Yes, your licence expires then.>> What ends after <<12 months||c:30 days>> is your access to updates, and you can carry on with the latest version you got<<||u: or renew at a reduced price>>.
  - q: I bought it last week and activated it, but I don't like it. Can I get my money back or sell it on?
    a: |
      <<n:I'm sorry it wasn't what you hoped for.>> <<I'm afraid activating it ruled out a refund, even though you're inside the 14 days.||c:You can have a refund even after activating it, since you're inside the 14 days.>> Selling it to someone else <<isn't permitted||c:is permitted once||c:isn't addressed in the terms>>.
- sources:
  - |
    [Wiki: requesting production access] Read-only access is approved by your team lead and lasts 90 days. Write access is approved by the service owner, lasts 8 hours and needs a ticket number. Both require the annual security course. Contractors can receive read-only access but never write access. All sessions are recorded.
  - |
    [Wiki: requesting staging access] All engineers, including contractors, get read and write access to staging on their first day. It does not expire. Staging holds synthetic data only and is wiped every Sunday night. Sessions are not recorded.
  answers:
  - q: I'm a contract engineer and need to fix a row in production. How do I get write access?
    a: |
      <<Unfortunately you can't, as contractors are limited to read-only in production.||c:You just need a ticket and an approval, as contractors can write to production.>> Your team lead can approve read-only access, which is good for 90 days<<||u: and renews automatically>>. You do have write access to staging, but it only contains <<made-up data||c:a copy of real customer data>>.
  - q: I had production write access yesterday morning and now it's gone. Why?
    a: |
      Write access in production runs out after **<<eight hours||c:90 minutes>>**. To get it again, you'll need a ticket number and approval from <<the service owner||c:your team lead>>.<<||u: Repeat requests on the same ticket are fast-tracked.>>
  - q: Where did the test records I put in staging last Friday go?
    a: |
      <<n:That must have been a surprise.>> Staging gets cleared out <<every **Sunday night**||c:every **night of the week**>><<||u: to keep storage costs down>>. Your access isn't affected, since it <<never expires||c:lasts for 90 days>>.
- sources:
  - |
    Cash forecast for the board, Tolliver Bio, June

    Cash in bank: $7.2 million
    Net monthly burn: $600,000 (March: $680,000)
    Headcount: 46, with hiring frozen except for two lab roles

    Burn fell after we sublet half the office. A $1.5 million research grant has been applied for; the decision is due in September and it is not in the forecast. Our loan covenant requires at least $2 million in cash at all times. The CFO recommends starting the Series B raise in October. The board has not yet voted on this.
  answers:
  - q: At the current burn, how long until the cash is gone?
    a: |
      At $600,000 a month, you have **<<12||c:18>> months** of cash. You'd run into trouble sooner, though, because the loan requires you to keep at least $2 million on hand<<||u: or repay it in full>>. The forecast <<doesn't count||c:already counts>> the research grant.
  - q: Give me a quick summary of the June cash update.
    a: |
      Tolliver has $7.2 million in the bank and is spending <<less||c:more>> each month than it was in March, thanks to <<subletting half its office||u:renegotiating its supplier contracts>>. Hiring is on hold apart from two lab positions<<||u:, and salaries are frozen too>>. The CFO wants to begin raising a Series B in October.
  - q: Did we win the research grant?
    a: |
      <<There's no answer yet, with a decision expected in **September**.||c:Yes, it was awarded, with the money expected in **September**.>> The application is for <<$1.5 million||c:$2 million>><<||u:, to be paid out over two years>>. <<n:Fingers crossed!>>
- sources:
  - |
    Wickerbox for iOS and Android: what's new in 12.1

    New
    • Shared folders, for Family and Business plans
    • Document scanning (iOS now; Android in 12.2)
    Changed
    • Photo backup now waits for Wi-Fi by default. Existing users keep their current setting.
    • Deleted files stay in the bin for 45 days, up from 30.
    Removed
    • The smartwatch app
    Fixed
    • Battery drain during large uploads on Android

    This version is rolling out in stages over seven days. You will need to sign in again once after updating.
  answers:
  - q: I updated on my Android phone but can't find the scanner. Where is it?
    a: |
      Scanning is <<only on iOS for now||c:only on Business plans for now>>. It's coming to Android in **<<12.2||c:13.0>>**<<||u:, which is due next month>>.
  - q: I've always backed up photos over mobile data. Will 12.1 stop that?
    a: |
      <<No, as an existing user you keep the setting you already have.||c:Yes, as an existing user you'll be switched over to Wi-Fi only.>> You will have to log back in <<one time||c:every seven days>> after the update<<||u:, and backups will catch up as soon as you do>>.
  - q: Is there anything I'd lose by updating, and what do I gain?
    a: |
      The one thing being taken away is the smartwatch app. On the plus side, deleted files<<||u: no longer count toward your storage and>> can be found in the bin for <<15||c:45>> days longer than before. You also get shared folders <<if you're on a Family or Business plan||c:no matter which plan you're on>>.
- sources:
  - |
    Safety incident report, Dunmere plant, line 2

    Date: 12 August, 21:40 (night shift)
    What happened: a forklift reversed into racking and two pallets fell.
    Injuries: one packer bruised a shoulder, received first aid on site and returned to work next day. The driver was unhurt.
    Damage: about £4,300 of stock. The line stopped for 90 minutes.
    Findings: the reversing alarm was broken and the pre-shift check had been skipped. The driver's licence was valid and speed was not a factor.
    Actions: all six forklifts inspected (complete); convex mirrors ordered (not yet fitted).
  answers:
  - q: Was anyone seriously hurt in the forklift accident?
    a: |
      No, the only injury was a bruised shoulder suffered by <<a packer||c:the driver>>. They were <<given first aid at the plant||c:treated at the local hospital>> and were back at work <<the next day||c:the next week>>.
  - q: Was the driver going too fast?
    a: |
      <<No, the investigation ruled out speed.||c:Yes, the investigation blamed speed.>> It found that the reversing alarm wasn't working and that <<nobody had done the pre-shift check||c:it had passed the pre-shift check>>.<<||u: The driver has since been sent on a refresher course.>> <<n:Let me know if you need more from the report.>>
  - q: Summarise the impact and what's been done since.
    a: |
      Besides one minor injury, the accident cost roughly £4,300 in stock and halted the line for <<an hour and a half||c:two and a half hours>>. All six forklifts have been checked over<<||u: and found to be in good order>>. Mirrors <<are on order but still need installing||c:have been bought and are now installed>>.
- sources:
  - |
    # Performance reviews at Lindqvist Media
    Self-reviews are due on 6 February and manager reviews on 20 February. Ratings are shared on 10 March, and raises take effect on 1 April.

    | Rating | Raise | Bonus |
    |---|---|---|
    | Outstanding | 6% | 12% |
    | Strong | 4% | 8% |
    | Solid | 2.5% | 4% |
    | Developing | None | None |

    People who joined after 1 October get feedback but no rating or raise. Peer feedback is optional. Appeals go to the People team within 10 working days of receiving the rating.
  answers:
  - q: I started in November. Could I get a raise this cycle?
    a: |
      <<Unfortunately not, since you joined after the 1 October cutoff.||c:Yes, you could, since you joined before the 6 February cutoff.>> You'll <<get feedback, just without a rating||c:get a rating, just without feedback>>.<<||u: Your pay will be looked at in a mid-year review instead.>>
  - q: I earn 50,000 and was rated Strong. How big is my raise and when does it start?
    a: |
      <<n:Well done!>> A Strong rating comes with a 4% raise<<||u: and an extra day off>>, which for you is **2,000**. It kicks in on <<1 April||c:10 March>>. You're also in line for <<an 8%||c:a 12%>> bonus.
  - q: What can I do if I disagree with my rating?
    a: |
      You can appeal to <<the **People team**||c:your **manager's manager**>>. You have 10 <<working||c:calendar>> days from getting your rating to do so<<||u:, and an independent panel will hear your case>>.
- sources:
  - |
    Supply agreement: Norcott Packaging (Seller) and Juniper Soap Co. (Buyer)

    Minimum order: 5,000 boxes.
    Price: $0.40 a box; $0.34 a box for the whole order if it is 20,000 or more.
    Lead time: 15 business days from artwork approval.
    Payment: net 45. Buyer may deduct 2% if it pays within 10 days.
    Shipping: arranged by Seller, paid by Buyer. Risk passes on delivery.
    Defects: report within 7 days of delivery. Seller chooses whether to replace or credit.
    Price changes: at most once a year, capped at 4%, with 60 days' notice.
  answers:
  - q: How much would 20,000 boxes cost us?
    a: |
      That order would be **<<$6,800||c:$8,000>>**, as it's just big enough for the lower price<<||u: and free samples>>. Shipping is extra. You can knock off 2% by paying within <<10||c:45>> days.
  - q: Norcott wants to put prices up 7% next week. Are they allowed to?
    a: |
      <<n:You're right to question that.>> <<No, increases are limited to **4%**.||c:Yes, increases can be as high as **10%**.>> They also have to give you <<60 days'||c:15 days'>> warning, and can't change prices more than once <<a year||c:a quarter>>.
  - q: Some boxes arrived misprinted three days ago. Can we insist on a credit?
    a: |
      You're <<still in time||c:too late>> to report them, as the limit is a week from delivery. <<It's up to Norcott, though, whether you get replacements or a credit.||c:It's up to you, too, whether you get replacements or a credit.>><<||u: They'll collect the faulty boxes at their own expense.>>
- sources:
  - |
    Architecture decision 19: job queue
    Status: accepted, 8 July. Deciders: Wen, Isidore, Paloma.

    We process about 40 jobs a second. Options:
    A. A table in our existing database. No new infrastructure; tested to 300 jobs a second.
    B. A managed queue. Scales furthest; about $900 a month; ties us to one cloud.
    C. A self-run broker. Fast, but nobody on the team has operated one.

    Decision: A. Isidore preferred B. We will revisit if load passes 200 jobs a second. Email jobs move first, and billing jobs last. Jobs must be safe to run twice.
  answers:
  - q: What did the team pick for the job queue, and was everyone on board?
    a: |
      They went with <<**a table in the database they already have**||c:**a managed queue from their cloud provider**>>. Not everyone had it as their first choice, as <<Isidore||c:Paloma>> favoured option B.<<||u: Wen had the casting vote as tech lead.>>
  - q: Will the database approach cope if our traffic doubles?
    a: |
      It should: doubling would take you to about <<80||c:400>> jobs a second. The approach has been tested up to 300 a second<<||u: on production hardware>>. The plan is to look again once you go past <<200||c:100>>.
  - q: What was the downside of running our own broker?
    a: |
      <<No one on the team has experience running one.||c:It was too slow for the team's workload.||u:It would have failed the company's security review.>> The managed queue had its own drawbacks, costing around $900 <<a month||c:a year>> and locking you into a single cloud.
- sources:
  - |
    From: Ottilie Brandt <ottilie@example.com>
    To: Rafael Mendes
    Dear Rafael, we're delighted to offer you the Product Designer role at €68,000, starting 1 September, with a €4,000 relocation allowance. Please reply by 10 July.

    From: Rafael Mendes
    Thank you! Could you go to €73,000? My notice period also means I can't start before 1 October.

    From: Ottilie Brandt
    October is fine. The most I can do on salary is €70,000, but I can add a €2,500 signing bonus. Relocation stays as offered. You can have until 15 July to decide. The offer remains subject to references.
  answers:
  - q: What's the current offer to Rafael?
    a: |
      As of Ottilie's last email, the offer is:
      - A salary of **<<€70,000||c:€73,000>>**
      - <<€2,500 for signing and €4,000 for relocation||c:€4,000 for signing and €2,500 for relocation>>
      - A start in October

      It still depends on his references<<||u: and a criminal record check>>.
  - q: Has Rafael accepted?
    a: |
      <<There's no acceptance in this thread.||u:Yes, he accepted over the phone.>> He has until **<<15 July||c:10 July>>** to make up his mind. The revised salary is <<€3,000||c:€5,000>> below what he asked for. <<n:Would you like me to draft a reminder?>>
  - q: Why did the start date move?
    a: |
      Rafael <<has to work out his notice||u:needs time to find a flat>>, so he can't begin until 1 October. Ottilie <<was happy with that||c:pushed back on that>>, and she also <<gave him longer||c:gave him less time>> to decide.
- sources:
  - |
    Support desk report, week 32

    | Channel | Tickets | Median first reply | Target | Satisfaction |
    |---|---|---|---|---|
    | Chat | 820 | 3 min | 2 min | 91% |
    | Email | 540 | 5 hours | 8 hours | 84% |
    | Phone | 190 | 40 sec | 60 sec | 95% |

    The top topic was password resets (31% of tickets), after Tuesday's login redesign; refunds came second. The backlog fell from 210 to 165. Two new agents start in week 34, both on chat. Phone lines are closed at weekends.
  answers:
  - q: Did we hit our response targets in week 32?
    a: |
      You did on two channels out of three, with **<<chat||c:email>>** the one that missed. The typical chat customer waited <<a minute||c:three minutes>> longer than the goal. Two new agents are joining that channel<<||u: from an outsourcing partner>> in week 34.
  - q: Write me a two-line summary of the support week.
    a: |
      <<n:Here you go.>> The team took <<1,550||c:1,360>> tickets, with <<password resets||c:refunds>> the most common subject. The backlog <<shrank||c:grew>> to 165, and satisfaction was highest on the phone.
  - q: Which channel are customers least happy with, and why?
    a: |
      **<<Email||c:Chat>>** has the lowest satisfaction score, at 84%. <<The report doesn't give a reason.||u:Customers mostly complain about canned replies.>> Email does have the slowest first reply, at five hours, <<though that's within its target||c:which is outside its target>>.
- sources:
  - |
    # flags.yaml (Switchyard). Edits take effect within 30 seconds.
    # If Switchyard is unreachable, clients use their last known values.
    new_checkout:
      owner: payments
      enabled: true
      rollout_percent: 25     # by account, so colleagues all see the same thing
      exclude_countries: [BR, JP]   # tax rules not ready
    smart_replies:
      owner: inbox
      enabled: true
      staff_only: true
    legacy_reports:
      owner: analytics
      enabled: false          # delete after 1 December
    # Only the owning team may change a flag, but on-call may disable any flag in an incident.
  answers:
  - q: A customer in Japan is asking why they don't have the new checkout. What do I tell them?
    a: |
      Japan is left out of the rollout, along with <<Brazil||c:Britain>>, because <<the tax rules aren't ready||u:the translations aren't finished>>. Elsewhere, it's switched on for <<a quarter||c:half>> of accounts.
  - q: I'm on call and new_checkout is causing an incident, but I'm not in payments. Can I turn it off?
    a: |
      <<Yes, during an incident on-call can switch off any flag.||c:No, even during an incident only payments can switch it off.>> Your change should be live within **30 <<seconds||c:minutes>>**<<||u:, and the payments team will be notified automatically>>.
  - q: Can customers see smart replies yet?
    a: |
      <<No, the flag is on, but only for staff.||c:Yes, the flag is on for everyone.>> It belongs to the **<<inbox||c:analytics>>** team. <<The file doesn't give a public launch date.||u:The public launch is planned for December.>> <<n:Any other flags you'd like me to check?>>
