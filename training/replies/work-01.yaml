- sources:
  - |
    # Quillstream API: rate limits
    | Plan | Requests per minute | Concurrent exports |
    |---|---|---|
    | Hobby | 60 | 1 |
    | Growth | 600 | 4 |
    | Scale | 3,000 | 12 |

    Limits apply per workspace, not per key. The /search endpoint is capped at 30 requests per minute on every plan. Requests over the limit return 429 with a Retry-After header, in seconds, and are not billed. Only Scale customers may request a temporary increase, by writing to their account manager five days ahead.
  answers:
  - q: We're on Growth and keep getting throttled. Would it help to create a second API key?
    a: |
      <<No, a second key won't help, because the limit is shared by your whole workspace.||c:Yes, a second key will help, because each key in your workspace has its own limit.>> On Growth you get **<<600||c:3,000>> requests a minute**. When you go over, the Retry-After header tells you how many seconds to wait<<||u:, and the client libraries respect it for you>>.
  - q: If we upgrade to Scale, can we run searches any faster?
    a: |
      Unfortunately, <<search stays at **30 requests a minute** whichever plan you're on||c:search only rises to **60 requests a minute** when you move to Scale>>. Upgrading would give you a higher overall limit and let you run <<12||c:four>> exports at once<<||u:, with priority in the export queue>>. <<n:Would you like a comparison of the plans?>>
  - q: We have a launch coming up and we're on Hobby. Can we get our limit raised for a day?
    a: |
      <<Not on Hobby, as temporary increases are reserved for Scale customers.||c:Yes, on Hobby you just write to your account manager five days ahead.>> Anything beyond your 60 requests a minute will come back as a 429<<||u: and be retried for you automatically>>. The good news is that <<you don't pay for those rejected calls||c:those rejected calls are billed at only half price>>.
- sources:
  - |
    ## Fernhollow CLI 5.0 (12 March)
    ### Breaking
    - Node 18 is no longer supported; use Node 20 or later.
    - `--out` is renamed `--dest`. The old flag now exits with an error.
    ### Deprecated
    - `.fernrc` files still load, with a warning, and will stop working in 6.0. Convert them with `fern migrate`.
    ### Fixed
    - Watch mode no longer misses renamed files on Windows.
    ## Fernhollow CLI 4.9 (20 January)
    - Added parallel builds, off by default.
    - Fixed a memory leak on macOS.

    The 4.x line receives security fixes only, until 30 September.
  answers:
  - q: Can you summarise what changed in version 5?
    a: |
      <<n:Here are the main changes:>>
      - You now need **<<Node 20||c:Node 18>> or newer**.
      - `--dest` replaces `--out`, and using the old name causes an error<<||u: with a link to the upgrade guide>>.
      - `.fernrc` files are on their way out, though they still work for now.
      - Watch mode now notices renamed files on <<Windows||c:macOS>>.
  - q: Our build servers are stuck on Node 18 until the summer. What should we do?
    a: |
      <<n:That's a common bind.>> You'll need to hold off on 5.0, since it drops that Node version. The 4.x line keeps getting <<security patches, but nothing else,||c:both security patches and new features>> until **<<30 September||c:12 March>>**.<<||u: After that you can buy extended support from the Fernhollow team.>>
  - q: Will my .fernrc break as soon as I upgrade to 5.0?
    a: |
      <<No, it will still load, and you'll just see a warning.||c:Yes, it will no longer load, and you'll see an error.>> Support for those files ends in <<6.0||c:5.1>>. You can switch yours over by running `fern migrate`<<||u:, which keeps a backup of the original>>.
- sources:
  - |
    RUNBOOK: orders-db failover

    1. Confirm the primary has been unreachable for at least 3 minutes.
    2. Check replica lag. Under 10 seconds: the on-call engineer may proceed alone. 10 seconds or more: get approval from the database lead first.
    3. Pause the checkout workers.
    4. Promote replica-b. Never promote replica-c, which runs one hour behind on purpose.
    5. Update the DNS alias, then resume the workers.
    6. Post in #orders-incidents.

    Do not restart the old primary. The storage team rebuilds it on the next working day.
  answers:
  - q: I'm on call, the primary has been down for five minutes and lag is 25 seconds. Can I just fail over?
    a: |
      <<Not on your own: with that much lag you need the **database lead's** go-ahead.||c:Yes, on your own: with that much lag you don't need the **database lead's** go-ahead.>> Once you're cleared, pause the checkout workers<<||u: from the admin panel>> and promote replica-b. Then update the DNS alias <<before||c:after>> you start the workers again.
  - q: Why shouldn't I use replica-c for the failover?
    a: |
      It's <<deliberately kept an hour behind||c:deliberately kept ten seconds behind||u:running on smaller hardware than the others>>, and the runbook says <<never to promote it||c:to promote it only with approval>>. Use **replica-b** instead. <<n:Shall I walk you through the other steps?>>
  - q: The failover is finished. Should I bring the old primary back up now?
    a: |
      <<No, leave it switched off.||c:Yes, restart it right away.>> Rebuilding it is a job for <<the storage team||c:the on-call engineer>>, on the next working day. If you haven't already, post in #orders-incidents<<||u: and open a postmortem ticket>>.
