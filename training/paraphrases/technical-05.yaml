- sources:
  - |
    # Refunds API (Coppergate)
    POST /refunds takes `charge_id` and an optional `amount` in minor units. Without `amount`, whatever remains of the charge is refunded.

    A charge can have several partial refunds, up to its original total, for 120 days. Disputed charges cannot be refunded. Uncaptured charges should be voided instead, which is free.

    The original processing fee is not returned. If your balance is too low, the refund stays `pending` until funds arrive. Refunds always go to the original payment method and cannot be cancelled once created.
  answers:
  - q: How do I refund $12.50 of a $40 charge?
    a: |
      Send the `charge_id` with `amount` set to **<<1250||c:12.50>>**. That leaves <<$27.50||c:$37.50>> that you could still refund later. You <<won't get||c:will also get>> the processing fee back. <<n:Need a code sample?>>
  - q: My refund has been pending since yesterday. Can I cancel it?
    a: |
      <<No, a refund can't be withdrawn after you've made it.||c:Yes, a refund can be withdrawn while it's pending.>> It may be waiting because <<there isn't enough in your balance||u:the customer's bank is reviewing it>>. If so, it will stay pending until money comes in<<||u:, for a maximum of 30 days>>.
  - q: When is a refund not possible?
    a: |
      <<n:Watch out for these cases:>>

      - The charge is <<under dispute||c:already partly refunded>>.
      - More than <<120||c:90>> days have passed.
      - The charge was never captured, in which case you void it at no cost<<||u: from the dashboard>>.
- sources:
  - |
    Recovering a Thornfield cluster node

    A three-node cluster keeps accepting writes with one node down. With two down it is read-only.

    If the node was offline for under 3 hours, just start it; it catches up from its peers. If longer, wipe its data directory and run `thorn join --fresh`, which copies about 100 GB an hour.

    Never restart two nodes at once. Check that the clock is within 500 ms of the others, or the node will refuse to join. The node is healthy when `thorn status` shows SYNCED. Clients need no changes.
  answers:
  - q: One node was off all weekend and we hold 400 GB. How do I bring it back?
    a: |
      <<n:Let's get it going again.>> After that long, it <<needs a fresh copy of the data||c:can catch up from where it left off>>.

      1. Empty its data directory.
      2. Confirm its clock is within <<half a second||c:five seconds>> of its peers.
      3. Run `thorn join --fresh` and allow about <<four hours||c:three hours>>.
      4. Look for SYNCED in the status output.
  - q: Are we losing writes while one of our three nodes is down?
    a: |
      <<No, the cluster goes on taking writes with two nodes up.||c:Yes, the cluster stops taking writes with only two nodes up.>> Losing a second would leave it <<able to serve reads only||c:unable to serve even reads>>. Your clients don't need reconfiguring<<||u:, though they may see higher latency>>.
  - q: A node rebooted and was gone for 20 minutes. Do I need to wipe it?
    a: |
      <<No, simply start it up.||c:Yes, wipe it and rejoin.>> Anything shorter than <<three hours||c:three days>> is made up from the other nodes<<||u: over a dedicated link>>.
- sources:
  - |
    ```
    imgpress [options] FILES

    -f FORMAT   jpeg, png, webp or avif (default: same as input)
    -q N        quality 1-100 (default 82); ignored for png
    -w PIXELS   maximum width; keeps aspect ratio, never enlarges
    -o DIR      output directory (default ./out)
    -i          overwrite originals; no backup is made
    -m          keep metadata (stripped by default, except colour profile)
    -r          recurse into folders

    Converting a transparent image to jpeg fills the background with white.
    If the result would be larger than the input, the input is copied instead.
    Animated files are skipped with a warning.
    ```
  answers:
  - q: Will imgpress overwrite my photos or remove their metadata?
    a: |
      Your originals are <<left alone unless you pass `-i`||c:replaced unless you pass `-i`>>, with results going to `./out`. Metadata <<is removed, apart from the colour profile||c:is removed, including the colour profile>>. Add <<`-m`||c:`-r`>> if you want to hold on to it.
  - q: I set -q 40 on my PNGs and it made no difference. Why?
    a: |
      The quality setting <<has no effect on PNG||c:has to be above 82 for PNG>>. You could convert to another format with `-f`<<||u:, and avif gives the smallest files>>. If you choose JPEG, transparent areas will turn <<white||c:black>>.
  - q: What does -w 1200 do to an image that's 800 pixels wide?
    a: |
      <<It stays at 800, because images are never scaled up.||c:It grows to 1,200, because images are scaled to fit.>> Wider ones are shrunk with their proportions intact<<||u: and lightly sharpened>>. Animations are <<passed over with a warning||c:reduced to their first frame>>.
