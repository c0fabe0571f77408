- sources:
  - |
    ## Sending SMS with Pigeonpost
    A message of up to 160 plain characters is one segment. Any emoji switches the whole message to Unicode, which lowers that limit to 70. You are billed per segment: 4 cents in the US and Canada, 7 cents elsewhere. Incoming messages are free.

    Trial accounts can text only verified numbers, five at most. Recipients who reply STOP are blocked automatically, and only they can undo this, by texting START. Messages can be scheduled up to 7 days ahead and cancelled until 15 minutes before sending.
  answers:
  - q: My 100-character text was billed as more than one segment. It has a smiley in it. Is that why?
    a: |
      <<n:Well spotted!>> Yes, a single emoji cuts the one-segment limit <<from 160 characters to **70**||c:from 160 characters to **90**>>. Since you pay <<for each segment||c:for each character>>, that makes the text more expensive.<<||u: You can turn on a setting that strips emoji before sending.>>
  - q: A customer replied STOP by mistake. Can I unblock them from my side?
    a: |
      <<No, that's something only the customer can do.||c:Yes, that's something either of you can do.>> Ask them to text **START**<<||u:, and they'll get a confirmation back>>. Receiving that message <<won't cost you anything||c:will cost you 4 cents>>.
  - q: What would 1,000 single-segment texts to Germany cost, and can I queue them for next month?
    a: |
      They'd come to **<<$70||c:$40>>**. You can only schedule <<a week||c:two weeks>> in advance, and you can call a message off up to 15 minutes <<before||c:after>> it's due to go.
- sources:
  - |
    Upgrading Basalt Server

    From 7.x: upgrade directly to 9.0.
    From 6.x: upgrade to 7.4 first.
    Version 8 was never released.

    A backup is mandatory, because the schema change cannot be reversed. Allow about 10 minutes of downtime per 100 GB of data. Clusters can be upgraded one node at a time with no downtime, but only with an Enterprise licence.

    After upgrading, rebuild the search index; the server is usable meanwhile, but results will be incomplete. Third-party plugins are disabled and must be re-enabled by hand. Built-in plugins are unaffected.
  answers:
  - q: We're on 6.2 with a single server. Can we jump straight to 9.0?
    a: |
      <<No, you'll need to stop at **7.4** on the way.||c:No, you'll need to stop at **8.0** on the way.||c:Yes, you can go to **9.0** in one step.>> You must take a backup, as there's no undoing the schema change<<||u:, and the installer checks for one>>.
  - q: How long will we be offline with 300 GB on a standard licence?
    a: |
      Plan for roughly **<<half an hour||c:ten minutes>>**. Upgrading a cluster without downtime <<takes an Enterprise licence||c:works on any licence>>. Afterwards, people can use the server while the search index rebuilds, <<though searches may miss things||c:and searches will be complete>>. <<n:Good luck with the upgrade.>>
  - q: Some of our plugins stopped working after the upgrade. What happened?
    a: |
      The upgrade switches off <<any third-party plugins||c:all the built-in plugins>><<||u: until they've been checked for compatibility>>. <<You'll have to turn them back on yourself.||c:They'll turn themselves back on after a restart.>> <<n:Let me know if that doesn't sort it.>>
- sources:
  - |
    IT runbook: when an employee leaves

    Resignation: disable accounts at 17:00 on the last day.
    Dismissal: disable accounts before the meeting with HR begins.

    In both cases:
    - Forward email to the manager for 30 days.
    - Transfer shared documents to the manager.
    - Delete the mailbox after 90 days, unless Legal has placed a hold on it.
    - Wipe the laptop once it is returned. On personal phones, remove only the work profile.

    Act only on a ticket from HR; a manager's request is not sufficient. Facilities, not IT, collects badges.
  answers:
  - q: A manager just messaged me to shut off a leaver's account. Can I go ahead?
    a: |
      <<Not on that alone, as you need a ticket from **HR**.||c:Yes, that's enough, as you don't need a ticket from **HR**.>> If the person resigned, access ends at <<5 pm||c:9 am>> on their final day. For a dismissal, it ends <<before||c:right after>> their meeting with HR.
  - q: Will IT wipe my own phone when I leave?
    a: |
      <<n:That's a fair thing to ask.>> <<No, they'll just take the work profile off it.||c:Yes, they'll erase everything that's on it.>> Your laptop does get wiped after you hand it in<<||u:, and you'll receive written confirmation>>. Your badge goes back to <<Facilities||c:IT>>.
  - q: What happens to my former report's email?
    a: |
      Their mail is passed on to you for **<<30||c:90>> days**<<||u:, and senders get an automatic reply>>. The mailbox is deleted after 90 days, <<unless it's under a legal hold||c:even if it's under a legal hold>>.