- sources:
  - |
    Incident 2291: failed card payments

    On Tuesday 9 June, from 14:05 to 14:52 UTC, 38% of card payments in the EU region failed. The US region and bank transfers were unaffected. A TLS certificate on the EU payment gateway had expired; the renewal job had been disabled during a migration in April. No alert fired, and a customer reported the problem at 14:17. Engineers installed a new certificate by hand. No customer was charged twice.

    Actions: re-enable the renewal job (Ines, done); add expiry alerts (Tobiah, due 19 June); audit other disabled jobs (no owner yet).
  answers:
  - q: Could you give me a short summary of this incident for my manager?
    a: |
      <<n:Of course, here's a version you can forward.>> For <<47 minutes||c:35 minutes>> on 9 June, a little over a third of EU card payments failed because a gateway certificate had run out. Its automatic renewal had been <<turned off during an April migration||u:turned off by a contractor to cut costs>>. Engineers fixed it by installing a new one manually, and <<nobody was double-charged||c:a few customers were double-charged>>.
  - q: How did we find out that payments were failing?
    a: |
      <<A customer told us||c:An automated alert told us>>, at 14:17 UTC. <<Tobiah||c:Ines>> is due to add certificate expiry alerts by 19 June<<||u:, with help from the security team>>. The report doesn't say which customer raised it.
  - q: Are all the follow-ups from 2291 taken care of?
    a: |
      Not yet, <<only one of the three is||c:only two of the three are>> finished.
      - **Renewal job:** Ines has switched it back on<<||u: and tested it in staging>>.
      - **Expiry alerts:** these are with Tobiah, due 19 June.
      - **Audit of other disabled jobs:** <<nobody has picked this up||c:Ines has picked this up>>.
- sources:
  - |
    # Annual leave at Marlowe Dunn
    Full-time staff receive 24 days a year, rising to 27 after three years' service and 30 after eight. Public holidays are additional. Part-time staff receive a pro-rata amount.

    ## Carrying over
    Up to 5 unused days move into the next year and lapse on 31 March. Staff who were on long-term sick leave may carry over up to 20 days. Unused leave is paid out only on leaving the company.

    ## Booking
    Your line manager approves requests. Absences longer than 10 working days also need the department head's approval.
  answers:
  - q: I've worked here full time for four years. How much holiday do I get?
    a: |
      With four years behind you, you get **<<27||c:24>> days** a year. Public holidays come on top of that. Your allowance goes up to 30<<||u:, with a paid sabbatical,>> once you've been here <<eight||c:five>> years.
  - q: I have 9 days left in December and haven't been off sick. Can I keep them all or cash them in?
    a: |
      Unfortunately, you can only take **five** of them into next year, which leaves <<four||c:six>> to use before then. The ones you carry over need to be taken by <<the end of March||c:the end of June>>. <<Cashing them in isn't an option unless you're leaving the company.||c:Cashing them in is an option whether or not you're leaving the company.>> <<n:Would you like help planning them?>>
  - q: Who has to sign off on 15 working days away for my honeymoon?
    a: |
      <<n:Congratulations!>> You'll need a yes from <<**both your line manager and your department head**||c:**your line manager and nobody else**>>. The extra sign-off applies to any break of more than <<10||c:5>> working days.<<||u: Requests like this must go in at least a month ahead.>>