- sources:
  - |
    Osgood SSD line-up

    Breeze: SATA, 550 MB/s, 300 TB written per TB of capacity, 3-year warranty.
    Gale: NVMe, 5,000 MB/s, 600 TB written per TB, 5-year warranty.
    Tempest: NVMe, 7,200 MB/s, 1,800 TB written per TB, 5-year warranty, power-loss protection.

    The warranty ends at the time limit or the write limit, whichever comes first. It does not include data recovery. The Tempest needs a heatsink and is too thick for most laptops. All three support hardware encryption. Drives throttle at 75 °C. Firmware updates do not erase data.
  answers:
  - q: What's the write limit on a 2 TB Gale, and what happens if I reach it in year three?
    a: |
      It's rated for **<<1,200 TB||c:600 TB>>** of writes. Reaching that <<ends your warranty early||c:doesn't affect your warranty>>, even though the term is otherwise five years.<<||u: The drive then switches to read-only mode.>>
  - q: Which one is best for a database server with unreliable power?
    a: |
      The **<<Tempest||c:Gale>>** is the only one listed with power-loss protection. It has other advantages too:

      - It's the fastest, at <<7,200||c:5,000>> MB/s.
      - It takes <<three times||c:six times>> as many writes as the Gale.
  - q: My Breeze died after two years of light use. Will Osgood recover my files?
    a: |
      <<n:I'm sorry about your files.>> <<I'm afraid recovering data isn't part of the warranty.||c:Yes, recovering data is part of the warranty.>> The drive itself should still be covered, as its term is <<three||c:five>> years.<<||u: You'll need the original receipt to claim.>>
- sources:
  - |
    Incident summary: Marlpit build service, 9 November

    Builds queued for up to 2 hours between 10:20 and 13:05. Linux builds were affected; macOS builds ran normally.

    A new runner image was 9 GB instead of the usual 3 GB, because debug symbols were left in. Runners timed out while pulling it and restarted in a loop. We first suspected the cloud provider and added runners at 11:00, which made things worse by saturating the registry. Reverting the image at 12:30 fixed it.

    Queued builds ran eventually; none were lost. Minutes spent queuing are not billed. Images will now roll out to 5% of runners first.
  answers:
  - q: Was the build outage the cloud provider's fault?
    a: |
      <<No, although that was the team's first guess.||c:Yes, just as the team first guessed.>> The culprit was a runner image <<three times||c:nine times>> its normal size, which still had debug symbols in it<<||u: after a compiler upgrade>>.
  - q: What did they try, and what worked?
    a: |
      - **11:00:** they added more runners, which <<overloaded the registry and backfired||c:relieved the registry and helped a little>>.
      - **12:30:** they went back to the previous image<<||u: with the CTO's approval>>, and that solved it.

      The delays were over by <<13:05||c:12:30>>.
  - q: My Linux builds were stuck that morning. Do I need to rerun them, and did I pay for the wait?
    a: |
      <<No rerun is needed, as everything in the queue ran in the end.||c:A rerun is needed, as everything in the queue was dropped.>> The waiting time doesn't count towards your bill<<||u: or your concurrency quota>>.<<||u: Affected accounts also received bonus minutes.>>
