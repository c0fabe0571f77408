- sources:
  - |
    Sorrel Lab centrifuge rotors

    | Rotor | Tubes | Max speed | Autoclavable |
    |---|---|---|---|
    | FA-24 | 24 x 2 mL | 15,000 rpm | Yes |
    | FA-6 | 6 x 50 mL | 9,000 rpm | Yes |
    | SW-4 | 4 x 250 mL | 4,200 rpm | No |

    Opposing tubes must be balanced to within 0.1 g, or 1 g in the SW-4. Glass tubes are limited to 3,000 rpm in any rotor. For cold runs, pre-cool for 20 minutes with the rotor fitted. Afterwards leave the lid open so condensation can dry. Record every run in the logbook.
  answers:
  - q: Can I spin my 50 mL glass tubes at 6,000 rpm in the FA-6?
    a: |
      <<No, glass mustn't go above **3,000 rpm**, whichever rotor you use.||c:Yes, glass can go up to **9,000 rpm** in that particular rotor.>> Tubes that face each other also need to match to within <<0.1 g||c:1 g>>.<<||u: Use rubber cushions under each tube.>>
  - q: What's the routine for a cold run?
    a: |
      1. Chill the centrifuge for 20 minutes <<with the rotor already inside||c:before putting the rotor inside>>.
      2. Balance your tubes and do the run.
      3. Keep the lid <<open||c:shut>> afterwards to let the moisture dry off.
      4. Write the run in the logbook<<||u: and have a supervisor initial it>>.
  - q: Which rotor takes the largest bottles, and can I autoclave it?
    a: |
      That's the **SW-4**, which holds <<four||c:six>> 250 mL tubes. <<It's the only one of the three that can't be autoclaved.||c:Like the other two, it can be autoclaved.>> It's also the <<slowest||c:fastest>>, at 4,200 rpm.
- sources:
  - |
    # Upgrading Kestrin Server to 9
    You can upgrade directly from 8.4 or later. Older installations must go to 8.4 first.

    1. Back up the data directory (required).
    2. Run `kestrin preflight`. It is read-only and safe while the server is running.
    3. Stop the server and install the package.
    4. Run `kestrin migrate`. Allow about 1 minute per 2 GB of data.
    5. Start the server.
    6. Optionally run `kestrin reindex` for faster search.

    The migration cannot be reversed: the only way back is to restore the backup. Licence keys carry over. Plugins built for 8 must be recompiled.
  answers:
  - q: We're on 8.1 with 60 GB of data. What should we expect?
    a: |
      <<You'll need to stop off at 8.4 before moving to 9.||c:You'll be able to jump straight from 8.1 to 9.>> The version 9 migration should take roughly **<<half an hour||c:two hours>>** for that much data. The server <<is stopped||c:stays online>> while it runs. <<n:Let me know if you'd like the full steps.>>
  - q: Can I downgrade if version 9 gives us trouble?
    a: |
      <<Only by restoring your backup, because the migration is one-way.||c:Yes, by running the migration in reverse.>> Backing up the data directory is <<a mandatory||c:an optional>> first step.<<||u: Support can assist with the restore at no charge.>>
  - q: Is it OK to run preflight in production during the day, and what else might catch us out?
    a: |
      Yes, it <<doesn't change anything||u:finishes in seconds>>, so the server can stay up. <<n:A few other things to know:>>

      - Your version 8 plugins <<need rebuilding||c:keep working as they are>>.
      - Your existing licence keys remain valid.
      - Reindexing <<speeds up search but isn't compulsory||c:is compulsory before search will work>>.