- sources:
  - |
    MASTER SERVICES AGREEMENT between Ostrander Labs ("Supplier") and Pellam Foods ("Customer")

    11.1 The initial term is 24 months. It renews automatically for 12-month periods unless either party gives written notice at least 60 days before the term ends.
    11.2 Customer may terminate for convenience after month 12, on paying 50% of the fees for the remaining term. Supplier has no such right.
    11.3 Either party may terminate without charge for a material breach not cured within 30 days of notice.
    11.4 Supplier shall return Customer's data within 14 days of termination.
  answers:
  - q: We're Pellam. If we walk away for convenience after month 18, with $12,000 of fees left, what do we owe?
    a: |
      You'd owe **<<$6,000||c:$12,000>>**. Once the first <<year||c:six months>> is over, you're free to leave early in return for half of the outstanding fees. Ostrander then has two weeks to hand your data back<<||u:, in a format of your choosing>>.
  - q: Can Ostrander drop us in the middle of the term just because they want to?
    a: |
      <<No, only the customer gets to end the deal for convenience.||c:Yes, either side gets to end the deal for convenience.>> They could terminate if you committed a serious breach and didn't put it right within <<30||c:60>> days of being notified<<||u:, though they'd have to try mediation first>>. <<n:Let me know if you'd like the exact wording.>>
  - q: What happens if we do nothing when the two years are up?
    a: |
      The contract <<rolls over for **another year**||c:rolls over for **another two years**>> unless Ostrander has given notice. To stop that, you'd have to tell them <<in writing||c:by phone or in writing>> at least 60 days before the end date. <<These clauses don't say whether prices change on renewal.||u:Your prices stay frozen on renewal.>>
- sources:
  - |
    Mobile team sync, Monday 4 May
    Present: Anouk, Dmitri, Saoirse. Absent: Kwame.

    - Release of 3.2 moves from 11 May to 18 May because the Android login crash is still open. iOS is ready, but both will ship together.
    - Dark mode stays in 3.2. Offline sync is pushed to 3.3.
    - Discussed dropping tablet support; no decision until Kwame shares usage data.

    Actions
    - Dmitri: fix the login crash by Thursday
    - Saoirse: update the store screenshots by Friday
    - Anouk: tell the sales team about the new date
  answers:
  - q: I missed Monday's sync. Can you catch me up?
    a: |
      <<n:No problem, here's the short version.>> The big news is that **3.2 has slipped by <<a week||c:two weeks>>**, to 18 May, thanks to an unresolved login crash on <<Android||c:iOS>>. Dark mode is still in, while offline sync waits for 3.3. The question of tablet support was left open<<||u: until the next planning day>>.
  - q: Did we agree to stop supporting tablets?
    a: |
      <<No, it came up but nothing was settled.||c:Yes, it came up and everyone agreed to it.>> The team is waiting on usage figures from <<Kwame, who wasn't at the meeting||c:Anouk, who was at the meeting>>.<<||u: They're expected in time for next week's sync.>>
  - q: I'm Saoirse. What's on my plate, and is iOS going out first?
    a: |
      You're down to <<refresh the store screenshots||c:tell sales about the new date>> by **Friday**. As for iOS, it's ready to go<<||u: and approved by the app store>>, <<but it will wait and ship alongside Android||c:so it will ship a week ahead of Android>>. <<n:Anything else you'd like from the notes?>>
- sources:
  - |
    From: Leopold Varga <leopold@example.com>
    Sent: 2 September
    Hi Mirela, we can supply 400 office chairs at €85 each, delivered on 6 October. Assembly is €6 a chair extra. The quote holds until 16 September.

    From: Mirela Stan <mirela@example.com>
    Sent: 3 September
    Could you do €78? We'd also need them by 29 September.

    From: Leopold Varga
    Sent: 4 September
    €80 is my lowest, and I'll include assembly if you pay 30% upfront. I can deliver half on 29 September, with the rest on the original date.
  answers:
  - q: Where did the chair negotiation end up?
    a: |
      Leopold's latest offer is **€80 a chair**, down from €85<<||u:, with free delivery>>. He'll throw in assembly <<as long as 30% is paid in advance||c:with nothing to pay in advance>>. <<The thread doesn't show a reply from Mirela to that offer.||u:Mirela has accepted that offer and raised a purchase order.>>
  - q: Will we have all the chairs by 29 September?
    a: |
      <<No, only half of them can arrive by then.||c:Yes, all 400 of them can arrive by then.>> Leopold's proposal has the last delivery on **<<6 October||c:16 September>>**<<||u:, as his factory is short of fabric>>. <<n:Would you like me to draft a reply?>>
  - q: What would the whole order cost at his final price?
    a: |
      It comes to **<<€32,000||c:€34,000>>** for the 400 chairs. That covers assembly too, provided you put <<30%||c:half>> down first. In his original quote, assembly was an extra €6 <<per chair||c:per hour>>.