- sources:
  - |
    Preparing dilute acid, Whitlow teaching lab

    Work in the fume hood with the sash below the marked line. Wear goggles, a lab coat and nitrile gloves. Always add acid to water, never the reverse.

    For 1 L of 1 M HCl, put about 700 mL of water in the flask, slowly add 83 mL of concentrated acid, let it cool, and make up to the mark. Label with concentration, date and initials. It keeps for 12 months.

    Spills under 100 mL: cover with bicarbonate and wipe up. Larger spills: leave the room and call extension 4400. Skin contact: rinse for 15 minutes. Undergraduates must be supervised.
  answers:
  - q: How do I make a litre of 1 M HCl?
    a: |
      Working in the hood with goggles, coat and gloves on:

      1. Start with roughly 700 mL of <<water||c:acid>> in the flask.
      2. Gradually pour in <<83 mL||c:100 mL>> of concentrated acid.
      3. Wait for it to cool, then top up to the line.<<||u: Check the strength by titration.>>
      4. Write the strength, the date and your initials on it.
  - q: I knocked over about 250 mL. Should I put bicarbonate on it?
    a: |
      <<No, that's too much to clean up yourself.||c:Yes, that's little enough to clean up yourself.>> Get out of the room and ring **4400**<<||u:, then pull the fire alarm>>. If any got on your skin, keep rinsing for <<a quarter of an hour||c:five minutes>>. <<n:Please take care.>>
  - q: I'm an undergrad. Can I make this alone tonight, or use a bottle from eight months ago?
    a: |
      <<You can't make it without supervision.||c:You can make it without supervision.>> The old bottle <<should be fine, as the solution lasts a year||c:has expired, as the solution lasts six months>>.<<||u: Give it a good shake before use.>>
- sources:
  - |
    ```yaml
    # Dependency bot settings for the Rookery repo
    schedule: weekly        # Tuesdays, 06:00
    open_pr_limit: 5
    min_release_age: 7d     # wait before proposing a new version
    automerge:
      patch: true           # only when CI passes
      minor: dev-only       # development dependencies only
      major: false
    ignore:
      - legacy-charts       # pinned until the dashboard rewrite
    security:
      immediate: true       # bypasses schedule, PR limit and release age, but not the ignore list
    reviewers: [frontend-team]
    ```
    Closing a pull request makes the bot skip that version. It will still propose later ones.
  answers:
  - q: Which updates get merged without anyone looking?
    a: |
      - **Patch:** yes, as long as CI is green<<||u: and coverage hasn't dropped>>
      - **Minor:** just for <<development||c:production>> dependencies
      - **Major:** <<never||c:after a seven-day wait>>
  - q: Five bot PRs are already open. Would a security fix have to wait?
    a: |
      <<No, security fixes aren't held back by the PR limit.||c:Yes, security fixes are held back by the PR limit too.>> They don't wait for the <<Tuesday||c:Monday>> run either. The catch is that `legacy-charts` <<won't get them, since it's ignored||c:will get them, even though it's ignored>>.
  - q: If I close one of its PRs, will it stop updating that package?
    a: |
      <<No, it only drops that particular version.||c:Yes, it drops that package for good.>> You'll be offered newer releases once they're <<a week||c:a day>> old. <<n:Anything else about the bot?>><<||u: You can also comment on the PR to snooze it.>>
- sources:
  - |
    Migrating from Tarrow UI 5 to 6

    Run `npx tarrow-codemod` first. It renames `Dialog` to `Modal` and changes the `type` prop on buttons to `variant`. It does not touch stylesheets: replace the `--tw-` variable prefix with `--tarrow-` yourself.

    Icons have moved to the separate package `@tarrow/icons`. The date picker has been removed with no replacement. Dark mode now follows the system setting; pass `theme="light"` to opt out.

    Version 6 needs React 18 or later. The bundle is 30% smaller. Versions 5 and 6 cannot be loaded on the same page. Version 5 gets security fixes through next March.
  answers:
  - q: Does the codemod handle the whole migration?
    a: |
      <<Not all of it.||c:Yes, all of it.>> It takes care of <<turning `Dialog` into `Modal`||c:turning `Modal` into `Dialog`>> and the button prop rename. The variable prefixes in your stylesheets are yours to update<<||u:, though a lint rule will flag them>>.
  - q: Since upgrading, some users see our site in dark colours. How do I stop that?
    a: |
      <<n:That must have been a surprise.>> Version 6 picks its theme from <<each person's system preference||c:the time of day>>. Set <<`theme="light"`||c:`variant="light"`>> to keep it light<<||u:, then clear your build cache>>.
  - q: We rely on the date picker. Can we keep v5 just for that on the same page?
    a: |
      <<Unfortunately, the two versions can't share a page.||c:Yes, the two versions can share a page.>> Version 6 offers nothing in its place<<||u: because few people used it>>. If you stay on 5 for now, you'll have <<security patches||c:new features>> until the end of next March.