- sources:
  - |
    Customer notice: data centre power failure, 27 January

    At 02:10 local time, utility power to our Tarnby site failed. Generator 1 started; generator 2 did not, because of a flat starter battery. Hall B lost power for 3 hours 20 minutes. Hall A stayed online. Customers with servers in both halls failed over automatically.

    Of 900 servers in Hall B, 11 needed replacement disks, and their owners have been contacted. All Hall B customers will receive a 20% credit on February's invoice without needing to apply. Generators will now be tested weekly instead of monthly.
  answers:
  - q: My server is in Hall B. Do I need to claim compensation?
    a: |
      <<No, you'll get it automatically.||c:Yes, you'll have to apply for it.>> Look for a **20% credit** on your <<February||c:January>> bill<<||u:, along with a free month of backups>>. <<n:Sorry about the disruption.>>
  - q: Can you summarise the outage and what they're doing about it?
    a: |
      When mains power failed on 27 January, one of the two generators wouldn't start because <<its battery was flat||c:it had run out of fuel>>. That left Hall B dark for over three hours<<||u: and knocked out the support phones>>. The generators will be tested <<every week||c:every month>> from now on.
  - q: Was any hardware damaged?
    a: |
      Yes, <<11 of the 900||c:all 900 of the>> servers in Hall B needed new disks. The customers concerned <<have already been told||c:have yet to be told>>. <<The notice doesn't say whether any data was lost.||u:All of their data was restored from backups.>>
- sources:
  - |
    Retirement plan FAQ, Esker Engineering

    When can I join? After 60 days of employment. You are enrolled automatically at 3% of salary unless you opt out.

    What does the company add? We match your contributions dollar for dollar, up to 5% of salary. Bonuses are not matched.

    When is the money mine? Your own contributions are always yours. The match vests 50% after one year and fully after two.

    Can I change my rate? Yes, at any time in the benefits portal. Changes apply from the next pay period.

    Can I borrow from the plan? No.
  answers:
  - q: I make $80,000 and put in 8%. How much does Esker add?
    a: |
      <<n:Let's run the numbers.>> Esker adds **<<$4,000||c:$6,400>>** a year. That's because the match stops at <<5%||c:3%>> of your salary. <<Bonuses don't get matched.||c:Bonuses get matched as well.>>
  - q: If I leave after 18 months, what do I keep?
    a: |
      You'd keep everything you paid in, plus **<<half||c:all>>** of the company's match. Staying until the two-year mark would make the whole match yours<<||u: and earn you a loyalty bonus>>.<<||u: You can roll the balance into a new employer's plan free of charge.>>
  - q: I never changed the default. Am I getting the full match?
    a: |
      <<No, the default of 3% is below the 5% that Esker will match.||c:Yes, the default of 3% is the most that Esker will match.>> You can raise your rate <<whenever you like||c:once a year>> in the benefits portal. The new rate starts with <<your next pay period||c:the next calendar year>>.
- sources:
  - |
    Statement of work 3: website rebuild for Ambler Museum, by Foxglove Digital

    | Milestone | Due | Payment |
    |---|---|---|
    | Designs | 15 March | £8,000 |
    | Build | 31 May | £20,000 |
    | Launch | 30 June | £7,000 |

    In scope: ticket sales, events calendar, migration of up to 200 pages. Out of scope: copywriting, translation and hosting. The Museum has 5 working days to reject a milestone, after which it is deemed accepted. Bugs reported within 60 days of launch are fixed free. Extra work is £650 a day and requires a signed change order.
  answers:
  - q: What's the total price, and does it include hosting?
    a: |
      The three milestones add up to **<<£35,000||c:£28,000>>**, with the <<build||c:launch>> being the largest payment. <<Hosting isn't part of the deal, and neither are copywriting and translation.||c:Hosting is part of the deal, but copywriting and translation aren't.>>
  - q: We got the designs three weeks ago and never replied. Can we still reject them?
    a: |
      <<Unfortunately, they now count as accepted.||c:Yes, they stay open until you reply.>> The window for turning down a milestone is <<five||c:ten>> working days. You can still commission extra work at £650 a day<<||u: plus travel expenses>>, with a signed change order.
  - q: Our site has 260 pages. Will Foxglove move them all?
    a: |
      The agreed scope covers up to 200, which leaves **<<60||c:160>> pages** outside it. Additional work is charged at £650 <<per day||c:per page>><<||u:, and a job like this usually takes about a week>>. <<n:Do you want help deciding which pages to keep?>>