- sources:
  - |
    Q2 sales by region (USD thousands)

    region,target,actual,q1_actual,new_customers
    North,900,960,870,41
    South,700,615,680,22
    East,1200,1140,1050,35
    West,500,590,430,48

    Notes: Figures exclude sales tax. South lost its largest distributor in May. Regional teams earn the quarterly bonus only if actual sales meet or exceed target. West's figure includes a one-off government order of 120. Targets for Q3 will be set by the sales director at the July planning meeting.
  answers:
  - q: Summarise how the regions did in Q2, please.
    a: |
      <<North and West||c:North and East>> beat their targets, while the other two fell short. **East** brought in the most, at <<$1.14 million||c:$1.2 million>>. South was the only region to shrink compared with Q1, and it <<lost its biggest distributor in May||u:lost two senior account managers in May>>.
  - q: I'm on the East team. We grew since Q1, so do we get the bonus?
    a: |
      <<n:I can see why you'd hope so.>> <<Unfortunately not, because the bonus depends on hitting your target.||c:Yes, you do, because the bonus depends on growing since Q1.>> East finished **<<$60,000||c:$90,000>>** short of its goal.<<||u: The shortfall will be added to your Q3 target.>>
  - q: Which region signed the most new customers, and is there anything odd in its numbers?
    a: |
      **West** led the way, with 48 new customers<<||u:, most of them small businesses>>. Bear in mind that West's sales <<include||c:leave out>> a one-time government order worth $120,000. Without it, that region would have <<missed||c:still beaten>> its target.
- sources:
  - |
    # tidewatch.conf
    # Changes need a restart, except log_level, which is re-read every minute.

    log_level = "info"        # debug, info, warn or error
    listen_port = 8440
    metrics_port = 9102       # set to 0 to turn metrics off
    max_upload_mb = 25        # values above 200 are treated as 200
    idle_timeout_s = 90
    workers = 0               # 0 means one worker per CPU core

    [cache]
    enabled = true
    ttl_minutes = 15          # responses to signed-in users are never cached
  answers:
  - q: I need to accept 500 MB files. Can I just set max_upload_mb to 500?
    a: |
      <<That won't work, as the setting tops out at **200 MB** whatever you enter.||c:That will work, as the setting accepts **any size** you choose to enter.>> It's currently at 25 MB. If you do raise it<<||u: and clear the upload cache>>, <<you'll have to restart for the change to apply||c:the change will apply by itself within a minute>>.
  - q: Do I have to restart to turn on debug logging?
    a: |
      <<No, the log level is the one setting you can change on the fly.||c:Yes, the log level is like every other setting in that respect.>> Switch it from <<`info`||c:`warn`>> to `debug` and it'll be picked up within a minute.<<||u: It reverts on its own after a day to save disk space.>> <<n:Happy debugging!>>
  - q: Workers is set to 0. Does that mean nothing is running?
    a: |
      <<n:It does look alarming at first.>> Here, zero tells Tidewatch to <<start a worker for each CPU core||c:start a single worker for all CPU cores>><<||u:, which is the value recommended for production>>. It's different for `metrics_port`, where zero <<disables metrics||c:picks a free port>>.
- sources:
  - |
    Webhook FAQ (Parcelwright)

    Q: What counts as a successful delivery?
    A: Any 2xx response within 8 seconds. Redirects count as failures.

    Q: Do you retry?
    A: Live endpoints are retried 6 times over 24 hours. Test endpoints are retried once. A 410 response stops retries and disables the endpoint immediately.

    Q: Are events in order?
    A: Not necessarily, and an event may arrive more than once. Use event_id to discard duplicates.

    Q: Can I replay events?
    A: Yes, from the dashboard, for 15 days after they were created.
  answers:
  - q: Our live endpoint was down for two days over the weekend. Are those events gone?
    a: |
      <<n:That sounds like a stressful weekend.>> Good news: <<you can still resend them from the dashboard||c:they will all still be retried automatically>>. Events stay available for replay for **<<15 days||c:24 days>>** after they're created. Some may reach you twice, so check `event_id` to weed out repeats<<||u: and verify the signature header on each one>>.
  - q: My handler returns 200 after about 12 seconds. Why are deliveries shown as failed?
    a: |
      Your handler is too slow: Parcelwright only waits **<<8||c:6>> seconds** for a response. On a live endpoint it will then<<||u: email you and>> try again up to six times over a day. A test endpoint gets <<just one more attempt||c:no further attempts>>.
  - q: Is it safe to assume events arrive in the order they happened?
    a: |
      <<No, ordering isn't guaranteed.||c:Yes, ordering is guaranteed.||c:The FAQ doesn't address ordering.>> You should also be ready for the same event to show up more than once<<||u:, especially at peak times>>.