- sources:
  - |
    Saltmarsh LLM gateway: limits

    | Model | Context | Max output | Tokens per minute | Images |
    |---|---|---|---|---|
    | tern | 32,000 | 4,000 | 400,000 | No |
    | heron | 128,000 | 8,000 | 150,000 | Yes |
    | crane | 500,000 | 16,000 | 60,000 | Yes |

    Input and output both count towards tokens per minute. Cached input does not. Limits are per team. Prompts that exceed the context are rejected, not truncated. If output hits its maximum, `stop_reason` is `length`. To raise a limit, a team lead files a request; answers take three working days.
  answers:
  - q: I have a 90,000-token document with diagrams as images. Which is the smallest model that can take it?
    a: |
      That would be **<<heron||c:tern>>**, which accepts images and has a 128,000-token context. If a prompt is too long, it's <<refused rather than shortened||c:shortened rather than refused>>. Its replies are capped at <<8,000||c:16,000>> tokens.
  - q: I'm being throttled though I hardly send anything. Why?
    a: |
      <<n:I can see why that's puzzling.>> The allowance is <<shared by your whole team||c:shared by the whole company>>, so colleagues may be using it up. What the model writes <<counts as well||c:doesn't count>>, although cached input is exempt. For more, have your team lead put in a request<<||u: with a cost estimate>>.
  - q: My answer from tern was cut off with stop_reason length. What now?
    a: |
      You ran into tern's <<4,000-token reply limit||c:per-minute token limit>>. Switching to crane gives you <<four times||c:twice>> as much room, but it has the <<lowest||c:highest>> per-minute allowance.
- sources:
  - |
    # Eskdale e-bike display: troubleshooting
    ## Error 21, speed sensor
    Line up the spoke magnet with the sensor, at a gap of 5 to 15 mm. You can ride, but without assistance.
    ## Error 30, communication
    Remove the battery and reseat the display cable. If it returns, see a dealer.
    ## Error 44, motor hot
    Assistance is reduced until the motor cools. No action is needed.
    ## Error 50, battery fault
    Stop using the battery and do not charge it. Contact a dealer.
    ## Range
    Expect up to 30% less range below 5 °C. Charge indoors. Never pressure-wash the motor.
  answers:
  - q: I got error 21 miles from home. Can I keep riding?
    a: |
      Yes, <<but you'll be pedalling without the motor's help||c:and you'll still have the motor's full help>>. The problem is with the <<speed sensor||c:display cable>>. Try moving the spoke magnet so it lines up with the sensor, 5 to 15 <<mm||c:cm>> away. <<n:Have a safe ride home.>>
  - q: Which errors actually need a dealer?
    a: |
      - **Error 50** does, and you <<mustn't use or charge||c:should fully recharge>> the battery in the meantime.
      - **Error 30** does only if it comes back after you reseat the cable<<||u: and update the firmware>>.

      Error 44 <<sorts itself out as the motor cools||u:sorts itself out within ten minutes>>.
  - q: My range has dropped by a quarter now that it's freezing. Is the battery failing?
    a: |
      <<Probably not, as that's within what's expected in the cold.||c:Probably, as that's more than what's expected in the cold.>> You can lose as much as <<30%||c:50%>> once it's under 5 °C. It's best to charge inside<<||u: and fit an insulating cover>>.
- sources:
  - |
    Requesting production access at Ludlow & Crane

    Read-only access is approved by your manager and lasts 30 days. Write access is approved by the service owner and lasts 4 hours. Both are requested with `lc access request` and need a ticket number. You must have finished the data-handling course.

    During a declared incident, the on-call engineer can use `--break-glass` to get write access without approval. Security reviews each use on the next working day.

    All sessions are recorded, and recordings are kept for a year. Contractors can have read-only access but never write access. Access cannot be extended; make a new request.
  answers:
  - q: I need to fix one row in production. How do I get access?
    a: |
      1. Make sure you've completed the data-handling course.
      2. Run `lc access request`, quoting a ticket number<<||u: and the exact SQL>>.
      3. Wait for <<the service's owner||c:your manager>> to approve it.

      You'll then have write access for <<four hours||c:30 days>>.
  - q: I'm a contractor. What can I get?
    a: |
      <<n:Happy to explain.>> <<You're limited to read-only access.||c:You can have write access with approval.>> It's signed off by <<your manager||c:Security>> and runs for 30 days. When it ends, you apply again<<||u: and retake the course>>.
  - q: I'm the on-call staff engineer in a declared incident and the service owner isn't answering. What do I do?
    a: |
      Use `--break-glass`, which gives you <<write access with no sign-off||c:read-only access with no sign-off>>. Security will look over it <<the following working day||c:before you can connect>>. As always, the session is recorded<<||u: and streamed to your manager>>.