- sources:
  - |
    Thistledown Payments: error codes

    E101 card_declined. The bank refused. Do not retry; ask for another card.
    E102 insufficient_funds. May be retried after 24 hours, at most three times.
    E205 duplicate_request. The idempotency key was reused with a different body. Keys are remembered for 48 hours.
    E310 currency_unsupported. We accept EUR, GBP and CHF only.
    E500 internal. Retry with the same idempotency key, using exponential backoff.

    Messages for E101 and E102 are safe to show to shoppers; all others are for developers. Failed attempts carry no fee. Quote the request_id when writing to help@example.com.
  answers:
  - q: Which of these errors should my code retry?
    a: |
      Two of them are described as retryable:

      - **E102:** wait <<a day||c:two days>>, and try no more than three times.
      - **E500:** back off exponentially, <<keeping the same||c:generating a fresh>> idempotency key.

      For E101, ask the shopper for a different card instead<<||u: and flag the order for review>>.
  - q: I get E310 when charging in dollars. What's wrong?
    a: |
      <<n:Thanks for including the code.>> Dollars aren't accepted, as Thistledown handles just <<euros, pounds and Swiss francs||c:euros, pounds and Swedish kronor>><<||u: until its US launch>>. The good news is that <<you weren't charged a fee for the attempt||c:the fee for the attempt is only half the usual one>>.
  - q: Can I show the E205 message on our checkout page?
    a: |
      <<Better not, as that one is meant for developers.||c:Yes, that one is meant for shoppers.>> It means you sent <<a different payload under a key you'd already used||c:the same payload under a key you'd never used>>. Keys stay on record for <<48||c:24>> hours. <<n:Hope that helps!>>
- sources:
  - |
    Postmortem notes, search outage, 6 March
    Present: Anouk, Bertil, Chidi, Rosalind

    - A reindex job started at 13:05 filled the disks on two of five nodes.
    - Search was slow from 13:20 and fully down from 13:45 to 14:25.
    - Customers told us first. The disk alert was routed to a retired channel.
    - Bertil killed the job; Chidi cleared temp files, which restored service.
    - No documents were lost.
    - Agreed: reindexing only at weekends until quotas exist.
    - Rejected: doubling disk size (too costly).
    - Anouk to fix alert routing by 10 March. Rosalind to add disk quotas, no date yet.
  answers:
  - q: How long was search actually unavailable, and did we lose anything?
    a: |
      It was completely out for **<<40||c:65>> minutes**, after being sluggish since <<13:20||c:13:05>>. All the documents survived.<<||u: A checksum audit confirmed it the next day.>>
  - q: Why didn't monitoring catch the search outage?
    a: |
      The disk warning <<was sent to a channel that's no longer in use||c:had never been set up in the first place>>, so you heard about it from customers<<||u: on social media>>. <<Anouk||c:Rosalind>> is due to correct the routing by 10 March.
  - q: Are we buying bigger disks, and can I reindex this Wednesday?
    a: |
      <<No to both.||c:Yes to both.>> Larger disks were turned down <<on cost grounds||u:because of supplier delays>>. Reindexing is restricted to weekends until quotas are in place, and there's no deadline for those so far<<||u: because Rosalind is on leave>>.
- sources:
  - |
    ```
    wren-logs: read service logs

    COMMANDS
      tail SERVICE     follow live output, starting with the last 100 lines
      grep PATTERN     search stored logs; case-insensitive unless --exact
      export FILE      write matches as JSON Lines, up to 1 million lines

    FLAGS
      --since DUR      how far back to search (default 1h, maximum 30d)
      --env NAME       dev, staging or prod (default dev)
      --level LEVEL    show this level and above: debug, info, warn, error
      --unmask         show emails and IP addresses; needs the auditor role

    Debug lines are stored for 3 days, everything else for 30.
    Times are printed in UTC unless --local is given.
    ```
  answers:
  - q: I searched for yesterday's production error and got nothing. What am I doing wrong?
    a: |
      Two defaults could be getting in your way.

      - Searches cover only the past <<hour||c:day>> unless you widen `--since`.
      - The tool looks at <<dev||c:staging>> unless you pass `--env prod`.

      Capitalisation <<won't matter unless you used||c:always matters unless you used>> `--exact`.
  - q: Can I get debug logs from last week, about seven days back?
    a: |
      <<Unfortunately not, since debug output is dropped after three days.||c:Yes, since debug output is held for thirty days.>> You can still see <<info, warn and error||c:only error>> lines from then.<<||u: Older debug lines can be requested from the archive.>>
  - q: Why are the email addresses hidden in my results?
    a: |
      They're masked unless you add <<`--unmask`||c:`--exact`>>, and the same goes for <<IP addresses||u:phone numbers>>. You'll need to be <<an auditor||c:an administrator>> to use that flag. <<n:Hope that explains it.>>