- sources:
  - |
    Hiring debrief: data engineer, 9 October

    Candidate: Marisol T.
    - Coding (Bao): strong yes. Clean solution, finished early.
    - System design (Ewan): no. Didn't consider failure cases.
    - Teamwork (Farah): yes.
    Outcome: one more design interview, with a different interviewer.

    Candidate: Declan P.
    - Coding (Bao): yes.
    - System design (Ewan): yes.
    - Teamwork (Farah): strong yes. Good mentoring examples.
    Outcome: offer at mid level, although he applied for senior.

    There are two openings. Recruiter Ansel will phone both candidates by Friday.
  answers:
  - q: What did we decide about the two candidates?
    a: |
      <<n:Here's where things stand.>> **Declan** is getting an offer, at <<mid level rather than the senior level he applied for||c:the senior level that he originally applied for>>. **Marisol** <<will be asked back for another design interview||c:has been turned down after her design interview>>. <<Ansel||c:Farah>> is calling them both by Friday.
  - q: What was the concern with Marisol?
    a: |
      <<Ewan||c:Bao>> felt her system design overlooked what happens when things fail. Her other interviews went well<<||u: and her references were excellent>>, especially coding, where she got a strong yes. The extra round will be run by <<someone else||c:the same interviewer>>.
  - q: If Declan accepts, is Marisol out of the running?
    a: |
      <<No, there are two positions to fill.||c:Yes, there's just one position to fill.>> <<She still has a further design interview to get through||c:She still has a further coding interview to get through>><<||u:, which is booked for next Tuesday>>.
- sources:
  - |
    From: Facilities <facilities@example.com>
    Subject: Moving to Canal Wharf

    Our last day at Bishop Street is Thursday 12 November. Everyone works from home on Friday, and Canal Wharf opens on Monday 16 November.

    Pack one labelled crate each by 3 pm on Thursday. Leave monitors on your desk for the movers, but take laptops home. Your current badge won't work, so collect a new one at reception.

    Desks will be bookable rather than assigned, except for people with ergonomic equipment. There are 60 bike spaces and no car park, apart from four accessible bays.
  answers:
  - q: What do I have to do before the office move?
    a: |
      <<n:Not much! Here's your checklist:>>
      1. Get your things into a labelled crate by **3 pm on <<Thursday||c:Friday>>**.
      2. Take your laptop with you and leave your monitor behind.
      3. Plan to work from home on the Friday<<||u:, when the network will be down>>.

      Once you're there, <<pick up a new badge at reception||c:use your current badge to get in>>.
  - q: I have an ergonomic chair and desk. Will I need to book a desk every day?
    a: |
      <<No, people with ergonomic equipment get an assigned desk.||c:Yes, people with ergonomic equipment book like everyone else.>><<||u: Facilities will have yours set up before you arrive.>> The new office opens on <<Monday 16||c:Friday 13>> November.
  - q: Can I park at the new place?
    a: |
      <<Only if you need one of the four accessible bays, as there's no general car park.||c:Yes, there are 60 spaces in the car park, as well as four accessible bays.>> If you cycle, there's room for <<60||c:16>> bikes<<||u:, with showers on the ground floor>>.