- sources:
  - |
    Verity Scheduler: cron reference

    Expressions have five fields; seconds are not supported. The shortest interval is 5 minutes on the free tier and 1 minute on paid tiers.

    Schedules use UTC unless `timezone` is set. When clocks go forward, a run in the skipped hour happens right after the change. When clocks go back, it runs once, not twice.

    `overlap` controls what happens if the previous run is still going: `skip` (default), `queue`, or `replace`, which stops the old run.

    Runs missed while a schedule is paused are not made up. Ten consecutive failures pause the schedule and email its creator.
  answers:
  - q: My job sometimes takes longer than its interval. What happens to the next run?
    a: |
      By default, the next run is <<dropped||c:queued>>. You can change that with `overlap`:

      - `queue` lines the new run up behind the old one<<||u:, up to three deep>>.
      - `replace` <<ends the run in progress||c:lets both run side by side>>.
  - q: Will my 02:30 local job run twice or get lost around daylight saving?
    a: |
      Neither. If that hour is skipped, the job <<runs just after the clocks change||c:runs the following day>>. If the hour repeats, it <<still fires a single time||c:fires both times>>. Make sure you've set `timezone`, or times are read as UTC<<||u: and a warning is logged>>.
  - q: My schedule paused itself. Why, and will it catch up?
    a: |
      That happens after <<ten failures in a row||c:ten failures in a month>>, and <<whoever created it||c:every admin>> gets an email. The runs you missed <<won't be replayed||c:will be replayed when you resume>>.
- sources:
  - |
    {"device":"Pickerel LTE tracker","profiles":{"live":{"report_every":"30 s","battery":"2 days"},"fleet":{"report_every":"10 min","battery":"3 weeks"},"asset":{"report_every":"12 h","battery":"14 months"}},"default_profile":"fleet","profile_change":"applied at the next report","offline_buffer":"2,000 positions; oldest overwritten first; uploaded when coverage returns","tamper_alert":"sent immediately in every profile","water":"IP67, 1 m for 30 min","sim":"built in, not removable","coverage":["Europe","North America"],"accuracy":{"outdoors":"5 m","indoors":"about 50 m, using Wi-Fi"}}
  answers:
  - q: I want to track a shipping container for six months without charging. Which profile?
    a: |
      Only **<<asset||c:fleet>>** lasts that long, with 14 months of battery. You'll get a position <<twice a day||c:twice an hour>>. Tamper alerts <<still come through at once||c:wait for the next report>>. <<n:Let me know if you want the other profiles too.>>
  - q: I switched from asset to live an hour ago and nothing changed. Is it broken?
    a: |
      Probably not, because a new profile takes effect <<when the tracker next checks in||c:when the tracker is next charged>>. On asset, that could be up to 12 hours away. Once it's on live, the battery will last just two <<days||c:weeks>>.<<||u: You can force the change by text message.>>
  - q: What happens when it loses signal, and can I fit my own SIM?
    a: |
      It stores up to 2,000 positions and sends them when it's back in range. If that fills up, the earliest ones are lost<<||u: and you get an alert>>. <<The SIM can't be swapped||c:The SIM is easy to swap>>, and coverage is for Europe and <<North America||c:Asia>>.
- sources:
  - |
    From: Casimir Oyelaran
    Subject: Git server move this Saturday

    We move to git2.example.com on Saturday 12 April. The old server goes read-only at 08:00, and the new one should be open by 14:00.

    Repositories, issues and SSH keys are copied for you. Personal access tokens and webhooks are not, so please recreate them. Repositories with no commits for three years go to the archive instead; ask Wilhelmina if you need one back.

    Web links will redirect for six months, but git remotes will not: run `git remote set-url`. You will see a new host key prompt. There is no need to clone again.
  answers:
  - q: What do I have to do after the Git move?
    a: |
      <<n:There are three things on your list:>>

      1. Point your remotes at the new server<<||u: and delete your local tags>>.
      2. Make new personal access tokens.
      3. Set up your <<webhooks||c:SSH keys>> again.

      Your existing clones can stay<<||u:, and so can your forks>>.
  - q: Can I push on Saturday morning around ten?
    a: |
      <<Probably not, as the old server stops taking changes at 08:00.||c:Yes, as the old server takes changes until 14:00.>> The new one is expected to be ready by <<2 pm||c:noon>>. You <<can still read from||c:can't even read from>> the old one in between.
  - q: My project from five years ago, untouched since, isn't on the new server. Was it deleted?
    a: |
      <<No, it was archived||c:Yes, it was erased>>, like everything with no commits in <<three years||c:six months>>. Wilhelmina<<||u: in Infrastructure>> is the person to ask about getting it back.