- sources:
  - |
    Torvik UPS range

    U600: 360 W maximum load, 4 outlets, 9 minutes at half load, battery not replaceable.
    U1000: 650 W, 6 outlets, 14 minutes at half load, user-replaceable battery, USB monitoring.
    U1500: 1,000 W, 8 outlets, 12 minutes at half load, user-replaceable battery, USB and network monitoring.

    Only the U1500 produces a pure sine wave. Charge for 8 hours before first use. Never connect a laser printer to any model. One beep every 30 seconds means running on battery; a continuous tone means overload. The electronics are covered for three years and batteries for two.
  answers:
  - q: My workstation draws 500 W. What's the smallest UPS that can handle it?
    a: |
      <<n:Let's match that to the range.>> The **<<U1000||c:U600>>** is the smallest that fits, leaving you <<150 W||c:500 W>> of headroom. If you need pure sine wave output, you'd have to step up to the U1500<<||u:, which is also quieter>>.
  - q: I plugged in my laser printer and now the UPS makes a constant noise. What's that about?
    a: |
      A steady tone signals <<that it's overloaded||c:that it's running on battery>>. Unplug the printer, as laser printers <<aren't allowed on any of these units||c:are allowed only on the U1500>>.<<||u: Then press the breaker button on the back.>>
  - q: My U600's battery died after 30 months. Is it covered, or can I swap it?
    a: |
      <<n:I'm sorry, it isn't great news.>> Battery cover <<ended at two years||c:runs for three years>>, and the U600's battery can't be changed. <<Both larger models||c:Neither of the larger models>> will let you fit a new one yourself<<||u: without any tools>>.
- sources:
  - |
    # Moving a domain to Hollin DNS
    At least 24 hours before the move, lower your TTLs to 300 seconds at your current provider. Then import your zone file. The importer handles A, AAAA, CNAME, MX and TXT records; SRV records have to be added by hand.

    If DNSSEC is on, turn it off at your registrar before changing nameservers, or the domain will stop resolving. Set the nameservers to ns1.example.com and ns2.example.com. Keep the old zone for 72 hours.
  - |
    # Transferring a registration to Hollin
    Transfers take five to seven days and need an authorisation code. You do not have to transfer the registration to use Hollin DNS.
  answers:
  - q: What are the steps to move my DNS over? I have DNSSEC enabled.
    a: |
      1. A day or more ahead, drop your TTLs to <<five minutes||c:five hours>>.
      2. Import the zone file into Hollin.
      3. Disable DNSSEC at your registrar<<||u: and wait for its confirmation email>>.
      4. Switch to Hollin's two nameservers.
      5. Leave the old zone in place for <<three days||c:seven days>>.
  - q: Do I have to move my registration too?
    a: |
      <<No, you can use Hollin's DNS and stay with your current registrar.||c:Yes, Hollin's DNS works only once it is your registrar.>> Should you transfer, you'll need an authorisation code<<||u: and a year's renewal fee>>. Expect it to take <<up to a week||c:up to 72 hours>>.
  - q: My SRV records are missing after the import. Did something fail?
    a: |
      <<n:I can see why that looks worrying.>> <<No, the importer just doesn't bring that type across.||c:Yes, the importer normally brings that type across.>> You'll have to <<enter them manually||u:ask support to enter them>>. Your MX and TXT records are imported for you<<||u: and checked for errors>>.
- sources:
  - |
    Security advisory GLM-31: path traversal in Gallowmere Wiki

    Severity: high (8.1)
    Affected: 3.0.0 to 3.6.4, and 4.0.0 to 4.1.1
    Fixed in: 3.6.5 and 4.1.2
    Not affected: 2.x; the hosted service, patched on 9 January

    A logged-in user with upload permission can read files outside the attachments folder. Anonymous visitors cannot exploit this. We have seen no evidence of exploitation.

    Workaround: if you cannot upgrade, set `attachments.zip_preview = false` and restart. This disables archive previews; uploads continue to work.

    After upgrading we recommend, but do not require, rotating the database password. Reported by Imre Solano.
  answers:
  - q: We self-host 3.5.2. Are we affected, and do we need to go to version 4?
    a: |
      <<Yes, your version is in the vulnerable range.||c:No, your version is outside the vulnerable range.>> You can stay on the 3 series, because **<<3.6.5||c:3.6.4>>** contains the fix. Changing your database password afterwards is advised rather than mandatory<<||u:, as is reviewing your access logs>>.
  - q: We can't upgrade until next month. What can we do in the meantime?
    a: |
      There's a stopgap you can use.

      1. Turn `attachments.zip_preview` <<off||c:on>>.
      2. Restart the wiki<<||u: and purge its thumbnail cache>>.

      You'll lose archive previews, but people can still upload files<<||u: and download them in bulk>>.
  - q: Could a random person on the internet use this against us?
    a: |
      <<n:Fair question.>> <<Not without an account that's allowed to upload.||c:Yes, even without an account of any kind.>> Someone with that access could <<read||u:overwrite>> files beyond the attachments folder. The advisory <<reports no sign of it being used in practice||c:doesn't say whether it has been seen in practice>>.