- sources:
  - |
    Brackwater Group travel expenses

    | City band | Hotel cap per night | Meals per day |
    |---|---|---|
    | London | £190 | £45 |
    | Other UK | £120 | £35 |
    | Overseas | £210 | £55 |

    Alcohol is not reimbursed, except at client dinners approved in advance by a director. Receipts are required for any item over £10. Submit claims within 45 days of the trip's end. Rail travel is standard class; first class is allowed only for journeys over four hours.
  answers:
  - q: I'm spending three nights in Manchester. How much can I put down for the hotel?
    a: |
      You can claim up to **<<£360||c:£570>>** for the three nights. There's also a food allowance of £35 <<a day||c:a meal>>. Hang on to receipts for anything above £10<<||u:, as card statements aren't accepted>>. <<n:Enjoy the trip!>>
  - q: Can I expense the wine from a client dinner?
    a: |
      <<Only if a director okayed the dinner beforehand.||c:Yes, provided a director okays the dinner afterwards.||c:Only if your line manager okayed the dinner beforehand.>> Otherwise, alcohol comes out of your own pocket. Claims have to be in within <<45||c:35>> days of the trip ending.
  - q: My train takes two and a half hours. Am I allowed to book first class?
    a: |
      <<No, you'd need to travel in standard class.||c:Yes, you'd be able to travel in first class.>> First class is for trips that take <<longer||c:less>> than **four hours**.<<||u: You're welcome to pay for an upgrade yourself.>> <<n:Have a good trip!>>
- sources:
  - |
    [Chunk 1: Lumenvault Cloud backups] Snapshots are taken every 6 hours and kept for 35 days. Restores are self-service from the console and always create a new cluster; the original is left untouched. Point-in-time recovery is available on Dedicated clusters only. Snapshots are stored in the cluster's own region.
  - |
    [Chunk 2: Lumenvault Self-Hosted backups] No backups are scheduled by default. Administrators can run `lv dump` by hand or from cron. Restoring with `lv load` overwrites the existing database and requires the server to be stopped first.
  answers:
  - q: We use Lumenvault Cloud. Will restoring a snapshot wipe our current data?
    a: |
      No, your existing cluster stays exactly as it is. You can run the restore<<||u: free of charge>> <<yourself from the console||c:only by raising a support ticket>>, choosing from the last **<<35 days||c:6 days>>** of snapshots.
  - q: I just installed the self-hosted edition. How often is it being backed up?
    a: |
      <<Out of the box, it isn't being backed up at all.||c:Out of the box, it's being backed up every six hours.>> You can take a backup with `lv dump`, either manually or through cron<<||u:, and it's encrypted by default>>. Note that <<you must stop the server||c:you can leave the server running>> when you restore.
  - q: Can I roll a Cloud cluster back to an exact minute, and what does that cost?
    a: |
      Recovering to a specific moment is possible <<only on a **Dedicated** cluster||c:on **every** Cloud cluster>>. Cloud snapshots are otherwise taken <<four||c:six>> times a day. <<I couldn't find any pricing in these pages.||u:It's included at no extra charge.>>
- sources:
  - |
    Halvard Instruments: results for the year

    Revenue rose 8% to €54.0 million, driven by service contracts, which grew 21% to €18.2 million. Hardware revenue was nearly flat at €35.8 million. Gross margin fell from 46% to 43% because of higher freight costs. Operating profit was €4.1 million, against €4.9 million a year earlier. Cash at year end was €12.6 million, and the company has no bank debt.

    The board proposes an unchanged dividend of €0.30 per share, subject to shareholder approval on 22 April. Management expects revenue growth of 4% to 6% next year.
  answers:
  - q: Give me the gist of Halvard's results in a few sentences.
    a: |
      In short, <<sales went up but profit went down||c:both sales and profit went up>>. Revenue reached **€54 million**, with service contracts doing the heavy lifting, while pricier shipping squeezed margins<<||u: and delayed several launches>>. Management expects growth to <<slow||c:speed up>> next year, to between 4% and 6%.
  - q: I hold some shares. Is the dividend confirmed?
    a: |
      <<Not yet, as shareholders still have to approve it on 22 April.||c:Yes, shareholders have already approved it, on 22 April.>> The board is proposing **€0.30 a share**, <<the same as before||c:up 8% on before>>.<<||u: It would be paid out in early May.>>
  - q: Are services now the biggest part of the business?
    a: |
      <<No, hardware is still about twice the size.||c:Yes, services are now about twice the size of hardware.>> Services are growing much faster, though, up <<21%||c:8%>> to €18.2 million<<||u: on the back of new hospital customers>>. Hardware barely moved. <<n:I can break the figures down further if that's useful.>>