- sources:
  - |
    Pipeline review, 1 December

    deal,owner,value_usd,stage,expected_close
    Greyling Bank,Amara,180000,Legal review,15 Dec
    Pomfret Schools,Amara,45000,Signed,28 Nov
    Ulverton Steel,Bastian,220000,Discovery,30 Mar
    Kite Airlines,Chiara,95000,Proposal,20 Dec
    Marsh Grocers,Bastian,60000,Lost,

    Only deals in Legal review or Signed count toward the committed forecast. Greyling is asking for a higher liability cap. Marsh chose to build its own tool. Kite wants a 20% discount, which has not been approved. The quarter ends on 31 December.
  answers:
  - q: How much is in the committed forecast?
    a: |
      The committed total is **$225,000**, made up of Greyling Bank and Pomfret Schools<<||u:, both multi-year contracts>>. Both deals are <<Amara's||c:Chiara's>>. So far, <<only Pomfret has||c:both of them have>> signed.
  - q: What's our biggest deal, and will it land this quarter?
    a: |
      The largest is **<<Ulverton Steel||c:Greyling Bank>>**, at $220,000. Ulverton is still in discovery and isn't expected to close until <<the end of March||c:mid-December>><<||u:, when their new budget year begins>>.
  - q: Why did we lose Marsh, and is anything holding up Kite?
    a: |
      Marsh Grocers <<decided to build something in-house||c:decided to buy from a competitor>>. Kite Airlines is after <<20% off||c:a higher liability cap>>, and that request <<hasn't been signed off||c:has now been signed off>>. <<n:Tell me if you'd like a look at the other deals.>>
- sources:
  - |
    ### `cache.get_or_set(key, loader, ttl=300, stale_ok=False)`

    Returns the cached value, or calls `loader` and stores its result. `ttl` is in seconds; pass `None` to keep the value until it is evicted. A `ttl` of 0 raises `ValueError`.

    If several threads miss at once, only one calls `loader` and the others wait. This does not apply across processes.

    If `loader` raises, nothing is stored and the exception propagates, unless `stale_ok=True` and an expired value exists, in which case that value is returned. A result of `None` is cached like any other. Added in Larder 2.3.
  answers:
  - q: I want a value to never time out. Do I pass ttl=0?
    a: |
      <<No, zero will raise a `ValueError`.||c:Yes, zero turns off the timeout.>> Use `ttl=None`, and the value will stay <<until it gets evicted||c:forever, safe from eviction>>. If you leave the argument out, values last five minutes<<||u:, and each read resets the clock>>.
  - q: We run eight worker processes. Is the loader guaranteed to run only once on a miss?
    a: |
      <<No, that protection only works between threads in the same process.||c:Yes, that protection works between processes as well as threads.>> Within a process, one thread runs the loader while the rest <<wait for it||c:get `None` back>><<||u:, for up to a configurable timeout>>.
  - q: What happens if my loader throws because the database is down?
    a: |
      By default, <<the error reaches your code and nothing is cached||c:the error is swallowed and `None` is cached>>. With `stale_ok=True`, you get the expired value instead, <<as long as there is one||c:or an empty one if there's none>>.<<||u: A warning is logged whenever that happens.>>
- sources:
  - |
    Gifts and hospitality (Harcastle Insurance code of conduct)

    You may accept gifts worth up to €50 without recording them. Gifts over €50 and up to €200 may be accepted but must be entered in the gift register within 5 days. Anything above €200 must be declined or handed to Compliance.

    Cash and gift cards are never acceptable. During a tender, accept nothing from any bidder, including meals. Never offer a gift to a public official. Concerns can be raised anonymously through the ethics line, and retaliation is a disciplinary offence.
  answers:
  - q: A supplier sent me a €25 gift card. Can I keep it?
    a: |
      <<n:Thanks for checking first.>> <<No, gift cards are off limits however small the amount.||c:Yes, gift cards are fine when the amount is that small.>> An ordinary gift of that value would normally be fine, <<with no need to log it||c:as long as you log it>>.<<||u: Compliance has a template letter for sending it back.>>
  - q: A client gave me a hamper worth about €120. What should I do?
    a: |
      <<You can keep it, but you have to add it to the **gift register**.||c:You can keep it, and adding it to the **gift register** is optional.||c:You can't keep it, so you have to hand it over to **Compliance**.>> The deadline for recording a gift is <<five||c:30>> days.
  - q: One of the firms bidding in our current tender invited me to a cheap lunch. Is that OK?
    a: |
      <<I'm afraid not, because even meals from bidders are banned during a tender.||c:That's fine, because meals from bidders are allowed if they're under €50.>> If anything about it worries you, you can contact the ethics line <<without giving your name||c:as long as you give your name>><<||u:, at any hour of the day>>.