- sources:
  - |
    Ravelin Queue: delivery semantics

    Standard queues deliver at least once, with no ordering guarantee and no throughput limit. Ordered queues deliver exactly once, in sequence, at up to 400 messages per second. The type is fixed at creation.

    A received message is hidden for 60 seconds. If it is not acknowledged in that time it becomes visible again. Consumers can extend this to at most 6 hours. After five failed receives, the message moves to the dead-letter queue if one is configured, and is otherwise discarded.

    Messages may be up to 128 KB and are retained for 4 days; dead-letter queues retain them for 14.
  answers:
  - q: My jobs take three minutes and keep getting processed twice. Why?
    a: |
      A message <<reappears if you haven't acknowledged it within a minute||c:reappears if you haven't acknowledged it within ten seconds>>, and your jobs run longer than that. Have the consumer extend the window, which can stretch to <<six hours||c:four days>>.<<||u: Extensions aren't billed as requests.>> <<n:Shout if you need more detail.>>
  - q: We have no dead-letter queue. What happens to a message that keeps failing?
    a: |
      <<It's thrown away||c:It's kept indefinitely>> after the <<fifth||c:third>> failed receive. With a dead-letter queue, it would be held there for <<two weeks||c:four days>> instead.
  - q: Can I switch my standard queue to ordered, and what's the trade-off?
    a: |
      <<No, you'd have to create a new queue.||c:Yes, you can change the type whenever you like.>> <<n:Here's how the two compare:>>

      | Type | Delivery | Throughput |
      |---|---|---|
      | Standard | <<Duplicates possible||c:Exactly once>>, any order | Uncapped |
      | Ordered | Exactly once, in order | 400 messages a <<second||c:minute>> |
- sources:
  - |
    Calibrating the Aldous pH-40 meter

    Calibrate daily before first use. Let buffers reach room temperature, and never pour used buffer back in the bottle.

    Rinse the electrode with deionised water and blot it; wiping builds up static. Start with pH 7.00, then use pH 4.01 for acidic samples or pH 10.01 for alkaline ones. Rinse between buffers.

    A slope of 95 to 102% passes. From 90 to just under 95%, soak the electrode in cleaning solution for 15 minutes and repeat. Below 90%, replace it.

    Store the electrode in 3 M KCl, never in deionised water.
  answers:
  - q: I got a slope of 92%. Do I need a new electrode?
    a: |
      <<n:Let's check that against the guide.>> <<Not at this point, since replacement is for slopes under 90%.||c:Yes, since replacement is for slopes under 95%.>> Give it a quarter of an hour in <<cleaning solution||c:deionised water>> and calibrate again. You're aiming for 95 to 102%<<||u: on two runs in a row>>.
  - q: How should I calibrate for vinegar samples at around pH 3?
    a: |
      1. Wait until the buffers are at room temperature.
      2. Rinse the electrode and <<dab||c:wipe>> it dry.
      3. Measure the pH 7.00 buffer first<<||u:, stirring gently throughout>>.
      4. Rinse again, then measure the <<pH 4.01||c:pH 10.01>> buffer.
  - q: Can I leave the probe in DI water overnight?
    a: |
      <<No, it should be kept in **3 M KCl**.||c:Yes, it can be kept in **deionised water**.>><<||u: Pure water would crack the glass bulb.>> Remember to calibrate again before you use it tomorrow, as that's a <<daily||c:weekly>> job.