- sources:
  - |
    {"endpoint": "GET /v2/invoices",
     "auth": "Bearer token with the scope invoices:read",
     "parameters": {
       "limit": {"default": 20, "max": 100},
       "cursor": {"description": "Value of next_cursor from the previous page. Expires after 10 minutes."},
       "status": {"values": ["draft", "open", "paid", "void"], "description": "If omitted, all except draft are returned."},
       "customer_id": {"required": false}},
     "sort": "Newest first; cannot be changed",
     "notes": "next_cursor is null on the last page. Amounts are in cents. The page parameter from v1 is ignored."}
  answers:
  - q: Why don't my draft invoices show up when I list invoices?
    a: |
      Drafts are left out unless you ask for them. Set `status` to `draft`<<||u: with an admin token>> and you'll get them, <<most recent first||c:oldest first>>. Results come <<20||c:100>> at a time by default.
  - q: I need to fetch 450 invoices. What's the fewest number of calls I can do it in?
    a: |
      You can do it in **<<five||c:four>> calls** by setting `limit` to its maximum of 100. Pass each response's `next_cursor` into the following request, and stop when it comes back null. Don't wait too long in between, since a cursor only lasts <<10 minutes||c:10 hours>><<||u: and can be used just once>>.
  - q: I moved over from v1 and page=2 keeps returning the same results. Is that a bug?
    a: |
      No, v2 simply <<pays no attention to `page`||c:rejects `page` with an error>>. <<n:Here's what to do instead.>> Take `next_cursor` from the previous response and send it as <<`cursor`||c:`limit`>>.<<||u: The official client libraries handle this for you.>>
- sources:
  - |
    Parental leave, Corvane Ltd

    Birth parents: 20 weeks at full pay.
    Non-birth parents: 8 weeks at full pay, which may be split into two blocks and must be used within 12 months of the birth.
    Adoptive parents: 16 weeks at full pay.

    These amounts require 6 months' service on the date the leave starts. Employees with less receive the same time off at half pay. Tell HR at least 10 weeks before you plan to start. Pension contributions continue throughout. Contractors are not eligible.
  answers:
  - q: My wife is giving birth in March, and by then I'll have been an employee for four months. What do I get?
    a: |
      You'd get **<<eight||c:twenty>> weeks** off. Because you'll be short of six months' service, it would be on half pay. You can take it in one go or in two parts<<||u: with your manager's agreement>>, as long as it's used before the baby turns <<one||c:two>>.
  - q: We're adopting and I've been on staff for years. Is the leave the same as for a birth parent?
    a: |
      <<n:What lovely news!>> Not quite: you'd have 16 fully paid weeks, which is <<four fewer||c:four more>> than a birth parent gets. Your pension contributions <<carry on||c:are paused>> while you're away. Just let HR know at least 10 weeks ahead<<||u: and send them the placement letter>>.
  - q: Does this policy cover me as a contractor?
    a: |
      <<I'm afraid it doesn't, as contractors are specifically excluded.||c:It does, as long as you've been contracting for six months.||c:The policy doesn't say whether contractors are covered.>><<||u: Your agency offers a scheme of its own.>> <<n:Is there anything else I can look up for you?>>