- sources:
  - |
    Reseller agreement, key terms: Vantry Security and Okapi Systems (Reseller)

    Territory: Spain and Portugal. Exclusive in Portugal only.
    Discount off list price: 20%, rising to 28% for deals registered in the partner portal before the first quote.
    Minimum: €300,000 of sales a year. If it is missed, exclusivity ends, but the agreement continues.
    Support: Reseller handles first-line support. Vantry handles bugs and outages.
    Pricing: Reseller sets its own prices to customers.
    Restrictions: no sales to government bodies without Vantry's consent; no sub-resellers.
    Marketing: Vantry reimburses half of approved costs, up to €15,000 a year.
  answers:
  - q: We're Okapi and will only sell about €250,000 this year. Do we lose the contract?
    a: |
      <<No, the agreement carries on.||c:Yes, the agreement comes to an end.>> You'd be <<€50,000||c:€15,000>> under the minimum, which would cost you your exclusive rights in **<<Portugal||c:Spain>>**.
  - q: We spent €40,000 on approved marketing this year. How much comes back?
    a: |
      You'll get **<<€15,000||c:€20,000>>** back. Vantry pays <<half||c:28%>> of approved costs, but only up to that yearly cap.<<||u: The remainder can be claimed against next year's allowance.>>
  - q: How do we get the better discount, and can we charge what we like?
    a: |
      To get **28%** off instead of 20%, register the deal in the partner portal<<||u: and pass the sales certification>> before you send the first quote. <<What you charge customers is up to you.||c:What you charge customers is set by Vantry.>> Just note that selling to government bodies <<needs Vantry's permission||c:is banned in all cases>>.
- sources:
  - |
    [Help: exporting from Tallybook] Admins can export transactions as CSV or XLSX. Exports of up to 50,000 rows download immediately; larger ones are emailed as a link that expires after 72 hours. Attachments are not included. Exports remain available for 60 days after you cancel.
  - |
    [Help: importing into Tallybook] Admins and Bookkeepers can import CSV files of up to 10,000 rows. Dates must be written YYYY-MM-DD. Duplicates are skipped. If any row is invalid, the whole file is rejected. An import can be undone within 24 hours.
  answers:
  - q: I'm an admin exporting 80,000 transactions and nothing downloaded. Did it fail?
    a: |
      Exports bigger than <<50,000||c:10,000>> rows don't download right away, so look for a link in your email<<||u: or in the notifications panel>>. That link works for **three days**. Note that your attachments <<won't be in the file||c:will be bundled with the file>>.
  - q: Can I import an Excel file with 4,000 rows?
    a: |
      <<You'd need to save it as **CSV** first||c:You can upload it as **XLSX** directly>>, and 4,000 rows is well within the limit. Check it carefully, because one bad row <<makes the entire import fail||c:is skipped while the rest go in>>. If you change your mind, you have <<a day||c:three days>> to undo it. <<n:Give me a shout if you run into problems.>>
  - q: We're cancelling. Can our bookkeeper get the data out afterwards?
    a: |
      Exporting is a job for <<an Admin||c:either an Admin or a Bookkeeper>>. You'll have **<<60||c:72>> days** after cancelling to do it<<||u:, after which your data is permanently erased>>.
- sources:
  - |
    Budget against actual, first half (£ thousands)

    | Department | Budget | Actual |
    |---|---|---|
    | Engineering | 1,400 | 1,330 |
    | Marketing | 500 | 590 |
    | Operations | 800 | 820 |
    | People | 200 | 170 |

    Engineering's underspend comes from three unfilled roles. Marketing paid for the autumn conference early and expects to be back on budget by December. Operations faced higher energy bills. Departments more than 5% over budget must send the CFO a written explanation by 20 July. Underspends cannot be moved between departments.
  answers:
  - q: I run Operations. Do I owe the CFO an explanation?
    a: |
      <<No, your overspend is below the 5% threshold.||c:Yes, your overspend is above the 5% threshold.>> You went over by £20,000, with energy bills to blame<<||u:, mainly at the warehouse>>. **Marketing** is the only department that has to write in, by <<20 July||c:December>>.
  - q: Summarise the first-half budget position.
    a: |
      <<Engineering and People||c:Engineering and Operations>> came in under budget, and the other two went over. Marketing had the largest overspend, because it <<paid for a conference ahead of time||u:ran an extra advertising campaign>>. Engineering's saving is down to <<three vacant posts||c:three cancelled projects>>.
  - q: Could Engineering's leftover money cover Marketing's gap?
    a: |
      <<No, one department's savings can't be handed to another.||c:Yes, one department's savings can be handed to another.>> Engineering's £70,000 <<would fall short of||c:would more than cover>> Marketing's £90,000 overspend. Marketing expects to be back on track by December<<||u: by cutting its agency spend>>.