- sources:
  - |
    ```ini
    [autoscale.web]
    min = 3
    max = 18
    scale_up_cpu = 70      ; percent, sustained for 2 minutes; adds 3 instances
    scale_down_cpu = 25    ; percent, sustained for 15 minutes; removes 1 instance

    [autoscale.worker]
    min = 0                ; first job after idle waits about 90 seconds
    max = 40
    scale_up_backlog = 200 ; queued jobs; CPU is ignored
    spot = true            ; may be interrupted with 30 seconds of notice

    [global]
    cooldown = 300         ; seconds between scaling actions
    freeze_during_deploy = true  ; blocks scale-down only
    ```
    Raising any max above 50 requires approval from the finance team at Wexcombe.
  answers:
  - q: If traffic spikes in the middle of a deploy, will web still scale?
    a: |
      <<Yes, the deploy freeze only stops instances from being removed.||c:No, the deploy freeze stops instances from being added or removed.>> Two minutes at 70% CPU brings in <<three more instances||c:one more instance>>, up to a ceiling of <<18||c:40>>.
  - q: Why is the first background job of the morning so slow to start?
    a: |
      The worker pool is allowed to <<shrink to nothing||c:shrink to three instances>> when it's quiet<<||u:, which saves about a third on hosting>>. The first job afterwards has to wait around <<a minute and a half||c:five minutes>>. <<n:Would you like to change that?>>
  - q: I'd like to raise the worker max to 48. Do I need anyone's approval?
    a: |
      <<Finance doesn't need to sign off, as that applies only above 50.||c:Finance needs to sign off, as that applies to anything above 40.>> Note that workers scale on queue length rather than CPU<<||u:, sampled every few seconds>>. They're also spot instances, so they can be stopped with <<half a minute's||c:half an hour's>> warning.
- sources:
  - |
    Pinnock mobile app release notes

    iOS 7.3: Offline maps now cover up to 5 regions (was 2). Added a home screen widget. Requires iOS 16.
    Android 7.3: Offline maps now cover up to 5 regions (was 2). Fixed battery drain during background tracking. Requires Android 10. Widget planned for 7.4.
    Web: GPX import now accepts files up to 25 MB. Offline maps are not available.

    Known issue: on Android tablets, rotating the screen during navigation clears the route. Lock rotation to avoid it.

    Versions older than 6.0 will stop syncing on 30 November. Routes saved on the device will remain readable.
  answers:
  - q: I updated my Android phone to 7.3 but can't find the widget. Where is it?
    a: |
      <<For now it's on iOS only||c:It's on both platforms already>>, with Android's version planned for 7.4<<||u: early next month>>. Your update does <<fix the background battery drain||c:raise GPX imports to 50 MB>> and lets you keep five regions offline.
  - q: My route disappears whenever I turn my Android tablet sideways. Any fix?
    a: |
      <<n:That sounds annoying!>> It's <<a recognised bug||c:a bug that 7.3 already fixed>> on Android tablets. You can sidestep it by <<locking the screen's orientation||u:clearing the app's cache>>. <<The notes give no date for a fix.||u:A fix is coming in 7.4.>>
  - q: I'm still on 5.8. What happens if I don't update?
    a: |
      Syncing will end for you on **<<30 November||c:30 September>>**. You'll <<still be able to open||c:no longer be able to open>> the routes stored on your device. To run 7.3, you'd need iOS 16 or Android 10<<||u: and some free storage>>.
- sources:
  - |
    # VPN troubleshooting (Eastmere staff)
    ## "Authentication failed"
    Your password may have expired; they last 180 days. Five wrong attempts lock the account for 20 minutes. The service desk cannot lift the lock early.
    ## Connects, then drops
    Hotel and train networks often block UDP. Switch Protocol to TCP under Preferences. TCP is slower, so switch back afterwards.
    ## Connected, but intranet does not load
    Run Tools > Flush DNS. If that fails, check whether your home network uses 10.8.x.x, which clashes with ours.
    ## Limits
    Sessions end after 12 hours. Two devices may be connected at once; a third disconnects the oldest. Email and chat work without the VPN.
  answers:
  - q: The VPN keeps cutting out at my hotel. What can I try?
    a: |
      <<n:How frustrating!>> The hotel may well be blocking <<UDP||c:TCP>>. Open <<Preferences||c:Tools>> and set the protocol to TCP. It's <<not as fast||u:not as secure>>, so change it back once you've left.
  - q: I've locked myself out. Can the service desk unlock me? I need my email.
    a: |
      <<They can't, so you'll have to sit out the **20 minutes**.||c:They can, so you won't have to sit out the **20 minutes**.>> Fortunately, <<you don't need the VPN for email||u:your manager can forward your email>>. It's worth checking whether your password has run out, which happens every <<180||c:90>> days.
  - q: My laptop got kicked off when I connected my tablet, and my phone was on too. Why?
    a: |
      You're limited to <<two||c:three>> devices at a time. Adding another pushes off <<whichever has been connected longest||c:whichever connected most recently>><<||u: and sends an alert to IT security>>.