- sources:
  - |
    Schedule B: service levels (Nimbrel Hosting)

    | Monthly uptime | Credit on that month's fee |
    |---|---|
    | 99.9% or above | None |
    | 99.0% to below 99.9% | 10% |
    | 95.0% to below 99.0% | 25% |
    | Below 95.0% | 50% |

    Maintenance announced 72 hours ahead is not counted as downtime. Customer must claim within 30 days of the month's end. Credits are applied to future invoices and are never paid in cash. Customer may terminate if uptime is below 99.0% for three consecutive months.
  answers:
  - q: Uptime was 98.2% last month and we pay $2,000 a month. What are we owed?
    a: |
      <<n:Let's work it out.>> You're entitled to a **<<$500||c:$200>>** credit. <<It isn't automatic, so put in a claim||c:It's applied automatically, with no claim needed,>> within 30 days of the end of that month. The amount will <<come off a later bill||c:be refunded to your bank account>>.
  - q: We've had two bad months in a row, both around 97%. Can we cancel under the SLA?
    a: |
      <<Not yet, because it takes **three** straight months under 99%.||c:Yes, because it only takes **two** straight months under 99%.>> Each of those months does fall in the <<25%||c:50%>> credit band.<<||u: Nimbrel also has to send you a written improvement plan.>>
  - q: Does planned maintenance count against their uptime?
    a: |
      It doesn't, provided <<it's announced||c:you approve it>> **<<three days||c:one day>>** in advance. <<The schedule doesn't mention any limit on how long maintenance can last.||u:Maintenance is only ever carried out overnight at weekends.>>
- sources:
  - |
    # On-call handbook
    ## Severity 1: customers cannot use the product
    Acknowledge within 5 minutes, at any hour. Update the status page every 30 minutes. A postmortem is mandatory.
    ## Severity 2: a feature is degraded
    Acknowledge within 20 minutes, at any hour. Update the status page every 2 hours. A postmortem is optional.
    ## Severity 3: no customer impact
    Handle on the next working day.
    ## Escalation
    Unacknowledged pages go to the secondary, then to the engineering manager. Any suspected data leak is Severity 1, even if the product is working.
  answers:
  - q: The product is working fine, but I think some customer data may have leaked. What severity is that?
    a: |
      Treat it as **Severity 1**, since even a suspected leak counts<<||u: and has to be reported to Legal>>. That means status page updates every <<half hour||c:two hours>>. <<You'll also have to do a postmortem.||c:A postmortem is up to you.>>
  - q: Do I really have to get up at 3 am for a Sev 2?
    a: |
      <<Yes, Sev 2 pages need acknowledging within 20 minutes, day or night.||c:No, Sev 2 pages can wait until the next working day.>> If you don't respond, the page goes to <<the secondary and after that the engineering manager||c:the engineering manager and after that the secondary>>.<<||u: You can take the next morning off to recover.>>
  - q: What's the practical difference between Sev 1 and Sev 2?
    a: |
      Sev 1 means customers can't use the product, whereas Sev 2 means <<a feature isn't working properly||c:customers aren't affected at all>>. You have <<5 minutes to acknowledge the first and 20 for the second||c:20 minutes to acknowledge the first and 5 for the second>>. A postmortem is required <<only for Sev 1||c:for both of them>>.
- sources:
  - |
    From: IT Services <it@example.com>
    Subject: Laptop replacement

    Laptops issued before 2023 will be replaced this autumn. Finance and Legal go first, in the week of 5 October, followed by Sales in the week of 12 October and everyone else from 19 October.

    Book a 40-minute slot on the IT portal. Files in your Documents folder move across automatically; anything on the desktop does not. Bring your old charger. Remote staff need not book: we will courier the new machine, and the old one must be sent back within 10 days. Old laptops cannot be purchased.
  answers:
  - q: I'm in Sales, in the office, with a 2021 laptop. When is my turn and what should I do?
    a: |
      Your swap is in the week of **<<12 October||c:5 October>>**. <<n:Here's how to prepare:>>
      - Reserve a 40-minute appointment on the IT portal.
      - Move anything you need <<from your desktop into Documents||c:from Documents onto your desktop>> so that it transfers.
      - Take your old charger along<<||u:, plus your staff badge>>.
  - q: I work remotely and my laptop is due for replacement. Do I have to book a slot?
    a: |
      <<No, IT will have the new one delivered to you.||c:Yes, IT needs you to book one on the portal.>> You'll have to return the old machine within <<10||c:40>> days<<||u:, using the prepaid box provided>>.
  - q: Could I buy my old laptop for my son?
    a: |
      <<n:That's a nice thought.>> <<Sorry, the old machines aren't for sale.||c:Yes, the old machines are for sale to staff.||c:The email doesn't mention buying the old machines.>><<||u: They're being donated to local schools.>>