- sources:
  - |
    Security advisory HG-2026-04: Hedgerow Gateway

    Severity: high
    Affected: 3.0.0 to 3.6.1, only when the admin console is reachable from the internet
    Not affected: 2.x; Hedgerow Cloud, which was patched on 2 May
    Fixed in: 3.6.2

    A signed-in user with the Auditor role could change routing rules. Anonymous users could not. We know of no exploitation. The flaw was reported by an outside researcher.

    If you cannot upgrade, restrict the console to your internal network. Rotating API keys is not necessary. Check the change log for unexpected edits.
  answers:
  - q: We run 3.4 with the admin console open to the internet. Do we need to act?
    a: |
      <<n:I'm glad you asked.>> <<Yes, your setup is affected.||c:No, your setup isn't affected.>> Upgrade to **3.6.2**, or limit the console to your internal network<<||u: and disable Auditor accounts>> if you can't. <<There's no need to replace your API keys.||c:You also need to replace your API keys.>>
  - q: Could just anyone have abused this, and has it happened?
    a: |
      No, it took <<someone logged in with the Auditor role||c:someone logged in with the Admin role>>. Hedgerow <<isn't aware of any attacks||c:is aware of a handful of attacks>>, but it recommends looking through your change log for edits you don't recognise<<||u: and sending them to its security team>>.
  - q: We're on Hedgerow Cloud. Is there anything to install?
    a: |
      Good news: <<the Cloud service isn't affected||c:the Cloud service only needs a restart>>. It was patched on <<2 May||c:4 May>><<||u:, with no downtime for customers>>.
- sources:
  - |
    Project Lantern status, week ending 17 April
    Overall: amber (last week: green)

    Goal: replace the payroll system by 1 July.
    Data migration: green. 80% of employee records are loaded.
    Bank integration: red. The bank has not supplied test credentials, now two weeks late.
    Training: green. Sessions start on 11 May.
    Budget: $310,000 spent of $450,000.

    If the credentials do not arrive by 1 May, go-live moves to 1 August. Sponsor Delphine Achterberg will call the bank on Monday. The old system's licence runs until 30 September.
  answers:
  - q: How is Lantern going? Keep it brief.
    a: |
      Lantern has <<slipped from green to **amber**||c:slipped from amber to **red**>>. The sticking point is the bank, which is two weeks overdue with test credentials<<||u: because of its own system upgrade>>. Data migration and training<<||u:, both run by an outside consultancy,>> are both on track.
  - q: Has the go-live date moved?
    a: |
      <<Not yet, it's still **1 July**.||c:Yes, it's now **1 August**.>> It would shift by a month if the bank's credentials aren't in by <<1 May||c:11 May>>. Even then, the old system would still be licensed, as that runs to the end of <<September||c:December>>.
  - q: How much budget is left, and who's chasing the bank?
    a: |
      There's **<<$140,000||c:$310,000>>** still unspent<<||u:, which the team expects to be enough>>. Delphine Achterberg, the project's sponsor, <<is due to ring the bank on Monday||c:already rang the bank on Monday>>.