- sources:
  - |
    Sablewood Transcribe: models

    | Model | Price per audio minute | Languages | Live streaming | Speaker labels |
    |---|---|---|---|---|
    | swift | $0.004 | English | Yes | No |
    | broad | $0.009 | 41 | Yes | Yes |
    | exact | $0.015 | 12 | No | Yes |

    Audio is billed in whole minutes, rounded up per file. Batch jobs are half price and finish within 24 hours. Files can be WAV, FLAC or MP3, up to 3 hours long. Uploaded audio is deleted after 7 days, or right after processing if `retain=false` is set. Transcripts are kept until you delete them.
  answers:
  - q: I need live captions with speaker names. Which model works?
    a: |
      **<<broad||c:exact>>** is the only one that does both streaming and speaker labels. It costs $0.009 <<a minute||c:an hour>> and has the <<widest||c:narrowest>> language coverage, at 41.
  - q: What would 1,000 minutes on exact cost if I'm not in a hurry?
    a: |
      As a batch job it would be **<<$7.50||c:$4.50>>**, half the normal rate. You'd have results within a day<<||u:, or your money back>>. Each file's length is rounded <<up||c:down>> to a whole minute. <<n:Want me to price the other models too?>>
  - q: How long do you hold on to my data?
    a: |
      It depends on the kind of data.

      - **Audio** is erased after <<a week||c:a day>>, or as soon as it's processed if you pass `retain=false`.
      - **Transcripts** <<stay until you remove them||c:are erased along with the audio>><<||u: and are never used for training>>.
- sources:
  - |
    Replacing a failed disk in the Brackwater array

    A failed disk shows a solid orange LED. A blinking orange LED is a predicted failure: run `bwctl evict SLOT` and wait for solid orange before pulling it.

    The array stays online. The replacement must be the same size or larger and the same interface; the brand does not matter. After removing the old disk, wait 30 seconds before inserting the new one. The rebuild starts automatically and takes about 2 hours per TB.

    The array survives two failed disks. If two have failed, replace one at a time and let each rebuild finish. Old disks go in the locked shredding bin, never back to the vendor.
  answers:
  - q: Slot 6 is blinking orange. Can I just pull it?
    a: |
      <<Not yet, because blinking means the disk is only expected to fail.||c:Yes, because blinking means the disk has already failed.>>

      1. Run `bwctl evict 6`.
      2. Once the light <<stays orange||c:turns green>>, take the disk out.
      3. Pause for half a minute, then put the new one in.
      4. <<The rebuild kicks off on its own.||c:Start the rebuild manually.>>
  - q: Can I use a different brand as the replacement for our 4 TB disk, and how long will the rebuild be?
    a: |
      Yes, any make will do provided the interface matches and it's <<no smaller||c:no larger>> than the old one. For 4 TB, expect about **<<eight||c:two>> hours**. The array remains available<<||u:, with no loss of performance>>.
  - q: Two disks have died. Should I swap both together and send them back for warranty?
    a: |
      <<No, do one and let it finish rebuilding before you start the other.||c:Yes, swap both together so that they rebuild at the same time.>> The array <<can tolerate losing two||c:can tolerate losing three>>. As for the dead disks, they belong in the locked bin for shredding<<||u: with their serial numbers recorded>>.