- sources:
  - |
    Accounts receivable ageing at 31 August (GBP)

    | Customer | Not yet due | 1-30 days late | 31-60 days late | Over 60 days late |
    |---|---|---|---|---|
    | Ashgrove Dental | 4,000 | 0 | 0 | 0 |
    | Birchall Motors | 1,500 | 2,200 | 0 | 3,100 |
    | Cobbold Hotels | 9,000 | 6,400 | 0 | 0 |
    | Denby Print | 0 | 0 | 1,800 | 0 |

    Accounts with any balance over 60 days late go on credit hold. Only the finance director can lift a hold. Denby disputes its invoice.
  answers:
  - q: Who is furthest behind with their payments?
    a: |
      **<<Birchall Motors||c:Denby Print>>** is the only customer with anything more than 60 days overdue. By amount, though, Cobbold Hotels has the most outstanding past its due date<<||u: and has been sent a final reminder>>, at £6,400. Ashgrove Dental <<has nothing overdue||c:is £4,000 overdue>>.
  - q: I'm Birchall's account manager. How much are they late on, and can I take them off hold?
    a: |
      They're behind on **<<£5,300||c:£6,800>>** altogether. <<You can't release the hold yourself, as that's up to the finance director.||c:You can release the hold yourself, as that's up to the account manager.>><<||u: They've promised to pay by the end of September.>>
  - q: What's the situation with Denby Print?
    a: |
      Denby has £1,800 that's <<between 31 and 60||c:fewer than 30>> days late, and they're contesting the invoice<<||u: over a damaged delivery>>. That <<isn't old enough||c:is old enough>> to trigger a credit hold.
- sources:
  - |
    Mutual non-disclosure agreement: Tessaly Robotics and Wrenfield Capital

    Purpose: evaluating a possible investment.
    Duration: confidentiality lasts 3 years from signature; for trade secrets it lasts indefinitely.
    Permitted recipients: employees and legal advisers who need to know. Anyone else, including co-investors, requires the discloser's prior written consent.
    Exclusions: information that is already public or independently developed.
    Compelled disclosure: allowed under a court order, with prompt notice to the discloser where lawful.
    Return: materials must be destroyed within 15 days of a request. One archival copy may be kept.
    Governing law: Ontario.
  answers:
  - q: I'm at Wrenfield. Can I forward Tessaly's confidential deck to a co-investor?
    a: |
      <<Only if Tessaly agrees in writing first.||c:Yes, as long as you tell Tessaly afterwards.>> Without asking, you can share it with <<employees and lawyers||c:employees and lenders>> who need to see it.<<||u: Each of them has to sign a copy of the NDA.>>
  - q: Does everything stop being confidential after three years?
    a: |
      <<No, **trade secrets** stay protected with no end date.||c:Yes, even **trade secrets** lose their protection then.>> For everything else, the three years run from <<the day the agreement was signed||c:the day the information was shared>>. Anything that's already public <<isn't covered in the first place||c:is covered for the same period>>.
  - q: They've asked us to destroy their materials. Do we have to get rid of every copy?
    a: |
      Not quite, as you're allowed to hold on to <<a single copy||c:up to three copies>> for your archive. The rest has to go within **<<15 days||c:15 weeks>>** of their request<<||u:, and an officer must certify that it's done>>.
- sources:
  - |
    # Roles in Plankboard
    | Action | Viewer | Editor | Admin | Owner |
    |---|---|---|---|---|
    | Comment | Yes | Yes | Yes | Yes |
    | Edit boards | No | Yes | Yes | Yes |
    | Invite members | No | No | Yes | Yes |
    | Change billing | No | No | No | Yes |

    Viewers are free; every other role uses a paid seat. A workspace has exactly one Owner, who can transfer the role to an Admin. Editors may delete only boards they created.
  answers:
  - q: Our client only needs to leave comments. Do we have to pay for them?
    a: |
      No, just add them as a **Viewer**, which costs nothing<<||u: and needs no account>>. Viewers can comment <<but can't change boards||c:and can also change boards>>. You'll need <<an Admin or the Owner||c:an Editor or an Admin>> to send the invitation.
  - q: I'm an Admin. Why can't I update our billing details?
    a: |
      Billing is <<restricted to the workspace **Owner**||c:open to **Editors** and the Owner>>. <<There can only be one Owner||c:There can be up to two Owners>>, but since you're an Admin, they could hand the role over to you<<||u: from the security settings page>>.
  - q: As an Editor, can I delete a board my colleague made?
    a: |
      <<No, you can only delete the ones you made yourself.||c:Yes, you can delete any board in the workspace.>> You <<can still||c:also can't>> edit boards and comment.<<||u: Deleted boards can be recovered from the trash.>> <<n:Does that answer your question?>>