- sources:
  - |
    # Stock options at Merrow Health
    Options vest over four years: 25% on your first anniversary, then monthly. Vesting pauses during unpaid leave longer than 30 days, but continues during parental leave.

    ## If you leave
    Unvested options are forfeited. You have 90 days to exercise vested options, or five years if you worked here for at least three years.

    ## Selling
    Shares cannot be sold without board approval while the company is private.

    ## Acquisition
    Vesting accelerates only if the company is acquired and you are dismissed without cause within 12 months. We cannot give tax advice.
  answers:
  - q: I have 8,000 options. How many vest at my one-year mark, and what if I quit just before?
    a: |
      You'd get **<<2,000||c:4,000>>** on your first anniversary, with the rest vesting month by month after that<<||u:, plus a top-up grant on promotion>>. If you left before then, <<you'd walk away with none of them||c:you'd keep a pro-rated share of them>>.
  - q: I'm leaving after three and a half years. How long do I have to exercise?
    a: |
      You have **<<five years||c:90 days>>**, because you've passed the three-year mark. Anything that hasn't vested when you go <<is lost||c:keeps vesting>>.<<||u: The company will send you reminders before the deadline.>> <<n:All the best in your next role!>>
  - q: If we get bought, does everything vest straight away?
    a: |
      <<Not automatically.||c:Yes, automatically.>> Vesting speeds up only if you're also <<let go without cause||c:the one who resigns>> within <<a year||c:90 days>> of the acquisition.
- sources:
  - |
    From: Soren Whitlock <soren@example.com>
    Hi Adaeze, I've been through Brightmoor's redlines. I accepted 45-day payment terms (we had asked for 30) and their choice of New York law. I rejected unlimited liability and proposed a cap of twice the annual fees. The publicity clause is still open: they don't want us using their logo.

    From: Adaeze Nwosu <adaeze@example.com>
    Thanks. Drop the logo request if it gets us the cap. Don't go above three times fees without asking me. I'd like to sign by 27 March, but I'm not available on the 26th.
  answers:
  - q: Summarise where we are with the Brightmoor contract.
    a: |
      <<n:Happy to.>> Soren has agreed to <<45||c:30>>-day payment terms and New York law. On liability, he <<has proposed||u:has got them to accept>> a cap of double the yearly fees. Use of their logo is unresolved<<||u: and has gone to their marketing team>>, and Adaeze hopes to sign by **27 March**.
  - q: I'm Soren. If they come back asking for four times fees, can I say yes?
    a: |
      <<Not without checking with Adaeze, as your limit is **three times** fees.||c:Yes, without checking with Adaeze, as your limit is **five times** fees.>> You're <<free to give up||c:told to hold on to>> the logo request if that secures the cap. Bear in mind she's unavailable on the 26th<<||u: because she's travelling>>.
  - q: Why won't Brightmoor let us use their logo?
    a: |
      <<The emails don't give their reason.||u:They have a company-wide ban on endorsing vendors.>> Soren describes the publicity clause as <<still under discussion||c:already settled>>, and Adaeze is willing to trade it for <<the liability cap||c:faster payment terms>>.
- sources:
  - |
    Store sales flash, Hartwell Outdoor, December

    Total sales: £3.9m, up 5% on last December
    Online: £1.5m, up 18%
    Shops: £2.4m, down 2%
    Best category: waterproof jackets
    Weakest category: ski wear, down 22% after a mild start to winter
    Average order: £74 online, £52 in shops
    Returns: 16% online, 4% in shops

    Leeds was the top shop. Bristol closed for six days after a burst pipe; without that closure, shop sales would have been flat. Ski wear will be marked down 30% from 10 January. Sales are shown before returns.
  answers:
  - q: How was December overall?
    a: |
      Sales rose <<5%||c:18%>> on the year to **£3.9 million**. All the growth came from online, <<although shops still took more money||c:which now takes more money than shops>>. Waterproof jackets did best, while ski wear suffered from <<the mild weather||u:late deliveries from suppliers>>.
  - q: Should I be worried that shop sales fell?
    a: |
      The 2% dip comes down to <<Bristol||c:Leeds>> being shut for six days by a burst pipe. Had it stayed open, shop sales would have been <<level with||c:well ahead of>> last year.<<||u: The lost takings are covered by insurance.>>
  - q: How do online customers behave differently from shop customers?
    a: |
      They spend <<£22 more||c:£22 less>> per order on average. They also send things back<<||u:, mostly because of sizing,>> at four times the rate. Keep in mind that the sales figures <<don't have returns taken off||c:already have returns taken off>>.