- sources:
  - |
    Feature flags in Mossgiel

    Rules are evaluated top to bottom and the first match wins. Individual user overrides are checked before any rule. Turning a flag off serves the off value to everyone, including users with overrides.

    Percentage rollouts hash the user ID, so a user keeps the same variant as the percentage grows. Anonymous users are bucketed by device.

    Server SDKs receive changes by stream within 2 seconds. Mobile SDKs poll every 5 minutes. If an SDK loses its connection it uses the last values it saw; if it has never connected, it uses the fallback in your code. Production changes need a second reviewer, except turning a flag off.
  answers:
  - q: I need to kill a feature in production right now. Do I need a reviewer, and how fast will it apply?
    a: |
      <<No, switching a flag off is exempt from review.||c:Yes, switching a flag off needs a second reviewer.>> Servers will see it in a couple of seconds, while phones can lag by up to <<five minutes||c:five seconds>>. It applies to <<everybody, even people with overrides||c:everybody except people with overrides>>.
  - q: If I go from 10% to 30%, will the first group keep the feature?
    a: |
      <<n:Great question.>> <<Yes, they'll stay where they are||c:No, they'll be reshuffled>>, because assignment is based on a hash of their <<user ID||c:email address>>. Visitors who aren't signed in are grouped by device<<||u:, using a first-party cookie>> instead.
  - q: What does my app do if Mossgiel goes down?
    a: |
      <<n:There are two cases:>>

      - If it had connected before, it <<carries on with the most recent values||c:reverts to the fallback in your code>><<||u: for up to a day>>.
      - If it never managed to connect, it uses the fallback you coded<<||u: and logs a warning>>.
- sources:
  - |
    Elmstrand EC-2 environmental sensor, datasheet extract

    Supply: 3.0 to 3.6 V (5 V will damage the part)
    Current: 1.2 mA measuring, 4 µA asleep
    Interface: I2C, up to 400 kHz
    Address: 0x52, or 0x53 with the ADDR pin tied high
    Temperature: -30 to 85 °C, ±0.3 °C
    Humidity: 0 to 95% RH, ±2%; ±4% above 80% RH
    Start-up time: 50 ms
    Pull-up resistors: not included; 4.7 kΩ recommended

    The sensor is calibrated at the factory. Sampling more than once per second causes self-heating of up to 0.5 °C. The package is not waterproof and must not be washed after soldering.
  answers:
  - q: Can I put two of these on one bus and power them from 5 V?
    a: |
      Two can share a bus if you tie ADDR <<high||c:low>> on one, which moves it to 0x53. <<Don't use 5 V, though, as it would harm them.||c:They'll also run happily from 5 V.>> You'll <<need to add your own||c:not need any external>> pull-up resistors.
  - q: How accurate is the humidity reading in a greenhouse at 90%?
    a: |
      At that level, expect **<<±4%||c:±2%>>**, since accuracy drops once you pass 80%. The range tops out at <<95%||c:100%>>. Keep it away from spray, because it isn't waterproof<<||u: and takes days to recover from a soaking>>.
  - q: I sample ten times a second and the temperature reads a bit high. Do I need to calibrate it?
    a: |
      Probably not, as it <<comes already calibrated||u:recalibrates itself at start-up>>. Reading that often warms the chip by as much as <<half a degree||c:five degrees>>. Try slowing to one reading a second or fewer<<||u: and moving it away from the regulator>>.
- sources:
  - |
    Quenby API version lifecycle

    version,released,status,end_of_life
    v1,2019-04,retired,2024-01-31
    v2,2021-09,security fixes only,2026-06-30
    v3,2024-02,current,not set
    v4,2025-10,preview,not set

    Choose a version with the Quenby-Version header. Without it, requests use the version that was current when the account was created. Retired versions return 410. Preview versions may change without notice and are outside the uptime agreement. We give at least 12 months' notice of an end of life, by email to the account's technical contact. Moving from v2 to v3 changes amounts from decimals to integer cents; IDs stay the same.
  answers:
  - q: We're on v2. How urgent is it to move, and what changes?
    a: |
      You have until **<<30 June 2026||c:31 January 2026>>**, and meanwhile v2 gets <<nothing but security patches||c:both new features and security patches>>. In v3, amounts become whole numbers of cents, while your IDs don't change<<||u: and your keys stay valid>>.
  - q: Is v4 safe for production?
    a: |
      It's a risk, because v4 is still a preview. <<It can change with no warning||c:It can change only with 12 months' notice>>, and the uptime agreement <<doesn't apply to it||c:applies to it in full>>. The current version is v3<<||u:, which most customers now use>>. <<n:Let me know what you decide.>>
  - q: Which version do I get if I leave the header off?
    a: |
      You get <<whichever was current on the day your account was opened||c:whichever is newest on the day of the request>>. To pick one yourself, send `Quenby-Version`<<||u: or set a default in the dashboard>>. Asking for v1 will get you a <<410||c:404>>, as it has been retired.