- sources:
  - |
    Bramwell confocal microscope: user guide

    Start-up order: power strip, laser key, computer, software. Lasers need 20 minutes to stabilise.

    Objectives: 10x and 20x are dry, 40x uses water, and 63x uses oil. Use #1.5 coverslips. Clean with lens paper only.

    If the next booking starts within 2 hours, leave the lasers on. Otherwise turn the laser key off and let the fan run for 5 minutes before switching off the strip.

    Save to the D: drive, which is wiped on the first of each month. USB sticks are not allowed; copy data to the network share. Daytime bookings are limited to 3 hours.
  answers:
  - q: I'm done and someone's booked in an hour. Should I shut it all down?
    a: |
      <<No, keep the lasers running for them.||c:Yes, turn the lasers off before they come.>> Before you go, wipe the objective with <<lens paper||u:lens paper and ethanol>>. Move your files to <<the network share||c:a USB stick>>, since D: is cleared monthly.
  - q: How do I start it up?
    a: |
      1. Switch on the power strip.
      2. <<Turn the laser key, then boot the computer.||c:Boot the computer, then turn the laser key.>>
      3. Open the software<<||u: and log in with your booking code>>.

      Give the lasers <<20||c:5>> minutes to settle.
  - q: Do I put oil on the 40x?
    a: |
      <<n:Good thing you asked.>> <<No, the 40x takes water.||c:Yes, the 40x takes oil.>> Oil is for the <<63x||c:20x>> alone, and the two lowest magnifications are used dry<<||u: and need no coverslip>>.
- sources:
  - |
    Hawtrey Sync: how conflicts are handled

    If two people edit a text file offline, changes to different lines are merged. If they changed the same line, or the file is binary, the first upload keeps the name and the second is saved as a "conflicted copy". If one edits and the other deletes, the edit wins.
  - |
    Hawtrey Sync: history and limits

    Earlier versions are kept for 30 days on Personal and 180 days on Team. File locking is a Team feature. Files over 15 GB and symbolic links are not synced. Version history does not count against storage; conflicted copies do.
  answers:
  - q: A colleague and I both changed the same image offline. Whose version survives?
    a: |
      Both do, since binary files are kept as two copies.<<||u: You'll each be notified by email.>> Whoever uploads <<first||c:last>> keeps the original name, and the other becomes a "conflicted copy". That extra file <<uses up||c:doesn't use up>> storage space.
  - q: I deleted a file while my teammate was editing it, and it came back. Why?
    a: |
      That's by design, as <<an edit takes priority over a deletion||c:a deletion takes priority over an edit>>.<<||u: Your teammate was notified that you tried to remove it.>> If you'd like to lock files, you'll need the <<Team||c:Personal>> plan.
  - q: I'm on Personal. Can I get a version from two months ago?
    a: |
      <<Sadly not, because your history goes back only 30 days.||c:Yes, because your history goes back 180 days.>> Team keeps versions <<six times||c:twice>> as long<<||u:, and upgrading restores the older ones>>.