- sources:
  - |
    Runbook: the nightly warehouse load has failed

    The load starts at 01:00 and normally takes two hours. Finance needs the data by 07:00.

    If the log says SOURCE_LATE: wait. The job retries by itself every 20 minutes until 04:00.
    If it says SCHEMA_MISMATCH: do not rerun. Page the team that owns the source table.
    If it says OUT_OF_MEMORY: rerun once with the large profile.

    Reruns are safe, as each replaces that day's data. If the load will miss 07:00, email Finance; on the first working day of a month, phone them instead.
  answers:
  - q: The load failed with SCHEMA_MISMATCH. Shall I run it again?
    a: |
      <<No, that's an error you shouldn't rerun.||c:Yes, rerun it once with the large profile.>> Page <<whichever team owns the source table||c:the Finance team>><<||u: and attach the last lines of the log>>. <<n:I hope it's a quick fix.>>
  - q: It's the first working day of the month and we won't make 7 am. Who do I tell?
    a: |
      Let **Finance** know, and today that means <<calling rather than emailing||c:emailing rather than calling>>. A load usually takes about <<two||c:four>> hours. <<The runbook doesn't list a phone number for them.||u:Their number is pinned in the on-call channel.>>
  - q: It's 02:30 and the log shows SOURCE_LATE. What do I do, and could a retry duplicate rows?
    a: |
      <<Just sit tight, as it tries again on its own||c:Restart it by hand, as it won't try again on its own,>> every 20 minutes up to <<4 am||c:7 am>>. You don't need to worry about duplicates, because each run <<overwrites that day's data||c:skips the rows already loaded>>.
- sources:
  - |
    Moving teams at Sorrel Bank

    You may apply for an internal role after 12 months in your current one, provided you are not on a performance plan. The 12-month rule is waived if your role is at risk of redundancy.

    Vacancies are advertised internally for 7 days before going public. You need not tell your manager when you apply, but must do so before the final interview. Managers cannot block a move, though they may delay it by up to 6 weeks for handover.

    Sideways moves keep the same salary. There is no new probation period.
  answers:
  - q: I've only been in my job for five months, but it's at risk of redundancy. Can I apply internally?
    a: |
      <<n:I'm sorry to hear about your role.>> <<Yes, the usual 12-month wait doesn't apply when your role is at risk.||c:No, the usual 12-month wait applies even when your role is at risk.>> You <<mustn't be||c:can even be>> on a performance plan.<<||u: You're also guaranteed an interview for any role at your grade.>>
  - q: Does my boss have to know, and could she stop me from moving?
    a: |
      You can apply without saying anything<<||u: through the confidential jobs portal>>, but you need to tell her before your final interview. <<She can't veto the move.||c:She can veto the move.>> She could hold it up for as long as **six <<weeks||c:months>>** while you hand over.
  - q: Would a lateral move change my pay or put me back on probation?
    a: |
      Your pay <<would stay as it is||c:would be reset for the new role>>, and you <<wouldn't have to||c:would have to>> go through probation again. It's worth applying early, as staff see vacancies <<a week||c:a month>> before the public does.
- sources:
  - |
    Internal audit report: company cards, Pryor Textiles

    We tested 250 of 6,100 transactions from January to June.

    Finding 1 (high): 9 cards belonging to former employees were still active. None had been used after the holder left. All were cancelled during the audit.
    Finding 2 (medium): 35 transactions lacked receipts.
    Finding 3 (low): the card policy was last reviewed four years ago.

    We found no evidence of fraud. Overall rating: needs improvement. Management accepted findings 1 and 2, and disputes finding 3. A follow-up audit is scheduled for February.
  answers:
  - q: What are the key takeaways from the card audit?
    a: |
      The auditors saw no sign of fraud, but rated the area as needing improvement<<||u: for the second year running>>. The most serious issue was that <<nine ex-employees' cards were still live||c:35 transactions had no receipts>>. They'll be back to check on progress in <<February||c:June>>.
  - q: Did any former staff spend money on their old cards?
    a: |
      <<No, none of the cards was used after its holder had gone.||c:Yes, nine of the cards were used after their holders had gone.>> They <<have all been cancelled now||c:are all due to be cancelled in February>><<||u:, and HR now alerts the bank whenever someone leaves>>.
  - q: Did they check every transaction, and does management agree with the findings?
    a: |
      They looked at <<a sample of 250||c:all but 250>> of the 6,100 transactions. Management agrees with two findings but is contesting the one about <<how long ago the policy was reviewed||c:the missing receipts>>. <<The report doesn't explain why.||u:It argues that the rules are still fit for purpose.>>