- sources:
  - |
    Replacing a line card in the Oakhanger core router

    Raise a change ticket at least two working days ahead; a failed card can be replaced without notice. Wear a wrist strap.

    1. Shift traffic away with `drain slot N`, and wait until it is below 1 Mbps.
    2. Label and unplug the cables.
    3. Press the eject button and wait for the blue LED.
    4. Swap the card. It boots in about 8 minutes.
    5. Reconnect the cables and run `undrain slot N`.

    The configuration lives on the supervisor, so nothing needs restoring. Licences are tied to the card's serial number and must be transferred within 30 days.
  answers:
  - q: A card has just died. Do I have to wait two days for a change ticket?
    a: |
      <<No, the notice period doesn't apply to failed cards.||c:Yes, the notice period applies to failed cards too.>> Do wear a wrist strap<<||u: and have a second engineer watch>>. Once the new card is in, give it about <<eight||c:thirty>> minutes to start.
  - q: When is it safe to pull the card?
    a: |
      <<n:Check these first:>>

      - Traffic has drained to under 1 <<Mbps||c:Gbps>>.
      - The cables are labelled and out.
      - You've pressed eject and the <<blue||c:green>> light has come on<<||u: and stopped flashing>>.
  - q: Is there anything to restore on the new card?
    a: |
      <<The settings need no restoring, as the supervisor holds them.||c:The settings need restoring, as the old card holds them.>> Licences <<do have to be moved over||c:move over by themselves>>, and you have 30 <<days||c:hours>> for that.
- sources:
  - |
    Localising with Polyglade: file rules

    Source strings live in en.json. A missing translation falls back from the regional language to the base language, then to English. An empty string counts as a translation and is shown as blank.

    Placeholders such as {count} must appear unchanged, or the build fails. Strings over their `max_length` cause only a warning.

    Editing an English string marks its translations as stale; they stay live until replaced. Renaming a key deletes its translations.

    Machine translations are never published until a person approves them. Sync runs every hour, or on demand with `polyglade pull`.
  answers:
  - q: What will a Canadian French user see if a string isn't translated for them?
    a: |
      They'll get <<the general French version if there is one, and English otherwise||c:the English version, even if there is a general French one>>. If the entry exists but is empty, they'll see <<nothing at all||c:the key's name>>.<<||u: Each fallback is logged in the console.>>
  - q: I want to reword an English label and rename its key. Will I lose the translations?
    a: |
      - **Rewording** flags them as out of date, <<but users keep seeing them||c:and hides them from users>>.
      - **Renaming the key** <<wipes them||c:carries them over>><<||u: after a confirmation prompt>>.
  - q: My build failed after a translation update. Could an overlong string be the cause?
    a: |
      <<No, going over the length limit just gives a warning.||c:Yes, going over the length limit stops the build.>> Look for <<an altered placeholder||c:a stale translation>>, which does break it. After it's fixed, run `polyglade pull` or wait for the <<hourly||c:nightly>> sync.
- sources:
  - |
    Ingleby handheld scanners

    Model S: 1D barcodes only, range 40 cm, corded, survives 1.2 m drops.
    Model M: 1D and QR, range 60 cm, Bluetooth, 14-hour battery, 1.5 m drops.
    Model X: 1D and QR, range 9 m, Bluetooth, 10-hour battery, 2.4 m drops, works down to -25 °C.

    S and M are rated to 0 °C. Only M and X can read phone screens. Out of Bluetooth range, they store up to 5,000 scans and send them on reconnecting. All models act as a keyboard and need no driver. A cradle is included with X and sold separately for M.
  answers:
  - q: We need to scan QR tickets on phones for a 12-hour event. Which model?
    a: |
      The **<<M||c:X>>** is the one, since it reads screens and its battery outlasts your event. The X would run out after <<ten||c:nine>> hours. Note that the M's cradle <<costs extra||c:comes in the box>>.
  - q: Which one works in our minus 18 freezer store?
    a: |
      <<Only the X does||c:Both the M and X do>>, being rated to -25 °C. It also has the longest reach, at <<nine metres||c:60 cm>><<||u:, and a heated window to stop fogging>>.
  - q: Do I lose scans if I walk out of Bluetooth range?
    a: |
      <<No, the scanner saves them and sends them when you're back.||c:Yes, the scanner discards them until you're back.>> It has room for <<5,000||c:500>><<||u:, and it vibrates when it's nearly full>>. <<n:Does that answer it?>>