- sources:
  - |
    Certificates from Ironbark CA

    | Challenge | Needs | Wildcards |
    |---|---|---|
    | http | Port 80 open | No |
    | dns | A TXT record | Yes |
    | alpn | Port 443 open | No |

    Certificates last 60 days, and the client renews them when 20 days remain. A wildcard covers one level of subdomain and not the bare domain.

    Limits: 30 new certificates per domain per week; renewals are exempt. Five failed validations block a hostname for an hour. The staging server has no limits, but browsers do not trust its certificates. We do not send expiry emails.
  answers:
  - q: I want a wildcard for *.example.com. What do I need, and does it cover example.com?
    a: |
      You'll have to use the **<<dns||c:http>>** challenge, which involves adding a TXT record. The plain domain <<isn't included||c:is included too>>. Deeper names like `a.b.example.com` <<aren't covered||c:are covered>>.
  - q: I've failed validation five times while testing and now I'm blocked. What now?
    a: |
      <<n:That's annoying, I know.>> The block lifts after <<an hour||c:a week>>. For further experiments, switch to staging, where there are no limits<<||u: and issuance is faster>>. Just know that browsers <<won't accept||c:will also accept>> those certificates.
  - q: When will my certificate renew, and will I be warned if it doesn't?
    a: |
      Renewal happens about **<<40||c:20>> days** after it's issued. <<Ironbark won't email you about expiry||c:Ironbark will email you before expiry>>. Renewals don't eat into your weekly quota<<||u:, and they reuse the same private key>>.
- sources:
  - |
    Dovecote laser cutter: material settings

    material,thickness_mm,power_pct,speed_mm_s,passes
    birch plywood,3,65,20,1
    birch plywood,6,90,10,2
    cast acrylic,3,70,15,1
    cardboard,2,25,45,1

    Never cut PVC, which releases chlorine gas, or polycarbonate, which catches fire. Turn on extraction before starting, and leave it running for 2 minutes afterwards. Stay with the machine for the whole job. If a flame lasts longer than 3 seconds, open the lid, which cuts the beam, and use the fire blanket. Refocus whenever the thickness changes. The bed is 600 by 400 mm.
  answers:
  - q: What settings do I use for 6 mm ply? The last person cut 3 mm.
    a: |
      - **Power:** <<90%||c:65%>>
      - **Speed:** 10 mm/s
      - **Passes:** <<two||c:one>>

      Since your sheet is thicker, you need to refocus<<||u: and run a test cut>> first.
  - q: Can I cut a PVC sign if extraction is on?
    a: |
      <<No, PVC is banned outright||c:Yes, PVC is fine with extraction>>, as it gives off chlorine. Polycarbonate is out too, because it <<ignites||u:cracks the lens>>. For a plastic sign, there are settings for 3 mm cast acrylic<<||u:, which is stocked by the door>>.
  - q: My job takes 40 minutes. Can I go and get lunch?
    a: |
      <<No, you have to be there from start to finish.||c:Yes, you only have to be there for the start.>> If you see a flame for more than three seconds, lift the lid<<||u:, hit the red stop button>> and grab the fire blanket. When the job's done, let the extraction run <<two||c:twenty>> more minutes.
- sources:
  - |
    Gresley GraphQL API: query cost

    Every query has a cost: 1 point per object returned and 10 per mutation. Scalar fields are free. A single query may cost at most 1,000 points and nest at most 8 levels; queries over either limit are rejected before they run and cost nothing.

    Your bucket holds 5,000 points and refills at 50 per second. Partner apps get double the bucket and the same refill rate.

    When the bucket is empty, the HTTP status is still 200, with THROTTLED in `errors`. Remaining points are in `extensions.cost`. Introspection is free.
  answers:
  - q: How do I detect throttling? I never see a 429.
    a: |
      You won't, because throttled calls <<come back as a 200||c:come back as a 503>>. Look for `THROTTLED` in <<`errors`||c:the response headers>> instead. You can also keep an eye on your balance in `extensions.cost`<<||u: or on the usage page>>. <<n:Hope that helps.>>
  - q: If I drain my bucket, how long until it's full, and would being a partner speed that up?
    a: |
      A standard bucket refills in **<<100||c:50>> seconds**. Partners get <<twice the capacity, but points return no faster||c:twice the capacity, and points return twice as fast>>.<<||u: Partner status is granted after an app review.>>
  - q: Will asking for fewer scalar fields bring my 1,400-point query under the limit?
    a: |
      <<No, scalar fields don't add to the cost.||c:Yes, scalar fields add a point each to the cost.>> You need to fetch fewer objects, to get down to <<1,000||c:500>> points or less. The rejected attempts haven't cost you anything<<||u:, though they are logged for abuse checks>>.
- sources:
  - |
    Lost or stolen laptop: IT runbook, Averill Group

    The employee reports the loss to the IT hotline within 2 hours of noticing. For theft, the employee also files a police report.

    IT then locks the device remotely, revokes its sessions, and resets the user's password, in that order. If it has not turned up after 24 hours, IT wipes it. Devices belonging to Finance or Legal are wiped immediately. A wipe takes effect only when the laptop next goes online.

    If the disk was not encrypted, IT tells the privacy officer the same day. A loan laptop is issued within one working day.
  answers:
  - q: My laptop was stolen on the train. What do I need to do?
    a: |
      <<n:I'm sorry, that's stressful.>> Call the IT hotline within <<two hours||c:24 hours>> of realising it's gone. As it was a theft, you also need to go to the police<<||u: and notify the insurer>>. You should have a loaner within a working day<<||u:, delivered to your home>>.
  - q: I'm on the IT desk and someone in Legal has lost theirs. Do I wait a day before wiping?
    a: |
      <<No, Legal's machines are wiped right away.||c:Yes, Legal's machines get the usual 24 hours.>> The same goes for Finance<<||u: and HR>>. Keep in mind that the wipe <<won't happen until the laptop connects||c:happens even if the laptop stays offline>>.
  - q: What are IT's first steps, and who else has to be told?
    a: |
      1. Lock the laptop remotely.
      2. <<End its sessions, and then reset the password.||c:Reset the password, and then end its sessions.>>

      The privacy officer has to hear that same day<<||u: in writing>> if the disk <<was unencrypted||c:was encrypted>>.
- sources:
  - |
    Nettlecombe camera firmware history

    3.10: Adds bird detection autofocus (N7 only). Fixes wrong dates on files after a battery swap.
    3.02: Fixes freezes with 512 GB cards.
    3.00: Adds 4K at 60 fps (N7 and N5), with a 1.4x crop. Custom buttons are reset by this update.
    2.40: Adds USB webcam mode at 1080p (N7, N5 and N3).

    Updates are cumulative, so you can install the latest directly. The battery must be at least half full. Copy the file to the top level of the card, not into a folder. The N3 received its last update with 2.40.
  answers:
  - q: My N5 is on 2.40. What do I get from updating, and must I install each version?
    a: |
      <<You can go straight to 3.10.||c:You have to install 3.00 before 3.10.>> You'll gain <<4K at 60 fps, with a crop||c:4K at 60 fps and bird detection>>, plus fixes for large cards and file dates. Expect to set up your custom buttons again<<||u: and re-pair your phone>>.
  - q: The camera won't start the update. What should I check?
    a: |
      <<n:Two things are worth a look:>>

      - The battery needs 50% charge or more<<||u:, and has to be a genuine one>>.
      - The file has to sit <<in the card's root||c:in a folder on the card>><<||u:, under its original name>>.
  - q: Is 4K60 coming to my N3?
    a: |
      <<No, the N3's updates ended with 2.40.||c:Yes, the N3 gets it with 3.00.>> That release did let you use it as a <<1080p||c:4K>> webcam.<<||u: Its processor is too slow for anything more.>>
- sources:
  - |
    Load balancer health checks (Quarrender)

    Each backend is probed at /ready every 10 seconds, with a 2-second timeout. Three consecutive failures take it out of rotation; two consecutive successes bring it back. Only a 200 counts as success.

    If every backend is unhealthy, traffic is sent to all of them rather than to none.

    A backend that you remove is drained: it gets no new requests, and existing ones have 120 seconds to finish. Sticky sessions are off by default, and use a cookie when on. Probes do not appear in access logs and are not billed.
  answers:
  - q: My /ready endpoint returns 204 and the backend is marked unhealthy. Why?
    a: |
      <<Nothing but a 200 passes the check.||c:Any 2xx should pass the check.>> Once you've changed it, the backend returns after <<two||c:three>> good probes in a row. It also has to respond within <<two||c:ten>> seconds.
  - q: What happens if all of my backends fail their checks?
    a: |
      The balancer <<keeps sending requests to all of them||c:stops sending requests to any of them>><<||u: and pages your on-call>>. You won't find the probes in your access logs, and <<you aren't charged for them||c:you're charged for them as requests>>.
  - q: Will removing a server cut off a five-minute download that just started?
    a: |
      <<Yes, because requests in flight get only two minutes to wrap up.||c:No, because requests in flight get ten minutes to wrap up.>> During that time, the server receives nothing new<<||u: and shows as amber in the console>>.<<||u: The download then resumes on another backend.>>
